import { readFileSync } from 'node:fs'
import { posix } from 'node:path'
import { z } from 'zod'
import { ownFile } from '../../assets/locate.js'
import { unique } from '../../model/collections.js'
import { shellWord } from '../../model/wording.js'

const places = z.union([z.string(), z.array(z.string())])
const autoload = z.record(z.string(), z.union([places, z.record(z.string(), places)])).catch({})
const manifest = z.object({ autoload, 'autoload-dev': autoload })

/** The rules by which a composer.json finds classes. One that cannot be read has none. */
export function autoloadRules(text = '{}'): z.infer<typeof manifest> {
  try {
    return manifest.parse(JSON.parse(text))
  } catch {
    return { autoload: {}, 'autoload-dev': {} }
  }
}

/** The files and folders that the rules name. The project's own folder is `.`. */
export function placesOf(rules: z.infer<typeof autoload>): string[] {
  const named = ['psr-4', 'psr-0', 'classmap', 'files'].flatMap((kind) =>
    Object.values(rules[kind] ?? []).flat(),
  )
  return unique(named.map((place) => posix.normalize(place).replace(/\/$/, '')))
}

export function environment(
  root: string,
  _source: readonly string[],
  paths: ReadonlySet<string>,
): string {
  const manifests = [...paths].filter((path) => posix.basename(path) === 'composer.json')
  return [
    readFileSync(ownFile('languages/php/own-vendor.sh'), 'utf8'),
    ...manifests.map((path) => `own_vendor ${shellWord(posix.join(root, posix.dirname(path)))}`),
    'export PATH="$PWD/vendor/bin:$PATH" XDEBUG_MODE=off',
  ].join('\n')
}
