export const id = 613;
export const ids = [613,978];
export const modules = {

/***/ 192:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ firstStage)
/* harmony export */ });
/** For work with a fixed order: the first stage that has anything to do. Later ones are not even worked out. */
function firstStage(stages) {
    for (const [name, plan] of stages) {
        const jobs = plan();
        if (jobs.length > 0)
            return { name, jobs };
    }
    return undefined;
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
var drive = __webpack_require__(3521);
// EXTERNAL MODULE: ./src/engine/session.ts + 32 modules
var session = __webpack_require__(3800);
// EXTERNAL MODULE: ./src/engine/suite.ts
var engine_suite = __webpack_require__(3366);
// EXTERNAL MODULE: ./src/gate/plan/share.ts
var plan_share = __webpack_require__(6180);
// EXTERNAL MODULE: ./src/model/change.ts
var model_change = __webpack_require__(249);
// EXTERNAL MODULE: ./src/project/changes/scenario-changes.ts
var scenario_changes = __webpack_require__(4581);
// EXTERNAL MODULE: ./src/project/project.ts + 8 modules
var project_project = __webpack_require__(8960);
// EXTERNAL MODULE: ./src/report/assemble.ts + 1 modules
var assemble = __webpack_require__(2779);
// EXTERNAL MODULE: ./src/shards/sharding.ts + 3 modules
var sharding = __webpack_require__(5721);
// EXTERNAL MODULE: ./src/gate/evidence/versions.ts
var versions = __webpack_require__(5036);
// EXTERNAL MODULE: ./src/gate/jobs/audit.ts
var jobs_audit = __webpack_require__(8035);
// EXTERNAL MODULE: ./src/gate/jobs/jobs.ts
var jobs_jobs = __webpack_require__(3682);
// EXTERNAL MODULE: ./src/gate/plan/stages.ts
var stages = __webpack_require__(192);
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
;// CONCATENATED MODULE: ./src/measure/plan.ts






/** A plain run costs as much as hundreds of fast ones, so the audit grows with the work that it vouches for. */
const pairsPerAuditedScenario = 4000;
const mostAudited = 16;
/** The next work of `measure`. Ids are hashes, so mutants in their order make an unbiased sample at any moment. */
function planMeasure(asked, suite, evidence, pace, share = plan_share/* everything */.YT) {
    const scenarios = asked.map((scenario) => (0,versions/* withPrerequisites */.c)(evidence, scenario));
    const ready = scenarios.filter((scenario) => evidence.isReady(scenario));
    const pairs = (0,collections/* sum */.cz)(ready.map((scenario) => [...(evidence.reach(scenario)?.pool ?? [])].filter((id) => share.hasPair(scenario, id)).length));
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
        ['baseline', () => [...(0,jobs_jobs/* retraceJobs */.$H)(evidence, ready), ...(0,jobs_jobs/* inSuiteJobs */.K3)(evidence, scenarios, () => suite)]],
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
        const asked = request.scenarios.length > 0 ? (0,engine_suite/* named */.KT)(suite, request.scenarios, project.repository.directory) : suite;
        return measureScenarios(session, asked.slice(0, request.limit), suite);
    };
    const work = await session/* Session */.N.during(invocation, project, run, request);
    const again = ['measure', ...request.scenarios];
    return (0,sharding/* reportOn */.Sb)(work, { command: 'measure', revisions: assemble/* noRevisions */.IL, started, again }, project, invocation);
}
/** `among` limits the mutants to try. */
async function measureScenarios(session, scenarios, suite, among) {
    const { evidence, invocation } = session;
    const change = (0,model_change/* noChange */.c0)(scenarios.map((scenario) => (0,scenario_changes/* alone */.Q)(scenario, 'it was asked for')));
    const dealt = (0,plan_share/* shareOf */.tC)(invocation.shard, change.scenarios, evidence);
    const share = { ...dealt, hasPair: (scenario, id) => (among?.has(id) ?? true) && dealt.hasPair(scenario, id) };
    const unfinished = await (0,drive/* drive */.r)(session, (pace) => planMeasure(scenarios, suite, evidence, pace, share));
    const kind = scenarios.length === suite.length ? 'measure-all' : 'measure';
    const notes = (0,project_project/* unparsedNotes */.wB)(session.tree('head').source);
    return { change, evidence, unfinished, question: { kind, notes } };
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
            const covered = code ? index : lines.findIndex((line, other) => other > index && !isLayout.test(line));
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


/***/ }),

/***/ 2613:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  trend: () => (/* binding */ trend)
});

// EXTERNAL MODULE: ./src/engine/session.ts + 32 modules
var session = __webpack_require__(3800);
// EXTERNAL MODULE: ./src/engine/suite.ts
var engine_suite = __webpack_require__(3366);
// EXTERNAL MODULE: ./src/languages/read.ts + 3 modules
var read = __webpack_require__(6531);
// EXTERNAL MODULE: ./src/measure/measure.ts + 1 modules
var measure = __webpack_require__(6978);
// EXTERNAL MODULE: ./src/project/changes/checks.ts
var checks = __webpack_require__(6670);
// EXTERNAL MODULE: ./src/project/changes/suppressions.ts
var changes_suppressions = __webpack_require__(5727);
// EXTERNAL MODULE: ./src/project/changes/units.ts
var units = __webpack_require__(1496);
// EXTERNAL MODULE: ./src/project/git/difference.ts
var difference = __webpack_require__(2343);
// EXTERNAL MODULE: ./src/project/git/git.ts
var git = __webpack_require__(5038);
// EXTERNAL MODULE: ./src/project/git/trees.ts
var trees = __webpack_require__(4575);
// EXTERNAL MODULE: ./src/project/project.ts + 8 modules
var project_project = __webpack_require__(8960);
// EXTERNAL MODULE: ./src/project/settings/load.ts + 10 modules
var load = __webpack_require__(5098);
// EXTERNAL MODULE: ./src/shards/identity.ts
var identity = __webpack_require__(2747);
// EXTERNAL MODULE: ./src/shards/sharding.ts + 3 modules
var sharding = __webpack_require__(5721);
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
// EXTERNAL MODULE: ./src/model/hash.ts
var hash = __webpack_require__(6817);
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
        return {
            text: `${keyword} ${text}`,
            line,
            digests: `${digest(inRows.map((step) => [step.kind, step.text, step.argument]))}:${digest([...new Set(units)])}`,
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
 * The mutants with the lowest ids. An id is a hash that lasts as long as its function, so this is unbiased, no change
 * to the tests can move it, and a change to the source moves only its edge.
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
// EXTERNAL MODULE: ./src/trend/recording.ts + 7 modules
var recording = __webpack_require__(756);
;// CONCATENATED MODULE: ./src/trend/trend.ts



















/** Measures the whole suite, and adds a record to the history. */
async function trend(invocation, { history, head, reference }) {
    const repository = await (0,git/* openRepository */.h_)(invocation.directory);
    const commit = await (0,git/* resolveCommit */.WL)(repository, head ?? 'HEAD');
    const pin = reference === undefined ? undefined : await (0,git/* resolveCommit */.WL)(repository, reference);
    const isWorkTree = head === undefined;
    const project = isWorkTree ? await (0,project_project/* openProject */.U8)(invocation) : await projectAt(commit, invocation);
    const { name, operators, 'max-mutants': sample } = project.settings;
    const series = { suite: name ?? (repository.directory || null), operators, sample: sample ?? null };
    if (pin && history && !invocation.shard && !(await hasRecord(history, series, pin))) {
        invocation.onProgress({ type: 'note', text: 'The reference has no record yet, so it is measured first.' });
        const then = await projectAt(pin, invocation);
        // Its own settings could put its record in another series.
        const inSeries = { ...then, settings: { ...then.settings, operators, 'max-mutants': sample } };
        await record({ project: inSeries, commit: pin, isWorkTree: false, series, pin: undefined, history }, invocation);
    }
    return record({ project, commit, isWorkTree, series, pin, history }, invocation);
}
async function hasRecord(history, series, commit) {
    const shelf = await history(async (folder) => (0,store/* readShelf */.lD)(folder, (0,store/* seriesFolder */.sh)(series)));
    return (0,store/* recordAt */.zR)(shelf, commit) !== undefined;
}
async function record({ project, commit, isWorkTree, series, pin, history }, invocation) {
    const { repository, settings, files, roleOf, read, framework } = project;
    const started = performance.now();
    const tree = (0,project_project/* headTree */.XY)(project);
    const code = (0,units/* testCodeOf */.pq)(files, roleOf, read, framework.language);
    const run = async (session) => {
        const suite = await (0,engine_suite/* suiteOf */.Ee)(session, tree);
        const sample = sampleOf(tree.source, settings['max-mutants']);
        const work = await (0,measure.measureScenarios)(session, suite, suite, sample);
        return {
            ...work,
            evidence: withinSample(work.evidence, sample),
            change: enriched(work.change, project, code, tree),
        };
    };
    const work = await session/* Session */.N.during(invocation, project, run, 'trend');
    const paths = (role) => [...files.keys()].filter((path) => roleOf(path) === role);
    const digestOf = (role) => (0,identity/* codeDigest */.ao)(files, (path) => (roleOf(path) === role ? role : 'other'));
    const digests = { source: digestOf('source'), tests: digestOf('test') };
    const edited = isWorkTree ? [...(await (0,difference/* compare */.U)(repository, commit, undefined, files)).overlay.keys()] : [];
    const uncommitted = edited.some((path) => roleOf(path) !== 'other');
    const scenarios = work.change.scenarios.map(({ id, head }) => [id, outlineOf(head, code)]);
    const outline = {
        stamp: await stampOf(repository, commit, [digests, project.runner.args, pin], uncommitted),
        series,
        pin,
        digests,
        paths: { source: paths('source'), tests: paths('test') },
        scenarios: Object.fromEntries(scenarios),
    };
    const revisions = { base: null, head: uncommitted ? null : commit, reference: pin ?? null };
    const report = await (0,sharding/* reportOn */.Sb)(work, { command: 'trend', revisions, started, again: ['measure'] }, project, invocation, outline);
    return report.shard ? report : (0,recording/* recorded */.t)(report, work, outline, { history, directory: invocation.directory });
}
async function projectAt(commit, { directory, overrides }) {
    const repository = await (0,git/* openRepository */.h_)(directory);
    const files = await (0,trees/* readCommit */.kN)(repository, commit);
    const configuration = (0,load/* configure */.jK)(files, repository.directory, overrides);
    return { ...configuration, repository, files, read: await (0,read/* openReader */.c)(configuration.framework.language, files.keys()) };
}
/** With what tells a hollow scenario, and what its owners have chosen to ignore. */
function enriched(change, { files, framework }, code, { source }) {
    const features = change.scenarios.map(({ head }) => head.file);
    const suppressions = (0,changes_suppressions/* suppressionsIn */.k)(files, [...new Set(features), ...source.texts.keys()]);
    const covered = new Set(suppressions.flatMap(({ file, line, reason }) => (reason ? [`${file}:${line}`] : [])));
    return {
        ...change,
        scenarios: change.scenarios.map((one) => ({ ...one, suppressed: covered.has(one.id) })),
        suppressed: new Set(source.mutants.flatMap(({ id, file, line }) => (covered.has(`${file}:${line}`) ? [id] : []))),
        hasCheck: (scenario) => (0,checks/* hasCheck */.v)(scenario, code, framework.nestedSteps),
    };
}


/***/ })

};
