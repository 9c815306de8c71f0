import type { Watching } from '../language.js'
import { insert } from '../syntax/text.js'
import { runtime } from './instrumenting.js'

const placeholder = /\{(\w+)(?=[:}])|\(\?P<(\w+)>/g

export const watching: Watching = {
  watch: ({ start, end }, call, site) => [
    insert(start, `${runtime}.${call}(${site}, (`),
    insert(end, '))'),
  ],
  // Values arrive by name, beside behave's context or pytest's fixtures. Only a pattern with no
  // names gives them in order.
  statedParameters: (whole, parameters) => {
    const names = parameters.flat()
    const pattern =
      whole.parts.findLast((part) => part.is('decorator') && part.text.match(placeholder))?.text ??
      ''
    const named = Array.from(
      pattern.matchAll(placeholder),
      (match) => (match[1] ?? match[2]) as string,
    )
    const inOrder = /^(context|ctx)$/.test(names[0] ?? '') ? names.slice(1) : []
    const last = names.filter((name) => name === 'datatable' || name === 'docstring')
    return [...(named.length > 0 ? named : inOrder), ...last].map((name) => [name])
  },
}
