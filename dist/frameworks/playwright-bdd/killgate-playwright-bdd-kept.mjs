// Keeps one worker of Playwright for each of its projects, with the browser that it has opened.
// The other end is killgate-playwright-bdd-worker.mjs.
import { parseKey } from './killgate-playwright-bdd-project.mjs'
import { throughFiles } from './killgate-runs.mjs'

/** `start` runs Playwright on one row. It gives the `child`, and its output once it has `ended`. */
export function keptWorkers(start) {
  const kept = new Map()

  /** Gives the worker's last word, or the runner's if the worker dies. */
  function ask(worker, order, hear) {
    let onDone
    const listen = (type, fields) => (type === 'done' ? onDone(fields) : hear(type, fields))
    return throughFiles(order, listen, () => {
      if (worker.pid) process.kill(worker.pid, 'SIGUSR2')
      else Object.assign(worker, start(order.todo[0]))
      return new Promise((resolve) => {
        onDone = resolve
        worker.ended.then((fault) => resolve({ isSpent: true, fault }))
      })
    })
  }

  async function runProject(project, order, hear) {
    const { scenarios: rows } = order.request
    let todo = rows.filter(({ key }) => parseKey(key).project === project)
    while (todo.length > 0) {
      const worker = kept.get(project) ?? {}
      const isNew = !worker.pid
      const begun = new Set()
      const { isSpent, fault, ...state } = await ask(worker, { ...order, todo }, (type, fields) => {
        if (type === 'begin') begun.add(rows[fields.index])
        hear(type, fields)
      })
      kept.set(project, Object.assign(worker, state))
      if (isNew) worker.ended.then(() => kept.delete(project))
      if (!isSpent) return undefined
      // The worker closes its browser when its runner has gone.
      worker.child.kill('SIGKILL')
      await worker.ended
      if (isNew && begun.size === 0) return fault
      todo = todo.filter((row) => !begun.has(row))
    }
    return undefined
  }

  return {
    holds: () => [...kept.values()].some(({ holds }) => holds),
    async run(order, hear) {
      const projects = new Set(order.request.scenarios.map(({ key }) => parseKey(key).project))
      for (const project of projects) {
        const fault = await runProject(project, order, hear)
        if (fault) return fault
      }
      return undefined
    },
  }
}
