import { basename, dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

// This file and each bundle lie one folder below their root, which is `src` or `dist`.
const root = dirname(dirname(fileURLToPath(import.meta.url)))

/** A file of ours that is not TypeScript, such as a probe, by its path from `src`. */
export function ownFile(path: string): string {
  return join(root, path)
}

/** A package's file that cannot be bundled, by its path from `node_modules`. */
export function packageFile(path: string): string {
  return basename(root) === 'src'
    ? join(root, '..', 'node_modules', path)
    : join(root, 'packages', path)
}
