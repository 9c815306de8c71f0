import type { CommandSyntax } from '../../../frameworks/command-syntax.js'
import { unique } from '../../../model/collections.js'
import { unknown } from './scripts.js'

/** What a command's arguments choose to run. */
export interface Selection {
  /** None means wherever the runner looks by itself. */
  paths: string[]
  /** Conditions that must all hold. */
  tags: string[]
  /** Other flags that choose, each with its value. */
  flags: string[][]
}

export const everything: Selection = { paths: [], tags: [], flags: [] }

/**
 * Splits arguments into what they select and the rest, such as formatters. An unknown value selects
 * nothing out.
 */
export function readArguments(
  args: readonly string[],
  syntax: CommandSyntax,
  isPath: (word: string) => boolean,
): { selection: Selection; rest: string[] } {
  const selection: Selection = { paths: [], tags: [], flags: [] }
  const rest: string[] = []
  const words = [...args]
  const chooses = (name: string) => syntax.configures.test(name) || syntax.picks.test(name)
  for (let word = words.shift(); word !== undefined; word = words.shift()) {
    const [, name = word, joined] = /^(-[^=]+)=(.*)$/s.exec(word) ?? []
    const isTags = syntax.tags.includes(name)
    const takesValue = joined === undefined && (isTags || chooses(name) || syntax.others.test(name))
    const whole =
      takesValue && !/^--\w/.test(words[0] ?? '') ? [word, ...words.splice(0, 1)] : [word]
    const value = joined ?? whole[1] ?? ''
    if (whole.some((part) => part.includes(unknown))) continue
    if (isTags)
      selection.tags.push(
        ...value
          .split('&&')
          .map((part) => part.trim())
          .filter(Boolean),
      )
    else if (chooses(name) || syntax.idles.test(word)) selection.flags.push(whole)
    else if (!word.startsWith('-') && !syntax.goal && isPath(word)) selection.paths.push(word)
    else rest.push(...whole)
  }
  return { selection, rest }
}

const isInWords = (condition: string) => /\b(and|or|not)[ (]/.test(condition)
const inWords = (condition: string) =>
  condition.replace(/(^|,)[~-]/g, '$1not ').replaceAll(',', ' or ')

function either(conditions: readonly string[], { tagStyle, orInWords }: CommandSyntax): string {
  if (conditions.length === 1) return conditions.join()
  const isNew = orInWords && !conditions.some((one) => one.includes('~'))
  const needsWords = tagStyle === 'words' || isNew || conditions.some(isInWords)
  return needsWords
    ? conditions.map((one) => `(${inWords(one)})`).join(' or ')
    : conditions.join(',')
}

/** They multiply with each command, and leaving some out only selects more. */
const mostConditions = 32

/** What any of several commands runs. Where one command line cannot say that, it is more. */
export function union(selections: readonly Selection[], syntax: CommandSyntax): Selection {
  const [first = everything] = selections
  const isCommon = (flag: string[]) =>
    selections.every(({ flags }) => flags.some((one) => one.join() === flag.join()))
  const distinct = new Map(selections.map(({ tags }) => [tags.join(), tags]))
  // (a and b) or c is (a or c) and (b or c).
  const choices = [...distinct.values()].reduce<string[][]>(
    (made, tags) =>
      made.flatMap((choice) => tags.map((tag) => [...choice, tag])).slice(0, mostConditions),
    [[]],
  )
  return {
    paths: selections.every(({ paths }) => paths.length > 0)
      ? unique(selections.flatMap(({ paths }) => paths)).sort()
      : [],
    tags: unique(choices.map((choice) => either(unique(choice).sort(), syntax)))
      .filter(Boolean)
      .sort(),
    flags: first.flags.filter(isCommon),
  }
}

/** Whether the first is sure to run all that the second does. */
export function includes(wide: Selection, narrow: Selection): boolean {
  const conditionsOf = ({ tags, flags }: Selection) => [
    ...tags,
    ...flags.map((flag) => flag.join(' ')),
  ]
  const hasPaths =
    narrow.paths.length > 0 && narrow.paths.every((path) => wide.paths.includes(path))
  return (
    (wide.paths.length === 0 || hasPaths) &&
    conditionsOf(wide).every((one) => conditionsOf(narrow).includes(one))
  )
}

export function writeArguments(
  { paths, tags, flags }: Selection,
  rest: readonly string[],
  syntax: CommandSyntax,
): string[] {
  const [flag] = syntax.tags
  const all = tags.map((one) => (tags.length > 1 ? `(${one})` : one)).join(' and ')
  const values = { repeated: tags, symbols: [tags.join('&&')], words: [all] }[
    syntax.tagStyle
  ].filter(Boolean)
  const forTags = values.flatMap((value) =>
    flag.length === 2 ? [flag, value] : [`${flag}=${value}`],
  )
  return [...paths, ...rest, ...flags.flat(), ...forTags]
}

/** The tags that a selection asks for, as against those that it leaves out. */
export function wantedTags({ tags }: Selection): string[] {
  const positive = tags.map((one) => inWords(one).replace(/\bnot\s*(\([^)]*\)|[^\s)]+)/g, ''))
  return positive
    .flatMap((one) => one.match(/[^\s@()]+/g) ?? [])
    .filter((word) => word !== 'and' && word !== 'or')
}
