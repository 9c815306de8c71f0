export const id = 943;
export const ids = [943,46];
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

/***/ 7943:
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
// EXTERNAL MODULE: ./src/model/report.ts + 1 modules
var model_report = __webpack_require__(8014);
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
    if (typeof part !== 'object')
        return escape_html_default()((0,wording/* withoutReordering */.Qm)(String(part)));
    return 'markup' in part ? part.markup : part.map(markupOf).join('');
}
/** A sentence of ours, in which code stands between backticks. */
function withCode(text) {
    const parts = text.split(/`([^`]+)`/);
    return html `${parts.map((part, index) => (index % 2 === 1 ? html `<code>${part}</code>` : part))}`;
}
/** The first items, and the rest behind their count. */
function folded(items, open, noun, wrap = (some) => html `${some}`) {
    const rest = items.slice(open);
    const summary = html `<summary>${(0,wording/* counted */.hS)(rest.length, `more ${noun}`)}</summary>`;
    const first = wrap(items.slice(0, open));
    const more = rest.length > 0 && html `<details class="more">${summary}${wrap(rest)}</details>`;
    return html `${first}${more}`;
}

// EXTERNAL MODULE: ./src/report/findings.ts
var findings = __webpack_require__(9334);
;// CONCATENATED MODULE: ./src/report/html/scenarios.ts





const filterFrom = 8;
function filterBox(what) {
    return html `<input type="search" placeholder="Filter" aria-label="Filter ${what}">`;
}
const scenarios_option = (value, label) => html `<option value="${value}">${label}</option>`;
const orderBox = html `<select aria-label="Order of the scenarios">
${scenarios_option('urgent', 'Weakest first')}${scenarios_option('asserted', 'Fewest assertion kills')}
${scenarios_option('written', 'As written')}</select>`;
function scenariosSection(links) {
    const { scenarios, findings } = links.report;
    const failing = new Set(findings.filter(({ level }) => level === 'fail').map(({ scenario }) => scenario));
    const urgent = (0,collections/* sortBy */.Ul)((0,figures/* weakestFirst */.D0)(scenarios), ({ id }) => !failing.has(id), ({ lost }) => lost.length === 0);
    const cards = urgent.map((one, rank) => card(one, { urgent: rank, written: scenarios.indexOf(one) }, links));
    const controls = cards.length >= filterFrom && html `${filterBox('scenarios')}${orderBox}`;
    const heading = html `<h2>Scenarios <small>${cards.length}</small>${controls}</h2>`;
    return cards.length > 0 && html `<section class="scenarios">${heading}${cards}</section>`;
}
function card(scenario, ranks, links) {
    const { id, name, change, lost, gained, killedByAssertion, reasons, moved } = scenario;
    const why = (0,figures/* whyUnmeasured */.A6)(scenario);
    const tag = (tone, word, ids) => {
        if (ids.length === 0)
            return false;
        const link = links.toFaults(`Kills ${word}: ${name}`, ids, `${ids.length} ${word}`);
        return html `<span class="tag ${tone}">${link}</span>`;
    };
    const unmeasuredTag = change !== 'removed' && html `<span class="tag warn">not measured</span>`;
    return html `
<details class="card scenario" id="${links.cardOf(scenario)}" data-urgent="${ranks.urgent}"
 data-written="${ranks.written}" data-asserted="${killedByAssertion.length}">
<summary>
<span class="title"><strong>${name}</strong> <code>${id}</code></span>
${change !== 'unchanged' && html `<span class="tag">${change}</span>`}
${(0,figures/* isWeak */.FI)(scenario) && html `<span class="tag warn">no assertion kill</span>`}
${tag('fail', 'lost', lost)}${tag('pass', 'gained', gained)}
${why === null ? killBar(scenario, links) : unmeasuredTag}
</summary>
${why !== null && html `<p class="message">Not measured: ${why}</p>`}
${stepList(scenario)}
${measures(scenario, links)}
${reasons.length > 0 && html `<p class="quiet">Selected: ${reasons.join('; ')}</p>`}
${moved.length > 0 && html `<p class="quiet">Moved: ${moved.join('; ')}</p>`}
</details>`;
}
function killBar({ name, killed, killedByAssertion, survived, score }, links) {
    const reached = [...killed, ...survived];
    const width = (count) => Math.round((100 * count) / Math.max(1, reached.length));
    const part = (kind, count) => html `<i class="${kind}" style="width:${width(count)}%"></i>`;
    const parts = [
        part('asserted', killedByAssertion.length),
        part('other', killed.length - killedByAssertion.length),
    ];
    const killedLink = links.toFaults(`Killed: ${name}`, killed);
    const reachedLink = links.toFaults(`Reached: ${name}`, reached);
    const counts = html `${killedLink} of ${reachedLink}`;
    const legend = 'Dark: by an assertion. Light: by an error or a time-out.';
    return html `<span class="kills"><span>kills ${counts} (${(0,figures/* percent */.KN)(score)})</span>
<span class="bar" title="${legend}">${parts}</span></span>`;
}
function tableOf(rows) {
    const row = (cells) => html `<tr>${cells.map((cell) => html `<td>${cell}</td>`)}</tr>`;
    return html `<div class="cells"><table>${rows.map(row)}</table></div>`;
}
function stepList({ steps, removedSteps = [], examples = [] }) {
    const rows = steps.map(({ keyword, text, definition, changed, table, docString }) => {
        const tag = changed && html ` <span class="tag warn">changed</span>`;
        const place = definition && html `<code>${(0,findings/* placeText */.Z9)(definition)}</code>`;
        const argument = table
            ? tableOf(table)
            : docString !== undefined && html `<pre class="cells">${docString}</pre>`;
        return html `<li><b>${keyword}</b> <span>${text}${tag}</span> ${place}${argument}</li>`;
    });
    const removed = removedSteps.map((text) => html `<li><b></b> <span><s>${text}</s> <span class="tag fail">removed</span></span></li>`);
    const tables = examples.map((table) => html `<li><b>Examples</b>${tableOf(table)}</li>`);
    return html `<ol class="steps">${rows}${removed}${tables}</ol>`;
}
function measures(scenario, links) {
    const { name, base, apiF1, coverageJaccard, untried, killedByAssertion, survived, dropped, derived, } = scenario;
    const share = (value) => (value === null ? null : (0,figures/* percent */.KN)(value));
    const sides = (show) => {
        const [before, after] = [base && show(base), show(scenario)];
        return before === null || before === after ? after : `${before} → ${after ?? '–'}`;
    };
    const faults = (title, ids = []) => ids.length > 0 && links.toFaults(`${title}: ${name}`, ids);
    const rows = Object.entries({
        Outcome: sides((side) => side.outcome),
        Recall: sides((side) => share(side.recall)),
        'Kill-complete': sides(({ killComplete }) => killComplete === null ? null : killComplete ? 'yes' : 'no'),
        'Killed by an assertion': faults('Killed by an assertion', killedByAssertion),
        Missed: faults('Missed', survived),
        'Read and missed': faults('Read and missed', derived?.visible),
        'No verdict': faults('No verdict', dropped),
        'API F1': share(apiF1),
        'Coverage Jaccard': share(coverageJaccard),
        Untried: untried > 0 && (0,wording/* counted */.hS)(untried, 'mutant'),
    });
    const entries = rows.map(([title, value]) => value && html `<div><dt>${title}</dt><dd>${value}</dd></div>`);
    return html `<dl>${entries}</dl>`;
}

// EXTERNAL MODULE: ./src/agents/views/figures.ts
var views_figures = __webpack_require__(7730);
;// CONCATENATED MODULE: ./src/agents/views/html.ts








const markLegend = html `<p class="quiet">One square for each model, in the order of the leaderboard:
<i class="mark pass"></i> kill-complete, <i class="mark warn"></i> passes but misses faults,
<i class="mark fail"></i> does not pass, <i class="mark"></i> excluded.</p>`;
function table(heading, rows) {
    const row = ([first, ...cells]) => html `<tr><th scope="row">${first}</th>${cells.map((cell) => html `<td>${cell}</td>`)}</tr>`;
    const columns = heading.map((name) => html `<th scope="col">${name}</th>`);
    const head = html `<thead><tr>${columns}</tr></thead>`;
    return html `<div class="board"><table>${head}<tbody>${rows.map(row)}</tbody></table></div>`;
}
/** The bar is the mean, and the line across it the interval. */
function gauge(estimate) {
    const { value, interval } = estimate;
    if (value === null)
        return html `–`;
    const width = (share) => (100 * share).toFixed(1);
    const range = interval &&
        html `<b style="left:${width(interval[0])}%;width:${width(interval[1] - interval[0])}%"></b>`;
    const bar = html `<span class="gauge"><i style="width:${width(value)}%"></i>${range}</span>`;
    return html `<strong>${(0,figures/* percent */.KN)(value)}</strong> <small>${(0,views_figures/* intervalText */.Bt)(estimate)}</small>${bar}`;
}
/** The tables of outcomes and of behaviours, in which each count opens to its tasks. */
function countTables(links, leaderboard) {
    const [, outcomes, behaviours] = (0,views_figures/* tablesOf */.tI)(leaderboard);
    const rowsWith = (cells) => leaderboard.entries.map(({ model }) => {
        const own = (0,model_report/* scoredTasks */.Bv)(links.report).filter(({ prediction }) => prediction.model === model);
        return [model, ...cells(own, model)];
    });
    const ofOutcomes = rowsWith((own, model) => outcomes.heading.slice(1).map((title) => {
        const some = own.filter(({ outcome }) => (0,views_figures/* outcomeTitle */.lD)(outcome ?? '') === title);
        return links.toScenarios(`${title}: ${model}`, some);
    }));
    const ofBehaviours = rowsWith((own, model) => model_leaderboard/* behaviourNames */.Mz.map((name) => {
        const told = own.filter(({ prediction }) => prediction.behaviours[name] !== null);
        const yes = told.filter(({ prediction }) => prediction.behaviours[name]);
        const counts = [
            links.toScenarios(`${views_figures/* behaviourTitles */.xl[name]}: ${model}`, yes),
            links.toScenarios(model, told),
        ];
        return told.length > 0 ? html `${counts[0]} of ${counts[1]}` : html `–`;
    }));
    const section = ({ title, heading }, rows) => html `<section><h2>${title}</h2><div class="card">${table(heading, rows)}</div></section>`;
    return [section(outcomes, ofOutcomes), section(behaviours, ofBehaviours)];
}
function leaderboardSections(links, leaderboard) {
    const { report } = links;
    const { entries, comparisons } = leaderboard;
    const [measures] = (0,views_figures/* tablesOf */.tI)(leaderboard);
    const gauges = entries.map((entry) => [
        entry.model,
        ...model_leaderboard/* measureNames */.LB.map((name) => gauge(entry.measures[name])),
    ]);
    const disclosures = (0,views_figures/* disclosuresOf */.IV)(report, leaderboard);
    const rank = (row) => entries.findIndex(({ model }) => model === row.prediction.model);
    const tasks = [...(0,collections/* groupBy */.$z)((0,model_report/* scoredTasks */.Bv)(report), ({ id }) => id).values()].map((rows) => rows.toSorted((a, b) => rank(a) - rank(b)));
    const measuresCard = html `<div class="card">${table(measures.heading, gauges)}</div>`;
    const tables = html `<section><h2>${measures.title}</h2>${measuresCard}
<p class="quiet">${(0,views_figures/* legendOf */.BM)(leaderboard)}</p></section>
${countTables(links, leaderboard)}`;
    const disclosed = list((0,wording/* counted */.hS)(disclosures.length, 'item'), disclosures, disclosures.length <= 10);
    const leftOut = html `<section><h2>Dropped, excluded and rejected</h2>${disclosed}</section>`;
    const tasksHeading = html `<h2>Tasks <small>${tasks.length}</small>${filterBox('tasks')}</h2>`;
    return html `
${comparisons.map(comparisonSection)}
${entries.length > 0 && tables}
${disclosures.length > 0 && leftOut}
<section class="scenarios">${tasksHeading}${markLegend}
${tasks.map((rows) => html_card(rows, links))}</section>`;
}
function list(title, items, open) {
    const summary = html `<summary>${title}</summary>`;
    const rows = items.map((item) => html `<li>${item}</li>`);
    return html `<details class="card listing" ${open && 'open'}>${summary}<ul>${rows}</ul></details>`;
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
function html_card(rows, links) {
    const task = rows[0];
    const { id, name, prediction } = task;
    const marks = rows.map((row) => {
        const [text, tone] = verdictOf(row);
        return html `<i class="mark ${tone}" title="${row.prediction.model}: ${text}"></i>`;
    });
    const answer = (yes) => yes === null
        ? '–'
        : html `<span class="tag ${yes ? 'pass' : 'fail'}">${yes ? 'yes' : 'no'}</span>`;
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
    const title = html `<span class="title"><strong>${name}</strong> <code>${id}</code></span>`;
    const targets = prediction.targets.join(', ') || 'none';
    const ownKills = (0,wording/* counted */.hS)(prediction.reference.kills, 'mutant');
    return html `
<details class="card scenario" id="${links.cardOf(task)}">
<summary>${title}<span class="kills">${baseline}<span>${marks}</span></span></summary>
${stepList(task)}
<p class="quiet">Targets: ${targets}. The project's own steps kill ${ownKills}.</p>
${table(heading, cells)}
${rows.map((row) => shortfall(row, links))}
</details>`;
}
function shortfall({ prediction: { model, failure }, name, lost, moved, unmeasured }, links) {
    const why = failure ?? unmeasured;
    if (why)
        return html `<p class="message"><strong>${model}</strong>: ${why}</p>`;
    if (lost.length === 0)
        return html ``;
    const faults = links.toFaults(`Missed by ${model}: ${name}`, lost, (0,wording/* counted */.hS)(lost.length, 'fault'));
    const differences = moved.slice(0, 6).join('; ');
    const remark = html `<span class="quiet">Beside the project's own steps, it ${differences}.</span>`;
    return html `<p><strong>${model}</strong> misses ${faults}.
${moved.length > 0 && remark}</p>`;
}

// EXTERNAL MODULE: ./src/assets/locate.ts
var locate = __webpack_require__(91);
// EXTERNAL MODULE: ./src/report/blocks.ts
var blocks = __webpack_require__(3578);
// EXTERNAL MODULE: ./src/report/priorities.ts
var priorities = __webpack_require__(9468);
// EXTERNAL MODULE: ./src/report/fault.ts
var fault = __webpack_require__(4598);
;// CONCATENATED MODULE: ./src/report/html/faults.ts




/**
 * What became of each mutant, in the terms of the page's score. In a sample, one that some
 * scenarios missed counts.
 */
function statesOf({ command, mutants, scenarios, leaderboard }) {
    const idsIn = (list) => new Set(scenarios.flatMap((scenario) => scenario[list]));
    const missed = idsIn(leaderboard ? 'lost' : 'survived');
    const killed = new Set(scenarios.flatMap((scenario) => scenario.killed));
    const stateOf = ({ id, status }) => {
        if (leaderboard && missed.has(id))
            return 'survived';
        if (leaderboard)
            return killed.has(id) ? 'killed' : 'untried';
        if (command === 'check')
            return status;
        if (killed.has(id))
            return 'killed';
        return missed.has(id) ? 'survived' : status;
    };
    return new Map(mutants.map((mutant) => [mutant.id, stateOf(mutant)]));
}
function diffOf(edit, caption) {
    const lines = (0,blocks/* diffLines */.Pp)(edit).map((line) => {
        const text = line.slice(2);
        if (line[0] === '-')
            return html `<del>${text}</del>`;
        if (line[0] === '+')
            return html `<ins>${text}</ins>`;
        return html `<span>${text}</span>`;
    });
    return html `<figure class="fault"><figcaption>${caption}</figcaption><pre>${lines}</pre></figure>`;
}
function faultFigure(mutant, links, remark) {
    const place = links.toFault(mutant, (0,findings/* placeText */.Z9)(mutant));
    const caption = html `<span>The fault, at ${place}</span><span>${remark}</span>`;
    return diffOf((0,fault/* faultEdit */.R)(links.report, mutant), caption);
}

;// CONCATENATED MODULE: ./src/report/html/findings.ts






const prioritiesOpen = 5;
function findingsSection(links) {
    const cards = (0,blocks/* blocksOf */.SH)(links.report).map((block) => findings_card(block, links));
    return (cards.length > 0 &&
        html `<section><h2>Findings <small>${cards.length}</small></h2>${cards}</section>`);
}
function findings_card(block, links) {
    const { level, rules, title, location, edits, effect, fault, seen, scenarios, faults, lead } = block;
    const name = title || findings/* ruleMeanings */.Jb[lead.rule];
    const remedy = (0,blocks/* remedyOf */.SM)(block);
    const ids = faults.map(({ id }) => id);
    const tags = rules.map((rule) => html `<span class="tag" title="${findings/* ruleMeanings */.Jb[rule]}">${level} · ${rule}</span>`);
    const scenariosLink = scenarios.length > 0 &&
        links.toScenarios(`Scenarios: ${name}`, scenarios, (0,wording/* counted */.hS)(scenarios.length, 'scenario'));
    const command = lead.command !== null &&
        html `<p class="command"><span>Reproduce</span> <code>${lead.command}</code></p>`;
    return html `
<article class="card finding ${level}">
<header><h3>${name}</h3>${tags}</header>
<p class="places">${location && html `<code>${(0,findings/* placeText */.Z9)(location)}</code>`}
${scenariosLink}
${ids.length > 0 && links.toFaults(`Faults: ${name}`, ids, (0,wording/* counted */.hS)(ids.length, 'fault'))}</p>
${edits.map((edit) => diffOf(edit, `The edit, in ${edit.file}`))}
<p class="message">${effect}</p>
${fault && faultFigure(fault, links, (0,findings/* caughtPhrase */.qK)(lead, fault.id))}
${seen && html `<p>${withCode(seen)}</p>`}
${remedy && html `<p><strong>To mend:</strong> ${withCode(remedy.text)}</p>`}
${remedy?.edits.map((edit) => diffOf(edit, `The fix, in ${edit.file}`))}
${command}
</article>`;
}
function prioritiesSections(links) {
    return (0,priorities/* priorityLists */.w)(links.report).map(({ title, items }) => {
        const rows = items.map((item) => {
            const faults = links.toFaults(`Faults: ${item.name}`, item.faults, (0,priorities/* faultCount */.E)(item));
            const place = html `<code class="quiet">${(0,findings/* placeText */.Z9)(item.place)}</code>`;
            return html `<li><strong>${item.name}</strong> ${place}
<p>${faults} ${item.phrase}. ${item.seen && withCode(item.seen)}</p></li>`;
        });
        const list = folded(rows, prioritiesOpen, 'item', (some) => html `<ul class="card priorities">${some}</ul>`);
        return html `<section><h2>${title} <small>${items.length}</small></h2>${list}</section>`;
    });
}

;// CONCATENATED MODULE: ./src/report/html/links.ts


/**
 * Makes counts that open to their lists, and links to faults and scenarios. The page's script draws
 * the lists.
 */
class Links {
    report;
    lists = [];
    faults;
    scenarios;
    cards = new Map();
    constructor(report) {
        this.report = report;
        this.faults = new Map(report.mutants.map(({ id }, index) => [id, index]));
        this.scenarios = new Map(report.scenarios.map((scenario, index) => [scenario, index]));
    }
    open(title, items, label) {
        if (items.length === 0)
            return html `${label}`;
        this.lists.push({ title, items });
        return html `<a class="count" href="#list-${this.lists.length - 1}">${label}</a>`;
    }
    numbersOf(ids) {
        return ids.flatMap((id) => this.faults.get(id) ?? []);
    }
    /** Without a `label`, each of these shows the count alone. */
    toFaults(title, ids, label = countOf(ids)) {
        return this.open(title, this.numbersOf(ids), label);
    }
    toScenarios(title, some, label = countOf(some)) {
        const items = some.map((scenario) => ({ scenario: this.scenarios.get(scenario) }));
        return this.open(title, items, label);
    }
    /** Each of the faults that `idsOf` gives for a scenario, with that scenario. */
    toPairs(title, some, idsOf) {
        const items = some.flatMap((scenario) => this.numbersOf(idsOf(scenario)).map((fault) => ({
            fault,
            scenario: this.scenarios.get(scenario),
        })));
        return this.open(title, items, countOf(items));
    }
    toTexts(title, texts, label = countOf(texts)) {
        const items = texts.map((remark) => ({ remark }));
        return this.open(title, items, label);
    }
    toFault({ id }, label) {
        return html `<a class="place" href="#fault-${this.faults.get(id)}">${label}</a>`;
    }
    /** The id of a scenario's card. The models of an evaluation share one. */
    cardOf({ id }) {
        return `scenario-${(0,collections/* remember */.kY)(this.cards, id, () => this.cards.size)}`;
    }
}
function countOf({ length }) {
    return length.toLocaleString('en-US');
}

;// CONCATENATED MODULE: ./src/report/html/source.ts




function stateNames({ leaderboard }) {
    return {
        killed: leaderboard ? 'Missed by no model' : 'Killed',
        survived: leaderboard ? 'Missed by a model' : 'Survived',
        unreached: 'Not reached',
        untried: leaderboard ? 'Not scored' : 'Not tried',
        dropped: 'No verdict',
    };
}
/**
 * Only a measure has tried each mutant against every scenario, so only there are these counts a
 * score.
 */
function sourceView(links) {
    const { report } = links;
    const [states, names] = [statesOf(report), stateNames(report)];
    const used = Object.keys(names).filter((state) => [...states.values()].includes(state));
    const hasScore = report.command === 'measure';
    const files = Object.keys(report.sources);
    const idsOf = (some, state) => some.flatMap(({ id }) => (states.get(id) === state ? id : []));
    const row = (label, name, some) => {
        const [killed, survived] = [idsOf(some, 'killed').length, idsOf(some, 'survived').length];
        const score = killed + survived > 0 ? killed / (killed + survived) : null;
        const cells = used.map((state) => html `<td>${links.toFaults(`${names[state]}: ${name}`, idsOf(some, state))}</td>`);
        const scoreCell = hasScore && html `<td>${(0,figures/* percent */.KN)(score)}</td>`;
        return html `<tr><th scope="row">${label}</th>${cells}${scoreCell}</tr>`;
    };
    const rows = (0,collections/* sortBy */.Ul)((0,collections/* groupBy */.$z)(report.mutants, ({ file }) => file), ([, some]) => -idsOf(some, 'survived').length).map(([file, some]) => row(html `<a class="place" href="#file-${files.indexOf(file)}">${file}</a>`, file, some));
    const heading = used.map((state) => html `<th scope="col">${names[state]}</th>`);
    const scoreHeading = hasScore && html `<th scope="col">Score</th>`;
    return html `<h1>Faults, by file</h1>
<div class="card wide"><table class="files">
<thead><tr><th scope="col">File</th>${heading}${scoreHeading}</tr></thead>
<tbody>${row('All files', 'all files', report.mutants)}${rows}</tbody></table></div>`;
}
/** What the page's script draws files and lists from. Call it last, once every link is made. */
function pageData(links) {
    const { report, lists } = links;
    const states = statesOf(report);
    const data = {
        stateNames: stateNames(report),
        files: Object.entries(report.sources),
        faults: report.mutants.map(({ name: _, status: __, ...rest }) => ({
            ...rest,
            state: states.get(rest.id),
        })),
        scenarios: report.scenarios.map((one) => ({
            card: links.cardOf(one),
            name: `${one.prediction ? `${one.prediction.model}: ` : ''}${one.name}`,
            id: one.id,
            killed: links.numbersOf(one.killed),
            missed: links.numbersOf([...new Set([...one.lost, ...(one.prediction ? [] : one.survived)])]),
        })),
        lists,
    };
    return JSON.stringify(data).replaceAll('<', '\\u003c');
}

// EXTERNAL MODULE: ./node_modules/pretty-ms/index.js + 1 modules
var pretty_ms = __webpack_require__(1692);
;// CONCATENATED MODULE: ./src/report/html/verdict.ts





const outOf = (part, whole) => html `${part} of ${whole}`;
function verdictSection(links) {
    const { command, conclusion, headline, notes, scenarios } = links.report;
    const isVerdict = command === 'check' || conclusion !== 'pass';
    const passing = scenarios.filter(({ outcome }) => outcome === 'pass');
    const run = scenarios.filter(({ outcome }) => outcome !== null);
    const counts = outOf(links.toScenarios('Passing', passing), links.toScenarios('Run', run));
    const passingCount = run.length > 0 && html `${counts} passing · `;
    return html `
<section class="verdict">
<span class="stamp ${isVerdict && conclusion}">${isVerdict ? conclusion : command}</span>
<h1>${headline}</h1>
<p class="quiet">${passingCount}${facts(links.report).join(' · ')}</p>
<div class="tiles">${tiles(links)}</div>
${notes.length > 0 && html `<ul class="notes">${notes.map((note) => html `<li>${note}</li>`)}</ul>`}
</section>`;
}
function shortRevision(revision) {
    return revision?.replace(/^([0-9a-f]{8})[0-9a-f]{32,}$/, '$1') ?? 'work tree';
}
function facts(report) {
    const { framework, revisions, summary } = report;
    const { pairs, comparable, sample, seconds } = summary;
    return [
        comparable > 0 && (0,figures/* comparedPhrase */.Z_)(report),
        sample && `a sample: ${pairs.tried} of ${(0,wording/* counted */.hS)(pairs.planned, 'pair')} tried`,
        framework,
        revisions.base && `${shortRevision(revisions.base)} → ${shortRevision(revisions.head)}`,
        revisions.reference && `reference ${shortRevision(revisions.reference)}`,
        (0,pretty_ms/* default */.A)(seconds * 1000),
    ].filter((fact) => typeof fact === 'string');
}
function tile(label, value, detail, tone = '') {
    const remark = html `<span class="${tone}">${detail}</span>`;
    return html `<div class="card tile"><span>${label}</span><strong>${value}</strong>${remark}</div>`;
}
/** Among the mutants that `isIn`, those that were killed, of those that were reached. */
function killsOf(label, links, isIn) {
    const states = statesOf(links.report);
    const idsOf = (state) => links.report.mutants.flatMap((one) => (isIn(one) && states.get(one.id) === state ? one.id : []));
    const [killed, reached] = [idsOf('killed'), [...idsOf('survived'), ...idsOf('killed')]];
    const counts = outOf(links.toFaults(`${label}: killed`, killed), links.toFaults(`${label}: reached`, reached));
    return { killed: killed.length, reached: reached.length, counts };
}
function deltaTiles(links) {
    const { report } = links;
    const kept = report.scenarios.filter(({ change }) => change !== 'removed');
    const isScored = ({ killComplete, base }) => killComplete !== null && base?.killComplete != null;
    const scored = kept.filter(isScored);
    const complete = scored.filter(({ killComplete }) => killComplete);
    const lost = links.toPairs('Lost kills', kept, (one) => one.lost);
    const gained = links.toPairs('Gained kills', kept, (one) => one.gained);
    return (0,figures/* deltas */.mz)(report).map(({ measure, base, head, change }) => {
        const tone = { '−': 'worse', '+': 'better' }[change.charAt(0)];
        const counts = outOf(links.toScenarios(measure, complete), links.toScenarios('Scored on both sides', scored));
        const value = measure === 'Kill-complete' && scored.length === report.summary.scored ? counts : head;
        const detail = measure === 'Mutant recall'
            ? html `${change.split(' ')[0]} (${lost} lost, ${gained} gained)`
            : change;
        return tile(measure, html `<small>${base} →</small> ${value}`, detail, tone);
    });
}
function derivedTiles(links) {
    const { summary, scenarios } = links.report;
    if (!summary.derived?.measured)
        return [];
    const added = scenarios.filter(({ derived }) => derived);
    const measured = added.filter(({ derived }) => derived?.recall !== null);
    const complete = measured.filter(({ derived }) => derived?.killComplete);
    const linkToMeasured = () => links.toScenarios('Measured', measured);
    const ofAdded = html `${linkToMeasured()} of ${links.toScenarios('Added', added)} added measured`;
    const counts = outOf(links.toScenarios('Kill-complete', complete), linkToMeasured());
    return [
        tile('Kill-complete (derived)', counts, ofAdded),
        tile('Mutant recall (derived)', (0,figures/* percent */.KN)(summary.derived.recall), ofAdded),
    ];
}
function tiles(links) {
    const { command, summary, leaderboard } = links.report;
    const scoreTile = (label, score, isIn) => {
        if (score.score === null)
            return [];
        const { reached, counts } = killsOf(label, links, isIn);
        // A report of an earlier release does not say which mutants are in the patch.
        const value = reached === score.reached ? counts : `${score.killed} of ${score.reached}`;
        return [tile(label, value, `${(0,figures/* percent */.KN)(score.score)} killed`)];
    };
    return leaderboard
        ? []
        : [
            ...deltaTiles(links),
            ...(command === 'measure' ? scoreTile('Score', summary.score, () => true) : []),
            ...derivedTiles(links),
            ...scoreTile('Patch score', summary.patch, ({ inPatch }) => inPatch === true),
        ];
}

// EXTERNAL MODULE: ./src/model/trend.ts
var trend = __webpack_require__(3726);
// EXTERNAL MODULE: ./src/trend/views/erosion.ts
var views_erosion = __webpack_require__(2651);
// EXTERNAL MODULE: ./src/trend/views/chart.ts
var chart = __webpack_require__(2046);
// EXTERNAL MODULE: ./src/trend/views/wording.ts
var views_wording = __webpack_require__(1254);
;// CONCATENATED MODULE: ./src/trend/views/figures-html.ts




/**
 * Whether the report's scenarios and faults are those of the record whose figures the trend shows.
 */
function isOfLastRecord({ revisions, scenarios }, { points }) {
    const last = points.at(-1);
    return (scenarios.length > 0 &&
        (revisions.head === null ? last?.uncommitted === true : last?.commit === revisions.head));
}
function tilesOf(links, trend) {
    const { looseChecks = [], visible = [], scenarios, points } = trend;
    const own = isOfLastRecord(links.report, trend) ? links.report.scenarios : [];
    const failing = own.filter(({ outcome }) => outcome !== 'pass');
    const asserted = own.flatMap(({ killedByAssertion }) => killedByAssertion);
    const last = points.at(-1);
    const counts = {
        'Assertion kills': (name) => asserted.length === last?.assertionKills &&
            links.toPairs(name, own, (one) => one.killedByAssertion),
        'Failing scenarios': (name) => failing.length === last?.failing && links.toScenarios(name, failing),
        'Hollow scenarios': (name) => links.toTexts(name, scenarios.flatMap((one) => (one.hollow ? `${one.name} (${one.id})` : []))),
        'Loose checks': (name) => links.toTexts(name, looseChecks.map(({ file, line, proof }) => `${file}:${line}: ${proof}`)),
        'Visible survivors': (name) => links.toTexts(name, visible.map((one) => one.name)),
    };
    return (0,views_wording/* figuresOf */.h5)(trend).map(({ name, value, detail, tone }) => {
        const kills = name === 'Score' && own.length > 0 && killsOf(name, links, () => true);
        const isSame = kills && kills.killed === last?.killed && kills.reached === last.reached;
        const [before, after] = detail.split(/[\d,]+ of [\d,]+/);
        return tile(name, counts[name]?.(name) || value, isSame ? html `${before}${kills.counts}${after}` : detail, tone);
    });
}
/**
 * One picture for each panel, so that they stand below each other on a phone, and the values of
 * every record.
 */
function chartSection(trend) {
    const pictures = chart.panels.map((panel) => {
        const svg = Buffer.from((0,chart.renderChart)(trend, [panel])).toString('base64');
        const source = `data:image/svg+xml;base64,${svg}`;
        const names = panel.lines.map(({ name }) => name).join(', ');
        return html `<img src="${source}" alt="${names}, for each record">`;
    });
    const lines = chart.panels.flatMap(({ unit, lines }) => lines.map((line) => ({ ...line, unit })));
    const rows = trend.points.toReversed().map((point) => {
        const cells = lines.map(({ figure, unit }) => html `<td>${figure(point) === null ? '–' : `${figure(point)}${unit}`}</td>`);
        return html `<tr><th scope="row">${(0,views_wording/* short */.h0)(point.commit)} ${(0,views_wording/* dayOf */.kb)(point)}</th>${cells}</tr>`;
    });
    const columns = lines.map(({ name }) => html `<th scope="col">${name}</th>`);
    const heading = html `<tr><th scope="col">Record</th>${columns}</tr>`;
    const legend = trend.unrestored.length > 0 &&
        html `<p class="quiet">A dashed line marks a record whose lost kills are still missing.</p>`;
    return html `<section><figure class="card chart">${pictures}</figure>
${legend}
<details class="more"><summary>The values of each record</summary>
<div class="card wide"><table class="files">${heading}${rows}</table></div></details></section>`;
}

;// CONCATENATED MODULE: ./src/trend/views/html.ts









const shownOpen = 10;
const scenariosOpen = 3;
function trendPage(links, trend) {
    const { headline, notes } = links.report;
    const last = trend.points.at(-1);
    const [tone, stamp] = trend.regression
        ? ['fail', 'regression']
        : (0,views_erosion/* isEroding */.HC)(trend)
            ? ['warn', 'erosion']
            : ['', 'trend'];
    const facts = last &&
        `${(0,wording/* counted */.hS)(trend.points.length, 'record')} with ${(0,views_wording/* seriesPhrase */.Ve)(last.series)} ` +
            `· the last is ${(0,views_wording/* stampPhrase */.$H)(last)}`;
    const erosion = (0,views_wording/* erosionSentences */.kv)(trend);
    return html `
<section class="verdict">
<span class="stamp ${tone}">${stamp}</span>
<h1>${headline}</h1>
<p class="quiet">${facts}</p>
<div class="tiles">${tilesOf(links, trend)}</div>
${erosion.length > 0 && html `<p class="erosion"><strong>Erosion.</strong> ${erosion.join(' ')}</p>`}
${notes.length > 0 && html `<ul class="notes">${notes.map((note) => html `<li>${note}</li>`)}</ul>`}
</section>
${prioritiesSections(links)}
${chartSection(trend)}
${section('Lost, and not restored', trend.unrestored.map(unrestoredCard))}
${weaknesses(trend)}
${weakest(trend, links)}
${section('Changes', trend.changes.map((change) => changeCard(change, trend)))}`;
}
function unrestoredCard(loss) {
    const tone = (0,trend/* isRegression */.kj)(loss) ? 'fail' : 'warn';
    const since = html `<p class="quiet">Since ${(0,views_wording/* stampPhrase */.$H)(loss.record)}</p>`;
    const explanation = explained(loss, loss.record);
    return html `<article class="card finding ${tone}">${since}${explanation}</article>`;
}
function section(title, cards) {
    return (cards.length > 0 &&
        html `<section><h2>${title} <small>${cards.length}</small></h2>${cards}</section>`);
}
function explained({ cause, scenarios }, record) {
    const effects = scenarios.map((one) => {
        const faults = [
            ...one.lostFaults.map(({ id, name, uncaught }) => html `<del>${name} <small>${id}${uncaught && ', uncaught'}</small></del>`),
            ...one.gainedFaults.map(({ name }) => html `<ins>${name}</ins>`),
            ...(one.lost > one.lostFaults.length
                ? [html `<span>The record names only these.</span>`]
                : []),
        ];
        const title = html `<strong>${one.name}</strong> <code class="quiet">${one.id}</code>`;
        const finding = one.finding && html `<p>${one.finding}</p>`;
        const faultList = faults.length > 0 && html `<pre class="fault">${faults}</pre>`;
        return html `<p>${title} ${(0,views_wording/* effectPhrase */.B)(one)}</p>${finding}${faultList}`;
    });
    const commits = (0,views_wording/* commitLines */.bw)(cause, record).map((line) => html `<li>${line}</li>`);
    const heading = html `<h3>${(0,views_wording/* causeSentence */.Jg)(cause)}</h3><ul class="commits">${commits}</ul>`;
    return html `<div class="cause">${heading}${folded(effects, scenariosOpen, 'scenario')}</div>`;
}
/** The commits that a night's losses are put down to. Without a loss, it is known by its last. */
function changeTitle({ to, explanations }) {
    const losses = explanations.filter((one) => (0,trend/* isRegression */.kj)(one) || one.scenarios.some(({ lost }) => lost > 0));
    if (losses.length === 0)
        return html `<strong>${to.subject}</strong> <code>${(0,views_wording/* stampPhrase */.$H)(to)}</code>`;
    const known = losses.flatMap(({ cause }) => cause.commits?.length === 1 && !to.uncommitted ? cause.commits : []);
    const titles = (0,collections/* unique */.Am)(known.map(({ id, subject }) => `${subject} (${(0,views_wording/* short */.h0)(id)})`));
    const unknown = known.length < losses.length ? ['A commit that is not known'] : [];
    const title = [...titles, ...unknown].join('; ');
    return html `<strong>${title}</strong> <code>found at ${(0,views_wording/* stampPhrase */.$H)(to)}</code>`;
}
function changeCard(change, trend) {
    const { to, from, explanations } = change;
    const moved = trend.points.find(({ id }) => id === to.id)?.moved;
    return html `
<details class="card scenario">
<summary><span class="title">${changeTitle(change)}</span>
${moved && moved.lost > 0 && html `<span class="tag fail">${moved.lost} lost</span>`}
${moved && moved.gained > 0 && html `<span class="tag pass">${moved.gained} gained</span>`}
${explanations.length === 0 && html `<span class="tag">only source</span>`}</summary>
<p class="quiet">Since ${(0,views_wording/* stampPhrase */.$H)(from)}. ${(0,views_wording/* changeSentences */.fZ)(change, trend).join(' ')}</p>
${explanations.map((one) => explained(one, to))}
</details>`;
}
function weaknesses(trend) {
    const items = (0,views_wording/* weaknessLines */.rv)(trend).map((line) => html `<li><code>${line}</code></li>`);
    const list = folded(items, shownOpen, 'item', (some) => html `<ul class="notes">${some}</ul>`);
    const heading = html `<h2>Loose checks and visible survivors <small>${items.length}</small></h2>`;
    return items.length > 0 && html `<section>${heading}${list}</section>`;
}
function weakest(trend, links) {
    const { features, scenarios } = trend;
    const measured = isOfLastRecord(links.report, trend) ? links.report.scenarios : [];
    const row = (title, hollow, strength, own) => {
        const { killed, reached, assertionKills } = strength;
        // A record can count what this report lacks, such as the kills that a failing scenario had.
        const count = (name, total, ids) => ids.length === total ? links.toFaults(name, ids) : html `${total}`;
        const kills = (0,collections/* unique */.Am)(own.flatMap((one) => one.killed));
        const all = (0,collections/* unique */.Am)([...kills, ...own.flatMap(({ survived }) => survived)]);
        const asserted = own.flatMap(({ killedByAssertion }) => killedByAssertion);
        return html `<tr><td>${title} ${hollow && html `<span class="tag fail">${hollow}</span>`}</td>
<td>${count('Killed by an assertion', assertionKills, asserted)}</td>
<td>${count('Killed', killed, kills)} of ${count('Reached', reached, all)}</td>
<td>${(0,figures/* percent */.KN)(reached > 0 ? killed / reached : null)}</td></tr>`;
    };
    const heading = html `<tr><th></th><th>Assertion kills</th><th>Killed</th><th>Score</th></tr>`;
    const table = (rows) => html `<div class="card wide"><table>${heading}${rows}</table></div>`;
    const ofFeatures = features.map((one) => row(html `<code>${one.file}</code> <small>${(0,wording/* counted */.hS)(one.scenarios, 'scenario')}</small>`, one.hollow > 0 && `${one.hollow} hollow`, one, measured.filter(({ location }) => location?.file === one.file)));
    const ofScenarios = scenarios.map((one) => row(html `${one.name} <code class="quiet">${one.id}</code>`, one.hollow && 'hollow', one, measured.filter(({ id }) => id === one.id)));
    const ranking = (title, rows, noun) => {
        const caption = html `<h2>${title} <small>the lowest score first</small></h2>`;
        const list = folded(rows, shownOpen, noun, table);
        return html `<section class="weakest">${caption}${list}</section>`;
    };
    return html `
${ranking('Features', ofFeatures, 'feature')}
${ranking('Scenarios', ofScenarios, 'scenario')}`;
}

;// CONCATENATED MODULE: ./src/outputs/html.ts











/** One page that needs no other file. Its policy lets only our own script run, and nothing load. */
function renderHtml(report) {
    const script = (0,external_node_fs_.readFileSync)((0,locate/* ownFile */.P)('report/html/page.js'), 'utf8');
    const digest = (0,external_node_crypto_.createHash)('sha256').update(script).digest('base64');
    const policy = "default-src 'none'; img-src data:; style-src 'unsafe-inline'; " +
        `script-src 'sha256-${digest}'`;
    const links = new Links(report);
    const views = viewsOf(links);
    const tabs = views.map(({ id, title }) => html `<a href="#${id}">${title}</a>`);
    const styles = styleSheetsOf(report).map((path) => html `<style>${{ markup: (0,external_node_fs_.readFileSync)((0,locate/* ownFile */.P)(path), 'utf8') }}</style>`);
    const title = html `<strong>Killgate</strong> <span class="quiet">${report.name}</span>`;
    const mains = views.map(({ id, content }, index) => html `<main id="${id}"${index > 0 && html ` hidden`}>${content}</main>`);
    return html `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>Killgate: ${report.headline}</title>
${styles}
</head>
<body>
<header class="top">${title} <nav>${tabs}</nav></header>
${mains}
<main id="drawn" hidden></main>
<script type="application/json" id="data">${{ markup: pageData(links) }}</script>
<script type="module">${{ markup: script }}</script>
</body>
</html>
`.markup;
}
function viewsOf(links) {
    const { trend, leaderboard, mutants, scenarios, findings, revisions } = links.report;
    // A record of an old commit can be added to a history that has later ones.
    const commit = trend ? ` at ${shortRevision(revisions.head)}` : '';
    const latest = shortRevision(trend?.points.at(-1)?.commit ?? null);
    const details = leaderboard ? leaderboardSections(links, leaderboard) : scenariosSection(links);
    const verdict = !trend && [verdictSection(links), prioritiesSections(links)];
    const summary = html `${verdict}${findingsSection(links)}${details}`;
    return [
        trend && { id: 'trend', title: `Trend to ${latest}`, content: trendPage(links, trend) },
        (!trend || scenarios.length + findings.length > 0) && {
            id: 'verdict',
            title: trend ? `Scenarios${commit}` : 'Verdict',
            content: summary,
        },
        mutants.length > 0 && { id: 'source', title: `Source${commit}`, content: sourceView(links) },
    ].filter((view) => typeof view === 'object');
}
function styleSheetsOf({ trend, leaderboard }) {
    return [
        ...['page', 'verdict', 'findings', 'scenarios', 'source'].map((name) => `report/html/${name}.css`),
        ...(trend ? ['trend/views/trend.css'] : []),
        ...(leaderboard ? ['agents/views/leaderboard.css'] : []),
    ];
}


/***/ }),

/***/ 2046:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   panels: () => (/* binding */ panels),
/* harmony export */   renderChart: () => (/* binding */ renderChart)
/* harmony export */ });
/* harmony import */ var node_module__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8995);
/* harmony import */ var node_module__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_module__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _assets_locate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91);
/* harmony import */ var _report_figures_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3831);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1254);




// Each reads on a white page and on a black one, since a README's picture cannot know the theme.
const [blue, green, amber, red, grey, faint] = [
    '#3b82f6',
    '#1fa463',
    '#d18b00',
    '#e5484d',
    '#7d8590',
    '#7d859038',
];
const [panelWidth, panelHeight] = [440, 230];
const mostWithValues = 6;
const mostWithSymbols = 40;
const percentOf = (share) => typeof share === 'number' ? (0,_report_figures_js__WEBPACK_IMPORTED_MODULE_3__/* .points */ .WR)(share) : null;
const panels = [
    {
        unit: '%',
        lines: [
            { name: 'Score', colour: blue, figure: ({ score }) => percentOf(score) },
            {
                name: 'Of all mutants',
                colour: grey,
                figure: ({ killed, mutants }) => percentOf(mutants ? killed / mutants : null),
            },
        ],
    },
    {
        unit: '',
        lines: [
            { name: 'Assertion kills', colour: green, figure: ({ assertionKills }) => assertionKills },
        ],
    },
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
            { name: 'Still lost', colour: amber, figure: ({ unrestored }) => unrestored },
            { name: 'Uncaught', colour: red, figure: ({ uncaught }) => uncaught },
            { name: 'Hollow', colour: grey, figure: ({ hollow }) => hollow },
            { name: 'Loose', colour: blue, figure: ({ loose }) => loose ?? null },
        ],
    },
];
/**
 * Its own minified build ships once, as a file. Bundled, it would add two megabytes to the command
 * and to the Action.
 */
function library() {
    const path = (0,_assets_locate_js__WEBPACK_IMPORTED_MODULE_1__/* .packageFile */ .n)('echarts/dist/echarts.common.min.js');
    return (0,node_module__WEBPACK_IMPORTED_MODULE_0__.createRequire)(path)(path);
}
/**
 * An SVG with no script, no link and none of users' text. Records are evenly spaced, in the order
 * of their commits.
 */
function renderChart({ points, unrestored }, shown = panels) {
    const [width, height] = [
        panelWidth * Math.min(2, shown.length),
        panelHeight * Math.ceil(shown.length / 2),
    ];
    const days = points.map(_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .dayOf */ .kb);
    const labels = new Set(days).size * 2 > days.length || days.length > mostWithSymbols
        ? days
        : points.map(({ commit }) => (0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .short */ .h0)(commit));
    const culprits = new Set(unrestored.map(({ record }) => record.id));
    const marks = points.flatMap(({ id }, at) => (culprits.has(id) ? [{ xAxis: at }] : []));
    // From version 2 on, the score and the losses are counted in another way.
    const recounted = points.findIndex(({ mutants }, at) => mutants !== undefined && at > 0 && points[at - 1]?.mutants === undefined);
    const label = {
        show: true,
        formatter: 'new method',
        color: grey,
        fontSize: 10,
        position: 'insideStartTop',
    };
    const method = recounted < 0 ? [] : [{ xAxis: recounted, label, lineStyle: { color: grey, type: 'dotted' } }];
    const placeOf = (at) => ({
        left: (at % 2) * panelWidth,
        top: Math.floor(at / 2) * panelHeight,
    });
    const text = { color: grey, fontSize: 12 };
    const chart = library().init(null, null, { renderer: 'svg', ssr: true, width, height });
    chart.setOption({
        animation: false,
        textStyle: { fontFamily: 'Helvetica, Arial, sans-serif' },
        legend: shown.map(({ lines }, at) => ({
            data: lines.map(({ name }) => name),
            left: placeOf(at).left + 12,
            top: placeOf(at).top + 8,
            icon: 'circle',
            itemWidth: 10,
            // The reader's font may be wider than the one that the layout assumes.
            itemGap: 22,
            selectedMode: false,
            textStyle: { ...text, fontSize: 13 },
        })),
        grid: shown.map((_, at) => ({
            left: placeOf(at).left + 60,
            top: placeOf(at).top + 46,
            width: panelWidth - 115,
            height: panelHeight - 84,
        })),
        xAxis: shown.map((_, gridIndex) => ({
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
        yAxis: shown.map(({ unit, fromZero, lines }, gridIndex) => ({
            gridIndex,
            type: 'value',
            ...rangeOf(lines.flatMap(({ figure }) => points.flatMap((point) => figure(point) ?? [])), unit, fromZero),
            splitNumber: 3,
            minInterval: unit ? 0 : 1,
            axisLabel: { ...text, formatter: `{value}${unit}` },
            splitLine: { lineStyle: { color: faint } },
        })),
        series: shown.flatMap(({ lines, unit }, at) => lines.map(({ name, colour, figure }, rank) => ({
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
            label: {
                show: rank === 0 && points.length <= mostWithValues,
                formatter: `{c}${unit}`,
                color: colour,
            },
            endLabel: {
                show: rank > 0 || points.length > mostWithValues,
                formatter: `{c}${unit}`,
                color: colour,
            },
            labelLayout: { moveOverlap: 'shiftY' },
            markLine: {
                data: rank === 0 ? [...method, ...(marks.length <= mostWithSymbols ? marks : [])] : [],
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
