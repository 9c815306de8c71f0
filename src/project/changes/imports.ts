import { posix } from 'node:path'
import type { TestCode, TestUnit } from './units.js'

export function moduleOf(path: string): string {
  return posix.basename(path).replace(/\..*/, '')
}

/** Whether the file is what an import of its folder loads. */
export function standsForFolder(module: string): boolean {
  return module === 'index' || module === '__init__'
}

/**
 * The test files that an import may load. Names are matched, not resolved, so there may be too
 * many.
 */
function filesBehind(from: string, code: TestCode): string[] {
  const words = new Set(from.split(/[^\w-]+/))
  return code.paths.filter((path) => {
    const [module, folder] = [moduleOf(path), posix.basename(posix.dirname(path))]
    // In Go an import loads every file of a folder.
    return standsForFolder(module)
      ? words.has(folder)
      : words.has(module) || from.endsWith(`/${folder}`)
  })
}

/** Whether a file's imports now load other test code that acts as it loads, or in another order. */
export function importsActDifferently(
  path: string,
  sides: readonly [TestCode, TestCode],
  isLoadedAnyway: (path: string) => boolean,
): boolean {
  const differ = (describe: (units: TestUnit[]) => string[]) =>
    describe(sides[0].units(path)).join() !== describe(sides[1].units(path)).join()
  const own = ({ kind, print }: TestUnit) => (kind === 'effect' ? [print] : [])
  // Most changes leave the imports alone, and then no other file need be parsed.
  if (!differ((units) => units.flatMap((unit) => unit.from ?? own(unit)))) return false

  return differ((units) => {
    const loaded = new Set([path])
    const load = ({ from }: TestUnit): string[] =>
      (from ? sides.flatMap((code) => filesBehind(from, code)) : []).flatMap((file) => {
        if (loaded.has(file) || isLoadedAnyway(file)) return []
        loaded.add(file)
        // A change within that file is judged there, so here both sides see all that it holds on
        // either.
        const inside = sides.flatMap((code) => code.units(file))
        return [
          ...inside.flatMap(load),
          ...(inside.some(({ kind }) => kind === 'effect') ? [file] : []),
        ]
      })
    return units.flatMap((unit) => [...load(unit), ...own(unit)])
  })
}
