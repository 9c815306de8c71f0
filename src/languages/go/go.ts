import type { Language } from '../language.js'
import { declaring } from './declaring.js'
import { hiding } from './hiding.js'
import { instrumenting } from './instrumenting.js'
import { mutating } from './mutating.js'
import { outlining } from './outlining.js'
import { respellings } from './respellings.js'
import { structure } from './structure.js'
import { watching } from './watching.js'

export const go: Language = {
  grammars: { '.go': 'go' },
  respellings,
  ...mutating,
  ...structure,
  ...declaring,
  ...instrumenting,
  ...outlining,
  ...watching,
  ...hiding,
}
