import type { Matrix, Row } from './record.js'

/**
 * A kill by an assertion, an error or a time-out; a survivor; a pair with no verdict; and a mutant
 * out of reach.
 */
export type Letter = 'a' | 'e' | 't' | 's' | '?' | '.'

/** A row with its letters by mutant. Those out of reach are left out. */
export interface Tested extends Row {
  id: string
  letters: ReadonlyMap<string, Letter>
}

export const isKill = (letter: Letter | undefined): boolean =>
  letter === 'a' || letter === 'e' || letter === 't'
/** A time-out can be the machine's doing, so it is never held against another record. */
export const isFirmKill = (letter: Letter | undefined): boolean => letter === 'a' || letter === 'e'
export const isMiss = (letter: Letter | undefined): boolean =>
  letter === 's' || letter === undefined

/**
 * `..aaas` is `2.3as`. Mutants are in the order of the source, so runs are long, and records differ
 * in few places.
 */
export function encode(letters: readonly Letter[]): string {
  const runs: { letter: Letter; length: number }[] = []
  for (const letter of letters) {
    const last = runs.at(-1)
    if (last?.letter === letter) last.length++
    else runs.push({ letter, length: 1 })
  }
  return runs.map(({ letter, length }) => `${length > 1 ? length : ''}${letter}`).join('')
}

export function testedIn({ rows, mutants }: Pick<Matrix, 'rows' | 'mutants'>): Tested[] {
  return rows.map((row) => {
    const letters = new Map<string, Letter>()
    let at = 0
    for (const [, digits, letter] of row.verdicts.matchAll(/(\d{0,9})([aets?.])/g)) {
      const end = at + Number(digits || 1)
      if (letter !== '.') for (const id of mutants.slice(at, end)) letters.set(id, letter as Letter)
      at = end
    }
    return { ...row, id: `${row.file}:${row.line}`, letters }
  })
}

export function mutantsWhere(
  rows: readonly Tested[],
  holds: (letter: Letter) => boolean,
): Set<string> {
  const ids = new Set<string>()
  for (const { letters } of rows) for (const [id, letter] of letters) if (holds(letter)) ids.add(id)
  return ids
}

export interface Strength {
  killed: number
  reached: number
  assertionKills: number
}

interface Scope {
  /** Lets a mutant in. */
  counts?: ((id: string) => boolean) | undefined
  /** Count as reached, though no scenario does. */
  held?: readonly string[] | undefined
}

/** Of some scenarios together. */
export function strengthOf(
  rows: readonly Tested[],
  { counts = () => true, held = [] }: Scope = {},
): Strength {
  const size = (holds: (letter: Letter) => boolean) =>
    [...mutantsWhere(rows, holds)].filter(counts).length
  let assertionKills = 0
  for (const { letters } of rows)
    for (const [id, letter] of letters) if (letter === 'a' && counts(id)) assertionKills++
  return {
    killed: size(isKill),
    reached: size((letter) => letter !== '?') + held.filter(counts).length,
    assertionKills,
  }
}

export function scoreOf({ killed, reached }: Pick<Strength, 'killed' | 'reached'>): number | null {
  return reached === 0 ? null : killed / reached
}
