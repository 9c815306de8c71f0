/** Why a build cannot run: the end of the output that says so. */
export interface Broken {
  broken: string
  /** It was killed or ran out of time, which need not be the code's fault. */
  byChance?: boolean
}
