name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

env:
  HOTSEAT_SITE: ${{ vars.HOTSEAT_SITE }}
  RUSTUP_TOOLCHAIN: "1.94"

jobs:
  version:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - name: Check that the tag names the version
        run: |
          version=$(cargo metadata --no-deps --format-version 1 |
            jq -r '.packages[] | select(.name == "hotseat") | .version')
          if [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but Cargo.toml has version $version."
            exit 1
          fi

  test:
    needs: version
    uses: ./.github/workflows/test.yml
    with:
      full: true

  linux:
    needs: version
    runs-on: ubuntu-24.04
    # A program needs the C library that it was built with or a newer one, so this is an old one.
    container: rust:1.94-bookworm
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - name: Install what the AppImage bundler calls, and the sound plugins that it packs
        run: >-
          apt-get update && apt-get install --yes --no-install-recommends file patchelf xdg-utils
          gstreamer1.0-plugins-base gstreamer1.0-plugins-good gstreamer1.0-alsa
      - run: cargo xtask package --bundles deb,rpm,appimage
        env:
          # The bundler's tools are AppImages themselves, and a container cannot mount those.
          APPIMAGE_EXTRACT_AND_RUN: "1"
      - uses: actions/upload-artifact@v7
        with:
          name: linux
          if-no-files-found: error
          path: |
            target/release/bundle/deb/*.deb
            target/release/bundle/rpm/*.rpm
            target/release/bundle/appimage/*.AppImage

  windows:
    needs: version
    runs-on: windows-2025
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: rustup toolchain install $env:RUSTUP_TOOLCHAIN --profile minimal
      - name: Build the installers, with and without the whole of WebView2
        shell: bash
        env:
          SIGN_SETUP: ${{ secrets.WINDOWS_SIGN_SETUP }}
          SIGN_COMMAND: ${{ secrets.WINDOWS_SIGN_COMMAND }}
        run: |
          # A signing key stays with its issuer's service, so the issuer's own tool signs each file.
          signing=()
          if [ -n "$SIGN_COMMAND" ]; then
            eval "$SIGN_SETUP"
            jq --null-input '{bundle: {windows: {signCommand: env.SIGN_COMMAND}}}' > signing.json
            signing=(--config signing.json)
          fi
          bundle=target/release/bundle
          mkdir installers

          # Both variants get the same file names, so each is moved away before the next.
          cargo xtask package "${signing[@]}" --config tauri.offline.conf.json
          for file in "$bundle"/nsis/*.exe "$bundle"/msi/*.msi; do
            name=$(basename "$file")
            mv "$file" "installers/${name%.*}-offline.${name##*.}"
          done
          cargo xtask package "${signing[@]}"
          mv "$bundle"/nsis/*.exe "$bundle"/msi/*.msi installers
      - uses: actions/upload-artifact@v7
        with:
          name: windows
          if-no-files-found: error
          path: installers

  macos:
    needs: version
    runs-on: macos-15
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: >-
          rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
          --target aarch64-apple-darwin,x86_64-apple-darwin
      - name: Build the disk image
        env:
          APPLE_CERTIFICATE: ${{ secrets.APPLE_CERTIFICATE }}
          APPLE_CERTIFICATE_PASSWORD: ${{ secrets.APPLE_CERTIFICATE_PASSWORD }}
          APPLE_SIGNING_IDENTITY: ${{ secrets.APPLE_SIGNING_IDENTITY }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_PASSWORD: ${{ secrets.APPLE_PASSWORD }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
        run: |
          # A secret that is not set arrives empty, and Tauri would try to sign with that.
          if [ -z "$APPLE_CERTIFICATE" ]; then
            unset APPLE_CERTIFICATE APPLE_CERTIFICATE_PASSWORD APPLE_SIGNING_IDENTITY APPLE_ID
          fi
          if [ -z "$APPLE_ID" ]; then
            unset APPLE_ID APPLE_PASSWORD APPLE_TEAM_ID
          fi
          cargo xtask package --target universal-apple-darwin
      - uses: actions/upload-artifact@v7
        with:
          name: macos
          if-no-files-found: error
          path: target/universal-apple-darwin/release/bundle/dmg/*.dmg

  draft:
    needs: [test, linux, windows, macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: artifacts
      - name: Draft the release, with checksums
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          mkdir release
          find artifacts -type f -exec mv --target-directory release {} +
          (cd release && sha256sum -- *) > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes \
            --title "Hotseat ${GITHUB_REF_NAME#v}" release/* SHA256SUMS
