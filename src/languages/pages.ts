// The scripts of a page are source too, whatever language the steps that drive it are in.
import { extname, posix } from 'node:path'
import { patternWith } from '../model/pattern.js'
import { javascript } from './javascript/javascript.js'
import type { Language } from './language.js'
import type { ProjectView } from './project-view.js'

const listsPackages = patternWith('')`
  ^(requirements.*\.(txt|in)|pyproject\.toml|setup\.(py|cfg)|Pipfile|environment\.py|conftest\.py
  |pom\.xml|.+\.gradle(\.kts)?|libs\.versions\.toml|Gemfile|go\.mod|composer\.json)$`
const driver = patternWith('i')`
  \b(selenium|selenide|playwright|splinter|watir|ferrum|cuprite|chromedp|go-rod|panther
  |mink-selenium\w*|chrome-mink-driver|webdriver)`
const pageFolder = /(^|\/)(static|public|assets|www|webapp|web|javascript|frontend|client|ui)\//
const foreignFolder =
  /(^|\/)(vendors?|libs?|third.?party|node_modules|bower_components|dist|build)\//
const notScript = /\.(min|bundle|config|d|test|spec)\.\w+$/
const libraryMark = /^\s*\/\*!|@license\b|^\/\/# sourceMappingURL=|^.{1000}/m

/** The suite's language if the file is in that, or else JavaScript. Undefined for no code. */
export function languageOf(path: string, suite: Language): Language | undefined {
  return [suite, javascript].find(({ grammars }) => extname(path) in grammars)
}

/** For a suite that does not run on Node. */
export function namesDriver({ paths, above, read }: ProjectView): boolean {
  const inherited = above.flatMap((folder) =>
    ['pom.xml', 'pyproject.toml', 'go.mod', 'Gemfile'].map((name) => folder + name),
  )
  return [...paths, ...inherited].some((path) => {
    const isList = listsPackages.test(posix.basename(path)) || path.startsWith('requirements/')
    return isList && driver.test(read(path) ?? '')
  })
}

/** The project's own scripts, without the libraries that lie among them. */
export function pageScripts({ paths, read }: ProjectView): string[] {
  return paths.filter(
    (path) =>
      extname(path) in javascript.grammars &&
      pageFolder.test(path) &&
      ![foreignFolder, notScript].some((pattern) => pattern.test(path)) &&
      !libraryMark.test(read(path) ?? ''),
  )
}
