format: 1
requirements:
  - id: core.acp.completes
    level: must
    text: A turn's text reaches the client whole and before the prompt's reply, whose stop reason is `end_turn`.
    source: https://github.com/anomalyco/opencode/issues/25421
    cases:
      - name: two-thousand-deltas
        hosts: [acp]
        steps:
          - say: "<${{ range(1000, 3000) | join('><') }}>"
            deliver: {fragment: 6}
            within: 15
            expect:
              stdout: {contains: "<${{ range(1000, 3000) | join('><') }}>", count: {"<1000>": 1}}
              events: [{type: prompt_result, stopReason: end_turn}]

  - id: core.acp.session-directory
    level: must
    text: Commands start in the `cwd` of `session/new`, wherever the agent itself was started.
    source: https://agentclientprotocol.com/protocol/session-setup
    cases:
      - name: foreground
        hosts: [acp]
        launch: {outside_workspace: true}
        steps:
          - call: {shell: "${{ act }} cwd"}
            expect:
              result: {contains: "${{ mark.workspace }}"}
      - name: background
        hosts: [acp]
        launch: {outside_workspace: true}
        steps:
          - call:
              shell: {command: "${{ act }} cwd > '${{ workspace }}/${{ dir }}/seen'", background: true}
            eventually: {files: {seen: {has: {contains: "${{ mark.workspace }}"}}}}

  - id: core.acp.cancelled
    level: must
    text: After `session/cancel` the prompt ends with the stop reason `cancelled`, and the next prompt works.
    source: https://github.com/aaif-goose/goose/issues/11788
    cases:
      - name: during
        each: {a-reply: {command: false}, a-command: {command: true}}
        hosts: [acp]
        steps:
          - if: ${{ row.command }}
            do:
              - {call: {shell: "${{ act }} live=main hang"}, until: sent, expect: {alive: main}}
          - if: ${{ not row.command }}
            do:
              - {say: This reply never ends., deliver: {hold: middle}, settle: true}
          - user: cancel
            until: rest
            expect:
              events: [{type: prompt_result, stopReason: cancelled}]
          - prompt: Try again.
          - say: ${{ mark.answer }}
            expect:
              stdout: {contains: "${{ mark.answer }}"}
              events: [{type: prompt_result, stopReason: cancelled}, {type: prompt_result, stopReason: end_turn}]

  - id: core.acp.failure-is-visible
    level: must
    text: When the provider refuses a request, the prompt gets an error, or an update shows the failure. A bare `end_turn` is wrong.
    source: https://github.com/anomalyco/opencode/issues/24494
    cases:
      - name: bad-request
        hosts: [acp]
        steps:
          - say: Never delivered.
            deliver: {status: 400, message: "No good: ${{ mark.why }}"}
            within: 30
            expect:
              any_of:
                - events: [{type: error, method: session/prompt}]
                - stdout: {matches: '\w'}  # the model has said nothing, so these are the agent's words
                - events: [{type: prompt_result, stopReason: refusal}]

  - id: core.acp.channel-is-private
    level: must
    text: A command can neither read the protocol's input nor write to its output.
    source: https://github.com/getsigit/sigit/pull/71
    cases:
      - name: reads-and-prints
        hosts: [acp]
        steps:
          # The protocol runs on pipes. A terminal is the command's own, and reading it would only wait.
          - call: {shell: "test -t 0 && exec </dev/null; ${{ act }} stdin warn=err"}
            expect:
              any_of:
                - result: {contains: "${{ mark.stdin0 }}"}
                - result: {error: true}
                - result: {remarks: true}
          - say: Done.
          - prompt: Are you there?
          - say: ${{ mark.answer }}
            expect:
              stdout: {contains: "${{ mark.answer }}"}
              no_events: [{type: unreadable}]
