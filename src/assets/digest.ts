import { readdirSync, readFileSync } from 'node:fs'
import { join, relative } from 'node:path'
import { hash } from '../model/hash.js'
import { ownFile } from './locate.js'

let digest: string | undefined

/** Changes with any of Killgate's own code, which the version does not between releases. */
export function ownDigest(): string {
  digest ??= hash(...['../package.json', ...ownCode()].map((path) => readFileSync(ownFile(path))))
  return digest
}

function ownCode(): string[] {
  return readdirSync(ownFile('.'), { recursive: true, withFileTypes: true })
    .flatMap((entry) =>
      entry.isFile() ? [relative(ownFile('.'), join(entry.parentPath, entry.name))] : [],
    )
    .filter((path) => !/^packages\/|__pycache__/.test(path))
    .sort()
}
