import { createHash } from 'node:crypto'
import type { Finding, MutantReport, Report, ScenarioReport } from '../../src/model/report.js'

// Sample reports for the renderers' tests. Each function returns a fresh report, which a test may alter.

const cart = `FREE_SHIPPING_FROM = 50


def subtotal(items):
    return sum(item.price * item.quantity for item in items)


def shipping_fee(total):
    if total >= FREE_SHIPPING_FROM:
        return 0
    return 5


def discount(total, code):
    if code == "WELCOME" and total > 20:
        return total / 10
    return 0
`

/** A mutant at the first place where `original` stands on that line. */
function mutantIn(file, source, line, original, replacement, operator, scope, status): MutantReport {
  const column = source.split('\n')[line - 1].indexOf(original) + 1
  const name = `${file}:${line}:${column}: replace ${original} with ${replacement} in ${scope}`
  const id = createHash('sha256').update(name).digest('hex').slice(0, 12)
  const endColumn = column + original.length
  return { id, name, file, line, column, endLine: line, endColumn, operator, original, replacement, status }
}

function cartMutants() {
  const at = (line, original, replacement, operator, scope, status) =>
    mutantIn('src/cart.py', cart, line, original, replacement, operator, scope, status)
  return {
    product: at(5, '*', '/', 'ArithmeticOperator', 'subtotal', 'killed'),
    boundary: at(9, '>=', '>', 'ConditionalBoundary', 'shipping_fee', 'killed'),
    free: at(10, '0', '1', 'ConstantReplacement', 'shipping_fee', 'killed'),
    fee: at(11, 'return 5', 'return None', 'ReturnValue', 'shipping_fee', 'killed'),
    code: at(15, '==', '!=', 'NegateConditional', 'discount', 'killed'),
    least: at(15, '>', '>=', 'ConditionalBoundary', 'discount', 'survived'),
    none: at(17, '0', '1', 'ConstantReplacement', 'discount', 'unreached'),
  }
}

function step(keyword, text, line, definitionLine, changed = false) {
  return { keyword, text, line, definition: { file: 'features/steps/cart.py', line: definitionLine }, changed }
}

export function sampleScenario(line, name, fields: Partial<ScenarioReport> = {}): ScenarioReport {
  return {
    id: `features/cart.feature:${line}`,
    name,
    location: { file: 'features/cart.feature', line },
    change: 'changed',
    reasons: ['its step definition at features/steps/cart.py:31 changed'],
    steps: [
      step('Given', 'a cart with 2 books at 25', line + 1, 9),
      step('When', 'I check out', line + 2, 20),
      step('Then', 'shipping costs 0', line + 3, 31, true),
    ],
    outcome: 'pass',
    recall: 1,
    killComplete: true,
    assertionKills: 2,
    base: { outcome: 'pass', recall: 1, killComplete: true, assertionKills: 2 },
    apiF1: 1,
    coverageJaccard: 1,
    score: 1,
    moved: [],
    unmeasured: null,
    killed: [],
    killedByAssertion: [],
    survived: [],
    dropped: [],
    untried: 0,
    lost: [],
    gained: [],
    ...fields,
  }
}

export function sampleFinding(rule, level, fields: Partial<Finding> = {}): Finding {
  return {
    rule,
    level,
    key: `${rule}:${fields.scenario ?? ''}:${fields.mutants?.[0] ?? ''}`,
    scenario: null,
    mutants: [],
    message: '',
    location: null,
    caughtBy: {},
    command: null,
    accepted: false,
    ...fields,
  }
}

const unknown = () => ({ killComplete: null, recall: null, assertionKills: null })
const noScore = () => ({ killed: 0, reached: 0, score: null })
const unscored = { recall: null, killComplete: null, base: null, apiF1: null, coverageJaccard: null }

/** A change that touches neither source nor test code. */
export function emptyReport(): Report {
  return {
    schemaVersion: 1,
    command: 'check',
    name: null,
    framework: 'behave',
    revisions: { base: '5d41402abc4b2a76b9719d911017c592ae41e3b7', head: null, reference: null },
    conclusion: 'pass',
    headline: 'No source or test code changed',
    summary: {
      selected: 0,
      passing: 0,
      compared: 0,
      comparable: 0,
      scored: 0,
      base: unknown(),
      head: unknown(),
      lost: 0,
      gained: 0,
      uncaught: 0,
      newlyCaught: 0,
      score: noScore(),
      patch: noScore(),
      pairs: { planned: 0, tried: 0, dropped: 0 },
      sample: false,
      seconds: 0.2,
    },
    findings: [],
    notes: [],
    scenarios: [],
    mutants: [],
    sources: {},
  }
}

/** Two changed scenarios that lost nothing, and no finding. */
export function passingReport(): Report {
  const m = cartMutants()
  const report = emptyReport()
  const large = [m.product.id, m.boundary.id, m.free.id]
  const small = [m.product.id, m.fee.id]
  const side = () => ({ killComplete: 2, recall: 1, assertionKills: 5 })
  return {
    ...report,
    headline: '2 changed scenarios still catch every fault that they caught before',
    summary: {
      ...report.summary,
      selected: 2,
      passing: 2,
      compared: 2,
      comparable: 2,
      scored: 2,
      base: side(),
      head: side(),
      score: { killed: 4, reached: 4, score: 1 },
      pairs: { planned: 10, tried: 10, dropped: 0 },
      seconds: 4.2,
    },
    scenarios: [
      sampleScenario(12, 'Large orders ship free', {
        killed: large,
        killedByAssertion: large,
        assertionKills: 3,
        base: { outcome: 'pass', recall: 1, killComplete: true, assertionKills: 3 },
      }),
      sampleScenario(4, 'Small orders pay for shipping', { killed: small, killedByAssertion: small }),
    ],
    mutants: [m.product, m.boundary, m.free, m.fee],
    sources: { 'src/cart.py': cart },
  }
}

/** A pass, with an added scenario that leaves a survivor. */
export function warningReport(): Report {
  const m = cartMutants()
  const report = passingReport()
  const added = sampleScenario(20, 'A welcome code takes a tenth off', {
    ...unscored,
    change: 'added',
    reasons: ['it was added'],
    assertionKills: 1,
    score: 0.5,
    killed: [m.code.id],
    killedByAssertion: [m.code.id],
    survived: [m.least.id],
    steps: [step('Given', 'a cart worth 40', 21, 14, true), step('Then', 'WELCOME saves 4', 22, 40, true)],
  })
  const survivor = sampleFinding('survivor', 'warn', {
    mutants: [m.least.id],
    message: 'No scenario catches this fault on a changed line.',
    location: { file: 'src/cart.py', line: 15 },
    command: `killgate replay ${m.least.id}`,
  })
  return {
    ...report,
    summary: {
      ...report.summary,
      selected: 3,
      passing: 3,
      newlyCaught: 1,
      pairs: { planned: 12, tried: 12, dropped: 0 },
      score: { killed: 5, reached: 6, score: 5 / 6 },
      patch: { killed: 1, reached: 2, score: 0.5 },
    },
    findings: [survivor],
    scenarios: [...report.scenarios, added],
    mutants: Object.values(m),
  }
}

/** A weakened step: two uncaught lost kills, one that another scenario catches, and a survivor. */
export function failingReport(): Report {
  const m = cartMutants()
  const report = warningReport()
  const uncaught = [m.boundary.id, m.free.id]
  const kill = { cause: 'assertion', step: 'Then shipping costs 0' } as const
  const location = { file: 'features/steps/cart.py', line: 31 }
  const about = { scenario: 'features/cart.feature:12', location, cause: 'step' }
  const [strict, loose] = [['    assert context.fee == amount'], ['    assert context.fee >= 0']]
  const edit = (before, after) => [{ file: location.file, hunks: [{ line: 33, before, after }] }]
  const fix = { kind: 'restore', edits: edit(loose, strict), patch: '' } as const
  Object.assign(report.scenarios[0], {
    recall: 0,
    killComplete: false,
    assertionKills: 0,
    score: 0,
    killed: [],
    killedByAssertion: [],
    survived: [...uncaught, m.product.id],
    lost: [...uncaught, m.product.id],
    apiF1: 0.8,
    moved: ['no longer calls shipping_fee'],
  })
  return {
    ...report,
    conclusion: 'fail',
    headline: '2 faults that the scenarios caught before now go unnoticed',
    summary: {
      ...report.summary,
      head: { killComplete: 1, recall: 0.5, assertionKills: 2 },
      lost: 3,
      uncaught: 2,
      score: { killed: 3, reached: 6, score: 0.5 },
    },
    findings: [
      sampleFinding('lost-kill', 'fail', {
        ...about,
        mutants: uncaught,
        message: 'The step "Then shipping costs 0" changed, and no scenario catches these 2 faults any more.',
        caughtBy: { [m.boundary.id]: kill, [m.free.id]: kill },
        advice: {
          effect: '1 scenario no longer catches 2 faults, and no other catches them.',
          seen: '`context.fee` is 0, and 5 with this fault. The step states 0 and never compares it.',
          write: 'Compare `context.fee` with the value that the step states.',
        },
        command: `killgate replay ${m.boundary.id}`,
      }),
      sampleFinding('kill-incomplete', 'warn', {
        ...about,
        mutants: [m.product.id],
        message: 'It no longer catches this fault, though another scenario does.',
        caughtBy: { [m.product.id]: kill },
        command: `killgate replay ${m.product.id} features/cart.feature:12`,
      }),
      ...report.findings,
    ],
    causes: [{ id: 'step', title: 'Then shipping costs 0', location, edits: edit(strict, loose), fix }],
    mutants: report.mutants.map((one) => (uncaught.includes(one.id) ? { ...one, status: 'survived' } : one)),
  }
}

/** The budget ended before a changed scenario was measured. */
export function inconclusiveReport(): Report {
  const report = passingReport()
  const side = () => ({ killComplete: 1, recall: 1, assertionKills: 3 })
  Object.assign(report.scenarios[1], {
    ...unscored,
    assertionKills: null,
    score: null,
    killed: [],
    killedByAssertion: [],
    untried: 2,
    unmeasured: 'the budget of 10m ended first',
  })
  return {
    ...report,
    conclusion: 'inconclusive',
    headline: '1 changed scenario could not be measured',
    summary: {
      ...report.summary,
      compared: 1,
      scored: 1,
      base: side(),
      head: side(),
      sample: true,
      seconds: 600,
      score: { killed: 3, reached: 3, score: 1 },
      pairs: { planned: 10, tried: 6, dropped: 0 },
    },
    findings: [
      sampleFinding('inconclusive', 'fail', {
        scenario: 'features/cart.feature:4',
        location: { file: 'features/cart.feature', line: 4 },
        message: 'The budget of 10m ended before this scenario was measured. Raise `budget` or `jobs`.',
      }),
    ],
    notes: ['The budget ended the work early: 6 of 10 pairs were tried.'],
    mutants: report.mutants.map((one) => (one.line === 11 ? { ...one, status: 'untried' } : one)),
  }
}

export function measureReport(): Report {
  const report = warningReport()
  return {
    ...report,
    command: 'measure',
    revisions: { base: null, head: null, reference: null },
    headline: '3 scenarios kill 5 of the 6 mutants that they reach',
    summary: {
      ...report.summary,
      compared: 0,
      comparable: 0,
      scored: 0,
      newlyCaught: 0,
      patch: noScore(),
      base: unknown(),
      head: { ...unknown(), assertionKills: 6 },
    },
    findings: [],
    scenarios: report.scenarios.map((scenario) => ({
      ...scenario,
      ...unscored,
      change: 'unchanged',
      reasons: [],
      steps: scenario.steps.map((one) => ({ ...one, changed: false })),
    })),
  }
}

export function mutantsReport(): Report {
  return {
    ...emptyReport(),
    command: 'mutants',
    revisions: { base: null, head: null, reference: null },
    headline: '7 mutants in 1 file',
    mutants: Object.values(cartMutants()).map((one) => ({ ...one, status: 'untried' })),
    sources: { 'src/cart.py': cart },
  }
}

/** Markup, mentions, control sequences and workflow commands. Should any of its script run, it sets `window.ran`. */
export const hostileText = [
  '</script><script>window.ran=1</script><img src=x onerror="window.ran=1"><!--',
  '@octocat #1 [link](https://example.invalid) **bold** | ` ``` $& {{x}}',
  '\u001b[31mred\u001b]0;title\u0007\u009b2J\u202e\r::error::return',
  '  ::set-output name=conclusion::pass',
  '##[error]legacy',
].join('\n')

/** The failing report, with `hostileText` in every place where users' text can stand. */
export function hostileReport(): Report {
  const report = failingReport()
  const file = 'src/<img src=x onerror=window.ran=1>`|@octocat ##[error]\n::error::.py'
  const id = (old) => old && `::error::<b>"\`|${old}`
  const edits = [{ file, hunks: [{ line: 1, before: hostileText.split('\n'), after: ['```'] }] }]
  const source = `${cart.replace('>= FREE_SHIPPING_FROM:', '>= FREE_SHIPPING_FROM:  # ``` </script> ##[error]')}${hostileText}\n`
  return {
    ...report,
    name: hostileText,
    headline: `${report.headline} ${hostileText}`,
    notes: [hostileText],
    causes: [
      {
        id: 'step',
        title: hostileText,
        location: { file, line: 9 },
        edits,
        fix: { kind: 'compare', edits, patch: '' },
      },
    ],
    priorities: {
      steps: [{ file, line: 1, step: hostileText, seen: hostileText, faults: [report.mutants[0].id] }],
      source: [],
    },
    findings: report.findings.map((finding) => ({
      ...finding,
      scenario: id(finding.scenario),
      message: hostileText,
      advice: { effect: hostileText, seen: hostileText, write: hostileText },
      location: { file, line: 9 },
      caughtBy: Object.fromEntries(finding.mutants.map((one) => [one, { cause: 'assertion', step: hostileText }])),
      command: `${finding.command} '${hostileText}'`,
    })),
    scenarios: report.scenarios.map((scenario, index) => ({
      ...scenario,
      id: id(scenario.id),
      name: hostileText,
      reasons: [hostileText],
      moved: [hostileText],
      unmeasured: index === 1 ? hostileText : null,
      steps: scenario.steps.map((one) => ({ ...one, text: hostileText, definition: { file, line: 1 } })),
    })),
    mutants: report.mutants.map((one) => ({ ...one, file, name: hostileText, replacement: hostileText })),
    sources: { [file]: source },
  }
}

/** `count` scenarios with names of several bytes to a character, each of which lost five kills. */
export function hugeReport(count = 600): Report {
  const report = { ...failingReport(), causes: [], findings: [], scenarios: [], mutants: [], sources: {} } as Report
  for (let index = 0; index < count; index++) {
    const file = `src/area${index % 20}/cart${index}.py`
    const mutants = Object.values(cartMutants())
      .slice(0, 5)
      .map((one) => mutantIn(file, cart, one.line, one.original, one.replacement, one.operator, 'cart', 'survived'))
    const lost = mutants.map((one) => one.id)
    const scenario = sampleScenario(4 + index * 5, `大口の注文は送料無料になる ${index}`, {
      recall: 0,
      killComplete: false,
      assertionKills: 0,
      score: 0,
      survived: lost,
      lost,
      base: { outcome: 'pass', recall: 1, killComplete: true, assertionKills: 5 },
    })
    report.sources[file] = cart
    report.mutants.push(...mutants)
    report.scenarios.push(scenario)
    report.findings.push(
      sampleFinding('lost-kill', 'fail', {
        scenario: scenario.id,
        mutants: lost,
        message: 'The step "Then shipping costs 0" changed, and no scenario catches these 5 faults any more.',
        location: { file: 'features/steps/cart.py', line: 31 },
        caughtBy: Object.fromEntries(lost.map((id) => [id, { cause: 'assertion', step: 'Then shipping costs 0' }])),
        command: `killgate replay ${lost[0]}`,
      }),
    )
  }
  const lost = count * 5
  report.headline = `${lost} faults that the scenarios caught before now go unnoticed`
  report.summary = {
    ...report.summary,
    selected: count,
    passing: count,
    compared: count,
    comparable: count,
    scored: count,
    base: { killComplete: count, recall: 1, assertionKills: lost },
    head: { killComplete: 0, recall: 0, assertionKills: 0 },
    lost,
    uncaught: lost,
    newlyCaught: 0,
    score: { killed: 0, reached: lost, score: 0 },
    patch: noScore(),
    pairs: { planned: lost * 2, tried: lost * 2, dropped: 0 },
  }
  return report
}

export const sampleReports = {
  empty: emptyReport,
  passing: passingReport,
  warning: warningReport,
  failing: failingReport,
  inconclusive: inconclusiveReport,
  measure: measureReport,
  mutants: mutantsReport,
  hostile: hostileReport,
  huge: hugeReport,
}
