import type { Loading } from '../../languages/loading.js'
import { captures } from '../../languages/loading.js'
import { pattern, patternWith } from '../../model/pattern.js'

const helperPath = patternWith('i')`
  (^|\/)(testing|test[-_]?(utils?|helpers?|support|kit|doubles?)
  |fakes|mocks|__mocks__|page[-_]?objects?)(\/|\.\w+$)`
const fixturePath = /(^|[/._-])fixtures?(\/|\.\w+$)|Fixtures?\.\w+$/
const checksPath = /(assert(ion)?s?|expectations?|matchers?|helpers?|checks)\.\w+$/i
const double = pattern`
  ^_?(fake|stub|mock|dummy|spy)([A-Z_]|$)
  |^(Fake|Stub|Mock|Dummy|Spy)[A-Z]|[a-z](Fake|Stub|Mock|Spy)$`
const drivesBrowser = patternWith('i')`
  \b(selenium|playwright|puppeteer|webdriver
  |find_?element|locator\(|get_?by_?(role|text|test_?id))`

const assertionCall = /(^|[\s{;:(>])(assert(?!ion)\w*[\s.(]|Assert\w*(::|\.)|expect\s*\()/
const assertion = pattern`${assertionCall}|\bAssertion\w*(Error|Exception)\b`
const failure = /\b(raise|throw|panic)\b|\breturn (fmt\.Errorf|errors\.New)\(/
const comparesTwo = /(?=.*\b(actual|got))(?=.*\b(expected|want))|\b([aA]ssert|[eE]xpect)[A-Z_]/
const givesValue =
  /\b(return|yield)[ \t]+(?!nil\b|None\b|if\b|unless\b|fmt\.Errorf|errors\.New)[^\s;}]/
const changesState = /(\b(self|this)(\.|->)|@)\w+\s*[-+*]?=(?!=)/

/** The patterns would take minutes over a line of minified code. */
const longestLine = 300

/** The lines of each function, from its heading on. */
function functionsIn(text: string, { functionStart }: Loading): string[][] {
  const functions: string[][] = []
  let open: string[] | undefined
  const lines = text.split(/\r?\n/).map((line) => line.slice(0, longestLine))
  for (const line of lines.filter((one) => !/^\s*(#|\/\/|\/?\*|$)/.test(one))) {
    const isInside = open && (indentOf(line) > indentOf(open[0] ?? '') || /^\s*[{)]/.test(line))
    if (isInside) open?.push(line)
    else open = functionStart.test(line) ? [line] : undefined
    if (open && !isInside) functions.push(open)
  }
  return functions
}

const indentOf = (line: string) => line.search(/\S/)

/**
 * A check ends with what may fail, where source asserts first and then does its work. Source
 * validates by raising too, so there a name must also say that it compares.
 */
function isCheck(lines: readonly string[], path: string): boolean {
  const [heading = ''] = lines
  const body = lines.join('\n')
  if (givesValue.test(body) || changesState.test(body)) return false
  const mayRaise = comparesTwo.test(heading) || checksPath.test(path)
  const last = lines.findLastIndex(
    (line) => assertion.test(line) || (mayRaise && failure.test(line)),
  )
  const goesOn = (line: string) =>
    indentOf(line) <= indentOf(lines[last] ?? '') && !/^\s*([)\]}{]|end\b|return\b)/.test(line)
  return last >= 0 && !lines.slice(last + 1).some(goesOn)
}

/**
 * Whether a file holds what only tests need: checks, doubles, fixtures or page objects. Who imports
 * it is not asked.
 */
export function looksLikeHelper(path: string, text: string, loading: Loading): boolean {
  if (helperPath.test(path) || loading.testLibrary.test(text)) return true
  const classes = captures(
    text,
    /^[ \t]*(?:(?:export|default|public|final|abstract)\s+)*(?:class|type)\s+(\w+)/gm,
  )
  if (classes.length > 0 && classes.every((name) => double.test(name))) return true
  if (classes.some((name) => /Page(Object)?$/.test(name)) && drivesBrowser.test(text)) return true
  // A league has fixtures too, and rules for them.
  if (
    fixturePath.test(path) &&
    !/\b(if|unless|for|while|switch|case)\b/.test(text.replace(/(#|\/\/|\*).*/g, ''))
  )
    return true
  const functions = functionsIn(text, loading)
  const checks = functions.filter((lines) => isCheck(lines, path))
  return (
    checks.length > 0 &&
    checks.length * 2 >
      functions.filter(([heading = '']) => !/\bprivate\b|\s_\w/.test(heading)).length
  )
}
