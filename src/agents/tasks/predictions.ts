import { appendFileSync, existsSync, mkdirSync, readFileSync, statSync } from 'node:fs'
import { dirname } from 'node:path'
import { z } from 'zod'
import { messageOf, Problem } from '../../model/problem.js'
import { shortened } from '../../model/wording.js'

const largestMiB = 256
export const mostFiles = 1000

const rowSchema = z.object({
  instance_id: z.string().min(1),
  model_name_or_path: z.string().trim().min(1).max(200),
  files: z
    .array(z.object({ path: z.string(), content: z.string() }))
    .max(mostFiles)
    .default([]),
  status: z.enum(['ok', 'no_output']).nullish(),
})

/** One model's answer to one task, as Req2Test-Bench writes it. */
export type Prediction = z.infer<typeof rowSchema>

const remedy =
  'Write one JSON object to a line: {"instance_id", "model_name_or_path", "files": ' +
  '[{"path", "content"}]}.'

export function parsePredictions(text: string, name: string): Prediction[] {
  return text.split('\n').flatMap((line, index) => {
    if (line.trim() === '') return []
    let data: unknown
    try {
      data = JSON.parse(line.trim())
    } catch (error) {
      throw new Problem(
        'usage',
        `${name}:${index + 1} is not JSON: ${shortened(messageOf(error), 200)}.`,
        remedy,
      )
    }
    const parsed = rowSchema.safeParse(data)
    if (parsed.success) return [parsed.data]
    const shown = z.prettifyError(new z.ZodError(parsed.error.issues.slice(0, 3)))
    throw new Problem('usage', `${name}:${index + 1} is not a prediction:\n${shown}`, remedy)
  })
}

export function readPredictions(path: string): Prediction[] {
  let bytes: Buffer | undefined
  try {
    if (statSync(path).size <= largestMiB * 2 ** 20) bytes = readFileSync(path)
  } catch (error) {
    throw new Problem(
      'usage',
      `Cannot read ${path}: ${messageOf(error)}.`,
      'Give --predictions a file of predictions.',
    )
  }
  if (!bytes)
    throw new Problem(
      'usage',
      `${path} is over ${largestMiB} MiB.`,
      'Split it, and repeat --predictions.',
    )
  return parsePredictions(new TextDecoder().decode(bytes), path)
}

/**
 * Each model's predictions by scenario id, and the ids that name no scenario. An id may start with
 * a project's name.
 */
export function byModel(predictions: readonly Prediction[], ids: ReadonlySet<string>) {
  const models = new Map<string, Map<string, Prediction>>()
  const unknown = new Set<string>()
  for (const prediction of predictions) {
    const { instance_id: given, model_name_or_path: model } = prediction
    const rows = models.get(model) ?? new Map<string, Prediction>()
    models.set(model, rows)
    const id = [given, given.slice(given.indexOf('/') + 1)].find((one) => ids.has(one))
    if (id === undefined) unknown.add(given)
    else if (!rows.has(id)) rows.set(id, prediction)
    else {
      const advice = 'Keep one, or give each attempt a model_name_or_path of its own.'
      throw new Problem('usage', `${model} has two predictions for ${id}.`, advice)
    }
  }
  return { models, unknown: [...unknown] }
}

/**
 * Adds predictions to a file, a line at a time, so that an interrupted run has lost none. The file
 * is made at once.
 */
export function openJournal(path: string): (prediction: Prediction) => void {
  const append = (text: () => string) => {
    try {
      mkdirSync(dirname(path), { recursive: true })
      appendFileSync(path, text())
    } catch (error) {
      throw new Problem(
        'usage',
        `Cannot write ${path}: ${messageOf(error)}.`,
        'Give --predictions a file that you can write.',
      )
    }
  }
  append(() => (existsSync(path) && (readFileSync(path).at(-1) ?? 10) !== 10 ? '\n' : ''))
  return (prediction) => append(() => `${JSON.stringify(prediction)}\n`)
}
