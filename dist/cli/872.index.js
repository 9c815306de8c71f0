export const id = 872;
export const ids = [872];
export const modules = {

/***/ 603:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  o: () => (/* binding */ Evidence)
});

// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
// EXTERNAL MODULE: ./src/model/observation.ts
var observation = __webpack_require__(883);
// EXTERNAL MODULE: ./src/adequacy/runs.ts
var adequacy_runs = __webpack_require__(7047);
;// CONCATENATED MODULE: ./src/adequacy/logs.ts


function emptyTreeLog() {
    return { scenarios: new Map(), unloadable: new Map(), early: new Set(), once: new Set() };
}
function scenarioLog({ scenarios }, id) {
    return (0,collections/* remember */.kY)(scenarios, id, () => ({ unmutated: [], trials: new Map(), pairs: new Map() }));
}
function logPair(tree, observation, mutant) {
    const log = scenarioLog(tree, observation.scenario);
    const runs = (0,collections/* remember */.kY)(log.pairs, mutant, () => []);
    runs.push(observation);
    if (observation.status === 'unloadable')
        tree.unloadable.set(mutant, observation);
    log.modesDisagreed ||= (0,adequacy_runs/* modesDisagree */.DI)(runs, adequacy_runs/* disagreementRuns */.NL);
}
function logUnmutated(tree, observation) {
    const { scenario, trial, trace, status } = observation;
    // The other ways take the whole time.
    const ms = observation.ms + (observation.skippedMs ?? 0);
    const log = scenarioLog(tree, scenario);
    log.standing = undefined;
    if (trace)
        log.reach = undefined;
    if (trial)
        log.trials.set(trial, observation);
    else
        log.unmutated.push(observation);
    if (status === 'passed')
        log.cost = { ms: Math.max(log.cost?.ms ?? 0, ms), ticks: Math.max(log.cost?.ticks ?? 0, trace?.ticks ?? 0) };
}
/** What one scenario's trace shows of early code holds for all the scenarios of its tree. */
function logEarlyPoints(tree, { loading, once }, { points }) {
    const known = tree.once.size;
    for (const point of [...loading, ...once])
        tree.early.add(point);
    for (const point of once) {
        const routine = points.get(point)?.routine;
        if (!routine)
            continue;
        tree.once.add(point);
        // The test that guards it runs every time, but decides something only the first.
        for (let guard = routine.entry; guard < point; guard++)
            tree.early.add(guard);
    }
    if (tree.once.size > known)
        for (const log of tree.scenarios.values())
            log.reach = undefined;
}
/** Undefined until a traced run has passed. The mutants at `memoised` points join the pool. */
function reachOf(log, memoised, catalogue) {
    const traces = log.unmutated.flatMap(({ trace, status }) => (trace && status === 'passed' ? [trace] : []));
    if (traces.length === 0)
        return undefined;
    const points = new Set(traces.flatMap((trace) => trace.points));
    const idsAt = (point) => catalogue.points.get(point)?.mutants.map(({ id }) => id) ?? [];
    return {
        points,
        calls: new Set(traces.flatMap((trace) => trace.calls)),
        pool: new Set([...memoised, ...points].flatMap(idsAt)),
    };
}

;// CONCATENATED MODULE: ./src/adequacy/standing.ts
const repeats = 3;
function times(count, item) {
    return Array.from({ length: Math.max(0, count) }, () => item);
}
/**
 * A scenario goes down one way each time that a control fails it, and is flaky once it has both passed and failed in
 * plain mode. `quick` is for one that has somewhere else to run or no suite, where two failures are proof enough.
 */
function standingOf(runs, inSuite, quick) {
    if (runs.length === 0)
        return { state: 'unsettled', needs: [{ way: 'warm', trace: true }] };
    const failures = runs.filter(({ status }) => status !== 'passed');
    const [first] = failures;
    const way = runs.some(({ spoils }) => spoils) ? 'fresh' : 'warm';
    if (!first)
        return runs.some(({ trace }) => trace) ? { state: 'ready', way } : standingOf([], inSuite, quick);
    const [fresh, plain] = ['fresh', 'plain'].map((way) => runs.filter((run) => run.way === way));
    if (plain.length === 0)
        return { state: 'unsettled', needs: [{ way: 'plain' }] };
    const run = plain.find(({ status }) => status !== 'passed');
    if (run?.status === 'harness')
        return { state: 'harness', run };
    if (run && failures.length < runs.length)
        return { state: 'flaky', run };
    if (run) {
        // Nothing by chance makes a step undefined or a suite unloadable, and a time-out costs too much to repeat.
        if (run.status !== 'failed' || quick)
            return { state: 'failing', run };
        if (plain.length < repeats + 2)
            return { state: 'unsettled', needs: times(repeats + 2 - plain.length, { way: 'plain' }) };
        if (!inSuite)
            return { state: 'unsettled', needs: [{ trial: 'suite' }] };
        return inSuite.status === 'passed' ? { state: 'dependent', run } : { state: 'failing', run };
    }
    const freshFails = fresh.some(({ status }) => status !== 'passed');
    const traced = runs.some(({ trace, status }) => trace && status === 'passed');
    const needs = [
        ...times(repeats - plain.length, { way: 'plain' }),
        ...times(freshFails ? 0 : repeats - fresh.length, { way: 'fresh', trace: true }),
    ];
    if (needs.length === 0 && !traced && fresh.filter(({ status }) => status !== 'passed').length < 2)
        needs.push({ way: 'fresh', trace: true });
    return needs.length > 0 ? { state: 'unsettled', needs } : { state: 'ready', way: freshFails ? 'plain' : 'fresh' };
}

;// CONCATENATED MODULE: ./src/adequacy/evidence.ts





/** The log of observations, indexed for the questions that the planner and the judge ask. */
class Evidence {
    catalogueOf;
    mode;
    log = [];
    trees = new Map();
    constructor(catalogueOf, mode) {
        this.catalogueOf = catalogueOf;
        this.mode = mode;
    }
    add(observation) {
        this.log.push(observation);
        const { mutant, trace } = observation;
        const tree = this.tree(observation.tree);
        if (mutant) {
            logPair(tree, observation, mutant);
            this.lendToTwin(observation, mutant, scenarioLog(tree, observation.scenario));
        }
        else {
            logUnmutated(tree, observation);
            if (trace)
                logEarlyPoints(tree, trace, this.catalogueOf(observation.tree));
        }
    }
    /** From now on, a kill in the first steps of either scenario counts for both. */
    twin(a, b, steps) {
        this.of(a).twin = { side: b, steps };
        this.of(b).twin = { side: a, steps };
    }
    lendToTwin(observation, mutant, { twin }) {
        if (!twin)
            return;
        const { status, failure, tree } = observation;
        const inSharedStep = status === 'failed' && failure?.row === 0 && (failure.step ?? twin.steps) < twin.steps;
        // A mutant that the base cannot load is no kill of the reference, whatever the head would make of it.
        if (!inSharedStep && !(status === 'unloadable' && tree === 'base'))
            return;
        if (this.mode === 'plain' || this.of(twin.side).pairs.has(mutant) || !this.reach(twin.side)?.pool.has(mutant))
            return;
        this.of(twin.side).borrows = true;
        this.add({ ...observation, tree: twin.side.tree, scenario: twin.side.scenario.id });
    }
    unmutated(side) {
        return this.of(side).unmutated;
    }
    trial(side, trial) {
        return this.of(side).trials.get(trial);
    }
    standing(side) {
        const log = this.of(side);
        log.standing ??= standingOf(log.unmutated, log.trials.get('suite'), Boolean(side.own ?? side.alone));
        return log.standing;
    }
    isReady(side) {
        return side !== undefined && this.standing(side).state === 'ready';
    }
    /** The run that shows the scenario not to pass, once that is settled. A skipped one does not pass. */
    failure(side) {
        const standing = side && this.standing(side);
        return standing?.state === 'failing' ? standing.run : undefined;
    }
    /** The most that the scenario has taken to pass without a mutant. */
    cost(side) {
        return this.of(side).cost;
    }
    modesDisagreed(side) {
        return this.of(side).modesDisagreed === true;
    }
    runsEarly(tree, point) {
        return this.tree(tree).early.has(point);
    }
    /** Whether a trace in a process of its own could show more than its traces have. */
    mayMissMemoised(side) {
        return (this.tree(side.tree).once.size > 0 && !this.of(side).unmutated.some(({ trace, way }) => trace && way === 'fresh'));
    }
    /** Undefined until a traced run has passed. */
    reach(side) {
        const log = this.of(side);
        // What is memoised ran for the first scenario of a process that needed it, and any other may need it too.
        log.reach ??= reachOf(log, this.mayMissMemoised(side) ? this.tree(side.tree).once : [], this.catalogueOf(side.tree));
        return log.reach;
    }
    /** The quickest way that can be trusted with the scenario, and with the twin whose kills it counts. */
    wayOf(side) {
        const { twin, borrows } = this.of(side);
        return (0,observation/* slowerOf */.Kd)(this.ownWayOf(side), borrows && this.isReady(twin?.side) ? this.ownWayOf(twin.side) : 'warm');
    }
    ownWayOf(side) {
        const standing = this.standing(side);
        return this.mode === 'plain' || standing.state !== 'ready' || this.modesDisagreed(side) ? 'plain' : standing.way;
    }
    /** The quickest way that can be trusted with the pair. */
    wayFor(side, id) {
        const mutant = this.catalogueOf(side.tree).byId.get(id);
        if (!mutant?.switchable)
            return 'plain';
        const { early } = this.tree(side.tree);
        const atLoad = mutant.point === undefined || early.has(mutant.point) || early.has(observation/* childStarted */.i3);
        return (0,observation/* slowerOf */.Kd)(this.wayOf(side), atLoad ? 'fresh' : 'warm');
    }
    /** The runs of a pair that count: those made in a way that can be trusted with it. */
    runs(side, id) {
        const all = this.of(side).pairs.get(id);
        const least = all ? observation/* ways */.LN.indexOf(this.wayFor(side, id)) : 0;
        const trusted = least === 0 ? all : all?.filter(({ way }) => observation/* ways */.LN.indexOf(way) >= least);
        if (trusted?.length)
            return trusted;
        const unloadable = this.tree(side.tree).unloadable.get(id);
        return unloadable ? [unloadable] : [];
    }
    verdict(side, id) {
        const runs = this.runs(side, id);
        if (runs.length > 0)
            return (0,adequacy_runs/* verdictOf */.Vj)(runs);
        if (this.reach(side)?.pool.has(id) === false)
            return 'unreached';
        return this.changesNothing(side, id) ? 'survived' : 'untried';
    }
    /** It forces a condition to the one value that the scenario ever gives it, so there is no need to run it. */
    changesNothing(side, id) {
        const point = this.catalogueOf(side.tree).byId.get(id)?.differsAt;
        return point !== undefined && this.reach(side)?.points.has(point) === false && this.wayFor(side, id) === 'warm';
    }
    /** The mutants that the scenario has been run against, and those of its pool. */
    mutantsOf(side) {
        return new Set([...(this.reach(side)?.pool ?? []), ...this.of(side).pairs.keys()]);
    }
    of({ tree, scenario }) {
        return scenarioLog(this.tree(tree), scenario.id);
    }
    tree(name) {
        return (0,collections/* remember */.kY)(this.trees, name, emptyTreeLog);
    }
}


/***/ }),

/***/ 7047:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DI: () => (/* binding */ modesDisagree),
/* harmony export */   NL: () => (/* binding */ disagreementRuns),
/* harmony export */   Vj: () => (/* binding */ verdictOf),
/* harmony export */   n9: () => (/* binding */ varies),
/* harmony export */   nu: () => (/* binding */ byMode)
/* harmony export */ });
/* harmony import */ var _model_observation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(883);

/** How often each mode must repeat itself before their disagreement is more than chance. */
const disagreementRuns = 3;
function hasNoVerdict({ status }) {
    return status === 'unloadable' || status === 'harness';
}
/** What one or more runs of a pair amount to. */
function verdictOf(runs) {
    if (runs.every(_model_observation_js__WEBPACK_IMPORTED_MODULE_0__/* .isKill */ .pc))
        return 'killed';
    return runs.some((run) => (0,_model_observation_js__WEBPACK_IMPORTED_MODULE_0__/* .isKill */ .pc)(run) || hasNoVerdict(run)) ? 'dropped' : 'survived';
}
function varies(runs) {
    return runs.some(_model_observation_js__WEBPACK_IMPORTED_MODULE_0__/* .isKill */ .pc) && !runs.every(_model_observation_js__WEBPACK_IMPORTED_MODULE_0__/* .isKill */ .pc) && !runs.some(hasNoVerdict);
}
/** The fast runs and the plain ones. */
function byMode(runs) {
    return [runs.filter(({ way }) => way !== 'plain'), runs.filter(({ way }) => way === 'plain')];
}
/** Each mode has been steady for `least` runs, and only one of them kills. */
function modesDisagree(runs, least = 1) {
    return varies(runs) && byMode(runs).every((some) => some.length >= least && !varies(some));
}


/***/ }),

/***/ 4982:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  r: () => (/* binding */ drive)
});

// EXTERNAL MODULE: ./node_modules/pretty-ms/index.js + 1 modules
var pretty_ms = __webpack_require__(1692);
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
// EXTERNAL MODULE: ./src/model/wording.ts
var wording = __webpack_require__(1017);
// EXTERNAL MODULE: ./src/model/observation.ts
var observation = __webpack_require__(883);
;// CONCATENATED MODULE: ./src/plan/rounds.ts


function withinMutants(evidence, most) {
    if (most === undefined)
        return (jobs) => jobs;
    return (jobs) => {
        const tried = new Set(evidence.log.flatMap(({ mutant }) => mutant ?? []));
        return jobs.filter(({ mutant }) => !mutant || tried.has(mutant.id) || (tried.size < most && tried.add(mutant.id)));
    };
}
const startMs = { warm: 5, fresh: 200, plain: 600 };
/** A rough cost for each job, from the baseline. A scenario that has not run is taken to be like those that have. */
function estimator(evidence) {
    const baseline = evidence.log.filter(({ trace }) => trace).map(({ ms }) => ms);
    const usual = baseline.length > 0 ? (0,collections/* sum */.cz)(baseline) / baseline.length : 1000;
    return ({ sides, way, bail, repeat = 1 }) => {
        const costs = sides.map((side) => Math.min(...evidence
            .unmutated(side)
            .slice(0, 3)
            .map(({ ms }) => ms), Number.POSITIVE_INFINITY));
        const known = costs.map((ms) => (Number.isFinite(ms) ? ms : usual));
        // A search for one kill usually ends early.
        return repeat * (startMs[way] + (0,collections/* sum */.cz)(known) / (bail ? Math.sqrt(sides.length) : 1));
    };
}
/** The first jobs, up to a cost. Planning again after each such round lets more urgent work go first. */
function roundOf(jobs, estimateMs, totalMs, least) {
    let spent = 0;
    const round = jobs.filter((job, index) => {
        if (spent > totalMs && index >= least)
            return false;
        spent += estimateMs(job);
        return true;
    });
    // The two sides start from opposite ends, so that each finds the kills that they share already made by the other.
    const hasBase = round.some(({ tree }) => tree === 'base');
    const isOpposed = ({ tree, first }) => hasBase && tree === 'head' && first;
    return [...round.filter((job) => !isOpposed(job)), ...round.filter(isOpposed).reverse()];
}
/** What is left of a planned job, now that others have run. */
function stillWanted(evidence, job) {
    const id = job.mutant?.id;
    if (!id)
        return job;
    const isWanted = (side) => evidence.isReady(side) &&
        observation/* ways */.LN.indexOf(evidence.wayFor(side, id)) <= observation/* ways */.LN.indexOf(job.way) &&
        !(job.first && evidence.runs(side, id).length > 0);
    const sides = job.sides.filter(isWanted);
    const found = job.bail && job.rivals?.some((side) => evidence.runs(side, id).some(observation/* isKill */.pc));
    return sides.length > 0 && !found ? { ...job, sides } : undefined;
}

;// CONCATENATED MODULE: ./src/commands/session/drive.ts




const longestRoundMs = 60_000;
const runsIn = (jobs) => (0,collections/* sum */.cz)(jobs.map(({ sides, repeat = 1 }) => sides.length * repeat));
/** Plans and runs in rounds until nothing is left, or a limit is reached. Gives the stage that it did not finish. */
async function drive(session, plan, { estimate = true } = {}) {
    const { evidence, crew, budget, workers, invocation, project } = session;
    const allowed = withinMutants(evidence, project.settings['max-mutants']);
    let progress = { stage: '', done: 0, total: 0 };
    let estimated = !estimate;
    const resumed = evidence.log.filter(({ mutant }) => mutant).length;
    const said = new Set();
    session.onObservation = () => {
        progress.done = Math.min(progress.done + 1, progress.total);
        invocation.onProgress({ type: 'stage', ...progress });
    };
    budget.enforce();
    while (!budget.stop.aborted) {
        const { phase } = budget;
        const stage = plan({ phase, allowed });
        if (!stage)
            break;
        const estimateMs = estimator(evidence);
        const done = stage.name === progress.stage ? progress.done : 0;
        progress = { stage: stage.name, done, total: done + runsIn(stage.jobs) };
        invocation.onProgress({ type: 'stage', ...progress });
        // Under max-mutants a stage can be reached with earlier ones unfinished.
        if (stage.note && !said.has(stage.note) && !project.settings['max-mutants'])
            invocation.onProgress({ type: 'note', text: stage.note });
        said.add(stage.note);
        if (!estimated && stage.jobs.some(({ mutant }) => mutant)) {
            estimated = true;
            if (resumed > 0)
                invocation.onProgress({ type: 'note', text: `Resuming, with ${(0,wording/* counted */.hS)(resumed, 'run')} from the cache.` });
            const ms = Math.max(1000, (0,collections/* sum */.cz)(stage.jobs.map(estimateMs)) / workers);
            const limit = ms > budget.totalMs ? `, of which the budget of ${project.settings.budget} allows a sample` : '';
            const text = `${(0,wording/* counted */.hS)(runsIn(stage.jobs), 'pair')} to run first: about ${(0,pretty_ms/* default */.A)(ms, { unitCount: 2, secondsDecimalDigits: 0 })} on ${(0,wording/* counted */.hS)(workers, 'worker')}${limit}.`;
            invocation.onProgress({ type: 'note', text });
        }
        for (const [tree, jobs] of (0,collections/* groupBy */.$z)(stage.jobs, (job) => job.tree)) {
            crew.switchboard(tree).include(jobs.flatMap(({ mutant, way }) => (mutant && way !== 'plain' ? [mutant] : [])));
        }
        const roundMs = Math.min(longestRoundMs, budget.totalMs / 6);
        const [known, started] = [evidence.log.length, performance.now()];
        const isOver = () => evidence.log.length > known && (budget.phase !== phase || performance.now() - started > 3 * roundMs);
        await crew.run({
            jobs: roundOf(stage.jobs, estimateMs, roundMs * workers, workers),
            stillWanted: (job) => (isOver() ? undefined : stillWanted(evidence, job)),
            estimateMs,
        });
        // A round that taught nothing would only be planned again.
        if (evidence.log.length === known)
            break;
    }
    invocation.signal.throwIfAborted();
    return plan({ phase: 'open', allowed: (jobs) => jobs });
}


/***/ }),

/***/ 4302:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  X: () => (/* binding */ sandboxFor)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: ./src/assets/locate.ts
var locate = __webpack_require__(91);
// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(8734);
// EXTERNAL MODULE: ./src/sandbox/layout.ts
var layout = __webpack_require__(9601);
// EXTERNAL MODULE: ./src/sandbox/output.ts
var output = __webpack_require__(4406);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
;// CONCATENATED MODULE: ./src/sandbox/local/host.ts


/** A call that the system refused, as on a full disk, is no bug of ours. */
function blameHost(error) {
    if (!(error instanceof Error && 'syscall' in error))
        throw error;
    throw new problem/* Problem */.A('environment', `The local sandbox could not work: ${error.message}.`, `Check that ${(0,external_node_os_.tmpdir)()} can be written and has room, and that this user may start more processes. TMPDIR chooses another folder.`);
}
function onHost(work) {
    try {
        return work();
    }
    catch (error) {
        return blameHost(error);
    }
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
;// CONCATENATED MODULE: ./src/sandbox/local/variables.ts
// Inside a git hook, the GIT_ variables would aim a test's own git commands at the user's repository.
const withheld = /^(GITHUB_TOKEN$|ACTIONS_|INPUT_|GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|PREFIX)$)/;
const incidental = /^((_|PWD|OLDPWD|SHLVL|COLUMNS|LINES|WINDOWID|INVOCATION_ID|JOURNAL_STREAM|SYSTEMD_EXEC_PID)$|GITHUB_|RUNNER_|SSH_|TERM|TMUX|XDG_SESSION|npm_)/;
function passedVariables(hostEnv) {
    return Object.fromEntries(Object.entries(hostEnv).filter(([name]) => !withheld.test(name)));
}
/** Those that may change a test's result, which leaves out what differs from one terminal or CI run to the next. */
function significantVariables(hostEnv) {
    return Object.entries(passedVariables(hostEnv))
        .filter(([name]) => !incidental.test(name))
        .map(([name, value]) => `${name}=${value}`)
        .sort();
}

;// CONCATENATED MODULE: ./src/sandbox/local/identity.ts





/** The host has no image id. An install shows in the dates of the folders that it writes to. */
function hostIdentity({ root, files, dependencyFolders, hostEnv }, ignored) {
    const dependencies = ['', ...(0,layout/* foldersOf */.p)(files.keys())].flatMap((parent) => dependencyFolders.map((name) => (0,external_node_path_.join)(root, parent, name)));
    const programs = (hostEnv.PATH ?? '').split(external_node_path_.delimiter).filter((folder) => folder.startsWith('/'));
    const libraries = [...dependencies, ...programs.map((folder) => (0,external_node_path_.join)(folder, '..'))]
        .flatMap((prefix) => entriesOf((0,external_node_path_.join)(prefix, 'lib')).filter((entry) => /\/python[^/]*$/.test(entry)))
        .map((python) => (0,external_node_path_.join)(python, 'site-packages'));
    const installed = [...dependencies.flatMap(entriesOf), ...programs, ...libraries];
    const hash = (0,external_node_crypto_.createHash)('sha256');
    hash.update(JSON.stringify([significantVariables(hostEnv), installed.map((path) => [path, dateOf(path)])]));
    for (const [name, { content }] of ignored)
        hash.update(`${name}\0${content.length}\0`).update(content);
    return `local-${hash.digest('hex')}`;
}
function entriesOf(folder) {
    try {
        return (0,external_node_fs_.readdirSync)(folder)
            .filter((name) => name !== '.cache')
            .map((name) => (0,external_node_path_.join)(folder, name));
    }
    catch {
        return [];
    }
}
function dateOf(path) {
    try {
        return (0,external_node_fs_.statSync)(path, { throwIfNoEntry: false })?.mtimeMs;
    }
    catch {
        return undefined;
    }
}

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
;// CONCATENATED MODULE: ./src/sandbox/local/ignored.ts





const largestMiB = 64;
// Unlike ls-files, this tells a folder that is ignored from one whose files all are.
const ignored_status = ['status', '--porcelain', '-z', '--ignored=matching', '-unormal', '--no-renames', '--ignore-submodules'];
/** The work tree's files that git ignores one by one, such as generated modules and .env, but not ignored folders. */
async function ignoredFiles({ root, dependencyFolders, hostEnv, onProgress }) {
    const { stdout } = await (0,external_node_util_.promisify)(external_node_child_process_.execFile)('git', ['--no-optional-locks', ...ignored_status], {
        cwd: root,
        env: { PATH: process.env.PATH, ...hostEnv },
        maxBuffer: Number.POSITIVE_INFINITY,
    });
    const files = new Map();
    for (const entry of stdout.split('\0')) {
        const name = entry.slice(3);
        if (!entry.startsWith('!! ') || name.endsWith('/'))
            continue;
        if (name.split('/').some((part) => part === '__pycache__' || dependencyFolders.includes(part)))
            continue;
        try {
            const file = read((0,external_node_path_.join)(root, name));
            if (file)
                files.set(name, file);
        }
        catch (error) {
            onProgress({ type: 'note', text: `Tests will not see the ignored file ${name}: ${(0,problem/* messageOf */.b)(error)}` });
        }
    }
    return files;
}
function read(path) {
    const found = (0,external_node_fs_.lstatSync)(path);
    if (found.isSymbolicLink())
        return { content: (0,external_node_fs_.readlinkSync)(path, 'buffer'), kind: 'link' };
    if (!found.isFile())
        return undefined;
    if (found.size > largestMiB * 2 ** 20)
        throw new Error(`it is over ${largestMiB} MiB`);
    return { content: (0,external_node_fs_.readFileSync)(path), kind: found.mode & 0o100 ? 'executable' : 'file' };
}

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(8474);
// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(7075);
;// CONCATENATED MODULE: ./src/sandbox/local/process.ts





const lastOutputMs = 100;
/** The process leads a new group, whose id is `pid`. */
async function startProcess(args, cwd, env) {
    const child = onHost(() => (0,external_node_child_process_.spawn)('/bin/sh', args, { cwd, env, detached: true }));
    const exited = new Promise((resolve) => {
        child.on('exit', (status, signal) => resolve(signal ? 128 + external_node_os_.constants.signals[signal] : Number(status)));
    });
    await (0,external_node_events_.once)(child, 'spawn').catch(blameHost);
    child.stdin.on('error', () => { });
    return {
        pid: Number(child.pid),
        stdin: child.stdin,
        stdout: endingWith(exited, child.stdout),
        stderr: endingWith(exited, child.stderr),
        exited,
    };
}
/** A child that the process left behind holds the pipe open, so its end cannot be waited for. */
function endingWith(exited, pipe) {
    const output = new external_node_stream_.PassThrough();
    const end = () => output.writableEnded || output.end();
    pipe.on('error', end).on('end', end).pipe(output, { end: false });
    exited.then(() => {
        if (output.writableEnded)
            return;
        // What is still in the pipe is taken at once, however slow the reader.
        pipe.unpipe(output);
        pipe.on('data', (chunk) => output.writableEnded || output.write(chunk)).resume();
        // After a busy spell timers run before reads do, and setImmediate runs after them.
        const timer = setTimeout(() => setImmediate(end), lastOutputMs);
        pipe.on('end', () => clearTimeout(timer));
    });
    return output;
}

// EXTERNAL MODULE: ./src/sandbox/owner.ts
var owner = __webpack_require__(3840);
;// CONCATENATED MODULE: ./src/sandbox/local/scratch.ts







/** A temporary folder and the process groups that work in it. A process apart clears both away when we end. */
class Scratch {
    folder = (0,external_node_fs_.realpathSync)((0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), `killgate-${(0,owner/* ownMark */.a1)()}-`)));
    groups = new Set();
    swept = sweep();
    reaper = startReaper(this.folder);
    adopt(group) {
        this.groups.add(group);
        this.forgetEnded();
    }
    /** The id of a group that has ended may be given to a stranger. */
    forgetEnded() {
        for (const group of this.groups)
            if (!(0,owner/* exists */.t2)(-group))
                this.groups.delete(group);
        this.reaper.tell(this.groups);
    }
    kill(group) {
        try {
            if (this.groups.delete(group))
                process.kill(-group, 'SIGKILL');
        }
        catch {
            // It has just ended by itself.
        }
        this.forgetEnded();
    }
    async remove() {
        for (const group of this.groups)
            this.kill(group);
        // Whatever killed a worker may have killed the reaper too.
        if (!(await this.reaper.reap()))
            await startReaper(this.folder).reap();
        await this.swept;
    }
}
/** `reap` says whether all is gone. */
function startReaper(folder) {
    const reaper = (0,external_node_child_process_.spawn)('/bin/sh', [(0,locate/* ownFile */.P)('sandbox/scripts/reap.sh'), folder], {
        stdio: ['pipe', 'ignore', 'ignore'],
        detached: true,
        // When Killgate runs inside Killgate, the outer run must not take this for a stray of its own.
        env: { PATH: process.env.PATH },
    });
    const ended = new Promise((resolve) => reaper.on('exit', resolve).on('error', resolve));
    reaper.stdin.on('error', () => { });
    reaper.unref();
    return {
        tell: (groups) => reaper.stdin.write(`${[...groups].join(' ')}\n`),
        async reap() {
            reaper.ref();
            reaper.stdin.end();
            return (await ended) === 0;
        },
    };
}
/** Clears away after runs that were killed together with their reapers. What cannot be removed is no reason to stop. */
async function sweep() {
    const names = await (0,promises_.readdir)((0,external_node_os_.tmpdir)()).catch(() => []);
    await Promise.allSettled(names.map(async (name) => {
        const mark = /^killgate-([0-9a-f]{6}-\d+)-\w{6}$/.exec(name)?.[1];
        if (!mark)
            return;
        const path = (0,external_node_path_.join)((0,external_node_fs_.realpathSync)((0,external_node_os_.tmpdir)()), name);
        const found = await (0,promises_.lstat)(path);
        // Anyone can make a link of that name, and the reaper would empty what it points to.
        const isOurs = found.isDirectory() && found.uid === process.getuid?.();
        if (isOurs && (0,owner/* isAbandoned */.zI)(mark, found.mtimeMs))
            await startReaper(path).reap();
    }));
}

// EXTERNAL MODULE: ./src/sandbox/local/write.ts
var write = __webpack_require__(3144);
;// CONCATENATED MODULE: ./src/sandbox/local/sandbox.ts














/** Workers are private folders and child processes, and use the tools that the host has. */
class LocalSandbox {
    options;
    ignored;
    scratch;
    disposed;
    constructor(options) {
        this.options = options;
        if (process.platform === 'win32') {
            throw new problem/* Problem */.A('environment', 'The local sandbox needs a POSIX shell.', 'Run Killgate inside WSL.');
        }
    }
    async identity() {
        return hostIdentity(this.options, await this.ignoredFiles());
    }
    async startWorker(number) {
        const { root, files, dependencyFolders, hostEnv, memoryMiB } = this.options;
        const ignored = await this.ignoredFiles();
        const folder = onHost(() => (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(this.open().folder, `${number}-`)));
        const home = (0,external_node_path_.join)(folder, 'home');
        const project = (0,external_node_path_.join)(home, 'project');
        const own = { TMPDIR: (0,external_node_path_.join)(folder, 'tmp'), KILLGATE_WORKER: String(number) };
        onHost(() => {
            (0,external_node_fs_.mkdirSync)(own.TMPDIR);
            (0,write/* writeFiles */.h)(project, ignored, (0,layout/* yesterday */.j)());
            (0,write/* writeFiles */.h)(project, files, (0,layout/* yesterday */.j)());
        });
        const worker = {
            home,
            write: async (directory, files, modified) => {
                this.open();
                onHost(() => (0,write/* writeFiles */.h)(directory, files, modified));
            },
            // The limit cannot be set where a lower one holds already.
            spawn: (script, args, env) => this.spawn(['-c', `ulimit -d ${memoryMiB * 1024} 2>/dev/null; ${script}`, 'sh', ...args], home, {
                ...passedVariables(hostEnv),
                ...own,
                ...env,
            }),
            // What a process left read-only goes with the rest, at the end.
            remove: () => (0,promises_.rm)(folder, { recursive: true, force: true }).catch(() => { }),
        };
        const link = [(0,locate/* ownFile */.P)('sandbox/scripts/link-dependencies.sh'), (0,external_node_fs_.realpathSync)(root), project, ...dependencyFolders];
        await (0,output/* succeeded */.g)(await this.spawn(link, home, { PATH: process.env.PATH }), 'The installed dependencies could not be linked into a private copy', 'Check that they are readable, and that the temporary folder has room.');
        return worker;
    }
    dispose() {
        this.disposed ??= this.scratch?.remove() ?? Promise.resolve();
        return this.disposed;
    }
    ignoredFiles() {
        this.ignored ??= this.options.withoutIgnored ? Promise.resolve(new Map()) : ignoredFiles(this.options);
        return this.ignored;
    }
    open() {
        this.options.signal.throwIfAborted();
        if (this.disposed)
            throw new Error('The sandbox was disposed of.');
        this.scratch ??= new Scratch();
        return this.scratch;
    }
    async spawn(args, cwd, env) {
        const scratch = this.open();
        const { pid, ...started } = await startProcess(args, cwd, { ...env, KILLGATE_SANDBOX: scratch.folder });
        scratch.adopt(pid);
        started.exited.then(() => scratch.forgetEnded());
        const kill = async () => {
            scratch.kill(pid);
            await started.exited;
        };
        if (this.disposed)
            await kill();
        return { ...started, kill };
    }
}

;// CONCATENATED MODULE: ./src/sandbox/open.ts

/** Starts nothing, and reads nothing, until the sandbox is used. */
function openSandbox(kind, options) {
    if (kind === 'local')
        return new LocalSandbox(options);
    // Loading dockerode is slow, and a local run should not pay for it.
    const loading = Promise.all(/* import() */[__webpack_require__.e(819), __webpack_require__.e(484)]).then(__webpack_require__.bind(__webpack_require__, 4902)).then(({ DockerSandbox }) => new DockerSandbox(options));
    return {
        identity: async () => (await loading).identity(),
        startWorker: async (number) => (await loading).startWorker(number),
        dispose: async () => (await loading).dispose(),
    };
}

;// CONCATENATED MODULE: ./src/commands/session/sandbox.ts


/** The sandbox that the settings describe, but for the `changes`. */
function sandboxFor(invocation, project, changes = {}) {
    const { settings, framework, repository, files, runner } = project;
    return openSandbox(settings.sandbox ?? invocation.defaultSandbox, {
        ...repository,
        files,
        dependencyFolders: framework.dependencyFolders,
        hostEnv: invocation.env,
        env: runner.env,
        image: settings.image,
        dockerfile: settings.dockerfile && external_node_path_.posix.join(repository.directory, settings.dockerfile),
        setup: settings.setup || undefined,
        network: settings.network,
        memoryMiB: settings.memory,
        signal: invocation.signal,
        onProgress: invocation.onProgress,
        ...changes,
    });
}


/***/ }),

/***/ 6067:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  N: () => (/* binding */ Session)
});

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: ./src/adequacy/evidence.ts + 2 modules
var evidence = __webpack_require__(603);
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/assets/locate.ts
var locate = __webpack_require__(91);
// EXTERNAL MODULE: ./src/model/file.ts
var model_file = __webpack_require__(5791);
// EXTERNAL MODULE: ./src/model/wording.ts
var wording = __webpack_require__(1017);
// EXTERNAL MODULE: ./src/mutation/instrument.ts
var instrument = __webpack_require__(2538);
// EXTERNAL MODULE: external "node:readline"
var external_node_readline_ = __webpack_require__(481);
// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(8734);
// EXTERNAL MODULE: ./src/sandbox/output.ts
var sandbox_output = __webpack_require__(4406);
;// CONCATENATED MODULE: ./src/workspace/shell.ts






async function openShell(worker, unwatched) {
    const script = `cd "$1" || exit\nnewline='\n'\n${(0,external_node_fs_.readFileSync)((0,locate/* ownFile */.P)('workspace/copies.sh'), 'utf8')}`;
    const process = await worker.spawn(script, [worker.home], { KILLGATE_UNWATCHED: unwatched.join(' ') });
    process.stderr.resume();
    const lines = (0,external_node_readline_.createInterface)({ input: process.stdout })[Symbol.asyncIterator]();
    return async (name, ...args) => {
        const words = args.map((arg) => (0,wording/* shellWord */.r7)(arg).replaceAll('\n', `'"$newline"'`));
        process.stdin.write(`${[name, ...words].join(' ')}\n`);
        let output = '';
        for (let next = await lines.next(); !next.done; next = await lines.next()) {
            if (next.value === 'killgate-status 0')
                return output.trim();
            if (next.value.startsWith('killgate-status '))
                break;
            output += `${next.value}\n`;
        }
        throw new problem/* Problem */.A('environment', `A worker could not keep its copy of the project.\n${(0,sandbox_output/* tailOf */.C)(output)}`.trim(), 'Check that the disk has room, and that nothing else is ending its processes or containers.');
    };
}

;// CONCATENATED MODULE: ./src/workspace/workspace.ts








const hourMs = 3_600_000;
/** One worker's private copies of the builds, and the commands that run in them. */
class Workspace {
    worker;
    shell;
    options;
    laidOut = new Set();
    rewritten = new Map();
    lastWrite = 0;
    constructor(worker, shell, options) {
        this.worker = worker;
        this.shell = shell;
        this.options = options;
    }
    static async open(worker, options) {
        const { probeFiles, language, dependencyFolders, cacheFolders } = options.framework;
        const ours = [...probeFiles, language.runtime].map((path) => [
            external_node_path_.posix.basename(path),
            (0,model_file/* textFile */.Ex)((0,external_node_fs_.readFileSync)((0,locate/* ownFile */.P)(path), 'utf8')),
        ]);
        const [shell] = await Promise.all([
            openShell(worker, [...dependencyFolders, ...cacheFolders]),
            worker.write(`${worker.home}/runtime`, new Map(ours), new Date()),
        ]);
        return new Workspace(worker, shell, options);
    }
    rootOf(build) {
        return `${this.worker.home}/${build.name}/project`;
    }
    async layOut(build) {
        if (this.laidOut.has(build.name))
            return;
        const files = new Map();
        for (const [path, file] of build.tree.overlay)
            if (file)
                files.set(path, file);
        for (const [path, file] of build.instrumented()) {
            files.set(path, (0,model_file/* textFile */.Ex)((0,model_file/* textOf */.b6)(file).replaceAll(instrument/* runtimeFolder */.FL, `${this.worker.home}/runtime`), file.kind));
        }
        const absent = [...build.tree.overlay.keys()].filter((path) => !files.has(path));
        await this.shell('start_copy', build.name);
        if (absent.length > 0)
            await this.shell('leave_out', build.name, ...absent);
        if (files.size > 0)
            await this.worker.write(`${this.worker.home}/${build.name}/kept`, files, new Date(Date.now() - hourMs));
        await this.shell('finish_copy', build.name);
        this.laidOut.add(build.name);
    }
    /** Writes files that the next `restore` undoes. */
    async rewrite(build, files) {
        // Compilers' caches know a file by its size and its date in seconds, so no two mutants may share a second.
        this.lastWrite = Math.max(this.lastWrite, Date.now()) + 2000;
        const { dependencyFolders, cacheFolders } = this.options.framework;
        const isUnwatched = (name) => dependencyFolders.includes(name) || cacheFolders.includes(name);
        const hidden = [...files.keys()].filter((path) => path.split('/').some(isUnwatched));
        (0,collections/* remember */.kY)(this.rewritten, build.name, () => []).push(...hidden);
        await this.worker.write(this.rootOf(build), files, new Date(this.lastWrite));
    }
    /** Undoes what was written since the last `adopt`. */
    async restore(build) {
        const hidden = this.rewritten.get(build.name)?.splice(0) ?? [];
        const repairs = (await this.shell('restore', build.name, ...hidden)).split('\n').filter(Boolean);
        return repairs.every((line) => line.startsWith('new '))
            ? repairs.map((line) => line.slice('new '.length))
            : 'anything';
    }
    async removePaths(build, paths) {
        if (paths.length > 0)
            await this.shell('remove_paths', build.name, ...paths);
    }
    async adopt(build) {
        await this.shell('adopt', build.name);
    }
    async remove(build) {
        if (this.laidOut.delete(build.name))
            await this.shell('remove_copy', build.name);
    }
    /** Runs a shell command in the build's working directory, with its source first on the search path. */
    spawn(build, command) {
        const { framework, directory } = this.options;
        const { source, files, runner } = build.tree;
        const root = this.rootOf(build);
        const environment = framework.environment(root, [...source.texts.keys()], new Set(files.keys()));
        return this.worker.spawn(`cd ${(0,wording/* shellWord */.r7)(external_node_path_.posix.join(root, directory))} || exit\n${environment}\n${command}`, [], runner.env);
    }
    /** The probe talks on descriptors 3 and 4, so that the tests can do as they like with the usual three. */
    spawnProbe(build) {
        const { interpreter, probeFiles } = this.options.framework;
        const probe = `${this.worker.home}/runtime/${external_node_path_.posix.basename(probeFiles[0])}`;
        return this.spawn(build, `exec ${interpreter} ${(0,wording/* shellWord */.r7)(probe)} 3>&1 4<&0 1>&2 </dev/null`);
    }
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 13 modules
var schemas = __webpack_require__(5491);
;// CONCATENATED MODULE: ./src/execution/protocol.ts

const index = schemas/* int */.Whr().nonnegative();
const points = schemas/* array */.YOg(index);
const step = schemas/* object */.Ikc({
    keyword: schemas/* string */.YjP(),
    kind: schemas/* enum */.k5n(['given', 'when', 'then']),
    text: schemas/* string */.YjP(),
    line: index,
    argument: schemas/* string */.YjP(),
    values: schemas/* array */.YOg(schemas/* string */.YjP()),
    definition: schemas/* object */.Ikc({ file: schemas/* string */.YjP(), line: index }).nullable(),
});
const listedScenario = schemas/* object */.Ikc({
    file: schemas/* string */.YjP(),
    line: index,
    name: schemas/* string */.YjP(),
    handle: schemas/* string */.YjP().optional(),
    rows: schemas/* array */.YOg(schemas/* object */.Ikc({ line: index, tags: schemas/* array */.YOg(schemas/* string */.YjP()), steps: schemas/* array */.YOg(step) })),
});
const result = schemas/* object */.Ikc({
    type: schemas/* literal */.euz('result'),
    index,
    status: schemas/* enum */.k5n(['passed', 'failed', 'skipped', 'unbound', 'timeout', 'looped']),
    ms: schemas/* number */.aig().min(0).max(1e12),
    /** Waiting that the probe passed over, and that `ms` leaves out. */
    skippedMs: schemas/* number */.aig().min(0).max(1e15).optional(),
    ticks: index,
    failure: schemas/* object */.Ikc({
        row: index,
        step: index.nullable(),
        /** By an assertion, by a statement that raises on purpose, or by the runtime. */
        signal: schemas/* enum */.k5n(['assertion', 'raise', 'runtime']),
        /** The innermost file of the project that the error passed through. */
        file: schemas/* string */.YjP().nullable(),
        message: schemas/* string */.YjP(),
    })
        .nullable(),
    /** It left work running that only the end of the process will stop. */
    spoils: schemas/* boolean */.zMY().optional(),
    points: points.optional(),
    /** The calling file, the point that it entered, and the step that was running: its index in the row, or null in a hook. */
    calls: schemas/* array */.YOg(schemas/* tuple */.PVZ([schemas/* string */.YjP(), index, index.nullish()])).optional(),
});
const replySchema = schemas/* discriminatedUnion */.gMt('type', [
    schemas/* object */.Ikc({ type: schemas/* literal */.euz('started'), forks: schemas/* boolean */.zMY() }),
    schemas/* object */.Ikc({ type: schemas/* literal */.euz('loaded'), points }),
    schemas/* object */.Ikc({ type: schemas/* literal */.euz('unloadable') }),
    /** A compiler is at work. Its time is no sign of a hang, and no measure for time-outs. */
    schemas/* object */.Ikc({ type: schemas/* literal */.euz('busy') }),
    schemas/* object */.Ikc({ type: schemas/* literal */.euz('suite'), scenarios: schemas/* array */.YOg(listedScenario) }),
    schemas/* object */.Ikc({ type: schemas/* literal */.euz('begin'), index }),
    schemas/* object */.Ikc({ type: schemas/* literal */.euz('step'), row: index, step: index.nullable() }),
    result,
    /** The fork that ran the request died. */
    schemas/* object */.Ikc({ type: schemas/* literal */.euz('crashed') }),
    /** `holds` says that the process has sockets, threads or children, which another could clash with. */
    schemas/* object */.Ikc({
        type: schemas/* literal */.euz('done'),
        holds: schemas/* boolean */.zMY(),
        /** Each run loads the project's code anew, so nothing in it runs only the first time. */
        reloads: schemas/* boolean */.zMY().optional(),
    }),
]);

;// CONCATENATED MODULE: ./src/execution/replies.ts

/** Far above the listing of the largest suite, and half of the longest string that Node can hold. */
const mostCharacters = 2 ** 28;
/**
 * Reads the lines that answer one request. Test code shares the probe's process, and so does any child that a mutant
 * lets run on, so a reply that is well formed may still be out of turn.
 */
function replyReader(request) {
    const waiting = new Set(request.type === 'run' ? request.scenarios.keys() : []);
    const heard = new Set();
    const turns = new Map();
    let running;
    return (line) => {
        const reply = parseReply(line);
        if (!reply)
            return { fault: `sent something that is no reply: ${JSON.stringify(line.slice(0, 80))}` };
        if (reply.type === 'begin') {
            if (!waiting.has(reply.index))
                return { fault: 'began a scenario that was not waiting to run' };
            running = reply.index;
            // A scenario that several suites run begins again in each, but no more often than it has rows.
            const rows = request.type === 'run' ? (request.scenarios[running]?.rows.length ?? 0) : 0;
            turns.set(running, (turns.get(running) ?? 0) + 1);
            if (turns.get(running) <= rows)
                heard.delete(`begin ${running} `);
        }
        else if (reply.type === 'result') {
            if (reply.index !== running)
                return { fault: 'gave a result for a scenario that was not running' };
            waiting.delete(reply.index);
            running = undefined;
        }
        const step = reply.type === 'step' && running !== undefined ? `${reply.row} ${reply.step}` : '';
        const key = `${reply.type} ${'index' in reply ? reply.index : running} ${step}`;
        const isNews = !heard.has(key);
        heard.add(key);
        return { reply, isNews };
    };
}
function parseReply(line) {
    try {
        return replySchema.parse(JSON.parse(line));
    }
    catch {
        return undefined;
    }
}

;// CONCATENATED MODULE: ./src/execution/probe.ts


/** A longer timer would fire at once. */
const longestTimerMs = 2 ** 31 - 1;
/** The host's end of one probe process. */
class Probe {
    process;
    started = false;
    forks = false;
    holds = false;
    reloads = false;
    alive = true;
    /** The points hit by its latest load. */
    loading = [];
    output = '';
    fault = '';
    unfinishedLine = '';
    received = 0;
    drained;
    /** The request that is being answered. */
    asking;
    constructor(process, start, onOutput) {
        this.process = process;
        process.stderr.setEncoding('utf8').on('data', (text) => {
            this.output = (this.output + text).slice(-8000);
            onOutput?.(text);
        });
        this.drained = new Promise((resolve) => process.stderr.on('end', resolve));
        process.stdout
            .setEncoding('utf8')
            .on('data', (text) => this.receive(text))
            .on('end', async () => {
            this.alive = false;
            await this.drained;
            this.asking?.end('died');
        });
        process.stdin.write(`${JSON.stringify(start)}\n`);
    }
    /** The end of what the process has printed. Its output can trail its replies, so this ends it first. */
    async lastWords() {
        await this.kill();
        await this.drained;
        return [(0,sandbox_output/* tailOf */.C)(this.output), this.fault].filter(Boolean).join('\n');
    }
    async ask(request, listener, stop) {
        if (stop.aborted)
            return 'stopped';
        if (!this.alive)
            return this.fault ? 'garbled' : 'died';
        let timer;
        const onAbort = () => this.asking?.end('stopped');
        stop.addEventListener('abort', onAbort);
        const ending = await new Promise((resolve) => {
            const end = (ending) => {
                clearTimeout(timer);
                timer = undefined;
                this.asking = undefined;
                resolve(ending);
            };
            const wait = () => {
                clearTimeout(timer);
                // If the host itself was busy, replies that are already waiting get their turn first.
                const current = setTimeout(() => setImmediate(() => timer === current && end('timeout')), Math.min(listener.patience(), longestTimerMs));
                timer = current;
            };
            const read = replyReader(request);
            const onLine = (line) => {
                const heard = read(line);
                if ('fault' in heard)
                    return this.distrust(heard.fault);
                const { reply, isNews } = heard;
                if (reply.type === 'started')
                    Object.assign(this, { started: true, forks: reply.forks });
                if (reply.type === 'loaded')
                    this.loading = reply.points;
                if (reply.type === 'done') {
                    this.holds = reply.holds;
                    this.reloads = reply.reloads ?? false;
                    return end('done');
                }
                listener.onReply(reply);
                if (isNews)
                    wait();
            };
            this.asking = { onLine, end };
            this.received = 0;
            wait();
            this.process.stdin.write(`${JSON.stringify(request)}\n`);
        });
        stop.removeEventListener('abort', onAbort);
        if (ending !== 'done')
            await this.kill();
        return ending;
    }
    async kill() {
        this.alive = false;
        await this.process.kill();
    }
    receive(text) {
        if (this.fault)
            return;
        this.received += text.length;
        if (this.received > mostCharacters)
            return void this.distrust('flooded its channel');
        const lines = text.split('\n');
        lines[0] = this.unfinishedLine + lines[0];
        this.unfinishedLine = lines.pop();
        for (const line of lines) {
            if (this.asking)
                this.asking.onLine(line);
            // What follows `done` would otherwise be taken for the answer to the next request.
            else if (this.alive && this.started)
                this.distrust('went on after it was done');
        }
    }
    distrust(fault) {
        this.fault = `Killgate's probe ${fault}. Test code and source must leave descriptor 3 alone.`;
        this.unfinishedLine = '';
        this.alive = false;
        if (this.asking)
            this.asking.end('garbled');
        else
            this.kill();
    }
}

;// CONCATENATED MODULE: ./src/execution/launcher.ts



/** One worker's builds and probes. It keeps probes alive between jobs wherever that cannot mix jobs up. */
class Launcher {
    workspace;
    options;
    prepared = new Map();
    probes = new Map();
    unforkable = new Set();
    constructor(workspace, options) {
        this.workspace = workspace;
        this.options = options;
    }
    /** Lays the build out and runs the user's build command in it, once. */
    prepare(build) {
        return (0,collections/* remember */.kY)(this.prepared, build, async () => {
            await this.workspace.layOut(build);
            const { framework, limits } = this.options;
            const unprepared = framework.prepares ? await this.askToPrepare(build) : undefined;
            const started = performance.now();
            const broken = unprepared ?? (await this.runBuildCommand(build));
            limits.sawPause(performance.now() - started);
            if (framework.prepares || build.tree.runner.build)
                await this.workspace.adopt(build);
            return broken;
        });
    }
    runBuildCommand(build) {
        return this.runCommand(build, build.tree.runner.build);
    }
    async resetServices(build) {
        await this.runCommand(build, this.options.reset);
    }
    has(build, way) {
        return this.probes.get(`${build.name} ${way}`)?.probe.alive ?? false;
    }
    async launch(build, way, show = false) {
        const key = `${build.name} ${way}`;
        for (const [other, { probe }] of this.probes) {
            if (other !== key && probe.holds)
                await probe.kill();
            if (!probe.alive)
                this.probes.delete(other);
        }
        const running = this.probes.get(key);
        if (running)
            return running;
        const { limits, stop, onOutput } = this.options;
        const start = { root: this.workspace.rootOf(build), args: build.tree.runner.args, plain: way === 'plain', show };
        // What loading writes is about to be adopted, and nothing that a mutant left may go with it.
        if (way === 'warm')
            await this.workspace.restore(build);
        const probe = new Probe(await this.workspace.spawnProbe(build), start, show ? onOutput : undefined);
        const preloaded = way === 'warm' && !this.unforkable.has(build);
        if (preloaded) {
            let loaded = false;
            const onReply = ({ type }) => {
                loaded ||= type === 'loaded';
            };
            await probe.ask({ type: 'load' }, { patience: () => limits.unmutatedMs, onReply }, stop);
            if (!loaded)
                return { broken: await probe.lastWords() };
            if (probe.forks && probe.holds) {
                // A fork would share its sockets and lose its threads, so each run loads the suite for itself.
                this.unforkable.add(build);
                await probe.kill();
                return this.launch(build, way);
            }
            await this.workspace.adopt(build);
        }
        this.probes.set(key, { probe, preloaded, build });
        return { probe, preloaded };
    }
    /** Frees what is kept for a build that will not run again. */
    async discard(build) {
        for (const entry of this.probes.values())
            if (entry.build === build)
                await entry.probe.kill();
        await this.workspace.remove(build);
        this.prepared.delete(build);
    }
    async askToPrepare(build) {
        const { limits, stop } = this.options;
        const { files, roleOf, runner } = build.tree;
        const start = { root: this.workspace.rootOf(build), args: runner.args, plain: false, show: false };
        const probe = new Probe(await this.workspace.spawnProbe(build), start);
        let refused = false;
        const onReply = ({ type }) => {
            refused ||= type === 'unloadable';
        };
        const tests = [...files.keys()].filter((path) => roleOf(path) === 'test');
        const ending = await probe.ask({ type: 'prepare', tests }, { patience: () => limits.unmutatedMs, onReply }, stop);
        const output = await probe.lastWords();
        // A probe that does not start will not start for the listing either, which says what to install.
        if (!probe.started || (ending === 'done' && !refused))
            return undefined;
        return { broken: output, byChance: !refused };
    }
    async runCommand(build, command) {
        if (!command)
            return undefined;
        const process = await this.workspace.spawn(build, `exec </dev/null 2>&1\n${command}`);
        const limit = AbortSignal.any([
            this.options.stop,
            AbortSignal.timeout(Math.max(this.options.limits.unmutatedMs, 600_000)),
        ]);
        const kill = () => process.kill();
        limit.addEventListener('abort', kill);
        process.stderr.resume();
        let output = '';
        for await (const text of process.stdout.setEncoding('utf8'))
            output = (0,sandbox_output/* tailOf */.C)(output + text) + (text.endsWith('\n') ? '\n' : '');
        const status = await process.exited;
        limit.removeEventListener('abort', kill);
        return status === 0
            ? undefined
            : { broken: `\`${command}\` ended with status ${status}:\n${output.trimEnd()}`, byChance: status > 128 };
    }
}

;// CONCATENATED MODULE: ./src/execution/listing.ts



/** Asks the framework which scenarios a tree has. It is not instrumented, so its lines are the user's. */
async function list(build, { launcher, limits, stop }, installHint) {
    const launched = (await launcher.prepare(build)) ?? (await launcher.launch(build, 'plain'));
    if ('broken' in launched)
        return launched;
    const { probe } = launched;
    let scenarios;
    let since = performance.now();
    const onReply = (reply) => {
        if (reply.type === 'suite')
            scenarios = reply.scenarios;
        if (reply.type === 'busy')
            since = performance.now();
    };
    await probe.ask({ type: 'list' }, { patience: () => limits.unmutatedMs, onReply }, stop);
    limits.sawPause(performance.now() - since);
    const output = await probe.lastWords();
    stop.throwIfAborted();
    if (!probe.started)
        throw new problem/* Problem */.A('environment', `The test runner did not start.\n${output}`, installHint);
    await launcher.workspace.restore(build);
    return scenarios ? { scenarios: throughLinks(scenarios, build.tree.files) } : { broken: output };
}
/** A framework may name a definition by a link to its file, and git shows a change only in the file itself. */
function throughLinks(scenarios, files) {
    const known = new Map();
    for (const { definition } of scenarios.flatMap(({ rows }) => rows.flatMap(({ steps }) => steps))) {
        if (definition)
            definition.file = (0,collections/* remember */.kY)(known, definition.file, () => (0,model_file/* realPath */.Ye)(files, definition.file));
    }
    return scenarios;
}

// EXTERNAL MODULE: ./src/model/observation.ts
var model_observation = __webpack_require__(883);
;// CONCATENATED MODULE: ./src/execution/housekeeping.ts

/** A scenario seldom writes more with a mutant than without, so the search for that can wait for this long. */
const msPerSearch = 1500;
/** Keeps the files that one run wrote from the next, with as few searches of the tree as that allows. */
class Housekeeping {
    workspace;
    litter;
    held;
    constructor(workspace, 
    /** What each scenario leaves behind. All workers share it. */
    litter) {
        this.workspace = workspace;
        this.litter = litter;
    }
    /** Whether the tree is searched straight after the job, so that its result need not be held. */
    searchesAfter({ way, mutant, sides }) {
        return way === 'plain' || !mutant || sides.some((side) => this.litter.get(side) === 'anything');
    }
    async cleanUpAfter(job, build) {
        const known = job.sides.flatMap((side) => this.litter.get(side) ?? []);
        if (!this.searchesAfter(job))
            return this.workspace.removePaths(build, (0,collections/* unique */.Am)(known));
        const found = await this.workspace.restore(build);
        if (job.mutant || job.trial || (found !== 'anything' && found.every((path) => known.includes(path))))
            return;
        // Paths that differ from run to run cannot be listed ahead.
        for (const side of job.sides)
            this.litter.set(side, this.litter.has(side) ? 'anything' : found);
    }
    /** Holds a result until the next search, and says whether that is due. */
    hold(result, build) {
        this.held ??= { build, results: [], since: performance.now() };
        this.held.results.push(result);
        return performance.now() - this.held.since >= msPerSearch;
    }
    /** If a mutant has written after all, the results that may have seen its files are spoiled. */
    async search() {
        const { build, results = [] } = this.held ?? {};
        this.held = undefined;
        if (!build || (await this.workspace.restore(build)).length === 0)
            return { sound: results, spoiled: [] };
        const spoiled = results.slice(1);
        for (const side of spoiled.flatMap(({ job }) => job.sides))
            this.litter.set(side, 'anything');
        return { sound: results.slice(0, 1), spoiled };
    }
}

// EXTERNAL MODULE: ./src/workspace/tree.ts
var workspace_tree = __webpack_require__(1109);
// EXTERNAL MODULE: ./src/model/scenario.ts
var scenario = __webpack_require__(8003);
;// CONCATENATED MODULE: ./src/execution/attempt.ts


/** One request to run a job's scenarios. */
async function attempt(probe, job, options) {
    const { tree, limits, patient } = options;
    const state = { seen: new Map(), ending: 'done', loaded: options.preloaded };
    const request = {
        type: 'run',
        scenarios: job.sides.map((side) => {
            const { file, line, rows, handle } = side.scenario;
            return { file, line, rows: rows.map((row) => row.line), handle, maxTicks: job.mutant && limits.maxTicks(side) };
        }),
        // A control switches on a mutant that does not exist, so that steps cannot tell it from a run that counts.
        mutant: job.mutant?.number ?? tree.source.mutants.length + 1,
        trace: job.trace ?? false,
        bail: job.bail ?? false,
        reportSteps: patient,
        explain: !job.mutant,
        last: job.way === 'plain',
        learn: !job.mutant,
    };
    let since = performance.now();
    const ending = await probe.ask(request, {
        patience: () => {
            if (!job.mutant)
                return limits.unmutatedMs;
            return state.at ? limits.scenarioMs(state.at.side, patient) : limits.pauseMs(patient);
        },
        onReply: (reply) => {
            if (!job.mutant && !state.at)
                limits.sawPause(performance.now() - since);
            since = performance.now();
            const side = 'index' in reply ? job.sides[reply.index] : undefined;
            if (reply.type === 'loaded')
                state.loaded = true;
            // Where code is compiled on first use, this can come in the middle of a scenario.
            else if (reply.type === 'unloadable')
                Object.assign(state, { ending: 'unloadable', at: undefined });
            else if (reply.type === 'crashed')
                state.ending = 'died';
            else if (reply.type === 'begin' && side)
                state.at = { side, row: 0, step: null };
            else if (reply.type === 'step' && state.at)
                Object.assign(state.at, { row: reply.row, step: reply.step });
            else if (reply.type === 'result' && side && side === state.at?.side) {
                state.seen.set(side, observationOf(reply, side, job, tree, probe.loading));
                state.at = undefined;
            }
        },
    }, options.stop);
    if (ending === 'garbled') {
        // Any of its results may be the false one.
        const side = state.at?.side ?? [...state.seen.keys()].at(-1);
        return { ...state, ending, seen: new Map(), at: side && { side, row: 0, step: null } };
    }
    if (ending !== 'done')
        return { ...state, ending };
    // A fork can also end in the middle of a scenario with a status of 0.
    return state.at ? { ...state, ending: 'died' } : state;
}
function observed(side, job, facts) {
    const { tree, way, mutant, trial } = job;
    return { tree, scenario: side.scenario.id, mutant: mutant?.id ?? null, way, ...facts, ...(trial && { trial }) };
}
function observationOf(result, side, job, tree, loading) {
    // A compiled step file has no role, since it is not in the tree.
    const isTest = (path) => tree.roleOf(path) === 'test' ||
        (!tree.files.has(path) && (0,scenario/* stepsOf */.B_)(side.scenario).some(({ definition }) => definition?.file === path));
    const observation = observed(side, job, { status: result.status, ms: Math.round(result.ms * 10) / 10 });
    if (result.skippedMs)
        observation.skippedMs = result.skippedMs;
    if (result.spoils)
        observation.spoils = true;
    if (result.failure) {
        const { row, step, signal, file, message } = result.failure;
        const asserted = signal !== 'runtime' && (file === null || isTest(file));
        observation.failure = { row, step, asserted, message };
    }
    if (result.points) {
        const direct = result.calls?.filter(([caller]) => isTest(caller)) ?? [];
        const steps = side.scenario.rows[0]?.steps ?? [];
        const acting = direct.filter(([, , step]) => (steps[step ?? -1]?.kind ?? 'given') !== 'given');
        const [calls = [], targets = []] = [direct, acting].map((some) => (0,collections/* unique */.Am)(some.map(([, point]) => point)));
        observation.trace = { points: result.points, calls, targets, loading, once: [], ticks: result.ticks };
    }
    return observation;
}

;// CONCATENATED MODULE: ./src/execution/perform.ts



/** Runs a job once. A scenario that breaks off is tried again alone, since load or an earlier one may be to blame. */
async function perform(job, build, stage) {
    const { launcher, limits, stop } = stage;
    const result = { seen: new Map() };
    const waiting = () => job.sides.filter((side) => !result.seen.has(side));
    const record = (sides, status, message, at) => {
        const failure = { row: at?.row ?? 0, step: at?.step ?? null, asserted: false, message: job.mutant ? '' : message };
        if (!stop.aborted)
            for (const side of sides)
                result.seen.set(side, observed(side, job, { status, ms: 0, failure }));
    };
    const files = job.way === 'plain' && job.mutant ? (0,workspace_tree/* mutantFiles */.ZA)(build.tree, job.mutant) : job.files;
    const rewrite = async () => {
        if (!files)
            return undefined;
        await launcher.workspace.rewrite(build, files);
        return job.trial === 'altered' ? undefined : launcher.runBuildCommand(build);
    };
    let suspect;
    let hung = false;
    const isOver = () => stop.aborted || waiting().length === 0 || (job.bail && [...result.seen.values()].some(model_observation/* isKill */.pc));
    while (!isOver()) {
        const launched = (await launcher.prepare(build)) ?? (await rewrite()) ?? (await launcher.launch(build, job.way, job.show));
        if ('broken' in launched) {
            // A warm process loads with no mutant on, so the mutant is not what broke it.
            const isHarness = job.mutant && (launched.byChance || job.way !== 'plain');
            record(waiting(), isHarness ? 'harness' : 'unloadable', launched.broken);
            break;
        }
        const { probe, preloaded } = launched;
        const patient = suspect !== undefined;
        const sides = suspect ? [suspect] : waiting();
        const tried = await attempt(probe, { ...job, sides }, { tree: build.tree, limits, patient, preloaded, stop });
        for (const [side, observation] of tried.seen)
            result.seen.set(side, observation);
        result.probe = probe;
        suspect = undefined;
        const culprit = tried.at?.side ?? sides.find((side) => !result.seen.has(side));
        const complete = tried.ending === 'done' && (!culprit || isOver());
        const unsettled = [...tried.seen.values()].some(({ spoils }) => spoils);
        const reusable = job.way !== 'plain' && (probe.forks || (preloaded && !unsettled));
        if (tried.ending === 'unloadable') {
            record(waiting(), 'unloadable', job.mutant ? '' : await probe.lastWords());
            if (!reusable)
                await probe.kill();
            break;
        }
        if (complete) {
            if (!reusable)
                await probe.kill();
            if (patient && files)
                await launcher.workspace.restore(build);
            continue;
        }
        const output = await probe.lastWords();
        if (stop.aborted)
            break;
        await launcher.workspace.restore(build);
        await launcher.resetServices(build);
        if (!culprit)
            continue;
        const timedOut = tried.ending === 'timeout';
        // An unmutated run has had all the time there is, and a mutant that has hung twice needs no third proof.
        if (!patient && !(timedOut && (hung || !job.mutant)))
            suspect = culprit;
        else if (!tried.loaded)
            record(waiting(), probe.started && !job.mutant ? 'unloadable' : 'harness', output);
        else if (timedOut)
            record([culprit], 'timeout', `It took longer than the scenario-timeout.`, tried.at);
        else
            record([culprit], tried.ending === 'died' ? 'failed' : 'harness', `The process ended.\n${output}`, tried.at);
        hung ||= patient && timedOut;
    }
    return result;
}

;// CONCATENATED MODULE: ./src/execution/station.ts




/** A control is run once the pairs since the last one are this many times its own size. */
const pairsPerControl = 24;
/**
 * Runs jobs on one worker, so that no state passes from one mutant to the next. Files are restored, and unmutated
 * controls stand before and after the mutants: a process that cannot fork is believed only once one has passed.
 */
class Station {
    options;
    controlled = new Map();
    switchedBuilds = new Map();
    pointsSeen = new WeakMap();
    batch;
    housekeeping;
    constructor(options) {
        this.options = options;
        this.housekeeping = new Housekeeping(options.launcher.workspace, options.litter);
    }
    /** Whether the job would find its process running. */
    isWarmFor(job) {
        return this.options.launcher.has(this.buildFor(job), job.way);
    }
    async run(asked) {
        const board = this.options.switchboard(asked.tree);
        const job = asked.mutant && !board.canSwitch(asked.mutant) ? { ...asked, way: 'plain' } : asked;
        if (this.batch && (this.batch.job.tree !== job.tree || this.batch.job.way !== job.way || !job.mutant))
            await this.settle();
        if (job.trace)
            return this.trace(job);
        if (!job.mutant)
            return this.emit(await this.once(job));
        const sides = await this.controlFirst(job);
        // The control can have led to a repair of the build that left this mutant out.
        if (job.way !== 'plain' && !board.canSwitch(job.mutant))
            return this.run(asked);
        if (sides.length === 0)
            return;
        for (let turn = 0; turn < (job.repeat ?? 1); turn++)
            await this.collect({ ...job, sides });
        const { batch } = this;
        if (batch && (job.repeat || batch.pairs >= pairsPerControl * Math.max(1, batch.killed.size)))
            await this.settle(true);
    }
    /** Ends the batch. Without `always`, the control is only a sample, unless results are waiting for it. */
    async settle(always = false) {
        await this.checkFiles();
        const { batch } = this;
        this.batch = undefined;
        if (!batch)
            return;
        const control = { tree: batch.job.tree, way: batch.job.way, sides: [...batch.killed], mutant: null };
        if (batch.results.length === 0) {
            const isDue = always || !(await this.passesSample(batch, control));
            if (isDue && control.sides.length > 0)
                this.emit(await this.once(control));
            return;
        }
        const { seen } = control.sides.length > 0 ? await this.once(control) : { seen: new Map() };
        if (this.options.stop.aborted)
            return;
        const spoiled = control.sides.filter((side) => seen.get(side)?.status !== 'passed');
        if (spoiled.length > 0)
            await batch.probe.kill();
        for (const result of batch.results) {
            // A mutant that ran alone, straight after a control, spoiled the process itself and after its own results.
            const doubtful = result.job.repeat !== 1 ? spoiled.filter((side) => result.seen.has(side)) : [];
            for (const [side, observation] of result.seen)
                if (!doubtful.includes(side))
                    this.options.emit(observation);
            if (doubtful.length > 0)
                await this.run({ ...result.job, sides: doubtful, repeat: 1 });
        }
    }
    /** A mutant can do damage that no fork contains, such as leaving a daemon, and all later ones would seem killed. */
    async passesSample({ doubted, pairs }, control) {
        const sides = [...doubted].slice(-Math.ceil(pairs / pairsPerControl));
        if (sides.length === 0)
            return true;
        const sample = await this.once({ ...control, sides });
        this.emit(sample);
        return [...sample.seen.values()].every(({ status }) => status === 'passed');
    }
    async release(tree) {
        const { plain, traced } = this.options.switchboard(tree);
        for (const build of [plain, traced, this.switchedBuilds.get(tree)])
            if (build)
                await this.options.launcher.discard(build);
        this.switchedBuilds.delete(tree);
    }
    async collect(job) {
        const { seen, probe } = await this.once(job);
        if (!probe)
            return this.emit({ seen });
        const reused = job.way === 'warm' && !probe.forks;
        if (this.batch && reused && this.batch.probe !== probe) {
            // The process died before a control could vouch for it, so what it said is asked again.
            const { results } = this.batch;
            this.batch = undefined;
            for (const result of results)
                await this.run({ ...result.job, repeat: 1 });
        }
        if (reused && !probe.alive)
            return this.afterDeath(job, seen);
        this.batch ??= { probe, job, results: [], killed: new Set(), doubted: new Set(), pairs: 0 };
        for (const [side, observation] of seen) {
            this.batch.doubted.delete(side);
            if (!(0,model_observation/* isKill */.pc)(observation))
                continue;
            this.batch.killed.add(side);
            if (job.first && this.batch.pairs > 0)
                this.batch.doubted.add(side);
        }
        this.batch.pairs += seen.size;
        if (reused)
            this.batch.results.push({ job, seen });
        else if (this.housekeeping.searchesAfter(job))
            this.emit({ seen });
        else if (this.housekeeping.hold({ job, seen }, this.switchedBuilds.get(job.tree)))
            await this.checkFiles();
    }
    async checkFiles() {
        const { sound, spoiled } = await this.housekeeping.search();
        for (const result of sound)
            this.emit(result);
        for (const { job } of spoiled)
            await this.collect(job);
    }
    async afterDeath(job, seen) {
        const earlier = this.batch?.results ?? [];
        this.batch = undefined;
        if (earlier.length === 0)
            return this.emit({ seen });
        for (const result of [...earlier, { job }])
            await this.run({ ...result.job, repeat: 1 });
    }
    /** Runs unmutated the scenarios that this process has not run yet, and gives those that are fit to go on. */
    async controlFirst(job) {
        if (job.way === 'plain' && !job.repeat)
            return job.sides;
        const key = `${this.buildFor(job).name} ${job.way}`;
        if (job.way === 'warm' && !this.isWarmFor(job))
            this.controlled.delete(key);
        const passed = (0,collections/* remember */.kY)(this.controlled, key, () => new Set());
        const sides = job.sides.filter((side) => !passed.has(side) || job.repeat);
        if (sides.length === 0)
            return job.sides;
        const control = await this.once({ tree: job.tree, way: job.way, sides, mutant: null });
        this.emit(control);
        for (const side of sides) {
            if (control.seen.get(side)?.status === 'passed')
                passed.add(side);
            else
                passed.delete(side);
        }
        return job.sides.filter((side) => passed.has(side));
    }
    /** A process that does not fork runs a scenario twice, to learn which code runs only the first time. */
    async trace(job) {
        const first = await this.once(job);
        const { probe } = first;
        const [observation] = first.seen.values();
        if (!probe?.alive || probe.forks || !observation?.trace)
            return this.emit(first);
        const known = this.pointsSeen.get(probe) ?? new Set();
        const { points } = observation.trace;
        const isNew = !this.pointsSeen.has(probe) || points.some((point) => !known.has(point));
        this.pointsSeen.set(probe, new Set([...known, ...points]));
        const [second] = isNew && observation.status === 'passed' ? (await this.once(job)).seen.values() : [];
        const again = new Set(second?.trace?.points);
        if (second?.status === 'passed' && !probe.reloads)
            observation.trace.once = points.filter((point) => !again.has(point));
        if (isNew && this.options.stop.aborted)
            return;
        this.emit(first);
        if (second)
            this.options.emit(second);
        if ((second ?? observation).status !== 'passed')
            await probe.kill();
    }
    async once(job) {
        if (this.housekeeping.searchesAfter(job) || this.buildFor(job) !== this.switchedBuilds.get(job.tree))
            await this.checkFiles();
        const build = await this.currentBuild(job);
        const result = await perform(job, build, this.options);
        const statuses = [...result.seen.values()].map(({ status }) => status);
        const board = this.options.switchboard(job.tree);
        if (!job.mutant && !job.trace && job.way !== 'plain' && statuses.includes('unloadable')) {
            await board.repair(build, (trial) => this.works(job, trial));
            if (board.switched !== build)
                return this.once(job);
        }
        await this.housekeeping.cleanUpAfter(job, build);
        return result;
    }
    async works(job, build) {
        const { seen } = await perform({ ...job, sides: job.sides.slice(0, 1) }, build, this.options);
        await this.options.launcher.discard(build);
        return [...seen.values()].every(({ status }) => status !== 'unloadable');
    }
    buildFor({ tree, way, trace }) {
        const board = this.options.switchboard(tree);
        return trace ? board.traced : way === 'plain' ? board.plain : board.switched;
    }
    async currentBuild(job) {
        const build = this.buildFor(job);
        if (job.trace || job.way === 'plain')
            return build;
        const previous = this.switchedBuilds.get(job.tree);
        if (previous && previous !== build)
            await this.options.launcher.discard(previous);
        this.switchedBuilds.set(job.tree, build);
        return build;
    }
    emit({ seen }) {
        for (const observation of seen.values())
            this.options.emit(observation);
    }
}

;// CONCATENATED MODULE: ./src/execution/switchboard.ts


const mostRepairBuilds = 24;
/** The builds of one tree, which all workers share. Only the mutants that are asked for go behind the switch. */
class Switchboard {
    tree;
    plain;
    traced;
    switched;
    included = new Set();
    demoted = new Set();
    repairs = new Map();
    generation = 0;
    constructor(tree) {
        this.tree = tree;
        this.plain = (0,workspace_tree/* plainBuild */.x4)(tree);
        this.traced = (0,workspace_tree/* tracedBuild */.Ox)(tree);
        this.switched = this.buildOf([]);
    }
    canSwitch(mutant) {
        return mutant.switchable && !this.demoted.has(mutant);
    }
    include(mutants) {
        const missing = mutants.filter((mutant) => this.canSwitch(mutant) && !this.included.has(mutant));
        if (missing.length === 0)
            return;
        for (const mutant of missing)
            this.included.add(mutant);
        this.switched = this.buildOf(this.included);
    }
    /** Finds the mutants that keep a switched build from working, and leaves them to plain mode. */
    repair(broken, works) {
        return (0,collections/* remember */.kY)(this.repairs, broken, async () => {
            if (broken !== this.switched)
                return;
            let builds = 0;
            const search = async (suspects) => {
                if (suspects.length === 1 || builds >= mostRepairBuilds)
                    return suspects;
                const offenders = [];
                const middle = suspects.length >> 1;
                for (const half of [suspects.slice(0, middle), suspects.slice(middle)]) {
                    builds++;
                    if (!(await works(this.buildOf(half))))
                        offenders.push(...(await search(half)));
                }
                return offenders.length > 0 ? offenders : suspects;
            };
            const suspects = (0,collections/* sortBy */.Ul)(this.included, (mutant) => mutant.number);
            if (suspects.length === 0 || !(await works(this.buildOf([]))))
                return;
            for (const mutant of await search(suspects)) {
                this.demoted.add(mutant);
                this.included.delete(mutant);
            }
            this.switched = this.buildOf(this.included);
        });
    }
    buildOf(mutants) {
        return (0,workspace_tree/* switchedBuild */.sz)(this.tree, [...mutants], ++this.generation);
    }
}

;// CONCATENATED MODULE: ./src/execution/crew.ts






/** A worker joins another on the same jobs only if there is enough left to pay for starting its own processes. */
const worthJoiningMs = 1500;
/** The workers of one run. Each starts when it is first needed. */
class Crew {
    options;
    switchboards = new Map();
    members = new Map();
    litter = new Map();
    constructor(options) {
        this.options = options;
    }
    add(tree) {
        this.switchboards.set(tree.name, new Switchboard(tree));
    }
    /** Frees a tree's processes and copies. They are made again if it runs again. */
    async release(name) {
        for (const member of this.members.values())
            await (await member).station.release(name);
        this.add(this.switchboard(name).tree);
    }
    switchboard(tree) {
        return this.switchboards.get(tree);
    }
    async list(trees) {
        const listings = new Map();
        const queue = [...trees];
        await this.everyone(trees.length, async (number) => {
            for (let tree = queue.shift(); tree; tree = queue.shift()) {
                const { stage } = await this.member(number);
                listings.set(tree, await list(this.switchboard(tree).plain, stage, this.options.framework.installHint));
            }
        });
        return listings;
    }
    /** Jobs that share a process stay in order, and stay with the worker that has the process. */
    async run({ jobs, stillWanted, estimateMs }) {
        const queues = [...(0,collections/* groupBy */.$z)(jobs, (job) => `${job.tree} ${job.way} ${job.trace}`).values()].map((queue) => ({
            jobs: queue,
            workers: 0,
            leftMs: (0,collections/* sum */.cz)(queue.map(estimateMs)),
        }));
        const choose = (station) => {
            const open = queues.filter(({ jobs: [next], workers, leftMs }) => {
                if (!next)
                    return false;
                return workers === 0 || next.way === 'plain' || station.isWarmFor(next) || leftMs / workers > worthJoiningMs;
            });
            return (0,collections/* sortBy */.Ul)(open, (queue) => queue.workers > 0, (queue) => !station.isWarmFor(queue.jobs[0]), (queue) => -queue.leftMs)[0];
        };
        const useful = Math.max(queues.length, Math.ceil((0,collections/* sum */.cz)(queues.map(({ leftMs }) => leftMs)) / worthJoiningMs), this.members.size);
        await this.everyone(useful, async (number) => {
            const { station } = await this.member(number);
            for (let queue = choose(station); queue && !this.options.stop.aborted; queue = choose(station)) {
                queue.workers++;
                for (let job = queue.jobs.shift(); job && !this.options.stop.aborted; job = queue.jobs.shift()) {
                    queue.leftMs -= estimateMs(job);
                    const wanted = stillWanted(job);
                    if (wanted)
                        await station.run(wanted);
                }
                await station.settle();
                queue.workers--;
            }
        });
    }
    async everyone(most, work) {
        await Promise.all(Array.from({ length: Math.min(most, this.options.size) }, (_, index) => work(index + 1)));
    }
    member(number) {
        return (0,collections/* remember */.kY)(this.members, number, async () => {
            const { sandbox, limits, stop, emit } = this.options;
            const workspace = await Workspace.open(await sandbox.startWorker(number), this.options);
            this.options.onWorkerReady();
            const stage = { launcher: new Launcher(workspace, this.options), limits, stop };
            const switchboard = (tree) => this.switchboard(tree);
            return { stage, station: new Station({ ...stage, switchboard, emit, litter: this.litter }) };
        });
    }
}

;// CONCATENATED MODULE: ./src/execution/limits.ts
/** Time-outs, scaled from unmutated runs. A `patient` limit is for the second try, which decides. */
class Limits {
    unmutatedMs;
    costOf;
    slowestPause;
    constructor(unmutatedMs, costOf) {
        this.unmutatedMs = unmutatedMs;
        this.costOf = costOf;
    }
    scenarioMs(side, patient) {
        const ms = this.costOf(side)?.ms;
        if (ms === undefined)
            return this.unmutatedMs;
        if (!patient)
            return 2000 + 5 * ms;
        // A mutant can lead a scenario into code that has yet to be loaded.
        return 10 * ms + (this.slowestPause === undefined ? this.unmutatedMs : 5000 + 2 * this.slowestPause);
    }
    /** For starting, loading, building and the hooks between scenarios. */
    pauseMs(patient) {
        if (this.slowestPause === undefined)
            return this.unmutatedMs;
        return (5000 + 5 * this.slowestPause) * (patient ? 2 : 1);
    }
    /** From now on, what has not run yet is taken to be like these scenarios, so that one that hangs spares the budget. */
    expectNoSlowerThan(sides) {
        const slowest = Math.max(0, ...sides.map((side) => this.costOf(side)?.ms ?? 0));
        this.unmutatedMs = Math.min(this.unmutatedMs, 30_000 + 10 * (slowest + (this.slowestPause ?? 0)));
    }
    sawPause(ms) {
        this.slowestPause = Math.max(this.slowestPause ?? 0, ms);
    }
    /** Counting turns ends an endless loop long before the clock would, and does not depend on the machine's load. */
    maxTicks(side) {
        const ticks = this.costOf(side)?.ticks;
        return ticks === undefined ? null : 200_000 + 100 * ticks;
    }
}

// EXTERNAL MODULE: ./src/settings/schema.ts + 2 modules
var schema = __webpack_require__(8467);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(8474);
;// CONCATENATED MODULE: ./src/commands/session/budget.ts

/** The shares of the budget at which each later phase begins. */
const closingAt = 0.75;
const finalAt = 0.9;
/** The rest is for cleaning up and reporting. */
const endAt = 0.98;
const budget_longestTimerMs = 2 ** 31 - 1;
/** The clock of a run. It starts after set-up, when the first worker is ready. */
class Budget {
    totalMs;
    /** Aborts when the time is up, or the command is cancelled. */
    stop;
    controller = new AbortController();
    started;
    timer;
    constructor(totalMs, cancel) {
        this.totalMs = totalMs;
        this.stop = this.controller.signal;
        (0,external_node_events_.setMaxListeners)(0, this.stop);
        if (cancel.aborted)
            this.end();
        cancel.addEventListener('abort', () => this.end(), { signal: this.stop });
    }
    start() {
        this.started ??= performance.now();
    }
    /** From now on, running out of time stops the work. Until then nothing could be reported. */
    enforce() {
        this.start();
        const leftMs = endAt * this.totalMs - (performance.now() - this.started);
        this.timer ??= setTimeout(() => this.end(), Math.min(Math.max(leftMs, 0), budget_longestTimerMs)).unref();
    }
    end() {
        clearTimeout(this.timer);
        this.controller.abort();
    }
    get phase() {
        const spent = (performance.now() - (this.started ?? performance.now())) / this.totalMs;
        return spent < closingAt ? 'open' : spent < finalAt ? 'closing' : 'final';
    }
}

// EXTERNAL MODULE: ./src/model/hash.ts
var hash = __webpack_require__(6817);
;// CONCATENATED MODULE: ./src/assets/digest.ts




let digest;
/** Changes with any of Killgate's own code, which the version does not between releases. */
function ownDigest() {
    digest ??= (0,hash/* hash */.t)(...['../package.json', ...ownCode()].map((path) => (0,external_node_fs_.readFileSync)((0,locate/* ownFile */.P)(path))));
    return digest;
}
function ownCode() {
    return (0,external_node_fs_.readdirSync)((0,locate/* ownFile */.P)('.'), { recursive: true, withFileTypes: true })
        .flatMap((entry) => (entry.isFile() ? [(0,external_node_path_.relative)((0,locate/* ownFile */.P)('.'), (0,external_node_path_.join)(entry.parentPath, entry.name))] : []))
        .filter((path) => !/^packages\/|__pycache__/.test(path))
        .sort();
}

;// CONCATENATED MODULE: ./src/execution/cache.ts







const keptMs = 14 * 24 * 3_600_000;
const fileHashes = new WeakMap();
/** Covers all that an observation could depend on. `context` is whatever the tree itself does not hold. */
function keyOf(tree, context) {
    const files = [...tree.files.keys()].sort().map((path) => {
        const file = tree.files.get(path);
        if (!fileHashes.has(file))
            fileHashes.set(file, (0,hash/* hash */.t)(file.kind, file.content));
        return `${path} ${tree.roleOf(path)} ${fileHashes.get(file)}`;
    });
    const watches = tree.watches.map(({ path, unit }) => [path, unit?.node.start]);
    return (0,hash/* hash */.t)(ownDigest(), ...files, JSON.stringify([tree.source.recipe, tree.runner, watches, context]));
}
/** A missing or damaged entry is no entry. */
function readEntry(directory, key) {
    try {
        const [checksum, json = ''] = (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(directory, key), 'utf8').split('\n');
        return checksum === (0,hash/* hash */.t)(key, json) ? JSON.parse(json) : undefined;
    }
    catch {
        return undefined;
    }
}
function writeEntry(directory, key, entry) {
    const json = JSON.stringify(entry);
    (0,external_node_fs_.mkdirSync)(directory, { recursive: true });
    const temporary = (0,external_node_path_.join)(directory, `${key}.${process.pid}`);
    (0,external_node_fs_.writeFileSync)(temporary, `${(0,hash/* hash */.t)(key, json)}\n${json}`);
    (0,external_node_fs_.renameSync)(temporary, (0,external_node_path_.join)(directory, key));
    for (const name of (0,external_node_fs_.readdirSync)(directory).filter((name) => /^[\da-f]{64}(\.\d+)?$/.test(name))) {
        const modified = (0,external_node_fs_.statSync)((0,external_node_path_.join)(directory, name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
        if (Date.now() - modified > keptMs)
            (0,external_node_fs_.rmSync)((0,external_node_path_.join)(directory, name), { force: true });
    }
}
/**
 * Leaves out whatever another run might see differently: time-outs, break-downs, and all of a scenario whose results have
 * varied. A mutant that the build or the loader refused is kept, since they will refuse it again. So is a prediction
 * that fails each time: the project's own steps pass in the same sandbox, so the sandbox is not to blame.
 */
function repeatable(observations) {
    const pairs = [
        ...(0,collections/* groupBy */.$z)(observations, ({ tree, scenario, mutant, trial }) => `${tree} ${scenario} ${mutant} ${trial}`).values(),
    ];
    const isUnsteady = (runs) => new Set(runs.map(model_observation/* isKill */.pc)).size > 1 ||
        runs.some(({ tree, mutant, trial, status }) => !mutant && !trial && status !== 'passed' && !(0,scenario/* isPrediction */.yU)(tree));
    const unsteady = new Set(pairs.filter(isUnsteady).map(([run]) => run?.scenario));
    const byChance = ({ status, scenario }) => status === 'timeout' || status === 'harness' || unsteady.has(scenario);
    return pairs.filter((runs) => !runs.some(byChance)).flat();
}

;// CONCATENATED MODULE: ./src/commands/session/cache.ts





const leastMsBetweenSaves = 2000;
/** Saving takes longer as the log grows, and is held to about this share of the time. */
const savingShare = 0.02;
/** What one command takes from earlier runs, and leaves to later ones. */
class Cache {
    options;
    listings;
    trees = new Map();
    nextSave = performance.now() + leastMsBetweenSaves;
    identity;
    constructor(options, listings) {
        this.options = options;
        this.listings = listings;
    }
    /** Adds the tree's observations to the evidence, and gives its scenarios if they are known. */
    async recall(tree) {
        const { directory, evidence } = this.options;
        const key = await this.keyOf(tree);
        const entry = readEntry(directory, key);
        this.trees.set(tree.name, { key, known: entry?.observations.length ?? -1 });
        for (const observation of entry?.observations ?? [])
            evidence.add({ ...observation, tree: tree.name });
        return entry?.scenarios;
    }
    /**
     * The place for the judgement of a finished run, which spares the next from parsing the source. `question` is all that
     * it depends on besides the trees.
     */
    async judgementOf(trees, question) {
        const { directory, evidence } = this.options;
        const key = (0,hash/* hash */.t)(...(await Promise.all(trees.map((tree) => this.keyOf(tree)))), JSON.stringify(question));
        const keep = (judgement) => {
            // It is kept only if the cached observations would lead to it again.
            const allLoaded = [...this.trees.keys()].every((name) => this.listings.has(name));
            if (allLoaded && repeatable(evidence.log).length === evidence.log.length)
                this.write(key, judgement);
        };
        return { known: readEntry(directory, key), keep };
    }
    /** A run that is killed outright resumes from its last save. */
    saveIfDue() {
        if (performance.now() > this.nextSave)
            this.save();
    }
    save() {
        const { project, request, evidence } = this.options;
        const started = performance.now();
        // With max-mutants, kills from another request would change which mutants this one tries.
        const keepsKills = project.settings['max-mutants'] === undefined || request !== undefined;
        const entries = [...this.trees].map(([name, { key, known }]) => {
            const observations = evidence.log.filter(({ tree, mutant }) => tree === name && (keepsKills || !mutant));
            return { key, known, scenarios: this.listings.get(name), observations };
        });
        // Trees with the same files share a key, so the fullest is written last.
        for (const { key, known, scenarios, observations } of (0,collections/* sortBy */.Ul)(entries, (entry) => entry.observations.length)) {
            if (scenarios && observations.length > known)
                this.write(key, { scenarios, observations: repeatable(observations) });
        }
        const now = performance.now();
        this.nextSave = Math.max(this.nextSave, now + leastMsBetweenSaves, now + (now - started) / savingShare);
    }
    write(key, entry) {
        try {
            writeEntry(this.options.directory, key, entry);
        }
        catch (error) {
            if (this.nextSave === Number.POSITIVE_INFINITY)
                return;
            this.nextSave = Number.POSITIVE_INFINITY;
            this.options.invocation.onProgress({ type: 'note', text: `The cache could not be written: ${(0,problem/* messageOf */.b)(error)}` });
        }
    }
    async keyOf(tree) {
        const { invocation, project, sandbox, request } = this.options;
        const { framework, network, memory, mode, 'max-mutants': most } = project.settings;
        this.identity ??= sandbox.identity();
        return keyOf(tree, [
            await this.identity,
            [framework, project.repository.directory, network, memory, mode],
            // A shard's log goes into the merge, where another shard's runs would count twice.
            invocation.shard,
            most && [most, request],
            // The project's own steps as a prediction must run, and not be looked up under the head's key.
            (0,scenario/* isPrediction */.yU)(tree.name),
        ]);
    }
}

// EXTERNAL MODULE: ./src/commands/session/sandbox.ts + 8 modules
var sandbox = __webpack_require__(4302);
;// CONCATENATED MODULE: ./src/commands/session/session.ts








/** The sandbox, the workers and the evidence of one command. */
class Session {
    invocation;
    project;
    evidence;
    crew;
    budget;
    limits;
    workers;
    cache;
    /** Hears of each observation as it is made. */
    onObservation = () => { };
    sandbox;
    trees = new Map();
    listed = new Map();
    constructor(invocation, project, request) {
        this.invocation = invocation;
        this.project = project;
        const { settings, framework, repository } = project;
        const { signal, onProgress, cacheDirectory } = invocation;
        this.evidence = new evidence/* Evidence */.o((name) => this.tree(name).source, settings.mode);
        this.budget = new Budget((0,schema/* milliseconds */.Rz)(settings.budget), signal);
        this.workers = settings.jobs ?? (settings.network ? 1 : (0,external_node_os_.availableParallelism)());
        this.sandbox = (0,sandbox/* sandboxFor */.X)(invocation, project);
        const parts = { invocation, project, sandbox: this.sandbox, evidence: this.evidence, request };
        this.cache = cacheDirectory ? new Cache({ directory: cacheDirectory, ...parts }, this.listed) : undefined;
        this.limits = new Limits((0,schema/* milliseconds */.Rz)(settings['scenario-timeout']), (side) => this.evidence.cost(side));
        this.crew = new Crew({
            sandbox: this.sandbox,
            size: this.workers,
            framework,
            directory: repository.directory,
            limits: this.limits,
            stop: this.budget.stop,
            reset: settings.reset,
            onOutput: (text) => onProgress({ type: 'output', text }),
            onWorkerReady: () => this.budget.start(),
            emit: (observation) => {
                this.evidence.add(observation);
                this.onObservation();
                this.cache?.saveIfDue();
            },
        });
    }
    static async during(invocation, project, work, request) {
        const session = new Session(invocation, project, request);
        const dispose = () => session.sandbox.dispose();
        invocation.signal.addEventListener('abort', dispose);
        try {
            return await work(session);
        }
        finally {
            invocation.signal.removeEventListener('abort', dispose);
            session.budget.end();
            session.cache?.save();
            await dispose();
            // Whatever an abort broke on its way is of no interest.
            invocation.signal.throwIfAborted();
        }
    }
    tree(name) {
        return this.trees.get(name);
    }
    /** Lists the scenarios of each tree, and takes in what the cache knows of it. */
    async open(trees) {
        for (const tree of trees)
            await this.add(tree);
        const missing = trees.flatMap(({ name }) => (this.listed.has(name) ? [] : [name]));
        const opened = new Map();
        const [listings] = await Promise.all([this.crew.list(missing), trees[0]?.source.readAhead()]);
        for (const [name, listing] of listings) {
            if ('broken' in listing)
                opened.set(name, listing);
            else
                this.listed.set(name, listing.scenarios);
        }
        for (const { name } of trees) {
            const sides = this.listed
                .get(name)
                ?.map((one, order) => ({ tree: name, scenario: { ...one, id: `${one.file}:${one.line}`, order } }));
            if (sides)
                opened.set(name, sides);
        }
        return opened;
    }
    /** Adds a tree with the same test code as one that is listed, and so the same scenarios. */
    async openLike(tree, like) {
        await this.add(tree);
        if (!this.listed.has(tree.name))
            this.listed.set(tree.name, this.listed.get(like) ?? []);
    }
    async add(tree) {
        this.trees.set(tree.name, tree);
        this.crew.add(tree);
        const scenarios = await this.cache?.recall(tree);
        if (scenarios)
            this.listed.set(tree.name, scenarios);
    }
}


/***/ }),

/***/ 7797:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ee: () => (/* binding */ suiteOf),
/* harmony export */   KT: () => (/* binding */ named),
/* harmony export */   eD: () => (/* binding */ unloadable)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8734);


function unloadable({ broken }) {
    return new _model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Problem */ .A('environment', `The suite does not build or load.\n${broken}`, 'Make it run without Killgate first. If it does, give Killgate what it lacks with setup, build, env or runner-args.');
}
async function suiteOf(session, tree) {
    const listed = (await session.open([tree])).get(tree.name);
    if ('broken' in listed)
        throw unloadable(listed);
    return listed;
}
/** Finds scenarios by id, or all those of a feature file, from the repository's root or the working directory. */
function named(suite, ids, directory) {
    const wanted = new Set(ids.flatMap((id) => {
        const spellings = [node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(id), node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(directory, id)];
        const found = suite.filter(({ scenario }) => spellings.includes(scenario.id) || spellings.includes(scenario.file));
        if (found.length > 0)
            return found;
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Problem */ .A('usage', `The suite has no scenario ${id}.`, "An id is the feature file and the line of the scenario's heading, as in features/cart.feature:12.");
    }));
    return suite.filter((side) => wanted.has(side));
}


/***/ }),

/***/ 2538:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FL: () => (/* binding */ runtimeFolder),
/* harmony export */   lM: () => (/* binding */ mutated),
/* harmony export */   mn: () => (/* binding */ traced),
/* harmony export */   uE: () => (/* binding */ switched),
/* harmony export */   xI: () => (/* binding */ marked)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6644);
/* harmony import */ var _syntax_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5196);
/* harmony import */ var _survey_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2365);



/** Stands for the folder of the run-time file, which differs from worker to worker. */
const runtimeFolder = '@@killgate-runtime-folder@@';
/** The file with one mutant written into it. */
function mutated({ code }, mutant, language) {
    return (0,_syntax_text_js__WEBPACK_IMPORTED_MODULE_0__/* .applyEdits */ .ct)(code.text, [...(language.preamble?.(code.root, code.path) ?? []), mutant]);
}
/** The file with each statement and function reporting that it ran. */
function traced({ code, stops, sites }, language) {
    const layers = [...stops].map(([{ kind, node, region }, number]) => kind === 'entry'
        ? {
            node: region.scope.body,
            edits: language.onEntry(region.scope, `${region.public ? 'enter' : 'hit'}(${number})`),
        }
        : { node, edits: language.beforeStatement(node, `hit(${number})`) });
    const forced = [...sites].filter(([mutant]) => mutant.differsAt !== undefined);
    const branches = [...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(forced, ([, { site }]) => site.node)].map(([node, both]) => {
        const differsIf = (value) => `hit(${both.find(([, { site }]) => site.forces !== value)?.[0].differsAt})`;
        return { node, edits: language.onBranch(node, differsIf(true), differsIf(false)) };
    });
    return assemble(code, [...layers, ...branches, ...loopGuards(code.root, language)], language);
}
/** The file with the given mutants behind the run-time switch. Undefined when it needs no change. */
function switched(file, mutants, language) {
    const { code } = file;
    const guards = loopGuards(code.root, language);
    const hosts = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(mutants, (mutant) => hostOf(file.sites.get(mutant)).body);
    const layers = [...hosts].map(([body, variants]) => {
        const scope = hostOf(file.sites.get(variants[0]));
        const inside = guards.filter(({ node }) => body.start <= node.start && node.end <= body.end);
        const edits = inside.flatMap((guard) => guard.edits);
        return { node: body, edits: language.switchBody(scope, variants, edits, code.text) };
    });
    return layers.length + guards.length > 0 ? assemble(code, [...layers, ...guards], language) : undefined;
}
function marked(code, marks, language) {
    const layers = marks.flatMap(({ node, number }) => (node ? (0,_survey_js__WEBPACK_IMPORTED_MODULE_2__/* .survey */ .F)(node, language).regions : [])
        .filter(({ scope }) => scope.kind === 'function')
        .map(({ scope }) => ({ node: scope.body, edits: language.onEntry(scope, `hit(${number})`) })));
    const onLoad = marks.find((mark) => !mark.node);
    return assemble(code, layers, language, onLoad && `hit(${onLoad.number})`);
}
/** A table of a thousand literals would be copied a thousand times, so in a constant each literal is its own host. */
function hostOf({ site, region }) {
    const scope = region?.scope;
    const isLiteral = ['StringLiteral', 'ConstantReplacement', 'TrueValue', 'FalseValue'].includes(site.operator);
    return scope.kind === 'constant' && isLiteral ? { ...scope, body: site.node } : scope;
}
function loopGuards(root, language) {
    return root
        .all((node) => language.guardLoop(node).length > 0)
        .map((node) => ({ node, edits: language.guardLoop(node) }));
}
function assemble(code, layers, language, onLoad) {
    const nested = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sortBy */ .Ul)(layers, ({ node }) => node.start, ({ node }) => -node.end);
    // Where edits meet at one offset, inner nodes close first, and then outer nodes open first.
    const closes = ({ node }, index, edit) => index > 0 && edit.start === edit.end && edit.start > node.start;
    const closing = nested
        .toReversed()
        .flatMap((layer) => layer.edits.filter((edit, index) => closes(layer, index, edit)));
    const opening = nested.flatMap((layer) => layer.edits.filter((edit, index) => !closes(layer, index, edit)));
    const prologue = [
        ...(language.preamble?.(code.root, code.path) ?? []),
        ...language.prologue(code.root, runtimeFolder, onLoad),
    ];
    return (0,_syntax_text_js__WEBPACK_IMPORTED_MODULE_0__/* .applyEdits */ .ct)(code.text, [...prologue, ...closing, ...opening]);
}


/***/ }),

/***/ 779:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $H: () => (/* binding */ retraceJobs),
/* harmony export */   Ju: () => (/* binding */ searchJobs),
/* harmony export */   K3: () => (/* binding */ inSuiteJobs),
/* harmony export */   T3: () => (/* binding */ likeliestKillers),
/* harmony export */   c5: () => (/* binding */ jobsFor),
/* harmony export */   cA: () => (/* binding */ repeatJobs),
/* harmony export */   d8: () => (/* binding */ firstStage),
/* harmony export */   sQ: () => (/* binding */ settleJobs),
/* harmony export */   tk: () => (/* binding */ mutantJob)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6644);

/** The first stage that has anything to do. Later ones are not even worked out. */
function firstStage(stages) {
    for (const [name, plan, note] of stages) {
        const jobs = plan();
        if (jobs.length > 0)
            return { name, jobs, note };
    }
    return undefined;
}
/** The unmutated runs that scenarios still need before anything can be said of them, all but the run in their suite. */
function settleJobs(evidence, sides) {
    return (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .unique */ .Am)(sides).flatMap((side) => needsOf(evidence, side).flatMap((need) => 'trial' in need ? [] : [{ tree: side.tree, sides: [side], mutant: null, ...need }]));
}
/** Runs each suite up to the last of the scenarios that fail alone. That can be slow, so it is planned apart. */
function inSuiteJobs(evidence, sides, suiteOf) {
    const failing = sides.filter((side) => needsOf(evidence, side).some((need) => 'trial' in need));
    return [...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(failing, (side) => side.tree)].map(([tree, some]) => {
        const last = Math.max(...some.map(({ scenario }) => scenario.order));
        const before = suiteOf(tree).filter(({ scenario }) => scenario.order <= last);
        return { tree, sides: (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .sortBy */ .Ul)(before, ({ scenario }) => scenario.order), mutant: null, way: 'plain', trial: 'suite' };
    });
}
function needsOf(evidence, side) {
    const standing = evidence.standing(side);
    return standing.state === 'unsettled' ? standing.needs : [];
}
/** Where some code runs only once in a process, a scenario's own pool shows only in a process of its own. */
function retraceJobs(evidence, sides) {
    return (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .unique */ .Am)(sides)
        .filter((side) => evidence.isReady(side) && evidence.reach(side) && evidence.mayMissMemoised(side))
        .map((side) => ({ tree: side.tree, sides: [side], mutant: null, way: 'fresh', trace: true }));
}
function mutantJob(evidence, side, id, way = evidence.wayFor(side, id)) {
    return { tree: side.tree, sides: [side], mutant: evidence.catalogueOf(side.tree).byId.get(id), way };
}
function untriedOf(evidence, id, sides) {
    return sides.filter((side) => evidence.catalogueOf(side.tree).byId.has(id) && evidence.verdict(side, id) === 'untried');
}
/** Runs one mutant against those of the scenarios that have not tried it, sharing processes where that is allowed. */
function jobsFor(evidence, id, sides) {
    const processOf = (side) => evidence.wayOf(side) === 'plain' ? side : `${side.tree} ${evidence.wayFor(side, id)}`;
    return [...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(untriedOf(evidence, id, sides), processOf).values()].map((group) => ({
        ...mutantJob(evidence, group[0], id),
        sides: group,
        first: true,
    }));
}
const fewestSearched = 3;
/**
 * Looks for one scenario that kills the mutant. Each scenario in a job needs a control, and the first usually kills, so
 * a search takes a few at first and then several times as many as have failed to.
 */
function searchJobs(evidence, id, sides) {
    if (sides.some((side) => evidence.verdict(side, id) === 'killed'))
        return [];
    const untried = untriedOf(evidence, id, sides);
    const count = Math.max(fewestSearched, 6 * (sides.length - untried.length));
    const rivals = untried.length > count ? likeliestKillers(evidence, id, untried).slice(0, count) : untried;
    return jobsFor(evidence, id, rivals).map((job) => ({ ...job, bail: true, rivals }));
}
/** Brings a pair up to a number of runs. */
function repeatJobs(evidence, side, id, total) {
    const missing = total - evidence.runs(side, id).length;
    return Array.from({ length: Math.max(0, missing) }, () => mutantJob(evidence, side, id));
}
/** Of the scenarios that have not tried a mutant, those that call its function come first, and then the quick ones. */
function likeliestKillers(evidence, id, sides) {
    const { byId, points } = evidence.catalogueOf(sides[0]?.tree ?? 'head');
    const entry = points.get(byId.get(id)?.point ?? 0)?.routine.entry ?? 0;
    return (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .sortBy */ .Ul)(untriedOf(evidence, id, sides), (side) => !evidence.reach(side)?.calls.has(entry), (side) => evidence.unmutated(side)[0]?.ms ?? 0);
}


/***/ }),

/***/ 9601:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ yesterday),
/* harmony export */   p: () => (/* binding */ foldersOf)
/* harmony export */ });
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8734);

/** The date of the head's files: anything written later is newer, even on a file system with coarse times. */
function yesterday() {
    return new Date((Math.floor(Date.now() / 1000) - 24 * 60 * 60) * 1000);
}
/** The folders above the paths, parents first. Git can store a path that climbs out of its tree: that is refused. */
function foldersOf(paths) {
    const folders = new Set();
    for (const path of paths) {
        const names = path.split('/');
        if (names.some((name) => name === '' || name === '.' || name === '..')) {
            throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Problem */ .A('environment', `The path ${JSON.stringify(path)} is not inside the tree.`, 'Remove that file.');
        }
        for (let depth = 1; depth < names.length; depth++)
            folders.add(names.slice(0, depth).join('/'));
    }
    return [...folders];
}


/***/ }),

/***/ 3144:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ writeFiles)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9601);



/** Synchronous, which is several times faster for many small files. */
function writeFiles(directory, files, modified) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(directory, { recursive: true });
    for (const folder of (0,_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .foldersOf */ .p)(files.keys())) {
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, folder);
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(path, { throwIfNoEntry: false })?.isDirectory())
            continue;
        remove(path);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(path);
    }
    for (const [name, { content, kind }] of files) {
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, name);
        remove(path);
        if (kind === 'link')
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.symlinkSync)(content, path);
        else
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(path, content, { mode: kind === 'executable' ? 0o755 : 0o644 });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lutimesSync)(path, modified, modified);
    }
}
function remove(path) {
    const found = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(path, { throwIfNoEntry: false });
    if (found?.isDirectory())
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(path, { recursive: true });
    else if (found)
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.unlinkSync)(path);
}


/***/ }),

/***/ 4406:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ tailOf),
/* harmony export */   g: () => (/* binding */ succeeded)
/* harmony export */ });
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8321);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_stream_consumers__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8734);


/** The last lines of a command's output, for an error message. */
function tailOf(output) {
    return output.slice(-4000).trimEnd().split('\n').slice(-20).join('\n');
}
/** Waits for one of our own scripts, and blames its failure on the environment. */
async function succeeded(process, cause, remedy) {
    process.stdout.resume();
    const [status, errors] = await Promise.all([process.exited, (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_0__.text)(process.stderr)]);
    if (status !== 0)
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Problem */ .A('environment', `${cause} (exit status ${status}).\n${tailOf(errors)}`, remedy);
}


/***/ }),

/***/ 3840:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a1: () => (/* binding */ ownMark),
/* harmony export */   t2: () => (/* binding */ exists),
/* harmony export */   zI: () => (/* binding */ isAbandoned)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_2__);



const pidNamespace = '/proc/self/ns/pid';
const dayMs = 24 * 60 * 60 * 1000;
/** Names the place where our process ids mean something. Containers may share a temporary folder or an engine. */
function place() {
    const namespace = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(pidNamespace) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readlinkSync)(pidNamespace) : '';
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(`${(0,node_os__WEBPACK_IMPORTED_MODULE_2__.hostname)()} ${namespace}`).digest('hex').slice(0, 6);
}
/** Marks what this process makes, so that a later run can tell whether it is still wanted. */
function ownMark() {
    return `${place()}-${process.pid}`;
}
/** A run elsewhere cannot be asked whether it lives, so its things are left alone for a day. */
function isAbandoned(mark, createdMs) {
    const [where, pid] = mark.split('-');
    return where === place() ? !exists(Number(pid)) : Date.now() - createdMs > dayMs;
}
/** A negative id is a process group. */
function exists(pid) {
    try {
        return process.kill(pid, 0);
    }
    catch (error) {
        return error.code === 'EPERM';
    }
}


/***/ }),

/***/ 1109:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E9: () => (/* binding */ touchedFiles),
/* harmony export */   Ox: () => (/* binding */ tracedBuild),
/* harmony export */   ZA: () => (/* binding */ mutantFiles),
/* harmony export */   sz: () => (/* binding */ switchedBuild),
/* harmony export */   x4: () => (/* binding */ plainBuild)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6644);
/* harmony import */ var _model_file_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5791);
/* harmony import */ var _model_observation_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(883);
/* harmony import */ var _mutation_instrument_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2538);




function build(name, tree, rewrite) {
    let files;
    const make = () => [...rewrite()].flatMap(([path, text]) => (text === undefined ? [] : [fileEntry(tree, path, text)]));
    return {
        name: `${tree.name}-${name}`,
        tree,
        instrumented: () => {
            files ??= new Map(make());
            return files;
        },
    };
}
function fileEntry(tree, path, text) {
    return [path, (0,_model_file_js__WEBPACK_IMPORTED_MODULE_0__/* .textFile */ .Ex)(text, tree.files.get(path)?.kind)];
}
function plainBuild(tree) {
    return build('plain', tree, () => []);
}
function tracedBuild(tree) {
    return build('traced', tree, function* () {
        for (const [path, file] of tree.source.files)
            yield [path, (0,_mutation_instrument_js__WEBPACK_IMPORTED_MODULE_1__/* .traced */ .mn)(file, tree.language)];
        const marks = tree.watches.map(({ path, unit }, index) => ({
            path,
            node: unit?.node,
            number: _model_observation_js__WEBPACK_IMPORTED_MODULE_2__/* .firstWatchPoint */ .a5 + index,
        }));
        for (const [path, inFile] of (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(marks, (mark) => mark.path)) {
            yield [path, (0,_mutation_instrument_js__WEBPACK_IMPORTED_MODULE_1__/* .marked */ .xI)(tree.read(path, tree.files.get(path)), inFile, tree.language)];
        }
    });
}
function switchedBuild(tree, mutants, generation) {
    return build(`switched-${generation}`, tree, function* () {
        const byFile = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(mutants, (mutant) => mutant.file);
        for (const [path, file] of tree.source.files)
            yield [path, (0,_mutation_instrument_js__WEBPACK_IMPORTED_MODULE_1__/* .switched */ .uE)(file, byFile.get(path) ?? [], tree.language)];
    });
}
/** What plain mode writes. */
function mutantFiles(tree, mutant) {
    const text = (0,_mutation_instrument_js__WEBPACK_IMPORTED_MODULE_1__/* .mutated */ .lM)(tree.source.files.get(mutant.file), mutant, tree.language);
    return new Map([fileEntry(tree, mutant.file, text)]);
}
/** Every source file with a blank line more. */
function touchedFiles(tree) {
    return new Map([...tree.source.texts].map(([path, text]) => fileEntry(tree, path, `${text}\n\n`)));
}


/***/ })

};
