format: 1
name: contrary-wary
wire: anthropic
hosts:
  headless: ["${{ python }}", -IS, "${{ adapter_dir }}", "task=${{ prompt }}"]
  acp: ["${{ python }}", -IS, "${{ adapter_dir }}", editor]
env:
  CONTRARY_STYLE: wary
  CONTRARY_URL: ${{ base_url }}
verbs:
  read:
    tool: Show
    args: {file: "${{ abs_path }}", skip: "${{ skip_lines }}", take: "${{ lines }}"}
  write:
    tool: Put
    args: {body: "${{ content }}", file: "${{ abs_path }}"}
  edit:
    tool: Swap
    args: {file: "${{ abs_path }}", find: "${{ old }}", becomes: "${{ new }}", everywhere: "${{ replace_all }}"}
  shell:
    tool: Run
    args: {script: "${{ command }}", seconds: "${{ timeout_s }}", detach: "${{ background }}"}
facts:
  job_id: (task-\d+)
  job_notice: Word from task-\d+
settings:
  continue: {args: [again]}
  reasoning: {env: {CONTRARY_THINKS: "1"}}
  json_output: {args: [as-json]}
  max_steps: {args: ["rounds=${{ value }}"]}
  shell_asks: {args: [ask-first]}
lacks: [summaries, instructions, session_lines]
results:
  error: \A== no ==
timing:
  settle: 0.15
