export const id = 174;
export const ids = [174];
export const modules = {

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
/* harmony import */ var _project_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(514);
/* harmony import */ var _session_drive_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4982);
/* harmony import */ var _session_session_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6067);
/* harmony import */ var _session_suite_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7797);









/** Runs one mutant in plain mode, with the runner's own output. */
async function replay(invocation, request) {
    const project = await (0,_project_js__WEBPACK_IMPORTED_MODULE_3__/* .openProject */ .U8)(invocation);
    const tree = (0,_project_js__WEBPACK_IMPORTED_MODULE_3__/* .headTree */ .XY)(project);
    const mutant = find(tree.source, request.mutant);
    return _session_session_js__WEBPACK_IMPORTED_MODULE_5__/* .Session */ .N.during({ ...invocation, cacheDirectory: undefined }, project, async (session) => {
        const { evidence } = session;
        const suite = await (0,_session_suite_js__WEBPACK_IMPORTED_MODULE_6__/* .suiteOf */ .Ee)(session, tree);
        const asked = request.scenarios.length > 0 ? (0,_session_suite_js__WEBPACK_IMPORTED_MODULE_6__/* .named */ .KT)(suite, request.scenarios, project.repository.directory) : undefined;
        const sides = () => asked ?? suite.filter((side) => evidence.reach(side)?.pool.has(mutant.id));
        const untried = () => sides().filter((side) => evidence.isReady(side) && evidence.runs(side, mutant.id).length === 0);
        await (0,_session_drive_js__WEBPACK_IMPORTED_MODULE_4__/* .drive */ .r)(session, () => (0,_plan_jobs_js__WEBPACK_IMPORTED_MODULE_7__/* .firstStage */ .d8)([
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
