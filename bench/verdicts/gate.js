// Killgate runs in the checkout itself, with the dependencies as they were installed. It only reads there.
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { failingRules, scratchFolder, timed, writeAll } from '../support.js'

async function killgate({ checkout, command, copy, store }, args) {
  const json = join(scratchFolder(), 'report.json')
  const loader = command.path.endsWith('.ts') ? ['--import', import.meta.resolve('tsx')] : []
  const run = await timed(process.execPath, [...loader, command.path, ...args, '--json', json], checkout, {
    KILLGATE_CACHE: store.path('cache'),
    // Lets git find the copy's commits without adding them to the checkout.
    GIT_ALTERNATE_OBJECT_DIRECTORIES: join(copy.directory, '.git/objects'),
  })
  return { ...run, report: existsSync(json) ? JSON.parse(readFileSync(json, 'utf8') || 'null') : undefined }
}

export async function mutantsOf(project) {
  const { report, output } = await killgate(project, ['mutants'])
  if (!report) throw new Error(`Killgate lists no mutants for ${project.name}:\n${output}`)
  return report.mutants
}

export async function gate(project, pull) {
  const { copy, command, store } = project
  const { base, head } = copy.revisionsOf(pull)
  const args = ['check', '--base', base, '--head', head, ...command.flags]
  const { report, output, seconds } = await killgate(project, args)
  writeAll(store.directory, { [`reports/${pull.name}.log`]: output })
  store.write(`reports/${pull.name}.json`, report ?? null)
  if (!report) return { conclusion: 'inconclusive', rules: ['no report'], seconds }
  return { conclusion: report.conclusion, rules: failingRules(report), seconds }
}
