export type Progress =
  /** One line worth keeping in a log, such as the estimate. */
  | { type: 'note'; text: string }
  /** `done` and `total` count the scenario runs of the current stage. */
  | { type: 'stage'; stage: string; done: number; total: number }
  /** Why Killgate does what it does. Sent only if the invocation asks for it. */
  | { type: 'debug'; text: string }
  /** Raw output of the user's set-up command or test runner. */
  | { type: 'output'; text: string }
