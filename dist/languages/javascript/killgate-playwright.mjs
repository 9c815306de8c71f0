// Makes Playwright find a browser, keep it from one run to the next, and give up sooner on a page
// that a mutant has broken.
import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { delimiter, join } from 'node:path'
import { scaled, waits } from './killgate-waits.mjs'

/**
 * These take as long as the server or the browser does, and do not wait for the page to become
 * right.
 */
const notWaits = /^(launch\w*|connect\w*|goto|reload|goBack|goForward|fetch)$/

function chromiumOnPath() {
  const folders = (process.env.PATH ?? '').split(delimiter)
  const names = ['chromium', 'chromium-browser', 'google-chrome']
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync)
}

function useInstalledChromium(types) {
  const { launch } = types
  let executablePath
  types.launch = async function (options = {}) {
    if (this.name() !== 'chromium' || options.executablePath) return launch.call(this, options)
    try {
      if (!executablePath) return await launch.call(this, options)
    } catch (error) {
      executablePath =
        /Executable doesn't exist|is not found at/.test(error.message) && chromiumOnPath()
      if (!executablePath) throw error
    }
    return launch.call(this, { ...options, channel: undefined, executablePath })
  }
}

/** Closing a browser then closes only its contexts, which hold all that a page can leave behind. */
function keepBrowsers(types) {
  const { launch } = types
  const idle = []
  types.launch = async function (options) {
    const key = JSON.stringify([this.name(), options])
    const at = idle.findIndex((one) => one.key === key && one.browser.isConnected())
    if (at >= 0) return idle.splice(at, 1)[0].browser
    const browser = await launch.call(this, options)
    browser.close = async () => {
      await Promise.all(browser.contexts().map((context) => context.close()))
      if (!idle.some((one) => one.browser === browser)) idle.push({ key, browser })
    }
    return browser
  }
}

function scaleWaits(connection) {
  const { sendMessageToServer } = connection
  connection.sendMessageToServer = async function (object, method, given, options) {
    // A page's policy would keep it from the relay.
    const params = method === 'newContext' ? { ...given, bypassCSP: true } : given
    const send = (...rest) => sendMessageToServer.call(this, object, method, ...rest)
    // Later releases pass the time-out beside the parameters.
    const timeout = params?.timeout ?? options?.timeout
    // Under Playwright's own runner, an action waits for its element until the test's time is up.
    const isEndless = timeout === 0 && params?.selector !== undefined
    if (!(timeout || isEndless) || notWaits.test(method)) return send(params, options)
    return scaled(method, timeout || Number.POSITIVE_INFINITY, (ms) => {
      const cut = (holder) =>
        holder?.timeout === timeout && Number.isFinite(ms) ? { ...holder, timeout: ms } : holder
      return send(cut(params), cut(options))
    })
  }
  return waits
}

/** For the Playwright that the suite has loaded, if any. */
export function adaptPlaywright({ scalesWaits, keepsBrowsers }) {
  const { cache } = createRequire(import.meta.url)
  const { chromium } =
    cache[Object.keys(cache).find((path) => path.endsWith('/playwright-core/index.js'))]?.exports ??
    {}
  if (!chromium) return undefined
  useInstalledChromium(Object.getPrototypeOf(chromium))
  if (keepsBrowsers) keepBrowsers(Object.getPrototypeOf(chromium))
  return scalesWaits && chromium._connection?.sendMessageToServer
    ? scaleWaits(chromium._connection)
    : undefined
}
