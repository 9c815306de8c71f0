// The probe for vitest-cucumber.
import { serveVitest } from './killgate-vitest.mjs'

await serveVitest('@amiceli/vitest-cucumber', 'killgate-vitest-cucumber-rows.mjs')
