import type { Conclusion } from '../model/report.js'
import { counted } from '../model/wording.js'
import {
  linesOf,
  paragraphs,
  print,
  styled,
  type TerminalOptions,
} from '../report/terminal/lines.js'

export interface Replay {
  /** What was made wrong, in words. */
  fault: string
  verdicts: {
    scenario: string
    name: string
    verdict: 'killed' | 'survived' | 'dropped'
    detail: string
  }[]
}

export function replayConclusion({ verdicts }: Replay): Conclusion {
  if (verdicts.some(({ verdict }) => verdict === 'killed')) return 'pass'
  return verdicts.length > 0 && verdicts.every(({ verdict }) => verdict === 'dropped')
    ? 'inconclusive'
    : 'fail'
}

export function renderReplay(replay: Replay, { colour }: TerminalOptions): string {
  const { fault, verdicts } = replay
  const kills = verdicts.filter(({ verdict }) => verdict === 'killed').length
  const headline = {
    pass: styled(`KILLED  ${fault}`, 'bold', 'green'),
    fail: styled(`SURVIVED  ${fault}`, 'bold', 'red'),
    inconclusive: styled(`DROPPED  ${fault}`, 'bold', 'yellow'),
  }[replayConclusion(replay)]
  const tally =
    verdicts.length === 0
      ? 'No scenario reaches it.'
      : `Killed by ${kills} of ${counted(verdicts.length, 'scenario')}.`
  const rows = verdicts.flatMap(({ scenario, name, verdict, detail }) => [
    `  ${verdict.padEnd(10)}${name} (${scenario})`,
    ...(detail === '' ? [] : linesOf(detail, ' '.repeat(12)).map((line) => styled(line, 'dim'))),
  ])
  return print(paragraphs([[headline, tally], rows]), colour)
}
