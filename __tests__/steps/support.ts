import { check } from '../../src/check/check.js'
import { makeProject } from '../support/project.js'
import { need } from '../support/toolchains.js'

export const toolchainOf = {
  behave: 'behave-1.3',
  'pytest-bdd': 'pytest-bdd-8',
  'cucumber-js': 'cucumber-12',
  'cucumber-ruby': 'cucumber-ruby-2.4',
  godog: 'godog-0.16',
  'cucumber-jvm': 'cucumber-jvm',
}

/** The framework's shop, and a pull request that adds these files to it. */
export function adding(context, framework, files) {
  const project = makeProject(framework, need(context, toolchainOf[framework]))
  // The shop's own module would bind every feature.
  if (framework === 'pytest-bdd') project.edit('features/steps/test_cart.py', '".."', '"../cart.feature"')
  project.commit('Base')
  project.write(files)
  return project
}

export function gate(project, flags = {}) {
  return check(project.invocation({ jobs: '1', ...flags }), { base: 'HEAD' })
}

/** A feature with a scenario for each name, whose Then steps follow the shared ones. */
export function featureOf(shared, scenarios) {
  const texts = Object.entries(scenarios).map(([name, steps]) => {
    const lines = [...shared, ...[steps].flat()]
    const keyword = lines.includes('Examples:') ? 'Scenario Outline' : 'Scenario'
    return `\n  ${keyword}: ${name}\n${lines.map((line) => `    ${line}\n`).join('')}`
  })
  return `Feature: Added\n${texts.join('')}`
}

/** For each scenario by name, the level of its finding under the rule, or `none`. */
export function levelsOf({ scenarios, findings }, rule = 'loose-check') {
  const levelOf = (id) => findings.find((finding) => finding.rule === rule && finding.scenario === id)?.level ?? 'none'
  return Object.fromEntries(scenarios.map(({ id, name }) => [name, levelOf(id)]))
}

export function findingOf({ scenarios, findings }, name, rule = 'loose-check') {
  const { id } = scenarios.find((scenario) => scenario.name === name)
  return findings.find((finding) => finding.rule === rule && finding.scenario === id)
}
