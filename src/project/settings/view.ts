import { posix } from 'node:path'
import type { Framework, ProjectView } from '../../frameworks/framework.js'
import { namesDriver } from '../../languages/pages.js'
import { type Files, fileAt, textOf } from '../../model/file.js'

export function viewOf(files: Files, directory: string): ProjectView {
  const prefix = directory ? `${directory}/` : ''
  return {
    paths: [...files.keys()]
      .filter((path) => path.startsWith(prefix))
      .map((path) => path.slice(prefix.length)),
    above: directory ? directory.split('/').map((_, depth) => '../'.repeat(depth + 1)) : [],
    read: (path) => {
      const file = fileAt(files, posix.join(directory, path))
      return file && textOf(file)
    },
  }
}

/** Whether the suite may run source in a page. */
export function drivesBrowser(framework: Framework, project: ProjectView): boolean {
  return (framework.drivesBrowser ?? namesDriver)(project)
}
