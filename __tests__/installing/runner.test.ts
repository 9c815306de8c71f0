import { execFileSync } from 'node:child_process'
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { ownMark } from '../../src/engine/sandbox/owner.js'
import { frameworks } from '../../src/frameworks/frameworks.js'
import { viewOf } from '../../src/project/settings/load.js'
import { filesOf } from '../change/support.js'
import { apply, expectFailure, gate, pullRequest, shipping, spellings } from '../gate/conformance.js'
import { cucumberJvm } from '../gate/spellings/cucumber-jvm.js'
import { docker, open, output, run, temporaryFolder } from '../sandbox/support.js'
import { runsAll, slowTest } from '../support/extent.js'
import { makeProject } from '../support/project.js'
import { need } from '../support/toolchains.js'
import { expectLossFound, projectOf, sh, shapes } from './shapes.js'

const tools = 'runner'

test.for(Object.entries(shapes).filter(([, shape]) => shape.install))(
  'workers use what the job has installed for %s',
  async ([, shape], context) => {
    const home = temporaryFolder()
    const project = await projectOf(shape, {
      ...need(context, 'installers').env,
      ...need(context, 'docker').env,
      HOME: home,
    })
    await sh(project, shape.install)
    await expectLossFound(project, shape, { tools })
  },
)

// The shapes above have run behave and cucumber-js.
const leftOut = ['behave', 'cucumber-js', ...(runsAll ? [] : ['godog'])]
test.for(spellings.filter(({ framework }) => !leftOut.includes(framework)))(
  "$framework runs on the job's tools",
  async (spelling, context) => {
    const { env } = need(context, 'docker')
    const project = pullRequest(context, spelling, spelling.loosened)
    Object.assign(project.env, env)
    const flags = { sandbox: 'docker', tools, 'extra-time': '0.001s' }
    expectFailure(await gate(project, { flags }), 'loose-check', shipping)
  },
)

function machine(context, homeFiles = {}, given = {}) {
  const home = temporaryFolder(homeFiles)
  const PATH = [`${home}/node/bin`, `${home}/.cargo/bin`, `${home}/maven/bin`, home, '/usr/bin'].join(':')
  const hostEnv = { HOME: home, PATH, NPM_TOKEN: 'SECRET', CI: 'true' }
  const { toolchain } = frameworks['cucumber-jvm']
  return { home, ...open(context, 'docker', { tools, toolchain, hostEnv, files: { 'src/a': '' }, ...given }) }
}

test('a worker has the tools, and cannot change them or read a credential', async (context) => {
  const secrets = ['.npmrc', '.m2/settings.xml', '.cargo/credentials.toml', '.gradle/gradle.properties']
  const nearTools = ['node/etc/npmrc', 'maven/conf/settings.xml']
  const kept = [
    'node/bin/tool',
    'node/lib/code',
    'maven/bin/mvn',
    'maven/lib/jar',
    '.cargo/bin/tool',
    '.m2/repository/jar',
  ]
  const texts = [...[...secrets, ...nearTools].map((name) => [name, 'SECRET']), ...kept.map((name) => [name, 'kept'])]
  const files = { '.gitignore': '.env\n.npmrc\n*.json\n_version.py\nnode_modules\n', 'src/a': '' }
  const { home, sandbox, options, progress } = machine(context, Object.fromEntries(texts), { files })
  const { root } = options
  mkdirSync(join(root, 'node_modules/cloned/.git'), { recursive: true })
  for (const name of ['.env', '.npmrc', 'gha-creds-1.json', 'node_modules/cloned/.git/config'])
    writeFileSync(join(root, name), 'SECRET')
  writeFileSync(join(root, '_version.py'), 'kept')
  symlinkSync(home, join(root, '.venv'))
  execFileSync('git', ['config', 'http.extraheader', 'SECRET'], { cwd: root })

  const worker = await sandbox.startWorker(1)

  expect(
    await output(
      worker,
      'cat "$@" project/_version.py',
      kept.map((name) => join(home, name)),
    ),
  ).toBe('kept'.repeat(7))
  const search = await run(worker, 'grep -rl SECRET "$@"; env | grep SECRET', [home, root, '/killgate'])
  expect(search.stdout).toBe('')
  for (const path of ['/usr/bin/x', `${home}/node/lib/code`, `${root}/node_modules/x`])
    expect((await run(worker, ': >"$1"', [path])).stderr).toContain('Read-only')
  expect(await output(worker, 'ls /sys/class/net; echo "$CI"; : >~/made')).toBe('lo\ntrue')
  expect(progress).toContainEqual({
    type: 'note',
    text: expect.stringContaining('not see .env, .npmrc, gha-creds-1.json'),
  })
  await sandbox.dispose()
  expect(await docker(['images', '-q', '--filter', `label=killgate.owner=${ownMark()}`])).toBe('')
})

test('the same packages installed again keep the identity, and another version does not', async (context) => {
  const { sandbox, options } = machine(context)
  const install = (version) => {
    mkdirSync(join(options.root, 'node_modules/a'), { recursive: true })
    writeFileSync(join(options.root, 'node_modules/a/package.json'), `{"version": "${version}"}`)
  }
  const again = () => open(context, 'docker', { ...options, files: { 'src/a': '' } }).sandbox.identity()
  install(1)
  const first = await sandbox.identity()
  install(1)
  expect(await again()).toBe(first)
  install(2)
  expect(await again()).not.toBe(first)
})

slowTest("a Gradle build with a toolchain runs on what init's download step leaves", async (context) => {
  const project = makeProject('cucumber-jvm', {
    env: { ...need(context, 'gradle').env, ...need(context, 'docker').env },
  })
  const found = project.read('pom.xml').matchAll(/<groupId>(.*)<.*\s*<artifactId>(.*)<.*\s*<version>(.*)<.*\s*<scope>/g)
  const libraries = Array.from(found, ([, ...parts]) => `testImplementation '${parts.join(':')}'`).join('\n')
  const script = `plugins { id 'java' }
java { toolchain { languageVersion = JavaLanguageVersion.of(21) } }
repositories { mavenCentral() }
dependencies {\n${libraries}\n}
test { useJUnitPlatform() }
`
  project.write({ 'pom.xml': null, 'build.gradle': script, 'settings.gradle': '', '.gitignore': 'build\n.gradle\n' })
  project.commit()
  await sh(project, frameworks['cucumber-jvm'].toolchain.download(viewOf(filesOf({ 'build.gradle': script }), '')))
  apply(project, cucumberJvm.loosened.head)

  const report = await gate(project, { flags: { sandbox: 'docker', tools, 'extra-time': '0.001s' } })

  expectFailure(report, 'loose-check', shipping)
})
