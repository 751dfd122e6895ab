name: kinelint
description: Check robot models, annotate their lines, and summarise how a change alters their physics.
branding: {icon: check-circle, color: blue}

inputs:
  paths:
    description: The files and folders to check, one on each line.
    default: .
  changed-since:
    description: Check only the robots that changed since this revision. Leave it empty to check all of them.
    default: ${{ github.event.pull_request.base.sha }}
  arguments:
    description: More options for `kinelint check`, separated by spaces, such as `--strict --profile gazebo`.
    default: ""
  extras:
    description: The optional parts to install. Add `blender` for .blend files.
    default: mjcf
  sarif:
    description: Also write a SARIF file of all robots here, without the waived findings, for code scanning.
    default: ""

runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v5
      with: {python-version: "3.11", update-environment: false}
    - name: Install kinelint
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
        EXTRAS: ${{ inputs.extras }}
      run: |
        "$PYTHON" -m venv "$RUNNER_TEMP/kinelint"
        programs="$RUNNER_TEMP/kinelint/bin"
        [ -d "$programs" ] || programs="$RUNNER_TEMP/kinelint/Scripts"
        "$programs/python" -m pip install --quiet "$GITHUB_ACTION_PATH${EXTRAS:+[$EXTRAS]}"
        echo "KINELINT=$programs/kinelint" >> "$GITHUB_ENV"
    - name: Check the robots
      shell: bash
      env:
        PATHS: ${{ inputs.paths }}
        SINCE: ${{ inputs.changed-since }}
        ARGUMENTS: ${{ inputs.arguments }}
        SARIF: ${{ inputs.sarif }}
      run: |
        paths=()
        while IFS= read -r path; do [ -z "$path" ] || paths+=("$path"); done <<< "$PATHS"
        read -r -a options <<< "$ARGUMENTS"
        if [ -n "$SARIF" ]; then
          # Code scanning closes the alerts that an upload lacks, so this run has all robots.
          "$KINELINT" check "${options[@]}" --format sarif --omit-waived --output "$SARIF" -- "${paths[@]}" || [ $? = 1 ]
        fi
        if [ -n "$SINCE" ]; then
          git cat-file -e "$SINCE^{commit}" 2> /dev/null || git fetch --quiet --no-tags --depth=1 origin -- "$SINCE"
          options+=("--changed-since=$SINCE")
        fi
        "$KINELINT" check "${options[@]}" --format github --summary "$GITHUB_STEP_SUMMARY" -- "${paths[@]}"
