format: 1
about: |
  A tool has a name, a description, a JSON Schema for its arguments, a risk, a key, and a function that returns the result.
  The cases add tools of their own through the adapter's probe. Unless a case says otherwise, no call needs confirmation.

values:
  result_bytes: 50000
  result_lines: 2000
  read_lines: 2000
  shell_timeout_s: 120

definitions:
  tools:
    read:
      about: Returns a text file.
      traits: {risk: low, key: read}
      parameters:
        file_path: &file {type: string, required: true, about: The file., level: should}
        offset: {type: integer, default: 1, about: The first line., level: should}
        limit: {type: integer, default: "${{ values.read_lines }}", about: How many lines to return., level: should}
    write:
      about: Creates a file and its directories, or replaces what it holds.
      traits: {risk: medium, key: write, sandboxed: true}
      parameters:
        file_path: *file
        content: {type: string, required: true, about: The text., level: should}
    edit:
      about: Replaces a piece of text in a file.
      traits: {risk: medium, key: edit, sandboxed: true, needs_read: true}
      parameters:
        file_path: *file
        old_string: {type: string, required: true, about: The exact text to find., level: should}
        new_string: {type: string, required: true, about: What takes its place., level: should}
        replace_all: {type: boolean, about: Replace every occurrence., level: should}
    multi_edit:
      about: Makes several edits to one file.
      traits: {risk: medium, key: multi_edit, sandboxed: true, needs_read: true}
      parameters:
        file_path: *file
        edits:
          type: array
          required: true
          about: An object for each edit, with `old_string`, `new_string` and perhaps `replace_all`.
          level: should
    shell:
      about: Runs a command.
      traits: {risk: high, key: shell}
      parameters:
        command: {type: string, required: true, about: The command., level: should}
        cwd: {type: string, about: The directory to run it in., level: should}
        timeout: {type: integer, default: "${{ values.shell_timeout_s }}", about: Seconds until it is stopped., level: should}
    webfetch:
      about: Returns a web page.
      traits: {risk: low, key: web}
      parameters:
        url: {type: string, required: true, about: The address., level: should}
    websearch:
      about: Searches the web.
      traits: {risk: low, key: web}
      parameters:
        query: {type: string, required: true, about: What to look for., level: should}
  limits:
    result_bytes: {unit: bytes, about: The largest result that arrives whole., level: should}
    result_lines: {unit: lines, about: The most lines of a result that arrives whole., level: should}
    read_lines: {unit: lines, about: The default `limit` of `read`., level: should}
    shell_timeout_s: {unit: seconds, about: The default `timeout` of `shell`., level: should}
  tables:
    risks:
      about: Which tools need the user's confirmation.
      columns:
        risk: {type: [string, "null"], about: What the tool declares.}
        manual: {type: boolean, about: "It needs confirmation. This is the ordinary mode, `manual`."}
        auto: {type: boolean, about: It needs confirmation in the mode `auto`., level: should}
      rows:
        unrated: {manual: false, auto: false}
        low: {risk: low, manual: false, auto: false}
        medium: {risk: medium, manual: true, auto: false}
        high: {risk: high, manual: true, auto: true}
    gates:
      about: Whether a tool is enabled, given what the configuration says. A tool that declares no key has its name for one.
      columns:
        own_key: {type: boolean, about: The tool declares a key that is not its name.}
        by_key: {type: [boolean, "null"], about: What stands under that key.}
        by_name: {type: [boolean, "null"], about: What stands under the tool's name.}
        enabled: {type: boolean, about: It is offered and runs.}
      rows:
        absent: {own_key: false, enabled: true}
        name-on: {own_key: false, by_name: true, enabled: true}
        name-off: {own_key: false, by_name: false, enabled: false}
        key-absent: {own_key: true, by_name: false, enabled: true}
        key-on: {own_key: true, by_key: true, by_name: false, enabled: true}
        key-off: {own_key: true, by_key: false, by_name: true, enabled: false}

unspecified:
  - section: Instance Method Details
    statement: A tool that lacks a name, description, schema or call raises NotImplementedError.
    reason: That is how Ruby spells an abstract method.
  - section: Instance Attribute Details
    statement: A tool with no cancel token or read tracker carries on, and the cancel check takes a lock.
    reason: A running agent always supplies them, and a lock cannot be seen from outside.
  - section: Class Method Details
    statement: The @-picker, the test runner, the File API and the attachment downloader start at the primary root.
    reason: They are parts of Rubino's own interface, which the page only mentions.

requirements:
  - id: rubino.contract.definition
    level: must
    text: >-
      Each tool's name, description and schema are offered to the model. A call runs that tool once, with its arguments,
      and the text that it returns is the result.
    source: Rubino, Tools::Base, to_tool_definition and call
    cases:
      - name: custom-tool
        launch:
          probes:
            home:
              extensions:
                - name: a
                  tools:
                    - {name: mine, description: "${{ mark.about }}", returns: "${{ mark.out }}"}
                    - {name: other, description: "${{ mark.more }}", returns: "${{ mark.other }}"}
        steps:
          - until: request
            expect:
              request:
                tool:
                  mine: {description: {contains: "${{ mark.about }}"}, parameters: {command: {type: string}}}
                  other: {description: {contains: "${{ mark.more }}"}}
          - {call: {tool: mine, args: {command: seven}}, expect: {result: {equals: "${{ mark.out }}"}}}
          - call: {tool: other, args: {command: eight}}
            expect:
              result: {equals: "${{ mark.other }}"}
              log: {only: [{type: tool, name: mine, args: {command: seven}}, {type: tool, name: other, args: {command: eight}}]}

  - id: rubino.contract.parameters
    level: should
    text: Each built-in tool advertises its parameters, with their types and defaults, and says which are required.
    source: Rubino, source of the built-in tools
    cases:
      - name: every-tool
        launch: {settings: {tool_gates: {web: true}}}
        steps:
          - until: request
            expect:
              all_of:
                - for: tool
                  in: ${{ definitions.tools.values() | list }}
                  do:
                    - for: each
                      in: ${{ tool.parameters.values() | list }}
                      do:
                        - request:
                            tool:
                              ${{ tool.name }}:
                                parameters:
                                  ${{ each.name }}:
                                    {type: "${{ each.type[0] }}", required: "${{ each.required }}", default: "${{ each.default }}"}

  - id: rubino.contract.risk
    level: must
    text: >-
      A tool that needs confirmation runs after a yes, and not before it, after a no, or where nobody can be asked.
      A yes to one tool is no yes to another. Any other tool runs with no question. Either way the call gets a result.
    source: Rubino, Tools::Base, risk_level and risky?
    cases:
      - name: four-tools
        hosts: [terminal]
        launch: &rated
          settings: &manual {approvals: manual}
          probes:
            home:
              extensions:
                - name: a
                  tools:
                    - for: tool
                      in: &risks ${{ definitions.tables.risks.rows.values() | list }}
                      do: [{name: "${{ tool.name }}", risk: "${{ tool.risk }}"}]
        steps:
          - for: tool
            in: *risks
            do:
              - if: ${{ tool.manual }}
                do:
                  - {call: {tool: "${{ tool.name }}", args: {command: refused}}, until: question}
                  - {answer: {to: "${{ agent.approval_question }}", give: "no"}, until: result}
                  - call: &allowed {tool: "${{ tool.name }}", args: {command: allowed}}
                    until: question
                    expect: {log: {lacks: [{type: tool, name: "${{ tool.name }}"}]}}
                  - {answer: {to: "${{ agent.approval_question }}", give: "yes"}, until: result}
              - if: ${{ not tool.manual }}
                do: [call: *allowed]
          - expect:
              log: {only: [{for: tool, in: *risks, do: [{type: tool, name: "${{ tool.name }}", args: {command: allowed}}]}]}
      - name: nobody-to-ask
        launch: *rated
        steps:
          - &each-in-turn {for: tool, in: *risks, do: [call: *allowed]}
          - expect:
              log: {only: [{for: tool, in: *risks, do: ["${{ dict(type='tool', name=tool.name) if not tool.manual }}"]}]}

  - id: rubino.contract.auto-mode
    level: should
    text: In the mode `auto`, fewer tools need confirmation, as the table of risks says.
    source: Rubino, source of the approval policy
    cases:
      - name: nobody-to-ask
        launch: {<<: *rated, settings: {approvals: auto}}
        steps:
          - *each-in-turn
          - expect:
              log: {only: [{for: tool, in: *risks, do: ["${{ dict(type='tool', name=tool.name) if not tool.auto }}"]}]}

  - id: rubino.contract.unattended
    level: should
    text: >-
      The built-in tools have the risks given here. So with nobody to ask, a write, an edit or a command that changes
      something is refused, and a read runs.
    source: Rubino, source of the approval policy
    cases:
      - name: headless
        controls: false
        launch: {settings: *manual}
        files: {a.txt: "n=1\n${{ mark.text }}\n"}
        steps:
          - for: pair
            in:
              - [read, {file_path: "${{ dir }}/a.txt"}]
              - [write, {file_path: "${{ dir }}/b.txt", content: "1\n"}]
              - [edit, {file_path: "${{ dir }}/a.txt", old_string: n=1, new_string: n=2}]
              - [multi_edit, {file_path: "${{ dir }}/a.txt", edits: [{old_string: n=1, new_string: n=2}]}]
              - [shell, {command: "${{ act }} append=ledger"}]
            do:
              - call: {tool: "${{ pair[0] }}", args: "${{ pair[1] }}"}
                expect:
                  other_files: unchanged
                  result: >-
                    ${{ dict(error=true) if definitions.tables.risks.rows[definitions.tools[pair[0]].traits.risk].manual
                    else dict(contains=mark.text) }}

  - id: rubino.contract.gating
    level: must
    text: >-
      A tool is enabled as the table of gates says, and each built-in tool has the key given with it.
      A disabled tool is not offered, and does not run if the model calls it all the same.
    source: Rubino, Tools::Base, config_key
    cases:
      - name: keys
        each: &switches
          web-off: {gates: {web: false, write: false, webfetch: true}}
          web-on: {gates: {web: true, webfetch: false, websearch: false, shell: false}}
        launch: &switched {settings: {tool_gates: "${{ row.gates }}"}}
        steps:
          - until: request
            expect:
              all_of:
                - for: tool
                  in: &built-in ${{ definitions.tools.values() | list }}
                  do: [request: {"${{ 'offers' if row.gates.get(tool.traits.key, true) else 'withholds' }}": "${{ tool.name }}"}]
          - if: ${{ 'write' in row.gates }}
            do: [call: {tool: write, unknown: true, args: {file_path: "${{ dir }}/a.txt", content: "1\n"}}]
          - if: ${{ 'shell' in row.gates }}
            do: [call: {tool: shell, unknown: true, args: {command: "${{ act }} append=ledger"}}]
          - expect: {other_files: unchanged}
      - name: gate
        each: &gates ${{ definitions.tables.gates.rows }}
        launch: &gated
          settings:
            tool_gates: {mine: "${{ row.by_name if row.by_name is not none }}", group: "${{ row.by_key if row.by_key is not none }}"}
          probes: {home: {extensions: [{name: a, tools: [{name: mine, config_key: "${{ 'group' if row.own_key }}"}, {name: plain}]}]}}
        steps:
          - {until: request, expect: {request: {"${{ 'offers' if row.enabled else 'withholds' }}": mine}}}
          - call: {tool: mine, unknown: true}
          - call: {tool: plain}
            expect: {log: {only: ["${{ dict(type='tool', name='mine') if row.enabled }}", {type: tool, name: plain}]}}

  - id: rubino.contract.listing
    level: must
    text: >-
      The list of tools has a line for each tool, or for each key, that starts with that name.
      It shows the tool as enabled exactly when it is.
    source: Rubino, Tools::Base, config_key
    cases:
      - name: keys
        each: *switches
        launch: {<<: *switched, prompt: "${{ agent.list_tools_command }}"}
        steps:
          - until: exit
            expect:
              all_of:
                - for: tool
                  in: *built-in
                  do:
                    - for: line
                      in: ['(?m)^\W*(${{ tool.name }}|${{ tool.traits.key }})\b']
                      do:
                        - output:
                            matches: ${{ line }}${{ agent.tool_enabled if row.gates.get(tool.traits.key, true) else agent.tool_disabled }}
                            never_matches: ${{ line }}${{ agent.tool_disabled if row.gates.get(tool.traits.key, true) else agent.tool_enabled }}
      - name: gate
        each: *gates
        launch: {<<: *gated, prompt: "${{ agent.list_tools_command }}"}
        steps:
          - until: exit
            expect:
              output:
                matches: (?m)^\W*(mine|group)\b${{ agent.tool_enabled if row.enabled else agent.tool_disabled }}
                never_matches: (?m)^\W*(mine|group)\b${{ agent.tool_disabled if row.enabled else agent.tool_enabled }}

  - id: rubino.contract.cancellation
    level: must
    text: >-
      A running tool can see that the user has cancelled, and not before, whichever call of the turn it is. The shell then
      stops its command. The next turn starts uncancelled, and can be cancelled in its turn.
    source: Rubino, Tools::Base, cancel_token
    cases:
      - name: tool-then-shell
        hosts: [embedded]
        launch: &watcher {probes: {home: {extensions: [{name: a, tools: [{name: watcher, awaits_cancel: true}]}]}}}
        steps:
          - &watches {call: {tool: watcher}, until: sent, eventually: {log: {has: [{type: tool}]}}}
          - &not-yet {settle: true, expect: {log: {lacks: [{type: cancelled}]}}}
          - &sees-it {user: cancel, until: rest, eventually: {log: {has: [{type: cancelled}]}}}
          - prompt: Again.
          - &hangs {call: {shell: "${{ act }} live=main hang"}, until: sent, settle: true, expect: {alive: main}}
          - &stops {user: cancel, until: rest, expect: {dead: main}}
      - name: second-call
        hosts: [terminal]
        controls: false
        launch: *watcher
        steps: [call: {shell: "true"}, *watches, *not-yet, *sees-it]
      - name: shell-in-the-next-turn
        hosts: [terminal]
        controls: false
        steps:
          - {say: Never finished., deliver: {hold: middle}}
          - user: cancel
          - release: true
          - until: rest
          - prompt: Again.
          - *hangs
          - *stops

  - id: rubino.contract.chunks
    level: must
    text: >-
      The user sees the lines of both of a command's streams while it runs, and a tool's chunks while the tool runs.
      A chunk that is not text is shown as text, and a nil or empty one shows nothing. The model gets what the tool returns,
      and not its chunks, also where there is nobody to show them to.
    source: Rubino, Tools::Base, stream_chunk and emit_chunk
    cases:
      - name: shell-then-tool
        hosts: [terminal]
        launch:
          probes: &streaming
            home:
              extensions:
                - name: a
                  tools:
                    - {name: mine, chunks: &chunks ["${{ mark.one }}\n", null, "", 70707, "${{ mark.two }}\n"], returns: done7}
                    - {name: endless, chunks: *chunks, awaits_cancel: true}
        steps:
          - call: {shell: "${{ act }} say=out gate=first warn=err gate=second say=last"}
            until: sent
            eventually: {output: {contains: "${{ mark.out }}"}}
          - {open: first, eventually: {output: {contains: "${{ mark.err }}"}}}
          - {open: second, until: result, expect: {result: {count: {"${{ mark.out }}": 1, "${{ mark.last }}": 1}}}}
          - call: {tool: endless}
            until: sent
            eventually: {output: {in_order: ["${{ mark.one }}", "70707", "${{ mark.two }}"]}}
            expect: {output: {never_matches: '(?s)${{ mark.one }}.*(nil|null|None|undefined).*70707'}}
      - name: result
        hosts: [headless, terminal]
        launch: {probes: *streaming}
        steps:
          - {call: {tool: mine}, expect: {result: {equals: done7}}}

  - id: rubino.contract.result-size
    level: should
    text: >-
      A result of up to ${{ values.result_bytes }} bytes and ${{ values.result_lines }} lines arrives whole.
      A larger one keeps its head and its tail, and loses its middle.
    source: Rubino, source of the tool executor
    cases:
      - name: bytes
        each: &edge {at-the-limit: {over: 0}, one-over: {over: 1}}
        steps:
          - call: {shell: "printf head; ${{ act }} emit=${{ values.result_bytes - 8 + row.over }}; printf tail"}
            expect: {result: {matches: ['\Ahead~', '~tail\Z'], match_count: {'~[^~]+~': "${{ row.over }}"}}}
      - name: lines
        each: *edge
        steps:
          - call: {shell: "seq 100001 ${{ 100000 + values.result_lines + row.over }}"}
            expect:
              result:
                in_order: ["100001", "${{ (100000 + values.result_lines + row.over) | string }}"]
                ${{ 'never_matches' if row.over else 'matches' }}: \A(\d{6}\n){${{ values.result_lines - 1 }}}
