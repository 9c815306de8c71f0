import { Agent } from 'node:http'
import { Agent as SecureAgent } from 'node:https'
import type { Duplex } from 'node:stream'
import { setTimeout } from 'node:timers/promises'
import type Docker from 'dockerode'
import { Problem } from '../../../model/problem.js'

const pauseMs = 5000
const patienceMs = 10_000
/** Counted, and not timed, since our own process can be too busy to hear an answer. */
const mostMissed = 3

/**
 * Notices an engine that stops answering and keeps its connections open, and then ends them all.
 */
export class Liveness {
  /** Set once the engine is given up. */
  loss: Problem | undefined
  private readonly sockets = new Set<Duplex>()
  private readonly stopped = new AbortController()

  /** Every request must go through this. */
  agent(isSecure: boolean): Agent {
    const agent = isSecure ? new SecureAgent() : new Agent()
    const connect = agent.createConnection.bind(agent)
    agent.createConnection = (options, done) => {
      if (this.loss) return void (done as (error: Error) => void)(this.loss)
      const socket = connect(options, done) as Duplex
      this.sockets.add(socket.on('close', () => this.sockets.delete(socket)))
      return socket
    }
    return agent
  }

  async watch(docker: Docker): Promise<void> {
    const { signal } = this.stopped
    // The typings lack this overload.
    const engine = docker as unknown as { ping(options: object): Promise<unknown> }
    for (let missed = 0; missed < mostMissed; ) {
      await setTimeout(pauseMs, undefined, { ref: false })
      if (signal.aborted) return
      const isAnswered = engine.ping({ abortSignal: signal }).then(
        () => true,
        () => false,
      )
      const answered = await Promise.race([
        isAnswered,
        setTimeout(patienceMs, false, { ref: false }),
      ])
      missed = answered ? 0 : missed + 1
    }
    this.loss = new Problem(
      'environment',
      `The Docker engine has not answered for ${(mostMissed * (pauseMs + patienceMs)) / 1000} s.`,
      'Restart it, and run Killgate again. That run removes the containers of this one.',
    )
    for (const socket of this.sockets) socket.on('error', () => {}).destroy(this.loss)
  }

  stop(): void {
    this.stopped.abort()
  }
}
