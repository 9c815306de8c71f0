/** `counted(2, 'fault')` is "2 faults". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString('en-US')} ${count === 1 ? one : many}`
}

/** One line of at most `length` characters. */
export function shortened(text: string, length: number): string {
  const characters = [...text.trim().replace(/\s+/g, ' ')]
  return characters.length <= length
    ? characters.join('')
    : `${characters.slice(0, length - 1).join('')}…`
}

export function shellWord(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`
}

/** What a suite's check, issue and workflow are called. */
export function suiteTitle(name: string | null): string {
  return name === null ? 'Killgate' : `Killgate (${name})`
}

/**
 * Spells out the characters that would reorder the rest of a line. A mark of direction is part of
 * some names, and stays.
 */
export function withoutReordering(text: string): string {
  return text.replace(
    /[\u202a-\u202e\u2066-\u2069]/g,
    (one) => `<U+${one.charCodeAt(0).toString(16).toUpperCase()}>`,
  )
}

/** Code within a sentence. */
export function quoted(code: string): string {
  return code.includes('`') ? code : `\`${code}\``
}
