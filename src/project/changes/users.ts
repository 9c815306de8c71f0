import { moduleOf, standsForFolder } from './imports.js'
import { lastName, mentions, type TestCode, type TestUnit } from './units.js'

/** The units that may read a binding. Names are matched, not resolved, so there may be too many. */
export function usersOf(binding: TestUnit, code: TestCode): TestUnit[] {
  const name = lastName(binding)
  const modules = modulesOffering(binding.path, code)
  const couldSee = ({ path }: TestUnit) =>
    path === binding.path ||
    binding.name !== name ||
    modules.some((module) => standsForFolder(module) || code.code(path)?.text.includes(module))
  const imported = ({ from, path, name: own }: TestUnit) =>
    own === name && path !== binding.path && modules.some((module) => from?.includes(module))
  const quotes = ({ node }: TestUnit) =>
    node.has((part) => part.type.startsWith('string') && part.text === name)
  return code
    .unitsNear(name)
    .filter((unit) => couldSee(unit) && (mentions(unit, name) || imported(unit) || quotes(unit)))
}

/**
 * A value that no test code names is there for the runner, a library or the source, as in a module
 * of settings.
 */
export function isReadElsewhere(binding: TestUnit, code: TestCode): boolean {
  return binding.exposed === true && usersOf(binding, code).length === 0
}

/**
 * The file's module, and those that may pass its names on without spelling them, as `export * from`
 * does.
 */
function modulesOffering(path: string, code: TestCode): string[] {
  const modules = new Set([moduleOf(path)])
  for (const module of modules) {
    const passesOn = ({ kind, node }: TestUnit) => kind === 'effect' && node.text.includes(module)
    for (const unit of code.unitsNear(module).filter(passesOn)) modules.add(moduleOf(unit.path))
  }
  return [...modules]
}

/**
 * Whether a new unit may hide a name that was in use: its file's, its class's parent's, one that a
 * wildcard brought, or for a new file, that of another with its name.
 */
export function shadows(binding: TestUnit, base: TestCode): boolean {
  const before = base.units(binding.path)
  if (before.some((unit) => mentions(unit, lastName(binding)))) return true
  const inherits = before.some(
    ({ name, kind }) => kind === 'effect' || binding.name.startsWith(`${name}.`),
  )
  const isNewFile =
    before.length === 0 && binding.from === undefined && binding.name === lastName(binding)
  return (inherits || isNewFile) && usersOf(binding, base).length > 0
}
