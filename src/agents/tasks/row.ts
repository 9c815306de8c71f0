import { posix } from 'node:path'
import { type File, type Files, textOf } from '../../model/file.js'
import { type Scenario, stepsOf } from '../../model/scenario.js'
import { shellWord } from '../../model/wording.js'
import type { Configuration } from '../../project/settings/load.js'
import { viewOf } from '../../project/settings/view.js'
import { type Requirement, requirementOf } from './requirement.js'
import type { Stripped } from './strip.js'
import type { Task } from './targets.js'
import { hiddenMessage } from './workspace.js'

/**
 * A line of the tasks file. Its fields have Req2Test-Bench's names where that has them. Paths are
 * from the root.
 */
export interface TaskRow {
  instance_id: string
  project: string
  view: 'th'
  requirement: Requirement
  target_interfaces: { declaration: string; key: [file: string, name: string]; hidden: boolean }[]
  target_interfaces_empty_reason: string | null
  placement: {
    acceptance_mode: 'directory'
    acceptance_root: string
    folders: string[]
    files: string[]
    suffixes: string[]
    rules: string[]
  }
  environment: {
    project: string
    framework: string
    directory: string
    shell: string
    run: string
    facts: string[]
  }
  source_view: string
}

export interface Setting extends Configuration {
  /** The project's name. */
  name: string
  files: Files
  directory: string
  source: readonly string[]
  suite: readonly Scenario[]
  stripped: Stripped
}

export function rowOf({ scenario, targets }: Task, setting: Setting): TaskRow {
  const { name, files, directory, stripped, settings, runner, framework } = setting
  const headings = setting.suite
    .filter(({ file }) => file === scenario.file)
    .map(({ line }) => line)
  const fromHere = (path: string) => posix.relative(`/${directory}`, `/${path}`) || '.'
  const words = framework.commandFor(
    { ...scenario, file: fromHere(scenario.file) },
    runner.args,
    viewOf(files, directory),
  )
  const variables = Object.keys(runner.env)
  const defined = stepsOf(scenario).flatMap(({ definition }) =>
    definition ? [posix.dirname(definition.file)] : [],
  )
  // Compiled steps are bound to files that git does not have.
  const own = stripped.folders.filter((folder) => defined.includes(folder))
  const folders = own.length > 0 ? own : stripped.folders
  const inDirectory = directory ? [`--working-directory=${directory}`] : []
  return {
    instance_id: scenario.id,
    project: name,
    view: 'th',
    requirement: requirementOf(scenario, textOf(files.get(scenario.file) as File), headings),
    target_interfaces: targets.map(({ declaration, routine, hidden }) => ({
      declaration,
      key: [routine.file, routine.name],
      hidden,
    })),
    target_interfaces_empty_reason: targets.length > 0 ? null : 'no_action_or_check_call',
    placement: {
      acceptance_mode: 'directory',
      acceptance_root: `${folders[0]}/`,
      folders,
      files: stripped.remaining.filter((path) => folders.includes(posix.dirname(path))),
      suffixes: [...new Set(stripped.files.map((path) => posix.extname(path)))],
      rules: [
        'Write step definitions and their helpers, in files that the runner loads.',
        'Feature files, source, configuration and all other files that are there already ' +
          'stay as they are: changes to them are rejected.',
      ],
    },
    environment: {
      project: name,
      framework: settings.framework,
      directory: directory || '.',
      shell: framework.environment(fromHere(''), setting.source, new Set(files.keys())),
      run: [runner.build, words.map(shellWord).join(' ')].filter(Boolean).join(' && '),
      facts: [
        'The step definitions of every scenario were removed. Hooks and fixture files remain.',
        `A hidden function fails with "${hiddenMessage}", ` +
          'so a correct test cannot pass in the workspace.',
        'The test is scored against the complete source.',
        ...(variables.length > 0
          ? [`The suite runs with these variables: ${variables.join(', ')}.`]
          : []),
      ],
    },
    source_view: ['killgate', 'tasks', scenario.id, ...inDirectory, '--workspace', 'DIR']
      .map(shellWord)
      .join(' '),
  }
}
