import type { FileIndex } from '../../../languages/loading.js'
import { patternWith } from '../../../model/pattern.js'

/** Hosts, ports and secrets belong to the machine, so only numbers and switches are taken. */
const variableName = /(?!\w*PORT\b)([A-Z][A-Z\d_]+)/
const simpleValue = /(-?[\d.]+|true|false|yes|no|on|off)/

const assignment = patternWith('g')`
  \b${variableName}["']?[ \t]*[:?]?[=:][ \t]*["']?${simpleValue}(?=["',}\s]|$)`

/**
 * For each side, as KEY=VALUE, what its commands in some files set otherwise than the other side's
 * do.
 */
export function changedVariables(
  files: readonly string[],
  sides: readonly [FileIndex, FileIndex],
  isRead: (name: string) => boolean,
): Record<'base' | 'head' | 'files', string[]> {
  const setIn = (index: FileIndex, file: string) =>
    [...index.text(file).matchAll(assignment)].flatMap(([, name = '', value]) =>
      isRead(name) ? `${name}=${value}` : [],
    )
  const [base, head] = sides
  const only = (some: FileIndex, other: FileIndex) =>
    files.flatMap((file) => setIn(some, file).filter((one) => !setIn(other, file).includes(one)))
  const differing = files.filter((file) => setIn(base, file).join() !== setIn(head, file).join())
  return { base: only(base, head), head: only(head, base), files: differing }
}
