import type { FrameworkName } from '../model/framework-names.js'
import { behat } from './behat/behat.js'
import { behave } from './behave/behave.js'
import { cucumberJs } from './cucumber-js/cucumber-js.js'
import { cucumberJvm } from './cucumber-jvm/cucumber-jvm.js'
import { cucumberRuby } from './cucumber-ruby/cucumber-ruby.js'
import type { Framework } from './framework.js'
import { godog } from './godog/godog.js'
import { jestCucumber } from './jest-cucumber/jest-cucumber.js'
import { playwrightBdd } from './playwright-bdd/playwright-bdd.js'
import { pytestBdd } from './pytest-bdd/pytest-bdd.js'
import { quickpickle, vitestCucumber } from './vitest/vitest.js'

export const frameworks: Record<FrameworkName, Framework> = {
  behave,
  'pytest-bdd': pytestBdd,
  'cucumber-js': cucumberJs,
  'cucumber-jvm': cucumberJvm,
  'cucumber-ruby': cucumberRuby,
  godog,
  behat,
  'playwright-bdd': playwrightBdd,
  'jest-cucumber': jestCucumber,
  'vitest-cucumber': vitestCucumber,
  quickpickle,
}
