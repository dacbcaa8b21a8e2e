# This workflow has not been run yet.
name: Test
on: [push, pull_request]
permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    # As root on Debian 12, set-up installs all that the tests need.
    container:
      image: node:24-bookworm
      options: --init --shm-size 2g
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run

  desktop:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
          cache: npm
      - run: npm start
      # The other tests read /proc, drive an X display or open Debian's copy of Python's documentation.
      - run: npm test -- test/engine test/widgets test/decide --exclude "**/long-pages.test.ts"
        shell: bash
