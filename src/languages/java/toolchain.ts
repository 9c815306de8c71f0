import type { Toolchain } from '../toolchain.js'
import { activation, installed } from './installed.js'
import { downloadCommand, jdkVersion } from './setup.js'

export const javaToolchain: Toolchain = {
  steps: (project) => [
    {
      uses: 'actions/setup-java@v5',
      with: { distribution: 'temurin', 'java-version': String(jdkVersion(project)) },
    },
  ],
  download: downloadCommand,
  activation,
  installed,
}
