// Reads a project's code, and finds its Then steps and their checks.
import { register } from 'tsx/esm/api'
import * as javascript from './javascript.js'
import * as python from './python.js'

register()
const { loadGrammar } = await import('../../src/languages/syntax/parse.ts')

const grammars = { py: 'python', js: 'javascript', cjs: 'javascript', mjs: 'javascript', ts: 'typescript' }

export async function readCode(copy) {
  const modules = []
  for (const file of copy.files(/\.(py|[cm]?js|ts)$/)) {
    const text = copy.read(file)
    const { root } = (await loadGrammar(grammars[file.split('.').at(-1)])).parse(text)
    modules.push({ file, text, root, language: file.endsWith('.py') ? python : javascript })
  }
  return modules
}

const lineAt = (text, offset) => text.slice(0, offset).split('\n').length

/** A step has its `node`, `body` and `patterns`. A check has its `statement`, and may compare `actual` with `expected`. */
export function thenSteps(modules) {
  return modules.flatMap((module) =>
    module.language.thenSteps(module.root).map((step) => ({
      ...step,
      module,
      language: module.language,
      checks: module.language.checksIn(step.body),
      place: {
        file: module.file,
        line: lineAt(module.text, step.node.start),
        endLine: lineAt(module.text, step.node.end),
      },
    })),
  )
}

/** The module's file, with the text of some of its nodes replaced. */
export function edited({ file, text }, ...edits) {
  const lastFirst = edits.toSorted(([a], [b]) => b.start - a.start)
  return {
    [file]: lastFirst.reduce((all, [{ start, end }, part]) => all.slice(0, start) + part + all.slice(end), text),
  }
}

/** Lines to put where a statement stands. */
export const inPlaceOf = (statement, ...lines) => [statement, lines.join(`\n${statement.indent}`)]
