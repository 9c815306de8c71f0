import { dirname } from 'node:path'
import { DefaultArtifactClient } from '@actions/artifact'

/** Enterprise Server, known by the path of its API, lacks the service that the client speaks to. */
export function hasArtifacts(): boolean {
  return Boolean(process.env.ACTIONS_RESULTS_URL) && !process.env.GITHUB_API_URL?.endsWith('/api/v3')
}

/** Uploads one file under its own name, unzipped so that a browser opens it. Gives the artifact's id. */
export async function uploadArtifact(file: string): Promise<number | undefined> {
  const { id } = await new DefaultArtifactClient().uploadArtifact(file, [file], dirname(file), { skipArchive: true })
  return id
}
