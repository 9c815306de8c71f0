import { shellWord } from '../../model/wording.js'
import type { Toolchain } from '../toolchain.js'
import { installed } from './installed.js'

/** Compiles the dependencies, and what the probe needs of the standard library. */
export function compileCommand(args: readonly string[]): string {
  const tags = args.flatMap((arg, at) =>
    /^--?tags=/.test(arg) ? arg : /^--?tags$/.test(arg) ? `-tags=${args[at + 1]}` : [],
  )
  return [
    'go list -e -export -deps -test -trimpath',
    ...tags.map(shellWord),
    './... go/parser os/signal >/dev/null',
  ].join(' ')
}

export const goToolchain: Toolchain = {
  steps: () => [{ uses: 'actions/setup-go@v6', with: { 'go-version': 'stable' } }],
  download: () => 'go mod download',
  installed,
}
