name: Killgate
description: Gate pull requests on whether their BDD tests still catch the faults they should
branding:
  icon: shield
  color: red

inputs:
  token:
    description: Posts the check run and the comment, and fetches commits that the checkout lacks. Empty posts nothing.
    default: ${{ github.token }}
  job-id:
    description: Names this job to GitHub's API, for the accept label. Leave it as it is.
    default: ${{ job.check_run_id }}
  command:
    description: "check, measure, trend or merge. Default: trend on schedule, push and workflow_dispatch unless base or all is set, and otherwise check."
  shard:
    description: K/N does one of N parts of the work, and uploads it for a later job with the command merge.
  reports:
    description: "A folder of the shards' JSON reports, for merge. Default: this run's artifacts."
  history-branch:
    description: "The branch that holds the trend's records. Default: killgate-history."
  issue:
    description: "true keeps one issue open while the trend shows a regression. Default: false."
  fail-on-regression:
    description: "true fails the job while the trend shows a regression. Default: false."
  working-directory:
    description: "The suite's folder. Default: the workspace."
  base:
    description: The revision to compare with. A check needs it on events other than pull_request and merge_group.
  reference:
    description: "Trusted test code to judge against: a revision, or a folder that starts with / or ./"
  all:
    description: "true selects every scenario, whatever changed. Default: false."
  cache:
    description: "false keeps no observations between runs. Default: true."
  comment:
    description: "false posts no comment. Default: true."
  artifact:
    description: "false does not upload the HTML report. Default: true."
  json:
    description: Where to write the JSON report.
  html:
    description: Where to write the HTML report.
  sarif:
    description: Where to write SARIF for code scanning.
  mutation-report:
    description: Where to write the report in the format of mutation-testing-elements.

  # The settings. A value here would override killgate.yml, so the one default stands for none.
  framework:
    description: The BDD framework. Detected by default.
  source:
    description: Globs of the production code to mutate. Detected by default. One to a line.
  tests:
    description: Globs of test code, added to what is detected. One to a line.
  operators:
    description: The set of operators.
  mode:
    description: "plain starts a process for each pair: slow and simple."
  budget:
    description: Time to work for, after set-up. If it runs out, the result is a sample.
  extra-time:
    description: "Time for the measures once the verdict of a check is settled. Default: at most 30s."
  max-mutants:
    description: Try this many mutants at most.
  rules:
    description: "The level of each rule: fail, warn or off. One RULE=LEVEL to a line."
  min-recall:
    description: The least mean recall at head, from 0 to 1. Off by default.
  min-patch-score:
    description: The least patch score, from 0 to 1. Off by default.
  name:
    description: The suite's name, which keys its check, comment and cache in a monorepo.
  confinement:
    description: off lets tests and mutants in the local sandbox change and delete your files.
  runner-args:
    description: Arguments for the framework's runner, such as tags or a profile.
  build:
    description: A command to run each time that source is rewritten.
  serve:
    description: A command that runs the application beside the tests. Each worker has its own.
  serve-ports:
    description: "The ports that serve must open before a scenario runs. Default: any one. One to a line."
  env:
    description: Variables for set-up, build and tests, as KEY=VALUE. One to a line.
  sandbox:
    description: "Default: docker in the Action, local in the command."
  tools:
    description: "Where Docker's workers get their tools: from image and setup, or from the job's earlier steps."
  image:
    description: "The Docker image. Default: one for the project's language and version."
  dockerfile:
    description: A Dockerfile to build the image from.
  setup:
    description: A command that installs dependencies in Docker, once, with network. Empty runs none.
    default: (not set)
  network:
    description: "A Docker network for the workers to join. Default: none."
  reset:
    description: A command that restores services after a crash or a time-out.
  jobs:
    description: "Workers. Default: one a core, or 1 with a network."
  memory:
    description: A worker's memory limit, in MiB.
  scenario-timeout:
    description: The longest that a scenario may take without a mutant.

# A figure that was not measured is empty.
outputs:
  conclusion:
    description: pass, fail or inconclusive.
  headline:
    description: The verdict in one sentence. It can quote the pull request, so keep it out of scripts.
  failures:
    description: Findings that fail the gate.
  warnings:
    description: Findings that warn.
  accepted:
    description: Findings that a maintainer accepted.
  selected:
    description: Scenarios that the change selected.
  passing:
    description: Selected scenarios that pass at head.
  compared:
    description: Selected scenarios that were measured on both sides.
  lost:
    description: Lost kills, as scenario-mutant pairs.
  gained:
    description: Gained kills, as scenario-mutant pairs.
  uncaught:
    description: Mutants that the reference killed and no scenario at head does.
  newly-caught:
    description: Mutants that added scenarios kill and no other scenario does.
  recall:
    description: Mean recall at head, from 0 to 1.
  base-recall:
    description: Mean recall at base, from 0 to 1.
  kill-complete:
    description: Kill-complete scenarios at head.
  base-kill-complete:
    description: Kill-complete scenarios at base.
  assertion-kills:
    description: Kills by an assertion at head.
  base-assertion-kills:
    description: Kills by an assertion at base.
  score:
    description: Kills over reached mutants, from 0 to 1.
  patch-score:
    description: The score on changed source lines, from 0 to 1.
  sample:
    description: true if a limit ended the work early.
  hollow:
    description: Hollow scenarios in the trend's last record.
  regression:
    description: true if the trend has a lost kill that is uncaught, or that left its scenario hollow.
  json:
    description: The path of the JSON report.
  html:
    description: The path of the HTML report.
  sarif:
    description: The path of the SARIF file.
  mutation-report:
    description: The path of the report for mutation-testing-elements.
  artifact-url:
    description: The address of the uploaded HTML report.

runs:
  using: node24
  main: dist/action/index.js
