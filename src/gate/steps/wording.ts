import { patternWith } from '../../model/pattern.js'
import { type Scenario, stepAt, stepsOf } from '../../model/scenario.js'

/**
 * What a step's own words say that it checks. Its values in quotes are left out, since they are the
 * system's words.
 */
export interface Wording {
  /** The rules below know English only. */
  isUnderstood: boolean
  /** A bound or a tolerance, so that some other values are right too. */
  allowsOthers: boolean
  denies: boolean
  /** That something is there, or is of some kind. */
  asksExistence: boolean
  /**
   * That something has happened, as "the order is saved" does. A sign of that may be all that it
   * means.
   */
  tellsState: boolean
  /** A particular value, though none is an argument. */
  namesValue: boolean
  /** That two things are equal, in so many words. */
  equates: boolean
}

const anyOf = (words: string) =>
  new RegExp(
    `\\b(${words
      .trim()
      .split(/\s*,\s*/)
      .join('|')})\\b`,
    'i',
  )

const bound = anyOf(`
  least, most, (more|less|fewer|\\w+er) than, over, under, above, below, within, between, up to,
  exceeds?, max(imum)?, min(imum)?, or (more|less|fewer|\\w+er), positive, negative, about, around,
  roughly, approximately, nearly, close to, before, after, (in|de)crease[sd]?, range`)
const denial = patternWith('i')`
  \b(not?|never|none|nothing|nobody|neither|without|cannot
  |absent|missing|differ\w*|hidden|removed)\b|n[’']t\b`
const existence = anyOf(`
  exists?, present, available, defined, non-?empty, type, instance, valid, some, any,
  (is|are|be|been) (returned|set|given|shown|generated|created|assigned|provided|included),
  (is|are|be|been) (issued|reported)`)
const article =
  /\b(is|are|be|has|have|gets?|receives?|sees?|returns?|contains?|includes?|with) an?\b|^an? /i
const auxiliary = '(is|are|am|was|were|be|been|gets?)'
const participle = '(\\w+(ed|en|ful|able)|sent|built|made|done|found|ready|ok|open|up)'
const state = anyOf(`
  ${auxiliary} (\\w+ly |not |still )?${participle},
  succe\\w+, fail\\w*, errors?, exceptions?, works, can, completes, loads, appears`)
const notEmpty = /\b(not|never) (be )?(empty|null|none|nil|blank|missing|zero)\b/i
const value = anyOf(`
  equals?, same, match(es|ing)?, correct(ly)?, expected, exact(ly)?, unchanged, preserved,
  identical, specified, (is|are|be) the, (I|that was|that were) \\w+ed, true, false,
  (?<!not |not be |non-)(empty|zero),
  one, two, three, four, five, six, seven, eight, nine, ten, \\d+`)

const equality = /\s==?\s|\b(equals?|same as|identical)\b/i

export function wordingOf(scenario: Scenario, line: number): Wording {
  const steps = stepsOf(scenario).filter((step) => step.line === line)
  const texts = steps.map(({ text }) => text.replace(/"[^"]*"|(?<!\w)'[^']*'(?!\w)/g, '""'))
  const says = (pattern: RegExp) => texts.some((text) => pattern.test(text))
  return {
    isUnderstood: /^(then|and|but|\*)$/i.test(stepAt(scenario, line).keyword),
    allowsOthers: says(bound) || says(/[<>≤≥~±]/),
    denies: says(denial),
    asksExistence: says(existence) || says(article) || says(notEmpty),
    tellsState: says(state),
    namesValue: says(value) || says(equality),
    equates: says(equality) && !says(denial) && !says(/\b(type|class|kind)\b/i),
  }
}

const havingVerb = /(has|have|contains?|includes?|returns?|gets?|receives?)/

/**
 * Whether the step ends by naming the very thing that its code reads, as "the response has the
 * token" does.
 */
export function namesOnly(scenario: Scenario, line: number, code: string): boolean {
  const letters = (text: string) => text.toLowerCase().replace(/[^a-z]/g, '')
  const name = letters(code.match(/\w+(?=\W*$)/)?.[0] ?? '').replace(/^get/, '')
  const having = patternWith('i')`\b${havingVerb} (.*?)( (field|key|header|property|attribute))?$`
  return name !== '' && letters(having.exec(stepAt(scenario, line).text)?.[2] ?? '').endsWith(name)
}
