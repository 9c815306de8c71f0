export const id = 566;
export const ids = [566];
export const modules = {

/***/ 8052:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HR: () => (/* binding */ recallOf),
/* harmony export */   Mf: () => (/* binding */ killOf),
/* harmony export */   N4: () => (/* binding */ tally),
/* harmony export */   XG: () => (/* binding */ recallShare),
/* harmony export */   YW: () => (/* binding */ isKillComplete),
/* harmony export */   cG: () => (/* binding */ failedStep)
/* harmony export */ });
/* harmony import */ var _model_observation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(883);

function causeOf({ status, failure }) {
    return status !== 'failed' ? 'timeout' : failure?.asserted ? 'assertion' : 'error';
}
function failedStep({ scenario }, { failure }) {
    return failure && failure.step !== null ? scenario.rows[failure.row]?.steps[failure.step] : undefined;
}
function killOf(evidence, side, id) {
    const runs = evidence.runs(side, id);
    const [first] = runs;
    return first && runs.every(_model_observation_js__WEBPACK_IMPORTED_MODULE_0__/* .isKill */ .pc) ? { cause: causeOf(first), step: failedStep(side, first) } : undefined;
}
function tally(evidence, side) {
    const result = { killed: [], killedByAssertion: [], survived: [], dropped: [], untried: [] };
    if (!evidence.isReady(side))
        return result;
    for (const id of evidence.mutantsOf(side)) {
        const verdict = evidence.verdict(side, id);
        if (verdict !== 'unreached')
            result[verdict].push(id);
        if (verdict === 'killed' && killOf(evidence, side, id)?.cause === 'assertion')
            result.killedByAssertion.push(id);
    }
    return result;
}
/** Without a `candidate`, every kill is lost. Only mutants that exist in `within` as well are compared. */
function recallOf(evidence, reference, candidate, within) {
    const result = { kept: [], lost: [], dropped: [], open: 0 };
    const comparable = evidence.catalogueOf(within).byId;
    const borrowed = evidence.reach(reference) || !candidate ? [] : evidence.mutantsOf(candidate);
    for (const id of new Set([...evidence.mutantsOf(reference), ...borrowed])) {
        if (!comparable.has(id))
            continue;
        const before = evidence.verdict(reference, id);
        if (before !== 'untried' && (before !== 'killed' || killOf(evidence, reference, id)?.cause === 'timeout'))
            continue;
        const after = candidate ? evidence.verdict(candidate, id) : 'unreached';
        if (before === 'untried')
            result.open += after === 'killed' ? 0 : 1;
        else if (after === 'untried')
            result.open++;
        else
            result[after === 'killed' ? 'kept' : after === 'dropped' ? 'dropped' : 'lost'].push(id);
    }
    return result;
}
function recallShare({ kept, lost }) {
    return kept.length + lost.length === 0 ? null : kept.length / (kept.length + lost.length);
}
function isKillComplete(recall) {
    if (recall.lost.length > 0)
        return false;
    return recall.kept.length === 0 || recall.open + recall.dropped.length > 0 ? null : true;
}


/***/ }),

/***/ 3750:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  bE: () => (/* binding */ deltasOf),
  _E: () => (/* binding */ mutantReport),
  p1: () => (/* binding */ runNotes),
  tq: () => (/* binding */ scenarioReport),
  uw: () => (/* binding */ scoreOf),
  hR: () => (/* binding */ scoreOfScenarios),
  c2: () => (/* binding */ statusOf)
});

// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
// EXTERNAL MODULE: ./src/adequacy/kills.ts
var adequacy_kills = __webpack_require__(8052);
// EXTERNAL MODULE: ./src/model/wording.ts
var wording = __webpack_require__(1017);
;// CONCATENATED MODULE: ./src/adequacy/likeness.ts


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
    const unreached = (0,collections/* sortBy */.Ul)((0,collections/* groupBy */.$z)(sameSource ? only(before.lines, after.lines) : [], (file) => file), ([, lines]) => -lines.length);
    return {
        apiF1: calls === 0 ? null : (2 * (0,collections/* sharedCount */.tv)(keys(before.calls), keys(after.calls))) / calls,
        coverageJaccard: sameSource ? (0,collections/* jaccard */.xX)(keys(before.lines), keys(after.lines)) : null,
        moved: [
            ...only(before.calls, after.calls)
                .sort()
                .map((name) => `no longer calls ${name}`),
            ...unreached.map(([file, lines]) => `no longer reaches ${(0,wording/* counted */.hS)(lines.length, 'line')} of ${file}`),
            ...only(after.calls, before.calls)
                .sort()
                .map((name) => `now calls ${name}`),
        ],
    };
}

// EXTERNAL MODULE: ./src/adequacy/outcome.ts
var outcome = __webpack_require__(7913);
// EXTERNAL MODULE: ./src/adequacy/selection.ts
var selection = __webpack_require__(9035);
;// CONCATENATED MODULE: ./src/adequacy/measures.ts





const share = (part, whole) => (whole === 0 ? null : part / whole);
function scenarioReport(one, { evidence }) {
    const { head, reference, measured, recall, tally: kills } = one;
    const base = (0,selection/* whereItRuns */.t)(evidence, one.base);
    const shown = (head ?? one.base)?.scenario;
    const fails = head !== undefined && evidence.standing(head).state === 'failing';
    const hasKills = reference !== undefined && (0,adequacy_kills/* tally */.N4)(evidence, reference).killed.length > 0;
    const scored = (of) => ({
        recall: of ? (0,adequacy_kills/* recallShare */.XG)(of) : null,
        killComplete: of ? (0,adequacy_kills/* isKillComplete */.YW)(of) : null,
    });
    // Each side is scored against the other, unless a reference is pinned.
    const gains = reference && measured && (0,adequacy_kills/* recallOf */.HR)(evidence, measured, reference, reference.tree);
    const againstPinned = reference && evidence.isReady(base) && (0,adequacy_kills/* recallOf */.HR)(evidence, reference, base, base.tree);
    const baseRecall = reference === base ? gains : againstPinned || undefined;
    const assertionKills = (side) => evidence.isReady(side) && !one.onlyFails ? (0,adequacy_kills/* tally */.N4)(evidence, side).killedByAssertion.length : null;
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
        outcome: (0,outcome/* outcomeOf */.sG)(evidence, head),
        ...(fails ? { recall: hasKills ? 0 : null, killComplete: hasKills ? false : null } : scored(recall)),
        assertionKills: assertionKills(measured),
        base: base
            ? { outcome: (0,outcome/* outcomeOf */.sG)(evidence, base), ...scored(baseRecall), assertionKills: assertionKills(base) }
            : null,
        ...likeness(evidence, reference, measured),
        score: share(kills.killed.length, kills.killed.length + kills.survived.length),
        unmeasured: head ? (0,outcome/* whyUnmeasured */.A6)(evidence, head) : null,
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
    const compared = comparable.filter((one) => one.base?.outcome === 'pass' && (one.recall !== null || one.killed.length + one.survived.length > 0));
    const scored = compared.filter((one) => one.killComplete !== null && one.base?.killComplete !== null);
    const totals = (sideOf) => {
        const recalls = compared.flatMap((one) => sideOf(one).recall ?? []);
        return {
            killComplete: scored.length > 0 ? scored.filter((one) => sideOf(one).killComplete).length : null,
            recall: share((0,collections/* sum */.cz)(recalls), recalls.length),
            assertionKills: compared.length > 0 ? (0,collections/* sum */.cz)(compared.map((one) => sideOf(one).assertionKills ?? 0)) : null,
        };
    };
    const count = (of) => (0,collections/* sum */.cz)(scenarios.map(of));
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

/***/ 7913:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A6: () => (/* binding */ whyUnmeasured),
/* harmony export */   Ic: () => (/* binding */ describeFailure),
/* harmony export */   sG: () => (/* binding */ outcomeOf)
/* harmony export */ });
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1017);
/* harmony import */ var _kills_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8052);


const outcomes = {
    passed: 'pass',
    failed: 'assertion_failure',
    skipped: 'execution_failure',
    timeout: 'execution_failure',
    looped: 'execution_failure',
    unbound: 'binding_failure',
    unloadable: 'compilation_failure',
    harness: 'infrastructure_excluded',
};
/** Null for a scenario that was not run, or whose runs say nothing of it. */
function outcomeOf(evidence, side) {
    const standing = side && evidence.standing(side);
    if (!side || !standing || standing.state === 'unsettled' || standing.state === 'flaky')
        return null;
    if (standing.state === 'ready' || standing.state === 'dependent')
        return 'pass';
    // A hook that fails leaves no step result to go by.
    return standing.run.status === 'failed' && !(0,_kills_js__WEBPACK_IMPORTED_MODULE_0__/* .failedStep */ .cG)(side, standing.run)
        ? 'execution_failure'
        : outcomes[standing.run.status];
}
/** What went wrong in an unmutated run, as a clause. */
function describeFailure(side, run) {
    const step = (0,_kills_js__WEBPACK_IMPORTED_MODULE_0__/* .failedStep */ .cG)(side, run);
    const where = step ? `"${step.keyword} ${step.text}"` : 'a hook';
    const message = run.failure?.message ? `: ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .shortened */ .vI)(run.failure.message, 400)}` : '';
    if (run.status === 'skipped')
        return 'it is skipped';
    if (run.status === 'unbound')
        return `${where} is undefined, ambiguous or pending`;
    if (run.status === 'unloadable')
        return `the suite does not build or load${message}`;
    if (run.status === 'harness')
        return `the runner broke down${message}`;
    return run.status === 'failed' ? `${where} fails${message}` : `it times out${message}`;
}
/** Why a scenario's kills could not be measured, with the remedy. Null if they could, or if it simply fails. */
function whyUnmeasured(evidence, side) {
    const standing = evidence.standing(side);
    switch (standing.state) {
        case 'unsettled':
            return 'the budget ended before it ran; raise the budget';
        case 'flaky':
            return `it passes only some of the time (${describeFailure(side, standing.run)}); mend that, or if workers share a port or a database, set jobs to 1`;
        case 'dependent':
            return `it passes in its suite but not alone (${describeFailure(side, standing.run)}); give it its own set-up`;
        case 'harness':
            return `${describeFailure(side, standing.run)}; run it again`;
        case 'failing':
            return null;
        case 'ready': {
            const run = evidence.unmutated(side).find(({ status }) => status !== 'passed');
            if (!run || evidence.mutantsOf(side).size > 0 || evidence.reach(side))
                return null;
            return `it fails on instrumented source (${describeFailure(side, run)}); leave the files whose text it depends on out of source`;
        }
    }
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

/***/ 6352:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UD: () => (/* binding */ compare),
/* harmony export */   WL: () => (/* binding */ resolveCommit),
/* harmony export */   ZY: () => (/* binding */ overlaid),
/* harmony export */   gJ: () => (/* binding */ readWorkTree),
/* harmony export */   h_: () => (/* binding */ openRepository),
/* harmony export */   kN: () => (/* binding */ readCommit),
/* harmony export */   m: () => (/* binding */ readFromDisk),
/* harmony export */   tw: () => (/* binding */ forkPoint)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8734);





const kinds = { '100644': 'file', '100755': 'executable', '120000': 'link' };
const submoduleMode = '160000';
function git(cwd, args, input = '') {
    return new Promise((resolve, reject) => {
        const options = { cwd, encoding: 'buffer', maxBuffer: Number.POSITIVE_INFINITY };
        const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile)('git', ['--no-optional-locks', ...args], options, (error, stdout, stderr) => {
            if (!error)
                return resolve(stdout);
            if (error.code === 'ENOENT')
                return reject(new _model_problem_js__WEBPACK_IMPORTED_MODULE_4__/* .Problem */ .A('environment', 'git was not found.', 'Install git.'));
            reject(new _model_problem_js__WEBPACK_IMPORTED_MODULE_4__/* .Problem */ .A('environment', `git ${args[0]} failed: ${stderr.toString().trim()}`, 'Mend that, and run again.'));
        });
        child.stdin?.on('error', () => { }).end(input);
    });
}
const line = async (output) => (await output).toString().trimEnd();
const entries = async (output) => (await output).toString().split('\0').slice(0, -1);
async function openRepository(directory) {
    const cwd = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.realpath)(directory).catch(() => {
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_4__/* .Problem */ .A('usage', `The working directory ${directory} does not exist.`, "Name the suite's folder.");
    });
    const output = await line(git(cwd, ['rev-parse', '--show-toplevel', '--show-prefix'])).catch((error) => {
        if (!error.message.includes('not a git repository'))
            throw error;
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_4__/* .Problem */ .A('usage', `${directory} is not in a git repository.`, 'Run Killgate in a checkout of the project.');
    });
    const [root = '', prefix = ''] = output.split('\n');
    return { root, directory: prefix.replace(/\/$/, '') };
}
function resolveCommit({ root }, revision) {
    return line(git(root, ['rev-parse', '--verify', '--end-of-options', `${revision}^{commit}`])).catch(() => {
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_4__/* .Problem */ .A('usage', `The revision "${revision}" is unknown in this repository.`, 'Check its spelling, or fetch it first: a shallow clone may lack it.');
    });
}
/** The commit that the head builds on. A shallow clone shows no common history, and then the base stands as given. */
function forkPoint({ root }, base, head) {
    return line(git(root, ['merge-base', base, head ?? 'HEAD'])).catch(() => base);
}
/** Undefined for anything but a file or a link. */
function readFromDisk(path) {
    const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync)(path, { throwIfNoEntry: false });
    if (stats?.isSymbolicLink())
        return { content: (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readlinkSync)(path, 'buffer'), kind: 'link' };
    return stats?.isFile() ? { content: (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(path), kind: stats.mode & 0o100 ? 'executable' : 'file' } : undefined;
}
function readAll(root, paths) {
    return paths.flatMap((path) => {
        const file = readFromDisk((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(root, path));
        return file ? [[path, file]] : [];
    });
}
function untracked(root, leftOut) {
    return entries(git(root, ['ls-files', '-z', '--others', '--exclude-standard', ...leftOut.map((name) => `--exclude=${name}`)]));
}
/** What `git add --all` would see, less untracked folders of the given names. */
async function readWorkTree({ root }, leftOut) {
    const lists = await Promise.all([
        entries(git(root, ['ls-files', '-z', '--recurse-submodules'])),
        untracked(root, leftOut),
    ]);
    return new Map(readAll(root, lists.flat().sort()));
}
/** A submodule's files are those of the work tree, since its objects lie in another repository. */
async function readCommit({ root }, commit) {
    const listed = (await entries(git(root, ['ls-tree', '-r', '-z', commit]))).map((entry) => {
        const [mode = '', , id = ''] = entry.slice(0, entry.indexOf('\t')).split(' ');
        return { mode, id, path: entry.slice(entry.indexOf('\t') + 1) };
    });
    const submodules = listed.filter(({ mode }) => mode === submoduleMode).map(({ path }) => path);
    const inside = submodules.length > 0
        ? await entries(git(root, ['ls-files', '-z', '--recurse-submodules', '--', ...submodules]))
        : [];
    return new Map([...(await readBlobs(root, listed)), ...readAll(root, inside)]);
}
async function readBlobs(root, blobs) {
    const wanted = blobs.filter(({ mode }) => kinds[mode]);
    const output = await git(root, ['cat-file', '--batch'], wanted.map(({ id }) => `${id}\n`).join(''));
    const files = new Map();
    let offset = 0;
    for (const { mode, path } of wanted) {
        const start = output.indexOf('\n', offset) + 1;
        const [, , size] = output.toString('latin1', offset, start - 1).split(' ');
        if (size === undefined) {
            const remedy = 'Make a clone without --filter, or let git reach its remote to fetch the file.';
            throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_4__/* .Problem */ .A('environment', `This clone lacks the content of ${path} at one of the revisions.`, remedy);
        }
        offset = start + Number(size) + 1;
        files.set(path, { content: output.subarray(start, offset - 1), kind: kinds[mode] });
    }
    return files;
}
/** How `commit` differs from the head, which is the work tree when undefined. */
async function compare({ root }, commit, head, headFiles) {
    const args = [
        'diff',
        '--raw',
        '-z',
        '--no-abbrev',
        '--find-renames',
        '--no-relative',
        commit,
        ...(head ? [head] : []),
        '--',
    ];
    const fields = await entries(git(root, args));
    const overlay = new Map();
    const renamed = new Map();
    const blobs = [];
    for (const path of head ? [] : await untracked(root, []))
        if (headFiles.has(path))
            overlay.set(path, null);
    while (fields.length > 0) {
        const [mode = '', , id = '', , status = ''] = fields.shift().slice(1).split(' ');
        const path = fields.shift();
        const now = status.startsWith('R') ? fields.shift() : path;
        if (now !== path)
            renamed.set(path, now);
        if (headFiles.has(now))
            overlay.set(now, null);
        blobs.push({ mode, id, path });
    }
    for (const [path, file] of await readBlobs(root, blobs)) {
        const current = headFiles.get(path);
        if (current?.kind === file.kind && current.content.equals(file.content))
            overlay.delete(path);
        else
            overlay.set(path, file);
    }
    return { overlay, renamed };
}
function overlaid(files, overlay) {
    const result = new Map(files);
    for (const [path, file] of overlay) {
        if (file)
            result.set(path, file);
        else
            result.delete(path);
    }
    return result;
}


/***/ }),

/***/ 8945:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  XY: () => (/* binding */ headTree),
  U8: () => (/* binding */ openProject),
  vz: () => (/* binding */ sourceOf),
  g7: () => (/* binding */ treeOf),
  wB: () => (/* binding */ unparsedNotes),
  FY: () => (/* binding */ workTreeOf)
});

// EXTERNAL MODULE: ./src/change/git.ts
var git = __webpack_require__(6352);
// EXTERNAL MODULE: ./src/frameworks/frameworks.ts + 16 modules
var frameworks = __webpack_require__(8937);
// EXTERNAL MODULE: ./src/languages/read.ts + 2 modules
var languages_read = __webpack_require__(3661);
// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(8734);
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
// EXTERNAL MODULE: ./src/model/hash.ts
var hash = __webpack_require__(6817);
// EXTERNAL MODULE: ./src/model/observation.ts
var observation = __webpack_require__(883);
// EXTERNAL MODULE: ./src/model/wording.ts
var wording = __webpack_require__(1017);
// EXTERNAL MODULE: ./src/syntax/fingerprint.ts
var fingerprint = __webpack_require__(6831);
// EXTERNAL MODULE: ./src/syntax/text.ts
var syntax_text = __webpack_require__(5196);
;// CONCATENATED MODULE: ./src/mutation/constants.ts

/** The mutants that code reaches by naming constants, or constants that are made from others. */
function constantsReached(constants) {
    const byName = (0,collections/* groupBy */.$z)(constants, (constant) => constant.name);
    const reached = (names, file, visited) => [...names].flatMap((name) => {
        const named = byName.get(name) ?? [];
        const own = named.filter((constant) => constant.file === file);
        return (own.length > 0 ? own : named).flatMap((constant) => visited.has(constant)
            ? []
            : [...constant.mutants, ...reached(constant.names, constant.file, visited.add(constant))]);
    });
    return (names, file) => reached(names, file, new Set());
}

// EXTERNAL MODULE: ./src/model/mutant.ts
var mutant = __webpack_require__(6822);
;// CONCATENATED MODULE: ./src/mutation/sets.ts


const firstEight = mutant/* operators */.I.slice(0, 8);
const paperSets = { 'req2test-v1': firstEight, 'req2test-v2': mutant/* operators */.I.slice(0, 11) };
/** Which of a file's sites belong to the operator set. */
function inSet(set, code, language) {
    if (set === 'default')
        return ({ noise }) => !noise;
    const spans = pragmaSpans(code, language);
    return ({ site }) => paperSets[set].includes(site.operator) &&
        !(firstEight.includes(site.operator) && spans.some(([start, end]) => start <= site.start && site.start < end));
}
/** A pragma covers its line, and the block that the line opens. */
function pragmaSpans(code, { paperPragma }) {
    if (!paperPragma?.test(code.text))
        return [];
    const positionOf = (0,syntax_text/* positionsIn */.YH)(code.text);
    return code.root
        .all((node) => node.isComment && paperPragma.test(node.text))
        .map((comment) => {
        const line = positionOf(comment.start).line;
        const opened = code.root.all((node) => node.parent !== undefined && !node.is('block') && positionOf(node.start).line === line);
        return [comment.start - comment.lead.length, Math.max(...opened.map((node) => node.end))];
    });
}

// EXTERNAL MODULE: ./src/mutation/survey.ts
var survey = __webpack_require__(2365);
;// CONCATENATED MODULE: ./src/mutation/catalogue.ts









const generated = /@generated\b|\bDO NOT EDIT\b/;
/** `renamed` gives a file's path at head, so that a mutant keeps its id when its file moves. */
function catalogue(codes, language, set, renamed = new Map()) {
    const mutants = [];
    const points = new Map();
    const files = new Map();
    const unparsed = new Map();
    const constants = [];
    for (const code of codes) {
        if (generated.test(code.root.children[0]?.isComment ? code.root.children[0].text : ''))
            continue;
        if (code.errorLine) {
            unparsed.set(code.path, code.errorLine);
            continue;
        }
        const found = (0,survey/* survey */.F)(code.root, language);
        const positionOf = (0,syntax_text/* positionsIn */.YH)(code.text);
        const file = { code, stops: new Map(), sites: new Map() };
        files.set(code.path, file);
        const routines = new Map();
        for (const stop of found.stops) {
            const routine = (0,collections/* remember */.kY)(routines, stop.region, () => routineOf(stop.region, code.path, points.size + 1, language));
            points.set(points.size + 1, { file: code.path, line: positionOf(stop.node.start).line, routine, mutants: [] });
            file.stops.set(stop, points.size);
        }
        const idOf = identifier(renamed.get(code.path) ?? code.path, language);
        const belongs = inSet(set, code, language);
        for (const placed of (0,collections/* sortBy */.Ul)(found.sites, ({ site }) => site.start)) {
            // Every site draws an id, so that a mutant's is the same in each operator set.
            const id = idOf(placed);
            if (!belongs(placed))
                continue;
            const { site, region, stop } = placed;
            const [from, to] = [positionOf(site.start), positionOf(site.end)];
            const original = code.text.slice(site.start, site.end);
            const mutant = {
                id,
                number: mutants.length + 1,
                name: `${code.path}:${from.line}:${from.column}: ${action(site, original)}${region?.name ? ` in ${region.name}` : ''}`,
                file: code.path,
                ...from,
                endLine: to.line,
                endColumn: to.column,
                start: site.start,
                end: site.end,
                operator: site.operator,
                original,
                replacement: spaced(site, code.text),
                point: stop && file.stops.get(stop),
                differsAt: stop && site.forces !== undefined ? observation/* firstMutantPoint */.AT + mutants.length + 1 : undefined,
                switchable: region !== undefined && language.canSwitch(site, region.scope),
            };
            mutants.push(mutant);
            file.sites.set(mutant, placed);
            const point = points.get(mutant.point ?? 0);
            point?.mutants.push(mutant);
            point?.routine.mutants.push(mutant);
        }
        const byRegion = (0,collections/* groupBy */.$z)(file.sites.keys(), (mutant) => file.sites.get(mutant)?.region);
        for (const region of found.regions.filter(({ scope }) => scope.kind === 'constant')) {
            const { name, body } = region.scope;
            constants.push({ name, file: code.path, names: body.names(), mutants: byRegion.get(region) ?? [] });
        }
    }
    const reachedBy = constantsReached(constants);
    for (const { stops, code } of files.values()) {
        for (const [stop, number] of stops)
            points.get(number)?.mutants.push(...reachedBy(stop.names, code.path));
    }
    const texts = new Map(codes.map((code) => [code.path, code.text]));
    return { mutants, byId: new Map(mutants.map((mutant) => [mutant.id, mutant])), points, texts, unparsed, files };
}
function routineOf(region, file, entry, language) {
    const shapeOf = () => (0,fingerprint/* shape */.cW)(region.scope.body, language.spelling);
    return { name: region.name, file, entry, shape: shapeOf, mutants: [] };
}
/** An id is drawn from the syntax of the function around the mutant, and the mutant's rank in there. */
function identifier(path, language) {
    const prints = new Map();
    const seen = new Map();
    return ({ site, region }) => {
        const named = region?.scope.name ? region : (region?.outermost ?? region);
        const holder = named?.node ?? topLevel(site.node);
        const print = (0,collections/* remember */.kY)(prints, holder, () => (0,hash/* hash */.t)(path, named?.name ?? '', (0,fingerprint/* fingerprint */.Rj)(holder, language.spelling)));
        const key = `${print} ${site.operator}`;
        seen.set(key, (seen.get(key) ?? 0) + 1);
        return (0,hash/* hash */.t)(key, String(seen.get(key))).slice(0, 12);
    };
}
function topLevel(node) {
    return node.parent?.parent ? topLevel(node.parent) : node;
}
function action(site, original) {
    const removes = ['MethodCallRemoval', 'RemoveAssignment', 'RemoveNegation'].includes(site.operator);
    const what = (0,wording/* shortened */.vI)(original, 60);
    return removes ? `remove ${what}` : `replace ${what} with ${(0,wording/* shortened */.vI)(site.replacement, 60)}`;
}
/** Keeps a replacement from fusing with its neighbours, as `a+-b` would into `a--b`, or `return!a` into `returna`. */
function spaced({ start, end, replacement }, text) {
    const fuses = (left = '', right = '') => /^(\w\w|[-+*/][-+*/]|""|'')$/.test(left + right);
    const core = replacement.trim();
    if (core === '')
        return fuses(text[start - 1], text[end]) ? ' ' : '';
    return (fuses(text[start - 1], core[0]) ? ' ' : '') + core + (fuses(core.at(-1), text[end]) ? ' ' : '');
}

// EXTERNAL MODULE: ./src/settings/load.ts
var load = __webpack_require__(4037);
;// CONCATENATED MODULE: ./src/commands/project.ts






function workTreeOf(repository) {
    return (0,git/* readWorkTree */.gJ)(repository, Object.values(frameworks/* frameworks */.I).flatMap((one) => [...one.dependencyFolders, ...one.cacheFolders]));
}
/** The work tree, with its own settings. */
async function openProject({ directory, overrides }) {
    const repository = await (0,git/* openRepository */.h_)(directory);
    const files = await workTreeOf(repository);
    const configuration = (0,load/* configure */.j)(files, repository.directory, overrides);
    const read = await (0,languages_read/* openReader */.c)(configuration.framework.language, files.keys());
    return { ...configuration, repository, files, read };
}
function sourceOf(project, files, renamed) {
    const paths = [...files.keys()].filter((path) => project.roleOf(path) === 'source').sort();
    const codes = paths.flatMap((path) => project.read(path, files.get(path)) ?? []);
    return catalogue(codes, project.framework.language, project.settings.operators, renamed);
}
function headTree(project) {
    const source = sourceOf(project, project.files);
    if (source.texts.size === 0) {
        const globs = project.settings.source.filter((glob) => !glob.startsWith('!')).join(', ');
        throw new problem/* Problem */.A('usage', `No source was found in ${globs}.`, 'Name the production code with --source, as a glob from the working directory.');
    }
    return treeOf(project, 'head', new Map(), source);
}
function treeOf(project, name, overlay, source) {
    const { files, runner, roleOf, read, framework } = project;
    return {
        name,
        overlay,
        files: (0,git/* overlaid */.ZY)(files, overlay),
        source,
        runner,
        watches: [],
        roleOf,
        read,
        language: framework.language,
    };
}
function unparsedNotes({ unparsed }) {
    return [...unparsed].map(([path, line]) => `${path} has no mutants: Killgate's grammar cannot read it at line ${line}.`);
}


/***/ }),

/***/ 8937:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  I: () => (/* binding */ frameworks)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
// EXTERNAL MODULE: ./src/model/wording.ts
var wording = __webpack_require__(1017);
;// CONCATENATED MODULE: ./src/languages/python/project.ts



const useProjectsVenv = `[ -n "$VIRTUAL_ENV" ] || PATH="$PWD/.venv/bin:$PWD/venv/bin:$PATH"`;
/** The folders from which source is imported: `src`, or the parent of a top-level package. */
function importRoots(source, paths) {
    const isPackage = (folder) => folder !== '.' && paths.has(`${folder}/__init__.py`);
    return (0,collections/* unique */.Am)(source.flatMap((path) => {
        const [, src] = /^((?:.*?\/)?src)\//.exec(path) ?? [];
        if (src && !isPackage(src))
            return [src];
        let folder = external_node_path_.posix.dirname(path);
        if (!isPackage(folder))
            return [];
        while (isPackage(folder))
            folder = external_node_path_.posix.dirname(folder);
        return [folder];
    }));
}
/** An installed or editable copy of the project would hide every mutant, so the mutated one comes first. */
function environment(root, source, paths) {
    const roots = importRoots(source, paths).map((folder) => external_node_path_.posix.join(root, folder));
    return [
        useProjectsVenv,
        ...(roots.length > 0 ? [`export PYTHONPATH=${(0,wording/* shellWord */.r7)(roots.join(':'))}"\${PYTHONPATH:+:$PYTHONPATH}"`] : []),
        `export PYTHONHASHSEED="\${PYTHONHASHSEED:-0}"`,
        'unset PYTHONDONTWRITEBYTECODE',
    ].join('\n');
}
/** Installs the project, its requirement files and the framework. */
function setupCommand(paths, framework) {
    const requirements = paths.filter((path) => /^(requirements([-_/](test\w*|dev))?|(test|dev)[-_]requirements)\.txt$/.test(path));
    const forTests = requirements.filter((path) => !path.includes('dev'));
    const files = forTests.some((path) => path.includes('test')) ? forTests : requirements;
    const installable = paths.includes('pyproject.toml') || paths.includes('setup.py');
    return ['pip install', ...files.map((file) => `-r ${file}`), ...(installable ? ['-e .'] : []), framework].join(' ');
}

// EXTERNAL MODULE: ./src/syntax/text.ts
var syntax_text = __webpack_require__(5196);
;// CONCATENATED MODULE: ./src/languages/sites.ts
/** The operator tokens that most languages spell alike. */
const commonSwaps = {
    ConditionalBoundary: { '<': '<=', '<=': '<', '>': '>=', '>=': '>' },
    NegateConditional: { '==': '!=', '!=': '==', '<': '>=', '>=': '<', '>': '<=', '<=': '>' },
    ArithmeticOperator: { '+': '-', '-': '+', '*': '/', '/': '*', '%': '*' },
};
function replace(node, operator, replacement) {
    return { operator, node, start: node.start, end: node.end, replacement };
}
/** One site for each of the node's operator tokens that a table knows. */
function swapTokens(node, swaps) {
    return node.children.flatMap((token) => Object.entries(swaps).flatMap(([operator, table]) => {
        const replacement = token.named ? undefined : table[token.type];
        return replacement ? [replace(token, operator, replacement)] : [];
    }));
}
function forceCondition(condition, truth, falsehood) {
    if (!condition || condition.text === truth || condition.text === falsehood)
        return [];
    const acts = condition.all(({ type }) => /call|new_|assignment|update|named_expression|await|yield|delete/.test(type)).length > 0;
    return [true, false].map((value) => ({
        ...replace(condition, 'ForceCondition', value ? truth : falsehood),
        ...(acts ? {} : { forces: value }),
    }));
}
function nextInteger(literal) {
    const digits = literal.text.replaceAll('_', '');
    if (!/^(0|[1-9]\d*|0x[\da-f]+|0o[0-7]+|0b[01]+)$/i.test(digits))
        return [];
    return [replace(literal, 'ConstantReplacement', String(BigInt(digits) + 1n))];
}
/** Only variables are swapped: their values come from the fixture, which is what the operator tests. */
function swapArguments(list, isVariable) {
    const parts = list.parts;
    return parts.flatMap((left, index) => {
        const right = parts[index + 1];
        if (!right || !isVariable(left) || !isVariable(right) || left.text === right.text)
            return [];
        const between = list.text.slice(left.end - list.start, right.start - list.start);
        const replacement = right.text + between + left.text;
        return [{ operator: 'SwapArguments', node: list, start: left.start, end: right.end, replacement }];
    });
}
/** Matches the callee of a call that only logs. `print` and `console.log` are a command's real output, so they stay. */
const loggingCall = /(^|\.)_*(log|logger|logging|warnings|\w+_logger|\w+Logger)\.(trace|debug|info|warn|warning|error|exception|critical|fatal|log)$/i;

;// CONCATENATED MODULE: ./src/languages/python/mutating.ts

const swaps = {
    ...commonSwaps,
    NegateConditional: { ...commonSwaps.NegateConditional, is: 'is not', 'is not': 'is', in: 'not in', 'not in': 'in' },
    LogicalConnector: { and: 'or', or: 'and' },
};
/** Swapping their arguments either changes nothing or is a type error, whatever the fixture holds. */
const unswappable = /^(min|max|isinstance|issubclass|cast|super|getattr|setattr|hasattr|zip|map|filter)$/;
function isDocstring(node) {
    const isPlainString = (part) => part.is('string', 'concatenated_string') && !/^f|^rf/i.test(part.text);
    return node.is('expression_statement') && node.parts.every(isPlainString);
}
function isTypeCheckingBlock(node) {
    const condition = node.is('if_statement') && !node.child('alternative') ? node.child('condition') : undefined;
    return /^(\w+\.)?TYPE_CHECKING$/.test(condition?.text ?? '');
}
function sitesAt(node) {
    switch (node.type) {
        case 'comparison_operator':
        case 'binary_operator':
        case 'boolean_operator':
            return swapTokens(node, swaps);
        case 'augmented_assignment':
            return node.child('right')?.is('integer', 'float')
                ? swapTokens(node, { Increment: { '+=': '-=', '-=': '+=' } })
                : [];
        case 'true':
            return [replace(node, 'TrueValue', 'False')];
        case 'false':
            return [replace(node, 'FalseValue', 'True')];
        case 'return_statement':
            return node.parts.every((value) => value.is('none')) ? [] : [replace(node, 'ReturnValue', 'return None')];
        case 'expression_statement':
            return removal(node);
        case 'not_operator':
            return swapTokens(node, { RemoveNegation: { not: ' ' } });
        case 'integer':
            return nextInteger(node);
        case 'string':
        case 'concatenated_string':
            return otherString(node);
        case 'if_statement':
        case 'elif_clause':
            return forceCondition(node.child('condition'), 'True', 'False');
        case 'conditional_expression':
            return forceCondition(node.parts[1], 'True', 'False');
        case 'argument_list':
            return node.parent?.is('call') && !unswappable.test(node.parent.child('function')?.text ?? '')
                ? swapArguments(node, (part) => part.is('identifier', 'attribute', 'subscript') && part.text !== 'self')
                : [];
        default:
            return [];
    }
}
function removal(statement) {
    const [expression, ...others] = statement.parts;
    if (!expression || others.length > 0)
        return [];
    if (expression.is('call'))
        return [replace(statement, 'MethodCallRemoval', 'pass')];
    return isReassignment(expression) ? [replace(statement, 'RemoveAssignment', 'pass')] : [];
}
/** Removing the first assignment of a local only raises NameError, which any scenario catches. */
function isReassignment(expression) {
    const routine = expression.ancestor('function_definition', 'class_definition');
    const target = expression.child('left');
    if (!routine?.is('function_definition') || !target || !expression.child('right'))
        return false;
    if (expression.is('augmented_assignment'))
        return true;
    if (!expression.is('assignment'))
        return false;
    if (!target.is('identifier'))
        return target.is('attribute', 'subscript');
    const bindsEarlier = (node) => node.isName &&
        node.start < target.start &&
        node.text === target.text &&
        (node.ancestor('parameters') !== undefined || node.parent?.parent?.parent === routine.child('body') || false);
    return routine.all(bindsEarlier).length > 0;
}
function otherString(node) {
    if (node.parent?.is('concatenated_string') || node.role === 'key' || node.ancestor('interpolation'))
        return [];
    const prefix = /^r?b/i.test(node.text) ? 'b' : '';
    const empty = node.all((part) => part.is('string_content', 'interpolation')).length === 0;
    return [replace(node, 'StringLiteral', empty ? `${prefix}"mutant"` : `${prefix}""`)];
}
function isNoise(node) {
    if (node.is('assert_statement') || isTypeCheckingBlock(node))
        return true;
    if (node.is('if_statement'))
        return node.child('condition')?.text.startsWith('__name__') ?? false;
    if (node.is('assignment') && /^__\w+__$/.test(node.child('left')?.text ?? ''))
        return true;
    const call = node.is('expression_statement') ? node.parts[0] : node;
    if (call?.is('call')) {
        const callee = call.child('function')?.text ?? '';
        return loggingCall.test(callee) || /(^|\.)(getLogger|TypeVar|NewType)$/.test(callee);
    }
    const isCast = node.parent?.is('argument_list') && /(^|\.)cast$/.test(node.parent.parent?.child('function')?.text ?? '');
    return Boolean(isCast) && node.parent?.parts[0] === node;
}
const mutating = {
    sitesAt,
    isInert: (node) => node.is('type', 'case_pattern') || isDocstring(node),
    isNoise,
    paperPragma: /#\s*pragma:\s*no cover/,
};

;// CONCATENATED MODULE: ./src/languages/python/instrumenting.ts


const runtime = '_killgate';
function isCompound(statement) {
    return statement.is('decorated_definition') || statement.children.some((child) => child.is('block'));
}
/** Docstrings and `from __future__` must stay first. */
function firstStatement(block) {
    return block.parts.find((part) => !isDocstring(part) && !part.is('future_import_statement'));
}
function before(statement, code) {
    return (0,syntax_text/* insert */.Yr)(statement.start, isCompound(statement) ? `${code}\n${statement.lead}` : `${code}; `);
}
function beforeExpression(expression, call) {
    return [(0,syntax_text/* insert */.Yr)(expression.start, `(${runtime}.${call} or (`), (0,syntax_text/* insert */.Yr)(expression.end, '))')];
}
function prologue(root, folder, call) {
    const first = firstStatement(root);
    const sys = '__import__("sys")';
    const find = `"killgate_runtime" in ${sys}.modules or ${sys}.path.append(${JSON.stringify(folder)})`;
    const code = [find, `import killgate_runtime as ${runtime}`, ...(call ? [`${runtime}.${call}`] : [])].join('; ');
    return first ? [before(first, code)] : [];
}
function onEntry(scope, call) {
    if (!scope.block)
        return beforeExpression(scope.body, call);
    const first = firstStatement(scope.body);
    return first ? [before(first, `${runtime}.${call}`)] : [];
}
function switchExpression(body, variants, text) {
    const choices = variants.map((variant) => `(${(0,syntax_text/* applyEdits */.ct)(text, [variant], body.start, body.end)}) if ${runtime}.active == ${variant.number} else `);
    return [(0,syntax_text/* insert */.Yr)(body.start, `(${choices.join('')}(`), (0,syntax_text/* insert */.Yr)(body.end, '))')];
}
function switchBlock(body, variants, guards, text) {
    const first = firstStatement(body);
    const onOwnLine = first.lead.trim() === '';
    const indent = onOwnLine ? first.lead : `${/^\s*/.exec(first.lead)?.[0]}\t`;
    // A name may not be declared global after its first use, so each declaration moves above the copies.
    const declarations = body.all((node) => node.is('global_statement', 'nonlocal_statement') && node.ancestor('function_definition') === body.parent);
    const undeclare = declarations.map(({ start, end }) => ({ start, end, replacement: 'pass' }));
    const strings = body.all((node) => node.is('string') && node.text.includes('\n'));
    const deeper = Array.from(text.slice(first.start, body.end).matchAll(/\n/g), (match) => first.start + match.index + 1)
        .filter((offset) => !strings.some((string) => string.start < offset && offset < string.end))
        .filter((offset) => text.startsWith(indent, offset))
        .map((offset) => (0,syntax_text/* insert */.Yr)(offset + indent.length, '  '));
    const copies = variants.flatMap((variant) => {
        const outside = (edit) => edit.start <= variant.start || edit.start >= variant.end;
        const edits = [...[...deeper, ...undeclare, ...guards].filter(outside), variant];
        return [
            ` if ${runtime}.active == ${variant.number}:`,
            `  ${(0,syntax_text/* applyEdits */.ct)(text, edits, first.start, body.end)}`,
            '  return',
        ];
    });
    const numbers = variants.map((variant) => variant.number);
    const lines = [
        ...declarations.map((declaration) => declaration.text),
        `if ${Math.min(...numbers)} <= ${runtime}.active <= ${Math.max(...numbers)}:`,
        ...copies,
    ];
    const opening = onOwnLine ? '' : `\n${indent}`;
    return [(0,syntax_text/* insert */.Yr)(first.start, opening + lines.map((line) => `${line}\n${indent}`).join('')), ...undeclare];
}
const instrumenting = {
    runtime: 'languages/python/killgate_runtime.py',
    prologue,
    onEntry,
    beforeStatement: (statement, call) => statement.is('elif_clause')
        ? beforeExpression(statement.child('condition'), call)
        : [before(statement, `${runtime}.${call}`)],
    onBranch: ({ start, end }, whenTrue, whenFalse) => [
        (0,syntax_text/* insert */.Yr)(start, '(('),
        (0,syntax_text/* insert */.Yr)(end, `) and (${runtime}.${whenTrue} or True) or ${runtime}.${whenFalse})`),
    ],
    guardLoop: (node) => (node.is('while_statement') ? beforeExpression(node.child('condition'), 'tick()') : []),
    // Without its only `yield` a function is no longer a generator, which a copy inside it cannot show.
    canSwitch: (site) => site.node.all((node) => node.is('yield')).length === 0,
    switchBody: (scope, variants, guards, text) => scope.block ? switchBlock(scope.body, variants, guards, text) : switchExpression(scope.body, variants, text),
};

// EXTERNAL MODULE: ./src/syntax/fingerprint.ts
var fingerprint = __webpack_require__(6831);
;// CONCATENATED MODULE: ./src/languages/python/structure.ts
function scopeAt(node) {
    const body = node.child('body');
    if (body && node.is('function_definition'))
        return { kind: 'function', name: nameOf(node), body, block: true };
    if (body && node.is('lambda'))
        return { kind: 'function', name: '', body, block: false };
    if (!node.is('assignment') || node.ancestor('function_definition'))
        return undefined;
    const target = node.child('left');
    const value = node.child('right');
    if (!target?.is('identifier') || !value || value.is('assignment'))
        return undefined;
    // A class's other attributes are mostly declarations, such as a model's fields, rather than values.
    if (node.ancestor('class_definition') && target.text !== target.text.toUpperCase())
        return undefined;
    return { kind: 'constant', name: target.text, body: value, block: false };
}
function nameOf(definition) {
    return definition.child('name')?.text ?? '';
}
const structure = {
    scopeAt,
    namespaceAt: (node) => (node.is('class_definition') ? nameOf(node) : undefined),
    isStatement: (node) => node.is('elif_clause') ||
        (node.named && !node.isComment && !node.is('case_clause') && node.parent?.type === 'block'),
    isPublic: (name) => !/^_(?!_\w+__$)/.test(name),
};

;// CONCATENATED MODULE: ./src/languages/python/outlining.ts



const stepDecorator = /^@\s*(\w+\.)?(given|when|then|step)\s*\(/i;
const harmlessDecorator = /^@\s*(\w+\.)?(staticmethod|classmethod|property|setter|contextmanager|fixture)\s*$/;
const harmlessCall = /^(os\.path\.\w+|re\.compile|(pathlib\.)?Path|dict|list|set|frozenset|tuple|Decimal)$/;
function spelling(node, print) {
    if (node.is('line_continuation') || isDocstring(node) || isTypeCheckingBlock(node))
        return '';
    const without = (...types) => node.children.filter((child) => !child.is(...types));
    switch (node.type) {
        case 'string':
        case 'concatenated_string':
            return stringValue(node, print);
        case 'format_specifier':
            return node.text;
        case 'subscript':
            return (0,fingerprint/* printAs */.e2)(node.children.some((child) => child.is(',')) ? 'tuple_subscript' : node.type, node.children, print);
        case 'integer':
        case 'float':
            return node.text.toLowerCase();
        case 'tuple':
        case 'expression_list':
        case 'tuple_pattern':
        case 'pattern_list':
            return (0,fingerprint/* printAs */.e2)('tuple', node.children, print);
        case 'typed_parameter':
            return without('type', ':').map(print).join('');
        case 'typed_default_parameter':
            return (0,fingerprint/* printAs */.e2)('default_parameter', without('type', ':'), print);
        case 'function_definition':
            return (0,fingerprint/* printAs */.e2)(node.type, without('type', '->'), print);
        case 'assignment':
            // In a class an annotation can declare a field.
            if (node.ancestor('class_definition', 'function_definition')?.is('class_definition'))
                return undefined;
            return (0,fingerprint/* printAs */.e2)(node.type, without('type', ':'), print);
        default:
            return undefined;
    }
}
function stringValue(node, print) {
    const pieces = (node.is('string') ? [node] : node.parts).flatMap((string) => {
        const raw = /^[bf]?r/i.test(string.text);
        return string.parts.map((part) => {
            if (part.is('interpolation'))
                return `\0${print(part)}\0`;
            if (!part.is('string_content'))
                return '';
            const content = part.text.replaceAll('\r\n', '\n');
            return raw ? content.replaceAll('\\', '\\\\') : content.replace(/\\(["'])|\\./gs, (all, quote) => quote ?? all);
        });
    });
    return `${/^r?b/i.test(node.text) ? 'b' : ''}${JSON.stringify(pieces.join(''))}`;
}
function calleeOf(node) {
    return node.is('call') ? node.child('function') : undefined;
}
function isPure(node) {
    const acts = (part) => part.is('call') && !harmlessCall.test(calleeOf(part)?.text ?? '');
    return !node || node.all(acts).length === 0;
}
function unitsAt(node, owner) {
    if (isDocstring(node) || isTypeCheckingBlock(node) || node.is('pass_statement', 'future_import_statement'))
        return [];
    const effect = [{ kind: 'effect', name: '', node }];
    const definition = node.child('definition') ?? node;
    const decorators = node.parts.filter((part) => part.is('decorator'));
    if (definition.is('function_definition')) {
        const isStep = decorators.some(({ text }) => stepDecorator.test(text));
        const harmless = decorators.every(({ text }) => stepDecorator.test(text) || harmlessDecorator.test(text));
        if (!harmless || !isPure(definition.child('parameters')))
            return effect;
        return [{ kind: isStep ? 'step' : 'function', name: owner + nameOf(definition), node }];
    }
    if (definition.is('class_definition')) {
        const name = nameOf(definition);
        const members = (definition.child('body')?.parts ?? []).flatMap((member) => unitsAt(member, `${name}.`));
        const parts = [...decorators, ...definition.parts.filter((part) => !part.is('block'))];
        return [{ kind: parts.every(isPure) ? 'binding' : 'effect', name, node, parts }, ...members];
    }
    if (node.is('import_statement', 'import_from_statement') && !node.parts.some((part) => part.is('wildcard_import'))) {
        const module = node.child('module_name');
        return node.parts
            .filter((part) => part.role === 'name')
            .map((part) => ({
            kind: 'binding',
            name: (part.child('alias') ?? part.parts[0] ?? part).text,
            node,
            parts: module ? [module, part] : [part],
            from: `${module?.text ?? ''}.${(part.child('name') ?? part).text}`,
        }));
    }
    const assignment = node.is('expression_statement') ? node.parts[0] : undefined;
    const target = assignment?.is('assignment') ? assignment.child('left') : undefined;
    const value = assignment?.child('right');
    if (!target?.is('identifier') || !isPure(value) || value?.is('assignment'))
        return effect;
    return [{ kind: 'binding', name: owner + target.text, node }];
}
const outlining = {
    spelling,
    unitsOf: (root) => root.parts.flatMap((node) => unitsAt(node, '')),
    signalsFailure: (node) => node.is('assert_statement', 'raise_statement'),
    calleeOf,
};

;// CONCATENATED MODULE: ./src/languages/python/python.ts




const python = {
    grammars: { '.py': 'python' },
    ...mutating,
    ...structure,
    ...instrumenting,
    ...outlining,
};

// EXTERNAL MODULE: ./src/model/scenario.ts
var scenario = __webpack_require__(8003);
;// CONCATENATED MODULE: ./src/frameworks/layout.ts


/** Folders that hold no production code, whatever the language. */
const notSource = ['!docs/**', '!doc/**', '!examples/**', '!scripts/**', '!benchmarks/**', '!.*/**'];
function literalGlob(path) {
    return path.replace(/[\\*?[\]{}()!+@|]/g, '\\$&');
}
/** Test code by its place. A folder named `features` can also be an application's source, so it must hold a feature. */
function testFolders({ paths }) {
    const folders = paths.filter(scenario/* isFeature */.l).flatMap((path) => {
        const [, conventional] = /^((?:.*?\/)?features)\//.exec(path) ?? [];
        const folder = conventional ?? path.slice(0, Math.max(0, path.lastIndexOf('/')));
        if (folder === '')
            return ['{steps,step_definitions,support}/**'];
        const beside = `${literalGlob(folder)}/**/{steps,step_definitions,support,fixtures}/**`;
        return [/^(src|lib|app)(\/|$)/.test(folder) ? beside : `${literalGlob(folder)}/**`];
    });
    // Beside `src`, these names can only be the tests' own.
    const helpers = paths.some((path) => path.startsWith('src/')) ? ['{support,helpers,testing}/**'] : [];
    return (0,collections/* unique */.Am)([
        '**/*.feature{,.md}',
        ...folders,
        ...helpers,
        '**/{test,tests,__tests__}/**',
        '{spec,e2e,fixtures,testdata}/**',
        'test[-_]{data,helpers,support,utils}/**',
    ]);
}

;// CONCATENATED MODULE: ./src/frameworks/behave/behave.ts





function configIn(name, text) {
    if (name === 'behave.ini' || name === '.behaverc')
        return text();
    if (!['setup.cfg', 'tox.ini', 'pyproject.toml'].includes(name))
        return undefined;
    const sections = text().split(/^(?=\[)/m);
    // In TOML the same table can also be written as dotted keys, or inline.
    const own = sections.filter((section) => /^\[(tool\.)?"?behave\b|^\s*(tool\.)?behave\s*(\.\w+\s*=|=\s*\{(?!.*version))/m.test(section));
    return own.length > 0 ? own.map((section) => section.trim()).join('\n') : undefined;
}
/** Hooks need not import behave, so only their place shows them to be test code. */
function besideFeatures({ paths }) {
    const folders = paths.flatMap((path) => /^(.*\/)?steps\/[^/]+\.py$/.exec(path)?.slice(1, 2) ?? []);
    const holdsFeature = (folder = '') => paths.some((path) => path.startsWith(folder) && (0,scenario/* isFeature */.l)(path));
    return (0,collections/* unique */.Am)(folders)
        .filter(holdsFeature)
        .map((folder = '') => `${literalGlob(folder)}environment.py`);
}
const behave = {
    language: python,
    isUsedBy: ({ paths }) => paths.some((path) => /(^|\/)steps\/[^/]+\.py$/.test(path)) && paths.some(scenario/* isFeature */.l),
    conventions: (project) => ({
        source: project.paths.some((path) => /^src\/.*\.py$/.test(path))
            ? ['src/**/*.py']
            : ['**/*.py', '!{setup,noxfile}.py', '!**/migrations/**', ...notSource],
        tests: [...testFolders(project), ...besideFeatures(project), '**/{test_*,*_test,conftest}.py'],
        setup: setupCommand(project.paths, 'behave'),
        'runner-args': '',
        build: '',
        env: [],
    }),
    glue: /^\s*(from|import)\s+behave\b/m,
    configIn,
    nestedSteps: ['execute_steps'],
    image: 'python:3.12',
    installHint: 'Install behave for the python3 on your PATH, or activate the virtual environment that has it.',
    dependencyFolders: ['.venv', 'venv'],
    cacheFolders: ['__pycache__'],
    probeFiles: [
        'frameworks/behave/killgate_behave.py',
        'frameworks/behave/killgate_behave_shortcuts.py',
        'languages/python/killgate_server.py',
    ],
    interpreter: 'python3',
    environment: environment,
};

;// CONCATENATED MODULE: ./src/languages/javascript/structure.ts
const functionTypes = [
    'function_declaration',
    'generator_function_declaration',
    'function_expression',
    'generator_function',
    'arrow_function',
    'method_definition',
];
const classTypes = ['class', 'class_declaration', 'abstract_class_declaration'];
const fieldTypes = ['field_definition', 'public_field_definition'];
/** What a declarator, a field, a pair or an assignment calls its value. */
function givenName(node) {
    const target = node?.child('name') ?? node?.child('key') ?? node?.child('property') ?? node?.child('left');
    const name = target?.is('member_expression') ? target.child('property') : target;
    return name?.isName ? name.text : '';
}
function structure_nameOf(node) {
    if (node.parent?.is('export_statement'))
        return givenName(node) || 'default';
    return givenName(node) || (node.role === 'value' || node.role === 'right' ? givenName(node.parent) : '');
}
function structure_scopeAt(node) {
    if (node.is(...functionTypes)) {
        const body = node.child('body');
        return { kind: 'function', name: structure_nameOf(node), body, block: body.is('statement_block') };
    }
    const value = node.child('value') ?? node.child('right');
    if (!value || value.is(...functionTypes, ...classTypes))
        return undefined;
    const isStatic = node.children.some((child) => child.is('static'));
    const isDefault = node.is('required_parameter', 'optional_parameter') ||
        (node.is('assignment_pattern', 'object_assignment_pattern') &&
            node.ancestor('formal_parameters', 'statement_block')?.is('formal_parameters'));
    // Default arguments and instance fields run on each call or construction, like a small function.
    if (isDefault || (node.is(...fieldTypes) && !isStatic))
        return { kind: 'function', name: '', body: value, block: false };
    const isExport = node.is('assignment_expression') && /^(module\.)?exports\b/.test(node.text);
    if (!(isExport || node.is('variable_declarator', ...fieldTypes)) || node.ancestor(...functionTypes))
        return undefined;
    const name = givenName(node);
    return name ? { kind: 'constant', name, body: value, block: false } : undefined;
}
function isStatement(node) {
    // A label must stay next to its loop, and an overload next to its function.
    if (node.parent?.is('labeled_statement') || node.is('statement_block', 'empty_statement'))
        return false;
    if (node.role === 'initializer' || node.role === 'condition')
        return false;
    return node.named && (node.type.endsWith('_statement') || node.is('lexical_declaration', 'variable_declaration'));
}
const structure_structure = {
    scopeAt: structure_scopeAt,
    namespaceAt: (node) => (node.named && node.is(...classTypes) ? structure_nameOf(node) : undefined),
    isStatement,
    isPublic: (name) => !/^[_#]/.test(name),
};

;// CONCATENATED MODULE: ./src/languages/javascript/mutating.ts



const mutating_swaps = {
    ...commonSwaps,
    NegateConditional: { ...commonSwaps.NegateConditional, '===': '!==', '!==': '===' },
    LogicalConnector: { '&&': '||', '||': '&&' },
};
const defaultValues = { number: '0', boolean: 'false', string: "''" };
const typeOnly = [
    'type_annotation',
    'type_arguments',
    'type_parameters',
    'type_predicate_annotation',
    'asserts_annotation',
    'type_alias_declaration',
    'interface_declaration',
    'ambient_declaration',
    'function_signature',
    'method_signature',
    'abstract_method_signature',
    'implements_clause',
];
function isDirective(node) {
    return node.is('expression_statement') && node.parts[0]?.type === 'string';
}
function isModuleLoad(node) {
    return node.is('call_expression') && /^(require|import)$/.test(node.child('function')?.text ?? '');
}
function mutating_sitesAt(node) {
    if (!node.named)
        return [];
    switch (node.type) {
        case 'binary_expression':
            return swapTokens(node, mutating_swaps);
        case 'update_expression':
            return swapTokens(node, { Increment: { '++': '--', '--': '++' } });
        case 'unary_expression':
            return swapTokens(node, { RemoveNegation: { '!': ' ' } });
        case 'true':
            return [replace(node, 'TrueValue', 'false')];
        case 'false':
            return [replace(node, 'FalseValue', 'true')];
        case 'return_statement':
            return otherResult(node, node.parts[0], (value) => `return ${value};`);
        case 'arrow_function': {
            const body = node.child('body');
            return body.is('statement_block') ? [] : otherResult(body, body, (value) => value);
        }
        case 'expression_statement':
            return mutating_removal(node);
        case 'number':
            return node.role === 'key' ? [] : nextInteger(node);
        case 'string':
        case 'template_string':
            return mutating_otherString(node);
        case 'if_statement':
            return forceCondition(node.child('condition')?.parts[0], 'true', 'false');
        case 'ternary_expression':
            return forceCondition(node.child('condition'), 'true', 'false');
        case 'arguments':
            return /^Math\.(min|max)$/.test(node.parent?.child('function')?.text ?? '')
                ? []
                : swapArguments(node, (part) => part.is('identifier', 'member_expression', 'subscript_expression'));
        default:
            return [];
    }
}
function otherResult(node, value, write) {
    const declared = node.ancestor(...functionTypes)?.child('return_type')?.parts[0]?.text ?? '';
    const other = Object.hasOwn(defaultValues, declared) ? defaultValues[declared] : 'null';
    if (!value || value.is('null', 'undefined') || value.text.replaceAll('"', "'") === other)
        return [];
    return [replace(node, 'ReturnValue', write(other))];
}
function mutating_removal(statement) {
    const [outer] = statement.parts;
    const expression = outer?.is('await_expression') ? outer.parts[0] : outer;
    if (expression?.is('call_expression')) {
        const needed = isModuleLoad(expression) || expression.child('function')?.is('super');
        return needed ? [] : [replace(statement, 'MethodCallRemoval', ';')];
    }
    const assigns = expression?.is('assignment_expression', 'augmented_assignment_expression');
    return assigns && statement.ancestor(...functionTypes) ? [replace(statement, 'RemoveAssignment', ';')] : [];
}
function mutating_otherString(node) {
    // As a key or a name it is no value, and as `arguments` it is a tagged template.
    if (['key', 'name', 'source', 'arguments'].includes(node.role ?? ''))
        return [];
    return [replace(node, 'StringLiteral', node.parts.length === 0 ? "'mutant'" : "''")];
}
function isInert(node) {
    if (node.is(...typeOnly, 'literal_type', 'import_statement', 'enum_declaration', 'decorator'))
        return true;
    return isDirective(node) || isModuleLoad(node) || (node.is('string') && node.parent?.type === 'jsx_attribute');
}
function mutating_isNoise(node) {
    const call = node.is('expression_statement') ? node.parts[0] : node;
    const callee = call?.is('call_expression') ? (call.child('function')?.text ?? '') : '';
    return loggingCall.test(callee) || /^(debug|console\.(debug|trace|assert|time\w*))$/.test(callee);
}
const mutating_mutating = {
    sitesAt: mutating_sitesAt,
    isInert,
    isNoise: mutating_isNoise,
    // A mutant that is a type error would be dropped in plain mode, where fast mode would have run it.
    preamble: (root, path) => {
        const [first] = root.children;
        const edit = first?.is('hash_bang_line') ? (0,syntax_text/* insert */.Yr)(first.end, '\n// @ts-nocheck') : (0,syntax_text/* insert */.Yr)(0, '// @ts-nocheck\n');
        return /\.[cm]?tsx?$/.test(path) ? [edit] : [];
    },
};

;// CONCATENATED MODULE: ./src/languages/javascript/instrumenting.ts


// A function declaration is hoisted, so it works even in a module that a circular import enters early.
const instrumenting_runtime = '__killgate()';
/** Where code may be put at the top of a block or a file: directives must stay first. */
function instrumenting_top(block) {
    const first = block.parts.find((part) => !isDirective(part) && !part.is('hash_bang_line'));
    return first?.start ?? (block.parent ? block.end - 1 : block.end);
}
function instrumenting_beforeExpression(expression, call) {
    return [(0,syntax_text/* insert */.Yr)(expression.start, `(${instrumenting_runtime}.${call},`), (0,syntax_text/* insert */.Yr)(expression.end, ')')];
}
function instrumenting_prologue(root, folder, call) {
    const path = JSON.stringify(`${folder}/killgate-runtime.cjs`);
    // This reaches `require` from CommonJS, from ESM and from inside a bundle alike.
    const load = `process.getBuiltinModule('module').createRequire(${path})(${path})`;
    const code = `function __killgate(){return globalThis.__killgateRuntime||${load}}${instrumenting_runtime}${call ? `.${call}` : ''};`;
    return root.parts.length > 0 ? [(0,syntax_text/* insert */.Yr)(instrumenting_top(root), `\n${code}`)] : [];
}
function beforeStatement(statement, call) {
    if (statement.parent?.is('statement_block', 'switch_case', 'switch_default')) {
        return [(0,syntax_text/* insert */.Yr)(statement.start, `${instrumenting_runtime}.${call};`)];
    }
    return [(0,syntax_text/* insert */.Yr)(statement.start, `{${instrumenting_runtime}.${call};`), (0,syntax_text/* insert */.Yr)(statement.end, '}')];
}
function guardLoop(node) {
    const condition = node.is('while_statement', 'do_statement', 'for_statement') ? node.child('condition') : undefined;
    if (!condition)
        return [];
    if (condition.is('empty_statement'))
        return [(0,syntax_text/* insert */.Yr)(condition.start, `${instrumenting_runtime}.tick(),true`)];
    return [(0,syntax_text/* insert */.Yr)(condition.start + (node.is('for_statement') ? 0 : 1), `${instrumenting_runtime}.tick(),`)];
}
function switchBody({ body, block }, variants, guards, text) {
    const [from, to] = block ? [instrumenting_top(body), body.end - 1] : [body.start, body.end];
    const copy = (variant) => {
        const outside = guards.filter((guard) => guard.start <= variant.start || guard.start >= variant.end);
        return (0,syntax_text/* applyEdits */.ct)(text, [...outside, variant], from, to);
    };
    if (block) {
        const cases = variants.map((variant) => `case ${variant.number}:{${copy(variant)}\n}return;`);
        return [(0,syntax_text/* insert */.Yr)(from, `;switch(${instrumenting_runtime}.active){${cases.join('')}}`)];
    }
    const choices = variants.map((variant) => `${instrumenting_runtime}.active===${variant.number}?(${copy(variant)}):`);
    return [(0,syntax_text/* insert */.Yr)(from, `(${choices.join('')}(`), (0,syntax_text/* insert */.Yr)(to, '))')];
}
const instrumenting_instrumenting = {
    runtime: 'languages/javascript/killgate-runtime.cjs',
    prologue: instrumenting_prologue,
    beforeStatement,
    onEntry: ({ body, block }, call) => block ? [(0,syntax_text/* insert */.Yr)(instrumenting_top(body), `;${instrumenting_runtime}.${call};`)] : instrumenting_beforeExpression(body, call),
    onBranch: ({ start, end }, whenTrue, whenFalse) => [
        (0,syntax_text/* insert */.Yr)(start, '(('),
        (0,syntax_text/* insert */.Yr)(end, `)?(${instrumenting_runtime}.${whenTrue},true):(${instrumenting_runtime}.${whenFalse},false))`),
    ],
    guardLoop,
    // TypeScript assigns parameter properties at the top of a constructor, and fields after its one call of `super`.
    canSwitch: (_site, { body }) => {
        const callsSuper = body.all((node) => node.is('super') && node.role === 'function').length > 0;
        const isTyped = body.parent?.parent?.all((node) => node.is('required_parameter', 'public_field_definition'));
        return !(callsSuper && isTyped?.length);
    },
    switchBody,
};

;// CONCATENATED MODULE: ./src/languages/javascript/outlining.ts



const stepCall = /^(\w+\.)?(Given|When|Then|defineStep)$/;
const outlining_harmlessCall = /^((path\.)?(join|resolve|dirname)|fileURLToPath|Object\.freeze|Map|Set|URL|RegExp)$/;
function outlining_spelling(node, print) {
    if (node.is(...typeOnly) || (node.is('import_statement') && node.children[1]?.is('type')))
        return '';
    if (!node.named)
        return undefined;
    switch (node.type) {
        case 'string':
            return JSON.stringify(node.text.slice(1, -1).replace(/\\(["'])|\\./gs, (all, quote) => quote ?? all));
        case 'string_fragment':
            return JSON.stringify(node.text.replaceAll('\r\n', '\n'));
        case 'number':
            return node.text.toLowerCase();
        case 'array':
        case 'array_pattern': {
            // A comma that follows no element leaves a hole.
            const tokens = node.children.filter((child) => !child.isComment);
            const isHole = (token) => token.is(',') && tokens[tokens.indexOf(token) - 1]?.is(',', '[');
            return (0,fingerprint/* printAs */.e2)(node.type, tokens, (token) => (isHole(token) ? 'hole' : print(token)));
        }
        case 'as_expression':
        case 'satisfies_expression':
        case 'non_null_expression':
            return print(node.parts[0]);
        case 'required_parameter':
        case 'optional_parameter':
            return node.child('pattern')?.is('this') ? '' : node.parts.map(print).filter(Boolean).join('=');
        case 'identifier':
            return node.role === 'parameter' ? (0,fingerprint/* printAs */.e2)('formal_parameters', [node], ({ text }) => text) : undefined;
        case 'empty_statement':
            return node.parent?.is('program', 'statement_block') ? '' : undefined;
        default:
            return undefined;
    }
}
function outlining_calleeOf(node) {
    return node.is('call_expression', 'new_expression')
        ? (node.child('function') ?? node.child('constructor'))
        : undefined;
}
/** Whether evaluating it does nothing but make a value. The functions inside it are not run by that. */
function outlining_isPure(node) {
    if (node.is(...functionTypes) || isModuleLoad(node))
        return true;
    const callee = outlining_calleeOf(node);
    if (callee && !outlining_harmlessCall.test(callee.text))
        return false;
    const acts = /assignment_expression|update_expression|class_static_block|decorator/.test(node.type) || node.is('delete');
    return !acts && node.children.every(outlining_isPure);
}
function importUnits(node) {
    const source = node.child('source');
    const bound = node.all((part) => part.is('import_specifier', 'namespace_import') || (part.isName && part.parent?.type === 'import_clause'));
    if (bound.length === 0)
        return [{ kind: 'effect', name: '', node }];
    const name = (part) => (part.parts.at(-1) ?? part).text;
    return bound.map((part) => ({ kind: 'binding', name: name(part), node, parts: [source, part], from: source.text }));
}
function declaratorUnits(node) {
    const target = node.child('name');
    const value = node.child('value');
    if (!outlining_isPure(node))
        return [{ kind: 'effect', name: '', node }];
    if (value?.is(...functionTypes))
        return [{ kind: 'function', name: target.text, node }];
    const from = value && isModuleLoad(value) ? { from: value.child('arguments')?.text ?? '' } : {};
    const members = target.is('object_pattern') && value ? target.parts : undefined;
    if (!members)
        return [...target.names()].map((name) => ({ kind: 'binding', name, node, ...from }));
    return members.flatMap((member) => [...member.names()].map((name) => ({ kind: 'binding', name, node, parts: [member, value], ...from })));
}
function classUnits(node) {
    const name = structure_nameOf(node);
    const members = node.child('body')?.parts ?? [];
    const methods = members.filter((member) => member.is('method_definition') && !member.child('decorator'));
    const parts = [...node.parts.filter((part) => part.role !== 'body'), ...members.filter((m) => !methods.includes(m))];
    // An instance field is made with each instance, and so belongs to whatever mentions the class.
    const pure = parts.every((part) => outlining_isPure(part) || (part.is(...fieldTypes) && !part.text.startsWith('static')));
    return [
        { kind: pure ? 'binding' : 'effect', name, node, parts },
        ...methods.map((method) => ({ kind: 'function', name: `${name}.${structure_nameOf(method)}`, node: method })),
    ];
}
function outlining_unitsAt(node) {
    if (outlining_spelling(node, () => '_') === '' || isDirective(node) || node.is('hash_bang_line'))
        return [];
    const declaration = node.is('export_statement') ? node.child('declaration') : undefined;
    if (declaration)
        return outlining_unitsAt(declaration);
    if (node.is('import_statement'))
        return importUnits(node);
    if (node.is('lexical_declaration', 'variable_declaration'))
        return node.parts.flatMap(declaratorUnits);
    if (node.is(...functionTypes))
        return [{ kind: 'function', name: structure_nameOf(node), node }];
    if (node.is(...classTypes))
        return classUnits(node);
    const call = node.is('expression_statement') ? node.parts[0] : undefined;
    const list = call && stepCall.test(outlining_calleeOf(call)?.text ?? '') ? call.child('arguments') : undefined;
    // A step has no name that other code could call it by.
    return [{ kind: list && outlining_isPure(list) ? 'step' : 'effect', name: '', node }];
}
const outlining_outlining = {
    spelling: outlining_spelling,
    unitsOf: (root) => root.parts.flatMap(outlining_unitsAt),
    signalsFailure: (node) => node.is('throw_statement'),
    calleeOf: outlining_calleeOf,
};

;// CONCATENATED MODULE: ./src/languages/javascript/javascript.ts




const grammars = {
    '.js': 'javascript',
    '.mjs': 'javascript',
    '.cjs': 'javascript',
    '.jsx': 'javascript',
    '.ts': 'typescript',
    '.mts': 'typescript',
    '.cts': 'typescript',
    '.tsx': 'tsx',
};
/** JavaScript and TypeScript. */
const javascript = { grammars, ...mutating_mutating, ...structure_structure, ...instrumenting_instrumenting, ...outlining_outlining };

// EXTERNAL MODULE: ./node_modules/shell-quote/index.js
var shell_quote = __webpack_require__(6591);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 13 modules
var schemas = __webpack_require__(5491);
;// CONCATENATED MODULE: ./src/frameworks/cucumber-js/manifest.ts





const manifestSchema = schemas/* looseObject */._H3({ scripts: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP()).catch({}) });
function manifestOf(project) {
    try {
        return manifestSchema.parse(JSON.parse(project.read('package.json') ?? '{}'));
    }
    catch {
        // Node will say what is wrong with it, once the suite is run.
        return { scripts: {} };
    }
}
/** Variables are taken to be unset, and an operator becomes NUL. */
function wordsOf(script) {
    const words = (0,shell_quote.parse)(script.replace(/\s\$(\w+|\{\w+\})(?=\s|$)|\$\{(?![^}]+\})/g, ''));
    return [...words.map((word) => (typeof word === 'string' ? word : 'pattern' in word ? word.pattern : '\0')), '\0'];
}
/** What stands before the command. Killgate starts Node itself, so loaders must reach it through a variable. */
function variablesOf(words) {
    const assigned = words.filter((word) => /^[A-Za-z_]\w*=/.test(word));
    const forNode = words.includes('node') ? words.slice(words.indexOf('node') + 1) : [];
    const options = words.includes('tsx') && forNode.length === 0 ? ['--import', 'tsx'] : forNode;
    if (options.length === 0)
        return assigned;
    const given = assigned.find((word) => word.startsWith('NODE_OPTIONS='));
    return [...assigned, `${given ? `${given} ` : 'NODE_OPTIONS='}${options.join(' ')}`];
}
/** The variables and arguments with which the project's own script starts cucumber-js. */
function runnerCall({ scripts }) {
    const candidates = (0,collections/* sortBy */.Ul)(Object.entries(scripts).filter(([, script]) => script.includes('cucumber')), ([name]) => !name.includes('test'), ([name]) => name.length);
    for (const [, script] of candidates) {
        const words = wordsOf(script);
        const command = words.findIndex((word) => /(^|\/)cucumber[-.]js$/.test(word));
        if (command < 0)
            continue;
        const before = words.slice(words.lastIndexOf('\0', command) + 1, command);
        const after = words.slice(command + 1, words.indexOf('\0', command));
        return {
            env: variablesOf(before),
            'runner-args': after.map(wording/* shellWord */.r7).join(' '),
        };
    }
    return { env: [], 'runner-args': '' };
}
/** A project needs building when the file that it offers to importers is not in git. */
function buildCommand(manifest, { paths }) {
    const offered = JSON.stringify([manifest.main, manifest.exports, manifest.bin]).match(/[^"]+\.[cm]?js(?=")/g) ?? [];
    const missing = offered.some((path) => !path.includes('*') && !paths.includes(external_node_path_.posix.normalize(path)));
    return missing && manifest.scripts.build ? 'npm run build' : '';
}
function manifest_setupCommand({ paths }) {
    if (paths.includes('pnpm-lock.yaml'))
        return 'corepack enable && pnpm install --frozen-lockfile';
    if (paths.includes('yarn.lock'))
        return 'corepack enable && yarn install --frozen-lockfile';
    return paths.includes('package-lock.json') ? 'npm ci' : 'npm install';
}
function manifestConventions(project) {
    const manifest = manifestOf(project);
    return { ...runnerCall(manifest), build: buildCommand(manifest, project), setup: manifest_setupCommand(project) };
}

;// CONCATENATED MODULE: ./src/frameworks/cucumber-js/cucumber-js.ts



const code = '*.{js,mjs,cjs,jsx,ts,mts,cts,tsx}';
const isCode = (path) => /\.[cm]?[jt]sx?$/.test(path);
function source({ paths }) {
    const has = (folder) => paths.some((path) => path.startsWith(`${folder}/`) && isCode(path));
    const everywhere = [`**/${code}`, '!**/*.config.*', '!.*', '!{dist,build,vendor}/**', ...notSource];
    return [...(has('src') ? [`{src,bin}/**/${code}`] : everywhere), '!**/*.d.{ts,mts,cts}', '!**/*.min.js'];
}
const cucumberJs = {
    language: javascript,
    isUsedBy: ({ paths, read }) => Boolean(read('package.json')?.includes('"@cucumber/cucumber"')) ||
        paths.some((path) => isCode(path) && /step|support/.test(path) && read(path)?.includes('@cucumber/cucumber')),
    conventions: (project) => ({
        source: source(project),
        tests: [...testFolders(project), '**/*.{test,spec,steps}.*'],
        ...manifestConventions(project),
    }),
    glue: /(from|require\s*\()\s*['"]@cucumber\/cucumber['"]/,
    configIn: (name, text) => (/^cucumber\.(config\.)?([cm]?[jt]s|json|ya?ml)$/.test(name) ? text() : undefined),
    nestedSteps: [],
    image: 'node:24',
    installHint: "Install the project's dependencies, @cucumber/cucumber 10 or later among them, and put node on your PATH.",
    dependencyFolders: ['node_modules'],
    cacheFolders: [],
    probeFiles: [
        'frameworks/cucumber-js/killgate-cucumber.mjs',
        'frameworks/cucumber-js/killgate-cucumber-shortcuts.mjs',
        'languages/javascript/killgate-server.mjs',
    ],
    interpreter: 'node',
    environment: () => 'export PATH="$PWD/node_modules/.bin:$PATH" TS_NODE_TRANSPILE_ONLY=true NO_COLOR=1',
};

;// CONCATENATED MODULE: ./src/frameworks/frameworks.ts


const frameworks = { behave: behave, 'cucumber-js': cucumberJs };


/***/ }),

/***/ 3661:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  c: () => (/* binding */ openReader)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/model/file.ts
var model_file = __webpack_require__(5791);
// EXTERNAL MODULE: external "node:url"
var external_node_url_ = __webpack_require__(3136);
// EXTERNAL MODULE: ./src/assets/locate.ts
var locate = __webpack_require__(91);
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
;// CONCATENATED MODULE: ./src/syntax/node.ts
/** A syntax node as plain data, so that nothing after parsing crosses into WebAssembly or must be freed. */
class Node {
    source;
    type;
    role;
    named;
    start;
    end;
    parent;
    children = [];
    constructor(source, type, 
    /** Its role in its parent, such as `condition`. */
    role, 
    /** False for keywords and punctuation. */
    named, start, end, parent) {
        this.source = source;
        this.type = type;
        this.role = role;
        this.named = named;
        this.start = start;
        this.end = end;
        this.parent = parent;
    }
    get text() {
        return this.source.slice(this.start, this.end);
    }
    /** The children that are neither punctuation nor comments. */
    get parts() {
        return this.children.filter((child) => child.named && !child.isComment);
    }
    get isComment() {
        return this.type.endsWith('comment');
    }
    /** The text between the start of its line and itself. */
    get lead() {
        return this.source.slice(this.start === 0 ? 0 : this.source.lastIndexOf('\n', this.start - 1) + 1, this.start);
    }
    is(...types) {
        return types.includes(this.type);
    }
    child(role) {
        return this.children.find((child) => child.role === role);
    }
    ancestor(...types) {
        return this.parent?.is(...types) ? this.parent : this.parent?.ancestor(...types);
    }
    /** Itself and its descendants that pass the test, in source order. */
    all(test, found = []) {
        if (test(this))
            found.push(this);
        for (const child of this.children)
            child.all(test, found);
        return found;
    }
    /** The names that it mentions. */
    names() {
        return new Set(this.all((node) => node.isName).map((node) => node.text));
    }
    get isName() {
        return this.children.length === 0 && this.type.includes('identifier');
    }
}

;// CONCATENATED MODULE: ./src/syntax/parse.ts




let library;
const grammars = new Map();
async function loadLibrary() {
    // Bundled, the library loses track of its WebAssembly, so it ships as a file and is imported by path.
    const url = (0,external_node_url_.pathToFileURL)((0,locate/* packageFile */.n)('web-tree-sitter/web-tree-sitter.js')).href;
    const loaded = await import(/* webpackIgnore: true */ /* @vite-ignore */ url);
    await loaded.Parser.init();
    return loaded;
}
function loadGrammar(name) {
    return (0,collections/* remember */.kY)(grammars, name, async () => {
        library ??= loadLibrary();
        const { Parser, Language } = await library;
        const language = await Language.load((0,locate/* packageFile */.n)(`@vscode/tree-sitter-wasm/wasm/tree-sitter-${name}.wasm`));
        const parser = new Parser().setLanguage(language);
        const withTree = (text, use) => {
            const tree = parser.parse(text);
            try {
                return use(tree);
            }
            finally {
                tree.delete();
            }
        };
        return {
            parse: (text) => withTree(text, (tree) => ({ root: copy(tree, text, language), errorLine: errorLine(tree) })),
            accepts: (text) => withTree(text, (tree) => !tree.rootNode.hasError),
        };
    });
}
function errorLine(tree) {
    let node = tree.rootNode;
    if (!node.hasError)
        return undefined;
    for (let next = node; next; next = node.children.find((child) => child.hasError))
        node = next;
    return node.startPosition.row + 1;
}
function copy(tree, text, language) {
    const cursor = tree.walk();
    const read = (parent) => {
        const type = language.types[cursor.nodeTypeId] ?? 'ERROR';
        const role = language.fields[cursor.currentFieldId] ?? undefined;
        const node = new Node(text, type, role, cursor.nodeIsNamed, cursor.startIndex, cursor.endIndex, parent);
        if (cursor.gotoFirstChild()) {
            do
                node.children.push(read(node));
            while (cursor.gotoNextSibling());
            const endsWithChild = cursor.endIndex === node.end;
            cursor.gotoParent();
            // Without a semicolon, a statement takes in the comment that follows it.
            if (parent && endsWithChild)
                node.end = node.children.findLast((child) => !child.isComment)?.end ?? node.end;
        }
        return node;
    };
    const root = read(undefined);
    cursor.delete();
    return root;
}

;// CONCATENATED MODULE: ./src/languages/read.ts



/** Loads the grammars that the paths need. A file that several trees share is parsed once. */
async function openReader(language, paths) {
    const grammars = new Map();
    for (const extension of new Set(Array.from(paths, (path) => (0,external_node_path_.extname)(path)))) {
        const name = language.grammars[extension];
        if (name)
            grammars.set(extension, await loadGrammar(name));
    }
    const parsed = new WeakMap();
    return (path, file) => {
        const grammar = grammars.get((0,external_node_path_.extname)(path));
        if (!grammar || !file || file.kind === 'link')
            return undefined;
        if (!parsed.has(file)) {
            const text = (0,model_file/* textOf */.b)(file);
            parsed.set(file, { path, text, grammar, ...grammar.parse(text) });
        }
        return parsed.get(file);
    };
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

/***/ 5791:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ textFile),
/* harmony export */   b: () => (/* binding */ textOf)
/* harmony export */ });
function textFile(text, kind = 'file') {
    return { content: Buffer.from(text), kind };
}
const decoder = new TextDecoder();
function textOf(file) {
    return decoder.decode(file.content);
}


/***/ }),

/***/ 6817:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ hash)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);

function hash(...parts) {
    // One call is several times cheaper than a stream, and most of what is hashed is short text.
    if (parts.every((part) => typeof part === 'string'))
        return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.hash)('sha256', parts.join('\0'));
    const digest = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256');
    for (const part of parts)
        digest.update(part).update('\0');
    return digest.digest('hex');
}


/***/ }),

/***/ 6822:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ operators)
/* harmony export */ });
const operators = [
    'ConditionalBoundary',
    'NegateConditional',
    'Increment',
    'ArithmeticOperator',
    'TrueValue',
    'FalseValue',
    'ReturnValue',
    'MethodCallRemoval',
    'LogicalConnector',
    'RemoveNegation',
    'ConstantReplacement',
    'StringLiteral',
    'RemoveAssignment',
    'ForceCondition',
    'SwapArguments',
];


/***/ }),

/***/ 883:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AT: () => (/* binding */ firstMutantPoint),
/* harmony export */   Kd: () => (/* binding */ slowerOf),
/* harmony export */   LN: () => (/* binding */ ways),
/* harmony export */   a5: () => (/* binding */ firstWatchPoint),
/* harmony export */   i3: () => (/* binding */ childStarted),
/* harmony export */   pc: () => (/* binding */ isKill)
/* harmony export */ });
/**
 * How a job runs, from the quickest to the most trusted. `warm` switches a mutant on in code that is already loaded,
 * `fresh` switches it on before loading, and `plain` writes it into the file and starts a new process.
 */
const ways = ['warm', 'fresh', 'plain'];
/** A process that the steps start reports this point. */
const childStarted = 0;
/** Points from here on stand for the mutants, by their number. */
const firstMutantPoint = 50_000_000;
/** Points from here on are in test code: the first stands for a tree's first watch. */
const firstWatchPoint = 100_000_000;
function isKill({ status }) {
    return status === 'failed' || status === 'timeout' || status === 'looped';
}
function slowerOf(a, b) {
    return ways.indexOf(a) >= ways.indexOf(b) ? a : b;
}


/***/ }),

/***/ 8003:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ stepsOf),
/* harmony export */   l: () => (/* binding */ isFeature)
/* harmony export */ });
function stepsOf(scenario) {
    return scenario.rows.flatMap((row) => row.steps);
}
/** Gherkin can also be written in Markdown. */
function isFeature(path) {
    return /\.feature(\.md)?$/.test(path);
}


/***/ }),

/***/ 2365:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ survey)
/* harmony export */ });
/** Walks a file once, and says which function and which statement hold each site. */
function survey(root, language) {
    const found = { regions: [], stops: [], sites: [] };
    const stopAt = (kind, node, region) => {
        const stop = { kind, node, region, names: new Set() };
        found.stops.push(stop);
        return stop;
    };
    const enter = (node, scope, outer) => {
        const names = scope.name ? [...outer.names, scope.name] : outer.names;
        const nested = outer.region?.scope.kind === 'function';
        const isPublic = scope.name !== '' && !nested && language.isPublic(scope.name);
        const outermost = outer.region && (outer.region.outermost ?? outer.region);
        const region = { scope, node, name: names.join('.'), public: isPublic, outermost };
        found.regions.push(region);
        return { ...outer, region, names, stop: scope.kind === 'function' ? stopAt('entry', node, region) : undefined };
    };
    const visit = (node, outer) => {
        if (!node.named || language.isInert(node))
            return;
        let context = outer;
        if (!context.noise && language.isNoise(node))
            context = { ...context, noise: true };
        if (context.region && context.stop && language.isStatement(node)) {
            context = { ...context, stop: stopAt('statement', node, context.region) };
        }
        const namespace = language.namespaceAt(node);
        if (namespace)
            context = { ...context, names: [...context.names, namespace] };
        if (node.isName)
            context.stop?.names.add(node.text);
        const scope = language.scopeAt(node);
        const inner = scope ? enter(node, scope, context) : context;
        const contextAt = (start) => (scope && start >= scope.body.start ? inner : context);
        for (const site of language.sitesAt(node)) {
            const { region, stop, noise } = contextAt(site.start);
            found.sites.push({ site, region, stop, noise });
        }
        for (const child of node.children)
            visit(child, child === scope?.body ? inner : context);
    };
    visit(root, { region: undefined, stop: undefined, names: [], noise: false });
    return found;
}


/***/ }),

/***/ 3063:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Oj: () => (/* binding */ settingsFileNames),
/* harmony export */   h1: () => (/* binding */ merge),
/* harmony export */   iP: () => (/* binding */ readOverrides),
/* harmony export */   ur: () => (/* binding */ readSettingsFile)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8815);
/* harmony import */ var _model_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5791);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8734);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8467);




const settingsFileNames = ['killgate.yml', 'killgate.yaml'];
function readSettingsFile(file, label) {
    // The parser would take a lone CR for part of a comment.
    const text = (0,_model_file_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b)(file).replace(/\r\n?/g, '\n');
    const document = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseDocument */ .Tp)(text);
    const [error] = document.errors;
    if (error) {
        const remedy = 'Mend the YAML. A glob that starts with * or ! needs quotes, and indentation must be spaces.';
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .Problem */ .A('usage', `${label} is not valid YAML: ${error.message.split('\n')[0]?.replace(/:$/, '')}`, remedy);
    }
    // To YAML, `!old/**` is a tag and `*.py` an alias.
    const unquoted = document.warnings.flatMap(({ code, pos }) => code === 'TAG_RESOLVE_FAILED' ? [text.slice(...pos)] : []);
    (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .visit */ .YR)(document, {
        Alias: (_key, alias) => void (alias.resolve(document) ?? unquoted.push(`*${alias.source}`)),
        // A name whose values are all commented out.
        Pair: (_key, { value }) => ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(value) && value.value === null ? yaml__WEBPACK_IMPORTED_MODULE_0__/* .visit */ .YR.REMOVE : undefined),
    });
    if (unquoted.length > 0) {
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .Problem */ .A('usage', `In ${label}, YAML does not read ${unquoted[0]} as text.`, 'Put the glob in quotes.');
    }
    const written = document.toJS() ?? {};
    check(written, label);
    return written;
}
function readOverrides({ rules, ...others }) {
    const levels = [rules ?? []].flat().map((entry) => {
        const [rule = '', level = ''] = entry.split('=');
        return [rule.trim(), level.trim()];
    });
    const given = Object.entries(others).filter(([, value]) => value !== undefined);
    const written = { ...Object.fromEntries(given), ...(levels.length > 0 ? { rules: Object.fromEntries(levels) } : {}) };
    check(written, 'the flags or inputs');
    return written;
}
/** Later layers win. Rules and variables are merged one by one. */
function merge(...layers) {
    const rules = Object.assign({}, ...layers.map((layer) => layer.rules));
    const env = layers.flatMap((layer) => layer.env ?? []);
    return _schema_js__WEBPACK_IMPORTED_MODULE_3__/* .settingsSchema */ .dP.parse(Object.assign({}, ...layers, { rules, env }));
}
function check(written, label) {
    const issue = _schema_js__WEBPACK_IMPORTED_MODULE_3__/* .settingsSchema */ .dP.safeParse(written).error?.issues[0];
    if (issue)
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .Problem */ .A('usage', `In ${label}, ${describe(issue)}.`, 'Correct it. `killgate check --help` lists the settings.');
}
function describe(issue) {
    const name = issue.path.join('.');
    if (issue.code === 'unrecognized_keys')
        return `"${issue.keys[0]}" is not a known ${name === 'rules' ? 'rule' : 'setting'}`;
    if (name === '')
        return 'the settings must be lines of "name: value"';
    const [first] = issue.code === 'invalid_union' ? issue.errors.flat() : [];
    return `"${name}" is wrong: ${(first ?? issue).message.replace(/^Invalid (input|option): /, '')}`;
}


/***/ }),

/***/ 4037:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ configureGate),
/* harmony export */   j: () => (/* binding */ configure)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var shell_quote__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6591);
/* harmony import */ var _frameworks_frameworks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8937);
/* harmony import */ var _model_file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5791);
/* harmony import */ var _model_framework_names_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(2564);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8734);
/* harmony import */ var _file_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3063);
/* harmony import */ var _roles_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9272);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8467);









function viewOf(files, directory) {
    const prefix = directory ? `${directory}/` : '';
    return {
        paths: [...files.keys()].filter((path) => path.startsWith(prefix)).map((path) => path.slice(prefix.length)),
        read: (path) => {
            const file = files.get(prefix + path);
            return file && (0,_model_file_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b)(file);
        },
    };
}
function writtenIn(files, directory, side) {
    for (const path of _file_js__WEBPACK_IMPORTED_MODULE_5__/* .settingsFileNames */ .Oj.map((name) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(directory, name))) {
        const file = files.get(path);
        if (file)
            return (0,_file_js__WEBPACK_IMPORTED_MODULE_5__/* .readSettingsFile */ .ur)(file, path + side);
    }
    return undefined;
}
/** `chosen` settles a tie. */
function detect(project, chosen) {
    const used = _model_framework_names_js__WEBPACK_IMPORTED_MODULE_8__/* .frameworkNames */ .b.filter((name) => _frameworks_frameworks_js__WEBPACK_IMPORTED_MODULE_2__/* .frameworks */ .I[name].isUsedBy(project));
    const [first, second] = used;
    if (!second)
        return first;
    if (chosen && used.includes(chosen))
        return chosen;
    throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_4__/* .Problem */ .A('usage', `Both ${first} and ${second} suites are here.`, 'Choose one with --framework or --working-directory.');
}
function undetected() {
    throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_4__/* .Problem */ .A('usage', `No suite was found for ${_model_framework_names_js__WEBPACK_IMPORTED_MODULE_8__/* .frameworkNames */ .b.join(' or ')}.`, "Run Killgate in the suite's folder, or name it with --working-directory, or name its framework with --framework.");
}
function complete(project, name, layers) {
    const framework = _frameworks_frameworks_js__WEBPACK_IMPORTED_MODULE_2__/* .frameworks */ .I[name];
    const { tests, ...conventions } = framework.conventions(project);
    const settings = (0,_file_js__WEBPACK_IMPORTED_MODULE_5__/* .merge */ .h1)({ ...conventions, image: framework.image }, ...layers, { framework: name });
    return { ...settings, tests: [...tests, ...(settings.tests ?? [])] };
}
function runnerOf(settings) {
    const args = (0,shell_quote__WEBPACK_IMPORTED_MODULE_1__.parse)(settings['runner-args'], (name) => `$${name}`).map((word) => {
        if (typeof word === 'string' || 'pattern' in word)
            return typeof word === 'string' ? word : word.pattern;
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_4__/* .Problem */ .A('usage', 'The runner-args hold a shell operator or comment.', 'Put that argument in quotes.');
    });
    const env = settings.env.map((entry) => [entry.slice(0, entry.indexOf('=')), entry.slice(entry.indexOf('=') + 1)]);
    return { args, env: Object.fromEntries(env), build: settings.build };
}
/** The configuration of one tree, which is trusted as it is. */
function configure(files, directory, overrides) {
    const project = viewOf(files, directory);
    const layers = [writtenIn(files, directory, '') ?? {}, (0,_file_js__WEBPACK_IMPORTED_MODULE_5__/* .readOverrides */ .iP)(overrides)];
    const settings = complete(project, (0,_file_js__WEBPACK_IMPORTED_MODULE_5__/* .merge */ .h1)(...layers).framework ?? detect(project) ?? undetected(), layers);
    const framework = _frameworks_frameworks_js__WEBPACK_IMPORTED_MODULE_2__/* .frameworks */ .I[settings.framework];
    return { settings, framework, roleOf: (0,_roles_js__WEBPACK_IMPORTED_MODULE_6__/* .rolesIn */ .t)(files, directory, settings, framework), runner: runnerOf(settings) };
}
/** The configuration of a pull request: policy from its base, and how to build from its head. */
function configureGate(base, head, directory, overrides) {
    const flags = (0,_file_js__WEBPACK_IMPORTED_MODULE_5__/* .readOverrides */ .iP)(overrides);
    const [baseFile, headFile] = [writtenIn(base, directory, ' at base'), writtenIn(head, directory, '')];
    const [baseView, headView] = [viewOf(base, directory), viewOf(head, directory)];
    const chosen = (0,_file_js__WEBPACK_IMPORTED_MODULE_5__/* .merge */ .h1)(headFile ?? {}).framework;
    const name = (0,_file_js__WEBPACK_IMPORTED_MODULE_5__/* .merge */ .h1)(baseFile ?? {}, flags).framework ?? detect(baseView, chosen) ?? chosen ?? detect(headView) ?? undetected();
    const framework = _frameworks_frameworks_js__WEBPACK_IMPORTED_MODULE_2__/* .frameworks */ .I[name];
    const atBase = complete(baseView, name, [baseFile ?? {}, flags]);
    const atHead = complete(headView, name, [headFile ?? {}, flags]);
    // A file's role is the one that it had at base. A new file is sorted by the base's globs, then by what is detected.
    const roleAtBase = (0,_roles_js__WEBPACK_IMPORTED_MODULE_6__/* .rolesIn */ .t)(base, directory, atBase, framework);
    const gaps = baseFile ? complete(headView, name, [baseFile, flags]) : atHead;
    const roleAtHead = (0,_roles_js__WEBPACK_IMPORTED_MODULE_6__/* .rolesIn */ .t)(head, directory, gaps, framework);
    const hadSource = [...base.keys()].some((path) => roleAtBase(path) === 'source');
    const configChanged = (path) => (0,_roles_js__WEBPACK_IMPORTED_MODULE_6__/* .runnerConfig */ .f)(path, base.get(path), directory, framework) !==
        (0,_roles_js__WEBPACK_IMPORTED_MODULE_6__/* .runnerConfig */ .f)(path, head.get(path), directory, framework);
    const roleOf = (path) => {
        const trusted = roleAtBase(path);
        if (trusted === 'test' || configChanged(path))
            return 'test';
        if (base.has(path) && hadSource && (trusted === 'source' || baseFile))
            return trusted;
        return roleAtHead(path) === 'other' ? trusted : roleAtHead(path);
    };
    // A first settings file says how the suite has been run all along. Its tags could also hide scenarios, so they stay out.
    const asAlways = complete(baseView, name, [headFile ?? {}, flags]);
    const policy = Object.fromEntries(_schema_js__WEBPACK_IMPORTED_MODULE_7__/* .policyNames */ .p8.map((key) => [key, atBase[key]]));
    const differs = (key) => JSON.stringify(baseFile?.[key]) !== JSON.stringify(headFile?.[key]);
    return {
        settings: { ...atHead, ...policy, name: baseFile ? atBase.name : atHead.name },
        framework,
        roleOf,
        runner: runnerOf(atHead),
        baseRunner: runnerOf(baseFile ? atBase : { ...asAlways, 'runner-args': atBase['runner-args'] }),
        firstSettings: !baseFile && headFile !== undefined,
        ignored: _schema_js__WEBPACK_IMPORTED_MODULE_7__/* .policyNames */ .p8.filter(differs),
    };
}


/***/ }),

/***/ 9272:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ runnerConfig),
/* harmony export */   t: () => (/* binding */ rolesIn)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6644);
/* harmony import */ var _model_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5791);




function matcher(globs, directory) {
    // A folder's name stands for all that is in it.
    const expand = (glob) => [node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(glob).replace(/\/$/, ''), node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(glob, '**')];
    const ignore = globs.filter((glob) => glob.startsWith('!')).flatMap((glob) => expand(glob.slice(1)));
    const wanted = globs.filter((glob) => !glob.startsWith('!')).flatMap(expand);
    const matches = picomatch__WEBPACK_IMPORTED_MODULE_2___default()(wanted, { dot: true, ignore });
    return (path) => matches(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.relative(`/${directory}`, `/${path}`));
}
/** The runner's configuration in a file of the working directory. */
function runnerConfig(path, file, directory, framework) {
    const inDirectory = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path) === (directory || '.');
    return file && inDirectory ? framework.configIn(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path), () => (0,_model_file_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b)(file)) : undefined;
}
/** The role of each file of one tree. */
function rolesIn(files, directory, globs, framework) {
    const isTest = matcher(globs.tests, directory);
    const isSource = matcher(globs.source, directory);
    const isInside = matcher(['**'], directory);
    const known = new Map();
    return (path) => (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .remember */ .kY)(known, path, () => {
        if (isTest(path))
            return 'test';
        const file = files.get(path);
        const isCode = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.extname)(path) in framework.language.grammars;
        if (isCode && runnerConfig(path, file, directory, framework) !== undefined)
            return 'test';
        if (isCode && file && isInside(path) && framework.glue.test((0,_model_file_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b)(file)))
            return 'test';
        return isCode && isSource(path) ? 'source' : 'other';
    });
}


/***/ }),

/***/ 6831:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Rj: () => (/* binding */ fingerprint),
/* harmony export */   cW: () => (/* binding */ shape),
/* harmony export */   e2: () => (/* binding */ printAs)
/* harmony export */ });
const layout = new Set(['(', ')', ',', ';']);
/** A text that is equal for code that differs only in formatting, comments and redundant parentheses. */
function fingerprint(root, spelling) {
    const print = (node) => {
        if (node.isComment || (!node.named && layout.has(node.type)))
            return '';
        const own = spelling(node, print);
        if (own !== undefined)
            return own;
        if (node.children.length === 0)
            return node.text;
        if (node.is('parenthesized_expression'))
            return node.parts.map(print).join(' ');
        return printAs(node.type, node.children, print);
    };
    return print(root);
}
function printAs(type, children, print) {
    return `(${type} ${children.map(print).filter(Boolean).join(' ')})`;
}
/** As `fingerprint`, and equal too for code that differs only in names, strings and numbers. */
function shape(root, spelling) {
    return fingerprint(root, (node, print) => {
        const own = spelling(node, print);
        const isValue = node.named && (node.children.length === 0 || node.type.includes('string'));
        return isValue && own !== '' ? '_' : own;
    });
}


/***/ }),

/***/ 5196:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   YH: () => (/* binding */ positionsIn),
/* harmony export */   Yr: () => (/* binding */ insert),
/* harmony export */   ct: () => (/* binding */ applyEdits)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6644);

/** Edits must not overlap. Insertions at one offset keep their order, and come before a replacement there. */
function applyEdits(text, edits, from = 0, to = text.length) {
    let result = '';
    let done = from;
    const ordered = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .sortBy */ .Ul)(edits, (edit) => edit.start, (edit) => edit.end);
    for (const edit of ordered) {
        result += text.slice(done, edit.start) + edit.replacement;
        done = edit.end;
    }
    return result + text.slice(done, to);
}
function insert(offset, replacement) {
    return { start: offset, end: offset, replacement };
}
/** Turns offsets into 1-based positions. */
function positionsIn(text) {
    const starts = [0, ...Array.from(text.matchAll(/\n/g), (match) => match.index + 1)];
    return (offset) => {
        let low = 0;
        let high = starts.length - 1;
        while (low < high) {
            const middle = (low + high + 1) >> 1;
            if (starts[middle] <= offset)
                low = middle;
            else
                high = middle - 1;
        }
        return { line: low + 1, column: offset - starts[low] + 1 };
    };
}


/***/ })

};
