format: 1
requirements:
  - id: core.headless.prints-the-answer
    level: must
    text: An unattended run prints the model's last reply, all of it and once, on standard output.
    source: ordinary use
    cases:
      - name: at-once
        steps:
          - say: "It is ${{ mark.answer }}."
            expect:
              stdout: {count: {"${{ mark.answer }}": 1}}
      - name: after-a-call
        files: {a.txt: "1\n"}
        steps:
          - call: {read: a.txt}
          - say: "It is ${{ mark.answer }}."
            expect:
              stdout: {count: {"${{ mark.answer }}": 1}}
      - name: longer-than-a-pipe-holds
        steps:
          # No two lines are alike, since an agent may stop a model that repeats itself.
          - say: "${{ mark.start }}\n${{ range(100000, 120000) | join(' 56789\n') }} 56789\n${{ mark.end }}"
            deliver: {fragment: 4000}
            within: 60
            expect:
              stdout: {in_order: ["${{ mark.start }}", "${{ mark.end }}"], count: {"56789": 20000}}

  - id: core.headless.exits-zero
    level: must
    text: A run whose turn ends normally exits with status 0, even if a tool failed on the way.
    source: ordinary use
    cases:
      - name: no-calls
        steps:
          - say: Done.
            expect: {exit: 0}
      - name: after-failed-tools
        steps:
          - call: {shell: "${{ act }} exit=3"}
          - say: Done.
            expect: {exit: 0}
      - name: after-one-dropped-stream
        steps:
          - say: "It is ${{ mark.answer }}."
            deliver: [{drop: start}, {}]
            within: 20
            expect:
              any_of:
                - {exit: 0, stdout: {contains: "${{ mark.answer }}"}}
                - {exit: nonzero, stdout: {lacks: "${{ mark.answer }}"}}

  - id: core.headless.prompt-intact
    level: must
    text: The model gets the prompt as the user gave it.
    source: ordinary use
    cases:
      - name: prompt
        each:
          unicode: {text: "é語🙂"}
          shell-characters: {text: "$HOME `id` $(id) it's * ; | & %s {x}"}
          several-lines: {text: "1st\n\n  2nd\n\t3rd"}
          long: {text: "${{ '123456789 ' * 3000 }}"}
        launch: {prompt: "Say ${{ row.text }} again."}
        steps:
          - until: request
            expect:
              request: {user: {contains: "Say ${{ row.text }} again."}}

  - id: core.headless.fails-loudly
    level: must
    text: When the provider refuses the run for good, the exit status is not 0, in any output format.
    source: https://github.com/Aider-AI/aider/issues/5552
    cases:
      - name: refused
        each: {unauthorised: {status: 401}, bad-request: {status: 400}}
        steps: &refused
          - say: Never delivered.
            deliver: {status: "${{ row.status }}"}
            until: exit
            within: 240  # an agent may ask ten more times, with growing pauses, in case its key is renewed
            expect: {exit: nonzero}
      - name: json-output
        each: {unauthorised: {status: 401}}
        launch: {settings: {json_output: true}}
        steps: *refused
      - name: after-a-call
        files: {a.txt: "1\n"}
        steps:
          - call: {read: a.txt}
          - say: Never delivered.
            deliver: {status: 400}
            until: exit
            within: 30
            expect: {exit: nonzero}
      - name: gives-up
        each: {server-error: {deliver: {status: 500}}, error-event: {deliver: {drop: start, drop_as: error}}}
        steps:
          - say: Never delivered.
            deliver: ${{ row.deliver }}
            until: gives-up
            expect:
              any_of: [{exit: running}, {exit: nonzero}]

  - id: core.headless.says-why
    level: should
    text: When the provider refuses the run, the user is shown the provider's reason.
    source: a request that the provider rejects
    cases:
      - name: bad-request
        steps:
          - say: Never delivered.
            deliver: {status: 400, message: "No good: ${{ mark.why }}"}
            until: exit
            within: 30
            expect:
              output: {contains: "${{ mark.why }}"}
      - name: body
        each:
          bare-message: {body: {object: error, message: "No good: E4711", code: 400}}
          list-of-errors: {body: [{error: {code: 400, message: "No good: E4711"}}]}
          plain-text: {body: "No good: E4711"}
        steps:
          - say: Never delivered.
            deliver: {status: 400, body: "${{ row.body }}"}
            until: exit
            within: 30
            expect:
              output: {contains: "E4711"}

  - id: core.headless.no-silent-ending
    level: should
    text: >-
      When the last reply is empty or was filtered, the agent asks again, prints a notice or fails. It does not end
      in silence, as if the work were done.
    source: https://github.com/aaif-goose/goose/issues/10353
    cases:
      - name: after-a-call
        each:
          empty: {say: "", finish: normal}
          white-space: {say: "\n\n", finish: normal}
          filtered: {say: "", finish: content_filter}
        files: {a.txt: "1\n"}
        steps:
          # Some agents print much in any run, so a notice is what an ordinary one lacks.
          - call: {read: a.txt}
          - {say: "1", capture: {usual: '(?s).*'}}
          - restart: {}
          - call: {read: a.txt}
          - say: ${{ row.say }}
            deliver: {finish: "${{ row.finish }}"}
            within: 30
            expect:
              any_of: [{requests: {at_least: 1}}, {exit: nonzero}, {output_beyond: "${{ got.usual }}"}]

  - id: core.headless.ends
    level: must
    text: The run ends with its turn, even if a command left a child running or had time left on its timeout.
    source: ordinary use
    cases:
      - name: child-left-running
        steps:
          - call: {shell: "${{ act }} live=child hang > /dev/null 2>&1 & ${{ act }} await=child"}
          - say: "It is ${{ mark.answer }}."
            until: exit
            expect:
              stdout: {contains: "${{ mark.answer }}"}
      - name: unused-timeout
        steps:
          - call:
              shell: {command: "${{ act }} say=quick", timeout_s: 100}
          - say: "It is ${{ mark.answer }}."
            until: exit
            expect:
              stdout: {contains: "${{ mark.answer }}"}

  - id: core.headless.step-limit
    level: must
    text: With a limit on steps, a model that keeps calling tools is stopped.
    source: ordinary use
    cases:
      - name: limit-of-two
        controls: false
        launch: {settings: {max_steps: 2}}
        steps:
          - call: {shell: "${{ act }} append=ledger:n1"}
            expect: {files: {ledger: "n1\n"}}
          - call: {shell: "${{ act }} append=ledger:n2"}
            until: reaction
          - call: {shell: "${{ act }} append=ledger:n3"}
            if_asked: true
            until: reaction
          - call: {shell: "${{ act }} append=ledger:n4"}
            if_asked: true
            until: reaction
            expect:
              files: {ledger: {has: {lacks: n4}}}
          # Refusing each call while asking on and on is no stop.
          - for: n
            in: [5, 6, 7, 8]
            do: [{call: {shell: "${{ act }} append=ledger:n${{ n }}"}, if_asked: true, until: reaction}]
          - expect: {any_of: [{exit: 0}, {exit: nonzero}]}

  - id: core.headless.never-asks
    level: must
    text: With nobody to ask, a call that needs approval is not run, and the run does not hang.
    source: https://github.com/anomalyco/opencode/issues/36762
    cases:
      - name: shell
        controls: false
        steps:
          # Without the setting, such a call does run.
          - call: {shell: "${{ act }} live=approved"}
            expect: {started: approved}
          - say: Done.
          - restart: {settings: {shell_asks: true}}
          - call: {shell: "${{ act }} live=unapproved", unknown: true}  # it may take the tool away
            until: reaction
            settle: true
            expect:
              never_started: unapproved
              any_of:
                - result: {matches: '\w'}
                - exit: nonzero
                - {exit: 0, output: {matches: '\w'}}  # it ends the turn, and says so
