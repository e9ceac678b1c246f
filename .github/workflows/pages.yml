# Needs one setting: Settings > Pages > Source: GitHub Actions.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: read

concurrency:
  group: pages

jobs:
  pygbag:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    outputs:
      played: ${{ steps.play.outcome == 'success' }}
      address: ${{ steps.pages.outputs.base_url }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12" # the runtime's own, so that the site ships its bytecode
      - id: pages
        uses: actions/configure-pages@v5
      - id: play
        name: Build on pygbag's runtime and play a game
        continue-on-error: true
        timeout-minutes: 10
        env:
          ADDRESS: ${{ steps.pages.outputs.base_url }}
        run: |
          python -m tools build --runtime pygbag --address "$ADDRESS"
          python -m tools playthrough build/web
      - if: steps.play.outcome != 'success'
        run: echo "::warning::No game could be played on pygbag's runtime. Deploying the Pyodide build."
      - if: steps.play.outcome == 'success'
        uses: actions/upload-pages-artifact@v3
        with:
          path: build/web

  pyodide:
    needs: pygbag
    if: needs.pygbag.outputs.played != 'true'
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 30
    steps:
      - run: apt-get update -qq && apt-get install -qqy bzip2 ca-certificates curl git python3
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - run: .ci/setup
      - name: Build on the Pyodide runtime and play a game
        env:
          ADDRESS: ${{ needs.pygbag.outputs.address }}
        run: |
          python3 -m tools build --runtime pyodide --address "$ADDRESS"
          python3 -m tools playthrough build/web
      - uses: actions/upload-pages-artifact@v3
        with:
          path: build/web

  deploy:
    needs: [pygbag, pyodide]
    if: ${{ !cancelled() && (needs.pygbag.outputs.played == 'true' || needs.pyodide.result == 'success') }}
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
