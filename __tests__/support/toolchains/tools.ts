import { dockerImage, node, program } from '../programs.js'

export const toolchains = {
  docker: { find: () => dockerImage('killgate-test') },
  dockerd: { find: () => (process.getuid?.() === 0 ? program('dockerd') : { absent: 'dockerd needs root' }) },
  'node-24': { find: () => node(24) },
  chromium: { find: () => program('chromium', 'chromium-browser', 'google-chrome') },
  actionlint: { find: () => program('actionlint') },
  act: { find: () => program('act') },
  registry: { find: () => program('docker-registry') },
}
