import type { Conventions, Framework, ProjectView } from '../../frameworks/framework.js'
import { frameworks } from '../../frameworks/frameworks.js'
import { type Files, fileAt, textOf } from '../../model/file.js'
import { type FrameworkName, frameworkNames } from '../../model/framework-names.js'
import { Problem } from '../../model/problem.js'
import { merge, readOverrides, type Written, writtenIn } from './file.js'
import { refuseOversized } from './oversized.js'
import { configChanges, type RoleOf, rolesIn } from './roles.js'
import { type Runner, runnerOf } from './runner.js'
import { type Overrides, policyNames, type Settings } from './schema.js'

/** Settings with everything that can be detected filled in. */
export type FullSettings = Settings & Conventions & { framework: FrameworkName; image: string }

export type { Runner }

export interface Configuration {
  settings: FullSettings
  framework: Framework
  roleOf: RoleOf
  runner: Runner
}

export interface GateConfiguration extends Configuration {
  baseRunner: Runner
  /** The pull request brings the first settings file. */
  firstSettings: boolean
  /** Policy that the pull request changes, to no effect yet. */
  ignored: string[]
}

export function viewOf(files: Files, directory: string): ProjectView {
  const prefix = directory ? `${directory}/` : ''
  return {
    paths: [...files.keys()].filter((path) => path.startsWith(prefix)).map((path) => path.slice(prefix.length)),
    read: (path) => {
      const file = fileAt(files, prefix + path)
      return file && textOf(file)
    },
  }
}

/** `chosen` settles a tie. */
function detect(project: ProjectView, chosen?: FrameworkName): FrameworkName | undefined {
  const used = frameworkNames.filter((name) => frameworks[name].isUsedBy(project))
  const [first, second] = used
  if (!second) return first
  if (chosen && used.includes(chosen)) return chosen
  throw new Problem(
    'usage',
    `Both ${first} and ${second} suites are here.`,
    'Choose one with --framework or --working-directory.',
  )
}

function undetected(): never {
  throw new Problem(
    'usage',
    `No suite was found for ${frameworkNames.join(' or ')}.`,
    "Run Killgate in the suite's folder, or name it with --working-directory, or name its framework with --framework.",
  )
}

function complete(project: ProjectView, name: FrameworkName, layers: readonly Written[]): FullSettings {
  const framework = frameworks[name]
  const { tests, ...conventions } = framework.conventions(project)
  const settings = merge({ ...conventions, image: framework.image }, ...layers, { framework: name })
  return { ...settings, tests: [...tests, ...(settings.tests ?? [])] } as FullSettings
}

/** The configuration of one tree, which is trusted as it is. */
export function configure(files: Files, directory: string, overrides: Overrides): Configuration {
  const project = viewOf(files, directory)
  const layers = [writtenIn(files, directory, '') ?? {}, readOverrides(overrides)]
  const settings = complete(project, merge(...layers).framework ?? detect(project) ?? undetected(), layers)
  const framework = frameworks[settings.framework]
  const roleOf = rolesIn(files, directory, settings, framework)
  refuseOversized(files, roleOf, framework.language)
  return { settings, framework, roleOf, runner: runnerOf(settings) }
}

/** The configuration of a pull request: policy from its base, and how to build from its head. */
export function configureGate(base: Files, head: Files, directory: string, overrides: Overrides): GateConfiguration {
  const flags = readOverrides(overrides)
  const [baseFile, headFile] = [writtenIn(base, directory, ' at base'), writtenIn(head, directory, '')]
  const [baseView, headView] = [viewOf(base, directory), viewOf(head, directory)]
  const chosen = merge(headFile ?? {}).framework
  const name =
    merge(baseFile ?? {}, flags).framework ?? detect(baseView, chosen) ?? chosen ?? detect(headView) ?? undetected()
  const framework = frameworks[name]
  const atBase = complete(baseView, name, [baseFile ?? {}, flags])
  const atHead = complete(headView, name, [headFile ?? {}, flags])

  // A file's role is the one that it had at base. A new file is sorted by the base's globs, then by what is detected.
  const roleAtBase = rolesIn(base, directory, atBase, framework)
  const gaps = baseFile ? complete(headView, name, [baseFile, flags]) : atHead
  const roleAtHead = rolesIn(head, directory, gaps, framework)
  const hadSource = [...base.keys()].some((path) => roleAtBase(path) === 'source')
  const configChanged = configChanges([base, head], directory, framework)
  const roleOf: RoleOf = (path) => {
    const trusted = roleAtBase(path)
    if (trusted === 'test' || configChanged(path)) return 'test'
    if (base.has(path) && hadSource && (trusted === 'source' || baseFile)) return trusted
    return roleAtHead(path) === 'other' ? trusted : roleAtHead(path)
  }

  refuseOversized(head, roleOf, framework.language)

  // A first settings file says how the suite has been run all along. Its tags could also hide scenarios, so they stay out.
  const asAlways = complete(baseView, name, [headFile ?? {}, flags])
  const policy = Object.fromEntries(policyNames.map((key) => [key, atBase[key]]))
  const differs = (key: string) => JSON.stringify(baseFile?.[key]) !== JSON.stringify(headFile?.[key])
  // Out of its container, the pull request's code could read the job's token.
  const sandbox = atHead.sandbox === 'docker' ? 'docker' : atBase.sandbox
  return {
    settings: { ...atHead, ...policy, sandbox, name: baseFile ? atBase.name : atHead.name },
    framework,
    roleOf,
    runner: runnerOf(atHead),
    baseRunner: runnerOf(baseFile ? atBase : { ...asAlways, 'runner-args': atBase['runner-args'] }),
    firstSettings: !baseFile && headFile !== undefined,
    ignored: [...policyNames.filter(differs), ...(sandbox === atHead.sandbox ? [] : ['sandbox'])],
  }
}
