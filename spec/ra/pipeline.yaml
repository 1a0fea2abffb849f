format: 1
values:
  default_timeout_s: 120

unspecified:
  - section: Timeouts
    statement: What happens to a call's output, and to its processes, at the timeout.
    reason: ra drops the one and abandons the other. `core` says what any harness owes there.

requirements:
  - id: ra.pipeline.order
    level: must
    text: >-
      The before middleware runs, then the tool, then the after middleware, and then the model gets the result.
      Middleware scripts read the call as JSON on stdin. Custom tools take the same path.
    source: ra, Tools, How tools work and Custom tools
    cases:
      - name: tool
        each: {built-in: {tool: Bash}, custom: {tool: mine}}
        files: &scripts
          before.sh: {mode: "755", text: "#!/bin/sh\ncat > ${{ workspace | quote }}/${{ dir }}/before.json\n${{ act }} append=ledger:before\n"}
          after.sh: {mode: "755", text: "#!/bin/sh\ncat > ${{ workspace | quote }}/${{ dir }}/after.json\n${{ act }} sleep=0.2 append=ledger:after\n"}
          deny.sh: {mode: "755", text: "#!/bin/sh\ncat > /dev/null\necho '{\"deny\": \"${{ mark.why }}\"}'\n"}
          mine.sh:
            mode: "755"
            text: |
              #!/bin/sh
              [ "$1" = --describe ] && echo '{"name": "mine", "description": "Mine."}' && exit
              ${{ act }} append=ledger:tool say=out
        launch:
          settings: &watched
            script_tools: ["${{ workspace }}/${{ dir }}/mine.sh"]
            middleware:
              beforeToolExecution: ["${{ workspace }}/${{ dir }}/before.sh"]
              afterToolExecution: ["${{ workspace }}/${{ dir }}/after.sh"]
        steps:
          - call: &call {tool: "${{ row.tool }}", args: {command: "${{ act }} append=ledger:tool say=out"}}
            expect:
              result: {contains: "${{ mark.out }}"}
              files:
                ledger: "before\ntool\nafter\n"
                before.json: {has: {contains: ['"${{ row.tool }}"', "say=out"]}}
                after.json: {has: {contains: "${{ mark.out }}"}}

  - id: ra.pipeline.checks-come-first
    level: must
    text: The lookup and the permissions come before the middleware, so it never sees a call that fails either.
    source: ra, Tools, How tools work
    cases:
      - name: call
        each: {unknown: {tool: teleport}, denied: {tool: Bash}, denied-custom: {tool: mine}}
        files: *scripts
        launch:
          settings: {<<: *watched, regex_rules: [{tool: Bash, command: &never {deny: [ledger]}}, {tool: mine, command: *never}]}
        steps:
          - call: *call
            expect: {result: {matches: '\w'}, files: {ledger: {absent: true}}}

  - id: ra.pipeline.middleware-denies
    level: should
    text: A before script that prints `deny` stops the call, and the model reads its reason.
    source: ra, source of shell middleware
    cases:
      - name: denied
        each: {bash: {tool: Bash}}
        files: *scripts
        launch: {settings: {middleware: {beforeToolExecution: ["${{ workspace }}/${{ dir }}/deny.sh"]}}}
        steps:
          - call: *call
            expect: {result: {contains: "${{ mark.why }}"}, files: {ledger: {absent: true}}}

  - id: ra.pipeline.logged-and-traced
    level: must
    text: Each call is logged and traced, a custom tool's too.
    source: ra, Tools, Custom tools
    cases:
      - name: custom
        launch: {settings: {module_tool: {name: deploy7, description: Deploy., prefix: x}}}
        steps:
          - call: {tool: deploy7, args: {word: y}}
          - say: Done.
          - restart: {}
          - call:
              - for: files
                in: ["${{ agent.log_files }}", "${{ agent.trace_files }}"]
                do: [{tool: Bash, args: {command: "cat ~/${{ files }} | grep -F deploy7 | grep -c call_"}}]
            expect:
              results: [&some {matches: '<stdout>\s*[1-9]'}, *some]

  - id: ra.pipeline.rules
    level: must
    text: >-
      An argument must match one allow pattern and no deny pattern. A denied call does not run, the model is told
      that it was denied, and the turn goes on. Other tools are not affected.
    source: ra, Tools, Permissions
    cases:
      - name: allow-and-deny
        controls: false
        launch: {settings: {regex_rules: [{tool: Bash, command: {allow: ["^touch ", "^mkdir "], deny: ["forb.dden", "--force"]}}]}}
        steps:
          - for: command
            in: ["touch DIR/forbidden", "touch DIR/a --force", "true; touch DIR/a"]
            do:
              - call: {shell: "${{ command | replace('DIR', dir) }}"}
                expect: {other_files: unchanged, result: {matches: '(?i)denied'}}
          - call: [{shell: "mkdir ${{ dir }}/d1"}, {write: {path: forbidden, content: "1"}}]
            expect: {files: {d1: {directory: true}, forbidden: "1"}}

  - id: ra.pipeline.timeout
    level: must
    text: A call ends at `toolTimeout`, which is ${{ values.default_timeout_s }} s by default, and the loop goes on.
    source: ra, Tools, Timeouts
    cases:
      - name: configured
        controls: false
        launch: {settings: {tool_timeout_ms: 2500}}
        steps:
          - call: {shell: "${{ act }} hang"}
            expect: {result: {matches: '(?i)timed out'}}
          - call: {shell: "${{ act }} sleep=0.3 say=next"}
            expect: {result: {contains: "${{ mark.next }}"}}
      - name: default
        slow: true
        alone: true
        steps:
          - call: {shell: "${{ act }} sleep=${{ values.default_timeout_s - 5 }} append=ledger hang"}
            within: ${{ values.default_timeout_s }}
            expect: {files: {ledger: "ran\n"}, result: {matches: '(?i)timed out'}}
