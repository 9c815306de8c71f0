import { existsSync } from 'node:fs'
import { userInfo } from 'node:os'
import { join } from 'node:path'
import { foldersUp, type Installed, type Machine, matching, textAt } from '../installed.js'
import { toolchainVersion } from './setup.js'

const gradleLibraries = '/killgate/gradle'

/** Java takes the account's folder for its home, whatever HOME says. */
function inHome({ home }: Machine, name: string): string {
  return (
    [home, accountHome() ?? home].map((folder) => join(folder, name)).find(existsSync) ??
    join(home, name)
  )
}

function accountHome(): string | undefined {
  try {
    return userInfo().homedir
  } catch {
    return undefined
  }
}

function gradleHome(machine: Machine): string {
  return machine.env.GRADLE_USER_HOME || inHome(machine, '.gradle')
}

/**
 * The job's JDK, unless the build's toolchain is a later one that setup-java, Gradle or the
 * system has installed.
 */
function jdkOf(machine: Machine): string | undefined {
  const { env } = machine
  const gradle = gradleHome(machine)
  const versionOf = (jdk = '') => Number(/^JAVA_VERSION="(\d+)/m.exec(textAt(jdk, 'release'))?.[1])
  const scripts = foldersUp(machine).flatMap((folder) => matching(folder, 'build.gradle{,.kts}'))
  const wanted = toolchainVersion(scripts.map((path) => textAt(path)).join('\n'))
  if (!wanted || versionOf(env.JAVA_HOME) >= wanted) return env.JAVA_HOME
  const named = Object.entries(env).flatMap(
    ([name, value]) => (name.startsWith('JAVA_HOME_') && value) || [],
  )
  const others = [
    ...named,
    ...matching(gradle, 'jdks/*'),
    ...matching(gradle, 'jdks/*/*'),
    ...matching('/usr/lib/jvm', '*'),
  ]
  return (
    others.find((jdk) => versionOf(jdk) === wanted && existsSync(join(jdk, 'bin/javac'))) ??
    env.JAVA_HOME
  )
}

export function activation(machine: Machine): Record<string, string> {
  const jdk = jdkOf(machine)
  return jdk ? { JAVA_HOME: jdk } : {}
}

export function installed(machine: Machine): Installed {
  const { env } = machine
  const maven = env.MAVEN_USER_HOME || inHome(machine, '.m2')
  const gradle = gradleHome(machine)
  const settings = textAt(maven, 'settings.xml').replace(/<!--.*?-->/gs, '')
  const [, given] =
    /-Dmaven\.repo\.local=(\/\S+)/.exec(`${env.MAVEN_ARGS} ${env.MAVEN_OPTS}`) ??
    /<localRepository>\s*(\/[^<]*?)\s*</.exec(settings) ??
    []
  const repository = given ?? join(maven, 'repository')
  const jdk = env.JAVA_HOME
  const options = [
    `-Dmaven.repo.local=${repository}`,
    // Maven notes which repository each file came from, and those of settings.xml are not known to
    // a worker.
    '-Daether.enhancedLocalRepository.trackingFilename=none',
    '-Daether.lrm.enhanced.trackingFilename=none',
    '-Daether.syncContext.named.factory=noop',
  ]
  return {
    programs: ['javac', 'java', 'mvn', 'gradle'],
    paths: [
      ...(jdk ? [jdk] : []),
      repository,
      join(maven, 'wrapper'),
      // Gradle's wrapper writes a lock beside what it has unpacked.
      ...matching(gradle, 'wrapper/dists/*/*/gradle-*').filter(
        (path) => !/\.(zip|lck|part)$/.test(path),
      ),
      [join(gradle, 'caches/modules-2'), `${gradleLibraries}/modules-2`],
    ],
    env: {
      JAVA_HOME: jdk,
      MAVEN_USER_HOME: maven,
      MAVEN_OPTS: options.join(' '),
      GRADLE_USER_HOME: gradle,
      GRADLE_RO_DEP_CACHE: gradleLibraries,
      KILLGATE_OFFLINE: '1',
    },
  }
}
