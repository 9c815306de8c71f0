import { delimiter, join } from 'node:path'
import { run, virtualEnvironment } from '../installers.js'
import { dockerImage, node, program } from '../programs.js'

export const toolchains = {
  docker: { find: () => dockerImage('killgate-test') },
  'docker-setup': { find: () => dockerImage('killgate-test-setup') },
  installers: {
    packages: ['uv', 'poetry', 'pnpm@10', '@yarnpkg/cli-dist@4', 'bun'],
    async install(folder, [uv, poetry, ...fromNpm]) {
      await virtualEnvironment(uv, poetry).install(folder)
      await run('npm', ['install', '--global', '--prefix', join(folder, 'npm'), '--allow-scripts=bun', ...fromNpm])
    },
    find: (folder) => ({
      env: { PATH: [process.env.PATH, join(folder, 'bin'), join(folder, 'npm/bin')].join(delimiter) },
    }),
  },
  dockerd: { find: () => (process.getuid?.() === 0 ? program('dockerd') : { absent: 'dockerd needs root' }) },
  'node-24': { find: () => node(24) },
  chromium: { find: () => program('chromium', 'chromium-browser', 'google-chrome') },
  actionlint: { find: () => program('actionlint') },
  act: { find: () => program('act') },
  registry: { find: () => program('docker-registry') },
}
