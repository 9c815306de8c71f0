import { readFileSync } from 'node:fs'
import { createInterface } from 'node:readline'
import { ownFile } from '../../assets/locate.js'
import { childStarted, isWritten, type Job, type Observation } from '../../model/observation.js'
import type { TreeName } from '../../model/scenario.js'
import { shellWord } from '../../model/wording.js'
import type { Build } from '../../project/tree.js'
import { tailOf } from '../sandbox/output.js'
import type { Process } from '../sandbox/sandbox.js'
import { withinMs } from '../time-limit.js'
import { sideOf, type Workspace } from '../workspace/workspace.js'
import type { Broken } from './broken.js'
import type { Timeouts } from './timeouts.js'

export interface ServersOptions {
  timeouts: Timeouts
  stop: AbortSignal
  /** Workers can reach the same ports and services. */
  mayCollide: boolean
  /**
   * The trees whose server runs source itself, and does not only hand it to a browser. All workers
   * share this.
   */
  runsSource: Set<TreeName>
}

interface Server {
  build: Build
  process: Process
  lines: AsyncIterator<string>
  /** How the job that it was started for ran. */
  way: Job['way'] | 'written'
  /** The points that it hit as it started. */
  loading: number[]
}

/** Whether the application must be built and started from files that the job writes. */
export function writesSource(job: Job, { tree }: Build): boolean {
  const isSource = (path: string) => tree.roleOf(path) !== 'test'
  return isWritten(job) && (job.mutant !== null || [...(job.files?.keys() ?? [])].some(isSource))
}

/**
 * One worker's applications, as the `serve` command starts them. Each is kept for as long as that
 * cannot mix jobs up.
 */
export class Servers {
  private readonly running = new Map<string, Server>()

  constructor(
    private readonly workspace: Workspace,
    private readonly options: ServersOptions,
  ) {}

  /**
   * Makes sure that the job has its application. `hasProbe` says that the process of the last job
   * is still trusted.
   */
  async serve(build: Build, job: Job, hasProbe: boolean): Promise<Broken | undefined> {
    if (!build.tree.runner.serve) return undefined
    const way = writesSource(job, build) ? 'written' : job.way
    const last = this.running.get(this.keyOf(build))
    const isStale = way === 'written' || last?.way === 'written'
    const holdsNothing = !this.options.runsSource.has(job.tree) && !isStale
    const isWarm = last?.way === 'warm' && way === 'warm' && hasProbe
    if (last?.build === build && (holdsNothing || isWarm) && (await this.isUp(build)))
      return undefined

    await last?.process.kill()
    if (way !== 'written') await this.workspace.restore(build)
    const broken = await this.start(build, job, way)
    // What it builds as it starts is no leftover of a run.
    if (!broken && way !== 'written' && !job.mutant) await this.workspace.adopt(build)
    return broken
  }

  /** A mutant can crash it. With no application, there is none to miss. */
  async isUp(build: Build): Promise<boolean> {
    const server = this.running.get(this.keyOf(build))
    server?.process.stdin.write('\n')
    return !server || (await server.lines.next()).value === 'ready'
  }

  loadingOf(build: Build): number[] {
    return this.running.get(this.keyOf(build))?.loading ?? []
  }

  /** A server may load the source only when it is first asked for a page. */
  saw({ tree, trace }: Observation): void {
    if (trace?.points.includes(childStarted)) this.options.runsSource.add(tree)
  }

  async stop(build?: Build): Promise<void> {
    for (const [key, server] of this.running) {
      if (build && server.build !== build) continue
      this.running.delete(key)
      await server.process.kill()
    }
  }

  private keyOf({ tree }: Build): string {
    return this.options.mayCollide ? '' : sideOf(tree.name)
  }

  private async start(build: Build, job: Job, way: Server['way']): Promise<Broken | undefined> {
    const { timeouts, stop, runsSource } = this.options
    const { serve = '', ports = [] } = build.tree.runner
    const mutant = way === 'fresh' ? (job.mutant?.number ?? 0) : 0
    const args = [this.workspace.runtimeOf(build), String(mutant), serve, ...ports.map(String)]
    const script = readFileSync(ownFile('engine/workers/serve.sh'), 'utf8')
    const started = performance.now()
    const process = await this.workspace.spawn(
      build,
      `set -- ${args.map(shellWord).join(' ')}\n${script}`,
    )
    const lines = createInterface(process.stdout)[Symbol.asyncIterator]()
    const server: Server = { build, process, way, lines, loading: [] }
    this.running.set(this.keyOf(build), server)
    let output = ''
    process.stderr.setEncoding('utf8').on('data', (text) => {
      output = (output + text).slice(-8000)
    })

    const limit = withinMs(job.mutant ? timeouts.pauseMs(true) : timeouts.unmutatedMs, stop)
    const kill = () => process.kill()
    limit.addEventListener('abort', kill)
    const points: number[] = []
    let line = await lines.next()
    for (; /^\d+$/.test(line.value); line = await lines.next()) points.push(Number(line.value))
    limit.removeEventListener('abort', kill)
    if (line.value !== 'ready') {
      await process.kill()
      const cause = limit.aborted ? 'opened no port in time' : 'ended before it had opened its port'
      return { broken: `\`${serve}\` ${cause}:\n${tailOf(output)}`, byChance: limit.aborted }
    }
    if (!job.mutant) timeouts.sawPause(performance.now() - started)
    if (points.length > 0) runsSource.add(job.tree)
    server.loading = points.filter((point) => point > childStarted)
    return undefined
  }
}
