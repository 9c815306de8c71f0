import { pattern } from '../../model/pattern.js'
import type { Declared, Declaring, Site } from '../language.js'
import { documentation, replace, sitesWithin } from '../sites.js'
import type { Node } from '../syntax/node.js'
import {
  annotationTypes,
  classTypes,
  constructorTypes,
  fieldTypes,
  nameOf,
} from './declarations.js'
import { mutating } from './mutating.js'

/** They speak to the compiler, or document an API. */
const ruleless = pattern`
  ^(Override|Deprecated|Suppress\w+|SafeVarargs|FunctionalInterface|Serial
  |Generated|Nullable|Slf4j|Api\w*|Operation|Schema|Parameter|Tag)$`
/** Without these nothing compiles or is wired up, which any scenario notices. */
const wiring = pattern`
  ^(Autowired|Inject|Component|Service|Repository|(Rest)?Controller|Configuration
  |Bean|SpringBootApplication|Entity|Id|GeneratedValue|\w+To(One|Many)|Data
  |Getter|Setter|Builder|\w+ArgsConstructor|Retention|Target|Documented)$`

const simpleName = (annotation: Node) => nameOf(annotation).replace(/.*\./, '')

function declaredAt(node: Node): Declared[] {
  if (node.is(...classTypes, 'annotation_type_declaration'))
    return [{ kind: 'class', names: [nameOf(node)] }]
  if (node.is('method_declaration', ...constructorTypes))
    return [{ kind: 'function', names: [nameOf(node)] }]
  if (node.is('enum_constant', 'annotation_type_element_declaration'))
    return [{ kind: 'value', names: [nameOf(node)] }]
  if (node.is('static_initializer', 'block')) return [{ kind: 'effect', names: [] }]
  if (!node.is(...fieldTypes)) return []
  return [
    { kind: 'value', names: node.parts.filter((part) => part.role === 'declarator').map(nameOf) },
  ]
}

function isDecorator(node: Node): boolean {
  return node.is(...annotationTypes) && !ruleless.test(simpleName(node))
}

function ruleSitesAt(node: Node): Site[] {
  const skips = (part: Node) => documentation.test(part.child('key')?.text ?? '')
  if (node.is('annotation_type_element_declaration'))
    return sitesWithin(node, mutating.sitesAt, skips)
  if (!isDecorator(node)) return []
  const values = sitesWithin(node, mutating.sitesAt, skips)
  return wiring.test(simpleName(node))
    ? values
    : [replace(node, 'MethodCallRemoval', ''), ...values]
}

export const declaring: Declaring = { declaredAt, isDecorator, ruleSitesAt }
