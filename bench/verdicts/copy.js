import { existsSync, readFileSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { git, scratchFolder, writeAll } from '../support.js'

const dependencies = ['node_modules', '.venv', 'venv']

/** A private clone of a checkout, in which every edit and commit is made. */
export class Copy {
  directory = scratchFolder()
  #clock = Math.floor(Date.now() / 1000)

  constructor(checkout) {
    if (git(checkout, 'status', '--porcelain')) throw new Error(`${checkout} has changes that are not committed.`)
    this.base = git(checkout, 'rev-parse', 'HEAD')
    this.git('clone', '--quiet', '--shared', checkout, '.')
    writeAll(this.directory, { '.git/info/exclude': [...dependencies, '__pycache__'].join('\n') })
    for (const name of dependencies.filter((name) => existsSync(join(checkout, name))))
      symlinkSync(join(checkout, name), join(this.directory, name))
  }

  git(...args) {
    return git(this.directory, ...args)
  }

  files(pattern) {
    return this.git('ls-files', '-z')
      .split('\0')
      .filter((file) => pattern.test(file))
  }

  read(file) {
    return readFileSync(join(this.directory, file), 'utf8')
  }

  write(files) {
    writeAll(this.directory, files)
    this.#touch(Object.keys(files))
  }

  /** Python trusts bytecode while the source has the same size and the same second, so no two versions share one. */
  #touch(files) {
    this.#clock--
    const paths = files.map((file) => join(this.directory, file))
    for (const path of paths.filter(existsSync)) utimesSync(path, this.#clock, this.#clock)
  }

  /** Makes the tree that of a commit, with a patch on it if one is given. */
  show({ head = this.base, patch } = {}) {
    this.git('checkout', '--quiet', '--force', '--detach', head)
    this.git('clean', '--quiet', '--force', '-d')
    if (patch) {
      const file = join(scratchFolder(), 'change.patch')
      writeFileSync(file, patch)
      this.git('apply', '--index', '--whitespace=nowarn', file)
    }
    this.#touch(this.git('diff', '--name-only', '-z', this.base).split('\0').filter(Boolean))
  }

  patch() {
    const file = join(scratchFolder(), 'change.patch')
    this.git('add', '--all')
    this.git('diff', '--cached', `--output=${file}`)
    return readFileSync(file, 'utf8')
  }

  /** The two commits of a pull request. */
  revisionsOf(pull) {
    if (pull.head) return { base: `${pull.head}^`, head: pull.head }
    this.show(pull)
    this.git('commit', '--quiet', '--message', pull.name)
    return { base: this.base, head: this.git('rev-parse', 'HEAD') }
  }
}
