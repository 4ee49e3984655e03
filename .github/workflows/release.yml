# Builds every platform, the command line and the addon. A version tag also drafts a release,
# and can put the Web export on GitHub Pages.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:
    inputs:
      pages:
        description: Put the Web export on GitHub Pages
        type: boolean

permissions:
  contents: read

env:
  # The Web build uses unstable compiler flags, so the compiler is pinned.
  RUSTUP_TOOLCHAIN: 1.95.0
  # The address of the Web export, for the picture that goes with a link to it.
  MATCH3_SITE: ${{ vars.MATCH3_SITE }}

defaults:
  run:
    shell: bash

jobs:
  test:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component rustfmt,clippy
      - run: cargo xtask test

  game:
    name: ${{ matrix.platform }}
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    strategy:
      fail-fast: false
      matrix:
        include:
          # In a container with an old C library, so that the build runs on old systems too.
          - { platform: linux, runner: ubuntu-24.04, container: "rust:1.95.0-bookworm", command: smoke }
          - { platform: web, runner: ubuntu-24.04, command: smoke, rustup: component add rust-src }
          # The smoke test needs OpenGL 3.3, which this runner lacks.
          - { platform: windows, runner: windows-2022, command: export }
          - { platform: macos, runner: macos-15, command: export, rustup: target add x86_64-apple-darwin }
          - { platform: ios, runner: macos-15, command: export, rustup: target add aarch64-apple-ios }
          - platform: android
            runner: ubuntu-24.04
            command: export
            rustup: target add aarch64-linux-android armv7-linux-androideabi
    env:
      PLATFORM: ${{ matrix.platform }}
      # Without an identity to sign with, only the library is built, for the addon.
      UNSIGNED: >-
        ${{ (matrix.platform == 'android' && secrets.ANDROID_KEYSTORE_BASE64 == '')
        || (matrix.platform == 'ios' && vars.APPLE_TEAM_ID == '') }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - if: matrix.rustup
        run: rustup ${{ matrix.rustup }}
      - if: matrix.platform == 'linux'
        run: apt-get update && apt-get install --yes zip python3-venv xvfb libgl1 libgl1-mesa-dri libxcursor1 libxinerama1 libxi6 libxrandr2
      - if: matrix.platform == 'web'
        uses: emscripten-core/setup-emsdk@v16
        with: { version: 4.0.9 }
      - if: matrix.platform == 'android'
        uses: actions/setup-java@v5
        with: { distribution: temurin, java-version: 17 }
      - if: matrix.platform == 'android' && env.UNSIGNED == 'false'
        env:
          KEYSTORE: ${{ secrets.ANDROID_KEYSTORE_BASE64 }}
        run: base64 --decode <<<"$KEYSTORE" >"$RUNNER_TEMP/release.keystore"

      - if: env.UNSIGNED == 'true'
        run: |
          echo "::warning::No signing identity is set, so there is no $PLATFORM game in this release."
          cargo xtask library "$PLATFORM"
      - if: env.UNSIGNED == 'false'
        env:
          APPLE_TEAM_ID: ${{ vars.APPLE_TEAM_ID }}
          GODOT_ANDROID_KEYSTORE_RELEASE_PATH: ${{ runner.temp }}/release.keystore
          GODOT_ANDROID_KEYSTORE_RELEASE_USER: ${{ secrets.ANDROID_KEY_ALIAS }}
          GODOT_ANDROID_KEYSTORE_RELEASE_PASSWORD: ${{ secrets.ANDROID_KEY_PASSWORD }}
        run: |
          cargo xtask templates
          cargo xtask ${{ matrix.command }} "$PLATFORM"
          # Zipped here, because an artifact forgets which files are programs.
          cd "dist/$PLATFORM"
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "../matchthree-$PLATFORM.zip" .
          else
            zip -ry "../matchthree-$PLATFORM.zip" .
          fi
      - if: matrix.platform == 'web'
        uses: actions/upload-pages-artifact@v5
        with: { path: dist/web }
      - if: matrix.platform == 'linux'
        run: cargo xtask release-check linux dist/linux
      - if: env.UNSIGNED == 'false'
        uses: actions/upload-artifact@v4
        with:
          name: release-${{ matrix.platform }}
          path: dist/*.zip
          if-no-files-found: error
      - if: matrix.platform == 'windows' || matrix.platform == 'macos'
        run: cargo xtask library "$PLATFORM" --editor
      - uses: actions/upload-artifact@v4
        with:
          name: library-${{ matrix.platform }}
          path: |
            godot-project/addons/matchthree/bin
            !godot-project/addons/matchthree/bin/dev
          if-no-files-found: error

  command-line:
    name: command line, ${{ matrix.system }}
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: linux-x86_64, runner: ubuntu-24.04, container: "rust:1.95.0-bookworm" }
          - { system: macos-arm64, runner: macos-15 }
          - { system: windows-x86_64, runner: windows-2022, flags: -Ctarget-feature=+crt-static }
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - env:
          RUSTFLAGS: ${{ matrix.flags }}
        run: |
          cargo install --locked --path rust/cli --root installed
          tar -czf matchthree-cli-${{ matrix.system }}.tar.gz -C installed/bin .
      - uses: actions/upload-artifact@v4
        with:
          name: release-cli-${{ matrix.system }}
          path: matchthree-cli-*.tar.gz
          if-no-files-found: error

  addon:
    needs: game
    runs-on: ubuntu-24.04
    container: rust:1.95.0-bookworm
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - uses: actions/download-artifact@v5
        with:
          pattern: library-*
          merge-multiple: true
          path: godot-project/addons/matchthree/bin
      - run: apt-get update && apt-get install --yes python3-venv xvfb libgl1 libgl1-mesa-dri libxcursor1 libxinerama1 libxi6 libxrandr2
      - run: cargo xtask templates
      - run: cargo xtask smoke addon
      - uses: actions/upload-artifact@v4
        with:
          name: release-addon
          path: dist/*.zip
          if-no-files-found: error

  store:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: sudo apt-get update && sudo apt-get install --yes xvfb libgl1 libgl1-mesa-dri libxcursor1 libxinerama1 libxi6 libxrandr2
      - run: cargo xtask store
      - uses: actions/upload-artifact@v4
        with:
          name: store
          path: dist/store
          if-no-files-found: error

  pages:
    if: inputs.pages || (github.ref_type == 'tag' && vars.PUBLISH_PAGES == 'true')
    needs: [test, game]
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5

  draft:
    if: github.ref_type == 'tag'
    needs: [test, game, command-line, addon]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: release-*
          merge-multiple: true
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" --draft --generate-notes ./*
