import { posix } from 'node:path'
import { pattern } from '../../model/pattern.js'

const envFile = /\.env(?!.*(example|sample|template|dist)$)(\..*)?|.*\.env/
const bundlerConfig = /(babel|vite|playwright|webpack|rollup|tsup)\.config\.\w+/

/**
 * Runtimes and libraries find these by name, in the folder where they run or above the code that
 * they load.
 */
export const foundByName = pattern`
  ^(${envFile}|[tj]sconfig(?!.*lint).*\.json|\.(babelrc.*|swcrc|npmrc|rspec|user\.ini)
  |${bundlerConfig}|(site|user)customize\.py|.*\.pth|php\.ini|config\.ru|lombok\.config)$`
export const resourceFolder = pattern`
  (^|\/)(config|conf|settings|db|migrations|alembic|prisma|templates|views|locales?
  |lang|i18n|translations|resources|public|static|__snapshots__|snapshots|cassettes)\/`
export const migrationsPath = /(^|\/)(migrations?|migrate|alembic)\//
export const stylesheet = /\.(p?css|s[ac]ss|less|styl)$/
export const data =
  /\.(json[c5l]?|ya?ml|toml|ini|cfg|conf|properties|xml|[ct]sv|sql|snap|approved\.\w+)$/

const proseExtension = /\.(md|mdx|rst|adoc|png|jpe?g|gif|svg|ico|webp|pdf|d\.[cm]?ts|pyi)$/
const proseName = /(README|LICEN[CS]E|COPYING|NOTICE|AUTHORS|CHANGE(S|LOG)|CODEOWNERS)/
const prose = pattern`${proseExtension}|(^|\/)${proseName}[^/]*$`
const toolName = pattern`
  (killgate|mkdocs|codecov|renovate|biome|typedoc|lerna|turbo|action|mypy|ruff|pyrightconfig
  |phpstan|psalm|phpcs|phpunit|checkstyle|sonar-project|lefthook|release-please)`
const toolingFolder = /^(docs?|examples|scripts|benchmarks|deploy|helm|charts|k8s|terraform)\//
const tooling = pattern`(^|\/)(\.|Dockerfile|(docker-)?compose\.|${toolName}[.-])|${toolingFolder}`

/** What a run leaves behind, and a developer has not told git to ignore. */
export const output =
  /(^|\/)(reports?|test-results|coverage|screenshots|allure-\w+)\/|(report|results?)\.\w+$|\.log$/

/** Whether it is for people or for other tools. A run reads it only if its code says so. */
export function isForOthers(path: string, directory: string): boolean {
  return (
    prose.test(path) ||
    tooling.test(posix.relative(`/${directory}`, `/${path}`).replace(/^(\.\.\/)+/, ''))
  )
}
