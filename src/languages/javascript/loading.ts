import { posix } from 'node:path'
import { remember } from '../../model/collections.js'
import { pattern } from '../../model/pattern.js'
import { captures, type FileIndex, type Loading, nearest } from '../loading.js'

const extensions = ['js', 'ts', 'mjs', 'cjs', 'mts', 'cts', 'jsx', 'tsx', 'json']
const specifiers = /(?:\bfrom|\bimport|\brequire|^\s*"extends"\s*:)\s*\(?\s*['"`]([^'"`\n]+)['"`]/gm

/** TypeScript is imported by the name of what it compiles to. */
function spellings(path: string): string[] {
  const stem = path.replace(/\.[cm]?jsx?$|\/$/, '')
  return [
    path,
    ...extensions.flatMap((extension) => [`${stem}.${extension}`, `${stem}/index.${extension}`]),
  ]
}

const packagesByIndex = new WeakMap<FileIndex, Map<string, string>>()

/** The manifests of the repository's own packages, by name. */
function packagesOf(index: FileIndex): Map<string, string> {
  const nameIn = (path: string) => /"name"\s*:\s*"([^"]+)"/.exec(index.text(path))?.[1] ?? ''
  return remember(
    packagesByIndex,
    index,
    () => new Map(index.endingWith('package.json').map((one) => [nameIn(one), one])),
  )
}

function inPackage(manifest: string, subpath: string, index: FileIndex): string[] {
  const offered = captures(
    index.text(manifest),
    /"(?:main|module|exports|import|require|default|\.)"\s*:\s*"([^"]+)"/g,
  )
  const entries = subpath ? [subpath, `src/${subpath}`] : [...offered, 'index', 'src/index']
  const files = entries.flatMap((entry) => spellings(posix.join(manifest, '..', entry)))
  return [manifest, ...files.filter(index.has)]
}

function filesOf(specifier: string, importer: string, index: FileIndex): string[] {
  if (specifier.startsWith('.'))
    return spellings(posix.join(importer, '..', specifier)).filter(index.has)
  const [, name = '', subpath = ''] = /^((?:@[^/]+\/)?[^/]+)\/?(.*)/.exec(specifier) ?? []
  const manifest = packagesOf(index).get(name)
  if (manifest) return inPackage(manifest, subpath, index)
  // An alias, such as `@/support/same` or `#support/same`, mostly ends as its file's path does.
  const ending = specifier.replace(/^[@#~$]\/?/, '')
  const mayBeAlias = ending.includes('/') || /^(#|[@~]\/)/.test(specifier)
  return mayBeAlias ? nearest(spellings(ending).flatMap(index.endingWith), importer) : []
}

const methodStart =
  /^\s*((static|async|public|private)\s+)*(?!(if|for|while|switch|catch)\b)\w+\s*\(.*\).*\{$/
const testPackage = pattern`
  (chai[\w-]*|expect|should|hamjest|assertthat|sinon|testdouble|nock|supertest
  |vitest|node:test|@jest\/[\w-]+|@playwright\/test|@testing-library\/[\w-]+)`

export const loading: Loading = {
  importsOf: (path, index) =>
    captures(index.text(path), specifiers).flatMap((one) => filesOf(one, path, index)),
  testLibrary: pattern`(from|require\s*\()\s*['"]${testPackage}['"]`,
  functionStart: pattern`\bfunction\b|^\S.*=>|${methodStart}`,
}
