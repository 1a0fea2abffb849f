format: 1
name: cline
profiles: [core]
wire: openai-chat
version: [cline, --version]
hosts:
  headless: [cline, --act, "${{ prompt }}"]  # without --act it has no sub-agents
  acp: [cline, --acp, --auto-approve, "true"]
  terminal: [cline]
terminal:
  ready: (?s)\A(?!.*(esc to cancel|[⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏])).*❯ (What can I do for you\?|Ask anything)
  pause_s: 1.5
  cancel: "\e"
env:
  CLINE_SESSION_BACKEND_MODE: local  # or every launch on the machine shares one daemon, at a fixed port
  CLINE_PLUGIN_IMPORT_TIMEOUT_MS: "120000"  # on a busy machine it would go on without the probe
  CLINE_NO_AUTO_UPDATE: "1"
  CLINE_TELEMETRY_DISABLED: "1"
  CLINE_DISABLE_CLINE_PASS_NOTICE: "1"
  # Over ACP it takes these three from the environment only.
  CLINE_PROVIDER: openai-compatible
  CLINE_MODEL: fake-model
  CLINE_API_KEY: dummy
files:
  "${{ home }}/.cline/data/settings/providers.json":
    version: 1
    lastUsedProvider: openai-compatible
    providers:
      openai-compatible:
        settings: {provider: openai-compatible, apiKey: dummy, model: fake-model, baseUrl: "${{ base_url }}"}
        updatedAt: "2026-01-01T00:00:00.000Z"
        tokenSource: manual
  "${{ home }}/.cline/data/settings/models.json":  # over ACP, a model that is not listed gives way to gpt-4o
    version: 1
    providers: {openai-compatible: {models: {fake-model: {id: fake-model, name: fake-model, contextWindow: 128000}}}}
verbs:
  read:
    tool: read_files
    args:
      files:
        - path: ${{ abs_path }}
          start_line: ${{ first_line }}
          end_line: ${{ (first_line | default(1)) + lines - 1 if lines is defined }}
  write:  # it refuses a file that exists
    tool: editor
    args: {path: "${{ abs_path }}", new_text: "${{ content }}"}
  edit:
    tool: editor
    args: {path: "${{ abs_path }}", old_text: "${{ old }}", new_text: "${{ new }}"}
  shell:
    tool: run_commands
    args: {commands: ["${{ command }}"]}
  grep:
    tool: search_codebase
    args: {queries: ["${{ pattern }}"]}
    programs: [rg]
  delegate:
    tool: spawn_agent
    args: {systemPrompt: You do one task., task: "${{ task }}"}
facts:
  key_variable: CLINE_API_KEY
settings:
  reasoning: {args: [--thinking, medium]}
  json_output: {args: [--json]}
  shell_asks: {args: [--auto-approve, "false"]}
  ca_file:
    env: {NODE_EXTRA_CA_CERTS: "${{ value }}"}
  mcp_servers:
    files:
      "${{ home }}/.cline/data/settings/cline_mcp_settings.json": >-
        ${{ {"mcpServers": value} | json | replace('"url":', '"type": "streamableHttp", "url":') }}
  stdio_mcp_servers:
    files:
      "${{ home }}/.cline/data/settings/cline_mcp_settings.json": {mcpServers: "${{ value }}"}
probe:
  supports: [on.before_tool_call, on.before_tool_call.block, on.before_tool_call.rewrite]
  places:
    home:
      files:  # a file is one plugin, and no plan of `core` has more than two extensions
        "${{ home }}/.cline/plugins/first.js": |
          import { plugin } from ${{ (adapter_dir ~ '/probe.mjs') | json }};
          export default plugin(${{ plan_file | json }}, 0);
        "${{ home }}/.cline/plugins/second.js": |
          import { plugin } from ${{ (adapter_dir ~ '/probe.mjs') | json }};
          export default plugin(${{ plan_file | json }}, 1);
results:
  error: '\A\{"error":|"success":false\}\]?\Z'
  success: {read: &succeeded '"success":true\}\]?\Z', write: *succeeded, edit: *succeeded}
  ignore: ['"query":"(\\.|[^"\\])*",']  # it repeats the command or the path
lacks: [edit.replace_all, shell.timeout_s, shell.background, grep.path, glob, move, session_lines, facts.trust_question,
        settings.trusted_directory, settings.max_steps, settings.shell_rules, settings.deny_read, settings.workspace_only,
        probe.on.before_tool_call.timeout_s, probe.on.before_stop]
timing:
  startup: 60
