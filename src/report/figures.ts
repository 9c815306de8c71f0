import type { Report, ScenarioReport } from '../model/report.js'
import { counted } from '../model/wording.js'

/** Only all is 100%, and only none is 0%. */
export function percent(share: number | null): string {
  if (share === null) return '–'
  const tenths = share > 0 && share < 1 ? Math.min(999, Math.max(1, Math.round(share * 1000))) : share * 1000
  return `${tenths / 10}%`
}

function difference(base: number | null, head: number | null, scale = 1): string {
  if (base === null || head === null) return '–'
  const change = Math.round((head - base) * scale * 10) / 10
  return change === 0 ? '0' : `${change > 0 ? '+' : '−'}${Math.abs(change)}`
}

export interface Delta {
  measure: string
  base: string
  head: string
  change: string
}

/** The measures that were taken on either side. */
export function deltas({ summary }: Report): Delta[] {
  if (summary.compared === 0) return []
  const { base, head, scored, lost, gained } = summary
  const row = (measure: string, key: keyof typeof base, show: (value: number) => string, change: string) => {
    const [before, after] = [base[key], head[key]].map((value) => (value === null ? '–' : show(value)))
    return base[key] === null && head[key] === null ? [] : [{ measure, base: `${before}`, head: `${after}`, change }]
  }
  const recall = `${difference(base.recall, head.recall, 100)} (${lost} lost, ${gained} gained)`
  return [
    ...row(
      'Kill-complete',
      'killComplete',
      (n) => `${n} of ${scored}`,
      difference(base.killComplete, head.killComplete),
    ),
    ...row('Mutant recall', 'recall', percent, recall),
    ...row('Caught by an assertion', 'assertionKills', String, difference(base.assertionKills, head.assertionKills)),
  ]
}

export function comparedPhrase({ summary }: Report): string {
  return `Compared ${summary.compared} of ${counted(summary.comparable, 'scenario')}`
}

/** The figures that have no base, each as a sentence. */
export function headFigures({ summary }: Report): string[] {
  const { patch, newlyCaught } = summary
  const patchScore = `${patch.killed} of ${counted(patch.reached, 'mutant')} on changed lines killed`
  return [
    ...(patch.score === null ? [] : [`Patch score: ${patchScore} (${percent(patch.score)}).`]),
    ...(newlyCaught === 0 ? [] : [`Added scenarios catch ${counted(newlyCaught, 'fault')} that no other does.`]),
  ]
}

/** Why a scenario has no kills to show, or null if it has. */
export function whyUnmeasured({ unmeasured, outcome, change }: ScenarioReport): string | null {
  if (unmeasured !== null) return unmeasured
  if (change === 'removed') return 'it was removed'
  return outcome === 'pass' ? null : `it does not pass (${outcome ?? 'not run'})`
}
