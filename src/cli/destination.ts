import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { dirname, resolve } from 'node:path'
import { messageOf, Problem } from '../model/problem.js'

/** Where a flag sends its text: a file, or `-` for standard output. */
export interface Destination {
  path: string
  write(text: string): void
}

/** Tries the file at once, so that a long run is never lost to a typing error. */
export function destinationOf(flag: string, given: string): Destination {
  if (given === '-') return { path: given, write: (text) => void process.stdout.write(text) }
  const path = resolve(given)
  const writing = (kind: Problem['kind'], write: () => void) => {
    try {
      write()
    } catch (error) {
      throw new Problem(
        kind,
        `Cannot write ${path}: ${messageOf(error)}.`,
        `Give ${flag} a file that you can write.`,
      )
    }
  }
  writing('usage', () => tryWriting(path))
  return { path, write: (text) => writing('environment', () => writeFileSync(path, text)) }
}

function tryWriting(path: string): void {
  if (!existsSync(path)) {
    mkdirSync(dirname(path), { recursive: true })
    writeFileSync(path, '')
    // The path may be a link whose target is yet to be written.
    rmSync(realpathSync(path))
  } else if (statSync(path).isDirectory()) throw new Error('it is a folder')
  else accessSync(path, constants.W_OK)
}
