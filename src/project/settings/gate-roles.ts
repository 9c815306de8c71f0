import { extname, posix } from 'node:path'
import type { Framework } from '../../frameworks/framework.js'
import type { Change } from '../../model/change.js'
import { unique } from '../../model/collections.js'
import type { Files } from '../../model/file.js'
import { isFeature } from '../../model/scenario.js'
import { isData } from '../changes/test-change.js'
import { movesAmong } from './moves.js'
import { linksIn, OtherFiles } from './other-files.js'
import { configChanges, type RoleOf, type Roles } from './roles.js'

export interface GateRoles {
  roleOf: RoleOf
  /** The paths whose file is added, deleted or edited. */
  changed: ReadonlySet<string>
  otherFiles: OtherFiles
  /** Paths at head of source that has moved among the test code, by the path that it had. */
  movedSource: ReadonlyMap<string, string>
  /** Whether a file is test code only because a run loads or reads it. */
  isSupport(path: string): boolean
}

export interface Question {
  base: Roles
  head: Roles
  directory: string
  framework: Framework
  /** The base has a settings file, so the head's cannot widen the source. */
  isSettled: boolean
  /** Paths at head, by the path that the file had before. */
  renamed: ReadonlyMap<string, string>
}

export function changedPaths(base: Files, head: Files): Set<string> {
  const differs = (path: string) => {
    const [before, after] = [base.get(path), head.get(path)]
    return (
      before !== after &&
      !(before && after && before.kind === after.kind && before.content.equals(after.content))
    )
  }
  return new Set([...base.keys(), ...head.keys()].filter(differs))
}

/**
 * A file's role is the one that it had at base. A new file is sorted by the base's globs, then by
 * what is detected.
 */
function trustedRoles({ base, head, directory, framework, isSettled }: Question): RoleOf {
  const hadSource = [...base.files.keys()].some((path) => base.roleOf(path) === 'source')
  const configChanged = configChanges([base.files, head.files], directory, framework)
  return (path) => {
    const [trusted, now] = [base.roleOf(path), head.roleOf(path)]
    if (trusted === 'test' || configChanged(path)) return 'test'
    const isFixed = trusted === 'source' || (isSettled && now !== 'test')
    if (base.files.has(path) && hadSource && isFixed) return trusted
    return now === 'other' ? trusted : now
  }
}

/**
 * The roles of a pull request's files. One that changed and that a run may read is test code, if it
 * is nothing else.
 */
export function gateRoles(question: Question, changed: ReadonlySet<string>): GateRoles {
  const { base, head, directory, framework, renamed } = question
  const trusted = trustedRoles(question)
  const otherFiles = new OtherFiles({
    indexes: [base.index, head.index],
    roleOf: trusted,
    links: linksIn(head.files),
    directory,
    framework,
    configFiles: unique([...base.configFiles, ...head.configFiles]),
    runnerWords: [...base.runnerWords, ...head.runnerWords],
  })

  const deleted = [...changed].filter((path) => !head.files.has(path) && trusted(path) === 'source')
  const isNewTestCode = (path: string) =>
    !base.files.has(path) &&
    extname(path) in framework.language.grammars &&
    trusted(path) === 'test'
  const followed = [...renamed].filter(([from, to]) => deleted.includes(from) && isNewTestCode(to))
  const lost = deleted.filter((path) => !renamed.has(path))
  const found = [...changed].filter(
    (path) => isNewTestCode(path) && ![...renamed.values()].includes(path),
  )
  const movedSource = new Map([...followed, ...movesAmong(lost, found, base.index, head.index)])
  const stillSource = new Set(movedSource.values())

  // One in a folder of fixtures may be a test's input, so only that of the features counts.
  const describesFeatures = (path: string) =>
    /(^|\/)README(\.(md|rst|adoc|txt))?$/.test(path) &&
    !isData(path) &&
    head.index.below(posix.dirname(path)).some(isFeature)

  const roleOf: RoleOf = (path) => {
    const role = stillSource.has(path) ? 'source' : trusted(path)
    if (changed.has(path) && describesFeatures(path) && otherFiles.treatmentOf(path) === 'not-read')
      return 'other'
    return role === 'other' && changed.has(path) && otherFiles.treatmentOf(path) === 'test'
      ? 'test'
      : role
  }
  const isSupport = (path: string) =>
    roleOf(path) === 'test' && [base, head].every((side) => side.placed(path) !== 'test')
  return { roleOf, changed, otherFiles, movedSource, isSupport }
}

/** The changed files that are neither source nor test code. */
export interface RemainingFiles {
  /** New files and stylesheets that only the source reads. They are part of its change. */
  resources: string[]
  exemptFiles: Change['exemptFiles']
}

/**
 * `forRunner` are judged through the runner's arguments, and `installing` say how dependencies are
 * installed.
 */
export function remainingFiles(
  { roleOf, changed, otherFiles }: GateRoles,
  forRunner: readonly string[],
  installing: readonly string[],
): RemainingFiles {
  const paths = [...changed]
    .filter((path) => roleOf(path) === 'other' && !forRunner.includes(path))
    .sort()
  const resources = paths.filter((path) => otherFiles.treatmentOf(path) === 'resource')
  const installs = (path: string) =>
    installing.includes(path) || otherFiles.treatmentOf(path) === 'dependencies'
  const exempt = paths.filter((path) => !resources.includes(path))
  return {
    resources,
    exemptFiles: exempt.map((file) => ({
      file,
      reason: installs(file) ? 'dependencies' : 'not-read',
    })),
  }
}
