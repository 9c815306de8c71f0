import { remember, sortBy, unique } from '../../model/collections.js'
import type { Job } from '../../model/observation.js'
import type { Side } from '../../model/scenario.js'
import { isCompared, owedKills } from '../awaiting.js'
import type { Case, Situation } from '../comparison.js'
import type { Verdict } from '../evidence/evidence.js'
import { whereItRuns } from '../selection.js'
import { jobsFor, likeliestKillers, searchJobs } from './jobs.js'

/** Few scenarios share a specific mutant, and it is reached late, after the set-up. */
function bySpecificity(situation: Situation, pool: Iterable<string>): string[] {
  return sortBy([...pool].reverse(), (id) => situation.reaching(id).length)
}

/** For each mutant, the scenarios that are to try it. The most specific mutants come first. */
function targets(
  situation: Situation,
  cases: readonly Case[],
  sidesOf: (one: Case) => (Side | undefined)[],
): [string, Side[]][] {
  const { evidence } = situation
  const found = new Map<string, { sides: Side[]; rank: number }>()
  for (const one of cases) {
    const sides = unique(sidesOf(one)).filter((side) => evidence.isReady(side))
    for (const side of sides) {
      // A scenario that cannot be traced borrows the pool of its other side.
      const pool =
        evidence.reach(side)?.pool ?? unique(sides.flatMap((other) => [...(evidence.reach(other)?.pool ?? [])]))
      for (const [rank, id] of bySpecificity(situation, pool).entries()) {
        const entry = remember(found, id, () => ({ sides: [], rank }))
        entry.sides.push(side)
        entry.rank = Math.min(entry.rank, rank)
      }
    }
  }
  return sortBy(found, ([, { rank }]) => rank).map(([id, { sides }]) => [id, sides])
}

/** Every pair of the cases, on each of their sides. */
export function pairJobs(situation: Situation, cases: readonly Case[]): Job[] {
  const { evidence } = situation
  const sidesOf = ({ reference, measured, base }: Case) => [reference, measured, whereItRuns(evidence, base)]
  return targets(situation, cases, sidesOf).flatMap(([id, sides]) => jobsFor(evidence, id, sides))
}

const firstHelping = 8

/**
 * The other side's run of mutants that only one side has tried. The sides start from opposite ends, so that a round
 * that is cut short can leave them with none in common.
 */
export function catchUpJobs({ cases, evidence }: Situation): Job[] {
  const wanted = new Map<string, Side[]>()
  const want = (side: Side, ids: readonly string[]) => {
    for (const id of ids) remember(wanted, id, () => []).push(side)
  }
  const kills: [Side, string][] = []
  for (const one of cases) {
    const { reference, measured, tally } = one
    if (!reference || !measured) continue
    const isOwed = (id: string) => evidence.verdict(reference, id) === 'untried'
    if (one.direct) {
      want(measured, owedKills(one, evidence))
      want(reference, tally.survived.filter(isOwed))
    }
    for (const id of tally.killed.filter(isOwed)) kills.push([reference, id])
  }
  // A kill at head is no loss, and is worth the reference's time only while nothing has been compared.
  if (!cases.some(isCompared)) for (const [side, id] of kills.slice(0, firstHelping)) want(side, [id])
  return [...wanted].flatMap(([id, sides]) => jobsFor(evidence, id, sides))
}

/** One assertion kill shows that a new scenario is not hollow, so each gets a few of its best mutants, then twice as many. */
export function firstAssertionJobs(situation: Situation, cases: readonly Case[]): Job[] {
  const { evidence } = situation
  const wanted = new Map<string, Side[]>()
  for (const { measured, tally } of cases.filter((one) => !one.reference && one.tally.killedByAssertion.length === 0)) {
    if (!measured) continue
    const untried = new Set(tally.untried)
    const helping = Math.max(firstHelping, tally.killed.length + tally.survived.length)
    const best = sortBy(
      bySpecificity(situation, untried.size > 0 ? (evidence.reach(measured)?.pool ?? []) : []).filter((id) =>
        untried.has(id),
      ),
      (id) => evidence.wayFor(measured, id) !== 'warm',
    )
    for (const id of best.slice(0, helping)) remember(wanted, id, () => []).push(measured)
  }
  return [...wanted].flatMap(([id, sides]) => jobsFor(evidence, id, sides))
}

/**
 * What did the reference kill that no scenario at head does? One kill at head settles a mutant, and most fall to the
 * first scenario. The rest mostly survive everywhere, which the reference can show alone.
 */
export function gateQuestionJobs(situation: Situation, cases: readonly Case[]): Job[] {
  const { evidence } = situation
  const { byId } = evidence.catalogueOf('head')
  const comparable = cases.filter(({ recall }) => recall)
  const heads = new Map(comparable.map(({ reference, measured }) => [reference, measured]))
  const open = targets(situation, comparable, ({ reference }) => [reference]).filter(
    ([id]) => byId.has(id) && !situation.isCaught(id),
  )
  return open.flatMap(([id, references]) => {
    const reaching = situation.reaching(id)
    const having = (verdict: Verdict) => references.filter((side) => evidence.verdict(side, id) === verdict)
    const killers = having('killed')
    const isNew = killers.length === 0 && reaching.every((side) => evidence.runs(side, id).length === 0)
    const likeliest = isNew
      ? likeliestKillers(evidence, id, reaching).slice(0, 1)
      : killers.flatMap((side) => heads.get(side) ?? [])
    const first = jobsFor(evidence, id, likeliest)
    if (first.length > 0) return first
    const atReference = searchJobs(evidence, id, references)
    const mayBeLost = killers.length + having('dropped').length > 0
    return atReference.length === 0 && mayBeLost ? searchJobs(evidence, id, reaching) : atReference
  })
}
