export const frameworkNames = ['behave', 'cucumber-js'] as const
export type FrameworkName = (typeof frameworkNames)[number]
