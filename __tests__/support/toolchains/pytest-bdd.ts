import { virtualEnvironment } from '../installers.js'

export const toolchains = {
  'pytest-bdd-7': virtualEnvironment('pytest-bdd==7.3.*', 'pytest==7.4.*'),
  'pytest-bdd-6': virtualEnvironment('pytest-bdd==6.1.*', 'pytest==7.4.*'),
  // The plugins are those whose work Killgate switches off.
  'pytest-bdd-8': virtualEnvironment(
    'pytest-bdd==8.1.*',
    'pytest==8.4.*',
    'pytest-xdist',
    'pytest-cov',
    'pytest-rerunfailures',
    'pytest-randomly',
  ),
  'pytest-bdd-9': virtualEnvironment('pytest-bdd==9.0.*', 'pytest==9.2.*'),
}
