/** Far above real use, and below what would exhaust the host's memory or stack. */
export const limits = {
  anyFileBytes: 1_000_000_000,
  codeFileBytes: 5_000_000,
  sourceBytes: 50_000_000,
  mutants: 200_000,
  rows: 100_000,
  /** Of a syntax tree. */
  depth: 1000,
}

export function megabytes(bytes: number): string {
  return `${Math.ceil(bytes / 100_000) / 10} MB`
}
