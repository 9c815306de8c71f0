export const id = 959;
export const ids = [959];
export const modules = {

/***/ 9488:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GV: () => (/* binding */ mayHaveCollided),
/* harmony export */   UC: () => (/* binding */ unexplainedFailure),
/* harmony export */   WA: () => (/* binding */ showCollision)
/* harmony export */ });
/* harmony import */ var _model_observation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(883);

/** How often a run must pass alone before its failure is put down to another worker. */
const soloRuns = 2;
/** With a mutant on, random test data can decide whether it crashes. */
const soloRunsWithMutant = 8;
/**
 * A port that is taken makes a step crash. With a mutant on, a failed assertion is more likely the
 * mutant's doing.
 */
function mayHaveCollided(run) {
    if (!run.shared)
        return false;
    if (run.mutant)
        return (0,_model_observation_js__WEBPACK_IMPORTED_MODULE_0__/* .isKill */ .pc)(run) && !run.failure?.asserted;
    // A process that is used again has a likelier cause of its own, which a new process rules out
    // first.
    return run.way !== 'warm' && ((0,_model_observation_js__WEBPACK_IMPORTED_MODULE_0__/* .isKill */ .pc)(run) || run.status === 'unloadable');
}
function soloRunsLike({ way }, runs) {
    return runs.filter((run) => !run.shared && run.way === way);
}
/** Whether runs of one scenario, with one mutant or none, fail only while other workers run. */
function showCollision(runs) {
    return runs.filter(mayHaveCollided).some((failed) => {
        const solo = soloRunsLike(failed, runs);
        return (solo.length >= (failed.mutant ? soloRunsWithMutant : soloRuns) &&
            solo.every(({ status }) => status === 'passed'));
    });
}
/** The failure to repeat with no other worker running, while it is not known whose fault it was. */
function unexplainedFailure(runs) {
    if (runs.some(({ shared, status }) => !shared && status !== 'passed'))
        return undefined;
    return runs.find((run) => mayHaveCollided(run) && run.status !== 'timeout');
}


/***/ }),

/***/ 4872:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HR: () => (/* binding */ recallOf),
/* harmony export */   Jm: () => (/* binding */ killsByCheck),
/* harmony export */   Mf: () => (/* binding */ killOf),
/* harmony export */   N4: () => (/* binding */ tally),
/* harmony export */   NL: () => (/* binding */ referenceKills),
/* harmony export */   U5: () => (/* binding */ isByCheck),
/* harmony export */   XG: () => (/* binding */ recallShare),
/* harmony export */   YW: () => (/* binding */ isKillComplete),
/* harmony export */   _K: () => (/* binding */ detectsEdits),
/* harmony export */   cG: () => (/* binding */ failedStep)
/* harmony export */ });
/* harmony import */ var _model_observation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(883);

function causeOf({ status, failure }) {
    if (status !== 'failed')
        return 'timeout';
    return failure?.asserted ? 'assertion' : 'error';
}
function failedStep(scenario, { failure }) {
    return failure && failure.step !== null
        ? scenario.rows[failure.row]?.steps[failure.step]
        : undefined;
}
function killOf(evidence, scenario, id) {
    const runs = evidence.runs(scenario, id);
    const [first] = runs;
    if (!first || !runs.every(_model_observation_js__WEBPACK_IMPORTED_MODULE_0__/* .isKill */ .pc))
        return undefined;
    const step = failedStep(scenario, first);
    const onPurpose = step?.kind === 'then' && (first.status === 'timeout' || first.failure?.raised === true);
    return { cause: causeOf(first), step, onPurpose };
}
/**
 * Whether a check made the kill, as against a crash. An assertion that guards the set-up says
 * nothing of the result.
 */
function isByCheck(kill) {
    return (kill !== undefined &&
        (kill.onPurpose || (kill.cause === 'assertion' && kill.step?.kind !== 'given')));
}
/** A time-out may be the machine's doing, but waiting is how some Then steps check. */
const exceptChanceTimeouts = ({ cause, onPurpose }) => cause !== 'timeout' || onPurpose;
function tally(evidence, scenario) {
    const result = {
        killed: [],
        killedByAssertion: [],
        survived: [],
        dropped: [],
        untried: [],
    };
    if (!evidence.isReady(scenario))
        return result;
    for (const id of evidence.mutantsOf(scenario)) {
        const verdict = evidence.verdict(scenario, id);
        if (verdict !== 'unreached')
            result[verdict].push(id);
        if (verdict === 'killed' && killOf(evidence, scenario, id)?.cause === 'assertion')
            result.killedByAssertion.push(id);
    }
    return result;
}
function killsByCheck(evidence, scenario, { killed }) {
    return killed.filter((id) => isByCheck(killOf(evidence, scenario, id)));
}
/** It fails on any change to the text of the source, so its kills prove nothing. */
function detectsEdits(evidence, scenario) {
    return evidence.trial(scenario, 'touched')?.status === 'failed';
}
/**
 * Without a `candidate`, every kill is lost. Only mutants that exist in `within` as well are
 * compared.
 */
function recallOf(evidence, reference, candidate, within, counts = exceptChanceTimeouts) {
    const result = { kept: [], lost: [], dropped: [], open: [] };
    const comparable = evidence.catalogueOf(within).byId;
    const borrowed = evidence.reach(reference) || !candidate ? [] : evidence.mutantsOf(candidate);
    for (const id of new Set([...evidence.mutantsOf(reference), ...borrowed])) {
        if (!comparable.has(id))
            continue;
        const before = evidence.verdict(reference, id);
        const kill = before === 'killed' ? killOf(evidence, reference, id) : undefined;
        if (before !== 'untried' && !(kill && counts(kill)))
            continue;
        const after = candidate ? evidence.verdict(candidate, id) : 'unreached';
        if (before === 'untried' && after === 'killed')
            continue;
        if (before === 'untried' || after === 'untried')
            result.open.push(id);
        else if (after === 'killed')
            result.kept.push(id);
        else if (after === 'dropped')
            result.dropped.push(id);
        else
            result.lost.push(id);
    }
    return result;
}
/** The kills that recall is a share of, in source that the head has too. */
function referenceKills(evidence, reference, counts) {
    return recallOf(evidence, reference, undefined, 'head', counts).lost;
}
function recallShare({ kept, lost }) {
    return kept.length + lost.length === 0 ? null : kept.length / (kept.length + lost.length);
}
function isKillComplete(recall) {
    if (recall.lost.length > 0)
        return false;
    const isUndecided = recall.open.length + recall.dropped.length > 0;
    return recall.kept.length === 0 || isUndecided ? null : true;
}


/***/ }),

/***/ 7149:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A6: () => (/* binding */ whyUnmeasured),
/* harmony export */   Ic: () => (/* binding */ describeFailure),
/* harmony export */   l2: () => (/* binding */ whyUntraced),
/* harmony export */   sG: () => (/* binding */ outcomeOf)
/* harmony export */ });
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1017);
/* harmony import */ var _kills_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4872);


/** A failure begins with its cause, where the output of a build or a server ends with it. */
function gistOf(status, message) {
    if (status !== 'unloadable')
        return (0,_model_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .shortened */ .vI)(message, 400);
    const characters = [...(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .shortened */ .vI)(message, Number.POSITIVE_INFINITY)];
    if (characters.length > 600)
        characters.splice(200, characters.length - 600, ' … ');
    return characters.join('');
}
const outcomes = {
    passed: 'pass',
    failed: 'assertion_failure',
    skipped: 'execution_failure',
    timeout: 'execution_failure',
    looped: 'execution_failure',
    pending: 'binding_failure',
    unbound: 'binding_failure',
    unloadable: 'compilation_failure',
    harness: 'infrastructure_excluded',
};
/** Null for a scenario that was not run, or whose runs say nothing of it. */
function outcomeOf(evidence, scenario) {
    if (!scenario)
        return null;
    const baseline = evidence.baseline(scenario);
    if (baseline.state === 'unsettled' || baseline.state === 'flaky')
        return null;
    if (baseline.state === 'ready' || baseline.state === 'dependent')
        return 'pass';
    // A hook that fails leaves no step result to go by.
    return baseline.run.status === 'failed' && !(0,_kills_js__WEBPACK_IMPORTED_MODULE_1__/* .failedStep */ .cG)(scenario, baseline.run)
        ? 'execution_failure'
        : outcomes[baseline.run.status];
}
/** What went wrong in an unmutated run, as a clause. */
function describeFailure(scenario, run) {
    const step = (0,_kills_js__WEBPACK_IMPORTED_MODULE_1__/* .failedStep */ .cG)(scenario, run);
    const where = step ? `"${step.keyword} ${step.text}"` : 'a hook';
    const message = run.failure?.message ? `: ${gistOf(run.status, run.failure.message)}` : '';
    if (run.status === 'skipped')
        return 'it is skipped';
    if (run.status === 'pending')
        return `${where} is pending`;
    if (run.status === 'unbound')
        return `${where} is undefined or ambiguous`;
    if (run.status === 'unloadable')
        return `the suite does not build or load${message}`;
    if (run.status === 'harness')
        return `the runner broke down${message}`;
    return run.status === 'failed' ? `${where} fails${message}` : `it times out${message}`;
}
/**
 * Why a scenario's kills could not be measured, with the remedy. Null if they could, or if it
 * simply fails.
 */
function whyUnmeasured(evidence, scenario) {
    const baseline = evidence.baseline(scenario);
    switch (baseline.state) {
        case 'unsettled':
            return 'a limit ended the work before it ran; raise the budget';
        case 'flaky':
            return (`it passes only some of the time (${describeFailure(scenario, baseline.run)}); ` +
                'mend that');
        case 'dependent':
            return ('it passes in a run of its suite, but neither alone nor after the scenarios before ' +
                `it (${describeFailure(scenario, baseline.run)}); give it its own set-up`);
        case 'harness':
            return `${describeFailure(scenario, baseline.run)}; run it again`;
        case 'failing':
            return null;
        case 'ready':
            return evidence.mutantsOf(scenario).size > 0 ? null : whyUntraced(evidence, scenario);
    }
}
/**
 * For a scenario that passes: why no run of it could be traced, with the remedy. Null if one could.
 */
function whyUntraced(evidence, scenario) {
    const run = evidence.unmutated(scenario).find(({ status }) => status !== 'passed');
    if (!run || evidence.reach(scenario))
        return null;
    return (`it fails on instrumented source (${describeFailure(scenario, run)}); ` +
        'leave the files whose text it depends on out of source');
}


/***/ }),

/***/ 4707:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DI: () => (/* binding */ modesDisagree),
/* harmony export */   NL: () => (/* binding */ disagreementRuns),
/* harmony export */   Vj: () => (/* binding */ verdictOf),
/* harmony export */   n9: () => (/* binding */ varies),
/* harmony export */   nu: () => (/* binding */ byMode)
/* harmony export */ });
/* harmony import */ var _model_observation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(883);

/** How often each mode must repeat itself before their disagreement is more than chance. */
const disagreementRuns = 3;
function hasNoVerdict({ status }) {
    return status === 'unloadable' || status === 'harness';
}
/** What one or more runs of a pair amount to. */
function verdictOf(runs) {
    if (runs.every(_model_observation_js__WEBPACK_IMPORTED_MODULE_0__/* .isKill */ .pc))
        return 'killed';
    return runs.some((run) => (0,_model_observation_js__WEBPACK_IMPORTED_MODULE_0__/* .isKill */ .pc)(run) || hasNoVerdict(run)) ? 'dropped' : 'survived';
}
function varies(runs) {
    return runs.some(_model_observation_js__WEBPACK_IMPORTED_MODULE_0__/* .isKill */ .pc) && !runs.every(_model_observation_js__WEBPACK_IMPORTED_MODULE_0__/* .isKill */ .pc) && !runs.some(hasNoVerdict);
}
/** The fast runs and the plain ones. */
function byMode(runs) {
    return [runs.filter(({ way }) => way !== 'plain'), runs.filter(({ way }) => way === 'plain')];
}
/** Each mode has been steady for `least` runs, and only one of them kills. */
function modesDisagree(runs, least = 1) {
    return varies(runs) && byMode(runs).every((some) => some.length >= least && !varies(some));
}


/***/ }),

/***/ 3682:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $H: () => (/* binding */ retraceJobs),
/* harmony export */   Ju: () => (/* binding */ searchJobs),
/* harmony export */   K3: () => (/* binding */ inSuiteJobs),
/* harmony export */   T3: () => (/* binding */ likeliestKillers),
/* harmony export */   c5: () => (/* binding */ jobsFor),
/* harmony export */   cA: () => (/* binding */ repeatJobs),
/* harmony export */   sQ: () => (/* binding */ settleJobs),
/* harmony export */   tk: () => (/* binding */ mutantJob)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6644);
/* harmony import */ var _model_observation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(883);
/* harmony import */ var _evidence_collisions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9488);



/**
 * The unmutated runs that scenarios still need before anything can be said of them, all but the run
 * in their suite.
 */
function settleJobs(evidence, scenarios) {
    return (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .unique */ .Am)(scenarios).flatMap((scenario) => needsOf(evidence, scenario).flatMap((need) => {
        if ('trial' in need)
            return [];
        const way = (0,_model_observation_js__WEBPACK_IMPORTED_MODULE_1__/* .slowerOf */ .Kd)(need.way, scenario.after ? 'fresh' : 'warm');
        return [{ tree: scenario.tree, scenarios: [scenario], mutant: null, ...need, way }];
    }));
}
/**
 * Runs each suite up to the last of the scenarios that fail alone. That can be slow, so it is
 * planned apart.
 */
function inSuiteJobs(evidence, scenarios, suiteOf) {
    const failing = scenarios.filter((scenario) => needsOf(evidence, scenario).some((need) => 'trial' in need));
    return [...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(failing, (scenario) => scenario.tree)].map(([tree, some]) => {
        const last = Math.max(...some.map((scenario) => scenario.order));
        const before = suiteOf(tree).filter((scenario) => scenario.order <= last);
        return {
            tree,
            scenarios: (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .sortBy */ .Ul)(before, (scenario) => scenario.order),
            mutant: null,
            way: 'plain',
            trial: 'suite',
        };
    });
}
function needsOf(evidence, scenario) {
    const baseline = evidence.baseline(scenario);
    return baseline.state === 'unsettled' ? baseline.needs : [];
}
/**
 * Where some code runs only once in a process, a scenario's own pool shows only in a process of its
 * own.
 */
function retraceJobs(evidence, scenarios) {
    return (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .unique */ .Am)(scenarios)
        .filter((scenario) => evidence.isReady(scenario) &&
        evidence.reach(scenario) &&
        evidence.mayMissMemoised(scenario))
        .map((scenario) => ({
        tree: scenario.tree,
        scenarios: [scenario],
        mutant: null,
        way: 'fresh',
        trace: true,
    }));
}
function mutantJob(evidence, scenario, id, way = evidence.wayFor(scenario, id)) {
    return {
        tree: scenario.tree,
        scenarios: [scenario],
        mutant: evidence.catalogueOf(scenario.tree).byId.get(id),
        way,
    };
}
function untriedOf(evidence, id, scenarios) {
    return scenarios.filter((scenario) => evidence.catalogueOf(scenario.tree).byId.has(id) &&
        evidence.verdict(scenario, id) === 'untried');
}
/**
 * Runs one mutant against those of the scenarios that have not tried it, sharing processes where
 * that is allowed.
 */
function jobsFor(evidence, id, scenarios) {
    const processOf = (scenario) => evidence.wayOf(scenario) === 'plain' || scenario.after
        ? scenario
        : `${scenario.tree} ${evidence.wayFor(scenario, id)}`;
    return [...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(untriedOf(evidence, id, scenarios), processOf).values()].map((group) => ({
        ...mutantJob(evidence, group[0], id),
        scenarios: group,
        first: true,
    }));
}
const fewestSearched = 3;
/**
 * Looks for one scenario that kills the mutant. Each scenario in a job needs a control, and the
 * first usually kills, so a search takes a few at first and then several times as many as have
 * failed to.
 */
function searchJobs(evidence, id, scenarios) {
    if (scenarios.some((scenario) => evidence.verdict(scenario, id) === 'killed'))
        return [];
    const untried = untriedOf(evidence, id, scenarios);
    const count = Math.max(fewestSearched, 6 * (scenarios.length - untried.length));
    const rivals = untried.length > count ? likeliestKillers(evidence, id, untried).slice(0, count) : untried;
    return jobsFor(evidence, id, rivals).map((job) => ({ ...job, bail: true, rivals }));
}
/** Brings a pair up to a number of runs. */
function repeatJobs(evidence, scenario, id, total) {
    const runs = evidence.runs(scenario, id);
    // If another worker caused a crash, it could as well cause the next.
    const solo = runs.some(_evidence_collisions_js__WEBPACK_IMPORTED_MODULE_2__/* .mayHaveCollided */ .GV);
    return Array.from({ length: Math.max(0, total - runs.length) }, () => ({
        ...mutantJob(evidence, scenario, id),
        solo,
    }));
}
/**
 * Of the scenarios that have not tried a mutant, those that call its function come first, and then
 * the quick ones.
 */
function likeliestKillers(evidence, id, scenarios) {
    const { byId, points } = evidence.catalogueOf(scenarios[0]?.tree ?? 'head');
    const entry = points.get(byId.get(id)?.point ?? 0)?.routine.entry ?? 0;
    return (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .sortBy */ .Ul)(untriedOf(evidence, id, scenarios), (scenario) => !evidence.reach(scenario)?.calls.has(entry), (scenario) => evidence.unmutated(scenario)[0]?.ms ?? 0);
}


/***/ }),

/***/ 2744:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Df: () => (/* binding */ isWatched),
/* harmony export */   SU: () => (/* binding */ sameSite),
/* harmony export */   Sg: () => (/* binding */ opened),
/* harmony export */   V0: () => (/* binding */ differenceIn),
/* harmony export */   Yz: () => (/* binding */ parsed),
/* harmony export */   wf: () => (/* binding */ leavesOf),
/* harmony export */   y4: () => (/* binding */ usualAnswers)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6644);

function isWatched(evidence, scenario) {
    const runs = evidence.substituted(scenario).get('answers') ?? [];
    return runs.length > 0 && runs.every(({ answers, status }) => answers && status === 'passed');
}
const leavesByAnswer = new WeakMap();
function parsed(json) {
    try {
        return JSON.parse(json);
    }
    catch {
        return json;
    }
}
/** A response's body is text that holds JSON. */
function opened(value) {
    return typeof value === 'string' && /^\s*[[{]/.test(value) ? parsed(value) : value;
}
function flatten(value, path) {
    const inner = opened(value);
    if (typeof inner !== 'object' || inner === null)
        return [[path, JSON.stringify(inner)]];
    const entries = Object.entries(inner);
    return [
        [path, `${entries.length} parts`],
        ...entries.flatMap(([name, part]) => flatten(part, `${path}.${name}`)),
    ];
}
function leavesOf(answer) {
    if (!answer)
        return new Map();
    return (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .remember */ .kY)(leavesByAnswer, answer, () => new Map(answer.values.flatMap((json, index) => flatten(parsed(json), `${index}`))));
}
function sameSite(answer, among) {
    return among.find(({ line, site }) => line === answer.line && site === answer.site);
}
/** Undefined for a scenario that is not watched. */
function usualAnswers(evidence, scenario) {
    if (!isWatched(evidence, scenario))
        return undefined;
    // A run with a wrong answer reports the true ones too, and controls run in every process that a
    // mutant does.
    const runs = [
        ...[...evidence.substituted(scenario).values()].flat(),
        ...evidence.unmutated(scenario),
    ];
    const undisturbed = runs.filter(({ status, replaced, trial }) => status === 'passed' && (trial !== 'substitution' || replaced));
    const lists = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .unique */ .Am)(undisturbed.flatMap(({ answers, trial }) => (answers ? [{ answers, trial }] : [])));
    const [first] = evidence.substituted(scenario).get('answers') ?? [];
    return (first?.answers ?? []).map((answer) => {
        // A wrong answer can lead a step round one of its own reads.
        const others = lists.flatMap(({ answers, trial }) => sameSite(answer, answers) ?? (trial === 'substitution' ? [] : [undefined]));
        const leaves = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .unique */ .Am)(others).map(leavesOf);
        const steady = new Map([...leavesOf(answer)].filter(([path, value]) => leaves.every((one) => one.get(path) === value)));
        return { answer, steady, varies: steady.size < leavesOf(answer).size };
    });
}
/**
 * The first reading of an answer that differs from the usual one in a steady part, as it was and as
 * it is.
 */
function differenceIn({ answer, steady }, answers, counts = () => true) {
    const now = sameSite(answer, answers);
    const leaves = leavesOf(now);
    const [path] = [...steady].find(([path, value]) => leaves.get(path) !== value && counts(value, leaves.get(path))) ?? [];
    const index = Number.parseInt(path ?? '', 10);
    return path === undefined
        ? undefined
        : { from: answer.values[index], to: now?.values[index] };
}


/***/ }),

/***/ 2450:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HI: () => (/* binding */ variants),
/* harmony export */   TH: () => (/* binding */ idOf),
/* harmony export */   WJ: () => (/* binding */ isChecked),
/* harmony export */   gT: () => (/* binding */ answerTypes),
/* harmony export */   t$: () => (/* binding */ siteRoles),
/* harmony export */   tk: () => (/* binding */ parseSubstitution)
/* harmony export */ });
/**
 * How a value is made wrong. A number goes `up` or `down` by one, or far; anything else becomes an
 * `other` of its type, or gets `more` or `less`. A `swap` is another value that the suite gives to
 * the same step.
 */
const variants = [
    'up',
    'down',
    'far-up',
    'far-down',
    'other',
    'more',
    'less',
    'swap',
];
function idOf({ of, line, number, variant }) {
    return `${of}-${line}-${number}-${variant}`;
}
function parseSubstitution(id) {
    const [, of, line, number, name] = /^(stated|answer)-(\d+)-(\d+)-(.+)$/.exec(id) ?? [];
    const variant = variants.find((known) => known === name);
    return (variant && { of: of, line: Number(line), number: Number(number), variant });
}
/**
 * A `scalar` is an enum, a date or the like. Neither `null` nor an `object` can be replaced by
 * another of its type.
 */
const answerTypes = [
    'number',
    'boolean',
    'text',
    'list',
    'map',
    'scalar',
    'null',
    'object',
];
/** What step code does with a value, from the least that it could learn to the most. */
const siteRoles = [
    /** It keeps what a call gave it, or reads the status of a response. No check need look at it. */
    'received',
    /** It decides something by it, which may or may not be whether to fail. */
    'steers',
    /** A check compares it with itself. */
    'circular',
    /** A check asks whether it is there, or of what type it is. */
    'exists',
    'compared',
];
function isChecked({ role }) {
    return role !== 'received' && role !== 'steers';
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

/***/ 6822:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ operators),
/* harmony export */   U: () => (/* binding */ noMutants)
/* harmony export */ });
const operators = [
    'ConditionalBoundary',
    'NegateConditional',
    'Increment',
    'ArithmeticOperator',
    'TrueValue',
    'FalseValue',
    'ReturnValue',
    'MethodCallRemoval',
    'LogicalConnector',
    'RemoveNegation',
    'ConstantReplacement',
    'StringLiteral',
    'RemoveAssignment',
    'ForceCondition',
    'SwapArguments',
];
const noMutants = {
    mutants: [],
    byId: new Map(),
    points: new Map(),
    texts: new Map(),
    unparsed: new Map(),
};


/***/ }),

/***/ 883:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AT: () => (/* binding */ firstMutantPoint),
/* harmony export */   Kd: () => (/* binding */ slowerOf),
/* harmony export */   LN: () => (/* binding */ ways),
/* harmony export */   QH: () => (/* binding */ isWritten),
/* harmony export */   a5: () => (/* binding */ firstWatchPoint),
/* harmony export */   i3: () => (/* binding */ childStarted),
/* harmony export */   pc: () => (/* binding */ isKill)
/* harmony export */ });
/**
 * How a job runs, from the quickest to the most trusted. `warm` switches a mutant on in code that
 * is already loaded, `fresh` switches it on before loading, and `plain` writes it into the file and
 * starts a new process.
 */
const ways = ['warm', 'fresh', 'plain'];
/** A process that the steps start reports this point. */
const childStarted = 0;
/** Points from here on stand for the mutants, by their number. */
const firstMutantPoint = 50_000_000;
/** Points from here on are in test code: the first stands for a tree's first watch. */
const firstWatchPoint = 100_000_000;
/** Whether it runs on the source as the user wrote it, with no switch. */
function isWritten({ way, mutant, written }) {
    return way === 'plain' || (way === 'fresh' && (mutant ? !mutant.switchable : Boolean(written)));
}
function isKill({ status }) {
    return status === 'failed' || status === 'timeout' || status === 'looped';
}
function slowerOf(a, b) {
    return ways.indexOf(a) >= ways.indexOf(b) ? a : b;
}


/***/ }),

/***/ 323:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ patternWith),
/* harmony export */   T: () => (/* binding */ pattern)
/* harmony export */ });
/**
 * A regular expression over several lines. Line breaks and the indentation after them are not part
 * of it. A `${part}` is inserted as it is written, without its flags and with no group around it.
 */
function pattern(strings, ...parts) {
    const raw = strings.raw.map((text) => text.replace(/\n */g, ''));
    return new RegExp(String.raw({ raw }, ...parts.map(({ source }) => source)));
}
/** The same with flags, as in patternWith('i')`yes|no`. */
function patternWith(flags) {
    return (strings, ...parts) => new RegExp(pattern(strings, ...parts), flags);
}


/***/ }),

/***/ 8003:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B_: () => (/* binding */ stepsOf),
/* harmony export */   OH: () => (/* binding */ stepAt),
/* harmony export */   OK: () => (/* binding */ thenLinesOf),
/* harmony export */   lQ: () => (/* binding */ isFeature),
/* harmony export */   yU: () => (/* binding */ isPrediction)
/* harmony export */ });
function stepsOf(scenario) {
    return scenario.rows.flatMap((row) => row.steps);
}
function thenLinesOf(scenario) {
    return (scenario.rows[0]?.steps ?? []).flatMap(({ kind, line }) => kind === 'then' ? [line] : []);
}
/** The step as it is in the first row. */
function stepAt(scenario, line) {
    return scenario.rows[0]?.steps.find((step) => step.line === line);
}
/** Gherkin can also be written in Markdown. */
function isFeature(path) {
    return /\.feature(\.md)?$/.test(path);
}
function isPrediction(tree) {
    return tree.startsWith('prediction-');
}


/***/ }),

/***/ 8153:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ featureFingerprint),
/* harmony export */   W: () => (/* binding */ parseFeature)
/* harmony export */ });
/* harmony import */ var _cucumber_gherkin__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4975);

/**
 * Undefined where the official parser refuses the file. The framework may still accept it, and has
 * the last word.
 */
function parseFeature(text, newId = () => '') {
    try {
        return new _cucumber_gherkin__WEBPACK_IMPORTED_MODULE_0__/* .Parser */ .iX(new _cucumber_gherkin__WEBPACK_IMPORTED_MODULE_0__/* .AstBuilder */ .s6(newId), new _cucumber_gherkin__WEBPACK_IMPORTED_MODULE_0__/* .GherkinClassicTokenMatcher */ .Ig()).parse(text);
    }
    catch {
        return undefined;
    }
}
/** Equal for feature files that differ only in layout and comments. */
function featureFingerprint(text) {
    const document = parseFeature(text);
    // To behave, a lone CR ends a comment, and ''' opens a doc string in which comments and
    // indentation count.
    if (!document || /\r(?!\n)|^\s*'''/m.test(text))
        return text;
    // Descriptions count: what this parser takes for one, such as a lower-case step, can be a step to
    // the framework.
    return JSON.stringify(document.feature ?? null, (key, value) => {
        if (key === 'location' || key === 'delimiter')
            return undefined;
        return key === 'description' ? value.trim().split(/\s*\n\s*/) : value;
    });
}


/***/ })

};
