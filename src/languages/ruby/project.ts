import { posix } from 'node:path'
import { unique } from '../../model/collections.js'
import { shellWord } from '../../model/wording.js'

/**
 * Names the nearest Gemfile whose bundle has been installed and holds the gem. A lock file shows
 * both.
 */
function findBundle(root: string, gem: string): string {
  const locks = (lock: string) => `grep -qs '^    ${gem} (' "$folder/${lock}"`
  const aboveRoot = shellWord(posix.dirname(root))
  return `folder=$PWD
while [ -z "$BUNDLE_GEMFILE" ] && [ "$folder" != ${aboveRoot} ] && [ -n "$folder" ]; do
  if ${locks('Gemfile.lock')}; then export BUNDLE_GEMFILE="$folder/Gemfile"; fi
  if ${locks('gems.locked')}; then export BUNDLE_GEMFILE="$folder/gems.rb"; fi
  folder=\${folder%/*}
done`
}

/**
 * An installed copy of the project's gem would hide every mutant, so the mutated one comes first.
 */
export function environment(root: string, source: readonly string[], gem: string): string {
  const libraries = unique(source.flatMap((path) => /^(.*?\/)??lib(?=\/)/.exec(path)?.[0] ?? []))
  const search = libraries.map((folder) => posix.join(root, folder)).join(':')
  return [
    findBundle(root, gem),
    ...(search ? [`export RUBYLIB=${shellWord(search)}"\${RUBYLIB:+:$RUBYLIB}"`] : []),
    // Both keep loaded code from one run for the next.
    'export DISABLE_SPRING=1 DISABLE_BOOTSNAP=1',
  ].join('\n')
}
