import { posix } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import type { Conventions, Framework, ProjectView } from '../../frameworks/framework.js'
import { frameworks } from '../../frameworks/frameworks.js'
import { literalGlob } from '../../frameworks/layout.js'
import { indexOf } from '../../languages/loading.js'
import { pageScripts } from '../../languages/pages.js'
import { unique } from '../../model/collections.js'
import type { Files } from '../../model/file.js'
import { type FrameworkName, frameworkNames } from '../../model/framework-names.js'
import { Problem } from '../../model/problem.js'
import { gateArguments, type Side, usualArguments } from './commands/arguments.js'
import { Commands } from './commands/commands.js'
import { changedVariables } from './commands/variables.js'
import { merge, readOverrides, settingsFileNames, type Written, writtenIn } from './file.js'
import {
  changedPaths,
  type GateRoles,
  gateRoles,
  type RemainingFiles,
  remainingFiles,
} from './gate-roles.js'
import { linksIn, OtherFiles } from './other-files.js'
import { refuseChangeToOtherSuite } from './other-suites.js'
import { refuseOversized } from './oversized.js'
import { type RoleOf, treeRoles } from './roles.js'
import { type Runner, runnerOf } from './runner.js'
import { type Overrides, policyNames, type Settings } from './schema.js'
import { drivesBrowser, viewOf } from './view.js'

/** Settings with everything that can be detected filled in. */
type FullSettings = Settings & Conventions & { framework: FrameworkName }

export type { Runner }

export interface Configuration {
  settings: FullSettings
  framework: Framework
  roleOf: RoleOf
  runner: Runner
  /** Whether a run of the scenarios may load or read the file, which need not exist. */
  mayBeRead(path: string): boolean
}

export interface GateConfiguration
  extends Configuration,
    RemainingFiles,
    Pick<GateRoles, 'isSupport' | 'movedSource'> {
  baseRunner: Runner
  /** What the base's test code is given when it falls back to its own source. */
  ownRunner: Runner
  /** The pull request brings the first settings file. */
  firstSettings: boolean
  /** Policy that the pull request changes, to no effect yet. */
  ignored: string[]
}

/** `chosen` settles a tie. */
function detect(project: ProjectView, chosen?: FrameworkName): FrameworkName | undefined {
  const used = frameworkNames.filter((name) => frameworks[name].isUsedBy(project))
  if (chosen && used.includes(chosen)) return chosen
  const preferred = used.filter((name) => !frameworks[name].secondChoice)
  const [first, second] = preferred.length > 0 ? preferred : used
  if (!second) return first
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
    "Run Killgate in the suite's folder, or name it with --working-directory, " +
      'or name its framework with --framework.',
  )
}

function complete(
  project: ProjectView,
  name: FrameworkName,
  layers: readonly Written[],
): FullSettings {
  const framework = frameworks[name]
  const { tests, ...conventions } = framework.conventions(project)
  if (!framework.drivesBrowser && drivesBrowser(framework, project))
    conventions.source.push(...pageScripts(project).map(literalGlob))
  const settings = merge(conventions, ...layers, { framework: name })
  return { ...settings, tests: [...tests, ...(settings.tests ?? [])] } as FullSettings
}

/** The configuration of one tree, which is trusted as it is. */
export function configure(files: Files, directory: string, overrides: Overrides): Configuration {
  const project = viewOf(files, directory)
  const layers = [writtenIn(files, directory, '') ?? {}, readOverrides(overrides)]
  const detected = complete(
    project,
    merge(...layers).framework ?? detect(project) ?? undetected(),
    layers,
  )
  const framework = frameworks[detected.framework]
  const commands = new Commands(indexOf(files), directory, framework)
  const settings = {
    ...detected,
    'runner-args': usualArguments(sideOf(detected, layers, commands), commands.usual()),
  }
  const { roleOf, index, configFiles, runnerWords } = treeRoles(
    files,
    directory,
    settings,
    framework,
  )
  const links = linksIn(files)
  const others = new OtherFiles({
    indexes: [index, index],
    roleOf,
    links,
    directory,
    framework,
    configFiles,
    runnerWords,
  })
  refuseOversized(files, roleOf, framework.language)
  return {
    settings,
    framework,
    roleOf,
    runner: runnerOf(settings),
    mayBeRead: (path) => others.mayBeRead(path),
  }
}

function sideOf(settings: FullSettings, layers: readonly Written[], commands: Commands): Side {
  return {
    line: settings['runner-args'],
    isExplicit: layers.some((layer) => 'runner-args' in layer),
    commands,
  }
}

const wallNames = ['sandbox', 'network', 'tools'] as const

/**
 * A pull request may narrow its sandbox. With a wider one, its code could reach the job's token or
 * its services.
 */
function sandboxOf(base: Settings, head: Settings): Pick<Settings, (typeof wallNames)[number]> {
  return {
    sandbox: head.sandbox === 'docker' ? 'docker' : base.sandbox,
    network: head.network && base.network,
    tools: head.tools === 'image' ? 'image' : base.tools,
  }
}

/** The configuration of a pull request: policy from its base, and how to build from its head. */
export function configureGate(
  base: Files,
  head: Files,
  directory: string,
  overrides: Overrides,
  renamed: ReadonlyMap<string, string> = new Map(),
): GateConfiguration {
  const flags = readOverrides(overrides)
  const [baseFile, headFile] = [
    writtenIn(base, directory, ' at base'),
    writtenIn(head, directory, ''),
  ]
  const [baseView, headView] = [viewOf(base, directory), viewOf(head, directory)]
  const chosen = merge(headFile ?? {}).framework
  const named = merge(baseFile ?? {}, flags).framework
  const name = named ?? detect(baseView, chosen) ?? chosen ?? detect(headView) ?? undetected()
  const framework = frameworks[name]
  const [baseLayers, headLayers] = [
    [baseFile ?? {}, flags],
    [headFile ?? {}, flags],
  ]
  const [baseSettings, headSettings] = [
    complete(baseView, name, baseLayers),
    complete(headView, name, headLayers),
  ]

  const changed = changedPaths(base, head)
  if (!named) refuseChangeToOtherSuite(name, [base, head], directory, changed)
  const commandsIn = (files: Files) => new Commands(indexOf(files), directory, framework)
  const [baseSide, headSide] = [
    sideOf(baseSettings, baseLayers, commandsIn(base)),
    sideOf(headSettings, headLayers, commandsIn(head)),
  ]
  const args = gateArguments(baseSide, headSide, changed)
  const atBase = { ...baseSettings, 'runner-args': args.base }
  const atHead = { ...headSettings, 'runner-args': args.head }

  const { source, tests } = baseFile ? complete(headView, name, baseLayers) : atHead
  const trees = {
    base: treeRoles(base, directory, atBase, framework),
    head: treeRoles(head, directory, { ...atHead, source, tests }, framework),
  }
  const roles = gateRoles(
    { ...trees, directory, framework, renamed, isSettled: baseFile !== undefined },
    changed,
  )
  const { roleOf, otherFiles } = roles
  refuseOversized(head, roleOf, framework.language)

  const isReadByTests = (variable: string) => otherFiles.testsMention(variable)
  const commandFiles = unique([...baseSide.commands.files, ...headSide.commands.files]).filter(
    (file) => changed.has(file),
  )
  const variables = changedVariables(
    commandFiles,
    [trees.base.index, trees.head.index],
    isReadByTests,
  )
  // A first settings file says how the suite has been run all along. Its tags could also hide
  // scenarios, so they stay out.
  const asAlways = baseFile
    ? atBase
    : { ...complete(baseView, name, headLayers), 'runner-args': args.base }
  // So do the variables that test code reads, unless the base's cannot run without them.
  const harmless = asAlways.env.filter(
    (entry) => !isReadByTests(entry.slice(0, entry.indexOf('='))),
  )
  const runner = runnerOf({ ...atHead, env: [...variables.head, ...atHead.env] })
  const baseRunner = runnerOf({
    ...asAlways,
    env: [...variables.base, ...(baseFile ? [] : harmless), ...atBase.env],
  })
  const ownRunner = runnerOf({ ...asAlways, env: [...variables.base, ...asAlways.env] })

  const policy = Object.fromEntries(policyNames.map((key) => [key, atBase[key]]))
  const differs = (key: string) =>
    JSON.stringify(baseFile?.[key]) !== JSON.stringify(headFile?.[key])
  const walls = sandboxOf(atBase, atHead)

  const inDirectory = (names: readonly string[]) => names.map((one) => posix.join(directory, one))
  const forRunner = [
    ...args.files,
    ...variables.files,
    ...inDirectory([...settingsFileNames, 'package.json']),
  ]
  const installing = [
    atHead.dockerfile ?? [],
    ['setup', 'image', 'dockerfile'].some(differs) ? settingsFileNames : [],
  ]
  return {
    settings: { ...atHead, ...policy, ...walls, name: baseFile ? atBase.name : atHead.name },
    framework,
    roleOf,
    runner,
    baseRunner,
    ownRunner,
    mayBeRead: (path) => otherFiles.mayBeRead(path),
    isSupport: roles.isSupport,
    movedSource: roles.movedSource,
    ...remainingFiles(
      roles,
      isDeepStrictEqual(runner, baseRunner) ? [] : forRunner,
      inDirectory(installing.flat()),
    ),
    firstSettings: !baseFile && headFile !== undefined,
    ignored: [
      ...policyNames.filter(differs),
      ...wallNames.filter((key) => walls[key] !== atHead[key]),
    ],
  }
}
