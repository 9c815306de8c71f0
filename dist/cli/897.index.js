export const id = 897;
export const ids = [897];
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
    const tried = triedAll || one.tally.killed.length + one.tally.survived.length > 0;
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
// EXTERNAL MODULE: ./src/adequacy/measures.ts + 1 modules
var measures = __webpack_require__(3750);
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






const wasTried = ({ tally }) => tally.killed.length + tally.survived.length > 0;
function inconclusiveFindings(situation, sample) {
    return [
        ...unmeasured(situation, sample),
        ...newlyUnmeasurable(situation),
        ...failingOnBothSides(situation),
        ...droppedKills(situation),
        ...noEvidence(situation, sample),
    ];
}
function unmeasured({ cases, evidence }, sample) {
    const definitionsOf = ({ head, changedDefinitions }) => (head ? (0,scenario/* stepsOf */.B)(head.scenario) : [])
        .filter(({ line }) => changedDefinitions.has(line))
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
    return (0,collections/* sortBy */.Ul)(findings, ({ level }) => level !== 'fail', ({ rule }) => report/* rules */.a.indexOf(rule));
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
    const steps = head ? (0,_model_scenario_js__WEBPACK_IMPORTED_MODULE_1__/* .stepsOf */ .B)(head.scenario) : [];
    const line = Math.max(...changedSteps);
    const step = steps.find((candidate) => candidate.line === line);
    if (!head || !step)
        return undefined;
    const place = changedDefinitions.has(line) && step.definition ? step.definition : { file: head.scenario.file, line };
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
    const ordered = [
        ...losses.filter((loss) => situation.isConfirmed(loss)),
        ...losses.filter((loss) => !situation.isConfirmed(loss)),
    ];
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

/***/ 9897:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  I: () => (/* binding */ noRevisions),
  E: () => (/* binding */ reportOf)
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
var file = __webpack_require__(5791);
// EXTERNAL MODULE: ./src/model/wording.ts
var wording = __webpack_require__(1017);
;// CONCATENATED MODULE: ./src/report/headline.ts

/** The verdict in one sentence. */
function headline(report) {
    const { command, conclusion, summary, mutants } = report;
    if (command === 'mutants')
        return `${(0,wording/* counted */.hS)(mutants.length, 'mutant')} in ${(0,wording/* counted */.hS)(new Set(mutants.map(({ file }) => file)).size, 'file')}`;
    if (conclusion === 'inconclusive')
        return 'No verdict: some of the evidence is missing';
    if (conclusion === 'fail')
        return failure(report);
    const sample = summary.sample ? ', in a sample' : '';
    if (command === 'measure') {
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
function reportOf(judgement, occasion, project, { overrides }) {
    const { settings, repository, files } = project;
    const flags = [
        ...(repository.directory ? [`--working-directory=${repository.directory}`] : []),
        ...repeated.flatMap((name) => [overrides[name] ?? []].flat().map((value) => `--${name}=${value}`)),
    ];
    const commandFor = ({ mutants: [mutant], scenario }) => {
        const atHead = judgement.scenarios.some(({ id, location }) => id === scenario && location);
        const words = mutant ? ['replay', mutant, ...(scenario && atHead ? [scenario] : [])] : occasion.again;
        return ['killgate', ...words, ...flags].map(wording/* shellWord */.r7).join(' ');
    };
    const findings = (0,judge/* findingsOf */.WX)(judgement.drafts, settings, commandFor);
    const { summary, notes, scenarios, mutants } = judgement;
    const report = {
        schemaVersion: 1,
        command: occasion.command,
        name: settings.name ?? null,
        framework: settings.framework,
        revisions: occasion.revisions,
        conclusion: conclude(findings),
        summary: { ...summary, seconds: Math.round((performance.now() - occasion.started) / 100) / 10 },
        findings,
        notes,
        scenarios,
        mutants,
        sources: Object.fromEntries((0,collections/* unique */.Am)(mutants.map(({ file }) => file)).map((path) => [path, (0,file/* textOf */.b)(files.get(path))])),
    };
    return { ...report, headline: headline(report) };
}


/***/ })

};
