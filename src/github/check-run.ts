import { clip } from '../report/markdown/text.js'
import type { Annotation } from './annotations.js'
import type { Client } from './client.js'

export const checkRunBytes = 65_535
const annotationsPerRequest = 50

export interface CheckRun {
  name: string
  head: string
  passed: boolean
  title: string
  markdown: string
  annotations: readonly Annotation[]
}

/**
 * It is complete from the start, so a cancelled job leaves no check that waits for ever. It takes
 * the place of `earlier`.
 */
export async function postCheckRun(
  { octokit, repository }: Client,
  check: CheckRun,
  earlier?: number,
): Promise<number> {
  const outputFrom = (start: number) => ({
    title: clip(check.title, 255),
    summary: check.markdown,
    annotations: check.annotations
      .slice(start, start + annotationsPerRequest)
      .map((annotation) => ({
        path: annotation.file,
        start_line: annotation.line,
        end_line: annotation.line,
        annotation_level: annotation.level,
        title: annotation.title,
        message: annotation.message,
      })),
  })
  const fields = {
    ...repository,
    name: clip(check.name, 255),
    status: 'completed',
    // Branch protection counts `neutral` as a pass, so an inconclusive run is a failure too.
    conclusion: check.passed ? 'success' : 'failure',
    output: outputFrom(0),
  } as const
  const { data } = await (earlier === undefined
    ? octokit.rest.checks.create({ ...fields, head_sha: check.head })
    : octokit.rest.checks.update({ ...fields, check_run_id: earlier }))
  for (
    let start = annotationsPerRequest;
    start < check.annotations.length;
    start += annotationsPerRequest
  ) {
    await octokit.rest.checks.update({
      ...repository,
      check_run_id: data.id,
      output: outputFrom(start),
    })
  }
  return data.id
}
