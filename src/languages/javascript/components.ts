import type { Node } from '../syntax/node.js'

export const componentFile = /\.(vue|svelte)$/
const script = /<!--.*?-->|(<script\b(?:[^>"']|"[^"]*"|'[^']*')*>)(.*?)<\/script\s*>/gs
/** The compilers of Vue and Svelte read these calls, and do not run them. */
const macro = /^(define(Props|Emits|Model|Options|Slots)|withDefaults|\$props(\.id)?|\$host)$/
const rune = /^\$(state|derived)(\.\w+)?$/

/** A component's text with all but its scripts blanked, and the rest with its spacing made even. */
export function scriptsIn(
  path: string,
  text: string,
): { standIn: string; markup: string } | undefined {
  if (!componentFile.test(path)) return undefined
  const blank = (part: string) => part.replace(/[^\n]/g, ' ')
  let [standIn, markup] = ['', '']
  for (const { 1: tag, 2: code = '', index } of text.matchAll(script)) {
    // A script with another type holds data, or is the page's own.
    if (!tag || /\stype=["'](?!module|text\/(java|type)script)/.test(tag)) continue
    const before = text.slice(standIn.length, index + tag.length)
    standIn += blank(before) + code
    markup += before
  }
  const rest = text.slice(standIn.length)
  return { standIn: standIn + blank(rest), markup: (markup + rest).replace(/\s+/g, ' ') }
}

const calleeOf = (node: Node) => (node.is('call_expression') && node.child('function')?.text) || ''

export function isMacro(node: Node): boolean {
  return macro.test(calleeOf(node))
}

/** `$state(0)` must stay where it is declared, so only what it is given can be switched. */
export function withinRune(value: Node): Node | undefined {
  return rune.test(calleeOf(value)) ? value.child('arguments')?.parts[0] : value
}

/** Whether a statement begins a later script of its component, which has a scope of its own. */
export function beginsScript(statement: Node, previous: Node, root: Node): boolean {
  return /^\s*<\/script/m.test(
    root.text.slice(previous.end - root.start, statement.start - root.start),
  )
}
