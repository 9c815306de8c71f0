export const id = 658;
export const ids = [658];
export const modules = {

/***/ 5658:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderMutationReport: () => (/* binding */ renderMutationReport)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6644);


const statuses = {
    killed: 'Killed',
    survived: 'Survived',
    // Like a dropped mutant, a run-time error counts for neither side of the score.
    dropped: 'RuntimeError',
    unreached: 'NoCoverage',
    untried: 'Pending',
};
const languages = [
    [/^py$/, 'python'],
    [/^[cm]?jsx?$/, 'javascript'],
    [/^[cm]?tsx?$/, 'typescript'],
];
/** The report in the format that mutation-testing-elements and the Stryker dashboard read. */
function renderMutationReport(report) {
    return `${JSON.stringify(mutationReport(report))}\n`;
}
function mutationReport(report) {
    const scenarios = report.scenarios.flatMap(({ location, ...rest }) => location ? [{ ...rest, location }] : []);
    const killedBy = scenariosByMutant(scenarios, ({ killed }) => killed);
    const coveredBy = scenariosByMutant(scenarios, (one) => [
        ...one.killed,
        ...one.survived,
        ...one.dropped,
    ]);
    const lostBy = scenariosByMutant(report.scenarios, ({ lost }) => lost);
    const resultOf = ({ id, line, column, endLine, endColumn, ...mutant }) => ({
        id,
        mutatorName: mutant.operator,
        description: mutant.name,
        replacement: mutant.replacement,
        location: { start: { line, column }, end: { line: endLine, column: endColumn } },
        status: statuses[mutant.status],
        statusReason: lostBy.has(id) ? `A lost kill of ${lostBy.get(id)?.join(', ')}` : undefined,
        killedBy: killedBy.get(id),
        coveredBy: coveredBy.get(id),
    });
    const mutantsByFile = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(report.mutants, ({ file }) => file);
    const files = Object.entries(report.sources).map(([file, source]) => {
        const extension = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.extname)(file).slice(1);
        const language = languages.find(([pattern]) => pattern.test(extension))?.[1] ?? extension;
        return [file, { language, source, mutants: (mutantsByFile.get(file) ?? []).map(resultOf) }];
    });
    // A test with a location is drawn only within its file's text, which the report lacks, so the
    // name holds the place.
    const testFiles = [...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(scenarios, ({ location }) => location.file)].map(([file, inFile]) => [
        file,
        { tests: inFile.map(({ id, name }) => ({ id, name: `${name} (${id})` })) },
    ]);
    return {
        schemaVersion: '2',
        thresholds: { high: 80, low: 60 },
        framework: { name: 'Killgate' },
        files: Object.fromEntries(files),
        testFiles: Object.fromEntries(testFiles),
    };
}
function scenariosByMutant(scenarios, mutantsOf) {
    const ids = new Map();
    for (const scenario of scenarios)
        for (const id of mutantsOf(scenario))
            (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .remember */ .kY)(ids, id, () => []).push(scenario.id);
    return ids;
}


/***/ })

};
