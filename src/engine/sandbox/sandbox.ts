import type { Readable, Writable } from 'node:stream'
import type { Toolchain } from '../../languages/toolchain.js'
import type { Files } from '../../model/file.js'
import type { Problem } from '../../model/problem.js'
import type { Progress } from '../../model/progress.js'

export interface SandboxOptions {
  /** The repository's root on the host. A sandbox never writes there. */
  root: string
  /** The suite's folder from the root, or '' for the root itself. `setup` runs there. */
  directory: string
  /** The head's tree. */
  files: Files
  /** Keeps out the work tree's files that git ignores, which `tools: image` never has. */
  withoutIgnored?: boolean
  /**
   * Whether the local sandbox keeps its processes from changing the host's files. Docker always
   * does.
   */
  confined: boolean
  /** Whether each confined worker has no network but a loopback of its own. */
  ownNetwork?: boolean
  /** Names of folders that hold installed dependencies, at any depth: node_modules, .venv. */
  dependencyFolders: readonly string[]
  /** The host's variables. */
  hostEnv: Record<string, string | undefined>
  /** The user's `env` setting, for set-up. */
  env: Record<string, string>
  /** Where Docker's workers get their tools. The local sandbox has the host's. */
  tools: 'image' | 'runner'
  toolchain?: Toolchain
  /**
   * With the runner's tools: a command that fills caches once, for all workers. It runs none of the
   * project's code.
   */
  warmUp?: string
  image: string
  /** From the root. When given, it replaces `image`. */
  dockerfile: string | undefined
  setup: string | undefined
  network: string | undefined
  memoryMiB: number
  signal: AbortSignal
  onProgress: (progress: Progress) => void
}

/** Gives the files of the `.git` that every copy holds. */
export type GitFiles = () => Promise<Files>

export interface Sandbox {
  /** Changes when the image or its set-up does. Part of each cache key, so it starts no worker. */
  identity(): Promise<string>
  /** Workers are numbered from 1, and may start at the same time. */
  startWorker(number: number): Promise<Worker>
  /**
   * Why nothing can work any more, if the sandbox knows. Whatever else goes wrong then follows from
   * it.
   */
  loss?(): Promise<Problem | undefined>
  /**
   * Ends every process and removes everything that the sandbox made. Safe to call at any moment,
   * and twice.
   */
  dispose(): Promise<void>
}

export interface Worker {
  /**
   * The absolute path, free of links, of a folder that is the worker's alone. Its subfolder
   * `project` holds the head's files, dated in the past, and whatever set-up generated. Dependency
   * folders in there are made of links, so that `cp -a` gives a cheap copy that runs, and in which
   * a workspace package resolves to the copy's own source.
   */
  home: string
  /**
   * Replaces files, never writing through a link, hard or soft. Makes the folders that are missing.
   */
  write(directory: string, files: Files, modified: Date): Promise<void>
  /**
   * Runs a POSIX shell script with `args` as "$@", in a process group of its own, with
   * KILLGATE_WORKER set, and KILLGATE_INSTALLED to the tree in which dependencies were installed.
   * `copy` is the copy of the project that it works on, to which a path into the installed tree
   * then leads.
   */
  spawn(
    script: string,
    args: readonly string[],
    env: Record<string, string>,
    copy?: string,
  ): Promise<Process>
  /** Takes what has been written outside the worker's folder as the state to return to. */
  keepWrites?(): Promise<void>
  /**
   * Returns to that state, and says whether anything differed. It may end the processes that work
   * on a copy.
   */
  undoWrites?(): Promise<boolean>
  /** Removes all that it holds ahead of `dispose`. Its processes have been killed by then. */
  remove(): Promise<void>
}

export interface Process {
  /** Writing after the process has ended is harmless. */
  stdin: Writable
  /** Both streams end soon after the process does, even if it left children behind. */
  stdout: Readable
  stderr: Readable
  /** The exit status, 128 plus the number for a signal. It never rejects. */
  exited: Promise<number>
  /** Kills the whole process group, whether or not its leader still runs. It never rejects. */
  kill(): Promise<void>
}
