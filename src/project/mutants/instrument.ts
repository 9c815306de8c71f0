import type { Language, Scope } from '../../languages/language.js'
import type { Code } from '../../languages/read.js'
import type { Node } from '../../languages/syntax/node.js'
import { applyEdits } from '../../languages/syntax/text.js'
import { groupBy, sortBy } from '../../model/collections.js'
import type { Edit, Mutant } from '../../model/mutant.js'
import type { Site } from '../steps/sites.js'
import type { SourceFile } from './catalogue.js'
import { hostOf } from './hosts.js'
import { outerFunctions } from './outer-functions.js'
import { type PlacedSite, survey } from './survey.js'

/** Stands for the folder of the run-time file, which differs from worker to worker. */
export const runtimeFolder = '@@killgate-runtime-folder@@'

/** The edits made for one node. */
interface Layer {
  node: Node
  edits: Edit[]
}

/**
 * A piece of test code that reports when it runs. Without a node it is the file, which reports when
 * it loads.
 */
export interface Mark {
  number: number
  node?: Node
}

/** The file with one mutant written into it. */
export function mutated({ code }: SourceFile, mutant: Edit): string {
  const { language } = code
  return applyEdits(code.text, [...(language.preamble?.(code.root, code.path) ?? []), mutant])
}

/** The file with each statement and function reporting that it ran. */
export function traced({ code, stops, sites }: SourceFile): string {
  const { language } = code
  const layers = [...stops].map(([{ kind, node, region }, number]) =>
    kind === 'entry'
      ? {
          node: region.scope.body,
          edits: language.onEntry(region.scope, `${region.public ? 'enter' : 'hit'}(${number})`),
        }
      : { node, edits: language.beforeStatement(node, `hit(${number})`) },
  )
  const forced = [...sites].filter(([mutant]) => mutant.differsAt !== undefined)
  const branches = [...groupBy(forced, ([, { site }]) => site.node)].map(([node, both]) => {
    const differsIf = (value: boolean) =>
      `hit(${both.find(([, { site }]) => site.forces !== value)?.[0].differsAt})`
    return { node, edits: language.onBranch(node, differsIf(true), differsIf(false)) }
  })
  return assemble(code, [...layers, ...branches, ...loopGuards(code.root, language)])
}

/**
 * The file with the given mutants behind the run-time switch, and its outer functions reporting
 * that they are entered.
 */
export function switched(file: SourceFile, mutants: readonly Mutant[]): string | undefined {
  const { code } = file
  const { language } = code
  const guards = loopGuards(code.root, language)
  const scopeOf = (mutant: Mutant) =>
    hostOf(file.sites.get(mutant) as PlacedSite, language) as Scope
  const hosts = groupBy(mutants, (mutant) => scopeOf(mutant).body)
  const layers = [...hosts].map(([body, variants]) => {
    const scope = scopeOf(variants[0] as Mutant)
    const inside = guards.filter(({ node }) => body.start <= node.start && node.end <= body.end)
    const edits = inside.flatMap((guard) => guard.edits)
    return { node: body, edits: language.switchBody(scope, variants, edits, code.text) }
  })
  // These come after the switch. Its copies need none, since a mutant's own function is known to
  // run.
  const entries = outerFunctions(file).map(({ scope, entry }) => ({
    node: scope.body,
    edits: language.onEntry(scope, `hit(${entry})`),
  }))
  const all = [...layers, ...entries, ...guards]
  return all.length > 0 ? assemble(code, all) : undefined
}

export function marked(code: Code, marks: readonly Mark[]): string {
  const { language } = code
  const layers = marks.flatMap(({ node, number }) =>
    (node ? survey(node, language).regions : [])
      .filter(({ scope }) => scope.kind === 'function')
      .map(({ scope }) => ({ node: scope.body, edits: language.onEntry(scope, `hit(${number})`) })),
  )
  const onLoad = marks.find((mark) => !mark.node)
  return assemble(code, layers, onLoad && `hit(${onLoad.number})`)
}

/** Test code with the values of these expressions passing through the run-time file. */
export function watched(code: Code, sites: readonly Site[]): string {
  const { language } = code
  const layers = sites.map(({ node, role, number }) => ({
    node,
    edits: language.watch?.(node, role === 'received' ? 'received' : 'answer', number) ?? [],
  }))
  return assemble(code, layers)
}

function loopGuards(root: Node, language: Language): Layer[] {
  return root
    .all((node) => language.guardLoop(node).length > 0)
    .map((node) => ({ node, edits: language.guardLoop(node) }))
}

function assemble(code: Code, layers: readonly Layer[], onLoad?: string): string {
  const { language } = code
  const nested = sortBy(
    layers,
    ({ node }) => node.start,
    ({ node }) => -node.end,
  )
  // Where edits meet at one offset, inner nodes close first, and then outer nodes open first.
  const closes = ({ node }: Layer, index: number, edit: Edit) =>
    index > 0 && edit.start === edit.end && edit.start > node.start
  const closing = nested
    .toReversed()
    .flatMap((layer) => layer.edits.filter((edit, index) => closes(layer, index, edit)))
  const opening = nested.flatMap((layer) =>
    layer.edits.filter((edit, index) => !closes(layer, index, edit)),
  )
  const prologue = [
    ...(language.preamble?.(code.root, code.path) ?? []),
    ...language.prologue(code.root, runtimeFolder, onLoad),
  ]
  return applyEdits(code.text, [...prologue, ...closing, ...opening])
}
