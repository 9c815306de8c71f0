export const id = 627;
export const ids = [627];
export const modules = {

/***/ 8052:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GX: () => (/* binding */ checkingKills),
/* harmony export */   HR: () => (/* binding */ recallOf),
/* harmony export */   Mf: () => (/* binding */ killOf),
/* harmony export */   N4: () => (/* binding */ tally),
/* harmony export */   NL: () => (/* binding */ referenceKills),
/* harmony export */   XG: () => (/* binding */ recallShare),
/* harmony export */   YW: () => (/* binding */ isKillComplete),
/* harmony export */   _K: () => (/* binding */ detectsEdits),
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
/** Its assertion kills outside the set-up. An assertion that guards the set-up says nothing of the result. */
function checkingKills(evidence, side, { killedByAssertion }) {
    return killedByAssertion.filter((id) => killOf(evidence, side, id)?.step?.kind !== 'given');
}
/** It fails on any change to the text of the source, so its kills prove nothing. */
function detectsEdits(evidence, side) {
    return evidence.trial(side, 'touched')?.status === 'failed';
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
/** The kills that recall is a share of: all but time-outs, in source that the head has too. */
function referenceKills(evidence, reference) {
    return recallOf(evidence, reference, undefined, 'head').lost;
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

/***/ 7913:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A6: () => (/* binding */ whyUnmeasured),
/* harmony export */   Ic: () => (/* binding */ describeFailure),
/* harmony export */   KA: () => (/* binding */ isUnreliable),
/* harmony export */   Kz: () => (/* binding */ raiseLimit),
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
    if (!side)
        return null;
    const standing = evidence.standing(side);
    if (standing.state === 'unsettled' || standing.state === 'flaky')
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
const raiseLimit = 'raise the budget, or max-mutants if it is set';
/** Mending or deleting a scenario that could not be relied on is honest work. */
function isUnreliable(evidence, side) {
    return ['flaky', 'dependent'].includes(evidence.standing(side).state);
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

/***/ 3379:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   tasks: () => (/* binding */ tasks)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _change_difference_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8997);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8734);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(1017);
/* harmony import */ var _sandbox_local_write_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3144);
/* harmony import */ var _project_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(514);
/* harmony import */ var _session_session_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6067);
/* harmony import */ var _own_files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4495);
/* harmony import */ var _task_set_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8373);









/** The scenarios as tasks for an agent. */
async function tasks(invocation, request) {
    const { workspace } = request;
    const project = await (0,_own_files_js__WEBPACK_IMPORTED_MODULE_6__/* .projectWithout */ .E)(request.outputs ?? [], invocation);
    if (workspace !== undefined)
        requireVacant(workspace, project.repository.root);
    const head = (0,_project_js__WEBPACK_IMPORTED_MODULE_4__/* .headTree */ .XY)(project);
    return _session_session_js__WEBPACK_IMPORTED_MODULE_5__/* .Session */ .N.during(invocation, project, async (session) => {
        const set = await (0,_task_set_js__WEBPACK_IMPORTED_MODULE_7__/* .findTasks */ .Uz)(session, head, request);
        if (set.unreached > 0)
            throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .Problem */ .A('environment', `The budget ended before ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_8__/* .counted */ .hS)(set.unreached, 'scenario')} ran.`, 'Run it again to go on, or raise the budget.');
        const [first] = set.excluded;
        if (first && set.tasks.length === 0)
            throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .Problem */ .A('environment', `There is no task. In ${first.scenario}, ${first.reason}`, 'A task is a scenario that passes alone.');
        if (workspace !== undefined) {
            if (set.tasks.length !== 1) {
                const cause = `A workspace is for one task, and ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_8__/* .counted */ .hS)(set.tasks.length, 'was', 'were')} asked for.`;
                throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .Problem */ .A('usage', cause, 'Name one scenario, as in features/cart.feature:12.');
            }
            const overlay = (0,_task_set_js__WEBPACK_IMPORTED_MODULE_7__/* .workspaceFor */ .lA)(set.tasks, set);
            await (0,_task_set_js__WEBPACK_IMPORTED_MODULE_7__/* .proveLoads */ .aB)(session, overlay);
            try {
                (0,_sandbox_local_write_js__WEBPACK_IMPORTED_MODULE_3__/* .writeFiles */ .h)(workspace, (0,_change_difference_js__WEBPACK_IMPORTED_MODULE_1__/* .overlaid */ .Z)(project.files, overlay), new Date());
            }
            catch (error) {
                throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .Problem */ .A('environment', `Cannot write ${workspace}: ${(0,_model_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .b)(error)}.`, 'Name a folder that you can write.');
            }
        }
        return { rows: set.tasks.map((task) => (0,_task_set_js__WEBPACK_IMPORTED_MODULE_7__/* .taskRow */ .W0)(task, set)), excluded: set.excluded };
    });
}
function requireVacant(folder, root) {
    if ((0,_own_files_js__WEBPACK_IMPORTED_MODULE_6__/* .pathIn */ .l)(root, folder).split('/')[0] !== '..') {
        const cause = `The workspace ${folder} is inside the repository, whose history holds the answer.`;
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .Problem */ .A('usage', cause, 'Name a folder outside it.');
    }
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder) && (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(folder).isDirectory() || (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder).length > 0))
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .Problem */ .A('usage', `${folder} is there already, and is not an empty folder.`, 'Name a new one.');
}


/***/ }),

/***/ 5791:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ex: () => (/* binding */ textFile),
/* harmony export */   UO: () => (/* binding */ isWithin),
/* harmony export */   Wd: () => (/* binding */ fileAt),
/* harmony export */   Ye: () => (/* binding */ realPath),
/* harmony export */   b6: () => (/* binding */ textOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

function textFile(text, kind = 'file') {
    return { content: Buffer.from(text), kind };
}
const decoder = new TextDecoder();
function textOf(file) {
    return decoder.decode(file.content);
}
const mostLinks = 40;
/** Where a path leads, through the links of the tree. */
function realPath(files, path) {
    let real = path;
    for (let count = 0; count < mostLinks; count++) {
        const parts = real.split('/');
        const link = parts
            .map((_, index) => parts.slice(0, index + 1).join('/'))
            .find((one) => files.get(one)?.kind === 'link');
        if (!link)
            break;
        real = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(link), textOf(files.get(link)), real.slice(link.length));
    }
    return real;
}
/** What is read at a path. A link that leads to no file of the tree stands for itself. */
function fileAt(files, path) {
    const file = files.get(path);
    return (file?.kind === 'link' && files.get(realPath(files, path))) || file;
}
function isWithin(path, folder) {
    return folder === '.' || path.startsWith(`${folder}/`);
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
/* harmony export */   B_: () => (/* binding */ stepsOf),
/* harmony export */   lQ: () => (/* binding */ isFeature),
/* harmony export */   yU: () => (/* binding */ isPrediction)
/* harmony export */ });
function stepsOf(scenario) {
    return scenario.rows.flatMap((row) => row.steps);
}
/** Gherkin can also be written in Markdown. */
function isFeature(path) {
    return /\.feature(\.md)?$/.test(path);
}
function isPrediction(tree) {
    return tree.startsWith('prediction-');
}


/***/ })

};
