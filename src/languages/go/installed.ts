import { join } from 'node:path'
import { type Installed, type Machine, variablesLike } from '../installed.js'

export function installed(machine: Machine): Installed {
  const { env, home } = machine
  const [goPath = ''] = (env.GOPATH || join(home, 'go')).split(':')
  const modules = env.GOMODCACHE || join(goPath, 'pkg/mod')
  return {
    programs: ['go'],
    paths: [env.GOROOT ?? [], modules, join(goPath, 'pkg/sumdb')].flat(),
    env: {
      ...variablesLike(
        machine,
        /^(GO(ROOT|PATH|FLAGS|TOOLCHAIN|EXPERIMENT|WORK|PRIVATE)|CGO_ENABLED)$/,
      ),
      GOMODCACHE: modules,
      GOPROXY: 'off',
    },
  }
}
