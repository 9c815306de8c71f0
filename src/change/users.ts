import { posix } from 'node:path'
import { lastName, mentions, type TestCode, type TestUnit } from './units.js'

/** The units that may read a binding. Names are matched, not resolved, so there may be too many. */
export function usersOf(binding: TestUnit, code: TestCode): TestUnit[] {
  const name = lastName(binding)
  const modules = modulesOffering(binding.path, code)
  const couldSee = ({ path }: TestUnit) =>
    path === binding.path ||
    binding.name !== name ||
    modules.some((module) => /^(index|__init__)$/.test(module) || code.code(path)?.text.includes(module))
  const imported = ({ from, path, name: own }: TestUnit) =>
    own === name && path !== binding.path && modules.some((module) => from?.includes(module))
  const quotes = ({ node }: TestUnit) =>
    node.all((part) => part.type.startsWith('string') && part.text === name).length > 0
  return code
    .unitsNear(name)
    .filter((unit) => couldSee(unit) && (mentions(unit, name) || imported(unit) || quotes(unit)))
}

export function moduleOf(path: string): string {
  return posix.basename(path).replace(/\..*/, '')
}

/** The file's module, and those that may pass its names on without spelling them, as `export * from` does. */
function modulesOffering(path: string, code: TestCode): string[] {
  const modules = new Set([moduleOf(path)])
  for (const module of modules) {
    const passesOn = ({ kind, node }: TestUnit) => kind === 'effect' && node.text.includes(module)
    for (const unit of code.unitsNear(module).filter(passesOn)) modules.add(moduleOf(unit.path))
  }
  return [...modules]
}

/** Whether a new binding may hide a name that was in use: its file's, its class's parent's, or one that a wildcard brought. */
export function shadows(binding: TestUnit, base: TestCode): boolean {
  const before = base.units(binding.path)
  if (before.some((unit) => mentions(unit, lastName(binding)))) return true
  const inherits = before.some(({ name, kind }) => kind === 'effect' || binding.name.startsWith(`${name}.`))
  return inherits && usersOf(binding, base).length > 0
}
