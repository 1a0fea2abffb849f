format: 1
name: gptme
profiles: [core]
wire: openai-chat
version: [gptme, --version]
hosts:
  headless: [gptme, --non-interactive, --tools, +read, "${{ prompt }}"]
  acp: [env, "GPTME_TOOL_ALLOWLIST=read,save,patch,shell,autocompact", gptme-acp]
  terminal: [gptme, --no-confirm, --tools, +read, --name, chat]  # without a name it opens with a menu
terminal:
  ready: \nUser:\Z
env:
  GPTME_MODEL: local/fake-model
  GPTME_TOOL_FORMAT: tool
  GPTME_TIKTOKEN_TIMEOUT: "0"  # or it tries to download a tokenizer for every count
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
    args: {code: "subagent('${{ 'task-%d' % (range(1000000) | random) }}', ${{ task | json }})"}
    setup: {args: [--tools, +subagent]}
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
results:
  error: >-
    (?x)\A( Error | File\s(not\sfound|too\slarge) | Cannot\s | Not\sa\sfile | Path\straversal )
    | \nReturn\scode:
  success: {write: '\ASaved to ', edit: \APatch successfully applied}
lacks: [edit.replace_all, edit.separate_arguments, shell.timeout_s, grep, glob, move]
timing:
  startup: 60
