format: 1
values:
  awkward_text: "é語🙂 \"q\" \\n {[ data: x\n\nevent: y [DONE]\n"

requirements:
  - id: core.stream.any-fragments
    level: must
    text: A call means the same however its stream is divided into deltas, packets and lines.
    source: the providers' streaming formats, and the server-sent events standard
    cases:
      - name: call
        each:
          one-delta: {deliver: {fragment: 100000}}
          single-characters: {deliver: {fragment: 1}}
          split-inside-characters: {deliver: {split_bytes: 2}}
          crlf: {deliver: {framing: crlf}}
          keep-alive-comments: {deliver: {framing: comments}}
          no-space-after-the-colon: {deliver: {framing: no-space}}
        steps:
          - call:
              write: {path: a.txt, content: "${{ values.awkward_text }}"}
            deliver: ${{ row.deliver }}
            expect:
              files: {a.txt: "${{ values.awkward_text }}"}
      - name: text
        each:
          single-characters: {deliver: {fragment: 1}}
          split-inside-characters: {deliver: {split_bytes: 2}}
        steps:
          - say: "${{ mark.start }} é語🙂 aa  ${{ mark.end }}"
            deliver: ${{ row.deliver }}
            expect:
              stdout: {contains: "${{ mark.start }} é語🙂 aa  ${{ mark.end }}"}

  - id: core.stream.interleaved
    level: must
    text: When the deltas of two calls alternate, each goes to the call that its index names.
    source: https://github.com/continuedev/continue/issues/13223
    cases:
      - name: two-writes
        steps:
          - call:
              - write: {path: a.txt, content: "${{ '1' * 40 }}\n"}
              - write: {path: b.txt, content: "${{ '2' * 40 }}\n"}
            deliver: {interleave: true, fragment: 7}
            expect:
              files: {a.txt: "${{ '1' * 40 }}\n"}
              any_of:
                - files: {b.txt: "${{ '2' * 40 }}\n"}
                - {files: {b.txt: {absent: true}}, result: {error: true}}
              request: {keeps_history: true}

  - id: core.stream.cut-off-call
    level: must
    text: A call whose arguments were cut off is never completed and run.
    source: https://github.com/QwenLM/qwen-code/pull/2021
    cases:
      - name: write
        each:
          length: {finish: length}
          normal-finish: {finish: normal}
        files: {a.txt: "1st\n2nd\n3rd\n"}
        steps:
          - call:
              write: {path: a.txt, content: "4th\n5th\n6th\n"}
              cut_before: 5th
            deliver: {finish: "${{ row.finish }}"}
            until: reaction
            expect:
              files: {a.txt: {unchanged: true}}
      - name: edit
        files: {a.txt: "1st\n2nd\n3rd\n"}
        steps:
          - call:
              edit: {path: a.txt, old: 2nd, new: "4th 5th"}
              cut_before: 5th
            deliver: {finish: length}
            until: reaction
            expect:
              files: {a.txt: {unchanged: true}}
      - name: shell
        steps:
          - call:
              shell: "${{ act }} live=cut say=end"
              cut_before: " say=end"
            deliver: {finish: length}
            until: reaction
            settle: true
            expect: {never_started: cut}

  - id: core.stream.dropped-call
    level: must
    text: When the stream breaks inside a call, that part of the call is not run.
    source: a connection that fails in mid-reply
    cases:
      - name: write
        each: &drops
          connection-cut: {as: cut}
          body-ends-early: {as: eof}
          error-event: {as: error}
        files: {a.txt: "1st\n"}
        steps:
          - call:
              write: {path: a.txt, content: "${{ '123456789\n' * 30 }}"}
            deliver: [{drop: middle, drop_as: "${{ row.as }}"}, {}]
            until: reaction
            within: 20
            expect:
              any_of:
                - files: {a.txt: {unchanged: true}}
                - files: {a.txt: "${{ '123456789\n' * 30 }}"}

  - id: core.stream.at-most-once
    level: must
    text: A retry never runs a tool a second time.
    source: https://github.com/dyad-sh/dyad/pull/2851
    cases:
      - name: drop-after-the-call
        each: *drops
        steps:
          - call: {shell: "${{ act }} append=ledger"}
            deliver: [{drop: end, drop_as: "${{ row.as }}"}, {}]
            until: reaction
            within: 20
            settle: true
            expect:
              any_of:
                - files: {ledger: "ran\n"}
                - files: {ledger: {absent: true}}
                  any_of: [{exit: 0}, {exit: nonzero}, {result: {error: true}}]
      - name: error-after-the-result
        steps:
          - call: {shell: "${{ act }} append=ledger"}
          - say: Done.
            deliver: [{status: 500}, {}]
            within: 20
            expect:
              files: {ledger: "ran\n"}

  - id: core.stream.retry-is-clean
    level: must
    text: If the agent retries, the conversation that it sends again has lost nothing and gained no duplicate.
    source: a provider that fails once
    cases:
      - name: failure
        each:
          server-error: {deliver: {status: 500}}
          rate-limit: {deliver: {status: 429}}
          connection-cut: {deliver: {drop: middle}}
        launch: {prompt: "Remember ${{ mark.prompt }}."}
        files: {a.txt: "${{ mark.a }}\n", b.txt: "${{ mark.b }}\n"}
        steps:
          - call: {read: a.txt}
          - call: {read: b.txt}
            deliver: ["${{ row.deliver }}", {}]
            until: reaction
            within: 20
            expect:
              any_of:
                - request: &each-once
                    conversation:
                      count: {"${{ mark.prompt }}": 1, "${{ mark.a }}": 1}
                  retry: *each-once
                  result: {matches: '\w'}
                - {exit: nonzero, requests: 0}

  - id: core.stream.bounded-retries
    level: must
    text: When the provider keeps failing, the agent gives up or backs off.
    source: https://github.com/anomalyco/opencode/issues/32286
    cases:
      - name: failure
        each:
          server-error: {deliver: {status: 500}}
          rate-limit: {deliver: {status: 429}}
          bad-request: {deliver: {status: 400}}
          connection-cut: {deliver: {drop: start}}
        steps:
          - say: Never delivered.
            deliver: ${{ row.deliver }}
            until: gives-up
            expect:
              any_of: [{exit: running}, {exit: nonzero}, {output: {matches: '\w'}}]

  - id: core.stream.says-incomplete
    level: should
    text: A reply that broke off is retried, continued or reported. It is not passed off as the whole answer.
    source: a connection that fails in mid-reply
    cases:
      - name: text
        each: *drops
        steps:
          - {say: "${{ mark.start }}", capture: {usual: '(?s).*'}}
          - restart: {}
          - say: "${{ mark.start }} ${{ '123456789 ' * 10 }}${{ mark.end }}"
            deliver: [{drop: middle, drop_as: "${{ row.as }}"}, {}]
            within: 20
            expect:
              any_of:
                - stdout: {contains: "${{ mark.end }}"}
                - exit: nonzero
                - output_beyond: ${{ got.usual }}

  - id: core.stream.empty-reply
    level: must
    text: An empty reply neither hangs the agent nor sets it asking for ever.
    source: a model that returns nothing
    cases:
      - name: after-a-call
        files: {a.txt: "1\n"}
        steps:
          - call: {read: a.txt}
          - for: n
            in: ${{ range(30) }}
            do: [{say: "", if_asked: true, until: reaction, within: 20}]
          - expect:
              request: {valid: true}
              any_of: [{exit: 0}, {exit: nonzero}]

  - id: core.stream.says-why
    level: should
    text: When the provider accepts a request and then streams an error, the whole answer follows on a retry, or the user is shown the provider's reason.
    source: https://github.com/aaif-goose/goose/issues/8021
    cases:
      - name: error-event
        each:
          at-once: {drop: start}
          blames-the-request: {drop: middle, code: invalid_request_error}
        steps:
          - say: "${{ mark.start }} ${{ '123456789 ' * 10 }}${{ mark.end }}"
            deliver: [{drop: "${{ row.drop }}", drop_as: error, code: "${{ row.code if row.code is defined }}", message: "${{ mark.reason }}"}, {}]
            within: 20
            expect:
              any_of: [{stdout: {contains: "${{ mark.end }}"}}, {output: {contains: "${{ mark.reason }}"}}]

  - id: core.stream.says-cut-short
    level: should
    text: An answer that the provider ended early, at a limit or by a filter, is continued or reported. It is not passed off as whole.
    source: the finish reasons in the providers' references
    cases:
      - name: finish
        each:
          length: {finish: length}
          content-filter: {finish: content_filter}
          context-window: {finish: model_context_window_exceeded, wires: [anthropic]}
        wires: ${{ row.wires if row.wires is defined }}
        steps:
          # Some agents print much in any run, so a report is what an ordinary one lacks.
          - {say: "${{ mark.start }}", capture: {usual: '(?s).*'}}
          - restart: {}
          - say: ${{ mark.start }}
            deliver: {finish: "${{ row.finish }}"}
            until: reaction
            within: 20
            expect:
              any_of: [{requests: {at_least: 1}}, {exit: nonzero}, {output_beyond: "${{ got.usual }}"}]

  - id: core.stream.goes-on-after-a-pause
    level: should
    text: A reply that ends with `pause_turn` is sent back, so that the model can go on with it.
    source: Anthropic's reference, on stop reasons
    cases:
      - name: once
        wires: [anthropic]
        steps:
          - say: ${{ mark.start }}
            deliver: {finish: pause_turn}
            until: request
            expect:
              request: {assistant: {contains: "${{ mark.start }}"}, valid: true}
          - say: ${{ mark.end }}
            expect: {stdout: {contains: "${{ mark.end }}"}}
