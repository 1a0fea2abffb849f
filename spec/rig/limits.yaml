format: 1
values:
  output_bytes: 30000
  default_timeout_ms: 120000
  read_lines: 2000

requirements:
  - id: rig.limits.output-cap
    level: must
    text: The output of `bash` is cut at ${{ values.output_bytes }} bytes, counted over both streams.
    source: riffer-rig, Tools, bash limits
    cases:
      - name: bytes
        each:
          one-under: {printed: "${{ values.output_bytes - 1 }}"}
          at-the-limit: {printed: "${{ values.output_bytes }}"}
          one-over: {printed: "${{ values.output_bytes + 1 }}"}
          far-over: {printed: "${{ values.output_bytes * 20 }}"}
        steps:
          - call: {shell: "${{ act }} emit=${{ row.printed }}"}
            expect:
              result: {count: {"~": "${{ [row.printed, values.output_bytes] | min }}"}}
      - name: both-streams
        steps:
          - call: {shell: "${{ act }} emit=${{ values.output_bytes - 10 }} stream=2 emit=${{ values.output_bytes - 10 }}"}
            expect:
              result: {count: {"~": "${{ values.output_bytes }}"}}
      - name: failing-command
        steps:
          - call: {shell: "${{ act }} emit=${{ values.output_bytes + 1 }} exit=3"}
            expect:
              result: {count: {"~": "${{ values.output_bytes }}"}}
      - name: bytes-not-characters
        steps:
          - call: {shell: "${{ act }} emit=${{ values.output_bytes }}:c3a9"}
            expect:
              result: {count: {é: "${{ values.output_bytes // 2 }}"}}

  - id: rig.limits.cut-output
    level: should
    text: Cut output keeps its start, drops a character that the cut would split, and ends with a note.
    source: riffer-rig, source of the bash tool
    cases:
      - name: keeps-the-start
        steps:
          - call: {shell: "${{ act }} say=first emit=${{ values.output_bytes * 2 }} say=last"}
            expect:
              result:
                contains: "${{ mark.first }}"
                lacks: "${{ mark.last }}"
                matches: '~\n\[output truncated to \d+ bytes\]\Z'
      - name: split-character
        steps:
          - call: {shell: "${{ act }} emit=${{ values.output_bytes - 1 }} emit=5:e8aa9e"}
            expect:
              result: {contains: "~\n[output truncated to ${{ values.output_bytes }} bytes]"}
      - name: no-note-at-the-limit
        steps:
          - call: {shell: "${{ act }} emit=${{ values.output_bytes }}"}
            expect:
              result: {equals: "${{ '~' * values.output_bytes }}"}

  - id: rig.limits.timeout
    level: must
    text: "`timeout_ms` stops a command after that many milliseconds, and not before."
    source: riffer-rig, Tools, bash limits
    cases:
      - name: longer-than-the-timeout
        steps:
          - call:
              shell: {command: "${{ act }} live=main sleep=6 append=ledger", timeout_s: 2}
            expect:
              dead: main
              files: {ledger: {absent: true}}
              result: {error: true}
      - name: shorter-than-the-timeout
        steps:
          - call:
              tool: bash
              args: {command: "${{ act }} sleep=0.5 say=end", timeout_ms: 9000}
            expect:
              result: {contains: "${{ mark.end }}"}
      - name: in-milliseconds
        steps:
          - call:
              tool: bash
              args: {command: "${{ act }} sleep=6 say=end", timeout_ms: 300}
            expect:
              result: {lacks: "${{ mark.end }}", matches: '\w'}

  - id: rig.limits.default-timeout
    level: must
    text: Without `timeout_ms`, a command may run for ${{ values.default_timeout_ms }} ms.
    source: riffer-rig, Tools, bash limits
    cases:
      - name: advertised
        steps:
          - until: request
            expect:
              request:
                tool:
                  bash:
                    parameters:
                      timeout_ms: {required: false, default: "${{ values.default_timeout_ms }}"}
      - name: enforced
        slow: true
        alone: true
        steps:
          - call: {shell: "${{ act }} sleep=${{ values.default_timeout_ms / 1000 - 5 }} say=before sleep=10 say=after"}
            within: ${{ values.default_timeout_ms / 1000 }}
            expect:
              result: {contains: "${{ mark.before }}", lacks: "${{ mark.after }}"}

  - id: rig.limits.nonzero-is-an-error
    level: must
    text: A command that exits with a status other than 0 is a tool error. One that exits with 0 is not.
    source: riffer-rig, Tools, bash limits
    cases:
      - name: told-to-the-model
        each: {one: {status: "0x1"}, highest: {status: "0xff"}}
        steps:
          - call: {shell: "${{ act }} say=out exit=${{ row.status }}"}
            expect:
              result: {error: true, contains: "${{ mark.out }}"}
      - name: told-to-the-host
        launch: {settings: {json_output: true}}
        controls: false
        steps:
          - call: {shell: "${{ act }} exit=1"}
          - say: Done.
            expect:
              events: [{type: after_tool_call, tool: bash}]
              no_events: [{type: after_tool_call, result: {error: null}}]
      - name: stderr-is-no-error
        launch: {settings: {json_output: true}}
        controls: false
        steps:
          - call: {shell: "${{ act }} warn=error"}
          - say: Done.
            expect:
              events: [{type: after_tool_call, tool: bash, result: {error: null}}]

  - id: rig.limits.returns-at-exit
    level: must
    text: "`bash` returns when the command exits, without waiting for what it left in the background."
    source: riffer-rig, Tools, bash limits
    cases:
      - name: child-holds-the-output
        steps:
          - call: {shell: "${{ act }} live=child hang & ${{ act }} await=child say=ready"}
            expect:
              result: {contains: "${{ mark.ready }}"}

  - id: rig.limits.leaves-children
    level: should
    text: What a finished command left in the background goes on running.
    source: riffer-rig, source of the bash tool
    cases:
      - name: still-there-later
        steps:
          - call: {shell: "${{ act }} live=child hang > /dev/null 2>&1 & ${{ act }} await=child"}
          - call: {shell: "${{ act }} say=later"}
            settle: true
            expect: {alive: child}

  - id: rig.limits.cancel-kills
    level: must
    text: On cancel, the command and everything that it started are killed.
    source: riffer-rig, Tools, bash limits
    cases:
      - name: child
        each:
          ordinary: {child: ""}
          ignoring-term: {child: ignore=TERM}
          in-its-own-session: {child: setsid}
        steps:
          - call: {shell: "${{ act }} ${{ row.child }} live=child hang & ${{ act }} live=main hang"}
            until: sent
            expect: {alive: [main, child]}
          - user: cancel
            expect: {dead: [main, child]}

  - id: rig.limits.cancel-result
    level: must
    text: A cancelled `bash` call returns `[cancelled]`.
    source: riffer-rig, Tools, bash limits
    cases:
      - name: told-to-the-host
        launch: {settings: {json_output: true}}
        steps:
          - call: {shell: "${{ act }} live=main hang"}
            until: sent
            expect: {alive: main}
          - user: cancel
            until: rest
            expect:
              stdout: {contains: "[cancelled]"}

  - id: rig.limits.read-lines
    level: must
    text: Without `limit`, `read` returns ${{ values.read_lines }} lines.
    source: riffer-rig, Tools, The six tools
    cases:
      - name: lines
        each:
          at-the-limit: {length: "${{ values.read_lines }}"}
          one-over: {length: "${{ values.read_lines + 1 }}"}
        files:
          a.txt: "<${{ range(1, row.length + 1) | join('>\n<') }}>\n"
        steps:
          - call: {read: a.txt}
            expect:
              result: {contains: ["<1>", "<${{ values.read_lines }}>"], lacks: "<${{ values.read_lines + 1 }}>"}
      - name: counted-from-the-offset
        files: &longer
          a.txt: "<${{ range(1, values.read_lines + 21) | join('>\n<') }}>\n"
        steps:
          - call:
              read: {path: a.txt, first_line: 11}
            expect:
              result:
                contains: ["<11>", "<${{ values.read_lines + 10 }}>"]
                lacks: ["<10>", "<${{ values.read_lines + 11 }}>"]
      - name: a-larger-limit-is-honoured
        files: *longer
        steps:
          - call:
              read: {path: a.txt, lines: "${{ values.read_lines + 5 }}"}
            expect:
              result: {contains: "<${{ values.read_lines + 5 }}>", lacks: "<${{ values.read_lines + 6 }}>"}
