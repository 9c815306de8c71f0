import { expect } from 'vitest'

export const secret = 'a-password-for-the-tests'

/** Holds the debug log of a check that found a lost kill in the scenario `id` to what the manual says of it. */
export function expectDebugLog(lines, id) {
  const log = lines.join('\n')
  expect(log).toMatch(new RegExp(`^obligation that .*${id} .*: open \\(.*asks for \\d+ jobs?$`, 'm'))
  expect(log).toMatch(new RegExp(`^obligation that ${id} .*: met \\(`, 'm'))
  expect(log).toMatch(new RegExp(`^obligation that ${id} .*: broken \\(`, 'm'))
  expect(log).toMatch(new RegExp(`^took \\d+ ms: head ${id} with `, 'm'))
  expect(log).toMatch(/^worker 1 runs: .*\bexec .*runtime\//m)

  const obligations = lines.flatMap(
    (line) => /^obligation that (.*?): (?:met|open|broken|exempt) \(/.exec(line)?.[1] ?? [],
  )
  const jobs = lines.filter((line) => line.startsWith('job for '))
  expect(jobs).toContainEqual(expect.stringMatching(new RegExp(`: head ${id} with \\w{12} \\(`)))
  for (const job of jobs) expect(obligations, job).toContain(job.split(', to show that ')[1])
}
