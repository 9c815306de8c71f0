import { readdirSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { DefaultArtifactClient } from '@actions/artifact'

/** Enterprise Server, known by the path of its API, lacks the service that the client speaks to. */
export function hasArtifacts(): boolean {
  return (
    Boolean(process.env.ACTIONS_RESULTS_URL) && !process.env.GITHUB_API_URL?.endsWith('/api/v3')
  )
}

/**
 * Uploads one file under its own name, unzipped so that a browser opens it. Gives the artifact's
 * id.
 */
export async function uploadArtifact(file: string): Promise<number | undefined> {
  const { id } = await new DefaultArtifactClient().uploadArtifact(file, [file], dirname(file), {
    skipArchive: true,
  })
  return id
}

/**
 * This run's artifacts of one file whose names start with the prefix. Where a job ran again, its
 * last one counts.
 */
export async function downloadArtifacts(prefix: string, folder: string): Promise<string[]> {
  const client = new DefaultArtifactClient()
  const { artifacts } = await client.listArtifacts({ latest: true })
  const paths: string[] = []
  for (const { id } of artifacts.filter(({ name }) => name.startsWith(prefix))) {
    const path = join(folder, String(id))
    await client.downloadArtifact(id, { path })
    paths.push(...readdirSync(path).map((name) => join(path, name)))
  }
  return paths
}
