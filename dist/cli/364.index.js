export const id = 364;
export const ids = [364];
export const modules = {

/***/ 9364:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   mutants: () => (/* binding */ mutants)
/* harmony export */ });
/* harmony import */ var _gate_judge_judge_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(171);
/* harmony import */ var _gate_measures_measures_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1052);
/* harmony import */ var _project_project_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4768);
/* harmony import */ var _report_assemble_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1540);




/** Lists the mutants of the work tree, and runs nothing. */
async function mutants(invocation) {
    const started = performance.now();
    const project = await (0,_project_project_js__WEBPACK_IMPORTED_MODULE_2__/* .openProject */ .U8)(invocation);
    const { source } = (0,_project_project_js__WEBPACK_IMPORTED_MODULE_2__/* .headTree */ .XY)(project);
    const listed = source.mutants.map((mutant) => (0,_gate_measures_measures_js__WEBPACK_IMPORTED_MODULE_1__/* .mutantReport */ ._E)(mutant, 'untried'));
    const judgement = { ..._gate_judge_judge_js__WEBPACK_IMPORTED_MODULE_0__/* .nothingJudged */ .Vp, mutants: listed, notes: (0,_project_project_js__WEBPACK_IMPORTED_MODULE_2__/* .unparsedNotes */ .wB)(source) };
    return (0,_report_assemble_js__WEBPACK_IMPORTED_MODULE_3__/* .reportOf */ .EI)(judgement, { command: 'mutants', revisions: _report_assemble_js__WEBPACK_IMPORTED_MODULE_3__/* .noRevisions */ .IL, started, again: ['mutants'] }, project, invocation);
}


/***/ })

};
