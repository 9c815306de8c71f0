import { randomBytes } from 'node:crypto'
import { buffer, text } from 'node:stream/consumers'
import { describe, expect, test } from 'vitest'
import { textFile } from '../../src/model/file.js'
import { filesOf, firstLine, open, output, run, startWorker } from './support.js'

describe.for(['local', 'docker'])('a %s worker', (kind) => {
  test("holds the head's files, with their kinds, dated in the past", async (context) => {
    const odd = `données/${'long '.repeat(30)}'$(name)'.txt`
    const files = {
      [odd]: 'odd',
      'bin/run': textFile('#!/bin/sh\necho ran', 'executable'),
      alias: textFile('bin/run', 'link'),
    }
    const worker = await startWorker(context, kind, { files })
    expect(await output(worker, 'cd project; cat "$1"; ./alias; readlink alias', [odd])).toBe('oddran\nbin/run')
    expect(await output(worker, 'find project -type f -mmin -600; ls -A project')).toBe('.git\nalias\nbin\ndonnées')
    expect(await output(worker, 'pwd -P')).toBe(worker.home)
  })

  test('passes arguments and variables as they are, and keeps the two outputs apart', async (context) => {
    const worker = await startWorker(context, kind)
    const script = 'printf "[%s]" "$@"; printf %s "$ODD" >&2; exit 7'
    expect(await run(worker, script, ['a b', '', '$(id)\n*'], { ODD: 'x=1\n"y"' })).toEqual({
      status: 7,
      stdout: '[a b][][$(id)\n*]',
      stderr: 'x=1\n"y"',
    })
  })

  test('carries megabytes in and out unchanged, even when they are read late', async (context) => {
    const worker = await startWorker(context, kind)
    const bytes = randomBytes(3_000_000)
    const copying = await worker.spawn('cat > data; cat data', [], {})
    copying.stdin.end(bytes)
    expect((await buffer(copying.stdout)).equals(bytes)).toBe(true)
    const brief = await worker.spawn('head -c 70000 data', [], {})
    await brief.exited
    expect((await buffer(brief.stdout)).equals(bytes.subarray(0, 70000))).toBe(true)
  })

  test('answers a line while its input is still open', async (context) => {
    const echo = await (await startWorker(context, kind)).spawn('cat', [], {})
    echo.stdin.write('ping\n')
    expect(await firstLine(echo.stdout)).toBe('ping')
  })

  test('reports a signal as 128 plus its number, and ignores late input', async (context) => {
    const process = await (await startWorker(context, kind)).spawn('kill -s TERM $$', [], {})
    expect(await process.exited).toBe(143)
    await new Promise((resolve) => process.stdin.write('late', resolve))
    await process.kill()
  })

  test('kills a whole process group, and no other', async (context) => {
    const worker = await startWorker(context, kind)
    const bystander = await worker.spawn('cat', [], {})
    const process = await worker.spawn('sleep 600 & echo $!; wait', [], {})
    const child = await firstLine(process.stdout)
    await process.kill()
    expect(await process.exited).toBe(137)
    await expect.poll(async () => (await run(worker, 'kill -0 "$1"', [child])).status).toBe(1)
    bystander.stdin.end('alive')
    expect(await text(bystander.stdout)).toBe('alive')
  })

  test('ends the output of a process that left a child, and can still kill that child', async (context) => {
    const worker = await startWorker(context, kind)
    const process = await worker.spawn('sleep 600 & echo $!; exit 3', [], {})
    const [child] = await Promise.all([text(process.stdout), text(process.stderr)])
    expect(await process.exited).toBe(3)
    const signalChild = async () => (await run(worker, 'kill -0 "$1"', [child.trim()])).status
    expect(await signalChild()).toBe(0)
    await process.kill()
    await expect.poll(signalChild).toBe(1)
  })

  test('replaces files and links without writing through them', async (context) => {
    const worker = await startWorker(context, kind, { files: { 'a/kept': 'kept' } })
    await output(worker, 'mkdir copy copy/was-folder; cd copy; ln ../project/a/kept hard; ln -s ../project/a/kept soft')
    await output(worker, 'ln -s ../project/a copy/folder; touch copy/was-folder/inner copy/was-file')
    const names = ['hard', 'soft', 'folder/kept', 'was-folder', 'was-file/inner', 'new/deep/file']
    const files = filesOf(Object.fromEntries(names.map((name) => [name, 'x'])))
    await worker.write(`${worker.home}/copy`, files, new Date(1_600_000_000_250))
    expect(await output(worker, 'cat project/a/kept; cd copy; cat "$@"', names)).toBe('keptxxxxxx')
    expect(await output(worker, 'node -p "fs.statSync(process.argv[1]).mtimeMs" copy/hard')).toBe('1600000000250')
  })

  test('refuses a path that climbs out of the tree', async (context) => {
    const worker = await startWorker(context, kind)
    const writing = worker.write(`${worker.home}/project`, filesOf({ '../out': '' }), new Date())
    await expect(writing).rejects.toThrow('is not inside the tree')
  })

  test('shares neither files nor a temporary folder with another, and knows its number', async (context) => {
    const { sandbox } = open(context, kind, { files: { file: 'head' } })
    const [one, two] = await Promise.all([sandbox.startWorker(1), sandbox.startWorker(2)])
    await output(one, 'echo changed > project/file; touch "$TMPDIR/mine"')
    expect(await output(two, 'cat project/file; ls -A "$TMPDIR"; echo " $KILLGATE_WORKER"')).toBe('head 2')
  })

  test('never sees a token', async (context) => {
    const hostEnv = { GITHUB_TOKEN: 'secret', ACTIONS_RUNTIME_TOKEN: 'secret', INPUT_TOKEN: 'secret', OTHER: 'plain' }
    const variables = await output(await startWorker(context, kind, { hostEnv }), 'env')
    expect(variables).not.toContain('secret')
    expect(variables.includes('OTHER=plain')).toBe(kind === 'local')
  })

  test('stops a process that takes too much memory, and works on', async (context) => {
    if (kind === 'local' && process.platform !== 'linux') context.skip('only Linux enforces ulimit -d')
    const worker = await startWorker(context, kind, { memoryMiB: 300 })
    const allocate = async (mib) => (await run(worker, `node -e "Buffer.alloc(${mib} * 2 ** 20, 1)"`)).status
    expect(await allocate(600)).not.toBe(0)
    expect(await allocate(20)).toBe(0)
  })

  test('ends its processes when the sandbox is disposed of, and starts no more', async (context) => {
    const { sandbox } = open(context, kind)
    const worker = await sandbox.startWorker(1)
    const process = await worker.spawn('sleep 600', [], {})
    await Promise.all([sandbox.dispose(), sandbox.dispose()])
    // One that is ended before it has entered its confinement fails to enter it.
    expect([137, 1]).toContain(await process.exited)
    await expect(worker.spawn('true', [], {})).rejects.toThrow('disposed')
    await expect(sandbox.startWorker(2)).rejects.toThrow('disposed')
  })
})
