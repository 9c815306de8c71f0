export const id = 292;
export const ids = [292,127,273];
export const modules = {

/***/ 2597:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  init: () => (/* binding */ init)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/engine/sandbox/from-settings.ts + 13 modules
var from_settings = __webpack_require__(5397);
// EXTERNAL MODULE: ./src/measure/measure.ts + 1 modules
var measure = __webpack_require__(6978);
// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(8734);
// EXTERNAL MODULE: ./src/project/project.ts
var project_project = __webpack_require__(4768);
// EXTERNAL MODULE: ./src/project/settings/file.ts
var file = __webpack_require__(3845);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(8815);
// EXTERNAL MODULE: ./src/languages/loading.ts
var loading = __webpack_require__(4895);
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
// EXTERNAL MODULE: ./src/model/file.ts
var model_file = __webpack_require__(5791);
// EXTERNAL MODULE: ./src/model/pattern.ts
var pattern = __webpack_require__(323);
// EXTERNAL MODULE: ./src/project/settings/commands/calls.ts + 1 modules
var calls = __webpack_require__(6910);
// EXTERNAL MODULE: ./src/project/settings/view.ts
var view = __webpack_require__(2258);
;// CONCATENATED MODULE: ./src/init/install-steps.ts








const setsUp = /setup|install|^actions\/cache@|^\.\//i;
const installWord = /\b(install|sync|venv|activate|corepack|npm ci|mod download|go-offline|generate|build)\b/;
const bareYarn = /^\s*yarn\s*(--.*)?$/;
const installs = (0,pattern/* patternWith */.L)('m') `${installWord}|${bareYarn}|GITHUB_(PATH|ENV|OUTPUT)`;
/** Commands of Maven and Gradle that run the tests too. */
const buildsAndTests = /\b(mvn|gradle)w?\b/;
/**
 * The steps that come before Killgate's: those of the job that runs the suite, or else the usual
 * ones.
 */
function installationOf(files, directory, framework) {
    const project = (0,view/* viewOf */.d)(files, directory);
    const { toolchain } = framework;
    const inSuite = (step) => step.run && directory ? { ...step, 'working-directory': directory } : step;
    const download = toolchain.download ? [inSuite({ run: toolchain.download(project) })] : [];
    const own = ownInstallation(files, directory, framework);
    const found = own ?? { checkout: {}, steps: toolchain.steps(project).map(inSuite) };
    return { ...found, steps: [...found.steps, ...download] };
}
function ownInstallation(files, directory, framework) {
    const index = (0,loading/* indexOf */.qh)(files);
    const startsSuite = (text, folder) => (0,calls/* callsInScript */.S)({ text, folder }, index, framework.command).length > 0 ||
        /^\s*(pnpm|yarn|npm)\b.*\btest\b/m.test(text);
    const candidates = [...files].flatMap(([from, file]) => /^\.github\/workflows\/[^/]+\.ya?ml$/.test(from)
        ? jobsIn((0,model_file/* textOf */.b6)(file)).flatMap((job) => {
            const steps = stepsOf(job);
            const folderOf = (step) => external_node_path_.posix.normalize(step['working-directory'] ?? '.');
            const last = steps.findIndex((step) => step.run && startsSuite(step.run, folderOf(step)));
            const test = steps[last];
            if (!test)
                return [];
            const lines = (test.run ?? '').replaceAll('\\\n', ' ').split('\n');
            const first = lines.findIndex((line) => startsSuite(line, folderOf(test)));
            const before = [
                ...steps.slice(0, last),
                { ...test, name: undefined, run: lines.slice(0, Math.max(first, 0)).join('\n') },
            ];
            return [
                { from, before, isHere: folderOf(test).replace(/\/$/, '') === (directory || '.') },
            ];
        })
        : []);
    const [best] = (0,collections/* sortBy */.Ul)(candidates, ({ isHere }) => !isHere, ({ from }) => !/test|ci|build|main/.test(external_node_path_.posix.basename(from)));
    if (!best)
        return undefined;
    const checkout = best.before.find(({ uses }) => uses?.startsWith('actions/checkout@'))?.with ?? {};
    const kept = Object.entries(checkout).filter(([name]) => ['submodules', 'lfs', 'fetch-depth', 'fetch-tags'].includes(name));
    return {
        from: best.from,
        checkout: Object.fromEntries(kept),
        steps: best.before.filter(isInstalling),
    };
}
function isInstalling({ uses, run }) {
    return uses ? setsUp.test(uses) : installs.test(run ?? '') && !buildsAndTests.test(run ?? '');
}
function jobsIn(text) {
    try {
        const { jobs, env, defaults } = (0,dist/* parse */.qg)(text, { logLevel: 'error' });
        return Object.values(jobs).map((job) => ({
            defaults,
            ...job,
            env: { ...env, ...job.env },
        }));
    }
    catch {
        return [];
    }
}
/**
 * The job's steps as they would stand alone: with its defaults and variables, and one choice from
 * its matrix.
 */
function stepsOf({ steps, strategy, defaults, env }) {
    const { include, exclude: _, ...axes } = Object(strategy?.matrix);
    const choose = (values) => {
        const all = [values].flat();
        return all.find((value) => /ubuntu/.test(String(value))) ?? all.at(-1);
    };
    const matrix = {
        ...Object(choose(include)),
        ...Object.fromEntries(Object.entries(axes).map(([name, values]) => [name, choose(values)])),
    };
    const valueAt = (path) => path.split('.').reduce((inner, key) => Object(inner)[key], { matrix, env });
    const fill = (value) => {
        if (typeof value === 'string') {
            return value.replace(/\$\{\{\s*((matrix|env)\.[\w.-]+)\s*\}\}/g, (all, path, kind) => String(valueAt(path) ?? (kind === 'env' ? all : '')));
        }
        const isTable = typeof value === 'object' && value !== null;
        return isTable
            ? Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, fill(inner)]))
            : value;
    };
    const literal = (path) => `'${String(valueAt(path) ?? '').replaceAll("'", "''")}'`;
    return (Array.isArray(steps) ? steps : []).map((given) => {
        const step = fill({ ...(given?.run && defaults?.run), ...given });
        return typeof step.if === 'string'
            ? { ...step, if: step.if.replace(/\bmatrix\.[\w.-]+/g, literal) }
            : step;
    });
}

;// CONCATENATED MODULE: ./src/init/settings-file.ts

/**
 * What is worth pinning even when it was detected, as these are the lines that a team comes to
 * edit.
 */
const pinned = [
    'name',
    'framework',
    'source',
    'runner-args',
    'build',
    'serve',
    'serve-ports',
];
/** `action` is OWNER/REPO@REF, where the schema is published too. */
function settingsFile(settings, overrides, action) {
    const detected = pinned.filter((name) => settings[name]);
    // The command and the Action each have the default sandbox that suits them, and the workflow
    // names the tools.
    const given = Object.keys(overrides).filter((name) => name !== 'sandbox' && name !== 'tools');
    const listed = (name) => [overrides[name] ?? []].flat();
    const values = {
        ...settings,
        tests: listed('tests'),
        rules: Object.fromEntries(listed('rules').map((rule) => rule.split('=').map((part) => part.trim()))),
    };
    const release = action.replace('@', '/');
    const schema = `https://raw.githubusercontent.com/${release}/schemas/killgate.schema.json`;
    const body = Object.fromEntries([...detected, ...given].map((name) => [name, values[name]]));
    return `# yaml-language-server: $schema=${schema}\n${(0,dist/* stringify */.As)(body, { lineWidth: 0 })}`;
}

// EXTERNAL MODULE: ./src/model/wording.ts
var wording = __webpack_require__(1017);
;// CONCATENATED MODULE: ./src/init/workflow-file.ts


function workflowFile({ name, directory, action, installation, tools }) {
    const stem = name === undefined
        ? 'killgate'
        : `killgate-${name.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '-')}`;
    const inputs = {
        ...(directory && { 'working-directory': directory }),
        ...(tools === 'runner' && { tools }),
    };
    const workflow = new dist/* Document */.yo({
        name: (0,wording/* suiteTitle */.h9)(name ?? null),
        on: {
            pull_request: { types: ['opened', 'synchronize', 'reopened', 'labeled', 'unlabeled'] },
            merge_group: null,
        },
        permissions: { contents: 'read', actions: 'read', checks: 'write', 'pull-requests': 'write' },
        concurrency: { group: `${stem}-\${{ github.ref }}`, 'cancel-in-progress': true },
        jobs: {
            killgate: {
                // A required check is chosen by its job's name, so each suite needs its own.
                name: name === undefined ? undefined : `killgate (${name})`,
                'runs-on': 'ubuntu-latest',
                steps: [
                    {
                        uses: 'actions/checkout@v5',
                        with: { 'persist-credentials': false, ...installation.checkout },
                    },
                    ...installation.steps,
                    { uses: action, with: Object.keys(inputs).length > 0 ? inputs : undefined },
                ],
            },
        },
    });
    const types = workflow.getIn(['on', 'pull_request', 'types']);
    types.flow = true;
    return {
        path: `.github/workflows/${stem}.yml`,
        text: workflow.toString({ nullStr: '', lineWidth: 0, flowCollectionPadding: false }),
    };
}

;// CONCATENATED MODULE: ./src/init/init.ts











const placeholder = 'OWNER/killgate@v0';
/**
 * Three scenarios of a real project can reach thousands, which would take the whole budget and
 * prove no more.
 */
const provingMutants = 30;
async function init(invocation, { action = placeholder }) {
    if (!/^[\w.-]+\/[\w.-]+@[\w./-]+$/.test(action)) {
        throw new problem/* Problem */.A('usage', `--action ${action} does not name an Action.`, 'Give it as OWNER/REPO@REF.');
    }
    const project = await (0,project_project/* openProject */.U8)(invocation);
    // Settings that find no source are refused here, since a file that is once written is kept.
    (0,project_project/* headTree */.XY)(project);
    const { root, directory } = project.repository;
    const settings = { ...project.settings, name: project.settings.name ?? (directory || undefined) };
    async function create(path, text) {
        const written = await writeNew((0,external_node_path_.join)(root, path), text);
        invocation.onProgress({
            type: 'note',
            text: written ? `Wrote ${path}` : `Kept ${path} as it was`,
        });
        return written;
    }
    const tools = toolsFor(project, invocation);
    const installation = tools === 'runner'
        ? installationOf(project.files, directory, project.framework)
        : { checkout: {}, steps: [] };
    const workflow = workflowFile({ name: settings.name, directory, action, installation, tools });
    const fileName = file/* settingsFileNames */.Oj.find((name) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, directory, name))) ?? 'killgate.yml';
    await create(external_node_path_.posix.join(directory, fileName), settingsFile(settings, invocation.overrides, action));
    const isNew = await create(workflow.path, workflow.text);
    // It is the file that has to be proved, so no flag may stand in for it.
    const { sandbox } = invocation.overrides;
    const overrides = { ...(sandbox && { sandbox }), tools, 'max-mutants': String(provingMutants) };
    const proof = await (0,measure.measure)({ ...invocation, overrides }, { scenarios: [], limit: 3 });
    const { passing, selected, score } = proof.summary;
    return {
        conclusion: proof.conclusion === 'pass' && passing === selected && score.reached > 0
            ? 'pass'
            : 'inconclusive',
        proof,
        workflowToEdit: isNew && action === placeholder ? workflow.path : undefined,
        sandbox: (0,from_settings/* sandboxKind */.MY)(invocation, project) === 'local' ? 'local' : tools,
        installSteps: isNew && tools === 'runner' ? { path: workflow.path, from: installation.from } : undefined,
    };
}
/** The job's own, unless the user has said how to make an image. */
function toolsFor({ files, repository, settings }, { overrides }) {
    const given = { ...(0,file/* writtenIn */.Xs)(files, repository.directory, ''), ...overrides };
    if (given.tools)
        return settings.tools;
    return ['image', 'dockerfile', 'setup'].some((name) => name in given) ? 'image' : 'runner';
}
async function writeNew(path, text) {
    try {
        await (0,promises_.mkdir)((0,external_node_path_.dirname)(path), { recursive: true });
        await (0,promises_.writeFile)(path, text, { flag: 'wx' });
        return true;
    }
    catch (error) {
        const { code, syscall } = error;
        if (code === 'EEXIST' && syscall === 'open')
            return false;
        throw new problem/* Problem */.A('environment', `Cannot write ${path}: ${(0,problem/* messageOf */.b)(error)}.`, 'Make its folder writable.');
    }
}


/***/ }),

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

/***/ 3127:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ pairScenarios),
/* harmony export */   o: () => (/* binding */ gherkinOf)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6644);
/* harmony import */ var _model_scenario_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8003);


function gherkinOf(scenario) {
    return JSON.stringify(scenario.rows.map(({ steps }) => steps.map(({ kind, text, argument }) => [kind, text, argument])));
}
const leastLikeness = 0.4;
/**
 * Finds each scenario again after renames and moves: by what is certain first, and then by
 * likeness.
 */
function pairScenarios(before, after, definitionOf) {
    const partners = new Map();
    const unpaired = new Set(before);
    const join = (old, now) => {
        partners.set(now, old);
        unpaired.delete(old);
    };
    const waiting = () => after.filter((scenario) => !partners.has(scenario));
    const place = (scenario) => `${scenario.file}\0${scenario.name}`;
    const keys = [
        (scenario) => place(scenario) + gherkinOf(scenario),
        (scenario) => scenario.name + gherkinOf(scenario),
        gherkinOf,
    ];
    for (const keyOf of keys) {
        const candidates = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(unpaired, keyOf);
        for (const scenario of waiting()) {
            const old = candidates.get(keyOf(scenario))?.shift();
            if (old)
                join(old, scenario);
        }
    }
    const known = new Map();
    const traits = (scenario) => (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .remember */ .kY)(known, scenario, () => new Set((0,_model_scenario_js__WEBPACK_IMPORTED_MODULE_1__/* .stepsOf */ .B_)(scenario).flatMap((step) => [step.text, definitionOf(scenario, step)])));
    const likeness = (old, now) => {
        const sameName = old.name !== '' && old.name === now.name;
        const sameFile = old.file === now.file;
        return (((0,_model_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .jaccard */ .xX)(traits(old), traits(now)) ?? 0) +
            (sameName ? (sameFile ? 1 : 0.3) : 0) +
            (sameFile ? 0.1 : 0));
    };
    const options = waiting().flatMap((now) => [...unpaired].map((old) => ({ old, now, likeness: likeness(old, now) })));
    for (const { old, now } of (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .sortBy */ .Ul)(options.filter((option) => option.likeness >= leastLikeness), (option) => -option.likeness)) {
        if (unpaired.has(old) && !partners.has(now))
            join(old, now);
    }
    return [
        ...after.map((scenario) => ({ before: partners.get(scenario), after: scenario })),
        ...[...unpaired].map((scenario) => ({ before: scenario })),
    ];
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


/***/ }),

/***/ 4949:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ incrementing)
/* harmony export */ });
/* unused harmony export uuid */
function uuid() {
    return () => crypto.randomUUID();
}
function incrementing() {
    let next = 0;
    return () => (next++).toString();
}
//# sourceMappingURL=data:application/json;base64,eyJ2ZXJzaW9uIjozLCJmaWxlIjoiSWRHZW5lcmF0b3IuanMiLCJzb3VyY2VSb290IjoiIiwic291cmNlcyI6WyIuLi9zcmMvSWRHZW5lcmF0b3IudHMiXSwibmFtZXMiOltdLCJtYXBwaW5ncyI6IkFBRUEsTUFBTSxVQUFVLElBQUk7SUFDbEIsT0FBTyxHQUFHLEVBQUUsQ0FBQyxNQUFNLENBQUMsVUFBVSxFQUFFLENBQUE7QUFDbEMsQ0FBQztBQUVELE1BQU0sVUFBVSxZQUFZO0lBQzFCLElBQUksSUFBSSxHQUFHLENBQUMsQ0FBQTtJQUNaLE9BQU8sR0FBRyxFQUFFLENBQUMsQ0FBQyxJQUFJLEVBQUUsQ0FBQyxDQUFDLFFBQVEsRUFBRSxDQUFBO0FBQ2xDLENBQUMiLCJzb3VyY2VzQ29udGVudCI6WyJleHBvcnQgdHlwZSBOZXdJZCA9ICgpID0+IHN0cmluZ1xuXG5leHBvcnQgZnVuY3Rpb24gdXVpZCgpOiBOZXdJZCB7XG4gIHJldHVybiAoKSA9PiBjcnlwdG8ucmFuZG9tVVVJRCgpXG59XG5cbmV4cG9ydCBmdW5jdGlvbiBpbmNyZW1lbnRpbmcoKTogTmV3SWQge1xuICBsZXQgbmV4dCA9IDBcbiAgcmV0dXJuICgpID0+IChuZXh0KyspLnRvU3RyaW5nKClcbn1cbiJdfQ==

/***/ }),

/***/ 1692:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ prettyMilliseconds)
});

;// CONCATENATED MODULE: ./node_modules/parse-ms/index.js
const toZeroIfInfinity = value => Number.isFinite(value) ? value : 0;

function parseNumber(milliseconds) {
	return {
		days: Math.trunc(milliseconds / 86_400_000),
		hours: Math.trunc(milliseconds / 3_600_000 % 24),
		minutes: Math.trunc(milliseconds / 60_000 % 60),
		seconds: Math.trunc(milliseconds / 1000 % 60),
		milliseconds: Math.trunc(milliseconds % 1000),
		microseconds: Math.trunc(toZeroIfInfinity(milliseconds * 1000) % 1000),
		nanoseconds: Math.trunc(toZeroIfInfinity(milliseconds * 1e6) % 1000),
	};
}

function parseBigint(milliseconds) {
	return {
		days: milliseconds / 86_400_000n,
		hours: milliseconds / 3_600_000n % 24n,
		minutes: milliseconds / 60_000n % 60n,
		seconds: milliseconds / 1000n % 60n,
		milliseconds: milliseconds % 1000n,
		microseconds: 0n,
		nanoseconds: 0n,
	};
}

function parseMilliseconds(milliseconds) {
	switch (typeof milliseconds) {
		case 'number': {
			if (Number.isFinite(milliseconds)) {
				return parseNumber(milliseconds);
			}

			break;
		}

		case 'bigint': {
			return parseBigint(milliseconds);
		}

		// No default
	}

	throw new TypeError('Expected a finite number or bigint');
}

;// CONCATENATED MODULE: ./node_modules/pretty-ms/index.js


const isZero = value => value === 0 || value === 0n;
const pluralize = (word, count) => (count === 1 || count === 1n) ? word : `${word}s`;

const SECOND_ROUNDING_EPSILON = 0.000_000_1;
const ONE_DAY_IN_MILLISECONDS = 24n * 60n * 60n * 1000n;

function prettyMilliseconds(milliseconds, options) {
	const isBigInt = typeof milliseconds === 'bigint';
	if (!isBigInt && !Number.isFinite(milliseconds)) {
		throw new TypeError('Expected a finite number or bigint');
	}

	options = {...options};

	const sign = milliseconds < 0 ? '-' : '';
	milliseconds = milliseconds < 0 ? -milliseconds : milliseconds; // Cannot use `Math.abs()` because of BigInt support.

	if (options.colonNotation) {
		options.compact = false;
		options.formatSubMilliseconds = false;
		options.separateMilliseconds = false;
		options.verbose = false;
	}

	if (options.compact) {
		options.unitCount = 1;
		options.secondsDecimalDigits = 0;
		options.millisecondsDecimalDigits = 0;
	}

	let result = [];

	const floorDecimals = (value, decimalDigits) => {
		const flooredInterimValue = Math.floor((value * (10 ** decimalDigits)) + SECOND_ROUNDING_EPSILON);
		const flooredValue = Math.round(flooredInterimValue) / (10 ** decimalDigits);
		return flooredValue.toFixed(decimalDigits);
	};

	const add = (value, long, short, valueString) => {
		if (
			(result.length === 0 || !options.colonNotation)
			&& isZero(value)
			&& !(options.colonNotation && short === 'm')) {
			return;
		}

		valueString ??= String(value);
		if (options.colonNotation) {
			const wholeDigits = valueString.includes('.') ? valueString.split('.')[0].length : valueString.length;
			const minLength = result.length > 0 ? 2 : 1;
			valueString = '0'.repeat(Math.max(0, minLength - wholeDigits)) + valueString;
		} else {
			valueString += options.verbose ? ' ' + pluralize(long, value) : short;
		}

		result.push(valueString);
	};

	const parsed = parseMilliseconds(milliseconds);
	const days = BigInt(parsed.days);

	if (options.hideYearAndDays) {
		add((BigInt(days) * 24n) + BigInt(parsed.hours), 'hour', 'h');
	} else {
		if (options.hideYear) {
			add(days, 'day', 'd');
		} else {
			add(days / 365n, 'year', 'y');
			add(days % 365n, 'day', 'd');
		}

		add(Number(parsed.hours), 'hour', 'h');
	}

	add(Number(parsed.minutes), 'minute', 'm');

	if (!options.hideSeconds) {
		if (
			options.separateMilliseconds
			|| options.formatSubMilliseconds
			|| (!options.colonNotation && milliseconds < 1000 && !options.subSecondsAsDecimals)
		) {
			const seconds = Number(parsed.seconds);
			const milliseconds = Number(parsed.milliseconds);
			const microseconds = Number(parsed.microseconds);
			const nanoseconds = Number(parsed.nanoseconds);

			add(seconds, 'second', 's');

			if (options.formatSubMilliseconds) {
				add(milliseconds, 'millisecond', 'ms');
				add(microseconds, 'microsecond', 'µs');
				add(nanoseconds, 'nanosecond', 'ns');
			} else {
				const millisecondsAndBelow
					= milliseconds
					+ (microseconds / 1000)
					+ (nanoseconds / 1e6);

				const millisecondsDecimalDigits
					= typeof options.millisecondsDecimalDigits === 'number'
						? options.millisecondsDecimalDigits
						: 0;

				const roundedMilliseconds = millisecondsAndBelow >= 1
					? Math.round(millisecondsAndBelow)
					: Math.ceil(millisecondsAndBelow);
				const maximumMilliseconds = 1000 - (10 ** -millisecondsDecimalDigits);

				const millisecondsString = millisecondsDecimalDigits
					? Math.min(millisecondsAndBelow, maximumMilliseconds).toFixed(millisecondsDecimalDigits)
					: Math.min(roundedMilliseconds, maximumMilliseconds);

				add(
					Number.parseFloat(millisecondsString),
					'millisecond',
					'ms',
					millisecondsString,
				);
			}
		} else {
			const seconds = (
				(isBigInt ? Number(milliseconds % ONE_DAY_IN_MILLISECONDS) : milliseconds)
				/ 1000
			) % 60;
			const secondsDecimalDigits
				= typeof options.secondsDecimalDigits === 'number'
					? options.secondsDecimalDigits
					: 1;
			const secondsFixed = floorDecimals(seconds, secondsDecimalDigits);
			const secondsString = options.keepDecimalsOnWholeSeconds
				? secondsFixed
				: secondsFixed.replace(/\.0+$/, '');
			add(Number.parseFloat(secondsString), 'second', 's', secondsString);
		}
	}

	if (result.length === 0) {
		return sign + '0' + (options.verbose ? ' milliseconds' : 'ms');
	}

	const separator = options.colonNotation ? ':' : ' ';
	if (typeof options.unitCount === 'number') {
		result = result.slice(0, Math.max(options.unitCount, 1));
	}

	return sign + result.join(separator);
}


/***/ })

};
