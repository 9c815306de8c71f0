export const id = 915;
export const ids = [915];
export const modules = {

/***/ 915:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   tasks: () => (/* binding */ tasks)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _engine_sandbox_local_write_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4921);
/* harmony import */ var _engine_session_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2584);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8734);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(1017);
/* harmony import */ var _project_git_difference_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2343);
/* harmony import */ var _project_project_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4768);
/* harmony import */ var _own_files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9159);
/* harmony import */ var _task_set_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(3910);









/** The scenarios as tasks for an agent. */
async function tasks(invocation, request) {
    const { workspace } = request;
    const project = await (0,_own_files_js__WEBPACK_IMPORTED_MODULE_6__/* .projectWithout */ .E)(request.outputs ?? [], invocation);
    if (workspace !== undefined)
        requireVacant(workspace, project.repository.root);
    const head = (0,_project_project_js__WEBPACK_IMPORTED_MODULE_5__/* .headTree */ .XY)(project);
    return _engine_session_js__WEBPACK_IMPORTED_MODULE_2__/* .Session */ .N.during(invocation, project, async (session) => {
        const set = await (0,_task_set_js__WEBPACK_IMPORTED_MODULE_7__/* .findTasks */ .Uz)(session, head, request);
        if (set.unreached > 0)
            throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .Problem */ .A('environment', `The budget ended before ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_8__/* .counted */ .hS)(set.unreached, 'scenario')} ran.`, 'Run it again to go on, or raise the budget.');
        const [first] = set.excluded;
        if (first && set.tasks.length === 0)
            throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .Problem */ .A('environment', `There is no task. In ${first.scenario}, ${first.reason}`, 'A task is a scenario that passes alone.');
        if (workspace !== undefined) {
            if (set.tasks.length !== 1) {
                const cause = 'A workspace is for one task, ' +
                    `and ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_8__/* .counted */ .hS)(set.tasks.length, 'was', 'were')} asked for.`;
                throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .Problem */ .A('usage', cause, 'Name one scenario, as in features/cart.feature:12.');
            }
            const overlay = (0,_task_set_js__WEBPACK_IMPORTED_MODULE_7__/* .workspaceFor */ .lA)(set.tasks, set);
            await (0,_task_set_js__WEBPACK_IMPORTED_MODULE_7__/* .proveLoads */ .aB)(session, overlay);
            try {
                (0,_engine_sandbox_local_write_js__WEBPACK_IMPORTED_MODULE_1__/* .writeFiles */ .h)(workspace, (0,_project_git_difference_js__WEBPACK_IMPORTED_MODULE_4__/* .overlaid */ .Z)(project.files, overlay), new Date());
            }
            catch (error) {
                throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .Problem */ .A('environment', `Cannot write ${workspace}: ${(0,_model_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .b)(error)}.`, 'Name a folder that you can write.');
            }
        }
        return { rows: set.tasks.map((task) => (0,_task_set_js__WEBPACK_IMPORTED_MODULE_7__/* .taskRow */ .W0)(task, set)), excluded: set.excluded };
    });
}
function requireVacant(folder, root) {
    if ((0,_own_files_js__WEBPACK_IMPORTED_MODULE_6__/* .pathIn */ .l)(root, folder).split('/')[0] !== '..') {
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .Problem */ .A('usage', `The workspace ${folder} is inside the repository, whose history holds the answer.`, 'Name a folder outside it.');
    }
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder) && (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(folder).isDirectory() || (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder).length > 0))
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .Problem */ .A('usage', `${folder} is there already, and is not an empty folder.`, 'Name a new one.');
}


/***/ })

};
