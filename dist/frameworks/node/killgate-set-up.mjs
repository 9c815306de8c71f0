// What a runner runs before any scenario, outside the process of the steps: its configuration, a
// global set-up or a set-up project. All of that counts as loading the suite.
import { closeSync, openSync, readSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

// Under jsdom, Vite would turn `new URL(name, import.meta.url)` into the address of an asset.
const traceFile = join(dirname(fileURLToPath(import.meta.url)), 'trace')
/** As in src/model/observation.ts. */
const firstWatchPoint = 100_000_000
const points = new Set()

/** Where the next point that another process hits will be written. */
export function traceEnd() {
  return statSync(traceFile, { throwIfNoEntry: false })?.size ?? 0
}

export const setUp = {
  points: () => [...points],
  addTraced(from, to) {
    if (!(to > from)) return
    const [file, bytes] = [openSync(traceFile), Buffer.alloc(to - from)]
    readSync(file, bytes, 0, bytes.length, from)
    closeSync(file)
    for (const line of bytes.toString().split('\n')) if (Number(line) > 0) points.add(Number(line))
  },
  /** A set-up project can walk through the whole application, so its source is left out. */
  addTestCode(hit) {
    for (const point of hit) if (point >= firstWatchPoint) points.add(point)
  },
}
