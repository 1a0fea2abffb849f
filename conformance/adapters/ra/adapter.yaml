format: 1
name: ra
profiles: [core, ra]
wire: openai-chat
version: [ra, --version]
hosts:
  headless:
    [ra, --cli, --config, "${{ home }}/ra.config.json", --provider, openai-completions, --model, fake-model,
     --openai-base-url, "${{ base_url }}", "${{ prompt }}"]
  terminal:
    [ra, --repl, --config, "${{ home }}/ra.config.json", --provider, openai-completions, --model, fake-model,
     --openai-base-url, "${{ base_url }}"]
terminal:
  ready: ❯\Z
env:
  OPENAI_API_KEY: dummy
files:
  "${{ home }}/ra.config.json":
    agent: {context: {enabled: false, resolvers: []}}
    app: {mcpLazySchemas: false}
verbs:
  read:
    tool: Read
    args: {path: "${{ path }}", offset: "${{ first_line }}", limit: "${{ lines }}"}
  write:
    tool: Write
    args: {path: "${{ path }}", content: "${{ content }}"}
  edit:
    tool: Edit
    args: {path: "${{ path }}", old_string: "${{ old }}", new_string: "${{ new }}"}
  shell:
    tool: Bash
    args: {command: "${{ command }}", timeout: "${{ timeout_ms }}"}
  grep:
    tool: Grep
    args: &search {pattern: "${{ pattern }}", path: "${{ path }}"}
  glob: {tool: Glob, args: *search}
  move:
    tool: MoveFile
    args: {source: "${{ path }}", destination: "${{ destination }}"}
  delegate:
    tool: Agent
    args: {tasks: [{task: "${{ task }}"}]}
facts:
  key_variable: OPENAI_API_KEY
  log_files: .ra/*/sessions/*/logs.jsonl
  trace_files: .ra/*/sessions/*/traces.jsonl
settings:
  continue: {args: [--resume]}
  reasoning: {args: [--thinking, medium]}
  workspace_only:
    files:
      "${{ home }}/ra.config.json":
        agent: {tools: {Write: &root {rootDir: "${{ workspace }}"}, Edit: *root, MoveFile: *root}}
  max_steps: {args: [--max-iterations, "${{ value }}"]}
  script_tools:
    files: {"${{ home }}/ra.config.json": {agent: {tools: {custom: "${{ value }}"}}}}
  module_tool:
    files:
      "${{ home }}/ra.config.json": {agent: {tools: {custom: [./tool.ts]}}}
      "${{ home }}/tool.ts": |
        export default {
          name: ${{ value.name | json }},
          description: ${{ value.description | json }},
          inputSchema: { type: "object", properties: { word: { type: "string" } }, required: ["word"] },
          execute: async ({ word }) => ${{ value.prefix | json }} + word,
        };
  middleware:
    files: {"${{ home }}/ra.config.json": {agent: {middleware: "${{ value }}"}}}
  regex_rules:
    files: {"${{ home }}/ra.config.json": {agent: {permissions: {rules: "${{ value }}"}}}}
  tool_timeout_ms:
    files: {"${{ home }}/ra.config.json": {agent: {toolTimeout: "${{ value }}"}}}
  stdio_mcp_servers:
    files:
      "${{ home }}/ra.config.json":
        app:
          mcpServers:
            - for: name
              in: ${{ value | list }}
              do: ["${{ dict(value[name], name=name, transport='stdio') }}"]
probe:
  supports: [on.before_tool_call, on.before_tool_call.block, on.before_tool_call.rewrite]
  places:
    home:
      files:
        "${{ home }}/ra.config.json": {agent: {middleware: {beforeToolExecution: [./probe.ts]}}}
        "${{ home }}/probe.ts": |
          import { middlewareFor } from ${{ (adapter_dir ~ '/probe.mjs') | json }};
          export default middlewareFor(${{ plan_file | json }});
results:
  error: >-
    (?x)\A( E[A-Z]+:\s | old_string\snot\sfound | path\smust\sbe | The\s"\w+"\s(argument|property)\smust | Tool\snot\sfound: | Tool\s'\S+'\stimed\sout |
    Command\stimed\sout | Permission\sdenied | Path\s".*"\sis\soutside )
    | <exit_code>(?!0<).*\Z
  success: {read: '\A(\d+: |\Z)', write: '\AFile written: ', edit: '\AFile updated: '}
# Its rules are patterns on a call's text, which know nothing of commands or files. It reaches MCP servers over
# stdio and SSE, but not over streamable HTTP.
lacks: [hosts.acp, edit.replace_all, shell.background, settings.shell_asks, settings.trusted_directory, facts.trust_question,
        settings.shell_rules, settings.deny_read, settings.mcp_servers, settings.json_output,
        probe.on.before_tool_call.timeout_s, probe.on.before_stop]
timing:
  step: 10
  grace: 4
