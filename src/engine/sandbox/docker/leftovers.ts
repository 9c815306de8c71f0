import type Docker from 'dockerode'
import { isAbandoned, ownMark } from '../owner.js'
import { statusOf } from './engine.js'

const label = 'killgate.owner'

/** An image that is committed from a container inherits them. */
export function ownLabels(): Record<string, string> {
  return { [label]: ownMark() }
}

export async function removeContainer(container: Docker.Container): Promise<void> {
  try {
    await container.remove({ force: true, v: true })
  } catch (error) {
    // The engine is removing it already.
    if (statusOf(error) === 409) await container.wait({ condition: 'removed' }).catch(() => {})
  }
}

export async function removeImage(image: Docker.Image): Promise<void> {
  await image.remove({ force: true, noprune: true }).catch(() => {})
}

/** Removes what dead runs left. What cannot be listed or removed is left to the next run. */
export async function sweep(docker: Docker): Promise<void> {
  const filters = { label: [label] }
  const abandoned = ({ Labels, Created }: Docker.ContainerInfo | Docker.ImageInfo) =>
    isAbandoned(Labels[label] ?? '', Created * 1000)
  const containers = await docker.listContainers({ all: true, filters }).catch(() => [])
  await Promise.all(
    containers.filter(abandoned).map(({ Id }) => removeContainer(docker.getContainer(Id))),
  )
  const images = await docker.listImages({ filters }).catch(() => [])
  await Promise.all(images.filter(abandoned).map(({ Id }) => removeImage(docker.getImage(Id))))
}
