import { join } from 'node:path'
import { virtualEnvironment, withNpm } from '../installers.js'
import { program } from '../programs.js'

const bundling = ['vite@7', 'vue@3', '@vitejs/plugin-vue@6', 'svelte@5', '@sveltejs/vite-plugin-svelte@6', 'webpack@5']

const fromNpm = (...packages) => ({
  packages,
  install: withNpm,
  find: (folder) => ({ nodeModules: join(folder, 'node_modules') }),
})
const vitestLibraries = ['quickpickle@1', 'vite@7']

export const toolchains = {
  'jest-30': fromNpm(
    'jest@30',
    'jest-cucumber@4',
    'jest-environment-jsdom@30',
    'ts-jest@29',
    'typescript@5',
    '@types/jest@30',
  ),
  'jest-29': fromNpm('jest@29', 'jest-cucumber@3'),
  'vitest-4': fromNpm('vitest@4', '@amiceli/vitest-cucumber@7', 'jsdom@26', ...vitestLibraries),
  'vitest-3': fromNpm('vitest@3', '@amiceli/vitest-cucumber@5', ...vitestLibraries),
  'playwright-bdd-9': fromNpm('@playwright/test@1', 'playwright-bdd@9', 'vite@7'),
  'playwright-bdd-8': fromNpm('@playwright/test@1.55', 'playwright-bdd@8'),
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
