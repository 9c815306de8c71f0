/**
 * How a value is made wrong. A number goes `up` or `down` by one, or far; anything else becomes an
 * `other` of its type, or gets `more` or `less`. A `swap` is another value that the suite gives to
 * the same step.
 */
export const variants = [
  'up',
  'down',
  'far-up',
  'far-down',
  'other',
  'more',
  'less',
  'swap',
] as const
export type Variant = (typeof variants)[number]

/** One value of a Then step, replaced for one run. A sound step then fails. */
export interface Substitution {
  /** A value that the step states, or an answer that its check gets from the system. */
  of: 'stated' | 'answer'
  /** Of the step, in its feature file. */
  line: number
  /** The stated value's place among those of its step, or the answer's site. */
  number: number
  variant: Variant
}

export function idOf({ of, line, number, variant }: Substitution): string {
  return `${of}-${line}-${number}-${variant}`
}

export function parseSubstitution(id: string): Substitution | undefined {
  const [, of, line, number, name] = /^(stated|answer)-(\d+)-(\d+)-(.+)$/.exec(id) ?? []
  const variant = variants.find((known) => known === name)
  return (
    variant && { of: of as Substitution['of'], line: Number(line), number: Number(number), variant }
  )
}

/**
 * A `scalar` is an enum, a date or the like. Neither `null` nor an `object` can be replaced by
 * another of its type.
 */
export const answerTypes = [
  'number',
  'boolean',
  'text',
  'list',
  'map',
  'scalar',
  'null',
  'object',
] as const

/** What step code does with a value, from the least that it could learn to the most. */
export const siteRoles = [
  /** It keeps what a call gave it, or reads the status of a response. No check need look at it. */
  'received',
  /** It decides something by it, which may or may not be whether to fail. */
  'steers',
  /** A check compares it with itself. */
  'circular',
  /** A check asks whether it is there, or of what type it is. */
  'exists',
  'compared',
] as const
export type SiteRole = (typeof siteRoles)[number]

/** The values that one expression had while one step ran. */
export interface Answer {
  line: number
  site: number
  code: string
  role: SiteRole
  type: (typeof answerTypes)[number]
  /**
   * As JSON, in the order of the rows. A long one is cut short, and ends in a digest of the whole.
   */
  values: string[]
}

export function isChecked({ role }: Answer): boolean {
  return role !== 'received' && role !== 'steers'
}

/**
 * An argument, a table cell or a line of a doc string. In an Outline it stands for the same place
 * in every row.
 */
export interface StatedValue {
  text: string
  /** What it becomes in the first row, for each variant that it has. */
  altered: Partial<Record<Variant, string>>
  /** By the step's code: never, only in checks, or also as an input to something else. */
  use: 'unused' | 'checked' | 'input'
  /**
   * An `outcome` is plainly what the step expects: a table, a doc string, or the 5 in "the fee is 5
   * in May".
   */
  place: 'outcome' | 'last' | 'inner'
}

/** What the text of a Then step and of its definition says, with no run. */
export interface ThenStep {
  /** Those most likely to be the expected outcome come first. */
  values: StatedValue[]
  /** The most that any of its checks could learn. */
  checks: 'nothing' | 'existence' | 'more'
  /** The code has a check that shows no answer, such as one on a mock or for an exception. */
  hasHiddenCheck: boolean
  /** The code makes a call for its effect. */
  acts: boolean
  /** The code gets a value from the system, whether or not a check is seen to look at it. */
  readsSystem?: boolean
  /** Its answers can be watched: the language allows that, and the code has some. */
  hasAnswers: boolean
  /** Equal for definitions that differ only in their local variables. */
  code?: string | undefined
}
