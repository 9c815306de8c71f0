import { posix } from 'node:path'
import type { Framework } from '../../frameworks/framework.js'
import { frameworks } from '../../frameworks/frameworks.js'
import { type Files, textOf } from '../../model/file.js'
import { type FrameworkName, frameworkNames } from '../../model/framework-names.js'
import { Problem } from '../../model/problem.js'
import { isFeature } from '../../model/scenario.js'
import { configChanges, rolesIn } from './roles.js'
import { viewOf } from './view.js'

/**
 * A folder can hold the suites of two frameworks. Unless the team has chosen one, a change to the
 * suite that detection left out would pass with nothing run.
 */
export function refuseChangeToOtherSuite(
  gated: FrameworkName,
  trees: [Files, Files],
  directory: string,
  changed: ReadonlySet<string>,
): void {
  for (const name of frameworkNames.filter((one) => one !== gated)) {
    const other = frameworks[name]
    const tests = trees
      .filter((files) => other.isUsedBy(viewOf(files, directory)))
      .filter((files) => glueOf(other, files).length > 0)
      .map((files) => belongsTo(other, frameworks[gated], files, directory))
    if (tests.length === 0) continue
    tests.push(configChanges(trees, directory, other))
    const file = [...changed].find((path) => tests.some((holds) => holds(path)))
    if (file)
      throw new Problem(
        'usage',
        `Both ${gated} and ${name} suites are here, and ${file} may belong to the second.`,
        'Choose one with --framework, or with framework in the settings file of the base. ' +
          'To gate both, run Killgate once for each.',
      )
  }
}

/** A test file is taken to belong with the nearest step definitions. */
function belongsTo(
  framework: Framework,
  rival: Framework,
  files: Files,
  directory: string,
): (path: string) => boolean {
  const roleOf = rolesIn(
    files,
    directory,
    framework.conventions(viewOf(files, directory)),
    framework,
  )
  const [own, rivals] = [glueOf(framework, files), glueOf(rival, files)]
  return (path) => {
    if (!files.has(path) || roleOf(path) !== 'test') return false
    if (own.includes(path)) return true
    for (let folder = posix.dirname(path); folder !== '.'; folder = posix.dirname(folder)) {
      const isInside = (glue: string) => glue.startsWith(`${folder}/`)
      if (rivals.some(isInside)) return isFeature(path) && own.some(isInside)
      if (own.some(isInside)) return true
    }
    return isFeature(path)
  }
}

function glueOf({ glue, language }: Framework, files: Files): string[] {
  return [...files].flatMap(([path, file]) =>
    posix.extname(path) in language.grammars && glue.test(textOf(file)) ? path : [],
  )
}
