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
      implementation's choice: its file names, its wording, and the syntax of an extension. Flags and settings
      have riffer-rig's names here, and an [adapter](../adapters.md) maps them to the implementation's own.
      The adapter also ships a [probe](../hosts-and-probes.md), an extension through which the suite uses the
      seams and sees the hooks.

      Every request to the model has one result for each earlier tool call, whatever became of that call.
  terms:
    session: >-
      One conversation, with its history, working directory, extensions and jobs. The object that runs it is a
      *runtime*, and one process may hold several.
    request: One call of the model, with the system message, the whole history and the tools that are offered.
    turn: >-
      A request, then the tool calls of its reply, then the next request with their results, and so on until a
      reply has no call. The user can *cancel* it, and the session then takes further prompts.
    prompt: The text that starts a turn.
    host: >-
      What connects a session to its user. `terminal` is interactive. `headless` takes one prompt on the command
      line, prints the reply on standard output and exits, with 0 if all went well; SIGINT cancels it and SIGTERM
      ends it. `acp` serves an editor over the Agent Client Protocol, which names the working directory of each
      session. `embedded` is an app that uses the runtime as a library. Only `terminal` and `acp` can ask the
      user a question.
    system message: >-
      The *base prompt*, which is the implementation's own; then the extensions' prompt sections; then the
      *environment*, a few facts such as the date and the working directory.
    tool error: >-
      A call's result that is marked as a failure and says why. The model reads it like any other result,
      and the turn goes on.
    reported: >-
      The user is shown a message that names the culprit or holds the error's text. It never reaches the model.
    extension: A named function, its *block*, that registers things with a session.
    rig: >-
      The object that a block is given. It has one method, a *seam*, for each kind of thing that can be registered.
    home file, project file: >-
      The two source files that declare extensions: the user's own, for every project, and the one under the
      session's working directory. They are plain code, and may import local files and installed packages.
    bundled extension: >-
      One that ships with the system: `read`, `write`, `edit`, `bash`, `agents_md`, `skills` or `mcp`.
    load order: >-
      The bundled extensions, then the home file's, then the project file's, each file's in the order of declaration.
    reload: Loading the two files again within a session, after an edit.
    settings: The user's configuration, in the home directory. A project may have its own too.
