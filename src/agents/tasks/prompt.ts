import type { TaskRow } from './row.js'

const bullets = (items: readonly string[]) => items.map((item) => `- ${item}`).join('\n')

/**
 * What an agent reads on its standard input. It says nothing that the row does not, and gives no
 * advice.
 */
export function promptOf({
  requirement,
  target_interfaces,
  placement,
  environment,
}: TaskRow): string {
  const { feature, scenario } = requirement
  const targets = target_interfaces.map(
    ({ key: [file, name], declaration }) => `${name}, in ${file}:\n${declaration}`,
  )
  const places = [
    `Steps belong in ${placement.folders.join(', ')}.`,
    ...(placement.files.length > 0
      ? [`These files held steps, and you may change them: ${placement.files.join(', ')}.`]
      : []),
  ]
  const sections = [
    `Write the ${environment.framework} step definitions for one scenario ` +
      `of ${environment.project}, the project in the current folder. ` +
      'They must check that the project does what the scenario says.',
    '## Requirement',
    `${feature.file_path}:${scenario.line}`,
    [`Feature: ${feature.title}`, feature.narrative].filter(Boolean).join('\n'),
    feature.background,
    scenario.gherkin,
    '## Target interfaces',
    targets.length > 0 ? 'The When and Then steps are to call these.' : 'None are given.',
    ...targets,
    '## Where the test goes',
    bullets([...places, ...placement.rules]),
    '## Environment',
    bullets([
      `To run the scenario, in ${environment.directory}: ${environment.run}`,
      ...environment.facts,
    ]),
  ]
  return `${sections.filter(Boolean).join('\n\n')}\n`
}
