format: 1
name: crush
profiles: [core]
wire: openai-chat
version: [crush, --version]
hosts:
  headless: [crush, run, --quiet, "${{ prompt }}"]
  terminal: [crush, --yolo]
terminal:
  ready: (?s)\A(?!.*esc (press again to )?cancel).*Yolo mode!
  cancel: "\e[27u\e[27u"  # Escape twice; two bare ones would read as one key
  quit: "\x03y"
env:
  OPENAI_API_KEY: dummy
files:
  "${{ home }}/.config/crush/crush.json":
    options:
      data_directory: ${{ home }}/data  # by default it is in the workspace, where it would count as a changed file
      disable_provider_auto_update: true
      disable_default_providers: true
      disable_metrics: true
      auto_lsp: false
    providers:
      fake:
        type: openai-compat
        base_url: ${{ base_url }}
        api_key: $OPENAI_API_KEY
        models: [{id: fake-model, name: Fake, context_window: 128000, default_max_tokens: 8192, supports_attachments: true}]
  "${{ home }}/data/init": ""  # or the terminal offers to write an AGENTS.md
verbs:
  read:
    tool: view
    args: {file_path: "${{ path }}", offset: "${{ skip_lines }}", limit: "${{ lines }}"}
  write:
    tool: write
    args: {file_path: "${{ path }}", content: "${{ content }}"}
  edit:
    tool: edit
    args: {file_path: "${{ path }}", old_string: "${{ old }}", new_string: "${{ new }}", replace_all: "${{ replace_all }}"}
  shell:
    tool: bash
    args: {description: A command, command: "${{ command }}", run_in_background: "${{ background }}"}
  grep:
    tool: grep
    args: &search {pattern: "${{ pattern }}", path: "${{ abs_path }}"}
    programs: [rg]
  glob: {tool: glob, args: *search, programs: [rg]}
  delegate:
    tool: agent
    args: {prompt: "${{ task }}"}
facts:
  key_variable: OPENAI_API_KEY
  search_tool: grep
  job_id: 'Background shell (?:started with )?ID: (\w+)'
settings:
  reasoning:
    files:
      "${{ home }}/.config/crush/crush.json":
        providers: {fake: {models: [{id: fake-model, name: Fake, context_window: 128000, default_max_tokens: 8192, can_reason: true}]}}
  ca_file:
    env: {SSL_CERT_FILE: "${{ value }}"}
  mcp_servers:
    files:
      "${{ home }}/.local/share/crush/crush.json": >-
        ${{ {"mcp": value} | json | replace('"url":', '"type": "http", "url":') }}
  stdio_mcp_servers:
    files:
      "${{ home }}/.local/share/crush/crush.json": >-
        ${{ {"mcp": value} | json | replace('"command":', '"type": "stdio", "command":') }}
results:
  error: >-
    (?x)\A( [Ff]ile\s(not\sfound|is\stoo\slarge|content\sis\snot|already\sexists|\S.*\s(has\sbeen\smodified|already\scontains)) |
    [Pp]ath\sis\sa\sdirectory | \w+\sis\srequired | missing\s(command|required) | old_string\s | new\scontent\sis\sthe\ssame |
    you\smust\sread | error\s\w+ing\s | failed\sto\s | invalid\s(parameters|JSON) | [Tt]ool\snot\sfound | This\smodel\s | There\swas\san\serror |
    Tool\sexecution\scanceled )
    | \n(Exit\scode\s\d+|Command\swas\saborted\sbefore\scompletion)\n\n<cwd>
  success: {read: \A<file>, write: \A<result>\nFile successfully written, edit: '\A<result>\n(Content|File created)'}
  ignore: ['\n\n<cwd>.*</cwd>\Z']
# A headless run approves every call, and a sub-agent can only read and search.
lacks: [hosts.acp, move, shell.timeout_s, delegate.same_tools, probe, facts.job_notice, facts.trust_question, session_lines,
        settings.continue, settings.json_output, settings.max_steps, settings.shell_asks, settings.shell_rules,
        settings.deny_read, settings.workspace_only, settings.trusted_directory, settings.distrusted_directory]
