import type { Broken } from '../engine/workers/launcher.js'
import { type Draft, draft } from '../gate/rules/draft.js'
import type { Suppression } from '../project/changes/suppressions.js'
import type { Source } from '../project/mutants/catalogue.js'
import type { PullRequest } from './pull-request.js'

export function noReference({ broken }: Broken): Draft {
  const message = `The base's test code loads neither on this source nor on its own, so nothing was compared and every scenario was judged as added:\n${broken}`
  return draft('inconclusive', 'no reference', message, { mild: true })
}

/** Otherwise one line of unusual syntax, or one comment, would hide every kill that was lost in its file. */
export function newlyUnmutated({ tests, base }: PullRequest, before: Source | undefined, after: Source): Draft[] {
  const paths = [...(before?.files.keys() ?? [])].map((path) => base.renamed.get(path) ?? path)
  return paths
    .filter((path) => tests.changed && after.texts.has(path) && !after.files.has(path))
    .map((file) => {
      const { line, cause: why } = after.unparsed.get(file) ?? {}
      const [cause, remedy] = line
        ? [`${file} can no longer be read, as ${why}`, `Mend line ${line}`]
        : [`${file} now says that it is generated`, 'Remove that comment']
      const message = `${cause}, so the kills in it cannot be compared. ${remedy}, or change the tests in a pull request of their own.`
      return draft('inconclusive', `unparsed ${file}`, message, { location: { file, line: line ?? 1 } })
    })
}

/** What the pull request says about its own judging, and what came of that. */
export function policyNotes({ project: { firstSettings, ignored }, suppressions }: PullRequest): string[] {
  return [
    ...suppressions.untrusted.map(suppressionNote),
    ...(firstSettings
      ? [
          'The base has no settings file, so what could be detected there came first, and three scenarios were measured to prove the set-up.',
        ]
      : []),
    ...(ignored.length > 0
      ? [`This change edits ${ignored.join(', ')} in the settings. The base's values apply until it is merged.`]
      : []),
  ]
}

function suppressionNote({ file, line, reason }: Suppression): string {
  return reason
    ? `The suppression for ${file}:${line} ("${reason}") is new, and excuses nothing until it is merged.`
    : `The suppression for ${file}:${line} gives no reason, and excuses nothing.`
}
