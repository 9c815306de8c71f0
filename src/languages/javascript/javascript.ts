import type { Language } from '../language.js'
import { declaring } from './declaring.js'
import { hiding } from './hiding.js'
import { instrumenting } from './instrumenting.js'
import { mutating } from './mutating.js'
import { outlining } from './outlining.js'
import { respellings } from './respellings.js'
import { structure } from './structure.js'
import { watching } from './watching.js'

const grammars = {
  '.js': 'javascript',
  '.mjs': 'javascript',
  '.cjs': 'javascript',
  '.jsx': 'javascript',
  '.ts': 'typescript',
  '.mts': 'typescript',
  '.cts': 'typescript',
  '.tsx': 'tsx',
}

/** JavaScript and TypeScript. */
export const javascript: Language = {
  grammars,
  respellings,
  ...mutating,
  ...structure,
  ...declaring,
  ...instrumenting,
  ...outlining,
  ...watching,
  ...hiding,
}
