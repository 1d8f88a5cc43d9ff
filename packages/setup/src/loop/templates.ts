import type { Installer } from "@pawl/guard";

export const PLAN_FILE = "IMPLEMENTATION_PLAN.md";

export const PROMPT = `# Task

Say what should be true when the work is done. The agent starts each tick with no memory, and reads
this file first.

## Background

Name the files that matter, and how to run the project.

## Limits

List what must stay as it is, and the cases that are easy to miss.
`;

export const PLAN = `# Plan

The agent takes one open item in each tick. The run is not done while any is open.

- [ ] Replace this with the first step, small enough for one tick.
- [ ] Replace this with the second.
`;

type Job = (client: NonNullable<Installer["ci"]>) => string;

const INSTALL = 'npm install --global "$PAWL_PACKAGE"';

const github: Job = ({
  install,
  key,
}) => `# Runs Pawl on an issue that a maintainer labels "pawl", and opens a draft pull request.
# Set the secret ${key}, and the variable PAWL_PACKAGE to the Pawl package to install.
#
# Actions needs leave to open pull requests: in Settings > Actions > General, turn on
# "Allow GitHub Actions to create and approve pull requests".
# A pull request that it opens starts no other workflow by itself, so your checks wait until
# someone with write access approves them there, or closes and reopens it. To have them start,
# set the secret PAWL_GITHUB_TOKEN to a token of your own that may write pull requests.
name: pawl
on:
  issues:
    types: [labeled]
permissions:
  contents: write
  pull-requests: write
  issues: read
concurrency: pawl-\${{ github.event.issue.number }}
jobs:
  run:
    if: github.event.label.name == 'pawl'
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: sudo apt-get update && sudo apt-get install --yes bubblewrap
      - name: Let the sandbox make its namespaces, which Ubuntu's AppArmor forbids
        run: sudo sysctl --write kernel.apparmor_restrict_unprivileged_userns=0
      - run: ${INSTALL}
        env:
          PAWL_PACKAGE: \${{ vars.PAWL_PACKAGE }}
      - run: ${scalar(install)}
      - run: pawl run --sandbox --api-key --branch "pawl/issue-$ISSUE" --from-event "$GITHUB_EVENT_PATH" --open-pr
        env:
          ISSUE: \${{ github.event.issue.number }}
          ${key}: \${{ secrets.${key} }}
          GITHUB_TOKEN: \${{ secrets.PAWL_GITHUB_TOKEN || github.token }}
`;

const gitlab: Job = ({
  install,
  key,
}) => `# Runs Pawl on an issue, and opens a draft merge request. Include this file in .gitlab-ci.yml, and
# start a pipeline with ISSUE set to the issue's number. Set the variables ${key},
# GITLAB_TOKEN, and PAWL_PACKAGE to the Pawl package to install.
pawl:
  image: node:22
  timeout: 2h
  rules:
    - if: $ISSUE
  variables:
    GIT_DEPTH: "0"
  script:
    - apt-get update && apt-get install --yes bubblewrap
    - ${INSTALL}
    - ${scalar(install)}
    # The job's own token cannot push, so git is given GITLAB_TOKEN, for this server only and not on disk.
    - git remote set-url --push origin "$CI_PROJECT_URL.git"
    - git config "credential.$CI_SERVER_URL.helper" '!f() { echo username=oauth2; echo "password=$GITLAB_TOKEN"; }; f'
    - pawl run --api-key --branch "pawl/issue-$ISSUE" --from-issue "$ISSUE" --provider gitlab --open-pr
`;

/** A CI job for each forge, with its path. */
export const WORKFLOWS: Readonly<Record<"github" | "gitlab", readonly [string, Job]>> = {
  github: [".github/workflows/pawl.yml", github],
  gitlab: [".gitlab/pawl.yml", gitlab],
};

/** A command as a value in YAML. */
function scalar(command: string): string {
  return /^\w[\w @/.=-]*$/.test(command) ? command : JSON.stringify(command);
}
