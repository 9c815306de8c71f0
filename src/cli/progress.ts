import { stripVTControlCharacters } from 'node:util'
import cliProgress from 'cli-progress'
import { failureConfirmed, type Progress } from '../model/progress.js'
import { inert, linesOf, print } from '../report/terminal/lines.js'

type Stage = Extract<Progress, { type: 'stage' }>
type Stream = NodeJS.WritableStream & { isTTY?: boolean }

interface Meter {
  show(stage: Stage): void
  clear(): void
}

const millisecondsBetweenLines = 15_000
const prefixes = { note: '', debug: 'debug: ', failure: `${failureConfirmed}\n` }

/** A bar on a terminal, and sparse lines in a log. */
export function showProgress(
  stream: Stream,
  now = Date.now,
): { show(progress: Progress): void; end(): void } {
  const meter = stream.isTTY ? bar(stream) : sparseLines(stream, now)
  let unfinished = ''

  function write(text: string): void {
    meter.clear()
    stream.write(print(linesOf(stripVTControlCharacters(text)), false))
  }

  function flush(): void {
    if (unfinished !== '') write(unfinished)
    unfinished = ''
  }

  return {
    show(progress) {
      if (progress.type === 'stage') meter.show(progress)
      else if (progress.type !== 'output') {
        flush()
        write(prefixes[progress.type] + progress.text)
      } else {
        // Only whole lines can be made inert: a workflow command may arrive in two pieces.
        const end = progress.text.lastIndexOf('\n') + 1
        if (end > 0) write((unfinished + progress.text.slice(0, end)).replace(/\r?\n$/, ''))
        unfinished = end > 0 ? progress.text.slice(end) : unfinished + progress.text
      }
    },
    end() {
      flush()
      meter.clear()
    },
  }
}

function bar(stream: Stream): Meter {
  const format = '{bar} {value} of {total}  {stage}'
  const options = { stream, format, barsize: 24, clearOnComplete: true, linewrap: true }
  const drawn = new cliProgress.SingleBar(options, cliProgress.Presets.shades_classic)
  return {
    show({ stage, done, total }) {
      if (!drawn.isActive) drawn.start(total, done, { stage: inert(stage) })
      drawn.setTotal(total)
      drawn.update(done, { stage: inert(stage) })
    },
    clear: () => drawn.stop(),
  }
}

function sparseLines(stream: Stream, now: () => number): Meter {
  let last = now()
  return {
    show({ stage, done, total }) {
      if (now() - last < millisecondsBetweenLines) return
      last = now()
      stream.write(print(linesOf(`${stage}: ${done} of ${total}`), false))
    },
    clear() {},
  }
}
