// A probe's end of the protocol.
import { Socket } from 'node:net'
import { createInterface } from 'node:readline'

// Taken now, before steps can replace them.
const { exit, stderr } = process

// Sockets rather than files, since suites that mock the file system would take these descriptors
// for their own.
const replies = new Socket({ fd: 3, readable: false })
export const input = new Socket({ fd: 4, writable: false })
const requests = createInterface({ input })[Symbol.asyncIterator]()
replies._handle.setBlocking(true)

export function send(type, fields) {
  replies.write(`${JSON.stringify({ type, ...fields })}\n`)
}

export async function receive() {
  const { value, done } = await requests.next()
  return done ? exit(0) : JSON.parse(value)
}

/** Ends a probe that cannot start. */
export function refuse(error) {
  stderr.write(`${error.message}\n`)
  exit(1)
}

export function holdsResources() {
  return process.getActiveResourcesInfo().some((kind) => /^(TCP|UDP|Process)/.test(kind))
}

/**
 * Answers each request with the handler for its type. `stateNow` gives the fields of the reply that
 * ends it.
 */
export async function answer(handlers, stateNow) {
  for (;;) {
    const request = await receive()
    await handlers[request.type](request).catch((error) => {
      stderr.write(`${error?.stack ?? error}\n`)
      send('unloadable')
    })
    send('done', stateNow())
  }
}
