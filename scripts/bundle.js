// Usage: node scripts/bundle.js [FOLDER]. Writes the command, the Action and their assets to FOLDER, or to dist.
import { cpSync, existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join, relative, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import ncc from '@vercel/ncc'

const root = dirname(dirname(fileURLToPath(import.meta.url)))
const out = resolve(process.argv[2] ?? join(root, 'dist'))
const entries = ['cli', 'action']

/** What `packageFile` is asked for. */
const packageFiles = {
  'web-tree-sitter': ['LICENSE', 'web-tree-sitter.js', 'web-tree-sitter.wasm'],
  '@vscode/tree-sitter-wasm': [
    'LICENSE',
    ...['python', 'javascript', 'typescript', 'tsx', 'java', 'go', 'ruby', 'php'].map(
      (grammar) => `wasm/tree-sitter-${grammar}.wasm`,
    ),
  ],
  echarts: ['LICENSE', 'NOTICE', 'licenses/LICENSE-d3', 'dist/package.json', 'dist/echarts.common.min.js'],
}

if (existsSync(out) && readdirSync(out).length > 0 && !existsSync(join(out, 'cli/index.js'))) {
  console.error(`${out} holds files that are no bundle, and would be emptied. Name an empty or a new folder.`)
  process.exit(2)
}

// Module ids and the compiler's settings both depend on the current folder.
process.chdir(root)
const files = new Map()
for (const entry of entries) {
  const options = { cache: false, transpileOnly: true, quiet: true, license: 'licenses.txt', target: 'es2022' }
  const { code, assets } = await ncc(join(root, 'src', entry, 'main.ts'), options)
  files.set(`${entry}/index.js`, code)
  for (const [name, { source }] of Object.entries(assets)) files.set(`${entry}/${name}`, source)
}

// ncc turns an import that it cannot find into one that fails only when it runs.
const missing = [...files.values()].flatMap((text) => String(text).match(/(?<=eval\("require"\)\(")\.[^"]+/g) ?? [])
if (missing.length > 0) {
  console.error(`Cannot find ${[...new Set(missing)].join(', ')}. Run \`npm run typecheck\` to see what imports it.`)
  process.exit(1)
}

rmSync(out, { recursive: true, force: true })
for (const [path, content] of files) {
  mkdirSync(dirname(join(out, path)), { recursive: true })
  writeFileSync(join(out, path), content, { mode: path === 'cli/index.js' ? 0o755 : 0o644 })
}
for (const entry of readdirSync(join(root, 'src'), { recursive: true, withFileTypes: true })) {
  const path = relative(join(root, 'src'), join(entry.parentPath, entry.name))
  if (entry.isFile() && !/\.ts$|(^|\/)(__pycache__\/|\.)/.test(path)) cpSync(join(root, 'src', path), join(out, path))
}
for (const [name, paths] of Object.entries(packageFiles)) {
  for (const path of paths) cpSync(join(root, 'node_modules', name, path), join(out, 'packages', name, path))
}
