import { createHash } from 'node:crypto'
import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import {
  cacheHome,
  dataHome,
  foldersUp,
  type Installed,
  type Machine,
  matching,
  textAt,
  variablesLike,
} from '../installed.js'

/**
 * Poetry names an environment by a digest of its project's folder, and Pipenv writes the folder
 * into it.
 */
function keptElsewhere(machine: Machine, folder: string): string[] {
  const { env } = machine
  const digest = createHash('sha256').update(folder).digest('base64url').slice(0, 8)
  const poetry =
    env.POETRY_VIRTUALENVS_PATH ||
    join(env.POETRY_CACHE_DIR || join(cacheHome(machine), 'pypoetry'), 'virtualenvs')
  const pipenv = env.WORKON_HOME || join(dataHome(machine), 'virtualenvs')
  return [
    ...matching(poetry, `*-${digest}-py*`),
    ...matching(pipenv, '*').filter((path) => textAt(path, '.project').trim() === folder),
  ]
}

/**
 * The one that is active, or else the one that `uv run`, `poetry run` or `pipenv run` would use.
 */
function virtualEnvironment(machine: Machine): string | undefined {
  const { env } = machine
  const candidates = foldersUp(machine).flatMap((folder) => [
    ...['.venv', 'venv'].map((name) => join(folder, name)),
    ...keptElsewhere(machine, folder),
  ])
  return (
    env.VIRTUAL_ENV || [env.UV_PROJECT_ENVIRONMENT ?? [], candidates].flat().find(isEnvironment)
  )
}

function isEnvironment(folder: string): boolean {
  return folder.startsWith('/') && existsSync(join(folder, 'pyvenv.cfg'))
}

/** What activating the project's environment sets. */
export function activation(machine: Machine): Record<string, string> {
  const folder = virtualEnvironment(machine)
  return folder && !machine.env.VIRTUAL_ENV
    ? { VIRTUAL_ENV: folder, PATH: `${folder}/bin:${machine.env.PATH}` }
    : {}
}

export function installed(machine: Machine): Installed {
  const folder = virtualEnvironment(machine)
  const [, base] = /^home\s*=\s*(.+)$/m.exec(folder ? textAt(folder, 'pyvenv.cfg') : '') ?? []
  // uv compiles nothing, and a read-only package would be compiled again by every process.
  const isUncompiled =
    folder &&
    matching(folder, 'lib/python*/site-packages/{behave,_pytest}/__pycache__').length === 0
  return {
    programs: ['python3', 'python'],
    paths: [
      folder ?? [],
      base ? dirname(base.trim()) : [],
      matching(machine.home, '.local/lib/python*'),
    ].flat(),
    env: {
      ...variablesLike(
        machine,
        /^(VIRTUAL_ENV|CONDA_PREFIX|PYENV_(ROOT|VERSION)|PYTHON(PATH|UTF8|WARNINGS))$/,
      ),
      PYTHONPYCACHEPREFIX: isUncompiled ? '/killgate/bytecode' : undefined,
      UV_NO_SYNC: '1',
      UV_OFFLINE: '1',
    },
  }
}
