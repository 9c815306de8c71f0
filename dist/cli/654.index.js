export const id = 654;
export const ids = [654];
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
// EXTERNAL MODULE: ./src/model/report.ts
var report = __webpack_require__(5235);
;// CONCATENATED MODULE: ./src/agents/scoring/bootstrap.ts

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

;// CONCATENATED MODULE: ./src/agents/scoring/leaderboard.ts




const referenceOf = ([row]) => row.prediction.reference;
const leaderboard_measures = {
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
            ...(0,measures/* deltasOf */.bE)(rows),
            score: (0,measures/* scoreOfScenarios */.hR)(rows),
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

/***/ 8536:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ shareKills)
/* harmony export */ });
/* harmony import */ var _comparison_selection_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4783);

/**
 * Most kills are crashes in set-up steps. Where those are the same code on both sides, one run is enough. That is known
 * only when step definitions are all that changed, so that nothing else can differ beneath them.
 */
function shareKills(change, evidence) {
    if ((0,_comparison_selection_js__WEBPACK_IMPORTED_MODULE_0__/* .changesSharedCode */ .CD)(change))
        return;
    for (const { base, head, gherkinChanged, changedSteps } of change.scenarios) {
        if (base?.tree !== 'base' || !head || gherkinChanged || base.file !== head.file || changedSteps.size === 0)
            continue;
        const steps = head.rows[0]?.steps.findIndex(({ line }) => changedSteps.has(line)) ?? 0;
        if (steps > 0)
            evidence.twin(base, head, steps);
    }
}


/***/ }),

/***/ 5837:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  l: () => (/* binding */ judgementOf)
});

// EXTERNAL MODULE: ./src/gate/comparison/comparison.ts + 1 modules
var comparison_comparison = __webpack_require__(1241);
// EXTERNAL MODULE: ./src/gate/judge/judge.ts + 1 modules
var judge = __webpack_require__(171);
// EXTERNAL MODULE: ./src/gate/measures/summary.ts
var summary = __webpack_require__(4293);
// EXTERNAL MODULE: ./src/gate/obligations/status.ts
var obligations_status = __webpack_require__(951);
// EXTERNAL MODULE: ./src/gate/obligations/status-of.ts + 18 modules
var status_of = __webpack_require__(6547);
;// CONCATENATED MODULE: ./src/gate/judge/measure.ts




/** A measure is no gate: trouble with some scenarios is a warning, as long as others gave a result. */
function judgeMeasure(comparison, isSample, listsAll) {
    const { evidence, selected } = comparison;
    const measures = (0,summary/* measuresOf */.d)(comparison, isSample, listsAll ? evidence.catalogueOf('head').byId.keys() : []);
    const obligations = [
        ...selected.map(({ id }) => ({ kind: 'passes', scenario: id })),
        { kind: 'suite runs source' },
    ];
    const statuses = obligations.map((obligation) => (0,status_of/* statusOf */.c2)(obligation, comparison));
    const mild = measures.summary.pairs.tried > 0;
    if (isSample && !mild)
        statuses.push((0,obligations_status/* open */.ho)('not-run', { detail: 'any mutant had been tried' }));
    const statements = statuses.flatMap((status) => (status.state === 'met' ? [] : [status]));
    const drafts = (0,judge/* draftsOf */.eI)(statements, comparison).map((draft) => ({
        ...draft,
        mild,
        rule: mild ? draft.rule : 'inconclusive',
    }));
    return { ...measures, drafts };
}

;// CONCATENATED MODULE: ./src/gate/work.ts



function judgementOf({ change, evidence, unfinished, question }, policy) {
    const comparison = new comparison_comparison/* Comparison */.U(change, evidence);
    const judgement = question.kind === 'check'
        ? (0,judge/* judge */.S4)(comparison, policy, unfinished)
        : judgeMeasure(comparison, unfinished, question.kind === 'measure-all');
    return { ...judgement, notes: [...judgement.notes, ...question.notes] };
}


/***/ }),

/***/ 3309:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LU: () => (/* binding */ asShard),
/* harmony export */   Md: () => (/* binding */ payloadOf),
/* harmony export */   uN: () => (/* binding */ versionPart)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _assets_version_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7213);



const versionPart = 'version of Killgate';
/** The report of one shard. It has no verdict, since a part of the evidence can point the wrong way. */
function asShard(report, shard, identity, payload) {
    const state = report.summary.sample ? 'stopped at a limit' : 'is done';
    return {
        ...report,
        conclusion: 'inconclusive',
        headline: `Shard ${shard.index} of ${shard.count} ${state}. Merge the shards' JSON reports for the result`,
        findings: [],
        shard: {
            ...shard,
            identity: { [versionPart]: (0,_assets_version_js__WEBPACK_IMPORTED_MODULE_2__/* .ownVersion */ .X)(), command: report.command, ...identity },
            data: (0,node_zlib__WEBPACK_IMPORTED_MODULE_1__.gzipSync)(JSON.stringify(payload)).toString('base64'),
        },
    };
}
/** Throws if the data is damaged, which gzip's checksum shows. */
function payloadOf({ shard }) {
    const options = { maxOutputLength: node_buffer__WEBPACK_IMPORTED_MODULE_0__.constants.MAX_STRING_LENGTH };
    return JSON.parse((0,node_zlib__WEBPACK_IMPORTED_MODULE_1__.gunzipSync)(Buffer.from(shard.data, 'base64'), options).toString());
}


/***/ }),

/***/ 2747:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ao: () => (/* binding */ codeDigest),
/* harmony export */   ol: () => (/* binding */ digestOf),
/* harmony export */   yI: () => (/* binding */ projectIdentity)
/* harmony export */ });
/* harmony import */ var _model_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6817);

/** These suit a run to its machine, and change no verdict. */
const local = ['jobs', 'budget', 'memory', 'network'];
function digestOf(value) {
    return (0,_model_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hash */ .t)(JSON.stringify(value) ?? '').slice(0, 12);
}
/** Other files are left out, since one shard's report may lie in the work tree while the next runs. */
function codeDigest(files, roleOf) {
    const paths = [...files.keys()].filter((path) => roleOf(path) !== 'other').sort();
    return (0,_model_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hash */ .t)(...paths.flatMap((path) => [path, files.get(path)?.content ?? ''])).slice(0, 12);
}
/** A project's part in the identity of a run. */
function projectIdentity({ settings, roleOf, files }) {
    // A variable's value can be a secret, or the port that this machine gave to a service.
    const compared = { ...settings, env: settings.env.map((entry) => entry.split('=')[0]) };
    const shown = (value) => (/^[\w.-]{1,20}$/.test(String(value)) ? String(value) : digestOf(value));
    const entries = Object.entries(compared)
        .filter(([name, value]) => value !== undefined && !local.includes(name))
        .map(([name, value]) => [`setting ${name}`, shown(value)]);
    return { 'source and test code': codeDigest(files, roleOf), ...Object.fromEntries(entries) };
}


/***/ }),

/***/ 5721:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  cu: () => (/* binding */ identityOf),
  vy: () => (/* binding */ mergedReport),
  IV: () => (/* binding */ mergedWork),
  Sb: () => (/* binding */ reportOn)
});

// EXTERNAL MODULE: ./src/gate/comparison/comparison.ts + 1 modules
var comparison = __webpack_require__(1241);
// EXTERNAL MODULE: ./src/gate/evidence/shared-kills.ts
var shared_kills = __webpack_require__(8536);
// EXTERNAL MODULE: ./src/gate/measures/summary.ts
var summary = __webpack_require__(4293);
// EXTERNAL MODULE: ./src/gate/work.ts + 1 modules
var work = __webpack_require__(5837);
// EXTERNAL MODULE: ./src/project/git/git.ts
var git = __webpack_require__(5038);
// EXTERNAL MODULE: ./src/report/assemble.ts + 1 modules
var assemble = __webpack_require__(2779);
// EXTERNAL MODULE: ./src/shards/envelope.ts
var envelope = __webpack_require__(3309);
// EXTERNAL MODULE: ./src/shards/identity.ts
var shards_identity = __webpack_require__(2747);
// EXTERNAL MODULE: ./src/model/change.ts
var model_change = __webpack_require__(249);
// EXTERNAL MODULE: ./src/model/scenario.ts
var model_scenario = __webpack_require__(8003);
;// CONCATENATED MODULE: ./src/shards/packed-change.ts


const keyOf = ({ tree, id }) => `${tree} ${id}`;
/** Shards travel as artifacts, which must not show a private reference's text. The judge needs only its outline. */
function outlineOf({ tree, order, rows }) {
    const blank = { keyword: '', text: '', line: 0, argument: '', values: [], definition: null };
    const outlined = rows.map(({ steps }) => ({
        line: 0,
        tags: [],
        steps: steps.map(({ kind }) => ({ ...blank, kind })),
    }));
    return { tree, id: String(order), file: '', line: 0, name: '', order, rows: outlined };
}
function packChange(change) {
    const { scenarios, watches, hasCheck, thenStep, touched: _, ...rest } = change;
    const shown = (scenario) => change.privateReference && scenario.tree === 'pinned' ? outlineOf(scenario) : scenario;
    const versions = scenarios.flatMap(model_change/* versionsOf */.x4);
    const thenSteps = versions
        .filter((scenario) => shown(scenario) === scenario)
        .flatMap((scenario) => (0,model_scenario/* thenLinesOf */.OK)(scenario).map((line) => [`${keyOf(scenario)} ${line}`, thenStep(scenario, line)]));
    const reasons = (side) => watches[side].map(({ reason }) => ({ reason }));
    return {
        ...rest,
        watches: { base: reasons('base'), head: reasons('head') },
        patch: [...change.patch],
        changedSource: [...change.changedSource],
        suppressed: [...change.suppressed],
        unchecked: versions.filter((scenario) => !hasCheck(scenario)).map((scenario) => keyOf(shown(scenario))),
        thenSteps: Object.fromEntries(thenSteps),
        scenarios: scenarios.map((one) => ({
            ...one,
            pinned: one.pinned && shown(one.pinned),
            changedSteps: [...one.changedSteps],
            changedDefinitions: [...one.changedDefinitions],
            goneSteps: [...one.goneSteps],
        })),
    };
}
function packLog(log, { privateReference, scenarios }) {
    if (!privateReference)
        return log;
    const ids = new Map(scenarios.flatMap(({ pinned }) => (pinned ? [[keyOf(pinned), outlineOf(pinned).id]] : [])));
    return log.map((one) => one.tree === 'pinned'
        ? {
            ...one,
            scenario: ids.get(`pinned ${one.scenario}`) ?? '',
            failure: one.failure && { ...one.failure, message: '' },
        }
        : one);
}
function unpackChange(packed) {
    const unchecked = new Set(packed.unchecked);
    return {
        ...(0,model_change/* noChange */.c0)([]),
        ...packed,
        patch: new Set(packed.patch),
        changedSource: new Set(packed.changedSource),
        suppressed: new Set(packed.suppressed),
        thenStep: (scenario, line) => packed.thenSteps[`${keyOf(scenario)} ${line}`] ?? model_change/* unknownStep */.H8,
        hasCheck: (scenario) => !unchecked.has(keyOf(scenario)),
        scenarios: packed.scenarios.map((one) => ({
            ...one,
            changedSteps: new Set(one.changedSteps),
            changedDefinitions: new Set(one.changedDefinitions),
            goneSteps: new Set(one.goneSteps),
        })),
    };
}

// EXTERNAL MODULE: ./src/gate/evidence/evidence.ts + 2 modules
var evidence_evidence = __webpack_require__(7455);
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
;// CONCATENATED MODULE: ./src/shards/packed-catalogue.ts

/** Shapes are costly to work out, and are asked for only where there are two versions of the source. */
function packCatalogue({ mutants, points }, withShapes) {
    const places = new Map(mutants.map((mutant, place) => [mutant, place]));
    const placesOf = (some) => some.flatMap((mutant) => places.get(mutant) ?? []);
    const routines = new Map();
    const placeOf = (routine) => (0,collections/* remember */.kY)(routines, routine, () => routines.size);
    return {
        mutants,
        points: [...points].map(([number, point]) => [
            number,
            { ...point, routine: placeOf(point.routine), mutants: placesOf(point.mutants) },
        ]),
        routines: [...routines.keys()].map((routine) => ({
            ...routine,
            shape: withShapes ? routine.shape() : '',
            mutants: placesOf(routine.mutants),
        })),
    };
}
function unpackCatalogue({ mutants, points, routines }) {
    const mutantsAt = (places) => places.map((place) => mutants[place]);
    const whole = routines.map((one) => ({ ...one, shape: () => one.shape, mutants: mutantsAt(one.mutants) }));
    return {
        mutants,
        byId: new Map(mutants.map((mutant) => [mutant.id, mutant])),
        points: new Map(points.map(([number, point]) => [
            number,
            { ...point, routine: whole[point.routine], mutants: mutantsAt(point.mutants) },
        ])),
        texts: new Map(),
        unparsed: new Map(),
    };
}

;// CONCATENATED MODULE: ./src/shards/packed-evidence.ts





function packEvidence(evidence, change) {
    const trees = (0,collections/* unique */.Am)(['head', ...change.scenarios.flatMap(model_change/* versionsOf */.x4).map(({ tree }) => tree)]);
    const catalogues = (0,collections/* unique */.Am)(trees.map(evidence.catalogueOf));
    return {
        mode: evidence.mode,
        shortcuts: evidence.shortcuts,
        catalogues: catalogues.map((catalogue) => ({
            trees: trees.filter((tree) => evidence.catalogueOf(tree) === catalogue),
            catalogue: packCatalogue(catalogue, catalogues.length > 1),
        })),
        log: packLog(evidence.log, change),
    };
}
/** The shards' logs, one after the other. */
function mergeEvidence(shards) {
    const [{ mode, shortcuts, catalogues }] = shards;
    const byTree = new Map();
    for (const { trees, catalogue } of catalogues) {
        const unpacked = unpackCatalogue(catalogue);
        for (const tree of trees)
            byTree.set(tree, unpacked);
    }
    const evidence = new evidence_evidence/* Evidence */.o((tree) => byTree.get(tree), mode, shortcuts);
    for (const { log } of shards)
        for (const one of log)
            if (byTree.has(one.tree))
                evidence.add(one);
    return evidence;
}

;// CONCATENATED MODULE: ./src/shards/sharding.ts










/** The report of a run, or of a shard if it is one. `extra` is the command's own data for the merge. */
async function reportOn(result, occasion, project, invocation, extra) {
    const { shard } = invocation;
    const frame = (0,assemble/* frameOf */.Dm)(occasion, project, invocation);
    const report = (judgement) => (0,assemble/* framed */.Qu)(judgement, frame, (0,assemble/* secondsSince */.wv)(occasion.started));
    if (!shard)
        return report('change' in result ? (0,work/* judgementOf */.l)(result, frame.policy) : result);
    const identity = await identityOf(occasion, project);
    if (!('change' in result))
        return (0,envelope/* asShard */.LU)(report(result), shard, identity, { frame, result, extra });
    const { change, evidence, unfinished, question } = result;
    const packed = { change: packChange(change), evidence: packEvidence(evidence, change), unfinished, question };
    const measures = (0,summary/* measuresOf */.d)(new comparison/* Comparison */.U(change, evidence), unfinished, []);
    const scenarios = change.scenarios.flatMap(({ id, head }) => [id, head?.rows.length]);
    const pinned = change.scenarios.map(({ pinned }) => pinned);
    const listing = { 'list of scenarios': (0,shards_identity/* digestOf */.ol)([scenarios, pinned]) };
    return (0,envelope/* asShard */.LU)(report({ ...measures, notes: [], drafts: [] }), shard, { ...identity, ...listing }, { frame, result: packed, extra });
}
async function identityOf({ revisions, again }, project) {
    const { repository } = project;
    const head = revisions.head ?? (await (0,git/* resolveCommit */.WL)(repository, 'HEAD').catch(() => null));
    const commits = Object.entries({ commit: head, base: revisions.base, reference: revisions.reference });
    return {
        ...Object.fromEntries(commits.flatMap(([name, commit]) => (commit ? [[name, commit.slice(0, 12)]] : []))),
        'working directory': repository.directory || '.',
        arguments: (0,shards_identity/* digestOf */.ol)(again),
        ...(0,shards_identity/* projectIdentity */.yI)(project),
    };
}
/** The work of all the shards, as if one run had done it. */
function mergedWork({ parts, trouble }) {
    const [first, ...rest] = parts.map(({ payload }) => payload.result);
    if (!('change' in first))
        return first;
    const change = unpackChange(first.change);
    const evidence = mergeEvidence([first.evidence, ...rest.map((one) => one.evidence)]);
    (0,shared_kills/* shareKills */.X)(change, evidence);
    const unfinished = trouble.length > 0 || [first, ...rest].some((one) => one.unfinished);
    return { change, evidence, question: first.question, unfinished };
}
/** The shards ran side by side, so the run took as long as the slowest. */
function mergedReport({ parts }, result) {
    const { frame } = parts[0].payload;
    const seconds = Math.max(...parts.map(({ report }) => report.summary.seconds));
    return (0,assemble/* framed */.Qu)('change' in result ? (0,work/* judgementOf */.l)(result, frame.policy) : result, frame, seconds);
}


/***/ })

};
