import { posix } from 'node:path'
import { parse } from 'yaml'
import type { Framework } from '../frameworks/framework.js'
import { indexOf } from '../languages/loading.js'
import type { WorkflowStep } from '../languages/toolchain.js'
import { sortBy } from '../model/collections.js'
import { type Files, textOf } from '../model/file.js'
import { patternWith } from '../model/pattern.js'
import { callsInScript } from '../project/settings/commands/calls.js'
import { viewOf } from '../project/settings/view.js'

export interface Installation {
  /** The workflow that the steps were taken from. */
  from?: string
  /** The inputs of its checkout that decide which files there are. */
  checkout: Record<string, unknown>
  steps: WorkflowStep[]
}

type Step = WorkflowStep & Record<string, unknown>

interface Job {
  steps?: Step[]
  env?: Record<string, unknown>
  strategy?: { matrix?: Record<string, unknown> }
  defaults?: { run?: { 'working-directory'?: string; shell?: string } }
}

const setsUp = /setup|install|^actions\/cache@|^\.\//i
const installWord =
  /\b(install|sync|venv|activate|corepack|npm ci|mod download|go-offline|generate|build)\b/
const bareYarn = /^\s*yarn\s*(--.*)?$/
const installs = patternWith('m')`${installWord}|${bareYarn}|GITHUB_(PATH|ENV|OUTPUT)`
/** Commands of Maven and Gradle that run the tests too. */
const buildsAndTests = /\b(mvn|gradle)w?\b/

/**
 * The steps that come before Killgate's: those of the job that runs the suite, or else the usual
 * ones.
 */
export function installationOf(
  files: Files,
  directory: string,
  framework: Framework,
): Installation {
  const project = viewOf(files, directory)
  const { toolchain } = framework
  const inSuite = (step: WorkflowStep) =>
    step.run && directory ? { ...step, 'working-directory': directory } : step
  const download = toolchain.download ? [inSuite({ run: toolchain.download(project) })] : []
  const own = ownInstallation(files, directory, framework)
  const found = own ?? { checkout: {}, steps: toolchain.steps(project).map(inSuite) }
  return { ...found, steps: [...found.steps, ...download] }
}

function ownInstallation(
  files: Files,
  directory: string,
  framework: Framework,
): Installation | undefined {
  const index = indexOf(files)
  const startsSuite = (text: string, folder: string) =>
    callsInScript({ text, folder }, index, framework.command).length > 0 ||
    /^\s*(pnpm|yarn|npm)\b.*\btest\b/m.test(text)
  const candidates = [...files].flatMap(([from, file]) =>
    /^\.github\/workflows\/[^/]+\.ya?ml$/.test(from)
      ? jobsIn(textOf(file)).flatMap((job) => {
          const steps = stepsOf(job)
          const folderOf = (step: Step) => posix.normalize(step['working-directory'] ?? '.')
          const last = steps.findIndex((step) => step.run && startsSuite(step.run, folderOf(step)))
          const test = steps[last]
          if (!test) return []
          const lines = (test.run ?? '').replaceAll('\\\n', ' ').split('\n')
          const first = lines.findIndex((line) => startsSuite(line, folderOf(test)))
          const before = [
            ...steps.slice(0, last),
            { ...test, name: undefined, run: lines.slice(0, Math.max(first, 0)).join('\n') },
          ]
          return [
            { from, before, isHere: folderOf(test).replace(/\/$/, '') === (directory || '.') },
          ]
        })
      : [],
  )
  const [best] = sortBy(
    candidates,
    ({ isHere }) => !isHere,
    ({ from }) => !/test|ci|build|main/.test(posix.basename(from)),
  )
  if (!best) return undefined
  const checkout = best.before.find(({ uses }) => uses?.startsWith('actions/checkout@'))?.with ?? {}
  const kept = Object.entries(checkout).filter(([name]) =>
    ['submodules', 'lfs', 'fetch-depth', 'fetch-tags'].includes(name),
  )
  return {
    from: best.from,
    checkout: Object.fromEntries(kept),
    steps: best.before.filter(isInstalling),
  }
}

function isInstalling({ uses, run }: Step): boolean {
  return uses ? setsUp.test(uses) : installs.test(run ?? '') && !buildsAndTests.test(run ?? '')
}

function jobsIn(text: string): Job[] {
  try {
    const { jobs, env, defaults } = parse(text, { logLevel: 'error' })
    return Object.values<Job>(jobs).map((job) => ({
      defaults,
      ...job,
      env: { ...env, ...job.env },
    }))
  } catch {
    return []
  }
}

/**
 * The job's steps as they would stand alone: with its defaults and variables, and one choice from
 * its matrix.
 */
function stepsOf({ steps, strategy, defaults, env }: Job): Step[] {
  const { include, exclude: _, ...axes } = Object(strategy?.matrix) as Record<string, unknown>
  const choose = (values: unknown) => {
    const all = [values].flat()
    return all.find((value) => /ubuntu/.test(String(value))) ?? all.at(-1)
  }
  const matrix = {
    ...Object(choose(include)),
    ...Object.fromEntries(Object.entries(axes).map(([name, values]) => [name, choose(values)])),
  }
  const valueAt = (path: string) =>
    path.split('.').reduce((inner, key) => Object(inner)[key], { matrix, env } as unknown)
  const fill = (value: unknown): unknown => {
    if (typeof value === 'string') {
      return value.replace(/\$\{\{\s*((matrix|env)\.[\w.-]+)\s*\}\}/g, (all, path, kind) =>
        String(valueAt(path) ?? (kind === 'env' ? all : '')),
      )
    }
    const isTable = typeof value === 'object' && value !== null
    return isTable
      ? Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, fill(inner)]))
      : value
  }
  const literal = (path: string) => `'${String(valueAt(path) ?? '').replaceAll("'", "''")}'`
  return (Array.isArray(steps) ? steps : []).map((given) => {
    const step = fill({ ...(given?.run && defaults?.run), ...given }) as Step
    return typeof step.if === 'string'
      ? { ...step, if: step.if.replace(/\bmatrix\.[\w.-]+/g, literal) }
      : step
  })
}
