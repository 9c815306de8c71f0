import type { Edit } from '../model/mutant.js'
import type { Variant } from './language.js'
import { applyEdits } from './syntax/text.js'

/**
 * A stretch of the text with the variant's fault in it. Other edits are made too, unless the fault
 * replaces their place.
 */
export function copyWith(
  variant: Variant,
  others: readonly Edit[],
  text: string,
  from: number,
  to: number,
): string {
  const outside = others.filter(({ start }) => start <= variant.start || start >= variant.end)
  return applyEdits(text, [...outside, variant], from, to)
}
