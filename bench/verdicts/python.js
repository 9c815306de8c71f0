// The steps and checks of behave and pytest-bdd, and how to write others.
export const failure = 'raise AssertionError'
export const local = (name, value) => `${name} = ${value}`
export const newName = (name) => `${name}_now`

export function thenSteps(root) {
  return root.parts.flatMap((node) => {
    const decorators = node.parts.filter((part) => part.is('decorator') && /^@(\w+\.)?then\(/i.test(part.text))
    if (decorators.length === 0) return []
    const patterns = decorators.flatMap((decorator) => decorator.all((part) => part.is('string')).slice(0, 1))
    return [{ node, body: node.child('definition').child('body'), patterns }]
  })
}

function comparisonOf(condition) {
  if (!condition.is('comparison_operator') || condition.parts.length !== 2) return {}
  const [left, right] = condition.parts
  const operator = condition.children[1].text
  if (operator === 'in') return { actual: right, expected: left }
  const equality = operator === '==' || (operator === 'is' && right.is('true', 'false'))
  if (!equality) return {}
  const reversed = left.is('string', 'integer') || /^expected/.test(left.text)
  return { actual: reversed ? right : left, expected: reversed ? left : right, equality, operator }
}

export function checksIn(body) {
  return body
    .all((node) => node.is('assert_statement'))
    .map((statement) => ({ statement, message: statement.parts[1], ...comparisonOf(statement.parts[0]) }))
}

const assertion = ({ message }, condition) => `assert ${condition}${message ? `, ${message.text}` : ''}`

export const equal = (check, actual, expected) => assertion(check, `${actual} ${check.operator} ${expected}`)
export const withMessage = ({ statement }, message) => `${statement.text}, "${message}"`

export function looser(check, actual, expected) {
  return {
    existence: assertion(check, `${actual} is not None`),
    truthiness: assertion(check, actual),
    type: assertion(check, `isinstance(${actual}, type(${expected}))`),
    bound: assertion(check, `${actual} >= ${expected}`),
    substring: assertion(check, `${expected} in ${actual}`),
  }
}

export const demands = (value) => ({
  bound: `assert type(${value}) in (int, float)`,
  substring: `assert isinstance(${value}, str)`,
})

export function helper(check, actual, expected) {
  return {
    call: `_assert_same(${actual}, ${expected})`,
    definition: `\n\ndef _assert_same(actual, expected):\n    assert actual ${check.operator} expected\n`,
  }
}

export const importsOf = (root) => root.parts.filter((node) => /^(\w+_)?import(_from)?_statement$/.test(node.type))

export const functionsOf = (root) => root.all((node) => node.is('function_definition'))

export function localsOf(body) {
  const targets = body.all((node) => node.is('identifier') && node.role === 'left')
  return targets.filter(({ parent }) => parent.is('assignment')).map(({ text }) => text)
}

/** Not the `name` of `thing.name` or of `call(name=1)`. */
export const isVariable = (node) => node.is('identifier') && !['attribute', 'name'].includes(node.role)
