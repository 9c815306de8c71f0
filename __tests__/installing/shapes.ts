import { execFile } from 'node:child_process'
import { renameSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect } from 'vitest'
import { check } from '../../src/check/check.js'
import { makeProject, weakening } from '../support/project.js'

const application = '[project]\nname = "shop"\nversion = "1"\n'
const hatch = '[build-system]\nrequires = ["hatchling", "hatch-vcs"]\nbuild-backend = "hatchling.build"\n'
const flatPackage = (project) => {
  renameSync(join(project.directory, 'src/shop'), join(project.directory, 'shop'))
  project.write({ 'tools/__init__.py': '' })
}
const cucumber = { '@cucumber/cucumber': '12' }
const manifest = (project, rest) => JSON.stringify({ ...JSON.parse(project.read('package.json')), ...rest })

/** The suite is a member of a workspace, and so is the source, which it imports by name. */
function workspace(project, version, files) {
  const steps = project.read('features/steps/cart.js').replace(/'[./]*src\/cart\.js'/, "'cart'")
  project.write({
    'packages/cart/package.json': manifest(project, {
      name: 'cart',
      version: '1.0.0',
      main: 'cart.js',
      devDependencies: {},
    }),
    'packages/cart/cart.js': project.read('src/cart.js'),
    'packages/suite/package.json': manifest(project, {
      name: 'suite',
      devDependencies: { ...cucumber, cart: version },
    }),
    'packages/suite/features/cart.feature': project.read('features/cart.feature'),
    'packages/suite/features/steps/cart.js': steps,
    'packages/suite/killgate.yml': 'source: ../cart/cart.js\n',
    'package.json': JSON.stringify({ name: 'root', private: true, workspaces: ['packages/*'] }),
    features: null,
    src: null,
    ...files,
  })
}

/**
 * Projects as people install them. `lock` makes the lock file, and `install` is the step of the project's own CI. The
 * steps of a Python project import `six`, which only its own manifest names.
 */
export const shapes = {
  'an application with several top-level folders': {
    framework: 'behave',
    arrange(project) {
      flatPackage(project)
      project.write({ 'pyproject.toml': `${application}dependencies = ["six"]\n` })
    },
  },
  'hatch-vcs, an extra, and a namespace package under lib': {
    framework: 'behave',
    arrange(project) {
      renameSync(join(project.directory, 'src'), join(project.directory, 'lib'))
      const extras = '[project.optional-dependencies]\ntest = ["six"]\ndocs = ["no-such-package-anywhere"]\n'
      const build = '[tool.hatch.version]\nsource = "vcs"\n[tool.hatch.build.targets.wheel]\npackages = ["lib/shop"]\n'
      const head = '[project]\nname = "shop"\ndynamic = ["version"]\n'
      project.write({ 'pyproject.toml': head + extras + hatch + build, 'lib/shop/__init__.py': null })
      project.git('tag', 'v1.2')
    },
  },
  'hashed requirements and a dependency group': {
    framework: 'behave',
    arrange: (project) =>
      project.write({
        'requirements.in': 'iniconfig\n',
        'pyproject.toml': '[dependency-groups]\nbase = ["six"]\ntest = [{include-group = "base"}]\n',
      }),
    lock: 'uv pip compile --quiet --generate-hashes requirements.in --output-file requirements.txt',
  },
  uv: {
    framework: 'behave',
    arrange: (project) =>
      project.write({
        'pyproject.toml': `${application}requires-python = ">=3.9"\n[dependency-groups]\nqa = ["behave", "six"]\n${hatch}`,
      }),
    lock: 'uv lock',
    install: 'uv sync --all-groups',
  },
  'Poetry with no package': {
    framework: 'behave',
    arrange(project) {
      flatPackage(project)
      const group =
        '[tool.poetry.group.test]\noptional = true\n[tool.poetry.group.test.dependencies]\nbehave = "*"\nsix = "*"\n'
      project.write({
        'pyproject.toml': `[tool.poetry]\npackage-mode = false\n[tool.poetry.dependencies]\npython = "^3.9"\n${group}`,
      })
    },
    install: 'poetry install --with test',
  },
  'an npm workspace': {
    framework: 'cucumber-js',
    directory: 'packages/suite',
    arrange: (project) => workspace(project, '*'),
    lock: 'npm install --package-lock-only',
    install: 'npm ci',
  },
  'a pnpm workspace with a build script that nobody approved': {
    framework: 'cucumber-js',
    directory: 'packages/suite',
    arrange: (project) =>
      workspace(project, 'workspace:*', {
        'pnpm-workspace.yaml': 'packages: [packages/*]\n',
        'package.json': JSON.stringify({ name: 'root', devDependencies: { esbuild: '0.25' } }),
      }),
    lock: 'pnpm install --lockfile-only',
    install: 'pnpm install --frozen-lockfile --ignore-scripts',
  },
  "a Yarn workspace with Plug'n'Play": {
    framework: 'cucumber-js',
    directory: 'packages/suite',
    arrange: (project) => workspace(project, 'workspace:*', { 'yarn.lock': '', '.gitignore': '.yarn\n.pnp.*\n' }),
    lock: 'YARN_ENABLE_IMMUTABLE_INSTALLS=0 yarn install --mode update-lockfile',
    install: 'yarn install --immutable',
  },
  'Bun, and a build in the test script': {
    framework: 'cucumber-js',
    arrange(project) {
      const scripts = { test: 'esbuild src/cart.js --outdir=dist && cucumber-js' }
      project.edit('features/steps/cart.js', 'src/cart.js', 'dist/cart.js')
      project.write({
        'package.json': manifest(project, { scripts, devDependencies: { ...cucumber, esbuild: '0.25' } }),
        '.gitignore': 'node_modules\ndist\n',
      })
    },
    lock: 'bun install --lockfile-only',
  },
}

export async function sh(project, command) {
  await promisify(execFile)('sh', ['-ec', command], { cwd: project.directory, env: project.env })
}

/** A committed project of that shape. `env` gives it the installers. */
export async function projectOf({ framework, arrange, lock }, env) {
  const project = makeProject(framework, { env })
  if (framework === 'behave') project.edit('features/steps/cart.py', 'from behave', 'import six\nfrom behave')
  project.write({ '.gitignore': 'node_modules\n__pycache__\n.venv\n' })
  arrange(project)
  if (lock) await sh(project, lock)
  project.commit()
  return project
}

/** A lost kill shows that the tests ran the mutated source, and not an installed copy of it. */
export async function expectLossFound(project, { framework, directory = '' }, flags) {
  const [path, ...edit] = weakening[framework]
  project.edit(join(directory, path), ...edit)
  const settings = { sandbox: 'docker', jobs: '1', operators: 'req2test-v1', rules: ['loose-check=off'], ...flags }
  const invocation = project.invocation(settings, { directory: join(project.directory, directory) })

  const report = await check(invocation, { base: 'HEAD' })

  const failures = report.findings.filter(({ level }) => level === 'fail')
  expect(
    failures.map(({ rule }) => rule),
    failures.map(({ message }) => message).join('\n'),
  ).toContain('lost-kill')
}
