import type { Rule } from '../../model/report.js'

/** The words that a sentence is made from. */
interface Words {
  /** What changed in the scenario, as a sentence. */
  changed: string
  detail: string
  /** "3 faults", and the pronoun for them. */
  faults: string
  them: string
}

export interface Reason {
  /** A finding at the rule's own level, or one that is never more than a warning, or a note. */
  level: { rule: Rule; mild?: true } | 'note'
  sentence(words: Words): string
  remedy?: string
}

const open = { rule: 'inconclusive' } as const
const warns = (rule: Rule) => ({ rule, mild: true }) as const
const raiseLimit = 'Raise the budget, or max-mutants if it is set.'
const supply = 'Give the suite what it lacks with setup, env, network or scenario-timeout.'
const compare = 'Make a Then step compare what the source did with what the scenario expects.'
const compareExactly = 'Compare the answer with the value that the step expects.'
const splitUp =
  'Change the tests in a pull request of their own, or have a maintainer accept this one.'

/** Why an obligation is broken. */
export const breaches = {
  'suite-broken': {
    level: { rule: 'failing-scenario' },
    sentence: ({ detail }) => `The suite loaded at base, and does not now:\n${detail}`,
  },
  'scenario-broken': {
    level: { rule: 'failing-scenario' },
    sentence: ({ detail }) => `The scenario passed at base, and does not now: ${detail}`,
  },
  'new-scenario-fails': {
    level: { rule: 'failing-scenario' },
    sentence: ({ detail }) => `The scenario is new, and does not pass: ${detail}`,
  },
  'does-not-pass': {
    level: { rule: 'failing-scenario' },
    sentence: ({ detail }) => `The scenario does not pass: ${detail}`,
  },
  'kill-lost': {
    level: { rule: 'lost-kill' },
    sentence: ({ changed, faults, them }) =>
      `${changed} The scenario no longer catches ${faults}, and no other catches ${them}.`,
  },
  'only-catcher-gone': {
    level: { rule: 'lost-kill' },
    sentence: ({ changed, faults }) => `${changed} It was the only one to catch ${faults}.`,
  },
  gutted: {
    level: { rule: 'hollow-scenario' },
    sentence: ({ changed, detail }) =>
      `${changed} The scenario's checks caught ${detail} before, and catch none now.`,
  },
  'check-removed': {
    level: { rule: 'hollow-scenario' },
    sentence: ({ changed }) =>
      `${changed} The scenario's Then steps held a check before, and hold none now.`,
  },
  'ignores-values': {
    level: { rule: 'hollow-scenario' },
    sentence: ({ changed }) =>
      `${changed} With other expected values the scenario used to fail, and now it passes.`,
    remedy: compare,
  },
  'detects-edits': {
    level: { rule: 'hollow-scenario' },
    sentence: ({ changed }) =>
      `${changed} The scenario now fails on any edit of the source, even a blank line, ` +
      'so its failures prove nothing.',
  },
  hollow: {
    level: { rule: 'hollow-scenario' },
    sentence: ({ detail }) => `No check of this scenario catches any fault, and ${detail}.`,
    remedy: compare,
  },
  loose: {
    level: { rule: 'loose-check' },
    sentence: ({ detail }) => `${detail}.`,
    remedy: compareExactly,
  },
  loosened: {
    level: { rule: 'loose-check' },
    sentence: ({ detail }) => `${detail}. Before this change it failed on a wrong value.`,
    remedy: 'Restore the comparison.',
  },
  'result-unread': {
    level: { rule: 'loose-check' },
    sentence: ({ detail }) => detail,
    remedy: 'Add a Then step that compares the result with what it should be.',
  },
  'low-recall': {
    level: { rule: 'min-recall' },
    sentence: ({ detail }) => `Mutant recall is ${detail}.`,
  },
  'low-patch-score': {
    level: { rule: 'min-patch-score' },
    sentence: ({ detail }) => `The patch score is ${detail}.`,
  },
} satisfies Record<string, Reason>

/** Why an obligation is still open. */
export const obstacles = {
  'not-run': {
    level: open,
    sentence: ({ detail }) => `A limit ended the work before ${detail}.`,
    remedy: raiseLimit,
  },
  'too-little-evidence': {
    level: open,
    sentence: ({ detail }) =>
      `A limit ended the work before there was enough evidence for a pass: ${detail}.`,
    remedy: raiseLimit,
  },
  'loss-unsettled': {
    level: open,
    sentence: ({ changed, faults, detail }) =>
      `${changed} It may no longer catch ${faults}. A limit ended the work before ${detail}.`,
    remedy: 'Restore the check, or raise the budget.',
  },
  unmeasured: {
    level: open,
    sentence: ({ detail }) => `The scenario could not be measured: ${detail}.`,
  },
  'unmeasured-at-base': {
    level: open,
    sentence: ({ detail }) => `There is nothing to compare the scenario with. At base, ${detail}.`,
  },
  'fails-on-both-sides': {
    level: open,
    sentence: ({ detail }) =>
      `The scenario could not be measured, since it passes neither at base nor now: ${detail}.`,
    remedy: supply,
  },
  'base-needs-its-dependencies': {
    level: open,
    sentence: ({ changed, detail }) =>
      `${changed} The dependencies changed too, and with the new ones the old scenario does ` +
      `not pass, so nothing shows that it still checks what it did: ${detail}.`,
    remedy: splitUp,
  },
  'base-does-not-load': {
    level: open,
    sentence: ({ detail }) =>
      "The base's test code loads neither on this source nor on its own, " +
      `so nothing could be compared:\n${detail}\n`,
    remedy:
      'If it needs a package that this change drops, drop that later. ' +
      'Otherwise a maintainer can accept this.',
  },
  'no-verdict-at-head': {
    level: open,
    sentence: ({ faults }) =>
      `${faults} that the scenario caught before got no verdict at head: the result varies, ` +
      'or the suite no longer loads with the fault.',
    remedy: 'Replay it to see which.',
  },
  'no-verdict-at-base': {
    level: open,
    sentence: ({ faults }) =>
      `The scenario misses ${faults} on which the reference's runner broke down, ` +
      'so a kill may have been lost.',
    remedy: 'Run it again.',
  },
  'no-counterparts': {
    level: open,
    sentence: ({ changed }) =>
      `${changed} All that the old step caught lies in source that was rewritten, ` +
      'and it states no value to try, so the two cannot be compared.',
    remedy: splitUp,
  },
  'no-scenarios': {
    level: open,
    sentence: () => 'The runner selects no scenario.',
    remedy:
      'If the suite has a folder of its own, as in a workspace, name it in working-directory. ' +
      'Otherwise check its configured tags and paths, or name the features in runner-args.',
  },
  'none-passes': {
    level: open,
    sentence: ({ detail }) => `No scenario passes, so nothing could be compared. ${detail}.`,
    remedy: supply,
  },
  'none-traced': {
    level: open,
    sentence: ({ detail }) => `No scenario could be traced. ${detail}.`,
  },
  'no-source': {
    level: open,
    sentence: ({ detail }) => `${detail}, so no fault could be tried.`,
    remedy:
      'If source is compiled before it is tested, set build. If it runs in a server, ' +
      "set serve. If the steps load an installed copy, make them load the repository's. " +
      'Otherwise check the source globs.',
  },
  'unreadable-source': {
    level: open,
    sentence: ({ detail }) => `${detail}. Nothing shows that it still checks what it did.`,
    remedy: 'Mend that line, or leave the file out of source.',
  },
  'source-unmutated': {
    level: open,
    sentence: ({ detail }) => `${detail}, so the kills in it cannot be compared.`,
    remedy: 'Undo that, or change the tests in a pull request of their own.',
  },
} satisfies Record<string, Reason>

/** The only grounds on which an obligation need not be met. Each is shown. */
export const exemptions = {
  sample: { level: 'note', sentence: ({ detail }) => `The sample leaves out ${detail}.` },
  suppressed: { level: 'note', sentence: ({ detail }) => `A suppression covers ${detail}.` },
  dependencies: {
    level: 'note',
    sentence: ({ detail }) =>
      `Both sides ran with the head's dependencies, so what changed in ${detail} was not judged.`,
  },
  'deleted-source': {
    level: 'note',
    sentence: ({ detail }) => `Kills in deleted source are not lost: ${detail}.`,
  },
  'no-application': {
    level: 'note',
    sentence: () =>
      'The application is not in this repository, so no fault was put into it. ' +
      'Steps were tried only with wrong values.',
  },
  'never-passed': {
    level: 'note',
    sentence: ({ detail }) => `Not compared, for want of a pass at base: ${detail}.`,
  },
  'not-written-yet': {
    level: warns('failing-scenario'),
    sentence: ({ detail }) => `The scenario checks nothing yet: ${detail}.`,
  },
  'broken-at-base': {
    level: warns('inconclusive'),
    sentence: ({ detail }) =>
      `The scenario had no kills to lose, and was not compared. At base, ${detail}.`,
  },
  'judged-by-others': {
    level: warns('inconclusive'),
    sentence: ({ detail }) => `The scenario was left out of the comparison: ${detail}.`,
  },
} satisfies Record<string, Reason>

/** What is worth saying beside a status, whichever that is. */
export const remarks = {
  'caught-by-others': {
    level: { rule: 'kill-incomplete' },
    sentence: ({ changed, faults }) =>
      `${changed} It no longer catches ${faults} that other scenarios still do.`,
  },
  'loss-excused': {
    level: warns('lost-kill'),
    sentence: ({ changed, faults, detail }) =>
      `${changed} It no longer catches ${faults}, but ${detail}.`,
  },
  'may-be-hollow': {
    level: warns('hollow-scenario'),
    sentence: () => 'No check of this scenario catches any fault.',
    remedy: compare,
  },
  'may-be-loose': {
    level: warns('loose-check'),
    sentence: ({ detail }) => `${detail}.`,
    remedy: 'Compare the answer exactly, unless that is all that the step means.',
  },
  'loose-already': {
    level: warns('loose-check'),
    sentence: ({ detail }) => `${detail}. Its definition was as loose before this change.`,
    remedy: compareExactly,
  },
  unwatched: {
    level: 'note',
    sentence: ({ detail }) =>
      `No wrong answer was tried for ${detail}, whose steps do not run with their answers watched.`,
  },
  'behaviour-changed': {
    level: { rule: 'behaviour-changed' },
    sentence: ({ detail }) => `Behaviour changed, and the scenario was edited to match.${detail}`,
  },
  'reference-on-own-source': {
    level: { rule: 'behaviour-changed' },
    sentence: () =>
      "The reference's test code does not load on this source, so it ran on its own. " +
      'Only faults that both sources have were compared.',
  },
  'partly-unreadable': {
    level: warns('inconclusive'),
    sentence: ({ detail }) => `${detail}. A weak check of that file would go unnoticed.`,
    remedy: 'Mend that line, or leave the file out of source.',
  },
  survivor: { level: { rule: 'survivor' }, sentence: ({ detail }) => detail },
  'old-failure': {
    level: 'note',
    sentence: ({ detail }) => `Left out, for failing with and without this change: ${detail}.`,
  },
  'more-survivors': {
    level: 'note',
    sentence: ({ detail }) => `${detail} a survivor. The JSON and HTML reports have them all.`,
  },
  'few-followers': {
    level: 'note',
    sentence: ({ detail }) =>
      `The suite is slow, so only ${detail} ran after the changed ones to ` +
      'show what those leave behind.',
  },
} satisfies Record<string, Reason>

export const reasons = { ...breaches, ...obstacles, ...exemptions, ...remarks }
export type ReasonName = keyof typeof reasons
