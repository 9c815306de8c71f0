import { setWorldConstructor } from '@cucumber/cucumber'
import { Comparison } from '../../../../src/gate/comparison.js'
import { conclude } from '../../../../src/gate/conclusion.js'
import { Evidence } from '../../../../src/gate/evidence/evidence.js'
import { findingsOf, judge, measuresOf } from '../../../../src/gate/judge.js'
import { planCheck } from '../../../../src/gate/plan/check.js'
import { estimator, roundOf, stillWanted, withinMutants } from '../../../../src/gate/plan/rounds.js'
import { shareKills } from '../../../../src/gate/plan/shared-kills.js'
import { planMeasure } from '../../../../src/measure/plan.js'
import { noChange } from '../../../../src/model/change.js'
import { isKill } from '../../../../src/model/observation.js'
import { alone } from '../../../../src/project/changes/scenario-changes.js'
import { settingsSchema } from '../../../../src/project/settings/schema.js'
import { play } from './script.js'
import { oldSource, source } from './shop.js'

const mostRounds = 60

function sideOf(tree, name, line) {
  const step = (keyword, text, at) => {
    const definition = { file: 'steps.py', line: at % 10 }
    return { keyword, kind: keyword.toLowerCase(), text, line: at, argument: '', values: [], definition }
  }
  const rows = [{ line, tags: [], steps: [step('Given', 'a cart', line + 1), step('Then', 'it costs 5', line + 2)] }]
  return { tree, id: name, file: 'shop.feature', line, name, rows, order: line }
}

class PullRequest {
  /** Each has `name`, `change`, and the scripts `base` and `head` where it exists. */
  scenarios = []
  settings = {}
  change = {}
  scripts = new Map()
  ran = []
  /** Whether the budget ends as a stage begins. */
  endsAt = () => false
  phase = 'open'
  /** After this many jobs with a mutant the budget is in the phase `next`, or with none is spent. */
  limit = undefined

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
        gherkinChanged: Boolean(renamed),
      }
    })
  }

  check() {
    const comparison = this.begin()
    const sample = this.follow((pace) => planCheck(comparison(), pace))
    this.conclude(judge(comparison(), sample, this.policy))
  }

  measure() {
    const comparison = this.begin({ everything: ['all were asked for'] })
    const { suite } = comparison()
    const sample = this.follow((pace) => planMeasure(suite, suite, this.evidence, pace))
    this.conclude(measuresOf(comparison(), sample, []))
  }

  begin(more = {}) {
    this.policy = settingsSchema.parse(this.settings)
    this.evidence = new Evidence((tree) => (tree === 'base-own' ? oldSource : source), this.policy.mode)
    const change = {
      ...noChange(this.candidates()),
      hasCheck: (side) => this.scripts.get(side).hasCheck,
      altered: () => new Map(),
      ...this.change,
      ...more,
    }
    shareKills(change, this.evidence)
    return () => new Comparison(change, this.evidence)
  }

  /** Runs the plan, and says whether work was left. */
  follow(plan) {
    const allowed = withinMutants(this.evidence, this.policy['max-mutants'])
    const next = () => this.phase && plan({ phase: this.phase, allowed })
    for (let round = 0, stage = next(); stage && !this.endsAt(stage); stage = next()) {
      if (++round > mostRounds) throw new Error(`The plan does not end. It is at: ${stage.name}`)
      for (const planned of roundOf(stage.jobs, estimator(this.evidence), 60_000, 1)) {
        const job = stillWanted(this.evidence, planned)
        for (let turn = 0; job && turn < (job.repeat ?? 1); turn++) this.run(job)
        if (job?.mutant && this.limit && --this.limit.jobs === 0) {
          this.phase = this.limit.next
          break
        }
      }
    }
    return plan({ phase: 'open', allowed: (jobs) => jobs }) !== undefined
  }

  run(job) {
    this.ran.push(job)
    for (const side of job.scenarios) {
      const { tree, way, trial, mutant } = job
      const facts = play(this.scripts.get(side), job)
      this.evidence.add({ tree, scenario: side.id, mutant: mutant?.id ?? null, way, trial, ms: 1, ...facts })
      if (job.bail && isKill(facts)) return
    }
  }

  conclude(judgement) {
    const findings = findingsOf(judgement.drafts, this.policy, () => '')
    this.report = { ...judgement, findings, conclusion: conclude(findings) }
  }
}

setWorldConstructor(PullRequest)
