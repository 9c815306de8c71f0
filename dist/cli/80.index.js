export const id = 80;
export const ids = [80];
export const modules = {

/***/ 9080:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  check: () => (/* binding */ check)
});

// EXTERNAL MODULE: ./src/engine/session.ts + 35 modules
var session = __webpack_require__(2584);
// EXTERNAL MODULE: ./src/engine/suite.ts
var suite = __webpack_require__(3366);
// EXTERNAL MODULE: ./src/gate/evidence/evidence.ts + 2 modules
var evidence = __webpack_require__(7455);
// EXTERNAL MODULE: ./src/gate/work.ts + 2 modules
var gate_work = __webpack_require__(7965);
// EXTERNAL MODULE: ./src/model/mutant.ts
var mutant = __webpack_require__(6822);
// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(8734);
// EXTERNAL MODULE: ./src/model/scenario.ts
var model_scenario = __webpack_require__(8003);
// EXTERNAL MODULE: ./src/project/project.ts
var project_project = __webpack_require__(4768);
// EXTERNAL MODULE: ./src/shards/identity.ts
var identity = __webpack_require__(2747);
// EXTERNAL MODULE: ./src/shards/sharding.ts + 3 modules
var sharding = __webpack_require__(5721);
// EXTERNAL MODULE: ./src/engine/costs.ts
var costs = __webpack_require__(4696);
// EXTERNAL MODULE: ./src/engine/drive.ts + 2 modules
var drive = __webpack_require__(2378);
// EXTERNAL MODULE: ./src/gate/advice/blame.ts
var blame = __webpack_require__(3367);
// EXTERNAL MODULE: ./src/gate/advice/causes.ts + 1 modules
var causes = __webpack_require__(6044);
// EXTERNAL MODULE: ./src/gate/advice/survivors.ts
var advice_survivors = __webpack_require__(503);
// EXTERNAL MODULE: ./src/gate/comparison/comparison.ts + 1 modules
var comparison_comparison = __webpack_require__(1241);
// EXTERNAL MODULE: ./src/gate/plan/stages.ts
var stages = __webpack_require__(192);
// EXTERNAL MODULE: ./src/gate/steps/stated.ts
var stated = __webpack_require__(812);
// EXTERNAL MODULE: ./src/model/answers.ts
var answers = __webpack_require__(2450);
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
// EXTERNAL MODULE: ./src/model/observation.ts
var observation = __webpack_require__(883);
// EXTERNAL MODULE: ./src/model/report.ts + 1 modules
var report = __webpack_require__(8014);
// EXTERNAL MODULE: ./src/project/steps/then-steps.ts + 2 modules
var then_steps = __webpack_require__(899);
// EXTERNAL MODULE: ./src/project/tree.ts
var project_tree = __webpack_require__(1333);
// EXTERNAL MODULE: ./node_modules/diff/libesm/patch/create.js + 1 modules
var create = __webpack_require__(5725);
// EXTERNAL MODULE: ./src/languages/shapes.ts
var shapes = __webpack_require__(9413);
;// CONCATENATED MODULE: ./src/languages/equalities.ts

/**
 * By the look of the check that is there. Each is run before it is offered, so a wrong guess costs
 * only time.
 */
const spellings = {
    py: [
        [/^self\.assert/, (answer, stated) => `self.assertEqual(${answer}, ${stated})`],
        [/^(?!self\.)/, (answer, stated) => `assert ${answer} == ${stated}`],
        [/^(?!self\.)/, (answer, stated) => `assert str(${answer}) == ${stated}`],
    ],
    js: [
        [/^expect\(.*\)\s*\.to\./s, (answer, stated) => `expect(${answer}).to.eql(${stated})`],
        [
            /^expect\(.*\)\s*\.to\./s,
            (answer, stated) => `expect(String(${answer})).to.equal(${stated})`,
        ],
        [/^expect\((?!.*\)\s*\.to\.)/s, (answer, stated) => `expect(${answer}).toEqual(${stated})`],
        [
            /^expect\((?!.*\)\s*\.to\.)/s,
            (answer, stated) => `expect(String(${answer})).toBe(String(${stated}))`,
        ],
        [/^assert\b/, (answer, stated) => `assert.deepStrictEqual(${answer}, ${stated})`],
        [/^assert\b/, (answer, stated) => `assert.strictEqual(String(${answer}), ${stated})`],
        [/\bshould\b/, (answer, stated) => `${answer}.should.eql(${stated})`],
        [/\bshould\b/, (answer, stated) => `String(${answer}).should.equal(${stated})`],
    ],
    java: [
        [/^assertThat\(/, (answer, stated) => `assertThat(${answer}).isEqualTo(${stated})`],
        [/^assert(?!That)/, (answer, stated) => `assertEquals(${stated}, ${answer})`],
        [
            /^assert(?!That)/,
            (answer, stated) => `org.junit.jupiter.api.Assertions.assertEquals(${stated}, ${answer})`,
        ],
    ],
    rb: [[/^expect\(/, (answer, stated) => `expect(${answer}).to eq(${stated})`]],
};
/** The ways to make a check compare an answer with a stated value exactly. */
function equalitiesFor(path, check, answer, stated) {
    const extension = path.replace(/.*\./, '').replace(/^[cm]?[jt]sx?$/, 'js');
    const condition = (0,shapes/* conditionOf */.rI)(check);
    if (condition) {
        const differs = `${answer} ${extension === 'js' ? '!==' : '!='} ${stated}`;
        const replacement = condition.text.startsWith('(') ? `(${differs})` : differs;
        return [{ start: condition.start, end: condition.end, replacement }];
    }
    return (spellings[extension] ?? [])
        .filter(([style]) => style.test(check.text))
        .map(([, write]) => ({
        start: check.start,
        end: check.end,
        replacement: write(answer, stated),
    }));
}

// EXTERNAL MODULE: ./src/languages/read.ts + 3 modules
var languages_read = __webpack_require__(6531);
// EXTERNAL MODULE: ./node_modules/diff/libesm/diff/array.js
var array = __webpack_require__(1318);
// EXTERNAL MODULE: ./src/model/file.ts
var model_file = __webpack_require__(5791);
// EXTERNAL MODULE: ./src/project/steps/definition.ts
var steps_definition = __webpack_require__(4072);
;// CONCATENATED MODULE: ./src/project/changes/edits.ts





/** A file that differs by more lines is no edit to show, and would be slow to compare. */
const mostLines = 2000;
function linesOf(file) {
    return file ? (0,model_file/* textOf */.b6)(file).split(/\r?\n/) : [];
}
function hunksOf(before, after) {
    const hunks = [];
    let [line, baseLine, isOpen] = [1, 1, false];
    const parts = (0,array/* diffArrays */.E)(linesOf(before), linesOf(after), { maxEditLength: mostLines }) ?? [];
    for (const { added, removed, value } of parts) {
        if (!isOpen && (added || removed))
            hunks.push({ line, baseLine, before: [], after: [] });
        isOpen = added || removed;
        if (isOpen)
            hunks.at(-1)?.[added ? 'after' : 'before'].push(...value);
        if (!removed)
            line += value.length;
        if (!added)
            baseLine += value.length;
    }
    return hunks;
}
/** Added lines can run on from one owner into the next. Removed ones stay with the first. */
function split(hunk, ownerAt) {
    // A check is often the last line of its step, so what was removed belongs to the line before it.
    if (hunk.after.length === 0)
        return [[ownerAt(hunk.line - 1), hunk]];
    const pieces = [];
    for (const [offset, text] of hunk.after.entries()) {
        const line = hunk.line + offset;
        const [owner, last] = [ownerAt(line), pieces.at(-1)];
        if (last && last[0] === owner)
            last[1].after.push(text);
        else
            pieces.push([owner, { ...hunk, line, before: last ? [] : hunk.before, after: [text] }]);
    }
    return pieces;
}
function bare(pieces) {
    return pieces.map(([, { line, before, after }]) => ({ line, before, after }));
}
function gherkinEdits(file, old, hunks, { scenarios }) {
    const inFile = scenarios.filter(({ head }) => head?.file === file);
    const lastLineOf = ({ rows }) => Math.max(...rows.flatMap((row) => [row, ...row.steps].map(({ line }) => line)));
    const firstLineOf = (scenario) => Math.min(scenario.line, ...(0,model_scenario/* stepsOf */.B_)(scenario).map(({ line }) => line));
    // A tag stands above its heading.
    const ownerAt = (line) => inFile.find(({ head }) => head?.line === line + 1 && !inFile.some((one) => lastLineOf(one.head) === line)) ?? inFile.findLast(({ head }) => head.line <= line);
    const deletedBy = ({ baseLine, before }) => scenarios.filter(({ head, base }) => !head &&
        base?.file === old &&
        baseLine <= base.line &&
        base.line < baseLine + before.length);
    const deletions = hunks.filter((hunk) => deletedBy(hunk).length > 0);
    const pieces = hunks
        .filter((hunk) => !deletions.includes(hunk))
        .flatMap((hunk) => split(hunk, ownerAt));
    const editOf = (some, users) => {
        const own = bare(some);
        return {
            kind: 'gherkin',
            name: '',
            file,
            line: own[0]?.line ?? 1,
            hunks: own,
            users: users.map(({ id }) => id),
        };
    };
    return [
        ...deletions.map((hunk) => editOf([[undefined, hunk]], deletedBy(hunk))),
        ...[...(0,collections/* groupBy */.$z)(pieces, ([owner]) => owner)].map(([owner, some]) => {
            // It can be the Background of the scenarios that follow.
            const holds = ({ head }) => some.some(([, { line }]) => firstLineOf(head) <= line && line < head.line);
            return editOf(some, (0,collections/* unique */.Am)([...(owner ? [owner] : []), ...inFile.filter(holds)]));
        }),
    ];
}
function codeEdits(file, old, hunks, { base, head }) {
    const prints = new Set(base.units(old).map(({ print }) => print));
    const pieces = hunks.flatMap((hunk) => split(hunk, (line) => head.unitAt({ file, line })));
    const isChanged = (unit, some) => unit
        ? !prints.has(unit.print)
        : some.some(({ before, after }) => /\w/.test([...before, ...after].join()));
    return [...(0,collections/* groupBy */.$z)(pieces, ([unit]) => unit)].flatMap(([unit, some]) => {
        const own = bare(some);
        const kind = unit?.kind === 'step' ? 'step' : unit?.kind === 'function' ? 'helper' : 'other';
        const line = unit && kind !== 'other' ? unit.line : (own[0]?.line ?? 1);
        return isChanged(unit, own)
            ? [{ kind, name: unit?.name ?? '', file, line, hunks: own, users: [] }]
            : [];
    });
}
function addUsers(edits, { head, scenarios }) {
    const hasHelpers = edits.some(({ kind }) => kind === 'helper');
    const steps = scenarios.flatMap((one) => (one.head ? (0,model_scenario/* stepsOf */.B_)(one.head) : []));
    const places = new Map(steps.flatMap(({ definition: at }) => (at ? [[`${at.file}:${at.line}`, at]] : [])));
    for (const [key, place] of places) {
        if (!hasHelpers && !edits.some(({ file }) => file === place.file))
            continue;
        const definition = hasHelpers ? (0,steps_definition/* definitionAt */.X)(place, head) : undefined;
        const called = (definition ? [definition.own, ...definition.helpers] : []).map(({ path, node }) => head
            .units(path)
            .findLast((unit) => unit.node.start <= node.start && node.end <= unit.node.end));
        for (const unit of (0,collections/* unique */.Am)([head.unitAt(place), ...called]))
            edits.find(({ file, line }) => file === unit?.path && line === unit.line)?.users.push(key);
    }
}
/**
 * What the pull request did to its tests, piece by piece. Layout and comments in code are left out.
 */
function testEdits(edited) {
    const { base, head, overlay, renamed } = edited;
    const arrivals = new Set(renamed.values());
    const edits = [...overlay.keys()].flatMap((old) => {
        const file = renamed.get(old) ?? old;
        const [before, after] = [base.files.get(old), head.files.get(file)];
        const isBinary = [before, after].some((one) => one?.content.includes(0));
        if (!head.isTest(file) || isBinary || (!before && arrivals.has(old)))
            return [];
        return ((0,model_scenario/* isFeature */.lQ)(file) ? gherkinEdits : codeEdits)(file, old, hunksOf(before, after), edited);
    });
    addUsers(edits, edited);
    return edits;
}

// EXTERNAL MODULE: ./src/project/steps/reading.ts + 2 modules
var steps_reading = __webpack_require__(4878);
;// CONCATENATED MODULE: ./src/check/fixes.ts





function candidateOf(kind, texts, { files: old }) {
    const files = new Map();
    const edits = [];
    let patch = '';
    for (const [path, text] of texts) {
        const before = old.get(path);
        if (!before || (0,languages_read/* encodingOf */.P)(before) !== 'utf8')
            return [];
        const after = { kind: before.kind, content: Buffer.from(text) };
        files.set(path, after);
        edits.push({
            file: path,
            hunks: hunksOf(before, after).map(({ baseLine, ...rest }) => ({ ...rest, line: baseLine })),
        });
        const options = { context: 2, headerOptions: create/* FILE_HEADERS_ONLY */.jr };
        const body = (0,create/* createTwoFilesPatch */.ss)(`a/${path}`, `b/${path}`, before.content.toString(), text, undefined, undefined, options);
        patch += `diff --git a/${path} b/${path}\n${body}`;
    }
    return [{ files, fix: { kind, edits, patch } }];
}
function restoring(edits, tree) {
    const texts = new Map();
    const all = edits.flatMap(({ file, hunks }) => hunks.map((hunk) => [file, hunk]));
    for (const [file, { line, before, after }] of all.toSorted(([, a], [, b]) => b.line - a.line)) {
        const text = texts.get(file) ?? tree.files.get(file)?.content.toString() ?? '';
        const ending = text.includes('\r\n') ? '\r' : '';
        const restored = before.map((one) => one + ending);
        texts.set(file, text
            .split('\n')
            .toSpliced(line - 1, after.length, ...restored)
            .join('\n'));
    }
    return candidateOf('restore', texts, tree);
}
function comparing({ step }, tree) {
    const reading = step?.kind === 'then' ? (0,steps_reading/* readingOf */.M)(step.definition, tree) : undefined;
    const { parameters = [], uses = [], ownChecks = [] } = reading ?? {};
    const [stated, destructured] = parameters[uses.lastIndexOf('unused')] ?? parameters.at(-1) ?? [];
    const { check, site } = ownChecks.at(-1) ?? {};
    const code = site && tree.read(site.path, tree.files.get(site.path));
    if (!stated || destructured || !check || !code)
        return [];
    const byteOrderMark = code.file.content.toString().startsWith('\uFEFF') ? '\uFEFF' : '';
    return equalitiesFor(code.path, check, site.node.text, stated).flatMap(({ start, end, replacement }) => {
        const text = byteOrderMark + code.text.slice(0, start) + replacement + code.text.slice(end);
        return candidateOf('compare', new Map([[code.path, text]]), tree);
    });
}
/**
 * The likeliest first. A step may have been reworded as well as loosened, so its last hunk is also
 * tried alone.
 */
function candidatesFor(blamed, tree) {
    const { edits, one } = blamed;
    const old = one?.change === 'added' ? [] : edits;
    const lastHunk = old.slice(-1).map(({ file, hunks }) => ({ file, hunks: hunks.slice(-1) }));
    const hasSeveral = old.flatMap(({ hunks }) => hunks).length > 1;
    return [
        ...(old.length > 0 ? restoring(old, tree) : []),
        ...(hasSeveral ? restoring(lastHunk, tree) : []),
        ...comparing(blamed, tree),
    ];
}

;// CONCATENATED MODULE: ./src/check/advise.ts
















const mostFixes = 3;
const mostTries = 4;
/** Advice gets this long, or half of what the verdict took if that is more. */
const leastMs = 20_000;
/**
 * Adds what takes further runs: why each survivor survives, and fixes that are proved. The verdict
 * stays as it is.
 */
async function advise(judgement, change, session) {
    const { evidence, budget, project } = session;
    const deadline = performance.now() + Math.max(leastMs, budget.spentMs / 2);
    const hasTime = () => performance.now() < deadline && !budget.isSpent && !budget.stop.aborted;
    const drafts = judgement.drafts.filter(({ rule }) => project.settings.rules[rule] !== 'off');
    const fixes = new Map();
    const failing = drafts.filter(({ rule, mild }) => !mild && project.settings.rules[rule] === 'fail' && report/* weakCheckRules */._J.includes(rule));
    for (const id of (0,collections/* unique */.Am)(failing.map(({ cause }) => cause)).slice(0, mostFixes)) {
        const own = (0,collections/* sortBy */.Ul)(failing.filter(({ cause }) => cause === id), ({ rule }) => report/* rules */.aO.indexOf(rule));
        const fix = await provedFix(own, new comparison_comparison/* Comparison */.U(change, evidence), session, hasTime);
        if (fix)
            fixes.set(id, fix);
    }
    const survivors = drafts.flatMap(({ rule, mutants }) => (rule === 'survivor' ? mutants : []));
    const survivorJobs = () => {
        const comparison = new comparison_comparison/* Comparison */.U(change, evidence);
        const jobs = survivors.flatMap((id) => (0,advice_survivors/* survivorWatchJobs */.y)(id, comparison));
        // Survivors share scenarios, and each asks for those to be watched.
        return [...new Map(jobs.map((job) => [job.mutant ? job : job.scenarios[0], job])).values()];
    };
    if (survivors.length > 0)
        await (0,drive/* drive */.r)(session, () => (hasTime() ? (0,stages/* firstStage */.d)([['advice', survivorJobs]]) : undefined), {
            estimate: false,
        });
    const advised = (0,causes/* withCauses */.v)(judgement.drafts, new comparison_comparison/* Comparison */.U(change, evidence));
    const withFix = (cause) => fixes.has(cause.id) ? { ...cause, fix: fixes.get(cause.id) } : cause;
    return { ...judgement, drafts: advised.drafts, causes: advised.causes.map(withFix) };
}
async function provedFix(drafts, comparison, session, hasTime) {
    const blamed = (0,blame/* blamedFor */.B)(drafts[0], comparison);
    const scenario = blamed.one?.measured;
    const fault = scenario && faultFiles(blamed, scenario, comparison, session);
    const scenarios = (0,collections/* unique */.Am)(drafts.flatMap(({ scenario: id }) => comparison.selected.find((one) => one.id === id)?.measured ?? []));
    for (const candidate of candidatesFor(blamed, session.tree('head')).slice(0, mostTries)) {
        if (isTheBase(candidate, blamed, session))
            return candidate.fix;
        // With other Gherkin, the scenarios would no longer be on their lines.
        const editsGherkin = [...candidate.files.keys()].some(model_scenario/* isFeature */.lQ);
        if (!fault || editsGherkin || !hasTime())
            continue;
        const job = {
            tree: 'head',
            mutant: null,
            way: 'plain',
            solo: session.evidence.workersCollide,
        };
        const runs = await tried(session, [
            {
                ...job,
                trial: 'fix',
                scenarios: usersOf(blamed, scenarios, comparison),
                files: candidate.files,
            },
            {
                ...job,
                trial: 'fix with fault',
                scenarios: [scenario],
                files: new Map([...candidate.files, ...fault]),
            },
        ]);
        if (runs.passes && runs.catches)
            return candidate.fix;
    }
    return undefined;
}
/**
 * The scenarios that a fix could break: those of the findings, and the passing ones with the same
 * step.
 */
function usersOf({ step }, own, { suite, evidence }) {
    const place = JSON.stringify(step?.definition);
    const uses = ({ rows }) => rows[0]?.steps.some(({ definition }) => JSON.stringify(definition) === place);
    const others = suite.filter((one) => uses(one) && evidence.isReady(one) && !own.some(({ id }) => id === one.id));
    return (0,collections/* sortBy */.Ul)([...own, ...others], ({ order }) => order);
}
/**
 * With the fix the tests are the base's, which have caught the fault on this source several times.
 */
function isTheBase({ files }, { one }, session) {
    if (one?.reference?.tree !== 'base')
        return false;
    const [base, head] = [session.tree('base'), session.tree('head')];
    const paths = (0,collections/* unique */.Am)([...base.overlay.keys(), ...files.keys()]);
    const isSame = (path) => (files.get(path) ?? head.files.get(path))?.content.equals(base.files.get(path)?.content ?? Buffer.alloc(1));
    return JSON.stringify(base.runner) === JSON.stringify(head.runner) && paths.every(isSame);
}
/** The finding's first fault, or else its step with another stated value. */
function faultFiles({ draft, step }, scenario, { evidence, change }, session) {
    const tree = session.tree('head');
    const mutant = evidence.catalogueOf('head').byId.get(draft.mutants[0] ?? draft.example ?? '');
    if (mutant)
        return (0,project_tree/* mutantFiles */.ZA)(tree, mutant);
    if (step?.kind !== 'then')
        return undefined;
    const found = (0,answers/* parseSubstitution */.tk)(draft.substitution ?? '');
    const altered = found?.of === 'stated'
        ? found
        : (0,stated/* firstAlteration */.iI)(step.line, change.thenStep(scenario, step.line));
    return altered && (0,then_steps/* alteredFeatures */.X)(new Map([[scenario, altered]]), tree, session.listingOf('head'));
}
async function tried(session, jobs) {
    const { pool, evidence, fixRuns, invocation } = session;
    invocation.onProgress({ type: 'stage', stage: 'trying a fix', done: 0, total: 1 });
    session.debug?.(`job for advice: ${jobs[0].scenarios.map(({ id }) => id).join(', ')} with a fix`);
    await pool.run({ jobs, stillWanted: (job) => job, costs: new costs/* Costs */.D(evidence), onRun: () => { } });
    const runs = fixRuns.splice(0);
    const passing = runs.filter(({ trial, status }) => trial === 'fix' && status === 'passed');
    return {
        passes: passing.length === jobs[0].scenarios.length,
        catches: runs.some((run) => run.trial === 'fix with fault' && (0,observation/* isKill */.pc)(run)),
    };
}

// EXTERNAL MODULE: ./src/model/change.ts
var change = __webpack_require__(249);
// EXTERNAL MODULE: ./src/project/changes/checks.ts
var changes_checks = __webpack_require__(6670);
// EXTERNAL MODULE: ./src/project/changes/scenario-changes.ts
var scenario_changes = __webpack_require__(4581);
// EXTERNAL MODULE: ./src/project/changes/units.ts
var units = __webpack_require__(1496);
;// CONCATENATED MODULE: ./src/project/changes/source-change.ts



function sameSyntax(before, after) {
    if (!before || !after)
        return before === after;
    if (before.errorLine || after.errorLine)
        return before.file.content.equals(after.file.content);
    return (before.markup === after.markup &&
        (0,units/* syntaxOf */.rS)(before.root, before.language) === (0,units/* syntaxOf */.rS)(after.root, after.language));
}
/** The 1-based lines of `after` that `before` does not have. */
function changedLines(before, after) {
    const lines = (text) => text.split('\n').map((line) => line.trim());
    const changed = new Set();
    let line = 1;
    for (const { added, removed, count } of (0,array/* diffArrays */.E)(lines(before), lines(after))) {
        for (let index = 0; added && index < count; index++)
            changed.add(line + index);
        if (!removed)
            line += count;
    }
    return changed;
}
/**
 * The head's mutants on changed lines. One whose function the base has too was only reformatted or
 * moved.
 */
function patchOf(changed, base, head, renamed) {
    const formerly = new Map([...renamed].map(([from, to]) => [to, from]));
    const lines = new Map([...changed].map((path) => [
        path,
        changedLines(base.texts.get(formerly.get(path) ?? path) ?? '', head.texts.get(path) ?? ''),
    ]));
    const isNew = (id) => !base.byId.has(id) || base.byId.get(id)?.matched;
    return new Set(head.mutants.flatMap(({ id, file, line }) => lines.get(file)?.has(line) && isNew(id) ? [id] : []));
}
/**
 * The head's functions of which no mutant has a counterpart at base. One that keeps its name was
 * only rewritten.
 */
function addedFunctions(changed, base, head, renamed) {
    const routinesOf = ({ points }) => (0,collections/* unique */.Am)(Array.from(points.values(), ({ routine }) => routine));
    const names = new Set(routinesOf(base).map(({ file, name }) => name && `${renamed.get(file) ?? file} ${name}`));
    return routinesOf(head).flatMap(({ name, file, entry, mutants }) => {
        const ids = mutants.map(({ id }) => id);
        const isOld = !changed.has(file) || names.has(`${file} ${name}`) || ids.some((id) => base.byId.has(id));
        return isOld || ids.length === 0
            ? []
            : [{ name, file, line: head.points.get(entry)?.line ?? 1, mutants: ids }];
    });
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/project/changes/imports.ts
var imports = __webpack_require__(9697);
;// CONCATENATED MODULE: ./src/project/changes/unparsed.ts




/** So that `ShippingFee` names `shipping_fee.rb`. */
const plainly = (word) => word.replace(/[-_]/g, '').toLowerCase();
function nameOf(path) {
    const module = (0,imports/* moduleOf */.cD)(path);
    return plainly((0,imports/* standsForFolder */.Z1)(module) ? external_node_path_.posix.basename(external_node_path_.posix.dirname(path)) : module);
}
/**
 * No trace shows who runs a file that cannot be read, so its name is looked for in the text of
 * other code.
 */
function unparsedSource({ unparsed, texts }, tests) {
    const found = [...unparsed].map(([file, where]) => ({ file, ...where, namedBy: [] }));
    if (found.length === 0)
        return found;
    const byName = (0,collections/* groupBy */.$z)(found, ({ file }) => nameOf(file));
    for (const path of [...texts.keys(), ...tests.paths]) {
        const text = texts.get(path) ?? (0,model_file/* textOf */.b6)(tests.files.get(path));
        for (const word of new Set(text.split(/[^\p{L}\p{N}_-]+/u).map(plainly))) {
            for (const { namedBy } of byName.get(word) ?? [])
                namedBy.push(path);
        }
    }
    return found;
}

// EXTERNAL MODULE: ./src/project/settings/moves.ts
var settings_moves = __webpack_require__(3541);
// EXTERNAL MODULE: ./src/languages/syntax/text.ts
var syntax_text = __webpack_require__(6572);
// EXTERNAL MODULE: ./src/project/steps/kotlin.ts
var kotlin = __webpack_require__(5076);
;// CONCATENATED MODULE: ./src/check/then-definitions.ts







const withoutSpaces = (code) => code.replace(/\s+/g, '');
const placeOf = ({ definition }) => `${definition?.file}:${definition?.line}`;
/**
 * Says of a scenario which of its Then steps have a definition that is new, which one that
 * is suppressed, and which one that names changed code.
 */
function thenDefinitions(scenarios, { base, tests, suppressions }, head) {
    const oldTexts = new Set(scenarios.flatMap((one) => (one.base ? (0,model_scenario/* stepsOf */.B_)(one.base) : [])).map(({ text }) => text));
    const oldSteps = scenarios.flatMap((one) => (one.base && one.head ? (0,model_scenario/* stepsOf */.B_)(one.head) : []));
    const inUse = new Set(oldSteps.filter(({ text }) => oldTexts.has(text)).map(placeOf));
    const oldCode = [...base.overlay].flatMap(([path, file]) => file && tests.base.paths.includes(path) ? withoutSpaces((0,model_file/* textOf */.b6)(file)) : []);
    const known = new Map();
    const isAdded = (step) => (0,collections/* remember */.kY)(known, placeOf(step), () => {
        if (!step.definition || inUse.has(placeOf(step)))
            return false;
        // Compiled steps are bound to files that git does not have.
        if (!head.files.has(step.definition.file))
            return tests.base.paths.concat(tests.head.paths).some((path) => base.overlay.has(path));
        const code = (0,steps_reading/* readingOf */.M)(step.definition, head)?.whole.text;
        return (base.overlay.has(step.definition.file) &&
            !oldCode.some((text) => code && text.includes(withoutSpaces(code))));
    });
    const isSuppressed = ({ definition }) => {
        const inFile = suppressions.trusted.filter(({ file }) => file === definition?.file);
        const whole = inFile.length > 0 && (0,steps_reading/* readingOf */.M)(definition, head)?.whole;
        if (!whole || !definition)
            return false;
        const positionOf = (0,syntax_text/* positionsIn */.YH)(tests.head.code(definition.file)?.text ?? '');
        return inFile.some(({ line }) => positionOf(whole.start).line <= line && line <= positionOf(whole.end).line);
    };
    const helpers = tests.watches.head.flatMap(({ unit }) => (unit?.kind === 'function' ? unit : []));
    const changedCode = new Map();
    const changedCodeOf = (step) => (0,collections/* remember */.kY)(changedCode, placeOf(step), () => {
        const { definition } = step;
        if (!definition)
            return undefined;
        if (definition.file.endsWith('.kt'))
            return (0,kotlin/* hasChanged */.$)(definition, head.files, base.files) ? placeOf(step) : undefined;
        const named = helpers.length > 0 ? ((0,steps_definition/* definitionAt */.X)(definition, tests.head)?.helpers ?? []) : [];
        const helper = helpers.find(({ node }) => named.some((one) => node.has((part) => part === one.node)));
        return helper && `${helper.path}:${helper.line}`;
    });
    return ({ head: scenario, reasons }) => {
        if (!scenario)
            return {};
        const changedHelpers = (0,model_scenario/* thenLinesOf */.OK)(scenario).flatMap((line) => {
            const place = changedCodeOf((0,model_scenario/* stepAt */.OH)(scenario, line));
            return place ? [{ line, place }] : [];
        });
        if (reasons.length + changedHelpers.length === 0)
            return {};
        const linesWhere = (holds) => (0,model_scenario/* thenLinesOf */.OK)(scenario).filter((line) => holds((0,model_scenario/* stepAt */.OH)(scenario, line)));
        return {
            addedDefinitions: linesWhere(isAdded),
            suppressedSteps: linesWhere(isSuppressed),
            changedHelpers,
        };
    };
}

;// CONCATENATED MODULE: ./src/check/describe-change.ts














const provingScenarios = 3;
/** What is known of a pull request with no listing of its scenarios. */
function changeOfFiles({ exemptFiles, changedSource, project }) {
    return {
        ...(0,change/* noChange */.c0)([]),
        exemptFiles,
        deletedSource: [...changedSource].filter((path) => !project.files.has(path)),
    };
}
function newlyUnmutated({ tests, base }, before, after) {
    if (!before || !tests.changed)
        return [];
    const gapsIn = ({ unparsed }, path) => unparsed.get(path)?.gaps ?? 0;
    return [...before.files.keys()].flatMap((path) => {
        const file = base.renamed.get(path) ?? path;
        const hasFewer = after.texts.has(file) &&
            (!after.files.has(file) || gapsIn(after, file) > gapsIn(before, path));
        const { line = 1, cause } = after.unparsed.get(file) ?? {};
        const fate = cause ? `can no longer be read, as ${cause}` : 'now says that it is generated';
        return hasFewer ? [{ file, line, fate }] : [];
    });
}
/** Source that became part of a test file still runs, and has no mutants there. */
function pastedSource(request) {
    const { base, tests, project } = request;
    const deleted = changeOfFiles(request).deletedSource.filter((path) => !base.renamed.has(path));
    const edited = tests.head.paths.filter((path) => base.overlay.has(path));
    const textsOf = (files) => ({ text: (path) => (0,model_file/* textOf */.b6)(files.get(path)) });
    const moves = (0,settings_moves/* movesAmong */.X)(deleted, edited, textsOf(base.files), textsOf(project.files));
    return [...moves].map(([source, file]) => ({
        file,
        line: 1,
        fate: `now holds the source of ${source}`,
    }));
}
/**
 * Puts the listings together with what the syntax says, into what the planner and the judge work
 * from.
 */
function describeChange(request, session, { suites, base, unloadable, privateReference, all }) {
    const { project, tests, changedSource } = request;
    const { framework, roleOf, read, settings } = project;
    const head = session.tree('head');
    const codes = new Map([
        ['head', tests.head],
        ['base', tests.base],
        ['base-own', tests.base],
    ]);
    const codeOf = ({ tree }) => (0,collections/* remember */.kY)(codes, tree, () => (0,units/* testCodeOf */.pq)(session.tree(tree).files, roleOf, read, framework.language));
    const definitionOf = (scenario, { definition }) => {
        if (!definition)
            return '';
        // A file that every tree shares need not be parsed.
        const shared = suites.pinned.length === 0 && !request.base.overlay.has(definition.file);
        return ((!shared && codeOf(scenario).unitAt(definition)?.print) ||
            `${definition.file}:${definition.line}`);
    };
    const { atBase, trusted } = request.suppressions;
    const covers = (some, file, line) => some.some((one) => one.file === file && one.line === line && one.reason);
    const paired = (0,scenario_changes/* scenarioChanges */.k)(suites, definitionOf, privateReference);
    const definitionsIn = thenDefinitions(paired, request, head);
    const scenarios = paired.map((one) => {
        const { file, line } = one.base ?? {};
        const proves = project.firstSettings &&
            one.reasons.length === 0 &&
            (one.head?.order ?? provingScenarios) < provingScenarios;
        return {
            ...one,
            suppressed: covers(atBase, file, line),
            ...definitionsIn(one),
            ...(proves && { reasons: ['it proves the new settings'] }),
        };
    });
    // Compiled steps are bound to files that git does not have, which says nothing of which step
    // changed.
    const isCompiled = ({ definition }) => definition !== null && !project.files.has(definition.file);
    const codeChanged = tests.changed &&
        [...request.base.overlay.keys()].some((path) => tests.head.paths.includes(path));
    const compiled = codeChanged && suites.head.some((scenario) => (0,model_scenario/* stepsOf */.B_)(scenario).some(isCompiled));
    const placed = (watch) => ({ ...watch, isApart: !project.mayBeRead(watch.path) });
    const before = (base.own ?? head).source;
    const thenSteps = new Map();
    const checks = new Map();
    return {
        ...changeOfFiles(request),
        scenarios,
        unloadable,
        unmutated: [
            ...newlyUnmutated(request, base.own?.source, head.source),
            ...pastedSource(request),
        ],
        everything: [
            ...tests.everything,
            ...(compiled ? ['test code changed, and is compiled before it runs'] : []),
            ...(all ? ['all scenarios were asked for'] : []),
        ],
        watches: { base: tests.watches.base.map(placed), head: tests.watches.head.map(placed) },
        edits: privateReference
            ? []
            : testEdits({ ...request.base, base: tests.base, head: tests.head, scenarios }),
        patch: patchOf(changedSource, before, head.source, request.base.renamed),
        addedFunctions: addedFunctions(changedSource, before, head.source, request.base.renamed),
        changedSource,
        unparsed: unparsedSource(head.source, tests.head),
        suppressed: new Set(head.source.mutants.flatMap(({ id, file, line }) => covers(trusted, file, line) ? [id] : [])),
        hasFewFaults: settings.operators !== 'default',
        seekSurvivors: settings.rules.survivor !== 'off' || settings['min-patch-score'] !== undefined,
        privateReference,
        hasCheck: (scenario) => (0,collections/* remember */.kY)(checks, scenario, () => (0,changes_checks/* hasCheck */.v)(scenario, codeOf(scenario), framework.nestedSteps)),
        thenStep: (scenario, line) => {
            const { tree, id } = scenario;
            const read = () => (0,then_steps/* thenStepOf */.B)(scenario, line, session.tree(tree), session.listingOf(tree));
            return (0,collections/* remember */.kY)(thenSteps, `${tree} ${id} ${line}`, read);
        },
        touched: () => (0,project_tree/* touchedFiles */.E9)(head),
    };
}

;// CONCATENATED MODULE: ./src/check/policy-notes.ts
/** What the pull request says about its own judging, and what came of that. */
function policyNotes({ project: { firstSettings, ignored }, suppressions, }) {
    return [
        ...suppressions.untrusted.map(suppressionNote),
        ...(firstSettings
            ? [
                'The base has no settings file, so what could be detected there came first, ' +
                    'and three scenarios were measured to prove the set-up.',
            ]
            : []),
        ...(ignored.length > 0
            ? [
                `This change edits ${ignored.join(', ')} in the settings. ` +
                    "The base's values apply until it is merged.",
            ]
            : []),
    ];
}
function suppressionNote({ file, line, reason }) {
    return reason
        ? `The suppression for ${file}:${line} ("${reason}") is new, ` +
            'and excuses nothing until it is merged.'
        : `The suppression for ${file}:${line} gives no reason, and excuses nothing.`;
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./src/project/changes/suppressions.ts
var suppressions = __webpack_require__(5727);
// EXTERNAL MODULE: ./src/project/changes/test-change.ts + 2 modules
var test_change = __webpack_require__(4240);
// EXTERNAL MODULE: ./src/project/git/difference.ts
var git_difference = __webpack_require__(2343);
// EXTERNAL MODULE: ./src/project/git/git.ts
var git = __webpack_require__(5038);
// EXTERNAL MODULE: ./src/project/git/trees.ts + 1 modules
var trees = __webpack_require__(489);
// EXTERNAL MODULE: ./src/project/settings/load.ts + 8 modules
var load = __webpack_require__(357);
;// CONCATENATED MODULE: ./src/check/pull-request.ts













async function readPullRequest(invocation, revisions) {
    const repository = await (0,git/* openRepository */.h_)(invocation.directory);
    const head = revisions.head === undefined ? undefined : await (0,git/* resolveCommit */.WL)(repository, revisions.head);
    const [commit, files] = await Promise.all([
        (0,git/* resolveCommit */.WL)(repository, revisions.base).then((base) => (0,git/* forkPoint */.tw)(repository, base, head)),
        head ? (0,trees/* readCommit */.kN)(repository, head) : (0,project_project/* workTreeOf */.FY)(repository),
    ]);
    const difference = await (0,git_difference/* compare */.U)(repository, commit, head, files);
    const baseFiles = (0,git_difference/* overlaid */.Z)(files, difference.overlay);
    const configuration = (0,load/* configureGate */.A)(baseFiles, files, repository.directory, invocation.overrides, difference.renamed);
    const { framework, roleOf, runner, baseRunner } = configuration;
    const renamed = new Map([...difference.renamed, ...configuration.movedSource]);
    const holdsTests = (folder) => [...files.keys()].some((path) => path.startsWith(`${folder}/`) && roleOf(path) === 'test');
    const unread = difference.unread?.find(holdsTests);
    if (unread)
        throw (0,trees/* missingSubmoduleCommit */.y7)(unread);
    const { language } = framework;
    const read = await (0,languages_read/* openReader */.c)(language, [...files.keys(), ...baseFiles.keys()]);
    const changed = (role) => [...difference.overlay.keys()].filter((path) => roleOf(path) === role);
    const code = {
        base: (0,units/* testCodeOf */.pq)(baseFiles, roleOf, read, language),
        head: (0,units/* testCodeOf */.pq)(files, roleOf, read, language),
    };
    const tests = {
        ...(0,test_change/* compareTests */.l)(changed('test'), { ...framework, ...code }),
        ...code,
    };
    // The listings show which scenarios the arguments select, but not what else they do.
    if (!(0,external_node_util_.isDeepStrictEqual)(runner, baseRunner)) {
        tests.changed = true;
        tests.everything.push("the runner's arguments, variables, or build or serve command changed");
    }
    const changedSource = changed('source').filter((path) => !sameSyntax(read(path, baseFiles.get(path)), read(path, files.get(path))));
    const isCode = (path) => (0,external_node_path_.extname)(path) in language.grammars;
    const isTestText = (path) => roleOf(path) === 'test' && ((0,model_scenario/* isFeature */.lQ)(path) || isCode(path));
    const suppressible = (tree) => [...tree.keys()].filter((path) => roleOf(path) === 'source' || isTestText(path));
    const atBase = (0,suppressions/* suppressionsIn */.k)(baseFiles, suppressible(baseFiles));
    const atHead = (0,suppressions/* suppressionsIn */.k)(files, suppressible(files));
    return {
        project: { ...configuration, repository, files, read },
        base: { ...difference, renamed, commit, files: baseFiles },
        head,
        tests,
        changedSource: new Set([...changedSource, ...configuration.resources]),
        exemptFiles: configuration.exemptFiles,
        suppressions: { atBase, ...(0,suppressions/* splitSuppressions */.R)(atBase, atHead, renamed) },
    };
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./src/project/settings/roles.ts + 2 modules
var roles = __webpack_require__(358);
// EXTERNAL MODULE: ./src/project/settings/runner.ts
var runner = __webpack_require__(3501);
;// CONCATENATED MODULE: ./src/check/reference.ts










/** `overlay` is how the whole commit differs from the head. */
function referenceOf(name, revision, { overlay, renamed }, request, head) {
    const { project } = request;
    const tests = new Map([...overlay].filter(([path]) => project.roleOf(path) === 'test'));
    const watches = name === 'base' ? request.tests.watches.base : [];
    const tree = {
        ...(0,project_project/* treeOf */.g7)(project, name, tests, head.source),
        runner: (0,runner/* onSourceOf */.au)(project.runner, project.baseRunner),
        watches,
        mayLoadPart: name === 'base' && head.mayLoadPart,
    };
    if (tests.size === overlay.size)
        return { revision, tree, own: undefined };
    const sourceDiffers = [...overlay.keys()].some((path) => project.roleOf(path) === 'source');
    const source = sourceDiffers
        ? (0,project_project/* sourceOf */.vz)(project, (0,git_difference/* overlaid */.Z)(project.files, overlay), { source: head.source, renamed })
        : head.source;
    return {
        revision,
        tree,
        own: { ...(0,project_project/* treeOf */.g7)(project, `${name}-own`, overlay, source), runner: project.ownRunner, watches },
    };
}
/** `given` is a directory if there is one of that name, and a revision otherwise. */
async function pinnedReference(given, from, request, head) {
    const { project } = request;
    const directory = (0,external_node_path_.resolve)(from, given);
    const prefix = `${external_node_path_.posix.relative(project.repository.root, directory)}/`;
    // A pull request could add a folder with the name of a pinned branch, and fill it with tests of
    // its own.
    const isInHead = [...request.base.overlay.keys()].some((path) => path.startsWith(prefix));
    const commit = await (0,git/* resolveCommit */.WL)(project.repository, given).catch((error) => {
        if ((0,external_node_fs_.existsSync)(directory) && (0,external_node_fs_.statSync)(directory).isDirectory())
            return undefined;
        throw new problem/* Problem */.A('usage', `The reference "${given}" is neither a revision nor a directory.`, error.remedy);
    });
    if (commit)
        return referenceOf('pinned', commit, await (0,git_difference/* compare */.U)(project.repository, commit, request.head, project.files), request, head);
    if (isInHead) {
        throw new problem/* Problem */.A('usage', `The reference directory ${given} is part of the change.`, 'Keep it outside the repository, or have git ignore it.');
    }
    const tree = {
        ...(0,project_project/* treeOf */.g7)(project, 'pinned', directoryOverlay(directory, request), head.source),
        runner: (0,runner/* onSourceOf */.au)(project.runner, project.baseRunner),
    };
    return { revision: 'private', tree, own: undefined };
}
/**
 * The directory stands for the working directory, and replaces all test code. The runner's
 * configuration, and helpers and data that lie outside the tests' own places, are the base's unless
 * the directory has them.
 */
function directoryOverlay(directory, { project, base }) {
    const { files, roleOf, repository, framework } = project;
    const overlay = new Map();
    for (const path of new Set([...files.keys(), ...base.files.keys()])) {
        const isConfig = (0,roles/* runnerConfig */.fX)(path, base.files.get(path), repository.directory, framework) !== undefined;
        if (roleOf(path) !== 'test')
            continue;
        const isKeptFromBase = isConfig || project.isSupport(path);
        overlay.set(path, (isKeptFromBase && base.files.get(path)) || null);
    }
    const leftOut = ['.git', ...framework.dependencyFolders, ...framework.cacheFolders];
    for (const name of (0,external_node_fs_.readdirSync)(directory, { recursive: true, encoding: 'utf8' })) {
        const path = external_node_path_.posix.join(repository.directory, name);
        const file = name.split('/').some((part) => leftOut.includes(part))
            ? undefined
            : (0,trees/* readFromDisk */.m)((0,external_node_path_.join)(directory, name));
        if (file && (roleOf(path) === 'test' || !files.has(path)))
            overlay.set(path, file);
    }
    if (![...overlay].some(([path, file]) => file && (0,model_scenario/* isFeature */.lQ)(path))) {
        throw new problem/* Problem */.A('usage', 'The reference directory holds no feature file.', 'Lay it out like the working directory, with the same folder of features.');
    }
    return overlay;
}
/**
 * The reference's scenarios, given its listing on the head's source. Broken if it loads on neither
 * source.
 */
async function scenariosOf(reference, listed, session) {
    const { own, tree } = reference;
    if (!own)
        return listed;
    if ('broken' in listed)
        return (await session.open([own])).get(own.name);
    await session.openLike(own, tree.name);
    return listed.map((scenario) => ({ ...scenario, own: { ...scenario, tree: own.name } }));
}

// EXTERNAL MODULE: ./src/gate/evidence/shared-kills.ts
var shared_kills = __webpack_require__(8536);
// EXTERNAL MODULE: ./src/gate/judge/statements.ts
var statements = __webpack_require__(8889);
// EXTERNAL MODULE: ./src/gate/obligations/after-failure.ts
var after_failure = __webpack_require__(5428);
// EXTERNAL MODULE: ./src/gate/obligations/status-of.ts + 22 modules
var status_of = __webpack_require__(9294);
// EXTERNAL MODULE: ./src/gate/jobs/wanted.ts
var wanted = __webpack_require__(2549);
// EXTERNAL MODULE: ./src/gate/plan/rounds.ts + 1 modules
var rounds = __webpack_require__(9238);
// EXTERNAL MODULE: ./src/gate/plan/share.ts
var plan_share = __webpack_require__(6180);
;// CONCATENATED MODULE: ./src/gate/plan/plan.ts






const onlyMeasuresLeft = 'The verdict has its evidence. ' +
    'What is left adds to the measures, for as long as the setting extra-time allows.';
/**
 * The next work of `check`: of the jobs that the verdict waits for, or else of the rest, those with
 * the best purpose.
 */
function planCheck(assessed, evidence, pace, share = plan_share/* everything */.YT) {
    // Near the end of the budget a wider sample could only raise questions that there is no time to
    // settle.
    const isPursued = ({ status }) => !pace.closing || status.state === 'open';
    const asked = assessed
        .filter(isPursued)
        .flatMap((by) => by.status.jobs.map((job) => ({ job, by })));
    const groups = (0,collections/* groupBy */.$z)(asked, ({ job, by }) => Boolean(by.isExtra) || job.purpose === 'other measures');
    for (const isExtra of [false, true]) {
        const byPurpose = (0,collections/* groupBy */.$z)(groups.get(isExtra) ?? [], ({ job }) => job.purpose);
        for (const [index, purpose] of wanted/* purposes */.m.entries()) {
            const own = distinct(byPurpose.get(purpose) ?? []).filter(({ job }) => isDealt(job, share));
            const why = new Map(own.map(({ job, by }) => [job, by]));
            const allowed = pace.allowed((0,collections/* sortBy */.Ul)(own, ({ job }) => -job.worth).map(({ job }) => job));
            if (allowed.length === 0)
                continue;
            const later = wanted/* purposes */.m.slice(index + 1).flatMap((next) => byPurpose.get(next) ?? []);
            return {
                name: purpose,
                jobs: byValue(allowed, evidence, pace),
                later: pace.allowed((0,collections/* unique */.Am)(later.map(({ job }) => job))),
                isExtra,
                note: isExtra && allowed.some(({ bail }) => !bail) ? onlyMeasuresLeft : undefined,
                why: (job) => (0,status_of/* describeObligation */.uU)(why.get(job).obligation),
            };
        }
    }
    return undefined;
}
/**
 * Obligations that ask for the same job share it. One that asks for a job twice wants it run twice.
 */
function distinct(asked) {
    const keyOf = ({ tree, scenarios, mutant, way, trace, trial, repeat, substitutions }) => {
        const names = scenarios.map(({ id, after }) => `${id} ${after}`);
        const replaced = [...(substitutions?.values() ?? [])].map(answers/* idOf */.TH);
        return [tree, mutant?.id, way, trace, trial, repeat, ...names, ...replaced].join(' ');
    };
    const keys = new Map();
    return [...(0,collections/* groupBy */.$z)(asked, ({ job }) => (0,collections/* remember */.kY)(keys, job, () => keyOf(job))).values()].flatMap((same) => {
        const best = (0,collections/* sortBy */.Ul)(same, ({ job }) => -job.worth)[0];
        if (best.job.first || same.length === 1)
            return [best];
        return (0,collections/* sortBy */.Ul)((0,collections/* groupBy */.$z)(same, ({ by }) => by).values(), ({ length }) => -length)[0] ?? [];
    });
}
function isDealt({ dealt, mutant, scenarios }, share) {
    if (!dealt || !mutant)
        return true;
    return dealt === 'by mutant'
        ? share.hasMutant(mutant.id)
        : scenarios.some((one) => share.hasPair(one, mutant.id));
}
function byValue(jobs, evidence, pace) {
    const costOf = (0,rounds/* estimator */.HD)(evidence, pace.starts);
    // The longest run of a suite has in it those that the other scenarios of its tree ask for.
    const longest = new Map();
    for (const job of (0,collections/* sortBy */.Ul)(jobs, ({ scenarios }) => -scenarios.length))
        if (job.trial === 'suite')
            (0,collections/* remember */.kY)(longest, job.tree, () => job);
    const needed = jobs.filter((job) => job.trial !== 'suite' || longest.get(job.tree) === job);
    // Cheap first runs go before any mutant, so that one build and one process can then serve all the
    // scenarios.
    const firstRuns = needed.filter(({ trace, trial }) => trace && !trial);
    const isCheap = firstRuns.length > 0 && (0,collections/* sum */.cz)(firstRuns.map(costOf)) <= pace.roundMs / 2;
    return (0,collections/* sortBy */.Ul)(isCheap ? needed.filter(({ first }) => !first) : needed, (job) => -job.worth / costOf(job));
}

// EXTERNAL MODULE: ./src/model/wording.ts
var wording = __webpack_require__(1017);
// EXTERNAL MODULE: ./src/project/settings/schema.ts + 2 modules
var schema = __webpack_require__(8012);
;// CONCATENATED MODULE: ./src/check/settle.ts












const mostExtraMs = 30_000;
const searchMs = 60_000;
/**
 * After a failure the measures are finished only if those in a warm process, and a new process,
 * each take no longer.
 */
const worthFinishingMs = 4000;
/** Measures that cannot be finished get this share of the time that the verdict took. */
const extraShare = 1 / 10;
/**
 * Runs what the change's obligations ask for, until nothing is left or a limit is reached. Says
 * whether work was left.
 */
function settle(change, session) {
    const { evidence, invocation, project, budget, debug } = session;
    (0,shared_kills/* shareKills */.X)(change, evidence);
    const share = (0,plan_share/* shareOf */.tC)(invocation.shard, change.scenarios, evidence);
    const log = debug && statusLog(debug);
    let isAnnounced = false;
    let closesFor;
    return (0,drive/* drive */.r)(session, (pace) => {
        const comparison = new comparison_comparison/* Comparison */.U(change, evidence, invocation.shard && share.hasPair);
        const assessed = (0,status_of/* assess */.no)(comparison, project.settings);
        log?.(assessed);
        const stage = planCheck(assessed, evidence, pace, share);
        // Shards must add up to one run, and one cannot tell what the others will find.
        if (!stage || invocation.shard || budget.stop.aborted)
            return stage;
        const [failure] = (0,after_failure/* confirmedFailures */.t)(assessed, project.settings);
        const draft = failure && !isAnnounced && (0,statements/* draftOf */.b)(failure, comparison);
        if (draft) {
            isAnnounced = true;
            const text = [draft.scenario ?? [], draft.message].flat().join(': ');
            invocation.onProgress({ type: 'failure', text, name: project.settings.name });
        }
        if (stage.isExtra && closesFor !== 'measures') {
            const ms = searchMsFor(stage, failure !== undefined, session);
            if (!ms)
                budget.closeWithin(extraMs(stage, pace, failure !== undefined, session));
            else if (!closesFor)
                budget.closeWithin(ms);
            closesFor = ms ? 'search' : 'measures';
        }
        const planned = stage.isExtra ? whatFits(stage, pace, failure !== undefined, session) : stage;
        return planned && { ...planned, forecast: forecastOf(planned, session) };
    });
}
/**
 * The time for a search that the verdict does not rest on: for the fault that the finding on a
 * loosened step shows, or for one that a step has lost although its code is the same.
 */
function searchMsFor({ name }, hasFailed, { project, budget: { spentMs } }) {
    if (project.settings['extra-time'] || name === 'other measures')
        return undefined;
    if (name === 'a fault to show')
        return Math.max(searchMs, spentMs / 2);
    return hasFailed ? undefined : Math.max(searchMs - spentMs, spentMs * extraShare);
}
/** Extra work is not begun unless it can end in the time that is left for it. */
function whatFits(stage, pace, hasFailed, session) {
    const { extraMs } = session.budget;
    // Half a confirmation shows nothing.
    if (hasFailed && stage.name === 'confirming')
        return msOf(stage.jobs, pace, session) > extraMs ? undefined : stage;
    if (stage.name !== 'other measures')
        return stage;
    const msOfJob = (0,rounds/* estimator */.HD)(session.evidence, pace.starts);
    const jobs = stage.jobs.filter((job) => msOfJob(job) <= extraMs / 2);
    return jobs.length > 0 ? { ...stage, jobs } : undefined;
}
/** Only the next step of each search is listed, and the audit and the measures come after them. */
function forecastOf({ isExtra }, { budget }) {
    return (listedMs, starts) => isExtra
        ? Math.min(2 * listedMs + starts.plain, budget.extraMs)
        : (2 * listedMs + 2 * starts.plain) * (1 + extraShare);
}
function msOf(jobs, { starts }, { evidence, workers }) {
    return (0,collections/* sum */.cz)(jobs.map((0,rounds/* estimator */.HD)(evidence, starts))) / workers;
}
function extraMs({ jobs, later = [] }, pace, hasFailed, session) {
    const { project, budget } = session;
    const asked = project.settings['extra-time'];
    if (asked !== undefined)
        return (0,schema/* milliseconds */.Rz)(asked);
    const left = [...jobs, ...later];
    const warm = left.filter(({ way }) => way === 'warm');
    const canFinish = hasFailed
        ? Math.max(msOf(warm, pace, session), pace.starts?.plain ?? 0) <= worthFinishingMs
        : msOf(left, pace, session) <= mostExtraMs;
    return canFinish ? mostExtraMs : Math.min(mostExtraMs, budget.spentMs * extraShare);
}
/** Shows each obligation when it arises, and again when its status changes. */
function statusLog(debug) {
    const shown = new Map();
    return (assessed) => {
        for (const { obligation, status } of assessed) {
            const what = (0,status_of/* describeObligation */.uU)(obligation);
            const why = status.state === 'met' ? status.evidence : status.reason;
            const asks = status.jobs.length > 0 ? `, asks for ${(0,wording/* counted */.hS)(status.jobs.length, 'job')}` : '';
            const text = `${status.state} (${why})${asks}`;
            if (shown.get(what) !== text)
                debug(`obligation that ${what}: ${text}`);
            shown.set(what, text);
        }
    };
}

;// CONCATENATED MODULE: ./src/check/check.ts
















/** The gate. */
async function check(invocation, asked) {
    const started = performance.now();
    const request = await readPullRequest(invocation, asked);
    const { project } = request;
    const report = (result, reference) => {
        const revisions = { base: request.base.commit, head: request.head ?? null, reference };
        const pin = reference && reference !== 'private' ? ['--reference', reference] : [];
        const again = ['check', '--base', request.base.commit, ...pin, ...(asked.all ? ['--all'] : [])];
        return (0,sharding/* reportOn */.Sb)(result, { command: 'check', revisions, started, again }, project, invocation);
    };
    const idle = judgeUnrun(request, { idle: true });
    const isIdle = !request.tests.changed &&
        request.changedSource.size === 0 &&
        !asked.all &&
        !project.firstSettings;
    if (isIdle && asked.reference === undefined)
        return report(idle, null);
    const { everything, watches } = request.tests;
    const mayLoadPart = everything.length + watches.head.length + watches.base.length === 0;
    const head = { ...(0,project_project/* headTree */.XY)(project, request.base), watches: watches.head, mayLoadPart };
    const base = referenceOf('base', request.base.commit, request.base, request, head);
    const pinned = asked.reference === undefined
        ? undefined
        : await pinnedReference(asked.reference, invocation.directory, request, head);
    const work = (session) => runOrRecall(session, request, { head, base, pinned }, asked);
    const digest = [
        request.base.commit,
        (0,identity/* codeDigest */.ao)(project.files, project.roleOf),
        asked.all,
        asked.reference,
    ];
    const result = isIdle ? idle : await session/* Session */.N.during(invocation, project, work, digest);
    return report(result, pinned?.revision ?? null);
}
async function runOrRecall(session, request, trees, { all = false, verdictOnly = false }) {
    const { cache, invocation, project, budget } = session;
    if (invocation.shard)
        return run(session, request, trees, all);
    const { head, base, pinned } = trees;
    const every = [head, base.tree, base.own, pinned?.tree, pinned?.own].filter((tree) => tree !== undefined);
    const cached = await cache?.judgementOf(every, [
        project.settings,
        base.revision,
        pinned?.revision,
        all,
        verdictOnly,
    ]);
    if (cached?.known && !invocation.debug)
        return cached.known;
    const result = await run(session, request, trees, all);
    if (!('change' in result))
        return result;
    // A run that has used its budget goes on next time. One that only left out extra measures has its
    // answer.
    const isFinal = !result.unfinished || !budget.isSpent;
    const verdict = (0,gate_work/* judgementOf */.l)(result, project.settings);
    const judgement = verdictOnly ? verdict : await advise(verdict, result.change, session);
    if (isFinal)
        cached?.keep(judgement);
    return judgement;
}
async function run(session, request, { head, base, pinned }, all) {
    const [hadFeatures, hasFeatures] = [request.base.files, head.files].map((files) => [...files.keys()].some((path) => (0,model_scenario/* isFeature */.lQ)(path) && head.roleOf(path) === 'test'));
    const listings = await session.open([
        head,
        ...(hadFeatures ? [base.tree] : []),
        ...(pinned ? [pinned.tree] : []),
    ]);
    const atHead = listings.get('head');
    const atBase = await scenariosOf(base, listings.get('base') ?? [], session);
    if ('broken' in atHead && (hasFeatures || 'broken' in atBase)) {
        if ('broken' in atBase || !hadFeatures)
            throw (0,suite/* unloadable */.eD)(atHead);
        return judgeUnrun(request, { unloadable: { head: atHead.broken } });
    }
    const atPinned = pinned
        ? await scenariosOf(pinned, listings.get('pinned'), session)
        : [];
    const privateReference = pinned?.revision === 'private';
    if ('broken' in atPinned) {
        const detail = privateReference ? '' : `\n${atPinned.broken}`;
        throw new problem/* Problem */.A('environment', `The reference's test code does not load.${detail}`, 'Bring it up to date with the source, or pin another.');
    }
    const suites = {
        head: 'broken' in atHead ? [] : atHead,
        base: 'broken' in atBase ? [] : atBase,
        pinned: atPinned,
    };
    const unloaded = 'broken' in atBase ? { base: atBase.broken } : {};
    const change = describeChange(request, session, {
        suites,
        base,
        unloadable: unloaded,
        privateReference,
        all,
    });
    const unfinished = await settle(change, session);
    const notes = [...(0,project_project/* unparsedNotes */.wB)(head.source), ...policyNotes(request)];
    return { change, evidence: session.evidence, unfinished, question: { kind: 'check', notes } };
}
/** For a change of which no scenario need run, or can. */
function judgeUnrun(request, why) {
    const work = {
        change: { ...changeOfFiles(request), ...why },
        evidence: new evidence/* Evidence */.o(() => mutant/* noMutants */.U, 'fast'),
        unfinished: false,
        question: { kind: 'check', notes: policyNotes(request) },
    };
    return (0,gate_work/* judgementOf */.l)(work, request.project.settings);
}


/***/ }),

/***/ 4581:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ alone),
/* harmony export */   k: () => (/* binding */ scenarioChanges)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6644);
/* harmony import */ var _model_scenario_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8003);
/* harmony import */ var _pair_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3127);



/** A scenario that is judged with nothing to compare it to. */
function alone(head, reason) {
    const none = new Set();
    const reasons = reason ? [reason] : [];
    return {
        id: head.id,
        change: 'unchanged',
        reasons,
        changedSteps: none,
        changedDefinitions: none,
        goneSteps: none,
        gherkinChanged: false,
        head,
    };
}
/** Follows each scenario from the base to the head, and says which changed directly. */
function scenarioChanges(suites, definitionOf, privateReference) {
    const scenarios = (0,_pair_js__WEBPACK_IMPORTED_MODULE_0__/* .pairScenarios */ ._)(suites.base, suites.head, definitionOf).map(({ before, after }) => {
        if (before && after)
            return { ...alone(after), ...differences(before, after, definitionOf), base: before };
        if (after)
            return { ...alone(after, 'it was added'), change: 'added', gherkinChanged: true };
        return removed(before, `base:${before?.id}`, 'it was deleted or tagged out', 'base');
    });
    if (suites.pinned.length === 0)
        return scenarios;
    const bySide = new Map(scenarios.map((one) => [(one.head ?? one.base), one]));
    const unmatched = [];
    for (const { before, after } of (0,_pair_js__WEBPACK_IMPORTED_MODULE_0__/* .pairScenarios */ ._)(suites.pinned, [...bySide.keys()], definitionOf)) {
        const one = after && bySide.get(after);
        if (one)
            one.pinned = before;
        else if (before) {
            const id = `reference:${privateReference ? before.order + 1 : before.id}`;
            unmatched.push({ ...removed(before, id, '', 'pinned'), reasons: [] });
        }
    }
    return [...scenarios, ...unmatched];
}
function removed(scenario, id, reason, from) {
    return {
        ...alone(scenario, reason),
        id,
        change: 'removed',
        gherkinChanged: true,
        head: undefined,
        [from]: scenario,
    };
}
function differences(before, after, definitionOf) {
    const wording = ({ kind, text, argument }) => JSON.stringify([kind, text, argument]);
    const [oldSteps, newSteps] = [(0,_model_scenario_js__WEBPACK_IMPORTED_MODULE_1__/* .stepsOf */ .B_)(before), (0,_model_scenario_js__WEBPACK_IMPORTED_MODULE_1__/* .stepsOf */ .B_)(after)];
    // The same code in another file can mean something else, since its names come from there.
    const bindingOf = (scenario, step) => `${step.definition?.file} ${definitionOf(scenario, step)}`;
    const oldBindings = new Map(oldSteps.map((step) => [wording(step), bindingOf(before, step)]));
    const oldDefinitions = new Set(oldBindings.values());
    const newDefinitions = new Set(newSteps.map((step) => bindingOf(after, step)));
    const isSameGherkin = (0,_pair_js__WEBPACK_IMPORTED_MODULE_0__/* .gherkinOf */ .o)(before) === (0,_pair_js__WEBPACK_IMPORTED_MODULE_0__/* .gherkinOf */ .o)(after);
    const reworded = newSteps.filter((step) => !oldBindings.has(wording(step)));
    const rebound = newSteps.filter((step, index) => {
        // Where several suites run a scenario, the same words can have another definition in each one's
        // rows.
        const was = isSameGherkin
            ? bindingOf(before, oldSteps[index])
            : oldBindings.get(wording(step));
        return was === undefined
            ? !oldDefinitions.has(bindingOf(after, step))
            : was !== bindingOf(after, step);
    });
    const tags = (scenario) => JSON.stringify((0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)(scenario.rows.map((row) => row.tags.join(' '))));
    const rows = after.rows.length - before.rows.length;
    const gherkin = [
        !isSameGherkin &&
            (rows < 0 ? 'it has fewer rows' : rows > 0 ? 'it has more rows' : 'its steps changed'),
        tags(before) !== tags(after) && 'its tags changed',
    ].filter((reason) => reason !== false);
    const placing = [
        before.name !== after.name && 'it was renamed',
        before.file !== after.file && `it was moved from ${before.file}`,
    ].filter((reason) => reason !== false);
    const definitions = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)(rebound.map(({ definition }) => definition
        ? `the step definition at ${definition.file}:${definition.line} changed`
        : 'a step lost its definition'));
    return {
        change: gherkin.length + placing.length + definitions.length > 0 ? 'changed' : 'unchanged',
        reasons: [...gherkin, ...placing, ...definitions],
        changedSteps: new Set([...reworded, ...rebound].map(({ line }) => line)),
        changedDefinitions: new Set(rebound.map((step) => newSteps.indexOf(step))),
        goneSteps: new Set(oldSteps.flatMap((step) => (newDefinitions.has(bindingOf(before, step)) ? [] : [step.line]))),
        gherkinChanged: gherkin.length > 0,
    };
}


/***/ }),

/***/ 5727:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ splitSuppressions),
/* harmony export */   k: () => (/* binding */ suppressionsIn)
/* harmony export */ });
/* harmony import */ var _model_file_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5791);

const comment = /(#|\/\/|\/\*)\s*killgate:\s*ignore\b[\s:,-]*(.*?)\s*(?:\*\/(.*?))?\s*$/;
const isLayout = /^\s*($|#|\/\/|@)/;
function suppressionsIn(files, paths) {
    return paths.flatMap((path) => {
        const file = files.get(path);
        if (!file?.content.includes('killgate:'))
            return [];
        const lines = (0,_model_file_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(file).split('\n');
        return lines.flatMap((text, index) => {
            const match = comment.exec(text);
            if (!match)
                return [];
            const code = (text.slice(0, match.index) + (match[3] ?? '')).trim();
            const covered = code
                ? index
                : lines.findIndex((line, other) => other > index && !isLayout.test(line));
            if (covered < 0)
                return [];
            const reason = match[2];
            const key = [reason, (code || (lines[covered] ?? '')).replace(/\s+/g, '')].join('\0');
            return [{ file: path, line: covered + 1, reason, key }];
        });
    });
}
/** Splits the head's suppressions into those that the base had already, and the rest. */
function splitSuppressions(base, head, renamed) {
    const available = base.map(({ file, key }) => `${renamed.get(file) ?? file}\0${key}`);
    const trusted = head.filter(({ file, key, reason }) => {
        const index = available.indexOf(`${file}\0${key}`);
        return reason !== '' && index >= 0 && available.splice(index, 1).length > 0;
    });
    return { trusted, untrusted: head.filter((suppression) => !trusted.includes(suppression)) };
}


/***/ })

};
