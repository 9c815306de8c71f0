import { Given, When } from '@cucumber/cucumber'
import { parse } from 'yaml'
import { conducts, scriptOf } from '../support/script.js'
import { idOf, source } from '../support/shop.js'

const conduct = `(${Object.keys(conducts).join('|')})`
const scriptsAt = (scenario, side) => (side === 'both' ? [scenario.base, scenario.head] : [scenario[side]])

Given(/^"(.*)" caught (.*), and now catches (.*)$/, function (name, before, after) {
  this.scenarios.push({ name, change: 'changed', base: scriptOf(before), head: scriptOf(after) })
})

Given(/^"(.*)" caught (.*), and was deleted$/, function (name, before) {
  this.scenarios.push({ name, change: 'removed', base: scriptOf(before) })
})

Given(/^"(.*)" is new, and catches (.*)$/, function (name, catches) {
  this.scenarios.push({ name, change: 'added', head: scriptOf(catches) })
})

Given(/^"(.*)" is untouched, and catches (.*)$/, function (name, catches) {
  this.scenarios.push({ name, change: 'unchanged', base: scriptOf(catches), head: scriptOf(catches) })
})

Given(/^a changed hook leaves it catching (.*)$/, function (catches) {
  this.change.everything = ['the hook changed']
  this.last.head = scriptOf(catches)
})

Given(new RegExp(`^at (base|head|both) it ${conduct}$`), function (side, how) {
  for (const script of scriptsAt(this.last, side)) script.conduct = how
})

Given(/^at (base|head|both) it runs only (\w+)$/, function (side, name) {
  for (const script of scriptsAt(this.last, side)) script.runs = [name]
})

Given(/^at (base|head|both) no mutant loads$/, function (side) {
  for (const script of scriptsAt(this.last, side)) script.loadsNoMutant = true
})

Given('only its name changed', function () {
  this.last.renamed = true
})

Given(/^(\S+) cannot be read, and (\S+) mentions it$/, function (file, user) {
  const source = { file, line: 2, cause: 'it is not saved as UTF-8', namedBy: [user] }
  this.change.unparsed = [...(this.change.unparsed ?? []), source]
})

Given(/^the budget (ends|is nearly spent) after (\d+) runs?( with a fault)?$/, function (how, jobs, withFault) {
  this.limit = { jobs, withFault, next: how === 'ends' ? undefined : 'closing' }
})

Given('at head its Then step holds no check', function () {
  Object.assign(this.last.head, { hasCheck: false, conduct: 'passes with any expected value' })
})

Given('at head its Then step checks through a library', function () {
  this.last.head.hasCheck = false
})

Given(/^after the changed scenarios it runs only (\w+), and catches (.*)$/, function (name, catches) {
  this.last.head.afterOthers = { ...scriptOf(catches), runs: [name] }
})

Given('the dependencies changed', function () {
  this.change.exemptFiles = [{ file: 'requirements.txt', reason: 'dependencies' }]
})

Given("the base's test code does not load", function () {
  this.change.unloadable = { base: 'no module' }
})

Given('a changed helper that it runs leaves it catching {}', function (catches) {
  this.change.watches = { base: [], head: [{ reason: 'it runs a helper that changed' }] }
  this.last.head = { ...scriptOf(catches), inHelper: true }
})

Given('a changed helper that runs as the suite loads leaves it catching {}', function (catches) {
  this.change.watches = { base: [], head: [{ reason: 'a helper changed that runs at load time' }] }
  this.last.head = { ...scriptOf(catches), loadsHelper: true }
})

Given(
  /^the removal of a helper that (it ran|ran as the suite loaded) leaves it catching (.*)$/,
  function (when, catches) {
    this.change.watches = { base: [{ reason: 'it ran a helper that is gone' }], head: [] }
    this.last.base[when === 'it ran' ? 'inHelper' : 'loadsHelper'] = true
    this.last.head = scriptOf(catches)
  },
)

Given('a unit test changed that no code names', function () {
  this.change.watches = { base: [], head: [{ reason: 'a unit test changed', isApart: true }] }
})

Given('{word} also runs as the suite loads', function (name) {
  for (const script of scriptsAt(this.last, 'both')) script.loads = [name]
})

Given(/^its old steps pass only on the old source, where they call (\w+)$/, function (name) {
  this.last.own = { ...this.last.base, runs: ['fee', 'tax', 'legacy'], calls: [name], turns: new Map() }
  this.last.base.conduct = 'fails'
})

Given(/^(the new source breaks it|it fails on the old source too)$/, function (how) {
  const conduct = how.endsWith('too') ? 'fails' : 'passes'
  this.last.own = { ...this.last.base, conduct, turns: new Map() }
  for (const script of scriptsAt(this.last, 'both')) script.conduct = 'fails'
})

Given(new RegExp(`^on the old source it ${conduct}$`), function (how) {
  this.last.own.conduct = how
})

Given('each round has time for {int} runs', function (count) {
  this.mostJobs = count
})

Given('{int} more scenarios catch nothing', function (count) {
  for (let number = 1; number <= count; number++)
    this.scenarios.push({
      name: `${number}`,
      change: 'unchanged',
      base: scriptOf('nothing'),
      head: scriptOf('nothing'),
    })
})

Given('survivors are wanted', function () {
  this.change.seekSurvivors = true
})

Given('its Given step changed too', function () {
  this.last.givenChanged = true
})

Given('it is suppressed', function () {
  this.last.suppressed = true
})

Given('the fault {word} is suppressed', function (name) {
  this.change.suppressed = new Set([idOf(name)])
})

Given('the line of {word} changed', function (name) {
  const ids = source.mutants.flatMap((mutant) => (mutant.name.endsWith(name) ? [mutant.id] : []))
  const patch = new Set([...(this.change.patch ?? []), ...ids])
  Object.assign(this.change, { patch, changedSource: new Set(['shop.py']), seekSurvivors: true })
})

Given(/^the settings say "(.*)"$/, function (text) {
  this.settings = parse(text)
})

Given('the budget ends at the stage {string}', function (stage) {
  this.endsAt = ({ name }) => name === stage
})

Given('the budget ends before the base runs', function () {
  this.endsAt = ({ jobs }) => jobs.some(({ tree }) => tree === 'base')
})

When('the gate runs', function () {
  this.check()
})

When('the suite is measured', function () {
  this.measure()
})
