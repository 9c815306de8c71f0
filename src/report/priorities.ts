import type { Place, Report } from '../model/report.js'
import { counted } from '../model/wording.js'

/** One thing to mend. */
export interface Priority {
  place: Place
  name: string
  faults: string[]
  /** Follows the count of its faults. */
  phrase: string
  seen?: string
}

export interface PriorityList {
  title: string
  items: Priority[]
}

export function faultCount({ faults }: Priority): string {
  return counted(faults.length, 'fault')
}

/** The lists that a measure leads with. Empty ones are left out. */
export function priorityLists({ priorities }: Report): PriorityList[] {
  const steps = (priorities?.steps ?? []).map(({ file, line, step, seen, faults }) => ({
    place: { file, line },
    name: step,
    faults,
    phrase: 'that it reads and lets pass',
    seen,
  }))
  const source = (priorities?.source ?? []).map(({ file, line, name, isReached, faults }) => ({
    place: { file, line },
    name: name || 'A function',
    faults,
    phrase: isReached
      ? 'in code that runs, and that no check reads'
      : 'in code that no scenario runs',
  }))
  return [
    { title: 'Steps to mend first', items: steps },
    { title: 'Source that no check reads', items: source },
  ].filter(({ items }) => items.length > 0)
}
