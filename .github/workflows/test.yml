name: Test

on:
  pull_request:
  # Pages and Release call this, so that they publish the very files that passed.
  workflow_call:
    inputs:
      site-url:
        description: The address the site will have, for its link preview
        type: string
        default: ""

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    env:
      MANCALA_SITE_URL: ${{ inputs.site-url }}
    steps:
      - uses: actions/checkout@v5
        with:
          # The libraries are held against the commit of the first release.
          fetch-depth: 0
      - uses: ./.github/actions/set-up
      - run: cargo xtask test
      - run: cargo xtask zip
      - uses: actions/upload-artifact@v7
        with:
          name: site
          overwrite: true
          path: |
            dist
            target/mancala-site.zip
      - if: failure()
        uses: actions/upload-artifact@v7
        with:
          name: browser-test-results
          overwrite: true
          path: crates/web/e2e/test-results
          if-no-files-found: ignore
