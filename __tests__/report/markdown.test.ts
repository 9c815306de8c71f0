import fc from 'fast-check'
import MarkdownIt from 'markdown-it'
import { describe, expect, it } from 'vitest'
import { seenSentence } from '../../src/gate/advice/seen.js'
import { changePhrase } from '../../src/gate/steps/proof.js'
import { Problem } from '../../src/model/problem.js'
import { renderMarkdown, renderProblem } from '../../src/outputs/markdown.js'
import { prose } from '../../src/report/markdown/text.js'
import {
  emptyReport,
  failingReport,
  hostileText,
  hugeReport,
  passingReport,
  sampleReports,
} from '../support/reports.js'

const parser = new MarkdownIt({ html: true, linkify: true })
const render = (report, maxBytes = 65_000) => renderMarkdown(report, { maxBytes })

describe('the rendered samples', () => {
  it.each(['empty', 'passing', 'warning', 'failing', 'inconclusive', 'measure'])(
    'include a %s report',
    async (name) => {
      await expect(render(sampleReports[name]())).toMatchFileSnapshot(`markdown-samples/${name}.md.snap`)
    },
  )

  it('include a run that could not start', async () => {
    const problem = new Problem('environment', 'The set-up command failed.\nnpm error code E404', 'Correct `setup`.')
    await expect(renderProblem(problem, 'shop')).toMatchFileSnapshot('markdown-samples/problem.md.snap')
  })
})

it('shows one block for the findings of one cause, with one fault and one command', () => {
  const report = failingReport()
  const others = report.scenarios.map(({ id }) => ({ ...report.findings[0], scenario: id, rule: 'hollow-scenario' }))
  report.findings = [report.findings[0], ...others]
  expect(render(report).match(/❌ \*\*|The fault, at|Reproduce/g)).toEqual(['❌ **', 'The fault, at', 'Reproduce'])
  expect(render(report)).toContain('<summary>3 scenarios and 1 more fault</summary>')
})

describe('the measures', () => {
  it('stay folded under the one line of a success', () => {
    expect(render(emptyReport())).toBe('### ✅ No source or test code changed\n')
    expect(render(passingReport())).toMatch(/^### ✅ [^\n]+\n\n<details>.*Mutant recall.*<\/details>\n$/s)
  })

  it('never show what was not measured as a number', () => {
    const report = failingReport()
    report.summary.base = { killComplete: null, recall: null, assertionKills: null }
    report.summary.patch = { killed: 0, reached: 0, score: null }
    expect(render(report)).toContain('| Kill-complete | – | 1 of 2 | – |')
    expect(render(report)).toContain('| Mutant recall | – | 50% | – (3 lost, 0 gained) |')
    expect(render(report)).not.toContain('Patch score')
  })

  it('do not count a scenario that was not run as failing', () => {
    const report = failingReport()
    report.scenarios[0].outcome = null
    report.summary.passing -= 1
    expect(render(report)).toContain('3 scenarios: 2 passing, 1 not run.')
  })

  it('never round a loss up to 100%', () => {
    const report = failingReport()
    report.summary.head.recall = 0.99999
    expect(render(report)).toContain('| 100% | 99.9% | −0.1 (3 lost, 0 gained) |')
  })
})

describe('a page that is too large', () => {
  it('sheds further faults before it sheds a finding', () => {
    const report = hugeReport(20)
    const smaller = render(report, Buffer.byteLength(render(report)) - 1)
    expect(smaller.match(/```diff/g)).toHaveLength(20)
    expect(smaller).not.toContain('left out')
  })

  it('counts the findings that it leaves out', () => {
    const markdown = render(hugeReport(600))
    const leftOut = Number(/(\d+) findings left out/.exec(markdown)[1])
    expect(markdown.match(/`lost-kill`/g).length + leftOut).toBe(600)
  })

  it('keeps a failure in preference to a warning that comes before it', () => {
    const report = failingReport()
    report.findings.reverse()
    expect(render(report, 1150)).toContain('`lost-kill`')
    expect(render(report, 1150)).not.toContain('`survivor`')
  })

  it.each([20, 100, 700, 3000, 20_000, 65_000])('fits %i bytes, verdict first and with nothing left open', (most) => {
    const markdown = render(hugeReport(200), most)
    expect(Buffer.byteLength(markdown)).toBeLessThanOrEqual(most)
    expect(markdown).toMatch(/^### ❌ /)
    expect(parser.render(`${markdown}\nend`)).toMatch(/<p>end<\/p>\n$/)
    expect(markdown.split('<details>')).toHaveLength(markdown.split('</details>').length)
  })
})

describe("users' text", () => {
  const pieces = [
    ...'`*_~|\\<>[]()!#@:&$-+=."\' \t\n\r',
    ...[
      '```',
      '~~~',
      '\n\n',
      '    ',
      '1.',
      '1)',
      '---',
      '**',
      '<b>',
      '</details>',
      '<!--',
      '&#64;',
      '\u202e',
      '\ud83d',
    ],
    ...['@octocat', '#12', 'GH-12', 'o/r#3', ':tada:', 'www.example.com', 'https://example.com', 'a@example.com'],
    ...['deadbeef', '5d41402abc', '[a](b)', '[^1]', '[ ]', '$x$', 'word', '送料'],
  ]
  const texts = fc.array(fc.constantFrom(...pieces), { maxLength: 12 }).map((parts) => parts.join(''))
  const linkedByGitHub = /@|#\d|GH-\d|:\w+:|www\.\w|:\/\/|[\da-f]{7}|\$|\[/i

  function reportWith(text) {
    const report = failingReport()
    const some = `${text}x${text}`
    Object.assign(report, { name: some, headline: some, notes: [some] })
    for (const finding of report.findings) {
      Object.assign(finding, { message: `${some.replace(/[\r\n]/g, ' ')}\n${some}`, command: `a\n${some}` })
      finding.location = { file: text, line: 1 }
      finding.advice &&= { effect: finding.message, seen: some, write: some }
      for (const kill of Object.values(finding.caughtBy)) kill.step = text
    }
    const edits = [{ file: text, hunks: [{ line: 1, before: [text], after: [text] }] }]
    Object.assign(report.causes[0], { title: some, edits, fix: { kind: 'compare', edits, patch: '' } })
    for (const scenario of report.scenarios) {
      Object.assign(scenario, { name: text, moved: [text] })
      for (const step of scenario.steps) Object.assign(step, { text, definition: { file: text, line: 1 } })
    }
    for (const mutant of report.mutants) mutant.replacement = text
    return report
  }

  function parse(markdown) {
    const tokens = parser.parse(markdown, {}).flatMap((token) => token.children ?? [token])
    return {
      markup: tokens
        .filter((token) => token.type !== 'text' && token.type !== 'code_inline')
        .map((token) => (token.type === 'html_block' ? token.content : `${token.type} ${token.info}`)),
      words: tokens.filter((token) => token.type === 'text').map((token) => token.content),
    }
  }

  it('adds no markup to the page, and leaves nothing outside code that GitHub would link', () => {
    const expected = parse(render(reportWith('plain'))).markup
    const staysText = (text) => {
      const markdown = render(reportWith(text))
      const { markup, words } = parse(markdown)
      expect(markup).toEqual(expected)
      expect(words.join(' ')).not.toMatch(linkedByGitHub)
      expect(markdown).not.toMatch(/(?![\n\t])[\p{Cc}\p{Bidi_Control}\p{Surrogate}]/u)
    }
    fc.assert(fc.property(texts, staysText), { seed: 1, numRuns: 1000, examples: [[hostileText], ['1. '], ['']] })
  })

  it('reads as it was written', () => {
    const read = (text) =>
      parser
        .parseInline(prose(text), {})[0]
        .children.map((token) => token.content)
        .join('')
    const legible = texts.filter((text) => !/[`\u202e\ud83d]/u.test(text))
    fc.assert(
      fc.property(legible, (text) => read(text) === text.replace(/\s+/g, ' ').trim()),
      { seed: 1, numRuns: 1000 },
    )
  })

  it('becomes code only where it is not plain words', () => {
    expect(prose('dot(a, b) = -4.0')).toBe('dot(a, b) = -4.0')
    expect(prose('Ask @sam (twice) about "cart.total()", 2.5% or `a b`.')).toBe(
      'Ask `@sam` (twice) about "`cart.total()`", 2.5% or `a b`.',
    )
  })
})

it('a value with parts stays in one piece on a page', () => {
  const sentence = seenSentence({ of: 'reply', from: '{"body":"Hello you"}', to: '[1,2]' })
  expect(prose(sentence)).toBe('`reply` is `{"body":"Hello you"}`, and `[1,2]` with this fault.')
})

it('keeps an expression with spaces in one piece', () => {
  expect(prose(changePhrase({ of: 'pixel_at(c, 2, 3)', from: '1', to: '2' }))).toBe(
    'when `pixel_at(c, 2, 3)` is 2 and not 1',
  )
})
