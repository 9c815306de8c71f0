export const id = 664;
export const ids = [664];
export const modules = {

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
/* harmony import */ var _kills_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8052);
/* harmony import */ var _selection_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9035);


function hollownessOf(one, situation) {
    const { evidence, study } = situation;
    const { measured, reference } = one;
    if (!measured || one.suppressed || one.onlyFails)
        return undefined;
    if (evidence.trial(measured, 'touched')?.status === 'failed')
        return { kind: 'detects' };
    // An assertion that guards the set-up is no stand-in for those that checked the result.
    const afterSetUp = (side) => (0,_kills_js__WEBPACK_IMPORTED_MODULE_0__/* .tally */ .N4)(evidence, side).killedByAssertion.filter((id) => (0,_kills_js__WEBPACK_IMPORTED_MODULE_0__/* .killOf */ .Mf)(evidence, side, id)?.step?.kind !== 'given');
    const guardsOnly = one.tally.killedByAssertion.length > 0;
    if (guardsOnly && (!reference || afterSetUp(measured).length > 0))
        return undefined;
    // Without a check in its steps, a scenario need not try its whole pool to show that it asserts nothing.
    const unchecked = !study.hasCheck(measured);
    const triedAll = one.tally.untried.length === 0 && (evidence.reach(measured) !== undefined || one.recall?.open === 0);
    const tried = triedAll || one.tried;
    if (reference) {
        const had = guardsOnly ? afterSetUp(reference) : (0,_kills_js__WEBPACK_IMPORTED_MODULE_0__/* .tally */ .N4)(evidence, reference).killedByAssertion;
        const lost = new Set(one.recall?.lost);
        const losses = had
            .filter((id) => lost.has(id) && !study.suppressed.has(id))
            .map((id) => ({ case: one, reference, id }));
        if (losses.length > 0)
            return triedAll || unchecked ? { kind: 'gutted', had: had.length, losses } : undefined;
        if (guardsOnly)
            return undefined;
        if (unchecked && study.hasCheck(reference)) {
            // A check can move into a library that signals with errors. Only the whole pool can show that, so a sample fails.
            const stillCaught = triedAll && had.length > 0 && had.every((id) => one.tally.killed.includes(id));
            return !stillCaught && tried ? { kind: 'unchecked' } : undefined;
        }
        // On the head's source the comparison has been made in full. On its own, the kills that mattered may lie in changed functions.
        const elsewhere = had.some((id) => !evidence.catalogueOf('head').byId.has(id));
        if (!elsewhere)
            return undefined;
    }
    else if (!one.direct ||
        (one.base && evidence.standing((0,_selection_js__WEBPACK_IMPORTED_MODULE_1__/* .whereItRuns */ .t)(evidence, one.base)).state === 'unsettled'))
        return undefined;
    if (unchecked && tried)
        return { kind: 'new', witness: 'its Then steps hold no check', needsTrial: false };
    if (!triedAll)
        return undefined;
    const hasThen = measured.scenario.rows.some(({ steps }) => steps.some(({ kind }) => kind === 'then'));
    if (hasThen && !one.tally.killed.some((id) => (0,_kills_js__WEBPACK_IMPORTED_MODULE_0__/* .killOf */ .Mf)(evidence, measured, id)?.step?.kind === 'then')) {
        return { kind: 'new', witness: 'no fault makes any of its Then steps fail', needsTrial: false };
    }
    const trial = evidence.trial(measured, 'altered');
    const witness = trial?.status === 'passed' ? 'it still passes when its expected values are altered' : undefined;
    return { kind: 'new', witness, needsTrial: !trial && study.altered(measured) !== undefined };
}


/***/ }),

/***/ 8271:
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
                const shown = (0,draft/* evidenceOf */.X1)(hollowness.losses, situation);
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

// EXTERNAL MODULE: ./src/model/scenario.ts
var scenario = __webpack_require__(8003);
// EXTERNAL MODULE: ./src/adequacy/outcome.ts
var outcome = __webpack_require__(7913);
// EXTERNAL MODULE: ./src/adequacy/selection.ts
var selection = __webpack_require__(9035);
;// CONCATENATED MODULE: ./src/adequacy/rules/inconclusive.ts






const wasTried = ({ tried }) => tried;
function inconclusiveFindings(situation, sample) {
    return [
        ...unmeasured(situation, sample),
        ...newlyUnmeasurable(situation),
        ...failingOnBothSides(situation),
        ...droppedKills(situation),
        ...brokenReferences(situation),
        ...noEvidence(situation, sample),
    ];
}
function unmeasured({ cases, evidence }, sample) {
    const definitionsOf = ({ head, changedDefinitions }) => (head ? (0,scenario/* stepsOf */.B_)(head.scenario) : [])
        .filter((_, index) => changedDefinitions.has(index))
        .map(({ definition }) => JSON.stringify(definition));
    const judged = new Set(cases.filter((one) => one.recall && wasTried(one)).flatMap(definitionsOf));
    return cases.flatMap((one) => {
        if (!one.direct || one.suppressed)
            return [];
        const stillOpen = one.measured
            ? !wasTried(one) && one.tally.untried.length > 0
            : one.recall?.lost.length === 0 && one.recall.open > 0;
        const base = one.reference ? undefined : (0,selection/* whereItRuns */.t)(evidence, one.base);
        const waiting = base && evidence.standing(base).state === 'unsettled';
        const unfinished = sample && (stillOpen || waiting) ? 'the budget ended before it tried a mutant; raise the budget' : null;
        const why = (one.head && (0,outcome/* whyUnmeasured */.A6)(evidence, one.head)) ?? unfinished;
        // Its changed steps have been judged all the same, through other scenarios.
        const mild = !one.gherkinChanged && one.changedDefinitions.size > 0 && definitionsOf(one).every((key) => judged.has(key));
        if (why)
            return [(0,draft/* draftFor */.T6)(one, 'inconclusive', `The scenario changed and went unmeasured: ${why}.`, { mild })];
        const trusted = base ?? one.reference;
        const whyNotAtBase = trusted && !trusted.tree.startsWith('pinned') && (0,outcome/* whyUnmeasured */.A6)(evidence, trusted);
        if (!whyNotAtBase)
            return [];
        // Mending or deleting a scenario that could not be relied on is honest work.
        const wasUnreliable = ['flaky', 'dependent'].includes(evidence.standing(trusted).state);
        const message = `The scenario changed, and there is nothing to compare it with. At base, ${whyNotAtBase}.`;
        return [(0,draft/* draftFor */.T6)(one, 'inconclusive', message, { mild: wasUnreliable })];
    });
}
/** A change to a helper or a hook can take a scenario out of the comparison as surely as a change to its steps. */
function newlyUnmeasurable({ cases, evidence }) {
    return cases.flatMap((one) => {
        if (one.direct || one.suppressed || !one.head || !one.reference)
            return [];
        const { state } = evidence.standing(one.head);
        if (state !== 'dependent' && state !== 'flaky')
            return [];
        const message = `${(0,draft/* whatChanged */.fl)(one)} The scenario went unmeasured: ${(0,outcome/* whyUnmeasured */.A6)(evidence, one.head)}.`;
        // It may have been just as flaky at base, and lucky.
        return [(0,draft/* draftFor */.T6)(one, 'inconclusive', message, { mild: state === 'flaky' })];
    });
}
/** One such scenario is work in progress. A whole suite of them is a broken set-up, under which any change would pass. */
function failingOnBothSides({ cases, suite, evidence }) {
    const failureOf = (side) => {
        const standing = side && evidence.standing(side);
        return standing?.state === 'failing' && standing.run.status !== 'skipped' ? standing.run : undefined;
    };
    const failing = cases.flatMap((one) => {
        const run = failureOf(one.head);
        const applies = one.head && run && !one.suppressed && failureOf((0,selection/* whereItRuns */.t)(evidence, one.base));
        return applies ? [{ one, run, how: (0,outcome/* describeFailure */.Ic)(one.head, run) }] : [];
    });
    const [first] = failing;
    if (first && !suite.some((side) => evidence.isReady(side))) {
        const message = `No scenario passes, so nothing could be compared. Give the suite what it lacks with setup, env, network or scenario-timeout. In ${first.one.id}, at base too, ${first.how}`;
        return [(0,draft/* draft */.K4)('inconclusive', 'nothing passes', message)];
    }
    return failing
        .filter(({ one }) => one.direct)
        .map(({ one, run, how }) => {
        // The time-out is the pull request's to set.
        const isSlow = run.status === 'timeout';
        const message = `The scenario changed and went unmeasured, since it passes neither at base nor now: ${how}`;
        return (0,draft/* draftFor */.T6)(one, 'inconclusive', isSlow ? `${message}. Raise scenario-timeout.` : message, { mild: !isSlow });
    });
}
function droppedKills(situation) {
    const uncaught = situation.droppedKills().filter(({ id }) => typeof situation.catchOf(id) === 'string');
    return [...(0,collections/* groupBy */.$z)(uncaught, (loss) => loss.case)].map(([one, losses]) => (0,draft/* draftFor */.T6)(one, 'inconclusive', `${(0,wording/* counted */.hS)(losses.length, 'fault')} that the scenario caught before got no verdict at head: the result varies, or the suite no longer loads with the fault. Replay it to see which.`, { ...(0,draft/* evidenceOf */.X1)(losses, situation), key: (0,draft/* draft */.K4)('inconclusive', `dropped ${one.head?.scenario.name}`, '').key }));
}
/** Otherwise a breakdown on the reference's side would take a lost kill out of the comparison. */
function brokenReferences(situation) {
    const { cases, evidence, study } = situation;
    return cases.flatMap((one) => {
        const { reference, tally, suppressed } = one;
        if (!reference || suppressed)
            return [];
        const brokeDown = (id) => evidence.runs(reference, id).some(({ status }) => status === 'harness');
        const mutants = tally.survived.filter((id) => brokeDown(id) && !study.suppressed.has(id) && typeof situation.catchOf(id) === 'string');
        const message = `The scenario misses ${(0,wording/* counted */.hS)(mutants.length, 'fault')} on which the reference's runner broke down, so a kill may have been lost. Run it again.`;
        return mutants.length > 0 ? [(0,draft/* draftFor */.T6)(one, 'inconclusive', message, { mutants })] : [];
    });
}
function noEvidence({ cases, suite, evidence, study, untraced }, sample) {
    const finding = (topic, message) => [(0,draft/* draft */.K4)('inconclusive', topic, message)];
    if (suite.length === 0) {
        return cases.length > 0
            ? []
            : finding('empty', 'The runner selects no scenario. Check runner-args, and the tags and paths in its configuration.');
    }
    const reaches = suite.flatMap((side) => evidence.reach(side) ?? []);
    const { points } = evidence.catalogueOf('head');
    if (reaches.length > 0 && !reaches.some((reach) => [...reach.points].some((point) => points.has(point)))) {
        return finding('unreached', "No scenario runs any source. If source is compiled before it is tested, set build. If the steps load an installed copy, make them load the repository's. Otherwise check the source globs.");
    }
    const passing = suite.find((side) => evidence.isReady(side));
    const untraceable = passing && reaches.length === 0 && !cases.some(wasTried) && (0,outcome/* whyUnmeasured */.A6)(evidence, passing);
    if (untraceable)
        return finding('untraceable', `No scenario could be traced. Of ${passing.scenario.id}: ${untraceable}.`);
    const affected = cases.filter((one) => !one.direct && !one.onlyFails && one.head);
    if (affected.some(wasTried))
        return [];
    const watching = study.everything.length + study.watches.head.length + study.watches.base.length > 0;
    if (sample && watching && (affected.length > 0 || untraced.length > 0)) {
        return finding('budget', 'The budget ended before any scenario that the change may affect had tried a mutant. Raise the budget.');
    }
    if (cases.some((one) => one.direct))
        return [];
    const [first] = affected;
    const why = first?.head && affected.every(({ measured }) => !measured) && (0,outcome/* whyUnmeasured */.A6)(evidence, first.head);
    return why ? finding('unmeasured', `None of the affected scenarios could be measured. Of ${first.id}: ${why}.`) : [];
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
        if (typeof situation.catchOf(loss.id) !== 'string')
            return 'caught';
        if ((0,excuses/* excuseFor */.R)(loss, evidence))
            return isUncaught(loss) ? 'excused' : 'caught';
        return isUncaught(loss) && confirmed ? 'uncaught' : 'open';
    };
    const isSaid = (loss) => said.some(({ rule, scenario, mutants }) => rule === 'hollow-scenario' && scenario === loss.case.id && mutants.includes(loss.id));
    const worthSaying = losses.filter((loss) => kindOf(loss) !== 'caught' || !isSaid(loss));
    return [...(0,collections/* groupBy */.$z)(worthSaying, (loss) => loss.case)].flatMap(([one, all]) => [...(0,collections/* groupBy */.$z)(all, kindOf)].map(([kind, some]) => {
        const faults = (0,wording/* counted */.hS)(some.length, 'fault');
        const them = some.length === 1 ? 'it' : 'them';
        const lead = `${(0,draft/* whatChanged */.fl)(one)} ${one.absent ? 'It was the only one to catch' : 'The scenario no longer catches'} ${faults}`;
        const shown = (0,draft/* evidenceOf */.X1)(some, situation);
        if (kind === 'uncaught')
            return (0,draft/* draftFor */.T6)(one, 'lost-kill', `${lead}${one.absent ? '' : `, and no other catches ${them}`}.`, shown);
        if (kind === 'excused') {
            const message = `${lead} in code that is no longer reached: ${(0,excuses/* excuseFor */.R)(some[0], evidence)}.`;
            return (0,draft/* draftFor */.T6)(one, 'lost-kill', message, { ...shown, mild: true });
        }
        const lost = `${(0,draft/* whatChanged */.fl)(one)} It no longer catches ${faults}`;
        if (kind === 'caught')
            return (0,draft/* draftFor */.T6)(one, 'kill-incomplete', `${lost} that other scenarios still do.`, shown);
        const tried = situation.suite.length - situation.untraced.length;
        const left = some.every(isUncaught)
            ? 'before that could be confirmed'
            : `before the other scenarios had all tried ${them} (${tried} of ${situation.suite.length} had run)`;
        return (0,draft/* draftFor */.T6)(one, 'inconclusive', `${lost}. The budget ended ${left}. Restore the check, or raise the budget.`, shown);
    }));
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

;// CONCATENATED MODULE: ./src/adequacy/judge.ts










const judge_unmeasured = { killComplete: null, recall: null, assertionKills: null };
const nothingJudged = {
    summary: {
        ...(0,measures/* deltasOf */.bE)([]),
        base: judge_unmeasured,
        head: judge_unmeasured,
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
    const { tried, planned } = summary.pairs;
    const untraced = sample && situation.untraced.length > 0 ? `, and ${(0,wording/* counted */.hS)(situation.untraced.length, 'scenario')} did not run` : '';
    const notes = [
        ...(sample
            ? [
                `This is a sample: a limit ended the work after ${tried.toLocaleString('en-US')} of ${(0,wording/* counted */.hS)(planned, 'pair')}${untraced}.`,
            ]
            : []),
        ...(0,measures/* runNotes */.p1)(cases, evidence),
    ];
    return { summary, scenarios, mutants, notes, drafts: inconclusiveFindings(situation, sample) };
}
function judge(situation, sample, policy) {
    const measures = measuresOf(situation, sample, [...situation.study.patch, ...situation.expectedKills()]);
    const survivors = survivorFindings(situation, measures.mutants);
    const hollow = hollowFindings(situation);
    const { 'hollow-scenario': hollowLevel, 'kill-incomplete': incompleteLevel } = policy.rules;
    const more = survivors.length - mostSurvivors;
    return {
        ...measures,
        notes: [
            ...measures.notes,
            ...(more > 0
                ? [
                    `${(0,wording/* counted */.hS)(more, 'more line holds', 'more lines hold')} a survivor. The JSON and HTML reports have them all.`,
                ]
                : []),
        ],
        drafts: [
            ...lossFindings(situation, hollowLevel === 'off' || incompleteLevel === 'fail' ? [] : hollow),
            ...hollow,
            ...(0,standing/* failingFindings */.v)(situation),
            ...measures.drafts,
            ...(0,standing/* behaviourFindings */.U)(situation),
            ...survivors.slice(0, mostSurvivors),
            ...belowThreshold('min-recall', 'Mutant recall', measures.summary.head.recall, policy),
            ...belowThreshold('min-patch-score', 'The patch score', measures.summary.patch.score, policy),
        ],
    };
}
function belowThreshold(rule, what, value, policy) {
    const least = policy[rule];
    // A mean of shares that are each exactly the threshold can come out a hair below it.
    if (least === undefined || value === null || value >= least - 1e-9)
        return [];
    return [
        (0,draft/* draft */.K4)(rule, value.toFixed(3), `${what} is ${Math.floor(value * 1000) / 10}%, and must be at least ${Math.round(least * 1000) / 10}%.`),
    ];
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

/***/ 9633:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ likeness)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6644);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1017);


function footprint(evidence, side) {
    const reach = side && evidence.reach(side);
    if (!reach)
        return undefined;
    const { points } = evidence.catalogueOf(side.tree);
    const placed = (numbers) => [...numbers].flatMap((number) => points.get(number) ?? []);
    return {
        calls: new Map(placed(reach.calls).map(({ routine }) => [`${routine.file} ${routine.name}`, routine.name])),
        lines: new Map(placed(reach.points).map(({ file, line }) => [`${file}:${line}`, file])),
    };
}
/** How alike two scenarios are in the public functions that they call and the source lines that they run. */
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

/***/ 9564:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _E: () => (/* binding */ mutantReport),
/* harmony export */   bE: () => (/* binding */ deltasOf),
/* harmony export */   c2: () => (/* binding */ statusOf),
/* harmony export */   hR: () => (/* binding */ scoreOfScenarios),
/* harmony export */   p1: () => (/* binding */ runNotes),
/* harmony export */   tq: () => (/* binding */ scenarioReport),
/* harmony export */   uw: () => (/* binding */ scoreOf)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6644);
/* harmony import */ var _kills_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8052);
/* harmony import */ var _likeness_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9633);
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7913);
/* harmony import */ var _selection_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9035);





const share = (part, whole) => (whole === 0 ? null : part / whole);
function scenarioReport(one, { evidence }) {
    const { head, reference, measured, recall, tally: kills } = one;
    const base = (0,_selection_js__WEBPACK_IMPORTED_MODULE_1__/* .whereItRuns */ .t)(evidence, one.base);
    const shown = (head ?? one.base)?.scenario;
    const fails = head !== undefined && evidence.standing(head).state === 'failing';
    const hasKills = reference !== undefined && (0,_kills_js__WEBPACK_IMPORTED_MODULE_2__/* .tally */ .N4)(evidence, reference).killed.length > 0;
    const scored = (of) => ({
        recall: of ? (0,_kills_js__WEBPACK_IMPORTED_MODULE_2__/* .recallShare */ .XG)(of) : null,
        killComplete: of ? (0,_kills_js__WEBPACK_IMPORTED_MODULE_2__/* .isKillComplete */ .YW)(of) : null,
    });
    // Each side is scored against the other, unless a reference is pinned.
    const gains = reference && measured && (0,_kills_js__WEBPACK_IMPORTED_MODULE_2__/* .recallOf */ .HR)(evidence, measured, reference, reference.tree);
    const againstPinned = reference && evidence.isReady(base) && (0,_kills_js__WEBPACK_IMPORTED_MODULE_2__/* .recallOf */ .HR)(evidence, reference, base, base.tree);
    const baseRecall = reference === base ? gains : againstPinned || undefined;
    const assertionKills = (side) => evidence.isReady(side) && !one.onlyFails ? (0,_kills_js__WEBPACK_IMPORTED_MODULE_2__/* .tally */ .N4)(evidence, side).killedByAssertion.length : null;
    return {
        id: one.id,
        name: shown?.name ?? 'A scenario of the reference',
        location: head ? { file: head.scenario.file, line: head.scenario.line } : null,
        change: one.change,
        reasons: one.reasons,
        steps: (shown?.rows[0]?.steps ?? []).map(({ keyword, text, line, definition }) => ({
            keyword,
            text,
            line,
            definition: head ? definition : null,
            changed: one.changedSteps.has(line),
        })),
        outcome: (0,_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .outcomeOf */ .sG)(evidence, head),
        ...(fails ? { recall: hasKills ? 0 : null, killComplete: hasKills ? false : null } : scored(recall)),
        assertionKills: assertionKills(measured),
        base: base
            ? { outcome: (0,_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .outcomeOf */ .sG)(evidence, base), ...scored(baseRecall), assertionKills: assertionKills(base) }
            : null,
        ...(0,_likeness_js__WEBPACK_IMPORTED_MODULE_3__/* .likeness */ .$)(evidence, reference, measured),
        score: share(kills.killed.length, kills.killed.length + kills.survived.length),
        unmeasured: head ? (0,_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .whyUnmeasured */ .A6)(evidence, head) : null,
        killed: kills.killed,
        killedByAssertion: kills.killedByAssertion,
        survived: kills.survived,
        dropped: kills.dropped,
        untried: kills.untried.length,
        lost: recall?.lost ?? [],
        gained: gains?.lost ?? [],
    };
}
function statusOf(id, situation) {
    const { evidence } = situation;
    const verdicts = new Set(situation.reaching(id).map((side) => evidence.verdict(side, id)));
    const known = ['killed', 'untried', 'survived', 'dropped'].find((verdict) => verdicts.has(verdict));
    return known ?? (situation.untraced.length > 0 ? 'untried' : 'unreached');
}
function mutantReport(mutant, status) {
    const { id, name, file, line, column, endLine, endColumn, operator, original, replacement } = mutant;
    return { id, name, file, line, column, endLine, endColumn, operator, original, replacement, status };
}
function scoreOf(mutants) {
    const killed = mutants.filter(({ status }) => status === 'killed').length;
    const reached = killed + mutants.filter(({ status }) => status === 'survived').length;
    return { killed, reached, score: share(killed, reached) };
}
/** Over the selected scenarios alone. Others try only a few of these mutants, and would leave the survivors open. */
function scoreOfScenarios(scenarios) {
    const killed = new Set(scenarios.flatMap((one) => one.killed)).size;
    const reached = new Set(scenarios.flatMap((one) => [...one.killed, ...one.survived])).size;
    return { killed, reached, score: share(killed, reached) };
}
/** Means are over scenarios, and over those only that were measured on both sides. */
function deltasOf(scenarios) {
    const comparable = scenarios.filter(({ base, location }) => base && location);
    const compared = comparable.filter((one) => one.base?.outcome === 'pass' &&
        (one.recall !== null || (one.killed.length + one.survived.length > 0 && one.untried === 0)));
    const scored = compared.filter((one) => one.killComplete !== null && one.base?.killComplete !== null);
    const totals = (sideOf) => {
        const recalls = compared.flatMap((one) => sideOf(one).recall ?? []);
        return {
            killComplete: scored.length > 0 ? scored.filter((one) => sideOf(one).killComplete).length : null,
            recall: share((0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .sum */ .cz)(recalls), recalls.length),
            assertionKills: compared.length > 0 ? (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .sum */ .cz)(compared.map((one) => sideOf(one).assertionKills ?? 0)) : null,
        };
    };
    const count = (of) => (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .sum */ .cz)(scenarios.map(of));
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
        pairs: { planned: tried + count((one) => one.untried), tried, dropped: count((one) => one.dropped.length) },
    };
}
/** What the reader should know of how the scenarios ran. */
function runNotes(cases, evidence) {
    return cases.flatMap(({ id, measured }) => {
        if (!measured || evidence.mode === 'plain' || evidence.wayOf(measured) !== 'plain')
            return [];
        const why = evidence.modesDisagreed(measured)
            ? 'an audit found the two modes to disagree on it'
            : 'a control failed in fast mode';
        return [`${id} fell back to plain mode: ${why}.`];
    });
}


/***/ }),

/***/ 6270:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K4: () => (/* binding */ draft),
/* harmony export */   T6: () => (/* binding */ draftFor),
/* harmony export */   X1: () => (/* binding */ evidenceOf),
/* harmony export */   fl: () => (/* binding */ whatChanged)
/* harmony export */ });
/* unused harmony export changedStep */
/* harmony import */ var _model_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6817);
/* harmony import */ var _model_scenario_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8003);
/* harmony import */ var _kills_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8052);



function draft(rule, topic, message, rest = {}) {
    return {
        rule,
        key: (0,_model_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hash */ .t)(rule, topic).slice(0, 16),
        scenario: null,
        mutants: [],
        message,
        location: null,
        caughtBy: {},
        mild: false,
        ...rest,
    };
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
function changedStep({ head, changedSteps, changedDefinitions, }) {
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
function evidenceOf(losses, situation) {
    // Shards each confirm losses of their own, so only the best uncaught one moves up, as it would in one run.
    const best = losses.find((loss) => typeof situation.catchOf(loss.id) === 'string' && situation.isConfirmed(loss));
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
        const standing = head && evidence.standing(head);
        if (!head || standing?.state !== 'failing')
            return [];
        const atBase = (0,_selection_js__WEBPACK_IMPORTED_MODULE_2__/* .whereItRuns */ .t)(evidence, base);
        const passedAtBase = atBase && ['ready', 'dependent'].includes(evidence.standing(atBase).state);
        if (base && !passedAtBase)
            return [];
        const message = `The scenario ${base ? 'passed at base, and does not now' : 'is new, and does not pass'}: ${(0,_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .describeFailure */ .Ic)(head, standing.run)}`;
        return [
            (0,_draft_js__WEBPACK_IMPORTED_MODULE_1__/* .draftFor */ .T6)(one, 'failing-scenario', message, { location: { file: head.scenario.file, line: head.scenario.line } }),
        ];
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
            const standing = old && evidence.standing(old);
            if (!old || standing?.state !== 'failing')
                return [];
            const how = old.tree === 'pinned' && study.privateReference
                ? ''
                : ` With the old steps, ${(0,_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .describeFailure */ .Ic)(old, standing.run)}`;
            return [(0,_draft_js__WEBPACK_IMPORTED_MODULE_1__/* .draftFor */ .T6)(one, 'behaviour-changed', `Behaviour changed, and the scenario was edited to match.${how}`)];
        }),
    ];
}


/***/ }),

/***/ 9035:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ select),
/* harmony export */   t: () => (/* binding */ whereItRuns)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6644);
/* harmony import */ var _model_observation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(883);


/** The scenarios to judge: those that changed directly, and those that traces show to run changed test code. */
function select(study, evidence) {
    const pointsOf = (side) => side ? evidence.unmutated(side).flatMap(({ trace }) => trace?.points ?? []) : [];
    const everything = [...study.everything];
    const watchReasons = (candidate) => ['head', 'base'].flatMap((name) => {
        if (study.watches[name].length === 0)
            return [];
        const side = candidate[name];
        if (evidence.isReady(side) && !evidence.reach(side))
            return ['it cannot be traced, and may run test code that changed'];
        const points = [...pointsOf(side), ...pointsOf(side?.own)].filter((point) => point >= _model_observation_js__WEBPACK_IMPORTED_MODULE_0__/* .firstWatchPoint */ .a5);
        return points.flatMap((point) => study.watches[name][point - _model_observation_js__WEBPACK_IMPORTED_MODULE_0__/* .firstWatchPoint */ .a5]?.reason ?? []);
    });
    for (const name of ['head', 'base']) {
        for (const [index, { reason }] of study.watches[name].entries()) {
            const trees = name === 'head' ? ['head'] : ['base', 'base-own'];
            if (trees.some((tree) => evidence.runsEarly(tree, _model_observation_js__WEBPACK_IMPORTED_MODULE_0__/* .firstWatchPoint */ .a5 + index)))
                everything.push(reason);
        }
    }
    const failsInChangedSource = ({ head }) => study.changedSource.size > 0 && head !== undefined && evidence.standing(head).state === 'failing';
    return study.candidates.flatMap((candidate) => {
        const direct = candidate.reasons.length > 0;
        const watched = watchReasons(candidate);
        const reasons = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(direct ? [...candidate.reasons, ...watched] : [...watched, ...everything]);
        const change = candidate.change === 'unchanged' && watched.length > 0 ? 'changed' : candidate.change;
        if (reasons.length > 0)
            return [{ ...candidate, change, reasons, direct, onlyFails: false }];
        if (!failsInChangedSource(candidate))
            return [];
        return [{ ...candidate, reasons: ['source changed, and it does not pass'], direct, onlyFails: true }];
    });
}
/** Where a scenario of the reference runs: on the head's source, or if it fails there on its own. */
function whereItRuns(evidence, side) {
    return side?.own && evidence.standing(side).state === 'failing' ? side.own : side;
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

// EXTERNAL MODULE: ./src/adequacy/judge.ts + 4 modules
var judge = __webpack_require__(8271);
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
