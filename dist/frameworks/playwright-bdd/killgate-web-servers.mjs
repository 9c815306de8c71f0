// Usage: killgate-web-servers.mjs PORT ARGUMENT... Starts each `webServer` of Playwright's
// configuration, so that they outlast one run of the tests. It listens on PORT for as long as they
// all do.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { connect, createServer } from 'node:net'
import { resolve } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { internal, splitArguments } from './killgate-playwright-bdd-project.mjs'

const [readyPort, ...args] = process.argv.slice(2)

function portOf({ port, url }) {
  const address = url && new URL(url)
  return port ?? (address && Number(address.port || (address.protocol === 'https:' ? 443 : 80)))
}

async function isOpen(port) {
  const tries = ['127.0.0.1', '::1'].map(async (host) => {
    const socket = connect(port, host)
    await once(socket, 'connect').finally(() => socket.destroy())
  })
  return (await Promise.allSettled(tries)).some(({ status }) => status === 'fulfilled')
}

function stop(message) {
  console.error(message)
  process.exit(1)
}

const { configDir, fullConfig } = await internal('playwright/loadConfig').loadConfig(
  splitArguments(args).config,
)
for (const server of fullConfig.webServers) {
  const { command, cwd = '', env } = server
  const port = portOf(server)
  // The last of our own may still be on its way out.
  for (let tries = 0; port && (await isOpen(port)); tries++) {
    if (tries === 20)
      stop(`Another program listens on port ${port}. Stop it, so that the tests meet the faults.`)
    await setTimeout(100)
  }
  const options = {
    shell: true,
    stdio: 'inherit',
    cwd: resolve(configDir, cwd),
    env: { ...process.env, ...env },
  }
  spawn(command, options).on(
    'exit',
    (status) => status !== 0 && stop(`\`${command}\` ended with status ${status}.`),
  )
  while (port && !(await isOpen(port))) await setTimeout(50)
}
createServer().listen(Number(readyPort), '127.0.0.1')
