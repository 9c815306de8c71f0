export const id = 148;
export const ids = [148];
export const modules = {

/***/ 6288:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  o: () => (/* binding */ joined),
  r: () => (/* binding */ judgeScores)
});

// EXTERNAL MODULE: ./src/gate/judge/draft.ts
var draft = __webpack_require__(6696);
// EXTERNAL MODULE: ./src/gate/judge/judge.ts + 1 modules
var judge = __webpack_require__(171);
// EXTERNAL MODULE: ./src/gate/measures/measures.ts
var measures = __webpack_require__(1052);
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
// EXTERNAL MODULE: ./src/model/wording.ts
var wording = __webpack_require__(1017);
// EXTERNAL MODULE: ./src/model/leaderboard.ts
var leaderboard = __webpack_require__(4918);
// EXTERNAL MODULE: ./src/model/report.ts + 1 modules
var report = __webpack_require__(8014);
;// CONCATENATED MODULE: ./src/agents/scoring/bootstrap.ts

const replicates = 2000;
/**
 * The minimal standard generator of Park and Miller. A fixed seed gives the same tasks the same
 * interval.
 */
function seeded() {
    const modulus = 2 ** 31 - 1;
    let state = 20_261_201;
    return () => {
        state = (state * 48_271) % modulus;
        return state / modulus;
    };
}
/**
 * A mean, with its percentile interval. Scenarios of one file share steps and fail together, so
 * whole files are drawn.
 */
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

;// CONCATENATED MODULE: ./src/agents/scoring/leaderboard.ts




const referenceOf = ([row]) => row.prediction.reference;
const leaderboard_measures = {
    pass: { counts: () => true, of: ({ outcome }) => outcome === 'pass' },
    killComplete: {
        counts: (rows) => referenceOf(rows).kills > 0 && rows.every(({ untried }) => untried === 0),
        of: ({ killComplete }) => killComplete,
    },
    apiF1: { counts: (rows) => referenceOf(rows).calls > 0, of: ({ apiF1 }) => apiF1 },
    coverageJaccard: {
        counts: (rows) => referenceOf(rows).lines > 0,
        of: ({ coverageJaccard }) => coverageJaccard,
    },
    recall: {
        counts: (rows) => referenceOf(rows).kills > 0 &&
            rows.every(({ recall, untried }) => recall !== null || untried === 0),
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
                const { counts, of } = leaderboard_measures[name];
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

;// CONCATENATED MODULE: ./src/agents/scoring/scores.ts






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
    const [killed, survived] = [
        new Set(rows.flatMap((row) => row.killed)),
        new Set(rows.flatMap((row) => row.lost)),
    ];
    const mutants = (0,collections/* sortBy */.Ul)(new Map(scores.mutants.map((mutant) => [mutant.id, mutant])).values(), ({ file }) => file, ({ line }) => line, ({ column }) => column, ({ id }) => id).map((mutant) => ({
        ...mutant,
        status: killed.has(mutant.id) ? 'killed' : survived.has(mutant.id) ? 'survived' : 'dropped',
    }));
    const notes = [
        scores.drawn &&
            `This is a sample of ${(0,wording/* counted */.hS)(tasks + unreached + excluded.length, 'scenario')}.`,
        unreached > 0 &&
            `The budget ended before ${(0,wording/* counted */.hS)(unreached, 'task')} ran. ` +
                'Run it again to go on, or raise the budget.',
        unfinished > 0 &&
            `A limit left mutants untried in ${(0,wording/* counted */.hS)(unfinished, 'task')}: ` +
                'their recall is over a sample, and KillComplete@1 leaves them out.',
        ...scores.notes,
    ].filter((note) => note !== false);
    return {
        scenarios: rows,
        mutants,
        notes,
        summary: {
            ...judge/* nothingJudged */.Vp.summary,
            ...(0,measures/* deltasOf */.bE)(rows),
            score: (0,measures/* scoreOfScenarios */.hR)(rows),
            sample: scores.drawn || unreached + unfinished > 0,
        },
        drafts: [...(validation ? deviations(rows, excluded) : []), ...withoutEvidence(rows, excluded)],
        leaderboard: { validation, tasks, entries: entriesOf(rows), excluded, comparisons: [] },
    };
}
/**
 * The project's own steps ran twice, so whatever falls short of 100% is a fault of the set-up or
 * the suite.
 */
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
                (0,draft/* draft */.K4)('lost-kill', id, `The same steps missed ${(0,wording/* counted */.hS)(lost.length, 'fault')} that they caught ` +
                    `in another run. ${advice}`, { ...rest, mutants: lost }),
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
        : finding("The project's own steps run no source. " +
            'Check the source globs, and set build if source is compiled first.');
}


/***/ }),

/***/ 7455:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  o: () => (/* binding */ Evidence)
});

// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
// EXTERNAL MODULE: ./src/model/observation.ts
var observation = __webpack_require__(883);
// EXTERNAL MODULE: ./src/gate/evidence/collisions.ts
var collisions = __webpack_require__(9488);
;// CONCATENATED MODULE: ./src/gate/evidence/baseline.ts

const plainPasses = 3;
/** The passes in new processes after which a failure in a used one is not put down to chance. */
const passesToBelieve = 6;
/** The failures in plain mode after which a scenario is taken to fail every time. */
const failuresToBelieve = 5;
const fails = ({ status }) => status !== 'passed';
function times(count, item) {
    return Array.from({ length: Math.max(0, count) }, () => item);
}
function needing(...needs) {
    return { state: 'unsettled', needs };
}
/**
 * If a scenario fails with no mutant on, it runs again with no other worker, and then in a new
 * process. `quick` is for one that has somewhere else to run or no suite, where one failure in
 * plain mode is proof enough.
 */
function baselineOf(runs, inSuite, quick) {
    if (!runs.some(fails)) {
        if (!runs.some(({ trace }) => trace))
            return needing({ way: 'warm', trace: true });
        return { state: 'ready', way: runs.some(({ spoils }) => spoils) ? 'fresh' : 'warm' };
    }
    const doubted = (0,collisions/* unexplainedFailure */.UC)(runs);
    if (doubted)
        return needing({ way: doubted.way, trace: doubted.way !== 'plain', solo: true });
    const plain = runs.filter(({ way }) => way === 'plain');
    // One that passes once in a process and then fails has most likely met what it left there.
    const failsWhenRepeated = !fails(runs[0]) && runs.every((run) => run.way === 'warm' || !fails(run));
    if (plain.length === 0 && !failsWhenRepeated)
        return needing({ way: 'plain' });
    return plain.some(fails)
        ? afterPlainFailure(runs, plain, inSuite, quick)
        : afterFastFailure(runs, plain);
}
function afterPlainFailure(runs, plain, inSuite, quick) {
    const run = plain.find(fails);
    if (run.status === 'harness')
        return { state: 'harness', run };
    if (!plain.every(fails))
        return { state: 'flaky', run };
    // In fast mode it may have passed on what another scenario left in the process.
    const state = runs.every(fails) ? 'failing' : 'flaky';
    // Nothing by chance makes a step undefined or a suite unloadable, and a time-out costs too much
    // to repeat.
    if (run.status !== 'failed' || (quick && state === 'failing'))
        return { state, run };
    if (plain.length < failuresToBelieve)
        return needing(...times(failuresToBelieve - plain.length, { way: 'plain' }));
    if (!inSuite)
        return needing({ trial: 'suite' });
    return { state: fails(inSuite) ? state : 'dependent', run };
}
function afterFastFailure(runs, plain) {
    const fresh = runs.filter(({ way }) => way === 'fresh');
    const freshFailures = fresh.filter(fails).length;
    const isTraced = runs.some((run) => run.trace && !fails(run));
    // Each of them may well fail too, so one goes first.
    if (fresh.length === 0)
        return needing({ way: 'fresh', trace: true });
    const needs = freshFailures > 0
        ? times(plainPasses - plain.length, { way: 'plain' })
        : times(Math.max(passesToBelieve - plain.length, 1) - fresh.length, {
            way: 'fresh',
            trace: true,
        });
    if (needs.length > 0)
        return needing(...needs);
    if (!isTraced && freshFailures < 2)
        return needing({ way: 'fresh', trace: true });
    return { state: 'ready', way: freshFailures > 0 ? 'plain' : 'fresh' };
}

// EXTERNAL MODULE: ./src/gate/evidence/runs.ts
var evidence_runs = __webpack_require__(4707);
;// CONCATENATED MODULE: ./src/gate/evidence/logs.ts


function emptyTreeLog() {
    return { scenarios: new Map(), unloadable: new Map(), early: new Set(), once: new Set() };
}
/** A scenario that runs after others has a log of its own. */
function scenarioLog({ scenarios }, id, after) {
    return (0,collections/* remember */.kY)(scenarios, after ? `${id} after ${after.join()}` : id, () => ({
        unmutated: [],
        trials: new Map(),
        substituted: new Map(),
        pairs: new Map(),
        toAudit: [],
    }));
}
/**
 * A runner often allows a step no longer than its matcher waits. The full wait then ends as a
 * time-out, which bears out the short one, and only the short one has the matcher's own failure.
 */
function timesOutWhereItFailed(full, { status, failure }) {
    if (full.status !== 'timeout' || status !== 'failed' || !failure)
        return false;
    return failure.row === full.failure?.row && failure.step === full.failure.step;
}
function logPair(tree, observation, mutant) {
    const log = scenarioLog(tree, observation.scenario, observation.after);
    const earlier = log.pairs.get(mutant) ?? [];
    // A short wait says nothing once the pair has had the full one.
    if (observation.hurried && earlier.some(({ hurried }) => !hurried))
        return;
    const stands = (run) => !run.hurried || observation.hurried || timesOutWhereItFailed(observation, run);
    const runs = earlier.filter(stands).concat(observation);
    log.pairs.set(mutant, runs);
    if (observation.reused === 'to audit')
        log.toAudit.push(mutant);
    if (observation.status === 'unloadable')
        tree.unloadable.set(mutant, observation);
    log.modesDisagreed ||= (0,evidence_runs/* modesDisagree */.DI)(runs, evidence_runs/* disagreementRuns */.NL);
}
function logUnmutated(tree, observation) {
    const { scenario, trial, trace, status } = observation;
    // The other ways take the whole time.
    const ms = observation.ms + (observation.skippedMs ?? 0);
    const log = scenarioLog(tree, scenario, observation.after);
    log.baseline = undefined;
    tree.keepsState ||= observation.leavesState;
    if (trace)
        log.reach = undefined;
    if (trial === 'answers' || trial === 'substitution')
        (0,collections/* remember */.kY)(log.substituted, observation.substitution ?? trial, () => []).push(observation);
    else if (trial)
        log.trials.set(trial, observation);
    else
        log.unmutated.push(observation);
    if (status !== 'passed')
        return;
    const known = log.cost ?? { ms, leastMs: ms, ticks: 0 };
    const ticks = Math.max(known.ticks, trace?.ticks ?? 0);
    log.cost = { ms: Math.max(known.ms, ms), leastMs: Math.min(known.leastMs, ms), ticks };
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
    const traces = log.unmutated.flatMap(({ trace, status }) => trace && status === 'passed' ? [trace] : []);
    if (traces.length === 0)
        return undefined;
    const points = new Set(traces.flatMap((trace) => trace.points));
    const idsAt = (point) => catalogue.points.get(point)?.mutants.map(({ id }) => id) ?? [];
    const ran = new Set([...memoised, ...points].flatMap(idsAt));
    const atLoad = (0,collections/* unique */.Am)(traces.flatMap((trace) => trace.loadTimeMutants)).filter((id) => !ran.has(id));
    return {
        points,
        atLoad,
        calls: new Set(traces.flatMap((trace) => trace.calls)),
        pool: new Set([...atLoad, ...ran]),
    };
}

;// CONCATENATED MODULE: ./src/gate/evidence/evidence.ts






const nowhere = [];
/** The log of observations, indexed for the questions that the planner and the judge ask. */
class Evidence {
    catalogueOf;
    mode;
    shortcuts;
    log = [];
    /**
     * Workers were seen to get in each other's way. From then on only runs with no other worker
     * count.
     */
    workersCollide = false;
    /**
     * A result from another commit did not hold when it was run again. From then on none of them
     * counts.
     */
    reuseFailed = false;
    trees = new Map();
    /** The planner asks for a scenario's log millions of times. */
    logs = new WeakMap();
    partners = [];
    chains = new Map();
    constructor(catalogueOf, mode, shortcuts = {}) {
        this.catalogueOf = catalogueOf;
        this.mode = mode;
        this.shortcuts = shortcuts;
    }
    /**
     * Of the points that a run with a mutant has entered, only those are kept that are new to its
     * scenario.
     */
    add(observation) {
        const { strayed, reused, scenario, after } = observation;
        if (strayed && !reused) {
            const { early } = this.tree(observation.tree);
            const known = scenarioLog(this.tree(observation.tree), scenario, after).reach?.points;
            const rest = strayed.filter((point) => !known?.has(point) && !early.has(point));
            observation.strayed = rest.length > 0 ? rest : nowhere;
        }
        this.log.push(observation);
        this.index(observation);
    }
    index(observation) {
        const { scenario, after, mutant, trace, trial, rejected, shared } = observation;
        if (rejected)
            return;
        if (shared && this.workersCollide)
            return;
        if (observation.reused && this.reuseFailed)
            return;
        const tree = this.tree(observation.tree);
        const [first] = (mutant && scenarioLog(tree, scenario, after).pairs.get(mutant)) || [];
        if (first?.reused && (0,evidence_runs/* varies */.n9)([first, observation])) {
            this.reuseFailed = true;
            this.reindex();
            return;
        }
        if (mutant)
            logPair(tree, observation, mutant);
        else
            logUnmutated(tree, observation);
        if (trace && !trial)
            logEarlyPoints(tree, trace, this.catalogueOf(observation.tree));
        if (this.workersCollide || shared || observation.status !== 'passed')
            return;
        const log = scenarioLog(tree, scenario, after);
        if ((0,collisions/* showCollision */.WA)(mutant ? (log.pairs.get(mutant) ?? []) : log.unmutated)) {
            this.workersCollide = true;
            this.reindex();
        }
    }
    reindex() {
        this.trees = new Map();
        this.logs = new WeakMap();
        for (const partners of this.partners.splice(0))
            this.shareFirstSteps(...partners);
        for (const observation of this.log)
            this.index(observation);
    }
    /** A kill in the first steps of either scenario counts for both. */
    shareFirstSteps(a, b, steps) {
        this.partners.push([a, b, steps]);
        this.of(a).partner = { scenario: b, steps };
        this.of(b).partner = { scenario: a, steps };
    }
    /** The scenario as it runs after others of its tree, which are given by their order. */
    after(scenario, after) {
        const known = (0,collections/* remember */.kY)(this.chains, scenario, () => new Map());
        return (0,collections/* remember */.kY)(known, after.join(), () => ({
            ...scenario,
            own: undefined,
            alone: true,
            after,
        }));
    }
    unmutated(scenario) {
        return this.of(scenario).unmutated;
    }
    trial(scenario, trial) {
        return this.of(scenario).trials.get(trial);
    }
    /** The runs with a value replaced, by its id, and under `answers` those that only watched. */
    substituted(scenario) {
        return this.of(scenario).substituted;
    }
    baseline(scenario) {
        const log = this.of(scenario);
        log.baseline ??= baselineOf(log.unmutated, log.trials.get('suite'), Boolean(scenario.own ?? scenario.alone));
        const { baseline } = log;
        const needsSuite = baseline.state === 'unsettled' && baseline.needs.some((need) => 'trial' in need);
        // One that runs by itself, or after others already, has no suite to be tried in.
        if (needsSuite && scenario.alone)
            return { state: 'flaky', run: log.unmutated.findLast(observation/* isKill */.pc) };
        if (baseline.state !== 'ready' ||
            baseline.way !== 'warm' ||
            !this.tree(scenario.tree).keepsState)
            return baseline;
        return log.unmutated.some(({ way, trace }) => trace && way === 'fresh')
            ? { state: 'ready', way: 'fresh' }
            : { state: 'unsettled', needs: [{ way: 'fresh', trace: true }] };
    }
    isReady(scenario) {
        return scenario !== undefined && this.baseline(scenario).state === 'ready';
    }
    /**
     * The run that shows the scenario not to pass, once that is settled. A skipped one does not pass.
     */
    failure(scenario) {
        const baseline = scenario && this.baseline(scenario);
        return baseline?.state === 'failing' ? baseline.run : undefined;
    }
    cost(scenario) {
        return this.of(scenario).cost;
    }
    modesDisagreed(scenario) {
        return this.of(scenario).modesDisagreed === true;
    }
    /** The sample of its results from other commits that has yet to be run again. */
    unaudited(scenario) {
        return this.of(scenario).toAudit.filter((id) => this.runs(scenario, id).length === 1 && this.runs(scenario, id)[0]?.reused);
    }
    /** The points that run before a warm process could switch a mutant on. */
    earlyPoints(tree) {
        return this.tree(tree).early;
    }
    /** Whether a trace in a process of its own could show more than its traces have. */
    mayMissMemoised(scenario) {
        return (this.tree(scenario.tree).once.size > 0 &&
            !this.of(scenario).unmutated.some(({ trace, way }) => trace && way === 'fresh'));
    }
    /** Undefined until a traced run has passed. */
    reach(scenario) {
        const log = this.of(scenario);
        // What is memoised ran for the first scenario of a process that needed it, and any other may
        // need it too.
        log.reach ??= reachOf(log, this.mayMissMemoised(scenario) ? this.tree(scenario.tree).once : [], this.catalogueOf(scenario.tree));
        return log.reach;
    }
    /** The quickest way that can be trusted with the scenario. */
    wayOf(scenario) {
        const baseline = this.baseline(scenario);
        if (this.mode === 'plain' || baseline.state !== 'ready' || this.modesDisagreed(scenario))
            return 'plain';
        return (0,observation/* slowerOf */.Kd)(baseline.way, scenario.after ? 'fresh' : 'warm');
    }
    /** The quickest way that can be trusted with the pair. */
    wayFor(scenario, id) {
        const mutant = this.catalogueOf(scenario.tree).byId.get(id);
        if (!mutant?.switchable)
            return mutant && this.shortcuts.rebuilds ? (0,observation/* slowerOf */.Kd)(this.wayOf(scenario), 'fresh') : 'plain';
        const { early } = this.tree(scenario.tree);
        const atLoad = mutant.point === undefined || early.has(mutant.point) || early.has(observation/* childStarted */.i3);
        return (0,observation/* slowerOf */.Kd)(this.wayOf(scenario), atLoad ? 'fresh' : 'warm');
    }
    /** The runs of a pair that count: its own, or else those that show the same for its partner. */
    runs(scenario, id) {
        const own = this.ownRuns(scenario, id);
        const [first] = own;
        if (!first)
            return this.partnersRuns(scenario, id);
        const [shared] = first.status === 'timeout' ? this.partnersRuns(scenario, id) : [];
        return shared?.hurried && timesOutWhereItFailed(first, shared) ? [shared, ...own] : own;
    }
    /** Those that were made in a way that can be trusted with the pair. */
    ownRuns(scenario, id) {
        const all = this.of(scenario).pairs.get(id);
        const least = all ? observation/* ways */.LN.indexOf(this.wayFor(scenario, id)) : 0;
        const trusted = least === 0 ? all : all?.filter(({ way }) => observation/* ways */.LN.indexOf(way) >= least);
        if (trusted?.length)
            return trusted;
        const unloadable = this.tree(scenario.tree).unloadable.get(id);
        return unloadable ? [unloadable] : [];
    }
    hasRuns(scenario, id) {
        return this.of(scenario).pairs.has(id) || this.tree(scenario.tree).unloadable.has(id);
    }
    partnersRuns(scenario, id) {
        const { partner } = this.of(scenario);
        if (!partner || !this.hasRuns(partner.scenario, id))
            return [];
        if (this.wayOf(scenario) === 'plain' || !this.reach(scenario)?.pool.has(id))
            return [];
        const runs = this.ownRuns(partner.scenario, id);
        const holdsForBoth = ({ status, failure, tree }) => 
        // A mutant that the base cannot load is no kill of the reference, whatever the head would
        // make of it.
        (status === 'unloadable' && tree === 'base') ||
            (status === 'failed' && failure?.row === 0 && (failure.step ?? partner.steps) < partner.steps);
        return runs.every(holdsForBoth) ? runs : [];
    }
    verdict(scenario, id) {
        const runs = this.runs(scenario, id);
        if (runs.length > 0)
            return (0,evidence_runs/* verdictOf */.Vj)(runs);
        if (this.reach(scenario)?.pool.has(id) === false)
            return 'unreached';
        return this.changesNothing(scenario, id) ? 'survived' : 'untried';
    }
    /**
     * It forces a condition to the one value that the scenario ever gives it, so there is no need to
     * run it.
     */
    changesNothing(scenario, id) {
        const point = this.catalogueOf(scenario.tree).byId.get(id)?.differsAt;
        return (point !== undefined &&
            this.reach(scenario)?.points.has(point) === false &&
            this.wayFor(scenario, id) === 'warm');
    }
    /** The mutants that the scenario has been run against, and those of its pool. */
    mutantsOf(scenario) {
        return new Set([...(this.reach(scenario)?.pool ?? []), ...this.of(scenario).pairs.keys()]);
    }
    of(scenario) {
        const known = this.logs.get(scenario);
        return (known ??
            (0,collections/* remember */.kY)(this.logs, scenario, () => scenarioLog(this.tree(scenario.tree), scenario.id, scenario.after)));
    }
    tree(name) {
        return (0,collections/* remember */.kY)(this.trees, name, emptyTreeLog);
    }
}


/***/ }),

/***/ 2994:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  merge: () => (/* binding */ merge)
});

// EXTERNAL MODULE: ./src/report/assemble.ts + 2 modules
var assemble = __webpack_require__(1540);
// EXTERNAL MODULE: ./src/agents/scoring/scores.ts + 2 modules
var scoring_scores = __webpack_require__(6288);
;// CONCATENATED MODULE: ./src/agents/evaluation-shards.ts


function mergeEvaluations({ parts }) {
    const scores = (0,scoring_scores/* joined */.o)(parts.map(({ payload }) => payload.scores));
    const seconds = Math.max(...parts.map(({ report }) => report.summary.seconds));
    return (0,assemble/* framed */.Qu)((0,scoring_scores/* judgeScores */.r)(scores), parts[0].payload.frame, seconds);
}

// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(8734);
// EXTERNAL MODULE: ./src/assets/version.ts
var version = __webpack_require__(7213);
// EXTERNAL MODULE: ./src/gate/judge/draft.ts
var draft = __webpack_require__(6696);
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
// EXTERNAL MODULE: ./src/report/headline.ts + 1 modules
var headline = __webpack_require__(1207);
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
    return (`Shard ${nameOf(part)} (${part.path}) is from another run, and was left out. ` +
        `It differs in its ${parts.join(', ')}.`);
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
            ...repeated.map((parts) => `Shard ${nameOf(parts[0])} is repeated: ` +
                `${parts.map(({ path }) => path).join(', ')}.`),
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

// EXTERNAL MODULE: ./src/shards/sharding.ts + 3 modules
var sharding = __webpack_require__(5721);
// EXTERNAL MODULE: ./src/trend/recording.ts + 8 modules
var recording = __webpack_require__(6453);
;// CONCATENATED MODULE: ./src/merge/merge.ts





const judgeAgain = (shards) => (0,sharding/* mergedReport */.vy)(shards, (0,sharding/* mergedWork */.IV)(shards));
function recordOnce(shards, { keeping }) {
    const work = (0,sharding/* mergedWork */.IV)(shards);
    const report = (0,sharding/* mergedReport */.vy)(shards, work);
    const outlines = shards.parts.map(({ payload }) => payload.extra);
    const outline = {
        ...shards.parts[0].payload.extra,
        judged: outlines.flatMap(({ judged }) => judged),
    };
    if (shards.trouble.length > 0)
        return (0,recording/* unrecorded */.yt)(report, outline, keeping?.history);
    return (0,recording/* recorded */.t2)(report, work, outline, keeping ?? { history: undefined, directory: '.' });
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


/***/ })

};
