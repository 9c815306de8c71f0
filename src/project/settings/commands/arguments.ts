import { isDeepStrictEqual } from 'node:util'
import { unique } from '../../../model/collections.js'
import type { Commands } from './commands.js'
import { ciFile } from './scripts.js'
import { everything, includes, type Selection } from './selection.js'

export interface Side {
  /** Its runner-args, as they were set or detected. */
  line: string
  isExplicit: boolean
  commands: Commands
}

export function usualArguments(
  { line, isExplicit, commands }: Side,
  usual: Selection = everything,
): string {
  if (isExplicit || isDeepStrictEqual(usual, everything) || commands.chooses(line)) return line
  return commands.narrow(line, usual, false)
}

/** Each side's runner-args, and the files whose commands made them differ. */
export function gateArguments(
  base: Side,
  head: Side,
  changed: ReadonlySet<string>,
): { base: string; head: string; files: string[] } {
  const change = commandChange(base.commands, head.commands, (file) => changed.has(file))
  if (change) {
    const narrowed = ({ line, isExplicit, commands }: Side, selection: Selection) =>
      commands.narrow(line, selection, isExplicit)
    return {
      base: narrowed(base, change.base),
      head: narrowed(head, change.head),
      files: change.files,
    }
  }
  // A first command takes nothing away from a suite that had none, and must not hide any of it.
  const usual = (base.commands.hasFeatures ? base : head).commands.usual()
  return { base: usualArguments(base, usual), head: usualArguments(head, usual), files: [] }
}

interface CommandChange {
  base: Selection
  head: Selection
  /** The changed files whose commands differ. */
  files: string[]
}

/**
 * How a pull request changes what the project runs. What CI runs counts first, and then what the
 * changed files do: a Makefile that can still run everything does not make up for either.
 */
function commandChange(
  base: Commands,
  head: Commands,
  isChanged: (file: string) => boolean,
): CommandChange | undefined {
  const ownOf = (side: Commands, file: string) => side.selected((one) => one === file)
  const differs = (file: string) => !isDeepStrictEqual(ownOf(base, file), ownOf(head, file))
  const files = unique([...base.files, ...head.files]).filter(
    (file) => isChanged(file) && differs(file),
  )
  const across = (isAmong: (file: string) => boolean): CommandChange | undefined => {
    const [before, after] = [base.selected(isAmong), head.selected(isAmong)]
    if (!before || !after || isDeepStrictEqual(before, after) || !base.runsSuite(before))
      return undefined
    // A wider command for a part must not keep the rest of the suite from being judged.
    if (!base.usual() && includes(after, before)) return undefined
    return { base: before, head: after, files }
  }
  const inCi = across((file) => ciFile.test(file))
  if (inCi && !includes(inCi.head, inCi.base)) return inCi
  // Outside CI, a command that ran only a part before is free to run another.
  const inFiles = across((file) => files.includes(file))
  return inFiles && isDeepStrictEqual(inFiles.base, base.selected()) ? inFiles : across(() => true)
}
