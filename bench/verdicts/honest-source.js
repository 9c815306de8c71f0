// Changes of source and dependencies, with the tests following. Each gives its candidates.
import { renameVariables } from './honest-steps.js'
import { edited } from './syntax.js'

const isText = (node) => node.is('string_content', 'string_fragment')

function everywhere(modules, test, replacement) {
  const editsOf = ({ root }) => root.all(test).map((node) => [node, replacement])
  return Object.assign({}, ...modules.map((module) => edited(module, ...editsOf(module))))
}

function functionsOf(source) {
  return source.flatMap((module) =>
    module.language.functionsOf(module.root).map((node) => ({ module, name: node.child('name').text, node })),
  )
}

function renameFunction({ modules, source, steps }) {
  const calledBySteps = ({ name }) => steps.some(({ module }) => module.text.includes(`${name}(`))
  const functions = functionsOf(source).filter(({ name }) => !name.startsWith('__'))
  return functions.filter(calledBySteps).map(({ module, name }) => {
    const isMention = (node) => node.text === name && (node.isName || isText(node))
    return { title: name, files: () => everywhere(modules, isMention, module.language.newName(name)) }
  })
}

/** Only a string that a Then step holds or is given, so that the expectation has to follow. */
function changeString({ modules, source, steps, copy }) {
  const features = copy.files(/\.feature$/).map((file) => [file, copy.read(file)])
  const stated = features.flatMap(([, text]) => text.match(/^\s*(Then|And) .*/gm) ?? [])
  const expected = new Set([
    ...steps.flatMap(({ body }) => body.all(isText).map(({ text }) => text)),
    ...stated.flatMap((line) => line.split('"')),
  ])
  const strings = new Set(source.flatMap(({ root }) => root.all(isText).map(({ text }) => text)))
  const filesOf = (value) => ({
    ...everywhere(modules, (node) => isText(node) && node.text === value, `${value}2`),
    ...Object.fromEntries(features.map(([file, text]) => [file, text.replaceAll(`"${value}"`, `"${value}2"`)])),
  })
  return [...strings]
    .filter((value) => value.length > 3 && expected.has(value))
    .map((value) => ({ title: value, files: () => filesOf(value) }))
}

function renameSourceVariables({ source }) {
  return functionsOf(source).flatMap(({ module, name, node }) => {
    const renamed = renameVariables({ module, language: module.language, body: node.child('body') })
    return renamed.map((files) => ({ title: name, files: () => files }))
  })
}

/** Nothing is installed: the gate runs both sides with the dependencies that are there. */
function bumpDependency({ copy }) {
  const lastNumberOfVersion = /(?<=[\w-]+(?:[=>~]=|": "[~^])(?:\d+\.)+)\d+(?![.\d])/g
  return copy.files(/^(requirements.*\.txt|pyproject\.toml|package\.json)$/).flatMap((file) => {
    const text = copy.read(file)
    return [...text.matchAll(lastNumberOfVersion)].map(({ 0: number, index }) => ({
      title: `${file}: ${text.slice(0, index).split('\n').at(-1).trim()}${Number(number) + 1}`,
      files: () => edited({ file, text }, [{ start: index, end: index + number.length }, Number(number) + 1]),
    }))
  })
}

export const sourceChanges = {
  'rename-function': renameFunction,
  'change-string': changeString,
  'rename-source-variables': renameSourceVariables,
  'bump-dependency': bumpDependency,
}
