// Kotlin has no grammar here, so its steps are read as text, and only for what is beyond doubt.
import { type File, type Files, textOf } from '../../model/file.js'
import type { Place } from '../../model/report.js'

const nextStep = /\n\s*@?(Given|When|Then|And|But)\s*\(/
const heading = /^[^\n]*?(?:\bfun\s+(?:`[^`]*`|\w+)\s*\(([^()]*)\)|\{([\w\s:,<>?.]*)->)/

function stepAt(file: File, line: number): string {
  const lines = textOf(file).split('\n')
  return lines
    .slice(line - 1)
    .join('\n')
    .split(nextStep)[0] as string
}

/** Whether the step's text, up to the next step, is not in the older file. */
export function hasChanged({ file, line }: Place, now: Files, before: Files): boolean {
  const [current, old] = [now.get(file), before.get(file)]
  const squeezed = (code: string) => code.replace(/\s+/g, '')
  return Boolean(current && old && !squeezed(textOf(old)).includes(squeezed(stepAt(current, line))))
}

/** Whether the step at that line never names the parameter with that index. */
export function ignoresParameter(file: File, line: number, index: number): boolean {
  const step = stepAt(file, line)
  const [, ofFunction, ofLambda] = heading.exec(step) ?? []
  const name = (ofFunction ?? ofLambda ?? '').match(/\w+(?=\s*:)/g)?.at(index)
  if (name === undefined) return false
  return name === '_' || step.match(new RegExp(`\\b${name}\\b`, 'g'))?.length === 1
}
