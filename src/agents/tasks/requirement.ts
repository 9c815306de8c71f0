import type { Scenario } from '../../model/scenario.js'
import { parseFeature } from '../../project/changes/gherkin.js'

/** The fields have Req2Test-Bench's names. */
export interface Requirement {
  feature: { file_path: string; title: string; narrative: string | null; background: string | null }
  scenario: {
    title: string
    line: number
    kind: 'scenario' | 'outline'
    tags: string[]
    gherkin: string
  }
}

/**
 * `headings` are the lines of the file's listed scenarios, which are all there is to go by where
 * only the framework can read it.
 */
export function requirementOf(
  scenario: Scenario,
  text: string,
  headings: readonly number[],
): Requirement {
  const lines = text.split(/\r\n?|\n/)
  const feature = parseFeature(text)?.feature
  const rules = feature?.children.flatMap(({ rule }) => rule ?? []) ?? []
  const children = [...(feature?.children ?? []), ...rules.flatMap((rule) => rule.children)]
  const starts = [
    ...rules,
    ...children.flatMap((child) => child.background ?? child.scenario ?? []),
  ]
  const limits = [...headings, ...starts.map(({ location }) => location.line)]
  const blockAt = (line: number): string => {
    const block = lines.slice(
      line - 1,
      Math.min(lines.length + 1, ...limits.filter((limit) => limit > line)) - 1,
    )
    return block.slice(0, block.findLastIndex((one) => !/^\s*([#@]|$)/.test(one)) + 1).join('\n')
  }

  const rule = rules.findLast(({ location }) => location.line < scenario.line)
  const backgrounds = [...(feature?.children ?? []), ...(rule?.children ?? [])].flatMap(
    ({ background }) => (background ? [blockAt(background.location.line)] : []),
  )
  const titleLine =
    feature?.location.line ?? lines.findIndex((one) => /^\s*[^\s#@].*:/.test(one)) + 1
  const [heading = '', ...narrative] = blockAt(Math.max(1, titleLine)).split('\n')
  const { file, name, line, rows } = scenario
  return {
    feature: {
      file_path: file,
      title: heading.slice(heading.indexOf(':') + 1).trim(),
      narrative: narrative.join('\n').replace(/^\s*\n/, '') || null,
      background: backgrounds.join('\n\n') || null,
    },
    scenario: {
      title: name,
      line,
      kind: rows.some((row) => row.line !== line) ? 'outline' : 'scenario',
      tags: (rows[0]?.tags ?? []).map((tag) => tag.replace(/^@?/, '@')),
      gherkin: blockAt(line),
    },
  }
}
