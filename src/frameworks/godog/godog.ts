import { posix } from 'node:path'
import { go } from '../../languages/go/go.js'
import { loading } from '../../languages/go/loading.js'
import { compileCommand, goToolchain } from '../../languages/go/setup.js'
import { captures } from '../../languages/loading.js'
import { unique } from '../../model/collections.js'
import { isFeature, type Scenario } from '../../model/scenario.js'
import { godogCommand } from '../command-syntax.js'
import type { Framework, ProjectView } from '../framework.js'
import { notSource, testFolders } from '../layout.js'

const importOf = (paths: string) =>
  new RegExp(`^import\\s*(\\([^)]*?|[\\w.]*\\s*)"(${paths})"`, 'm')
const importsGodog = importOf('github\\.com/cucumber/godog')
const isVendored = (path: string) => /(^|\/)vendor\//.test(path)
const scripts = /(^|\/)(GNUmakefile|[Mm]akefile|[Jj]ustfile|magefile\.go)$|\.(mk|sh|ya?ml|toml|md)$/

/** The text of each file that imports godog. */
function glueTexts({ paths, read }: ProjectView): string[] {
  const texts = paths
    .filter((path) => path.endsWith('.go') && !isVendored(path))
    .map((path) => read(path) ?? '')
  return texts.filter((text) => importsGodog.test(text))
}

/**
 * The build tags that suites ask for and that the project's own scripts pass to go. If asking were
 * enough, a pull request could put a suite behind a tag that nobody sets, and it would still seem
 * to run.
 */
function tagsOf(project: ProjectView): string[] {
  const asked = glueTexts(project).flatMap(
    (text) => /^\/\/go:build (.*)/m.exec(text)?.[1]?.match(/(?<![!\w.])[\w.]+/g) ?? [],
  )
  if (asked.length === 0) return []
  const lines = scriptTexts(project).flatMap(
    (text) => text.match(/(?<=-tags[= ])("[^"]*"|'[^']*'|\S+)/g) ?? [],
  )
  const passed = new Set(lines.flatMap((line) => line.split(/[^\w.]+/)))
  return unique(asked)
    .filter((tag) => passed.has(tag))
    .sort()
}

/**
 * The switches that a suite defines, such as `-godog`, and that the project's own scripts give to
 * `go test`.
 */
function switchesOf(project: ProjectView): string[] {
  const defined = glueTexts(project).flatMap((text) =>
    captures(text, /\bflag\.Bool(?:Var)?\((?:&[\w.]+, *)?"([\w.-]+)", *false/g),
  )
  const commands =
    defined.length > 0
      ? scriptTexts(project).flatMap((text) => text.match(/\b(go|GO\W?) test\b.*/g) ?? [])
      : []
  const isForSuite = (name: string) =>
    /godog|bdd|feature|cucumber|acceptance|integration|e2e/i.test(name)
  const passed = new Set(
    commands.flatMap((command) => captures(command, /\s--?([\w.-]+)(?=\s|$)/g)),
  )
  return unique(defined).filter((name) => isForSuite(name) && passed.has(name))
}

function scriptTexts({ paths, read }: ProjectView): string[] {
  return paths
    .filter((path) => scripts.test(path) && !isVendored(path))
    .map((path) => read(path) ?? '')
}

/**
 * Features often lie beside the package that they describe, which does not make its folder test
 * code.
 */
function withoutFeaturesBesideSource(project: ProjectView): ProjectView {
  const code = project.paths.filter((path) => path.endsWith('.go') && !path.endsWith('_test.go'))
  const isBeside = (path: string) =>
    isFeature(path) &&
    !/(^|\/)features\//.test(path) &&
    code.some((file) => file.startsWith(`${posix.dirname(path)}/`))
  return { ...project, paths: project.paths.filter((path) => !isBeside(path) && !isVendored(path)) }
}

/** A scenario can be chosen by name only where its suite makes it a subtest. */
function commandFor({ name, handle = '[]' }: Scenario, args: readonly string[]): string[] {
  const [suite]: { Package: string; Test: string; Parent: string }[] = JSON.parse(handle)
  const literal = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
  const [first = ''] = name.split('/')
  const subtest = `${first
    .replace(/\s/g, '_')
    .split(/<[^<>]+>/)
    .map(literal)
    .join('.*')}(#\\d+)?`
  const levels = suite?.Parent
    ? [...suite.Parent.split('/').map(literal), subtest]
    : [suite?.Test ?? '']
  const flags = args.filter((word) => !word.startsWith('.'))
  const own = flags.includes('-args') ? flags.indexOf('-args') : flags.length
  const run = `-run=${levels.map((level) => `^${level}$`).join('/')}`
  return ['go', 'test', suite?.Package ?? './...', ...flags.toSpliced(own, 0, run)]
}

export const godog: Framework = {
  language: go,
  loading,
  command: godogCommand,
  isUsedBy: (project) => project.paths.some(isFeature) && glueTexts(project).length > 0,
  conventions: (project) => {
    const tags = tagsOf(project)
    const flag = tags.length > 0 ? `-tags=${tags.join(',')}` : ''
    return {
      source: ['**/*.go', '!**/vendor/**', '!**/_*/**', '!magefile.go', ...notSource],
      tests: [
        ...testFolders(withoutFeaturesBesideSource(project)),
        '**/*_test.go',
        '**/{testdata,testutil,testutils,testhelper,testhelpers,mocks}/**',
      ],
      image: 'golang:1',
      // Each worker starts from what set-up leaves, so compiling here spares them all the
      // dependencies.
      setup: `go mod download && ${compileCommand([flag])}`,
      'runner-args': [flag, ...switchesOf(project).map((name) => `-${name}`)].join(' ').trim(),
      build: '',
      env: [],
    }
  },
  glue: importOf('testing|github\\.com/(cucumber/godog|onsi/gomega|stretchr/testify/\\w+)'),
  // Its options are Go code, which is compared like any other.
  configIn: () => undefined,
  nestedSteps: ['Steps'],
  commandFor,
  toolchain: goToolchain,
  warmUp: compileCommand,
  installHint: 'Install Go 1.21 or later, and put it on your PATH.',
  dependencyFolders: [],
  cacheFolders: [],
  probeFiles: [
    'killgate-godog.sh',
    ...['cause', 'format', 'list', 'suite', 'watch'].map((name) => `hook/hook_${name}.go`),
    ...'arguments build discover errors files launch list main modules pages prepare result run'
      .split(' ')
      .concat('watches')
      .map((name) => `server/server_${name}.go`),
  ]
    .map((path) => `frameworks/godog/${path}`)
    .concat(
      ['answers', 'responses', 'showing', 'wrong'].map((name) => `languages/go/runtime/${name}.go`),
    ),
  interpreter: 'sh',
  prepares: true,
  environment: () => '',
}
