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
env:
  MINIRIG_MODEL: openai_compatible/fake-model
  OPENAI_BASE_URL: ${{ base_url }}
  OPENAI_API_KEY: dummy
  ANTHROPIC_BASE_URL: ${{ origin }}
  ANTHROPIC_API_KEY: dummy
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
    args: {command: "${{ command }}", timeout_ms: "${{ timeout_ms }}"}
settings:
  tools:
    args: [--tools, "${{ value | join(',') }}"]
  max_steps:
    args: [--max-steps, "${{ value }}"]
  json_output:
    args: [--json]
  unknown_flag:
    args: [--no-such-flag]
  shell_asks:
    files:
      "${{ home }}/.minirig/rig.py": |
        import minirig

        @minirig.extension("ask")
        def ask(rig):
            @rig.wrap
            async def confirm_shell(ctx, call, proceed):
                if call.tool == "bash" and not await ctx.confirm("Run it?"):
                    raise minirig.ToolError("The user did not allow this command.")
                return await proceed()
timing:
  settle: 0.25
  grace: 4
