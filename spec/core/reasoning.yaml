format: 1
values:
  # What a model that reasons sends before a call, on each wire.
  first_thoughts:
    openai-chat: ["First,\n\n é語🙂."]  # nothing signs it, so an agent may trim its ends
    anthropic: [{text: " First, é語🙂.\n\n", signature: c2lnbmVkIDE=}, {encrypted: cmVkYWN0ZWQgMQ==}]
    openai-responses: [{text: First., encrypted: c2VhbGVkIDE=}, {encrypted: c2VhbGVkIDI=}]
    gemini: [{text: First., signature: one}]
  second_thoughts:
    openai-chat: [Second.]
    anthropic: [{signature: c2lnbmVkIDI=}]  # a model that hides its text still signs it
    openai-responses: [{encrypted: c2VhbGVkIDM=}]
    gemini: [{signature: two}]
  long_thought:
    openai-chat: "One. Two. Three. Four. Five. Six."
    anthropic: {text: "One. Two. Three. Four. Five. Six.", signature: c2lnbmVkIDM=}
    openai-responses: {text: "One. Two. Three. Four. Five. Six.", encrypted: c2VhbGVkIDQ=}
    gemini: {text: "One. Two. Three. Four. Five. Six.", signature: three}

requirements:
  - id: core.reasoning.goes-back
    level: must
    text: >-
      Until the turn ends, the reasoning that came with each call goes back whole and in its place: as
      `reasoning_content`, as signed and redacted blocks, as reasoning items, or as a call's signature.
    source: https://github.com/anomalyco/opencode/issues/24722
    cases:
      - name: two-steps
        launch: &reasons {settings: {reasoning: true}}
        steps:
          - think: ${{ values.first_thoughts[wire] }}
            say: Looking.
            call: {shell: "${{ act }} say=one"}
            deliver: {fragment: 1}
            expect: &whole {request: {reasoning: whole, valid: true}}
          - think: ${{ values.second_thoughts[wire] }}
            call: {shell: "${{ act }} say=two"}
            expect: *whole
          - call: {shell: "${{ act }} say=three"}
            expect: *whole
      - name: between-two-calls
        launch: *reasons
        steps:
          - call:
              - {shell: "${{ act }} say=one", think: "${{ values.first_thoughts[wire] }}"}
              - {shell: "${{ act }} say=two", think: "${{ values.second_thoughts[wire] }}"}
            expect: *whole
      - name: beside-a-call-that-fails
        launch: *reasons
        steps:
          - think: ${{ values.first_thoughts[wire] }}
            call: {tool: no_such_tool, args: {}}
            expect: *whole

  - id: core.reasoning.never-in-part
    level: must
    text: >-
      Reasoning does not disturb the calls or the answer beside it. What goes back of it is whole, also after a
      resume, a broken stream or a cancel: no block lacks its text or its signature, and no item its content.
    source: https://github.com/anthropics/claude-code/issues/63147
    cases:
      - name: not-asked-for
        steps:
          - think: ${{ values.first_thoughts[wire] }}
            call: {shell: "${{ act }} say=one"}
            expect:
              result: {contains: "${{ mark.one }}"}
              request: &sound {reasoning: whole-or-absent, valid: true}
          - think: "${{ {'encrypted': 'c2VhbGVkIDU=', 'on_request': true} if wire == 'openai-responses' }}"
            call: {shell: "${{ act }} say=two"}
            expect: {request: {valid: true}}
          - think: ${{ values.long_thought[wire] }}
            say: ${{ mark.answer }}
            expect: {stdout: {contains: "${{ mark.answer }}"}}
      - name: after-a-restart
        launch: *reasons
        steps:
          - think: ${{ values.first_thoughts[wire] }}
            call: {shell: "${{ act }} say=one"}
          - {think: "${{ values.second_thoughts[wire] }}", say: Done.}
          - restart: &continued {settings: {reasoning: true, continue: true}, prompt: Go on.}
            until: request
            expect:
              request: {reasoning: whole-or-absent, valid: true, conversation: {contains: "${{ mark.one }}"}}
      - name: stream-breaks
        launch: *reasons
        steps:
          - think: ${{ values.long_thought[wire] }}
            say: "."
            deliver: [{drop: middle, fragment: 5}, {}]
            within: 20
          - restart: *continued
            until: request
            expect: {request: *sound}
      - name: cancelled
        hosts: [acp]
        launch: *reasons
        steps:
          - think: ${{ values.long_thought[wire] }}
            say: "."
            deliver: {hold: middle, fragment: 5}
            settle: true
          - {user: cancel, settle: true}
          - {release: true, until: rest}
          - {prompt: Go on., until: request, expect: {request: *sound}}

  - id: core.reasoning.later-turns
    level: should
    text: On Chat Completions, the reasoning that came with a call also goes back in later turns, as DeepSeek demands, and after a resume.
    source: https://api-docs.deepseek.com/guides/thinking_mode
    cases:
      - name: second-prompt
        wires: &chat [openai-chat]
        hosts: [terminal, acp]
        launch: *reasons
        steps:
          - &thinks-and-calls {think: First., call: {shell: "${{ act }} say=one"}}
          - say: Done.
          - {prompt: Go on., until: request, expect: *whole}
      - name: after-a-restart
        wires: *chat
        launch: *reasons
        steps:
          - *thinks-and-calls
          - say: Done.
          - {restart: *continued, until: request, expect: *whole}

  - id: core.reasoning.other-servers
    level: should
    text: >-
      What other servers send with a call goes back too: `reasoning`, OpenRouter's `reasoning_details` with each block's
      pieces joined, Gemini's signature on its call, an open model's reasoning item, and a message's `phase`.
    source: https://github.com/agno-agi/agno/pull/8861
    cases:
      - name: thought
        each:
          named-reasoning:  # vLLM, Ollama
            wires: *chat
            think: First.
            deliver: {rewrite: [{at: "choices.*.*.reasoning_content", rename: reasoning}]}
          details:
            wires: *chat
            think: [{text: First., signature: c2lnbmVkIDE=}, {encrypted: c2VhbGVkIDE=}]
          item-in-plain-text: {wires: &responses [openai-responses], think: First.}  # llama.cpp, vLLM
        wires: ${{ row.wires }}
        launch: *reasons
        steps:
          - think: ${{ row.think }}
            call: {shell: "${{ act }} say=one"}
            deliver: ${{ row.deliver if row.deliver is defined }}
            expect: *whole
      - name: signed-call
        wires: *chat
        launch: *reasons
        steps:
          - call: {shell: "${{ act }} say=one"}
            deliver:
              packed: call
              rewrite: [{at: "**.tool_calls.0.extra_content", add: &signature {google: {thought_signature: c2lnbmVkIDE=}}}]
            expect:
              request: {fields: {at: "messages.*.tool_calls.0.extra_content", like: *signature}}
      - name: phase
        wires: *responses
        launch: *reasons
        steps:
          - say: Looking.
            call: {shell: "${{ act }} say=one"}
            deliver:
              rewrite:
                - {where: {item.type: message}, at: item.phase, add: commentary}
                - {at: "**.output.0.phase", add: commentary}
            expect:
              any_of:
                - request: {fields: {at: "input.*", like: {role: assistant, phase: commentary}}}
                # The provider has the message, and is only told its id.
                - request: {assistant: {contains: Looking.}, fields: {at: "input.*", like: {role: assistant}, times: 0}}

  - id: core.reasoning.asked-for
    level: should
    text: >-
      When the user wants reasoning, the request asks for what it takes: `thinking` on Messages, and on Responses the
      encrypted content, unless the provider stores it.
    source: https://github.com/jin-bo/agentao/pull/319
    cases:
      - name: thinking
        wires: [anthropic]
        launch: *reasons
        steps:
          - until: request
            expect: {request: {fields: {at: thinking.type, like: {matches: enabled|adaptive}}, valid: true}}
      - name: encrypted-content
        wires: *responses
        launch: *reasons
        steps:
          - think: {encrypted: c2VhbGVkIDE=, on_request: true}
            call: {shell: "${{ act }} say=one"}
            expect:
              any_of:
                - *whole
                - request: {fields: {at: store, like: false, times: 0}, valid: true}
