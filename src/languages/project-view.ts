/** The files at and below the working directory, by their path from it. */
export interface ProjectView {
  paths: readonly string[]
  /** The folders above it in the repository, the nearest first: `../`, `../../`. */
  above: readonly string[]
  /** Undefined for a file that is not there. It may lie above. */
  read(path: string): string | undefined
}

/**
 * The nearest folder that holds one of the files: '' for the working directory, or one of `above`.
 */
export function nearest({ above, read }: ProjectView, ...names: string[]): string | undefined {
  return ['', ...above].find((folder) => names.some((name) => read(folder + name) !== undefined))
}

/** The text of the nearest file of that name, or ''. */
export function nearestText(project: ProjectView, name: string): string {
  return project.read((nearest(project, name) ?? '') + name) ?? ''
}

/** A command that runs in that folder. */
export function inFolder(folder: string | undefined, command: string): string {
  return folder ? `cd ${folder.slice(0, -1)} && ${command}` : command
}
