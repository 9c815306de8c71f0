import { freshBundle } from './bundle.js'
import { bundleStep, runJob } from './fake-github/runner.js'
import { startGitHub } from './fake-github/server.js'

export { bundleStep, runJob, startGitHub }

interface PullRequest {
  /** A local repository, which is only read. */
  repository: string
  base: string
  head: string
  inputs?: Record<string, string>
  /** A folder that holds `dist`. By default, one is built from `src`. */
  bundle?: string
  onLog?: (text: string) => void
}

/** Runs the bundled Action on a pull request, with the engine that DOCKER_HOST names, and gives what it posted. */
export async function runActionOn({ repository, base, head, inputs, bundle, onLog }: PullRequest) {
  const step = bundleStep(bundle ?? (await freshBundle()), onLog && ((text) => onLog(text)))
  const github = await startGitHub()
  try {
    github.push(repository, base, head)
    const started = performance.now()
    const job = await runJob(github, step, { inputs, env: { DOCKER_HOST: process.env.DOCKER_HOST } })
    const { status, log, outputs, summary } = job
    const seconds = (performance.now() - started) / 1000
    return { status, log, outputs, summary, seconds, check: github.checks[0], comment: github.comments[0]?.body }
  } finally {
    github.close()
  }
}
