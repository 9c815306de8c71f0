import type { Report } from '../model/report.js'

/** Every fix that was proved, for `git apply`. Empty if there is none. */
export function renderPatch({ causes = [] }: Report): string {
  return causes.map(({ fix }) => fix?.patch ?? '').join('')
}
