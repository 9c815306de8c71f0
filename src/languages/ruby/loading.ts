import { posix } from 'node:path'
import { unique } from '../../model/collections.js'
import { patternWith } from '../../model/pattern.js'
import { captures, type FileIndex, type Loading, nearest } from '../loading.js'

const withExtension = (name: string) => name.replace(/(\.rb)?$/, '.rb')

function importsOf(path: string, index: FileIndex): string[] {
  const text = index.text(path)
  const required = captures(
    text,
    /\b(?:require|require_relative|load|autoload)\b[^'"\n]*['"]([^'"\n]+)['"]/g,
  )
  const named = required.map(withExtension).flatMap((name) => {
    // File.expand_path is given a folder or a file to start from.
    const beside = ['..', '.'].map((start) => posix.join(path, start, name)).filter(index.has)
    return beside.length > 0
      ? beside
      : nearest(index.endingWith(name.replace(/^(.*\}|[./])+/, '')), path)
  })
  // An autoloader finds `OrderPage` in order_page.rb.
  const autoloaded = unique(captures(text, /\b([A-Z][a-z]\w*)/g)).flatMap((constant) => {
    const name = withExtension(constant.replace(/(?<=[a-z\d])(?=[A-Z])/g, '_').toLowerCase())
    return nearest(index.endingWith(name), path)
  })
  return [...named, ...autoloaded]
}

const requiresTestGem =
  /^\s*require\s*\(?['"](rspec|minitest|test\/unit|capybara|webmock|factory_bot|site_prism|aruba)\b/
const testConstant =
  /\b(RSpec::Matchers|Minitest::Assertions|Capybara::DSL|SitePrism::Page|FactoryBot\.define)\b/

export const loading: Loading = {
  importsOf,
  testLibrary: patternWith('m')`${requiresTestGem}|${testConstant}`,
  functionStart: /^\s*def\s/,
}
