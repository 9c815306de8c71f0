import { posix } from 'node:path'
import { captures, type FileIndex, type Loading, nearest } from '../loading.js'

const isBuilt = (path: string) => path.endsWith('.go') && !path.endsWith('_test.go')

function foldersOf(imported: string, index: FileIndex): string[] {
  return index.endingWith('go.mod').flatMap((manifest) => {
    const module = /^module\s+"?([^\s"]+)/m.exec(index.text(manifest))?.[1]
    return module && `${imported}/`.startsWith(`${module}/`)
      ? posix.join(manifest, '..', imported.slice(module.length))
      : []
  })
}

/** A package is loaded whole, so a file of it counts by whether its names are used. */
function importsOf(path: string, index: FileIndex): string[] {
  const text = index.text(path)
  const imported = captures(text, /^import\s*(\([^)]*|.*)/gm).flatMap((list) =>
    captures(list, /"([^"]+)"/g),
  )
  const folders = [
    posix.dirname(path),
    ...imported.flatMap((one) => nearest(foldersOf(one, index), path)),
  ]
  const words = new Set(['init', ...text.split(/\W+/)])
  const isUsed = (file: string) =>
    captures(
      index.text(file),
      /^(?:func(?: \(.*?\))? |type |var |const |\t(?=\w+ +=))(\w+)/gm,
    ).some((name) => words.has(name))
  return folders
    .flatMap(index.inFolder)
    .filter((file) => file !== path && isBuilt(file) && isUsed(file))
}

export const loading: Loading = {
  importsOf,
  testLibrary:
    /"(net\/http\/httptest|gotest\.tools[^"]*|[^"]*\/(gomock|quicktest|go-sqlmock|matryer\/is))"/,
  functionStart: /^func\s/,
}
