format: 1
name: minirig-ra
extends: minirig
profiles: [core, ra]
hosts:
  headless: ["${{ python }}", -P, -m, minirig, --preset, ra, -p, "${{ prompt }}"]
  terminal: ["${{ python }}", -P, -m, minirig, --preset, ra]
  acp: ["${{ python }}", -P, -m, minirig, --preset, ra, acp]
  embedded: ["${{ python }}", -P, "${{ adapter_dir }}/../minirig/embedded.py", --preset, ra]
verbs:
  read: {tool: Read}
  write: {tool: Write}
  edit: {tool: Edit}
  shell: {tool: Bash, args: {timeout: "${{ timeout_ms }}", timeout_ms: null}}
  grep: {tool: Grep, setup: null}
  glob: {tool: Glob, setup: null}
  move: {tool: MoveFile, args: {source: "${{ path }}", destination: "${{ destination }}", patch: null}, setup: null}
  delegate: {setup: null}
results:
  success: {read: '\A(\d+: |\Z)', write: \AFile written, edit: \AFile updated}
facts:
  search_tool: Grep
  log_files: .minirig/logs/*.log.jsonl
  trace_files: .minirig/logs/*.trace.jsonl
settings:
  script_tools:
    files: {"${{ home }}/.minirig/settings.json": {custom_tools: {paths: "${{ value }}"}}}
  module_tool:
    files:
      "${{ home }}/.minirig/settings.json": {custom_tools: {paths: [~/tool.py]}}
      "${{ home }}/tool.py": |
        def ${{ value.name }}(ctx, word: str):
            ${{ value.description | json }}
            return ${{ value.prefix | json }} + word

        TOOLS = [${{ value.name }}]
  middleware:
    files: {"${{ home }}/.minirig/settings.json": {middleware: "${{ value }}"}}
  regex_rules:
    files: {"${{ home }}/.minirig/settings.json": {regex_rules: {rules: "${{ value }}"}}}
  tool_timeout_ms:
    files: {"${{ home }}/.minirig/settings.json": {tool_timeout: {ms: "${{ value }}"}}}
