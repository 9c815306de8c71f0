export const id = 814;
export const ids = [814];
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

/***/ 8672:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  o: () => (/* binding */ joined),
  r: () => (/* binding */ judgeScores)
});

// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
// EXTERNAL MODULE: ./src/model/wording.ts
var wording = __webpack_require__(1017);
// EXTERNAL MODULE: ./src/adequacy/judge.ts + 9 modules
var judge = __webpack_require__(2628);
// EXTERNAL MODULE: ./src/model/leaderboard.ts
var leaderboard = __webpack_require__(4918);
// EXTERNAL MODULE: ./src/model/report.ts
var report = __webpack_require__(5235);
;// CONCATENATED MODULE: ./src/adequacy/bootstrap.ts

const replicates = 2000;
/** The minimal standard generator of Park and Miller. A fixed seed gives the same tasks the same interval. */
function seeded() {
    const modulus = 2 ** 31 - 1;
    let state = 20_261_201;
    return () => {
        state = (state * 48_271) % modulus;
        return state / modulus;
    };
}
/** A mean, with its percentile interval. Scenarios of one file share steps and fail together, so whole files are drawn. */
function estimate(scores) {
    const files = (0,collections/* sortBy */.Ul)((0,collections/* groupBy */.$z)(scores, ({ file }) => file), ([file]) => file).map(([, some]) => ({
        total: (0,collections/* sum */.cz)(some.map(({ value }) => value)),
        count: some.length,
    }));
    const meanOf = (some) => (0,collections/* sum */.cz)(some.map(({ total }) => total)) / (0,collections/* sum */.cz)(some.map(({ count }) => count));
    const known = { value: scores.length > 0 ? meanOf(files) : null, tasks: scores.length };
    if (files.length < 2)
        return { ...known, interval: null };
    const random = seeded();
    const draw = () => files[Math.floor(random() * files.length)];
    const means = Float64Array.from({ length: replicates }, () => meanOf(files.map(draw))).sort();
    const tail = replicates * 0.025;
    return { ...known, interval: [means[tail], means[replicates - 1 - tail]] };
}

;// CONCATENATED MODULE: ./src/adequacy/leaderboard.ts




const referenceOf = ([row]) => row.prediction.reference;
const measures = {
    pass: { counts: () => true, of: ({ outcome }) => outcome === 'pass' },
    killComplete: {
        counts: (rows) => referenceOf(rows).kills > 0 && rows.every(({ untried }) => untried === 0),
        of: ({ killComplete }) => killComplete,
    },
    apiF1: { counts: (rows) => referenceOf(rows).calls > 0, of: ({ apiF1 }) => apiF1 },
    coverageJaccard: { counts: (rows) => referenceOf(rows).lines > 0, of: ({ coverageJaccard }) => coverageJaccard },
    recall: {
        counts: (rows) => referenceOf(rows).kills > 0 && rows.every(({ recall, untried }) => recall !== null || untried === 0),
        of: ({ recall }) => recall,
    },
};
function tabulate(names, make) {
    return Object.fromEntries(names.map((name) => [name, make(name)]));
}
/** An entry for each model, the best first. */
function entriesOf(rows) {
    const byTask = (0,collections/* groupBy */.$z)(rows, ({ id }) => id);
    const entries = [...(0,collections/* groupBy */.$z)(rows, ({ prediction }) => prediction.model)].map(([model, own]) => {
        const included = own.filter(({ outcome }) => outcome !== 'infrastructure_excluded');
        const count = (test) => own.filter(test).length;
        return {
            model,
            measures: tabulate(leaderboard/* measureNames */.LB, (name) => {
                const { counts, of } = measures[name];
                const counted = included.filter(({ id }) => counts(byTask.get(id) ?? []));
                return estimate(counted.map((row) => ({ file: row.location?.file ?? '', value: Number(of(row)) })));
            }),
            outcomes: tabulate(report/* outcomes */.KI, (name) => count(({ outcome }) => outcome === name)),
            behaviours: tabulate(leaderboard/* behaviourNames */.Mz, (name) => ({
                yes: count(({ prediction }) => prediction.behaviours[name] === true),
                no: count(({ prediction }) => prediction.behaviours[name] === false),
            })),
            droppedPairs: (0,collections/* sum */.cz)(own.map(({ dropped }) => dropped.length)),
            rejectedFiles: (0,collections/* sum */.cz)(own.map(({ prediction }) => prediction.rejected.length)),
        };
    });
    const by = (name) => (entry) => -(entry.measures[name].value ?? 0);
    return (0,collections/* sortBy */.Ul)(entries, by('killComplete'), by('recall'), by('pass'), ({ model }) => model);
}

// EXTERNAL MODULE: ./src/adequacy/measures.ts
var adequacy_measures = __webpack_require__(9564);
// EXTERNAL MODULE: ./src/adequacy/rules/draft.ts
var draft = __webpack_require__(6270);
;// CONCATENATED MODULE: ./src/adequacy/scores.ts






function joined(parts) {
    return {
        ...parts[0],
        rows: parts.flatMap(({ rows }) => rows),
        excluded: parts.flatMap(({ excluded }) => excluded),
        unreached: (0,collections/* sum */.cz)(parts.map(({ unreached }) => unreached)),
        mutants: parts.flatMap(({ mutants }) => mutants),
        notes: (0,collections/* unique */.Am)(parts.flatMap(({ notes }) => notes)),
    };
}
function judgeScores(scores) {
    const { validation, unreached } = scores;
    const rows = (0,collections/* sortBy */.Ul)(scores.rows, ({ location }) => location?.file ?? '', ({ location }) => location?.line ?? 0, ({ prediction }) => prediction.model);
    const excluded = (0,collections/* sortBy */.Ul)(scores.excluded, ({ scenario }) => scenario);
    const tasks = (0,collections/* unique */.Am)(rows.map(({ id }) => id)).length;
    const unfinished = (0,collections/* unique */.Am)(rows.flatMap(({ id, untried }) => (untried > 0 ? [id] : []))).length;
    const [killed, survived] = [new Set(rows.flatMap((row) => row.killed)), new Set(rows.flatMap((row) => row.lost))];
    const mutants = (0,collections/* sortBy */.Ul)(new Map(scores.mutants.map((mutant) => [mutant.id, mutant])).values(), ({ file }) => file, ({ line }) => line, ({ column }) => column, ({ id }) => id).map((mutant) => ({
        ...mutant,
        status: killed.has(mutant.id) ? 'killed' : survived.has(mutant.id) ? 'survived' : 'dropped',
    }));
    const notes = [
        scores.drawn && `This is a sample of ${(0,wording/* counted */.hS)(tasks + unreached + excluded.length, 'scenario')}.`,
        unreached > 0 &&
            `The budget ended before ${(0,wording/* counted */.hS)(unreached, 'task')} ran. Run it again to go on, or raise the budget.`,
        unfinished > 0 &&
            `A limit left mutants untried in ${(0,wording/* counted */.hS)(unfinished, 'task')}: their recall is over a sample, and KillComplete@1 leaves them out.`,
        ...scores.notes,
    ].filter((note) => note !== false);
    return {
        scenarios: rows,
        mutants,
        notes,
        summary: {
            ...judge/* nothingJudged */.Vp.summary,
            ...(0,adequacy_measures/* deltasOf */.bE)(rows),
            score: (0,adequacy_measures/* scoreOfScenarios */.hR)(rows),
            sample: scores.drawn || unreached + unfinished > 0,
        },
        drafts: [...(validation ? deviations(rows, excluded) : []), ...withoutEvidence(rows, excluded)],
        leaderboard: { validation, tasks, entries: entriesOf(rows), excluded, comparisons: [] },
    };
}
/** The project's own steps ran twice, so whatever falls short of 100% is a fault of the set-up or the suite. */
function deviations(rows, excluded) {
    const left = excluded.map(({ scenario, reason, skipped }) => (0,draft/* draft */.K4)('failing-scenario', scenario, `${scenario} is no task: ${reason}`, { mild: skipped }));
    const short = rows.flatMap(({ id, location, outcome, lost, dropped, apiF1, coverageJaccard, prediction }) => {
        const rest = { scenario: id, location };
        if (outcome !== 'pass')
            return [
                (0,draft/* draft */.K4)('failing-scenario', id, `The project's own steps do not pass as a prediction: ${prediction.failure}`, rest),
            ];
        const advice = "Its results vary, and so will the agents' scores.";
        if (lost.length > 0)
            return [
                (0,draft/* draft */.K4)('lost-kill', id, `The same steps missed ${(0,wording/* counted */.hS)(lost.length, 'fault')} that they caught in another run. ${advice}`, { ...rest, mutants: lost }),
            ];
        const varies = dropped.length > 0 || [apiF1, coverageJaccard].some((share) => share !== null && share < 1);
        return varies
            ? [
                (0,draft/* draft */.K4)('inconclusive', id, `The same steps did not do the same in two runs. ${advice}`, {
                    ...rest,
                    mild: true,
                }),
            ]
            : [];
    });
    return [...short, ...left];
}
function withoutEvidence(rows, [first]) {
    const finding = (message) => [(0,draft/* draft */.K4)('inconclusive', 'evaluation', message)];
    if (rows.every(({ outcome }) => outcome === 'infrastructure_excluded'))
        return finding(`No task was scored.${first ? ` In ${first.scenario}, ${first.reason}` : ''}`);
    return rows.some(({ prediction }) => prediction.reference.lines > 0)
        ? []
        : finding("The project's own steps run no source. Check the source globs, and set build if source is compiled first.");
}


/***/ }),

/***/ 6352:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Y: () => (/* binding */ git),
/* harmony export */   WL: () => (/* binding */ resolveCommit),
/* harmony export */   h_: () => (/* binding */ openRepository),
/* harmony export */   jO: () => (/* binding */ entries),
/* harmony export */   tw: () => (/* binding */ forkPoint)
/* harmony export */ });
/* unused harmony export noBareRepository */
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8734);



/** A tracked folder can be laid out as a bare repository, whose configuration names commands for git to run. */
const noBareRepository = ['-c', 'safe.bareRepository=explicit'];
function git(cwd, args, input = '') {
    return new Promise((resolve, reject) => {
        const options = { cwd, encoding: 'buffer', maxBuffer: Number.POSITIVE_INFINITY };
        const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile)('git', ['--no-optional-locks', ...noBareRepository, ...args], options, (error, stdout, stderr) => {
            if (!error)
                return resolve(stdout);
            if (error.code === 'ENOENT')
                return reject(new _model_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .Problem */ .A('environment', 'git was not found.', 'Install git.'));
            reject(new _model_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .Problem */ .A('environment', `git ${args[0]} failed: ${stderr.toString().trim()}`, 'Mend that, and run again.'));
        });
        child.stdin?.on('error', () => { }).end(input);
    });
}
const line = async (output) => (await output).toString().trimEnd();
const entries = async (output) => (await output).toString().split('\0').slice(0, -1);
async function openRepository(directory) {
    const cwd = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.realpath)(directory).catch(() => {
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .Problem */ .A('usage', `The working directory ${directory} does not exist.`, "Name the suite's folder.");
    });
    const output = await line(git(cwd, ['rev-parse', '--show-toplevel', '--show-prefix'])).catch((error) => {
        if (!error.message.includes('not a git repository'))
            throw error;
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .Problem */ .A('usage', `${directory} is not in a git repository.`, 'Run Killgate in a checkout of the project.');
    });
    const [root = '', prefix = ''] = output.split('\n');
    return { root, directory: prefix.replace(/\/$/, '') };
}
function resolveCommit({ root }, revision) {
    return line(git(root, ['rev-parse', '--verify', '--end-of-options', `${revision}^{commit}`])).catch(() => {
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .Problem */ .A('usage', `The revision "${revision}" is unknown in this repository.`, 'Check its spelling, or fetch it first: a shallow clone may lack it.');
    });
}
/** The commit that the head builds on. A shallow clone shows no common history, and then the base stands as given. */
function forkPoint({ root }, base, head) {
    return line(git(root, ['merge-base', base, head ?? 'HEAD'])).catch(() => base);
}


/***/ }),

/***/ 6434:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ pairScenarios),
/* harmony export */   o: () => (/* binding */ gherkinOf)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6644);
/* harmony import */ var _model_scenario_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8003);


function gherkinOf({ scenario }) {
    return JSON.stringify(scenario.rows.map(({ steps }) => steps.map(({ kind, text, argument }) => [kind, text, argument])));
}
const leastLikeness = 0.4;
/** Finds each scenario again after renames and moves: by what is certain first, and then by likeness. */
function pairScenarios(before, after, definitionOf) {
    const partners = new Map();
    const unpaired = new Set(before);
    const join = (old, now) => {
        partners.set(now, old);
        unpaired.delete(old);
    };
    const waiting = () => after.filter((side) => !partners.has(side));
    const place = ({ scenario }) => `${scenario.file}\0${scenario.name}`;
    const keys = [
        (side) => place(side) + gherkinOf(side),
        (side) => side.scenario.name + gherkinOf(side),
        gherkinOf,
    ];
    for (const keyOf of keys) {
        const candidates = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(unpaired, keyOf);
        for (const side of waiting()) {
            const old = candidates.get(keyOf(side))?.shift();
            if (old)
                join(old, side);
        }
    }
    const known = new Map();
    const traits = (side) => (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .remember */ .kY)(known, side, () => new Set((0,_model_scenario_js__WEBPACK_IMPORTED_MODULE_1__/* .stepsOf */ .B_)(side.scenario).flatMap((step) => [step.text, definitionOf(side, step)])));
    const likeness = (old, now) => {
        const sameName = old.scenario.name !== '' && old.scenario.name === now.scenario.name;
        const sameFile = old.scenario.file === now.scenario.file;
        return ((0,_model_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .jaccard */ .xX)(traits(old), traits(now)) ?? 0) + (sameName ? (sameFile ? 1 : 0.3) : 0) + (sameFile ? 0.1 : 0);
    };
    const options = waiting().flatMap((now) => [...unpaired].map((old) => ({ old, now, likeness: likeness(old, now) })));
    for (const { old, now } of (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .sortBy */ .Ul)(options.filter((option) => option.likeness >= leastLikeness), (option) => -option.likeness)) {
        if (unpaired.has(old) && !partners.has(now))
            join(old, now);
    }
    return [
        ...after.map((side) => ({ before: partners.get(side), after: side })),
        ...[...unpaired].map((side) => ({ before: side })),
    ];
}


/***/ }),

/***/ 1417:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  merge: () => (/* binding */ merge)
});

// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(8734);
// EXTERNAL MODULE: ./src/adequacy/rules/draft.ts
var draft = __webpack_require__(6270);
// EXTERNAL MODULE: ./src/assets/version.ts
var version = __webpack_require__(7213);
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
// EXTERNAL MODULE: ./src/report/headline.ts + 1 modules
var headline = __webpack_require__(8027);
// EXTERNAL MODULE: ./src/report/read.ts
var read = __webpack_require__(5756);
// EXTERNAL MODULE: ./src/shards/envelope.ts
var envelope = __webpack_require__(3309);
;// CONCATENATED MODULE: ./src/shards/gather.ts







const remedy = 'Give merge the report that --json wrote in each shard of one run.';
const troubleTopic = 'shards';
const nameOf = ({ report: { shard } }) => `${shard.index}/${shard.count}`;
const identityOf = ({ report: { shard } }) => ({
    'number of shards': String(shard.count),
    ...shard.identity,
});
async function readPart(path) {
    const report = await (0,read/* readReport */.t)(path).catch(problem/* messageOf */.b);
    if (typeof report === 'string')
        return report;
    if (!report.shard)
        return `${path} is the report of a whole run, and not of a shard.`;
    const { index, count, identity } = report.shard;
    const name = `Shard ${index}/${count} (${path})`;
    if (identity[envelope/* versionPart */.uN] !== (0,version/* ownVersion */.X)())
        return `${name} is from another version of Killgate than this one.`;
    try {
        if (index > count)
            throw new Error('there is no such shard');
        return { path, report: report, payload: (0,envelope/* payloadOf */.Md)(report) };
    }
    catch (error) {
        return `${name} is damaged: ${(0,problem/* messageOf */.b)(error)}.`;
    }
}
function stranger(part, model) {
    const [own, wanted] = [identityOf(part), identityOf(model)];
    const differing = (0,collections/* unique */.Am)([...Object.keys(wanted), ...Object.keys(own)]).filter((key) => own[key] !== wanted[key]);
    const parts = differing.map((key) => `${key} (${own[key] ?? 'none'}, not ${wanted[key] ?? 'none'})`);
    return `Shard ${nameOf(part)} (${part.path}) is from another run, and was left out. It differs in its ${parts.join(', ')}.`;
}
/** Reads shards, and keeps those of the run that most of them belong to. */
async function gather(paths) {
    const read = [];
    for (const path of paths)
        read.push(await readPart(path));
    const unread = read.filter((one) => typeof one === 'string');
    const all = (0,collections/* sortBy */.Ul)(read.filter((one) => typeof one !== 'string'), ({ report }) => report.shard.index);
    const runs = (0,collections/* groupBy */.$z)(all, (part) => JSON.stringify((0,collections/* sortBy */.Ul)(Object.entries(identityOf(part)), ([key]) => key)));
    const [run = [], ...others] = (0,collections/* sortBy */.Ul)(runs.values(), (parts) => -(0,collections/* unique */.Am)(parts.map(nameOf)).length);
    const byIndex = (0,collections/* groupBy */.$z)(run, ({ report }) => report.shard.index);
    const [first, ...rest] = [...byIndex.values()].map(([part]) => part);
    if (!first)
        throw new problem/* Problem */.A('usage', ['There is no shard to merge.', ...unread].join('\n'), remedy);
    const { count } = first.report.shard;
    const missing = Array.from({ length: count }, (_, at) => at + 1).filter((index) => !byIndex.has(index));
    const named = missing.map((index) => `${index}/${count}`).join(', ');
    const repeated = [...byIndex.values()].filter(({ length }) => length > 1);
    return {
        parts: [first, ...rest],
        trouble: [
            ...(missing.length > 0
                ? [missing.length > 1 ? `Shards ${named} are missing.` : `Shard ${named} is missing.`]
                : []),
            ...repeated.map((parts) => `Shard ${nameOf(parts[0])} is repeated: ${parts.map(({ path }) => path).join(', ')}.`),
            ...others.flat().map((part) => stranger(part, first)),
            ...unread,
        ],
    };
}
/** What the other shards found stays in view, as warnings. */
function withTrouble(report, trouble) {
    if (trouble.length === 0)
        return report;
    const named = trouble.map((text) => (0,draft/* firmlyInconclusive */.gU)(troubleTopic, `${text}\n${remedy}`));
    const found = report.findings
        .filter(({ rule }) => rule !== 'inconclusive')
        .map((finding) => ({ ...finding, level: 'warn' }));
    const judged = { ...report, conclusion: 'inconclusive', findings: [...named, ...found] };
    return { ...judged, headline: (0,headline/* headline */.P)(judged) };
}
function hasShardTrouble({ findings }) {
    return findings.some(({ key }) => key === keyOf('inconclusive', troubleTopic));
}

// EXTERNAL MODULE: ./src/adequacy/scores.ts + 2 modules
var adequacy_scores = __webpack_require__(8672);
// EXTERNAL MODULE: ./src/commands/reporting.ts + 1 modules
var reporting = __webpack_require__(2664);
;// CONCATENATED MODULE: ./src/commands/agents/evaluation-shards.ts


function mergeEvaluations({ parts }) {
    const scores = (0,adequacy_scores/* joined */.o)(parts.map(({ payload }) => payload.scores));
    const seconds = Math.max(...parts.map(({ report }) => report.summary.seconds));
    return (0,reporting/* framed */.Qu)((0,adequacy_scores/* judgeScores */.r)(scores), parts[0].payload.frame, seconds);
}

// EXTERNAL MODULE: ./src/commands/trend/recording.ts + 7 modules
var recording = __webpack_require__(6143);
// EXTERNAL MODULE: ./src/commands/shards/sharding.ts + 3 modules
var sharding = __webpack_require__(1684);
;// CONCATENATED MODULE: ./src/commands/shards/merge.ts





const judgeAgain = (shards) => (0,sharding/* mergedReport */.vy)(shards, (0,sharding/* mergedWork */.IV)(shards));
function recordOnce(shards, { keeping }) {
    const work = (0,sharding/* mergedWork */.IV)(shards);
    const report = (0,sharding/* mergedReport */.vy)(shards, work);
    if (shards.trouble.length > 0)
        return (0,recording/* noted */.Z)(report, 'Nothing was added to the history.');
    return (0,recording/* recorded */.t)(report, work, shards.parts[0].payload.extra, keeping ?? { history: undefined, directory: '.' });
}
const mergers = {
    check: judgeAgain,
    measure: judgeAgain,
    evaluate: mergeEvaluations,
    trend: recordOnce,
};
/** One report from those of a run's shards. */
async function merge(request) {
    const shards = await gather(request.paths);
    const { command } = shards.parts[0].report;
    const merger = mergers[command];
    if (!merger)
        throw new problem/* Problem */.A('usage', `\`killgate ${command}\` has no shards.`, 'Run it without --shard.');
    return withTrouble(await merger(shards, request), shards.trouble);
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


/***/ })

};
