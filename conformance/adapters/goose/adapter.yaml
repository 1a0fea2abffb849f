format: 1
name: goose
profiles: [core]
wire: openai-chat
version: [goose, --version]
hosts:
  headless: [goose, run, --text, "${{ prompt }}"]
  acp: [goose, acp]
  terminal: [goose, session]
terminal:
  ready: (?m)^> (Enter to send|Interrupted, what should|Press Ctrl\+C again)  # hints, which typing erases
env:
  GOOSE_PROVIDER: openai
  GOOSE_MODEL: fake-model
  GOOSE_DISABLE_KEYRING: "1"
  GOOSE_TELEMETRY_OFF: "1"
  OPENAI_HOST: ${{ origin }}
  OPENAI_API_KEY: dummy
verbs:
  read:  # it has no tool that reads text
    tool: shell
    args:
      command: >-
        ${{ 'cat' if first_line is undefined else 'sed -n %d,%dp' % (first_line, first_line + lines - 1) }}
        ${{ abs_path | quote }}
  write:
    tool: write
    args: {path: "${{ path }}", content: "${{ content }}"}
  edit:
    tool: edit
    args: {path: "${{ path }}", before: "${{ old }}", after: "${{ new }}"}
  shell:
    tool: shell
    args: {command: "${{ command }}", timeout_secs: "${{ timeout_s }}"}
  delegate:
    tool: delegate
    args: {instructions: "${{ task }}"}
facts:
  key_variable: OPENAI_API_KEY
settings:
  reasoning: {}  # it takes any model for one that may reason
  json_output: {args: [--output-format, json]}
  max_steps:
    args: [--max-turns, "${{ value }}"]
    env: {GOOSE_SUBAGENT_MAX_TURNS: "${{ value }}"}
  continue: {args: [--resume]}
  no_save: {args: [--no-session]}
  shell_asks:
    env: {GOOSE_MODE: approve}
  ca_file:
    env: {SSL_CERT_FILE: "${{ value }}"}
  mcp_servers:  # on the command line, a server would be named after its address
    files:
      "${{ home }}/.config/goose/config.yaml": >-
        ${{ {"extensions": value} | json | replace('"url":', '"enabled": true, "type": "streamable_http", "uri":') }}
  stdio_mcp_servers:
    args:
      - for: name
        in: ${{ value | list }}
        do: [--with-extension, "${{ name }}:${{ ([value[name].command] + value[name].args) | map('quote') | join(' ') }}"]
probe:
  supports: [on.before_tool_call, on.before_tool_call.block, on.before_tool_call.run, on.before_tool_call.timeout_s,
             on.before_stop, on.before_stop.block]
  places:
    home:
      files:
        "${{ home }}/.agents/plugins/probe/plugin.json": {name: probe, version: 1.0.0, description: The probe}
        "${{ home }}/.agents/plugins/probe/hooks/hooks.json":
          hooks:
            PreToolUse: [{for: event, in: [before_tool_call], do: &commands [{for: part, in: "${{ plan.extensions }}", do: [
              {for: hook, in: "${{ part.hooks | selectattr('on', '==', event) | list }}", do: [{hooks: [{
                type: command, timeout: "${{ hook.timeout_s | int if 'timeout_s' in hook }}",
                command: "exec ${{ [python, '-IS', adapter_dir ~ '/probe.py', plan.log, part.name, hook | json] | map('quote') | join(' ') }}"}]}]}]}]}]
            Stop: [{for: event, in: [before_stop], do: *commands}]
results:
  error: >-
    (?x)\A( Failed\sto\s | Error:\s | Found\s\d+\smatches | No\smatch\sfound | Command\scannot\sbe\sempty |
    The\stool\scall\sreturned\sthe\sfollowing\serror )
    | (\A|\n\n)Command\s(exited\swith\scode\s-?\d+|timed\sout\safter\s\d+\sseconds)\Z
  success: {write: '\A(Created|Wrote) ', edit: '\AEdited '}
lacks: [read.own_tool, read.separate_arguments, read.relative_paths, edit.replace_all, shell.background, grep, glob, move,
        session_lines, stop_flag, facts.trust_question, settings.trusted_directory, settings.shell_rules, settings.deny_read,
        settings.workspace_only, probe.on.before_tool_call.rewrite]
