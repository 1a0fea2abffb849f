format: 1
name: minirig
profiles: [core, rig]
wire: openai-chat
wires:
  openai-responses:
    env: {MINIRIG_MODEL: openai/fake-model}
  anthropic:
    env: {MINIRIG_MODEL: anthropic/fake-model}
version: ["${{ python }}", -P, -m, minirig, --version]
hosts:
  headless: ["${{ python }}", -P, -m, minirig, -p, "${{ prompt }}"]
  terminal: ["${{ python }}", -P, -m, minirig]
  acp: ["${{ python }}", -P, -m, minirig, acp]
  embedded: ["${{ python }}", -P, "${{ adapter_dir }}/embedded.py"]
terminal:
  ready: (?m)^›\Z
env:
  PYTHONPATH: ${{ home }}/site
  MINIRIG_MODEL: openai_compatible/fake-model
  OPENAI_BASE_URL: ${{ base_url }}
  OPENAI_API_KEY: dummy
  ANTHROPIC_BASE_URL: ${{ origin }}
  ANTHROPIC_API_KEY: dummy
  AZURE_OPENAI_ENDPOINT: ${{ origin }}
  AZURE_OPENAI_API_KEY: dummy
verbs:
  read:
    tool: read
    args: {path: "${{ path }}", offset: "${{ first_line }}", limit: "${{ lines }}"}
  write:
    tool: write
    args: {path: "${{ path }}", content: "${{ content }}"}
  edit:
    tool: edit
    args: {path: "${{ path }}", old_string: "${{ old }}", new_string: "${{ new }}", replace_all: "${{ replace_all }}"}
  shell:
    tool: bash
    args: {command: "${{ command }}", timeout_ms: "${{ timeout_ms }}", run_in_background: "${{ background }}"}
  grep:
    tool: grep
    args: &search {pattern: "${{ pattern }}", path: "${{ path }}"}
    setup: &with-search
      files: {"${{ home }}/.minirig/settings.json": {extensions: {enabled: [search]}}}
  glob: {tool: glob, args: *search, setup: *with-search}
  move:
    tool: patch
    args: {patch: "[${{ path }}#4355]\nMV ${{ destination }}"}  # the tag of a file that holds the line 1
    setup:
      files: {"${{ home }}/.minirig/settings.json": {extensions: {enabled: [patch]}}}
  delegate:
    tool: Agent
    args: {tasks: [{task: "${{ task }}"}]}
    setup:
      files: {"${{ home }}/.minirig/settings.json": {extensions: {enabled: [subagents]}}}
# As in riffer-rig, a failed result has no common mark. So these are all the ways in which one begins.
results:
  error: >-
    (?x)\A(
    Cannot\ \w+\ | File\ not\ found: | Not\ found: | (edit\ \#\d+:\ )?old_string\ | offset\ must | No\ (background\ job|skill)\ |
    Command\ (exited\ with\ status|blocked) | Unknown\ tool | Invalid\ (JSON|question) | Error(\ executing\ tool)?: |
    [\w.]+\ (is\ required|must\ be\ an?\ \w+)(;|\Z) | Tool\ (execution|call\ interrupted) | blocked\ by\ a\ |
    Permission\ denied: | The\ tool\ failed: | \[cancelled\] |
    Script\ (exited|\[) | Tool\ '\S+'\ timed\ out | cannot\ start\ | search2md\ | no\ undo\ history | Cancelled\ before\ edit |
    [\w.]+:\ (Input|List|String)\ should\ |
    tag\ mismatch | (empty\ )?patch(\ line\ \d+:|\Z) | overlapping\ operations | the\ register\ @ | line\ \d+\ is\ (outside|not\ the\ line) |
    \S+\ (already\ exists|has\ been\ changed\ in\ another\ way) )
    | (\[Exit\ code:\ \d+\] | \[timed\ out\ after\ [\d.]+s\] | <exit_code>[1-9]\d*</exit_code>)\Z
  success:
    read: '\A( *\d+\t|\Z)'
    write: \AWrote \d+ bytes
    edit: \AEdited
features: [compatible_versions, skill_backends]
facts:
  job_id: Job (\w+) started
  job_path: 'Output: (/.+)'
  job_notice: <background-job id=
  trust_question: Trust /.*\?( \[y/n\])?\Z
  install_question: Install the \S+ package now\? \[y/n\]\Z
  credential_question: \w+ api_key:\Z
  store_question: Store it in .*\? \[y/n\]\Z
  approval_question: (?s)Allow \w+ \{[^?]*\}\?(\s\[y/n\])?\Z
  search_tool: grep
  key_variable: OPENAI_API_KEY
  trust_store: ~/.minirig/trust.json
  credential_store: ~/.minirig/auth.json
  home_instructions: ~/.minirig/AGENTS.md
  provider_without_search: openai_compatible
settings:
  tools: {args: [--tools, "${{ value | join(',') }}"]}
  max_steps: {args: [--max-steps, "${{ value }}"]}
  model: {args: [--model, "${{ value }}"]}
  reasoning: {args: [--reasoning, medium]}
  json_output: {args: [--json]}
  unknown_flag: {args: [--no-such-flag]}
  job_idle_timeout_s: {args: [--job-idle-timeout, "${{ value }}"]}
  continue: {args: [--continue]}
  resume: {args: [--resume, "${{ value }}"]}
  no_save: {args: [--no-save]}
  ca_file: {env: {SSL_CERT_FILE: "${{ value }}"}}
  trusted_directory:
    files: {"${{ home }}/.minirig/trust.json": {"${{ value }}/.minirig/rig.py": true}}
  distrusted_directory:
    files: {"${{ home }}/.minirig/trust.json": {"${{ value }}/.minirig/rig.py": false}}
  autoload:
    files: {"${{ home }}/.minirig/settings.json": {extensions: {autoload: "${{ value }}"}}}
  web_search:
    files: {"${{ home }}/.minirig/settings.json": {tools: {native: {web_search: "${{ value }}"}}}}
  mcp_servers:
    files: {"${{ home }}/.minirig/settings.json": {mcp: {servers: "${{ value }}"}}}
  disabled_extensions:
    files: {"${{ home }}/.minirig/settings.json": {extensions: {disabled: "${{ value }}"}}}
  project_disabled_extensions:
    files: {.minirig/settings.json: {extensions: {disabled: "${{ value }}"}}}
  extension_settings:
    files: {"${{ home }}/.minirig/settings.json": "${{ value }}"}
  project_extension_settings:
    files: {.minirig/settings.json: "${{ value }}"}
  shell_rules:
    files:
      "${{ home }}/.minirig/settings.json":
        extensions: {enabled: [command_rules]}
        command_rules:
          allow: [{for: program, in: "${{ value.allow }}", do: &each-shell ["bash(${{ program }} *)", "Bash(${{ program }} *)", "shell(${{ program }} *)"]}]
          deny: [{for: program, in: "${{ value.deny }}", do: *each-shell}]
          default: ${{ value.default }}
  deny_read:
    files:
      "${{ home }}/.minirig/settings.json":
        extensions: {enabled: [command_rules, search]}
        command_rules: {deny: ["read(${{ value }})", "Read(${{ value }})"]}
  workspace_only:
    files: {"${{ home }}/.minirig/settings.json": {extensions: {enabled: [sandbox]}}}
  stdio_mcp_servers:
    files: {"${{ home }}/.minirig/settings.json": {extensions: {enabled: [mcp_stdio]}, mcp_stdio: {servers: "${{ value }}"}}}
  shell_asks:
    files:
      "${{ home }}/.minirig/rig.py": |
        import minirig

        @minirig.extension("ask")
        def ask(rig):
            @rig.wrap
            async def confirm_shell(ctx, call, proceed):
                if ctx.tool(call.tool).risk == "high" and not await ctx.confirm("Run it?"):
                    raise minirig.ToolError("The user did not allow this command.")
                return await proceed()
probe:
  places:
    home:
      files:
        "${{ home }}/.minirig/rig.py": &probe |
          import runpy
          declared = runpy.run_path(${{ (adapter_dir ~ '/probe.py') | json }})["load"](${{ plan_file | json }})
          globals().update((each.name, each) for each in declared)
    project:
      files: {.minirig/rig.py: *probe}
    home_import:
      files: {"${{ home }}/.minirig/rig.py": "import local_probe\n", "${{ home }}/.minirig/local_probe.py": *probe}
    imported_package:
      files: {"${{ home }}/.minirig/rig.py": "import minirig_probe\n", "${{ home }}/site/minirig_probe.py": *probe}
    package:
      files:
        "${{ home }}/site/minirig_probe.py": *probe
        "${{ home }}/site/minirig_probe-1.dist-info/METADATA": "Name: minirig-probe\nVersion: 1\n"
        "${{ home }}/site/minirig_probe-1.dist-info/entry_points.txt": "[minirig.extensions]\nprobe = minirig_probe\n"
timing:
  settle: 0.25
  grace: 4
