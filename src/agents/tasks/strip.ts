import { posix } from 'node:path'
import type { Code } from '../../languages/read.js'
import type { Node } from '../../languages/syntax/node.js'
import { groupBy, remember, unique } from '../../model/collections.js'
import { type File, isWithin, textFile, textOf } from '../../model/file.js'
import type { Place } from '../../model/report.js'
import { lastName, type TestCode, type TestUnit } from '../../project/changes/units.js'
import type { Overlay } from '../../project/git/difference.js'
import { holds, type Piece, piecesOf, without } from './pieces.js'
import { mended } from './rewrite.js'

/** A project without its step code. */
export interface Stripped {
  overlay: Overlay
  /** The files that held step code. */
  files: string[]
  /** Those of them that hold something else as well, and so remain. */
  remaining: string[]
  /** The folders in which steps were defined. */
  folders: string[]
}

const wordsIn = (text: string) => new Set(text.match(/[\p{L}\p{N}_]+/gu))
const wordOf = (unit: TestUnit) => lastName(unit).replace(/[^\p{L}\p{N}_]/gu, '')
const stemOf = (path: string) => posix.parse(path).name
const isImport = ({ units }: Piece) => units.every(({ from }) => from !== undefined)

/**
 * Cuts out the step definitions, and whatever in their folders only they name. Hooks, and the code
 * through which the runner finds its scenarios, stay, less the checks in it. `glue` lists the files
 * to search for steps that no scenario is bound to.
 */
export function strip(
  code: TestCode,
  glue: readonly string[],
  definitions: readonly Place[],
): Stripped {
  const bound = definitions.flatMap(
    (place) => (code.isTest(place.file) && code.unitAt(place)) || [],
  )
  const steps = new Set([
    ...bound,
    ...glue.flatMap(code.units).filter(({ kind }) => kind === 'step'),
  ])
  const folders = unique([...steps].map(({ path }) => posix.dirname(path))).sort()
  const binders = code.unitsNear('scenario').filter((unit) => checksOf(unit, code).length > 0)
  const isOurs = (path: string) =>
    folders.some((folder) => isWithin(path, folder)) || binders.some((unit) => unit.path === path)
  const paths = code.paths.filter((path) => code.code(path) && isOurs(path))
  const pieces = new Map(paths.map((path) => [path, piecesOf(path, code.units(path))]))
  const forced = new Set(
    [...pieces.values()].flat().filter(({ units }) => units.some((unit) => steps.has(unit))),
  )
  const checks = binders.flatMap((unit) =>
    checksOf(unit, code).map((node): Piece => ({ path: unit.path, node, units: [] })),
  )
  for (const piece of checks) {
    pieces.get(piece.path)?.push(piece)
    forced.add(piece)
  }
  const cut = new Set([
    ...forced,
    ...namedBy(
      forced,
      [...pieces.values()].flatMap((some) => helpersAmong(some, forced)),
    ),
  ])

  const left = (path: string, also: 'comments' | 'nothing') => {
    const { text, root } = code.code(path) as Code
    const nodes = (pieces.get(path) ?? []).filter((piece) => cut.has(piece)).map(({ node }) => node)
    return without(
      text,
      also === 'comments' ? [...nodes, ...root.all((node) => node.isComment)] : nodes,
    )
  }
  const isNamedOutside = outsiders(code, new Set(paths), folders)
  let words = new Map<string, Set<string>>()
  // What stays may name a helper, which then stays too, and names others in turn.
  for (let stale = paths; stale.length > 0; ) {
    words = new Map([
      ...words,
      ...stale.map((path) => [path, wordsIn(left(path, 'comments'))] as const),
    ])
    const inside = new Set([...words.values()].flatMap((some) => [...some]))
    const isUsed = (piece: Piece) =>
      piece.units
        .map(wordOf)
        .some((word) =>
          isImport(piece)
            ? words.get(piece.path)?.has(word)
            : inside.has(word) || isNamedOutside(piece.path, word),
        )
    const used = [...cut].filter((piece) => !forced.has(piece) && isUsed(piece))
    for (const piece of used) cut.delete(piece)
    stale = unique(used.map(({ path }) => path))
  }

  const files = unique([...cut].map(({ path }) => path)).sort()
  const emptied = new Set(
    files.filter((path) => pieces.get(path)?.every((piece) => cut.has(piece) || isImport(piece))),
  )
  // A file that is still imported must still be there.
  for (let size = -1; size !== emptied.size; ) {
    size = emptied.size
    for (const path of emptied) {
      const isImported = paths.some(
        (other) => !emptied.has(other) && words.get(other)?.has(stemOf(path)),
      )
      if (isImported || isNamedOutside(path, stemOf(path), 'near')) emptied.delete(path)
    }
  }
  const overlay = new Map<string, File | null>(
    files.map((path) => {
      const text = () =>
        `${mended(code.code(path) as Code, left(path, 'nothing'), code.language).trimEnd()}\n`
      return [path, emptied.has(path) ? null : textFile(text(), code.files.get(path)?.kind)]
    }),
  )
  // A runner may refuse to start without its folder of steps.
  for (const folder of folders) {
    const isLeft = [...code.files.keys()].some(
      (path) => isWithin(path, folder) && !emptied.has(path),
    )
    if (!isLeft) overlay.set(`${folder}/.gitkeep`, textFile(''))
  }
  return { overlay, files, remaining: files.filter((path) => !emptied.has(path)), folders }
}

/** The statements of a function that binds a scenario, which run after its steps. */
function checksOf({ node, bindsScenarios }: TestUnit, { language }: TestCode): readonly Node[] {
  const [body] = bindsScenarios
    ? node
        .all((one) => language.scopeAt(one) !== undefined)
        .map((one) => language.scopeAt(one)?.body)
    : []
  return body?.parts.some((part) => part.names().size > 0) ? body.parts : []
}

/**
 * What may go with a file's steps. A class that defines none goes whole or not at all, since it may
 * have an interface.
 */
function helpersAmong(pieces: readonly Piece[], steps: ReadonlySet<Piece>): Piece[] {
  const holders = pieces.filter((piece) =>
    pieces.some((step) => steps.has(step) && holds(piece.node, step.node)),
  )
  const others = pieces.filter((piece) => !holders.includes(piece))
  return others.filter(
    (piece) =>
      piece.units.every(
        ({ kind, bindsScenarios }) =>
          (kind === 'function' || kind === 'binding') && !bindsScenarios,
      ) && !others.some((outer) => holds(outer.node, piece.node)),
  )
}

/**
 * The helpers that the steps name, themselves or through other helpers. An import serves only its
 * own file.
 */
function namedBy(steps: ReadonlySet<Piece>, helpers: readonly Piece[]): Set<Piece> {
  const byWord = groupBy(
    helpers.flatMap((piece) => piece.units.map((unit) => ({ piece, word: wordOf(unit) }))),
    ({ word }) => word,
  )
  const found = new Set(steps)
  for (const user of found) {
    // An import of a step itself would fail once that is gone.
    const own = steps.has(user) ? user.units.map(wordOf) : []
    for (const word of wordsIn([...user.node.names()].join(' '))) {
      for (const { piece } of byWord.get(word) ?? [])
        if (!isImport(piece) || piece.path === user.path || own.includes(word)) found.add(piece)
    }
  }
  return found
}

/**
 * Whether test code outside the folders of steps uses a word of a file: code near them, or that
 * names the file.
 */
function outsiders(code: TestCode, inside: ReadonlySet<string>, folders: readonly string[]) {
  const known = new Map<string, Set<string>>()
  const wordsOf = (path: string) =>
    remember(known, path, () => wordsIn(textOf(code.files.get(path) as File)))
  const outside = code.paths.filter((path) => !inside.has(path))
  const near = new Set(
    outside.filter((path) => folders.some((folder) => isWithin(path, posix.dirname(folder)))),
  )
  return (path: string, word: string, only?: 'near'): boolean =>
    outside.some(
      (other) =>
        wordsOf(other).has(word) &&
        (near.has(other) || (!only && wordsOf(other).has(stemOf(path)))),
    )
}
