import { unique } from '../model/collections.js'
import { isFeature } from '../model/scenario.js'
import type { ProjectView } from './framework.js'

/** Folders that hold no production code, whatever the language. */
export const notSource = [
  '!docs/**',
  '!doc/**',
  '!examples/**',
  '!scripts/**',
  '!benchmarks/**',
  '!.*/**',
]

export function literalGlob(path: string): string {
  return path.replace(/[\\*?[\]{}()!+@|]/g, '\\$&')
}

/**
 * Test code by its place. A folder named `features` can also be an application's source, so it must
 * hold a feature.
 */
export function testFolders({ paths }: ProjectView): string[] {
  const modules = new Set(paths.map((path) => /^(.*?)\/src\/main\//.exec(path)?.[1]))
  const folders = paths.filter(isFeature).flatMap((path) => {
    const [, conventional] = /^((?:.*?\/)?features)\//.exec(path) ?? []
    const folder = conventional ?? path.slice(0, Math.max(0, path.lastIndexOf('/')))
    if (folder === '') return ['{steps,step_definitions,support}/**']
    const beside = `${literalGlob(folder)}/**/{steps,step_definitions,support,fixtures}/**`
    const holdsSource = /^(src|lib|app)(\/|$)/.test(folder) || modules.has(folder)
    return [holdsSource ? beside : `${literalGlob(folder)}/**`]
  })
  // Beside `src`, these names can only be the tests' own.
  const helpers = paths.some((path) => path.startsWith('src/'))
    ? ['{support,helpers,testing}/**']
    : []
  return unique([
    '**/*.feature{,.md}',
    ...folders,
    ...helpers,
    '**/{test,tests,__tests__}/**',
    '{spec,e2e,fixtures,testdata}/**',
    'test[-_]{data,helpers,support,utils}/**',
  ])
}
