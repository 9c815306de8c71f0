// Makes a pull request that adds a project's scenarios and their steps, and runs the gate on it.
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { AstBuilder, GherkinClassicTokenMatcher, Parser } from '@cucumber/gherkin'
import { cli, scratchFolder, timed } from '../support.js'
import { readCode, thenSteps } from '../verdicts/syntax.js'

/** Each with its id, and the lines from its first tag to the next scenario's. */
export function scenariosIn(copy) {
  return copy.files(/\.feature$/).flatMap((file) => {
    const { feature } = new Parser(new AstBuilder(() => ''), new GherkinClassicTokenMatcher()).parse(copy.read(file))
    const children = (feature?.children ?? []).flatMap((child) => [child, ...(child.rule?.children ?? [])])
    const startOf = ({ scenario, rule, background }) =>
      ((scenario ?? rule)?.tags[0] ?? scenario ?? rule ?? background).location.line
    return children.flatMap((child, index) => {
      const to = children[index + 1] ? startOf(children[index + 1]) : Number.POSITIVE_INFINITY
      return child.scenario ? [{ id: `${file}:${child.scenario.location.line}`, file, from: startOf(child), to }] : []
    })
  })
}

function blankOut(copy, scenarios) {
  for (const { file, from, to } of scenarios) {
    const lines = copy.read(file).split('\n')
    copy.write({ [file]: lines.map((line, index) => (from <= index + 1 && index + 1 < to ? '' : line)).join('\n') })
  }
}

/** The project's own runner says which no longer pass. Nobody would send those, so they are left out. */
async function failingScenarios({ copy, suite }) {
  const places = await suite.failures()
  const holds = ({ file, from, to }) =>
    places.some((place) => file.endsWith(place.file) && from <= place.line && place.line < to)
  return scenariosIn(copy).filter(holds)
}

/** Adds those of the scenarios in `keep` that pass. */
export async function presentAdded(project, files, keep, flags) {
  const { checkout, copy } = project
  copy.show()
  const stepFiles = new Set(thenSteps(await readCode(copy)).map(({ place }) => place.file))
  copy.git('rm', '--quiet', '--', ...copy.files(/\.feature$/), ...stepFiles)
  copy.git('commit', '--quiet', '--message', 'Before the scenarios')
  const base = copy.git('rev-parse', 'HEAD')
  copy.git('checkout', '--quiet', copy.base, '--', '.')
  copy.write(files)
  blankOut(
    copy,
    scenariosIn(copy).filter(({ id }) => !keep.includes(id)),
  )
  blankOut(copy, await failingScenarios(project))
  copy.git('commit', '--quiet', '--all', '--message', 'Add the scenarios')

  const json = join(scratchFolder(), 'report.json')
  const args = [
    'check',
    '--base',
    base,
    '--head',
    copy.git('rev-parse', 'HEAD'),
    '--no-cache',
    '--json',
    json,
    ...flags,
  ]
  const loader = cli.endsWith('.ts') ? ['--import', import.meta.resolve('tsx')] : []
  // Killgate runs in the checkout, where the dependencies are, and finds the copy's commits through this variable.
  const env = { GIT_ALTERNATE_OBJECT_DIRECTORIES: join(copy.directory, '.git/objects') }
  const { output, seconds } = await timed(process.execPath, [...loader, cli, ...args], checkout, env)
  if (!existsSync(json) || !readFileSync(json, 'utf8')) throw new Error(`Killgate gave no report:\n${output}`)
  return { ...JSON.parse(readFileSync(json, 'utf8')), seconds }
}
