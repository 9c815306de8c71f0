// Starts Yarn's Plug'n'Play for a copy of the project. Its map names each package by a path from
// the folder in which it was installed, so those that lie outside the copy's own files are named
// anew.
const { readFileSync } = require('node:fs')
const Module = require('node:module')
const { dirname, join, relative } = require('node:path')

const { KILLGATE_PNP: map, KILLGATE_ROOT: root, KILLGATE_INSTALLED: installed } = process.env
const folder = dirname(map)
const original = join(installed, relative(root, folder))

/** In `.yarn/__virtual__/NAME/2/rest`, the number says how far to climb from `.yarn`. */
function relocated(location) {
  const [, name, climb, rest] =
    /^\.\/\.yarn\/__virtual__\/([^/]+)\/(\d+)\/(.*)/.exec(location) ?? []
  const path = name ? join('.yarn', '../'.repeat(climb), rest) : location
  if (!/^(\.\/)?(\.\.\/|\.yarn\/(cache|unplugged)\/)/.test(path)) return location
  const target = join(original, path)
  if (!name) return `${relative(folder, target)}/`
  const [, up, down] = /^((?:\.\.\/)*)(.*)/.exec(relative(join(folder, '.yarn'), target))
  return `./.yarn/__virtual__/${name}/${up.length / 3}/${down}/`
}

const text = readFileSync(map, 'utf8').replace(/(?<="packageLocation": ")[^"]+/g, relocated)
const loaded = new Module(map, module)
loaded.filename = map
require.cache[map] = loaded
loaded._compile(text, map)
loaded.loaded = true
loaded.exports.setup()
