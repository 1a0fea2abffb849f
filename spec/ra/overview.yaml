format: 1
definitions:
  overview:
    title: ra
    about: |
      [ra](https://github.com/chinmaymk/ra) is an agent with built-in tools, tools of the user's own, and tools from MCP
      servers. Every call goes through one pipeline of permissions, middleware and a timeout.

      A `must` is promised by ra's Tools page, and a `should` is shown only by its source. The page names the tools but,
      `command` aside, not their parameters. Cases call them by the parameters given here, and an adapter maps those to its own.
    areas: [builtin, custom, pipeline]
  terms:
    result: The text that the model gets back for one call.
    sub-agent: A conversation of its own with the model, which the Agent tool starts for one task.
    custom tool: A tool that the configuration names by its file, which is a module or a script.
    middleware: A script that the configuration names for a stage of the pipeline. It is run once for each call.
    rule: A tool's name, and for some of its arguments a list of `allow` and a list of `deny` regular expressions.
