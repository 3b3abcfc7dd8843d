name: Daily bot

on:
  schedule:
    - cron: "0 0 * * *"
  workflow_dispatch:

permissions:
  contents: write
  actions: write

# One run at a time, so that each sees the record of the one before.
concurrency:
  group: daily-bot
  cancel-in-progress: false

jobs:
  play:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v4
        with:
          # The branch's head: a re-run would otherwise get the commit from before its own record.
          ref: ${{ github.ref_name }}
      - uses: actions/setup-python@v5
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

      - name: Commit the record and publish it
        # Also after a failed post: the record says whether it is safe to try again.
        if: always()
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          git diff --quiet -- web/bot/record.json && exit 0
          git config user.name "github-actions[bot]"
          git config user.email "41898282+github-actions[bot]@users.noreply.github.com"
          git commit -m "Record the bot's game of $(date -u +%F)" -- web/bot/record.json
          for attempt in 1 2 3; do
            if git pull --rebase origin "$GITHUB_REF_NAME" && git push origin "HEAD:$GITHUB_REF_NAME"; then
              # A push with the workflow's own token starts no other workflow.
              exec gh workflow run pages.yml --ref "$GITHUB_REF_NAME"
            fi
            sleep $((attempt * 5))
          done
          exit 1
