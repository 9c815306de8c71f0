export const frameworkNames = ['behave', 'cucumber-js', 'cucumber-ruby'] as const
export type FrameworkName = (typeof frameworkNames)[number]
