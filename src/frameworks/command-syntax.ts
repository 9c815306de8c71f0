/**
 * What chooses scenarios on a runner's command line. Each pattern matches the whole name of a flag.
 */
export interface CommandSyntax {
  /** Matches the end of the words that start the runner, joined by spaces. */
  start: RegExp
  /** A build tool takes goals where a runner takes paths. This matches those that run tests. */
  goal?: RegExp
  /** The flags that take tags. The first is the one that Killgate writes. */
  tags: readonly [string, ...string[]]
  /**
   * `words` is `a and not b`, and `symbols` is `a&&~b`. `repeated` takes either, and a flag for
   * each condition.
   */
  tagStyle: 'words' | 'symbols' | 'repeated'
  /** Only old versions take `a,b`, so it is written only beside their `~a`. */
  orInWords?: boolean
  /** Flags with a value that say what is left out, or what is loaded. */
  configures: RegExp
  /** Flags with a value that pick a few scenarios, as a developer does at work. */
  picks: RegExp
  /** Flags with no value, under which few scenarios run or none. */
  idles: RegExp
  /** Other flags with a value, which could be taken for a path to run. */
  others: RegExp
}

export const behaveCommand: CommandSyntax = {
  start: /(^|[ /])behave$/,
  tags: ['--tags', '-t'],
  tagStyle: 'repeated',
  configures: /^(-e|--exclude|--stage)$/,
  picks: /^(-[niD]|--(name|include|define))$/,
  idles: /^(-[dw]|--(dry-run|wip|steps-catalog))$/,
  others: /^(-[fo]|--(format|outfile|junit-directory))$/,
}

export const pytestCommand: CommandSyntax = {
  start: /(^|[ /])py\.?test$/,
  tags: ['-m'],
  tagStyle: 'words',
  configures: /^(-c|--(deselect|ignore|ignore-glob|config-file))$/,
  picks: /^(-[ko]|--override-ini)$/,
  idles: /^--(co|collect-only)$/,
  others: /^(-p|--(cov|cov-config|rootdir|basetemp|junit-?xml|html|alluredir|cucumber-?json))$/,
}

export const cucumberJsCommand: CommandSyntax = {
  start: /(^|[ /])cucumber[-.]js$/,
  tags: ['--tags', '-t'],
  tagStyle: 'words',
  configures:
    /^(-[pcril]|--(profile|config|require|require-module|import|loader|world-parameters))$/,
  picks: /^(-n|--name)$/,
  idles: /^(-d|--dry-run)$/,
  others: /^(-f|--format)$/,
}

export const playwrightCommand: CommandSyntax = {
  start: /(^|[ /])playwright test$/,
  tags: ['--tags'],
  tagStyle: 'words',
  configures: /^(-c|--(config|project|grep-invert))$/,
  picks: /^(-g|--(grep|shard))$/,
  idles: /^--(list|ui|last-failed|only-changed)$/,
  others: /^(-j|--(reporter|output|workers|trace))$/,
}

export const jestCommand: CommandSyntax = {
  start: /(^|[ /])jest(\.js)?$/,
  tags: ['--tags'],
  tagStyle: 'words',
  configures:
    /^(-c|--(config|selectProjects|ignoreProjects|testPathIgnorePatterns|testMatch|testRegex))$/,
  picks: /^(-t|--(testNamePattern|testPathPatterns?|shard))$/,
  idles: /^(-o|--(listTests|onlyChanged|showConfig|clearCache))$/,
  others: /^(-w|--(reporters|outputFile|maxWorkers|coverageDirectory))$/,
}

export const vitestCommand: CommandSyntax = {
  start: /(^|[ /])vitest$/,
  tags: ['--tags-filter'],
  tagStyle: 'words',
  configures: /^(-[cr]|--(config|root|project|exclude|dir|mode))$/,
  picks: /^(-t|--(testNamePattern|shard))$/,
  idles: /^--changed$/,
  others: /^--(reporter|outputFile|environment|pool)$/,
}

export const cucumberRubyCommand: CommandSyntax = {
  start: /(^|[ /])cucumber$/,
  tags: ['--tags', '-t'],
  tagStyle: 'repeated',
  orInWords: true,
  configures: /^(-[pre]|--(profile|require|exclude))$/,
  picks: /^(-n|--name)$/,
  idles: /^(-[dw]|--(dry-run|wip))$/,
  others: /^(-[fo]|--(format|out))$/,
}

export const behatCommand: CommandSyntax = {
  start: /(^|[ /])behat$/,
  tags: ['--tags'],
  tagStyle: 'symbols',
  configures: /^(-[pc]|--(profile|config))$/,
  picks: /^(-s|--(suite|name|role))$/,
  idles: /^--dry-run$/,
  others: /^(-[fo]|--(format|out))$/,
}

export const cucumberJvmCommand: CommandSyntax = {
  start: /(^|[ /])(mvn|gradle)w?$/,
  goal: /(^|[ :])(\w*[tT]est|verify|install|package|check|build|cucumber)( |$)/,
  tags: ['-Dcucumber.filter.tags', '--tags'],
  tagStyle: 'words',
  configures: /^-D(cucumber\.glue|excludedGroups)$/,
  picks: /^-D(cucumber\.(features|filter\.name)|(it\.)?test|groups)$/,
  idles: /^-D(skipTests|skipITs|maven\.test\.skip)(=true)?$/,
  others: /^(-[fpsx]|-pl|--(file|projects|settings|glue))$/,
}

export const godogCommand: CommandSyntax = {
  start: /(^|[ /])(go test|gotestsum)$/,
  tags: ['--godog.tags', '-godog.tags'],
  tagStyle: 'symbols',
  configures: /^--?(test\.)?skip$/,
  picks: /^--?(test\.)?run$/,
  idles: /^--?(test\.)?short$/,
  others: /^--?(o|tags|coverpkg|coverprofile)$/,
}
