# A version tag drafts a release with every platform's package. A manual run only builds them.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: "1.93.1"
  TAURI_CLI: tauri-cli@2.12.4

defaults:
  run:
    shell: bash

jobs:
  desktop:
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    strategy:
      fail-fast: false
      matrix:
        include:
          # An old system, since a binary needs a glibc at least as new as its builder's.
          - name: linux
            runner: ubuntu-latest
            container: ubuntu:22.04
            options: --bundles deb,rpm,appimage
          - name: windows
            runner: windows-latest
            options: --bundles nsis
          - name: macos
            runner: macos-latest
            targets: ",aarch64-apple-darwin,x86_64-apple-darwin"
            options: --bundles dmg --target universal-apple-darwin
    steps:
      - name: Equip the container
        if: matrix.container
        env:
          DEBIAN_FRONTEND: noninteractive
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends build-essential ca-certificates curl file git xdg-utils
          # The AppImage has sound only through the GStreamer plugins that its builder has.
          apt-get install --yes --no-install-recommends patchelf \
            gstreamer1.0-plugins-base gstreamer1.0-plugins-good gstreamer1.0-alsa
          curl --proto '=https' --fail --silent --show-error https://sh.rustup.rs | sh -s -- -y --default-toolchain none
          echo "$HOME/.cargo/bin" >>"$GITHUB_PATH"
          # The bundler's own tools are AppImages, and a container can't mount them.
          echo APPIMAGE_EXTRACT_AND_RUN=1 >>"$GITHUB_ENV"
      - uses: actions/setup-node@v4
        if: matrix.container
        with:
          node-version: 22
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target wasm32-unknown-unknown${{ matrix.targets }}
      - run: cargo xtask package ${{ matrix.options }}
      - name: Collect the packages and the command line
        run: |
          mkdir packages
          find target -path '*/release/bundle/*' -type f \
            \( -name 'Sidle*.deb' -o -name 'Sidle*.rpm' -o -name 'Sidle*.AppImage' \
            -o -name 'Sidle*.dmg' -o -name 'Sidle*-setup.exe' \) -exec cp {} packages \;
          cargo install --locked --path crates/cli --root target/cli
          tar -czf "packages/sidle-cli-${{ matrix.name }}-$RUNNER_ARCH.tar.gz" -C target/cli bin
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: packages

  android:
    runs-on: ubuntu-latest
    env:
      KEYSTORE: ${{ secrets.ANDROID_KEYSTORE }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
      - name: Install Rust and Tauri's command line
        run: |
          rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target wasm32-unknown-unknown
          cargo install --locked "$TAURI_CLI"
      - name: Build
        run: |
          export NDK_HOME=$ANDROID_NDK_LATEST_HOME
          src-tauri/android/init
          cargo tauri android build --ci --apk --target aarch64 armv7
          mkdir packages
          cp src-tauri/gen/android/app/build/outputs/apk/universal/release/*.apk packages/Sidle-unsigned.apk
      - name: Sign
        if: env.KEYSTORE != ''
        env:
          PASSWORD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
        run: |
          base64 --decode <<<"$KEYSTORE" >"$RUNNER_TEMP/keystore"
          signer=$(find "$ANDROID_HOME/build-tools" -name apksigner | sort --version-sort | tail -1)
          "$signer" sign --ks "$RUNNER_TEMP/keystore" --ks-pass env:PASSWORD \
            --out packages/Sidle.apk packages/Sidle-unsigned.apk
          rm packages/Sidle-unsigned.apk
      - uses: actions/upload-artifact@v4
        with:
          name: android
          path: packages/*.apk
          if-no-files-found: error

  ios:
    runs-on: macos-latest
    env:
      TEAM: ${{ secrets.APPLE_DEVELOPMENT_TEAM }}
    steps:
      # A missing secret is an empty string, which Tauri would take for a team and refuse.
      - name: Name the team, if there is one
        if: env.TEAM != ''
        run: echo "APPLE_DEVELOPMENT_TEAM=$TEAM" >>"$GITHUB_ENV"
      - uses: actions/checkout@v4
      - name: Install Rust and Tauri's command line
        run: |
          rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target wasm32-unknown-unknown
          cargo install --locked "$TAURI_CLI"
      - name: Make the Xcode project
        run: |
          cargo tauri ios init --ci
          cargo tauri icon src-tauri/icons/sources.json --output src-tauri/gen
          mkdir packages
      - name: Build for devices
        if: env.TEAM != ''
        env:
          IOS_CERTIFICATE: ${{ secrets.IOS_CERTIFICATE }}
          IOS_CERTIFICATE_PASSWORD: ${{ secrets.IOS_CERTIFICATE_PASSWORD }}
          IOS_MOBILE_PROVISION: ${{ secrets.IOS_MOBILE_PROVISION }}
        run: |
          cargo tauri ios build --ci --export-method app-store-connect
          cp src-tauri/gen/apple/build/arm64/*.ipa packages
      - name: Build for the simulator, which needs no signature
        if: env.TEAM == ''
        run: |
          cargo tauri ios build --ci --no-sign --target aarch64-sim
          ditto -c -k --keepParent src-tauri/gen/apple/build/arm64-sim/Sidle.app packages/Sidle-ios-simulator.zip
      - uses: actions/upload-artifact@v4
        with:
          name: ios
          path: packages

  draft:
    # One platform's failure should not hold back the packages of the others.
    if: ${{ !cancelled() && github.ref_type == 'tag' }}
    needs: [desktop, android, ios]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: packages
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" packages/* --draft --generate-notes --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
