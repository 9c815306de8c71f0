import { loading } from '../../languages/python/loading.js'
import {
  conventionalSource,
  environment,
  sectionsOf,
  unitTests,
} from '../../languages/python/project.js'
import { python } from '../../languages/python/python.js'
import { pythonSetup, pythonToolchain } from '../../languages/python/setup.js'
import { patternWith } from '../../model/pattern.js'
import { isFeature } from '../../model/scenario.js'
import { pytestCommand } from '../command-syntax.js'
import type { Framework, ProjectView } from '../framework.js'
import { notSource, testFolders } from '../layout.js'
import { commandFor } from './command.js'
import { unitsOf } from './outlining.js'

const ownFiles = ['pytest.ini', '.pytest.ini', 'pytest.toml', '.pytest.toml', 'conftest.py']
const sharedFiles = ['pyproject.toml', 'tox.ini', 'setup.cfg']

function configIn(name: string, text: () => string): string | undefined {
  if (ownFiles.includes(name)) return text()
  if (!sharedFiles.includes(name)) return undefined
  // In TOML the same table can also be written as dotted keys, or inline.
  return sectionsOf(
    text(),
    /^\[\s*(tool[.:])?"?pytest|^\s*(tool\.)?pytest\s*(\.[\w.]+\s*=|=\s*\{(?!.*version))/m,
  )
}

export function importsPytestBdd({ paths, read }: ProjectView): boolean {
  return paths.some(
    (path) => path.endsWith('.py') && /^\s*(from|import)\s+pytest_bdd\b/m.test(read(path) ?? ''),
  )
}

/** pytest refuses to start when its configuration holds the flags of a plugin that is absent. */
const pluginsByFlag = {
  'pytest-xdist': /[\s"'=](-n(?=[\s=\d"']|auto)|--numprocesses|--dist)/,
  'pytest-cov': /--cov\b/,
  'pytest-rerunfailures': /--reruns\b/,
  'pytest-timeout': /--timeout\b/,
  'pytest-html': /--html\b/,
}

function packagesOf({ read }: ProjectView): string[] {
  const config = [...ownFiles, ...sharedFiles]
    .map((name) => configIn(name, () => read(name) ?? ''))
    .join('\n')
  return [
    'pytest-bdd',
    ...Object.entries(pluginsByFlag).flatMap(([name, flag]) => (flag.test(config) ? [name] : [])),
  ]
}

export const pytestBdd: Framework = {
  language: { ...python, unitsOf },
  loading,
  command: pytestCommand,
  isUsedBy: (project) => project.paths.some(isFeature) && importsPytestBdd(project),
  conventions: (project) => ({
    source: conventionalSource(project.paths, notSource),
    tests: [...testFolders(project), '**/step_defs/**', unitTests],
    ...pythonSetup(project, packagesOf(project)),
    'runner-args': '',
    build: '',
    env: [],
  }),
  glue: patternWith('m')`
    ^\s*((from|import)\s+pytest_bdd\b|@pytest\w*\.fixture\b
    |from\s+pytest\s+import\s.*\bfixture\b|def pytest_bdd_)`,
  configIn,
  readsConfigAbove: true,
  nestedSteps: [],
  commandFor,
  toolchain: pythonToolchain(packagesOf),
  installHint:
    'Install pytest-bdd 7 or later for the python3 on your PATH, ' +
    'or activate the virtual environment that has it.',
  dependencyFolders: ['.venv', 'venv'],
  cacheFolders: ['__pycache__'],
  probeFiles: [
    'frameworks/pytest-bdd/killgate_pytest.py',
    'frameworks/pytest-bdd/killgate_pytest_django.py',
    'frameworks/pytest-bdd/killgate_pytest_scenarios.py',
    'frameworks/pytest-bdd/killgate_pytest_shortcuts.py',
    'frameworks/pytest-bdd/killgate_pytest_watch.py',
    'languages/python/killgate_libraries.py',
    'languages/python/killgate_migrations.py',
    'languages/python/killgate_server.py',
    'languages/python/killgate_answers.py',
  ],
  interpreter: 'python3',
  environment,
}
