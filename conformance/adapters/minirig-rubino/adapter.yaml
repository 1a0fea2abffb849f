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
results:
  success: {write: '\A(created|overwrote) ', edit: \AEdit applied}
facts:
  list_tools_command: /tools
  tool_enabled: ' +enabled'
  tool_disabled: ' +disabled'
  delete_tool: delete
  delete_arguments: '{"file_path": "PATH"}'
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
