export type Progress =
  /** One line worth keeping in a log, such as the estimate. */
  | { type: 'note'; text: string }
  /** The first finding that is sure to fail the gate, and the suite's name. The work goes on. */
  | { type: 'failure'; text: string; name: string | undefined }
  /** `done` and `total` count the scenario runs of the current stage. */
  | { type: 'stage'; stage: string; done: number; total: number }
  /** Why Killgate does what it does. Sent only if the invocation asks for it. */
  | { type: 'debug'; text: string }
  /** Raw output of the user's set-up command or test runner. */
  | { type: 'output'; text: string }

export const failureConfirmed = 'A failure is confirmed. Killgate goes on, to find any others.'
