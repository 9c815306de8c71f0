import type { Language, Scope } from '../../languages/language.js'
import { isLiteral } from '../../languages/sites.js'
import type { PlacedSite } from './survey.js'

/** The code of which a mutant gets a copy behind the switch. */
export function hostOf({ site, region }: PlacedSite, language: Language): Scope | undefined {
  if (!region) {
    const body = language.switchedAround?.(site)
    return body && { kind: 'constant', name: '', body, block: false }
  }
  // A table of a thousand literals would be copied a thousand times, so in a constant each literal
  // is its own host.
  return region.scope.kind === 'constant' && isLiteral(site)
    ? { ...region.scope, body: site.node }
    : region.scope
}

export function canSwitch(placed: PlacedSite, language: Language): boolean {
  const scope = placed.region?.scope ?? hostOf(placed, language)
  return scope !== undefined && language.canSwitch(placed.site, scope)
}
