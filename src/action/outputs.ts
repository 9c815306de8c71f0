import { lstatSync } from 'node:fs'
import { mkdir, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { getInput, setOutput } from '@actions/core'
import { isWithin } from '../model/file.js'
import type { Report } from '../model/report.js'
import { renderHtml } from '../outputs/html.js'
import { levelOf } from '../report/findings.js'
import { renderMutationReport } from '../report/mutation-report.js'
import { renderSarif } from '../report/sarif.js'
import { workspace } from './inputs.js'
import { attempt } from './log.js'

const files = {
  json: { extension: 'json', render: (report: Report) => `${JSON.stringify(report)}\n` },
  html: { extension: 'html', render: renderHtml },
  sarif: { extension: 'sarif', render: renderSarif },
  'mutation-report': { extension: 'mutation.json', render: renderMutationReport },
}

/** Outside the work tree, in a folder that the runner empties after each job. */
export function scratchPath(name: string): string {
  return join(process.env.RUNNER_TEMP ?? tmpdir(), 'killgate', name)
}

export function ownCopy(suite: string, kind: keyof typeof files): string {
  return scratchPath(`${suite}.${files[kind].extension}`)
}

/** The pull request may have put a link in the file's place, or in that of a folder above it. */
async function replaceFile(path: string, text: string): Promise<void> {
  for (let folder = dirname(path); isWithin(folder, workspace()); folder = dirname(folder)) {
    if (lstatSync(folder, { throwIfNoEntry: false })?.isSymbolicLink())
      throw new Error(`${folder} is a link.`)
  }
  await mkdir(dirname(path), { recursive: true })
  await rm(path, { force: true })
  await writeFile(path, text)
}

export async function writeReports(report: Report, suite: string): Promise<void> {
  for (const kind of Object.keys(files) as (keyof typeof files)[]) {
    await attempt(`write the ${kind} file`, async () => {
      const text = files[kind].render(report)
      const path = resolve(workspace(), getInput(kind) || ownCopy(suite, kind))
      for (const one of new Set([ownCopy(suite, kind), path])) await replaceFile(one, text)
      setOutput(kind, path)
    })
  }
}

/** What was not measured is null, and so an empty output. */
export function setFigures({ conclusion, headline, summary, findings, trend }: Report): void {
  const count = (level: string): number =>
    findings.filter((finding) => levelOf(finding) === level).length
  const { base, head } = summary
  const last = trend?.points.at(-1)
  const figures = {
    conclusion,
    headline,
    failures: count('fail'),
    warnings: count('warn'),
    accepted: count('accepted'),
    selected: summary.selected,
    passing: summary.passing,
    compared: summary.compared,
    lost: summary.lost,
    gained: summary.gained,
    uncaught: summary.uncaught,
    'newly-caught': summary.newlyCaught,
    recall: head.recall,
    'base-recall': base.recall,
    'kill-complete': head.killComplete,
    'base-kill-complete': base.killComplete,
    'assertion-kills': last?.assertionKills ?? head.assertionKills,
    'base-assertion-kills': base.assertionKills,
    score: summary.score.score,
    'patch-score': summary.patch.score,
    sample: summary.sample,
    hollow: last?.hollow,
    regression: trend?.regression,
  }
  for (const [name, value] of Object.entries(figures)) setOutput(name, value)
}
