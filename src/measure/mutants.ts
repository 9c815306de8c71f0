import { nothingJudged } from '../gate/judge/judge.js'
import { mutantReport } from '../gate/measures/measures.js'
import type { Report } from '../model/report.js'
import type { Invocation } from '../project/invocation.js'
import { headTree, openProject, unparsedNotes } from '../project/project.js'
import { noRevisions, reportOf } from '../report/assemble.js'

/** Lists the mutants of the work tree, and runs nothing. */
export async function mutants(invocation: Invocation): Promise<Report> {
  const started = performance.now()
  const project = await openProject(invocation)
  const { source } = headTree(project)
  const listed = source.mutants.map((mutant) => mutantReport(mutant, 'untried'))
  const judgement = { ...nothingJudged, mutants: listed, notes: unparsedNotes(source) }
  return reportOf(
    judgement,
    { command: 'mutants', revisions: noRevisions, started, again: ['mutants'] },
    project,
    invocation,
  )
}
