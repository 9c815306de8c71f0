import { sortBy } from '../../model/collections.js'
import type { Mutant } from '../../model/mutant.js'
import {
  classOf,
  type Declaration,
  isConstructor,
  type Statement,
  type Uses,
} from './declarations.js'
import { isPath, spells, wordsOf } from './keys.js'
import type { BackLinks } from './links.js'
import type { Mention } from './mentions.js'
import type { Program } from './program.js'

/**
 * A registry with more entries than this is not followed to all the functions and classes that it
 * holds.
 */
const mostEntries = 25

/** Spreads from what a scenario runs to the declarations that it may depend on, nearest first. */
export class Search {
  readonly mutants = new Set<Mutant>()
  /** The test code that was reached. */
  readonly tests: Declaration[] = []
  /**
   * Those of the scenario's text, its test code and the addresses that it uses, and whole strings
   * of its source.
   */
  readonly words = new Set<string>()
  private readonly reached = new Set<Declaration>()
  private readonly whole = new Set<Declaration>()
  private readonly signatures = new Set<Declaration>()
  private readonly called = new Set<Declaration>()
  private readonly near: Declaration[] = []
  private readonly far: Declaration[] = []

  constructor(
    private readonly program: Program,
    private readonly links: BackLinks,
  ) {}

  /** Takes in the statements that the scenario ran. */
  ran(statements: readonly Statement[]): void {
    const own = new Set(statements)
    for (const declaration of new Set(statements.map((statement) => statement.declaration))) {
      this.use(declaration)
      const owner = classOf(declaration)
      if (owner) this.use(owner)
      if (declaration.kind === 'function') this.findMakers(declaration, own)
    }
    for (const statement of statements) {
      this.hear(statement.strings.filter(isPath))
      for (const text of statement.strings) this.words.add(text)
      this.follow(statement, false)
    }
  }

  hear(texts: readonly string[]): void {
    for (const word of texts.flatMap(wordsOf)) this.words.add(word)
  }

  /** Reaches a declaration, and the members of a class. */
  use(declaration: Declaration): void {
    const wasReached = this.reached.has(declaration)
    this.reach(declaration)
    if (declaration.kind === 'function' || this.whole.has(declaration)) return
    this.whole.add(declaration)
    if (wasReached && declaration.kind === 'class') this.findActors(declaration)
    for (const member of declaration.members)
      if (this.comesWith(member, declaration)) this.use(member)
  }

  /** Follows names until no more is found. */
  spread(): void {
    for (const declaration of drain(this.near)) this.visit(declaration)
  }

  /** Follows names, and the links against them, until no more is found. */
  spreadFar(): void {
    this.spread()
    for (const declaration of drain(this.far)) {
      this.use(declaration)
      this.spread()
    }
  }

  private reach(declaration: Declaration): void {
    if (this.reached.has(declaration)) return
    this.reached.add(declaration)
    this.near.push(declaration)
  }

  private comesWith(member: Declaration, owner: Declaration): boolean {
    if (member.kind === 'class') return !owner.open
    if (member.kind !== 'function') return true
    return member.isTest ? isConstructor(member) : member.decorated || this.links.ranAtLoad(member)
  }

  private visit(declaration: Declaration): void {
    if (declaration.isTest) {
      this.tests.push(declaration)
      this.hear(declaration.strings)
    }
    const pieces = [declaration, ...this.links.loadedIn(declaration)]
    this.take(pieces)
    for (const piece of pieces) this.follow(piece, !declaration.isTest)
    if (declaration.decorated || declaration.isTest || this.holdsData(declaration))
      this.readSignature(declaration)
    if (declaration.owner) this.reach(declaration.owner)
    for (const member of declaration.kind === 'class' ? declaration.members : []) {
      if (member.kind === 'effect' || (isConstructor(member) && this.links.ranAtLoad(member)))
        this.reach(member)
    }
    // To follow `register(Order)` would take in all of a class of which one member was named.
    if (declaration.kind === 'class' && !this.whole.has(declaration))
      this.take(this.links.actorsOn(declaration))
    else this.findActors(declaration)
  }

  private take(holders: readonly { mutants: readonly Mutant[] }[]): void {
    for (const { mutants } of holders) for (const mutant of mutants) this.mutants.add(mutant)
  }

  /**
   * Whether a field's type may be validated with it. A callable's is not, nor that of a descriptor
   * of the source.
   */
  private holdsData({ kind, types, mentions, file }: Declaration): boolean {
    if (kind !== 'value' || types[0]?.name === 'Callable') return false
    const [maker] = mentions
    return !(
      maker?.called &&
      this.program.names.resolve(maker, file).some((target) => target.kind === 'class')
    )
  }

  private findActors(target: Declaration): void {
    for (const actor of this.likely(this.links.actorsOn(target))) {
      this.far.push(actor)
      if (actor.kind === 'function') this.findCallers(actor)
    }
  }

  private follow({ mentions, strings, file }: Uses, atLoad: boolean): void {
    for (const mention of mentions) {
      for (const target of this.program.names.resolve(mention, file))
        this.meet(target, mention, atLoad)
    }
    for (const text of strings)
      for (const target of this.program.names.resolveString(text, file)) this.use(target)
  }

  private meet(target: Declaration, { called, next = '' }: Mention, atLoad: boolean): void {
    if (target.kind !== 'function') {
      // `Kind.GOLD` is one constant of its class, which has a mention of its own.
      const picksOne =
        /^[A-Z]/.test(next) && target.members.some(({ names }) => names.includes(next))
      if (picksOne) this.reach(target)
      else this.use(target)
      return
    }
    // A framework reads the signature of a function that it is handed, and may refuse to call it.
    const isHandedOn = !called && (atLoad || !classOf(target))
    if (isHandedOn) this.readSignature(target)
    if (isHandedOn || target.decorated || target.isTest || this.links.ranAtLoad(target))
      this.reach(target)
  }

  private readSignature(declaration: Declaration): void {
    if (this.signatures.has(declaration)) return
    this.signatures.add(declaration)
    this.follow({ file: declaration.file, mentions: declaration.types, strings: [] }, false)
  }

  /** A function that filled something as the suite loaded did so with its callers' arguments. */
  private findCallers(routine: Declaration): void {
    if (this.called.has(routine) || !this.links.ranAtLoad(routine)) return
    this.called.add(routine)
    for (const caller of this.likely(this.links.usersOf(routine))) {
      this.far.push(caller)
      if (caller.kind === 'function') this.findCallers(caller)
    }
  }

  /**
   * Whatever handed on a function that ran, called it in a late import, or had it make the closure
   * that ran.
   */
  private findMakers(routine: Declaration, ran: ReadonlySet<Statement>): void {
    if (classOf(routine)) return
    const users = this.links.usersOf(routine)
    if (!this.links.ranAtLoad(routine)) this.far.push(...this.likely(users))
    else if (!ran.has(routine.statements[0] as Statement)) {
      this.far.push(...this.likely(users.filter((user) => !user.decorated)))
    }
  }

  /**
   * The entries of a registry that may matter, first those whose key the scenario spells. Of a
   * large one that leaves out the functions and classes under other keys: if one of those runs, its
   * entry is found from there.
   */
  private likely(entries: readonly Declaration[]): Declaration[] {
    const isSpelled = ({ strings: [key = ''] }: Declaration) => spells(this.words, key)
    if (entries.length <= mostEntries) return sortBy(entries, (entry) => !isSpelled(entry))
    return entries.filter((entry) => isSpelled(entry) || !this.holdsCode(entry))
  }

  private holdsCode({ kind, mentions, file, statements }: Declaration): boolean {
    if (kind === 'function' || kind === 'class') return true
    const isCode = (target: Declaration) => target.kind === 'function' || target.kind === 'class'
    const handsOn = (mention: Mention) =>
      !mention.called && this.program.names.resolve(mention, file).some(isCode)
    return statements.some(({ point }) => !this.links.wasLoading(point)) || mentions.some(handsOn)
  }
}

/** Goes through a queue that grows meanwhile, and leaves it empty. */
function* drain<Item>(queue: Item[]): Generator<Item> {
  yield* queue
  queue.length = 0
}
