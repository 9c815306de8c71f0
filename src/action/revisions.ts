import { statSync } from 'node:fs'
import { resolve } from 'node:path'
import { Problem } from '../model/problem.js'
import {
  ask,
  type Checkout,
  commitOf,
  complaintOf,
  fetch,
  git,
  isShallow,
  obtain,
  originIsOurs,
} from './checkout.js'
import type { Event } from './event.js'
import { type Inputs, workspace } from './inputs.js'

export interface Revisions {
  base: string
  head: string
  reference?: string
}

async function checkedOut(checkout: Checkout): Promise<{ head: string; parents: string[] }> {
  try {
    const head = (await git(checkout, ['rev-parse', '--verify', 'HEAD'])).trim()
    // At depth 1 git treats the commit as having no parents, but the object still names them.
    const [headers = ''] = (await git(checkout, ['cat-file', 'commit', head])).split('\n\n')
    return { head, parents: headers.match(/(?<=^parent )\w+$/gm) ?? [] }
  } catch (error) {
    throw new Problem(
      'environment',
      `There is no git checkout at ${checkout.directory}.\n${complaintOf(error)}`,
      'Run actions/checkout first, with git installed, and check the input `working-directory`.',
    )
  }
}

/** Where the head left `revision`. Only a whole history can tell. */
async function forkPoint(checkout: Checkout, revision: string, head: string): Promise<string> {
  const shallow = await isShallow(checkout)
  if (shallow) await fetch(checkout, [head], 'history')
  // A shallow checkout updates no other branch, so on a runner that is reused they may be old.
  const known =
    shallow && revision.startsWith('origin/') ? undefined : await commitOf(checkout, revision)
  const tip = known ?? (await fetch(checkout, [revision.replace(/^origin\//, '')], 'history'))
  const base = await ask(checkout, ['merge-base', tip, head])
  if (base) return base
  throw new Problem(
    'usage',
    `${revision} shares no history with the checkout.`,
    'Set `base` to a commit that does.',
  )
}

async function baseOf(
  checkout: Checkout,
  event: Event,
  inputs: Inputs,
  head: string,
  parents: string[],
) {
  if (inputs.base) {
    return parents.includes(inputs.base)
      ? obtain(checkout, inputs.base)
      : forkPoint(checkout, inputs.base, head)
  }
  if (event.kind === 'other') {
    if (inputs.all) return head
    throw new Problem(
      'usage',
      `A ${event.name} event has no base to compare with.`,
      'Set the input `base`, or run on `pull_request` or `merge_group`.',
    )
  }
  if (head === event.head) {
    if (event.kind === 'merge_group') return obtain(checkout, event.base)
    return forkPoint(
      checkout,
      (await originIsOurs(checkout)) ? `origin/${event.baseBranch}` : event.base,
      head,
    )
  }
  // The payload's own base can be older than the commit that GitHub merged into.
  const [first, second] = parents
  if (event.kind === 'pull_request' && first && second === event.head)
    return obtain(checkout, first)
  throw new Problem(
    'usage',
    `The checkout is at ${head}, ` +
      `which is neither the head of this ${event.kind} (${event.head}) nor a merge of it.`,
    'Remove `ref` from actions/checkout, or set the input `base`.',
  )
}

async function referenceOf(checkout: Checkout, reference: string): Promise<string> {
  // A bare name is a revision even if a folder has it, since the pull request could add that
  // folder.
  if (!/^\.{0,2}\//.test(reference)) return obtain(checkout, reference)
  const directory = resolve(workspace(), reference)
  if (statSync(directory, { throwIfNoEntry: false })?.isDirectory()) return directory
  throw new Problem(
    'usage',
    `The reference ${reference} is not a folder.`,
    'Give a folder or a revision.',
  )
}

/** The commits to compare, fetched if the checkout lacks them. */
export async function resolveRevisions(
  checkout: Checkout,
  event: Event,
  inputs: Inputs,
): Promise<Revisions> {
  const { head, parents } = await checkedOut(checkout)
  const base = await baseOf(checkout, event, inputs, head, parents)
  return inputs.reference
    ? { base, head, reference: await referenceOf(checkout, inputs.reference) }
    : { base, head }
}

/**
 * Gives the checkout's commit, with all those before it: a trend names the ones that touched a
 * step.
 */
export async function deepen(checkout: Checkout): Promise<string> {
  const { head } = await checkedOut(checkout)
  if (await isShallow(checkout)) await fetch(checkout, [head], 'history')
  return head
}

export async function trendRevisions(
  checkout: Checkout,
  { reference }: Inputs,
): Promise<Omit<Revisions, 'base'>> {
  const head = await deepen(checkout)
  return reference ? { head, reference: await obtain(checkout, reference) } : { head }
}
