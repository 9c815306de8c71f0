import { createHash, hash as hashOnce } from 'node:crypto'

export function hash(...parts: readonly (string | Buffer)[]): string {
  // One call is several times cheaper than a stream, and most of what is hashed is short text.
  if (parts.every((part) => typeof part === 'string')) return hashOnce('sha256', parts.join('\0'))
  const digest = createHash('sha256')
  for (const part of parts) digest.update(part).update('\0')
  return digest.digest('hex')
}
