import type { UnmutatedSource } from '../../model/change.js'
import { groupBy } from '../../model/collections.js'
import { counted } from '../../model/wording.js'
import { blindSpotOf } from '../comparison/blind-spots.js'
import type { Comparison } from '../comparison/comparison.js'
import { changesSharedCode } from '../comparison/selection.js'
import { met, open, type Status, withRemarks } from './status.js'

/**
 * Otherwise one line of unusual syntax, or one comment, would hide every kill that was lost in its
 * file.
 */
export function keepsItsMutants({ file, line, fate }: UnmutatedSource): Status {
  return open('source-unmutated', { detail: `${file} ${fate}`, place: { file, line }, topic: file })
}

/** No kill can be lost in a file that has no mutants, so a weaker check of it would pass unseen. */
export function testsReadableSource(comparison: Comparison): Status {
  const blind = comparison.selected.flatMap((one) => {
    const scenario = one.reference ?? one.measured
    if (!scenario || one.change === 'unchanged' || one.suppressed) return []
    const spot = blindSpotOf(scenario, comparison)
    if (!spot) return []
    const mayBeWeaker =
      one.gherkinChanged || one.changedSteps.size > 0 || changesSharedCode(comparison.change)
    const blocks = spot.total && one.reference !== undefined && mayBeWeaker
    return [{ one, files: spot.files, blocks }]
  })
  const groups = [...groupBy(blind, ({ files, blocks }) => `${files[0]?.file} ${blocks}`)]
  const statements = groups.flatMap(([topic, [first, ...rest]]) => {
    const [source, ...others] = first?.files ?? []
    if (!first || !source) return []
    const { file, line, cause } = source
    const who =
      rest.length > 0 ? `The scenario and ${counted(rest.length, 'other')}` : 'The scenario'
    const more =
      others.length > 0 ? `. The same goes for ${counted(others.length, 'more file')}` : ''
    const detail =
      `${who} changed, and may test ${file}, which has no mutants: ${cause}, ` +
      `at line ${line}${more}`
    return [
      { blocks: first.blocks, facts: { about: first.one, detail, place: { file, line }, topic } },
    ]
  })
  const gravest = statements.find(({ blocks }) => blocks)
  return withRemarks(
    gravest
      ? open('unreadable-source', gravest.facts)
      : met('none depends only on source that has no mutants'),
    statements.flatMap((one) =>
      one === gravest ? [] : [{ reason: 'partly-unreadable', ...one.facts }],
    ),
  )
}
