format: 1
definitions:
  overview:
    title: The profile `rig`
    areas: [tools, limits, jobs, extensions, seams, hooks, trust, bundled, hosts, headless]
    about: |
      `rig` describes the coding agent riffer-rig: a loop around a model, with six tools, background jobs that
      report their own exit, and extensions that add tools, commands, prompt sections and hooks. It can be built
      in any language.

      A `must` is what riffer-rig's Tools or Extensions page promises. A `should` is what only its other docs or
      its source show, and in the tables such a row is marked "(should)". Whatever is not stated is the
      implementation's choice: its file names, its wording, its version number, and the syntax of an extension.
      Each requirement names its source, and "Not specified" at the end lists the statements of those pages that
      have no requirement. You need neither to build the system.

      Three rules hold throughout:

      - Every request has one result for each earlier tool call, whatever became of that call.
      - The user is asked no question that this page does not name. Otherwise a host goes on, waits for a prompt, or exits.
      - Extensions have loaded, and MCP servers have listed their tools, before the first request.

      To be tested, an implementation needs an [adapter](../adapters.md), which maps the flags and settings below
      to its own. The adapter ships a [probe](../hosts-and-probes.md): an extension through which the suite uses the
      seams and sees the hooks. For these, the implementation must let its user:

      - point each provider at another address, over plain HTTP;
      - trust a private certificate authority for MCP servers;
      - store an answer about a project file in advance;
      - give an extension's tool an optional text parameter;
      - import a module while a file is already running, so that the import can fail after the file has begun.
  terms:
    session: >-
      One conversation, with its history, working directory, extensions and jobs. The object that runs it is a
      *runtime*, and one process may hold several.
    request: One call of the model, with the system message, the whole history and the tools that are offered.
    turn: >-
      A request, then the tool calls of its reply, then the next request with their results, and so on until a
      reply has no call. The user can *cancel* it, and the session then takes further prompts.
    prompt: The text that starts a turn.
    host: "What connects a session to its user: `terminal`, `headless`, `acp` or `embedded`. See the table below."
    provider: >-
      What sends a request to one vendor's models and streams the reply back. A model is named `PROVIDER/NAME`,
      and the request carries `NAME`.
    home: The user's home directory. The system keeps its own files in a directory below it, of any name.
    system message: >-
      The *base prompt*, which is the implementation's own; then the extensions' prompt sections; then the
      *environment*, a few facts such as the date and the working directory.
    tool error: >-
      A call's result that is marked as a failure and says why. The model reads it like any other result,
      and the turn goes on.
    reported: >-
      The user is shown a message that names the culprit or holds the error's text. It never reaches the model.
    extension: A named function, its *setup*, that registers things with a session.
    rig: >-
      The object that a setup is given. It has one method, a *seam*, for each kind of thing that can be registered.
    home file, project file: >-
      The two source files that declare extensions: the user's own, for every project, and the one under the
      session's working directory. They are plain code, and may import local files and installed packages.
    bundled extension: >-
      One that ships with the system: `read`, `write`, `edit`, `bash`, `agents_md`, `skills` or `mcp`.
    load order: >-
      The bundled extensions, then the home file's, then the project file's, each file's in the order of declaration.
    reload: Loading the two files again within a session, after an edit, however soon that follows the last load.
    settings: The user's configuration, as JSON in the home. A project may have its own too.
  tables:
    hosts:
      about: The four hosts. The suite's side of each is in [Hosts and probes](../hosts-and-probes.md#hosts).
      columns:
        prompts: {type: string, about: How it gets a prompt or a command.}
        cancels: {type: string, about: How the user cancels a turn.}
        ends: {type: string, about: "What ends its sessions, after which the process exits."}
        asks: {type: string, about: How it asks the user a question.}
        shows: {type: string, about: "Where the reply goes, and what is reported, announced or said by a command."}
      rows:
        terminal:
          prompts: Typed at its input line, then Enter.
          cancels: Ctrl-C.
          ends: Ctrl-D at the input line.
          asks: On the screen. Ctrl-C or Ctrl-D dismisses the question.
          shows: On the screen.
        headless:
          prompts: One, on the command line.
          cancels: SIGINT, which also ends it.
          ends: The end of its turns and jobs, with the status 0 if all went well; or SIGTERM.
          asks: It cannot.
          shows: The reply on standard output, and the rest on either stream.
        acp:
          prompts: >-
            It speaks version 1 of the Agent Client Protocol on its standard streams: `initialize`, then `session/new` with the
            working directory for each session, then `session/prompt`.
          cancels: "`session/cancel`."
          ends: The end of standard input.
          asks: With `session/request_permission` and the question as its title, but only during a prompt.
          shows: As `agent_message_chunk` updates.
        embedded:
          prompts: The app passes it to a runtime, of which it may make several.
          cancels: The app tells the runtime.
          ends: The app closes its runtimes.
          asks: It cannot.
          shows: As events, which the app is given.
    flags_and_settings:
      about: All that a user can set for these requirements.
      columns:
        in_riffer_rig: {type: string, about: "Its flag, or its place in the settings. Each row has the name by which an adapter maps it."}
        meaning: {type: string, about: What it does.}
      rows:
        model: {in_riffer_rig: "`--model`", meaning: "The model, as `PROVIDER/NAME`."}
        tools: {in_riffer_rig: "`--tools a,b`", meaning: "The *allowlist*: only these tools are offered. An app passes it to its runtime."}
        max_steps: {in_riffer_rig: "`--max-steps N`", meaning: The most requests in a turn. By default there is no limit.}
        json_output: {in_riffer_rig: "`--json`", meaning: A headless run prints events.}
        job_idle_timeout_s: {in_riffer_rig: "`--job-idle-timeout S`", meaning: How long a headless run waits for a job's exit. The default is 600 seconds.}
        continue: {in_riffer_rig: "`-c`", meaning: Resume the newest saved session.}
        resume: {in_riffer_rig: "`-r ID`", meaning: Resume that saved session.}
        no_save: {in_riffer_rig: "`--no-save`", meaning: Do not save the session.}
        disabled_extensions: {in_riffer_rig: "`extensions.disabled`", meaning: A list of bundled extensions to leave out.}
        autoload: {in_riffer_rig: "`extensions.autoload`", meaning: Installed packages load their extensions by themselves.}
        web_search: {in_riffer_rig: "`tools.native.web_search`", meaning: The provider's own web search is on.}
        mcp_servers: {in_riffer_rig: "`mcp.servers`", meaning: "For each server's name: `url`, and perhaps `headers` and `auth`."}
        extension_settings: {in_riffer_rig: "`EXTENSION.KEY`", meaning: The value of a key that an extension declares.}
