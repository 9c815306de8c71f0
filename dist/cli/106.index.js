export const id = 106;
export const ids = [106];
export const modules = {

/***/ 8052:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GX: () => (/* binding */ checkingKills),
/* harmony export */   HR: () => (/* binding */ recallOf),
/* harmony export */   Mf: () => (/* binding */ killOf),
/* harmony export */   N4: () => (/* binding */ tally),
/* harmony export */   NL: () => (/* binding */ referenceKills),
/* harmony export */   XG: () => (/* binding */ recallShare),
/* harmony export */   YW: () => (/* binding */ isKillComplete),
/* harmony export */   _K: () => (/* binding */ detectsEdits),
/* harmony export */   cG: () => (/* binding */ failedStep)
/* harmony export */ });
/* harmony import */ var _model_observation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(883);

function causeOf({ status, failure }) {
    return status !== 'failed' ? 'timeout' : failure?.asserted ? 'assertion' : 'error';
}
function failedStep({ scenario }, { failure }) {
    return failure && failure.step !== null ? scenario.rows[failure.row]?.steps[failure.step] : undefined;
}
function killOf(evidence, side, id) {
    const runs = evidence.runs(side, id);
    const [first] = runs;
    return first && runs.every(_model_observation_js__WEBPACK_IMPORTED_MODULE_0__/* .isKill */ .pc) ? { cause: causeOf(first), step: failedStep(side, first) } : undefined;
}
function tally(evidence, side) {
    const result = { killed: [], killedByAssertion: [], survived: [], dropped: [], untried: [] };
    if (!evidence.isReady(side))
        return result;
    for (const id of evidence.mutantsOf(side)) {
        const verdict = evidence.verdict(side, id);
        if (verdict !== 'unreached')
            result[verdict].push(id);
        if (verdict === 'killed' && killOf(evidence, side, id)?.cause === 'assertion')
            result.killedByAssertion.push(id);
    }
    return result;
}
/** Its assertion kills outside the set-up. An assertion that guards the set-up says nothing of the result. */
function checkingKills(evidence, side, { killedByAssertion }) {
    return killedByAssertion.filter((id) => killOf(evidence, side, id)?.step?.kind !== 'given');
}
/** It fails on any change to the text of the source, so its kills prove nothing. */
function detectsEdits(evidence, side) {
    return evidence.trial(side, 'touched')?.status === 'failed';
}
/** Without a `candidate`, every kill is lost. Only mutants that exist in `within` as well are compared. */
function recallOf(evidence, reference, candidate, within) {
    const result = { kept: [], lost: [], dropped: [], open: 0 };
    const comparable = evidence.catalogueOf(within).byId;
    const borrowed = evidence.reach(reference) || !candidate ? [] : evidence.mutantsOf(candidate);
    for (const id of new Set([...evidence.mutantsOf(reference), ...borrowed])) {
        if (!comparable.has(id))
            continue;
        const before = evidence.verdict(reference, id);
        if (before !== 'untried' && (before !== 'killed' || killOf(evidence, reference, id)?.cause === 'timeout'))
            continue;
        const after = candidate ? evidence.verdict(candidate, id) : 'unreached';
        if (before === 'untried')
            result.open += after === 'killed' ? 0 : 1;
        else if (after === 'untried')
            result.open++;
        else
            result[after === 'killed' ? 'kept' : after === 'dropped' ? 'dropped' : 'lost'].push(id);
    }
    return result;
}
/** The kills that recall is a share of: all but time-outs, in source that the head has too. */
function referenceKills(evidence, reference) {
    return recallOf(evidence, reference, undefined, 'head').lost;
}
function recallShare({ kept, lost }) {
    return kept.length + lost.length === 0 ? null : kept.length / (kept.length + lost.length);
}
function isKillComplete(recall) {
    if (recall.lost.length > 0)
        return false;
    return recall.kept.length === 0 || recall.open + recall.dropped.length > 0 ? null : true;
}


/***/ }),

/***/ 9633:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ likeness)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6644);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1017);


function footprint(evidence, side) {
    const reach = side && evidence.reach(side);
    if (!reach)
        return undefined;
    const { points } = evidence.catalogueOf(side.tree);
    const placed = (numbers) => [...numbers].flatMap((number) => points.get(number) ?? []);
    return {
        calls: new Map(placed(reach.calls).map(({ routine }) => [`${routine.file} ${routine.name}`, routine.name])),
        lines: new Map(placed(reach.points).map(({ file, line }) => [`${file}:${line}`, file])),
    };
}
/** How alike two scenarios are in the public functions that they call and the source lines that they run. */
function likeness(evidence, reference, head) {
    const [before, after] = [footprint(evidence, reference), footprint(evidence, head)];
    if (!reference || !before || !after)
        return { apiF1: null, coverageJaccard: null, moved: [] };
    const keys = (map) => new Set(map.keys());
    const only = (one, other) => [...one].flatMap(([key, value]) => (other.has(key) ? [] : [value]));
    const calls = before.calls.size + after.calls.size;
    // Lines of different sources cannot be compared.
    const sameSource = evidence.catalogueOf(reference.tree) === evidence.catalogueOf('head');
    const unreached = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .sortBy */ .Ul)((0,_model_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(sameSource ? only(before.lines, after.lines) : [], (file) => file), ([, lines]) => -lines.length);
    return {
        apiF1: calls === 0 ? null : (2 * (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .sharedCount */ .tv)(keys(before.calls), keys(after.calls))) / calls,
        coverageJaccard: sameSource ? (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .jaccard */ .xX)(keys(before.lines), keys(after.lines)) : null,
        moved: [
            ...only(before.calls, after.calls)
                .sort()
                .map((name) => `no longer calls ${name}`),
            ...unreached.map(([file, lines]) => `no longer reaches ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(lines.length, 'line')} of ${file}`),
            ...only(after.calls, before.calls)
                .sort()
                .map((name) => `now calls ${name}`),
        ],
    };
}


/***/ }),

/***/ 9564:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _E: () => (/* binding */ mutantReport),
/* harmony export */   bE: () => (/* binding */ deltasOf),
/* harmony export */   c2: () => (/* binding */ statusOf),
/* harmony export */   hR: () => (/* binding */ scoreOfScenarios),
/* harmony export */   p1: () => (/* binding */ runNotes),
/* harmony export */   tq: () => (/* binding */ scenarioReport),
/* harmony export */   uw: () => (/* binding */ scoreOf)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6644);
/* harmony import */ var _kills_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8052);
/* harmony import */ var _likeness_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9633);
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7913);
/* harmony import */ var _selection_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9035);





const share = (part, whole) => (whole === 0 ? null : part / whole);
function scenarioReport(one, { evidence }) {
    const { head, reference, measured, recall, tally: kills } = one;
    const base = (0,_selection_js__WEBPACK_IMPORTED_MODULE_1__/* .whereItRuns */ .tL)(evidence, one.base);
    const shown = (head ?? one.base)?.scenario;
    const fails = evidence.failure(head) !== undefined;
    const hadKills = fails && reference !== undefined && (0,_kills_js__WEBPACK_IMPORTED_MODULE_2__/* .referenceKills */ .NL)(evidence, reference).length > 0;
    const scored = (of) => ({
        recall: of ? (0,_kills_js__WEBPACK_IMPORTED_MODULE_2__/* .recallShare */ .XG)(of) : null,
        killComplete: of ? (0,_kills_js__WEBPACK_IMPORTED_MODULE_2__/* .isKillComplete */ .YW)(of) : null,
    });
    // Each side is scored against the other, unless a reference is pinned.
    const gains = reference && measured && (0,_kills_js__WEBPACK_IMPORTED_MODULE_2__/* .recallOf */ .HR)(evidence, measured, reference, reference.tree);
    const againstPinned = reference && evidence.isReady(base) && (0,_kills_js__WEBPACK_IMPORTED_MODULE_2__/* .recallOf */ .HR)(evidence, reference, base, base.tree);
    const baseRecall = reference === base ? gains : againstPinned || undefined;
    const atBase = evidence.isReady(base) && !one.onlyFails ? base : undefined;
    // In a sample, one side's lead in the work would read as a difference between the tests.
    const assertionKills = (side, other) => {
        const isTried = (id) => !other || evidence.verdict(other, id) !== 'untried';
        return side ? (0,_kills_js__WEBPACK_IMPORTED_MODULE_2__/* .tally */ .N4)(evidence, side).killedByAssertion.filter(isTried).length : null;
    };
    return {
        id: one.id,
        name: shown?.name ?? 'A scenario of the reference',
        location: head ? { file: head.scenario.file, line: head.scenario.line } : null,
        change: one.change,
        reasons: one.reasons,
        steps: (shown?.rows[0]?.steps ?? []).map(({ keyword, text, line, definition }) => ({
            keyword,
            text,
            line,
            definition: head ? definition : null,
            changed: one.changedSteps.has(line),
        })),
        outcome: (0,_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .outcomeOf */ .sG)(evidence, head),
        ...(fails ? { recall: hadKills ? 0 : null, killComplete: hadKills ? false : null } : scored(recall)),
        assertionKills: assertionKills(measured, atBase),
        base: base
            ? {
                outcome: (0,_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .outcomeOf */ .sG)(evidence, base),
                ...scored(baseRecall),
                assertionKills: assertionKills(atBase, measured),
            }
            : null,
        ...(0,_likeness_js__WEBPACK_IMPORTED_MODULE_3__/* .likeness */ .$)(evidence, reference, measured),
        score: share(kills.killed.length, kills.killed.length + kills.survived.length),
        unmeasured: head ? (0,_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .whyUnmeasured */ .A6)(evidence, head) : null,
        killed: kills.killed,
        killedByAssertion: kills.killedByAssertion,
        survived: kills.survived,
        dropped: kills.dropped,
        untried: kills.untried.length,
        lost: recall?.lost ?? [],
        gained: gains?.lost ?? [],
    };
}
function statusOf(id, situation) {
    const { evidence } = situation;
    const verdicts = new Set(situation.reaching(id).map((side) => evidence.verdict(side, id)));
    const known = ['killed', 'untried', 'survived', 'dropped'].find((verdict) => verdicts.has(verdict));
    return known ?? (situation.untraced.length > 0 ? 'untried' : 'unreached');
}
function mutantReport(mutant, status) {
    const { id, name, file, line, column, endLine, endColumn, operator, original, replacement } = mutant;
    return { id, name, file, line, column, endLine, endColumn, operator, original, replacement, status };
}
function scoreOf(mutants) {
    const killed = mutants.filter(({ status }) => status === 'killed').length;
    const reached = killed + mutants.filter(({ status }) => status === 'survived').length;
    return { killed, reached, score: share(killed, reached) };
}
/** Over the selected scenarios alone. Others try only a few of these mutants, and would leave the survivors open. */
function scoreOfScenarios(scenarios) {
    const killed = new Set(scenarios.flatMap((one) => one.killed)).size;
    const reached = new Set(scenarios.flatMap((one) => [...one.killed, ...one.survived])).size;
    return { killed, reached, score: share(killed, reached) };
}
/** Means are over scenarios, and over those only that were measured on both sides. */
function deltasOf(scenarios) {
    const comparable = scenarios.filter(({ base, location }) => base && location);
    const compared = comparable.filter((one) => one.base?.outcome === 'pass' &&
        (one.recall !== null || (one.killed.length + one.survived.length > 0 && one.untried === 0)));
    const scored = compared.filter((one) => one.killComplete !== null && one.base?.killComplete !== null);
    const totals = (sideOf) => {
        const recalls = compared.flatMap((one) => sideOf(one).recall ?? []);
        return {
            killComplete: scored.length > 0 ? scored.filter((one) => sideOf(one).killComplete).length : null,
            recall: share((0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .sum */ .cz)(recalls), recalls.length),
            assertionKills: compared.length > 0 ? (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .sum */ .cz)(compared.map((one) => sideOf(one).assertionKills ?? 0)) : null,
        };
    };
    const count = (of) => (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .sum */ .cz)(scenarios.map(of));
    const tried = count((one) => one.killed.length + one.survived.length + one.dropped.length);
    return {
        selected: scenarios.length,
        passing: scenarios.filter(({ outcome }) => outcome === 'pass').length,
        compared: compared.length,
        comparable: comparable.length,
        scored: scored.length,
        base: totals((one) => one.base),
        head: totals((one) => one),
        lost: count((one) => one.lost.length),
        gained: count((one) => one.gained.length),
        pairs: { planned: tried + count((one) => one.untried), tried, dropped: count((one) => one.dropped.length) },
    };
}
/** What the reader should know of how the scenarios ran. */
function runNotes(cases, evidence) {
    return cases.flatMap(({ id, measured }) => {
        if (!measured || evidence.mode === 'plain' || evidence.wayOf(measured) !== 'plain')
            return [];
        const why = evidence.modesDisagreed(measured)
            ? 'an audit found the two modes to disagree on it'
            : 'a control failed in fast mode';
        return [`${id} fell back to plain mode: ${why}.`];
    });
}


/***/ }),

/***/ 7913:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A6: () => (/* binding */ whyUnmeasured),
/* harmony export */   Ic: () => (/* binding */ describeFailure),
/* harmony export */   KA: () => (/* binding */ isUnreliable),
/* harmony export */   Kz: () => (/* binding */ raiseLimit),
/* harmony export */   sG: () => (/* binding */ outcomeOf)
/* harmony export */ });
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1017);
/* harmony import */ var _kills_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8052);


const outcomes = {
    passed: 'pass',
    failed: 'assertion_failure',
    skipped: 'execution_failure',
    timeout: 'execution_failure',
    looped: 'execution_failure',
    unbound: 'binding_failure',
    unloadable: 'compilation_failure',
    harness: 'infrastructure_excluded',
};
/** Null for a scenario that was not run, or whose runs say nothing of it. */
function outcomeOf(evidence, side) {
    if (!side)
        return null;
    const standing = evidence.standing(side);
    if (standing.state === 'unsettled' || standing.state === 'flaky')
        return null;
    if (standing.state === 'ready' || standing.state === 'dependent')
        return 'pass';
    // A hook that fails leaves no step result to go by.
    return standing.run.status === 'failed' && !(0,_kills_js__WEBPACK_IMPORTED_MODULE_0__/* .failedStep */ .cG)(side, standing.run)
        ? 'execution_failure'
        : outcomes[standing.run.status];
}
/** What went wrong in an unmutated run, as a clause. */
function describeFailure(side, run) {
    const step = (0,_kills_js__WEBPACK_IMPORTED_MODULE_0__/* .failedStep */ .cG)(side, run);
    const where = step ? `"${step.keyword} ${step.text}"` : 'a hook';
    const message = run.failure?.message ? `: ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .shortened */ .vI)(run.failure.message, 400)}` : '';
    if (run.status === 'skipped')
        return 'it is skipped';
    if (run.status === 'unbound')
        return `${where} is undefined, ambiguous or pending`;
    if (run.status === 'unloadable')
        return `the suite does not build or load${message}`;
    if (run.status === 'harness')
        return `the runner broke down${message}`;
    return run.status === 'failed' ? `${where} fails${message}` : `it times out${message}`;
}
const raiseLimit = 'raise the budget, or max-mutants if it is set';
/** Mending or deleting a scenario that could not be relied on is honest work. */
function isUnreliable(evidence, side) {
    return ['flaky', 'dependent'].includes(evidence.standing(side).state);
}
/** Why a scenario's kills could not be measured, with the remedy. Null if they could, or if it simply fails. */
function whyUnmeasured(evidence, side) {
    const standing = evidence.standing(side);
    switch (standing.state) {
        case 'unsettled':
            return 'the budget ended before it ran; raise the budget';
        case 'flaky':
            return `it passes only some of the time (${describeFailure(side, standing.run)}); mend that, or if workers share a port or a database, set jobs to 1`;
        case 'dependent':
            return `it passes in its suite but not alone (${describeFailure(side, standing.run)}); give it its own set-up`;
        case 'harness':
            return `${describeFailure(side, standing.run)}; run it again`;
        case 'failing':
            return null;
        case 'ready': {
            const run = evidence.unmutated(side).find(({ status }) => status !== 'passed');
            if (!run || evidence.mutantsOf(side).size > 0 || evidence.reach(side))
                return null;
            return `it fails on instrumented source (${describeFailure(side, run)}); leave the files whose text it depends on out of source`;
        }
    }
}


/***/ }),

/***/ 9035:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CD: () => (/* binding */ changesSharedCode),
/* harmony export */   Lt: () => (/* binding */ select),
/* harmony export */   tL: () => (/* binding */ whereItRuns)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6644);
/* harmony import */ var _model_observation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(883);


/** The scenarios to judge: those that changed directly, and those that traces show to run changed test code. */
function select(study, evidence) {
    const pointsOf = (side) => side ? evidence.unmutated(side).flatMap(({ trace }) => trace?.points ?? []) : [];
    const everything = [...study.everything];
    const watchReasons = (candidate) => ['head', 'base'].flatMap((name) => {
        if (study.watches[name].length === 0)
            return [];
        const side = candidate[name];
        if (evidence.isReady(side) && !evidence.reach(side))
            return ['it cannot be traced, and may run test code that changed'];
        const points = [...pointsOf(side), ...pointsOf(side?.own)].filter((point) => point >= _model_observation_js__WEBPACK_IMPORTED_MODULE_0__/* .firstWatchPoint */ .a5);
        return points.flatMap((point) => study.watches[name][point - _model_observation_js__WEBPACK_IMPORTED_MODULE_0__/* .firstWatchPoint */ .a5]?.reason ?? []);
    });
    for (const name of ['head', 'base']) {
        for (const [index, { reason }] of study.watches[name].entries()) {
            const trees = name === 'head' ? ['head'] : ['base', 'base-own'];
            if (trees.some((tree) => evidence.runsEarly(tree, _model_observation_js__WEBPACK_IMPORTED_MODULE_0__/* .firstWatchPoint */ .a5 + index)))
                everything.push(reason);
        }
    }
    return study.candidates.flatMap((candidate) => {
        const direct = candidate.reasons.length > 0;
        const watched = watchReasons(candidate);
        const reasons = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(direct ? [...candidate.reasons, ...watched] : [...watched, ...everything]);
        const change = candidate.change === 'unchanged' && watched.length > 0 ? 'changed' : candidate.change;
        if (reasons.length > 0)
            return [{ ...candidate, change, reasons, direct, onlyFails: false }];
        const reason = whyItMayHaveBroken(candidate, study, evidence);
        return reason ? [{ ...candidate, reasons: [reason], direct, onlyFails: true }] : [];
    });
}
function whyItMayHaveBroken({ head, base }, study, evidence) {
    const isBroken = (side) => side !== undefined && ['failing', 'harness'].includes(evidence.standing(side).state);
    if (!isBroken(head) || isBroken(whereItRuns(evidence, base)))
        return undefined;
    if (study.changedSource.size > 0)
        return 'source changed, and it does not pass';
    // One that hangs or ends its process leaves no trace of the helpers that it ran.
    const isTraced = evidence.unmutated(head).some(({ trace }) => trace);
    return study.watches.head.length > 0 && !isTraced ? 'it does not pass, and may run test code that changed' : undefined;
}
/** Whether test code changed that no binding ties to a scenario, such as a helper, a hook or a fixture. */
function changesSharedCode({ everything, watches }) {
    return everything.length + watches.base.length + watches.head.length > 0;
}
/** Where a scenario of the reference runs: on the head's source, or if it fails there on its own. */
function whereItRuns(evidence, side) {
    return side?.own && evidence.failure(side) ? side.own : side;
}


/***/ }),

/***/ 5791:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ex: () => (/* binding */ textFile),
/* harmony export */   UO: () => (/* binding */ isWithin),
/* harmony export */   Wd: () => (/* binding */ fileAt),
/* harmony export */   Ye: () => (/* binding */ realPath),
/* harmony export */   b6: () => (/* binding */ textOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

function textFile(text, kind = 'file') {
    return { content: Buffer.from(text), kind };
}
const decoder = new TextDecoder();
function textOf(file) {
    return decoder.decode(file.content);
}
const mostLinks = 40;
/** Where a path leads, through the links of the tree. */
function realPath(files, path) {
    let real = path;
    for (let count = 0; count < mostLinks; count++) {
        const parts = real.split('/');
        const link = parts
            .map((_, index) => parts.slice(0, index + 1).join('/'))
            .find((one) => files.get(one)?.kind === 'link');
        if (!link)
            break;
        real = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(link), textOf(files.get(link)), real.slice(link.length));
    }
    return real;
}
/** What is read at a path. A link that leads to no file of the tree stands for itself. */
function fileAt(files, path) {
    const file = files.get(path);
    return (file?.kind === 'link' && files.get(realPath(files, path))) || file;
}
function isWithin(path, folder) {
    return folder === '.' || path.startsWith(`${folder}/`);
}


/***/ }),

/***/ 6817:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ hash)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);

function hash(...parts) {
    // One call is several times cheaper than a stream, and most of what is hashed is short text.
    if (parts.every((part) => typeof part === 'string'))
        return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.hash)('sha256', parts.join('\0'));
    const digest = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256');
    for (const part of parts)
        digest.update(part).update('\0');
    return digest.digest('hex');
}


/***/ }),

/***/ 883:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AT: () => (/* binding */ firstMutantPoint),
/* harmony export */   Kd: () => (/* binding */ slowerOf),
/* harmony export */   LN: () => (/* binding */ ways),
/* harmony export */   a5: () => (/* binding */ firstWatchPoint),
/* harmony export */   i3: () => (/* binding */ childStarted),
/* harmony export */   pc: () => (/* binding */ isKill)
/* harmony export */ });
/**
 * How a job runs, from the quickest to the most trusted. `warm` switches a mutant on in code that is already loaded,
 * `fresh` switches it on before loading, and `plain` writes it into the file and starts a new process.
 */
const ways = ['warm', 'fresh', 'plain'];
/** A process that the steps start reports this point. */
const childStarted = 0;
/** Points from here on stand for the mutants, by their number. */
const firstMutantPoint = 50_000_000;
/** Points from here on are in test code: the first stands for a tree's first watch. */
const firstWatchPoint = 100_000_000;
function isKill({ status }) {
    return status === 'failed' || status === 'timeout' || status === 'looped';
}
function slowerOf(a, b) {
    return ways.indexOf(a) >= ways.indexOf(b) ? a : b;
}


/***/ }),

/***/ 8003:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B_: () => (/* binding */ stepsOf),
/* harmony export */   lQ: () => (/* binding */ isFeature),
/* harmony export */   yU: () => (/* binding */ isPrediction)
/* harmony export */ });
function stepsOf(scenario) {
    return scenario.rows.flatMap((row) => row.steps);
}
/** Gherkin can also be written in Markdown. */
function isFeature(path) {
    return /\.feature(\.md)?$/.test(path);
}
function isPrediction(tree) {
    return tree.startsWith('prediction-');
}


/***/ })

};
