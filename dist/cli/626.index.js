export const id = 626;
export const ids = [626];
export const modules = {

/***/ 554:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ describeSuite)
/* harmony export */ });
/* harmony import */ var _model_change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(249);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6644);
/* harmony import */ var _model_scenario_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8003);
/* harmony import */ var _project_changes_checks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6670);
/* harmony import */ var _project_changes_scenario_changes_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4581);
/* harmony import */ var _project_changes_suppressions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5727);
/* harmony import */ var _project_changes_units_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1496);
/* harmony import */ var _project_steps_then_steps_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(899);








/**
 * The suite, with what tells a hollow scenario or a loose check, and what its owners have chosen to
 * ignore.
 */
function describeSuite(suite, session) {
    const { files, roleOf, read, framework, settings } = session.project;
    const code = (0,_project_changes_units_js__WEBPACK_IMPORTED_MODULE_3__/* .testCodeOf */ .pq)(files, roleOf, read, framework.language);
    const tree = session.tree('head');
    const paths = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .unique */ .Am)([
        ...suite.map(({ file }) => file),
        ...tree.source.texts.keys(),
        ...code.paths,
    ]);
    const suppressions = (0,_project_changes_suppressions_js__WEBPACK_IMPORTED_MODULE_2__/* .suppressionsIn */ .k)(files, paths).filter(({ reason }) => reason);
    const covered = new Set(suppressions.map(({ file, line }) => `${file}:${line}`));
    const isSuppressed = (scenario, at) => {
        const { definition } = (0,_model_scenario_js__WEBPACK_IMPORTED_MODULE_6__/* .stepAt */ .OH)(scenario, at);
        const unit = definition && code.unitAt(definition);
        return suppressions.some(({ file, line }) => unit && file === definition.file && unit.line <= line && line <= unit.endLine);
    };
    const scenarios = suite.map((scenario) => ({
        ...(0,_project_changes_scenario_changes_js__WEBPACK_IMPORTED_MODULE_7__/* .alone */ .Q)(scenario, 'it was asked for'),
        suppressed: covered.has(scenario.id),
        suppressedSteps: (0,_model_scenario_js__WEBPACK_IMPORTED_MODULE_6__/* .thenLinesOf */ .OK)(scenario).filter((line) => isSuppressed(scenario, line)),
    }));
    const [checks, thenSteps] = [new Map(), new Map()];
    return {
        ...(0,_model_change_js__WEBPACK_IMPORTED_MODULE_0__/* .noChange */ .c0)(scenarios),
        hasFewFaults: settings.operators !== 'default',
        suppressed: new Set(tree.source.mutants.flatMap(({ id, file, line }) => covered.has(`${file}:${line}`) ? [id] : [])),
        hasCheck: (scenario) => (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .remember */ .kY)(checks, scenario.id, () => (0,_project_changes_checks_js__WEBPACK_IMPORTED_MODULE_1__/* .hasCheck */ .v)(scenario, code, framework.nestedSteps)),
        thenStep: (scenario, line) => (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .remember */ .kY)(thenSteps, `${scenario.id} ${line}`, () => (0,_project_steps_then_steps_js__WEBPACK_IMPORTED_MODULE_4__/* .thenStepOf */ .B)(scenario, line, tree, session.listingOf('head'))),
    };
}


/***/ }),

/***/ 6978:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  measure: () => (/* binding */ measure),
  measureScenarios: () => (/* binding */ measureScenarios)
});

// EXTERNAL MODULE: ./src/engine/drive.ts + 2 modules
var drive = __webpack_require__(2378);
// EXTERNAL MODULE: ./src/engine/session.ts + 35 modules
var session = __webpack_require__(2584);
// EXTERNAL MODULE: ./src/engine/suite.ts
var engine_suite = __webpack_require__(3366);
// EXTERNAL MODULE: ./src/gate/comparison/comparison.ts + 1 modules
var comparison = __webpack_require__(1241);
// EXTERNAL MODULE: ./src/gate/plan/share.ts
var plan_share = __webpack_require__(6180);
// EXTERNAL MODULE: ./src/gate/plan/stages.ts
var stages = __webpack_require__(192);
// EXTERNAL MODULE: ./src/gate/steps/uncaught.ts
var uncaught = __webpack_require__(1284);
// EXTERNAL MODULE: ./src/project/project.ts
var project_project = __webpack_require__(4768);
// EXTERNAL MODULE: ./src/report/assemble.ts + 2 modules
var assemble = __webpack_require__(1540);
// EXTERNAL MODULE: ./src/shards/sharding.ts + 3 modules
var sharding = __webpack_require__(5721);
// EXTERNAL MODULE: ./src/measure/describe-suite.ts
var describe_suite = __webpack_require__(554);
// EXTERNAL MODULE: ./src/gate/evidence/versions.ts
var versions = __webpack_require__(5036);
// EXTERNAL MODULE: ./src/gate/jobs/audit.ts
var jobs_audit = __webpack_require__(8035);
// EXTERNAL MODULE: ./src/gate/jobs/jobs.ts
var jobs_jobs = __webpack_require__(3682);
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
;// CONCATENATED MODULE: ./src/measure/plan.ts






/**
 * A plain run costs as much as hundreds of fast ones, so the audit grows with the work that it
 * vouches for.
 */
const pairsPerAuditedScenario = 4000;
const mostAudited = 16;
/**
 * The next work of `measure`. Ids are hashes, so mutants in their order make an unbiased sample at
 * any moment.
 */
function planMeasure(asked, suite, evidence, pace, share = plan_share/* everything */.YT) {
    const scenarios = asked.map((scenario) => (0,versions/* withPrerequisites */.c)(evidence, scenario));
    const ready = scenarios.filter((scenario) => evidence.isReady(scenario));
    const pairs = (0,collections/* sum */.cz)(ready.map((scenario) => [...(evidence.reach(scenario)?.pool ?? [])].filter((id) => share.hasPair(scenario, id))
        .length));
    const audit = () => (0,jobs_audit/* auditJobs */.CI)(evidence, ready, Math.min(mostAudited, Math.ceil(pairs / pairsPerAuditedScenario)), () => []);
    const mutate = () => {
        const reaching = new Map();
        for (const scenario of ready)
            for (const id of evidence.reach(scenario)?.pool ?? [])
                (0,collections/* remember */.kY)(reaching, id, () => []).push(scenario);
        const jobs = (0,collections/* sortBy */.Ul)(reaching, ([id]) => id).flatMap(([id, some]) => (0,jobs_jobs/* jobsFor */.c5)(evidence, id, some));
        return [...(0,jobs_audit/* reuseAuditJobs */.sk)(evidence, ready), ...(0,plan_share/* pairsIn */.jR)(share, pace.allowed(jobs))];
    };
    return (0,stages/* firstStage */.d)([
        ['baseline', () => (0,jobs_jobs/* settleJobs */.sQ)(evidence, scenarios)],
        [
            'baseline',
            () => [...(0,jobs_jobs/* retraceJobs */.$H)(evidence, ready), ...(0,jobs_jobs/* inSuiteJobs */.K3)(evidence, scenarios, () => suite)],
        ],
        ['audit', () => [...(0,jobs_audit/* disagreementJobs */.dG)(evidence, ready), ...(pace.closing ? audit() : [])]],
        ['mutants', mutate],
        ['audit', audit],
    ]);
}

;// CONCATENATED MODULE: ./src/measure/measure.ts












/** The kills of the work tree's scenarios. */
async function measure(invocation, request) {
    const started = performance.now();
    const project = await (0,project_project/* openProject */.U8)(invocation);
    const tree = (0,project_project/* headTree */.XY)(project);
    const run = async (session) => {
        const suite = await (0,engine_suite/* suiteOf */.Ee)(session, tree);
        const asked = request.scenarios.length > 0
            ? (0,engine_suite/* named */.KT)(suite, request.scenarios, project.repository.directory)
            : suite;
        const change = (0,describe_suite/* describeSuite */.g)(asked.slice(0, request.limit), session);
        return measureScenarios(session, change, suite, undefined, (pace, share) => {
            const sights = () => (0,uncaught/* uncaughtChanges */.$)(new comparison/* Comparison */.U(change, session.evidence), share);
            return (0,stages/* firstStage */.d)([['Then steps', () => pace.allowed(sights().jobs)]]);
        });
    };
    const work = await session/* Session */.N.during(invocation, project, run, request);
    const again = ['measure', ...request.scenarios];
    return (0,sharding/* reportOn */.Sb)(work, { command: 'measure', revisions: assemble/* noRevisions */.IL, started, again }, project, invocation);
}
/** `among` limits the mutants to try, and `afterwards` plans what follows them. */
async function measureScenarios(session, change, suite, among, afterwards) {
    const { evidence, invocation } = session;
    const scenarios = change.scenarios.map(({ head }) => head);
    const dealt = (0,plan_share/* shareOf */.tC)(invocation.shard, change.scenarios, evidence);
    const share = {
        ...dealt,
        hasPair: (scenario, id) => (among?.has(id) ?? true) && dealt.hasPair(scenario, id),
    };
    const unfinished = await (0,drive/* drive */.r)(session, (pace) => planMeasure(scenarios, suite, evidence, pace, share) ?? afterwards?.(pace, share));
    const kind = scenarios.length === suite.length ? 'measure-all' : 'measure';
    const notes = (0,project_project/* unparsedNotes */.wB)(session.tree('head').source);
    return { change, evidence, unfinished, question: { kind, notes } };
}


/***/ }),

/***/ 245:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  trend: () => (/* binding */ trend)
});

// EXTERNAL MODULE: ./src/engine/session.ts + 35 modules
var session = __webpack_require__(2584);
// EXTERNAL MODULE: ./src/languages/read.ts + 3 modules
var read = __webpack_require__(6531);
// EXTERNAL MODULE: ./src/project/git/difference.ts
var difference = __webpack_require__(2343);
// EXTERNAL MODULE: ./src/project/git/git.ts
var git = __webpack_require__(5038);
// EXTERNAL MODULE: ./src/project/git/trees.ts + 1 modules
var trees = __webpack_require__(489);
// EXTERNAL MODULE: ./src/project/project.ts
var project_project = __webpack_require__(4768);
// EXTERNAL MODULE: ./src/project/settings/load.ts + 8 modules
var load = __webpack_require__(357);
// EXTERNAL MODULE: ./src/project/settings/manifests.ts
var manifests = __webpack_require__(1745);
// EXTERNAL MODULE: ./src/shards/identity.ts
var identity = __webpack_require__(2747);
// EXTERNAL MODULE: ./src/shards/sharding.ts + 3 modules
var sharding = __webpack_require__(5721);
// EXTERNAL MODULE: ./src/trend/history/place.ts
var place = __webpack_require__(8715);
// EXTERNAL MODULE: ./src/model/hash.ts
var hash = __webpack_require__(6817);
// EXTERNAL MODULE: ./src/model/wording.ts
var wording = __webpack_require__(1017);
;// CONCATENATED MODULE: ./src/trend/history/stamp.ts



/** `measured` is what else tells two records of one commit apart. The same again is a re-run. */
async function stampOf({ root }, commit, measured, uncommitted) {
    const ask = async (...args) => (await (0,git/* git */.$Y)(root, args)).toString().trim();
    const [seconds, ...subject] = (await ask('log', '-1', '--no-show-signature', '--format=%ct %s', commit, '--')).split(' ');
    const isShallow = (await ask('rev-parse', '--is-shallow-repository')) === 'true';
    return {
        id: `${commit.slice(0, 12)}-${(0,hash/* hash */.t)(JSON.stringify(measured)).slice(0, 8)}`,
        commit,
        subject: (0,wording/* shortened */.vI)(subject.join(' '), 120),
        committedAt: new Date(1000 * Number(seconds)).toISOString(),
        depth: isShallow ? null : Number(await ask('rev-list', '--count', commit, '--')),
        uncommitted,
    };
}

// EXTERNAL MODULE: ./src/trend/history/store.ts + 2 modules
var store = __webpack_require__(376);
// EXTERNAL MODULE: ./src/check/check.ts + 13 modules
var check = __webpack_require__(9080);
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(8734);
// EXTERNAL MODULE: ./src/model/report.ts + 1 modules
var report = __webpack_require__(8014);
// EXTERNAL MODULE: ./src/trend/history/commits.ts
var history_commits = __webpack_require__(9114);
;// CONCATENATED MODULE: ./src/trend/judging.ts





/** A range is bisected if its check takes no longer. */
const cheapSeconds = 120;
/** Puts the commits between two records through the gate, and finds the commit of each failure. */
async function judgeRange(invocation, root, from, to) {
    const range = { base: from.commit, head: to.commit };
    if (from.commit === to.commit && !to.uncommitted)
        return { ...range, failures: [] };
    invocation.onProgress({
        type: 'note',
        text: `Checking the change from ${from.commit.slice(0, 8)} to ${to.commit.slice(0, 8)}.`,
    });
    const verdicts = new Map();
    const verdictAt = (head, goesOn = false) => (0,collections/* remember */.kY)(verdicts, `${head} ${goesOn}`, () => verdictOf(invocation, from.commit, head, goesOn));
    const { failures, gap, seconds } = await verdictAt(to.uncommitted ? undefined : to.commit);
    const commits = (await (0,history_commits/* commitsBetween */.$)(root, from.commit, to.commit, false).mainline())?.reverse() ?? [];
    // Edits that are not committed come last, and are nobody's commit.
    const steps = to.uncommitted ? [...commits, undefined] : commits;
    if (steps.length === 1 || seconds <= cheapSeconds)
        for (const failure of failures)
            failure.commit = await firstWith(failure, steps, verdictAt);
    return { ...range, failures, gap };
}
async function verdictOf(invocation, base, head, goesOn) {
    const overrides = { ...invocation.overrides, 'extra-time': goesOn ? `${cheapSeconds}s` : '1ms' };
    // The rest is about a pull request, for whoever waits for one.
    const onProgress = (progress) => ['failure', 'note'].includes(progress.type) || invocation.onProgress(progress);
    try {
        const report = await (0,check.check)({ ...invocation, overrides, onProgress, shard: undefined }, { base, verdictOnly: true, ...(head && { head }) });
        const gap = report.findings.find(({ level, rule }) => level === 'fail' && rule === 'inconclusive')?.message;
        const { seconds, sample } = report.summary;
        const failures = failuresIn(report);
        return { failures, gap, seconds, isPartial: sample && failures.length > 0 };
    }
    catch (error) {
        if (!(error instanceof problem/* Problem */.A))
            throw error;
        return { failures: [], gap: error.message, seconds: 0, isPartial: false };
    }
}
function failuresIn({ findings, scenarios }) {
    return findings
        .filter(({ level, rule }) => level === 'fail' && rule !== 'inconclusive')
        .map(({ rule, message, mutants, scenario: id }) => {
        const one = scenarios.find((scenario) => scenario.id === id);
        return {
            rule,
            message,
            mutants,
            scenario: one ? { id: one.id, name: one.name, isRemoved: !one.location } : null,
        };
    });
}
/** Bisects. The last of the steps is known to fail, and one without a verdict ends the search. */
async function firstWith(failure, steps, verdictAt) {
    // On the way the scenario may have had another name, and its mutants other ids. A check that
    // fails ends early, so one weak step can break another rule at each commit.
    const isAlike = ({ rule, scenario, mutants, message }) => (rule === failure.rule || [rule, failure.rule].every((one) => report/* weakCheckRules */._J.includes(one))) &&
        (scenario?.name === failure.scenario?.name ||
            message === failure.message ||
            mutants.some((id) => failure.mutants.includes(id)));
    let [low, high] = [0, steps.length - 1];
    while (low < high) {
        const middle = Math.floor((low + high) / 2);
        const head = steps[middle]?.id;
        const quick = await verdictAt(head);
        const mayHaveMissed = quick.isPartial && !quick.failures.some(isAlike);
        const { failures, gap, isPartial } = mayHaveMissed ? await verdictAt(head, true) : quick;
        if (failures.some(isAlike))
            high = middle;
        else if (gap === undefined && !isPartial)
            low = middle + 1;
        else
            return undefined;
    }
    return steps[low];
}

// EXTERNAL MODULE: ./src/engine/suite.ts
var engine_suite = __webpack_require__(3366);
// EXTERNAL MODULE: ./src/gate/comparison/comparison.ts + 1 modules
var comparison_comparison = __webpack_require__(1241);
// EXTERNAL MODULE: ./src/gate/plan/stages.ts
var stages = __webpack_require__(192);
// EXTERNAL MODULE: ./src/measure/describe-suite.ts
var describe_suite = __webpack_require__(554);
// EXTERNAL MODULE: ./src/measure/measure.ts + 1 modules
var measure = __webpack_require__(6978);
// EXTERNAL MODULE: ./src/project/changes/units.ts
var units = __webpack_require__(1496);
// EXTERNAL MODULE: ./src/gate/comparison/losses.ts
var comparison_losses = __webpack_require__(1030);
// EXTERNAL MODULE: ./src/gate/jobs/jobs.ts
var jobs = __webpack_require__(3682);
// EXTERNAL MODULE: ./src/trend/history/compare.ts
var compare = __webpack_require__(947);
// EXTERNAL MODULE: ./src/trend/history/verdicts.ts
var verdicts = __webpack_require__(5220);
;// CONCATENATED MODULE: ./src/trend/confirming.ts




/** In this many scenarios one loss is also run in plain mode. */
const mostPlain = 3;
/**
 * The runs that confirm each kill that a record had and the measurement lacks. One that varies has
 * no verdict.
 */
function confirmingJobs(earlier, now, { evidence, selected }) {
    const byId = new Map(selected.map(({ id, measured }) => [id, measured]));
    const losses = (0,compare/* compare */.UD)(earlier, now.mutants, (0,verdicts/* testedIn */.n6)(now)).scenarios.flatMap(({ after, lost }) => {
        const scenario = after && byId.get(after.id);
        const ids = scenario ? lost.filter((id) => evidence.runs(scenario, id).length > 0) : [];
        return scenario && ids.length > 0 ? [{ scenario, ids }] : [];
    });
    return losses.flatMap(({ scenario, ids }, at) => {
        const [first = ''] = ids;
        const needsPlain = at < mostPlain && !evidence.runs(scenario, first).some(({ way }) => way === 'plain');
        const runsOf = (id) => evidence.wayFor(scenario, id) === 'warm' || id === first ? comparison_losses/* confirmations */.Fi : 2;
        return [
            ...ids.flatMap((id) => (0,jobs/* repeatJobs */.cA)(evidence, scenario, id, runsOf(id))),
            ...(needsPlain ? [(0,jobs/* mutantJob */.tk)(evidence, scenario, first, 'plain')] : []),
        ];
    });
}

// EXTERNAL MODULE: ./src/trend/history/measurement.ts
var measurement = __webpack_require__(1920);
// EXTERNAL MODULE: ./src/model/scenario.ts
var model_scenario = __webpack_require__(8003);
;// CONCATENATED MODULE: ./src/trend/history/outline.ts



const digest = (value) => (0,hash/* hash */.t)(JSON.stringify(value)).slice(0, 8);
function outlineOf(scenario, code) {
    const { file, line, rows } = scenario;
    const steps = [...(0,collections/* groupBy */.$z)((0,model_scenario/* stepsOf */.B_)(scenario), (step) => step.line).values()].map((inRows) => {
        const { keyword, text, line, definition } = inRows[0];
        const units = inRows.map((step) => step.definition && (code.unitAt(step.definition)?.print ?? step.definition.file));
        const unit = definition && code.unitAt(definition);
        const wording = inRows.map((step) => [step.kind, step.text, step.argument]);
        return {
            text: `${keyword} ${text}`,
            line,
            digests: `${digest(wording)}:${digest([...new Set(units)])}`,
            definition: definition && {
                file: definition.file,
                line: unit?.line ?? definition.line,
                endLine: unit?.endLine ?? definition.line,
            },
        };
    });
    const endLine = Math.max(line, ...[...rows, ...steps].map((one) => one.line));
    return { span: { file, line, endLine }, steps };
}

// EXTERNAL MODULE: ./src/gate/evidence/evidence.ts + 2 modules
var evidence_evidence = __webpack_require__(7455);
;// CONCATENATED MODULE: ./src/trend/history/sample.ts

/**
 * The mutants with the lowest ids. An id is a hash that lasts as long as its function, so this is
 * unbiased, no change to the tests can move it, and a change to the source moves only its edge.
 */
function sampleOf({ mutants }, size) {
    return new Set(mutants
        .map(({ id }) => id)
        .sort()
        .slice(0, size));
}
/** The same log, as if the source had no other mutants. */
function withinSample(evidence, sample) {
    const { mutants, points, texts, unparsed } = evidence.catalogueOf('head');
    if (sample.size === mutants.length)
        return evidence;
    const sampled = (some) => some.filter(({ id }) => sample.has(id));
    const catalogue = {
        mutants: sampled(mutants),
        byId: new Map(sampled(mutants).map((mutant) => [mutant.id, mutant])),
        points: new Map([...points].map(([number, point]) => [number, { ...point, mutants: sampled(point.mutants) }])),
        texts,
        unparsed,
    };
    const narrowed = new evidence_evidence/* Evidence */.o(() => catalogue, evidence.mode, evidence.shortcuts);
    for (const one of evidence.log) {
        const trace = one.trace && {
            ...one.trace,
            loadTimeMutants: one.trace.loadTimeMutants.filter((id) => sample.has(id)),
        };
        if (!one.mutant || sample.has(one.mutant))
            narrowed.add({ ...one, trace });
    }
    return narrowed;
}

// EXTERNAL MODULE: ./src/trend/survey.ts
var survey = __webpack_require__(4793);
;// CONCATENATED MODULE: ./src/trend/night.ts












/**
 * Measures the whole suite, surveys it, and confirms what it has lost since the `earlier` records.
 */
async function measureNight(session, known, earlier) {
    const { project, evidence } = session;
    const { files, roleOf, read, framework, settings } = project;
    if (session.cache)
        session.cache.reusesHangs = true;
    const tree = (0,project_project/* headTree */.XY)(project);
    const suite = await (0,engine_suite/* suiteOf */.Ee)(session, tree);
    const code = (0,units/* testCodeOf */.pq)(files, roleOf, read, framework.language);
    const change = (0,describe_suite/* describeSuite */.g)(suite, session);
    const outline = {
        ...known,
        scenarios: Object.fromEntries(suite.map((one) => [one.id, outlineOf(one, code)])),
    };
    const sample = sampleOf(tree.source, settings['max-mutants']);
    const work = await (0,measure.measureScenarios)(session, change, suite, sample, (pace, share) => {
        const comparison = new comparison_comparison/* Comparison */.U(change, withinSample(evidence, sample));
        const confirming = () => earlier.map((matrix) => confirmingJobs(matrix, (0,measurement/* measurementOf */.ku)(comparison, outline), comparison));
        return (0,stages/* firstStage */.d)([
            ['Then steps', () => pace.allowed((0,survey/* surveyOf */.y)(comparison, share).jobs)],
            // This comes last, since a pair that has run so often is not run again to be watched.
            ['confirming', () => pace.allowed(confirming().find(({ length }) => length > 0) ?? [])],
        ]);
    });
    return { work: { ...work, evidence: withinSample(evidence, sample) }, outline };
}

// EXTERNAL MODULE: ./src/trend/recording.ts + 8 modules
var recording = __webpack_require__(6453);
;// CONCATENATED MODULE: ./src/trend/trend.ts
















/** Measures the whole suite, and adds a record to the history. */
async function trend(invocation, { history, head, reference }) {
    const repository = await (0,git/* openRepository */.h_)(invocation.directory);
    const commit = await (0,git/* resolveCommit */.WL)(repository, head ?? 'HEAD');
    const pin = reference === undefined ? undefined : await (0,git/* resolveCommit */.WL)(repository, reference);
    const isWorkTree = head === undefined;
    const project = isWorkTree ? await (0,project_project/* openProject */.U8)(invocation) : await projectAt(commit, invocation);
    const { name, operators, 'max-mutants': sample } = project.settings;
    const series = {
        suite: name ?? (repository.directory || null),
        operators,
        sample: sample ?? null,
    };
    if (pin && history && !invocation.shard && !(await hasRecord(history, series, pin))) {
        invocation.onProgress({
            type: 'note',
            text: 'The reference has no record yet, so it is measured first.',
        });
        const then = await projectAt(pin, invocation);
        // Its own settings could put its record in another series.
        const inSeries = { ...then, settings: { ...then.settings, operators, 'max-mutants': sample } };
        await record({ project: inSeries, commit: pin, isWorkTree: false, series, pin: undefined, history }, invocation);
    }
    return record({ project, commit, isWorkTree, series, pin, history }, invocation);
}
async function hasRecord(history, series, commit) {
    const stored = await history(async (folder) => (0,store/* readSeries */.wF)(folder, (0,store/* seriesFolder */.sh)(series)));
    return (0,store/* recordAt */.zR)(stored, commit) !== undefined;
}
async function record(subject, invocation) {
    const { project, commit, pin, history } = subject;
    const { shard, signal, directory } = invocation;
    const started = performance.now();
    const known = await describe(subject);
    const { matrices, ranges } = await neighboursOf(known, history);
    const { work, outline } = await session/* Session */.N.during(invocation, project, (session) => measureNight(session, known, matrices), 'trend').catch(async (error) => {
        if (!shard && !signal.aborted)
            await (0,recording/* recordFailure */.C5)(known, history);
        throw error;
    });
    if (!work.unfinished && (shard?.index ?? 1) === 1)
        for (const [from, to] of ranges)
            outline.judged.push(await judgeRange(invocation, project.repository.root, from, to));
    const revisions = {
        base: null,
        head: known.stamp.uncommitted ? null : commit,
        reference: pin ?? null,
    };
    const report = await (0,sharding/* reportOn */.Sb)(work, { command: 'trend', revisions, started, again: ['measure'] }, project, invocation, outline);
    return report.shard ? report : (0,recording/* recorded */.t2)(report, work, outline, { history, directory });
}
async function describe({ project, commit, isWorkTree, series, pin, }) {
    const { repository, files, roleOf, settings, runner } = project;
    const digestOf = (role) => (0,identity/* codeDigest */.ao)(files, (path) => (roleOf(path) === role ? role : 'other'));
    const digests = { source: digestOf('source'), tests: digestOf('test') };
    const edited = isWorkTree
        ? [...(await (0,difference/* compare */.U)(repository, commit, undefined, files)).overlay.keys()]
        : [];
    const uncommitted = edited.some((path) => roleOf(path) !== 'other');
    const kindOf = (path) => (0,manifests/* isManifest */.Yh)(path) || (0,manifests/* listsDependencies */.HS)(path) ? 'dependencies' : roleOf(path);
    const paths = (kind) => [...files.keys()].filter((path) => kindOf(path) === kind);
    return {
        stamp: await stampOf(repository, commit, [digests, runner.args, pin], uncommitted),
        series,
        pin,
        digests,
        framework: settings.framework,
        paths: {
            source: paths('source'),
            tests: paths('test'),
            dependencies: paths('dependencies'),
            read: paths('other').filter(project.mayBeRead),
        },
        judged: [],
    };
}
/**
 * The records that a measurement will be compared with, and the ranges of commits that no record
 * has judged.
 */
async function neighboursOf({ stamp, series }, history) {
    if (!history)
        return { matrices: [], ranges: [] };
    return history(async (folder) => {
        const { own, earlier, later } = (0,place/* placeOf */.$t)(stamp, (0,store/* readSeries */.wF)(folder, (0,store/* seriesFolder */.sh)(series)));
        const [previous, next] = [earlier.at(-1), later[0]];
        const [ownMatrix, previousMatrix] = [own, previous].map((one) => one && (0,store/* partOf */.BU)(folder, one, 'matrix'));
        const isOpen = !ownMatrix || ownMatrix.rows.some(place/* lacksVerdict */.c);
        const ranges = [];
        if (previous && isOpen)
            ranges.push([previous.point, stamp]);
        if (next && !own)
            ranges.push([stamp, { ...next.point, uncommitted: false }]);
        return {
            matrices: [ownMatrix, isOpen ? previousMatrix : undefined].filter((one) => one !== undefined),
            ranges,
        };
    });
}
async function projectAt(commit, { directory, overrides }) {
    const repository = await (0,git/* openRepository */.h_)(directory);
    const files = await (0,trees/* readCommit */.kN)(repository, commit);
    const configuration = (0,load/* configure */.j)(files, repository.directory, overrides);
    return {
        ...configuration,
        repository,
        files,
        read: await (0,read/* openReader */.c)(configuration.framework.language, files.keys()),
    };
}


/***/ })

};
