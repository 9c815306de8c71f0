import { pattern } from '../../model/pattern.js'
import { inFolder, nearest, nearestText, type ProjectView } from '../project-view.js'

const usualJdk = 21
/** The releases for which images are kept. */
const jdks = [11, 17, 21, 25]

/** The version that a Gradle script asks of its JDK. */
export function toolchainVersion(scripts: string): number | undefined {
  const [, version] = /(?:JavaLanguageVersion\.of|jvmToolchain)\(\s*["']?(\d+)/.exec(scripts) ?? []
  return version ? Number(version) : undefined
}

function isGradle({ paths }: ProjectView): boolean {
  return !paths.includes('pom.xml') && paths.some((path) => /\.gradle(\.kts)?$/.test(path))
}

/** The wrapper, from the working directory, or else the program. */
export function toolOf(project: ProjectView): string {
  const name = isGradle(project) ? 'gradle' : 'mvn'
  const folder = nearest(project, `${name}w`)
  return folder === undefined ? name : `${folder || './'}${name}w`
}

const mavenLevel = /<(?:java\.version|maven\.compiler\.(?:release|source)|release)>/

/** The first JDK that can compile the project, unless its Gradle is too old to run on that. */
export function jdkVersion(project: ProjectView): number {
  const folders = ['', ...project.above]
  const texts = folders.flatMap((folder) =>
    ['pom.xml', 'build.gradle', 'build.gradle.kts'].map(
      (name) => project.read(folder + name) ?? '',
    ),
  )
  const level = pattern`(?:${mavenLevel}|JavaVersion\.VERSION_)(\d\d)`
  const wanted =
    toolchainVersion(texts.join('\n')) ?? Number(level.exec(texts.join('\n'))?.[1] ?? 0)
  const wrapper = nearestText(project, 'gradle/wrapper/gradle-wrapper.properties')
  const [, major = 99, minor = 0] = /gradle-(\d+)\.(\d+)/.exec(wrapper)?.map(Number) ?? []
  const gradle = major * 100 + minor
  const usual = gradle < 703 ? 11 : gradle < 805 ? 17 : usualJdk
  return wanted > usual ? (jdks.find((version) => version >= wanted) ?? wanted) : usual
}

/** The folder of the outermost POM that has the working directory among its modules. */
function reactorOf({ above, read }: ProjectView): string | undefined {
  const aggregates = (folder: string) => /<module>/.test(read(`${folder}pom.xml`) ?? '')
  return above.findLast(aggregates)
}

function withMaven(project: ProjectView): string {
  const reactor = reactorOf(project)
  const wrapper = nearest(project, 'mvnw')
  const tool = wrapper === undefined ? 'mvn' : `sh "$here/${wrapper}mvnw"`
  const module = reactor ? ` --also-make --projects "\${here#"$PWD"/}"` : ''
  const command = `${tool} -B -q test-compile -Dmaven.compiler.failOnError=false${module}`
  return wrapper === undefined && !reactor ? command : `here=$PWD && ${inFolder(reactor, command)}`
}

/**
 * Downloads all that the tool will need without a network. Code that does not compile is for the
 * gate to report.
 */
export function downloadCommand(project: ProjectView): string {
  if (!isGradle(project)) return withMaven(project)
  const wanted =
    'p.configurations.findAll { it.canBeResolved && it.name =~ /(Classpath|nnotationProcessor)$/ }'
  // With no toolchain, the libraries are those for the JDK that is there.
  const anyJdk =
    'p.afterEvaluate { ' +
    'p.extensions.findByName("java")?.toolchain?.languageVersion?.set((Object) null) }'
  const script =
    `allprojects { p -> ${anyJdk}; ` +
    `p.tasks.register("download") { doLast { ${wanted}*.resolve() } } }`
  const tool = toolOf(project).replace(/^\./, 'sh .')
  const flags = '-q --no-daemon --no-configuration-cache -I /tmp/download.gradle'
  return `echo '${script}' >/tmp/download.gradle && ${tool} ${flags} download`
}

export function javaSetup(project: ProjectView): { image: string; setup: string } {
  const jdk = jdkVersion(project)
  const hasChecksum = /^distributionSha256Sum/m.test(
    nearestText(project, '.mvn/wrapper/maven-wrapper.properties'),
  )
  const mends = [
    // Maven's image sets it, and the wrapper would take it for a goal.
    ...(toolOf(project).endsWith('mvnw') ? ['unset MAVEN_CONFIG'] : []),
    // Without unzip the wrapper takes another archive, which has another checksum.
    ...(hasChecksum
      ? ['{ command -v unzip || { apt-get update && apt-get install --yes unzip; }; } >/dev/null']
      : []),
  ]
  return {
    image: toolOf(project) === 'gradle' ? `gradle:jdk${jdk}` : `maven:3.9-eclipse-temurin-${jdk}`,
    setup: [...mends, downloadCommand(project)].join(' && '),
  }
}
