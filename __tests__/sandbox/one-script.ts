import { openSandbox } from '../../src/engine/sandbox/open.js'

const { options, script, platform } = JSON.parse(process.argv[2])
if (platform) Object.defineProperty(process, 'platform', { value: platform })
process.env.HOME = options.hostEnv.HOME
const { signal } = new AbortController()
const sandbox = openSandbox('local', { ...options, files: new Map(), signal, onProgress() {} })
try {
  const worker = await sandbox.startWorker(1)
  const running = await worker.spawn(script, [], {}, `${worker.home}/project`)
  for (const stream of [running.stdout, running.stderr]) stream.pipe(process.stdout, { end: false })
  await running.exited
  console.log(`undone: ${await worker.undoWrites()}`)
} finally {
  await sandbox.dispose()
}
