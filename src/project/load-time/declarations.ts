import type { Declared, Language } from '../../languages/language.js'
import type { Code } from '../../languages/read.js'
import type { Node } from '../../languages/syntax/node.js'
import { groupBy } from '../../model/collections.js'
import type { Mutant } from '../../model/mutant.js'
import type { SourceFile } from '../mutants/catalogue.js'
import { isParameter, isString, type Mention, mentionAt, stringAt } from './mentions.js'

/** What a piece of code names and says. */
export interface Uses {
  file: string
  mentions: Mention[]
  strings: string[]
}

/**
 * A piece of code outside every function. Its own uses and mutants leave out the functions of
 * source in it.
 */
export interface Declaration extends Declared, Uses {
  node: Node
  isTest: boolean
  /** The class or block that holds it. */
  owner: Declaration | undefined
  members: Declaration[]
  /**
   * The types of a field or in a function's signature, which matter only if a framework reads them.
   */
  types: Mention[]
  decorated: boolean
  mutants: Mutant[]
  /** Those of the functions in it. A function's own entry comes first. */
  statements: Statement[]
}

/** What runs when a point is hit. */
export interface Statement extends Uses {
  point: number
  declaration: Declaration
  mutants: Mutant[]
}

interface Place {
  declaration: Declaration | undefined
  statement?: Statement | undefined
  inFunction?: boolean
  inType?: boolean
  assigned?: boolean
}

/** The declarations of a file. Test code has no `source`. */
export function declarationsOf(code: Code, language: Language, source?: SourceFile): Declaration[] {
  const found: Declaration[] = []
  const file = code.path
  const stops = [...(source?.stops ?? [])]
  const pointsAt = groupBy(stops, ([{ kind, node, region }]) =>
    kind === 'entry' ? region.scope.body : node,
  )
  const mutants = [...(source?.sites.keys() ?? [])]
  const byPoint = groupBy(mutants, (mutant) => mutant.point)
  const byNode = groupBy(
    byPoint.get(undefined) ?? [],
    (mutant) => source?.sites.get(mutant)?.site.node,
  )
  const bodies = new Set<Node>()
  const hasNamedItself = new Set<Declaration>()

  const declare = (declared: Declared, node: Node, owner: Declaration | undefined): Declaration => {
    const empty = { members: [], mentions: [], strings: [], types: [], mutants: [], statements: [] }
    const declaration: Declaration = {
      ...declared,
      ...empty,
      file,
      node,
      owner,
      isTest: !source,
      decorated: false,
    }
    owner?.members.push(declaration)
    found.push(declaration)
    return declaration
  }

  const note = (
    node: Node,
    { declaration, statement, inType, inFunction, assigned }: Place,
  ): void => {
    if (!declaration) return
    declaration.mutants.push(...(byNode.get(node) ?? []))
    if (!inFunction && language.isDecorator(node)) declaration.decorated = true
    const uses = statement ?? declaration
    if (isString(node)) uses.strings.push(stringAt(node))
    const mention = mentionAt(node, code.text, Boolean(assigned))
    // In test code a parameter can name a fixture.
    if (!mention || (source && !mention.member && isParameter(node, language))) return
    const isOwnName =
      !mention.member &&
      declaration.names.includes(mention.name) &&
      !hasNamedItself.has(declaration)
    if (isOwnName) hasNamedItself.add(declaration)
    else if (inType && !statement) declaration.types.push(mention)
    else uses.mentions.push(mention)
  }

  const placeOf = (node: Node, outer: Place): Place => {
    let place = outer
    const { declaration } = place
    if (bodies.has(node)) place = { ...place, inFunction: true, inType: false }
    for (const [, point] of pointsAt.get(node) ?? []) {
      if (!declaration) continue
      const statement = {
        file,
        point,
        declaration,
        mentions: [],
        strings: [],
        mutants: byPoint.get(point) ?? [],
      }
      declaration.statements.push(statement)
      place = { ...place, statement }
    }
    if (node.role === 'left' && node.parent?.type.includes('assignment'))
      place = { ...place, assigned: true }
    const isTyped = declaration && (declaration.kind === 'function' || classOf(declaration))
    const isType =
      (node.role === 'type' || node.role === 'return_type') &&
      node.parent?.parent?.role !== 'receiver'
    return isTyped && isType && !place.inFunction ? { ...place, inType: true } : place
  }

  const visit = (node: Node, outer: Place): void => {
    if (node.isComment) return
    let place = outer
    const declared =
      node.named && !outer.inFunction && !isBodyOfDeclaration(node, outer)
        ? language.declaredAt(node)
        : []
    for (const one of declared) place = { declaration: declare(one, node, outer.declaration) }
    if (place.declaration?.kind === 'alias') return
    place = placeOf(node, place)
    note(node, place)
    const scope = node.named ? language.scopeAt(node) : undefined
    if (scope?.kind === 'function') bodies.add(scope.body)
    // TypeScript's grammar puts a method's decorators beside it.
    const isLoose = (child: Node) => child.is('decorator') && node.is('class_body')
    let loose: Node[] = []
    for (const child of node.children) {
      if (isLoose(child)) loose.push(child)
      else if (!child.isComment) {
        const next = found.length
        visit(child, place)
        for (const decorator of loose)
          visit(decorator, { declaration: found[next] ?? place.declaration })
        loose = []
      }
    }
  }

  const isBodyOfDeclaration = (node: Node, { declaration }: Place) =>
    declaration !== undefined && bodies.has(node)

  visit(code.root, { declaration: undefined })
  return found
}

/** The class that a declaration is a member of. */
export function classOf({ owner }: Declaration): Declaration | undefined {
  return !owner || owner.kind === 'class' ? owner : classOf(owner)
}

/** Whether the language calls it for its class, so that no code names it. */
export function isConstructor(declaration: Declaration): boolean {
  const [name = ''] = declaration.names
  const owner = declaration.kind === 'function' ? classOf(declaration) : undefined
  if (!owner) return false
  return (
    owner.names.includes(name) ||
    /^(__\w+|constructor|initialize|included|inherited|extended)$/.test(name)
  )
}
