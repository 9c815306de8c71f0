import type { Edit, Operator } from '../model/mutant.js'
import type { Spelling } from './syntax/fingerprint.js'
import type { Node } from './syntax/node.js'
import type { Respelling } from './syntax/stand-in.js'

/** A fault that an operator can make at a node. */
export interface Site extends Edit {
  operator: Operator
  node: Node
  /**
   * The value that it gives a condition which has no effects. It changes nothing while the
   * condition has that value.
   */
  forces?: boolean
  /**
   * Keeps it to the default set or to the paper's, where the two see one piece of code differently.
   */
  only?: 'default' | 'paper'
}

/** Code that is switched as one: a mutant in it gets a copy of its body. */
export interface Scope {
  /** A constant runs at load time, and a function when it is called. */
  kind: 'function' | 'constant'
  /** Empty for an anonymous function. */
  name: string
  body: Node
  /** Whether the body is a block of statements rather than an expression. */
  block: boolean
}

/** A mutant as the switch sees it. */
export interface Variant extends Edit {
  number: number
}

/** A top-level piece of test code, by what loading it does. */
export interface Unit {
  /**
   * A step or a function does nothing until it is called. A binding gives a name its value and has
   * no other effect. Anything else is an effect, which could touch every scenario.
   */
  kind: 'step' | 'function' | 'binding' | 'effect'
  name: string
  /** What it is compared by, when that is less than the whole node. */
  parts?: readonly Node[]
  node: Node
  /** What decides whether a call still comes to this function, such as `static`. */
  manner?: string
  /** Calling the function does not enter its body, as with a generator. */
  lazy?: boolean
  /** Code that is not test code can look the binding up by its name. */
  exposed?: boolean
  /** The effect decides whether its file loads at all. */
  conditional?: boolean
  /** The module that an import takes it from. */
  from?: string
  /**
   * A framework finds its file by reflection, and can act on it without running any of it, so no
   * trace would tell.
   */
  scanned?: boolean
  /** The runner finds scenarios through it. */
  bindsScenarios?: boolean
}

/** What to change. */
export interface Mutating {
  sitesAt(node: Node): Site[]
  /** Never mutated or traced: types, imports, documentation. */
  isInert(node: Node): boolean
  /** Left out of the default set, with all that is inside it: logging and the like. */
  isNoise(node: Node): boolean
  /** The comment that keeps the paper's first eight operators off a line or block. */
  paperPragma?: RegExp
  /** Text that a mutated file needs, given its root. */
  preamble?(root: Node, path: string): Edit[]
}

/** Where functions and statements are. */
export interface Structure {
  scopeAt(node: Node): Scope | undefined
  /** The name that a node, such as a class, adds to those of the functions inside it. */
  namespaceAt(node: Node): string | undefined
  isStatement(node: Node): boolean
  isPublic(name: string): boolean
}

/** What a piece of code outside every function does as it loads. */
export interface Declared {
  /**
   * An alias is an import. An effect is any other statement, and a block holds statements, as `if`
   * does.
   */
  kind: 'value' | 'class' | 'function' | 'alias' | 'effect' | 'block'
  names: readonly string[]
  /**
   * What an alias stands for: a module, written as a path, or a name in one. An import for type
   * checkers has none.
   */
  from?: { module?: string; name?: string }
  /** Other files can add to the class. */
  open?: boolean
}

/** The rules that are fixed while code loads. */
export interface Declaring {
  /** It is asked only about nodes outside functions. Only an import gives several. */
  declaredAt(node: Node): Declared[]
  /**
   * Whether the node is a decorator or an annotation that may hold a rule, unlike `@property` or
   * `@Override`.
   */
  isDecorator(node: Node): boolean
  /**
   * The faults in rules that are declared, such as a field's bounds. It is asked about inert nodes
   * too.
   */
  ruleSitesAt(node: Node): Site[]
  /** The expression that can be switched for a site outside every scope. */
  switchedAround?(site: Site): Node | undefined
  /** The names by which a step runs other steps. */
  stepRunners?: readonly string[]
}

/**
 * In instrumented code, this name stands for the run-time code of a page. It differs from worker to
 * worker.
 */
export const pageRuntime = '__killgatePageRuntime'

/** How instrumented code is written. A `call` is a call of the run-time file, such as `hit(3)`. */
export interface Instrumenting {
  /** Our run-time file, from `src`. */
  runtime: string
  /**
   * A server that is already running takes each new mutant, and reports its points for each
   * scenario.
   */
  followsSwitch?: boolean
  /**
   * Makes the run-time file, which lies in `folder`, available to a file, and then makes the call
   * if there is one.
   */
  prologue(root: Node, folder: string, call?: string): Edit[]
  beforeStatement(statement: Node, call: string): Edit[]
  onEntry(scope: Scope, call: string): Edit[]
  /** Makes one call or the other, by the condition's value. */
  onBranch(condition: Node, whenTrue: string, whenFalse: string): Edit[]
  /** Counts the turns of a loop that may never end. Other nodes get no edits. */
  guardLoop(node: Node): Edit[]
  canSwitch(site: Site, scope: Scope): boolean
  /**
   * Puts the variants of a scope's body behind the switch. `guards` are the loop guards within the
   * body.
   */
  switchBody(
    scope: Scope,
    variants: readonly Variant[],
    guards: readonly Edit[],
    text: string,
  ): Edit[]
}

/** How test code is compared and read. */
export interface Outlining {
  /** The ids of mutants are drawn from it, so it must stay as it is. */
  spelling: Spelling
  /**
   * Comes before `spelling` in a comparison, for code that it takes for the same and that can
   * behave differently.
   */
  distinction?: Spelling
  unitsOf(root: Node): Unit[]
  /** Whether the node is a statement that fails on purpose, such as `assert` or `throw`. */
  signalsFailure(node: Node): boolean
  calleeOf(node: Node): Node | undefined
}

/**
 * How the values that step code gets from the system are watched. A language without `watch` has no
 * wrong answers.
 */
export interface Watching {
  /**
   * Passes an expression's value through the run-time file's `answer` or `received`. No edits if
   * that cannot be done.
   */
  watch?(expression: Node, call: 'answer' | 'received', site: number): Edit[]
  /**
   * Which of a step's parameters take its stated values, in their order, where that is not all of
   * them.
   */
  statedParameters?(definition: Node, parameters: string[][], routine: Node): string[][]
}

/** How the answer is taken out of a task's workspace, which must still build. */
export interface Hiding {
  /**
   * Leaves a named function its signature and documentation, and a body that only fails with the
   * message.
   */
  hide(scope: Scope, message: string): Edit[]
  /**
   * Makes a file build again after bodies were hidden in it, or after its step units were cut out,
   * with the functions, bindings and imports that only they named. It is given the file as that
   * left it.
   */
  mend?(root: Node): Edit[]
}

export interface Language
  extends Mutating,
    Structure,
    Declaring,
    Instrumenting,
    Outlining,
    Watching,
    Hiding {
  /** Tree-sitter grammars by file extension. */
  grammars: Readonly<Record<string, string>>
  /**
   * For a file that holds code among other text: the text with all else blanked, and what else it
   * says.
   */
  scriptsIn?(path: string, text: string): { standIn: string; markup: string } | undefined
  /** For valid code that the grammars refuse. */
  respellings?: readonly Respelling[]
}
