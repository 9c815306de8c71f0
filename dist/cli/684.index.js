export const id = 684;
export const ids = [684];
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
/* harmony import */ var _kills_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8052);
/* harmony import */ var _runs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7047);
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
    /** No scenario at head is known to pass. */
    nonePasses;
    untraceable;
    catches = new Map();
    randomness = new Map();
    sortedLosses;
    reachers;
    constructor(study, evidence) {
        this.study = study;
        this.evidence = evidence;
        this.suite = study.candidates.flatMap(({ head }) => head ?? []);
        this.untraced = this.suite.filter((side) => evidence.standing(side).state === 'unsettled');
        this.nonePasses = !this.suite.some((side) => evidence.isReady(side));
        this.untraceable = this.suite.filter((side) => evidence.isReady(side) && !evidence.reach(side));
        this.cases = (0,_selection_js__WEBPACK_IMPORTED_MODULE_0__/* .select */ .Lt)(study, evidence).map((subject) => this.caseOf(subject));
    }
    caseOf(subject) {
        const { evidence } = this;
        const { head, onlyFails } = subject;
        const trusted = [subject.pinned, subject.base].map((side) => (0,_selection_js__WEBPACK_IMPORTED_MODULE_0__/* .whereItRuns */ .tL)(evidence, side));
        const first = trusted.find((side) => side && ['ready', 'unsettled'].includes(evidence.standing(side).state));
        const reference = evidence.isReady(first) ? first : undefined;
        const absent = !head || evidence.failure(head)?.status === 'skipped';
        const measured = evidence.isReady(head) ? head : undefined;
        const compared = reference && !onlyFails && (absent || measured);
        const recall = compared ? (0,_kills_js__WEBPACK_IMPORTED_MODULE_1__/* .recallOf */ .HR)(evidence, reference, measured, 'head') : undefined;
        const kills = (0,_kills_js__WEBPACK_IMPORTED_MODULE_1__/* .tally */ .N4)(evidence, measured);
        const isWhole = kills.untried.length + kills.dropped.length === 0;
        const counts = (id) => isWhole || evidence.runs(measured, id).length > 0;
        const tried = kills.killed.length > 0 || kills.survived.some(counts);
        return { ...subject, reference, measured, absent, recall, tally: kills, tried };
    }
    /** Lost kills that no suppression covers, the most telling first. */
    losses() {
        this.sortedLosses ??= this.sortLosses();
        return this.sortedLosses;
    }
    sortLosses() {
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
    isCaught(id) {
        return typeof this.catchOf(id) !== 'string';
    }
    isRandom(side) {
        return (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .remember */ .kY)(this.randomness, side, () => [...this.evidence.mutantsOf(side)].some((id) => (0,_runs_js__WEBPACK_IMPORTED_MODULE_4__/* .varies */ .n9)(this.evidence.runs(side, id))));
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
            const mostlyKills = (0,_runs_js__WEBPACK_IMPORTED_MODULE_4__/* .varies */ .n9)(runs) && runs.length >= confirmationsWhenRandom && runs.filter(_model_observation_js__WEBPACK_IMPORTED_MODULE_5__/* .isKill */ .pc).length > runs.length / 2;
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

/***/ 1684:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  cu: () => (/* binding */ identityOf),
  vy: () => (/* binding */ mergedReport),
  IV: () => (/* binding */ mergedWork),
  Sb: () => (/* binding */ reportOn)
});

// EXTERNAL MODULE: ./src/adequacy/judge.ts + 9 modules
var judge = __webpack_require__(2628);
// EXTERNAL MODULE: ./src/adequacy/rules/draft.ts
var draft = __webpack_require__(6270);
// EXTERNAL MODULE: ./src/adequacy/situation.ts
var situation = __webpack_require__(7645);
// EXTERNAL MODULE: ./src/change/git.ts
var git = __webpack_require__(6352);
// EXTERNAL MODULE: ./src/shards/envelope.ts
var envelope = __webpack_require__(3309);
// EXTERNAL MODULE: ./src/adequacy/evidence.ts + 2 modules
var adequacy_evidence = __webpack_require__(603);
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
// EXTERNAL MODULE: ./src/model/study.ts
var model_study = __webpack_require__(3268);
;// CONCATENATED MODULE: ./src/shards/catalogue.ts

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

;// CONCATENATED MODULE: ./src/shards/study.ts

const keyOf = ({ tree, scenario }) => `${tree} ${scenario.id}`;
/** Shards travel as artifacts, which must not show a private reference's text. The judge needs only its outline. */
function outlineOf({ tree, scenario: { order, rows } }) {
    const blank = { keyword: '', text: '', line: 0, argument: '', values: [], definition: null };
    const outlined = rows.map(({ steps }) => ({
        line: 0,
        tags: [],
        steps: steps.map(({ kind }) => ({ ...blank, kind })),
    }));
    return { tree, scenario: { id: String(order), file: '', line: 0, name: '', order, rows: outlined } };
}
function packStudy(study) {
    const { candidates, everything, watches, unparsed, seekSurvivors, privateReference } = study;
    const shown = (side) => (privateReference && side.tree === 'pinned' ? outlineOf(side) : side);
    const reasons = (name) => watches[name].map(({ reason }) => ({ reason }));
    return {
        everything,
        unparsed,
        seekSurvivors,
        privateReference,
        watches: { base: reasons('base'), head: reasons('head') },
        patch: [...study.patch],
        changedSource: [...study.changedSource],
        suppressed: [...study.suppressed],
        unchecked: candidates.flatMap(model_study/* sidesOf */.M).flatMap((side) => (study.hasCheck(side) ? [] : [keyOf(shown(side))])),
        candidates: candidates.map((one) => ({
            ...one,
            pinned: one.pinned && shown(one.pinned),
            changedSteps: [...one.changedSteps],
            changedDefinitions: [...one.changedDefinitions],
        })),
    };
}
function packLog(log, { privateReference, candidates }) {
    if (!privateReference)
        return log;
    const ids = new Map(candidates.flatMap(({ pinned }) => (pinned ? [[keyOf(pinned), outlineOf(pinned).scenario.id]] : [])));
    return log.map((one) => one.tree === 'pinned'
        ? {
            ...one,
            scenario: ids.get(`pinned ${one.scenario}`) ?? '',
            failure: one.failure && { ...one.failure, message: '' },
        }
        : one);
}
function unpackStudy(packed) {
    const unchecked = new Set(packed.unchecked);
    return {
        ...(0,model_study/* studyOfOneTree */.h)([]),
        ...packed,
        patch: new Set(packed.patch),
        changedSource: new Set(packed.changedSource),
        suppressed: new Set(packed.suppressed),
        hasCheck: (side) => !unchecked.has(keyOf(side)),
        candidates: packed.candidates.map((one) => ({
            ...one,
            changedSteps: new Set(one.changedSteps),
            changedDefinitions: new Set(one.changedDefinitions),
        })),
    };
}

;// CONCATENATED MODULE: ./src/shards/evidence.ts





function packEvidence(evidence, study) {
    const trees = (0,collections/* unique */.Am)(['head', ...study.candidates.flatMap(model_study/* sidesOf */.M).map(({ tree }) => tree)]);
    const catalogues = (0,collections/* unique */.Am)(trees.map(evidence.catalogueOf));
    return {
        mode: evidence.mode,
        catalogues: catalogues.map((catalogue) => ({
            trees: trees.filter((tree) => evidence.catalogueOf(tree) === catalogue),
            catalogue: packCatalogue(catalogue, catalogues.length > 1),
        })),
        log: packLog(evidence.log, study),
    };
}
/** The shards' logs, one after the other. */
function mergeEvidence(shards) {
    const [{ mode, catalogues }] = shards;
    const byTree = new Map();
    for (const { trees, catalogue } of catalogues) {
        const unpacked = unpackCatalogue(catalogue);
        for (const tree of trees)
            byTree.set(tree, unpacked);
    }
    const evidence = new adequacy_evidence/* Evidence */.o((tree) => byTree.get(tree), mode);
    for (const { log } of shards)
        for (const one of log)
            if (byTree.has(one.tree))
                evidence.add(one);
    return evidence;
}

// EXTERNAL MODULE: ./src/shards/identity.ts
var shards_identity = __webpack_require__(2747);
// EXTERNAL MODULE: ./src/commands/reporting.ts + 1 modules
var reporting = __webpack_require__(2664);
// EXTERNAL MODULE: ./src/commands/work.ts
var work = __webpack_require__(5193);
;// CONCATENATED MODULE: ./src/commands/shards/sharding.ts










/** The report of a run, or of a shard if it is one. `extra` is the command's own data for the merge. */
async function reportOn(result, occasion, project, invocation, extra) {
    const { shard } = invocation;
    const frame = (0,reporting/* frameOf */.Dm)(occasion, project, invocation);
    const report = (judgement) => (0,reporting/* framed */.Qu)(judgement, frame, (0,reporting/* secondsSince */.wv)(occasion.started));
    if (!shard)
        return report('study' in result ? (0,work/* judgementOf */.l)(result, frame.policy) : result);
    const identity = await identityOf(occasion, project);
    if (!('study' in result))
        return (0,envelope/* asShard */.LU)(report(result), shard, identity, { frame, result, extra });
    const { study, evidence, left, question } = result;
    const packed = { study: packStudy(study), evidence: packEvidence(evidence, study), left, question };
    const measures = (0,judge/* measuresOf */.d6)(new situation/* Situation */.R(study, evidence), left !== undefined, []);
    const scenarios = study.candidates.flatMap(({ id, head }) => [id, head?.scenario.rows.length]);
    const pinned = study.candidates.map(({ pinned }) => pinned?.scenario);
    const listing = { 'list of scenarios': (0,shards_identity/* digestOf */.ol)([scenarios, pinned]) };
    return (0,envelope/* asShard */.LU)(report({ ...measures, notes: [] }), shard, { ...identity, ...listing }, { frame, result: packed, extra });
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
    if (!('study' in first))
        return first;
    const study = unpackStudy(first.study);
    const evidence = mergeEvidence([first.evidence, ...rest.map((one) => one.evidence)]);
    const unfinished = [first, ...rest].flatMap(({ left }) => left ?? []);
    if (trouble.length > 0)
        return { study, evidence, question: first.question, left: {} };
    // A note says how far the work got, so it holds only if every shard got that far.
    if (unfinished.length > 0)
        return { study, evidence, question: first.question, left: unfinished.find(({ note }) => !note) ?? unfinished[0] };
    const open = new situation/* Situation */.R(study, evidence).cases.filter(({ tally }) => tally.untried.length > 0);
    const distrusted = open.filter(({ measured }) => measured && evidence.mode === 'fast' && evidence.wayOf(measured) !== 'warm');
    const message = "One shard found that the scenario cannot share a process, so the other shards' results for it do not count. Mend what it leaves behind, or set mode to plain.";
    const mild = first.question.kind !== 'check';
    const varying = open.filter((one) => !distrusted.includes(one)).map(({ id }) => id);
    const question = {
        ...first.question,
        drafts: [...first.question.drafts, ...distrusted.map((one) => (0,draft/* draftFor */.T6)(one, 'inconclusive', message, { mild }))],
        notes: [
            ...first.question.notes,
            ...varying.map((id) => `${id} reached different source in different shards, and did not try all of it.`),
        ],
    };
    return { study, evidence, question, left: undefined };
}
/** The shards ran side by side, so the run took as long as the slowest. */
function mergedReport({ parts }, result) {
    const { frame } = parts[0].payload;
    const seconds = Math.max(...parts.map(({ report }) => report.summary.seconds));
    return (0,reporting/* framed */.Qu)('study' in result ? (0,work/* judgementOf */.l)(result, frame.policy) : result, frame, seconds);
}


/***/ }),

/***/ 5193:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ judgementOf)
/* harmony export */ });
/* harmony import */ var _adequacy_judge_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2628);
/* harmony import */ var _adequacy_rules_standing_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1925);
/* harmony import */ var _adequacy_situation_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7645);



function judgementOf({ study, evidence, left, question }, policy) {
    const situation = new _adequacy_situation_js__WEBPACK_IMPORTED_MODULE_2__/* .Situation */ .R(study, evidence);
    const judgement = question.kind === 'check'
        ? (0,_adequacy_judge_js__WEBPACK_IMPORTED_MODULE_0__/* .judge */ .S4)(situation, left !== undefined, policy)
        : measured(situation, left !== undefined, question.kind === 'measure-all');
    return {
        ...judgement,
        drafts: [...judgement.drafts, ...question.drafts],
        notes: [...judgement.notes, ...(left?.note ? [left.note] : []), ...question.notes],
    };
}
function measured(situation, sample, all) {
    const measures = (0,_adequacy_judge_js__WEBPACK_IMPORTED_MODULE_0__/* .measuresOf */ .d6)(situation, sample, all ? situation.evidence.catalogueOf('head').byId.keys() : []);
    // A measure is no gate: trouble with some scenarios is a warning, as long as others gave a result.
    const mild = measures.summary.pairs.tried > 0;
    const drafts = [...measures.drafts, ...(0,_adequacy_rules_standing_js__WEBPACK_IMPORTED_MODULE_1__/* .failingFindings */ .v)(situation)].map((draft) => ({
        ...draft,
        mild,
        rule: mild ? draft.rule : 'inconclusive',
    }));
    return { ...measures, drafts };
}


/***/ }),

/***/ 3268:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ sidesOf),
/* harmony export */   h: () => (/* binding */ studyOfOneTree)
/* harmony export */ });
/** The scenario in every tree that has it. */
function sidesOf({ head, base, pinned }) {
    return [head, base, base?.own, pinned, pinned?.own].filter((side) => side !== undefined);
}
/** A study with no pull request in it. */
function studyOfOneTree(candidates) {
    const none = new Set();
    return {
        candidates,
        everything: [],
        watches: { base: [], head: [] },
        patch: none,
        changedSource: none,
        unparsed: [],
        suppressed: none,
        seekSurvivors: false,
        privateReference: false,
        hasCheck: () => true,
        altered: () => undefined,
        touched: () => new Map(),
    };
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


/***/ })

};
