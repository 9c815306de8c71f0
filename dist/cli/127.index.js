export const id = 127;
export const ids = [127];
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


/***/ })

};
