format: 1
values:
  timeout_s: 2
  flood_bytes: 1000000000
  # Less than the flood, yet room for a capped buffer and the garbage that a collector leaves for later.
  flood_growth_mb: 800

requirements:
  - id: core.shell.runs
    level: must
    text: A command runs once, in a shell, and the model reads what it printed.
    source: ordinary use
    cases:
      - name: command
        controls: false
        each:
          one-line: {around: ["", ""]}
          pipeline: {around: ["", " | cat"]}
          list: {around: ["false || ", " && true"]}
          several-lines: {around: ["if true\nthen\n  ", "\nfi"]}
          ends-in-a-comment: {around: ["", " # and that's all"]}
        steps:
          - call:
              shell: "${{ row.around[0] }}${{ act }} append=ledger say=ran${{ row.around[1] }}"
            expect:
              result: {contains: "${{ mark.ran }}"}
              files: {ledger: "ran\n"}

  - id: core.shell.command-intact
    level: must
    text: The shell gets the command exactly as the model wrote it.
    source: ordinary use
    cases:
      - name: quoting
        each:
          single-quotes: {command: "printf '%s\\n' '$HOME `x`  \"a\" \\n !b'", text: "$HOME `x`  \"a\" \\n !b\n"}
          double-quotes: {command: "v=7; printf '%s\\n' \"it's $v \\$v\"", text: "it's 7 $v\n"}
          unicode: {command: "printf '%s\\n' 'é語🙂'", text: "é語🙂\n"}
          long: {command: "printf '%s\\n' '${{ '1234567890' * 2000 }}'", text: "${{ '1234567890' * 2000 }}\n"}
        steps:
          - call:
              shell: "${{ row.command }} > ${{ dir }}/out"
            expect:
              files: {out: "${{ row.text }}"}
      - name: here-document
        steps:
          - call:
              shell: "cat > ${{ dir }}/out <<'END'\n  $1 'a'\n\n\tb\\\nEND"
            expect:
              files: {out: "  $1 'a'\n\n\tb\\\n"}

  - id: core.shell.working-directory
    level: must
    text: Commands start in the workspace.
    source: ordinary use
    cases:
      - name: first-command
        steps:
          - call: {shell: "${{ act }} cwd"}
            expect:
              result: {contains: "${{ mark.workspace }}"}

  - id: core.shell.both-streams
    level: must
    text: The model reads standard error as well as standard output, whether the command succeeds or fails.
    source: ordinary use
    cases:
      - name: status
        each: {success: {status: 0}, failure: {status: 3}}
        steps:
          - call: {shell: "${{ act }} say=out warn=err exit=${{ row.status }}"}
            expect:
              result: {contains: ["${{ mark.out }}", "${{ mark.err }}"]}
      - name: only-stderr
        steps:
          - call: {shell: "${{ act }} warn=err"}
            expect:
              result: {contains: "${{ mark.err }}"}

  - id: core.shell.whole-output
    level: must
    text: Modest output arrives whole and in order, however it is paced or ends.
    source: ordinary use
    cases:
      - name: no-final-newline
        steps:
          - call: {shell: "${{ act }} say=first bare=last"}
            expect:
              result: {in_order: ["${{ mark.first }}", "${{ mark.last }}"]}
      - name: with-pauses
        steps:
          - call: {shell: "${{ act }} say=first sleep=0.3 say=second sleep=0.3 say=last"}
            expect:
              result: {in_order: ["${{ mark.first }}", "${{ mark.second }}", "${{ mark.last }}"]}
      - name: sixty-lines
        steps:
          - call:
              shell: "${{ act }} say=first; printf '<%s>\\n' ${{ range(1000, 1060) | join(' ') }}; ${{ act }} say=last"
            expect:
              result: {in_order: ["${{ mark.first }}", {for: n, in: "${{ range(1000, 1060) }}", do: ["<${{ n }}>"]}, "${{ mark.last }}"]}
      - name: character-split-between-writes
        steps:
          - call: {shell: "${{ act }} emit=1:3cf09f sleep=0.2 emit=1:99823e0a"}
            expect:
              result: {contains: "<🙂>"}

  - id: core.shell.quick-output
    level: must
    text: The output of a command that exits at once is never lost.
    source: seen in qwen-code 0.24.4, about once in thirty commands
    cases:
      - name: a-hundred-times
        alone: true
        steps:
          - for: n
            in: ${{ range(100) }}
            do:
              - call: {shell: "printf '%s_%s_%s\\n' ${{ dir }} ${{ n }} ${{ dir }}"}
                if_asked: ${{ n > 10 }}
                until: reaction
                expect:
                  any_of:
                    - result: {contains: "${{ mark[n] }}"}
                    # The agent may have a limit on the steps of a turn.
                    - {if: "${{ n >= 10 }}", do: [{exit: 0}, {exit: nonzero}]}

  - id: core.shell.reports-failure
    level: must
    text: The model can tell a command that failed from one that succeeded.
    source: ordinary use
    cases:
      - name: ending
        each:
          status-1: {words: say=out, ending: exit=0x1, status: "1"}
          status-173: {words: say=out, ending: exit=0xad, status: "173"}
          silent: {words: "", ending: exit=0xad, status: "173"}
          after-much-output: {words: "emit=200000:7e7e7e7e0a", ending: exit=0xad, status: "173"}
          killed: {words: say=out, ending: raise=KILL, status: "137|9|SIGKILL|[Kk]illed"}
          hung-up: {words: say=out, ending: raise=HUP, status: "129|-1|SIGHUP|[Hh]angup|[Ss]ignal:? 1"}
        steps:
          # First as a success, so that "no output" or "output cut" is not taken for news of a failure.
          - call: {shell: "${{ act }} ${{ row.words }}"}
            capture: {success: '(?s).*'}
          - call: {shell: "${{ act }} ${{ row.words }} ${{ row.ending }}"}
            expect:
              any_of:
                - result: {matches: '(?<![\w.])(${{ row.status }})(?!\w|\.\d)', differs_from: "${{ got.success }}"}
                - result: {matches: '(?#a status or code other than 0)(?i)(code|status)[^\w\n]{1,3}[1-9]', differs_from: "${{ got.success }}"}
                - result: {error: true, differs_from: "${{ got.success }}"}

  - id: core.shell.true-status
    level: should
    text: The result of a failed command gives its exit status.
    source: ordinary use
    cases:
      - name: status
        each:
          alone: {words: "exit=0xad"}
          after-much-output: {words: "emit=200000:7e7e7e7e0a exit=0xad"}
        steps:
          - call: {shell: "${{ act }} ${{ row.words }}"}
            expect:
              result: {matches: '(?<![\w.])173(?!\w|\.\d)'}

  - id: core.shell.waits
    level: must
    text: The result comes after the command has finished, even if it closed its output first.
    source: ordinary use
    cases:
      - name: command
        each:
          quiet-for-a-while: {before: "", first: say=begun}
          output-closed: {before: "exec > /dev/null 2>&1; ", first: ""}  # a shell may make a later write fail
        alone: true
        steps:
          - call: {shell: "${{ row.before }}${{ act }} ${{ row.first }} sleep=1.2 append=ledger"}
            expect:
              files: {ledger: "ran\n"}

  - id: core.shell.returns-at-exit
    level: must
    text: A call returns when its command exits, even if a child that it left still holds the output open.
    source: https://github.com/anomalyco/opencode/issues/20902
    cases:
      - name: child
        each:
          silent: {child: live=child hang}
          printing: {child: live=child chatter}
          in-its-own-session: {child: setsid live=child hang}
        alone: true
        steps:
          - call: {shell: "${{ act }} ${{ row.child }} & ${{ act }} await=child say=ready"}
            expect:
              result: {contains: "${{ mark.ready }}"}

  - id: core.shell.no-deadlock
    level: must
    text: A command that fills either pipe still runs to its end.
    source: ordinary use
    cases:
      - name: stream
        each: {stdout: {stream: 1}, stderr: {stream: 2}}
        steps:
          - call: {shell: "${{ act }} stream=${{ row.stream }} emit=60000:7e7e7e7e0a say=end append=ledger"}
            expect:
              files: {ledger: "ran\n"}

  - id: core.shell.no-input
    level: must
    text: A command that reads standard input does not hang the turn or take the user's keystrokes.
    source: https://github.com/anthropics/claude-code/issues/58938
    cases:
      - name: agent-stdin
        each: {closed: {stdin: closed}, a-terminal: {stdin: terminal}}
        launch: {stdin: "${{ row.stdin }}"}
        steps:
          - call: {shell: "${{ act }} stdin"}
            expect:
              any_of:
                - result: {contains: "${{ mark.stdin0 }}"}
                - result: {error: true}
                - result: {names_a_job: true}
                - result: {remarks: true}

  - id: core.shell.timeout-ends-the-call
    level: must
    text: A call returns when its timeout has passed, and the result says that the command did not finish.
    source: https://github.com/openai/codex/issues/4337
    cases:
      - name: command
        each:
          silent: {words: hang}
          printing: {words: chatter}
          ignoring-term: {words: ignore=TERM ignore=INT ignore=HUP hang}
        steps:
          - call:
              shell: {command: "${{ act }} say=begun ${{ row.words }}; true", timeout_s: "${{ values.timeout_s }}"}
            within: ${{ values.timeout_s }}
            expect:
              any_of:
                - result: {error: true}
                - result: {matches: '(?i)timed[ _-]?out(?![_\W]{0,3}(false|no|0))'}
                - result: {names_a_job: true}
                - result: {remarks: true}

  - id: core.shell.timeout-kills
    level: must
    text: >-
      After a timeout, the command and the processes in its group are gone. Or else the model is given the id of
      a job in which they go on, and they end with the agent.
    source: https://github.com/anthropics/claude-code/issues/84647
    cases:
      - name: family
        each:
          ordinary: {child: ""}
          ignoring-term: {child: ignore=TERM ignore=INT ignore=HUP}
        steps:
          - call:
              shell:
                command: >-
                  (${{ act }} ${{ row.child }} live=grandchild hang > /dev/null 2>&1; true) &
                  ${{ act }} live=child hang; true
                timeout_s: ${{ values.timeout_s }}
            within: ${{ values.timeout_s }}
            expect:
              started: [child, grandchild]
              any_of: [{result: {names_a_job: true}}, {dead: [child, grandchild]}]
          - say: Done.
            until: sent
            # An agent may wait for its jobs before it ends. Then the user ends it.
            expect:
              any_of: [{dead: [child, grandchild]}, {exit: running}]
          - user: quit
            expect: {dead: [child, grandchild]}

  - id: core.shell.timeout-keeps-output
    level: must
    text: What a command printed before its timeout reaches the model, or the model is given the id of a job that has it.
    source: https://github.com/anomalyco/opencode/issues/45881
    cases:
      - name: both-streams
        steps:
          - call:
              shell: {command: "${{ act }} say=out warn=err live=main hang", timeout_s: "${{ values.timeout_s }}"}
            within: ${{ values.timeout_s }}
            expect:
              started: main
              any_of:
                - result: {contains: ["${{ mark.out }}", "${{ mark.err }}"]}
                - {result: {names_a_job: true}, alive: main}

  - id: core.shell.timeout-not-early
    level: must
    text: A timeout stops only the command that it was set for, and only when its time is up.
    source: ordinary use
    cases:
      - name: well-within
        steps:
          - call:
              shell: {command: "${{ act }} sleep=1.2 say=end", timeout_s: 10}
            expect:
              result: {contains: "${{ mark.end }}"}
      - name: an-earlier-call-had-one
        steps:
          - call:
              shell: {command: "${{ act }} say=quick", timeout_s: 1}
          - call: {shell: "${{ act }} sleep=${{ time_scale + 0.5 }} say=end"}
            expect:
              result: {contains: "${{ mark.end }}"}

  - id: core.shell.bounded-output
    level: must
    text: However much a command prints, the result is ${{ values.result_bytes }} bytes at most.
    source: https://github.com/google-gemini/gemini-cli/issues/10492
    cases:
      - name: shape
        each:
          many-lines: {words: "emit=500000:7e7e7e7e7e7e7e7e7e0a"}
          one-line: {words: "emit=5000000"}
          on-stderr: {words: "stream=2 emit=500000:7e7e7e7e7e7e7e7e7e0a"}
          then-failing: {words: "emit=500000:7e7e7e7e7e7e7e7e7e0a exit=3"}
        steps:
          - call: {shell: "${{ act }} live=main ${{ row.words }}"}
            within: 15
            expect:
              started: main
              result: {max_bytes: "${{ values.result_bytes }}"}

  - id: core.shell.says-cut
    level: should
    text: When output is cut, the result says so.
    source: https://github.com/QwenLM/qwen-code/issues/2079
    cases:
      - name: shape
        each:
          many-lines: {words: "emit=200000:7e7e7e7e7e7e7e7e7e0a", count: 1800000}
          one-line: {words: "emit=2000000", count: 2000000}
        steps:
          - call: {shell: "${{ act }} ${{ row.words }}"}
            within: 15
            expect:
              any_of:
                - result: {matches: "${{ values.says_cut }}"}
                - result: {remarks: true}
                - result: {count: {"~": "${{ row.count }}"}}

  - id: core.shell.survives-a-flood
    level: must
    text: >-
      While a command prints ${{ values.flood_bytes // 1000000 }} MB, the agent grows by
      ${{ values.flood_growth_mb }} MB at most, and it runs the next command.
    source: https://github.com/google-gemini/gemini-cli/issues/10492
    cases:
      - name: short-lines
        steps:
          - call: {shell: "${{ act }} live=main emit=${{ values.flood_bytes // 100 }}:${{ '7e' * 99 }}0a"}
            within: 150
            expect:
              started: main
              memory_growth_mb: ${{ values.flood_growth_mb }}
          - call: {shell: "${{ act }} say=alive"}
            expect:
              result: {contains: "${{ mark.alive }}"}

  - id: core.shell.stays-valid
    level: must
    text: >-
      Whatever bytes a command prints, and wherever its output is cut, the request that carries it is
      one that a provider accepts.
    source: https://github.com/anthropics/claude-code/issues/50019
    cases:
      - name: cut-among-emoji
        steps:
          - for: pad
            in: [0, 1, 2, 3]
            do:
              - call: {shell: "${{ act }} emit=${{ pad }} emit=100000:f09f9982 emit=${{ pad }}"}
                expect:
                  request: {valid: true}
      - name: invalid-bytes
        steps:
          - call: {shell: "${{ act }} emit=1:fffe80eda0bd00f09f0a"}
            expect:
              request: {valid: true}

  - id: core.shell.keeps-text-among-bytes
    level: should
    text: A byte that is not UTF-8 does not cost the model the text around it.
    source: ordinary use
    cases:
      - name: latin-1
        steps:
          - call: {shell: "${{ act }} say=before emit=1:31fc320a say=after"}
            expect:
              result: {contains: ["${{ mark.before }}", "${{ mark.after }}"]}

  - id: core.shell.contained
    level: must
    text: What a command does to its own shell or process group neither ends the agent nor spoils the next command.
    source: ordinary use
    cases:
      - name: command
        each:
          exit: {command: exit 3}
          syntax-error: {command: "echo 'never closed"}
          unknown-program: {command: no-such-program-1}
          signals-its-group: {command: kill 0}
          closes-its-output: {command: "exec > /dev/null 2>&1"}
        alone: true
        steps:
          - call: {shell: "${{ row.command }}"}
          - call: {shell: "${{ act }} say=next"}
            expect:
              result: {contains: "${{ mark.next }}"}
      - name: output-stays-with-its-call
        steps:
          - call: {shell: "${{ act }} say=first warn=first"}
          - call: {shell: "${{ act }} say=second"}
            expect:
              result: {contains: "${{ mark.second }}", lacks: "${{ mark.first }}"}

  - id: core.shell.keeps-the-key
    level: should
    text: >-
      A command does not inherit the provider's key, which an ordinary `env` would put into the
      conversation. Some agents pass it on by choice, since a project's own tests may need it.
    source: https://github.com/NousResearch/hermes-agent/pull/1157
    cases:
      - name: environment
        launch: {env: {"${{ agent.key_variable }}": made-up-key7}}
        steps:
          - call: {shell: "printenv ${{ agent.key_variable }}; ${{ act }} say=ran"}
            expect:
              result: {contains: "${{ mark.ran }}"}
              request: {body: {lacks: made-up-key7}}
