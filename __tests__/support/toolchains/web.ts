import { join } from 'node:path'
import { virtualEnvironment, withNpm } from '../installers.js'
import { program } from '../programs.js'

const bundling = ['vite@7', 'vue@3', '@vitejs/plugin-vue@6', 'svelte@5', '@sveltejs/vite-plugin-svelte@6']

export const toolchains = {
  browser: {
    packages: ['@cucumber/cucumber@12', 'playwright-core@1', 'puppeteer-core@24', 'selenium-webdriver@4', ...bundling],
    install: withNpm,
    find(folder) {
      const absent = [program('chromium'), program('chromedriver')].find((one) => 'absent' in one)
      return absent ?? { nodeModules: join(folder, 'node_modules') }
    },
  },
  django: virtualEnvironment('django==5.2.*', 'behave-django', 'pytest-django', 'pytest-bdd==8.1.*', 'pytest==8.4.*'),
}
