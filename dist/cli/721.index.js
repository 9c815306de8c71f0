export const id = 721;
export const ids = [721];
export const modules = {

/***/ 8536:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ shareKills)
/* harmony export */ });
/* harmony import */ var _comparison_selection_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4783);

/**
 * Most kills are crashes in set-up steps. Where those are the same code on both sides, one run is
 * enough. That is known only when step definitions are all that changed, so that nothing else can
 * differ beneath them.
 */
function shareKills(change, evidence) {
    if ((0,_comparison_selection_js__WEBPACK_IMPORTED_MODULE_0__/* .changesSharedCode */ .CD)(change))
        return;
    for (const { base, head, gherkinChanged, changedSteps } of change.scenarios) {
        if (base?.tree !== 'base' || !head)
            continue;
        const hasSameGherkin = !gherkinChanged && base.file === head.file;
        if (!hasSameGherkin || changedSteps.size === 0)
            continue;
        const steps = head.rows[0]?.steps.findIndex(({ line }) => changedSteps.has(line)) ?? 0;
        if (steps > 0)
            evidence.shareFirstSteps(base, head, steps);
    }
}


/***/ }),

/***/ 6180:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   YT: () => (/* binding */ everything),
/* harmony export */   jR: () => (/* binding */ pairsIn),
/* harmony export */   tC: () => (/* binding */ shareOf)
/* harmony export */ });
/* harmony import */ var _model_change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(249);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6644);
/* harmony import */ var _model_scenario_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8003);



const everything = { hasPair: () => true, hasMutant: () => true };
/**
 * Mutants are dealt out in the order of the source, where neighbours cost about the same. A few
 * that every scenario reaches hold most of the cost, so the suite is cut into blocks of equally
 * many steps, and each block's deal starts one shard further on. Times and traces play no part:
 * they differ between machines, and the shards must agree.
 */
function shareOf(shard, scenarios, evidence) {
    if (!shard)
        return everything;
    const { index, count } = shard;
    const weightOf = (one) => 1 + (0,_model_scenario_js__WEBPACK_IMPORTED_MODULE_1__/* .stepsOf */ .B_)((0,_model_change_js__WEBPACK_IMPORTED_MODULE_0__/* .versionsOf */ .x4)(one)[0]).length;
    const total = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .sum */ .cz)(scenarios.map(weightOf));
    const blocks = new Map();
    let before = 0;
    for (const one of scenarios) {
        for (const scenario of (0,_model_change_js__WEBPACK_IMPORTED_MODULE_0__/* .versionsOf */ .x4)(one))
            blocks.set(scenario, Math.floor((before * count) / total));
        before += weightOf(one);
    }
    const { byId } = evidence.catalogueOf('head');
    const isDealt = (id, block) => ((byId.get(id)?.number ?? Number.parseInt(id, 16)) + block) % count === index - 1;
    return {
        hasPair: (scenario, id) => isDealt(id, blocks.get(scenario) ?? 0),
        hasMutant: (id) => isDealt(id, 0),
    };
}
function pairsIn(share, jobs) {
    return jobs.flatMap((job) => {
        const scenarios = job.scenarios.filter((scenario) => !job.mutant || share.hasPair(scenario, job.mutant.id));
        return scenarios.length > 0 ? [{ ...job, scenarios }] : [];
    });
}


/***/ }),

/***/ 1284:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ uncaughtChanges)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6644);
/* harmony import */ var _model_scenario_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8003);
/* harmony import */ var _visible_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6833);



/** A survivor is tried through this many scenarios. */
const mostTried = 3;
/** The mutants that no scenario kills, though they change an answer that a Then step reads. */
function uncaughtChanges(comparison, share) {
    const { evidence, change, selected } = comparison;
    const { mutants, points } = evidence.catalogueOf('head');
    const jobs = [];
    const killed = new Set(selected.flatMap(({ tally }) => tally.killed));
    const reads = (scenario) => (0,_model_scenario_js__WEBPACK_IMPORTED_MODULE_1__/* .thenLinesOf */ .OK)(scenario).some((line) => change.thenStep(scenario, line).hasAnswers);
    const readers = selected.flatMap(({ measured }) => measured && reads(measured) ? [measured] : []);
    const usual = new Map();
    const checkedBy = (scenario) => (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .remember */ .kY)(usual, scenario, () => {
        const watched = (0,_visible_js__WEBPACK_IMPORTED_MODULE_0__/* .watchedAnswers */ .aC)(scenario, comparison);
        jobs.push(...watched.jobs);
        return watched.jobs.length > 0 ? [] : (0,_visible_js__WEBPACK_IMPORTED_MODULE_0__/* .checkedAmong */ .u7)(watched.usual ?? []);
    });
    const changesSeenBy = (scenario, id) => {
        if (!share.hasPair(scenario, id) || evidence.runs(scenario, id).length === 0)
            return [];
        if (checkedBy(scenario).length === 0)
            return [];
        const changes = (0,_visible_js__WEBPACK_IMPORTED_MODULE_0__/* .changesBy */ .TY)(evidence, scenario, [id], checkedBy(scenario));
        jobs.push(...changes.jobs);
        return [...changes.seen.values()].map((proof) => ({ scenario, proof }));
    };
    const survivors = mutants.filter(({ id }) => !killed.has(id) && !change.suppressed.has(id));
    const entries = survivors.map(({ id, point }) => {
        const entry = points.get(point ?? 0)?.routine.entry ?? 0;
        const reaching = readers.filter((scenario) => evidence.reach(scenario)?.pool.has(id));
        const nearest = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .sortBy */ .Ul)(reaching, (scenario) => !evidence.reach(scenario)?.calls.has(entry));
        // A new process for each try would cost more than the rest of the run.
        const tried = nearest
            .slice(0, mostTried)
            .filter((one, at) => at === 0 || evidence.wayFor(one, id) === 'warm');
        return [id, tried.flatMap((scenario) => changesSeenBy(scenario, id))];
    });
    return { seen: new Map(entries.filter(([, changed]) => changed.length > 0)), jobs };
}


/***/ }),

/***/ 7965:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  l: () => (/* binding */ judgementOf)
});

// EXTERNAL MODULE: ./src/gate/comparison/comparison.ts + 1 modules
var comparison_comparison = __webpack_require__(1241);
// EXTERNAL MODULE: ./src/gate/judge/judge.ts + 1 modules
var judge = __webpack_require__(171);
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
// EXTERNAL MODULE: ./src/gate/evidence/kills.ts
var kills = __webpack_require__(4872);
// EXTERNAL MODULE: ./src/gate/measures/measures.ts
var measures = __webpack_require__(1052);
// EXTERNAL MODULE: ./src/gate/plan/share.ts
var share = __webpack_require__(6180);
// EXTERNAL MODULE: ./src/gate/steps/uncaught.ts
var uncaught = __webpack_require__(1284);
// EXTERNAL MODULE: ./src/gate/advice/seen.ts
var seen = __webpack_require__(3837);
;// CONCATENATED MODULE: ./src/gate/advice/priorities.ts






function stepsToMend(comparison) {
    const unnoticed = [...(0,uncaught/* uncaughtChanges */.$)(comparison, share/* everything */.YT).seen].flatMap(([id, some]) => some.flatMap(({ scenario, proof }) => {
        const step = scenario.rows[0]?.steps.find(({ keyword, text }) => `${keyword} ${text}` === proof.step);
        return step?.definition ? [{ id, proof, place: step.definition }] : [];
    }));
    const steps = [...(0,collections/* groupBy */.$z)(unnoticed, ({ place }) => `${place.file}:${place.line}`).values()].map((some) => {
        const { place, proof } = some[0];
        return {
            ...place,
            step: proof.step,
            seen: (0,seen/* seenSentence */.HE)(proof),
            faults: (0,collections/* unique */.Am)(some.map(({ id }) => id)),
        };
    });
    return (0,collections/* sortBy */.Ul)(steps, ({ faults }) => -faults.length);
}
function uncheckedSource(comparison) {
    const { evidence, selected, change } = comparison;
    const { points, byId } = evidence.catalogueOf('head');
    const checked = new Set(selected.flatMap(({ measured, tally }) => measured ? (0,kills/* killsByCheck */.Jm)(evidence, measured, tally) : []));
    const routines = (0,collections/* unique */.Am)([...points.values()].map(({ routine }) => routine));
    const unchecked = routines.flatMap(({ name, file, entry, mutants }) => {
        const statuses = new Map(mutants.map(({ id }) => [id, (0,measures/* statusOfMutant */.F4)(id, comparison)]));
        const has = (status) => [...statuses.values()].includes(status);
        const isPartlySampled = mutants.some(({ id }) => !byId.has(id));
        if (has('untried') || isPartlySampled)
            return [];
        // Of a function that a check reads, only the lines that nothing runs count.
        const isChecked = mutants.some(({ id }) => checked.has(id));
        const isReached = !isChecked && (has('killed') || has('survived'));
        const counts = (id) => statuses.get(id) === 'unreached' || (isReached && statuses.get(id) === 'survived');
        const faults = [...statuses.keys()].filter((id) => counts(id) && !change.suppressed.has(id));
        return faults.length > 0
            ? [{ name, file, line: points.get(entry)?.line ?? 1, isReached, faults }]
            : [];
    });
    return (0,collections/* sortBy */.Ul)(unchecked, ({ isReached }) => !isReached, ({ faults }) => -faults.length);
}
/** What to do first. Only a measure of the whole suite can tell what no check reads. */
function prioritiesOf(comparison, isWhole) {
    return { steps: stepsToMend(comparison), source: isWhole ? uncheckedSource(comparison) : [] };
}

// EXTERNAL MODULE: ./src/gate/measures/summary.ts
var summary = __webpack_require__(4293);
// EXTERNAL MODULE: ./src/gate/obligations/status.ts
var obligations_status = __webpack_require__(951);
// EXTERNAL MODULE: ./src/gate/obligations/status-of.ts + 22 modules
var status_of = __webpack_require__(9294);
;// CONCATENATED MODULE: ./src/gate/judge/measure.ts





/**
 * A measure is no gate: trouble with some scenarios is a warning, as long as others gave a result.
 */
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
    return { ...measures, drafts, priorities: prioritiesOf(comparison, listsAll) };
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
/**
 * The report of one shard. It has no verdict, since a part of the evidence can point the wrong way.
 */
function asShard(report, shard, identity, payload) {
    const state = report.summary.sample ? 'stopped at a limit' : 'is done';
    return {
        ...report,
        conclusion: 'inconclusive',
        headline: `Shard ${shard.index} of ${shard.count} ${state}. ` +
            "Merge the shards' JSON reports for the result",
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
/**
 * Other files are left out, since one shard's report may lie in the work tree while the next runs.
 */
function codeDigest(files, roleOf) {
    const paths = [...files.keys()].filter((path) => roleOf(path) !== 'other').sort();
    return (0,_model_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hash */ .t)(...paths.flatMap((path) => [path, files.get(path)?.content ?? ''])).slice(0, 12);
}
/** A project's part in the identity of a run. */
function projectIdentity({ settings, roleOf, files, }) {
    // A variable's value can be a secret, or the port that this machine gave to a service.
    const compared = { ...settings, env: settings.env.map((entry) => entry.split('=')[0]) };
    const shown = (value) => /^[\w.-]{1,20}$/.test(String(value)) ? String(value) : digestOf(value);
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
// EXTERNAL MODULE: ./src/gate/work.ts + 2 modules
var work = __webpack_require__(7965);
// EXTERNAL MODULE: ./src/project/git/git.ts
var git = __webpack_require__(5038);
// EXTERNAL MODULE: ./src/report/assemble.ts + 2 modules
var assemble = __webpack_require__(1540);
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
/**
 * Shards travel as artifacts, which must not show a private reference's text. The judge needs only
 * its outline.
 */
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
    const reasons = (side) => watches[side].map(({ reason, step }) => ({ reason, step }));
    return {
        ...rest,
        watches: { base: reasons('base'), head: reasons('head') },
        patch: [...change.patch],
        changedSource: [...change.changedSource],
        suppressed: [...change.suppressed],
        unchecked: versions
            .filter((scenario) => !hasCheck(scenario))
            .map((scenario) => keyOf(shown(scenario))),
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

/**
 * Shapes are costly to work out, and are asked for only where there are two versions of the source.
 */
function packCatalogue({ mutants, points, texts }, withShapes) {
    const places = new Map(mutants.map((mutant, place) => [mutant, place]));
    const placesOf = (some) => some.flatMap((mutant) => places.get(mutant) ?? []);
    const routines = new Map();
    const placeOf = (routine) => (0,collections/* remember */.kY)(routines, routine, () => routines.size);
    return {
        paths: [...texts.keys()],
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
function unpackCatalogue({ paths, mutants, points, routines }) {
    const mutantsAt = (places) => places.map((place) => mutants[place]);
    const whole = routines.map((one) => ({ ...one, shape: () => one.shape, mutants: mutantsAt(one.mutants) }));
    return {
        mutants,
        byId: new Map(mutants.map((mutant) => [mutant.id, mutant])),
        points: new Map(points.map(([number, point]) => [
            number,
            { ...point, routine: whole[point.routine], mutants: mutantsAt(point.mutants) },
        ])),
        texts: new Map(paths.map((path) => [path, ''])),
        unparsed: new Map(),
    };
}

;// CONCATENATED MODULE: ./src/shards/packed-evidence.ts





function packEvidence(evidence, change) {
    const trees = (0,collections/* unique */.Am)([
        'head',
        ...change.scenarios.flatMap(model_change/* versionsOf */.x4).map(({ tree }) => tree),
    ]);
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










/**
 * The report of a run, or of a shard if it is one. `extra` is the command's own data for the merge.
 */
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
    const packed = {
        change: packChange(change),
        evidence: packEvidence(evidence, change),
        unfinished,
        question,
    };
    const measures = (0,summary/* measuresOf */.d)(new comparison/* Comparison */.U(change, evidence), unfinished, []);
    const scenarios = change.scenarios.flatMap(({ id, head }) => [id, head?.rows.length]);
    const pinned = change.scenarios.map(({ pinned }) => pinned);
    const listing = { 'list of scenarios': (0,shards_identity/* digestOf */.ol)([scenarios, pinned]) };
    return (0,envelope/* asShard */.LU)(report({ ...measures, notes: [], drafts: [] }), shard, { ...identity, ...listing }, { frame, result: packed, extra });
}
async function identityOf({ revisions, again }, project) {
    const { repository } = project;
    const head = revisions.head ?? (await (0,git/* resolveCommit */.WL)(repository, 'HEAD').catch(() => null));
    const commits = Object.entries({
        commit: head,
        base: revisions.base,
        reference: revisions.reference,
    });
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
