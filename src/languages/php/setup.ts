import { unique } from '../../model/collections.js'
import type { ProjectView } from '../project-view.js'
import type { Toolchain } from '../toolchain.js'
import { installed } from './installed.js'

/** Every Behat since 3.14 runs on it. */
const usualMinor = 3
const install = 'composer install --no-interaction --no-progress'

/** What the official images can compile, with the Debian packages that each needs. */
const libraries: Record<string, string> = {
  bcmath: '',
  bz2: 'libbz2-dev',
  calendar: '',
  exif: '',
  gd: 'libpng-dev',
  gettext: '',
  gmp: 'libgmp-dev',
  intl: 'libicu-dev',
  mysqli: '',
  pcntl: '',
  pdo_mysql: '',
  pdo_pgsql: 'libpq-dev',
  pgsql: 'libpq-dev',
  soap: 'libxml2-dev',
  sockets: '',
  xsl: 'libxslt1-dev',
  zip: 'libzip-dev',
}

function phpVersion({ read }: ProjectView): string {
  const manifest = read('composer.json') ?? ''
  const [, platform] = /"platform"\s*:\s*\{[^}]*"php"\s*:\s*"8\.(\d)/.exec(manifest) ?? []
  const [, range = ''] = /"require"\s*:\s*\{[^}]*"php"\s*:\s*"([^"]*)/.exec(manifest) ?? []
  const minors = [...range.matchAll(/(<?)=?\s*8\.(\d)/g)].flatMap(([, below, minor]) =>
    below ? [] : Number(minor),
  )
  const isClosed = /^[^>^]*$/.test(range) && /\d\.\d\.[\d*]/.test(range) && minors.length > 0
  const least = minors.length > 0 ? Math.min(...minors) : 0
  const most = isClosed ? Math.max(...minors) : Number(/<\s*8\.(\d)/.exec(range)?.[1] ?? 99) - 1
  return `8.${platform ?? Math.max(least, Math.min(most, usualMinor))}`
}

/** Without pcntl each run starts PHP anew. A database's driver is seldom among the requirements. */
function extensionsOf({ read }: ProjectView): string[] {
  const manifests = `${read('composer.json')} ${read('composer.lock')}`
  const required = [...manifests.matchAll(/"require(?:-dev)?"\s*:\s*\{[^}]*/g)].flatMap(
    ([block]) => block.match(/(?<="ext-)\w+/g) ?? [],
  )
  const drivers = /doctrine\/dbal|illuminate\/database|laravel\/framework/.test(manifests)
    ? ['pdo_mysql']
    : []
  return unique(['pcntl', ...required, ...drivers]).filter((name) => Object.hasOwn(libraries, name))
}

export function phpSetup(project: ProjectView): { image: string; setup: string } {
  const extensions = extensionsOf(project)
  const packages = unique([
    'git',
    'unzip',
    ...extensions.map((name) => libraries[name] ?? ''),
  ]).filter(Boolean)
  const composer =
    'curl -fsSL https://getcomposer.org/installer | php -- ' +
    '--install-dir=/usr/local/bin --filename=composer'
  const setup = [
    // An image that has Composer was made for PHP projects, and may have no apt.
    'command -v composer >/dev/null || { apt-get update && apt-get install --yes ' +
      `${packages.join(' ')} && ${composer}; }`,
    `for name in ${extensions.join(' ')}; ` +
      'do php -m | grep -qix "$name" || docker-php-ext-install "$name" >/dev/null || true; done',
    install,
  ]
  return { image: `php:${phpVersion(project)}-cli`, setup: setup.join('\n') }
}

export const phpToolchain: Toolchain = {
  steps: (project) => [
    {
      uses: 'shivammathur/setup-php@v2',
      with: {
        'php-version': phpVersion(project),
        extensions: extensionsOf(project).join(', '),
        coverage: 'none',
      },
    },
    { run: install },
  ],
  installed,
}
