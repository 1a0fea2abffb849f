format: 1
definitions:
  overview:
    title: Sir Bone
    about: |
      [Sir Bone](https://github.com/automataIA/sir-bone-rs) is an agent whose tools ask the user structured questions, keep
      what they cut from a large result, outline long source files, and patch a file by its line numbers.

      A `must` is promised by Sir Bone's Tools page, and a `should` is shown only by its source. The page names few parameters.
      Cases call the tools by the parameters given here, and an adapter maps those to its own. It also maps the page's
      environment variables to the settings that the cases name.
    areas: [calls, ask, output, patch, web]
  terms:
    result: The text that the model gets back for one call.
    refused: The call changes nothing, its result is an error, and the turn goes on.
    interactive host: A way to run the agent with a user present. They are the terminal, which is the line-by-line REPL, two-way JSON, and ACP.
    switch: An entry of the comma list in `SIRBONE_DISABLE`, such as `tool:spill`. It turns a feature off, even one that was asked for.
    job: A command that `bash` runs in the background.
    round: One call to `ask_user` that holds a list of questions.
    spill file: A file that holds the whole of a result that was cut.
    tag: A short hash of a file's content.
