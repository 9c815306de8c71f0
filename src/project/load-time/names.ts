import { posix } from 'node:path'
import { groupBy, remember, unique } from '../../model/collections.js'
import { classOf, type Declaration } from './declarations.js'
import type { Mention } from './mentions.js'

/** `shop/rules/index.ts` is the module `shop/rules`. */
function segmentsOf(path: string): string[] {
  return path
    .replace(/\.([cm]?[jt]sx?|vue|svelte|py|rb|php|go|java)$/, '')
    .replace(/\/(index|__init__)?$/, '')
    .split('/')
}

export function moduleNameOf(path: string): string {
  return segmentsOf(path).at(-1) as string
}

function sharedEnd(a: readonly string[], b: readonly string[]): number {
  let count = 0
  while (count < a.length && a.at(-1 - count) === b.at(-1 - count)) count++
  return count
}

/**
 * Finds what a name may stand for. It knows no types, so where several declarations fit it gives
 * them all.
 */
export class Names {
  private readonly byName = new Map<string, Declaration[]>()
  private readonly byFile: Map<string, Declaration[]>
  private readonly filesByModule: Map<string, string[]>
  private readonly known = new Map<string, Declaration[]>()

  constructor(
    declarations: readonly Declaration[],
    private readonly isTest: (file: string) => boolean,
  ) {
    for (const one of declarations)
      for (const name of one.names) remember(this.byName, name, () => []).push(one)
    this.byFile = groupBy(declarations, ({ file }) => file)
    this.filesByModule = groupBy(this.byFile.keys(), moduleNameOf)
  }

  resolve({ name, member, next }: Mention, file: string): Declaration[] {
    if (!this.byName.has(name)) return []
    return remember(this.known, `${file} ${name} ${member} ${next === undefined}`, () => {
      const candidates = member ? this.named(name, file) : this.inScope(name, file)
      const seen = new Set<Declaration>()
      return unique(candidates.flatMap((one) => this.behind(one, next === undefined, seen)))
    })
  }

  /** What a string such as `shop.settings`, `shop.Order` or `./limits` may name. */
  resolveString(text: string, file: string): Declaration[] {
    if (/^\.\.?\/[\w./-]+$/.test(text)) return this.valuesOf(this.filesOf(text, file))
    if (!/^[A-Za-z_][\w.]*$/.test(text)) return []
    const name = text.replace(/.*\./, '')
    if (/^[A-Z]/.test(name)) return this.resolve({ name, member: true }, file)
    return name === text ? [] : this.valuesOf(this.filesOf(text.replaceAll('.', '/'), file))
  }

  private named(name: string, file: string): Declaration[] {
    const all = this.byName.get(name) ?? []
    return this.isTest(file) ? all : all.filter((one) => !one.isTest)
  }

  private inScope(name: string, file: string): Declaration[] {
    const all = this.named(name, file)
    const own = all.filter((one) => one.file === file)
    if (own.some((one) => !classOf(one) && !one.open)) return own
    // Java and Ruby reach another class's constants by their bare names, and test code its helpers.
    const isVisible = (one: Declaration) => !classOf(one) || one.isTest || /^[A-Z@]/.test(name)
    return unique([...own, ...all.filter((one) => one.kind !== 'alias' && isVisible(one))])
  }

  /** Follows an alias. `whole` says that a module is handed on, and not just asked for one name. */
  private behind(one: Declaration, whole: boolean, seen: Set<Declaration>): Declaration[] {
    if (one.kind !== 'alias') return [one]
    if (!one.from || seen.has(one)) return []
    seen.add(one)
    return this.importedBy(one, whole).flatMap((target) => this.behind(target, whole, seen))
  }

  private importedBy(alias: Declaration, whole: boolean): Declaration[] {
    const { module, name } = alias.from ?? {}
    if (module === undefined) return this.inScope(name ?? '', alias.file)
    const files = this.filesOf(module, alias.file)
    const exported = (wanted: string) =>
      this.named(wanted, alias.file).filter(
        (one) => one !== alias && files.includes(one.file) && !classOf(one),
      )
    if (name === undefined)
      return whole ? [...exported('default'), ...this.valuesOf(files)] : exported('default')
    const direct = exported(name)
    if (direct.length > 0 || name === 'default') return direct
    const inner = this.filesOf(`${module}/${name}`, alias.file)
    // It may come through `export *`, or from a package of the same repository.
    const elsewhere = this.named(name, alias.file).filter((one) => !classOf(one))
    const passedOn = elsewhere.filter((one) => one.kind !== 'alias' || one.from?.name !== name)
    return [...exported('default'), ...(whole ? this.valuesOf(inner) : []), ...passedOn]
  }

  private valuesOf(files: readonly string[]): Declaration[] {
    const all = files.flatMap((file) => this.byFile.get(file) ?? [])
    const isValue = ({ kind, names }: Declaration) =>
      kind === 'value' || kind === 'class' || names.includes('default')
    return all.filter((one) => isValue(one) && !classOf(one))
  }

  /**
   * The files whose paths end most like the module's, since it may be named from a root or as it is
   * once compiled.
   */
  private filesOf(module: string, importer: string): string[] {
    const wanted = segmentsOf(
      module.startsWith('.') ? posix.join(posix.dirname(importer), module) : module,
    )
    const files = this.filesByModule.get(wanted.at(-1) as string) ?? []
    const likeness = (file: string) => sharedEnd(wanted, segmentsOf(file))
    const best = Math.max(...files.map(likeness))
    return files.filter((file) => likeness(file) === best)
  }
}
