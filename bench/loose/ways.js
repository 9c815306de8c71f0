// Loosens every comparison for equality in a project's Then steps, in one way.
import { edited, readCode, thenSteps } from '../verdicts/syntax.js'

export const ways = ['existence', 'truthiness', 'type', 'itself']

/** `holds` says whether the definition at a place was edited. No line moves, so each scenario keeps its places. */
export async function loosenedSteps(copy, way) {
  copy.show()
  const steps = thenSteps(await readCode(copy)).filter(({ checks }) => checks.some(({ equality }) => equality))
  const modules = new Set(steps.map(({ module }) => module))
  const files = [...modules].map((module) => {
    const checks = steps.flatMap((step) =>
      step.module === module ? step.checks.filter(({ equality }) => equality) : [],
    )
    return edited(module, ...checks.map((check) => [check.statement, looserText(module.language, check, way)]))
  })
  const holds = ({ file, line }) =>
    steps.some(({ place }) => place.file === file && place.line <= line && line <= place.endLine)
  return { files: Object.assign({}, ...files), holds }
}

function looserText(language, check, way) {
  const { statement, actual, expected } = check
  const text =
    way === 'itself'
      ? language.equal(check, actual.text, actual.text)
      : language.looser(check, actual.text, expected.text)[way]
  const linesOf = (code) => code.split('\n').length
  return text + '\n'.repeat(Math.max(0, linesOf(statement.text) - linesOf(text)))
}
