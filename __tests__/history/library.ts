import { makeProject } from '../support/project.js'

const steps = 'features/steps/fines.py'
const checks = { exact: 'context.got == cents', loose: 'context.got >= cents', near: 'near.same(context.got, cents)' }

/** A behave project that is written anew from its state, so that any event can follow any other. */
export function library() {
  const project = makeProject()
  const state = { rules: [], added: 0, slack: 0 }

  function write(before = []) {
    const { rules, slack } = state
    const featureOf = ({ id, rate, broken, title }) =>
      `Feature: Rule ${id}\n  Scenario: ${title} ${id}\n    When rule ${id} meets 3 days\n    Then rule ${id} charges ${3 * rate + broken} cents\n`
    const stepsOf = ({ id, name, module, check }) =>
      `\n\n@when("rule ${id} meets {days:d} days")\ndef meet_${id}(context, days):\n    assert not os.environ.get("DOWN_${id}")\n    from shop.${module} import ${name}\n    context.got = ${name}(days)\n` +
      `\n\n@then("rule ${id} charges {cents:d} cents")\ndef charge_${id}(context, cents):\n    assert ${checks[check]}\n`
    const sourceOf = ({ name, rate, cap }) => `def ${name}(days):\n    return min(days * ${rate}, ${cap}) + 1 - 1\n`
    project.write({
      ...Object.fromEntries(before.map((path) => [path, null])),
      '.gitignore': '.site\n__pycache__\n',
      'requirements.txt': `behave\nnear==1.${slack}\n`,
      'src/shop/__init__.py': '',
      [steps]: `import os\n\nimport near\nfrom behave import then, when\n${rules.map(stepsOf).join('')}`,
      ...Object.fromEntries(rules.map((rule) => [`src/shop/${rule.module}.py`, sourceOf(rule)])),
      ...Object.fromEntries(
        rules.filter(({ deleted }) => !deleted).map((rule) => [`features/${rule.id}.feature`, featureOf(rule)]),
      ),
    })
  }

  const events = {
    add: () => {
      const id = 'abcdefgh'[state.added++]
      const rate = 20 + 7 * state.added
      state.rules.push({ id, name: `fine_${id}`, module: id, rate, cap: 500, check: 'exact', broken: 0, title: 'Late' })
    },
    rename: (rule) => Object.assign(rule, { name: `${rule.name}_x`, title: `${rule.title} again` }),
    move: (rule) => Object.assign(rule, { module: `${rule.module}_x` }),
    edit: (rule) => Object.assign(rule, { cap: rule.cap + 100 }),
    loosen: (rule) => Object.assign(rule, { check: 'loose' }),
    restore: (rule) => Object.assign(rule, { check: 'exact', broken: 0, deleted: false }),
    break: (rule) => Object.assign(rule, { broken: 9 }),
    upgrade: () => Object.assign(state, { slack: 5 }),
    delete: (rule) => Object.assign(rule, { deleted: true }),
    rely: (rule) => Object.assign(rule, { check: 'near' }),
  }

  /** Commits one event, which befalls the rule at that place. */
  function happen(event, at = 0) {
    const before = state.rules.flatMap(({ id, module, deleted }) => [
      `src/shop/${module}.py`,
      ...(deleted ? [] : [`features/${id}.feature`]),
    ])
    events[event](state.rules[at])
    write(before)
    return { commit: project.commit(`${event} ${at}`), state: structuredClone(state) }
  }
  return { project, happen }
}

/** The dependency, as it is installed for a state. */
export function near({ slack }) {
  return `def same(a, b):\n    return abs(a - b) <= ${slack}\n`
}
