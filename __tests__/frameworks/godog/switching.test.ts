import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { ownFile } from '../../../src/assets/locate.js'
import { go } from '../../../src/languages/go/go.js'
import { mutated, switched, traced } from '../../../src/project/mutants/instrument.js'
import { makeProject } from '../../support/project.js'
import { need } from '../../support/toolchains.js'
import { sourceOf } from './support.js'

const text = readFileSync(new URL('awkward.go.txt', import.meta.url), 'utf8')

const driver = (names) => `package main

import (
	"encoding/json"
	"fmt"
	"os"
${names.map((name) => `\t${name} "m/${name}"`).join('\n')}
)

func main() {
	var results []string
	for _, name := range os.Args[1:] {
		func() {
			defer func() {
				if problem := recover(); problem != nil {
					results = append(results, fmt.Sprint(problem))
				}
			}()
			results = append(results, map[string]func() string{${names.map((name) => `"${name}": ${name}.Observe`).join()}}[name]())
		}()
	}
	json.NewEncoder(os.Stdout).Encode(results)
}
`

test('awkward Go behaves the same when traced and switched, and each switched mutant as it does when written', (context) => {
  const project = makeProject(undefined, need(context, 'go'))
  const { mutants, points, file } = sourceOf(text)
  const windows = sourceOf(text.replaceAll('\n', '\r\n'))
  const packages = {
    original: text,
    traced: traced(file),
    switched: switched(file, mutants),
    windows: switched(windows.file, windows.mutants),
    ...Object.fromEntries(mutants.map((mutant) => [`m${mutant.number}`, mutated(file, mutant)])),
  }
  project.write({
    ...Object.fromEntries(Object.entries(packages).map(([name, code]) => [`${name}/a.go`, code])),
    'go.mod':
      'module m\ngo 1.21\nrequire killgate.invalid/runtime v0.0.0\nreplace killgate.invalid/runtime => ./runtime\n',
    'runtime/go.mod': 'module killgate.invalid/runtime\ngo 1.16\n',
    'runtime/runtime.go': readFileSync(ownFile(go.runtime), 'utf8'),
    'main.go': driver(Object.keys(packages)),
  })
  const options = { cwd: project.directory, encoding: 'utf8', stdio: 'pipe' }
  execFileSync('go', ['build', '-trimpath', '-buildvcs=false', '-o', 'driver'], { ...options, env: project.env })
  const observe = (settings, ...names) =>
    JSON.parse(execFileSync('./driver', names, { ...options, env: { KILLGATE_GO: String(settings) } }))

  const [original, ...instrumented] = observe('0 trace', 'original', 'traced', 'switched', 'windows')
  expect(original).toBe('{[\nb]} 3odd *errors.errorString [1 1] 3\n')
  expect(instrumented).toEqual([original, original, original])
  const hit = project
    .read('trace')
    .match(/(?<=^hit )\d+/gm)
    .map(Number)
  const missed = [...points].filter(([number]) => !hit.includes(number))
  expect(missed.map(([, { line }]) => text.split('\n')[line - 1].trim())).toEqual(['return n >> 1, nil', 'return'])

  const results = mutants.map(({ number }) => observe(number, `m${number}`, 'switched', 'windows'))
  expect(mutants.filter((_, index) => new Set(results[index]).size > 1).map(({ name }) => name)).toEqual([])
  expect(results.filter(([written]) => written !== original).length).toBeGreaterThan(mutants.length / 2)
})
