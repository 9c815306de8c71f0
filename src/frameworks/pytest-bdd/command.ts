import type { Scenario } from '../../model/scenario.js'
import type { ProjectView } from '../framework.js'

/** The function that `@scenario` binds it to. */
function boundByHand({ name }: Scenario, { paths, read }: ProjectView): string | undefined {
  const bindings = paths
    .filter((path) => path.endsWith('.py'))
    .flatMap((path) => [
      ...(read(path) ?? '').matchAll(/@(?:\w+\.)?scenario\((.*?)^\s*def (\w+)/gms),
    ])
  return bindings.find(
    ([, call]) => call?.includes(`"${name}"`) || call?.includes(`'${name}'`),
  )?.[2]
}

/** The name that `scenarios()` gives its function. */
function generatedName({ name }: Scenario): string {
  const word = name.replaceAll(' ', '_').replace(/[^\p{L}\p{N}_]/gu, '')
  return `test_${word.replace(/^\d+_*/, '').toLowerCase()}`
}

/** pytest knows a scenario only by its test function. */
export function commandFor(
  scenario: Scenario,
  args: readonly string[],
  project: ProjectView,
): string[] {
  return [
    'python3',
    '-m',
    'pytest',
    ...args,
    '-k',
    boundByHand(scenario, project) ?? generatedName(scenario),
  ]
}
