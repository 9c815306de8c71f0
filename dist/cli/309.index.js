export const id = 309;
export const ids = [309];
export const modules = {

/***/ 8309:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderBadge: () => (/* binding */ renderBadge)
/* harmony export */ });
/* harmony import */ var badge_maker__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8833);
/* harmony import */ var _report_figures_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3831);
/* harmony import */ var _erosion_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2651);



/** The colour tells the direction, since no one score is good for every suite. */
function renderBadge(trend) {
    const score = trend.points.at(-1)?.score ?? null;
    const [state, color] = trend.regression
        ? [', regressed', 'red']
        : (0,_erosion_js__WEBPACK_IMPORTED_MODULE_1__/* .isEroding */ .HC)(trend)
            ? [', eroding', 'orange']
            : ['', 'brightgreen'];
    const format = score === null ? { message: 'not measured', color: 'lightgrey' } : { message: (0,_report_figures_js__WEBPACK_IMPORTED_MODULE_2__/* .percent */ .KN)(score) + state, color };
    return `${(0,badge_maker__WEBPACK_IMPORTED_MODULE_0__/* .makeBadge */ .O)({ label: 'mutation score', ...format })}\n`;
}


/***/ })

};
