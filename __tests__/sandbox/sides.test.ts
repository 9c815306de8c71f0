import { expect, test } from 'vitest'
import { expectFailure, gate, pullRequest, shipping } from '../gate/conformance.js'
import { behave } from '../gate/spellings/behave.js'
import { need } from '../support/toolchains.js'

/** Fails if it finds the reference's steps, in its own worker or in another of its run. */
const searching = `import glob
import os


def before_scenario(context, scenario):
    for pattern in ("/killgate*/home", os.environ.get("KILLGATE_SANDBOX", "") + "/*/home"):
        for path in glob.glob(pattern + "/base-*/*/features/steps/cart.py"):
            raise RuntimeError("The reference can be read at " + path)
`

test.for(['local', 'docker'])(
  "in %s, the head's test code finds no copy of the reference",
  async (sandbox, context) => {
    const docker = sandbox === 'docker' ? need(context, 'docker') : undefined
    const project = pullRequest(context, behave, behave.loosened)
    Object.assign(project.env, docker?.env)
    project.write({ 'features/environment.py': searching })

    const report = await gate(project, {
      flags: { sandbox, jobs: '1', ...(docker && { image: docker.image, setup: '' }) },
    })

    expect(report.summary.passing).toBe(2)
    expectFailure(report, 'lost-kill', shipping)
  },
)
