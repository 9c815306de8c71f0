export const id = 978;
export const ids = [978];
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


/***/ })

};
