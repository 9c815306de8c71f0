import { cpSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { expect, test } from 'vitest'
import { run } from './cli/shell.js'
import { makeProject } from './support/project.js'

test('the linter refuses each import that runs against the order of the folders, and no other', async () => {
  const wrong = {
    'src/model/a.ts': "import '../report/a.js'",
    'src/report/html/a.ts': "export type { A } from '../../check/a.js'",
    'src/gate/plan/a.ts': "await import('../../engine/a.js')",
    'src/action/a.ts': "import '../cli/a.js'",
    'src/cli/a.ts': "import '../action/a.js'",
    'src/unlisted/a.ts': "import '../model/a.js'",
  }
  const right = {
    'src/trend/views/a.ts': "import '../history/a.js'\nimport '../../model/a.js'",
    'src/cli/commands/a.ts': "await import('../../check/a.js')",
    '__tests__/src/model/a.ts': "import '../report/a.js'",
  }
  const { directory, write } = makeProject()
  write({ ...wrong, ...right })
  for (const file of ['biome.json', 'layers.grit']) cpSync(file, join(directory, file))

  const { stdout } = await run(resolve('node_modules/.bin/biome'), ['lint', '--reporter=github'], { cwd: directory })
  const refused = [...stdout.matchAll(/file=(.+?),.*may not import/g)].map(([, path]) => resolve(directory, path))
  expect(refused.sort()).toEqual(
    Object.keys(wrong)
      .map((path) => join(directory, path))
      .sort(),
  )
})
