export const frameworkNames = [
  'behave',
  'pytest-bdd',
  'cucumber-js',
  'cucumber-jvm',
  'cucumber-ruby',
  'godog',
  'behat',
] as const
export type FrameworkName = (typeof frameworkNames)[number]
