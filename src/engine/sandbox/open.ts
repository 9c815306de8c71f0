import { hash } from '../../model/hash.js'
import { foldersOf } from './layout.js'
import { LocalSandbox } from './local/sandbox.js'
import { madeUpRepository } from './made-up-repository.js'
import type { GitFiles, Sandbox, SandboxOptions } from './sandbox.js'
import { type Tags, tagsOf } from './tags.js'

/** Starts nothing, and reads nothing, until the sandbox is used. */
export function openSandbox(kind: 'local' | 'docker', options: SandboxOptions): Sandbox {
  let tags: Promise<Tags> | undefined
  let repository: ReturnType<GitFiles> | undefined
  const readTags = () => (tags ??= tagsOf(options.root))
  const gitFiles = () => {
    // A path outside the tree is refused in our words, and not in git's.
    foldersOf(options.files.keys())
    repository ??= readTags().then((found) => madeUpRepository(found, [...options.files.keys()]))
    return repository
  }
  // Loading dockerode is slow, and a local run should not pay for it.
  const loading: Promise<Sandbox> =
    kind === 'local'
      ? Promise.resolve(new LocalSandbox(options, gitFiles))
      : import('./docker/sandbox.js').then(
          ({ DockerSandbox }) => new DockerSandbox(options, gitFiles),
        )
  return {
    identity: async () =>
      `${await (await loading).identity()}-${hash(JSON.stringify(await readTags()))}`,
    startWorker: async (number) => (await loading).startWorker(number),
    loss: async () => (await loading).loss?.(),
    dispose: async () => (await loading).dispose(),
  }
}
