export const id = 643;
export const ids = [643];
export const modules = {

/***/ 643:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderSarif: () => (/* binding */ renderSarif)
/* harmony export */ });
/* harmony import */ var _model_report_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8014);
/* harmony import */ var _findings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9334);


/** GitHub shows no more than this many places for one result. */
const relatedShown = 100;
function renderSarif(report) {
    const results = report.findings.map((finding) => resultOf(report, finding));
    // Code scanning refuses a whole file if one result has no location, and it would keep a
    // suppressed result open.
    const isAlert = ({ locations }, index) => locations && !report.findings[index]?.accepted;
    const log = {
        $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
        version: '2.1.0',
        runs: [
            {
                tool: {
                    driver: {
                        name: 'Killgate',
                        rules: _model_report_js__WEBPACK_IMPORTED_MODULE_0__/* .rules */ .aO.map((id) => ({ id, shortDescription: { text: _findings_js__WEBPACK_IMPORTED_MODULE_1__/* .ruleMeanings */ .Jb[id] } })),
                    },
                },
                // Code scanning keeps one analysis to a category, which is the part before the last slash.
                automationDetails: { id: report.name === null ? 'killgate/' : `killgate/${report.name}/` },
                columnKind: 'utf16CodeUnits',
                results: results.filter(isAlert),
                invocations: [
                    {
                        executionSuccessful: report.conclusion !== 'inconclusive',
                        toolExecutionNotifications: [
                            ...results
                                .filter((result, index) => !isAlert(result, index))
                                .map(({ level, message, ruleId, locations }) => ({
                                level,
                                message,
                                locations,
                                associatedRule: { id: ruleId },
                            })),
                            ...report.notes.map((note) => ({ level: 'note', message: plainText(note) })),
                        ],
                    },
                ],
            },
        ],
    };
    return `${JSON.stringify(log, null, 2)}\n`;
}
function resultOf(report, finding) {
    const mutants = finding.mutants
        .slice(0, relatedShown)
        .flatMap((id) => report.mutants.find((mutant) => mutant.id === id) ?? []);
    const scenario = report.scenarios.find(({ id }) => id === finding.scenario);
    const place = finding.location ?? scenario?.location ?? mutants[0];
    const text = [
        finding.accepted && 'A maintainer accepted this.',
        scenario ? `${scenario.name} (${scenario.id}): ${finding.message}` : finding.message,
        mutants[0] && `Fault: ${mutants[0].name}`,
        finding.command && `Reproduce: ${finding.command}`,
    ];
    return {
        ruleId: finding.rule,
        ruleIndex: _model_report_js__WEBPACK_IMPORTED_MODULE_0__/* .rules */ .aO.indexOf(finding.rule),
        level: finding.level === 'fail' && !finding.accepted ? 'error' : 'warning',
        message: plainText(text.filter(Boolean).join('\n')),
        locations: place && [locationOf(place)],
        relatedLocations: mutants.map((one, id) => ({
            id: id + 1,
            ...locationOf(one),
            message: plainText(one.name),
        })),
        partialFingerprints: { 'killgateKey/v1': finding.key },
    };
}
function locationOf(place) {
    const span = 'column' in place && {
        startColumn: place.column,
        endLine: place.endLine,
        endColumn: place.endColumn,
    };
    return {
        physicalLocation: {
            artifactLocation: { uri: uriOf(place.file), uriBaseId: '%SRCROOT%' },
            region: { startLine: place.line, ...span },
        },
    };
}
/** encodeURIComponent throws on half a surrogate pair. */
function uriOf(file) {
    return file
        .replace(/\p{Surrogate}/gu, '\ufffd')
        .split('/')
        .map(encodeURIComponent)
        .join('/');
}
/** Even SARIF's plain text reads {0} as a placeholder and [text](target) as a link. */
function plainText(text) {
    return { text: text.replace(/[{}]/g, '$&$&').replaceAll('](', '] (') };
}


/***/ })

};
