export const id = 890;
export const ids = [890,978];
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

/***/ 1890:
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
// EXTERNAL MODULE: ./src/measure/measure.ts + 1 modules
var measure = __webpack_require__(6978);
// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(8734);
// EXTERNAL MODULE: ./src/project/project.ts + 8 modules
var project_project = __webpack_require__(8960);
// EXTERNAL MODULE: ./src/project/settings/file.ts
var file = __webpack_require__(3845);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(8815);
;// CONCATENATED MODULE: ./src/init/settings-file.ts

/** What is worth pinning even when it was detected, as these are the lines that a team comes to edit. */
const pinned = ['name', 'framework', 'source', 'runner-args', 'build', 'image', 'setup'];
/** `action` is OWNER/REPO@REF, where the schema is published too. */
function settingsFile(settings, overrides, action) {
    const detected = pinned.filter((name) => settings[name] && !(name === 'image' && settings.dockerfile));
    // The command and the Action each have the default sandbox that suits them.
    const given = Object.keys(overrides).filter((name) => name !== 'sandbox');
    const listed = (name) => [overrides[name] ?? []].flat();
    const values = {
        ...settings,
        tests: listed('tests'),
        rules: Object.fromEntries(listed('rules').map((rule) => rule.split('=').map((part) => part.trim()))),
    };
    const schema = `https://raw.githubusercontent.com/${action.replace('@', '/')}/schemas/killgate.schema.json`;
    const body = Object.fromEntries([...detected, ...given].map((name) => [name, values[name]]));
    return `# yaml-language-server: $schema=${schema}\n${(0,dist/* stringify */.As)(body, { lineWidth: 0 })}`;
}

// EXTERNAL MODULE: ./src/model/wording.ts
var wording = __webpack_require__(1017);
;// CONCATENATED MODULE: ./src/init/workflow-file.ts


function workflowFile({ name, directory, action }) {
    const stem = name === undefined ? 'killgate' : `killgate-${name.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '-')}`;
    const workflow = new dist/* Document */.yo({
        name: (0,wording/* suiteTitle */.h9)(name ?? null),
        on: { pull_request: { types: ['opened', 'synchronize', 'reopened', 'labeled', 'unlabeled'] }, merge_group: null },
        permissions: { contents: 'read', actions: 'read', checks: 'write', 'pull-requests': 'write' },
        concurrency: { group: `${stem}-\${{ github.ref }}`, 'cancel-in-progress': true },
        jobs: {
            killgate: {
                // A required check is chosen by its job's name, so each suite needs its own.
                name: name === undefined ? undefined : `killgate (${name})`,
                'runs-on': 'ubuntu-latest',
                steps: [
                    { uses: 'actions/checkout@v5', with: { 'persist-credentials': false } },
                    { uses: action, with: directory === '' ? undefined : { 'working-directory': directory } },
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
/** Three scenarios of a real project can reach thousands, which would take the whole budget and prove no more. */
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
        invocation.onProgress({ type: 'note', text: written ? `Wrote ${path}` : `Kept ${path} as it was` });
        return written;
    }
    const workflow = workflowFile({ name: settings.name, directory, action });
    const fileName = file/* settingsFileNames */.Oj.find((name) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, directory, name))) ?? 'killgate.yml';
    await create(external_node_path_.posix.join(directory, fileName), settingsFile(settings, invocation.overrides, action));
    const isNew = await create(workflow.path, workflow.text);
    // It is the file that has to be proved, so no flag may stand in for it.
    const { sandbox } = invocation.overrides;
    const overrides = { ...(sandbox && { sandbox }), 'max-mutants': String(provingMutants) };
    const proof = await (0,measure.measure)({ ...invocation, overrides }, { scenarios: [], limit: 3 });
    const { passing, selected, score } = proof.summary;
    return {
        conclusion: proof.conclusion === 'pass' && passing === selected && score.reached > 0 ? 'pass' : 'inconclusive',
        proof,
        workflowToEdit: isNew && action === placeholder ? workflow.path : undefined,
    };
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


/***/ })

};
