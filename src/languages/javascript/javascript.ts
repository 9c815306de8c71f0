import type { Language } from '../language.js'
import { scriptsIn } from './components.js'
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
  '.vue': 'typescript',
  '.svelte': 'typescript',
}

/** JavaScript and TypeScript. */
export const javascript: Language = {
  grammars,
  scriptsIn,
  respellings,
  ...mutating,
  ...structure,
  ...declaring,
  ...instrumenting,
  ...outlining,
  ...watching,
  ...hiding,
}
