format: 1
name: minirig-sirbone
extends: minirig
profiles: [core, sirbone]
hosts:
  headless: ["${{ python }}", -P, -m, minirig, --preset, sirbone, -p, "${{ prompt }}"]
  terminal: ["${{ python }}", -P, -m, minirig, --preset, sirbone]
  acp: ["${{ python }}", -P, -m, minirig, --preset, sirbone, acp]
  embedded: ["${{ python }}", -P, "${{ adapter_dir }}/../minirig/embedded.py", --preset, sirbone]
  json: ["${{ python }}", -P, -m, minirig, --preset, sirbone, --input-json]
verbs:
  shell: {args: {background: "${{ background }}", run_in_background: null}}
  grep: {setup: null}
  glob: {setup: null}
results:
  success: {read: null, write: \Awrote \d+ bytes}
facts:
  job_id: 'job #(\w+)'
  job_path: 'log: (/.+)\)'
  ask_question: (?s)\AQuestion:\s.*|Question:\s(?:(?!Answer:).)*Answer:\Z
  home_skills: ~/.minirig/skills
  project_skills: .minirig/skills
  rollback_command: /rollback
  round_parameter: questions
  job_gauge: \d+ running
  job_result: Background job \w+ exited
settings:
  disable: {env: {MINIRIG_DISABLE: "${{ value | join(',') }}"}}
  ask_rounds:
    files: {"${{ home }}/.minirig/settings.json": {ask_user: {rounds: "${{ value }}"}}}
  test_command:
    files: {"${{ home }}/.minirig/settings.json": {verify: {command: "${{ value }}"}}}
  read_outline:
    files: {"${{ home }}/.minirig/settings.json": {extensions: {enabled: [outline]}}}
  patch_tool:
    files: {"${{ home }}/.minirig/settings.json": {extensions: {enabled: [patch]}}}
  ask_before:
    files: {"${{ home }}/.minirig/settings.json": {command_rules: {ask: "${{ value }}"}}}
  enabled_skills: {}  # every skill is
