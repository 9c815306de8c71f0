import { nearest, nearestText, type ProjectView } from '../project-view.js'
import type { Toolchain } from '../toolchain.js'
import { installed } from './installed.js'

const usualRuby = '3.4'

export function usesBundler(project: ProjectView): boolean {
  return nearest(project, 'Gemfile', 'gems.rb') !== undefined
}

/** Bundler refuses any Ruby but the one that a Gemfile names, to its last digit. */
function rubyVersion(project: ProjectView): string {
  const gemfile = nearestText(project, 'Gemfile') || nearestText(project, 'gems.rb')
  const [, sign, named] = /^\s*ruby[ (]+["']([~>=< ]*)(\d[\d.]*)/m.exec(gemfile) ?? []
  const [, pinned] =
    /^(?:ruby-)?(\d[\d.]*)/.exec(nearestText(project, '.ruby-version')) ??
    /^ruby +(\d[\d.]*)/m.exec(nearestText(project, '.tool-versions')) ??
    []
  if (!named || /[<>]/.test(sign?.replace('~>', '') ?? '')) return pinned ?? usualRuby
  return sign?.includes('~>') ? named.split('.').slice(0, 2).join('.') : named
}

function installCommand(project: ProjectView): string {
  return usesBundler(project) ? 'bundle install' : 'gem install --no-document cucumber'
}

export function rubySetup(project: ProjectView): { image: string; setup: string } {
  return { image: `ruby:${rubyVersion(project)}`, setup: installCommand(project) }
}

export const rubyToolchain: Toolchain = {
  steps: (project) => [
    { uses: 'ruby/setup-ruby@v1', with: { 'ruby-version': rubyVersion(project) } },
    { run: installCommand(project) },
  ],
  installed,
}
