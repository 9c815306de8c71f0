// How to run each framework's own runner, with nothing of Killgate's in it.
import { execFileSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

const beside = (file) => fileURLToPath(new URL(file, import.meta.url))

function pythonRunner(copy, module, flags) {
  const own = ['.venv', 'venv'].map((folder) => join(copy.directory, folder, 'bin/python')).find(existsSync)
  const python = own ?? 'python3'
  return { cold: [python, '-m', module], server: [python, beside('serve.py'), module], flags }
}

/** `whole` selects all the scenarios, and `failed` finds in the output a word that selects the one that failed.
 * `all` does the same for a run that goes on after a failure. */
export function runnerOf(copy) {
  if (existsSync(join(copy.directory, 'go.mod'))) {
    const modules = execFileSync('go', ['env', 'GOMODCACHE'], { encoding: 'utf8' }).trim()
    return {
      cold: ['env', `GOMODCACHE=${modules}`, 'go', 'test', '-count=1', '-vet=off'],
      flags: ['-failfast'],
      whole: ['./...'],
      all: { flags: [], failed: /Scenario.*# (\S+\.feature):(\d+).*\n.*\n\s+\S*Error:/g },
    }
  }
  const cucumber = join(copy.directory, 'node_modules/.bin/cucumber-js')
  if (existsSync(cucumber)) {
    return {
      cold: [process.execPath, cucumber, '--exit'],
      // Node cannot load an ES module a second time.
      server: JSON.parse(copy.read('package.json')).type !== 'module' && [process.execPath, beside('serve.cjs')],
      flags: ['--fail-fast', '--format', 'summary'],
      whole: [],
      failed: /Scenario: .* # (\S+\.feature:\d+)/,
      all: { flags: ['--format', 'summary'], failed: /Scenario: .* # (\S+\.feature):(\d+)/g },
    }
  }
  const bindings = copy.files(/\.py$/).filter((file) => copy.read(file).includes('pytest_bdd'))
  if (bindings.length > 0) {
    return {
      ...pythonRunner(copy, 'pytest', ['-x', '-q', '--tb=line', '--disable-warnings', '-p', 'no:cacheprovider']),
      whole: [...new Set(bindings.map(dirname))],
      failed: /^(?:FAILED|ERROR) (\S+::\w+)/m,
      sharedSteps: 'conftest.py',
    }
  }
  return {
    ...pythonRunner(copy, 'behave', ['--stop', '--format', 'progress2']),
    whole: [],
    failed: /scenarios:\n\s+(\S+\.feature:\d+)/,
    all: { flags: ['--format', 'null'], failed: /^ {2}(\S+\.feature):(\d+) /gm },
  }
}
