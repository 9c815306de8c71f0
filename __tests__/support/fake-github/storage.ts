/** The cache and artifact services, and the blob store behind them, as far as the official clients use them. */
export function answerStorage(state, request, url, bytes) {
  const [, service, name] = url.pathname.split('/').filter(Boolean)
  if (url.pathname.startsWith('/blobs/')) return answerBlob(state, request, url, name, bytes)
  if (request.headers.authorization !== `Bearer ${state.runtimeToken}`) return { status: 401, data: {} }
  if (state.storageRefuses) return { status: 403, data: { code: 'permission_denied', msg: `${service} refuses` } }

  const body = JSON.parse(bytes)
  const address = (blob) => `${url.origin}/blobs/container/${blob}?sig=signature`
  const reserve = (list) => {
    list.push({ ...body, blob: String(state.tick()), complete: false })
    return { ok: true, signed_upload_url: address(list.at(-1).blob) }
  }
  const methods = {
    CreateCacheEntry: () => (state.caches.some((one) => one.key === body.key) ? { ok: false } : reserve(state.caches)),
    FinalizeCacheEntryUpload: () => {
      const entry = Object.assign(
        state.caches.find((one) => one.key === body.key),
        { complete: true },
      )
      return { ok: true, entry_id: entry.blob }
    },
    GetCacheEntryDownloadURL: () => {
      const prefixes = [body.key, ...(body.restore_keys ?? [])]
      const entry = state.caches.findLast(
        (one) => one.complete && one.version === body.version && prefixes.some((key) => one.key.startsWith(key)),
      )
      return entry ? { ok: true, signed_download_url: address(entry.blob), matched_key: entry.key } : { ok: false }
    },
    CreateArtifact: () => reserve(state.artifacts),
    ListArtifacts: () => ({
      artifacts: state.artifacts
        .filter((one) => one.complete && one.blob === (body.id_filter ?? one.blob))
        .map(({ name, blob }) => ({
          name,
          database_id: blob,
          workflow_run_backend_id: 'run',
          workflow_job_run_backend_id: blob,
        })),
    }),
    GetSignedArtifactURL: () => ({ signed_url: address(body.workflow_job_run_backend_id) }),
    FinalizeArtifact: () => {
      const artifact = Object.assign(
        state.artifacts.findLast((one) => one.name === body.name),
        { complete: true },
      )
      return { ok: true, artifact_id: artifact.blob }
    },
  }
  return { data: methods[name]() }
}

function answerBlob(state, request, url, name, bytes) {
  if (request.method === 'GET') return { bytes: state.blobs.get(name) }
  const step = url.searchParams.get('comp')
  if (step === 'block') state.blobs.set(`${name} ${url.searchParams.get('blockid')}`, bytes)
  else if (step === 'blocklist') {
    const blocks = [...String(bytes).matchAll(/<Latest>(.*?)<\/Latest>/g)]
    state.blobs.set(name, Buffer.concat(blocks.map(([, id]) => state.blobs.get(`${name} ${id}`))))
  } else state.blobs.set(name, bytes)
  return { status: 201, bytes: Buffer.alloc(0) }
}
