format: 1
name: mistral-vibe
profiles: [core]
wire: openai-chat
version: [vibe, --version]
hosts:
  headless: [vibe, -p, "${{ prompt }}"]
  acp: [vibe-acp]
  terminal: [vibe]
terminal:
  ready: (?s)\A(?!.*(to interrupt|Initializing)).*auto[ -]approve ─\n>\n
  cancel: "\e"
  quit: "/exit\r"
env:
  FAKE_API_KEY: dummy
  VIBE_TEST_DISABLE_KEYRING: "1"
  VIBE_DEFAULT_AGENT: auto-approve
files:
  "${{ home }}/.vibe/config.toml": |
    active_model = "fake-model"
    enable_telemetry = false
    enable_update_checks = false
    enable_auto_update = false
    enable_connectors = false
    enable_notifications = false
    [experiments]
    enable = false
    [[providers]]
    name = "fake"
    api_base = "${{ base_url }}"
    api_key_env_var = "FAKE_API_KEY"
    api_style = "openai"
    backend = "generic"
    [[models]]
    name = "fake-model"
    provider = "fake"
    alias = "fake-model"
verbs:
  read:
    tool: read_file
    args: {path: "${{ path }}", offset: "${{ skip_lines }}", limit: "${{ lines }}"}
  write:
    tool: write_file
    args: {path: "${{ path }}", content: "${{ content }}"}
  edit:
    tool: edit
    args: {file_path: "${{ path }}", old_string: "${{ old }}", new_string: "${{ new }}", replace_all: "${{ replace_all }}"}
  shell:
    tool: bash
    args: {command: "${{ command }}", timeout_seconds: "${{ timeout_s }}"}
    background:
      tool: run_typescript
      args:
        code: "async function main() { return await tools.process.start({command: ${{ command | json }}}); }"
  delegate:
    tool: run_typescript
    args:
      code: >-
        async function main() { return await tools.agents.spawn({name: "t" + Date.now(), message: ${{ task | json }}}); }
facts:
  job_notice: '"id":"background-process:'
  key_variable: FAKE_API_KEY
settings:
  reasoning: {}  # its generic backend takes any model for one that may reason
  json_output:
    args: [--output, json]
  max_steps:
    args: [--max-turns, "${{ value }}"]
  continue:
    args: [--continue]
  no_save:
    env: {VIBE_SESSION_LOGGING__ENABLED: "false"}
  shell_asks:
    env: {VIBE_DEFAULT_AGENT: accept-edits}
  shell_rules:
    env:
      VIBE_DEFAULT_AGENT: accept-edits
      VIBE_TOOLS: >-
        ${{ {"bash": {"permission": {"allow": "always", "ask": "ask", "deny": "never"}[value.default],
        "allowlist": value.allow, "denylist": value.deny} } | json }}
  workspace_only:  # a change outside needs approval, which a headless run never gets
    env: {VIBE_DEFAULT_AGENT: accept-edits, VIBE_TOOLS: '{"bash": {"permission": "always"}}'}
  deny_read:
    env:
      VIBE_DEFAULT_AGENT: accept-edits
      VIBE_TOOLS: '${{ {"read_file": {"denylist": [value]} } | json }}'
probe:
  supports: [on.before_tool_call, on.before_tool_call.block, on.before_tool_call.rewrite, on.before_tool_call.run,
             on.before_tool_call.timeout_s]
  places:
    home:
      files:
        "${{ home }}/.vibe/hooks.toml": |
          [[hooks]]
          name = "first"
          type = "pre_tool"
          command = "python3 ${{ (adapter_dir ~ '/probe.py') | quote }} ${{ plan_file | quote }} 0"
          timeout = ${{ plan.extensions[0].hooks[0].timeout_s | default(60) }}
          [[hooks]]
          name = "second"
          type = "pre_tool"
          command = "python3 ${{ (adapter_dir ~ '/probe.py') | quote }} ${{ plan_file | quote }} 1"
results:
  error: '\A\{"result":\{"type":"error"|"returncode":(?!0\b)|"timed_out":true'
  ignore: ['"command":"(\\.|[^"\\])*",']  # it repeats the command
# Not mapped: MCP tools, which the model reaches only from code in `run_typescript`.
lacks: [grep, glob, move, delegate.waits, facts.search_tool]
timing:
  startup: 60
