import { hash } from './hash.js'

/** Stands for a name in a path, a cache key or an HTML comment. */
export function safeName(name: string): string {
  const legible = name.replace(/[^A-Za-z\d]+/g, '_').slice(0, 60)
  return legible === name ? name : `${legible}-${hash(name).slice(0, 8)}`
}

export function suiteKey(name: string | null): string {
  return name === null ? 'killgate' : `killgate-${safeName(name)}`
}
