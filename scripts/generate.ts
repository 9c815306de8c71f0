// Usage: npx tsx scripts/generate.ts. Rewrites the JSON schemas and the tables of settings from the zod schemas.
import { execFileSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { generatedFiles, root } from './generated.js'

for (const [path, text] of Object.entries(generatedFiles())) writeFileSync(new URL(path, root), text)
execFileSync('npx', ['biome', 'format', '--write', 'schemas'], { cwd: root, stdio: 'inherit' })
