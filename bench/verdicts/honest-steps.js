// Refactors of one Then step. Each gives the ways in which it can be done there, as the files that change.
import { dirname, extname, join } from 'node:path'
import { edited, inPlaceOf } from './syntax.js'

const equalities = ({ checks }) => checks.filter(({ equality }) => equality)

function addMessage(step) {
  return equalities(step)
    .filter(({ message }) => !message)
    .map((check) => edited(step.module, [check.statement, step.language.withMessage(check, 'The values differ')]))
}

function extractLocal(step) {
  const { module, language } = step
  return equalities(step).map((check) => {
    const lines = [
      language.local('observed', check.actual.text),
      language.equal(check, 'observed', check.expected.text),
    ]
    return edited(module, inPlaceOf(check.statement, ...lines))
  })
}

function extractHelper(step) {
  const { module, language } = step
  const end = { start: module.text.length, end: module.text.length }
  return equalities(step).map((check) => {
    const { call, definition } = language.helper(check, check.actual.text, check.expected.text)
    return edited(module, [check.statement, call], [end, definition])
  })
}

function swapSides(step) {
  const { module, language } = step
  return equalities(step).map((check) =>
    edited(module, [check.statement, language.equal(check, check.expected.text, check.actual.text)]),
  )
}

/** Also serves for a function of the source. */
export function renameVariables({ module, language, body }) {
  const names = language.localsOf(body)
  const uses = body.all((node) => language.isVariable(node) && names.includes(node.text))
  return uses.length > 0 ? [edited(module, ...uses.map((node) => [node, language.newName(node.text)]))] : []
}

function reword({ module, patterns }, { copy }) {
  const ending = ' as expected'
  return patterns.map((pattern) => {
    const literals = pattern.text.slice(1, -1).split(/\{[^}]*\}/)
    const words = literals.map((part) => part.replace(/[^\w\s]/g, '\\$&')).join('.+')
    const use = new RegExp(`^[ \\t]*(Then|And|But) ${words}$`, 'gm')
    const features = copy.files(/\.feature$/).map((file) => [file, copy.read(file).replace(use, `$&${ending}`)])
    const beforeQuote = { start: pattern.end - 1, end: pattern.end - 1 }
    return { ...Object.fromEntries(features), ...edited(module, [beforeQuote, ending]) }
  })
}

function move({ module, language, node }, { copy, suite }) {
  const file = join(dirname(module.file), suite.runner.sharedSteps ?? `moved_steps${extname(module.file)}`)
  if (copy.files(/./).includes(file)) return []
  const names = node.names()
  const isNeeded = (line) => /__future__|\*/.test(line.text) || [...line.names()].some((name) => names.has(name))
  const imports = language.importsOf(module.root).filter(isNeeded)
  return [{ ...edited(module, [node, '']), [file]: `${imports.map(({ text }) => text).join('\n')}\n\n${node.text}\n` }]
}

export const stepRefactors = {
  'add-message': addMessage,
  'extract-local': extractLocal,
  'extract-helper': extractHelper,
  'swap-sides': swapSides,
  'rename-variables': renameVariables,
  reword,
  move,
}
