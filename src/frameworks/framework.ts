import type { Language } from '../languages/language.js'
import type { Loading } from '../languages/loading.js'
import type { ProjectView } from '../languages/project-view.js'
import type { Toolchain } from '../languages/toolchain.js'
import type { Shortcuts } from '../model/observation.js'
import type { Scenario } from '../model/scenario.js'
import type { CommandSyntax } from './command-syntax.js'

export type { ProjectView }

/** What a conventional project does not have to say. Globs are from the working directory. */
export interface Conventions {
  source: string[]
  tests: string[]
  image: string
  setup: string
  'runner-args': string
  build: string
  serve?: string
  'serve-ports'?: number[]
  env: string[]
}

export interface Framework {
  language: Language
  loading: Loading
  /** How the project's own commands start the runner. */
  command: CommandSyntax
  /** Whether the project looks like one of this framework's. */
  isUsedBy(project: ProjectView): boolean
  /** Another framework's suite in the same folder is taken first. */
  secondChoice?: boolean
  conventions(project: ProjectView): Conventions
  /** Matches the text of a file that defines steps or hooks, wherever it lies. */
  glue: RegExp
  /**
   * The runner's configuration within a file: all of it, a section of a manifest, or undefined for
   * none.
   */
  configIn(name: string, text: () => string): string | undefined
  /** The runner also looks for its configuration in the folders above the working directory. */
  readsConfigAbove?: boolean
  /** And in those below it, as in a build of several modules. */
  readsConfigBelow?: boolean
  /** Matches the paths of test code that the runner loads whether or not anything imports it. */
  alwaysLoaded?: RegExp
  /** Names through which one step can run another. */
  nestedSteps: readonly string[]
  /**
   * The words with which a developer runs one scenario. Its file is from the working directory,
   * where they are typed.
   */
  commandFor(scenario: Scenario, args: readonly string[], project: ProjectView): string[]
  /** For a suite on Node, whose `source` has the page's scripts in it anyway. */
  drivesBrowser?(project: ProjectView): boolean
  toolchain: Toolchain
  /**
   * A command that compiles the dependencies, for the runner's arguments. It runs none of the
   * project's code.
   */
  warmUp?(args: readonly string[]): string
  /** What to do when the probe does not start. */
  installHint: string
  dependencyFolders: readonly string[]
  /**
   * Folders in which the runtime caches compiled code. They are safe to keep from one mutant to the
   * next.
   */
  cacheFolders: readonly string[]
  /**
   * Our files that run beside the user's code, from `src`. They are copied into one folder; the
   * first is the probe.
   */
  probeFiles: readonly string[]
  interpreter: string
  /**
   * Whether the probe must work on each copy before anything else runs there: see `PrepareRequest`.
   */
  prepares?: boolean
  shortcuts?: Shortcuts
  /**
   * Shell lines that make the copy at `root` the one that gets loaded. `source` and `paths` are
   * from that root.
   */
  environment(root: string, source: readonly string[], paths: ReadonlySet<string>): string
}
