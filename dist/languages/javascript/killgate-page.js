// What instrumented source calls when it runs in a browser. Each file holds a copy, since a page
// can load nothing of ours.
//
// It asks the relay for the active mutant, and tells it the points that were hit. Both wait for
// their answer, so that a test which has seen a page do something can count on that being in the
// trace.
;(port) => {
  const Request = globalThis.XMLHttpRequest
  const later = globalThis.queueMicrotask.bind(globalThis)
  const now = performance.now.bind(performance)
  /** A page can outlive its scenario. Each scenario waits this long before it begins. */
  const staleMs = 50
  /** Of loops, in one task. */
  const mostTurns = 2e7
  const seen = new Set()
  let unsent = []
  let state = ''
  let askedAt = Number.NEGATIVE_INFINITY
  let inTask = false
  let turns = 0

  function exchange() {
    const body = unsent.join('\n')
    unsent = []
    try {
      const request = new Request()
      request.open('POST', `http://127.0.0.1:${port}/`, false)
      request.send(body)
      if (request.responseText !== state) seen.clear()
      state = request.responseText
      runtime.mutant = Number(state.slice(0, 12))
    } catch {
      // The test has taken the page offline, and the mutant stays as it was.
    }
    askedAt = now()
  }

  function begin() {
    inTask = true
    if (now() - askedAt > staleMs) exchange()
    later(() => {
      inTask = false
      turns = 0
      if (unsent.length > 0) exchange()
    })
  }

  function hit(point) {
    if (!inTask) begin()
    if (seen.has(point)) return
    seen.add(point)
    unsent.push(point)
  }

  const runtime = {
    mutant: 0,
    get active() {
      if (!inTask) begin()
      return this.mutant
    },
    hit,
    enter: hit,
    tick() {
      if (!inTask) begin()
      if (++turns > mostTurns) throw new RangeError('This loop seems endless.')
    },
  }
  globalThis.addEventListener?.('error', ({ message }) => {
    unsent.push(JSON.stringify(String(message).slice(0, 300)))
    exchange()
  })
  Object.defineProperty(globalThis, '__killgateRuntime', { value: runtime })
  // For a function that a step sends to the page.
  if (!globalThis.__killgate)
    Object.defineProperty(globalThis, '__killgate', {
      value: () => runtime,
      writable: true,
      configurable: true,
    })
  return runtime
}
