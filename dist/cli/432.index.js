export const id = 432;
export const ids = [432,658];
export const modules = {

/***/ 2759:
/***/ ((module) => {

/*!
 * escape-html
 * Copyright(c) 2012-2013 TJ Holowaychuk
 * Copyright(c) 2015 Andreas Lubbe
 * Copyright(c) 2015 Tiancheng "Timothy" Gu
 * MIT Licensed
 */



/**
 * Module variables.
 * @private
 */

var matchHtmlRegExp = /["'&<>]/;

/**
 * Module exports.
 * @public
 */

module.exports = escapeHtml;

/**
 * Escape special characters in the given string of html.
 *
 * @param  {string} string The string to escape for inserting into HTML
 * @return {string}
 * @public
 */

function escapeHtml(string) {
  var str = '' + string;
  var match = matchHtmlRegExp.exec(str);

  if (!match) {
    return str;
  }

  var escape;
  var html = '';
  var index = 0;
  var lastIndex = 0;

  for (index = match.index; index < str.length; index++) {
    switch (str.charCodeAt(index)) {
      case 34: // "
        escape = '&quot;';
        break;
      case 38: // &
        escape = '&amp;';
        break;
      case 39: // '
        escape = '&#39;';
        break;
      case 60: // <
        escape = '&lt;';
        break;
      case 62: // >
        escape = '&gt;';
        break;
      default:
        continue;
    }

    if (lastIndex !== index) {
      html += str.substring(lastIndex, index);
    }

    lastIndex = index + 1;
    html += escape;
  }

  return lastIndex !== index
    ? html + str.substring(lastIndex, index)
    : html;
}


/***/ }),

/***/ 6644:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   Am: () => (/* binding */ unique),
/* harmony export */   Ul: () => (/* binding */ sortBy),
/* harmony export */   cz: () => (/* binding */ sum),
/* harmony export */   kY: () => (/* binding */ remember),
/* harmony export */   tv: () => (/* binding */ sharedCount),
/* harmony export */   xX: () => (/* binding */ jaccard)
/* harmony export */ });
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items)
        remember(groups, keyOf(item), () => []).push(item);
    return groups;
}
/** The map's value for the key, made and stored on first use. */
function remember(map, key, make) {
    if (!map.has(key))
        map.set(key, make());
    return map.get(key);
}
function unique(items) {
    return [...new Set(items)];
}
/** A stable ascending sort, where later ranks break the ties of earlier ones. */
function sortBy(items, ...ranks) {
    const ranked = Array.from(items, (item) => ({ item, keys: ranks.map((rank) => rank(item)) }));
    ranked.sort((a, b) => {
        for (const [index, key] of a.keys.entries()) {
            const other = b.keys[index];
            if (key !== other)
                return key < other ? -1 : 1;
        }
        return 0;
    });
    return ranked.map(({ item }) => item);
}
function sum(numbers) {
    return numbers.reduce((total, number) => total + number, 0);
}
function sharedCount(a, b) {
    return [...a].filter((item) => b.has(item)).length;
}
/** Null when both sets are empty. */
function jaccard(a, b) {
    const shared = sharedCount(a, b);
    return a.size + b.size === 0 ? null : shared / (a.size + b.size - shared);
}


/***/ }),

/***/ 7432:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  renderHtml: () => (/* binding */ renderHtml)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./src/assets/locate.ts
var locate = __webpack_require__(91);
// EXTERNAL MODULE: ./src/report/mutation-report.ts
var mutation_report = __webpack_require__(5658);
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
// EXTERNAL MODULE: ./src/model/wording.ts
var wording = __webpack_require__(1017);
// EXTERNAL MODULE: ./src/report/fault.ts
var fault = __webpack_require__(4598);
// EXTERNAL MODULE: ./src/report/findings.ts
var findings = __webpack_require__(9334);
// EXTERNAL MODULE: ./node_modules/escape-html/index.js
var escape_html = __webpack_require__(2759);
var escape_html_default = /*#__PURE__*/__webpack_require__.n(escape_html);
;// CONCATENATED MODULE: ./src/report/html/markup.ts

/** Every value is escaped unless it is itself markup, so users' text stays text. */
function html(strings, ...parts) {
    return { markup: strings.map((string, index) => string + markupOf(parts[index])).join('') };
}
function markupOf(part) {
    if (part === false || part === null || part === undefined)
        return '';
    if (typeof part !== 'object') {
        // One such character would reorder the rest of a line of code.
        return escape_html_default()(String(part)).replace(/\p{Bidi_Control}/gu, '\ufffd');
    }
    return 'markup' in part ? part.markup : part.map(markupOf).join('');
}

;// CONCATENATED MODULE: ./src/report/html/faults.ts





const shownOpen = 3;
const shownInAll = 30;
function faultDrawer(report) {
    const mutants = new Map(report.mutants.map((mutant) => [mutant.id, mutant]));
    // A mutant may be in the pools of hundreds of scenarios.
    const diffs = new Map();
    function figure(id, remark) {
        const mutant = mutants.get(id);
        if (!mutant)
            return html ``;
        const diff = (0,collections/* remember */.kY)(diffs, id, () => diffOf((0,fault/* faultDiff */.O)(report, id)));
        const link = html `<button class="link" data-file="${mutant.file}" data-line="${mutant.line}">${(0,findings/* placeText */.Z9)(mutant)}</button>`;
        const caption = html `${link}<span>${remark ?? mutant.operator}</span><code>${id}</code>`;
        return html `<figure class="fault"><figcaption>${caption}</figcaption>${diff}</figure>`;
    }
    return (ids, remark) => {
        const figures = ids.slice(0, shownInAll).map((id) => figure(id, remark?.(id)));
        if (ids.length <= shownOpen)
            return html `${figures}`;
        const rest = ids.length > shownInAll && html `<p class="quiet">${ids.length - shownInAll} more are under Source.</p>`;
        const summary = html `<summary>${(0,wording/* counted */.hS)(ids.length - shownOpen, 'more fault')}</summary>`;
        return html `${figures.slice(0, shownOpen)}<details class="more">${summary}${figures.slice(shownOpen)}${rest}</details>`;
    };
}
function diffOf({ before, after }) {
    const [old = [], fresh = []] = [before, after].map((lines) => [...lines.join('\n')]);
    let start = 0;
    while (start < old.length && old[start] === fresh[start])
        start++;
    let end = 0;
    while (start + end < Math.min(old.length, fresh.length) && old.at(-1 - end) === fresh.at(-1 - end))
        end++;
    const marked = (text) => {
        const [head, changed, tail] = [
            text.slice(0, start),
            text.slice(start, text.length - end),
            text.slice(text.length - end),
        ];
        return html `${head.join('')}${changed.length > 0 && html `<mark>${changed.join('')}</mark>`}${tail.join('')}`;
    };
    return html `<pre><del>${marked(old)}</del>${after.length > 0 && html `<ins>${marked(fresh)}</ins>`}</pre>`;
}

;// CONCATENATED MODULE: ./src/report/html/findings.ts


function findingsSection(report, drawFaults) {
    if (report.findings.length === 0)
        return html ``;
    const cards = (0,findings/* byUrgency */.td)(report.findings).map((finding) => card(report, finding, drawFaults));
    return html `<section><h2>Findings <small>${cards.length}</small></h2>${cards}</section>`;
}
function card(report, finding, drawFaults) {
    const { rule, location, command, caughtBy } = finding;
    const level = (0,findings/* levelOf */.In)(finding);
    const scenario = report.scenarios.find(({ id }) => id === finding.scenario);
    const places = new Set([finding.scenario, location && (0,findings/* placeText */.Z9)(location)].filter((place) => place !== null));
    const faults = drawFaults(finding.mutants, (id) => caughtBy[id] && (0,findings/* caughtPhrase */.qK)(caughtBy[id]));
    return html `
<article class="card finding ${level}">
<header>
<h3>${scenario?.name ?? findings/* ruleMeanings */.Jb[rule]}</h3>
<span class="tag ${level}" title="${findings/* ruleMeanings */.Jb[rule]}">${level} · ${rule}</span>
</header>
<p class="places">${[...places].map((place) => html `<code>${place}</code> `)}</p>
<p class="message">${finding.message}</p>
${faults}
${command !== null && html `<p class="command"><span>Reproduce</span> <code>${command}</code></p>`}
</article>`;
}

// EXTERNAL MODULE: ./src/report/figures.ts
var figures = __webpack_require__(3831);
;// CONCATENATED MODULE: ./src/report/html/scenarios.ts




const filterFrom = 8;
function scenariosSection(report, drawFaults) {
    if (report.scenarios.length === 0)
        return html ``;
    const failing = new Set(report.findings.filter(({ level }) => level === 'fail').map(({ scenario }) => scenario));
    const rank = ({ id, lost, change }) => failing.has(id) ? 0 : lost.length > 0 ? 1 : change === 'unchanged' ? 3 : 2;
    const cards = report.scenarios.toSorted((a, b) => rank(a) - rank(b)).map((one) => scenarios_card(one, drawFaults));
    const filter = cards.length >= filterFrom && html `<input type="search" placeholder="Filter" aria-label="Filter scenarios">`;
    return html `<section class="scenarios"><h2>Scenarios <small>${cards.length}</small>${filter}</h2>${cards}</section>`;
}
function scenarios_card(scenario, drawFaults) {
    const { id, name, change, lost, gained, survived, dropped, reasons, moved } = scenario;
    const why = (0,figures/* whyUnmeasured */.A6)(scenario);
    const missed = survived.filter((mutant) => !lost.includes(mutant));
    const group = (title, meaning, ids) => ids.length > 0 && html `<h4>${title} ${ids.length} <small>${meaning}</small></h4>${drawFaults(ids)}`;
    return html `
<details class="card scenario">
<summary>
<span class="title"><strong>${name}</strong> <code>${id}</code></span>
${change !== 'unchanged' && html `<span class="tag">${change}</span>`}
${lost.length > 0 && html `<span class="tag fail">${lost.length} lost</span>`}
${gained.length > 0 && html `<span class="tag pass">${gained.length} gained</span>`}
${why === null ? killBar(scenario) : change !== 'removed' && html `<span class="tag warn">not measured</span>`}
</summary>
${why !== null && html `<p class="message">Not measured: ${why}</p>`}
<ol class="steps">${scenario.steps.map(stepRow)}</ol>
${measures(scenario)}
${reasons.length > 0 && html `<p class="quiet">Selected: ${reasons.join('; ')}</p>`}
${moved.length > 0 && html `<p class="quiet">Moved: ${moved.join('; ')}</p>`}
${group('Lost', 'the reference killed these, and this scenario does not', lost)}
${group('Gained', 'this scenario kills these, and the reference did not', gained)}
${group('Missed', 'it reaches these, and still passes', missed)}
${group('Dropped', 'these have no verdict', dropped)}
</details>`;
}
function killBar({ killed, killedByAssertion, survived }) {
    const reached = killed.length + survived.length;
    const width = (count) => (reached === 0 ? 0 : Math.round((100 * count) / reached));
    const part = (kind, count) => html `<i class="${kind}" style="width:${width(count)}%"></i>`;
    const parts = [part('asserted', killedByAssertion.length), part('other', killed.length - killedByAssertion.length)];
    const title = `${killedByAssertion.length} by an assertion`;
    return html `<span class="kills" title="${title}">kills ${killed.length} of ${reached}<span class="bar">${parts}</span></span>`;
}
function stepRow({ keyword, text, definition, changed }) {
    const tag = changed && html ` <span class="tag warn">changed</span>`;
    const place = definition && html `<code>${(0,findings/* placeText */.Z9)(definition)}</code>`;
    return html `<li><b>${keyword}</b> <span>${text}${tag}</span> ${place}</li>`;
}
function measures(scenario) {
    const { base, apiF1, coverageJaccard, untried } = scenario;
    const share = (value) => (value === null ? null : (0,figures/* percent */.KN)(value));
    const sides = (show) => {
        const [before, after] = [base && show(base), show(scenario)];
        return before === null || before === after ? after : `${before} → ${after ?? '–'}`;
    };
    const rows = Object.entries({
        Outcome: sides((side) => side.outcome),
        Recall: sides((side) => share(side.recall)),
        'Kill-complete': sides(({ killComplete }) => (killComplete === null ? null : killComplete ? 'yes' : 'no')),
        'Assertion kills': sides((side) => side.assertionKills),
        'API F1': share(apiF1),
        'Coverage Jaccard': share(coverageJaccard),
        Untried: untried > 0 ? (0,wording/* counted */.hS)(untried, 'mutant') : null,
    });
    return html `<dl>${rows.map(([name, value]) => value !== null && html `<div><dt>${name}</dt><dd>${value}</dd></div>`)}</dl>`;
}

// EXTERNAL MODULE: ./node_modules/pretty-ms/index.js + 1 modules
var pretty_ms = __webpack_require__(1692);
;// CONCATENATED MODULE: ./src/report/html/verdict.ts




function verdictSection(report) {
    const { command, conclusion, headline, notes } = report;
    const isVerdict = command === 'check' || conclusion !== 'pass';
    return html `
<section class="verdict">
<span class="stamp ${isVerdict && conclusion}">${isVerdict ? conclusion : command}</span>
<h1>${headline}</h1>
<p class="quiet">${facts(report).join(' · ')}</p>
<div class="tiles">${tiles(report)}</div>
${notes.length > 0 && html `<ul class="notes">${notes.map((note) => html `<li>${note}</li>`)}</ul>`}
</section>`;
}
function facts(report) {
    const { framework, revisions, summary } = report;
    const { pairs, comparable, selected, passing, sample, seconds } = summary;
    const short = (revision) => revision.replace(/^([0-9a-f]{8})[0-9a-f]{32,}$/, '$1');
    return [
        comparable > 0 && (0,figures/* comparedPhrase */.Z_)(report),
        selected > 0 && `${passing} of ${selected} passing`,
        pairs.planned > 0 && `${pairs.tried} of ${(0,wording/* counted */.hS)(pairs.planned, 'pair')} tried${sample ? ', a sample' : ''}`,
        pairs.dropped > 0 && `${pairs.dropped} dropped`,
        framework,
        revisions.base && `${short(revisions.base)} → ${short(revisions.head ?? 'work tree')}`,
        revisions.reference && `reference ${short(revisions.reference)}`,
        (0,pretty_ms/* default */.A)(seconds * 1000),
    ].filter((fact) => typeof fact === 'string');
}
function tiles(report) {
    const { score, patch, newlyCaught } = report.summary;
    const tile = (label, value, detail, tone = '') => html `<div class="card tile"><span>${label}</span><strong>${value}</strong><span class="${tone}">${detail}</span></div>`;
    const scoreTile = (label, { killed, reached, score: share }) => share === null ? [] : [tile(label, html `${killed} of ${reached}`, `${(0,figures/* percent */.KN)(share)} killed`)];
    return [
        ...(0,figures/* deltas */.mz)(report).map(({ measure, base, head, change }) => {
            const tone = { '−': 'worse', '+': 'better' }[change.charAt(0)];
            return tile(measure, html `<small>${base} →</small> ${head}`, change, tone);
        }),
        ...(report.command === 'measure' ? scoreTile('Score', score) : []),
        ...scoreTile('Patch score', patch),
        ...(newlyCaught > 0 ? [tile('Newly caught', html `${newlyCaught}`, 'by added scenarios')] : []),
    ];
}

;// CONCATENATED MODULE: ./src/report/html/render.ts









/** One page that needs no other file. Its policy lets only our own scripts run, and nothing load. */
function renderHtml(report) {
    const hasSource = report.mutants.length > 0;
    const paths = [
        (0,locate/* packageFile */.n)('mutation-testing-elements/dist/mutation-test-elements.js'),
        (0,locate/* ownFile */.P)('report/html/page.js'),
    ];
    const scripts = hasSource ? paths.map((path) => (0,external_node_fs_.readFileSync)(path, 'utf8')) : [];
    const hashes = scripts.map((script) => `'sha256-${(0,external_node_crypto_.createHash)('sha256').update(script).digest('base64')}'`);
    const policy = `default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src ${hashes.join(' ') || "'none'"}`;
    const data = (0,mutation_report.renderMutationReport)(report).replaceAll('<', '\\u003c');
    const drawFaults = faultDrawer(report);
    const tabs = html `<nav>
<button data-view="verdict" aria-pressed="true">Verdict</button>
<button data-view="source" aria-pressed="false">Source</button>
</nav>`;
    return html `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>Killgate: ${report.headline}</title>
<style>${{ markup: (0,external_node_fs_.readFileSync)((0,locate/* ownFile */.P)('report/html/page.css'), 'utf8') }}</style>
</head>
<body>
<header class="top"><strong>Killgate</strong> <span class="quiet">${report.name}</span> ${hasSource && tabs}</header>
<main id="verdict">
${verdictSection(report)}
${findingsSection(report, drawFaults)}
${scenariosSection(report, drawFaults)}
</main>
<main id="source" hidden><p class="credit quiet">Drawn by mutation-testing-elements, under the Apache License 2.0.</p></main>
<script type="application/json" id="mutation-report">${{ markup: data }}</script>
${scripts.map((script) => html `<script>${{ markup: script }}</script>`)}
</body>
</html>
`.markup;
}


/***/ }),

/***/ 5658:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderMutationReport: () => (/* binding */ renderMutationReport)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6644);


const statuses = {
    killed: 'Killed',
    survived: 'Survived',
    // Like a dropped mutant, a run-time error counts for neither side of the score.
    dropped: 'RuntimeError',
    unreached: 'NoCoverage',
    untried: 'Pending',
};
const languages = [
    [/^py$/, 'python'],
    [/^[cm]?jsx?$/, 'javascript'],
    [/^[cm]?tsx?$/, 'typescript'],
];
/** The report in the format that mutation-testing-elements and the Stryker dashboard read. */
function renderMutationReport(report) {
    return `${JSON.stringify(mutationReport(report))}\n`;
}
function mutationReport(report) {
    const scenarios = report.scenarios.flatMap(({ location, ...rest }) => (location ? [{ ...rest, location }] : []));
    const killedBy = scenariosByMutant(scenarios, ({ killed }) => killed);
    const coveredBy = scenariosByMutant(scenarios, (one) => [...one.killed, ...one.survived, ...one.dropped]);
    const lostBy = scenariosByMutant(report.scenarios, ({ lost }) => lost);
    const resultOf = ({ id, line, column, endLine, endColumn, ...mutant }) => ({
        id,
        mutatorName: mutant.operator,
        description: mutant.name,
        replacement: mutant.replacement,
        location: { start: { line, column }, end: { line: endLine, column: endColumn } },
        status: statuses[mutant.status],
        statusReason: lostBy.has(id) ? `A lost kill of ${lostBy.get(id)?.join(', ')}` : undefined,
        killedBy: killedBy.get(id),
        coveredBy: coveredBy.get(id),
    });
    const mutantsByFile = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(report.mutants, ({ file }) => file);
    const files = Object.entries(report.sources).map(([file, source]) => {
        const extension = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.extname)(file).slice(1);
        const language = languages.find(([pattern]) => pattern.test(extension))?.[1] ?? extension;
        return [file, { language, source, mutants: (mutantsByFile.get(file) ?? []).map(resultOf) }];
    });
    // A test with a location is drawn only within its file's text, which the report lacks, so the name holds the place.
    const testFiles = [...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(scenarios, ({ location }) => location.file)].map(([file, inFile]) => [
        file,
        { tests: inFile.map(({ id, name }) => ({ id, name: `${name} (${id})` })) },
    ]);
    return {
        schemaVersion: '2',
        thresholds: { high: 80, low: 60 },
        framework: { name: 'Killgate' },
        files: Object.fromEntries(files),
        testFiles: Object.fromEntries(testFiles),
    };
}
function scenariosByMutant(scenarios, mutantsOf) {
    const ids = new Map();
    for (const scenario of scenarios)
        for (const id of mutantsOf(scenario))
            (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .remember */ .kY)(ids, id, () => []).push(scenario.id);
    return ids;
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
