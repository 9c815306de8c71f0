/**
 * A regular expression over several lines. Line breaks and the indentation after them are not part
 * of it. A `${part}` is inserted as it is written, without its flags and with no group around it.
 */
export function pattern(strings: TemplateStringsArray, ...parts: RegExp[]): RegExp {
  const raw = strings.raw.map((text) => text.replace(/\n */g, ''))
  return new RegExp(String.raw({ raw }, ...parts.map(({ source }) => source)))
}

/** The same with flags, as in patternWith('i')`yes|no`. */
export function patternWith(flags: string): typeof pattern {
  return (strings, ...parts) => new RegExp(pattern(strings, ...parts), flags)
}
