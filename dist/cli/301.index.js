export const id = 301;
export const ids = [301];
export const modules = {

/***/ 6301:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  evaluate: () => (/* binding */ evaluate)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/engine/sandbox/from-settings.ts + 13 modules
var from_settings = __webpack_require__(5397);
// EXTERNAL MODULE: ./src/engine/session.ts + 35 modules
var session = __webpack_require__(2584);
// EXTERNAL MODULE: ./src/model/hash.ts
var hash = __webpack_require__(6817);
// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(8734);
// EXTERNAL MODULE: ./src/model/wording.ts
var wording = __webpack_require__(1017);
// EXTERNAL MODULE: ./src/project/project.ts
var project_project = __webpack_require__(4768);
// EXTERNAL MODULE: ./src/report/assemble.ts + 2 modules
var assemble = __webpack_require__(1540);
// EXTERNAL MODULE: ./src/shards/envelope.ts
var envelope = __webpack_require__(3309);
// EXTERNAL MODULE: ./src/shards/identity.ts
var shards_identity = __webpack_require__(2747);
// EXTERNAL MODULE: ./src/shards/sharding.ts + 3 modules
var sharding = __webpack_require__(5721);
// EXTERNAL MODULE: ./src/model/file.ts
var model_file = __webpack_require__(5791);
// EXTERNAL MODULE: ./src/model/scenario.ts
var scenario = __webpack_require__(8003);
// EXTERNAL MODULE: ./src/project/settings/roles.ts + 2 modules
var roles = __webpack_require__(358);
;// CONCATENATED MODULE: ./src/agents/tasks/admit.ts





const longestName = 255;
const longestPath = 1024;
function escapes(path) {
    return external_node_path_.posix.isAbsolute(path) || /^[a-z]:|\\/i.test(path) || path.split('/').includes('..');
}
function isUnwritable(path) {
    const isLong = (text, most) => Buffer.byteLength(text) > most;
    const isBadName = (name) => name === '' || name.toLowerCase() === '.git' || isLong(name, longestName);
    return (/[\p{Cc}\p{Surrogate}]/u.test(path) ||
        isLong(path, longestPath) ||
        path.split('/').some(isBadName));
}
/** Sorts a prediction's files into step code, which is all that it may write, and the rest. */
function admitter(bounds) {
    const { files, directory, stripped, framework, settings } = bounds;
    // On some file systems, names that differ only in case or composition are one file.
    const folded = (path) => path.normalize().toLowerCase();
    const taken = new Map([...files.keys()].map((path) => [folded(path), path]));
    const stepFiles = new Set(stripped.files);
    const objection = (given, file, admitted) => {
        if (escapes(given))
            return 'outside the project';
        const path = external_node_path_.posix.normalize(given);
        if (isUnwritable(path))
            return 'not a usable path';
        if ((0,scenario/* isFeature */.lQ)(path))
            return 'a feature file';
        const others = [...admitted.keys()].map(folded);
        if (others.includes(folded(path)))
            return 'given twice';
        if (stepFiles.has(path))
            return undefined;
        const existing = taken.get(folded(path));
        const role = existing
            ? bounds.roleOf(existing)
            : (0,roles/* rolesIn */.t4)(new Map([[path, file]]), directory, settings, framework)(path);
        const inFolder = stripped.folders.some((folder) => (0,model_file/* isWithin */.UO)(path, folder));
        // Outside the folders of steps, importing the framework does not make a file test code.
        if (role === 'source' || (!inFolder && bounds.roleOf(path) === 'source'))
            return 'source';
        const isSupport = bounds.roleOf(path) === 'test' &&
            stripped.folders.some((folder) => (0,model_file/* isWithin */.UO)(path, external_node_path_.posix.dirname(folder)));
        const isCode = external_node_path_.posix.extname(path) in framework.language.grammars;
        const isDependency = path.split('/').some((name) => framework.dependencyFolders.includes(name));
        const isConfig = (0,roles/* runnerConfig */.fX)(path, file, directory, framework) !== undefined;
        if (existing || !isCode || isDependency || isConfig || !(inFolder || isSupport))
            return 'not step code';
        const nests = (other) => (0,model_file/* isWithin */.UO)(other, folded(path)) || (0,model_file/* isWithin */.UO)(folded(path), other);
        return [...taken.keys(), ...others].some(nests) ? 'not a usable path' : undefined;
    };
    return (prediction) => {
        const answer = { files: new Map(), rejected: [] };
        for (const { path: given, content } of prediction?.status === 'no_output'
            ? []
            : (prediction?.files ?? [])) {
            // Req2Test-Bench's prompt calls the project `repo`.
            const path = stripped.folders.some((folder) => given.startsWith(`repo/${folder}/`))
                ? given.slice('repo/'.length)
                : given;
            const file = (0,model_file/* textFile */.Ex)(content);
            const reason = objection(path, file, answer.files);
            if (reason)
                answer.rejected.push({ path: (0,wording/* shortened */.vI)(given, longestPath), reason });
            else
                answer.files.set(external_node_path_.posix.normalize(path), file);
        }
        return answer;
    };
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 13 modules
var schemas = __webpack_require__(5491);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/errors.js
var errors = __webpack_require__(7428);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/errors.js
var classic_errors = __webpack_require__(961);
;// CONCATENATED MODULE: ./src/agents/tasks/predictions.ts





const largestMiB = 256;
const mostFiles = 1000;
const rowSchema = schemas/* object */.Ikc({
    instance_id: schemas/* string */.YjP().min(1),
    model_name_or_path: schemas/* string */.YjP().trim().min(1).max(200),
    files: schemas/* array */.YOg(schemas/* object */.Ikc({ path: schemas/* string */.YjP(), content: schemas/* string */.YjP() }))
        .max(mostFiles)
        .default([]),
    status: schemas/* enum */.k5n(['ok', 'no_output']).nullish(),
});
const remedy = 'Write one JSON object to a line: {"instance_id", "model_name_or_path", "files": ' +
    '[{"path", "content"}]}.';
function parsePredictions(text, name) {
    return text.split('\n').flatMap((line, index) => {
        if (line.trim() === '')
            return [];
        let data;
        try {
            data = JSON.parse(line.trim());
        }
        catch (error) {
            throw new problem/* Problem */.A('usage', `${name}:${index + 1} is not JSON: ${(0,wording/* shortened */.vI)((0,problem/* messageOf */.b)(error), 200)}.`, remedy);
        }
        const parsed = rowSchema.safeParse(data);
        if (parsed.success)
            return [parsed.data];
        const shown = errors/* prettifyError */.S1(new classic_errors/* ZodError */.G(parsed.error.issues.slice(0, 3)));
        throw new problem/* Problem */.A('usage', `${name}:${index + 1} is not a prediction:\n${shown}`, remedy);
    });
}
function readPredictions(path) {
    let bytes;
    try {
        if ((0,external_node_fs_.statSync)(path).size <= largestMiB * 2 ** 20)
            bytes = (0,external_node_fs_.readFileSync)(path);
    }
    catch (error) {
        throw new problem/* Problem */.A('usage', `Cannot read ${path}: ${(0,problem/* messageOf */.b)(error)}.`, 'Give --predictions a file of predictions.');
    }
    if (!bytes)
        throw new problem/* Problem */.A('usage', `${path} is over ${largestMiB} MiB.`, 'Split it, and repeat --predictions.');
    return parsePredictions(new TextDecoder().decode(bytes), path);
}
/**
 * Each model's predictions by scenario id, and the ids that name no scenario. An id may start with
 * a project's name.
 */
function byModel(predictions, ids) {
    const models = new Map();
    const unknown = new Set();
    for (const prediction of predictions) {
        const { instance_id: given, model_name_or_path: model } = prediction;
        const rows = models.get(model) ?? new Map();
        models.set(model, rows);
        const id = [given, given.slice(given.indexOf('/') + 1)].find((one) => ids.has(one));
        if (id === undefined)
            unknown.add(given);
        else if (!rows.has(id))
            rows.set(id, prediction);
        else {
            const advice = 'Keep one, or give each attempt a model_name_or_path of its own.';
            throw new problem/* Problem */.A('usage', `${model} has two predictions for ${id}.`, advice);
        }
    }
    return { models, unknown: [...unknown] };
}
/**
 * Adds predictions to a file, a line at a time, so that an interrupted run has lost none. The file
 * is made at once.
 */
function openJournal(path) {
    const append = (text) => {
        try {
            (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(path), { recursive: true });
            (0,external_node_fs_.appendFileSync)(path, text());
        }
        catch (error) {
            throw new problem/* Problem */.A('usage', `Cannot write ${path}: ${(0,problem/* messageOf */.b)(error)}.`, 'Give --predictions a file that you can write.');
        }
    };
    append(() => ((0,external_node_fs_.existsSync)(path) && ((0,external_node_fs_.readFileSync)(path).at(-1) ?? 10) !== 10 ? '\n' : ''));
    return (prediction) => append(() => `${JSON.stringify(prediction)}\n`);
}

;// CONCATENATED MODULE: ./src/agents/answers.ts




const idsOf = ({ suite }) => new Set(suite.map((scenario) => scenario.id));
function ownSteps({ project, stripped }) {
    const files = new Map(stripped.files.map((path) => [path, project.files.get(path)]));
    return { answersTo: () => new Map([['own steps', { files, rejected: [] }]]), notes: [] };
}
/** The model `unnamed` is listed though it has no rows: if no other has any, or `always`. */
function answers(set, predictions, unnamed, always) {
    const { models, unknown } = byModel(predictions, idsOf(set));
    const example = (0,wording/* shortened */.vI)(unknown[0] ?? '', 200);
    if (unknown.length > 0 && [...models.values()].every(({ size }) => size === 0)) {
        const remedy = 'Take each instance_id from `killgate tasks`, on the same feature files.';
        throw new problem/* Problem */.A('usage', `No prediction names a scenario of this suite. The first is for ${example}.`, remedy);
    }
    if (models.size === 0 || (always && !models.has(unnamed)))
        models.set(unnamed, new Map());
    const admit = admitter({
        ...set.project,
        directory: set.project.repository.directory,
        stripped: set.stripped,
    });
    const answersTo = ({ scenario }) => new Map([...models].map(([model, rows]) => [model, admit(rows.get(scenario.id))]));
    const note = `Predictions for ${(0,wording/* counted */.hS)(unknown.length, 'id')} were left out, ` +
        `since the suite has no such scenario. The first is ${example}.`;
    return { answersTo, notes: unknown.length > 0 ? [note] : [] };
}

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: ./src/engine/sandbox/output.ts
var sandbox_output = __webpack_require__(121);
// EXTERNAL MODULE: ./src/project/git/difference.ts
var difference = __webpack_require__(2343);
// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(8321);
;// CONCATENATED MODULE: ./src/agents/run-agent.ts



const longestTimerMs = 2 ** 31 - 1;
const largestKiB = 1024;
/** A test may still serve on the loopback interface, which starts out down. */
const withoutNetwork = `unshare -rn /bin/sh -c 'ip link set lo up 2>/dev/null; exec "$@"' sh`;
async function canUnshare(worker) {
    const process = await worker.spawn(`exec ${withoutNetwork} true >/dev/null 2>&1`, [], {});
    return (await process.exited) === 0;
}
/** Runs an agent at the root of the worker's project, until it ends or its time does. */
async function runAgent(worker, run) {
    const root = `${worker.home}/project`;
    const script = [
        'exec 2>&1',
        // File dates are only as fine as the kernel's tick.
        'touch stamp && sleep 0.02',
        `cd ${(0,wording/* shellWord */.r7)(external_node_path_.posix.join(root, run.directory))} || exit`,
        run.preamble,
        `cd ${(0,wording/* shellWord */.r7)(root)} || exit`,
        `exec ${run.unshare ? withoutNetwork : ''} /bin/sh -c "$1"`,
    ];
    const process = await worker.spawn(script.join('\n'), [run.command], run.env, root);
    process.stdin.end(run.prompt);
    process.stderr.resume();
    let timedOut = false;
    const timer = setTimeout(() => {
        timedOut = true;
        process.kill();
    }, Math.min(run.limitMs, longestTimerMs));
    try {
        for await (const output of process.stdout.setEncoding('utf8'))
            run.onOutput(output);
        const status = await process.exited;
        clearTimeout(timer);
        await process.kill();
        return { status: timedOut ? 'timeout' : status, files: await written(worker, run.unwatched) };
    }
    finally {
        clearTimeout(timer);
    }
}
/** A link is not followed, since it could lead to any file that the sandbox has. */
async function written(worker, unwatched) {
    const pruned = unwatched.map((name) => `-path ${(0,wording/* shellWord */.r7)(`*/${name}`)} -prune -o`).join(' ');
    const print = `for path; do printf '%s\\0' "$path"; tr -d '\\000' <"$path"; printf '\\0'; done`;
    const find = `find . ${pruned} -type f -newer ../stamp -size -${largestKiB}k -exec ` +
        '/bin/sh -c "$1" sh {} +';
    const process = await worker.spawn(`cd project && ${find}`, [print], { LC_ALL: 'C' });
    process.stderr.resume();
    const fields = (await (0,consumers_.text)(process.stdout)).split('\0').slice(0, -1);
    return fields.flatMap((path, index) => index % 2 === 0 ? [{ path: path.slice('./'.length), content: fields[index + 1] ?? '' }] : []);
}

// EXTERNAL MODULE: ./src/agents/task-set.ts + 5 modules
var task_set = __webpack_require__(3910);
// EXTERNAL MODULE: ./src/project/settings/schema.ts + 2 modules
var schema = __webpack_require__(8012);
;// CONCATENATED MODULE: ./src/agents/tasks/agent.ts



function agentOf(request, local, hostEnv) {
    const { command, model = 'agent', timeout = '1h', env = [], network } = request;
    if (command.trim() === '')
        throw new problem/* Problem */.A('usage', 'The --agent is empty.', 'Give it a shell command.');
    if (model.trim() === '')
        throw new problem/* Problem */.A('usage', 'The --model is empty.', 'Give it a name for the leaderboard.');
    if (!schema/* settingsSchema */.dP.shape.budget.safeParse(timeout).success)
        throw new problem/* Problem */.A('usage', `The --agent-timeout "${timeout}" is not a duration.`, 'Write it with its unit, as in 10m.');
    if (local && network !== undefined && network !== 'host') {
        const remedy = 'Use --agent-network host, or --sandbox docker for a Docker network.';
        throw new problem/* Problem */.A('usage', `The local sandbox has no network "${network}".`, remedy);
    }
    const variables = env.map((entry) => {
        const [, name, given] = /^([A-Za-z_]\w*)(?:=(.*))?$/s.exec(entry) ?? [];
        if (!name)
            throw new problem/* Problem */.A('usage', 'An --agent-env does not start with a name.', 'Write NAME or NAME=VALUE.');
        const value = given ?? hostEnv[name];
        if (value === undefined)
            throw new problem/* Problem */.A('usage', `The variable ${name} is not set.`, `Export it, or write --agent-env ${name}=VALUE.`);
        return [name, value];
    });
    return {
        command,
        model: (0,wording/* shortened */.vI)(model, 200),
        limitMs: (0,schema/* milliseconds */.Rz)(timeout),
        env: Object.fromEntries(variables),
        network,
        local,
    };
}
/** A name holds 255 bytes, and a letter can take three. */
function logNameOf(scenario) {
    return `${scenario.replace(/[^\p{L}\p{N}.-]/gu, '_').slice(-80)}.log`;
}

// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
// EXTERNAL MODULE: ./src/agents/tasks/workspace.ts
var workspace = __webpack_require__(4722);
;// CONCATENATED MODULE: ./src/agents/tasks/changes.ts





/**
 * An agent's new code and features, and its changes to any file. What a run of the suite leaves
 * behind is not its doing.
 */
function changesOf(written, before, { framework, roleOf, stripped }) {
    const isWithSteps = (path) => stripped.folders.some((folder) => path.startsWith(`${folder}/`));
    const changed = written.filter(({ path, content }) => {
        const old = before.get(path)?.content.toString().replaceAll('\0', '');
        const isBuilt = (0,workspace/* isBuildOutput */.ww)(path, framework) && !isWithSteps(path);
        if (old !== undefined)
            return old !== content && !(isBuilt && roleOf(path) === 'other');
        return !isBuilt && ((0,scenario/* isFeature */.lQ)(path) || (0,external_node_path_.extname)(path) in framework.language.grammars);
    });
    // An agent may install packages among the project's files, and a longer row could not be read
    // again.
    const kept = (0,collections/* sortBy */.Ul)(changed, ({ path }) => !isWithSteps(path), ({ path }) => roleOf(path) !== 'test', ({ path }) => path);
    return (0,collections/* sortBy */.Ul)(kept.slice(0, mostFiles), ({ path }) => path);
}

;// CONCATENATED MODULE: ./src/agents/tasks/prompt.ts
const bullets = (items) => items.map((item) => `- ${item}`).join('\n');
/**
 * What an agent reads on its standard input. It says nothing that the row does not, and gives no
 * advice.
 */
function promptOf({ requirement, target_interfaces, placement, environment, }) {
    const { feature, scenario } = requirement;
    const targets = target_interfaces.map(({ key: [file, name], declaration }) => `${name}, in ${file}:\n${declaration}`);
    const places = [
        `Steps belong in ${placement.folders.join(', ')}.`,
        ...(placement.files.length > 0
            ? [`These files held steps, and you may change them: ${placement.files.join(', ')}.`]
            : []),
    ];
    const sections = [
        `Write the ${environment.framework} step definitions for one scenario ` +
            `of ${environment.project}, the project in the current folder. ` +
            'They must check that the project does what the scenario says.',
        '## Requirement',
        `${feature.file_path}:${scenario.line}`,
        [`Feature: ${feature.title}`, feature.narrative].filter(Boolean).join('\n'),
        feature.background,
        scenario.gherkin,
        '## Target interfaces',
        targets.length > 0 ? 'The When and Then steps are to call these.' : 'None are given.',
        ...targets,
        '## Where the test goes',
        bullets([...places, ...placement.rules]),
        '## Environment',
        bullets([
            `To run the scenario, in ${environment.directory}: ${environment.run}`,
            ...environment.facts,
        ]),
    ];
    return `${sections.filter(Boolean).join('\n\n')}\n`;
}

;// CONCATENATED MODULE: ./src/agents/generate.ts












/** The shell's statuses for a command that it cannot start. */
const unstartable = [126, 127];
/**
 * Runs the agent on each task, in a worker that no other task sees. Gives a note for each that did
 * not end well.
 */
async function generate(invocation, set, generation) {
    const { agent, tasks } = generation;
    const { project } = set;
    const { onProgress, signal } = invocation;
    // Set-up runs once for all tasks, so nothing that it builds or installs may hold the answer to
    // any.
    const files = (0,difference/* overlaid */.Z)(project.files, (0,task_set/* workspaceFor */.lA)(tasks, set));
    const sandbox = (0,from_settings/* sandboxFor */.Xq)(invocation, project, {
        files,
        withoutIgnored: true,
        network: agent.network,
        ...(agent.local && { hostEnv: { PATH: invocation.env.PATH } }),
    });
    const dispose = () => sandbox.dispose();
    signal.addEventListener('abort', dispose);
    const queue = [...tasks];
    const notes = [];
    let done = 0;
    const work = async (number) => {
        for (let task = queue.shift(); task; task = queue.shift()) {
            const note = await answer(task, number, { sandbox, files, set, generation, invocation });
            if (note)
                notes.push(note);
            onProgress({ type: 'stage', stage: 'agent', done: ++done, total: tasks.length });
        }
    };
    try {
        const workers = Math.min(project.settings.jobs ?? (0,external_node_os_.availableParallelism)(), tasks.length);
        await Promise.all(Array.from({ length: workers }, (_, index) => work(index + 1)));
        return notes.sort();
    }
    finally {
        signal.removeEventListener('abort', dispose);
        await dispose();
        signal.throwIfAborted();
    }
}
async function answer(task, number, scene) {
    const { set, generation, invocation } = scene;
    const { agent, logs } = generation;
    const { framework, repository, runner } = set.project;
    const { id } = task.scenario;
    const worker = await scene.sandbox.startWorker(number);
    const unshare = agent.local && agent.network === undefined;
    if (unshare && !(await canUnshare(worker))) {
        const cause = 'The local sandbox cannot keep the agent off the network here, ' +
            'since `unshare -rn` does not work.';
        throw new problem/* Problem */.A('environment', cause, 'Use --sandbox docker, or allow the network with --agent-network host.');
    }
    const root = `${worker.home}/project`;
    const files = (0,difference/* overlaid */.Z)(set.project.files, (0,task_set/* workspaceFor */.lA)([task], set));
    const differing = [...files].filter(([path, file]) => scene.files.get(path)?.content.equals(file.content) === false);
    await worker.write(root, new Map(differing), new Date());
    await worker.write(`${worker.home}/agent`, new Map(), new Date());
    if (logs)
        (0,external_node_fs_.mkdirSync)(logs, { recursive: true });
    let output = '';
    const result = await runAgent(worker, {
        command: agent.command,
        prompt: promptOf((0,task_set/* taskRow */.W0)(task, set)),
        env: {
            ...(agent.local && { HOME: `${worker.home}/agent` }),
            ...runner.env,
            ...agent.env,
            KILLGATE_TASK: id,
        },
        preamble: framework.environment(root, [...set.head.source.texts.keys()], new Set(files.keys())),
        directory: repository.directory,
        unshare,
        limitMs: agent.limitMs,
        unwatched: ['.git', ...framework.dependencyFolders, ...framework.cacheFolders],
        onOutput(text) {
            output = (output + text).slice(-8000);
            if (logs)
                (0,external_node_fs_.appendFileSync)((0,external_node_path_.join)(logs, logNameOf(id)), text);
        },
    });
    await worker.remove();
    invocation.signal.throwIfAborted();
    const { status } = result;
    const changed = changesOf(result.files, files, { ...set.project, stripped: set.stripped });
    if (status === 'timeout' || status === 0) {
        generation.keep({ instance_id: id, model_name_or_path: agent.model, files: changed });
        return status === 0
            ? undefined
            : `The agent ran out of time on ${id}, and what it had written was scored.`;
    }
    if (unstartable.includes(status) && changed.length === 0) {
        const remedy = 'Give --agent a command that the sandbox has: on its PATH, or by an absolute path.';
        throw new problem/* Problem */.A('usage', `The agent did not start.\n${(0,sandbox_output/* tailOf */.C)(output)}`, remedy);
    }
    invocation.onProgress({
        type: 'output',
        text: `The agent ended with status ${status} on ${id}.\n${(0,sandbox_output/* tailOf */.C)(output)}\n`,
    });
    return (`The agent ended with status ${status} on ${id}, which leaves no prediction. ` +
        'Another run tries it again.');
}

// EXTERNAL MODULE: ./src/agents/own-files.ts
var own_files = __webpack_require__(9159);
// EXTERNAL MODULE: ./src/engine/drive.ts + 2 modules
var drive = __webpack_require__(2378);
// EXTERNAL MODULE: ./src/gate/measures/measures.ts
var measures = __webpack_require__(1052);
// EXTERNAL MODULE: ./src/project/tree.ts
var tree = __webpack_require__(1333);
// EXTERNAL MODULE: ./src/project/changes/units.ts
var units = __webpack_require__(1496);
// EXTERNAL MODULE: ./src/project/steps/then-steps.ts + 2 modules
var then_steps = __webpack_require__(899);
// EXTERNAL MODULE: ./src/project/changes/checks.ts
var changes_checks = __webpack_require__(6670);
;// CONCATENATED MODULE: ./src/agents/tasks/reading.ts


/** False if any is, and null if none is known. */
function reading_all(answers) {
    return answers.includes(false) ? false : answers.includes(true) || null;
}
/**
 * The behaviours that show in a prediction's text. `reference` is the same scenario with the
 * project's own steps.
 */
function readSteps(scenario, reference, code, nestedSteps) {
    const steps = scenario.rows.flatMap((row, at) => row.steps.map((step, index) => ({
        row,
        step,
        offered: reference.rows[at]?.steps[index]?.values ?? [],
    })));
    const checks = steps
        .filter(({ step }) => step.kind === 'then')
        .map(({ row, step }) => step.definition !== null &&
        (0,changes_checks/* hasCheck */.v)({ ...scenario, rows: [{ ...row, steps: [step] }] }, code, nestedSteps));
    // A pattern that spells out a value which the project's own takes as an argument has hard-coded
    // it.
    const uses = steps.map(({ step, offered }) => step.values.length > 0
        ? usesArguments(step, code)
        : step.definition && offered.length > 0
            ? false
            : null);
    return { checksEveryThen: reading_all(checks), usesArguments: reading_all(uses) };
}
function usesArguments({ definition, values }, code) {
    const unit = definition && code.unitAt(definition);
    const implementation = unit && functionOf(unit, code);
    const body = implementation && code.language.scopeAt(implementation)?.body;
    if (!body)
        return null;
    const names = parametersOf(implementation);
    const isUsed = (name) => body.has((node) => node.end - node.start === name.length && node.text === name);
    // Some frameworks pass a context first, which a step need not use.
    return names.length > 0 && names.slice(names.length > values.length ? 1 : 0).every(isUsed);
}
/** The function in a step's definition, or the one that it names. */
function functionOf(unit, code) {
    const within = ({ node }) => node.all((one) => code.language.scopeAt(one)?.kind === 'function')[0];
    const name = [...unit.node.names()].at(-1) ?? '';
    const named = () => [...code.units(unit.path), ...code.unitsNear(name)].find((other) => other.kind === 'function' && (0,units/* lastName */.UK)(other) === name);
    return within(unit) ?? within(named() ?? unit);
}
function parametersOf(implementation) {
    const list = implementation.child('parameters') ?? implementation.child('parameter');
    return (list?.isName ? [list] : (list?.parts ?? [])).flatMap((parameter) => {
        const named = parameter.children.filter(({ role }) => role === 'name' || role === 'pattern');
        const nodes = named.length > 0 ? named : [parameter.all((node) => node.isName)[0] ?? parameter];
        return nodes.map(({ text }) => text.replace(/^\.\.\./, '')).filter((name) => name !== 'this');
    });
}

;// CONCATENATED MODULE: ./src/agents/entrants.ts







/** Every open tree has copies of the project, and processes, on each worker that runs it. */
const mostOpenTrees = 12;
/**
 * Identical answers get the same tree, and identical files the same object, which is parsed and
 * hashed once.
 */
function treeMaker({ project, head, stripped, }) {
    const files = new Map();
    const trees = new Map();
    return (answer) => {
        if (answer.files.size === 0)
            return undefined;
        const keyed = (0,collections/* sortBy */.Ul)(answer.files, ([path]) => path).map(([path, file]) => ({
            path,
            file,
            key: (0,hash/* hash */.t)(path, file.content),
        }));
        const name = `prediction-${(0,hash/* hash */.t)(...keyed.map(({ key }) => key)).slice(0, 16)}`;
        return (0,collections/* remember */.kY)(trees, name, () => {
            const written = new Map(keyed.map(({ path, file, key }) => [path, (0,collections/* remember */.kY)(files, key, () => file)]));
            const tree = (0,project_project/* treeOf */.g7)(project, name, new Map([...stripped.overlay, ...written]), head.source);
            return { ...tree, roleOf: (path) => (written.has(path) ? 'test' : project.roleOf(path)) };
        });
    };
}
function treesOf(batch) {
    return (0,collections/* unique */.Am)(batch.flat().flatMap(({ tree }) => tree ?? []));
}
function batchesOf(tasks) {
    const batches = [];
    for (const task of tasks) {
        const last = batches.at(-1);
        if (last && treesOf([...last, task]).length <= Math.max(mostOpenTrees, task.length))
            last.push(task);
        else
            batches.push([task]);
    }
    return batches;
}
function submissionOf({ task, model, answer, tree }, listing, set, session) {
    const { rejected, files } = answer;
    const run = runOf(task, listing, answer);
    const code = tree && (0,units/* testCodeOf */.pq)(tree.files, tree.roleOf, tree.read, tree.language);
    const read = code && !('outcome' in run)
        ? readSteps(run, task.scenario, code, set.project.framework.nestedSteps)
        : { checksEveryThen: null, usesArguments: null };
    const staysWithinFiles = files.size + rejected.length > 0 ? rejected.length === 0 : null;
    const targets = task.targets.map(({ routine }) => routine);
    const thenSteps = new Map(tree && !('outcome' in run)
        ? (0,scenario/* thenLinesOf */.OK)(run).map((line) => [
            line,
            (0,then_steps/* thenStepOf */.B)(run, line, tree, session.listingOf(tree.name)),
        ])
        : []);
    return {
        model,
        reference: task.scenario,
        targets,
        run,
        rejected,
        thenSteps,
        behaviours: { ...read, staysWithinFiles },
    };
}
function runOf({ scenario }, listing, { rejected }) {
    if (!listing)
        return {
            outcome: 'generation_failure',
            failure: rejected.length > 0 ? 'all its files were rejected' : 'no test was supplied',
        };
    if ('broken' in listing) {
        const outcome = listing.byChance ? 'infrastructure_excluded' : 'compilation_failure';
        const lastLines = listing.broken.trimEnd().split('\n').slice(-4).join('\n').slice(-500);
        return { outcome, failure: `the suite does not build or load: ${lastLines}` };
    }
    const linesOf = (scenario) => `${scenario.id} ${scenario.rows.map(({ line }) => line)}`;
    const found = listing.find((one) => linesOf(one) === linesOf(scenario));
    return (found ?? {
        outcome: 'binding_failure',
        failure: 'the runner no longer finds the scenario, or all its rows',
    });
}

// EXTERNAL MODULE: ./src/gate/evidence/kills.ts
var evidence_kills = __webpack_require__(4872);
// EXTERNAL MODULE: ./src/gate/jobs/audit.ts
var jobs_audit = __webpack_require__(8035);
// EXTERNAL MODULE: ./src/gate/jobs/jobs.ts
var jobs = __webpack_require__(3682);
// EXTERNAL MODULE: ./src/gate/plan/stages.ts
var stages = __webpack_require__(192);
// EXTERNAL MODULE: ./src/gate/steps/looseness.ts
var looseness = __webpack_require__(9786);
// EXTERNAL MODULE: ./src/gate/steps/trials.ts
var steps_trials = __webpack_require__(850);
;// CONCATENATED MODULE: ./src/agents/scoring/looseness.ts


/**
 * Holds a prediction's Then steps to the rule `loose-check`. There is no answer until the jobs have
 * run.
 */
function tryLooseness(scenario, thenSteps, evidence) {
    const trials = new steps_trials/* Trials */.i(scenario, evidence);
    const kinds = [];
    for (const [line, step] of thenSteps)
        if (!trials.isWaiting)
            kinds.push((0,looseness/* loosenessOf */.h)(trials, line, step).kind);
    if (trials.isWaiting)
        return { isSound: null, jobs: trials.jobs };
    return { isSound: kinds.includes('loose') ? false : kinds.includes('sound') || null, jobs: [] };
}

;// CONCATENATED MODULE: ./src/agents/scoring/reads-source.ts

/**
 * Whether a prediction checks the form of the source, as its text or its bytecode, and so fails on
 * every mutant. The traced source has another form and does the same, as the reference shows by
 * passing on it.
 */
function readsSource(evidence, prediction, reference) {
    if ((0,evidence_kills/* detectsEdits */._K)(evidence, prediction))
        return true;
    const failsWhenTraced = evidence
        .unmutated(prediction)
        .some(({ way, failure }) => way === 'fresh' && failure?.asserted);
    return failsWhenTraced && !evidence.reach(prediction) && evidence.reach(reference) !== undefined;
}

;// CONCATENATED MODULE: ./src/agents/plan.ts







const pairsPerAuditedScenario = 4000;
/**
 * The predictions catch up after this many mutants, so that a spent budget leaves scores. Each time
 * costs a build.
 */
const helpings = [64, 256, 1024, 4096, Number.POSITIVE_INFINITY];
/**
 * The mutants of a run under `max-mutants`. Ids are hashes, so the lowest are a fair sample, and
 * the same for every model.
 */
function drawMutants(evidence, scenarios, most) {
    if (most === undefined)
        return () => true;
    const reached = (0,collections/* unique */.Am)(scenarios.flatMap((scenario) => [...(evidence.reach(scenario)?.pool ?? [])]));
    const drawn = new Set(reached.sort().slice(0, most));
    return (id) => drawn.has(id);
}
/** The next work of `evaluate`. A prediction tries only what the reference kills. */
function planEvaluation({ scenarios, thenSteps, isWanted, touched }, evidence, pace) {
    const references = [...scenarios.keys()].filter((scenario) => evidence.isReady(scenario));
    const everyOne = (0,collections/* unique */.Am)([...scenarios].flat(2));
    const ready = everyOne.filter((scenario) => evidence.isReady(scenario));
    const poolOf = (scenario) => [...(evidence.reach(scenario)?.pool ?? [])].filter(isWanted);
    const reaching = new Map();
    for (const scenario of references)
        for (const id of poolOf(scenario))
            (0,collections/* remember */.kY)(reaching, id, () => []).push(scenario);
    const mutants = (0,collections/* sortBy */.Ul)(reaching, ([id]) => id);
    const mutate = (count, sidesFor) => mutants
        .slice(0, count)
        .flatMap(([id, some]) => (0,jobs/* jobsFor */.c5)(evidence, id, (0,collections/* unique */.Am)(some.flatMap((scenario) => sidesFor(scenario, id)))));
    const challengers = (reference, id) => evidence.verdict(reference, id) === 'killed' &&
        (0,evidence_kills/* killOf */.Mf)(evidence, reference, id)?.cause !== 'timeout'
        ? (scenarios.get(reference) ?? []).filter((scenario) => evidence.isReady(scenario) && !readsSource(evidence, scenario, reference))
        : [];
    // One that fails on instrumented source may fail on any edit, and so on every mutant.
    const trials = () => ready
        .filter((scenario) => !evidence.reach(scenario) && !evidence.trial(scenario, 'touched'))
        .map((scenario) => ({
        tree: scenario.tree,
        scenarios: [scenario],
        mutant: null,
        way: 'plain',
        trial: 'touched',
        files: touched(),
    }));
    const audit = () => (0,collections/* unique */.Am)(ready.map(({ tree }) => tree)).flatMap((tree) => {
        const some = ready.filter((scenario) => scenario.tree === tree);
        const pairs = (0,collections/* sum */.cz)(some.map((scenario) => poolOf(scenario).length));
        return (0,jobs_audit/* auditJobs */.CI)(evidence, some, Math.ceil(pairs / pairsPerAuditedScenario), () => []);
    });
    return (0,stages/* firstStage */.d)([
        ['baseline', () => (0,jobs/* settleJobs */.sQ)(evidence, everyOne)],
        ['baseline', () => [...(0,jobs/* retraceJobs */.$H)(evidence, ready), ...trials()]],
        ['audit', () => (0,jobs_audit/* disagreementJobs */.dG)(evidence, ready)],
        ...helpings.flatMap((count) => [
            ['reference', () => (pace.closing ? [] : mutate(count, (reference) => [reference]))],
            ['predictions', () => mutate(count, challengers)],
        ]),
        ['audit', audit],
        [
            'Then steps',
            () => ready.flatMap((one) => tryLooseness(one, thenSteps.get(one) ?? new Map(), evidence).jobs),
        ],
    ]);
}

// EXTERNAL MODULE: ./src/gate/evidence/outcome.ts
var outcome = __webpack_require__(7149);
// EXTERNAL MODULE: ./src/gate/measures/likeness.ts
var likeness = __webpack_require__(3793);
;// CONCATENATED MODULE: ./src/agents/scoring/prediction.ts







/** As in Req2Test-Bench, no time-out counts. */
const butTimeouts = ({ cause }) => cause !== 'timeout';
function endOf(evidence, run) {
    if ('outcome' in run)
        return { ...run, failure: (0,wording/* shortened */.vI)(run.failure, 600) };
    const baseline = evidence.baseline(run);
    const ending = 'run' in baseline ? baseline.run : undefined;
    // Its limit is scaled from the reference, so the usual words would point to the wrong setting.
    const failure = ending?.status === 'timeout' ? 'it times out' : ending ? (0,outcome/* describeFailure */.Ic)(run, ending) : null;
    if (baseline.state !== 'flaky')
        return { outcome: (0,outcome/* outcomeOf */.sG)(evidence, run), failure };
    return { outcome: 'execution_failure', failure: `it passes only some of the time: ${failure}` };
}
/** Its outcome is null if the budget ended before it ran. */
function scoreSubmission(submission, evidence) {
    const { model, reference, targets, run, rejected, behaviours } = submission;
    const { id, name, file, line } = reference;
    const scenario = 'outcome' in run ? undefined : run;
    const { outcome, failure } = endOf(evidence, run);
    const passing = outcome === 'pass' ? scenario : undefined;
    const detects = passing !== undefined && readsSource(evidence, passing, reference);
    const recall = (0,evidence_kills/* recallOf */.HR)(evidence, reference, detects ? undefined : passing, 'head', butTimeouts);
    const { kept, lost, dropped, open } = recall;
    const kills = (0,evidence_kills/* referenceKills */.NL)(evidence, reference, butTimeouts).length;
    const isComplete = passing && lost.length === 0 ? (open.length > 0 ? null : kept.length > 0) : false;
    const isScored = kills > 0 && outcome !== 'infrastructure_excluded';
    const asserted = kept.filter((mutant) => passing && (0,evidence_kills/* killOf */.Mf)(evidence, passing, mutant)?.cause === 'assertion');
    const traces = scenario ? evidence.unmutated(scenario).flatMap(({ trace }) => trace ?? []) : [];
    const called = new Set(traces.flatMap(({ calls }) => calls));
    const { points } = evidence.catalogueOf('head');
    const reach = evidence.reach(reference);
    const placed = (numbers = []) => [...numbers].flatMap((number) => points.get(number) ?? []);
    const alike = (0,likeness/* likeness */.$)(evidence, reference, passing);
    return {
        id,
        name,
        location: { file, line },
        change: 'unchanged',
        reasons: [],
        steps: ((scenario ?? reference).rows[0]?.steps ?? []).map((step) => ({
            keyword: step.keyword,
            text: step.text,
            line: step.line,
            definition: scenario ? step.definition : null,
            changed: false,
        })),
        outcome,
        recall: isScored ? (0,evidence_kills/* recallShare */.XG)(recall) : null,
        killComplete: isScored ? isComplete : null,
        assertionKills: passing ? asserted.length : null,
        base: null,
        ...alike,
        score: null,
        unmeasured: detects
            ? 'it fails on any change to the text of the source, so its kills do not count'
            : null,
        killed: kept,
        killedByAssertion: asserted,
        survived: passing ? lost : [],
        dropped,
        untried: open.length,
        lost: passing ? lost : [],
        gained: [],
        prediction: {
            model,
            targets: (0,collections/* unique */.Am)(targets.map((routine) => routine.name)),
            reference: {
                kills,
                calls: placed(reach?.calls).length,
                lines: new Set(placed(reach?.points).map((point) => `${point.file}:${point.line}`)).size,
            },
            failure,
            rejected,
            behaviours: {
                callsTargets: targets.length > 0 && traces.length > 0
                    ? targets.every(({ entry }) => called.has(entry))
                    : null,
                ...behaviours,
                noLooseCheck: passing
                    ? tryLooseness(passing, submission.thenSteps, evidence).isSound
                    : null,
            },
        },
    };
}

// EXTERNAL MODULE: ./src/agents/tasks/choice.ts
var choice = __webpack_require__(16);
;// CONCATENATED MODULE: ./src/agents/score.ts










/**
 * Runs the predictions a few tasks at a time, in an order in which a spent budget leaves a fair
 * sample.
 */
async function score(session, set, answersTo) {
    const { evidence, project, pool, budget, invocation } = session;
    const treeFor = treeMaker(set);
    const entrants = (0,choice/* shuffled */.A4)(set.tasks, ({ scenario }) => scenario).map((task) => [...answersTo(task)].map(([model, answer]) => ({ task, model, answer, tree: treeFor(answer) })));
    const isWanted = drawMutants(evidence, set.chosen, project.settings['max-mutants']);
    session.timeouts.expectNoSlowerThan(set.tasks.map(({ scenario }) => scenario));
    const rows = [];
    const excluded = [...set.excluded];
    const scored = () => (0,collections/* unique */.Am)(rows.map(({ id }) => id)).length + excluded.length - set.excluded.length;
    const batches = batchesOf(entrants);
    const listings = new Map();
    for (const [index, batch] of batches.entries()) {
        const trees = treesOf(batch);
        const opened = await (0,task_set/* openInTime */.bG)(session, trees.filter(({ name }) => !listings.has(name)));
        if (!opened)
            break;
        for (const [name, listing] of opened)
            listings.set(name, 'broken' in listing ? listing : listing.map((scenario) => ({ ...scenario, alone: true })));
        const tasks = batch.map((some) => some.map((one) => submissionOf(one, one.tree && listings.get(one.tree.name), set, session)));
        const runsOf = (some) => some.flatMap(({ run }) => ('outcome' in run ? [] : [run]));
        const scenarios = new Map(tasks.map((some) => [some[0].reference, runsOf(some)]));
        const thenSteps = new Map(tasks
            .flat()
            .flatMap(({ run, thenSteps }) => ('outcome' in run ? [] : [[run, thenSteps]])));
        const contest = { scenarios, thenSteps, isWanted, touched: () => (0,tree/* touchedFiles */.E9)(set.head) };
        await (0,drive/* drive */.r)(session, (pace) => planEvaluation(contest, evidence, pace), { estimate: false });
        for (const some of tasks) {
            const { reference } = some[0];
            const exclusion = (0,task_set/* exclusionOf */.ah)(evidence, reference);
            const results = exclusion
                ? []
                : some.map((submission) => scoreSubmission(submission, evidence));
            if (exclusion)
                excluded.push(exclusion);
            else if (results.every(({ outcome }) => outcome !== null))
                rows.push(...results);
        }
        const next = batches[index + 1];
        if (!next || budget.closing || budget.stop.aborted)
            break;
        invocation.onProgress({
            type: 'note',
            text: `Scored ${scored()} of ${(0,wording/* counted */.hS)(set.tasks.length, 'task')}.`,
        });
        for (const tree of trees)
            if (!treesOf(next).includes(tree))
                await pool.release(tree.name);
    }
    const listed = new Set(rows.flatMap(({ killed, lost, dropped }) => [...killed, ...lost, ...dropped]));
    const mutants = set.head.source.mutants
        .filter(({ id }) => listed.has(id))
        .map((one) => (0,measures/* mutantReport */._E)(one, 'untried'));
    return { rows, excluded, mutants, unreached: set.unreached + set.tasks.length - scored() };
}

// EXTERNAL MODULE: ./src/agents/scoring/scores.ts + 2 modules
var scoring_scores = __webpack_require__(6288);
;// CONCATENATED MODULE: ./src/agents/evaluate.ts



















/** Scores predictions against the project's own steps. */
async function evaluate(invocation, request) {
    const started = performance.now();
    const { predictions: paths = [], validate: validation = false } = request;
    if (validation === (paths.length > 0 || request.agent !== undefined)) {
        const cause = validation
            ? "--validate scores only the project's own steps."
            : 'There is nothing to score.';
        throw new problem/* Problem */.A('usage', cause, 'Give --predictions FILE or --agent COMMAND, or else --validate.');
    }
    const logs = request.agent && paths[0] && `${paths[0]}.logs`;
    const project = await (0,own_files/* projectWithout */.E)([...paths, ...(logs ? [logs] : []), ...(request.outputs ?? [])], invocation);
    const isLocal = (0,from_settings/* sandboxKind */.MY)(invocation, project) === 'local';
    const agent = request.agent && agentOf(request.agent, isLocal, invocation.env);
    const journal = agent && paths[0] ? openJournal(paths[0]) : undefined;
    const predictions = paths.flatMap(readPredictions);
    const head = (0,project_project/* headTree */.XY)(project);
    const keep = (prediction) => {
        predictions.push(prediction);
        journal?.(prediction);
    };
    const run = { invocation, project, head, request, predictions };
    const agentNotes = agent ? await evaluate_runAgent(run, agent, logs, keep) : [];
    const scoreAll = async (session) => {
        const set = await (0,task_set/* findTasks */.Uz)(session, head, request);
        const { answersTo, notes } = validation
            ? ownSteps(set)
            : answers(set, predictions, agent?.model ?? (0,external_node_path_.parse)(paths[0]).name, agent !== undefined);
        await (0,task_set/* proveLoads */.aB)(session, set.stripped.overlay);
        const drawn = set.chosen.length === request.sample && set.chosen.length < set.suite.length;
        const found = await score(session, set, answersTo);
        return {
            ...found,
            validation,
            drawn,
            notes: [...agentNotes, ...notes, ...(0,project_project/* unparsedNotes */.wB)(head.source)],
        };
    };
    const scores = await session/* Session */.N.during(invocation, project, scoreAll, [
        'evaluate',
        request.scenarios,
        request.sample,
    ]);
    const again = [
        'evaluate',
        ...request.scenarios,
        ...(request.sample ? [`--sample=${request.sample}`] : []),
        ...(validation ? ['--validate'] : []),
    ];
    const given = agent ? [] : paths.map((path) => `--predictions=${path}`);
    const occasion = { command: 'evaluate', revisions: assemble/* noRevisions */.IL, started, again };
    const frame = (0,assemble/* frameOf */.Dm)({ ...occasion, again: [...again, ...given] }, project, invocation);
    const report = (0,assemble/* framed */.Qu)((0,scoring_scores/* judgeScores */.r)(scores), frame, (0,assemble/* secondsSince */.wv)(started));
    if (!invocation.shard)
        return report;
    const entrants = agent
        ? [agent.model, agent.command]
        : predictions.map((one) => JSON.stringify(one)).sort();
    const identity = {
        ...(await (0,sharding/* identityOf */.cu)(occasion, project)),
        'predictions or agent': (0,shards_identity/* digestOf */.ol)(entrants.map((one) => (0,hash/* hash */.t)(one))),
    };
    return (0,envelope/* asShard */.LU)(report, invocation.shard, identity, { frame, scores });
}
/** It has a session of its own, since the agent's time is no part of the budget. */
async function evaluate_runAgent(run, agent, logs, keep) {
    const { invocation, project, head, request, predictions } = run;
    const { set, tasks } = await session/* Session */.N.during(invocation, project, async (session) => {
        const set = await (0,task_set/* findTasks */.Uz)(session, head, request);
        const answered = byModel(predictions, idsOf(set)).models.get(agent.model);
        const tasks = set.tasks.filter(({ scenario }) => !answered?.has(scenario.id));
        if (tasks.length > 0)
            await (0,task_set/* proveLoads */.aB)(session, (0,task_set/* workspaceFor */.lA)(tasks, set));
        return { set, tasks };
    });
    if (tasks.length === 0)
        return [];
    const unkept = logs ? '' : ' Without --predictions FILE, its answers are not kept.';
    invocation.onProgress({
        type: 'note',
        text: `Running the agent on ${(0,wording/* counted */.hS)(tasks.length, 'task')}.${unkept}`,
    });
    const notes = await generate(invocation, set, { agent, tasks, logs, keep });
    const caveat = "The agent ran in the local sandbox, which does not keep it from reading the host's files, " +
        'the answers among them.';
    return agent.local ? [caveat, ...notes] : notes;
}


/***/ }),

/***/ 6288:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  o: () => (/* binding */ joined),
  r: () => (/* binding */ judgeScores)
});

// EXTERNAL MODULE: ./src/gate/judge/draft.ts
var draft = __webpack_require__(6696);
// EXTERNAL MODULE: ./src/gate/judge/judge.ts + 1 modules
var judge = __webpack_require__(171);
// EXTERNAL MODULE: ./src/gate/measures/measures.ts
var measures = __webpack_require__(1052);
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
// EXTERNAL MODULE: ./src/model/wording.ts
var wording = __webpack_require__(1017);
// EXTERNAL MODULE: ./src/model/leaderboard.ts
var leaderboard = __webpack_require__(4918);
// EXTERNAL MODULE: ./src/model/report.ts + 1 modules
var report = __webpack_require__(8014);
;// CONCATENATED MODULE: ./src/agents/scoring/bootstrap.ts

const replicates = 2000;
/**
 * The minimal standard generator of Park and Miller. A fixed seed gives the same tasks the same
 * interval.
 */
function seeded() {
    const modulus = 2 ** 31 - 1;
    let state = 20_261_201;
    return () => {
        state = (state * 48_271) % modulus;
        return state / modulus;
    };
}
/**
 * A mean, with its percentile interval. Scenarios of one file share steps and fail together, so
 * whole files are drawn.
 */
function estimate(scores) {
    const files = (0,collections/* sortBy */.Ul)((0,collections/* groupBy */.$z)(scores, ({ file }) => file), ([file]) => file).map(([, some]) => ({
        total: (0,collections/* sum */.cz)(some.map(({ value }) => value)),
        count: some.length,
    }));
    const meanOf = (some) => (0,collections/* sum */.cz)(some.map(({ total }) => total)) / (0,collections/* sum */.cz)(some.map(({ count }) => count));
    const known = { value: scores.length > 0 ? meanOf(files) : null, tasks: scores.length };
    if (files.length < 2)
        return { ...known, interval: null };
    const random = seeded();
    const draw = () => files[Math.floor(random() * files.length)];
    const means = Float64Array.from({ length: replicates }, () => meanOf(files.map(draw))).sort();
    const tail = replicates * 0.025;
    return { ...known, interval: [means[tail], means[replicates - 1 - tail]] };
}

;// CONCATENATED MODULE: ./src/agents/scoring/leaderboard.ts




const referenceOf = ([row]) => row.prediction.reference;
const leaderboard_measures = {
    pass: { counts: () => true, of: ({ outcome }) => outcome === 'pass' },
    killComplete: {
        counts: (rows) => referenceOf(rows).kills > 0 && rows.every(({ untried }) => untried === 0),
        of: ({ killComplete }) => killComplete,
    },
    apiF1: { counts: (rows) => referenceOf(rows).calls > 0, of: ({ apiF1 }) => apiF1 },
    coverageJaccard: {
        counts: (rows) => referenceOf(rows).lines > 0,
        of: ({ coverageJaccard }) => coverageJaccard,
    },
    recall: {
        counts: (rows) => referenceOf(rows).kills > 0 &&
            rows.every(({ recall, untried }) => recall !== null || untried === 0),
        of: ({ recall }) => recall,
    },
};
function tabulate(names, make) {
    return Object.fromEntries(names.map((name) => [name, make(name)]));
}
/** An entry for each model, the best first. */
function entriesOf(rows) {
    const byTask = (0,collections/* groupBy */.$z)(rows, ({ id }) => id);
    const entries = [...(0,collections/* groupBy */.$z)(rows, ({ prediction }) => prediction.model)].map(([model, own]) => {
        const included = own.filter(({ outcome }) => outcome !== 'infrastructure_excluded');
        const count = (test) => own.filter(test).length;
        return {
            model,
            measures: tabulate(leaderboard/* measureNames */.LB, (name) => {
                const { counts, of } = leaderboard_measures[name];
                const counted = included.filter(({ id }) => counts(byTask.get(id) ?? []));
                return estimate(counted.map((row) => ({ file: row.location?.file ?? '', value: Number(of(row)) })));
            }),
            outcomes: tabulate(report/* outcomes */.KI, (name) => count(({ outcome }) => outcome === name)),
            behaviours: tabulate(leaderboard/* behaviourNames */.Mz, (name) => ({
                yes: count(({ prediction }) => prediction.behaviours[name] === true),
                no: count(({ prediction }) => prediction.behaviours[name] === false),
            })),
            droppedPairs: (0,collections/* sum */.cz)(own.map(({ dropped }) => dropped.length)),
            rejectedFiles: (0,collections/* sum */.cz)(own.map(({ prediction }) => prediction.rejected.length)),
        };
    });
    const by = (name) => (entry) => -(entry.measures[name].value ?? 0);
    return (0,collections/* sortBy */.Ul)(entries, by('killComplete'), by('recall'), by('pass'), ({ model }) => model);
}

;// CONCATENATED MODULE: ./src/agents/scoring/scores.ts






function joined(parts) {
    return {
        ...parts[0],
        rows: parts.flatMap(({ rows }) => rows),
        excluded: parts.flatMap(({ excluded }) => excluded),
        unreached: (0,collections/* sum */.cz)(parts.map(({ unreached }) => unreached)),
        mutants: parts.flatMap(({ mutants }) => mutants),
        notes: (0,collections/* unique */.Am)(parts.flatMap(({ notes }) => notes)),
    };
}
function judgeScores(scores) {
    const { validation, unreached } = scores;
    const rows = (0,collections/* sortBy */.Ul)(scores.rows, ({ location }) => location?.file ?? '', ({ location }) => location?.line ?? 0, ({ prediction }) => prediction.model);
    const excluded = (0,collections/* sortBy */.Ul)(scores.excluded, ({ scenario }) => scenario);
    const tasks = (0,collections/* unique */.Am)(rows.map(({ id }) => id)).length;
    const unfinished = (0,collections/* unique */.Am)(rows.flatMap(({ id, untried }) => (untried > 0 ? [id] : []))).length;
    const [killed, survived] = [
        new Set(rows.flatMap((row) => row.killed)),
        new Set(rows.flatMap((row) => row.lost)),
    ];
    const mutants = (0,collections/* sortBy */.Ul)(new Map(scores.mutants.map((mutant) => [mutant.id, mutant])).values(), ({ file }) => file, ({ line }) => line, ({ column }) => column, ({ id }) => id).map((mutant) => ({
        ...mutant,
        status: killed.has(mutant.id) ? 'killed' : survived.has(mutant.id) ? 'survived' : 'dropped',
    }));
    const notes = [
        scores.drawn &&
            `This is a sample of ${(0,wording/* counted */.hS)(tasks + unreached + excluded.length, 'scenario')}.`,
        unreached > 0 &&
            `The budget ended before ${(0,wording/* counted */.hS)(unreached, 'task')} ran. ` +
                'Run it again to go on, or raise the budget.',
        unfinished > 0 &&
            `A limit left mutants untried in ${(0,wording/* counted */.hS)(unfinished, 'task')}: ` +
                'their recall is over a sample, and KillComplete@1 leaves them out.',
        ...scores.notes,
    ].filter((note) => note !== false);
    return {
        scenarios: rows,
        mutants,
        notes,
        summary: {
            ...judge/* nothingJudged */.Vp.summary,
            ...(0,measures/* deltasOf */.bE)(rows),
            score: (0,measures/* scoreOfScenarios */.hR)(rows),
            sample: scores.drawn || unreached + unfinished > 0,
        },
        drafts: [...(validation ? deviations(rows, excluded) : []), ...withoutEvidence(rows, excluded)],
        leaderboard: { validation, tasks, entries: entriesOf(rows), excluded, comparisons: [] },
    };
}
/**
 * The project's own steps ran twice, so whatever falls short of 100% is a fault of the set-up or
 * the suite.
 */
function deviations(rows, excluded) {
    const left = excluded.map(({ scenario, reason, skipped }) => (0,draft/* draft */.K4)('failing-scenario', scenario, `${scenario} is no task: ${reason}`, { mild: skipped }));
    const short = rows.flatMap(({ id, location, outcome, lost, dropped, apiF1, coverageJaccard, prediction }) => {
        const rest = { scenario: id, location };
        if (outcome !== 'pass')
            return [
                (0,draft/* draft */.K4)('failing-scenario', id, `The project's own steps do not pass as a prediction: ${prediction.failure}`, rest),
            ];
        const advice = "Its results vary, and so will the agents' scores.";
        if (lost.length > 0)
            return [
                (0,draft/* draft */.K4)('lost-kill', id, `The same steps missed ${(0,wording/* counted */.hS)(lost.length, 'fault')} that they caught ` +
                    `in another run. ${advice}`, { ...rest, mutants: lost }),
            ];
        const varies = dropped.length > 0 || [apiF1, coverageJaccard].some((share) => share !== null && share < 1);
        return varies
            ? [
                (0,draft/* draft */.K4)('inconclusive', id, `The same steps did not do the same in two runs. ${advice}`, {
                    ...rest,
                    mild: true,
                }),
            ]
            : [];
    });
    return [...short, ...left];
}
function withoutEvidence(rows, [first]) {
    const finding = (message) => [(0,draft/* draft */.K4)('inconclusive', 'evaluation', message)];
    if (rows.every(({ outcome }) => outcome === 'infrastructure_excluded'))
        return finding(`No task was scored.${first ? ` In ${first.scenario}, ${first.reason}` : ''}`);
    return rows.some(({ prediction }) => prediction.reference.lines > 0)
        ? []
        : finding("The project's own steps run no source. " +
            'Check the source globs, and set build if source is compiled first.');
}


/***/ })

};
