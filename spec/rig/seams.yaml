format: 1
definitions:
  tables:
    seams:
      about: The methods of `rig`. Whatever has a name is replaced by a later registration of that name, except a skill.
      columns:
        takes: {type: string, about: What the setup passes.}
        given: {type: [string, "null"], about: What the registered function receives.}
      rows:
        tool:
          takes: A name, a description, parameters that are required or optional, and a function that returns the result's text.
          given: The arguments, the working directory, and a way to register a job.
        prompt:
          takes: A name, and a function that returns the text of a *section* of the system message.
          given: The working directory, and all settings, by extension name.
        command:
          takes: A name without the slash, a description and a function.
          given: The text after the name, its extension's settings, the runtime, and ways to say something, to ask the user and to send a prompt.
        "on": {takes: An event's name and a hook., given: The event's payload.}
        skills: {takes: "A function that returns a source of Agent Skills, each with a name, a description and a body."}
        mcp: {takes: "A name, an HTTPS address, and perhaps `headers` and `auth`."}
        setting: {takes: A key and its default.}
        provider: {takes: "A prefix, perhaps an SDK, and a function that makes a provider. It may reuse a built-in one.", given: The model's name and the key.}

unspecified:
  - section: Extensions, A complete example
    statement: The syntax of a tool's parameters and responses.
    reason: The page leaves it to riffer's own guide, and it is Ruby.
  - section: Extensions, The rig.prompt and rig.command seams
    statement: That sections and commands are given the runtime and the host as objects.
    reason: Their methods are each language's own. The cases reach them through the working directory, settings and questions.

requirements:
  - id: rig.seams.tool
    level: must
    text: >-
      An extension's tool is offered with its description and parameters. It gets the arguments and the working
      directory, and the model gets its text. If it raises, the call is answered and the turn goes on.
    source: riffer-rig, Extensions, The rig.tool seam
    cases:
      - name: called
        launch: &sound-and-broken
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
              results: [{matches: \w}, {contains: "${{ mark.out }}"}]
              log: {has: [{type: tool, name: sound, args: {command: "é 7"}, cwd: "${{ workspace }}"}]}
              request:
                tool:
                  sound:
                    description: {contains: "${{ mark.about }}"}
                    parameters: {command: {type: string, required: false}}

  - id: rig.seams.tool-failure
    level: should
    text: When an extension's tool raises, the model reads the error's text.
    source: riffer-rig, source of the tool runtime
    cases:
      - name: raises
        launch: *sound-and-broken
        steps:
          - call: {tool: broken}
            expect: {result: {contains: "${{ mark.why }}"}}

  - id: rig.seams.tool-in-the-allowlist
    level: must
    text: >-
      The allowlist, `--tools` or the embedding option, applies to an extension's tools by their names too. Such a
      name is not reported as matching nothing.
    source: riffer-rig, Extensions, The rig.tool seam, and Tools, Identifiers
    cases:
      - name: one-of-two
        hosts: [headless, embedded]
        launch: {settings: {tools: [sound, read]}, probes: {home: *two-tools}}
        steps:
          - say: Done.
            expect:
              request: {tools: [sound, read]}
              output: {never_matches: '(?i)(unknown|no such|no tool|not found).*\bsound\b'}

  - id: rig.seams.prompt-section
    level: must
    text: >-
      Sections go into the system message in load order, after the base prompt and before the environment, each as
      its text alone: not trimmed, not escaped and with no heading. The same separator, which has no letters or
      digits, stands between any two. One that returns nothing, or an empty text, leaves no trace.
    source: riffer-rig, Extensions, The rig.prompt seam
    cases:
      - name: four-sections
        launch:
          probes:
            home:
              extensions:
                - name: a
                  sections:
                    - {name: z_first7, returns: "  ${{ mark.one }}\n  <b> & * "}
                    - {name: nothing7}
                    - {name: empty7, returns: ""}
                    - {name: a_next7, returns: "${{ mark.two }}"}
                    - {name: last7, returns: "${{ mark.three }}"}
        steps:
          - until: request
            expect:
              log: {has: [{type: section, cwd: "${{ workspace }}"}]}
              request:
                system:
                  # Any separator will do, if it is the same where sections were left out.
                  matches: '(?s)\w.*  ${{ mark.one }}\n  <b> & \* (\W+)${{ mark.two }}\1${{ mark.three }}\W+\w'
                  lacks: [z_first7, nothing7]

  - id: rig.seams.environment
    level: should
    text: The environment names the session's working directory. It follows the sections.
    source: riffer-rig, Instructions
    cases:
      - name: after-a-section
        launch: {probes: {home: {extensions: [{name: a, sections: [{name: s1, returns: "${{ mark.one }}"}]}]}}}
        steps:
          - until: request
            expect: {request: {system: {in_order: ["${{ mark.one }}", "${{ workspace }}"]}}}

  - id: rig.seams.section-every-turn
    level: must
    text: >-
      A section's function runs once at the start of every turn, and at no other time. Its earlier text is gone
      from the system message, also if it now returns nothing.
    source: riffer-rig, Extensions, The rig.prompt seam
    cases:
      - name: two-turns
        hosts: [embedded]
        launch:
          probes:
            home:
              extensions:
                - name: a
                  sections:
                    - {name: turn, returns: "<turn {count}>"}
                    # In the first turn only. A probe writes its record with or without the space.
                    - {name: once_a, when: '"count": 1', returns: <once>}
                    - {name: once_b, when: '"count":1', returns: <once>}
        steps:
          - call: {shell: "${{ act }} say=ran"}
            expect: {request: {system: {contains: [<turn 1>, <once>]}}}
          - say: One.
          - prompt: Again.
            until: request
            expect: {request: {system: {contains: <turn 2>, lacks: [<turn 1>, <once>]}}}

  - id: rig.seams.command
    level: must
    text: >-
      A prompt of `/NAME` runs that command with the text after the name and a space, as it was typed, or with an
      empty text. What it says reaches the user. The model gets no request, and never sees the command or its
      words. A prompt that the command sends starts an ordinary turn.
    source: riffer-rig, Extensions, The rig.command seam
    cases:
      - name: with-and-without-arguments
        hosts: [terminal, acp, embedded]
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
    text: >-
      A command can ask the user yes or no. If the question is dismissed, or the host cannot ask, the answer is
      no.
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
          - {answer: {to: The probe asks, give: "no"}, until: rest}
          - prompt: /sure
          - answer: {to: The probe asks, give: dismiss}
            until: rest
            expect:
              log: {only: [{type: answer, answer: true}, &declined {type: answer, answer: false}, *declined]}
      - name: unattended
        host: embedded
        launch: *asking
        steps:
          - until: rest
            expect: {log: {only: [*declined]}}

  - id: rig.seams.command-fails
    level: must
    text: >-
      A command that raises is reported, and the session carries on. Starting a turn on the runtime itself, and
      not through the command's own way to send a prompt, raises and makes no request. That report
      names the command, or says "already", "running", "busy" or "in progress".
    source: riffer-rig, Extensions, The rig.command seam
    cases:
      - name: command
        each:
          raises: {does: {raises: why_7}, shown: why_7|bad7}
          prompts-the-runtime: {does: {nested_prompt: why_7}, shown: (?i)bad7|already|running|busy|in progress}
        hosts: [embedded]
        launch: {probes: {home: {extensions: [{name: a, commands: ["${{ dict(row.does, name='bad7') }}"]}]}}}
        steps:
          - say: Hello.
          - {prompt: /bad7, until: rest, expect: {requests: 0, output: {matches: "${{ row.shown }}"}}}
          - prompt: And now?
            until: request
            expect: {request: {conversation: {lacks: why_7}}}

  - id: rig.seams.setting
    level: must
    text: >-
      A declared key has its default until the settings give it a value under the extension's name, even `false`,
      0 or an empty text. Another extension's key of the same name does not count. The setup and its commands see
      the values, and its sections see them under the extension's name.
    source: riffer-rig, Extensions, The rig.setting seam
    cases:
      - name: three-layers
        host: embedded
        launch:
          prompt: /go
          settings:
            extension_settings: {git: {depth: 10, quiet: false, skip: 0, label: ""}, other: {width: 1}}
          probes:
            home:
              extensions:
                - name: git
                  settings: {depth: 3, quiet: true, skip: 5, label: main, width: 80}
                  sections: [{name: branch}]
                  commands: [{name: go, prompt: "Go. ${{ nonce }}"}]
                - {name: other, settings: {depth: 4, width: 2}}
        steps:
          - until: request
            expect:
              log:
                has:
                  - {type: setup, settings: &resolved {depth: 10, quiet: false, skip: 0, label: "", width: 80}}
                  - {type: command, settings: *resolved}
                  - {type: section, settings: {git: *resolved}}

  - id: rig.seams.skills
    level: must
    text: >-
      An extension can add a source of skills: a directory of `NAME/SKILL.md` files, or an object of its own that
      needs no files. The model is shown each skill's description, anywhere in the request. Of two skills with one
      name, the earlier source's wins. The function that gives the source runs once as the session starts, and
      again at each reload.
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
              request: {body: {contains: ["${{ mark.early }}", "${{ mark.lint }}"], lacks: "${{ mark.late }}"}}
      - name: read-again-on-a-reload
        hosts: [embedded]
        files: *two-sources
        launch: {probes: {home: {extensions: [*one]}}}
        steps:
          - say: One.
          - prompt: Two.
          - {say: Two., expect: {log: {only: [{type: skills}]}}}
          - files: {one/fresh/SKILL.md: "---\nname: fresh\ndescription: ${{ mark.fresh }}\n---\nText.\n"}
          - probes: {home: {extensions: [*one, {name: b}]}}
          - prompt: Again.
            until: request
            expect:
              request: {body: {contains: "${{ mark.fresh }}"}}
              log: {has: [{type: skills}, {type: skills}]}
      - name: a-source-without-files
        needs: skill_backends
        files: *two-sources
        launch: &from-memory
          probes:
            home:
              extensions:
                - name: a
                  own_skills: [{name: deploy, description: "${{ mark.own }}", body: "${{ mark.body }}"}]
                - {name: b, skills: "${{ workspace }}/${{ dir }}/two"}
        steps:
          - until: request
            expect:
              request: {body: {contains: ["${{ mark.own }}", "${{ mark.lint }}"], lacks: "${{ mark.late }}"}}

  - id: rig.seams.skill-body
    level: should
    text: The tool `skill_activate`, given a skill's `name`, returns its body from the source that won.
    source: riffer-rig, Skills
    cases:
      - name: a-source-without-files
        needs: skill_backends
        files: *two-sources
        launch: *from-memory
        steps:
          - call: {tool: skill_activate, args: {name: deploy}}
            expect: {result: {contains: "${{ mark.body }}"}}

  - id: rig.seams.provider
    level: must
    text: >-
      An extension can serve the models `PREFIX/NAME`, where the name may hold further slashes. Its key comes from
      the variable `PREFIX_API_KEY`, in capitals.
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
