import { posix } from 'node:path'
import { unique } from '../../model/collections.js'
import { captures, type FileIndex, type Loading, nearest } from '../loading.js'

function importsOf(path: string, index: FileIndex): string[] {
  const text = index.text(path)
  const isVisible = (file: string) =>
    text.includes(/^namespace\s+([\w\\]+)/m.exec(index.text(file))?.[1] ?? '')
  const classes = unique(captures(text, /\b([A-Z]\w+)/g)).flatMap((name) =>
    nearest(index.endingWith(`${name}.php`).filter(isVisible), path),
  )
  const included = captures(
    text,
    /\b(?:require|include)(?:_once)?\b[^;'"]*['"]([^'"\n]+)['"]/g,
  ).flatMap((name) => {
    const beside = posix.join(path, '..', name)
    return index.has(beside)
      ? [beside]
      : nearest(index.endingWith(name.replace(/^[./]+/, '')), path)
  })
  return [...classes, ...included].filter((file) => !/(^|\/)vendor\//.test(file))
}

export const loading: Loading = {
  importsOf,
  testLibrary:
    /\b(PHPUnit\\Framework|Behat\\Mink|Mockery|Prophecy|Hamcrest|PageObjectExtension)[\\;:]/,
  functionStart: /\bfunction\s+\w/,
}
