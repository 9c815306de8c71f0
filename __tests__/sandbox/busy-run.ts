import { once } from 'node:events'
import { openSandbox } from '../../src/engine/sandbox/open.js'
import { ownMark } from '../../src/engine/sandbox/owner.js'

const [kind, options] = process.argv.slice(2)
const { signal } = new AbortController()
const sandbox = openSandbox(kind, { ...JSON.parse(options), files: new Map(), signal, onProgress() {} })
const worker = await sandbox.startWorker(1)
const busy = await worker.spawn('echo "$$ $KILLGATE_SANDBOX"; exec sleep 600', [], {})
const [pid, folder] = String(await once(busy.stdout, 'data'))
  .trim()
  .split(' ')
console.log(JSON.stringify({ folder, pid: Number(pid), mark: ownMark() }))
