import { expect, onTestFinished, test } from 'vitest'
import { privateEngine } from './private-engine.js'
import { docker, run, startWorker } from './support.js'

test('set-up and workers reach a service by name on the given network, and not without it', async (context) => {
  // A user-defined network is a bridge on the engine's host.
  const { image, env } = await privateEngine(context)
  await docker(['network', 'create', 'services'], { env })
  const serve = `http.createServer((_, response) => response.end('served')).listen(80, () => console.log('up'))`
  await docker(['run', '-d', '--name', 'db', '--network', 'services', image, 'node', '-e', serve], { env })
  onTestFinished(() => docker(['rm', '-f', 'db'], { env }))
  await expect.poll(() => docker(['logs', 'db'], { env })).toBe('up')

  const ask = `node -e "fetch('http://db').then((response) => response.text()).then(console.log)"`
  const joined = await startWorker(context, 'docker', { hostEnv: env, network: 'services', setup: `${ask} > seen` })
  expect((await run(joined, `cat project/seen; ${ask}`)).stdout).toBe('served\nserved\n')
  const apart = await startWorker(context, 'docker', { hostEnv: env })
  expect((await run(apart, ask)).stderr).toContain('fetch failed')
})
