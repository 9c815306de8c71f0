import { loading } from '../../languages/ruby/loading.js'
import { environment } from '../../languages/ruby/project.js'
import { ruby } from '../../languages/ruby/ruby.js'
import { rubySetup, rubyToolchain, usesBundler } from '../../languages/ruby/setup.js'
import { patternWith } from '../../model/pattern.js'
import { isFeature } from '../../model/scenario.js'
import { cucumberRubyCommand } from '../command-syntax.js'
import type { Framework, ProjectView } from '../framework.js'
import { notSource, testFolders } from '../layout.js'

const stepDefinition = /^[ \t]*(Given|When|Then) *[(/'"%].*(\bdo\b|\{)/
const hook = /^(Before|After|Around)(All|Step)?\b.*(\bdo\b|\{)/
const glue = patternWith('m')`${stepDefinition}|${hook}|^(World|ParameterType)[( ]`

function source({ paths }: ProjectView): string[] {
  const folders = ['app', 'lib', 'src'].filter((folder) =>
    paths.some((path) => path.startsWith(`${folder}/`) && path.endsWith('.rb')),
  )
  if (folders.length > 0) return folders.map((folder) => `${folder}/**/*.rb`)
  return ['**/*.rb', '!{config,db,tmp,vendor}/**', ...notSource]
}

export const cucumberRuby: Framework = {
  language: ruby,
  loading,
  command: cucumberRubyCommand,
  isUsedBy: ({ paths, read }) =>
    paths.some(isFeature) &&
    paths.some(
      (path) =>
        /(^|\/)step_definitions\/.*\.rb$/.test(path) ||
        (path === 'cucumber.yml' &&
          /\s(-r|--require)[ =]\.\./.test(read(path) ?? '') &&
          !paths.includes('package.json')) ||
        (/^features\/.*\.rb$/.test(path) && glue.test(read(path) ?? '')),
    ),
  conventions: (project) => ({
    source: source(project),
    tests: [
      ...testFolders(project),
      '**/*_{spec,test,steps}.rb',
      '{config,.config}/cucumber.{yml,yaml}',
      'config/environments/{test,cucumber}.rb',
      '.simplecov',
    ],
    ...rubySetup(project),
    'runner-args': '',
    build: '',
    env: [],
  }),
  glue,
  configIn: (name, text) => (/^cucumber\.ya?ml$/.test(name) ? text() : undefined),
  nestedSteps: ['step', 'steps'],
  commandFor: ({ file, line }, args, project) => [
    ...(usesBundler(project) ? ['bundle', 'exec'] : []),
    'cucumber',
    ...args,
    `${file}:${line}`,
  ],
  toolchain: rubyToolchain,
  installHint:
    "Install the project's gems, cucumber among them, for the ruby on your PATH: `bundle install`.",
  dependencyFolders: ['.bundle', 'vendor/bundle'],
  cacheFolders: [],
  probeFiles: [
    'frameworks/cucumber-ruby/killgate_cucumber.rb',
    'frameworks/cucumber-ruby/killgate_cucumber_listing.rb',
    'frameworks/cucumber-ruby/killgate_cucumber_watch.rb',
    'languages/ruby/killgate_server.rb',
    'languages/ruby/killgate_reporter.rb',
    'languages/ruby/killgate_answers.rb',
  ],
  interpreter: 'ruby',
  environment: (root, source) => environment(root, source, 'cucumber'),
}
