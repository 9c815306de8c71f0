import { Comparison } from '../../../../src/gate/comparison/comparison.js'
import { Evidence } from '../../../../src/gate/evidence/evidence.js'
import { shareKills } from '../../../../src/gate/evidence/shared-kills.js'
import { conclude } from '../../../../src/gate/judge/conclusion.js'
import { findingsOf, judge } from '../../../../src/gate/judge/judge.js'
import { judgeMeasure } from '../../../../src/gate/judge/measure.js'
import { assess } from '../../../../src/gate/obligations/status-of.js'
import { planCheck } from '../../../../src/gate/plan/plan.js'
import { arranged, estimator, roundOf, stillWanted, withinMutants } from '../../../../src/gate/plan/rounds.js'
import { planMeasure } from '../../../../src/measure/plan.js'
import { idOf } from '../../../../src/model/answers.js'
import { noChange, unknownStep } from '../../../../src/model/change.js'
import { isKill } from '../../../../src/model/observation.js'
import { alone } from '../../../../src/project/changes/scenario-changes.js'
import { settingsSchema } from '../../../../src/project/settings/schema.js'
import { headline } from '../../../../src/report/headline.js'
import { play } from './script.js'
import { oldSource, source } from './shop.js'

const mostRounds = 60
const roundMs = 600_000
/** As an input it makes no step loose, which takes real step code to judge. */
const fee = { text: '5', altered: { other: '6' }, use: 'input', place: 'last' }

function sideOf(tree, name, line) {
  const step = (keyword, text, at) => {
    const definition = { file: 'steps.py', line: at % 10 }
    return { keyword, kind: keyword.toLowerCase(), text, line: at, argument: '', values: [], definition }
  }
  const rows = [{ line, tags: [], steps: [step('Given', 'a cart', line + 1), step('Then', 'it costs 5', line + 2)] }]
  return { tree, id: name, file: 'shop.feature', line, name, rows, order: Math.floor(line / 10) }
}

export class PullRequest {
  /** Each has `name`, `change`, and the scripts `base` and `head` where it exists. */
  scenarios = []
  settings = {}
  change = {}
  scripts = new Map()
  ran = []
  /** Whether the budget ends as a stage begins. */
  endsAt = () => false
  phase = 'open'
  /** After this many jobs, or jobs `withFault`, the budget is in the phase `next`, or with none is spent. */
  limit = undefined
  mostJobs = undefined

  get last() {
    return this.scenarios.at(-1)
  }

  candidates() {
    return this.scenarios.map(({ name, change, suppressed, givenChanged, renamed, ...scripts }, index) => {
      const line = 10 * index + 1
      const [base, head] = ['base', 'head'].map((tree) => {
        const side = scripts[tree] && sideOf(tree, name, line)
        this.scripts.set(side, scripts[tree])
        return side
      })
      if (scripts.own) {
        base.own = { ...base, tree: 'base-own' }
        this.scripts.set(base.own, scripts.own)
      }
      const [changedSteps, changedDefinitions] = [line + 2, 1].map(
        (at) => new Set(change === 'changed' && !renamed ? [at] : []),
      )
      if (givenChanged) changedSteps.add(line + 1)
      const candidate = alone(head ?? base, change === 'unchanged' ? undefined : `it was ${change}`)
      return {
        ...candidate,
        change,
        suppressed,
        base,
        head,
        changedSteps,
        changedDefinitions,
        goneSteps: changedSteps,
        gherkinChanged: change === 'added' || change === 'removed',
      }
    })
  }

  check() {
    const comparison = this.begin()
    const sample = this.follow((pace) => {
      this.onPlan?.(comparison(), this.policy)
      return planCheck(assess(comparison(), this.policy), this.evidence, pace)
    })
    this.conclude(judge(comparison(), this.policy, sample))
  }

  measure() {
    const comparison = this.begin({ everything: ['all were asked for'] })
    const { suite } = comparison()
    const sample = this.follow((pace) => planMeasure(suite, suite, this.evidence, pace))
    this.conclude(judgeMeasure(comparison(), sample, false))
  }

  begin(more = {}) {
    this.policy = settingsSchema.parse(this.settings)
    this.evidence = new Evidence((tree) => (tree === 'base-own' ? oldSource : source), this.policy.mode)
    const change = {
      ...noChange(this.candidates()),
      hasCheck: (side) => this.scriptOf(side).hasCheck,
      thenStep: () => ({ ...unknownStep, values: [fee] }),
      ...this.change,
      ...more,
    }
    shareKills(change, this.evidence)
    return () => new Comparison(change, this.evidence)
  }

  /** Runs the plan, and says whether work was left. */
  follow(plan) {
    const allowed = withinMutants(this.evidence, this.policy['max-mutants'])
    const next = () => this.phase && plan({ closing: this.phase === 'closing', roundMs, allowed })
    for (let round = 0, stage = next(); stage && !this.endsAt(stage); stage = next()) {
      if (++round > mostRounds) throw new Error(`The plan does not end. It is at: ${stage.name}`)
      const jobs = roundOf(stage.jobs.slice(0, this.mostJobs), estimator(this.evidence), roundMs, 1)
      for (const planned of arranged(jobs, this.evidence)) {
        const job = stillWanted(this.evidence, planned)
        for (let turn = 0; job && turn < (job.repeat ?? 1); turn++) this.run(job)
        if (job && this.limit && (job.mutant || !this.limit.withFault) && --this.limit.jobs === 0) {
          this.phase = this.limit.next
          break
        }
      }
    }
    return plan({ closing: false, roundMs, allowed: (jobs) => jobs }) !== undefined
  }

  scriptOf({ tree, id }) {
    return [...this.scripts].find(([side]) => side?.tree === tree && side.id === id)[1]
  }

  run(job) {
    this.ran.push(job)
    for (const side of job.scenarios) {
      const { tree, way, trial, mutant } = job
      const facts = play(this.scriptOf(side), job, side.after)
      this.evidence.add({
        tree,
        scenario: side.id,
        after: side.after,
        mutant: mutant?.id ?? null,
        way,
        trial,
        substitution: job.substitutions?.has(side) ? idOf(job.substitutions.get(side)) : undefined,
        ms: 1,
        ...facts,
      })
      if (job.bail && isKill(facts)) return
    }
  }

  conclude(judgement) {
    const findings = findingsOf(judgement.drafts, this.policy, () => '')
    const report = { ...judgement, command: 'check', findings, conclusion: conclude(findings) }
    this.report = { ...report, headline: headline(report) }
  }
}
