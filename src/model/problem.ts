/**
 * A failure that the user can act on. It is shown as cause and remedy, never with a stack trace.
 */
export class Problem extends Error {
  constructor(
    /**
     * `usage` is a bad flag or setting; `environment` is anything else that kept Killgate from
     * running.
     */
    readonly kind: 'usage' | 'environment',
    cause: string,
    readonly remedy: string,
  ) {
    super(cause)
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}
