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
            expect:
              output: {contains: "${{ mark.answer }}"}
