import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync, realpathSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { TestContext } from 'vitest'

const linked = fileURLToPath(new URL('../../.toolchains', import.meta.url))
/** Several clones can share one through a link. */
export const toolchainsFolder = existsSync(linked) ? realpathSync(linked) : linked
/** Written last into a toolchain's folder. It holds the list of packages, so that a change installs them anew. */
export const installedMark = 'installed.txt'
export const failedMark = 'failed.txt'

export interface Absent {
  absent: string
}
/** `env` holds only what the toolchain needs: spread it over process.env. */
interface Program {
  executable: string
  env: { PATH: string }
}
/** `executable` is the Node to run it with. tsx, ts-node and typescript are in `nodeModules` too. */
interface Cucumber extends Program {
  nodeModules: string
}
/** The image has python, behave 1.3, lxml and node, and cucumber-js 12 in /opt/cucumber/node_modules. */
interface Docker {
  image: string
  env: { DOCKER_HOST: string }
}

const table = {
  'behave-1.2.6': () => behave('behave-1.2.6'),
  'behave-1.3': () => behave('behave-1.3'),
  'cucumber-10': () => cucumber('cucumber-10', 18),
  'cucumber-11': () => cucumber('cucumber-11', 18),
  'cucumber-12': () => cucumber('cucumber-12', 20),
  'cucumber-13': () => cucumber('cucumber-13', 22),
  docker,
  dockerd: (): Program | Absent => (process.getuid?.() === 0 ? program('dockerd') : { absent: 'dockerd needs root' }),
  'node-24': () => node(24),
  chromium: () => program('chromium', 'chromium-browser', 'google-chrome'),
  actionlint: () => program('actionlint'),
  act: () => program('act'),
  registry: () => program('docker-registry'),
}

export type ToolchainName = keyof typeof table
export type Toolchain<Name extends ToolchainName> = Exclude<ReturnType<(typeof table)[Name]>, Absent>

const known = new Map<ToolchainName, unknown>()

export function toolchain<Name extends ToolchainName>(name: Name): Toolchain<Name> | Absent {
  if (!known.has(name)) known.set(name, table[name]())
  return known.get(name) as Toolchain<Name> | Absent
}

/** Skips the test, with the reason, when the toolchain is absent: `test('…', (context) => need(context, 'act'))`. */
export function need<Name extends ToolchainName>(context: Pick<TestContext, 'skip'>, name: Name): Toolchain<Name> {
  const found = toolchain(name)
  return 'absent' in found ? context.skip(found.absent) : found
}

function behave(name: string): Program | Absent {
  return notInstalled(name) ?? programAt(join(toolchainsFolder, name, 'bin', 'python'))
}

function cucumber(name: string, leastNode: number): Cucumber | Absent {
  const runtime = node(leastNode)
  if ('absent' in runtime) return { absent: `${name}: ${runtime.absent}` }
  return notInstalled(name) ?? { ...runtime, nodeModules: join(toolchainsFolder, name, 'node_modules') }
}

function notInstalled(name: string): Absent | undefined {
  if (existsSync(join(toolchainsFolder, name, installedMark))) return undefined
  const failure = join(toolchainsFolder, name, failedMark)
  return { absent: `${name} is not installed${existsSync(failure) ? `: ${readFileSync(failure, 'utf8')}` : ''}` }
}

function node(least: number): Program | Absent {
  if (Number.parseInt(process.versions.node, 10) >= least) return programAt(process.execPath)
  const newer = join(toolchainsFolder, 'programs', 'bin', 'node')
  return existsSync(newer) ? programAt(newer) : { absent: `needs Node ${least} or later, which .ci/run installs` }
}

function program(...names: string[]): Program | Absent {
  const own = [join(toolchainsFolder, 'programs', 'bin'), join(toolchainsFolder, 'registry', 'usr', 'bin')]
  const folders = [...own, ...(process.env.PATH ?? '').split(delimiter)]
  const found = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync)
  return found ? programAt(found) : { absent: `${names[0]} is not on PATH; .ci/run installs it` }
}

function programAt(executable: string): Program {
  return { executable, env: { PATH: `${dirname(executable)}${delimiter}${process.env.PATH}` } }
}

/** The tests make and sweep containers and images, so they use only an engine that they are given by name. */
function docker(): Docker | Absent {
  const image = 'killgate-test'
  const { DOCKER_HOST } = process.env
  if (!DOCKER_HOST) return { absent: 'DOCKER_HOST names no engine for the tests; .ci/run starts one' }
  if (spawnSync('docker', ['image', 'inspect', image]).status === 0) return { image, env: { DOCKER_HOST } }
  return { absent: `docker finds no image ${image} at ${DOCKER_HOST}; .ci/test-image builds it` }
}
