export const frameworkNames = [
  'behave',
  'pytest-bdd',
  'cucumber-js',
  'cucumber-jvm',
  'cucumber-ruby',
  'godog',
  'behat',
  'playwright-bdd',
  'jest-cucumber',
  'vitest-cucumber',
  'quickpickle',
] as const
export type FrameworkName = (typeof frameworkNames)[number]
