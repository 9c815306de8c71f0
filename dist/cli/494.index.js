export const id = 494;
export const ids = [494];
export const modules = {

/***/ 3494:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  init: () => (/* binding */ init)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(8815);
;// CONCATENATED MODULE: ./src/init/settings-file.ts

/** What is worth pinning even when it was detected, as these are the lines that a team comes to edit. */
const pinned = ['name', 'framework', 'source', 'runner-args', 'build', 'image', 'setup'];
/** `action` is OWNER/REPO@REF, where the schema is published too. */
function settingsFile(settings, overrides, action) {
    const detected = pinned.filter((name) => settings[name] && !(name === 'image' && settings.dockerfile));
    // The command and the Action each have the default sandbox that suits them.
    const given = Object.keys(overrides).filter((name) => name !== 'sandbox');
    const listed = (name) => [overrides[name] ?? []].flat();
    const values = {
        ...settings,
        tests: listed('tests'),
        rules: Object.fromEntries(listed('rules').map((rule) => rule.split('=').map((part) => part.trim()))),
    };
    const schema = `https://raw.githubusercontent.com/${action.replace('@', '/')}/schemas/killgate.schema.json`;
    const body = Object.fromEntries([...detected, ...given].map((name) => [name, values[name]]));
    return `# yaml-language-server: $schema=${schema}\n${(0,dist/* stringify */.As)(body, { lineWidth: 0 })}`;
}

// EXTERNAL MODULE: ./src/model/wording.ts
var wording = __webpack_require__(1017);
;// CONCATENATED MODULE: ./src/init/workflow-file.ts


function workflowFile({ name, directory, action }) {
    const stem = name === undefined ? 'killgate' : `killgate-${name.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '-')}`;
    const workflow = new dist/* Document */.yo({
        name: (0,wording/* suiteTitle */.h9)(name ?? null),
        on: { pull_request: { types: ['opened', 'synchronize', 'reopened', 'labeled', 'unlabeled'] }, merge_group: null },
        permissions: { contents: 'read', actions: 'read', checks: 'write', 'pull-requests': 'write' },
        concurrency: { group: `${stem}-\${{ github.ref }}`, 'cancel-in-progress': true },
        jobs: {
            killgate: {
                // A required check is chosen by its job's name, so each suite needs its own.
                name: name === undefined ? undefined : `killgate (${name})`,
                'runs-on': 'ubuntu-latest',
                steps: [
                    { uses: 'actions/checkout@v5', with: { 'persist-credentials': false } },
                    { uses: action, with: directory === '' ? undefined : { 'working-directory': directory } },
                ],
            },
        },
    });
    const types = workflow.getIn(['on', 'pull_request', 'types']);
    types.flow = true;
    return {
        path: `.github/workflows/${stem}.yml`,
        text: workflow.toString({ nullStr: '', lineWidth: 0, flowCollectionPadding: false }),
    };
}

// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(8734);
// EXTERNAL MODULE: ./src/settings/file.ts
var file = __webpack_require__(3063);
// EXTERNAL MODULE: ./src/commands/measure.ts + 1 modules
var measure = __webpack_require__(1034);
// EXTERNAL MODULE: ./src/commands/project.ts + 4 modules
var commands_project = __webpack_require__(514);
;// CONCATENATED MODULE: ./src/commands/init.ts









const placeholder = 'OWNER/killgate@v0';
/** Three scenarios of a real project can reach thousands, which would take the whole budget and prove no more. */
const provingMutants = 30;
async function init(invocation, { action = placeholder }) {
    if (!/^[\w.-]+\/[\w.-]+@[\w./-]+$/.test(action)) {
        throw new problem/* Problem */.A('usage', `--action ${action} does not name an Action.`, 'Give it as OWNER/REPO@REF.');
    }
    const project = await (0,commands_project/* openProject */.U8)(invocation);
    // Settings that find no source are refused here, since a file that is once written is kept.
    (0,commands_project/* headTree */.XY)(project);
    const { root, directory } = project.repository;
    const settings = { ...project.settings, name: project.settings.name ?? (directory || undefined) };
    async function create(path, text) {
        const written = await writeNew((0,external_node_path_.join)(root, path), text);
        invocation.onProgress({ type: 'note', text: written ? `Wrote ${path}` : `Kept ${path} as it was` });
        return written;
    }
    const workflow = workflowFile({ name: settings.name, directory, action });
    const fileName = file/* settingsFileNames */.Oj.find((name) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, directory, name))) ?? 'killgate.yml';
    await create(external_node_path_.posix.join(directory, fileName), settingsFile(settings, invocation.overrides, action));
    const isNew = await create(workflow.path, workflow.text);
    // It is the file that has to be proved, so no flag may stand in for it.
    const { sandbox } = invocation.overrides;
    const overrides = { ...(sandbox && { sandbox }), 'max-mutants': String(provingMutants) };
    const proof = await (0,measure.measure)({ ...invocation, overrides }, { scenarios: [], limit: 3 });
    const { passing, selected, score } = proof.summary;
    return {
        conclusion: proof.conclusion === 'pass' && passing === selected && score.reached > 0 ? 'pass' : 'inconclusive',
        proof,
        workflowToEdit: isNew && action === placeholder ? workflow.path : undefined,
    };
}
async function writeNew(path, text) {
    try {
        await (0,promises_.mkdir)((0,external_node_path_.dirname)(path), { recursive: true });
        await (0,promises_.writeFile)(path, text, { flag: 'wx' });
        return true;
    }
    catch (error) {
        const { code, syscall } = error;
        if (code === 'EEXIST' && syscall === 'open')
            return false;
        throw new problem/* Problem */.A('environment', `Cannot write ${path}: ${(0,problem/* messageOf */.b)(error)}.`, 'Make its folder writable.');
    }
}


/***/ })

};
