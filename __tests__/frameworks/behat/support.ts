import { copyFileSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, dirname, join } from 'node:path'
import { onTestFinished } from 'vitest'
import { ownFile } from '../../../src/assets/locate.js'
import { behat } from '../../../src/frameworks/behat/behat.js'
import { php } from '../../../src/languages/php/php.js'
import { openReader } from '../../../src/languages/read.js'
import { textFile } from '../../../src/model/file.js'
import { catalogue } from '../../../src/project/mutants/catalogue.js'

export async function phpSource(text, set = 'default') {
  const read = await openReader(php, ['m.php'])
  const source = catalogue([read('m.php', textFile(text))], set)
  if (source.unparsed.size > 0) throw new Error(JSON.stringify([...source.unparsed]))
  return { ...source, file: source.files.get('m.php') }
}

/** A folder, removed after the test, with these files. */
export function folderWith(files) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'php ')))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true })
    writeFileSync(join(folder, path), text)
  }
  return folder
}

/** As `folderWith`, with what a worker's run-time folder holds too. */
export function runtimeWith(files) {
  const folder = folderWith(files)
  for (const path of [php.runtime, ...behat.probeFiles]) copyFileSync(ownFile(path), join(folder, basename(path)))
  return folder
}

/** The variables that give PHP these settings on top of its own. */
export function withSettings(...lines) {
  return { PHP_INI_SCAN_DIR: `:${folderWith({ 'user.ini': lines.join('\n') })}` }
}

export const withoutFork = () => withSettings('disable_functions=pcntl_fork,pcntl_signal,pcntl_waitpid')
