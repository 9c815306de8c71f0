import type { Conclusion, Report } from '../model/report.js'
import { reportLines } from '../outputs/terminal.js'
import { paragraphs, print, type TerminalOptions, verdictLine } from '../report/terminal/lines.js'

interface Init {
  conclusion: Conclusion
  proof: Report
  workflowToEdit: string | undefined
}

export function renderInit({ conclusion, proof, workflowToEdit }: Init, { colour }: TerminalOptions): string {
  const works = conclusion === 'pass'
  const next = [
    !works && 'Mend what is named above, in the suite or in killgate.yml, and run `killgate init` again.',
    workflowToEdit &&
      `Killgate has no published home yet. In ${workflowToEdit}, replace OWNER/killgate@v0 with your copy (--action does that for you).`,
    works && 'Commit both files, and make the job a required check.',
  ].filter((step) => typeof step === 'string')
  const verdict = verdictLine(conclusion, works ? 'The settings work' : 'The settings are not proved')
  return print(paragraphs([[verdict], reportLines(proof), ['Next:', ...next.map((step) => `  - ${step}`)]]), colour)
}
