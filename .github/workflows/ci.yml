# Checked with actionlint, but not yet run on GitHub.
name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
        with:
          # The API is compared with the released revision.
          fetch-depth: 0
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 25
          cache: maven
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: .ci/run

  # The core leans on how the JDK behaves, so it is also tested on the newest one. The linters need JDK 25.
  newest-jdk:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 27
          cache: maven
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: ./dev exec mvn --batch-mode -Dferrule.jarsOnly verify

  # The shader libraries come from Maven. A test that needs another library is skipped where it is absent.
  other-platforms:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04-arm, windows-2025, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 25
          cache: maven
      - run: mvn --batch-mode -DskipTests package
      - run: >
          mvn --batch-mode --also-make --projects core-memory,shaderc-util,vulkan-amd,opencl-amd
          '-Dsurefire.excludes=dev/ferrule/generator/**,sample/**' test
