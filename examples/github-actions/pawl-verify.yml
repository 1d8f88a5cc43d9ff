# Judges a pull request by the policy and the tests of the branch that it targets.
# Copy it to .github/workflows/, make it a required check, and require a review for changes to it.
name: Pawl verify

on: pull_request

permissions:
  contents: read

jobs:
  verify:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/setup-node@v4
        with:
          node-version: 22

      # Before the checkout, so that no file of the pull request has a say in what is installed.
      - name: Install Pawl and its sandbox
        env:
          # Pawl is not on npm yet. Set this repository variable to git+<its URL>#<a commit>.
          PAWL: ${{ vars.PAWL_GIT_URL }}
        run: |
          npm install --global "${PAWL:?set the variable PAWL_GIT_URL}"
          sudo apt-get update
          sudo apt-get install --yes bubblewrap
          # Ubuntu 24.04 otherwise refuses bubblewrap its namespaces.
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0

      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
          persist-credentials: false

      # Dependencies are installed by `workspace.setup`, as the base has it.
      # An agent can read this log, so of the held-out tests it shows only how many failed.
      # For an amendment or suspect code, a maintainer adds `--accept DIGEST` from a variable that the branch cannot set.
      - name: Run the base's gates
        env:
          BASE: ${{ github.event.pull_request.base.sha }}
        run: pawl verify --base "$BASE" --withhold
