import { describeRequest } from './openapi.js'

export const bot = { login: 'github-actions[bot]', type: 'Bot' }

/** The limits that GitHub documents in prose, and that its schema does not state. */
function beyondLimits(given, body) {
  const { summary = '', annotations = [] } = body?.output ?? {}
  const limits = {
    'a page holds 100 items': given.per_page > 100,
    'a comment holds 65,536 characters': body?.body?.length > 65_536,
    'a summary holds 65,535 bytes': Buffer.byteLength(summary) > 65_535,
    'a request holds 50 annotations': annotations.length > 50,
    "an annotation's title holds 255 characters": annotations.some((one) => one.title?.length > 255),
    "an annotation's message holds 64 KB": annotations.some((one) => Buffer.byteLength(one.message) > 65_536),
  }
  return Object.keys(limits).filter((limit) => limits[limit])
}

const byId = (items, id) => items.find((item) => item.id === Number(id))

/** By operation id: the permission that it needs, and its answer. `list` is answered in pages. */
function operations(state) {
  const thisPull = (number, answer) => (number === state.pull.number ? answer() : undefined)
  return {
    'pulls/get': ['pull-requests:read', (given) => thisPull(given.pull_number, () => ({ data: state.pull }))],
    'pulls/list-review-comments': ['pull-requests:read', () => ({ list: state.reviewComments })],
    'pulls/create-review-comment': [
      'pull-requests:write',
      (_, body) => {
        state.reviewComments.push({ id: state.tick(), user: bot, ...body })
        return { status: 201, data: state.reviewComments.at(-1) }
      },
    ],
    'issues/list-events': [
      'pull-requests:read',
      (given) => thisPull(given.issue_number, () => ({ list: state.events })),
    ],
    'issues/list-comments': [
      'pull-requests:read',
      (given) => thisPull(given.issue_number, () => ({ list: state.comments })),
    ],
    'issues/create-comment': [
      'pull-requests:write',
      (given, { body }) =>
        thisPull(given.issue_number, () => {
          state.comments.push({ id: state.tick(), user: bot, body })
          return { status: 201, data: state.comments.at(-1) }
        }),
    ],
    'issues/update-comment': [
      'pull-requests:write',
      (given, body) => ({ data: Object.assign(byId(state.comments, given.comment_id), body) }),
    ],
    'issues/list-for-repo': [
      'issues:read',
      ({ creator, state: wanted = 'open' }) => ({
        list: state.issues.filter(
          (one) => one.user.login === (creator ?? one.user.login) && ['all', one.state].includes(wanted),
        ),
      }),
    ],
    'issues/create': [
      'issues:write',
      (_, body) => {
        const id = state.tick()
        state.issues.push({ id, number: id, user: bot, state: 'open', ...body })
        return { status: 201, data: state.issues.at(-1) }
      },
    ],
    'issues/update': [
      'issues:write',
      (given, body) => ({ data: Object.assign(byId(state.issues, given.issue_number), body) }),
    ],
    'checks/create': [
      'checks:write',
      (_, body) => {
        state.checks.push({ id: state.tick(), ...body })
        return { status: 201, data: state.checks.at(-1) }
      },
    ],
    'checks/update': [
      'checks:write',
      (given, { output, ...rest }) => {
        const check = Object.assign(byId(state.checks, given.check_run_id), rest)
        check.output = { ...output, annotations: [...check.output.annotations, ...output.annotations] }
        return { data: check }
      },
    ],
    'checks/list-annotations': ['checks:read', (given) => ({ list: byId(state.jobs, given.check_run_id).annotations })],
    'repos/get-collaborator-permission-level': [
      'metadata:read',
      (given) => ({ data: { permission: state.people[given.username] ?? 'read' } }),
    ],
    'actions/get-workflow-run': ['actions:read', (given) => ({ data: byId(state.runs, given.run_id) })],
    'actions/list-jobs-for-workflow-run': [
      'actions:read',
      (given) => ({ key: 'jobs', list: state.jobs.filter((job) => job.run_id === given.run_id) }),
    ],
    'actions/list-workflow-runs': [
      'actions:read',
      (given) => ({
        key: 'workflow_runs',
        list: state.runs
          .filter((run) => run.workflow_id === Number(given.workflow_id))
          .filter((run) => run.event === (given.event ?? run.event))
          .filter((run) => run.head_branch === (given.branch ?? run.head_branch))
          .filter((run) => !given.created || run.created_at <= given.created.replace('<=', ''))
          .toReversed(),
      }),
    ],
  }
}

function paged(url, { per_page = 30, page = 1 }, { key, list }) {
  const items = list.slice((page - 1) * per_page, page * per_page)
  const next = new URL(url)
  next.searchParams.set('page', String(page + 1))
  const headers = page * per_page < list.length ? { link: `<${next}>; rel="next"` } : {}
  return { headers, data: key ? { total_count: list.length, [key]: items } : items }
}

const refusal = (status, message) => ({ status, data: { message } })

export function answerRest(state, request, url, bytes) {
  const body = bytes.length > 0 ? JSON.parse(bytes) : null
  if (request.headers.authorization !== `token ${state.token}`) return refusal(401, 'Bad credentials')
  if (url.href === state.graphqlUrl && body.query === 'query { viewer { login } }') {
    return { data: { data: { viewer: { login: bot.login } } } }
  }

  const path = url.href.startsWith(state.apiUrl) ? url.pathname.replace(/^\/api\/v3/, '') : `(${url.pathname})`
  // The schema calls `created` a date-time, and its own text gives it a search syntax.
  const query = [...url.searchParams].map(([key, value]) => [key, key === 'created' ? value.replace('<=', '') : value])
  const { id, given, faults } = describeRequest(state.description, request.method, path, query, body)
  const [needed, answer] = operations(state)[id] ?? []
  faults.push(...beyondLimits(given, body), ...(answer ? [] : [`${id} is not faked`]))
  state.requests.push(id)
  state.violations.push(...faults)
  if (faults.length > 0) return refusal(422, faults.join('; '))

  const [scope, level] = needed.split(':')
  const held = state.permissions[scope]
  if (held !== 'write' && held !== level) return refusal(403, 'Resource not accessible by integration')
  if (`${given.owner}/${given.repo}` !== state.repository) return refusal(404, 'Not Found')

  const mishap = state.mishaps[id]?.shift()
  const result = mishap && !mishap.afterwards ? undefined : answer(given, body)
  if (mishap) return { ...refusal(mishap.status, mishap.message ?? 'Server Error'), headers: mishap.headers }
  if (!result) return refusal(404, 'Not Found')
  return result.list ? paged(url, given, result) : result
}
