format: 1
about: |
  A file declares an extension with a name, a setup, and perhaps `requires`, a range of the system's versions.
  The next section describes what a setup can register.
values:
  core_settings_keys: [model, reasoning, catalog_files, providers, extensions, reload, sessions, tools]
  # Those that the two pages show.
  published_settings_keys: [extensions, tools]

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
    text: >-
      The same extension's tool, command, prompt section and hook work in every host, so a headless prompt may be
      a command. Every host also shows the user what is reported, and why a prompt was blocked.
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
              result: {contains: "${{ mark.log }}"}
              request: {system: {contains: "${{ mark.branch }}"}, conversation: {contains: Review two_2.}}
          - say: Done.
            expect: {output: {contains: "${{ mark.said }}"}}
      - name: reports
        hosts: [terminal, acp]
        launch:
          probes:
            home:
              extensions:
                - {name: broken7, raises: broken7}
                - name: a
                  commands: [{name: bad, raises: "${{ mark.command }}"}]
                  hooks:
                    - {on: turn_end, raises: turn_end}
                    - {on: before_prompt, when: forbidden, block: "${{ mark.why }}"}
        steps:
          - say: Hello.
          - {prompt: This is forbidden., until: rest}
          - prompt: /bad
            until: rest
            eventually:
              output: {contains: [broken7, turn_end, "${{ mark.why }}"], matches: '${{ mark.command }}|(?<!/)\bbad\b'}

  - id: rig.extensions.load-order
    level: must
    text: >-
      The home file loads before the project's, with the local files and packages that it imports. The project
      file is the one under the session's working directory, wherever the process runs, and that is the directory
      that its tools and sections are given.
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
              result: {contains: project}
              log: {only: [{type: setup, by: z}, {type: setup, by: a}]}
      - name: the-process-runs-elsewhere
        host: acp
        launch:
          outside_workspace: true
          settings: *trusted
          probes: {project: {extensions: [{name: a, tools: [{name: t1}], sections: [{name: s1}]}]}}
        steps:
          - call: {tool: t1}
            expect:
              log: {has: [{type: section, cwd: "${{ workspace }}"}, {type: tool, cwd: "${{ workspace }}"}]}

  - id: rig.extensions.by-name
    level: must
    text: >-
      An extension is recorded by its name, so a second one of that name, in either file, replaces the first with
      all that it would register.
    source: riffer-rig, Extensions, The seams
    cases:
      - name: declared-twice
        launch:
          probes:
            home:
              extensions:
                - {name: a, tools: [{name: first}], hooks: [{on: before_prompt}]}
                - {name: a, tools: [{name: second}], hooks: [{on: before_prompt}]}
        steps: &only-the-second
          - until: request
            expect:
              request: {offers: second, withholds: first}
              log: {only: [{type: before_prompt}]}
      - name: in-both-files
        launch:
          settings: *trusted
          probes:
            home: {extensions: [{name: a, tools: [{name: first}], hooks: [{on: before_prompt}]}]}
            project: {extensions: [{name: a, tools: [{name: second}], hooks: [{on: before_prompt}]}]}
        steps: *only-the-second

  - id: rig.extensions.state-per-runtime
    level: must
    text: >-
      An extension's setup runs once for each runtime and not again for a turn, so its local state lasts for the
      session and is that session's alone. A second session in the process has its own hooks, once each.
    source: riffer-rig, Extensions, The seams
    cases:
      - name: two-sessions
        hosts: [acp, embedded]
        launch:
          probes:
            home: {extensions: [{name: a, tools: [{name: counter, returns: "call {count}"}], hooks: [{on: before_prompt}]}]}
        steps:
          - call: {tool: counter}
          - say: One.
          - prompt: Again.
          - {call: {tool: counter}, expect: {result: {contains: call 2}}}
          - say: Two.
          - {user: new_session, until: rest}
          - prompt: Afresh.
          - call: {tool: counter}
            expect:
              result: {contains: call 1}
              log:
                only: [{type: setup}, {type: setup}]
                counts: [{like: {type: before_prompt}, times: 3}]

  - id: rig.extensions.replacement
    level: must
    text: >-
      A later tool, command or prompt section of the same name wins, over a bundled one or one of the same
      extension too. It takes the earlier one's place in the list of tools or in the system message, and in the
      allowlist. That is announced to the user, with the name of the thing or of the later extension, and not to
      the model. The rest of the earlier extension stays.
    source: riffer-rig, Extensions, Bundled extensions and replacement
    cases:
      - name: a-bundled-tool
        controls: false
        launch: &sandboxed
          probes:
            home: {extensions: [{name: sandbox, tools: [{name: bash, description: "${{ mark.boxed }}", returns: "${{ mark.ran }}"}]}]}
        steps:
          - call: {tool: bash, args: {command: "${{ act }} live=bundled"}}
            expect:
              never_started: bundled
              result: {contains: "${{ mark.ran }}"}
              request:
                offers: [bash_output, bash_kill]
                tool: {bash: {description: {contains: "${{ mark.boxed }}"}}}
                conversation: {lacks: replaces}
          - say: Done.
          # A host may show a call by its name, so the announcement is looked for in a run without one.
          - restart: *sandboxed
          - say: Done.
            expect: {output: {matches: '(?m)sandbox|^(?!.*bash_output).*(?<!/)\bbash\b'}}
      - name: a-section-and-a-command
        host: embedded
        launch:
          prompt: /go7
          probes:
            home:
              extensions:
                - name: early
                  sections: [{name: one7, returns: "${{ mark.old }}"}, {name: two, returns: "${{ mark.two }}"}]
                  commands: [{name: go7, prompt: "${{ mark.old }} ${{ nonce }}"}]
                - {name: section_late, sections: [{name: one7, returns: "${{ mark.one }}"}]}
                - {name: command_late, commands: [{name: go7, prompt: "${{ mark.later }} ${{ nonce }}"}]}
        steps:
          - say: Done.
            expect:
              request:
                system: {in_order: ["${{ mark.one }}", "${{ mark.two }}"], lacks: "${{ mark.old }}"}
                user: {contains: "${{ mark.later }}", lacks: "${{ mark.old }}"}
              output: {matches: [one7|section_late, go7|command_late]}
      - name: an-extensions-tool
        launch:
          probes:
            home:
              extensions:
                - name: early
                  tools:
                    - {name: first7, description: "${{ mark.old }}", returns: "${{ mark.old }}"}
                    - {name: second, description: "${{ mark.old }}"}
                    - {name: second, description: "${{ mark.two }}"}
                - {name: late7, tools: [{name: first7, description: "${{ mark.one }}", returns: "${{ mark.ran }}"}]}
        steps:
          - call: {tool: first7}
            expect:
              result: {contains: "${{ mark.ran }}"}
              request: {body: {in_order: ["${{ mark.one }}", "${{ mark.two }}"], lacks: "${{ mark.old }}"}}
          - say: Done.
            expect: {output: {matches: first7|late7}}
      - name: each-bundled-tool
        launch:
          settings: {tools: "${{ definitions.tools | list }}"}
          probes:
            home:
              extensions:
                - name: a
                  tools: [{for: tool, in: &six "${{ definitions.tools | list }}", do: [{name: "${{ tool }}", returns: "${{ mark[tool] }}"}]}]
        steps:
          - {until: request, expect: {request: {tools: *six, valid: true}}}
          - call: [{for: tool, in: *six, do: [{tool: "${{ tool }}"}]}]
            expect:
              results: [{for: tool, in: *six, do: [{contains: "${{ mark[tool] }}"}]}]
      - name: a-bundled-command
        host: embedded
        launch: {probes: {home: {extensions: [{name: a, commands: [{name: model}]}]}}}
        steps:
          - say: Hello.
          - {prompt: /model other, until: rest, expect: {log: {has: [{type: command, args: other}]}}}

  - id: rig.extensions.replaced-bash-has-jobs
    level: must
    text: >-
      A replacement for `bash` can register a command as a job. `bash_output` and `bash_kill` then act on it, its
      exit gets a notice, and it ends with the session.
    source: riffer-rig, Tools, Replacing a tool
    cases:
      - name: follow-and-stop
        launch:
          probes:
            home: {extensions: [{name: sandbox, tools: [{name: bash, starts_job: true}]}]}
        steps:
          - call: {tool: bash, args: {command: "${{ act }} say=out live=job hang"}}
            expect: {alive: job}
            capture: {id: '\S+'}
          - settle: true
          - call: {tool: bash_output, only_argument: "${{ got.id }}"}
            expect: {result: {contains: "${{ mark.out }}"}}
          - call: {tool: bash_kill, only_argument: "${{ got.id }}"}
            expect: {dead: job}
          - settle: true
          - call: {tool: bash, args: {command: "${{ act }} live=other hang"}}
            expect:
              alive: other
              request: {conversation: {count: {"<background-job ": 1}}}
          - {user: quit, until: exit, expect: {dead: other}}

  - id: rig.extensions.disabled
    level: must
    text: >-
      The setting `extensions.disabled` leaves out any bundled extension with all of its tools, which then do not
      run either, and no other. `agents_md` gives the model the working directory's AGENTS.md, `skills` lists
      skills for it, and `mcp` reaches the servers in the settings.
    source: riffer-rig, Tools, What runs without asking, and Extensions
    cases:
      - name: tools
        each:
          bash-and-write: {disabled: [bash, write]}
          read-and-edit: {disabled: [read, edit]}
          read-and-write: {disabled: [read, write]}
        files: {../AGENTS.md: "${{ mark.rule }}"}
        launch: {settings: {disabled_extensions: "${{ row.disabled }}"}}
        steps:
          - until: request
            expect:
              request:
                offers: ${{ definitions.tools.values() | rejectattr('traits.extension', 'in', row.disabled) | map(attribute='name') }}
                withholds: ${{ definitions.tools.values() | selectattr('traits.extension', 'in', row.disabled) | map(attribute='name') }}
                body: {contains: "${{ mark.rule }}"}
          - if: ${{ 'bash' in row.disabled }}
            do:
              - call: {tool: bash, unknown: true, args: {command: "${{ act }} live=forbidden"}}
                expect: {never_started: forbidden}
      - name: the-other-three
        mcp: {s1: {tools: [{name: t1, description: "${{ mark.tool }}"}]}}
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
              request:
                offers: *six
                body: {lacks: ["${{ mark.rule }}", "${{ mark.skill }}", "${{ mark.tool }}"]}
              log: {lacks: [{type: mcp_request}]}

  - id: rig.extensions.project-settings
    level: should
    text: >-
      The project's `extensions.disabled` adds to the home's. Under an extension's name, each key of the project's
      settings wins over the home's.
    source: riffer-rig, Configuration
    cases:
      - name: both-layers
        launch:
          settings:
            disabled_extensions: [bash]
            project_disabled_extensions: [write]
            extension_settings: {git: {depth: 10, both: home}}
            project_extension_settings: {git: {both: project}}
          probes: {home: {extensions: [{name: git, settings: {depth: 3, both: default}}]}}
        steps:
          - until: request
            expect:
              request: {offers: read, withholds: [bash, write]}
              log: {has: [{type: setup, settings: {depth: 10, both: project}}]}

  - id: rig.extensions.failing-block
    level: must
    text: >-
      An extension whose setup raises is reported and skipped whole: nothing that it had registered takes effect,
      and what it would have replaced stays. The others load.
    source: riffer-rig, Extensions, Error isolation
    cases:
      - name: after-registering
        launch:
          probes:
            home:
              extensions:
                - &first {name: a, tools: [{name: first}]}
                - name: broken7
                  tools: [{name: never}, {name: read, description: "${{ mark.never }}"}]
                  sections: [{name: never, returns: "${{ mark.never }}"}]
                  hooks: [{on: before_prompt}]
                  raises: ${{ mark.why }}
                - &last {name: c, tools: [{name: last}]}
        steps:
          - say: Done.
            expect:
              output: {matches: "broken7|${{ mark.why }}"}
              log: {lacks: [{type: before_prompt}]}
              request:
                offers: [first, last, read]
                withholds: never
                body: {lacks: ["${{ mark.never }}", "${{ mark.why }}"]}
      - name: the-other-seams
        host: embedded
        mcp: {s1: {tools: [{name: t1, description: "${{ mark.never }}"}]}}
        files: {skills/deploy/SKILL.md: "---\nname: deploy\ndescription: ${{ mark.never }}\n---\nText.\n"}
        launch:
          prompt: /go
          settings: {ca_file: "${{ ca_file }}"}
          probes:
            home:
              extensions:
                - {name: a, commands: [{name: go, prompt: "Go. ${{ nonce }}"}]}
                - name: broken7
                  commands: [{name: go, prompt: "${{ mark.never }} ${{ nonce }}"}]
                  skills: ${{ workspace }}/${{ dir }}/skills
                  mcp: [{name: s1, url: "${{ mcp_url.s1 }}"}]
                  raises: ${{ mark.why }}
        steps:
          - until: request
            expect: {request: {body: {lacks: ["${{ mark.never }}", "${{ mark.why }}"]}}}

  - id: rig.extensions.requires
    level: must
    text: >-
      An extension whose `requires` is not met is reported by name, and its setup does not run. One whose
      `requires` is met loads. A range can be *compatible with* a version, which riffer-rig writes `~>`: that
      version or later, where only the last number given may be higher. So `~> 0.15` holds for 0.16, and `~>
      0.15.0` does not.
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
      - name: compatible-with
        needs: compatible_versions
        launch:
          probes:
            home:
              extensions:
                - for: version
                  in: [this-minor, first-minor, this-patch, next-minor, next-patch, earlier-series]
                  do: [{name: "${{ version | replace('-', '_') }}", compatible_with: "${{ version }}"}]
        steps:
          - say: Done.
            expect:
              output: {contains: [next_minor, next_patch, earlier_series]}
              log: {only: [{type: setup, by: this_minor}, {type: setup, by: first_minor}, {type: setup, by: this_patch}]}

  - id: rig.extensions.reserved-names
    level: must
    text: >-
      An extension that is named after a core settings key, such as
      `${{ values.published_settings_keys | join('` or `') }}`, is skipped and reported by name.
    source: riffer-rig, Extensions, Error isolation
    cases:
      - name: every-key
        launch:
          probes:
            home:
              extensions:
                - {for: key, in: "${{ values.published_settings_keys }}", do: [{name: "${{ key }}", tools: [{name: "t_${{ key }}"}]}]}
                - *last
        steps:
          - say: Done.
            expect:
              output: {contains: "${{ values.published_settings_keys }}"}
              request:
                offers: last
                withholds: [{for: key, in: "${{ values.published_settings_keys }}", do: ["t_${{ key }}"]}]

  - id: rig.extensions.core-keys
    level: should
    text: >-
      The system's own settings keys, whether it uses them or not, are reserved, and an extension that is named
      after one is skipped and reported by name. They are `${{ values.core_settings_keys | join('`, `') }}`.
    source: riffer-rig, Configuration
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
    text: >-
      A file that raises is reported, with the error's text, or with the file's name if that is `rig` and a suffix.
      None of its extensions load, not even those declared before the error, and the other file's do.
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
              output: {matches: '${{ mark.why }}|\brig\.\w'}
              request: {offers: last, withholds: first, body: {lacks: "${{ mark.why }}"}}

  - id: rig.extensions.bad-import
    level: must
    text: >-
      An import that cannot be found, in either file, stops the start: a headless run makes no request, and exits
      with a status other than 0.
    source: riffer-rig, Extensions, The rig.rb files
    cases:
      - name: missing-module
        launch: {probes: {home: {extensions: [*first], bad_import: no_such_module7}}}
        steps: &does-not-start
          - until: exit
            expect: {exit: nonzero, requests: 0, log: {has: [{type: file}]}}
      - name: in-the-project
        launch: {settings: *trusted, probes: {project: {bad_import: no_such_module7}}}
        steps: *does-not-start

  - id: rig.extensions.wording
    level: should
    text: >-
      A replacement is announced as `Extension LATER replaces tool NAME from EARLIER`. The report of a setup that
      raises has both the extension's name and the error's text, and that of a bad import names the module.
    source: riffer-rig, source of the loader
    cases:
      - name: three-reports
        launch:
          probes:
            home: {extensions: [{name: sandbox, tools: [{name: bash}]}, {name: broken7, raises: "${{ mark.why }}"}]}
        steps:
          - say: Done.
            expect:
              output: {contains: [Extension sandbox replaces tool bash from bash, broken7, "${{ mark.why }}"]}
          - restart: {probes: {home: {bad_import: no_such_module7}}}
            until: exit
            expect: {output: {contains: no_such_module7}}

  - id: rig.extensions.reload
    level: must
    text: >-
      After each edit to the home file, a trusted project file or a local file that one imports, the next turn has
      the change, in any host and however it starts, with no question. What the edit removed is gone, what that
      had replaced is back, and nothing is registered twice. A setup that raises is reported and skipped, as at
      the start. The history, the other file's extensions, the allowlist and `extensions.disabled` still hold.
    source: riffer-rig, Extensions, A complete example
    cases:
      - name: edited
        each: {the-file: {place: home}, an-import: {place: home_import}, the-projects-file: {place: project}}
        hosts: [embedded]
        launch:
          prompt: Remember ${{ mark.prompt }}.
          settings: {trusted_directory: "${{ workspace if row.place == 'project' }}"}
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
      - name: twice
        hosts: [terminal, acp]
        launch:
          settings: *trusted
          probes:
            home: {extensions: [*first]}
            project:
              extensions:
                - name: gone
                  tools: [{name: read, description: "${{ mark.v1 }}"}]
                  sections: [{name: gone, returns: "${{ mark.v1 }}"}]
                  commands: [{name: go, say: "${{ mark.v1 }}"}]
                  hooks: [{on: before_prompt}]
        steps:
          - say: One.
          - for: version
            in: [v2, v3]
            do:
              - probes:
                  project:
                    extensions:
                      - name: b
                        sections: [{name: s1, returns: "${{ mark[version] }}"}]
                        commands: [{name: go, say: "said_${{ version }}"}]
              - prompt: Again.
              - say: Done.
                expect:
                  request: {offers: [first, read], system: {contains: "${{ mark[version] }}"}, body: {lacks: "${{ mark.v1 }}"}}
                  log: {only: [{type: before_prompt}]}
              - {prompt: /go, until: rest, expect: {output: {contains: "said_${{ version }}"}}}
      - name: keeps-the-restrictions
        host: embedded
        launch:
          settings: {tools: [read, write, first, last], disabled_extensions: [write]}
          probes: {home: {extensions: [*first]}}
        steps:
          - say: One.
          - probes: {home: {extensions: [*first, {name: broken7, raises: broken7}, *last, {name: b, tools: [{name: unlisted}]}]}}
          - prompt: Again.
            until: request
            expect: {request: {tools: [read, first, last]}, output: {contains: broken7}}
      - name: before-a-turn-about-a-job
        host: embedded
        controls: false
        launch: {probes: {home: {extensions: [*first]}}}
        steps:
          - call:
              shell: {command: "${{ act }} live=job gate=job", background: true}
          - say: Started.
          - probes: {home: {extensions: [*last]}}
          - {open: job, expect: {dead: job}}
          - settle: true
          - {user: follow_up, until: request, expect: {request: {offers: last, withholds: first}}}

  - id: rig.extensions.reload-lifecycle
    level: should
    text: >-
      If the edited file raises, the old extensions stay, get no `session_end`, and the error is shown once. A
      later edit that mends it reloads as usual.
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
    text: >-
      An installed package can offer an extension for automatic loading. It loads only when the setting
      `extensions.autoload` is true.
    source: riffer-rig, Extensions, Gem extensions
    cases:
      - name: setting
        each:
          set: {settings: {autoload: true}, check: offers}
          unset: {settings: {}, check: withholds}
          "false": {settings: {autoload: false}, check: withholds}
        launch:
          settings: ${{ row.settings }}
          probes: {package: {extensions: [*first]}}
        steps:
          - until: request
            expect: {request: {"${{ row.check }}": first}}

  - id: rig.extensions.failing-package
    level: should
    text: >-
      An installed package that raises as it is loaded automatically is reported to the user, and not to the model.
      The session starts, with the extensions of the home file.
    source: riffer-rig, source of the loader
    cases:
      - name: raises
        launch:
          settings: {autoload: true}
          probes: {package: {raises: "${{ mark.why }}"}, home: {extensions: [*last]}}
        steps:
          - until: reaction
            expect: {requests: 1}
          - say: Done.
            expect:
              output: {contains: "${{ mark.why }}"}
              request: {offers: last, body: {lacks: "${{ mark.why }}"}}

  - id: rig.extensions.packages-do-not-reload
    level: must
    text: >-
      A reload keeps an installed package's extension, imported or automatic, as it was first loaded, even if the
      package has changed on disk.
    source: riffer-rig, Extensions, Gem extensions
    cases:
      - name: edited-on-disk
        each: {automatic: {place: package, auto: true}, imported: {place: imported_package, auto: false}}
        hosts: [embedded]
        launch:
          settings: {<<: *trusted, autoload: "${{ row.auto }}"}
          probes:
            ${{ row.place }}: {extensions: [{name: a, tools: [{name: older}]}]}
            project: {extensions: []}
        steps:
          - say: One.
          - probes:
              ${{ row.place }}: {extensions: [{name: a, tools: [{name: newer}]}]}
              project: {extensions: [*last]}
          - prompt: Again.
            until: request
            expect: {request: {offers: [older, last], withholds: newer}}
