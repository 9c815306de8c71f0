import { sortBy } from '../../model/collections.js'
import type { Routine } from '../../model/mutant.js'
import type { Trace } from '../../model/observation.js'
import type { Scenario } from '../../model/scenario.js'
import type { Source, SourceFile } from '../../project/mutants/catalogue.js'
import type { Region } from '../../project/mutants/survey.js'

/** A public function of the source that a When or Then step calls directly. */
export interface Target {
  routine: Routine
  region: Region
  declaration: string
  /** False for one that runs while the suite loads, which could not load without its body. */
  hidden: boolean
}

/** A scenario that passes with the project's own steps, for an agent to write them again. */
export interface Task {
  scenario: Scenario
  targets: Target[]
}

export function targetsOf(traces: readonly Trace[], source: Source): Target[] {
  const entries = new Set(traces.flatMap((trace) => trace.targets))
  return sortBy(entries, (entry) => entry).flatMap((entry) => {
    const routine = source.points.get(entry)?.routine
    if (!routine) return []
    const { stops, code } = source.files.get(routine.file) as SourceFile
    const region = [...stops].find(([, number]) => number === entry)?.[0].region as Region
    const hidden = !traces.some(({ loading }) => loading.includes(entry))
    return [{ routine, region, declaration: declarationOf(region, code.text), hidden }]
  })
}

/** From the start of its line, or of its decorators, to its body. */
function declarationOf({ node, scope }: Region, text: string): string {
  const first =
    node.parent?.parts[0]?.is('decorator') && node.parent.parts.at(-1) === node ? node.parent : node
  const last = node.children.findLast((child) => child.end <= scope.body.start && !child.isComment)
  const { indent } = first
  return text
    .slice(first.start - first.lead.length, last?.end ?? scope.body.start)
    .split(/\r?\n/)
    .map((line) => (line.startsWith(indent) ? line.slice(indent.length) : line))
    .join('\n')
}
