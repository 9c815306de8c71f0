import { shellWord } from '../../model/wording.js'

export const buildFile = /^(pom\.xml|.+\.gradle(\.kts)?|libs\.versions\.toml)$/

const classes = (folder: string, names: string) =>
  names.split(' ').map((name) => `${folder}/${name}.java`)

/** What builds a project and serves a suite, whatever its framework. */
export const javaFiles = [
  ...classes(
    'building',
    'Archive Cache Compilation Folders Javac Options Outline Project Resources Source SourceSet',
  ),
  ...classes('building', 'EventSpy Gradle Kotlin Maven MavenSpy Resolver Surefire Tool Xml'),
  'building/killgate-javac.sh',
  'building/killgate.gradle',
  ...classes('probe', 'Channel Isolation Json Leftovers Origins Refusal Reporter Server Trace'),
  ...classes('probe', 'Alarm Databases SpringContexts'),
  ...classes('probe', 'Answers Responses Shown WrongValue'),
].map((path) => `languages/java/${path}`)

export function environment(root: string): string {
  return [
    `export KILLGATE_ROOT=${shellWord(root)}`,
    // Maven's image sets it, and the wrapper would take it for a goal.
    'unset MAVEN_CONFIG',
    // With no locale, a JVM cannot open a file whose name is not ASCII.
    '[ -n "$LC_ALL$LC_CTYPE$LANG" ] || export LANG=C.UTF-8',
  ].join('\n')
}
