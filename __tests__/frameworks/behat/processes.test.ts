import { execFileSync } from 'node:child_process'
import { utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { ownFile } from '../../../src/assets/locate.js'
import { startProcess } from '../../../src/engine/sandbox/local/process.js'
import { Probe } from '../../../src/engine/workers/probe.js'
import { environment } from '../../../src/languages/php/project.js'
import { need } from '../../support/toolchains.js'
import { folderWith, runtimeWith, withoutFork, withSettings } from './support.js'

// The server's one caller here runs each file that it is given, and reports what that returns or throws.
const script = `<?php
namespace Killgate;
require __DIR__ . '/killgate-server.php';
Server::serve(fn () => new class implements Suite {
    public function load(?array $files): void { is_file('load.php') && require 'load.php'; }
    public function scenarios(): array { return []; }
    public function prepare(array $scenarios): void {}
    public function run(array $request, Reporter $reporter): void
    {
        $reporter->begin(0);
        try {
            $reporter->end('passed', ['row' => require $request['scenarios'][0]['file'], 'step' => null] + $reporter->describe(null));
        } catch (\\Throwable $error) {
            $reporter->end('failed', ['row' => 0, 'step' => null] + $reporter->describe($error));
        }
    }
});`

/** The real launcher and server over a project of these files. */
async function serve(context, files, env) {
  need(context, 'php')
  const root = folderWith(Object.fromEntries(Object.entries(files).map(([path, code]) => [path, `<?php ${code}`])))
  const runtime = runtimeWith({})
  writeFileSync(join(runtime, 'killgate-behat.php'), script)
  const command = [
    '/bin/sh',
    '-c',
    'cd "$1" && exec sh "$0/killgate-behat.sh" 3>&1 4<&0 1>&2 </dev/null',
    runtime,
    root,
  ]
  const { pid, ...started } = await startProcess(command, { ...process.env, ...env, RUNTIME: runtime })
  onTestFinished(async () => {
    process.kill(-pid, 'SIGKILL')
    await started.exited
  })
  const probe = new Probe({ ...started, kill: async () => {} }, { root, args: [], plain: false, show: false })
  const ask = async (request) => {
    const replies = []
    await probe.ask(request, { patience: () => 60_000, onReply: (reply) => replies.push(reply) }, context.signal)
    return replies.at(-1)
  }
  await ask({ type: 'load' })
  const run = (file, mutant = 0) =>
    ask({
      type: 'run',
      scenarios: [{ file, rows: [1], maxTicks: 9 }],
      mutant,
      trace: true,
      explain: true,
      reportSteps: false,
      last: false,
    })
  return { root, probe, run, returned: async (...args) => (await run(...args)).failure.row }
}

describe.for([
  ['with', () => ({}), 1],
  ['without', withoutFork, 0],
])('%s fork', ([, env, forks]) => {
  test('nothing passes from one run to the next, and a child process sees the mutant and is traced', async (context) => {
    const child = `require $argv[1] . '/killgate-runtime.php'; Killgate\\Runtime::hit(5); echo Killgate\\ACTIVE_AT_LOAD;`
    const { run, returned } = await serve(
      context,
      {
        'load.php': 'class Cache { static $runs = 0; }',
        'count.php': 'return ++Cache::$runs;',
        'forks.php': 'return (int) Killgate\\Processes::canFork();',
        'child.php': child,
        'parent.php': `return (int) exec('env -i ' . PHP_BINARY . ' child.php "$RUNTIME"');`,
      },
      env(),
    )
    expect([await returned('count.php'), await returned('count.php'), await returned('forks.php')]).toEqual([
      1,
      1,
      forks,
    ])
    expect(await run('parent.php', 42)).toMatchObject({ failure: { row: 42 }, points: [0, 5] })
  })

  test('an exit is a crash, a file that does not compile is unloadable, and an endless loop is cut short', async (context) => {
    const files = {
      'exit.php': 'exit(0);',
      'broken.php': 'function f(): int { return; }',
      'loop.php': 'while (Killgate\\Runtime::tick());',
    }
    const { run } = await serve(context, files, env())
    expect(await run('exit.php')).toEqual({ type: 'crashed' })
    expect(await run('broken.php')).toEqual({ type: 'unloadable' })
    expect(await run('loop.php')).toMatchObject({ status: 'looped' })
  })

  test('a process that a run leaves behind is ended', async (context) => {
    const lock = `flock($lock = fopen('lock', 'c'), LOCK_EX); exec('sleep 300 >/dev/null 2>&1 &'); return 1;`
    const { returned } = await serve(context, { 'lock.php': lock }, env())
    expect([await returned('lock.php'), await returned('lock.php')]).toEqual([1, 1])
  })
})

test('an error is told from an assertion, and from an exception that is thrown on purpose', async (context) => {
  const files = {
    'assert.php': "require 'vendor/a.php'; same();",
    'throw.php': "throw new DomainException('é\xFF');",
    'error.php': 'null->f();',
    'built-in.php': "new DateTime('never');",
    'library.php': "require 'vendor/a.php'; connect();",
    'shop/vendor/sell.php': 'throw new Exception();',
    'vendor/composer/installed.php': '',
    'vendor/a.php':
      'class ExpectationFailed extends Exception {} function same() { throw new ExpectationFailed(); } function connect() { throw new Exception(); }',
  }
  const { run } = await serve(context, files)
  const signals = []
  for (const file of Object.keys(files).slice(0, -2)) {
    const { failure } = await run(file)
    expect(failure.file).toBe(file)
    signals.push(failure.signal)
  }
  expect(signals).toEqual(['assertion', 'raise', 'runtime', 'runtime', 'runtime', 'raise'])
})

test('a socket that loading opens is reported, since forks would share it', async (context) => {
  const load = `$GLOBALS['pair'] = stream_socket_pair(STREAM_PF_UNIX, STREAM_SOCK_STREAM, 0);`
  expect((await serve(context, { 'load.php': load })).probe.holds).toBe(true)
  expect((await serve(context, {})).probe.holds).toBe(false)
})

test("the user's opcache serves no stale code, to the probe or to a child process", async (context) => {
  const cache = folderWith({})
  const env = withSettings('opcache.enable_cli=1', `opcache.file_cache='${cache}'`, 'opcache.validate_timestamps=0')
  const files = { 'child.php': "echo require 'm.php';", 'parent.php': "return (int) exec(PHP_BINARY . ' child.php');" }
  const { root, returned } = await serve(context, files, env)
  for (const value of [1, 2]) {
    writeFileSync(join(root, 'm.php'), `<?php return ${value};`)
    utimesSync(join(root, 'm.php'), value, value)
    expect([await returned('m.php'), await returned('parent.php')]).toEqual([value, value])
  }
})

describe("Composer's autoloader", () => {
  const manifest = (rest) => JSON.stringify({ autoload: { 'psr-4': { '': 'src' }, files: ['f.php'] }, ...rest })
  const filesOf = (word, rest) => ({
    'composer.json': manifest({
      require: { 'acme/tax': '*' },
      repositories: [{ type: 'path', url: 'packages/*' }, { 'packagist.org': false }],
      config: { 'optimize-autoloader': true },
      ...rest,
    }),
    'src/Cart.php': `<?php class Cart { const FROM = '${word}'; }`,
    'f.php': `<?php const FROM = '${word}';`,
    'packages/tax/composer.json': '{ "name": "acme/tax", "version": "1.0", "autoload": { "classmap": ["."] } }',
    'packages/tax/Tax.php': `<?php class Tax { const FROM = '${word}'; }`,
  })

  /** What the code prints in a copy whose dependencies are linked as a sandbox links them, and in the installed project. */
  function printed(context, installedFiles, copiedFiles, code) {
    need(context, 'composer')
    const [installed, copy] = [folderWith(installedFiles), folderWith(copiedFiles)]
    execFileSync('composer', ['install', '--no-plugins', '--no-interaction'], { cwd: installed, stdio: 'pipe' })
    execFileSync('sh', [ownFile('engine/sandbox/scripts/link-dependencies.sh'), installed, copy, 'vendor'])
    const run = `php -r 'require "vendor/autoload.php"; ${code}'`
    const prepared = `${environment(copy, [], new Set(Object.keys(copiedFiles)))}\n${run}`
    return [
      execFileSync('sh', ['-c', prepared], { cwd: copy, encoding: 'utf8' }),
      execFileSync('sh', ['-c', run], { cwd: installed, encoding: 'utf8' }),
    ]
  }

  test("loads the copy's classes, files and local packages", (context) => {
    expect(printed(context, filesOf('old '), filesOf('new '), 'echo Cart::FROM, FROM, Tax::FROM;')).toEqual([
      'new new new ',
      'old old old ',
    ])
  })

  test("follows the copy's own rules, and the installed one is left alone", (context) => {
    const installed = { ...filesOf('', { 'autoload-dev': { files: ['added.php'] } }), 'added.php': 'added ' }
    expect(printed(context, installed, filesOf(''), 'echo "loaded";')).toEqual(['loaded', 'added loaded'])
  })
})
