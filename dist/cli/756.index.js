export const id = 756;
export const ids = [756,46,309];
export const modules = {

/***/ 376:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  BC: () => (/* binding */ append),
  al: () => (/* binding */ inOrder),
  BU: () => (/* binding */ partOf),
  proveWritable: () => (/* binding */ proveWritable),
  lD: () => (/* binding */ readShelf),
  zR: () => (/* binding */ recordAt),
  fR: () => (/* binding */ replaceFile),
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

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 13 modules
var schemas = __webpack_require__(5491);
// EXTERNAL MODULE: ./src/model/trend.ts
var trend = __webpack_require__(3726);
;// CONCATENATED MODULE: ./src/trend/history/record.ts



const version = 1;
const index = schemas/* int */.Whr().nonnegative();
const row = schemas/* object */.Ikc({
    file: schemas/* string */.YjP(),
    line: index,
    name: schemas/* string */.YjP(),
    state: schemas/* enum */.k5n(['passing', 'hollow', 'failing', 'unmeasured']),
    /** For each step, a digest of its Gherkin and one of its definition, with a colon between. */
    steps: schemas/* array */.YOg(schemas/* string */.YjP()),
    /** A digest of the source functions that its steps call. */
    calls: schemas/* string */.YjP(),
    verdicts: schemas/* string */.YjP(),
});
const debt = schemas/* object */.Ikc({
    record: trend/* stampSchema */.zg,
    cause: trend/* causeSchema */.zu,
    /** `row` is null once the scenario is gone. Rows and mutants are given by their place in this record's lists. */
    scenarios: schemas/* array */.YOg(schemas/* object */.Ikc({ row: index.nullable(), id: schemas/* string */.YjP(), name: schemas/* string */.YjP(), mutants: schemas/* array */.YOg(index) })),
});
const storySchema = schemas/* object */.Ikc({ change: trend/* changeSchema */.Kr.nullable(), unrestored: trend/* unrestoredSchema */.Du });
const matrixSchema = schemas/* object */.Ikc({
    digests: schemas/* object */.Ikc({ source: schemas/* string */.YjP(), tests: schemas/* string */.YjP() }),
    mutants: schemas/* array */.YOg(schemas/* string */.YjP()),
    rows: schemas/* array */.YOg(row),
    /** Kills that some earlier record had. Each record hands them to the next, so that none needs the whole series. */
    debts: schemas/* array */.YOg(debt),
});
/** One JSON value to a line, so that a chart of a thousand records parses only the first line of each. */
function writeRecord({ point, story, matrix }) {
    const lines = [{ version, ...point }, story, matrix].map((part) => JSON.stringify(part));
    return `${[...lines, JSON.stringify({ sha256: (0,hash/* hash */.t)(lines.join('\n')) })].join('\n')}\n`;
}
/** Gives a clause that says why, for text that is not a whole record of this version. */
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
/** A shelf keeps only each record's figures, since a thousand whole records would fill the memory. */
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
function readShelf(history, folder) {
    const shelf = { records: [], damaged: [] };
    for (const name of namesIn((0,external_node_path_.join)(history, folder)).filter((name) => name.endsWith(extension))) {
        const file = external_node_path_.posix.join(folder, name);
        const record = opened(history, file);
        if (typeof record === 'string')
            shelf.damaged.push({ file, why: record });
        else
            shelf.records.push({ file, point: record.point });
    }
    const copies = (0,collections/* groupBy */.$z)(inOrder(shelf.records), ({ point }) => point.id);
    return { ...shelf, records: [...copies.values()].map(([first]) => first) };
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
/** False if the history has that record already. A file appears whole or not at all, and never replaces another. */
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
/** For a picture, which any later run can draw again. */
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
/** `..aaas` is `2.3as`. Mutants are in the order of the source, so runs are long, and records differ in few places. */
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
/** Of some scenarios together, over the mutants that `counts` lets in. */
function strengthOf(rows, counts = () => true) {
    const size = (holds) => [...mutantsWhere(rows, holds)].filter(counts).length;
    let assertionKills = 0;
    for (const { letters } of rows)
        for (const [id, letter] of letters)
            if (letter === 'a' && counts(id))
                assertionKills++;
    return { killed: size(isKill), reached: size((letter) => letter !== '?'), assertionKills };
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
/** Most kills are crashes in set-up, so the share that assertions make says more of a test than its score does. */
function weakestFirst(items, hollowOf, size) {
    return (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .sortBy */ .Ul)(items, (one) => -hollowOf(one), (one) => one.reached === 0, (one) => one.assertionKills / size(one), (one) => (0,_verdicts_js__WEBPACK_IMPORTED_MODULE_4__/* .scoreOf */ .uw)(one) ?? 0);
}
/** All that is drawn of a series. */
function trendOf(history, folder, { records, damaged }) {
    const last = records.at(-1);
    const eventful = records.filter(({ point: { moved } }) => moved && Object.values(moved).some((value) => value !== 0));
    const changes = eventful.slice(-mostChanges).flatMap((one) => {
        const { change } = (0,_store_js__WEBPACK_IMPORTED_MODULE_2__/* .partOf */ .BU)(history, one, 'story');
        return change ? [change] : [];
    });
    const unrestored = last ? (0,_store_js__WEBPACK_IMPORTED_MODULE_2__/* .partOf */ .BU)(history, last, 'story').unrestored : [];
    const rows = (last ? (0,_verdicts_js__WEBPACK_IMPORTED_MODULE_4__/* .testedIn */ .n6)((0,_store_js__WEBPACK_IMPORTED_MODULE_2__/* .partOf */ .BU)(history, last, 'matrix')) : []).filter(({ state }) => state === 'passing' || state === 'hollow');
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
        features: weakestFirst(features, (one) => one.hollow / one.scenarios, (one) => one.scenarios),
        scenarios: weakestFirst(scenarios, (one) => Number(one.hollow), () => 1),
        damaged,
    };
}


/***/ }),

/***/ 756:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Z: () => (/* binding */ noted),
  t: () => (/* binding */ recorded)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/gate/comparison/comparison.ts + 1 modules
var comparison = __webpack_require__(1241);
// EXTERNAL MODULE: ./src/gate/judge/draft.ts
var draft = __webpack_require__(6696);
// EXTERNAL MODULE: ./src/model/trend.ts
var trend = __webpack_require__(3726);
// EXTERNAL MODULE: ./src/project/git/git.ts
var git = __webpack_require__(5038);
;// CONCATENATED MODULE: ./src/trend/history/commits.ts

const format = '--format=%x01%H%x02%an%x02%s%x02';
/** `root` is undefined outside a repository. With `uncommitted` edits, line numbers are not those of any commit. */
function commitsBetween(root, from, to, uncommitted) {
    async function log(options, paths = []) {
        if (root === undefined)
            return null;
        const settings = ['--literal-pathspecs', '-c', 'log.showSignature=false'];
        const args = [...settings, 'log', format, ...options, `${from}..${to}`, '--', ...paths];
        const output = await (0,git/* git */.$Y)(root, args).catch(() => null);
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
        async atLines(spans) {
            // Git misses lines that were deleted from the very end of a range, as a last assertion would be.
            const ranges = spans.map(({ file, line, endLine }) => `-L${line},${endLine + 1}:${file}`);
            const files = spans.map(({ file }) => file);
            return orInFiles(uncommitted ? null : await log(['--no-patch', ...ranges]), files);
        },
        withText: async (file, text) => orInFiles(text ? await log([`-S${text}`], [file]) : null, [file]),
    };
}

// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
// EXTERNAL MODULE: ./src/project/changes/pair.ts
var pair = __webpack_require__(3127);
// EXTERNAL MODULE: ./src/trend/history/verdicts.ts
var verdicts = __webpack_require__(5220);
;// CONCATENATED MODULE: ./src/trend/history/compare.ts



/** A record keeps digests in place of the steps' text, and they serve as well to find a scenario again. */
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
function compare(earlier, mutants, after) {
    const before = (0,verdicts/* testedIn */.n6)(earlier);
    const known = new Set(earlier.mutants);
    const common = new Set(mutants.filter((id) => known.has(id)));
    const killedBefore = (0,verdicts/* mutantsWhere */.SR)(before, verdicts/* isKill */.pc);
    const killsOf = (row) => [...(row?.letters ?? [])].flatMap(([id, letter]) => ((0,verdicts/* isFirmKill */.fN)(letter) && common.has(id) ? [id] : []));
    const pairs = (0,pair/* pairScenarios */._)(before.map(scenarioOf), after.map(scenarioOf), (_, step) => step.keyword);
    const scenarios = pairs.map((pair) => {
        const old = pair.before && before[pair.before.order];
        const now = pair.after && after[pair.after.order];
        const had = killsOf(old);
        return {
            before: old,
            after: now,
            kept: had.filter((id) => (0,verdicts/* isKill */.pc)(now?.letters.get(id))),
            lost: had.filter((id) => (0,verdicts/* isMiss */.Je)(now?.letters.get(id))),
            unknown: had.filter((id) => now?.letters.get(id) === '?'),
            gained: killsOf(now).filter((id) => (old ? (0,verdicts/* isMiss */.Je)(old.letters.get(id)) : !killedBefore.has(id))),
        };
    });
    return { before, after, common, scenarios };
}
function scoresOf({ before, after, kept, lost, unknown }) {
    const known = before && after ? kept.length + lost.length : 0;
    return {
        recall: known === 0 ? null : kept.length / known,
        killComplete: known === 0 || (lost.length === 0 && unknown.length > 0) ? null : lost.length === 0,
    };
}
/** Means are over the scenarios that both records have. */
function totalsOf({ scenarios }) {
    const scores = scenarios.map(scoresOf);
    const recalls = scores.flatMap(({ recall }) => recall ?? []);
    return {
        recall: recalls.length === 0 ? null : (0,collections/* sum */.cz)(recalls) / recalls.length,
        killComplete: scores.filter(({ killComplete }) => killComplete).length,
        scored: scores.filter(({ killComplete }) => killComplete !== null).length,
        lost: (0,collections/* sum */.cz)(scenarios.map(({ lost }) => lost.length)),
        gained: (0,collections/* sum */.cz)(scenarios.map(({ gained }) => gained.length)),
    };
}

// EXTERNAL MODULE: ./src/model/scenario.ts
var scenario = __webpack_require__(8003);
;// CONCATENATED MODULE: ./src/trend/history/causes.ts


const mostCommits = 5;
const partOf = (digests, part) => digests.split(':')[part];
/** The scenario's own steps, if they are what changed. */
function leadInSteps({ before, after }, now) {
    const outline = after && now.scenarios[after.id];
    if (!outline) {
        const { file, name } = before;
        return { kind: 'removed', steps: [], key: `removed ${file} ${name}`, find: (git) => git.withText(file, name) };
    }
    const { span, steps } = outline;
    if (!before)
        return { kind: 'added', steps: [], key: `added ${after.id}`, find: (git) => git.atLines([span]) };
    const isNew = ({ digests }, part) => !before.steps.some((old) => partOf(old, part) === partOf(digests, part));
    const gherkinOf = (row) => row.steps.map((digests) => partOf(digests, 0)).join();
    const inFeature = ({ line }) => ({ file: span.file, line, endLine: line });
    const rebound = steps.filter((step) => step.definition && !isNew(step, 0) && !before.steps.includes(step.digests));
    const reworded = steps.filter((step) => isNew(step, 0));
    const edited = steps.filter((step) => rebound.includes(step) || (step.definition && isNew(step, 1)));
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
/** Sorts the changed kills by what changed them, and asks git who did. */
async function shiftsOf(scenarios, { digests }, now, commits) {
    const [sourceChanged, testsChanged] = [digests.source !== now.digests.source, digests.tests !== now.digests.tests];
    const lead = (kind, paths) => ({
        kind,
        steps: [],
        key: kind,
        find: (git) => git.inFiles(paths),
    });
    const source = lead('source', now.paths.source);
    const code = [...now.paths.tests.filter((path) => !(0,scenario/* isFeature */.lQ)(path)), ...now.paths.source];
    const elsewhere = testsChanged ? lead('elsewhere', code) : sourceChanged ? source : lead('nothing', []);
    const found = new Map();
    const add = (lead, shift) => {
        if (shift.lost.length + shift.gained.length + shift.unknown.length > 0)
            (0,collections/* remember */.kY)(found, lead.key, () => ({ lead, shifts: [] })).shifts.push(shift);
    };
    for (const scenario of scenarios) {
        const { before, after, lost, gained, unknown } = scenario;
        if (lost.length + gained.length + unknown.length === 0)
            continue;
        const own = leadInSteps(scenario, now);
        const isRouted = (id) => !own && sourceChanged && isRerouted(scenario, id, testsChanged);
        const onlySource = !own && sourceChanged && before?.calls === after?.calls;
        const isLedThere = (id) => onlySource && !before?.letters.has(id) && before?.state !== 'failing';
        add({ ...source, kind: 'rerouted', key: 'rerouted' }, { scenario, lost: lost.filter(isRouted), gained: gained.filter(isLedThere), unknown: [] });
        add(own ?? elsewhere, {
            scenario,
            lost: lost.filter((id) => !isRouted(id)),
            gained: gained.filter((id) => !isLedThere(id)),
            unknown,
        });
    }
    const shifts = new Map();
    for (const { lead, shifts: some } of found.values()) {
        const all = await lead.find(commits);
        const moreCommits = Math.max(0, (all?.length ?? 0) - mostCommits);
        shifts.set({ kind: lead.kind, steps: lead.steps, commits: all?.slice(0, mostCommits) ?? null, moreCommits }, some);
    }
    return shifts;
}
/** The scenario asks the same of the source as before, and the source no longer leads it to the mutant. */
function isRerouted({ before, after }, id, testsChanged) {
    return after?.state !== 'failing' && !after?.letters.has(id) && (!testsChanged || before?.calls === after?.calls);
}

;// CONCATENATED MODULE: ./src/trend/history/effects.ts


const mostFaults = 5;
/** Tells what lost and gained kills mean for the suite as it is now. `names` are those of its mutants. */
function effectsIn(rows, owed, names) {
    const killed = (0,verdicts/* mutantsWhere */.SR)(rows, verdicts/* isKill */.pc);
    // A scenario that has no verdict today may well catch it still.
    const doubtful = new Set(owed.flatMap(({ row, mutants }) => mutants.filter((id) => row?.letters.get(id) === '?')));
    const isUncaught = (id) => !killed.has(id) && !doubtful.has(id);
    const faults = (ids) => (0,collections/* sortBy */.Ul)(ids, (id) => !isUncaught(id))
        .slice(0, mostFaults)
        .map((id) => ({ id, name: names.get(id) ?? id, uncaught: isUncaught(id) }));
    function effectOf({ id, name }, row, lost, gained) {
        if (lost.length + gained.length === 0)
            return [];
        const state = !row ? 'removed' : row.state === 'unmeasured' ? 'passing' : row.state;
        const counts = { lost: lost.length, gained: gained.length, uncaught: lost.filter(isUncaught).length };
        return [{ id, name, state, ...counts, lostFaults: faults(lost), gainedFaults: faults(gained) }];
    }
    return { isUncaught, effectOf };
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

;// CONCATENATED MODULE: ./src/trend/history/unrestored.ts


/** The previous record's debts and the new losses, less what was restored, suppressed or went with its source. */
function owedAfter(previous, { before, after, scenarios }, shifts, now) {
    const successors = new Map(scenarios.map((one) => [one.before, one.after]));
    const carried = previous.debts.flatMap(({ record, cause, scenarios }) => scenarios.map(({ row, id, name, mutants }) => ({
        record,
        cause,
        row: row === null ? undefined : successors.get(before[row]),
        id,
        name,
        mutants: mutants.flatMap((place) => previous.mutants[place] ?? []),
    })));
    const fresh = [...shifts].flatMap(([cause, some]) => (cause.kind === 'rerouted' ? [] : some).map(({ scenario, lost, unknown }) => {
        const { id, name } = (scenario.after ?? scenario.before);
        return { record: now.stamp, cause, row: scenario.after, id, name, mutants: [...lost, ...unknown] };
    }));
    const killed = (0,verdicts/* mutantsWhere */.SR)(after, verdicts/* isKill */.pc);
    return [...carried, ...fresh].flatMap((owed) => {
        const { row } = owed;
        // Deleting a scenario loses nothing that another still catches.
        const isRestored = (id) => (row ? (0,verdicts/* isKill */.pc)(row.letters.get(id)) : killed.has(id));
        const mutants = owed.mutants.filter((id) => now.names.has(id) && !now.suppressed.has(id) && !isRestored(id));
        if (mutants.length === 0 || (row && now.suppressed.has(row.id)))
            return [];
        return [{ ...owed, id: row?.id ?? owed.id, name: row?.name ?? owed.name, mutants }];
    });
}
/** The losses that no record has seen happen, as when the reference is older than the series. */
function notOwed(scenarios, owed) {
    const byRow = (0,collections/* groupBy */.$z)(owed, ({ row }) => row);
    return scenarios.map((one) => {
        const known = new Set(byRow.get(one.after)?.flatMap(({ mutants }) => mutants));
        return { ...one, lost: one.lost.filter((id) => !known.has(id)), gained: [], unknown: [] };
    });
}
/** Pinning a reference accepts what it lacks too. Scenarios and source that came after it are held to their own past. */
function sincePin(owed, { scenarios, before, common }) {
    const pinned = new Map(scenarios.map((one) => [one.after, one.before]));
    const killed = (0,verdicts/* mutantsWhere */.SR)(before, verdicts/* isKill */.pc);
    return owed.map((one) => {
        const row = one.row && pinned.get(one.row);
        const hadIt = (id) => (row ? (0,verdicts/* isKill */.pc)(row.letters.get(id)) : one.row !== undefined || killed.has(id));
        return { ...one, mutants: one.mutants.filter((id) => !common.has(id) || hadIt(id)) };
    });
}
function debtsOf(owed, rows, mutants) {
    const places = new Map(mutants.map((id, place) => [id, place]));
    return [...(0,collections/* groupBy */.$z)(owed, ({ cause }) => cause)].map(([cause, some]) => ({
        record: some[0].record,
        cause,
        scenarios: some.map(({ row, id, name, mutants }) => ({
            row: row ? rows.indexOf(row) : null,
            id,
            name,
            mutants: mutants.map((id) => places.get(id)),
        })),
    }));
}

;// CONCATENATED MODULE: ./src/trend/history/explain.ts






/** A measurement's record, and the comparison that its recall comes from. */
async function recordOf(now, past) {
    const { previous, pinned } = past;
    const rows = (0,verdicts/* testedIn */.n6)(now);
    const step = previous && compare(previous.matrix, now.mutants, rows);
    const against = pinned ? compare(pinned.matrix, now.mutants, rows) : step;
    const shifts = previous && step ? await shiftsOf(step.scenarios, previous.matrix, now, previous.commits) : new Map();
    const owed = previous && step ? owedAfter(previous.matrix, step, shifts, now) : [];
    if (pinned && against) {
        const missed = await shiftsOf(notOwed(against.scenarios, owed), pinned.matrix, now, pinned.commits);
        owed.push(...owedAfter({ ...pinned.matrix, debts: [] }, against, missed, now));
    }
    if (step && now.series.sample === null)
        markGutted(step);
    const { isUncaught, effectOf } = effectsIn(rows, owed, now.names);
    const explanations = [...shifts].map(([cause, some]) => ({
        cause,
        scenarios: some.flatMap(({ scenario: { before, after }, lost, gained }) => effectOf((after ?? before), after, lost, gained)),
    }));
    const counted = (pinned && against ? sincePin(owed, against) : owed).map((one) => ({
        ...one,
        mutants: one.mutants.filter((id) => (0,verdicts/* isMiss */.Je)(one.row?.letters.get(id))),
    }));
    const unrestored = [...(0,collections/* groupBy */.$z)(counted, ({ cause }) => cause)].map(([cause, some]) => ({
        record: some[0].record,
        cause,
        scenarios: some.flatMap((one) => effectOf(one, one.row, one.mutants, [])),
    }));
    const strength = (0,verdicts/* strengthOf */.NY)(rows);
    const reference = (pinned ?? previous)?.stamp;
    const lost = counted.flatMap(({ mutants }) => mutants);
    const point = {
        ...now.stamp,
        measuredAt: new Date().toISOString(),
        series: now.series,
        scenarios: rows.length,
        passing: rows.filter(({ state }) => state === 'passing' || state === 'hollow').length,
        ...strength,
        score: (0,verdicts/* scoreOf */.uw)(strength),
        hollow: rows.filter(({ state }) => state === 'hollow').length,
        against: against && reference ? { commit: reference.commit, pinned: pinned !== undefined, ...totalsOf(against) } : null,
        moved: step ? movedIn(step) : null,
        unrestored: lost.length,
        uncaught: (0,collections/* unique */.Am)(lost).filter(isUncaught).length,
    };
    const change = previous && step
        ? { from: previous.stamp, to: now.stamp, ...sourceIn(step), explanations: worstFirst(explanations) }
        : null;
    const matrix = {
        digests: now.digests,
        mutants: now.mutants,
        rows: rows.map(({ id: _, letters: __, ...row }) => row),
        debts: debtsOf(owed, rows, now.mutants),
    };
    return { record: { point, story: { change, unrestored: worstFirst(unrestored) }, matrix }, against };
}
/** A scenario that has lost its last assertion kill is hollow, and stays so until it has one again. */
function markGutted({ scenarios }) {
    for (const { before, after, lost } of scenarios) {
        if (after?.state !== 'passing' || [...after.letters.values()].includes('a'))
            continue;
        const isSame = before?.state === 'hollow' && before.steps.join() === after.steps.join();
        if (isSame || lost.some((id) => before?.letters.get(id) === 'a'))
            after.state = 'hollow';
    }
}
function sourceIn({ before, after, common }) {
    const onlyIn = (rows) => {
        const { killed, reached } = (0,verdicts/* strengthOf */.NY)(rows, (id) => !common.has(id));
        return { killed, reached };
    };
    return { added: onlyIn(after), deleted: onlyIn(before) };
}
/** What the score did on the mutants that both records have is the tests' doing. The rest is the source's. */
function movedIn(step) {
    const moveOf = (counts) => {
        const [before, after] = [step.before, step.after].map((rows) => (0,verdicts/* scoreOf */.uw)((0,verdicts/* strengthOf */.NY)(rows, counts)));
        return typeof before === 'number' && typeof after === 'number' ? after - before : 0;
    };
    const kept = moveOf((id) => step.common.has(id));
    const { lost, gained } = totalsOf(step);
    return { kept, changed: moveOf() - kept, lost, gained };
}

// EXTERNAL MODULE: ./src/gate/comparison/hollow.ts
var hollow = __webpack_require__(6106);
// EXTERNAL MODULE: ./src/gate/evidence/kills.ts
var kills = __webpack_require__(4872);
// EXTERNAL MODULE: ./src/model/hash.ts
var hash = __webpack_require__(6817);
;// CONCATENATED MODULE: ./src/trend/history/measurement.ts




const byCause = { assertion: 'a', error: 'e', timeout: 't' };
const byVerdict = { survived: 's', dropped: '?', untried: '?', unreached: '.' };
function measurementOf(comparison, outline) {
    const { evidence, change, selected } = comparison;
    const { mutants, points } = evidence.catalogueOf('head');
    const stateOf = (one) => {
        if (evidence.baseline(one.head).state === 'failing')
            return 'failing';
        if (!one.measured || !evidence.reach(one.measured))
            return 'unmeasured';
        if (one.suppressed || (one.tally.dropped.length > 0 && one.tally.killed.length + one.tally.survived.length === 0))
            return 'passing';
        const hollowness = (0,hollow/* hollownessOf */.A)(one, comparison);
        // A sample can lack the very mutants that a Then step would catch, so only the lack of a check counts there.
        const isWitnessed = outline.series.sample === null || !change.hasCheck(one.measured);
        return hollowness.kind === 'new' && hollowness.witness && isWitnessed ? 'hollow' : 'passing';
    };
    const rows = selected.map((one) => {
        const scenario = one.atHead;
        const { id, file, line, name } = scenario;
        const state = stateOf(one);
        const letterOf = (mutant) => {
            if (state === 'failing' || state === 'unmeasured')
                return state === 'failing' ? '.' : '?';
            const verdict = evidence.verdict(scenario, mutant);
            return verdict === 'killed' ? byCause[(0,kills/* killOf */.Mf)(evidence, scenario, mutant)?.cause ?? 'error'] : byVerdict[verdict];
        };
        const called = [...(evidence.reach(scenario)?.calls ?? [])].map((point) => points.get(point)?.routine.name ?? '');
        return {
            file,
            line,
            name,
            state,
            steps: outline.scenarios[id]?.steps.map(({ digests }) => digests) ?? [],
            calls: (0,hash/* hash */.t)(...called.sort()).slice(0, 8),
            verdicts: (0,verdicts/* encode */.lF)(mutants.map(({ id }) => letterOf(id))),
        };
    });
    return {
        ...outline,
        mutants: mutants.map(({ id }) => id),
        rows,
        names: new Map(mutants.map(({ id, name }) => [id, name])),
        suppressed: new Set([...change.suppressed, ...selected.flatMap(({ id, suppressed }) => (suppressed ? [id] : []))]),
    };
}

// EXTERNAL MODULE: ./src/trend/history/store.ts + 2 modules
var store = __webpack_require__(376);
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
        return noted(report, 'Nothing was added to the history.');
    if (work.unfinished)
        return unfinished(report);
    if (!history)
        return noted(report, 'Nothing was added to the history: name its folder with --history.');
    const now = measurementOf(new comparison/* Comparison */.U(work.change, work.evidence), outline);
    const root = (await (0,git/* openRepository */.h_)(directory).catch(() => undefined))?.root;
    const series = (0,store/* seriesFolder */.sh)(now.series);
    return history(async (folder) => {
        const shelf = (0,store/* readShelf */.lD)(folder, series);
        const others = (0,store/* seriesIn */.hP)(folder).filter((one) => one !== series && one.split('/')[0] === series.split('/')[0]);
        const past = pastOf(now, folder, shelf, root);
        const { record, against } = await recordOf(now, past);
        const isNew = !shelf.records.some(({ point }) => point.id === now.stamp.id) && (0,store/* append */.BC)(folder, record);
        const trend = (0,view/* trendOf */.R)(folder, series, isNew ? (0,store/* readShelf */.lD)(folder, series) : shelf);
        (0,store/* replaceFile */.fR)((0,external_node_path_.join)(folder, trend.folder, 'chart.svg'), (0,chart.renderChart)(trend));
        (0,store/* replaceFile */.fR)((0,external_node_path_.join)(folder, trend.folder, 'badge.svg'), (0,badge.renderBadge)(trend));
        const notes = [
            ...(isNew ? [] : ['The history has a record of this commit already, and keeps it.']),
            ...(shelf.records.length === 0 && others.length > 0
                ? [`This record starts a new series: ${(0,wording/* seriesPhrase */.Ve)(now.series)}.`]
                : []),
            ...(now.pin && !past.pinned
                ? [
                    `The reference has no record in this series, so the previous record stands in. Make one with --head ${now.pin}.`,
                ]
                : []),
            ...(trend.points.at(-1)?.id === now.stamp.id
                ? []
                : ['The history has later records, and the last of them is shown.']),
            ...(0,wording/* damageNotes */.$t)(trend),
        ];
        const sample = now.series.sample !== null && now.mutants.length === now.series.sample;
        const scored = against ? withComparison(report, against) : report;
        return {
            ...scored,
            headline: (0,wording/* trendHeadline */.ye)(trend),
            summary: { ...scored.summary, sample, uncaught: record.point.uncaught },
            notes: [...report.notes, ...notes],
            trend,
        };
    });
}
function noted(report, note) {
    return { ...report, notes: [...report.notes, note] };
}
/** Its figures could not be compared with those of whole runs. */
function unfinished(report) {
    const message = 'The budget ended before the suite was measured, so nothing was added to the history. Run it again to resume, raise the budget, take a sample with max-mutants, or use shards.';
    return {
        ...report,
        conclusion: 'inconclusive',
        headline: 'No record: the measure is unfinished',
        findings: [(0,draft/* firmlyInconclusive */.gU)('unfinished', message), ...report.findings],
    };
}
function pastOf(now, folder, shelf, root) {
    const { records } = shelf;
    const own = records.find(({ point }) => point.id === now.stamp.id) ?? {
        point: { ...now.stamp, measuredAt: new Date().toISOString() },
    };
    const ordered = (0,store/* inOrder */.al)(new Set([...records, own]));
    const previous = ordered[ordered.indexOf(own) - 1];
    const pinned = (0,store/* recordAt */.zR)(shelf, now.pin);
    const { commit, uncommitted } = now.stamp;
    const opened = (one) => one && {
        stamp: trend/* stampSchema */.zg.parse(one.point),
        matrix: (0,store/* partOf */.BU)(folder, one, 'matrix'),
        commits: commitsBetween(root, one.point.commit, commit, uncommitted),
    };
    return { previous: opened(previous), pinned: opened(pinned) };
}
function withComparison(report, comparison) {
    const followed = new Map(comparison.scenarios.map((one) => [one.after?.id, one]));
    const { recall, killComplete, scored, lost, gained } = totalsOf(comparison);
    const head = { ...report.summary.head, recall, killComplete: scored > 0 ? killComplete : null };
    return {
        ...report,
        summary: { ...report.summary, head, scored, lost, gained },
        scenarios: report.scenarios.map((scenario) => {
            const one = followed.get(scenario.id);
            if (!one?.before)
                return { ...scenario, change: 'added' };
            const change = one.before.steps.join() === one.after?.steps.join() ? 'unchanged' : 'changed';
            return { ...scenario, ...scoresOf(one), change, lost: one.lost, gained: one.gained };
        }),
    };
}


/***/ }),

/***/ 8309:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderBadge: () => (/* binding */ renderBadge)
/* harmony export */ });
/* harmony import */ var badge_maker__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8833);
/* harmony import */ var _report_figures_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3831);
/* harmony import */ var _erosion_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2651);



/** The colour tells the direction, since no one score is good for every suite. */
function renderBadge(trend) {
    const score = trend.points.at(-1)?.score ?? null;
    const [state, color] = trend.regression
        ? [', regressed', 'red']
        : (0,_erosion_js__WEBPACK_IMPORTED_MODULE_1__/* .isEroding */ .HC)(trend)
            ? [', eroding', 'orange']
            : ['', 'brightgreen'];
    const format = score === null ? { message: 'not measured', color: 'lightgrey' } : { message: (0,_report_figures_js__WEBPACK_IMPORTED_MODULE_2__/* .percent */ .KN)(score) + state, color };
    return `${(0,badge_maker__WEBPACK_IMPORTED_MODULE_0__/* .makeBadge */ .O)({ label: 'mutation score', ...format })}\n`;
}


/***/ }),

/***/ 2046:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderChart: () => (/* binding */ renderChart)
/* harmony export */ });
/* harmony import */ var node_module__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8995);
/* harmony import */ var node_module__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_module__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _assets_locate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91);
/* harmony import */ var _report_figures_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3831);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1254);




// Each reads on a white page and on a black one, since a README's picture cannot know the theme.
const [blue, green, amber, red, grey, faint] = ['#3b82f6', '#1fa463', '#d18b00', '#e5484d', '#7d8590', '#7d859038'];
const [width, height] = [880, 460];
const mostWithSymbols = 40;
const percentOf = (share) => (typeof share === 'number' ? (0,_report_figures_js__WEBPACK_IMPORTED_MODULE_3__/* .points */ .WR)(share) : null);
const panels = [
    { unit: '%', lines: [{ name: 'Score', colour: blue, figure: ({ score }) => percentOf(score) }] },
    { unit: '', lines: [{ name: 'Assertion kills', colour: green, figure: ({ assertionKills }) => assertionKills }] },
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
            { name: 'Kills still lost', colour: amber, figure: ({ unrestored }) => unrestored },
            { name: 'Uncaught', colour: red, figure: ({ uncaught }) => uncaught },
            { name: 'Hollow scenarios', colour: grey, figure: ({ hollow }) => hollow },
        ],
    },
];
/** Its own minified build ships once, as a file. Bundled, it would add two megabytes to the command and to the Action. */
function library() {
    const path = (0,_assets_locate_js__WEBPACK_IMPORTED_MODULE_1__/* .packageFile */ .n)('echarts/dist/echarts.common.min.js');
    return (0,node_module__WEBPACK_IMPORTED_MODULE_0__.createRequire)(path)(path);
}
/** An SVG with no script, no link and none of users' text. Records are evenly spaced, in the order of their commits. */
function renderChart({ points, unrestored }) {
    const days = points.map(_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .dayOf */ .kb);
    const labels = new Set(days).size * 2 > days.length || days.length > mostWithSymbols
        ? days
        : points.map(({ commit }) => (0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .short */ .h0)(commit));
    const culprits = new Set(unrestored.map(({ record }) => record.id));
    const marks = points.flatMap(({ id }, at) => (culprits.has(id) ? [{ xAxis: at }] : []));
    const placeOf = (at) => ({ left: (at % 2) * (width / 2), top: Math.floor(at / 2) * (height / 2) });
    const text = { color: grey, fontSize: 12 };
    const chart = library().init(null, null, { renderer: 'svg', ssr: true, width, height });
    chart.setOption({
        animation: false,
        textStyle: { fontFamily: 'Helvetica, Arial, sans-serif' },
        legend: panels.map(({ lines }, at) => ({
            data: lines.map(({ name }) => name),
            left: placeOf(at).left + 12,
            top: placeOf(at).top + 8,
            icon: 'circle',
            itemWidth: 10,
            itemGap: 16,
            selectedMode: false,
            textStyle: { ...text, fontSize: 13, fontWeight: 'bold' },
        })),
        grid: panels.map((_, at) => ({
            left: placeOf(at).left + 60,
            top: placeOf(at).top + 46,
            width: width / 2 - 100,
            height: height / 2 - 84,
        })),
        xAxis: panels.map((_, gridIndex) => ({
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
        yAxis: panels.map(({ unit, fromZero, lines }, gridIndex) => ({
            gridIndex,
            type: 'value',
            ...rangeOf(lines.flatMap(({ figure }) => points.flatMap((point) => figure(point) ?? [])), unit, fromZero),
            splitNumber: 3,
            minInterval: unit ? 0 : 1,
            axisLabel: { ...text, formatter: `{value}${unit}` },
            splitLine: { lineStyle: { color: faint } },
        })),
        series: panels.flatMap(({ lines }, at) => lines.map(({ name, colour, figure }, rank) => ({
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
            markLine: {
                data: rank === 0 && marks.length <= mostWithSymbols ? marks : [],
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
