export const id = 453;
export const ids = [453];
export const modules = {

/***/ 324:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ alone),
/* harmony export */   k: () => (/* binding */ candidatesOf)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6644);
/* harmony import */ var _model_scenario_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8003);
/* harmony import */ var _pair_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6434);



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
    const candidates = (0,_pair_js__WEBPACK_IMPORTED_MODULE_0__/* .pairScenarios */ ._)(suites.base, suites.head, definitionOf).map(({ before, after }) => {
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
    for (const { before, after } of (0,_pair_js__WEBPACK_IMPORTED_MODULE_0__/* .pairScenarios */ ._)(suites.pinned, [...bySide.keys()], definitionOf)) {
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
    const [oldSteps, newSteps] = [(0,_model_scenario_js__WEBPACK_IMPORTED_MODULE_1__/* .stepsOf */ .B_)(before.scenario), (0,_model_scenario_js__WEBPACK_IMPORTED_MODULE_1__/* .stepsOf */ .B_)(after.scenario)];
    // The same code in another file can mean something else, since its names come from there.
    const bindingOf = (side, step) => `${step.definition?.file} ${definitionOf(side, step)}`;
    const oldBindings = new Map(oldSteps.map((step) => [wording(step), bindingOf(before, step)]));
    const oldDefinitions = new Set(oldBindings.values());
    const isSameGherkin = (0,_pair_js__WEBPACK_IMPORTED_MODULE_0__/* .gherkinOf */ .o)(before) === (0,_pair_js__WEBPACK_IMPORTED_MODULE_0__/* .gherkinOf */ .o)(after);
    const reworded = newSteps.filter((step) => !oldBindings.has(wording(step)));
    const rebound = newSteps.filter((step, index) => {
        // Where several suites run a scenario, the same words can have another definition in each one's rows.
        const was = isSameGherkin ? bindingOf(before, oldSteps[index]) : oldBindings.get(wording(step));
        return was === undefined ? !oldDefinitions.has(bindingOf(after, step)) : was !== bindingOf(after, step);
    });
    const tags = ({ scenario }) => JSON.stringify((0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)(scenario.rows.map((row) => row.tags.join(' '))));
    const rows = after.scenario.rows.length - before.scenario.rows.length;
    const gherkin = [
        !isSameGherkin && (rows < 0 ? 'it has fewer rows' : rows > 0 ? 'it has more rows' : 'its steps changed'),
        tags(before) !== tags(after) && 'its tags changed',
        before.scenario.name !== after.scenario.name && 'it was renamed',
        before.scenario.file !== after.scenario.file && `it was moved from ${before.scenario.file}`,
    ].filter((reason) => reason !== false);
    const definitions = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)(rebound.map(({ definition }) => definition
        ? `the step definition at ${definition.file}:${definition.line} changed`
        : 'a step lost its definition'));
    return {
        change: gherkin.length + definitions.length > 0 ? 'changed' : 'unchanged',
        reasons: [...gherkin, ...definitions],
        changedSteps: new Set([...reworded, ...rebound].map(({ line }) => line)),
        changedDefinitions: new Set(rebound.map((step) => newSteps.indexOf(step))),
        gherkinChanged: gherkin.length > 0,
    };
}


/***/ }),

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

/***/ 4398:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ featureFingerprint),
/* harmony export */   W: () => (/* binding */ parseFeature)
/* harmony export */ });
/* harmony import */ var _cucumber_gherkin__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4975);

/** Undefined where the official parser refuses the file. The framework may still accept it, and has the last word. */
function parseFeature(text) {
    try {
        return new _cucumber_gherkin__WEBPACK_IMPORTED_MODULE_0__/* .Parser */ .iX(new _cucumber_gherkin__WEBPACK_IMPORTED_MODULE_0__/* .AstBuilder */ .s6(() => ''), new _cucumber_gherkin__WEBPACK_IMPORTED_MODULE_0__/* .GherkinClassicTokenMatcher */ .Ig()).parse(text);
    }
    catch {
        return undefined;
    }
}
/** Equal for feature files that differ only in layout and comments. */
function featureFingerprint(text) {
    const document = parseFeature(text);
    // To behave, a lone CR ends a comment, and ''' opens a doc string in which comments and indentation count.
    if (!document || /\r(?!\n)|^\s*'''/m.test(text))
        return text;
    // Descriptions count: what this parser takes for one, such as a lower-case step, can be a step to the framework.
    return JSON.stringify(document.feature ?? null, (key, value) => {
        if (key === 'location' || key === 'delimiter')
            return undefined;
        return key === 'description' ? value.trim().split(/\s*\n\s*/) : value;
    });
}


/***/ }),

/***/ 6434:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ pairScenarios),
/* harmony export */   o: () => (/* binding */ gherkinOf)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6644);
/* harmony import */ var _model_scenario_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8003);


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
        const candidates = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(unpaired, keyOf);
        for (const side of waiting()) {
            const old = candidates.get(keyOf(side))?.shift();
            if (old)
                join(old, side);
        }
    }
    const known = new Map();
    const traits = (side) => (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .remember */ .kY)(known, side, () => new Set((0,_model_scenario_js__WEBPACK_IMPORTED_MODULE_1__/* .stepsOf */ .B_)(side.scenario).flatMap((step) => [step.text, definitionOf(side, step)])));
    const likeness = (old, now) => {
        const sameName = old.scenario.name !== '' && old.scenario.name === now.scenario.name;
        const sameFile = old.scenario.file === now.scenario.file;
        return ((0,_model_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .jaccard */ .xX)(traits(old), traits(now)) ?? 0) + (sameName ? (sameFile ? 1 : 0.3) : 0) + (sameFile ? 0.1 : 0);
    };
    const options = waiting().flatMap((now) => [...unpaired].map((old) => ({ old, now, likeness: likeness(old, now) })));
    for (const { old, now } of (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .sortBy */ .Ul)(options.filter((option) => option.likeness >= leastLikeness), (option) => -option.likeness)) {
        if (unpaired.has(old) && !partners.has(now))
            join(old, now);
    }
    return [
        ...after.map((side) => ({ before: partners.get(side), after: side })),
        ...[...unpaired].map((side) => ({ before: side })),
    ];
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

/***/ 6453:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  check: () => (/* binding */ check)
});

// EXTERNAL MODULE: ./src/adequacy/judge.ts + 9 modules
var judge = __webpack_require__(2628);
// EXTERNAL MODULE: ./src/adequacy/rules/draft.ts
var draft = __webpack_require__(6270);
// EXTERNAL MODULE: ./src/adequacy/situation.ts
var adequacy_situation = __webpack_require__(7645);
// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(8734);
// EXTERNAL MODULE: ./src/model/scenario.ts
var model_scenario = __webpack_require__(8003);
// EXTERNAL MODULE: ./src/adequacy/hollow.ts
var hollow = __webpack_require__(6646);
// EXTERNAL MODULE: ./src/adequacy/kills.ts
var kills = __webpack_require__(8052);
// EXTERNAL MODULE: ./src/adequacy/selection.ts
var selection = __webpack_require__(9035);
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
// EXTERNAL MODULE: ./src/model/study.ts
var model_study = __webpack_require__(3268);
// EXTERNAL MODULE: ./src/plan/audit.ts
var audit = __webpack_require__(8564);
// EXTERNAL MODULE: ./src/adequacy/excuses.ts
var excuses = __webpack_require__(967);
// EXTERNAL MODULE: ./src/adequacy/runs.ts
var runs = __webpack_require__(7047);
// EXTERNAL MODULE: ./src/plan/jobs.ts
var jobs = __webpack_require__(779);
;// CONCATENATED MODULE: ./src/plan/confirm.ts







const mostConfirmed = 3;
const runsToExcuse = 3;
/** A loss is seen twice before it is mentioned at all, and a kill that excuses one is seen three times. */
function repeatLossJobs(situation) {
    const { evidence } = situation;
    const both = ({ reference, case: { measured }, id }, runs) => [reference, measured].flatMap((side) => (side ? (0,jobs/* repeatJobs */.cA)(evidence, side, id, runs) : []));
    const losses = situation.losses();
    const excuses = [...new Set(losses.map(({ id }) => id))].flatMap((id) => {
        const caught = situation.catchOf(id);
        if (typeof caught === 'string')
            return [];
        return (0,jobs/* repeatJobs */.cA)(evidence, caught.by, id, evidence.wayFor(caught.by, id) === 'warm' ? runsToExcuse : 2);
    });
    const varying = situation
        .droppedKills()
        .filter((loss) => loss.case.measured && (0,runs/* varies */.n9)(evidence.runs(loss.case.measured, loss.id)));
    return [
        ...losses
            .filter((loss) => loss.case.measured || situation.catchOf(loss.id) === 'none')
            .flatMap((loss) => both(loss, 2)),
        ...excuses,
        ...repeatUnlikeKillJobs(situation),
        ...varying.flatMap((loss) => both(loss, adequacy_situation/* confirmationsWhenRandom */.o)),
    ];
}
/** An error or a time-out in place of the reference's assertion may be the machine's doing, and would hide a loss. */
function repeatUnlikeKillJobs({ cases, evidence }) {
    return cases.flatMap(({ reference, measured, recall }) => {
        if (!reference || !measured)
            return [];
        const isUnlike = (id) => (0,kills/* killOf */.Mf)(evidence, reference, id)?.cause === 'assertion' && (0,kills/* killOf */.Mf)(evidence, measured, id)?.cause !== 'assertion';
        return (recall?.kept ?? []).filter(isUnlike).flatMap((id) => (0,jobs/* repeatJobs */.cA)(evidence, measured, id, 2));
    });
}
/** Confirms the best lost kill of each of up to three scenarios. `hasty` takes in losses that another scenario may yet catch. */
function confirmJobs(situation, hasty) {
    const { evidence } = situation;
    const isUncaught = ({ id }) => situation.catchOf(id) === 'none' || (hasty && situation.catchOf(id) === 'unknown');
    const uncaught = situation.losses().filter((loss) => isUncaught(loss) && !(0,excuses/* excuseFor */.R)(loss, evidence));
    const gutted = situation.cases.flatMap((one) => {
        const hollowness = (0,hollow/* hollownessOf */.A)(one, situation);
        return hollowness?.kind === 'gutted' ? hollowness.losses : [];
    });
    // Each of the two rules needs evidence of its own, so the best case for either comes first.
    const [forLostKill = [], ...moreLostKills] = (0,collections/* groupBy */.$z)(uncaught, (loss) => loss.case).values();
    const [forHollow = [], ...moreHollow] = (0,collections/* groupBy */.$z)(gutted, (loss) => loss.case).values();
    const sameLoss = forHollow.filter(({ id }) => forLostKill.some((loss) => loss.id === id && loss.case === forHollow[0]?.case));
    const groups = [...(sameLoss.length > 0 ? [sameLoss] : [forLostKill, forHollow]), ...moreLostKills, ...moreHollow];
    const chosen = groups.flatMap((losses) => losses.find((loss) => situation.isConfirmed(loss)) ?? losses.slice(0, 1));
    return [...(0,collections/* groupBy */.$z)(chosen, (loss) => `${loss.case.id} ${loss.id}`).values()]
        .slice(0, mostConfirmed)
        .flatMap(([loss]) => {
        if (!loss || situation.isConfirmed(loss))
            return [];
        return [loss.reference, loss.case.measured].flatMap((side) => {
            if (!side)
                return [];
            const runs = evidence.runs(side, loss.id);
            const needsPlain = !runs.some(({ way }) => way === 'plain');
            const repeat = situation.runsToConfirm(loss) - runs.length - (needsPlain ? 1 : 0);
            const plain = (0,jobs/* mutantJob */.tk)(evidence, side, loss.id, 'plain');
            // A kill in plain mode needs a control in plain mode. A survivor is its own: the scenario passed.
            const control = side === loss.reference ? [{ ...plain, mutant: null }] : [];
            return [
                ...(repeat > 0 ? [{ ...(0,jobs/* mutantJob */.tk)(evidence, side, loss.id), repeat }] : []),
                ...(needsPlain ? [plain, ...control] : []),
            ];
        });
    });
}

// EXTERNAL MODULE: ./src/adequacy/comparison.ts
var comparison = __webpack_require__(9284);
;// CONCATENATED MODULE: ./src/plan/pairs.ts




/** Few scenarios share a specific mutant, and it is reached late, after the set-up. */
function bySpecificity(situation, pool) {
    return (0,collections/* sortBy */.Ul)([...pool].reverse(), (id) => situation.reaching(id).length);
}
/** For each mutant, the scenarios that are to try it. The most specific mutants come first. */
function targets(situation, cases, sidesOf) {
    const { evidence } = situation;
    const found = new Map();
    for (const one of cases) {
        const sides = (0,collections/* unique */.Am)(sidesOf(one)).filter((side) => evidence.isReady(side));
        for (const side of sides) {
            // A scenario that cannot be traced borrows the pool of its other side.
            const pool = evidence.reach(side)?.pool ?? (0,collections/* unique */.Am)(sides.flatMap((other) => [...(evidence.reach(other)?.pool ?? [])]));
            for (const [rank, id] of bySpecificity(situation, pool).entries()) {
                const entry = (0,collections/* remember */.kY)(found, id, () => ({ sides: [], rank }));
                entry.sides.push(side);
                entry.rank = Math.min(entry.rank, rank);
            }
        }
    }
    return (0,collections/* sortBy */.Ul)(found, ([, { rank }]) => rank).map(([id, { sides }]) => [id, sides]);
}
/** Every pair of the cases, on each of their sides. */
function pairJobs(situation, cases) {
    const { evidence } = situation;
    const sidesOf = ({ reference, measured, base }) => [reference, measured, (0,selection/* whereItRuns */.tL)(evidence, base)];
    return targets(situation, cases, sidesOf).flatMap(([id, sides]) => (0,jobs/* jobsFor */.c5)(evidence, id, sides));
}
const firstHelping = 8;
/**
 * The other side's run of mutants that only one side has tried. The sides start from opposite ends, so that a round
 * that is cut short can leave them with none in common.
 */
function catchUpJobs({ cases, evidence }) {
    const wanted = new Map();
    const want = (side, ids) => {
        for (const id of ids)
            (0,collections/* remember */.kY)(wanted, id, () => []).push(side);
    };
    const kills = [];
    for (const one of cases) {
        const { reference, measured, tally } = one;
        if (!reference || !measured)
            continue;
        const isOwed = (id) => evidence.verdict(reference, id) === 'untried';
        if (one.direct) {
            want(measured, (0,comparison/* owedKills */.PA)(one, evidence));
            want(reference, tally.survived.filter(isOwed));
        }
        for (const id of tally.killed.filter(isOwed))
            kills.push([reference, id]);
    }
    // A kill at head is no loss, and is worth the reference's time only while nothing has been compared.
    if (!cases.some(comparison/* isCompared */.uQ))
        for (const [side, id] of kills.slice(0, firstHelping))
            want(side, [id]);
    return [...wanted].flatMap(([id, sides]) => (0,jobs/* jobsFor */.c5)(evidence, id, sides));
}
/** One assertion kill shows that a new scenario is not hollow, so each gets a few of its best mutants, then twice as many. */
function firstAssertionJobs(situation, cases) {
    const { evidence } = situation;
    const wanted = new Map();
    for (const { measured, tally } of cases.filter((one) => !one.reference && one.tally.killedByAssertion.length === 0)) {
        if (!measured)
            continue;
        const untried = new Set(tally.untried);
        const helping = Math.max(firstHelping, tally.killed.length + tally.survived.length);
        const best = (0,collections/* sortBy */.Ul)(bySpecificity(situation, untried.size > 0 ? (evidence.reach(measured)?.pool ?? []) : []).filter((id) => untried.has(id)), (id) => evidence.wayFor(measured, id) !== 'warm');
        for (const id of best.slice(0, helping))
            (0,collections/* remember */.kY)(wanted, id, () => []).push(measured);
    }
    return [...wanted].flatMap(([id, sides]) => (0,jobs/* jobsFor */.c5)(evidence, id, sides));
}
/**
 * What did the reference kill that no scenario at head does? One kill at head settles a mutant, and most fall to the
 * first scenario. The rest mostly survive everywhere, which the reference can show alone.
 */
function gateQuestionJobs(situation, cases) {
    const { evidence } = situation;
    const { byId } = evidence.catalogueOf('head');
    const comparable = cases.filter(({ recall }) => recall);
    const heads = new Map(comparable.map(({ reference, measured }) => [reference, measured]));
    const open = targets(situation, comparable, ({ reference }) => [reference]).filter(([id]) => byId.has(id) && !situation.isCaught(id));
    return open.flatMap(([id, references]) => {
        const reaching = situation.reaching(id);
        const having = (verdict) => references.filter((side) => evidence.verdict(side, id) === verdict);
        const killers = having('killed');
        const isNew = killers.length === 0 && reaching.every((side) => evidence.runs(side, id).length === 0);
        const likeliest = isNew
            ? (0,jobs/* likeliestKillers */.T3)(evidence, id, reaching).slice(0, 1)
            : killers.flatMap((side) => heads.get(side) ?? []);
        const first = (0,jobs/* jobsFor */.c5)(evidence, id, likeliest);
        if (first.length > 0)
            return first;
        const atReference = (0,jobs/* searchJobs */.Ju)(evidence, id, references);
        const mayBeLost = killers.length + having('dropped').length > 0;
        return atReference.length === 0 && mayBeLost ? (0,jobs/* searchJobs */.Ju)(evidence, id, reaching) : atReference;
    });
}

// EXTERNAL MODULE: ./src/plan/share.ts
var plan_share = __webpack_require__(7264);
;// CONCATENATED MODULE: ./src/plan/sweep.ts


const fewest = 8;
function traits({ scenario }) {
    const steps = (0,model_scenario/* stepsOf */.B_)(scenario).flatMap(({ definition, text }) => [
        definition?.file ?? '',
        ...text.toLowerCase().split(/\W+/),
    ]);
    return new Set([scenario.file, ...steps]);
}
/**
 * The next scenarios to trace in the search for one that catches a lost kill: those most like the selected ones,
 * and three times as many as have been traced. The search often ends long before the suite does. Its order does not
 * depend on what was lost, so that the shards of a run trace between them just what one run would.
 */
function likeliestCatchers(situation) {
    const { suite, untraced } = situation;
    const wanted = new Set(situation.cases.flatMap(({ reference }) => (reference ? [...traits(reference)] : [])));
    const count = Math.max(fewest, 3 * (suite.length - untraced.length));
    return (0,collections/* sortBy */.Ul)(untraced, (side) => -((0,collections/* jaccard */.xX)(traits(side), wanted) ?? 0)).slice(0, count);
}

;// CONCATENATED MODULE: ./src/plan/check.ts











const auditedScenarios = 3;
const fewScenarios = 5;
const answered = 'Every fault that the reference catches has been tried at head. Only the measures of single scenarios are left.';
/** The next work of `check`, in the order of what matters: stopping at any moment leaves a useful result. */
function planCheck(situation, pace, share = plan_share/* everything */.YT) {
    const { evidence, study, cases } = situation;
    const direct = cases.filter((one) => one.direct);
    const indirect = cases.filter((one) => !one.direct && !one.onlyFails);
    const measured = (some) => some.flatMap((one) => one.measured ?? []);
    const everyTree = study.candidates.flatMap(model_study/* sidesOf */.M);
    const inSuite = () => (0,jobs/* inSuiteJobs */.K3)(evidence, everyTree, (tree) => everyTree.filter((side) => side.tree === tree));
    const settle = (sides) => (0,jobs/* settleJobs */.sQ)(evidence, sides.flatMap((side) => (0,selection/* whereItRuns */.tL)(evidence, side) ?? []));
    const baseline = (some) => settle(some.flatMap(({ head, base, pinned }) => [head, base, pinned]));
    const seek = (ids, among = () => true) => pace.allowed((0,collections/* unique */.Am)(ids).flatMap((id) => (0,jobs/* searchJobs */.Ju)(evidence, id, situation.reaching(id).filter(among))));
    const pairs = (some) => (0,plan_share/* pairsIn */.jR)(share, pace.allowed(pairJobs(situation, some)));
    const lost = [...situation.losses(), ...situation.droppedKills()].map(({ id }) => id);
    const added = new Set(measured(cases.filter(({ change }) => change === 'added')));
    const addedKills = study.seekSurvivors ? cases.flatMap((one) => (one.change === 'added' ? one.tally.killed : [])) : [];
    const sweep = (needed) => (needed ? settle(situation.untraced) : []);
    const gained = (side) => {
        const reference = cases.find((one) => one.measured === side)?.reference;
        return reference ? (0,kills/* recallOf */.HR)(evidence, side, reference, reference.tree).lost : [];
    };
    const withAudit = (jobs, some) => [
        ...jobs,
        ...(0,audit/* auditJobs */.C)(evidence, measured(some), auditedScenarios, gained, jobs),
    ];
    const makeSure = (hasty) => [...confirmJobs(situation, hasty), ...trialJobs(situation)];
    const comparedSides = (some) => some.flatMap(({ measured, reference }) => [measured, reference].filter((side) => side !== undefined));
    const everySide = comparedSides(cases);
    const closing = pace.phase !== 'open';
    const ifOpen = (plan) => () => (pace.phase === 'final' ? [] : plan());
    const reachesSource = () => situation.suite.some((side) => evidence.reach(side)?.pool.size);
    return (0,jobs/* firstStage */.d8)([
        ['baseline', () => baseline(direct)],
        [
            'baseline',
            () => settle([...situation.suite, ...everySide].filter((side) => evidence.unmutated(side).length > 0)),
        ],
        ['baseline', () => (0,jobs/* retraceJobs */.$H)(evidence, comparedSides(direct))],
        ['audit', () => (0,audit/* disagreementJobs */.d)(evidence, everySide)],
        ['confirming', () => (closing ? makeSure(true) : [])],
        ['confirming', () => (closing ? withAudit(repeatLossJobs(situation), direct.length > 0 ? direct : indirect) : [])],
        ['baseline', () => (closing ? baseline(cases.filter(({ head }) => evidence.failure(head))) : [])],
        ['comparing', () => (closing ? (0,plan_share/* pairsIn */.jR)(share, pace.allowed(catchUpJobs(situation))) : [])],
        // With few scenarios the whole of their pools is one round, and splitting it would only start more processes.
        [
            'new scenarios',
            ifOpen(() => (direct.length > fewScenarios ? pace.allowed(firstAssertionJobs(situation, direct)) : [])),
        ],
        ['confirming', () => (direct.length > fewScenarios ? trialJobs(situation) : [])],
        ['changed scenarios', ifOpen(() => pairs(direct))],
        ['baseline', inSuite],
        ['lost kills', () => [...repeatLossJobs(situation), ...seek(lost)]],
        [
            'tracing',
            () => (lost.some((id) => situation.catchOf(id) === 'unknown') ? settle(likeliestCatchers(situation)) : []),
        ],
        ['confirming', () => withAudit(makeSure(false), direct)],
        ['tracing', ifOpen(() => sweep(study.everything.length + study.watches.head.length > 0))],
        ['tracing', ifOpen(() => (study.watches.base.length > 0 ? settle(study.candidates.map(({ base }) => base)) : []))],
        ['baseline', ifOpen(() => baseline(cases))],
        ['affected scenarios', ifOpen(() => (0,plan_share/* mutantsIn */.gp)(share, pace.allowed(gateQuestionJobs(situation, indirect))))],
        ['tracing', ifOpen(() => sweep(cases.length > 0 && !reachesSource()))],
        ['tracing', ifOpen(() => sweep(study.changedSource.size > 0 || (study.seekSurvivors && added.size > 0)))],
        ['changed source', ifOpen(() => (0,plan_share/* mutantsIn */.gp)(share, seek(situation.expectedKills())))],
        ['added scenarios', ifOpen(() => seek(addedKills, (side) => !added.has(side)))],
        ['baseline', ifOpen(() => (0,jobs/* retraceJobs */.$H)(evidence, comparedSides(indirect))), answered],
        ['other measures', ifOpen(() => pairs(indirect)), answered],
        ['audit', () => (direct.length > 0 ? [] : withAudit([], indirect))],
    ]);
}
function trialJobs(situation) {
    const { evidence, study } = situation;
    return situation.cases.flatMap((one) => {
        const { measured, reference } = one;
        if (!measured)
            return [];
        const trial = { tree: measured.tree, sides: [measured], mutant: null, way: 'plain' };
        // It has begun to fail on instrumented source. If harmless edits fail it too, so will every mutant.
        const shy = !evidence.reach(measured) && reference && evidence.reach(reference);
        if (shy && !evidence.trial(measured, 'touched'))
            return [{ ...trial, trial: 'touched', files: study.touched() }];
        const hollowness = (0,hollow/* hollownessOf */.A)(one, situation);
        return hollowness?.kind === 'new' && hollowness.needsTrial
            ? [{ ...trial, trial: 'altered', files: study.altered(measured) }]
            : [];
    });
}

;// CONCATENATED MODULE: ./src/plan/twins.ts

/**
 * Most kills are crashes in set-up steps. Where those are the same code on both sides, one run is enough. That is known
 * only when step definitions are all that changed, so that nothing else can differ beneath them.
 */
function shareKills(study, evidence) {
    if ((0,selection/* changesSharedCode */.CD)(study))
        return;
    for (const { base, head, gherkinChanged, changedSteps } of study.candidates) {
        if (base?.tree !== 'base' || !head || gherkinChanged || changedSteps.size === 0)
            continue;
        const steps = head.scenario.rows[0]?.steps.findIndex(({ line }) => changedSteps.has(line)) ?? 0;
        if (steps > 0)
            evidence.twin(base, head, steps);
    }
}

// EXTERNAL MODULE: ./src/shards/identity.ts
var identity = __webpack_require__(2747);
// EXTERNAL MODULE: ./src/commands/project.ts + 4 modules
var commands_project = __webpack_require__(514);
// EXTERNAL MODULE: ./src/commands/session/drive.ts + 1 modules
var drive = __webpack_require__(4982);
// EXTERNAL MODULE: ./src/commands/session/session.ts + 18 modules
var session = __webpack_require__(6067);
// EXTERNAL MODULE: ./src/commands/session/suite.ts
var suite = __webpack_require__(7797);
// EXTERNAL MODULE: ./src/commands/shards/sharding.ts + 3 modules
var sharding = __webpack_require__(1684);
// EXTERNAL MODULE: ./src/commands/work.ts
var work = __webpack_require__(5193);
;// CONCATENATED MODULE: ./src/commands/check/caveats.ts

function noReference({ broken }) {
    const message = `The base's test code loads neither on this source nor on its own, so nothing was compared and every scenario was judged as added:\n${broken}`;
    return (0,draft/* draft */.K4)('inconclusive', 'no reference', message, { mild: true });
}
/** Otherwise one line of unusual syntax, or one comment, would hide every kill that was lost in its file. */
function newlyUnmutated({ tests, base }, before, after) {
    const paths = [...(before?.files.keys() ?? [])].map((path) => base.renamed.get(path) ?? path);
    return paths
        .filter((path) => tests.changed && after.texts.has(path) && !after.files.has(path))
        .map((file) => {
        const { line, cause: why } = after.unparsed.get(file) ?? {};
        const [cause, remedy] = line
            ? [`${file} can no longer be read, as ${why}`, `Mend line ${line}`]
            : [`${file} now says that it is generated`, 'Remove that comment'];
        const message = `${cause}, so the kills in it cannot be compared. ${remedy}, or change the tests in a pull request of their own.`;
        return (0,draft/* draft */.K4)('inconclusive', `unparsed ${file}`, message, { location: { file, line: line ?? 1 } });
    });
}
/** What the pull request says about its own judging, and what came of that. */
function policyNotes({ project: { firstSettings, ignored }, suppressions }) {
    return [
        ...suppressions.untrusted.map(suppressionNote),
        ...(firstSettings
            ? [
                'The base has no settings file, so what could be detected there came first, and three scenarios were measured to prove the set-up.',
            ]
            : []),
        ...(ignored.length > 0
            ? [`This change edits ${ignored.join(', ')} in the settings. The base's values apply until it is merged.`]
            : []),
    ];
}
function suppressionNote({ file, line, reason }) {
    return reason
        ? `The suppression for ${file}:${line} ("${reason}") is new, and excuses nothing until it is merged.`
        : `The suppression for ${file}:${line} gives no reason, and excuses nothing.`;
}

// EXTERNAL MODULE: ./src/change/difference.ts
var change_difference = __webpack_require__(8997);
// EXTERNAL MODULE: ./src/change/git.ts
var git = __webpack_require__(6352);
// EXTERNAL MODULE: ./node_modules/diff/libesm/diff/array.js + 2 modules
var array = __webpack_require__(7551);
// EXTERNAL MODULE: ./src/change/units.ts
var units = __webpack_require__(1263);
;// CONCATENATED MODULE: ./src/change/source-change.ts


function sameSyntax(before, after, language) {
    if (!before || !after)
        return before === after;
    if (before.errorLine || after.errorLine)
        return before.file.content.equals(after.file.content);
    return (0,units/* syntaxOf */.rS)(before.root, language) === (0,units/* syntaxOf */.rS)(after.root, language);
}
/** The 1-based lines of `after` that `before` does not have. */
function changedLines(before, after) {
    const lines = (text) => text.split('\n').map((line) => line.trim());
    const changed = new Set();
    let line = 1;
    for (const { added, removed, count } of (0,array/* diffArrays */.E)(lines(before), lines(after))) {
        for (let index = 0; added && index < count; index++)
            changed.add(line + index);
        if (!removed)
            line += count;
    }
    return changed;
}
/** The head's mutants on changed lines. One that the base has too was only reformatted or moved. */
function patchOf(changed, base, head, renamed) {
    const formerly = new Map([...renamed].map(([from, to]) => [to, from]));
    const lines = new Map([...changed].map((path) => [
        path,
        changedLines(base.texts.get(formerly.get(path) ?? path) ?? '', head.texts.get(path) ?? ''),
    ]));
    return new Set(head.mutants.flatMap(({ id, file, line }) => (lines.get(file)?.has(line) && !base.byId.has(id) ? [id] : [])));
}

// EXTERNAL MODULE: ./src/change/suppressions.ts
var suppressions = __webpack_require__(9162);
// EXTERNAL MODULE: ./src/model/file.ts
var model_file = __webpack_require__(5791);
// EXTERNAL MODULE: ./src/change/gherkin.ts
var gherkin = __webpack_require__(4398);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
;// CONCATENATED MODULE: ./src/change/imports.ts

function moduleOf(path) {
    return external_node_path_.posix.basename(path).replace(/\..*/, '');
}
/** Whether the file is what an import of its folder loads. */
function standsForFolder(module) {
    return module === 'index' || module === '__init__';
}
/** The test files that an import may load. Names are matched, not resolved, so there may be too many. */
function filesBehind(from, code) {
    const words = new Set(from.split(/[^\w-]+/));
    return code.paths.filter((path) => {
        const [module, folder] = [moduleOf(path), external_node_path_.posix.basename(external_node_path_.posix.dirname(path))];
        // In Go an import loads every file of a folder.
        return standsForFolder(module) ? words.has(folder) : words.has(module) || from.endsWith(`/${folder}`);
    });
}
/** Whether a file's imports now load other test code that acts as it loads, or in another order. */
function importsActDifferently(path, sides, alwaysLoaded) {
    const differ = (describe) => describe(sides[0].units(path)).join() !== describe(sides[1].units(path)).join();
    const own = ({ kind, print }) => (kind === 'effect' ? [print] : []);
    // Most changes leave the imports alone, and then no other file need be parsed.
    if (!differ((units) => units.flatMap((unit) => unit.from ?? own(unit))))
        return false;
    return differ((units) => {
        const loaded = new Set([path]);
        const load = ({ from }) => (from ? sides.flatMap((code) => filesBehind(from, code)) : []).flatMap((file) => {
            if (loaded.has(file) || alwaysLoaded?.test(file))
                return [];
            loaded.add(file);
            // A change within that file is judged there, so here both sides see all that it holds on either.
            const inside = sides.flatMap((code) => code.units(file));
            return [...inside.flatMap(load), ...(inside.some(({ kind }) => kind === 'effect') ? [file] : [])];
        });
        return units.flatMap((unit) => [...load(unit), ...own(unit)]);
    });
}

;// CONCATENATED MODULE: ./src/change/unit-change.ts
/** Of two functions with one name the later wins, so each unit is told apart by how many namesakes follow it. */
function byKey(units) {
    const later = (unit, index) => units.slice(index + 1).filter((other) => (isNamed(unit) ? other.name === unit.name : other.print === unit.print));
    let effects = 0;
    return new Map(units.map((unit, index) => [
        `${unit.print} ${later(unit, index).length}`,
        { unit, effectsBefore: unit.kind === 'effect' ? effects++ : effects },
    ]));
}
function isNamed({ kind }) {
    return kind === 'function' || kind === 'binding';
}
function compareUnits(before, after) {
    const [old, now] = [byKey(before), byKey(after)];
    const only = (some, others) => [...some].flatMap(([key, { unit }]) => (others.has(key) ? [] : [unit]));
    const differ = (kind) => {
        const prints = (units) => units.flatMap((unit) => (unit.kind === kind ? [unit.print] : []));
        return prints(before).join() !== prints(after).join();
    };
    const crossed = [...old].flatMap(([key, { unit, effectsBefore }]) => now.has(key) && now.get(key)?.effectsBefore !== effectsBefore ? [unit] : []);
    const effectsChanged = differ('effect') || crossed.some(({ kind }) => kind === 'step');
    return {
        gone: only(old, now),
        come: only(now, old),
        moved: effectsChanged ? [] : crossed,
        effectsChanged,
        stepsReordered: differ('step'),
    };
}

;// CONCATENATED MODULE: ./src/change/users.ts


/** The units that may read a binding. Names are matched, not resolved, so there may be too many. */
function usersOf(binding, code) {
    const name = (0,units/* lastName */.UK)(binding);
    const modules = modulesOffering(binding.path, code);
    const couldSee = ({ path }) => path === binding.path ||
        binding.name !== name ||
        modules.some((module) => standsForFolder(module) || code.code(path)?.text.includes(module));
    const imported = ({ from, path, name: own }) => own === name && path !== binding.path && modules.some((module) => from?.includes(module));
    const quotes = ({ node }) => node.has((part) => part.type.startsWith('string') && part.text === name);
    return code
        .unitsNear(name)
        .filter((unit) => couldSee(unit) && ((0,units/* mentions */.wy)(unit, name) || imported(unit) || quotes(unit)));
}
/** A value that no test code names is there for the runner, a library or the source, as in a module of settings. */
function isReadElsewhere(binding, code) {
    return binding.exposed === true && usersOf(binding, code).length === 0;
}
/** The file's module, and those that may pass its names on without spelling them, as `export * from` does. */
function modulesOffering(path, code) {
    const modules = new Set([moduleOf(path)]);
    for (const module of modules) {
        const passesOn = ({ kind, node }) => kind === 'effect' && node.text.includes(module);
        for (const unit of code.unitsNear(module).filter(passesOn))
            modules.add(moduleOf(unit.path));
    }
    return [...modules];
}
/**
 * Whether a new unit may hide a name that was in use: its file's, its class's parent's, one that a wildcard brought, or
 * for a new file, that of another with its name.
 */
function shadows(binding, base) {
    const before = base.units(binding.path);
    if (before.some((unit) => (0,units/* mentions */.wy)(unit, (0,units/* lastName */.UK)(binding))))
        return true;
    const inherits = before.some(({ name, kind }) => kind === 'effect' || binding.name.startsWith(`${name}.`));
    const isNewFile = before.length === 0 && binding.from === undefined && binding.name === (0,units/* lastName */.UK)(binding);
    return (inherits || isNewFile) && usersOf(binding, base).length > 0;
}

;// CONCATENATED MODULE: ./src/change/test-change.ts







/** Compares the test files that differ, by syntax. */
function compareTests(paths, sides) {
    const change = { changed: false, everything: [], watches: { base: [], head: [] } };
    for (const path of paths) {
        const [before, after] = [sides.base.files.get(path), sides.head.files.get(path)];
        if (path.endsWith('.feature')) {
            const print = (file) => file && (0,gherkin/* featureFingerprint */.V)((0,model_file/* textOf */.b6)(file));
            change.changed ||= print(before) !== print(after);
        }
        else if (!isData(path) && [sides.base, sides.head].every((side) => side.code(path) || !side.files.has(path))) {
            compareCode(path, sides, change);
        }
        else {
            change.changed = true;
            change.everything.push(`${path} changed`);
        }
    }
    return change;
}
function compareCode(path, sides, change) {
    const { base, head, nestedSteps, alwaysLoaded } = sides;
    const { gone, come, moved, effectsChanged, stepsReordered } = compareUnits(base.units(path), head.units(path));
    const importsChanged = !effectsChanged && importsActDifferently(path, [base, head], alwaysLoaded);
    if (gone.length + come.length + moved.length === 0 && !effectsChanged && !importsChanged && !stepsReordered)
        return;
    change.changed = true;
    const affectsAll = (file, reason) => {
        if (belongsToSuite(file, head) || belongsToSuite(file, base))
            change.everything.push(reason);
        else
            for (const side of sidesThatLoad(file, sides))
                change.watches[side].push({ path: file, reason });
    };
    if (effectsChanged)
        affectsAll(path, `${path} changed outside its functions`);
    if (importsChanged)
        affectsAll(path, `${path} changed whether it imports a module that acts as it loads`);
    const watch = (side, unit, reason) => {
        if (canBeTraced(unit, sides[side]))
            change.watches[side].push({ path: unit.path, unit, reason });
        else
            affectsAll(unit.path, `what the step at ${unit.path}:${unit.line} runs may have changed`);
    };
    // A helper that has become a coroutine may never run at head, so only the base's trace can show who relied on it.
    const isSuccessor = (unit) => (other) => other.name === unit.name && other.kind === unit.kind && other.manner === unit.manner && other.lazy === unit.lazy;
    const replaced = gone.filter((unit) => unit.kind !== 'function' || !come.some(isSuccessor(unit)));
    for (const unit of come.filter((unit) => needsTracing(unit, head, nestedSteps))) {
        watch('head', unit, `it runs ${unit.name || 'a step'} (${path}:${unit.line}), which changed`);
    }
    for (const unit of [...replaced, ...moved].filter((unit) => needsTracing(unit, base, nestedSteps))) {
        watch('base', unit, `it ran ${unit.name || 'a step'} in ${path}, which changed or is gone`);
    }
    const seen = new Set();
    const follow = (binding, reason) => {
        for (const user of usersOf(binding, head).filter((user) => !seen.has(user))) {
            seen.add(user);
            if (user.kind === 'effect' || isReadElsewhere(user, head))
                affectsAll(user.path, reason);
            else if (user.kind === 'binding')
                follow(user, reason);
            else
                watch('head', user, `it runs code that uses ${reason.replace(' changed', ', which changed')}`);
        }
    };
    // A new name matters only where it shadows one that was in use. Code that has just begun to use it changed anyway.
    const shadowing = come.filter((unit) => leavesNoTrace(unit, base) && shadows(unit, base));
    // A function that has moved past a wildcard import can also hide a name that used to hide it.
    for (const unit of [...gone.filter(({ kind }) => kind === 'binding'), ...moved, ...shadowing]) {
        follow(unit, `${unit.name} in ${path} changed`);
    }
    const unnamed = come.find((unit) => isReadElsewhere(unit, head)) ?? gone.find((unit) => isReadElsewhere(unit, base));
    if (unnamed)
        affectsAll(path, `${unnamed.name} in ${path} changed`);
}
/** Whether only those who name a new unit can show that it is used. A successor's predecessor is traced instead. */
function leavesNoTrace({ kind, lazy, name, path }, base) {
    return kind === 'binding' || (lazy === true && !base.units(path).some((unit) => unit.name === name));
}
/** Bindings say who runs a step, unless other code can run it too, or its line could mean another. */
function needsTracing(unit, code, nestedSteps) {
    if (unit.kind !== 'step')
        return unit.kind === 'function';
    const isUsed = (name) => name !== '' && code.unitsNear(name).some((other) => (0,units/* mentions */.wy)(other, name));
    return [(0,units/* lastName */.UK)(unit), ...nestedSteps].some(isUsed) || code.unitAt({ file: unit.path, line: unit.line }) !== unit;
}
/** `Then('a', check)` has no body to report that it ran. A function that registers such a step answers for it. */
function canBeTraced({ kind, node, path }, { language, units }) {
    const holdsIt = (other) => other.kind === 'function' && other.node.has((part) => part === node);
    return kind !== 'step' || node.has((part) => language.scopeAt(part)?.kind === 'function') || units(path).some(holdsIt);
}
/** An emptied file has no statement with which to report that it loaded, and one with a new condition may not load. */
function sidesThatLoad(path, { base, head }) {
    const conditions = ({ units }) => units(path).flatMap(({ conditional, print }) => (conditional ? print : []));
    if (head.units(path).length === 0)
        return ['base'];
    if (base.units(path).length === 0)
        return ['head'];
    return conditions(base).join() === conditions(head).join() ? ['head'] : ['head', 'base'];
}
/** Code that may be read as text rather than run, so that no trace would show who depends on it. */
function isData(path) {
    return /(^|\/)[^/]*(fixture|snapshot|golden|expected|test_?data|test_?files)[^/]*\//i.test(path);
}
/** Whether the file is the suite's for certain. Others, such as unit tests, count only if a trace shows them loading. */
function belongsToSuite(path, code) {
    if (code.units(path).some(({ scanned }) => scanned))
        return true;
    const folder = /^(.*?\/)?features\//.exec(path)?.[0];
    return isData(path) || [...code.files.keys()].some((other) => folder && other.startsWith(folder) && (0,model_scenario/* isFeature */.lQ)(other));
}

// EXTERNAL MODULE: ./src/change/trees.ts
var trees = __webpack_require__(8349);
// EXTERNAL MODULE: ./src/languages/read.ts + 2 modules
var languages_read = __webpack_require__(3661);
// EXTERNAL MODULE: ./src/settings/load.ts + 2 modules
var load = __webpack_require__(5314);
;// CONCATENATED MODULE: ./src/commands/check/pull-request.ts











async function readPullRequest(invocation, revisions) {
    const repository = await (0,git/* openRepository */.h_)(invocation.directory);
    const head = revisions.head === undefined ? undefined : await (0,git/* resolveCommit */.WL)(repository, revisions.head);
    const [commit, files] = await Promise.all([
        (0,git/* resolveCommit */.WL)(repository, revisions.base).then((base) => (0,git/* forkPoint */.tw)(repository, base, head)),
        head ? (0,trees/* readCommit */.kN)(repository, head) : (0,commands_project/* workTreeOf */.FY)(repository),
    ]);
    const difference = await (0,change_difference/* compare */.U)(repository, commit, head, files);
    const baseFiles = (0,change_difference/* overlaid */.Z)(files, difference.overlay);
    const configuration = (0,load/* configureGate */.A$)(baseFiles, files, repository.directory, invocation.overrides);
    const { framework, roleOf, runner, baseRunner } = configuration;
    const holdsTests = (folder) => [...files.keys()].some((path) => path.startsWith(`${folder}/`) && roleOf(path) === 'test');
    const unread = difference.unread?.find(holdsTests);
    if (unread)
        throw (0,trees/* missingSubmoduleCommit */.y7)(unread);
    const { language, nestedSteps, alwaysLoaded } = framework;
    const read = await (0,languages_read/* openReader */.c)(language, [...files.keys(), ...baseFiles.keys()]);
    const changed = (role) => [...difference.overlay.keys()].filter((path) => roleOf(path) === role);
    const code = { base: (0,units/* testCodeOf */.pq)(baseFiles, roleOf, read, language), head: (0,units/* testCodeOf */.pq)(files, roleOf, read, language) };
    const tests = { ...compareTests(changed('test'), { ...code, nestedSteps, alwaysLoaded }), ...code };
    // The listings show which scenarios the arguments select, but not what else they do.
    if (JSON.stringify(runner) !== JSON.stringify(baseRunner)) {
        tests.changed = true;
        tests.everything.push("the runner's arguments, variables or build command changed");
    }
    const changedSource = changed('source').filter((path) => !sameSyntax(read(path, baseFiles.get(path)), read(path, files.get(path)), language));
    const suppressible = (tree) => [...tree.keys()].filter((path) => roleOf(path) === 'source' || ((0,model_scenario/* isFeature */.lQ)(path) && roleOf(path) === 'test'));
    const atBase = (0,suppressions/* suppressionsIn */.k)(baseFiles, suppressible(baseFiles));
    const atHead = (0,suppressions/* suppressionsIn */.k)(files, suppressible(files));
    return {
        project: { ...configuration, repository, files, read },
        base: { ...difference, commit, files: baseFiles },
        head,
        tests,
        changedSource: new Set(changedSource),
        suppressions: { atBase, ...(0,suppressions/* splitSuppressions */.R)(atBase, atHead, difference.renamed) },
    };
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./src/settings/roles.ts
var roles = __webpack_require__(9272);
;// CONCATENATED MODULE: ./src/commands/check/reference.ts









/** `overlay` is how the whole commit differs from the head. */
function referenceOf(name, revision, { overlay, renamed }, request, head) {
    const { project } = request;
    const tests = new Map([...overlay].filter(([path]) => project.roleOf(path) === 'test'));
    const watches = name === 'base' ? request.tests.watches.base : [];
    const tree = {
        ...(0,commands_project/* treeOf */.g7)(project, name, tests, head.source),
        runner: { ...project.baseRunner, build: project.runner.build },
        watches,
    };
    if (tests.size === overlay.size)
        return { revision, tree, own: undefined };
    const sourceDiffers = [...overlay.keys()].some((path) => project.roleOf(path) === 'source');
    const source = sourceDiffers ? (0,commands_project/* sourceOf */.vz)(project, (0,change_difference/* overlaid */.Z)(project.files, overlay), renamed) : head.source;
    return {
        revision,
        tree,
        own: { ...(0,commands_project/* treeOf */.g7)(project, `${name}-own`, overlay, source), runner: project.baseRunner, watches },
    };
}
/** `given` is a directory if there is one of that name, and a revision otherwise. */
async function pinnedReference(given, from, request, head) {
    const { project } = request;
    const directory = (0,external_node_path_.resolve)(from, given);
    const prefix = `${external_node_path_.posix.relative(project.repository.root, directory)}/`;
    // A pull request could add a folder with the name of a pinned branch, and fill it with tests of its own.
    const isInHead = [...request.base.overlay.keys()].some((path) => path.startsWith(prefix));
    const commit = await (0,git/* resolveCommit */.WL)(project.repository, given).catch((error) => {
        if ((0,external_node_fs_.existsSync)(directory) && (0,external_node_fs_.statSync)(directory).isDirectory())
            return undefined;
        throw new problem/* Problem */.A('usage', `The reference "${given}" is neither a revision nor a directory.`, error.remedy);
    });
    if (commit)
        return referenceOf('pinned', commit, await (0,change_difference/* compare */.U)(project.repository, commit, request.head, project.files), request, head);
    if (isInHead) {
        throw new problem/* Problem */.A('usage', `The reference directory ${given} is part of the change.`, 'Keep it outside the repository, or have git ignore it.');
    }
    const tree = {
        ...(0,commands_project/* treeOf */.g7)(project, 'pinned', directoryOverlay(directory, request), head.source),
        runner: { ...project.baseRunner, build: project.runner.build },
    };
    return { revision: 'private', tree, own: undefined };
}
/** The directory stands for the working directory, and replaces all test code but the base's runner configuration. */
function directoryOverlay(directory, { project, base }) {
    const { files, roleOf, repository, framework } = project;
    const overlay = new Map();
    for (const path of new Set([...files.keys(), ...base.files.keys()])) {
        const isConfig = (0,roles/* runnerConfig */.fX)(path, base.files.get(path), repository.directory, framework) !== undefined;
        if (roleOf(path) === 'test')
            overlay.set(path, isConfig ? (base.files.get(path) ?? null) : null);
    }
    const leftOut = ['.git', ...framework.dependencyFolders, ...framework.cacheFolders];
    for (const name of (0,external_node_fs_.readdirSync)(directory, { recursive: true, encoding: 'utf8' })) {
        const path = external_node_path_.posix.join(repository.directory, name);
        const file = name.split('/').some((part) => leftOut.includes(part))
            ? undefined
            : (0,trees/* readFromDisk */.m)((0,external_node_path_.join)(directory, name));
        if (file && (roleOf(path) === 'test' || !files.has(path)))
            overlay.set(path, file);
    }
    if (![...overlay].some(([path, file]) => file && (0,model_scenario/* isFeature */.lQ)(path))) {
        throw new problem/* Problem */.A('usage', 'The reference directory holds no feature file.', 'Lay it out like the working directory, with the same folder of features.');
    }
    return overlay;
}
/** The reference's scenarios, given its listing on the head's source. Broken if it loads on neither source. */
async function scenariosOf(reference, listed, session) {
    const { own, tree } = reference;
    if (!own)
        return listed;
    if ('broken' in listed)
        return (await session.open([own])).get(own.name);
    await session.openLike(own, tree.name);
    return listed.map((side) => ({ ...side, own: { ...side, tree: own.name } }));
}

;// CONCATENATED MODULE: ./src/change/alter.ts



/** One more digit makes another number of a number and another word of a word, and leaves both matching their pattern. */
const suffix = '7';
/** The feature file with every expected value of the scenario's Then steps altered. Undefined when it has none. */
function alterExpectations(text, scenario) {
    const children = ((0,gherkin/* parseFeature */.W)(text)?.feature?.children ?? []).flatMap((child) => child.rule?.children ?? [child]);
    const written = children.find((child) => child.scenario?.location.line === scenario.line)?.scenario?.steps ?? [];
    const lines = text.split('\n');
    const edit = (line, change) => {
        lines[line - 1] = change(lines[line - 1] ?? '');
    };
    for (const step of written) {
        const listed = (0,model_scenario/* stepsOf */.B_)(scenario).find(({ line }) => line === step.location.line);
        if (listed?.kind !== 'then')
            continue;
        edit(step.location.line, (line) => {
            const start = line.lastIndexOf(step.text);
            return line.slice(0, start) + alterText(step, listed.values) + line.slice(start + step.text.length);
        });
        const rows = step.dataTable?.rows ?? [];
        // The first row and the first column often name what the rest holds.
        for (const row of rows.slice(rows.length > 1 ? 1 : 0))
            edit(row.location.line, (line) => line.replace(/\s*\|(?=\s*$)/, `${suffix} |`));
        if (step.docString?.content)
            edit(step.docString.location.line + 1, (line) => line.replace(/\s*$/, `${suffix}$&`));
    }
    const altered = lines.join('\n');
    return altered === text ? undefined : altered;
}
function alterText({ text }, values) {
    const literals = (0,collections/* sortBy */.Ul)(values, ({ length }) => -length)
        .map((value) => value.replace(/^(["'])(.*)\1$/, '$2').replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'))
        .map((value) => (value ? `(?<!\\w)${value}(?!\\w)` : '(?<=")(?=")'));
    return text.replace(new RegExp(['<[^<>]+>', ...literals].join('|'), 'g'), (value) => value + suffix);
}

// EXTERNAL MODULE: ./src/change/candidates.ts
var change_candidates = __webpack_require__(324);
// EXTERNAL MODULE: ./src/change/checks.ts
var change_checks = __webpack_require__(339);
;// CONCATENATED MODULE: ./src/change/unparsed.ts




/** So that `ShippingFee` names `shipping_fee.rb`. */
const plainly = (word) => word.replace(/[-_]/g, '').toLowerCase();
function nameOf(path) {
    const module = moduleOf(path);
    return plainly(standsForFolder(module) ? external_node_path_.posix.basename(external_node_path_.posix.dirname(path)) : module);
}
/** No trace shows who runs a file that cannot be read, so its name is looked for in the text of other code. */
function unparsedSource({ unparsed, texts }, tests) {
    const found = [...unparsed].map(([file, where]) => ({ file, ...where, namedBy: [] }));
    if (found.length === 0)
        return found;
    const byName = (0,collections/* groupBy */.$z)(found, ({ file }) => nameOf(file));
    for (const path of [...texts.keys(), ...tests.paths]) {
        const text = texts.get(path) ?? (0,model_file/* textOf */.b6)(tests.files.get(path));
        for (const word of new Set(text.split(/[^\p{L}\p{N}_-]+/u).map(plainly))) {
            for (const { namedBy } of byName.get(word) ?? [])
                namedBy.push(path);
        }
    }
    return found;
}

// EXTERNAL MODULE: ./src/workspace/tree.ts
var tree = __webpack_require__(1109);
;// CONCATENATED MODULE: ./src/commands/check/study.ts










const provingScenarios = 3;
/** Puts the listings together with what the syntax says, into what the planner and the judge work from. */
function studyOf(request, session, { suites, base, privateReference, all }) {
    const { project, tests, changedSource } = request;
    const { framework, roleOf, read, settings } = project;
    const head = session.tree('head');
    const codes = new Map([
        ['head', tests.head],
        ['base', tests.base],
        ['base-own', tests.base],
    ]);
    const codeOf = ({ tree }) => (0,collections/* remember */.kY)(codes, tree, () => (0,units/* testCodeOf */.pq)(session.tree(tree).files, roleOf, read, framework.language));
    const definitionOf = (side, { definition }) => {
        if (!definition)
            return '';
        // A file that every tree shares need not be parsed.
        const shared = suites.pinned.length === 0 && !request.base.overlay.has(definition.file);
        return (!shared && codeOf(side).unitAt(definition)?.print) || `${definition.file}:${definition.line}`;
    };
    const { atBase, trusted } = request.suppressions;
    const covers = (some, file, line) => some.some((one) => one.file === file && one.line === line && one.reason);
    const candidates = (0,change_candidates/* candidatesOf */.k)(suites, definitionOf, privateReference).map((candidate) => {
        const { file, line } = candidate.base?.scenario ?? {};
        const proves = project.firstSettings &&
            candidate.reasons.length === 0 &&
            (candidate.head?.scenario.order ?? provingScenarios) < provingScenarios;
        return {
            ...candidate,
            suppressed: covers(atBase, file, line),
            ...(proves && { reasons: ['it proves the new settings'] }),
        };
    });
    // Compiled steps are bound to files that git does not have, which says nothing of which step changed.
    const isCompiled = ({ definition }) => definition !== null && !project.files.has(definition.file);
    const codeChanged = tests.changed && [...request.base.overlay.keys()].some((path) => tests.head.paths.includes(path));
    const compiled = codeChanged && suites.head.some(({ scenario }) => (0,model_scenario/* stepsOf */.B_)(scenario).some(isCompiled));
    const checks = new Map();
    return {
        candidates,
        everything: [
            ...tests.everything,
            ...(compiled ? ['test code changed, and is compiled before it runs'] : []),
            ...(all ? ['all scenarios were asked for'] : []),
        ],
        watches: tests.watches,
        patch: patchOf(changedSource, (base.own ?? head).source, head.source, request.base.renamed),
        changedSource,
        unparsed: unparsedSource(head.source, tests.head),
        suppressed: new Set(head.source.mutants.flatMap(({ id, file, line }) => (covers(trusted, file, line) ? [id] : []))),
        seekSurvivors: settings.rules.survivor !== 'off' || settings['min-patch-score'] !== undefined,
        privateReference,
        hasCheck: (side) => (0,collections/* remember */.kY)(checks, side, () => (0,change_checks/* hasCheck */.v)(side.scenario, codeOf(side), framework.nestedSteps)),
        altered: ({ scenario }) => {
            const text = alterExpectations((0,model_file/* textOf */.b6)(project.files.get(scenario.file)), scenario);
            return text === undefined ? undefined : new Map([[scenario.file, (0,model_file/* textFile */.Ex)(text)]]);
        },
        touched: () => (0,tree/* touchedFiles */.E9)(head),
    };
}

;// CONCATENATED MODULE: ./src/commands/check/check.ts



















/** The gate. */
async function check(invocation, asked) {
    const started = performance.now();
    const request = await readPullRequest(invocation, asked);
    const { project } = request;
    const report = (result, reference) => {
        const revisions = { base: request.base.commit, head: request.head ?? null, reference };
        const pin = reference && reference !== 'private' ? ['--reference', reference] : [];
        const again = ['check', '--base', request.base.commit, ...pin, ...(asked.all ? ['--all'] : [])];
        return (0,sharding/* reportOn */.Sb)(result, { command: 'check', revisions, started, again }, project, invocation);
    };
    const idle = { ...judge/* nothingJudged */.Vp, notes: policyNotes(request) };
    const isIdle = !request.tests.changed && request.changedSource.size === 0 && !asked.all && !project.firstSettings;
    if (isIdle && asked.reference === undefined)
        return report(idle, null);
    const head = { ...(0,commands_project/* headTree */.XY)(project), watches: request.tests.watches.head };
    const base = referenceOf('base', request.base.commit, request.base, request, head);
    const pinned = asked.reference === undefined
        ? undefined
        : await pinnedReference(asked.reference, invocation.directory, request, head);
    const work = (session) => runOrRecall(session, request, { head, base, pinned }, asked.all ?? false);
    const digest = [request.base.commit, (0,identity/* codeDigest */.ao)(project.files, project.roleOf), asked.all, asked.reference];
    const result = isIdle ? idle : await session/* Session */.N.during(invocation, project, work, digest);
    return report(result, pinned?.revision ?? null);
}
async function runOrRecall(session, request, trees, all) {
    const { cache, invocation, project } = session;
    if (!cache || invocation.shard)
        return run(session, request, trees, all);
    const { head, base, pinned } = trees;
    const every = [head, base.tree, base.own, pinned?.tree, pinned?.own].filter((tree) => tree !== undefined);
    const { known, keep } = await cache.judgementOf(every, [project.settings, base.revision, pinned?.revision, all]);
    if (known)
        return known;
    const result = await run(session, request, trees, all);
    if (!('study' in result) || result.left)
        return result;
    const judgement = (0,work/* judgementOf */.l)(result, project.settings);
    keep(judgement);
    return judgement;
}
async function run(session, request, { head, base, pinned }, all) {
    const [hadFeatures, hasFeatures] = [request.base.files, head.files].map((files) => [...files.keys()].some((path) => (0,model_scenario/* isFeature */.lQ)(path) && head.roleOf(path) === 'test'));
    const listings = await session.open([head, ...(hadFeatures ? [base.tree] : []), ...(pinned ? [pinned.tree] : [])]);
    const atHead = listings.get('head');
    const atBase = await scenariosOf(base, listings.get('base') ?? [], session);
    if ('broken' in atHead && (hasFeatures || 'broken' in atBase)) {
        if ('broken' in atBase || !hadFeatures)
            throw (0,suite/* unloadable */.eD)(atHead);
        return {
            ...judge/* nothingJudged */.Vp,
            notes: policyNotes(request),
            drafts: [(0,draft/* draft */.K4)('failing-scenario', 'load', `The suite loaded at base, and does not now:\n${atHead.broken}`)],
        };
    }
    const atPinned = pinned ? await scenariosOf(pinned, listings.get('pinned'), session) : [];
    const privateReference = pinned?.revision === 'private';
    if ('broken' in atPinned) {
        const detail = privateReference ? '' : `\n${atPinned.broken}`;
        throw new problem/* Problem */.A('environment', `The reference's test code does not load.${detail}`, 'Bring it up to date with the source, or pin another.');
    }
    const suites = { head: 'broken' in atHead ? [] : atHead, base: 'broken' in atBase ? [] : atBase, pinned: atPinned };
    const study = studyOf(request, session, { suites, base, privateReference, all });
    const { evidence, invocation } = session;
    shareKills(study, evidence);
    const share = (0,plan_share/* shareOf */.tC)(invocation.shard, study.candidates, evidence);
    const situation = () => invocation.shard ? new plan_share/* ShardSituation */.VS(study, evidence, share) : new adequacy_situation/* Situation */.R(study, evidence);
    const left = await (0,drive/* drive */.r)(session, (pace) => planCheck(situation(), pace, share));
    const drafts = [
        ...('broken' in atBase ? [noReference(atBase)] : []),
        ...newlyUnmutated(request, base.own?.source, head.source),
    ];
    const notes = [...(0,commands_project/* unparsedNotes */.wB)(head.source), ...policyNotes(request)];
    return { study, evidence, left: left && { note: left.note }, question: { kind: 'check', drafts, notes } };
}


/***/ }),

/***/ 8564:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ auditJobs),
/* harmony export */   d: () => (/* binding */ disagreementJobs)
/* harmony export */ });
/* harmony import */ var _adequacy_kills_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8052);
/* harmony import */ var _adequacy_runs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7047);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6644);
/* harmony import */ var _model_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6817);
/* harmony import */ var _jobs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(779);





/** Pairs on which the two modes differ are run again in both, to tell a fault of fast mode from chance. */
function disagreementJobs(evidence, sides) {
    return sides.flatMap((side) => {
        const id = [...evidence.mutantsOf(side)].find((id) => (0,_adequacy_runs_js__WEBPACK_IMPORTED_MODULE_1__/* .modesDisagree */ .DI)(evidence.runs(side, id)));
        if (!id)
            return [];
        const [fast, plain] = (0,_adequacy_runs_js__WEBPACK_IMPORTED_MODULE_1__/* .byMode */ .nu)(evidence.runs(side, id));
        return [
            ...Array.from({ length: _adequacy_runs_js__WEBPACK_IMPORTED_MODULE_1__/* .disagreementRuns */ .NL - fast.length }, () => (0,_jobs_js__WEBPACK_IMPORTED_MODULE_2__/* .mutantJob */ .tk)(evidence, side, id)),
            ...Array.from({ length: _adequacy_runs_js__WEBPACK_IMPORTED_MODULE_1__/* .disagreementRuns */ .NL - plain.length }, () => (0,_jobs_js__WEBPACK_IMPORTED_MODULE_2__/* .mutantJob */ .tk)(evidence, side, id, 'plain')),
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
                .map((id) => ({ id, modes: (0,_adequacy_runs_js__WEBPACK_IMPORTED_MODULE_1__/* .byMode */ .nu)(evidence.runs(side, id)) }))
                .filter(({ modes }) => modes[0].length > 0);
            const [chosen] = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .sortBy */ .Ul)(runs, ({ id }) => (0,_model_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hash */ .t)(side.scenario.id, id));
            const isPlanned = (id) => planned.some((job) => job.way === 'plain' && job.mutant?.id === id && job.sides.includes(side));
            const done = runs.some(({ id, modes }) => modes[1].length > 0 || isPlanned(id));
            return chosen && !done ? [(0,_jobs_js__WEBPACK_IMPORTED_MODULE_2__/* .mutantJob */ .tk)(evidence, side, chosen.id, 'plain')] : [];
        });
    });
}


/***/ }),

/***/ 7264:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   VS: () => (/* binding */ ShardSituation),
/* harmony export */   YT: () => (/* binding */ everything),
/* harmony export */   gp: () => (/* binding */ mutantsIn),
/* harmony export */   jR: () => (/* binding */ pairsIn),
/* harmony export */   tC: () => (/* binding */ shareOf)
/* harmony export */ });
/* harmony import */ var _adequacy_situation_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7645);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6644);
/* harmony import */ var _model_scenario_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8003);
/* harmony import */ var _model_study_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3268);




const everything = { hasPair: () => true, hasMutant: () => true };
/**
 * Mutants are dealt out in the order of the source, where neighbours cost about the same. A few that every scenario
 * reaches hold most of the cost, so the suite is cut into blocks of equally many steps, and each block's deal starts one
 * shard further on. Times and traces play no part: they differ between machines, and the shards must agree.
 */
function shareOf(shard, candidates, evidence) {
    if (!shard)
        return everything;
    const { index, count } = shard;
    const weightOf = (candidate) => 1 + (0,_model_scenario_js__WEBPACK_IMPORTED_MODULE_0__/* .stepsOf */ .B_)((0,_model_study_js__WEBPACK_IMPORTED_MODULE_1__/* .sidesOf */ .M)(candidate)[0].scenario).length;
    const total = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .sum */ .cz)(candidates.map(weightOf));
    const blocks = new Map();
    let before = 0;
    for (const candidate of candidates) {
        for (const side of (0,_model_study_js__WEBPACK_IMPORTED_MODULE_1__/* .sidesOf */ .M)(candidate))
            blocks.set(side, Math.floor((before * count) / total));
        before += weightOf(candidate);
    }
    const { byId } = evidence.catalogueOf('head');
    const isDealt = (id, block) => ((byId.get(id)?.number ?? Number.parseInt(id, 16)) + block) % count === index - 1;
    return { hasPair: (side, id) => isDealt(id, blocks.get(side) ?? 0), hasMutant: (id) => isDealt(id, 0) };
}
function pairsIn(share, jobs) {
    return jobs.flatMap((job) => {
        const sides = job.sides.filter((side) => !job.mutant || share.hasPair(side, job.mutant.id));
        return sides.length > 0 ? [{ ...job, sides }] : [];
    });
}
function mutantsIn(share, jobs) {
    return jobs.filter(({ mutant }) => !mutant || share.hasMutant(mutant.id));
}
/** What a shard plans from. It must gather any evidence that the judge could ask for once the shards are merged. */
class ShardSituation extends _adequacy_situation_js__WEBPACK_IMPORTED_MODULE_3__/* .Situation */ .R {
    constructor(study, evidence, share) {
        super(study, evidence);
        // A scenario that is hollow in the whole run is hollow in every shard's part of its pool.
        for (const { tally, measured, recall } of this.cases) {
            tally.untried = tally.untried.filter((id) => share.hasPair(measured, id));
            if (recall)
                recall.open = 0;
        }
    }
    /** Another shard may see the scenario's results vary. */
    runsToConfirm() {
        return _adequacy_situation_js__WEBPACK_IMPORTED_MODULE_3__/* .confirmationsWhenRandom */ .o;
    }
}


/***/ })

};
