format: 1
name: codex
profiles: [core]
wire: openai-responses
version: [codex, --version]
hosts:
  headless: [codex, exec, --skip-git-repo-check, --sandbox, workspace-write, "${{ prompt }}"]
  terminal: [codex, --sandbox, workspace-write, --ask-for-approval, never]
terminal:
  ready: (?s)\A(?!.*(esc to interrupt|loading)).*\n› Ask Codex to do anything\n─+\n +fake-model
  cancel: "\e"
env:
  FAKE_API_KEY: dummy
files:
  "${{ home }}/.codex/config.toml": |
    model = "fake-model"
    model_provider = "fake"
    check_for_update_on_startup = false
    web_search = "disabled"
    disable_paste_burst = true  # or an Enter soon after the text adds a line
    [sandbox_workspace_write]
    exclude_slash_tmp = true  # launches that share /tmp race over the mount points that each makes there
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
    [projects.${{ workspace | json }}]
    trust_level = "trusted"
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
    # When the time is up, the call returns and the command goes on as a session.
    args: {cmd: "${{ command }}", yield_time_ms: "${{ timeout_ms }}"}
  move:
    tool: exec_command
    args:
      cmd: |-
        apply_patch <<'PATCH'
        *** Begin Patch
        *** Update File: ${{ path }}
        *** Move to: ${{ destination }}
        @@
        -1
        +1
        *** End Patch
        PATCH
  delegate:
    tool: spawn_agent
    args: {message: "${{ task }}"}
facts:
  key_variable: FAKE_API_KEY
  job_id: Process running with session ID (\d+)
settings:
  reasoning:
    args: [-c, model_reasoning_effort=medium]
  json_output:
    args: [--json]
  continue:
    args: [resume, --last]
  no_save:
    args: [--ephemeral]
  workspace_only:  # the sandbox of every launch, less the temporary directory
    args: [-c, sandbox_workspace_write.exclude_tmpdir_env_var=true]
  ca_file:
    env: {CODEX_CA_CERTIFICATE: "${{ value }}", SSL_CERT_FILE: "${{ value }}"}
  mcp_servers:
    args:
      - for: name
        in: ${{ value | list }}
        do:
          - -c
          - mcp_servers.${{ name }}={url=${{ value[name].url | json }}, default_tools_approval_mode="approve"}
  stdio_mcp_servers:
    args:
      - for: name
        in: ${{ value | list }}
        do:
          - -c
          - >-
            mcp_servers.${{ name }}={command=${{ value[name].command | json }}, args=${{ value[name].args | json }},
            default_tools_approval_mode="approve"}
probe:
  supports: [on.before_tool_call, on.before_tool_call.block, on.before_tool_call.rewrite, on.before_tool_call.run,
             on.before_tool_call.timeout_s, on.before_stop, on.before_stop.block]
  places:
    home:
      args: [--dangerously-bypass-hook-trust]  # or a hook that nobody has reviewed is skipped
      files:
        "${{ home }}/.codex/hooks.json":
          hooks:
            PreToolUse: [{for: event, in: [before_tool_call], do: &commands [{for: part, in: "${{ plan.extensions }}", do: [
              {for: hook, in: "${{ part.hooks | selectattr('on', '==', event) | list }}", do: [{hooks: [{
                type: command, timeout: "${{ hook.timeout_s | int if 'timeout_s' in hook }}",
                command: "node ${{ [adapter_dir ~ '/../qwen-code/probe.cjs', plan.log, part.name, hook | json] | map('quote') | join(' ') }}"}]}]}]}]}]
            Stop: [{for: event, in: [before_stop], do: *commands}]
lacks: [hosts.acp, grep, glob, delegate.waits, read.own_tool, edit.replace_all, write.partial_lines, edit.partial_lines,
        read.separate_arguments, write.separate_arguments, edit.separate_arguments, shell.background, settings.max_steps,
        facts.search_tool]
results:
  error: >-
    (?x)\A( (.*\n){0,3}(Process\sexited\swith\scode|Exit\scode:)\s(?!0\b) | apply_patch\sverification\sfailed | patch\srejected |
    approval\srequest\sfailed | failed\sto\sparse | unsupported\scall | exec_command\sfailed | Command\sblocked )
  success: {write: \nSuccess\. Updated, edit: \nSuccess\. Updated}
  ignore: ['(?m)^(Chunk ID|Wall time|Original token count): .*\n']
