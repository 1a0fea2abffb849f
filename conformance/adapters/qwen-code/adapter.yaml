format: 1
name: qwen-code
profiles: [core]
wire: openai-chat
version: [qwen, --version]
hosts:
  headless: [qwen, --auth-type, openai, --approval-mode, yolo, "${{ prompt }}"]
env:
  OPENAI_BASE_URL: ${{ base_url }}
  OPENAI_API_KEY: dummy
  OPENAI_MODEL: fake-model
  QWEN_CODE_DISABLE_PRECONNECT: "1"
files:
  "${{ home }}/.qwen/settings.json":
    general: {enableAutoUpdate: false}
    privacy: {usageStatisticsEnabled: false}
    telemetry: {enabled: false}
    memory: {enableManagedAutoMemory: false, enableManagedAutoDream: false, enableAutoSkill: false}
verbs:
  read:
    tool: read_file
    args: {file_path: "${{ abs_path }}", offset: "${{ skip_lines }}", limit: "${{ lines }}"}
  write:
    tool: write_file
    args: {file_path: "${{ abs_path }}", content: "${{ content }}"}
  edit:
    tool: edit
    args: {file_path: "${{ abs_path }}", old_string: "${{ old }}", new_string: "${{ new }}", replace_all: "${{ replace_all }}"}
  shell:
    tool: run_shell_command
    args: {command: "${{ command }}", timeout: "${{ timeout_ms }}"}
settings:
  json_output:
    args: [--output-format, json]
  max_steps:
    args: [--max-session-turns, "${{ value }}"]
results:
  ignore: ['(?s)\ACommand: .*?\nDirectory: [^\n]*\n']  # it repeats the command
timing:
  startup: 60
