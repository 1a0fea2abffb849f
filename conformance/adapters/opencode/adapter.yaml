format: 1
name: opencode
profiles: [core]
wire: openai-chat
version: [opencode, --version]
hosts:
  headless: [opencode, run, --title=rigcheck, "${{ prompt }}"]
  acp: [opencode, acp]
  terminal: [opencode]
terminal:
  ready: (?s)\A(?!.*esc (again to )?interrupt).*(Ask anything|┃ *\n *┃ *\n *┃ *\n *┃  Build).*ctrl\+p commands
  cancel: "\e[27u\e[27u"  # Escape twice; two bare ones would read as one key
env:
  OPENCODE_DISABLE_AUTOUPDATE: "1"
  OPENCODE_DISABLE_MODELS_FETCH: "1"
  OPENCODE_DISABLE_LSP_DOWNLOAD: "1"
  OPENCODE_DISABLE_DEFAULT_PLUGINS: "1"
  OPENCODE_DISABLE_CLAUDE_CODE: "1"
  OPENCODE_DISABLE_EXTERNAL_SKILLS: "1"
  npm_config_offline: "true"  # it tries to install a package at every start
files:
  "${{ home }}/.config/opencode/opencode.json":
    model: fake/fake-model  # the name picks the tools: a GPT model gets a patch tool instead
    autoupdate: false
    share: disabled
    enabled_providers: [fake]
    permission: {"*": allow}
    lsp: false
    formatter: false
    provider:
      fake:
        npm: "@ai-sdk/openai-compatible"
        options: {baseURL: "${{ base_url }}", apiKey: dummy}
        models: {fake-model: {limit: {context: 128000, output: 8192}}}
verbs:
  read:
    tool: read
    args: {filePath: "${{ abs_path }}", offset: "${{ first_line }}", limit: "${{ lines }}"}
  write:
    tool: write
    args: {filePath: "${{ abs_path }}", content: "${{ content }}"}
  edit:
    tool: edit
    args: {filePath: "${{ abs_path }}", oldString: "${{ old }}", newString: "${{ new }}", replaceAll: "${{ replace_all }}"}
  shell:
    tool: bash
    args: {command: "${{ command }}", timeout: "${{ timeout_ms }}"}
  grep:
    tool: grep
    args: &search {pattern: "${{ pattern }}", path: "${{ abs_path }}"}
    programs: [rg]
  glob: {tool: glob, args: *search, programs: [rg]}
  delegate:
    tool: task
    args: {description: A task, prompt: "${{ task }}", subagent_type: general}
facts:
  key_variable: OPENAI_API_KEY
  search_tool: grep
settings:
  reasoning:
    files:
      "${{ home }}/.config/opencode/opencode.json":
        provider: {fake: {models: {fake-model: {reasoning: true, interleaved: {field: reasoning_content}}}}}
  json_output:
    args: [--format, json]
  shell_asks:
    files:
      "${{ home }}/.config/opencode/opencode.json": {permission: {bash: ask}}
  shell_rules:  # the last rule that fits decides
    env:
      OPENCODE_PERMISSION: >-
        {"bash": {"*": "${{ value.default }}", "${{ value.allow | join(' *": "allow", "') }} *": "allow",
        "${{ value.deny | join(' *": "deny", "') }} *": "deny"}}
  deny_read:
    files:
      "${{ home }}/.config/opencode/opencode.json": {permission: {read: {"*": allow, "*${{ value[1:] }}": deny}}}
  workspace_only:
    files:
      "${{ home }}/.config/opencode/opencode.json": {permission: {external_directory: deny}}
  continue:
    args: [--continue]
  no_save:
    env: {OPENCODE_DB: ":memory:"}
  ca_file:
    env: {NODE_EXTRA_CA_CERTS: "${{ value }}"}
  mcp_servers:
    files:
      "${{ home }}/.config/opencode/opencode.json":
        mcp: {for: name, in: "${{ value | list }}", do: {"${{ name }}": "${{ dict(value[name], type='remote') }}"}}
  stdio_mcp_servers:
    files:
      "${{ home }}/.config/opencode/opencode.json":
        mcp:
          for: name
          in: ${{ value | list }}
          do: {"${{ name }}": {type: local, command: "${{ [value[name].command] + value[name].args }}"}}
probe:
  supports: [on.before_tool_call, on.before_tool_call.block, on.before_tool_call.rewrite]
  places:
    home:
      files:
        "${{ home }}/.config/opencode/plugins/probe.js": |
          import { pluginFor } from ${{ (adapter_dir ~ '/probe.mjs') | json }};
          export const Probe = async () => pluginFor(${{ plan_file | json }});
# A command that exits with a status other than 0 has no mark.
results:
  error: >-
    (?x)\A( File\s(not\sfound:|/.*\snot\sfound) | [A-Z]\w+:\sFileSystem\. | Could\snot\sfind\soldString | Found\smultiple\smatches |
    oldString\s | Cannot\sread\sbinary | Offset\s\d+\sis\sout | No\schanges\sto\sapply | The\s\S+\stool\swas\scalled\swith\sinvalid |
    The\sarguments\sprovided\sto\sthe\stool\sare\sinvalid | The\suser\s(rejected|has\sspecified\sa\srule) | Tool\sexecution\saborted )
    | <shell_metadata>\n(shell\stool\sterminated|User\saborted)
  success: {read: \A<path>, write: \AWrote file successfully, edit: \AEdit applied successfully}
# It keeps sessions in a database, and asks nobody before it runs a project's plugins.
lacks: [shell.background, session_lines, settings.trusted_directory, facts.trust_question,
        probe.on.before_tool_call.timeout_s, probe.on.before_stop]
timing:
  startup: 60
