name: Test

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    env:
      CONFORMANCE: all
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - name: Install Behat
        run: |
          for major in 3 4; do
            mkdir -p ".toolchains/behat-$major"
            composer require --working-dir ".toolchains/behat-$major" --no-interaction "behat/behat:^$major.0"
          done
      - name: Allow the user namespaces that confine local workers
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: bash .ci/run

  # Apart from the rest, since the system's cucumber 2.4 would shadow parts of a newer gem.
  cucumber-ruby:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    env:
      CONFORMANCE: all
      CUCUMBER_RUBY_GEMS: ${{ github.workspace }}/.toolchains
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - uses: ruby/setup-ruby@v1
        with:
          ruby-version: "3.4"
      - name: Install cucumber-ruby
        run: |
          for major in 9 10 11; do
            GEM_HOME="$CUCUMBER_RUBY_GEMS/cucumber-ruby-$major" gem install --no-document \
              "cucumber:~>$major.0" rspec-expectations zeitwerk
          done
      - name: Allow the user namespaces that confine local workers
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: npm ci
      - run: npx vitest run --testNamePattern cucumber-ruby

  dist:
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - run: npm ci
      - run: npm run bundle
      - name: Check that dist is current
        run: |
          if [ -n "$(git status --porcelain -- dist)" ]; then
            git status --short -- dist
            echo '::error::dist is stale. Run "npm run bundle" and commit the result.'
            exit 1
          fi
