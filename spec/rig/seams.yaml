format: 1
unspecified:
  - section: Extensions, A complete example
    statement: The syntax of a tool's parameters and responses.
    reason: The page leaves it to riffer's own guide, and it is Ruby.
  - section: Extensions, The rig.prompt and rig.command seams
    statement: That `ctx` gives the runtime and the host as objects.
    reason: Their methods are each language's own. The cases reach them through the working directory, settings and questions.

requirements:
  - id: rig.seams.tool
    level: must
    text: An extension's tool is offered with its description and parameters, gets the arguments and the working directory, and its failure is a tool error.
    source: riffer-rig, Extensions, The rig.tool seam
    cases:
      - name: called
        launch:
          probes:
            home: &two-tools
              extensions:
                - name: a
                  tools:
                    - {name: sound, description: "${{ mark.about }}", returns: "${{ mark.out }}"}
                    - {name: broken, raises: "${{ mark.why }}"}
        steps:
          - call: [{tool: broken}, {tool: sound, args: {command: "é 7"}}]
            expect:
              results: [{contains: "${{ mark.why }}"}, {equals: "${{ mark.out }}"}]
              log: {has: [{type: tool, name: sound, args: {command: "é 7"}, cwd: "${{ workspace }}"}]}
              request:
                tool:
                  sound:
                    description: {contains: "${{ mark.about }}"}
                    parameters: {command: {type: string, required: false}}

  - id: rig.seams.tool-in-the-allowlist
    level: must
    text: An extension tool's identifier is its name in `--tools` too, and in the allowlist when embedding.
    source: riffer-rig, Extensions, The rig.tool seam, and Tools, Identifiers
    cases:
      - name: one-of-two
        hosts: [headless, embedded]
        launch: {settings: {tools: [sound, read]}, probes: {home: *two-tools}}
        steps:
          - until: request
            expect: {request: {tools: [sound, read]}}

  - id: rig.seams.prompt-section
    level: must
    text: A section's text goes into the system message as it is, after the base prompt and before the environment. An empty one is left out.
    source: riffer-rig, Extensions, The rig.prompt seam
    cases:
      - name: four-sections
        launch:
          probes:
            home:
              extensions:
                - name: a
                  sections:
                    - {name: z_first7, returns: "${{ mark.one }}\n  <b> & *"}
                    - {name: nothing7}
                    - {name: empty7, returns: ""}
                    - {name: a_last7, returns: "${{ mark.two }}"}
        steps:
          - until: request
            expect:
              log: {has: [{type: section, cwd: "${{ workspace }}"}]}
              request:
                system:
                  matches: '(?s)\w.*${{ mark.one }}\n  <b> & \*\n\n?${{ mark.two }}'
                  in_order: ["${{ mark.two }}", "${{ workspace }}"]
                  lacks: [z_first7, nothing7]

  - id: rig.seams.section-every-turn
    level: must
    text: A section is made again at the start of every turn, and not between a turn's steps.
    source: riffer-rig, Extensions, The rig.prompt seam
    cases:
      - name: two-turns
        hosts: [embedded]
        launch: {probes: {home: {extensions: [{name: a, sections: [{name: turn, returns: "<turn {count}>"}]}]}}}
        steps:
          - call: {shell: "${{ act }} say=ran"}
            expect: {request: {system: {contains: <turn 1>}}}
          - say: One.
          - prompt: Again.
            until: request
            expect: {request: {system: {contains: <turn 2>, lacks: <turn 1>}}}

  - id: rig.seams.command
    level: must
    text: A command gets the text after its name, and what it says reaches the user without involving the model.
    source: riffer-rig, Extensions, The rig.command seam
    cases:
      - name: with-and-without-arguments
        hosts: [terminal, embedded]
        launch: {probes: {home: {extensions: [{name: a, commands: [{name: log, say: "${{ mark.said }}"}]}]}}}
        steps:
          - say: Hello.
          - {prompt: "/log 5  --all", until: rest, expect: {requests: 0, output: {contains: "${{ mark.said }}"}}}
          - {prompt: /log, until: rest}
          - prompt: And now?
            until: request
            expect:
              log: {only: [{type: command, args: "5  --all"}, {type: command, args: ""}]}
              request: {conversation: {lacks: ["${{ mark.said }}", /log]}}

  - id: rig.seams.command-asks
    level: must
    text: A command can ask the user yes or no. Where the host cannot ask, the answer is no.
    source: riffer-rig, Extensions, The rig.command seam
    cases:
      - name: answered
        hosts: [terminal, acp]
        launch: &asking
          prompt: /sure
          probes: {home: {extensions: [{name: a, commands: [{name: sure, confirm: true}]}]}}
        steps:
          - {answer: {to: The probe asks, give: "yes"}, until: rest}
          - prompt: /sure
          - answer: {to: The probe asks, give: "no"}
            until: rest
            expect:
              log: {only: [{type: answer, answer: true}, {type: answer, answer: false}]}
      - name: unattended
        launch: *asking
        steps:
          - until: exit
            expect: {log: {only: [{type: answer, answer: false}]}}

  - id: rig.seams.command-fails
    level: must
    text: A command that raises is reported to the user alone, and the session carries on. Prompting the runtime itself from a command raises.
    source: riffer-rig, Extensions, The rig.command seam
    cases:
      - name: command
        each:
          raises: {does: {raises: why_7}, shown: why_7}
          prompts-the-runtime: {does: {nested_prompt: why_7}, shown: bad7}
        hosts: [embedded]
        launch: {probes: {home: {extensions: [{name: a, commands: ["${{ dict(row.does, name='bad7') }}"]}]}}}
        steps:
          - say: Hello.
          - {prompt: /bad7, until: rest, expect: {requests: 0, output: {contains: "${{ row.shown }}"}}}
          - prompt: And now?
            until: request
            expect: {request: {conversation: {lacks: why_7}}}

  - id: rig.seams.setting
    level: must
    text: >-
      A declared key has its default until the settings give it a value under the extension's name,
      the project's before the home's. The block, its commands and its sections all see it.
    source: riffer-rig, Extensions, The rig.setting seam
    cases:
      - name: three-layers
        launch:
          prompt: /go
          settings:
            extension_settings: {git: {depth: 10, quiet: false, both: home}, other: {width: 1}}
            project_extension_settings: {git: {both: project}}
          probes:
            home:
              extensions:
                - name: git
                  settings: {depth: 3, quiet: true, both: default, width: 80}
                  sections: [{name: branch}]
                  commands: [{name: go, prompt: "Go. ${{ nonce }}"}]
        steps:
          - until: request
            expect:
              log:
                has:
                  - {type: setup, settings: &resolved {depth: 10, quiet: false, both: project, width: 80}}
                  - {type: command, settings: *resolved}
                  - {type: section, settings: {git: *resolved}}

  - id: rig.seams.skills
    level: must
    text: An extension can add a source of skills. Of two skills with one name, the earlier source's wins.
    source: riffer-rig, Extensions, The rig.skills seam
    cases:
      - name: two-sources
        files: &two-sources
          one/deploy/SKILL.md: "---\nname: deploy\ndescription: ${{ mark.early }}\n---\nText.\n"
          two/deploy/SKILL.md: "---\nname: deploy\ndescription: ${{ mark.late }}\n---\nText.\n"
          two/lint/SKILL.md: "---\nname: lint\ndescription: ${{ mark.lint }}\n---\nText.\n"
        launch:
          probes:
            home:
              extensions:
                - &one {name: a, skills: "${{ workspace }}/${{ dir }}/one"}
                - {name: b, skills: "${{ workspace }}/${{ dir }}/two"}
        steps:
          - until: request
            expect:
              request: {system: {contains: ["${{ mark.early }}", "${{ mark.lint }}"], lacks: "${{ mark.late }}"}}
      - name: read-again-on-a-reload
        hosts: [embedded]
        files: *two-sources
        launch: {probes: {home: {extensions: [*one]}}}
        steps:
          - say: One.
          - files: {one/fresh/SKILL.md: "---\nname: fresh\ndescription: ${{ mark.fresh }}\n---\nText.\n"}
          - probes: {home: {extensions: [*one, {name: b}]}}
          - prompt: Again.
            until: request
            expect: {request: {system: {contains: "${{ mark.fresh }}"}}}

  - id: rig.seams.provider
    level: must
    text: An extension can serve models under a new prefix.
    source: riffer-rig, Extensions, The rig.provider seam
    cases:
      - name: key-from-the-environment
        launch:
          settings: {model: probe/their/model-7}
          env: {PROBE_API_KEY: "${{ mark.key }}"}
          probes: {home: {extensions: [{name: a, provider: {prefix: probe}}]}}
        steps:
          - say: ${{ mark.answer }}
            expect:
              stdout: {contains: "${{ mark.answer }}"}
              request: {model: {equals: their/model-7}}
              log: {has: [{type: provider, api_key: "${{ mark.key }}"}]}
