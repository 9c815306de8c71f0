import { posix } from 'node:path'
import type { Framework } from '../../../frameworks/framework.js'
import type { FileIndex } from '../../../languages/loading.js'
import { unique } from '../../../model/collections.js'
import { isWithin } from '../../../model/file.js'
import { isFeature } from '../../../model/scenario.js'
import { shellWord } from '../../../model/wording.js'
import { argumentsIn } from '../runner.js'
import { type Call, callsIn } from './calls.js'
import { holdsCommands, homeOf } from './scripts.js'
import { readArguments, type Selection, union, wantedTags, writeArguments } from './selection.js'

const unfinished = /^(wip|focus|only|current|debug|dev|todo|pending|manual)$/i
const sampled = /smoke|sanity|quick|wip|rerun/i
/** Some runners are given the code that starts scenarios, and not their features. */
const startsScenarios =
  /\bscenarios?\(|godog\.TestSuite|\b(defineFeature|describeFeature|autoBindSteps)\(/

/** The commands with which one tree of the project starts its suite. */
export class Commands {
  /**
   * The files that hold commands for the working directory, whether or not they start the runner.
   */
  readonly files: string[]
  private readonly selections: { file: string; selection: Selection }[]
  private readonly directory: string

  constructor(
    private readonly index: FileIndex,
    directory: string,
    private readonly framework: Framework,
  ) {
    this.directory = directory || '.'
    this.files = index
      .below('.')
      .filter((path) => holdsCommands(path) && isWithin(`${this.directory}/`, homeOf(path)))
    this.selections = this.files.flatMap((file) =>
      callsIn(file, index, framework.command).flatMap((call) =>
        this.selectionOf(call).map((selection) => ({ file, selection })),
      ),
    )
  }

  /** What the commands of some files run between them. Undefined if they have none. */
  selected(isAmong: (file: string) => boolean = () => true): Selection | undefined {
    const all = this.selections
      .filter(({ file }) => isAmong(file))
      .map(({ selection }) => selection)
    const real = all.filter((selection) => this.runsSuite(selection))
    return all.length > 0 ? union(real.length > 0 ? real : all, this.framework.command) : undefined
  }

  /**
   * What to run when nothing else says. A command for a part of the suite does not show that the
   * rest never runs.
   */
  usual(): Selection | undefined {
    const selection = this.selected()
    if (!selection || !this.runsSuite(selection)) return undefined
    const { paths, flags } = selection
    const { picks } = this.framework.command
    const suite = this.index.below(this.directory).filter((path) => this.holdsScenarios(path))
    const reached = new Set(paths.flatMap((path) => this.filesAt(path)))
    const wanted = wantedTags(selection)
    const isTagged = (path: string) =>
      wanted.some((tag) => this.index.text(path).includes(`@${tag}`))
    if (
      paths.length > 0 &&
      (paths.some((path) => path.includes(':')) || !suite.every((path) => reached.has(path)))
    )
      return undefined
    if (wanted.length > 0 && !suite.filter(isFeature).every(isTagged)) return undefined
    const isPartial = (flag: string[]) => picks.test(nameOf(flag)) || sampled.test(flag.join(' '))
    return { ...selection, flags: flags.filter((flag) => !isPartial(flag)) }
  }

  get hasFeatures(): boolean {
    return this.index.below('.').some(isFeature)
  }

  /** Whether the arguments already choose among the scenarios. */
  chooses(line: string): boolean {
    return Object.values(this.read(line).selection).some((part) => part.length > 0)
  }

  /** The arguments with the selection added. `keepTags` makes their own tags hold as well. */
  narrow(line: string, selection: Selection, keepTags: boolean): string {
    const { selection: given, rest } = this.read(line)
    const paths = selection.paths.filter((path) => this.filesAt(path).length > 0)
    const names = selection.flags.map(nameOf)
    const merged = {
      paths: paths.length > 0 ? paths : given.paths,
      tags: unique([...(keepTags ? given.tags : []), ...selection.tags]),
      flags: [...given.flags.filter((flag) => !names.includes(nameOf(flag))), ...selection.flags],
    }
    return writeArguments(merged, rest, this.framework.command).map(shellWord).join(' ')
  }

  private read(line: string): ReturnType<typeof readArguments> {
    return readArguments(
      argumentsIn(line),
      this.framework.command,
      (word) => this.filesAt(word).length > 0,
    )
  }

  /** Nothing for a call that is another suite's. */
  private selectionOf({ args, folder }: Call): Selection[] {
    const place = posix.normalize(`${folder}/.`)
    if (!isWithin(`${this.directory}/`, place)) return []
    const isHere = place === this.directory
    const fromHere = (word: string) =>
      isHere ? word : `./${posix.relative(`/${this.directory}`, posix.join('/', place, word))}`
    const { selection } = readArguments(
      args,
      this.framework.command,
      (word) => this.filesAt(fromHere(word)).length > 0,
    )
    const paths = selection.paths
      .map(fromHere)
      .filter((path) => isHere || !path.startsWith('./../'))
    const reachesDown = selection.paths.length === 0 && this.framework.readsConfigAbove
    if (!isHere && paths.length === 0 && !reachesDown) return []
    const isWhole = paths.some((path) => /^\.\/?(\.\.\.)?$/.test(path))
    return [{ ...selection, paths: isWhole ? [] : paths }]
  }

  /** A path can end in a line, a test's name, a glob or Go's `...`. */
  private filesAt(word: string): string[] {
    const path = posix.join(this.directory, word.replace(/:.*|[^/]*[*{].*|\.\.\.$/, ''), '.')
    return this.index.has(path) ? [path] : this.index.below(path)
  }

  /** False for a dry run, for work in progress and for a folder of unit tests. */
  runsSuite(selection: Selection): boolean {
    const { command } = this.framework
    const { paths, flags } = selection
    if (flags.some(([word = '']) => command.idles.test(word))) return false
    if (wantedTags(selection).some((tag) => unfinished.test(tag))) return false
    return (
      paths.length === 0 ||
      paths.flatMap((path) => this.filesAt(path)).some((path) => this.holdsScenarios(path))
    )
  }

  private holdsScenarios(path: string): boolean {
    return (
      isFeature(path) ||
      (/\.(py|go|[cm]?[jt]sx?)$/.test(path) && startsScenarios.test(this.index.text(path)))
    )
  }
}

function nameOf([word = '']: readonly string[]): string {
  return word.replace(/=.*/s, '')
}
