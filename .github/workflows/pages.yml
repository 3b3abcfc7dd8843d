name: Pages

# This workflow commits nothing. GitHub names a deployment by the commit that started its run, and ignores a second
# deployment of the same commit. So the daily workflows commit first, and then start this one.
on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages-${{ github.ref }}

jobs:
  build:
    runs-on: ubuntu-latest # It comes with Chrome.
    timeout-minutes: 60
    permissions:
      contents: read
      pages: read
    outputs:
      freshness: ${{ steps.words.outputs.freshness }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - id: pages
        uses: actions/configure-pages@v5
      - name: Build the site, and play one game on it
        run: python build.py test journey
        env:
          TILEWISE_CHROMIUM: google-chrome
          TILEWISE_SITE: ${{ steps.pages.outputs.base_url }}
      - id: words
        name: See how fresh its words are
        run: |
          freshness=$(PYTHONPATH=pysrc .venv/bin/python -m tools.freshness dist)
          echo "freshness=$freshness" >> "$GITHUB_OUTPUT"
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
      - name: Show the site's address, and how fresh its words are
        env:
          ADDRESS: ${{ steps.deployment.outputs.page_url }}
          FRESHNESS: ${{ needs.build.outputs.freshness }}
        run: printf 'Your site is at %s\n\n%s\n' "$ADDRESS" "$FRESHNESS" | tee -a "$GITHUB_STEP_SUMMARY"
