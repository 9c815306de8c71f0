export const id = 405;
export const ids = [405,11];
export const modules = {

/***/ 7645:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ Situation),
/* harmony export */   o: () => (/* binding */ confirmationsWhenRandom)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6644);
/* harmony import */ var _model_mutant_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6822);
/* harmony import */ var _model_observation_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(883);
/* harmony import */ var _evidence_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8497);
/* harmony import */ var _kills_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8052);
/* harmony import */ var _selection_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9035);






/** How often each side must agree with itself before the gate fails on a lost kill. */
const confirmations = 5;
/** The same for a scenario whose results have been seen to vary, where five in a row can be luck. */
const confirmationsWhenRandom = 12;
/** What the evidence amounts to at one moment. The planner asks it what is open, and the judge what is settled. */
class Situation {
    study;
    evidence;
    cases;
    /** Every scenario at head. */
    suite;
    /** Scenarios at head whose reach is not known yet. */
    untraced;
    untraceable;
    catches = new Map();
    randomness = new Map();
    reachers;
    constructor(study, evidence) {
        this.study = study;
        this.evidence = evidence;
        this.suite = study.candidates.flatMap(({ head }) => head ?? []);
        this.untraced = this.suite.filter((side) => evidence.standing(side).state === 'unsettled');
        this.untraceable = this.suite.filter((side) => evidence.isReady(side) && !evidence.reach(side));
        this.cases = (0,_selection_js__WEBPACK_IMPORTED_MODULE_0__/* .select */ .L)(study, evidence).map((subject) => this.caseOf(subject));
    }
    caseOf(subject) {
        const { evidence } = this;
        const { head, onlyFails } = subject;
        const trusted = [subject.pinned, subject.base].map((side) => (0,_selection_js__WEBPACK_IMPORTED_MODULE_0__/* .whereItRuns */ .t)(evidence, side));
        const first = trusted.find((side) => side && ['ready', 'unsettled'].includes(evidence.standing(side).state));
        const reference = evidence.isReady(first) ? first : undefined;
        const standing = head && evidence.standing(head);
        const absent = !standing || (standing.state === 'failing' && standing.run.status === 'skipped');
        const measured = standing?.state === 'ready' ? head : undefined;
        const compared = reference && !onlyFails && (absent || measured);
        const recall = compared ? (0,_kills_js__WEBPACK_IMPORTED_MODULE_1__/* .recallOf */ .HR)(evidence, reference, measured, 'head') : undefined;
        return { ...subject, reference, measured, absent, recall, tally: (0,_kills_js__WEBPACK_IMPORTED_MODULE_1__/* .tally */ .N4)(evidence, measured) };
    }
    /** Lost kills that no suppression covers, the most telling first. */
    losses() {
        const all = this.cases.flatMap((one) => one.suppressed ? [] : (one.recall?.lost ?? []).map((id) => ({ case: one, reference: one.reference, id })));
        const { byId } = this.evidence.catalogueOf('head');
        const kill = ({ reference, id }) => (0,_kills_js__WEBPACK_IMPORTED_MODULE_1__/* .killOf */ .Mf)(this.evidence, reference, id);
        return (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .sortBy */ .Ul)(all.filter(({ id }) => !this.study.suppressed.has(id)), (loss) => kill(loss)?.cause !== 'assertion', (loss) => kill(loss)?.step?.kind !== 'then', 
        // A slip of one token is the likeliest fault in real code, and the easiest to read.
        (loss) => _model_mutant_js__WEBPACK_IMPORTED_MODULE_3__/* .operators */ .I.indexOf(byId.get(loss.id)?.operator ?? 'SwapArguments') > _model_mutant_js__WEBPACK_IMPORTED_MODULE_3__/* .operators */ .I.indexOf('ArithmeticOperator'), (loss) => this.evidence.wayFor(loss.reference, loss.id) !== 'warm', 
        // Code that is still reached shows a weaker check, which is the clearer story.
        (loss) => !(loss.case.measured && this.evidence.reach(loss.case.measured)?.pool.has(loss.id)));
    }
    /** The passing scenarios at head that reach a mutant. One that cannot be traced may reach any. */
    reaching(id) {
        if (!this.reachers) {
            this.reachers = new Map();
            for (const side of this.suite.filter((side) => this.evidence.isReady(side))) {
                for (const reached of this.evidence.mutantsOf(side))
                    (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .remember */ .kY)(this.reachers, reached, () => []).push(side);
            }
        }
        const reachers = this.reachers.get(id) ?? [];
        return this.untraceable.length > 0 ? (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)([...reachers, ...this.untraceable]) : reachers;
    }
    catchOf(id) {
        return (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .remember */ .kY)(this.catches, id, () => {
            const by = this.reaching(id).find((side) => this.evidence.verdict(side, id) === 'killed');
            if (by)
                return { by };
            const open = this.reaching(id).some((side) => this.evidence.verdict(side, id) === 'untried');
            return open || this.untraced.length > 0 ? 'unknown' : 'none';
        });
    }
    isRandom(side) {
        return (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .remember */ .kY)(this.randomness, side, () => [...this.evidence.mutantsOf(side)].some((id) => (0,_evidence_js__WEBPACK_IMPORTED_MODULE_4__/* .varies */ .n9)(this.evidence.runs(side, id))));
    }
    runsToConfirm({ reference, case: { measured } }) {
        return [reference, measured].some((side) => side && this.isRandom(side)) ? confirmationsWhenRandom : confirmations;
    }
    isConfirmed(loss) {
        return [loss.reference, loss.case.measured].every((side) => {
            const runs = side && this.evidence.runs(side, loss.id);
            return !runs || (runs.length >= this.runsToConfirm(loss) && runs.some(({ way }) => way === 'plain'));
        });
    }
    /** Reference kills that have no verdict at head, other than by the luck of random data. */
    droppedKills() {
        return this.cases.flatMap((one) => (one.recall?.dropped ?? []).flatMap((id) => {
            const runs = this.evidence.runs(one.measured, id);
            const mostlyKills = (0,_evidence_js__WEBPACK_IMPORTED_MODULE_4__/* .varies */ .n9)(runs) && runs.length >= confirmationsWhenRandom && runs.filter(_model_observation_js__WEBPACK_IMPORTED_MODULE_5__/* .isKill */ .pc).length > runs.length / 2;
            return mostlyKills || one.suppressed || this.study.suppressed.has(id)
                ? []
                : [{ case: one, reference: one.reference, id }];
        }));
    }
    /** Mutants that ought to be killed by someone: on changed lines, or in functions that an added scenario calls. */
    expectedKills() {
        if (!this.study.seekSurvivors)
            return new Set();
        const { points } = this.evidence.catalogueOf('head');
        const called = this.cases.flatMap(({ change, measured }) => {
            const calls = change === 'added' && measured ? this.evidence.reach(measured)?.calls : undefined;
            return [...(calls ?? [])].flatMap((point) => points.get(point)?.routine.mutants.map(({ id }) => id) ?? []);
        });
        return new Set([...this.study.patch, ...called].filter((id) => !this.study.suppressed.has(id)));
    }
}


/***/ }),

/***/ 3637:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Q: () => (/* binding */ alone),
  k: () => (/* binding */ candidatesOf)
});

// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
// EXTERNAL MODULE: ./src/model/scenario.ts
var scenario = __webpack_require__(8003);
;// CONCATENATED MODULE: ./src/change/pair.ts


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
        const candidates = (0,collections/* groupBy */.$z)(unpaired, keyOf);
        for (const side of waiting()) {
            const old = candidates.get(keyOf(side))?.shift();
            if (old)
                join(old, side);
        }
    }
    const known = new Map();
    const traits = (side) => (0,collections/* remember */.kY)(known, side, () => new Set((0,scenario/* stepsOf */.B)(side.scenario).flatMap((step) => [step.text, definitionOf(side, step)])));
    const likeness = (old, now) => {
        const sameName = old.scenario.name !== '' && old.scenario.name === now.scenario.name;
        const sameFile = old.scenario.file === now.scenario.file;
        return ((0,collections/* jaccard */.xX)(traits(old), traits(now)) ?? 0) + (sameName ? (sameFile ? 1 : 0.3) : 0) + (sameFile ? 0.1 : 0);
    };
    const options = waiting().flatMap((now) => [...unpaired].map((old) => ({ old, now, likeness: likeness(old, now) })));
    for (const { old, now } of (0,collections/* sortBy */.Ul)(options.filter((option) => option.likeness >= leastLikeness), (option) => -option.likeness)) {
        if (unpaired.has(old) && !partners.has(now))
            join(old, now);
    }
    return [
        ...after.map((side) => ({ before: partners.get(side), after: side })),
        ...[...unpaired].map((side) => ({ before: side })),
    ];
}

;// CONCATENATED MODULE: ./src/change/candidates.ts



/** A scenario that is judged with nothing to compare it to. */
function alone(head, reason) {
    const none = new Set();
    const reasons = reason ? [reason] : [];
    return {
        id: head.scenario.id,
        change: 'unchanged',
        reasons,
        changedSteps: none,
        changedDefinitions: none,
        gherkinChanged: false,
        head,
    };
}
/** Follows each scenario from the base to the head, and says which changed directly. */
function candidatesOf(suites, definitionOf, privateReference) {
    const candidates = pairScenarios(suites.base, suites.head, definitionOf).map(({ before, after }) => {
        if (before && after)
            return { ...alone(after), ...differences(before, after, definitionOf), base: before };
        if (after)
            return { ...alone(after, 'it was added'), change: 'added', gherkinChanged: true };
        return removed(before, `base:${before?.scenario.id}`, 'it was deleted or tagged out', 'base');
    });
    if (suites.pinned.length === 0)
        return candidates;
    const bySide = new Map(candidates.map((candidate) => [(candidate.head ?? candidate.base), candidate]));
    const unmatched = [];
    for (const { before, after } of pairScenarios(suites.pinned, [...bySide.keys()], definitionOf)) {
        const candidate = after && bySide.get(after);
        if (candidate)
            candidate.pinned = before;
        else if (before) {
            const id = `reference:${privateReference ? before.scenario.order + 1 : before.scenario.id}`;
            unmatched.push({ ...removed(before, id, '', 'pinned'), reasons: [] });
        }
    }
    return [...candidates, ...unmatched];
}
function removed(side, id, reason, from) {
    return { ...alone(side, reason), id, change: 'removed', gherkinChanged: true, head: undefined, [from]: side };
}
function differences(before, after, definitionOf) {
    const wording = ({ kind, text, argument }) => JSON.stringify([kind, text, argument]);
    const [oldSteps, newSteps] = [(0,scenario/* stepsOf */.B)(before.scenario), (0,scenario/* stepsOf */.B)(after.scenario)];
    // The same code in another file can mean something else, since its names come from there.
    const bindingOf = (side, step) => `${step.definition?.file} ${definitionOf(side, step)}`;
    const oldBindings = new Map(oldSteps.map((step) => [wording(step), bindingOf(before, step)]));
    const oldDefinitions = new Set(oldBindings.values());
    const reworded = newSteps.filter((step) => !oldBindings.has(wording(step)));
    const rebound = newSteps.filter((step) => {
        const [was, is] = [oldBindings.get(wording(step)), bindingOf(after, step)];
        return was === undefined ? !oldDefinitions.has(is) : was !== is;
    });
    const tags = ({ scenario }) => JSON.stringify((0,collections/* unique */.Am)(scenario.rows.map((row) => row.tags.join(' '))));
    const rows = after.scenario.rows.length - before.scenario.rows.length;
    const gherkin = [
        gherkinOf(before) !== gherkinOf(after) &&
            (rows < 0 ? 'it has fewer rows' : rows > 0 ? 'it has more rows' : 'its steps changed'),
        tags(before) !== tags(after) && 'its tags changed',
        before.scenario.name !== after.scenario.name && 'it was renamed',
        before.scenario.file !== after.scenario.file && `it was moved from ${before.scenario.file}`,
    ].filter((reason) => reason !== false);
    const definitions = (0,collections/* unique */.Am)(rebound.map(({ definition }) => definition
        ? `the step definition at ${definition.file}:${definition.line} changed`
        : 'a step lost its definition'));
    return {
        change: gherkin.length + definitions.length > 0 ? 'changed' : 'unchanged',
        reasons: [...gherkin, ...definitions],
        changedSteps: new Set([...reworded, ...rebound].map(({ line }) => line)),
        changedDefinitions: new Set(rebound.map(({ line }) => line)),
        gherkinChanged: gherkin.length > 0,
    };
}


/***/ }),

/***/ 3494:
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

;// CONCATENATED MODULE: ./src/init/workflow-file.ts

function workflowFile({ name, directory, action }) {
    const stem = name === undefined ? 'killgate' : `killgate-${name.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '-')}`;
    const title = name === undefined ? 'Killgate' : `Killgate (${name})`;
    const workflow = new dist/* Document */.yo({
        name: title,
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

// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(8734);
// EXTERNAL MODULE: ./src/settings/file.ts
var file = __webpack_require__(3063);
// EXTERNAL MODULE: ./src/commands/measure.ts + 2 modules
var measure = __webpack_require__(8628);
// EXTERNAL MODULE: ./src/commands/project.ts + 3 modules
var commands_project = __webpack_require__(8945);
;// CONCATENATED MODULE: ./src/commands/init.ts









const placeholder = 'OWNER/killgate@v0';
async function init(invocation, { action = placeholder }) {
    if (!/^[\w.-]+\/[\w.-]+@[\w./-]+$/.test(action)) {
        throw new problem/* Problem */.A('usage', `--action ${action} does not name an Action.`, 'Give it as OWNER/REPO@REF.');
    }
    const project = await (0,commands_project/* openProject */.U8)(invocation);
    // Settings that find no source are refused here, since a file that is once written is kept.
    (0,commands_project/* headTree */.XY)(project);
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
    const proof = await (0,measure.measure)({ ...invocation, overrides: sandbox ? { sandbox } : {} }, { scenarios: [], limit: 3 });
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

/***/ 8628:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  measure: () => (/* binding */ measure)
});

// EXTERNAL MODULE: ./src/adequacy/judge.ts + 4 modules
var judge = __webpack_require__(8271);
// EXTERNAL MODULE: ./src/adequacy/rules/standing.ts
var standing = __webpack_require__(1925);
// EXTERNAL MODULE: ./src/adequacy/situation.ts
var adequacy_situation = __webpack_require__(7645);
// EXTERNAL MODULE: ./src/change/candidates.ts + 1 modules
var candidates = __webpack_require__(3637);
;// CONCATENATED MODULE: ./src/model/study.ts
/** A study with no pull request in it. */
function studyOfOneTree(candidates) {
    const none = new Set();
    return {
        candidates,
        everything: [],
        watches: { base: [], head: [] },
        patch: none,
        changedSource: none,
        suppressed: none,
        seekSurvivors: false,
        privateReference: false,
        hasCheck: () => true,
        altered: () => undefined,
        touched: () => new Map(),
    };
}

// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
// EXTERNAL MODULE: ./src/plan/audit.ts
var plan_audit = __webpack_require__(8564);
// EXTERNAL MODULE: ./src/plan/jobs.ts
var jobs = __webpack_require__(779);
;// CONCATENATED MODULE: ./src/plan/measure.ts



/** A plain run costs as much as hundreds of fast ones, so the audit grows with the work that it vouches for. */
const pairsPerAuditedScenario = 4000;
const mostAudited = 16;
/** The next work of `measure`. Ids are hashes, so mutants in their order make an unbiased sample at any moment. */
function planMeasure(sides, suite, evidence, pace) {
    const ready = sides.filter((side) => evidence.isReady(side));
    const pairs = (0,collections/* sum */.cz)(ready.map((side) => evidence.reach(side)?.pool.size ?? 0));
    const audit = () => (0,plan_audit/* auditJobs */.C)(evidence, ready, Math.min(mostAudited, Math.ceil(pairs / pairsPerAuditedScenario)), () => []);
    const mutate = () => {
        const reaching = new Map();
        for (const side of ready)
            for (const id of evidence.reach(side)?.pool ?? [])
                (0,collections/* remember */.kY)(reaching, id, () => []).push(side);
        return pace.allowed((0,collections/* sortBy */.Ul)(reaching, ([id]) => id).flatMap(([id, some]) => (0,jobs/* jobsFor */.c5)(evidence, id, some)));
    };
    return (0,jobs/* firstStage */.d8)([
        ['baseline', () => (0,jobs/* settleJobs */.sQ)(evidence, sides)],
        ['baseline', () => [...(0,jobs/* retraceJobs */.$H)(evidence, ready), ...(0,jobs/* inSuiteJobs */.K3)(evidence, sides, () => suite)]],
        ['audit', () => [...(0,plan_audit/* disagreementJobs */.d)(evidence, ready), ...(pace.phase === 'open' ? [] : audit())]],
        ['mutants', () => (pace.phase === 'final' ? [] : mutate())],
        ['audit', audit],
    ]);
}

// EXTERNAL MODULE: ./src/commands/drive.ts + 1 modules
var drive = __webpack_require__(7880);
// EXTERNAL MODULE: ./src/commands/project.ts + 3 modules
var commands_project = __webpack_require__(8945);
// EXTERNAL MODULE: ./src/commands/reporting.ts + 2 modules
var reporting = __webpack_require__(9897);
// EXTERNAL MODULE: ./src/commands/session.ts + 23 modules
var session = __webpack_require__(3333);
// EXTERNAL MODULE: ./src/commands/suite.ts
var commands_suite = __webpack_require__(5822);
;// CONCATENATED MODULE: ./src/commands/measure.ts











/** The kills of the work tree's scenarios. */
async function measure(invocation, request) {
    const started = performance.now();
    const project = await (0,commands_project/* openProject */.U8)(invocation);
    const tree = (0,commands_project/* headTree */.XY)(project);
    return session/* Session */.N.during(invocation, project, async (session) => {
        const suite = await (0,commands_suite/* suiteOf */.Ee)(session, tree);
        const asked = request.scenarios.length > 0 ? (0,commands_suite/* named */.KT)(suite, request.scenarios, project.repository.directory) : suite;
        const sides = asked.slice(0, request.limit);
        const left = await (0,drive/* drive */.r)(session, (pace) => planMeasure(sides, suite, session.evidence, pace));
        const situation = new adequacy_situation/* Situation */.R(studyOfOneTree(sides.map((side) => (0,candidates/* alone */.Q)(side, 'it was asked for'))), session.evidence);
        const measures = (0,judge/* measuresOf */.d6)(situation, left !== undefined, sides.length === suite.length ? tree.source.byId.keys() : []);
        // A measure is no gate: trouble with some scenarios is a warning, as long as others gave a result.
        const mild = measures.summary.pairs.tried > 0;
        const trouble = [...measures.drafts, ...(0,standing/* failingFindings */.v)(situation)].map((draft) => ({
            ...draft,
            mild,
            rule: mild ? draft.rule : 'inconclusive',
        }));
        const judgement = { ...measures, drafts: trouble, notes: [...measures.notes, ...(0,commands_project/* unparsedNotes */.wB)(tree.source)] };
        return (0,reporting/* reportOf */.E)(judgement, { command: 'measure', revisions: reporting/* noRevisions */.I, started, again: ['measure', ...request.scenarios] }, project, invocation);
    });
}


/***/ }),

/***/ 8564:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ auditJobs),
/* harmony export */   d: () => (/* binding */ disagreementJobs)
/* harmony export */ });
/* harmony import */ var _adequacy_evidence_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8497);
/* harmony import */ var _adequacy_kills_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8052);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6644);
/* harmony import */ var _model_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6817);
/* harmony import */ var _jobs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(779);





/** Pairs on which the two modes differ are run again in both, to tell a fault of fast mode from chance. */
function disagreementJobs(evidence, sides) {
    return sides.flatMap((side) => {
        const id = [...evidence.mutantsOf(side)].find((id) => (0,_adequacy_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .modesDisagree */ .DI)(evidence.runs(side, id)));
        if (!id)
            return [];
        const [fast, plain] = (0,_adequacy_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .byMode */ .nu)(evidence.runs(side, id));
        return [
            ...Array.from({ length: _adequacy_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .disagreementRuns */ .NL - fast.length }, () => (0,_jobs_js__WEBPACK_IMPORTED_MODULE_2__/* .mutantJob */ .tk)(evidence, side, id)),
            ...Array.from({ length: _adequacy_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .disagreementRuns */ .NL - plain.length }, () => (0,_jobs_js__WEBPACK_IMPORTED_MODULE_2__/* .mutantJob */ .tk)(evidence, side, id, 'plain')),
        ];
    });
}
/**
 * Runs a seeded sample of fast mode's verdicts again in plain mode: for each of a few scenarios, a kill and a survivor.
 * `suspicious` kills, such as those that the reference lacks, are preferred. A plain run that is `planned` anyway serves too.
 */
function auditJobs(evidence, sides, most, suspicious, planned = []) {
    const sample = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .sortBy */ .Ul)(sides, (side) => (0,_model_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hash */ .t)(side.scenario.id)).slice(0, most);
    return sample.flatMap((side) => {
        const { killed, killedByAssertion, survived } = (0,_adequacy_kills_js__WEBPACK_IMPORTED_MODULE_4__/* .tally */ .N4)(evidence, side);
        const kills = [suspicious(side), killedByAssertion, killed].find(({ length }) => length > 0) ?? [];
        return [kills, survived].flatMap((ids) => {
            const runs = ids
                .map((id) => ({ id, modes: (0,_adequacy_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .byMode */ .nu)(evidence.runs(side, id)) }))
                .filter(({ modes }) => modes[0].length > 0);
            const [chosen] = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .sortBy */ .Ul)(runs, ({ id }) => (0,_model_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hash */ .t)(side.scenario.id, id));
            const isPlanned = (id) => planned.some((job) => job.way === 'plain' && job.mutant?.id === id && job.sides.includes(side));
            const done = runs.some(({ id, modes }) => modes[1].length > 0 || isPlanned(id));
            return chosen && !done ? [(0,_jobs_js__WEBPACK_IMPORTED_MODULE_2__/* .mutantJob */ .tk)(evidence, side, chosen.id, 'plain')] : [];
        });
    });
}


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
