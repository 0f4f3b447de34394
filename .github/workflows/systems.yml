# The same checks on other systems. They are apart from Pages, so a failure here stops no deploy.
name: Systems

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  desktop:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      - uses: ./.github/actions/set-up
      - run: cargo xtask test

  # As root on Debian, the test command installs WebKit too.
  debian:
    runs-on: ubuntu-latest
    container:
      image: rust:bookworm
      options: --init --ipc=host
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: ./.github/actions/set-up
      - run: cargo xtask test
