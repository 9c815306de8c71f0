import { remember } from '../../model/collections.js'
import { pattern } from '../../model/pattern.js'
import {
  classOf,
  type Declaration,
  isConstructor,
  type Statement,
  type Uses,
} from './declarations.js'
import { hasRoute } from './keys.js'
import type { Mention } from './mentions.js'
import type { Names } from './names.js'

type Links = Map<Declaration, Set<Declaration>>

const compound = pattern`
  call|invocation|^new_|creation|composite|comprehension
  |^(object|dictionary|list|set|hash|array\w*|map_type)$`

/** Whether other code can put something into the value, or hang a route on it. */
function canBeFilled(value: Declaration): boolean {
  return hasRoute(value) || value.node.has((node) => node.named && compound.test(node.type))
}

/**
 * The links that run against the names: from a declaration to the source that acts on it as the
 * suite loads.
 */
export class BackLinks {
  private readonly actors: Links = new Map()
  private readonly users: Links = new Map()
  private readonly fillable = new Map<Declaration, boolean>()
  private readonly acting = new Set<Declaration>()

  constructor(
    source: readonly Declaration[],
    names: Names,
    private readonly loading: ReadonlySet<number>,
  ) {
    for (const declaration of source) {
      for (const uses of [declaration, ...this.loadedIn(declaration)]) {
        for (const mention of uses.mentions) {
          for (const target of names.resolve(mention, uses.file))
            this.link(declaration, uses, mention, target)
        }
      }
    }
  }

  wasLoading(point: number): boolean {
    return this.loading.has(point)
  }

  /** Its statements that ran while the suite loaded. */
  loadedIn({ statements }: Declaration): Statement[] {
    return statements.filter(({ point }) => this.loading.has(point))
  }

  ranAtLoad({ statements }: Declaration): boolean {
    return statements.some(({ point }) => this.loading.has(point))
  }

  /**
   * What may have changed or registered it: `app.use(limit(5))` for `app`, or `register(Order)` for
   * `Order`.
   */
  actorsOn(target: Declaration): Declaration[] {
    return [...(this.actors.get(target) ?? [])]
  }

  /** What names it as the suite loads. */
  usersOf(target: Declaration): Declaration[] {
    return [
      ...(this.users.get(isConstructor(target) ? (classOf(target) as Declaration) : target) ?? []),
    ]
  }

  /** Whether it acts on a value or class of the source, or hands a function on. */
  acts(declaration: Declaration): boolean {
    return this.acting.has(declaration)
  }

  private link(user: Declaration, uses: Uses, mention: Mention, target: Declaration): void {
    if (target === user) return
    remember(this.users, target, () => new Set()).add(user)
    if (!this.actsOn(user, uses, mention, target)) return
    remember(this.actors, target, () => new Set()).add(user)
    this.acting.add(user)
  }

  private actsOn(user: Declaration, uses: Uses, mention: Mention, target: Declaration): boolean {
    if (mention.own) return false
    if (mention.assigned) return target.kind !== 'function'
    if (mention.consulted) return false
    const isStatement = user.kind === 'effect' || uses !== user
    if (target.kind === 'function')
      return user.kind === 'effect' && !mention.called && !classOf(user)
    // `include Limits` in a class changes that class, and `Plugins.add(self)` another.
    if (target.kind === 'class')
      return user.kind === 'effect' && (!classOf(user) || mention.next !== undefined)
    return (
      (isStatement || user.decorated) && remember(this.fillable, target, () => canBeFilled(target))
    )
  }
}
