name: Test

# A push to main is tested through pages.yml, which publishes the site only if this passes.
on:
  pull_request:
  workflow_call:
    inputs:
      full:
        description: Run the whole matrix of sizes, themes and languages, and the long simulations
        type: boolean
        default: false

permissions:
  contents: read

env:
  # Fixed, so that a new Rust's lints cannot fail a change that has nothing to do with them.
  RUSTUP_TOOLCHAIN: "1.94"

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-24.04, windows-2025, macos-15]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: rustup toolchain install ${{ env.RUSTUP_TOOLCHAIN }} --profile minimal
      - uses: Swatinem/rust-cache@v2
      - run: cargo xtask test ${{ inputs.full && '--full' || '' }}
      - if: runner.os == 'Linux'
        run: cargo xtask package --test
