import { expect, onTestFinished, test } from 'vitest'
import { ownMark } from '../../src/engine/sandbox/owner.js'
import { Problem } from '../../src/model/problem.js'
import { docker, open, otherRun, output, run, startWorker } from './support.js'

const containersOf = (mark) => docker(['ps', '-aq', '--filter', `label=killgate.owner=${mark}`])
const imagesOf = (mark) => docker(['images', '-q', '--filter', `label=killgate.owner=${mark}`])
const printed = (progress) => progress.flatMap((event) => (event.type === 'output' ? [event.text] : [])).join('')

function withDockerfile(context, recipe, given = {}) {
  const files = { 'ci/Dockerfile': `FROM killgate-test\n${recipe}`, ...given.files }
  const opened = open(context, 'docker', { ...given, files, dockerfile: './ci/Dockerfile' })
  onTestFinished(async () => {
    await opened.sandbox.dispose()
    const tag = /tagged (\S+)/.exec(printed(opened.progress))?.[1]
    if (tag) await docker(['rmi', tag])
  })
  return opened
}

test('a worker has only loopback, no mounts, few privileges and a limit on processes', async (context) => {
  const worker = await startWorker(context, 'docker')
  expect(await output(worker, `node -p 'Object.keys(os.networkInterfaces()).join()'`)).toBe('lo')
  expect(await output(worker, 'grep NoNewPrivs /proc/self/status')).toMatch(/1$/)
  expect((await run(worker, 'mknod device c 1 3')).stderr).toContain('not permitted')
  expect(await output(worker, `python -c 'import socket as s; print(s.gethostbyname(s.gethostname()))'`)).toBe(
    '127.0.0.1',
  )
  const [{ Mounts, HostConfig }] = JSON.parse(await docker(['inspect', await containersOf(ownMark())]))
  expect([Mounts, HostConfig.PidsLimit]).toEqual([[], 2048])
})

test("set-up runs once, in the suite's folder, and every worker has what it made", async (context) => {
  const { sandbox, progress } = open(context, 'docker', {
    files: { 'suite/file': '' },
    directory: 'suite',
    env: { FOR_SETUP: 'given' },
    setup: 'echo "$FOR_SETUP" > made\necho system > /opt/made\necho out; echo err >&2',
  })
  for (const worker of await Promise.all([sandbox.startWorker(1), sandbox.startWorker(2)])) {
    expect(await output(worker, 'cat project/suite/made /opt/made; echo "[$FOR_SETUP]"')).toBe('given\nsystem\n[]')
  }
  expect(printed(progress)).toBe('out\nerr\n')
  expect(await imagesOf(ownMark())).not.toBe('')
  await sandbox.dispose()
  expect([await containersOf(ownMark()), await imagesOf(ownMark())]).toEqual(['', ''])
})

test('set-up stops at the first command that fails, and shows the end of its output', async (context) => {
  const error = await startWorker(context, 'docker', { setup: 'seq 1000\nsh -c "exit 4"\necho on' }).catch((e) => e)
  expect(error).toBeInstanceOf(Problem)
  expect(error.message).toMatch(/exit status 4\.\n981\n[\d\n]+1000$/)
})

test('aborting during set-up rejects with the reason, and leaves nothing', async (context) => {
  const controller = new AbortController()
  const onProgress = ({ type }) => type === 'output' && controller.abort(new Error('cancelled'))
  const { sandbox } = open(context, 'docker', { setup: 'echo on; sleep 600', signal: controller.signal, onProgress })
  await expect(sandbox.startWorker(1)).rejects.toThrow('cancelled')
  await sandbox.dispose()
  expect(await containersOf(ownMark())).toBe('')
})

test.for([0, 30, 100, 300, 1000])('disposing %i ms into the start leaves nothing', async (delay, context) => {
  const { sandbox } = open(context, 'docker', { setup: 'true' })
  const starting = Promise.allSettled([sandbox.startWorker(1), sandbox.startWorker(2)])
  await new Promise((resolve) => setTimeout(resolve, delay))
  await sandbox.dispose()
  await starting
  expect([await containersOf(ownMark()), await imagesOf(ownMark())]).toEqual(['', ''])
})

test('the identity follows the image and its set-up, and starts no container', async (context) => {
  const identity = (given) => open(context, 'docker', given).sandbox.identity()
  const built = withDockerfile(context, 'ENV A=1').sandbox
  const identities = [await identity({}), await identity({ setup: 'exit 1' }), await built.identity()]
  expect(new Set(identities).size).toBe(3)
  expect(await identity({})).toBe(identities[0])
  expect(await containersOf(ownMark())).toBe('')
})

test("an image is built from the head's files, less those in .dockerignore", async (context) => {
  const files = { '.dockerignore': 'ci\nsecret\n', secret: '', kept: '' }
  const worker = await withDockerfile(context, 'COPY . /context', { files }).sandbox.startWorker(1)
  expect(await output(worker, 'find /context -type f ! -name .dockerignore')).toBe('/context/kept')
})

test("dependencies in the image's WORKDIR are linked into the project", async (context) => {
  const recipe = 'WORKDIR /app\nRUN mkdir -p node_modules/baked && echo baked > node_modules/baked/file'
  const worker = await withDockerfile(context, recipe).sandbox.startWorker(1)
  expect(await output(worker, 'cat project/node_modules/baked/file')).toBe('baked')
})

test.for([undefined, 'mkdir -p node_modules/a'])(
  'an image may have an ENTRYPOINT and a USER, with the set-up %s',
  async (setup, context) => {
    const { sandbox } = withDockerfile(context, 'USER 1234:99\nENTRYPOINT ["false"]\nCMD ["x"]', { setup })
    const worker = await sandbox.startWorker(1)
    const script = 'cp -a project copy; echo >> project/ci/Dockerfile; rm -r project; id -u'
    expect(await output(worker, script)).toBe('1234')
  },
)

test('a build that fails shows its output', async (context) => {
  const { sandbox } = withDockerfile(context, 'RUN echo "no such" package; exit 9')
  await expect(sandbox.identity()).rejects.toThrow(/ci\/Dockerfile did not build: .*9\n.*no such package/s)
})

test.for([
  [{ dockerfile: 'missing' }, 'The head has no file missing.'],
  [{ image: 'a/../../info?' }, "is not an image's name"],
  [{ network: 'no-such-network' }, /Docker could not start a container: .*no-such-network/],
])('the setting %j is a problem with a remedy', async ([given, cause], context) => {
  const starting = startWorker(context, 'docker', given)
  await expect(starting).rejects.toThrow(cause)
  await expect(starting).rejects.toBeInstanceOf(Problem)
})

test('an image with no shell is a problem that says so', async (context) => {
  const { sandbox } = withDockerfile(context, 'RUN rm /bin/sh')
  await expect(sandbox.startWorker(1)).rejects.toThrow('the image needs /bin/sh')
})

test("a killed run's containers end by themselves, and the next run sweeps only what is dead", async (context) => {
  const [dead, live] = await Promise.all([1, 2].map(() => otherRun(context, 'docker', { setup: 'true' })))
  await dead.kill()
  await expect.poll(() => containersOf(dead.mark)).toBe('')
  await docker(['create', '--label', `killgate.owner=${dead.mark}`, 'killgate-test', 'true'])
  const elsewhere = await docker(['create', '--label', 'killgate.owner=000000-1', 'killgate-test', 'true'])
  onTestFinished(() => docker(['rm', elsewhere]))

  const nextRun = async () => {
    const { sandbox } = open(context, 'docker')
    await sandbox.startWorker(1)
    await sandbox.dispose()
  }
  await nextRun()
  expect([await containersOf(dead.mark), await imagesOf(dead.mark)]).toEqual(['', ''])
  expect([await containersOf(live.mark), await imagesOf(live.mark), await containersOf('000000-1')]).not.toContain('')
  await live.kill()
  await nextRun()
  expect(await imagesOf(live.mark)).toBe('')
})
