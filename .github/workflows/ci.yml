name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

env:
  CCACHE_DIR: ${{ github.workspace }}/.cache/ccache

jobs:
  linux:
    runs-on: ubuntu-24.04
    container:
      image: debian:12
      # The tests end processes, and someone must reap the orphans.
      options: --init
    env:
      LIMNO_WERROR: "ON"
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: .cache/ccache
          key: ccache-linux-${{ github.sha }}
          restore-keys: ccache-linux-
      - run: ./dev test
      - run: ./dev lint
      - run: ./dev package
      - uses: actions/upload-artifact@v4
        with:
          name: debian-12
          path: build/packages/*.deb

  macos:
    runs-on: macos-15
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: .cache/ccache
          key: ccache-macos-${{ github.sha }}
          restore-keys: ccache-macos-
      - run: ./dev test
      - run: ./dev package
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: build/packages/*.dmg
