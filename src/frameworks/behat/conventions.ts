import { posix } from 'node:path'
import { autoloadRules, placesOf } from '../../languages/php/project.js'
import { phpSetup } from '../../languages/php/setup.js'
import { unique } from '../../model/collections.js'
import { patternWith } from '../../model/pattern.js'
import type { Conventions, ProjectView } from '../framework.js'
import { literalGlob, notSource, testFolders } from '../layout.js'

export const configName = /^(.*[.-])?behat([._-].*)?\.(ya?ml|php)(\.dist)?$/
const usesBehat = /\bBehat\\((Step|Hook|Transformation)\\|\w+\\Context\\(\w*Context\b|\{))/
const stepAnnotation =
  /^[ \t]*\/?\*+[ \t]*@(Given|When|Then|Transform|(Before|After)(Suite|Feature|Scenario|Step))\b/
export const glue = patternWith('m')`${usesBehat}|${stepAnnotation}`

const holds = (folder: string, path: string) =>
  folder === '.' || `${path}/`.startsWith(`${folder}/`)

/** Configuration files, and the ones that they import. */
function configFiles({ paths, read }: ProjectView): string[] {
  const known = new Set(paths)
  const found = new Set(paths.filter((path) => configName.test(path.replace(/^config\//, ''))))
  for (const file of found) {
    for (const [name] of read(file)?.matchAll(/[\w./-]+\.(ya?ml|php)(\.dist)?\b/g) ?? []) {
      const places = [posix.join('.', name), posix.join(posix.dirname(file), name)]
      // Such a file also names the application's own bootstrap, which configures nothing of
      // Behat's.
      const isImported = (path: string) =>
        /^default:|^imports:|\bBehat\\Config\\/m.test(read(path) ?? '')
      for (const path of places)
        if (known.has(path) && (/behat/i.test(path) || isImported(path))) found.add(path)
    }
  }
  return [...found]
}

/** A folder named `Behat` among the source holds page objects and helpers beside its contexts. */
function behatFolders({ paths, read }: ProjectView, source: readonly string[]): string[] {
  const code = paths.filter(
    (path) => path.endsWith('.php') && source.some((place) => holds(place, path)),
  )
  const folders = code.flatMap((path) => {
    const [, folder] = /^((?:.*?\/)??Behat)\//.exec(path) ?? []
    return folder && glue.test(read(path) ?? '') ? [folder] : []
  })
  return unique(folders).filter((folder) => !code.every((path) => holds(folder, path)))
}

export function conventions(project: ProjectView): Conventions {
  const rules = autoloadRules(project.read('composer.json'))
  const hasCode = (place: string) =>
    project.paths.some((path) => path.endsWith('.php') && holds(place, path))
  const named = unique([...placesOf(rules.autoload), 'src']).filter(hasCode)
  const source = named.length > 0 ? named : ['.']
  const forTests = placesOf(rules['autoload-dev']).filter(
    (place) => !source.some((other) => holds(place, other)),
  )
  return {
    source: [
      ...(source.includes('.')
        ? ['**/*.php', '!.*', '!{config,var}/**', ...notSource]
        : source.map(literalGlob)),
      '!**/vendor/**',
      '!**/*.blade.php',
    ],
    tests: [
      ...testFolders(project),
      ...[...forTests, ...configFiles(project), ...behatFolders(project, source)].map(literalGlob),
      '**/Tests/**',
      '{.env.test*,config/*_test.*}',
    ],
    ...phpSetup(project),
    'runner-args': '',
    build: '',
    env: [],
  }
}
