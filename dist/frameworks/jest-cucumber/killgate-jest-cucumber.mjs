// Watches one test file of jest-cucumber 3 or 4: which row each of its tests stands for, and how
// that test ends.
import { runtime } from './killgate-reporter.mjs'

const stepNames = ['defineStep', 'given', 'when', 'then', 'and', 'but']

/** The library's functions, with `define` called in place of each that defines a step. */
function definingWith(library, define) {
  const wrap = (name) => (pattern, routine) => define(library[name], pattern, routine)
  return { ...library, ...Object.fromEntries(stepNames.map((name) => [name, wrap(name)])) }
}

/** Version 4 exports a function that makes the one that version 3 exports. */
function replace(module, [oldName, newName], wrap) {
  const [direct, make] = [module[oldName], module[newName]]
  if (make) module[newName] = (...given) => wrap(make(...given))
  else module[oldName] = wrap(direct)
}

function testsIn(block, isSkipped = false) {
  const skips = (child) => isSkipped || child.mode === 'skip' || child.mode === 'todo'
  return block.children.flatMap((child) =>
    child.children ? testsIn(child, skips(child)) : skips(child) ? [] : child,
  )
}

function nameOf({ name, parent }) {
  return parent.parent ? `${nameOf(parent)} ${name}` : name
}

export function watchFile(rows, environment, modules, file) {
  const places = new WeakMap()
  const rowsByFunction = new Map()
  /** Is given the function of each test, while a scenario is defined. */
  let onTest
  let features = 0
  Object.defineProperty(environment.global, '__killgateRuntime', { value: runtime })

  function placed(routine) {
    // The stack is mapped to the source only for an error of the tests' own.
    if (rows.isListing && !places.has(routine))
      places.set(routine, rows.placeOf(new environment.global.Error()))
    return routine
  }

  /** The library reads a step's length and text, so a proxy stands in for it. */
  function announcing(routine, index) {
    return new Proxy(routine, {
      get: (target, name) => (name === 'toString' ? () => String(target) : target[name]),
      apply(target, self, args) {
        rows.step(index)
        return target.apply(self, args)
      },
    })
  }

  const scenarioDefiner = (feature, number, define) => (title, defineSteps, timeout) => {
    const isNamed = (one) => one.title.toLowerCase() === title.toLowerCase()
    const written = feature.scenarios.find(isNamed) ?? feature.scenarioOutlines.find(isNamed)
    const steps = []
    const record = (defineStep, pattern, routine) => {
      steps.push({ pattern, definition: places.get(placed(routine)) ?? null })
      defineStep(pattern, announcing(routine, steps.length - 1))
    }
    let count = 0
    onTest = (routine) => {
      const row = written?.scenarios?.[count] ?? written
      const place = { feature: feature.title, name: written?.title }
      if (row)
        rowsByFunction.set(routine, {
          key: `${number} ${written.lineNumber} ${count++}`,
          place,
          row,
          steps,
        })
    }
    try {
      define(title, (library) => defineSteps(definingWith(library, record)), timeout)
    } catch (error) {
      if (!rows.hasAltered) throw error
    } finally {
      onTest = undefined
    }
  }

  function wrapLibrary() {
    const load = (name) => modules.requireModule(file, `jest-cucumber/dist/src/${name}`)
    replace(
      load('feature-definition-creation'),
      ['defineFeature', 'createDefineFeature'],
      (defineFeature) => {
        return (feature, defineScenarios, ...rest) => {
          const wrap = scenarioDefiner.bind(null, feature, features++)
          const aliases = (test) =>
            Object.fromEntries(Object.entries(test).map(([name, one]) => [name, wrap(one)]))
          return defineFeature(
            feature,
            (test) => defineScenarios(Object.assign(wrap(test), aliases(test))),
            ...rest,
          )
        }
      },
    )
    replace(
      load('automatic-step-binding'),
      ['autoBindSteps', 'createAutoBindSteps'],
      (bind) => (features, groups) => {
        const record = (defineStep, pattern, routine) => defineStep(pattern, placed(routine))
        try {
          bind(
            features,
            groups.map((defineSteps) => (library) => defineSteps(definingWith(library, record))),
          )
        } catch (error) {
          if (!rows.hasAltered) throw error
        }
      },
    )
  }

  function list({ key, place, row, steps }) {
    const describe = ({ pattern, definition }, index) => {
      const text = row.steps[index]?.stepText ?? ''
      const values = typeof pattern === 'string' ? [] : (text.match(pattern)?.slice(1) ?? [])
      return { text, definition, values: values.filter(Boolean) }
    }
    rows.list(file, key, place, steps.map(describe))
  }

  /** Skips all that is not wanted before any hook runs. */
  function choose({ rootDescribeBlock, hasFocusedTests, testNamePattern }) {
    environment.global[Symbol.for('RETRY_TIMES')] = 0
    for (const test of testsIn(rootDescribeBlock)) {
      const isChosen =
        (!hasFocusedTests || test.mode === 'only') && (testNamePattern?.test(nameOf(test)) ?? true)
      const row = isChosen && rowsByFunction.get(test.fn)
      if (row && rows.isListing) list(row)
      if (!row || !rows.wants(file, row.key)) test.mode = 'skip'
      test.concurrent = false
    }
    rows.loaded()
  }

  const handlers = {
    setup: wrapLibrary,
    add_test: ({ fn }) => onTest?.(fn),
    run_start: (_event, state) => choose(state),
    test_start({ test }) {
      const key = test.mode !== 'skip' && rowsByFunction.get(test.fn)?.key
      if (rows.wants(file, key)) rows.begin(file, key)
      else test.mode = 'skip'
    },
    test_fn_failure({ error }) {
      rows.fail(typeof error === 'string' ? `thrown: "${error}` : error)
      rows.step(null)
    },
    test_fn_success: () => rows.step(null),
    test_done({ test }) {
      for (const error of test.errors.flat()) if (error) rows.fail(error)
      return rows.end()
    },
  }
  const own = environment.handleTestEvent?.bind(environment)
  environment.handleTestEvent = (event, state) => {
    const waiting = own?.(event, state)
    const handle = () => handlers[event.name]?.(event, state)
    // Jest does not wait for this event.
    return event.name === 'add_test' ? handle() : Promise.resolve(waiting).then(handle)
  }
}
