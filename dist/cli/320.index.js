export const id = 320;
export const ids = [320];
export const modules = {

/***/ 9159:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ projectWithout),
/* harmony export */   l: () => (/* binding */ pathIn)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _model_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5791);
/* harmony import */ var _project_project_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4768);




/** How a report, a task or a prediction begins. */
const ownOutput = /^\ufeff?\s*\{\s*"(schemaVersion":\s*1,\s*"command|instance_id)"|<title>Killgate: /;
/** From the root, with `..` in front for a path outside it. The path need not exist yet. */
function pathIn(root, given) {
    const real = (path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(path) : (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(real((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path)), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path));
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(root, real((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(given)));
}
/**
 * The project, less the predictions and reports that lie in it: they hold answers, and would change
 * the cache's keys.
 */
async function projectWithout(paths, invocation) {
    const project = await (0,_project_project_js__WEBPACK_IMPORTED_MODULE_3__/* .openProject */ .U8)(invocation);
    const own = paths.map((path) => pathIn(project.repository.root, path));
    const isOwn = (path, { content }) => own.some((one) => path === one || (0,_model_file_js__WEBPACK_IMPORTED_MODULE_2__/* .isWithin */ .UO)(path, one)) ||
        (project.roleOf(path) === 'other' && ownOutput.test(content.toString('utf8', 0, 1000)));
    return {
        ...project,
        files: new Map([...project.files].filter(([path, file]) => !isOwn(path, file))),
    };
}


/***/ }),

/***/ 3910:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  ah: () => (/* binding */ exclusionOf),
  Uz: () => (/* binding */ findTasks),
  bG: () => (/* binding */ openInTime),
  aB: () => (/* binding */ proveLoads),
  W0: () => (/* binding */ taskRow),
  lA: () => (/* binding */ workspaceFor)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/engine/drive.ts + 2 modules
var drive = __webpack_require__(2378);
// EXTERNAL MODULE: ./src/engine/suite.ts
var engine_suite = __webpack_require__(3366);
// EXTERNAL MODULE: ./src/gate/evidence/outcome.ts
var outcome = __webpack_require__(7149);
// EXTERNAL MODULE: ./src/gate/jobs/jobs.ts
var jobs = __webpack_require__(3682);
// EXTERNAL MODULE: ./src/gate/plan/stages.ts
var stages = __webpack_require__(192);
// EXTERNAL MODULE: ./src/model/file.ts
var file = __webpack_require__(5791);
// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(8734);
// EXTERNAL MODULE: ./src/model/scenario.ts
var model_scenario = __webpack_require__(8003);
// EXTERNAL MODULE: ./src/project/changes/units.ts
var units = __webpack_require__(1496);
// EXTERNAL MODULE: ./src/project/project.ts
var project = __webpack_require__(4768);
// EXTERNAL MODULE: ./src/agents/tasks/choice.ts
var tasks_choice = __webpack_require__(16);
// EXTERNAL MODULE: ./src/model/wording.ts
var wording = __webpack_require__(1017);
// EXTERNAL MODULE: ./src/project/settings/view.ts
var view = __webpack_require__(2258);
// EXTERNAL MODULE: ./src/project/changes/gherkin.ts
var gherkin = __webpack_require__(8153);
;// CONCATENATED MODULE: ./src/agents/tasks/requirement.ts

/**
 * `headings` are the lines of the file's listed scenarios, which are all there is to go by where
 * only the framework can read it.
 */
function requirementOf(scenario, text, headings) {
    const lines = text.split(/\r\n?|\n/);
    const feature = (0,gherkin/* parseFeature */.W)(text)?.feature;
    const rules = feature?.children.flatMap(({ rule }) => rule ?? []) ?? [];
    const children = [...(feature?.children ?? []), ...rules.flatMap((rule) => rule.children)];
    const starts = [
        ...rules,
        ...children.flatMap((child) => child.background ?? child.scenario ?? []),
    ];
    const limits = [...headings, ...starts.map(({ location }) => location.line)];
    const blockAt = (line) => {
        const block = lines.slice(line - 1, Math.min(lines.length + 1, ...limits.filter((limit) => limit > line)) - 1);
        return block.slice(0, block.findLastIndex((one) => !/^\s*([#@]|$)/.test(one)) + 1).join('\n');
    };
    const rule = rules.findLast(({ location }) => location.line < scenario.line);
    const backgrounds = [...(feature?.children ?? []), ...(rule?.children ?? [])].flatMap(({ background }) => (background ? [blockAt(background.location.line)] : []));
    const titleLine = feature?.location.line ?? lines.findIndex((one) => /^\s*[^\s#@].*:/.test(one)) + 1;
    const [heading = '', ...narrative] = blockAt(Math.max(1, titleLine)).split('\n');
    const { file, name, line, rows } = scenario;
    return {
        feature: {
            file_path: file,
            title: heading.slice(heading.indexOf(':') + 1).trim(),
            narrative: narrative.join('\n').replace(/^\s*\n/, '') || null,
            background: backgrounds.join('\n\n') || null,
        },
        scenario: {
            title: name,
            line,
            kind: rows.some((row) => row.line !== line) ? 'outline' : 'scenario',
            tags: (rows[0]?.tags ?? []).map((tag) => tag.replace(/^@?/, '@')),
            gherkin: blockAt(line),
        },
    };
}

// EXTERNAL MODULE: ./src/agents/tasks/workspace.ts
var workspace = __webpack_require__(4722);
;// CONCATENATED MODULE: ./src/agents/tasks/row.ts







function rowOf({ scenario, targets }, setting) {
    const { name, files, directory, stripped, settings, runner, framework } = setting;
    const headings = setting.suite
        .filter(({ file }) => file === scenario.file)
        .map(({ line }) => line);
    const fromHere = (path) => external_node_path_.posix.relative(`/${directory}`, `/${path}`) || '.';
    const words = framework.commandFor({ ...scenario, file: fromHere(scenario.file) }, runner.args, (0,view/* viewOf */.d)(files, directory));
    const variables = Object.keys(runner.env);
    const defined = (0,model_scenario/* stepsOf */.B_)(scenario).flatMap(({ definition }) => definition ? [external_node_path_.posix.dirname(definition.file)] : []);
    // Compiled steps are bound to files that git does not have.
    const own = stripped.folders.filter((folder) => defined.includes(folder));
    const folders = own.length > 0 ? own : stripped.folders;
    const inDirectory = directory ? [`--working-directory=${directory}`] : [];
    return {
        instance_id: scenario.id,
        project: name,
        view: 'th',
        requirement: requirementOf(scenario, (0,file/* textOf */.b6)(files.get(scenario.file)), headings),
        target_interfaces: targets.map(({ declaration, routine, hidden }) => ({
            declaration,
            key: [routine.file, routine.name],
            hidden,
        })),
        target_interfaces_empty_reason: targets.length > 0 ? null : 'no_action_or_check_call',
        placement: {
            acceptance_mode: 'directory',
            acceptance_root: `${folders[0]}/`,
            folders,
            files: stripped.remaining.filter((path) => folders.includes(external_node_path_.posix.dirname(path))),
            suffixes: [...new Set(stripped.files.map((path) => external_node_path_.posix.extname(path)))],
            rules: [
                'Write step definitions and their helpers, in files that the runner loads.',
                'Feature files, source, configuration and all other files that are there already ' +
                    'stay as they are: changes to them are rejected.',
            ],
        },
        environment: {
            project: name,
            framework: settings.framework,
            directory: directory || '.',
            shell: framework.environment(fromHere(''), setting.source, new Set(files.keys())),
            run: [runner.build, words.map(wording/* shellWord */.r7).join(' ')].filter(Boolean).join(' && '),
            facts: [
                'The step definitions of every scenario were removed. Hooks and fixture files remain.',
                `A hidden function fails with "${workspace/* hiddenMessage */.Ul}", ` +
                    'so a correct test cannot pass in the workspace.',
                'The test is scored against the complete source.',
                ...(variables.length > 0
                    ? [`The suite runs with these variables: ${variables.join(', ')}.`]
                    : []),
            ],
        },
        source_view: ['killgate', 'tasks', scenario.id, ...inDirectory, '--workspace', 'DIR']
            .map(wording/* shellWord */.r7)
            .join(' '),
    };
}

// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
// EXTERNAL MODULE: ./src/languages/syntax/text.ts
var syntax_text = __webpack_require__(6572);
;// CONCATENATED MODULE: ./src/agents/tasks/pieces.ts


function holdsStatements(node) {
    return (!node.parent ||
        node.role === 'body' ||
        /block|body|(statement|declaration|spec)_list/.test(node.type));
}
function statementOf(node) {
    return !node.parent || holdsStatements(node.parent) ? node : statementOf(node.parent);
}
function piecesOf(path, units) {
    return [...(0,collections/* groupBy */.$z)(units, (unit) => statementOf(unit.node))].map(([node, some]) => ({
        path,
        node,
        units: some,
    }));
}
function holds(outer, inner) {
    return outer !== inner && outer.start <= inner.start && inner.end <= outer.end;
}
/**
 * A comment describes what is below it, and an annotation in one would pass to the next function.
 */
function spanOf(node, text) {
    const siblings = node.parent?.children ?? [];
    const at = siblings.indexOf(node);
    let first = node;
    for (const above of siblings.slice(0, Math.max(0, at)).reverse()) {
        if (!above.isComment || above.lead.trim() !== '' || above.text.startsWith('#!'))
            break;
        first = above;
    }
    const next = siblings[at + 1];
    const hasRemark = next?.isComment && !text.slice(node.end, next.start).includes('\n');
    // A block's last comment is inside it, though past its end.
    const end = hasRemark
        ? next.end
        : Math.max(node.end, node.all((one) => one.isComment).at(-1)?.end ?? 0);
    const blank = /[ \t;]*(\r?\n([ \t]*\r?\n)*|$)/y;
    blank.lastIndex = end;
    const ownsLines = first.lead.trim() === '' && blank.test(text);
    return ownsLines
        ? { start: first.start - first.lead.length, end: blank.lastIndex }
        : { start: first.start, end };
}
/** The text without the nodes, their comments and the lines that they leave empty. */
function without(text, nodes) {
    let done = 0;
    const spans = (0,collections/* sortBy */.Ul)(nodes.map((node) => spanOf(node, text)), ({ start }) => start);
    const edits = spans.map(({ start, end }) => {
        const from = Math.max(start, done);
        done = Math.max(end, done);
        return { start: from, end: done, replacement: '' };
    });
    return (0,syntax_text/* applyEdits */.ct)(text, edits);
}

// EXTERNAL MODULE: ./src/agents/tasks/rewrite.ts
var rewrite = __webpack_require__(1955);
;// CONCATENATED MODULE: ./src/agents/tasks/strip.ts






const wordsIn = (text) => new Set(text.match(/[\p{L}\p{N}_]+/gu));
const wordOf = (unit) => (0,units/* lastName */.UK)(unit).replace(/[^\p{L}\p{N}_]/gu, '');
const stemOf = (path) => external_node_path_.posix.parse(path).name;
const isImport = ({ units }) => units.every(({ from }) => from !== undefined);
/**
 * Cuts out the step definitions, and whatever in their folders only they name. Hooks, and the code
 * through which the runner finds its scenarios, stay, less the checks in it. `glue` lists the files
 * to search for steps that no scenario is bound to.
 */
function strip(code, glue, definitions) {
    const bound = definitions.flatMap((place) => (code.isTest(place.file) && code.unitAt(place)) || []);
    const steps = new Set([
        ...bound,
        ...glue.flatMap(code.units).filter(({ kind }) => kind === 'step'),
    ]);
    const folders = (0,collections/* unique */.Am)([...steps].map(({ path }) => external_node_path_.posix.dirname(path))).sort();
    const binders = code.unitsNear('scenario').filter((unit) => checksOf(unit, code).length > 0);
    const isOurs = (path) => folders.some((folder) => (0,file/* isWithin */.UO)(path, folder)) || binders.some((unit) => unit.path === path);
    const paths = code.paths.filter((path) => code.code(path) && isOurs(path));
    const pieces = new Map(paths.map((path) => [path, piecesOf(path, code.units(path))]));
    const forced = new Set([...pieces.values()].flat().filter(({ units }) => units.some((unit) => steps.has(unit))));
    const checks = binders.flatMap((unit) => checksOf(unit, code).map((node) => ({ path: unit.path, node, units: [] })));
    for (const piece of checks) {
        pieces.get(piece.path)?.push(piece);
        forced.add(piece);
    }
    const cut = new Set([
        ...forced,
        ...namedBy(forced, [...pieces.values()].flatMap((some) => helpersAmong(some, forced))),
    ]);
    const left = (path, also) => {
        const { text, root } = code.code(path);
        const nodes = (pieces.get(path) ?? []).filter((piece) => cut.has(piece)).map(({ node }) => node);
        return without(text, also === 'comments' ? [...nodes, ...root.all((node) => node.isComment)] : nodes);
    };
    const isNamedOutside = outsiders(code, new Set(paths), folders);
    let words = new Map();
    // What stays may name a helper, which then stays too, and names others in turn.
    for (let stale = paths; stale.length > 0;) {
        words = new Map([
            ...words,
            ...stale.map((path) => [path, wordsIn(left(path, 'comments'))]),
        ]);
        const inside = new Set([...words.values()].flatMap((some) => [...some]));
        const isUsed = (piece) => piece.units
            .map(wordOf)
            .some((word) => isImport(piece)
            ? words.get(piece.path)?.has(word)
            : inside.has(word) || isNamedOutside(piece.path, word));
        const used = [...cut].filter((piece) => !forced.has(piece) && isUsed(piece));
        for (const piece of used)
            cut.delete(piece);
        stale = (0,collections/* unique */.Am)(used.map(({ path }) => path));
    }
    const files = (0,collections/* unique */.Am)([...cut].map(({ path }) => path)).sort();
    const emptied = new Set(files.filter((path) => pieces.get(path)?.every((piece) => cut.has(piece) || isImport(piece))));
    // A file that is still imported must still be there.
    for (let size = -1; size !== emptied.size;) {
        size = emptied.size;
        for (const path of emptied) {
            const isImported = paths.some((other) => !emptied.has(other) && words.get(other)?.has(stemOf(path)));
            if (isImported || isNamedOutside(path, stemOf(path), 'near'))
                emptied.delete(path);
        }
    }
    const overlay = new Map(files.map((path) => {
        const text = () => `${(0,rewrite/* mended */.Q)(code.code(path), left(path, 'nothing'), code.language).trimEnd()}\n`;
        return [path, emptied.has(path) ? null : (0,file/* textFile */.Ex)(text(), code.files.get(path)?.kind)];
    }));
    // A runner may refuse to start without its folder of steps.
    for (const folder of folders) {
        const isLeft = [...code.files.keys()].some((path) => (0,file/* isWithin */.UO)(path, folder) && !emptied.has(path));
        if (!isLeft)
            overlay.set(`${folder}/.gitkeep`, (0,file/* textFile */.Ex)(''));
    }
    return { overlay, files, remaining: files.filter((path) => !emptied.has(path)), folders };
}
/** The statements of a function that binds a scenario, which run after its steps. */
function checksOf({ node, bindsScenarios }, { language }) {
    const [body] = bindsScenarios
        ? node
            .all((one) => language.scopeAt(one) !== undefined)
            .map((one) => language.scopeAt(one)?.body)
        : [];
    return body?.parts.some((part) => part.names().size > 0) ? body.parts : [];
}
/**
 * What may go with a file's steps. A class that defines none goes whole or not at all, since it may
 * have an interface.
 */
function helpersAmong(pieces, steps) {
    const holders = pieces.filter((piece) => pieces.some((step) => steps.has(step) && holds(piece.node, step.node)));
    const others = pieces.filter((piece) => !holders.includes(piece));
    return others.filter((piece) => piece.units.every(({ kind, bindsScenarios }) => (kind === 'function' || kind === 'binding') && !bindsScenarios) && !others.some((outer) => holds(outer.node, piece.node)));
}
/**
 * The helpers that the steps name, themselves or through other helpers. An import serves only its
 * own file.
 */
function namedBy(steps, helpers) {
    const byWord = (0,collections/* groupBy */.$z)(helpers.flatMap((piece) => piece.units.map((unit) => ({ piece, word: wordOf(unit) }))), ({ word }) => word);
    const found = new Set(steps);
    for (const user of found) {
        // An import of a step itself would fail once that is gone.
        const own = steps.has(user) ? user.units.map(wordOf) : [];
        for (const word of wordsIn([...user.node.names()].join(' '))) {
            for (const { piece } of byWord.get(word) ?? [])
                if (!isImport(piece) || piece.path === user.path || own.includes(word))
                    found.add(piece);
        }
    }
    return found;
}
/**
 * Whether test code outside the folders of steps uses a word of a file: code near them, or that
 * names the file.
 */
function outsiders(code, inside, folders) {
    const known = new Map();
    const wordsOf = (path) => (0,collections/* remember */.kY)(known, path, () => wordsIn((0,file/* textOf */.b6)(code.files.get(path))));
    const outside = code.paths.filter((path) => !inside.has(path));
    const near = new Set(outside.filter((path) => folders.some((folder) => (0,file/* isWithin */.UO)(path, external_node_path_.posix.dirname(folder)))));
    return (path, word, only) => outside.some((other) => wordsOf(other).has(word) &&
        (near.has(other) || (!only && wordsOf(other).has(stemOf(path)))));
}

;// CONCATENATED MODULE: ./src/agents/tasks/targets.ts

function targetsOf(traces, source) {
    const entries = new Set(traces.flatMap((trace) => trace.targets));
    return (0,collections/* sortBy */.Ul)(entries, (entry) => entry).flatMap((entry) => {
        const routine = source.points.get(entry)?.routine;
        if (!routine)
            return [];
        const { stops, code } = source.files.get(routine.file);
        const region = [...stops].find(([, number]) => number === entry)?.[0].region;
        const hidden = !traces.some(({ loading }) => loading.includes(entry));
        return [{ routine, region, declaration: declarationOf(region, code.text), hidden }];
    });
}
/** From the start of its line, or of its decorators, to its body. */
function declarationOf({ node, scope }, text) {
    const first = node.parent?.parts[0]?.is('decorator') && node.parent.parts.at(-1) === node ? node.parent : node;
    const last = node.children.findLast((child) => child.end <= scope.body.start && !child.isComment);
    const { indent } = first;
    return text
        .slice(first.start - first.lead.length, last?.end ?? scope.body.start)
        .split(/\r?\n/)
        .map((line) => (line.startsWith(indent) ? line.slice(indent.length) : line))
        .join('\n');
}

;// CONCATENATED MODULE: ./src/agents/task-set.ts
















/** Undefined for a scenario that can be a task. */
function exclusionOf(evidence, scenario) {
    const baseline = evidence.baseline(scenario);
    if (baseline.state === 'ready' && evidence.reach(scenario))
        return undefined;
    const run = baseline.state === 'failing' ? baseline.run : undefined;
    const reason = run
        ? `with the project's own steps, ${(0,outcome/* describeFailure */.Ic)(scenario, run)}`
        : (0,outcome/* whyUnmeasured */.A6)(evidence, scenario);
    return {
        scenario: scenario.id,
        reason: reason ?? 'it cannot be traced',
        skipped: run?.status === 'skipped',
    };
}
/** Runs the project's own steps once, to learn which scenarios pass and what they call. */
async function findTasks(session, head, choice) {
    const { project, evidence, invocation } = session;
    const { framework, repository, files, roleOf, read, settings } = project;
    const suite = (await (0,engine_suite/* suiteOf */.Ee)(session, head)).map((scenario) => ({ ...scenario, alone: true }));
    const asked = choice.scenarios.length > 0 ? (0,engine_suite/* named */.KT)(suite, choice.scenarios, repository.directory) : suite;
    const chosen = (0,tasks_choice/* sampleOf */.uV)(asked, choice.sample);
    const own = (0,tasks_choice/* dealtTo */.Gi)(invocation.shard, chosen);
    // Shards must agree on the mutants to try, which are drawn from all that is reached.
    const traced = settings['max-mutants'] === undefined ? own : chosen;
    await (0,drive/* drive */.r)(session, () => (0,stages/* firstStage */.d)([
        ['baseline', () => (0,jobs/* settleJobs */.sQ)(evidence, traced)],
        ['baseline', () => (0,jobs/* retraceJobs */.$H)(evidence, traced)],
    ]));
    const code = (0,units/* testCodeOf */.pq)(files, roleOf, read, framework.language);
    const definitions = suite.flatMap((scenario) => (0,model_scenario/* stepsOf */.B_)(scenario).flatMap(({ definition }) => definition ?? []));
    const isGlue = (path) => (0,file/* isWithin */.UO)(path, repository.directory || '.') &&
        framework.glue.test((0,file/* textOf */.b6)(files.get(path)));
    const stripped = strip(code, code.paths.filter(isGlue), definitions);
    if (stripped.files.length === 0) {
        const remedy = 'Check that the runner selects some scenarios, and name the step definitions with --tests.';
        throw new problem/* Problem */.A('usage', "No step definition was found in the project's test code.", remedy);
    }
    const tracesOf = (scenario) => evidence.unmutated(scenario).flatMap(({ trace }) => trace ?? []);
    const settled = own.filter((scenario) => evidence.baseline(scenario).state !== 'unsettled');
    return {
        project,
        head,
        suite,
        chosen,
        stripped,
        tasks: settled
            .filter((scenario) => !exclusionOf(evidence, scenario))
            .map((scenario) => ({ scenario, targets: targetsOf(tracesOf(scenario), head.source) })),
        excluded: settled.flatMap((scenario) => exclusionOf(evidence, scenario) ?? []),
        unreached: own.length - settled.length,
    };
}
function taskRow(task, { project, head, suite, stripped }) {
    const { root, directory } = project.repository;
    return rowOf(task, {
        ...project,
        name: project.settings.name ?? external_node_path_.posix.basename(root),
        directory,
        source: [...head.source.texts.keys()],
        suite: suite.map((scenario) => scenario),
        stripped,
    });
}
/** The workspace in which the targets of all these tasks are hidden. */
function workspaceFor(tasks, { project, head, stripped }) {
    const targets = tasks.flatMap((task) => task.targets);
    return (0,workspace/* workspaceOf */.B3)(targets, { ...project, source: head.source, stripped });
}
/** Otherwise every agent would be blamed for a failure that is not its own. */
async function proveLoads(session, overlay) {
    const tree = (0,project/* treeOf */.g7)(session.project, 'workspace', overlay, session.tree('head').source);
    const listed = (await openInTime(session, [tree]))?.get(tree.name);
    if (listed && 'broken' in listed) {
        throw new problem/* Problem */.A('environment', `The project does not build or load once its steps are removed.\n${listed.broken}`, 'Keep what hooks and configuration need apart from the step definitions.');
    }
    await session.pool.release(tree.name);
}
/** Undefined if the budget ends first. */
async function openInTime(session, trees) {
    return session.open(trees).catch((error) => {
        if (!session.budget.stop.aborted)
            throw error;
    });
}


/***/ }),

/***/ 16:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A4: () => (/* binding */ shuffled),
/* harmony export */   Gi: () => (/* binding */ dealtTo),
/* harmony export */   uV: () => (/* binding */ sampleOf)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6644);
/* harmony import */ var _model_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6817);
/* harmony import */ var _model_scenario_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8003);



/** An order in which any first few are a fair sample, and stay the same when lines move. */
function shuffled(items, sideOf) {
    return (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sortBy */ .Ul)(items, (item) => (0,_model_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hash */ .t)(sideOf(item).file, sideOf(item).name));
}
function sampleOf(scenarios, size) {
    const drawn = new Set(shuffled(scenarios, (scenario) => scenario).slice(0, size));
    return scenarios.filter((scenario) => drawn.has(scenario));
}
/**
 * A task stays whole, since an agent answers it once. The longest go first, each to the shard with
 * the fewest steps.
 */
function dealtTo(shard, scenarios) {
    if (!shard)
        return [...scenarios];
    const weightOf = (scenario) => 1 + (0,_model_scenario_js__WEBPACK_IMPORTED_MODULE_2__/* .stepsOf */ .B_)(scenario).length;
    const loads = Array.from({ length: shard.count }, () => 0);
    const own = new Set();
    for (const scenario of (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sortBy */ .Ul)(scenarios, (one) => -weightOf(one))) {
        const lightest = loads.indexOf(Math.min(...loads));
        loads[lightest] = loads[lightest] + weightOf(scenario);
        if (lightest === shard.index - 1)
            own.add(scenario);
    }
    return scenarios.filter((scenario) => own.has(scenario));
}


/***/ }),

/***/ 1955:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ mended)
/* harmony export */ });
/* harmony import */ var _languages_syntax_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6572);

/**
 * What is left of a file, made to build again. The preamble switches off type checks, which mind
 * what is unused.
 */
function mended({ path, grammar }, text, language) {
    const { root } = grammar.parse(text);
    return (0,_languages_syntax_text_js__WEBPACK_IMPORTED_MODULE_0__/* .applyEdits */ .ct)(text, [
        ...(language.preamble?.(root, path) ?? []),
        ...(language.mend?.(root) ?? []),
    ]);
}


/***/ }),

/***/ 4722:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B3: () => (/* binding */ workspaceOf),
/* harmony export */   Ul: () => (/* binding */ hiddenMessage),
/* harmony export */   ww: () => (/* binding */ isBuildOutput)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _languages_syntax_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6572);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6644);
/* harmony import */ var _model_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5791);
/* harmony import */ var _rewrite_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1955);





const hiddenMessage = 'implementation hidden';
const buildFolders = ['dist', 'build', 'out', 'target', 'coverage', 'htmlcov'];
function isBuildOutput(path, { cacheFolders }) {
    return node_path__WEBPACK_IMPORTED_MODULE_0__.posix
        .dirname(path)
        .split('/')
        .some((name) => buildFolders.includes(name) || cacheFolders.includes(name));
}
/** How the workspace in which these targets are hidden differs from the project. */
function workspaceOf(targets, origin) {
    const { files, source, framework, stripped } = origin;
    const hidden = [
        ...new Map(targets.filter((one) => one.hidden).map((one) => [one.routine, one])).values(),
    ];
    const byFile = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(hidden, ({ routine }) => routine.file);
    const rewritten = [...byFile].map(([path, some]) => {
        const { code } = source.files.get(path);
        const edits = some.flatMap(({ region }) => framework.language.hide(region.scope, hiddenMessage));
        return [
            path,
            (0,_model_file_js__WEBPACK_IMPORTED_MODULE_1__/* .textFile */ .Ex)((0,_rewrite_js__WEBPACK_IMPORTED_MODULE_3__/* .mended */ .Q)(code, (0,_languages_syntax_text_js__WEBPACK_IMPORTED_MODULE_4__/* .applyEdits */ .ct)(code.text, edits), framework.language), files.get(path)?.kind),
        ];
    });
    const names = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)(hidden.map(({ region }) => region.scope.name));
    const telling = giveaways([...byFile.keys(), ...stripped.files], names, origin);
    return new Map([
        ...telling.map((path) => [path, null]),
        ...stripped.overlay,
        ...rewritten,
    ]);
}
/**
 * Committed files that hold the answer again: a build's output, or a copy such as `cart.py.orig`.
 */
function giveaways(secrets, names, { files, roleOf, framework }) {
    const stemOf = (path) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path).split(/[.$]/)[0];
    const stems = new Set(secrets.map(stemOf));
    return [...files].flatMap(([path, { content }]) => {
        if (roleOf(path) === 'source' || secrets.includes(path))
            return [];
        const isCopy = secrets.some((secret) => path.startsWith(secret) && /^[.~][^/]*$/.test(path.slice(secret.length)));
        const isBuilt = roleOf(path) === 'other' &&
            isBuildOutput(path, framework) &&
            (stems.has(stemOf(path)) || names.some((name) => content.includes(name)));
        return isCopy || isBuilt ? [path] : [];
    });
}


/***/ }),

/***/ 4949:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ incrementing)
/* harmony export */ });
/* unused harmony export uuid */
function uuid() {
    return () => crypto.randomUUID();
}
function incrementing() {
    let next = 0;
    return () => (next++).toString();
}
//# sourceMappingURL=data:application/json;base64,eyJ2ZXJzaW9uIjozLCJmaWxlIjoiSWRHZW5lcmF0b3IuanMiLCJzb3VyY2VSb290IjoiIiwic291cmNlcyI6WyIuLi9zcmMvSWRHZW5lcmF0b3IudHMiXSwibmFtZXMiOltdLCJtYXBwaW5ncyI6IkFBRUEsTUFBTSxVQUFVLElBQUk7SUFDbEIsT0FBTyxHQUFHLEVBQUUsQ0FBQyxNQUFNLENBQUMsVUFBVSxFQUFFLENBQUE7QUFDbEMsQ0FBQztBQUVELE1BQU0sVUFBVSxZQUFZO0lBQzFCLElBQUksSUFBSSxHQUFHLENBQUMsQ0FBQTtJQUNaLE9BQU8sR0FBRyxFQUFFLENBQUMsQ0FBQyxJQUFJLEVBQUUsQ0FBQyxDQUFDLFFBQVEsRUFBRSxDQUFBO0FBQ2xDLENBQUMiLCJzb3VyY2VzQ29udGVudCI6WyJleHBvcnQgdHlwZSBOZXdJZCA9ICgpID0+IHN0cmluZ1xuXG5leHBvcnQgZnVuY3Rpb24gdXVpZCgpOiBOZXdJZCB7XG4gIHJldHVybiAoKSA9PiBjcnlwdG8ucmFuZG9tVVVJRCgpXG59XG5cbmV4cG9ydCBmdW5jdGlvbiBpbmNyZW1lbnRpbmcoKTogTmV3SWQge1xuICBsZXQgbmV4dCA9IDBcbiAgcmV0dXJuICgpID0+IChuZXh0KyspLnRvU3RyaW5nKClcbn1cbiJdfQ==

/***/ }),

/***/ 1692:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ prettyMilliseconds)
});

;// CONCATENATED MODULE: ./node_modules/parse-ms/index.js
const toZeroIfInfinity = value => Number.isFinite(value) ? value : 0;

function parseNumber(milliseconds) {
	return {
		days: Math.trunc(milliseconds / 86_400_000),
		hours: Math.trunc(milliseconds / 3_600_000 % 24),
		minutes: Math.trunc(milliseconds / 60_000 % 60),
		seconds: Math.trunc(milliseconds / 1000 % 60),
		milliseconds: Math.trunc(milliseconds % 1000),
		microseconds: Math.trunc(toZeroIfInfinity(milliseconds * 1000) % 1000),
		nanoseconds: Math.trunc(toZeroIfInfinity(milliseconds * 1e6) % 1000),
	};
}

function parseBigint(milliseconds) {
	return {
		days: milliseconds / 86_400_000n,
		hours: milliseconds / 3_600_000n % 24n,
		minutes: milliseconds / 60_000n % 60n,
		seconds: milliseconds / 1000n % 60n,
		milliseconds: milliseconds % 1000n,
		microseconds: 0n,
		nanoseconds: 0n,
	};
}

function parseMilliseconds(milliseconds) {
	switch (typeof milliseconds) {
		case 'number': {
			if (Number.isFinite(milliseconds)) {
				return parseNumber(milliseconds);
			}

			break;
		}

		case 'bigint': {
			return parseBigint(milliseconds);
		}

		// No default
	}

	throw new TypeError('Expected a finite number or bigint');
}

;// CONCATENATED MODULE: ./node_modules/pretty-ms/index.js


const isZero = value => value === 0 || value === 0n;
const pluralize = (word, count) => (count === 1 || count === 1n) ? word : `${word}s`;

const SECOND_ROUNDING_EPSILON = 0.000_000_1;
const ONE_DAY_IN_MILLISECONDS = 24n * 60n * 60n * 1000n;

function prettyMilliseconds(milliseconds, options) {
	const isBigInt = typeof milliseconds === 'bigint';
	if (!isBigInt && !Number.isFinite(milliseconds)) {
		throw new TypeError('Expected a finite number or bigint');
	}

	options = {...options};

	const sign = milliseconds < 0 ? '-' : '';
	milliseconds = milliseconds < 0 ? -milliseconds : milliseconds; // Cannot use `Math.abs()` because of BigInt support.

	if (options.colonNotation) {
		options.compact = false;
		options.formatSubMilliseconds = false;
		options.separateMilliseconds = false;
		options.verbose = false;
	}

	if (options.compact) {
		options.unitCount = 1;
		options.secondsDecimalDigits = 0;
		options.millisecondsDecimalDigits = 0;
	}

	let result = [];

	const floorDecimals = (value, decimalDigits) => {
		const flooredInterimValue = Math.floor((value * (10 ** decimalDigits)) + SECOND_ROUNDING_EPSILON);
		const flooredValue = Math.round(flooredInterimValue) / (10 ** decimalDigits);
		return flooredValue.toFixed(decimalDigits);
	};

	const add = (value, long, short, valueString) => {
		if (
			(result.length === 0 || !options.colonNotation)
			&& isZero(value)
			&& !(options.colonNotation && short === 'm')) {
			return;
		}

		valueString ??= String(value);
		if (options.colonNotation) {
			const wholeDigits = valueString.includes('.') ? valueString.split('.')[0].length : valueString.length;
			const minLength = result.length > 0 ? 2 : 1;
			valueString = '0'.repeat(Math.max(0, minLength - wholeDigits)) + valueString;
		} else {
			valueString += options.verbose ? ' ' + pluralize(long, value) : short;
		}

		result.push(valueString);
	};

	const parsed = parseMilliseconds(milliseconds);
	const days = BigInt(parsed.days);

	if (options.hideYearAndDays) {
		add((BigInt(days) * 24n) + BigInt(parsed.hours), 'hour', 'h');
	} else {
		if (options.hideYear) {
			add(days, 'day', 'd');
		} else {
			add(days / 365n, 'year', 'y');
			add(days % 365n, 'day', 'd');
		}

		add(Number(parsed.hours), 'hour', 'h');
	}

	add(Number(parsed.minutes), 'minute', 'm');

	if (!options.hideSeconds) {
		if (
			options.separateMilliseconds
			|| options.formatSubMilliseconds
			|| (!options.colonNotation && milliseconds < 1000 && !options.subSecondsAsDecimals)
		) {
			const seconds = Number(parsed.seconds);
			const milliseconds = Number(parsed.milliseconds);
			const microseconds = Number(parsed.microseconds);
			const nanoseconds = Number(parsed.nanoseconds);

			add(seconds, 'second', 's');

			if (options.formatSubMilliseconds) {
				add(milliseconds, 'millisecond', 'ms');
				add(microseconds, 'microsecond', 'µs');
				add(nanoseconds, 'nanosecond', 'ns');
			} else {
				const millisecondsAndBelow
					= milliseconds
					+ (microseconds / 1000)
					+ (nanoseconds / 1e6);

				const millisecondsDecimalDigits
					= typeof options.millisecondsDecimalDigits === 'number'
						? options.millisecondsDecimalDigits
						: 0;

				const roundedMilliseconds = millisecondsAndBelow >= 1
					? Math.round(millisecondsAndBelow)
					: Math.ceil(millisecondsAndBelow);
				const maximumMilliseconds = 1000 - (10 ** -millisecondsDecimalDigits);

				const millisecondsString = millisecondsDecimalDigits
					? Math.min(millisecondsAndBelow, maximumMilliseconds).toFixed(millisecondsDecimalDigits)
					: Math.min(roundedMilliseconds, maximumMilliseconds);

				add(
					Number.parseFloat(millisecondsString),
					'millisecond',
					'ms',
					millisecondsString,
				);
			}
		} else {
			const seconds = (
				(isBigInt ? Number(milliseconds % ONE_DAY_IN_MILLISECONDS) : milliseconds)
				/ 1000
			) % 60;
			const secondsDecimalDigits
				= typeof options.secondsDecimalDigits === 'number'
					? options.secondsDecimalDigits
					: 1;
			const secondsFixed = floorDecimals(seconds, secondsDecimalDigits);
			const secondsString = options.keepDecimalsOnWholeSeconds
				? secondsFixed
				: secondsFixed.replace(/\.0+$/, '');
			add(Number.parseFloat(secondsString), 'second', 's', secondsString);
		}
	}

	if (result.length === 0) {
		return sign + '0' + (options.verbose ? ' milliseconds' : 'ms');
	}

	const separator = options.colonNotation ? ':' : ' ';
	if (typeof options.unitCount === 'number') {
		result = result.slice(0, Math.max(options.unitCount, 1));
	}

	return sign + result.join(separator);
}


/***/ })

};
