import { ownDigest } from '../../assets/digest.js'
import type { Evidence } from '../../gate/evidence/evidence.js'
import { groupBy, remember, sortBy, unique } from '../../model/collections.js'
import { hash } from '../../model/hash.js'
import type { Observation } from '../../model/observation.js'
import type { Scenario } from '../../model/scenario.js'
import { Ingredients } from '../../project/ingredients.js'
import type { Project } from '../../project/project.js'
import type { Tree } from '../../project/tree.js'
import { hangingIn, readEntry, repeatable } from './entries.js'

/** Of each scenario's results that are reused, this share is run again, and at least one. */
const auditedShare = 0.01

/** What is kept of one scenario. Functions are named by their digests. */
interface Entry {
  /** The key of the entry that lists the rest of the tree's files. */
  files: string
  /** The functions that it runs unmutated, and those that run as the suite loads. */
  ran: string[]
  results: (Pick<Observation, 'way' | 'status' | 'ms' | 'failure'> & {
    mutant: string
    strayed?: string[]
  })[]
}

/**
 * Carries one tree's results to and from other commits. A result holds while nothing that it rests
 * on has changed.
 */
export class Reuse {
  private readonly ingredients: Ingredients
  private readonly filesKey: string
  private readonly seed: string
  private readonly suite: Map<string, Scenario>
  private readonly asked = new Set<Scenario>()
  private readonly isAlike = new Map<string, boolean>()
  /** Each function's entry point, by its digest. */
  private readonly entries = new Map<string, number>()

  constructor(
    private readonly tree: Tree,
    suite: readonly Scenario[],
    /** All else that a result depends on. */
    private readonly context: unknown,
    private readonly parts: { directory: string; project: Project; evidence: Evidence },
  ) {
    this.ingredients = new Ingredients(tree, suite, parts.project.framework)
    this.filesKey = hash(JSON.stringify(this.ingredients.files))
    this.seed = hash(this.filesKey, [...this.ingredients.functions].join())
    this.suite = new Map(suite.map((scenario) => [scenario.id, scenario]))
    for (const point of tree.source.points.keys()) {
      const digest = this.ingredients.functionAt(point)
      if (digest) remember(this.entries, digest, () => point)
    }
  }

  /** The results that still hold for a scenario that has just been traced. */
  recall(id: string, withHangs: boolean): Observation[] {
    const { directory, evidence } = this.parts
    const scenario = this.suite.get(id)
    const reach = scenario && evidence.reach(scenario)
    if (!reach || this.asked.has(scenario)) return []
    this.asked.add(scenario)
    const entry = readEntry<Entry>(directory, this.keyOf(scenario))
    const areUnchanged = (functions: readonly string[] = []) =>
      functions.every((digest) => this.entries.has(digest))
    if (!entry || !areUnchanged(entry.ran) || !this.hasSameFiles(entry.files)) return []
    const ran = new Set(entry.ran)
    if (!this.functionsAt(reach.points).every((digest) => ran.has(digest))) return []

    const { byId } = this.tree.source
    const results = entry.results.filter(
      ({ mutant, strayed, status }) =>
        (withHangs || status !== 'timeout') &&
        reach.pool.has(mutant) &&
        !byId.get(mutant)?.matched &&
        areUnchanged(strayed) &&
        evidence.runs(scenario, mutant).length === 0,
    )
    // The sample differs from commit to commit, and scenarios tend to draw the same mutants, which
    // share a process.
    const ranked = sortBy(
      results,
      ({ status }) => status === 'timeout',
      ({ mutant }) => hash(this.seed, mutant),
    )
    // What it ran then and does not now stays a condition of these results, should they be kept
    // again.
    const now = new Set(this.ran(scenario))
    const gone = entry.ran.filter((digest) => !now.has(digest))
    return ranked.map(({ strayed = [], mutant, way, status, ms, failure }, rank) => ({
      tree: this.tree.name,
      scenario: id,
      mutant,
      way,
      status,
      ms,
      failure,
      strayed: [...strayed, ...gone].map((digest) => this.entries.get(digest) as number),
      reused: rank < results.length * auditedShare ? 'to audit' : 'trusted',
    }))
  }

  /** The entries to write, with their keys, given this tree's observations that count. */
  *entriesFor(observations: readonly Observation[]): Generator<[string, object]> {
    yield [this.filesKey, this.ingredients.files]
    const hanging = hangingIn(observations)
    for (const [id, runs] of groupBy(observations, ({ scenario }) => scenario)) {
      const scenario = this.suite.get(id)
      if (!scenario || !this.parts.evidence.reach(scenario) || runs.some(({ after }) => after))
        continue
      const pairs = groupBy(repeatable(runs, hanging), ({ mutant }) => mutant)
      const results = [...pairs].flatMap(([mutant, all]) =>
        mutant ? this.resultOf(mutant, all) : [],
      )
      const entry: Entry = { files: this.filesKey, ran: this.ran(scenario), results }
      if (results.length > 0) yield [this.keyOf(scenario), entry]
    }
  }

  private resultOf(id: string, runs: readonly Observation[]): Entry['results'] {
    const run = runs.findLast(({ strayed, status }) => strayed || status === 'timeout')
    const mutant = this.tree.source.byId.get(id)
    if (!run || !mutant || !this.ingredients.showsItsPath(mutant)) return []
    const { way, status, ms, failure } = run
    // A run that hung has not told where it went.
    const strayed =
      status === 'timeout'
        ? [...this.entries.keys()]
        : this.functionsAt(runs.flatMap((one) => one.strayed ?? []))
    return [
      { mutant: id, way, status, ms, failure, strayed: strayed.length > 0 ? strayed : undefined },
    ]
  }

  private ran(scenario: Scenario): string[] {
    const { evidence } = this.parts
    return this.functionsAt([
      ...(evidence.reach(scenario)?.points ?? []),
      ...evidence.earlyPoints(this.tree.name),
    ])
  }

  private functionsAt(points: Iterable<number>): string[] {
    return unique([...points].flatMap((point) => this.ingredients.functionAt(point) ?? []))
  }

  private hasSameFiles(key: string): boolean {
    const { directory, project } = this.parts
    const now = this.ingredients.files
    return remember(this.isAlike, key, () => {
      const then = readEntry<Ingredients['files']>(directory, key)
      const paths = Object.keys({ ...then, ...now })
      return (
        then !== undefined &&
        paths.every((path) => then[path] === now[path] || !project.mayBeRead(path))
      )
    })
  }

  private keyOf(scenario: Scenario): string {
    const { runner, source } = this.tree
    return hash(
      ownDigest(),
      JSON.stringify([this.context, runner, source.set]),
      this.ingredients.scenarioDigest(scenario),
    )
  }
}
