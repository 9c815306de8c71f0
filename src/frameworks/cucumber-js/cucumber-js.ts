import { isFeature } from '../../model/scenario.js'
import { cucumberJsCommand } from '../command-syntax.js'
import type { Framework, ProjectView } from '../framework.js'
import { isCode, nodeConventions, nodeFiles, onNode, patternFor } from '../node/node.js'

const glue = /(from|require\s*\()\s*['"]@cucumber\/cucumber['"]/

/** Older releases of playwright-bdd need the package beside them. */
function isOnlyBeside({ paths, read }: ProjectView): boolean {
  const hasSteps = paths.some((path) => isCode(path) && glue.test(read(path) ?? ''))
  return Boolean(read('package.json')?.includes('"playwright-bdd"')) && !hasSteps
}

function isUsedBy(project: ProjectView): boolean {
  const { paths, read } = project
  return (
    (Boolean(read('package.json')?.includes('"@cucumber/cucumber"')) && !isOnlyBeside(project)) ||
    // The package's old name. It cannot be run, and the probe says so.
    (paths.some(isFeature) && /"cucumber"\s*:\s*"[~^]?\d/.test(read('package.json') ?? '')) ||
    // A member of a workspace may have neither the dependency nor the steps.
    (paths.some(isFeature) &&
      (paths.some((path) => /^cucumber\.[cm]?[jt]s$/.test(path)) ||
        /\bcucumber-js\b/.test(read('package.json') ?? ''))) ||
    paths.some(
      (path) =>
        isCode(path) && /step|support/.test(path) && read(path)?.includes('@cucumber/cucumber'),
    )
  )
}

export const cucumberJs: Framework = {
  ...onNode,
  command: cucumberJsCommand,
  isUsedBy,
  conventions: (project) => nodeConventions(project, cucumberJsCommand),
  glue,
  configIn: (name, text) =>
    /^cucumber\.(config\.)?([cm]?[jt]s|json|ya?ml)$/.test(name) ? text() : undefined,
  alwaysLoaded: /(^|\/)(steps|step_definitions)\/[^/]+$|(^|\/)features\/support\//,
  // Configured paths are added to ours, so only the name keeps their scenarios out. An Outline's
  // can hold placeholders.
  commandFor: ({ file, line, name }, args) => [
    'npx',
    'cucumber-js',
    ...args,
    '--name',
    `^${patternFor(name)}$`,
    `${file}:${line}`,
  ],
  installHint:
    "Install the project's dependencies, @cucumber/cucumber 9 or later among them, " +
    'and put node on your PATH.',
  probeFiles: [
    'frameworks/cucumber-js/killgate-cucumber.mjs',
    'frameworks/cucumber-js/killgate-cucumber-shortcuts.mjs',
    'languages/javascript/killgate-server.mjs',
    'languages/javascript/killgate-clock.mjs',
    'languages/javascript/killgate-drivers.mjs',
    ...nodeFiles,
  ],
  shortcuts: { rereadsFeatures: true },
}
