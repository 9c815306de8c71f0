// Loaded first into each Node process of a suite that drives a browser.
//
// Packages are links in a copy, and Vite's development server refuses a file whose real path lies
// outside the project, such as a font or a WebAssembly module. This asks it for the link instead.
const { subscribe } = require('node:diagnostics_channel')
const { existsSync, realpathSync } = require('node:fs')
const { dirname, join } = require('node:path')

const inPackage = /\/@fs(\/[^?]*?(\/node_modules\/[^?]*))/
/** Vite serves what is imported anyway. */
const imported = /\.([cm]?[jt]sx?|css|vue|svelte)$/

function linkTo(real, tail) {
  for (let folder = process.cwd(); folder !== '/'; folder = dirname(folder)) {
    const link = join(folder, tail)
    if (existsSync(link) && realpathSync(link) === real) return link
  }
  return undefined
}

subscribe('http.server.request.start', ({ request }) => {
  const [, real, tail] = inPackage.exec(request.url) ?? []
  const link = real && !imported.test(real) && linkTo(decodeURI(real), decodeURI(tail))
  if (link) request.url = request.url.replace(real, () => encodeURI(link))
})
