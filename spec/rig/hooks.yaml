format: 1
values:
  # Each event's kind, its payload in the first case below, and what a hook may return.
  events:
    session-start: {event: session_start, kind: lifecycle, payload: {reason: new, id: {contains: "-"}}}
    session-end: {event: session_end, kind: lifecycle, payload: {reason: close}}
    before-prompt: {event: before_prompt, kind: can change, returns: text, payload: {text: {contains: Say seven.}}}
    before-request:
      {event: before_request, kind: can change, returns: messages, payload: {messages: {contains: '"role": "system"'}}}
    before-tool-call:
      {event: before_tool_call, kind: can change, returns: args, payload: {tool: bash, args: {command: echo 7}, call_id: {contains: call_}}}
    after-tool-call:
      event: after_tool_call
      kind: observe
      payload: {tool: bash, args: {command: echo 7}, call_id: {contains: call_}, result: {content: "7", error_type: null}}
    after-response: {event: after_response, kind: observe, payload: {message: {text: It is seven.}}}
    turn-end: {event: turn_end, kind: observe, payload: {stop_reason: completed, usage: {input_tokens: 20, output_tokens: 10}}}
    stream: {event: stream, kind: observe, payload: {event: text_delta, content: "It is "}}

unspecified:
  - section: Extensions, The rig.on seam
    statement: The value of `cost` in `turn_end`.
    reason: It comes from a price list, which has no entry for a scripted model.
  - section: Extensions, The rig.on seam
    statement: What `after_tool_call` reports for a call that a cancel or the step limit left unstarted.
    reason: The pages refer to a table that has no row for it, and the source seems to report nothing.

requirements:
  - id: rig.hooks.events
    level: must
    text: A hook can be added for each of the nine events, and is given that event's payload.
    source: riffer-rig, Extensions, The rig.on seam
    cases:
      - name: payload
        each: ${{ values.events }}
        controls: false
        launch:
          prompt: Say seven.
          probes:
            home: {extensions: [{name: a, hooks: [{on: "${{ row.event }}"}]}]}
        steps:
          - call: {tool: bash, args: {command: echo 7}}
          - say: It is seven.
            expect:
              log: {has: ["${{ dict(row.payload, type=row.event) }}"]}

  - id: rig.hooks.turn-order
    level: should
    text: >-
      The session starts once. Each turn has `before_prompt`; then for each step `before_request`,
      `after_response` and a pair of events for each call; and last `turn_end`.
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
                  hooks: [{for: row, in: "${{ values.events.values() | list }}", do: [{on: "${{ row.event }}"}]}]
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

  - id: rig.hooks.load-order
    level: must
    text: "Hooks for one event run in load order: the home file's before the project's, and each file's as written."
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

  - id: rig.hooks.replacement
    level: must
    text: What a hook returns replaces the prompt, the messages or the arguments, and the next hook receives it.
    source: riffer-rig, Extensions, The rig.on seam
    cases:
      - name: request
        each: {prompt: {event: before_prompt, field: text}, messages: {event: before_request, field: messages}}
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
              log: {has: [{by: b, "${{ row.field }}": {contains: two_2}}]}
      - name: call
        each: {arguments: {event: before_tool_call}}
        launch: {probes: {home: *chain}}
        steps:
          - call: {shell: "${{ act }} append=ledger:one_1"}
            expect:
              files: {ledger: "three_3\n"}
              log: {has: [{by: b, args: {contains: two_2}}]}

  - id: rig.hooks.replaced-arguments
    level: should
    text: A hook's arguments replace all of the model's, and are checked like them. The history keeps the model's own.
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

  - id: rig.hooks.block-a-call
    level: must
    text: A blocked call does not run, the model reads the reason, no later hook sees it, and the turn goes on.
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
              log:
                has: [{by: b, args: {contains: allowed}}]
                lacks: [{by: b, args: {contains: forbidden}}]

  - id: rig.hooks.block-a-prompt
    level: must
    text: A blocked prompt never reaches the model, then or later, and the user is shown the reason.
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
    text: A blocked request is not sent, the turn ends, and the user is shown the reason.
    source: riffer-rig, Extensions, The rig.on seam
    cases:
      - name: after-a-result
        launch:
          probes:
            home: {extensions: [{name: a, hooks: [{on: before_request, when: "${{ mark.secret }}", block: "${{ mark.why }}"}]}]}
        steps:
          - call: {shell: "${{ act }} say=secret append=ledger"}
            until: exit
            expect:
              files: {ledger: "ran\n"}
              requests: 0
              output: {contains: "${{ mark.why }}"}

  - id: rig.hooks.blocked-turn
    level: should
    text: A turn whose prompt or first request is blocked ends as `guardrail_blocked`, and a headless run exits with 1.
    source: riffer-rig, Events and Headless
    cases:
      - name: event
        each: {prompt: {event: before_prompt}, request: {event: before_request}}
        launch:
          probes:
            home: {extensions: [{name: a, hooks: [{on: "${{ row.event }}", block: true}, {on: turn_end}]}]}
        steps:
          - until: exit
            expect:
              exit: 1
              output: {contains: "blocked by a ${{ row.event }} hook"}
              log: {has: [{type: turn_end, stop_reason: guardrail_blocked}]}

  - id: rig.hooks.other-values
    level: must
    text: Any other return value changes nothing.
    source: riffer-rig, Extensions, The rig.on seam
    cases:
      - name: wrong-types
        launch:
          prompt: Say ${{ mark.prompt }}.
          probes:
            home:
              extensions:
                - name: a
                  hooks:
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
    text: What an observe or lifecycle hook returns is ignored, a block included.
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
                      in: ${{ values.events.values() | rejectattr('kind', '==', 'can change') | list }}
                      do: [{on: "${{ each.event }}", returns: wrong_7}, {on: "${{ each.event }}", block: wrong_7}]
        controls: false
        steps: *unchanged-turn

  - id: rig.hooks.raising
    level: must
    text: A hook that raises is reported to the user and never to the model. It counts as no change, and the next hook runs.
    source: riffer-rig, Extensions, The rig.on seam
    cases:
      - name: every-event
        launch:
          prompt: Say ${{ mark.prompt }}.
          probes:
            home:
              extensions:
                - name: a
                  hooks: [{for: each, in: &every-event "${{ values.events.values() | list }}", do: [{on: "${{ each.event }}", raises: "wrong_7_${{ each.event }}"}]}]
                - name: b
                  hooks: [{for: each, in: *every-event, do: [{on: "${{ each.event }}"}]}]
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
                    - output: {contains: "wrong_7_${{ each.event }}"}
                      log: {has: [{type: "${{ each.event }}", by: b}]}

  - id: rig.hooks.unknown-event
    level: must
    text: A hook for an unknown event fails its extension, and no other.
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
              output: {contains: broken7}
              log: {only: [{type: before_prompt, by: b}]}

  - id: rig.hooks.calls-that-never-ran
    level: must
    text: "`after_tool_call` also reports a call that was blocked, named no tool or had broken arguments, with the kind of error."
    source: riffer-rig, Extensions, The rig.on seam, and Events
    cases:
      - name: four-calls
        controls: false
        launch:
          probes:
            home:
              extensions:
                - name: a
                  hooks:
                    - {on: before_tool_call, when: forbidden, rewrite: {old: forbidden, new: changed}}
                    - {on: before_tool_call, when: changed, block: not_today7}
                    - {on: after_tool_call}
        steps:
          - call:
              - {tool: bash, args: {command: echo forbidden}}
              - {tool: teleport, unknown: true}
              - {tool: bash, args: {timeout_ms: 5}}
              - {tool: read, raw: "[1]"}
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

  - id: rig.hooks.notices-bypass
    level: should
    text: A job's notice does not pass through `before_prompt`, and a blocked prompt leaves it waiting.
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
