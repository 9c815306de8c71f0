import { join } from 'node:path'
import {
  dataHome,
  foldersUp,
  type Installed,
  type Machine,
  textAt,
  variablesLike,
} from '../installed.js'

/**
 * The settings of Bundler that say where gems lie. Others beside them hold the passwords of gem
 * servers.
 */
const harmless = /^BUNDLE_(PATH|DEPLOYMENT|FROZEN|WITH|WITHOUT|ONLY|FORCE_RUBY_PLATFORM)$/

function bundlerSettings(machine: Machine): Installed['env'] {
  const files = [machine.home, ...foldersUp(machine).reverse()].map((folder) =>
    textAt(folder, '.bundle/config'),
  )
  const entries = files.flatMap((text) => [...text.matchAll(/^(\w+): *"?(.*?)"?\r?$/gm)])
  return Object.fromEntries(
    entries.flatMap(([, name = '', value]) => (harmless.test(name) ? [[name, value]] : [])),
  )
}

export function installed(machine: Machine): Installed {
  const { env, home } = machine
  const bundler = { ...variablesLike(machine, harmless), ...bundlerSettings(machine) }
  const named = [env.GEM_HOME, env.GEM_PATH, bundler.BUNDLE_PATH].flatMap(
    (list) => list?.split(':') ?? [],
  )
  return {
    programs: ['ruby', 'bundle'],
    paths: [
      ...named.filter((path) => path.startsWith('/')),
      '/var/lib/gems',
      join(home, '.gem/ruby'),
      join(dataHome(machine), 'gem/ruby'),
    ],
    env: {
      ...variablesLike(
        machine,
        /^(GEM_(HOME|PATH)|RUBY(OPT|LIB)|RBENV_(ROOT|VERSION)|RA(ILS|CK)_ENV)$/,
      ),
      ...bundler,
    },
  }
}
