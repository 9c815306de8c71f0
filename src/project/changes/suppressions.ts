import { type Files, textOf } from '../../model/file.js'

/**
 * A comment of the form `killgate: ignore REASON`. It covers its own line, or when it stands alone
 * the next.
 */
export interface Suppression {
  file: string
  line: number
  reason: string
  /** The reason with the covered text, by which it is known again after lines have moved. */
  key: string
}

const comment = /(#|\/\/|\/\*)\s*killgate:\s*ignore\b[\s:,-]*(.*?)\s*(?:\*\/(.*?))?\s*$/
const isLayout = /^\s*($|#|\/\/|@)/

export function suppressionsIn(files: Files, paths: readonly string[]): Suppression[] {
  return paths.flatMap((path) => {
    const file = files.get(path)
    if (!file?.content.includes('killgate:')) return []
    const lines = textOf(file).split('\n')
    return lines.flatMap((text, index) => {
      const match = comment.exec(text)
      if (!match) return []
      const code = (text.slice(0, match.index) + (match[3] ?? '')).trim()
      const covered = code
        ? index
        : lines.findIndex((line, other) => other > index && !isLayout.test(line))
      if (covered < 0) return []
      const reason = match[2] as string
      const key = [reason, (code || (lines[covered] ?? '')).replace(/\s+/g, '')].join('\0')
      return [{ file: path, line: covered + 1, reason, key }]
    })
  })
}

/** Splits the head's suppressions into those that the base had already, and the rest. */
export function splitSuppressions(
  base: readonly Suppression[],
  head: readonly Suppression[],
  renamed: ReadonlyMap<string, string>,
): { trusted: Suppression[]; untrusted: Suppression[] } {
  const available = base.map(({ file, key }) => `${renamed.get(file) ?? file}\0${key}`)
  const trusted = head.filter(({ file, key, reason }) => {
    const index = available.indexOf(`${file}\0${key}`)
    return reason !== '' && index >= 0 && available.splice(index, 1).length > 0
  })
  return { trusted, untrusted: head.filter((suppression) => !trusted.includes(suppression)) }
}
