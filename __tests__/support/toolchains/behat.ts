import { execFileSync } from 'node:child_process'
import { cpSync, existsSync, mkdirSync, readdirSync, symlinkSync } from 'node:fs'
import { basename, join } from 'node:path'
import { notInstallable, program } from '../programs.js'

/** Gives a project the packages that Composer installed in `vendor`, and an autoloader of its own. */
function install(vendor, project) {
  const own = join(project.directory, 'vendor')
  mkdirSync(own)
  for (const name of readdirSync(vendor).filter((name) => name !== 'autoload.php')) {
    if (['bin', 'composer'].includes(name)) cpSync(join(vendor, name), join(own, name), { recursive: true })
    else symlinkSync(join(vendor, name), join(own, name))
  }
  project.write({ '.gitignore': `${project.read('.gitignore')}vendor\n` })
  dumpAutoloader(project)
}

export function dumpAutoloader({ directory }) {
  execFileSync('composer', ['dump-autoload', '--no-plugins', '--no-interaction'], { cwd: directory, stdio: 'pipe' })
}

/** Its folder is one in which `composer require behat/behat` was run. BEHAT_TOOLCHAINS names another parent for it. */
function behat(folder) {
  const name = basename(folder)
  const vendor = join(process.env.BEHAT_TOOLCHAINS ? join(process.env.BEHAT_TOOLCHAINS, name) : folder, 'vendor')
  if (existsSync(join(vendor, 'behat'))) return { prepare: (project) => install(vendor, project) }
  return { absent: `${notInstallable}: ${name} comes from Packagist, as in .github/workflows/test.yml` }
}

export const toolchains = {
  php: { find: () => program('php') },
  composer: { find: () => program('composer') },
  'behat-3': { find: behat },
  'behat-4': { find: behat },
}
