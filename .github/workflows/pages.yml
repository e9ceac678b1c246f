# Deploys the Pyodide build, which is the one that the tests play, or else the one on pygbag's
# runtime. docs/hosts/hosting.md says how to turn this on in a fork.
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
  pyodide:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 30
    steps:
      - run: apt-get update -qq && apt-get install -qqy bzip2 ca-certificates curl git python3
      - id: pages
        uses: actions/configure-pages@v6
      - uses: actions/checkout@v7
      - uses: mamba-org/setup-micromamba@v3
      - run: .ci/setup
      - name: Build on the Pyodide runtime and play a game
        env:
          ADDRESS: ${{ steps.pages.outputs.base_url }}
        run: |
          python3 -m tools build --runtime pyodide --address "$ADDRESS"
          python3 -m tools playthrough build/web
      - uses: actions/upload-pages-artifact@v5
        with:
          name: pyodide
          path: build/web

  pygbag:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    outputs:
      played: ${{ steps.play.outcome == 'success' }}
    steps:
      - id: pages
        uses: actions/configure-pages@v6
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12" # the runtime's own, so that the site ships its bytecode
      - id: play
        name: Build on pygbag's runtime and play a game
        continue-on-error: true
        timeout-minutes: 10
        env:
          ADDRESS: ${{ steps.pages.outputs.base_url }}
          CHROME_BIN: google-chrome # Ubuntu's AppArmor leaves the runner's `chromium` no sandbox
        run: |
          python -m tools build --runtime pygbag --address "$ADDRESS"
          python -m tools playthrough build/web
      - if: steps.play.outcome != 'success'
        run: echo "::warning::No game could be played on pygbag's runtime, so there is no fallback."
      - if: steps.play.outcome == 'success'
        uses: actions/upload-pages-artifact@v5
        with:
          name: pygbag
          path: build/web

  deploy:
    needs: [pyodide, pygbag]
    if: ${{ !cancelled() && (needs.pyodide.result == 'success' || needs.pygbag.outputs.played == 'true') }}
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - if: needs.pyodide.result != 'success'
        run: echo "::warning::The Pyodide build failed. Deploying the one on pygbag's runtime."
      - id: deployment
        uses: actions/deploy-pages@v5
        with:
          artifact_name: ${{ needs.pyodide.result == 'success' && 'pyodide' || 'pygbag' }}
