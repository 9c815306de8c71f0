export const id = 657;
export const ids = [657];
export const modules = {

/***/ 324:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ alone),
/* harmony export */   k: () => (/* binding */ candidatesOf)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6644);
/* harmony import */ var _model_scenario_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8003);
/* harmony import */ var _pair_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6434);



/** A scenario that is judged with nothing to compare it to. */
function alone(head, reason) {
    const none = new Set();
    const reasons = reason ? [reason] : [];
    return {
        id: head.scenario.id,
        change: 'unchanged',
        reasons,
        changedSteps: none,
        changedDefinitions: none,
        gherkinChanged: false,
        head,
    };
}
/** Follows each scenario from the base to the head, and says which changed directly. */
function candidatesOf(suites, definitionOf, privateReference) {
    const candidates = (0,_pair_js__WEBPACK_IMPORTED_MODULE_0__/* .pairScenarios */ ._)(suites.base, suites.head, definitionOf).map(({ before, after }) => {
        if (before && after)
            return { ...alone(after), ...differences(before, after, definitionOf), base: before };
        if (after)
            return { ...alone(after, 'it was added'), change: 'added', gherkinChanged: true };
        return removed(before, `base:${before?.scenario.id}`, 'it was deleted or tagged out', 'base');
    });
    if (suites.pinned.length === 0)
        return candidates;
    const bySide = new Map(candidates.map((candidate) => [(candidate.head ?? candidate.base), candidate]));
    const unmatched = [];
    for (const { before, after } of (0,_pair_js__WEBPACK_IMPORTED_MODULE_0__/* .pairScenarios */ ._)(suites.pinned, [...bySide.keys()], definitionOf)) {
        const candidate = after && bySide.get(after);
        if (candidate)
            candidate.pinned = before;
        else if (before) {
            const id = `reference:${privateReference ? before.scenario.order + 1 : before.scenario.id}`;
            unmatched.push({ ...removed(before, id, '', 'pinned'), reasons: [] });
        }
    }
    return [...candidates, ...unmatched];
}
function removed(side, id, reason, from) {
    return { ...alone(side, reason), id, change: 'removed', gherkinChanged: true, head: undefined, [from]: side };
}
function differences(before, after, definitionOf) {
    const wording = ({ kind, text, argument }) => JSON.stringify([kind, text, argument]);
    const [oldSteps, newSteps] = [(0,_model_scenario_js__WEBPACK_IMPORTED_MODULE_1__/* .stepsOf */ .B_)(before.scenario), (0,_model_scenario_js__WEBPACK_IMPORTED_MODULE_1__/* .stepsOf */ .B_)(after.scenario)];
    // The same code in another file can mean something else, since its names come from there.
    const bindingOf = (side, step) => `${step.definition?.file} ${definitionOf(side, step)}`;
    const oldBindings = new Map(oldSteps.map((step) => [wording(step), bindingOf(before, step)]));
    const oldDefinitions = new Set(oldBindings.values());
    const isSameGherkin = (0,_pair_js__WEBPACK_IMPORTED_MODULE_0__/* .gherkinOf */ .o)(before) === (0,_pair_js__WEBPACK_IMPORTED_MODULE_0__/* .gherkinOf */ .o)(after);
    const reworded = newSteps.filter((step) => !oldBindings.has(wording(step)));
    const rebound = newSteps.filter((step, index) => {
        // Where several suites run a scenario, the same words can have another definition in each one's rows.
        const was = isSameGherkin ? bindingOf(before, oldSteps[index]) : oldBindings.get(wording(step));
        return was === undefined ? !oldDefinitions.has(bindingOf(after, step)) : was !== bindingOf(after, step);
    });
    const tags = ({ scenario }) => JSON.stringify((0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)(scenario.rows.map((row) => row.tags.join(' '))));
    const rows = after.scenario.rows.length - before.scenario.rows.length;
    const gherkin = [
        !isSameGherkin && (rows < 0 ? 'it has fewer rows' : rows > 0 ? 'it has more rows' : 'its steps changed'),
        tags(before) !== tags(after) && 'its tags changed',
        before.scenario.name !== after.scenario.name && 'it was renamed',
        before.scenario.file !== after.scenario.file && `it was moved from ${before.scenario.file}`,
    ].filter((reason) => reason !== false);
    const definitions = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)(rebound.map(({ definition }) => definition
        ? `the step definition at ${definition.file}:${definition.line} changed`
        : 'a step lost its definition'));
    return {
        change: gherkin.length + definitions.length > 0 ? 'changed' : 'unchanged',
        reasons: [...gherkin, ...definitions],
        changedSteps: new Set([...reworded, ...rebound].map(({ line }) => line)),
        changedDefinitions: new Set(rebound.map((step) => newSteps.indexOf(step))),
        gherkinChanged: gherkin.length > 0,
    };
}


/***/ }),

/***/ 6434:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ pairScenarios),
/* harmony export */   o: () => (/* binding */ gherkinOf)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6644);
/* harmony import */ var _model_scenario_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8003);


function gherkinOf({ scenario }) {
    return JSON.stringify(scenario.rows.map(({ steps }) => steps.map(({ kind, text, argument }) => [kind, text, argument])));
}
const leastLikeness = 0.4;
/** Finds each scenario again after renames and moves: by what is certain first, and then by likeness. */
function pairScenarios(before, after, definitionOf) {
    const partners = new Map();
    const unpaired = new Set(before);
    const join = (old, now) => {
        partners.set(now, old);
        unpaired.delete(old);
    };
    const waiting = () => after.filter((side) => !partners.has(side));
    const place = ({ scenario }) => `${scenario.file}\0${scenario.name}`;
    const keys = [
        (side) => place(side) + gherkinOf(side),
        (side) => side.scenario.name + gherkinOf(side),
        gherkinOf,
    ];
    for (const keyOf of keys) {
        const candidates = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(unpaired, keyOf);
        for (const side of waiting()) {
            const old = candidates.get(keyOf(side))?.shift();
            if (old)
                join(old, side);
        }
    }
    const known = new Map();
    const traits = (side) => (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .remember */ .kY)(known, side, () => new Set((0,_model_scenario_js__WEBPACK_IMPORTED_MODULE_1__/* .stepsOf */ .B_)(side.scenario).flatMap((step) => [step.text, definitionOf(side, step)])));
    const likeness = (old, now) => {
        const sameName = old.scenario.name !== '' && old.scenario.name === now.scenario.name;
        const sameFile = old.scenario.file === now.scenario.file;
        return ((0,_model_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .jaccard */ .xX)(traits(old), traits(now)) ?? 0) + (sameName ? (sameFile ? 1 : 0.3) : 0) + (sameFile ? 0.1 : 0);
    };
    const options = waiting().flatMap((now) => [...unpaired].map((old) => ({ old, now, likeness: likeness(old, now) })));
    for (const { old, now } of (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .sortBy */ .Ul)(options.filter((option) => option.likeness >= leastLikeness), (option) => -option.likeness)) {
        if (unpaired.has(old) && !partners.has(now))
            join(old, now);
    }
    return [
        ...after.map((side) => ({ before: partners.get(side), after: side })),
        ...[...unpaired].map((side) => ({ before: side })),
    ];
}


/***/ }),

/***/ 1034:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  measure: () => (/* binding */ measure),
  measureSides: () => (/* binding */ measureSides)
});

// EXTERNAL MODULE: ./src/change/candidates.ts
var candidates = __webpack_require__(324);
// EXTERNAL MODULE: ./src/model/study.ts
var model_study = __webpack_require__(3268);
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
// EXTERNAL MODULE: ./src/plan/audit.ts
var plan_audit = __webpack_require__(8564);
// EXTERNAL MODULE: ./src/plan/jobs.ts
var plan_jobs = __webpack_require__(779);
// EXTERNAL MODULE: ./src/plan/share.ts
var plan_share = __webpack_require__(7264);
;// CONCATENATED MODULE: ./src/plan/measure.ts




/** A plain run costs as much as hundreds of fast ones, so the audit grows with the work that it vouches for. */
const pairsPerAuditedScenario = 4000;
const mostAudited = 16;
/** The next work of `measure`. Ids are hashes, so mutants in their order make an unbiased sample at any moment. */
function planMeasure(sides, suite, evidence, pace, share = plan_share/* everything */.YT) {
    const ready = sides.filter((side) => evidence.isReady(side));
    const pairs = (0,collections/* sum */.cz)(ready.map((side) => [...(evidence.reach(side)?.pool ?? [])].filter((id) => share.hasPair(side, id)).length));
    const audit = () => (0,plan_audit/* auditJobs */.C)(evidence, ready, Math.min(mostAudited, Math.ceil(pairs / pairsPerAuditedScenario)), () => []);
    const mutate = () => {
        const reaching = new Map();
        for (const side of ready)
            for (const id of evidence.reach(side)?.pool ?? [])
                (0,collections/* remember */.kY)(reaching, id, () => []).push(side);
        const jobs = (0,collections/* sortBy */.Ul)(reaching, ([id]) => id).flatMap(([id, some]) => (0,plan_jobs/* jobsFor */.c5)(evidence, id, some));
        return (0,plan_share/* pairsIn */.jR)(share, pace.allowed(jobs));
    };
    return (0,plan_jobs/* firstStage */.d8)([
        ['baseline', () => (0,plan_jobs/* settleJobs */.sQ)(evidence, sides)],
        ['baseline', () => [...(0,plan_jobs/* retraceJobs */.$H)(evidence, ready), ...(0,plan_jobs/* inSuiteJobs */.K3)(evidence, sides, () => suite)]],
        ['audit', () => [...(0,plan_audit/* disagreementJobs */.d)(evidence, ready), ...(pace.phase === 'open' ? [] : audit())]],
        ['mutants', () => (pace.phase === 'final' ? [] : mutate())],
        ['audit', audit],
    ]);
}

// EXTERNAL MODULE: ./src/commands/project.ts + 4 modules
var commands_project = __webpack_require__(514);
// EXTERNAL MODULE: ./src/commands/reporting.ts + 1 modules
var reporting = __webpack_require__(2664);
// EXTERNAL MODULE: ./src/commands/session/drive.ts + 1 modules
var drive = __webpack_require__(4982);
// EXTERNAL MODULE: ./src/commands/session/session.ts + 18 modules
var session = __webpack_require__(6067);
// EXTERNAL MODULE: ./src/commands/session/suite.ts
var session_suite = __webpack_require__(7797);
// EXTERNAL MODULE: ./src/commands/shards/sharding.ts + 3 modules
var sharding = __webpack_require__(1684);
;// CONCATENATED MODULE: ./src/commands/measure.ts










/** The kills of the work tree's scenarios. */
async function measure(invocation, request) {
    const started = performance.now();
    const project = await (0,commands_project/* openProject */.U8)(invocation);
    const tree = (0,commands_project/* headTree */.XY)(project);
    const run = async (session) => {
        const suite = await (0,session_suite/* suiteOf */.Ee)(session, tree);
        const asked = request.scenarios.length > 0 ? (0,session_suite/* named */.KT)(suite, request.scenarios, project.repository.directory) : suite;
        return measureSides(session, asked.slice(0, request.limit), suite);
    };
    const work = await session/* Session */.N.during(invocation, project, run, request);
    const again = ['measure', ...request.scenarios];
    return (0,sharding/* reportOn */.Sb)(work, { command: 'measure', revisions: reporting/* noRevisions */.IL, started, again }, project, invocation);
}
/** `among` limits the mutants to try. */
async function measureSides(session, sides, suite, among) {
    const { evidence, invocation } = session;
    const study = (0,model_study/* studyOfOneTree */.h)(sides.map((side) => (0,candidates/* alone */.Q)(side, 'it was asked for')));
    const dealt = (0,plan_share/* shareOf */.tC)(invocation.shard, study.candidates, evidence);
    const share = { ...dealt, hasPair: (side, id) => (among?.has(id) ?? true) && dealt.hasPair(side, id) };
    const left = await (0,drive/* drive */.r)(session, (pace) => planMeasure(sides, suite, evidence, pace, share));
    const kind = sides.length === suite.length ? 'measure-all' : 'measure';
    const notes = (0,commands_project/* unparsedNotes */.wB)(session.tree('head').source);
    return { study, evidence, left: left && {}, question: { kind, drafts: [], notes } };
}


/***/ }),

/***/ 8564:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ auditJobs),
/* harmony export */   d: () => (/* binding */ disagreementJobs)
/* harmony export */ });
/* harmony import */ var _adequacy_kills_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8052);
/* harmony import */ var _adequacy_runs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7047);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6644);
/* harmony import */ var _model_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6817);
/* harmony import */ var _jobs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(779);





/** Pairs on which the two modes differ are run again in both, to tell a fault of fast mode from chance. */
function disagreementJobs(evidence, sides) {
    return sides.flatMap((side) => {
        const id = [...evidence.mutantsOf(side)].find((id) => (0,_adequacy_runs_js__WEBPACK_IMPORTED_MODULE_1__/* .modesDisagree */ .DI)(evidence.runs(side, id)));
        if (!id)
            return [];
        const [fast, plain] = (0,_adequacy_runs_js__WEBPACK_IMPORTED_MODULE_1__/* .byMode */ .nu)(evidence.runs(side, id));
        return [
            ...Array.from({ length: _adequacy_runs_js__WEBPACK_IMPORTED_MODULE_1__/* .disagreementRuns */ .NL - fast.length }, () => (0,_jobs_js__WEBPACK_IMPORTED_MODULE_2__/* .mutantJob */ .tk)(evidence, side, id)),
            ...Array.from({ length: _adequacy_runs_js__WEBPACK_IMPORTED_MODULE_1__/* .disagreementRuns */ .NL - plain.length }, () => (0,_jobs_js__WEBPACK_IMPORTED_MODULE_2__/* .mutantJob */ .tk)(evidence, side, id, 'plain')),
        ];
    });
}
/**
 * Runs a seeded sample of fast mode's verdicts again in plain mode: for each of a few scenarios, a kill and a survivor.
 * `suspicious` kills, such as those that the reference lacks, are preferred. A plain run that is `planned` anyway serves too.
 */
function auditJobs(evidence, sides, most, suspicious, planned = []) {
    const sample = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .sortBy */ .Ul)(sides, (side) => (0,_model_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hash */ .t)(side.scenario.id)).slice(0, most);
    return sample.flatMap((side) => {
        const { killed, killedByAssertion, survived } = (0,_adequacy_kills_js__WEBPACK_IMPORTED_MODULE_4__/* .tally */ .N4)(evidence, side);
        const kills = [suspicious(side), killedByAssertion, killed].find(({ length }) => length > 0) ?? [];
        return [kills, survived].flatMap((ids) => {
            const runs = ids
                .map((id) => ({ id, modes: (0,_adequacy_runs_js__WEBPACK_IMPORTED_MODULE_1__/* .byMode */ .nu)(evidence.runs(side, id)) }))
                .filter(({ modes }) => modes[0].length > 0);
            const [chosen] = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .sortBy */ .Ul)(runs, ({ id }) => (0,_model_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hash */ .t)(side.scenario.id, id));
            const isPlanned = (id) => planned.some((job) => job.way === 'plain' && job.mutant?.id === id && job.sides.includes(side));
            const done = runs.some(({ id, modes }) => modes[1].length > 0 || isPlanned(id));
            return chosen && !done ? [(0,_jobs_js__WEBPACK_IMPORTED_MODULE_2__/* .mutantJob */ .tk)(evidence, side, chosen.id, 'plain')] : [];
        });
    });
}


/***/ }),

/***/ 7264:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   VS: () => (/* binding */ ShardSituation),
/* harmony export */   YT: () => (/* binding */ everything),
/* harmony export */   gp: () => (/* binding */ mutantsIn),
/* harmony export */   jR: () => (/* binding */ pairsIn),
/* harmony export */   tC: () => (/* binding */ shareOf)
/* harmony export */ });
/* harmony import */ var _adequacy_situation_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7645);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6644);
/* harmony import */ var _model_scenario_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8003);
/* harmony import */ var _model_study_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3268);




const everything = { hasPair: () => true, hasMutant: () => true };
/**
 * Mutants are dealt out in the order of the source, where neighbours cost about the same. A few that every scenario
 * reaches hold most of the cost, so the suite is cut into blocks of equally many steps, and each block's deal starts one
 * shard further on. Times and traces play no part: they differ between machines, and the shards must agree.
 */
function shareOf(shard, candidates, evidence) {
    if (!shard)
        return everything;
    const { index, count } = shard;
    const weightOf = (candidate) => 1 + (0,_model_scenario_js__WEBPACK_IMPORTED_MODULE_0__/* .stepsOf */ .B_)((0,_model_study_js__WEBPACK_IMPORTED_MODULE_1__/* .sidesOf */ .M)(candidate)[0].scenario).length;
    const total = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .sum */ .cz)(candidates.map(weightOf));
    const blocks = new Map();
    let before = 0;
    for (const candidate of candidates) {
        for (const side of (0,_model_study_js__WEBPACK_IMPORTED_MODULE_1__/* .sidesOf */ .M)(candidate))
            blocks.set(side, Math.floor((before * count) / total));
        before += weightOf(candidate);
    }
    const { byId } = evidence.catalogueOf('head');
    const isDealt = (id, block) => ((byId.get(id)?.number ?? Number.parseInt(id, 16)) + block) % count === index - 1;
    return { hasPair: (side, id) => isDealt(id, blocks.get(side) ?? 0), hasMutant: (id) => isDealt(id, 0) };
}
function pairsIn(share, jobs) {
    return jobs.flatMap((job) => {
        const sides = job.sides.filter((side) => !job.mutant || share.hasPair(side, job.mutant.id));
        return sides.length > 0 ? [{ ...job, sides }] : [];
    });
}
function mutantsIn(share, jobs) {
    return jobs.filter(({ mutant }) => !mutant || share.hasMutant(mutant.id));
}
/** What a shard plans from. It must gather any evidence that the judge could ask for once the shards are merged. */
class ShardSituation extends _adequacy_situation_js__WEBPACK_IMPORTED_MODULE_3__/* .Situation */ .R {
    constructor(study, evidence, share) {
        super(study, evidence);
        // A scenario that is hollow in the whole run is hollow in every shard's part of its pool.
        for (const { tally, measured, recall } of this.cases) {
            tally.untried = tally.untried.filter((id) => share.hasPair(measured, id));
            if (recall)
                recall.open = 0;
        }
    }
    /** Another shard may see the scenario's results vary. */
    runsToConfirm() {
        return _adequacy_situation_js__WEBPACK_IMPORTED_MODULE_3__/* .confirmationsWhenRandom */ .o;
    }
}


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
