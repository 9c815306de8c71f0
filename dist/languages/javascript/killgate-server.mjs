// The half of a probe that does not depend on the framework, for one that runs steps in the probe's
// own process.
import { answer, holdsResources, input, receive, refuse, send } from './killgate-channel.mjs'
import { installClock } from './killgate-clock.mjs'
import { adaptDrivers } from './killgate-drivers.mjs'
import { adaptPlaywright } from './killgate-playwright.mjs'
import { pathFinder, reporterFor, runtime } from './killgate-reporter.mjs'

const { exit, stderr } = process

export async function serve(makeSuite) {
  const start = await receive()
  const pathOf = pathFinder(start.root)
  // While a step runs, the framework fails it for these. A rejection at another time is no step's
  // failure, but a thrown error, such as a port that is taken, must end the process as it usually
  // would.
  process.on('uncaughtException', (error, origin) => {
    stderr.write(`${error?.stack ?? error}\n`)
    if (origin !== 'unhandledRejection' && process.listenerCount('uncaughtException') === 1) exit(1)
  })

  const suite = await makeSuite(start, pathOf).catch(refuse)
  let clock
  let waits
  let loaded = false
  const load = async () => {
    if (loaded) return
    await suite.load()
    loaded = true
    waits = adaptPlaywright({ scalesWaits: !start.plain, keepsBrowsers: !start.plain })
    if (!start.plain && process.env.KILLGATE_PAGES) waits = (await adaptDrivers()) ?? waits
    send('loaded', { points: runtime.takeTrace().points })
  }
  const handlers = {
    // Only a warm process is asked to load ahead, so a scenario that needs real time gets it one
    // way down.
    load: async () => {
      clock = installClock(input)
      await load()
      clock.loaded()
    },
    list: async () =>
      load().then(async () => send('suite', { scenarios: await suite.scenarios() })),
    run: async (request) => {
      runtime.activate(request.mutant)
      await load()
      await suite.run(request, reporterFor(request, { send, pathOf, clock, waits }))
    },
  }

  runtime.activate(0)
  send('started', { forks: false })
  await answer(handlers, () => ({ holds: holdsResources() }))
}
