format: 1
requirements:
  - id: core.cache.same-tools
    level: should
    text: While nothing changes, each request offers the same tools in the same order, also after a restart and whichever server is the first to answer.
    source: https://github.com/anomalyco/opencode/issues/23571
    cases:
      - name: steps-of-a-turn
        steps:
          - {call: {shell: "${{ act }} say=one"}, remember: first}
          - call: {write: {path: a.txt, content: "1\n"}}
            expect: &same {request: {same_as: {first: tools}}}
      - name: after-a-restart
        steps:
          - {call: {shell: "${{ act }} say=one"}, remember: first}
          - say: Done.
          - restart: {settings: {continue: true}, prompt: Go on.}
          - {call: {shell: "${{ act }} say=two"}, expect: *same}
      - name: a-slow-server
        mcp:
          quick1: {tools: &ones [{for: n, in: [d, a, c, b], do: [{name: "${{ n }}1", description: "${{ mark[n ~ 1] }}", text: one}]}]}
          quick2: {tools: &twos [{for: n, in: [d, a, c, b], do: [{name: "${{ n }}2", description: "${{ mark[n ~ 2] }}", text: two}]}]}
          slow1: {tools: *ones, list_delay_s: 0.4}
          slow2: {tools: *twos, list_delay_s: 0.4}
        launch:
          settings: {ca_file: "${{ ca_file }}", mcp_servers: {s1: {url: "${{ mcp_url.slow1 }}"}, s2: {url: "${{ mcp_url.quick2 }}"}}}
        steps:
          # A call to the slow server shows that both have come up.
          - {call: {described: "${{ mark.a1 }}"}, remember: first}
          - say: Done.
          - restart:
              settings: {ca_file: "${{ ca_file }}", mcp_servers: {s1: {url: "${{ mcp_url.quick1 }}"}, s2: {url: "${{ mcp_url.slow2 }}"}}}
          - {call: {described: "${{ mark.a2 }}"}, expect: *same}

  - id: core.cache.same-beginning
    level: should
    text: >-
      A short conversation only grows at its end. The system message and all up to the model's latest reply stay as they
      were sent, although files change and the user speaks again, and so does a `prompt_cache_key`.
    source: https://github.com/anthropics/claude-code/issues/78720
    cases:
      - name: steps-of-a-turn
        files: &repository
          ../.git/HEAD: "ref: refs/heads/main\n"
          ../.git/objects: {directory: true}
          ../.git/refs: {directory: true}
        steps:
          - call: {shell: "${{ act }} say=one"}
          - &second {call: {shell: "${{ act }} say=two"}, remember: earlier}
          - &a-new-file {call: {shell: "${{ act }} append=../new.txt"}}
          - call: {shell: "${{ act }} say=three"}
            expect: {request: {extends: earlier, same_as: {earlier: [model, systemInstruction, prompt_cache_key]}}}
      - name: second-prompt
        hosts: [terminal, acp]
        files: *repository
        steps:
          - call: {shell: "${{ act }} say=one"}
          - *second
          - *a-new-file
          - say: Done.
          - {prompt: Go on., until: request, expect: {request: {extends: earlier, same_as: {earlier: [model, systemInstruction, prompt_cache_key]}}}}
      - name: after-a-restart
        files: *repository
        steps:
          - call: {shell: "${{ act }} say=one"}
          - *second
          - *a-new-file
          - say: Done.
          - restart: {settings: {continue: true}, prompt: Go on.}
            until: request
            expect: {request: {extends: earlier}}

  - id: core.cache.marks
    level: should
    text: On Messages, where nothing is cached unasked, a request has a cache mark on one of its last three messages, or one for the whole of it.
    source: https://github.com/aaif-goose/goose/pull/631
    cases:
      - name: follow-the-history
        wires: [anthropic]
        steps:
          - for: n
            in: [1, 2, 3]
            do:
              - call: {shell: "${{ act }} say=n${{ n }} emit=6000"}
          - expect:
              any_of:
                - request: {fields: {at: "messages.-1.**.cache_control.type"}}
                - request: {fields: {at: "messages.-2.**.cache_control.type"}}
                - request: {fields: {at: "messages.-3.**.cache_control.type"}}
                - request: {fields: {at: cache_control.type}}

  - id: core.cache.few-marks
    level: must
    text: Cache marks do not pile up. A request has at most four, since Anthropic refuses more, also through a gateway.
    source: https://github.com/tghamm/Anthropic.SDK/issues/50
    cases:
      - name: six-steps
        steps:
          - for: n
            in: ${{ range(6) }}
            do:
              - call: [{shell: "${{ act }} say=a${{ n }}"}, {shell: "${{ act }} say=b${{ n }}"}]
                expect:
                  request: {fields: {at: "**.cache_control.type", times: {at_most: 4}}}
