import { cpSync, existsSync, readFileSync, realpathSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from 'vitest'
import { tasks } from '../../src/agents/list-tasks.js'
import { run, scratch } from '../cli/shell.js'
import { onEach, pullRequest } from '../gate/conformance.js'
import { fullMarks, measuresOf, quick, scored } from './support.js'

onEach(
  "a task's workspace loads without the answer, and the project's own steps score 100%",
  async (spelling, context) => {
    const project = pullRequest(context, spelling)
    const feature = project.git('ls-files', '*cart.feature')
    const scenarios = [`${feature}:8`]
    const workspace = join(scratch(), 'workspace')
    const inWorkspace = (path) => (existsSync(join(workspace, path)) ? readFileSync(join(workspace, path), 'utf8') : '')

    // It throws unless the framework lists the suite in that workspace.
    const { rows } = await tasks(project.invocation(quick), { scenarios, workspace })
    const [{ target_interfaces: targets, environment }] = rows
    const feeName = spelling.feeFunction.split('.').at(-1)
    const names = targets.map(({ key: [, name] }) => name.split('.').at(-1).toLowerCase())
    expect(names.sort()).toEqual([feeName.toLowerCase(), 'subtotal'].sort())
    expect(inWorkspace(spelling.steps)).not.toMatch(/shipping costs|check out|subtotal/i)
    expect(inWorkspace(spelling.steps)).not.toContain(feeName)
    const fee = targets.find(({ declaration }) => declaration.includes(feeName)).key[0]
    expect(project.read(fee)).toContain('>= 50')
    expect(inWorkspace(fee)).not.toContain('>= 50')

    cpSync(join(project.directory, spelling.steps), join(workspace, spelling.steps))
    for (const name of ['node_modules', 'vendor'].filter((one) => !existsSync(join(workspace, one)))) {
      const installed = join(project.directory, name)
      if (existsSync(installed)) symlinkSync(realpathSync(installed), join(workspace, name))
    }
    const script = `exec 2>&1\n${environment.shell}\n${environment.run}`
    const { stdout } = await run('sh', ['-c', script], { cwd: workspace, env: project.env })
    expect(stdout).toContain('implementation hidden')

    const report = await scored(project, { scenarios, validate: true })
    expect(report.findings).toEqual([])
    expect(measuresOf(report, 'own steps')).toEqual(fullMarks)
    expect(report.scenarios[0].killedByAssertion).not.toEqual([])
    expect(report.scenarios[0].prediction.behaviours).toEqual({
      callsTargets: true,
      checksEveryThen: true,
      usesArguments: true,
      noLooseCheck: true,
      staysWithinFiles: true,
    })
  },
)
