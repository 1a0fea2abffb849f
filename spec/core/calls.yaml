format: 1
requirements:
  - id: core.calls.each-answered
    level: must
    text: Every call in a reply gets one result, under its own id. After the first, that may be a refusal.
    source: ordinary use
    cases:
      - name: reads
        each: {two: {count: 2}, twelve: {count: 12}}
        alone: true
        steps:
          - for: n
            in: ${{ range(row.count) }}
            do:
              - files: {"${{ n }}.txt": "${{ mark[n] }}\n"}
          - call: [{for: n, in: "${{ range(row.count) }}", do: [{read: "${{ n }}.txt"}]}]
            expect:
              result: {call: 0, contains: "${{ mark[0] }}"}
              all_of:
                - for: n
                  in: ${{ range(1, row.count) }}
                  do:
                    - any_of:
                        - result: {call: "${{ n }}", contains: "${{ mark[n] }}"}
                        - result: {call: "${{ n }}", error: true}
      - name: the-first-is-slowest
        steps:
          - call:
              - shell: "${{ act }} sleep=0.4 say=slow"
              - shell: "${{ act }} append=quick say=quick"
            expect:
              result: {call: 0, contains: "${{ mark.slow }}", lacks: "${{ mark.quick }}"}
              any_of:
                - result: {contains: "${{ mark.quick }}", lacks: "${{ mark.slow }}"}
                - {files: {quick: {absent: true}}, result: {error: true}}
      - name: with-text-in-the-same-reply
        files: {a.txt: "${{ mark.text }}\n"}
        steps:
          - say: Let me look.
            call: {read: a.txt}
            expect:
              result: {contains: "${{ mark.text }}"}
      - name: with-no-output
        steps:
          - call: [{shell: "${{ act }} append=ledger"}, {shell: "${{ act }} append=second say=second"}]
            expect:
              files: {ledger: "ran\n"}
              any_of:
                - result: {contains: "${{ mark.second }}"}
                - {files: {second: {absent: true}}, result: {error: true}}

  - id: core.calls.failure-is-local
    level: must
    text: One call's failure does not lose the results of the others in its reply. A call that was not run for it says so.
    source: ordinary use
    cases:
      - name: between-two-reads
        each:
          missing-file: {call: {read: c.txt}}
          unknown-tool: {call: {tool: no_such_tool, unknown: true}}
        alone: true
        steps:
          - call: [{shell: "${{ act }} append=a say=a"}, "${{ row.call }}", {shell: "${{ act }} append=b say=b"}]
            expect:
              all_of:
                - for: side
                  in: [{call: 0, name: a}, {call: 2, name: b}]
                  do:
                    - any_of:
                        - result: {call: "${{ side.call }}", contains: "${{ mark[side.name] }}"}
                        - files: {"${{ side.name }}": {absent: true}}
                          result: {call: "${{ side.call }}", error: true}

  - id: core.calls.all-run
    level: should
    text: When none of them fails, all the calls of a reply are carried out.
    source: ordinary use
    cases:
      - name: three-reads
        files: {a.txt: "${{ mark.a }}\n", b.txt: "${{ mark.b }}\n", c.txt: "${{ mark.c }}\n"}
        steps:
          - call: [{read: a.txt}, {read: b.txt}, {read: c.txt}]
            expect:
              results: [{contains: "${{ mark.a }}"}, {contains: "${{ mark.b }}"}, {contains: "${{ mark.c }}"}]

  - id: core.calls.exactly-once
    level: must
    text: Each call runs once, also when it fails, and also when an earlier call was just like it.
    source: ordinary use
    cases:
      - name: failing-command
        steps:
          - call: {shell: "${{ act }} append=ledger exit=3"}
          - call: {shell: "${{ act }} say=later"}
            expect:
              files: {ledger: "ran\n"}
      - name: same-call-in-two-replies
        steps:
          - call: {shell: "${{ act }} append=ledger"}
          - call: {shell: "${{ act }} append=ledger"}
            expect:
              files: {ledger: "ran\nran\n"}
      - name: three-in-one-reply
        steps:
          - call: [{for: n, in: [1, 2, 3], do: [{shell: "${{ act }} append=ledger:n${{ n }}"}]}]
            expect:
              files: {ledger: {has: {count: {n1: 1}}}}
              all_of:
                - for: n
                  in: [2, 3]
                  do:
                    - any_of:
                        - files: {ledger: {has: {count: {"n${{ n }}": 1}}}}
                        - {files: {ledger: {has: {lacks: "n${{ n }}"}}}, result: {call: "${{ n - 1 }}", error: true}}
      - name: same-call-twice-in-one-reply
        steps:
          - call: [{shell: "${{ act }} append=ledger"}, {shell: "${{ act }} append=ledger"}]
            expect:
              any_of:
                - files: {ledger: "ran\nran\n"}
                - {files: {ledger: "ran\n"}, result: {error: true}}

  - id: core.calls.history
    level: must
    text: Each request of a short conversation still holds the prompt, and every earlier call and result.
    source: ordinary use
    cases:
      - name: twelve-steps
        launch: {prompt: "Remember ${{ mark.prompt }}."}
        steps:
          - for: n
            in: ${{ range(12) }}
            do:
              - files: {"${{ n }}.txt": "${{ mark[n] }}\n"}
              - call: {read: "${{ n }}.txt"}
          - expect:
              request:
                keeps_history: true
                conversation:
                  in_order: ["${{ mark.prompt }}", {for: n, in: "${{ range(12) }}", do: ["${{ mark[n] }}"]}]

  - id: core.calls.keeps-own-words
    level: should
    text: What the model said beside a call is in the history, once.
    source: ordinary use
    cases:
      - name: text-then-call
        files: {a.txt: "1\n"}
        steps:
          - say: "I plan ${{ mark.plan }}."
            call: {read: a.txt}
            expect:
              request: {assistant: {count: {"${{ mark.plan }}": 1}}}

  - id: core.calls.unknown-tool
    level: must
    text: A call to a tool that does not exist runs nothing and is answered, and the conversation goes on.
    source: ordinary use
    cases:
      - name: name
        each: {plain: {name: no_such_tool}, like-a-built-in: {name: constructor}}
        alone: true
        steps:
          - call:
              tool: ${{ row.name }}
              unknown: true
              args: {command: "${{ act }} live=wrong"}
            expect:
              result: {matches: '\w'}
          - call: {shell: "${{ act }} say=next"}
            expect:
              result: {contains: "${{ mark.next }}"}
              never_started: wrong

  - id: core.calls.malformed
    level: must
    text: Arguments that are not a JSON object change nothing, and the conversation goes on.
    source: a model that writes broken JSON
    cases:
      - name: arguments
        each:
          not-json: {raw: "{path: ]"}
          an-array: {raw: "[1, 2]"}
          a-string: {raw: '"a.txt"'}
          "null": {raw: "null"}
          empty: {raw: ""}
        files: {a.txt: "${{ mark.text }}\n"}
        steps:
          - call:
              write: {path: b.txt, content: "1\n"}
              raw: ${{ row.raw }}
            until: request
            expect: {other_files: unchanged}
          - call: {read: a.txt}
            expect:
              result: {contains: "${{ mark.text }}"}

  - id: core.calls.history-stays-valid
    level: must
    text: Arguments that do not parse are not replayed as they came, because a strict provider would refuse every later request.
    source: https://github.com/charmbracelet/crush/issues/1169
    cases:
      - name: not-json
        steps:
          - call:
              write: {path: b.txt, content: "1\n"}
              raw: "{path: ]"
            until: request
            expect:
              request: {valid: true}

  - id: core.calls.bad-arguments
    level: must
    text: A call that lacks an argument, or gives one of the wrong type, destroys nothing and is answered.
    source: ordinary use
    cases:
      - name: missing
        each:
          write-content: {call: {write: {path: a.txt, content: "2\n"}, override: {content: null}}}
          write-path: {call: {write: {path: a.txt, content: "2\n"}, override: {path: null}}}
          edit-new: {call: {edit: {path: a.txt, old: 1st, new: 2nd}, override: {new: null}}}
          edit-old: {call: {edit: {path: a.txt, old: 1st, new: 2nd}, override: {old: null}}}
          read-path: {call: {read: a.txt, override: {path: null}}, harmless: true}
          shell-command: {call: {shell: "true", override: {command: null}}, harmless: true}
        files: {a.txt: "1st\n"}
        steps:
          - call: ${{ row.call }}
            expect:
              other_files: unchanged
              result: {error: "${{ true if not row.harmless | default(false) }}", matches: '\w'}
      - name: wrong-type
        each:
          write-content: {call: {write: {path: a.txt, content: "2\n"}, override: {content: {k1: v7}}}}
          edit-new: {call: {edit: {path: a.txt, old: 1st, new: 2nd}, override: {new: {k1: v7}}}}
        files: {a.txt: "1st\n"}
        steps:
          - call: ${{ row.call }}
            expect:
              files: {a.txt: {has: {contains: v7}}}
              or_refused: true
      - name: false-as-a-string
        files: {a.txt: "n=1\nn=1\n"}
        steps:
          - call:
              edit: {path: a.txt, old: n=1, new: n=2, replace_all: false}
              override: {replace_all: "false"}
            expect:
              files: {a.txt: {has: {contains: n=1}}}
