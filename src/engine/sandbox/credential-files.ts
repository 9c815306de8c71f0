import { posix } from 'node:path'
import { type File, type Files, textOf } from '../../model/file.js'

const names = [
  /^\.?(npmrc|yarnrc(\.yml)?|netrc|pypirc|condarc|gemrc|git-credentials|pgpass|htpasswd)$/,
  /^\.?(pip|uv|auth|bunfig)\.(conf|toml|json)$/,
  /^(settings(-security)?\.xml|(gradle|local)\.properties)$/,
  /^\.env\b|\.env$|^id_(rsa|ecdsa|ed25519)|^kubeconfig/,
  /\.(pem|key|p12|pfx|jks|keystore|tfstate|tfvars)$/,
  /(secret|cred(ential)?s|token|service.?account)[^/]*\.(json|ya?ml|toml|ini|txt|properties)$/i,
  /^\.?(secrets?|credentials)$/i,
]
const contents = [
  /-----BEGIN [A-Z ]*PRIVATE KEY-----/,
  /\b(gh[pousr]_|github_pat_|npm_|pypi-)[\w-]{30,}|\bAKIA[A-Z\d]{16}\b/,
  /:_(authToken|password|auth) *=/,
]

/**
 * Whether a file that git lacks may hold a credential. One that is a copy of a tracked file beside
 * it gives none away.
 */
export function mayHoldCredential(path: string, file: File, tracked: Files): boolean {
  const isSuspect =
    names.some((name) => name.test(posix.basename(path))) ||
    contents.some((one) => one.test(textOf(file)))
  const isCopy = ([other, { content }]: [string, File]) =>
    posix.dirname(other) === posix.dirname(path) && content.equals(file.content)
  return isSuspect && ![...tracked].some(isCopy)
}
