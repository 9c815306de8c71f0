import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff'
import type { Blamed } from '../gate/advice/blame.js'
import { equalitiesFor } from '../languages/equalities.js'
import { encodingOf } from '../languages/read.js'
import type { FileEdit, Fix, Hunk } from '../model/advice.js'
import type { Files } from '../model/file.js'
import { hunksOf } from '../project/changes/edits.js'
import { readingOf } from '../project/steps/reading.js'
import type { Tree } from '../project/tree.js'

/** An edit that may mend a finding. `files` are the ones that it changes. */
export interface Candidate {
  fix: Fix
  files: Files
}

function candidateOf(
  kind: Fix['kind'],
  texts: ReadonlyMap<string, string>,
  { files: old }: Tree,
): Candidate[] {
  const files = new Map()
  const edits: FileEdit[] = []
  let patch = ''
  for (const [path, text] of texts) {
    const before = old.get(path)
    if (!before || encodingOf(before) !== 'utf8') return []
    const after = { kind: before.kind, content: Buffer.from(text) }
    files.set(path, after)
    edits.push({
      file: path,
      hunks: hunksOf(before, after).map(({ baseLine, ...rest }) => ({ ...rest, line: baseLine })),
    })
    const options = { context: 2, headerOptions: FILE_HEADERS_ONLY }
    const body = createTwoFilesPatch(
      `a/${path}`,
      `b/${path}`,
      before.content.toString(),
      text,
      undefined,
      undefined,
      options,
    )
    patch += `diff --git a/${path} b/${path}\n${body}`
  }
  return [{ files, fix: { kind, edits, patch } }]
}

function restoring(edits: readonly FileEdit[], tree: Tree): Candidate[] {
  const texts = new Map<string, string>()
  const all = edits.flatMap(({ file, hunks }) => hunks.map((hunk): [string, Hunk] => [file, hunk]))
  for (const [file, { line, before, after }] of all.toSorted(([, a], [, b]) => b.line - a.line)) {
    const text = texts.get(file) ?? tree.files.get(file)?.content.toString() ?? ''
    const ending = text.includes('\r\n') ? '\r' : ''
    const restored = before.map((one) => one + ending)
    texts.set(
      file,
      text
        .split('\n')
        .toSpliced(line - 1, after.length, ...restored)
        .join('\n'),
    )
  }
  return candidateOf('restore', texts, tree)
}

function comparing({ step }: Blamed, tree: Tree): Candidate[] {
  const reading = step?.kind === 'then' ? readingOf(step.definition, tree) : undefined
  const { parameters = [], uses = [], ownChecks = [] } = reading ?? {}
  const [stated, destructured] = parameters[uses.lastIndexOf('unused')] ?? parameters.at(-1) ?? []
  const { check, site } = ownChecks.at(-1) ?? {}
  const code = site && tree.read(site.path, tree.files.get(site.path))
  if (!stated || destructured || !check || !code) return []
  const byteOrderMark = code.file.content.toString().startsWith('\uFEFF') ? '\uFEFF' : ''
  return equalitiesFor(code.path, check, site.node.text, stated).flatMap(
    ({ start, end, replacement }) => {
      const text = byteOrderMark + code.text.slice(0, start) + replacement + code.text.slice(end)
      return candidateOf('compare', new Map([[code.path, text]]), tree)
    },
  )
}

/**
 * The likeliest first. A step may have been reworded as well as loosened, so its last hunk is also
 * tried alone.
 */
export function candidatesFor(blamed: Blamed, tree: Tree): Candidate[] {
  const { edits, one } = blamed
  const old = one?.change === 'added' ? [] : edits
  const lastHunk = old.slice(-1).map(({ file, hunks }) => ({ file, hunks: hunks.slice(-1) }))
  const hasSeveral = old.flatMap(({ hunks }) => hunks).length > 1
  return [
    ...(old.length > 0 ? restoring(old, tree) : []),
    ...(hasSeveral ? restoring(lastHunk, tree) : []),
    ...comparing(blamed, tree),
  ]
}
