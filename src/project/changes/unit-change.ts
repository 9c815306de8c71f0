import type { TestUnit } from './units.js'

/** How the units of one file differ between two sides. */
export interface UnitChange {
  gone: TestUnit[]
  come: TestUnit[]
  /** Unchanged functions and bindings, as at base, that now lie on the other side of an effect. */
  moved: TestUnit[]
  /** Whether its effects differ, or which steps each of them applies to. */
  effectsChanged: boolean
  /** Order decides which of two step definitions matches. */
  stepsReordered: boolean
}

/**
 * Of two functions with one name the later wins, so each unit is told apart by how many namesakes
 * follow it.
 */
function byKey(units: readonly TestUnit[]): Map<string, { unit: TestUnit; effectsBefore: number }> {
  const later = (unit: TestUnit, index: number) =>
    units
      .slice(index + 1)
      .filter((other) => (isNamed(unit) ? other.name === unit.name : other.print === unit.print))
  let effects = 0
  return new Map(
    units.map((unit, index) => [
      `${unit.print} ${later(unit, index).length}`,
      { unit, effectsBefore: unit.kind === 'effect' ? effects++ : effects },
    ]),
  )
}

function isNamed({ kind }: TestUnit): boolean {
  return kind === 'function' || kind === 'binding'
}

export function compareUnits(before: readonly TestUnit[], after: readonly TestUnit[]): UnitChange {
  const [old, now] = [byKey(before), byKey(after)]
  const only = (some: typeof old, others: typeof old) =>
    [...some].flatMap(([key, { unit }]) => (others.has(key) ? [] : [unit]))
  const differ = (kind: TestUnit['kind']) => {
    const prints = (units: readonly TestUnit[]) =>
      units.flatMap((unit) => (unit.kind === kind ? [unit.print] : []))
    return prints(before).join() !== prints(after).join()
  }
  const crossed = [...old].flatMap(([key, { unit, effectsBefore }]) =>
    now.has(key) && now.get(key)?.effectsBefore !== effectsBefore ? [unit] : [],
  )
  const effectsChanged = differ('effect') || crossed.some(({ kind }) => kind === 'step')
  return {
    gone: only(old, now),
    come: only(now, old),
    moved: effectsChanged ? [] : crossed,
    effectsChanged,
    stepsReordered: differ('step'),
  }
}
