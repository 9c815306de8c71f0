// Fast mode beside a slower source of verdicts.
import { percent } from './support.js'

const bothOrNeitherKill = (a, b) => (a === 'killed') === (b === 'killed')

/** Both maps are from a pair's name to its verdict. Gives the number of pairs on which they differ. */
export function agreement(label, expected, actual, agree = bothOrNeitherKill) {
  const differing = [...expected].filter(([pair, verdict]) => !agree(verdict, actual.get(pair)))
  for (const [pair, verdict] of differing)
    console.log(`  ${pair}: ${verdict} in ${label}, ${actual.get(pair) ?? 'not in the pool'} in fast mode`)
  const same = expected.size - differing.length
  console.log(`  Agrees with ${label} on ${same} of ${expected.size} pairs (${percent(same, expected.size)}).`)
  return differing.length
}

/** Each mode is given as a number of pairs and the seconds that they took. */
export function costs(fast, plain) {
  const [fastMs, plainMs] = Object.entries({ Fast: fast, Plain: plain }).map(([mode, { pairs, seconds }]) => {
    const ms = (1000 * seconds) / pairs
    console.log(`  ${mode}: ${pairs} pairs in ${seconds.toFixed(1)} s, ${ms.toFixed(2)} ms each.`)
    return ms
  })
  console.log(`  Fast mode is ${(plainMs / fastMs).toFixed(1)} times cheaper.`)
}
