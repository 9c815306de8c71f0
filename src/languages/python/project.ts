import { posix } from 'node:path'
import { unique } from '../../model/collections.js'
import { shellWord } from '../../model/wording.js'

const hasVenv = '[ -d "$folder/.venv" ] || [ -d "$folder/venv" ]'

/** A workspace keeps its one environment in a folder above its members. */
const useProjectsVenv = (root: string) => `folder=$PWD
while [ -z "$VIRTUAL_ENV" ] && [ "\${#folder}" -ge ${root.length} ]; do
  if ${hasVenv}; then PATH="$folder/.venv/bin:$folder/venv/bin:$PATH" && break; fi
  folder=\${folder%/*}
done`

export const unitTests = '**/{test_*,*_test,conftest}.py'

export function conventionalSource(paths: readonly string[], leftOut: readonly string[]): string[] {
  // Django's settings and entry points rule nothing that a scenario checks.
  const isDjango = paths.some((path) => /(^|\/)manage\.py$/.test(path))
  const wiring = isDjango
    ? ['!**/{manage,settings,wsgi,asgi}.py', '!**/{settings,migrations}/**']
    : []
  return paths.some((path) => /^src\/.*\.py$/.test(path))
    ? ['src/**/*.py', ...wiring]
    : ['**/*.py', '!{setup,noxfile}.py', '!**/migrations/**', ...wiring, ...leftOut]
}

/** The sections of an INI or TOML file that match, or undefined if none does. */
export function sectionsOf(text: string, pattern: RegExp): string | undefined {
  const own = text.split(/^(?=\[)/m).filter((section) => pattern.test(section))
  return own.length > 0 ? own.map((section) => section.trim()).join('\n') : undefined
}

/** The folders from which source is imported: `src`, or the parent of a top-level package. */
function importRoots(source: readonly string[], paths: ReadonlySet<string>): string[] {
  const isPackage = (folder: string) => folder !== '.' && paths.has(`${folder}/__init__.py`)
  return unique(
    source.flatMap((path) => {
      const [, src] = /^((?:.*?\/)?src)\//.exec(path) ?? []
      if (src && !isPackage(src)) return [src]
      let folder = posix.dirname(path)
      if (!isPackage(folder)) return []
      while (isPackage(folder)) folder = posix.dirname(folder)
      return [folder]
    }),
  )
}

/**
 * An installed or editable copy of the project would hide every mutant, so the mutated one comes
 * first.
 */
export function environment(
  root: string,
  source: readonly string[],
  paths: ReadonlySet<string>,
): string {
  const roots = importRoots(source, paths).map((folder) => posix.join(root, folder))
  return [
    useProjectsVenv(root),
    ...(roots.length > 0
      ? [`export PYTHONPATH=${shellWord(roots.join(':'))}"\${PYTHONPATH:+:$PYTHONPATH}"`]
      : []),
    `export PYTHONHASHSEED="\${PYTHONHASHSEED:-0}"`,
    'unset PYTHONDONTWRITEBYTECODE',
  ].join('\n')
}
