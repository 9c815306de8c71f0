import { posix } from 'node:path'

/**
 * Runtimes and libraries find these by name, in the folder where they run or above the code that
 * they load.
 */
export const foundByName =
  /^(\.env(?!.*(example|sample|template|dist)$)(\..*)?|.*\.env|[tj]sconfig(?!.*lint).*\.json|\.(babelrc.*|swcrc|npmrc|rspec|user\.ini)|(babel|vite|playwright|webpack|rollup|tsup)\.config\.\w+|(site|user)customize\.py|.*\.pth|php\.ini|config\.ru|lombok\.config)$/
export const resourceFolder =
  /(^|\/)(config|conf|settings|db|migrations|alembic|prisma|templates|views|locales?|lang|i18n|translations|resources|public|static|__snapshots__|snapshots|cassettes)\//
export const data =
  /\.(json[c5l]?|ya?ml|toml|ini|cfg|conf|properties|xml|[ct]sv|sql|snap|approved\.\w+)$/

const prose =
  /\.(md|mdx|rst|adoc|png|jpe?g|gif|svg|ico|webp|pdf|d\.[cm]?ts|pyi)$|(^|\/)(README|LICEN[CS]E|COPYING|NOTICE|AUTHORS|CHANGE(S|LOG)|CODEOWNERS)[^/]*$/
const tooling =
  /(^|\/)(\.|Dockerfile|(docker-)?compose\.|(killgate|mkdocs|codecov|renovate|biome|typedoc|lerna|turbo|action|mypy|ruff|pyrightconfig|phpstan|psalm|phpcs|phpunit|checkstyle|sonar-project|lefthook|release-please)[.-])|^(docs?|examples|scripts|benchmarks|deploy|helm|charts|k8s|terraform)\//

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
