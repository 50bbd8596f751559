name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  ci:
    uses: ./.github/workflows/ci.yml

  package:
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends bzip2 ca-certificates
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v2
      - run: scripts/package build/files
      - run: .ci/portability build/files
      - name: The tag is the version, by which the action finds its release
        run: test "v$(build/package/sanki --version)" = "$GITHUB_REF_NAME"
      - uses: actions/upload-artifact@v6
        with:
          name: files
          path: build/files

  publish:
    needs: [ci, package]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
      id-token: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: files
          path: files
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes files/*
        env:
          GH_TOKEN: ${{ github.token }}
      # npm trusts this workflow by its identity, once the package's owner has named it as a trusted publisher.
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: npm publish ./files/sanki-conformance-*.tgz --access public
