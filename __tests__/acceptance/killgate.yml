name: core
framework: cucumber-js
source:
  - ../../src/adequacy
  - ../../src/plan
tests:
  - register.js
  - ../support/source.ts
setup: cd ../.. && npm ci --no-audit --no-fund
