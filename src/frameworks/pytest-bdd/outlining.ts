import { alsoEffect } from '../../languages/effects.js'
import type { Unit } from '../../languages/language.js'
import { unitsWith } from '../../languages/python/outlining.js'
import type { Node } from '../../languages/syntax/node.js'
import { pattern } from '../../model/pattern.js'

/** pytest looks these up in a module by name, so they act although no code mentions them. */
const readByPytest = pattern`
  (^|\.)(pytest_\w+|pytestmark|collect_ignore\w*|__test__
  |(setup|teardown)_(module|function|class|method))$`

const bindsScenario = /^@\s*(\w+\.)?scenario\s*\(/
const scopedFixture = /^@\s*(\w+\.)?fixture\s*\(\s*(scope\s*=\s*["']\w+["']\s*,?\s*)?\)$/
const ofUnitTest = /^@\s*(\w+\.)*(mark\.\w+|patch(\.\w+)?)\b/

/**
 * The listing shows what `@scenario` binds, and a trace who runs a fixture. Neither shows all that
 * a mark does to a scenario, but on another test it does nothing to them.
 */
function areHarmless(decorators: readonly string[]): boolean {
  return (
    decorators.every((text) => bindsScenario.test(text) || scopedFixture.test(text)) ||
    decorators.every((text) => ofUnitTest.test(text))
  )
}

/**
 * Importing a fixture or a hook puts it to work. Such a name is never used in its file, or is also
 * a parameter.
 */
function namesUsedIn(root: Node): Set<string> {
  const names = root.all(
    (node) => node.isName && !node.ancestor('import_statement', 'import_from_statement'),
  )
  const used = new Set(names.map(({ text }) => text))
  for (const { parent, text } of names)
    if (parent?.is('parameters', 'typed_parameter')) used.delete(text)
  return used
}

/** All that `scenarios("x.feature")` does shows in the listing. */
function bindsScenarios({ node }: Unit): boolean {
  return /^(\w+\.)?scenarios\(/.test(node.text) && node.all((part) => part.is('call')).length === 1
}

export function unitsOf(root: Node): Unit[] {
  const used = namesUsedIn(root)
  return unitsWith(root, areHarmless).flatMap((unit): Unit[] => {
    if (bindsScenarios(unit))
      return [{ ...unit, kind: 'binding', name: 'scenarios()', bindsScenarios: true }]
    if (unit.node.parts.some((part) => part.is('decorator') && bindsScenario.test(part.text)))
      return [{ ...unit, bindsScenarios: true }]
    const acts = unit.from
      ? !used.has(unit.name)
      : unit.kind === 'binding' && readByPytest.test(unit.name)
    return acts ? alsoEffect(unit) : [unit]
  })
}
