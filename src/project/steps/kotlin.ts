// Kotlin has no grammar here, so its steps are read as text, and only for what is beyond doubt.
import { type File, textOf } from '../../model/file.js'

const nextStep = /\n\s*@?(Given|When|Then|And|But)\s*\(/
const heading = /^[^\n]*?(?:\bfun\s+(?:`[^`]*`|\w+)\s*\(([^()]*)\)|\{([\w\s:,<>?.]*)->)/

/** Whether the step at that line never names the parameter with that index. */
export function ignoresParameter(file: File, line: number, index: number): boolean {
  const [step = ''] = textOf(file)
    .split('\n')
    .slice(line - 1)
    .join('\n')
    .split(nextStep)
  const [, ofFunction, ofLambda] = heading.exec(step) ?? []
  const name = (ofFunction ?? ofLambda ?? '').match(/\w+(?=\s*:)/g)?.at(index)
  if (name === undefined) return false
  return name === '_' || step.match(new RegExp(`\\b${name}\\b`, 'g'))?.length === 1
}
