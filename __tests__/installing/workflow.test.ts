import { expect, test } from 'vitest'
import { frameworks } from '../../src/frameworks/frameworks.js'
import { installationOf } from '../../src/init/install-steps.js'
import { filesOf } from '../change/support.js'

const expression = (text) => `$\{{ ${text} }}`
const installation = (framework, files, directory = '') =>
  installationOf(filesOf(files), directory, frameworks[framework])

test('the install steps are those of the job that runs the suite, for one choice from its matrix', () => {
  const workflow = `
env: { EXTRA: test }
jobs:
  docs:
    steps: [{ run: pip install sphinx }]
  test:
    strategy: { matrix: { os: [ubuntu-latest, windows-latest], python: ["3.10", "3.13"] } }
    steps:
      - { uses: actions/checkout@v4, with: { submodules: true, token: secret } }
      - uses: actions/setup-python@v5
        with:
          python-version: ${expression('matrix.python')}
      - { run: choco install make, if: "matrix.os == 'windows-latest'" }
      - run: ruff check
      - name: Test
        run: |
          pip install -e .[${expression('env.EXTRA')}]
          make accept
      - run: pip install twine
`
  const files = { '.github/workflows/ci.yml': workflow, Makefile: 'accept:\n\tbehave\n' }

  expect(installation('behave', files)).toEqual({
    from: '.github/workflows/ci.yml',
    checkout: { submodules: true },
    steps: [
      { uses: 'actions/setup-python@v5', with: { 'python-version': '3.13' } },
      { run: 'choco install make', if: "'ubuntu-latest' == 'windows-latest'" },
      { run: 'pip install -e .[test]' },
    ],
  })
})

test('where the tests download the libraries, a step does that without them', () => {
  const workflow = 'jobs: { build: { steps: [{ uses: actions/setup-java@v4 }, { run: mvn -B verify }] } }'

  const { steps } = installation('cucumber-jvm', { '.github/workflows/build.yaml': workflow, 'pom.xml': '' })

  expect(steps).toEqual([{ uses: 'actions/setup-java@v4' }, { run: expect.stringMatching(/^mvn .*test-compile/) }])
})

test('with no workflow that can be read, the steps are the usual ones', () => {
  const files = {
    '.github/workflows/a.yml': 'jobs: [',
    'web/package.json': '{}',
    'web/package-lock.json': '',
    '.nvmrc': '22',
  }

  expect(installation('cucumber-js', files, 'web')).toEqual({
    checkout: {},
    steps: [
      { uses: 'actions/setup-node@v6', with: { 'node-version': '22' } },
      { run: 'npm ci', 'working-directory': 'web' },
    ],
  })
})
