import { javascript } from '../../languages/javascript/javascript.js'
import { loading } from '../../languages/javascript/loading.js'
import { drivesBrowser, environment } from '../../languages/javascript/project.js'
import { nodeSetup, nodeToolchain } from '../../languages/javascript/setup.js'
import { isFeature } from '../../model/scenario.js'
import { cucumberJsCommand } from '../command-syntax.js'
import type { Framework, ProjectView } from '../framework.js'
import { notSource, testFolders } from '../layout.js'
import { manifestConventions } from './manifest.js'

const code = '*.{js,mjs,cjs,jsx,ts,mts,cts,tsx,vue,svelte}'
const isCode = (path: string) => /\.([cm]?[jt]sx?|vue|svelte)$/.test(path)

function source({ paths }: ProjectView): string[] {
  const has = (folder: string) => paths.some((path) => path.startsWith(`${folder}/`) && isCode(path))
  const everywhere = [`**/${code}`, '!**/*.config.*', '!.*', '!{dist,build,vendor}/**', ...notSource]
  return [...(has('src') ? [`{src,bin}/**/${code}`] : everywhere), '!**/*.d.{ts,mts,cts}', '!**/*.min.js']
}

export const cucumberJs: Framework = {
  language: javascript,
  loading,
  command: cucumberJsCommand,
  isUsedBy: ({ paths, read }) =>
    Boolean(read('package.json')?.includes('"@cucumber/cucumber"')) ||
    // The package's old name. It cannot be run, and the probe says so.
    (paths.some(isFeature) && /"cucumber"\s*:\s*"[~^]?\d/.test(read('package.json') ?? '')) ||
    // A member of a workspace may have neither the dependency nor the steps.
    (paths.some(isFeature) &&
      (paths.some((path) => /^cucumber\.[cm]?[jt]s$/.test(path)) ||
        /\bcucumber-js\b/.test(read('package.json') ?? ''))) ||
    paths.some((path) => isCode(path) && /step|support/.test(path) && read(path)?.includes('@cucumber/cucumber')),
  conventions: (project) => ({
    source: source(project),
    tests: [...testFolders(project), '**/*.{test,spec,steps}.*'],
    ...nodeSetup(project),
    ...manifestConventions(project),
  }),
  glue: /(from|require\s*\()\s*['"]@cucumber\/cucumber['"]/,
  configIn: (name, text) => (/^cucumber\.(config\.)?([cm]?[jt]s|json|ya?ml)$/.test(name) ? text() : undefined),
  alwaysLoaded: /(^|\/)(steps|step_definitions)\/[^/]+$|(^|\/)features\/support\//,
  nestedSteps: [],
  // Configured paths are added to ours, so only the name keeps their scenarios out. An Outline's can hold placeholders.
  commandFor: ({ file, line, name }, args) => {
    const pattern = name.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&').replace(/<[^>]*>/g, '.*')
    return ['npx', 'cucumber-js', ...args, '--name', `^${pattern}$`, `${file}:${line}`]
  },
  drivesBrowser,
  toolchain: nodeToolchain,
  installHint:
    "Install the project's dependencies, @cucumber/cucumber 9 or later among them, and put node on your PATH.",
  dependencyFolders: ['node_modules', '.yarn/cache', '.yarn/unplugged'],
  cacheFolders: [],
  probeFiles: [
    'frameworks/cucumber-js/killgate-cucumber.mjs',
    'frameworks/cucumber-js/killgate-cucumber-shortcuts.mjs',
    'languages/javascript/killgate-server.mjs',
    'languages/javascript/killgate-answers.mjs',
    'languages/javascript/killgate-clock.mjs',
    'languages/javascript/killgate-pnp.cjs',
    'languages/javascript/killgate-playwright.mjs',
  ],
  shortcuts: { rereadsFeatures: true },
  interpreter: 'node',
  environment,
}
