import type { Language } from '../language.js'
import { declaring } from './declaring.js'
import { hiding } from './hiding.js'
import { instrumenting } from './instrumenting.js'
import { mutating } from './mutating.js'
import { outlining } from './outlining.js'
import { structure } from './structure.js'
import { watching } from './watching.js'

export const ruby: Language = {
  grammars: { '.rb': 'ruby' },
  ...mutating,
  ...structure,
  ...declaring,
  ...instrumenting,
  ...outlining,
  ...watching,
  ...hiding,
}
