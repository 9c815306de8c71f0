export const id = 46;
export const ids = [46];
export const modules = {

/***/ 2046:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   panels: () => (/* binding */ panels),
/* harmony export */   renderChart: () => (/* binding */ renderChart)
/* harmony export */ });
/* harmony import */ var node_module__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8995);
/* harmony import */ var node_module__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_module__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _assets_locate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91);
/* harmony import */ var _report_figures_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3831);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1254);




// Each reads on a white page and on a black one, since a README's picture cannot know the theme.
const [blue, green, amber, red, grey, faint] = [
    '#3b82f6',
    '#1fa463',
    '#d18b00',
    '#e5484d',
    '#7d8590',
    '#7d859038',
];
const [panelWidth, panelHeight] = [440, 230];
const mostWithValues = 6;
const mostWithSymbols = 40;
const percentOf = (share) => typeof share === 'number' ? (0,_report_figures_js__WEBPACK_IMPORTED_MODULE_3__/* .points */ .WR)(share) : null;
const panels = [
    {
        unit: '%',
        lines: [
            { name: 'Score', colour: blue, figure: ({ score }) => percentOf(score) },
            {
                name: 'Of all mutants',
                colour: grey,
                figure: ({ killed, mutants }) => percentOf(mutants ? killed / mutants : null),
            },
        ],
    },
    {
        unit: '',
        lines: [
            { name: 'Assertion kills', colour: green, figure: ({ assertionKills }) => assertionKills },
        ],
    },
    {
        unit: '%',
        lines: [
            {
                name: 'Kill-complete',
                colour: blue,
                figure: ({ against }) => percentOf(against?.scored ? against.killComplete / against.scored : null),
            },
            { name: 'Recall', colour: green, figure: ({ against }) => percentOf(against?.recall) },
        ],
    },
    {
        unit: '',
        fromZero: true,
        lines: [
            { name: 'Still lost', colour: amber, figure: ({ unrestored }) => unrestored },
            { name: 'Uncaught', colour: red, figure: ({ uncaught }) => uncaught },
            { name: 'Hollow', colour: grey, figure: ({ hollow }) => hollow },
            { name: 'Loose', colour: blue, figure: ({ loose }) => loose ?? null },
        ],
    },
];
/**
 * Its own minified build ships once, as a file. Bundled, it would add two megabytes to the command
 * and to the Action.
 */
function library() {
    const path = (0,_assets_locate_js__WEBPACK_IMPORTED_MODULE_1__/* .packageFile */ .n)('echarts/dist/echarts.common.min.js');
    return (0,node_module__WEBPACK_IMPORTED_MODULE_0__.createRequire)(path)(path);
}
/**
 * An SVG with no script, no link and none of users' text. Records are evenly spaced, in the order
 * of their commits.
 */
function renderChart({ points, unrestored }, shown = panels) {
    const [width, height] = [
        panelWidth * Math.min(2, shown.length),
        panelHeight * Math.ceil(shown.length / 2),
    ];
    const days = points.map(_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .dayOf */ .kb);
    const labels = new Set(days).size * 2 > days.length || days.length > mostWithSymbols
        ? days
        : points.map(({ commit }) => (0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .short */ .h0)(commit));
    const culprits = new Set(unrestored.map(({ record }) => record.id));
    const marks = points.flatMap(({ id }, at) => (culprits.has(id) ? [{ xAxis: at }] : []));
    // From version 2 on, the score and the losses are counted in another way.
    const recounted = points.findIndex(({ mutants }, at) => mutants !== undefined && at > 0 && points[at - 1]?.mutants === undefined);
    const label = {
        show: true,
        formatter: 'new method',
        color: grey,
        fontSize: 10,
        position: 'insideStartTop',
    };
    const method = recounted < 0 ? [] : [{ xAxis: recounted, label, lineStyle: { color: grey, type: 'dotted' } }];
    const placeOf = (at) => ({
        left: (at % 2) * panelWidth,
        top: Math.floor(at / 2) * panelHeight,
    });
    const text = { color: grey, fontSize: 12 };
    const chart = library().init(null, null, { renderer: 'svg', ssr: true, width, height });
    chart.setOption({
        animation: false,
        textStyle: { fontFamily: 'Helvetica, Arial, sans-serif' },
        legend: shown.map(({ lines }, at) => ({
            data: lines.map(({ name }) => name),
            left: placeOf(at).left + 12,
            top: placeOf(at).top + 8,
            icon: 'circle',
            itemWidth: 10,
            // The reader's font may be wider than the one that the layout assumes.
            itemGap: 22,
            selectedMode: false,
            textStyle: { ...text, fontSize: 13 },
        })),
        grid: shown.map((_, at) => ({
            left: placeOf(at).left + 60,
            top: placeOf(at).top + 46,
            width: panelWidth - 115,
            height: panelHeight - 84,
        })),
        xAxis: shown.map((_, gridIndex) => ({
            gridIndex,
            type: 'category',
            data: labels,
            boundaryGap: points.length === 1,
            axisLine: { lineStyle: { color: faint } },
            axisLabel: {
                ...text,
                fontSize: 11,
                interval: Math.max(0, Math.ceil((points.length - 1) / 3) - 1),
                showMaxLabel: true,
            },
        })),
        yAxis: shown.map(({ unit, fromZero, lines }, gridIndex) => ({
            gridIndex,
            type: 'value',
            ...rangeOf(lines.flatMap(({ figure }) => points.flatMap((point) => figure(point) ?? [])), unit, fromZero),
            splitNumber: 3,
            minInterval: unit ? 0 : 1,
            axisLabel: { ...text, formatter: `{value}${unit}` },
            splitLine: { lineStyle: { color: faint } },
        })),
        series: shown.flatMap(({ lines, unit }, at) => lines.map(({ name, colour, figure }, rank) => ({
            name,
            type: 'line',
            xAxisIndex: at,
            yAxisIndex: at,
            data: points.map(figure),
            color: colour,
            lineStyle: { width: points.length > mostWithSymbols ? 1.5 : 2 },
            symbol: 'circle',
            symbolSize: 5,
            showSymbol: points.length <= mostWithSymbols,
            showAllSymbol: true,
            silent: true,
            label: {
                show: rank === 0 && points.length <= mostWithValues,
                formatter: `{c}${unit}`,
                color: colour,
            },
            endLabel: {
                show: rank > 0 || points.length > mostWithValues,
                formatter: `{c}${unit}`,
                color: colour,
            },
            labelLayout: { moveOverlap: 'shiftY' },
            markLine: {
                data: rank === 0 ? [...method, ...(marks.length <= mostWithSymbols ? marks : [])] : [],
                symbol: 'none',
                label: { show: false },
                lineStyle: { color: red, type: 'dashed', opacity: 0.6 },
            },
        }))),
    });
    const svg = chart.renderToSVGString();
    chart.dispose();
    return `${svg}\n`;
}
/** Left to itself, the library draws a flat 100% in the middle of an axis that ends at 150%. */
function rangeOf(values, unit, fromZero = false) {
    if (fromZero)
        return { min: 0 };
    if (!unit)
        return { scale: true };
    const [least, most] = values.length > 0 ? [Math.min(...values), Math.max(...values)] : [100, 100];
    const interval = [0.5, 1, 2, 5, 10].find((step) => most - least < 4 * step) ?? 25;
    return {
        min: Math.max(0, interval * (Math.ceil(least / interval) - 1)),
        max: Math.min(100, interval * (Math.floor(most / interval) + 1)),
        interval,
    };
}


/***/ })

};
