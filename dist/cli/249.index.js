export const id = 249;
export const ids = [249];
export const modules = {

/***/ 4249:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   draw: () => (/* binding */ draw)
/* harmony export */ });
/* harmony import */ var _gate_judge_judge_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(171);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6644);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8734);
/* harmony import */ var _report_assemble_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1540);
/* harmony import */ var _history_store_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(376);
/* harmony import */ var _history_view_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8503);
/* harmony import */ var _views_wording_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1254);







/**
 * The trend of the series that was added to last, among those that fit the flags. It needs no
 * repository.
 */
function draw(history, overrides) {
    const started = performance.now();
    const fits = ({ suite, operators, sample }) => Object.entries({ name: suite, operators, 'max-mutants': sample }).every(([name, value]) => [undefined, String(value)].includes(overrides[name]));
    const all = (0,_history_store_js__WEBPACK_IMPORTED_MODULE_3__/* .seriesIn */ .hP)(history).map((folder) => ({ folder, stored: (0,_history_store_js__WEBPACK_IMPORTED_MODULE_3__/* .readSeries */ .wF)(history, folder) }));
    const chosen = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .sortBy */ .Ul)(all.filter(({ stored }) => stored.records.some(({ point }) => fits(point.series))), ({ stored }) => stored.records
        .map(({ point }) => point.measuredAt)
        .sort()
        .at(-1) ?? '').at(-1);
    if (!chosen) {
        const damaged = all.flatMap(({ stored }) => (0,_views_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .damageNotes */ .$t)(stored));
        const cause = all.some(({ stored }) => stored.records.length > 0)
            ? `No series in ${history} fits the flags. ` +
                `It has ${all.map(({ folder }) => folder).join(', ')}.`
            : `${history} holds no record.`;
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Problem */ .A('usage', [cause, ...damaged].join('\n'), 'Run `killgate trend` without --no-measure to add one.');
    }
    const trend = (0,_history_view_js__WEBPACK_IMPORTED_MODULE_4__/* .trendOf */ .R)(history, chosen.folder, chosen.stored);
    return {
        schemaVersion: 1,
        command: 'trend',
        name: trend.points.at(-1)?.series.suite ?? null,
        framework: null,
        revisions: _report_assemble_js__WEBPACK_IMPORTED_MODULE_2__/* .noRevisions */ .IL,
        conclusion: 'pass',
        headline: (0,_views_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .trendHeadline */ .ye)(trend),
        summary: { ..._gate_judge_judge_js__WEBPACK_IMPORTED_MODULE_0__/* .nothingJudged */ .Vp.summary, seconds: (0,_report_assemble_js__WEBPACK_IMPORTED_MODULE_2__/* .secondsSince */ .wv)(started) },
        findings: [],
        notes: (0,_views_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .damageNotes */ .$t)(trend),
        scenarios: [],
        mutants: [],
        sources: {},
        trend,
    };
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


/***/ })

};
