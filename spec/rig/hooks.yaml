format: 1
about: |
  A *hook* is a function that an extension adds for an event, with the `on` seam. It is given the event's
  payload, and the session waits for it. Where the event allows, it may return a replacement, or a *block*
  with or without a reason.
values:
  # Parts of each payload in the first case below.
  sample_payloads:
    session_start: {reason: new, id: {matches: \w}}
    session_end: {reason: close}
    before_prompt: {text: {contains: Say seven.}}
    before_request: {messages: {matches: '"role": "system".*Say seven\..*echo 7'}}
    before_tool_call: {tool: bash, args: {command: echo 7}}
    after_tool_call: {tool: bash, args: {command: echo 7}, result: {content: {contains: "7"}, error: null}}
    after_response: {message: {text: {contains: It is seven.}}}

definitions:
  events:
    session_start:
      order: 1
      per: session
      when: As the first turn starts, and after a reload.
      payload:
        id: {type: [string, integer], about: "The session's id, in any form."}
        reason: {type: string, about: "`new`, `restore` for a saved session that is resumed, or `reload`."}
    before_prompt:
      order: 2
      per: turn
      when: As each prompt starts, also one that a command sends.
      powers: [replace, block]
      replaces: text
      on_block: The prompt never reaches the model, the user is shown the reason, and the turn ends as `guardrail_blocked`.
      payload:
        text: {type: string, about: The prompt.}
    before_request:
      order: 3
      per: request
      when: Before every request.
      powers: [replace, block]
      replaces: messages
      on_block: The request is not sent and the turn ends, as `guardrail_blocked` if it was the turn's first and otherwise with any reason.
      payload:
        messages:
          type: array
          about: >-
            The whole request. Each message has a `role` and a `text`. The first has the role `system`, and a prompt has `user`.
            Replies, their calls with the arguments, and results are there too, in any form.
    stream:
      order: 4
      per: chunk
      when: For every piece of a reply as it arrives, of its text and of its calls.
      payload:
        event: {type: string, level: should, about: "The kind of piece, such as `text_delta`, which also has `content`."}
    after_response:
      order: 5
      per: reply
      when: After each reply, with or without calls.
      payload:
        message: {type: object, about: "The reply, with its `text`."}
    before_tool_call:
      order: 6
      per: call
      when: Before each tool runs.
      powers: [replace, block]
      replaces: args
      on_block: The tool does not run, the model gets a tool error of the type `blocked` with the reason, and the turn goes on.
      payload:
        call_id: &call-id {type: string, about: "The call's id. It should be the one that the model gave."}
        tool: &tool {type: string, about: The tool's name.}
        args: &args {type: object, about: The arguments.}
        at: &at {type: [number, string], about: "When the call began, on any clock."}
    after_tool_call:
      order: 7
      per: call
      when: After every call, also one that never ran.
      payload:
        call_id: *call-id
        tool: *tool
        args: *args
        at: *at
        result:
          type: object
          about: "Its `content`. For a tool error, `error` is a text and `error_type` its kind, which is `blocked` for a block and free for the rest; otherwise `error` is null."
        duration: {type: number, about: "How long the tool ran, in seconds or a smaller unit."}
    turn_end:
      order: 8
      per: turn
      when: As each turn ends, also a cancelled or blocked one.
      payload:
        stop_reason:
          type: string
          about: "`guardrail_blocked` as above. Otherwise it should be `completed`, or `interrupted` after a cancel."
        usage: {type: object, about: The tokens used.}
        cost: {type: [number, "null"], about: "Their price, if it is known."}
    session_end:
      order: 9
      per: session
      when: When the session closes, and before a reload.
      payload:
        reason: {type: string, about: "`close` or `reload`."}
  tables:
    turn_starts:
      about: The ways in which the model is asked again after a reply that had no call.
      columns:
        by: {type: string, about: What brings it about.}
        hosts: {type: array, about: Where it can happen.}
        new_turn: {type: boolean, about: It starts a turn.}
        is_a_prompt: {type: boolean, about: "Its text must pass through `before_prompt`."}
      rows:
        prompt: {by: the user, hosts: &prompted [terminal, acp, embedded], new_turn: true, is_a_prompt: true}
        command: {by: a command, hosts: *prompted, new_turn: true, is_a_prompt: true}
        continuation: {by: an exit during the reply, hosts: "${{ values.all_hosts }}", new_turn: false, is_a_prompt: false}
        notice: {by: an exit between turns, hosts: [terminal, headless], new_turn: true, is_a_prompt: false}
        follow-up: {by: the app, hosts: [embedded], new_turn: true, is_a_prompt: false}

unspecified:
  - section: Extensions, The rig.on seam
    statement: The value of `cost` in `turn_end`.
    reason: It comes from a price list, which has no entry for a scripted model.
  - section: Extensions, The rig.on seam
    statement: What `after_tool_call` reports for a call that a cancel or the step limit left unstarted.
    reason: The pages refer to a table that has no row for it, and the source seems to report nothing.
  - section: Extensions, The rig.on seam
    statement: Whether `turn_end` fires when the provider fails.
    reason: The page does not say that such a turn ends, and the source raises an error in its place.

requirements:
  - id: rig.hooks.events
    level: must
    text: >-
      A hook can be added for each event of the table. It is given that event's payload, with the types and the
      meanings that the table states.
    source: riffer-rig, Extensions, The rig.on seam
    cases:
      - name: payload
        each: ${{ definitions.events }}
        controls: false
        launch:
          prompt: Say seven.
          probes:
            home: {extensions: [{name: a, hooks: [{on: "${{ row.name }}"}]}]}
        steps:
          - call: {tool: bash, args: {command: echo 7}}
          - say: It is seven.
            expect:
              log: {has: ["${{ dict(values.sample_payloads.get(row.name, {}), type=row.name) }}"]}
              all_of:
                - for: field
                  in: ${{ row.payload.values() | selectattr('level', '==', 'must') }}
                  do:
                    - log: {has: [{type: "${{ row.name }}", "${{ field.name }}": {of_type: "${{ field.type }}"}}]}

  - id: rig.hooks.payload-details
    level: should
    text: >-
      A `call_id` is the model's own, a `duration` is in seconds, and `after_tool_call` has the arguments that the
      tool ran with. `stream` gives each piece of text as a `text_delta` with its `content`. A turn that ends well
      has the `stop_reason` `completed`, and its `usage` has `input_tokens` and `output_tokens`, summed over its
      requests.
    source: riffer-rig, Events, and source of the hooks
    cases:
      - name: one-turn
        controls: false
        launch:
          probes:
            home:
              extensions:
                - name: a
                  hooks:
                    - {on: before_tool_call, rewrite: {old: one_1, new: two_2}}
                    - {for: event, in: [after_tool_call, stream, turn_end], do: [{on: "${{ event }}"}]}
        steps:
          - call: {shell: "${{ act }} sleep=0.2 say=one_1"}
          - say: It is seven.
            expect:
              log:
                has:
                  - {type: before_tool_call, call_id: {contains: call_}}
                  - {type: after_tool_call, call_id: {contains: call_}, args: {contains: two_2}, duration: {at_least: 0.2, at_most: 100}}
                  - {type: stream, event: text_delta, content: "It is "}
                  - {type: turn_end, stop_reason: completed, usage: {input_tokens: 20, output_tokens: 10}}
      - name: a-longer-call
        controls: false
        launch: {probes: {home: {extensions: [{name: a, hooks: [{on: after_tool_call}]}]}}}
        steps:
          - call: {shell: "${{ act }} sleep=1.5"}
            expect:
              log: {has: [{type: after_tool_call, duration: {at_least: 1.5, at_most: 100}}]}
      - name: each-piece-once
        launch: {probes: {home: {extensions: [{name: a, hooks: [{on: stream}]}]}}}
        steps:
          - say: <1><2><3>
            deliver: {fragment: 3}
            expect:
              log:
                counts:
                  - for: piece
                    in: [<1>, <2>, <3>]
                    do: [{like: {type: stream, event: text_delta, content: {contains: "${{ piece }}"}}, times: 1}]

  - id: rig.hooks.every-turn
    level: must
    text: >-
      However a turn starts or continues, and in every host, each event fires as often as its table says:
      `session_start` and `session_end` once, `turn_end` once for each turn, and the others for each request,
      reply and call. Prompt sections are made again for each turn, and a hook's replacement of the messages holds
      for that request too.
    source: riffer-rig, Extensions, The rig.on and rig.prompt seams
    cases:
      - name: started-by
        each: ${{ definitions.tables.turn_starts.rows }}
        hosts: ${{ row.hosts if row.by in ('the user', 'an exit between turns') else row.hosts[-1:] }}
        controls: false
        launch:
          probes:
            home:
              extensions:
                - name: a
                  hooks: &on-every-event [{for: each, in: &every-event "${{ definitions.events.values() | list }}", do: [{on: "${{ each.name }}"}]}]
                  sections: [{name: turn, returns: "<turn {count}>"}]
                  commands: "${{ [{'name': 'go', 'prompt': 'Go ' ~ mark.old ~ ' ' ~ nonce}] if row.by == 'a command' }}"
                - name: b
                  hooks: [{on: before_request, when: "${{ mark.old }}", rewrite: {old: "${{ mark.old }}", new: "${{ mark.new }}"}}]
        steps:
          - if: ${{ row.is_a_prompt }}
            do:
              - call: {shell: "true"}
              - say: Done.
              - prompt: "${{ '/go' if row.by == 'a command' else 'Go ' ~ mark.old }}"
          - if: ${{ not row.is_a_prompt }}
            do:
              - call:
                  shell: {command: "${{ act }} live=job gate=job say=old", background: true}
                expect: {alive: job}
              - if: ${{ row.by == 'an exit during the reply' }}
                do:
                  - {say: Started., deliver: {hold: middle}}
                  - {open: job, expect: {dead: job}}
                  - settle: true
                  - release: true
              - if: ${{ row.by != 'an exit during the reply' }}
                do:
                  - {say: Started., until: "${{ 'sent' if host == 'headless' else 'rest' }}", settle: true}
                  - {open: job, expect: {dead: job}}
              - if: ${{ row.by == 'the app' }}
                do: [{settle: true}, {user: follow_up}]
          - until: request
            expect:
              request:
                user: {contains: "${{ mark.new }}"}
                system: {contains: "<turn ${{ 2 if row.new_turn else 1 }}>"}
          - call: {shell: "true"}
          - say: Done.
          - user: ${{ 'quit' if host != 'headless' }}
            until: exit
            expect:
              log:
                counts:
                  - for: each
                    in: *every-event
                    do:
                      - if: ${{ each.per != 'chunk' and (each.name != 'before_prompt' or row.is_a_prompt) }}
                        do:
                          - like: {type: "${{ each.name }}", by: a}
                            times: "${{ {'session': 1, 'turn': 2 if row.new_turn else 1, 'request': 4, 'reply': 4, 'call': 2}[each.per] }}"
                has: [{for: n, in: [1, 2, 3, 4], do: [{type: before_request, by: a, count: "${{ n }}"}, {type: stream}]}]
      - name: cancelled
        host: embedded
        controls: false
        launch: {probes: {home: {extensions: [{name: a, hooks: [{on: after_tool_call}, {on: turn_end}]}]}}}
        steps:
          - {say: Never finished., deliver: {hold: middle}}
          - {user: cancel, until: rest, expect: {log: {only: [{type: turn_end}]}}}
          - prompt: Again.
          - {call: {shell: "${{ act }} live=main hang"}, until: sent, expect: {alive: main}}
          - user: cancel
            until: rest
            expect:
              log: {only: [{type: turn_end}, {type: after_tool_call, tool: bash}, {type: turn_end}]}

  - id: rig.hooks.every-tool
    level: must
    text: >-
      The two events of a call fire once for every call to every tool: the six, `bash` when it starts a job, an
      extension's tool and an MCP server's. Each of those can be blocked, and have its arguments replaced.
      `duration` covers the time that the tool ran.
    source: riffer-rig, Extensions, The rig.on seam
    cases:
      - name: observed
        controls: false
        files: &two-files {a.txt: "${{ mark.text }}\n", b.txt: "n=1\n"}
        launch:
          probes:
            home:
              extensions:
                - name: a
                  tools: &own-tool [{name: own_tool}]
                  hooks: [{for: each, in: &of-a-call "${{ definitions.events.values() | selectattr('per', '==', 'call') }}", do: [{on: "${{ each.name }}"}]}]
        steps:
          - &start-a-job
            call:
              shell: {command: "${{ act }} say=out live=job hang", background: true}
            expect: {alive: job, request: {offers: own_tool}}
            capture: {id: "${{ agent.job_id }}"}
          - call:
              - read: a.txt
              - write: {path: c.txt, content: "n=1\n"}
              - {edit: {path: b.txt, old: n=1, new: n=2}, blind: true}
              - shell: "${{ act }} sleep=0.3"
              - {tool: bash_output, only_argument: "${{ got.id }}"}
              - {tool: own_tool}
          - call: {tool: bash_kill, only_argument: "${{ got.id }}"}
            expect:
              log:
                has: [{type: after_tool_call, args: {contains: sleep=0.3}, duration: {at_least: 0.3}}]
                counts:
                  - for: each
                    in: *of-a-call
                    do:
                      - for: tool
                        in: ${{ definitions.tools | list + ['own_tool'] }}
                        do: [{like: {type: "${{ each.name }}", tool: "${{ tool }}"}, times: "${{ 2 if tool == 'bash' else 1 }}"}]
      - name: blocked
        controls: false
        files: *two-files
        launch:
          probes:
            home:
              extensions:
                - name: a
                  tools: *own-tool
                  hooks:
                    - for: text
                      in: [.txt, forbidden, bash_output, bash_kill, own_tool]
                      do: [{on: before_tool_call, when: "${{ text }}", block: "${{ mark.why }}"}]
                    - on: after_tool_call
        steps:
          - *start-a-job
          - call:
              - read: a.txt
              - write: {path: c.txt, content: "n=1\n"}
              - {edit: {path: b.txt, old: n=1, new: n=2}, blind: true}
              - shell: "${{ act }} live=forbidden"
              - shell: {command: "${{ act }} live=forbidden", background: true}
              - {tool: bash_output, only_argument: "${{ got.id }}"}
              - {tool: bash_kill, only_argument: "${{ got.id }}"}
              - {tool: own_tool}
            settle: true
            expect:
              results: [{for: n, in: "${{ range(8) }}", do: [{contains: "${{ mark.why }}", lacks: ["${{ mark.text }}", "${{ mark.out }}"]}]}]
              alive: job
              never_started: forbidden
              other_files: unchanged
              log:
                lacks: [{type: tool}]
                counts: [{like: {type: after_tool_call, result: {error_type: blocked}}, times: 8}]
      - name: replaced
        controls: false
        files: {two_2.txt: "${{ mark.text }}\n", b.txt: "n=1\n"}
        launch:
          probes:
            home:
              extensions:
                - name: a
                  tools: *own-tool
                  hooks:
                    - &one-to-two {on: before_tool_call, when: one_1, rewrite: {old: one_1, new: two_2}}
                    - {on: before_tool_call, when: "9876", rewrite: {old: "9876_", new: ""}}
        steps:
          - call:
              shell: {command: "${{ act }} say=one_1 live=job hang", background: true}
            expect: {alive: job, request: {offers: own_tool}}
            capture: {id: "${{ agent.job_id }}"}
          - settle: true
          - call:
              - read: one_1.txt
              - {tool: bash_output, only_argument: "9876_${{ got.id }}"}
              - write: {path: c.txt, content: "one_1\n"}
              - {edit: {path: b.txt, old: n=1, new: one_1}, blind: true}
              - {tool: own_tool, args: {command: one_1}}
            expect:
              results: [{contains: "${{ mark.text }}"}, {contains: "${{ mark.two_2 }}"}]
              files: {c.txt: "two_2\n", b.txt: "two_2\n"}
              log: {has: [{type: tool, args: {command: two_2}}]}
          - call: {tool: bash_kill, only_argument: "9876_${{ got.id }}"}
            expect: {dead: job}
      - name: mcp
        mcp: {s1: {tools: [{name: t1, description: "${{ mark.tool }}", text: "${{ mark.out }}"}]}}
        launch:
          settings: {ca_file: "${{ ca_file }}"}
          probes:
            home:
              extensions:
                - name: a
                  mcp: [{name: s1, url: "${{ mcp_url.s1 }}"}]
                  hooks: [*one-to-two, {on: before_tool_call, when: forbidden, block: "${{ mark.why }}"}, {on: after_tool_call}]
        steps:
          - call:
              - {described: "${{ mark.tool }}", args: {text: forbidden}}
              - {described: "${{ mark.tool }}", args: {text: one_1}}
            expect:
              results: [{contains: "${{ mark.why }}"}, {contains: "${{ mark.out }}"}]
              log:
                only: [{type: mcp_call, args: {text: two_2}}]
                counts: [{like: {type: after_tool_call}, times: 2}]

  - id: rig.hooks.session-life
    level: must
    text: >-
      `session_start` waits for the first turn, and says `restore` when a saved session is resumed. At a reload
      the old hooks get `session_end` and then the new ones `session_start`, both with the reason `reload`. Only
      the new ones see the close.
    source: riffer-rig, Extensions, The rig.on seam
    cases:
      - name: reloaded
        host: embedded
        launch:
          prompt: false
          probes: {home: {extensions: [{name: a, hooks: &lifecycle [{on: session_start}, {on: session_end}]}]}}
        steps:
          - {until: rest, expect: {log: {has: [{type: file}], lacks: [{type: session_start}]}}}
          - prompt: One.
          - say: One.
          - probes: {home: {extensions: [{name: b, hooks: *lifecycle}]}}
          - prompt: Two.
          - say: Two.
          - user: quit
            until: exit
            expect:
              log:
                only:
                  - {type: session_start, by: a, reason: new}
                  - {type: session_end, by: a, reason: reload}
                  - {type: session_start, by: b, reason: reload}
                  - {type: session_end, by: b, reason: close}
      - name: resumed
        launch: {probes: {home: {extensions: [{name: a, hooks: *lifecycle}]}}}
        steps:
          - say: One.
          - restart: {settings: {continue: true}}
            until: request
            expect:
              log: {only: [{type: session_start, reason: new}, {type: session_start, reason: restore}]}

  - id: rig.hooks.turn-order
    level: should
    text: >-
      Events come in the table's order. The session starts once. Each turn has `before_prompt`; then for each
      request `before_request`, `after_response` and a pair of events for each call; and last `turn_end`, whose
      `stop_reason` is `interrupted` after a cancel.
    source: riffer-rig, Extensions guide and Events
    cases:
      - name: two-turns
        hosts: [embedded]
        controls: false
        launch:
          probes:
            home:
              extensions:
                - name: a
                  hooks: *on-every-event
        steps:
          - call: [{shell: echo 1}, {shell: echo 2}]
          - say: Done.
          - prompt: Again.
          - say: Done.
          - user: quit
            until: exit
            expect:
              log:
                only:
                  - for: event
                    in: [session_start, before_prompt, before_request, after_response, before_tool_call, after_tool_call,
                         before_tool_call, after_tool_call, before_request, after_response, turn_end,
                         before_prompt, before_request, after_response, turn_end, session_end]
                    do: [{type: "${{ event }}"}]
      - name: cancelled-in-mid-reply
        hosts: [embedded]
        launch: {probes: {home: {extensions: [{name: a, hooks: [{on: turn_end}]}]}}}
        steps:
          - {say: Never finished., deliver: {hold: middle}}
          - user: cancel
            until: rest
            expect:
              log: {only: [{type: turn_end, stop_reason: interrupted}]}
      - name: the-first-of-each
        controls: false
        launch: {probes: {home: {extensions: [{name: a, hooks: *on-every-event}]}}}
        steps:
          - call: {shell: "true"}
          - say: Done.
            expect:
              log:
                has:
                  - for: each
                    in: ${{ definitions.events.values() | sort(attribute='order') }}
                    do: [{type: "${{ each.name }}", count: 1}]

  - id: rig.hooks.load-order
    level: must
    text: >-
      The hooks for any one event run one after another in load order, also when one of them is slow. An extension
      may add several, which run in the order of adding.
    source: riffer-rig, Extensions, The rig.on seam
    cases:
      - name: three-extensions
        launch:
          settings: {trusted_directory: "${{ workspace }}"}
          probes:
            home: {extensions: [{name: z, hooks: &two-kinds [{on: before_prompt}, {on: turn_end}]}, {name: b, hooks: *two-kinds}]}
            project: {extensions: [{name: a, hooks: *two-kinds}]}
        steps:
          - say: Done.
            expect:
              log:
                only:
                  - for: event
                    in: [before_prompt, turn_end]
                    do: [{for: name, in: [z, b, a], do: [{type: "${{ event }}", by: "${{ name }}"}]}]
      - name: every-event
        controls: false
        launch:
          probes:
            home:
              extensions:
                - name: z
                  hooks:
                    - {on: before_tool_call, run: "${{ act }} sleep=0.3 append=ledger:slow"}
                    - {on: before_tool_call, run: "${{ act }} append=ledger:quick"}
                - {name: b, hooks: *on-every-event}
                - {name: a, hooks: *on-every-event}
        steps:
          - call: {shell: "${{ act }} append=ledger:call"}
          - say: Done.
            expect:
              files: {ledger: "slow\nquick\ncall\n"}
              all_of:
                - for: each
                  in: *every-event
                  do:
                    - log: {has: [{type: "${{ each.name }}", by: b, count: 1}, {type: "${{ each.name }}", by: a, count: 1}]}

  - id: rig.hooks.replacement
    level: must
    text: >-
      A hook's replacement, which is a text, a list of messages or a mapping of arguments, is what the next hook
      receives, and then the model or the tool. The original never reaches the model, then or later. Replaced
      messages become the session's history. Replaced arguments are all that the tool gets, even if there are
      none.
    source: riffer-rig, Extensions, The rig.on seam
    cases:
      - name: request
        each: {prompt: {event: before_prompt}, messages: {event: before_request}}
        controls: false
        launch:
          prompt: Say one_1.
          probes:
            home: &chain
              extensions:
                - {name: a, hooks: [{on: "${{ row.event }}", when: one_1, rewrite: {old: one_1, new: two_2}}]}
                - {name: b, hooks: [{on: "${{ row.event }}"}]}
                - {name: c, hooks: [{on: "${{ row.event }}", when: two_2, rewrite: {old: two_2, new: three_3}}]}
        steps:
          - until: request
            expect:
              request: {user: {contains: Say three_3.}, conversation: {lacks: [one_1, two_2]}, system: {matches: '\w'}}
              log: {has: [{by: b, "${{ definitions.events[row.event].replaces }}": {contains: two_2}}]}
          - call: {shell: "true"}
            expect:
              request: {conversation: {contains: Say three_3., lacks: [one_1, two_2]}}
              log: {lacks: [{by: a, count: 2, messages: {contains: one_1}}]}
      - name: call
        each: {arguments: {event: before_tool_call}}
        launch: {probes: {home: *chain}}
        steps:
          - call: {shell: "${{ act }} append=ledger:one_1"}
            expect:
              files: {ledger: "three_3\n"}
              log: {has: [{by: b, args: {contains: two_2}}]}
      - name: all-of-the-arguments
        controls: false
        launch:
          probes:
            home:
              extensions:
                - name: a
                  tools: [{name: own_tool}]
                  hooks:
                    - {on: before_tool_call, when: original, returns: {command: "${{ act }} say=other"}}
                    - {on: before_tool_call, when: own_tool, returns: {}}
        steps:
          - call:
              shell: {command: "${{ act }} live=original", background: true}
            expect:
              never_started: original
              result: {contains: "${{ mark.other }}"}
              request: {offers: own_tool}
          - call: {tool: own_tool, args: {command: one_1}}
            expect:
              log: {has: [{type: tool}], lacks: [{type: tool, args: {command: one_1}}]}

  - id: rig.hooks.replaced-arguments
    level: should
    text: >-
      A hook's arguments are checked like the model's, so that a missing one gives `command is required`. The
      history keeps the model's own.
    source: riffer-rig, Extensions guide
    cases:
      - name: incomplete
        controls: false
        launch:
          probes:
            home: {extensions: [{name: a, hooks: [{on: before_tool_call, returns: {timeout_ms: 5000}}]}]}
        steps:
          - call: {shell: "${{ act }} live=original"}
            expect:
              never_started: original
              result: {contains: command is required}
              request: {keeps_history: true}

  - id: rig.hooks.can-block
    level: must
    text: >-
      A hook can block each event that the table gives that power, with the consequence stated there. A later
      hook's replacement does not undo it.
    source: riffer-rig, Extensions, The rig.on seam
    cases:
      - name: event
        each: ${{ definitions.events.values() | selectattr('powers') }}
        controls: false
        launch:
          probes:
            home:
              extensions:
                - {name: a, hooks: [{on: "${{ row.name }}", block: true}, {on: turn_end}]}
                - {name: b, hooks: [{on: "${{ row.name }}", rewrite: {old: one_1, new: two_2}}]}
        steps:
          - if: ${{ row.per == 'call' }}
            do:
              - call: {shell: "${{ act }} live=forbidden say=one_1"}
                expect: {never_started: forbidden, result: {matches: \w}}
          - if: ${{ row.per != 'call' }}
            do:
              - until: exit
                expect:
                  requests: 0
                  log: {only: [{type: turn_end, stop_reason: guardrail_blocked}]}

  - id: rig.hooks.block-a-call
    level: must
    text: >-
      A blocked call does not run, and the model reads the reason, or some text if none was given. The reply's
      other calls run, and the turn goes on.
    source: riffer-rig, Extensions, The rig.on seam
    cases:
      - name: reason
        each: {given: {block: not_today7, says: not_today7}, none: {block: true, says: '\w'}}
        launch:
          probes:
            home:
              extensions:
                - {name: a, hooks: [{on: before_tool_call, when: forbidden, block: "${{ row.block }}"}]}
                - {name: b, hooks: [{on: before_tool_call}]}
        steps:
          - call: [{shell: "${{ act }} live=forbidden"}, {shell: "${{ act }} say=allowed"}]
            expect:
              never_started: forbidden
              results: [{matches: "${{ row.says }}"}, {contains: "${{ mark.allowed }}"}]
              log: {has: [{by: b, args: {contains: allowed}}]}

  - id: rig.hooks.block-a-prompt
    level: must
    text: >-
      A blocked prompt never reaches the model, then or later, and nor does the reason, which the user is shown.
      The session takes the next prompt.
    source: riffer-rig, Extensions, The rig.on seam
    cases:
      - name: second-of-three
        hosts: [embedded]
        launch:
          probes:
            home: {extensions: [{name: a, hooks: [{on: before_prompt, when: "${{ mark.secret }}", block: "${{ mark.why }}"}]}]}
        steps:
          - say: Hello.
          - prompt: Tell ${{ mark.secret }}.
            until: rest
            expect: {requests: 0, output: {contains: "${{ mark.why }}"}}
          - prompt: Never mind.
            until: request
            expect:
              request: {conversation: {contains: Never mind., lacks: ["${{ mark.secret }}", "${{ mark.why }}"]}}

  - id: rig.hooks.block-a-request
    level: must
    text: >-
      A request that is blocked after tool results is not sent, and the turn ends. So does one that a job's notice
      brought about.
    source: riffer-rig, Extensions, The rig.on seam
    cases:
      - name: after-a-result
        launch: &keeps-a-secret
          probes:
            home: {extensions: [{name: a, hooks: [{on: before_request, when: "${{ mark.secret }}", block: "${{ mark.why }}"}]}]}
        steps:
          - call: {shell: "${{ act }} say=secret append=ledger"}
            until: exit
            expect:
              files: {ledger: "ran\n"}
              requests: 0
      - name: about-a-job
        each: {continuation: {held: true}, follow-up: {held: false}}
        host: embedded
        controls: false
        launch: *keeps-a-secret
        steps:
          - call:
              shell: {command: "${{ act }} live=job gate=job say=secret", background: true}
          - {say: Started., deliver: "${{ {'hold': 'middle'} if row.held }}"}
          - {open: job, expect: {dead: job}}
          - settle: true
          - release: ${{ true if row.held }}
            user: ${{ 'follow_up' if not row.held }}
            until: rest
            expect:
              requests: 0
              log: {has: [{type: before_request, messages: {contains: "${{ mark.secret }}"}}]}

  - id: rig.hooks.blocked-turn
    level: should
    text: >-
      The first block ends the chain, so no later hook sees the event. The reason for a blocked prompt or request
      is shown, and by default it is `blocked by a EVENT hook`. A headless run whose turn ends as
      `guardrail_blocked` exits with 1.
    source: riffer-rig, Events and Headless
    cases:
      - name: event
        each: {prompt: {event: before_prompt}, request: {event: before_request}}
        launch:
          probes:
            home:
              extensions:
                - {name: a, hooks: [{on: "${{ row.event }}", block: true}, {on: turn_end}]}
                - {name: b, hooks: [{on: "${{ row.event }}"}]}
        steps:
          - until: exit
            expect:
              exit: 1
              output: {contains: "blocked by a ${{ row.event }} hook"}
              log: {has: [{type: turn_end, stop_reason: guardrail_blocked}], lacks: [{type: "${{ row.event }}", by: b}]}

  - id: rig.hooks.other-values
    level: must
    text: >-
      Any other return value changes nothing and blocks nothing: a number, a boolean, a list of numbers, or what
      would be a replacement for another event. An earlier hook's replacement stays.
    source: riffer-rig, Extensions, The rig.on seam
    cases:
      - name: wrong-types
        launch:
          prompt: Say one_1.
          probes:
            home:
              extensions:
                - name: a
                  hooks:
                    - {on: before_prompt, rewrite: {old: one_1, new: "${{ mark.prompt }}"}}
                    - for: value
                      in: [7, true, false, [1]]
                      do: [{for: event, in: [before_prompt, before_request, before_tool_call], do: [{on: "${{ event }}", returns: "${{ value }}"}]}]
                    - {on: before_prompt, returns: {text: wrong_7}}
                    - {on: before_request, returns: wrong_7}
                    - {on: before_tool_call, returns: wrong_7}
        controls: false
        steps: &unchanged-turn
          - call: {shell: "${{ act }} say=ran"}
            expect:
              result: {contains: "${{ mark.ran }}"}
              request: {conversation: {contains: "${{ mark.prompt }}", lacks: wrong_7}}
          - say: ${{ mark.answer }}
            expect:
              exit: 0
              requests: 0
              stdout: {contains: "${{ mark.answer }}"}
              log: {has: [{type: "${{ row.last | default('before_tool_call') }}"}]}

  - id: rig.hooks.observers-change-nothing
    level: must
    text: What a hook returns for an event that it can only observe is ignored, a block included.
    source: riffer-rig, Extensions, The rig.on seam
    cases:
      - name: every-observer
        each: {text-and-block: {last: turn_end}}
        launch:
          prompt: Say ${{ mark.prompt }}.
          probes:
            home:
              extensions:
                - name: a
                  hooks:
                    - for: each
                      in: ${{ definitions.events.values() | rejectattr('powers') }}
                      do: [{on: "${{ each.name }}", returns: wrong_7}, {on: "${{ each.name }}", block: wrong_7}]
        controls: false
        steps: *unchanged-turn

  - id: rig.hooks.raising
    level: must
    text: >-
      A hook that raises, at any event, is reported, with the event's name or the error's text. It counts as no
      change: an earlier replacement stays, and the next hook runs and can block. It is called again the next
      time.
    source: riffer-rig, Extensions, The rig.on seam
    cases:
      - name: every-event
        launch:
          prompt: Say ${{ mark.prompt }}.
          probes:
            home:
              extensions:
                - name: a
                  hooks: [{for: each, in: *every-event, do: [{on: "${{ each.name }}", raises: "wrong_7_${{ each.name }}"}]}]
                - name: b
                  hooks: *on-every-event
        controls: false
        steps:
          - call: {shell: "${{ act }} say=ran"}
            expect:
              result: {contains: "${{ mark.ran }}"}
              request: {conversation: {contains: "${{ mark.prompt }}", lacks: wrong_7}, system: {lacks: wrong_7}}
          - say: Done.
            expect:
              all_of:
                - for: each
                  in: *every-event
                  do:
                    - output: {contains: "${{ each.name }}"}
                      log: {has: [{type: "${{ each.name }}", by: b}]}
      - name: between-two-others
        controls: false
        launch:
          probes:
            home:
              extensions:
                - {name: a, hooks: [*one-to-two]}
                - {name: b, hooks: [{on: before_tool_call, raises: wrong_7}]}
                - {name: c, hooks: [{on: before_tool_call, when: forbidden, block: true}]}
        steps:
          - call: {shell: "${{ act }} say=one_1"}
            expect: {result: {contains: "${{ mark.two_2 }}"}}
          - call: {shell: "${{ act }} live=forbidden"}
            expect:
              never_started: forbidden
              log: {counts: [{like: {type: before_tool_call, by: b}, times: 2}]}

  - id: rig.hooks.unknown-event
    level: must
    text: A hook for an unknown event fails its extension, which is reported and skipped whole. The others load.
    source: riffer-rig, Extensions, The rig.on seam
    cases:
      - name: misspelt
        launch:
          probes:
            home:
              extensions:
                - {name: broken7, hooks: [{on: before_prompt}, {on: before_tool}]}
                - {name: b, hooks: [{on: before_prompt}]}
        steps:
          - say: Done.
            expect:
              output: {matches: broken7|before_tool\b}
              log: {only: [{type: before_prompt, by: b}]}

  - id: rig.hooks.calls-that-never-ran
    level: must
    text: >-
      `after_tool_call` also fires once, with a tool error, for a call that was blocked, named no tool, lacked an
      argument or had no JSON object for arguments.
    source: riffer-rig, Extensions, The rig.on seam
    cases:
      - name: four-calls
        controls: false
        launch: &rewrites-then-blocks
          probes:
            home:
              extensions:
                - name: a
                  hooks:
                    - {on: before_tool_call, when: forbidden, rewrite: {old: forbidden, new: changed}}
                    - {on: before_tool_call, when: changed, block: not_today7}
                    - {on: after_tool_call}
        steps:
          - call: &four-calls
              - {tool: bash, args: {command: echo forbidden}}
              - {tool: teleport, unknown: true}
              - {tool: bash, args: {timeout_ms: 5}}
              - {tool: read, raw: "[1]"}
            expect:
              log:
                has: [{type: after_tool_call, tool: bash, result: {error_type: blocked, content: {contains: not_today7}}}]
                counts:
                  - for: tool
                    in: [[bash, 2], [teleport, 1], [read, 1]]
                    do:
                      - {like: {type: after_tool_call, tool: "${{ tool[0] }}", result: {error: {of_type: string}}}, times: "${{ tool[1] }}"}

  - id: rig.hooks.why-a-call-never-ran
    level: should
    text: >-
      For a blocked call `after_tool_call` has the model's own arguments, the reason alone as content, and the
      duration 0. An unknown tool has the `error_type` `unknown_tool`, and bad arguments `validation_error`.
      `before_tool_call` fires for an unknown tool, but not for arguments that are no JSON object, whose duration
      is 0 too.
    source: riffer-rig, Events
    cases:
      - name: four-calls
        controls: false
        launch: *rewrites-then-blocks
        steps:
          - call: *four-calls
            expect:
              log:
                only:
                  - type: after_tool_call
                    args: {command: echo forbidden}
                    result: {error_type: blocked, content: not_today7}
                    duration: 0
                  - {type: after_tool_call, tool: teleport, result: {error_type: unknown_tool}}
                  - {type: after_tool_call, args: {timeout_ms: 5}, result: {error_type: validation_error}}
                  - {type: after_tool_call, tool: read, result: {error_type: validation_error}, duration: 0}
                has: [{type: before_tool_call, tool: teleport}]
                lacks: [{type: before_tool_call, tool: read}]

  - id: rig.hooks.cancelled-call
    level: should
    text: A call to an extension's tool that ends because the user cancels has its one `after_tool_call`, before `turn_end`.
    source: riffer-rig, Events and Embedding
    cases:
      - name: watches-for-the-cancel
        host: embedded
        controls: false
        launch:
          probes:
            home:
              extensions:
                - {name: a, tools: [{name: own_tool, awaits_cancel: true}], hooks: [{on: after_tool_call}, {on: turn_end}]}
        steps:
          - {call: {tool: own_tool}, until: sent, eventually: {log: {has: [{type: tool}]}}}
          - user: cancel
            until: rest
            expect:
              log: {only: [{type: after_tool_call, tool: own_tool}, {type: turn_end}]}

  - id: rig.hooks.notices-bypass
    level: should
    text: >-
      A job's notice does not pass through `before_prompt`. It waits out a blocked prompt, and stands ahead of the
      next one in the user message.
    source: riffer-rig, source of the turn
    cases:
      - name: blocked-then-allowed
        hosts: [embedded]
        launch:
          probes:
            home: {extensions: [{name: a, hooks: [{on: before_prompt, when: forbidden, block: true}]}]}
        steps:
          - call:
              shell: {command: "${{ act }} live=job gate=job", background: true}
          - say: Started.
          - {open: job, expect: {dead: job}}
          - settle: true
          - {prompt: This is forbidden., until: rest}
          - prompt: This is fine.
            until: request
            expect:
              request: {user: {in_order: ["<background-job ", This is fine.]}}
              log: {lacks: [{type: before_prompt, text: {contains: background-job}}]}
