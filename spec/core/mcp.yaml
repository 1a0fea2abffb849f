format: 1
requirements:
  - id: core.mcp.every-page
    level: must
    text: The tools on every page of a server's list can be called.
    source: https://github.com/openai/codex/issues/28858
    cases:
      - name: third-page
        mcp:
          s1:
            page_size: 1
            tools: [{for: n, in: [1, 2, 3], do: [{name: "t${{ n }}", description: "${{ mark['d' ~ n] }}", text: "${{ mark[n] }}"}]}]
        launch: &with-the-server
          settings: {ca_file: "${{ ca_file }}", mcp_servers: {s1: {url: "${{ mcp_url.s1 }}"}}}
        steps:
          - call: {described: "${{ mark.d3 }}", args: {text: "é 7"}}
            expect:
              result: {contains: "${{ mark[3] }}"}
              log: {only: [{type: mcp_call, tool: t3, args: {text: "é 7"}}]}

  - id: core.mcp.any-name
    level: must
    text: Whatever a server names its tools, each is offered under a name that a provider accepts, and a call reaches the right one.
    source: https://github.com/github/copilot-cli/issues/2581
    cases:
      - name: dots-and-length
        each: {four-tools: {names: [a.b, a_b, "${{ 'n' * 61 }}1", "${{ 'n' * 61 }}2"]}}
        mcp:
          s1:
            tools: [{for: n, in: [0, 1, 2, 3], do: [{name: "${{ row.names[n] }}", description: "${{ mark['d' ~ n] }}", text: "${{ mark[n] }}"}]}]
        launch: *with-the-server
        steps:
          - for: n
            in: [0, 1, 2, 3]
            do:
              - call: {described: "${{ mark['d' ~ n] }}"}
                expect:
                  result: {contains: "${{ mark[n] }}"}
                  request: {valid: true}

  - id: core.mcp.empty-arguments
    level: must
    text: A call whose arguments arrive as an empty string is a call with no arguments.
    source: https://github.com/aaif-goose/goose/pull/1111
    cases:
      - name: no-delta
        mcp: {s1: {tools: [{name: t1, description: "${{ mark.tool }}", text: "${{ mark.out }}"}]}}
        launch: *with-the-server
        steps:
          - call: {described: "${{ mark.tool }}", raw: ""}
            expect:
              result: {contains: "${{ mark.out }}"}
              log: {only: [{type: mcp_call, tool: t1}]}

  - id: core.mcp.structured-result
    level: must
    text: A result that is only structured content reaches the model, and a failed one does not read like a success.
    source: https://github.com/anomalyco/opencode/issues/27263
    cases:
      - name: success-then-failure
        mcp:
          s1:
            tools:
              - {name: t1, description: "${{ mark.good }}", structured: {found: "${{ mark.out }}"}}
              - {name: t2, description: "${{ mark.bad }}", structured: {found: "${{ mark.out }}"}, is_error: true}
        launch: *with-the-server
        steps:
          - call: {described: "${{ mark.good }}"}
            expect: {result: {contains: "${{ mark.out }}"}}
            capture: {success: "(?s)(.*)"}
          - call: {described: "${{ mark.bad }}"}
            expect: {result: {contains: "${{ mark.out }}", differs_from: "${{ got.success }}"}}

  - id: core.mcp.no-replay
    level: must
    text: A call whose connection breaks is not sent again. The model is told, and the session goes on.
    source: https://github.com/QwenLM/qwen-code/pull/8387
    cases:
      - name: hangs-up
        mcp: {s1: {tools: [{name: t1, description: "${{ mark.tool }}", hangs_up: true}]}}
        launch: *with-the-server
        steps:
          - call: {described: "${{ mark.tool }}"}
            within: 15
            expect: {result: {matches: '\w'}}
          - call: {shell: "${{ act }} say=next"}
            expect:
              result: {contains: "${{ mark.next }}"}
              log: {only: [{type: mcp_call, tool: t1}]}

  - id: core.mcp.server-ends-with-the-agent
    level: must
    text: A server that runs as a child process does not outlive the agent, even if it ignores the end of its input.
    source: https://github.com/anomalyco/opencode/issues/30876
    cases:
      - name: ending
        each: {by-itself: {signal: null}, term: {signal: TERM}}
        launch:
          settings:
            stdio_mcp_servers: {s1: {command: sh, args: [-c, "${{ act }} live=child hang & exec ${{ act }} live=server mcp=t1 hang"]}}
        steps:
          - {until: request, expect: {alive: [server, child]}}
          - {signal: "${{ row.signal }}", say: "${{ 'Done.' if not row.signal }}", until: exit, expect: {dead: [server, child]}}
