import { execFileSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { reported } from './support.js'

const script = fileURLToPath(new URL('gut.py', import.meta.url))

export async function scenariosOf(directory, flags) {
  return (await reported(directory, ['measure', ...flags, '--max-mutants', '1', '--budget', '10m'])).report.scenarios
}

/** Removes the assertions of a behave scenario's Then steps, and says how many there were. */
export function gut(directory, { steps }) {
  let keyword
  const places = steps.flatMap((step) => {
    if (!/^(And|But|\*)$/.test(step.keyword)) keyword = step.keyword
    return keyword === 'Then' && step.definition ? [`${step.definition.file}:${step.definition.line}`] : []
  })
  return Number(execFileSync('python3', [script, ...places], { cwd: directory, encoding: 'utf8' }))
}
