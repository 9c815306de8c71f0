import type { Installed, Machine } from './installed.js'
import type { ProjectView } from './project-view.js'

/** One step of a GitHub workflow. */
export interface WorkflowStep {
  uses?: string
  with?: Record<string, unknown>
  run?: string
  'working-directory'?: string
}

/** How a language's tools and dependencies come to be on a machine, and where they then lie. */
export interface Toolchain {
  /**
   * The steps that install a project which has no workflow to show how. Commands run in the suite's
   * folder.
   */
  steps(project: ProjectView): WorkflowStep[]
  /** A command to add where the project's own steps leave downloading to the tests. */
  download?(project: ProjectView): string
  /** The variables that choose the project's own environment, if the machine has one. */
  activation?(machine: Machine): Record<string, string>
  installed(machine: Machine): Installed
}
