import { parse } from 'smol-toml'
import { unique } from '../../model/collections.js'
import { shellWord } from '../../model/wording.js'
import { nearest, nearestText, type ProjectView } from '../project-view.js'
import type { Toolchain } from '../toolchain.js'
import { activation, installed } from './installed.js'

type Table = Record<string, unknown>

const usualMinor = 12
/** In the order in which they are preferred. */
const minors = [usualMinor, 13, 14, 11, 10, 9, 8]
const forTests = /^(test|tests|testing|bdd|acceptance|e2e)$/i
const forDevelopment = /^(dev|devel|develop|development)$/i

function manifestOf(project: ProjectView): Table {
  try {
    return parse(project.read('pyproject.toml') ?? '')
  } catch {
    // The installer will say what is wrong with it.
    return {}
  }
}

function at(table: unknown, ...keys: string[]): Table {
  return Object(keys.reduce((inner, key) => Object(inner)[key], table))
}

/** Whether a version such as 3.12 can meet a range such as `>=3.9,<3.13` or `^3.13`. */
function allows(range: string, minor: number): boolean {
  return [...range.matchAll(/([<>=~^!]*)\s*3\.(\d+)(\.\d+|\.\*)?/g)].every(
    ([, sign = '', given, patch]) => {
      const bound = Number(given)
      if (sign === '!=') return minor !== bound || patch !== '.*'
      if (sign === '<') return minor < bound || (minor === bound && Number(patch?.slice(1)) > 0)
      if (sign === '<=') return minor <= bound
      const isOpen = ['>', '>=', '^'].includes(sign) || (sign === '~=' && !patch)
      return isOpen ? minor >= bound : minor === bound
    },
  )
}

function pythonVersion(project: ProjectView): string {
  const manifest = manifestOf(project)
  const range =
    at(manifest, 'project')['requires-python'] ??
    at(manifest, 'tool', 'poetry', 'dependencies').python
  const [pinned] =
    /^3\.\d+/m.exec(nearestText(project, '.python-version')) ??
    /(?<=^python_version *= *")3\.\d+/m.exec(project.read('Pipfile') ?? '') ??
    []
  return pinned ?? `3.${minors.find((minor) => allows(String(range ?? ''), minor)) ?? usualMinor}`
}

/**
 * The groups or extras for tests, and those that name the framework. Failing both, those for
 * development.
 */
function wantedOf(groups: Table, framework: string): string[] {
  const names = Object.keys(groups)
  const namesIt = (name: string) =>
    JSON.stringify(groups[name]).replaceAll('_', '-').includes(`"${framework}`)
  const wanted = names.filter((name) => forTests.test(name) || namesIt(name))
  return wanted.length > 0 ? wanted : names.filter((name) => forDevelopment.test(name))
}

function requirementsOf(groups: Table, name: string, seen: readonly string[] = []): string[] {
  const entries = seen.includes(name) ? [] : [groups[name] ?? []].flat()
  return entries.flatMap((entry) =>
    typeof entry === 'string'
      ? entry
      : requirementsOf(groups, String(at(entry)['include-group']), [...seen, name]),
  )
}

function requirementFiles({ paths }: ProjectView): string[] {
  const all = paths.filter((path) =>
    /^(requirements([-_/](test\w*|dev))?|(test|dev)[-_]requirements)\.txt$/.test(path),
  )
  const lean = all.filter((path) => !path.includes('dev'))
  return lean.some((path) => path.includes('test')) ? lean : all
}

const line = (...words: (string | string[])[]) => words.flat().join(' ')
const flagged = (flag: string, names: readonly string[]) =>
  names.flatMap((name) => [flag, shellWord(name)])

function withPip(project: ProjectView, manifest: Table, packages: readonly string[]): string {
  const [framework = ''] = packages
  const [groups, optional] = [
    at(manifest, 'dependency-groups'),
    at(manifest, 'project', 'optional-dependencies'),
  ]
  const extras = wantedOf(optional, framework)
  const own = [at(manifest, 'project').dependencies ?? [], ...extras.map((name) => optional[name])]
    .flat()
    .map(String)
  const editable = line('pip install -e', shellWord(extras.length > 0 ? `.[${extras}]` : '.'))
  const grouped = unique(
    wantedOf(groups, framework).flatMap((name) => requirementsOf(groups, name)),
  )
  const isPackage = project.paths.includes('setup.py') || 'build-system' in manifest
  // An application is often no package that can be built. It runs from its folder, and needs only
  // its dependencies.
  const orDependencies = `{ ${editable} || ${line('pip install pip', own.map(shellWord))}; }`
  return [
    // Hashes in one file would be asked of everything that is installed with it.
    ...requirementFiles(project).map((file) => `pip install -r ${file}`),
    ...(isPackage || 'project' in manifest
      ? [project.paths.includes('setup.py') ? editable : orDependencies]
      : []),
    line('pip install', [...grouped, ...packages].map(shellWord)),
  ].join(' && ')
}

interface Install {
  /** A program to install first. */
  tool?: string
  command: string
}

/**
 * The project's own installer keeps to its lock file, and leaves `.venv`. `packages` are for a
 * project that has none.
 */
function installOf(project: ProjectView, packages: readonly string[]): Install {
  const [framework = ''] = packages
  const manifest = manifestOf(project)
  const extras = wantedOf(at(manifest, 'project', 'optional-dependencies'), framework)
  const groups = at(manifest, 'dependency-groups')
  const poetry = at(manifest, 'tool', 'poetry')
  const uvRoot = nearest(project, 'uv.lock')
  if (
    uvRoot === '' ||
    (uvRoot && /^\[tool\.uv\.workspace]/m.test(project.read(`${uvRoot}pyproject.toml`) ?? ''))
  ) {
    const choice = [
      ...flagged('--extra', extras),
      ...flagged('--group', wantedOf(groups, framework)),
    ]
    return {
      tool: 'uv',
      command: line('uv sync --frozen', uvRoot ? ['--all-packages'] : [], choice),
    }
  }
  if (project.paths.includes('poetry.lock') || 'dependencies' in poetry || 'group' in poetry) {
    const choice = [
      ...flagged('--extras', [...extras, ...wantedOf(at(poetry, 'extras'), framework)]),
      ...flagged('--with', wantedOf({ ...groups, ...at(poetry, 'group') }, framework)),
    ]
    const install = line('POETRY_VIRTUALENVS_IN_PROJECT=true poetry install', choice)
    return { tool: 'poetry', command: `{ ${install} || ${install} --no-root; }` }
  }
  if (project.paths.includes('Pipfile')) {
    const action = project.paths.includes('Pipfile.lock') ? 'sync' : 'install'
    return {
      tool: 'pipenv',
      command: `PIPENV_VENV_IN_PROJECT=1 pipenv ${action} --dev --python python3`,
    }
  }
  return { command: withPip(project, manifest, packages) }
}

/** The first of `packages` is the framework. */
export function pythonSetup(
  project: ProjectView,
  packages: readonly string[],
): { image: string; setup: string } {
  const { tool, command } = installOf(project, packages)
  // The tool's own dependencies must not mix with the project's.
  const withTool =
    `python3 -m venv /tmp/tool && /tmp/tool/bin/pip install ${tool} && ` +
    'PATH="$PATH:/tmp/tool/bin"'
  return {
    image: `python:${pythonVersion(project)}`,
    setup: tool ? `${withTool} && ${command}` : command,
  }
}

export function pythonToolchain(packagesOf: (project: ProjectView) => string[]): Toolchain {
  return {
    steps(project) {
      const { tool, command } = installOf(project, packagesOf(project))
      return [
        { uses: 'actions/setup-python@v6', with: { 'python-version': pythonVersion(project) } },
        { run: tool ? `pipx install ${tool}\n${command}` : command },
      ]
    },
    activation,
    installed,
  }
}
