import { type Installed, type Machine, variablesLike } from '../../../../languages/installed.js'
import { pattern } from '../../../../model/pattern.js'

/** The job's other variables can hold secrets, so tests get only those of the `env` setting. */
const passedOn = pattern`
  ^(PATH|CI|TZ|LANG(UAGE)?|LC_\w+|LD_LIBRARY_PATH|XDG_(CACHE|DATA)_HOME
  |(ASDF|MISE)_DATA_DIR|PLAYWRIGHT_BROWSERS_PATH|PUPPETEER_(CACHE_DIR|EXECUTABLE_PATH)
  |CHROME_(BIN|PATH)|(CHROME|GECKO)WEBDRIVER|SE_CACHE_PATH)$`

/** As `NAME=VALUE`. */
export function variablesFor(machine: Machine, installed: Installed): string[] {
  const all = {
    LANG: 'C.UTF-8',
    ...variablesLike(machine, passedOn),
    HOME: machine.home,
    ...installed.env,
  }
  return Object.entries(all).flatMap(([name, value]) =>
    value === undefined ? [] : `${name}=${value}`,
  )
}
