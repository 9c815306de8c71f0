import type { Variant } from '../../model/answers.js'

const opposites = [
  ['true', 'false'],
  ['yes', 'no'],
  ['on', 'off'],
  ['enabled', 'disabled'],
]

/** Another value that is likely to match the same pattern, and to parse as the same type. */
export function altered(value: string, variant: Variant): string | undefined {
  const [, quote = '', text = value] = /^(["'])(.*)\1$/s.exec(value) ?? []
  const other = /^-?\d+(\.\d+)?$/.test(text)
    ? alteredNumber(text, variant)
    : alteredText(text, variant)
  return other === undefined || other === text ? undefined : quote + other + quote
}

function alteredNumber(text: string, variant: Variant): string | undefined {
  const [whole = '', fraction] = text.split('.')
  const number = BigInt(whole)
  const size = number < 0n ? -number : number
  const others: Partial<Record<Variant, bigint>> = {
    up: number + 1n,
    down: number - 1n,
    'far-up': number + 9n * size + 7n,
    // Many patterns take no minus sign.
    'far-down': number > 1n ? 1n : number > 0n ? 0n : number - 9n * size - 7n,
  }
  const other = others[variant]
  return other === undefined ? undefined : `${other}${fraction === undefined ? '' : `.${fraction}`}`
}

function alteredText(text: string, variant: Variant): string | undefined {
  if (variant === 'less')
    return /^[\p{L}\d][\p{L}\d ]*[\p{L}\d]{2}$/u.test(text) ? text.slice(0, -1) : undefined
  if (variant !== 'other') return undefined
  const opposite = opposites
    .find((pair) => pair.includes(text.toLowerCase()))
    ?.find((word) => word !== text.toLowerCase())
  if (opposite) return inCaseOf(text, opposite)
  // A date stays a date, and JSON stays JSON.
  if (/\d/.test(text)) return text.replace(/\d/, (digit) => (digit === '1' ? '2' : '1'))
  const last = /\p{L}(?=\P{L}*$)/u
  return last.test(text)
    ? text.replace(last, (letter) => letter + inCaseOf(letter, 'x'))
    : `${text}x`
}

function inCaseOf(model: string, word: string): string {
  if (model === model.toLowerCase()) return word
  return model === model.toUpperCase()
    ? word.toUpperCase()
    : word.charAt(0).toUpperCase() + word.slice(1)
}
