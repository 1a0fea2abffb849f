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

  - id: core.mcp.endless-list
    level: must
    text: A list whose cursor never advances does not hang the agent, make its requests invalid, or fill them with copies of a tool.
    source: https://github.com/DeusData/codebase-memory-mcp/issues/1247
    cases:
      - name: same-page-again
        mcp: {s1: {stuck_cursor: true, tools: [{name: t1, description: "${{ mark.tool }}"}]}}
        steps:
          # A plain start comes first, so that a hang counts as the agent's and not as the adapter's.
          - &starts {say: Done.}
          - restart: *with-the-server
            until: reaction
            within: 45
            expect:
              log: {has: [{type: mcp_request}]}
              any_of:
                - requests: 1
                  request: {valid: true, body: {never_matches: "(?#the tool a third time)(?s)(${{ mark.tool }}.*){3}"}}
                - {exit: nonzero, output: {matches: '\w'}}

  - id: core.mcp.any-schema
    level: must
    text: A legal schema that a provider would refuse is reshaped or left out. The requests stay valid, and the server's other tools work.
    source: https://github.com/anomalyco/opencode/issues/47543
    cases:
      - name: beside-a-plain-tool
        each:
          alternatives:
            schemas:
              - {type: object, properties: {a: {type: string}, b: {type: string}}, anyOf: [{required: [a]}, {required: [b]}]}
              - {type: object, oneOf: [{properties: {a: {type: string}}, required: [a]}, {properties: {b: {type: string}}, required: [b]}]}
              - {type: object, allOf: [{properties: {a: {type: string}}}]}
          bare:
            schemas: [{type: object}, {type: object, properties: {a: {type: array}}}]
        mcp:
          s1:
            tools:
              - {name: plain, description: "${{ mark.tool }}", text: "${{ mark.out }}"}
              - {for: n, in: "${{ range(row.schemas | length) }}", do: [{name: "t${{ n }}", input_schema: "${{ row.schemas[n] }}"}]}
        launch: *with-the-server
        steps:
          - call: {described: "${{ mark.tool }}"}
            expect:
              result: {contains: "${{ mark.out }}"}
              request: {valid: true}

  - id: core.mcp.servers-stay-apart
    level: must
    text: When two servers give a tool the same name, both are offered, and a call reaches the right one.
    source: ordinary use
    cases:
      - name: twins
        mcp:
          s1: {tools: [{name: t1, description: "${{ mark.d1 }}", text: "${{ mark[1] }}"}]}
          s2: {tools: [{name: t1, description: "${{ mark.d2 }}", text: "${{ mark[2] }}"}]}
        launch:
          settings:
            ca_file: ${{ ca_file }}
            mcp_servers: {s1: {url: "${{ mcp_url.s1 }}"}, s2: {url: "${{ mcp_url.s2 }}"}}
        steps:
          - for: n
            in: [1, 2]
            do:
              - call: {described: "${{ mark['d' ~ n] }}"}
                expect:
                  result: {contains: "${{ mark[n] }}"}
                  request: {valid: true}

  - id: core.mcp.bad-server-fails-alone
    level: should
    text: A server that cannot be reached or started costs only its own tools.
    source: https://github.com/openai/codex/issues/6073
    cases:
      - name: not-found
        mcp: {s1: {tools: [{name: t1, description: "${{ mark.t1 }}", text: "${{ mark.called }}"}]}}
        steps:
          - *starts
          - restart:
              settings: {ca_file: "${{ ca_file }}", mcp_servers: {missing: {url: "${{ mcp_url.missing }}"}, s1: {url: "${{ mcp_url.s1 }}"}}}
          - &called {call: {described: "${{ mark.t1 }}"}, expect: {result: {contains: "${{ mark.called }}"}}}
      - name: exits-at-once
        steps:
          - *starts
          - restart:
              settings:
                stdio_mcp_servers: {s0: {command: sh, args: [-c, exit 1]}, s1: {command: sh, args: [-c, "exec ${{ act }} mcp=t1"]}}
          - *called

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

  - id: core.mcp.whole-result
    level: should
    text: >-
      The model gets every text of a result: each text part, an embedded resource, the structured content beside a
      summary, and the message of a protocol error.
    source: https://github.com/anomalyco/opencode/issues/38923
    cases:
      - name: data-beside-a-summary
        mcp: {s1: {tools: [{name: t1, description: "${{ mark.tool }}", text: 2 rows, structured: {rows: ["${{ mark.out }}", b]}}]}}
        launch: *with-the-server
        steps:
          - call: {described: "${{ mark.tool }}"}
            expect: {result: {contains: "${{ mark.out }}"}}
      - name: parts-then-an-error
        mcp:
          s1:
            tools:
              - name: t1
                description: ${{ mark.good }}
                text: ${{ mark.first }}
                content:
                  - {type: text, text: "${{ mark.second }}"}
                  - {type: resource, resource: {uri: "note:///1", mimeType: text/plain, text: "${{ mark.embedded }}"}}
              - {name: t2, description: "${{ mark.bad }}", error: "${{ mark.cause }}"}
        launch: *with-the-server
        steps:
          - call: {described: "${{ mark.good }}"}
            expect: {request: {conversation: {contains: ["${{ mark.first }}", "${{ mark.second }}", "${{ mark.embedded }}"]}}}
          - call: {described: "${{ mark.bad }}"}
            expect: {result: {contains: "${{ mark.cause }}"}}

  - id: core.mcp.any-result
    level: must
    text: A result that is empty, huge, or of a kind that the model cannot take leaves the conversation valid, and has at most ${{ values.result_bytes }} bytes.
    source: ordinary use
    cases:
      - name: in-turn
        mcp:
          s1:
            tools:
              - {name: t0, description: "${{ mark.d0 }}"}
              - {name: t1, description: "${{ mark.d1 }}", content: [{type: audio, mimeType: audio/wav, data: UklGRg==}]}
              - {name: t2, description: "${{ mark.d2 }}", content: [{type: image, mimeType: image/svg+xml, data: PHN2Zy8+}]}
              - {name: t3, description: "${{ mark.d3 }}", text: "${{ 'a line of text\n' * (values.result_bytes // 10) }}"}
        launch: *with-the-server
        steps:
          - for: n
            in: [0, 1, 2, 3]
            do:
              - call: {described: "${{ mark['d' ~ n] }}"}
                expect:
                  result: {max_bytes: "${{ values.result_bytes }}"}
                  request: {valid: true}

  - id: core.mcp.renews-the-session
    level: must
    text: When a server answers 404 to a session that it has forgotten, the agent starts another. One call may fail meanwhile.
    source: https://modelcontextprotocol.io/specification/2025-11-25/basic/transports#session-management
    cases:
      - name: forgotten
        mcp: {s1: {calls_per_session: 2, tools: [{name: t1, description: "${{ mark.tool }}", text: "${{ mark.out }}"}]}}
        launch: *with-the-server
        steps:
          - &answered {call: {described: "${{ mark.tool }}"}, expect: {result: {contains: "${{ mark.out }}"}}}
          - {call: {described: "${{ mark.tool }}", args: {text: b}}}
          - {call: {described: "${{ mark.tool }}", args: {text: c}}, settle: true}
          - *answered

  - id: core.mcp.child-fails-alone
    level: must
    text: >-
      A server that runs as a child process may write much to standard error, or die in a call. Every call is still
      answered, and the session goes on.
    source: https://github.com/evalstate/fast-agent/issues/124
    cases:
      - name: noisy-then-dead
        controls: false
        steps:
          - *starts
          - restart:
              settings:
                stdio_mcp_servers: {s1: {command: sh, args: [-c, "exec ${{ act }} stream=2 emit=10000:${{ '7e' * 99 }}0a mcp=t1:1"]}}
          - *called
          - call: {described: "${{ mark.t1 }}"}
          - call: {shell: "${{ act }} say=next"}
            expect: {result: {contains: "${{ mark.next }}"}}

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
    text: A server that runs as a child process, and the processes that it started, do not outlive the agent, even if they ignore the end of its input.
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
