// The steps of cucumber-js, the checks of should, chai and assert, and how to write others.
export const failure = 'throw new Error();'
export const local = (name, value) => `const ${name} = ${value};`
export const newName = (name) => `${name}Now`

export function thenSteps(root) {
  const calls = root.all((node) => node.is('call_expression') && node.child('function').text === 'Then')
  return calls.flatMap((call) => {
    const { parts } = call.child('arguments')
    const body = parts.at(-1).child('body')
    if (!body?.is('statement_block')) return []
    return [{ node: call.parent, body, patterns: parts.slice(0, 1).filter((part) => part.is('string')) }]
  })
}

/** Each library's way to write `verb(actual, rest)`, and its verbs. */
const libraries = [
  {
    equality: /\.should\.(eql|equal|match)$/,
    operands: (callee, [expected]) => [callee.child('object').child('object'), expected],
    write: (callee, actual, rest) => `${actual}.should.${callee.child('property').text}(${rest});`,
    looser: (_, actual, expected) => ({
      existence: `should.exist(${actual});`,
      truthiness: `${actual}.should.be.ok();`,
      type: `${actual}.should.have.type(typeof ${expected});`,
      bound: `${actual}.should.be.aboveOrEqual(${expected});`,
      substring: `${actual}.should.containEql(${expected});`,
    }),
  },
  {
    equality: /^(chai\.)?expect\(.*\)\.to(\.deep)?\.(eql|equal)$/s,
    operands: (callee, [expected]) => [callee.all((node) => node.is('arguments'))[0].parts[0], expected],
    write: (callee, actual, rest) => `${callee.text.replace(/\(.*\)/s, () => `(${actual})`)}(${rest});`,
    looser: (callee, actual, expected) => {
      const subject = `${callee.text.split('(')[0]}(${actual})`
      return {
        existence: `${subject}.to.exist;`,
        truthiness: `${subject}.to.be.ok;`,
        type: `${subject}.to.be.a(typeof ${expected});`,
        bound: `${subject}.to.be.at.least(${expected});`,
        substring: `${subject}.to.include(${expected});`,
      }
    },
  },
  {
    equality: /^assert\.(equal|strictEqual|deepEqual|deepStrictEqual)$/,
    operands: (_, [actual, expected]) => [actual, expected],
    write: (callee, actual, rest) => `${callee.text}(${actual}, ${rest});`,
    looser: (_, actual, expected) => ({
      existence: `assert.ok(${actual} != null);`,
      truthiness: `assert.ok(${actual});`,
      type: `assert.equal(typeof ${actual}, typeof ${expected});`,
      bound: `assert.ok(${actual} >= ${expected});`,
      substring: `assert.ok(${actual}.includes(${expected}));`,
    }),
  },
]

function comparisonOf(call) {
  const callee = call.child('function')
  const library = callee && libraries.find(({ equality }) => equality.test(callee.text))
  if (!library) return {}
  const { parts } = call.child('arguments')
  const [actual, expected] = library.operands(callee, parts)
  return { actual, expected, message: parts[parts.indexOf(expected) + 1], equality: true, library, callee }
}

export function checksIn(body) {
  return body
    .all((node) => node.is('expression_statement') && /^(assert|(chai\.)?expect|should)\b|\.should\./.test(node.text))
    .map((statement) => ({ statement, ...comparisonOf(statement.parts[0]) }))
}

export const equal = ({ library, callee }, actual, expected) => library.write(callee, actual, expected)
export const withMessage = (check, message) => equal(check, check.actual.text, `${check.expected.text}, "${message}"`)
export const looser = ({ library, callee }, actual, expected) => library.looser(callee, actual, expected)

export const demands = (value) => ({
  bound: `if (typeof ${value} !== "number") ${failure}`,
  substring: `if (typeof ${value} !== "string") ${failure}`,
})

export function helper(check, actual, expected) {
  return {
    call: `assertSame(${actual}, ${expected});`,
    definition: `\nfunction assertSame(actual, expected) {\n  ${equal(check, 'actual', 'expected')}\n}\n`,
  }
}

export const importsOf = (root) =>
  root.parts.filter((node) => node.is('import_statement') || /^(var|let|const) .*\brequire\(/.test(node.text))

export const functionsOf = (root) => root.all((node) => node.is('function_declaration', 'method_definition'))

export function localsOf(body) {
  const targets = body.all((node) => node.is('identifier') && node.role === 'name')
  return targets.filter(({ parent }) => parent.is('variable_declarator')).map(({ text }) => text)
}

export const isVariable = (node) => node.is('identifier')
