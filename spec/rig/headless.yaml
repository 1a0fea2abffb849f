format: 1
definitions:
  tables:
    json_events:
      about: What `--json` prints, in the order of a turn. There may be further events and fields.
      columns:
        when: {type: string, about: When it is printed.}
        fields: {type: string, level: should, about: "What it has beside `type`, which is the row's name."}
      rows:
        session_start: {when: First., fields: The hook's payload.}
        tool_call_delta: {when: For each piece of a call., fields: "`name`, the tool's."}
        tool_call_done: {when: When a call is whole., fields: "`name`."}
        before_tool_call: {when: Before the tool runs., fields: The hook's payload.}
        after_tool_call: {when: After it., fields: "The hook's payload. A success has null for `error_type` too."}
        text_delta: {when: For each piece of text., fields: "`content`, that piece."}
        text_done: {when: When the text is whole., fields: "`content`, all of it."}
        token_usage_done: {when: After each reply., fields: "`token_usage`, with that request's `input_tokens` and `output_tokens`."}
        notify: {when: "For each report to the user, at any point.", fields: "`message`, and a `level`, which is `info`, `warning` or `error`."}
        turn_end: {when: Last in a turn., fields: "The hook's payload, with the tokens of all its requests."}
        error: {when: "Last, if the provider fails.", fields: Any.}

requirements:
  - id: rig.headless.exit-status
    level: should
    text: >-
      A headless run exits with 0 when its turn completes, 1 when the provider refuses the request, 2 on an
      unknown flag or no prompt, 3 when the token limit or a content filter stops the reply, and 130 on SIGINT.
    source: riffer-rig, Headless
    cases:
      - name: reply
        each:
          completed: {deliver: {}, status: 0}
          refused: {deliver: {status: 401}, status: 1}
          token-limit: {deliver: {finish: length}, status: 3}
          content-filter: {deliver: {finish: content_filter}, status: 3}
        steps:
          - say: Here it is.
            deliver: ${{ row.deliver }}
            expect: {exit: "${{ row.status }}"}
      - name: unknown-flag
        launch: {settings: {unknown_flag: true}}
        steps:
          - until: exit
            expect: {exit: 2, requests: 0}
      - name: no-prompt
        launch: {prompt: false}
        steps:
          - until: exit
            expect: {exit: 2, requests: 0}
      - name: sigint
        steps:
          - say: This reply never ends.
            deliver: {hold: middle}
          - signal: INT
            until: exit
            expect: {exit: 130}

  - id: rig.headless.max-steps
    level: should
    text: >-
      `--max-steps N` allows N model calls in a turn. A turn that needs more ends with status 3, and the calls of
      its last reply do not run.
    source: riffer-rig, CLI and Headless; riffer, source of the agent's loop
    cases:
      - name: last-step
        each:
          answers: {reply: {call: []}, status: 0}
          calls-again: {reply: {call: {read: a.txt}}, status: 3}
        controls: false
        launch: {settings: {max_steps: 2}}
        files: {a.txt: "1\n"}
        steps:
          - call: {read: a.txt}
          - say: Nearly there.
            call: ${{ row.reply.call }}
            until: exit
            expect: {exit: "${{ row.status }}", requests: 0}
      - name: nobody-would-read-the-result
        controls: false
        launch: {settings: {max_steps: 2}}
        steps:
          - call: {shell: "${{ act }} append=ledger:n1"}
          - call: {shell: "${{ act }} append=ledger:n2"}
            until: exit
            expect: {files: {ledger: "n1\n"}}

  - id: rig.headless.piped-input
    level: should
    text: Piped input is added to the prompt, after it and a blank line, or is the prompt if there is no other.
    source: riffer-rig, Headless
    cases:
      - name: after-the-prompt
        launch: {prompt: Sum this up., piped: "${{ mark.piped }}\n"}
        steps:
          - until: request
            expect:
              request: {user: {matches: 'Sum this up\..*\n\n${{ mark.piped }}'}}
      - name: alone
        launch: {prompt: false, piped: "${{ mark.piped }}"}
        steps:
          - until: exit
            expect:
              request: {user: {contains: "${{ mark.piped }}"}}

  - id: rig.headless.only-replies-on-stdout
    level: should
    text: Standard output holds the model's words and nothing else.
    source: riffer-rig, Headless
    cases:
      - name: with-a-call-and-a-warning
        launch: {settings: {tools: [bash, wirte]}}
        steps:
          - call: {shell: "${{ act }} say=tool"}
          - say: ${{ mark.answer }}
            expect:
              stdout: {matches: '\A\s*${{ mark.answer }}\s*\Z'}

  - id: rig.headless.json-events
    level: should
    text: With `--json`, standard output holds the events of the table, each as one line of JSON, and nothing but events.
    source: riffer-rig, Headless and Events
    cases:
      - name: a-turn-with-a-call
        controls: false
        launch: {settings: {json_output: true}}
        steps:
          - call: {tool: bash, args: {command: "echo 7"}}
          - say: All done.
            deliver: {fragment: 4}
            expect:
              stdout: {matches: '\A(\{.*\}\n)+\Z'}
              events:
                - {type: session_start, reason: new}
                - {type: tool_call_delta, name: bash}
                - {type: tool_call_done, name: bash}
                - {type: before_tool_call, tool: bash, args: {command: "echo 7"}}
                - {type: after_tool_call, tool: bash, result: {content: "7", error: null, error_type: null}}
                - {type: text_delta, content: "All "}
                - {type: text_done, content: All done.}
                - {type: token_usage_done, token_usage: {input_tokens: 10, output_tokens: 5}}
                - {type: turn_end, stop_reason: completed, usage: {input_tokens: 20, output_tokens: 10}}
      - name: fatal-error
        launch: {settings: {json_output: true}}
        steps:
          - say: Never delivered.
            deliver: {status: 401}
            expect:
              events: [{type: session_start}, {type: error}]

  - id: rig.headless.no-false-alarms
    level: should
    text: With `--json`, a mistake such as a typo in the allowlist is a `notify`. A run in which nothing is wrong has no warning and no error.
    source: riffer-rig, Headless and Events
    cases:
      - name: a-typo
        launch: {settings: {json_output: true, tools: [read, wirte]}}
        steps:
          - say: Done.
            expect:
              events: [{type: notify, level: warning, message: {contains: wirte}}]
      - name: nothing-wrong
        files: {a.txt: "1\n"}
        launch:
          settings: {json_output: true, tools: [read, edit, bash, theirs], trusted_directory: "${{ workspace }}"}
          probes:
            home: {extensions: [{name: a, hooks: [{on: before_tool_call}, {on: turn_end}], sections: [{name: s1}]}]}
            project: {extensions: [{name: b, tools: [{name: theirs, returns: fine}]}]}
        steps:
          - call: [{edit: {path: a.txt, old: "1", new: "2"}}, {shell: "true"}, {tool: theirs}]
          - say: Done.
            expect:
              events: [{type: turn_end}]
              no_events: [{type: notify, level: warning}, {type: notify, level: error}]
