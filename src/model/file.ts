import { posix } from 'node:path'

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

const mostLinks = 40

/** Where a path leads, through the links of the tree. */
export function realPath(files: Files, path: string): string {
  let real = path
  for (let count = 0; count < mostLinks; count++) {
    const parts = real.split('/')
    const link = parts
      .map((_, index) => parts.slice(0, index + 1).join('/'))
      .find((one) => files.get(one)?.kind === 'link')
    if (!link) break
    real = posix.join(posix.dirname(link), textOf(files.get(link) as File), real.slice(link.length))
  }
  return real
}

/** What is read at a path. A link that leads to no file of the tree stands for itself. */
export function fileAt(files: Files, path: string): File | undefined {
  const file = files.get(path)
  return (file?.kind === 'link' && files.get(realPath(files, path))) || file
}

export function isWithin(path: string, folder: string): boolean {
  return folder === '.' || path.startsWith(`${folder}/`)
}
