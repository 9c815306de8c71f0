import type { Suppression } from '../project/changes/suppressions.js'
import type { PullRequest } from './pull-request.js'

/** What the pull request says about its own judging, and what came of that. */
export function policyNotes({
  project: { firstSettings, ignored },
  suppressions,
}: PullRequest): string[] {
  return [
    ...suppressions.untrusted.map(suppressionNote),
    ...(firstSettings
      ? [
          'The base has no settings file, so what could be detected there came first, ' +
            'and three scenarios were measured to prove the set-up.',
        ]
      : []),
    ...(ignored.length > 0
      ? [
          `This change edits ${ignored.join(', ')} in the settings. ` +
            "The base's values apply until it is merged.",
        ]
      : []),
  ]
}

function suppressionNote({ file, line, reason }: Suppression): string {
  return reason
    ? `The suppression for ${file}:${line} ("${reason}") is new, ` +
        'and excuses nothing until it is merged.'
    : `The suppression for ${file}:${line} gives no reason, and excuses nothing.`
}
