import { readFile } from 'node:fs/promises'
import { z } from 'zod'
import { messageOf, Problem } from '../model/problem.js'
import { type Report, reportSchema } from '../model/report.js'

const remedy = 'Name a file that --json wrote, or run Killgate again to make one.'

export async function readReport(path: string): Promise<Report> {
  const bytes = await readFile(path).catch((error) => {
    throw new Problem('usage', `Cannot read ${path}: ${messageOf(error)}.`, remedy)
  })
  let data: unknown
  try {
    data = JSON.parse(new TextDecoder().decode(bytes))
  } catch (error) {
    throw new Problem('usage', `${path} is not JSON: ${messageOf(error)}.`, remedy)
  }

  const known = reportSchema.shape.schemaVersion.value
  const newer = z.object({ schemaVersion: z.number().gt(known) }).safeParse(data)
  if (newer.success) {
    const cause =
      `${path} has schemaVersion ${newer.data.schemaVersion}, ` +
      `and this Killgate reads ${known}.`
    throw new Problem('usage', cause, 'Upgrade Killgate.')
  }
  const parsed = reportSchema.safeParse(data)
  if (parsed.success) return parsed.data
  const shown = new z.ZodError(parsed.error.issues.slice(0, 3))
  throw new Problem('usage', `${path} is not a Killgate report:\n${z.prettifyError(shown)}`, remedy)
}
