import type { Respelling } from '../syntax/stand-in.js'

export const respellings: Respelling[] = [
  // def first[T = int](items)
  [/(?<=\b(?:def|class|type) \w+)\[.*?\](?=\s*[(:=])/g, ' '],
  // f"{amount:=^10}"
  [/(?<=\{[\w.]+:)=(?=[<>^+\d])/g, '_'],
]
