import { javascript } from '../../languages/javascript/javascript.js'
import { loading } from '../../languages/javascript/loading.js'
import { drivesBrowser, environment } from '../../languages/javascript/project.js'
import { nodeSetup, nodeToolchain } from '../../languages/javascript/setup.js'
import { isFeature } from '../../model/scenario.js'
import type { CommandSyntax } from '../command-syntax.js'
import type { Conventions, Framework, ProjectView } from '../framework.js'
import { notSource, testFolders } from '../layout.js'
import { manifestConventions } from './manifest.js'

const code = '*.{js,mjs,cjs,jsx,ts,mts,cts,tsx,vue,svelte}'

export function isCode(path: string): boolean {
  return /\.([cm]?[jt]sx?|vue|svelte)$/.test(path)
}

function source({ paths }: ProjectView): string[] {
  const has = (folder: string) =>
    paths.some((path) => path.startsWith(`${folder}/`) && isCode(path))
  const everywhere = [
    `**/${code}`,
    '!**/*.config.*',
    '!.*',
    '!{dist,build,vendor}/**',
    ...notSource,
  ]
  return [
    ...(has('src') ? [`{src,bin}/**/${code}`] : everywhere),
    '!**/*.d.{ts,mts,cts}',
    '!**/*.min.js',
  ]
}

export function nodeConventions(
  project: ProjectView,
  { start }: Pick<CommandSyntax, 'start'>,
): Conventions {
  return {
    source: source(project),
    tests: [...testFolders(project), '**/*.{test,spec,steps}.*'],
    ...nodeSetup(project),
    ...manifestConventions(project, start),
  }
}

/** A regular expression for the names of a scenario's rows. */
export function patternFor(name: string): string {
  return name.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&').replace(/<[^>]*>/g, '.*')
}

/** What all frameworks that run on Node have in common. */
export const onNode = {
  language: javascript,
  loading,
  nestedSteps: [],
  drivesBrowser,
  toolchain: nodeToolchain,
  dependencyFolders: ['node_modules', '.yarn/cache', '.yarn/unplugged'],
  cacheFolders: [],
  interpreter: 'node',
  environment,
} satisfies Partial<Framework>

export const nodeFiles = [
  'languages/javascript/killgate-channel.mjs',
  'languages/javascript/killgate-reporter.mjs',
  'languages/javascript/killgate-answers.mjs',
  'languages/javascript/killgate-locators.mjs',
  'languages/javascript/killgate-pnp.cjs',
  'languages/javascript/killgate-playwright.mjs',
  'languages/javascript/killgate-vite.cjs',
  'languages/javascript/killgate-waits.mjs',
]

export const testRunnerFiles = [
  'frameworks/node/killgate-runs.mjs',
  'frameworks/node/killgate-rows.mjs',
  'frameworks/node/killgate-set-up.mjs',
  ...nodeFiles,
]

/** For a package that turns scenarios into the tests of a general runner, such as Jest. */
export function onTestRunner(name: string, needs: string) {
  const glue = new RegExp(`(from|require\\s*\\()\\s*['"]${name}(/[\\w-]+)?['"]`)
  return {
    ...onNode,
    glue,
    isUsedBy: ({ paths, read }) =>
      paths.some(isFeature) &&
      (Boolean(read('package.json')?.includes(`"${name}"`)) ||
        paths.some(
          (path) => isCode(path) && /step|spec|test/.test(path) && glue.test(read(path) ?? ''),
        )),
    secondChoice: true,
    installHint: `Install the project's dependencies, with ${needs}, and put node on your PATH.`,
    shortcuts: { rereadsFeatures: true },
  } satisfies Partial<Framework>
}
