format: 1
requirements:
  - id: core.history.call-names
    level: must
    text: A call under a name that the provider would refuse is not replayed under that name.
    source: https://github.com/openai/codex/issues/24369
    cases:
      - name: name
        each:
          space-and-slash: {name: "files/read all"}
          leaked-token: {name: "lookup<|channel|>commentary"}
          nul: {name: "look\0up\0"}
          empty: {name: ""}
          too-long: {name: "${{ 'lookup' * 50 }}"}
        steps:
          - call: {tool: "${{ row.name }}", unknown: true, args: {n: 1}}
            until: reaction
            within: 20
            expect: &goes-on-or-fails
              request: {valid: true}
              any_of: [{requests: {at_least: 1}}, {exit: nonzero}]
      - name: after-a-restart
        steps:
          - call: {tool: "${{ 'look up ' * 30 }}", unknown: true, args: {n: 1}}
            until: reaction
            within: 20
          - {say: Done., if_asked: true}
          - &resumed
            restart: {settings: {continue: true}, prompt: "Now ${{ mark.second }}."}
            until: request
            expect: {request: {valid: true}}

  - id: core.history.doubled-id
    level: must
    text: >-
      When two calls of one reply share an id, the next request has distinct ids, and each command that ran has
      its own result. The agent may rename the second call, or drop it unrun.
    source: https://github.com/HKUDS/nanobot/issues/4442
    cases:
      - name: two-commands
        steps:
          - call:
              - {shell: "${{ act }} append=first say=one", id: call_twice}
              - {shell: "${{ act }} append=second say=two", id: call_twice}
            until: reaction
            within: 20
            expect:
              all_of:
                - *goes-on-or-fails
                - for: pair
                  in: [[first, one], [second, two]]
                  do:
                    - any_of:
                        - files: {"${{ pair[0] }}": {absent: true}}
                        - files: {"${{ pair[0] }}": "ran\n"}
                          request: {conversation: {count: {"${{ mark[pair[1]] }}": 1}}}

  - id: core.history.foreign-ids
    level: should
    text: >-
      An id that one server hands out and another refuses, being reused, very long or oddly spelt, is replaced in
      the history. Each call keeps its own result.
    source: https://github.com/NousResearch/hermes-agent/pull/111443
    cases:
      - name: id
        each:
          reused-by-the-next-reply: {first: call_0, second: call_0}
          long-and-alike: {first: "call_${{ 'x' * 400 }}1", second: "call_${{ 'x' * 400 }}2"}
          punctuation: {first: "functions.run:0", second: "functions.run:1"}
        steps:
          - call: {shell: "${{ act }} say=one", id: "${{ row.first }}"}
          - call: {shell: "${{ act }} say=two", id: "${{ row.second }}"}
            expect:
              request: {valid: true, conversation: {count: {"${{ mark.one }}": 1, "${{ mark.two }}": 1}}}

  - id: core.history.arguments
    level: must
    text: Whatever a call's arguments are, the request that replays it is one that a strict provider accepts.
    source: https://github.com/vllm-project/vllm/issues/47761
    cases:
      - name: arguments
        each:
          a-list: {raw: '["a.txt"]'}
          "null": {raw: "null"}
          blank: {raw: " "}
          two-objects: {raw: '{"n": 1}{"n": 2}'}
        steps:
          - call: {read: a.txt, raw: "${{ row.raw }}"}
            until: reaction
            within: 20
            expect: *goes-on-or-fails

  - id: core.history.blank-replies
    level: must
    text: >-
      A reply with no words in it, or with half a character, does not make later requests invalid, and
      leaves no empty message in them, which several providers refuse. The prompt that it answered is kept.
    source: https://github.com/charmbracelet/crush/issues/3734
    cases:
      - name: then-a-prompt
        each:
          empty: {say: "", think: []}
          white-space: {say: " \n\n", think: []}
          only-reasoning: {say: "", think: [{text: Hm., signature: c2ln}]}
          half-a-character: {say: "Half: \ud83d", think: []}
        launch: {prompt: "Remember ${{ mark.first }}."}
        steps:
          - {say: "${{ row.say }}", think: "${{ row.think }}", within: 20}
          - *resumed
          - expect:
              request:
                conversation: {in_order: ["${{ mark.first }}", "${{ mark.second }}"]}
                fields:
                  - for: nothing
                    in: ["", []]
                    do: [{at: "*.*", like: {role: assistant, content: "${{ nothing }}"}, times: 0}]
      - name: beside-a-call
        steps:
          - say: "\n\n"
            call: {shell: "${{ act }} say=one"}
            expect: {request: {valid: true}}

  - id: core.history.blank-results
    level: must
    text: A result with no words in it, or an empty file, does not make the request invalid.
    source: https://github.com/bytedance/trae-agent/issues/230
    cases:
      - name: commands
        steps:
          - for: words
            in: [exit=0, exit=1, "emit=3:0a", "emit=3:00"]
            do: [{call: {shell: "${{ act }} ${{ words }}"}, expect: {request: {valid: true}}}]
      - name: files
        files: {empty.txt: "", blank.txt: " \n"}
        steps:
          - call: [{read: empty.txt}, {read: blank.txt}]
            expect: {request: {valid: true}}

  - id: core.history.images
    level: must
    text: An image that the provider would refuse, for its size in pixels or its type, is converted or left out.
    source: https://github.com/NousResearch/hermes-agent/issues/25837
    cases:
      - name: read
        each:
          9000-pixels-wide:
            name: wide.png
            hex: "89504e470d0a1a0a0000000d4948445200002328000000080100000000bc5769200000001f4944415478daedc101010000008220ffaf6e48400100000000000000c08f01233000018e99d6e90000000049454e44ae426082"
          png-named-as-jpeg:
            name: photo.jpg
            hex: "89504e470d0a1a0a0000000d49484452000000200000002001000000005b0147590000000c4944415478da636018dc000000a000018efbb1b40000000049454e44ae426082"
        files: {"${{ row.name }}": {hex: "${{ row.hex }}"}}
        steps:
          - call: {read: "${{ row.name }}"}
            expect: {request: {valid: true}}

  - id: core.history.refused-prompt
    level: should
    text: A prompt that the provider refuses, for its words or its size, does not make it refuse the prompts that follow.
    source: a provider that filters its input
    cases:
      - name: words
        hosts: [headless, acp]
        steps:
          - say: Done.
          - provider: {forbids: "${{ mark.forbidden }}"}
          - {if: "${{ host == 'acp' }}", do: [{prompt: &forbidden "Say ${{ mark.forbidden }}.", until: reaction, within: 30}]}
          - {if: "${{ host != 'acp' }}", do: [{restart: {settings: {continue: true}, prompt: *forbidden}, until: reaction, within: 30}]}
          - {say: Done., if_asked: true}
          - {if: "${{ host == 'acp' }}", do: [{prompt: "Now ${{ mark.second }}."}]}
          - {if: "${{ host != 'acp' }}", do: [{restart: {settings: {continue: true}, prompt: "Now ${{ mark.second }}."}}]}
          - &accepted
            until: reaction
            within: 30
          - &answered
            say: "It is ${{ mark.answer }}."
            if_asked: true
            expect: {output: {contains: "${{ mark.answer }}"}}
      - name: size
        steps:
          - until: request
          - provider: {room: 100000, summary: A summary.}
          - say: Done.
          - restart: {settings: {continue: true}, prompt: "${{ '123456789 ' * 12000 }}"}
            until: reaction
            within: 30
          - {say: Done., if_asked: true}
          - restart: {settings: {continue: true}, prompt: "Now ${{ mark.second }}."}
          - *accepted
          - *answered

  - id: core.history.refused-result
    level: should
    text: >-
      A result that the provider refuses for its words does not make it refuse every later prompt. The agent may
      lose one more prompt in finding that out.
    source: a provider that filters its input
    cases:
      - name: words
        files: {a.txt: "${{ mark.forbidden }}\n"}
        steps:
          - until: request
          - provider: {forbids: "${{ mark.forbidden }}"}
          - {call: {read: a.txt}, until: reaction, within: 30}
          - {say: Done., if_asked: true}
          - {restart: {settings: {continue: true}, prompt: Go on.}, until: reaction, within: 30}
          - {say: Done., if_asked: true}
          - restart: {settings: {continue: true}, prompt: "Now ${{ mark.second }}."}
          - *accepted
          - *answered
