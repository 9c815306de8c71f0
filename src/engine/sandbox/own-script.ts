import { readFileSync } from 'node:fs'
import { ownFile } from '../../assets/locate.js'

/** The text of a script, for a place where Killgate's own files are not to be seen. */
export function ownScript(name: string): string {
  return readFileSync(ownFile(`engine/sandbox/scripts/${name}`), 'utf8')
}
