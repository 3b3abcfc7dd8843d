name: Pages

# This workflow commits nothing. GitHub names a deployment by the commit that started its run, and ignores a second
# deployment of the same commit. So the daily workflows commit first, and then start this one.
on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages-${{ github.ref }}

jobs:
  plan:
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      contents: read
      actions: read
    outputs:
      changed: ${{ steps.compare.outputs.changed }}
    steps:
      - uses: actions/checkout@v5
      - id: compare
        name: Compare with the last commit that was deployed
        env:
          GH_TOKEN: ${{ github.token }}
        run: echo "changed=$(bash .ci/changed)" >> "$GITHUB_OUTPUT"

  build:
    needs: plan
    runs-on: ubuntu-latest
    timeout-minutes: 60
    container:
      image: node:20-bookworm
      options: --init --shm-size 2g
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: git config --global --add safe.directory '*'
      - run: apt-get update -qq && apt-get install -qq --yes --no-install-recommends python3-venv
      - uses: mamba-org/setup-micromamba@v3
        if: needs.plan.outputs.changed != 'data'
        with:
          init-shell: none
          generate-run-shell: false
      - name: Run every check, unless only the daily data has changed
        if: needs.plan.outputs.changed != 'data'
        run: bash .ci/run
      - run: python3 build.py
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    needs: build
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
