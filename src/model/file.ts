/** A file of a tree. A link's content is its target. */
export interface File {
  content: Buffer
  kind: 'file' | 'executable' | 'link'
}

/** Files by their path from the repository's root, with forward slashes. */
export type Files = ReadonlyMap<string, File>

export function textFile(text: string, kind: File['kind'] = 'file'): File {
  return { content: Buffer.from(text), kind }
}

const decoder = new TextDecoder()

export function textOf(file: File): string {
  return decoder.decode(file.content)
}
