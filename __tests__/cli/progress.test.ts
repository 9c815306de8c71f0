import { Writable } from 'node:stream'
import { expect, test } from 'vitest'
import { showProgress } from '../../src/cli/progress.js'

function screen(isTTY = false) {
  const stream = new Writable({
    write(chunk, _, done) {
      stream.text += chunk
      done()
    },
  })
  return Object.assign(stream, { text: '', isTTY, columns: 80 })
}

const stage = (done) => ({ type: 'stage', stage: 'Mutating', done, total: 40 }) as const

test('a log gets every note, and a line for the stage only now and then', () => {
  const log = screen()
  let seconds = 0
  const progress = showProgress(log, () => seconds * 1000)
  progress.show({ type: 'note', text: 'About a minute' })
  for (; seconds <= 40; seconds++) progress.show(stage(seconds))
  progress.end()
  expect(log.text).toBe('About a minute\nMutating: 15 of 40\nMutating: 30 of 40\n')
})

test('a terminal gets a bar, which is cleared for a note and at the end', () => {
  const terminal = screen(true)
  const progress = showProgress(terminal)
  const clearLine = '\u001b[2K'
  progress.show(stage(10))
  expect(terminal.text).toMatch(/█{6}░{18} 10 of 40 {2}Mutating/)
  progress.show({ type: 'note', text: 'A note' })
  expect(terminal.text.endsWith(`${clearLine}A note\n`)).toBe(true)
  progress.show(stage(20))
  progress.end()
  expect(terminal.text).toContain('20 of 40')
  expect(terminal.text.endsWith(clearLine)).toBe(true)
})

test("the runner's output keeps its lines, and a workflow command in two pieces is not obeyed", () => {
  const log = screen()
  const progress = showProgress(log)
  for (const text of ['\u001b[32mone\u001b[0m\r\n\n:', ':error::two\n#', '#[error]three']) {
    progress.show({ type: 'output', text })
  }
  progress.end()
  expect(log.text).toBe('one\n\n\\::error::two\n##\\[error]three\n')
})
