import { encodingOf } from '../../languages/read.js'
import {
  type StatedValue,
  type Substitution,
  type ThenStep,
  variants,
} from '../../model/answers.js'
import { groupBy, remember, unique } from '../../model/collections.js'
import type { File, Files } from '../../model/file.js'
import { type Scenario, type Step, stepAt } from '../../model/scenario.js'
import { parseFeature } from '../changes/gherkin.js'
import type { Tree } from '../tree.js'
import { ignoresParameter } from './kotlin.js'
import { type Reading, readingOf } from './reading.js'
import { alteredLines, alteredValue, type Feature, type Spot, spotsOf, valuesAt } from './stated.js'
import { greatestUse, type Use } from './uses.js'

type Listed = Pick<Scenario, 'rows'>

const features = new WeakMap<File, Feature>()
const stepsByDefinition = new WeakMap<readonly Listed[], Map<string, Step[]>>()

function featureOf(path: string, tree: Tree): Feature {
  const file = tree.files.get(path)
  if (!file) return { lines: [], document: undefined }
  return remember(features, file, () => {
    const text = file.content.toString(encodingOf(file))
    return { lines: text.split('\n'), document: parseFeature(text.replace(/^\uFEFF/, '')) }
  })
}

/** The values that the suite gives to the same argument, which are known to bind. */
function othersFor({ argument }: Spot, step: Step, suite: readonly Listed[]): string[] {
  const keyOf = ({ definition, values }: Step) => JSON.stringify([definition, values.length])
  const all = remember(stepsByDefinition, suite, () =>
    groupBy(
      suite.flatMap(({ rows }) => rows.flatMap(({ steps }) => steps)),
      keyOf,
    ),
  )
  return argument === undefined
    ? []
    : unique((all.get(keyOf(step)) ?? []).flatMap(({ values }) => values[argument] ?? []))
}

/** What the step on that line states, and what its code does with that. */
export function thenStepOf(
  scenario: Scenario,
  line: number,
  tree: Tree,
  suite: readonly Listed[],
): ThenStep {
  const step = stepAt(scenario, line)
  const reading = readingOf(step.definition, tree)
  const feature = featureOf(scenario.file, tree)
  const spots = spotsOf(feature, scenario, line)
  const hasArgument = spots.some(({ argument }) => argument === undefined)
  const values = spots.map((spot): StatedValue => {
    const rows = valuesAt(feature, scenario, spot)
    const others = othersFor(spot, step, suite)
    const { value = '', before = '', after = '' } = rows[0] ?? {}
    const altered = variants.flatMap((variant) => {
      const other = rows.length > 0 && alteredValue(value, variant, others)
      return other ? [[variant, other]] : []
    })
    const isPredicate =
      /\b(is|are|be|equals?( to)?|=) (\w+[[(])?["']?$/i.test(before) ||
      /\s(==?|equals?)\s/i.test(before)
    const isLast = !hasArgument && !/[\p{L}\d]/u.test(after)
    return {
      text: value,
      altered: Object.fromEntries(altered),
      use: reading ? useOf(spot, step, hasArgument, reading) : unreadUse(spot, step, tree),
      place: spot.argument === undefined || isPredicate ? 'outcome' : isLast ? 'last' : 'inner',
    }
  })
  return {
    values,
    checks: reading?.checks ?? 'more',
    hasHiddenCheck: reading?.hasHiddenCheck ?? true,
    acts: reading?.acts ?? true,
    code: reading?.code,
    readsSystem: (reading?.sites.length ?? 0) > 0,
    hasAnswers:
      tree.language.watch !== undefined &&
      (reading?.sites.some(({ role }) => role !== 'received') ?? false),
  }
}

/** A table or a doc string is the last parameter. */
function unreadUse({ argument = -1 }: Spot, { definition }: Step, { files }: Tree): Use {
  if (!definition?.file.endsWith('.kt')) return 'input'
  const file = files.get(definition.file)
  return file && ignoresParameter(file, definition.line, argument) ? 'unused' : 'input'
}

/** Where the values cannot be matched to the parameters, each gets the greatest use of any. */
function useOf(
  { argument }: Spot,
  { values }: Step,
  hasArgument: boolean,
  { uses, argumentUse }: Reading,
): Use {
  if (argument === undefined)
    return argumentUse ?? (uses.length > values.length ? (uses.at(-1) as Use) : 'unused')
  const isMatched =
    uses.length === values.length || (hasArgument && uses.length === values.length + 1)
  return isMatched ? (uses[argument] as Use) : greatestUse(uses)
}

/** The feature files in which each of these scenarios states one other value. */
export function alteredFeatures(
  substitutions: ReadonlyMap<Scenario, Substitution>,
  tree: Tree,
  suite: readonly Listed[],
): Files | undefined {
  const stated = [...substitutions].filter(([, { of }]) => of === 'stated')
  const files = [...groupBy(stated, ([{ file }]) => file)].map(([path, some]): [string, File] => {
    const feature = featureOf(path, tree)
    const lines = [...feature.lines]
    for (const [scenario, { line, number, variant }] of some) {
      const spot = spotsOf(feature, scenario, line)[number] as Spot
      const others = othersFor(spot, stepAt(scenario, line), suite)
      const alter = (value: string) => alteredValue(value, variant, others)
      for (const [at, text] of alteredLines(feature, scenario, spot, alter)) lines[at - 1] = text
    }
    const file = tree.files.get(path) as File
    return [path, { kind: file.kind, content: Buffer.from(lines.join('\n'), encodingOf(file)) }]
  })
  return files.length > 0 ? new Map(files) : undefined
}
