name: Set up
description: Installs the pinned Rust, and restores the tools and the compiled dependencies

runs:
  using: composite
  steps:
    - shell: bash
      env:
        # The version that crates/xtask/src/tools/rust.rs pins.
        RUST: 1.96.0
      run: |
        rustup toolchain install "$RUST" --no-self-update --profile minimal \
          --component clippy,rustfmt --target wasm32-unknown-unknown
        echo "RUSTUP_TOOLCHAIN=$RUST" >> "$GITHUB_ENV"
    - uses: actions/cache@v5
      with:
        path: ~/.cache/mancala-tools
        key: tools-${{ github.job }}-${{ runner.os }}-${{ hashFiles('Cargo.lock', 'crates/xtask/src/tools/*.rs') }}
    - uses: Swatinem/rust-cache@v2
