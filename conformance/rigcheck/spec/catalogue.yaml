# The neutral names that cases and adapters share. Features that follow from a verb, a host, a wire or a
# probe's plan are defined with those.
settings:
  json_output: {type: boolean, about: A headless run prints machine-readable output.}
  max_steps: {type: integer, about: A turn stops after this many replies from the model.}
  model: {type: text, about: "The model to use, as `provider/name`."}
  reasoning: {type: boolean, about: "The agent is told that the model reasons, and that the user wants it to."}
  tools: {type: [text], about: Only these tools are offered to the model.}
  unknown_flag: {type: boolean, about: The command line has a flag that the agent does not know.}
  continue: {type: boolean, about: The latest session of this workspace is resumed.}
  resume: {type: text, about: The session with this id is resumed.}
  no_save: {type: boolean, about: The session is not saved.}
  job_idle_timeout_s: {type: number, about: A headless run waits this many seconds for its background jobs.}
  shell_asks: {type: boolean, about: Shell commands need the user's approval.}
  shell_rules:
    type: {allow: [text], deny: [text], default: text}
    about: Commands are allowed or denied by their program. `default` is `allow`, `ask` or `deny`.
  deny_read: {type: path, about: A rule forbids reading this file.}
  workspace_only: {type: boolean, about: Changes to files are confined to the workspace.}
  trusted_directory: {type: path, about: The user has trusted the project in this directory.}
  distrusted_directory: {type: path, about: The user has declined to trust the project in this directory.}
  mcp_servers:
    type: {"*": {url: text, headers: {"*": text}, auth: {"*": any}}}
    about: MCP servers to reach over HTTPS, by name.
  stdio_mcp_servers:
    type: {"*": {command: text, args: [text], env: {"*": text}}}
    about: MCP servers to run as child processes, by name.
  ca_file: {type: path, about: The certificate authority in this file is trusted.}
  autoload: {type: boolean, about: Installed packages may load their extensions by themselves.}
  web_search: {type: any, about: "The provider's own web search is on: `true`, or its options."}
  disabled_extensions: {type: [text], about: The user's settings turn these bundled extensions off.}
  project_disabled_extensions: {type: [text], about: The project's settings turn these bundled extensions off.}
  extension_settings: {type: {"*": {"*": any}}, about: "The user's settings for extensions, by extension and key."}
  project_extension_settings: {type: {"*": {"*": any}}, about: "The project's settings for extensions, by extension and key."}
  # ra
  script_tools: {type: [path], about: These scripts are loaded as tools.}
  module_tool:
    type: {name: text, description: text, prefix: text}
    about: A tool in the agent's own language is loaded. It returns `prefix` and then its parameter `word`.
  middleware: {type: {"*": [path]}, about: "Scripts to run at each stage of a call, by the stage's name."}
  regex_rules: {type: [{"*": any}], about: Rules that allow or deny a tool's calls by patterns on their arguments.}
  tool_timeout_ms: {type: integer, about: Any tool call is ended after this many milliseconds.}
  # Rubino
  approvals: {type: text, about: "Which calls need approval: `manual`, `auto` or `skip`."}
  tool_gates: {type: {"*": boolean}, about: Tools are switched on or off by their keys.}
  primary_root: {type: path, about: "The workspace's root is this directory, and not the one that the agent starts in."}
  extra_root: {type: path, about: Changes are allowed in this directory too.}
  strict_workspace: {type: boolean, about: Changes outside the roots are refused.}
  # Sir Bone
  ask_rounds: {type: boolean, about: One call may ask the user several questions.}
  read_outline: {type: boolean, about: A whole read of a long source file gives its outline.}
  patch_tool: {type: boolean, about: The patch tool is offered in place of the edit tool.}
  test_command: {type: text, about: This command runs the project's tests.}
  ask_before: {type: [text], about: Calls to these tools need the user's approval.}
  enabled_skills: {type: [text], about: These skills are switched on.}
  disable: {type: [text], about: "These features are switched off, each named as `kind:name`."}

facts:
  job_id: {type: pattern, about: Its group finds the job's id in the result that starts a background job.}
  job_path: {type: pattern, about: Its group finds the path of the job's output in that result.}
  job_notice: {type: pattern, about: It matches once for each notice of a job's exit. Give it only if the agent promises notices.}
  search_tool: {type: text, about: "The name of the tool that searches files' content, given a `pattern`."}
  key_variable: {type: text, about: The environment variable from which the agent takes the provider's key.}
  trust_question: {type: pattern, about: It is shown while the agent asks whether to trust a project.}
  install_question: {type: pattern, about: It is shown while the agent asks whether to install a provider's package.}
  credential_question: {type: pattern, about: It is shown while the agent asks for a key.}
  store_question: {type: pattern, about: It is shown while the agent asks whether to store that key.}
  approval_question: {type: pattern, about: It is shown while the agent asks whether a call may run.}
  ask_question: {type: pattern, about: It is shown while the agent passes on a question of the model's.}
  trust_store: {type: path, about: "The file that holds trust decisions, starting with `~/`."}
  credential_store: {type: path, about: "The file that holds keys, starting with `~/`."}
  home_instructions: {type: path, about: "The user's own instructions for the model, starting with `~/`."}
  home_skills: {type: path, about: "The user's directory of skills, starting with `~/`."}
  project_skills: {type: path, about: "A project's directory of skills, from the workspace."}
  log_files: {type: path, about: "A glob for the files that log tool calls, from the home."}
  trace_files: {type: path, about: "A glob for the files that trace tool calls, from the home."}
  provider_without_search: {type: text, about: The prefix of a provider that has no web search.}
  list_tools_command: {type: text, about: The slash command that lists the tools.}
  tool_enabled: {type: pattern, about: "In that list, it follows the name or the key of a tool that is enabled."}
  tool_disabled: {type: pattern, about: "In that list, it follows the name or the key of a tool that is disabled."}
  delete_tool: {type: text, about: The name of a tool that can delete a file.}
  delete_arguments: {type: text, about: "The JSON arguments with which it deletes `PATH`, a file whose one line is `1`."}
  round_parameter: {type: text, about: The name of the parameter that holds a round of questions for the user.}
  job_gauge: {type: pattern, about: The terminal shows it while a background job runs.}
  job_result: {type: pattern, about: The terminal shows it when a background job has exited.}
  rollback_command: {type: text, about: The slash command that undoes the session's changes.}

features:
  results.error: {about: "The adapter tells every failed result from a success."}
  delegate.waits: {about: "The call that starts a sub-agent stays open, and its result is the sub-agent's answer."}
  delegate.same_tools: {about: A sub-agent can run commands and change files.}
  probe: {about: The user can add hooks or extensions.}
  compatible_versions: {about: "An extension can require a compatible version, and the probe acts out `compatible_with`."}
  summaries: {about: The agent asks the model for a summary of a long conversation. A run shows it.}
  instructions: {about: The workspace's AGENTS.md reaches the model. A run shows it.}
  session_lines: {about: Sessions are saved in the home as JSON Lines. A run shows it.}
  native_calls: {about: "Calls travel in the wire's own fields, and not as text in the reply."}
  several_calls: {about: "The agent takes several calls in one reply, unless `lacks` or its own request says otherwise."}
  stop_flag: {about: A hook that keeps a turn going is told whether it already has. A run shows it.}
  skill_backends: {about: "A source of skills needs no files, and the probe acts out `own_skills`."}

events:
  session_start: {about: A session begins.}
  before_prompt: {about: The user's prompt is about to be sent.}
  before_request: {about: A request to the model is about to be sent.}
  stream: {about: A piece of the model's reply has arrived.}
  after_response: {about: The model's reply is whole.}
  before_tool_call: {about: A tool is about to run.}
  after_tool_call: {about: A tool call has its result.}
  before_stop: {about: "The turn is about to end, and a hook may keep it going."}
  turn_end: {about: The turn has ended.}
  session_end: {about: The session ends.}
