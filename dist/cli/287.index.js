export const id = 287;
export const ids = [287];
export const modules = {

/***/ 7287:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  renderMarkdown: () => (/* binding */ renderMarkdown),
  renderProblem: () => (/* binding */ renderProblem)
});

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
;// CONCATENATED MODULE: ./src/report/markdown/text.ts

/** Without the characters that move a cursor or reorder what a reviewer reads. */
function printable(raw) {
    return (0,external_node_util_.stripVTControlCharacters)(raw)
        .replace(/\r\n?/g, '\n')
        .replace(/(?![\n\t])[\p{Cc}\p{Surrogate}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, '\ufffd');
}
function clip(raw, length) {
    return raw.length > length ? `${raw.slice(0, length - 1).replace(/\p{Surrogate}$/u, '')}…` : raw;
}
function oneLine(raw, length) {
    return clip(printable(raw).replace(/\s+/g, ' ').trim(), length);
}
function backticksAround(content, least) {
    const longest = (content.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
    return '`'.repeat(Math.max(least, longest + 1));
}
function code(raw) {
    const content = oneLine(raw, 300) || ' ';
    const ticks = backticksAround(content, 1);
    const space = content.includes('`') ? ' ' : '';
    return `${ticks}${space}${content}${space}${ticks}`;
}
function fenced(language, raw) {
    const content = printable(raw);
    const ticks = backticksAround(content, 3);
    return `${ticks}${language}\n${content}\n${ticks}`;
}
const ordinary = /^(?:[\p{L}\p{M}]+(?:['’-][\p{L}\p{M}]+)*|\d{1,6}(?:[.,]\d{1,3})*(?:%|ms|[smh])?)$/u;
const commitId = /[a-f]{7}/i;
function word(raw) {
    // A closing bracket belongs to the word that opened it, as in `total()`.
    const parts = /^.+\(/.test(raw) ? /^(["'“‘(]*)(.+?)(["'”’.,;:!?]*)$/ : /^(["'“‘(]*)(.+?)(["'”’.,;:!?)]*)$/;
    const [, before = '', middle = '', after = ''] = parts.exec(raw) ?? [];
    return ordinary.test(middle) && !commitId.test(middle) ? raw : `${before}${code(middle)}${after}`;
}
/**
 * Users' text as one line of prose. GitHub finds mentions, issue numbers and emoji codes after it has removed
 * backslashes, and spares only code. So every word that is not plainly a word or a number becomes code.
 */
function prose(raw, length = 600) {
    const words = oneLine(raw, length).match(/`[^`]+`(?=[.,;:]?(?: |$))[.,;:]?|[^ ]+/g) ?? [];
    return words
        .map((one) => {
        const [, quoted, after] = /^`([^`]+)`([.,;:]?)$/.exec(one) ?? [];
        return quoted ? `${code(quoted)}${after}` : word(one);
    })
        .join(' ')
        .replace(/^(\d+)([.)])(?= |$)/, '$1\\$2');
}
/** The first line as prose. The rest is usually a program's output, whose layout matters. */
function passage(raw) {
    const [first = '', ...rest] = printable(raw).trim().split('\n');
    return blocks(prose(first), rest.length > 0 && fenced('text', clip(rest.join('\n'), 2000)));
}
function blocks(...parts) {
    return parts.filter(Boolean).join('\n\n');
}
function folded(summary, content) {
    return content && blocks(`<details><summary>${summary}</summary>`, content, '</details>');
}
/** The first `most` items, and a count of the rest. */
function bullets(items, most) {
    const rest = items.length > most ? [`and ${items.length - most} more`] : [];
    return [...items.slice(0, most), ...rest].map((item) => `- ${item}`).join('\n');
}
/** The first column names the row, and the others hold figures. Cells must be Markdown already. */
function table(heading, rows) {
    const alignment = heading.map((_, at) => (at === 0 ? '---' : '--:'));
    return [heading, alignment, ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n');
}

// EXTERNAL MODULE: ./src/agents/views/figures.ts
var figures = __webpack_require__(7730);
;// CONCATENATED MODULE: ./src/agents/views/markdown.ts


function modelsTable({ heading, rows }) {
    // A table is split into cells before anything else is read, even code. A backslash would undo the bar's own.
    const name = (model = '') => code(model.replaceAll('\\|', '\\ |')).replaceAll('|', '\\|');
    return table(heading, rows.map(([model, ...cells]) => [name(model), ...cells]));
}
/** `most` is the length of each list. */
function leaderboardMarkdown(report, leaderboard, most) {
    const [measures, ...others] = (0,figures/* tablesOf */.tI)(leaderboard);
    const comparisons = leaderboard.comparisons.flatMap((comparison) => [
        `#### ${prose((0,figures/* comparisonTitle */.cM)(comparison))}`,
        ...(0,figures/* flipGroups */.ST)(comparison).map(({ title, flips }) => folded(title, bullets(flips.map(({ name, scenario }) => `${prose(name)} (${code(scenario)})`), most))),
    ]);
    const disclosures = (0,figures/* disclosuresOf */.IV)(report, leaderboard).map((sentence) => prose(sentence));
    return blocks(leaderboard.entries.length > 0 &&
        blocks(modelsTable(measures), (0,figures/* legendOf */.BM)(leaderboard), ...others.flatMap((one) => [`#### ${one.title}`, modelsTable(one)])), ...comparisons, disclosures.length > 0 && blocks('#### Dropped, excluded and rejected', bullets(disclosures, most)));
}

// EXTERNAL MODULE: ./src/model/wording.ts
var wording = __webpack_require__(1017);
// EXTERNAL MODULE: ./src/report/fault.ts
var fault = __webpack_require__(4598);
// EXTERNAL MODULE: ./src/report/findings.ts
var findings = __webpack_require__(9334);
;// CONCATENATED MODULE: ./src/report/markdown/finding.ts




const mostSteps = 3;
const mostDiffLines = 8;
function at(place) {
    return code((0,findings/* placeText */.Z9)(place));
}
function scenarioTitle(scenario) {
    return `**${prose(scenario.name, 200) || 'Unnamed scenario'}** (${code(scenario.id)})`;
}
/** Those that the message does not already quote. */
function changedSteps(scenario, message) {
    const steps = scenario.steps
        .filter((step) => step.changed && !message.includes(`"${step.keyword} ${step.text}" changed at`))
        .map((step) => `${code(`${step.keyword} ${step.text}`)}${step.definition ? ` at ${at(step.definition)}` : ''}`);
    const rest = steps.length > mostSteps ? `, and ${steps.length - mostSteps} more` : '';
    return steps.length > 0 ? `Changed: ${steps.slice(0, mostSteps).join(', ')}${rest}.` : '';
}
function diffSide(sign, lines) {
    const shown = lines.slice(0, mostDiffLines).map((line) => `${sign} ${clip(line, 240)}`);
    return lines.length > mostDiffLines ? [...shown, `${sign} …`] : shown;
}
function finding_fault(report, finding, id) {
    const mutant = report.mutants.find((one) => one.id === id);
    if (!mutant)
        return '';
    const { before, after } = (0,fault/* faultDiff */.O)(report, id);
    const caught = (0,findings/* caughtPhrase */.qK)(finding, id, code);
    const diff = [...diffSide('-', before), ...diffSide('+', after)].join('\n');
    return `In ${at(mutant)}${caught ? `, ${caught}` : ''}:\n${fenced('diff', diff)}`;
}
/** A command is copied and run, so it is shown exactly or not at all. */
function reproduce(command) {
    if (command.length > 4000)
        return '';
    return /^(\S+ )*\S+$/.test(command) && command.length <= 100
        ? `Reproduce: ${code(command)}`
        : `Reproduce:\n${fenced('sh', command)}`;
}
/** A gutted scenario breaks two rules with the same evidence, which is shown once. */
function repeats(finding, earlier) {
    return (finding.mutants.length > 0 &&
        finding.scenario === earlier.scenario &&
        finding.mutants.every((id) => earlier.mutants.includes(id)));
}
function renderFinding(report, finding, mostFaults, above) {
    const scenario = report.scenarios.find((one) => one.id === finding.scenario);
    const subject = scenario ? scenarioTitle(scenario) : finding.location && at(finding.location);
    const icon = finding.accepted ? '☑️' : finding.level === 'fail' ? '❌' : '⚠️';
    const statement = blocks(`${icon} ${subject ? `${subject} · ` : ''}${code(finding.rule)}`, passage(finding.message));
    const same = above.find((earlier) => repeats(finding, earlier));
    if (same)
        return blocks(statement, `Its faults are among those of ${code(same.rule)} above.`);
    const faults = finding.mutants.slice(0, mostFaults).map((id) => finding_fault(report, finding, id));
    const rest = finding.mutants.length - faults.length;
    return blocks(statement, scenario && scenario.change !== 'added' && changedSteps(scenario, finding.message), ...faults, rest > 0 && `${(0,wording/* counted */.hS)(rest, faults.length > 0 ? 'more fault' : 'fault')} in the full report.`, finding.command && reproduce(finding.command));
}

// EXTERNAL MODULE: ./src/report/figures.ts
var report_figures = __webpack_require__(3831);
;// CONCATENATED MODULE: ./src/report/markdown/measures.ts



function passing({ selected, passing }) {
    const state = passing < selected ? `${passing} passing` : selected === 1 ? 'passing' : 'all passing';
    return `${(0,wording/* counted */.hS)(selected, 'scenario')}, ${state}`;
}
function renderMeasures(report) {
    const { selected, comparable, score, sample, pairs } = report.summary;
    if (selected === 0 && score.score === null)
        return '';
    const rows = (0,report_figures/* deltas */.mz)(report).map((row) => `| ${row.measure} | ${row.base} | ${row.head} | ${row.change} |`);
    const table = [`| ${(0,report_figures/* comparedPhrase */.Z_)(report)} | base | head | Δ |`, '|---|--:|--:|--:|', ...rows].join('\n');
    const sentences = [
        selected > 0 && `${passing(report.summary)}.`,
        rows.length === 0 && comparable > 0 && `${(0,report_figures/* comparedPhrase */.Z_)(report)}.`,
        ...(0,report_figures/* headFigures */.IL)(report),
        (report.command === 'measure' || report.command === 'trend') &&
            score.score !== null &&
            `Score: ${score.killed} of ${(0,wording/* counted */.hS)(score.reached, 'reached mutant')} killed (${(0,report_figures/* percent */.KN)(score.score)}).`,
        sample && `**This is a sample:** ${pairs.tried} of ${(0,wording/* counted */.hS)(pairs.planned, 'pair')} tried.`,
        pairs.dropped > 0 && `${(0,wording/* counted */.hS)(pairs.dropped, 'pair')} dropped.`,
    ];
    return blocks(rows.length > 0 && table, sentences.filter(Boolean).join(' '));
}

// EXTERNAL MODULE: ./src/trend/views/erosion.ts
var erosion = __webpack_require__(2651);
// EXTERNAL MODULE: ./src/trend/views/wording.ts
var views_wording = __webpack_require__(1254);
;// CONCATENATED MODULE: ./src/trend/views/markdown.ts




const mostRecords = 10;
function explained(explanations, most) {
    const items = explanations.slice(0, most).map(({ cause, scenarios, record }) => {
        const effects = scenarios.map((one) => {
            const faults = (0,views_wording/* faultLines */.w0)(one, most > 5 ? 3 : 1).map((line) => `\n  - ${code(line)}`);
            return `**${prose(one.name, 120) || 'A scenario'}** (${code(one.id)}) ${(0,views_wording/* effectPhrase */.B)(one)}${faults.join('')}`;
        });
        const commits = (0,views_wording/* commitLines */.bw)(cause, record).map((line) => `> ${prose(line, 200)}`);
        return blocks(prose((0,views_wording/* causeSentence */.Jg)(cause)), commits.join('\\\n'), bullets(effects, most));
    });
    return blocks(...items, explanations.length > most && `${(0,wording/* counted */.hS)(explanations.length - most, 'more cause')} in the full report.`);
}
/** `most` bounds each list. */
function trendMarkdown(trend, most) {
    const last = trend.points.at(-1);
    if (!last)
        return '';
    const figures = table(['', 'Now', ''], (0,views_wording/* figuresOf */.h5)(trend).map(({ name, value, detail }) => [name, value, detail]));
    const erosion = (0,views_wording/* erosionSentences */.kv)(trend);
    const change = trend.changes.find(({ to }) => to.id === last.id);
    const earlier = trend.unrestored.filter(({ record }) => record.id !== last.id);
    const records = trend.points
        .slice(-mostRecords)
        .reverse()
        .map((one) => [
        `${(0,views_wording/* short */.h0)(one.commit)} ${(0,views_wording/* dayOf */.kb)(one)}`,
        (0,report_figures/* percent */.KN)(one.score),
        one.assertionKills,
        one.hollow,
        one.moved?.lost ?? '–',
        one.moved?.gained ?? '–',
    ]);
    const weakest = trend.features.map(({ file, scenarios, hollow, assertionKills }) => `${code(file)}: ${(0,wording/* counted */.hS)(assertionKills, 'assertion kill')} in ${(0,wording/* counted */.hS)(scenarios, 'scenario')}${hollow > 0 ? `, ${hollow} hollow` : ''}`);
    return blocks(erosion.length > 0 && `> [!WARNING]\n> **Erosion.** ${erosion.join(' ')}`, figures, change &&
        blocks(`#### From ${(0,views_wording/* stampPhrase */.$H)(change.from)} to ${(0,views_wording/* stampPhrase */.$H)(change.to)}`, (0,views_wording/* changeSentences */.fZ)(change, trend).join(' '), explained(change.explanations.map((one) => ({ ...one, record: change.to })), most)), earlier.length > 0 && blocks('#### Lost earlier, and not restored', explained(earlier, most)), most > 0 &&
        folded('The latest records', table(['Commit', 'Score', 'Assertion kills', 'Hollow', 'Lost', 'Gained'], records)), most > 0 && folded('The weakest features', bullets(weakest, Math.min(most, 10))));
}

;// CONCATENATED MODULE: ./src/outputs/markdown.ts







const details = [
    { faults: 3, findings: 500, items: 50 },
    { faults: 1, findings: 500, items: 10 },
    ...[200, 100, 50, 25, 10, 5, 2, 1].map((findings) => ({ faults: 1, findings, items: Math.min(findings, 10) })),
    { faults: 0, findings: 1, items: 0 },
    { faults: 0, findings: 0, items: 0 },
];
const mostUnfolded = 5;
const icons = { pass: '✅', fail: '❌', inconclusive: '❔' };
function heading(icon, name, sentence) {
    return `### ${icon} ${name ? `${prose(name, 80)}: ` : ''}${sentence}`;
}
function renderFindings(report, detail) {
    const open = report.findings.filter((finding) => !finding.accepted);
    const failures = open.filter((finding) => finding.level === 'fail');
    const warnings = open.filter((finding) => finding.level === 'warn');
    const accepted = report.findings.filter((finding) => finding.accepted);
    const shown = new Set([...failures, ...warnings, ...accepted].slice(0, detail.findings));
    const list = (findings) => {
        const listed = findings.filter((finding) => shown.has(finding));
        const rest = findings.length - listed.length;
        return blocks(...listed.map((finding, index) => renderFinding(report, finding, detail.faults, listed.slice(0, index))), rest > 0 && `${(0,wording/* counted */.hS)(rest, 'finding')} left out for room. The full report has them all.`);
    };
    const group = (noun, findings, unfolded) => {
        if (findings.length === 0)
            return '';
        const title = (0,wording/* counted */.hS)(findings.length, noun);
        return unfolded && findings.length <= mostUnfolded
            ? blocks(`#### ${title}`, list(findings))
            : folded(title, list(findings));
    };
    const survivors = warnings.filter((finding) => finding.rule === 'survivor');
    const others = warnings.filter((finding) => finding.rule !== 'survivor');
    return blocks(list(failures.slice(0, mostUnfolded)), group('more failure', failures.slice(mostUnfolded), false), group('warning', others, failures.length === 0), group('surviving mutant', survivors, failures.length === 0), group('accepted finding', accepted, false));
}
function renderMoved(report, most) {
    const items = report.scenarios
        .filter((scenario) => scenario.moved.length > 0)
        .map((scenario) => `${scenarioTitle(scenario)}: ${prose(scenario.moved.join('; '))}`);
    return most > 0 ? folded('What moved', bullets(items, most)) : '';
}
function renderNotes(report, most) {
    if (most === 0 && report.notes.length > 0)
        return `${(0,wording/* counted */.hS)(report.notes.length, 'note')} in the full report.`;
    const notes = report.notes.map((note) => prose(note));
    return bullets(notes, most);
}
function figuresOf(report, { items }) {
    if (report.trend)
        return trendMarkdown(report.trend, Math.min(items, 20));
    return report.leaderboard ? leaderboardMarkdown(report, report.leaderboard, items) : renderMeasures(report);
}
function page(report, verdict, detail, footer) {
    const body = blocks(figuresOf(report, detail), renderFindings(report, detail), !report.leaderboard && renderMoved(report, detail.items), renderNotes(report, detail.items));
    if (body === '')
        return verdict;
    const success = report.command === 'check' && report.conclusion === 'pass' && report.findings.length === 0;
    if (!success)
        return blocks(verdict, body, footer);
    const title = report.notes.length > 0 ? `Measures, and ${(0,wording/* counted */.hS)(report.notes.length, 'note')}` : 'Measures';
    return blocks(verdict, folded(title, blocks(body, footer)));
}
/** The fullest page that fits. Nothing is cut in the middle, which could leave a code block open. */
function renderMarkdown(report, { maxBytes, footer }) {
    const icon = report.trend && (report.trend.regression || (0,erosion/* isEroding */.HC)(report.trend)) ? '📉' : icons[report.conclusion];
    const verdict = heading(icon, report.name, prose(report.headline));
    const fits = (markdown) => Buffer.byteLength(markdown) < maxBytes;
    for (const detail of details) {
        const markdown = page(report, verdict, detail, footer);
        if (fits(markdown))
            return `${markdown}\n`;
    }
    const last = [verdict, heading(icon, null, report.conclusion)].find(fits);
    return last ? `${last}\n` : '';
}
/** Each part is clipped, so this fits wherever a report does. */
function renderProblem(problem, name, footer) {
    const verdict = heading(icons.inconclusive, name, 'Killgate could not run');
    return `${blocks(verdict, passage(problem.message), passage(problem.remedy), footer)}\n`;
}


/***/ })

};
