import type { Watching } from '../language.js'
import { insert } from '../syntax/text.js'
import { runtime } from './instrumenting.js'

/** These are no expressions by themselves, as the `a, b` of `return a, b` is not. */
const partTypes = ['argument_list', 'right_assignment_list', 'splat_argument', 'hash_key_symbol']

export const watching: Watching = {
  watch: (expression, call, site) => {
    const isUnevaluated = expression.ancestor('unary')?.text.startsWith('defined?')
    if (isUnevaluated || expression.is(...partTypes)) return []
    return [insert(expression.start, `${runtime}.${call}(${site},(`), insert(expression.end, '))')]
  },
}
