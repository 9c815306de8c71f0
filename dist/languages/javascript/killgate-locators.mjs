// What Playwright's matchers read from a page. They compare it there, so step code never holds it.

const readers = {
  'to.have.text': (locator, { useInnerText }) =>
    locator.evaluateAll(([one], name) => one[name], useInnerText ? 'innerText' : 'textContent'),
  'to.have.value': (locator) => locator.evaluateAll(([one]) => one.value),
}

function meets(text, { string, regexSource, regexFlags, matchSubstring, ignoreCase, ...rest }) {
  if (string === undefined) return new RegExp(regexSource, regexFlags).test(text)
  const [got, wanted] = [text, string]
    .map((one) => (rest.normalizeWhiteSpace ? one.trim().replace(/\s+/g, ' ') : one))
    .map((one) => (ignoreCase ? one.toLowerCase() : one))
  return matchSubstring ? got.includes(wanted) : got === wanted
}

export function isLocator(value) {
  return Object.hasOwn(value, '_selector') && '_expect' in value
}

/**
 * The locator, for a matcher. Once that has been met, the text that it read is passed through
 * `answer`, and the matcher decides again on what comes back. `unmet` is told any text that fails
 * it, or null for no element.
 */
export function watchedLocator(locator, answer, unmet) {
  async function _expect(matcher, options) {
    const result = await locator._expect(matcher, options)
    // Any other text meets "not this one", and rightly so.
    const isExclusion = options.isNot && options.expectedText?.[0]?.string !== ''
    if (isExclusion || !readers[matcher]) return result
    // The page may have moved on.
    const text = await readers[matcher](locator, options).catch(() => null)
    const isMet = result.matches !== options.isNot
    if (!isMet) unmet(text)
    if (!isMet || typeof text !== 'string') return result
    const given = answer(text)
    if (given === text) return result
    return { ...result, matches: meets(given, options.expectedText[0]), received: undefined }
  }
  return Object.create(locator, { _expect: { value: _expect } })
}
