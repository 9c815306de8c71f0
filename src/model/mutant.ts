export const operators = [
  'ConditionalBoundary',
  'NegateConditional',
  'Increment',
  'ArithmeticOperator',
  'TrueValue',
  'FalseValue',
  'ReturnValue',
  'MethodCallRemoval',
  'LogicalConnector',
  'RemoveNegation',
  'ConstantReplacement',
  'StringLiteral',
  'RemoveAssignment',
  'ForceCondition',
  'SwapArguments',
] as const
export type Operator = (typeof operators)[number]

/** Replaces the text between two offsets, in UTF-16 code units. With equal offsets it inserts. */
export interface Edit {
  start: number
  end: number
  replacement: string
}

export interface Mutant extends Edit {
  id: string
  /** What the run-time switch calls it. It holds within one catalogue only. */
  number: number
  name: string
  file: string
  line: number
  column: number
  endLine: number
  endColumn: number
  operator: Operator
  original: string
  /** The statement that holds it. Code that runs only at load time has none. */
  point: number | undefined
  /** A point that is hit only when the mutant would make a difference, if that can be told. */
  differsAt: number | undefined
  switchable: boolean
  /** For a fault in `total >= 50`: the two sides, as a reader would be told of them. */
  boundary?: { subject: string; limit: string }
  /**
   * In older source: its function has changed since, and it bears the id of the same fault at head.
   */
  matched?: boolean
}

/** A place in source that reports when it runs: a statement, or the entry of a function. */
export interface Point {
  file: string
  line: number
  routine: Routine
  /**
   * The mutants that a scenario reaches by running it, those of the constants that it names
   * included.
   */
  mutants: Mutant[]
}

/** A function of the source. */
export interface Routine {
  name: string
  file: string
  /** The point that it reports when it is called. */
  entry: number
  /** A fingerprint of its body that is blind to names and literal values. */
  shape: () => string
  mutants: Mutant[]
}

/** All that can be mutated or traced in one version of the source. */
export interface Catalogue {
  mutants: readonly Mutant[]
  byId: ReadonlyMap<string, Mutant>
  /** By the number that instrumented code reports. */
  points: ReadonlyMap<number, Point>
  texts: ReadonlyMap<string, string>
  /** Files that cannot be read, and so have no mutants. */
  unparsed: ReadonlyMap<string, { line: number; cause: string }>
}

export const noMutants: Catalogue = {
  mutants: [],
  byId: new Map(),
  points: new Map(),
  texts: new Map(),
  unparsed: new Map(),
}
