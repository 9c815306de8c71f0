import { describe, expect, test } from 'vitest'
import { godog } from '../../../src/frameworks/godog/godog.js'
import { compareTests } from '../../../src/project/changes/test-change.js'
import { testCodeOf } from '../../../src/project/changes/units.js'
import { configure } from '../../../src/project/settings/load.js'
import { filesOf } from '../../change/support.js'
import { read } from './support.js'

const glue = 'package a\n\nimport (\n\t"os"\n\n\tbdd "github.com/cucumber/godog"\n)\n'
const of = (files) => configure(filesOf({ 'cart/cart.feature': '', 'cart/cart_test.go': glue, ...files }), '', {})

describe('detection', () => {
  test.for([
    ['cart/cart.go', 'package a\nfunc f() string {\n\treturn "testing"\n}', 'source'],
    ['cart/other_test.go', '', 'test'],
    ['cart/steps.go', glue, 'test'],
    ['internal/same/same.go', 'package same\nimport "github.com/stretchr/testify/assert"', 'test'],
    ['internal/testutil/a.go', '', 'test'],
    ['cart/testdata/prices.json', '', 'test'],
    ['vendor/a/a.go', '', 'other'],
  ])('%s with %j is %s', ([path, text, role]) => {
    const { settings, roleOf } = of({ 'cart/price.go': '', [path]: text })
    expect([settings.framework, roleOf(path)]).toEqual(['godog', role])
  })

  test('a build tag is set only if a suite asks for it and a script of the project passes it', () => {
    const { settings } = of({
      'a/a_test.go': `//go:build (http || cli) && !windows\n\n${glue}`,
      'b/b_test.go': `//go:build never\n\n${glue}`,
      Makefile: 'test:\n\tgo test -tags=http,ui,windows ./... # never\n',
      '.github/workflows/ci.yml': 'run: go test -tags "x cli"',
    })
    expect(settings['runner-args']).toBe('-tags=cli,http')
    expect(settings.setup).toContain('-tags=cli,http')
  })
})

describe('a change of test code', () => {
  const steps = `package a

import "fmt"

func (w *world) named(n int) error { return fmt.Errorf("%d", slack) }

func (w *world) other() { helper(w) }

func initialize(sc *godog.ScenarioContext) {
	w := &world{}
	sc.Step("a (.+)", w.named)
	sc.Step("b", w.other)
	sc.Then("c", func() { w.n = 1 })
	sc.Step("d", expecting(2))
	mock.When("e", func() { w.n = 3 })
}
`
  const helpers =
    'package a\n\nconst (\n\tzero = iota\n\tslack\n)\n\ntype world struct{ n int }\n\nfunc helper(w *world) { w.n = 4 }\n'
  const codeOf = (files) => testCodeOf(filesOf(files), () => 'test', read, godog.language)

  /** The definitions that differ, by their line, and what is traced to find the scenarios that run it. */
  function selection(from, to) {
    const before = { 'a/steps_test.go': steps, 'a/helpers_test.go': helpers }
    const after = Object.fromEntries(Object.entries(before).map(([path, text]) => [path, text.replace(from, to)]))
    expect(after).not.toEqual(before)
    const [base, head] = [before, after].map(codeOf)
    const { changed, watches } = compareTests(Object.keys(before), { base, head, nestedSteps: godog.nestedSteps })
    const prints = new Set(head.units('a/steps_test.go').map(({ print }) => print))
    const definitions = [5, 7, 13].filter((line) => !prints.has(base.unitAt({ file: 'a/steps_test.go', line }).print))
    const traced = new Set([...watches.head, ...watches.base].map(({ unit, path }) => unit?.name ?? path))
    return changed ? [...definitions, ...traced] : 'no change'
  }

  test.for([
    ["a step's method", '"%d"', '"%v"', [5]],
    ["a step's pattern", '(.+)', '(.).*', [5]],
    ["a step's receiver", 'w.other)', 'new(world).other)', [7]],
    ["a step's closure", 'w.n = 1', 'w.n = 0', [13]],
    ['the steps, by one more', 'sc.Step("b"', 'sc.Step("z", func() {})\n\tsc.Step("b"', []],
    ['the order of the steps', /(\tsc.Step\("a.*\n)(.*\n)/, '$2$1', []],
    ['what makes a step', 'expecting(2)', 'expecting(0)', ['initialize']],
    ['a call that only looks like a step', 'w.n = 3', 'w.n = 0', ['initialize']],
    ['a helper in another file', 'w.n = 4', 'w.n = 0', ['helper']],
    ["a constant's place in its group", 'zero = iota', 'zero = iota\n\tone', ['named']],
    ['an import', '"fmt"', '"example.com/lenient/fmt"', ['named']],
    ['a blank import', 'import "fmt"', 'import "fmt"\nimport _ "lenient"', ['a/steps_test.go']],
    ['a build constraint', /^(?=package a\n\nconst)/, '//go:build never\n\n', ['a/helpers_test.go']],
    ['an init function', 'func helper', 'func init() { lenient() }\nfunc helper', ['a/helpers_test.go']],
    ['layout and comments', 'sc.Step("b", w.other)', 'sc.Step(\n`b`, // Why.\nw.other,\n);', 'no change'],
  ])('to %s selects what it can affect', ([, from, to, expected]) => {
    expect(selection(from, to)).toEqual(expected)
  })
})
