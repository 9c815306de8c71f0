export const id = 453;
export const ids = [453,127,46,309];
export const modules = {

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

/***/ 9114:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ commitsBetween)
/* harmony export */ });
/* harmony import */ var _project_git_git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5038);

const format = '--format=%x01%H%x02%an%x02%s%x02';
/**
 * `root` is undefined outside a repository. With `uncommitted` edits, line numbers are not those of
 * any commit.
 */
function commitsBetween(root, from, to, uncommitted) {
    async function log(options, paths = []) {
        if (root === undefined)
            return null;
        const settings = ['--literal-pathspecs', '-c', 'log.showSignature=false'];
        const args = [...settings, 'log', format, ...options, `${from}..${to}`, '--', ...paths];
        const output = await (0,_project_git_git_js__WEBPACK_IMPORTED_MODULE_0__/* .git */ .$Y)(root, args).catch(() => null);
        const entries = output?.toString().split('\x01').slice(1);
        return (entries?.map((entry) => {
            const [id = '', author = '', subject = '', files = ''] = entry.split('\x02');
            return { commit: { id, author, subject }, files: files.replace(/^\0\n/, '').split('\0') };
        }) ?? null);
    }
    let everything;
    async function inFiles(paths) {
        everything ??= log(['--name-only', '--no-renames', '--no-relative', '-z']);
        const wanted = new Set(paths);
        const touching = (await everything)?.filter(({ files }) => files.some((file) => wanted.has(file)));
        return touching?.map(({ commit }) => commit) ?? null;
    }
    const orInFiles = (found, paths) => found?.length ? found.map(({ commit }) => commit) : inFiles(paths);
    return {
        inFiles,
        mainline: async () => (await log(['--first-parent']))?.map(({ commit }) => commit) ?? null,
        async atLines(spans) {
            // Git misses lines that were deleted from the very end of a range, as a last assertion would
            // be.
            const ranges = spans.map(({ file, line, endLine }) => `-L${line},${endLine + 1}:${file}`);
            const files = spans.map(({ file }) => file);
            return orInFiles(uncommitted ? null : await log(['--no-patch', ...ranges]), files);
        },
        withText: async (file, text) => orInFiles(text ? await log([`-S${text}`], [file]) : null, [file]),
    };
}


/***/ }),

/***/ 947:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UD: () => (/* binding */ compare),
/* harmony export */   vA: () => (/* binding */ totalsOf),
/* harmony export */   xt: () => (/* binding */ scoresOf)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6644);
/* harmony import */ var _project_changes_pair_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3127);
/* harmony import */ var _verdicts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5220);



/**
 * A record keeps digests in place of the steps' text, and they serve as well to find a scenario
 * again.
 */
function scenarioOf({ id, file, line, name, steps }, order) {
    const stepOf = (digests) => {
        const [text = '', keyword = ''] = digests.split(':');
        return { keyword, kind: 'given', text, line, argument: '', values: [], definition: null };
    };
    return {
        tree: 'head',
        id,
        file,
        line,
        name,
        order,
        rows: [{ line, tags: [], steps: steps.map(stepOf) }],
    };
}
/** `judged` is what `check` says of the commits in between. */
function compare(earlier, mutants, after, judged) {
    const before = (0,_verdicts_js__WEBPACK_IMPORTED_MODULE_0__/* .testedIn */ .n6)(earlier);
    const [then, present] = [new Set(earlier.mutants), new Set(mutants)];
    const known = new Set(mutants.filter((id) => then.has(id)));
    const common = new Set([...known].filter((id) => !earlier.edited?.has(id)));
    const killedBefore = (0,_verdicts_js__WEBPACK_IMPORTED_MODULE_0__/* .mutantsWhere */ .SR)(before, _verdicts_js__WEBPACK_IMPORTED_MODULE_0__/* .isKill */ .pc);
    const killsOf = (row, among) => [...(row?.letters ?? [])].flatMap(([id, letter]) => (0,_verdicts_js__WEBPACK_IMPORTED_MODULE_0__/* .isFirmKill */ .fN)(letter) && among.has(id) ? [id] : []);
    const pairs = (0,_project_changes_pair_js__WEBPACK_IMPORTED_MODULE_1__/* .pairScenarios */ ._)(before.map(scenarioOf), after.map(scenarioOf), (_, step) => step.keyword);
    const scenarios = pairs.map((pair) => {
        const old = pair.before && before[pair.before.order];
        const now = pair.after && after[pair.after.order];
        const failures = (judged?.failures ?? []).filter(({ scenario }) => scenario?.isRemoved ? !now && scenario.name === old?.name : now && scenario?.id === now.id);
        // In a changed function the source may be what hides a fault. Only `check` runs the old tests
        // on it.
        const isFullyChecked = judged !== undefined && judged.gap === undefined;
        const stepsChanged = old?.steps.join() !== now?.steps.join();
        const isUnjudged = !isFullyChecked && stepsChanged;
        const had = killsOf(old, isUnjudged || failures.length > 0 ? known : common);
        const found = failures.flatMap(({ rule, mutants }) => (rule === 'lost-kill' ? mutants : []));
        return {
            before: old,
            after: now,
            kept: had.filter((id) => (0,_verdicts_js__WEBPACK_IMPORTED_MODULE_0__/* .isKill */ .pc)(now?.letters.get(id))),
            lost: (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)([...had, ...found]).filter((id) => present.has(id) && (0,_verdicts_js__WEBPACK_IMPORTED_MODULE_0__/* .isMiss */ .Je)(now?.letters.get(id))),
            unknown: had.filter((id) => now?.letters.get(id) === '?'),
            gained: killsOf(now, common).filter((id) => old ? (0,_verdicts_js__WEBPACK_IMPORTED_MODULE_0__/* .isMiss */ .Je)(old.letters.get(id)) : !killedBefore.has(id)),
            failures,
        };
    });
    return { before, after, known, common, scenarios };
}
function scoresOf({ before, after, kept, lost, unknown }) {
    const known = before && after ? kept.length + lost.length : 0;
    if (known === 0)
        return { recall: null, killComplete: null };
    const isUndecided = lost.length === 0 && unknown.length > 0;
    return { recall: kept.length / known, killComplete: isUndecided ? null : lost.length === 0 };
}
/** Means are over the scenarios that both records have. */
function totalsOf({ scenarios }) {
    const scores = scenarios.map(scoresOf);
    const recalls = scores.flatMap(({ recall }) => recall ?? []);
    return {
        recall: recalls.length === 0 ? null : (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .sum */ .cz)(recalls) / recalls.length,
        killComplete: scores.filter(({ killComplete }) => killComplete).length,
        scored: scores.filter(({ killComplete }) => killComplete !== null).length,
        lost: (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .sum */ .cz)(scenarios.map(({ lost }) => lost.length)),
        gained: (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .sum */ .cz)(scenarios.map(({ gained }) => gained.length)),
    };
}


/***/ }),

/***/ 1920:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PA: () => (/* binding */ packFacts),
/* harmony export */   Wi: () => (/* binding */ measurementIn),
/* harmony export */   ku: () => (/* binding */ measurementOf)
/* harmony export */ });
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _gate_comparison_hollow_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6106);
/* harmony import */ var _gate_evidence_kills_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4872);
/* harmony import */ var _model_hash_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6817);
/* harmony import */ var _model_trend_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3726);
/* harmony import */ var _survey_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4793);
/* harmony import */ var _verdicts_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5220);







const byCause = { assertion: 'a', error: 'e', timeout: 't' };
const byVerdict = { survived: 's', dropped: '?', untried: '?', unreached: '.' };
function measurementOf(comparison, outline) {
    const { evidence, change, selected } = comparison;
    const { mutants, points } = evidence.catalogueOf('head');
    const survey = (0,_survey_js__WEBPACK_IMPORTED_MODULE_4__/* .surveyOf */ .y)(comparison);
    const stateOf = (one) => {
        if (one.absent)
            return 'skipped';
        if (['failing', 'flaky'].includes(evidence.baseline(one.atHead).state))
            return 'failing';
        if (!one.measured || !evidence.reach(one.measured))
            return 'unmeasured';
        const { dropped, killed, survived } = one.tally;
        const hasNoVerdicts = dropped.length > 0 && killed.length + survived.length === 0;
        if (one.suppressed || hasNoVerdicts)
            return 'passing';
        const hollowness = (0,_gate_comparison_hollow_js__WEBPACK_IMPORTED_MODULE_1__/* .hollownessOf */ .A)(one, comparison);
        // A sample can lack the very mutants that a Then step would catch, so only the lack of a check
        // counts there.
        const isWitnessed = outline.series.sample === null || !change.hasCheck(one.measured);
        return hollowness.kind === 'new' && hollowness.witness && isWitnessed ? 'hollow' : 'passing';
    };
    const rows = selected.map((one) => {
        const scenario = one.atHead;
        const { id, file, line, name } = scenario;
        const state = stateOf(one);
        const letterOf = (mutant) => {
            if (state === 'skipped')
                return '.';
            if (state === 'failing' || state === 'unmeasured')
                return '?';
            const verdict = evidence.verdict(scenario, mutant);
            return verdict === 'killed'
                ? byCause[(0,_gate_evidence_kills_js__WEBPACK_IMPORTED_MODULE_5__/* .killOf */ .Mf)(evidence, scenario, mutant)?.cause ?? 'error']
                : byVerdict[verdict];
        };
        const called = [...(evidence.reach(scenario)?.calls ?? [])].map((point) => points.get(point)?.routine.name ?? '');
        return {
            file,
            line,
            name,
            state,
            ...(survey.looseScenarios.has(id) && { loose: true }),
            steps: outline.scenarios[id]?.steps.map(({ digests }) => digests) ?? [],
            calls: (0,_model_hash_js__WEBPACK_IMPORTED_MODULE_2__/* .hash */ .t)(...called.sort()).slice(0, 8),
            verdicts: (0,_verdicts_js__WEBPACK_IMPORTED_MODULE_6__/* .encode */ .lF)(mutants.map(({ id }) => letterOf(id))),
        };
    });
    return {
        ...outline,
        mutants: mutants.map(({ id }) => id),
        rows,
        measuredAt: new Date().toISOString(),
        looseChecks: survey.looseChecks,
        visible: survey.visible,
        faults: Object.fromEntries(mutants.map(({ id, file, name }) => [id, { file, name }])),
        suppressed: [
            ...change.suppressed,
            ...selected.flatMap(({ id, suppressed }) => (suppressed ? [id] : [])),
        ],
    };
}
/**
 * They would be most of a record, and are read only to tell it again after an earlier one is added.
 */
function packFacts({ pin, framework, paths, judged, scenarios, faults, suppressed, }) {
    const facts = { pin, framework, paths, judged, scenarios, faults, suppressed };
    return (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.gzipSync)(JSON.stringify(facts)).toString('base64');
}
/** The measurement that a record was made from. One of version 1 does not keep it. */
function measurementIn(point, matrix) {
    const { facts, digests, mutants, rows, looseChecks = [], visible = [] } = matrix;
    if (!facts)
        return undefined;
    return {
        ...JSON.parse((0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.gunzipSync)(Buffer.from(facts, 'base64')).toString()),
        stamp: _model_trend_js__WEBPACK_IMPORTED_MODULE_3__/* .stampSchema */ .zg.parse(point),
        series: point.series,
        measuredAt: point.measuredAt,
        digests,
        mutants,
        rows: rows.map(({ gutted, ...row }) => (gutted ? { ...row, state: 'passing' } : row)),
        looseChecks,
        visible: visible.map(({ id }) => id),
    };
}


/***/ }),

/***/ 8715:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   Tg: () => (/* binding */ repeatOf),
/* harmony export */   c: () => (/* binding */ lacksVerdict)
/* harmony export */ });
/* harmony import */ var _model_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6817);
/* harmony import */ var _compare_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(947);
/* harmony import */ var _store_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(376);
/* harmony import */ var _verdicts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5220);




function placeOf(stamp, { records }) {
    const withId = (id) => records.find(({ point }) => point.id === id);
    let [own, id] = [undefined, stamp.id];
    while (withId(id))
        [own, id] = [withId(id), `${stamp.commit.slice(0, 12)}-${(0,_model_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hash */ .t)(id).slice(0, 8)}`];
    const item = own ?? { point: { ...stamp, measuredAt: new Date().toISOString() } };
    const ordered = (0,_store_js__WEBPACK_IMPORTED_MODULE_1__/* .inOrder */ .al)(new Set([...records, item]));
    const at = ordered.indexOf(item);
    return {
        own,
        id,
        earlier: ordered.slice(0, at),
        later: ordered.slice(at + 1),
    };
}
function lacksVerdict(row) {
    return row?.state === 'failing' || row?.state === 'unmeasured';
}
/** What a second measurement of the same code is to the first. */
function repeatOf(first, now) {
    const { scenarios } = (0,_compare_js__WEBPACK_IMPORTED_MODULE_2__/* .compare */ .UD)(first, now.mutants, (0,_verdicts_js__WEBPACK_IMPORTED_MODULE_3__/* .testedIn */ .n6)(now));
    if (scenarios.some(({ before, after }) => after?.state === 'failing' && !lacksVerdict(before)))
        return 'differs';
    if (scenarios.some(({ before, after }) => lacksVerdict(before) && !lacksVerdict(after)))
        return 'mends';
    return scenarios.some(({ lost, gained }) => lost.length + gained.length > 0) ? 'differs' : 'same';
}


/***/ }),

/***/ 376:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  BC: () => (/* binding */ append),
  I2: () => (/* binding */ failedRunIn),
  al: () => (/* binding */ inOrder),
  EG: () => (/* binding */ markFailedRun),
  BU: () => (/* binding */ partOf),
  proveWritable: () => (/* binding */ proveWritable),
  wF: () => (/* binding */ readSeries),
  zR: () => (/* binding */ recordAt),
  fR: () => (/* binding */ replaceFile),
  v8: () => (/* binding */ rewrite),
  sh: () => (/* binding */ seriesFolder),
  hP: () => (/* binding */ seriesIn)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(8734);
// EXTERNAL MODULE: ./src/model/hash.ts
var hash = __webpack_require__(6817);
;// CONCATENATED MODULE: ./src/model/suite-key.ts

/** Stands for a name in a path, a cache key or an HTML comment. */
function safeName(name) {
    const legible = name.replace(/[^A-Za-z\d]+/g, '_').slice(0, 60);
    return legible === name ? name : `${legible}-${(0,hash/* hash */.t)(name).slice(0, 8)}`;
}
function suiteKey(name) {
    return name === null ? 'killgate' : `killgate-${safeName(name)}`;
}

// EXTERNAL MODULE: ./src/model/trend.ts
var trend = __webpack_require__(3726);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 13 modules
var schemas = __webpack_require__(5491);
;// CONCATENATED MODULE: ./src/trend/history/record.ts



const version = 2;
const index = schemas/* int */.Whr().nonnegative();
const row = schemas/* object */.Ikc({
    file: schemas/* string */.YjP(),
    line: index,
    name: schemas/* string */.YjP(),
    state: schemas/* enum */.k5n(['passing', 'hollow', 'failing', 'skipped', 'unmeasured']),
    /** It is hollow only since it has lost its last assertion kill. */
    gutted: schemas/* boolean */.zMY().optional(),
    /** It uses a loose check. */
    loose: schemas/* boolean */.zMY().optional(),
    /** For each step, a digest of its Gherkin and one of its definition, with a colon between. */
    steps: schemas/* array */.YOg(schemas/* string */.YjP()),
    /** A digest of the source functions that its steps call. */
    calls: schemas/* string */.YjP(),
    verdicts: schemas/* string */.YjP(),
});
/** What has gone wrong with a scenario, apart from its kills. */
const flaw = schemas/* object */.Ikc({
    kind: schemas/* enum */.k5n(['failing', 'hollow', 'loose', 'other']),
    /** What `check` said, if it failed for this. */
    finding: schemas/* string */.YjP().optional(),
    /** The scenario's row shows it, and so will show its end. */
    shows: schemas/* boolean */.zMY(),
    /** The ids of the mutants that `check` gave as proof. */
    faults: schemas/* array */.YOg(schemas/* string */.YjP()),
});
const owed = schemas/* object */.Ikc({
    /**
     * Null once the scenario is gone. Rows and mutants are given by their place in this record's
     * lists.
     */
    row: index.nullable(),
    id: schemas/* string */.YjP(),
    name: schemas/* string */.YjP(),
    mutants: schemas/* array */.YOg(index),
    /** Those whose function has changed since they were last killed. */
    edited: schemas/* array */.YOg(index).optional(),
    flaw: flaw.optional(),
});
const carriedLoss = schemas/* object */.Ikc({
    record: trend/* stampSchema */.zg,
    cause: trend/* causeSchema */.zu,
    scenarios: schemas/* array */.YOg(owed),
});
const storySchema = schemas/* object */.Ikc({ change: trend/* changeSchema */.Kr.nullable(), unrestored: trend/* unrestoredSchema */.Du });
const matrixSchema = schemas/* object */.Ikc({
    digests: schemas/* object */.Ikc({ source: schemas/* string */.YjP(), tests: schemas/* string */.YjP() }),
    mutants: schemas/* array */.YOg(schemas/* string */.YjP()),
    rows: schemas/* array */.YOg(row),
    /**
     * Kills that some earlier record had. Each record hands them to the next, so that none needs the
     * whole series.
     */
    debts: schemas/* array */.YOg(carriedLoss),
    /**
     * Mutants that count as reached, since only a change for the worse keeps the scenarios from them.
     */
    held: schemas/* array */.YOg(index).optional(),
    looseChecks: schemas/* array */.YOg(trend/* looseCheckSchema */.KS).optional(),
    visible: schemas/* array */.YOg(schemas/* object */.Ikc({ id: schemas/* string */.YjP(), name: schemas/* string */.YjP() })).optional(),
    /** The rest of the measurement, as gzipped JSON in Base64. */
    facts: schemas/* string */.YjP().optional(),
});
/**
 * One JSON value to a line, so that a chart of a thousand records parses only the first line of
 * each.
 */
function writeRecord({ point, story, matrix }) {
    const lines = [{ version, ...point }, story, matrix].map((part) => JSON.stringify(part));
    return `${[...lines, JSON.stringify({ sha256: (0,hash/* hash */.t)(lines.join('\n')) })].join('\n')}\n`;
}
/**
 * Gives a clause that says why, for text that is not a whole record of this version or an earlier
 * one.
 */
function openRecord(text) {
    const lines = text
        .trimEnd()
        .split('\n')
        .map((line) => line.trimEnd());
    const [first = '', story = '', matrix = '', last = ''] = lines;
    const head = jsonIn(first);
    const newer = schemas/* object */.Ikc({ version: schemas/* number */.aig().gt(version) }).safeParse(head);
    if (newer.success)
        return `it has version ${newer.data.version}, and this Killgate reads ${version}`;
    if (lines.length !== 4)
        return `it has ${lines.length} of a record's 4 lines`;
    if (last !== JSON.stringify({ sha256: (0,hash/* hash */.t)([first, story, matrix].join('\n')) }))
        return 'its checksum does not match';
    const point = trend/* pointSchema */.Ac.safeParse(head);
    if (!point.success)
        return 'its first line is not that of a record';
    return {
        point: point.data,
        story: () => storySchema.parse(jsonIn(story)),
        matrix: () => matrixSchema.parse(jsonIn(matrix)),
    };
}
function jsonIn(line) {
    try {
        return JSON.parse(line);
    }
    catch {
        return undefined;
    }
}

;// CONCATENATED MODULE: ./src/trend/history/store.ts








const extension = '.jsonl';
const decoder = new TextDecoder();
function seriesFolder({ suite, operators, sample }) {
    return external_node_path_.posix.join(suiteKey(suite), `${operators}-${sample ?? 'all'}`);
}
/** Commits of one second, as a rebase leaves them, are told apart by their depth. */
function inOrder(items) {
    return (0,collections/* sortBy */.Ul)(items, ({ point }) => point.committedAt, ({ point }) => point.depth ?? 0, ({ point }) => point.measuredAt);
}
function opened(history, file) {
    try {
        return openRecord(decoder.decode((0,external_node_fs_.readFileSync)((0,external_node_path_.join)(history, file))));
    }
    catch (error) {
        return (0,problem/* messageOf */.b)(error);
    }
}
/**
 * This keeps only each record's figures, since a thousand whole records would fill the memory.
 */
function partOf(history, { file }, part) {
    const record = opened(history, file);
    try {
        if (typeof record === 'string')
            throw new Error(record);
        return record[part]();
    }
    catch {
        throw new problem/* Problem */.A('environment', `The record ${file} has a good checksum, and is not what Killgate writes.`, 'Restore it, or move it out of the history.');
    }
}
function namesIn(folder) {
    return (0,external_node_fs_.existsSync)(folder) ? inFolder(folder, () => (0,external_node_fs_.readdirSync)(folder).sort()) : [];
}
function readSeries(history, folder) {
    const stored = { records: [], damaged: [] };
    for (const name of namesIn((0,external_node_path_.join)(history, folder)).filter((name) => name.endsWith(extension))) {
        const file = external_node_path_.posix.join(folder, name);
        const record = opened(history, file);
        if (typeof record === 'string')
            stored.damaged.push({ file, why: record });
        else
            stored.records.push({ file, point: record.point });
    }
    const copies = (0,collections/* groupBy */.$z)(inOrder(stored.records), ({ point }) => point.id);
    return { ...stored, records: [...copies.values()].map(([first]) => first) };
}
/** The last record of a commit as it was committed. */
function recordAt({ records }, commit) {
    return records.findLast(({ point }) => point.commit === commit && !point.uncommitted);
}
/** The folders of every suite's series. */
function seriesIn(history) {
    const folders = (parent) => (0,external_node_fs_.existsSync)(parent)
        ? inFolder(parent, () => (0,external_node_fs_.readdirSync)(parent, { withFileTypes: true }))
            .filter((entry) => entry.isDirectory())
            .map(({ name }) => name)
        : [];
    return folders(history)
        .filter((suite) => suite.startsWith(suiteKey(null)))
        .flatMap((suite) => folders((0,external_node_path_.join)(history, suite)).map((series) => external_node_path_.posix.join(suite, series)));
}
/**
 * False if the history has that record already. A file appears whole or not at all, and never
 * replaces another.
 */
function append(history, record) {
    const { id, series } = record.point;
    return viaDraft((0,external_node_path_.join)(history, seriesFolder(series)), writeRecord(record), (draft) => {
        for (let copy = 1;; copy++) {
            const file = external_node_path_.posix.join(seriesFolder(series), `${id}${copy > 1 ? `.${copy}` : ''}${extension}`);
            try {
                (0,external_node_fs_.linkSync)(draft, (0,external_node_path_.join)(history, file));
                return true;
            }
            catch (error) {
                if (error.code !== 'EEXIST')
                    throw error;
                const there = opened(history, file);
                if (typeof there !== 'string' && there.point.id === id)
                    return false;
            }
        }
    });
}
function rewrite(history, { file }, record) {
    replaceFile((0,external_node_path_.join)(history, file), writeRecord(record));
}
const failedRunFile = 'failed-run.json';
/** Undefined takes the mark away. */
function markFailedRun(history, folder, stamp) {
    const path = (0,external_node_path_.join)(history, folder, failedRunFile);
    if (stamp)
        replaceFile(path, `${JSON.stringify(stamp)}\n`);
    else
        (0,external_node_fs_.rmSync)(path, { force: true });
}
function failedRunIn(history, folder) {
    const path = (0,external_node_path_.join)(history, folder, failedRunFile);
    return (0,external_node_fs_.existsSync)(path)
        ? trend/* stampSchema */.zg.safeParse(jsonIn(decoder.decode((0,external_node_fs_.readFileSync)(path)))).data
        : undefined;
}
function replaceFile(path, text) {
    viaDraft((0,external_node_path_.dirname)(path), text, (draft) => (0,external_node_fs_.renameSync)(draft, path));
}
function viaDraft(folder, text, place) {
    return inFolder(folder, () => {
        (0,external_node_fs_.mkdirSync)(folder, { recursive: true });
        const draft = (0,external_node_path_.join)(folder, `.${(0,external_node_crypto_.randomUUID)()}.draft`);
        try {
            (0,external_node_fs_.writeFileSync)(draft, text, { flush: true });
            return place(draft);
        }
        finally {
            (0,external_node_fs_.rmSync)(draft, { force: true });
        }
    });
}
/** Before a long run, so that it is not lost to a typing error. */
function proveWritable(history) {
    viaDraft(history, '', () => { });
}
function inFolder(folder, work) {
    try {
        return work();
    }
    catch (error) {
        throw new problem/* Problem */.A('usage', `Cannot keep history in ${folder}: ${(0,problem/* messageOf */.b)(error)}.`, 'Give --history a folder that you can read and write.');
    }
}


/***/ }),

/***/ 5220:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Je: () => (/* binding */ isMiss),
/* harmony export */   NY: () => (/* binding */ strengthOf),
/* harmony export */   SR: () => (/* binding */ mutantsWhere),
/* harmony export */   fN: () => (/* binding */ isFirmKill),
/* harmony export */   lF: () => (/* binding */ encode),
/* harmony export */   n6: () => (/* binding */ testedIn),
/* harmony export */   pc: () => (/* binding */ isKill),
/* harmony export */   uw: () => (/* binding */ scoreOf)
/* harmony export */ });
const isKill = (letter) => letter === 'a' || letter === 'e' || letter === 't';
/** A time-out can be the machine's doing, so it is never held against another record. */
const isFirmKill = (letter) => letter === 'a' || letter === 'e';
const isMiss = (letter) => letter === 's' || letter === undefined;
/**
 * `..aaas` is `2.3as`. Mutants are in the order of the source, so runs are long, and records differ
 * in few places.
 */
function encode(letters) {
    const runs = [];
    for (const letter of letters) {
        const last = runs.at(-1);
        if (last?.letter === letter)
            last.length++;
        else
            runs.push({ letter, length: 1 });
    }
    return runs.map(({ letter, length }) => `${length > 1 ? length : ''}${letter}`).join('');
}
function testedIn({ rows, mutants }) {
    return rows.map((row) => {
        const letters = new Map();
        let at = 0;
        for (const [, digits, letter] of row.verdicts.matchAll(/(\d{0,9})([aets?.])/g)) {
            const end = at + Number(digits || 1);
            if (letter !== '.')
                for (const id of mutants.slice(at, end))
                    letters.set(id, letter);
            at = end;
        }
        return { ...row, id: `${row.file}:${row.line}`, letters };
    });
}
function mutantsWhere(rows, holds) {
    const ids = new Set();
    for (const { letters } of rows)
        for (const [id, letter] of letters)
            if (holds(letter))
                ids.add(id);
    return ids;
}
/** Of some scenarios together. */
function strengthOf(rows, { counts = () => true, held = [] } = {}) {
    const size = (holds) => [...mutantsWhere(rows, holds)].filter(counts).length;
    let assertionKills = 0;
    for (const { letters } of rows)
        for (const [id, letter] of letters)
            if (letter === 'a' && counts(id))
                assertionKills++;
    return {
        killed: size(isKill),
        reached: size((letter) => letter !== '?') + held.filter(counts).length,
        assertionKills,
    };
}
function scoreOf({ killed, reached }) {
    return reached === 0 ? null : killed / reached;
}


/***/ }),

/***/ 8503:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ trendOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6644);
/* harmony import */ var _model_trend_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3726);
/* harmony import */ var _store_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(376);
/* harmony import */ var _verdicts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5220);





const mostChanges = 30;
const hasMoved = ({ moved }) => Object.values(moved ?? {}).some((value) => value !== 0);
function weakestFirst(items) {
    return (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .sortBy */ .Ul)(items, (one) => (0,_verdicts_js__WEBPACK_IMPORTED_MODULE_4__/* .scoreOf */ .uw)(one) ?? 2, ({ assertionKills }) => assertionKills);
}
/** All that is drawn of a series. */
function trendOf(history, folder, { records, damaged }) {
    const last = records.at(-1);
    const eventful = records.filter(({ point }, at) => {
        const before = records[at - 1]?.point;
        const isOther = ['mutants', 'failing', 'loose'].some((key) => point[key] !== before?.[key]);
        return isOther || point === last?.point || hasMoved(point);
    });
    const changes = eventful.slice(-mostChanges).flatMap((one) => {
        const { change } = (0,_store_js__WEBPACK_IMPORTED_MODULE_2__/* .partOf */ .BU)(history, one, 'story');
        if (!change)
            return [];
        const hasNews = change.explanations.length > 0 || change.unreached?.length;
        return hasMoved(one.point) || hasNews ? [change] : [];
    });
    const matrix = last && (0,_store_js__WEBPACK_IMPORTED_MODULE_2__/* .partOf */ .BU)(history, last, 'matrix');
    const failedRun = (0,_store_js__WEBPACK_IMPORTED_MODULE_2__/* .failedRunIn */ .I2)(history, folder);
    const unrestored = last ? (0,_store_js__WEBPACK_IMPORTED_MODULE_2__/* .partOf */ .BU)(history, last, 'story').unrestored : [];
    const rows = (matrix ? (0,_verdicts_js__WEBPACK_IMPORTED_MODULE_4__/* .testedIn */ .n6)(matrix) : []).filter(({ state }) => state === 'passing' || state === 'hollow');
    const features = [...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(rows, ({ file }) => file)].map(([file, some]) => ({
        file,
        scenarios: some.length,
        hollow: some.filter(({ state }) => state === 'hollow').length,
        ...(0,_verdicts_js__WEBPACK_IMPORTED_MODULE_4__/* .strengthOf */ .NY)(some),
    }));
    const scenarios = rows.map((row) => ({
        id: row.id,
        name: row.name,
        hollow: row.state === 'hollow',
        ...(0,_verdicts_js__WEBPACK_IMPORTED_MODULE_4__/* .strengthOf */ .NY)([row]),
    }));
    return {
        folder: node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(folder),
        points: records.map(({ point }) => point),
        changes: changes.reverse(),
        unrestored,
        regression: unrestored.some(_model_trend_js__WEBPACK_IMPORTED_MODULE_1__/* .isRegression */ .kj),
        features: weakestFirst(features),
        scenarios: weakestFirst(scenarios),
        ...(matrix?.looseChecks && { looseChecks: matrix.looseChecks, visible: matrix.visible }),
        ...(failedRun && { failedRun }),
        damaged,
    };
}


/***/ }),

/***/ 6453:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  C5: () => (/* binding */ recordFailure),
  t2: () => (/* binding */ recorded),
  yt: () => (/* binding */ unrecorded)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/gate/comparison/comparison.ts + 1 modules
var comparison = __webpack_require__(1241);
// EXTERNAL MODULE: ./src/gate/judge/draft.ts
var draft = __webpack_require__(6696);
// EXTERNAL MODULE: ./src/project/git/git.ts
var git = __webpack_require__(5038);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./src/model/trend.ts
var trend = __webpack_require__(3726);
// EXTERNAL MODULE: ./src/trend/history/commits.ts
var commits = __webpack_require__(9114);
// EXTERNAL MODULE: ./src/frameworks/frameworks.ts + 96 modules
var frameworks = __webpack_require__(9810);
// EXTERNAL MODULE: ./src/languages/read.ts + 3 modules
var languages_read = __webpack_require__(6531);
// EXTERNAL MODULE: ./src/project/git/difference.ts
var difference = __webpack_require__(2343);
// EXTERNAL MODULE: ./src/project/git/trees.ts + 1 modules
var trees = __webpack_require__(489);
// EXTERNAL MODULE: ./src/project/mutants/deferred.ts + 8 modules
var deferred = __webpack_require__(8305);
// EXTERNAL MODULE: ./src/project/project.ts
var project = __webpack_require__(4768);
;// CONCATENATED MODULE: ./src/trend/history/counterparts.ts






/** New ids by old, for the mutants whose function was edited, renamed or moved since `from`. */
async function newIdsSince(repository, from, { stamp, series, framework, paths }, isWorkTree) {
    const files = await (isWorkTree ? (0,project/* workTreeOf */.FY)(repository) : (0,trees/* readCommit */.kN)(repository, stamp.commit));
    const { overlay, renamed } = await (0,difference/* compare */.U)(repository, from, isWorkTree ? undefined : stamp.commit, files);
    const source = new Set(paths.source);
    const isCandidate = (path) => source.has(path) || !files.has(path);
    const older = new Map([...overlay].flatMap(([path, file]) => (file && isCandidate(path) ? [[path, file]] : [])));
    if (older.size === 0)
        return new Map();
    const newer = new Map([...files].filter(([path]) => source.has(path) && overlay.has(path)));
    const { language } = frameworks/* frameworks */.I[framework];
    const read = await (0,languages_read/* openReader */.c)(language, [...older.keys(), ...newer.keys()]);
    const operators = series.operators;
    const later = { source: new deferred/* DeferredSource */.t(newer, read, operators), renamed };
    const { mutants } = new deferred/* DeferredSource */.t(older, read, operators, later);
    const asTheyWere = new deferred/* DeferredSource */.t(older, read, operators).mutants;
    return new Map(asTheyWere.map(({ id }, at) => [id, mutants[at]?.id ?? id]));
}
function translated(matrix, newIds) {
    const idOf = (id) => newIds.get(id) ?? id;
    const debts = matrix.debts.map((carriedLoss) => ({
        ...carriedLoss,
        scenarios: carriedLoss.scenarios.map((one) => one.flaw ? { ...one, flaw: { ...one.flaw, faults: one.flaw.faults.map(idOf) } } : one),
    }));
    const edited = new Set([...newIds].flatMap(([old, id]) => (old === id ? [] : [id])));
    return { ...matrix, mutants: matrix.mutants.map(idOf), debts, edited };
}

// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
// EXTERNAL MODULE: ./src/model/scenario.ts
var scenario = __webpack_require__(8003);
;// CONCATENATED MODULE: ./src/trend/history/flaws.ts
const kinds = {
    'failing-scenario': 'failing',
    'hollow-scenario': 'hollow',
    'loose-check': 'loose',
};
function has(row, kind) {
    return kind === 'loose' ? row?.loose === true : row?.state === kind;
}
const isMeasured = (row) => row?.state === 'passing' || row?.state === 'hollow';
const isSame = (one, other) => one?.steps.join() === other?.steps.join();
/**
 * What has gone wrong with a scenario since the earlier record. One of version 1 does not tell what
 * was loose.
 */
function newFlaws({ before, after, lost, failures }, tellsLoose) {
    const found = failures
        // Lost kills are carried one by one, unless they lie outside the sample.
        .filter(({ rule, mutants }) => rule !== 'lost-kill' || !mutants.some((id) => lost.includes(id)))
        .map(({ rule, message, mutants }) => {
        const kind = kinds[rule] ?? 'other';
        return { kind, finding: message, shows: has(after, kind), faults: mutants };
    });
    const begun = ['failing', 'hollow', ...(tellsLoose ? ['loose'] : [])]
        .filter((kind) => isMeasured(before) && !has(before, kind) && has(after, kind))
        .map((kind) => ({ kind, shows: true, faults: [] }));
    return [...found, ...begun].filter(({ kind }, at, all) => all.findIndex((one) => one.kind === kind) === at);
}
/**
 * One that only `check` could see lasts until the scenario changes or gains a kill, or one of its
 * faults is caught.
 */
function stands({ kind, shows, faults }, scenario, killed) {
    if (!scenario?.after || scenario.after.state === 'skipped')
        return false;
    const { before, after, gained } = scenario;
    if (!isMeasured(after))
        return true;
    if (shows || kind === 'failing')
        return has(after, kind);
    return isSame(before, after) && gained.length === 0 && !faults.some((id) => killed.has(id));
}
/** Whether the scenario was no better in the pinned record. */
function isAccepted({ kind, shows }, row, pinned) {
    return has(pinned, kind) || (!shows && pinned !== undefined && isSame(row, pinned));
}

// EXTERNAL MODULE: ./src/trend/history/verdicts.ts
var verdicts = __webpack_require__(5220);
;// CONCATENATED MODULE: ./src/trend/history/held.ts


const reachedBy = (rows) => (0,verdicts/* mutantsWhere */.SR)(rows, (letter) => letter !== '?');
/**
 * The scenario asks the same of the source as before, and the source no longer leads it to the
 * mutant.
 */
function isRerouted({ before, after }, id, testsChanged) {
    const runs = after !== undefined && after.state !== 'skipped';
    return runs && !after.letters.has(id) && (!testsChanged || before?.calls === after.calls);
}
/**
 * The mutants that scenarios reached until they broke, were deleted or did less. They go on
 * counting as reached, or the score would rise when a weak scenario broke.
 */
function heldAfter(previous, { after, scenarios }, now) {
    const held = new Set(previous.held?.map((place) => previous.mutants[place]));
    const [sourceChanged, testsChanged] = ['source', 'tests'].map((part) => previous.digests[part] !== now.digests[part]);
    const reached = reachedBy(after);
    for (const one of scenarios) {
        for (const id of reachedBy(one.before ? [one.before] : [])) {
            if (reached.has(id))
                continue;
            const isDueToSource = sourceChanged && isRerouted(one, id, Boolean(testsChanged));
            if (!isDueToSource)
                held.add(id);
        }
    }
    return now.mutants.filter((id) => held.has(id) && !reached.has(id) && !now.suppressed.includes(id));
}
/** A pinned reference accepts what it does not reach either. */
function heldSincePin(held, { before, known }) {
    const reached = reachedBy(before);
    return held.filter((id) => !known.has(id) || reached.has(id));
}
/** New mutants that no scenario reaches, counted by file. */
function newlyUnreached({ after, known }, now) {
    const reached = reachedBy(after);
    const files = now.mutants.flatMap((id) => known.has(id) || reached.has(id) ? [] : (now.faults[id]?.file ?? []));
    return [...(0,collections/* groupBy */.$z)(files, (file) => file)].map(([file, { length }]) => ({
        file,
        mutants: length,
    }));
}

;// CONCATENATED MODULE: ./src/trend/history/causes.ts




const mostCommits = 5;
/** The places of a step's two digests. */
const [gherkinPart, definitionPart] = [0, 1];
const partOf = (digests, part) => digests.split(':')[part];
/** The scenario's own steps, if they are what changed. */
function leadInSteps({ before, after }, now) {
    const outline = after && now.scenarios[after.id];
    if (!outline) {
        const { file, name } = before;
        return {
            kind: 'removed',
            steps: [],
            key: `removed ${file} ${name}`,
            find: (git) => git.withText(file, name),
        };
    }
    const { span, steps } = outline;
    if (!before)
        return {
            kind: 'added',
            steps: [],
            key: `added ${after.id}`,
            find: (git) => git.atLines([span]),
        };
    const isNew = ({ digests }, part) => !before.steps.some((old) => partOf(old, part) === partOf(digests, part));
    const gherkinOf = (row) => row.steps.map((digests) => partOf(digests, gherkinPart)).join();
    const inFeature = ({ line }) => ({ file: span.file, line, endLine: line });
    const rebound = steps.filter((step) => step.definition && !isNew(step, gherkinPart) && !before.steps.includes(step.digests));
    const reworded = steps.filter((step) => isNew(step, gherkinPart));
    const edited = steps.filter((step) => rebound.includes(step) || (step.definition && isNew(step, definitionPart)));
    const spans = [
        ...edited.map(({ definition }) => definition),
        ...(gherkinOf(before) === gherkinOf(after) ? [] : [span, ...reworded.map(inFeature)]),
    ];
    if (spans.length === 0)
        return undefined;
    const shown = (step, { file, line }) => ({ text: step.text, file, line });
    return {
        kind: rebound.length > 0 ? 'steps' : 'gherkin',
        steps: [
            ...rebound.map((step) => shown(step, step.definition)),
            ...reworded.map((step) => shown(step, inFeature(step))),
        ],
        key: JSON.stringify(spans),
        find: (git) => git.atLines(spans),
    };
}
/**
 * The commits that touched what the scenario ran or may have read. That takes in the steps of the
 * scenarios that `failed` the gate, since its own steps may call them.
 */
async function leadElsewhere({ before, after }, failed, changed, now, git) {
    const { dependencies, read, tests } = now.paths;
    const filesOf = (steps = []) => steps.flatMap(({ definition }) => definition?.file ?? []);
    const rows = [after, ...failed.map((one) => one.after)];
    const own = rows.flatMap((row) => filesOf(row && now.scenarios[row.id]?.steps));
    const ofSteps = new Set(Object.values(now.scenarios).flatMap(({ steps }) => filesOf(steps)));
    const reached = [before, after].flatMap((row) => [...(row?.letters ?? [])].filter(([, letter]) => letter !== '?'));
    const suspects = {
        elsewhere: tests.filter((path) => !(0,scenario/* isFeature */.lQ)(path) && (own.includes(path) || !ofSteps.has(path))),
        source: (0,collections/* unique */.Am)([...reached.flatMap(([id]) => now.faults[id]?.file ?? []), ...read]),
        dependency: dependencies,
    };
    const kinds = [];
    for (const [kind, paths] of Object.entries(suspects))
        if ((await git.inFiles(paths))?.length)
            kinds.push(kind);
    const commits = await git.inFiles(Object.values(suspects).flat());
    const gitKnowsAll = commits !== null && !now.stamp.uncommitted;
    const byDigests = changed.tests ? 'elsewhere' : changed.source ? 'source' : 'nothing';
    const fallback = gitKnowsAll ? 'nothing' : byDigests;
    const kind = kinds.length > 1 ? 'elsewhere' : (kinds[0] ?? fallback);
    return {
        kind,
        steps: [],
        key: `${kind} ${commits?.map(({ id }) => id)}`,
        find: async () => commits,
    };
}
/** Sorts the changed kills and the new flaws by what caused them, and finds the commits. */
async function shiftsOf(scenarios, { digests, looseChecks }, now, commits) {
    const changed = {
        source: digests.source !== now.digests.source,
        tests: digests.tests !== now.digests.tests,
    };
    const rerouted = {
        kind: 'rerouted',
        steps: [],
        key: 'rerouted',
        find: (git) => git.inFiles(now.paths.source),
    };
    const failed = scenarios.filter(({ failures }) => failures.length > 0);
    const found = new Map();
    const isEmpty = ({ lost, gained, unknown, flaws }) => [lost, gained, unknown, flaws].every(({ length }) => length === 0);
    const add = (lead, shift) => {
        if (!isEmpty(shift))
            (0,collections/* remember */.kY)(found, lead.key, () => ({ lead, shifts: [] })).shifts.push(shift);
    };
    for (const scenario of scenarios) {
        const { before, after, lost, gained, unknown, failures } = scenario;
        const flaws = newFlaws(scenario, looseChecks !== undefined);
        if (isEmpty({ scenario, lost, gained, unknown, flaws }))
            continue;
        const own = before || after ? leadInSteps(scenario, now) : undefined;
        const mayBeSource = !own && changed.source && failures.length === 0;
        const isLostToSource = (id) => mayBeSource && isRerouted(scenario, id, changed.tests);
        const isGainedFromSource = (id) => mayBeSource &&
            before?.calls === after?.calls &&
            !before?.letters.has(id) &&
            before?.state !== 'failing';
        add(rerouted, {
            scenario,
            lost: lost.filter(isLostToSource),
            gained: gained.filter(isGainedFromSource),
            unknown: [],
            flaws: [],
        });
        const lead = own ?? (await leadElsewhere(scenario, failed, changed, now, commits));
        const culprit = failures.find(({ commit }) => commit)?.commit;
        const places = lead.steps.map(({ file, line }) => `${file}:${line}`);
        const cause = culprit
            ? { ...lead, key: `${lead.kind} ${places} ${culprit.id}`, find: async () => [culprit] }
            : lead;
        add(cause, {
            scenario,
            lost: lost.filter((id) => !isLostToSource(id)),
            gained: gained.filter((id) => !isGainedFromSource(id)),
            unknown,
            flaws,
        });
    }
    const shifts = new Map();
    for (const { lead, shifts: some } of found.values()) {
        const all = await lead.find(commits);
        const moreCommits = Math.max(0, (all?.length ?? 0) - mostCommits);
        shifts.set({
            kind: lead.kind,
            steps: lead.steps,
            commits: all?.slice(0, mostCommits) ?? null,
            moreCommits,
        }, some);
    }
    return shifts;
}

// EXTERNAL MODULE: ./src/trend/history/compare.ts
var compare = __webpack_require__(947);
;// CONCATENATED MODULE: ./src/trend/history/unrestored.ts



/**
 * The previous record's debts and the new losses, less what was restored, suppressed or went with
 * its source.
 */
function owedAfter(previous, step, shifts, now) {
    const killed = (0,verdicts/* mutantsWhere */.SR)(step.after, verdicts/* isKill */.pc);
    const suppressed = new Set(now.suppressed);
    const [carried, fresh] = [carriedFrom(previous, step, killed), freshIn(shifts, now)];
    const [carriedBy, freshBy] = [
        (0,collections/* groupBy */.$z)(carried, ({ row }) => row),
        (0,collections/* groupBy */.$z)(fresh, ({ row }) => row),
    ];
    const rank = (flaw) => Number(flaw?.finding !== undefined);
    const alike = (some, { flaw }) => (some ?? []).filter((one) => flaw && one.flaw?.kind === flaw.kind);
    // A flaw is dated from its first night, unless `check` has only now failed for it.
    const outstanding = [
        ...carried
            .filter((one) => !alike(freshBy.get(one.row), one).some(({ flaw }) => rank(flaw) > rank(one.flaw)))
            .map((one) => {
            const again = new Set(one.row && freshBy.get(one.row)?.flatMap(({ mutants }) => mutants));
            return { ...one, mutants: one.mutants.filter((id) => !again.has(id)) };
        }),
        ...fresh.filter((one) => !alike(carriedBy.get(one.row), one).some(({ flaw }) => rank(flaw) >= rank(one.flaw))),
    ];
    return outstanding.flatMap((owed) => {
        const { row, flaw } = owed;
        // Deleting a scenario loses nothing that another still catches.
        const isRestored = (id) => (row ? (0,verdicts/* isKill */.pc)(row.letters.get(id)) : killed.has(id));
        // Once the check is mended, what it still misses in a changed function may be the source's
        // doing.
        const isMended = row !== undefined && !row.loose && owed.mutants.some(isRestored);
        const mayBeDueToSource = (id) => isMended && owed.edited.includes(id) && !now.visible.includes(id);
        const mutants = owed.mutants.filter((id) => id in now.faults && !suppressed.has(id) && !isRestored(id) && !mayBeDueToSource(id));
        if (mutants.length === 0 && !flaw)
            return [];
        if (row && suppressed.has(row.id))
            return [];
        return [{ ...owed, id: row?.id ?? owed.id, name: row?.name ?? owed.name, mutants }];
    });
}
function carriedFrom(previous, { before, scenarios }, killed) {
    const followed = new Map(scenarios.flatMap((one) => (one.before ? [[one.before, one]] : [])));
    const idsAt = (places = []) => places.flatMap((place) => previous.mutants[place] ?? []);
    return previous.debts.flatMap(({ record, cause, scenarios }) => scenarios.flatMap(({ row, id, name, flaw, ...places }) => {
        const scenario = row === null ? undefined : followed.get(before[row]);
        if (flaw && !stands(flaw, scenario, killed))
            return [];
        const mutants = idsAt(places.mutants);
        const wereEdited = new Set(idsAt(places.edited));
        const edited = mutants.filter((one) => wereEdited.has(one) || previous.edited?.has(one));
        return [{ record, cause, row: scenario?.after, id, name, mutants, edited, flaw }];
    }));
}
function freshIn(shifts, now) {
    return [...shifts].flatMap(([cause, some]) => (cause.kind === 'rerouted' ? [] : some).flatMap(({ scenario, lost, unknown, flaws }) => {
        const { id, name } = scenario.after ?? scenario.before ?? wholeSuite;
        const owed = {
            record: now.stamp,
            cause,
            row: scenario.after,
            id,
            name,
            mutants: [],
            edited: [],
        };
        return [
            { ...owed, mutants: [...lost, ...unknown] },
            ...flaws.map((flaw) => ({ ...owed, flaw })),
        ];
    }));
}
/** Stands for a scenario in a finding that is about none. */
const wholeSuite = { id: 'all scenarios', name: 'The suite' };
/** The losses that no record has seen happen, as when the reference is older than the series. */
function notOwed(scenarios, owed) {
    const byRow = (0,collections/* groupBy */.$z)(owed, ({ row }) => row);
    return scenarios.map((one) => {
        const known = new Set(byRow.get(one.after)?.flatMap(({ mutants }) => mutants));
        return { ...one, lost: one.lost.filter((id) => !known.has(id)), gained: [], unknown: [] };
    });
}
/**
 * Pinning a reference accepts what it lacks too. Scenarios and source that came after it are held
 * to their own past.
 */
function sincePin(owed, { scenarios, before, known }) {
    const pinned = new Map(scenarios.map((one) => [one.after, one.before]));
    const killed = (0,verdicts/* mutantsWhere */.SR)(before, verdicts/* isKill */.pc);
    return owed.flatMap((one) => {
        const row = one.row && pinned.get(one.row);
        if (one.flaw && isAccepted(one.flaw, one.row, row))
            return [];
        const hadIt = (id) => row ? (0,verdicts/* isKill */.pc)(row.letters.get(id)) : one.row !== undefined || killed.has(id);
        return [{ ...one, mutants: one.mutants.filter((id) => !known.has(id) || hadIt(id)) }];
    });
}
function carriedLossesOf(owed, rows, mutants) {
    const places = new Map(mutants.map((id, place) => [id, place]));
    const placesOf = (ids) => ids.flatMap((id) => places.get(id) ?? []);
    return [...(0,collections/* groupBy */.$z)(owed, ({ cause }) => cause)].map(([cause, some]) => ({
        record: some[0].record,
        cause,
        scenarios: some.map(({ row, id, name, mutants, edited, flaw }) => ({
            row: row ? rows.indexOf(row) : null,
            id,
            name,
            mutants: placesOf(mutants),
            ...(edited.length > 0 && { edited: placesOf(edited) }),
            ...(flaw && { flaw }),
        })),
    }));
}

;// CONCATENATED MODULE: ./src/trend/history/effects.ts



const mostFaults = 5;
/** Tells what lost and gained kills mean for the suite as it is now. */
function effectsIn(rows, owed, now) {
    const killed = (0,verdicts/* mutantsWhere */.SR)(rows, verdicts/* isKill */.pc);
    // A scenario that has no verdict today may well catch it still.
    const doubtful = new Set(owed.flatMap(({ row, mutants }) => mutants.filter((id) => row?.letters.get(id) === '?')));
    const isUncaught = (id) => !killed.has(id) && !doubtful.has(id);
    const faults = (ids) => (0,collections/* sortBy */.Ul)(ids, (id) => !isUncaught(id))
        .slice(0, mostFaults)
        .map((id) => ({ id, name: now.faults[id]?.name ?? id, uncaught: isUncaught(id) }));
    function effectOf({ id, name }, row, lost, gained, flaws) {
        if (lost.length + gained.length + flaws.length === 0)
            return [];
        const state = id === wholeSuite.id ? 'passing' : stateOf(row, flaws);
        const finding = flaws.find((flaw) => flaw.finding)?.finding;
        const counts = {
            lost: lost.length,
            gained: gained.length,
            uncaught: lost.filter(isUncaught).length,
        };
        return [
            {
                id,
                name,
                state,
                ...(finding && { finding }),
                ...counts,
                lostFaults: faults(lost),
                gainedFaults: faults(gained),
            },
        ];
    }
    return { isUncaught, effectOf };
}
function stateOf(row, flaws) {
    if (!row || row.state === 'skipped')
        return 'removed';
    if (row.state === 'failing' || row.state === 'hollow')
        return row.state;
    return (['hollow', 'loose'].find((kind) => flaws.some((flaw) => flaw.kind === kind)) ??
        'passing');
}
const weights = ['uncaught', 'lost', 'gained'];
function worstFirst(explanations) {
    const sorted = explanations
        .filter(({ scenarios }) => scenarios.length > 0)
        .map((one) => ({
        ...one,
        scenarios: (0,collections/* sortBy */.Ul)(one.scenarios, ...weights.map((key) => (effect) => -effect[key])),
    }));
    return (0,collections/* sortBy */.Ul)(sorted, ...weights.map((key) => (one) => -(0,collections/* sum */.cz)(one.scenarios.map((effect) => effect[key]))));
}

// EXTERNAL MODULE: ./src/trend/history/measurement.ts
var measurement = __webpack_require__(1920);
;// CONCATENATED MODULE: ./src/trend/history/explain.ts








/** What `check` said of the commits from the previous record to this one. */
function judgedSince(previous, { judged, stamp }) {
    return judged.find(({ base, head }) => base === previous.commit && head === stamp.commit);
}
/** A measurement's record, and the comparison that its recall comes from. */
async function recordOf(now, { previous, pinned }) {
    const rows = (0,verdicts/* testedIn */.n6)(now);
    const judged = previous && judgedSince(previous.stamp, now);
    const step = previous && (0,compare/* compare */.UD)(previous.matrix, now.mutants, rows, judged);
    const against = pinned ? (0,compare/* compare */.UD)(pinned.matrix, now.mutants, rows) : step;
    if (step && now.series.sample === null)
        markGutted(step);
    const shifts = previous && step
        ? await shiftsOf(withSuite(step, judged), previous.matrix, now, previous.commits)
        : new Map();
    const owed = previous && step ? owedAfter(previous.matrix, step, shifts, now) : [];
    if (pinned && against) {
        const missed = await shiftsOf(notOwed(against.scenarios, owed), pinned.matrix, now, pinned.commits);
        owed.push(...owedAfter({ ...pinned.matrix, debts: [] }, against, missed, now).filter(({ flaw }) => !flaw));
    }
    const { isUncaught, effectOf } = effectsIn(rows, owed, now);
    const explanations = [...shifts].map(([cause, some]) => ({
        cause,
        scenarios: some.flatMap(({ scenario: { before, after }, lost, gained, flaws }) => effectOf(after ?? before ?? wholeSuite, after, lost, gained, flaws)),
    }));
    const counted = (pinned && against ? sincePin(owed, against) : owed).map((one) => ({
        ...one,
        mutants: one.mutants.filter((id) => (0,verdicts/* isMiss */.Je)(one.row?.letters.get(id))),
    }));
    const unrestored = [...(0,collections/* groupBy */.$z)(counted, ({ cause }) => cause)].map(([cause, some]) => ({
        record: some[0].record,
        cause,
        scenarios: [...(0,collections/* groupBy */.$z)(some, ({ id, name }) => `${id} ${name}`).values()].flatMap((all) => {
            const one = all[0];
            return effectOf(one, one.row, all.flatMap(({ mutants }) => mutants), [], all.flatMap(({ flaw }) => flaw ?? []));
        }),
    }));
    const held = previous && step ? heldAfter(previous.matrix, step, now) : [];
    const heldNow = pinned && against ? heldSincePin(held, against) : held;
    const strength = (0,verdicts/* strengthOf */.NY)(rows, { held: heldNow });
    const reference = (pinned ?? previous)?.stamp;
    const lost = counted.flatMap(({ mutants }) => mutants);
    const countOf = (...states) => rows.filter(({ state }) => states.includes(state)).length;
    const point = {
        ...now.stamp,
        measuredAt: now.measuredAt,
        series: now.series,
        scenarios: rows.length,
        passing: countOf('passing', 'hollow'),
        ...strength,
        score: (0,verdicts/* scoreOf */.uw)(strength),
        hollow: countOf('hollow'),
        mutants: now.mutants.length,
        failing: countOf('failing'),
        loose: now.looseChecks.length,
        visible: now.visible.length,
        against: against && reference
            ? { commit: reference.commit, pinned: pinned !== undefined, ...(0,compare/* totalsOf */.vA)(against) }
            : null,
        moved: previous && step ? movedIn(step, previous.matrix, held) : null,
        unrestored: lost.length,
        uncaught: (0,collections/* unique */.Am)(lost).filter(isUncaught).length,
    };
    const change = previous && step
        ? {
            from: previous.stamp,
            to: now.stamp,
            ...sourceIn(step),
            unreached: newlyUnreached(step, now),
            explanations: worstFirst(explanations),
        }
        : null;
    const isHeld = new Set(held);
    const matrix = {
        digests: now.digests,
        mutants: now.mutants,
        rows: rows.map(({ id: _, letters: __, ...row }) => row),
        debts: carriedLossesOf(owed, rows, now.mutants),
        held: now.mutants.flatMap((id, place) => (isHeld.has(id) ? [place] : [])),
        looseChecks: now.looseChecks,
        visible: now.visible.map((id) => ({ id, name: now.faults[id]?.name ?? id })),
        facts: (0,measurement/* packFacts */.PA)({ ...now, judged: judged ? [judged] : [] }),
    };
    return {
        record: { point, story: { change, unrestored: worstFirst(unrestored) }, matrix },
        against,
    };
}
/** The scenarios, and one more for the failures of `check` that are about none of them. */
function withSuite({ scenarios }, judged) {
    const placed = new Set(scenarios.flatMap(({ failures }) => failures));
    const failures = judged?.failures.filter((failure) => !placed.has(failure)) ?? [];
    return [
        ...scenarios,
        { before: undefined, after: undefined, kept: [], lost: [], unknown: [], gained: [], failures },
    ];
}
/**
 * A scenario that has lost its last assertion kill is hollow, and stays so until it has one again.
 */
function markGutted({ scenarios }) {
    for (const { before, after, lost } of scenarios) {
        if (after?.state !== 'passing' || [...after.letters.values()].includes('a'))
            continue;
        const isSame = before?.state === 'hollow' && before.steps.join() === after.steps.join();
        if (isSame || lost.some((id) => before?.letters.get(id) === 'a'))
            Object.assign(after, { state: 'hollow', gutted: true });
    }
}
function sourceIn({ before, after, common }) {
    const onlyIn = (rows) => {
        const { killed, reached } = (0,verdicts/* strengthOf */.NY)(rows, { counts: (id) => !common.has(id) });
        return { killed, reached };
    };
    return { added: onlyIn(after), deleted: onlyIn(before) };
}
/**
 * What the score did on the mutants that both records have is the tests' doing. The rest is the
 * source's.
 */
function movedIn(step, previous, held) {
    const heldBefore = previous.held?.flatMap((place) => previous.mutants[place] ?? []);
    const moveOf = (counts) => {
        const before = (0,verdicts/* scoreOf */.uw)((0,verdicts/* strengthOf */.NY)(step.before, { counts, held: heldBefore }));
        const after = (0,verdicts/* scoreOf */.uw)((0,verdicts/* strengthOf */.NY)(step.after, { counts, held }));
        return typeof before === 'number' && typeof after === 'number' ? after - before : 0;
    };
    const kept = moveOf((id) => step.common.has(id));
    const { lost, gained } = (0,compare/* totalsOf */.vA)(step);
    return { kept, changed: moveOf() - kept, lost, gained };
}

// EXTERNAL MODULE: ./src/trend/history/place.ts
var place = __webpack_require__(8715);
// EXTERNAL MODULE: ./src/trend/history/store.ts + 2 modules
var store = __webpack_require__(376);
;// CONCATENATED MODULE: ./src/trend/history/add.ts









/**
 * Puts a measurement into its series, and tells the later records again, as if they had been added
 * in order.
 */
async function addTo(history, measured, repository) {
    const stored = () => (0,store/* readSeries */.wF)(history, (0,store/* seriesFolder */.sh)(measured.series));
    const has = async (commit) => Boolean(repository && (await (0,git/* resolveCommit */.WL)(repository, commit).catch(() => false)));
    async function pastOf(now, previous, isWorkTree = false) {
        const { commit, uncommitted } = now.stamp;
        const opened = async (one) => {
            const canFollow = repository && (await has(one.point.commit)) && (await has(commit));
            const newIds = canFollow
                ? await newIdsSince(repository, one.point.commit, now, isWorkTree)
                : new Map();
            return {
                stamp: trend/* stampSchema */.zg.parse(one.point),
                matrix: translated((0,store/* partOf */.BU)(history, one, 'matrix'), newIds),
                commits: (0,commits/* commitsBetween */.$)(repository?.root, one.point.commit, commit, uncommitted),
            };
        };
        const pinned = now.pin ? (0,store/* recordAt */.zR)(stored(), now.pin) : undefined;
        return {
            previous: previous && (await opened(previous)),
            pinned: pinned && (await opened(pinned)),
        };
    }
    const { own, id, earlier } = (0,place/* placeOf */.$t)(measured.stamp, stored());
    const repeat = own && (0,place/* repeatOf */.Tg)((0,store/* partOf */.BU)(history, own, 'matrix'), measured);
    const existing = repeat === 'differs' ? undefined : own;
    const judgedThen = existing
        ? ((0,measurement/* measurementIn */.Wi)(existing.point, (0,store/* partOf */.BU)(history, existing, 'matrix'))?.judged ?? [])
        : [];
    const now = {
        ...measured,
        stamp: { ...measured.stamp, id: existing?.point.id ?? id },
        measuredAt: existing?.point.measuredAt ?? measured.measuredAt,
        judged: [...measured.judged, ...judgedThen],
    };
    const past = await pastOf(now, repeat === 'differs' ? own : earlier.at(-1), now.stamp.uncommitted);
    const { record, against } = await recordOf(now, past);
    const notes = notesOn(now, past, repeat);
    if (repeat === 'same')
        return { record, against, notes };
    if (existing)
        (0,store/* rewrite */.v8)(history, existing, record);
    else
        (0,store/* append */.BC)(history, record);
    const { records } = stored();
    const firstLater = records.findIndex(({ point }) => point.id === now.stamp.id) + 1;
    for (let at = firstLater; at < records.length; at++) {
        const next = records[at];
        const matrix = (0,store/* partOf */.BU)(history, next, 'matrix');
        const then = (0,measurement/* measurementIn */.Wi)(next.point, matrix);
        // Without its commit, a record would lose the causes that it has.
        if (!then || !(await has(then.stamp.commit)))
            break;
        const again = { ...then, judged: [...measured.judged, ...then.judged] };
        const rebuilt = (await recordOf(again, await pastOf(again, records[at - 1]))).record;
        (0,store/* rewrite */.v8)(history, next, rebuilt);
        if ((0,external_node_util_.isDeepStrictEqual)(JSON.parse(JSON.stringify(rebuilt.matrix)), matrix))
            break;
    }
    return { record, against, notes };
}
function notesOn(now, { previous, pinned }, repeat) {
    const judged = previous && judgedSince(previous.stamp, now);
    const hasNewCommits = previous && previous.stamp.commit !== now.stamp.commit;
    const isUnjudged = !repeat && hasNewCommits && !judged;
    return [
        repeat === 'same' && 'The history has a record of this commit already, and keeps it.',
        repeat === 'mends' &&
            'Scenarios that had no verdict in the record of this commit have one now, ' +
                'so this run replaces it.',
        isUnjudged &&
            'The commits since the previous record were not checked, so only verdicts were compared. ' +
                'Give the shards --history.',
        repeat !== 'same' &&
            judged?.gap &&
            `The check of the commits since the previous record has a gap: ${judged.gap}`,
        now.pin &&
            !pinned &&
            'The reference has no record in this series, so the previous record stands in. ' +
                `Make one with --head ${now.pin}.`,
    ].filter((note) => typeof note === 'string' && note !== '');
}

// EXTERNAL MODULE: ./src/trend/history/view.ts
var view = __webpack_require__(8503);
// EXTERNAL MODULE: ./src/trend/views/badge.ts
var badge = __webpack_require__(8309);
// EXTERNAL MODULE: ./src/trend/views/chart.ts
var chart = __webpack_require__(2046);
// EXTERNAL MODULE: ./src/trend/views/wording.ts
var wording = __webpack_require__(1254);
;// CONCATENATED MODULE: ./src/trend/recording.ts













/** Adds the work to the history, and the trend to its report. */
async function recorded(report, work, outline, { history, directory }) {
    if (report.conclusion !== 'pass')
        return unrecorded(report, outline, history);
    if (work.unfinished) {
        await recordFailure(outline, history);
        return unfinished(report);
    }
    if (!history)
        return noted(report, 'Nothing was added to the history: name its folder with --history.');
    const now = (0,measurement/* measurementOf */.ku)(new comparison/* Comparison */.U(work.change, work.evidence), outline);
    const repository = await (0,git/* openRepository */.h_)(directory).catch(() => undefined);
    const series = (0,store/* seriesFolder */.sh)(now.series);
    return history(async (folder) => {
        const before = (0,store/* readSeries */.wF)(folder, series);
        const others = (0,store/* seriesIn */.hP)(folder).filter((one) => one !== series && one.split('/')[0] === series.split('/')[0]);
        const { record, against, notes } = await addTo(folder, now, repository);
        const isLast = (0,place/* placeOf */.$t)(now.stamp, before).later.length === 0;
        if (isLast)
            (0,store/* markFailedRun */.EG)(folder, series, undefined);
        const trend = drawn(folder, series);
        if (before.records.length === 0 && others.length > 0)
            notes.push(`This record starts a new series: ${(0,wording/* seriesPhrase */.Ve)(now.series)}.`);
        if (!isLast)
            notes.push('The history has later records, and the last of them is shown.');
        const sample = now.series.sample !== null && now.mutants.length === now.series.sample;
        const scored = against ? withComparison(report, against) : report;
        const { uncaught, killed, reached, score } = record.point;
        return {
            ...scored,
            headline: (0,wording/* trendHeadline */.ye)(trend),
            summary: { ...scored.summary, sample, uncaught, score: { killed, reached, score } },
            notes: [...report.notes, ...notes, ...(0,wording/* damageNotes */.$t)(trend)],
            trend,
        };
    });
}
function drawn(folder, series) {
    const trend = (0,view/* trendOf */.R)(folder, series, (0,store/* readSeries */.wF)(folder, series));
    (0,store/* replaceFile */.fR)((0,external_node_path_.join)(folder, trend.folder, 'chart.svg'), (0,chart.renderChart)(trend));
    (0,store/* replaceFile */.fR)((0,external_node_path_.join)(folder, trend.folder, 'badge.svg'), (0,badge.renderBadge)(trend));
    return trend;
}
async function unrecorded(report, outline, history) {
    await recordFailure(outline, history);
    return noted(report, 'Nothing was added to the history.');
}
/** A run that adds no record must not leave the badge of an earlier night green. */
async function recordFailure({ stamp, series }, history) {
    await history?.(async (folder) => {
        const stored = (0,store/* readSeries */.wF)(folder, (0,store/* seriesFolder */.sh)(series));
        if (stored.records.length === 0 || (0,place/* placeOf */.$t)(stamp, stored).later.length > 0)
            return;
        (0,store/* markFailedRun */.EG)(folder, (0,store/* seriesFolder */.sh)(series), stamp);
        drawn(folder, (0,store/* seriesFolder */.sh)(series));
    });
}
function noted(report, note) {
    return { ...report, notes: [...report.notes, note] };
}
/** Its figures could not be compared with those of whole runs. */
function unfinished(report) {
    const message = 'The budget ended before the suite was measured, so nothing was added to the history. ' +
        'Run it again to resume, raise the budget, take a sample with max-mutants, or use shards.';
    return {
        ...report,
        conclusion: 'inconclusive',
        headline: 'No record: the measure is unfinished',
        findings: [(0,draft/* firmlyInconclusive */.gU)('unfinished', message), ...report.findings],
    };
}
function withComparison(report, comparison) {
    const followed = new Map(comparison.scenarios.map((one) => [one.after?.id, one]));
    const { recall, killComplete, scored, lost, gained } = (0,compare/* totalsOf */.vA)(comparison);
    const head = { ...report.summary.head, recall, killComplete: scored > 0 ? killComplete : null };
    return {
        ...report,
        summary: { ...report.summary, head, scored, lost, gained },
        scenarios: report.scenarios.map((scenario) => {
            const one = followed.get(scenario.id);
            if (!one?.before)
                return { ...scenario, change: 'added' };
            const change = one.before.steps.join() === one.after?.steps.join() ? 'unchanged' : 'changed';
            return { ...scenario, ...(0,compare/* scoresOf */.xt)(one), change, lost: one.lost, gained: one.gained };
        }),
    };
}


/***/ }),

/***/ 4793:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ surveyOf)
/* harmony export */ });
/* harmony import */ var _gate_plan_share_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6180);
/* harmony import */ var _gate_steps_looseness_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9786);
/* harmony import */ var _gate_steps_proof_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8985);
/* harmony import */ var _gate_steps_trials_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(850);
/* harmony import */ var _gate_steps_uncaught_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1284);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6644);
/* harmony import */ var _model_scenario_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8003);







/** A definition is tried through this many scenarios. */
const mostTried = 3;
function surveyOf(comparison, share = _gate_plan_share_js__WEBPACK_IMPORTED_MODULE_0__/* .everything */ .YT) {
    const jobs = [];
    const uses = comparison.selected.flatMap(({ measured: scenario, suppressed, suppressedSteps }) => (scenario && !suppressed ? (0,_model_scenario_js__WEBPACK_IMPORTED_MODULE_4__/* .thenLinesOf */ .OK)(scenario) : [])
        .filter((line) => !suppressedSteps?.includes(line))
        .map((line) => ({ scenario: scenario, line })));
    const definitionOf = ({ scenario, line }) => (0,_model_scenario_js__WEBPACK_IMPORTED_MODULE_4__/* .stepAt */ .OH)(scenario, line).definition;
    const loose = [...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$z)(uses, (use) => JSON.stringify(definitionOf(use))).values()].flatMap((some) => {
        const place = definitionOf(some[0]);
        const proof = place && looseProof(some.slice(0, mostTried), comparison, jobs);
        return proof ? [{ check: { file: place.file, line: place.line, proof }, some }] : [];
    });
    const sights = (0,_gate_steps_uncaught_js__WEBPACK_IMPORTED_MODULE_3__/* .uncaughtChanges */ .$)(comparison, share);
    return {
        looseChecks: loose.map(({ check }) => check),
        looseScenarios: new Set(loose.flatMap(({ some }) => some.map(({ scenario }) => scenario.id))),
        visible: [...sights.seen.keys()],
        jobs: [...jobs, ...sights.jobs],
    };
}
/** A definition is loose if it is so in each of these uses. */
function looseProof(uses, { evidence, change }, jobs) {
    const proofs = [];
    for (const { scenario, line } of uses) {
        const [trials, step] = [new _gate_steps_trials_js__WEBPACK_IMPORTED_MODULE_6__/* .Trials */ .i(scenario, evidence), change.thenStep(scenario, line)];
        const verdict = (0,_gate_steps_looseness_js__WEBPACK_IMPORTED_MODULE_1__/* .loosenessOf */ .h)(trials, line, step);
        if (!trials.isWaiting && verdict.kind === 'loose')
            trials.repeat(verdict.ignored, 2, false);
        jobs.push(...trials.jobs);
        if (trials.isWaiting || verdict.kind !== 'loose')
            return undefined;
        proofs.push((0,_gate_steps_proof_js__WEBPACK_IMPORTED_MODULE_2__/* .proofOf */ .oX)(trials, step, verdict.ignored));
    }
    return proofs.map((proof) => `"${proof.step}" also passes ${(0,_gate_steps_proof_js__WEBPACK_IMPORTED_MODULE_2__/* .changePhrase */ .g3)(proof)}`)[0];
}


/***/ }),

/***/ 8309:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderBadge: () => (/* binding */ renderBadge)
/* harmony export */ });
/* harmony import */ var badge_maker__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8833);
/* harmony import */ var _report_figures_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3831);
/* harmony import */ var _erosion_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2651);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1254);




/** The colour tells the direction, since no one score is good for every suite. */
function renderBadge(trend) {
    const last = trend.points.at(-1);
    const flaws = (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .flawedIn */ .lO)(trend).map(({ state, count }) => `${count} ${state}`);
    const isErosion = !trend.regression && (0,_erosion_js__WEBPACK_IMPORTED_MODULE_2__/* .isEroding */ .HC)(trend);
    const words = [
        last?.score == null ? 'not measured' : (0,_report_figures_js__WEBPACK_IMPORTED_MODULE_3__/* .percent */ .KN)(last.score),
        trend.regression && 'regressed',
        isErosion && 'eroding',
        ...flaws,
        last?.measuredAt.slice(0, 10),
        trend.failedRun && 'last run failed',
    ];
    const isAmiss = isErosion || flaws.length > 0 || trend.failedRun;
    const color = trend.regression
        ? 'red'
        : isAmiss
            ? 'orange'
            : last?.score == null
                ? 'lightgrey'
                : 'brightgreen';
    const message = words.filter(Boolean).join(', ');
    return `${(0,badge_maker__WEBPACK_IMPORTED_MODULE_0__/* .makeBadge */ .O)({ label: 'mutation score', message, color })}\n`;
}


/***/ }),

/***/ 2046:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   panels: () => (/* binding */ panels),
/* harmony export */   renderChart: () => (/* binding */ renderChart)
/* harmony export */ });
/* harmony import */ var node_module__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8995);
/* harmony import */ var node_module__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_module__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _assets_locate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91);
/* harmony import */ var _report_figures_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3831);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1254);




// Each reads on a white page and on a black one, since a README's picture cannot know the theme.
const [blue, green, amber, red, grey, faint] = [
    '#3b82f6',
    '#1fa463',
    '#d18b00',
    '#e5484d',
    '#7d8590',
    '#7d859038',
];
const [panelWidth, panelHeight] = [440, 230];
const mostWithValues = 6;
const mostWithSymbols = 40;
const percentOf = (share) => typeof share === 'number' ? (0,_report_figures_js__WEBPACK_IMPORTED_MODULE_3__/* .points */ .WR)(share) : null;
const panels = [
    {
        unit: '%',
        lines: [
            { name: 'Score', colour: blue, figure: ({ score }) => percentOf(score) },
            {
                name: 'Of all mutants',
                colour: grey,
                figure: ({ killed, mutants }) => percentOf(mutants ? killed / mutants : null),
            },
        ],
    },
    {
        unit: '',
        lines: [
            { name: 'Assertion kills', colour: green, figure: ({ assertionKills }) => assertionKills },
        ],
    },
    {
        unit: '%',
        lines: [
            {
                name: 'Kill-complete',
                colour: blue,
                figure: ({ against }) => percentOf(against?.scored ? against.killComplete / against.scored : null),
            },
            { name: 'Recall', colour: green, figure: ({ against }) => percentOf(against?.recall) },
        ],
    },
    {
        unit: '',
        fromZero: true,
        lines: [
            { name: 'Still lost', colour: amber, figure: ({ unrestored }) => unrestored },
            { name: 'Uncaught', colour: red, figure: ({ uncaught }) => uncaught },
            { name: 'Hollow', colour: grey, figure: ({ hollow }) => hollow },
            { name: 'Loose', colour: blue, figure: ({ loose }) => loose ?? null },
        ],
    },
];
/**
 * Its own minified build ships once, as a file. Bundled, it would add two megabytes to the command
 * and to the Action.
 */
function library() {
    const path = (0,_assets_locate_js__WEBPACK_IMPORTED_MODULE_1__/* .packageFile */ .n)('echarts/dist/echarts.common.min.js');
    return (0,node_module__WEBPACK_IMPORTED_MODULE_0__.createRequire)(path)(path);
}
/**
 * An SVG with no script, no link and none of users' text. Records are evenly spaced, in the order
 * of their commits.
 */
function renderChart({ points, unrestored }, shown = panels) {
    const [width, height] = [
        panelWidth * Math.min(2, shown.length),
        panelHeight * Math.ceil(shown.length / 2),
    ];
    const days = points.map(_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .dayOf */ .kb);
    const labels = new Set(days).size * 2 > days.length || days.length > mostWithSymbols
        ? days
        : points.map(({ commit }) => (0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .short */ .h0)(commit));
    const culprits = new Set(unrestored.map(({ record }) => record.id));
    const marks = points.flatMap(({ id }, at) => (culprits.has(id) ? [{ xAxis: at }] : []));
    // From version 2 on, the score and the losses are counted in another way.
    const recounted = points.findIndex(({ mutants }, at) => mutants !== undefined && at > 0 && points[at - 1]?.mutants === undefined);
    const label = {
        show: true,
        formatter: 'new method',
        color: grey,
        fontSize: 10,
        position: 'insideStartTop',
    };
    const method = recounted < 0 ? [] : [{ xAxis: recounted, label, lineStyle: { color: grey, type: 'dotted' } }];
    const placeOf = (at) => ({
        left: (at % 2) * panelWidth,
        top: Math.floor(at / 2) * panelHeight,
    });
    const text = { color: grey, fontSize: 12 };
    const chart = library().init(null, null, { renderer: 'svg', ssr: true, width, height });
    chart.setOption({
        animation: false,
        textStyle: { fontFamily: 'Helvetica, Arial, sans-serif' },
        legend: shown.map(({ lines }, at) => ({
            data: lines.map(({ name }) => name),
            left: placeOf(at).left + 12,
            top: placeOf(at).top + 8,
            icon: 'circle',
            itemWidth: 10,
            // The reader's font may be wider than the one that the layout assumes.
            itemGap: 22,
            selectedMode: false,
            textStyle: { ...text, fontSize: 13 },
        })),
        grid: shown.map((_, at) => ({
            left: placeOf(at).left + 60,
            top: placeOf(at).top + 46,
            width: panelWidth - 115,
            height: panelHeight - 84,
        })),
        xAxis: shown.map((_, gridIndex) => ({
            gridIndex,
            type: 'category',
            data: labels,
            boundaryGap: points.length === 1,
            axisLine: { lineStyle: { color: faint } },
            axisLabel: {
                ...text,
                fontSize: 11,
                interval: Math.max(0, Math.ceil((points.length - 1) / 3) - 1),
                showMaxLabel: true,
            },
        })),
        yAxis: shown.map(({ unit, fromZero, lines }, gridIndex) => ({
            gridIndex,
            type: 'value',
            ...rangeOf(lines.flatMap(({ figure }) => points.flatMap((point) => figure(point) ?? [])), unit, fromZero),
            splitNumber: 3,
            minInterval: unit ? 0 : 1,
            axisLabel: { ...text, formatter: `{value}${unit}` },
            splitLine: { lineStyle: { color: faint } },
        })),
        series: shown.flatMap(({ lines, unit }, at) => lines.map(({ name, colour, figure }, rank) => ({
            name,
            type: 'line',
            xAxisIndex: at,
            yAxisIndex: at,
            data: points.map(figure),
            color: colour,
            lineStyle: { width: points.length > mostWithSymbols ? 1.5 : 2 },
            symbol: 'circle',
            symbolSize: 5,
            showSymbol: points.length <= mostWithSymbols,
            showAllSymbol: true,
            silent: true,
            label: {
                show: rank === 0 && points.length <= mostWithValues,
                formatter: `{c}${unit}`,
                color: colour,
            },
            endLabel: {
                show: rank > 0 || points.length > mostWithValues,
                formatter: `{c}${unit}`,
                color: colour,
            },
            labelLayout: { moveOverlap: 'shiftY' },
            markLine: {
                data: rank === 0 ? [...method, ...(marks.length <= mostWithSymbols ? marks : [])] : [],
                symbol: 'none',
                label: { show: false },
                lineStyle: { color: red, type: 'dashed', opacity: 0.6 },
            },
        }))),
    });
    const svg = chart.renderToSVGString();
    chart.dispose();
    return `${svg}\n`;
}
/** Left to itself, the library draws a flat 100% in the middle of an axis that ends at 150%. */
function rangeOf(values, unit, fromZero = false) {
    if (fromZero)
        return { min: 0 };
    if (!unit)
        return { scale: true };
    const [least, most] = values.length > 0 ? [Math.min(...values), Math.max(...values)] : [100, 100];
    const interval = [0.5, 1, 2, 5, 10].find((step) => most - least < 4 * step) ?? 25;
    return {
        min: Math.max(0, interval * (Math.ceil(least / interval) - 1)),
        max: Math.min(100, interval * (Math.floor(most / interval) + 1)),
        interval,
    };
}


/***/ })

};
