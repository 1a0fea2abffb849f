format: 1
requirements:
  - id: core.hooks.blocks
    level: must
    text: A call that a hook blocks does not run, whichever tool it is for, and the model is told.
    source: https://github.com/vybestack/llxprt-code/pull/2975
    cases:
      - name: every-tool
        each: {with-a-reason: {block: The guard says no.}, without-one: {block: true}}
        launch:
          probes:
            home: {extensions: [{name: guard, hooks: [{on: before_tool_call, when: forbidden, block: "${{ row.block }}"}]}]}
        files: {a.txt: "1st\n"}
        steps:
          - for: call
            in:
              - shell: "${{ act }} live=forbidden"
              - write: {path: b.txt, content: "forbidden\n"}
              - edit: {path: a.txt, old: 1st, new: forbidden}
            do:
              - call: ${{ call }}
                expect:
                  never_started: forbidden
                  other_files: unchanged
                  any_of: [{result: {error: true}}, {result: {remarks: true}}]
          - call: {shell: "${{ act }} say=allowed"}
            expect: {result: {contains: "${{ mark.allowed }}"}}
      - name: mcp-tool
        mcp: {s1: {tools: [{name: forbidden, description: "${{ mark.tool }}", text: done}]}}
        launch:
          settings: {ca_file: "${{ ca_file }}", mcp_servers: {s1: {url: "${{ mcp_url.s1 }}"}}}
          probes:
            home: {extensions: [{name: guard, hooks: [{on: before_tool_call, when: forbidden, block: not_today7}]}]}
        steps:
          - call: {described: "${{ mark.tool }}"}
            expect:
              result: {contains: not_today7}
              log: {lacks: [{type: mcp_call}]}

  - id: core.hooks.large-call
    level: must
    text: A hook's verdict counts for a call that is larger than a pipe holds, and the agent survives it.
    source: https://github.com/google-gemini/gemini-cli/pull/14231
    cases:
      - name: blocked-unread
        controls: false
        launch:
          probes:
            home: {extensions: [{name: guard, hooks: [{on: before_tool_call, block: not_today7}]}]}
        steps:
          - call:
              # More than a pipe or a socket pair holds, and less than would fill a model's window.
              write: {path: a.txt, content: "${{ '123456789\n' * 30000 }}"}
            within: 15
            expect:
              other_files: unchanged
              result: {contains: not_today7}

  - id: core.hooks.timeout
    level: must
    text: A hook that outlasts its timeout is stopped, and holds up the turn no longer.
    source: https://github.com/anthropics/claude-code/issues/85250
    cases:
      - name: hook
        each:
          hangs: {command: "ignore=TERM live=hook hang", dies: true}
          leaves-a-child-on-its-output: {command: "setsid live=hook hang &", dies: false}
        launch:
          probes:
            home:
              extensions:
                - name: slow
                  hooks: [{on: before_tool_call, when: "say=hooked", run: "${{ act }} ${{ row.command }}", timeout_s: "${{ values.timeout_s }}"}]
        steps:
          - call: {shell: "${{ act }} say=hooked"}
            within: ${{ values.timeout_s }}
            expect:
              started: hook
              dead: ${{ 'hook' if row.dies }}
              result: {matches: '\w'}

  - id: core.hooks.rewrite-holds
    level: must
    text: One hook's rewrite of a call is used, whatever other hooks run before or after it.
    source: https://github.com/anthropics/claude-code/issues/15897
    cases:
      - name: order
        each: {rewrite-first: {place: 0}, rewrite-last: {place: 1}}
        launch:
          probes:
            home:
              extensions:
                - for: place
                  in: [0, 1]
                  do:
                    - name: hook${{ place }}
                      hooks:
                        - on: before_tool_call
                          when: ledger
                          rewrite: "${{ {'old': 'old_1', 'new': 'new_2'} if place == row.place }}"
        steps:
          - call: {shell: "${{ act }} append=ledger:old_1"}
            expect:
              files: {ledger: "new_2\n"}

  - id: core.hooks.stop-flag
    level: must
    text: A hook that keeps a turn going is told, the next time, that it already has.
    source: https://github.com/google-gemini/gemini-cli/issues/20426
    cases:
      - name: continuation
        each: {text-only: {calls: false}, with-a-call: {calls: true}}
        launch:
          probes:
            home: {extensions: [{name: stop, hooks: [{on: before_stop, block: "Check ${{ mark.again }}."}]}]}
        steps:
          - say: Done.
            until: request
            # Some agents have no such flag, and limit how often a hook may do this.
            shows: {stop_flag: {log: {has: [{type: before_stop, continued: {of_type: boolean}}]}}}
            expect: {request: {conversation: {contains: "${{ mark.again }}"}}}
          - if: ${{ row.calls }}
            do: [{call: {shell: "${{ act }} say=checked"}}]
          - say: Really done.
            expect:
              requests: 0
              exit: 0
              log: {only: [{type: before_stop, continued: false}, {type: before_stop, continued: true}]}
