name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    container: debian:12 # the program needs the glibc that it is built on, so an old one
    timeout-minutes: 45
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git python3
      - uses: actions/checkout@v4
      - run: bash .ci/run
      - name: Install the package, and test it as an ordinary user
        run: |
          apt-get install -y ./dist/*.deb
          runuser -u nobody -- skimlight self-test
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: dist/*

  windows:
    runs-on: windows-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: choco install --no-progress --yes nsis
      - run: scripts\build-windows.cmd
        shell: cmd
      - name: Install the package, and test it
        run: |
          Start-Process -Wait (Get-Item dist\*-setup.exe).FullName /S
          & "$env:LOCALAPPDATA\Programs\Skimlight\Skimlight.com" self-test
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: dist/*
      - run: build\venv\Scripts\uv run --frozen --no-default-groups --group dev pytest
        env:
          PYTHONUTF8: "1"

  macos:
    runs-on: macos-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: brew install tesseract tesseract-lang
      - run: scripts/build-macos
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: dist/*
      - run: scripts/test
