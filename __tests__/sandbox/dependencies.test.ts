import { describe, expect, test } from 'vitest'
import { output, startWorker } from './support.js'

const files = {
  '.gitignore': 'node_modules/\n.venv/\ngenerated.js\n',
  'packages/lib/index.js': 'module.exports = "head"',
  'packages/lib/cli.js': 'head',
  'packages/my app/index.js': '',
}

const install = `
  mkdir -p node_modules/.bin node_modules/.cache node_modules/.tmp node_modules/plain "node_modules/@scope/real" .venv/bin
  echo 'module.exports = "plain"' > node_modules/plain/index.js
  echo 'module.exports = "scoped"' > node_modules/@scope/real/index.js
  printf '#!/bin/sh\\necho tool' > node_modules/plain/tool; chmod +x node_modules/plain/tool
  ln -s ../plain/tool node_modules/.bin/tool
  ln -s "$PWD/packages/lib/cli.js" node_modules/.bin/own
  ln -s ../packages/lib node_modules/relative
  ln -s ../../packages/lib node_modules/@scope/relative
  ln -s "$PWD/packages/lib" node_modules/absolute
  ln -s "$PWD/packages/lib" node_modules/@scope/absolute
  ln -s nowhere node_modules/dangling
  ln -s "$(node -p 'path.relative("node_modules", "/usr/bin")')" node_modules/outside
  mkdir -p node_modules/.pnpm/stored@1/node_modules/stored "packages/my app/node_modules"
  echo 'module.exports = "stored"' > node_modules/.pnpm/stored@1/node_modules/stored/index.js
  ln -s ../../../node_modules/.pnpm/stored@1/node_modules/stored "packages/my app/node_modules/stored"
  ln -s ../../lib "packages/my app/node_modules/sibling"
  echo home > .venv/pyvenv.cfg
  echo generated > packages/lib/generated.js
`

const copyAndMutate = `
  mkdir deeper; cp -a project deeper/copy; cd deeper/copy
  echo 'module.exports = "mutated"' > packages/lib/index.js; echo mutated > packages/lib/cli.js
`
const requireEach = `cd "packages/my app"; node -p 'process.argv.slice(1).map(require).join(" ")' "$@"`

describe.for(['local', 'docker'])('a copy of the project in a %s worker', (kind) => {
  test('finds installed packages, programs and generated files', async (context) => {
    const worker = await startWorker(context, kind, { files, install })
    await output(worker, copyAndMutate)
    expect(await output(worker, `cd deeper/copy; ${requireEach}`, ['plain', '@scope/real', 'stored'])).toBe(
      'plain scoped stored',
    )
    const script =
      'node_modules/.bin/tool; cat .venv/pyvenv.cfg packages/lib/generated.js; cd -P node_modules/outside; pwd'
    expect(await output(worker, `cd deeper/copy; ${script}`)).toBe('tool\nhome\ngenerated\n/usr/bin')
  })

  test('resolves every kind of workspace link to its own source', async (context) => {
    const worker = await startWorker(context, kind, { files, install })
    const names = ['relative', '@scope/relative', 'absolute', '@scope/absolute', 'sibling']
    expect(await output(worker, `${copyAndMutate} cat node_modules/.bin/own; ${requireEach}`, names)).toBe(
      'mutated\nmutated mutated mutated mutated mutated',
    )
  })

  test('finds the installed files of a package that was committed in part', async (context) => {
    const committed = { ...files, 'node_modules/plain/package.json': '{}' }
    const worker = await startWorker(context, kind, { files: committed, install })
    expect(await output(worker, `cd project; ${requireEach}`, ['plain'])).toBe('plain')
  })

  test('holds links in place of dependencies, and none to their cache', async (context) => {
    const worker = await startWorker(context, kind, { files, install })
    expect(await output(worker, 'cd project; find node_modules .venv -type f -o -name .cache -o -name .tmp')).toBe('')
  })
})
