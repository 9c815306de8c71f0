import type { Change } from '../../model/change.js'
import { changesSharedCode } from '../comparison/selection.js'
import type { Evidence } from './evidence.js'

/**
 * Most kills are crashes in set-up steps. Where those are the same code on both sides, one run is
 * enough. That is known only when step definitions are all that changed, so that nothing else can
 * differ beneath them.
 */
export function shareKills(change: Change, evidence: Evidence): void {
  if (changesSharedCode(change)) return
  for (const { base, head, gherkinChanged, changedSteps } of change.scenarios) {
    if (base?.tree !== 'base' || !head) continue
    const hasSameGherkin = !gherkinChanged && base.file === head.file
    if (!hasSameGherkin || changedSteps.size === 0) continue
    const steps = head.rows[0]?.steps.findIndex(({ line }) => changedSteps.has(line)) ?? 0
    if (steps > 0) evidence.shareFirstSteps(base, head, steps)
  }
}
