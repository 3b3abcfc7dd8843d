name: Daily words

on:
  # A new day first begins at 10:00 UTC. GitHub may drop or delay a run, and each is safe to repeat.
  schedule:
    - cron: "17 1,10,14 * * *"
  workflow_dispatch:

permissions:
  contents: write
  actions: write

concurrency:
  group: daily-words

jobs:
  update:
    runs-on: ubuntu-latest
    timeout-minutes: 120
    env:
      PYTHONPATH: pysrc
    steps:
      - uses: actions/checkout@v5
        with:
          ref: ${{ github.ref_name }}
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: pip install --require-hashes --no-deps -r requirements/site.txt

      # A step that fails makes the run fail, so that its owner hears of it, but what did arrive is still published.
      - name: Seal each day that has begun somewhere
        run: python -m tilewise seal --file wordlists/sealed.json
      - name: Publish the sealed words, ahead of the slow steps
        if: ${{ !cancelled() }}
        env:
          GH_TOKEN: ${{ github.token }}
        run: bash .ci/publish "Seal the latest words" wordlists/sealed.json

      - name: Extend the history with the days that have ended everywhere
        if: ${{ !cancelled() }}
        run: python -m tilewise history update --file wordlists/history.txt
        timeout-minutes: 20
      - name: Bring the opening books up to date
        id: books
        if: ${{ !cancelled() }}
        run: python -m tools.book
      - name: Publish the history and the books
        if: ${{ !cancelled() && steps.books.outcome == 'success' }}
        env:
          GH_TOKEN: ${{ github.token }}
        run: bash .ci/publish "Extend the history of past answers" wordlists
