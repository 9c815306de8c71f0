import { pattern } from '../../../model/pattern.js'

export type Variables = Record<string, string | undefined>

// Inside a git hook, the GIT_ variables would aim a test's own git commands at the user's
// repository.
const withheld =
  /^(GITHUB_TOKEN$|ACTIONS_|INPUT_|GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|PREFIX)$)/
const incidental = pattern`
  ^((_|PWD|OLDPWD|SHLVL|COLUMNS|LINES|WINDOWID|INVOCATION_ID|JOURNAL_STREAM|SYSTEMD_EXEC_PID)$
  |GITHUB_|RUNNER_|SSH_|TERM|TMUX|XDG_SESSION|npm_)`

export function passedVariables(hostEnv: Variables): Variables {
  return Object.fromEntries(Object.entries(hostEnv).filter(([name]) => !withheld.test(name)))
}

/**
 * Those that may change a test's result, which leaves out what differs from one terminal or CI run
 * to the next.
 */
export function significantVariables(hostEnv: Variables): string[] {
  return Object.entries(passedVariables(hostEnv))
    .filter(([name]) => !incidental.test(name))
    .map(([name, value]) => `${name}=${value}`)
    .sort()
}
