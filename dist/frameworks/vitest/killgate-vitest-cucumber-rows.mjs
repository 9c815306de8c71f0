// In vitest-cucumber each step is a test, each row a suite, and a Background a suite before it. See
// killgate-vitest-runner.mjs.
import { valuesAmong } from './killgate-rows.mjs'

const stepName = /^(Given|When|Then|And|But|Step)$/
const hookName = /^(Before|After)(All|Each)Scenarios?$/
const groupName = /^(Rule|(Rule)?(Scenario(Outline)?|Background)|defineSteps)$/

export function adapt(rows) {
  const features = []
  let steps = []

  const stepDefiner = (define) => (text, routine) => {
    const definition = rows.isListing ? rows.placeOf(new Error()) : null
    define(text, (context, ...args) => {
      rows.step(steps.length)
      steps.push({ definition, values: valuesAmong(args) })
      return rows.isListing ? undefined : routine(context, ...args)
    })
  }

  /** For a function that takes a callback, and hands more of the library's functions to that. */
  function groupDefiner(define) {
    const wrap = (one) =>
      typeof one === 'function' ? (given, ...rest) => one(wrapAll(given), ...rest) : one
    const wrapped = (...args) => {
      try {
        define(...args.map(wrap))
      } catch (error) {
        if (!rows.hasAltered) throw error
      }
    }
    return Object.assign(
      wrapped,
      ...Object.entries(define).map(([name, one]) => ({ [name]: groupDefiner(one) })),
    )
  }

  function wrapAll(functions) {
    const wrap = (name, one) => {
      if (stepName.test(name)) return stepDefiner(one)
      if (groupName.test(name)) return groupDefiner(one)
      return rows.isListing && hookName.test(name) ? () => {} : one
    }
    return Object.fromEntries(
      Object.entries(functions).map(([name, one]) => [name, wrap(name, one)]),
    )
  }

  /**
   * The rows of a feature's suite, or of a rule's. `before` is the suites of the Backgrounds that
   * have run.
   */
  function rowsOf(suite, model, feature, isOn) {
    const backgrounds = [feature.background, model.background].map((one) => one?.getTitle())
    const counts = new Map()
    let before = []
    return suite.tasks.filter(isOn).flatMap((task) => {
      if (backgrounds.includes(task.name)) {
        before.push(task)
        return []
      }
      const isIt = (one) => one.getTitle() === task.name
      const [rule, scenario, tasks] = [
        model.rules?.find(isIt),
        model.scenarii.find(isIt),
        [...before, task],
      ]
      before = []
      if (rule) return rowsOf(task, rule, feature, isOn)
      if (!scenario) return []
      counts.set(scenario, (counts.get(scenario) ?? 0) + 1)
      const key = JSON.stringify([
        features.indexOf(feature),
        model.name,
        task.name,
        counts.get(scenario),
      ])
      return { key, tasks, scenario, feature }
    })
  }

  return {
    wrap: (library) => ({
      ...library,
      ...(library.defineSteps && { defineSteps: groupDefiner(library.defineSteps) }),
      describeFeature(feature, ...rest) {
        features.push(feature)
        groupDefiner(library.describeFeature)(feature, ...rest)
      },
    }),

    rowsIn(file, isOn) {
      const left = [...features]
      const visit = (suite) => {
        const at = left.findIndex((feature) => feature.getTitle() === suite.name)
        if (at < 0) return suite.tasks?.flatMap(visit) ?? []
        const [feature] = left.splice(at, 1)
        return rowsOf(suite, feature, feature, isOn)
      }
      return visit(file)
    },

    begin() {
      steps = []
    },

    describe: ({ feature, scenario }) => ({
      place: { feature: feature.name, name: scenario.description },
      steps: scenario.examples ? steps.map(({ definition }) => ({ definition })) : steps,
    }),
  }
}
