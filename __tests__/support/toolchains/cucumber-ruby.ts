import { existsSync } from 'node:fs'
import { basename, join } from 'node:path'
import { notInstallable, program, programAt } from '../programs.js'

/** A folder of gems under CUCUMBER_RUBY_GEMS, as `gem install --install-dir` makes it. The workflow installs them. */
function fromRubyGems(folder) {
  const home = join(process.env.CUCUMBER_RUBY_GEMS ?? '', basename(folder))
  if (!process.env.CUCUMBER_RUBY_GEMS) return { absent: `${notInstallable}: ${basename(folder)} needs RubyGems` }
  if (!existsSync(join(home, 'bin', 'cucumber'))) return { absent: `${home} holds no cucumber` }
  const { executable, env } = programAt(join(home, 'bin', 'cucumber'))
  return { executable, env: { ...env, GEM_HOME: home } }
}

/** The tests start Ruby hundreds of times, and these variables take a third off each start. */
function fromDebian() {
  const { env, ...found } = program('cucumber')
  const quickStart = { RUBY_GC_HEAP_INIT_SLOTS: '300000', RUBYOPT: '--disable=did_you_mean,error_highlight' }
  return { ...found, env: { ...env, ...quickStart } }
}

export const toolchains = {
  ruby: { find: () => program('ruby') },
  'cucumber-ruby-2.4': { find: fromDebian },
  'cucumber-ruby-9': { find: fromRubyGems },
  'cucumber-ruby-10': { find: fromRubyGems },
  'cucumber-ruby-11': { find: fromRubyGems },
}
