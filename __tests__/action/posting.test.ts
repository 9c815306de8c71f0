import { readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { parse } from 'yaml'
import { Problem } from '../../src/model/problem.js'
import { reportSchema } from '../../src/model/report.js'
import {
  emptyReport,
  failingReport,
  hostileReport,
  hostileText,
  hugeReport,
  inconclusiveReport,
  passingReport,
  warningReport,
} from '../support/reports.js'
import { numbered, openPullRequest } from './harness.js'

const places = (check) => check.output.annotations.map((one) => `${one.annotation_level} ${one.path}:${one.start_line}`)

describe('a fix that was run', () => {
  it("is suggested once, on the head's line", async () => {
    const { github, push, job } = await openPullRequest()
    const { head } = push('main', { 'features/steps/cart.py': numbered(40).replace('line 1\n', '') })
    await job(failingReport())
    await job(failingReport())
    expect(github.reviewComments).toMatchObject([{ path: 'features/steps/cart.py', line: 34, commit_id: head }])
    expect(github.reviewComments[0].body).toContain('```suggestion\n    assert context.fee == amount\n```')
  })

  it('is not suggested in part, or once it is accepted', async () => {
    const { github, job } = await openPullRequest()
    const [inParts, accepted] = [failingReport(), failingReport()]
    inParts.causes[0].fix.edits[0].hunks.push({ line: 36, before: ['a'], after: ['b'] })
    for (const finding of accepted.findings) finding.accepted = true
    await job(inParts)
    await job(accepted)
    expect(github.reviewComments).toEqual([])
  })
})

describe('the check run', () => {
  it('fails on the head with the deltas, and marks the weakened step and the source lines', async () => {
    const { github, commits, job } = await openPullRequest()
    const { status, summary, errors, warnings } = await job(failingReport())
    const [check] = github.checks
    expect(status).toBe(1)
    expect(check).toMatchObject({ name: 'Killgate', head_sha: commits.head, conclusion: 'failure' })
    expect(check.output.summary).toContain('| Mutant recall | 100% | 50% | −50 (3 lost, 0 gained) |')
    expect(places(check)).toEqual([
      'failure features/steps/cart.py:31',
      'failure src/cart.py:9',
      'warning src/cart.py:15',
    ])
    expect(summary).toBe(check.output.summary)
    expect(errors.map((one) => one.message)).toEqual([failingReport().headline])
    expect(warnings).toEqual([])
  })

  it("counts lines as the head does, and leaves out those that only the base's branch has", async () => {
    const { github, push, job } = await openPullRequest()
    const source = numbered(20).replace('line 3\n', 'line 3\nnew\nnew\n').replace('line 12\nline 13\n', 'edited\n')
    push('main', { 'src/cart.py': source, 'features/steps/cart.py': numbered(40).replace('line 1\n', '') })
    await job(failingReport(), { inputs: { comment: false } })
    expect(places(github.checks[0])).toEqual([
      'failure features/steps/cart.py:32',
      'failure src/cart.py:7',
      'warning src/cart.py:14',
    ])
  })

  it('marks a fault once, though two findings name it', async () => {
    const { github, job } = await openPullRequest()
    const report = failingReport()
    report.findings.push({ ...report.findings[0], rule: 'hollow-scenario', cause: undefined })
    await job(report, { inputs: { comment: false } })
    expect(places(github.checks[0]).filter((place) => place.endsWith('src/cart.py:9'))).toHaveLength(1)
  })

  it('blocks an inconclusive result', async () => {
    const { github, job } = await openPullRequest()
    const { status, outputs } = await job(inconclusiveReport(), { inputs: { comment: false } })
    expect([status, outputs.conclusion, github.checks[0].conclusion]).toEqual([1, 'inconclusive', 'failure'])
    expect(github.comments).toEqual([])
  })

  it('is posted, with the comment and the summary, however large the report', async () => {
    const { github, job } = await openPullRequest()
    const { warnings, summary } = await job(hugeReport(2000))
    expect(warnings).toEqual([])
    expect(github.checks[0].output.annotations).toHaveLength(200)
    for (const page of [summary, github.comments[0].body]) expect(page).toContain('10000 faults')
  })
})

describe('the comment', () => {
  it('is edited in place, and turns green with the fix', async () => {
    const { github, push, job } = await openPullRequest()
    await job(failingReport())
    expect(github.comments[0].body).toMatch(/### ❌ 2 faults.*apply the label `killgate:accept`/s)
    push()
    expect((await job(passingReport())).status).toBe(0)
    expect(github.comments.map((one) => one.body)).toEqual([expect.stringContaining('### ✅')])
  })

  it('is not made when there is nothing to say', async () => {
    const { github, job } = await openPullRequest()
    await job(passingReport())
    expect(github.comments).toEqual([])
    expect(github.checks[0].conclusion).toBe('success')
  })

  it('is kept apart for each suite', async () => {
    const { github, job } = await openPullRequest()
    await job({ ...warningReport(), name: 'a --> b' }, { inputs: { name: 'a --> b' } })
    await job(warningReport(), { inputs: { 'working-directory': 'shop' } })
    expect(github.checks.map((one) => one.name)).toEqual(['Killgate (a --> b)', 'Killgate (shop)'])
    expect(github.comments.map((one) => one.body.split('\n')[0])).toEqual([
      expect.stringMatching(/^<!-- killgate-a_b-\w{8} -->$/),
      '<!-- killgate-shop -->',
    ])
  })

  it('gives way to the cause and remedy when Killgate cannot run', async () => {
    const { github, job } = await openPullRequest()
    await job(warningReport())
    const { status, errors, outputs, summary } = await job(() => {
      throw new Problem('environment', 'No engine answers.', 'Start one.')
    })
    expect([status, outputs.conclusion, github.checks[1].conclusion]).toEqual([1, 'inconclusive', 'failure'])
    expect(errors.map((one) => one.message)).toEqual(['No engine answers.\nStart one.'])
    expect(summary).toContain('could not run\n\nNo engine answers.\n\nStart one.')
    expect(github.comments.map((one) => one.body)).toEqual([`<!-- killgate -->\n${summary}`])
  })
})

describe('a token that cannot write', () => {
  it.each([
    ['a fork', () => ({})],
    ['Dependabot', () => ({ head: { id: 1 }, env: { GITHUB_ACTOR: 'dependabot[bot]' } })],
  ])('gives %s the verdict through the summary, the log and the status', async (_, situation) => {
    const { github, job } = await openPullRequest()
    const { head, env } = situation()
    github.fromFork()
    if (head) github.pull.head.repo = head
    const { status, summary, errors, warnings } = await job(failingReport(), { env })
    expect(status).toBe(1)
    expect(summary).toContain('### ❌ 2 faults')
    expect(errors[0]).toMatchObject({ file: 'features/steps/cart.py', line: '31' })
    expect(warnings.filter((one) => !one.file)).toEqual([])
    expect([github.checks, github.comments]).toEqual([[], []])
  })

  it('is otherwise told which permissions it lacks, and a pass stands', async () => {
    const { github, job } = await openPullRequest()
    github.permissions = { contents: 'read' }
    const { status, warnings } = await job(warningReport())
    expect(status).toBe(0)
    expect(warnings.filter((one) => !one.file).map((one) => /`(.*)`/.exec(one.message)[1])).toEqual([
      'checks: write',
      'pull-requests: write',
    ])
  })
})

describe('the outputs', () => {
  it('are those that action.yml declares, with nothing for what was not measured', async () => {
    const { job } = await openPullRequest()
    const { outputs } = await job(failingReport(), { inputs: { artifact: true, comment: false } })
    expect(Object.keys(outputs).sort()).toEqual(Object.keys(parse(readFileSync('action.yml', 'utf8')).outputs).sort())
    expect(outputs).toMatchObject({ conclusion: 'fail', failures: '1', warnings: '2', lost: '3', uncaught: '2' })
    expect(outputs).toMatchObject({ recall: '0.5', 'base-recall': '1', 'patch-score': '0.5', sample: 'false' })
    expect(reportSchema.parse(JSON.parse(readFileSync(outputs.json, 'utf8')))).toEqual(failingReport())
    expect((await job(emptyReport())).outputs).toMatchObject({ recall: '', 'patch-score': '', lost: '0' })
  })

  it('go where the inputs say, and never through a link', async () => {
    const { github, job } = await openPullRequest()
    const target = join(github.folder, 'target')
    writeFileSync(target, 'untouched')
    const check = ({ directory }) => {
      symlinkSync(target, join(directory, 'out.sarif'))
      symlinkSync(github.folder, join(directory, 'reports'))
      return passingReport()
    }
    const { workspace, outputs } = await job(check, {
      inputs: { sarif: 'out.sarif', html: 'new/out.html', json: 'reports/target' },
    })
    expect(outputs.json).toBeUndefined()
    expect(outputs.html).toBe(join(workspace, 'new/out.html'))
    expect(JSON.parse(readFileSync(join(workspace, 'out.sarif'), 'utf8')).version).toBe('2.1.0')
    expect(readFileSync(target, 'utf8')).toBe('untouched')
  })
})

describe('the log', () => {
  const texts = [
    hostileText,
    '::add-mask::a',
    'a\r::add-path::b',
    '\u0085::endgroup::',
    'x #\u200b#[group]',
    '#',
    '#[group]',
  ]

  it.each([
    ['a report', () => hostileReport()],
    ['a problem', () => Promise.reject(new Problem('usage', hostileText, hostileText))],
    ['an unexpected error', () => Promise.reject(new Error(hostileText))],
  ])('takes no command from progress or from %s', async (_, outcome) => {
    const { github, job } = await openPullRequest()
    github.fromFork()
    const check = ({ onProgress }) => {
      for (const text of texts) {
        onProgress({ type: 'output', text })
        onProgress({ type: 'note', text })
        onProgress({ type: 'stage', stage: text, done: 0, total: 1 })
      }
      return outcome()
    }
    const { log, commands, status } = await job(check, { inputs: { name: hostileText } })
    const ours = ({ name, message }) =>
      name === 'add-mask' ? message.length > 20 : /^(error|warning|notice|debug)$/.test(name) && message !== 'return'
    expect(status).toBe(1)
    expect(log).toContain('::add-path::b')
    expect(commands.filter((command) => !ours(command))).toEqual([])
    expect(log.replace(/^::debug::.*$/gm, '')).not.toMatch(/##\[|^\s+at /m)
  })

  it('gives a stage a line for each quarter', async () => {
    const { job } = await openPullRequest()
    const { log } = await job(({ onProgress }) => {
      for (let done = 0; done <= 100; done++) onProgress({ type: 'stage', stage: 'Mutating', done, total: 100 })
      return emptyReport()
    })
    expect(log.match(/(?<=^Mutating: )\d+/gm)).toEqual(['0', '25', '50', '75', '100'])
  })
})

it('posts nothing once it is cancelled', async () => {
  const { github, job } = await openPullRequest()
  const cancellation = new AbortController()
  const check = ({ signal }) => {
    cancellation.abort()
    signal.throwIfAborted()
  }
  const { status, summary } = await job(check, { signal: cancellation.signal })
  expect([status, summary, github.requests]).toEqual([1, '', []])
})

it('works on Enterprise Server, which takes no artifact', async () => {
  const { github, job } = await openPullRequest({ enterprise: true })
  const options = { inputs: { artifact: true }, env: { ACTIONS_RESULTS_URL: github.url } }
  await job(failingReport(), options)
  const { warnings } = await job(warningReport(), options)
  expect(warnings).toEqual([])
  expect(github.comments.map((one) => one.body)).toEqual([expect.stringContaining(`[Run](${github.url}/acme/shop/`)])
})
