import { patternWith } from '../../model/pattern.js'

/** Elements of a POM that choose which tests run, and how. */
const testElements =
  /<(modules|testResources|testSourceDirectory|testIncludes|testExcludes)>.*?<\/\1>/gs
const testPlugin = /maven-(surefire|failsafe)-plugin/
const testProperty = patternWith('i')`
  ^(cucumber\..*|skipTests|skipITs|maven\.test\..*|(it\.)?test|groups
  |excludedGroups|argLine|enableAssertions|(surefire|failsafe)\.(?!.*version).*)$`

/**
 * The part of a build file that configures its tests. Versions and dependencies are the head's on
 * both sides.
 */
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
  // The same plugin or property means something else inside a profile, or where it is only managed.
  const sections = pom.split(/(?=<profile>|<\/profiles>|<\/?pluginManagement>)/).map((text) => {
    const plugins = (text.match(/<plugin>.*?<\/plugin>/gs) ?? [])
      .filter((plugin) => testPlugin.test(plugin))
      .map((plugin) => plugin.replace(/<(version|dependencies)>.*?<\/\1>/gs, ''))
    const properties = (text.match(/<properties>.*?<\/properties>/gs) ?? []).join('')
    return {
      place:
        text.match(/^<pluginManagement>|^<profile>.*?<\/id>|<activation>.*?<\/activation>/gs) ?? [],
      parts: [...plugins, ...(text.match(testElements) ?? [])],
      properties: [...properties.matchAll(/<([\w.-]+)\s*(?:\/>|>[^<]*<\/\1>)/g)],
    }
  })
  const properties = sections.flatMap((section) => section.properties)
  const used = new Set(sections.flatMap(({ parts }) => parts))
  for (const [whole, name = ''] of properties) if (testProperty.test(name)) used.add(whole)
  for (const part of used) {
    for (const [whole, name = ''] of properties)
      if (part.includes(`{${name}}`) && !/version/i.test(name)) used.add(whole)
  }
  return sections
    .flatMap(({ place, parts, properties }) => {
      const own = [
        ...parts,
        ...properties.map(([whole]) => whole).filter((whole) => used.has(whole)),
      ]
      return own.length > 0 ? [...place, ...own] : []
    })
    .join('')
    .replace(/\s+/g, ' ')
    .replace(/ (?=<)|(?<=>) /g, '')
}

/** A script is a program, so all of it counts but what it depends on. */
function scriptConfig(script: string): string {
  return script
    .replace(/^([ \t]*)dependencies\s*\{\s*$.*?^\1\}/gms, '')
    .replace(/^\s*\/\/.*$/gm, '')
    .replace(/(?<=version\W{0,5})(["'])\d[\w.-]*\1/gi, '')
    .replace(/\s+/g, ' ')
}
