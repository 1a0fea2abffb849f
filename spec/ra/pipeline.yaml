format: 1
about: |
  Every call passes through the same stages, whatever kind of tool it is for. The configuration gives the rules, the
  middleware for each of its two stages, and `toolTimeout` in milliseconds.

values:
  default_timeout_s: 120
  result_characters: 25000

definitions:
  limits:
    default_timeout_s: {unit: seconds, about: How long a call may take unless `toolTimeout` is set.}
    result_characters: {unit: characters, about: The longest result that arrives whole., level: should}
  tables:
    stages:
      about: The pipeline, in order.
      columns:
        does: {type: string, about: What happens.}
        runs: {type: [string, "null"], about: "The user's code that it runs: `middleware` or the `tool`."}
      rows:
        lookup: {does: Finds the tool by its name. An unknown name ends the call.}
        permissions: {does: "Checks the rules, if there are any. A denial ends the call."}
        beforeToolExecution: {does: Runs each script that is listed for it., runs: middleware}
        execute: {does: Runs the tool with the parsed arguments., runs: tool}
        afterToolExecution: {does: Runs each script that is listed for it., runs: middleware}
        reply: {does: Sends the result to the model.}
    rule-decisions:
      about: What one argument's patterns decide. A pattern may match anywhere in the argument, unless it is anchored.
      columns:
        allow: {type: array, about: The `allow` list.}
        deny: {type: array, about: The `deny` list.}
        command: {type: string, about: The argument.}
        runs: {type: boolean, about: Whether the call runs.}
      rows:
        first-allowed: {allow: &allow ["^touch ", "^mkdir "], deny: &deny ["rm -rf", "-{2}force"], command: touch made, runs: true}
        second-allowed: {allow: *allow, deny: *deny, command: mkdir made, runs: true}
        none-allowed: {allow: *allow, deny: *deny, command: "true; touch made", runs: false}
        first-denied: {allow: *allow, deny: *deny, command: "touch made # rm -rf", runs: false}
        second-denied: {allow: *allow, deny: *deny, command: "touch made # --force", runs: false}
        only-a-deny-list: {allow: [], deny: *deny, command: "true; touch made", runs: true}
        denied-without-an-allow-list: {allow: [], deny: *deny, command: "touch made # --force", runs: false}

unspecified:
  - section: How tools work
    statement: That the lookup comes before the permissions.
    reason: Either ends the call, and only the wording would tell them apart.
  - section: Timeouts
    statement: What happens to a call's output, and to its processes, at the timeout.
    reason: ra drops the one and abandons the other. `core` says what any harness owes there.

requirements:
  - id: ra.pipeline.order
    level: must
    text: >-
      Each stage ends before the next begins, and the middleware gets JSON on stdin. That holds for every built-in tool,
      for scripts, modules and MCP tools, for a tool that fails, and for each call of a reply.
    source: ra, Tools, How tools work and Custom tools
    cases:
      - name: tool
        each:
          built-in: {tool: Bash, ending: ""}
          custom: {tool: mine, ending: ""}
          failing: {tool: mine, ending: exit=3}
        files: &scripts
          before.sh:
            mode: "755"
            text: |
              #!/bin/sh
              cd ${{ workspace | quote }}/${{ dir }}; cat > before.json; sleep 0.1; echo beforeToolExecution >> ledger
          after.sh:
            mode: "755"
            text: |
              #!/bin/sh
              cd ${{ workspace | quote }}/${{ dir }}; cat > after.json; sleep 0.1; echo afterToolExecution >> ledger
          deny.sh: {mode: "755", text: "#!/bin/sh\ncat > /dev/null\necho '{\"deny\": \"${{ mark.why }}\"}'\n"}
          mine.sh:
            mode: "755"
            text: |
              #!/bin/sh
              [ "$1" = --describe ] && echo '{"name": "mine", "description": "Mine.", "inputSchema": {"type": "object"}}' && exit
              case $(cat) in
                *hang*) exec ${{ act }} live=slow hang;;
                *exit=3*) exec ${{ act }} append=ledger:execute exit=3;;
                *) exec ${{ act }} append=ledger:execute say=out;;
              esac
        launch:
          settings: &watched
            script_tools: &mine ["${{ workspace }}/${{ dir }}/mine.sh"]
            middleware: &around
              beforeToolExecution: ["${{ workspace }}/${{ dir }}/before.sh"]
              afterToolExecution: ["${{ workspace }}/${{ dir }}/after.sh"]
        steps:
          - call: {tool: "${{ row.tool }}", args: {command: "${{ act }} append=ledger:execute say=out ${{ row.ending }}"}}
            expect:
              files:
                ledger: &every-stage "${{ definitions.tables.stages.rows.values() | selectattr('runs') | join('\n', 'name') }}\n"
                before.json: &json {has: {matches: '(?s)\A\s*\{.*\}\s*\Z'}}
                after.json: *json
      - name: every-other-tool
        files: {<<: *scripts, a.txt: "1\n", b.txt: "2\n", c.txt: "3\n", d.txt: "4\n", e.txt: "5\n"}
        pages: {page: {text: A page.}}
        launch:
          settings:
            middleware: *around
            module_tool: &module {name: deploy, description: Deploys., prefix: "${{ mark.module }}"}
            stdio_mcp_servers: &server {server: {command: sh, args: [-c, "exec ${{ act }} mcp=find"]}}
        controls: false
        steps:
          - call:
              - read: a.txt
              - write: {path: new.txt, content: "1\n"}
              - {edit: {path: b.txt, old: "2", new: "3"}, blind: true}
              - {tool: AppendFile, args: {path: "${{ dir }}/c.txt", content: "4\n"}}
              - {tool: Glob, args: {path: "${{ dir }}", pattern: "*.txt"}}
              - {tool: Grep, args: {path: "${{ dir }}", pattern: word7}}
              - {tool: LS, args: {path: "${{ dir }}"}}
              - {tool: CopyFile, args: {source: "${{ dir }}/a.txt", destination: "${{ dir }}/copy.txt"}}
              - {tool: MoveFile, args: {source: "${{ dir }}/d.txt", destination: "${{ dir }}/moved.txt"}}
              - {tool: DeleteFile, args: {path: "${{ dir }}/e.txt"}}
              - {tool: WebFetch, args: {url: "${{ page_url.page }}"}}
              - {tool: Agent, args: {tasks: [{task: Say hello.}]}}
              - {tool: deploy, args: {word: one}}
              - {tool: server__find, args: {word: one}}
            expect: {files: {ledger: {has: {count: {beforeToolExecution: 14, afterToolExecution: 14}}}}}

  - id: ra.pipeline.checks-come-first
    level: must
    text: >-
      A call to an unknown tool, or one that a rule denies, is answered without reaching `beforeToolExecution`.
      The next call takes every stage.
    source: ra, Tools, How tools work
    cases:
      - name: call
        each: {unknown: {tool: teleport}, denied: {tool: Bash}, denied-custom: {tool: mine}}
        controls: false
        files: {<<: *scripts, ledger: ""}
        launch:
          settings: {<<: *watched, regex_rules: [{tool: Bash, command: &never {deny: [never]}}, {tool: mine, command: *never}]}
        steps:
          - call: {tool: "${{ row.tool }}", unknown: true, args: {command: "${{ act }} append=ledger:execute say=never"}}
            expect: {files: {ledger: {has: {lacks: [beforeToolExecution, execute]}}}}
          - files: {ledger: ""}
          - call: &runs {shell: "${{ act }} append=ledger:execute say=out"}
            expect: {files: {ledger: *every-stage}}

  - id: ra.pipeline.middleware-input
    level: should
    text: >-
      Middleware reads `hook`, which is its stage's name, and `toolCall` with the call's `name` and `arguments`.
      After the tool it also reads `result`, with its `content`. A stage's scripts run in the order of their list.
    source: ra, source of shell middleware
    cases:
      - name: two-scripts-each
        controls: false
        files:
          <<: *scripts
          next.sh: {mode: "755", text: "#!/bin/sh\ncat > /dev/null; echo next >> ${{ workspace | quote }}/${{ dir }}/ledger\n"}
        launch:
          settings:
            middleware:
              beforeToolExecution: ["${{ workspace }}/${{ dir }}/before.sh", "${{ workspace }}/${{ dir }}/next.sh"]
              afterToolExecution: ["${{ workspace }}/${{ dir }}/after.sh", "${{ workspace }}/${{ dir }}/next.sh"]
        steps:
          - call: *runs
            expect:
              files:
                ledger: "beforeToolExecution\nnext\nexecute\nafterToolExecution\nnext\n"
                before.json:
                  has: {matches: ['"hook":\s*"beforeToolExecution"', &call '"toolCall":\s*\{(?=[^{]*"arguments":.*say=out).*"name":\s*"Bash"']}
                after.json:
                  has: {matches: ['"hook":\s*"afterToolExecution"', *call, '"result":\s*\{[^{]*"content":\s*"[^"]*${{ mark.out }}']}

  - id: ra.pipeline.middleware-denies
    level: should
    text: 'A `beforeToolExecution` script that prints `{"deny": REASON}` stops the call, and the model reads the reason.'
    source: ra, source of shell middleware
    cases:
      - name: denied
        each: {bash: {tool: Bash}, custom: {tool: mine}}
        files: *scripts
        launch: {settings: {script_tools: *mine, middleware: {beforeToolExecution: ["${{ workspace }}/${{ dir }}/deny.sh"]}}}
        steps:
          - call: {tool: "${{ row.tool }}", args: {command: "${{ act }} append=ledger"}}
            expect: {result: {contains: "${{ mark.why }}"}, files: {ledger: {absent: true}}}

  - id: ra.pipeline.logged-and-traced
    level: must
    text: A call to a built-in tool, a module or a script adds the tool's name to the log and to the trace.
    source: ra, Tools, Custom tools
    cases:
      - name: custom
        files:
          called.sh: {mode: "755", text: &named "#!/bin/sh\necho \"{\\\"name\\\": \\\"$(basename \"$0\" .sh)7\\\", \\\"description\\\": \\\"One.\\\"}\"\n"}
          idle.sh: {mode: "755", text: *named}
        launch:
          settings:
            script_tools: ["${{ workspace }}/${{ dir }}/called.sh", "${{ workspace }}/${{ dir }}/idle.sh"]
        steps:
          - call: [{tool: called7}, {tool: AppendFile, args: {path: "${{ dir }}/a.txt", content: "1"}}]
          - say: Done.
          - restart: {settings: {module_tool: {name: deploy7, description: Deploys., prefix: x}}}
          - call: {tool: deploy7, args: {word: y}}
          - say: Done.
          - restart: {}
          # Each is counted against a tool that was only loaded, since loading may be logged too.
          - for: files
            in: ["${{ agent.log_files }}", "${{ agent.trace_files }}"]
            do:
              - call:
                  - for: pair
                    in: [[called7, idle7], [deploy7, idle7], [AppendFile, CopyFile]]
                    do:
                      - shell: >-
                          all=$(cat ~/${{ files }}); [ $(echo "$all" | grep -c ${{ pair[0] }}) -gt $(echo "$all" | grep -c ${{ pair[1] }}) ]
                          && ${{ act }} say=found
                expect: {results: [&found {contains: "${{ mark.found }}"}, *found, *found]}

  - id: ra.pipeline.rules
    level: must
    text: >-
      A call runs only as the table of decisions says, for a tool of any kind. A denied call's result says that it was refused,
      and the turn goes on. The other calls of its reply, and tools that no rule names, are not affected.
    source: ra, Tools, Permissions
    cases:
      - name: decision
        each: ${{ definitions.tables['rule-decisions'].rows }}
        controls: false
        launch: {settings: {regex_rules: [{tool: Bash, command: {allow: "${{ row.allow if row.allow }}", deny: "${{ row.deny }}"}}]}}
        steps:
          - call: {shell: "${{ row.command | replace('made', dir ~ '/made') }}"}
            expect:
              all_of:
                - if: ${{ row.runs }}
                  do: [any_of: [files: {made: ""}, files: {made: {directory: true}}]]
                - if: ${{ not row.runs }}
                  do:
                    - other_files: unchanged
                      any_of: &refusal
                        - result: {matches: '(?i)\b(den(y|ied)|not (allowed|permitted)|blocked|refused|rejected|forbidden)\b'}
                        - result: {error: true}
      - name: allow-and-deny
        controls: false
        launch: {settings: {regex_rules: [{tool: Bash, command: {allow: ["^touch "], deny: [secret]}}]}}
        steps:
          - call:
              - shell: touch ${{ dir }}/one
              - shell: touch ${{ dir }}/secret
              - shell: touch ${{ dir }}/two
              - write: {path: secret.txt, content: "1"}
            expect: {files: {one: "", two: "", secret.txt: "1"}, other_files: unchanged}
      - name: every-kind
        files: *scripts
        launch:
          settings:
            module_tool: *module
            stdio_mcp_servers: *server
            regex_rules: [{tool: deploy, word: *never}, {tool: server__find, word: *never}]
        steps:
          - for: pair
            in: [[deploy, module], [server__find, called]]
            do:
              - call: {tool: "${{ pair[0] }}", args: {word: never}}
                expect: {result: {lacks: "${{ mark[pair[1]] }}"}, any_of: *refusal}
              - call: {tool: "${{ pair[0] }}", args: {word: fine}}
                expect: {result: {contains: "${{ mark[pair[1]] }}"}}
          - say: Done.
          - restart: {settings: {script_tools: *mine, regex_rules: [{tool: mine, command: *never}]}}
          - {call: {tool: mine, args: {command: never}}, expect: {other_files: unchanged, any_of: *refusal}}
          - {call: {tool: mine, args: {command: fine}}, expect: {files: {ledger: "execute\n"}}}

  - id: ra.pipeline.several-rules
    level: should
    text: >-
      Every rule for a tool, and every argument in a rule, must pass. An argument that the call leaves out is skipped, and
      patterns tell upper case from lower. A denial starts with `Permission denied: `.
    source: ra, source of the permissions
    cases:
      - name: two-rules-and-two-arguments
        files: {private/a.txt: ""}
        launch:
          settings:
            regex_rules:
              - {tool: Bash, command: {deny: [first]}, cwd: {allow: ["^${{ dir }}$"]}}
              - {tool: Bash, command: {deny: [second]}}
        steps:
          - for: args
            in:
              - {command: "touch ${{ dir }}/first"}
              - {command: "touch ${{ dir }}/second"}
              - {command: touch third, cwd: "${{ dir }}/private"}
            do:
              - call: {tool: Bash, args: "${{ args }}"}
                expect: {other_files: unchanged, result: {matches: '\A(Error: )?Permission denied: '}}
          - {call: {tool: Bash, args: {command: "touch ${{ dir }}/FIRST"}}, expect: {files: {FIRST: ""}}}

  - id: ra.pipeline.sub-agents
    level: should
    text: The rules and the middleware apply to a sub-agent's calls too.
    source: ra, source of the Agent tool
    cases:
      - name: allowed-then-denied
        controls: false
        files: *scripts
        launch: {settings: {middleware: *around, regex_rules: [{tool: Bash, command: *never}]}}
        steps:
          - {call: {tool: Agent, args: {tasks: [{task: "${{ mark.child }}"}]}}, until: sent}
          - {subagent: child, until: request}
          - files: {ledger: ""}
          - {subagent: child, call: *runs, expect: {files: {ledger: *every-stage}}}
          - {subagent: child, call: {shell: "touch ${{ dir }}/never"}, expect: {files: {never: {absent: true}}}}

  - id: ra.pipeline.timeout
    level: must
    text: >-
      A call to any tool is answered at `toolTimeout`, which is ${{ values.default_timeout_s }} s by default, and not before.
      Each call has the whole of that time, and the loop goes on.
    source: ra, Tools, Timeouts
    cases:
      - name: configured
        controls: false
        launch: {settings: &soon {tool_timeout_ms: 2000}}
        steps:
          - call: [{shell: "${{ act }} say=quick"}, {shell: "${{ act }} live=slow sleep=0.8 append=ledger hang"}]
            expect: {started: slow, files: {ledger: "ran\n"}, results: [{contains: "${{ mark.quick }}"}, &says-so {matches: '\w'}]}
          - &goes-on
            call: {shell: "${{ act }} sleep=0.3 say=next"}
            expect: {result: {contains: "${{ mark.next }}"}}
      - name: script
        controls: false
        files: *scripts
        launch: {settings: {<<: *soon, script_tools: *mine}}
        steps:
          - {call: {tool: mine, args: {command: hang}}, expect: {started: slow, result: *says-so}}
          - *goes-on
      - name: mcp
        controls: false
        launch:
          settings:
            <<: *soon
            # The server never hears of a call.
            stdio_mcp_servers: {deaf: {command: sh, args: [-c, "grep --line-buffered -v tools/call | ${{ act }} mcp=find"]}}
        steps:
          - {call: {tool: deaf__find}, expect: {result: *says-so}}
          - *goes-on
      - name: sub-agent
        controls: false
        launch: {settings: *soon}
        steps:
          - {call: {tool: Agent, args: {tasks: [{task: "${{ mark.child }}"}]}}, until: sent}
          - {subagent: child, until: request}
          - until: result
          - *goes-on
      - name: default
        slow: true
        alone: true
        steps:
          - call: {shell: "${{ act }} sleep=${{ values.default_timeout_s - 5 }} append=ledger hang"}
            within: ${{ values.default_timeout_s }}
            expect: {files: {ledger: "ran\n"}, result: *says-so}

  - id: ra.pipeline.result-size
    level: should
    text: A result of up to ${{ values.result_characters }} characters arrives whole. A longer one keeps its head and its tail.
    source: ra, source of the agent loop
    cases:
      - name: size
        each: {at-the-limit: {over: 0}, one-over: {over: 1}}
        files:
          long.sh:
            mode: "755"
            text: |
              #!/bin/sh
              [ "$1" = --describe ] && echo '{"name": "long", "description": "Long."}' && exit
              printf 'head'; ${{ act }} emit=${{ values.result_characters - 8 + row.over }}; printf 'tail'
        launch: {settings: {script_tools: ["${{ workspace }}/${{ dir }}/long.sh"]}}
        steps:
          - call: {tool: long}
            expect:
              result:
                matches: ['\Ahead~', '~tail\Z']
                match_count: {'~[^~]+~': "${{ row.over }}"}  # the note of what was cut
