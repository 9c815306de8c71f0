import { readFileSync } from 'node:fs'
import { ownFile } from './locate.js'

export function ownVersion(): string {
  return JSON.parse(readFileSync(ownFile('../package.json'), 'utf8')).version
}
