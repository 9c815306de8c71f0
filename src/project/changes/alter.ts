import type { Step as GherkinStep } from '@cucumber/messages'
import type { StepsOf } from '../../model/change.js'
import { sortBy } from '../../model/collections.js'
import { stepsOf } from '../../model/scenario.js'
import { parseFeature } from './gherkin.js'

/** One more digit makes another number of a number and another word of a word, and leaves both matching their pattern. */
const suffix = '7'

/** The feature file with every expected value altered in the Then steps on those lines. It keeps its line numbers. */
export function alterExpectations(text: string, { scenario, lines: wanted }: StepsOf): string {
  const children = (parseFeature(text)?.feature?.children ?? []).flatMap((child) => child.rule?.children ?? [child])
  const written = children.find((child) => child.scenario?.location.line === scenario.line)?.scenario?.steps ?? []
  const lines = text.split('\n')
  const edit = (line: number, change: (text: string) => string): void => {
    lines[line - 1] = change(lines[line - 1] ?? '')
  }
  for (const step of written) {
    const listed = stepsOf(scenario).find(({ line }) => line === step.location.line)
    if (listed?.kind !== 'then' || !wanted.includes(listed.line)) continue
    edit(step.location.line, (line) => {
      const start = line.lastIndexOf(step.text)
      return line.slice(0, start) + alterText(step, listed.values) + line.slice(start + step.text.length)
    })
    const rows = step.dataTable?.rows ?? []
    // The first row and the first column often name what the rest holds.
    for (const row of rows.slice(rows.length > 1 ? 1 : 0))
      edit(row.location.line, (line) => line.replace(/\s*\|(?=\s*$)/, `${suffix} |`))
    if (step.docString?.content) edit(step.docString.location.line + 1, (line) => line.replace(/\s*$/, `${suffix}$&`))
  }
  return lines.join('\n')
}

function alterText({ text }: GherkinStep, values: readonly string[]): string {
  const literals = sortBy(values, ({ length }) => -length)
    .map((value) => value.replace(/^(["'])(.*)\1$/, '$2').replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'))
    .map((value) => (value ? `(?<!\\w)${value}(?!\\w)` : '(?<=")(?=")'))
  return text.replace(new RegExp(['<[^<>]+>', ...literals].join('|'), 'g'), (value) => value + suffix)
}
