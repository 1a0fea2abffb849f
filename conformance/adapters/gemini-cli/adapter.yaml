format: 1
name: gemini-cli
profiles: [core]
wire: gemini
version: [gemini, --version]
hosts:
  headless: [gemini, --model, gemini-2.5-pro, --prompt, "${{ prompt }}"]
  acp: [gemini, --model, gemini-2.5-pro, --acp]
  terminal: [gemini, --model, gemini-2.5-pro]
terminal:
  ready: (?s)\A(?!.*esc to cancel).*Type your message
  pause_s: 1  # an Enter that comes sooner can be taken for part of a paste
  cancel: "\e"
  quit: "/quit\r"
env:
  GOOGLE_GEMINI_BASE_URL: ${{ origin }}
  GEMINI_API_KEY: dummy
  GEMINI_CLI_NO_RELAUNCH: "true"
files:
  "${{ home }}/.gemini/settings.json":
    general: {enableAutoUpdate: false, enableAutoUpdateNotification: false}
    privacy: {usageStatisticsEnabled: false}
    security: {auth: {selectedType: gemini-api-key}, folderTrust: {enabled: false}}
    context: {fileName: AGENTS.md}
  # A policy, and not the flag --yolo, which a setting could not take back.
  "${{ home }}/.gemini/policies/all.toml": |
    [[rule]]
    toolName = "*"
    decision = "allow"
    priority = 1
    allowRedirection = true
    allowCommandSubstitution = true
verbs:
  read:
    tool: read_file
    args:
      file_path: ${{ path }}
      start_line: ${{ first_line }}
      end_line: ${{ (first_line | default(1)) + lines - 1 if lines is number and first_line | default(1) is number else lines }}
  write:
    tool: write_file
    args: {file_path: "${{ path }}", content: "${{ content }}"}
  edit:
    tool: replace
    args: {file_path: "${{ path }}", instruction: Change the text., old_string: "${{ old }}", new_string: "${{ new }}", allow_multiple: "${{ replace_all }}"}
  shell:
    tool: run_shell_command
    args: {command: "${{ command }}", is_background: "${{ background }}"}
  grep:
    tool: grep_search
    args: &search {pattern: "${{ pattern }}", dir_path: "${{ abs_path }}"}
  glob: {tool: glob, args: *search}
  delegate:
    tool: invoke_agent
    args: {agent_name: generalist, prompt: "${{ task }}"}
    answer: {tool: complete_task, argument: result.response}
facts:
  key_variable: GEMINI_API_KEY
  search_tool: grep_search
  # No trust_question: it draws its prompt before it asks, and loses what was typed there when it restarts.
settings:
  reasoning: {}  # it is on by default
  json_output:
    args: [--output-format, json]
  max_steps:
    files:
      "${{ home }}/.gemini/settings.json": {model: {maxSessionTurns: "${{ value }}"}}
  continue:
    args: [--resume, latest]
  ca_file:
    env: {NODE_EXTRA_CA_CERTS: "${{ value }}"}
  mcp_servers: &servers
    files:
      "${{ home }}/.gemini/settings.json": {mcpServers: "${{ value }}"}
  stdio_mcp_servers: *servers
  shell_asks:
    files:
      "${{ home }}/.gemini/policies/shell.toml": |
        [[rule]]
        toolName = "run_shell_command"
        decision = "ask_user"
        priority = 2
  shell_rules:
    files:
      "${{ home }}/.gemini/policies/shell.toml": |
        [[rule]]
        toolName = "run_shell_command"
        decision = "${{ value.default | replace('ask', 'ask_user') }}"
        priority = 2
        [[rule]]
        toolName = "run_shell_command"
        commandPrefix = ${{ value.allow | json }}
        decision = "allow"
        priority = 3
        [[rule]]
        toolName = "run_shell_command"
        commandPrefix = ${{ value.deny | json }}
        decision = "deny"
        priority = 4
  workspace_only: {}  # its file tools always are
  trusted_directory:
    files:
      "${{ home }}/.gemini/settings.json": &trust {security: {folderTrust: {enabled: true}}}
      "${{ home }}/.gemini/trustedFolders.json": {"${{ value }}": TRUST_FOLDER}
  distrusted_directory:
    files:
      "${{ home }}/.gemini/settings.json": *trust
      "${{ home }}/.gemini/trustedFolders.json": {"${{ value }}": DO_NOT_TRUST}
probe:
  supports: [on.before_tool_call, on.before_tool_call.block, on.before_tool_call.rewrite, on.before_tool_call.run,
             on.before_tool_call.timeout_s, on.before_stop, on.before_stop.block]
  places:
    home:
      files:
        "${{ home }}/.gemini/settings.json":
          hooks: &hooks
            BeforeTool: [{for: event, in: [before_tool_call], do: &commands [{for: part, in: "${{ plan.extensions }}", do: [
              {for: hook, in: "${{ part.hooks | selectattr('on', '==', event) | list }}", do: [{hooks: [{
                type: command, timeout: "${{ hook.timeout_s * 1000 if 'timeout_s' in hook }}",
                command: "node ${{ [adapter_dir ~ '/probe.cjs', plan.log, part.name, hook | json] | map('quote') | join(' ') }}"}]}]}]}]}]
            AfterAgent: [{for: event, in: [before_stop], do: *commands}]
    project:
      files:
        "${{ home }}/.gemini/settings.json": *trust
        .gemini/settings.json: {hooks: *hooks}
results:
  flagged: true
  error: '\n(Exit Code: -?[1-9]\d*|Signal: \w+)\n(.*\n)*</untrusted_context>\Z'
  ignore: ['\A<untrusted_context>\n', '\n</untrusted_context>\Z', '\nProcess Group PGID: \d+']
# Its rules look at a call's arguments, so none can keep a file from every tool.
lacks: [move, shell.timeout_s, settings.deny_read]
timing:
  startup: 60
