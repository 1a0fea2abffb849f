format: 1
name: qwen-code
profiles: [core]
wire: openai-chat
version: [qwen, --version]
hosts:
  headless: [qwen, --auth-type, openai, "${{ prompt }}"]
  acp: [qwen, --auth-type, openai, --acp]
  terminal: [qwen, --auth-type, openai]
terminal:
  ready: (?s)\A(?!.*(esc to cancel|Initializing)).*Type your message
  cancel: "\e"
  quit: "/quit\r"
env:
  OPENAI_BASE_URL: ${{ base_url }}
  OPENAI_API_KEY: dummy
  OPENAI_MODEL: fake-model
  QWEN_CODE_DISABLE_PRECONNECT: "1"
files:
  "${{ home }}/.qwen/settings.json":
    general: {enableAutoUpdate: false}
    tools: {approvalMode: yolo}
    privacy: {usageStatisticsEnabled: false}
    telemetry: {enabled: false}
    ui: {enableFollowupSuggestions: false}  # a side request with the whole history and every tool
    memory: {enableManagedAutoMemory: false, enableManagedAutoDream: false, enableAutoSkill: false}
verbs:
  read:
    tool: read_file
    args: {file_path: "${{ abs_path }}", offset: "${{ skip_lines }}", limit: "${{ lines }}"}
  write:
    tool: write_file
    args: {file_path: "${{ abs_path }}", content: "${{ content }}"}
  edit:
    tool: edit
    args: {file_path: "${{ abs_path }}", old_string: "${{ old }}", new_string: "${{ new }}", replace_all: "${{ replace_all }}"}
  shell:
    tool: run_shell_command
    args: {command: "${{ command }}", timeout: "${{ timeout_ms }}", is_background: "${{ background }}"}
  grep:
    tool: grep_search
    args: &search {pattern: "${{ pattern }}", path: "${{ abs_path }}"}
  glob: {tool: glob, args: *search}
  delegate:
    tool: agent
    args: {description: A task, prompt: "${{ task }}", run_in_background: false}
facts:
  key_variable: OPENAI_API_KEY
  search_tool: grep_search
settings:
  reasoning: {}  # it takes any model for one that may reason
  json_output:
    args: [--output-format, json]
  max_steps:
    args: [--max-session-turns, "${{ value }}"]
  continue:
    args: [--continue]
  no_save:
    args: [--chat-recording=false]
  shell_asks:
    args: [--approval-mode, auto-edit]
  shell_rules:
    # Without this, a headless run that would have to ask is not offered the shell at all.
    args: [{for: program, in: "${{ value.allow }}", do: [--allowed-tools, "run_shell_command(${{ program }})"]}]
    files:
      "${{ home }}/.qwen/settings.json":
        tools: {approvalMode: "${{ 'yolo' if value.default == 'allow' else 'auto-edit' }}"}
        permissions:
          allow: [{for: program, in: "${{ value.allow }}", do: ["Bash(${{ program }} *)"]}]
          deny: [{for: program, in: "${{ value.deny }}", do: ["Bash(${{ program }} *)"]}]
  deny_read:
    files:
      "${{ home }}/.qwen/settings.json": {permissions: {deny: ["Read(/${{ value }})"]}}
  stdio_mcp_servers:
    files:
      "${{ home }}/.qwen/settings.json":
        mcpServers: {for: name, in: "${{ value | list }}", do: {"${{ name }}": "${{ dict(value[name], alwaysLoadTools=true) }}"}}
  ca_file:
    env: {NODE_EXTRA_CA_CERTS: "${{ value }}"}
  mcp_servers:  # without alwaysLoadTools, the model has to search for a server's tools
    args: [--mcp-config, '${{ {"mcpServers": value} | json | replace(''"url":'', ''"alwaysLoadTools": true, "httpUrl":'') }}']
  trusted_directory:
    files:
      "${{ home }}/.qwen/settings.json": &trust {security: {folderTrust: {enabled: true}}}
      "${{ home }}/.qwen/trustedFolders.json": {"${{ value }}": TRUST_FOLDER}
  distrusted_directory:
    files:
      "${{ home }}/.qwen/settings.json": *trust
      "${{ home }}/.qwen/trustedFolders.json": {"${{ value }}": DO_NOT_TRUST}
probe:
  supports: [on.before_tool_call, on.before_tool_call.block, on.before_tool_call.rewrite, on.before_tool_call.run,
             on.before_tool_call.timeout_s, on.before_stop, on.before_stop.block]
  places:
    home:
      files:
        "${{ home }}/.qwen/settings.json": &hooks
          hooks:
            PreToolUse: [{for: event, in: [before_tool_call], do: &commands [{for: part, in: "${{ plan.extensions }}", do: [
              {for: hook, in: "${{ part.hooks | selectattr('on', '==', event) | list }}", do: [{hooks: [{
                type: command, timeout: "${{ hook.timeout_s if 'timeout_s' in hook }}",
                command: "node ${{ [adapter_dir ~ '/probe.cjs', plan.log, part.name, hook | json] | map('quote') | join(' ') }}"}]}]}]}]}]
            Stop: [{for: event, in: [before_stop], do: *commands}]
    project:
      files: {.qwen/settings.json: *hooks}
results:
  error: >-
    (?x)\A( File\s(not\sfound:|already\sexists|/.*\shas\s(not\sbeen\sread|been\smodified)) | params[\s/] | Error\s\w+ing\s | Failed\sto\s |
    Path\sis\sa\sdirectory | Could\snot\sstat | Cannot\s | Command\s(timed\sout|was\scancelled) | Tool\s"?\S+\snot\sfound | Blocked | No\sreason\sprovided | No\schanges\sto\sapply )
    | \nExit\sCode:\s(?!0\n).*\nSignal:
  success: {write: \ASuccessfully, edit: '\AThe file: .* has been updated'}
  ignore: ['(?s)\ACommand: .*?\nDirectory: [^\n]*\n']  # it repeats the command
lacks: [move]
timing:
  startup: 60
