// In quickpickle each row is one test of its feature file. See killgate-vitest-runner.mjs.
import { valuesAmong } from './killgate-rows.mjs'

const hooks = ['BeforeAll', 'Before', 'BeforeStep', 'AfterAll', 'After', 'AfterStep']
const testsIn = (task) => task.tasks?.flatMap(testsIn) ?? [task]

export function adapt(rows) {
  let steps = []

  const listing = (define) => (pattern, _routine, priority) => {
    const definition = rows.placeOf(new Error())
    const record = (_world, ...args) =>
      Object.assign(steps.at(-1), { definition, values: valuesAmong(args) })
    define(pattern, record, priority)
  }

  // The library cuts an error's stack down to the feature file, so the error is taken before it
  // gets there.
  const running = (define) => (pattern, routine, priority) => {
    const watched = async (world, ...args) => {
      try {
        return await routine(world, ...args)
      } catch (error) {
        if (!world.context?.task?.fails) rows.fail(error)
        throw error
      }
    }
    define(pattern, watched, priority)
  }

  return {
    wrap(library) {
      const define = (rows.isListing ? listing : running)(library.Given)
      const idle = {
        ...Object.fromEntries(hooks.map((name) => [name, () => {}])),
        applyHooks: async () => {},
        getWorldConstructor: () => library.QuickPickleWorld,
      }
      async function gherkinStep(type, text, world, line, ...rest) {
        rows.step(steps.length)
        steps.push({ text, line, definition: null, values: [] })
        await library.gherkinStep(type, text, world, line, ...rest).catch((error) => {
          if (!rows.isListing) throw error
        })
        rows.step(null)
      }
      return {
        ...library,
        ...(rows.isListing && idle),
        Given: define,
        When: define,
        Then: define,
        gherkinStep,
      }
    },

    // A row's name can hold its values, which may be altered. So it is known by its place.
    rowsIn: (file, isOn) =>
      /\.feature(\.md)?$/.test(file.filepath)
        ? testsIn(file).flatMap((test, index) =>
            isOn(test) ? { key: String(index), tasks: [test] } : [],
          )
        : [],

    begin() {
      steps = []
    },

    describe: ({ tasks: [{ file }] }) => ({
      place: steps.length > 0 && { file: rows.pathOf(file.filepath), line: steps.at(-1).line },
      steps,
    }),
  }
}
