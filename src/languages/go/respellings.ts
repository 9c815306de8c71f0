import type { Respelling } from '../syntax/stand-in.js'

export const respellings: Respelling[] = [
  // new(price * 2)
  [/\bnew(?=\((?!\**(?:\[|(?:map|chan|struct|func|interface)\b)))/g, '_'],
]
