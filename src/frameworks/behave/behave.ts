import { alsoEffect } from '../../languages/effects.js'
import type { Unit } from '../../languages/language.js'
import { loading } from '../../languages/python/loading.js'
import {
  conventionalSource,
  environment,
  sectionsOf,
  unitTests,
} from '../../languages/python/project.js'
import { python } from '../../languages/python/python.js'
import { pythonSetup, pythonToolchain } from '../../languages/python/setup.js'
import type { Node } from '../../languages/syntax/node.js'
import { sortBy, unique } from '../../model/collections.js'
import { isFeature } from '../../model/scenario.js'
import { behaveCommand } from '../command-syntax.js'
import type { Framework, ProjectView } from '../framework.js'
import { literalGlob, notSource, testFolders } from '../layout.js'
import { importsPytestBdd } from '../pytest-bdd/pytest-bdd.js'

const hookName = /^(before|after)_(all|feature|rule|scenario|step|tag)$/

function configIn(name: string, text: () => string): string | undefined {
  if (name === 'behave.ini' || name === '.behaverc') return text()
  if (!['setup.cfg', 'tox.ini', 'pyproject.toml'].includes(name)) return undefined
  // In TOML the same table can also be written as dotted keys, or inline.
  return sectionsOf(
    text(),
    /^\[(tool\.)?"?behave\b|^\s*(tool\.)?behave\s*(\.\w+\s*=|=\s*\{(?!.*version))/m,
  )
}

/** Hooks need not import behave, so only their place shows them to be test code. */
function besideFeatures({ paths }: ProjectView): string[] {
  const folders = paths.flatMap((path) => /^(.*\/)?steps\/[^/]+\.py$/.exec(path)?.slice(1, 2) ?? [])
  const holdsFeature = (folder = '') =>
    paths.some((path) => path.startsWith(folder) && isFeature(path))
  return unique(folders)
    .filter(holdsFeature)
    .map((folder = '') => `${literalGlob(folder)}environment.py`)
}

/**
 * pytest-bdd's steps can lie in a folder of the same name. behave's need no import, so they are
 * told by the lack of one.
 */
function isUsedBy(project: ProjectView): boolean {
  const steps = project.paths.filter((path) => /(^|\/)steps\/[^/]+\.py$/.test(path))
  if (steps.length === 0 || !project.paths.some(isFeature)) {
    // Its configuration can point to a folder outside.
    return /^paths\s*=\s*\.\./m.test(project.read('behave.ini') ?? '')
  }
  const isOwn = (text = '') =>
    /^@(behave\.)?(given|when|then|step)\(/im.test(text) && !text.includes('pytest_bdd')
  return steps.some((path) => isOwn(project.read(path))) || !importsPytestBdd(project)
}

/**
 * behave looks its hooks up by name, so one that is imported or assigned acts although no code
 * mentions it.
 */
function unitsOf(root: Node): Unit[] {
  const isHook = ({ kind, name }: Unit) => kind === 'binding' && hookName.test(name)
  return python.unitsOf(root).flatMap((unit) => (isHook(unit) ? alsoEffect(unit) : unit))
}

/** Django's script, if the project runs its features through behave-django. */
function manageScript({ paths, read }: ProjectView): string | undefined {
  const [script] = sortBy(
    paths.filter((path) => /(^|\/)manage\.py$/.test(path)),
    ({ length }) => length,
  )
  const installsIt = (path: string) =>
    /settings.*\.py$/.test(path) && /["']behave_django["']/.test(read(path) ?? '')
  return script && paths.some(installsIt) ? script : undefined
}

function djangoVariables(project: ProjectView): string[] {
  const script = manageScript(project)
  if (!script) return []
  const [, settings] =
    /DJANGO_SETTINGS_MODULE["']\W+([\w.]+)/.exec(project.read(script) ?? '') ?? []
  return [`KILLGATE_MANAGE=${script}`, ...(settings ? [`DJANGO_SETTINGS_MODULE=${settings}`] : [])]
}

function packagesOf(project: ProjectView): string[] {
  return manageScript(project) ? ['behave', 'behave-django'] : ['behave']
}

export const behave: Framework = {
  language: { ...python, unitsOf },
  loading,
  command: behaveCommand,
  isUsedBy,
  conventions: (project) => ({
    source: conventionalSource(project.paths, notSource),
    tests: [...testFolders(project), ...besideFeatures(project), unitTests],
    ...pythonSetup(project, packagesOf(project)),
    'runner-args': '',
    build: '',
    env: djangoVariables(project),
  }),
  glue: /^\s*(from|import)\s+behave\b/m,
  configIn,
  alwaysLoaded: /(^|\/)steps\/[^/]+$/,
  nestedSteps: ['execute_steps'],
  // To behave 1.2.6, the line of an Outline's heading means the scenario before it.
  commandFor: ({ file, rows }, args, project) => {
    const manage = manageScript(project)
    return [
      'python3',
      manage ?? '-m',
      'behave',
      ...args,
      ...rows.map(({ line }) => `${file}:${line}`),
    ]
  },
  toolchain: pythonToolchain(packagesOf),
  installHint:
    'Install behave for the python3 on your PATH, or activate the virtual environment that has it.',
  dependencyFolders: ['.venv', 'venv'],
  cacheFolders: ['__pycache__'],
  probeFiles: [
    'frameworks/behave/killgate_behave.py',
    'frameworks/behave/killgate_behave_django.py',
    'frameworks/behave/killgate_behave_shortcuts.py',
    'languages/python/killgate_libraries.py',
    'languages/python/killgate_migrations.py',
    'languages/python/killgate_server.py',
    'languages/python/killgate_answers.py',
  ],
  shortcuts: { rereadsFeatures: true },
  interpreter: 'python3',
  environment,
}
