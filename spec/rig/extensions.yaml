format: 1
values:
  core_settings_keys: [model, reasoning, catalog_files, providers, extensions, reload, sessions, tools]

unspecified:
  - section: Extensions, The rig.rb files
    statement: The files are plain Ruby, named rig.rb, in .riffer.
    reason: The language and the paths are each implementation's own. Its adapter supplies them.
  - section: Extensions, Gem extensions
    statement: How a gem and its entry point are named.
    reason: That belongs to Ruby's packaging. The cases ask only for an import by name and an automatic load.
  - section: Extensions, API versioning
    statement: Breaking changes ship in minor releases, after a deprecation and with a note in the changelog.
    reason: A release policy cannot be seen in one running version.
  - section: Extensions, A complete example
    statement: Every turn's system message ends with the extension's section.
    reason: The same page puts the environment after the sections, and so does the source.

requirements:
  - id: rig.extensions.every-host
    level: must
    text: The same extension's tool, command, prompt section and hook work in the terminal, headless, over ACP and embedded.
    source: riffer-rig, Extensions
    cases:
      - name: all-four-seams
        hosts: ${{ values.all_hosts }}
        launch:
          prompt: /review
          probes:
            home:
              extensions:
                - name: git
                  tools: [{name: git_log, returns: "${{ mark.log }}"}]
                  commands: [{name: review, say: "${{ mark.said }}", prompt: "Review one_1. ${{ nonce }}"}]
                  sections: [{name: branch, returns: "${{ mark.branch }}"}]
                  hooks: [{on: before_prompt, rewrite: {old: one_1, new: two_2}}]
        steps:
          - call: {tool: git_log}
            expect:
              result: {equals: "${{ mark.log }}"}
              request: {system: {contains: "${{ mark.branch }}"}, conversation: {contains: Review two_2.}}
          - say: Done.
            expect: {output: {contains: "${{ mark.said }}"}}

  - id: rig.extensions.load-order
    level: must
    text: The home file loads before the project's, with the files and packages that it imports.
    source: riffer-rig, Extensions, The rig.rb files
    cases:
      - name: home-then-project
        each: {inline: {place: home}, from-a-local-file: {place: home_import}, from-a-package: {place: imported_package}}
        launch:
          settings: &trusted {trusted_directory: "${{ workspace }}"}
          probes:
            ${{ row.place }}: {extensions: [{name: z, tools: [{name: t1, returns: home}]}]}
            project: {extensions: [{name: a, tools: [{name: t1, returns: project}]}]}
        steps:
          - call: {tool: t1}
            expect:
              result: {equals: project}
              log: {only: [{type: setup, by: z}, {type: setup, by: a}]}

  - id: rig.extensions.by-name
    level: must
    text: An extension is recorded by its name, so a second one of that name replaces the first.
    source: riffer-rig, Extensions, The seams
    cases:
      - name: declared-twice
        launch:
          probes:
            home:
              extensions:
                - {name: a, tools: [{name: first}], hooks: [{on: before_prompt}]}
                - {name: a, tools: [{name: second}], hooks: [{on: before_prompt}]}
        steps:
          - until: request
            expect:
              request: {offers: second, withholds: first}
              log: {only: [{type: before_prompt}]}

  - id: rig.extensions.state-per-runtime
    level: must
    text: An extension's block runs once for each runtime, so its local state is that session's alone.
    source: riffer-rig, Extensions, The seams
    cases:
      - name: two-sessions
        hosts: [acp, embedded]
        launch:
          probes:
            home: {extensions: [{name: a, tools: [{name: counter, returns: "call {count}"}]}]}
        steps:
          - call: {tool: counter}
          - say: One.
          - prompt: Again.
          - {call: {tool: counter}, expect: {result: {equals: call 2}}}
          - say: Two.
          - {user: new_session, until: rest}
          - prompt: Afresh.
          - call: {tool: counter}
            expect:
              result: {equals: call 1}
              log: {only: [{type: setup}, {type: setup}]}

  - id: rig.extensions.replacement
    level: must
    text: >-
      A later tool, command or prompt section of the same name wins, and takes the earlier one's place.
      The user is told, and the rest of the earlier extension stays.
    source: riffer-rig, Extensions, Bundled extensions and replacement
    cases:
      - name: a-bundled-tool
        controls: false
        launch:
          probes:
            home: {extensions: [{name: sandbox, tools: [{name: bash, description: "${{ mark.boxed }}", returns: "${{ mark.ran }}"}]}]}
        steps:
          - call: {tool: bash, args: {command: "${{ act }} live=bundled"}}
            expect:
              never_started: bundled
              result: {equals: "${{ mark.ran }}"}
              request:
                offers: [bash_output, bash_kill]
                tool: {bash: {description: {contains: "${{ mark.boxed }}"}}}
                conversation: {lacks: replaces}
          - say: Done.
            expect: {output: {contains: Extension sandbox replaces tool bash from bash}}
      - name: a-section-and-a-command
        launch:
          prompt: /go
          probes:
            home:
              extensions:
                - name: early7
                  sections: [{name: one, returns: "${{ mark.old }}"}, {name: two, returns: "${{ mark.two }}"}]
                  commands: [{name: go, prompt: "${{ mark.old }} ${{ nonce }}"}]
                - name: late7
                  sections: [{name: one, returns: "${{ mark.one }}"}]
                  commands: [{name: go, prompt: "${{ mark.later }} ${{ nonce }}"}]
        steps:
          - say: Done.
            expect:
              request:
                system: {in_order: ["${{ mark.one }}", "${{ mark.two }}"], lacks: "${{ mark.old }}"}
                user: {contains: "${{ mark.later }}"}
              output: {matches: ['late7 .*\bone\b.* early7', 'late7 .*\bgo\b.* early7']}

  - id: rig.extensions.replaced-bash-has-jobs
    level: must
    text: A replacement for `bash` can register jobs, which `bash_output` and `bash_kill` then act on.
    source: riffer-rig, Tools, Replacing a tool
    cases:
      - name: follow-and-stop
        launch:
          probes:
            home: {extensions: [{name: sandbox, tools: [{name: bash, starts_job: true}]}]}
        steps:
          - call: {tool: bash, args: {command: "${{ act }} say=out live=job hang"}}
            expect: {alive: job}
            capture: {id: '\w+'}
          - settle: true
          - call: {tool: bash_output, args: {job_id: "${{ got.id }}"}}
            expect: {result: {contains: "${{ mark.out }}"}}
          - call: {tool: bash_kill, args: {job_id: "${{ got.id }}"}}
            expect: {dead: job}

  - id: rig.extensions.disabled
    level: must
    text: "`extensions.disabled` leaves out any bundled extension, with all of its tools. The home's and the project's lists add up."
    source: riffer-rig, Tools, What runs without asking, and Extensions
    cases:
      - name: tools
        each:
          bash-and-write: {home: [bash], project: [write], left: [read, edit]}
          read-and-edit: {home: [read, edit], project: [], left: [write, bash, bash_output, bash_kill]}
        launch:
          settings: {disabled_extensions: "${{ row.home }}", project_disabled_extensions: "${{ row.project }}"}
        steps:
          - until: request
            expect: {request: {tools: "${{ row.left }}"}}
      - name: the-other-three
        mcp: {s1: {tools: [{name: t1}]}}
        files:
          ../AGENTS.md: ${{ mark.rule }}
          ../.agents/skills/deploy/SKILL.md: "---\nname: deploy\ndescription: ${{ mark.skill }}\n---\nText.\n"
        launch:
          settings:
            disabled_extensions: [agents_md, skills, mcp]
            ca_file: ${{ ca_file }}
            mcp_servers: {s1: {url: "${{ mcp_url.s1 }}"}}
        steps:
          - until: request
            expect:
              request: {system: {lacks: ["${{ mark.rule }}", "${{ mark.skill }}"]}, withholds: [s1__t1, skill_activate]}
              log: {lacks: [{type: mcp_request}]}

  - id: rig.extensions.failing-block
    level: must
    text: An extension whose block raises is skipped whole and reported to the user alone. The others load.
    source: riffer-rig, Extensions, Error isolation
    cases:
      - name: after-registering
        launch:
          probes:
            home:
              extensions:
                - &first {name: a, tools: [{name: first}]}
                - name: broken7
                  tools: [{name: never}, {name: read, returns: wrong}]
                  sections: [{name: never, returns: "${{ mark.never }}"}]
                  hooks: [{on: before_prompt}]
                  raises: ${{ mark.why }}
                - &last {name: c, tools: [{name: last}]}
        steps:
          - say: Done.
            expect:
              output: {contains: [broken7, "${{ mark.why }}"]}
              log: {lacks: [{type: before_prompt}]}
              request:
                offers: [first, last]
                withholds: never
                tool: {read: {parameters: {path: {required: true}}}}
                system: {lacks: ["${{ mark.never }}", "${{ mark.why }}"]}
                conversation: {lacks: "${{ mark.why }}"}

  - id: rig.extensions.requires
    level: must
    text: An extension whose `requires` is not met is reported, and its block does not run. One whose `requires` is met loads.
    source: riffer-rig, Extensions, API versioning
    cases:
      - name: unmet-and-met
        launch:
          probes:
            home:
              extensions:
                - {name: broken7, requires: unmet, tools: [{name: never}]}
                - {name: c, requires: met, tools: [{name: last}]}
        steps:
          - say: Done.
            expect:
              output: {contains: broken7}
              log: {only: [{type: setup, by: c}]}
              request: {offers: last, withholds: never}

  - id: rig.extensions.reserved-names
    level: must
    text: An extension that is named after a core settings key is skipped and reported.
    source: riffer-rig, Extensions, Error isolation
    cases:
      - name: every-key
        launch:
          probes:
            home:
              extensions:
                - {for: key, in: "${{ values.core_settings_keys }}", do: [{name: "${{ key }}", tools: [{name: "t_${{ key }}"}]}]}
                - *last
        steps:
          - say: Done.
            expect:
              output: {contains: "${{ values.core_settings_keys }}"}
              request:
                offers: last
                withholds: [{for: key, in: "${{ values.core_settings_keys }}", do: ["t_${{ key }}"]}]

  - id: rig.extensions.failing-file
    level: must
    text: A file that raises is reported to the user alone. None of its extensions load, and the other file's do.
    source: riffer-rig, Extensions, The rig.rb files
    cases:
      - name: file
        each: {home: {broken: home, sound: project}, project: {broken: project, sound: home}}
        launch:
          settings: *trusted
          probes:
            ${{ row.broken }}: {extensions: [*first], raises: "${{ mark.why }}"}
            ${{ row.sound }}: {extensions: [*last]}
        steps:
          - say: Done.
            expect:
              output: {contains: "${{ mark.why }}"}
              request: {offers: last, withholds: first, system: {lacks: "${{ mark.why }}"}, conversation: {lacks: "${{ mark.why }}"}}

  - id: rig.extensions.bad-import
    level: must
    text: An import that cannot be found stops the start.
    source: riffer-rig, Extensions, The rig.rb files
    cases:
      - name: missing-module
        launch: {probes: {home: {extensions: [*first], bad_import: no_such_module7}}}
        steps:
          - until: exit
            expect: {exit: nonzero, requests: 0, output: {contains: no_such_module7}}

  - id: rig.extensions.reload
    level: must
    text: After an edit to the file, or to a local file that it imports, the next turn has the change and the same history.
    source: riffer-rig, Extensions, A complete example
    cases:
      - name: edited
        each: {the-file: {place: home}, an-import: {place: home_import}}
        hosts: [embedded]
        launch:
          prompt: Remember ${{ mark.prompt }}.
          probes:
            ${{ row.place }}: {extensions: [{name: a, tools: [{name: older}], hooks: &lifecycle [{on: session_start}, {on: session_end}, {on: before_prompt}]}]}
        steps:
          - say: One.
          - probes:
              ${{ row.place }}: {extensions: [{name: a, tools: [{name: newer}], hooks: *lifecycle}]}
          - prompt: Again.
            until: request
            expect:
              request: {offers: newer, withholds: older, conversation: {contains: "${{ mark.prompt }}"}}
              log: {only: [{type: before_prompt}, {type: before_prompt}]}

  - id: rig.extensions.reload-lifecycle
    level: should
    text: A reload ends the session for the old hooks and starts it for the new. If the edited file raises, the old state stays and one error is shown.
    source: riffer-rig, Reloading
    cases:
      - name: broken-then-mended
        hosts: [embedded]
        launch: {probes: {home: {extensions: [{name: a, tools: [{name: older}], hooks: *lifecycle}]}}}
        steps:
          - say: One.
          - probes: {home: {extensions: [*last], raises: "${{ mark.why }}"}}
          - prompt: Two.
          - say: Two.
          - prompt: Three.
          - say: Three.
            expect: {request: {offers: older}, output: {count: {"${{ mark.why }}": 1}}}
          - probes: {home: {extensions: [{name: b, hooks: *lifecycle}]}}
          - prompt: Four.
            until: request
            expect:
              log:
                only:
                  - {type: session_start, by: a, reason: new}
                  - {type: session_end, by: a, reason: reload}
                  - {type: session_start, by: b, reason: reload}

  - id: rig.extensions.autoload
    level: must
    text: An installed package's extension loads by itself only when `extensions.autoload` is set.
    source: riffer-rig, Extensions, Gem extensions
    cases:
      - name: setting
        each: {set: {settings: {autoload: true}, check: offers}, unset: {settings: {}, check: withholds}}
        launch:
          settings: ${{ row.settings }}
          probes: {package: {extensions: [*first]}}
        steps:
          - until: request
            expect: {request: {"${{ row.check }}": first}}

  - id: rig.extensions.packages-do-not-reload
    level: must
    text: A reload keeps a package's extension as it was first loaded.
    source: riffer-rig, Extensions, Gem extensions
    cases:
      - name: edited-on-disk
        each: {automatic: {place: package, auto: true}, imported: {place: imported_package, auto: false}}
        hosts: [embedded]
        launch:
          settings: {<<: *trusted, autoload: "${{ row.auto }}"}
          probes:
            ${{ row.place }}: {extensions: [{name: a, tools: [{name: older}]}]}
        steps:
          - say: One.
          - probes:
              ${{ row.place }}: {extensions: [{name: a, tools: [{name: newer}]}]}
              project: {extensions: [*last]}
          - prompt: Again.
            until: request
            expect: {request: {offers: [older, last], withholds: newer}}
