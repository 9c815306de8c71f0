export const id = 230;
export const ids = [230];
export const modules = {

/***/ 1230:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  compare: () => (/* binding */ compare)
});

// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(8734);
// EXTERNAL MODULE: ./src/model/report.ts + 1 modules
var model_report = __webpack_require__(8014);
// EXTERNAL MODULE: ./src/report/headline.ts + 1 modules
var headline = __webpack_require__(1207);
// EXTERNAL MODULE: ./src/report/read.ts
var read = __webpack_require__(5756);
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
// EXTERNAL MODULE: ./src/model/leaderboard.ts
var leaderboard = __webpack_require__(4918);
;// CONCATENATED MODULE: ./src/agents/scoring/flips.ts


function answersOf({ outcome, killComplete, prediction, }) {
    return {
        pass: outcome === 'infrastructure_excluded' ? null : outcome === 'pass',
        killComplete,
        ...prediction.behaviours,
    };
}
/**
 * Scenarios are known by file and name, since lines move between runs. Only namesakes need their
 * ids.
 */
function keyed(rows) {
    const namesakes = (0,collections/* groupBy */.$z)(rows, ({ location, name }) => `${location?.file}\0${name}`);
    return new Map([...namesakes].flatMap(([key, some]) => some.map((row) => [`${key}\0${some.length > 1 ? row.id : ''}`, row])));
}
/** What was yes in one model's rows and no in the other's. */
function flipsBetween(before, after) {
    const earlier = keyed(before);
    const pairs = [...keyed(after)].flatMap(([key, row]) => {
        const old = earlier.get(key);
        return old ? [{ row, was: answersOf(old), is: answersOf(row) }] : [];
    });
    const flips = pairs.flatMap(({ row, was, is }) => ['pass', 'killComplete', ...leaderboard/* behaviourNames */.Mz].flatMap((what) => {
        const now = is[what];
        return now !== null && was[what] === !now
            ? [{ scenario: row.id, name: row.name, what, now }]
            : [];
    }));
    return { tasks: pairs.length, flips };
}

;// CONCATENATED MODULE: ./src/agents/compare.ts





/** The later run's report, with what flipped since the earlier one. */
async function compare(request) {
    const before = await evaluation(request.before, request.beforeModel);
    const after = await evaluation(request.after, request.afterModel);
    const shared = after.models.filter((model) => before.models.includes(model));
    const [only, second] = before.models;
    const isAgainstOne = only !== undefined && second === undefined && (request.beforeModel || shared.length === 0);
    const pairs = isAgainstOne
        ? after.models.map((model) => [only, model])
        : shared.map((model) => [model, model]);
    if (pairs.length === 0)
        throw new problem/* Problem */.A('usage', 'The two runs have no model in common.', 'Say which to compare with --before-model.');
    const rowsOf = ({ report }, model) => (0,model_report/* scoredTasks */.Bv)(report).filter(({ prediction }) => prediction.model === model);
    const comparisons = pairs.map(([from = '', to = '']) => ({
        before: from,
        after: to,
        ...flipsBetween(rowsOf(before, from), rowsOf(after, to)),
    }));
    if (comparisons.every(({ tasks }) => tasks === 0))
        throw new problem/* Problem */.A('usage', 'The two runs have no task in common.', 'Evaluate the same scenarios in both.');
    const report = { ...after.report, leaderboard: { ...after.leaderboard, comparisons } };
    return { ...report, headline: (0,headline/* headline */.P)(report) };
}
async function evaluation(path, model) {
    const report = await (0,read/* readReport */.t)(path);
    const { leaderboard, shard } = report;
    if (!leaderboard || shard)
        throw new problem/* Problem */.A('usage', `${path} is not the report of a whole evaluation.`, 'Name what `killgate evaluate --json` wrote, or the merge of its shards.');
    const models = leaderboard.entries.map((entry) => entry.model);
    if (model !== undefined && !models.includes(model))
        throw new problem/* Problem */.A('usage', `${path} has no model "${model}".`, `Name one of: ${models.join(', ')}.`);
    return { report, leaderboard, models: model === undefined ? models : [model] };
}


/***/ }),

/***/ 1207:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  P: () => (/* binding */ headline)
});

// EXTERNAL MODULE: ./src/model/wording.ts
var wording = __webpack_require__(1017);
;// CONCATENATED MODULE: ./src/report/leaderboard-headline.ts

/** It names no winner: intervals may overlap, and the table shows that. */
function leaderboardHeadline({ validation, tasks, entries, comparisons }, { conclusion, findings, summary }) {
    const sample = summary.sample ? ', in a sample' : '';
    const [first, second] = entries;
    if (comparisons.length > 0) {
        const flipped = new Set(comparisons.flatMap(({ flips }) => flips.map(({ scenario }) => scenario))).size;
        const mostTasks = Math.max(...comparisons.map((one) => one.tasks));
        return `${flipped} of ${(0,wording/* counted */.hS)(mostTasks, 'task')} flipped between the two runs`;
    }
    if (conclusion === 'fail') {
        const short = findings.filter(({ level, rule }) => level === 'fail' && rule !== 'inconclusive').length;
        return `The project's own steps fall short on ${(0,wording/* counted */.hS)(short, 'scenario')}`;
    }
    if (conclusion === 'inconclusive' || !first)
        return 'No result: some of the evidence is missing';
    if (validation) {
        const isFull = Object.values(first.measures).every(({ value }) => value === null || value === 1);
        return (`The project's own steps score ${isFull ? '' : 'less than '}100% on ` +
            `${(0,wording/* counted */.hS)(tasks, 'task')}${sample}`);
    }
    if (second)
        return `${entries.length} models were scored on ${(0,wording/* counted */.hS)(tasks, 'task')}${sample}`;
    const { value, tasks: scored } = first.measures.killComplete;
    const complete = value === null ? '' : `, and is kill-complete on ${Math.round(value * scored)} of ${scored}`;
    return (`${first.model} passes ${first.outcomes.pass} of ` +
        `${(0,wording/* counted */.hS)(tasks, 'task')}${complete}${sample}`);
}

;// CONCATENATED MODULE: ./src/report/headline.ts


/** The verdict in one sentence. */
function headline(report) {
    const { command, conclusion, summary, mutants } = report;
    if (report.leaderboard)
        return leaderboardHeadline(report.leaderboard, report);
    if (command === 'mutants') {
        const files = new Set(mutants.map(({ file }) => file)).size;
        return `${(0,wording/* counted */.hS)(mutants.length, 'mutant')} in ${(0,wording/* counted */.hS)(files, 'file')}`;
    }
    if (conclusion === 'inconclusive')
        return 'No verdict: some of the evidence is missing';
    if (conclusion === 'fail')
        return failure(report);
    if (command !== 'measure' && command !== 'trend')
        return success(report);
    const { killed, reached } = summary.score;
    const sample = summary.sample ? ', in a sample' : '';
    return (`${(0,wording/* counted */.hS)(summary.passing, 'scenario')} ${summary.passing === 1 ? 'kills' : 'kill'} ` +
        `${killed.toLocaleString('en-US')} of ${(0,wording/* counted */.hS)(reached, 'mutant')} reached${sample}`);
}
/**
 * A rule that only warns, or is off, lets a change pass on less than proof. The sentence must not
 * hide that.
 */
function success(report) {
    const { findings, summary, obligations = [] } = report;
    const accepted = findings.filter((finding) => finding.accepted).length;
    if (accepted > 0)
        return `A maintainer accepted ${(0,wording/* counted */.hS)(accepted, 'finding')}`;
    if (summary.uncaught > 0)
        return `Passed, though ${uncaught(summary.uncaught)}`;
    const warnings = findings.length > 0 ? `, with ${(0,wording/* counted */.hS)(findings.length, 'warning')}` : '';
    const has = (status) => obligations.some((one) => one.status === status);
    if (has('broken'))
        return `Passed, as the rules that it breaks are not set to fail${warnings}`;
    if (has('open'))
        return `Passed, though some of the evidence is missing${warnings}`;
    return `${whatWasShown(report)}${summary.sample ? ', in a sample' : ''}${warnings}`;
}
function whatWasShown(report) {
    const { summary, scenarios } = report;
    const removed = scenarios.filter(({ change, base }) => change === 'removed' && base?.outcome === 'pass').length;
    if (summary.compared + removed > 0)
        return whatWasKept(report);
    const added = scenarios.filter(({ change, outcome }) => change === 'added' && outcome === 'pass').length;
    if (added > 0)
        return (0,wording/* counted */.hS)(added, 'new scenario passes', 'new scenarios pass');
    const unwritten = scenarios.filter(({ change }) => change === 'added').length;
    if (unwritten > 0)
        return (0,wording/* counted */.hS)(unwritten, 'new scenario does not run yet', 'new scenarios do not run yet');
    if (summary.patch.reached > 0)
        return (`The scenarios catch ${summary.patch.killed} of ` +
            `${(0,wording/* counted */.hS)(summary.patch.reached, 'fault')} on changed lines`);
    if (summary.selected > 0)
        return (`${summary.passing} of ${(0,wording/* counted */.hS)(summary.selected, 'affected scenario')} ` +
            `${summary.passing === 1 ? 'passes' : 'pass'}, and none could be compared`);
    return summary.sample
        ? 'No scenario that ran is affected by this change'
        : 'No scenario is affected by this change';
}
function whatWasKept({ summary, scenarios, findings, obligations = [] }) {
    const { compared, comparable, base, head, sample } = summary;
    const lost = new Set(scenarios.flatMap((scenario) => scenario.lost)).size;
    const isSuppressed = obligations.some(({ reason }) => reason === 'suppressed');
    if (lost > 0 && isSuppressed)
        return `Passed, as other scenarios or suppressions cover ${(0,wording/* counted */.hS)(lost, 'lost fault')}`;
    if (lost > 0)
        return (`Other scenarios still catch the ${(0,wording/* counted */.hS)(lost, 'fault')} that this change's ` +
            'scenarios no longer do');
    const hadKills = scenarios.some(({ recall }) => recall !== null);
    if (!hadKills)
        return 'The scenarios had caught no fault that could be compared, so none was lost';
    const fewer = (base.assertionKills ?? 0) - (head.assertionKills ?? 0);
    if (fewer > 0)
        return `No fault was lost, but assertions catch ${fewer.toLocaleString('en-US')} fewer`;
    if (sample)
        return 'No fault that was tried has been lost';
    if (compared < comparable)
        return (`No fault was lost in the ${compared} of ${(0,wording/* counted */.hS)(comparable, 'scenario')} ` +
            'that could be compared');
    if (findings.some(({ rule }) => rule === 'behaviour-changed'))
        return 'The scenarios still catch each fault that the old and the new source share';
    const isWhole = scenarios.every(({ recall, killComplete }) => recall === null || killComplete);
    return isWhole
        ? 'The scenarios still catch every fault that they caught before'
        : 'No fault that could be compared was lost';
}
function uncaught(count) {
    return (`${(0,wording/* counted */.hS)(count, 'fault')} that the scenarios caught before now ` +
        `${count === 1 ? 'goes' : 'go'} unnoticed`);
}
function looseChecks(findings) {
    const places = (some) => new Set(some.map(({ location }) => JSON.stringify(location))).size;
    const steps = places(findings.filter(({ mutants }) => mutants.length === 0));
    if (steps > 0)
        return (0,wording/* counted */.hS)(steps, 'step also passes on a wrong value', 'steps also pass on wrong values');
    return `No step reads the result of ${(0,wording/* counted */.hS)(places(findings), 'new function')}`;
}
function failure({ findings, summary, obligations = [] }) {
    const failing = findings.filter(({ level, accepted, rule }) => level === 'fail' && !accepted && rule !== 'inconclusive');
    const rule = failing[0]?.rule;
    const same = failing.filter((finding) => finding.rule === rule);
    const faults = new Set(same.flatMap(({ mutants }) => mutants)).size;
    const ignoresValues = obligations.some(({ reason }) => reason === 'ignores-values');
    const hollow = ignoresValues
        ? (0,wording/* counted */.hS)(same.length, 'scenario no longer checks what it states', 'scenarios no longer check what they state')
        : (0,wording/* counted */.hS)(same.length, 'scenario passes but checks nothing', 'scenarios pass but check nothing');
    const sentences = {
        'lost-kill': uncaught(faults),
        'hollow-scenario': hollow,
        'loose-check': looseChecks(same),
        'failing-scenario': same[0]?.scenario
            ? (0,wording/* counted */.hS)(same.length, 'scenario does not pass', 'scenarios do not pass')
            : 'The suite does not build or load',
        inconclusive: '',
        'kill-incomplete': (0,wording/* counted */.hS)(same.length, 'scenario catches less than it did', 'scenarios catch less than they did'),
        'behaviour-changed': 'Behaviour changed, and the tests were edited to match',
        survivor: `No scenario catches ${(0,wording/* counted */.hS)(faults, 'fault')} in new or changed code`,
        'min-recall': 'Mutant recall is below its threshold',
        'min-patch-score': `The scenarios catch only ${summary.patch.killed} of ` +
            `${(0,wording/* counted */.hS)(summary.patch.reached, 'fault')} on changed lines`,
    };
    return sentences[rule];
}


/***/ })

};
