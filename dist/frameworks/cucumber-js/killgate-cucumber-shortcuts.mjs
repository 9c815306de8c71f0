// Work that cucumber-js repeats on each run, and that fast mode can do without. Plain mode takes
// none of these. A shortcut whose function has moved in some version is not taken there, which
// costs only time.
import { resolve } from 'node:path'

/** @param {(path: string) => any} internal loads a module of cucumber-js by its path from `lib` */
export function installShortcuts(internal) {
  const replace = (path, name, make) => {
    try {
      const module = internal(path)
      if (module[name]) module[name] = make(module[name])
    } catch (error) {
      if (error.code !== 'MODULE_NOT_FOUND') throw error
    }
  }
  const once = (original) => {
    let result
    return (...args) => {
      result ??= original(...args)
      return result
    }
  }
  const nothing = () => () => {}

  replace('paths/paths', 'resolvePaths', once)
  replace('api/formatters', 'initializeFormatters', () => nothing)
  for (const path of ['cli/helpers', 'api/emit_support_code_messages']) {
    replace(path, 'emitMetaMessage', nothing)
    replace(path, 'emitSupportCodeMessages', nothing)
  }

  // The usual report of an error draws a diff and parses the stack, for nobody to read.
  replace('runtime/format_error', 'formatError', (original) => (error, ...rest) => {
    if (!(error instanceof Error)) return original(error, ...rest)
    const { message, stack = message } = error
    return {
      message: stack,
      exception: { type: error.constructor.name, message, stackTrace: stack },
    }
  })

  // Each run would match each of its steps against every definition again.
  const definition = internal('models/step_definition').default.prototype
  const { matchesStepName } = definition
  const matchesByText = new Map()
  definition.matchesStepName = function (text) {
    if (!matchesByText.has(text)) matchesByText.set(text, new Map())
    const matches = matchesByText.get(text)
    if (!matches.has(this)) matches.set(this, matchesStepName.call(this, text))
    return matches.get(this)
  }

  let wanted = []
  const rowsByFile = new Map()
  replace('api/gherkin', 'getPicklesAndErrors', (original) => async (options) => {
    const forgetAltered = () => {
      for (const { path, altered } of wanted) if (altered) rowsByFile.delete(path)
    }
    forgetAltered()
    for (const path of new Set(wanted.map((scenario) => scenario.path))) {
      if (rowsByFile.has(path)) continue
      const sourcePaths = options.sourcePaths.filter(
        (source) => resolve(options.cwd, source) === path,
      )
      const { filterablePickles } = await original({
        ...options,
        sourcePaths,
        onEnvelope: undefined,
      })
      rowsByFile.set(path, new Map(filterablePickles.map((row) => [row.location.line, row])))
    }
    const filterablePickles = wanted.flatMap(({ path, rows }) =>
      rows.flatMap((line) => rowsByFile.get(path).get(line) ?? []),
    )
    forgetAltered()
    // Version 10 looks the rows up again in what it has been told.
    for (const { gherkinDocument, pickle } of filterablePickles) {
      options.onEnvelope({ gherkinDocument })
      options.onEnvelope({ pickle })
    }
    return { filterablePickles, parseErrors: [] }
  })

  return {
    /** @param {{path: string, rows: number[], altered: boolean}[]} scenarios */
    want(scenarios) {
      wanted = scenarios
    },
  }
}

/**
 * Matching a step finds its arguments' places with a polyfill, which parses each pattern twice. The
 * runtime does the same far quicker.
 * @param {{expression: {treeRegexp?: object}}[]} definitions
 */
export function matchNatively(definitions) {
  for (const { treeRegexp: tree } of definitions.map(({ expression }) => expression)) {
    if (!tree?.regexp || !tree.groupBuilder || /[gyd]/.test(tree.regexp.flags)) continue
    const pattern = new RegExp(tree.regexp.source, `${tree.regexp.flags}d`)
    tree.match = (text) => {
      const match = pattern.exec(text)
      let group = 0
      return match && tree.groupBuilder.build(match, () => group++)
    }
  }
}
