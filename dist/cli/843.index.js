export const id = 843;
export const ids = [843];
export const modules = {

/***/ 5036:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ withPrerequisites),
/* harmony export */   t: () => (/* binding */ whereItRuns)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6644);

/** How many of the scenarios before it a dependent one is tried after, in turn. */
const chainLengths = [1, 8, Number.POSITIVE_INFINITY];
function mayPass(evidence, scenario) {
    return ['ready', 'unsettled'].includes(evidence.baseline(scenario).state);
}
/**
 * The scenario, or if it passes only in its suite, the scenario after as few others as it needs.
 */
function withPrerequisites(evidence, scenario) {
    if (evidence.baseline(scenario).state !== 'dependent')
        return scenario;
    const before = Array.from({ length: scenario.order }, (_, order) => order);
    const lengths = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .unique */ .Am)(chainLengths.map((length) => Math.min(length, before.length))).filter(Boolean);
    const chains = lengths.map((length) => evidence.after(scenario, before.slice(-length)));
    return chains.find((chain) => mayPass(evidence, chain)) ?? scenario;
}
/**
 * The version of a scenario to measure. One of the reference runs on the head's source, or else on
 * its own.
 */
function whereItRuns(evidence, scenario) {
    if (!scenario?.own || !evidence.failure(scenario))
        return scenario && withPrerequisites(evidence, scenario);
    const own = withPrerequisites(evidence, scenario.own);
    // It may have failed on the head's source only for want of the same scenarios.
    const chain = own.after && evidence.isReady(own) ? evidence.after(scenario, own.after) : undefined;
    return chain && mayPass(evidence, chain) ? chain : own;
}


/***/ }),

/***/ 2549:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ wanted),
/* harmony export */   m: () => (/* binding */ purposes)
/* harmony export */ });
/**
 * What a job is for, from the most valuable to the least. Stopping at any moment then leaves a
 * useful result.
 */
const purposes = [
    'baseline',
    'Then steps',
    'a fault to show',
    'lost kills',
    'confirming',
    'comparing',
    'other catchers',
    'first evidence',
    'changed scenarios',
    'suite order',
    // No sample passes without it, so it goes before what a sample may leave out.
    'audit',
    'tracing',
    'old failures',
    'affected scenarios',
    'later scenarios',
    'changed source',
    'added scenarios',
    'other measures',
];
function wanted(purpose, jobs, rest = {}) {
    return jobs.map((job) => ({ ...job, purpose, worth: 1, ...rest }));
}


/***/ }),

/***/ 8985:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DK: () => (/* binding */ answerProof),
/* harmony export */   E$: () => (/* binding */ inOnePiece),
/* harmony export */   g3: () => (/* binding */ changePhrase),
/* harmony export */   oX: () => (/* binding */ proofOf),
/* harmony export */   uw: () => (/* binding */ stepText)
/* harmony export */ });
/* harmony import */ var _model_scenario_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8003);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1017);
/* harmony import */ var _answers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2744);



const longestValue = 200;
function stepText(scenario, line) {
    const { keyword, text } = (0,_model_scenario_js__WEBPACK_IMPORTED_MODULE_1__/* .stepAt */ .OH)(scenario, line);
    return `${keyword} ${text}`;
}
/** Two values for a reader. Long ones begin near the place where they part. */
function shownPair(from, to) {
    const tidy = (json) => JSON.stringify((0,_answers_js__WEBPACK_IMPORTED_MODULE_0__/* .parsed */ .Yz)(json), (_name, value) => (0,_answers_js__WEBPACK_IMPORTED_MODULE_0__/* .opened */ .Sg)(value));
    const [before, after] = [from, to].map((json) => ((0,_answers_js__WEBPACK_IMPORTED_MODULE_0__/* .parsed */ .Yz)(json) === json ? json : tidy(json)));
    let same = 0;
    while (same < before.length && before[same] === after[same])
        same++;
    const start = same > longestValue * 0.8 ? same - longestValue / 4 : 0;
    const ellipsis = start > 0 ? '…' : '';
    const cut = (text) => ellipsis + (0,_model_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .shortened */ .vI)(text.slice(start), longestValue);
    return { from: cut(before), to: cut(after) };
}
function answerProof(scenario, answer, from, to) {
    return {
        step: stepText(scenario, answer.line),
        of: (0,_model_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .shortened */ .vI)(answer.code, 80),
        ...shownPair(from, to ?? 'nothing'),
    };
}
/** Undefined for a wrong answer that no run has made. */
function proofOf(trials, step, substitution) {
    const { scenario, evidence } = trials;
    const { of, line, number, variant } = substitution;
    if (of === 'stated') {
        const value = step.values[number];
        const to = value?.altered[variant];
        return value && to
            ? {
                step: stepText(scenario, line),
                of: null,
                from: (0,_model_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .shortened */ .vI)(value.text, longestValue),
                to: (0,_model_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .shortened */ .vI)(to, longestValue),
            }
            : undefined;
    }
    const usual = (0,_answers_js__WEBPACK_IMPORTED_MODULE_0__/* .usualAnswers */ .y4)(evidence, scenario)?.find(({ answer }) => answer.line === line && answer.site === number);
    const replaced = trials.runs(substitution).find((run) => run.replaced)?.replaced;
    return usual && replaced && answerProof(scenario, usual.answer, ...replaced);
}
/** An expression such as `at(x, y)` would be cut into words in a comment. */
function inOnePiece(code) {
    return code.includes(' ') ? (0,_model_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(code) : code;
}
/** What was replaced, as the end of a sentence. */
function changePhrase({ of, from, to }) {
    if (of === null)
        return `with ${to} in place of ${from}`;
    // Lists and maps would be cut into words.
    const shown = (value) => (/^[[{…]/.test(value) ? (0,_model_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(value) : value);
    return `when ${inOnePiece(of)} is ${shown(to)} and not ${shown(from)}`;
}


/***/ }),

/***/ 850:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ isNoticed),
/* harmony export */   i: () => (/* binding */ Trials)
/* harmony export */ });
/* harmony import */ var _model_answers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2450);
/* harmony import */ var _model_observation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(883);
/* harmony import */ var _evidence_kills_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4872);
/* harmony import */ var _jobs_wanted_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2549);




function isNoticed(reaction) {
    return reaction === 'caught' || reaction === 'crashed';
}
/**
 * A question about one scenario. It collects the runs that it lacks as it is asked, and has no
 * answer until they are made.
 */
class Trials {
    scenario;
    evidence;
    jobs = [];
    asked = new Set();
    constructor(scenario, evidence) {
        this.scenario = scenario;
        this.evidence = evidence;
    }
    get isWaiting() {
        return this.jobs.length > 0;
    }
    runs(substitution) {
        const runs = this.evidence.substituted(this.scenario).get((0,_model_answers_js__WEBPACK_IMPORTED_MODULE_0__/* .idOf */ .TH)(substitution)) ?? [];
        const least = _model_observation_js__WEBPACK_IMPORTED_MODULE_1__/* .ways */ .LN.indexOf(this.wayFor(substitution));
        return runs.filter(({ way }) => _model_observation_js__WEBPACK_IMPORTED_MODULE_1__/* .ways */ .LN.indexOf(way) >= least);
    }
    /**
     * The run that only watches is the control for altered values in fast mode, whose build has the
     * watches in it.
     */
    control() {
        if (this.altersQuickly)
            this.watch(1);
    }
    get altersQuickly() {
        const { scenario, evidence } = this;
        const watched = evidence.substituted(scenario).get('answers') ?? [];
        return (evidence.shortcuts.rereadsFeatures === true &&
            evidence.wayOf(scenario) !== 'plain' &&
            !watched.some(({ status }) => status !== 'passed'));
    }
    wayFor({ of }) {
        return of === 'answer' || this.altersQuickly ? this.evidence.wayOf(this.scenario) : 'plain';
    }
    reaction(substitution) {
        if (substitution.of === 'stated')
            this.control();
        const runs = this.runs(substitution);
        const reactions = runs.map((run) => this.reactionIn(run, substitution));
        const known = ['caught', 'crashed', 'ignored', 'void'].find((one) => reactions.includes(one));
        if (known || runs.length > 1)
            return known ?? 'void';
        // A run that failed before the step may have met what another left in its process, such as a
        // row in a database.
        const job = this.jobFor(substitution);
        this.ask((0,_model_answers_js__WEBPACK_IMPORTED_MODULE_0__/* .idOf */ .TH)(substitution), [
            runs.length > 0 ? { ...job, way: (0,_model_observation_js__WEBPACK_IMPORTED_MODULE_1__/* .slowerOf */ .Kd)(job.way, 'fresh'), solo: true } : job,
        ]);
        return 'unrun';
    }
    /**
     * Asks for the runs that bring a substitution up to a number, one of them in plain mode if
     * `plain`.
     */
    repeat(substitution, total, plain) {
        const runs = this.runs(substitution);
        const usual = this.jobFor(substitution);
        const wasSpoiled = runs.some((run) => run.way === 'warm' && !this.reactionIn(run, substitution));
        const job = wasSpoiled ? { ...usual, way: (0,_model_observation_js__WEBPACK_IMPORTED_MODULE_1__/* .slowerOf */ .Kd)(usual.way, 'fresh') } : usual;
        const needsPlain = plain && job.way !== 'plain' && !runs.some(({ way }) => way === 'plain');
        const again = Array.from({ length: Math.max(0, total - runs.length - Number(needsPlain)) }, () => job);
        this.ask(`again ${(0,_model_answers_js__WEBPACK_IMPORTED_MODULE_0__/* .idOf */ .TH)(substitution)}`, needsPlain ? [...again, { ...job, way: 'plain' }] : again);
    }
    /** Asks for unmutated runs with the answers watched, unless one has failed. */
    watch(total) {
        const { scenario, evidence } = this;
        const runs = evidence.substituted(scenario).get('answers') ?? [];
        const job = {
            tree: scenario.tree,
            scenarios: [scenario],
            mutant: null,
            way: evidence.wayOf(scenario),
            trial: 'answers',
            watch: true,
        };
        if (runs.every(({ answers, status }) => answers && status === 'passed'))
            this.ask('answers', Array.from({ length: Math.max(0, total - runs.length) }, () => job));
    }
    ask(key, jobs) {
        if (!this.asked.has(key))
            this.jobs.push(...(0,_jobs_wanted_js__WEBPACK_IMPORTED_MODULE_2__/* .wanted */ .O)('Then steps', jobs));
        if (jobs.length > 0)
            this.asked.add(key);
    }
    jobFor(substitution) {
        const { scenario } = this;
        const watch = substitution.of === 'answer';
        const way = this.wayFor(substitution);
        const substitutions = new Map([[scenario, substitution]]);
        return {
            tree: scenario.tree,
            scenarios: [scenario],
            mutant: null,
            way,
            trial: 'substitution',
            substitutions,
            watch,
        };
    }
    reactionIn(run, { of, line }) {
        if (run.status === 'passed')
            return of === 'stated' || run.replaced ? 'ignored' : 'void';
        if (!(0,_model_observation_js__WEBPACK_IMPORTED_MODULE_1__/* .isKill */ .pc)(run))
            return run.status === 'harness' ? undefined : 'void';
        if (((0,_evidence_kills_js__WEBPACK_IMPORTED_MODULE_3__/* .failedStep */ .cG)(this.scenario, run)?.line ?? 0) < line)
            return undefined;
        const isOnPurpose = run.status !== 'failed' || run.failure?.asserted || run.failure?.raised;
        return isOnPurpose || of === 'answer' ? 'caught' : 'crashed';
    }
}


/***/ }),

/***/ 4568:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  replay: () => (/* binding */ replay)
});

// EXTERNAL MODULE: ./src/engine/drive.ts + 2 modules
var drive = __webpack_require__(2378);
// EXTERNAL MODULE: ./src/engine/session.ts + 35 modules
var session = __webpack_require__(2584);
// EXTERNAL MODULE: ./src/engine/suite.ts
var engine_suite = __webpack_require__(3366);
// EXTERNAL MODULE: ./src/gate/evidence/kills.ts
var kills = __webpack_require__(4872);
// EXTERNAL MODULE: ./src/gate/evidence/outcome.ts
var outcome = __webpack_require__(7149);
// EXTERNAL MODULE: ./src/gate/evidence/versions.ts
var versions = __webpack_require__(5036);
// EXTERNAL MODULE: ./src/gate/jobs/jobs.ts
var jobs = __webpack_require__(3682);
// EXTERNAL MODULE: ./src/gate/plan/stages.ts
var stages = __webpack_require__(192);
// EXTERNAL MODULE: ./src/model/answers.ts
var answers = __webpack_require__(2450);
// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(8734);
// EXTERNAL MODULE: ./src/project/project.ts
var project_project = __webpack_require__(4768);
// EXTERNAL MODULE: ./src/gate/steps/proof.ts
var steps_proof = __webpack_require__(8985);
// EXTERNAL MODULE: ./src/gate/steps/trials.ts
var steps_trials = __webpack_require__(850);
// EXTERNAL MODULE: ./src/model/scenario.ts
var scenario = __webpack_require__(8003);
// EXTERNAL MODULE: ./src/project/steps/then-steps.ts + 2 modules
var then_steps = __webpack_require__(899);
;// CONCATENATED MODULE: ./src/replay/substitution.ts














const outdated = 'An id changes when the step moves, or its code does. Run the check again for a current one.';
/**
 * Runs one scenario with an altered value or a wrong answer, in plain mode, with the runner's own
 * output.
 */
async function replaySubstitution(invocation, substitution, scenarios) {
    const { of, line, number, variant } = substitution;
    const id = (0,answers/* idOf */.TH)(substitution);
    if (scenarios.length !== 1)
        throw new problem/* Problem */.A('usage', `${id} belongs to one scenario.`, "Give that scenario's id after it, as the finding does.");
    const project = await (0,project_project/* openProject */.U8)(invocation);
    const tree = (0,project_project/* headTree */.XY)(project);
    return session/* Session */.N.during({ ...invocation, cacheDirectory: undefined }, project, async (session) => {
        const { evidence } = session;
        const suite = await (0,engine_suite/* suiteOf */.Ee)(session, tree);
        const asked = (0,engine_suite/* named */.KT)(suite, scenarios, project.repository.directory).find((one) => (0,scenario/* thenLinesOf */.OK)(one).includes(line));
        const step = asked && (0,then_steps/* thenStepOf */.B)(asked, line, tree, session.listingOf('head'));
        if (!asked || !step || (of === 'stated' && !step.values[number]?.altered[variant]))
            throw new problem/* Problem */.A('usage', `${scenarios[0]} has no value with the id ${id}.`, outdated);
        const running = () => (0,versions/* withPrerequisites */.c)(evidence, asked);
        const trialJobs = (ask) => {
            const trials = new steps_trials/* Trials */.i(running(), evidence);
            if (evidence.isReady(trials.scenario))
                ask(trials);
            return trials.jobs.map((job) => ({ ...job, way: 'plain' }));
        };
        await (0,drive/* drive */.r)(session, () => (0,stages/* firstStage */.d)([
            [
                'baseline',
                () => [
                    ...(0,jobs/* settleJobs */.sQ)(evidence, [running()]),
                    ...(0,jobs/* inSuiteJobs */.K3)(evidence, [running()], () => suite),
                ],
            ],
            ['baseline', () => trialJobs((trials) => trials.watch(of === 'answer' ? 1 : 0))],
            [
                'replay',
                () => trialJobs((trials) => trials.reaction(substitution)).map((job) => ({
                    ...job,
                    show: true,
                })),
            ],
        ]));
        const trials = new steps_trials/* Trials */.i(running(), evidence);
        const proof = (0,steps_proof/* proofOf */.oX)(trials, step, substitution);
        return {
            fault: `"${(0,steps_proof/* stepText */.uw)(asked, line)}" ${proof ? (0,steps_proof/* changePhrase */.g3)(proof) : 'with a wrong answer'}`,
            verdicts: [{ scenario: asked.id, name: asked.name, ...verdictOf(trials, substitution) }],
        };
    });
}
function verdictOf(trials, substitution) {
    const scenario = trials.scenario;
    const failure = trials.evidence.failure(scenario);
    if (failure)
        return { verdict: 'dropped', detail: `as it is written, ${(0,outcome/* describeFailure */.Ic)(scenario, failure)}` };
    const reaction = trials.reaction(substitution);
    const run = trials.runs(substitution).at(-1);
    if (run && (0,steps_trials/* isNoticed */.D)(reaction))
        return { verdict: 'killed', detail: (0,outcome/* describeFailure */.Ic)(scenario, run) };
    if (reaction === 'ignored')
        return { verdict: 'survived', detail: 'no step failed' };
    const unmade = substitution.of === 'stated'
        ? 'the step does not take that value'
        : `the step no longer gets that answer. ${outdated}`;
    return { verdict: 'dropped', detail: (0,outcome/* whyUnmeasured */.A6)(trials.evidence, scenario) ?? unmade };
}

;// CONCATENATED MODULE: ./src/replay/replay.ts












/** Runs one mutant in plain mode, with the runner's own output. */
async function replay(invocation, request) {
    const substitution = (0,answers/* parseSubstitution */.tk)(request.mutant);
    if (substitution)
        return replaySubstitution(invocation, substitution, request.scenarios);
    const project = await (0,project_project/* openProject */.U8)(invocation);
    const tree = (0,project_project/* headTree */.XY)(project);
    const mutant = find(tree.source, request.mutant);
    return session/* Session */.N.during({ ...invocation, cacheDirectory: undefined }, project, async (session) => {
        const { evidence } = session;
        const suite = await (0,engine_suite/* suiteOf */.Ee)(session, tree);
        const asked = request.scenarios.length > 0
            ? (0,engine_suite/* named */.KT)(suite, request.scenarios, project.repository.directory)
            : undefined;
        const running = () => (asked ?? suite).map((scenario) => (0,versions/* withPrerequisites */.c)(evidence, scenario));
        const scenarios = () => running().filter((scenario) => asked || evidence.reach(scenario)?.pool.has(mutant.id));
        const untried = () => scenarios().filter((scenario) => evidence.isReady(scenario) && evidence.runs(scenario, mutant.id).length === 0);
        await (0,drive/* drive */.r)(session, () => (0,stages/* firstStage */.d)([
            [
                'baseline',
                () => [
                    ...(0,jobs/* settleJobs */.sQ)(evidence, running()),
                    ...(0,jobs/* inSuiteJobs */.K3)(evidence, running(), () => suite),
                ],
            ],
            [
                'replay',
                () => untried().length > 0
                    ? [{ tree: 'head', scenarios: untried(), mutant, way: 'plain', show: true }]
                    : [],
            ],
        ]));
        const verdicts = scenarios().map((scenario) => ({
            scenario: scenario.id,
            name: scenario.name,
            ...replay_verdictOf(evidence, scenario, mutant.id),
        }));
        return { fault: mutant.name, verdicts };
    });
}
function find({ mutants }, id) {
    const [mutant, another] = mutants.filter((candidate) => candidate.id.startsWith(id));
    if (mutant && !another)
        return mutant;
    if (mutant)
        throw new problem/* Problem */.A('usage', `More than one mutant's id starts with ${id}.`, 'Give more of the id.');
    throw new problem/* Problem */.A('usage', `No mutant has the id ${id}.`, 'An id changes when its function does, and depends on --source. ' +
        'Run the check again for current ones.');
}
function replay_verdictOf(evidence, scenario, id) {
    const baseline = evidence.baseline(scenario);
    if (baseline.state === 'failing')
        return {
            verdict: 'dropped',
            detail: `without the mutant, ${(0,outcome/* describeFailure */.Ic)(scenario, baseline.run)}`,
        };
    const kill = (0,kills/* killOf */.Mf)(evidence, scenario, id);
    const how = kill && { assertion: 'an assertion', error: 'an error', timeout: 'a time-out' }[kill.cause];
    if (kill)
        return {
            verdict: 'killed',
            detail: `by ${how}${kill.step ? ` in "${kill.step.keyword} ${kill.step.text}"` : ''}`,
        };
    if (evidence.verdict(scenario, id) === 'survived')
        return { verdict: 'survived', detail: 'no step failed' };
    return {
        verdict: 'dropped',
        detail: (0,outcome/* whyUnmeasured */.A6)(evidence, scenario) ?? 'the suite does not build or load with the mutant',
    };
}


/***/ }),

/***/ 4949:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ incrementing)
/* harmony export */ });
/* unused harmony export uuid */
function uuid() {
    return () => crypto.randomUUID();
}
function incrementing() {
    let next = 0;
    return () => (next++).toString();
}
//# sourceMappingURL=data:application/json;base64,eyJ2ZXJzaW9uIjozLCJmaWxlIjoiSWRHZW5lcmF0b3IuanMiLCJzb3VyY2VSb290IjoiIiwic291cmNlcyI6WyIuLi9zcmMvSWRHZW5lcmF0b3IudHMiXSwibmFtZXMiOltdLCJtYXBwaW5ncyI6IkFBRUEsTUFBTSxVQUFVLElBQUk7SUFDbEIsT0FBTyxHQUFHLEVBQUUsQ0FBQyxNQUFNLENBQUMsVUFBVSxFQUFFLENBQUE7QUFDbEMsQ0FBQztBQUVELE1BQU0sVUFBVSxZQUFZO0lBQzFCLElBQUksSUFBSSxHQUFHLENBQUMsQ0FBQTtJQUNaLE9BQU8sR0FBRyxFQUFFLENBQUMsQ0FBQyxJQUFJLEVBQUUsQ0FBQyxDQUFDLFFBQVEsRUFBRSxDQUFBO0FBQ2xDLENBQUMiLCJzb3VyY2VzQ29udGVudCI6WyJleHBvcnQgdHlwZSBOZXdJZCA9ICgpID0+IHN0cmluZ1xuXG5leHBvcnQgZnVuY3Rpb24gdXVpZCgpOiBOZXdJZCB7XG4gIHJldHVybiAoKSA9PiBjcnlwdG8ucmFuZG9tVVVJRCgpXG59XG5cbmV4cG9ydCBmdW5jdGlvbiBpbmNyZW1lbnRpbmcoKTogTmV3SWQge1xuICBsZXQgbmV4dCA9IDBcbiAgcmV0dXJuICgpID0+IChuZXh0KyspLnRvU3RyaW5nKClcbn1cbiJdfQ==

/***/ }),

/***/ 1692:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ prettyMilliseconds)
});

;// CONCATENATED MODULE: ./node_modules/parse-ms/index.js
const toZeroIfInfinity = value => Number.isFinite(value) ? value : 0;

function parseNumber(milliseconds) {
	return {
		days: Math.trunc(milliseconds / 86_400_000),
		hours: Math.trunc(milliseconds / 3_600_000 % 24),
		minutes: Math.trunc(milliseconds / 60_000 % 60),
		seconds: Math.trunc(milliseconds / 1000 % 60),
		milliseconds: Math.trunc(milliseconds % 1000),
		microseconds: Math.trunc(toZeroIfInfinity(milliseconds * 1000) % 1000),
		nanoseconds: Math.trunc(toZeroIfInfinity(milliseconds * 1e6) % 1000),
	};
}

function parseBigint(milliseconds) {
	return {
		days: milliseconds / 86_400_000n,
		hours: milliseconds / 3_600_000n % 24n,
		minutes: milliseconds / 60_000n % 60n,
		seconds: milliseconds / 1000n % 60n,
		milliseconds: milliseconds % 1000n,
		microseconds: 0n,
		nanoseconds: 0n,
	};
}

function parseMilliseconds(milliseconds) {
	switch (typeof milliseconds) {
		case 'number': {
			if (Number.isFinite(milliseconds)) {
				return parseNumber(milliseconds);
			}

			break;
		}

		case 'bigint': {
			return parseBigint(milliseconds);
		}

		// No default
	}

	throw new TypeError('Expected a finite number or bigint');
}

;// CONCATENATED MODULE: ./node_modules/pretty-ms/index.js


const isZero = value => value === 0 || value === 0n;
const pluralize = (word, count) => (count === 1 || count === 1n) ? word : `${word}s`;

const SECOND_ROUNDING_EPSILON = 0.000_000_1;
const ONE_DAY_IN_MILLISECONDS = 24n * 60n * 60n * 1000n;

function prettyMilliseconds(milliseconds, options) {
	const isBigInt = typeof milliseconds === 'bigint';
	if (!isBigInt && !Number.isFinite(milliseconds)) {
		throw new TypeError('Expected a finite number or bigint');
	}

	options = {...options};

	const sign = milliseconds < 0 ? '-' : '';
	milliseconds = milliseconds < 0 ? -milliseconds : milliseconds; // Cannot use `Math.abs()` because of BigInt support.

	if (options.colonNotation) {
		options.compact = false;
		options.formatSubMilliseconds = false;
		options.separateMilliseconds = false;
		options.verbose = false;
	}

	if (options.compact) {
		options.unitCount = 1;
		options.secondsDecimalDigits = 0;
		options.millisecondsDecimalDigits = 0;
	}

	let result = [];

	const floorDecimals = (value, decimalDigits) => {
		const flooredInterimValue = Math.floor((value * (10 ** decimalDigits)) + SECOND_ROUNDING_EPSILON);
		const flooredValue = Math.round(flooredInterimValue) / (10 ** decimalDigits);
		return flooredValue.toFixed(decimalDigits);
	};

	const add = (value, long, short, valueString) => {
		if (
			(result.length === 0 || !options.colonNotation)
			&& isZero(value)
			&& !(options.colonNotation && short === 'm')) {
			return;
		}

		valueString ??= String(value);
		if (options.colonNotation) {
			const wholeDigits = valueString.includes('.') ? valueString.split('.')[0].length : valueString.length;
			const minLength = result.length > 0 ? 2 : 1;
			valueString = '0'.repeat(Math.max(0, minLength - wholeDigits)) + valueString;
		} else {
			valueString += options.verbose ? ' ' + pluralize(long, value) : short;
		}

		result.push(valueString);
	};

	const parsed = parseMilliseconds(milliseconds);
	const days = BigInt(parsed.days);

	if (options.hideYearAndDays) {
		add((BigInt(days) * 24n) + BigInt(parsed.hours), 'hour', 'h');
	} else {
		if (options.hideYear) {
			add(days, 'day', 'd');
		} else {
			add(days / 365n, 'year', 'y');
			add(days % 365n, 'day', 'd');
		}

		add(Number(parsed.hours), 'hour', 'h');
	}

	add(Number(parsed.minutes), 'minute', 'm');

	if (!options.hideSeconds) {
		if (
			options.separateMilliseconds
			|| options.formatSubMilliseconds
			|| (!options.colonNotation && milliseconds < 1000 && !options.subSecondsAsDecimals)
		) {
			const seconds = Number(parsed.seconds);
			const milliseconds = Number(parsed.milliseconds);
			const microseconds = Number(parsed.microseconds);
			const nanoseconds = Number(parsed.nanoseconds);

			add(seconds, 'second', 's');

			if (options.formatSubMilliseconds) {
				add(milliseconds, 'millisecond', 'ms');
				add(microseconds, 'microsecond', 'µs');
				add(nanoseconds, 'nanosecond', 'ns');
			} else {
				const millisecondsAndBelow
					= milliseconds
					+ (microseconds / 1000)
					+ (nanoseconds / 1e6);

				const millisecondsDecimalDigits
					= typeof options.millisecondsDecimalDigits === 'number'
						? options.millisecondsDecimalDigits
						: 0;

				const roundedMilliseconds = millisecondsAndBelow >= 1
					? Math.round(millisecondsAndBelow)
					: Math.ceil(millisecondsAndBelow);
				const maximumMilliseconds = 1000 - (10 ** -millisecondsDecimalDigits);

				const millisecondsString = millisecondsDecimalDigits
					? Math.min(millisecondsAndBelow, maximumMilliseconds).toFixed(millisecondsDecimalDigits)
					: Math.min(roundedMilliseconds, maximumMilliseconds);

				add(
					Number.parseFloat(millisecondsString),
					'millisecond',
					'ms',
					millisecondsString,
				);
			}
		} else {
			const seconds = (
				(isBigInt ? Number(milliseconds % ONE_DAY_IN_MILLISECONDS) : milliseconds)
				/ 1000
			) % 60;
			const secondsDecimalDigits
				= typeof options.secondsDecimalDigits === 'number'
					? options.secondsDecimalDigits
					: 1;
			const secondsFixed = floorDecimals(seconds, secondsDecimalDigits);
			const secondsString = options.keepDecimalsOnWholeSeconds
				? secondsFixed
				: secondsFixed.replace(/\.0+$/, '');
			add(Number.parseFloat(secondsString), 'second', 's', secondsString);
		}
	}

	if (result.length === 0) {
		return sign + '0' + (options.verbose ? ' milliseconds' : 'ms');
	}

	const separator = options.colonNotation ? ':' : ' ';
	if (typeof options.unitCount === 'number') {
		result = result.slice(0, Math.max(options.unitCount, 1));
	}

	return sign + result.join(separator);
}


/***/ })

};
