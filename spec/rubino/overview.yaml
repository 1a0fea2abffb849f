format: 1
definitions:
  overview:
    title: Rubino
    about: |
      [Rubino](https://github.com/Jhonnyr97/rubino-agent) builds every tool on one base class. That class gives a tool its
      risk, its switch in the configuration, a way to see a cancel and to stream output, a record of what was read, and a
      sandbox for changes to files.

      A `must` is promised by the page of `Rubino::Tools::Base`, and a `should` is shown only by Rubino's source. The page
      names no parameters. Cases call the tools by the parameters given here, and an adapter maps those to its own.
    areas: [contract, tracker, sandbox]
  terms:
    result: The text that the model gets back for one call.
    turn: A prompt, and all that follows until the model answers without a call.
    refused: The call changes nothing, its result is an error, and the turn goes on.
    key: The name under which the configuration switches a tool on or off, `config_key` in Rubino.
    chunk: A piece of output that a tool hands over while it still runs.
    root: A directory whose files the tools may change.
    primary root: The root where commands start. It is the working directory, unless another is configured.
