format: 1
name: claude-code
profiles: [core]
wire: anthropic
version: [claude, --version]
hosts:
  headless: [claude, --print, "${{ prompt }}"]
  terminal: [claude]
terminal:
  ready: (?s)\A(?!.*esc to interrupt).*manual mode on
  cancel: "\e"
  quit: "/exit\r"
  confirms_quit: 1\. Exit and stop tasks
  yes: "\r"
env:
  ANTHROPIC_BASE_URL: ${{ origin }}
  ANTHROPIC_API_KEY: dummy
  CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1"
  ENABLE_TOOL_SEARCH: "false"  # or the model has to search for an MCP server's tools
files:
  "${{ home }}/.claude/settings.json":
    # Rules, since the mode that skips every check is refused to root.
    permissions: {defaultMode: default, disableAutoMode: disable, allow: [Bash, Read, Edit, Write]}
  "${{ home }}/.claude.json":  # the answers to what the terminal asks at its first start
    hasCompletedOnboarding: true
    customApiKeyResponses: {approved: [dummy]}
    projects: {"${{ workspace }}": {hasTrustDialogAccepted: true}}
verbs:
  read:
    tool: Read
    args: {file_path: "${{ abs_path }}", offset: "${{ first_line }}", limit: "${{ lines }}"}
  write:
    tool: Write
    args: {file_path: "${{ abs_path }}", content: "${{ content }}"}
  edit:
    tool: Edit
    args: {file_path: "${{ abs_path }}", old_string: "${{ old }}", new_string: "${{ new }}", replace_all: "${{ replace_all }}"}
  shell:
    tool: Bash
    args: {command: "${{ command }}", timeout: "${{ timeout_ms }}", run_in_background: "${{ background }}"}
  grep:
    tool: Grep
    args: &search {pattern: "${{ pattern }}", path: "${{ abs_path }}"}
    setup: &with-search {args: [--allowedTools, "Grep,Glob"]}  # they are offered only when they are named
  glob: {tool: Glob, args: *search, setup: *with-search}
  delegate:
    tool: Agent
    args: {description: A task, prompt: "${{ task }}", subagent_type: general-purpose, run_in_background: false}
facts:
  key_variable: ANTHROPIC_API_KEY
  search_tool: Grep
  job_id: 'background (?:with |\()ID: (\w+)'
settings:
  reasoning: {}  # it is on by default
  json_output:
    args: [--output-format, json]
  max_steps:
    args: [--max-turns, "${{ value }}"]
  continue:
    args: [--continue]
  no_save:
    args: [--no-session-persistence]
  ca_file:
    env: {NODE_EXTRA_CA_CERTS: "${{ value }}"}
  mcp_servers:
    args:
      - --mcp-config
      - '${{ {"mcpServers": value} | json | replace(''"url":'', ''"type": "http", "url":'') }}'
      - &allow-servers --allowedTools=mcp__${{ value | join(',mcp__') }}
  stdio_mcp_servers:
    args: [--mcp-config, '${{ {"mcpServers": value} | json }}', *allow-servers]
  shell_asks:
    files:
      "${{ home }}/.claude/settings.json": {permissions: {ask: [Bash]}}
  shell_rules:
    files:
      "${{ home }}/.claude/settings.json":
        permissions:
          allow:
            - Read
            - Edit
            - Write
            - {if: "${{ value.default == 'allow' }}", do: [Bash]}
            - {for: program, in: "${{ value.allow }}", do: &rule ["Bash(${{ program }} *)"]}
          deny: [{for: program, in: "${{ value.deny }}", do: *rule}]
  deny_read:
    args: [--allowedTools, "Grep,Glob"]
    files:
      "${{ home }}/.claude/settings.json": {permissions: {deny: ["Read(/${{ value }})"]}}
  workspace_only:  # this mode accepts changes inside the workspace, and asks about any other
    files:
      "${{ home }}/.claude/settings.json": {permissions: {defaultMode: acceptEdits, allow: [Bash, Read]}}
probe:
  supports: [on.before_tool_call, on.before_tool_call.block, on.before_tool_call.rewrite, on.before_tool_call.run,
             on.before_tool_call.timeout_s, on.before_stop, on.before_stop.block]
  places:
    home:
      files:
        "${{ home }}/.claude/settings.json": &hooks
          hooks:  # qwen-code's hooks speak the same protocol
            PreToolUse: [{for: event, in: [before_tool_call], do: &commands [{for: part, in: "${{ plan.extensions }}", do: [
              {for: hook, in: "${{ part.hooks | selectattr('on', '==', event) | list }}", do: [{hooks: [{
                type: command, timeout: "${{ hook.timeout_s if 'timeout_s' in hook }}",
                command: "node ${{ [adapter_dir ~ '/../qwen-code/probe.cjs', plan.log, part.name, hook | json] | map('quote') | join(' ') }}"}]}]}]}]}]
            Stop: [{for: event, in: [before_stop], do: *commands}]
    project:
      files: {.claude/settings.json: *hooks}
results:
  flagged: true
# To decline a project is to leave it, and nothing is stored.
lacks: [hosts.acp, move, settings.distrusted_directory]
