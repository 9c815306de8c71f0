import { Document, type YAMLSeq } from 'yaml'
import { suiteTitle } from '../model/wording.js'
import type { Installation } from './install-steps.js'

interface Suite {
  name: string | undefined
  /** From the repository's root; '' for the root itself. */
  directory: string
  action: string
  installation: Installation
  tools: 'image' | 'runner'
}

export function workflowFile({ name, directory, action, installation, tools }: Suite): {
  path: string
  text: string
} {
  const stem =
    name === undefined
      ? 'killgate'
      : `killgate-${name.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '-')}`
  const inputs = {
    ...(directory && { 'working-directory': directory }),
    ...(tools === 'runner' && { tools }),
  }
  const workflow = new Document({
    name: suiteTitle(name ?? null),
    on: {
      pull_request: { types: ['opened', 'synchronize', 'reopened', 'labeled', 'unlabeled'] },
      merge_group: null,
    },
    permissions: { contents: 'read', actions: 'read', checks: 'write', 'pull-requests': 'write' },
    concurrency: { group: `${stem}-\${{ github.ref }}`, 'cancel-in-progress': true },
    jobs: {
      killgate: {
        // A required check is chosen by its job's name, so each suite needs its own.
        name: name === undefined ? undefined : `killgate (${name})`,
        'runs-on': 'ubuntu-latest',
        steps: [
          {
            uses: 'actions/checkout@v5',
            with: { 'persist-credentials': false, ...installation.checkout },
          },
          ...installation.steps,
          { uses: action, with: Object.keys(inputs).length > 0 ? inputs : undefined },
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
