import { shellWord } from '../../model/wording.js'

export const buildFile = /^(pom\.xml|.+\.gradle(\.kts)?|libs\.versions\.toml)$/

const classes = (folder: string, names: string) => names.split(' ').map((name) => `${folder}/${name}.java`)

/** What builds a project and serves a suite, whatever its framework. */
export const javaFiles = [
  ...classes('building', 'Archive Cache Compilation Folders Javac Options Outline Project Resources Source SourceSet'),
  ...classes('building', 'Gradle Maven Resolver Surefire Tool Xml'),
  'building/killgate-javac.sh',
  'building/killgate.gradle',
  ...classes('probe', 'Channel Isolation Json Leftovers Origins Refusal Reporter Server Trace'),
  ...classes('probe', 'Alarm SpringContexts'),
  ...classes('probe', 'Answers Responses Shown WrongValue'),
].map((path) => `languages/java/${path}`)

export function toolOf(paths: readonly string[]): string {
  const isGradle = !paths.includes('pom.xml') && paths.some((path) => /\.gradle(\.kts)?$/.test(path))
  const name = isGradle ? 'gradle' : 'mvn'
  return paths.includes(`${name}w`) ? `./${name}w` : name
}

/** Downloads all that the tool will need without a network. Code that does not compile is for the gate to report. */
export function setupCommand(paths: readonly string[]): string {
  const tool = toolOf(paths).replace('./', 'sh ')
  if (tool.includes('mvn')) {
    const goals = 'test-compile org.apache.maven.plugins:maven-help-plugin:3.5.1:effective-pom'
    return `${tool} -B -q ${goals} -Dmaven.compiler.failOnError=false`
  }
  const wanted = 'p.configurations.findAll { it.canBeResolved && it.name =~ /(Classpath|nnotationProcessor)$/ }'
  const script = `allprojects { p -> p.tasks.register("download") { doLast { ${wanted}*.resolve() } } }`
  return `echo '${script}' >/tmp/download.gradle && ${tool} -q --no-daemon --no-configuration-cache -I /tmp/download.gradle download`
}

export function environment(root: string): string {
  return [
    `export KILLGATE_ROOT=${shellWord(root)}`,
    // With no locale, a JVM cannot open a file whose name is not ASCII.
    '[ -n "$LC_ALL$LC_CTYPE$LANG" ] || export LANG=C.UTF-8',
  ].join('\n')
}
