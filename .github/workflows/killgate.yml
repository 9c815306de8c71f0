name: Killgate

on:
  pull_request:
    types: [opened, synchronize, reopened, labeled, unlabeled]

permissions:
  contents: read
  checks: write
  pull-requests: write

concurrency:
  group: killgate-${{ github.ref }}
  cancel-in-progress: true

jobs:
  killgate:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      # The base's Killgate judges, since the pull request can change its own.
      - uses: actions/checkout@v5
        with:
          ref: ${{ github.event.pull_request.base.sha }}
          path: .gate
          persist-credentials: false
      - uses: ./.gate
        with:
          working-directory: __tests__/acceptance
