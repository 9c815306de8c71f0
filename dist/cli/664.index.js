export const id = 664;
export const ids = [664];
export const modules = {

/***/ 9284:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PA: () => (/* binding */ owedKills),
/* harmony export */   T2: () => (/* binding */ awaitsEvidence),
/* harmony export */   lN: () => (/* binding */ awaitsBase),
/* harmony export */   uQ: () => (/* binding */ isCompared)
/* harmony export */ });
/* harmony import */ var _kills_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8052);
/* harmony import */ var _selection_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9035);


/** Whether it is known of any kill of the reference that the head keeps or loses it. */
function isCompared({ recall }) {
    return recall !== undefined && recall.kept.length + recall.lost.length > 0;
}
/** Whether the scenario has a base that has yet to show that it passes. */
function awaitsBase({ reference, base }, evidence) {
    const side = reference ? undefined : (0,_selection_js__WEBPACK_IMPORTED_MODULE_0__/* .whereItRuns */ .tL)(evidence, base);
    return side !== undefined && evidence.standing(side).state === 'unsettled';
}
/** Kills of the reference that the head has not tried. */
function owedKills({ reference, tally }, evidence) {
    return reference ? tally.untried.filter((id) => evidence.verdict(reference, id) === 'killed') : [];
}
/** Whether work on the scenario is left, and that which was done says nothing yet of its change. */
function awaitsEvidence(one, evidence) {
    const { measured, reference, recall, tally } = one;
    if (awaitsBase(one, evidence) || (!one.tried && tally.untried.length > 0))
        return true;
    if (!reference || !recall || recall.open === 0 || recall.lost.length > 0)
        return false;
    if (!measured)
        return true;
    const survivesBoth = (id) => evidence.runs(measured, id).length > 0 && evidence.verdict(reference, id) === 'survived';
    if (tally.survived.some(survivesBoth))
        return false;
    const kills = tally.killed.filter((id) => evidence.verdict(reference, id) !== 'unreached');
    // A crash before the first changed step is the same on both sides. It will do only where nothing better is at hand.
    const firstChange = one.changedSteps.size > 0 ? Math.min(...one.changedSteps) : 0;
    if (kills.some((id) => ((0,_kills_js__WEBPACK_IMPORTED_MODULE_1__/* .killOf */ .Mf)(evidence, measured, id)?.step?.line ?? firstChange) >= firstChange))
        return false;
    return kills.length === 0 || owedKills(one, evidence).length > 0;
}


/***/ }),

/***/ 967:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ excuseFor)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6644);
/* harmony import */ var _kills_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8052);


/** Why a lost kill deserves no more than a warning, if it does. Each is about code that is no longer reached. */
function excuseFor({ case: { measured }, reference, id }, evidence) {
    if (measured && evidence.reach(measured)?.pool.has(id) !== false)
        return undefined;
    const kill = (0,_kills_js__WEBPACK_IMPORTED_MODULE_0__/* .killOf */ .Mf)(evidence, reference, id);
    if (kill?.cause === 'error' && (!kill.step || kill.step.kind === 'given'))
        return 'it only crashed the set-up';
    const wasLedThere = !calledDirectly(reference, id, evidence) && ranOnRestructuredSource(reference, evidence);
    return wasLedThere ? 'the source that led there was changed or deleted' : undefined;
}
/** Whether the steps themselves called the mutant's function, so that no other source led there. */
function calledDirectly(side, id, evidence) {
    const { byId, points } = evidence.catalogueOf(side.tree);
    const routine = points.get(byId.get(id)?.point ?? 0)?.routine;
    return (routine !== undefined &&
        [...(evidence.reach(side)?.calls ?? [])].some((point) => points.get(point)?.routine === routine));
}
const shapesByCatalogue = new WeakMap();
const answers = new WeakMap();
/** Whether a function that the scenario ran is gone at head, or changed in more than names and values. */
function ranOnRestructuredSource(side, evidence) {
    const [own, head] = [evidence.catalogueOf(side.tree), evidence.catalogueOf('head')];
    if (own === head)
        return false;
    const routinesOf = (catalogue, points) => new Set([...points].flatMap((point) => catalogue.points.get(point)?.routine ?? []));
    if (!shapesByCatalogue.has(head)) {
        shapesByCatalogue.set(head, new Set([...routinesOf(head, head.points.keys())].map(({ shape }) => shape())));
    }
    if (!answers.has(evidence))
        answers.set(evidence, new Map());
    return (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .remember */ .kY)(answers.get(evidence), side, () => [...routinesOf(own, evidence.reach(side)?.points ?? [])].some(({ shape }) => !shapesByCatalogue.get(head)?.has(shape())));
}


/***/ }),

/***/ 6646:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ hollownessOf)
/* harmony export */ });
/* harmony import */ var _model_scenario_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8003);
/* harmony import */ var _comparison_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9284);
/* harmony import */ var _kills_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8052);
/* harmony import */ var _unparsed_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9803);




function hollownessOf(one, situation) {
    const { evidence } = situation;
    const { measured, reference, tally: kills } = one;
    if (!measured || one.suppressed || one.onlyFails)
        return undefined;
    if ((0,_kills_js__WEBPACK_IMPORTED_MODULE_0__/* .detectsEdits */ ._K)(evidence, measured))
        return { kind: 'detects' };
    if (!one.tried && kills.dropped.length > 0)
        return undefined;
    if (kills.killedByAssertion.length > 0 && (!reference || (0,_kills_js__WEBPACK_IMPORTED_MODULE_0__/* .checkingKills */ .GX)(evidence, measured, kills).length > 0))
        return undefined;
    if (reference)
        return againstReference(one, measured, reference, situation);
    return one.direct && !(0,_comparison_js__WEBPACK_IMPORTED_MODULE_1__/* .awaitsBase */ .lN)(one, evidence) ? byItself(one, measured, situation) : undefined;
}
/** An untraced scenario has no pool of its own, and goes by the reference's. */
function triedAll({ tally, recall }, measured, { evidence }) {
    return tally.untried.length === 0 && (evidence.reach(measured) !== undefined || recall?.open === 0);
}
function againstReference(one, measured, reference, situation) {
    const { evidence, study } = situation;
    const isWhole = triedAll(one, measured, situation);
    // Without a check in its steps, a scenario need not try its whole pool to show that it asserts nothing.
    const unchecked = !study.hasCheck(measured);
    const guardsOnly = one.tally.killedByAssertion.length > 0;
    const before = (0,_kills_js__WEBPACK_IMPORTED_MODULE_0__/* .tally */ .N4)(evidence, reference);
    const had = guardsOnly ? (0,_kills_js__WEBPACK_IMPORTED_MODULE_0__/* .checkingKills */ .GX)(evidence, reference, before) : before.killedByAssertion;
    const lost = new Set(one.recall?.lost);
    const losses = had
        .filter((id) => lost.has(id) && !study.suppressed.has(id))
        .map((id) => ({ case: one, reference, id }));
    if (losses.length > 0)
        return isWhole || unchecked ? { kind: 'gutted', had: had.length, losses } : undefined;
    if (guardsOnly)
        return undefined;
    if (unchecked && study.hasCheck(reference)) {
        // A check can move into a library that signals with errors. Only the whole pool can show that, so a sample fails.
        const stillCaught = isWhole && had.length > 0 && had.every((id) => one.tally.killed.includes(id));
        return !stillCaught && (isWhole || one.tried) ? { kind: 'unchecked' } : undefined;
    }
    // On the head's source the comparison has been made in full. On its own, the kills that mattered may lie in changed functions.
    const { byId } = evidence.catalogueOf('head');
    return had.every((id) => byId.has(id)) ? undefined : byItself(one, measured, situation);
}
function byItself(one, measured, situation) {
    const { evidence, study } = situation;
    const isWhole = triedAll(one, measured, situation);
    const witnessed = (witness) => ({ kind: 'new', witness, needsTrial: false });
    if (!study.hasCheck(measured) && (isWhole || one.tried))
        return witnessed('its Then steps hold no check');
    if (!isWhole)
        return undefined;
    const hasThen = (0,_model_scenario_js__WEBPACK_IMPORTED_MODULE_2__/* .stepsOf */ .B_)(measured.scenario).some(({ kind }) => kind === 'then');
    const failsInThen = one.tally.killed.some((id) => (0,_kills_js__WEBPACK_IMPORTED_MODULE_0__/* .killOf */ .Mf)(evidence, measured, id)?.step?.kind === 'then');
    // Its Then steps may check source that has no mutants.
    if (hasThen && !failsInThen && !(0,_unparsed_js__WEBPACK_IMPORTED_MODULE_3__/* .blindSpotOf */ .f)(measured, situation)?.total)
        return witnessed('no fault makes any of its Then steps fail');
    const trial = evidence.trial(measured, 'altered');
    if (trial?.status === 'passed')
        return witnessed('it still passes when its expected values are altered');
    return { kind: 'new', witness: undefined, needsTrial: !trial && study.altered(measured) !== undefined };
}


/***/ }),

/***/ 2628:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  WX: () => (/* binding */ findingsOf),
  S4: () => (/* binding */ judge),
  d6: () => (/* binding */ measuresOf),
  Vp: () => (/* binding */ nothingJudged)
});

// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
// EXTERNAL MODULE: ./src/model/report.ts
var report = __webpack_require__(5235);
// EXTERNAL MODULE: ./src/model/wording.ts
var wording = __webpack_require__(1017);
// EXTERNAL MODULE: ./src/adequacy/measures.ts
var measures = __webpack_require__(9564);
// EXTERNAL MODULE: ./src/adequacy/rules/draft.ts
var draft = __webpack_require__(6270);
;// CONCATENATED MODULE: ./src/adequacy/rules/dropped.ts



/** Pairs with no verdict on one side, each of which could hide a lost kill. */
function droppedFindings(situation) {
    return [...droppedAtHead(situation), ...droppedByReference(situation)];
}
function droppedAtHead(situation) {
    const uncaught = situation.droppedKills().filter(({ id }) => !situation.isCaught(id));
    return [...(0,collections/* groupBy */.$z)(uncaught, (loss) => loss.case)].map(([one, losses]) => (0,draft/* draftFor */.T6)(one, 'inconclusive', `${(0,wording/* counted */.hS)(losses.length, 'fault')} that the scenario caught before got no verdict at head: the result varies, or the suite no longer loads with the fault. Replay it to see which.`, { ...(0,draft/* faultsOf */.xm)(losses, situation), key: (0,draft/* keyOf */.TN)('inconclusive', `dropped ${one.head?.scenario.name}`) }));
}
function droppedByReference(situation) {
    const { cases, evidence, study } = situation;
    return cases.flatMap((one) => {
        const { reference, tally, suppressed } = one;
        if (!reference || suppressed)
            return [];
        const brokeDown = (id) => evidence.runs(reference, id).some(({ status }) => status === 'harness');
        const mutants = tally.survived.filter((id) => brokeDown(id) && !study.suppressed.has(id) && !situation.isCaught(id));
        const message = `The scenario misses ${(0,wording/* counted */.hS)(mutants.length, 'fault')} on which the reference's runner broke down, so a kill may have been lost. Run it again.`;
        return mutants.length > 0 ? [(0,draft/* draftFor */.T6)(one, 'inconclusive', message, { mutants })] : [];
    });
}

// EXTERNAL MODULE: ./src/adequacy/comparison.ts
var comparison = __webpack_require__(9284);
// EXTERNAL MODULE: ./src/adequacy/outcome.ts
var outcome = __webpack_require__(7913);
;// CONCATENATED MODULE: ./src/adequacy/rules/empty-pass.ts



/** A suite in which nothing passes is a broken set-up, under which any change would. `said` are the other findings. */
function brokenSuiteFindings({ nonePasses, untraced, suite, evidence }, said) {
    if (!nonePasses || untraced.length > 0)
        return [];
    const explained = new Set(said.flatMap(({ scenario, mild }) => (mild ? [] : [scenario])));
    const failures = suite.flatMap((side) => {
        const standing = evidence.standing(side);
        return 'run' in standing && !explained.has(side.scenario.id) ? [{ side, run: standing.run }] : [];
    });
    const shown = failures.find(({ run }) => run.status !== 'skipped') ?? failures[0];
    if (!shown)
        return [];
    const message = `No scenario passes, so nothing could be compared. Give the suite what it lacks with setup, env, network or scenario-timeout. In ${shown.side.scenario.id}, ${(0,outcome/* describeFailure */.Ic)(shown.side, shown.run)}`;
    return [(0,draft/* draft */.K4)('inconclusive', 'nothing passes', message)];
}
/** For a sample that no other finding stops. `gatesPatch` says that a survivor on a changed line could fail it. */
function emptySampleFindings(situation, gatesPatch) {
    const finding = (before) => [
        (0,draft/* draft */.K4)('inconclusive', 'empty sample', `A limit ended the work before ${before}: ${outcome/* raiseLimit */.Kz}.`),
    ];
    const { cases, evidence, study } = situation;
    if (!cases.some(comparison/* isCompared */.uQ)) {
        if (cases.some((one) => mayHaveLost(one, situation)))
            return finding('any fault that the reference catches had been tried at head');
        if (situation.nonePasses)
            return finding('any scenario had passed');
    }
    if (!gatesPatch)
        return [];
    const patch = [...study.patch].filter((id) => !study.suppressed.has(id));
    const isDecided = (id) => situation.isCaught(id) ||
        (situation.catchOf(id) === 'none' &&
            situation.reaching(id).some((side) => evidence.verdict(side, id) === 'survived'));
    return !patch.some(isDecided) && patch.some((id) => situation.catchOf(id) === 'unknown')
        ? finding('any mutant on a changed line had a verdict')
        : [];
}
/** A mutant that some scenario kills at head is no uncaught loss, whatever the reference makes of it. */
function mayHaveLost({ reference, recall, suppressed }, situation) {
    if (!reference || !recall || recall.open === 0 || suppressed)
        return false;
    const { evidence } = situation;
    const { byId } = evidence.catalogueOf('head');
    return [...evidence.mutantsOf(reference)].some((id) => byId.has(id) && !situation.isCaught(id) && ['untried', 'killed'].includes(evidence.verdict(reference, id)));
}

// EXTERNAL MODULE: ./src/adequacy/hollow.ts
var adequacy_hollow = __webpack_require__(6646);
;// CONCATENATED MODULE: ./src/adequacy/rules/hollow.ts



function hollowFindings(situation) {
    const hollow = situation.cases.flatMap((one) => {
        const hollowness = (0,adequacy_hollow/* hollownessOf */.A)(one, situation);
        return hollowness ? [{ one, hollowness }] : [];
    });
    const confirmed = hollow.some(({ hollowness }) => hollowness.kind === 'gutted' && hollowness.losses.some((loss) => situation.isConfirmed(loss)));
    return hollow.map(({ one, hollowness }) => {
        const found = (message, rest) => (0,draft/* draftFor */.T6)(one, 'hollow-scenario', message, rest);
        switch (hollowness.kind) {
            case 'gutted': {
                const message = `${(0,draft/* whatChanged */.fl)(one)} The scenario's assertions caught ${(0,wording/* counted */.hS)(hollowness.had, 'fault')} before, and catch none now.`;
                const shown = (0,draft/* faultsOf */.xm)(hollowness.losses, situation);
                return confirmed
                    ? found(message, shown)
                    : (0,draft/* draftFor */.T6)(one, 'inconclusive', `${message} The budget ended before that could be confirmed.`, shown);
            }
            case 'unchecked':
                return found(`${(0,draft/* whatChanged */.fl)(one)} The scenario's Then steps held a check before, and hold none now.`);
            case 'detects':
                return found(`${(0,draft/* whatChanged */.fl)(one)} The scenario now fails on any edit of the source, even a blank line, so its failures prove nothing.`);
            default: {
                const remedy = 'Make a Then step compare what the source did with what the scenario expects.';
                const { witness } = hollowness;
                return found(`No assertion of this scenario catches any fault${witness ? `, and ${witness}` : ''}. ${remedy}`, {
                    mild: !witness,
                });
            }
        }
    });
}

// EXTERNAL MODULE: ./src/adequacy/excuses.ts
var excuses = __webpack_require__(967);
;// CONCATENATED MODULE: ./src/adequacy/rules/losses.ts




/** `lost-kill` and `kill-incomplete`, and `inconclusive` where the budget ended between them. `said` are findings that a warning need not repeat. */
function lossFindings(situation, said) {
    const { evidence } = situation;
    const losses = situation.losses();
    const isUncaught = ({ id }) => situation.catchOf(id) === 'none';
    const confirmed = losses.some((loss) => isUncaught(loss) && !(0,excuses/* excuseFor */.R)(loss, evidence) && situation.isConfirmed(loss));
    const kindOf = (loss) => {
        if (situation.isCaught(loss.id))
            return 'caught';
        if ((0,excuses/* excuseFor */.R)(loss, evidence))
            return 'excused';
        return isUncaught(loss) && confirmed ? 'uncaught' : 'open';
    };
    const isSaid = (loss) => said.some(({ rule, scenario, mutants }) => rule === 'hollow-scenario' && scenario === loss.case.id && mutants.includes(loss.id));
    const worthSaying = losses.filter((loss) => kindOf(loss) !== 'caught' || !isSaid(loss));
    return [...(0,collections/* groupBy */.$z)(worthSaying, (loss) => loss.case)].flatMap(([one, all]) => [...(0,collections/* groupBy */.$z)(all, kindOf)].map(([kind, some]) => {
        const faults = (0,wording/* counted */.hS)(some.length, 'fault');
        const them = some.length === 1 ? 'it' : 'them';
        const lost = `${(0,draft/* whatChanged */.fl)(one)} It no longer catches ${faults}`;
        const shown = (0,draft/* faultsOf */.xm)(some, situation);
        if (kind === 'uncaught') {
            const loss = one.absent
                ? `It was the only one to catch ${faults}`
                : `The scenario no longer catches ${faults}, and no other catches ${them}`;
            return (0,draft/* draftFor */.T6)(one, 'lost-kill', `${(0,draft/* whatChanged */.fl)(one)} ${loss}.`, shown);
        }
        if (kind === 'excused') {
            const message = `${lost} in code that is no longer reached: ${(0,excuses/* excuseFor */.R)(some[0], evidence)}.`;
            return (0,draft/* draftFor */.T6)(one, 'lost-kill', message, { ...shown, mild: true });
        }
        if (kind === 'caught')
            return (0,draft/* draftFor */.T6)(one, 'kill-incomplete', `${lost} that other scenarios still do.`, shown);
        const tried = situation.suite.length - situation.untraced.length;
        const left = some.every(isUncaught)
            ? 'before that could be confirmed'
            : `before the other scenarios had all tried ${them} (${tried} of ${situation.suite.length} had run)`;
        return (0,draft/* draftFor */.T6)(one, 'inconclusive', `${lost}. The budget ended ${left}. Restore the check, or raise the budget.`, shown);
    }));
}

// EXTERNAL MODULE: ./src/adequacy/selection.ts
var selection = __webpack_require__(9035);
// EXTERNAL MODULE: ./src/model/scenario.ts
var scenario = __webpack_require__(8003);
;// CONCATENATED MODULE: ./src/adequacy/rules/unmeasured.ts





/** Single scenarios of which too little is known. */
function unmeasuredFindings(situation, sample) {
    return [...directlyChanged(situation, sample), ...affected(situation), ...failingOnBothSides(situation)];
}
/** Why the head's scenario gave no verdict on any mutant, with the remedy. */
function whyNoVerdict({ head, tried, tally }, evidence) {
    const why = head ? (0,outcome/* whyUnmeasured */.A6)(evidence, head) : null;
    if (why || tried || tally.untried.length > 0 || tally.dropped.length === 0)
        return why;
    return 'none of its mutants got a verdict; replay one to see whether the suite builds and loads with it';
}
function changedDefinitionsOf({ head, changedDefinitions }) {
    return (head ? (0,scenario/* stepsOf */.B_)(head.scenario) : [])
        .filter((_, index) => changedDefinitions.has(index))
        .map(({ definition }) => JSON.stringify(definition));
}
function directlyChanged({ cases, evidence }, sample) {
    const direct = cases.filter((one) => one.direct);
    const unfinished = new Set(sample ? direct.filter((one) => (0,comparison/* awaitsEvidence */.T2)(one, evidence)) : []);
    const judged = new Set(direct.filter((one) => one.recall && one.tried && !unfinished.has(one)).flatMap(changedDefinitionsOf));
    return direct.flatMap((one) => {
        if (one.suppressed)
            return [];
        const trusted = one.reference ?? (0,selection/* whereItRuns */.tL)(evidence, one.base);
        const cutShort = `a limit ended the work before it tried a mutant${trusted && one.head ? ' on both sides' : ''}; ${outcome/* raiseLimit */.Kz}`;
        const why = whyNoVerdict(one, evidence) ?? (unfinished.has(one) ? cutShort : null);
        if (why) {
            const definitions = changedDefinitionsOf(one);
            // Its changed steps have been judged all the same, through other scenarios.
            const mild = !one.gherkinChanged && definitions.length > 0 && definitions.every((key) => judged.has(key));
            const went = one.change === 'unchanged' ? 'went' : 'changed and went';
            return [(0,draft/* draftFor */.T6)(one, 'inconclusive', `The scenario ${went} unmeasured: ${why}.`, { mild })];
        }
        const whyNotAtBase = trusted && !trusted.tree.startsWith('pinned') && (0,outcome/* whyUnmeasured */.A6)(evidence, trusted);
        if (!whyNotAtBase)
            return [];
        const message = `The scenario changed, and there is nothing to compare it with. At base, ${whyNotAtBase}.`;
        return [(0,draft/* draftFor */.T6)(one, 'inconclusive', message, { mild: (0,outcome/* isUnreliable */.KA)(evidence, trusted) })];
    });
}
/** A change to a helper, a hook or source can take a scenario out of the comparison as surely as a change to its steps. */
function affected({ cases, evidence }) {
    return cases.flatMap((one) => {
        const { head } = one;
        if (one.direct || one.suppressed || !head)
            return [];
        const failure = evidence.failure(head);
        if (failure && (0,comparison/* awaitsBase */.lN)(one, evidence)) {
            const message = `The scenario does not pass, and the budget ended before it ran at base. Mend it, or raise the budget: ${(0,outcome/* describeFailure */.Ic)(head, failure)}`;
            // Most that are skipped always were.
            return [(0,draft/* draftFor */.T6)(one, 'inconclusive', message, { mild: failure.status === 'skipped' })];
        }
        const { state } = evidence.standing(head);
        if (!one.reference || !['dependent', 'flaky', 'harness'].includes(state))
            return [];
        const message = `${(0,draft/* whatChanged */.fl)(one)} The scenario went unmeasured: ${(0,outcome/* whyUnmeasured */.A6)(evidence, head)}.`;
        // It may have been just as flaky at base, and lucky.
        return [(0,draft/* draftFor */.T6)(one, 'inconclusive', message, { mild: state === 'flaky' })];
    });
}
/** One such scenario is work in progress. A whole suite of them has one finding of its own. */
function failingOnBothSides(situation) {
    const { cases, evidence } = situation;
    if (situation.nonePasses && situation.untraced.length === 0)
        return [];
    return cases.flatMap((one) => {
        const [run, atBase] = [one.head, (0,selection/* whereItRuns */.tL)(evidence, one.base)].map((side) => evidence.failure(side));
        if (!one.direct || one.suppressed || !run || !atBase || [run.status, atBase.status].includes('skipped'))
            return [];
        const message = `The scenario changed and went unmeasured, since it passes neither at base nor now: ${(0,outcome/* describeFailure */.Ic)(one.head, run)}`;
        // The time-out is the pull request's to set.
        const isSlow = run.status === 'timeout';
        return [(0,draft/* draftFor */.T6)(one, 'inconclusive', isSlow ? `${message}. Raise scenario-timeout.` : message, { mild: !isSlow })];
    });
}

;// CONCATENATED MODULE: ./src/adequacy/rules/no-evidence.ts





/** The first reason why the run as a whole says nothing of the change, if there is one. */
function noEvidenceFindings(situation, sample) {
    const found = ofSuite(situation) ?? ofAffected(situation, sample);
    return found ? [found] : [];
}
function ofSuite({ cases, suite, evidence }) {
    if (suite.length === 0 && cases.length === 0) {
        const message = 'The runner selects no scenario. Check runner-args, and the tags and paths in its configuration.';
        return (0,draft/* draft */.K4)('inconclusive', 'empty', message);
    }
    const reaches = suite.flatMap((side) => evidence.reach(side) ?? []);
    const { points } = evidence.catalogueOf('head');
    if (reaches.length > 0) {
        if (reaches.some((reach) => [...reach.points].some((point) => points.has(point))))
            return undefined;
        const message = "No scenario runs any source. If source is compiled before it is tested, set build. If the steps load an installed copy, make them load the repository's. Otherwise check the source globs.";
        return (0,draft/* draft */.K4)('inconclusive', 'unreached', message);
    }
    const passing = suite.find((side) => evidence.isReady(side));
    const why = passing && !cases.some(({ tried }) => tried) && (0,outcome/* whyUnmeasured */.A6)(evidence, passing);
    return why
        ? (0,draft/* draft */.K4)('inconclusive', 'untraceable', `No scenario could be traced. Of ${passing.scenario.id}: ${why}.`)
        : undefined;
}
/** A changed helper or hook is judged through the scenarios that it selects, and one of them is the least that will do. */
function ofAffected({ cases, evidence, study, untraced }, sample) {
    const affected = cases.filter((one) => !one.direct && !one.onlyFails && one.head);
    if (affected.some((one) => one.reference && one.tried && !(sample && (0,comparison/* awaitsEvidence */.T2)(one, evidence))))
        return undefined;
    if (sample &&
        (0,selection/* changesSharedCode */.CD)(study) &&
        (untraced.length > 0 || affected.some((one) => (0,comparison/* awaitsEvidence */.T2)(one, evidence)))) {
        const message = `A limit ended the work before any scenario that the change may affect had tried a mutant on both sides: ${outcome/* raiseLimit */.Kz}.`;
        return (0,draft/* draft */.K4)('inconclusive', 'budget', message);
    }
    if (cases.some((one) => one.direct))
        return undefined;
    // Scenarios that pass only since this change have nothing to lose, and show that it works.
    const isMended = affected.some(({ tried }) => tried);
    const obstacleOf = (one) => {
        const why = whyNoVerdict(one, evidence);
        if (why)
            return [{ id: one.id, why, mild: isMended }];
        const base = one.reference ? undefined : (0,selection/* whereItRuns */.tL)(evidence, one.base);
        const atBase = base && (0,outcome/* whyUnmeasured */.A6)(evidence, base);
        return atBase ? [{ id: one.id, why: `at base, ${atBase}`, mild: (0,outcome/* isUnreliable */.KA)(evidence, base) }] : [];
    };
    const obstacles = affected.flatMap(obstacleOf);
    const worst = obstacles.find(({ mild }) => !mild) ?? obstacles[0];
    if (!worst)
        return undefined;
    const message = `None of the affected scenarios could be compared. Of ${worst.id}: ${worst.why}.`;
    return (0,draft/* draft */.K4)('inconclusive', 'unmeasured', message, { mild: worst.mild });
}

// EXTERNAL MODULE: ./src/adequacy/rules/standing.ts
var standing = __webpack_require__(1925);
;// CONCATENATED MODULE: ./src/adequacy/rules/survivors.ts


const mostSurvivors = 10;
/** One for each line, those that scenarios do reach first. */
function survivorFindings(situation, mutants) {
    const expected = situation.expectedKills();
    const lost = new Set(situation.losses().map(({ id }) => id));
    const { byId } = situation.evidence.catalogueOf('head');
    const alive = mutants.filter(({ id, status }) => {
        const runsInScenarios = status === 'survived' || (status === 'unreached' && byId.get(id)?.point !== undefined);
        return expected.has(id) && !lost.has(id) && runsInScenarios && situation.catchOf(id) === 'none';
    });
    const ranked = (0,collections/* sortBy */.Ul)(alive, ({ status }) => status !== 'survived', ({ id }) => !situation.study.patch.has(id), ({ operator }) => operator === 'StringLiteral');
    return [...(0,collections/* groupBy */.$z)(ranked, ({ file, line }) => `${file}:${line}`).values()].flatMap(([mutant]) => {
        if (!mutant)
            return [];
        const { id, name, file, line, status } = mutant;
        const message = `No scenario ${status === 'survived' ? 'catches' : 'reaches'} this fault: ${name}`;
        return [(0,draft/* draft */.K4)('survivor', id, message, { mutants: [id], location: { file, line } })];
    });
}

;// CONCATENATED MODULE: ./src/adequacy/rules/thresholds.ts

function thresholdFindings(summary, policy) {
    const below = (rule, what, value) => {
        const least = policy[rule];
        // A mean of shares that are each exactly the threshold can come out a hair below it.
        if (least === undefined || value === null || value >= least - 1e-9)
            return [];
        const message = `${what} is ${Math.floor(value * 1000) / 10}%, and must be at least ${Math.round(least * 1000) / 10}%.`;
        return [(0,draft/* draft */.K4)(rule, value.toFixed(3), message)];
    };
    return [
        ...below('min-recall', 'Mutant recall', summary.head.recall),
        ...below('min-patch-score', 'The patch score', summary.patch.score),
    ];
}

// EXTERNAL MODULE: ./src/adequacy/unparsed.ts
var unparsed = __webpack_require__(9803);
;// CONCATENATED MODULE: ./src/adequacy/rules/unparsed.ts






/** A new name or place takes no check away. */
function keepsItsSteps({ head, base, changedSteps, gherkinChanged }) {
    if (!head || !base || !gherkinChanged || changedSteps.size > 0)
        return false;
    return (0,scenario/* stepsOf */.B_)(head.scenario).length >= (0,scenario/* stepsOf */.B_)(base.scenario).length;
}
/** No kill can be lost in a file that has no mutants, so a weaker check of it would pass unseen. */
function unparsedFindings(situation) {
    const blind = situation.cases.flatMap((one) => {
        const side = one.reference ?? one.measured;
        const spot = side && one.change !== 'unchanged' && !one.suppressed && (0,unparsed/* blindSpotOf */.f)(side, situation);
        if (!spot)
            return [];
        const mild = !spot.total || !one.reference || (keepsItsSteps(one) && !(0,selection/* changesSharedCode */.CD)(situation.study));
        return [{ id: one.id, files: spot.files, mild }];
    });
    return [...(0,collections/* groupBy */.$z)(blind, ({ files, mild }) => `${files[0]?.file} ${mild}`)].flatMap(([topic, [first, ...rest]]) => {
        const [source, ...others] = first?.files ?? [];
        if (!first || !source)
            return [];
        const { file, line, cause } = source;
        const who = rest.length > 0 ? `The scenario and ${(0,wording/* counted */.hS)(rest.length, 'other')}` : 'The scenario';
        const more = others.length > 0 ? ` The same goes for ${(0,wording/* counted */.hS)(others.length, 'more file')}.` : '';
        const loss = first.mild
            ? 'A weak check of that file would go unnoticed'
            : 'Nothing shows that it still checks what it did';
        const message = `${who} changed, and may test ${file}, which has no mutants: ${cause}.${more} ${loss}. Mend line ${line}, or leave the file out of source.`;
        return [
            (0,draft/* draft */.K4)('inconclusive', `blind ${topic}`, message, {
                scenario: first.id,
                location: { file, line },
                mild: first.mild,
            }),
        ];
    });
}

;// CONCATENATED MODULE: ./src/adequacy/judge.ts














const unmeasured = { killComplete: null, recall: null, assertionKills: null };
const nothingJudged = {
    summary: {
        ...(0,measures/* deltasOf */.bE)([]),
        base: unmeasured,
        head: unmeasured,
        uncaught: 0,
        newlyCaught: 0,
        score: (0,measures/* scoreOf */.uw)([]),
        patch: (0,measures/* scoreOf */.uw)([]),
        sample: false,
    },
    scenarios: [],
    mutants: [],
    notes: [],
    drafts: [],
};
/** The measures, with no rule applied but `inconclusive`. `others` are mutants to list beside those that were run. */
function measuresOf(situation, sample, others) {
    const { cases, evidence, study } = situation;
    const scenarios = cases.map((one) => (0,measures/* scenarioReport */.tq)(one, situation));
    const listed = new Set([
        ...others,
        ...cases.flatMap(({ tally, recall }) => [...Object.values(tally).flat(), ...(recall?.lost ?? [])]),
    ]);
    const mutants = evidence
        .catalogueOf('head')
        .mutants.filter(({ id }) => listed.has(id))
        .map((mutant) => (0,measures/* mutantReport */._E)(mutant, (0,measures/* statusOf */.c2)(mutant.id, situation)));
    const added = new Set(cases.flatMap(({ change, measured }) => (change === 'added' && measured ? [measured] : [])));
    const onlyAddedKill = (id) => situation.untraced.length === 0 &&
        situation
            .reaching(id)
            .every((side) => added.has(side) || ['survived', 'dropped'].includes(evidence.verdict(side, id)));
    const addedKills = (0,collections/* unique */.Am)(cases.flatMap(({ change, tally }) => (change === 'added' ? tally.killed : [])));
    const summary = {
        ...(0,measures/* deltasOf */.bE)(scenarios),
        uncaught: (0,collections/* unique */.Am)(situation.losses().map(({ id }) => id)).filter((id) => situation.catchOf(id) === 'none').length,
        newlyCaught: addedKills.filter(onlyAddedKill).length,
        score: (0,measures/* scoreOfScenarios */.hR)(scenarios),
        patch: (0,measures/* scoreOf */.uw)(mutants.filter(({ id }) => study.patch.has(id) && !study.suppressed.has(id))),
        sample,
    };
    const notes = [...(sample ? [sampleNote(summary.pairs, situation)] : []), ...(0,measures/* runNotes */.p1)(cases, evidence)];
    const drafts = [
        ...unmeasuredFindings(situation, sample),
        ...droppedFindings(situation),
        ...unparsedFindings(situation),
        ...noEvidenceFindings(situation, sample),
    ];
    return { summary, scenarios, mutants, notes, drafts };
}
function sampleNote({ tried, planned }, { untraced }) {
    const rest = untraced.length > 0 ? `, and ${(0,wording/* counted */.hS)(untraced.length, 'scenario')} did not run` : '';
    return `This is a sample: a limit ended the work after ${tried.toLocaleString('en-US')} of ${(0,wording/* counted */.hS)(planned, 'pair')}${rest}.`;
}
/** The measures, with every rule of the gate applied. */
function judge(situation, sample, policy) {
    const measures = measuresOf(situation, sample, [...situation.study.patch, ...situation.expectedKills()]);
    const survivors = survivorFindings(situation, measures.mutants);
    const hollow = hollowFindings(situation);
    const levels = policy.rules;
    const drafts = [
        ...lossFindings(situation, levels['hollow-scenario'] === 'off' || levels['kill-incomplete'] === 'fail' ? [] : hollow),
        ...hollow,
        ...(0,standing/* failingFindings */.v)(situation),
        ...measures.drafts,
        ...(0,standing/* behaviourFindings */.U)(situation),
        ...survivors.slice(0, mostSurvivors),
        ...thresholdFindings(measures.summary, policy),
    ];
    drafts.push(...brokenSuiteFindings(situation, drafts));
    if (sample && drafts.every(({ rule, mild }) => mild || levels[rule] !== 'fail')) {
        const gatesScore = policy['min-patch-score'] !== undefined && levels['min-patch-score'] === 'fail';
        drafts.push(...emptySampleFindings(situation, gatesScore || levels.survivor === 'fail'));
    }
    const more = survivors.length - mostSurvivors;
    const unshown = `${(0,wording/* counted */.hS)(more, 'more line holds', 'more lines hold')} a survivor. The JSON and HTML reports have them all.`;
    return { ...measures, notes: [...measures.notes, ...(more > 0 ? [unshown] : [])], drafts };
}
/** Gives each draft its level and its command, and puts the worst first. */
function findingsOf(drafts, policy, commandFor) {
    const findings = drafts.flatMap((one) => {
        const { mild, ...rest } = one;
        const level = policy.rules[one.rule];
        return level === 'off' ? [] : [{ ...rest, level: mild ? 'warn' : level, command: commandFor(one), accepted: false }];
    });
    return (0,collections/* sortBy */.Ul)(findings, ({ level }) => level !== 'fail', ({ rule }) => report/* rules */.aO.indexOf(rule));
}


/***/ }),

/***/ 6270:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K4: () => (/* binding */ draft),
/* harmony export */   T6: () => (/* binding */ draftFor),
/* harmony export */   TN: () => (/* binding */ keyOf),
/* harmony export */   Wm: () => (/* binding */ headingOf),
/* harmony export */   fl: () => (/* binding */ whatChanged),
/* harmony export */   gU: () => (/* binding */ firmlyInconclusive),
/* harmony export */   xm: () => (/* binding */ faultsOf)
/* harmony export */ });
/* harmony import */ var _model_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6817);
/* harmony import */ var _model_scenario_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8003);
/* harmony import */ var _kills_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8052);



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
        ...rest,
    };
}
/** A lack of evidence that no rule's level can turn into a pass. */
function firmlyInconclusive(topic, message) {
    const { mild: _, ...finding } = draft('inconclusive', topic, message);
    return { ...finding, level: 'fail', command: null, accepted: false };
}
/** A finding about a scenario. It points at the changed step where there is one. */
function draftFor(one, rule, message, rest = {}) {
    const scenario = (one.head ?? one.base)?.scenario;
    const topic = [scenario?.file, scenario?.name ?? one.id, rest.mild].join('\0');
    return draft(rule, topic, message, { scenario: one.id, location: changedStep(one)?.place ?? headingOf(one), ...rest });
}
function headingOf({ head }) {
    return head ? { file: head.scenario.file, line: head.scenario.line } : null;
}
/** The last changed step, since checks come last. */
function changedStep({ head, changedSteps, changedDefinitions }) {
    const steps = head ? (0,_model_scenario_js__WEBPACK_IMPORTED_MODULE_1__/* .stepsOf */ .B_)(head.scenario) : [];
    const line = Math.max(...changedSteps);
    const rebound = steps.find((candidate, index) => candidate.line === line && changedDefinitions.has(index));
    const step = rebound ?? steps.find((candidate) => candidate.line === line);
    if (!head || !step)
        return undefined;
    const place = rebound?.definition ?? { file: head.scenario.file, line };
    return { text: `${step.keyword} ${step.text}`, place };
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
    return `${reason.replace(/^(it|its|the|source|all)\b/, (word) => word[0]?.toUpperCase() + word.slice(1))}.`;
}
function faultsOf(losses, situation) {
    // Shards each confirm losses of their own, so only the best uncaught one moves up, as it would in one run.
    const best = losses.find((loss) => !situation.isCaught(loss.id) && situation.isConfirmed(loss));
    const ordered = best ? [best, ...losses.filter((loss) => loss !== best)] : losses;
    const caughtBy = ordered.flatMap(({ reference, id }) => {
        const kill = (0,_kills_js__WEBPACK_IMPORTED_MODULE_2__/* .killOf */ .Mf)(situation.evidence, reference, id);
        const hidden = reference.tree === 'pinned' && situation.study.privateReference;
        return kill
            ? [[id, { cause: kill.cause, step: kill.step && !hidden ? `${kill.step.keyword} ${kill.step.text}` : null }]]
            : [];
    });
    return { mutants: ordered.map(({ id }) => id), caughtBy: Object.fromEntries(caughtBy) };
}


/***/ }),

/***/ 1925:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ behaviourFindings),
/* harmony export */   v: () => (/* binding */ failingFindings)
/* harmony export */ });
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7913);
/* harmony import */ var _selection_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9035);
/* harmony import */ var _draft_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6270);



function failingFindings({ cases, evidence }) {
    return cases.flatMap((one) => {
        const { head, base } = one;
        const failure = evidence.failure(head);
        if (!head || !failure)
            return [];
        const atBase = (0,_selection_js__WEBPACK_IMPORTED_MODULE_2__/* .whereItRuns */ .tL)(evidence, base);
        const passedAtBase = atBase && ['ready', 'dependent'].includes(evidence.standing(atBase).state);
        if (base && !passedAtBase)
            return [];
        const message = `The scenario ${base ? 'passed at base, and does not now' : 'is new, and does not pass'}: ${(0,_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .describeFailure */ .Ic)(head, failure)}`;
        return [(0,_draft_js__WEBPACK_IMPORTED_MODULE_1__/* .draftFor */ .T6)(one, 'failing-scenario', message, { location: (0,_draft_js__WEBPACK_IMPORTED_MODULE_1__/* .headingOf */ .Wm)(one) })];
    });
}
function behaviourFindings({ cases, evidence, study }) {
    const moved = cases.filter(({ measured, reference }) => measured && reference?.tree.endsWith('-own'));
    const unloadable = moved.filter((one) => one.reference === one.base || one.reference === one.pinned);
    const once = "The reference's test code does not load on this source, so it ran on its own. Only unchanged functions were compared.";
    return [
        ...(unloadable.length > 0 ? [(0,_draft_js__WEBPACK_IMPORTED_MODULE_1__/* .draft */ .K4)('behaviour-changed', 'load', once)] : []),
        ...moved
            .filter((one) => !unloadable.includes(one))
            .flatMap((one) => {
            const old = one.reference?.tree === 'base-own' ? one.base : one.pinned;
            const failure = evidence.failure(old);
            if (!old || !failure)
                return [];
            const how = old.tree === 'pinned' && study.privateReference ? '' : ` With the old steps, ${(0,_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .describeFailure */ .Ic)(old, failure)}`;
            return [(0,_draft_js__WEBPACK_IMPORTED_MODULE_1__/* .draftFor */ .T6)(one, 'behaviour-changed', `Behaviour changed, and the scenario was edited to match.${how}`)];
        }),
    ];
}


/***/ }),

/***/ 9803:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ blindSpotOf)
/* harmony export */ });
/* harmony import */ var _model_scenario_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8003);
/* harmony import */ var _kills_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8052);


function blindSpotOf(side, { study, evidence }) {
    if (study.unparsed.length === 0)
        return undefined;
    const { points } = evidence.catalogueOf(side.tree);
    const reach = evidence.reach(side);
    const used = new Set([
        ...(0,_model_scenario_js__WEBPACK_IMPORTED_MODULE_0__/* .stepsOf */ .B_)(side.scenario).map(({ definition }) => definition?.file),
        ...[...(reach?.points ?? [])].map((point) => points.get(point)?.file),
    ]);
    const named = study.unparsed.filter(({ namedBy }) => namedBy.some((file) => used.has(file)));
    const kills = (0,_kills_js__WEBPACK_IMPORTED_MODULE_1__/* .tally */ .N4)(evidence, side);
    const checksNothing = kills.untried.length === 0 && (0,_kills_js__WEBPACK_IMPORTED_MODULE_1__/* .checkingKills */ .GX)(evidence, side, kills).length === 0;
    if (named.length > 0)
        return { files: named, total: checksNothing };
    // Code can run with no mention of its name, as a command or a neighbour in its package does.
    return checksNothing ? { files: study.unparsed, total: reach?.pool.size === 0 } : undefined;
}


/***/ }),

/***/ 2664:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Dm: () => (/* binding */ frameOf),
  Qu: () => (/* binding */ framed),
  IL: () => (/* binding */ noRevisions),
  EI: () => (/* binding */ reportOf),
  wv: () => (/* binding */ secondsSince)
});

;// CONCATENATED MODULE: ./src/adequacy/conclusion.ts
function conclude(findings) {
    const failing = findings.filter((finding) => finding.level === 'fail' && !finding.accepted);
    if (failing.some((finding) => finding.rule !== 'inconclusive'))
        return 'fail';
    return failing.length > 0 ? 'inconclusive' : 'pass';
}

// EXTERNAL MODULE: ./src/adequacy/judge.ts + 9 modules
var judge = __webpack_require__(2628);
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
// EXTERNAL MODULE: ./src/model/file.ts
var model_file = __webpack_require__(5791);
// EXTERNAL MODULE: ./src/model/wording.ts
var wording = __webpack_require__(1017);
// EXTERNAL MODULE: ./src/report/headline.ts + 1 modules
var headline = __webpack_require__(8027);
;// CONCATENATED MODULE: ./src/commands/reporting.ts






/** The flags that another run needs in order to see the same. `env` is not one of them, since it can hold secrets. */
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
    const sources = [...files].flatMap(([path, file]) => (roleOf(path) === 'source' ? [[path, (0,model_file/* textOf */.b6)(file)]] : []));
    return {
        command,
        name: settings.name ?? null,
        framework: settings.framework,
        revisions,
        sources: Object.fromEntries(sources),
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
    const commandFor = ({ mutants: [mutant], scenario }) => {
        const atHead = judgement.scenarios.some(({ id, location }) => id === scenario && location);
        const words = mutant ? ['replay', mutant, ...(scenario && atHead ? [scenario] : [])] : again;
        return ['killgate', ...words, ...flags].map(wording/* shellWord */.r7).join(' ');
    };
    const findings = (0,judge/* findingsOf */.WX)(judgement.drafts, policy, commandFor);
    const { summary, notes, scenarios, mutants, leaderboard } = judgement;
    const report = {
        schemaVersion: 1,
        command,
        name,
        framework,
        revisions,
        conclusion: conclude(findings),
        summary: { ...summary, seconds },
        findings,
        notes,
        ...(leaderboard && { leaderboard }),
        scenarios,
        mutants,
        sources: Object.fromEntries((0,collections/* unique */.Am)(mutants.map(({ file }) => file)).map((path) => [path, sources[path]])),
    };
    return { ...report, headline: (0,headline/* headline */.P)(report) };
}


/***/ }),

/***/ 8027:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  P: () => (/* binding */ headline)
});

// EXTERNAL MODULE: ./src/model/wording.ts
var wording = __webpack_require__(1017);
;// CONCATENATED MODULE: ./src/report/leaderboard/headline.ts

/** It names no winner: intervals may overlap, and the table shows that. */
function leaderboardHeadline({ validation, tasks, entries, comparisons }, { conclusion, findings, summary }) {
    const sample = summary.sample ? ', in a sample' : '';
    const [first, second] = entries;
    if (comparisons.length > 0) {
        const flipped = new Set(comparisons.flatMap(({ flips }) => flips.map(({ scenario }) => scenario))).size;
        return `${flipped} of ${(0,wording/* counted */.hS)(Math.max(...comparisons.map((one) => one.tasks)), 'task')} flipped between the two runs`;
    }
    if (conclusion === 'fail') {
        const short = findings.filter(({ level, rule }) => level === 'fail' && rule !== 'inconclusive').length;
        return `The project's own steps fall short on ${(0,wording/* counted */.hS)(short, 'scenario')}`;
    }
    if (conclusion === 'inconclusive' || !first)
        return 'No result: some of the evidence is missing';
    if (validation) {
        const isFull = Object.values(first.measures).every(({ value }) => value === null || value === 1);
        return `The project's own steps score ${isFull ? '' : 'less than '}100% on ${(0,wording/* counted */.hS)(tasks, 'task')}${sample}`;
    }
    if (second)
        return `${entries.length} models were scored on ${(0,wording/* counted */.hS)(tasks, 'task')}${sample}`;
    const { value, tasks: scored } = first.measures.killComplete;
    const complete = value === null ? '' : `, and is kill-complete on ${Math.round(value * scored)} of ${scored}`;
    return `${first.model} passes ${first.outcomes.pass} of ${(0,wording/* counted */.hS)(tasks, 'task')}${complete}${sample}`;
}

;// CONCATENATED MODULE: ./src/report/headline.ts


/** The verdict in one sentence. */
function headline(report) {
    const { command, conclusion, summary, mutants } = report;
    if (report.leaderboard)
        return leaderboardHeadline(report.leaderboard, report);
    if (command === 'mutants')
        return `${(0,wording/* counted */.hS)(mutants.length, 'mutant')} in ${(0,wording/* counted */.hS)(new Set(mutants.map(({ file }) => file)).size, 'file')}`;
    if (conclusion === 'inconclusive')
        return 'No verdict: some of the evidence is missing';
    if (conclusion === 'fail')
        return failure(report);
    const sample = summary.sample ? ', in a sample' : '';
    if (command === 'measure' || command === 'trend') {
        const { killed, reached } = summary.score;
        return `${(0,wording/* counted */.hS)(summary.passing, 'scenario')} ${summary.passing === 1 ? 'kills' : 'kill'} ${killed.toLocaleString('en-US')} of ${(0,wording/* counted */.hS)(reached, 'mutant')} reached${sample}`;
    }
    return success(report) + sample;
}
function success({ findings, summary, scenarios }) {
    const accepted = findings.filter((finding) => finding.accepted).length;
    if (accepted > 0)
        return `A maintainer accepted ${(0,wording/* counted */.hS)(accepted, 'finding')}`;
    if (summary.uncaught > 0)
        return `Passed, though ${uncaught(summary.uncaught)}`;
    const warnings = findings.length > 0 ? `, with ${(0,wording/* counted */.hS)(findings.length, 'warning')}` : '';
    if (summary.compared > 0 || scenarios.some(({ change }) => change === 'removed')) {
        return `The scenarios still catch every fault that they caught before${warnings}`;
    }
    const added = scenarios.filter(({ change, outcome }) => change === 'added' && outcome === 'pass').length;
    if (added > 0)
        return `${(0,wording/* counted */.hS)(added, 'new scenario passes', 'new scenarios pass')}${warnings}`;
    if (summary.patch.reached > 0) {
        return `The scenarios catch ${summary.patch.killed} of ${(0,wording/* counted */.hS)(summary.patch.reached, 'fault')} on changed lines${warnings}`;
    }
    if (summary.selected > 0)
        return `${summary.passing} of ${(0,wording/* counted */.hS)(summary.selected, 'affected scenario')} ${summary.passing === 1 ? 'passes' : 'pass'}, and none could be compared${warnings}`;
    return `No scenario is affected by this change${warnings}`;
}
function uncaught(count) {
    return `${(0,wording/* counted */.hS)(count, 'fault')} that the scenarios caught before now ${count === 1 ? 'goes' : 'go'} unnoticed`;
}
function failure({ findings, summary }) {
    const failing = findings.filter(({ level, accepted, rule }) => level === 'fail' && !accepted && rule !== 'inconclusive');
    const rule = failing[0]?.rule;
    const same = failing.filter((finding) => finding.rule === rule);
    const faults = new Set(same.flatMap(({ mutants }) => mutants)).size;
    const sentences = {
        'lost-kill': uncaught(faults),
        'hollow-scenario': (0,wording/* counted */.hS)(same.length, 'scenario passes but checks nothing', 'scenarios pass but check nothing'),
        'failing-scenario': same[0]?.scenario
            ? (0,wording/* counted */.hS)(same.length, 'scenario does not pass', 'scenarios do not pass')
            : 'The suite does not build or load',
        inconclusive: '',
        'kill-incomplete': (0,wording/* counted */.hS)(same.length, 'scenario catches less than it did', 'scenarios catch less than they did'),
        'behaviour-changed': 'Behaviour changed, and the tests were edited to match',
        survivor: `No scenario catches ${(0,wording/* counted */.hS)(faults, 'fault')} in new or changed code`,
        'min-recall': 'Mutant recall is below its threshold',
        'min-patch-score': `The scenarios catch only ${summary.patch.killed} of ${(0,wording/* counted */.hS)(summary.patch.reached, 'fault')} on changed lines`,
    };
    return sentences[rule];
}


/***/ })

};
