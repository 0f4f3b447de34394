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
      - uses: actions/cache@v4
        with:
          path: ~/.cache/mancala-tools
          key: tools-${{ runner.os }}-${{ hashFiles('Cargo.lock', 'crates/xtask/src/install.rs') }}
          restore-keys: tools-${{ runner.os }}-
      - uses: Swatinem/rust-cache@v2
      - run: cargo xtask test
      - run: cargo xtask zip
      - uses: actions/upload-artifact@v4
        with:
          name: site
          path: |
            dist
            target/mancala-site.zip
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: browser-test-results
          path: crates/web/e2e/test-results
          if-no-files-found: ignore
