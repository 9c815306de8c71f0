import { pattern } from '../../model/pattern.js'
import type { Declared, Declaring, Site } from '../language.js'
import { documentation, isLiteral, removeItem, replace, sitesWithin } from '../sites.js'
import type { Node } from '../syntax/node.js'
import { isDocstring, isTypeCheckingBlock, mutating } from './mutating.js'
import { nameOf } from './structure.js'

const plainDecorator = pattern`
  ^@\s*(\w+\.)*
  (staticmethod|classmethod|\w*property|[gs]etter|deleter|abstractmethod|overload|override|final
  |wraps|\w*contextmanager|dataclass|(lru_)?cache|runtime_checkable|total_ordering)\b(?!\.)`

/** `..shop.rules` is `../shop/rules`. */
function pathOf(module: string): string {
  const dots = module.length - module.replace(/^\.+/, '').length
  const start = dots === 0 ? '' : `./${'../'.repeat(dots - 1)}`
  return start + module.slice(dots).replaceAll('.', '/')
}

function aliases(statement: Node): Declared[] {
  const module = statement.child('module_name')?.text
  const guard = statement.ancestor('if_statement')
  return statement.parts
    .filter((part) => part.role === 'name')
    .map((part) => {
      const name = (part.child('name') ?? part).text
      const from =
        module === undefined ? { module: pathOf(name) } : { module: pathOf(module), name }
      const names = [part.child('alias')?.text ?? name]
      return guard && isTypeCheckingBlock(guard)
        ? { kind: 'alias', names }
        : { kind: 'alias', names, from }
    })
}

/** The names that `a = b, c = value` binds. Undefined if it assigns to anything else. */
function boundBy(assignment: Node | undefined): string[] | undefined {
  const target = assignment?.is('assignment') ? assignment.child('left') : undefined
  if (!target || target.has((part) => part.is('attribute', 'subscript'))) return undefined
  return [...target.names(), ...(boundBy(assignment?.child('right')) ?? [])]
}

function declaredAt(node: Node): Declared[] {
  if (
    !node.parent?.is('module', 'block') ||
    node.isComment ||
    isDocstring(node) ||
    node.is('delete_statement')
  )
    return []
  const definition = node.child('definition') ?? node
  if (definition.is('function_definition'))
    return [{ kind: 'function', names: [nameOf(definition)] }]
  if (definition.is('class_definition')) return [{ kind: 'class', names: [nameOf(definition)] }]
  if (node.is('import_statement', 'import_from_statement')) return aliases(node)
  if (node.is('type_alias_statement'))
    return [{ kind: 'value', names: [...(node.parts[0] as Node).names()] }]
  const names = boundBy(node.parts[0])
  if (names) return [{ kind: 'value', names }]
  return [{ kind: node.has((part) => part.is('block')) ? 'block' : 'effect', names: [] }]
}

function isDecorator(node: Node): boolean {
  return node.is('decorator') && !plainDecorator.test(node.text)
}

/** An argument such as `ge=1`, in a decorator, a signature or the fields of a class. */
function isOption(node: Node): boolean {
  if (!node.is('keyword_argument') || documentation.test(nameOf(node))) return false
  // To remove `null=False` is mostly to change nothing, and the literal has a mutant of its own.
  if (node.child('value')?.is('true', 'false', 'none')) return false
  const holder = node.ancestor(
    'decorator',
    'parameters',
    'type',
    'lambda',
    'function_definition',
    'class_definition',
  )
  return holder !== undefined && !holder.is('lambda', 'function_definition')
}

/**
 * Only calls in an annotation hold values, as in `Annotated[int, Field(ge=1)]`. Its other strings
 * name types.
 */
function annotationSites(annotation: Node): Site[] {
  const sitesAt = (node: Node) => [
    ...mutating.sitesAt(node).filter(isLiteral),
    ...optionSites(node),
  ]
  const isInCall = ({ node }: Site) =>
    (node.ancestor('argument_list')?.start ?? -1) > annotation.start
  const documents = (node: Node) => node.is('keyword_argument') && documentation.test(nameOf(node))
  return sitesWithin(annotation, sitesAt, documents).filter(isInCall)
}

function optionSites(node: Node): Site[] {
  return isOption(node) ? [removeItem(node, 'RemoveAssignment')] : []
}

function ruleSitesAt(node: Node): Site[] {
  if (node.is('type')) return annotationSites(node)
  return isDecorator(node) ? [replace(node, 'MethodCallRemoval', '')] : optionSites(node)
}

function switchedAround({ node, operator }: Site): Node | undefined {
  if (node.is('decorator') || operator === 'Increment') return undefined
  if (node.is('keyword_argument'))
    return node.parent?.parent?.is('call') ? node.parent.parent : undefined
  return node.named && operator !== 'SwapArguments' ? node : node.parent
}

export const declaring: Declaring = {
  declaredAt,
  isDecorator,
  ruleSitesAt,
  switchedAround,
  stepRunners: ['execute_steps'],
}
