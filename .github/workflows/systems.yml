# Installs dicepress as the README says on each system, prints the demo, and runs the quick tests and the linters.
name: Systems

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  pipx:
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        include:
          - {name: Linux, runner: ubuntu-24.04}
          - {name: macOS, runner: macos-15}
    steps:
      - uses: actions/checkout@v5
      - name: Install Pango and pipx with apt
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y pipx libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
      - name: Install Pango and pipx with Homebrew
        if: runner.os == 'macOS'
        run: brew install pango pipx
      - name: Install dicepress
        run: |
          pipx install .
          pipx environment --value PIPX_BIN_DIR >> "$GITHUB_PATH"
      - name: Print the demo
        run: dicepress demo --strict
      - name: Check its pages
        run: dicepress proof output
      - uses: actions/upload-artifact@v4
        with:
          name: demo-${{ matrix.name }}
          path: output/*.pdf
      - name: Run the quick tests
        run: make test
      - name: Run the linters
        if: runner.os == 'Linux'
        run: make lint

  miniforge:
    name: Windows
    runs-on: windows-2025
    timeout-minutes: 60
    defaults:
      run:
        # Miniforge Prompt is cmd. There conda is a batch file, which needs "call" for the rest of a step to run.
        shell: cmd
    steps:
      - uses: actions/checkout@v5
      - uses: conda-incubator/setup-miniconda@v3
        with:
          miniforge-version: latest
      - name: Install dicepress
        run: call conda env create -f environment.yml
      - name: Print the demo
        run: call conda activate dicepress && dicepress demo --strict
      - name: Check its pages
        run: call conda activate dicepress && dicepress proof output
      - uses: actions/upload-artifact@v4
        with:
          name: demo-Windows
          path: output/*.pdf
      - name: Install what the tests need
        run: call conda activate dicepress && pip install -r requirements.lock && pip install --no-deps --editable .
      - name: Run the quick tests
        run: call conda activate dicepress && pytest -n auto --dist worksteal -m "not slow"
        env:
          # For the tests' own reading of files. The demo above runs without it, as it does for a user.
          PYTHONUTF8: "1"
