type Environment = Record<string, string | undefined>

// Besides tokens, the files through which a step sets outputs, variables and the path for the steps
// after it.
const privileged = /^(INPUT_|ACTIONS_|GH_TOKEN$|GITHUB_(TOKEN|OUTPUT|ENV|PATH|STATE|STEP_SUMMARY)$)/

/** What the local sandbox may pass on to the project's code. */
export function withoutPrivileges(env: Environment, token: string): Environment {
  return Object.fromEntries(
    Object.entries(env).filter(
      ([name, value]) => !privileged.test(name) && !(token && value?.includes(token)),
    ),
  )
}

/** Variables that add to git's configuration, and show in no file and no command line. */
export function gitConfig(
  env: Environment,
  entries: readonly (readonly [string, string])[],
): Environment {
  const first = Number(env.GIT_CONFIG_COUNT ?? 0)
  const added = entries.flatMap(([key, value], index) => [
    [`GIT_CONFIG_KEY_${first + index}`, key],
    [`GIT_CONFIG_VALUE_${first + index}`, value],
  ])
  return { ...Object.fromEntries(added), GIT_CONFIG_COUNT: String(first + entries.length) }
}
