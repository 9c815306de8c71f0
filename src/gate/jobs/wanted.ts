import type { Job } from '../../model/observation.js'

/**
 * What a job is for, from the most valuable to the least. Stopping at any moment then leaves a
 * useful result.
 */
export const purposes = [
  'baseline',
  'Then steps',
  'a fault to show',
  'lost kills',
  'confirming',
  'comparing',
  'other catchers',
  'first evidence',
  'changed scenarios',
  'suite order',
  // No sample passes without it, so it goes before what a sample may leave out.
  'audit',
  'tracing',
  'old failures',
  'affected scenarios',
  'later scenarios',
  'changed source',
  'added scenarios',
  'other measures',
] as const
export type Purpose = (typeof purposes)[number]

/** A job that an obligation asks for. */
export interface Wanted extends Job {
  purpose: Purpose
  /** How likely it is to settle something, as against other jobs of its purpose. */
  worth: number
  /** How shards divide such jobs between them. Each shard does all of the others. */
  dealt?: 'by pair' | 'by mutant'
}

export function wanted(
  purpose: Purpose,
  jobs: readonly Job[],
  rest: Partial<Wanted> = {},
): Wanted[] {
  return jobs.map((job) => ({ ...job, purpose, worth: 1, ...rest }))
}
