import type { Conclusion, MutantReport } from '../model/report.js'
import { counted } from '../model/wording.js'
import { linesOf, paragraphs, print, styled, type TerminalOptions } from '../report/terminal/lines.js'

interface Replay {
  mutant: MutantReport
  verdicts: { scenario: string; name: string; verdict: 'killed' | 'survived' | 'dropped'; detail: string }[]
}

export function replayConclusion({ verdicts }: Replay): Conclusion {
  if (verdicts.some(({ verdict }) => verdict === 'killed')) return 'pass'
  return verdicts.length > 0 && verdicts.every(({ verdict }) => verdict === 'dropped') ? 'inconclusive' : 'fail'
}

export function renderReplay(replay: Replay, { colour }: TerminalOptions): string {
  const { mutant, verdicts } = replay
  const kills = verdicts.filter(({ verdict }) => verdict === 'killed').length
  const headline = {
    pass: styled(`KILLED  ${mutant.name}`, 'bold', 'green'),
    fail: styled(`SURVIVED  ${mutant.name}`, 'bold', 'red'),
    inconclusive: styled(`DROPPED  ${mutant.name}`, 'bold', 'yellow'),
  }[replayConclusion(replay)]
  const tally =
    verdicts.length === 0 ? 'No scenario reaches it.' : `Killed by ${kills} of ${counted(verdicts.length, 'scenario')}.`
  const rows = verdicts.flatMap(({ scenario, name, verdict, detail }) => [
    `  ${verdict.padEnd(10)}${name} (${scenario})`,
    ...(detail === '' ? [] : linesOf(detail, ' '.repeat(12)).map((line) => styled(line, 'dim'))),
  ])
  return print(paragraphs([[headline, tally], rows]), colour)
}
