import type { Respelling } from '../syntax/stand-in.js'

export const respellings: Respelling[] = [
  // case Shape.Circle(var radius)
  [/(?<=\b(?:case|instanceof)\s[\w\s.,(]*)\.(?=[A-Z]\w*\()/g, '_'],
  [/(?<=\bcase\s+)final\b/g, ' '],
  // case Circle _, Square _
  [/(?<=\bcase\s+[\w.]+ _)(?:,\s*[\w.]+ _)+/g, ' '],
  // String @Nullable ... names
  [/@[\w.]+(?=\s*\.\.\.)/g, ' '],
  [/(?<=\bimport\s+)module(?=\s+\w)/g, ' '],
]
