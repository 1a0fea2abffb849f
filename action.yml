name: rigcheck
description: Run the rigcheck conformance suite against a coding agent.
branding: {icon: check-square, color: green}

inputs:
  adapter:
    description: A bundled adapter's name, or an adapter file. The agent must be on PATH.
    required: true
  select:
    description: Id prefixes, separated by white space. The default is the adapter's profiles.
  baseline:
    description: A file of the verdicts to expect.
  extra-spec:
    description: A directory of your own requirements.
  wire:
    description: Another of the adapter's wires.
  shard:
    description: I/N, to run one of N parts.
  strict:
    description: Set to true to count a failed should and an unsupported must.
    default: "false"
  workers:
    description: How many cases to run at once.
    default: auto
  time-scale:
    description: Multiply every deadline.
    default: "1"
  output:
    description: The directory for run.json, junit.xml, report.html and report.md.
    default: rigcheck-results

outputs:
  rigcheck:
    description: The path of the installed program, for later steps.
    value: ${{ steps.install.outputs.rigcheck }}

runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v5
      with:
        python-version: "3.12"
        update-environment: false # the agent keeps the job's own Python

    - id: install
      name: Install rigcheck
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        venv=$(mktemp -d "$RUNNER_TEMP/rigcheck.XXXXXX")
        "$PYTHON" -I -m venv "$venv"
        "$venv/bin/pip" install --quiet --disable-pip-version-check "$GITHUB_ACTION_PATH"
        echo "rigcheck=$venv/bin/rigcheck" >> "$GITHUB_OUTPUT"

    - id: run
      name: Run rigcheck
      shell: bash
      # Inputs reach the script only as variables, so that none can become code or a flag.
      env:
        RIGCHECK: ${{ steps.install.outputs.rigcheck }}
        ADAPTER: ${{ inputs.adapter }}
        SELECT: ${{ inputs.select }}
        BASELINE: ${{ inputs.baseline }}
        EXTRA_SPEC: ${{ inputs.extra-spec }}
        WIRE: ${{ inputs.wire }}
        SHARD: ${{ inputs.shard }}
        STRICT: ${{ inputs.strict }}
        WORKERS: ${{ inputs.workers }}
        TIME_SCALE: ${{ inputs.time-scale }}
        OUTPUT: ${{ inputs.output }}
      run: |
        # GitHub does not enforce `required`, and an empty value must not test some other agent.
        if [ -z "$ADAPTER" ] || [ -z "$OUTPUT" ]; then echo "adapter and output must not be empty" >&2; exit 2; fi
        options=("--adapter=$ADAPTER" -n "$WORKERS" "--time-scale=$TIME_SCALE")
        options+=(${BASELINE:+"--baseline=$BASELINE"} ${EXTRA_SPEC:+"--extra-spec=$EXTRA_SPEC"})
        options+=(${WIRE:+"--wire=$WIRE"} ${SHARD:+"--shard=$SHARD"})
        case "$STRICT" in
          true) options+=(--strict) ;;
          false) ;;
          *) echo "strict must be true or false" >&2; exit 2 ;;
        esac
        read -r -d '' -a selectors <<< "$SELECT" || true

        # The runner takes some printed lines for commands, and transcripts quote the agent.
        token=$(od -An -N16 -tx1 /dev/urandom | tr -d ' \n')
        echo "::stop-commands::$token"
        trap 'echo "::$token::"' EXIT

        rm -f -- "$OUTPUT/run.json"
        status=0
        "$RIGCHECK" run "${options[@]}" "--json=$OUTPUT/run.json" "--junit=$OUTPUT/junit.xml" \
          -- "${selectors[@]}" || status=$?
        if [ -f "$OUTPUT/run.json" ]; then
          # 1 only says that this is not a whole run, as no single shard is.
          "$RIGCHECK" report "--html=$OUTPUT/report.html" "--markdown=$OUTPUT/report.md" \
            -- "$OUTPUT/run.json" || [ $? -eq 1 ]
          if [ -z "$SHARD" ]; then cat -- "$OUTPUT/report.md" >> "$GITHUB_STEP_SUMMARY"; fi
        fi
        exit "$status"
