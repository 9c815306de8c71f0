import { spawnSync } from 'node:child_process'
import { existsSync, realpathSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

const linked = fileURLToPath(new URL('../../.toolchains', import.meta.url))
/** Several clones can share one through a link. */
export const toolchainsFolder = existsSync(linked) ? realpathSync(linked) : linked

/** A skip whose reason starts with this does not fail CI, which cannot reach the toolchain's registry. */
export const notInstallable = 'Not installable here'

/** `env` holds only what the toolchain needs: spread it over process.env. */
export function programAt(executable) {
  return { executable, env: { PATH: `${dirname(executable)}${delimiter}${process.env.PATH}` } }
}

export function program(...names) {
  const own = [join(toolchainsFolder, 'programs', 'bin'), join(toolchainsFolder, 'registry', 'usr', 'bin')]
  const folders = [...own, ...(process.env.PATH ?? '').split(delimiter)]
  const found = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync)
  return found ? programAt(found) : { absent: `${names[0]} is not on PATH; .ci/run installs it` }
}

export function node(least) {
  if (Number.parseInt(process.versions.node, 10) >= least) return programAt(process.execPath)
  const newer = join(toolchainsFolder, 'programs', 'bin', 'node')
  return existsSync(newer) ? programAt(newer) : { absent: `needs Node ${least} or later, which .ci/run installs` }
}

/** The tests make and sweep containers and images, so they use only an engine that they are given by name. */
export function dockerImage(image) {
  const { DOCKER_HOST } = process.env
  if (!DOCKER_HOST) return { absent: 'DOCKER_HOST names no engine for the tests; .ci/run starts one' }
  if (spawnSync('docker', ['image', 'inspect', image]).status === 0) return { image, env: { DOCKER_HOST } }
  return { absent: `docker finds no image ${image} at ${DOCKER_HOST}; .ci/run builds it` }
}
