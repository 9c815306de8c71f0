import { counted } from '../model/wording.js'
import { reportLines } from '../outputs/terminal.js'
import { paragraphs, print, type TerminalOptions, verdictLine } from '../report/terminal/lines.js'
import type { InitResult } from './init.js'

const places: Record<InitResult['sandbox'], string> = {
  local: 'in the local sandbox, with the tools of this machine',
  runner: 'in Docker, with the tools of this machine',
  image: 'in Docker, with the image and its set-up',
}

export function renderInit(result: InitResult, { colour }: TerminalOptions): string {
  const { conclusion, proof, workflowToEdit, sandbox, installSteps } = result
  const works = conclusion === 'pass'
  const origin = installSteps?.from
    ? `were taken from ${installSteps.from}`
    : 'are the usual ones for such a project'
  const next = [
    !works &&
      'Mend what is named above, in the suite or in killgate.yml, and run `killgate init` again.',
    installSteps &&
      `Read the install steps in ${installSteps.path}. They ${origin}, and were not run.`,
    sandbox === 'local' &&
      'The Action runs the tests in Docker. ' +
        'To try that here, run `killgate init --sandbox docker`.',
    workflowToEdit &&
      `Killgate has no published home yet. In ${workflowToEdit}, ` +
        'replace OWNER/killgate@v0 with your copy (--action does that for you).',
    works && 'Commit both files, and make the job a required check.',
  ].filter((step) => typeof step === 'string')
  const ran = `${counted(proof.summary.selected, 'scenario')} ran ${places[sandbox]}`
  const verdict = verdictLine(
    conclusion,
    works ? `The settings work: ${ran}` : 'The settings are not proved',
  )
  return print(
    paragraphs([[verdict], reportLines(proof), ['Next:', ...next.map((step) => `  - ${step}`)]]),
    colour,
  )
}
