format: 1
name: rubino
profiles: [core, rubino]
wire: openai-chat
version: [rubino, --version]
hosts:
  # The list of tools is a subcommand, and no prompt.
  headless: [rubino, "${{ 'tools' if prompt == '/tools' else 'prompt' }}", "${{ prompt if prompt != '/tools' }}"]
  terminal: [rubino, chat, --new]
terminal:
  # The input line stays through a turn, but then has the prompt or a status line just above it.
  ready: (?m)^(?!❯ ).*\n\n▍❯\n default · fake-model · .*\Z
  quit: "exit\r"
  yes: "\r"
  no: "\e[B\e[B\e[B\e[B\e[B\e[A\r"  # the menu's last entry but one
env:
  FAKE_API_KEY: dummy
  RUBINO_NO_UPDATE_CHECK: "1"
files:
  "${{ home }}/.rubino/config.yml":
    model: {default: fake-model, provider: gateway}
    providers:
      gateway: {openai_compatible: true, base_url: "${{ base_url }}", api_key: "${FAKE_API_KEY}"}
    approvals: {mode: skip}
    memory: {auto_extract: false}
    skills: {auto_distill: false}
  "${{ home }}/.rubino/trusted_dirs.json": "${{ [workspace] | json }}"  # or it leaves AGENTS.md unread
verbs:
  read:
    tool: read
    args: {file_path: "${{ path }}", offset: "${{ first_line }}", limit: "${{ lines }}"}
  write:
    tool: write
    args: {file_path: "${{ path }}", content: "${{ content }}"}
  edit:
    tool: edit
    args: {file_path: "${{ path }}", old_string: "${{ old }}", new_string: "${{ new }}", replace_all: "${{ replace_all }}"}
  shell:
    tool: shell
    args: {command: "${{ command }}", timeout: "${{ timeout_s }}", run_in_background: "${{ background }}"}
  grep:
    tool: grep
    args: &search {pattern: "${{ pattern }}", path: "${{ path }}"}
  glob: {tool: glob, args: *search}
  delegate:
    tool: task
    args: {subagent: general, prompt: "${{ task }}", background: false}
results:
  error: '\AError\b|\ATool execution (denied|blocked)|\AShell error|\[Exit code: \d+\]\Z|\[Command (timed out|cancelled) .*\]\Z'
  success: {write: '\A(created|overwrote) ', edit: '\AEdit applied: '}
# Its hooks are declared but never fired, and its rules match a command only as a whole.
lacks: [hosts.acp, hosts.embedded, move, session_lines, settings.json_output, settings.shell_rules,
        probe.on.before_tool_call, probe.on.before_stop, probe.places.project]
facts:
  key_variable: FAKE_API_KEY
  job_id: Started background shell (\S+)
  search_tool: grep
  approval_question: approve\?.*\n *‣ Approve once(\n.*(Approve|Deny) .*)+\Z
  list_tools_command: /tools
  tool_enabled: \W+enabled
  tool_disabled: \W+disabled
  delete_tool: apply_patch
  delete_arguments: '{"patch": "--- a/PATH\n+++ /dev/null\n@@ -1 +0,0 @@\n-1\n"}'
settings:
  continue: {args: [--continue]}
  max_steps: {args: [--max-turns, "${{ value }}"]}
  extra_root: {args: [--add-dir, "${{ value }}"]}
  reasoning:
    files: {"${{ home }}/.rubino/config.yml": {thinking: {effort: medium}}}
  workspace_only: {}  # it always is
  deny_read:
    files: {"${{ home }}/.rubino/config.yml": {permissions: {"read *${{ value.rpartition('/')[2] }}": deny}}}
  shell_asks:
    files: {"${{ home }}/.rubino/config.yml": {approvals: {mode: auto}}}
  approvals:
    files: {"${{ home }}/.rubino/config.yml": {approvals: {mode: "${{ value }}"}}}
  tool_gates:
    files: {"${{ home }}/.rubino/config.yml": {tools: "${{ value }}"}}
  strict_workspace:
    files: {"${{ home }}/.rubino/config.yml": {tools: {workspace_strict: "${{ value }}"}}}
  primary_root:
    files: {"${{ home }}/.rubino/config.yml": {terminal: {cwd: "${{ value }}"}}}
  ca_file:
    env: {SSL_CERT_FILE: "${{ value }}"}
  mcp_servers:
    files:
      "${{ home }}/.rubino/config.yml":
        mcp:
          servers:
            "<<":  # Rubino reads YAML, in which this key joins a list of mappings into one
              - for: name
                in: ${{ value | list }}
                do: [{"${{ name }}": "${{ dict(value[name], transport='streamable') }}"}]
  stdio_mcp_servers:
    files: {"${{ home }}/.rubino/config.yml": {mcp: {servers: "${{ value }}"}}}
probe:
  supports: [extension.tools, tool.risk, tool.config_key, tool.chunks, tool.awaits_cancel]
  places:
    home:
      env: {RUBYLIB: "${{ home }}/probe", RUBYOPT: -rrigcheck_probe}
      files:
        "${{ home }}/probe/rigcheck_probe.rb": |
          require ${{ (adapter_dir ~ '/probe.rb') | json }}
          RigcheckProbe.load(${{ plan_file | json }})
timing:
  step: 8
  grace: 4
