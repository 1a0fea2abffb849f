format: 1
name: gptme
profiles: [core]
wire: openai-chat
version: [gptme, --version]
hosts:
  headless: [gptme, --non-interactive, --tools, +read, "${{ prompt }}"]
  acp: [env, "GPTME_TOOL_ALLOWLIST=read,save,patch,shell,autocompact,ipython,subagent", gptme-acp]
  terminal: [gptme, --no-confirm, --tools, +read, --name, chat]  # without a name it opens with a menu
terminal:
  ready: \nUser:\Z
env:
  GPTME_MODEL: local/fake-model
  GPTME_TOOL_FORMAT: tool
  GPTME_TIKTOKEN_TIMEOUT: "0"  # or it tries to download a tokenizer for every count
  GPTME_BREAK_ON_TOOLUSE: "0"  # or, with a model that it does not know, it stops a reply at its first call
  GPTME_NO_LOCAL_DISCOVERY: "1"
  OPENAI_BASE_URL: ${{ base_url }}
  OPENAI_API_KEY: dummy
verbs:
  read:
    tool: read
    args:
      path: ${{ path }}
      start_line: ${{ first_line }}
      end_line: ${{ (first_line | default(1)) + lines - 1 if lines is defined }}
  write:
    tool: save
    args: {path: "${{ path }}", content: "${{ content }}"}
  edit:
    tool: patch
    args:
      path: ${{ path }}
      patch: |-
        <<<<<<< ORIGINAL
        ${{ old }}
        =======
        ${{ new }}
        >>>>>>> UPDATED
  shell:
    tool: shell
    args: {command: "${{ command }}", background: "${{ background }}"}
  delegate:
    tool: ipython
    args: {code: "${{ 'subagent(%r, %r)' % ('task-%d' % (range(100000) | random), task) }}"}
    setup: {args: [--tools, +subagent]}
text_calls:
  hosts: [acp]  # there it takes no notice of GPTME_TOOL_FORMAT
  marker: '(?m)^## shell$'
  call:
    read: "````read ${{ args.path }}\n````"
    save: "````save ${{ args.path }}\n${{ args.content }}````"
    patch: "````patch ${{ args.path }}\n${{ args.patch }}\n````"
    shell: "````shell\n${{ args.command }}\n````"
    ipython: "````ipython\n${{ args.code }}\n````"
    complete: "````complete\n````"
  cannot_hold: '````'
finish:
  reminder: No tool call detected in last message
  tool: complete
facts:
  key_variable: OPENAI_API_KEY
  job_id: 'Started background shell job #(\d+)'
  job_notice: 'Background shell job #\d+ finished'
settings:
  reasoning: {}  # it takes any model for one that may reason
  json_output: {args: [--output-format, json]}
  continue: {args: [--resume]}
  max_steps:
    env: {GPTME_MAX_STEPS: "${{ value }}"}
  ca_file:
    env: {SSL_CERT_FILE: "${{ value }}"}
  mcp_servers: &servers  # JSON's mapping of servers is respelt as TOML's list
    files:
      "${{ home }}/.config/gptme/config.local.toml": |
        [mcp]
        enabled = true
        auto_start = true
        servers = [{name = ${{ (value | json)[1:-1] | replace('": {', '", ') | replace('}, "', '}, {name = "') | replace('": ', '" = ') }}]
  stdio_mcp_servers: *servers
probe:
  supports: [on.before_tool_call, on.before_tool_call.block]
  places:
    home:
      files:
        "${{ home }}/.config/gptme/config.toml": |
          [plugins]
          paths = [${{ (home ~ '/plugins') | json }}]
        "${{ home }}/plugins/probe/__init__.py": ""
        "${{ home }}/plugins/probe/hooks/plan.py": |
          from runpy import run_path
          def register():
              run_path(${{ (adapter_dir ~ '/probe.py') | json }})["register"](${{ plan_file | json }})
results:
  error: >-
    (?x)\A( Error[:\s] | File\s(not\sfound|too\slarge) | Cannot\s | Not\sa\sfile | Path\straversal | No\s\w+\sprovided |
    Invalid\s(line|start|end) | The\sfirst\sline\sin | Save\saborted | Permission\sdenied | Command\s(denied|killed|interrupted|timed\sout) |
    Shellcheck | Shell\ssyntax | Operation\sskipped | Tool\s\S+\sis\snot\savailable )
    | \nReturn\scode:
  success: {read: '\A```', write: '\ASaved to ', edit: \APatch successfully applied}
  ignore: ['(?s)\ARan (allowlisted )?command:.*?`\n\n']  # it repeats the command
lacks: [edit.replace_all, edit.separate_arguments, shell.timeout_s, grep, glob, move, delegate.waits, settings.shell_rules,
        settings.deny_read, settings.workspace_only, settings.trusted_directory, probe.on.before_tool_call.timeout_s]
timing:
  startup: 60
