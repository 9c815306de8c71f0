import { pattern } from '../../model/pattern.js'
import type { Mutating, Site } from '../language.js'
import {
  commonSwaps,
  forceCondition,
  loggingCall,
  nextInteger,
  replace,
  swapArguments,
  swapTokens,
} from '../sites.js'
import type { Node } from '../syntax/node.js'
import { insert } from '../syntax/text.js'
import { componentFile, isMacro } from './components.js'
import { functionTypes } from './structure.js'

const swaps = {
  ...commonSwaps,
  NegateConditional: { ...commonSwaps.NegateConditional, '===': '!==', '!==': '===' },
  LogicalConnector: { '&&': '||', '||': '&&' },
}
const defaultValues: Readonly<Record<string, string>> = {
  number: '0',
  boolean: 'false',
  string: "''",
}

export const typeOnly = [
  'type_annotation',
  'type_arguments',
  'type_parameters',
  'type_predicate_annotation',
  'asserts_annotation',
  'type_alias_declaration',
  'interface_declaration',
  'ambient_declaration',
  'function_signature',
  'method_signature',
  'abstract_method_signature',
  'implements_clause',
]

export function isDirective(node: Node): boolean {
  return node.is('expression_statement') && node.parts[0]?.type === 'string'
}

export function isModuleLoad(node: Node): boolean {
  return node.is('call_expression') && /^(require|import)$/.test(node.child('function')?.text ?? '')
}

function sitesAt(node: Node): Site[] {
  if (!node.named) return []
  switch (node.type) {
    case 'binary_expression':
      return swapTokens(node, swaps)
    case 'update_expression':
      return swapTokens(node, { Increment: { '++': '--', '--': '++' } })
    case 'unary_expression':
      return swapTokens(node, { RemoveNegation: { '!': ' ' } })
    case 'true':
      return [replace(node, 'TrueValue', 'false')]
    case 'false':
      return [replace(node, 'FalseValue', 'true')]
    case 'return_statement':
      return otherResult(node, node.parts[0], (value) => `return ${value};`)
    case 'arrow_function': {
      const body = node.child('body') as Node
      return body.is('statement_block') ? [] : otherResult(body, body, (value) => value)
    }
    case 'expression_statement':
      return removal(node)
    case 'number':
      return node.role === 'key' ? [] : nextInteger(node)
    case 'string':
    case 'template_string':
      return otherString(node)
    case 'if_statement':
      return forceCondition(node.child('condition')?.parts[0], 'true', 'false')
    case 'ternary_expression':
      return forceCondition(node.child('condition'), 'true', 'false')
    case 'arguments':
      return /^Math\.(min|max)$/.test(node.parent?.child('function')?.text ?? '')
        ? []
        : swapArguments(node, (part) =>
            part.is('identifier', 'member_expression', 'subscript_expression'),
          )
    default:
      return []
  }
}

function otherResult(
  node: Node,
  value: Node | undefined,
  write: (value: string) => string,
): Site[] {
  const declared = node.ancestor(...functionTypes)?.child('return_type')?.parts[0]?.text ?? ''
  const other = Object.hasOwn(defaultValues, declared)
    ? (defaultValues[declared] as string)
    : 'null'
  if (!value || value.is('null', 'undefined') || value.text.replaceAll('"', "'") === other)
    return []
  return [replace(node, 'ReturnValue', write(other))]
}

function removal(statement: Node): Site[] {
  const [outer] = statement.parts
  const expression = outer?.is('await_expression') ? outer.parts[0] : outer
  if (expression?.is('call_expression')) {
    const needed = isModuleLoad(expression) || expression.child('function')?.is('super')
    return needed ? [] : [replace(statement, 'MethodCallRemoval', ';')]
  }
  const assigns = expression?.is('assignment_expression', 'augmented_assignment_expression')
  return assigns && statement.ancestor(...functionTypes)
    ? [replace(statement, 'RemoveAssignment', ';')]
    : []
}

function otherString(node: Node): Site[] {
  // As a key or a name it is no value, and as `arguments` it is a tagged template.
  if (['key', 'name', 'source', 'arguments'].includes(node.role ?? '')) return []
  return [replace(node, 'StringLiteral', node.parts.length === 0 ? "'mutant'" : "''")]
}

/** Such a function is sent as text, and runs where nothing around it exists. */
function isSentToPage(node: Node): boolean {
  const call =
    node.is(...functionTypes) && node.parent?.is('arguments') ? node.parent.parent : undefined
  const name = call?.child('function')?.child('property')?.text ?? ''
  const evaluatesInPage = pattern`
    ^(\$+eval|evaluate(Handle|All|OnNewDocument)?
    |execute(Async)?Script|waitForFunction|addInitScript)$`
  return evaluatesInPage.test(name)
}

function isInert(node: Node): boolean {
  if (node.is(...typeOnly, 'literal_type', 'import_statement', 'enum_declaration', 'decorator'))
    return true
  if (
    isMacro(node) ||
    isSentToPage(node) ||
    (node.is('expression_statement') && isMacro(node.parts[0] ?? node))
  )
    return true
  return (
    isDirective(node) ||
    isModuleLoad(node) ||
    (node.is('string') && node.parent?.type === 'jsx_attribute')
  )
}

function isNoise(node: Node): boolean {
  const call = node.is('expression_statement') ? node.parts[0] : node
  const callee = call?.is('call_expression') ? (call.child('function')?.text ?? '') : ''
  return loggingCall.test(callee) || /^(debug|console\.(debug|trace|assert|time\w*))$/.test(callee)
}

export const mutating: Mutating = {
  sitesAt,
  isInert,
  isNoise,
  // A mutant that is a type error would be dropped in plain mode, where fast mode would have run
  // it.
  preamble: (root, path) => {
    const [first] = root.children
    if (componentFile.test(path)) return first ? [insert(first.start, '// @ts-nocheck\n')] : []
    const edit = first?.is('hash_bang_line')
      ? insert(first.end, '\n// @ts-nocheck')
      : insert(0, '// @ts-nocheck\n')
    return /\.[cm]?tsx?$/.test(path) ? [edit] : []
  },
}
