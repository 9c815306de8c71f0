export const id = 11;
export const ids = [11];
export const modules = {

/***/ 5943:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  DockerSandbox: () => (/* binding */ DockerSandbox)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(8734);
;// CONCATENATED MODULE: ./src/engine/sandbox/docker/confinement.ts
/** Threads count too, and a browser has hundreds. */
const mostProcesses = 2048;
/** What root needs to act as root on files, to change user, and to serve on a low port. */
const capabilities = [
    'CHOWN',
    'DAC_OVERRIDE',
    'FOWNER',
    'FSETID',
    'KILL',
    'SETGID',
    'SETUID',
    'NET_BIND_SERVICE',
];
function confinement({ network, memoryMiB }) {
    const bytes = memoryMiB * 2 ** 20;
    return {
        // With no network, no other name would resolve, and many libraries look up their own.
        Hostname: network ? undefined : 'localhost',
        HostConfig: {
            NetworkMode: network ?? 'none',
            Memory: bytes,
            MemorySwap: bytes,
            // The default of 64 MiB crashes browsers. What is used counts towards the memory limit.
            ShmSize: bytes,
            PidsLimit: mostProcesses,
            CapDrop: ['ALL'],
            CapAdd: capabilities,
            SecurityOpt: ['no-new-privileges'],
        },
    };
}

// EXTERNAL MODULE: external "node:readline"
var external_node_readline_ = __webpack_require__(481);
// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(7075);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ./src/engine/sandbox/own-script.ts
var own_script = __webpack_require__(5168);
// EXTERNAL MODULE: ./node_modules/tar-stream/index.js
var tar_stream = __webpack_require__(6118);
// EXTERNAL MODULE: ./src/engine/sandbox/layout.ts
var layout = __webpack_require__(2626);
;// CONCATENATED MODULE: ./src/engine/sandbox/docker/archive.ts



/**
 * Every folder has an entry of its own, so that the engine gives it to the user, and replaces a
 * link in its place.
 */
function archiveOf(files, mtime, user, emptyFolders = []) {
    const archive = (0,tar_stream.pack)();
    // A plain header holds only whole seconds.
    const pax = mtime.getMilliseconds() === 0 ? undefined : { mtime: (mtime.getTime() / 1000).toFixed(3) };
    const shared = { ...user, mtime, pax };
    for (const name of (0,layout/* foldersOf */.p)([
        ...emptyFolders.map((folder) => `${folder}/any`),
        ...files.keys(),
    ])) {
        archive.entry({ ...shared, name, type: 'directory', mode: 0o755 });
    }
    for (const [name, { content, kind }] of files) {
        if (kind === 'link')
            archive.entry({ ...shared, name, type: 'symlink', linkname: content.toString() });
        else
            archive.entry({ ...shared, name, mode: kind === 'executable' ? 0o755 : 0o644 }, content);
    }
    archive.finalize();
    return external_node_stream_.Readable.from(archive);
}

;// CONCATENATED MODULE: ./src/engine/sandbox/docker/exec.ts


const killedStatus = 137;
/**
 * The runtime makes each exec the leader of a new group. The engine tells only its id on the host,
 * so it tells its own.
 */
async function startExec(container, { script, args, env, directory }) {
    const exec = await container.exec({
        Cmd: ['/bin/sh', '-c', 'echo $$; exec /bin/sh -c "$@"', 'sh', script, 'sh', ...args],
        Env: Object.entries(env).map(([name, value]) => `${name}=${value}`),
        WorkingDir: directory,
        AttachStdin: true,
        AttachStdout: true,
        AttachStderr: true,
    });
    const socket = await exec.start({ hijack: true, stdin: true });
    const { firstLine, rest: stdout } = splitFirstLine();
    const stderr = new external_node_stream_.PassThrough();
    const exited = demultiplex(container, socket, stdout, stderr).then(() => statusOf(exec));
    const line = await firstLine;
    if (!/^\d+$/.test(line))
        throw new Error(line || 'a process ended before it began');
    return { group: Number(line), stdin: forgiving(socket), stdout, stderr, exited };
}
/** Unlike demuxStream alone, this ends both streams, and resolves when it has. */
async function demultiplex(container, socket, out, err) {
    container.modem.demuxStream(socket, out, err);
    await new Promise((resolve) => socket.on('end', resolve).on('close', resolve).on('error', resolve));
    socket.destroy();
    for (const stream of new Set([out, err]))
        stream.end();
}
/** Output may end a moment before the engine records the status. */
async function statusOf(exec) {
    try {
        for (let pauseMs = 2;; pauseMs = Math.min(pauseMs * 2, 200)) {
            const { Running, ExitCode } = await exec.inspect();
            if (!Running)
                return ExitCode ?? killedStatus;
            await (0,promises_.setTimeout)(pauseMs);
        }
    }
    catch {
        return killedStatus;
    }
}
function forgiving(socket) {
    return new external_node_stream_.Writable({
        write: (chunk, _, done) => void socket.write(chunk, () => done()),
        final(done) {
            socket.end();
            done();
        },
    });
}
function splitFirstLine() {
    let found;
    let head = '';
    const firstLine = new Promise((resolve) => {
        found = resolve;
    });
    const rest = new external_node_stream_.Transform({
        transform(chunk, _, done) {
            if (head === undefined)
                return done(null, chunk);
            const end = chunk.indexOf('\n');
            head += chunk.subarray(0, end < 0 ? undefined : end);
            if (end < 0)
                return done();
            found(head.trim());
            head = undefined;
            done(null, chunk.subarray(end + 1));
        },
        flush(done) {
            found(head ?? '');
            done();
        },
    });
    return { firstLine, rest };
}

// EXTERNAL MODULE: ./src/engine/sandbox/owner.ts
var owner = __webpack_require__(2665);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/dockerode/lib/docker.js
var lib_docker = __webpack_require__(9040);
var docker_default = /*#__PURE__*/__webpack_require__.n(lib_docker);
// EXTERNAL MODULE: ./src/engine/time-limit.ts
var time_limit = __webpack_require__(3471);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 13 modules
var schemas = __webpack_require__(5491);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/errors.js
var errors = __webpack_require__(961);
;// CONCATENATED MODULE: ./src/engine/sandbox/docker/config.ts






const login = schemas/* object */.Ikc({
    auth: schemas/* string */.YjP(),
    username: schemas/* string */.YjP(),
    password: schemas/* string */.YjP(),
    identitytoken: schemas/* string */.YjP(),
});
const configSchema = schemas/* object */.Ikc({
    auths: schemas/* record */.g1P(schemas/* string */.YjP(), login.partial()).nullish(),
    credHelpers: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP()).nullish(),
    credsStore: schemas/* string */.YjP().optional(),
    currentContext: schemas/* string */.YjP().optional(),
});
const contextSchema = schemas/* object */.Ikc({ Endpoints: schemas/* object */.Ikc({ docker: schemas/* object */.Ikc({ Host: schemas/* string */.YjP() }) }) });
function configFolder(env) {
    return env.DOCKER_CONFIG || (0,external_node_path_.join)(env.HOME || (0,external_node_os_.homedir)(), '.docker');
}
/** The `docker` command's own settings, which dockerode does not read. */
function dockerConfig(env) {
    const path = (0,external_node_path_.join)(configFolder(env), 'config.json');
    return (0,external_node_fs_.existsSync)(path) ? read(path, configSchema) : {};
}
/** Docker Desktop, Colima and rootless engines are found through a context. */
function engineAddress(env) {
    if (env.DOCKER_HOST)
        return env.DOCKER_HOST;
    const context = env.DOCKER_CONTEXT || dockerConfig(env).currentContext || 'default';
    if (context === 'default')
        return 'unix:///var/run/docker.sock';
    const id = (0,external_node_crypto_.createHash)('sha256').update(context).digest('hex');
    return read((0,external_node_path_.join)(configFolder(env), 'contexts', 'meta', id, 'meta.json'), contextSchema).Endpoints
        .docker.Host;
}
function read(path, schema) {
    try {
        return schema.parse(JSON.parse((0,external_node_fs_.readFileSync)(path, 'utf8')));
    }
    catch (error) {
        // A parser's message quotes the file, which may hold passwords.
        const reason = error instanceof SyntaxError || error instanceof errors/* ZodError */.G
            ? 'it is malformed'
            : (0,problem/* messageOf */.b)(error);
        throw new problem/* Problem */.A('environment', `Docker's settings in ${path} cannot be read: ${reason}.`, 'Repair that file, or point DOCKER_CONFIG at another folder.');
    }
}

;// CONCATENATED MODULE: ./src/engine/sandbox/docker/engine.ts






/**
 * The API version 1.N that the requests are written for. An engine that lacks it is asked for its
 * nearest.
 */
const preferredMinor = 44;
const patienceMs = 30_000;
async function connect(env, signal, liveness) {
    const address = engineAddress(env);
    try {
        const connection = connectionTo(address, env);
        const abortSignal = (0,time_limit/* withinMs */.S)(patienceMs, signal);
        // The typings lack this overload.
        const probe = new (docker_default())(connection);
        const { ApiVersion, MinAPIVersion } = await probe.version({ abortSignal });
        if (!ApiVersion)
            throw new Error('what answers there is something else');
        const minor = Math.min(minorOf(ApiVersion), Math.max(minorOf(MinAPIVersion ?? '1.0'), preferredMinor));
        const agent = liveness.agent(connection.protocol === 'https');
        const docker = new (docker_default())({
            ...connection,
            version: `v1.${minor}`,
            agent,
        });
        void liveness.watch(docker);
        return docker;
    }
    catch (error) {
        throw new problem/* Problem */.A('environment', `No Docker engine answers at ${address}: ${(0,problem/* messageOf */.b)(error).trim()}.`, error.code === 'EACCES'
            ? 'Add this user to the group that owns the socket, or use `sandbox: local`.'
            : 'Start Docker, point DOCKER_HOST at a running engine, or use `sandbox: local`.');
    }
}
function minorOf(version) {
    return Number(version.split('.')[1]);
}
/** Every field is given, because dockerode fills the others from process.env. */
function connectionTo(address, env) {
    const plain = {
        host: undefined,
        protocol: 'http',
        ca: undefined,
        cert: undefined,
        key: undefined,
    };
    if (/^unix:\/\/./.test(address))
        return { ...plain, socketPath: address.slice('unix://'.length) };
    const url = new URL(address.includes('://') ? address : `tcp://${address}`);
    if (url.protocol !== 'tcp:')
        throw new Error('only unix:// and tcp:// addresses are supported');
    if (!env.DOCKER_TLS_VERIFY)
        return { ...plain, host: url.hostname, port: url.port || 2375 };
    const [ca, cert, key] = ['ca', 'cert', 'key'].map((name) => (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(env.DOCKER_CERT_PATH || configFolder(env), `${name}.pem`)));
    return { host: url.hostname, port: url.port || 2376, protocol: 'https', ca, cert, key };
}
function engine_statusOf(error) {
    return error.statusCode;
}
/** The engine's own words, without dockerode's guess at what the status means. */
function engineMessage(error) {
    return (0,problem/* messageOf */.b)(error)
        .replace(/^\(HTTP code \d+\) .*? - /, '')
        .trim();
}

;// CONCATENATED MODULE: ./src/engine/sandbox/docker/leftovers.ts


const label = 'killgate.owner';
/** An image that is committed from a container inherits them. */
function ownLabels() {
    return { [label]: (0,owner/* ownMark */.a1)() };
}
async function removeContainer(container) {
    try {
        await container.remove({ force: true, v: true });
    }
    catch (error) {
        // The engine is removing it already.
        if (engine_statusOf(error) === 409)
            await container.wait({ condition: 'removed' }).catch(() => { });
    }
}
async function removeImage(image) {
    await image.remove({ force: true, noprune: true }).catch(() => { });
}
/** Removes what dead runs left. What cannot be listed or removed is left to the next run. */
async function sweep(docker) {
    const filters = { label: [label] };
    const abandoned = ({ Labels, Created }) => (0,owner/* isAbandoned */.zI)(Labels[label] ?? '', Created * 1000);
    const containers = await docker.listContainers({ all: true, filters }).catch(() => []);
    await Promise.all(containers.filter(abandoned).map(({ Id }) => removeContainer(docker.getContainer(Id))));
    const images = await docker.listImages({ filters }).catch(() => []);
    await Promise.all(images.filter(abandoned).map(({ Id }) => removeImage(docker.getImage(Id))));
}

// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(8321);
;// CONCATENATED MODULE: ./src/engine/sandbox/docker/unpacker.ts


/** Hands archives to a running unpack-archives.sh, one at a time. */
function unpackerOf(process) {
    process.stderr.resume();
    const replies = (0,external_node_readline_.createInterface)(process.stdout)[Symbol.asyncIterator]();
    let last = Promise.resolve(true);
    return (archive) => {
        last = last.then(async () => {
            const bytes = await (0,consumers_.buffer)(archive);
            process.stdin.write(`${bytes.length}\n`);
            process.stdin.write(bytes);
            return (await replies.next()).value === 'unpacked';
        });
        return last;
    };
}

;// CONCATENATED MODULE: ./src/engine/sandbox/docker/container.ts








const emptyingMs = 3000;
/** The container lasts as long as our connection to its input does. */
function createContainer(docker, options) {
    return docker.createContainer({
        ...options,
        Entrypoint: ['/bin/sh', '-c'],
        Cmd: [(0,own_script/* ownScript */.k)('keep-container.sh')],
        Labels: ownLabels(),
        Healthcheck: { Test: ['NONE'] },
        AttachStdin: true,
        OpenStdin: true,
        StdinOnce: true,
        HostConfig: {
            ...options.HostConfig,
            Init: true,
            AutoRemove: true,
            LogConfig: { Type: 'none', Config: {} },
        },
    });
}
class RunningContainer {
    container;
    keeper;
    replies;
    user;
    unpacker;
    running;
    constructor(container, keeper, replies, user) {
        this.container = container;
        this.keeper = keeper;
        this.replies = replies;
        this.user = user;
    }
    static async start(container) {
        const request = { stream: true, hijack: true, stdin: true, stdout: true, stderr: true };
        const keeper = (await container.attach(request));
        const output = new external_node_stream_.PassThrough();
        demultiplex(container, keeper, output, output);
        const replies = (0,external_node_readline_.createInterface)(output)[Symbol.asyncIterator]();
        try {
            await container.start();
            const { value: greeting = 'the container ended at once' } = await replies.next();
            const [, uid, gid] = /^user (\d+) (\d+)$/.exec(greeting) ?? [];
            if (!uid)
                throw new Error(`the image needs /bin/sh and the usual commands: ${greeting}`);
            // dockerode sends its options as a body, which some engines take for the start of input.
            keeper.write('\n');
            return new RunningContainer(container, keeper, replies, {
                uid: Number(uid),
                gid: Number(gid),
            });
        }
        catch (error) {
            keeper.destroy();
            throw error;
        }
    }
    /** `directory` is absolute. It and every folder above it become the user's. */
    async write(directory, files, modified) {
        await this.container.putArchive(this.archive(directory, files, modified), { path: '/' });
    }
    /**
     * As `write`, and quicker. What tar refuses, such as a file in the place of a folder, is left to
     * the engine.
     */
    async update(directory, files, modified) {
        const script = (0,own_script/* ownScript */.k)('unpack-archives.sh');
        this.unpacker ??= this.spawn({ script, args: [], env: {}, directory: '/' }).then(unpackerOf);
        const unpack = await this.unpacker;
        if (!(await unpack(this.archive(directory, files, modified))))
            await this.write(directory, files, modified);
    }
    /**
     * Ahead of removal. As it unmounts a container, the kernel would first write all its new files to
     * the disk.
     */
    async empty(directory) {
        this.keeper.write(`${directory}\n`);
        await Promise.race([this.replies.next(), (0,promises_.setTimeout)(emptyingMs, undefined, { ref: false })]);
    }
    archive(directory, files, modified) {
        const folder = directory.replace(/^\/|\/$/g, '');
        const placed = new Map([...files].map(([name, file]) => [`${folder}/${name}`, file]));
        return archiveOf(placed, modified, this.user, [folder]);
    }
    /**
     * Several probes stay alive, and one works at a time: the one that was last started or spoken to.
     */
    async spawnOn(copy, command) {
        await this.pointAt(copy);
        const process = await this.spawn(command);
        const stdin = new external_node_stream_.Writable({
            write: (chunk, _encoding, done) => void this.pointAt(copy).then(() => process.stdin.write(chunk, () => done())),
            final: (done) => void process.stdin.end(() => done()),
        });
        return { ...process, stdin };
    }
    async pointAt(copy) {
        if (this.running === copy)
            return;
        this.running = copy;
        this.keeper.write(`run ${copy}\n`);
        await this.replies.next();
    }
    async spawn(command) {
        const { group, ...started } = await startExec(this.container, command);
        const kill = async () => {
            this.keeper.write(`${group}\n`);
            await this.replies.next();
            await started.exited;
        };
        return { ...started, kill };
    }
}

// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(7067);
// EXTERNAL MODULE: external "node:https"
var external_node_https_ = __webpack_require__(4708);
;// CONCATENATED MODULE: ./src/engine/sandbox/docker/liveness.ts




const pauseMs = 5000;
const liveness_patienceMs = 10_000;
/** Counted, and not timed, since our own process can be too busy to hear an answer. */
const mostMissed = 3;
/**
 * Notices an engine that stops answering and keeps its connections open, and then ends them all.
 */
class Liveness {
    /** Set once the engine is given up. */
    loss;
    sockets = new Set();
    stopped = new AbortController();
    /** Every request must go through this. */
    agent(isSecure) {
        const agent = isSecure ? new external_node_https_.Agent() : new external_node_http_.Agent();
        const connect = agent.createConnection.bind(agent);
        agent.createConnection = (options, done) => {
            if (this.loss)
                return void done(this.loss);
            const socket = connect(options, done);
            this.sockets.add(socket.on('close', () => this.sockets.delete(socket)));
            return socket;
        };
        return agent;
    }
    async watch(docker) {
        const { signal } = this.stopped;
        // The typings lack this overload.
        const engine = docker;
        for (let missed = 0; missed < mostMissed;) {
            await (0,promises_.setTimeout)(pauseMs, undefined, { ref: false });
            if (signal.aborted)
                return;
            const isAnswered = engine.ping({ abortSignal: signal }).then(() => true, () => false);
            const answered = await Promise.race([
                isAnswered,
                (0,promises_.setTimeout)(liveness_patienceMs, false, { ref: false }),
            ]);
            missed = answered ? 0 : missed + 1;
        }
        this.loss = new problem/* Problem */.A('environment', `The Docker engine has not answered for ${(mostMissed * (pauseMs + liveness_patienceMs)) / 1000} s.`, 'Restart it, and run Killgate again. That run removes the containers of this one.');
        for (const socket of this.sockets)
            socket.on('error', () => { }).destroy(this.loss);
    }
    stop() {
        this.stopped.abort();
    }
}

// EXTERNAL MODULE: external "node:stream/promises"
var external_node_stream_promises_ = __webpack_require__(6466);
// EXTERNAL MODULE: ./src/engine/sandbox/output.ts
var sandbox_output = __webpack_require__(121);
;// CONCATENATED MODULE: ./src/engine/sandbox/docker/project.ts






const home = '/killgate/home';
const project = `${home}/project`;
/** Plays the part that the user's work tree has in the local sandbox. */
const installed = '/killgate/installed';
/** With no set-up, dependencies are those that the image has in its WORKDIR. */
async function copyProject(container, workdir, options) {
    await container.write(project, options.files, (0,layout/* yesterday */.j)());
    const folder = workdir.replace(/\/$/, '');
    if (!folder)
        return;
    await arrange(container, 'link-dependencies.sh', folder, options);
    await arrange(container, 'point-at-copy.sh', folder, options);
}
async function setUpProject(container, setup, options) {
    const { files, directory, env, onProgress } = options;
    await container.write(installed, files, (0,layout/* yesterday */.j)());
    await container.write(project, files, (0,layout/* yesterday */.j)());
    onProgress({ type: 'note', text: 'Running set-up' });
    const script = `exec 2>&1; set -e; ${setup}`;
    const process = await container.spawn({
        script,
        args: [],
        env,
        directory: external_node_path_.posix.join(installed, directory),
    });
    process.stdin.end();
    let output = '';
    const streams = [process.stdout, process.stderr].map((stream) => stream.setEncoding('utf8').on('data', (text) => {
        output = (output + text).slice(-8000);
        onProgress({ type: 'output', text });
    }));
    const [status] = await Promise.all([process.exited, ...streams.map((stream) => (0,external_node_stream_promises_.finished)(stream))]);
    if (status !== 0) {
        throw new problem/* Problem */.A('environment', `The set-up command failed with exit status ${status}.\n${(0,sandbox_output/* tailOf */.C)(output)}`.trimEnd(), 'Correct `setup`, or choose an `image` that has what it needs.');
    }
    await arrange(container, 'copy-generated.sh', installed, options);
    await arrange(container, 'link-dependencies.sh', installed, options);
    await arrange(container, 'point-at-copy.sh', installed, options);
}
async function arrange(container, script, from, options) {
    const args = [from, project, ...options.dependencyFolders];
    await (0,sandbox_output/* succeeded */.g)(await container.spawn({ script: (0,own_script/* ownScript */.k)(script), args, env: {}, directory: home }), 'The project could not be laid out in its container', 'Choose an `image` that has find, tar, cp and ln.');
}

// EXTERNAL MODULE: ./src/model/file.ts
var model_file = __webpack_require__(5791);
;// CONCATENATED MODULE: ./src/engine/sandbox/credential-files.ts


const names = [
    /^\.?(npmrc|yarnrc(\.yml)?|netrc|pypirc|condarc|gemrc|git-credentials|pgpass|htpasswd)$/,
    /^\.?(pip|uv|auth|bunfig)\.(conf|toml|json)$/,
    /^(settings(-security)?\.xml|(gradle|local)\.properties)$/,
    /^\.env\b|\.env$|^id_(rsa|ecdsa|ed25519)|^kubeconfig/,
    /\.(pem|key|p12|pfx|jks|keystore|tfstate|tfvars)$/,
    /(secret|cred(ential)?s|token|service.?account)[^/]*\.(json|ya?ml|toml|ini|txt|properties)$/i,
    /^\.?(secrets?|credentials)$/i,
];
const contents = [
    /-----BEGIN [A-Z ]*PRIVATE KEY-----/,
    /\b(gh[pousr]_|github_pat_|npm_|pypi-)[\w-]{30,}|\bAKIA[A-Z\d]{16}\b/,
    /:_(authToken|password|auth) *=/,
];
/**
 * Whether a file that git lacks may hold a credential. One that is a copy of a tracked file beside
 * it gives none away.
 */
function mayHoldCredential(path, file, tracked) {
    const isSuspect = names.some((name) => name.test(external_node_path_.posix.basename(path))) ||
        contents.some((one) => one.test((0,model_file/* textOf */.b6)(file)));
    const isCopy = ([other, { content }]) => external_node_path_.posix.dirname(other) === external_node_path_.posix.dirname(path) && content.equals(file.content);
    return isSuspect && ![...tracked].some(isCopy);
}

// EXTERNAL MODULE: ./src/engine/sandbox/ignored.ts
var sandbox_ignored = __webpack_require__(1256);
// EXTERNAL MODULE: ./src/engine/sandbox/machine.ts
var sandbox_machine = __webpack_require__(4627);
// EXTERNAL MODULE: ./node_modules/@balena/dockerignore/ignore.js
var ignore = __webpack_require__(4158);
var ignore_default = /*#__PURE__*/__webpack_require__.n(ignore);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
;// CONCATENATED MODULE: ./src/engine/sandbox/docker/credentials.ts


/** The name under which `docker login` files Docker Hub. */
const hub = 'https://index.docker.io/v1/';
function registryOf(image) {
    const [first = '', ...rest] = image.split('/');
    const isHost = rest.length > 0 && (/[.:]/.test(first) || first === 'localhost');
    return isHost && !['docker.io', 'index.docker.io'].includes(first) ? first : hub;
}
/**
 * The registries that a build may pull from: Docker Hub, and those with a login that the Dockerfile
 * mentions.
 */
function registriesIn(dockerfile, env) {
    const { auths, credHelpers } = dockerConfig(env);
    const known = Object.keys({ ...auths, ...credHelpers }).map(hostOf);
    return [hub, ...new Set(known.filter((host) => dockerfile.includes(host)))];
}
/**
 * What `docker login` left for a registry. A helper that has nothing, or fails, leaves the pull
 * anonymous.
 */
function credentialsFor(registry, env) {
    const { auths, credHelpers, credsStore } = dockerConfig(env);
    const helper = credHelpers?.[registry] ?? credsStore;
    const helped = helper ? askHelper(helper, registry, env) : undefined;
    if (helped)
        return helped;
    const login = Object.entries(auths ?? {}).find(([name]) => hostOf(name) === hostOf(registry))?.[1];
    if (!login)
        return undefined;
    const { auth, ...fields } = login;
    if (!auth)
        return { serveraddress: registry, ...fields };
    const [username, ...password] = Buffer.from(auth, 'base64').toString().split(':');
    return { serveraddress: registry, ...fields, username, password: password.join(':') };
}
function askHelper(helper, registry, env) {
    const answer = (0,external_node_child_process_.spawnSync)(`docker-credential-${helper}`, ['get'], {
        input: registry,
        env,
        timeout: 60_000,
    });
    try {
        const { Username, Secret } = JSON.parse(answer.stdout.toString());
        if (!Secret)
            return undefined;
        return Username === '<token>'
            ? { serveraddress: registry, identitytoken: Secret }
            : { serveraddress: registry, username: Username, password: Secret };
    }
    catch {
        return undefined;
    }
}
function hostOf(name) {
    return name.replace(/^https?:\/\//, '').replace(/\/.*/, '');
}

;// CONCATENATED MODULE: ./src/engine/sandbox/docker/image.ts










/** The image before set-up: built, found on the engine, or else pulled. */
async function baseImage(docker, options) {
    const { image, dockerfile } = options;
    if (dockerfile)
        return docker.getImage(await build(docker, external_node_path_.posix.normalize(dockerfile), options)).inspect();
    // The name becomes part of a request's path.
    if (!/^\w[\w.:@-]*(\/\w[\w.:@-]*)*$/.test(image)) {
        throw new problem/* Problem */.A('usage', `${JSON.stringify(image)} is not an image's name.`, 'Set `image` like python:3.12.');
    }
    try {
        return await docker.getImage(image).inspect();
    }
    catch (error) {
        if (engine_statusOf(error) !== 404)
            throw error;
        await pull(docker, options);
        return docker.getImage(image).inspect();
    }
}
async function pull(docker, { image, hostEnv, signal, onProgress }) {
    onProgress({ type: 'note', text: `Pulling ${image}` });
    const authconfig = credentialsFor(registryOf(image), hostEnv);
    try {
        await follow(docker, await docker.pull(image, { authconfig, abortSignal: signal }), () => { });
    }
    catch (error) {
        throw new problem/* Problem */.A('environment', `The image ${image} could not be pulled: ${engineMessage(error)}`, 'Check the `image` setting. For a private image, run `docker login` first.');
    }
}
async function build(docker, dockerfile, options) {
    const { root, files, hostEnv, signal, onProgress } = options;
    const recipe = files.get(dockerfile);
    if (!recipe) {
        throw new problem/* Problem */.A('usage', `The head has no file ${dockerfile}.`, 'Check `dockerfile`, and that git tracks it.');
    }
    onProgress({ type: 'note', text: `Building ${dockerfile}` });
    const logins = registriesIn((0,model_file/* textOf */.b6)(recipe), hostEnv).map((name) => [
        name,
        credentialsFor(name, hostEnv),
    ]);
    // The engine expects the URL alphabet, which dockerode uses only for pulls.
    const base64 = Buffer.from(JSON.stringify(Object.fromEntries(logins)))
        .toString('base64')
        .replaceAll('+', '-')
        .replaceAll('/', '_');
    const context = archiveOf(contextOf(files, dockerfile), (0,layout/* yesterday */.j)(), { uid: 0, gid: 0 });
    // The tag keeps the layers for the next build. It may move at any time, so the id is what counts.
    const digest = (0,external_node_crypto_.createHash)('sha256').update(`${root}\0${dockerfile}`).digest('hex');
    const t = `killgate-build:${digest.slice(0, 12)}`;
    const request = { t, dockerfile, forcerm: true, registryconfig: { base64 }, abortSignal: signal };
    let output = '';
    let id = t;
    try {
        await follow(docker, await docker.buildImage(context, request), ({ stream, aux }) => {
            id = aux?.ID ?? id;
            if (!stream)
                return;
            output += stream;
            onProgress({ type: 'output', text: stream });
        });
        return id;
    }
    catch (error) {
        throw new problem/* Problem */.A('environment', `${dockerfile} did not build: ${engineMessage(error)}\n${(0,sandbox_output/* tailOf */.C)(output)}`.trimEnd(), "Its context is the repository's root. " +
            'If it needs BuildKit, build it yourself and name the result in `image`.');
    }
}
/** Applying .dockerignore is the client's job. */
function contextOf(files, dockerfile) {
    const rules = files.get('.dockerignore');
    if (!rules)
        return files;
    const wanted = ignore_default()({ ignorecase: false }).add((0,model_file/* textOf */.b6)(rules)).createFilter();
    return new Map([...files].filter(([path]) => path === dockerfile || path === '.dockerignore' || wanted(path)));
}
/** A failure arrives as an event, in a response whose status says success. */
function follow(docker, response, onEvent) {
    response.setEncoding('utf8');
    return new Promise((resolve, reject) => {
        const finish = (error, events) => {
            const failure = events.map((event) => event.errorDetail?.message ?? event.error).find(Boolean);
            if (error || failure)
                reject(error ?? new Error(failure));
            else
                resolve();
        };
        docker.modem.followProgress(response, finish, onEvent);
    });
}

;// CONCATENATED MODULE: ./src/engine/sandbox/docker/runner/empty-image.ts







/**
 * An image with no programs: an account, and the folders and links that lead to the mounts. All are
 * the user's.
 */
async function emptyImage(docker, { machine, user, mounts, links }) {
    const name = user.uid === 0 ? 'root' : 'runner';
    const files = new Map([
        ['/etc/passwd', (0,model_file/* textFile */.Ex)(`${name}:x:${user.uid}:${user.gid}::${machine.home}:/bin/sh\n`)],
        ['/etc/group', (0,model_file/* textFile */.Ex)(`${name}:x:${user.gid}:\n`)],
        ['/etc/nsswitch.conf', (0,model_file/* textFile */.Ex)('passwd: files\ngroup: files\nhosts: files dns\n')],
        // The engine puts its own init in /sbin, so that cannot be a link into /usr.
        ['/sbin/ldconfig', (0,model_file/* textFile */.Ex)('/usr/sbin/ldconfig', 'link')],
        ...[...links]
            .filter(([path]) => path !== '/sbin')
            .map(([path, to]) => [path, (0,model_file/* textFile */.Ex)(to, 'link')]),
    ]);
    const folders = [
        '/tmp',
        '/var/tmp',
        '/killgate',
        machine.home,
        ...mounts.map(({ to }) => (0,external_node_path_.dirname)(to)),
    ].filter((folder) => folder !== '/' && ![...links.keys()].some((link) => (0,model_file/* isWithin */.UO)(`${folder}/`, link)));
    const relative = new Map([...files].map(([path, file]) => [path.slice(1), file]));
    const archive = archiveOf(relative, (0,layout/* yesterday */.j)(), user, folders.map((folder) => folder.slice(1)));
    const changes = Object.entries(ownLabels()).map(([key, value]) => `LABEL ${key}=${value}`);
    const image = { repo: 'killgate-empty', tag: (0,external_node_crypto_.randomUUID)() };
    await follow(docker, await docker.importImage(archive, { ...image, changes: changes.join('\n') }), () => { });
    return `${image.repo}:${image.tag}`;
}

// EXTERNAL MODULE: ./src/languages/installed.ts
var languages_installed = __webpack_require__(633);
// EXTERNAL MODULE: ./src/model/hash.ts
var hash = __webpack_require__(6817);
;// CONCATENATED MODULE: ./src/engine/sandbox/docker/runner/identity.ts




const libraries = [
    'lib/python*/*-packages',
    'local/lib/python*/*-packages',
    '*-packages',
    'lib/ruby/gems/*/specifications',
];
/** They differ from one install of the same packages to the next. */
const incidental = /^(\.cache|\.vite|__pycache__|\.modules\.yaml|\.pnpm-workspace-state.*|RECORD|uv_cache\.json)$/;
/** Deep enough for `@scope/name/package.json`. */
const depth = 3;
/**
 * Each job installs anew, so dates say nothing. Versions show in names, and other changes in sizes.
 */
function identityOf({ env: { PATH = '' } }, { programs }, shown) {
    const { mounts, dependencies, generated, env } = shown;
    const folders = [
        ...dependencies,
        ...mounts.flatMap(({ from }) => libraries.flatMap((one) => (0,languages_installed/* matching */.wC)(from, one))),
    ];
    const found = programs.flatMap((name) => PATH.split(':')
        .map((folder) => (0,external_node_path_.join)(folder, name))
        .find(external_node_fs_.existsSync) ?? []);
    return (0,hash/* hash */.t)(JSON.stringify([mounts, env]), (0,languages_installed/* textAt */.$6)('/var/lib/dpkg/status'), [...found, ...folders].flatMap((path) => listing((0,external_node_fs_.realpathSync)(path), depth)).join('\n'), ...[...generated].flatMap(([path, { content }]) => [path, content]));
}
function listing(path, levels) {
    const stats = (0,external_node_fs_.lstatSync)(path, { throwIfNoEntry: false });
    if (path.endsWith('/package.json'))
        return [path, (0,languages_installed/* textAt */.$6)(path)];
    if (!stats?.isDirectory())
        return [`${path} ${stats?.size}`];
    const names = levels > 0 ? (0,languages_installed/* namesIn */.wX)(path).filter((name) => !incidental.test(name)) : [];
    return [path, ...names.flatMap((name) => listing((0,external_node_path_.join)(path, name), levels - 1))];
}

// EXTERNAL MODULE: ./src/assets/locate.ts
var locate = __webpack_require__(91);
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
;// CONCATENATED MODULE: ./src/engine/sandbox/docker/runner/masks.ts





/** Where tools keep passwords inside their own installations. */
const inInstallations = [
    '{.npmrc,.netrc,.condarc,pip.conf,settings.xml,gradle.properties,' +
        'auth.json,credentials,credentials.toml}',
    '{etc,conf}/{npmrc,yarnrc,gemrc,gitconfig,pip.conf,settings.xml}',
    'lib/node_modules/npm/{npmrc,.npmrc}',
    'init.d/*.{gradle,kts}',
    '.git/config',
    'src/*/.git/config',
    // Go's clones of private modules.
    'cache/vcs/*/config',
];
/** The folders below a mount that are installations too. */
const nested = [
    'local',
    'share/{maven,apache-maven*,gradle*,miniconda}',
    'versions/*',
    'envs/*',
    'dists/*/*',
    'dists/*/*/*',
];
/** A dependency that was cloned keeps its address, which can hold a token. */
const inDependencies = [
    '*/.git/config',
    '*/*/.git/config',
    'ruby/*/bundler/gems/*/.git/config',
    'ruby/*/cache/bundler/git/*/config',
];
/** Blank files to lay over those that may hold a credential. */
function masksOver(mounts, dependencies) {
    const installations = mounts.flatMap(({ from }) => [
        from,
        ...nested.flatMap((one) => (0,languages_installed/* matching */.wC)(from, one)),
    ]);
    const files = [
        ...installations.flatMap((folder) => inInstallations.flatMap((pattern) => (0,languages_installed/* matching */.wC)(folder, pattern))),
        ...dependencies.flatMap((folder) => inDependencies.flatMap((pattern) => (0,languages_installed/* matching */.wC)(folder, pattern))),
        ...dependencies.flatMap((folder) => folder.endsWith('/.bundle') ? (0,languages_installed/* matching */.wC)(folder, 'config') : []),
    ];
    const real = (0,collections/* unique */.Am)(files.flatMap(realFile));
    return real.flatMap((path) => mounts
        .filter(({ from }) => (0,model_file/* isWithin */.UO)(path, from))
        .map(({ from, to }) => ({ from: blankFor(path), to: to + path.slice(from.length) })));
}
function realFile(path) {
    try {
        return (0,external_node_fs_.lstatSync)((0,external_node_fs_.realpathSync)(path)).isFile() ? [(0,external_node_fs_.realpathSync)(path)] : [];
    }
    catch {
        return [];
    }
}
function blankFor(path) {
    const name = path.endsWith('settings.xml') ? 'blank-settings.xml' : 'blank.txt';
    return (0,locate/* ownFile */.P)(`engine/sandbox/docker/runner/${name}`);
}

// EXTERNAL MODULE: ./src/engine/sandbox/local/places.ts
var places = __webpack_require__(2016);
;// CONCATENATED MODULE: ./src/engine/sandbox/docker/runner/mounts.ts







/** What programs need of /etc. The rest can hold secrets. */
const systemFiles = [
    'etc/{alternatives,ld.so.cache,ld.so.conf,ld.so.conf.d,' +
        'fonts,localtime,timezone,os-release,debian_version}',
    'etc/{mime.types,protocols,services,java*,maven,chromium*,firefox*,python3*,ImageMagick*}',
    'etc/ssl/{certs,openssl.cnf}',
    'var/cache/fontconfig',
];
const browsers = [
    'chromium',
    'chromium-browser',
    'google-chrome',
    'chromedriver',
    'firefox',
    'geckodriver',
];
const mostLinks = 40;
/** What the job has installed for the suite. */
function mountsFor(machine, installed, options) {
    const { env, root } = machine;
    const links = new Map();
    const follow = (path) => followed(path, links);
    const onPath = (env.PATH ?? '')
        .split(':')
        .filter((folder) => folder.startsWith('/') && (0,external_node_fs_.existsSync)(folder));
    const programs = [...installed.programs, ...browsers].flatMap((name) => onPath.map((folder) => (0,external_node_path_.join)(folder, name)).find(external_node_fs_.existsSync) ?? []);
    const dependencies = (0,places/* dependencyPaths */.QX)(options)
        .filter((path) => !options.files.has(path))
        .map((path) => (0,external_node_path_.join)(root, path))
        .filter(external_node_fs_.existsSync);
    const wanted = [
        ...(0,languages_installed/* matching */.wC)('/', '{usr,bin,lib,lib32,lib64}'),
        ...systemFiles.flatMap((pattern) => (0,languages_installed/* matching */.wC)('/', pattern)),
        ...onPath.map((folder) => installationOf(follow(folder), machine)),
        ...programs.map((program) => installationOf((0,external_node_path_.dirname)(follow(program)), machine)),
        ...downloadedBrowsers(machine),
        ...installed.paths.filter((path) => typeof path === 'string'),
        ...dependencies,
    ];
    const tracked = [...options.files.keys()].map((path) => `${root}/${path}`);
    const isSource = (path) => (0,model_file/* isWithin */.UO)(path, root) &&
        !dependencies.includes(path) &&
        tracked.some((file) => (0,model_file/* isWithin */.UO)(file, path));
    const folders = (0,collections/* unique */.Am)(wanted.filter(external_node_fs_.existsSync).map(follow))
        .filter((path) => !isSource(path))
        .flatMap((path) => withoutPrivate(path, machine));
    const outermost = (0,collections/* unique */.Am)(folders).filter((path) => !folders.some((other) => (0,model_file/* isWithin */.UO)(path, other)));
    const moved = installed.paths
        .filter((path) => typeof path !== 'string')
        .filter(([from]) => (0,external_node_fs_.existsSync)(from));
    return {
        mounts: [
            ...outermost.map((path) => ({ from: path, to: path })),
            ...moved.map(([from, to]) => ({ from: (0,external_node_fs_.realpathSync)(from), to })),
        ],
        links: new Map([...links].filter(([path]) => !outermost.some((folder) => (0,model_file/* isWithin */.UO)(path, folder)))),
        dependencies,
    };
}
/** Where a path leads. Each link on the way is noted. */
function followed(path, links, count = 0) {
    if (path === '/' || count > mostLinks)
        return path;
    const here = (0,external_node_path_.join)(followed((0,external_node_path_.dirname)(path), links, count), (0,external_node_path_.basename)(path));
    if (!(0,external_node_fs_.lstatSync)(here, { throwIfNoEntry: false })?.isSymbolicLink())
        return here;
    links.set(here, (0,external_node_fs_.readlinkSync)(here));
    return followed((0,external_node_path_.resolve)((0,external_node_path_.dirname)(here), (0,external_node_fs_.readlinkSync)(here)), links, count + 1);
}
/** A folder of programs, or the one above it if that holds their libraries. */
function installationOf(folder, { home }) {
    const above = (0,external_node_path_.dirname)(folder);
    if ((0,external_node_path_.basename)(folder) === '.bin')
        return above;
    const isInstallation = /^(s?bin|shims)$/.test((0,external_node_path_.basename)(folder)) && (0,languages_installed/* matching */.wC)(above, '{lib,libexec,installs}').length > 0;
    return isInstallation && !['/', home, (0,external_node_path_.join)(home, '.local')].includes(above) ? above : folder;
}
function downloadedBrowsers(machine) {
    const { env } = machine;
    const named = [env.PLAYWRIGHT_BROWSERS_PATH, env.PUPPETEER_CACHE_DIR, env.SE_CACHE_PATH];
    const usual = ['ms-playwright', 'puppeteer', 'selenium'].map((name) => (0,external_node_path_.join)((0,languages_installed/* cacheHome */.iR)(machine), name));
    return [...named.filter((path) => path?.startsWith('/')), ...usual];
}
/**
 * A variable or a link can name any folder. Those that hold all sorts of things are never shown.
 */
function withoutPrivate(path, machine) {
    const { env, home, root } = machine;
    const mixed = [
        home,
        (0,external_node_os_.tmpdir)(),
        env.RUNNER_TEMP,
        (0,languages_installed/* cacheHome */.iR)(machine),
        (0,languages_installed/* dataHome */.uz)(machine),
        '/etc',
        '/run',
        '/var/run',
    ];
    const isMixed = (folder = '') => folder === path || (0,model_file/* isWithin */.UO)(folder, path);
    const isClosed = /^\/($|(run|proc|sys|dev)(\/|$))|\/\.(git|ssh|aws|docker|kube|gnupg)(\/|$)|\/\.config$/.test(path);
    if (isClosed || path === root || mixed.includes(path))
        return [];
    // The work tree or the home folder can lie in /usr.
    if (/^\/usr(\/|$)/.test(path) && [root, home].some(isMixed)) {
        return (0,languages_installed/* namesIn */.wX)(path).flatMap((name) => withoutPrivate((0,external_node_path_.join)(path, name), machine));
    }
    return [root, ...mixed].some(isMixed) ? [] : [path];
}

// EXTERNAL MODULE: ./src/model/pattern.ts
var pattern = __webpack_require__(323);
;// CONCATENATED MODULE: ./src/engine/sandbox/docker/runner/variables.ts


/** The job's other variables can hold secrets, so tests get only those of the `env` setting. */
const passedOn = (0,pattern/* pattern */.T) `
  ^(PATH|CI|TZ|LANG(UAGE)?|LC_\w+|LD_LIBRARY_PATH|XDG_(CACHE|DATA)_HOME
  |(ASDF|MISE)_DATA_DIR|PLAYWRIGHT_BROWSERS_PATH|PUPPETEER_(CACHE_DIR|EXECUTABLE_PATH)
  |CHROME_(BIN|PATH)|(CHROME|GECKO)WEBDRIVER|SE_CACHE_PATH)$`;
/** As `NAME=VALUE`. */
function variablesFor(machine, installed) {
    const all = {
        LANG: 'C.UTF-8',
        ...(0,languages_installed/* variablesLike */.de)(machine, passedOn),
        HOME: machine.home,
        ...installed.env,
    };
    return Object.entries(all).flatMap(([name, value]) => value === undefined ? [] : `${name}=${value}`);
}

;// CONCATENATED MODULE: ./src/engine/sandbox/docker/runner/tools.ts















const nothingInstalled = { programs: [], paths: [], env: {} };
function engineIsElsewhere() {
    return new problem/* Problem */.A('environment', "`tools: runner` shows this machine's tools to the workers, " +
        "and the Docker engine does not see this machine's files.", 'In a container job, on macOS, or with a remote engine, use `tools: image`.');
}
/** What the job's earlier steps have installed, read-only, in an empty image. */
async function runnerTools(docker, options) {
    if (process.platform !== 'linux')
        throw engineIsElsewhere();
    const machine = (0,sandbox_machine/* machineOf */.V)(options);
    const installed = options.toolchain?.installed(machine) ?? nothingInstalled;
    const { mounts, links, dependencies } = mountsFor(machine, installed, options);
    const generated = await generatedFiles(options);
    const env = variablesFor(machine, installed);
    const user = { uid: process.getuid?.() ?? 0, gid: process.getgid?.() ?? 0 };
    const { warmUp } = options;
    async function layOut(container, given) {
        await refuseOtherMachine(container);
        const files = new Map([...generated, ...given.files]);
        const isHidden = (path) => dependencies.some((folder) => (0,model_file/* isWithin */.UO)(`${machine.root}/${path}/`, folder));
        await container.write(machine.root, new Map([...files].filter(([path]) => !isHidden(path))), (0,layout/* yesterday */.j)());
        await container.write(project, files, (0,layout/* yesterday */.j)());
        await arrange(container, 'link-dependencies.sh', machine.root, given);
        await arrange(container, 'point-at-copy.sh', machine.root, given);
        if (!warmUp)
            return;
        // What fails here fails again when the suite loads, which says why.
        const directory = external_node_path_.posix.join(project, given.directory);
        const process = await container.spawn({
            script: `exec >/dev/null 2>&1; ${warmUp}`,
            args: [],
            env: given.env,
            directory,
        });
        await process.exited;
    }
    return {
        identity: identityOf(machine, installed, { mounts, dependencies, generated, env }),
        image: async () => ({
            id: await emptyImage(docker, { machine, user, mounts, links }),
            isOwn: true,
        }),
        installed: machine.root,
        container: {
            User: `${user.uid}:${user.gid}`,
            Env: env,
            HostConfig: {
                Mounts: [
                    ...mounts.map(({ from, to }) => readOnly(from, to)),
                    ...masksOver(mounts, dependencies).map(({ from, to }) => readOnly(from, to)),
                ],
            },
        },
        layOut,
        once: warmUp ? { network: 'none' } : undefined,
    };
}
/** Older engines would leave what is mounted below a folder writable, so that is left out. */
function readOnly(Source, Target) {
    const BindOptions = { Propagation: 'rprivate', NonRecursive: true };
    return { Type: 'bind', Source, Target, ReadOnly: true, BindOptions };
}
async function generatedFiles(options) {
    const ignored = options.withoutIgnored ? [] : [...(await (0,sandbox_ignored/* ignoredFiles */.e)(options))];
    const withheld = ignored
        .filter(([path, file]) => mayHoldCredential(path, file, options.files))
        .map(([path]) => path);
    if (withheld.length > 0) {
        const text = `Tests will not see ${withheld.join(', ')}, which may hold credentials. ` +
            'Put what they need in `env`.';
        options.onProgress({ type: 'note', text });
    }
    return new Map(ignored.filter(([path]) => !withheld.includes(path)));
}
/** Another machine has a /usr too, and mounting that would succeed. */
async function refuseOtherMachine(container) {
    const command = { script: 'stat -L -c "%i %Y" /usr/bin', args: [], env: {}, directory: '/' };
    const { stdout, stderr } = await container.spawn(command);
    stderr.resume();
    const { ino, mtimeMs } = (0,external_node_fs_.statSync)('/usr/bin', { bigint: true });
    if ((await (0,consumers_.text)(stdout)).trim() !== `${ino} ${mtimeMs / 1000n}`)
        throw engineIsElsewhere();
}

;// CONCATENATED MODULE: ./src/engine/sandbox/docker/tools.ts


async function imageTools(docker, options) {
    const { Id, Config } = await baseImage(docker, options);
    const { setup, network } = options;
    const workdir = Config.WorkingDir ?? '';
    const shared = {
        identity: [Id, setup],
        image: async () => ({ id: Id, isOwn: false }),
        container: {},
    };
    return setup?.trim()
        ? {
            ...shared,
            installed: installed,
            once: { network },
            layOut: (container, given) => setUpProject(container, setup, given),
        }
        : {
            ...shared,
            installed: workdir,
            layOut: (container, given) => copyProject(container, workdir, given),
        };
}

;// CONCATENATED MODULE: ./src/engine/sandbox/docker/sandbox.ts










/** Each worker is one long-lived container, and each of its processes an exec. */
class DockerSandbox {
    gitFiles;
    options;
    closing = new AbortController();
    containers = new Set();
    workers = new Set();
    pending = new Set();
    base;
    prepared;
    /** Those made for this run, the latest first. */
    images = [];
    liveness = new Liveness();
    disposed;
    constructor(options, gitFiles) {
        this.gitFiles = gitFiles;
        this.options = { ...options, signal: AbortSignal.any([options.signal, this.closing.signal]) };
    }
    identity() {
        return this.attempt('find the image', async () => {
            const { env, directory, network, memoryMiB } = this.options;
            const parts = [(await this.findBase()).tools.identity, env, directory, network, memoryMiB];
            return `docker-${(0,external_node_crypto_.createHash)('sha256').update(JSON.stringify(parts)).digest('hex')}`;
        });
    }
    startWorker(number) {
        return this.attempt('start a container', async () => {
            const base = await this.findBase();
            this.prepared ??= this.prepare(base);
            const created = await this.create(base, {
                Image: await this.prepared,
                ...confinement(this.options),
            });
            const container = await RunningContainer.start(created);
            if (!base.tools.once)
                await base.tools.layOut(container, await this.withGit());
            this.workers.add(container);
            const own = {
                TMPDIR: '/tmp',
                KILLGATE_WORKER: String(number),
                KILLGATE_INSTALLED: base.tools.installed,
            };
            return {
                home: home,
                write: (directory, files, modified) => this.attempt('copy files', () => container.update(directory, files, modified)),
                spawn: (script, args, env, copy) => {
                    const command = { script, args, env: { ...own, ...env }, directory: home };
                    return this.attempt('start a process', () => copy ? container.spawnOn(copy, command) : container.spawn(command));
                },
                remove: () => removeContainer(created),
            };
        });
    }
    async loss() {
        return this.liveness.loss;
    }
    dispose() {
        this.disposed ??= this.removeAll();
        return this.disposed;
    }
    async withGit() {
        return { ...this.options, files: new Map([...this.options.files, ...(await this.gitFiles())]) };
    }
    findBase() {
        const { hostEnv, signal, tools } = this.options;
        this.base ??= connect(hostEnv, signal, this.liveness).then(async (docker) => ({
            docker,
            tools: await (tools === 'runner' ? runnerTools : imageTools)(docker, this.options),
        }));
        return this.base;
    }
    /** Resolves to the image that workers start from. */
    async prepare(base) {
        const { docker, tools } = base;
        const { signal } = this.options;
        this.pending.add(sweep(docker));
        const { id, isOwn } = await tools.image();
        if (isOwn)
            this.images.unshift(docker.getImage(id));
        if (!tools.once)
            return id;
        const container = await this.create(base, {
            Image: id,
            HostConfig: { NetworkMode: tools.once.network },
        });
        const interrupt = () => removeContainer(container);
        signal.addEventListener('abort', interrupt);
        try {
            await tools.layOut(await RunningContainer.start(container), await this.withGit());
            const { Id } = await container.commit({ repo: 'killgate-setup', tag: (0,external_node_crypto_.randomUUID)() });
            this.images.unshift(docker.getImage(Id));
            return Id;
        }
        finally {
            signal.removeEventListener('abort', interrupt);
            this.pending.add(removeContainer(container));
        }
    }
    async create({ docker, tools }, options) {
        const HostConfig = { ...tools.container.HostConfig, ...options.HostConfig };
        const container = await createContainer(docker, { ...tools.container, ...options, HostConfig });
        this.containers.add(container);
        this.options.signal.throwIfAborted();
        return container;
    }
    async removeAll() {
        this.closing.abort(new Error('The sandbox was disposed of.'));
        await Promise.all([...this.workers].map((worker) => worker.empty(home)));
        // The first round cuts short the work in progress, and the second takes what that work still
        // made.
        for (let round = 0; round < 2; round++) {
            const containers = [...this.containers];
            this.containers.clear();
            await Promise.all(containers.map(removeContainer));
            await Promise.allSettled(this.pending);
        }
        for (const image of this.images)
            await removeImage(image);
        this.liveness.stop();
    }
    /** Lets `dispose` wait for the work, and turns the engine's errors into problems. */
    async attempt(action, work) {
        const { signal } = this.options;
        signal.throwIfAborted();
        const working = work();
        this.pending.add(working);
        try {
            return await working;
        }
        catch (error) {
            signal.throwIfAborted();
            if (this.liveness.loss)
                throw this.liveness.loss;
            if (error instanceof problem/* Problem */.A)
                throw error;
            if (engineMessage(error).includes('bind source path does not exist'))
                throw engineIsElsewhere();
            throw new problem/* Problem */.A('environment', `Docker could not ${action}: ${engineMessage(error)}`, 'Check the `image`, `network` and `memory` settings, and that the engine has disk space.');
        }
        finally {
            this.pending.delete(working);
        }
    }
}


/***/ }),

/***/ 9353:
/***/ ((module) => {

// Stands in the bundle for the packages that `paths` in tsconfig.json leaves out.
module.exports = {}


/***/ })

};
