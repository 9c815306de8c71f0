import { setImmediate } from 'node:timers/promises'
import type { Reader } from '../../languages/read.js'
import { type Files, textOf } from '../../model/file.js'
import { hash } from '../../model/hash.js'
import type { Settings } from '../settings/schema.js'
import { catalogue, type Source } from './catalogue.js'
import { withCounterparts } from './counterparts.js'

/** The head's source, from which older source takes the ids of its mutants. */
export interface LaterSource {
  source: DeferredSource
  /** Paths at head, by the path that the file had before. */
  renamed: ReadonlyMap<string, string>
}

/** Source that is parsed when first needed, so that workers can start meanwhile. */
export class DeferredSource implements Source {
  readonly texts: Source['texts']
  /** All that its mutants depend on, apart from its files. */
  readonly recipe: string
  private made: Source | undefined

  constructor(
    private readonly code: Files,
    private readonly read: Reader,
    readonly set: Settings['operators'],
    private readonly later?: LaterSource,
    /** The base's texts, by their paths at head. */
    private readonly settled?: ReadonlyMap<string, string>,
  ) {
    this.texts = new Map([...code].map(([path, file]) => [path, textOf(file)]))
    const paths = [...code.keys()].map((path) => later?.renamed.get(path) ?? path)
    this.recipe = JSON.stringify([
      set,
      paths,
      later && hash(JSON.stringify([...later.source.texts])),
      settled && hash(JSON.stringify([...settled])),
    ])
  }

  /** Parses now, and lets other work go on between files. */
  async readAhead(): Promise<void> {
    for (const [path, file] of this.made ? [] : this.code) {
      await setImmediate()
      this.read(path, file)
    }
    this.whole()
  }

  get mutants(): Source['mutants'] {
    return this.whole().mutants
  }

  get byId(): Source['byId'] {
    return this.whole().byId
  }

  get points(): Source['points'] {
    return this.whole().points
  }

  get unparsed(): Source['unparsed'] {
    return this.whole().unparsed
  }

  get files(): Source['files'] {
    return this.whole().files
  }

  private whole(): Source {
    this.made ??= this.make()
    return this.made
  }

  private make(): Source {
    const { later } = this
    const codes = [...this.code].flatMap(([path, file]) => this.read(path, file) ?? [])
    const own = catalogue(codes, this.set, later?.renamed, this.settled)
    return later ? withCounterparts(own, later.source, later.renamed) : own
  }
}
