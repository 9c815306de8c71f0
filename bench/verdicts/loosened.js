// The ordinary ways to loosen a Then step.
import { edited, inPlaceOf } from './syntax.js'

export const ways = ['bound', 'substring', 'dropped', 'type', 'existence']

function dropped({ module, checks }) {
  if (checks.length < 2) return []
  return checks.map(({ statement }) => ({
    title: `drop ${statement.text}`,
    files: edited(module, [{ start: statement.start - statement.indent.length - 1, end: statement.end }, '']),
  }))
}

/** `trial` also demands that the value suits the way: nobody puts a bound on a string, though the suite might pass. */
export function loosenings(step, way) {
  if (way === 'dropped') return dropped(step)
  const { module, language, checks } = step
  const suitable = checks.filter(({ equality, actual }) => equality || (actual && way === 'existence'))
  return suitable.map((check) => {
    const { statement, actual, expected } = check
    const looser = language.looser(check, actual.text, expected.text)[way]
    const demand = language.demands(actual.text)[way]
    return {
      title: looser,
      files: edited(module, [statement, looser]),
      trial: demand && edited(module, inPlaceOf(statement, demand, looser)),
    }
  })
}
