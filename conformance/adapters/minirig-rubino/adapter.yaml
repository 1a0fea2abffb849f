format: 1
name: minirig-rubino
extends: minirig
profiles: [core, rubino]
hosts:
  headless: ["${{ python }}", -P, -m, minirig, --preset, rubino, -p, "${{ prompt }}"]
  terminal: ["${{ python }}", -P, -m, minirig, --preset, rubino]
  acp: ["${{ python }}", -P, -m, minirig, --preset, rubino, acp]
  embedded: ["${{ python }}", -P, "${{ adapter_dir }}/../minirig/embedded.py", --preset, rubino]
files:
  "${{ home }}/.minirig/settings.json": {approval: {mode: skip}}
verbs:
  read: {args: {file_path: "${{ path }}", path: null}}
  write: {args: {file_path: "${{ path }}", path: null}}
  edit: {args: {file_path: "${{ path }}", path: null}}
  shell: {tool: shell, args: {timeout: "${{ timeout_s }}", timeout_ms: null}}
facts:
  list_tools_command: /tools
settings:
  approvals:
    files: {"${{ home }}/.minirig/settings.json": {approval: {mode: "${{ value }}"}}}
  tool_gates:
    files: {"${{ home }}/.minirig/settings.json": {gating: "${{ value }}"}}
  primary_root:
    files: {"${{ home }}/.minirig/settings.json": {sandbox: {root: "${{ value }}"}}}
  strict_workspace:
    files: {"${{ home }}/.minirig/settings.json": {sandbox: {strict: "${{ value }}"}}}
  extra_root: {args: [--add-dir, "${{ value }}"]}
