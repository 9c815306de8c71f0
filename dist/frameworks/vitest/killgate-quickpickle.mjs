// The probe for quickpickle.
import { serveVitest } from './killgate-vitest.mjs'

await serveVitest('quickpickle', 'killgate-quickpickle-rows.mjs')
