import { cpSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { run } from '../installers.js'
import { dockerImage, program } from '../programs.js'

const manifests = ['go.mod', 'go.sum']

/** Its folder holds the shop as a module that requires this version. */
function godog(version) {
  return {
    packages: [`github.com/cucumber/godog ${version}`],
    async install(folder, [requirement]) {
      cpSync(new URL('../../projects/godog', import.meta.url), folder, { recursive: true })
      writeFileSync(join(folder, 'go.mod'), `module example.com/store\n\ngo 1.21\n\nrequire ${requirement}\n`)
      await run('go', ['mod', 'tidy'], { cwd: folder })
      await run('go', ['list', '-export', '-deps', '-test', '-trimpath', './...'], { cwd: folder })
    },
    find: (folder) => ({
      // The tests spend most of their time in Go's linker, and it a fifth of that on collecting garbage.
      // A plain `go test` without these flags would compile and vet the standard library once more.
      env: { GOGC: '800', GOFLAGS: '-trimpath -vet=off' },
      prepare: (project) =>
        project.write(Object.fromEntries(manifests.map((name) => [name, readFileSync(join(folder, name), 'utf8')]))),
    }),
  }
}

export const toolchains = {
  go: { find: () => program('go') },
  'godog-0.13': godog('v0.13.0'),
  'godog-0.14': godog('v0.14.1'),
  'godog-0.15': godog('v0.15.0'),
  'godog-0.16': godog('v0.16.0'),
  'docker-godog': { find: () => dockerImage('killgate-test-godog') },
}
