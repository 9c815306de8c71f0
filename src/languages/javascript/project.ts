import { pattern } from '../../model/pattern.js'
import { shellWord } from '../../model/wording.js'
import type { ProjectView } from '../project-view.js'

/** A workspace keeps its programs, and Yarn its map of packages, in a folder above its members. */
export function environment(root: string): string {
  const usePnpLoader =
    'NODE_OPTIONS="--no-warnings --loader \\"$folder/.pnp.loader.mjs\\" $NODE_OPTIONS"'
  const preload = (name: string) =>
    `export NODE_OPTIONS="--require \\"\${KILLGATE_ROOT%/*/*}/runtime/${name}\\" $NODE_OPTIONS"`
  const lacksBrowser =
    '[ -z "$PUPPETEER_EXECUTABLE_PATH" ] && ' +
    `[ ! -d "\${PUPPETEER_CACHE_DIR:-$HOME/.cache/puppeteer}" ]`
  const findBrowser =
    'command -v chromium || command -v chromium-browser || command -v google-chrome'
  return `export KILLGATE_ROOT=${shellWord(root)} TS_NODE_TRANSPILE_ONLY=true NO_COLOR=1
folder=$PWD programs=''
while [ "\${#folder}" -ge "\${#KILLGATE_ROOT}" ]; do
  programs=$programs$folder/node_modules/.bin:
  if [ -z "$KILLGATE_PNP" ] && [ -f "$folder/.pnp.cjs" ]; then
    export KILLGATE_PNP="$folder/.pnp.cjs"
    [ ! -f "$folder/.pnp.loader.mjs" ] || ${usePnpLoader}
    ${preload('killgate-pnp.cjs')}
  fi
  folder=\${folder%/*}
done
export PATH="$programs$PATH"
[ -z "$KILLGATE_PAGES" ] || ${preload('killgate-vite.cjs')}
if [ -n "$KILLGATE_PAGES" ] && ${lacksBrowser}; then
  export PUPPETEER_EXECUTABLE_PATH="$(${findBrowser})"
fi`
}

const drivers = pattern`
  "(@playwright\/test|playwright(-core|-bdd)?|puppeteer(-core)?
  |selenium-webdriver|webdriverio|@wdio\/cli)"\s*:`

export function drivesBrowser({ above, read }: ProjectView): boolean {
  return ['', ...above].some((folder) => drivers.test(read(`${folder}package.json`) ?? ''))
}
