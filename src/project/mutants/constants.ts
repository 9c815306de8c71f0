import { groupBy } from '../../model/collections.js'
import type { Mutant } from '../../model/mutant.js'

export interface Constant {
  name: string
  file: string
  /** The names that its value mentions. */
  names: ReadonlySet<string>
  mutants: readonly Mutant[]
}

/** The mutants that code reaches by naming constants, or constants that are made from others. */
export function constantsReached(
  constants: readonly Constant[],
): (names: ReadonlySet<string>, file: string) => Mutant[] {
  const byName = groupBy(constants, (constant) => constant.name)
  const reached = (names: ReadonlySet<string>, file: string, visited: Set<Constant>): Mutant[] =>
    [...names].flatMap((name) => {
      const named = byName.get(name) ?? []
      const own = named.filter((constant) => constant.file === file)
      return (own.length > 0 ? own : named).flatMap((constant) =>
        visited.has(constant)
          ? []
          : [...constant.mutants, ...reached(constant.names, constant.file, visited.add(constant))],
      )
    })
  return (names, file) => reached(names, file, new Set())
}
