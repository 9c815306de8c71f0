import type { Respelling } from '../syntax/stand-in.js'

export const respellings: Respelling[] = [
  // __construct(public private(set) int $count)
  [/(?<=\b(?:public|protected)\s+)\w+\(set\)/g, ' '],
  [/(?<=\b(?:public|protected|private))\(set\)/g, ' '],
  [/\bfinal(?=\s+(?:public|protected|private)\s[^;{(=]*\$)/g, ' '],
  [/\(void\)/g, ' '],
  // clone($order, ['count' => 1])
  [/\bclone(?=\()/g, '_'],
]
