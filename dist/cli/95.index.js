export const id = 95;
export const ids = [95];
export const modules = {

/***/ 4696:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ Costs)
/* harmony export */ });
/* harmony import */ var _gate_plan_rounds_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9238);

const kept = 9;
const none = { warm: 0, fresh: 0, plain: 0 };
const median = (all) => all.toSorted((a, b) => a - b)[(all.length - 1) >> 1];
/**
 * What jobs have been seen to cost on top of their scenarios. Medians, since the odd job pays for a
 * control.
 */
class Costs {
    evidence;
    seen = {
        warm: [],
        fresh: [],
        plain: [],
        process: [],
    };
    scenariosMs;
    constructor(evidence) {
        this.evidence = evidence;
        this.scenariosMs = (0,_gate_plan_rounds_js__WEBPACK_IMPORTED_MODULE_0__/* .estimator */ .HD)(evidence, none);
    }
    saw(job, ms, wasWarm) {
        const kind = job.way === 'plain' || wasWarm ? job.way : 'process';
        // Other warm jobs write and restore files, and most of the work to come is mutants.
        if (!job.mutant && kind === 'warm')
            return;
        // A trace shows how long its scenario takes, and may run it twice.
        if (job.trace)
            this.scenariosMs = (0,_gate_plan_rounds_js__WEBPACK_IMPORTED_MODULE_0__/* .estimator */ .HD)(this.evidence, none);
        const rest = (ms - this.scenariosMs(job)) / (job.repeat ?? 1);
        this.seen[kind] = [...this.seen[kind], Math.max(1, rest)].slice(-kept);
    }
    /** Building a copy, starting a process there and loading the suite. */
    get processMs() {
        return median(this.seen.process) ?? _gate_plan_rounds_js__WEBPACK_IMPORTED_MODULE_0__/* .guessedStarts */ .M6.plain;
    }
    get starts() {
        const { warm, fresh, plain } = this.seen;
        return {
            warm: (warm.length > 2 && median(warm)) || _gate_plan_rounds_js__WEBPACK_IMPORTED_MODULE_0__/* .guessedStarts */ .M6.warm,
            fresh: median(fresh) ?? this.processMs,
            plain: median(plain) ?? this.processMs,
        };
    }
    /** By all that is known now. */
    estimator() {
        this.scenariosMs = (0,_gate_plan_rounds_js__WEBPACK_IMPORTED_MODULE_0__/* .estimator */ .HD)(this.evidence, none);
        return (0,_gate_plan_rounds_js__WEBPACK_IMPORTED_MODULE_0__/* .estimator */ .HD)(this.evidence, this.starts);
    }
}


/***/ }),

/***/ 8665:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ loggingCommands),
/* harmony export */   h: () => (/* binding */ describeJob)
/* harmony export */ });
/* harmony import */ var _model_answers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2450);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1017);


const mostNamed = 3;
/** A pinned reference may be private, so its scenarios go by their rank. */
function nameOf({ tree, id, order, after }) {
    return ((tree === 'pinned' ? `scenario ${order + 1}` : id) +
        (after ? ` after ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(after.length, 'other')}` : ''));
}
function describeJob({ tree, scenarios, mutant, way, trace, trial, repeat, solo, substitutions, }) {
    const more = scenarios.length > mostNamed ? ` and ${scenarios.length - mostNamed} more` : '';
    const how = [
        way,
        trace && 'traced',
        trial && `${trial} trial`,
        repeat && `${repeat} times`,
        solo && 'with no other worker',
    ];
    const replaced = [...(substitutions?.values() ?? [])].slice(0, mostNamed).map(_model_answers_js__WEBPACK_IMPORTED_MODULE_1__/* .idOf */ .TH).join(', ');
    const what = mutant ? `${mutant.id} (${mutant.name})` : replaced || 'no mutant';
    const names = scenarios.slice(0, mostNamed).map(nameOf).join(', ');
    return `${tree} ${names}${more} with ${what}, ${how.filter(Boolean).join(', ')}`;
}
/**
 * The same worker, which logs what it starts. Variables are left out, since they can hold secrets.
 */
function loggingCommands(worker, number, debug) {
    return {
        ...worker,
        write: (...args) => worker.write(...args),
        remove: () => worker.remove(),
        spawn: (script, args, ...rest) => {
            const lines = script.split('\n').filter((line) => /^\s*[^\s#]/.test(line));
            const command = [lines.map((line) => line.trim()).join('; '), ...args.map(_model_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .shellWord */ .r7)];
            debug(`worker ${number} runs: ${command.join(' ')}`);
            return worker.spawn(script, args, ...rest);
        },
    };
}


/***/ }),

/***/ 2378:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  r: () => (/* binding */ drive)
});

// EXTERNAL MODULE: ./src/gate/plan/rounds.ts + 1 modules
var rounds = __webpack_require__(9238);
// EXTERNAL MODULE: ./src/model/wording.ts
var wording = __webpack_require__(1017);
// EXTERNAL MODULE: ./src/engine/costs.ts
var engine_costs = __webpack_require__(4696);
// EXTERNAL MODULE: ./src/engine/debug.ts
var engine_debug = __webpack_require__(8665);
// EXTERNAL MODULE: ./node_modules/pretty-ms/index.js + 1 modules
var pretty_ms = __webpack_require__(1692);
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
;// CONCATENATED MODULE: ./src/engine/estimate.ts




/** Enough jobs of one way to tell what the rest will take. */
const enoughSeen = 12;
const longestWaitMs = 10_000;
function runsIn(jobs) {
    return (0,collections/* sum */.cz)(jobs.map(({ scenarios, repeat = 1 }) => scenarios.length * repeat));
}
/**
 * Says once how long the run will take. A baseline cannot show what a mutant costs, so it times the
 * first few.
 */
class Estimate {
    stage;
    costs;
    session;
    seen = [];
    started = performance.now();
    jobs;
    ways;
    isSaid = false;
    constructor(stage, costs, session) {
        this.stage = stage;
        this.costs = costs;
        this.session = session;
        this.jobs = [...stage.jobs, ...(stage.later ?? [])];
        this.ways = (0,collections/* unique */.Am)(this.jobs.map(({ way }) => way)).filter((way) => way !== 'plain');
    }
    saw(job, ms, wasWarm) {
        if (this.isSaid)
            return;
        if (wasWarm || job.way === 'plain')
            this.seen.push({ job, ms });
        const isKnown = this.ways.every((way) => this.seen.filter((one) => one.job.way === way).length >= enoughSeen);
        if (isKnown || performance.now() - this.started > longestWaitMs)
            this.say();
    }
    say() {
        if (this.isSaid)
            return;
        this.isSaid = true;
        const { workers, budget, project, invocation } = this.session;
        const listedMs = Math.max(0, this.workMs() / workers - (performance.now() - this.started));
        const ms = Math.max(1000, this.stage.forecast?.(listedMs, this.costs.starts) ?? listedMs);
        const time = (0,pretty_ms/* default */.A)(ms, { unitCount: 2, secondsDecimalDigits: 0 });
        const limit = ms > budget.totalMs
            ? `, of which the budget of ${project.settings.budget} allows a sample`
            : '';
        const text = `${(0,wording/* counted */.hS)(runsIn(this.jobs), 'pair')} to run first: ` +
            `about ${time} to go on ${(0,wording/* counted */.hS)(workers, 'worker')}${limit}.`;
        invocation.onProgress({ type: 'note', text });
    }
    workMs() {
        const roughMs = (0,rounds/* estimator */.HD)(this.session.evidence, this.costs.starts);
        const byWay = [...(0,collections/* groupBy */.$z)(this.jobs, ({ way }) => way)].map(([way, jobs]) => {
            const seen = this.seen.filter(({ job }) => job.way === way);
            const scale = seen.length > 0
                ? (0,collections/* sum */.cz)(seen.map(({ ms }) => ms)) / (0,collections/* sum */.cz)(seen.map(({ job }) => roughMs(job)))
                : 1;
            return scale * (0,collections/* sum */.cz)(jobs.map(roughMs));
        });
        return (0,collections/* sum */.cz)(byWay);
    }
}

// EXTERNAL MODULE: ./src/gate/steps/answers.ts
var answers = __webpack_require__(2744);
// EXTERNAL MODULE: ./src/model/observation.ts
var observation = __webpack_require__(883);
;// CONCATENATED MODULE: ./src/engine/prepare-builds.ts



/** A search lists its mutants a few at a time, and each new list must not cost a build. */
const mostUnlisted = 200;
const switchedIn = (jobs) => jobs.flatMap((job) => (job.mutant && !(0,observation/* isWritten */.QH)(job) ? [job.mutant] : []));
/** A scenario is watched from its first run for answers on, unless that failed. */
function watchedBy(jobs, evidence) {
    const firstRuns = new Set(jobs.flatMap(({ trial, scenarios }) => (trial === 'answers' ? scenarios : [])));
    const scenarios = (0,collections/* unique */.Am)(jobs.flatMap((job) => job.scenarios));
    return new Map(scenarios.map((scenario) => [
        scenario,
        firstRuns.has(scenario) || (0,answers/* isWatched */.Df)(evidence, scenario),
    ]));
}
/** What the jobs' scenarios reach last, which is where a search begins. */
function reachedLast(jobs, evidence) {
    const scenarios = (0,collections/* unique */.Am)(jobs.flatMap((job) => job.scenarios)).slice(0, mostUnlisted);
    const each = Math.floor(mostUnlisted / scenarios.length);
    return scenarios.flatMap((scenario) => [...(evidence.reach(scenario)?.pool ?? [])].slice(-each));
}
/** A tree is built again only if the round needs it, and then also for what is likely to follow. */
function prepareBuilds(round, stage, { evidence, pool }) {
    for (const [tree, jobs] of (0,collections/* groupBy */.$z)(stage.jobs, (job) => job.tree)) {
        const { byId } = evidence.catalogueOf(tree);
        const later = () => {
            const listed = switchedIn([...jobs, ...(stage.later ?? [])]).map(({ id }) => id);
            return (0,collections/* unique */.Am)([...listed, ...reachedLast(jobs, evidence)]).flatMap((id) => byId.get(id) ?? []);
        };
        const needed = switchedIn(round.filter((job) => job.tree === tree));
        pool.buildsOf(tree).include(needed, watchedBy(jobs, evidence), later);
    }
}

;// CONCATENATED MODULE: ./src/engine/drive.ts






const longestRoundMs = 60_000;
/**
 * Plans and runs in rounds until nothing is left, or a limit is reached. Says whether work was
 * left.
 */
async function drive(session, plan, { estimate = true } = {}) {
    const { evidence, pool, budget, workers, invocation, project, debug } = session;
    const allowed = (0,rounds/* withinMutants */.a1)(evidence, project.settings['max-mutants']);
    let progress = { stage: '', done: 0, total: 0 };
    let hasBegun = !estimate;
    const resumed = evidence.log.filter(({ mutant }) => mutant).length;
    const costs = new engine_costs/* Costs */.D(evidence);
    const said = new Set();
    const note = (text) => invocation.onProgress({ type: 'note', text });
    session.onObservation = () => {
        progress.done = Math.min(progress.done + 1, progress.total);
        invocation.onProgress({ type: 'stage', ...progress });
    };
    const roundMs = Math.min(longestRoundMs, budget.totalMs / 6);
    budget.enforce();
    while (!budget.stop.aborted) {
        const { closing } = budget;
        const { starts } = costs;
        const stage = plan({ closing, roundMs: roundMs * workers, starts, allowed });
        if (!stage)
            break;
        const estimateMs = costs.estimator();
        const done = stage.name === progress.stage ? progress.done : 0;
        progress = { stage: stage.name, done, total: done + runsIn(stage.jobs) };
        invocation.onProgress({ type: 'stage', ...progress });
        // Under max-mutants a stage can be reached with earlier ones unfinished.
        if (stage.note && !said.has(stage.note) && !project.settings['max-mutants'])
            note(stage.note);
        said.add(stage.note);
        const isFirst = !hasBegun && stage.jobs.some(({ mutant }) => mutant);
        hasBegun ||= isFirst;
        // Extra work ends when its time is up, whatever is listed.
        const forecast = isFirst && !stage.isExtra ? new Estimate(stage, costs, session) : undefined;
        const recalled = isFirst && evidence.log.filter(({ reused }) => reused).length;
        if (isFirst && resumed > 0)
            note(`Resuming, with ${(0,wording/* counted */.hS)(resumed, 'run')} from the cache.`);
        else if (recalled)
            note(`Reusing ${(0,wording/* counted */.hS)(recalled, 'result')} from other commits.`);
        const round = (0,rounds/* roundOf */.O7)(stage.jobs, estimateMs, roundMs * workers, workers);
        prepareBuilds(round, stage, session);
        const [logged, started] = [evidence.log.length, performance.now()];
        const isOver = () => evidence.log.length > logged &&
            (budget.closing !== closing || performance.now() - started > 3 * roundMs);
        if (debug)
            for (const job of round) {
                const purpose = stage.why ? `, to show that ${stage.why(job)}` : '';
                debug(`job for ${stage.name}: ${(0,engine_debug/* describeJob */.h)(job)}${purpose}`);
            }
        await pool.run({
            jobs: (0,rounds/* arranged */.bp)(round, evidence),
            stillWanted: (job) => (isOver() ? undefined : (0,rounds/* stillWanted */.KB)(evidence, job)),
            costs,
            onRun: (job, ms, wasWarm) => {
                debug?.(`took ${Math.round(ms)} ms: ${(0,engine_debug/* describeJob */.h)(job)}`);
                costs.saw(job, ms, wasWarm);
                forecast?.saw(job, ms, wasWarm);
            },
        });
        forecast?.say();
        // A round that taught nothing would only be planned again.
        if (evidence.log.length === logged)
            break;
    }
    invocation.signal.throwIfAborted();
    return plan({ closing: false, roundMs, allowed: (jobs) => jobs }) !== undefined;
}


/***/ }),

/***/ 5397:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  rD: () => (/* binding */ hasOwnNetwork),
  Xq: () => (/* binding */ sandboxFor),
  MY: () => (/* binding */ sandboxKind)
});

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(8734);
// EXTERNAL MODULE: ./src/project/project.ts
var project_project = __webpack_require__(4768);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
;// CONCATENATED MODULE: ./src/engine/sandbox/local/namespaces.ts




/** `pivot_root` lies in a folder that an ordinary user's PATH may lack. */
const systemPath = ['/usr/bin', '/bin', '/usr/sbin', '/sbin', process.env.PATH].join(external_node_path_.delimiter);
/** What would let root change a mount, or reach a file around it. */
const capabilities = [
    'sys_admin',
    'sys_ptrace',
    'sys_module',
    'sys_rawio',
    'dac_read_search',
    'mknod',
];
/** A worker's own PATH is the user's to set. */
function systemProgram(name) {
    const paths = systemPath.split(external_node_path_.delimiter).map((folder) => (0,external_node_path_.join)(folder, name));
    return paths.find((path) => (0,external_node_fs_.existsSync)(path)) ?? name;
}
/** In a user namespace, root could no longer read other users' files. */
function asRoot() {
    const dropped = capabilities.map((name) => `-${name}`).join(',');
    return {
        create: [systemProgram('unshare'), '--mount'],
        enter: (mount) => [systemProgram('nsenter'), `--mount=${mount}`],
        dropRights: [systemProgram('setpriv'), `--bounding-set=${dropped}`, `--inh-caps=${dropped}`],
    };
}
/** Only root may mount, so the user is root in one namespace, and is itself again in a second. */
function asUser() {
    const unshare = systemProgram('unshare');
    return {
        create: [unshare, '--map-root-user', '--mount'],
        enter: (mount, user) => [
            systemProgram('nsenter'),
            '--preserve-credentials',
            `--user=${user}`,
            `--mount=${mount}`,
        ],
        dropRights: [unshare, `--map-user=${process.getuid?.()}`, `--map-group=${process.getgid?.()}`],
    };
}
let found;
/** What works on this machine, or why nothing does. */
function findNamespaces() {
    found ??= process.platform === 'linux' ? tryEach() : cannotConfine('That takes Linux.');
    return found;
}
function tryEach() {
    let refusal = '';
    for (const way of process.getuid?.() === 0 ? [asRoot(), asUser()] : [asUser()]) {
        const [program = '', ...args] = [
            ...way.create,
            ...way.dropRights,
            systemProgram('nsenter'),
            '--version',
        ];
        const { status, stderr, error } = (0,external_node_child_process_.spawnSync)(program, args, { encoding: 'utf8' });
        if (status === 0)
            return way;
        refusal = error?.message ?? stderr.trim();
    }
    return cannotConfine(refusal);
}
function cannotConfine(reason) {
    return new problem/* Problem */.A('environment', `The local sandbox cannot keep mutants away from your files here.\n${reason}`, 'Use --sandbox docker. Or, on Linux, install util-linux and allow user namespaces: ' +
        'on Ubuntu, with `sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0`. ' +
        'On a machine whose files you can afford to lose, use --confinement off.');
}

// EXTERNAL MODULE: ./src/model/hash.ts
var hash = __webpack_require__(6817);
// EXTERNAL MODULE: ./src/engine/sandbox/layout.ts
var layout = __webpack_require__(2626);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: ./src/assets/locate.ts
var locate = __webpack_require__(91);
// EXTERNAL MODULE: ./src/model/wording.ts
var wording = __webpack_require__(1017);
// EXTERNAL MODULE: ./src/engine/sandbox/ignored.ts
var ignored = __webpack_require__(1256);
// EXTERNAL MODULE: ./src/engine/sandbox/machine.ts
var machine = __webpack_require__(4627);
// EXTERNAL MODULE: ./src/engine/sandbox/output.ts
var output = __webpack_require__(121);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(8474);
// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(8321);
// EXTERNAL MODULE: external "node:stream/promises"
var external_node_stream_promises_ = __webpack_require__(6466);
// EXTERNAL MODULE: ./src/engine/sandbox/own-script.ts
var own_script = __webpack_require__(5168);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
;// CONCATENATED MODULE: ./src/engine/sandbox/local/host.ts


/** A call that the system refused, as on a full disk, is no bug of ours. */
function blameHost(error) {
    if (!(error instanceof Error && 'syscall' in error))
        throw error;
    throw new problem/* Problem */.A('environment', `The local sandbox could not work: ${error.message}.`, `Check that ${(0,external_node_os_.tmpdir)()} can be written and has room, ` +
        'and that this user may start more processes. TMPDIR chooses another folder.');
}
function onHost(work) {
    try {
        return work();
    }
    catch (error) {
        return blameHost(error);
    }
}

// EXTERNAL MODULE: ./src/engine/sandbox/local/places.ts
var places = __webpack_require__(2016);
// EXTERNAL MODULE: ./src/model/pattern.ts
var pattern = __webpack_require__(323);
;// CONCATENATED MODULE: ./src/engine/sandbox/local/stray-writes.ts




/** What tools download or compile is of use to the next run, and slow to get again. */
const toolCache = (0,pattern/* pattern */.T) `
  \/(\.m2|\.gradle|\.npm|pkg\/mod|pkg\/sumdb|go\/telemetry|fontconfig
  |__pycache__|node_modules\/\.[^/]*(cache|vite)[^/]*)(\/|$)`;
/**
 * In a temporary folder, a name that looks made up for one use. No later run will stumble on it,
 * and a browser that is still running may need it. The runners' own folders are among them.
 */
const madeUpName = /[\dA-Z]|cache|^(tmp|pytest|hsperfdata)/;
const temporaryFolders = ['/tmp', '/var/tmp', '/dev/shm', `${places/* inside */.nx}/tmp`];
function marksOf(upper) {
    const marks = new Map();
    const visit = (folder) => {
        for (const entry of entriesOf(upper + folder)) {
            const path = `${folder}/${entry.name}`;
            const isPassing = temporaryFolders.includes(folder) && madeUpName.test(entry.name) && !statOf(path);
            const found = isPassing || entry.isSocket() ? undefined : statOf(upper + path);
            if (!found)
                continue;
            marks.set(path, found.isDirectory()
                ? `${found.ino} ${found.birthtimeMs}`
                : `${found.ctimeMs} ${found.size}`);
            if (found.isDirectory())
                visit(path);
        }
    };
    visit('');
    return marks;
}
/** Parents come first. */
function differences(before, after) {
    return [...new Set([...after.keys(), ...before.keys()])].filter((path) => before.get(path) !== after.get(path));
}
function repairsFor(paths, { upper, kept, caches }) {
    const removed = new Set();
    const repairs = [];
    const isCached = (path) => toolCache.test(path) || caches.some((cache) => `${path}/`.startsWith(`${cache}/`));
    const holdingCaches = new Set(paths.filter(isCached).flatMap(ancestorsOf));
    for (const path of paths) {
        const from = statOf(kept + path) ? kept + path : path;
        const [was, is] = [existing(from), existing(upper + path)];
        if (removed.has((0,external_node_path_.dirname)(path)))
            removed.add(path);
        else if (was?.isDirectory() && is?.isDirectory())
            repairs.push(...expectation(path, upper));
        else if (is && (isCached(path) || holdingCaches.has(path)))
            continue;
        else if (was?.isFile())
            repairs.push({ kind: 'rewrite', path, from });
        else if (was)
            repairs.push({ kind: 'remount' });
        else if (is) {
            removed.add(path);
            repairs.push({ kind: 'remove', path });
        }
    }
    return repairs;
}
function expectation(folder, upper) {
    const untouched = entriesOf(folder).find(({ name }) => !statOf((0,external_node_path_.join)(upper, folder, name)));
    return untouched ? [{ kind: 'expect', path: (0,external_node_path_.join)(folder, untouched.name) }] : [];
}
function ancestorsOf(path) {
    return (0,external_node_path_.basename)(path) ? [path, ...ancestorsOf((0,external_node_path_.dirname)(path))] : [];
}
/** An overlay records a deletion as a device. */
function existing(path) {
    const found = statOf(path);
    return found?.isCharacterDevice() ? undefined : found;
}
// A process may be removing these, or have closed them to us.
function statOf(path) {
    try {
        return (0,external_node_fs_.lstatSync)(path, { throwIfNoEntry: false });
    }
    catch {
        return undefined;
    }
}
function entriesOf(folder) {
    try {
        return (0,external_node_fs_.readdirSync)(folder, { withFileTypes: true });
    }
    catch {
        return [];
    }
}

;// CONCATENATED MODULE: ./src/engine/sandbox/local/view.ts



/**
 * Writes into `folder` what show-copy.sh needs. A copy's dependencies are links into the work tree,
 * so the real folders must be mounted again on top of it: `points` has a place for each, and
 * `fstab` lists them.
 */
function prepareView(folder, options) {
    const root = (0,external_node_fs_.realpathSync)(options.root);
    const pointOf = (path) => (0,external_node_path_.join)(folder, 'points', (0,external_node_path_.relative)(root, path));
    (0,external_node_fs_.mkdirSync)(pointOf(root), { recursive: true });
    const mounted = (0,places/* outermost */.J9)((0,places/* writableFolders */.SX)(options).filter((path) => path.startsWith(`${root}/`)));
    for (const path of mounted)
        (0,external_node_fs_.mkdirSync)(pointOf(path), { recursive: true });
    for (const path of (0,places/* dependencyPaths */.QX)(options).map((name) => (0,external_node_path_.join)(root, name))) {
        const [target] = (0,places/* realFolder */.PX)(path);
        if (!target || !(0,external_node_fs_.lstatSync)(path).isSymbolicLink())
            continue;
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(pointOf(path)), { recursive: true });
        (0,external_node_fs_.symlinkSync)(target, pointOf(path));
    }
    const view = `${places/* inside */.nx}/view`;
    const lines = [
        ...mounted.map((path) => bind(path, (0,external_node_path_.join)(view, (0,external_node_path_.relative)(root, path)))),
        // An overlay would merge the made-up repository with the real one.
        bind('/proc/self/fd/5/.git', `${view}/.git`, ',nofail'),
        bind(view, root),
    ];
    (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, 'fstab'), lines.join(''));
}
function bind(from, to, options = '') {
    const escaped = (path) => path.replace(/[ \t\n\\]/g, (character) => `\\${character.charCodeAt(0).toString(8).padStart(3, '0')}`);
    return `${escaped(from)} ${escaped(to)} none rbind${options}\n`;
}

;// CONCATENATED MODULE: ./src/engine/sandbox/local/confinement.ts













/**
 * Go compiles into a cache of Killgate's own, since what it added to the user's would be lost after
 * each run.
 */
const confinedVariables = { GOCACHE: `${places/* inside */.nx}/caches/go` };
/** Beyond this, new mounts are quicker. */
const mostRepairs = 100;
/**
 * One worker's view of the machine: all is read-only but its own folder, and what it writes
 * elsewhere is not kept.
 */
class Confinement {
    folder;
    namespaces;
    options;
    start;
    /**
     * Open descriptors keep the namespaces alive, and cannot come to mean others, as a process id
     * can.
     */
    descriptors = [];
    layers = '';
    marks = new Map();
    tests = new Set();
    root;
    kept;
    caches;
    constructor(folder, namespaces, options, start) {
        this.folder = folder;
        this.namespaces = namespaces;
        this.options = options;
        this.start = start;
        const home = (0,places/* cacheHome */.iR)(options);
        this.root = (0,external_node_fs_.realpathSync)(options.root);
        this.kept = (0,external_node_path_.join)(folder, 'kept');
        this.caches = (0,external_node_path_.join)(home ?? folder, 'killgate-tools');
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.join)(this.caches, 'jvm'), { recursive: true });
        for (const path of [`${places/* inside */.nx}/tmp`, home ?? ''])
            (0,external_node_fs_.mkdirSync)((0,external_node_path_.join)(this.kept, path), { recursive: true });
        // What Killgate compiles outlasts the run. In HOME there is only a link to it, which is all
        // that a mutant deletes.
        if (home)
            (0,external_node_fs_.symlinkSync)(`${places/* inside */.nx}/caches/jvm`, (0,external_node_path_.join)(this.kept, home, 'killgate-jvm'));
    }
    async mount() {
        this.layers = onHost(() => (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(this.folder, 'layers-')));
        onHost(() => prepareView((0,external_node_path_.join)(this.layers, 'root', places/* inside */.nx), this.options));
        await this.copy(this.kept, this.upper);
        const script = [
            (0,locate/* ownFile */.P)('engine/sandbox/scripts/confine.sh'),
            places/* inside */.nx,
            (0,external_node_path_.join)(this.folder, 'home'),
            this.layers,
            this.caches,
        ];
        const network = this.options.ownNetwork
            ? ['--net', '/bin/sh', '-c', 'ip link set lo up && exec "$@"', 'sh']
            : [];
        const command = [
            ...this.namespaces.create,
            ...network,
            '/bin/sh',
            ...script,
            ...(0,places/* outermost */.J9)((0,places/* writableFolders */.SX)(this.options)),
        ];
        const maker = await this.start(command, { PATH: systemPath });
        const errors = (0,consumers_.text)(maker.stderr);
        const isReady = await Promise.race([
            (0,external_node_events_.once)(maker.stdout, 'data').then(() => true),
            maker.exited.then(() => false),
        ]);
        if (!isReady)
            throw cannotConfine((0,output/* tailOf */.C)(await errors));
        this.close();
        this.descriptors = onHost(() => ['mnt', 'user', 'net'].map((kind) => (0,external_node_fs_.openSync)(`/proc/${maker.pid}/ns/${kind}`, 'r')));
        maker.stdin.end();
        this.marks = marksOf(this.upper);
    }
    /**
     * With `copy`, it is one of the project's own commands, and finds that copy at the work tree's
     * path.
     */
    async spawn(command, env, copy) {
        const [mount, user, net] = this.descriptors.map((descriptor) => `/proc/${process.pid}/fd/${descriptor}`);
        if (!mount || !user)
            throw new Error('The worker was disposed of.');
        const { enter, dropRights } = this.namespaces;
        const network = this.options.ownNetwork ? [`--net=${net}`] : [];
        const started = await this.start([...enter(mount, user), ...network, ...this.showing(copy), ...dropRights, ...command], env);
        if (copy)
            this.tests.add(started);
        started.exited.then(() => this.tests.delete(started));
        return started;
    }
    async keepWrites() {
        const marks = marksOf(this.upper);
        if (differences(this.marks, marks).length === 0)
            return;
        this.marks = marks;
        await this.copy(this.upper, this.kept);
    }
    async undoWrites() {
        const layers = { upper: this.upper, kept: this.kept, caches: (0,places/* downloadFolders */.G$)(this.options) };
        const marks = marksOf(this.upper);
        const repairs = repairsFor(differences(this.marks, marks), layers);
        this.marks = marks;
        if (repairs.length === 0)
            return false;
        if (await this.repair(repairs)) {
            this.marks = marksOf(this.upper);
            return repairs.some(({ kind }) => kind !== 'expect');
        }
        // They would go on seeing the old mounts.
        await Promise.all([...this.tests].map((test) => Promise.allSettled([test.kill(), (0,external_node_stream_promises_.finished)(test.stdout)])));
        await this.mount();
        return true;
    }
    close() {
        for (const descriptor of this.descriptors.splice(0))
            (0,external_node_fs_.closeSync)(descriptor);
    }
    get upper() {
        return (0,external_node_path_.join)(this.layers, 'upper');
    }
    showing(copy) {
        // A work tree that is HOME as well must stay writable.
        if (!copy || (0,places/* realFolder */.PX)(this.options.hostEnv.HOME ?? '').includes(this.root))
            return [];
        const script = [
            (0,own_script/* ownScript */.k)('show-copy.sh'),
            'sh',
            systemProgram('mount'),
            places/* inside */.nx,
            copy,
            this.root,
        ];
        return [systemProgram('unshare'), '--mount', '/bin/sh', '-c', ...script];
    }
    /** An overlay's folders must not be changed behind its back, so this works from inside. */
    async repair(repairs) {
        if (repairs.length > mostRepairs)
            return false;
        const staged = (0,external_node_path_.join)(this.layers, 'root', places/* inside */.nx, 'undo');
        const args = [];
        try {
            (0,external_node_fs_.rmSync)(staged, { recursive: true, force: true });
            for (const [index, repair] of repairs.entries()) {
                if (repair.kind === 'remount')
                    return false;
                if (repair.kind === 'rewrite')
                    (0,external_node_fs_.cpSync)(repair.from, (0,external_node_path_.join)(staged, String(index)), { preserveTimestamps: true });
                args.push(repair.kind, repair.path);
            }
        }
        catch {
            return false;
        }
        const undoing = await this.spawn(['/bin/sh', '-c', (0,own_script/* ownScript */.k)('undo-writes.sh'), 'sh', `${places/* inside */.nx}/undo`, ...args], {
            PATH: systemPath,
        });
        undoing.stderr.resume();
        return (await undoing.exited) === 0;
    }
    /** Only cp copies the devices and attributes by which an overlay records deletions. */
    async copy(from, to) {
        const script = 'chmod -R u+rwX "$2" 2>/dev/null; rm -rf "$2" && { cp -a "$1" "$2" || [ -d "$2" ]; }';
        await (0,output/* succeeded */.g)(await this.start(['/bin/sh', '-c', script, 'sh', from, to], { PATH: systemPath }), 'A worker could not keep what its tools wrote', 'Check that the temporary folder has room.');
    }
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
;// CONCATENATED MODULE: ./src/engine/sandbox/local/variables.ts

// Inside a git hook, the GIT_ variables would aim a test's own git commands at the user's
// repository.
const withheld = /^(GITHUB_TOKEN$|ACTIONS_|INPUT_|GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|PREFIX)$)/;
const incidental = (0,pattern/* pattern */.T) `
  ^((_|PWD|OLDPWD|SHLVL|COLUMNS|LINES|WINDOWID|INVOCATION_ID|JOURNAL_STREAM|SYSTEMD_EXEC_PID)$
  |GITHUB_|RUNNER_|SSH_|TERM|TMUX|XDG_SESSION|npm_)`;
function passedVariables(hostEnv) {
    return Object.fromEntries(Object.entries(hostEnv).filter(([name]) => !withheld.test(name)));
}
/**
 * Those that may change a test's result, which leaves out what differs from one terminal or CI run
 * to the next.
 */
function significantVariables(hostEnv) {
    return Object.entries(passedVariables(hostEnv))
        .filter(([name]) => !incidental.test(name))
        .map(([name, value]) => `${name}=${value}`)
        .sort();
}

;// CONCATENATED MODULE: ./src/engine/sandbox/local/identity.ts





/** The host has no image id. An install shows in the dates of the folders that it writes to. */
function hostIdentity(options, ignored) {
    const { root, hostEnv, confined } = options;
    const dependencies = (0,places/* dependencyPaths */.QX)(options).map((path) => (0,external_node_path_.join)(root, path));
    const programs = (hostEnv.PATH ?? '').split(external_node_path_.delimiter).filter((folder) => folder.startsWith('/'));
    const libraries = [...dependencies, ...programs.map((folder) => (0,external_node_path_.join)(folder, '..'))]
        .flatMap((prefix) => identity_entriesOf((0,external_node_path_.join)(prefix, 'lib')).filter((entry) => /\/python[^/]*$/.test(entry)))
        .map((python) => (0,external_node_path_.join)(python, 'site-packages'));
    const installed = [...dependencies.flatMap(identity_entriesOf), ...programs, ...libraries];
    const hash = (0,external_node_crypto_.createHash)('sha256');
    hash.update(JSON.stringify([
        confined,
        significantVariables(hostEnv),
        installed.map((path) => [path, dateOf(path)]),
    ]));
    for (const [name, { content }] of ignored)
        hash.update(`${name}\0${content.length}\0`).update(content);
    return `local-${hash.digest('hex')}`;
}
function identity_entriesOf(folder) {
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

// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(7075);
;// CONCATENATED MODULE: ./src/engine/sandbox/local/process.ts





const lastOutputMs = 100;
/** The process leads a new group, whose id is `pid`. */
async function startProcess([program = '', ...args], env) {
    const child = onHost(() => (0,external_node_child_process_.spawn)(program, args, { cwd: '/', env, detached: true }));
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

// EXTERNAL MODULE: ./src/engine/sandbox/owner.ts
var owner = __webpack_require__(2665);
;// CONCATENATED MODULE: ./src/engine/sandbox/local/scratch.ts







/**
 * A temporary folder and the process groups that work in it. A process apart clears both away when
 * we end.
 */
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
    const reaper = (0,external_node_child_process_.spawn)('/bin/sh', [(0,locate/* ownFile */.P)('engine/sandbox/scripts/reap.sh'), folder], {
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
/**
 * Clears away after runs that were killed together with their reapers. What cannot be removed is no
 * reason to stop.
 */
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

// EXTERNAL MODULE: ./src/engine/sandbox/local/write.ts
var write = __webpack_require__(4921);
;// CONCATENATED MODULE: ./src/engine/sandbox/local/sandbox.ts



















/** Workers are private folders and child processes, and use the tools that the host has. */
class LocalSandbox {
    gitFiles;
    ignored;
    confinements = [];
    scratch;
    disposed;
    options;
    constructor(options, gitFiles) {
        this.gitFiles = gitFiles;
        this.options = { ...options, hostEnv: (0,machine/* machineOf */.V)(options).env };
        if (process.platform === 'win32') {
            throw new problem/* Problem */.A('environment', 'The local sandbox needs a POSIX shell.', 'Run Killgate inside WSL.');
        }
    }
    async identity() {
        return hostIdentity(this.options, await this.ignoredFiles());
    }
    async startWorker(number) {
        const { files, hostEnv, memoryMiB } = this.options;
        // The first can throw at once, which would leave the second with nobody to hear it fail.
        const [gitFiles, ignored] = await Promise.all([this.gitFiles(), this.ignoredFiles()]);
        const folder = onHost(() => (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(this.open().folder, `${number}-`)));
        const project = (0,external_node_path_.join)(folder, 'home/project');
        onHost(() => {
            if (!this.options.confined)
                (0,external_node_fs_.mkdirSync)((0,external_node_path_.join)(folder, 'tmp'));
            (0,write/* writeFiles */.h)(project, ignored, (0,layout/* yesterday */.j)());
            (0,write/* writeFiles */.h)(project, files, (0,layout/* yesterday */.j)());
            (0,write/* writeFiles */.h)(project, gitFiles, (0,layout/* yesterday */.j)());
        });
        const [confinement] = await Promise.all([this.confine(folder), this.linkDependencies(project)]);
        const seenAs = confinement ? places/* inside */.nx : folder;
        const home = (0,external_node_path_.join)(seenAs, 'home');
        const own = {
            ...(confinement && confinedVariables),
            TMPDIR: (0,external_node_path_.join)(seenAs, 'tmp'),
            KILLGATE_WORKER: String(number),
            KILLGATE_INSTALLED: (0,external_node_fs_.realpathSync)(this.options.root),
        };
        // The limit cannot be set where a lower one holds already.
        const preamble = `cd ${(0,wording/* shellWord */.r7)(home)} || exit; ulimit -d ${memoryMiB * 1024} 2>/dev/null`;
        return {
            home,
            write: async (directory, files, modified) => {
                this.open();
                onHost(() => (0,write/* writeFiles */.h)((0,external_node_path_.join)(folder, (0,external_node_path_.relative)(seenAs, directory)), files, modified));
            },
            spawn: async (script, args, env, copy) => {
                const command = ['/bin/sh', '-c', `${preamble}; ${script}`, 'sh', ...args];
                const variables = { ...passedVariables(hostEnv), ...own, ...env };
                return confinement
                    ? confinement.spawn(command, variables, copy)
                    : this.spawn(command, variables);
            },
            keepWrites: async () => confinement?.keepWrites(),
            undoWrites: async () => (await confinement?.undoWrites()) ?? false,
            remove: async () => {
                confinement?.close();
                // What a process left read-only goes with the rest, at the end.
                await (0,promises_.rm)(folder, { recursive: true, force: true }).catch(() => { });
            },
        };
    }
    dispose() {
        for (const confinement of this.confinements)
            confinement.close();
        this.disposed ??= this.scratch?.remove() ?? Promise.resolve();
        return this.disposed;
    }
    async confine(folder) {
        if (!this.options.confined)
            return undefined;
        const namespaces = findNamespaces();
        if (namespaces instanceof problem/* Problem */.A)
            throw namespaces;
        const confinement = onHost(() => new Confinement(folder, namespaces, this.options, this.spawn.bind(this)));
        this.confinements.push(confinement);
        await confinement.mount();
        return confinement;
    }
    async linkDependencies(project) {
        const { root, dependencyFolders } = this.options;
        const script = (0,locate/* ownFile */.P)('engine/sandbox/scripts/link-dependencies.sh');
        const command = ['/bin/sh', script, (0,external_node_fs_.realpathSync)(root), project, ...dependencyFolders];
        await (0,output/* succeeded */.g)(await this.spawn(command, { PATH: process.env.PATH }), 'The installed dependencies could not be linked into a private copy', 'Check that they are readable, and that the temporary folder has room.');
    }
    ignoredFiles() {
        this.ignored ??= this.options.withoutIgnored
            ? Promise.resolve(new Map())
            : (0,ignored/* ignoredFiles */.e)(this.options);
        return this.ignored;
    }
    open() {
        this.options.signal.throwIfAborted();
        if (this.disposed)
            throw new Error('The sandbox was disposed of.');
        this.scratch ??= new Scratch();
        return this.scratch;
    }
    async spawn(command, env) {
        const scratch = this.open();
        const { pid, ...started } = await startProcess(command, {
            ...env,
            KILLGATE_SANDBOX: scratch.folder,
        });
        scratch.adopt(pid);
        started.exited.then(() => scratch.forgetEnded());
        const kill = async () => {
            scratch.kill(pid);
            await started.exited;
        };
        if (this.disposed)
            await kill();
        return { ...started, pid, kill };
    }
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
;// CONCATENATED MODULE: ./src/engine/sandbox/made-up-repository.ts







const person = 'Killgate <killgate@example.invalid>';
/** 2020 began then. Archives cannot hold a date before 1980. */
const firstSeconds = 1_577_836_800;
/**
 * The files of a `.git` for source that asks git for its version. It knows the tags and the paths,
 * and no contents at all, so it gives nothing away. Git is told to leave the files alone, so that
 * no mutant makes the version "dirty".
 */
async function madeUpRepository(tags, paths) {
    let folder;
    try {
        folder = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), `killgate-${(0,owner/* ownMark */.a1)()}-`));
        await git(folder, ['init', '--template=']);
        await git(folder, ['symbolic-ref', 'HEAD', 'refs/heads/main']);
        await git(folder, ['fast-import', '--quiet'], historyOf(tags, paths));
        await git(folder, ['pack-refs']);
        await git(folder, ['read-tree', 'HEAD']);
        await git(folder, ['update-index', '--skip-worktree', '-z', '--stdin'], paths.map((path) => `${path}\0`).join(''));
        return filesIn(folder);
    }
    catch (error) {
        const cause = `The tests' git repository could not be made: ${(0,problem/* messageOf */.b)(error)}`;
        throw new problem/* Problem */.A('environment', cause, `Check that ${(0,external_node_os_.tmpdir)()} can be written and has room.`);
    }
    finally {
        if (folder)
            (0,external_node_fs_.rmSync)(folder, { recursive: true, force: true });
    }
}
/**
 * The input of `git fast-import`: a commit for each release, and one more for the head unless it is
 * a release.
 */
function historyOf({ releases, isReleased, others }, paths) {
    const quoted = (path) => `"${path.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n')}"`;
    const commit = (branch, tags, seconds, changes = []) => [
        `commit refs/heads/${branch}\nmark :2\ncommitter ${person} ${seconds} +0000\ndata 0`,
        ...changes,
        ...tags.map(({ name, annotated, seconds }) => annotated
            ? `tag ${name}\nfrom :2\ntagger ${person} ${seconds} +0000\ndata 0`
            : `reset refs/tags/${name}\nfrom :2`),
    ];
    const commits = isReleased ? releases : [...releases, []];
    const files = paths.map((path) => `M 100644 :1 ${quoted(path)}`);
    return [
        'blob\nmark :1\ndata 0',
        ...(others.length > 0 ? commit('other', others, firstSeconds - 1) : []),
        ...commits.flatMap((tags, index) => commit('main', tags, firstSeconds + index, index === 0 ? files : [])),
        '',
    ].join('\n');
}
/**
 * The user's variables and settings could aim git at their own repository, or choose a format that
 * an image cannot read.
 */
function git(cwd, args, input = '') {
    const env = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: external_node_os_.devNull, GIT_CONFIG_NOSYSTEM: '1' };
    const settings = [
        'fastimport.unpackLimit=0',
        'core.protectNTFS=false',
        'init.defaultRefFormat=files',
    ];
    const running = (0,external_node_util_.promisify)(external_node_child_process_.execFile)('git', [...settings.flatMap((one) => ['-c', one]), ...args], {
        cwd,
        env,
    });
    running.child.stdin?.on('error', () => { }).end(input);
    return running;
}
function filesIn(folder) {
    const entries = (0,external_node_fs_.readdirSync)(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
    return new Map(entries.map((entry) => {
        const path = (0,external_node_path_.join)(entry.parentPath, entry.name);
        return [(0,external_node_path_.relative)(folder, path), { content: (0,external_node_fs_.readFileSync)(path), kind: 'file' }];
    }));
}

// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
// EXTERNAL MODULE: ./src/project/git/git.ts
var git_git = __webpack_require__(5038);
;// CONCATENATED MODULE: ./src/engine/sandbox/tags.ts


async function tagsOf(root) {
    const lines = async (...args) => (await (0,git_git/* git */.$Y)(root, args)).toString().split('\n').filter(Boolean);
    const format = '--format=%(refname:strip=2) %(objectname) %(*objectname) %(creatordate:unix)';
    const tags = (await lines('for-each-ref', format, 'refs/tags')).map((line) => {
        const [name = '', object, target, seconds] = line.split(' ');
        return {
            commit: target || object,
            tag: { name, annotated: Boolean(target), seconds: Number(seconds) },
        };
    });
    // A branch with no commit yet has no history to list.
    const history = tags.length > 0 ? await lines('rev-list', '--date-order', 'HEAD', '--').catch(() => []) : [];
    const byCommit = (0,collections/* groupBy */.$z)(tags, ({ commit }) => commit);
    const releases = history
        .flatMap((commit) => (byCommit.has(commit) ? [byCommit.get(commit) ?? []] : []))
        .reverse();
    const reached = new Set(releases.flat());
    return {
        releases: releases.map((release) => release.map(({ tag }) => tag)),
        isReleased: history.length > 0 && byCommit.has(history[0]),
        others: tags.filter((one) => !reached.has(one)).map(({ tag }) => tag),
    };
}

;// CONCATENATED MODULE: ./src/engine/sandbox/open.ts





/** Starts nothing, and reads nothing, until the sandbox is used. */
function openSandbox(kind, options) {
    let tags;
    let repository;
    const readTags = () => (tags ??= tagsOf(options.root));
    const gitFiles = () => {
        // A path outside the tree is refused in our words, and not in git's.
        (0,layout/* foldersOf */.p)(options.files.keys());
        repository ??= readTags().then((found) => madeUpRepository(found, [...options.files.keys()]));
        return repository;
    };
    // Loading dockerode is slow, and a local run should not pay for it.
    const loading = kind === 'local'
        ? Promise.resolve(new LocalSandbox(options, gitFiles))
        : Promise.all(/* import() */[__webpack_require__.e(819), __webpack_require__.e(11)]).then(__webpack_require__.bind(__webpack_require__, 5943)).then(({ DockerSandbox }) => new DockerSandbox(options, gitFiles));
    return {
        identity: async () => `${await (await loading).identity()}-${(0,hash/* hash */.t)(JSON.stringify(await readTags()))}`,
        startWorker: async (number) => (await loading).startWorker(number),
        loss: async () => (await loading).loss?.(),
        dispose: async () => (await loading).dispose(),
    };
}

;// CONCATENATED MODULE: ./src/engine/sandbox/from-settings.ts






/**
 * Where local workers cannot be confined, and the user has not asked for them, a Docker engine
 * takes their place.
 */
function sandboxKind({ defaultSandbox, env }, { settings }) {
    if (settings.sandbox)
        return settings.sandbox;
    if (defaultSandbox === 'docker' || settings.confinement === 'off')
        return defaultSandbox;
    if (!(findNamespaces() instanceof problem/* Problem */.A))
        return 'local';
    return (0,external_node_child_process_.spawnSync)('docker', ['version'], { env, stdio: 'ignore', timeout: 10_000 }).status === 0
        ? 'docker'
        : 'local';
}
/**
 * Whether each worker has a loopback of its own. A local one gets that for its server, whose port
 * is mostly fixed.
 */
function hasOwnNetwork(invocation, project) {
    const { network, serve, confinement } = project.settings;
    if (network !== undefined)
        return false;
    if (sandboxKind(invocation, project) === 'docker')
        return true;
    return Boolean(serve) && confinement === 'on' && systemProgram('ip').startsWith('/');
}
/** Pages report through a server that runs on Node. */
function withNode(toolchain) {
    return {
        ...toolchain,
        installed(machine) {
            const own = toolchain.installed(machine);
            return { ...own, programs: [...own.programs, 'node'] };
        },
    };
}
/** The sandbox that the settings describe, but for the `changes`. */
function sandboxFor(invocation, project, changes = {}) {
    const { settings, framework, repository, files, runner } = project;
    const kind = sandboxKind(invocation, project);
    if (kind !== (settings.sandbox ?? invocation.defaultSandbox)) {
        invocation.onProgress({
            type: 'note',
            text: 'Tests run in Docker, since local ones cannot be confined here.',
        });
    }
    return openSandbox(kind, {
        ...repository,
        files,
        confined: settings.confinement === 'on',
        ownNetwork: kind === 'local' && hasOwnNetwork(invocation, project),
        dependencyFolders: framework.dependencyFolders,
        hostEnv: invocation.env,
        env: runner.env,
        tools: settings.tools,
        toolchain: (0,project_project/* hasPages */.jp)(project) ? withNode(framework.toolchain) : framework.toolchain,
        warmUp: framework.warmUp?.(runner.args),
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

/***/ 1256:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ ignoredFiles)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _model_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5791);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8734);






const largestMiB = 64;
// Unlike ls-files, this tells a folder that is ignored from one whose files all are.
const status = [
    'status',
    '--porcelain',
    '-z',
    '--ignored=matching',
    '-unormal',
    '--no-renames',
    '--ignore-submodules',
];
/**
 * The work tree's files that git ignores one by one, such as generated modules and .env, and a few
 * ignored folders.
 */
async function ignoredFiles(options) {
    const { root, dependencyFolders, hostEnv, onProgress } = options;
    const { stdout } = await (0,node_util__WEBPACK_IMPORTED_MODULE_3__.promisify)(node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile)('git', ['--no-optional-locks', ...status], {
        cwd: root,
        env: { PATH: process.env.PATH, ...hostEnv },
        maxBuffer: Number.POSITIVE_INFINITY,
    });
    const files = new Map();
    const ignored = stdout
        .split('\0')
        .flatMap((entry) => (entry.startsWith('!! ') ? entry.slice(3) : []));
    const isDependency = (name) => ['__pycache__', ...dependencyFolders].some((folder) => `/${name}/`.includes(`/${folder}/`));
    const names = ignored
        .filter((name) => !isDependency(name))
        .flatMap((name) => filesAt(name, options));
    for (const name of names.filter((one) => !isDependency(one))) {
        try {
            const file = read((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, name));
            if (file)
                files.set(name, file);
        }
        catch (error) {
            onProgress({
                type: 'note',
                text: `Tests will not see the ignored file ${name}: ${(0,_model_problem_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .b)(error)}`,
            });
        }
    }
    return files;
}
/**
 * What is built from the suite's own source would hide its mutants. What another package of the
 * workspace built is needed.
 */
function filesAt(name, { root, directory }) {
    if (!name.endsWith('/'))
        return [name];
    const isNeighbours = directory !== '' && !(0,_model_file_js__WEBPACK_IMPORTED_MODULE_4__/* .isWithin */ .UO)(name, directory) && /^(dist|lib|build|out)$/.test((0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(name));
    if (!isNeighbours && !name.endsWith('.egg-info/'))
        return [];
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, name), { recursive: true, encoding: 'utf8' }).map((inner) => name + inner);
}
function read(path) {
    const found = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync)(path);
    if (found.isSymbolicLink())
        return { content: (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readlinkSync)(path, 'buffer'), kind: 'link' };
    if (!found.isFile())
        return undefined;
    if (found.size > largestMiB * 2 ** 20)
        throw new Error(`it is over ${largestMiB} MiB`);
    return { content: (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(path), kind: found.mode & 0o100 ? 'executable' : 'file' };
}


/***/ }),

/***/ 2626:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ yesterday),
/* harmony export */   p: () => (/* binding */ foldersOf)
/* harmony export */ });
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8734);

/**
 * The date of the head's files: anything written later is newer, even on a file system with coarse
 * times.
 */
function yesterday() {
    return new Date((Math.floor(Date.now() / 1000) - 24 * 60 * 60) * 1000);
}
/**
 * The folders above the paths, parents first. Git can store a path that climbs out of its tree:
 * that is refused.
 */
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

/***/ 2016:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G$: () => (/* binding */ downloadFolders),
/* harmony export */   J9: () => (/* binding */ outermost),
/* harmony export */   PX: () => (/* binding */ realFolder),
/* harmony export */   QX: () => (/* binding */ dependencyPaths),
/* harmony export */   SX: () => (/* binding */ writableFolders),
/* harmony export */   iR: () => (/* binding */ cacheHome),
/* harmony export */   nx: () => (/* binding */ inside)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6644);
/* harmony import */ var _model_pattern_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(323);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2626);






/**
 * Where a confined process finds the worker's folder. A mutant that empties /tmp or HOME does not
 * reach it.
 */
const inside = unused('/killgate');
function unused(path) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path) ? unused(`${path}_`) : path;
}
/** They name a folder that a tool writes to, which need not lie in HOME. */
const folderVariables = (0,_model_pattern_js__WEBPACK_IMPORTED_MODULE_4__/* .pattern */ .T) `
  ^(HOME|TMPDIR|TMP|TEMP|XDG_(CACHE|CONFIG|DATA|STATE)_HOME|GOPATH|GOMODCACHE|GOTMPDIR
  |(GRADLE|MAVEN)_USER_HOME|(CARGO|GEM|COMPOSER|PNPM)_HOME|VIRTUAL_ENV|CONDA_PREFIX
  |BUNDLE_PATH|PLAYWRIGHT_BROWSERS_PATH|npm_config_cache|\w+_CACHE_(DIR|FOLDER))$`;
/** Every place where the work tree may have a dependency folder, from its root. */
function dependencyPaths({ files, dependencyFolders }) {
    return ['', ...(0,_layout_js__WEBPACK_IMPORTED_MODULE_3__/* .foldersOf */ .p)(files.keys())].flatMap((parent) => dependencyFolders.map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(parent, name)));
}
/** The host's folders that a confined process may write to, to no lasting effect. */
function writableFolders(options) {
    const dependencies = dependencyPaths(options).map((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(options.root, path));
    const usual = ['/tmp', '/var/tmp', '/dev/shm', (0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), ...accountHome()];
    const tools = named(folderVariables, options).map((path) => placeToMake(path, options));
    const folders = [...usual, ...tools, ...dependencies].flatMap(realFolder);
    return (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .unique */ .Am)(folders).filter((folder) => folder !== '/');
}
/** Where the user has told tools to put what they download. */
function downloadFolders(options) {
    return named(/^(GOMODCACHE|(GRADLE|MAVEN)_USER_HOME|npm_config_cache)$/, options).map(withoutLinks);
}
/**
 * A tool makes its folder on first use. No folder of the work tree may stand in for it, as that
 * would hide the copy's.
 */
function placeToMake(path, options) {
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path) || `${withoutLinks(path)}/`.startsWith(`${(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(options.root)}/`))
        return path;
    return placeToMake((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path), options);
}
/** The path need not exist. */
function withoutLinks(path) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(path) : (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(withoutLinks((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path)), (0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(path));
}
function outermost(folders) {
    return folders.filter((folder) => !folders.some((other) => folder.startsWith(`${other}/`)));
}
function named(pattern, { hostEnv, env }) {
    const variables = [...Object.entries(hostEnv), ...Object.entries(env)];
    return variables.flatMap(([name, value]) => pattern.test(name) && value?.startsWith('/') ? [value] : []);
}
/** The folder in which programs keep their caches. It is made if it can be. */
function cacheHome({ hostEnv }) {
    const folder = hostEnv.XDG_CACHE_HOME || (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(hostEnv.HOME || (0,node_os__WEBPACK_IMPORTED_MODULE_1__.homedir)(), '.cache');
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(folder, { recursive: true });
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(folder);
    }
    catch {
        return undefined;
    }
}
/**
 * Java takes this for the home folder, whatever HOME says. A user in a container may have no
 * account.
 */
function accountHome() {
    try {
        return [(0,node_os__WEBPACK_IMPORTED_MODULE_1__.userInfo)().homedir];
    }
    catch {
        return [];
    }
}
function realFolder(path) {
    try {
        return path.startsWith('/') && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path, { throwIfNoEntry: false })?.isDirectory()
            ? [(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(path)]
            : [];
    }
    catch {
        return [];
    }
}


/***/ }),

/***/ 4921:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ writeFiles)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2626);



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

/***/ 4627:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ machineOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);



/** The host, with the project's own environment made active. */
function machineOf({ root, directory, hostEnv, toolchain }) {
    const real = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(root);
    const machine = {
        env: hostEnv,
        home: hostEnv.HOME || (0,node_os__WEBPACK_IMPORTED_MODULE_1__.homedir)(),
        root: real,
        directory: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(real, directory),
    };
    return { ...machine, env: { ...hostEnv, ...toolchain?.activation?.(machine) } };
}


/***/ }),

/***/ 121:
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

/***/ 5168:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ ownScript)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _assets_locate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91);


/** The text of a script, for a place where Killgate's own files are not to be seen. */
function ownScript(name) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,_assets_locate_js__WEBPACK_IMPORTED_MODULE_1__/* .ownFile */ .P)(`engine/sandbox/scripts/${name}`), 'utf8');
}


/***/ }),

/***/ 2665:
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
/**
 * Names the place where our process ids mean something. Containers may share a temporary folder or
 * an engine.
 */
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

/***/ 2584:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  N: () => (/* binding */ Session)
});

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: external "node:v8"
var external_node_v8_ = __webpack_require__(8877);
// EXTERNAL MODULE: ./src/gate/evidence/evidence.ts + 2 modules
var evidence = __webpack_require__(7455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/model/file.ts
var model_file = __webpack_require__(5791);
// EXTERNAL MODULE: ./src/model/pattern.ts
var pattern = __webpack_require__(323);
// EXTERNAL MODULE: ./src/project/project.ts
var project_project = __webpack_require__(4768);
;// CONCATENATED MODULE: ./src/project/own-server.ts




const startsProcess = (0,pattern/* pattern */.T) `
  child_process|\b(execa|Popen|ProcessBuilder|exec\.Command|spawn|proc_open)\b|Component\\Process
  |\b(createServer|preview)\b.*['"]vite['"]`;
const fixedPort = (0,pattern/* pattern */.T) `
  ((localhost|127\.0\.0\.1)['",: ]{1,4}|((?<![A-Za-z])(port|PORT)|Port)\b.{0,40}\b)\d{4,5}\b`;
/**
 * Whether test code may start the application on a port that all workers would ask. The second
 * one's server then ends or moves, its tests reach the first one's mutant, and nothing crashes.
 */
function startsOwnServer(project) {
    const { files, framework, roleOf, mayBeRead } = project;
    const tests = [...files].filter(([path]) => roleOf(path) === 'test' && (0,external_node_path_.extname)(path) in framework.language.grammars);
    const has = (sign) => tests.some(([path, file]) => sign.test((0,model_file/* textOf */.b6)(file)) && mayBeRead(path));
    return has(startsProcess) && ((0,project_project/* hasPages */.jp)(project) || has(fixedPort));
}

// EXTERNAL MODULE: ./src/project/settings/schema.ts + 2 modules
var schema = __webpack_require__(8012);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(8474);
;// CONCATENATED MODULE: ./src/engine/budget.ts

/** The share of the budget after which making sure of what is known comes first. */
const closingAt = 0.8;
/** The rest is for cleaning up and reporting. */
const endAt = 0.98;
const longestTimerMs = 2 ** 31 - 1;
/** The clock of a run. It starts after set-up, when the first worker is ready. */
class Budget {
    totalMs;
    /** Aborts when the time is up, or the command is cancelled. */
    stop;
    controller = new AbortController();
    started;
    closesAt = Number.POSITIVE_INFINITY;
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
        const leftMs = endAt * this.totalMs - this.spentMs;
        this.timer ??= setTimeout(() => this.end(), Math.min(Math.max(leftMs, 0), longestTimerMs)).unref();
    }
    end() {
        clearTimeout(this.timer);
        this.controller.abort();
    }
    closeWithin(ms) {
        this.closesAt = performance.now() + ms;
    }
    /** Until the time that `closeWithin` gave is up. */
    get extraMs() {
        return this.closesAt - performance.now();
    }
    get spentMs() {
        return performance.now() - (this.started ?? performance.now());
    }
    get isSpent() {
        return this.spentMs >= closingAt * this.totalMs;
    }
    get closing() {
        return this.extraMs <= 0 || this.isSpent;
    }
}

// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
// EXTERNAL MODULE: ./src/model/hash.ts
var hash = __webpack_require__(6817);
// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(8734);
// EXTERNAL MODULE: ./src/model/scenario.ts
var model_scenario = __webpack_require__(8003);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./src/assets/locate.ts
var locate = __webpack_require__(91);
;// CONCATENATED MODULE: ./src/assets/digest.ts




let digest;
/** Changes with any of Killgate's own code, which the version does not between releases. */
function ownDigest() {
    digest ??= (0,hash/* hash */.t)(...['../package.json', ...ownCode()].map((path) => (0,external_node_fs_.readFileSync)((0,locate/* ownFile */.P)(path))));
    return digest;
}
function ownCode() {
    return (0,external_node_fs_.readdirSync)((0,locate/* ownFile */.P)('.'), { recursive: true, withFileTypes: true })
        .flatMap((entry) => entry.isFile() ? [(0,external_node_path_.relative)((0,locate/* ownFile */.P)('.'), (0,external_node_path_.join)(entry.parentPath, entry.name))] : [])
        .filter((path) => !/^packages\/|__pycache__/.test(path))
        .sort();
}

// EXTERNAL MODULE: ./src/model/observation.ts
var model_observation = __webpack_require__(883);
// EXTERNAL MODULE: ./src/project/changes/test-change.ts + 2 modules
var test_change = __webpack_require__(4240);
// EXTERNAL MODULE: ./src/project/changes/units.ts
var units = __webpack_require__(1496);
// EXTERNAL MODULE: ./src/project/mutants/hosts.ts
var hosts = __webpack_require__(8501);
// EXTERNAL MODULE: ./src/project/mutants/outer-functions.ts
var outer_functions = __webpack_require__(2281);
;// CONCATENATED MODULE: ./src/project/ingredients.ts







const ingredients_short = (...parts) => (0,hash/* hash */.t)(...parts).slice(0, 16);
/**
 * A tree divided into what a result can depend on: the body of each function of the source, each
 * scenario with its step definitions, and the rest of each file, on which any result may depend.
 */
class Ingredients {
    tree;
    framework;
    /** A digest of the rest of each file, by its path. */
    files = {};
    /** A digest of each function's place and body. */
    functions = new Set();
    functionsByPoint = new Map();
    tests;
    constructor(tree, suite, framework) {
        this.tree = tree;
        this.framework = framework;
        this.tests = (0,units/* testCodeOf */.pq)(tree.files, tree.roleOf, tree.read, tree.language);
        const stepFiles = new Set(suite.flatMap(({ rows }) => rows.flatMap(({ steps }) => steps.flatMap(({ definition }) => definition?.file ?? []))));
        for (const [path, file] of tree.files) {
            const source = tree.source.files.get(path);
            if (source)
                this.files[path] = this.addSource(source);
            else if (stepFiles.has(path) && !(0,test_change/* isData */.$V)(path) && this.tests.code(path))
                this.files[path] = this.restOfSteps(path);
            else if (!(0,model_scenario/* isFeature */.lQ)(path) || (0,test_change/* isData */.$V)(path))
                this.files[path] = digestOf(file);
        }
    }
    /**
     * The outer function that holds a point. Undefined for one that is part of the rest of its file.
     */
    functionAt(point) {
        return this.functionsByPoint.get(point);
    }
    /** It leaves out line numbers, which move. */
    scenarioDigest({ file, name, rows }) {
        const printOf = ({ keyword, text, argument, definition }) => [
            [keyword, text, argument],
            definition && [definition.file, this.tests.unitAt(definition)?.print ?? definition.line],
        ];
        return (0,hash/* hash */.t)(JSON.stringify([file, name, rows.map(({ tags, steps }) => [tags, steps.map(printOf)])]));
    }
    /**
     * Whether a run with the mutant shows each function that it enters. The copy of a constant has
     * copies that do not.
     */
    showsItsPath(mutant) {
        const file = this.tree.source.files.get(mutant.file);
        const placed = file?.sites.get(mutant);
        if (!file || !placed || mutant.matched)
            return false;
        const { language } = file.code;
        const host = (0,hosts/* hostOf */.w)(placed, language);
        return (host?.kind !== 'constant' ||
            !host.body.has((node) => language.scopeAt(node)?.kind === 'function'));
    }
    addSource(file) {
        const { path, text } = file.code;
        const stops = [...file.stops];
        const rest = [];
        let done = 0;
        for (const [index, { scope }] of (0,outer_functions/* outerFunctions */.j)(file).entries()) {
            const { start, end } = scope.body;
            const digest = ingredients_short(path, String(index), text.slice(start, end));
            this.functions.add(digest);
            for (const [{ region }, point] of stops)
                if (start <= region.scope.body.start && region.scope.body.end <= end)
                    this.functionsByPoint.set(point, digest);
            rest.push(text.slice(done, start));
            done = end;
        }
        return ingredients_short(JSON.stringify([...rest, text.slice(done)]));
    }
    restOfSteps(path) {
        const isApart = (unit) => unit.kind === 'step' && !(0,test_change/* needsTracing */.Wi)(unit, this.tests, this.framework.nestedSteps);
        return ingredients_short(...this.tests.units(path).flatMap((unit) => (isApart(unit) ? [] : unit.print)));
    }
}
const digests = new WeakMap();
function digestOf(file) {
    return (0,collections/* remember */.kY)(digests, file, () => ingredients_short(file.kind, file.content));
}

;// CONCATENATED MODULE: ./src/engine/cache/entries.ts








const sliceLength = 500;
const keptMs = 14 * 24 * 3_600_000;
/**
 * Covers all that an observation could depend on. `context` is whatever the tree itself does not
 * hold.
 */
function keyOf(tree, context) {
    const files = (0,collections/* sortBy */.Ul)(tree.files, ([path]) => path).map(([path, file]) => `${path} ${tree.roleOf(path)} ${digestOf(file)}`);
    const watches = tree.watches.map(({ path, unit }) => [path, unit?.node.start]);
    return (0,hash/* hash */.t)(ownDigest(), ...files, JSON.stringify([tree.source.recipe, tree.runner, watches, tree.mayLoadPart, context]));
}
/** A missing or damaged entry is no entry. */
function readEntry(directory, key) {
    try {
        const [first = '', ...slices] = (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(directory, key), 'utf8').split('\n');
        let checksum = key;
        const read = (line) => {
            const [written, json = ''] = line.split('\t');
            checksum = (0,hash/* hash */.t)(checksum, json);
            if (written !== checksum)
                throw new Error('The entry is damaged.');
            return JSON.parse(json);
        };
        const [entry, count] = read(first);
        if (slices.length !== count)
            return undefined;
        return count > 0 ? { ...entry, observations: slices.flatMap(read) } : entry;
    }
    catch {
        return undefined;
    }
}
/**
 * Observations are written a slice to a line, since the text of them all could take more memory
 * than they do.
 */
function writeEntry(directory, key, entry) {
    const { observations } = entry;
    const many = Array.isArray(observations) ? observations : [];
    const count = Math.ceil(many.length / sliceLength);
    (0,external_node_fs_.mkdirSync)(directory, { recursive: true });
    const temporary = (0,external_node_path_.join)(directory, `${key}.${process.pid}`);
    let checksum = key;
    const lineOf = (value) => {
        const json = JSON.stringify(value);
        checksum = (0,hash/* hash */.t)(checksum, json);
        return `${checksum}\t${json}`;
    };
    (0,external_node_fs_.writeFileSync)(temporary, lineOf([count > 0 ? { ...entry, observations: [] } : entry, count]));
    for (let start = 0; start < many.length; start += sliceLength) {
        (0,external_node_fs_.appendFileSync)(temporary, `\n${lineOf(many.slice(start, start + sliceLength))}`);
    }
    (0,external_node_fs_.renameSync)(temporary, (0,external_node_path_.join)(directory, key));
}
function removeOldEntries(directory) {
    for (const name of ((0,external_node_fs_.existsSync)(directory) ? (0,external_node_fs_.readdirSync)(directory) : []).filter((name) => /^[\da-f]{64}(\.\d+)?$/.test(name))) {
        const modified = (0,external_node_fs_.statSync)((0,external_node_path_.join)(directory, name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
        if (Date.now() - modified > keptMs)
            (0,external_node_fs_.rmSync)((0,external_node_path_.join)(directory, name), { force: true });
    }
}
/**
 * Leaves out whatever another run might see differently: time-outs, break-downs, and all of a
 * scenario whose results have varied. A mutant that the build or the loader refused is kept, since
 * they will refuse it again. So is a prediction that fails each time: the project's own steps pass
 * in the same sandbox, so the sandbox is not to blame.
 */
function repeatable(observations, hanging) {
    return [...(0,collections/* groupBy */.$z)(observations, ({ scenario }) => scenario).values()].flatMap((some) => repeatableOfOne(some, hanging));
}
const scenariosToHang = 3;
/** The mutants that timed out in so many scenarios that the machine is not to blame. */
function hangingIn(observations) {
    const timeouts = (0,collections/* groupBy */.$z)(observations.filter(({ mutant, status }) => mutant && status === 'timeout'), ({ mutant }) => mutant);
    return new Set([...timeouts].flatMap(([id, runs]) => new Set(runs.map(({ scenario }) => scenario)).size >= scenariosToHang ? [id] : []));
}
function repeatableOfOne(observations, hanging) {
    const pairs = [
        ...(0,collections/* groupBy */.$z)(observations, ({ tree, after, mutant, trial, substitution }) => [tree, after, mutant, trial, substitution].join(' ')).values(),
    ];
    const isUnsteady = (runs) => new Set(runs.map(model_observation/* isKill */.pc)).size > 1 ||
        runs.some(({ tree, mutant, trial, status }) => !mutant && !trial && status !== 'passed' && !(0,model_scenario/* isPrediction */.yU)(tree));
    const byChance = ({ status, mutant }) => (status === 'timeout' && !hanging?.has(mutant)) || status === 'harness';
    return pairs.some(isUnsteady) ? [] : pairs.filter((runs) => !runs.some(byChance)).flat();
}

;// CONCATENATED MODULE: ./src/engine/cache/reuse.ts





/** Of each scenario's results that are reused, this share is run again, and at least one. */
const auditedShare = 0.01;
/**
 * Carries one tree's results to and from other commits. A result holds while nothing that it rests
 * on has changed.
 */
class Reuse {
    tree;
    context;
    parts;
    ingredients;
    filesKey;
    seed;
    suite;
    asked = new Set();
    isAlike = new Map();
    /** Each function's entry point, by its digest. */
    entries = new Map();
    constructor(tree, suite, 
    /** All else that a result depends on. */
    context, parts) {
        this.tree = tree;
        this.context = context;
        this.parts = parts;
        this.ingredients = new Ingredients(tree, suite, parts.project.framework);
        this.filesKey = (0,hash/* hash */.t)(JSON.stringify(this.ingredients.files));
        this.seed = (0,hash/* hash */.t)(this.filesKey, [...this.ingredients.functions].join());
        this.suite = new Map(suite.map((scenario) => [scenario.id, scenario]));
        for (const point of tree.source.points.keys()) {
            const digest = this.ingredients.functionAt(point);
            if (digest)
                (0,collections/* remember */.kY)(this.entries, digest, () => point);
        }
    }
    /** The results that still hold for a scenario that has just been traced. */
    recall(id, withHangs) {
        const { directory, evidence } = this.parts;
        const scenario = this.suite.get(id);
        const reach = scenario && evidence.reach(scenario);
        if (!reach || this.asked.has(scenario))
            return [];
        this.asked.add(scenario);
        const entry = readEntry(directory, this.keyOf(scenario));
        const areUnchanged = (functions = []) => functions.every((digest) => this.entries.has(digest));
        if (!entry || !areUnchanged(entry.ran) || !this.hasSameFiles(entry.files))
            return [];
        const ran = new Set(entry.ran);
        if (!this.functionsAt(reach.points).every((digest) => ran.has(digest)))
            return [];
        const { byId } = this.tree.source;
        const results = entry.results.filter(({ mutant, strayed, status }) => (withHangs || status !== 'timeout') &&
            reach.pool.has(mutant) &&
            !byId.get(mutant)?.matched &&
            areUnchanged(strayed) &&
            evidence.runs(scenario, mutant).length === 0);
        // The sample differs from commit to commit, and scenarios tend to draw the same mutants, which
        // share a process.
        const ranked = (0,collections/* sortBy */.Ul)(results, ({ status }) => status === 'timeout', ({ mutant }) => (0,hash/* hash */.t)(this.seed, mutant));
        // What it ran then and does not now stays a condition of these results, should they be kept
        // again.
        const now = new Set(this.ran(scenario));
        const gone = entry.ran.filter((digest) => !now.has(digest));
        return ranked.map(({ strayed = [], mutant, way, status, ms, failure }, rank) => ({
            tree: this.tree.name,
            scenario: id,
            mutant,
            way,
            status,
            ms,
            failure,
            strayed: [...strayed, ...gone].map((digest) => this.entries.get(digest)),
            reused: rank < results.length * auditedShare ? 'to audit' : 'trusted',
        }));
    }
    /** The entries to write, with their keys, given this tree's observations that count. */
    *entriesFor(observations) {
        yield [this.filesKey, this.ingredients.files];
        const hanging = hangingIn(observations);
        for (const [id, runs] of (0,collections/* groupBy */.$z)(observations, ({ scenario }) => scenario)) {
            const scenario = this.suite.get(id);
            if (!scenario || !this.parts.evidence.reach(scenario) || runs.some(({ after }) => after))
                continue;
            const pairs = (0,collections/* groupBy */.$z)(repeatable(runs, hanging), ({ mutant }) => mutant);
            const results = [...pairs].flatMap(([mutant, all]) => mutant ? this.resultOf(mutant, all) : []);
            const entry = { files: this.filesKey, ran: this.ran(scenario), results };
            if (results.length > 0)
                yield [this.keyOf(scenario), entry];
        }
    }
    resultOf(id, runs) {
        const run = runs.findLast(({ strayed, status }) => strayed || status === 'timeout');
        const mutant = this.tree.source.byId.get(id);
        if (!run || !mutant || !this.ingredients.showsItsPath(mutant))
            return [];
        const { way, status, ms, failure } = run;
        // A run that hung has not told where it went.
        const strayed = status === 'timeout'
            ? [...this.entries.keys()]
            : this.functionsAt(runs.flatMap((one) => one.strayed ?? []));
        return [
            { mutant: id, way, status, ms, failure, strayed: strayed.length > 0 ? strayed : undefined },
        ];
    }
    ran(scenario) {
        const { evidence } = this.parts;
        return this.functionsAt([
            ...(evidence.reach(scenario)?.points ?? []),
            ...evidence.earlyPoints(this.tree.name),
        ]);
    }
    functionsAt(points) {
        return (0,collections/* unique */.Am)([...points].flatMap((point) => this.ingredients.functionAt(point) ?? []));
    }
    hasSameFiles(key) {
        const { directory, project } = this.parts;
        const now = this.ingredients.files;
        return (0,collections/* remember */.kY)(this.isAlike, key, () => {
            const then = readEntry(directory, key);
            const paths = Object.keys({ ...then, ...now });
            return (then !== undefined &&
                paths.every((path) => then[path] === now[path] || !project.mayBeRead(path)));
        });
    }
    keyOf(scenario) {
        const { runner, source } = this.tree;
        return (0,hash/* hash */.t)(ownDigest(), JSON.stringify([this.context, runner, source.set]), this.ingredients.scenarioDigest(scenario));
    }
}

;// CONCATENATED MODULE: ./src/engine/cache/cache.ts






const leastMsBetweenSaves = 2000;
/** Saving takes longer as the log grows, and is held to about this share of the time. */
const savingShare = 0.02;
/** What one command takes from earlier runs, and leaves to later ones. */
class Cache {
    options;
    listings;
    /** Only for a command whose verdict never rests on a time-out. */
    reusesHangs = false;
    trees = new Map();
    reuses = new Map();
    nextSave = performance.now() + leastMsBetweenSaves;
    company;
    identity;
    constructor(options, listings) {
        this.options = options;
        this.listings = listings;
        this.company = options.request === undefined ? undefined : (0,hash/* hash */.t)(JSON.stringify(options.request));
    }
    /** Adds the tree's observations to the evidence, and gives its scenarios if they are known. */
    async recall(tree) {
        const { directory, evidence } = this.options;
        const key = await this.keyOf(tree);
        const entry = readEntry(directory, key);
        const hasSameCompany = this.company !== undefined && entry?.company === this.company;
        const observations = entry?.observations.filter(({ trial }) => !trial || hasSameCompany);
        this.trees.set(tree.name, { key, known: observations?.length ?? -1 });
        for (const observation of observations ?? [])
            evidence.add(Object.assign(observation, { tree: tree.name }));
        return entry?.scenarios;
    }
    /**
     * From now on the tree's scenarios take results from other commits, and leave theirs to later
     * ones.
     */
    async share(tree, suite) {
        if ((0,model_scenario/* isPrediction */.yU)(tree.name) || this.options.project.settings['max-mutants'] !== undefined)
            return;
        const context = await this.context();
        let reuse;
        this.reuses.set(tree.name, () => {
            reuse ??= new Reuse(tree, suite, context, this.options);
            return reuse;
        });
    }
    /**
     * Hears of each new observation. A trace shows what a scenario runs, and so which of its old
     * results can hold.
     */
    saw({ tree, scenario, trace, trial, after }) {
        const { evidence } = this.options;
        if (trace && !trial && !after)
            for (const old of this.reuses.get(tree)?.().recall(scenario, this.reusesHangs) ?? [])
                evidence.add(old);
        // A run that is killed outright resumes from its last save.
        if (performance.now() > this.nextSave)
            this.save();
    }
    close() {
        this.save();
        const byTree = (0,collections/* groupBy */.$z)(this.counted(), ({ tree }) => tree);
        // Trees that share a scenario share its entry, and the head's is the one to keep.
        for (const [name, reuse] of (0,collections/* sortBy */.Ul)(this.reuses, ([name]) => name === 'head')) {
            const observations = byTree.get(name) ?? [];
            if (!observations.some(({ strayed }) => strayed))
                continue;
            for (const [key, entry] of reuse().entriesFor(observations))
                this.write(key, entry);
        }
        this.tolerantly(() => removeOldEntries(this.options.directory));
    }
    /**
     * The place for the judgement of a finished run, which spares the next from parsing the source.
     * `question` is all that it depends on besides the trees.
     */
    async judgementOf(trees, question) {
        const { directory } = this.options;
        this.company = (0,hash/* hash */.t)(...(await Promise.all(trees.map((tree) => this.keyOf(tree)))));
        const key = (0,hash/* hash */.t)(this.company, JSON.stringify(question));
        const keep = (judgement) => {
            // It is kept only if the cached observations would lead to it again.
            const allLoaded = [...this.trees.keys()].every((name) => this.listings.has(name));
            const runs = this.counted();
            if (allLoaded && repeatable(runs).length === runs.length)
                this.write(key, judgement);
        };
        return { known: readEntry(directory, key), keep };
    }
    save() {
        const { project, request } = this.options;
        const counted = this.counted();
        const started = performance.now();
        // With max-mutants, kills from another request would change which mutants this one tries.
        const keepsKills = project.settings['max-mutants'] === undefined || request !== undefined;
        const entries = [...this.trees].map(([name, { key, known }]) => {
            const observations = counted.filter(({ tree, mutant }) => tree === name && (keepsKills || !mutant));
            return { key, known, scenarios: this.listings.get(name), observations };
        });
        // Trees with the same files share a key, so the fullest is written last.
        for (const { key, known, scenarios, observations } of (0,collections/* sortBy */.Ul)(entries, (entry) => entry.observations.length)) {
            if (scenarios && observations.length > known)
                this.write(key, {
                    scenarios,
                    observations: repeatable(observations),
                    company: this.company,
                });
        }
        const now = performance.now();
        this.nextSave = Math.max(this.nextSave, now + leastMsBetweenSaves, now + (now - started) / savingShare);
    }
    /**
     * The runs that show workers to collide are not kept, so neither may those be that they
     * discredit.
     */
    counted() {
        const { log, workersCollide, reuseFailed } = this.options.evidence;
        return log.filter(({ rejected, shared, reused }) => !rejected && !(shared && workersCollide) && !(reused && reuseFailed));
    }
    write(key, entry) {
        this.tolerantly(() => writeEntry(this.options.directory, key, entry));
    }
    tolerantly(work) {
        try {
            work();
        }
        catch (error) {
            if (this.nextSave === Number.POSITIVE_INFINITY)
                return;
            this.nextSave = Number.POSITIVE_INFINITY;
            this.options.invocation.onProgress({
                type: 'note',
                text: `The cache could not be written: ${(0,problem/* messageOf */.b)(error)}`,
            });
        }
    }
    async keyOf(tree) {
        const { project, request } = this.options;
        const most = project.settings['max-mutants'];
        // The project's own steps as a prediction must run, and not be looked up under the head's key.
        return keyOf(tree, [await this.context(), most && [most, request], (0,model_scenario/* isPrediction */.yU)(tree.name)]);
    }
    /** What an observation depends on besides its tree. */
    async context() {
        const { invocation, project, sandbox } = this.options;
        const { framework, network, memory, mode } = project.settings;
        this.identity ??= sandbox.identity();
        // A shard's log goes into the merge, where another shard's runs would count twice.
        return [
            await this.identity,
            framework,
            project.repository.directory,
            network,
            memory,
            mode,
            invocation.shard,
        ];
    }
}

// EXTERNAL MODULE: ./src/engine/sandbox/from-settings.ts + 13 modules
var from_settings = __webpack_require__(5397);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
;// CONCATENATED MODULE: ./src/engine/secrets.ts




/** A shorter value, such as `1` or `true`, turns up everywhere and hides nothing. */
const shortest = 6;
const secretName = /secret|token|key|pass|credential|auth|session|cookie|private|dsn|_ur[il]$/i;
/**
 * The values in the `.env` files that git does not have, at the root and in the working directory.
 */
function ignoredValues({ repository: { root, directory }, files, }) {
    return (0,collections/* unique */.Am)(['', directory]).flatMap((folder) => {
        try {
            const entries = (0,external_node_fs_.readdirSync)((0,external_node_path_.join)(root, folder), { withFileTypes: true });
            const names = entries.flatMap((entry) => entry.isFile() && /^\.env\b|\.env$/.test(entry.name) ? [entry.name] : []);
            const ignored = names.filter((name) => !files.has(external_node_path_.posix.join(folder, name)));
            return ignored.flatMap((name) => Object.values((0,external_node_util_.parseEnv)((0,external_node_fs_.readFileSync)((0,external_node_path_.join)(root, folder, name), 'utf8'))));
        }
        catch {
            // What Killgate cannot read, no worker is given.
            return [];
        }
    });
}
/**
 * Values from a run are shown in comments, and may hold what the `env` setting, the environment or
 * a `.env` gave it.
 */
function redactor(project, env) {
    const values = [
        ...project.settings.env.map((entry) => entry.slice(entry.indexOf('=') + 1)),
        ...Object.entries(env).flatMap(([name, value]) => (secretName.test(name) ? [value] : [])),
        ...ignoredValues(project),
    ].filter((value) => (value?.length ?? 0) >= shortest);
    // Answers are JSON, and can hold JSON.
    const escaped = (value) => JSON.stringify(value).slice(1, -1);
    const secrets = (0,collections/* sortBy */.Ul)((0,collections/* unique */.Am)(values.flatMap((value) => [value, escaped(value), escaped(escaped(value))])), ({ length }) => -length);
    return (text) => secrets.reduce((hidden, secret) => hidden.replaceAll(secret, '***'), text);
}

// EXTERNAL MODULE: ./src/engine/debug.ts
var engine_debug = __webpack_require__(8665);
// EXTERNAL MODULE: ./src/languages/language.ts
var language = __webpack_require__(9985);
// EXTERNAL MODULE: ./src/model/wording.ts
var wording = __webpack_require__(1017);
// EXTERNAL MODULE: ./src/project/mutants/instrument.ts
var instrument = __webpack_require__(6753);
// EXTERNAL MODULE: external "node:readline"
var external_node_readline_ = __webpack_require__(481);
// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(8321);
// EXTERNAL MODULE: ./src/engine/sandbox/output.ts
var sandbox_output = __webpack_require__(121);
;// CONCATENATED MODULE: ./src/engine/workspace/relay.ts







const relayFile = 'languages/javascript/killgate-relay.cjs';
/** What a worker needs if it has pages. A build tool can run their scripts too. */
const relayFiles = [relayFile, 'languages/javascript/killgate-runtime.cjs'];
/**
 * The server on a worker's loopback through which a page learns the active mutant, and reports what
 * it runs.
 */
class Relay {
    worker;
    port = 0;
    isRunning = false;
    constructor(worker) {
        this.worker = worker;
    }
    static async start(worker) {
        const relay = new Relay(worker);
        await relay.keepRunning();
        return relay;
    }
    /** An expression for the object that instrumented source calls. */
    get pageRuntime() {
        const code = (0,external_node_fs_.readFileSync)((0,locate/* ownFile */.P)('languages/javascript/killgate-page.js'), 'utf8').replace(/^\s*\/[/*].*\n|^;/gm, '');
        return `(${code})(${this.port})`;
    }
    /** It ends with the tests when a local worker is made anew. Its port is in the builds by then. */
    async keepRunning() {
        if (this.isRunning)
            return;
        const { home } = this.worker;
        const args = [`${home}/runtime/${external_node_path_.posix.basename(relayFile)}`, String(this.port)];
        const process = await this.worker.spawn('NODE_OPTIONS= exec node "$@"', args, {}, `${home}/project`);
        const errors = (0,consumers_.text)(process.stderr);
        const { value: port } = await (0,external_node_readline_.createInterface)(process.stdout)[Symbol.asyncIterator]().next();
        if (!port) {
            const cause = `The server through which pages report did not start.\n${(0,sandbox_output/* tailOf */.C)(await errors)}`;
            throw new problem/* Problem */.A('environment', cause, "Put node on the PATH of the tests, or set `source` without the page's scripts.");
        }
        this.port = Number(port);
        this.isRunning = true;
        process.exited.then(() => {
            this.isRunning = false;
        });
    }
}

;// CONCATENATED MODULE: ./src/engine/workspace/shell.ts






async function openShell(worker, unwatched) {
    const functions = (0,external_node_fs_.readFileSync)((0,locate/* ownFile */.P)('engine/workspace/copies.sh'), 'utf8');
    const script = `cd "$1" || exit\nnewline='\n'\n${functions}`;
    const process = await worker.spawn(script, [worker.home], {
        KILLGATE_UNWATCHED: unwatched.join(' '),
    });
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

;// CONCATENATED MODULE: ./src/engine/workspace/workspace.ts










const hourMs = 3_600_000;
/**
 * Whose test code a tree holds. One side's tests could alter another's copy, so no two share a
 * worker.
 */
function sideOf(tree) {
    return tree.replace(/-.*/s, '');
}
/** Private copies of the builds, for one job at a time, and the commands that run in them. */
class Workspace {
    startWorker;
    options;
    opening = new Map();
    places = new Map();
    laidOut = new Set();
    rewritten = new Map();
    lastWrite = 0;
    lastLayOut = Date.now() - 12 * hourMs;
    constructor(startWorker, options) {
        this.startWorker = startWorker;
        this.options = options;
    }
    /** Starts the worker for a tree's side, if there is none yet. */
    open(tree) {
        return (0,collections/* remember */.kY)(this.opening, sideOf(tree), async () => {
            const { probeFiles, language, dependencyFolders, cacheFolders } = this.options.framework;
            const { hasPages } = this.options;
            const ours = [...probeFiles, language.runtime, ...(hasPages ? relayFiles : [])].map((path) => [
                external_node_path_.posix.basename(path),
                (0,model_file/* textFile */.Ex)((0,external_node_fs_.readFileSync)((0,locate/* ownFile */.P)(path), 'utf8')),
            ]);
            const worker = await this.startWorker();
            const [shell] = await Promise.all([
                openShell(worker, [...dependencyFolders, ...cacheFolders]),
                worker.write(`${worker.home}/runtime`, new Map(ours), new Date()),
            ]);
            this.places.set(sideOf(tree), {
                worker,
                shell,
                relay: hasPages ? await Relay.start(worker) : undefined,
            });
        });
    }
    sideFor(tree) {
        if (this.opening.has(sideOf(tree)))
            return 'same';
        return this.opening.size > 0 ? 'other' : 'none';
    }
    placeOf(build) {
        return this.places.get(sideOf(build.tree.name));
    }
    runtimeOf(build) {
        return `${this.placeOf(build).worker.home}/runtime`;
    }
    rootOf(build) {
        return `${this.placeOf(build).worker.home}/${build.name}/project`;
    }
    async layOut(build) {
        if (this.laidOut.has(build.name))
            return;
        await this.open(build.tree.name);
        const { worker, shell } = this.placeOf(build);
        const files = new Map();
        for (const [path, file] of build.tree.overlay)
            if (file)
                files.set(path, file);
        for (const [path, file] of this.withRuntimeFolder(build, build.instrumented()))
            files.set(path, file);
        const absent = [...build.tree.overlay.keys()].filter((path) => !files.has(path));
        await shell('start_copy', build.name);
        if (absent.length > 0)
            await shell('leave_out', build.name, ...absent);
        // Builds take turns at the installed tree's path, so no two may share a second either. See
        // `rewrite`.
        this.lastLayOut += 2000;
        if (files.size > 0)
            await worker.write(`${worker.home}/${build.name}/kept`, files, new Date(this.lastLayOut));
        await shell('finish_copy', build.name);
        this.laidOut.add(build.name);
    }
    withRuntimeFolder(build, files) {
        // Byte for byte, since source need not be UTF-8.
        const folder = Buffer.from(this.runtimeOf(build)).toString('latin1');
        const page = this.placeOf(build).relay?.pageRuntime ?? 'undefined';
        const filled = ({ content }) => {
            const text = content.toString('latin1').replaceAll(instrument/* runtimeFolder */.FL, folder);
            return Buffer.from(text.replaceAll(language/* pageRuntime */.y, () => page), 'latin1');
        };
        return new Map([...files].map(([path, file]) => [path, { ...file, content: filled(file) }]));
    }
    /** Writes files that the next `restore` undoes. */
    async rewrite(build, files) {
        // Compilers' caches know a file by its size and its date in seconds, so no two mutants may
        // share a second.
        this.lastWrite = Math.max(this.lastWrite, Date.now()) + 2000;
        const { dependencyFolders, cacheFolders } = this.options.framework;
        const isUnwatched = (name) => dependencyFolders.includes(name) || cacheFolders.includes(name);
        const hidden = [...files.keys()].filter((path) => path.split('/').some(isUnwatched));
        (0,collections/* remember */.kY)(this.rewritten, build.name, () => []).push(...hidden);
        await this.placeOf(build).worker.write(this.rootOf(build), this.withRuntimeFolder(build, files), new Date(this.lastWrite));
    }
    /** Undoes what was written since the last `adopt`. */
    async restore(build) {
        const hidden = this.rewritten.get(build.name)?.splice(0) ?? [];
        const repairs = (await this.placeOf(build).shell('restore', build.name, ...hidden))
            .split('\n')
            .filter(Boolean);
        if (await this.placeOf(build).worker.undoWrites?.())
            return 'anything';
        return repairs.every((line) => line.startsWith('new '))
            ? repairs.map((line) => line.slice('new '.length))
            : 'anything';
    }
    async removePaths(build, paths) {
        if (paths.length > 0)
            await this.placeOf(build).shell('remove_paths', build.name, ...paths);
    }
    async adopt(build) {
        await this.placeOf(build).shell('adopt', build.name);
        await this.placeOf(build).worker.keepWrites?.();
    }
    async remove(build) {
        if (this.laidOut.delete(build.name))
            await this.placeOf(build).shell('remove_copy', build.name);
    }
    /**
     * Runs a shell command in the build's working directory, with its source first on the search
     * path.
     */
    spawn(build, command) {
        const { framework, directory } = this.options;
        const { source, files, runner } = build.tree;
        const root = this.rootOf(build);
        const environment = framework.environment(root, [...source.texts.keys()], new Set(files.keys()));
        return this.placeOf(build).worker.spawn(`cd ${(0,wording/* shellWord */.r7)(external_node_path_.posix.join(root, directory))} || exit\n${environment}\n${command}`, [], this.options.hasPages ? { KILLGATE_PAGES: '1', ...runner.env } : runner.env, root);
    }
    /**
     * The probe talks on descriptors 3 and 4, so that the tests can do as they like with the usual
     * three.
     */
    async spawnProbe(build) {
        await this.placeOf(build).relay?.keepRunning();
        const { interpreter, probeFiles } = this.options.framework;
        const probe = `${this.runtimeOf(build)}/${external_node_path_.posix.basename(probeFiles[0])}`;
        return this.spawn(build, `exec ${interpreter} ${(0,wording/* shellWord */.r7)(probe)} 3>&1 4<&0 1>&2 </dev/null`);
    }
}

;// CONCATENATED MODULE: ./src/engine/workers/file-cleaner.ts


/**
 * A scenario seldom writes more with a mutant than without, so the search for that can wait for
 * this long.
 */
const msPerSearch = 1500;
/**
 * Keeps the files that one run wrote from the next, with as few searches of the tree as that
 * allows.
 */
class FileCleaner {
    workspace;
    leftovers;
    held;
    constructor(workspace, 
    /** What each scenario leaves behind. All workers share it. */
    leftovers) {
        this.workspace = workspace;
        this.leftovers = leftovers;
    }
    /** Whether the tree is searched straight after the job, so that its result need not be held. */
    searchesAfter(job) {
        return ((0,model_observation/* isWritten */.QH)(job) ||
            !job.mutant ||
            job.scenarios.some((scenario) => this.leftovers.get(scenario) === 'anything'));
    }
    async cleanUpAfter(job, build) {
        const known = job.scenarios.flatMap((scenario) => this.leftovers.get(scenario) ?? []);
        if (!this.searchesAfter(job))
            return this.workspace.removePaths(build, (0,collections/* unique */.Am)(known));
        const found = await this.workspace.restore(build);
        if (job.mutant ||
            job.trial ||
            (found !== 'anything' && found.every((path) => known.includes(path))))
            return;
        // Paths that differ from run to run cannot be listed ahead.
        for (const scenario of job.scenarios)
            this.leftovers.set(scenario, this.leftovers.has(scenario) ? 'anything' : found);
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
        for (const scenario of spoiled.flatMap(({ job }) => job.scenarios))
            this.leftovers.set(scenario, 'anything');
        return { sound: results.slice(0, 1), spoiled };
    }
}

// EXTERNAL MODULE: ./src/project/steps/then-steps.ts + 2 modules
var then_steps = __webpack_require__(899);
// EXTERNAL MODULE: ./src/project/tree.ts
var project_tree = __webpack_require__(1333);
// EXTERNAL MODULE: ./src/model/answers.ts
var answers = __webpack_require__(2450);
;// CONCATENATED MODULE: ./src/project/load-time/keys.ts
const parameter = /\{[^}]*\}|<[^>]*>|(?<=^|\/):\w+|\([^)]*\)/g;
function wordsOf(text) {
    return text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
}
function isPath(text) {
    return /^(?!\.\.?\/)\S*\/\S*$/.test(text);
}
/** `/orders` or `orders/`, but not `text/html` or the address of another site. */
function hasRoute({ strings }) {
    return strings.some((text) => /^\/\S*$|^[^\s:]+\/\$?$/.test(text));
}
/**
 * Whether the words hold all that is fixed in a key: `orders` and `lines`, in `/orders/{id}/lines`.
 */
function spells(words, key) {
    return words.has(key) || fixedWordsOf(key).every((word) => words.has(word));
}
function fixedWordsOf(key) {
    return wordsOf(key.replace(parameter, ' '));
}
/** The strings under which a declaration may be offered to requests. */
function routeKeysOf(declaration) {
    const { kind, decorated, strings } = declaration;
    const keys = kind === 'effect' || (decorated && kind !== 'value') ? strings.slice(0, 1) : [];
    const paths = strings.filter((text) => hasRoute({ ...declaration, strings: [text] }));
    return [...keys, ...paths].filter((key) => fixedWordsOf(key).length > 0);
}

// EXTERNAL MODULE: ./src/project/settings/kinds.ts
var kinds = __webpack_require__(6476);
// EXTERNAL MODULE: ./src/project/load-time/mentions.ts
var mentions = __webpack_require__(2977);
;// CONCATENATED MODULE: ./src/project/load-time/declarations.ts


/** The declarations of a file. Test code has no `source`. */
function declarationsOf(code, language, source) {
    const found = [];
    const file = code.path;
    const stops = [...(source?.stops ?? [])];
    const pointsAt = (0,collections/* groupBy */.$z)(stops, ([{ kind, node, region }]) => kind === 'entry' ? region.scope.body : node);
    const mutants = [...(source?.sites.keys() ?? [])];
    const byPoint = (0,collections/* groupBy */.$z)(mutants, (mutant) => mutant.point);
    const byNode = (0,collections/* groupBy */.$z)(byPoint.get(undefined) ?? [], (mutant) => source?.sites.get(mutant)?.site.node);
    const bodies = new Set();
    const hasNamedItself = new Set();
    const declare = (declared, node, owner) => {
        const empty = { members: [], mentions: [], strings: [], types: [], mutants: [], statements: [] };
        const declaration = {
            ...declared,
            ...empty,
            file,
            node,
            owner,
            isTest: !source,
            decorated: false,
        };
        owner?.members.push(declaration);
        found.push(declaration);
        return declaration;
    };
    const note = (node, { declaration, statement, inType, inFunction, assigned }) => {
        if (!declaration)
            return;
        declaration.mutants.push(...(byNode.get(node) ?? []));
        if (!inFunction && language.isDecorator(node))
            declaration.decorated = true;
        const uses = statement ?? declaration;
        if ((0,mentions/* isString */.Kg)(node))
            uses.strings.push((0,mentions/* stringAt */.bX)(node));
        const mention = (0,mentions/* mentionAt */.cr)(node, code.text, Boolean(assigned));
        // In test code a parameter can name a fixture.
        if (!mention || (source && !mention.member && (0,mentions/* isParameter */.If)(node, language)))
            return;
        const isOwnName = !mention.member &&
            declaration.names.includes(mention.name) &&
            !hasNamedItself.has(declaration);
        if (isOwnName)
            hasNamedItself.add(declaration);
        else if (inType && !statement)
            declaration.types.push(mention);
        else
            uses.mentions.push(mention);
    };
    const placeOf = (node, outer) => {
        let place = outer;
        const { declaration } = place;
        if (bodies.has(node))
            place = { ...place, inFunction: true, inType: false };
        for (const [, point] of pointsAt.get(node) ?? []) {
            if (!declaration)
                continue;
            const statement = {
                file,
                point,
                declaration,
                mentions: [],
                strings: [],
                mutants: byPoint.get(point) ?? [],
            };
            declaration.statements.push(statement);
            place = { ...place, statement };
        }
        if (node.role === 'left' && node.parent?.type.includes('assignment'))
            place = { ...place, assigned: true };
        const isTyped = declaration && (declaration.kind === 'function' || classOf(declaration));
        const isType = (node.role === 'type' || node.role === 'return_type') &&
            node.parent?.parent?.role !== 'receiver';
        return isTyped && isType && !place.inFunction ? { ...place, inType: true } : place;
    };
    const visit = (node, outer) => {
        if (node.isComment)
            return;
        let place = outer;
        const declared = node.named && !outer.inFunction && !isBodyOfDeclaration(node, outer)
            ? language.declaredAt(node)
            : [];
        for (const one of declared)
            place = { declaration: declare(one, node, outer.declaration) };
        if (place.declaration?.kind === 'alias')
            return;
        place = placeOf(node, place);
        note(node, place);
        const scope = node.named ? language.scopeAt(node) : undefined;
        if (scope?.kind === 'function')
            bodies.add(scope.body);
        // TypeScript's grammar puts a method's decorators beside it.
        const isLoose = (child) => child.is('decorator') && node.is('class_body');
        let loose = [];
        for (const child of node.children) {
            if (isLoose(child))
                loose.push(child);
            else if (!child.isComment) {
                const next = found.length;
                visit(child, place);
                for (const decorator of loose)
                    visit(decorator, { declaration: found[next] ?? place.declaration });
                loose = [];
            }
        }
    };
    const isBodyOfDeclaration = (node, { declaration }) => declaration !== undefined && bodies.has(node);
    visit(code.root, { declaration: undefined });
    return found;
}
/** The class that a declaration is a member of. */
function classOf({ owner }) {
    return !owner || owner.kind === 'class' ? owner : classOf(owner);
}
/** Whether the language calls it for its class, so that no code names it. */
function isConstructor(declaration) {
    const [name = ''] = declaration.names;
    const owner = declaration.kind === 'function' ? classOf(declaration) : undefined;
    if (!owner)
        return false;
    return (owner.names.includes(name) ||
        /^(__\w+|constructor|initialize|included|inherited|extended)$/.test(name));
}

;// CONCATENATED MODULE: ./src/project/load-time/links.ts




const compound = (0,pattern/* pattern */.T) `
  call|invocation|^new_|creation|composite|comprehension
  |^(object|dictionary|list|set|hash|array\w*|map_type)$`;
/** Whether other code can put something into the value, or hang a route on it. */
function canBeFilled(value) {
    return hasRoute(value) || value.node.has((node) => node.named && compound.test(node.type));
}
/**
 * The links that run against the names: from a declaration to the source that acts on it as the
 * suite loads.
 */
class BackLinks {
    loading;
    actors = new Map();
    users = new Map();
    fillable = new Map();
    acting = new Set();
    constructor(source, names, loading) {
        this.loading = loading;
        for (const declaration of source) {
            for (const uses of [declaration, ...this.loadedIn(declaration)]) {
                for (const mention of uses.mentions) {
                    for (const target of names.resolve(mention, uses.file))
                        this.link(declaration, uses, mention, target);
                }
            }
        }
    }
    wasLoading(point) {
        return this.loading.has(point);
    }
    /** Its statements that ran while the suite loaded. */
    loadedIn({ statements }) {
        return statements.filter(({ point }) => this.loading.has(point));
    }
    ranAtLoad({ statements }) {
        return statements.some(({ point }) => this.loading.has(point));
    }
    /**
     * What may have changed or registered it: `app.use(limit(5))` for `app`, or `register(Order)` for
     * `Order`.
     */
    actorsOn(target) {
        return [...(this.actors.get(target) ?? [])];
    }
    /** What names it as the suite loads. */
    usersOf(target) {
        return [
            ...(this.users.get(isConstructor(target) ? classOf(target) : target) ?? []),
        ];
    }
    /** Whether it acts on a value or class of the source, or hands a function on. */
    acts(declaration) {
        return this.acting.has(declaration);
    }
    link(user, uses, mention, target) {
        if (target === user)
            return;
        (0,collections/* remember */.kY)(this.users, target, () => new Set()).add(user);
        if (!this.actsOn(user, uses, mention, target))
            return;
        (0,collections/* remember */.kY)(this.actors, target, () => new Set()).add(user);
        this.acting.add(user);
    }
    actsOn(user, uses, mention, target) {
        if (mention.own)
            return false;
        if (mention.assigned)
            return target.kind !== 'function';
        if (mention.consulted)
            return false;
        const isStatement = user.kind === 'effect' || uses !== user;
        if (target.kind === 'function')
            return user.kind === 'effect' && !mention.called && !classOf(user);
        // `include Limits` in a class changes that class, and `Plugins.add(self)` another.
        if (target.kind === 'class')
            return user.kind === 'effect' && (!classOf(user) || mention.next !== undefined);
        return ((isStatement || user.decorated) && (0,collections/* remember */.kY)(this.fillable, target, () => canBeFilled(target)));
    }
}

;// CONCATENATED MODULE: ./src/project/load-time/names.ts



/** `shop/rules/index.ts` is the module `shop/rules`. */
function segmentsOf(path) {
    return path
        .replace(/\.([cm]?[jt]sx?|vue|svelte|py|rb|php|go|java)$/, '')
        .replace(/\/(index|__init__)?$/, '')
        .split('/');
}
function moduleNameOf(path) {
    return segmentsOf(path).at(-1);
}
function sharedEnd(a, b) {
    let count = 0;
    while (count < a.length && a.at(-1 - count) === b.at(-1 - count))
        count++;
    return count;
}
/**
 * Finds what a name may stand for. It knows no types, so where several declarations fit it gives
 * them all.
 */
class Names {
    isTest;
    byName = new Map();
    byFile;
    filesByModule;
    known = new Map();
    constructor(declarations, isTest) {
        this.isTest = isTest;
        for (const one of declarations)
            for (const name of one.names)
                (0,collections/* remember */.kY)(this.byName, name, () => []).push(one);
        this.byFile = (0,collections/* groupBy */.$z)(declarations, ({ file }) => file);
        this.filesByModule = (0,collections/* groupBy */.$z)(this.byFile.keys(), moduleNameOf);
    }
    resolve({ name, member, next }, file) {
        if (!this.byName.has(name))
            return [];
        return (0,collections/* remember */.kY)(this.known, `${file} ${name} ${member} ${next === undefined}`, () => {
            const candidates = member ? this.named(name, file) : this.inScope(name, file);
            const seen = new Set();
            return (0,collections/* unique */.Am)(candidates.flatMap((one) => this.behind(one, next === undefined, seen)));
        });
    }
    /** What a string such as `shop.settings`, `shop.Order` or `./limits` may name. */
    resolveString(text, file) {
        if (/^\.\.?\/[\w./-]+$/.test(text))
            return this.valuesOf(this.filesOf(text, file));
        if (!/^[A-Za-z_][\w.]*$/.test(text))
            return [];
        const name = text.replace(/.*\./, '');
        if (/^[A-Z]/.test(name))
            return this.resolve({ name, member: true }, file);
        return name === text ? [] : this.valuesOf(this.filesOf(text.replaceAll('.', '/'), file));
    }
    named(name, file) {
        const all = this.byName.get(name) ?? [];
        return this.isTest(file) ? all : all.filter((one) => !one.isTest);
    }
    inScope(name, file) {
        const all = this.named(name, file);
        const own = all.filter((one) => one.file === file);
        if (own.some((one) => !classOf(one) && !one.open))
            return own;
        // Java and Ruby reach another class's constants by their bare names, and test code its helpers.
        const isVisible = (one) => !classOf(one) || one.isTest || /^[A-Z@]/.test(name);
        return (0,collections/* unique */.Am)([...own, ...all.filter((one) => one.kind !== 'alias' && isVisible(one))]);
    }
    /** Follows an alias. `whole` says that a module is handed on, and not just asked for one name. */
    behind(one, whole, seen) {
        if (one.kind !== 'alias')
            return [one];
        if (!one.from || seen.has(one))
            return [];
        seen.add(one);
        return this.importedBy(one, whole).flatMap((target) => this.behind(target, whole, seen));
    }
    importedBy(alias, whole) {
        const { module, name } = alias.from ?? {};
        if (module === undefined)
            return this.inScope(name ?? '', alias.file);
        const files = this.filesOf(module, alias.file);
        const exported = (wanted) => this.named(wanted, alias.file).filter((one) => one !== alias && files.includes(one.file) && !classOf(one));
        if (name === undefined)
            return whole ? [...exported('default'), ...this.valuesOf(files)] : exported('default');
        const direct = exported(name);
        if (direct.length > 0 || name === 'default')
            return direct;
        const inner = this.filesOf(`${module}/${name}`, alias.file);
        // It may come through `export *`, or from a package of the same repository.
        const elsewhere = this.named(name, alias.file).filter((one) => !classOf(one));
        const passedOn = elsewhere.filter((one) => one.kind !== 'alias' || one.from?.name !== name);
        return [...exported('default'), ...(whole ? this.valuesOf(inner) : []), ...passedOn];
    }
    valuesOf(files) {
        const all = files.flatMap((file) => this.byFile.get(file) ?? []);
        const isValue = ({ kind, names }) => kind === 'value' || kind === 'class' || names.includes('default');
        return all.filter((one) => isValue(one) && !classOf(one));
    }
    /**
     * The files whose paths end most like the module's, since it may be named from a root or as it is
     * once compiled.
     */
    filesOf(module, importer) {
        const wanted = segmentsOf(module.startsWith('.') ? external_node_path_.posix.join(external_node_path_.posix.dirname(importer), module) : module);
        const files = this.filesByModule.get(wanted.at(-1)) ?? [];
        const likeness = (file) => sharedEnd(wanted, segmentsOf(file));
        const best = Math.max(...files.map(likeness));
        return files.filter((file) => likeness(file) === best);
    }
}

// EXTERNAL MODULE: ./src/languages/syntax/text.ts
var syntax_text = __webpack_require__(6572);
;// CONCATENATED MODULE: ./src/project/load-time/test-code.ts




const supportPath = /(^|\/)(features|support|steps|step_definitions)\/|(^|\/)(conftest|environment)\.py$/;
const supportText = /cucumber|behave|pytest_bdd|godog|behat/i;
const hookHeading = /before|after|around|autouse|world|set_?up|initiali[sz]e|Test(Main|Features)|configur|pytest_/i;
/** The test code that a scenario runs. No trace covers it, so it is found by reading. */
class TestCode {
    declarations;
    steps;
    /** Hooks, and what support files do as they load. */
    shared;
    files = new Map();
    known = new Map();
    constructor(codes, language) {
        for (const code of codes)
            this.files.set(code.path, testFile(code, language));
        const files = [...this.files.values()];
        this.declarations = files.flatMap((file) => file.declarations);
        this.steps = files.flatMap((file) => file.steps);
        this.shared = files
            .filter(({ code }) => supportPath.test(code.path) || supportText.test(code.text))
            .flatMap(({ declarations, steps }) => declarations.filter((one) => !steps.includes(one) && runsUnasked(one)));
    }
    /** The definitions of its steps, the last step's first. */
    stepsOf(scenario) {
        const places = (0,model_scenario/* stepsOf */.B_)(scenario).map((step) => step.definition);
        return (0,collections/* unique */.Am)(places
            .toReversed()
            .flatMap((place) => (place ? this.at(place.file, place.line) : this.steps)));
    }
    at(path, line) {
        return (0,collections/* remember */.kY)(this.known, `${path}:${line}`, () => {
            const file = this.files.get(path);
            // A step that was compiled first names a file that is not in the tree.
            if (!file)
                return this.steps;
            const holds = ({ node }) => file.lineOf(node.start) <= line && line <= file.lineOf(node.end);
            const innermost = file.declarations.findLast(holds);
            return innermost && innermost.kind !== 'class' ? [innermost] : file.declarations;
        });
    }
}
function testFile(code, language) {
    const declarations = declarationsOf(code, language);
    const stepNodes = new Set(language.unitsOf(code.root).flatMap(({ kind, node }) => (kind === 'step' ? [node] : [])));
    const positionOf = (0,syntax_text/* positionsIn */.YH)(code.text);
    const steps = declarations.filter(({ node }) => stepNodes.has(node));
    return { code, declarations, steps, lineOf: (offset) => positionOf(offset).line };
}
function runsUnasked({ kind, node }) {
    if (kind === 'effect')
        return true;
    const body = (node.child('definition') ?? node).child('body');
    return body !== undefined && hookHeading.test(node.text.slice(0, body.start - node.start));
}

;// CONCATENATED MODULE: ./src/project/load-time/program.ts









/** The base's tests and the head's run on the same source. */
const declared = new WeakMap();
const settingsPath = /(^|\/)(settings|config|initializers)(\/|\.\w+$)/;
function programOf(tree) {
    const { language } = tree;
    const source = [...tree.source.files.values()].flatMap((file) => (0,collections/* remember */.kY)(declared, file, () => declarationsOf(file.code, file.code.language, file)));
    const testCodes = loadedTests(tree).flatMap((path) => tree.read(path, tree.files.get(path)) ?? []);
    const tests = new TestCode(testCodes, language);
    const names = new Names([...source, ...tests.declarations], (file) => !tree.source.files.has(file));
    const statements = source.flatMap((declaration) => declaration.statements);
    const mentioned = new Set([...source, ...statements].flatMap((uses) => uses.mentions.map(({ name }) => name)));
    const imported = importedWords([
        ...tree.source.texts.values(),
        ...testCodes.map(({ text }) => text),
    ]);
    const isReadByWiring = wiringOf(tree);
    const ambientIn = (links) => {
        const ranAtLoad = new Set(source.filter((one) => links.ranAtLoad(one)).map(({ file }) => file));
        const isLoaded = (file) => ranAtLoad.has(file) || imported.has(moduleNameOf(file)) || settingsPath.test(file);
        return source.filter((one) => {
            if (one.kind === 'function')
                return isCalledByFramework(one, links);
            if (one.kind !== 'effect')
                return isSetting(one, mentioned) || isReadByWiring(one);
            if (settingsPath.test(one.file))
                return classOf(one)?.open ?? !classOf(one);
            return !classOf(one) && isLoaded(one.file) && actsOnLibrary(one, names, links);
        });
    };
    const known = new Map();
    return {
        names,
        tests,
        statements: new Map(statements.map((statement) => [statement.point, statement])),
        routes: source
            .map((declaration) => ({
            declaration,
            keys: routeKeysOf(declaration),
            hasPath: hasRoute(declaration),
        }))
            .filter(({ keys, hasPath }) => keys.length > 0 || hasPath),
        stepRunners: language.stepRunners ?? [],
        loaded: (loading) => (0,collections/* remember */.kY)(known, loading.toSorted().join(), () => {
            const links = new BackLinks(source, names, new Set(loading));
            return { links, ambient: ambientIn(links) };
        }),
    };
}
/** Unit tests can be most of a project's code. */
function loadedTests({ files, roleOf, isUnitTest, language }) {
    const all = [...files.keys()].filter((path) => roleOf(path) === 'test' && (0,external_node_path_.extname)(path) in language.grammars);
    const loaded = new Set(all.filter((path) => !isUnitTest(path)));
    for (const path of loaded) {
        const { content } = files.get(path);
        for (const other of all)
            if (!loaded.has(other) && content.includes((0,external_node_path_.basename)(other, (0,external_node_path_.extname)(other))))
                loaded.add(other);
    }
    return [...loaded].sort();
}
/**
 * A framework runs migrations and settings for every scenario, and they are mostly no source. Says
 * whether one of them names a value, and imports its module.
 */
function wiringOf({ files, roleOf, language }) {
    const isWiring = (path) => (kinds/* migrationsPath */.Z$.test(path) || settingsPath.test(path)) &&
        (0,external_node_path_.extname)(path) in language.grammars &&
        roleOf(path) === 'other';
    const readers = [...files]
        .flatMap(([path, file]) => (isWiring(path) ? (0,model_file/* textOf */.b6)(file) : []))
        .map((text) => ({ imported: importedWords([text]), words: new Set(text.match(/\w+/g)) }));
    return ({ kind, owner, file, names }) => kind === 'value' &&
        !owner &&
        readers.some(({ imported, words }) => imported.has(moduleNameOf(file)) && names.some((name) => words.has(name)));
}
/** It ran while the suite loaded, and no source called it. */
function isCalledByFramework(routine, links) {
    return links.ranAtLoad(routine) && !isConstructor(routine) && links.usersOf(routine).length === 0;
}
/**
 * A framework reads a file of settings itself. In a file called `config` that is only sure of what
 * no source names.
 */
function isSetting(declaration, mentioned) {
    const { kind, names, file } = declaration;
    if (kind !== 'value' || classOf(declaration) || !settingsPath.test(file))
        return false;
    return (/(^|\/)settings\b/.test(file) ||
        names.includes('default') ||
        !names.some((name) => mentioned.has(name)));
}
/**
 * Any other statement is found through the value that it changes, or that a function which it calls
 * changes.
 */
function actsOnLibrary(effect, names, links) {
    const targets = effect.mentions.map((mention) => names.resolve(mention, effect.file));
    const callsLibrary = effect.mentions[0]?.next !== undefined && targets[0]?.length === 0;
    return callsLibrary || ![effect, ...targets.flat()].some((one) => links.acts(one));
}
/** A script that nothing imports does not load with the suite. */
function importedWords(texts) {
    const lines = texts.flatMap((text) => text.match(/\b(import|from|require|include)\w*\b.*/g) ?? []);
    return new Set(lines.flatMap((line) => line.match(/[\w-]+/g) ?? []));
}

;// CONCATENATED MODULE: ./src/project/load-time/search.ts



/**
 * A registry with more entries than this is not followed to all the functions and classes that it
 * holds.
 */
const mostEntries = 25;
/** Spreads from what a scenario runs to the declarations that it may depend on, nearest first. */
class Search {
    program;
    links;
    mutants = new Set();
    /** The test code that was reached. */
    tests = [];
    /**
     * Those of the scenario's text, its test code and the addresses that it uses, and whole strings
     * of its source.
     */
    words = new Set();
    reached = new Set();
    whole = new Set();
    signatures = new Set();
    called = new Set();
    near = [];
    far = [];
    constructor(program, links) {
        this.program = program;
        this.links = links;
    }
    /** Takes in the statements that the scenario ran. */
    ran(statements) {
        const own = new Set(statements);
        for (const declaration of new Set(statements.map((statement) => statement.declaration))) {
            this.use(declaration);
            const owner = classOf(declaration);
            if (owner)
                this.use(owner);
            if (declaration.kind === 'function')
                this.findMakers(declaration, own);
        }
        for (const statement of statements) {
            this.hear(statement.strings.filter(isPath));
            for (const text of statement.strings)
                this.words.add(text);
            this.follow(statement, false);
        }
    }
    hear(texts) {
        for (const word of texts.flatMap(wordsOf))
            this.words.add(word);
    }
    /** Reaches a declaration, and the members of a class. */
    use(declaration) {
        const wasReached = this.reached.has(declaration);
        this.reach(declaration);
        if (declaration.kind === 'function' || this.whole.has(declaration))
            return;
        this.whole.add(declaration);
        if (wasReached && declaration.kind === 'class')
            this.findActors(declaration);
        for (const member of declaration.members)
            if (this.comesWith(member, declaration))
                this.use(member);
    }
    /** Follows names until no more is found. */
    spread() {
        for (const declaration of drain(this.near))
            this.visit(declaration);
    }
    /** Follows names, and the links against them, until no more is found. */
    spreadFar() {
        this.spread();
        for (const declaration of drain(this.far)) {
            this.use(declaration);
            this.spread();
        }
    }
    reach(declaration) {
        if (this.reached.has(declaration))
            return;
        this.reached.add(declaration);
        this.near.push(declaration);
    }
    comesWith(member, owner) {
        if (member.kind === 'class')
            return !owner.open;
        if (member.kind !== 'function')
            return true;
        return member.isTest ? isConstructor(member) : member.decorated || this.links.ranAtLoad(member);
    }
    visit(declaration) {
        if (declaration.isTest) {
            this.tests.push(declaration);
            this.hear(declaration.strings);
        }
        const pieces = [declaration, ...this.links.loadedIn(declaration)];
        this.take(pieces);
        for (const piece of pieces)
            this.follow(piece, !declaration.isTest);
        if (declaration.decorated || declaration.isTest || this.holdsData(declaration))
            this.readSignature(declaration);
        if (declaration.owner)
            this.reach(declaration.owner);
        for (const member of declaration.kind === 'class' ? declaration.members : []) {
            if (member.kind === 'effect' || (isConstructor(member) && this.links.ranAtLoad(member)))
                this.reach(member);
        }
        // To follow `register(Order)` would take in all of a class of which one member was named.
        if (declaration.kind === 'class' && !this.whole.has(declaration))
            this.take(this.links.actorsOn(declaration));
        else
            this.findActors(declaration);
    }
    take(holders) {
        for (const { mutants } of holders)
            for (const mutant of mutants)
                this.mutants.add(mutant);
    }
    /**
     * Whether a field's type may be validated with it. A callable's is not, nor that of a descriptor
     * of the source.
     */
    holdsData({ kind, types, mentions, file }) {
        if (kind !== 'value' || types[0]?.name === 'Callable')
            return false;
        const [maker] = mentions;
        return !(maker?.called &&
            this.program.names.resolve(maker, file).some((target) => target.kind === 'class'));
    }
    findActors(target) {
        for (const actor of this.likely(this.links.actorsOn(target))) {
            this.far.push(actor);
            if (actor.kind === 'function')
                this.findCallers(actor);
        }
    }
    follow({ mentions, strings, file }, atLoad) {
        for (const mention of mentions) {
            for (const target of this.program.names.resolve(mention, file))
                this.meet(target, mention, atLoad);
        }
        for (const text of strings)
            for (const target of this.program.names.resolveString(text, file))
                this.use(target);
    }
    meet(target, { called, next = '' }, atLoad) {
        if (target.kind !== 'function') {
            // `Kind.GOLD` is one constant of its class, which has a mention of its own.
            const picksOne = /^[A-Z]/.test(next) && target.members.some(({ names }) => names.includes(next));
            if (picksOne)
                this.reach(target);
            else
                this.use(target);
            return;
        }
        // A framework reads the signature of a function that it is handed, and may refuse to call it.
        const isHandedOn = !called && (atLoad || !classOf(target));
        if (isHandedOn)
            this.readSignature(target);
        if (isHandedOn || target.decorated || target.isTest || this.links.ranAtLoad(target))
            this.reach(target);
    }
    readSignature(declaration) {
        if (this.signatures.has(declaration))
            return;
        this.signatures.add(declaration);
        this.follow({ file: declaration.file, mentions: declaration.types, strings: [] }, false);
    }
    /** A function that filled something as the suite loaded did so with its callers' arguments. */
    findCallers(routine) {
        if (this.called.has(routine) || !this.links.ranAtLoad(routine))
            return;
        this.called.add(routine);
        for (const caller of this.likely(this.links.usersOf(routine))) {
            this.far.push(caller);
            if (caller.kind === 'function')
                this.findCallers(caller);
        }
    }
    /**
     * Whatever handed on a function that ran, called it in a late import, or had it make the closure
     * that ran.
     */
    findMakers(routine, ran) {
        if (classOf(routine))
            return;
        const users = this.links.usersOf(routine);
        if (!this.links.ranAtLoad(routine))
            this.far.push(...this.likely(users));
        else if (!ran.has(routine.statements[0])) {
            this.far.push(...this.likely(users.filter((user) => !user.decorated)));
        }
    }
    /**
     * The entries of a registry that may matter, first those whose key the scenario spells. Of a
     * large one that leaves out the functions and classes under other keys: if one of those runs, its
     * entry is found from there.
     */
    likely(entries) {
        const isSpelled = ({ strings: [key = ''] }) => spells(this.words, key);
        if (entries.length <= mostEntries)
            return (0,collections/* sortBy */.Ul)(entries, (entry) => !isSpelled(entry));
        return entries.filter((entry) => isSpelled(entry) || !this.holdsCode(entry));
    }
    holdsCode({ kind, mentions, file, statements }) {
        if (kind === 'function' || kind === 'class')
            return true;
        const isCode = (target) => target.kind === 'function' || target.kind === 'class';
        const handsOn = (mention) => !mention.called && this.program.names.resolve(mention, file).some(isCode);
        return statements.some(({ point }) => !this.links.wasLoading(point)) || mentions.some(handsOn);
    }
}
/** Goes through a queue that grows meanwhile, and leaves it empty. */
function* drain(queue) {
    yield* queue;
    queue.length = 0;
}

;// CONCATENATED MODULE: ./src/project/load-time.ts





const programs = new WeakMap();
const sendsRequest = /^(post|put|patch|fetch|exchange|perform|visit|goto|request|client$)/i;
const looksUpAddress = /^(reverse|url_for|url_path_for|generateUrl)$/;
/**
 * The ids of the mutants that act while the suite loads, and that the scenario may depend on, the
 * likeliest first.
 */
function loadTimeMutantsOf(scenario, tree, { points, loading }) {
    // The paper's pool is what runs between a scenario's start and its end, and its scores must stay
    // comparable.
    if (tree.source.set !== 'default')
        return [];
    const program = (0,collections/* remember */.kY)(programs, tree, () => programOf(tree));
    const { links, ambient } = program.loaded(loading);
    const search = new Search(program, links);
    const take = (declarations) => {
        for (const declaration of declarations)
            search.use(declaration);
        search.spread();
    };
    const texts = (0,model_scenario/* stepsOf */.B_)(scenario).flatMap(({ text, argument }) => `${text} ${argument}`.split(/[\s"',]+/));
    const steps = program.tests.stepsOf(scenario);
    search.hear([...texts, ...steps.flatMap(({ strings }) => strings)]);
    // What ran last is nearest to the checks.
    search.ran(points.toReversed().flatMap((point) => program.statements.get(point) ?? []));
    take([...steps, ...steps.flatMap(({ owner }) => owner ?? [])]);
    if (load_time_mentions(search.tests, (name) => program.stepRunners.includes(name)))
        take(program.tests.steps);
    take(program.tests.shared);
    take(routesAsked(program, search.tests, texts));
    search.spreadFar();
    take(ambient);
    search.spreadFar();
    const ran = new Set(points);
    return [...search.mutants].filter(({ point }) => !ran.has(point)).map(({ id }) => id);
}
function load_time_mentions(code, isWanted) {
    return code.some((declaration) => declaration.mentions.some(({ name }) => isWanted(name)));
}
/**
 * A framework can refuse a request before any source runs, and then only its address tells where it
 * went.
 */
function routesAsked({ routes }, tests, texts) {
    const addresses = [...texts, ...tests.flatMap(({ strings }) => strings)].filter(isPath);
    const words = new Set(addresses.flatMap(wordsOf));
    const spelled = routes.filter(({ keys }) => keys.some((key) => spells(words, key)));
    const isUnknown = load_time_mentions(tests, (name) => looksUpAddress.test(name)) ||
        (spelled.length === 0 && load_time_mentions(tests, (name) => sendsRequest.test(name)));
    return [...spelled, ...(isUnknown ? routes.filter(({ hasPath }) => hasPath) : [])].map((route) => route.declaration);
}

// EXTERNAL MODULE: ./src/project/steps/reading.ts + 2 modules
var reading = __webpack_require__(4878);
;// CONCATENATED MODULE: ./src/engine/workers/answers.ts



const mostCharacters = 4000;
/** Most runs of a scenario get the same answers, and then share one list. */
const lists = new WeakMap();
function keptText(json, redact) {
    const text = redact(json);
    return text.length > mostCharacters
        ? `${text.slice(0, mostCharacters)}… ${(0,hash/* hash */.t)(text).slice(0, 12)}`
        : text;
}
/** What a probe reported, with each site's place in the step code. */
function answersOf(reported, scenario, tree, redact) {
    const known = (0,collections/* remember */.kY)(lists, scenario, () => new Map());
    return (0,collections/* remember */.kY)(known, (0,hash/* hash */.t)(JSON.stringify(reported)), () => [...(0,collections/* groupBy */.$z)(reported, ([step, site]) => `${step} ${site}`).values()].flatMap((same) => {
        const [index, number] = same[0];
        const step = scenario.rows[0]?.steps[index];
        const site = step && step.kind !== 'given' && (0,reading/* readingOf */.M)(step.definition, tree)?.byNumber.get(number);
        if (!site || (step.kind !== 'then' && site.role !== 'received'))
            return [];
        const types = same.map(([, , type]) => type);
        // One row can get nothing where the others get a value.
        const type = types.find((one) => one !== 'null') ?? 'null';
        const values = same.map(([, , , json]) => keptText(json, redact));
        return [{ line: step.line, site: number, code: site.code, role: site.role, type, values }];
    }));
}

;// CONCATENATED MODULE: ./src/engine/workers/attempt.ts






/** For a probe to end a scenario by itself, and to run its hooks. */
const interruptingMs = 3000;
/** Something was made wrong on purpose, so the run may hang. */
function hasFault({ mutant, trial }) {
    return mutant !== null || trial === 'substitution' || trial === 'fix with fault';
}
/**
 * A pass can rest on what the head makes of a wrong value. What a reference makes of it is
 * confirmed in plain mode.
 */
function mayHurry({ first, mutant, trial, tree }) {
    return mutant ? Boolean(first) : trial === 'substitution' && tree !== 'head';
}
function wrongAnswerIn(scenario, job) {
    const substitution = job.substitutions?.get(scenario);
    if (substitution?.of !== 'answer')
        return undefined;
    const step = scenario.rows[0]?.steps.findIndex(({ line }) => line === substitution.line) ?? 0;
    return { site: substitution.number, step, variant: substitution.variant };
}
/** One request to run a job's scenarios. */
async function attempt(probe, job, options) {
    const { tree, before, watched, timeouts, wait, interrupts, redact, served } = options;
    const patient = wait === 'full';
    const limitOf = (scenario) => wait === 'hurried' ? timeouts.hurriedMs(scenario) : timeouts.scenarioMs(scenario, patient);
    const state = { seen: new Map(), ending: 'done', loaded: options.preloaded };
    const ownerOf = (index) => job.scenarios[Math.max(0, index - before.length)];
    const earlier = [];
    const request = {
        type: 'run',
        scenarios: [...before, ...job.scenarios].map(({ file, line, rows, handle }, index) => {
            const scenario = ownerOf(index);
            const isOwn = index >= before.length;
            return {
                file,
                line,
                rows: rows.map((row) => row.line),
                handle,
                maxTicks: hasFault(job) ? timeouts.maxTicks(scenario) : null,
                altered: isOwn && job.substitutions?.get(scenario)?.of === 'stated',
                apart: options.wayOf(scenario) !== 'warm',
                waitMs: interrupts && hasFault(job)
                    ? [limitOf(scenario), timeouts.hurriedMs(scenario)]
                    : undefined,
                watched: isOwn && watched.includes(scenario),
                wrong: isOwn ? wrongAnswerIn(scenario, job) : undefined,
            };
        }),
        // A control switches on a mutant that does not exist, so that steps cannot tell it from a run
        // that counts.
        mutant: job.mutant?.number ?? tree.source.mutants.length + 1,
        trace: !(0,model_observation/* isWritten */.QH)(job) || Boolean(job.trace),
        rebuild: (0,model_observation/* isWritten */.QH)(job),
        calls: job.trace ?? false,
        bail: (job.bail ?? false) && before.length === 0,
        reportSteps: wait !== 'first try',
        mayHurry: mayHurry(job) && !patient,
        explain: !job.mutant,
        together: job.trial === 'suite' || job.trial === 'sequence' || before.length > 0,
        last: job.way === 'plain',
        loadPart: Boolean(tree.mayLoadPart) && job.way === 'fresh' && !job.trace,
        learn: !job.mutant,
    };
    let since = performance.now();
    const ending = await probe.ask(request, {
        patience: () => {
            if (!hasFault(job) || (!job.mutant && !state.at))
                return timeouts.unmutatedMs;
            return state.at
                ? limitOf(state.at.scenario) + (interrupts ? interruptingMs : 0)
                : timeouts.pauseMs(patient);
        },
        onReply: (reply) => {
            if (!job.mutant && !state.at)
                timeouts.sawPause(performance.now() - since);
            since = performance.now();
            const scenario = 'index' in reply ? ownerOf(reply.index) : undefined;
            if (reply.type === 'loaded')
                state.loaded = true;
            // Where code is compiled on first use, this can come in the middle of a scenario.
            else if (reply.type === 'unloadable')
                Object.assign(state, { ending: 'unloadable', at: undefined });
            else if (reply.type === 'crashed')
                state.ending = 'died';
            else if (reply.type === 'begin' && scenario)
                state.at = { scenario, row: 0, step: null };
            else if (reply.type === 'result' && reply.index < before.length)
                earlier.push(reply);
            else if (reply.type === 'step' && state.at && earlier.length === before.length)
                Object.assign(state.at, { row: reply.row, step: reply.step });
            else if (reply.type === 'result' && scenario && scenario === state.at?.scenario) {
                const observation = observationOf(withEarlier(reply, earlier), scenario, job, tree, [
                    ...probe.loading,
                    ...served,
                ]);
                if (observation.failure)
                    observation.failure.message = redact(observation.failure.message);
                if (reply.hurried || (wait === 'hurried' && reply.status === 'timeout'))
                    observation.hurried = true;
                if (reply.answers)
                    observation.answers = answersOf(reply.answers, scenario, tree, redact);
                if (reply.replaced)
                    observation.replaced = [
                        keptText(reply.replaced[0], redact),
                        keptText(reply.replaced[1], redact),
                    ];
                state.seen.set(scenario, observation);
                state.at = undefined;
            }
        },
    }, options.stop);
    if (ending === 'garbled') {
        // Any of its results may be the false one.
        const scenario = state.at?.scenario ?? [...state.seen.keys()].at(-1);
        return { ...state, ending, seen: new Map(), at: scenario && { scenario, row: 0, step: null } };
    }
    if (ending !== 'done')
        return { ...state, ending };
    // A fork can also end in the middle of a scenario with a status of 0.
    return state.at ? { ...state, ending: 'died' } : state;
}
function observed(scenario, job, facts) {
    const { tree, way, mutant, trial } = job;
    const { id, after } = scenario;
    const substitution = job.substitutions?.get(scenario);
    return {
        tree,
        scenario: id,
        mutant: mutant?.id ?? null,
        way,
        ...facts,
        ...(trial && { trial }),
        ...(substitution && { substitution: (0,answers/* idOf */.TH)(substitution) }),
        ...(after && { after }),
    };
}
function withEarlier(result, earlier) {
    if (earlier.length === 0)
        return result;
    const all = [...earlier, result];
    const points = result.points && (0,collections/* unique */.Am)(all.flatMap((one) => one.points ?? []));
    return {
        ...result,
        ms: (0,collections/* sum */.cz)(all.map(({ ms }) => ms)),
        ticks: (0,collections/* sum */.cz)(all.map(({ ticks }) => ticks)),
        points,
    };
}
function observationOf(result, scenario, job, tree, loading) {
    // A compiled step file has no role, since it is not in the tree.
    const isTest = (path) => tree.roleOf(path) === 'test' ||
        (!tree.files.has(path) && (0,model_scenario/* stepsOf */.B_)(scenario).some(({ definition }) => definition?.file === path));
    const observation = observed(scenario, job, {
        status: result.status,
        ms: Math.round(result.ms * 10) / 10,
    });
    if (result.skippedMs)
        observation.skippedMs = result.skippedMs;
    if (result.spoils)
        observation.spoils = true;
    if (result.failure) {
        const { row, step, signal, file, message } = result.failure;
        const asserted = signal !== 'runtime' && (file === null || isTest(file));
        const raised = !asserted && signal !== 'runtime';
        observation.failure = {
            row,
            step,
            asserted,
            message,
            ...(raised && { raised }),
        };
    }
    if (result.points && job.mutant)
        observation.strayed = [...result.points, ...loading];
    else if (result.points && job.trace) {
        const direct = result.calls?.filter(([caller]) => isTest(caller)) ?? [];
        const steps = scenario.rows[0]?.steps ?? [];
        const acting = direct.filter(([, , step]) => (steps[step ?? -1]?.kind ?? 'given') !== 'given');
        const [calls = [], targets = []] = [direct, acting].map((some) => (0,collections/* unique */.Am)(some.map(([, point]) => point)));
        const { points, ticks } = result;
        const loadTimeMutants = loadTimeMutantsOf(scenario, tree, { points, loading });
        observation.trace = { points, calls, targets, loading, loadTimeMutants, once: [], ticks };
    }
    return observation;
}

// EXTERNAL MODULE: ./src/engine/time-limit.ts
var time_limit = __webpack_require__(3471);
;// CONCATENATED MODULE: ./src/engine/workers/servers.ts








/** Whether the application must be built and started from files that the job writes. */
function writesSource(job, { tree }) {
    const isSource = (path) => tree.roleOf(path) !== 'test';
    return (0,model_observation/* isWritten */.QH)(job) && (job.mutant !== null || [...(job.files?.keys() ?? [])].some(isSource));
}
/**
 * One worker's applications, as the `serve` command starts them. Each is kept for as long as that
 * cannot mix jobs up.
 */
class Servers {
    workspace;
    options;
    running = new Map();
    constructor(workspace, options) {
        this.workspace = workspace;
        this.options = options;
    }
    /**
     * Makes sure that the job has its application. `hasProbe` says that the process of the last job
     * is still trusted.
     */
    async serve(build, job, hasProbe) {
        if (!build.tree.runner.serve)
            return undefined;
        const way = writesSource(job, build) ? 'written' : job.way;
        const last = this.running.get(this.keyOf(build));
        const isStale = way === 'written' || last?.way === 'written';
        const holdsNothing = !this.options.runsSource.has(job.tree) && !isStale;
        const isWarm = last?.way === 'warm' && way === 'warm' && hasProbe;
        if (last?.build === build && (holdsNothing || isWarm) && (await this.isUp(build)))
            return undefined;
        await last?.process.kill();
        if (way !== 'written')
            await this.workspace.restore(build);
        const broken = await this.start(build, job, way);
        // What it builds as it starts is no leftover of a run.
        if (!broken && way !== 'written' && !job.mutant)
            await this.workspace.adopt(build);
        return broken;
    }
    /** A mutant can crash it. With no application, there is none to miss. */
    async isUp(build) {
        const server = this.running.get(this.keyOf(build));
        server?.process.stdin.write('\n');
        return !server || (await server.lines.next()).value === 'ready';
    }
    loadingOf(build) {
        return this.running.get(this.keyOf(build))?.loading ?? [];
    }
    /** A server may load the source only when it is first asked for a page. */
    saw({ tree, trace }) {
        if (trace?.points.includes(model_observation/* childStarted */.i3))
            this.options.runsSource.add(tree);
    }
    async stop(build) {
        for (const [key, server] of this.running) {
            if (build && server.build !== build)
                continue;
            this.running.delete(key);
            await server.process.kill();
        }
    }
    keyOf({ tree }) {
        return this.options.mayCollide ? '' : sideOf(tree.name);
    }
    async start(build, job, way) {
        const { timeouts, stop, runsSource } = this.options;
        const { serve = '', ports = [] } = build.tree.runner;
        const mutant = way === 'fresh' ? (job.mutant?.number ?? 0) : 0;
        const args = [this.workspace.runtimeOf(build), String(mutant), serve, ...ports.map(String)];
        const script = (0,external_node_fs_.readFileSync)((0,locate/* ownFile */.P)('engine/workers/serve.sh'), 'utf8');
        const started = performance.now();
        const process = await this.workspace.spawn(build, `set -- ${args.map(wording/* shellWord */.r7).join(' ')}\n${script}`);
        const lines = (0,external_node_readline_.createInterface)(process.stdout)[Symbol.asyncIterator]();
        const server = { build, process, way, lines, loading: [] };
        this.running.set(this.keyOf(build), server);
        let output = '';
        process.stderr.setEncoding('utf8').on('data', (text) => {
            output = (output + text).slice(-8000);
        });
        const limit = (0,time_limit/* withinMs */.S)(job.mutant ? timeouts.pauseMs(true) : timeouts.unmutatedMs, stop);
        const kill = () => process.kill();
        limit.addEventListener('abort', kill);
        const points = [];
        let line = await lines.next();
        for (; /^\d+$/.test(line.value); line = await lines.next())
            points.push(Number(line.value));
        limit.removeEventListener('abort', kill);
        if (line.value !== 'ready') {
            await process.kill();
            const cause = limit.aborted ? 'opened no port in time' : 'ended before it had opened its port';
            return { broken: `\`${serve}\` ${cause}:\n${(0,sandbox_output/* tailOf */.C)(output)}`, byChance: limit.aborted };
        }
        if (!job.mutant)
            timeouts.sawPause(performance.now() - started);
        if (points.length > 0)
            runsSource.add(job.tree);
        server.loading = points.filter((point) => point > model_observation/* childStarted */.i3);
        return undefined;
    }
}

;// CONCATENATED MODULE: ./src/engine/workers/perform.ts





/**
 * The scenarios whose answers the job shows. Plain mode is the oracle, so it changes test code only
 * when it must.
 */
function watchedIn(job, { buildsOf }) {
    const canWatch = !job.trace && (job.way !== 'plain' || job.watch || job.first);
    return canWatch ? job.scenarios.filter((scenario) => buildsOf(job.tree).isWatched(scenario)) : [];
}
/**
 * The files that the job writes into its copy: those that the user's build command must see, and
 * then the rest.
 */
function filesFor(job, watched, { tree }, context) {
    const { buildsOf, suiteOf, launcher } = context;
    const features = (job.substitutions && (0,then_steps/* alteredFeatures */.X)(job.substitutions, tree, suiteOf(job.tree))) ?? new Map();
    if (!(0,model_observation/* isWritten */.QH)(job))
        return [new Map(), features];
    const code = job.mutant ? (0,project_tree/* mutantFiles */.ZA)(tree, job.mutant) : (job.files ?? new Map());
    const steps = (0,project_tree/* watchedFiles */.Ip)(tree, buildsOf(job.tree).sitesOf(watched));
    // Maven would not find the run-time class that watched steps call.
    return launcher.compilesTests
        ? [code, new Map([...steps, ...features])]
        : [new Map([...code, ...steps]), features];
}
/**
 * Runs a job once. A scenario that breaks off is tried again alone, since load or an earlier one
 * may be to blame.
 */
async function perform(job, build, context) {
    const { launcher, timeouts, stop, suiteOf, redact, wayOf } = context;
    const result = { seen: new Map() };
    const waiting = () => job.scenarios.filter((scenario) => !result.seen.has(scenario));
    const record = (scenarios, status, message, at) => {
        const failure = {
            row: at?.row ?? 0,
            step: at?.step ?? null,
            asserted: false,
            message: job.mutant ? '' : message,
        };
        if (!stop.aborted)
            for (const scenario of scenarios)
                result.seen.set(scenario, observed(scenario, job, { status, ms: 0, failure }));
    };
    const watched = watchedIn(job, context);
    const [built, unbuilt] = filesFor(job, watched, build, context);
    const rewrite = async () => {
        if (built.size > 0)
            await launcher.workspace.rewrite(build, built);
        const broken = built.size > 0 ? await launcher.runBuildCommand(build) : undefined;
        if (unbuilt.size > 0)
            await launcher.workspace.rewrite(build, unbuilt);
        return broken;
    };
    const launch = async () => {
        const serve = () => launcher.servers.serve(build, job, launcher.has(build, job.way));
        if (writesSource(job, build))
            return (await rewrite()) ?? (await serve()) ?? launcher.launch(build, job.way, job.show);
        if (job.way !== 'warm')
            return (await serve()) ?? (await rewrite()) ?? launcher.launch(build, job.way, job.show);
        // A warm process must load the files as they are.
        const launched = (await serve()) ?? (await launcher.launch(build, job.way, job.show));
        return (await rewrite()) ?? launched;
    };
    let suspect;
    let hung = false;
    const isOver = () => stop.aborted || waiting().length === 0 || (job.bail && [...result.seen.values()].some(model_observation/* isKill */.pc));
    while (!isOver()) {
        const launched = (await launcher.prepare(build)) ?? (await launch());
        if ('broken' in launched) {
            // A warm process loads with no mutant on, so the mutant is not what broke it.
            const isHarness = job.mutant && (launched.byChance || !(0,model_observation/* isWritten */.QH)(job));
            record(waiting(), isHarness ? 'harness' : 'unloadable', launched.broken);
            break;
        }
        const { probe, preloaded } = launched;
        const patient = suspect !== undefined;
        // Where a wait can be ended without ending the process, a shorter first try saves nothing.
        const { interrupts } = launcher;
        const wait = patient
            ? 'full'
            : hung
                ? 'hurried'
                : interrupts
                    ? 'full'
                    : 'first try';
        // One that runs after others has a process to itself.
        const single = suspect ?? waiting().find(({ after }) => after);
        const scenarios = single ? [single] : waiting();
        const before = single?.after?.flatMap((order) => suiteOf(job.tree)[order] ?? []) ?? [];
        const served = launcher.servers.loadingOf(build);
        const tried = await attempt(probe, { ...job, scenarios }, {
            tree: build.tree,
            before,
            watched,
            timeouts,
            wait,
            interrupts,
            wayOf,
            preloaded,
            served,
            stop,
            redact,
        });
        const firstKill = [...tried.seen.values()].findIndex(model_observation/* isKill */.pc);
        const later = firstKill < 0 || !hasFault(job) ? [] : [...tried.seen.keys()].slice(firstKill + 1);
        // Those that came after a crash of the application never met it.
        const missed = later.length > 0 && !(await launcher.servers.isUp(build)) ? later : [];
        for (const [scenario, observation] of tried.seen)
            if (!missed.includes(scenario))
                result.seen.set(scenario, observation);
        for (const observation of tried.seen.values())
            launcher.servers.saw(observation);
        result.probe = probe;
        suspect = undefined;
        const culprit = tried.at?.scenario ?? scenarios.find((scenario) => !result.seen.has(scenario));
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
                await launcher.retire(probe);
            if (patient && built.size + unbuilt.size > 0)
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
        // An unmutated run has had all the time there is.
        if (!patient && !(timedOut && (wait !== 'first try' || !hasFault(job))))
            suspect = culprit;
        else if (!tried.loaded)
            record(waiting(), probe.started && !job.mutant ? 'unloadable' : 'harness', output);
        else if (timedOut)
            record([culprit], 'timeout', `It took longer than the scenario-timeout.`, tried.at);
        else
            record([culprit], tried.ending === 'died' ? 'failed' : 'harness', `The process ended.\n${output}`, tried.at);
        const recorded = result.seen.get(culprit);
        if (recorded?.status === 'timeout' && wait === 'hurried')
            recorded.hurried = true;
        hung ||= wait === 'full' && timedOut && hasFault(job);
    }
    return result;
}

;// CONCATENATED MODULE: ./src/engine/workers/queues.ts


/** A worker's own copy and controls cost this much, however quickly a process starts. */
const leastWorthJoiningMs = 1500;
/** The same for jobs that one process can run. */
function processOf(job) {
    return `${job.tree} ${job.way} ${Boolean(job.trace)} ${(0,model_observation/* isWritten */.QH)(job)}`;
}
function queuesOf(jobs) {
    const groups = (0,collections/* groupBy */.$z)(jobs, processOf);
    return [...groups.values()].map((some) => ({ jobs: some, workers: 0 }));
}
function usefulWorkers(queues, costs) {
    const totalMs = (0,collections/* sum */.cz)(queues.flatMap(({ jobs }) => jobs).map(costs.estimator()));
    return Math.max(queues.length, Math.ceil(totalMs / leastWorthJoiningMs));
}
/**
 * A worker starts a process that another has already only if there is enough work to pay for that.
 */
function nextQueue(queues, runner, all, costs) {
    const estimateMs = costs.estimator();
    const open = queues.flatMap((queue) => {
        const [next] = queue.jobs;
        if (!next)
            return [];
        const leftMs = (0,collections/* sum */.cz)(queue.jobs.map(estimateMs));
        const isWarm = runner.isWarmFor(next);
        const takers = Math.max(queue.workers, Number(all.some((other) => other.isWarmFor(next))));
        const isWorthIt = takers === 0 || leftMs / takers > Math.max(leastWorthJoiningMs, 2 * costs.processMs);
        // A new worker has cold caches, so its first process is slower than most.
        const isForeign = runner.sideFor(next) === 'other' && all.some((other) => other.sideFor(next) === 'same');
        if (isForeign && leftMs < 2 * Math.max(leastWorthJoiningMs, 2 * costs.processMs))
            return [];
        return isWarm || next.way === 'plain' || isWorthIt ? [{ queue, isWarm, isForeign, leftMs }] : [];
    });
    return (0,collections/* sortBy */.Ul)(open, ({ isForeign }) => isForeign, ({ queue }) => queue.workers > 0, ({ isWarm }) => !isWarm, ({ leftMs }) => -leftMs)[0]?.queue;
}

;// CONCATENATED MODULE: ./src/engine/workers/job-runner.ts





/** A control is run once the pairs since the last one are this many times its own size. */
const pairsPerControl = 24;
function controlFor(job, scenarios) {
    return { tree: job.tree, way: job.way, written: (0,model_observation/* isWritten */.QH)(job), scenarios, mutant: null };
}
/**
 * Runs jobs on one worker, so that no state passes from one mutant to the next. Files are restored,
 * and unmutated controls stand before and after the mutants: a process that cannot fork is believed
 * only once one has passed.
 */
class JobRunner {
    options;
    controlled = new Map();
    switchedBuilds = new Map();
    pointsSeen = new WeakMap();
    batch;
    cleaner;
    constructor(options) {
        this.options = options;
        this.cleaner = new FileCleaner(options.launcher.workspace, options.leftovers);
    }
    sideFor({ tree }) {
        return this.options.launcher.workspace.sideFor(tree);
    }
    /** Whether the job would be spared the start of a process. */
    isWarmFor(job) {
        const { launcher } = this.options;
        const build = this.buildFor(job);
        return launcher.has(build, job.way) || (job.way !== 'plain' && launcher.hasSpare(build));
    }
    async run(asked) {
        const builds = this.options.buildsOf(asked.tree);
        const cannotSwitch = (one) => one.mutant && !(0,model_observation/* isWritten */.QH)(one) && !builds.canSwitch(one.mutant);
        const job = cannotSwitch(asked) ? { ...asked, way: 'plain' } : asked;
        if (this.batch && (processOf(this.batch.job) !== processOf(job) || !job.mutant))
            await this.settle();
        if (job.trace && !job.trial)
            return this.trace(job);
        if (!job.mutant)
            return this.emit(await this.once(job));
        const scenarios = await this.controlFirst(job);
        // The control can have led to a repair of the build that left this mutant out.
        if (cannotSwitch(job))
            return this.run(asked);
        if (scenarios.length === 0)
            return;
        for (let turn = 0; turn < (job.repeat ?? 1); turn++)
            await this.collect({ ...job, scenarios });
        const { batch } = this;
        if (batch && (job.repeat || batch.pairs >= pairsPerControl * Math.max(1, batch.killed.size)))
            await this.settle(true);
    }
    /**
     * Ends the batch. Without `always`, the control is only a sample, unless results are waiting for
     * it.
     */
    async settle(always = false) {
        await this.checkFiles();
        const { batch } = this;
        this.batch = undefined;
        if (!batch)
            return;
        const control = controlFor(batch.job, [...batch.killed]);
        if (batch.results.length === 0) {
            const isDue = always || !(await this.passesSample(batch, control));
            if (isDue && control.scenarios.length > 0)
                this.emit(await this.once(control));
            return;
        }
        const { seen } = control.scenarios.length > 0
            ? await this.once(control)
            : { seen: new Map() };
        if (this.options.stop.aborted)
            return;
        const spoiled = control.scenarios.filter((scenario) => seen.get(scenario)?.status !== 'passed');
        // It is the mutants before it that fail such a control, so it says nothing of the scenario.
        for (const run of seen.values())
            this.options.emit(run.status === 'passed' ? run : { ...run, rejected: true });
        if (spoiled.length > 0)
            await this.options.launcher.retire(batch.probe);
        for (const result of batch.results) {
            // A mutant that ran alone, straight after a control, spoiled the process itself and after its
            // own results.
            const doubtful = result.job.repeat !== 1 ? spoiled.filter((scenario) => result.seen.has(scenario)) : [];
            for (const [scenario, observation] of result.seen)
                this.options.emit(doubtful.includes(scenario) ? { ...observation, rejected: true } : observation);
            if (doubtful.length > 0)
                await this.run({ ...result.job, scenarios: doubtful, repeat: 1 });
        }
    }
    /**
     * A mutant can do damage that no fork contains, such as leaving a daemon, and all later ones
     * would seem killed.
     */
    async passesSample({ doubted, pairs }, control) {
        const scenarios = [...doubted].slice(-Math.ceil(pairs / pairsPerControl));
        if (scenarios.length === 0)
            return true;
        const sample = await this.once({ ...control, scenarios });
        this.emit(sample);
        return [...sample.seen.values()].every(({ status }) => status === 'passed');
    }
    async release(tree) {
        const { plain, traced } = this.options.buildsOf(tree);
        for (const build of [plain, traced, this.switchedBuilds.get(tree)])
            if (build)
                await this.options.launcher.discard(build);
        this.switchedBuilds.delete(tree);
    }
    async collect(job) {
        const { seen, probe } = await this.untilSure(job);
        if (!probe)
            return this.emit({ seen });
        const reused = job.way === 'warm' && !probe.forks;
        if (this.batch && reused && this.batch.probe !== probe) {
            // The process died before a control could vouch for it, so what it said is asked again.
            const { results } = this.batch;
            this.batch = undefined;
            await this.runAgain(results);
        }
        if (reused && !probe.alive)
            return this.afterDeath(job, seen);
        this.batch ??= { probe, job, results: [], killed: new Set(), doubted: new Set(), pairs: 0 };
        for (const [scenario, observation] of seen) {
            this.batch.doubted.delete(scenario);
            if (!(0,model_observation/* isKill */.pc)(observation))
                continue;
            this.batch.killed.add(scenario);
            if (job.first && this.batch.pairs > 0)
                this.batch.doubted.add(scenario);
        }
        this.batch.pairs += seen.size;
        if (reused)
            this.batch.results.push({ job, seen });
        else if (this.cleaner.searchesAfter(job))
            this.emit({ seen });
        else if (this.cleaner.hold({ job, seen }, this.switchedBuilds.get(job.tree)))
            await this.checkFiles();
    }
    /** A busy page can outlast a wait that was cut, and seldom does so twice running. */
    async untilSure(job) {
        const first = await this.once(job);
        const scenarios = [...first.seen].flatMap(([scenario, { hurried, status }]) => hurried && status === 'failed' ? [scenario] : []);
        if (scenarios.length === 0)
            return first;
        const second = await this.once({ ...job, scenarios });
        return { ...second, seen: new Map([...first.seen, ...second.seen]) };
    }
    async checkFiles() {
        const { sound, spoiled } = await this.cleaner.search();
        for (const result of sound)
            this.emit(result);
        for (const result of spoiled) {
            this.reject(result);
            await this.collect(result.job);
        }
    }
    async afterDeath(job, seen) {
        const earlier = this.batch?.results ?? [];
        this.batch = undefined;
        if (earlier.length === 0)
            return this.emit({ seen });
        await this.runAgain([...earlier, { job, seen }]);
    }
    async runAgain(results) {
        for (const result of results) {
            this.reject(result);
            await this.run({ ...result.job, repeat: 1 });
        }
    }
    /**
     * Runs unmutated the scenarios that this process has not run yet, and gives those that are fit to
     * go on.
     */
    async controlFirst(job) {
        if (job.way === 'plain' && !job.repeat)
            return job.scenarios;
        const key = `${this.buildFor(job).name} ${job.way}`;
        if (job.way === 'warm' && !this.options.launcher.has(this.buildFor(job), job.way))
            this.controlled.delete(key);
        const passed = (0,collections/* remember */.kY)(this.controlled, key, () => new Set());
        const scenarios = job.scenarios.filter((scenario) => !passed.has(scenario) || job.repeat);
        if (scenarios.length === 0)
            return job.scenarios;
        const control = await this.once(controlFor(job, scenarios));
        this.emit(control);
        for (const scenario of scenarios) {
            if (control.seen.get(scenario)?.status === 'passed')
                passed.add(scenario);
            else
                passed.delete(scenario);
        }
        return job.scenarios.filter((scenario) => passed.has(scenario));
    }
    /**
     * A process that does not fork runs a scenario twice, to learn which code runs only the first
     * time.
     */
    async trace(job) {
        const first = await this.once(job);
        const { probe } = first;
        const [observation] = first.seen.values();
        if (!probe?.alive || probe.forks || !observation?.trace)
            return this.emit(first);
        const known = this.pointsSeen.get(probe) ?? new Set();
        const { points } = observation.trace;
        const isNew = probe.renews || !this.pointsSeen.has(probe) || points.some((point) => !known.has(point));
        this.pointsSeen.set(probe, new Set([...known, ...points]));
        const [second] = isNew && observation.status === 'passed' ? (await this.once(job)).seen.values() : [];
        const again = new Set(second?.trace?.points);
        if (second?.status === 'passed' && !probe.reloads)
            observation.trace.once = points.filter((point) => !again.has(point));
        // Elsewhere a new path is mostly a value that was memoised, and starting afresh costs a whole
        // process.
        if (second &&
            probe.renews &&
            (second.status !== 'passed' || [...again].some((point) => !points.includes(point))))
            observation.leavesState = true;
        if (isNew && this.options.stop.aborted)
            return;
        this.emit(first);
        if (second)
            this.options.emit(observation.leavesState ? { ...second, rejected: true } : second);
        if ((second ?? observation).status !== 'passed')
            await this.options.launcher.retire(probe);
    }
    async once(job) {
        if (this.cleaner.searchesAfter(job) || this.buildFor(job) !== this.switchedBuilds.get(job.tree))
            await this.checkFiles();
        const build = await this.currentBuild(job);
        const result = await perform(job, build, this.options);
        const statuses = [...result.seen.values()].map(({ status }) => status);
        const builds = this.options.buildsOf(job.tree);
        if (!job.mutant && !job.trace && !(0,model_observation/* isWritten */.QH)(job) && statuses.includes('unloadable')) {
            await builds.repair(build, (trial) => this.works(job, trial));
            if (builds.switched !== build)
                return this.once(job);
        }
        await this.cleaner.cleanUpAfter(job, build);
        return result;
    }
    async works(job, build) {
        const { seen } = await perform({ ...job, scenarios: job.scenarios.slice(0, 1) }, build, this.options);
        await this.options.launcher.discard(build);
        return [...seen.values()].every(({ status }) => status !== 'unloadable');
    }
    buildFor(job) {
        const builds = this.options.buildsOf(job.tree);
        return job.trace ? builds.traced : (0,model_observation/* isWritten */.QH)(job) ? builds.plain : builds.switched;
    }
    async currentBuild(job) {
        const build = this.buildFor(job);
        if (job.trace || (0,model_observation/* isWritten */.QH)(job))
            return build;
        const previous = this.switchedBuilds.get(job.tree);
        if (previous && previous !== build)
            await this.options.launcher.discard(previous);
        this.switchedBuilds.set(job.tree, build);
        return build;
    }
    reject({ seen }) {
        for (const observation of seen.values())
            this.options.emit({ ...observation, rejected: true });
    }
    emit({ seen }) {
        for (const observation of seen.values())
            this.options.emit(observation);
    }
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 13 modules
var schemas = __webpack_require__(5491);
;// CONCATENATED MODULE: ./src/engine/workers/protocol.ts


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
/** A test of a runner that knows too little of Gherkin to list scenarios. It stands for one row. */
const boundRow = schemas/* object */.Ikc({
    /** The file of the test, and what tells it from the others there. */
    test: schemas/* string */.YjP(),
    key: schemas/* string */.YjP(),
    /**
     * Its feature file, and the line of its row or of its last step. Or else the names of its feature
     * and scenario.
     */
    place: schemas/* union */.KCZ([
        schemas/* object */.Ikc({ file: schemas/* string */.YjP(), line: index }),
        schemas/* object */.Ikc({ feature: schemas/* string */.YjP(), name: schemas/* string */.YjP() }),
    ]),
    /** Without `values`, a step is given the cells of its row. */
    steps: schemas/* array */.YOg(step.pick({ text: true, values: true, definition: true }).partial({ text: true, values: true })),
});
const result = schemas/* object */.Ikc({
    type: schemas/* literal */.euz('result'),
    index,
    /**
     * `pending` is a step that says it is not written yet, and `unbound` one that is undefined or
     * ambiguous.
     */
    status: schemas/* enum */.k5n(['passed', 'failed', 'skipped', 'pending', 'unbound', 'timeout', 'looped']),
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
    /** It was ended by the shorter of its two waits, or a browser's wait was cut short. */
    hurried: schemas/* boolean */.zMY().optional(),
    /** It left work running that only the end of the process will stop. */
    spoils: schemas/* boolean */.zMY().optional(),
    /**
     * In the order that they came: the step's index in its row, the site, the type, and the true
     * value as JSON.
     */
    answers: schemas/* array */.YOg(schemas/* tuple */.PVZ([index, index, schemas/* enum */.k5n(answers/* answerTypes */.gT), schemas/* string */.YjP()])).optional(),
    /** The first answer that was replaced by a different one, and that one. */
    replaced: schemas/* tuple */.PVZ([schemas/* string */.YjP(), schemas/* string */.YjP()]).nullish(),
    points: points.optional(),
    /**
     * The calling file, the point that it entered, and the step that was running: its index in the
     * row, or null in a hook.
     */
    calls: schemas/* array */.YOg(schemas/* tuple */.PVZ([schemas/* string */.YjP(), index, index.nullish()])).optional(),
});
const replySchema = schemas/* discriminatedUnion */.gMt('type', [
    schemas/* object */.Ikc({ type: schemas/* literal */.euz('started'), forks: schemas/* boolean */.zMY() }),
    schemas/* object */.Ikc({ type: schemas/* literal */.euz('loaded'), points }),
    schemas/* object */.Ikc({ type: schemas/* literal */.euz('unloadable') }),
    /** A compiler is at work. Its time is no sign of a hang, and no measure for time-outs. */
    schemas/* object */.Ikc({ type: schemas/* literal */.euz('busy') }),
    schemas/* object */.Ikc({ type: schemas/* literal */.euz('suite'), scenarios: schemas/* array */.YOg(listedScenario) }),
    schemas/* object */.Ikc({ type: schemas/* literal */.euz('rows'), rows: schemas/* array */.YOg(boundRow) }),
    schemas/* object */.Ikc({ type: schemas/* literal */.euz('begin'), index }),
    schemas/* object */.Ikc({ type: schemas/* literal */.euz('step'), row: index, step: index.nullable() }),
    result,
    /** The fork that ran the request died. */
    schemas/* object */.Ikc({ type: schemas/* literal */.euz('crashed') }),
    /**
     * `holds` says that the process has sockets, threads or children, which another could clash with.
     */
    schemas/* object */.Ikc({
        type: schemas/* literal */.euz('done'),
        holds: schemas/* boolean */.zMY(),
        /** Each run loads the project's code anew, so nothing in it runs only the first time. */
        reloads: schemas/* boolean */.zMY().optional(),
        /** It takes the request `renew`. */
        renews: schemas/* boolean */.zMY().optional(),
    }),
]);

;// CONCATENATED MODULE: ./src/engine/workers/replies.ts

/**
 * Far above the listing of the largest suite, and half of the longest string that Node can hold.
 */
const replies_mostCharacters = 2 ** 28;
/**
 * Reads the lines that answer one request. Test code shares the probe's process, and so does any
 * child that a mutant lets run on, so a reply that is well formed may still be out of turn.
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
            // A scenario that several suites run begins again in each, but no more often than it has
            // rows.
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

;// CONCATENATED MODULE: ./src/engine/workers/probe.ts


/** A longer timer would fire at once. */
const probe_longestTimerMs = 2 ** 31 - 1;
/** The host's end of one probe process. */
class Probe {
    process;
    started = false;
    forks = false;
    holds = false;
    reloads = false;
    renews = false;
    alive = true;
    /** The points hit by its latest load. */
    loading = [];
    output = '';
    fault = '';
    unfinishedLine = '';
    received = 0;
    drained;
    detach;
    /** Its process has gone on as another probe. */
    isSucceeded = false;
    /** The request that is being answered. */
    asking;
    /** Without `start`, the process has served as a probe before. */
    constructor(process, start, onOutput) {
        this.process = process;
        const { stdin, stdout, stderr } = process;
        const onError = (text) => {
            this.output = (this.output + text).slice(-8000);
            onOutput?.(text);
        };
        const onReplies = (text) => this.receive(text);
        const onEnd = async () => {
            this.alive = false;
            await this.drained;
            this.asking?.end('died');
        };
        let onDrained = () => { };
        this.drained = new Promise((resolve) => {
            onDrained = resolve;
        });
        stderr.setEncoding('utf8').on('data', onError).on('end', onDrained);
        stdout.setEncoding('utf8').on('data', onReplies).on('end', onEnd);
        this.detach = () => {
            stderr.off('data', onError).off('end', onDrained);
            stdout.off('data', onReplies).off('end', onEnd);
            onDrained();
        };
        if (start)
            stdin.write(`${JSON.stringify(start)}\n`);
        else
            this.started = true;
    }
    /**
     * Ends this probe. If its process can forget the project, that goes on as the probe that is
     * returned.
     */
    async retire(patienceMs, stop) {
        const listener = { patience: () => patienceMs, onReply: () => { } };
        if (!this.renews || (await this.ask({ type: 'renew' }, listener, stop)) !== 'done')
            return void (await this.kill());
        this.detach();
        this.alive = false;
        this.isSucceeded = true;
        return new Probe(this.process);
    }
    /**
     * The end of what the process has printed. Its output can trail its replies, so this ends it
     * first.
     */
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
                const current = setTimeout(() => setImmediate(() => timer === current && end('timeout')), Math.min(listener.patience(), probe_longestTimerMs));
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
                    this.renews = reply.renews ?? false;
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
        if (!this.isSucceeded)
            await this.process.kill();
    }
    receive(text) {
        if (this.fault)
            return;
        this.received += text.length;
        if (this.received > replies_mostCharacters)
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

;// CONCATENATED MODULE: ./src/engine/workers/launcher.ts





/** A renewed JVM holds some 400 MB. */
const mostSpares = 3;
/**
 * One worker's builds and probes. It keeps probes alive between jobs wherever that cannot mix jobs
 * up.
 */
class Launcher {
    workspace;
    options;
    servers;
    prepared = new Map();
    probes = new Map();
    /** Processes that have forgotten the project, and start it again sooner than a new one would. */
    spares = new Map();
    unforkable = new Set();
    constructor(workspace, options) {
        this.workspace = workspace;
        this.options = options;
        this.servers = new Servers(workspace, options);
    }
    /** Lays the build out and runs the user's build command in it, once. */
    prepare(build) {
        return (0,collections/* remember */.kY)(this.prepared, build, async () => {
            await this.workspace.layOut(build);
            const { framework, timeouts } = this.options;
            const unprepared = framework.prepares ? await this.askToPrepare(build) : undefined;
            const started = performance.now();
            const broken = unprepared ?? (await this.runBuildCommand(build));
            timeouts.sawPause(performance.now() - started);
            if (framework.prepares || build.tree.runner.build)
                await this.workspace.adopt(build);
            return broken;
        });
    }
    /** Whether the probe compiles the test code itself, whatever the user's build command does. */
    get compilesTests() {
        return this.options.framework.prepares ?? false;
    }
    get interrupts() {
        return this.options.framework.shortcuts?.interrupts ?? false;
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
    /** Whether a process is running that could be renewed for the build. */
    hasSpare(build) {
        const probes = [...this.probes.values()].filter((entry) => entry.build === build);
        return this.spares.has(build) || probes.some(({ probe }) => probe.alive && probe.renews);
    }
    async launch(build, way, show = false) {
        const key = `${build.name} ${way}`;
        for (const [other, { probe }] of this.probes) {
            if (other !== key && probe.holds)
                await this.retire(probe);
            if (!probe.alive)
                this.probes.delete(other);
        }
        const running = this.probes.get(key);
        if (running)
            return running;
        const { timeouts, stop, onOutput } = this.options;
        const start = {
            root: this.workspace.rootOf(build),
            args: build.tree.runner.args,
            plain: way === 'plain',
            show,
        };
        // What loading writes is about to be adopted, and nothing that a mutant left may go with it.
        if (way === 'warm')
            await this.workspace.restore(build);
        const spare = show || way === 'plain' ? undefined : this.spares.get(build);
        if (spare)
            this.spares.delete(build);
        const probe = spare?.alive
            ? spare
            : new Probe(await this.workspace.spawnProbe(build), start, show ? onOutput : undefined);
        const preloaded = way === 'warm' && !this.unforkable.has(build);
        if (preloaded) {
            let loaded = false;
            const onReply = ({ type }) => {
                loaded ||= type === 'loaded';
            };
            await probe.ask({ type: 'load' }, { patience: () => timeouts.unmutatedMs, onReply }, stop);
            if (!loaded)
                return { broken: await probe.lastWords() };
            if (probe.forks && probe.holds) {
                // A fork would share its sockets and lose its threads, so each run loads the suite for
                // itself.
                this.unforkable.add(build);
                await probe.kill();
                return this.launch(build, way);
            }
            await this.workspace.adopt(build);
        }
        this.probes.set(key, { probe, preloaded, build });
        return { probe, preloaded };
    }
    /** Ends a probe, and keeps its process as a spare if that can be renewed. */
    async retire(probe) {
        const { timeouts, stop } = this.options;
        const build = [...this.probes.values()].find((entry) => entry.probe === probe)?.build;
        const spare = await probe.retire(timeouts.pauseMs(false), stop);
        if (!spare)
            return;
        if (!build || this.spares.has(build))
            return spare.kill();
        this.spares.set(build, spare);
        for (const oldest of [...this.spares.keys()].slice(0, -mostSpares))
            await this.dropSpare(oldest);
    }
    async dropSpare(build) {
        await this.spares.get(build)?.kill();
        this.spares.delete(build);
    }
    /**
     * Ends the idle probes that hold a socket, a thread or a child, which could get in another
     * worker's way.
     */
    async endHolders() {
        for (const { probe } of this.probes.values())
            if (probe.holds)
                await this.retire(probe);
        await this.servers.stop();
    }
    /** Frees what is kept for a build that will not run again. */
    async discard(build) {
        for (const entry of this.probes.values())
            if (entry.build === build)
                await entry.probe.kill();
        await this.dropSpare(build);
        await this.servers.stop(build);
        await this.workspace.remove(build);
        this.prepared.delete(build);
    }
    async askToPrepare(build) {
        const { timeouts, stop } = this.options;
        const { files, roleOf, runner } = build.tree;
        const start = {
            root: this.workspace.rootOf(build),
            args: runner.args,
            plain: false,
            show: false,
        };
        const probe = new Probe(await this.workspace.spawnProbe(build), start);
        let refused = false;
        const onReply = ({ type }) => {
            refused ||= type === 'unloadable';
        };
        const tests = [...files.keys()].filter((path) => roleOf(path) === 'test');
        const ending = await probe.ask({ type: 'prepare', tests }, { patience: () => timeouts.unmutatedMs, onReply }, stop);
        const output = await probe.lastWords();
        // A probe that does not start will not start for the listing either, which says what to
        // install.
        if (!probe.started || (ending === 'done' && !refused))
            return undefined;
        return { broken: output, byChance: !refused };
    }
    async runCommand(build, command) {
        if (!command)
            return undefined;
        const process = await this.workspace.spawn(build, `exec </dev/null 2>&1\n${command}`);
        const limit = (0,time_limit/* withinMs */.S)(Math.max(this.options.timeouts.unmutatedMs, 600_000), this.options.stop);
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
            : {
                broken: `\`${command}\` ended with status ${status}:\n${output.trimEnd()}`,
                byChance: status > 128,
            };
    }
}

// EXTERNAL MODULE: ./node_modules/@cucumber/gherkin/dist/index.js + 15 modules
var dist = __webpack_require__(4975);
// EXTERNAL MODULE: ./node_modules/@cucumber/messages/dist/IdGenerator.js
var IdGenerator = __webpack_require__(4949);
// EXTERNAL MODULE: ./src/languages/loading.ts
var loading = __webpack_require__(4895);
// EXTERNAL MODULE: ./src/project/changes/gherkin.ts
var gherkin = __webpack_require__(8153);
;// CONCATENATED MODULE: ./src/engine/workers/bound-rows.ts








const bound_rows_kinds = { Context: 'given', Outcome: 'then' };
function rowsIn(file, text) {
    const newId = IdGenerator/* incrementing */._();
    const document = (0,gherkin/* parseFeature */.W)(text, newId);
    if (!document)
        return undefined;
    const children = (document.feature?.children ?? []).flatMap((child) => child.rule?.children ?? [child]);
    const written = children.flatMap(({ background, scenario }) => (background ?? scenario)?.steps ?? []);
    const steps = new Map(written.map((step) => [step.id, step]));
    const pickles = (0,collections/* groupBy */.$z)((0,dist/* compile */.wE)(document, file, newId), ({ astNodeIds }) => astNodeIds[0]);
    return children.flatMap(({ scenario }) => {
        if (!scenario)
            return [];
        const rowOf = ({ astNodeIds, tags, steps: filled }) => {
            const examples = scenario.examples.find(({ tableBody }) => tableBody.some(({ id }) => id === astNodeIds[1]));
            const cells = examples?.tableBody.find(({ id }) => id === astNodeIds[1]);
            const cellOf = ([, name]) => cells?.cells[examples?.tableHeader?.cells.findIndex(({ value }) => value === name) ?? -1]
                ?.value || [];
            return {
                line: (cells ?? scenario).location.line,
                tags: tags.map(({ name }) => name).sort(),
                steps: filled.map(({ astNodeIds: [id = ''], type = '', text, argument }) => {
                    const step = steps.get(id);
                    return {
                        keyword: step.keyword.trim(),
                        kind: bound_rows_kinds[type] ?? 'when',
                        text,
                        line: step.location.line,
                        argument: JSON.stringify(argument ?? null),
                        values: [...step.text.matchAll(/<([^>]+)>/g)].flatMap(cellOf),
                        definition: null,
                    };
                }),
            };
        };
        const heading = {
            file,
            line: scenario.location.line,
            name: scenario.name,
            feature: document.feature?.name ?? '',
        };
        return (pickles.get(scenario.id) ?? []).map((pickle) => ({ ...heading, row: rowOf(pickle) }));
    });
}
/** Two features can have one name. A test means the one that it mentions, or else the nearest. */
function inOneFile(rows, test, files) {
    const paths = (0,collections/* unique */.Am)(rows.map(({ file }) => file));
    const mentioned = paths.filter((path) => files.get(test)?.content.includes(external_node_path_.posix.basename(path)));
    const [path] = (0,loading/* nearest */.pA)(mentioned.length > 0 ? mentioned : paths, test);
    return rows.filter(({ file }) => file === path);
}
function candidatesFor({ place, test }, all, files) {
    if ('file' in place) {
        const isAt = ({ row }) => row.line === place.line || row.steps.at(-1)?.line === place.line;
        return all.filter((one) => one.file === place.file && isAt(one));
    }
    const named = all.filter(({ feature, name }) => feature === place.feature && name === place.name);
    return inOneFile(named, test, files);
}
/**
 * Joins a runner's tests to the rows of the feature files. A scenario's handle has the test and the
 * key of each row.
 */
function scenariosOf(bound, files) {
    const paths = [...files.keys()].filter(model_scenario/* isFeature */.lQ);
    const parsed = new Map(paths.map((path) => [path, rowsIn(path, (0,model_file/* textOf */.b6)(files.get(path)))]));
    const all = [...parsed.values()].flatMap((rows) => rows ?? []);
    const invalid = paths.find((path) => !parsed.get(path));
    const found = [];
    for (const tests of (0,collections/* groupBy */.$z)(bound, ({ test }) => test).values()) {
        const taken = new Set();
        for (const test of tests) {
            const candidates = candidatesFor(test, all, files);
            const isSame = ({ row }) => row.steps.every(({ text }, at) => text === test.steps[at]?.text);
            const alike = candidates.some(isSame) ? candidates.filter(isSame) : candidates;
            const written = alike.find((one) => !taken.has(one)) ?? alike[0];
            if (!written && invalid) {
                const remedy = 'Write its keywords as Gherkin does, with a "# language:" line if they are not English.';
                return { broken: `${invalid} is not valid Gherkin. ${remedy}` };
            }
            // Its Gherkin is in a string, or in a file that git does not hold.
            if (!written)
                continue;
            taken.add(written);
            found.push({ ...written, test });
        }
    }
    const scenarios = [...(0,collections/* groupBy */.$z)(found, ({ file, line }) => `${file}:${line}`).values()].map((rows) => {
        const { file, line, name } = rows[0];
        const handle = JSON.stringify(rows.map(({ test }) => [test.test, test.key]));
        return {
            file,
            line,
            name,
            handle,
            rows: rows.map(({ row, test }) => withBindings(row, test)),
        };
    });
    return { scenarios };
}
/** A Background can be skipped, so steps are counted from the end. */
function withBindings(row, { steps }) {
    const run = row.steps.slice(-steps.length);
    return { ...row, steps: run.map((step, at) => ({ ...step, ...steps[at], text: step.text })) };
}

;// CONCATENATED MODULE: ./src/engine/workers/listing.ts




/**
 * Asks the framework which scenarios a tree has. It is not instrumented, so its lines are the
 * user's.
 */
async function list(build, { launcher, timeouts, stop }, installHint) {
    const launched = (await launcher.prepare(build)) ?? (await launcher.launch(build, 'plain'));
    if ('broken' in launched)
        return launched;
    const { probe } = launched;
    let listing;
    let since = performance.now();
    const onReply = (reply) => {
        if (reply.type === 'suite')
            listing = { scenarios: reply.scenarios };
        if (reply.type === 'rows')
            listing = scenariosOf(reply.rows, build.tree.files);
        if (reply.type === 'busy')
            since = performance.now();
    };
    await probe.ask({ type: 'list' }, { patience: () => timeouts.unmutatedMs, onReply }, stop);
    timeouts.sawPause(performance.now() - since);
    const output = await probe.lastWords();
    stop.throwIfAborted();
    if (!probe.started)
        throw new problem/* Problem */.A('environment', `The test runner did not start.\n${output}`, `${installHint} If the suite has a folder of its own, name it in working-directory.`);
    await launcher.workspace.restore(build);
    if (!listing)
        return { broken: output };
    return 'broken' in listing
        ? listing
        : { scenarios: throughLinks(listing.scenarios, build.tree.files) };
}
/**
 * A framework may name a definition by a link to its file, and git shows a change only in the file
 * itself.
 */
function throughLinks(scenarios, files) {
    const known = new Map();
    for (const { definition } of scenarios.flatMap(({ rows }) => rows.flatMap(({ steps }) => steps))) {
        if (definition)
            definition.file = (0,collections/* remember */.kY)(known, definition.file, () => (0,model_file/* realPath */.Ye)(files, definition.file));
    }
    return scenarios;
}

;// CONCATENATED MODULE: ./src/engine/workers/tree-builds.ts



const mostRepairBuilds = 24;
/**
 * The builds of one tree, which all workers share. The switched one holds only the mutants and
 * watches that are asked for.
 */
class TreeBuilds {
    tree;
    plain;
    traced;
    switched;
    included = new Set();
    demoted = new Set();
    watched = new Map();
    /** Definitions that do not build with their answers watched. */
    unwatchable = new Set();
    repairs = new Map();
    generation = 0;
    constructor(tree) {
        this.tree = tree;
        this.plain = (0,project_tree/* plainBuild */.x4)(tree);
        this.traced = (0,project_tree/* tracedBuild */.Ox)(tree);
        this.switched = this.buildOf([], []);
    }
    canSwitch(mutant) {
        return mutant.switchable && !this.demoted.has(mutant);
    }
    isWatched(scenario) {
        return this.watched.get(scenario)?.every((reading) => !this.unwatchable.has(reading)) ?? false;
    }
    sitesOf(scenarios) {
        return this.readingsOf(scenarios).flatMap(({ sites }) => sites);
    }
    /**
     * `watched` says of some scenarios whether their answers are wanted from now on. A new build
     * takes in `later` too.
     */
    include(mutants, watched, later) {
        const before = new Set(this.readingsOf());
        for (const [scenario, isWanted] of watched) {
            if (isWanted)
                (0,collections/* remember */.kY)(this.watched, scenario, () => (0,reading/* watchedReadings */.q)(scenario, this.tree));
            else
                this.watched.delete(scenario);
        }
        const readings = this.readingsOf();
        const isSame = readings.length === before.size && readings.every((reading) => before.has(reading));
        if (isSame && mutants.every((mutant) => !this.canSwitch(mutant) || this.included.has(mutant)))
            return;
        for (const mutant of [...mutants, ...later()])
            if (this.canSwitch(mutant))
                this.included.add(mutant);
        this.switched = this.buildOf(this.included, readings);
    }
    /**
     * Finds what keeps a switched build from working. Such mutants are left to plain mode, and such
     * steps unwatched.
     */
    repair(broken, works) {
        return (0,collections/* remember */.kY)(this.repairs, broken, async () => {
            const [mutants, readings] = [
                (0,collections/* sortBy */.Ul)(this.included, (mutant) => mutant.number),
                this.readingsOf(),
            ];
            if (broken !== this.switched || mutants.length + readings.length === 0)
                return;
            if (!(await works(this.buildOf([], []))))
                return;
            const worksWatching = (some) => works(this.buildOf([], some));
            const worksSwitching = (some) => works(this.buildOf(some, []));
            const isWatching = readings.length > 0 && (mutants.length === 0 || !(await worksWatching(readings)));
            if (isWatching)
                for (const reading of await offenders(readings, worksWatching))
                    this.unwatchable.add(reading);
            for (const mutant of isWatching ? [] : await offenders(mutants, worksSwitching)) {
                this.demoted.add(mutant);
                this.included.delete(mutant);
            }
            this.switched = this.buildOf(this.included, this.readingsOf());
        });
    }
    readingsOf(scenarios = this.watched.keys()) {
        const readings = [...scenarios].flatMap((scenario) => this.watched.get(scenario) ?? []);
        return (0,collections/* unique */.Am)(readings).filter((reading) => !this.unwatchable.has(reading));
    }
    buildOf(mutants, readings) {
        const sites = readings.flatMap((reading) => reading.sites);
        return (0,project_tree/* switchedBuild */.sz)(this.tree, [...mutants], sites, ++this.generation);
    }
}
/** Halves the suspects until those are left with which a build does not work. */
async function offenders(suspects, works, spent = { builds: 0 }) {
    if (suspects.length === 1 || spent.builds >= mostRepairBuilds)
        return suspects;
    const found = [];
    const middle = suspects.length >> 1;
    for (const half of [suspects.slice(0, middle), suspects.slice(middle)]) {
        spent.builds++;
        if (!(await works(half)))
            found.push(...(await offenders(half, works, spent)));
    }
    return found.length > 0 ? found : suspects;
}

;// CONCATENATED MODULE: ./src/engine/workers/pool.ts








/** The workers of one run. Each starts when it is first needed. */
class WorkerPool {
    options;
    builds = new Map();
    members = new Map();
    leftovers = new Map();
    /** Other workers may be running, or holding on to a port. */
    shared = false;
    constructor(options) {
        this.options = options;
    }
    add(tree) {
        this.builds.set(tree.name, new TreeBuilds(tree));
    }
    /** Frees a tree's processes and copies. They are made again if it runs again. */
    async release(name) {
        for (const member of this.members.values())
            await (await member).runner.release(name);
        this.add(this.buildsOf(name).tree);
    }
    buildsOf(tree) {
        return this.builds.get(tree);
    }
    async list(trees) {
        const listings = new Map();
        const listOn = async (number, tree) => {
            const { context } = await this.member(number);
            listings.set(tree, await list(this.buildsOf(tree).plain, context, this.options.framework.installHint));
        };
        const queue = [...trees];
        await this.everyone(trees.length, async (number) => {
            for (let tree = queue.shift(); tree; tree = queue.shift())
                await listOn(number, tree);
        });
        // A suite that opens a port as it loads cannot load twice at once.
        const mayHaveCollided = this.options.mayCollide && trees.length > 1 && this.options.size > 1;
        for (const [tree, listing] of listings)
            if (mayHaveCollided && 'broken' in listing)
                await listOn(1, tree);
        return listings;
    }
    async run(round) {
        const { size, mayCollide } = this.options;
        const solo = round.jobs.filter((job) => job.solo && mayCollide);
        this.shared = mayCollide && size > 1;
        await this.runOn(size, {
            ...round,
            jobs: round.jobs.filter((job) => !(job.solo && mayCollide)),
        });
        if (solo.length === 0)
            return;
        for (const [number, member] of this.members)
            if (number > 1)
                await (await member).context.launcher.endHolders();
        this.shared = false;
        await this.runOn(1, { ...round, jobs: solo });
    }
    /** Jobs that share a process stay in order, and stay with the worker that has the process. */
    async runOn(workers, { jobs, stillWanted, costs, onRun }) {
        if (jobs.length === 0)
            return;
        const queues = queuesOf(jobs);
        const runners = await Promise.all([...this.members].flatMap(([number, member]) => number <= workers ? member.then(({ runner }) => runner) : []));
        const useful = Math.max(usefulWorkers(queues, costs), this.members.size);
        const choose = (runner) => nextQueue(queues, runner, runners, costs);
        await this.everyone(Math.min(useful, workers), async (number) => {
            const { runner, context } = await this.member(number);
            for (let queue = choose(runner); queue && !this.options.stop.aborted; queue = choose(runner)) {
                queue.workers++;
                for (let job = queue.jobs.shift(); job && !this.options.stop.aborted; job = queue.jobs.shift()) {
                    const wanted = stillWanted(job);
                    if (!wanted)
                        continue;
                    // A worker's start is no cost of the job.
                    await context.launcher.workspace.open(wanted.tree);
                    const [started, wasWarm] = [performance.now(), runner.isWarmFor(wanted)];
                    await runner.run(wanted);
                    onRun(wanted, performance.now() - started, wasWarm);
                }
                await runner.settle();
                queue.workers--;
            }
        });
    }
    async everyone(most, work) {
        await Promise.all(Array.from({ length: Math.min(most, this.options.size) }, (_, index) => work(index + 1)));
    }
    member(number) {
        return (0,collections/* remember */.kY)(this.members, number, async () => {
            const { sandbox, timeouts, stop, suiteOf, redact, wayOf, debug } = this.options;
            const workspace = new Workspace(async () => {
                const worker = await sandbox.startWorker(number);
                this.options.onWorkerReady();
                return debug ? (0,engine_debug/* loggingCommands */.I)(worker, number, debug) : worker;
            }, this.options);
            const buildsOf = (tree) => this.buildsOf(tree);
            const launcher = new Launcher(workspace, this.options);
            const context = { launcher, timeouts, stop, suiteOf, buildsOf, redact, wayOf };
            const emit = (observation) => {
                // A copy made by spreading would take several times the memory.
                if (this.shared)
                    observation.shared = true;
                this.options.emit(observation);
            };
            return { context, runner: new JobRunner({ ...context, emit, leftovers: this.leftovers }) };
        });
    }
}

;// CONCATENATED MODULE: ./src/engine/workers/timeouts.ts
/**
 * Time-outs, scaled from unmutated runs. A `patient` limit is for the second try, which decides.
 */
class Timeouts {
    unmutatedMs;
    costOf;
    slowestPause;
    constructor(unmutatedMs, costOf) {
        this.unmutatedMs = unmutatedMs;
        this.costOf = costOf;
    }
    scenarioMs(scenario, patient) {
        const ms = this.costOf(scenario)?.ms;
        if (ms === undefined)
            return this.unmutatedMs;
        if (!patient)
            return 2000 + 5 * ms;
        // A mutant can lead a scenario into code that has yet to be loaded.
        return (10 * ms + (this.slowestPause === undefined ? this.unmutatedMs : 5000 + 2 * this.slowestPause));
    }
    /** For a scenario whose mutant has kept another waiting for the full time. */
    hurriedMs(scenario) {
        const cost = this.costOf(scenario);
        return cost ? 1000 + 5 * cost.leastMs : this.unmutatedMs;
    }
    /** For starting, loading, building and the hooks between scenarios. */
    pauseMs(patient) {
        if (this.slowestPause === undefined)
            return this.unmutatedMs;
        return (5000 + 5 * this.slowestPause) * (patient ? 2 : 1);
    }
    /**
     * From now on, what has not run yet is taken to be like these scenarios, so that one that hangs
     * spares the budget.
     */
    expectNoSlowerThan(scenarios) {
        const slowest = Math.max(0, ...scenarios.map((scenario) => this.costOf(scenario)?.ms ?? 0));
        this.unmutatedMs = Math.min(this.unmutatedMs, 30_000 + 10 * (slowest + (this.slowestPause ?? 0)));
    }
    sawPause(ms) {
        this.slowestPause = Math.max(this.slowestPause ?? 0, ms);
    }
    /**
     * Counting turns ends an endless loop long before the clock would, and does not depend on the
     * machine's load.
     */
    maxTicks(scenario) {
        const ticks = this.costOf(scenario)?.ticks;
        return ticks === undefined ? null : 200_000 + 100 * ticks;
    }
}

;// CONCATENATED MODULE: ./src/engine/session.ts












// Most of the heap is the log, which stays. By default V8 would let it grow up to fourfold between
// collections.
(0,external_node_v8_.setFlagsFromString)('--heap-growing-percent=20');
/** A server that keeps the mutant with which it started is started for each. */
function modeOf({ settings, framework }) {
    return settings.serve && !framework.language.followsSwitch ? 'plain' : settings.mode;
}
/** The sandbox, the workers and the evidence of one command. */
class Session {
    invocation;
    project;
    evidence;
    pool;
    budget;
    timeouts;
    workers;
    cache;
    debug;
    /** Runs of test code that the project does not have. */
    fixRuns = [];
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
        this.debug = invocation.debug ? (text) => onProgress({ type: 'debug', text }) : undefined;
        this.evidence = new evidence/* Evidence */.o((name) => this.tree(name).source, modeOf(project), framework.shortcuts);
        this.budget = new Budget((0,schema/* milliseconds */.Rz)(settings.budget), signal);
        const mayCollide = !(0,from_settings/* hasOwnNetwork */.rD)(invocation, project);
        const isOne = settings.network || (mayCollide && (settings.serve || startsOwnServer(project)));
        this.workers = settings.jobs ?? (isOne ? 1 : (0,external_node_os_.availableParallelism)());
        this.sandbox = (0,from_settings/* sandboxFor */.Xq)(invocation, project);
        const parts = { invocation, project, sandbox: this.sandbox, evidence: this.evidence, request };
        this.cache = cacheDirectory
            ? new Cache({ directory: cacheDirectory, ...parts }, this.listed)
            : undefined;
        this.timeouts = new Timeouts((0,schema/* milliseconds */.Rz)(settings['scenario-timeout']), (scenario) => this.evidence.cost(scenario));
        this.pool = new WorkerPool({
            sandbox: this.sandbox,
            size: this.workers,
            mayCollide,
            runsSource: new Set(),
            hasPages: (0,project_project/* hasPages */.jp)(project),
            suiteOf: (tree) => this.listingOf(tree),
            redact: redactor(project, invocation.env),
            wayOf: (scenario) => this.evidence.wayOf(scenario),
            debug: this.debug,
            framework,
            directory: repository.directory,
            timeouts: this.timeouts,
            stop: this.budget.stop,
            reset: settings.reset,
            onOutput: (text) => onProgress({ type: 'output', text }),
            onWorkerReady: () => this.budget.start(),
            emit: (observation) => {
                if (observation.trial?.startsWith('fix'))
                    return void this.fixRuns.push(observation);
                this.evidence.add(observation);
                this.onObservation();
                this.cache?.saw(observation);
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
        catch (error) {
            throw (await session.sandbox.loss?.()) ?? error;
        }
        finally {
            invocation.signal.removeEventListener('abort', dispose);
            session.budget.end();
            session.cache?.close();
            await dispose();
            // Whatever an abort broke on its way is of no interest.
            invocation.signal.throwIfAborted();
        }
    }
    tree(name) {
        return this.trees.get(name);
    }
    listingOf(name) {
        return this.listed.get(name) ?? [];
    }
    /** Lists the scenarios of each tree, and takes in what the cache knows of it. */
    async open(trees) {
        for (const tree of trees)
            await this.add(tree);
        const missing = trees.flatMap(({ name }) => (this.listed.has(name) ? [] : [name]));
        const opened = new Map();
        const [listings] = await Promise.all([this.pool.list(missing), trees[0]?.source.readAhead()]);
        for (const [name, listing] of listings) {
            if ('broken' in listing)
                opened.set(name, listing);
            else
                this.listed.set(name, listing.scenarios);
        }
        for (const tree of trees) {
            const { name } = tree;
            const scenarios = this.listed
                .get(name)
                ?.map((one, order) => ({ ...one, tree: name, id: `${one.file}:${one.line}`, order }));
            if (!scenarios)
                continue;
            opened.set(name, scenarios);
            await this.cache?.share(tree, scenarios);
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
        this.pool.add(tree);
        const scenarios = await this.cache?.recall(tree);
        if (scenarios)
            this.listed.set(tree.name, scenarios);
    }
}


/***/ }),

/***/ 3366:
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
    return new _model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Problem */ .A('environment', `The suite does not build or load.\n${broken}`, 'Make it run without Killgate first. ' +
        'If it does, give Killgate what it lacks with setup, build, env or runner-args.');
}
async function suiteOf(session, tree) {
    const listed = (await session.open([tree])).get(tree.name);
    if ('broken' in listed)
        throw unloadable(listed);
    return listed;
}
/**
 * Finds scenarios by id, or all those of a feature file, from the repository's root or the working
 * directory.
 */
function named(suite, ids, directory) {
    const wanted = new Set(ids.flatMap((id) => {
        const spellings = [node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(id), node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(directory, id)];
        const found = suite.filter((scenario) => spellings.includes(scenario.id) || spellings.includes(scenario.file));
        if (found.length > 0)
            return found;
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Problem */ .A('usage', `The suite has no scenario ${id}.`, "An id is the feature file and the line of the scenario's heading, " +
            'as in features/cart.feature:12.');
    }));
    return suite.filter((scenario) => wanted.has(scenario));
}


/***/ }),

/***/ 3471:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ withinMs)
/* harmony export */ });
/**
 * Aborts with the signal, or after the time. Node can collect an `AbortSignal.timeout` that only
 * `any` refers to.
 */
function withinMs(ms, signal) {
    const timer = new AbortController();
    setTimeout(() => timer.abort(new Error(`no answer came in ${ms / 1000} s`)), ms).unref();
    return AbortSignal.any([signal, timer.signal]);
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

/***/ 9238:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  bp: () => (/* binding */ arranged),
  HD: () => (/* binding */ estimator),
  M6: () => (/* binding */ guessedStarts),
  O7: () => (/* binding */ roundOf),
  KB: () => (/* binding */ stillWanted),
  a1: () => (/* binding */ withinMutants)
});

// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
// EXTERNAL MODULE: ./src/model/observation.ts
var observation = __webpack_require__(883);
;// CONCATENATED MODULE: ./src/gate/plan/batches.ts

const mostInBatch = 32;
/**
 * Trials of different scenarios share a process, each with its own value replaced. The rest stay as
 * they are.
 */
function batched(jobs, evidence) {
    const canShare = ({ trial, solo, scenarios }) => (trial === 'answers' || trial === 'substitution') &&
        !solo &&
        scenarios.every((scenario) => !scenario.after && evidence.wayOf(scenario) !== 'plain');
    const kinds = (0,collections/* groupBy */.$z)(jobs.filter(canShare), ({ tree, way, trial, watch }) => `${tree} ${way} ${trial} ${watch}`);
    const batches = [...kinds.values()].flatMap((same) => {
        const counts = new Map();
        const turnOf = ({ scenarios: [scenario] }) => {
            counts.set(scenario, (0,collections/* remember */.kY)(counts, scenario, () => 0) + 1);
            return counts.get(scenario);
        };
        return [...(0,collections/* groupBy */.$z)(same, turnOf).values()].flatMap((turn) => {
            const size = Math.ceil(turn.length / Math.ceil(turn.length / mostInBatch));
            return [...(0,collections/* groupBy */.$z)(turn.entries(), ([index]) => Math.floor(index / size)).values()].map((some) => joined(some.map(([, job]) => job)));
        });
    });
    return [...batches, ...jobs.filter((job) => !canShare(job))];
}
function joined(jobs) {
    // Frameworks run scenarios in their own order, whatever they are asked.
    const scenarios = jobs.flatMap((job) => job.scenarios).sort((a, b) => a.order - b.order);
    const substitutions = new Map(jobs.flatMap((job) => [...(job.substitutions ?? [])]));
    return { ...jobs[0], scenarios, substitutions };
}

;// CONCATENATED MODULE: ./src/gate/plan/rounds.ts



function withinMutants(evidence, most) {
    if (most === undefined)
        return (jobs) => jobs;
    return (jobs) => {
        const tried = new Set(evidence.log.flatMap(({ mutant }) => mutant ?? []));
        return jobs.filter(({ mutant }) => {
            if (!mutant || tried.has(mutant.id))
                return true;
            const hasRoom = tried.size < most;
            if (hasRoom)
                tried.add(mutant.id);
            return hasRoom;
        });
    };
}
const guessedStarts = { warm: 5, fresh: 200, plain: 600 };
/** Until a scenario has run, a first round is kept short in case the suite is slow. */
const unknownMs = 5000;
/**
 * A rough cost for each job, from the baseline. A scenario that has not run is taken to be like
 * those that have.
 */
function estimator(evidence, starts = guessedStarts) {
    const baseline = evidence.log.filter(({ trace }) => trace).map(({ ms }) => ms);
    const usual = baseline.length > 0 ? (0,collections/* sum */.cz)(baseline) / baseline.length : unknownMs;
    const known = new Map();
    const msOf = (scenario) => (0,collections/* remember */.kY)(known, scenario, () => {
        const times = evidence.unmutated(scenario).map(({ ms }) => ms);
        return times.length > 0 ? Math.min(...times.slice(0, 3)) : usual;
    });
    // A search for one kill usually ends early.
    return ({ scenarios, way, bail, repeat = 1 }) => {
        const saving = bail ? Math.sqrt(scenarios.length) : 1;
        return repeat * (starts[way] + (0,collections/* sum */.cz)(scenarios.map(msOf)) / saving);
    };
}
/**
 * The first jobs, up to a cost. Planning again after each such round lets more urgent work go
 * first.
 */
function roundOf(jobs, estimateMs, totalMs, least) {
    let spent = 0;
    return jobs.filter((job, index) => {
        if (spent > totalMs && index >= least)
            return false;
        spent += estimateMs(job);
        return true;
    });
}
/**
 * A round as the workers get it. First tries of one mutant share a process, wherever their
 * scenarios may.
 */
function arranged(round, evidence) {
    const canShare = ({ first, bail, scenarios }) => first &&
        !bail &&
        scenarios.every((scenario) => !scenario.after && evidence.wayOf(scenario) !== 'plain');
    const processes = (0,collections/* groupBy */.$z)(batched(round, evidence), (job) => canShare(job) ? `${job.tree} ${job.way} ${job.mutant?.id}` : job);
    const jobs = [...processes.values()].map((same) => {
        const [job] = same;
        const scenarios = same.length > 1 ? (0,collections/* unique */.Am)(same.flatMap((one) => one.scenarios)) : job.scenarios;
        return { ...job, scenarios, solo: job.solo || evidence.workersCollide };
    });
    // Traced from the last to the first, a scenario cannot pass on what the one before it left in the
    // process.
    const isTraced = ({ trace, trial }) => trace && !trial;
    const traced = (0,collections/* sortBy */.Ul)(jobs.filter(isTraced), ({ scenarios }) => -(scenarios[0]?.order ?? 0));
    // The two sides start from opposite ends, so that each finds the kills that they share already
    // made by the other.
    const hasBase = jobs.some(({ tree }) => tree === 'base');
    const runsInReverse = ({ tree, first }) => hasBase && tree === 'head' && first;
    const rest = jobs.filter((job) => !isTraced(job));
    return [
        ...traced,
        ...rest.filter((job) => !runsInReverse(job)),
        ...rest.filter(runsInReverse).reverse(),
    ];
}
/** What is left of a planned job, now that others have run. */
function stillWanted(evidence, job) {
    const id = job.mutant?.id;
    if (!id)
        return job;
    const isWanted = (scenario) => evidence.isReady(scenario) &&
        observation/* ways */.LN.indexOf(evidence.wayFor(scenario, id)) <= observation/* ways */.LN.indexOf(job.way) &&
        !(job.first && evidence.runs(scenario, id).length > 0);
    const scenarios = job.scenarios.filter(isWanted);
    const found = job.bail && job.rivals?.some((scenario) => evidence.runs(scenario, id).some(observation/* isKill */.pc));
    return scenarios.length > 0 && !found ? { ...job, scenarios } : undefined;
}


/***/ }),

/***/ 192:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ firstStage)
/* harmony export */ });
/**
 * For work with a fixed order: the first stage that has anything to do. Later ones are not even
 * worked out.
 */
function firstStage(stages) {
    for (const [name, plan] of stages) {
        const jobs = plan();
        if (jobs.length > 0)
            return { name, jobs };
    }
    return undefined;
}


/***/ }),

/***/ 6670:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ helpersFor),
/* harmony export */   v: () => (/* binding */ hasCheck)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6644);
/* harmony import */ var _model_scenario_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8003);
/* harmony import */ var _units_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1496);




const checkingName = /assert|expect|should|verif|check|ensure|must|fail|raises|compare|validate|equal|wait|error$/i;
const unitTest = /(^|\/)test_[^/]*$|[._](test|spec)\.\w+$/;
/**
 * Whether the scenario's Then steps hold anything that looks like a check, themselves or through
 * helpers. In doubt they do: this is a witness against a scenario.
 */
function hasCheck(scenario, code, nestedSteps) {
    const { language } = code;
    const visited = new Set();
    const checks = (unit) => {
        if (visited.has(unit))
            return false;
        visited.add(unit);
        const helpers = helpersFor(unit.path, code);
        const isImportedCheck = (name) => code
            .units(unit.path)
            .some((other) => other.name === name && checkingName.test(other.from ?? ''));
        const callsCheck = (node) => [...(language.calleeOf(node)?.names() ?? [])].some((name) => nestedSteps.includes(name) ||
            (!helpers.has(name) && (checkingName.test(name) || isImportedCheck(name))));
        // chai's `value.should.be.true` calls nothing.
        const signals = (node) => language.signalsFailure(node) || callsCheck(node) || (node.isName && node.text === 'should');
        // Steps often share one name, such as `step_impl`.
        const used = unit.node.all((node) => node.isName).map(({ text }) => text);
        const own = used.indexOf((0,_units_js__WEBPACK_IMPORTED_MODULE_1__/* .lastName */ .UK)(unit));
        return (unit.node.has(signals) ||
            used.some((name, index) => index !== own && helpers.get(name)?.some(checks)));
    };
    const steps = (0,_model_scenario_js__WEBPACK_IMPORTED_MODULE_2__/* .stepsOf */ .B_)(scenario);
    const outcomes = steps.filter((step) => step.kind === 'then');
    return (outcomes.length > 0 ? outcomes : steps).some(({ definition }) => {
        const unit = definition && code.unitAt(definition);
        return !unit || checks(unit);
    });
}
const known = new WeakMap();
/**
 * What a file could call, by name: the test code around it, and that which it names. Unit tests are
 * neither.
 */
function helpersFor(path, code) {
    if (!known.has(code))
        known.set(code, new Map());
    return (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .remember */ .kY)(known.get(code), path, () => {
        const around = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path));
        const words = new Set(code.code(path)?.text.split(/[^\w-]+/));
        const isNear = (other) => other === path ||
            // The test files of a Go package see each other's functions.
            (path.endsWith('.go') && node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(other) === node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path)) ||
            (!unitTest.test(other) &&
                (around === '.' || other.startsWith(`${around}/`) || words.has(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.parse(other).name)));
        const helpers = new Map();
        for (const unit of code.paths.filter(isNear).flatMap(code.units)) {
            for (const name of namesDefinedBy(unit, code))
                (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .remember */ .kY)(helpers, name, () => []).push(unit);
        }
        return helpers;
    });
}
/** `module.exports = { same() {} }` defines a helper inside a unit of another name. */
function namesDefinedBy(unit, { language }) {
    if (unit.from)
        return [];
    const holds = unit.kind === 'binding' || unit.kind === 'effect';
    const inner = holds
        ? (unit.parts ?? [unit.node]).flatMap((part) => part.all((node) => language.scopeAt(node)?.kind === 'function'))
        : [];
    return [(0,_units_js__WEBPACK_IMPORTED_MODULE_1__/* .lastName */ .UK)(unit), ...inner.map((node) => language.scopeAt(node)?.name ?? '')].filter(Boolean);
}


/***/ }),

/***/ 6753:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FL: () => (/* binding */ runtimeFolder),
/* harmony export */   VI: () => (/* binding */ watched),
/* harmony export */   lM: () => (/* binding */ mutated),
/* harmony export */   mn: () => (/* binding */ traced),
/* harmony export */   uE: () => (/* binding */ switched),
/* harmony export */   xI: () => (/* binding */ marked)
/* harmony export */ });
/* harmony import */ var _languages_syntax_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6572);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6644);
/* harmony import */ var _hosts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8501);
/* harmony import */ var _outer_functions_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2281);
/* harmony import */ var _survey_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9070);





/** Stands for the folder of the run-time file, which differs from worker to worker. */
const runtimeFolder = '@@killgate-runtime-folder@@';
/** The file with one mutant written into it. */
function mutated({ code }, mutant) {
    const { language } = code;
    return (0,_languages_syntax_text_js__WEBPACK_IMPORTED_MODULE_2__/* .applyEdits */ .ct)(code.text, [...(language.preamble?.(code.root, code.path) ?? []), mutant]);
}
/** The file with each statement and function reporting that it ran. */
function traced({ code, stops, sites }) {
    const { language } = code;
    const layers = [...stops].map(([{ kind, node, region }, number]) => kind === 'entry'
        ? {
            node: region.scope.body,
            edits: language.onEntry(region.scope, `${region.public ? 'enter' : 'hit'}(${number})`),
        }
        : { node, edits: language.beforeStatement(node, `hit(${number})`) });
    const forced = [...sites].filter(([mutant]) => mutant.differsAt !== undefined);
    const branches = [...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(forced, ([, { site }]) => site.node)].map(([node, both]) => {
        const differsIf = (value) => `hit(${both.find(([, { site }]) => site.forces !== value)?.[0].differsAt})`;
        return { node, edits: language.onBranch(node, differsIf(true), differsIf(false)) };
    });
    return assemble(code, [...layers, ...branches, ...loopGuards(code.root, language)]);
}
/**
 * The file with the given mutants behind the run-time switch, and its outer functions reporting
 * that they are entered.
 */
function switched(file, mutants) {
    const { code } = file;
    const { language } = code;
    const guards = loopGuards(code.root, language);
    const scopeOf = (mutant) => (0,_hosts_js__WEBPACK_IMPORTED_MODULE_0__/* .hostOf */ .w)(file.sites.get(mutant), language);
    const hosts = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(mutants, (mutant) => scopeOf(mutant).body);
    const layers = [...hosts].map(([body, variants]) => {
        const scope = scopeOf(variants[0]);
        const inside = guards.filter(({ node }) => body.start <= node.start && node.end <= body.end);
        const edits = inside.flatMap((guard) => guard.edits);
        return { node: body, edits: language.switchBody(scope, variants, edits, code.text) };
    });
    // These come after the switch. Its copies need none, since a mutant's own function is known to
    // run.
    const entries = (0,_outer_functions_js__WEBPACK_IMPORTED_MODULE_4__/* .outerFunctions */ .j)(file).map(({ scope, entry }) => ({
        node: scope.body,
        edits: language.onEntry(scope, `hit(${entry})`),
    }));
    const all = [...layers, ...entries, ...guards];
    return all.length > 0 ? assemble(code, all) : undefined;
}
function marked(code, marks) {
    const { language } = code;
    const layers = marks.flatMap(({ node, number }) => (node ? (0,_survey_js__WEBPACK_IMPORTED_MODULE_1__/* .survey */ .F)(node, language).regions : [])
        .filter(({ scope }) => scope.kind === 'function')
        .map(({ scope }) => ({ node: scope.body, edits: language.onEntry(scope, `hit(${number})`) })));
    const onLoad = marks.find((mark) => !mark.node);
    return assemble(code, layers, onLoad && `hit(${onLoad.number})`);
}
/** Test code with the values of these expressions passing through the run-time file. */
function watched(code, sites) {
    const { language } = code;
    const layers = sites.map(({ node, role, number }) => ({
        node,
        edits: language.watch?.(node, role === 'received' ? 'received' : 'answer', number) ?? [],
    }));
    return assemble(code, layers);
}
function loopGuards(root, language) {
    return root
        .all((node) => language.guardLoop(node).length > 0)
        .map((node) => ({ node, edits: language.guardLoop(node) }));
}
function assemble(code, layers, onLoad) {
    const { language } = code;
    const nested = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .sortBy */ .Ul)(layers, ({ node }) => node.start, ({ node }) => -node.end);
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
    return (0,_languages_syntax_text_js__WEBPACK_IMPORTED_MODULE_2__/* .applyEdits */ .ct)(code.text, [...prologue, ...closing, ...opening]);
}


/***/ }),

/***/ 2281:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ outerFunctions)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6644);

/** The functions that lie in no other and can report their entry, in the order of the file. */
function outerFunctions({ stops, code }) {
    const all = [...stops].flatMap(([{ kind, region }, entry]) => kind === 'entry' ? [{ scope: region.scope, entry }] : []);
    let end = -1;
    return (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .sortBy */ .Ul)(all, ({ scope }) => scope.body.start).filter(({ scope }) => {
        if (scope.body.start < end)
            return false;
        end = scope.body.end;
        return code.language.onEntry(scope, 'hit(0)').length > 0;
    });
}


/***/ }),

/***/ 9160:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B9: () => (/* binding */ isFailingCall),
/* harmony export */   Hp: () => (/* binding */ assertionGivenTo),
/* harmony export */   J: () => (/* binding */ runningNodes),
/* harmony export */   Jr: () => (/* binding */ checksIn)
/* harmony export */ });
/* harmony import */ var _languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9413);
/* harmony import */ var _model_pattern_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(323);


const checkName = /^(assert|expect(?!ed)|should|must|verify|refute|andExpect|(eq|ok)_$|raises$)|Assert/i;
/**
 * These are checks only when they begin an expression, as names imported from an assertion library
 * do.
 */
const firstName = /^((not)?(deep)?(strict)?equals?|ok|match|require)$/i;
const failName = /^(fail|flunk|raise|Fail(Now|f)?|Fatalf?|Errorf|panic)$/;
const checkPrefix = /(assert_?|is_?|to_?(be)?_?|be_?)/;
const asksExistence = (0,_model_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .patternWith */ .L)('i') `
  ^${checkPrefix}?(not_?|non_?)?(null|nil|none|undefined|defined|exists?|truthy|true
  |ok|empty|blank|zero|present|an?|(is_?)?instance_?(of)?|(is)?type(of)?)(value)?f?\??$`;
/** Matchers, as in `assertThat(fee, is(want))`. What they are given is what the check looks at. */
const matcherName = (0,_model_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .pattern */ .T) `
  ^(is|not|eql?|[eE]qual(To)?|be(_\w+)?|(notN|n)ullValue|instanceOf|hasSize
  |closeTo|containsString|(greater|less)Than\w*|Be[A-Z]\w+|HaveLen|include)$`;
/** These stay in another process, such as a browser, which knows nothing of Killgate. */
const sendsCode = /^(\$+eval|evaluate\w*|execute\w*|waitForFunction|addInitScript)$/;
/** The nodes of a function's body that run in the test process, less what is only logged. */
function runningNodes(node, language) {
    if ((0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .isCall */ .nT)(node) && sendsCode.test((0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .lastNameOf */ .p$)(node)))
        return [node];
    if (node.isComment || (language.isNoise(node) && !node.is('assert_statement')))
        return [];
    return [node, ...node.parts.flatMap((part) => runningNodes(part, language))];
}
function checksIn(body, surroundings) {
    const checks = [];
    // A matcher lies around its operand.
    const meets = (operand, node) => holdsDirectly(operand, node) || holdsDirectly(node, operand);
    const isWithinOperand = (node) => checks.some((check) => !(0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .conditionOf */ .rI)(check.node) && check.operands.some((operand) => meets(operand, node)));
    for (const node of runningNodes(body, surroundings.language)) {
        const check = checkAt(node, surroundings);
        if (check && !isWithinOperand(node))
            checks.push(check);
    }
    // What fails inside an `if` is that condition's doing.
    const isGuarded = ({ node, operands }) => operands.length === 0 && isFailure(node, surroundings) && conditionAround(node, body);
    return checks.filter((check) => !isGuarded(check));
}
/** A function that is passed to a check can hold checks of its own. */
function holdsDirectly(outer, node) {
    return (node !== undefined &&
        !node.child('body') &&
        (node === outer || holdsDirectly(outer, node.parent)));
}
function conditionAround(node, body) {
    const { parent } = node;
    return (parent !== undefined &&
        node !== body &&
        ((0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .conditionOf */ .rI)(parent) !== undefined || conditionAround(parent, body)));
}
/** `t.Errorf` fails, but `fmt.Errorf` only makes an error, which may be the expected one. */
function isFailingCall(call) {
    return failName.test((0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .lastNameOf */ .p$)(call)) && !/^(fmt|errors|assert|require)\.Errorf/.test(call.text);
}
function isFailure(node, { language, helperNames }) {
    if (node.is('assert_statement'))
        return /^false$/i.test(node.parts[0]?.text ?? '');
    if ((0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .isCall */ .nT)(node))
        return isFailingCall(node);
    // Go's `return assertEqual(a, b)` passes on the verdict of the call.
    const last = node.is('return_statement') ? node.parts[0]?.parts.at(-1) : undefined;
    const passesOn = last && (0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .isCall */ .nT)(last) && (checkName.test((0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .lastNameOf */ .p$)(last)) || isHelperCheck(last, helperNames));
    return !passesOn && language.signalsFailure(node);
}
/** In `if a != b { return mismatch(a, b) }` the helper only makes the error. */
function isHelperCheck(call, helperNames) {
    return helperNames.has((0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .lastNameOf */ .p$)(call)) && !call.ancestor('if_statement');
}
/** The `assert.Equal` of godog's `assertExpectedAndActual(assert.Equal, want, got)`. */
function assertionGivenTo(node) {
    const [first] = (0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .isCall */ .nT)(node) ? (0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .argumentsOf */ .aX)(node) : [];
    return first && /^(assert|require)\.[A-Z]\w*$/.test(first.text) ? first : undefined;
}
function checkAt(node, surroundings) {
    const { helperNames } = surroundings;
    if (isFailure(node, surroundings))
        return { node, operands: [], role: 'compared' };
    if (node.is('assert_statement'))
        return { node, operands: node.parts.slice(0, 1), role: 'exists' };
    const condition = (0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .conditionOf */ .rI)(node);
    if (condition) {
        const branches = node.parts.filter((part) => part !== condition && !(0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .conditionOf */ .rI)(part));
        const fails = (part) => isFailure(part, surroundings) || (!(0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .conditionOf */ .rI)(part) && part.parts.some(fails));
        return { node, operands: [condition], role: branches.some(fails) ? 'exists' : 'steers' };
    }
    if ((0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .isInnerLink */ .rO)(node))
        return undefined;
    const chain = (0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .chainOf */ .dR)(node);
    const first = chain.findIndex((link, index) => {
        const name = (0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .lastNameOf */ .p$)(link);
        return (checkName.test(name) ||
            (index === 0 && firstName.test(name) && (name !== 'require' || !(0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .isCall */ .nT)(link))));
    });
    const links = first < 0 ? [] : chain.slice(first);
    const name = links[0] ? (0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .lastNameOf */ .p$)(links[0]) : '';
    const subject = /^(should|must)(_\w+)?$/.test(name) ? chain[first - 1] : undefined;
    if (!links.some(_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .isCall */ .nT) && !(subject && links.length > 1))
        return undefined;
    const given = links.filter(_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .isCall */ .nT).flatMap(_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .argumentsOf */ .aX);
    const assertion = assertionGivenTo(node);
    const values = beforeFormat(given).filter((one) => one !== assertion && !isTestHandle(one));
    const operands = [
        ...(subject ? [subject] : []),
        ...values.flatMap(unmatched).filter((one) => !isMessage(one)),
    ];
    const named = given.flatMap((one) => (0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .isCall */ .nT)(one) ? one.all(_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .isCall */ .nT) : one === assertion || /^be_/.test(one.text) ? [one] : []);
    const words = [...links, ...named].map(_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .lastNameOf */ .p$);
    const isBare = links.length === 1 && name === 'assert';
    const role = isBare || words.some((word) => asksExistence.test(word)) ? 'exists' : 'compared';
    // A helper's own checks say what it does with its arguments.
    return {
        node,
        operands,
        role: chain.length <= 2 && helperNames.has(name) && !assertion ? 'steers' : role,
    };
}
/** What follows the format in `assert.Equal(t, want, got, "not %d", want)` only fills it in. */
function beforeFormat(given) {
    const isFormat = (node) => node.is('interpreted_string_literal') && /%[+#]?[dvsq]/.test(node.text);
    const at = given.findIndex((node, index) => index > 1 && isFormat(node));
    return at < 0 ? given : given.slice(0, at);
}
function unmatched(node) {
    const isMatcher = (0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .isCall */ .nT)(node) && !(0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .receiverOf */ .Vg)(node) && matcherName.test((0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .lastNameOf */ .p$)(node));
    return isMatcher ? (0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .argumentsOf */ .aX)(node).flatMap(unmatched) : [node];
}
function isMessage(node) {
    const isJoined = (0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .isOperator */ .Zo)(node) && ['+', '%', '.'].includes((0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .operatorOf */ .gN)(node));
    return (0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .isString */ .Kg)(node) || (isJoined && node.parts.some(isMessage));
}
function isTestHandle({ text }) {
    return /^(&?(\w+\.)?tt?|godog\.T\(\w+\))$/.test(text);
}


/***/ }),

/***/ 4072:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ statedParameters),
/* harmony export */   X: () => (/* binding */ definitionAt)
/* harmony export */ });
/* harmony import */ var _languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9413);
/* harmony import */ var _languages_syntax_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6572);
/* harmony import */ var _changes_checks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6670);
/* harmony import */ var _checks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9160);




const mostHelpers = 40;
/** Undefined where the place holds no function, as in a file that is compiled before it runs. */
function definitionAt(place, tests) {
    const code = tests.code(place.file);
    if (!code || code.errorLine || !tests.isTest(place.file))
        return undefined;
    const positionOf = (0,_languages_syntax_text_js__WEBPACK_IMPORTED_MODULE_3__/* .positionsIn */ .YH)(code.text);
    const lineOf = (offset) => positionOf(offset).line;
    const routinesIn = (node, path) => outermostRoutines(node, path, tests);
    const starting = code.root
        .all((node) => node.named && lineOf(node.start) === place.line)
        .filter(isNoContainer);
    const holding = code.root.all((node) => isFunction(node, tests) && lineOf(node.start) <= place.line);
    const whole = starting.find((node) => routinesIn(node, place.file).length > 0) ??
        holding.findLast((node) => place.line <= lineOf(node.child('body')?.start ?? 0)) ??
        starting.find((node) => node.has(_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .isCall */ .nT)) ??
        // Go places a function that calls nothing at its first statement.
        holding.findLast((node) => place.line <= lineOf(node.end));
    if (!whole)
        return undefined;
    const known = (0,_changes_checks_js__WEBPACK_IMPORTED_MODULE_1__/* .helpersFor */ .F)(place.file, tests);
    const found = routinesIn(whole, place.file);
    const helperNames = new Set();
    const follow = (node) => {
        // Such a helper only runs the assertion that it is given.
        const runners = node.all((one) => (0,_checks_js__WEBPACK_IMPORTED_MODULE_2__/* .assertionGivenTo */ .Hp)(one) !== undefined).map(_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .lastNameOf */ .p$);
        for (const name of node.names()) {
            const units = helperNames.has(name) || runners.includes(name)
                ? []
                : (known.get(name) ?? []).filter(({ kind }) => kind !== 'step');
            const named = units.flatMap(({ node, path }) => routinesNamed(name, routinesIn(node, path), tests));
            if (named.length > 0)
                helperNames.add(name);
            found.push(...named.filter(({ node }) => !found.some((other) => other.node === node)));
        }
    };
    // `Then('it works', checkIt)` only names its function.
    if (found.length === 0)
        follow(whole);
    for (let index = 0; index < Math.min(found.length, mostHelpers); index++)
        follow(found[index].body);
    const [own, ...helpers] = found;
    return own && { whole, own, helpers: helpers.slice(0, mostHelpers), helperNames };
}
function isNoContainer(node) {
    return node.parent !== undefined && !/block$|body|_list$/.test(node.type);
}
function isFunction(node, { language }) {
    return language.scopeAt(node)?.kind === 'function' && node.child('body') !== undefined;
}
function outermostRoutines(node, path, tests) {
    if (isFunction(node, tests))
        return [{ path, node, body: node.child('body') }];
    // Ruby's empty block has no body.
    if (node.is('do_block'))
        return [{ path, node, body: node.children.at(-1) }];
    return node.parts.flatMap((part) => outermostRoutines(part, path, tests));
}
/** A unit can be a class or an object, of which only the function with that name is meant. */
function routinesNamed(name, routines, { language }) {
    return routines.filter(({ node }) => language.scopeAt(node)?.name === name);
}
/** Frameworks pass these beside the values that a step states. */
const isPlumbing = /^this\b|\bcontext\.Context$|^(done|callback|cb)$/;
/**
 * The parameters that take the values which a step states, in the order of those. Empty for one
 * that is left out.
 */
function statedParameters({ whole, own }, { language }) {
    const parameters = (0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .parametersOf */ .mC)(own.node).filter(({ text }) => !isPlumbing.test(text));
    const names = parameters.map(({ names }) => names);
    return language.statedParameters?.(whole, names, own.node) ?? names;
}


/***/ }),

/***/ 5401:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l2: () => (/* binding */ conversion),
/* harmony export */   nl: () => (/* binding */ Flow),
/* harmony export */   qU: () => (/* binding */ isStepArgument)
/* harmony export */ });
/* harmony import */ var _languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9413);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6644);
/* harmony import */ var _model_pattern_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(323);



/** These only give their argument another form. */
const conversion = (0,_model_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .patternWith */ .L)('i') `
  ^(int|float|str|bool|list|tuple|set|dict|sorted|len|abs|round|repr|Decimal|getattr
  |Number|String|parse(Int|Float|Long|Double|Bool|Boolean)|valueOf|Atoi|Itoa|u?int\d+
  |float\d+|string|Integer|Float|(int|float|str)val|to_[ifs]|trim|strip|TrimSpace)$`;
/** Where behave keeps a step's table and doc string. */
function isStepArgument(node) {
    return /^(context|ctx)\.(table|text)$/.test(node.text);
}
/** Where the variables of one function get their values. */
class Flow {
    routine;
    stated;
    shared;
    assignments;
    parameters;
    answers = new Map();
    /**
     * `stated` are the parameters that hold what the step says, and `shared` the variables of other
     * files.
     */
    constructor(routine, stated, shared) {
        this.routine = routine;
        this.stated = stated;
        this.shared = shared;
        const pairs = routine.body
            .all((node) => (0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .assignmentAt */ .hK)(node) !== undefined)
            .map((node) => (0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .assignmentAt */ .hK)(node))
            .flatMap((assignment) => (0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .variablesIn */ .DF)(assignment.target).map(({ text }) => ({ text, assignment })));
        this.assignments = new Map([...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(pairs, ({ text }) => text)].map(([name, some]) => [
            name,
            some.map(({ assignment }) => assignment),
        ]));
        const functions = routine.node.all((node) => (node.child('parameters') ?? node.child('parameter')) !== undefined);
        const receiver = routine.node.child('receiver')?.names() ?? [];
        this.parameters = new Set([
            ...receiver,
            ...functions.flatMap(_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .parametersOf */ .mC).flatMap(({ names }) => names),
        ]);
    }
    isOwn(name) {
        return this.assignments.has(name) || this.parameters.has(name);
    }
    /** The expression that a variable stands for, if it is given one value once. */
    meaningOf(node) {
        const [only, another] = (0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .isVariable */ .DZ)(node) ? (this.assignments.get(node.text) ?? []) : [];
        if (!only ||
            another ||
            only.loops ||
            only.target.text !== node.text ||
            this.parameters.has(node.text))
            return;
        const value = only.value.is('expression_list') ? only.value.parts[0] : only.value;
        return value && value.end <= node.start ? value : undefined;
    }
    /** The `x` whose type the `ok` of Go's `total, ok := x.(int)` tells. */
    typeAskedBy(node) {
        const last = this.assignments.get(node.text)?.findLast(({ value }) => value.end <= node.start);
        const [value] = last?.target.parts[1]?.text === node.text ? last.value.parts : [];
        return value?.is('type_assertion_expression') ? value.child('operand') : undefined;
    }
    /**
     * Whether the value can depend on the system under test, rather than only on the step's words and
     * on constants.
     */
    isFromSystem(node) {
        if (isStepArgument(node))
            return false;
        if ((0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .isVariable */ .DZ)(node))
            return this.holdsAnswer(node.text);
        // Java's `World.total`.
        if (node.is('field_access') && this.shared.has((0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .lastNameOf */ .p$)(node)))
            return true;
        const receiver = (0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .receiverOf */ .Vg)(node);
        const isOnStated = receiver?.has((part) => isStepArgument(part) || this.isStated(part)) ?? false;
        if ((0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .isCall */ .nT)(node) && !isOnStated && !conversion.test((0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .lastNameOf */ .p$)(node)))
            return true;
        return node.parts.some((part) => this.isFromSystem(part));
    }
    isStated(node) {
        return (0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .isVariable */ .DZ)(node) && this.isOwn(node.text) && !this.holdsAnswer(node.text);
    }
    holdsAnswer(name) {
        const known = this.answers.get(name);
        if (known !== undefined)
            return known;
        // A variable can be made from itself.
        this.answers.set(name, false);
        const values = this.assignments.get(name)?.map(({ value }) => value);
        const isAnswer = (this.parameters.has(name) && !this.stated.has(name)) ||
            // An empty list or a flag is filled in later, from anywhere.
            (values?.some((value) => this.isFromSystem(value) || isStarter.test(value.text)) ??
                this.isState(name));
        this.answers.set(name, isAnswer);
        return isAnswer;
    }
    /**
     * Steps share it: it is a field or a variable that some function of the file sets, and no
     * constant.
     */
    isState(name) {
        if (this.parameters.has(name) || this.stated.has(name))
            return false;
        if (this.shared.has(name) || isCaptured(name, this.routine.node.parent))
            return true;
        return (/^(\$?this|self|last_response|@\w+)$/.test(name) ||
            variablesOfFile(this.routine.node).has(name));
    }
}
/** A function that registers steps can hand them its parameters, and what Go declares with `:=`. */
function isCaptured(name, around) {
    if (!around)
        return false;
    const declared = around.parts.flatMap((part) => (part.is('short_var_declaration') && part.child('left')) || []);
    const receiver = (around.is('method_declaration') && around.child('receiver')) || [];
    const names = [declared, receiver].flat().flatMap(_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .variablesIn */ .DF);
    const isParameter = (0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .parametersOf */ .mC)(around).some((parameter) => parameter.names.includes(name));
    return isParameter || names.some(({ text }) => text === name) || isCaptured(name, around.parent);
}
const isStarter = /^(\[\]|\{\}|0|""|''|true|false|null|nil|None|(new \w+<>|set|dict|list)\(\))$/i;
const variablesByRoot = new WeakMap();
function variablesOfFile(node) {
    if (node.parent)
        return variablesOfFile(node.parent);
    return (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .remember */ .kY)(variablesByRoot, node, () => {
        const declared = node
            .all((one) => one.is('variable_declarator', 'var_spec'))
            .flatMap((one) => one.child('name') ?? []);
        const assigned = node
            .all((one) => one.type.includes('assignment'))
            .flatMap((one) => one.child('left') ?? []);
        const names = [...declared, ...assigned].flatMap(_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .variablesIn */ .DF).map(({ text }) => text);
        return new Set(names.filter((name) => name !== name.toUpperCase()));
    });
}


/***/ }),

/***/ 5076:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ hasChanged),
/* harmony export */   f: () => (/* binding */ ignoresParameter)
/* harmony export */ });
/* harmony import */ var _model_file_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5791);
// Kotlin has no grammar here, so its steps are read as text, and only for what is beyond doubt.

const nextStep = /\n\s*@?(Given|When|Then|And|But)\s*\(/;
const heading = /^[^\n]*?(?:\bfun\s+(?:`[^`]*`|\w+)\s*\(([^()]*)\)|\{([\w\s:,<>?.]*)->)/;
function stepAt(file, line) {
    const lines = (0,_model_file_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(file).split('\n');
    return lines
        .slice(line - 1)
        .join('\n')
        .split(nextStep)[0];
}
/** Whether the step's text, up to the next step, is not in the older file. */
function hasChanged({ file, line }, now, before) {
    const [current, old] = [now.get(file), before.get(file)];
    const squeezed = (code) => code.replace(/\s+/g, '');
    return Boolean(current && old && !squeezed((0,_model_file_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(old)).includes(squeezed(stepAt(current, line))));
}
/** Whether the step at that line never names the parameter with that index. */
function ignoresParameter(file, line, index) {
    const step = stepAt(file, line);
    const [, ofFunction, ofLambda] = heading.exec(step) ?? [];
    const name = (ofFunction ?? ofLambda ?? '').match(/\w+(?=\s*:)/g)?.at(index);
    if (name === undefined)
        return false;
    return name === '_' || step.match(new RegExp(`\\b${name}\\b`, 'g'))?.length === 1;
}


/***/ }),

/***/ 4878:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  M: () => (/* binding */ readingOf),
  q: () => (/* binding */ watchedReadings)
});

// EXTERNAL MODULE: ./src/languages/shapes.ts
var shapes = __webpack_require__(9413);
// EXTERNAL MODULE: ./src/model/answers.ts
var answers = __webpack_require__(2450);
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
// EXTERNAL MODULE: ./src/model/scenario.ts
var model_scenario = __webpack_require__(8003);
// EXTERNAL MODULE: ./src/project/changes/units.ts
var units = __webpack_require__(1496);
// EXTERNAL MODULE: ./src/project/steps/checks.ts
var steps_checks = __webpack_require__(9160);
// EXTERNAL MODULE: ./src/project/steps/definition.ts
var steps_definition = __webpack_require__(4072);
// EXTERNAL MODULE: ./src/project/steps/flow.ts
var steps_flow = __webpack_require__(5401);
// EXTERNAL MODULE: ./src/languages/syntax/fingerprint.ts
var fingerprint = __webpack_require__(2639);
// EXTERNAL MODULE: ./src/model/hash.ts
var hash = __webpack_require__(6817);
;// CONCATENATED MODULE: ./src/project/steps/inlined.ts



/** In JavaScript, Java and Go, an assignment that declares nothing writes to shared state. */
const declarations = ['variable_declarator', 'short_var_declaration', 'assignment'];
const wrappers = ['expression_statement', 'lexical_declaration', 'local_variable_declaration'];
const deferring = /block|body|lambda|function|comprehension|generator|ternary|conditional|modifier/;
const looping = /^(for|while|until|do)(_|$)/;
/**
 * Equal for definitions that differ only in their local variables: one is renamed, or holds a value
 * for the next statement. So `fee = cart.fee; assert fee == 5` is `assert cart.fee == 5`.
 * A change anywhere in the `unit` that holds a definition counts as a change to it, so that is
 * compared too.
 */
function inlinedCode({ whole, own: { path, body } }, unit = whole) {
    const statements = body.parts.flatMap((part) => (part.is('statement_list') ? part.parts : part));
    const locals = statements.flatMap((statement) => localOf(statement, whole, body) ?? []);
    const inlined = [];
    const isInlined = (node) => inlined.some(({ statement }) => statement === node);
    for (const local of locals.toReversed()) {
        const later = statements.slice(statements.indexOf(local.statement) + 1);
        const next = later.slice(0, later.findIndex((one) => !isInlined(one)) + 1);
        if (isOnlyFor(next, local))
            inlined.push(local);
    }
    const kept = locals.filter((local) => !inlined.includes(local) && !local.isMember);
    const spelling = (node, print) => {
        if (isInlined(node))
            return '';
        if ((0,shapes/* isString */.Kg)(node) && !node.has(shapes/* isVariable */.DZ))
            return node.text;
        const local = inlined.find(({ uses }) => uses.includes(node));
        if (local?.isMember)
            return `(member_expression ${print(local.value)} . ${node.text})`;
        if (local)
            return print(local.value);
        const number = kept.findIndex(({ name, uses }) => name === node || uses.includes(node));
        return number < 0 ? undefined : `#${number}`;
    };
    return (0,hash/* hash */.t)(path, (0,fingerprint/* fingerprint */.Rj)(whole, spelling), (0,fingerprint/* fingerprint */.Rj)(unit, spelling));
}
function only(node, ...types) {
    const parts = node.parts.filter(({ role, type }) => role !== 'type' && type !== 'modifiers');
    return node.is(...types) && parts.length === 1 ? parts[0] : node;
}
function localOf(statement, whole, body) {
    const declaration = only(statement, ...wrappers);
    const assignment = declaration.is(...declarations) ? (0,shapes/* assignmentAt */.hK)(declaration) : undefined;
    if (!assignment)
        return undefined;
    const name = only(assignment.target, 'expression_list', 'object_pattern');
    const isMember = name.is('shorthand_property_identifier_pattern');
    if (!isMember && !name.is('identifier'))
        return undefined;
    const uses = whole.all((node) => node !== name && node.text === name.text && ((0,shapes/* isVariable */.DZ)(node) || node.role === 'function'));
    // The name itself matters in `{ total }`, and before the statement it means something else.
    const isPlain = (use) => use.is('identifier') && statement.end <= use.start && use.end <= body.end;
    const value = only(assignment.value, 'expression_list');
    return uses.every(isPlain) ? { statement, name, value, isMember, uses } : undefined;
}
/** Whether these statements hold all its uses, and are sure to read it exactly once. */
function isOnlyFor(statements, { uses }) {
    const paths = uses.map((use) => pathTo(use, statements));
    return (paths.every((path) => path && !path.some(isAssigned)) &&
        paths.filter((path) => !path?.some(mayNotRunOnce)).length === 1);
}
function pathTo(node, statements) {
    if (!node)
        return undefined;
    const above = statements.includes(node) ? [] : pathTo(node.parent, statements);
    return above && [node, ...above];
}
function isAssigned(node) {
    const { parent } = node;
    return !!parent && ((0,shapes/* assignmentAt */.hK)(parent)?.target === node || parent.is('update_expression'));
}
function mayNotRunOnce(node) {
    const isMessage = node.parent?.is('assert_statement') && node !== node.parent.parts[0];
    return (isMessage ||
        node.role === 'alternative' ||
        deferring.test(node.type) ||
        looping.test(node.type) ||
        /^(&&|\|\||\?\?|and|or)$/.test((0,shapes/* operatorOf */.gN)(node)));
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
;// CONCATENATED MODULE: ./src/project/steps/shared-state.ts


const known = new WeakMap();
/**
 * The variables that other files declare and a file can use with no import: those of its Go
 * package, and Java's fields.
 */
function sharedStateOf(path, tests) {
    const folder = external_node_path_.posix.dirname(path);
    const isNear = (other) => path.endsWith('.go')
        ? external_node_path_.posix.dirname(other) === folder
        : other.startsWith(`${external_node_path_.posix.dirname(folder)}/`);
    const paths = () => (/\.(go|java)$/.test(path) ? tests.paths.filter(isNear) : []);
    return (0,collections/* remember */.kY)((0,collections/* remember */.kY)(known, tests, () => new Map()), folder, () => new Set(paths().flatMap((other) => variablesOutsideFunctions(tests.code(other)?.root))));
}
function variablesOutsideFunctions(node) {
    if (!node || node.is('block', 'constructor_body'))
        return [];
    if (!node.is('var_spec', 'variable_declarator'))
        return node.parts.flatMap(variablesOutsideFunctions);
    return node.parts.flatMap(({ role, text }) => role === 'name' && text !== text.toUpperCase() ? [text] : []);
}

// EXTERNAL MODULE: ./src/project/steps/sites.ts
var steps_sites = __webpack_require__(5849);
// EXTERNAL MODULE: ./src/project/steps/uses.ts
var uses = __webpack_require__(81);
;// CONCATENATED MODULE: ./src/project/steps/reading.ts












const reading_known = new WeakMap();
function readingOf(place, tree) {
    if (!place)
        return undefined;
    const { tests, readings } = (0,collections/* remember */.kY)(reading_known, tree, () => ({
        tests: (0,units/* testCodeOf */.pq)(tree.files, tree.roleOf, tree.read, tree.language),
        readings: new Map(),
    }));
    return (0,collections/* remember */.kY)(readings, `${place.file}:${place.line}`, () => {
        const definition = (0,steps_definition/* definitionAt */.X)(place, tests);
        return definition && read(definition, place, tests);
    });
}
/**
 * The definitions whose answers a run of the scenario shows. What a Given step gets is only set-up.
 */
function watchedReadings(scenario, tree) {
    const steps = tree.language.watch ? (0,model_scenario/* stepsOf */.B_)(scenario).filter(({ kind }) => kind !== 'given') : [];
    const readings = (0,collections/* unique */.Am)(steps.flatMap(({ definition }) => readingOf(definition, tree) ?? []));
    return readings.filter(({ sites }) => sites.length > 0);
}
function read(definition, place, tests) {
    const { language } = tests;
    const { whole, own, helpers, helperNames } = definition;
    const parameters = (0,steps_definition/* statedParameters */.I)(definition, tests);
    const codes = [own, ...helpers].map((routine) => {
        const flow = new steps_flow/* Flow */.nl(routine, new Set(routine === own ? parameters.flat() : []), sharedStateOf(routine.path, tests));
        return { routine, flow, language, checks: (0,steps_checks/* checksIn */.Jr)(routine.body, { language, helperNames }) };
    });
    const checks = codes.flatMap(({ routine, flow, checks }) => checks.map((check) => ({ check, sites: (0,steps_sites/* answerSites */.VW)(check, routine, flow, language) })));
    const receipts = codes.flatMap(({ routine, flow }) => (0,steps_sites/* receiptSites */.Tr)(routine, flow, language));
    const sites = [...checks.flatMap((one) => one.sites), ...receipts];
    const argumentUses = codes.flatMap((code) => code.routine.body.all(steps_flow/* isStepArgument */.qU).map((node) => (0,uses/* useAt */.Vo)(node, code)));
    const takesAll = own.node.has(({ type, text }) => /splat|rest_p|spread_p|variadic/.test(type) ||
        /^(arguments|compact|func_get_args)$/.test(text));
    const failing = checks.filter(({ check }) => check.role !== 'steers');
    const hasHiddenCheck = failing.some(({ sites }) => sites.length === 0);
    const comparesAny = hasHiddenCheck || sites.some(({ role }) => role === 'compared');
    return {
        whole,
        code: inlinedCode(definition, tests.unitAt(place)?.node),
        checks: failing.length === 0 ? 'nothing' : comparesAny ? 'more' : 'existence',
        sites,
        ownChecks: failing
            .filter(({ check }) => codes[0]?.checks.includes(check))
            .flatMap(({ check, sites: [site] }) => (site ? [{ check: check.node, site }] : [])),
        parameters,
        byNumber: new Map((0,collections/* sortBy */.Ul)(sites, ({ role }) => answers/* siteRoles */.t$.indexOf(role)).map((site) => [site.number, site])),
        uses: parameters.map((names) => takesAll ? 'input' : (0,uses/* greatestUse */.po)(names.map((name) => (0,uses/* useOf */.jj)(name, codes[0])))),
        argumentUse: argumentUses.length > 0 ? (0,uses/* greatestUse */.po)(argumentUses) : undefined,
        hasHiddenCheck,
        acts: codes.some((code) => acts(code, helperNames)),
    };
}
/** A call whose result is dropped is made for its effect, which may be to raise. */
function acts({ routine, checks, language }, helperNames) {
    return (0,steps_checks/* runningNodes */.J)(routine.body, language).some((node) => {
        const awaited = node.parent?.is('await', 'await_expression') ? node.parent : node;
        const isDropped = (0,shapes/* isCall */.nT)(node) && (awaited.parent?.is('expression_statement') || language.isStatement(awaited));
        const isKnown = helperNames.has((0,shapes/* lastNameOf */.p$)(node)) ||
            /^(print(ln|f)?|puts|Helper|append|add|push)$/i.test((0,shapes/* lastNameOf */.p$)(node));
        return (isDropped &&
            !isKnown &&
            !checks.some((check) => check.node === node) &&
            !language.signalsFailure(node));
    });
}


/***/ }),

/***/ 5849:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Tr: () => (/* binding */ receiptSites),
/* harmony export */   VW: () => (/* binding */ answerSites),
/* harmony export */   f6: () => (/* binding */ asksType)
/* harmony export */ });
/* harmony import */ var _languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9413);
/* harmony import */ var _model_hash_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6817);
/* harmony import */ var _model_pattern_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(323);
/* harmony import */ var _checks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9160);




/** These say only that a value is there, or what type it has. The value itself is the answer. */
const asksType = (0,_model_pattern_js__WEBPACK_IMPORTED_MODULE_3__/* .pattern */ .T) `
  ^(isinstance|type|bool|callable|Boolean|is(Array|Integer|Finite|NaN|Null|Empty|Blank|Zero)
  |nonNull|getClass|TypeOf|is_(a\?|int|string|array|null|numeric)|nil\?|gettype|isset|empty\??)$`;
const asksEquality = /^(DeepEqual|Equal|EqualFold|equals(IgnoreCase)?)$/;
/** A project's own comparison is an answer itself, unless it is given one value twice. */
const mayCompare = /equal|compare|close|same/i;
const statusName = /^(get)?(status(_?code(Value)?)?|code|ok|(return|exit)_?code)$/i;
const containerTypes = [
    'tuple',
    'list',
    'array',
    'dictionary',
    'object',
    'expression_list',
    'parenthesized_expression',
];
const valueTypes = (0,_model_pattern_js__WEBPACK_IMPORTED_MODULE_3__/* .pattern */ .T) `
  ^(await|await_expression|cast_expression|as_expression|non_null_expression
  |type_assertion_expression|slice_expression|\w+_comprehension)$`;
/**
 * The answers that a check looks at: the largest parts of it that come from the system and do no
 * comparing.
 */
function answersIn(node, role, flow) {
    const within = (parts, inner) => parts.flatMap((part) => answersIn(part, role === 'steers' ? role : inner, flow));
    if (node.is(...containerTypes))
        return within(node.parts, role);
    if (node.is('pair', 'named_expression'))
        return within(node.parts.slice(-1), role);
    if ((0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .isCall */ .nT)(node) && asksType.test((0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .lastNameOf */ .p$)(node)))
        return within([(0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .receiverOf */ .Vg)(node) ?? [], (0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .argumentsOf */ .aX)(node)].flat(), 'exists');
    const reflected = /^(IsZero|IsNil|IsValid|Kind)$/.test((0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .lastNameOf */ .p$)(node)) ? (0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .chainOf */ .dR)(node) : [];
    const mirror = reflected.find((link) => (0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .isCall */ .nT)(link) && (0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .lastNameOf */ .p$)(link) === 'ValueOf');
    if (mirror)
        return within((0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .argumentsOf */ .aX)(mirror), 'exists');
    const typed = flow.typeAskedBy(node) ?? (0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .chainOf */ .dR)(node).find((link) => (0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .lastNameOf */ .p$)(link) === 'TypeOf');
    if (typed)
        return within([typed], 'exists');
    const name = (0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .isCall */ .nT)(node) ? (0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .lastNameOf */ .p$)(node) : '';
    const sides = mayCompare.test(name) ? sidesOf(node) : [];
    const between = sides.length === 2 ? roleBetween(sides, flow) : undefined;
    if (between === 'circular' || (between && asksEquality.test(name)))
        return within(sides, between);
    const operator = (0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .isOperator */ .Zo)(node) ? (0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .operatorOf */ .gN)(node) : undefined;
    const isDereference = node.parts.length === 1 && (operator === '*' || operator === '<-');
    if (operator !== undefined && !isDereference) {
        if (['&', 'delete', 'void'].includes(operator) && node.parts.length === 1)
            return [];
        if (operator === 'instanceof')
            return within(node.parts.slice(0, 1), 'exists');
        const isLogical = /^(not|!|and|or|&&|\|\||typeof)$/.test(operator);
        return within(node.parts, isLogical ? 'exists' : roleBetween(node.parts, flow));
    }
    const meaning = flow.meaningOf(node);
    if (meaning && isVerdict(meaning))
        return within([meaning], role);
    const isValue = (0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .isVariable */ .DZ)(node) ||
        (0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .isCall */ .nT)(node) ||
        (0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .receiverOf */ .Vg)(node) ||
        isDereference ||
        valueTypes.test(node.type);
    return isValue && flow.isFromSystem(node) ? [{ node, role }] : [];
}
/** Of `reflect.DeepEqual(a, b)`, and of `a.equals(b)` in Java and Go. */
function sidesOf(call) {
    const given = (0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .argumentsOf */ .aX)(call);
    const receiver = call.child('object') ?? call.child('function')?.child('operand');
    return given.length === 1 ? [receiver ?? [], given].flat() : given;
}
/** What comparing these with each other can show. */
function roleBetween(operands, flow) {
    const [first, second] = operands.map((operand) => codeOf(operand, flow));
    if (first !== undefined && first === second)
        return 'circular';
    // An exit code that is not 0 is a failure, and no mere sign that there is one.
    const isStatus = operands.some((operand) => statusName.test((0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .lastNameOf */ .p$)(operand)));
    const isEmpty = ({ text }) => !isStatus && /^(0|""|''|\[\]|\{\})$/.test(text);
    return operands.some(_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .isNull */ .kZ) || operands.some(isEmpty) ? 'exists' : 'compared';
}
/** As in `ok = total is not None`. */
function isVerdict(node) {
    if ((0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .isCall */ .nT)(node))
        return asksType.test((0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .lastNameOf */ .p$)(node));
    return (0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .isOperator */ .Zo)(node) && /^(not|!|is( not)?|[=!]==?|[<>]=?|instanceof)$/.test((0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .operatorOf */ .gN)(node));
}
/** The expression, with a variable replaced by what it stands for. */
function codeOf(node, flow) {
    const meaning = node.is('parenthesized_expression') ? node.parts[0] : flow.meaningOf(node);
    return meaning ? codeOf(meaning, flow) : node.text.replace(/\s+/g, ' ');
}
function siteAt({ node, role }, routine, flow, language) {
    const code = codeOf(node, flow);
    // A helper's parameter can have the name of its caller's, and must not be replaced a second time.
    const owner = flow.isOwn(code) ? (language.scopeAt(routine.node)?.name ?? '') : '';
    const digest = (0,_model_hash_js__WEBPACK_IMPORTED_MODULE_1__/* .hash */ .t)(code, owner, role === 'received' ? role : '');
    return { path: routine.path, node, role, code, number: Number.parseInt(digest.slice(0, 7), 16) };
}
function answerSites(check, routine, flow, language) {
    const role = check.role === 'compared' ? roleBetween(check.operands, flow) : check.role;
    const operands = check.operands.flatMap((operand) => answersIn(operand, role, flow));
    return operands.map((operand) => siteAt(operand, routine, flow, language));
}
/**
 * What a step gets back, whether or not a check looks at it: what it keeps of a call, and each
 * response.
 */
function receiptSites(routine, flow, language) {
    const nodes = (0,_checks_js__WEBPACK_IMPORTED_MODULE_2__/* .runningNodes */ .J)(routine.body, language).flatMap((node) => {
        const response = readsStatus(node) && node.role !== 'function' && (0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .receiverOf */ .Vg)(node);
        if (response)
            return response.text.includes('?.') || isAssigned(node) ? [] : [response];
        const assignment = (0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .assignmentAt */ .hK)(node);
        const kept = node.is('return_statement')
            ? node.parts[0]
            : !assignment?.loops && assignment?.value;
        return kept && !node.is('as_pattern') && kept.has(_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .isCall */ .nT) && !kept.child('body') ? [kept] : [];
    });
    return nodes
        .filter((node) => flow.isFromSystem(node))
        .map((node) => siteAt({ node, role: 'received' }, routine, flow, language));
}
/** MockMvc's `result.andExpect(status().isOk())` does so without naming the response. */
function readsStatus(node) {
    const isStatus = (part) => statusName.test((0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .lastNameOf */ .p$)(part));
    return (0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .lastNameOf */ .p$)(node).startsWith('andExpect')
        ? (0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .argumentsOf */ .aX)(node).some((one) => one.has(isStatus))
        : isStatus(node);
}
function isAssigned(node) {
    const target = node.parent?.is('expression_list') ? node.parent : node;
    return target.parent !== undefined && (0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .assignmentAt */ .hK)(target.parent)?.target === target;
}


/***/ }),

/***/ 899:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  X: () => (/* binding */ alteredFeatures),
  B: () => (/* binding */ thenStepOf)
});

// EXTERNAL MODULE: ./src/languages/read.ts + 3 modules
var read = __webpack_require__(6531);
// EXTERNAL MODULE: ./src/model/answers.ts
var answers = __webpack_require__(2450);
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
// EXTERNAL MODULE: ./src/model/scenario.ts
var model_scenario = __webpack_require__(8003);
// EXTERNAL MODULE: ./src/project/changes/gherkin.ts
var gherkin = __webpack_require__(8153);
// EXTERNAL MODULE: ./src/project/steps/kotlin.ts
var kotlin = __webpack_require__(5076);
// EXTERNAL MODULE: ./src/project/steps/reading.ts + 2 modules
var steps_reading = __webpack_require__(4878);
;// CONCATENATED MODULE: ./src/project/steps/altered.ts
const opposites = [
    ['true', 'false'],
    ['yes', 'no'],
    ['on', 'off'],
    ['enabled', 'disabled'],
];
/** Another value that is likely to match the same pattern, and to parse as the same type. */
function altered(value, variant) {
    const [, quote = '', text = value] = /^(["'])(.*)\1$/s.exec(value) ?? [];
    const other = /^-?\d+(\.\d+)?$/.test(text)
        ? alteredNumber(text, variant)
        : alteredText(text, variant);
    return other === undefined || other === text ? undefined : quote + other + quote;
}
function alteredNumber(text, variant) {
    const [whole = '', fraction] = text.split('.');
    const number = BigInt(whole);
    const size = number < 0n ? -number : number;
    const others = {
        up: number + 1n,
        down: number - 1n,
        'far-up': number + 9n * size + 7n,
        // Many patterns take no minus sign.
        'far-down': number > 1n ? 1n : number > 0n ? 0n : number - 9n * size - 7n,
    };
    const other = others[variant];
    return other === undefined ? undefined : `${other}${fraction === undefined ? '' : `.${fraction}`}`;
}
function alteredText(text, variant) {
    if (variant === 'less')
        return /^[\p{L}\d][\p{L}\d ]*[\p{L}\d]{2}$/u.test(text) ? text.slice(0, -1) : undefined;
    if (variant !== 'other')
        return undefined;
    const opposite = opposites
        .find((pair) => pair.includes(text.toLowerCase()))
        ?.find((word) => word !== text.toLowerCase());
    if (opposite)
        return inCaseOf(text, opposite);
    // A date stays a date, and JSON stays JSON.
    if (/\d/.test(text))
        return text.replace(/\d/, (digit) => (digit === '1' ? '2' : '1'));
    const last = /\p{L}(?=\P{L}*$)/u;
    return last.test(text)
        ? text.replace(last, (letter) => letter + inCaseOf(letter, 'x'))
        : `${text}x`;
}
function inCaseOf(model, word) {
    if (model === model.toLowerCase())
        return word;
    return model === model.toUpperCase()
        ? word.toUpperCase()
        : word.charAt(0).toUpperCase() + word.slice(1);
}

;// CONCATENATED MODULE: ./src/project/steps/stated.ts


const column = 'killgate';
const mostSpots = 12;
function writtenOf({ document }, scenario) {
    const children = (document?.feature?.children ?? []).flatMap((child) => child.rule?.children ?? [child]);
    return children.find((child) => child.scenario?.location.line === scenario.line)?.scenario;
}
/**
 * The values of the step on that line, the last first. A Background's belong to other scenarios
 * too, and are left.
 */
function spotsOf(feature, scenario, line) {
    const listed = (0,model_scenario/* stepsOf */.B_)(scenario).filter((step) => step.line === line);
    const written = writtenOf(feature, scenario)?.steps.find(({ location }) => location.line === line);
    const template = written?.text ?? listed[0]?.text ?? '';
    const textAt = (at) => feature.lines[at - 1] ?? '';
    const start = textAt(line).lastIndexOf(template);
    if (line < scenario.line || start < 0)
        return [];
    const count = Math.max(...listed.map(({ values }) => values.length));
    const find = (argument) => (text) => {
        const step = listed.find((one) => one.text === text.replaceAll('\\|', '|').trim());
        return step?.values.length === count ? placesOf(text, step)[argument] : undefined;
    };
    const inText = Array.from({ length: count }, (_, argument) => ({
        argument,
        line,
        start,
        template,
        find: find(argument),
    }));
    const whole = (at, from, text) => /[\p{L}\d]/u.test(text)
        ? [
            {
                argument: undefined,
                line: at,
                start: from,
                template: text,
                find: (value) => ({ start: 0, value }),
            },
        ]
        : [];
    const rows = written?.dataTable?.rows ?? [];
    // The first row often names what the rest holds.
    const cells = rows
        .slice(rows.length > 1 ? 1 : 0)
        .flatMap(({ location }) => rawCells(textAt(location.line)).flatMap((cell) => whole(location.line, cell.start, cell.text)));
    const first = (written?.docString?.location.line ?? 0) + 1;
    const docLines = (written?.docString?.content.split('\n') ?? []).flatMap((_, index) => {
        const text = textAt(first + index);
        return whole(first + index, text.search(/\S/), text.trim());
    });
    return [
        ...inText.slice(-mostSpots / 2),
        ...[...cells, ...docLines].slice(-mostSpots / 2),
    ].reverse();
}
/** With their escapes as they are written. */
function rawCells(line) {
    return Array.from(line.matchAll(/\|(\s*)((?:\\.|[^|\\])*?)\s*(?=\|)/g), (match) => ({
        start: match.index + 1 + match[1].length,
        text: match[2],
    }));
}
/**
 * Frameworks give the values and not their places. A value in quotes is likelier to be meant than
 * the same word bare.
 */
function placesOf(text, { values }) {
    let end = text.length;
    const places = values.toReversed().map((value) => {
        const escaped = value.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
        const patterns = [
            `(?<=["'])${escaped}(?=["'])`,
            `(?<![\\p{L}\\d])${escaped}(?![\\p{L}\\d])`,
            escaped,
        ];
        const [match] = patterns.flatMap((pattern) => [...text.slice(0, end).matchAll(new RegExp(pattern, 'gu'))].slice(-1));
        if (!match)
            return undefined;
        end = match.index;
        return { start: match.index, value };
    });
    return places.reverse();
}
/** The spot's text in each row of the Examples, or once if it has no placeholder. */
function fillings(feature, scenario, { template }) {
    const cellsOf = ({ location }) => rawCells(feature.lines[location.line - 1] ?? '').map(({ text }) => text);
    const rows = (writtenOf(feature, scenario)?.examples ?? []).flatMap(({ tableHeader, tableBody }) => {
        const names = tableHeader ? cellsOf(tableHeader) : [];
        return tableBody.map((row) => {
            const cells = cellsOf(row);
            return {
                row,
                text: template.replace(/<([^<>]*)>/g, (whole, name) => cells[names.indexOf(name)] ?? whole),
            };
        });
    });
    return rows.some(({ text }) => text !== template) ? rows : [{ text: template }];
}
/** The spot's value in each row that has one, with the text that comes before it. */
function valuesAt(feature, scenario, spot) {
    return fillings(feature, scenario, spot).flatMap(({ text }) => {
        const found = spot.find(text);
        if (!found)
            return [];
        return [
            {
                value: found.value,
                before: text.slice(0, found.start),
                after: text.slice(found.start + found.value.length),
            },
        ];
    });
}
/** `others` are the values that the suite gives to the same place of the same definition. */
function alteredValue(value, variant, others) {
    return variant === 'swap' ? others.find((other) => other !== value) : altered(value, variant);
}
/**
 * The lines to replace so that the step states another value. An Examples column may be an input to
 * other steps too, so the altered text goes in a column of its own. No line moves.
 */
function alteredLines(feature, scenario, spot, alter) {
    const lines = new Map();
    const textAt = (line) => feature.lines[line - 1] ?? '';
    const put = (text) => lines.set(spot.line, textAt(spot.line).slice(0, spot.start) +
        text +
        textAt(spot.line).slice(spot.start + spot.template.length));
    const append = ({ location: { line } }, cell) => lines.set(line, textAt(line).replace(/\|[^|]*$/, (rest) => `| ${cell.replace(/(?<!\\)\|/g, '\\|')} ${rest}`));
    for (const { row, text } of fillings(feature, scenario, spot)) {
        const found = spot.find(text);
        const other = found && alter(found.value);
        const changed = found && other
            ? text.slice(0, found.start) + other + text.slice(found.start + found.value.length)
            : text;
        if (row)
            append(row, changed);
        else
            put(changed);
    }
    if (lines.has(spot.line))
        return lines;
    for (const { tableHeader } of writtenOf(feature, scenario)?.examples ?? [])
        if (tableHeader)
            append(tableHeader, column);
    return put(`<${column}>`);
}

// EXTERNAL MODULE: ./src/project/steps/uses.ts
var steps_uses = __webpack_require__(81);
;// CONCATENATED MODULE: ./src/project/steps/then-steps.ts









const features = new WeakMap();
const stepsByDefinition = new WeakMap();
function featureOf(path, tree) {
    const file = tree.files.get(path);
    if (!file)
        return { lines: [], document: undefined };
    return (0,collections/* remember */.kY)(features, file, () => {
        const text = file.content.toString((0,read/* encodingOf */.P)(file));
        return { lines: text.split('\n'), document: (0,gherkin/* parseFeature */.W)(text.replace(/^\uFEFF/, '')) };
    });
}
/** The values that the suite gives to the same argument, which are known to bind. */
function othersFor({ argument }, step, suite) {
    const keyOf = ({ definition, values }) => JSON.stringify([definition, values.length]);
    const all = (0,collections/* remember */.kY)(stepsByDefinition, suite, () => (0,collections/* groupBy */.$z)(suite.flatMap(({ rows }) => rows.flatMap(({ steps }) => steps)), keyOf));
    return argument === undefined
        ? []
        : (0,collections/* unique */.Am)((all.get(keyOf(step)) ?? []).flatMap(({ values }) => values[argument] ?? []));
}
/** What the step on that line states, and what its code does with that. */
function thenStepOf(scenario, line, tree, suite) {
    const step = (0,model_scenario/* stepAt */.OH)(scenario, line);
    const reading = (0,steps_reading/* readingOf */.M)(step.definition, tree);
    const feature = featureOf(scenario.file, tree);
    const spots = spotsOf(feature, scenario, line);
    const hasArgument = spots.some(({ argument }) => argument === undefined);
    const values = spots.map((spot) => {
        const rows = valuesAt(feature, scenario, spot);
        const others = othersFor(spot, step, suite);
        const { value = '', before = '', after = '' } = rows[0] ?? {};
        const altered = answers/* variants */.HI.flatMap((variant) => {
            const other = rows.length > 0 && alteredValue(value, variant, others);
            return other ? [[variant, other]] : [];
        });
        const isPredicate = /\b(is|are|be|equals?( to)?|=) (\w+[[(])?["']?$/i.test(before) ||
            /\s(==?|equals?)\s/i.test(before);
        const isLast = !hasArgument && !/[\p{L}\d]/u.test(after);
        return {
            text: value,
            altered: Object.fromEntries(altered),
            use: reading ? useOf(spot, step, hasArgument, reading) : unreadUse(spot, step, tree),
            place: spot.argument === undefined || isPredicate ? 'outcome' : isLast ? 'last' : 'inner',
        };
    });
    return {
        values,
        checks: reading?.checks ?? 'more',
        hasHiddenCheck: reading?.hasHiddenCheck ?? true,
        acts: reading?.acts ?? true,
        code: reading?.code,
        readsSystem: (reading?.sites.length ?? 0) > 0,
        hasAnswers: tree.language.watch !== undefined &&
            (reading?.sites.some(({ role }) => role !== 'received') ?? false),
    };
}
/** A table or a doc string is the last parameter. */
function unreadUse({ argument = -1 }, { definition }, { files }) {
    if (!definition?.file.endsWith('.kt'))
        return 'input';
    const file = files.get(definition.file);
    return file && (0,kotlin/* ignoresParameter */.f)(file, definition.line, argument) ? 'unused' : 'input';
}
/** Where the values cannot be matched to the parameters, each gets the greatest use of any. */
function useOf({ argument }, { values }, hasArgument, { uses, argumentUse }) {
    if (argument === undefined)
        return argumentUse ?? (uses.length > values.length ? uses.at(-1) : 'unused');
    const isMatched = uses.length === values.length || (hasArgument && uses.length === values.length + 1);
    return isMatched ? uses[argument] : (0,steps_uses/* greatestUse */.po)(uses);
}
/** The feature files in which each of these scenarios states one other value. */
function alteredFeatures(substitutions, tree, suite) {
    const stated = [...substitutions].filter(([, { of }]) => of === 'stated');
    const files = [...(0,collections/* groupBy */.$z)(stated, ([{ file }]) => file)].map(([path, some]) => {
        const feature = featureOf(path, tree);
        const lines = [...feature.lines];
        for (const [scenario, { line, number, variant }] of some) {
            const spot = spotsOf(feature, scenario, line)[number];
            const others = othersFor(spot, (0,model_scenario/* stepAt */.OH)(scenario, line), suite);
            const alter = (value) => alteredValue(value, variant, others);
            for (const [at, text] of alteredLines(feature, scenario, spot, alter))
                lines[at - 1] = text;
        }
        const file = tree.files.get(path);
        return [path, { kind: file.kind, content: Buffer.from(lines.join('\n'), (0,read/* encodingOf */.P)(file)) }];
    });
    return files.length > 0 ? new Map(files) : undefined;
}


/***/ }),

/***/ 81:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Vo: () => (/* binding */ useAt),
/* harmony export */   jj: () => (/* binding */ useOf),
/* harmony export */   po: () => (/* binding */ greatestUse)
/* harmony export */ });
/* harmony import */ var _languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9413);
/* harmony import */ var _checks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9160);
/* harmony import */ var _flow_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5401);
/* harmony import */ var _sites_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5849);




const makesMessage = /^(Errorf|New|Wrapf?|[sS]printf?|format(ted)?|fail|raise|Fatalf?|panic)$/;
function greatestUse(uses) {
    return ['input', 'checked'].find((use) => uses.includes(use)) ?? 'unused';
}
/** What a step does with a variable, and with those that are made from it. */
function useOf(name, code, seen = new Set()) {
    if (seen.has(name))
        return 'unused';
    const mentions = (0,_checks_js__WEBPACK_IMPORTED_MODULE_1__/* .runningNodes */ .J)(code.routine.body, code.language).filter((node) => (0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .isVariable */ .DZ)(node) && node.text === name);
    return greatestUse(mentions.map((node) => useAt(node, code, new Set([...seen, name]))));
}
/** Follows a value outwards from where it is mentioned. */
function useAt(mention, code, seen = new Set()) {
    let isTransformed = false;
    let isPassedOn = false;
    for (let node = mention; node.parent && node !== code.routine.body; node = node.parent) {
        const { parent } = node;
        const reading = code.checks.find(({ operands }) => operands.includes(node));
        if (reading)
            return isTransformed || reading.role === 'steers' ? 'input' : 'checked';
        const check = code.checks.find((one) => one.node === parent);
        // Go's `return send(want)` may fail too, and is no message.
        if (isPassedOn && parent.is('return_statement'))
            return 'input';
        if (check && isOnlyMessage(check, mention))
            return 'unused';
        if (!isPassedOn && raises(parent, code))
            return 'unused';
        const assignment = (0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .assignmentAt */ .hK)(parent);
        if (assignment) {
            const variables = (0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .variablesIn */ .DF)(assignment.target);
            if (variables.includes(mention))
                return 'unused';
            const isLocal = variables.length > 0 && variables.length >= assignment.target.parts.length;
            if (node !== assignment.value ||
                !isLocal ||
                !variables.every(({ text }) => isDeclared(text, code)))
                return 'input';
            const use = greatestUse(variables.map(({ text }) => useOf(text, code, seen)));
            // A call can act on its argument, whatever becomes of its result.
            const isCalled = node.has((part) => (0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .isCall */ .nT)(part) && !isHarmless(part) && contains(part, mention));
            return isCalled || (isTransformed && use !== 'unused') ? 'input' : use;
        }
        isTransformed ||= transforms(parent, node, code);
        isPassedOn ||= (0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .isCall */ .nT)(parent) && !isHarmless(parent) && !makesMessage.test((0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .lastNameOf */ .p$)(parent));
    }
    return 'input';
}
/** Inside an `if` it is no check of its own. */
function raises(node, { language }) {
    if ((0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .isCall */ .nT)(node))
        return (0,_checks_js__WEBPACK_IMPORTED_MODULE_1__/* .isFailingCall */ .B9)(node) && makesMessage.test((0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .lastNameOf */ .p$)(node));
    return /^(raise|throw|return)_/.test(node.type) && language.signalsFailure(node);
}
/**
 * `assert a == b, f"not {want}"`, or the text of an error. A string that a check compares with is
 * no message.
 */
function isOnlyMessage({ node, operands }, mention) {
    if (node.is('assert_statement') || (operands.length === 0 && !(0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .isCall */ .nT)(node)))
        return true;
    if ((0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .isCall */ .nT)(node) && operands.length === 0)
        return /^(fail|raise|Fatalf?|Errorf|panic)$/.test((0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .lastNameOf */ .p$)(node));
    return (0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .isCall */ .nT)(node) && operands.length > 1 && operands.every(({ end }) => end < mention.start);
}
function isDeclared(name, { routine }) {
    const declares = routine.body.has((node) => /declarator|var_declaration|var_spec/.test(node.type) && names(node, name));
    // In these languages an assignment declares its variable.
    return declares || name === '_' || (/\.(py|rb|php)$/.test(routine.path) && !name.startsWith('@'));
}
function names(declaration, name) {
    const target = (0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .assignmentAt */ .hK)(declaration)?.target;
    return target !== undefined && (0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .variablesIn */ .DF)(target).some(({ text }) => text === name);
}
function contains(outer, node) {
    return outer.start <= node.start && node.end <= outer.end;
}
function isHarmless(call) {
    return _flow_js__WEBPACK_IMPORTED_MODULE_2__/* .conversion */ .l2.test((0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .lastNameOf */ .p$)(call)) || _sites_js__WEBPACK_IMPORTED_MODULE_3__/* .asksType */ .f6.test((0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .lastNameOf */ .p$)(call));
}
/** After this, two different values can lead to the same check, and rightly. */
function transforms(parent, node, { checks }) {
    if ((0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .isIndex */ .nw)(parent))
        return (0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .receiverOf */ .Vg)(parent) !== node;
    if ((0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .isCall */ .nT)(parent))
        return !isHarmless(parent) && !checks.some((check) => check.node === parent);
    return (0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .isOperator */ .Zo)(parent) && parent.parts.some((part) => part !== node && (0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .isString */ .Kg)(part));
}


/***/ }),

/***/ 1333:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E9: () => (/* binding */ touchedFiles),
/* harmony export */   Ip: () => (/* binding */ watchedFiles),
/* harmony export */   Ox: () => (/* binding */ tracedBuild),
/* harmony export */   ZA: () => (/* binding */ mutantFiles),
/* harmony export */   sz: () => (/* binding */ switchedBuild),
/* harmony export */   x4: () => (/* binding */ plainBuild)
/* harmony export */ });
/* harmony import */ var _languages_read_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6531);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6644);
/* harmony import */ var _model_observation_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(883);
/* harmony import */ var _mutants_instrument_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6753);




function build(name, tree, rewrite) {
    let files;
    const make = () => [...rewrite()].flatMap(([path, text]) => text === undefined ? [] : [fileEntry(tree, path, text)]);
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
    const file = tree.files.get(path);
    return [path, { kind: file.kind, content: Buffer.from(text, (0,_languages_read_js__WEBPACK_IMPORTED_MODULE_0__/* .encodingOf */ .P)(file)) }];
}
function plainBuild(tree) {
    return build('plain', tree, () => []);
}
function tracedBuild(tree) {
    return build('traced', tree, function* () {
        for (const [path, file] of tree.source.files)
            yield [path, (0,_mutants_instrument_js__WEBPACK_IMPORTED_MODULE_1__/* .traced */ .mn)(file)];
        const marks = tree.watches.map(({ path, unit }, index) => ({
            path,
            node: unit?.node,
            number: _model_observation_js__WEBPACK_IMPORTED_MODULE_2__/* .firstWatchPoint */ .a5 + index,
        }));
        for (const [path, inFile] of (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(marks, (mark) => mark.path)) {
            yield [path, (0,_mutants_instrument_js__WEBPACK_IMPORTED_MODULE_1__/* .marked */ .xI)(tree.read(path, tree.files.get(path)), inFile)];
        }
    });
}
function switchedBuild(tree, mutants, sites, generation) {
    return build(`switched-${generation}`, tree, function* () {
        const byFile = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(mutants, (mutant) => mutant.file);
        for (const [path, file] of tree.source.files)
            yield [path, (0,_mutants_instrument_js__WEBPACK_IMPORTED_MODULE_1__/* .switched */ .uE)(file, byFile.get(path) ?? [])];
        yield* watchedTexts(tree, sites);
    });
}
function watchedTexts(tree, sites) {
    // A helper is reached from many steps.
    const once = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(sites, ({ path, node, role }) => `${path} ${node.start} ${node.end} ${role === 'received'}`);
    const byFile = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(Array.from(once.values(), ([site]) => site), ({ path }) => path);
    return [...byFile].map(([path, some]) => [
        path,
        (0,_mutants_instrument_js__WEBPACK_IMPORTED_MODULE_1__/* .watched */ .VI)(tree.read(path, tree.files.get(path)), some),
    ]);
}
/** What plain mode writes to watch answers. */
function watchedFiles(tree, sites) {
    return new Map(watchedTexts(tree, sites).map(([path, text]) => fileEntry(tree, path, text)));
}
/** What plain mode writes. */
function mutantFiles(tree, mutant) {
    const text = (0,_mutants_instrument_js__WEBPACK_IMPORTED_MODULE_1__/* .mutated */ .lM)(tree.source.files.get(mutant.file), mutant);
    return new Map([fileEntry(tree, mutant.file, text)]);
}
/** Every source file with a blank line more. */
function touchedFiles(tree) {
    const textAt = (path) => tree.read(path, tree.files.get(path))?.text;
    return new Map([...tree.source.texts].map(([path, text]) => fileEntry(tree, path, `${textAt(path) ?? text}\n\n`)));
}


/***/ })

};
