import { stripVTControlCharacters } from 'node:util'
import * as core from '@actions/core'
import type { Annotation } from '../github/annotations.js'
import { isForbidden } from '../github/client.js'
import { messageOf } from '../model/problem.js'
import { failureConfirmed, type Progress } from '../model/progress.js'

// The runner obeys `##[command]` anywhere in a line, and `::command::` after any leading space.
// Invisible characters go first, since its comparisons may skip them.
function defused(text: string): string {
  return stripVTControlCharacters(text)
    .replace(/\r\n?/g, '\n')
    .replace(/(?![\n\t])[\p{Cc}\p{Cf}\p{Default_Ignorable_Code_Point}\p{Zl}\p{Zp}]/gu, '')
    .replaceAll('##[', '## [')
}

export function say(text: string): void {
  core.info(defused(text).replace(/^(?=[^\S\n]*::)/gm, '| '))
}

export function warn(text: string): void {
  core.warning(defused(text))
}

export function fail(text: string): void {
  core.error(defused(text))
}

// The runner shows ten of each level for a step. These leave room for the verdict and for warnings
// of our own.
const mostInLog = { failure: 9, warning: 6 }

export function annotateLog(annotations: readonly Annotation[]): void {
  for (const level of ['failure', 'warning'] as const) {
    const write = level === 'failure' ? core.error : core.warning
    for (const one of annotations
      .filter((annotation) => annotation.level === level)
      .slice(0, mostInLog[level])) {
      write(defused(one.message), {
        title: defused(one.title),
        file: defused(one.file),
        startLine: one.line,
      })
    }
  }
}

/** A log cannot redraw a bar, so a stage gets a line for each quarter. */
export function progressLog(): (progress: Progress) => void {
  let lastMilestone = ''
  return (progress) => {
    if (progress.type === 'debug') return core.debug(defused(progress.text))
    if (progress.type === 'failure') return say(`${failureConfirmed}\n${progress.text}`)
    if (progress.type !== 'stage') return say(progress.text.replace(/\r?\n$/, ''))
    const milestone = `${progress.stage} ${Math.floor((4 * progress.done) / progress.total)}`
    if (milestone !== lastMilestone) say(`${progress.stage}: ${progress.done} of ${progress.total}`)
    lastMilestone = milestone
  }
}

/**
 * For work whose failure must not change the verdict. `onForbidden` explains a refusal by GitHub.
 */
export async function attempt<T>(what: string, work: () => Promise<T>, onForbidden?: () => void) {
  try {
    return await work()
  } catch (error) {
    if (onForbidden && isForbidden(error)) onForbidden()
    else warn(`Could not ${what}: ${messageOf(error)}`)
    return undefined
  }
}
