format: 1
name: codex
profiles: [core]
wire: openai-responses
version: [codex, --version]
hosts:
  headless: [codex, exec, --skip-git-repo-check, --sandbox, workspace-write, "${{ prompt }}"]
env:
  FAKE_API_KEY: dummy
files:
  "${{ home }}/.codex/config.toml": |
    model = "fake-model"
    model_provider = "fake"
    check_for_update_on_startup = false
    web_search = "disabled"
    [analytics]
    enabled = false
    [feedback]
    enabled = false
    [otel]
    exporter = "none"
    metrics_exporter = "none"
    [features]
    plugins = false
    remote_plugin = false
    apps = false
    daemon_auto_start = false
    daemon_updates = false
    api_key_model_discovery = false
    [model_providers.fake]
    name = "fake"
    base_url = "${{ base_url }}"
    env_key = "FAKE_API_KEY"
    wire_api = "responses"
# A model that codex does not know gets one tool, the shell. codex carries out `apply_patch` itself.
verbs:
  read:
    tool: exec_command
    args:
      cmd: >-
        ${{ 'cat' if first_line is undefined else 'sed -n %d,%dp' % (first_line, first_line + lines - 1) }}
        ${{ abs_path | quote }}
  write:
    tool: exec_command
    whole_lines: true
    args:
      cmd: |-
        apply_patch <<'PATCH'
        *** Begin Patch
        *** Add File: ${{ path }}
        +${{ content[:-1] | replace('\n', '\n+') }}
        *** End Patch
        PATCH
  edit:
    tool: exec_command
    whole_lines: true
    args:
      cmd: |-
        apply_patch <<'PATCH'
        *** Begin Patch
        *** Update File: ${{ path }}
        @@
        -${{ old | replace('\n', '\n-') }}
        +${{ new | replace('\n', '\n+') }}
        *** End Patch
        PATCH
  shell:
    tool: exec_command
    args: {cmd: "${{ command }}"}  # it has no timeout: a long command is left running, and the call returns
settings:
  json_output:
    args: [--json]
  continue:
    args: [resume, --last]
results:
  ignore: ['(?m)^(Chunk ID|Wall time|Original token count): .*\n']
