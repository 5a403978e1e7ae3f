name: Build

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        java: [17]
        include:
          - os: ubuntu-latest
            java: 25
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: ${{ matrix.java }}
          cache: maven
      - name: Install what JavaFX lays out text with
        if: runner.os == 'Linux'
        run: sudo apt-get update -qq && sudo apt-get install -y -qq libpangoft2-1.0-0 fontconfig fonts-dejavu-core
      - name: Test
        run: ./mvnw --batch-mode --no-transfer-progress verify
      - name: Build the app
        run: ./mvnw --batch-mode --no-transfer-progress -Papp
      # An artifact would lose which files may be run; a tar file keeps that.
      - name: Pack it
        run: tar -czf "target/sightline-${RUNNER_OS}.tar.gz" -C target/app .
      - uses: actions/upload-artifact@v7
        with:
          name: sightline-${{ runner.os }}-java-${{ matrix.java }}
          path: |
            target/sightline-*.tar.gz
            target/sightline.jar
