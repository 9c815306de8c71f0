export const id = 540;
export const ids = [540];
export const modules = {

/***/ 3367:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ blamedFor),
/* harmony export */   T: () => (/* binding */ keyOf)
/* harmony export */ });
/* harmony import */ var _model_scenario_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8003);
/* harmony import */ var _evidence_kills_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4872);


const keyOf = (place) => place && `${place.file}:${place.line}`;
function stepOf(draft, one, { evidence }) {
    const steps = one.head?.rows[0]?.steps ?? [];
    const failure = evidence.failure(one.atHead);
    if (one.atHead && failure)
        return (0,_evidence_kills_js__WEBPACK_IMPORTED_MODULE_0__/* .failedStep */ .cG)(one.atHead, failure);
    if (draft.proof)
        return steps.find(({ keyword, text }) => `${keyword} ${text}` === draft.proof?.step);
    const { reference } = one;
    const [fault] = draft.mutants;
    const caught = reference && fault ? (0,_evidence_kills_js__WEBPACK_IMPORTED_MODULE_0__/* .killOf */ .Mf)(evidence, reference, fault)?.step : undefined;
    const before = reference?.rows[0]?.steps.find(({ line }) => line === caught?.line);
    return (steps.find(({ text, kind }) => text === before?.text && kind === before.kind) ??
        steps.findLast(({ line }) => one.changedSteps.has(line)) ??
        steps.findLast(({ kind }) => kind === 'then'));
}
/**
 * The nearest edits: of the step and its helpers, of the scenario, of its other steps, or of code
 * that no step names.
 */
function editsFor(draft, one, step, { change }) {
    const usedBy = (steps) => {
        const keys = steps.map(({ definition }) => keyOf(definition));
        return change.edits.filter(({ kind, users }) => kind !== 'gherkin' && users.some((user) => keys.includes(user)));
    };
    const own = usedBy(step ? [step] : []);
    if (draft.rule === 'loose-check' || one.change === 'added')
        return own;
    const nearestFirst = [
        own,
        change.edits.filter(({ kind, users }) => kind === 'gherkin' && users.includes(one.id)),
        usedBy(one.head ? (0,_model_scenario_js__WEBPACK_IMPORTED_MODULE_1__/* .stepsOf */ .B_)(one.head) : []),
        change.edits.filter(({ kind, users }) => kind !== 'step' && kind !== 'gherkin' && users.length === 0),
    ];
    return nearestFirst.find(({ length }) => length > 0) ?? [];
}
function blamedFor(draft, comparison) {
    const one = comparison.selected.find(({ id }) => id === draft.scenario);
    // A function whose result no step reads is its own cause.
    const isOfSource = draft.rule === 'loose-check' && draft.mutants.length > 0;
    if (!one || isOfSource || draft.rule === 'inconclusive')
        return { draft, one, step: undefined, edits: [] };
    const step = stepOf(draft, one, comparison);
    return { draft, one, step, edits: editsFor(draft, one, step, comparison) };
}


/***/ }),

/***/ 6044:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  v: () => (/* binding */ withCauses)
});

// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
// EXTERNAL MODULE: ./src/model/hash.ts
var hash = __webpack_require__(6817);
// EXTERNAL MODULE: ./src/model/answers.ts
var model_answers = __webpack_require__(2450);
// EXTERNAL MODULE: ./src/model/report.ts + 1 modules
var report = __webpack_require__(8014);
// EXTERNAL MODULE: ./src/model/wording.ts
var wording = __webpack_require__(1017);
// EXTERNAL MODULE: ./src/gate/steps/answers.ts
var steps_answers = __webpack_require__(2744);
// EXTERNAL MODULE: ./src/gate/steps/proof.ts
var proof = __webpack_require__(8985);
// EXTERNAL MODULE: ./src/gate/advice/seen.ts
var advice_seen = __webpack_require__(3837);
// EXTERNAL MODULE: ./src/gate/advice/survivors.ts
var survivors = __webpack_require__(503);
;// CONCATENATED MODULE: ./src/gate/advice/advice.ts








const outcomeOf = ({ values }) => values.find(({ use }) => use === 'unused') ??
    values.find(({ use }) => use !== 'input') ??
    values[0];
function shortcomingOf(step) {
    const stated = outcomeOf(step);
    if (step.checks === 'nothing')
        return 'The step checks nothing.';
    if (stated?.use === 'unused')
        return `The step states ${stated.text} and never compares it.`;
    return step.checks === 'existence'
        ? 'The step does not compare it with an expected value.'
        : 'The step accepts both.';
}
/**
 * The expression that a step should compare: one that holds the stated value, or else the one that
 * it looks at.
 */
function answerFor(scenario, { line }, stated, comparison) {
    const answers = ((0,steps_answers/* usualAnswers */.y4)(comparison.evidence, scenario) ?? []).map(({ answer }) => answer);
    const own = answers.filter((answer) => answer.line === line);
    const equals = own.find((answer) => [stated?.text, JSON.stringify(stated?.text)].includes((0,steps_answers/* leavesOf */.wf)(answer).get('0')));
    return equals ?? own.find(model_answers/* isChecked */.WJ);
}
/** It names no code to write: the stated value may be text, or in other units. */
function comparing(answer, stated) {
    const expected = stated ? 'the value that the step states' : 'the value that you expect';
    return `Compare ${answer ? (0,wording/* quoted */.TL)(answer) : 'the result'} with ${expected}.`;
}
/** A value that was never compared is often wrong, and the reader can see that from the answer. */
function usualSentence(scenario, answer) {
    const [value] = answer.values;
    if (value === undefined || answer.type === 'object')
        return undefined;
    const { of, from } = (0,proof/* answerProof */.DK)(scenario, answer, value, undefined);
    return `${(0,wording/* quoted */.TL)(of ?? '')} is ${(0,advice_seen/* valueText */.Ru)(from)}.`;
}
function lossSentence(group) {
    const faults = (0,collections/* unique */.Am)(group.flatMap(({ draft }) => draft.mutants)).length;
    const scenarios = (0,wording/* counted */.hS)(group.length, 'scenario');
    const them = faults === 1 ? 'it' : 'them';
    const verb = group.length === 1 ? 'catches' : 'catch';
    const catches = `${scenarios} no longer ${verb} ${(0,wording/* counted */.hS)(faults, 'fault')}`;
    const { rule, mild } = group[0].draft;
    if (faults === 0 || mild || group.some(({ one }) => one?.absent))
        return undefined;
    const sentences = {
        'lost-kill': `${catches}, and no other catches ${them}.`,
        'hollow-scenario': `${catches}, and no check is left that catches any.`,
        'kill-incomplete': `${catches}, though others still do.`,
    };
    return sentences[rule];
}
/** For the findings of one cause and one rule. */
function adviceFor(group, comparison) {
    const { draft, one, step, edits } = group[0];
    const { rule, mutants, proof, statement } = draft;
    const [fault = draft.example] = mutants;
    if (rule === 'survivor' && fault)
        return (0,survivors/* survivorAdvice */.z)(fault, comparison);
    if (!statement || !report/* weakCheckRules */._J.includes(rule))
        return undefined;
    const example = draft.example ? ' It has also stopped catching the fault below.' : '';
    const effect = (lossSentence(group) ?? statement) + example;
    const scenario = one?.measured;
    if (one?.absent)
        return { effect, write: 'Bring the scenario back, or make another one catch these faults.' };
    if (!scenario || step?.kind !== 'then')
        return { effect, ...(draft.remedy && { write: draft.remedy }) };
    const { evidence, change } = comparison;
    const then = change.thenStep(scenario, step.line);
    const stated = outcomeOf(then);
    const now = fault ? (0,advice_seen/* changeSeen */.ed)(evidence, scenario, fault) : undefined;
    const mayShowOld = fault && one.reference && !change.privateReference;
    const seen = now ?? (mayShowOld ? (0,advice_seen/* changeSeen */.ed)(evidence, one.reference, fault) : undefined);
    const onlyGherkinChanged = edits.length > 0 && edits.every(({ kind }) => kind === 'gherkin');
    // Its steps are as they were, so it has stopped bringing the input.
    if (fault && !now && onlyGherkinChanged) {
        const write = (0,advice_seen/* boundaryAdvice */.jy)(fault, evidence) ?? 'Bring back the steps or the values that showed the fault.';
        return { effect, write };
    }
    const shown = seen ?? (proof?.of ? proof : undefined);
    const usual = shown ? undefined : answerFor(scenario, step, stated, comparison);
    const answer = shown?.of ?? usual?.code;
    const isShown = seen !== undefined || then.checks !== 'more' || stated?.use === 'unused';
    const sentences = [
        seen && (0,advice_seen/* seenSentence */.HE)(seen),
        usual && stated?.use === 'unused' && usualSentence(scenario, usual),
        isShown && shortcomingOf(then),
    ].filter(Boolean);
    return {
        effect,
        ...(sentences.length > 0 && { seen: sentences.join(' ') }),
        write: comparing(answer, stated),
    };
}

// EXTERNAL MODULE: ./src/gate/advice/blame.ts
var blame = __webpack_require__(3367);
;// CONCATENATED MODULE: ./src/gate/advice/causes.ts




function causeOf({ draft, one, step, edits }) {
    const { rule, key, message, location } = draft;
    const [edit] = edits;
    const name = (one?.head ?? one?.base)?.name ?? '';
    const stepText = step && `${step.keyword} ${step.text}`;
    if (edit) {
        const titles = { step: stepText ?? name, helper: edit.name, gherkin: name, other: edit.name };
        return {
            id: (0,hash/* hash */.t)(...edits.map(blame/* keyOf */.T).map(String)).slice(0, 12),
            title: titles[edit.kind],
            location: { file: edit.file, line: edit.line },
            edits: edits.map(({ file, hunks }) => ({ file, hunks })),
        };
    }
    const isOfStep = step?.definition && (rule === 'loose-check' || rule === 'hollow-scenario');
    const finding = rule === 'inconclusive' ? message : `${key} ${draft.scenario}`;
    const subject = isOfStep ? (0,blame/* keyOf */.T)(step.definition) : finding;
    return {
        id: (0,hash/* hash */.t)(String(subject)).slice(0, 12),
        title: isOfStep ? stepText : name,
        location: isOfStep ? step.definition : location,
        edits: [],
    };
}
/** Groups the findings by what caused them, and says of each what to write. */
function withCauses(drafts, comparison) {
    const all = drafts.map((draft) => {
        const blamed = (0,blame/* blamedFor */.B)(draft, comparison);
        return { ...blamed, cause: causeOf(blamed) };
    });
    const alike = (0,collections/* groupBy */.$z)(all, ({ cause, draft }) => `${cause.id} ${draft.rule} ${draft.mild}`);
    const advised = new Map([...alike.values()].map((group) => [group[0].draft, adviceFor(group, comparison)]));
    return {
        drafts: all.map(({ draft, cause }) => {
            const advice = advised.get(draft);
            return { ...draft, cause: cause.id, ...(advice && { advice }) };
        }),
        causes: [...(0,collections/* groupBy */.$z)(all, ({ cause }) => cause.id).values()].flatMap(([first]) => first?.cause ?? []),
    };
}


/***/ }),

/***/ 3837:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HE: () => (/* binding */ seenSentence),
/* harmony export */   Ru: () => (/* binding */ valueText),
/* harmony export */   ed: () => (/* binding */ changeSeen),
/* harmony export */   jy: () => (/* binding */ boundaryAdvice)
/* harmony export */ });
/* harmony import */ var _model_answers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2450);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6644);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1017);
/* harmony import */ var _steps_answers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2744);
/* harmony import */ var _steps_proof_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8985);





/**
 * A value that a step of the scenario got, and that the fault changed. Those that a check looks at
 * come first.
 */
function changeSeen(evidence, scenario, id) {
    const [answers, ...again] = evidence
        .runs(scenario, id)
        .flatMap((run) => (run.answers ? [run.answers] : []));
    const checkedFirst = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .sortBy */ .Ul)((0,_steps_answers_js__WEBPACK_IMPORTED_MODULE_0__/* .usualAnswers */ .y4)(evidence, scenario) ?? [], ({ answer }) => !(0,_model_answers_js__WEBPACK_IMPORTED_MODULE_3__/* .isChecked */ .WJ)(answer));
    for (const usual of checkedFirst) {
        const difference = answers && (0,_steps_answers_js__WEBPACK_IMPORTED_MODULE_0__/* .differenceIn */ .V0)(usual, answers);
        // Without a value, the run ended before the step got one.
        if (difference?.to === undefined)
            continue;
        const differsEveryTime = again.every((other) => (0,_steps_answers_js__WEBPACK_IMPORTED_MODULE_0__/* .differenceIn */ .V0)(usual, other));
        if (!differsEveryTime)
            continue;
        const proof = (0,_steps_proof_js__WEBPACK_IMPORTED_MODULE_1__/* .answerProof */ .DK)(scenario, usual.answer, difference.from, difference.to);
        return { ...proof, isChecked: (0,_model_answers_js__WEBPACK_IMPORTED_MODULE_3__/* .isChecked */ .WJ)(usual.answer) };
    }
    return undefined;
}
/** A list or a map is code, which a page then keeps in one piece. */
function valueText(json) {
    return /^[[{]/.test(json ?? '') ? (0,_model_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .quoted */ .TL)(`${json}`) : `${json}`;
}
function seenSentence({ of, from, to }) {
    return `${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .quoted */ .TL)(of ?? '')} is ${valueText(from)}, and ${valueText(to)} with this fault.`;
}
/** A fault such as `>` for `>=` shows only where the two sides are equal. */
function boundaryAdvice(id, evidence) {
    const { boundary } = evidence.catalogueOf('head').byId.get(id) ?? {};
    return (boundary &&
        `Add a scenario or a row in which ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .quoted */ .TL)(boundary.subject)} is exactly ${boundary.limit}.`);
}


/***/ }),

/***/ 503:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ survivorWatchJobs),
/* harmony export */   z: () => (/* binding */ survivorAdvice)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6644);
/* harmony import */ var _model_scenario_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8003);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1017);
/* harmony import */ var _jobs_jobs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3682);
/* harmony import */ var _steps_answers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2744);
/* harmony import */ var _steps_trials_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(850);
/* harmony import */ var _seen_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3837);







const mostWatched = 3;
/** The scenarios that run a fault's line, those that call its function themselves first. */
function nearestTo(id, comparison) {
    const { evidence } = comparison;
    const { byId, points } = evidence.catalogueOf('head');
    const entry = points.get(byId.get(id)?.point ?? 0)?.routine.entry ?? 0;
    return (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .sortBy */ .Ul)(comparison.reaching(id), (scenario) => !evidence.reach(scenario)?.calls.has(entry));
}
/** The runs that show what steps receive with and without a surviving fault. */
function survivorWatchJobs(id, comparison) {
    const { evidence, change } = comparison;
    const hasAnswers = (scenario) => (0,_model_scenario_js__WEBPACK_IMPORTED_MODULE_3__/* .thenLinesOf */ .OK)(scenario).some((line) => change.thenStep(scenario, line).hasAnswers);
    const run = nearestTo(id, comparison).filter((scenario) => evidence.runs(scenario, id).length > 0);
    return run
        .slice(0, mostWatched)
        .filter(hasAnswers)
        .flatMap((scenario) => {
        const trials = new _steps_trials_js__WEBPACK_IMPORTED_MODULE_4__/* .Trials */ .i(scenario, evidence);
        // The second run shows which values vary by themselves.
        trials.watch(2);
        if (trials.isWaiting || !(0,_steps_answers_js__WEBPACK_IMPORTED_MODULE_0__/* .isWatched */ .Df)(evidence, scenario))
            return trials.jobs;
        const runs = evidence.runs(scenario, id);
        const isSeen = runs.some(({ answers }) => answers) || runs.length > 3;
        return isSeen ? [] : [{ ...(0,_jobs_jobs_js__WEBPACK_IMPORTED_MODULE_5__/* .mutantJob */ .tk)(evidence, scenario, id), watch: true }];
    });
}
/** Says whether a survivor lacks the input that shows it, or the step that looks. */
function survivorAdvice(id, comparison) {
    const { evidence } = comparison;
    const reaching = nearestTo(id, comparison);
    if (reaching.length === 0)
        return {
            effect: 'No scenario runs this line.',
            write: 'Add a scenario that runs it, and checks the result.',
        };
    for (const scenario of reaching) {
        const seen = (0,_seen_js__WEBPACK_IMPORTED_MODULE_1__/* .changeSeen */ .ed)(evidence, scenario, id);
        if (!seen)
            continue;
        const action = seen.isChecked ? 'Make that step' : 'Add a Then step to';
        return {
            effect: `${scenario.id} brings the input that shows this fault, and no step notices.`,
            seen: `In "${seen.step}", ${(0,_seen_js__WEBPACK_IMPORTED_MODULE_1__/* .seenSentence */ .HE)(seen)}`,
            write: `${action} compare ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_6__/* .quoted */ .TL)(seen.of ?? '')} with ${seen.from}.`,
        };
    }
    const run = reaching.filter((scenario) => evidence.runs(scenario, id).length > 0);
    const showsValues = (scenario) => evidence.runs(scenario, id).some(({ answers }) => answers) &&
        ((0,_steps_answers_js__WEBPACK_IMPORTED_MODULE_0__/* .usualAnswers */ .y4)(evidence, scenario) ?? []).some(({ answer }) => answer.type !== 'object');
    const effect = run.length === 0
        ? 'No scenario brings an input that takes the other branch here.'
        : run.every(showsValues)
            ? 'This fault changes no value that a step gets. ' +
                'No scenario brings the input that shows it, or no step fetches what it changes.'
            : 'No scenario catches this fault.';
    const write = (0,_seen_js__WEBPACK_IMPORTED_MODULE_1__/* .boundaryAdvice */ .jy)(id, evidence) ??
        'Add a scenario whose outcome depends on this line, and check that outcome.';
    return { effect, write };
}


/***/ }),

/***/ 6170:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ alterationOf)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6644);
/* harmony import */ var _model_scenario_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8003);
/* harmony import */ var _steps_stated_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(812);
/* harmony import */ var _steps_trials_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(850);




/**
 * The Then steps whose definition differs from the other side's, or all if none does, so that no
 * other step hides them.
 */
function linesToAlter({ changedDefinitions, goneSteps }, scenario) {
    const differs = (line, index) => scenario.tree === 'head'
        ? changedDefinitions.has(index)
        : scenario.tree !== 'pinned' && goneSteps.has(line);
    const all = (0,_model_scenario_js__WEBPACK_IMPORTED_MODULE_0__/* .stepsOf */ .B_)(scenario);
    const changed = all.filter(({ kind, line }, index) => kind === 'then' && differs(line, index));
    const steps = changed.length > 0 ? changed : all.filter(({ kind }) => kind === 'then');
    return (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(steps.map(({ line }) => line));
}
function alterationOf(one, scenario, { evidence, change }) {
    const trials = new _steps_trials_js__WEBPACK_IMPORTED_MODULE_2__/* .Trials */ .i(scenario, evidence);
    // The values of a private reference stay where they are, so shards could not tell what was tried.
    const lines = change.privateReference && scenario.tree === 'pinned' ? [] : linesToAlter(one, scenario);
    const tried = lines.flatMap((line) => (0,_steps_stated_js__WEBPACK_IMPORTED_MODULE_3__/* .tryUntilNoticed */ .Iu)(trials, line, change.thenStep(scenario, line)));
    if (tried.some(({ reaction }) => (0,_steps_trials_js__WEBPACK_IMPORTED_MODULE_2__/* .isNoticed */ .D)(reaction)))
        return { result: 'noticed', jobs: [] };
    if (trials.isWaiting)
        return { result: 'unrun', jobs: trials.jobs };
    return { result: tried.length > 0 ? 'ignored' : 'none', jobs: trials.jobs };
}


/***/ }),

/***/ 5934:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ blindSpotOf)
/* harmony export */ });
/* harmony import */ var _model_scenario_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8003);
/* harmony import */ var _evidence_kills_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4872);


function blindSpotOf(scenario, { change, evidence }) {
    if (change.unparsed.length === 0)
        return undefined;
    const { points } = evidence.catalogueOf(scenario.tree);
    const reach = evidence.reach(scenario);
    const used = new Set([
        ...(0,_model_scenario_js__WEBPACK_IMPORTED_MODULE_0__/* .stepsOf */ .B_)(scenario).map(({ definition }) => definition?.file),
        ...[...(reach?.points ?? [])].map((point) => points.get(point)?.file),
    ]);
    const named = change.unparsed.filter(({ namedBy }) => namedBy.some((file) => used.has(file)));
    const kills = (0,_evidence_kills_js__WEBPACK_IMPORTED_MODULE_1__/* .tally */ .N4)(evidence, scenario);
    const checksNothing = kills.untried.length === 0 && (0,_evidence_kills_js__WEBPACK_IMPORTED_MODULE_1__/* .killsByCheck */ .Jm)(evidence, scenario, kills).length === 0;
    if (named.length > 0)
        return { files: named, total: checksNothing };
    // Code can run with no mention of its name, as a command or a neighbour in its package does.
    return checksNothing ? { files: change.unparsed, total: reach?.pool.size === 0 } : undefined;
}


/***/ }),

/***/ 1241:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  U: () => (/* binding */ Comparison),
  g: () => (/* binding */ triedAll)
});

// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
// EXTERNAL MODULE: ./src/gate/evidence/kills.ts
var evidence_kills = __webpack_require__(4872);
// EXTERNAL MODULE: ./src/gate/evidence/versions.ts
var versions = __webpack_require__(5036);
;// CONCATENATED MODULE: ./src/gate/comparison/followers.ts


/**
 * Compares the head's run of the `sequence` trial with the base's. For a changed scenario, its own
 * trace stands in.
 */
function followersOf(change, evidence, selected) {
    const runOf = (scenario) => scenario && evidence.trial(scenario, 'sequence');
    const members = (0,collections/* sortBy */.Ul)(change.scenarios.filter(({ head }) => runOf(head)), ({ head }) => head?.order ?? 0);
    const changed = new Set(selected.flatMap(({ id, selection }) => (selection === 'failing' ? [] : [id])));
    const recurring = recurringPoints(members.map(({ base }) => runOf(base)));
    const { points } = evidence.catalogueOf('head');
    const earlier = [];
    const seen = new Set();
    return members.flatMap((one) => {
        const head = one.head;
        const [now, before] = [runOf(head), runOf(one.base)];
        const after = [...earlier];
        if (changed.has(one.id))
            earlier.push(head.order);
        const hit = new Set(now.trace?.points);
        for (const point of hit)
            seen.add(point);
        if (after.length === 0 || !now.trace)
            return [];
        if (one.base?.tree !== 'base' || one.suppressed)
            return [];
        const isDirect = one.reasons.length > 0;
        // What is memoised runs once in a process, so a trace that was made alone has more than its
        // share of that.
        const alone = [...(evidence.reach(head)?.points ?? [])].filter((point) => recurring.has(point) || !seen.has(point));
        const expected = isDirect ? alone : (before?.trace?.points ?? []);
        const missing = expected.filter((point) => !hit.has(point));
        const doubted = new Set(missing.flatMap((point) => points.get(point)?.mutants.map(({ id }) => id) ?? []));
        const noticesLess = !isDirect && before?.status === 'failed' && now.status === 'passed';
        if (doubted.size === 0 && !noticesLess)
            return [];
        if (changed.has(one.id) && isWeakerAlone(one.base, head, evidence))
            return [];
        return [{ one, chain: evidence.after(head, after), doubted: noticesLess ? undefined : doubted }];
    });
}
function recurringPoints(runs) {
    const [seen, recurring] = [new Set(), new Set()];
    for (const point of runs.flatMap((run) => run?.trace?.points ?? []))
        (seen.has(point) ? recurring : seen).add(point);
    return recurring;
}
/**
 * Then its own change explains the difference. If it has no such change, it only looks weaker
 * alone, because it ran in a process that a changed scenario had used.
 */
function isWeakerAlone(base, head, evidence) {
    return (evidence.isReady(base) &&
        evidence.isReady(head) &&
        (0,evidence_kills/* recallOf */.HR)(evidence, base, head, 'head').lost.length > 0);
}

// EXTERNAL MODULE: ./src/gate/comparison/selection.ts
var selection = __webpack_require__(4783);
;// CONCATENATED MODULE: ./src/gate/comparison/comparison.ts





/** The two sides of a change, set against each other by the evidence of one moment. */
class Comparison {
    change;
    evidence;
    hasPair;
    selected;
    /** A follower is among the selected scenarios only once it has lost a kill. */
    followers;
    /** Every scenario at head, as it is run. */
    suite;
    /** Scenarios at head whose reach is not known yet. */
    untraced;
    untraceable;
    catches = new Map();
    answers = new Map();
    reachers;
    constructor(change, evidence, 
    /**
     * For one shard: the pairs that are its own. It asks of those all that the judge could ask once
     * shards are merged.
     */
    hasPair) {
        this.change = change;
        this.evidence = evidence;
        this.hasPair = hasPair;
        this.suite = change.scenarios.flatMap(({ head }) => head ? [(0,versions/* withPrerequisites */.c)(evidence, head)] : []);
        this.untraced = this.suite.filter((scenario) => evidence.baseline(scenario).state === 'unsettled');
        this.untraceable = this.suite.filter((scenario) => evidence.isReady(scenario) && !evidence.reach(scenario));
        const chosen = (0,selection/* select */.Lt)(change, evidence);
        this.followers = followersOf(change, evidence, chosen).map((follower) => this.measureFollower(follower));
        const weakened = this.followers.filter(({ recall }) => recall?.lost.length);
        const others = chosen.filter((one) => !weakened.some(({ id }) => id === one.id));
        this.selected = [
            ...others.map((one) => this.measure(one, (0,versions/* whereItRuns */.t)(evidence, one.head))),
            ...weakened,
        ];
    }
    measure(one, atHead) {
        const { evidence } = this;
        const pinned = (0,versions/* whereItRuns */.t)(evidence, one.pinned);
        const isPinnedUsable = pinned && ['ready', 'unsettled'].includes(evidence.baseline(pinned).state);
        const atBase = isPinnedUsable ? pinned : (0,selection/* baseOf */.bx)(one, evidence);
        const reference = evidence.isReady(atBase) ? atBase : undefined;
        const measured = evidence.isReady(atHead) ? atHead : undefined;
        const absent = !atHead || ['skipped', 'pending'].includes(evidence.failure(atHead)?.status ?? '');
        const isComparable = reference && one.selection !== 'failing' && (absent || measured);
        const recall = isComparable ? (0,evidence_kills/* recallOf */.HR)(evidence, reference, measured, 'head') : undefined;
        const kills = (0,evidence_kills/* tally */.N4)(evidence, measured);
        const { hasPair } = this;
        if (hasPair) {
            kills.untried = kills.untried.filter((id) => hasPair(measured, id));
            if (recall)
                recall.open = recall.open.filter((id) => hasPair(reference, id));
        }
        return { ...one, atHead, atBase, reference, measured, absent, recall, tally: kills };
    }
    /** Other shards hold the rest of the evidence. */
    get isPartial() {
        return this.hasPair !== undefined;
    }
    measureFollower({ one, chain, doubted }) {
        const earlier = this.change.scenarios.flatMap(({ head }) => head && chain.after?.includes(head.order) ? head.id : []);
        const who = earlier.length === 1 ? earlier[0] : 'changed scenarios';
        const reasons = [
            `it runs after ${who}, and a stub or other state that is left behind changes what it tests`,
        ];
        return { ...this.measure({ ...one, reasons, selection: 'follower' }, chain), doubted };
    }
    /** Works out an answer about the whole comparison once, however many ask. */
    once(question) {
        return (0,collections/* remember */.kY)(this.answers, question, () => question(this));
    }
    /** The passing scenarios at head that reach a mutant. One that cannot be traced may reach any. */
    reaching(id) {
        if (!this.reachers) {
            this.reachers = new Map();
            for (const scenario of this.suite.filter((scenario) => this.evidence.isReady(scenario))) {
                for (const reached of this.evidence.mutantsOf(scenario))
                    (0,collections/* remember */.kY)(this.reachers, reached, () => []).push(scenario);
            }
        }
        const reachers = this.reachers.get(id) ?? [];
        const all = this.untraceable.length > 0 ? (0,collections/* unique */.Am)([...reachers, ...this.untraceable]) : reachers;
        return this.followers.length > 0 ? all.map((scenario) => this.asInSuite(scenario, id)) : all;
    }
    /** What a follower would catch alone is no help, since the suite does not run it alone. */
    asInSuite(scenario, id) {
        const follower = this.followers.find((one) => one.head?.id === scenario.id && one.doubted?.has(id) !== false);
        return follower?.measured ?? scenario;
    }
    catchOf(id) {
        return (0,collections/* remember */.kY)(this.catches, id, () => {
            const by = this.reaching(id).find((scenario) => this.evidence.verdict(scenario, id) === 'killed');
            if (by)
                return { by };
            const open = this.reaching(id).some((scenario) => this.evidence.verdict(scenario, id) === 'untried');
            return open || this.untraced.length > 0 ? 'unknown' : 'none';
        });
    }
    isCaught(id) {
        return typeof this.catchOf(id) !== 'string';
    }
}
/**
 * Whether the scenario has met every mutant that bears on it. One that cannot be traced goes by the
 * reference's pool.
 */
function triedAll({ tally, recall }) {
    return tally.untried.length === 0 && !recall?.open.length;
}


/***/ }),

/***/ 2050:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lx: () => (/* binding */ mayHaveBroken),
/* harmony export */   N: () => (/* binding */ failsPlainly),
/* harmony export */   mr: () => (/* binding */ mayBeOldFailure),
/* harmony export */   oW: () => (/* binding */ beforeChange)
/* harmony export */ });
/* unused harmony exports hasOnlyFailed, isBroken */
/* harmony import */ var _evidence_versions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5036);

/** The scenario with its old steps on its old source. */
function beforeChange({ base }, evidence) {
    return base && (0,_evidence_versions_js__WEBPACK_IMPORTED_MODULE_0__/* .withPrerequisites */ .c)(evidence, base.own ?? base);
}
/** It has run, and has not passed in any way that was tried so far. */
function hasOnlyFailed(scenario, evidence) {
    if (!scenario || evidence.baseline(scenario).state === 'dependent')
        return false;
    const runs = evidence.unmutated(scenario);
    return runs.length > 0 && runs.every(({ status }) => status !== 'passed');
}
/** The same, with a run in plain mode among them, so that fast mode is not to blame. */
function failsPlainly(scenario, evidence) {
    return (hasOnlyFailed(scenario, evidence) &&
        evidence.unmutated(scenario).some(({ way }) => way === 'plain'));
}
function isBroken(scenario, evidence) {
    return (scenario !== undefined && ['failing', 'harness'].includes(evidence.baseline(scenario).state));
}
/** What has been seen of it so far leaves the change to blame for a failure. */
function mayHaveBroken(one, evidence) {
    const before = beforeChange(one, evidence);
    return isBroken(one.head, evidence)
        ? !isBroken(before, evidence)
        : hasOnlyFailed(one.head, evidence) && !failsPlainly(before, evidence);
}
/** It fails at head, and has not been seen to pass before the change. */
function mayBeOldFailure(one, evidence) {
    const before = beforeChange(one, evidence);
    if (!before || !failsPlainly(one.head, evidence))
        return false;
    return evidence.unmutated(before).length === 0 || hasOnlyFailed(before, evidence);
}


/***/ }),

/***/ 6106:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ hollownessOf),
/* harmony export */   M: () => (/* binding */ nearestForCheck)
/* harmony export */ });
/* harmony import */ var _model_scenario_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8003);
/* harmony import */ var _evidence_kills_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4872);
/* harmony import */ var _steps_stated_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(812);
/* harmony import */ var _steps_trials_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(850);
/* harmony import */ var _steps_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(479);
/* harmony import */ var _steps_wrong_answers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(276);
/* harmony import */ var _alteration_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(6170);
/* harmony import */ var _blind_spots_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5934);
/* harmony import */ var _losses_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1030);









const sound = (evidence) => ({ kind: 'sound', evidence });
/**
 * A check that catches a value fixed at load names it, or reads it through code that does. So that
 * value is near.
 */
const nearestForCheck = 50;
function triedEnough({ tally, recall }, measured, { evidence }) {
    const far = new Set(evidence.reach(measured)?.atLoad.slice(nearestForCheck));
    return [...tally.untried, ...(recall?.open ?? [])].every((id) => far.has(id));
}
/** For a scenario that is measured. */
function hollownessOf(one, comparison) {
    const measured = one.measured;
    if ((0,_evidence_kills_js__WEBPACK_IMPORTED_MODULE_3__/* .detectsEdits */ ._K)(comparison.evidence, measured))
        return { kind: 'detects' };
    return one.reference
        ? againstReference(one, measured, one.reference, comparison)
        : byItself(one, measured, comparison);
}
function againstReference(one, measured, reference, comparison) {
    const { evidence, change } = comparison;
    const outsideSetUp = (scenario) => (id) => (0,_evidence_kills_js__WEBPACK_IMPORTED_MODULE_3__/* .killOf */ .Mf)(evidence, scenario, id)?.step?.kind !== 'given';
    const inThen = (scenario) => (id) => (0,_evidence_kills_js__WEBPACK_IMPORTED_MODULE_3__/* .killOf */ .Mf)(evidence, scenario, id)?.step?.kind === 'then';
    if (one.tally.killedByAssertion.some(outsideSetUp(measured)))
        return sound('an assertion of its own catches a fault');
    const before = (0,_evidence_kills_js__WEBPACK_IMPORTED_MODULE_3__/* .tally */ .N4)(evidence, reference);
    const hadAssertions = before.killedByAssertion.filter(outsideSetUp(reference));
    const had = hadAssertions.length > 0 ? hadAssertions : before.killed.filter(inThen(reference));
    const lost = new Set(one.recall?.lost);
    const losses = (0,_losses_js__WEBPACK_IMPORTED_MODULE_2__/* .lossesOf */ .Rr)(one, had.filter((id) => lost.has(id)), comparison);
    // The text is only a hint: it lets a sample settle what would otherwise take the whole pool.
    const lostItsCheck = change.hasCheck(reference) && !change.hasCheck(measured);
    const sampleSuffices = lostItsCheck && losses.length > 0;
    if (!triedEnough(one, measured, comparison) && !sampleSuffices)
        return { kind: 'untried' };
    const keepsThenKills = had.some(inThen(measured));
    if (losses.length > 0) {
        const gutted = { kind: 'gutted', had: had.length, losses };
        if (!keepsThenKills)
            return gutted;
        if (hadAssertions.length === 0)
            return sound('its Then steps still catch faults');
        // Its check may have moved into a library that signals with errors.
        return byAlteredValues(one, measured, comparison, { ignored: gutted, none: gutted });
    }
    if (lostItsCheck && !one.tally.killed.some(inThen(measured))) {
        const unchecked = { kind: 'unchecked' };
        return byAlteredValues(one, measured, comparison, { ignored: unchecked, none: unchecked });
    }
    // Where the reference ran on its own source, the kills that mattered may lie in code that is
    // gone.
    const { byId } = evidence.catalogueOf('head');
    return had.every((id) => byId.has(id))
        ? sound('it catches all that its checks did')
        : byItself(one, measured, comparison);
}
function byItself(one, measured, comparison) {
    const { evidence, change } = comparison;
    const kills = one.tally.killed.map((id) => (0,_evidence_kills_js__WEBPACK_IMPORTED_MODULE_3__/* .killOf */ .Mf)(evidence, measured, id));
    const hasThen = (0,_model_scenario_js__WEBPACK_IMPORTED_MODULE_4__/* .stepsOf */ .B_)(measured).some(({ kind }) => kind === 'then');
    if (kills.some((kill) => (0,_evidence_kills_js__WEBPACK_IMPORTED_MODULE_3__/* .isByCheck */ .U5)(kill) || (!hasThen && kill?.cause === 'assertion')))
        return sound('a check of its own catches a fault');
    if (!triedEnough(one, measured, comparison))
        return { kind: 'untried' };
    const hollowBecause = (witness) => ({ kind: 'new', witness });
    const byText = hollowBecause(change.hasCheck(measured) ? undefined : 'its Then steps hold no check');
    // Few faults make something appear from nowhere, so a check that it is absent can be sound and
    // catch none.
    const checksAbsence = (line) => (0,_steps_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .wordingOf */ .O)(measured, line).denies && change.thenStep(measured, line).checks !== 'nothing';
    if (kills.length > 0 && (0,_model_scenario_js__WEBPACK_IMPORTED_MODULE_4__/* .thenLinesOf */ .OK)(measured).some(checksAbsence))
        return byText;
    const failsInThen = kills.some((kill) => kill?.step?.kind === 'then');
    // Its Then steps may check source that has no mutants: a file that cannot be read, or functions
    // with empty bodies.
    const reach = evidence.reach(measured);
    const hasNoFaults = reach !== undefined && reach.points.size > 0 && reach.pool.size === 0;
    const readsSystem = (0,_model_scenario_js__WEBPACK_IMPORTED_MODULE_4__/* .thenLinesOf */ .OK)(measured).some((line) => change.thenStep(measured, line).readsSystem);
    // Where faults are few, what a step reads can have none. Wrong values then decide.
    const mayLackFaults = hasNoFaults || (change.hasFewFaults && readsSystem);
    const thenNeverFails = hasThen && !failsInThen;
    if (thenNeverFails && !mayLackFaults && !(0,_blind_spots_js__WEBPACK_IMPORTED_MODULE_5__/* .blindSpotOf */ .f)(measured, comparison)?.total)
        return change.hasCheck(measured)
            ? hollowBecause('no fault makes any of its Then steps fail')
            : byText;
    const trials = new _steps_trials_js__WEBPACK_IMPORTED_MODULE_6__/* .Trials */ .i(measured, evidence);
    const checksOnlyExistence = (line) => {
        const step = change.thenStep(measured, line);
        if (step.checks !== 'existence' || !(0,_steps_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .wordingOf */ .O)(measured, line).equates)
            return false;
        // The comparison may lie in a helper, whose result is all that the step tests.
        const stated = step.values.find(({ use, place }) => use !== 'unused' && place !== 'inner');
        if (!stated)
            return true;
        const farValues = (0,_steps_stated_js__WEBPACK_IMPORTED_MODULE_7__/* .alterations */ .TL)(line, step, stated, ['far-up', 'far-down']);
        return (0,_steps_stated_js__WEBPACK_IMPORTED_MODULE_7__/* .triedWith */ .d7)(trials, farValues).reaction !== 'caught';
    };
    if ((0,_model_scenario_js__WEBPACK_IMPORTED_MODULE_4__/* .thenLinesOf */ .OK)(measured).some(checksOnlyExistence) && !trials.isWaiting)
        return hollowBecause('a Then step says that two things are equal, and does not compare them');
    const watched = (0,_model_scenario_js__WEBPACK_IMPORTED_MODULE_4__/* .thenLinesOf */ .OK)(measured).filter((line) => change.thenStep(measured, line).hasAnswers);
    const answers = watched.map((line) => (0,_steps_wrong_answers_js__WEBPACK_IMPORTED_MODULE_1__/* .tryAnswers */ .L1)(trials, line).kind);
    if (trials.isWaiting)
        return { kind: 'unaltered', alteration: { result: 'unrun', jobs: trials.jobs } };
    if (answers.includes('ignored') && !answers.includes('noticed'))
        return hollowBecause('it also passes on wrong answers');
    return byAlteredValues(one, measured, comparison, {
        ignored: hollowBecause('it still passes when its expected values are altered'),
        none: byText,
        noticed: hollowBecause(),
    });
}
function byAlteredValues(one, measured, comparison, of) {
    const alteration = (0,_alteration_js__WEBPACK_IMPORTED_MODULE_8__/* .alterationOf */ .x)(one, measured, comparison);
    if (alteration.result === 'unrun')
        return { kind: 'unaltered', alteration };
    return of[alteration.result] ?? sound('it fails when its expected values are altered');
}


/***/ }),

/***/ 1030:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fi: () => (/* binding */ confirmations),
/* harmony export */   KU: () => (/* binding */ lostKills),
/* harmony export */   LP: () => (/* binding */ witnessesOf),
/* harmony export */   Rr: () => (/* binding */ lossesOf),
/* harmony export */   it: () => (/* binding */ isConfirmed),
/* harmony export */   oM: () => (/* binding */ runsToConfirm),
/* harmony export */   o_: () => (/* binding */ confirmationsWhenRandom),
/* harmony export */   ru: () => (/* binding */ allLosses)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6644);
/* harmony import */ var _model_mutant_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6822);
/* harmony import */ var _evidence_kills_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4872);
/* harmony import */ var _evidence_runs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4707);




/** How often each side must agree with itself before the gate fails on a lost kill. */
const confirmations = 5;
/**
 * The same for a scenario whose results have been seen to vary, where five in a row can be luck.
 */
const confirmationsWhenRandom = 12;
/** The scenario's losses of these mutants, less what is suppressed, with the most telling first. */
function lossesOf(one, ids, { evidence, change }) {
    const { reference, measured } = one;
    if (!reference || one.suppressed)
        return [];
    const { byId } = evidence.catalogueOf('head');
    const sorted = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sortBy */ .Ul)(ids.filter((id) => !change.suppressed.has(id)), (id) => ['assertion', 'error', 'timeout'].indexOf((0,_evidence_kills_js__WEBPACK_IMPORTED_MODULE_2__/* .killOf */ .Mf)(evidence, reference, id)?.cause ?? 'error'), (id) => (0,_evidence_kills_js__WEBPACK_IMPORTED_MODULE_2__/* .killOf */ .Mf)(evidence, reference, id)?.step?.kind !== 'then', 
    // A slip of one token is the likeliest fault in real code, and the easiest to read.
    (id) => _model_mutant_js__WEBPACK_IMPORTED_MODULE_0__/* .operators */ .I.indexOf(byId.get(id)?.operator ?? 'SwapArguments') >
        _model_mutant_js__WEBPACK_IMPORTED_MODULE_0__/* .operators */ .I.indexOf('ArithmeticOperator'), (id) => evidence.wayFor(reference, id) !== 'warm', 
    // Code that is still reached shows a weaker check, which is the clearer story.
    (id) => !(measured && evidence.reach(measured)?.pool.has(id)));
    return sorted.map((id) => ({ one, reference, id }));
}
/** The lost kills of each selected scenario. Ask through `Comparison.once`. */
function lostKills(comparison) {
    return new Map(comparison.selected.map((one) => [one, lossesOf(one, one.recall?.lost ?? [], comparison)]));
}
function allLosses(comparison) {
    return [...comparison.once(lostKills).values()].flat();
}
function randomness({ evidence }) {
    const known = new Map();
    return (scenario) => (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .remember */ .kY)(known, scenario, () => [...evidence.mutantsOf(scenario)].some((id) => (0,_evidence_runs_js__WEBPACK_IMPORTED_MODULE_3__/* .varies */ .n9)(evidence.runs(scenario, id))));
}
/** The scenarios whose runs show the loss. A deleted one needs none. */
function witnessesOf({ reference, one }) {
    return one.measured ? [reference, one.measured] : [reference];
}
function runsToConfirm(loss, comparison) {
    // Another shard may see the scenario's results vary.
    const mayVary = comparison.isPartial || witnessesOf(loss).some(comparison.once(randomness));
    return mayVary ? confirmationsWhenRandom : confirmations;
}
function isConfirmed(loss, comparison) {
    return witnessesOf(loss).every((scenario) => {
        const runs = comparison.evidence.runs(scenario, loss.id);
        return runs.length >= runsToConfirm(loss, comparison) && runs.some(({ way }) => way === 'plain');
    });
}


/***/ }),

/***/ 4783:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CD: () => (/* binding */ changesSharedCode),
/* harmony export */   Lt: () => (/* binding */ select),
/* harmony export */   Wl: () => (/* binding */ reasonsToSelectAll),
/* harmony export */   bx: () => (/* binding */ baseOf)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6644);
/* harmony import */ var _model_observation_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(883);
/* harmony import */ var _evidence_versions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5036);
/* harmony import */ var _failures_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2050);




/**
 * The scenarios to judge: those that changed directly, and those that traces show to run changed
 * test code.
 */
function select(change, evidence) {
    const everything = reasonsToSelectAll(change, evidence);
    return change.scenarios.flatMap((one) => {
        const isDirect = one.reasons.length > 0;
        const watched = changedCodeRunBy(one, change, evidence);
        const reasons = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)(isDirect ? [...one.reasons, ...watched] : [...watched, ...everything]);
        const kind = one.change === 'unchanged' && watched.length > 0 ? 'changed' : one.change;
        if (reasons.length > 0)
            return [{ ...one, change: kind, reasons, selection: isDirect ? 'direct' : 'affected' }];
        const reason = whyItMayHaveBroken(one, change, evidence);
        return reason ? [{ ...one, reasons: [reason], selection: 'failing' }] : [];
    });
}
/** Changed test code that runs as the suite loads could affect any scenario. */
function reasonsToSelectAll({ everything, watches }, evidence) {
    const trees = { head: ['head'], base: ['base', 'base-own'] };
    const atLoad = ['head', 'base'].flatMap((side) => watches[side].filter((_, index) => trees[side].some((tree) => evidence.earlyPoints(tree).has(_model_observation_js__WEBPACK_IMPORTED_MODULE_3__/* .firstWatchPoint */ .a5 + index))));
    return [...everything, ...atLoad.map(({ reason }) => reason)];
}
function changedCodeRunBy(one, { watches }, evidence) {
    return ['head', 'base'].flatMap((side) => {
        if (watches[side].length === 0)
            return [];
        const running = (0,_evidence_versions_js__WEBPACK_IMPORTED_MODULE_0__/* .whereItRuns */ .t)(evidence, one[side]);
        if (evidence.isReady(running) && !evidence.reach(running))
            return ['it cannot be traced, and may run test code that changed'];
        const runs = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)([one[side], running]).flatMap((scenario) => scenario ? evidence.unmutated(scenario) : []);
        const points = runs.flatMap(({ trace }) => trace?.points.filter((point) => point >= _model_observation_js__WEBPACK_IMPORTED_MODULE_3__/* .firstWatchPoint */ .a5) ?? []);
        return points.flatMap((point) => watches[side][point - _model_observation_js__WEBPACK_IMPORTED_MODULE_3__/* .firstWatchPoint */ .a5]?.reason ?? []);
    });
}
/** The scenario at base that the head's is set against. */
function baseOf(one, evidence) {
    return one.selection === 'failing' ? (0,_failures_js__WEBPACK_IMPORTED_MODULE_1__/* .beforeChange */ .oW)(one, evidence) : (0,_evidence_versions_js__WEBPACK_IMPORTED_MODULE_0__/* .whereItRuns */ .t)(evidence, one.base);
}
function whyItMayHaveBroken(one, change, evidence) {
    const { head } = one;
    if (!head || !(0,_failures_js__WEBPACK_IMPORTED_MODULE_1__/* .mayHaveBroken */ .Lx)(one, evidence))
        return undefined;
    if (change.changedSource.size > 0)
        return 'source changed, and it does not pass';
    // One that hangs or ends its process leaves no trace of the helpers that it ran.
    const isTraced = evidence.unmutated(head).some(({ trace }) => trace);
    if (change.watches.head.length === 0 || isTraced)
        return undefined;
    return 'it does not pass, and may run test code that changed';
}
/**
 * Whether test code changed that no binding ties to a scenario, such as a helper, a hook or a
 * fixture.
 */
function changesSharedCode({ everything, watches }) {
    return everything.length + watches.base.length + watches.head.length > 0;
}


/***/ }),

/***/ 5036:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ withPrerequisites),
/* harmony export */   t: () => (/* binding */ whereItRuns)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6644);

/** How many of the scenarios before it a dependent one is tried after, in turn. */
const chainLengths = [1, 8, Number.POSITIVE_INFINITY];
function mayPass(evidence, scenario) {
    return ['ready', 'unsettled'].includes(evidence.baseline(scenario).state);
}
/**
 * The scenario, or if it passes only in its suite, the scenario after as few others as it needs.
 */
function withPrerequisites(evidence, scenario) {
    if (evidence.baseline(scenario).state !== 'dependent')
        return scenario;
    const before = Array.from({ length: scenario.order }, (_, order) => order);
    const lengths = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .unique */ .Am)(chainLengths.map((length) => Math.min(length, before.length))).filter(Boolean);
    const chains = lengths.map((length) => evidence.after(scenario, before.slice(-length)));
    return chains.find((chain) => mayPass(evidence, chain)) ?? scenario;
}
/**
 * The version of a scenario to measure. One of the reference runs on the head's source, or else on
 * its own.
 */
function whereItRuns(evidence, scenario) {
    if (!scenario?.own || !evidence.failure(scenario))
        return scenario && withPrerequisites(evidence, scenario);
    const own = withPrerequisites(evidence, scenario.own);
    // It may have failed on the head's source only for want of the same scenarios.
    const chain = own.after && evidence.isReady(own) ? evidence.after(scenario, own.after) : undefined;
    return chain && mayPass(evidence, chain) ? chain : own;
}


/***/ }),

/***/ 8035:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CI: () => (/* binding */ auditJobs),
/* harmony export */   dG: () => (/* binding */ disagreementJobs),
/* harmony export */   sk: () => (/* binding */ reuseAuditJobs),
/* harmony export */   vp: () => (/* binding */ fullWaitJobs)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6644);
/* harmony import */ var _model_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6817);
/* harmony import */ var _evidence_kills_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4872);
/* harmony import */ var _evidence_runs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4707);
/* harmony import */ var _jobs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3682);





/**
 * Pairs on which the two modes differ are run again in both, to tell a fault of fast mode from
 * chance.
 */
function disagreementJobs(evidence, scenarios) {
    return scenarios.flatMap((scenario) => {
        const id = [...evidence.mutantsOf(scenario)].find((id) => (0,_evidence_runs_js__WEBPACK_IMPORTED_MODULE_1__/* .modesDisagree */ .DI)(evidence.runs(scenario, id)));
        if (!id)
            return [];
        const [fast, plain] = (0,_evidence_runs_js__WEBPACK_IMPORTED_MODULE_1__/* .byMode */ .nu)(evidence.runs(scenario, id));
        return [
            ...Array.from({ length: _evidence_runs_js__WEBPACK_IMPORTED_MODULE_1__/* .disagreementRuns */ .NL - fast.length }, () => (0,_jobs_js__WEBPACK_IMPORTED_MODULE_2__/* .mutantJob */ .tk)(evidence, scenario, id)),
            ...Array.from({ length: _evidence_runs_js__WEBPACK_IMPORTED_MODULE_1__/* .disagreementRuns */ .NL - plain.length }, () => (0,_jobs_js__WEBPACK_IMPORTED_MODULE_2__/* .mutantJob */ .tk)(evidence, scenario, id, 'plain')),
        ];
    });
}
/** Runs again the sample of the results that were taken from other commits. */
function reuseAuditJobs(evidence, scenarios) {
    const pairs = scenarios
        .filter((scenario) => evidence.isReady(scenario))
        .flatMap((scenario) => evidence.unaudited(scenario).map((id) => (0,_jobs_js__WEBPACK_IMPORTED_MODULE_2__/* .mutantJob */ .tk)(evidence, scenario, id)));
    const processes = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(pairs, (job) => job.way === 'warm' ? `${job.tree} ${job.mutant?.id}` : job);
    return [...processes.values()].map((same) => ({
        ...same[0],
        scenarios: same.flatMap((job) => job.scenarios),
    }));
}
/** Gives the full wait to pairs that timed out after a short one. */
function fullWaitJobs(evidence, scenario, ids) {
    return ids
        .filter((id) => evidence.runs(scenario, id).at(-1)?.hurried)
        .map((id) => (0,_jobs_js__WEBPACK_IMPORTED_MODULE_2__/* .mutantJob */ .tk)(evidence, scenario, id));
}
/**
 * Runs a seeded sample of fast mode's verdicts again in plain mode: for each of a few scenarios, a
 * kill and a survivor. `suspicious` kills, such as those that the reference lacks, are preferred.
 */
function auditJobs(evidence, scenarios, most, suspicious) {
    const sample = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .sortBy */ .Ul)(scenarios, (scenario) => (0,_model_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hash */ .t)(scenario.id)).slice(0, most);
    return sample.flatMap((scenario) => {
        const { killed, killedByAssertion, survived } = (0,_evidence_kills_js__WEBPACK_IMPORTED_MODULE_4__/* .tally */ .N4)(evidence, scenario);
        const kills = [suspicious(scenario), killedByAssertion, killed].find(({ length }) => length > 0) ?? [];
        return [kills, survived].flatMap((ids) => {
            const runs = ids
                .map((id) => {
                const [fast, plain] = (0,_evidence_runs_js__WEBPACK_IMPORTED_MODULE_1__/* .byMode */ .nu)(evidence.runs(scenario, id));
                return { id, fast, plain };
            })
                // A kill that it shares with the other side is not its own, and a plain run would only
                // replace it.
                .filter(({ id, fast }) => fast.some(({ tree }) => tree === scenario.tree) ||
                (fast.length === 0 && wasHurried(evidence, scenario, id)));
            const [chosen] = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .sortBy */ .Ul)(runs, ({ id }) => (0,_model_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hash */ .t)(scenario.id, id));
            const done = runs.some(({ plain }) => plain.length > 0);
            return chosen && !done ? [(0,_jobs_js__WEBPACK_IMPORTED_MODULE_2__/* .mutantJob */ .tk)(evidence, scenario, chosen.id, 'plain')] : [];
        });
    });
}
/** Such a run no longer counts once the pair has had its full wait, as it does in an audit. */
function wasHurried({ log }, { tree, id }, mutant) {
    return log.some((run) => run.hurried && run.mutant === mutant && run.scenario === id && run.tree === tree);
}


/***/ }),

/***/ 5029:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ baselineJobs)
/* harmony export */ });
/* harmony import */ var _model_change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(249);
/* harmony import */ var _comparison_failures_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2050);
/* harmony import */ var _jobs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3682);
/* harmony import */ var _wanted_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2549);




/**
 * The unmutated runs that the scenarios still need. `purpose` is that of a first run. A failure is
 * urgent, unless it may be older than the change: its repeats would keep the rest from running.
 */
function baselineJobs(comparison, scenarios, purpose) {
    const { evidence, change } = comparison;
    const suiteOf = (tree) => change.scenarios.flatMap(_model_change_js__WEBPACK_IMPORTED_MODULE_0__/* .versionsOf */ .x4).filter((one) => one.tree === tree);
    return scenarios.flatMap((scenario) => {
        if (!scenario || evidence.baseline(scenario).state !== 'unsettled')
            return [];
        const hasRun = evidence.unmutated(scenario).length > 0 || scenario.after !== undefined;
        const alone = (0,_jobs_js__WEBPACK_IMPORTED_MODULE_2__/* .settleJobs */ .sQ)(evidence, [scenario]);
        const inSuite = (0,_jobs_js__WEBPACK_IMPORTED_MODULE_2__/* .inSuiteJobs */ .K3)(evidence, [scenario], suiteOf);
        return comparison.once(oldFailures).has(scenario)
            ? (0,_wanted_js__WEBPACK_IMPORTED_MODULE_3__/* .wanted */ .O)('old failures', [...alone, ...inSuite])
            : [...(0,_wanted_js__WEBPACK_IMPORTED_MODULE_3__/* .wanted */ .O)(hasRun ? 'baseline' : purpose, alone), ...(0,_wanted_js__WEBPACK_IMPORTED_MODULE_3__/* .wanted */ .O)('suite order', inSuite)];
    });
}
function oldFailures({ change, selected, evidence }) {
    const touched = new Set(selected.flatMap((one) => (one.selection === 'failing' ? [] : one.id)));
    const others = change.scenarios.filter(({ id }) => !touched.has(id));
    return new Set(others.filter((one) => (0,_comparison_failures_js__WEBPACK_IMPORTED_MODULE_1__/* .mayBeOldFailure */ .mr)(one, evidence)).map(({ head }) => head));
}


/***/ }),

/***/ 2549:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ wanted),
/* harmony export */   m: () => (/* binding */ purposes)
/* harmony export */ });
/**
 * What a job is for, from the most valuable to the least. Stopping at any moment then leaves a
 * useful result.
 */
const purposes = [
    'baseline',
    'Then steps',
    'a fault to show',
    'lost kills',
    'confirming',
    'comparing',
    'other catchers',
    'first evidence',
    'changed scenarios',
    'suite order',
    // No sample passes without it, so it goes before what a sample may leave out.
    'audit',
    'tracing',
    'old failures',
    'affected scenarios',
    'later scenarios',
    'changed source',
    'added scenarios',
    'other measures',
];
function wanted(purpose, jobs, rest = {}) {
    return jobs.map((job) => ({ ...job, purpose, worth: 1, ...rest }));
}


/***/ }),

/***/ 6696:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K4: () => (/* binding */ draft),
/* harmony export */   gU: () => (/* binding */ firmlyInconclusive)
/* harmony export */ });
/* unused harmony export keyOf */
/* harmony import */ var _model_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6817);

function keyOf(rule, topic) {
    return (0,_model_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hash */ .t)(rule, topic).slice(0, 16);
}
function draft(rule, topic, message, rest = {}) {
    return {
        rule,
        key: keyOf(rule, topic),
        scenario: null,
        mutants: [],
        message,
        location: null,
        caughtBy: {},
        mild: false,
        replays: true,
        ...rest,
    };
}
/** A lack of evidence that no rule's level can turn into a pass. */
function firmlyInconclusive(topic, message) {
    const { mild: _, replays: __, ...finding } = draft('inconclusive', topic, message);
    return { ...finding, level: 'fail', command: null, accepted: false };
}


/***/ }),

/***/ 171:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  eI: () => (/* binding */ draftsOf),
  WX: () => (/* binding */ findingsOf),
  S4: () => (/* binding */ judge),
  Vp: () => (/* binding */ nothingJudged)
});

// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
// EXTERNAL MODULE: ./src/model/report.ts + 1 modules
var report = __webpack_require__(8014);
// EXTERNAL MODULE: ./src/gate/advice/causes.ts + 1 modules
var causes = __webpack_require__(6044);
// EXTERNAL MODULE: ./src/gate/measures/measures.ts
var measures_measures = __webpack_require__(1052);
// EXTERNAL MODULE: ./src/gate/measures/summary.ts
var summary = __webpack_require__(4293);
// EXTERNAL MODULE: ./src/gate/obligations/status-of.ts + 22 modules
var status_of = __webpack_require__(9294);
// EXTERNAL MODULE: ./src/gate/obligations/reasons.ts
var reasons = __webpack_require__(6424);
;// CONCATENATED MODULE: ./src/gate/judge/repeats.ts


const hollowOrLost = [
    'kill-lost',
    'gutted',
    'check-removed',
    'hollow',
    'detects-edits',
];
/** For a reason, the others that make it plain when they are given for the same scenario. */
const saidBetterBy = {
    'judged-by-others': [
        'unmeasured',
        'fails-on-both-sides',
        'unmeasured-at-base',
        'base-needs-its-dependencies',
    ],
    unmeasured: ['scenario-broken'],
    'too-little-evidence': ['loss-unsettled'],
    'ignores-values': [...hollowOrLost, 'loosened'],
    loose: hollowOrLost,
    loosened: hollowOrLost,
    'may-be-loose': [...hollowOrLost, 'loose', 'loosened'],
    'loose-already': hollowOrLost,
    'may-be-hollow': ['loose'],
};
/**
 * Leaves out what a graver finding says already. Only one that fails the gate can stand for
 * another.
 */
function withoutRepeats(statements, { rules }) {
    const fails = ({ reason }) => {
        const { level } = reasons/* reasons */.Ot[reason];
        return level !== 'note' && !level.mild && rules[level.rule] === 'fail';
    };
    const failing = (0,collections/* groupBy */.$z)(statements.filter(fails), ({ about }) => about);
    const isLimit = ({ reason, about }) => reason === 'not-run' && !about;
    const firstObstacle = statements.find((one) => one.reason in reasons/* obstacles */.Bw && !isLimit(one)) ?? statements.find(isLimit);
    return statements.flatMap((statement) => {
        const { reason, about, losses = [] } = statement;
        const others = failing.get(about) ?? [];
        if (isLimit(statement))
            return statement === firstObstacle ? [statement] : [];
        if (others.some((other) => saidBetterBy[reason]?.includes(other.reason)))
            return [];
        if (reason !== 'caught-by-others' || fails(statement))
            return [statement];
        const shown = others.find((other) => other.reason === 'gutted')?.losses ?? [];
        const rest = losses.filter(({ id }) => !shown.some((loss) => loss.id === id));
        return rest.length > 0 ? [{ ...statement, losses: rest }] : [];
    });
}

// EXTERNAL MODULE: ./src/gate/judge/statements.ts
var judge_statements = __webpack_require__(8889);
;// CONCATENATED MODULE: ./src/gate/judge/judge.ts








const nothingJudged = {
    summary: {
        ...(0,measures_measures/* deltasOf */.bE)([]),
        uncaught: 0,
        newlyCaught: 0,
        score: (0,measures_measures/* scoreOf */.uw)([]),
        patch: (0,measures_measures/* scoreOf */.uw)([]),
        sample: false,
    },
    scenarios: [],
    mutants: [],
    notes: [],
    drafts: [],
};
/**
 * Whatever is not met is a finding or a note, so a change passes only if each obligation is met or
 * exempt.
 */
function judge(comparison, policy, hasWorkLeft) {
    const assessed = (0,status_of/* assess */.no)(comparison, policy);
    const statements = assessed.flatMap(({ status }) => [
        ...(status.state === 'met' ? [] : [status]),
        ...status.remarks,
    ]);
    const isSample = hasWorkLeft || statements.some(({ reason }) => reason === 'sample');
    const measures = (0,summary/* measuresOf */.d)(comparison, isSample, [
        ...comparison.change.patch,
        ...comparison.once(measures_measures/* expectedKills */.Me),
    ]);
    return {
        ...measures,
        obligations: assessed.map(obligationReport),
        ...(0,causes/* withCauses */.v)(draftsOf(withoutRepeats(statements, policy), comparison), comparison),
        notes: [...measures.notes, ...(0,judge_statements/* notesOf */.h)(statements)],
    };
}
/** Several obligations can fail for one cause, which is then said once. */
function draftsOf(statements, comparison) {
    // The first finding of a cause is the one that is shown.
    const drafts = (0,collections/* sortBy */.Ul)(statements, ({ reason, example }) => reason === 'loosened' && !example).flatMap((statement) => (0,judge_statements/* draftOf */.b)(statement, comparison) ?? []);
    return [...(0,collections/* groupBy */.$z)(drafts, ({ key, scenario }) => `${key} ${scenario}`).values()].map(([first]) => first);
}
function obligationReport({ obligation, status }) {
    return {
        what: (0,status_of/* describeObligation */.uU)(obligation),
        scenario: 'scenario' in obligation ? obligation.scenario : null,
        status: status.state,
        reason: status.state === 'met' ? null : status.reason,
        evidence: status.state === 'met' ? status.evidence : null,
    };
}
/** Gives each draft its level and its command, and puts the worst first. */
function findingsOf(drafts, policy, commandFor) {
    const findings = drafts.flatMap((one) => {
        const { mild, replays, substitution, statement, remedy, ...rest } = one;
        const level = policy.rules[one.rule];
        return level === 'off'
            ? []
            : [{ ...rest, level: mild ? 'warn' : level, command: commandFor(one), accepted: false }];
    });
    return (0,collections/* sortBy */.Ul)(findings, ({ level }) => level !== 'fail', ({ rule }) => report/* rules */.aO.indexOf(rule));
}


/***/ }),

/***/ 8889:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ draftOf),
/* harmony export */   h: () => (/* binding */ notesOf)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6644);
/* harmony import */ var _model_scenario_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8003);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1017);
/* harmony import */ var _comparison_losses_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1030);
/* harmony import */ var _evidence_kills_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4872);
/* harmony import */ var _obligations_reasons_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6424);
/* harmony import */ var _draft_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6696);







const mostListed = 5;
function sentenceOf({ reason, detail = '', losses, mutants }, changed) {
    const count = (losses ?? mutants)?.length ?? 0;
    const { sentence } = _obligations_reasons_js__WEBPACK_IMPORTED_MODULE_1__/* .reasons */ .Ot[reason];
    return sentence({
        changed,
        detail,
        faults: (0,_model_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .counted */ .hS)(count, 'fault'),
        them: count === 1 ? 'it' : 'them',
    });
}
function textOf(statement) {
    const { remedy } = _obligations_reasons_js__WEBPACK_IMPORTED_MODULE_1__/* .reasons */ .Ot[statement.reason];
    const text = sentenceOf(statement, statement.about ? whatChanged(statement.about) : '');
    return remedy ? `${text}${text.endsWith('\n') ? '' : ' '}${remedy}` : text;
}
/** One note for each reason, which lists what it holds for. */
function notesOf(statements) {
    const notes = statements.filter(({ reason }) => _obligations_reasons_js__WEBPACK_IMPORTED_MODULE_1__/* .reasons */ .Ot[reason].level === 'note');
    return [...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(notes, ({ reason }) => reason)].map(([reason, some]) => {
        const details = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)(some.flatMap(({ detail }) => detail ?? []));
        const more = details.length > mostListed ? [`${details.length - mostListed} more`] : [];
        return textOf({
            reason,
            detail: new Intl.ListFormat('en-GB').format([...details.slice(0, mostListed), ...more]),
        });
    });
}
/** Undefined for what is only a note. */
function draftOf(statement, comparison) {
    const { reason, about, losses, mutants = [], place, topic, proof, substitution } = statement;
    const { example } = statement;
    const { level, remedy } = _obligations_reasons_js__WEBPACK_IMPORTED_MODULE_1__/* .reasons */ .Ot[reason];
    if (level === 'note')
        return undefined;
    const scenario = about?.head ?? about?.base;
    const subject = topic ?? [scenario?.file, scenario?.name ?? about?.id, level.mild].join('\0');
    return (0,_draft_js__WEBPACK_IMPORTED_MODULE_2__/* .draft */ .K4)(level.rule, level.rule === 'inconclusive' || !about ? `${reason} ${subject}` : subject, textOf(statement), {
        scenario: about?.id ?? null,
        location: place ?? (about && placeOf(about)) ?? null,
        statement: sentenceOf(statement, about?.absent ? whatChanged(about) : '').trim(),
        remedy,
        mild: level.mild ?? false,
        replays: about?.selection !== 'follower',
        ...(proof && { proof }),
        ...(substitution && { substitution }),
        ...(example && { example: example.id, caughtBy: faultsOf([example], comparison).caughtBy }),
        ...(losses ? faultsOf(losses, comparison) : { mutants }),
    });
}
function placeOf(one) {
    return changedStep(one)?.place ?? (one.head && { file: one.head.file, line: one.head.line });
}
/** The last changed step, since checks come last. */
function changedStep(one) {
    const { head, changedSteps, changedDefinitions, selection } = one;
    if (!head || selection === 'follower')
        return undefined;
    const steps = (0,_model_scenario_js__WEBPACK_IMPORTED_MODULE_5__/* .stepsOf */ .B_)(head);
    const line = Math.max(...changedSteps);
    const rebound = steps.find((step, index) => step.line === line && changedDefinitions.has(index));
    const step = rebound ?? steps.find((step) => step.line === line);
    return (step && {
        text: `${step.keyword} ${step.text}`,
        place: rebound?.definition ?? { file: head.file, line },
    });
}
/** What changed in a scenario, as a sentence that a finding goes on from. */
function whatChanged(one) {
    if (!one.head && !one.base)
        return 'A scenario of the reference has no counterpart here.';
    if (!one.head)
        return 'The scenario was deleted or tagged out.';
    if (one.absent)
        return 'The scenario is skipped now.';
    const step = one.base && changedStep(one);
    if (step)
        return `The step "${step.text}" changed at ${step.place.file}:${step.place.line}.`;
    const reason = one.reasons[0] ?? '';
    const capitalised = (word) => word[0]?.toUpperCase() + word.slice(1);
    return `${reason.replace(/^(it|its|the|source|all)\b/, capitalised)}.`;
}
function faultsOf(losses, comparison) {
    // Shards each confirm losses of their own, so only the best uncaught one moves up, as it would in
    // one run.
    const best = losses.find((loss) => !comparison.isCaught(loss.id) && (0,_comparison_losses_js__WEBPACK_IMPORTED_MODULE_0__/* .isConfirmed */ .it)(loss, comparison));
    const ordered = best ? [best, ...losses.filter((loss) => loss !== best)] : losses;
    const caughtBy = ordered.flatMap(({ reference, id }) => {
        const kill = (0,_evidence_kills_js__WEBPACK_IMPORTED_MODULE_6__/* .killOf */ .Mf)(comparison.evidence, reference, id);
        const isHidden = reference.tree === 'pinned' && comparison.change.privateReference;
        const step = kill?.step && !isHidden ? `${kill.step.keyword} ${kill.step.text}` : null;
        return kill ? [[id, { cause: kill.cause, step }]] : [];
    });
    return { mutants: ordered.map(({ id }) => id), caughtBy: Object.fromEntries(caughtBy) };
}


/***/ }),

/***/ 2708:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ derivedOf),
/* harmony export */   f: () => (/* binding */ derivedTotals)
/* harmony export */ });
/* harmony import */ var _model_answers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2450);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6644);
/* harmony import */ var _obligations_checks_what_it_states_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3753);
/* harmony import */ var _steps_answers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2744);
/* harmony import */ var _steps_visible_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6833);





const isCheckedObject = ({ answer }) => (0,_model_answers_js__WEBPACK_IMPORTED_MODULE_3__/* .isChecked */ .WJ)(answer) && answer.type === 'object';
/** An added scenario against its derived reference: its kills and its visible survivors. */
function derivedOf(one, comparison) {
    if (one.change !== 'added' || !one.measured)
        return {};
    const changes = comparison.once(_steps_visible_js__WEBPACK_IMPORTED_MODULE_2__/* .visibleSurvivors */ .W0).get(one);
    const visible = [...(changes?.seen.keys() ?? [])];
    const { killed, untried } = one.tally;
    const reference = killed.length + visible.length;
    // Each value fixed at load needs a new process, so the recall of a large project does not wait
    // for them all.
    const atLoad = new Set(comparison.evidence.reach(one.measured)?.atLoad);
    const isMeasured = changes?.unknown.length === 0 && untried.every((id) => atLoad.has(id)) && reference > 0;
    // No fault shows in an object, so only the check itself can tell that some go unnoticed.
    const readsObject = () => (0,_steps_answers_js__WEBPACK_IMPORTED_MODULE_1__/* .usualAnswers */ .y4)(comparison.evidence, one.measured)?.some(isCheckedObject);
    const isBlind = (0,_obligations_checks_what_it_states_js__WEBPACK_IMPORTED_MODULE_0__/* .hasLooseCheck */ .Vs)(one, comparison) && readsObject();
    const missesFaults = visible.length > 0 || isBlind;
    const killComplete = missesFaults ? false : isMeasured || null;
    return {
        derived: { recall: isMeasured ? killed.length / reference : null, killComplete, visible },
    };
}
/** Over the added scenarios that were measured. */
function derivedTotals(scenarios) {
    const all = scenarios.flatMap(({ derived }) => derived ?? []);
    const whole = all.filter(({ recall }) => recall !== null);
    if (all.length === 0)
        return {};
    const measured = whole.length;
    const killComplete = measured > 0 ? whole.filter((one) => one.killComplete).length : null;
    const recall = measured > 0 ? (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .sum */ .cz)(whole.map((one) => one.recall ?? 0)) / measured : null;
    return { derived: { added: all.length, measured, killComplete, recall } };
}


/***/ }),

/***/ 3793:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ likeness)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6644);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1017);


function footprint(evidence, scenario) {
    const reach = scenario && evidence.reach(scenario);
    if (!reach)
        return undefined;
    const { points } = evidence.catalogueOf(scenario.tree);
    const placed = (numbers) => [...numbers].flatMap((number) => points.get(number) ?? []);
    return {
        calls: new Map(placed(reach.calls).map(({ routine }) => [`${routine.file} ${routine.name}`, routine.name])),
        lines: new Map(placed(reach.points).map(({ file, line }) => [`${file}:${line}`, file])),
    };
}
/**
 * How alike two scenarios are in the public functions that they call and the source lines that they
 * run.
 */
function likeness(evidence, reference, head) {
    const [before, after] = [footprint(evidence, reference), footprint(evidence, head)];
    if (!reference || !before || !after)
        return { apiF1: null, coverageJaccard: null, moved: [] };
    const keys = (map) => new Set(map.keys());
    const only = (one, other) => [...one].flatMap(([key, value]) => (other.has(key) ? [] : [value]));
    const calls = before.calls.size + after.calls.size;
    // Lines of different sources cannot be compared.
    const sameSource = evidence.catalogueOf(reference.tree) === evidence.catalogueOf('head');
    const unreached = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .sortBy */ .Ul)((0,_model_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(sameSource ? only(before.lines, after.lines) : [], (file) => file), ([, lines]) => -lines.length);
    return {
        apiF1: calls === 0 ? null : (2 * (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .sharedCount */ .tv)(keys(before.calls), keys(after.calls))) / calls,
        coverageJaccard: sameSource ? (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .jaccard */ .xX)(keys(before.lines), keys(after.lines)) : null,
        moved: [
            ...only(before.calls, after.calls)
                .sort()
                .map((name) => `no longer calls ${name}`),
            ...unreached.map(([file, lines]) => `no longer reaches ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(lines.length, 'line')} of ${file}`),
            ...only(after.calls, before.calls)
                .sort()
                .map((name) => `now calls ${name}`),
        ],
    };
}


/***/ }),

/***/ 1052:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BK: () => (/* binding */ patchScore),
/* harmony export */   F4: () => (/* binding */ statusOfMutant),
/* harmony export */   Me: () => (/* binding */ expectedKills),
/* harmony export */   _E: () => (/* binding */ mutantReport),
/* harmony export */   bE: () => (/* binding */ deltasOf),
/* harmony export */   hR: () => (/* binding */ scoreOfScenarios),
/* harmony export */   tq: () => (/* binding */ scenarioReport),
/* harmony export */   uw: () => (/* binding */ scoreOf),
/* harmony export */   vA: () => (/* binding */ totalsOf)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6644);
/* harmony import */ var _model_scenario_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8003);
/* harmony import */ var _comparison_selection_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4783);
/* harmony import */ var _evidence_kills_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4872);
/* harmony import */ var _evidence_outcome_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7149);
/* harmony import */ var _steps_visible_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6833);
/* harmony import */ var _derived_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2708);
/* harmony import */ var _likeness_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3793);








const share = (part, whole) => (whole === 0 ? null : part / whole);
function scenarioReport(one, comparison) {
    const { evidence } = comparison;
    const { atHead: head, reference, measured, recall, tally: kills } = one;
    const base = (0,_comparison_selection_js__WEBPACK_IMPORTED_MODULE_0__/* .baseOf */ .bx)(one, evidence);
    const shown = head ?? one.base;
    const fails = evidence.failure(head) !== undefined;
    const hadKills = fails && reference !== undefined && (0,_evidence_kills_js__WEBPACK_IMPORTED_MODULE_4__/* .referenceKills */ .NL)(evidence, reference).length > 0;
    const scored = (of) => ({
        recall: of ? (0,_evidence_kills_js__WEBPACK_IMPORTED_MODULE_4__/* .recallShare */ .XG)(of) : null,
        killComplete: of ? (0,_evidence_kills_js__WEBPACK_IMPORTED_MODULE_4__/* .isKillComplete */ .YW)(of) : null,
    });
    // Each side is scored against the other, unless a reference is pinned.
    const gains = reference && measured && (0,_evidence_kills_js__WEBPACK_IMPORTED_MODULE_4__/* .recallOf */ .HR)(evidence, measured, reference, reference.tree);
    const againstPinned = reference && evidence.isReady(base) && (0,_evidence_kills_js__WEBPACK_IMPORTED_MODULE_4__/* .recallOf */ .HR)(evidence, reference, base, base.tree);
    const baseRecall = reference === base ? gains : againstPinned || undefined;
    const atBase = evidence.isReady(base) && one.selection !== 'failing' ? base : undefined;
    // One side's lead in the work, or a fault that only its source has, would read as a difference
    // between the tests.
    const assertionKills = (scenario, other) => {
        const isTried = (id) => !other ||
            (evidence.catalogueOf(other.tree).byId.has(id) && evidence.verdict(other, id) !== 'untried');
        return scenario ? (0,_evidence_kills_js__WEBPACK_IMPORTED_MODULE_4__/* .tally */ .N4)(evidence, scenario).killedByAssertion.filter(isTried).length : null;
    };
    const substitutions = [head, base]
        .flatMap((scenario) => (scenario ? [...evidence.substituted(scenario).values()] : []))
        .flat().length;
    return {
        id: one.id,
        name: shown?.name ?? 'A scenario of the reference',
        location: head ? { file: head.file, line: head.line } : null,
        change: one.change,
        reasons: one.reasons,
        steps: (shown?.rows[0]?.steps ?? []).map(({ keyword, text, line, definition }) => ({
            keyword,
            text,
            line,
            definition: head ? definition : null,
            changed: one.changedSteps.has(line),
        })),
        ...removedSteps(one),
        outcome: (0,_evidence_outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .outcomeOf */ .sG)(evidence, head),
        ...(fails
            ? { recall: hadKills ? 0 : null, killComplete: hadKills ? false : null }
            : scored(recall)),
        assertionKills: assertionKills(measured, atBase),
        base: base
            ? {
                outcome: (0,_evidence_outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .outcomeOf */ .sG)(evidence, base),
                ...scored(baseRecall),
                assertionKills: assertionKills(atBase, measured),
            }
            : null,
        ...(0,_likeness_js__WEBPACK_IMPORTED_MODULE_5__/* .likeness */ .$)(evidence, reference, measured),
        score: share(kills.killed.length, kills.killed.length + kills.survived.length),
        unmeasured: head ? (0,_evidence_outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .whyUnmeasured */ .A6)(evidence, head) : null,
        killed: kills.killed,
        killedByAssertion: kills.killedByAssertion,
        survived: kills.survived,
        dropped: kills.dropped,
        untried: one.selection === 'follower' ? 0 : kills.untried.length,
        lost: recall?.lost ?? [],
        gained: gains?.lost ?? [],
        ...(0,_derived_js__WEBPACK_IMPORTED_MODULE_3__/* .derivedOf */ .P)(one, comparison),
        ...(substitutions > 0 && { substitutions }),
    };
}
function removedSteps({ head, base }) {
    const kept = new Set(head && (0,_model_scenario_js__WEBPACK_IMPORTED_MODULE_6__/* .stepsOf */ .B_)(head).map(({ text }) => text));
    const isKept = (line) => base && (0,_model_scenario_js__WEBPACK_IMPORTED_MODULE_6__/* .stepsOf */ .B_)(base).some((step) => step.line === line && kept.has(step.text));
    const gone = head ? (base?.rows[0]?.steps ?? []).filter(({ line }) => !isKept(line)) : [];
    return gone.length > 0
        ? { removedSteps: gone.map(({ keyword, text }) => `${keyword} ${text}`) }
        : {};
}
function statusOfMutant(id, comparison) {
    const { evidence } = comparison;
    const verdicts = new Set(comparison.reaching(id).map((scenario) => evidence.verdict(scenario, id)));
    const known = ['killed', 'untried', 'survived', 'dropped'].find((verdict) => verdicts.has(verdict));
    return known ?? (comparison.untraced.length > 0 ? 'untried' : 'unreached');
}
function mutantReport(mutant, status) {
    const { id, name, file, line, column, endLine, endColumn, operator, original, replacement } = mutant;
    return {
        id,
        name,
        file,
        line,
        column,
        endLine,
        endColumn,
        operator,
        original,
        replacement,
        status,
    };
}
function scoreOf(mutants) {
    const killed = mutants.filter(({ status }) => status === 'killed').length;
    const reached = killed + mutants.filter(({ status }) => status === 'survived').length;
    return { killed, reached, score: share(killed, reached) };
}
function patchScore(comparison) {
    const { patch, suppressed } = comparison.change;
    return scoreOf([...patch].flatMap((id) => suppressed.has(id) ? [] : [{ status: statusOfMutant(id, comparison) }]));
}
/**
 * Mutants that ought to be killed by someone: on changed lines, in functions that an added scenario
 * calls, or visible to one.
 */
function expectedKills(comparison) {
    const { change, evidence, selected } = comparison;
    if (!change.seekSurvivors)
        return new Set();
    const { points } = evidence.catalogueOf('head');
    const called = selected.flatMap((one) => {
        const calls = one.change === 'added' && one.measured ? evidence.reach(one.measured)?.calls : undefined;
        return [...(calls ?? [])].flatMap((point) => points.get(point)?.routine.mutants.map(({ id }) => id) ?? []);
    });
    const visible = [...comparison.once(_steps_visible_js__WEBPACK_IMPORTED_MODULE_2__/* .visibleSurvivors */ .W0).values()].flatMap(({ seen }) => [
        ...seen.keys(),
    ]);
    return new Set([...change.patch, ...called, ...visible].filter((id) => !change.suppressed.has(id)));
}
/**
 * Over the selected scenarios alone. Others try only a few of these mutants, and would leave the
 * survivors open.
 */
function scoreOfScenarios(scenarios) {
    const killed = new Set(scenarios.flatMap((one) => one.killed)).size;
    const reached = new Set(scenarios.flatMap((one) => [...one.killed, ...one.survived])).size;
    return { killed, reached, score: share(killed, reached) };
}
function totalsOf(comparison) {
    return deltasOf(comparison.selected.map((one) => scenarioReport(one, comparison)));
}
/** Means are over scenarios, and over those only that were measured on both sides. */
function deltasOf(scenarios) {
    const comparable = scenarios.filter(({ base, location }) => base && location);
    const triedItsPool = ({ killed, survived, untried }) => killed.length + survived.length > 0 && untried === 0;
    const compared = comparable.filter((one) => one.base?.outcome === 'pass' && (one.recall !== null || triedItsPool(one)));
    const scored = compared.filter((one) => one.killComplete !== null && one.base?.killComplete !== null);
    const totals = (sideOf) => {
        const recalls = compared.flatMap((one) => sideOf(one).recall ?? []);
        return {
            killComplete: scored.length > 0 ? scored.filter((one) => sideOf(one).killComplete).length : null,
            recall: share((0,_model_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .sum */ .cz)(recalls), recalls.length),
            assertionKills: compared.length > 0 ? (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .sum */ .cz)(compared.map((one) => sideOf(one).assertionKills ?? 0)) : null,
        };
    };
    const count = (of) => (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .sum */ .cz)(scenarios.map(of));
    const tried = count((one) => one.killed.length + one.survived.length + one.dropped.length);
    return {
        selected: scenarios.length,
        passing: scenarios.filter(({ outcome }) => outcome === 'pass').length,
        compared: compared.length,
        comparable: comparable.length,
        scored: scored.length,
        base: totals((one) => one.base),
        head: totals((one) => one),
        lost: count((one) => one.lost.length),
        gained: count((one) => one.gained.length),
        pairs: {
            planned: tried + count((one) => one.untried),
            tried,
            dropped: count((one) => one.dropped.length),
        },
    };
}


/***/ }),

/***/ 4293:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ measuresOf)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6644);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1017);
/* harmony import */ var _comparison_losses_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1030);
/* harmony import */ var _derived_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2708);
/* harmony import */ var _measures_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1052);





/** The figures of a report. `others` are mutants to list beside those that were run. */
function measuresOf(comparison, sample, others) {
    const { selected, evidence, change } = comparison;
    const scenarios = selected.map((one) => (0,_measures_js__WEBPACK_IMPORTED_MODULE_2__/* .scenarioReport */ .tq)(one, comparison));
    const listed = new Set([
        ...others,
        ...selected.flatMap(({ tally, recall }) => [
            ...Object.values(tally).flat(),
            ...(recall?.lost ?? []),
        ]),
    ]);
    const mutants = evidence
        .catalogueOf('head')
        .mutants.filter(({ id }) => listed.has(id))
        .map((mutant) => ({
        ...(0,_measures_js__WEBPACK_IMPORTED_MODULE_2__/* .mutantReport */ ._E)(mutant, (0,_measures_js__WEBPACK_IMPORTED_MODULE_2__/* .statusOfMutant */ .F4)(mutant.id, comparison)),
        ...(change.patch.has(mutant.id) &&
            !change.suppressed.has(mutant.id) && { inPatch: true }),
    }));
    const summary = {
        ...(0,_measures_js__WEBPACK_IMPORTED_MODULE_2__/* .deltasOf */ .bE)(scenarios),
        uncaught: (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)((0,_comparison_losses_js__WEBPACK_IMPORTED_MODULE_0__/* .allLosses */ .ru)(comparison).map(({ id }) => id)).filter((id) => comparison.catchOf(id) === 'none').length,
        newlyCaught: newlyCaught(comparison),
        ...(0,_derived_js__WEBPACK_IMPORTED_MODULE_1__/* .derivedTotals */ .f)(scenarios),
        score: (0,_measures_js__WEBPACK_IMPORTED_MODULE_2__/* .scoreOfScenarios */ .hR)(scenarios),
        patch: (0,_measures_js__WEBPACK_IMPORTED_MODULE_2__/* .patchScore */ .BK)(comparison),
        sample,
    };
    const notes = [
        ...(sample ? [sampleNote(summary.pairs, comparison)] : []),
        ...runNotes(comparison),
    ];
    return { summary, scenarios, mutants, notes };
}
function newlyCaught(comparison) {
    const { selected, evidence, untraced } = comparison;
    const added = selected.filter(({ change }) => change === 'added');
    const isAdded = new Set(added.map(({ measured }) => measured));
    const onlyAddedKill = (id) => comparison
        .reaching(id)
        .every((scenario) => isAdded.has(scenario) || ['survived', 'dropped'].includes(evidence.verdict(scenario, id)));
    return untraced.length > 0
        ? 0
        : (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)(added.flatMap(({ tally }) => tally.killed)).filter(onlyAddedKill).length;
}
function sampleNote({ tried, planned }, { untraced }) {
    const rest = untraced.length > 0 ? `, and ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .counted */ .hS)(untraced.length, 'scenario')} did not run` : '';
    const when = tried < planned ? ` after ${tried.toLocaleString('en-US')} of ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .counted */ .hS)(planned, 'pair')}` : '';
    return `This is a sample: a limit ended the work${when}${rest}.`;
}
/** What the reader should know of how the scenarios ran. */
function runNotes({ selected, evidence }) {
    const collided = 'Scenarios failed when two ran at once, as with a shared port or database, ' +
        'so they ran one at a time.';
    const ofScenarios = selected.flatMap(({ id, measured, selection }) => {
        if (!measured)
            return [];
        const { after = [] } = measured;
        if (after.length > 0 && selection !== 'follower') {
            const earlier = after.length > 1 ? `${after.length} scenarios` : 'scenario';
            return [`${id} does not pass alone, so it ran after the ${earlier} before it.`];
        }
        if (evidence.mode === 'plain' || evidence.wayOf(measured) !== 'plain')
            return [];
        const why = evidence.modesDisagreed(measured)
            ? 'an audit found the two modes to disagree on it'
            : 'a control failed in fast mode';
        return [`${id} fell back to plain mode: ${why}.`];
    });
    return [...(evidence.workersCollide ? [collided] : []), ...ofScenarios];
}


/***/ }),

/***/ 5428:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ afterFailure),
/* harmony export */   t: () => (/* binding */ confirmedFailures)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6644);
/* harmony import */ var _obligations_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4764);
/* harmony import */ var _reasons_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6424);
/* harmony import */ var _status_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(951);




/**
 * The findings that fail the gate whatever else is run. A threshold is not one, since more measures
 * may mend it.
 */
function confirmedFailures(assessed, { rules }) {
    return assessed.flatMap(({ obligation, status }) => status.state === 'broken' &&
        obligation.kind !== 'reaches threshold' &&
        rules[_reasons_js__WEBPACK_IMPORTED_MODULE_1__/* .breaches */ .aM[status.reason].level.rule] === 'fail'
        ? [status]
        : []);
}
/**
 * Once the gate is sure to fail, it waits only for what could show the author another thing to
 * mend. So each changed part is tried until it has a failure of its own, and more work on that part
 * is extra.
 */
function afterFailure(assessed, comparison, policy) {
    const failures = confirmedFailures(assessed, policy);
    if (failures.length === 0)
        return [...assessed];
    const parts = comparison.once(_obligations_js__WEBPACK_IMPORTED_MODULE_0__/* .changedParts */ .T);
    const uses = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(parts.flatMap((part) => part.scenarios.map((id) => ({ id, part }))), ({ id }) => id);
    const partsOf = (id = '') => (uses.get(id) ?? []).map(({ part }) => part);
    const weak = failures.filter(({ reason }) => _reasons_js__WEBPACK_IMPORTED_MODULE_1__/* .breaches */ .aM[reason].level.rule !== 'failing-scenario');
    const blamed = new Set(weak.flatMap((failure) => partToBlame(failure, partsOf(failure.about?.id))));
    const failing = new Set(failures.map(({ about }) => about?.id));
    const areBlamed = (some) => some.length > 0 && some.every((part) => blamed.has(part));
    const isAnswered = (id) => areBlamed(partsOf(id)) || (failing.has(id) && partsOf(id).length === 0);
    const isExtra = ({ obligation, status }) => {
        switch (obligation.kind) {
            case 'compared':
                return blamed.has(obligation.part);
            case 'shared code loses nothing':
                return areBlamed(parts.filter(({ definition }) => !definition));
            case 'changed source is tried':
                return !obligation.gated && status.jobs.every(({ mutant }) => mutant);
            case 'fast mode agrees':
                return areBlamed(parts) && status.jobs.every(({ purpose }) => purpose === 'audit');
            case 'measures are taken':
                return !obligation.gated;
            default:
                return 'scenario' in obligation
                    ? isAnswered(obligation.scenario)
                    : obligation.kind === 'leaves nothing behind';
        }
    };
    return assessed.map((one) => {
        if (!isExtra(one))
            return one;
        if (one.status.state !== 'open')
            return { ...one, isExtra: true };
        const leftOut = one.status.jobs.length > 0 && mayBeLeftOut[one.obligation.kind];
        return leftOut ? { ...one, status: (0,_status_js__WEBPACK_IMPORTED_MODULE_3__/* .sampled */ .jJ)(leftOut, one.status.jobs), isExtra: true } : one;
    });
}
/** What only a pass needs. */
const mayBeLeftOut = {
    compared: 'some mutants of the changed scenarios',
    'fast mode agrees': 'the audit of fast mode',
    'keeps its kills': 'whether the suite still catches the faults that a failing scenario has lost',
};
/** A step that other steps can run is several parts, and one mending answers for them all. */
function partToBlame({ place }, parts) {
    const at = `${place?.file}:${place?.line}`;
    return parts.length === 1
        ? parts
        : parts.filter(({ definition, step }) => (definition ?? step) === at);
}


/***/ }),

/***/ 3753:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  nd: () => (/* binding */ checksWhatItStates),
  bQ: () => (/* binding */ examinedSteps),
  Vs: () => (/* binding */ hasLooseCheck)
});

// EXTERNAL MODULE: ./src/model/answers.ts
var answers = __webpack_require__(2450);
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
// EXTERNAL MODULE: ./src/model/scenario.ts
var model_scenario = __webpack_require__(8003);
// EXTERNAL MODULE: ./src/gate/comparison/losses.ts
var comparison_losses = __webpack_require__(1030);
// EXTERNAL MODULE: ./src/gate/evidence/runs.ts
var runs = __webpack_require__(4707);
// EXTERNAL MODULE: ./src/gate/evidence/versions.ts
var versions = __webpack_require__(5036);
// EXTERNAL MODULE: ./src/gate/jobs/baseline.ts
var jobs_baseline = __webpack_require__(5029);
// EXTERNAL MODULE: ./src/gate/steps/answers.ts
var steps_answers = __webpack_require__(2744);
// EXTERNAL MODULE: ./src/gate/evidence/kills.ts
var kills = __webpack_require__(4872);
// EXTERNAL MODULE: ./src/gate/jobs/jobs.ts
var jobs = __webpack_require__(3682);
// EXTERNAL MODULE: ./src/gate/jobs/wanted.ts
var wanted = __webpack_require__(2549);
// EXTERNAL MODULE: ./src/gate/steps/naming.ts
var steps_naming = __webpack_require__(1055);
;// CONCATENATED MODULE: ./src/gate/steps/example.ts






// A wrong value proves that a step was loosened. A fault in the source shows what that costs.
/** The search ends after this many of a scenario's mutants, the nearest to its checks. */
const mostTried = 48;
const fewestAtOnce = 2;
/** The verdict does not rest on it, so it needs fewer runs than a lost kill. */
const runsOnEachSide = 2;
/** These mostly change a result, where others crash or change nothing. */
const likeliest = ['ArithmeticOperator', 'Increment'];
/** A fault that the step caught in the base, and with which the scenario now passes. */
function exampleOf(step, comparison) {
    const isSeenAgain = (loss) => (0,comparison_losses/* witnessesOf */.LP)(loss).every((scenario) => comparison.evidence.runs(scenario, loss.id).length >= runsOnEachSide);
    const losses = comparison.once(comparison_losses/* lostKills */.KU).get(step.one) ?? [];
    return losses.find((loss) => caught(step, loss.id, comparison) && isSeenAgain(loss));
}
/** Looks for one example, in the scenarios through which one definition was found loosened. */
function exampleJobs(steps, comparison) {
    if (comparison.isPartial || steps.some((step) => exampleOf(step, comparison)))
        return [];
    const { evidence } = comparison;
    const { byId } = evidence.catalogueOf('head');
    const candidates = (0,collections/* sortBy */.Ul)(steps.flatMap((step) => candidatesOf(step, comparison)), ({ id }) => !likeliest.includes(byId.get(id)?.operator), ({ distance }) => distance);
    const [following] = candidates
        .filter(({ step, id }) => caught(step, id, comparison))
        .filter(({ measured, id }) => ['untried', 'survived'].includes(evidence.verdict(measured, id)))
        .map(({ reference, measured, id }) => [measured, reference].flatMap((side) => (0,jobs/* repeatJobs */.cA)(evidence, side, id, runsOnEachSide)))
        .filter(({ length }) => length > 0);
    if (following)
        return (0,wanted/* wanted */.O)('a fault to show', following);
    const untried = candidates.flatMap(({ reference, id }) => (0,jobs/* jobsFor */.c5)(evidence, id, [reference]));
    const count = Math.max(fewestAtOnce, (candidates.length - untried.length) / 4);
    return (0,wanted/* wanted */.O)('a fault to show', untried.slice(0, count));
}
function caught({ one, baseLine }, id, { evidence }) {
    const kill = one.reference?.tree === 'base' ? (0,kills/* killOf */.Mf)(evidence, one.reference, id) : undefined;
    return (0,kills/* isByCheck */.U5)(kill) && kill?.step?.line === baseLine;
}
function candidatesOf(step, { evidence, change }) {
    const { reference, measured } = step.one;
    if (reference?.tree !== 'base' || !measured)
        return [];
    const isCheap = (id) => [reference, measured].every((side) => evidence.wayFor(side, id) === 'warm');
    const nearest = [...(evidence.reach(reference)?.pool ?? [])]
        .reverse()
        .filter((id) => !change.suppressed.has(id) && isCheap(id));
    const naming = (0,steps_naming/* namingAnswers */.E)(nearest, reference, (line) => line === step.baseLine, evidence);
    return (0,collections/* unique */.Am)([...naming, ...nearest])
        .slice(0, mostTried)
        .map((id, distance) => ({ step, reference, measured, id, distance }));
}

// EXTERNAL MODULE: ./src/gate/steps/judged.ts
var judged = __webpack_require__(9894);
// EXTERNAL MODULE: ./src/gate/steps/looseness.ts
var looseness = __webpack_require__(9786);
// EXTERNAL MODULE: ./src/gate/steps/stated.ts
var steps_stated = __webpack_require__(812);
// EXTERNAL MODULE: ./src/gate/steps/wording.ts
var steps_wording = __webpack_require__(479);
// EXTERNAL MODULE: ./src/gate/steps/wrong-answers.ts
var wrong_answers = __webpack_require__(276);
;// CONCATENATED MODULE: ./src/gate/steps/loosening.ts








const mostValues = 4;
const mostAnswers = 24;
/** Gives both versions the same wrong values. The base runs only those that the head ignores. */
function looseningOf(head, base) {
    // So that the base's process starts while the head's does.
    base.trials.control();
    const pairs = saysTheSame(head, base)
        ? [...statedPairs(head, base), ...answerPairs(head, base)]
        : [];
    const lost = pairs.find(({ caught }) => caught && base.trials.reaction(caught) === 'caught');
    if (lost)
        return lost;
    if (head.trials.isWaiting || base.trials.isWaiting)
        return { kind: 'unknown' };
    const runs = [...head.trials.evidence.substituted(head.trials.scenario).values()].flat();
    const own = runs.filter(({ substitution }) => substitution?.split('-')[1] === String(head.line));
    // A check of a page waits for the right value, and the step's time can end before the check's.
    const isRejected = (run) => run.status === 'timeout'
        ? (0,kills/* failedStep */.cG)(head.trials.scenario, run)?.line === head.line
        : run.status === 'failed' && run.failure?.asserted;
    if (own.length > 0 && own.every(isRejected))
        return { kind: 'sound' };
    const now = (0,looseness/* loosenessOf */.h)(head.trials, head.line, head.step);
    if (now.kind !== 'loose' && now.kind !== 'one-sided')
        return now;
    const before = (0,looseness/* loosenessOf */.h)(base.trials, base.line, base.step);
    const isWorse = before.kind === 'sound' &&
        (now.kind === 'loose' || saysTheSame(head, base) || !allowsOthers(base));
    return isWorse ? { kind: 'loosened', ignored: now.ignored, caught: undefined } : now;
}
function allowsOthers({ trials, line }) {
    const wording = (0,steps_wording/* wordingOf */.O)(trials.scenario, line);
    return wording.allowsOthers || wording.denies;
}
/** A step that is reworded to state a bound, a denial or a part means to check less. */
function saysTheSame(head, base) {
    const [now, before] = [head, base].map(({ trials, line }) => (0,model_scenario/* stepAt */.OH)(trials.scenario, line).text);
    if (now === before)
        return true;
    const wording = (0,steps_wording/* wordingOf */.O)(head.trials.scenario, head.line);
    const isPart = /\b(contain|includ|mention|start|begin|end)\w*\b/i.test(now);
    return wording.isUnderstood && !allowsOthers(head) && !wording.asksExistence && !isPart;
}
function statedPairs(head, base) {
    // Another input gives another answer. Where both versions say the same, that is a wrong value
    // like any other.
    const isSame = (0,model_scenario/* stepAt */.OH)(head.trials.scenario, head.line).text === (0,model_scenario/* stepAt */.OH)(base.trials.scenario, base.line).text;
    const stated = head.step.values.filter(({ use }) => isSame || use !== 'input');
    const values = (0,collections/* sortBy */.Ul)(stated, ({ use }) => use === 'input').slice(0, mostValues);
    return values.flatMap((value) => {
        const withSameText = (step) => step.values.filter(({ text }) => text === value.text);
        const old = withSameText(base.step)[withSameText(head.step).indexOf(value)];
        if (!old)
            return [];
        const all = (0,steps_stated/* alterations */.TL)(head.line, head.step, value, ['up', 'down', 'other', 'less']);
        return all
            .filter((substitution) => head.trials.reaction(substitution) === 'ignored')
            .map((ignored) => ({
            kind: 'loosened',
            ignored,
            caught: (0,steps_stated/* alterations */.TL)(base.line, base.step, old, [ignored.variant])[0],
        }));
    });
}
function answerPairs(head, base) {
    if (!head.step.hasAnswers || !base.step.hasAnswers)
        return [];
    const checkedBy = ({ trials, line }) => ((0,wrong_answers/* answersAt */.lm)(trials, line) ?? [])
        .map(({ answer }) => answer)
        .filter(answers/* isChecked */.WJ)
        .slice(0, mostAnswers);
    const tried = checkedBy(head).map((answer) => {
        const all = (0,wrong_answers/* wrongAnswers */.xE)(answer, ['up', 'down']);
        return {
            answer,
            all,
            ignored: all.filter((substitution) => head.trials.reaction(substitution) === 'ignored'),
        };
    });
    if (head.trials.isWaiting || tried.every(({ ignored }) => ignored.length === 0))
        return [];
    const before = checkedBy(base);
    const oldOf = ({ site, values }) => before.find((old) => old.site === site) ??
        before.find((old) => old.values.join() === values.join());
    // A check that the base did not have can stand in for one that it had, and only mutants can tell.
    const isNewCheck = ({ answer, all }) => answer.role === 'compared' &&
        !before.some(({ site }) => site === answer.site) &&
        all.every((one) => head.trials.reaction(one) !== 'ignored');
    if (tried.some(isNewCheck))
        return [];
    return tried.flatMap(({ answer, ignored }) => {
        const old = oldOf(answer);
        if (!old || ignored.length === 0 || (0,wrong_answers/* isNoticedElsewhere */.Lx)(head.trials, answer))
            return [];
        return ignored.map((one) => ({
            kind: 'loosened',
            ignored: one,
            caught: { ...one, line: base.line, number: old.site },
        }));
    });
}

// EXTERNAL MODULE: ./src/gate/steps/proof.ts
var steps_proof = __webpack_require__(8985);
// EXTERNAL MODULE: ./src/gate/steps/trials.ts
var steps_trials = __webpack_require__(850);
// EXTERNAL MODULE: ./src/gate/obligations/status.ts
var obligations_status = __webpack_require__(951);
;// CONCATENATED MODULE: ./src/gate/obligations/checks-what-it-states.ts















/** The findings on this many definitions are confirmed. One that is confirmed fails the gate. */
const mostConfirmed = 3;
/** A Then step notices a wrong value. One that was changed notices each that it did before. */
function checksWhatItStates(scenario, line, comparison) {
    const examined = comparison.once(examinedSteps).get(`${scenario} ${line}`);
    const { judged, head, verdict, jobs } = examined;
    const { one: about, age } = judged;
    if (isSuppressed(judged))
        return (0,obligations_status/* exempt */.Is)('suppressed', { detail: about.id });
    if (jobs.length > 0) {
        const detail = `the step on line ${line} was tried with wrong values`;
        return age === 'old'
            ? (0,obligations_status/* sampled */.jJ)('wrong values for some steps', jobs)
            : (0,obligations_status/* open */.ho)('not-run', { about, detail }, jobs);
    }
    if (!head || !('ignored' in verdict)) {
        const status = (0,obligations_status/* met */.BG)(verdict.kind === 'sound' ? 'it fails on a wrong value' : 'no wrong value speaks against it');
        return (0,obligations_status/* withRemarks */.i1)(status, isUnwatched(examined, comparison) ? [{ reason: 'unwatched', detail: about.id }] : []);
    }
    const { scenario: measured } = head.trials;
    const proof = (0,steps_proof/* proofOf */.oX)(head.trials, head.step, verdict.ignored);
    const facts = {
        about,
        proof,
        detail: `"${proof.step}" also passes ${(0,steps_proof/* changePhrase */.g3)(proof)}`,
        place: (0,model_scenario/* stepAt */.OH)(measured, line).definition ?? { file: measured.file, line },
        substitution: (0,answers/* idOf */.TH)(verdict.ignored),
        topic: [measured.file, measured.name, proof.step].join('\0'),
    };
    if (!fails(examined)) {
        const reason = verdict.kind === 'loose' ? 'loose-already' : 'may-be-loose';
        return (0,obligations_status/* withRemarks */.i1)((0,obligations_status/* met */.BG)('what it ignores calls for no more than a warning'), [
            { reason, ...facts },
        ]);
    }
    const confirming = comparison.once(confirmation);
    if (!confirming.isConfirmed)
        return (0,obligations_status/* open */.ho)('not-run', { about, detail: `it was confirmed that ${facts.detail}` }, confirming.jobs);
    if (verdict.kind === 'loose')
        return (0,obligations_status/* broken */.mw)('loose', facts, confirming.jobs);
    return (0,obligations_status/* broken */.mw)('loosened', { ...facts, example: exampleOf(judged, comparison) }, [
        ...confirming.jobs,
        ...comparison.once(examples),
    ]);
}
function hasLooseCheck(one, comparison) {
    return comparison.once(failing).some(({ judged }) => judged.one === one);
}
function isSuppressed({ one, line }) {
    return Boolean(one.suppressed || one.suppressedSteps?.includes(line));
}
function isUnwatched({ head }, { evidence }) {
    const scenario = head?.step.hasAnswers && head.trials.scenario;
    return Boolean(scenario && evidence.substituted(scenario).has('answers') && !(0,steps_answers/* isWatched */.Df)(evidence, scenario));
}
function fails({ judged, verdict, jobs }) {
    if (jobs.length > 0)
        return false;
    return verdict.kind === 'loosened' || (verdict.kind === 'loose' && judged.age === 'added');
}
function failing(comparison) {
    return [...comparison.once(examinedSteps).values()].filter(fails);
}
/** By scenario and line. Ask through `Comparison.once`. */
function examinedSteps(comparison) {
    const steps = comparison.once(judged/* judgedSteps */.z);
    return new Map(steps.map((judged) => [`${judged.one.id} ${judged.line}`, examine(judged, comparison)]));
}
function examine(judged, comparison) {
    const { evidence, change } = comparison;
    const { one, line, baseLine } = judged;
    const atBase = baseLine === undefined ? undefined : (0,versions/* whereItRuns */.t)(evidence, one.base);
    const unknown = { judged, verdict: { kind: 'unknown' } };
    const baseline = isSuppressed(judged)
        ? []
        : (0,jobs_baseline/* baselineJobs */.M)(comparison, [one.atHead, atBase], 'Then steps');
    if (baseline.length > 0 || !one.measured || isSuppressed(judged))
        return { ...unknown, jobs: baseline };
    const versionOf = (scenario, at) => ({
        trials: new steps_trials/* Trials */.i(scenario, evidence),
        line: at,
        step: change.thenStep(scenario, at),
    });
    const head = versionOf(one.measured, line);
    const base = baseLine !== undefined && evidence.isReady(atBase) ? versionOf(atBase, baseLine) : undefined;
    const found = base ? looseningOf(head, base) : (0,looseness/* loosenessOf */.h)(head.trials, line, head.step);
    const waiting = () => [...head.trials.jobs, ...(base?.trials.jobs ?? [])];
    const verdict = waiting().length === 0 && 'ignored' in found ? seenAgain(found, head) : found;
    return { judged, head, base, verdict, jobs: waiting() };
}
/**
 * Nothing is said of a step on one run. For a number the second is the nearest wrong value, which
 * reads best.
 */
function seenAgain(verdict, { trials }) {
    const { ignored } = verdict;
    const near = { 'far-up': 'up', 'far-down': 'down' }[ignored.variant];
    const nearest = near && { ...ignored, variant: near };
    const reaction = nearest ? trials.reaction(nearest) : 'void';
    if (nearest && (reaction === 'ignored' || reaction === 'unrun'))
        return { ...verdict, ignored: nearest };
    trials.repeat(ignored, 2, false);
    return verdict;
}
/** The failing steps of each definition whose finding is confirmed. */
function chosen(comparison) {
    const definitionOf = ({ head }) => JSON.stringify(head && (0,model_scenario/* stepAt */.OH)(head.trials.scenario, head.line).definition);
    return [...(0,collections/* groupBy */.$z)(comparison.once(failing), definitionOf).values()].slice(0, mostConfirmed);
}
function examples(comparison) {
    return chosen(comparison).flatMap((same) => exampleJobs(same.flatMap(({ judged, verdict }) => (verdict.kind === 'loosened' ? [judged] : [])), comparison));
}
/** As for a lost kill: each side agrees with itself several times, once in plain mode. */
function confirmation(comparison) {
    const needs = chosen(comparison).map(([first]) => {
        const { head, base, verdict } = first;
        const sides = [
            [head, 'ignored' in verdict ? verdict.ignored : undefined],
            [base, 'caught' in verdict ? verdict.caught : undefined],
        ];
        return sides.flatMap(([version, substitution]) => version && substitution ? repeatsOf(version, substitution) : []);
    });
    return { isConfirmed: needs.some(({ length }) => length === 0), jobs: needs.flat() };
}
function repeatsOf({ trials: { scenario, evidence } }, substitution) {
    const trials = new steps_trials/* Trials */.i(scenario, evidence);
    const isRandom = [...evidence.substituted(scenario).values()].some(runs/* varies */.n9);
    trials.repeat(substitution, isRandom ? comparison_losses/* confirmationsWhenRandom */.o_ : comparison_losses/* confirmations */.Fi, true);
    return trials.jobs;
}


/***/ }),

/***/ 4764:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ obligationsOf),
/* harmony export */   T: () => (/* binding */ changedParts)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6644);
/* harmony import */ var _model_scenario_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8003);
/* harmony import */ var _comparison_selection_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4783);
/* harmony import */ var _steps_judged_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9894);




/**
 * All that a change must show. The list grows as traces show which scenarios run the changed code.
 */
function obligationsOf(comparison, policy) {
    const { change } = comparison;
    const ofFiles = [
        ...change.exemptFiles.flatMap(({ file, reason }) => reason === 'dependencies' ? [{ kind: 'dependencies change', file }] : []),
        ...change.deletedSource.map((file) => ({ kind: 'source is deleted', file })),
        ...change.unmutated.map((source) => ({ kind: 'keeps its mutants', source })),
    ];
    const loading = (change.unloadable.head ?? change.unloadable.base) ? [{ kind: 'both sides load' }] : [];
    const canRun = !change.idle && change.unloadable.head === undefined;
    return [...loading, ...(canRun ? obligationsToRun(comparison, policy) : []), ...ofFiles];
}
function obligationsToRun(comparison, policy) {
    const { change, selected, suite } = comparison;
    const when = (condition, obligation) => (condition ? [obligation] : []);
    const parts = comparison.once(changedParts);
    const hasAdded = selected.some((one) => one.change === 'added');
    const changesSource = change.changedSource.size > 0;
    const touchesSuite = changesSource || selected.length > 0 || (0,_comparison_selection_js__WEBPACK_IMPORTED_MODULE_0__/* .changesSharedCode */ .CD)(change) || suite.length === 0;
    const gatesScore = policy['min-patch-score'] !== undefined && policy.rules['min-patch-score'] === 'fail';
    const gatesRecall = policy.rules['kill-incomplete'] === 'fail' ||
        (policy['min-recall'] !== undefined && policy.rules['min-recall'] === 'fail');
    return [
        // A changed part or a new scenario asks the same of its own scenarios.
        ...when(touchesSuite && parts.length === 0 && !hasAdded, { kind: 'suite runs source' }),
        ...selected.flatMap(obligationsOfScenario),
        ...(policy.rules['loose-check'] === 'off' ? [] : obligationsOnChecks(comparison)),
        ...parts.map((part) => ({ kind: 'compared', part })),
        ...when((0,_comparison_selection_js__WEBPACK_IMPORTED_MODULE_0__/* .changesSharedCode */ .CD)(change), { kind: 'shared code loses nothing' }),
        ...when(selected.length > 0, { kind: 'leaves nothing behind' }),
        ...when(change.unparsed.length > 0, { kind: 'tests readable source' }),
        ...when(changesSource || (hasAdded && change.seekSurvivors), {
            kind: 'changed source is tried',
            gated: gatesScore || policy.rules.survivor === 'fail',
        }),
        ...['min-recall', 'min-patch-score'].flatMap((rule) => {
            const least = policy[rule];
            return least === undefined ? [] : [{ kind: 'reaches threshold', rule, least }];
        }),
        ...when(selected.length > 0, { kind: 'fast mode agrees' }),
        ...when(selected.length > 0, { kind: 'measures are taken', gated: gatesRecall }),
    ];
}
function obligationsOnChecks(comparison) {
    const { change, selected } = comparison;
    const hasAdded = selected.some((one) => one.change === 'added');
    return [
        ...comparison
            .once(_steps_judged_js__WEBPACK_IMPORTED_MODULE_1__/* .judgedSteps */ .z)
            .map(({ one, line }) => ({ kind: 'checks what it states', scenario: one.id, line })),
        ...(hasAdded ? change.addedFunctions : []).map((added) => ({
            kind: 'result is read',
            added,
        })),
    ];
}
function obligationsOfScenario(one) {
    const isJudged = one.selection !== 'failing';
    const isJudgedAlone = one.selection === 'direct' || (one.selection === 'affected' && one.reference);
    const hasEarlierVersion = one.base ?? one.pinned;
    const mayLoseKills = isJudged && hasEarlierVersion && (one.absent || one.measured);
    const kinds = [
        one.head && 'passes',
        mayLoseKills && 'keeps its kills',
        isJudgedAlone && one.measured && 'checks something',
    ];
    return kinds.flatMap((kind) => (kind ? [{ kind, scenario: one.id }] : []));
}
/** Each part needs a minimum of evidence of its own. Ask through `Comparison.once`. */
function changedParts({ selected, change, evidence }) {
    const old = selected.filter((one) => one.base && one.selection !== 'failing' && one.selection !== 'follower');
    const ids = (some) => (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)(some.map(({ id }) => id));
    const uses = old.flatMap((one) => (one.head ? (0,_model_scenario_js__WEBPACK_IMPORTED_MODULE_3__/* .stepsOf */ .B_)(one.head) : []).flatMap(({ definition }, index) => definition && one.changedDefinitions.has(index)
        ? [{ one, definition: `${definition.file}:${definition.line}` }]
        : []));
    const definitions = [...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(uses, ({ definition }) => definition)].map(([definition, some]) => ({
        name: `the step definition at ${definition}`,
        definition,
        scenarios: ids(some.map(({ one }) => one)),
    }));
    const gherkin = old
        .filter((one) => one.gherkinChanged)
        .map(({ id }) => ({ name: `the scenario ${id}`, scenarios: [id] }));
    const watches = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)([...change.watches.head, ...change.watches.base], ({ reason }) => reason);
    const helpers = [...watches].map(([reason, [watch]]) => ({
        name: `a changed helper (${reason})`,
        reason,
        step: watch?.step,
        scenarios: ids(old.filter(({ reasons }) => reasons.includes(reason))),
    }));
    const [forAll] = (0,_comparison_selection_js__WEBPACK_IMPORTED_MODULE_0__/* .reasonsToSelectAll */ .Wl)(change, evidence);
    const whole = forAll ? [{ name: `the suite, since ${forAll}`, scenarios: ids(old) }] : [];
    return [...definitions, ...gherkin, ...helpers, ...whole].filter(({ scenarios }) => scenarios.length > 0);
}


/***/ }),

/***/ 6424:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bw: () => (/* binding */ obstacles),
/* harmony export */   Ot: () => (/* binding */ reasons),
/* harmony export */   aM: () => (/* binding */ breaches)
/* harmony export */ });
/* unused harmony exports exemptions, remarks */
const open = { rule: 'inconclusive' };
const warns = (rule) => ({ rule, mild: true });
const raiseLimit = 'Raise the budget, or max-mutants if it is set.';
const supply = 'Give the suite what it lacks with setup, env, network or scenario-timeout.';
const compare = 'Make a Then step compare what the source did with what the scenario expects.';
const compareExactly = 'Compare the answer with the value that the step expects.';
const splitUp = 'Change the tests in a pull request of their own, or have a maintainer accept this one.';
/** Why an obligation is broken. */
const breaches = {
    'suite-broken': {
        level: { rule: 'failing-scenario' },
        sentence: ({ detail }) => `The suite loaded at base, and does not now:\n${detail}`,
    },
    'scenario-broken': {
        level: { rule: 'failing-scenario' },
        sentence: ({ detail }) => `The scenario passed at base, and does not now: ${detail}`,
    },
    'new-scenario-fails': {
        level: { rule: 'failing-scenario' },
        sentence: ({ detail }) => `The scenario is new, and does not pass: ${detail}`,
    },
    'does-not-pass': {
        level: { rule: 'failing-scenario' },
        sentence: ({ detail }) => `The scenario does not pass: ${detail}`,
    },
    'kill-lost': {
        level: { rule: 'lost-kill' },
        sentence: ({ changed, faults, them }) => `${changed} The scenario no longer catches ${faults}, and no other catches ${them}.`,
    },
    'only-catcher-gone': {
        level: { rule: 'lost-kill' },
        sentence: ({ changed, faults }) => `${changed} It was the only one to catch ${faults}.`,
    },
    gutted: {
        level: { rule: 'hollow-scenario' },
        sentence: ({ changed, detail }) => `${changed} The scenario's checks caught ${detail} before, and catch none now.`,
    },
    'check-removed': {
        level: { rule: 'hollow-scenario' },
        sentence: ({ changed }) => `${changed} The scenario's Then steps held a check before, and hold none now.`,
    },
    'ignores-values': {
        level: { rule: 'hollow-scenario' },
        sentence: ({ changed }) => `${changed} With other expected values the scenario used to fail, and now it passes.`,
        remedy: compare,
    },
    'detects-edits': {
        level: { rule: 'hollow-scenario' },
        sentence: ({ changed }) => `${changed} The scenario now fails on any edit of the source, even a blank line, ` +
            'so its failures prove nothing.',
    },
    hollow: {
        level: { rule: 'hollow-scenario' },
        sentence: ({ detail }) => `No check of this scenario catches any fault, and ${detail}.`,
        remedy: compare,
    },
    loose: {
        level: { rule: 'loose-check' },
        sentence: ({ detail }) => `${detail}.`,
        remedy: compareExactly,
    },
    loosened: {
        level: { rule: 'loose-check' },
        sentence: ({ detail }) => `${detail}. Before this change it failed on a wrong value.`,
        remedy: 'Restore the comparison.',
    },
    'result-unread': {
        level: { rule: 'loose-check' },
        sentence: ({ detail }) => detail,
        remedy: 'Add a Then step that compares the result with what it should be.',
    },
    'low-recall': {
        level: { rule: 'min-recall' },
        sentence: ({ detail }) => `Mutant recall is ${detail}.`,
    },
    'low-patch-score': {
        level: { rule: 'min-patch-score' },
        sentence: ({ detail }) => `The patch score is ${detail}.`,
    },
};
/** Why an obligation is still open. */
const obstacles = {
    'not-run': {
        level: open,
        sentence: ({ detail }) => `A limit ended the work before ${detail}.`,
        remedy: raiseLimit,
    },
    'too-little-evidence': {
        level: open,
        sentence: ({ detail }) => `A limit ended the work before there was enough evidence for a pass: ${detail}.`,
        remedy: raiseLimit,
    },
    'loss-unsettled': {
        level: open,
        sentence: ({ changed, faults, detail }) => `${changed} It may no longer catch ${faults}. A limit ended the work before ${detail}.`,
        remedy: 'Restore the check, or raise the budget.',
    },
    unmeasured: {
        level: open,
        sentence: ({ detail }) => `The scenario could not be measured: ${detail}.`,
    },
    'unmeasured-at-base': {
        level: open,
        sentence: ({ detail }) => `There is nothing to compare the scenario with. At base, ${detail}.`,
    },
    'fails-on-both-sides': {
        level: open,
        sentence: ({ detail }) => `The scenario could not be measured, since it passes neither at base nor now: ${detail}.`,
        remedy: supply,
    },
    'base-needs-its-dependencies': {
        level: open,
        sentence: ({ changed, detail }) => `${changed} The dependencies changed too, and with the new ones the old scenario does ` +
            `not pass, so nothing shows that it still checks what it did: ${detail}.`,
        remedy: splitUp,
    },
    'base-does-not-load': {
        level: open,
        sentence: ({ detail }) => "The base's test code loads neither on this source nor on its own, " +
            `so nothing could be compared:\n${detail}\n`,
        remedy: 'If it needs a package that this change drops, drop that later. ' +
            'Otherwise a maintainer can accept this.',
    },
    'no-verdict-at-head': {
        level: open,
        sentence: ({ faults }) => `${faults} that the scenario caught before got no verdict at head: the result varies, ` +
            'or the suite no longer loads with the fault.',
        remedy: 'Replay it to see which.',
    },
    'no-verdict-at-base': {
        level: open,
        sentence: ({ faults }) => `The scenario misses ${faults} on which the reference's runner broke down, ` +
            'so a kill may have been lost.',
        remedy: 'Run it again.',
    },
    'no-counterparts': {
        level: open,
        sentence: ({ changed }) => `${changed} All that the old step caught lies in source that was rewritten, ` +
            'and it states no value to try, so the two cannot be compared.',
        remedy: splitUp,
    },
    'no-scenarios': {
        level: open,
        sentence: () => 'The runner selects no scenario.',
        remedy: 'If the suite has a folder of its own, as in a workspace, name it in working-directory. ' +
            'Otherwise check its configured tags and paths, or name the features in runner-args.',
    },
    'none-passes': {
        level: open,
        sentence: ({ detail }) => `No scenario passes, so nothing could be compared. ${detail}.`,
        remedy: supply,
    },
    'none-traced': {
        level: open,
        sentence: ({ detail }) => `No scenario could be traced. ${detail}.`,
    },
    'no-source': {
        level: open,
        sentence: ({ detail }) => `${detail}, so no fault could be tried.`,
        remedy: 'If source is compiled before it is tested, set build. If it runs in a server, ' +
            "set serve. If the steps load an installed copy, make them load the repository's. " +
            'Otherwise check the source globs.',
    },
    'unreadable-source': {
        level: open,
        sentence: ({ detail }) => `${detail}. Nothing shows that it still checks what it did.`,
        remedy: 'Mend that line, or leave the file out of source.',
    },
    'source-unmutated': {
        level: open,
        sentence: ({ detail }) => `${detail}, so the kills in it cannot be compared.`,
        remedy: 'Undo that, or change the tests in a pull request of their own.',
    },
};
/** The only grounds on which an obligation need not be met. Each is shown. */
const exemptions = {
    sample: { level: 'note', sentence: ({ detail }) => `The sample leaves out ${detail}.` },
    suppressed: { level: 'note', sentence: ({ detail }) => `A suppression covers ${detail}.` },
    dependencies: {
        level: 'note',
        sentence: ({ detail }) => `Both sides ran with the head's dependencies, so what changed in ${detail} was not judged.`,
    },
    'deleted-source': {
        level: 'note',
        sentence: ({ detail }) => `Kills in deleted source are not lost: ${detail}.`,
    },
    'no-application': {
        level: 'note',
        sentence: () => 'The application is not in this repository, so no fault was put into it. ' +
            'Steps were tried only with wrong values.',
    },
    'never-passed': {
        level: 'note',
        sentence: ({ detail }) => `Not compared, for want of a pass at base: ${detail}.`,
    },
    'not-written-yet': {
        level: warns('failing-scenario'),
        sentence: ({ detail }) => `The scenario checks nothing yet: ${detail}.`,
    },
    'broken-at-base': {
        level: warns('inconclusive'),
        sentence: ({ detail }) => `The scenario had no kills to lose, and was not compared. At base, ${detail}.`,
    },
    'judged-by-others': {
        level: warns('inconclusive'),
        sentence: ({ detail }) => `The scenario was left out of the comparison: ${detail}.`,
    },
};
/** What is worth saying beside a status, whichever that is. */
const remarks = {
    'caught-by-others': {
        level: { rule: 'kill-incomplete' },
        sentence: ({ changed, faults }) => `${changed} It no longer catches ${faults} that other scenarios still do.`,
    },
    'loss-excused': {
        level: warns('lost-kill'),
        sentence: ({ changed, faults, detail }) => `${changed} It no longer catches ${faults}, but ${detail}.`,
    },
    'may-be-hollow': {
        level: warns('hollow-scenario'),
        sentence: () => 'No check of this scenario catches any fault.',
        remedy: compare,
    },
    'may-be-loose': {
        level: warns('loose-check'),
        sentence: ({ detail }) => `${detail}.`,
        remedy: 'Compare the answer exactly, unless that is all that the step means.',
    },
    'loose-already': {
        level: warns('loose-check'),
        sentence: ({ detail }) => `${detail}. Its definition was as loose before this change.`,
        remedy: compareExactly,
    },
    unwatched: {
        level: 'note',
        sentence: ({ detail }) => `No wrong answer was tried for ${detail}, whose steps do not run with their answers watched.`,
    },
    'behaviour-changed': {
        level: { rule: 'behaviour-changed' },
        sentence: ({ detail }) => `Behaviour changed, and the scenario was edited to match.${detail}`,
    },
    'reference-on-own-source': {
        level: { rule: 'behaviour-changed' },
        sentence: () => "The reference's test code does not load on this source, so it ran on its own. " +
            'Only faults that both sources have were compared.',
    },
    'partly-unreadable': {
        level: warns('inconclusive'),
        sentence: ({ detail }) => `${detail}. A weak check of that file would go unnoticed.`,
        remedy: 'Mend that line, or leave the file out of source.',
    },
    survivor: { level: { rule: 'survivor' }, sentence: ({ detail }) => detail },
    'old-failure': {
        level: 'note',
        sentence: ({ detail }) => `Left out, for failing with and without this change: ${detail}.`,
    },
    'more-survivors': {
        level: 'note',
        sentence: ({ detail }) => `${detail} a survivor. The JSON and HTML reports have them all.`,
    },
    'few-followers': {
        level: 'note',
        sentence: ({ detail }) => `The suite is slow, so only ${detail} ran after the changed ones to ` +
            'show what those leave behind.',
    },
};
const reasons = { ...breaches, ...obstacles, ...exemptions, ...remarks };


/***/ }),

/***/ 9294:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  no: () => (/* binding */ assess),
  uU: () => (/* binding */ describeObligation),
  c2: () => (/* binding */ statusOf)
});

// EXTERNAL MODULE: ./src/gate/obligations/after-failure.ts
var after_failure = __webpack_require__(5428);
// EXTERNAL MODULE: ./src/model/wording.ts
var wording = __webpack_require__(1017);
// EXTERNAL MODULE: ./src/gate/comparison/hollow.ts
var hollow = __webpack_require__(6106);
// EXTERNAL MODULE: ./src/gate/comparison/losses.ts
var comparison_losses = __webpack_require__(1030);
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
// EXTERNAL MODULE: ./src/gate/jobs/baseline.ts
var jobs_baseline = __webpack_require__(5029);
// EXTERNAL MODULE: ./src/gate/jobs/jobs.ts
var jobs_jobs = __webpack_require__(3682);
// EXTERNAL MODULE: ./src/model/scenario.ts
var model_scenario = __webpack_require__(8003);
;// CONCATENATED MODULE: ./src/gate/jobs/tracing.ts


const fewest = 8;
function traits(scenario) {
    const steps = (0,model_scenario/* stepsOf */.B_)(scenario).flatMap(({ definition, text }) => [
        definition?.file ?? '',
        ...text.toLowerCase().split(/\W+/),
    ]);
    return new Set([scenario.file, ...steps]);
}
/**
 * The next few of the scenarios that have not run: three times as many as have, since a search
 * often ends early.
 */
function nextFew(waiting, done) {
    return waiting.slice(0, Math.max(fewest, 3 * done));
}
/**
 * The next scenarios to trace in the search for one that catches a lost kill: those most like the
 * selected ones. The order does not depend on what was lost, so that the shards of a run trace
 * between them just what one run would.
 */
function likeliestCatchers({ suite, untraced, selected }) {
    const wanted = new Set(selected.flatMap(({ reference }) => (reference ? [...traits(reference)] : [])));
    const alike = (0,collections/* sortBy */.Ul)(untraced, (scenario) => -((0,collections/* jaccard */.xX)(traits(scenario), wanted) ?? 0));
    return nextFew(alike, suite.length - untraced.length);
}

// EXTERNAL MODULE: ./src/gate/jobs/wanted.ts
var wanted = __webpack_require__(2549);
;// CONCATENATED MODULE: ./src/gate/jobs/confirm.ts






function repeatLossJobs({ evidence }, loss, runs) {
    const jobs = (0,comparison_losses/* witnessesOf */.LP)(loss).flatMap((scenario) => (0,jobs_jobs/* repeatJobs */.cA)(evidence, scenario, loss.id, runs));
    return (0,wanted/* wanted */.O)('lost kills', jobs);
}
/**
 * Finds out whether a scenario at head catches the mutant. A kill that excuses a loss is seen more
 * than once.
 */
function catcherJobs(comparison, id) {
    const { evidence } = comparison;
    const caught = comparison.catchOf(id);
    if (caught === 'none')
        return [];
    if (caught !== 'unknown') {
        const runs = evidence.wayFor(caught.by, id) === 'warm' ? 3 : 2;
        return (0,wanted/* wanted */.O)('lost kills', (0,jobs_jobs/* repeatJobs */.cA)(evidence, caught.by, id, runs));
    }
    const search = (0,jobs_jobs/* searchJobs */.Ju)(evidence, id, comparison.reaching(id));
    return search.length > 0 ? (0,wanted/* wanted */.O)('lost kills', search) : comparison.once(traceMoreJobs);
}
function traceMoreJobs(comparison) {
    return (0,jobs_baseline/* baselineJobs */.M)(comparison, likeliestCatchers(comparison), 'other catchers');
}
/** Confirms the best of these losses in each of the first `most` scenarios that have one. */
function confirmJobs(comparison, losses, most) {
    const groups = [...(0,collections/* groupBy */.$z)(losses, ({ one }) => one).values()].slice(0, most);
    const open = groups.filter((group) => !group.some((loss) => (0,comparison_losses/* isConfirmed */.it)(loss, comparison)));
    return (0,wanted/* wanted */.O)('confirming', open.flatMap(([best]) => confirmationOf(best, comparison)));
}
function confirmationOf(loss, comparison) {
    const { evidence } = comparison;
    return (0,comparison_losses/* witnessesOf */.LP)(loss).flatMap((scenario) => {
        const runs = evidence.runs(scenario, loss.id);
        const needsPlain = !runs.some(({ way }) => way === 'plain');
        const repeat = (0,comparison_losses/* runsToConfirm */.oM)(loss, comparison) - runs.length - (needsPlain ? 1 : 0);
        const plain = (0,jobs_jobs/* mutantJob */.tk)(evidence, scenario, loss.id, 'plain');
        // A kill in plain mode needs a control in plain mode. A survivor is its own: the scenario
        // passed.
        const control = scenario === loss.reference ? [{ ...plain, mutant: null }] : [];
        return [
            ...(repeat > 0 ? [{ ...(0,jobs_jobs/* mutantJob */.tk)(evidence, scenario, loss.id), repeat }] : []),
            ...(needsPlain ? [plain, ...control] : []),
        ];
    });
}

// EXTERNAL MODULE: ./src/gate/evidence/versions.ts
var evidence_versions = __webpack_require__(5036);
// EXTERNAL MODULE: ./src/gate/steps/naming.ts
var steps_naming = __webpack_require__(1055);
;// CONCATENATED MODULE: ./src/gate/jobs/pairs.ts






const fewestTried = 8;
/**
 * Over all scenarios. That is more than a round can run, and the rest are listed as these are done.
 */
const mostListed = 20_000;
/** What one scenario's check catches, or used to, is the likeliest to show what another's does. */
function tellingFaults({ selected }) {
    return new Set(selected.flatMap(({ tally, recall }) => [...tally.killedByAssertion, ...(recall?.lost ?? [])]));
}
/**
 * How poorly each file has repaid the search, in fours of mutants tried for each that a check
 * caught. An animation behind every page, or what only the set-up runs, so goes to the back.
 */
function missesByFile({ evidence }) {
    const tried = (0,collections/* groupBy */.$z)(evidence.log.filter(({ mutant, rejected }) => mutant && !rejected), ({ tree, mutant }) => evidence.catalogueOf(tree).byId.get(mutant)?.file);
    const count = (runs) => (0,collections/* unique */.Am)(runs.map(({ mutant }) => mutant)).length;
    const missesOf = (runs) => Math.floor(count(runs) / 4 / (1 + count(runs.filter(({ failure }) => failure?.asserted))));
    return new Map([...tried].map(([file, runs]) => [file, missesOf(runs)]));
}
function untriedBy(one, comparison) {
    const { evidence } = comparison;
    const all = (0,collections/* unique */.Am)([one.reference, one.measured, (0,evidence_versions/* whereItRuns */.t)(evidence, one.base)]);
    const versions = all.filter((scenario) => evidence.isReady(scenario));
    // A scenario that cannot be traced borrows the pool of its other side.
    const pool = (0,collections/* unique */.Am)(versions.flatMap((scenario) => [...(evidence.reach(scenario)?.pool ?? [])]));
    const open = new Set(pool.filter((id) => versions.some((scenario) => evidence.verdict(scenario, id) === 'untried')));
    const atLoad = new Set(versions.flatMap((scenario) => evidence.reach(scenario)?.atLoad ?? []));
    const telling = comparison.once(tellingFaults);
    const misses = comparison.once(missesByFile);
    const { byId } = evidence.catalogueOf('head');
    const ran = (0,collections/* sortBy */.Ul)([...open].filter((id) => !atLoad.has(id)).reverse(), (id) => !telling.has(id), (id) => misses.get(byId.get(id)?.file) ?? 0, (id) => comparison.reaching(id).length);
    const tried = pool.filter((id) => versions.some((scenario) => evidence.runs(scenario, id).length > 0)).length;
    return { versions, ran, atLoad: [...atLoad].filter((id) => open.has(id)), tried };
}
function jobsInOrder({ evidence }, versions, ids, purpose) {
    return ids.flatMap((id, rank) => (0,wanted/* wanted */.O)(purpose, (0,jobs_jobs/* jobsFor */.c5)(evidence, id, versions), { worth: 1 / (1 + rank), dealt: 'by pair' }));
}
/** The pairs that the scenario has yet to try, on each side that it has. */
function pairJobs(comparison, one, purpose, atLoadFor) {
    const { versions, ran, atLoad } = untriedBy(one, comparison);
    const retrace = (0,jobs_jobs/* retraceJobs */.$H)(comparison.evidence, versions);
    if (retrace.length > 0)
        return (0,wanted/* wanted */.O)(purpose, retrace);
    // A shard passes over the pairs of others, so it must see them all.
    const most = comparison.isPartial
        ? undefined
        : Math.max(hollow/* nearestForCheck */.M, mostListed / comparison.selected.length);
    const list = (ids, of) => jobsInOrder(comparison, versions, ids.slice(0, most), of);
    return atLoadFor === purpose
        ? list([...ran, ...atLoad], purpose)
        : [...list(ran, purpose), ...list(atLoad, atLoadFor)];
}
/**
 * For a search that usually ends early: the likeliest of those pairs, twice as many as have been
 * tried. With `onlyQuick` it leaves out the values fixed at load.
 */
function nextPairJobs(comparison, one, purpose, onlyQuick = false) {
    const { versions, ran, atLoad, tried } = untriedBy(one, comparison);
    if (onlyQuick && ran.length === 0)
        return [];
    const retrace = ran.length > 0 ? [] : (0,jobs_jobs/* retraceJobs */.$H)(comparison.evidence, versions);
    if (retrace.length > 0)
        return (0,wanted/* wanted */.O)(purpose, retrace);
    const isOwn = (line) => !one.base || one.changedSteps.has(line);
    const naming = one.measured ? (0,steps_naming/* namingAnswers */.E)(ran, one.measured, isOwn, comparison.evidence) : [];
    const candidates = ran.length > 0 ? (0,collections/* unique */.Am)([...naming, ...ran]) : atLoad.slice(0, hollow/* nearestForCheck */.M);
    const ids = candidates.slice(0, Math.max(fewestTried, 2 * tried));
    return jobsInOrder(comparison, versions, ids, purpose);
}
/** The other side's run of mutants that may be lost, and that only one side has tried. */
function catchUpJobs({ evidence }, { reference, measured, recall }) {
    if (!reference || !measured)
        return [];
    const isHalfDone = (id) => evidence.verdict(reference, id) === 'killed' ||
        (evidence.runs(measured, id).length > 0 && evidence.verdict(measured, id) === 'survived');
    const jobs = (recall?.open ?? [])
        .filter(isHalfDone)
        .flatMap((id) => (0,jobs_jobs/* jobsFor */.c5)(evidence, id, [reference, measured]));
    return (0,wanted/* wanted */.O)('comparing', jobs, { dealt: 'by pair' });
}

;// CONCATENATED MODULE: ./src/gate/jobs/trials.ts

function trialJobs(scenario, trial, files) {
    return (0,wanted/* wanted */.O)('confirming', [
        { tree: scenario.tree, scenarios: [scenario], mutant: null, way: 'plain', trial, files },
    ]);
}

// EXTERNAL MODULE: ./src/gate/obligations/checks-what-it-states.ts + 2 modules
var checks_what_it_states = __webpack_require__(3753);
// EXTERNAL MODULE: ./src/model/observation.ts
var observation = __webpack_require__(883);
// EXTERNAL MODULE: ./src/gate/comparison/comparison.ts + 1 modules
var comparison_comparison = __webpack_require__(1241);
// EXTERNAL MODULE: ./src/gate/evidence/kills.ts
var evidence_kills = __webpack_require__(4872);
// EXTERNAL MODULE: ./src/gate/comparison/selection.ts
var selection = __webpack_require__(4783);
;// CONCATENATED MODULE: ./src/gate/comparison/excuses.ts



/** Why a lost kill deserves no more than a warning, if it does. */
function excuseFor(loss, { evidence, change }) {
    const { one, reference, id } = loss;
    const kill = (0,evidence_kills/* killOf */.Mf)(evidence, reference, id);
    const hasSameStep = one.measured && !(0,selection/* changesSharedCode */.CD)(change) && !one.goneSteps.has(kill?.step?.line ?? 0);
    if (hasSameStep && evidence.catalogueOf(reference.tree).byId.get(id)?.matched)
        return 'the source around it changed, and the step that caught it did not';
    const mayStillReach = one.measured && evidence.reach(one.measured)?.pool.has(id) !== false;
    if (mayStillReach)
        return undefined;
    const crashedSetUp = kill?.cause === 'error' && (!kill.step || kill.step.kind === 'given');
    if (crashedSetUp)
        return 'that code is no longer reached, and it only crashed the set-up';
    const wasLedThere = !calledDirectly(reference, id, evidence) && ranOnRestructuredSource(reference, evidence);
    return wasLedThere
        ? 'that code is no longer reached, as the source that led there was changed or deleted'
        : undefined;
}
/** Whether the steps themselves called the mutant's function, so that no other source led there. */
function calledDirectly(scenario, id, evidence) {
    const { byId, points } = evidence.catalogueOf(scenario.tree);
    const routine = points.get(byId.get(id)?.point ?? 0)?.routine;
    return (routine !== undefined &&
        [...(evidence.reach(scenario)?.calls ?? [])].some((point) => points.get(point)?.routine === routine));
}
const shapesByCatalogue = new WeakMap();
const answers = new WeakMap();
/**
 * Whether a function that the scenario ran is gone at head, or changed in more than names and
 * values.
 */
function ranOnRestructuredSource(scenario, evidence) {
    const [own, head] = [evidence.catalogueOf(scenario.tree), evidence.catalogueOf('head')];
    if (own === head)
        return false;
    const routinesOf = (catalogue, points) => new Set([...points].flatMap((point) => catalogue.points.get(point)?.routine ?? []));
    if (!shapesByCatalogue.has(head)) {
        shapesByCatalogue.set(head, new Set([...routinesOf(head, head.points.keys())].map(({ shape }) => shape())));
    }
    if (!answers.has(evidence))
        answers.set(evidence, new Map());
    return (0,collections/* remember */.kY)(answers.get(evidence), scenario, () => [...routinesOf(own, evidence.reach(scenario)?.points ?? [])].some(({ shape }) => !shapesByCatalogue.get(head)?.has(shape())));
}

// EXTERNAL MODULE: ./src/gate/evidence/outcome.ts
var outcome = __webpack_require__(7149);
// EXTERNAL MODULE: ./src/gate/evidence/runs.ts
var evidence_runs = __webpack_require__(4707);
;// CONCATENATED MODULE: ./src/gate/jobs/gate-question.ts




/**
 * Each value fixed at load costs a new process, and a large project has hundreds. The verdict waits
 * for the nearest.
 */
const nearestAtLoad = 200;
/**
 * What did the reference kill that no scenario at head does? One kill at head settles a mutant, and
 * most fall to the first scenario. The rest mostly survive everywhere, which the reference can show
 * alone. Gives the jobs that bear on each scenario. The values fixed at load beyond the nearest
 * `atLoad` are only for the measures.
 */
function gateQuestionJobs(comparison, selected, purpose, atLoad = nearestAtLoad) {
    const jobs = new Map();
    for (const [id, { scenarios, nearness }] of reachersOf(comparison, selected, atLoad)) {
        const asked = (0,wanted/* wanted */.O)(nearness > 0 ? purpose : 'other measures', jobsOf(id, scenarios, comparison), {
            worth: nearness / scenarios.length,
            dealt: 'by mutant',
        });
        if (asked.length > 0)
            for (const one of scenarios)
                (0,collections/* remember */.kY)(jobs, one, () => []).push(...asked);
    }
    return jobs;
}
function reachersOf({ evidence }, selected, nearest) {
    const { byId } = evidence.catalogueOf('head');
    const all = new Map();
    for (const one of selected.filter(({ recall }) => recall)) {
        const reach = evidence.reach(one.reference) ?? (one.measured && evidence.reach(one.measured));
        const { pool = new Set(), atLoad = [] } = reach ?? {};
        // The values fixed at load come first in a pool, from the nearest on.
        const nearnessAt = (index) => index >= atLoad.length
            ? (index + 1 - atLoad.length) / (pool.size - atLoad.length)
            : Number(index < nearest) / (2 + index);
        for (const [index, id] of [...pool].entries()) {
            if (!byId.has(id))
                continue;
            const reachers = (0,collections/* remember */.kY)(all, id, () => ({ scenarios: [], nearness: 0 }));
            reachers.scenarios.push(one);
            reachers.nearness = Math.max(reachers.nearness, nearnessAt(index));
        }
    }
    return all;
}
function jobsOf(id, scenarios, comparison) {
    const { evidence } = comparison;
    const caught = comparison.catchOf(id);
    if (typeof caught !== 'string') {
        // A crash may be chance. If the reference makes an assertion of it, the crash is then tried
        // again.
        const catcher = scenarios.find(({ measured, selection }) => measured === caught.by && selection === 'direct');
        const isDoubtful = catcher && (0,evidence_kills/* killOf */.Mf)(evidence, caught.by, id)?.cause !== 'assertion';
        return isDoubtful ? (0,jobs_jobs/* jobsFor */.c5)(evidence, id, [catcher.reference]) : [];
    }
    const reaching = comparison.reaching(id);
    const having = (verdict) => scenarios.filter(({ reference }) => evidence.verdict(reference, id) === verdict);
    const killers = having('killed');
    const references = scenarios.map(({ reference }) => reference);
    // Most values fixed at load survive, and each try costs a process. So one process tries all the
    // references.
    const isCostly = references.some((scenario) => evidence.wayFor(scenario, id) !== 'warm');
    const untried = having('untried').map(({ reference }) => reference);
    const inOneProcess = (some) => (0,jobs_jobs/* jobsFor */.c5)(evidence, id, some).map((job) => ({ ...job, bail: true, rivals: some }));
    if (isCostly && killers.length === 0 && untried.length > 0) {
        // One that is written into its file, such as a route's annotation, is mostly caught, which the
        // head can show alone.
        const isWritten = !evidence.catalogueOf('head').byId.get(id)?.switchable;
        const atHead = isWritten
            ? inOneProcess(scenarios.flatMap(({ measured }) => measured ?? []))
            : [];
        return atHead.length > 0 ? atHead : inOneProcess(untried);
    }
    const isNew = killers.length === 0 &&
        !isCostly &&
        reaching.every((scenario) => evidence.runs(scenario, id).length === 0);
    const likeliest = isNew
        ? (0,jobs_jobs/* likeliestKillers */.T3)(evidence, id, reaching).slice(0, 1)
        : killers.flatMap(({ measured }) => measured ?? []);
    const first = (0,jobs_jobs/* jobsFor */.c5)(evidence, id, likeliest);
    if (first.length > 0)
        return first;
    const atReference = (0,jobs_jobs/* searchJobs */.Ju)(evidence, id, references);
    const mayBeLost = killers.length + having('dropped').length > 0;
    return atReference.length === 0 && mayBeLost ? (0,jobs_jobs/* searchJobs */.Ju)(evidence, id, reaching) : atReference;
}

// EXTERNAL MODULE: ./src/model/answers.ts
var model_answers = __webpack_require__(2450);
// EXTERNAL MODULE: ./src/gate/steps/answers.ts
var steps_answers = __webpack_require__(2744);
// EXTERNAL MODULE: ./src/gate/obligations/obligations.ts
var obligations = __webpack_require__(4764);
;// CONCATENATED MODULE: ./src/gate/obligations/same-checks.ts






/**
 * Whether all that changed is Then steps which check the same answers as before, and notice the
 * same wrong ones. Ask through `Comparison.once`.
 */
function onlyRewritesChecks(comparison) {
    return changesOnlyThenSteps(comparison, checksTheSame);
}
/** Whether all that changed is the definitions of Then steps, for each of which this holds. */
function changesOnlyThenSteps(comparison, holds) {
    const { change, selected } = comparison;
    const parts = comparison.once(obligations/* changedParts */.T);
    const hasOtherChange = selected.some(({ absent, pinned }) => absent || pinned);
    if (parts.length === 0 || hasOtherChange || (0,selection/* changesSharedCode */.CD)(change))
        return false;
    const examined = [...comparison.once(checks_what_it_states/* examinedSteps */.bQ).values()];
    return parts.every((part) => {
        const own = examined.filter(({ head }) => head && definitionOf(head) === part.definition);
        return own.length > 0 && own.every(holds);
    });
}
function definitionOf({ trials, line }) {
    const { definition } = (0,model_scenario/* stepAt */.OH)(trials.scenario, line);
    return `${definition?.file}:${definition?.line}`;
}
function checksTheSame({ head, base, verdict, jobs }) {
    if (!head || !base || jobs.length > 0 || verdict.kind !== 'sound')
        return false;
    const [now, before] = [checkedBy(head), checkedBy(base)];
    // What cannot be replaced was not tried.
    const isUntried = ({ type }) => type === 'object' || type === 'null';
    if (base.step.hasHiddenCheck || before.length === 0 || before.some(isUntried))
        return false;
    const keyOf = ({ role, values }) => JSON.stringify([role, values]);
    const count = (answers, key) => answers.filter((one) => keyOf(one) === key);
    return before.map(keyOf).every((key) => count(now, key).length >= count(before, key).length);
}
function checkedBy({ trials, line }) {
    return ((0,steps_answers/* usualAnswers */.y4)(trials.evidence, trials.scenario) ?? [])
        .map(({ answer }) => answer)
        .filter((answer) => answer.line === line && (0,model_answers/* isChecked */.WJ)(answer));
}

// EXTERNAL MODULE: ./src/gate/jobs/audit.ts
var audit = __webpack_require__(8035);
;// CONCATENATED MODULE: ./src/gate/obligations/short-waits.ts




/**
 * The head's kill came after a wait that was cut, in a step that may now wait longer than it did.
 * With its own time-out, such a step could let the fault through.
 */
function restsOnShortWait({ measured, changedSteps }, id, { evidence, change }) {
    if (!measured || !evidence.runs(measured, id).at(-1)?.hurried)
        return false;
    const line = (0,evidence_kills/* killOf */.Mf)(evidence, measured, id)?.step?.line ?? 0;
    return changedSteps.has(line) || (0,selection/* changesSharedCode */.CD)(change);
}
/**
 * The full wait for such kills, where they are what settles a mutant. A kill that the reference
 * lacks gets it first, since a busy page can cause one.
 */
function shortWaitJobs(one, comparison) {
    const { evidence } = comparison;
    const { measured, reference, tally } = one;
    if (!measured || !reference)
        return [];
    const isGained = (id) => evidence.verdict(reference, id) === 'survived' && evidence.runs(reference, id).length > 0;
    const settles = (id) => {
        const caught = comparison.catchOf(id);
        return typeof caught !== 'string' && caught.by === measured;
    };
    const relied = tally.killed.filter((id) => restsOnShortWait(one, id, comparison) && !isGained(id) && settles(id));
    const purpose = one.selection === 'direct' ? 'changed scenarios' : 'affected scenarios';
    return [
        ...(0,wanted/* wanted */.O)(purpose, (0,audit/* fullWaitJobs */.vp)(evidence, measured, tally.killed.filter(isGained))),
        ...(0,wanted/* wanted */.O)(purpose, (0,audit/* fullWaitJobs */.vp)(evidence, measured, relied), { worth: 0.01 }),
    ];
}

// EXTERNAL MODULE: ./src/gate/obligations/status.ts
var obligations_status = __webpack_require__(951);
;// CONCATENATED MODULE: ./src/gate/obligations/unmeasured.ts



/**
 * It was left out on purpose, or has steps that nobody has written. No sandbox is to blame for
 * that.
 */
function isUnwritten({ status }) {
    return status === 'skipped' || status === 'pending' || status === 'unbound';
}
/** Why the head's scenario gives no verdict on any mutant, with the remedy. */
function whyNoVerdict({ atHead, measured, tally }, { evidence }) {
    const why = atHead && (0,outcome/* whyUnmeasured */.A6)(evidence, atHead);
    if (why && (!measured || tally.killed.length + tally.survived.length === 0))
        return why;
    const hasVerdict = tally.killed.length > 0 ||
        tally.survived.some((id) => measured && evidence.runs(measured, id).length);
    if (hasVerdict || tally.untried.length > 0 || tally.dropped.length === 0)
        return null;
    return ('none of its mutants got a verdict; ' +
        'replay one to see whether the suite builds and loads with it');
}
/**
 * For a scenario whose runs at head are settled: what keeps it from being measured there, unless it
 * simply fails.
 */
function obstacleAtHead(one, comparison) {
    const { evidence } = comparison;
    // One that cannot be traced borrows the pool of its reference.
    const mayBorrow = one.measured &&
        one.atBase &&
        (evidence.reach(one.atBase) || evidence.baseline(one.atBase).state === 'unsettled');
    const why = mayBorrow && one.tally.dropped.length === 0 ? null : whyNoVerdict(one, comparison);
    return why ? (0,obligations_status/* open */.ho)('unmeasured', { about: one, detail: why }) : undefined;
}
/** For a scenario whose runs at base are settled: what keeps it from being a reference. */
function obstacleAtBase(one, { evidence, change }) {
    const { atBase } = one;
    if (!atBase)
        return (0,obligations_status/* exempt */.Is)('never-passed', { detail: one.id });
    const baseline = evidence.baseline(atBase);
    if (!('run' in baseline))
        return undefined;
    const { state, run } = baseline;
    const facts = {
        about: one,
        detail: (0,outcome/* whyUnmeasured */.A6)(evidence, atBase) ?? (0,outcome/* describeFailure */.Ic)(atBase, run),
    };
    if (state === 'harness' || state === 'dependent')
        return (0,obligations_status/* open */.ho)('unmeasured-at-base', facts);
    if (isUnwritten(run))
        return (0,obligations_status/* exempt */.Is)('never-passed', { detail: one.id });
    if (state === 'failing') {
        const failsNow = one.atHead && !one.measured && !one.absent;
        if (failsNow || run.status === 'timeout')
            return (0,obligations_status/* open */.ho)('fails-on-both-sides', facts);
        const lostCheck = !one.measured ||
            (0,model_scenario/* stepsOf */.B_)(atBase).some(({ kind, line }) => kind === 'then' && one.goneSteps.has(line));
        if (lostCheck && change.exemptFiles.some(({ reason }) => reason === 'dependencies'))
            return (0,obligations_status/* open */.ho)('base-needs-its-dependencies', facts);
    }
    // Mending or deleting a scenario that could not be relied on is honest work.
    return one.selection === 'direct'
        ? (0,obligations_status/* exempt */.Is)('broken-at-base', facts)
        : (0,obligations_status/* exempt */.Is)('never-passed', { detail: one.id });
}
/**
 * A pull request answers for what it changes. Where that is a step or a helper and not the scenario
 * itself, the obligation to compare that part decides, through the scenarios that can be measured.
 */
function unlessShared(one, obstacle) {
    const isOwn = one.gherkinChanged || !one.base;
    if (obstacle.state !== 'open' || isOwn)
        return obstacle;
    return (0,obligations_status/* exempt */.Is)('judged-by-others', { about: one, detail: obstacle.detail });
}

;// CONCATENATED MODULE: ./src/gate/obligations/keeps-kills.ts



















/** The best loss of each of this many scenarios is confirmed. One confirmed loss fails the gate. */
const mostConfirmed = 3;
/** Where steps were only rewritten, the verdict waits for this many of the values fixed at load. */
const fewAtLoad = 10;
/** Each fault that the reference catches is still caught, by this scenario or by another. */
function keepsItsKills(one, comparison) {
    if (one.suppressed)
        return (0,obligations_status/* exempt */.Is)('suppressed', { detail: one.id });
    if (!one.reference)
        return withoutReference(one, comparison);
    const losses = comparison.once(comparison_losses/* lostKills */.KU).get(one) ?? [];
    const more = [...morePairs(one, comparison), ...shortWaitJobs(one, comparison)];
    const status = ofLosses(one, losses, comparison) ??
        ofDoubtfulKills(one, comparison) ??
        ofTheRest(one, more, comparison);
    const remarks = [...remarksOn(losses, comparison), ...behaviourRemarks(one, comparison)];
    return (0,obligations_status/* withRemarks */.i1)(status.state === 'exempt' ? status : { ...status, jobs: [...status.jobs, ...more] }, remarks);
}
function withoutReference(one, comparison) {
    const obstacle = obstacleAtBase(one, comparison);
    if (obstacle)
        return unlessShared(one, obstacle);
    const jobs = (0,jobs_baseline/* baselineJobs */.M)(comparison, [one.atBase], one.selection === 'direct' ? 'changed scenarios' : 'tracing');
    return (0,obligations_status/* sampled */.jJ)('scenarios that did not run at base', jobs);
}
/** The obligation on shared code tries those of an affected scenario. */
function morePairs(one, comparison) {
    if (one.selection !== 'direct')
        return [];
    return [...catchUpJobs(comparison, one), ...(comparison.once(directQuestion).get(one) ?? [])];
}
function directQuestion(comparison) {
    const direct = comparison.selected.filter(({ selection }) => selection === 'direct');
    const atLoad = comparison.once(onlyRewritesChecks) ? fewAtLoad : undefined;
    return gateQuestionJobs(comparison, direct, 'changed scenarios', atLoad);
}
function ofTheRest(one, more, { change }) {
    if (more.length > 0)
        return (0,obligations_status/* sampled */.jJ)('some mutants of the changed scenarios', more);
    const { kept = [], lost = [] } = one.recall ?? {};
    if (lost.some((id) => change.suppressed.has(id)))
        return (0,obligations_status/* exempt */.Is)('suppressed', { detail: `faults that ${one.id} caught` });
    const scope = (0,comparison_comparison/* triedAll */.g)(one) ? '' : ', of those that were tried';
    return (0,obligations_status/* met */.BG)(`it keeps ${kept.length} of ${(0,wording/* counted */.hS)(kept.length + lost.length, 'kill')}${scope}, ` +
        'and none goes unnoticed');
}
function isUnnoticed(loss, comparison) {
    return comparison.catchOf(loss.id) === 'none' && !excuseFor(loss, comparison);
}
/** Ask through `Comparison.once`. */
function unnoticedLosses(comparison) {
    const losses = (0,comparison_losses/* allLosses */.ru)(comparison).filter((loss) => isUnnoticed(loss, comparison));
    return {
        losses,
        isConfirmed: losses.some((loss) => (0,comparison_losses/* isConfirmed */.it)(loss, comparison)),
        jobs: confirmJobs(comparison, losses, mostConfirmed),
    };
}
function ofLosses(one, losses, comparison) {
    // A loss is seen twice before it is mentioned at all.
    const jobsFor = (loss) => [
        ...(one.measured || comparison.catchOf(loss.id) === 'none'
            ? repeatLossJobs(comparison, loss, 2)
            : []),
        ...catcherJobs(comparison, loss.id),
    ];
    const unsettled = losses
        .map((loss) => ({ loss, jobs: jobsFor(loss) }))
        .filter(({ jobs }) => jobs.length > 0);
    const jobs = [...new Set(unsettled.flatMap((entry) => entry.jobs))];
    const unnoticed = losses.filter((loss) => isUnnoticed(loss, comparison));
    if (unnoticed.length > 0) {
        const all = comparison.once(unnoticedLosses);
        const facts = { about: one, losses: unnoticed };
        const pending = [...jobs, ...all.jobs];
        return all.isConfirmed
            ? (0,obligations_status/* broken */.mw)(one.absent ? 'only-catcher-gone' : 'kill-lost', facts, pending)
            : (0,obligations_status/* open */.ho)('loss-unsettled', { ...facts, detail: 'that could be confirmed' }, pending);
    }
    if (unsettled.length === 0)
        return undefined;
    const { suite, untraced } = comparison;
    const unknown = unsettled
        .map(({ loss }) => loss)
        .filter(({ id }) => comparison.catchOf(id) === 'unknown');
    const detail = unknown.length > 0
        ? `the other scenarios had all tried (${suite.length - untraced.length} of ` +
            `${suite.length} had run)`
        : 'another scenario had caught each more than once';
    const shown = unknown.length > 0 ? unknown : unsettled.map(({ loss }) => loss);
    return (0,obligations_status/* open */.ho)('loss-unsettled', { about: one, losses: shown, detail }, jobs);
}
/**
 * Pairs that could hide a loss: one side gave no verdict, or the head's kill may have been chance.
 */
function ofDoubtfulKills(one, comparison) {
    const { evidence, change } = comparison;
    const { measured, recall } = one;
    const reference = one.reference;
    if (!measured || !recall)
        return undefined;
    const noLongerByAssertion = (id) => (0,evidence_kills/* killOf */.Mf)(evidence, reference, id)?.cause === 'assertion' &&
        (0,evidence_kills/* killOf */.Mf)(evidence, measured, id)?.cause !== 'assertion';
    const repeats = recall.kept
        .filter(noLongerByAssertion)
        .flatMap((id) => (0,jobs_jobs/* repeatJobs */.cA)(evidence, measured, id, 2));
    const mostlyKills = (id) => {
        const runs = evidence.runs(measured, id);
        return ((0,evidence_runs/* varies */.n9)(runs) &&
            runs.length >= comparison_losses/* confirmationsWhenRandom */.o_ &&
            runs.filter(observation/* isKill */.pc).length > runs.length / 2);
    };
    const dropped = (0,comparison_losses/* lossesOf */.Rr)(one, recall.dropped.filter((id) => !mostlyKills(id)), comparison);
    const settling = dropped.flatMap((loss) => [
        ...((0,evidence_runs/* varies */.n9)(evidence.runs(measured, loss.id))
            ? repeatLossJobs(comparison, loss, comparison_losses/* confirmationsWhenRandom */.o_)
            : []),
        ...catcherJobs(comparison, loss.id),
    ]);
    const jobs = [...(0,wanted/* wanted */.O)('lost kills', repeats), ...settling];
    const uncaught = dropped.filter(({ id }) => !comparison.isCaught(id));
    if (uncaught.length > 0)
        return (0,obligations_status/* open */.ho)('no-verdict-at-head', { about: one, losses: uncaught }, jobs);
    const brokeDown = (id) => evidence.runs(reference, id).some(({ status }) => status === 'harness');
    const mutants = one.tally.survived.filter((id) => brokeDown(id) && !change.suppressed.has(id) && !comparison.isCaught(id));
    if (mutants.length > 0)
        return (0,obligations_status/* open */.ho)('no-verdict-at-base', { about: one, mutants }, [
            ...jobs,
            ...mutants.flatMap((id) => catcherJobs(comparison, id)),
        ]);
    return jobs.length > 0
        ? (0,obligations_status/* open */.ho)('not-run', { about: one, detail: 'a doubtful kill was seen again' }, jobs)
        : undefined;
}
function remarksOn(losses, comparison) {
    const about = losses[0]?.one;
    const caught = losses.filter(({ id }) => comparison.isCaught(id));
    const excused = (0,collections/* groupBy */.$z)(losses.filter(({ id }) => comparison.catchOf(id) === 'none'), (loss) => excuseFor(loss, comparison));
    excused.delete(undefined);
    const [detail] = excused.keys();
    return [
        ...(detail
            ? [{ reason: 'loss-excused', about, losses: [...excused.values()].flat(), detail }]
            : []),
        ...(caught.length > 0 ? [{ reason: 'caught-by-others', about, losses: caught }] : []),
    ];
}
function behaviourRemarks(one, { evidence, change }) {
    const tree = one.reference?.tree;
    if (!one.measured || !tree?.endsWith('-own'))
        return [];
    const old = tree === 'base-own' ? one.base : one.pinned;
    if (!old || old.tree === tree)
        return [{ reason: 'reference-on-own-source' }];
    const failure = evidence.failure(old);
    const isHidden = !failure || (old.tree === 'pinned' && change.privateReference);
    const detail = isHidden ? '' : ` With the old steps, ${(0,outcome/* describeFailure */.Ic)(old, failure)}`;
    return [{ reason: 'behaviour-changed', about: one, detail }];
}

;// CONCATENATED MODULE: ./src/gate/obligations/suite.ts




function bothSidesLoad({ change: { unloadable } }) {
    if (unloadable.head !== undefined)
        return (0,obligations_status/* broken */.mw)('suite-broken', { detail: unloadable.head });
    if (unloadable.base !== undefined)
        return (0,obligations_status/* open */.ho)('base-does-not-load', { detail: unloadable.base });
    return (0,obligations_status/* met */.BG)('the runner lists the scenarios of each');
}
function runsSource(scenario, { evidence }) {
    const reach = evidence.isReady(scenario) ? evidence.reach(scenario) : undefined;
    if (!reach)
        return false;
    const { points } = evidence.catalogueOf(scenario?.tree ?? 'head');
    return reach.pool.size > 0 || [...reach.points].some((point) => points.has(point));
}
/** Only a suite that drives a browser gets this far with no source at all. */
function hasNoApplication({ evidence }) {
    return evidence.catalogueOf('head').texts.size === 0;
}
/**
 * A suite in which nothing passes, or nothing runs source, is a broken set-up under which any
 * change would pass.
 */
function suiteRunsSource(comparison) {
    const { suite, untraced, evidence } = comparison;
    const proof = suite.find((scenario) => runsSource(scenario, comparison));
    if (proof)
        return (0,obligations_status/* met */.BG)(`${proof.id} passes, and runs source`);
    if (suite.length === 0)
        return (0,obligations_status/* open */.ho)('no-scenarios');
    if (hasNoApplication(comparison) && suite.some((one) => evidence.isReady(one)))
        return (0,obligations_status/* exempt */.Is)('no-application', {});
    if (untraced.length > 0) {
        const jobs = (0,jobs_baseline/* baselineJobs */.M)(comparison, nextFew(untraced, suite.length - untraced.length), 'tracing');
        return (0,obligations_status/* open */.ho)('not-run', { detail: 'any scenario had passed and run source' }, jobs);
    }
    const passing = suite.filter((scenario) => evidence.isReady(scenario));
    if (passing.some((scenario) => evidence.reach(scenario)))
        return (0,obligations_status/* open */.ho)('no-source', { detail: 'No scenario runs any source' });
    const [untraceable] = passing;
    if (untraceable)
        return (0,obligations_status/* open */.ho)('none-traced', {
            detail: `Of ${untraceable.id}: ${(0,outcome/* whyUntraced */.l2)(evidence, untraceable)}`,
        });
    const failures = suite.flatMap((scenario) => {
        const baseline = evidence.baseline(scenario);
        return 'run' in baseline ? [{ scenario, run: baseline.run }] : [];
    });
    const shown = failures.find(({ run }) => run.status !== 'skipped') ?? failures[0];
    const detail = shown && `In ${shown.scenario.id}, ${(0,outcome/* describeFailure */.Ic)(shown.scenario, shown.run)}`;
    return (0,obligations_status/* open */.ho)('none-passes', { detail });
}

;// CONCATENATED MODULE: ./src/gate/obligations/checks-something.ts











/** A passing scenario has a check that catches a fault. */
function checksSomething(one, comparison) {
    const { evidence, change } = comparison;
    const { reference, atBase } = one;
    const measured = one.measured;
    if (one.suppressed)
        return (0,obligations_status/* exempt */.Is)('suppressed', { detail: one.id });
    if (atBase && evidence.baseline(atBase).state === 'unsettled')
        return (0,obligations_status/* sampled */.jJ)('scenarios that did not run at base', []);
    // It has begun to fail on instrumented source. If harmless edits fail it too, so will every
    // mutant.
    const lostItsTrace = !evidence.reach(measured) && reference && evidence.reach(reference);
    if (lostItsTrace && !evidence.trial(measured, 'touched')) {
        const jobs = trialJobs(measured, 'touched', change.touched());
        return (0,obligations_status/* open */.ho)('not-run', { about: one, detail: 'it was known why the scenario fails on instrumented source' }, jobs);
    }
    const obstacle = obstacleAtHead(one, comparison);
    if (obstacle)
        return unlessShared(one, obstacle);
    const status = statusFor(comparison.once(hollownesses).get(one), one, comparison);
    if (reference || status.state === 'met' || runsSource(measured, comparison))
        return status;
    // If no other scenario runs source either, it is the set-up that is wrong.
    const suite = comparison.once(suiteRunsSource);
    return suite.state === 'met' ? status : suite;
}
function hollownesses(comparison) {
    const judged = comparison.selected.filter(({ measured, selection }) => measured && ['direct', 'affected'].includes(selection));
    return new Map(judged.map((one) => [one, (0,hollow/* hollownessOf */.A)(one, comparison)]));
}
/**
 * One confirmed loss stands for all gutted scenarios. A loss that is being confirmed anyway costs
 * nothing more.
 */
function confirmationOfLostChecks(comparison) {
    const losses = [...comparison.once(hollownesses).values()].flatMap((one) => one.kind === 'gutted' ? one.losses : []);
    if (losses.some((loss) => (0,comparison_losses/* isConfirmed */.it)(loss, comparison)))
        return { isConfirmed: true, jobs: [] };
    const [anyway] = comparison.once(unnoticedLosses).losses;
    const same = losses.filter(({ one, id }) => one === anyway?.one && id === anyway.id);
    return { isConfirmed: false, jobs: confirmJobs(comparison, same.length > 0 ? same : losses, 1) };
}
function statusFor(hollowness, about, comparison) {
    switch (hollowness.kind) {
        case 'sound':
            return (0,obligations_status/* met */.BG)(hollowness.evidence);
        case 'untried': {
            if (about.reference && about.selection !== 'direct')
                return (0,obligations_status/* sampled */.jJ)('the measures of single scenarios', []);
            // With a reference, it is the obligation to compare its changed parts that holds the minimum
            // of evidence.
            if (about.reference)
                return (0,obligations_status/* sampled */.jJ)('some mutants of the changed scenarios', nextPairJobs(comparison, about, 'changed scenarios'));
            // It fails the gate already, and mending its loose step will give it a check.
            if ((0,checks_what_it_states/* hasLooseCheck */.Vs)(about, comparison))
                return (0,obligations_status/* sampled */.jJ)('some mutants of the changed scenarios', []);
            const jobs = nextPairJobs(comparison, about, 'first evidence');
            return (0,obligations_status/* open */.ho)('too-little-evidence', { about, detail: 'no check of the scenario has caught a fault yet' }, jobs);
        }
        case 'unaltered':
            return (0,obligations_status/* open */.ho)('not-run', { about, detail: 'the scenario ran on altered values' }, hollowness.alteration.jobs);
        case 'detects':
            return (0,obligations_status/* broken */.mw)('detects-edits', { about });
        case 'unchecked':
            return (0,obligations_status/* broken */.mw)('check-removed', { about });
        case 'gutted': {
            const { losses, had } = hollowness;
            const { isConfirmed, jobs } = comparison.once(confirmationOfLostChecks);
            return isConfirmed
                ? (0,obligations_status/* broken */.mw)('gutted', { about, losses, detail: (0,wording/* counted */.hS)(had, 'fault') })
                : (0,obligations_status/* open */.ho)('loss-unsettled', { about, losses, detail: 'that could be confirmed' }, jobs);
        }
        case 'new':
            return hollowness.witness
                ? (0,obligations_status/* broken */.mw)('hollow', { about, detail: hollowness.witness })
                : (0,obligations_status/* withRemarks */.i1)((0,obligations_status/* met */.BG)('nothing but its lack of an assertion speaks against it'), [
                    { reason: 'may-be-hollow', about },
                ]);
    }
}

// EXTERNAL MODULE: ./src/gate/comparison/alteration.ts
var alteration = __webpack_require__(6170);
// EXTERNAL MODULE: ./src/gate/comparison/blind-spots.ts
var blind_spots = __webpack_require__(5934);
;// CONCATENATED MODULE: ./src/gate/obligations/more-evidence.ts











// The runs that may bring a changed part to its minimum of evidence.
const likeliestPairs = 24;
const fewScenarios = 8;
/** The steps of the head that are bound to the part. */
function stepsIn({ definition }, { head }) {
    return (head ? (0,model_scenario/* stepsOf */.B_)(head) : []).filter((step) => step.definition && `${step.definition.file}:${step.definition.line}` === definition);
}
/**
 * A kill at head settles a mutant, so the reference never tries it. Those that the part's own check
 * made are the likeliest to be faults that it used to catch.
 */
function caughtAtHeadJobs(part, comparable, { evidence }) {
    return comparable.flatMap((one) => {
        const { reference, measured, tally } = one;
        if (!reference || !measured)
            return [];
        const lines = stepsIn(part, one).flatMap(({ kind, line }) => (kind === 'then' ? line : []));
        const isOwn = (kill) => (0,evidence_kills/* isByCheck */.U5)(kill) && (lines.length === 0 || lines.includes(kill?.step?.line ?? 0));
        const ids = tally.killed.filter((id) => isOwn((0,evidence_kills/* killOf */.Mf)(evidence, measured, id)));
        return (0,wanted/* wanted */.O)('first evidence', ids.flatMap((id) => (0,jobs_jobs/* jobsFor */.c5)(evidence, id, [reference])));
    });
}
/**
 * The likeliest mutants mostly give the minimum. Where they do not, only a full answer to the
 * gate's question will do, unless wrong values have shown that the checks are the same.
 */
function pairsFor(comparable, faults, comparison) {
    const { evidence } = comparison;
    const next = (one, onlyQuick) => [
        ...catchUpJobs(comparison, one),
        ...nextPairJobs(comparison, one, 'first evidence', onlyQuick),
    ];
    const unfinished = comparable.filter((one) => !(0,comparison_comparison/* triedAll */.g)(one));
    // Some mutants are known to survive without a run.
    const triedBy = ({ tally, recall, measured }) => tally.killed.length +
        tally.survived.filter((id) => measured && evidence.runs(measured, id).length > 0).length +
        (recall?.lost.length ?? 0);
    const first = unfinished.slice(0, 2);
    // The gate's question tries a value fixed at load on all the scenarios in one process.
    const isEarly = (0,collections/* sum */.cz)(first.map(triedBy)) < likeliestPairs * first.length;
    const likeliest = isEarly ? first.flatMap((one) => next(one, true)) : [];
    if (likeliest.length > 0 || comparison.once(onlyRewritesChecks))
        return likeliest;
    // What a reference caught in source that is gone is no part of that question.
    const onOwnSource = unfinished.filter(({ reference }) => reference?.tree.endsWith('-own'));
    // A large application has thousands of values fixed at load. The distant ones are searched only
    // for a check that has not been seen to catch anything.
    const atLoad = faults > 0 ? undefined : Infinity;
    const question = (0,collections/* unique */.Am)([...gateQuestionJobs(comparison, comparable, 'first evidence', atLoad).values()].flat()).filter(({ purpose }) => purpose === 'first evidence');
    return [...onOwnSource.slice(0, 2).flatMap((one) => next(one, false)), ...question];
}
function moreEvidence(judged, comparable, faults, comparison) {
    const { evidence } = comparison;
    const pairs = pairsFor(comparable, faults, comparison);
    const quick = pairs.filter(({ way }) => way === 'warm');
    if (quick.length > 0)
        return quick;
    const isUnsettled = (scenario) => scenario && evidence.baseline(scenario).state === 'unsettled';
    const waiting = judged.filter(({ atHead, atBase }) => isUnsettled(atHead) || isUnsettled(atBase));
    const next = nextFew(waiting, judged.length - waiting.length).flatMap(({ atHead, atBase }) => [
        atHead,
        atBase,
    ]);
    // What another scenario runs is likelier to be caught than a value fixed at load, and cheaper.
    const widens = next.length > 0 && comparable.length < fewScenarios;
    return pairs.length === 0 || widens ? (0,jobs_baseline/* baselineJobs */.M)(comparison, next, 'first evidence') : pairs;
}

;// CONCATENATED MODULE: ./src/gate/obligations/compared.ts















/**
 * A sample passes only once this many of the faults that bear on each changed part have been tried
 * at head.
 */
const leastFaults = 5;
/**
 * A changed part has the minimum of evidence: enough faults that its checks caught, or an answer
 * for all that its scenarios reach.
 */
function isCompared(part, scenarios, comparison) {
    const judged = scenarios.filter(({ suppressed }) => !suppressed);
    if (judged.length === 0)
        return (0,obligations_status/* exempt */.Is)('suppressed', { detail: scenarios[0]?.id });
    const comparable = judged.filter(({ recall }) => recall);
    const faults = (0,collections/* unique */.Am)(comparable.flatMap((one) => faultsTried(part, one, comparison))).length;
    if (faults < leastFaults) {
        const waits = waitsForEvidence(part, comparable, comparison).slice(0, leastFaults - faults);
        const known = waits.length > 0
            ? waits
            : caughtAtHeadJobs(part, comparable, comparison).slice(0, leastFaults);
        const jobs = known.length > 0 ? known : moreEvidence(judged, comparable, faults, comparison);
        const detail = `for ${part.name}, ${faults} of the ${leastFaults} faults that a sample needs ` +
            'were tried on both sides';
        if (jobs.length > 0)
            return (0,obligations_status/* open */.ho)('too-little-evidence', { about: judged[0], detail, topic: part.name }, jobs);
    }
    const usable = comparable.filter((one) => !obstacleAtHead(one, comparison));
    if (usable.length === 0)
        return withoutScenario(judged, comparison);
    const lackOfSource = faults === 0 && withoutSource(usable, comparison);
    if (lackOfSource)
        return lackOfSource;
    const mutantsSayTooLittle = faults === 0 || usable.some((one) => mayMissFaults(one, comparison));
    const doubt = mutantsSayTooLittle && byAlteredValues(part, usable, faults, comparison);
    if (doubt)
        return doubt;
    if (hasNoApplication(comparison))
        return (0,obligations_status/* exempt */.Is)('no-application', {});
    if (faults === 0 && comparison.once(onlyRewritesChecks))
        return (0,obligations_status/* met */.BG)('it checks the same answers as before, and notices the same wrong ones');
    if (faults === 0)
        return (0,obligations_status/* met */.BG)('each mutant that its scenarios reach is caught at head, or was not at base');
    return (0,obligations_status/* met */.BG)(`${(0,wording/* counted */.hS)(faults, 'fault')} that its checks caught ` +
        `${faults === 1 ? 'was' : 'were'} tried at head`);
}
/**
 * A changed Then step is judged by its own kills, and any other part by the checks that come after
 * it.
 */
function bearsOn(part, one) {
    const isThen = stepsIn(part, one).some(({ kind }) => kind === 'then');
    const lines = new Set(stepsIn(part, one).map(({ line }) => line));
    const { head, reference } = one;
    if (!isThen || !head || !reference)
        return evidence_kills/* isByCheck */.U5;
    // With the same Gherkin, the reference's step is the one at the same place.
    const before = (0,model_scenario/* stepsOf */.B_)(reference).filter((step, index) => one.gherkinChanged ? one.goneSteps.has(step.line) : lines.has((0,model_scenario/* stepsOf */.B_)(head)[index]?.line ?? 0));
    return before.length > 0
        ? (kill) => (0,evidence_kills/* isByCheck */.U5)(kill) && before.includes(kill?.step)
        : evidence_kills/* isByCheck */.U5;
}
function faultsTried(part, one, comparison) {
    const { evidence } = comparison;
    const { reference, measured, recall } = one;
    if (!reference || !recall)
        return [];
    const counts = bearsOn(part, one);
    const isSettled = (id) => measured !== undefined || comparison.catchOf(id) !== 'unknown';
    const kept = recall.kept.filter((id) => !restsOnShortWait(one, id, comparison));
    return [...kept, ...recall.lost.filter(isSettled)].filter((id) => counts((0,evidence_kills/* killOf */.Mf)(evidence, reference, id)));
}
/** One run for each fault that will count once the head has had its full wait. */
function waitsForEvidence(part, comparable, comparison) {
    const { evidence } = comparison;
    const known = new Set(comparable.flatMap((one) => faultsTried(part, one, comparison)));
    const jobs = comparable.flatMap((one) => {
        const { reference, measured, recall } = one;
        if (!reference || !measured || !recall)
            return [];
        const counts = bearsOn(part, one);
        const ids = recall.kept.filter((id) => !known.has(id) && counts((0,evidence_kills/* killOf */.Mf)(evidence, reference, id)));
        for (const id of ids)
            known.add(id);
        return (0,audit/* fullWaitJobs */.vp)(evidence, measured, ids);
    });
    return (0,wanted/* wanted */.O)('first evidence', jobs);
}
/**
 * None of the part's scenarios can be measured on both sides. The gravest cause stands for the
 * rest.
 */
function withoutScenario(judged, comparison) {
    const causes = judged.map((one) => {
        const atBase = obstacleAtBase(one, comparison);
        const atHead = obstacleAtHead(one, comparison);
        if (atBase?.state === 'open')
            return atBase;
        // What is left is a scenario that passed at base and fails now, which has a finding of its own.
        return atHead ?? atBase ?? (0,obligations_status/* open */.ho)('unmeasured', { about: one, detail: 'it does not pass' });
    });
    // Scenarios that pass only since this change have nothing to lose, and show that it works.
    const isMended = causes.some(({ state }, index) => state === 'exempt' && judged[index]?.measured);
    const gravest = causes.find(({ state }) => state === 'open');
    if (gravest && !(isMended && judged[0]?.selection === 'affected'))
        return gravest;
    const suite = comparison.once(suiteRunsSource);
    return suite.state === 'met' ? causes.find(({ state }) => state === 'exempt') : suite;
}
/**
 * Some of what the reference caught has no counterpart at head, or may lie in source that has no
 * mutants.
 */
function mayMissFaults({ reference, measured }, comparison) {
    if (!reference || !measured)
        return false;
    return (reference.tree.endsWith('-own') ||
        (comparison.change.unparsed.length > 0 && !!(0,blind_spots/* blindSpotOf */.f)(reference, comparison)));
}
/** Where mutants say too little, both sides run on altered values, which needs no source. */
function byAlteredValues(part, usable, faults, comparison) {
    const both = usable.flatMap((one) => {
        const { reference, measured } = one;
        if (!reference || !measured)
            return [];
        return [
            {
                one,
                before: (0,alteration/* alterationOf */.x)(one, reference, comparison),
                after: (0,alteration/* alterationOf */.x)(one, measured, comparison),
            },
        ];
    });
    const tried = both.find(({ before, after }) => before.result !== 'none' && after.result !== 'none');
    const about = tried?.one ?? usable[0];
    const jobs = tried ? [...tried.before.jobs, ...tried.after.jobs] : [];
    if (jobs.length > 0)
        return (0,obligations_status/* open */.ho)('not-run', { about, detail: 'the scenario ran on altered values' }, jobs);
    if (tried?.before.result === 'noticed' && tried.after.result === 'ignored')
        return (0,obligations_status/* broken */.mw)('ignores-values', { about });
    if (faults > 0 || tried)
        return undefined;
    const isRewritten = usable.some((one) => caughtOnlyWhatIsGone(part, one, comparison));
    return isRewritten ? (0,obligations_status/* open */.ho)('no-counterparts', { about }) : undefined;
}
/** A check whose scenarios reach no mutant may be testing code that Killgate never sees. */
function withoutSource(usable, comparison) {
    const { evidence, change } = comparison;
    const reachesMutants = ({ reference, measured, tally }) => runsSource(reference, comparison) || runsSource(measured, comparison) || tally.killed.length > 0;
    if (usable.some(reachesMutants) || hasNoApplication(comparison))
        return undefined;
    for (const one of usable) {
        const detail = (0,outcome/* whyUntraced */.l2)(evidence, one.reference);
        if (detail)
            return (0,obligations_status/* open */.ho)('unmeasured-at-base', { about: one, detail });
    }
    const about = usable.find(({ reference }) => change.hasCheck(reference));
    // Source that cannot be read has an obligation of its own, which names the line.
    if (!about || change.unparsed.length > 0)
        return undefined;
    return (0,obligations_status/* open */.ho)('no-source', {
        about,
        detail: 'The scenario runs no source that Killgate can mutate',
    });
}
function caughtOnlyWhatIsGone(part, one, { evidence }) {
    const reference = one.reference;
    if (!stepsIn(part, one).some(({ kind }) => kind === 'then'))
        return false;
    const counts = bearsOn(part, one);
    return (0,evidence_kills/* tally */.N4)(evidence, reference).killed.some((id) => counts((0,evidence_kills/* killOf */.Mf)(evidence, reference, id)));
}

// EXTERNAL MODULE: ./src/gate/steps/visible.ts
var steps_visible = __webpack_require__(6833);
;// CONCATENATED MODULE: ./src/gate/obligations/extra-runs.ts










const auditedScenarios = 3;
/**
 * Some of fast mode's verdicts hold in plain mode, and each scenario whose control has failed is
 * settled.
 */
function fastModeAgrees(comparison) {
    const { evidence, selected, untraced } = comparison;
    const compared = selected.flatMap(({ measured, reference }) => [measured ?? [], reference ?? []].flat());
    const direct = selected.filter(({ selection }) => selection === 'direct');
    const audited = (direct.length > 0 ? direct : selected).flatMap(({ measured }) => measured ?? []);
    const gained = (scenario) => {
        const reference = selected.find(({ measured }) => measured === scenario)?.reference;
        return reference ? (0,evidence_kills/* recallOf */.HR)(evidence, scenario, reference, reference.tree).lost : [];
    };
    const doubted = untraced.filter((scenario) => evidence.unmutated(scenario).length > 0);
    const jobs = [
        ...(0,wanted/* wanted */.O)('baseline', (0,audit/* disagreementJobs */.dG)(evidence, compared)),
        ...(0,wanted/* wanted */.O)('baseline', (0,audit/* reuseAuditJobs */.sk)(evidence, (0,collections/* unique */.Am)([...compared, ...comparison.suite]))),
        ...(0,wanted/* wanted */.O)('lost kills', selected.flatMap((one) => onlyCheckJobs(one, comparison))),
        ...(0,wanted/* wanted */.O)('audit', (0,audit/* auditJobs */.CI)(evidence, audited, 1, gained)),
    ];
    const settling = (0,jobs_baseline/* baselineJobs */.M)(comparison, doubted, 'baseline');
    if (jobs.length > 0)
        return (0,obligations_status/* open */.ho)('not-run', { detail: "fast mode's verdicts were audited" }, [...jobs, ...settling]);
    if (settling.length > 0)
        return (0,obligations_status/* sampled */.jJ)('scenarios that did not run', settling);
    // A plain run can take many seconds, so the verdict waits for the audit of one scenario only.
    const more = (0,wanted/* wanted */.O)('other measures', (0,audit/* auditJobs */.CI)(evidence, audited, auditedScenarios, gained), {
        worth: 100,
    });
    return { ...(0,obligations_status/* met */.BG)('a sample of its verdicts holds in plain mode'), jobs: more };
}
/** That a scenario checks something must not rest on a short wait alone. */
function onlyCheckJobs({ measured, tally }, { evidence }) {
    if (!measured)
        return [];
    const kills = (0,evidence_kills/* killsByCheck */.Jm)(evidence, measured, tally);
    const jobs = (0,audit/* fullWaitJobs */.vp)(evidence, measured, kills);
    return jobs.length === kills.length ? jobs.slice(0, 1) : [];
}
/**
 * Each selected scenario's own recall, and what only added scenarios catch. `gated` says that
 * recall can fail the gate.
 */
function measuresAreTaken(gated, comparison) {
    const { evidence, change, selected } = comparison;
    const judged = selected.filter(({ selection }) => selection === 'direct' || selection === 'affected');
    const added = judged.filter((one) => one.change === 'added');
    const older = new Set(comparison.suite);
    for (const { measured } of added)
        older.delete(measured);
    const addedKills = new Set(change.seekSurvivors ? added.flatMap(({ tally }) => tally.killed) : []);
    const searches = [...addedKills].flatMap((id) => (0,jobs_jobs/* searchJobs */.Ju)(evidence, id, comparison.reaching(id).filter((scenario) => older.has(scenario))));
    const jobs = judged.flatMap((one) => {
        // An added scenario has no comparison, so its measures are what shows its visible survivors.
        const usual = one.change === 'added' ? 'added scenarios' : 'other measures';
        const purpose = gated ? 'changed scenarios' : usual;
        const versions = [one.atBase, (0,evidence_versions/* whereItRuns */.t)(evidence, one.base)];
        const pairs = pairJobs(comparison, one, purpose, gated ? purpose : 'other measures');
        const waits = gated && one.measured ? (0,audit/* fullWaitJobs */.vp)(evidence, one.measured, one.recall?.kept ?? []) : [];
        return [...(0,jobs_baseline/* baselineJobs */.M)(comparison, versions, purpose), ...pairs, ...(0,wanted/* wanted */.O)(purpose, waits)];
    });
    const derived = [...comparison.once(steps_visible/* visibleSurvivors */.W0).values()].flatMap((one) => one.jobs);
    const all = [...derived, ...jobs, ...(0,wanted/* wanted */.O)('other measures', searches)];
    return all.length > 0
        ? (0,obligations_status/* sampled */.jJ)('the measures of single scenarios', all)
        : (0,obligations_status/* met */.BG)('each selected scenario has tried its pool');
}

// EXTERNAL MODULE: ./src/gate/steps/stated.ts
var stated = __webpack_require__(812);
;// CONCATENATED MODULE: ./src/gate/obligations/leaves-nothing.ts








/** The run takes in about this much of the suite, and at least `fewest` scenarios. */
const longestMs = 30_000;
const leaves_nothing_fewest = 5;
/** A check that waits takes its whole time-out to fail on an altered value. */
const mostAltered = 20;
/**
 * A changed scenario leaves no stub or other state that weakens later ones. They run in one process
 * on each side, and one that then runs less source, or no longer notices an altered value, is
 * measured after the changed ones.
 */
function leavesNothingBehind(comparison) {
    const { evidence, change, selected, followers } = comparison;
    const orders = selected.flatMap(({ measured, selection }) => measured && selection !== 'failing' ? measured.order : []);
    const first = Math.min(...orders);
    const sequence = (0,collections/* sortBy */.Ul)(change.scenarios.filter(({ head }) => head && head.order >= first), ({ head }) => head?.order ?? 0);
    if (!sequence.slice(1).some(({ base }) => base?.tree === 'base'))
        return (0,obligations_status/* met */.BG)('no older scenario runs after a changed one');
    const ranOn = (side) => change.scenarios.filter((one) => one[side] && evidence.trial(one[side], 'sequence')).length;
    const unrun = ['head', 'base'].filter((side) => ranOn(side) === 0);
    const runs = unrun.flatMap((side) => sequenceJobs(affordable(sequence, comparison), side, comparison));
    if (runs.length > 0)
        return (0,obligations_status/* sampled */.jJ)('what the changed scenarios leave behind for later ones', runs);
    const [unsettled] = followers.filter((one) => followerJobs(one, comparison).length > 0);
    if (unsettled) {
        const detail = 'it was known whether the scenario, ' +
            'which runs differently after the changed ones, has lost a kill';
        return (0,obligations_status/* open */.ho)('not-run', { about: unsettled, detail }, followers.flatMap((one) => followerJobs(one, comparison)));
    }
    const ran = (0,wording/* counted */.hS)(ranOn('head'), 'scenario');
    const isWhole = sequence.every(({ head }) => evidence.trial(head, 'sequence'));
    return (0,obligations_status/* withRemarks */.i1)((0,obligations_status/* met */.BG)(`${ran} ran in one process`), isWhole ? [] : [{ reason: 'few-followers', detail: ran }]);
}
function affordable(sequence, { evidence, suite }) {
    const costs = suite.flatMap((scenario) => evidence.cost(scenario)?.ms ?? []);
    return sequence.slice(0, Math.max(leaves_nothing_fewest, (longestMs * costs.length) / (0,collections/* sum */.cz)(costs) || leaves_nothing_fewest));
}
/**
 * Altering only the last step leaves the trace nearly whole. One scenario stands for each
 * definition.
 */
function lastChecks(members, side, change) {
    const untouched = members.filter(({ reasons, base }) => reasons.length === 0 && base);
    const byDefinition = (0,collections/* groupBy */.$z)(untouched, ({ head }) => JSON.stringify((0,model_scenario/* stepsOf */.B_)(head).at(-1)?.definition));
    const altered = [...byDefinition.values()]
        .slice(0, mostAltered)
        .flatMap(([one]) => {
        const scenario = one?.[side];
        const step = (0,model_scenario/* stepsOf */.B_)(scenario).at(-1);
        const substitution = step?.kind === 'then' && (0,stated/* firstAlteration */.iI)(step.line, change.thenStep(scenario, step.line));
        return substitution ? [[scenario, substitution]] : [];
    });
    return new Map(altered);
}
function sequenceJobs(members, side, { change }) {
    const scenarios = (0,collections/* sortBy */.Ul)(members.flatMap((one) => (one[side]?.tree === side ? [one[side]] : [])), ({ order }) => order);
    if (scenarios.length === 0)
        return [];
    const substitutions = lastChecks(members, side, change);
    return (0,wanted/* wanted */.O)('later scenarios', [
        {
            tree: side,
            scenarios,
            mutant: null,
            way: 'fresh',
            trace: true,
            trial: 'sequence',
            substitutions,
        },
    ]);
}
/**
 * The reference tries the doubted mutants first, since each run after other scenarios needs a
 * process of its own.
 */
function followerJobs(one, comparison) {
    const { evidence } = comparison;
    const { reference, measured, recall, doubted } = one;
    const baseline = (0,jobs_baseline/* baselineJobs */.M)(comparison, [one.atHead, one.atBase], 'baseline');
    if (baseline.length > 0 || !reference || !measured)
        return baseline;
    const jobs = (recall?.open ?? [])
        .filter((id) => doubted?.has(id) !== false)
        .flatMap((id) => (0,jobs_jobs/* jobsFor */.c5)(evidence, id, [evidence.verdict(reference, id) === 'untried' ? reference : measured]));
    return (0,wanted/* wanted */.O)('affected scenarios', jobs);
}

// EXTERNAL MODULE: ./src/gate/comparison/failures.ts
var failures = __webpack_require__(2050);
;// CONCATENATED MODULE: ./src/gate/obligations/passes.ts






/** This many run before anything else, so that one build can hold the mutants of them all. */
const passes_fewScenarios = 6;
const directCount = ({ selected }) => selected.filter(({ selection }) => selection === 'direct').length;
/** The scenario passes at head, in a way that can be measured. */
function passes(one, comparison) {
    const { evidence } = comparison;
    const head = one.atHead;
    const { state } = evidence.baseline(head);
    if (state === 'unsettled')
        return unsettled(one, head, comparison);
    const failure = evidence.failure(head);
    if (failure)
        return failing(one, head, failure, comparison);
    const obstacle = obstacleAtHead(one, comparison);
    if (!obstacle)
        return (0,obligations_status/* met */.BG)('it passed without a mutant');
    if (one.suppressed)
        return (0,obligations_status/* exempt */.Is)('suppressed', { detail: one.id });
    if (state === 'flaky' || state === 'ready')
        return unlessShared(one, obstacle);
    // A scenario that could be measured at base and cannot be now may be hiding what it lost.
    const atBase = (0,selection/* baseOf */.bx)(one, evidence);
    return atBase && evidence.baseline(atBase).state === state
        ? unlessShared(one, obstacle)
        : obstacle;
}
function unsettled(one, head, comparison) {
    const { evidence } = comparison;
    const isOwn = one.gherkinChanged || !one.base;
    const isDirect = one.selection === 'direct';
    const isFirst = isOwn || (isDirect && comparison.once(directCount) <= passes_fewScenarios);
    const laterPurpose = isDirect ? 'changed scenarios' : 'tracing';
    const purpose = isFirst ? 'baseline' : laterPurpose;
    const jobs = one.selection === 'failing'
        ? blameJobs(one, head, comparison)
        : (0,jobs_baseline/* baselineJobs */.M)(comparison, [head, one.atBase], purpose);
    if (evidence.unmutated(one.head).length > 0)
        return (0,obligations_status/* open */.ho)('not-run', {
            about: one,
            detail: 'it was known whether the scenario passes, which it has failed to once',
        }, jobs);
    return isOwn
        ? (0,obligations_status/* open */.ho)('not-run', { about: one, detail: 'the scenario ran' }, jobs)
        : (0,obligations_status/* sampled */.jJ)('scenarios that did not run', jobs);
}
/** A failure that only fast mode shows needs no run at base. */
function blameJobs(one, head, comparison) {
    const { evidence } = comparison;
    const before = (0,failures/* failsPlainly */.N)(one.head, evidence) ? (0,selection/* baseOf */.bx)(one, evidence) : undefined;
    return (0,jobs_baseline/* baselineJobs */.M)(comparison, [head, before], 'baseline');
}
function failing(one, head, run, comparison) {
    const { evidence } = comparison;
    const facts = {
        about: one,
        detail: (0,outcome/* describeFailure */.Ic)(head, run),
        place: { file: head.file, line: head.line },
    };
    const atBase = (0,selection/* baseOf */.bx)(one, evidence);
    if (!atBase && one.absent)
        return (0,obligations_status/* exempt */.Is)('not-written-yet', facts);
    if (!atBase)
        return (0,obligations_status/* broken */.mw)(one.change === 'added' ? 'new-scenario-fails' : 'does-not-pass', facts);
    const before = evidence.baseline(atBase);
    if (before.state === 'unsettled') {
        const jobs = (0,jobs_baseline/* baselineJobs */.M)(comparison, [atBase], 'baseline');
        return (0,obligations_status/* open */.ho)('not-run', { about: one, detail: `the scenario ran at base. It does not pass now: ${facts.detail}` }, jobs);
    }
    if (before.state === 'ready' || before.state === 'dependent')
        return (0,obligations_status/* broken */.mw)('scenario-broken', facts);
    if (one.suppressed)
        return (0,obligations_status/* exempt */.Is)('suppressed', { detail: one.id });
    if (one.selection !== 'direct' || one.absent)
        return (0,obligations_status/* exempt */.Is)('never-passed', { detail: one.id });
    if (isUnwritten(before.run))
        return (0,obligations_status/* exempt */.Is)('not-written-yet', facts);
    return unlessShared(one, (0,obligations_status/* open */.ho)('fails-on-both-sides', { about: one, detail: facts.detail }));
}

;// CONCATENATED MODULE: ./src/gate/obligations/result-is-read.ts











const statusPath = /^\d+\.status(_?code)?$/i;
/**
 * If the faults of an added function change the content that added scenarios receive, one of them
 * is noticed.
 */
function resultIsRead(added, comparison) {
    const { evidence, change, selected } = comparison;
    const { byId } = evidence.catalogueOf('head');
    const name = added.name || 'the function';
    const place = { file: added.file, line: added.line };
    const unfinished = (jobs) => (0,obligations_status/* open */.ho)('not-run', { detail: `it was known whether a step reads the result of ${name}`, place }, jobs);
    const adding = selected.filter((one) => one.change === 'added');
    const baseline = (0,jobs_baseline/* baselineJobs */.M)(comparison, adding.map(({ atHead }) => atHead), 'baseline');
    if (baseline.length > 0)
        return unfinished(baseline);
    const faults = added.mutants.filter((id) => !change.suppressed.has(id) && byId.get(id)?.operator !== 'StringLiteral');
    const watching = adding.flatMap((one) => {
        const scenario = one.measured;
        const ids = faults.filter((id) => scenario && evidence.reach(scenario)?.pool.has(id));
        return scenario && ids.length > 0
            ? [{ one, scenario, ids, ...(0,steps_visible/* watchedAnswers */.aC)(scenario, comparison) }]
            : [];
    });
    if (watching.some(({ jobs }) => jobs.length > 0))
        return unfinished(watching.flatMap(({ jobs }) => jobs));
    const users = watching.map(({ usual = [], ...rest }) => ({ ...rest, receipts: usual.filter(isReceipt) }));
    const served = users.filter(({ receipts }) => receipts.length > 0 && !receipts.some(isRefusal));
    if (served.length === 0)
        return (0,obligations_status/* met */.BG)('no added scenario receives content from it');
    if (users.some((user) => user.ids.some((id) => isNoticed(user, id, comparison))))
        return (0,obligations_status/* met */.BG)('a step notices its faults');
    if (served.some(({ one }) => (0,checks_what_it_states/* hasLooseCheck */.Vs)(one, comparison)))
        return (0,obligations_status/* met */.BG)('a step reads it, and is found to be loose');
    const pairs = users.flatMap(({ scenario, ids }) => ids.flatMap((id) => (0,jobs_jobs/* jobsFor */.c5)(evidence, id, [scenario])));
    if (pairs.length > 0)
        return unfinished((0,wanted/* wanted */.O)('first evidence', pairs));
    const changes = served.map((user) => {
        const survivors = user.ids.filter((id) => evidence.verdict(user.scenario, id) === 'survived');
        const sameStatus = survivors.filter((id) => evidence.runs(user.scenario, id).every((run) => hasSameStatus(user, run)));
        return {
            user,
            ...(0,steps_visible/* changesBy */.TY)(evidence, user.scenario, sameStatus, user.receipts, isMoreThanWording),
        };
    });
    const ids = changes.flatMap(({ seen }) => [...seen.keys()]);
    const jobs = [
        ...changes.flatMap((one) => one.jobs),
        ...ids.flatMap((id) => catcherJobs(comparison, id)),
    ];
    if (ids.some((id) => comparison.isCaught(id)))
        return (0,obligations_status/* met */.BG)('a step notices its faults');
    if (jobs.length > 0)
        return unfinished(jobs);
    const found = changes.find(({ seen }) => seen.size > 0);
    const [best] = found?.seen ?? [];
    if (!found || !best)
        return (0,obligations_status/* met */.BG)('its faults change no content that an added scenario receives');
    const [id, proof] = best;
    const { one: about, scenario } = found.user;
    const needsPlain = !evidence.runs(scenario, id).some(({ way }) => way === 'plain');
    const plain = needsPlain ? [(0,jobs_jobs/* mutantJob */.tk)(evidence, scenario, id, 'plain')] : [];
    const confirming = [...(0,jobs_jobs/* repeatJobs */.cA)(evidence, scenario, id, comparison_losses/* confirmations */.Fi - plain.length), ...plain];
    if (confirming.length > 0)
        return unfinished((0,wanted/* wanted */.O)('confirming', confirming, { watch: true }));
    const detail = `No step reads the result of ${name}. "${proof.step}" gets\n${proof.from}\nand the ` +
        `scenario still passes when a fault makes that\n${proof.to}\n`;
    const topic = `${added.file} ${added.name}`;
    return (0,obligations_status/* broken */.mw)('result-unread', {
        about,
        detail,
        proof,
        place,
        topic,
        mutants: [...found.seen.keys()],
    });
}
function isReceipt({ answer }) {
    return answer.role === 'received';
}
/** An exit code other than 0, or an HTTP error. Its status is all that there is to check. */
function isRefusal({ answer }) {
    const statuses = [...(0,steps_answers/* leavesOf */.wf)(answer)].flatMap(([path, value]) => statusPath.test(path) ? [Number(value)] : []);
    // The numbers between HTTP's own, such as 127 and 255, are exit codes.
    const isSuccess = (status) => status === 0 || (status >= 200 && status <= 226) || (status >= 300 && status < 400);
    return statuses.length > 0 && !statuses.some(isSuccess);
}
/**
 * A fault that changes the status has crashed, or turned the request away. It says nothing of the
 * content.
 */
function hasSameStatus({ receipts }, { answers }) {
    return receipts.every(({ answer, steady }) => {
        const now = (0,steps_answers/* leavesOf */.wf)((0,steps_answers/* sameSite */.SU)(answer, answers ?? []));
        return [...steady].every(([path, value]) => !statusPath.test(path) || !now.has(path) || now.get(path) === value);
    });
}
/** `is not None` catches the fault that returns nothing, and has still not read the result. */
function isNoticed(user, id, { evidence, change }) {
    const runs = evidence.runs(user.scenario, id);
    const kill = (0,evidence_kills/* killOf */.Mf)(evidence, user.scenario, id);
    const step = kill?.step?.kind === 'then' && change.thenStep(user.scenario, kill.step.line);
    if (step && step.checks === 'existence')
        return false;
    const isContentKill = (run) => (0,observation/* isKill */.pc)(run) && run.answers !== undefined && hasSameStatus(user, run);
    return (0,evidence_kills/* isByCheck */.U5)(kill) && runs.some(isContentKill);
}
/**
 * A sentence is a message, of which only the numbers count. Where parts come or go, the parts
 * themselves show it.
 */
function isMoreThanWording(before, after = '') {
    if (/^\d+ parts$/.test(before))
        return false;
    const numbersIn = (json) => json.match(/\d+/g)?.join();
    const isSentence = /^".*\s/s.test(before);
    if (!isSentence)
        return true;
    return numbersIn(before) !== undefined && numbersIn(before) !== numbersIn(after);
}

;// CONCATENATED MODULE: ./src/gate/obligations/same-code.ts


/** It is the same code but for its variables, and wrong values have shown no difference. */
function keepsItsCode({ head, base, verdict, jobs }) {
    const isTried = jobs.length === 0 && verdict.kind !== 'loosened';
    return isTried && head?.step.code !== undefined && head.step.code === base?.step.code;
}
/** The same code catches the same faults, so the verdict does not wait for more of them. */
function whereCodeIsSame(assessed, comparison) {
    if (!changesOnlyThenSteps(comparison, keepsItsCode))
        return assessed;
    return assessed.map((one) => {
        const { obligation, status } = one;
        const reason = status.state === 'met' ? undefined : status.reason;
        switch (obligation.kind) {
            case 'compared': {
                if (reason !== 'too-little-evidence')
                    return one;
                const same = (0,obligations_status/* met */.BG)('it is the same code but for its variables, and no wrong value shows a difference');
                return { obligation, status: { ...same, jobs: status.jobs }, isExtra: true };
            }
            case 'passes':
            case 'keeps its kills':
            case 'checks something':
            case 'leaves nothing behind':
                return reason === 'sample' ? { ...one, isExtra: true } : one;
            default:
                return one;
        }
    });
}

// EXTERNAL MODULE: ./src/gate/steps/judged.ts
var judged = __webpack_require__(9894);
;// CONCATENATED MODULE: ./src/gate/obligations/shared-code.ts







/**
 * Each scenario that runs a changed helper or hook is found, and what their references catch is
 * caught at head.
 */
function sharedCodeLosesNothing(comparison) {
    const { change, evidence, selected, untraced } = comparison;
    const atBase = change.watches.base.length > 0
        ? change.scenarios.map(({ base }) => (0,evidence_versions/* whereItRuns */.t)(evidence, base))
        : [];
    const tracing = [
        ...(0,jobs_baseline/* baselineJobs */.M)(comparison, likeliestUsers(comparison), 'Then steps'),
        ...(0,jobs_baseline/* baselineJobs */.M)(comparison, [...untraced, ...atBase], 'tracing'),
    ];
    if (tracing.length > 0) {
        // A changed helper has its minimum of evidence only through a scenario that runs it.
        const known = comparison.once(obligations/* changedParts */.T).flatMap(({ reason }) => reason ?? []);
        const unplaced = ['head', 'base'].some((side) => {
            const hasLoaded = change.scenarios.some((one) => {
                const scenario = (0,evidence_versions/* whereItRuns */.t)(evidence, one[side]);
                return scenario && evidence.reach(scenario);
            });
            return change.watches[side].some(({ reason, isApart }) => !known.includes(reason) && !(isApart && hasLoaded));
        });
        return unplaced
            ? (0,obligations_status/* open */.ho)('not-run', { detail: 'it was known which scenarios run the test code that changed' }, tracing)
            : (0,obligations_status/* sampled */.jJ)('scenarios that did not run', tracing);
    }
    const affected = selected.filter(({ selection }) => selection === 'affected');
    const jobs = (0,collections/* unique */.Am)([...gateQuestionJobs(comparison, affected, 'affected scenarios').values()].flat());
    if (jobs.length > 0)
        return (0,obligations_status/* sampled */.jJ)('some mutants of the scenarios that the change may affect', jobs);
    return (0,obligations_status/* met */.BG)(affected.length > 0
        ? 'each fault that their references catch was tried at head'
        : 'no other scenario runs it');
}
/**
 * Both sides of the first scenarios whose Then steps name a changed helper. A loosened one then
 * shows before the rest of the suite has run.
 */
function likeliestUsers({ change, evidence }) {
    const uses = change.scenarios.flatMap((one) => (one.changedHelpers ?? []).map(({ place }) => ({ one, place })));
    const first = [...(0,collections/* groupBy */.$z)(uses, ({ place }) => place).values()].flatMap((some) => some.slice(0, judged/* scenariosPerDefinition */.E).map(({ one }) => one));
    return (0,collections/* unique */.Am)(first).flatMap(({ head, base }) => [head, (0,evidence_versions/* whereItRuns */.t)(evidence, base)]);
}

// EXTERNAL MODULE: ./src/gate/measures/measures.ts
var measures = __webpack_require__(1052);
// EXTERNAL MODULE: ./src/gate/steps/proof.ts
var steps_proof = __webpack_require__(8985);
;// CONCATENATED MODULE: ./src/gate/obligations/source.ts












const mostSurvivors = 10;
/**
 * The whole suite has run on the changed source, and has tried its mutants. `gated` says that a
 * survivor can fail it.
 */
function changedSourceIsTried(gated, comparison) {
    const { evidence, change, untraced, suite } = comparison;
    const searches = [...comparison.once(measures/* expectedKills */.Me)].flatMap((id) => (0,jobs_jobs/* searchJobs */.Ju)(evidence, id, comparison.reaching(id)));
    const jobs = untraced.length > 0
        ? (0,jobs_baseline/* baselineJobs */.M)(comparison, untraced, 'tracing')
        : (0,wanted/* wanted */.O)('changed source', searches, { dealt: 'by mutant' });
    const { reached, killed } = (0,measures/* patchScore */.BK)(comparison);
    const evidenceOf = `${(0,wording/* counted */.hS)(suite.length, 'scenario')} ran, ` +
        `and killed ${killed} of ${(0,wording/* counted */.hS)(reached, 'mutant')} reached on changed lines`;
    const leftOut = untraced.length > 0 ? 'scenarios that did not run' : 'some mutants of new or changed source';
    const lacksVerdict = gated && reached === 0 && change.patch.size > 0;
    const unfinished = lacksVerdict
        ? (0,obligations_status/* open */.ho)('not-run', { detail: 'any mutant on a changed line had a verdict' }, jobs)
        : (0,obligations_status/* sampled */.jJ)(leftOut, jobs);
    return (0,obligations_status/* withRemarks */.i1)(jobs.length > 0 ? unfinished : (0,obligations_status/* met */.BG)(evidenceOf), [
        ...oldFailureRemarks(comparison),
        ...survivorRemarks(comparison),
    ]);
}
function oldFailureRemarks({ change, selected, evidence }) {
    const judged = new Set(selected.map(({ id }) => id));
    return change.scenarios.flatMap((one) => {
        if (judged.has(one.id) || !one.head || evidence.unmutated(one.head).some(isUnwritten))
            return [];
        const fails = [one.head, (0,failures/* beforeChange */.oW)(one, evidence)].every((at) => (0,failures/* failsPlainly */.N)(at, evidence));
        return fails ? [{ reason: 'old-failure', detail: one.id }] : [];
    });
}
/**
 * One for each line: the visible ones first, since they cannot be equivalent, and those that
 * nothing reaches last.
 */
function survivorRemarks(comparison) {
    const { evidence, change } = comparison;
    const expected = comparison.once(measures/* expectedKills */.Me);
    const lost = new Set((0,comparison_losses/* allLosses */.ru)(comparison).map(({ id }) => id));
    const alive = evidence.catalogueOf('head').mutants.flatMap((mutant) => {
        const { id, point } = mutant;
        if (!expected.has(id) || lost.has(id) || comparison.catchOf(id) !== 'none')
            return [];
        const status = (0,measures/* statusOfMutant */.F4)(id, comparison);
        return status === 'survived' || (status === 'unreached' && point !== undefined)
            ? [{ ...mutant, status }]
            : [];
    });
    const visible = new Map([...comparison.once(steps_visible/* visibleSurvivors */.W0).values()].flatMap(({ seen }) => [...seen]));
    const ranked = (0,collections/* sortBy */.Ul)(alive, ({ id }) => !visible.has(id), ({ status }) => status !== 'survived', ({ id }) => !change.patch.has(id), ({ operator }) => operator === 'StringLiteral');
    const lines = [...(0,collections/* groupBy */.$z)(ranked, ({ file, line }) => `${file}:${line}`).values()].flatMap((some) => some.slice(0, 1));
    const shown = lines.slice(0, mostSurvivors).map(({ id, name, file, line, status }) => {
        const proof = visible.get(id);
        const effect = proof
            ? `\nWith it, "${proof.step}" gets ${proof.to} in place of ${proof.from} ` +
                `from ${(0,steps_proof/* inOnePiece */.E$)(proof.of ?? '')}.`
            : '';
        const verb = status === 'survived' ? 'catches' : 'reaches';
        const detail = `No scenario ${verb} this fault: ${name}${effect}`;
        return { reason: 'survivor', detail, mutants: [id], place: { file, line }, topic: id, proof };
    });
    const more = lines.length - shown.length;
    return more > 0
        ? [
            ...shown,
            { reason: 'more-survivors', detail: (0,wording/* counted */.hS)(more, 'more line holds', 'more lines hold') },
        ]
        : shown;
}
function reachesThreshold(rule, least, comparison) {
    const value = rule === 'min-recall' ? (0,measures/* totalsOf */.vA)(comparison).head.recall : (0,measures/* patchScore */.BK)(comparison).score;
    if (value === null)
        return (0,obligations_status/* met */.BG)('the change gives nothing to take it from');
    const shown = `${Math.floor(value * 1000) / 10}%`;
    // A mean of shares that are each exactly the threshold can come out a hair below it.
    if (value >= least - 1e-9)
        return (0,obligations_status/* met */.BG)(`it is ${shown}`);
    const detail = `${shown}, and must be at least ${Math.round(least * 1000) / 10}%`;
    return (0,obligations_status/* broken */.mw)(rule === 'min-recall' ? 'low-recall' : 'low-patch-score', {
        detail,
        topic: value.toFixed(3),
    });
}

;// CONCATENATED MODULE: ./src/gate/obligations/unreadable.ts





/**
 * Otherwise one line of unusual syntax, or one comment, would hide every kill that was lost in its
 * file.
 */
function keepsItsMutants({ file, line, fate }) {
    return (0,obligations_status/* open */.ho)('source-unmutated', { detail: `${file} ${fate}`, place: { file, line }, topic: file });
}
/** No kill can be lost in a file that has no mutants, so a weaker check of it would pass unseen. */
function testsReadableSource(comparison) {
    const blind = comparison.selected.flatMap((one) => {
        const scenario = one.reference ?? one.measured;
        if (!scenario || one.change === 'unchanged' || one.suppressed)
            return [];
        const spot = (0,blind_spots/* blindSpotOf */.f)(scenario, comparison);
        if (!spot)
            return [];
        const mayBeWeaker = one.gherkinChanged || one.changedSteps.size > 0 || (0,selection/* changesSharedCode */.CD)(comparison.change);
        const blocks = spot.total && one.reference !== undefined && mayBeWeaker;
        return [{ one, files: spot.files, blocks }];
    });
    const groups = [...(0,collections/* groupBy */.$z)(blind, ({ files, blocks }) => `${files[0]?.file} ${blocks}`)];
    const statements = groups.flatMap(([topic, [first, ...rest]]) => {
        const [source, ...others] = first?.files ?? [];
        if (!first || !source)
            return [];
        const { file, line, cause } = source;
        const who = rest.length > 0 ? `The scenario and ${(0,wording/* counted */.hS)(rest.length, 'other')}` : 'The scenario';
        const more = others.length > 0 ? `. The same goes for ${(0,wording/* counted */.hS)(others.length, 'more file')}` : '';
        const detail = `${who} changed, and may test ${file}, which has no mutants: ${cause}, ` +
            `at line ${line}${more}`;
        return [
            { blocks: first.blocks, facts: { about: first.one, detail, place: { file, line }, topic } },
        ];
    });
    const gravest = statements.find(({ blocks }) => blocks);
    return (0,obligations_status/* withRemarks */.i1)(gravest
        ? (0,obligations_status/* open */.ho)('unreadable-source', gravest.facts)
        : (0,obligations_status/* met */.BG)('none depends only on source that has no mutants'), statements.flatMap((one) => one === gravest ? [] : [{ reason: 'partly-unreadable', ...one.facts }]));
}

;// CONCATENATED MODULE: ./src/gate/obligations/status-of.ts
















function selectedById({ selected }) {
    return new Map(selected.map((one) => [one.id, one]));
}
/** The one place that decides what the log shows. The planner and the judge both go by it. */
function statusOf(obligation, comparison) {
    const scenario = (id) => comparison.once(selectedById).get(id);
    switch (obligation.kind) {
        case 'both sides load':
            return bothSidesLoad(comparison);
        case 'suite runs source':
            return suiteRunsSource(comparison);
        case 'passes':
            return passes(scenario(obligation.scenario), comparison);
        case 'keeps its kills':
            return keepsItsKills(scenario(obligation.scenario), comparison);
        case 'checks something':
            return checksSomething(scenario(obligation.scenario), comparison);
        case 'checks what it states':
            return (0,checks_what_it_states/* checksWhatItStates */.nd)(obligation.scenario, obligation.line, comparison);
        case 'result is read':
            return resultIsRead(obligation.added, comparison);
        case 'compared':
            return isCompared(obligation.part, obligation.part.scenarios.map(scenario), comparison);
        case 'shared code loses nothing':
            return sharedCodeLosesNothing(comparison);
        case 'leaves nothing behind':
            return leavesNothingBehind(comparison);
        case 'tests readable source':
            return testsReadableSource(comparison);
        case 'keeps its mutants':
            return keepsItsMutants(obligation.source);
        case 'changed source is tried':
            return changedSourceIsTried(obligation.gated, comparison);
        case 'dependencies change':
            return (0,obligations_status/* exempt */.Is)('dependencies', { detail: obligation.file });
        case 'source is deleted':
            return (0,obligations_status/* exempt */.Is)('deleted-source', { detail: obligation.file });
        case 'reaches threshold':
            return reachesThreshold(obligation.rule, obligation.least, comparison);
        case 'fast mode agrees':
            return fastModeAgrees(comparison);
        case 'measures are taken':
            return measuresAreTaken(obligation.gated, comparison);
    }
}
function assess(comparison, policy) {
    const assessed = (0,obligations/* obligationsOf */.L)(comparison, policy).map((obligation) => ({
        obligation,
        status: statusOf(obligation, comparison),
    }));
    return (0,after_failure/* afterFailure */.H)(whereCodeIsSame(assessed, comparison), comparison, policy);
}
/** An obligation as a clause. */
function describeObligation(obligation) {
    if (obligation.kind === 'checks what it states')
        return `the step on line ${obligation.line} of ${obligation.scenario} ${obligation.kind}`;
    if (obligation.kind === 'result is read')
        return ('a step reads the result of the function at ' +
            `${obligation.added.file}:${obligation.added.line}`);
    if ('scenario' in obligation)
        return `${obligation.scenario} ${obligation.kind}`;
    if ('file' in obligation)
        return `${obligation.kind}: ${obligation.file}`;
    if (obligation.kind === 'compared')
        return `there is evidence for ${obligation.part.name}`;
    if (obligation.kind === 'keeps its mutants')
        return `${obligation.source.file} keeps its mutants`;
    if (obligation.kind === 'reaches threshold')
        return `${obligation.rule} is reached`;
    const subjects = {
        'suite runs source': 'the ',
        'leaves nothing behind': 'each changed scenario ',
        'tests readable source': 'each changed scenario ',
    };
    return (subjects[obligation.kind] ?? '') + obligation.kind;
}


/***/ }),

/***/ 951:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BG: () => (/* binding */ met),
/* harmony export */   Is: () => (/* binding */ exempt),
/* harmony export */   ho: () => (/* binding */ open),
/* harmony export */   i1: () => (/* binding */ withRemarks),
/* harmony export */   jJ: () => (/* binding */ sampled),
/* harmony export */   mw: () => (/* binding */ broken)
/* harmony export */ });
function met(evidence) {
    return { state: 'met', evidence, jobs: [], remarks: [] };
}
function broken(reason, facts, jobs = []) {
    return { state: 'broken', reason, ...facts, jobs, remarks: [] };
}
function exempt(reason, facts) {
    return { state: 'exempt', reason, ...facts, jobs: [], remarks: [] };
}
/**
 * Work that a pass does not wait for once the budget ends, since other obligations hold the minimum
 * of evidence.
 */
function sampled(leftOut, jobs) {
    return { state: 'exempt', reason: 'sample', detail: leftOut, jobs, remarks: [] };
}
function open(reason, facts = {}, jobs = []) {
    return { state: 'open', reason, ...facts, jobs, remarks: [] };
}
function withRemarks(status, more) {
    return { ...status, remarks: [...status.remarks, ...more] };
}


/***/ }),

/***/ 9894:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ scenariosPerDefinition),
/* harmony export */   z: () => (/* binding */ judgedSteps)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6644);
/* harmony import */ var _model_scenario_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8003);


/**
 * A changed definition or helper is tried through this many of the steps that use it. Mutants try
 * it through the rest.
 */
const scenariosPerDefinition = 3;
/** Ask through `Comparison.once`. */
function judgedSteps({ selected, evidence }) {
    const mayPass = (scenario) => scenario !== undefined && ['ready', 'unsettled'].includes(evidence.baseline(scenario).state);
    const all = selected
        .filter((one) => ['direct', 'affected'].includes(one.selection) && mayPass(one.atHead))
        .flatMap(stepsIn);
    const definitionOf = ({ one, line }) => (!one.changedSteps.has(line) && helperAt(one, line)) ||
        JSON.stringify((0,_model_scenario_js__WEBPACK_IMPORTED_MODULE_0__/* .stepAt */ .OH)(one.head, line).definition);
    const rebound = all.filter(({ one, age }) => age === 'changed' && !one.gherkinChanged);
    const spare = new Set([...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(rebound, definitionOf).values()].flatMap((some) => some.slice(scenariosPerDefinition)));
    return all.filter((step) => !spare.has(step));
}
function helperAt({ changedHelpers = [] }, line) {
    return changedHelpers.find((helper) => helper.line === line)?.place;
}
function stepsIn(one) {
    const head = one.head;
    const { base, changedSteps, addedDefinitions = [] } = one;
    const lines = (0,_model_scenario_js__WEBPACK_IMPORTED_MODULE_0__/* .thenLinesOf */ .OK)(head);
    const counterparts = base ? counterpartsOf(head, base) : new Map();
    return lines
        .filter((line) => base ? changedSteps.has(line) || helperAt(one, line) : one.selection === 'direct')
        .map((line) => {
        const baseLine = counterparts.get(line);
        if (baseLine !== undefined)
            return { one, line, age: 'changed', baseLine };
        return { one, line, age: addedDefinitions.includes(line) ? 'added' : 'old' };
    });
}
/**
 * Steps with the same text are the same step. Those that are left on both sides were reworded, and
 * pair in order.
 */
function counterpartsOf(head, base) {
    const left = (0,_model_scenario_js__WEBPACK_IMPORTED_MODULE_0__/* .thenLinesOf */ .OK)(base);
    const pairs = new Map();
    const pairBy = (isSame) => {
        for (const line of (0,_model_scenario_js__WEBPACK_IMPORTED_MODULE_0__/* .thenLinesOf */ .OK)(head).filter((one) => !pairs.has(one))) {
            const index = left.findIndex((baseLine) => isSame(line, baseLine));
            if (index >= 0)
                pairs.set(line, left.splice(index, 1)[0]);
        }
    };
    const withoutValues = (scenario, line) => {
        const { text, values } = (0,_model_scenario_js__WEBPACK_IMPORTED_MODULE_0__/* .stepAt */ .OH)(scenario, line);
        return values.reduce((rest, value) => rest.replace(value, ''), text);
    };
    pairBy((line, baseLine) => (0,_model_scenario_js__WEBPACK_IMPORTED_MODULE_0__/* .stepAt */ .OH)(head, line).text === (0,_model_scenario_js__WEBPACK_IMPORTED_MODULE_0__/* .stepAt */ .OH)(base, baseLine).text);
    pairBy((line, baseLine) => withoutValues(head, line) === withoutValues(base, baseLine));
    // With more or fewer of them, which stands for which is a guess.
    if (left.length === (0,_model_scenario_js__WEBPACK_IMPORTED_MODULE_0__/* .thenLinesOf */ .OK)(head).length - pairs.size)
        pairBy(() => true);
    return pairs;
}


/***/ }),

/***/ 9786:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ loosenessOf)
/* harmony export */ });
/* harmony import */ var _stated_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(812);
/* harmony import */ var _trials_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(850);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(479);
/* harmony import */ var _wrong_answers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(276);




const sound = { kind: 'sound' };
const unknown = { kind: 'unknown' };
function loosenessOf(trials, line, step) {
    const wording = (0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .wordingOf */ .O)(trials.scenario, line);
    const outcome = ignoredOutcome(trials, line, step);
    if (outcome)
        return { kind: 'loose', ignored: outcome };
    if (trials.isWaiting)
        return unknown;
    const values = (0,_stated_js__WEBPACK_IMPORTED_MODULE_2__/* .tryUntilNoticed */ .Iu)(trials, line, step);
    if (trials.isWaiting)
        return unknown;
    const [first] = values;
    if (first?.reaction === 'caught' && first.value.use === 'checked' && step.checks === 'more')
        return noticing(first.ignored, wording);
    const noticed = values.find(({ reaction }) => (0,_trials_js__WEBPACK_IMPORTED_MODULE_3__/* .isNoticed */ .D)(reaction));
    const ignored = noticed ? undefined : first?.ignored;
    const isUnused = values.every(({ value }) => value.use === 'unused');
    const onlyActs = step.checks === 'nothing' && step.acts;
    if (ignored && isUnused && !onlyActs && first?.value.place !== 'inner')
        return { kind: 'loose', ignored };
    const answers = step.hasAnswers ? (0,_wrong_answers_js__WEBPACK_IMPORTED_MODULE_1__/* .tryAnswers */ .L1)(trials, line) : { kind: 'unknown' };
    if (trials.isWaiting)
        return unknown;
    if (answers.kind === 'noticed')
        return ignored && isUnused ? { kind: 'doubtful', ignored } : noticing(answers.oneSided, wording);
    if (answers.kind === 'ignored')
        return ignoringAnswers(answers, trials, line, step, wording);
    // No object can be made wrong, but an equality that asks only for existence is loose whatever its
    // answer is.
    const outcomes = values.filter(({ value }) => value.place === 'outcome');
    const equated = step.checks === 'existence' && !step.acts && wording.equates ? outcomes[0] : undefined;
    if (equated?.reaction === 'ignored' && equated.ignored)
        return { kind: 'loose', ignored: equated.ignored };
    if (!ignored || onlyActs || values.some(({ value }) => value.use === 'input'))
        return noticed?.reaction === 'caught' ? noticing(noticed.ignored, wording) : unknown;
    if (!isUnused && (wording.denies || wording.allowsOthers))
        return unknown;
    // A check that something is absent ignores other values too, in whatever words.
    return { kind: step.checks === 'more' || step.acts ? 'doubtful' : 'loose', ignored };
}
/** "The price of X is 5" notices another X even if it never looks at the 5. */
function ignoredOutcome(trials, line, step) {
    const value = step.values.find(({ place, use }) => place === 'outcome' && (use === 'unused' || step.checks === 'existence'));
    if (!value)
        return undefined;
    const { reaction, ignored } = (0,_stated_js__WEBPACK_IMPORTED_MODULE_2__/* .tryValue */ .TG)(trials, line, step, value);
    if (reaction === 'ignored' && value.use === 'unused')
        return ignored;
    // A step that looks its word up crashes on a new one, whether or not it compares anything with
    // it.
    const runs = (0,_stated_js__WEBPACK_IMPORTED_MODULE_2__/* .alterations */ .TL)(line, step, value, ['other']).flatMap((substitution) => trials.runs(substitution));
    const isLookedUp = reaction === 'crashed' || runs.some(({ failure }) => failure?.raised);
    if (!isLookedUp || step.checks !== 'existence' || step.acts)
        return undefined;
    return (0,_stated_js__WEBPACK_IMPORTED_MODULE_2__/* .triedWith */ .d7)(trials, (0,_stated_js__WEBPACK_IMPORTED_MODULE_2__/* .alterations */ .TL)(line, step, value, ['swap'])).ignored;
}
function noticing(ignored, { allowsOthers, isUnderstood, denies }) {
    return ignored && isUnderstood && !allowsOthers && !denies
        ? { kind: 'one-sided', ignored }
        : sound;
}
/** The step notices none of its wrong answers. */
function ignoringAnswers({ ignored, answers, unreplaced }, trials, line, step, wording) {
    const statesValue = step.values.length > 0;
    const isHidden = ({ role, type }) => role === 'compared' || (type === 'null' && role !== 'circular' && !statesValue);
    if (step.hasHiddenCheck || unreplaced.some(isHidden))
        return unknown;
    // No words make these a check.
    const checksNoValue = ({ role, type }) => role === 'circular' || (role === 'exists' && type === 'boolean');
    if (answers.every(checksNoValue))
        return { kind: 'loose', ignored };
    const isDenial = answers.some(({ role }) => role === 'compared');
    if (isDenial)
        return wording.denies || wording.allowsOthers ? unknown : { kind: 'doubtful', ignored };
    // "At least 1" is a check of existence.
    if (wording.allowsOthers && answers.some(({ type }) => type === 'number'))
        return unknown;
    if (step.values.some(({ place }) => place === 'outcome'))
        return { kind: 'loose', ignored };
    // "It has a field X" is all that it says, if another X fails it.
    const reactions = step.values.map((value) => (0,_stated_js__WEBPACK_IMPORTED_MODULE_2__/* .tryValue */ .TG)(trials, line, step, value).reaction);
    if (statesValue && reactions.every((reaction) => reaction === 'caught'))
        return sound;
    const isNamed = answers.some(({ code }) => (0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .namesOnly */ .$)(trials.scenario, line, code));
    const asksOnlyExistence = wording.asksExistence && !wording.namesValue;
    if (step.acts || isNamed || asksOnlyExistence)
        return unknown;
    const mayMeanNoMore = !wording.isUnderstood || (wording.tellsState && !wording.namesValue);
    return { kind: mayMeanNoMore ? 'doubtful' : 'loose', ignored };
}


/***/ }),

/***/ 1055:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ namingAnswers)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6644);
/* harmony import */ var _answers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2744);


const mostNaming = 16;
/**
 * The first of these mutants whose line names what some steps compare. A web application runs much
 * code after it has made an answer. `order.status` or `body["status"]` is most likely made on a
 * line that says `status`, or decided on the line before.
 */
function namingAnswers(ids, scenario, isAsked, evidence) {
    const names = ((0,_answers_js__WEBPACK_IMPORTED_MODULE_0__/* .usualAnswers */ .y4)(evidence, scenario) ?? [])
        .filter(({ answer }) => isAsked(answer.line) && answer.role === 'compared')
        .flatMap(({ answer }) => answer.code.match(/[a-z]\w+/gi)?.at(-1) ?? [])
        .map((name) => name.replace(/^(get|is)(?=[A-Z])/, '').toLowerCase());
    if (names.length === 0)
        return [];
    const { byId, texts } = evidence.catalogueOf('head');
    const lines = new Map();
    const namesOne = (id) => {
        const mutant = byId.get(id);
        if (!mutant)
            return false;
        const { file, line, endLine } = mutant;
        const all = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .remember */ .kY)(lines, file, () => (texts.get(file) ?? '').toLowerCase().split('\n'));
        return all.slice(line - 1, endLine + 1).some((one) => names.some((name) => one.includes(name)));
    };
    return ids.filter(namesOne).slice(0, mostNaming);
}


/***/ }),

/***/ 8985:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DK: () => (/* binding */ answerProof),
/* harmony export */   E$: () => (/* binding */ inOnePiece),
/* harmony export */   g3: () => (/* binding */ changePhrase),
/* harmony export */   oX: () => (/* binding */ proofOf),
/* harmony export */   uw: () => (/* binding */ stepText)
/* harmony export */ });
/* harmony import */ var _model_scenario_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8003);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1017);
/* harmony import */ var _answers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2744);



const longestValue = 200;
function stepText(scenario, line) {
    const { keyword, text } = (0,_model_scenario_js__WEBPACK_IMPORTED_MODULE_1__/* .stepAt */ .OH)(scenario, line);
    return `${keyword} ${text}`;
}
/** Two values for a reader. Long ones begin near the place where they part. */
function shownPair(from, to) {
    const tidy = (json) => JSON.stringify((0,_answers_js__WEBPACK_IMPORTED_MODULE_0__/* .parsed */ .Yz)(json), (_name, value) => (0,_answers_js__WEBPACK_IMPORTED_MODULE_0__/* .opened */ .Sg)(value));
    const [before, after] = [from, to].map((json) => ((0,_answers_js__WEBPACK_IMPORTED_MODULE_0__/* .parsed */ .Yz)(json) === json ? json : tidy(json)));
    let same = 0;
    while (same < before.length && before[same] === after[same])
        same++;
    const start = same > longestValue * 0.8 ? same - longestValue / 4 : 0;
    const ellipsis = start > 0 ? '…' : '';
    const cut = (text) => ellipsis + (0,_model_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .shortened */ .vI)(text.slice(start), longestValue);
    return { from: cut(before), to: cut(after) };
}
function answerProof(scenario, answer, from, to) {
    return {
        step: stepText(scenario, answer.line),
        of: (0,_model_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .shortened */ .vI)(answer.code, 80),
        ...shownPair(from, to ?? 'nothing'),
    };
}
/** Undefined for a wrong answer that no run has made. */
function proofOf(trials, step, substitution) {
    const { scenario, evidence } = trials;
    const { of, line, number, variant } = substitution;
    if (of === 'stated') {
        const value = step.values[number];
        const to = value?.altered[variant];
        return value && to
            ? {
                step: stepText(scenario, line),
                of: null,
                from: (0,_model_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .shortened */ .vI)(value.text, longestValue),
                to: (0,_model_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .shortened */ .vI)(to, longestValue),
            }
            : undefined;
    }
    const usual = (0,_answers_js__WEBPACK_IMPORTED_MODULE_0__/* .usualAnswers */ .y4)(evidence, scenario)?.find(({ answer }) => answer.line === line && answer.site === number);
    const replaced = trials.runs(substitution).find((run) => run.replaced)?.replaced;
    return usual && replaced && answerProof(scenario, usual.answer, ...replaced);
}
/** An expression such as `at(x, y)` would be cut into words in a comment. */
function inOnePiece(code) {
    return code.includes(' ') ? (0,_model_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(code) : code;
}
/** What was replaced, as the end of a sentence. */
function changePhrase({ of, from, to }) {
    if (of === null)
        return `with ${to} in place of ${from}`;
    // Lists and maps would be cut into words.
    const shown = (value) => (/^[[{…]/.test(value) ? (0,_model_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(value) : value);
    return `when ${inOnePiece(of)} is ${shown(to)} and not ${shown(from)}`;
}


/***/ }),

/***/ 812:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Iu: () => (/* binding */ tryUntilNoticed),
/* harmony export */   TG: () => (/* binding */ tryValue),
/* harmony export */   TL: () => (/* binding */ alterations),
/* harmony export */   d7: () => (/* binding */ triedWith),
/* harmony export */   iI: () => (/* binding */ firstAlteration)
/* harmony export */ });
/* harmony import */ var _trials_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(850);

function triedWith(trials, substitutions) {
    const reactions = substitutions.map((substitution) => trials.reaction(substitution));
    const reaction = ['unrun', 'caught', 'crashed', 'ignored'].find((one) => reactions.includes(one)) ??
        'void';
    return { reaction, ignored: substitutions[reactions.indexOf('ignored')] };
}
function alterations(line, step, value, variants) {
    const number = step.values.indexOf(value);
    return variants
        .filter((variant) => variant in value.altered)
        .map((variant) => ({ of: 'stated', line, number, variant }));
}
/** A number goes far to each side, so that a step with a bound or a tolerance notices it too. */
function tryValue(trials, line, step, value) {
    const tried = triedWith(trials, alterations(line, step, value, ['far-up', 'far-down', 'other']));
    // A pattern such as `(open|closed)` takes no word but its own.
    return tried.reaction === 'void'
        ? triedWith(trials, alterations(line, step, value, ['swap']))
        : tried;
}
/** The least change to the step's last value. */
function firstAlteration(line, step) {
    return step.values.flatMap((value) => alterations(line, step, value, ['up', 'other']))[0];
}
/** The values in their order, up to the first that the step notices. */
function tryUntilNoticed(trials, line, step) {
    const all = [];
    for (const value of step.values) {
        const tried = tryValue(trials, line, step, value);
        if (tried.reaction !== 'void')
            all.push({ ...tried, value });
        if (tried.reaction === 'unrun' || (0,_trials_js__WEBPACK_IMPORTED_MODULE_0__/* .isNoticed */ .D)(tried.reaction))
            break;
    }
    return all;
}


/***/ }),

/***/ 850:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ isNoticed),
/* harmony export */   i: () => (/* binding */ Trials)
/* harmony export */ });
/* harmony import */ var _model_answers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2450);
/* harmony import */ var _model_observation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(883);
/* harmony import */ var _evidence_kills_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4872);
/* harmony import */ var _jobs_wanted_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2549);




function isNoticed(reaction) {
    return reaction === 'caught' || reaction === 'crashed';
}
/**
 * A question about one scenario. It collects the runs that it lacks as it is asked, and has no
 * answer until they are made.
 */
class Trials {
    scenario;
    evidence;
    jobs = [];
    asked = new Set();
    constructor(scenario, evidence) {
        this.scenario = scenario;
        this.evidence = evidence;
    }
    get isWaiting() {
        return this.jobs.length > 0;
    }
    runs(substitution) {
        const runs = this.evidence.substituted(this.scenario).get((0,_model_answers_js__WEBPACK_IMPORTED_MODULE_0__/* .idOf */ .TH)(substitution)) ?? [];
        const least = _model_observation_js__WEBPACK_IMPORTED_MODULE_1__/* .ways */ .LN.indexOf(this.wayFor(substitution));
        return runs.filter(({ way }) => _model_observation_js__WEBPACK_IMPORTED_MODULE_1__/* .ways */ .LN.indexOf(way) >= least);
    }
    /**
     * The run that only watches is the control for altered values in fast mode, whose build has the
     * watches in it.
     */
    control() {
        if (this.altersQuickly)
            this.watch(1);
    }
    get altersQuickly() {
        const { scenario, evidence } = this;
        const watched = evidence.substituted(scenario).get('answers') ?? [];
        return (evidence.shortcuts.rereadsFeatures === true &&
            evidence.wayOf(scenario) !== 'plain' &&
            !watched.some(({ status }) => status !== 'passed'));
    }
    wayFor({ of }) {
        return of === 'answer' || this.altersQuickly ? this.evidence.wayOf(this.scenario) : 'plain';
    }
    reaction(substitution) {
        if (substitution.of === 'stated')
            this.control();
        const runs = this.runs(substitution);
        const reactions = runs.map((run) => this.reactionIn(run, substitution));
        const known = ['caught', 'crashed', 'ignored', 'void'].find((one) => reactions.includes(one));
        if (known || runs.length > 1)
            return known ?? 'void';
        // A run that failed before the step may have met what another left in its process, such as a
        // row in a database.
        const job = this.jobFor(substitution);
        this.ask((0,_model_answers_js__WEBPACK_IMPORTED_MODULE_0__/* .idOf */ .TH)(substitution), [
            runs.length > 0 ? { ...job, way: (0,_model_observation_js__WEBPACK_IMPORTED_MODULE_1__/* .slowerOf */ .Kd)(job.way, 'fresh'), solo: true } : job,
        ]);
        return 'unrun';
    }
    /**
     * Asks for the runs that bring a substitution up to a number, one of them in plain mode if
     * `plain`.
     */
    repeat(substitution, total, plain) {
        const runs = this.runs(substitution);
        const usual = this.jobFor(substitution);
        const wasSpoiled = runs.some((run) => run.way === 'warm' && !this.reactionIn(run, substitution));
        const job = wasSpoiled ? { ...usual, way: (0,_model_observation_js__WEBPACK_IMPORTED_MODULE_1__/* .slowerOf */ .Kd)(usual.way, 'fresh') } : usual;
        const needsPlain = plain && job.way !== 'plain' && !runs.some(({ way }) => way === 'plain');
        const again = Array.from({ length: Math.max(0, total - runs.length - Number(needsPlain)) }, () => job);
        this.ask(`again ${(0,_model_answers_js__WEBPACK_IMPORTED_MODULE_0__/* .idOf */ .TH)(substitution)}`, needsPlain ? [...again, { ...job, way: 'plain' }] : again);
    }
    /** Asks for unmutated runs with the answers watched, unless one has failed. */
    watch(total) {
        const { scenario, evidence } = this;
        const runs = evidence.substituted(scenario).get('answers') ?? [];
        const job = {
            tree: scenario.tree,
            scenarios: [scenario],
            mutant: null,
            way: evidence.wayOf(scenario),
            trial: 'answers',
            watch: true,
        };
        if (runs.every(({ answers, status }) => answers && status === 'passed'))
            this.ask('answers', Array.from({ length: Math.max(0, total - runs.length) }, () => job));
    }
    ask(key, jobs) {
        if (!this.asked.has(key))
            this.jobs.push(...(0,_jobs_wanted_js__WEBPACK_IMPORTED_MODULE_2__/* .wanted */ .O)('Then steps', jobs));
        if (jobs.length > 0)
            this.asked.add(key);
    }
    jobFor(substitution) {
        const { scenario } = this;
        const watch = substitution.of === 'answer';
        const way = this.wayFor(substitution);
        const substitutions = new Map([[scenario, substitution]]);
        return {
            tree: scenario.tree,
            scenarios: [scenario],
            mutant: null,
            way,
            trial: 'substitution',
            substitutions,
            watch,
        };
    }
    reactionIn(run, { of, line }) {
        if (run.status === 'passed')
            return of === 'stated' || run.replaced ? 'ignored' : 'void';
        if (!(0,_model_observation_js__WEBPACK_IMPORTED_MODULE_1__/* .isKill */ .pc)(run))
            return run.status === 'harness' ? undefined : 'void';
        if (((0,_evidence_kills_js__WEBPACK_IMPORTED_MODULE_3__/* .failedStep */ .cG)(this.scenario, run)?.line ?? 0) < line)
            return undefined;
        const isOnPurpose = run.status !== 'failed' || run.failure?.asserted || run.failure?.raised;
        return isOnPurpose || of === 'answer' ? 'caught' : 'crashed';
    }
}


/***/ }),

/***/ 6833:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TY: () => (/* binding */ changesBy),
/* harmony export */   W0: () => (/* binding */ visibleSurvivors),
/* harmony export */   aC: () => (/* binding */ watchedAnswers),
/* harmony export */   u7: () => (/* binding */ checkedAmong)
/* harmony export */ });
/* harmony import */ var _model_answers_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2450);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6644);
/* harmony import */ var _model_scenario_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8003);
/* harmony import */ var _jobs_jobs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3682);
/* harmony import */ var _jobs_wanted_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2549);
/* harmony import */ var _answers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2744);
/* harmony import */ var _proof_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8985);
/* harmony import */ var _trials_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(850);








/**
 * Which of these survivors change a steady part of these answers, in the same way in each of two
 * runs.
 */
function changesBy(evidence, scenario, ids, usual, counts) {
    const changes = { seen: new Map(), unknown: [], jobs: [] };
    const proofs = new Map();
    const proofIn = (answers) => (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .remember */ .kY)(proofs, answers, () => {
        for (const one of usual) {
            const difference = (0,_answers_js__WEBPACK_IMPORTED_MODULE_0__/* .differenceIn */ .V0)(one, answers, counts);
            if (difference)
                return (0,_proof_js__WEBPACK_IMPORTED_MODULE_1__/* .answerProof */ .DK)(scenario, one.answer, difference.from, difference.to);
        }
        return undefined;
    });
    for (const id of ids) {
        const runs = evidence.runs(scenario, id);
        const found = runs.flatMap(({ answers }) => (answers ? [proofIn(answers)] : []));
        // One that needed no run changes nothing at all.
        if (runs.length === 0 || found.includes(undefined))
            continue;
        if (found.length >= 2)
            changes.seen.set(id, found[0]);
        else {
            changes.unknown.push(id);
            const again = runs.length < 4 ? (0,_jobs_jobs_js__WEBPACK_IMPORTED_MODULE_3__/* .repeatJobs */ .cA)(evidence, scenario, id, runs.length + 1) : [];
            changes.jobs.push(...(0,_jobs_wanted_js__WEBPACK_IMPORTED_MODULE_4__/* .wanted */ .O)('changed scenarios', again, { watch: true, worth: 2 }));
        }
    }
    return changes;
}
/**
 * Asks for the runs that show an added scenario's usual answers. Undefined until then, and where it
 * has none.
 */
function watchedAnswers(scenario, { evidence, change }) {
    const isWorthWatching = (line) => change.thenStep(scenario, line).hasAnswers || change.addedFunctions.length > 0;
    if (!(0,_model_scenario_js__WEBPACK_IMPORTED_MODULE_5__/* .thenLinesOf */ .OK)(scenario).some(isWorthWatching))
        return { jobs: [] };
    const trials = new _trials_js__WEBPACK_IMPORTED_MODULE_6__/* .Trials */ .i(scenario, evidence);
    trials.watch(1);
    return { usual: (0,_answers_js__WEBPACK_IMPORTED_MODULE_0__/* .usualAnswers */ .y4)(evidence, scenario), jobs: trials.jobs };
}
function checkedAmong(usual) {
    return usual.filter(({ answer, steady }) => (0,_model_answers_js__WEBPACK_IMPORTED_MODULE_7__/* .isChecked */ .WJ)(answer) && steady.size > 0);
}
/**
 * Ask through `Comparison.once`. An added scenario is left out if no answer of its checks can be
 * watched.
 */
function visibleSurvivors(comparison) {
    const entries = comparison.selected.flatMap((one) => {
        if (one.change !== 'added' || !one.measured)
            return [];
        const { usual = [], jobs } = watchedAnswers(one.measured, comparison);
        if (jobs.length > 0)
            return [[one, { seen: new Map(), unknown: one.tally.survived, jobs }]];
        const checked = checkedAmong(usual);
        return checked.length > 0
            ? [[one, changesBy(comparison.evidence, one.measured, one.tally.survived, checked)]]
            : [];
    });
    return new Map(entries);
}


/***/ }),

/***/ 479:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ namesOnly),
/* harmony export */   O: () => (/* binding */ wordingOf)
/* harmony export */ });
/* harmony import */ var _model_pattern_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(323);
/* harmony import */ var _model_scenario_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8003);


const anyOf = (words) => new RegExp(`\\b(${words
    .trim()
    .split(/\s*,\s*/)
    .join('|')})\\b`, 'i');
const bound = anyOf(`
  least, most, (more|less|fewer|\\w+er) than, over, under, above, below, within, between, up to,
  exceeds?, max(imum)?, min(imum)?, or (more|less|fewer|\\w+er), positive, negative, about, around,
  roughly, approximately, nearly, close to, before, after, (in|de)crease[sd]?, range`);
const denial = (0,_model_pattern_js__WEBPACK_IMPORTED_MODULE_0__/* .patternWith */ .L)('i') `
  \b(not?|never|none|nothing|nobody|neither|without|cannot
  |absent|missing|differ\w*|hidden|removed)\b|n[’']t\b`;
const existence = anyOf(`
  exists?, present, available, defined, non-?empty, type, instance, valid, some, any,
  (is|are|be|been) (returned|set|given|shown|generated|created|assigned|provided|included),
  (is|are|be|been) (issued|reported)`);
const article = /\b(is|are|be|has|have|gets?|receives?|sees?|returns?|contains?|includes?|with) an?\b|^an? /i;
const auxiliary = '(is|are|am|was|were|be|been|gets?)';
const participle = '(\\w+(ed|en|ful|able)|sent|built|made|done|found|ready|ok|open|up)';
const state = anyOf(`
  ${auxiliary} (\\w+ly |not |still )?${participle},
  succe\\w+, fail\\w*, errors?, exceptions?, works, can, completes, loads, appears`);
const notEmpty = /\b(not|never) (be )?(empty|null|none|nil|blank|missing|zero)\b/i;
const value = anyOf(`
  equals?, same, match(es|ing)?, correct(ly)?, expected, exact(ly)?, unchanged, preserved,
  identical, specified, (is|are|be) the, (I|that was|that were) \\w+ed, true, false,
  (?<!not |not be |non-)(empty|zero),
  one, two, three, four, five, six, seven, eight, nine, ten, \\d+`);
const equality = /\s==?\s|\b(equals?|same as|identical)\b/i;
function wordingOf(scenario, line) {
    const steps = (0,_model_scenario_js__WEBPACK_IMPORTED_MODULE_1__/* .stepsOf */ .B_)(scenario).filter((step) => step.line === line);
    const texts = steps.map(({ text }) => text.replace(/"[^"]*"|(?<!\w)'[^']*'(?!\w)/g, '""'));
    const says = (pattern) => texts.some((text) => pattern.test(text));
    return {
        isUnderstood: /^(then|and|but|\*)$/i.test((0,_model_scenario_js__WEBPACK_IMPORTED_MODULE_1__/* .stepAt */ .OH)(scenario, line).keyword),
        allowsOthers: says(bound) || says(/[<>≤≥~±]/),
        denies: says(denial),
        asksExistence: says(existence) || says(article) || says(notEmpty),
        tellsState: says(state),
        namesValue: says(value) || says(equality),
        equates: says(equality) && !says(denial) && !says(/\b(type|class|kind)\b/i),
    };
}
const havingVerb = /(has|have|contains?|includes?|returns?|gets?|receives?)/;
/**
 * Whether the step ends by naming the very thing that its code reads, as "the response has the
 * token" does.
 */
function namesOnly(scenario, line, code) {
    const letters = (text) => text.toLowerCase().replace(/[^a-z]/g, '');
    const name = letters(code.match(/\w+(?=\W*$)/)?.[0] ?? '').replace(/^get/, '');
    const having = (0,_model_pattern_js__WEBPACK_IMPORTED_MODULE_0__/* .patternWith */ .L)('i') `\b${havingVerb} (.*?)( (field|key|header|property|attribute))?$`;
    return name !== '' && letters(having.exec((0,_model_scenario_js__WEBPACK_IMPORTED_MODULE_1__/* .stepAt */ .OH)(scenario, line).text)?.[2] ?? '').endsWith(name);
}


/***/ }),

/***/ 276:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L1: () => (/* binding */ tryAnswers),
/* harmony export */   Lx: () => (/* binding */ isNoticedElsewhere),
/* harmony export */   lm: () => (/* binding */ answersAt),
/* harmony export */   xE: () => (/* binding */ wrongAnswers)
/* harmony export */ });
/* harmony import */ var _model_answers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2450);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6644);
/* harmony import */ var _model_scenario_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8003);
/* harmony import */ var _answers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2744);
/* harmony import */ var _stated_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(812);





const mostSites = 8;
function wrongAnswers({ line, site, type }, forNumber) {
    const byType = {
        number: forNumber,
        boolean: ['other'],
        scalar: ['other'],
        text: ['other', 'more'],
        list: ['other', 'more'],
        map: ['other', 'more'],
        null: [],
        object: [],
    };
    return byType[type].map((variant) => ({ of: 'answer', line, number: site, variant }));
}
/**
 * The answers that the step looks at, the most closely compared first. Undefined if they cannot be
 * watched, or not yet.
 */
function answersAt(trials, line) {
    trials.watch(1);
    const usual = (0,_answers_js__WEBPACK_IMPORTED_MODULE_0__/* .usualAnswers */ .y4)(trials.evidence, trials.scenario);
    const own = usual?.filter(({ answer }) => answer.line === line && answer.role !== 'received');
    return own && (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sortBy */ .Ul)(own, ({ answer }) => -_model_answers_js__WEBPACK_IMPORTED_MODULE_2__/* .siteRoles */ .t$.indexOf(answer.role));
}
function tryAnswer(trials, answer) {
    const substitutions = wrongAnswers(answer, ['far-up', 'far-down']);
    if (answer.type === 'number')
        return (0,_stated_js__WEBPACK_IMPORTED_MODULE_3__/* .triedWith */ .d7)(trials, substitutions);
    const first = (0,_stated_js__WEBPACK_IMPORTED_MODULE_3__/* .triedWith */ .d7)(trials, substitutions.slice(0, 1));
    if (first.reaction === 'unrun' || first.reaction === 'caught')
        return first;
    const all = (0,_stated_js__WEBPACK_IMPORTED_MODULE_3__/* .triedWith */ .d7)(trials, substitutions);
    // That an item more is ignored says nothing of a check on the items that could not be replaced.
    const isUntried = first.reaction === 'void' && answer.role === 'compared' && all.reaction === 'ignored';
    return {
        reaction: isUntried ? 'void' : all.reaction,
        ignored: all.reaction === 'ignored' ? all.ignored : undefined,
    };
}
/** Whether a step notices any of its wrong answers. */
function tryAnswers(trials, line) {
    const all = answersAt(trials, line) ?? [];
    const results = [];
    for (const usual of all.slice(0, mostSites)) {
        const tried = tryAnswer(trials, usual.answer);
        if (tried.reaction === 'unrun')
            return { kind: 'unknown' };
        if (tried.reaction === 'caught' && !tried.ignored)
            return { kind: 'noticed', oneSided: undefined };
        results.push({ ...tried, ...usual });
    }
    const oneSided = results.find(({ reaction }) => reaction === 'caught');
    if (oneSided)
        return { kind: 'noticed', oneSided: oneSided.varies ? undefined : oneSided.ignored };
    const checked = results.filter(({ answer }) => (0,_model_answers_js__WEBPACK_IMPORTED_MODULE_2__/* .isChecked */ .WJ)(answer));
    const ignored = checked.filter(({ reaction }) => reaction === 'ignored');
    const proof = ignored.find(({ answer, varies }) => !varies && !isNoticedElsewhere(trials, answer))?.ignored;
    if (!proof || all.length > mostSites)
        return { kind: 'unknown' };
    const unreplaced = checked.filter(({ reaction }) => reaction === 'void');
    const answersOf = (some) => some.map(({ answer }) => answer);
    return {
        kind: 'ignored',
        ignored: proof,
        answers: answersOf(ignored),
        unreplaced: answersOf(unreplaced),
    };
}
/** Whether two answers are one, or one is a part of the other, as `items` and `len(items)` are. */
function areRelated(a, b) {
    const holds = (outer, inner) => new RegExp(`(?<![\\w.])${inner.replace(/\W/g, '\\$&')}(?!\\w)`).test(outer);
    const isTelling = a.type !== 'boolean' && a.type !== 'null' && a.type !== 'object';
    return (holds(a.code, b.code) ||
        holds(b.code, a.code) ||
        (isTelling && a.values.join() === b.values.join()));
}
/** Whether another step of the scenario notices when this answer is wrong. */
function isNoticedElsewhere(trials, answer) {
    const others = (0,_model_scenario_js__WEBPACK_IMPORTED_MODULE_4__/* .thenLinesOf */ .OK)(trials.scenario).flatMap((line) => line === answer.line ? [] : (answersAt(trials, line) ?? []));
    return others.some((other) => (0,_model_answers_js__WEBPACK_IMPORTED_MODULE_2__/* .isChecked */ .WJ)(other.answer) &&
        areRelated(answer, other.answer) &&
        ['caught', 'unrun'].includes(tryAnswer(trials, other.answer).reaction));
}


/***/ }),

/***/ 249:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H8: () => (/* binding */ unknownStep),
/* harmony export */   c0: () => (/* binding */ noChange),
/* harmony export */   x4: () => (/* binding */ versionsOf)
/* harmony export */ });
/** The scenario in every tree that has it. */
function versionsOf({ head, base, pinned }) {
    return [head, base, base?.own, pinned, pinned?.own].filter((scenario) => scenario !== undefined);
}
const unknownStep = {
    values: [],
    checks: 'more',
    hasHiddenCheck: true,
    acts: true,
    hasAnswers: false,
};
/** Scenarios with no pull request around them. */
function noChange(scenarios) {
    const none = new Set();
    return {
        idle: false,
        scenarios,
        everything: [],
        watches: { base: [], head: [] },
        edits: [],
        patch: none,
        addedFunctions: [],
        changedSource: none,
        exemptFiles: [],
        unparsed: [],
        unmutated: [],
        deletedSource: [],
        unloadable: {},
        suppressed: none,
        seekSurvivors: false,
        hasFewFaults: false,
        privateReference: false,
        hasCheck: () => true,
        thenStep: () => unknownStep,
        touched: () => new Map(),
    };
}


/***/ }),

/***/ 1540:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Dm: () => (/* binding */ frameOf),
  Qu: () => (/* binding */ framed),
  IL: () => (/* binding */ noRevisions),
  EI: () => (/* binding */ reportOf),
  wv: () => (/* binding */ secondsSince)
});

;// CONCATENATED MODULE: ./src/gate/judge/conclusion.ts
function conclude(findings) {
    const failing = findings.filter((finding) => finding.level === 'fail' && !finding.accepted);
    if (failing.some((finding) => finding.rule !== 'inconclusive'))
        return 'fail';
    return failing.length > 0 ? 'inconclusive' : 'pass';
}

// EXTERNAL MODULE: ./src/gate/judge/judge.ts + 1 modules
var judge = __webpack_require__(171);
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
// EXTERNAL MODULE: ./src/model/file.ts
var model_file = __webpack_require__(5791);
// EXTERNAL MODULE: ./src/model/scenario.ts
var scenario = __webpack_require__(8003);
// EXTERNAL MODULE: ./src/model/wording.ts
var wording = __webpack_require__(1017);
// EXTERNAL MODULE: ./src/report/headline.ts + 1 modules
var headline = __webpack_require__(1207);
// EXTERNAL MODULE: ./src/project/changes/gherkin.ts
var gherkin = __webpack_require__(8153);
;// CONCATENATED MODULE: ./src/report/tables.ts


const cellsOf = (rows) => rows.map(({ cells }) => cells.map(({ value }) => value));
/** Adds what a framework's listing leaves out: data tables, doc strings and Examples. */
function withTables(scenarios, features) {
    const parsed = new Map();
    return scenarios.map((scenario) => {
        const { location } = scenario;
        if (!location)
            return scenario;
        const children = (0,collections/* remember */.kY)(parsed, location.file, () => {
            const { children = [] } = (0,gherkin/* parseFeature */.W)(features[location.file] ?? '')?.feature ?? {};
            return children.flatMap((child) => child.rule?.children ?? [child]);
        });
        const written = children.flatMap((child) => (child.background ?? child.scenario)?.steps ?? []);
        const steps = scenario.steps.map((step) => {
            const { dataTable, docString } = written.find(({ location }) => location.line === step.line) ?? {};
            return {
                ...step,
                ...(dataTable && { table: cellsOf(dataTable.rows) }),
                ...(docString && { docString: docString.content }),
            };
        });
        const own = children.find((child) => child.scenario?.location.line === location.line)?.scenario;
        const examples = (own?.examples ?? []).flatMap(({ tableHeader, tableBody }) => tableHeader ? [cellsOf([tableHeader, ...tableBody])] : []);
        return { ...scenario, steps, ...(examples.length > 0 && { examples }) };
    });
}

;// CONCATENATED MODULE: ./src/report/assemble.ts








/**
 * The flags that another run needs in order to see the same. `env` is not one of them, since it can
 * hold secrets.
 */
const repeated = [
    'framework',
    'source',
    'tests',
    'operators',
    'runner-args',
    'build',
    'sandbox',
    'image',
    'dockerfile',
    'setup',
];
const noRevisions = { base: null, head: null, reference: null };
function frameOf({ command, revisions, again }, { settings, repository, files, roleOf }, { overrides }) {
    const sources = [...files].flatMap(([path, file]) => roleOf(path) === 'source' ? [[path, (0,model_file/* textOf */.b6)(file)]] : []);
    const features = [...files].flatMap(([path, file]) => (0,scenario/* isFeature */.lQ)(path) ? [[path, (0,model_file/* textOf */.b6)(file)]] : []);
    return {
        command,
        name: settings.name ?? null,
        framework: settings.framework,
        revisions,
        sources: Object.fromEntries(sources),
        features: Object.fromEntries(features),
        again,
        flags: [
            ...(repository.directory ? [`--working-directory=${repository.directory}`] : []),
            ...repeated.flatMap((name) => [overrides[name] ?? []].flat().map((value) => `--${name}=${value}`)),
        ],
        policy: {
            rules: settings.rules,
            'min-recall': settings['min-recall'],
            'min-patch-score': settings['min-patch-score'],
        },
    };
}
function secondsSince(started) {
    return Math.round((performance.now() - started) / 100) / 10;
}
function reportOf(judgement, occasion, project, invocation) {
    return framed(judgement, frameOf(occasion, project, invocation), secondsSince(occasion.started));
}
function framed(judgement, frame, seconds) {
    const { command, name, framework, revisions, again, flags, policy, sources } = frame;
    const commandFor = ({ mutants, substitution, scenario, replays }) => {
        const fault = substitution ?? mutants[0];
        const atHead = judgement.scenarios.some(({ id, location }) => id === scenario && location);
        const words = fault && replays ? ['replay', fault, ...(scenario && atHead ? [scenario] : [])] : again;
        return ['killgate', ...words, ...flags].map(wording/* shellWord */.r7).join(' ');
    };
    const findings = (0,judge/* findingsOf */.WX)(judgement.drafts, policy, commandFor);
    const { summary, notes, scenarios, mutants, leaderboard, obligations, priorities } = judgement;
    const causes = judgement.causes?.filter(({ id }) => findings.some(({ cause }) => cause === id));
    const report = {
        schemaVersion: 1,
        command,
        name,
        framework,
        revisions,
        conclusion: conclude(findings),
        summary: { ...summary, seconds },
        findings,
        ...(causes && { causes }),
        ...(priorities && { priorities }),
        ...(obligations && { obligations }),
        notes,
        ...(leaderboard && { leaderboard }),
        scenarios: withTables(scenarios, frame.features),
        mutants,
        sources: Object.fromEntries((0,collections/* unique */.Am)(mutants.map(({ file }) => file)).map((path) => [path, sources[path]])),
    };
    return { ...report, headline: (0,headline/* headline */.P)(report) };
}


/***/ }),

/***/ 1207:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  P: () => (/* binding */ headline)
});

// EXTERNAL MODULE: ./src/model/wording.ts
var wording = __webpack_require__(1017);
;// CONCATENATED MODULE: ./src/report/leaderboard-headline.ts

/** It names no winner: intervals may overlap, and the table shows that. */
function leaderboardHeadline({ validation, tasks, entries, comparisons }, { conclusion, findings, summary }) {
    const sample = summary.sample ? ', in a sample' : '';
    const [first, second] = entries;
    if (comparisons.length > 0) {
        const flipped = new Set(comparisons.flatMap(({ flips }) => flips.map(({ scenario }) => scenario))).size;
        const mostTasks = Math.max(...comparisons.map((one) => one.tasks));
        return `${flipped} of ${(0,wording/* counted */.hS)(mostTasks, 'task')} flipped between the two runs`;
    }
    if (conclusion === 'fail') {
        const short = findings.filter(({ level, rule }) => level === 'fail' && rule !== 'inconclusive').length;
        return `The project's own steps fall short on ${(0,wording/* counted */.hS)(short, 'scenario')}`;
    }
    if (conclusion === 'inconclusive' || !first)
        return 'No result: some of the evidence is missing';
    if (validation) {
        const isFull = Object.values(first.measures).every(({ value }) => value === null || value === 1);
        return (`The project's own steps score ${isFull ? '' : 'less than '}100% on ` +
            `${(0,wording/* counted */.hS)(tasks, 'task')}${sample}`);
    }
    if (second)
        return `${entries.length} models were scored on ${(0,wording/* counted */.hS)(tasks, 'task')}${sample}`;
    const { value, tasks: scored } = first.measures.killComplete;
    const complete = value === null ? '' : `, and is kill-complete on ${Math.round(value * scored)} of ${scored}`;
    return (`${first.model} passes ${first.outcomes.pass} of ` +
        `${(0,wording/* counted */.hS)(tasks, 'task')}${complete}${sample}`);
}

;// CONCATENATED MODULE: ./src/report/headline.ts


/** The verdict in one sentence. */
function headline(report) {
    const { command, conclusion, summary, mutants } = report;
    if (report.leaderboard)
        return leaderboardHeadline(report.leaderboard, report);
    if (command === 'mutants') {
        const files = new Set(mutants.map(({ file }) => file)).size;
        return `${(0,wording/* counted */.hS)(mutants.length, 'mutant')} in ${(0,wording/* counted */.hS)(files, 'file')}`;
    }
    if (conclusion === 'inconclusive')
        return 'No verdict: some of the evidence is missing';
    if (conclusion === 'fail')
        return failure(report);
    if (command !== 'measure' && command !== 'trend')
        return success(report);
    const { killed, reached } = summary.score;
    const sample = summary.sample ? ', in a sample' : '';
    return (`${(0,wording/* counted */.hS)(summary.passing, 'scenario')} ${summary.passing === 1 ? 'kills' : 'kill'} ` +
        `${killed.toLocaleString('en-US')} of ${(0,wording/* counted */.hS)(reached, 'mutant')} reached${sample}`);
}
/**
 * A rule that only warns, or is off, lets a change pass on less than proof. The sentence must not
 * hide that.
 */
function success(report) {
    const { findings, summary, obligations = [] } = report;
    const accepted = findings.filter((finding) => finding.accepted).length;
    if (accepted > 0)
        return `A maintainer accepted ${(0,wording/* counted */.hS)(accepted, 'finding')}`;
    if (summary.uncaught > 0)
        return `Passed, though ${uncaught(summary.uncaught)}`;
    const warnings = findings.length > 0 ? `, with ${(0,wording/* counted */.hS)(findings.length, 'warning')}` : '';
    const has = (status) => obligations.some((one) => one.status === status);
    if (has('broken'))
        return `Passed, as the rules that it breaks are not set to fail${warnings}`;
    if (has('open'))
        return `Passed, though some of the evidence is missing${warnings}`;
    return `${whatWasShown(report)}${summary.sample ? ', in a sample' : ''}${warnings}`;
}
function whatWasShown(report) {
    const { summary, scenarios } = report;
    const removed = scenarios.filter(({ change, base }) => change === 'removed' && base?.outcome === 'pass').length;
    if (summary.compared + removed > 0)
        return whatWasKept(report);
    const added = scenarios.filter(({ change, outcome }) => change === 'added' && outcome === 'pass').length;
    if (added > 0)
        return (0,wording/* counted */.hS)(added, 'new scenario passes', 'new scenarios pass');
    const unwritten = scenarios.filter(({ change }) => change === 'added').length;
    if (unwritten > 0)
        return (0,wording/* counted */.hS)(unwritten, 'new scenario does not run yet', 'new scenarios do not run yet');
    if (summary.patch.reached > 0)
        return (`The scenarios catch ${summary.patch.killed} of ` +
            `${(0,wording/* counted */.hS)(summary.patch.reached, 'fault')} on changed lines`);
    if (summary.selected > 0)
        return (`${summary.passing} of ${(0,wording/* counted */.hS)(summary.selected, 'affected scenario')} ` +
            `${summary.passing === 1 ? 'passes' : 'pass'}, and none could be compared`);
    return summary.sample
        ? 'No scenario that ran is affected by this change'
        : 'No scenario is affected by this change';
}
function whatWasKept({ summary, scenarios, findings, obligations = [] }) {
    const { compared, comparable, base, head, sample } = summary;
    const lost = new Set(scenarios.flatMap((scenario) => scenario.lost)).size;
    const isSuppressed = obligations.some(({ reason }) => reason === 'suppressed');
    if (lost > 0 && isSuppressed)
        return `Passed, as other scenarios or suppressions cover ${(0,wording/* counted */.hS)(lost, 'lost fault')}`;
    if (lost > 0)
        return (`Other scenarios still catch the ${(0,wording/* counted */.hS)(lost, 'fault')} that this change's ` +
            'scenarios no longer do');
    const hadKills = scenarios.some(({ recall }) => recall !== null);
    if (!hadKills)
        return 'The scenarios had caught no fault that could be compared, so none was lost';
    const fewer = (base.assertionKills ?? 0) - (head.assertionKills ?? 0);
    if (fewer > 0)
        return `No fault was lost, but assertions catch ${fewer.toLocaleString('en-US')} fewer`;
    if (sample)
        return 'No fault that was tried has been lost';
    if (compared < comparable)
        return (`No fault was lost in the ${compared} of ${(0,wording/* counted */.hS)(comparable, 'scenario')} ` +
            'that could be compared');
    if (findings.some(({ rule }) => rule === 'behaviour-changed'))
        return 'The scenarios still catch each fault that the old and the new source share';
    const isWhole = scenarios.every(({ recall, killComplete }) => recall === null || killComplete);
    return isWhole
        ? 'The scenarios still catch every fault that they caught before'
        : 'No fault that could be compared was lost';
}
function uncaught(count) {
    return (`${(0,wording/* counted */.hS)(count, 'fault')} that the scenarios caught before now ` +
        `${count === 1 ? 'goes' : 'go'} unnoticed`);
}
function looseChecks(findings) {
    const places = (some) => new Set(some.map(({ location }) => JSON.stringify(location))).size;
    const steps = places(findings.filter(({ mutants }) => mutants.length === 0));
    if (steps > 0)
        return (0,wording/* counted */.hS)(steps, 'step also passes on a wrong value', 'steps also pass on wrong values');
    return `No step reads the result of ${(0,wording/* counted */.hS)(places(findings), 'new function')}`;
}
function failure({ findings, summary, obligations = [] }) {
    const failing = findings.filter(({ level, accepted, rule }) => level === 'fail' && !accepted && rule !== 'inconclusive');
    const rule = failing[0]?.rule;
    const same = failing.filter((finding) => finding.rule === rule);
    const faults = new Set(same.flatMap(({ mutants }) => mutants)).size;
    const ignoresValues = obligations.some(({ reason }) => reason === 'ignores-values');
    const hollow = ignoresValues
        ? (0,wording/* counted */.hS)(same.length, 'scenario no longer checks what it states', 'scenarios no longer check what they state')
        : (0,wording/* counted */.hS)(same.length, 'scenario passes but checks nothing', 'scenarios pass but check nothing');
    const sentences = {
        'lost-kill': uncaught(faults),
        'hollow-scenario': hollow,
        'loose-check': looseChecks(same),
        'failing-scenario': same[0]?.scenario
            ? (0,wording/* counted */.hS)(same.length, 'scenario does not pass', 'scenarios do not pass')
            : 'The suite does not build or load',
        inconclusive: '',
        'kill-incomplete': (0,wording/* counted */.hS)(same.length, 'scenario catches less than it did', 'scenarios catch less than they did'),
        'behaviour-changed': 'Behaviour changed, and the tests were edited to match',
        survivor: `No scenario catches ${(0,wording/* counted */.hS)(faults, 'fault')} in new or changed code`,
        'min-recall': 'Mutant recall is below its threshold',
        'min-patch-score': `The scenarios catch only ${summary.patch.killed} of ` +
            `${(0,wording/* counted */.hS)(summary.patch.reached, 'fault')} on changed lines`,
    };
    return sentences[rule];
}


/***/ })

};
