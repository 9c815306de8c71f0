export const id = 260;
export const ids = [260];
export const modules = {

/***/ 339:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ hasCheck)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6644);
/* harmony import */ var _model_scenario_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8003);
/* harmony import */ var _units_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1263);




const checkingName = /assert|expect|should|verif|check|ensure|must|fail|raises|compare|validate|equal|wait|error$/i;
const unitTest = /(^|\/)test_[^/]*$|[._](test|spec)\.\w+$/;
/**
 * Whether the scenario's Then steps hold anything that looks like a check, themselves or through helpers. In doubt they
 * do: this is a witness against a scenario.
 */
function hasCheck(scenario, code, nestedSteps) {
    const { language } = code;
    const visited = new Set();
    const checks = (unit) => {
        if (visited.has(unit))
            return false;
        visited.add(unit);
        const helpers = helpersFor(unit.path, code);
        const isImportedCheck = (name) => code.units(unit.path).some((other) => other.name === name && checkingName.test(other.from ?? ''));
        const callsCheck = (node) => [...(language.calleeOf(node)?.names() ?? [])].some((name) => nestedSteps.includes(name) || (!helpers.has(name) && (checkingName.test(name) || isImportedCheck(name))));
        // chai's `value.should.be.true` calls nothing.
        const signals = (node) => language.signalsFailure(node) || callsCheck(node) || (node.isName && node.text === 'should');
        // Steps often share one name, such as `step_impl`.
        const used = unit.node.all((node) => node.isName).map(({ text }) => text);
        const own = used.indexOf((0,_units_js__WEBPACK_IMPORTED_MODULE_1__/* .lastName */ .UK)(unit));
        return unit.node.has(signals) || used.some((name, index) => index !== own && helpers.get(name)?.some(checks));
    };
    const steps = (0,_model_scenario_js__WEBPACK_IMPORTED_MODULE_2__/* .stepsOf */ .B_)(scenario);
    const outcomes = steps.filter((step) => step.kind === 'then');
    return (outcomes.length > 0 ? outcomes : steps).some(({ definition }) => {
        const unit = definition && code.unitAt(definition);
        return !unit || checks(unit);
    });
}
const known = new WeakMap();
/** What a file could call, by name: the test code around it, and that which it names. Unit tests are neither. */
function helpersFor(path, code) {
    if (!known.has(code))
        known.set(code, new Map());
    return (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .remember */ .kY)(known.get(code), path, () => {
        const around = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path));
        const words = new Set(code.code(path)?.text.split(/[^\w-]+/));
        const isNear = (other) => other === path ||
            (!unitTest.test(other) &&
                (around === '.' || other.startsWith(`${around}/`) || words.has(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.parse(other).name)));
        const helpers = new Map();
        for (const unit of code.paths.filter(isNear).flatMap(code.units)) {
            for (const name of namesDefinedBy(unit, code))
                (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .remember */ .kY)(helpers, name, () => []).push(unit);
        }
        return helpers;
    });
}
/** `module.exports = { same() {} }` defines a helper inside a unit of another name. */
function namesDefinedBy(unit, { language }) {
    if (unit.from)
        return [];
    const holds = unit.kind === 'binding' || unit.kind === 'effect';
    const inner = holds
        ? (unit.parts ?? [unit.node]).flatMap((part) => part.all((node) => language.scopeAt(node)?.kind === 'function'))
        : [];
    return [(0,_units_js__WEBPACK_IMPORTED_MODULE_1__/* .lastName */ .UK)(unit), ...inner.map((node) => language.scopeAt(node)?.name ?? '')].filter(Boolean);
}


/***/ }),

/***/ 9162:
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
            const covered = code ? index : lines.findIndex((line, other) => other > index && !isLayout.test(line));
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

/***/ 1263:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UK: () => (/* binding */ lastName),
/* harmony export */   pq: () => (/* binding */ testCodeOf),
/* harmony export */   rS: () => (/* binding */ syntaxOf),
/* harmony export */   wy: () => (/* binding */ mentions)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6644);
/* harmony import */ var _model_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6817);
/* harmony import */ var _syntax_fingerprint_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6831);
/* harmony import */ var _syntax_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5196);




/** What two versions of some code are compared by. */
function syntaxOf(root, { distinction, spelling }) {
    return (0,_syntax_fingerprint_js__WEBPACK_IMPORTED_MODULE_1__/* .fingerprint */ .Rj)(root, (node, print) => distinction?.(node, print) ?? spelling(node, print));
}
const unitsByCode = new WeakMap();
function unitsOf(code, language) {
    const positionOf = (0,_syntax_text_js__WEBPACK_IMPORTED_MODULE_2__/* .positionsIn */ .YH)(code.text);
    const place = (unit, print) => {
        const [line, endLine] = [positionOf(unit.node.start).line, positionOf(unit.node.end).line];
        return { ...unit, path: code.path, line, endLine, print: (0,_model_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hash */ .t)(unit.kind, unit.name, print) };
    };
    // Nothing can be said of a file that cannot be read, so any change to its bytes is an effect.
    if (code.errorLine)
        return [place({ kind: 'effect', name: '', node: code.root }, (0,_model_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hash */ .t)(code.file.content))];
    const printOf = ({ parts, node }) => (parts ?? [node]).map((part) => syntaxOf(part, language)).join(' ');
    return language.unitsOf(code.root).map((unit) => place(unit, printOf(unit)));
}
function testCodeOf(files, roleOf, read, language) {
    const code = (path) => read(path, files.get(path));
    const units = (path) => {
        const parsed = code(path);
        if (parsed && !unitsByCode.has(parsed))
            unitsByCode.set(parsed, unitsOf(parsed, language));
        return (parsed && unitsByCode.get(parsed)) ?? [];
    };
    const isCode = (path) => Object.keys(language.grammars).some((extension) => path.endsWith(extension));
    const paths = [...files.keys()].filter((path) => isCode(path) && roleOf(path) === 'test');
    const near = new Map();
    return {
        files,
        paths,
        language,
        isTest: (path) => roleOf(path) === 'test',
        code,
        units,
        unitAt: ({ file, line }) => units(file).findLast((unit) => unit.line <= line && line <= unit.endLine),
        unitsNear: (word) => (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .remember */ .kY)(near, word, () => paths.filter((path) => files.get(path)?.content.includes(word)).flatMap(units)),
    };
}
/** Whether the unit uses the name, other than as its own. */
function mentions(unit, name) {
    const uses = (unit.parts ?? [unit.node]).flatMap((part) => part.all((node) => node.isName && node.text === name));
    return uses.length > (lastName(unit) === name ? 1 : 0);
}
/** A method's name without its class. */
function lastName(unit) {
    return unit.name.slice(unit.name.lastIndexOf('.') + 1);
}


/***/ }),

/***/ 3260:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  trend: () => (/* binding */ trend)
});

// EXTERNAL MODULE: ./src/change/checks.ts
var checks = __webpack_require__(339);
// EXTERNAL MODULE: ./src/change/difference.ts
var difference = __webpack_require__(8997);
// EXTERNAL MODULE: ./src/change/git.ts
var git = __webpack_require__(6352);
// EXTERNAL MODULE: ./src/change/suppressions.ts
var change_suppressions = __webpack_require__(9162);
// EXTERNAL MODULE: ./src/change/trees.ts
var trees = __webpack_require__(8349);
// EXTERNAL MODULE: ./src/change/units.ts
var units = __webpack_require__(1263);
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
// EXTERNAL MODULE: ./src/model/hash.ts
var hash = __webpack_require__(6817);
// EXTERNAL MODULE: ./src/model/scenario.ts
var model_scenario = __webpack_require__(8003);
;// CONCATENATED MODULE: ./src/history/outline.ts



const digest = (value) => (0,hash/* hash */.t)(JSON.stringify(value)).slice(0, 8);
function outlineOf(scenario, code) {
    const { file, line, rows } = scenario;
    const steps = [...(0,collections/* groupBy */.$z)((0,model_scenario/* stepsOf */.B_)(scenario), (step) => step.line).values()].map((inRows) => {
        const { keyword, text, line, definition } = inRows[0];
        const units = inRows.map((step) => step.definition && (code.unitAt(step.definition)?.print ?? step.definition.file));
        const unit = definition && code.unitAt(definition);
        return {
            text: `${keyword} ${text}`,
            line,
            digests: `${digest(inRows.map((step) => [step.kind, step.text, step.argument]))}:${digest([...new Set(units)])}`,
            definition: definition && {
                file: definition.file,
                line: unit?.line ?? definition.line,
                endLine: unit?.endLine ?? definition.line,
            },
        };
    });
    const endLine = Math.max(line, ...[...rows, ...steps].map((one) => one.line));
    return { span: { file, line, endLine }, steps };
}

// EXTERNAL MODULE: ./src/adequacy/evidence.ts + 2 modules
var adequacy_evidence = __webpack_require__(603);
;// CONCATENATED MODULE: ./src/history/sample.ts

/**
 * The mutants with the lowest ids. An id is a hash that lasts as long as its function, so this is unbiased, no change
 * to the tests can move it, and a change to the source moves only its edge.
 */
function sampleOf({ mutants }, size) {
    return new Set(mutants
        .map(({ id }) => id)
        .sort()
        .slice(0, size));
}
/** The same log, as if the source had no other mutants. */
function withinSample(evidence, sample) {
    const { mutants, points, texts, unparsed } = evidence.catalogueOf('head');
    if (sample.size === mutants.length)
        return evidence;
    const sampled = (some) => some.filter(({ id }) => sample.has(id));
    const catalogue = {
        mutants: sampled(mutants),
        byId: new Map(sampled(mutants).map((mutant) => [mutant.id, mutant])),
        points: new Map([...points].map(([number, point]) => [number, { ...point, mutants: sampled(point.mutants) }])),
        texts,
        unparsed,
    };
    const narrowed = new adequacy_evidence/* Evidence */.o(() => catalogue, evidence.mode);
    for (const one of evidence.log)
        if (!one.mutant || sample.has(one.mutant))
            narrowed.add(one);
    return narrowed;
}

// EXTERNAL MODULE: ./src/model/wording.ts
var wording = __webpack_require__(1017);
;// CONCATENATED MODULE: ./src/history/stamp.ts



/** `measured` is what else tells two records of one commit apart. The same again is a re-run. */
async function stampOf({ root }, commit, measured, uncommitted) {
    const ask = async (...args) => (await (0,git/* git */.$Y)(root, args)).toString().trim();
    const [seconds, ...subject] = (await ask('log', '-1', '--no-show-signature', '--format=%ct %s', commit, '--')).split(' ');
    const isShallow = (await ask('rev-parse', '--is-shallow-repository')) === 'true';
    return {
        id: `${commit.slice(0, 12)}-${(0,hash/* hash */.t)(JSON.stringify(measured)).slice(0, 8)}`,
        commit,
        subject: (0,wording/* shortened */.vI)(subject.join(' '), 120),
        committedAt: new Date(1000 * Number(seconds)).toISOString(),
        depth: isShallow ? null : Number(await ask('rev-list', '--count', commit, '--')),
        uncommitted,
    };
}

// EXTERNAL MODULE: ./src/history/store.ts + 2 modules
var store = __webpack_require__(7412);
// EXTERNAL MODULE: ./src/languages/read.ts + 2 modules
var read = __webpack_require__(3661);
// EXTERNAL MODULE: ./src/settings/load.ts + 2 modules
var load = __webpack_require__(5314);
// EXTERNAL MODULE: ./src/shards/identity.ts
var identity = __webpack_require__(2747);
// EXTERNAL MODULE: ./src/commands/measure.ts + 1 modules
var measure = __webpack_require__(1034);
// EXTERNAL MODULE: ./src/commands/project.ts + 4 modules
var commands_project = __webpack_require__(514);
// EXTERNAL MODULE: ./src/commands/session/session.ts + 18 modules
var session = __webpack_require__(6067);
// EXTERNAL MODULE: ./src/commands/session/suite.ts
var session_suite = __webpack_require__(7797);
// EXTERNAL MODULE: ./src/commands/shards/sharding.ts + 3 modules
var sharding = __webpack_require__(1684);
// EXTERNAL MODULE: ./src/commands/trend/recording.ts + 7 modules
var recording = __webpack_require__(6143);
;// CONCATENATED MODULE: ./src/commands/trend/trend.ts



















/** Measures the whole suite, and adds a record to the history. */
async function trend(invocation, { history, head, reference }) {
    const repository = await (0,git/* openRepository */.h_)(invocation.directory);
    const commit = await (0,git/* resolveCommit */.WL)(repository, head ?? 'HEAD');
    const pin = reference === undefined ? undefined : await (0,git/* resolveCommit */.WL)(repository, reference);
    const isWorkTree = head === undefined;
    const project = isWorkTree ? await (0,commands_project/* openProject */.U8)(invocation) : await projectAt(commit, invocation);
    const { name, operators, 'max-mutants': sample } = project.settings;
    const series = { suite: name ?? (repository.directory || null), operators, sample: sample ?? null };
    if (pin && history && !invocation.shard && !(await hasRecord(history, series, pin))) {
        invocation.onProgress({ type: 'note', text: 'The reference has no record yet, so it is measured first.' });
        const then = await projectAt(pin, invocation);
        // Its own settings could put its record in another series.
        const inSeries = { ...then, settings: { ...then.settings, operators, 'max-mutants': sample } };
        await record({ project: inSeries, commit: pin, isWorkTree: false, series, pin: undefined, history }, invocation);
    }
    return record({ project, commit, isWorkTree, series, pin, history }, invocation);
}
async function hasRecord(history, series, commit) {
    const shelf = await history(async (folder) => (0,store/* readShelf */.lD)(folder, (0,store/* seriesFolder */.sh)(series)));
    return (0,store/* recordAt */.zR)(shelf, commit) !== undefined;
}
async function record({ project, commit, isWorkTree, series, pin, history }, invocation) {
    const { repository, settings, files, roleOf, read, framework } = project;
    const started = performance.now();
    const tree = (0,commands_project/* headTree */.XY)(project);
    const code = (0,units/* testCodeOf */.pq)(files, roleOf, read, framework.language);
    const run = async (session) => {
        const suite = await (0,session_suite/* suiteOf */.Ee)(session, tree);
        const sample = sampleOf(tree.source, settings['max-mutants']);
        const work = await (0,measure.measureSides)(session, suite, suite, sample);
        return { ...work, evidence: withinSample(work.evidence, sample), study: enriched(work.study, project, code, tree) };
    };
    const work = await session/* Session */.N.during(invocation, project, run, 'trend');
    const paths = (role) => [...files.keys()].filter((path) => roleOf(path) === role);
    const digestOf = (role) => (0,identity/* codeDigest */.ao)(files, (path) => (roleOf(path) === role ? role : 'other'));
    const digests = { source: digestOf('source'), tests: digestOf('test') };
    const edited = isWorkTree ? [...(await (0,difference/* compare */.U)(repository, commit, undefined, files)).overlay.keys()] : [];
    const uncommitted = edited.some((path) => roleOf(path) !== 'other');
    const scenarios = work.study.candidates.map(({ id, head }) => [id, outlineOf(head.scenario, code)]);
    const outline = {
        stamp: await stampOf(repository, commit, [digests, project.runner.args, pin], uncommitted),
        series,
        pin,
        digests,
        paths: { source: paths('source'), tests: paths('test') },
        scenarios: Object.fromEntries(scenarios),
    };
    const revisions = { base: null, head: uncommitted ? null : commit, reference: pin ?? null };
    const report = await (0,sharding/* reportOn */.Sb)(work, { command: 'trend', revisions, started, again: ['measure'] }, project, invocation, outline);
    return report.shard ? report : (0,recording/* recorded */.t)(report, work, outline, { history, directory: invocation.directory });
}
async function projectAt(commit, { directory, overrides }) {
    const repository = await (0,git/* openRepository */.h_)(directory);
    const files = await (0,trees/* readCommit */.kN)(repository, commit);
    const configuration = (0,load/* configure */.jK)(files, repository.directory, overrides);
    return { ...configuration, repository, files, read: await (0,read/* openReader */.c)(configuration.framework.language, files.keys()) };
}
/** With what tells a hollow scenario, and what its owners have chosen to ignore. */
function enriched(study, { files, framework }, code, { source }) {
    const features = study.candidates.map(({ head }) => head.scenario.file);
    const suppressions = (0,change_suppressions/* suppressionsIn */.k)(files, [...new Set(features), ...source.texts.keys()]);
    const covered = new Set(suppressions.flatMap(({ file, line, reason }) => (reason ? [`${file}:${line}`] : [])));
    return {
        ...study,
        candidates: study.candidates.map((one) => ({ ...one, suppressed: covered.has(one.id) })),
        suppressed: new Set(source.mutants.flatMap(({ id, file, line }) => (covered.has(`${file}:${line}`) ? [id] : []))),
        hasCheck: ({ scenario }) => (0,checks/* hasCheck */.v)(scenario, code, framework.nestedSteps),
    };
}


/***/ })

};
