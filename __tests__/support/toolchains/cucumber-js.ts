import { join } from 'node:path'
import { withNpm } from '../installers.js'
import { node } from '../programs.js'

const cucumber = (major, leastNode) => ({
  packages: [`@cucumber/cucumber@${major}`, 'tsx@4', 'ts-node@10', 'typescript@5', '@types/node@20'],
  install: withNpm,
  /** `executable` is the Node to run it with. */
  find: (folder) => ({ ...node(leastNode), nodeModules: join(folder, 'node_modules') }),
})

export const toolchains = {
  'cucumber-8': { ...cucumber(8, 18), packages: ['@cucumber/cucumber@8'] },
  'cucumber-9': cucumber(9, 18),
  'cucumber-10': cucumber(10, 18),
  'cucumber-11': cucumber(11, 18),
  'cucumber-12': cucumber(12, 20),
  'cucumber-13': cucumber(13, 22),
}
