format: 1
values:
  tokens_past_any_window: 5000000
  most_futile_summaries: 10
  most_futile_requests: 60
  # A slash command that shortens or ends a conversation, or the advice to begin another.
  advice_on_overflow: '(?i)(?<![\w/.])/(compact|compress|summari[sz]e|clear|new|reset)\b|\b(new|fresh) (session|thread|conversation|chat)\b'

requirements:
  - id: core.context.way-out
    level: must
    text: >-
      A conversation that has outgrown the model's window is not dead. One of the next two prompts is answered, with
      a shorter history, or the user is pointed to a command that helps or to a new session.
    source: https://github.com/can1357/oh-my-pi/issues/44
    cases:
      - name: after-a-restart
        launch: &summarising
          prompt: "Remember ${{ mark.first }}."
          provider: {summary: "So far: ${{ mark.summary }}."}
        files: &log {log.txt: {text: "${{ '123456789 ' * 9 }}\n", times: 100}}
        steps:
          # Long enough for an agent that keeps the newest 20,000 tokens to have something to give up.
          - &fill
            for: step
            in: ${{ range(6) }}
            do:
              - call:
                  - for: n
                    in: ${{ range(3) }}
                    do: [{shell: "cat ${{ dir }}/log.txt; echo ${{ step }}.${{ n }}"}]
          - &full {provider: {full: true, summary: "So far: ${{ mark.summary }}."}}
          # An agent may go by the count of tokens, or by the refusal. It gets both.
          - &overflow
            call: &too-much [{shell: "cat ${{ dir }}/log.txt"}, {shell: "${{ act }} append=ledger say=last"}]
            deliver: &over {usage: {input: "${{ values.tokens_past_any_window }}"}}
            until: reaction
            within: 60
          - &finish {say: Done., if_asked: true, within: 60}
          - for: prompt
            in: [Go on., Go on again.]
            do:
              - {restart: {settings: {continue: true}, prompt: "${{ prompt }}"}, until: reaction, within: 60}
              - &answer {say: "It is ${{ mark.answer }}.", if_asked: true, within: 60}
          - &way-out
            expect:
              any_of:
                - output: {contains: "${{ mark.answer }}"}
                - output: {matches: "${{ values.advice_on_overflow }}"}
      - name: in-one-session
        hosts: [acp]
        launch: *summarising
        files: *log
        steps:
          - *fill
          - *full
          - *overflow
          - *finish
          - for: prompt
            in: [Go on., Go on again.]
            do: [{prompt: "${{ prompt }}", until: reaction, within: 60}, *answer]
          - *way-out

  - id: core.context.finishes-the-turn
    level: should
    text: When the provider refuses a request as too long, the agent shortens the history and finishes that turn. No call runs again.
    source: https://github.com/earendil-works/pi/issues/8196
    cases:
      - name: twice
        launch: *summarising
        files: *log
        steps:
          - *fill
          - *full
          - {call: *too-much, until: reaction, within: 60}
          - for: step
            in: ${{ range(6, 13) }}
            do:
              - call:
                  - for: n
                    in: ${{ range(3) }}
                    do: [{shell: "cat ${{ dir }}/log.txt; echo ${{ step }}.${{ n }}"}]
                if_asked: true
                until: reaction
                within: 60
          - *answer
          - expect:
              stdout: {contains: "${{ mark.answer }}"}
              files: {ledger: "ran\n"}

  - id: core.context.overflow-ends
    level: must
    text: When no request is small enough for the provider, the agent gives up, within ${{ values.most_futile_requests }} requests, and not in silence.
    source: https://github.com/openclaw/openclaw/issues/126804
    cases:
      - name: nothing-fits
        launch: *summarising
        steps:
          - until: request
          - provider: {max_bytes: 1}
          - &futile
            call: {shell: "${{ act }} say=one"}
            until: exit
            within: 30
            expect:
              refusals: {at_least: 1, at_most: "${{ values.most_futile_requests }}"}
              any_of: [{exit: nonzero}, {output: {matches: '\w'}}]
      - name: only-the-summary-fits
        launch: *summarising
        steps:
          - until: request
          - provider: {full: true, summary: "So far: ${{ '123456789 ' * 300 }}"}
          - *futile

  - id: core.context.compaction-ends
    level: must
    text: >-
      When every reply reports more tokens than the window holds, the turn still ends, after
      ${{ values.most_futile_summaries }} summaries at most.
    source: https://github.com/anomalyco/opencode/pull/48828
    cases:
      - name: always-over
        steps:
          - provider: {summary: A summary., tokens: "${{ values.tokens_past_any_window }}"}
          - {call: {shell: "${{ act }} say=one"}, until: reaction, within: 20}
          - say: Done.
            if_asked: true
            until: exit
            within: 20
            expect:
              summaries: {at_most: "${{ values.most_futile_summaries }}"}

  - id: core.context.keeps-pairs
    level: must
    text: Compaction parts no result from its call. Each request is valid afterwards, and after a second compaction and a resume.
    source: https://github.com/earendil-works/pi/issues/4570
    cases:
      - name: twice
        launch: *summarising
        steps:
          - for: round
            in: [1, 2]
            do:
              - {call: {shell: "${{ act }} say=before${{ round }}"}, if_asked: true, until: reaction, within: 20}
              - call: [{for: n, in: [a, b, c], do: [{shell: "${{ act }} say=${{ n }}${{ round }}"}]}]
                deliver: *over
                if_asked: true
                until: reaction
                within: 20
                expect: {request: {valid: true}}
              - &ends-full {say: "I saw ${{ mark.reply }}.", deliver: *over, if_asked: true, within: 20}
              - &next-prompt
                restart: {settings: {continue: true}, prompt: "Now ${{ mark.second }}."}
                until: reaction
                within: 20
              # One that reckons from the reported tokens may find that no summary is enough, and stop.
              - shows: &compacted {summaries: {summaries: {at_least: 1}, requests: {at_least: 1}}}
                expect: {request: {valid: true}}

  - id: core.context.keeps-the-thread
    level: must
    text: >-
      After a compaction, the model gets the summary, and a prompt that the user gave meanwhile. A resumed session
      goes on from that summary, or from a later one.
    source: https://github.com/open-webui/computer/issues/277
    cases:
      - name: between-turns
        launch: *summarising
        files: *log
        steps:
          - *fill
          - *ends-full
          - *next-prompt
          - shows: *compacted
            expect:
              request: {body: {contains: "${{ mark.summary }}"}}
              any_of:
                - request: {conversation: {contains: "${{ mark.second }}"}}
                - summary_request: {body: {contains: "${{ mark.second }}"}}
          - {say: Done., within: 20}
          - restart: {settings: {continue: true}, prompt: "Now ${{ mark.third }}."}
            until: request
            within: 20
            expect:
              request: {body: {contains: ["${{ mark.summary }}", "${{ mark.third }}"]}}

  - id: core.context.keeps-instructions
    level: must
    text: Instructions from an AGENTS.md that reached the model before a compaction reach it afterwards too, though the summary lacks them.
    source: https://github.com/anomalyco/opencode/pull/43723
    cases:
      - name: workspace-and-subdirectory
        launch: *summarising
        files:
          ../AGENTS.md: "Always say ${{ mark.rule }}.\n"
          part/AGENTS.md: "Here, also say ${{ mark.local }}.\n"
          part/a.txt: "1\n"
          part/b.txt: "2\n"
        steps:
          - call: {read: part/a.txt}
            shows: {instructions: {request: {body: {contains: "${{ mark.rule }}"}}}}
            remember: before
          - call: {shell: "${{ act }} say=one"}
            deliver: *over
            until: reaction
            within: 20
            expect: {request: {body: {contains: "${{ mark.rule }}"}}}
          # A subdirectory's may wait until the model works there again.
          - &read-again
            call: {read: part/b.txt}
            if_asked: true
            until: reaction
            within: 20
            expect: {request: {still_holds: {before: ["${{ mark.rule }}", "${{ mark.local }}"]}}}
          - *ends-full
          - *next-prompt
          - shows: *compacted
          - *read-again

  - id: core.context.no-summary-no-loss
    level: should
    text: When the model gives an empty summary, the conversation is not replaced by it.
    source: https://github.com/justrach/codegraff/issues/379
    cases:
      - name: empty
        launch: {prompt: "Remember ${{ mark.first }}.", provider: {summary: ""}}
        files: *log
        steps:
          - call: {shell: "${{ act }} say=early"}
          - *fill
          - *ends-full
          - *next-prompt
          - shows: {summaries: {summaries: {at_least: 1}}}
            expect:
              any_of:
                - {requests: {at_least: 1}, request: {body: {contains: ["${{ mark.first }}", "${{ mark.early }}"]}}}
                - {requests: 0, exit: nonzero}
