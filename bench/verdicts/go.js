// The checks of godog steps, written as `if got != want { return an error }`, and how to loosen them.

/** Nothing in Go marks a Then step, so each function that has such a check stands for one. */
export function thenSteps(root) {
  if (!root.text.includes('cucumber/godog')) return []
  const functions = root.parts.filter((node) => node.is('function_declaration', 'method_declaration'))
  return functions.map((node) => ({ node, body: node.child('body'), patterns: [] }))
}

/** Of `a != b`, `!Equal(a, b)` and `!a.Equals(b)`. */
function sidesOf(condition) {
  if (condition.is('binary_expression') && condition.child('operator').text === '!=')
    return condition.parts.some((part) => part.is('nil', 'int_literal')) ? [] : condition.parts
  const call = condition.is('unary_expression') ? condition.child('operand') : undefined
  if (!call?.is('call_expression') || !/Equal|Compare/.test(call.child('function').text)) return []
  const given = call.child('arguments').parts
  return given.length === 1 ? [call.child('function').child('operand'), ...given] : given
}

function clausesOf(condition) {
  const isLogical = condition.is('binary_expression') && /^(&&|\|\|)$/.test(condition.child('operator').text)
  return isLogical ? condition.parts.flatMap(clausesOf) : [condition]
}

export function checksIn(body) {
  const guards = body.all((node) => node.is('if_statement'))
  return guards
    .filter((guard) => /^\{\s*return .*(Errorf|errors\.New)\(/.test(guard.child('consequence').text))
    .flatMap((guard) => clausesOf(guard.child('condition')))
    .flatMap((statement) => {
      const sides = sidesOf(statement)
      const [actual, expected] = /^[*&]?(expected|want)/.test(sides[0]?.text) ? sides.toReversed() : sides
      return sides.length === 2 ? [{ statement, actual, expected, equality: true, body }] : []
    })
}

/** Go refuses a local variable that nothing uses. */
function keepingVariables({ statement, expected, body }, condition) {
  const usesOf = (name) => body.all((node) => node.is('identifier') && node.text === name)
  const isLocal = (name) => usesOf(name).some((node) => node.parent.parent.is('short_var_declaration'))
  const isOutside = (node) => node.start < statement.start || node.start >= statement.end
  const unused = [...expected.names()].filter((name) => isLocal(name) && usesOf(name).filter(isOutside).length === 1)
  return unused.length > 0 ? `_ = ${expected.text}; ${condition}` : condition
}

export function equal(check, actual, expected) {
  const { statement, actual: first, expected: second } = check
  // A method's receiver and its argument need not be of one type.
  if (first.parent.is('selector_expression') || second.parent.is('selector_expression'))
    return keepingVariables(check, `!reflect.DeepEqual(${actual}, ${expected})`)
  const edits = [
    [first, actual],
    [second, expected],
  ].sort(([a], [b]) => b.start - a.start)
  const replace = (text, [{ start, end }, part]) =>
    text.slice(0, start - statement.start) + part + text.slice(end - statement.start)
  return keepingVariables(check, edits.reduce(replace, statement.text))
}

export function looser(check, actual, expected) {
  return {
    existence: keepingVariables(check, `any(${actual}) == nil`),
    truthiness: keepingVariables(check, `reflect.ValueOf(${actual}).IsZero()`),
    type: `reflect.TypeOf(${actual}) != reflect.TypeOf(${expected})`,
  }
}

/** Makes the imports fit the code again, and moves no line. */
export function withImports(text) {
  const kept = text.replace(/^\t"(?:.*\/)?(\w+)"$/gm, (line, name) =>
    RegExp(`\\b${name}\\.`).test(text) ? line : `\t_ ${line.trim()}`,
  )
  const lacksReflect = /\breflect\./.test(text) && !text.includes('"reflect"')
  return lacksReflect ? kept.replace(/^package \w+/m, '$&; import "reflect"') : kept
}
