import type { Framework } from '../frameworks/framework.js'
import { remember } from '../model/collections.js'
import type { File } from '../model/file.js'
import { hash } from '../model/hash.js'
import type { Mutant } from '../model/mutant.js'
import { isFeature, type Scenario, type Step } from '../model/scenario.js'
import { isData, needsTracing } from './changes/test-change.js'
import { type TestCode, type TestUnit, testCodeOf } from './changes/units.js'
import type { SourceFile } from './mutants/catalogue.js'
import { hostOf } from './mutants/hosts.js'
import { outerFunctions } from './mutants/outer-functions.js'
import type { Tree } from './tree.js'

const short = (...parts: (string | Buffer)[]) => hash(...parts).slice(0, 16)

/**
 * A tree divided into what a result can depend on: the body of each function of the source, each
 * scenario with its step definitions, and the rest of each file, on which any result may depend.
 */
export class Ingredients {
  /** A digest of the rest of each file, by its path. */
  readonly files: Record<string, string> = {}
  /** A digest of each function's place and body. */
  readonly functions = new Set<string>()
  private readonly functionsByPoint = new Map<number, string>()
  private readonly tests: TestCode

  constructor(
    private readonly tree: Tree,
    suite: readonly Pick<Scenario, 'rows'>[],
    private readonly framework: Framework,
  ) {
    this.tests = testCodeOf(tree.files, tree.roleOf, tree.read, tree.language)
    const stepFiles = new Set(
      suite.flatMap(({ rows }) =>
        rows.flatMap(({ steps }) => steps.flatMap(({ definition }) => definition?.file ?? [])),
      ),
    )
    for (const [path, file] of tree.files) {
      const source = tree.source.files.get(path)
      if (source) this.files[path] = this.addSource(source)
      else if (stepFiles.has(path) && !isData(path) && this.tests.code(path))
        this.files[path] = this.restOfSteps(path)
      else if (!isFeature(path) || isData(path)) this.files[path] = digestOf(file)
    }
  }

  /**
   * The outer function that holds a point. Undefined for one that is part of the rest of its file.
   */
  functionAt(point: number): string | undefined {
    return this.functionsByPoint.get(point)
  }

  /** It leaves out line numbers, which move. */
  scenarioDigest({ file, name, rows }: Pick<Scenario, 'file' | 'name' | 'rows'>): string {
    const printOf = ({ keyword, text, argument, definition }: Step) => [
      [keyword, text, argument],
      definition && [definition.file, this.tests.unitAt(definition)?.print ?? definition.line],
    ]
    return hash(
      JSON.stringify([file, name, rows.map(({ tags, steps }) => [tags, steps.map(printOf)])]),
    )
  }

  /**
   * Whether a run with the mutant shows each function that it enters. The copy of a constant has
   * copies that do not.
   */
  showsItsPath(mutant: Mutant): boolean {
    const file = this.tree.source.files.get(mutant.file)
    const placed = file?.sites.get(mutant)
    if (!file || !placed || mutant.matched) return false
    const { language } = file.code
    const host = hostOf(placed, language)
    return (
      host?.kind !== 'constant' ||
      !host.body.has((node) => language.scopeAt(node)?.kind === 'function')
    )
  }

  private addSource(file: SourceFile): string {
    const { path, text } = file.code
    const stops = [...file.stops]
    const rest: string[] = []
    let done = 0
    for (const [index, { scope }] of outerFunctions(file).entries()) {
      const { start, end } = scope.body
      const digest = short(path, String(index), text.slice(start, end))
      this.functions.add(digest)
      for (const [{ region }, point] of stops)
        if (start <= region.scope.body.start && region.scope.body.end <= end)
          this.functionsByPoint.set(point, digest)
      rest.push(text.slice(done, start))
      done = end
    }
    return short(JSON.stringify([...rest, text.slice(done)]))
  }

  private restOfSteps(path: string): string {
    const isApart = (unit: TestUnit) =>
      unit.kind === 'step' && !needsTracing(unit, this.tests, this.framework.nestedSteps)
    return short(...this.tests.units(path).flatMap((unit) => (isApart(unit) ? [] : unit.print)))
  }
}

const digests = new WeakMap<File, string>()

export function digestOf(file: File): string {
  return remember(digests, file, () => short(file.kind, file.content))
}
