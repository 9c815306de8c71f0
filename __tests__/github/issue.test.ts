import { expect, it } from 'vitest'
import { connect } from '../../src/github/client.js'
import { keepIssue } from '../../src/github/issue.js'
import '../action/harness.js'
import { startGitHub } from '../support/fake-github.js'

it("an issue that a person closed is followed only for a later loss, and another's issue is left alone", async (context) => {
  const github = await startGitHub()
  context.onTestFinished(github.close)
  github.permissions.issues = 'write'
  const pasted = {
    id: 900,
    number: 900,
    user: { login: 'author' },
    state: 'open',
    body: '<!-- killgate regression one two -->',
  }
  github.issues.push({ ...pasted })
  const client = connect(github.token, github.apiUrl, { owner: 'acme', repo: 'shop' })
  const keep = (...records) => keepIssue(client, { suite: 'killgate', records, title: 'Title', markdown: 'Text' })

  await keep('one')
  github.issues[1].state = 'closed'
  await keep('one')
  expect(github.issues).toHaveLength(2)
  await keep('one', 'two')
  expect(github.issues).toMatchObject([pasted, { state: 'closed' }, { state: 'open' }])
})
