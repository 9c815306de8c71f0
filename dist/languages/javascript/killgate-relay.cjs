// Usage: killgate-relay.cjs PORT. Lets a page do what a child process does: read the active mutant,
// and add to the trace.
const fs = require('node:fs')
const http = require('node:http')
const path = require('node:path')
const { text } = require('node:stream/consumers')

const headers = {
  'Access-Control-Allow-Origin': '*',
  'Access-Control-Allow-Private-Network': 'true',
}

const server = http.createServer(async (request, response) => {
  const lines = (await text(request).catch(() => '')).split('\n')
  const append = (name, pattern) => {
    const wanted = lines.filter((line) => pattern.test(line))
    if (wanted.length > 0) fs.appendFileSync(path.join(__dirname, name), `${wanted.join('\n')}\n`)
  }
  append('trace', /^\d+$/)
  append('errors', /^".*"$/)
  response
    .writeHead(200, headers)
    .end(fs.readFileSync(path.join(__dirname, 'active'), { flag: 'a+' }))
})
server.listen(Number(process.argv[2]), '127.0.0.1', () => console.log(server.address().port))
