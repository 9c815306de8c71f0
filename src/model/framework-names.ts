export const frameworkNames = ['behave', 'cucumber-js', 'cucumber-ruby', 'behat'] as const
export type FrameworkName = (typeof frameworkNames)[number]
