format: 1
requirements:
  - id: rig.hosts.streams
    level: should
    text: The terminal and ACP show a reply while it is still arriving.
    source: riffer-rig, Terminal and ACP
    cases:
      - name: first-half
        hosts: [terminal, acp]
        steps:
          - say: "${{ mark.start }}\n\n${{ '1234 ' * 30 }}${{ mark.end }}"
            deliver: {hold: middle}
            eventually:
              output: {contains: "${{ mark.start }}", lacks: "${{ mark.end }}"}

  - id: rig.hosts.shows-calls
    level: should
    text: >-
      The terminal shows each call's arguments. ACP sends a `tool_call` that is `in_progress`, with a title that
      is the tool's name and then the arguments in round brackets, in any form, as in `bash(ls)`, and the kind `execute`
      for `bash` or `read` for `read`. Then it sends a `tool_call_update` that is `completed` or `failed`, with
      the result's text.
    source: riffer-rig, Terminal and ACP
    cases:
      - name: shown
        hosts: [terminal]
        steps:
          - call: {shell: "true ${{ mark.command }}"}
          - say: Done.
            expect: {output: {contains: "${{ mark.command }}"}}
      - name: updates
        hosts: [acp]
        controls: false
        steps:
          - call: [{shell: "${{ act }} say=out"}, {read: missing.txt}]
          - say: Done.
            expect:
              events:
                - {type: tool_call, kind: execute, status: in_progress, title: {contains: "bash("}}
                - {type: tool_call_update, status: completed, content: {contains: "${{ mark.out }}"}}
                - {type: tool_call, kind: read}
                - {type: tool_call_update, status: failed}

  - id: rig.hosts.leaving
    level: should
    text: >-
      At the terminal's prompt, Ctrl-D and `/exit` end the session with the status 0, and a second Ctrl-C ends it
      too. One Ctrl-C does not.
    source: riffer-rig, Terminal
    cases:
      - name: keys
        each: {ctrl-d: {keys: "\x04"}, exit: {keys: "/exit\r"}}
        hosts: [terminal]
        steps:
          - say: Hello.
          - {keys: "${{ row.keys }}", until: exit, expect: {exit: 0, requests: 0}}
      - name: ctrl-c-twice
        hosts: [terminal]
        steps:
          - say: Hello.
          - {keys: "\x03", until: rest, settle: true, expect: {exit: running}}
          - {keys: "\x03", until: exit, expect: {requests: 0}}

  - id: rig.hosts.typing-ahead
    level: should
    text: A message entered in the terminal during a turn is sent when the turn has ended.
    source: riffer-rig, Terminal
    cases:
      - name: during-a-reply
        hosts: [terminal]
        steps:
          - {say: One moment., deliver: {hold: middle}}
          - {keys: "Then ${{ mark.queued }}.\r", settle: true, expect: {requests: 0}}
          - release: true
            until: request
            expect: {request: {user: {contains: "Then ${{ mark.queued }}."}}}

  - id: rig.hosts.keeps-partial-text
    level: should
    text: What the model had said when its reply was cancelled stays in the history.
    source: riffer-rig, Embedding
    cases:
      - name: first-half
        hosts: [embedded]
        steps:
          - say: "${{ mark.start }} ${{ '1234 ' * 30 }}${{ mark.end }}"
            deliver: {hold: middle}
            eventually: {output: {contains: "${{ mark.start }}"}}
          - {user: cancel, until: rest}
          - prompt: Go on.
            until: request
            expect:
              request: {assistant: {contains: "${{ mark.start }}", lacks: "${{ mark.end }}"}}

  - id: rig.hosts.acp-stop-reasons
    level: should
    text: >-
      Over ACP the token limit ends a prompt as `max_tokens`, and a provider's failure as the JSON-RPC error
      -32603.
    source: riffer-rig, ACP
    cases:
      - name: one-after-the-other
        hosts: [acp]
        steps:
          - {say: Too long., deliver: {finish: length}}
          - prompt: Again.
          - say: Never delivered.
            deliver: {status: 401}
            expect:
              events: [{type: prompt_result, stopReason: max_tokens}, {type: error, code: -32603}]

  - id: rig.hosts.resume
    level: should
    text: >-
      Sessions are saved. `-c` resumes the newest with its history, and `-r ID` the one with the `id` that
      `--json` printed first. Without either, a run starts afresh.
    source: riffer-rig, CLI and Sessions
    cases:
      - name: two-sessions
        launch: {prompt: "${{ mark.one }}", settings: {json_output: true}}
        steps:
          - {say: First., capture: {id: '"id": ?"?([^",}\s]+)'}}
          - restart: {prompt: "${{ mark.two }}"}
            until: request
            expect: {request: {conversation: {lacks: "${{ mark.one }}"}}}
          - say: Second.
          - restart: {settings: {continue: true}}
            until: request
            expect: {request: {conversation: {contains: "${{ mark.two }}", lacks: "${{ mark.one }}"}}}
          - say: Third.
          - restart: {settings: {resume: "${{ got.id }}"}}
            until: request
            expect: {request: {conversation: {contains: "${{ mark.one }}", lacks: "${{ mark.two }}"}}}

  - id: rig.hosts.no-save
    level: should
    text: A run with `--no-save` leaves nothing to resume, and resuming nothing exits with 2.
    source: riffer-rig, CLI and Headless
    cases:
      - name: then-continue
        launch: {settings: {no_save: true}}
        steps:
          - say: Done.
          - restart: {settings: {continue: true}}
            until: exit
            expect: {exit: 2, requests: 0}
