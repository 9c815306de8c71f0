// Makes Puppeteer keep its browser from one run to the next, and scales its waits and Selenium's.
import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { scaled, waits } from './killgate-waits.mjs'

const inProject = createRequire(join(process.cwd(), 'package.json'))

function required(ending) {
  const { cache } = inProject
  return cache[Object.keys(cache).find((path) => path.endsWith(ending))]?.exports
}

/** Nothing shows which modules were imported, so the project's own manifest decides. */
async function importedPuppeteer() {
  const { dependencies, devDependencies } = existsSync('package.json')
    ? inProject('./package.json')
    : {}
  const name = ['puppeteer', 'puppeteer-core'].find(
    (one) => one in { ...dependencies, ...devDependencies },
  )
  if (!name) return undefined
  const manifest = inProject.resolve(`${name}/package.json`)
  const entry = inProject(manifest).exports['.']
  return import(new URL(entry.import ?? entry.default, pathToFileURL(manifest)))
}

function scalePuppeteer({ prototype }) {
  for (const kind of ['waitForSelector', 'waitForFunction']) {
    const wait = prototype[kind]
    prototype[kind] = function (subject, options, ...rest) {
      return scaled(kind, options?.timeout ?? this.page().getDefaultTimeout(), (timeout) =>
        wait.call(this, subject, { ...options, timeout }, ...rest),
      )
    }
  }
}

/** Each launch gets a private context in place of the default one, whose state cannot be reset. */
function keepPuppeteer({ prototype }) {
  const { launch } = prototype
  const idle = []
  prototype.launch = async function (options) {
    const key = JSON.stringify([this.browser, options])
    if (/userDataDir|user-data-dir|extension|firefox/i.test(key)) return launch.call(this, options)
    const at = idle.findIndex((one) => one.key === key && one.browser.connected)
    const browser = at < 0 ? await launch.call(this, options) : idle.splice(at, 1)[0].browser
    const context = await browser.createBrowserContext()
    const opened = () => browser.browserContexts().slice(1)
    return Object.assign(browser, {
      defaultBrowserContext: () => context,
      newPage: (...given) => context.newPage(...given),
      // A new browser has one page already.
      async pages() {
        if ((await context.pages()).length === 0) await context.newPage()
        return (await Promise.all(opened().map((one) => one.pages()))).flat()
      },
      async close() {
        await Promise.all(opened().map((one) => one.close()))
        if (!idle.some((one) => one.browser === browser)) idle.push({ key, browser })
      },
    })
  }
}

function scaleSelenium({ prototype }) {
  const { wait } = prototype
  prototype.wait = function (condition, timeout, ...rest) {
    if (!timeout) return wait.call(this, condition, timeout, ...rest)
    let given
    const timed = scaled('wait', timeout, (ms) => {
      given = wait.call(this, condition, ms, ...rest)
      return given
    })
    // What it gives can be an element that is yet to be found, so the steps must get that itself.
    timed.catch(() => {})
    return given
  }
}

/** Gives the waits, if the suite has one of these drivers. */
export async function adaptDrivers() {
  const selenium = required('/selenium-webdriver/lib/webdriver.js')
  const puppeteer =
    required('/cjs/puppeteer/puppeteer-core.js') ?? (await importedPuppeteer().catch(() => {}))
  if (selenium) scaleSelenium(selenium.WebDriver)
  if (puppeteer?.BrowserLauncher) {
    scalePuppeteer(puppeteer.Frame)
    keepPuppeteer(puppeteer.BrowserLauncher)
  }
  return selenium || puppeteer ? waits : undefined
}
