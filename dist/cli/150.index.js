export const id = 150;
export const ids = [150,658,46];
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

/***/ 5150:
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
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
// EXTERNAL MODULE: ./src/model/leaderboard.ts
var model_leaderboard = __webpack_require__(4918);
// EXTERNAL MODULE: ./src/model/report.ts
var model_report = __webpack_require__(5235);
// EXTERNAL MODULE: ./src/model/wording.ts
var wording = __webpack_require__(1017);
// EXTERNAL MODULE: ./src/report/figures.ts
var figures = __webpack_require__(3831);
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

;// CONCATENATED MODULE: ./src/report/html/parts.ts

/** Without a mutant there is no source to show, and the page has no script. */
function hasScripts({ mutants }) {
    return mutants.length > 0;
}
function filterBox(report, what) {
    return hasScripts(report) && html `<input type="search" placeholder="Filter" aria-label="Filter ${what}">`;
}

// EXTERNAL MODULE: ./src/agents/views/figures.ts
var views_figures = __webpack_require__(7730);
;// CONCATENATED MODULE: ./src/agents/views/html.ts








const faultsShown = 2;
function table(heading, rows) {
    const row = ([first, ...cells]) => html `<tr><th scope="row">${first}</th>${cells.map((cell) => html `<td>${cell}</td>`)}</tr>`;
    return html `<div class="board"><table><thead><tr>${heading.map((name) => html `<th scope="col">${name}</th>`)}</tr></thead><tbody>${rows.map(row)}</tbody></table></div>`;
}
/** The bar is the mean, and the line across it the interval. */
function gauge(estimate) {
    const { value, interval } = estimate;
    if (value === null)
        return html `–`;
    const width = (share) => (100 * share).toFixed(1);
    const range = interval && html `<b style="left:${width(interval[0])}%;width:${width(interval[1] - interval[0])}%"></b>`;
    return html `<strong>${(0,figures/* percent */.KN)(value)}</strong> <small>${(0,views_figures/* intervalText */.Bt)(estimate)}</small><span class="gauge"><i style="width:${width(value)}%"></i>${range}</span>`;
}
function leaderboardSections(report, leaderboard, drawFaults) {
    const { entries, comparisons } = leaderboard;
    const [measures, ...others] = (0,views_figures/* tablesOf */.tI)(leaderboard);
    const gauges = entries.map((entry) => [entry.model, ...model_leaderboard/* measureNames */.LB.map((name) => gauge(entry.measures[name]))]);
    const disclosures = (0,views_figures/* disclosuresOf */.IV)(report, leaderboard);
    const rank = (row) => entries.findIndex(({ model }) => model === row.prediction.model);
    const tasks = [...(0,collections/* groupBy */.$z)((0,model_report/* scoredTasks */.Bv)(report), ({ id }) => id).values()].map((rows) => rows.toSorted((a, b) => rank(a) - rank(b)));
    const tables = html `<section><h2>${measures.title}</h2><div class="card">${table(measures.heading, gauges)}</div>
<p class="quiet">${(0,views_figures/* legendOf */.BM)(leaderboard)}</p></section>
${others.map(({ title, heading, rows }) => html `<section><h2>${title}</h2><div class="card">${table(heading, rows)}</div></section>`)}`;
    const filter = filterBox(report, 'tasks');
    return html `
${comparisons.map(comparisonSection)}
${entries.length > 0 && tables}
${disclosures.length > 0 && html `<section><h2>Dropped, excluded and rejected</h2>${list((0,wording/* counted */.hS)(disclosures.length, 'item'), disclosures, disclosures.length <= 10)}</section>`}
<section class="scenarios"><h2>Tasks <small>${tasks.length}</small>${filter}</h2>${tasks.map((rows) => card(rows, drawFaults))}</section>`;
}
function list(title, items, open) {
    return html `<details class="card listing" ${open && 'open'}><summary>${title}</summary><ul>${items.map((item) => html `<li>${item}</li>`)}</ul></details>`;
}
function comparisonSection(comparison) {
    const groups = (0,views_figures/* flipGroups */.ST)(comparison).map(({ title, now, flips }) => list(html `<span class="tag ${now ? 'pass' : 'fail'}">${title}</span>`, flips.map(({ name, scenario }) => html `${name} <code>${scenario}</code>`), flips.length <= 5));
    return html `<section><h2>${(0,views_figures/* comparisonTitle */.cM)(comparison)}</h2>${groups}</section>`;
}
function verdictOf({ outcome, killComplete }) {
    if (outcome === 'pass')
        return killComplete ? ['Kill-complete', 'pass'] : ['Pass', 'warn'];
    return [(0,views_figures/* outcomeTitle */.lD)(outcome ?? ''), outcome === 'infrastructure_excluded' ? '' : 'fail'];
}
function card(rows, drawFaults) {
    const { id, name, steps, prediction } = rows[0];
    const marks = rows.map((row) => html `<i class="mark ${verdictOf(row)[1]}" title="${row.prediction.model}: ${verdictOf(row)[0]}"></i>`);
    const answer = (yes) => yes === null ? '–' : html `<span class="tag ${yes ? 'pass' : 'fail'}">${yes ? 'yes' : 'no'}</span>`;
    const cells = rows.map((row) => [
        row.prediction.model,
        html `<span class="tag ${verdictOf(row)[1]}">${verdictOf(row)[0]}</span>`,
        ...[row.apiF1, row.coverageJaccard, row.recall].map(figures/* percent */.KN),
        ...model_leaderboard/* behaviourNames */.Mz.map((behaviour) => answer(row.prediction.behaviours[behaviour])),
    ]);
    const heading = [
        'Model',
        'Outcome',
        'API F1',
        'Coverage Jaccard',
        'Mutant recall',
        ...model_leaderboard/* behaviourNames */.Mz.map((one) => views_figures/* behaviourTitles */.xl[one]),
    ];
    const judged = rows.flatMap(({ killComplete }) => killComplete ?? []);
    const baseline = judged.length > 0 && `${judged.filter(Boolean).length} of ${judged.length} kill-complete`;
    return html `
<details class="card scenario">
<summary><span class="title"><strong>${name}</strong> <code>${id}</code></span><span class="kills">${baseline}<span>${marks}</span></span></summary>
<ol class="steps">${steps.map(({ keyword, text }) => html `<li><b>${keyword}</b> <span>${text}</span></li>`)}</ol>
<p class="quiet">Targets: ${prediction.targets.join(', ') || 'none'}. The project's own steps kill ${(0,wording/* counted */.hS)(prediction.reference.kills, 'mutant')}.</p>
${table(heading, cells)}
${rows.map((row) => shortfall(row, drawFaults))}
</details>`;
}
function shortfall({ prediction: { model, failure }, lost, moved, unmeasured }, drawFaults) {
    const why = failure ?? unmeasured;
    if (why)
        return html `<p class="message"><strong>${model}</strong>: ${why}</p>`;
    if (lost.length === 0)
        return html ``;
    return html `<h4>${model} <small>misses ${(0,wording/* counted */.hS)(lost.length, 'fault')}${lost.length > faultsShown && ', among them these'}</small></h4>
${moved.length > 0 && html `<p class="quiet">Beside the project's own steps, it ${moved.slice(0, 6).join('; ')}.</p>`}
${drawFaults(lost.slice(0, faultsShown))}`;
}

// EXTERNAL MODULE: ./src/assets/locate.ts
var locate = __webpack_require__(91);
// EXTERNAL MODULE: ./src/report/fault.ts
var fault = __webpack_require__(4598);
// EXTERNAL MODULE: ./src/report/findings.ts
var findings = __webpack_require__(9334);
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
    const cards = (0,findings/* byUrgency */.td)(report.findings).map((finding) => findings_card(report, finding, drawFaults));
    return html `<section><h2>Findings <small>${cards.length}</small></h2>${cards}</section>`;
}
function findings_card(report, finding, drawFaults) {
    const { rule, location, command } = finding;
    const level = (0,findings/* levelOf */.In)(finding);
    const scenario = report.scenarios.find(({ id }) => id === finding.scenario);
    const places = new Set([finding.scenario, location && (0,findings/* placeText */.Z9)(location)].filter((place) => place !== null));
    const faults = drawFaults(finding.mutants, (id) => (0,findings/* caughtPhrase */.qK)(finding, id));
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

;// CONCATENATED MODULE: ./src/report/html/scenarios.ts





const filterFrom = 8;
function scenariosSection(report, drawFaults) {
    if (report.scenarios.length === 0)
        return html ``;
    const failing = new Set(report.findings.filter(({ level }) => level === 'fail').map(({ scenario }) => scenario));
    const rank = ({ id, lost, change }) => failing.has(id) ? 0 : lost.length > 0 ? 1 : change === 'unchanged' ? 3 : 2;
    const cards = report.scenarios.toSorted((a, b) => rank(a) - rank(b)).map((one) => scenarios_card(one, drawFaults));
    const filter = cards.length >= filterFrom && filterBox(report, 'scenarios');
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
    const { score, patch, newlyCaught, derived } = report.summary;
    const tile = (label, value, detail, tone = '') => html `<div class="card tile"><span>${label}</span><strong>${value}</strong><span class="${tone}">${detail}</span></div>`;
    const scoreTile = (label, { killed, reached, score: share }) => share === null ? [] : [tile(label, html `${killed} of ${reached}`, `${(0,figures/* percent */.KN)(share)} killed`)];
    return [
        ...(0,figures/* deltas */.mz)(report).map(({ measure, base, head, change }) => {
            const tone = { '−': 'worse', '+': 'better' }[change.charAt(0)];
            return tile(measure, html `<small>${base} →</small> ${head}`, change, tone);
        }),
        ...(report.command === 'measure' || report.command === 'trend' ? scoreTile('Score', score) : []),
        ...(derived?.measured
            ? [
                tile('Kill-complete (derived)', html `${derived.killComplete} of ${derived.measured}`, `${derived.added} added`),
                tile('Mutant recall (derived)', html `${(0,figures/* percent */.KN)(derived.recall)}`, `${derived.measured} of ${derived.added} added measured`),
            ]
            : []),
        ...scoreTile('Patch score', patch),
        ...(newlyCaught > 0 ? [tile('Newly caught', html `${newlyCaught}`, 'by added scenarios')] : []),
    ];
}

// EXTERNAL MODULE: ./src/report/mutation-report.ts
var mutation_report = __webpack_require__(5658);
// EXTERNAL MODULE: ./src/model/trend.ts
var model_trend = __webpack_require__(3726);
// EXTERNAL MODULE: ./src/trend/views/chart.ts
var views_chart = __webpack_require__(2046);
// EXTERNAL MODULE: ./src/trend/views/erosion.ts
var views_erosion = __webpack_require__(2651);
// EXTERNAL MODULE: ./src/trend/views/wording.ts
var views_wording = __webpack_require__(1254);
;// CONCATENATED MODULE: ./src/trend/views/html.ts







const html_shownOpen = 10;
const scenariosOpen = 3;
function trendPage({ headline, notes }, trend) {
    const last = trend.points.at(-1);
    const [tone, stamp] = trend.regression
        ? ['fail', 'regression']
        : (0,views_erosion/* isEroding */.HC)(trend)
            ? ['warn', 'erosion']
            : ['', 'trend'];
    const facts = last &&
        `${(0,wording/* counted */.hS)(trend.points.length, 'record')} with ${(0,views_wording/* seriesPhrase */.Ve)(last.series)} · the last is ${(0,views_wording/* stampPhrase */.$H)(last)}`;
    const tiles = (0,views_wording/* figuresOf */.h5)(trend).map(({ name, value, detail, tone }) => html `<div class="card tile"><span>${name}</span><strong>${value}</strong><span class="${tone}">${detail}</span></div>`);
    const erosion = (0,views_wording/* erosionSentences */.kv)(trend);
    const chart = `data:image/svg+xml;base64,${Buffer.from((0,views_chart.renderChart)(trend)).toString('base64')}`;
    return html `
<section class="verdict">
<span class="stamp ${tone}">${stamp}</span>
<h1>${headline}</h1>
<p class="quiet">${facts}</p>
<div class="tiles">${tiles}</div>
${erosion.length > 0 && html `<p class="erosion"><strong>Erosion.</strong> ${erosion.join(' ')}</p>`}
${notes.length > 0 && html `<ul class="notes">${notes.map((note) => html `<li>${note}</li>`)}</ul>`}
<figure class="card chart"><img src="${chart}" alt="The score, assertion kills, kill-completeness, recall and lost kills of each record">
${trend.unrestored.length > 0 && html `<figcaption>A dashed line marks a record whose lost kills are still missing.</figcaption>`}</figure>
</section>
${section('Lost, and not restored', trend.unrestored.map((one) => html `<article class="card finding ${(0,model_trend/* isRegression */.kj)(one) ? 'fail' : 'warn'}"><p class="quiet">Since ${(0,views_wording/* stampPhrase */.$H)(one.record)}</p>${explained(one, one.record)}</article>`))}
${weakest(trend)}
${section('Changes', trend.changes.map((change) => changeCard(change, trend)))}`;
}
function section(title, cards) {
    return cards.length > 0 && html `<section><h2>${title} <small>${cards.length}</small></h2>${cards}</section>`;
}
function folded(items, open, noun, wrap = (some) => html `${some}`) {
    const rest = items.slice(open);
    return html `${wrap(items.slice(0, open))}${rest.length > 0 && html `<details class="more"><summary>${(0,wording/* counted */.hS)(rest.length, `more ${noun}`)}</summary>${wrap(rest)}</details>`}`;
}
function explained({ cause, scenarios }, record) {
    const effects = scenarios.map((one) => {
        const faults = [
            ...one.lostFaults.map(({ id, name, uncaught }) => html `<del>${name} <small>${id}${uncaught && ', uncaught'}</small></del>`),
            ...one.gainedFaults.map(({ name }) => html `<ins>${name}</ins>`),
        ];
        return html `<p><strong>${one.name}</strong> <code class="quiet">${one.id}</code> ${(0,views_wording/* effectPhrase */.B)(one)}</p><pre class="fault">${faults}</pre>`;
    });
    const commits = (0,views_wording/* commitLines */.bw)(cause, record).map((line) => html `<li>${line}</li>`);
    return html `<div class="cause"><h3>${(0,views_wording/* causeSentence */.Jg)(cause)}</h3><ul class="commits">${commits}</ul>${folded(effects, scenariosOpen, 'scenario')}</div>`;
}
function changeCard(change, trend) {
    const { to, from, explanations } = change;
    const moved = trend.points.find(({ id }) => id === to.id)?.moved;
    return html `
<details class="card scenario">
<summary><span class="title"><strong>${to.subject}</strong> <code>${(0,views_wording/* stampPhrase */.$H)(to)}</code></span>
${moved && moved.lost > 0 && html `<span class="tag fail">${moved.lost} lost</span>`}
${moved && moved.gained > 0 && html `<span class="tag pass">${moved.gained} gained</span>`}
${explanations.length === 0 && html `<span class="tag">only source</span>`}</summary>
<p class="quiet">Since ${(0,views_wording/* stampPhrase */.$H)(from)}. ${(0,views_wording/* changeSentences */.fZ)(change, trend).join(' ')}</p>
${explanations.map((one) => explained(one, to))}
</details>`;
}
function weakest({ features, scenarios }) {
    const row = (title, hollow, { killed, reached, assertionKills }) => html `<tr><td>${title} ${hollow && html `<span class="tag fail">${hollow}</span>`}</td><td>${assertionKills}</td><td>${killed} of ${reached}</td><td>${(0,figures/* percent */.KN)(reached > 0 ? killed / reached : null)}</td></tr>`;
    const table = (rows) => html `<table class="card"><tr><th></th><th>Assertion kills</th><th>Killed</th><th>Score</th></tr>${rows}</table>`;
    const ofFeatures = features.map((one) => row(html `<code>${one.file}</code> <small>${(0,wording/* counted */.hS)(one.scenarios, 'scenario')}</small>`, one.hollow > 0 && `${one.hollow} hollow`, one));
    const ofScenarios = scenarios.map((one) => row(html `${one.name} <code class="quiet">${one.id}</code>`, one.hollow && 'hollow', one));
    return html `
<section class="weakest"><h2>Features <small>the weakest first</small></h2>${folded(ofFeatures, html_shownOpen, 'feature', table)}</section>
<section class="weakest"><h2>Scenarios <small>the weakest first</small></h2>${folded(ofScenarios, html_shownOpen, 'scenario', table)}</section>`;
}

;// CONCATENATED MODULE: ./src/outputs/html.ts












/** One page that needs no other file. Its policy lets only our own scripts run, and nothing load. */
function renderHtml(report) {
    const paths = [
        (0,locate/* packageFile */.n)('mutation-testing-elements/dist/mutation-test-elements.js'),
        (0,locate/* ownFile */.P)('report/html/page.js'),
    ];
    const scripts = hasScripts(report) ? paths.map((path) => (0,external_node_fs_.readFileSync)(path, 'utf8')) : [];
    const hashes = scripts.map((script) => `'sha256-${(0,external_node_crypto_.createHash)('sha256').update(script).digest('base64')}'`);
    const policy = `default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src ${hashes.join(' ') || "'none'"}`;
    const data = (0,mutation_report.renderMutationReport)(report).replaceAll('<', '\\u003c');
    const drawFaults = faultDrawer(report);
    const { trend } = report;
    const tabs = html `<nav>
${trend && html `<button data-view="trend" aria-pressed="true">Trend</button>`}
<button data-view="verdict" aria-pressed="${String(!trend)}">${trend ? 'Scenarios' : 'Verdict'}</button>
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
${styleSheetsOf(report).map((path) => html `<style>${{ markup: (0,external_node_fs_.readFileSync)((0,locate/* ownFile */.P)(path), 'utf8') }}</style>`)}
</head>
<body>
<header class="top"><strong>Killgate</strong> <span class="quiet">${report.name}</span> ${hasScripts(report) && tabs}</header>
${trend && html `<main id="trend">${trendPage(report, trend)}</main>`}
<main id="verdict"${trend && html ` hidden`}>
${!trend && verdictSection(report)}
${findingsSection(report, drawFaults)}
${report.leaderboard ? leaderboardSections(report, report.leaderboard, drawFaults) : scenariosSection(report, drawFaults)}
</main>
<main id="source" hidden><p class="credit quiet">Drawn by mutation-testing-elements, under the Apache License 2.0.</p></main>
<script type="application/json" id="mutation-report">${{ markup: data }}</script>
${scripts.map((script) => html `<script>${{ markup: script }}</script>`)}
</body>
</html>
`.markup;
}
function styleSheetsOf({ trend, leaderboard }) {
    return [
        ...['page', 'verdict', 'findings', 'scenarios'].map((name) => `report/html/${name}.css`),
        ...(trend ? ['trend/views/trend.css'] : []),
        ...(leaderboard ? ['agents/views/leaderboard.css'] : []),
    ];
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

/***/ 2046:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderChart: () => (/* binding */ renderChart)
/* harmony export */ });
/* harmony import */ var node_module__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8995);
/* harmony import */ var node_module__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_module__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _assets_locate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91);
/* harmony import */ var _report_figures_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3831);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1254);




// Each reads on a white page and on a black one, since a README's picture cannot know the theme.
const [blue, green, amber, red, grey, faint] = ['#3b82f6', '#1fa463', '#d18b00', '#e5484d', '#7d8590', '#7d859038'];
const [width, height] = [880, 460];
const mostWithSymbols = 40;
const percentOf = (share) => (typeof share === 'number' ? (0,_report_figures_js__WEBPACK_IMPORTED_MODULE_3__/* .points */ .WR)(share) : null);
const panels = [
    { unit: '%', lines: [{ name: 'Score', colour: blue, figure: ({ score }) => percentOf(score) }] },
    { unit: '', lines: [{ name: 'Assertion kills', colour: green, figure: ({ assertionKills }) => assertionKills }] },
    {
        unit: '%',
        lines: [
            {
                name: 'Kill-complete',
                colour: blue,
                figure: ({ against }) => percentOf(against?.scored ? against.killComplete / against.scored : null),
            },
            { name: 'Recall', colour: green, figure: ({ against }) => percentOf(against?.recall) },
        ],
    },
    {
        unit: '',
        fromZero: true,
        lines: [
            { name: 'Kills still lost', colour: amber, figure: ({ unrestored }) => unrestored },
            { name: 'Uncaught', colour: red, figure: ({ uncaught }) => uncaught },
            { name: 'Hollow scenarios', colour: grey, figure: ({ hollow }) => hollow },
        ],
    },
];
/** Its own minified build ships once, as a file. Bundled, it would add two megabytes to the command and to the Action. */
function library() {
    const path = (0,_assets_locate_js__WEBPACK_IMPORTED_MODULE_1__/* .packageFile */ .n)('echarts/dist/echarts.common.min.js');
    return (0,node_module__WEBPACK_IMPORTED_MODULE_0__.createRequire)(path)(path);
}
/** An SVG with no script, no link and none of users' text. Records are evenly spaced, in the order of their commits. */
function renderChart({ points, unrestored }) {
    const days = points.map(_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .dayOf */ .kb);
    const labels = new Set(days).size * 2 > days.length || days.length > mostWithSymbols
        ? days
        : points.map(({ commit }) => (0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .short */ .h0)(commit));
    const culprits = new Set(unrestored.map(({ record }) => record.id));
    const marks = points.flatMap(({ id }, at) => (culprits.has(id) ? [{ xAxis: at }] : []));
    const placeOf = (at) => ({ left: (at % 2) * (width / 2), top: Math.floor(at / 2) * (height / 2) });
    const text = { color: grey, fontSize: 12 };
    const chart = library().init(null, null, { renderer: 'svg', ssr: true, width, height });
    chart.setOption({
        animation: false,
        textStyle: { fontFamily: 'Helvetica, Arial, sans-serif' },
        legend: panels.map(({ lines }, at) => ({
            data: lines.map(({ name }) => name),
            left: placeOf(at).left + 12,
            top: placeOf(at).top + 8,
            icon: 'circle',
            itemWidth: 10,
            itemGap: 16,
            selectedMode: false,
            textStyle: { ...text, fontSize: 13, fontWeight: 'bold' },
        })),
        grid: panels.map((_, at) => ({
            left: placeOf(at).left + 60,
            top: placeOf(at).top + 46,
            width: width / 2 - 100,
            height: height / 2 - 84,
        })),
        xAxis: panels.map((_, gridIndex) => ({
            gridIndex,
            type: 'category',
            data: labels,
            boundaryGap: points.length === 1,
            axisLine: { lineStyle: { color: faint } },
            axisLabel: {
                ...text,
                fontSize: 11,
                interval: Math.max(0, Math.ceil((points.length - 1) / 3) - 1),
                showMaxLabel: true,
            },
        })),
        yAxis: panels.map(({ unit, fromZero, lines }, gridIndex) => ({
            gridIndex,
            type: 'value',
            ...rangeOf(lines.flatMap(({ figure }) => points.flatMap((point) => figure(point) ?? [])), unit, fromZero),
            splitNumber: 3,
            minInterval: unit ? 0 : 1,
            axisLabel: { ...text, formatter: `{value}${unit}` },
            splitLine: { lineStyle: { color: faint } },
        })),
        series: panels.flatMap(({ lines }, at) => lines.map(({ name, colour, figure }, rank) => ({
            name,
            type: 'line',
            xAxisIndex: at,
            yAxisIndex: at,
            data: points.map(figure),
            color: colour,
            lineStyle: { width: points.length > mostWithSymbols ? 1.5 : 2 },
            symbol: 'circle',
            symbolSize: 5,
            showSymbol: points.length <= mostWithSymbols,
            showAllSymbol: true,
            silent: true,
            markLine: {
                data: rank === 0 && marks.length <= mostWithSymbols ? marks : [],
                symbol: 'none',
                label: { show: false },
                lineStyle: { color: red, type: 'dashed', opacity: 0.6 },
            },
        }))),
    });
    const svg = chart.renderToSVGString();
    chart.dispose();
    return `${svg}\n`;
}
/** Left to itself, the library draws a flat 100% in the middle of an axis that ends at 150%. */
function rangeOf(values, unit, fromZero = false) {
    if (fromZero)
        return { min: 0 };
    if (!unit)
        return { scale: true };
    const [least, most] = values.length > 0 ? [Math.min(...values), Math.max(...values)] : [100, 100];
    const interval = [0.5, 1, 2, 5, 10].find((step) => most - least < 4 * step) ?? 25;
    return {
        min: Math.max(0, interval * (Math.ceil(least / interval) - 1)),
        max: Math.min(100, interval * (Math.floor(most / interval) + 1)),
        interval,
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
