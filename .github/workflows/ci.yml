name: ci

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-22.04, macos-14, windows-2022]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - run: rustup update stable && rustup target add wasm32-wasip2
      - uses: mamba-org/setup-micromamba@v2
        if: runner.os == 'Linux'
      - run: sudo env "PATH=$PATH" "HOME=$HOME" CHROMIUM="$(command -v google-chrome)" .ci/run
        if: runner.os == 'Linux'
      - run: cargo test --workspace --locked
        if: runner.os != 'Linux'

  package:
    if: startsWith(github.ref, 'refs/tags/')
    needs: test
    strategy:
      matrix:
        os: [ubuntu-22.04, macos-14]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: sudo apt-get update && sudo apt-get install -y gcc-mingw-w64-x86-64 qemu-user-static
        if: runner.os == 'Linux'
      - run: rustup update stable && scripts/release
      - uses: actions/upload-artifact@v4
        with:
          name: dist-${{ runner.os }}
          path: target/dist

  try:
    needs: package
    strategy:
      matrix:
        os: [ubuntu-22.04, ubuntu-22.04-arm, macos-14, windows-2022]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: pip install --no-index --find-links dist teamcell && python tests/platforms/team.py teamcell

  release:
    needs: try
    runs-on: ubuntu-22.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
