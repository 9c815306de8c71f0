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
        .replace(/(?![\n\t\u200e\u200f\u061c])[\p{Cc}\p{Surrogate}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, '\ufffd');
}
function isPrintable(raw) {
    return printable(raw) === raw;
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
/** Such as `dot(a,` or `-4.0)`, in which neither Markdown nor GitHub finds anything. */
function isArithmetic(raw) {
    const isPlain = (part) => ordinary.test(part.replace(/^-(?=\d)/, ''));
    const parts = raw.split(/[()=,"]/).filter(Boolean);
    return parts.every(isPlain) && !commitId.test(raw);
}
function word(raw) {
    if (isArithmetic(raw))
        return raw;
    // A closing bracket belongs to the word that opened it, as in `total()`.
    const parts = /^.+\(/.test(raw)
        ? /^(["'“‘(]*)(.+?)(["'”’.,;:!?]*)$/
        : /^(["'“‘(]*)(.+?)(["'”’.,;:!?)]*)$/;
    const [, before = '', middle = '', after = ''] = parts.exec(raw) ?? [];
    return ordinary.test(middle) && !commitId.test(middle) ? raw : `${before}${code(middle)}${after}`;
}
/**
 * Users' text as one line of prose. GitHub finds mentions, issue numbers and emoji codes after it
 * has removed backslashes, and spares only code. So every word that is not plainly a word or a
 * number becomes code.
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
    // A table is split into cells before anything else is read, even code. A backslash would undo the
    // bar's own.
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
        blocks(modelsTable(measures), (0,figures/* legendOf */.BM)(leaderboard), ...others.flatMap((one) => [`#### ${one.title}`, modelsTable(one)])), ...comparisons, disclosures.length > 0 &&
        blocks('#### Dropped, excluded and rejected', bullets(disclosures, most)));
}

// EXTERNAL MODULE: ./src/model/wording.ts
var wording = __webpack_require__(1017);
// EXTERNAL MODULE: ./src/report/blocks.ts
var report_blocks = __webpack_require__(3578);
// EXTERNAL MODULE: ./src/report/fault.ts
var report_fault = __webpack_require__(4598);
// EXTERNAL MODULE: ./src/report/findings.ts
var findings = __webpack_require__(9334);
// EXTERNAL MODULE: ./src/report/priorities.ts
var priorities = __webpack_require__(9468);
;// CONCATENATED MODULE: ./src/report/markdown/finding.ts





const icons = { fail: '❌', warn: '⚠️', accepted: '☑️' };
function at(place) {
    return code((0,findings/* placeText */.Z9)(place));
}
function scenarioTitle(scenario) {
    return `**${prose(scenario.name, 200) || 'Unnamed scenario'}** (${code(scenario.id)})`;
}
function diff(edit) {
    const lines = (0,report_blocks/* diffLines */.Pp)(edit).map((line) => clip(line, 240));
    return fenced('diff', lines.join('\n'));
}
/** A command is copied and run, so it is shown exactly or not at all. */
function reproduce(command) {
    if (command.length > 4000)
        return '';
    return /^(\S+ )*\S+$/.test(command) && command.length <= 100
        ? `Reproduce: ${code(command)}`
        : `Reproduce:\n${fenced('sh', command)}`;
}
/** `most` bounds the lists that are folded away. */
function renderBlock(report, block, most) {
    const { level, rules, title, location, edits, effect, fault, seen, scenarios, faults, lead } = block;
    const heading = [
        title && `**${prose(title, 200) || 'Unnamed'}**`,
        location && at(location),
        rules.map(code).join(', '),
    ];
    const remedy = (0,report_blocks/* remedyOf */.SM)(block);
    const lists = blocks(bullets(scenarios.map(scenarioTitle), most), bullets(faults.slice(1).map(({ name }) => code(name)), most));
    return blocks(`${icons[level]} ${heading.filter(Boolean).join(' · ')}`, ...edits.map((edit, index) => (index > 0 ? `${code(edit.file)}:\n${diff(edit)}` : diff(edit))), passage(effect), fault && `The fault, at ${at(fault)}:\n${diff((0,report_fault/* faultEdit */.R)(report, fault))}`, seen && prose(seen), remedy && blocks(`**To mend:** ${prose(remedy.text)}`, ...remedy.edits.map(diff)), lead.command && reproduce(lead.command), most > 0 ? folded((0,report_blocks/* scopePhrase */.q7)(block), lists) : (0,report_blocks/* scopePhrase */.q7)(block));
}
function renderPriorities(report, most) {
    const lists = (0,priorities/* priorityLists */.w)(report).map(({ title, items }) => {
        const lines = items.map((item) => [
            `${code(item.name)} at ${at(item.place)}: ${(0,priorities/* faultCount */.E)(item)} ${item.phrase}.`,
            prose(item.seen ?? ''),
        ]
            .join(' ')
            .trim());
        return blocks(`#### ${title}`, bullets(lines, most));
    });
    return most > 0 ? blocks(...lists) : '';
}

// EXTERNAL MODULE: ./src/report/figures.ts
var report_figures = __webpack_require__(3831);
;// CONCATENATED MODULE: ./src/report/markdown/measures.ts



/** A scenario that was deleted, or that the check had no need to run, has not failed. */
function scenariosPhrase({ summary: { selected, passing }, scenarios }) {
    const all = (0,wording/* counted */.hS)(selected, 'scenario');
    if (passing === selected)
        return `${all}, ${selected === 1 ? 'passing' : 'all passing'}`;
    const failing = scenarios.filter(({ outcome }) => outcome !== null && outcome !== 'pass').length;
    const states = [
        [passing, 'passing'],
        [failing, 'not passing'],
        [selected - passing - failing, 'not run'],
    ];
    const parts = states.flatMap(([count, state]) => (count > 0 ? `${count} ${state}` : []));
    return `${all}: ${parts.join(', ')}`;
}
function samplePhrase({ tried, planned }) {
    if (tried === planned)
        return '**This is a sample.**';
    const pairs = `${tried} of ${(0,wording/* counted */.hS)(planned, 'pair')}`;
    return `**This is a sample:** ${pairs} of scenario and fault tried.`;
}
function renderMeasures(report) {
    const { selected, comparable, score, sample, pairs } = report.summary;
    if (selected === 0 && score.score === null)
        return '';
    const rows = (0,report_figures/* deltas */.mz)(report).map((row) => `| ${row.measure} | ${row.base} | ${row.head} | ${row.change} |`);
    const table = [
        `| ${(0,report_figures/* comparedPhrase */.Z_)(report)} | base | head | Δ |`,
        '|---|--:|--:|--:|',
        ...rows,
    ].join('\n');
    const sentences = [
        selected > 0 && `${scenariosPhrase(report)}.`,
        rows.length === 0 && comparable > 0 && `${(0,report_figures/* comparedPhrase */.Z_)(report)}.`,
        ...(0,report_figures/* headFigures */.IL)(report),
        (report.command === 'measure' || report.command === 'trend') &&
            score.score !== null &&
            `Score: ${score.killed} of ${(0,wording/* counted */.hS)(score.reached, 'reached mutant')} ` +
                `killed (${(0,report_figures/* percent */.KN)(score.score)}).`,
        sample && samplePhrase(pairs),
        pairs.dropped > 0 && `${(0,wording/* counted */.hS)(pairs.dropped, 'pair')} gave no verdict.`,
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
            return (`**${prose(one.name, 120) || 'A scenario'}** (${code(one.id)}) ` +
                `${(0,views_wording/* effectPhrase */.B)(one)}${faults.join('')}`);
        });
        const commits = (0,views_wording/* commitLines */.bw)(cause, record).map((line) => `> ${prose(line, 200)}`);
        return blocks(prose((0,views_wording/* causeSentence */.Jg)(cause)), commits.join('\\\n'), bullets(effects, most));
    });
    return blocks(...items, explanations.length > most &&
        `${(0,wording/* counted */.hS)(explanations.length - most, 'more cause')} in the full report.`);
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
    const weakest = trend.features.map(({ file, scenarios, hollow, assertionKills }) => `${code(file)}: ${(0,wording/* counted */.hS)(assertionKills, 'assertion kill')} in ` +
        `${(0,wording/* counted */.hS)(scenarios, 'scenario')}${hollow > 0 ? `, ${hollow} hollow` : ''}`);
    const weak = (0,views_wording/* weaknessLines */.rv)(trend).map((line) => code(line));
    return blocks(erosion.length > 0 && `> [!WARNING]\n> **Erosion.** ${erosion.join(' ')}`, figures, change &&
        blocks(`#### From ${(0,views_wording/* stampPhrase */.$H)(change.from)} to ${(0,views_wording/* stampPhrase */.$H)(change.to)}`, prose((0,views_wording/* changeSentences */.fZ)(change, trend).join(' '), 2000), explained(change.explanations.map((one) => ({ ...one, record: change.to })), most)), earlier.length > 0 && blocks('#### Lost earlier, and not restored', explained(earlier, most)), most > 0 &&
        weak.length > 0 &&
        folded('Loose checks and visible survivors', bullets(weak, most)), most > 0 &&
        folded('The latest records', table(['Commit', 'Score', 'Assertion kills', 'Hollow', 'Lost', 'Gained'], records)), most > 0 && folded('The weakest features', bullets(weakest, Math.min(most, 10))));
}

;// CONCATENATED MODULE: ./src/outputs/markdown.ts








const details = [
    ...[50, 10, 0].map((items) => ({ findings: 500, items })),
    ...[200, 100, 50, 25, 10, 5, 2, 1, 0].map((findings) => ({ findings, items: 0 })),
];
const mostUnfolded = 5;
const markdown_icons = { pass: '✅', fail: '❌', inconclusive: '❔' };
function heading(icon, name, sentence) {
    return `### ${icon} ${name ? `${prose(name, 80)}: ` : ''}${sentence}`;
}
function renderFindings(report, all, detail) {
    const [failures = [], warnings = [], accepted = []] = ['fail', 'warn', 'accepted'].map((wanted) => all.filter(({ level }) => level === wanted));
    const shown = new Set(all.slice(0, detail.findings));
    const list = (some) => {
        const listed = some.filter((block) => shown.has(block));
        const rest = some.length - listed.length;
        return blocks(...listed.map((block) => renderBlock(report, block, detail.items)), rest > 0 && `${(0,wording/* counted */.hS)(rest, 'finding')} left out for room. The full report has them all.`);
    };
    const group = (noun, findings, unfolded) => {
        if (findings.length === 0)
            return '';
        const title = (0,wording/* counted */.hS)(findings.length, noun);
        return unfolded && findings.length <= mostUnfolded
            ? blocks(`#### ${title}`, list(findings))
            : folded(title, list(findings));
    };
    const survivors = warnings.filter(({ lead }) => lead.rule === 'survivor');
    const others = warnings.filter(({ lead }) => lead.rule !== 'survivor');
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
    return report.leaderboard
        ? leaderboardMarkdown(report, report.leaderboard, items)
        : renderMeasures(report);
}
function page(report, verdict, detail, footer) {
    const body = blocks(renderPriorities(report, Math.min(detail.items, 5)), figuresOf(report, detail), renderFindings(report, (0,report_blocks/* blocksOf */.SH)(report), detail), !report.leaderboard && renderMoved(report, detail.items), renderNotes(report, detail.items));
    if (body === '')
        return verdict;
    const success = report.command === 'check' && report.conclusion === 'pass' && report.findings.length === 0;
    if (!success)
        return blocks(verdict, body, footer);
    const title = report.notes.length > 0 ? `Measures, and ${(0,wording/* counted */.hS)(report.notes.length, 'note')}` : 'Measures';
    return blocks(verdict, folded(title, blocks(body, footer)));
}
/**
 * The fullest page that fits. Nothing is cut in the middle, which could leave a code block open.
 */
function renderMarkdown(report, { maxBytes, footer }) {
    const icon = report.trend && (report.trend.regression || (0,erosion/* isEroding */.HC)(report.trend))
        ? '📉'
        : markdown_icons[report.conclusion];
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
    const verdict = heading(markdown_icons.inconclusive, name, 'Killgate could not run');
    return `${blocks(verdict, passage(problem.message), passage(problem.remedy), footer)}\n`;
}


/***/ })

};
