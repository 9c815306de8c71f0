import type { GherkinDocument, Scenario as GherkinScenario, TableRow } from '@cucumber/messages'
import type { Variant } from '../../model/answers.js'
import { type Scenario, type Step, stepsOf } from '../../model/scenario.js'
import { altered } from './altered.js'

/**
 * A feature file. `document` is missing where the official parser refuses what the framework
 * accepts.
 */
export interface Feature {
  lines: readonly string[]
  document: GherkinDocument | undefined
}

/** Where a step states a value. */
export interface Spot {
  /** Its place among the arguments in the step's text. Undefined in a table or a doc string. */
  argument: number | undefined
  line: number
  start: number
  /**
   * The text from there: the step's, a cell's or a line's. It may have an Outline's placeholders.
   */
  template: string
  /** Finds the value in that text once the placeholders are filled. */
  find(text: string): { start: number; value: string } | undefined
}

const column = 'killgate'
const mostSpots = 12

function writtenOf({ document }: Feature, scenario: Scenario): GherkinScenario | undefined {
  const children = (document?.feature?.children ?? []).flatMap(
    (child) => child.rule?.children ?? [child],
  )
  return children.find((child) => child.scenario?.location.line === scenario.line)?.scenario
}

/**
 * The values of the step on that line, the last first. A Background's belong to other scenarios
 * too, and are left.
 */
export function spotsOf(feature: Feature, scenario: Scenario, line: number): Spot[] {
  const listed = stepsOf(scenario).filter((step) => step.line === line)
  const written = writtenOf(feature, scenario)?.steps.find(({ location }) => location.line === line)
  const template = written?.text ?? listed[0]?.text ?? ''
  const textAt = (at: number) => feature.lines[at - 1] ?? ''
  const start = textAt(line).lastIndexOf(template)
  if (line < scenario.line || start < 0) return []

  const count = Math.max(...listed.map(({ values }) => values.length))
  const find = (argument: number) => (text: string) => {
    const step = listed.find((one) => one.text === text.replaceAll('\\|', '|').trim())
    return step?.values.length === count ? placesOf(text, step)[argument] : undefined
  }
  const inText = Array.from({ length: count }, (_, argument) => ({
    argument,
    line,
    start,
    template,
    find: find(argument),
  }))

  const whole = (at: number, from: number, text: string): Spot[] =>
    /[\p{L}\d]/u.test(text)
      ? [
          {
            argument: undefined,
            line: at,
            start: from,
            template: text,
            find: (value) => ({ start: 0, value }),
          },
        ]
      : []
  const rows = written?.dataTable?.rows ?? []
  // The first row often names what the rest holds.
  const cells = rows
    .slice(rows.length > 1 ? 1 : 0)
    .flatMap(({ location }) =>
      rawCells(textAt(location.line)).flatMap((cell) =>
        whole(location.line, cell.start, cell.text),
      ),
    )
  const first = (written?.docString?.location.line ?? 0) + 1
  const docLines = (written?.docString?.content.split('\n') ?? []).flatMap((_, index) => {
    const text = textAt(first + index)
    return whole(first + index, text.search(/\S/), text.trim())
  })
  return [
    ...inText.slice(-mostSpots / 2),
    ...[...cells, ...docLines].slice(-mostSpots / 2),
  ].reverse()
}

/** With their escapes as they are written. */
function rawCells(line: string): { start: number; text: string }[] {
  return Array.from(line.matchAll(/\|(\s*)((?:\\.|[^|\\])*?)\s*(?=\|)/g), (match) => ({
    start: match.index + 1 + (match[1] as string).length,
    text: match[2] as string,
  }))
}

/**
 * Frameworks give the values and not their places. A value in quotes is likelier to be meant than
 * the same word bare.
 */
function placesOf(
  text: string,
  { values }: Step,
): ({ start: number; value: string } | undefined)[] {
  let end = text.length
  const places = values.toReversed().map((value) => {
    const escaped = value.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
    const patterns = [
      `(?<=["'])${escaped}(?=["'])`,
      `(?<![\\p{L}\\d])${escaped}(?![\\p{L}\\d])`,
      escaped,
    ]
    const [match] = patterns.flatMap((pattern) =>
      [...text.slice(0, end).matchAll(new RegExp(pattern, 'gu'))].slice(-1),
    )
    if (!match) return undefined
    end = match.index
    return { start: match.index, value }
  })
  return places.reverse()
}

interface Filled {
  row?: TableRow
  text: string
}

/** The spot's text in each row of the Examples, or once if it has no placeholder. */
function fillings(feature: Feature, scenario: Scenario, { template }: Spot): Filled[] {
  const cellsOf = ({ location }: TableRow) =>
    rawCells(feature.lines[location.line - 1] ?? '').map(({ text }) => text)
  const rows = (writtenOf(feature, scenario)?.examples ?? []).flatMap(
    ({ tableHeader, tableBody }) => {
      const names = tableHeader ? cellsOf(tableHeader) : []
      return tableBody.map((row) => {
        const cells = cellsOf(row)
        return {
          row,
          text: template.replace(
            /<([^<>]*)>/g,
            (whole, name) => cells[names.indexOf(name)] ?? whole,
          ),
        }
      })
    },
  )
  return rows.some(({ text }) => text !== template) ? rows : [{ text: template }]
}

/** The spot's value in each row that has one, with the text that comes before it. */
export function valuesAt(
  feature: Feature,
  scenario: Scenario,
  spot: Spot,
): { value: string; before: string; after: string }[] {
  return fillings(feature, scenario, spot).flatMap(({ text }) => {
    const found = spot.find(text)
    if (!found) return []
    return [
      {
        value: found.value,
        before: text.slice(0, found.start),
        after: text.slice(found.start + found.value.length),
      },
    ]
  })
}

/** `others` are the values that the suite gives to the same place of the same definition. */
export function alteredValue(
  value: string,
  variant: Variant,
  others: readonly string[],
): string | undefined {
  return variant === 'swap' ? others.find((other) => other !== value) : altered(value, variant)
}

/**
 * The lines to replace so that the step states another value. An Examples column may be an input to
 * other steps too, so the altered text goes in a column of its own. No line moves.
 */
export function alteredLines(
  feature: Feature,
  scenario: Scenario,
  spot: Spot,
  alter: (value: string) => string | undefined,
): Map<number, string> {
  const lines = new Map<number, string>()
  const textAt = (line: number) => feature.lines[line - 1] ?? ''
  const put = (text: string) =>
    lines.set(
      spot.line,
      textAt(spot.line).slice(0, spot.start) +
        text +
        textAt(spot.line).slice(spot.start + spot.template.length),
    )
  const append = ({ location: { line } }: TableRow, cell: string) =>
    lines.set(
      line,
      textAt(line).replace(/\|[^|]*$/, (rest) => `| ${cell.replace(/(?<!\\)\|/g, '\\|')} ${rest}`),
    )
  for (const { row, text } of fillings(feature, scenario, spot)) {
    const found = spot.find(text)
    const other = found && alter(found.value)
    const changed =
      found && other
        ? text.slice(0, found.start) + other + text.slice(found.start + found.value.length)
        : text
    if (row) append(row, changed)
    else put(changed)
  }
  if (lines.has(spot.line)) return lines
  for (const { tableHeader } of writtenOf(feature, scenario)?.examples ?? [])
    if (tableHeader) append(tableHeader, column)
  return put(`<${column}>`)
}
