import { posix } from 'node:path'
import type { Node } from '../../languages/syntax/node.js'
import { remember } from '../../model/collections.js'
import type { TestCode } from '../changes/units.js'

const known = new WeakMap<TestCode, Map<string, Set<string>>>()

/**
 * The variables that other files declare and a file can use with no import: those of its Go
 * package, and Java's fields.
 */
export function sharedStateOf(path: string, tests: TestCode): ReadonlySet<string> {
  const folder = posix.dirname(path)
  const isNear = (other: string) =>
    path.endsWith('.go')
      ? posix.dirname(other) === folder
      : other.startsWith(`${posix.dirname(folder)}/`)
  const paths = () => (/\.(go|java)$/.test(path) ? tests.paths.filter(isNear) : [])
  return remember(
    remember(known, tests, () => new Map()),
    folder,
    () => new Set(paths().flatMap((other) => variablesOutsideFunctions(tests.code(other)?.root))),
  )
}

function variablesOutsideFunctions(node: Node | undefined): string[] {
  if (!node || node.is('block', 'constructor_body')) return []
  if (!node.is('var_spec', 'variable_declarator'))
    return node.parts.flatMap(variablesOutsideFunctions)
  return node.parts.flatMap(({ role, text }) =>
    role === 'name' && text !== text.toUpperCase() ? [text] : [],
  )
}
