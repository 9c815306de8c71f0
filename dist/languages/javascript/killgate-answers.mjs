// Watches the values that step code gets from the system, and replaces one when the host asks for
// that.
//
// Looking at a value must run none of the project's code, so no getter is called and no proxy is
// opened.
import { types } from 'node:util'
import { isLocator, watchedLocator } from './killgate-locators.mjs'

const { setTimeout, clearTimeout, Response } = globalThis
const mostAnswers = 400
const mostItems = 200
const mostCharacters = 20_000
const deepest = 8
/** A body that takes longer than this after its scenario has ended is a stream. */
const bodyMs = 200
const dayMs = 86_400_000
const opaque = new Error(
  'The value holds an object, which cannot be replaced by another of its type.',
)

function typeOf(value) {
  if (value === null || value === undefined) return 'null'
  const primitive = { number: 'number', bigint: 'number', boolean: 'boolean', string: 'text' }[
    typeof value
  ]
  if (primitive) return primitive
  if (typeof value !== 'object' || types.isProxy(value)) return 'object'
  if (types.isDate(value)) return 'scalar'
  if (Buffer.isBuffer(value)) return 'text'
  if (Array.isArray(value) || types.isSet(value)) return 'list'
  // Under Jest, tests have an Object of their own.
  const parent = Object.getPrototypeOf(value)
  return types.isMap(value) || parent === null || Object.getPrototypeOf(parent) === null
    ? 'map'
    : 'object'
}

function entriesOf(value) {
  if (types.isMap(value)) return [...value]
  const fields = Object.entries(Object.getOwnPropertyDescriptors(value))
  return fields.flatMap(([name, field]) =>
    field.enumerable && 'value' in field ? [[name, field.value]] : [],
  )
}

function plain(value, budget = { items: 10 * mostItems }, depth = 0) {
  const type = depth < deepest && budget.items-- > 0 ? typeOf(value) : 'object'
  const within = (item) => plain(item, budget, depth + 1)
  if (type === 'object') return '<object>'
  if (type === 'list') return [...value].slice(0, mostItems).map(within)
  if (type === 'map') {
    const entries = entriesOf(value).slice(0, mostItems)
    return Object.fromEntries(entries.map(([name, item]) => [String(within(name)), within(item)]))
  }
  const isJson = type !== 'number' || Number.isFinite(value)
  return isJson && !Buffer.isBuffer(value) ? (value ?? null) : String(value)
}

function wrongNumber(number, variant) {
  if (typeof number === 'bigint') return number + (variant.endsWith('down') ? -1n : 1n)
  const far = 9 * Math.abs(number) + 7
  // Zero would fail a mere test of truth, so a positive number stays positive.
  const least = Number.isInteger(number) ? 1 : number / 1000
  const others = {
    down: number - 1,
    'far-up': number + far,
    'far-down': number > 0 ? least : number - far,
  }
  return others[variant] ?? number + 1
}

function wrong(value, variant, depth = 0) {
  const type = depth > deepest ? 'object' : typeOf(value)
  const within = (item) => wrong(item, variant, depth + 1)
  const isMore = variant === 'more'
  if (type === 'object') throw opaque
  if (type === 'null') return value
  if (type === 'boolean') return !value
  if (type === 'number') return wrongNumber(value, variant)
  if (type === 'scalar') return new Date(value.getTime() + dayMs)
  if (type === 'text') {
    const other = isMore ? `${value}x` : 'x'.repeat(value.length === 7 ? 8 : 7)
    return Buffer.isBuffer(value) ? Buffer.from(other) : other
  }
  if (type === 'list') {
    const items = [...value]
    const others = isMore || items.length === 0 ? [...items, 'x'] : items.map(within)
    return types.isSet(value) ? new Set(others) : others
  }
  const entries = entriesOf(value)
  const others =
    isMore || entries.length === 0
      ? [...entries, ['x', 1]]
      : entries.map(([name, item]) => [`x${name}`, within(item)])
  return types.isMap(value) ? new Map(others) : Object.fromEntries(others)
}

/**
 * The status and the content of what a client or a child process gave, or else the fields of a
 * result.
 */
function contentOf(value) {
  if (
    typeof value !== 'object' ||
    value === null ||
    types.isProxy(value) ||
    types.isNativeError(value)
  )
    return value
  if (typeOf(value) !== 'map' && typeOf(value) !== 'object') return value
  const fields = Object.fromEntries(entriesOf(value))
  const status = [fields.status, fields.statusCode, fields.exitCode].find(Number.isInteger)
  const body = fields.stdout ?? fields.text ?? fields.data ?? fields.payload ?? fields.body
  if (status !== undefined && body !== undefined) return { status, body }
  return typeOf(value) === 'map'
    ? value
    : Object.fromEntries(Object.entries(fields).filter(([name]) => name[0] !== '_'))
}

function textOf(value) {
  return JSON.stringify(plain(value)).slice(0, mostCharacters)
}

/** Follows one scenario. `stepNow` gives the index of the step that is running. */
export function watcherFor(asked, stepNow) {
  const answers = []
  const bodies = []
  let replaced
  const record = (site, value) => {
    const answer = [stepNow(), site, typeOf(value), textOf(value)]
    if (stepNow() !== null && answers.length < mostAnswers) answers.push(answer)
    return answer
  }
  const replace = (site, value) => {
    if (asked?.site !== site || asked.step !== stepNow()) return value
    try {
      const other = wrong(value, asked.variant)
      if (textOf(other) !== textOf(value)) replaced ??= [textOf(value), textOf(other)]
      return other
    } catch {
      return value
    }
  }
  return {
    answer(site, value) {
      const answer = record(site, value)
      const isObject = answer[2] === 'object' && !types.isProxy(value)
      if (!isObject || !isLocator(value)) return replace(site, value)
      const met = (text) => {
        answer.splice(2, 2, 'text', textOf(text))
        return replace(site, text)
      }
      return watchedLocator(value, met, (text) => answer.splice(3, 1, textOf(text)))
    },
    received(site, value) {
      const isFetched = value instanceof Response
      const answer = record(site, isFetched ? { status: value.status } : contentOf(value))
      if (!isFetched || value.bodyUsed || value.body?.locked) return value
      const keep = (body) => answer.splice(3, 1, textOf({ status: value.status, body }))
      bodies.push(
        value
          .clone()
          .text()
          .then(keep, () => {}),
      )
      return value
    },
    async end() {
      let timer
      if (bodies.length > 0)
        await Promise.race([
          Promise.all(bodies),
          new Promise((done) => (timer = setTimeout(done, bodyMs))),
        ])
      clearTimeout(timer)
      return { answers, replaced }
    },
  }
}
