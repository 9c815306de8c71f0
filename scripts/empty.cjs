// Stands in the bundle for the packages that `paths` in tsconfig.json leaves out.
module.exports = {}
