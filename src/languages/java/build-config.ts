/** Elements of a POM that choose which tests run, and how. */
const testElements = /<(modules|testResources|testSourceDirectory|testIncludes|testExcludes)>.*?<\/\1>/gs
const testPlugin = /maven-(surefire|failsafe)-plugin/
const testProperty =
  /^(cucumber\..*|skipTests|skipITs|maven\.test\..*|(it\.)?test|groups|excludedGroups|argLine|enableAssertions|(surefire|failsafe)\.(?!.*version).*)$/i

/** The part of a build file that configures its tests. Versions and dependencies are the head's on both sides. */
export function buildConfigIn(name: string, text: () => string): string | undefined {
  if (name === 'pom.xml') return pomConfig(text().replace(/<!--.*?-->/gs, '')) || undefined
  if (name === 'maven.config') return text().trim()
  if (name === 'gradle.properties')
    return (
      text()
        .replace(/^(\s*[#!]|.*version|org\.gradle\.).*$/gim, '')
        .trim() || undefined
    )
  return /\.gradle(\.kts)?$/.test(name) ? scriptConfig(text()) : undefined
}

function pomConfig(pom: string): string {
  const plugins = (pom.match(/<plugin>.*?<\/plugin>/gs) ?? [])
    .filter((plugin) => testPlugin.test(plugin))
    .map((plugin) => plugin.replace(/<(version|dependencies)>.*?<\/\1>/gs, ''))
  const parts = [...plugins, ...(pom.match(testElements) ?? [])]
  const properties = (pom.match(/<properties>.*?<\/properties>/gs) ?? []).flatMap((section) => [
    ...section.matchAll(/<([\w.-]+)\s*(?:\/>|>[^<]*<\/\1>)/g),
  ])
  const isUsed = ([, name = '']: RegExpMatchArray) =>
    testProperty.test(name) || (!/version/i.test(name) && parts.some((part) => part.includes(`{${name}}`)))
  for (let size = -1; size < parts.length; ) {
    size = parts.length
    parts.push(...properties.filter((one) => isUsed(one) && !parts.includes(one[0])).map(([whole]) => whole))
  }
  // A profile can switch any of that on.
  const activations = parts.length > 0 ? (pom.match(/<activation>.*?<\/activation>/gs) ?? []) : []
  return [...parts, ...activations]
    .join('')
    .replace(/>\s+|\s+</g, (edge) => edge.trim())
    .replace(/\s+/g, ' ')
}

/** A script is a program, so all of it counts but what it depends on. */
function scriptConfig(script: string): string {
  return script
    .replace(/^([ \t]*)dependencies\s*\{\s*$.*?^\1\}/gms, '')
    .replace(/^\s*\/\/.*$/gm, '')
    .replace(/(?<=version\W{0,5})(["'])\d[\w.-]*\1/gi, '')
    .replace(/\s+/g, ' ')
}
