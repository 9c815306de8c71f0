import { type Command, InvalidArgumentError } from 'commander'

function parseSize(text: string): number {
  if (!/^\s*0*[1-9]\d{0,8}\s*$/.test(text))
    throw new InvalidArgumentError('It must be a whole number, 1 or more.')
  return Number(text)
}

/** How `tasks` and `evaluate` are told which scenarios to take. */
export function addTaskChoice(command: Command): void {
  command
    .argument(
      '[SCENARIO_ID...]',
      'Such as features/cart.feature:12, or a feature file. Default: all.',
    )
    .option('--sample <N>', 'Take N of the scenarios, the same ones each time.', parseSize)
}
