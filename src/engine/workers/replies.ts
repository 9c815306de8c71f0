import { type Reply, type Request, replySchema } from './protocol.js'

/**
 * Far above the listing of the largest suite, and half of the longest string that Node can hold.
 */
export const mostCharacters = 2 ** 28

/** A reply, and whether it shows progress; or what is wrong with the line. */
export type Heard = { reply: Reply; isNews: boolean } | { fault: string }

/**
 * Reads the lines that answer one request. Test code shares the probe's process, and so does any
 * child that a mutant lets run on, so a reply that is well formed may still be out of turn.
 */
export function replyReader(request: Request): (line: string) => Heard {
  const waiting = new Set(request.type === 'run' ? request.scenarios.keys() : [])
  const heard = new Set<string>()
  const turns = new Map<number, number>()
  let running: number | undefined
  return (line) => {
    const reply = parseReply(line)
    if (!reply)
      return { fault: `sent something that is no reply: ${JSON.stringify(line.slice(0, 80))}` }
    if (reply.type === 'begin') {
      if (!waiting.has(reply.index))
        return { fault: 'began a scenario that was not waiting to run' }
      running = reply.index
      // A scenario that several suites run begins again in each, but no more often than it has
      // rows.
      const rows = request.type === 'run' ? (request.scenarios[running]?.rows.length ?? 0) : 0
      turns.set(running, (turns.get(running) ?? 0) + 1)
      if ((turns.get(running) as number) <= rows) heard.delete(`begin ${running} `)
    } else if (reply.type === 'result') {
      if (reply.index !== running)
        return { fault: 'gave a result for a scenario that was not running' }
      waiting.delete(reply.index)
      running = undefined
    }
    const step = reply.type === 'step' && running !== undefined ? `${reply.row} ${reply.step}` : ''
    const key = `${reply.type} ${'index' in reply ? reply.index : running} ${step}`
    const isNews = !heard.has(key)
    heard.add(key)
    return { reply, isNews }
  }
}

function parseReply(line: string): Reply | undefined {
  try {
    return replySchema.parse(JSON.parse(line))
  } catch {
    return undefined
  }
}
