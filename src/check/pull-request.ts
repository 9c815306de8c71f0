import { extname } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { openReader } from '../languages/read.js'
import type { Change } from '../model/change.js'
import type { Files } from '../model/file.js'
import { isFeature } from '../model/scenario.js'
import { sameSyntax } from '../project/changes/source-change.js'
import {
  type Suppression,
  splitSuppressions,
  suppressionsIn,
} from '../project/changes/suppressions.js'
import { compareTests, type TestChange } from '../project/changes/test-change.js'
import { type TestCode, testCodeOf } from '../project/changes/units.js'
import { compare, type Difference, overlaid } from '../project/git/difference.js'
import { forkPoint, openRepository, resolveCommit } from '../project/git/git.js'
import { missingSubmoduleCommit, readCommit } from '../project/git/trees.js'
import type { Invocation } from '../project/invocation.js'
import { type Project, workTreeOf } from '../project/project.js'
import { configureGate, type GateConfiguration } from '../project/settings/load.js'

/** What git and the syntax say of a pull request. Nothing has been run to learn it. */
export interface PullRequest {
  project: Project & GateConfiguration
  base: Difference & { commit: string; files: Files }
  /** Undefined for the work tree. */
  head: string | undefined
  tests: TestChange & { base: TestCode; head: TestCode }
  /**
   * Source files whose syntax changed, by their path at head if they have one, and new files that
   * only source reads.
   */
  changedSource: Set<string>
  exemptFiles: Change['exemptFiles']
  suppressions: Record<'atBase' | 'trusted' | 'untrusted', Suppression[]>
}

export async function readPullRequest(
  invocation: Invocation,
  revisions: { base: string; head?: string },
): Promise<PullRequest> {
  const repository = await openRepository(invocation.directory)
  const head =
    revisions.head === undefined ? undefined : await resolveCommit(repository, revisions.head)
  const [commit, files] = await Promise.all([
    resolveCommit(repository, revisions.base).then((base) => forkPoint(repository, base, head)),
    head ? readCommit(repository, head) : workTreeOf(repository),
  ])
  const difference = await compare(repository, commit, head, files)
  const baseFiles = overlaid(files, difference.overlay)

  const configuration = configureGate(
    baseFiles,
    files,
    repository.directory,
    invocation.overrides,
    difference.renamed,
  )
  const { framework, roleOf, runner, baseRunner } = configuration
  const renamed = new Map([...difference.renamed, ...configuration.movedSource])
  const holdsTests = (folder: string) =>
    [...files.keys()].some((path) => path.startsWith(`${folder}/`) && roleOf(path) === 'test')
  const unread = difference.unread?.find(holdsTests)
  if (unread) throw missingSubmoduleCommit(unread)
  const { language } = framework
  const read = await openReader(language, [...files.keys(), ...baseFiles.keys()])
  const changed = (role: string) =>
    [...difference.overlay.keys()].filter((path) => roleOf(path) === role)

  const code = {
    base: testCodeOf(baseFiles, roleOf, read, language),
    head: testCodeOf(files, roleOf, read, language),
  }
  const tests = {
    ...compareTests(changed('test'), { ...framework, ...code }),
    ...code,
  }
  // The listings show which scenarios the arguments select, but not what else they do.
  if (!isDeepStrictEqual(runner, baseRunner)) {
    tests.changed = true
    tests.everything.push("the runner's arguments, variables, or build or serve command changed")
  }
  const changedSource = changed('source').filter(
    (path) => !sameSyntax(read(path, baseFiles.get(path)), read(path, files.get(path))),
  )

  const isCode = (path: string) => extname(path) in language.grammars
  const isTestText = (path: string) => roleOf(path) === 'test' && (isFeature(path) || isCode(path))
  const suppressible = (tree: Files) =>
    [...tree.keys()].filter((path) => roleOf(path) === 'source' || isTestText(path))
  const atBase = suppressionsIn(baseFiles, suppressible(baseFiles))
  const atHead = suppressionsIn(files, suppressible(files))

  return {
    project: { ...configuration, repository, files, read },
    base: { ...difference, renamed, commit, files: baseFiles },
    head,
    tests,
    changedSource: new Set([...changedSource, ...configuration.resources]),
    exemptFiles: configuration.exemptFiles,
    suppressions: { atBase, ...splitSuppressions(atBase, atHead, renamed) },
  }
}
