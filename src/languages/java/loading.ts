import { posix } from 'node:path'
import { unique } from '../../model/collections.js'
import { pattern, patternWith } from '../../model/pattern.js'
import { captures, type FileIndex, type Loading, nearest } from '../loading.js'

const moduleOf = (path: string) => /^(.*?\/)??(?=src\/)/.exec(path)?.[0] ?? ''
const packageOf = (path: string) =>
  posix.dirname(path.replace(/^.*?\bjava\//, '')).replaceAll('/', '.')

/** The folders of the modules that one depends on. */
function modulesSeenFrom(module: string, index: FileIndex): string[] {
  const builds = ['pom.xml', 'build.gradle', 'build.gradle.kts']
  const text = builds.map((name) => index.text(module + name)).join('\n')
  const wanted = new Set(
    captures(text, /(?:<dependency>.*?<artifactId>|project\([^)]*:)([\w.-]+)/gs),
  )
  const artifactOf = (build: string) =>
    /<artifactId>([^<]+)/.exec(index.text(build).replace(/<parent>.*?<\/parent>/s, ''))?.[1] ??
    posix.basename(posix.dirname(build))
  const others = builds.flatMap(index.endingWith).filter((build) => wanted.has(artifactOf(build)))
  return others.map((build) => build.replace(/[^/]+$/, ''))
}

/**
 * Cucumber scans the packages of its glue, or else the runner's own, in every module on the class
 * path.
 */
function scanned(path: string, text: string, index: FileIndex): string[] {
  const named = captures(text, /glue\w*\W+(?:value\W+)?([\w.,"\s]+)/gi).flatMap(
    (list) => list.match(/[\w.]+/g) ?? [],
  )
  const packages = named.length === 0 && /@(Suite|RunWith)\b/.test(text) ? [packageOf(path)] : named
  if (packages.length === 0) return []
  const folders = modulesSeenFrom(moduleOf(path), index).flatMap((module) =>
    ['main', 'test'].flatMap((set) =>
      packages.map((name) => `${module}src/${set}/java/${name.replaceAll('.', '/')}`),
    ),
  )
  return folders.flatMap(index.below)
}

function importsOf(path: string, index: FileIndex): string[] {
  const text = index.text(path)
  const isVisible = (file: string) =>
    packageOf(file) === packageOf(path) || text.includes(`${packageOf(file)}.`)
  const classes = unique(captures(text, /\b([A-Z]\w*)/g)).flatMap((name) =>
    nearest(index.endingWith(`${name}.java`).filter(isVisible), path),
  )
  return [...classes, ...scanned(path, text, index)]
}

const testPackage = pattern`
  (org\.(junit|testng|assertj|hamcrest|mockito|awaitility|testcontainers)
  |io\.restassured|com\.google\.common\.truth)`

export const loading: Loading = {
  importsOf,
  testLibrary: patternWith('m')`^import\s+(static\s+)?${testPackage}\.`,
  functionStart: /^\s*((public|protected|private|static)\s[^=;]*|void\s+\w+\s*)\(/,
}
