import { Problem } from '../../model/problem.js'
import { linesOf, print } from './lines.js'

export function renderError(error: unknown): string {
  if (error instanceof Problem)
    return print(linesOf(`killgate: ${error.message}\n${error.remedy}`), false)
  const detail = error instanceof Error ? (error.stack ?? error.message) : String(error)
  return print(
    linesOf(
      `killgate: an internal error, which is a bug in Killgate. Please report it.\n${detail}`,
    ),
    false,
  )
}
