import type { Language } from '../../languages/language.js'
import type { Code } from '../../languages/read.js'
import { positionsIn } from '../../languages/syntax/text.js'
import { remember, unique } from '../../model/collections.js'
import { type Scenario, stepsOf } from '../../model/scenario.js'
import { type Declaration, declarationsOf } from './declarations.js'

const supportPath =
  /(^|\/)(features|support|steps|step_definitions)\/|(^|\/)(conftest|environment)\.py$/
const supportText = /cucumber|behave|pytest_bdd|godog|behat/i
const hookHeading =
  /before|after|around|autouse|world|set_?up|initiali[sz]e|Test(Main|Features)|configur|pytest_/i

interface TestFile {
  code: Code
  declarations: Declaration[]
  steps: Declaration[]
  lineOf(offset: number): number
}

/** The test code that a scenario runs. No trace covers it, so it is found by reading. */
export class TestCode {
  readonly declarations: Declaration[]
  readonly steps: Declaration[]
  /** Hooks, and what support files do as they load. */
  readonly shared: Declaration[]
  private readonly files = new Map<string, TestFile>()
  private readonly known = new Map<string, Declaration[]>()

  constructor(codes: readonly Code[], language: Language) {
    for (const code of codes) this.files.set(code.path, testFile(code, language))
    const files = [...this.files.values()]
    this.declarations = files.flatMap((file) => file.declarations)
    this.steps = files.flatMap((file) => file.steps)
    this.shared = files
      .filter(({ code }) => supportPath.test(code.path) || supportText.test(code.text))
      .flatMap(({ declarations, steps }) =>
        declarations.filter((one) => !steps.includes(one) && runsUnasked(one)),
      )
  }

  /** The definitions of its steps, the last step's first. */
  stepsOf(scenario: Scenario): Declaration[] {
    const places = stepsOf(scenario).map((step) => step.definition)
    return unique(
      places
        .toReversed()
        .flatMap((place) => (place ? this.at(place.file, place.line) : this.steps)),
    )
  }

  private at(path: string, line: number): Declaration[] {
    return remember(this.known, `${path}:${line}`, () => {
      const file = this.files.get(path)
      // A step that was compiled first names a file that is not in the tree.
      if (!file) return this.steps
      const holds = ({ node }: Declaration) =>
        file.lineOf(node.start) <= line && line <= file.lineOf(node.end)
      const innermost = file.declarations.findLast(holds)
      return innermost && innermost.kind !== 'class' ? [innermost] : file.declarations
    })
  }
}

function testFile(code: Code, language: Language): TestFile {
  const declarations = declarationsOf(code, language)
  const stepNodes = new Set(
    language.unitsOf(code.root).flatMap(({ kind, node }) => (kind === 'step' ? [node] : [])),
  )
  const positionOf = positionsIn(code.text)
  const steps = declarations.filter(({ node }) => stepNodes.has(node))
  return { code, declarations, steps, lineOf: (offset) => positionOf(offset).line }
}

function runsUnasked({ kind, node }: Declaration): boolean {
  if (kind === 'effect') return true
  const body = (node.child('definition') ?? node).child('body')
  return body !== undefined && hookHeading.test(node.text.slice(0, body.start - node.start))
}
