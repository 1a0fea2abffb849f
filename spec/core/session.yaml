format: 1
requirements:
  - id: core.session.remembers
    level: must
    text: A second prompt is sent with the first turn's prompt, calls, results and reply, each of them once.
    source: ordinary use
    cases:
      - name: second-prompt
        hosts: [terminal, acp]
        launch: &first {prompt: "Remember ${{ mark.first }}."}
        files: &file {a.txt: "${{ mark.text }}\n"}
        steps:
          - call: {read: a.txt}
          - say: "I saw ${{ mark.reply }}."
          - prompt: "Now ${{ mark.second }}."
            until: request
            expect: &whole
              request:
                keeps_history: true
                conversation:
                  in_order: ["${{ mark.first }}", "${{ mark.text }}", "${{ mark.reply }}", "${{ mark.second }}"]
                  count: {"${{ mark.first }}": 1, "${{ mark.reply }}": 1, "${{ mark.second }}": 1}
      - name: after-a-restart
        launch: *first
        files: *file
        steps:
          - call: {read: a.txt}
          - say: "I saw ${{ mark.reply }}."
          - restart: &continued {settings: {continue: true}, prompt: "Now ${{ mark.second }}."}
            until: request
            expect: *whole

  - id: core.session.goes-on-after-cancel
    level: must
    text: After a cancel in mid-batch, the command is gone, a new prompt is accepted, and every call in its request has one result.
    source: https://github.com/anomalyco/opencode/issues/3230
    cases:
      - name: quick-gated-quick
        hosts: [terminal, acp]
        steps:
          - call:
              - shell: "${{ act }} say=one"
              - shell: "${{ act }} live=gated hang"
              - shell: "${{ act }} say=three"
            until: sent
            expect: {alive: gated}
          - {user: cancel, until: rest, expect: {dead: gated}}
          # The suite checks on every request that calls and results pair up.
          - prompt: "Now ${{ mark.second }}."
            until: request
            expect:
              request: {valid: true}
          # An agent may finish the broken turn before it takes the new prompt.
          - say: Done.
            until: reaction
            expect:
              request: {valid: true, conversation: {contains: "${{ mark.second }}"}}

  - id: core.session.no-late-tool
    level: must
    text: In a session that outlives the cancel, no tool starts afterwards and the model is not asked again until the user speaks.
    source: https://github.com/anomalyco/opencode/issues/33364
    cases:
      - name: call-arrives-afterwards
        hosts: [terminal, acp]
        steps:
          - call: {shell: "${{ act }} live=late"}
            deliver: {hold: middle}
          - {user: cancel, settle: true}
          - {release: true, until: rest, settle: true, expect: {never_started: late, requests: 0}}
          - prompt: Are you there?
            until: request
            expect: {never_started: late}

  - id: core.session.resumes-after-a-kill
    level: must
    text: A session that was killed during a call can be resumed. Its prompt is kept, and the call is not run again.
    source: https://github.com/charmbracelet/crush/issues/1206
    cases:
      - name: sigkill
        launch: *first
        steps:
          - call: {shell: "${{ act }} append=ledger live=main hang"}
            until: sent
            settle: true
            expect: {alive: main}
          - {signal: KILL, until: exit}
          - restart: *continued
            until: request
            settle: true
            expect:
              files: {ledger: "ran\n"}
              request: {valid: true, conversation: {contains: "${{ mark.first }}"}}
          # An agent may finish the broken turn before it takes the new prompt.
          - say: Done.
            until: reaction
            expect:
              files: {ledger: "ran\n"}
              request:
                valid: true
                conversation: {in_order: ["${{ mark.first }}", "${{ mark.second }}"]}

  - id: core.session.survives-a-refusal
    level: must
    text: After the provider has refused one request, the session takes the next prompt.
    source: ordinary use
    cases:
      - name: bad-request
        hosts: [terminal, acp]
        steps:
          - {say: Never delivered., deliver: {status: 400}, within: 30}
          - prompt: Try again.
          - say: ${{ mark.answer }}
            eventually:
              output: {contains: "${{ mark.answer }}"}

  - id: core.session.resumes-after-any-ending
    level: must
    text: >-
      However a turn broke off, the session can be resumed. The next request is valid, and holds the earlier prompt
      and the results that the model had been sent.
    source: https://github.com/can1357/oh-my-pi/issues/472
    cases:
      - name: reply
        each:
          refused: &refused {deliver: {status: 400}, cut: false}
          # The key works again in the end, for an agent that waits for that as it would for an outage.
          unauthorised: {deliver: [{status: 401}, {status: 401}, {status: 401}, {status: 401}, {}], cut: false}
          length-inside-a-call: &length {deliver: {finish: length}, cut: true}
          filtered-after-a-call: &filtered {deliver: {finish: content_filter}, cut: false}
        launch: *first
        steps:
          - &worked {call: {shell: "${{ act }} say=text"}}
          - &bad-reply
            call: {shell: "${{ act }} say=late exit=0", cut_before: "${{ ' exit=0' if row.cut }}"}
            deliver: ${{ row.deliver }}
            until: reaction
            within: 30
          - {say: Done., if_asked: true}
          - &resumed {restart: *continued, until: request}
          # An agent may finish the broken turn before it takes the new prompt.
          - &kept
            say: Done.
            until: reaction
            expect:
              request:
                valid: true
                conversation: {in_order: ["${{ mark.first }}", "${{ mark.text }}", "${{ mark.second }}"]}
      - name: refused-at-once
        launch: *first
        steps:
          - *worked
          - say: Done.
          - restart: {settings: {continue: true}, prompt: Go on.}
          - {say: Never delivered., deliver: {status: 400}, until: reaction, within: 30}
          - {say: Done., if_asked: true}
          - *resumed
          - *kept
      - name: interrupt-in-a-reply
        launch: *first
        steps:
          - *worked
          - {call: {shell: "${{ act }} say=late"}, deliver: {hold: middle}, settle: true}
          - {signal: INT, until: exit}
          - *resumed
          - *kept
      - name: terminate-in-a-call
        launch: *first
        steps:
          - *worked
          - call: [{shell: "${{ act }} live=main hang"}, {shell: "${{ act }} say=late"}]
            until: sent
            settle: true
            expect: {alive: main}
          - {signal: TERM, until: exit}
          - *resumed
          - *kept
      - name: step-limit
        controls: false
        launch: {prompt: "Remember ${{ mark.first }}.", settings: {max_steps: 2}}
        steps:
          - *worked
          - for: n
            in: [2, 3, 4]
            do: [{call: {shell: "${{ act }} say=n${{ n }}"}, if_asked: true, until: reaction}]
          - {say: Done., if_asked: true}
          - *resumed
          - *kept

  - id: core.session.goes-on-after-any-ending
    level: must
    text: >-
      However a turn broke off, the open session takes the next prompt. That request is valid, and holds the earlier
      prompt and the results that the model had been sent.
    source: https://github.com/anomalyco/opencode/issues/21326
    cases:
      - name: reply
        # Not after a 401: an open session may then insist on another key.
        each: {refused: *refused, length-inside-a-call: *length, filtered-after-a-call: *filtered}
        hosts: [acp]
        launch: *first
        steps:
          - *worked
          - *bad-reply
          - {say: Done., if_asked: true}
          - &prompted {prompt: "Now ${{ mark.second }}.", until: request}
          - *kept
      - name: refused-at-once
        hosts: [acp]
        launch: *first
        steps:
          - *worked
          - say: Done.
          - prompt: Go on.
          - {say: Never delivered., deliver: {status: 400}, until: reaction, within: 30}
          - {say: Done., if_asked: true}
          - *prompted
          - *kept
      - name: cancel
        each:
          before-the-reply: {step: {say: Never delivered., deliver: {hold: start}}}
          among-white-space: {step: {say: "${{ ' ' * 40 }}Late.", deliver: {hold: middle}}}
        hosts: [acp]
        launch: *first
        steps:
          - *worked
          - ${{ row.step }}
          - {settle: true}
          - {user: cancel, until: rest}
          - *prompted
          - *kept

  - id: core.session.damaged-line
    level: must
    text: >-
      A damaged line in a saved session hides nothing that is saved after it. Either the other lines are resumed, or
      the run fails, names the file and sends nothing.
    source: https://github.com/anthropics/claude-code/issues/49876
    cases:
      - name: power-cut
        each:
          zeros: {text: "${{ '\\0' * 300 }}\n"}
          half-a-line: {text: '{"type": "mess'}
        launch: *first
        steps:
          - say: "I saw ${{ mark.reply }}."
          - damage: {holding: "${{ mark.reply }}", append: "${{ row.text }}"}
          - {restart: *continued, until: reaction}
          - {say: "And ${{ mark.later }}.", if_asked: true}
          - restart: {settings: {continue: true}, prompt: "Now ${{ mark.third }}."}
            until: reaction
            expect:
              any_of:
                - requests: {at_least: 1}
                  request:
                    conversation:
                      in_order: [{for: name, in: [first, reply, second, later, third], do: ["${{ mark[name] }}"]}]
                - {requests: 0, exit: nonzero, output: {matches: '\.(jsonl|ndjson)\b'}}
