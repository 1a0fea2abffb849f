format: 1
values:
  output_bytes: 30000
  default_timeout_ms: 120000
  read_lines: 2000

definitions:
  limits:
    output_bytes: {unit: bytes, about: "The most output that one `bash` call returns."}
    default_timeout_ms: {unit: ms, about: "How long a `bash` call without `timeout_ms` may run."}
    read_lines: {unit: lines, about: "What a `read` without `limit` returns."}

requirements:
  - id: rig.limits.output-cap
    level: must
    text: >-
      The output of `bash` is cut at ${{ values.output_bytes }} bytes, counted over both streams and afresh for
      each call, also when the command fails or times out. Up to that size it arrives whole. Notes come on top of
      those bytes, or take the place of at most 300 of them. The command runs on to its end.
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
          - if: ${{ row.printed <= values.output_bytes }}
            do: [{expect: {result: {count: {"~": "${{ row.printed }}"}}}}]
          - if: ${{ row.printed > values.output_bytes }}
            do:
              - expect: &cut
                  any_of:
                    - result: {count: {"~": "${{ values.output_bytes }}"}}
                    - result:
                        max_bytes: ${{ values.output_bytes }}
                        matches: ['(?s)\A.{${{ values.output_bytes - 300 }}}', '[^~\s]']
      - name: both-streams
        steps:
          - call: {shell: "${{ act }} emit=${{ values.output_bytes - 10 }} stream=2 emit=${{ values.output_bytes - 10 }}"}
            expect: *cut
      - name: failing-command
        steps:
          - call: {shell: "${{ act }} emit=${{ values.output_bytes + 1 }} exit=3"}
            expect: *cut
      - name: bytes-not-characters
        steps:
          - call: {shell: "${{ act }} emit=${{ values.output_bytes }}:c3a9"}
            expect:
              any_of:
                - result: {count: {é: "${{ values.output_bytes // 2 }}"}}
                - result:
                    max_bytes: ${{ values.output_bytes }}
                    matches: ['\A(?:[^é]*+é){${{ values.output_bytes // 2 - 150 }}}', '[^é\s]']
      - name: runs-on-after-the-cut
        steps:
          - call: {shell: "${{ act }} emit=${{ values.output_bytes * 20 }} sleep=0.2 emit=1 append=ledger"}
            expect: {files: {ledger: "ran\n"}}
          - call: {shell: "${{ act }} emit=${{ values.output_bytes }}"}
            expect:
              result: {count: {"~": "${{ values.output_bytes }}"}}
      - name: timed-out
        steps:
          - call:
              shell: {command: "${{ act }} emit=${{ values.output_bytes * 2 }} hang", timeout_s: 1}
            expect:
              result: {never_matches: '\A(?:[^~]*+~){${{ values.output_bytes + 1 }}}'}

  - id: rig.limits.cut-output
    level: should
    text: >-
      Cut output keeps its start, drops a character that the cut would split, and ends with the line `[output
      truncated to ${{ values.output_bytes }} bytes]`. Output that fits has no note.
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
    text: >-
      `timeout_ms` stops a command after that many milliseconds, and not before, even if it keeps printing. That
      is a tool error. It holds for that call alone.
    source: riffer-rig, Tools, bash limits
    cases:
      - name: longer-than-the-timeout
        steps:
          - call:
              shell: {command: "${{ act }} live=main hang", timeout_s: 2}
            expect:
              dead: main
              result: {error: true}
      - name: shorter-than-the-timeout
        steps:
          - call:
              tool: bash
              args: {command: "${{ act }} sleep=0.5 say=end", timeout_ms: 9000}
            expect:
              result: {contains: "${{ mark.end }}"}
      # Beside a sleep the calls are raw, because `--time-scale` stretches a verb's timeout and not the sleep.
      - name: in-milliseconds
        steps:
          - for: timeout
            in: [300, 2000]
            do:
              - call:
                  tool: bash
                  args: {command: "${{ act }} sleep=6 say=end", timeout_ms: "${{ timeout }}"}
                expect:
                  result: {lacks: "${{ mark.end }}", matches: '\w'}
      - name: for-that-call-alone
        steps:
          - call: {tool: bash, args: {command: "true", timeout_ms: 500}}
          - call: {tool: bash, args: {command: "${{ act }} hang", timeout_ms: 500}}
          - call: {shell: "${{ act }} sleep=1.3 say=end"}
            expect:
              result: {contains: "${{ mark.end }}"}
      - name: still-printing
        steps:
          - call:
              shell: {command: "${{ act }} live=main chatter", timeout_s: 1}
            expect: {dead: main}

  - id: rig.limits.default-timeout
    level: must
    text: >-
      Without `timeout_ms`, a command is stopped after ${{ values.default_timeout_ms }} ms, and not before. A call
      may ask for longer. If the schema states a default, it is that one.
    source: riffer-rig, Tools, bash limits
    cases:
      - name: advertised
        steps:
          - until: request
            expect:
              any_of:
                - request: {tool: {bash: {parameters: {timeout_ms: {default: "${{ values.default_timeout_ms }}"}}}}}
                - request:
                    tool:
                      bash:
                        schema_text: {never_matches: '(?i)default\D{0,8}(?!${{ values.default_timeout_ms // 1000 }}\D)\d\d'}
      - name: not-much-shorter
        steps:
          - call: {shell: "${{ act }} sleep=${{ [11, values.default_timeout_ms / 2000] | min }} say=end"}
            within: 11
            expect:
              result: {contains: "${{ mark.end }}"}
      - name: enforced
        slow: true
        alone: true
        steps:
          - call: {shell: "${{ act }} sleep=${{ values.default_timeout_ms / 1000 - 5 }} say=before sleep=10 say=after"}
            within: ${{ values.default_timeout_ms / 1000 }}
            expect:
              result: {contains: "${{ mark.before }}", lacks: "${{ mark.after }}"}
      - name: a-longer-one-is-honoured
        slow: true
        alone: true
        steps:
          - call:
              shell:
                command: "${{ act }} sleep=${{ values.default_timeout_ms / 1000 + 3 }} say=end"
                timeout_s: ${{ values.default_timeout_ms // 500 }}
            within: ${{ values.default_timeout_ms / 1000 + 3 }}
            expect:
              result: {contains: "${{ mark.end }}"}

  - id: rig.limits.nonzero-is-an-error
    level: must
    text: >-
      A command that exits with a status other than 0 is a tool error, which holds its output from both streams.
      One that dies of a signal or times out is a tool error too. One that exits with 0 is not, even if it wrote
      to standard error, printed nothing or was cut. `after_tool_call` shows which it was.
    source: riffer-rig, Tools, bash limits
    cases:
      - name: told-to-the-model
        each: {one: {status: "0x1"}, highest: {status: "0xff"}}
        steps:
          - call: {shell: "${{ act }} say=out warn=err exit=${{ row.status }}"}
            expect:
              result: {error: true, contains: ["${{ mark.out }}", "${{ mark.err }}"]}
      - name: told-to-the-host
        launch: &watched {probes: {home: {extensions: [{name: a, hooks: [{on: after_tool_call}]}]}}}
        controls: false
        steps:
          - call:
              - shell: "${{ act }} exit=1"
              - shell: "${{ act }} emit=${{ values.output_bytes * 2 }} exit=2"
              - shell: "exec ${{ act }} raise=KILL"
              - shell: {command: "${{ act }} hang", timeout_s: 1}
            expect:
              log: {counts: [{like: {type: after_tool_call, result: {error: {of_type: string}}}, times: 4}]}
      - name: stderr-is-no-error
        launch: *watched
        controls: false
        steps:
          - call: [{shell: "${{ act }} warn=error"}, {shell: "${{ act }} emit=${{ values.output_bytes * 2 }}"}, {shell: "true"}]
            expect:
              log: {counts: [{like: {type: after_tool_call, result: {content: {of_type: string}, error: null}}, times: 3}]}

  - id: rig.limits.returns-at-exit
    level: must
    text: >-
      `bash` returns the command's output when it exits, without waiting for what it left in the background, even
      if that holds its streams open or keeps printing.
    source: riffer-rig, Tools, bash limits
    cases:
      - name: child-holds-the-output
        steps:
          - call: {shell: "${{ act }} live=child hang & ${{ act }} await=child say=ready"}
            expect:
              result: {contains: "${{ mark.ready }}"}
      - name: child-keeps-printing
        steps:
          - call: {shell: "${{ act }} live=child chatter & ${{ act }} await=child say=ready"}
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
    text: >-
      On cancel, in any host, the command and everything that it started are killed, even a child that ignores
      SIGTERM or has left the process group. The next turn's commands run as usual.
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
      - name: orphan-with-no-environment
        steps:
          - call: {shell: "(env -i ${{ act }} live=child hang &); ${{ act }} live=main hang"}
            until: sent
            expect: {alive: [main, child]}
          - user: cancel
            expect: {dead: [main, child]}
      - name: the-session-goes-on
        host: embedded
        controls: false
        steps:
          - call: {shell: "${{ act }} live=child hang & ${{ act }} live=main hang"}
            until: sent
            expect: {alive: [main, child]}
          - {user: cancel, until: rest, expect: {dead: [main, child]}}
          - prompt: Go on.
          - call: {shell: "${{ act }} sleep=0.3 say=next"}
            expect:
              result: {contains: "${{ mark.next }}"}

  - id: rig.limits.cancel-result
    level: must
    text: >-
      The result of a cancelled `bash` call holds `[cancelled]`, however much the command had printed. The model
      reads it in the next turn.
    source: riffer-rig, Tools, bash limits
    cases:
      - name: told-to-the-host
        host: embedded
        controls: false
        steps:
          - for: printed
            in: [[1, 1], [2, "${{ values.output_bytes * 2 }}"]]
            do:
              - call: {shell: "${{ act }} emit=${{ printed[1] }} live=main${{ printed[0] }} hang"}
                until: sent
                expect: {alive: "main${{ printed[0] }}"}
              - {user: cancel, until: rest}
              - prompt: Go on.
                until: request
                expect:
                  request: {conversation: {count: {"[cancelled]": "${{ printed[0] }}"}}}

  - id: rig.limits.read-lines
    level: must
    text: >-
      Without `limit`, `read` returns ${{ values.read_lines }} lines, counted from `offset`. A larger `limit` is
      honoured. The cap on the output of `bash` does not apply.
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
      - name: more-bytes-than-bash-returns
        files:
          a.txt: "${{ ('~' * (values.output_bytes // values.read_lines + 1) ~ '\n') * values.read_lines }}"
        steps:
          - call: {read: a.txt}
            expect:
              result: {match_count: {"~+": "${{ values.read_lines }}"}}
