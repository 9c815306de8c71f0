import type { Language } from '../../languages/language.js'
import {
  argumentsOf,
  chainOf,
  conditionOf,
  isCall,
  isInnerLink,
  isOperator,
  isString,
  lastNameOf,
  operatorOf,
  receiverOf,
} from '../../languages/shapes.js'
import type { Node } from '../../languages/syntax/node.js'
import type { SiteRole } from '../../model/answers.js'
import { pattern, patternWith } from '../../model/pattern.js'

/** A place at which step code can fail on purpose, or decides whether to. */
export interface Check {
  node: Node
  /** What it looks at. Its messages are not among them. */
  operands: Node[]
  role: SiteRole
}

const checkName =
  /^(assert|expect(?!ed)|should|must|verify|refute|andExpect|(eq|ok)_$|raises$)|Assert/i
/**
 * These are checks only when they begin an expression, as names imported from an assertion library
 * do.
 */
const firstName = /^((not)?(deep)?(strict)?equals?|ok|match|require)$/i
const failName = /^(fail|flunk|raise|Fail(Now|f)?|Fatalf?|Errorf|panic)$/
const checkPrefix = /(assert_?|is_?|to_?(be)?_?|be_?)/
const asksExistence = patternWith('i')`
  ^${checkPrefix}?(not_?|non_?)?(null|nil|none|undefined|defined|exists?|truthy|true
  |ok|empty|blank|zero|present|an?|(is_?)?instance_?(of)?|(is)?type(of)?)(value)?f?\??$`
/** Matchers, as in `assertThat(fee, is(want))`. What they are given is what the check looks at. */
const matcherName = pattern`
  ^(is|not|eql?|[eE]qual(To)?|be(_\w+)?|(notN|n)ullValue|instanceOf|hasSize
  |closeTo|containsString|(greater|less)Than\w*|Be[A-Z]\w+|HaveLen|include)$`
/** These stay in another process, such as a browser, which knows nothing of Killgate. */
const sendsCode = /^(\$+eval|evaluate\w*|execute\w*|waitForFunction|addInitScript)$/

export interface Surroundings {
  language: Language
  helperNames: ReadonlySet<string>
}

/** The nodes of a function's body that run in the test process, less what is only logged. */
export function runningNodes(node: Node, language: Language): Node[] {
  if (isCall(node) && sendsCode.test(lastNameOf(node))) return [node]
  if (node.isComment || (language.isNoise(node) && !node.is('assert_statement'))) return []
  return [node, ...node.parts.flatMap((part) => runningNodes(part, language))]
}

export function checksIn(body: Node, surroundings: Surroundings): Check[] {
  const checks: Check[] = []
  // A matcher lies around its operand.
  const meets = (operand: Node, node: Node) =>
    holdsDirectly(operand, node) || holdsDirectly(node, operand)
  const isWithinOperand = (node: Node) =>
    checks.some(
      (check) => !conditionOf(check.node) && check.operands.some((operand) => meets(operand, node)),
    )
  for (const node of runningNodes(body, surroundings.language)) {
    const check = checkAt(node, surroundings)
    if (check && !isWithinOperand(node)) checks.push(check)
  }
  // What fails inside an `if` is that condition's doing.
  const isGuarded = ({ node, operands }: Check) =>
    operands.length === 0 && isFailure(node, surroundings) && conditionAround(node, body)
  return checks.filter((check) => !isGuarded(check))
}

/** A function that is passed to a check can hold checks of its own. */
function holdsDirectly(outer: Node, node: Node | undefined): boolean {
  return (
    node !== undefined &&
    !node.child('body') &&
    (node === outer || holdsDirectly(outer, node.parent))
  )
}

function conditionAround(node: Node, body: Node): boolean {
  const { parent } = node
  return (
    parent !== undefined &&
    node !== body &&
    (conditionOf(parent) !== undefined || conditionAround(parent, body))
  )
}

/** `t.Errorf` fails, but `fmt.Errorf` only makes an error, which may be the expected one. */
export function isFailingCall(call: Node): boolean {
  return failName.test(lastNameOf(call)) && !/^(fmt|errors|assert|require)\.Errorf/.test(call.text)
}

function isFailure(node: Node, { language, helperNames }: Surroundings): boolean {
  if (node.is('assert_statement')) return /^false$/i.test(node.parts[0]?.text ?? '')
  if (isCall(node)) return isFailingCall(node)
  // Go's `return assertEqual(a, b)` passes on the verdict of the call.
  const last = node.is('return_statement') ? node.parts[0]?.parts.at(-1) : undefined
  const passesOn =
    last && isCall(last) && (checkName.test(lastNameOf(last)) || isHelperCheck(last, helperNames))
  return !passesOn && language.signalsFailure(node)
}

/** In `if a != b { return mismatch(a, b) }` the helper only makes the error. */
function isHelperCheck(call: Node, helperNames: ReadonlySet<string>): boolean {
  return helperNames.has(lastNameOf(call)) && !call.ancestor('if_statement')
}

/** The `assert.Equal` of godog's `assertExpectedAndActual(assert.Equal, want, got)`. */
export function assertionGivenTo(node: Node): Node | undefined {
  const [first] = isCall(node) ? argumentsOf(node) : []
  return first && /^(assert|require)\.[A-Z]\w*$/.test(first.text) ? first : undefined
}

function checkAt(node: Node, surroundings: Surroundings): Check | undefined {
  const { helperNames } = surroundings
  if (isFailure(node, surroundings)) return { node, operands: [], role: 'compared' }
  if (node.is('assert_statement')) return { node, operands: node.parts.slice(0, 1), role: 'exists' }
  const condition = conditionOf(node)
  if (condition) {
    const branches = node.parts.filter((part) => part !== condition && !conditionOf(part))
    const fails = (part: Node): boolean =>
      isFailure(part, surroundings) || (!conditionOf(part) && part.parts.some(fails))
    return { node, operands: [condition], role: branches.some(fails) ? 'exists' : 'steers' }
  }
  if (isInnerLink(node)) return undefined
  const chain = chainOf(node)
  const first = chain.findIndex((link, index) => {
    const name = lastNameOf(link)
    return (
      checkName.test(name) ||
      (index === 0 && firstName.test(name) && (name !== 'require' || !isCall(link)))
    )
  })
  const links = first < 0 ? [] : chain.slice(first)
  const name = links[0] ? lastNameOf(links[0]) : ''
  const subject = /^(should|must)(_\w+)?$/.test(name) ? chain[first - 1] : undefined
  if (!links.some(isCall) && !(subject && links.length > 1)) return undefined

  const given = links.filter(isCall).flatMap(argumentsOf)
  const assertion = assertionGivenTo(node)
  const values = beforeFormat(given).filter((one) => one !== assertion && !isTestHandle(one))
  const operands = [
    ...(subject ? [subject] : []),
    ...values.flatMap(unmatched).filter((one) => !isMessage(one)),
  ]
  const named = given.flatMap((one) =>
    isCall(one) ? one.all(isCall) : one === assertion || /^be_/.test(one.text) ? [one] : [],
  )
  const words = [...links, ...named].map(lastNameOf)
  const isBare = links.length === 1 && name === 'assert'
  const role = isBare || words.some((word) => asksExistence.test(word)) ? 'exists' : 'compared'
  // A helper's own checks say what it does with its arguments.
  return {
    node,
    operands,
    role: chain.length <= 2 && helperNames.has(name) && !assertion ? 'steers' : role,
  }
}

/** What follows the format in `assert.Equal(t, want, got, "not %d", want)` only fills it in. */
function beforeFormat(given: readonly Node[]): readonly Node[] {
  const isFormat = (node: Node) =>
    node.is('interpreted_string_literal') && /%[+#]?[dvsq]/.test(node.text)
  const at = given.findIndex((node, index) => index > 1 && isFormat(node))
  return at < 0 ? given : given.slice(0, at)
}

function unmatched(node: Node): Node[] {
  const isMatcher = isCall(node) && !receiverOf(node) && matcherName.test(lastNameOf(node))
  return isMatcher ? argumentsOf(node).flatMap(unmatched) : [node]
}

function isMessage(node: Node): boolean {
  const isJoined = isOperator(node) && ['+', '%', '.'].includes(operatorOf(node))
  return isString(node) || (isJoined && node.parts.some(isMessage))
}

function isTestHandle({ text }: Node): boolean {
  return /^(&?(\w+\.)?tt?|godog\.T\(\w+\))$/.test(text)
}
