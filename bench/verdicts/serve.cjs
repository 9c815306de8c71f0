// Runs the project's cucumber-js for each line of JSON arguments, and answers on descriptor 3.
const { writeSync } = require('node:fs')
const { createInterface } = require('node:readline')
const { PassThrough } = require('node:stream')
const cucumber = require(require.resolve('@cucumber/cucumber/api', { paths: [process.cwd()] }))

/** Cucumber imports the support files that it finds for itself, and only what is required can be loaded again. */
async function asRequired(configuration) {
  const { originalCoordinates: found } = await cucumber.loadSupport(configuration)
  return { ...found, requirePaths: [...found.requirePaths, ...found.importPaths], importPaths: [] }
}

async function passes(args, stdout) {
  const { runConfiguration } = await cucumber.loadConfiguration({ provided: args })
  const support = await asRequired(runConfiguration)
  for (const file of Object.keys(require.cache)) if (!file.includes('/node_modules/')) delete require.cache[file]
  return (await cucumber.runCucumber({ ...runConfiguration, support }, { stdout })).success
}

async function serve() {
  for await (const line of createInterface({ input: process.stdin })) {
    let output = ''
    const stdout = new PassThrough().on('data', (text) => (output += text))
    const passed = await passes(JSON.parse(line), stdout).catch(() => false)
    writeSync(3, `${JSON.stringify({ passed, output: output.slice(-20000) })}\n`)
  }
}

serve()
