import { createInterface } from 'node:readline'
import type { Readable } from 'node:stream'
import { buffer } from 'node:stream/consumers'
import type { Process } from '../sandbox.js'

/** Says whether the whole archive was unpacked. */
export type Unpack = (archive: Readable) => Promise<boolean>

/** Hands archives to a running unpack-archives.sh, one at a time. */
export function unpackerOf(process: Process): Unpack {
  process.stderr.resume()
  const replies = createInterface(process.stdout)[Symbol.asyncIterator]()
  let last = Promise.resolve(true)
  return (archive) => {
    last = last.then(async () => {
      const bytes = await buffer(archive)
      process.stdin.write(`${bytes.length}\n`)
      process.stdin.write(bytes)
      return (await replies.next()).value === 'unpacked'
    })
    return last
  }
}
