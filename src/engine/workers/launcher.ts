import type { Framework } from '../../frameworks/framework.js'
import { remember } from '../../model/collections.js'
import type { Way } from '../../model/observation.js'
import type { Build } from '../../project/tree.js'
import { tailOf } from '../sandbox/output.js'
import { withinMs } from '../time-limit.js'
import type { Workspace } from '../workspace/workspace.js'
import type { Broken } from './broken.js'
import { Probe } from './probe.js'
import { Servers, type ServersOptions } from './servers.js'

export interface LauncherOptions extends ServersOptions {
  framework: Framework
  /** The user's command that restores services. */
  reset: string | undefined
  /** Receives the runner's own output, from the jobs that ask for it. */
  onOutput: (text: string) => void
}

export interface Launched {
  probe: Probe
  preloaded: boolean
}

/** A renewed JVM holds some 400 MB. */
const mostSpares = 3

/**
 * One worker's builds and probes. It keeps probes alive between jobs wherever that cannot mix jobs
 * up.
 */
export class Launcher {
  readonly servers: Servers
  private readonly prepared = new Map<Build, Promise<Broken | undefined>>()
  private readonly probes = new Map<string, Launched & { build: Build }>()
  /** Processes that have forgotten the project, and start it again sooner than a new one would. */
  private readonly spares = new Map<Build, Probe>()
  private readonly unforkable = new Set<Build>()

  constructor(
    readonly workspace: Workspace,
    private readonly options: LauncherOptions,
  ) {
    this.servers = new Servers(workspace, options)
  }

  /** Lays the build out and runs the user's build command in it, once. */
  prepare(build: Build): Promise<Broken | undefined> {
    return remember(this.prepared, build, async () => {
      await this.workspace.layOut(build)
      const { framework, timeouts } = this.options
      const unprepared = framework.prepares ? await this.askToPrepare(build) : undefined
      const started = performance.now()
      const broken = unprepared ?? (await this.runBuildCommand(build))
      timeouts.sawPause(performance.now() - started)
      if (framework.prepares || build.tree.runner.build) await this.workspace.adopt(build)
      return broken
    })
  }

  /** Whether the probe compiles the test code itself, whatever the user's build command does. */
  get compilesTests(): boolean {
    return this.options.framework.prepares ?? false
  }

  get interrupts(): boolean {
    return this.options.framework.shortcuts?.interrupts ?? false
  }

  runBuildCommand(build: Build): Promise<Broken | undefined> {
    return this.runCommand(build, build.tree.runner.build)
  }

  async resetServices(build: Build): Promise<void> {
    await this.runCommand(build, this.options.reset)
  }

  has(build: Build, way: Way): boolean {
    return this.probes.get(`${build.name} ${way}`)?.probe.alive ?? false
  }

  /** Whether a process is running that could be renewed for the build. */
  hasSpare(build: Build): boolean {
    const probes = [...this.probes.values()].filter((entry) => entry.build === build)
    return this.spares.has(build) || probes.some(({ probe }) => probe.alive && probe.renews)
  }

  async launch(build: Build, way: Way, show = false): Promise<Launched | Broken> {
    const key = `${build.name} ${way}`
    for (const [other, { probe }] of this.probes) {
      if (other !== key && probe.holds) await this.retire(probe)
      if (!probe.alive) this.probes.delete(other)
    }
    const running = this.probes.get(key)
    if (running) return running

    const { timeouts, stop, onOutput } = this.options
    const start = {
      root: this.workspace.rootOf(build),
      args: build.tree.runner.args,
      plain: way === 'plain',
      show,
    }
    // What loading writes is about to be adopted, and nothing that a mutant left may go with it.
    if (way === 'warm') await this.workspace.restore(build)
    const spare = show || way === 'plain' ? undefined : this.spares.get(build)
    if (spare) this.spares.delete(build)
    const probe = spare?.alive
      ? spare
      : new Probe(await this.workspace.spawnProbe(build), start, show ? onOutput : undefined)
    const preloaded = way === 'warm' && !this.unforkable.has(build)
    if (preloaded) {
      let loaded = false
      const onReply = ({ type }: { type: string }) => {
        loaded ||= type === 'loaded'
      }
      await probe.ask({ type: 'load' }, { patience: () => timeouts.unmutatedMs, onReply }, stop)
      if (!loaded) return { broken: await probe.lastWords() }
      if (probe.forks && probe.holds) {
        // A fork would share its sockets and lose its threads, so each run loads the suite for
        // itself.
        this.unforkable.add(build)
        await probe.kill()
        return this.launch(build, way)
      }
      await this.workspace.adopt(build)
    }
    this.probes.set(key, { probe, preloaded, build })
    return { probe, preloaded }
  }

  /** Ends a probe, and keeps its process as a spare if that can be renewed. */
  async retire(probe: Probe): Promise<void> {
    const { timeouts, stop } = this.options
    const build = [...this.probes.values()].find((entry) => entry.probe === probe)?.build
    const spare = await probe.retire(timeouts.pauseMs(false), stop)
    if (!spare) return
    if (!build || this.spares.has(build)) return spare.kill()
    this.spares.set(build, spare)
    for (const oldest of [...this.spares.keys()].slice(0, -mostSpares)) await this.dropSpare(oldest)
  }

  private async dropSpare(build: Build): Promise<void> {
    await this.spares.get(build)?.kill()
    this.spares.delete(build)
  }

  /**
   * Ends the idle probes that hold a socket, a thread or a child, which could get in another
   * worker's way.
   */
  async endHolders(): Promise<void> {
    for (const { probe } of this.probes.values()) if (probe.holds) await this.retire(probe)
    await this.servers.stop()
  }

  /** Frees what is kept for a build that will not run again. */
  async discard(build: Build): Promise<void> {
    for (const entry of this.probes.values()) if (entry.build === build) await entry.probe.kill()
    await this.dropSpare(build)
    await this.servers.stop(build)
    await this.workspace.remove(build)
    this.prepared.delete(build)
  }

  private async askToPrepare(build: Build): Promise<Broken | undefined> {
    const { timeouts, stop } = this.options
    const { files, roleOf, runner } = build.tree
    const start = {
      root: this.workspace.rootOf(build),
      args: runner.args,
      plain: false,
      show: false,
    }
    const probe = new Probe(await this.workspace.spawnProbe(build), start)
    let refused = false
    const onReply = ({ type }: { type: string }) => {
      refused ||= type === 'unloadable'
    }
    const tests = [...files.keys()].filter((path) => roleOf(path) === 'test')
    const ending = await probe.ask(
      { type: 'prepare', tests },
      { patience: () => timeouts.unmutatedMs, onReply },
      stop,
    )
    const output = await probe.lastWords()
    // A probe that does not start will not start for the listing either, which says what to
    // install.
    if (!probe.started || (ending === 'done' && !refused)) return undefined
    return { broken: output, byChance: !refused }
  }

  private async runCommand(build: Build, command: string | undefined): Promise<Broken | undefined> {
    if (!command) return undefined
    const process = await this.workspace.spawn(build, `exec </dev/null 2>&1\n${command}`)
    const limit = withinMs(Math.max(this.options.timeouts.unmutatedMs, 600_000), this.options.stop)
    const kill = () => process.kill()
    limit.addEventListener('abort', kill)
    process.stderr.resume()
    let output = ''
    for await (const text of process.stdout.setEncoding('utf8'))
      output = tailOf(output + text) + (text.endsWith('\n') ? '\n' : '')
    const status = await process.exited
    limit.removeEventListener('abort', kill)
    return status === 0
      ? undefined
      : {
          broken: `\`${command}\` ended with status ${status}:\n${output.trimEnd()}`,
          byChance: status > 128,
        }
  }
}
