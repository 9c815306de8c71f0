/**
 * Aborts with the signal, or after the time. Node can collect an `AbortSignal.timeout` that only
 * `any` refers to.
 */
export function withinMs(ms: number, signal: AbortSignal): AbortSignal {
  const timer = new AbortController()
  setTimeout(() => timer.abort(new Error(`no answer came in ${ms / 1000} s`)), ms).unref()
  return AbortSignal.any([signal, timer.signal])
}
