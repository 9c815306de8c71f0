import { Session } from '../../src/engine/session.js'
import { suiteOf } from '../../src/engine/suite.js'
import { describeSuite } from '../../src/measure/describe-suite.js'
import { measureScenarios } from '../../src/measure/measure.js'
import { headTree, openProject } from '../../src/project/project.js'

/** What `measure` saw of each mutant. */
export async function mutantRuns(invocation) {
  const project = await openProject(invocation)
  return Session.during(invocation, project, async (session) => {
    const suite = await suiteOf(session, headTree(project))
    const { evidence } = await measureScenarios(session, describeSuite(suite, session), suite)
    return evidence.log.filter(({ mutant }) => mutant)
  })
}

export async function fastRuns(invocation) {
  return (await mutantRuns(invocation)).filter(({ way }) => way === 'warm')
}
