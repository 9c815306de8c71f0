import { Document, type YAMLSeq } from 'yaml'
import { suiteTitle } from '../model/wording.js'

interface Suite {
  name: string | undefined
  /** From the repository's root; '' for the root itself. */
  directory: string
  action: string
}

export function workflowFile({ name, directory, action }: Suite): { path: string; text: string } {
  const stem = name === undefined ? 'killgate' : `killgate-${name.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '-')}`
  const workflow = new Document({
    name: suiteTitle(name ?? null),
    on: { pull_request: { types: ['opened', 'synchronize', 'reopened', 'labeled', 'unlabeled'] }, merge_group: null },
    permissions: { contents: 'read', actions: 'read', checks: 'write', 'pull-requests': 'write' },
    concurrency: { group: `${stem}-\${{ github.ref }}`, 'cancel-in-progress': true },
    jobs: {
      killgate: {
        // A required check is chosen by its job's name, so each suite needs its own.
        name: name === undefined ? undefined : `killgate (${name})`,
        'runs-on': 'ubuntu-latest',
        steps: [
          { uses: 'actions/checkout@v5', with: { 'persist-credentials': false } },
          { uses: action, with: directory === '' ? undefined : { 'working-directory': directory } },
        ],
      },
    },
  })
  const types = workflow.getIn(['on', 'pull_request', 'types']) as YAMLSeq
  types.flow = true
  return {
    path: `.github/workflows/${stem}.yml`,
    text: workflow.toString({ nullStr: '', lineWidth: 0, flowCollectionPadding: false }),
  }
}
