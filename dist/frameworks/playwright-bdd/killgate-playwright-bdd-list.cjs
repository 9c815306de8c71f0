// A reporter for `playwright test --list`, which writes down the tests that would run.
const { writeFileSync } = require('node:fs')
const { join } = require('node:path')

module.exports = class {
  onBegin(_config, suite) {
    const tests = suite
      .allTests()
      .filter(({ expectedStatus }) => expectedStatus !== 'skipped')
      .map(({ id, location, parent }) => ({ ...location, id, project: parent.project().name }))
    writeFileSync(join(process.env.KILLGATE_RUN, 'tests.json'), JSON.stringify(tests))
  }

  onError({ stack, message }) {
    console.error(stack ?? message)
  }
}
