import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import Ajv from 'ajv'
import addFormats from 'ajv-formats'

const require = createRequire(import.meta.url)
const bodies = addFormats(new Ajv({ strict: false, logger: false }))
const parameters = addFormats(new Ajv({ strict: false, logger: false, coerceTypes: true }))
const descriptions = new Map()

// An address is all text, so in it an id is a number and a string at once.
const asText = (schema) => (schema.oneOf ? { anyOf: schema.oneOf } : schema)

function load(name) {
  const description = JSON.parse(readFileSync(require.resolve(`@octokit/openapi/generated/${name}.json`), 'utf8'))
  const inline = (node) => {
    if (typeof node !== 'object' || node === null) return node
    if (node.$ref) return inline(description.components[node.$ref.split('/')[2]][node.$ref.split('/')[3]])
    if (Array.isArray(node)) return node.map(inline)
    // Ajv refuses `nullable` beside `oneOf`, where GitHub puts it.
    const entries = Object.entries(node).filter(([key]) => key !== 'nullable' || node.type)
    return Object.fromEntries(entries.map(([key, value]) => [key, inline(value)]))
  }
  const compile = (operation) => {
    const listed = inline(operation.parameters ?? [])
    const body = inline(operation.requestBody?.content['application/json']?.schema)
    return {
      parameters: parameters.compile({
        type: 'object',
        properties: Object.fromEntries(listed.map((one) => [one.name, asText(one.schema)])),
        required: listed.filter((one) => one.required).map((one) => one.name),
        additionalProperties: false,
      }),
      body: bodies.compile(body ? { ...body, additionalProperties: false } : { type: 'null' }),
    }
  }
  const routes = Object.entries(description.paths).map(([path, operations]) => ({
    operations,
    variables: path.split('{').length,
    pattern: new RegExp(`^${path.replace(/\{([^}]+)\}/g, (_, one) => `(?<${one.replaceAll('-', '_')}>[^/]+)`)}$`),
  }))
  return { routes: routes.sort((a, b) => a.variables - b.variables), compile }
}

/** Finds a request's operation in GitHub's own description, and lists how the request departs from it. */
export function describeRequest(name, method, path, query, body) {
  if (!descriptions.has(name)) descriptions.set(name, load(name))
  const { routes, compile } = descriptions.get(name)
  const route = routes.find((one) => one.operations[method.toLowerCase()] && one.pattern.test(path))
  if (!route) return { id: undefined, given: {}, faults: [`${method} ${path} is not in the description`] }

  const operation = route.operations[method.toLowerCase()]
  operation.validators ??= compile(operation)
  const inPath = Object.entries(route.pattern.exec(path).groups ?? {})
  const given = Object.fromEntries([...inPath.map(([key, value]) => [key, decodeURIComponent(value)]), ...query])
  const faults = Object.entries({ parameters: given, body }).flatMap(([part, value]) => {
    const validate = operation.validators[part]
    return validate(value) ? [] : [`${operation.operationId} ${part}: ${bodies.errorsText(validate.errors)}`]
  })
  return { id: operation.operationId, given, faults }
}
