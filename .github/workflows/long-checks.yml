name: Long checks

# GitHub can disable a workflow that has a schedule, so this one is apart from the checks of each push.
on:
  schedule:
    - cron: "43 3 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest # It comes with Chrome.
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # One test builds the earlier releases from their commits.
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - run: python build.py test long
        env:
          TILEWISE_CHROMIUM: google-chrome
