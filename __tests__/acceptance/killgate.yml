name: core
framework: cucumber-js
source: ../../src/gate
tests:
  - register.js
  - ../support/source.ts
setup: cd ../.. && npm ci --no-audit --no-fund
