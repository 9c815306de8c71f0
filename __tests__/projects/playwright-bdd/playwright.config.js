import { defineBddConfig } from 'playwright-bdd'

Object.assign(process.env, { slack: 0 })

export default { testDir: defineBddConfig({ features: 'features/**/*.feature', steps: 'features/steps/*.js' }) }
