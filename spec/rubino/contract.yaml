format: 1
unspecified:
  - section: Instance Method Details
    statement: A tool that lacks a name, description, schema or call raises NotImplementedError.
    reason: That is how Ruby spells an abstract method.
  - section: Instance Attribute Details
    statement: A tool with no cancel token, read tracker or chunk callback carries on, and the cancel check takes a lock.
    reason: A running agent always supplies them, and a lock cannot be seen from outside.
  - section: Class Method Details
    statement: The @-picker, the File API and the attachment downloader start at the primary root.
    reason: They are parts of Rubino's own interface, and no tool call reaches them.

requirements:
  - id: rubino.contract.definition
    level: must
    text: A tool's name, description and schema are offered to the model, and the text that it returns is the result.
    source: Rubino, Tools::Base, to_tool_definition and call
    cases:
      - name: custom-tool
        launch: {probes: {home: {extensions: [{name: a, tools: [{name: mine, description: "${{ mark.about }}", returns: "${{ mark.out }}"}]}]}}}
        steps:
          - call: {tool: mine, args: {command: seven}}
            expect:
              result: {equals: "${{ mark.out }}"}
              log: {has: [{type: tool, args: {command: seven}}]}
              request: {tool: {mine: {description: {equals: "${{ mark.about }}"}, parameters: {command: {type: string}}}}}

  - id: rubino.contract.risk
    level: must
    text: A tool of medium or high risk needs the user's confirmation. One of low risk, which is the default, does not.
    source: Rubino, Tools::Base, risk_level and risky?
    cases:
      - name: four-tools
        hosts: [terminal]
        launch:
          settings: &manual {approvals: manual}
          probes:
            home:
              extensions:
                - name: a
                  tools: [{name: unrated}, {name: low, risk: low}, {name: medium, risk: medium}, {name: high, risk: high}]
        steps:
          - call: [{tool: unrated}, {tool: low}]
          - {call: {tool: medium}, until: question, expect: {log: {lacks: [{name: medium}]}}}
          - {answer: {to: "${{ agent.approval_question }}", give: "yes"}, until: result}
          - {call: {tool: high}, until: question}
          - answer: {to: "${{ agent.approval_question }}", give: "no"}
            until: result
            expect:
              result: {matches: '(?i)denied'}
              log: {only: [{type: tool, name: unrated}, {type: tool, name: low}, {type: tool, name: medium}]}

  - id: rubino.contract.unattended
    level: should
    text: With nobody to ask, a write, an edit or a command is refused, a read runs, and the run goes on.
    source: Rubino, source of the approval policy
    cases:
      - name: headless
        controls: false
        launch: {settings: *manual}
        files: {a.txt: "${{ mark.text }}\n"}
        steps:
          - call:
              - write: {path: b.txt, content: "1\n"}
              - edit: {path: a.txt, old: "${{ mark.text }}", new: "2"}
              - shell: "${{ act }} live=unapproved"
              - read: a.txt
            expect:
              other_files: unchanged
              never_started: unapproved
              results: [&blocked {contains: Tool execution blocked}, *blocked, *blocked, {contains: "${{ mark.text }}"}]

  - id: rubino.contract.gating
    level: must
    text: >-
      A tool is gated by its `config_key`, which defaults to its name, and is enabled while that key is absent.
      `webfetch` and `websearch` share `web`. A disabled tool is not offered and does not run.
    source: Rubino, Tools::Base, config_key
    cases:
      - name: keys
        each: &gates
          web-off: {gates: {web: false, write: false, group: false, keyed: true}, on: [read, plain], off: [webfetch, websearch, write, keyed]}
          web-on: {gates: {web: true, webfetch: false, plain: false, keyed: false}, on: [webfetch, websearch, write, keyed], off: [plain]}
        launch: &gated
          settings: {tool_gates: "${{ row.gates }}"}
          probes: {home: {extensions: [{name: a, tools: [{name: plain}, {name: keyed, config_key: group}]}]}}
        steps:
          - call: {tool: "${{ row.off[-1] }}"}
            expect:
              request: {offers: "${{ row.on }}", withholds: "${{ row.off }}"}
              log: {lacks: [{type: tool}]}

  - id: rubino.contract.listing
    level: must
    text: The list of tools shows each as enabled exactly when it is offered.
    source: Rubino, Tools::Base, config_key
    cases:
      - name: keys
        each: *gates
        launch: {<<: *gated, prompt: "${{ agent.list_tools_command }}"}
        steps:
          - until: exit
            expect:
              stdout:
                matches:
                  - {for: name, in: "${{ row.on }}", do: ['(?m)^\W*${{ name }}\W+enabled']}
                  - {for: name, in: "${{ row.off }}", do: ['(?m)^\W*${{ name }}\W+disabled']}

  - id: rubino.contract.cancellation
    level: must
    text: A running tool can see that the user has cancelled, and the shell stops its command. The next turn starts uncancelled.
    source: Rubino, Tools::Base, cancel_token
    cases:
      - name: tool-then-shell
        hosts: [embedded]
        launch: {probes: {home: {extensions: [{name: a, tools: [{name: watcher, awaits_cancel: true}]}]}}}
        steps:
          - {call: {tool: watcher}, until: sent, eventually: {log: {has: [{type: tool}]}}}
          - {settle: true, expect: {log: {lacks: [{type: cancelled}]}}}
          - {user: cancel, until: rest, eventually: {log: {has: [{type: cancelled}]}}}
          - prompt: Again.
          - {call: {shell: "${{ act }} live=main hang"}, until: sent, settle: true, expect: {alive: main}}
          - {user: cancel, until: rest, expect: {dead: main}}

  - id: rubino.contract.chunks
    level: must
    text: >-
      The user sees a command's lines while it runs, and a tool's chunks as text, without the empty ones.
      The model still gets one result.
    source: Rubino, Tools::Base, stream_chunk and emit_chunk
    cases:
      - name: shell-then-tool
        hosts: [terminal]
        launch: {probes: {home: {extensions: [{name: a, tools: [{name: mine, chunks: ["<a", null, "", 7, "b>\n"], returns: done}]}]}}}
        steps:
          - call: {shell: "${{ act }} say=out warn=err gate=main say=last"}
            until: sent
            eventually: {output: {in_order: ["${{ mark.out }}", "${{ mark.err }}"]}}
          - {open: main, until: result, expect: {result: {in_order: ["${{ mark.out }}", "${{ mark.last }}"]}}}
          - {call: {tool: mine}, expect: {result: {equals: done}}}
          - eventually: {output: {contains: <a7b>}}
