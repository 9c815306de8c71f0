import { cpSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { run } from '../installers.js'
import { dockerImage, program, toolchainsFolder } from '../programs.js'

const quickStart = '-XX:TieredStopAtLevel=1 -XX:+UseSerialGC'
/** The probe's cache is named by content, so all tests can share one. */
const env = { XDG_CACHE_HOME: join(toolchainsFolder, 'cache'), MAVEN_OPTS: quickStart }

function withJdk(found) {
  const absent = [program('javac'), found].find((one) => 'absent' in one)
  return absent ?? { ...found, env: { ...found.env, ...env } }
}

/** Maven keeps what it downloads in the user's own repository, where the tests' builds find it. */
function librariesOf(project, phase) {
  return {
    packages: [phase],
    async install(folder) {
      cpSync(fileURLToPath(new URL(`../../projects/${project}`, import.meta.url)), folder, { recursive: true })
      await run('mvn', ['--batch-mode', '--quiet', phase], { cwd: folder, env: { ...process.env, ...env } })
    },
    find: () => withJdk(program('mvn')),
  }
}

export const toolchains = {
  'cucumber-jvm': librariesOf('cucumber-jvm', 'test'),
  'spring-boot': librariesOf('spring-boot', 'test-compile'),
  gradle: {
    packages: ['gradle=9'],
    // It runs on the JDK that is there.
    install: (folder, packages) =>
      run('micromamba', [
        ...['create', '--yes', '--no-deps', '--prefix', join(folder, 'gradle')],
        ...['--override-channels', '--channel', 'conda-forge', ...packages],
      ]),
    find: (folder) =>
      withJdk({
        env: {
          PATH: [join(folder, 'gradle', 'bin'), process.env.PATH].join(delimiter),
          GRADLE_USER_HOME: join(folder, 'home'),
          JAVA_TOOL_OPTIONS: quickStart,
        },
      }),
  },
  'docker-jvm': { find: () => dockerImage('killgate-test-cucumber-jvm') },
}
