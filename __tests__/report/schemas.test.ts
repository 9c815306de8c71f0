import { readFileSync } from 'node:fs'
import Ajv from 'ajv'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { generatedFiles, root } from '../../scripts/generated.js'
import { failingReport, sampleReports } from '../support/reports.js'

const read = (path) => readFileSync(new URL(path, root), 'utf8')
const validator = (path) => new Ajv().compile(JSON.parse(read(path)))

test.for(Object.entries(generatedFiles()))('%s is current (npx tsx scripts/generate.ts)', ([path, text]) => {
  const content = path.endsWith('.json') ? JSON.parse : String
  expect(content(read(path))).toEqual(content(text))
})

test("the settings' schema accepts the example in the manual, and an empty file", () => {
  const accepts = validator('schemas/killgate.schema.json')
  expect(accepts(parse(read('docs/settings.md').match(/```yaml\n([^`]+)/)[1]))).toBe(true)
  expect(accepts({})).toBe(true)
})

test.for([{ sorce: 'src' }, { mode: 'quick' }, { 'min-recall': 90 }, { jobs: 0 }, { rules: { survivor: 'error' } }])(
  "the settings' schema refuses %j",
  (settings) => expect(validator('schemas/killgate.schema.json')(settings)).toBe(false),
)

test("the report's schema accepts every sample and a field from the future, but no unknown conclusion", () => {
  const accepts = validator('schemas/report.schema.json')
  for (const [name, sample] of Object.entries(sampleReports)) expect(accepts(sample()), name).toBe(true)
  expect(accepts({ ...failingReport(), future: 1 })).toBe(true)
  expect(accepts({ ...failingReport(), conclusion: 'maybe' })).toBe(false)
})
