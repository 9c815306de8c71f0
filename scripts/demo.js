// Usage: npm run demo [-- FLAGS]. Runs the gate on a pull request that weakens one step. FLAGS go to `killgate check`,
// all but --json, which this script needs for itself.
import { spawnSync } from 'node:child_process'
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { makeExampleRepository } from './example-repository.js'

const root = fileURLToPath(new URL('..', import.meta.url))
const needed = { 'node_modules/@cucumber/cucumber': 'npm ci', 'dist/cli/index.js': 'npm run bundle' }
for (const [path, remedy] of Object.entries(needed)) {
  if (existsSync(join(root, path))) continue
  console.error(`The demo needs ${path}. Run \`${remedy}\` first.`)
  process.exit(2)
}

// The gate hears Ctrl-C too. Outliving it lets this script remove its folder.
process.on('SIGINT', () => {})
const scratch = mkdtempSync(join(tmpdir(), 'killgate-demo-'))
try {
  const [shop, json] = [join(scratch, 'shop'), join(scratch, 'report.json')]
  const git = makeExampleRepository(shop)
  console.log('A pull request to examples/shop changes one step, and every scenario still passes:\n')
  console.log(git('diff', '--unified=1', 'main').replace(/^[\s\S]*?@@.*\n/, ''))
  console.log('$ killgate check --base main --extra-time 1m\n')

  const flags = [
    '--base',
    'main',
    '--working-directory',
    shop,
    '--no-cache',
    '--extra-time',
    '1m',
    ...process.argv.slice(2),
    '--json',
    json,
  ]
  const { status } = spawnSync(process.execPath, [join(root, 'dist/cli/index.js'), 'check', ...flags], {
    stdio: 'inherit',
  })
  const findings = status === 1 && existsSync(json) ? JSON.parse(readFileSync(json, 'utf8')).findings : []
  if (findings.some(({ rule, level }) => rule === 'lost-kill' && level === 'fail')) {
    console.log('\nThe gate failed this pull request, as it should.')
  } else {
    console.error(`\nThe gate should have failed on a lost kill, and did not. Its exit code was ${status}.`)
    process.exitCode = 1
  }
} finally {
  rmSync(scratch, { recursive: true, force: true })
}
