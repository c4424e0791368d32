name: Release

on:
  push:
    tags: ['v[0-9]+.[0-9]+.[0-9]+']
  # A rehearsal, which builds everything and publishes nothing.
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  check:
    uses: ./.github/workflows/ci.yml

  archive:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A static glibc would still load the host's libraries to look up names, so these use musl.
          - {target: x86_64-unknown-linux-musl, os: ubuntu-24.04}
          - {target: aarch64-unknown-linux-musl, os: ubuntu-24.04-arm}
          - {target: x86_64-pc-windows-msvc, os: windows-latest}
          - {target: universal-apple-darwin, os: macos-latest}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    env:
      # The version that ci.yml tests.
      RUSTUP_TOOLCHAIN: 1.95.0
      CC_x86_64_unknown_linux_musl: musl-gcc
      CC_aarch64_unknown_linux_musl: musl-gcc
      # Spares hosts the Visual C++ runtime's installer.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - if: runner.os == 'Linux'
        run: sudo apt-get update -qq && sudo apt-get install -y -qq musl-tools
      # It only packs, so that no dependency's build script runs beside a token that can write.
      - id: pack
        uses: taiki-e/upload-rust-binary-action@v1
        with:
          bin: morris-bot
          target: ${{ matrix.target }}
          build-tool: cargo
          locked: true
          include: LICENSE,LICENSE-FONT,README.md,config.example.toml,deploy,docs
          leading-dir: true
          checksum: sha256
          dry-run: true
          dry-run-intended: true
      - name: Run the program
        env:
          PROGRAM: target/${{ matrix.target }}/release/morris-bot
        run: |
          "$PROGRAM" render -o board.png
          if [ "$GITHUB_EVENT_NAME" = push ]; then
            diff <("$PROGRAM" --version) <(echo "morris-bot ${GITHUB_REF_NAME#v}")
          fi
          if [ "$RUNNER_OS" = Linux ]; then
            file "$PROGRAM" | grep -E 'static(ally|-pie) linked'
          fi
      - uses: actions/upload-artifact@v7
        with:
          name: archive-${{ matrix.target }}
          path: ${{ steps.pack.outputs.archive }}.*
          if-no-files-found: error

  image:
    needs: [check, archive]
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: read
      packages: write
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v8
        with:
          pattern: archive-*-linux-musl
          merge-multiple: true
      - name: Unpack the programs to stand in for the Dockerfile's build stage
        run: |
          mkdir -p prebuilt/out/{amd64,arm64}
          tar -xf morris-bot-x86_64-unknown-linux-musl.tar.gz --strip-components 1 -C prebuilt/out/amd64
          tar -xf morris-bot-aarch64-unknown-linux-musl.tar.gz --strip-components 1 -C prebuilt/out/arm64
      - uses: docker/setup-qemu-action@v4
      - uses: docker/setup-buildx-action@v4
      - if: github.event_name == 'push'
        uses: docker/login-action@v4
        with:
          registry: ghcr.io
          username: ${{ github.actor }}
          password: ${{ github.token }}
      - id: names
        uses: docker/metadata-action@v6
        with:
          images: ghcr.io/${{ github.repository }}
          tags: type=semver,pattern={{version}}
      - uses: docker/build-push-action@v7
        with:
          context: .
          build-contexts: build=prebuilt
          platforms: linux/amd64,linux/arm64
          push: ${{ github.event_name == 'push' }}
          tags: ${{ steps.names.outputs.tags }}
          labels: ${{ steps.names.outputs.labels }}

  publish:
    if: github.event_name == 'push'
    needs: image
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: archive-*
          merge-multiple: true
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes morris-bot-*
