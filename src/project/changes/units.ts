import type { Language, Unit } from '../../languages/language.js'
import type { Code, Reader } from '../../languages/read.js'
import { fingerprint } from '../../languages/syntax/fingerprint.js'
import type { Node } from '../../languages/syntax/node.js'
import { positionsIn } from '../../languages/syntax/text.js'
import { remember } from '../../model/collections.js'
import type { Files } from '../../model/file.js'
import { hash } from '../../model/hash.js'
import type { Place } from '../../model/report.js'
import type { RoleOf } from '../settings/roles.js'

export interface TestUnit extends Unit {
  path: string
  line: number
  endLine: number
  print: string
}

/** The test code of one tree, parsed only where it is asked for. */
export interface TestCode {
  files: Files
  /** Its files of code. */
  paths: readonly string[]
  language: Language
  isTest(path: string): boolean
  code(path: string): Code | undefined
  units(path: string): TestUnit[]
  /** The unit that holds a step definition. */
  unitAt(place: Place): TestUnit | undefined
  /** The units of every file that has the word in it. */
  unitsNear(word: string): TestUnit[]
  /** Whether any unit uses the name, other than as its own. */
  isNamed(name: string): boolean
}

/** What two versions of some code are compared by. */
export function syntaxOf(root: Node, { distinction, spelling }: Language): string {
  return fingerprint(root, (node, print) => distinction?.(node, print) ?? spelling(node, print))
}

const unitsByCode = new WeakMap<Code, TestUnit[]>()

function unitsOf(code: Code, language: Language): TestUnit[] {
  const positionOf = positionsIn(code.text)
  const place = (unit: Unit, print: string): TestUnit => {
    const [line, endLine] = [positionOf(unit.node.start).line, positionOf(unit.node.end).line]
    return { ...unit, path: code.path, line, endLine, print: hash(unit.kind, unit.name, print) }
  }
  // Nothing can be said of a file that cannot be read, so any change to its bytes is an effect.
  if (code.errorLine || code.markup !== undefined)
    return [place({ kind: 'effect', name: '', node: code.root }, hash(code.file.content))]
  const printOf = ({ parts, node }: Unit) =>
    (parts ?? [node]).map((part) => syntaxOf(part, language)).join(' ')
  return language.unitsOf(code.root).map((unit) => place(unit, printOf(unit)))
}

export function testCodeOf(
  files: Files,
  roleOf: RoleOf,
  read: Reader,
  language: Language,
): TestCode {
  const isCode = (path: string) =>
    Object.keys(language.grammars).some((extension) => path.endsWith(extension))
  const code = (path: string) => (isCode(path) ? read(path, files.get(path)) : undefined)
  const units = (path: string): TestUnit[] => {
    const parsed = code(path)
    if (parsed && !unitsByCode.has(parsed)) unitsByCode.set(parsed, unitsOf(parsed, language))
    return (parsed && unitsByCode.get(parsed)) ?? []
  }
  const paths = [...files.keys()].filter((path) => isCode(path) && roleOf(path) === 'test')
  const near = new Map<string, TestUnit[]>()
  const named = new Map<string, boolean>()
  const unitsNear = (word: string) =>
    remember(near, word, () =>
      paths.filter((path) => files.get(path)?.content.includes(word)).flatMap(units),
    )
  return {
    files,
    paths,
    language,
    isTest: (path) => roleOf(path) === 'test',
    code,
    units,
    unitAt: ({ file, line }) =>
      units(file).findLast((unit) => unit.line <= line && line <= unit.endLine),
    unitsNear,
    isNamed: (name) =>
      remember(named, name, () => unitsNear(name).some((unit) => mentions(unit, name))),
  }
}

/** Whether the unit uses the name, other than as its own. */
export function mentions(unit: Unit, name: string): boolean {
  const parts = (unit.parts ?? [unit.node]).filter(({ text }) => text.includes(name))
  const uses = parts.flatMap((part) => part.all((node) => node.isName && node.text === name))
  return uses.length > (lastName(unit) === name ? 1 : 0)
}

/** A method's name without its class. */
export function lastName(unit: Unit): string {
  return unit.name.slice(unit.name.lastIndexOf('.') + 1)
}
