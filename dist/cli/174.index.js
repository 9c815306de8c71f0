export const id = 174;
export const ids = [174];
export const modules = {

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
    const base = (0,_selection_js__WEBPACK_IMPORTED_MODULE_1__/* .whereItRuns */ .t)(evidence, one.base);
    const shown = (head ?? one.base)?.scenario;
    const fails = head !== undefined && evidence.standing(head).state === 'failing';
    const hasKills = reference !== undefined && (0,_kills_js__WEBPACK_IMPORTED_MODULE_2__/* .tally */ .N4)(evidence, reference).killed.length > 0;
    const scored = (of) => ({
        recall: of ? (0,_kills_js__WEBPACK_IMPORTED_MODULE_2__/* .recallShare */ .XG)(of) : null,
        killComplete: of ? (0,_kills_js__WEBPACK_IMPORTED_MODULE_2__/* .isKillComplete */ .YW)(of) : null,
    });
    // Each side is scored against the other, unless a reference is pinned.
    const gains = reference && measured && (0,_kills_js__WEBPACK_IMPORTED_MODULE_2__/* .recallOf */ .HR)(evidence, measured, reference, reference.tree);
    const againstPinned = reference && evidence.isReady(base) && (0,_kills_js__WEBPACK_IMPORTED_MODULE_2__/* .recallOf */ .HR)(evidence, reference, base, base.tree);
    const baseRecall = reference === base ? gains : againstPinned || undefined;
    const assertionKills = (side) => evidence.isReady(side) && !one.onlyFails ? (0,_kills_js__WEBPACK_IMPORTED_MODULE_2__/* .tally */ .N4)(evidence, side).killedByAssertion.length : null;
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
        ...(fails ? { recall: hasKills ? 0 : null, killComplete: hasKills ? false : null } : scored(recall)),
        assertionKills: assertionKills(measured),
        base: base
            ? { outcome: (0,_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .outcomeOf */ .sG)(evidence, base), ...scored(baseRecall), assertionKills: assertionKills(base) }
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

/***/ 9035:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ select),
/* harmony export */   t: () => (/* binding */ whereItRuns)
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
    const failsInChangedSource = ({ head }) => study.changedSource.size > 0 && head !== undefined && evidence.standing(head).state === 'failing';
    return study.candidates.flatMap((candidate) => {
        const direct = candidate.reasons.length > 0;
        const watched = watchReasons(candidate);
        const reasons = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(direct ? [...candidate.reasons, ...watched] : [...watched, ...everything]);
        const change = candidate.change === 'unchanged' && watched.length > 0 ? 'changed' : candidate.change;
        if (reasons.length > 0)
            return [{ ...candidate, change, reasons, direct, onlyFails: false }];
        if (!failsInChangedSource(candidate))
            return [];
        return [{ ...candidate, reasons: ['source changed, and it does not pass'], direct, onlyFails: true }];
    });
}
/** Where a scenario of the reference runs: on the head's source, or if it fails there on its own. */
function whereItRuns(evidence, side) {
    return side?.own && evidence.standing(side).state === 'failing' ? side.own : side;
}


/***/ }),

/***/ 9523:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   replay: () => (/* binding */ replay)
/* harmony export */ });
/* harmony import */ var _adequacy_kills_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(8052);
/* harmony import */ var _adequacy_measures_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9564);
/* harmony import */ var _adequacy_outcome_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7913);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8734);
/* harmony import */ var _plan_jobs_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(779);
/* harmony import */ var _drive_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7880);
/* harmony import */ var _project_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(514);
/* harmony import */ var _session_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6256);
/* harmony import */ var _suite_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5822);









/** Runs one mutant in plain mode, with the runner's own output. */
async function replay(invocation, request) {
    const project = await (0,_project_js__WEBPACK_IMPORTED_MODULE_4__/* .openProject */ .U8)(invocation);
    const tree = (0,_project_js__WEBPACK_IMPORTED_MODULE_4__/* .headTree */ .XY)(project);
    const mutant = find(tree.source, request.mutant);
    return _session_js__WEBPACK_IMPORTED_MODULE_5__/* .Session */ .N.during({ ...invocation, cacheDirectory: undefined }, project, async (session) => {
        const { evidence } = session;
        const suite = await (0,_suite_js__WEBPACK_IMPORTED_MODULE_6__/* .suiteOf */ .Ee)(session, tree);
        const asked = request.scenarios.length > 0 ? (0,_suite_js__WEBPACK_IMPORTED_MODULE_6__/* .named */ .KT)(suite, request.scenarios, project.repository.directory) : undefined;
        const sides = () => asked ?? suite.filter((side) => evidence.reach(side)?.pool.has(mutant.id));
        const untried = () => sides().filter((side) => evidence.isReady(side) && evidence.runs(side, mutant.id).length === 0);
        await (0,_drive_js__WEBPACK_IMPORTED_MODULE_3__/* .drive */ .r)(session, () => (0,_plan_jobs_js__WEBPACK_IMPORTED_MODULE_7__/* .firstStage */ .d8)([
            [
                'baseline',
                () => [...(0,_plan_jobs_js__WEBPACK_IMPORTED_MODULE_7__/* .settleJobs */ .sQ)(evidence, asked ?? suite), ...(0,_plan_jobs_js__WEBPACK_IMPORTED_MODULE_7__/* .inSuiteJobs */ .K3)(evidence, asked ?? [], () => suite)],
            ],
            [
                'replay',
                () => (untried().length > 0 ? [{ tree: 'head', sides: untried(), mutant, way: 'plain', show: true }] : []),
            ],
        ]));
        const verdicts = sides().map((side) => ({
            scenario: side.scenario.id,
            name: side.scenario.name,
            ...verdictOf(evidence, side, mutant.id),
        }));
        const status = ['killed', 'survived', 'dropped'].find((one) => verdicts.some(({ verdict }) => verdict === one));
        return { mutant: (0,_adequacy_measures_js__WEBPACK_IMPORTED_MODULE_0__/* .mutantReport */ ._E)(mutant, status ?? 'unreached'), verdicts };
    });
}
function find({ mutants }, id) {
    const [mutant, another] = mutants.filter((candidate) => candidate.id.startsWith(id));
    if (mutant && !another)
        return mutant;
    if (mutant)
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .Problem */ .A('usage', `More than one mutant's id starts with ${id}.`, 'Give more of the id.');
    throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .Problem */ .A('usage', `No mutant has the id ${id}.`, 'An id changes when its function does, and depends on --source. Run the check again for current ones.');
}
function verdictOf(evidence, side, id) {
    const standing = evidence.standing(side);
    if (standing.state === 'failing')
        return { verdict: 'dropped', detail: `without the mutant, ${(0,_adequacy_outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .describeFailure */ .Ic)(side, standing.run)}` };
    const kill = (0,_adequacy_kills_js__WEBPACK_IMPORTED_MODULE_8__/* .killOf */ .Mf)(evidence, side, id);
    const how = kill && { assertion: 'an assertion', error: 'an error', timeout: 'a time-out' }[kill.cause];
    if (kill)
        return { verdict: 'killed', detail: `by ${how}${kill.step ? ` in "${kill.step.keyword} ${kill.step.text}"` : ''}` };
    if (evidence.verdict(side, id) === 'survived')
        return { verdict: 'survived', detail: 'no step failed' };
    return {
        verdict: 'dropped',
        detail: (0,_adequacy_outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .whyUnmeasured */ .A6)(evidence, side) ?? 'the suite does not build or load with the mutant',
    };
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
