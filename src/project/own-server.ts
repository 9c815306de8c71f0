import { extname } from 'node:path'
import { textOf } from '../model/file.js'
import { pattern } from '../model/pattern.js'
import { hasPages, type Project } from './project.js'

const startsProcess = pattern`
  child_process|\b(execa|Popen|ProcessBuilder|exec\.Command|spawn|proc_open)\b|Component\\Process
  |\b(createServer|preview)\b.*['"]vite['"]`
const fixedPort = pattern`
  ((localhost|127\.0\.0\.1)['",: ]{1,4}|((?<![A-Za-z])(port|PORT)|Port)\b.{0,40}\b)\d{4,5}\b`

/**
 * Whether test code may start the application on a port that all workers would ask. The second
 * one's server then ends or moves, its tests reach the first one's mutant, and nothing crashes.
 */
export function startsOwnServer(project: Project): boolean {
  const { files, framework, roleOf, mayBeRead } = project
  const tests = [...files].filter(
    ([path]) => roleOf(path) === 'test' && extname(path) in framework.language.grammars,
  )
  const has = (sign: RegExp) =>
    tests.some(([path, file]) => sign.test(textOf(file)) && mayBeRead(path))
  return has(startsProcess) && (hasPages(project) || has(fixedPort))
}
