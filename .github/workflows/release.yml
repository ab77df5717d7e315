name: Release

on:
  push:
    tags: ["v*"]
  # A rehearsal: it builds and tests, and publishes nothing.
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  version:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - name: The tag names the version
        if: github.ref_type == 'tag'
        run: |
          version=$(python3 -c 'import game; print(game.__version__)')
          if [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "The tag is $GITHUB_REF_NAME, but game/__init__.py says $version."
            exit 1
          fi

  linux:
    needs: version
    runs-on: ubuntu-24.04
    # The system that builds sets the oldest C library on which the app runs.
    container: debian:12
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - name: Install the tools
        run: |
          apt-get update
          apt-get install -y --no-install-recommends \
            ca-certificates python3-venv libpython3.11 binutils dpkg-dev xvfb xauth
          python3 -m venv .venv
          .venv/bin/pip install -c constraints.txt -e ".[build]"
      - run: .venv/bin/python -m tools.installers
      - name: Install, test and remove
        run: |
          apt-get install -y ./dist/*.deb
          xvfb-run /usr/games/citybox self-test
          apt-get remove -y citybox
          test ! -e /usr/lib/citybox
          mkdir portable
          tar -xzf dist/*.tar.gz -C portable --strip-components 1
          xvfb-run portable/citybox self-test
      - uses: actions/upload-artifact@v6
        with:
          name: linux
          path: |
            dist/*.deb
            dist/*.tar.gz

  windows:
    needs: version
    runs-on: windows-2025
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: choco install nsis --yes --no-progress
      - run: python -m pip install -c constraints.txt -e ".[build]"
      - run: python -m tools.installers
      - name: Install, test and remove
        shell: pwsh
        run: |
          $folder = "$env:LOCALAPPDATA\Programs\Citybox"
          Start-Process (Get-Item dist\*-setup.exe).FullName /S -Wait
          & "$folder\citybox-cli.exe" self-test
          if ($LASTEXITCODE) { exit $LASTEXITCODE }
          Start-Process "$folder\uninstall.exe" /S -Wait
          if (Test-Path "$folder\citybox.exe") { throw "The uninstaller left Citybox behind." }
      - uses: actions/upload-artifact@v6
        with:
          name: windows
          path: dist/*.exe

  macos:
    needs: version
    strategy:
      matrix:
        os: [macos-15, macos-15-intel]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python -m pip install -c constraints.txt -e ".[build]"
      - run: python -m tools.installers
      - name: Install and test
        run: |
          # hdiutil fails at random on hosted runners.
          retry() { for _ in 1 2 3 4; do "$@" && return; sleep 10; done; "$@"; }
          retry hdiutil attach dist/*.dmg -nobrowse -mountpoint "$RUNNER_TEMP/volume"
          ditto "$RUNNER_TEMP/volume/Citybox.app" "$RUNNER_TEMP/Citybox.app"
          retry hdiutil detach "$RUNNER_TEMP/volume"
          codesign --verify --deep "$RUNNER_TEMP/Citybox.app"
          "$RUNNER_TEMP/Citybox.app/Contents/MacOS/citybox" self-test
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.os }}
          path: dist/*.dmg

  publish:
    if: github.ref_type == 'tag'
    needs: [linux, windows, macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: dist
          merge-multiple: true
      - name: Attach the installers and their sums
        working-directory: dist
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum -- *.deb *.dmg *.exe *.tar.gz > SHA256SUMS.txt
          page="$GITHUB_SERVER_URL/$GH_REPO/blob/$GITHUB_REF_NAME/docs/installing.md"
          gh release create "$GITHUB_REF_NAME" ./* --verify-tag \
            --title "Citybox ${GITHUB_REF_NAME#v}" \
            --notes "[Which file to download, and what to click]($page)"
