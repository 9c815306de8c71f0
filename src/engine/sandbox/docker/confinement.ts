import type Docker from 'dockerode'
import type { SandboxOptions } from '../sandbox.js'

/** Threads count too, and a browser has hundreds. */
const mostProcesses = 2048
/** What root needs to act as root on files, to change user, and to serve on a low port. */
const capabilities = [
  'CHOWN',
  'DAC_OVERRIDE',
  'FOWNER',
  'FSETID',
  'KILL',
  'SETGID',
  'SETUID',
  'NET_BIND_SERVICE',
]

export function confinement({ network, memoryMiB }: SandboxOptions): Docker.ContainerCreateOptions {
  const bytes = memoryMiB * 2 ** 20
  return {
    // With no network, no other name would resolve, and many libraries look up their own.
    Hostname: network ? undefined : 'localhost',
    HostConfig: {
      NetworkMode: network ?? 'none',
      Memory: bytes,
      MemorySwap: bytes,
      // The default of 64 MiB crashes browsers. What is used counts towards the memory limit.
      ShmSize: bytes,
      PidsLimit: mostProcesses,
      CapDrop: ['ALL'],
      CapAdd: capabilities,
      SecurityOpt: ['no-new-privileges'],
    },
  }
}
