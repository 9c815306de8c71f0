import type { Watching } from '../language.js'
import { insert } from '../syntax/text.js'
import { runtime } from './instrumenting.js'

export const watching: Watching = {
  watch: ({ start, end }, call, site) => [
    insert(start, `${runtime}.${call}(${site},(`),
    insert(end, '))'),
  ],
}
