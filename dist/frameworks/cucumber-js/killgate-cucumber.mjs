// The probe for cucumber-js 9 to 13. The project's own copy runs the scenarios; this watches and
// chooses them.
import { createRequire } from 'node:module'
import { dirname, join, relative } from 'node:path'
import { Writable } from 'node:stream'
import { installShortcuts, matchNatively } from './killgate-cucumber-shortcuts.mjs'
import { settle } from './killgate-reporter.mjs'
import { serve } from './killgate-server.mjs'

const kinds = { Context: 'given', Action: 'when', Outcome: 'then' }
const silent = { stdout: new Writable({ write: (_chunk, _encoding, done) => done() }) }

function homeOfCucumber(require) {
  const find = (name) => {
    try {
      return require.resolve(`${name}/package.json`)
    } catch {
      return undefined
    }
  }
  const old = !find('@cucumber/cucumber') && find('cucumber')
  if (!old) return dirname(require.resolve('@cucumber/cucumber/package.json'))
  throw new Error(
    `The project has the old package "cucumber" ${require(old).version}, ` +
      'which Killgate cannot run. ' +
      'Replace it with "@cucumber/cucumber" in package.json and in the imports of the steps.',
  )
}

await serve(async (start, pathOf) => {
  const cwd = process.cwd()
  const require = createRequire(join(cwd, 'package.json'))
  const home = homeOfCucumber(require)
  const { version } = require(join(home, 'package.json'))
  if (Number.parseInt(version, 10) < 9)
    throw new Error(`Killgate needs cucumber-js 9 or later, and this is ${version}.`)
  const internal = (path) => require(join(home, 'lib', path))
  const api = require('@cucumber/cucumber/api')
  const shortcuts = start.plain ? undefined : installShortcuts(internal)

  let configuration
  let support
  /** Decides whether a row runs, and sees how it ended. */
  let aroundRow
  const runner = internal('runtime/test_case_runner').default.prototype
  const runRow = runner.run
  runner.run = function () {
    return aroundRow(this, rowOf(this), () => runRow.call(this))
  }

  const nodesByDocument = new WeakMap()
  function rowOf({ gherkinDocument, pickle }) {
    if (!nodesByDocument.has(gherkinDocument))
      nodesByDocument.set(gherkinDocument, nodesOf(gherkinDocument))
    const nodes = nodesByDocument.get(gherkinDocument)
    const heading = nodes.get(pickle.astNodeIds[0])
    const line = nodes.get(pickle.astNodeIds.at(-1)).location.line
    return { file: pathOf(pickle.uri), heading, line, nodes }
  }

  function runCucumber(sources, runtime, onMessage) {
    const options = {
      ...configuration,
      support,
      sources: { ...configuration.sources, order: 'defined', ...sources },
      runtime: { ...configuration.runtime, parallel: 0, retry: 0, failFast: false, ...runtime },
      formats: {
        ...configuration.formats,
        stdout: start.show ? 'progress' : 'summary',
        files: {},
        publish: false,
      },
    }
    return api.runCucumber(options, { cwd, ...(start.show ? {} : silent) }, onMessage)
  }

  function describeStep(pickleStep, testCase, nodes) {
    const node = nodes.get(pickleStep.astNodeIds[0])
    const { stepDefinitionIds, stepMatchArgumentsLists } = testCase.testSteps.find(
      (s) => s.pickleStepId === pickleStep.id,
    )
    const definition = support.stepDefinitions.find(
      ({ id }) => stepDefinitionIds.length === 1 && id === stepDefinitionIds[0],
    )
    const file = definition && pathOf(definition.uri)
    return {
      keyword: node.keyword.trim(),
      kind: kinds[pickleStep.type] ?? 'when',
      text: pickleStep.text,
      line: node.location.line,
      argument: JSON.stringify(pickleStep.argument ?? null),
      values: (stepMatchArgumentsLists[0]?.stepMatchArguments ?? [])
        .map(({ group }) => group.value)
        .filter(Boolean),
      definition: file ? { file, line: definition.line } : null,
    }
  }

  return {
    async load() {
      process.argv = [process.argv[0], 'cucumber-js', ...start.args]
      const { options, configuration: provided } = internal(
        'configuration/argv_parser',
      ).default.parse(process.argv)
      const loaded = await api.loadConfiguration(
        { file: options.config, profiles: options.profile, provided },
        { cwd },
      )
      configuration = loaded.runConfiguration
      support = await api.loadSupport(configuration, { cwd })
      if (shortcuts) matchNatively(support.stepDefinitions)
    },

    async scenarios() {
      matchNatively(support.stepDefinitions)
      const listed = new Map()
      const errors = []
      aroundRow = ({ pickle, testCase }, { file, heading, line, nodes }) => {
        if (!listed.has(heading))
          listed.set(heading, { file, line: heading.location.line, name: heading.name, rows: [] })
        const steps = pickle.steps.map((step) => describeStep(step, testCase, nodes))
        listed
          .get(heading)
          .rows.push({ line, tags: pickle.tags.map(({ name }) => name).sort(), steps })
        return 'SKIPPED'
      }
      await runCucumber(
        {},
        { dryRun: true },
        ({ parseError }) => parseError && errors.push(parseError),
      )
      if (errors.length > 0)
        throw new Error(`${errors[0].source.uri} is not valid Gherkin: ${errors[0].message}`)
      return [...listed.values()].filter(({ file }) => file)
    },

    async run(request, reporter) {
      const watch = watchRun(request, reporter)
      aroundRow = watch.aroundRow
      const files = request.scenarios.map(({ file, rows, altered }) => ({
        path: join(start.root, file),
        rows,
        altered,
      }))
      shortcuts?.want(files)
      // A name with braces or brackets would be read as a glob. The configured paths then stay, and
      // rows are skipped.
      const narrow = !shortcuts && files.every(({ path }) => !/[*?[\]{}()!:]/.test(path))
      const paths = [...new Set(files.map(({ path }) => path))].map((path) =>
        [
          relative(cwd, path),
          ...files.flatMap((file) => (file.path === path ? file.rows : [])),
        ].join(':'),
      )
      try {
        const needsSteps =
          request.reportSteps || request.calls || request.scenarios.some(({ watched }) => watched)
        const { success } = await runCucumber(
          narrow ? { paths } : {},
          {},
          needsSteps ? watch.onMessage : undefined,
        )
        await watch.finish(success ? undefined : { type: 'Error', text: 'A hook failed.' })
      } catch (error) {
        const cause = error.cause ?? error
        await watch.finish({ type: cause?.name ?? 'Error', text: String(cause?.stack ?? cause) })
      }
    },
  }
})

function nodesOf(document) {
  const nodes = new Map()
  const add = (node) => nodes.set(node.id, node)
  const visit = ({ background, scenario, rule }) => {
    rule?.children.forEach(visit)
    background?.steps.forEach(add)
    if (!scenario) return
    for (const node of [
      scenario,
      ...scenario.steps,
      ...scenario.examples.flatMap(({ tableBody }) => tableBody),
    ])
      add(node)
  }
  document.feature.children.forEach(visit)
  return nodes
}

/** Which of a row's steps and hooks kept it from passing, or -1 if it passed or was skipped. */
function decidingPosition(results, stepAt) {
  const positionOf = (...statuses) => results.findIndex(({ status }) => statuses.includes(status))
  const first = results.findIndex(({ status }) => status !== 'PASSED')
  const isSkippedByHook = results[first]?.status === 'SKIPPED' && stepAt(first) === null
  if (isSkippedByHook) return positionOf('FAILED')
  const position = positionOf('FAILED', 'PENDING', 'UNDEFINED', 'AMBIGUOUS')
  const unbound = positionOf('UNDEFINED', 'AMBIGUOUS')
  return results[position]?.status === 'PENDING' && unbound >= 0 ? unbound : position
}

function statusOf({ status, message = '' }) {
  if (status === 'FAILED') return /function timed out, ensure/.test(message) ? 'timeout' : 'failed'
  return status === 'PENDING' ? 'pending' : 'unbound'
}

function watchRun(request, reporter) {
  const states = request.scenarios.map((scenario, index) => ({
    ...scenario,
    index,
    row: -1,
    status: 'skipped',
  }))
  const byHeading = new Map(states.map((state) => [`${state.file}:${state.line}`, state]))
  let stopped = false
  let current

  const end = (state, failure) => {
    state.ended = true
    stopped = request.bail && !request.together && state.status === 'failed'
    return reporter.end(state.index, state.status, failure)
  }

  return {
    async aroundRow(runner, { file, heading, line }, run) {
      const state = byHeading.get(`${file}:${heading.location.line}`)
      if (!state || state.ended || stopped || !state.rows.includes(line)) return 'SKIPPED'
      if (++state.row === 0) reporter.begin(state.index)
      const stepAt = (position) => {
        const index = runner.pickle.steps.findIndex(
          ({ id }) => id === runner.testCase.testSteps[position].pickleStepId,
        )
        return index < 0 ? null : index
      }
      current = { state, runner, stepAt }
      const status = await run()
      await settle()
      const position = decidingPosition(runner.testStepResults, stepAt)
      if (position >= 0) {
        const { exception, message = '' } = runner.testStepResults[position]
        state.status = statusOf(runner.testStepResults[position])
        await end(state, {
          row: state.row,
          step: stepAt(position),
          ...reporter.describe(exception?.type ?? '', message),
        })
        return status
      }
      if (status === 'PASSED' && runner.pickle.steps.length > 0) state.status = 'passed'
      if (state.row === state.rows.length - 1) await end(state, null)
      return status
    },

    onMessage({ testStepStarted }) {
      if (!testStepStarted) return
      const { state, runner, stepAt } = current
      reporter.step(
        state.row,
        stepAt(runner.testCase.testSteps.findIndex(({ id }) => id === testStepStarted.testStepId)),
      )
    },

    /** Scenarios that never ran were skipped, or lay behind a hook that failed. */
    async finish(error) {
      const blamed = states.some((state) => state.ended) ? undefined : error
      for (const state of states) {
        if (state.ended || stopped) continue
        if (state.row < 0) reporter.begin(state.index)
        if (blamed) state.status = 'failed'
        await end(
          state,
          blamed ? { row: 0, step: null, ...reporter.describe(blamed.type, blamed.text) } : null,
        )
      }
    },
  }
}
