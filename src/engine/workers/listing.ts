import { remember } from '../../model/collections.js'
import { type Files, realPath } from '../../model/file.js'
import { Problem } from '../../model/problem.js'
import type { Build } from '../../project/tree.js'
import { scenariosOf } from './bound-rows.js'
import type { Broken } from './broken.js'
import type { RunContext } from './perform.js'
import type { ListedScenario, Reply } from './protocol.js'

export type Listing = { scenarios: ListedScenario[] } | Broken

/**
 * Asks the framework which scenarios a tree has. It is not instrumented, so its lines are the
 * user's.
 */
export async function list(
  build: Build,
  { launcher, timeouts, stop }: RunContext,
  installHint: string,
): Promise<Listing> {
  const launched = (await launcher.prepare(build)) ?? (await launcher.launch(build, 'plain'))
  if ('broken' in launched) return launched
  const { probe } = launched
  let listing: Listing | undefined
  let since = performance.now()
  const onReply = (reply: Reply): void => {
    if (reply.type === 'suite') listing = { scenarios: reply.scenarios }
    if (reply.type === 'rows') listing = scenariosOf(reply.rows, build.tree.files)
    if (reply.type === 'busy') since = performance.now()
  }
  await probe.ask({ type: 'list' }, { patience: () => timeouts.unmutatedMs, onReply }, stop)
  timeouts.sawPause(performance.now() - since)
  const output = await probe.lastWords()
  stop.throwIfAborted()
  if (!probe.started)
    throw new Problem(
      'environment',
      `The test runner did not start.\n${output}`,
      `${installHint} If the suite has a folder of its own, name it in working-directory.`,
    )
  await launcher.workspace.restore(build)
  if (!listing) return { broken: output }
  return 'broken' in listing
    ? listing
    : { scenarios: throughLinks(listing.scenarios, build.tree.files) }
}

/**
 * A framework may name a definition by a link to its file, and git shows a change only in the file
 * itself.
 */
function throughLinks(scenarios: ListedScenario[], files: Files): ListedScenario[] {
  const known = new Map<string, string>()
  for (const { definition } of scenarios.flatMap(({ rows }) =>
    rows.flatMap(({ steps }) => steps),
  )) {
    if (definition)
      definition.file = remember(known, definition.file, () => realPath(files, definition.file))
  }
  return scenarios
}
