import type { Respelling } from '../syntax/stand-in.js'

export const respellings: Respelling[] = [
  // <a href="?a=1&b=2">R&D</a>. Elsewhere `|` can stand wherever `&` can.
  [/(?<!&)&(?!&)/g, '|'],
  [/(?<=\bexport\s+)type(?=\s*\*)/g, ' '],
  [/(?<=\bimport\s+)(?:defer(?=\s*\*)|source(?=\s+\w+\s+from\b))/g, ' '],
  [/(?<=\bfrom\s*['"][^'"\n]*['"] *)(?:with|assert)\s*\{[^}]*\}/g, ' '],
  [/\baccessor(?= +#?\w+\s*[=:;!?\n])/g, ' '],
  // interface Box<in out T>
  [/(?<=[<,]\s*)(?:in out|in|out)(?= [A-Z]\w*\s*(?:[,>=]|extends\b))/g, ' '],
  // let orders: import('./shop').Order[]
  [/\bimport\((['"])[^'"\n]*\1\)(?=\.(?!then\b|catch\b))/g, '_'],
]
