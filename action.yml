name: Sanki conformance
description: Check an implementation of Sanki against the golden vectors and generated cases, with nothing to compile.

inputs:
  mode:
    description: "`check` for a program that answers requests, or `live` for a running client."
    default: check
  command:
    description: The program, with its arguments. Quotes group words; there is no shell.
  wasm:
    description: A WebAssembly module, in place of a command.
  known-failures:
    description: A file of accepted failures.
  options:
    description: Further options of `sanki check` or `sanki live`, such as `--pairing chess/chess --junit sanki.xml`.
  working-directory:
    description: The folder in which the check runs, and from which paths are read.
    default: .
  archive:
    description: A .tar.gz package of the suite or the .tgz of its npm package, in place of the one attached to this action's release.

runs:
  using: composite
  steps:
    - run: '"$GITHUB_ACTION_PATH/scripts/action"'
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        SANKI_MODE: ${{ inputs.mode }}
        SANKI_COMMAND: ${{ inputs.command }}
        SANKI_WASM: ${{ inputs.wasm }}
        SANKI_KNOWN_FAILURES: ${{ inputs.known-failures }}
        SANKI_OPTIONS: ${{ inputs.options }}
        SANKI_ARCHIVE: ${{ inputs.archive }}
        SANKI_REPOSITORY: ${{ github.action_repository }}
