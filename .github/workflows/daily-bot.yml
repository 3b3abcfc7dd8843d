name: Daily bot

on:
  # GitHub may drop a run, above all on the hour. A second run neither plays nor posts a day again.
  schedule:
    - cron: "11 0,6,15 * * *"
  workflow_dispatch:

permissions:
  contents: write
  actions: write

# One run at a time, so that each sees the record of the one before.
concurrency:
  group: daily-bot

jobs:
  play:
    # The bot is off until its owner sets this variable: see docs/deploying.md.
    if: vars.DAILY_BOT == 'on'
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
        with:
          # The branch's head: a re-run would otherwise get the commit from before its own record.
          ref: ${{ github.ref_name }}
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: pip install ".[bot]"

      - name: Play, and post if the secrets are set
        env:
          X_API_KEY: ${{ secrets.X_API_KEY }}
          X_API_SECRET: ${{ secrets.X_API_SECRET }}
          X_ACCESS_TOKEN: ${{ secrets.X_ACCESS_TOKEN }}
          X_ACCESS_TOKEN_SECRET: ${{ secrets.X_ACCESS_TOKEN_SECRET }}
        run: |
          post=()
          if [[ -n "$X_API_KEY" && -n "$X_API_SECRET" && -n "$X_ACCESS_TOKEN" && -n "$X_ACCESS_TOKEN_SECRET" ]]; then
            post=(--post)
          fi
          tilewise daily --date "$(date -u +%F)" --record web/bot/record.json "${post[@]}"

      - name: Publish the record
        # Also after a failed post: the record says whether it is safe to try again.
        if: always()
        env:
          GH_TOKEN: ${{ github.token }}
        run: bash .ci/publish "Record the bot's game of $(date -u +%F)" web/bot/record.json
