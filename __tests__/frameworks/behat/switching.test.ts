import { execFileSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { php } from '../../../src/languages/php/php.js'
import { applyEdits } from '../../../src/languages/syntax/text.js'
import { marked, mutated, runtimeFolder, switched, traced } from '../../../src/project/mutants/instrument.js'
import { need } from '../../support/toolchains.js'
import { phpSource, runtimeWith } from './support.js'

// Loads each case's file in a fork with its mutant active, and prints what that gives and the points that it hit.
const driver = `<?php
namespace Killgate;
const IS_PROBE = true;
require __DIR__ . '/killgate-runtime.php';
set_error_handler(fn () => throw new \\ErrorException());
foreach (json_decode(stream_get_contents(STDIN)) as [$file, $mutant]) {
    if (pcntl_fork() > 0) {
        pcntl_wait($status);
        echo "\\n";
        continue;
    }
    Runtime::activate($mutant);
    Runtime::beginLoading();
    Runtime::$maxTicks = 1000;
    ob_start();
    try {
        $result = json_encode([(require $file)(), ob_get_contents()]);
    } catch (\\Throwable $error) {
        $result = $error::class;
    }
    fwrite(STDOUT, json_encode([$result, array_keys(Runtime::takeTrace()[0])]));
    posix_kill(getmypid(), 9);
}`

/** Runs `[text, mutant]` cases. One that does not compile fails the test. */
function runner(context) {
  const { executable } = need(context, 'php')
  const folder = runtimeWith({ 'driver.php': driver })
  return (cases) => {
    const texts = [...new Set(cases.map(([text]) => text))]
    const pathOf = (text) => join(folder, `${texts.indexOf(text)}.php`)
    for (const text of texts) writeFileSync(pathOf(text), text.replaceAll(runtimeFolder, folder))
    const input = JSON.stringify(cases.map(([text, mutant]) => [pathOf(text), mutant]))
    const flags = ['-dopcache.enable_cli=1', '-dopcache.file_update_protection=0', '-dopcache.optimization_level=0']
    const output = execFileSync(executable, [...flags, join(folder, 'driver.php')], { input, encoding: 'utf8' })
    return output.split('\n', cases.length).map((line) => JSON.parse(line))
  }
}

const awkward = readFileSync(new URL('awkward.php.txt', import.meta.url), 'utf8')

test.for(['\n', '\r\n'])(
  'with %j, each switched mutant does what it does when written into the file',
  async (lineEnd, context) => {
    const run = runner(context)
    const text = awkward.replaceAll('\n', lineEnd)
    const { mutants, file } = await phpSource(text)
    const switchable = mutants.filter((mutant) => mutant.switchable)
    const all = switched(file, switchable)
    const [[unmutated], [switchedOff], ...fast] = run([
      [text, 0],
      [all, 0],
      ...switchable.map(({ number }) => [all, number]),
    ])
    // Plain mode has no loop guard, and would wait for the clock.
    const ending = switchable
      .map((mutant, index) => [mutant, fast[index][0]])
      .filter(([, result]) => result !== 'Killgate\\EndlessLoop')
    const plain = run(ending.map(([mutant]) => [mutated(file, mutant), 0]))

    expect(unmutated).toContain('<li>B')
    expect(switchedOff).toBe(unmutated)
    expect(ending.map(([{ name }, result]) => [name, result])).toEqual(
      ending.map(([{ name }], index) => [name, plain[index][0]]),
    )
    expect(ending.filter(([, result]) => result !== unmutated).length).toBeGreaterThan(80)
    const endless = switchable.filter((_, index) => fast[index][0] === 'Killgate\\EndlessLoop')
    expect(new Set(endless.map(({ name }) => name.split(' in ').at(-1)))).toEqual(
      new Set(['Steps.next', 'depth', 'loops']),
    )
    const slow = mutants.filter(({ switchable, name }) => !switchable && name.includes(' in '))
    expect(new Set(slow.map(({ name }) => name.split(' in ').at(-1)))).toEqual(
      new Set(['Suit.Hearts', 'Suit.Spades', 'counted', 'jump', 'pairs']),
    )
  },
)

test('tracing changes nothing, and finds every mutant that makes a difference', async (context) => {
  const run = runner(context)
  const { mutants, file } = await phpSource(awkward)
  const [[unmutated], [result, points]] = run([
    [awkward, 0],
    [traced(file), 0],
  ])
  const unseen = mutants.filter(({ point, differsAt }) => point !== undefined && !points.includes(differsAt ?? point))

  expect(result).toBe(unmutated)
  expect(unseen.length).toBeGreaterThan(5)
  const results = run(unseen.map((mutant) => [mutated(file, mutant), 0]))
  expect(unseen.filter((_, index) => results[index][0] !== unmutated).map(({ name }) => name)).toEqual([])
})

test.for([
  '<?php return fn () => 1;',
  '<?php\n// A comment.\ndeclare(strict_types=1);\ndeclare(ticks=1);\nreturn fn () => 1;',
  '<?php declare(strict_types=1) ?>\ntext<?php return fn () => 1;',
  '<?php namespace A { function f() { return 1; } } namespace { return fn () => A\\f(); }',
  '<p>\n<?= 1 ?>\n<?php return fn () => 1;',
])('%j reports that it loads, and is otherwise the same', async (text, context) => {
  const { file } = await phpSource(text)
  const [[unmarked], [result, points]] = runner(context)([
    [text, 0],
    [marked(file.code, [{ number: 7 }]), 0],
  ])
  expect([result, points]).toEqual([unmarked, [7]])
  expect(unmarked).toMatch(/^\[1,/)
})

test('a hidden function keeps its signature, and only fails', async (context) => {
  const text = '<?php\nfunction f(int $a = 1): int\n{\n    return $a;\n}\nreturn fn () => f();'
  const { file } = await phpSource(text)
  const hidden = applyEdits(text, php.hide(php.scopeAt(file.code.root.parts[1]), "it's hidden"))
  expect(hidden).toContain("function f(int $a = 1): int\n{\n    throw new \\LogicException('it\\'s hidden');\n}")
  expect(runner(context)([[hidden, 0]])[0][0]).toBe('LogicException')
})
