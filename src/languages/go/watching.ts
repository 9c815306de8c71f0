import type { Edit } from '../../model/mutant.js'
import type { Watching } from '../language.js'
import type { Node } from '../syntax/node.js'
import { insert } from '../syntax/text.js'
import { importedName, importsOf, localOf, rootOf } from './locals.js'
import { runtime } from './switching.js'
import { resultsAround } from './types.js'

/**
 * A call with several results can only be the sole argument of another, so the site is given to a
 * method.
 */
const holders: Readonly<Record<number, string>> = { 2: 'Two', 3: 'Three' }
/** These can give a value with no type of its own, which passing through a function would fix. */
const untyped = /^([=!<>]=|<<?|>>?|&&|\|\||!)$/

function around({ start, end }: Node, before: string, after: string): Edit[] {
  return [insert(start, before), insert(end, after)]
}

/** As `w.last` is, and unlike the result of a call. */
function isAddressable(node: Node): boolean {
  if (node.is('selector_expression')) return isAddressable(node.child('operand') as Node)
  const isPackage = () => importsOf(rootOf(node)).some((spec) => importedName(spec) === node.text)
  return node.is('identifier') && (localOf(node) !== undefined || !isPackage())
}

function receivedValue(value: Node, site: number): Edit[] {
  // Steps hand their results on in the context.
  const isKept = value.child('function')?.text === 'context.WithValue'
  const kept = (isKept && value.child('arguments')?.parts[2]) || value
  const isUnfit = kept.is('func_literal', 'nil') || untyped.test(kept.child('operator')?.text ?? '')
  const isWanted = isKept || kept.has((part) => part.is('call_expression'))
  return isWanted && !isUnfit ? around(kept, `${runtime}.Received(${site}, `, ')') : []
}

/** The values of an assignment or a `return`. */
function receivedValues(list: Node, site: number): Edit[] {
  const statement = list.parent as Node
  const results = statement.is('return_statement') ? resultsAround(list) : []
  const targets =
    statement.child('left')?.parts ?? statement.parts.filter(({ role }) => role === 'name')
  const count = results.length + targets.length
  const values = list.parts
  if (values.length === count)
    return values.flatMap((value, index) =>
      results[index]?.text === 'error' ? [] : receivedValue(value, site),
    )
  const holder = values[0]?.is('call_expression') && holders[count]
  return holder ? around(list, `${runtime}.${holder}(`, `).Received(${site})`) : []
}

/** The `w.last` of `w.last.Code()` stays a variable, since the method may take a pointer. */
function receivedResponse(response: Node, site: number): Edit[] {
  if (isAddressable(response)) return around(response, `(*${runtime}.ReceivedAt(${site}, &`, '))')
  const isCopy = response.is('call_expression', 'type_assertion_expression')
  return isCopy ? around(response, `${runtime}.Received(${site}, `, ')') : []
}

export const watching: Watching = {
  watch: (expression, call, site) => {
    if (call === 'answer') return around(expression, `${runtime}.Answer(${site}, `, ')')
    return expression.is('expression_list')
      ? receivedValues(expression, site)
      : receivedResponse(expression, site)
  },
}
