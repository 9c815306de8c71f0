import { createServer } from 'node:http'

function leastForFreeShipping() {
  return 50
}

createServer((_request, response) => {
  response.setHeader('Access-Control-Allow-Origin', '*').end(JSON.stringify({ least: leastForFreeShipping() }))
}).listen(5180, '127.0.0.1')
