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
/* harmony import */ var _report_figures_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3831);
/* harmony import */ var _erosion_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2651);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1254);




/** The colour tells the direction, since no one score is good for every suite. */
function renderBadge(trend) {
    const last = trend.points.at(-1);
    const flaws = (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .flawedIn */ .lO)(trend).map(({ state, count }) => `${count} ${state}`);
    const isErosion = !trend.regression && (0,_erosion_js__WEBPACK_IMPORTED_MODULE_2__/* .isEroding */ .HC)(trend);
    const words = [
        last?.score == null ? 'not measured' : (0,_report_figures_js__WEBPACK_IMPORTED_MODULE_3__/* .percent */ .KN)(last.score),
        trend.regression && 'regressed',
        isErosion && 'eroding',
        ...flaws,
        last?.measuredAt.slice(0, 10),
        trend.failedRun && 'last run failed',
    ];
    const isAmiss = isErosion || flaws.length > 0 || trend.failedRun;
    const color = trend.regression
        ? 'red'
        : isAmiss
            ? 'orange'
            : last?.score == null
                ? 'lightgrey'
                : 'brightgreen';
    const message = words.filter(Boolean).join(', ');
    return `${(0,badge_maker__WEBPACK_IMPORTED_MODULE_0__/* .makeBadge */ .O)({ label: 'mutation score', message, color })}\n`;
}


/***/ })

};
