import { posix } from 'node:path'
import { buildConfigIn } from '../../languages/java/build-config.js'
import { java } from '../../languages/java/java.js'
import { loading } from '../../languages/java/loading.js'
import { buildFile, environment, javaFiles } from '../../languages/java/project.js'
import { javaSetup, toolOf } from '../../languages/java/setup.js'
import { javaToolchain } from '../../languages/java/toolchain.js'
import { patternWith } from '../../model/pattern.js'
import { isFeature } from '../../model/scenario.js'
import { cucumberJvmCommand } from '../command-syntax.js'
import type { Framework, ProjectView } from '../framework.js'
import { notSource, testFolders } from '../layout.js'

const importsCucumber = /^\s*import\s+(static\s+)?io\.cucumber\.(java8?|junit|spring|testng)\b/
const includesEngine = /@IncludeEngines\([^)]*"cucumber"/
const glue = patternWith('m')`${importsCucumber}|${includesEngine}`
const runner =
  /^\s*@(Suite|CucumberOptions|Cucumber|RunWith\(\s*Cucumber(\.|::)class\s*\))(?![\w.])/m

function configIn(name: string, text: () => string): string | undefined {
  if (/^((cucumber|junit-platform)\.properties|testng.*\.xml)$/.test(name)) return text()
  if (/\.(java|kt)$/.test(name))
    return runner.test(text()) && glue.test(text()) ? text() : undefined
  return buildConfigIn(name, text)
}

function source({ paths, above, read }: ProjectView): string[] {
  const conventional = '**/src/main/java/**/*.java'
  if (paths.some((path) => /(^|\/)src\/main\/java\/.*\.java$/.test(path)))
    return [conventional, '!{buildSrc,build-logic}/**', ...notSource]
  // A module that holds only the suite tests its siblings.
  const build = above.findLast(
    (folder) =>
      read(`${folder}pom.xml`)?.includes('<module>') ||
      ['settings.gradle', 'settings.gradle.kts'].some((name) => read(folder + name)),
  )
  return build
    ? [build + conventional, `!${build}{buildSrc,build-logic}/**`]
    : ['**/*.java', '!{buildSrc,build-logic}/**', ...notSource]
}

const commandFor: Framework['commandFor'] = ({ file, line }, args, project) => {
  // Tests run in their module's folder, and a path on the class path is the same from anywhere.
  const path = file.replace(/^(.*\/)?src\/[^/]+\/resources\//, 'classpath:')
  const features = `-Dcucumber.features=${path}:${line}`
  const [tool, flags] = [toolOf(project), args.filter((arg) => /^-[PD]./.test(arg))]
  if (tool.includes('mvn')) return [tool, 'verify', ...flags, features]
  // Gradle gives its own properties to no test.
  return ['env', `JAVA_TOOL_OPTIONS='${features}'`, tool, 'cleanTest', 'test', '--info', ...flags]
}

export const cucumberJvm: Framework = {
  language: java,
  loading,
  command: cucumberJvmCommand,
  isUsedBy: ({ paths, read }) =>
    paths.some(
      (path) => buildFile.test(posix.basename(path)) && read(path)?.includes('io.cucumber'),
    ) ||
    (paths.some(isFeature) &&
      paths.some((path) => path.endsWith('.java') && glue.test(read(path) ?? ''))),
  conventions: (project) => ({
    source: source(project),
    tests: [...testFolders(project), '**/src/!(main)/{java,kotlin,resources}/**'],
    ...javaSetup(project),
    'runner-args': '',
    build: '',
    env: [],
  }),
  glue,
  configIn,
  readsConfigAbove: true,
  readsConfigBelow: true,
  nestedSteps: [],
  commandFor,
  toolchain: javaToolchain,
  installHint:
    'Install a JDK, 11 or later, and Maven or Gradle unless the project has a wrapper. ' +
    'Its tests must depend on Cucumber 6, 7 or 8.',
  dependencyFolders: [],
  cacheFolders: [],
  probeFiles: [
    'frameworks/cucumber-jvm/killgate-cucumber-jvm.sh',
    ...[
      'ClassRules',
      'Configuration',
      'Engine',
      'Launch',
      'NoObjects',
      'PlatformSuite',
      'Probe',
      'Reflection',
      'Scenario',
      'Tasks',
    ].map((name) => `frameworks/cucumber-jvm/${name}.java`),
    ...javaFiles,
  ],
  interpreter: 'sh',
  prepares: true,
  shortcuts: { rereadsFeatures: true, rebuilds: true, interrupts: true },
  environment,
}
