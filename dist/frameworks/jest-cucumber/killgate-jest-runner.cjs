// Jest takes its runner as a path, and puts that file through the project's transforms. So the code
// is in killgate-jest.mjs.
module.exports = (...given) => globalThis.__killgateJestRunner(...given)
