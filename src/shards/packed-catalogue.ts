import { remember } from '../model/collections.js'
import type { Catalogue, Mutant, Point, Routine } from '../model/mutant.js'

/**
 * A catalogue as JSON, with places in lists where it had references. The text of the source is left
 * out.
 */
export interface PackedCatalogue {
  paths: string[]
  mutants: readonly Mutant[]
  routines: (Omit<Routine, 'shape' | 'mutants'> & { shape: string; mutants: number[] })[]
  points: [number, Omit<Point, 'routine' | 'mutants'> & { routine: number; mutants: number[] }][]
}

/**
 * Shapes are costly to work out, and are asked for only where there are two versions of the source.
 */
export function packCatalogue(
  { mutants, points, texts }: Catalogue,
  withShapes: boolean,
): PackedCatalogue {
  const places = new Map(mutants.map((mutant, place) => [mutant, place]))
  const placesOf = (some: readonly Mutant[]) => some.flatMap((mutant) => places.get(mutant) ?? [])
  const routines = new Map<Routine, number>()
  const placeOf = (routine: Routine) => remember(routines, routine, () => routines.size)
  return {
    paths: [...texts.keys()],
    mutants,
    points: [...points].map(([number, point]) => [
      number,
      { ...point, routine: placeOf(point.routine), mutants: placesOf(point.mutants) },
    ]),
    routines: [...routines.keys()].map((routine) => ({
      ...routine,
      shape: withShapes ? routine.shape() : '',
      mutants: placesOf(routine.mutants),
    })),
  }
}

export function unpackCatalogue({ paths, mutants, points, routines }: PackedCatalogue): Catalogue {
  const mutantsAt = (places: readonly number[]) => places.map((place) => mutants[place] as Mutant)
  const whole = routines.map(
    (one): Routine => ({ ...one, shape: () => one.shape, mutants: mutantsAt(one.mutants) }),
  )
  return {
    mutants,
    byId: new Map(mutants.map((mutant) => [mutant.id, mutant])),
    points: new Map(
      points.map(([number, point]) => [
        number,
        { ...point, routine: whole[point.routine] as Routine, mutants: mutantsAt(point.mutants) },
      ]),
    ),
    texts: new Map(paths.map((path) => [path, ''])),
    unparsed: new Map(),
  }
}
