import { expect, test } from 'vitest'
import { firstLine, output, run, startWorker } from './support.js'

const files = { '.gitignore': 'node_modules\nenv\n', 'src/calc.py': 'head\n' }
const install = `mkdir -p node_modules/tool env; pwd > node_modules/tool/editable; echo python > env/python`

test.for(['local', 'docker'])(
  '%s: a path into the installed tree leads to the copy that runs',
  async (kind, context) => {
    const worker = await startWorker(context, kind, { files, install })
    await output(worker, 'for name in one two; do cp -a project $name; echo $name > $name/src/calc.py; done')
    const enter = 'cd "$(cat project/node_modules/tool/editable)"'
    const start = (name) =>
      worker.spawn(`${enter}; while read -r _; do env -i /bin/cat src/calc.py; done`, [], {}, `${worker.home}/${name}`)
    const [one, two] = [await start('one'), await start('two')]
    const ask = (process) => {
      process.stdin.write('\n')
      return firstLine(process.stdout)
    }
    expect([await ask(one), await ask(two), await ask(one)]).toEqual(['one', 'two', 'one'])
    expect(await run(worker, `${enter}; cat env/python`, [], {}, `${worker.home}/one`)).toMatchObject({
      stdout: 'python\n',
    })
  },
)
