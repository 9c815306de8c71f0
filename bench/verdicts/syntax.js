// Reads a project's code, and finds its Then steps and their checks.
import { register } from 'tsx/esm/api'
import * as go from './go.js'
import * as javascript from './javascript.js'
import * as python from './python.js'

register()
const { loadGrammar } = await import('../../src/languages/syntax/parse.ts')

const grammars = { py: 'python', go: 'go', js: 'javascript', cjs: 'javascript', mjs: 'javascript', ts: 'typescript' }
const languages = { python, go, javascript, typescript: javascript }

export async function readCode(copy) {
  const modules = []
  for (const file of copy.files(/\.(py|go|[cm]?js|ts)$/)) {
    const text = copy.read(file)
    const grammar = grammars[file.split('.').at(-1)]
    const { root } = (await loadGrammar(grammar)).parse(text)
    modules.push({ file, text, root, language: languages[grammar] })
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
export function edited({ file, text, language }, ...edits) {
  const lastFirst = edits.toSorted(([a], [b]) => b.start - a.start)
  const code = lastFirst.reduce((all, [{ start, end }, part]) => all.slice(0, start) + part + all.slice(end), text)
  return { [file]: language?.withImports?.(code) ?? code }
}

/** Lines to put where a statement stands. */
export const inPlaceOf = (statement, ...lines) => [statement, lines.join(`\n${statement.indent}`)]
