// Gives up sooner on a page that a mutant has broken.
import { readFileSync, writeFileSync } from 'node:fs'

const { now } = Date
const waitsFile = new URL('waits.json', import.meta.url)
const shortened = (usualMs) => 500 + 5 * usualMs
let run = { usual: {}, longest: {} }

/**
 * For each scenario, the longest that each kind of wait took in its quickest run without a fault.
 * All probes share them.
 */
function usualWaits() {
  try {
    return JSON.parse(readFileSync(waitsFile, 'utf8'))
  } catch {
    return {}
  }
}

/** Calls `wait` with the time that it may take: the project's `timeout`, or less. */
export async function scaled(kind, timeout, wait) {
  const [own, started] = [run, now()]
  const mostMs = kind in own.usual ? shortened(own.usual[kind]) : timeout
  const isCut = mostMs < timeout
  try {
    return await wait(isCut ? mostMs : timeout)
  } finally {
    const ms = now() - started
    own.longest[kind] = Math.max(own.longest[kind] ?? 0, ms)
    // A timer can fire a little before its time by this clock.
    own.hurried ||= isCut && ms >= mostMs - 10
  }
}

/**
 * For a wait that gives no sign of its end, and may give up well before its time. Gives the time
 * that it may take. `ended` comes after it, and says whether anything failed.
 */
export function scaledUntil(kind, ended) {
  const own = run
  let mostMs
  scaled(kind, Number.POSITIVE_INFINITY, async (ms) => {
    mostMs = ms
    const hasFailed = await ended
    own.hurried ||= hasFailed && Number.isFinite(ms)
  })
  return mostMs
}

export const waits = {
  begin({ file, line }, mayHurry) {
    const id = `${file}:${line}`
    run = { id, usual: (mayHurry && usualWaits()[id]) || {}, longest: {} }
  },
  /** Says whether a wait was cut short. */
  end(isUsual) {
    if (!isUsual) return run.hurried
    const all = usualWaits()
    const least = Object.entries(run.longest).map(([kind, ms]) => [
      kind,
      Math.min(ms, all[run.id]?.[kind] ?? ms),
    ])
    writeFileSync(waitsFile, JSON.stringify({ ...all, [run.id]: Object.fromEntries(least) }))
  },
}
