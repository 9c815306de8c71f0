import { virtualEnvironment } from '../installers.js'

export const toolchains = {
  'behave-1.2.6': virtualEnvironment('behave==1.2.6'),
  'behave-1.3': virtualEnvironment('behave==1.3.*'),
}
