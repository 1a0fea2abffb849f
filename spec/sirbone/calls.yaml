format: 1
about: |
  A call's arguments are checked against its tool's schema, then the permissions decide on it, and then it runs, at the
  same time as the other calls of its reply.

definitions:
  tools:
    read:
      about: Returns a text file.
      traits: {offered: always}
      parameters:
        path: &file {type: string, required: true, about: The file., level: should}
        offset: {type: integer, about: "The first line, counting from 1."}
        limit: {type: integer, about: How many lines to return.}
    write:
      about: Creates a file, or replaces what it holds.
      traits: {offered: always}
      level: should
      parameters:
        path: *file
        content: {type: string, required: true, about: The text., level: should}
    edit:
      about: Replaces a piece of text in a file.
      traits: {offered: always}
      parameters:
        path: *file
        old_string: {type: string, required: true, about: The text to find., level: should}
        new_string: {type: string, required: true, about: What takes its place., level: should}
    bash:
      about: Runs a command, or starts a job.
      traits: {offered: always}
      parameters:
        command: {type: string, required: true, about: The command., level: should}
        timeout_ms: {type: integer, about: Milliseconds until it is stopped. A job has no timeout., level: should}
        background: {type: boolean, about: "Return at once, and let it run on."}
    grep:
      about: Finds the lines that match a regular expression.
      traits: {offered: always}
      level: should
      parameters:
        pattern: {type: string, required: true, about: The regular expression., level: should}
        path: {type: string, about: The file or directory to search., level: should}
    undo:
      about: Takes back a change to a file.
      traits: {offered: always}
      parameters:
        path: {type: string, about: The file., level: should}
    job_status:
      about: Tells how the jobs are doing. With no argument, it tells of all.
      traits: {offered: always}
    todo:
      about: Replaces the model's task list.
      traits: {offered: with a user}
      parameters:
        todos:
          type: array
          required: true
          about: An object for each task, with its `content` and a `status` of `pending`, `in_progress` or `completed`.
          level: should
    verify:
      about: Runs the project's test command.
      traits: {offered: with a test command}
    load_skill:
      about: Returns a skill's body.
      traits: {offered: with a skill}
      parameters:
        name: {type: string, required: true, about: The skill's name., level: should}
  tables:
    skill-roots:
      about: >-
        Where skills are found. A skill is a directory with a `SKILL.md`, which holds front matter with its `name` and
        `description`, and then its body. The adapter says where the agent's own roots are.
      columns:
        scope: {type: string, about: "`home` or `project`."}
        path: {type: [string, "null"], about: "The root, from there. Null is the agent's own, `.sirbone/skills` in Sir Bone."}
      rows:
        own-home: {scope: home}
        own-project: {scope: project}
        shared-home: {scope: home, path: .agents/skills}
        shared-project: {scope: project, path: .agents/skills}

unspecified:
  - section: Built-in tools
    statement: The results of live trials of question rounds.
    reason: That is a report, and no behaviour.
  - section: Skills
    statement: Which root to prefer for personal skills.
    reason: That is advice to the user.
  - section: Skills
    statement: Whether a command's changes to files can be rolled back.
    reason: The page does not say that they count as file mutations.

requirements:
  - id: sirbone.calls.validated
    level: must
    text: A call is refused if an argument has the wrong type, or a required one is missing. The others of its reply still run.
    source: Sir Bone, Tools
    cases:
      - name: wrong-type
        files: {a.txt: "n=1\n${{ mark.text }}\n"}
        steps:
          - for: call
            in:
              - {shell: &main "${{ act }} append=ledger", override: {timeout_s: [1]}}
              - {shell: *main, override: {background: yes7}}
              - {read: a.txt, override: {lines: [1]}}
              - {write: {path: b.txt, content: "1"}, override: {content: [1]}}
              - {write: {path: a.txt, content: "1"}, override: {content: null}}
              - {edit: {path: a.txt, old: n=1, new: n=2}, override: {new: null}}
            do:
              - call: ["${{ call }}", {shell: "${{ act }} say=sound"}]
                expect:
                  other_files: unchanged
                  results: [{error: true, lacks: "${{ mark.text }}"}, {contains: "${{ mark.sound }}"}]

  - id: sirbone.calls.parameters
    level: should
    text: Each tool advertises its parameters with their types, and says which are required.
    source: Sir Bone, source of the built-in tools
    cases:
      - name: every-tool
        hosts: [json]
        files: {~/.agents/skills/s0/SKILL.md: "---\nname: s0\ndescription: A skill.\n---\nText.\n"}
        launch: {settings: {test_command: "true", enabled_skills: [s0]}}
        steps:
          - until: request
            expect:
              all_of:
                - for: tool
                  in: ${{ definitions.tools.values() | selectattr('traits.offered', 'ne', 'with the patch flag') }}
                  do:
                    - request: {offers: "${{ tool.name }}"}
                    - for: each
                      in: ${{ tool.parameters.values() | list }}
                      do:
                        - request:
                            tool:
                              ${{ tool.name }}:
                                parameters: {"${{ each.name }}": {type: "${{ each.type[0] }}", required: "${{ each.required }}"}}

  - id: sirbone.calls.parallel
    level: must
    text: Two commands of one reply run at once, and each result goes to its own call, whichever ends first.
    source: Sir Bone, Tools
    cases:
      - name: each-waits-for-the-other
        steps:
          - call: [{shell: "${{ act }} live=a await=b sleep=0.2 say=one"}, {shell: "${{ act }} live=b await=a say=two"}]
            expect: {results: [{contains: "${{ mark.one }}"}, {contains: "${{ mark.two }}"}]}

  - id: sirbone.calls.one-file-in-order
    level: should
    text: Changes to one file keep their order, however its path is spelt.
    source: Sir Bone, source of the agent loop
    cases:
      - name: a-chain-of-edits
        files: {a.txt: "<0>\n${{ '123456789\n' * 3000 }}", link.txt: {symlink: a.txt}}
        steps:
          - call:
              - for: n
                in: ${{ range(8) }}
                do: [{edit: {path: "${{ ['a.txt', 'link.txt'][n % 2] }}", old: "<${{ n }}>", new: "<${{ n + 1 }}>"}}]
            expect: {files: {a.txt: {has: {contains: <8>}}}}

  - id: sirbone.calls.interactive-tools
    level: must
    text: >-
      `ask_user` and `todo` are offered in every interactive host, and not headless. The tools that are always offered,
      `undo` and `job_status` among them, are offered in both.
    source: Sir Bone, Tools, Built-in tools
    cases:
      - name: unattended
        steps:
          - until: request
            expect:
              request:
                offers: &always >-
                  ${{ definitions.tools.values() | selectattr('traits.offered', 'eq', 'always')
                  | selectattr('level', 'eq', 'must') | map(attribute='name') }}
                withholds: &with-a-user ${{ definitions.tools.values() | selectattr('traits.offered', 'eq', 'with a user') | map(attribute='name') }}
      - name: present
        hosts: [terminal, acp, json]
        steps:
          - {until: request, expect: {all_of: [request: {offers: *always}, request: {offers: *with-a-user}]}}

  - id: sirbone.calls.todo
    level: should
    text: "`todo` returns the new list in place of the old, and how much of it is done, as `DONE/ALL`."
    source: Sir Bone, source of the todo tool
    cases:
      - name: two-lists
        hosts: [json]
        steps:
          - call: {tool: todo, args: {todos: [{content: "${{ mark.old }}", status: pending}]}}
          - call: {tool: todo, args: {todos: [{content: "${{ mark.new }}", status: completed}, {content: b, status: in_progress}]}}
            expect: {result: {contains: ["${{ mark.new }}", 1/2], lacks: "${{ mark.old }}"}}

  - id: sirbone.calls.verify
    level: must
    text: >-
      `verify` is offered only where a test command is configured. Each call runs that command in the working directory,
      and a failure reads differently from a success.
    source: Sir Bone, Tools, Built-in tools
    cases:
      - name: not-configured
        hosts: [headless, json]
        steps:
          - {until: request, expect: {request: {offers: bash, withholds: verify}}}
      - name: configured
        launch: &tested {settings: {test_command: "${{ act }} append=ledger say=out && test -f ${{ dir }}/fixed"}}
        steps:
          - {until: request, expect: {request: {offers: verify}}}
          - {call: {tool: verify}, expect: {files: {ledger: "ran\n"}}, capture: {failure: '(?s).*'}}
          - files: {fixed: ""}
          - {call: {tool: verify}, expect: {files: {ledger: "ran\nran\n"}, result: {differs_from: "${{ got.failure }}"}}}

  - id: sirbone.calls.verify-report
    level: should
    text: "`verify` says `tests failing`, with the command's output, or `all tests pass`."
    source: Sir Bone, source of the verify tool
    cases:
      - name: failing-then-passing
        launch: *tested
        steps:
          - {call: {tool: verify}, expect: {result: {contains: [tests failing, "${{ mark.out }}"]}}}
          - files: {fixed: ""}
          - {call: {tool: verify}, expect: {result: {contains: all tests pass, lacks: failing}}}

  - id: sirbone.calls.permissions
    level: must
    text: >-
      Every call passes the permissions before it runs, whatever its tool, a job's too. One that a rule asks about runs after
      a yes, and not before it, after a no, or where nobody can be asked. The others of its reply are not affected.
    source: Sir Bone, Tools, Skills
    cases:
      - name: destructive-command
        hosts: [json, terminal, acp]
        controls: false
        files: {a.txt: "1\n"}
        launch: {settings: {ask_before: [bash]}}
        steps:
          - {call: &remove {shell: "true && rm ${{ dir }}/a.txt"}, until: question}
          - {answer: &no {to: "${{ agent.approval_question }}", give: "no"}, until: result, expect: {other_files: unchanged}}
          - {call: *remove, until: question, settle: true, expect: {other_files: unchanged}}
          - {answer: {to: "${{ agent.approval_question }}", give: "yes"}, until: result, expect: {files: {a.txt: {absent: true}}}}
      - name: every-tool
        controls: false
        files:
          a.txt: "n=1\n${{ mark.secret }}\n"
          ~/.agents/skills/s0/SKILL.md: "---\nname: s0\ndescription: A skill.\n---\n${{ mark.secret }}\n"
          bin/search2md: {mode: "755", text: "#!/bin/sh\n${{ act }} append=ledger\n"}
        launch:
          path_first: ${{ workspace }}/${{ dir }}/bin
          settings:
            ask_before: [bash, read, verify, load_skill, web_search]
            test_command: ${{ act }} append=ledger
            enabled_skills: [s0]
        steps:
          - call:
              - shell: ${{ act }} append=ledger
              - shell: {command: "${{ act }} append=ledger", background: true}
              - read: a.txt
              - tool: verify
              - {tool: load_skill, args: {name: s0}}
              - {tool: web_search, args: {query: anything}}
              - write: {path: b.txt, content: "1\n"}
            settle: true
            expect: {files: {b.txt: "1\n"}, other_files: unchanged, request: {conversation: {lacks: "${{ mark.secret }}"}}}
      - name: changes
        each:
          write-and-edit: {tools: [write, edit], patch: false}
          patch: {tools: [patch], patch: true}
        controls: false
        files: {a.txt: "n=1\n"}
        launch: {settings: {ask_before: "${{ row.tools }}", patch_tool: "${{ true if row.patch }}"}}
        steps:
          - {call: {read: a.txt}, capture: {header: '\[.*#\w+\]|\Z'}, expect: {result: {contains: n=1}}}
          - call:
              - if: ${{ row.patch }}
                do: [{tool: patch, args: {patch: "${{ got.header }}\nPUT 1.=1:\n+n=2"}}]
              - if: ${{ not row.patch }}
                do: [{write: {path: b.txt, content: "1\n"}}, {edit: {path: a.txt, old: n=1, new: n=2}, blind: true}]
            expect: {other_files: unchanged, result: {error: true}}

  - id: sirbone.calls.destructive
    level: should
    text: With no rule configured, the user is asked about a command that has `rm` at the start of any of its parts.
    source: Sir Bone, source of the permissions
    cases:
      - name: second-part
        hosts: [json]
        files: {a.txt: "1\n"}
        steps:
          - {call: *remove, until: question}
          - {answer: *no, until: result, expect: {other_files: unchanged}}

  - id: sirbone.calls.undo
    level: should
    text: >-
      `undo` takes back a file's changes one at a time, with its bytes and its mode, and removes a file that a tool made.
      With no change left, it does nothing.
    source: Sir Bone, source of the undo tool
    cases:
      - name: three-changes
        files: {a.txt: {text: "n=1\r\n", mode: "755"}}
        steps:
          - call: {edit: {path: a.txt, old: n=1, new: n=2}}
          - call: {write: {path: a.txt, content: "n=3\n"}}
          - call: {write: {path: b.txt, content: "4\n"}}
          - {call: &undo {tool: undo, args: {path: "${{ dir }}/a.txt"}}, expect: {files: {a.txt: "n=2\r\n", b.txt: "4\n"}}}
          - {call: *undo, expect: {files: {a.txt: {text: "n=1\r\n", mode: "755"}}}}
          - {call: *undo, expect: {other_files: unchanged}}
          - {call: {tool: undo, args: {path: "${{ dir }}/b.txt"}}, expect: {files: {b.txt: {absent: true}}}}

  - id: sirbone.calls.rollback
    level: must
    text: >-
      The user can roll back what `write`, `edit` and `patch` did in a turn. Each file is then as it was before the first
      change, and a new one is gone.
    source: Sir Bone, Tools, Skills
    cases:
      - name: two-files
        hosts: [terminal]
        controls: false
        files: &before {a.txt: "n=1\n", c.txt: "5\n"}
        steps:
          - call: {edit: {path: a.txt, old: n=1, new: n=2}}
          - call: [{edit: {path: a.txt, old: n=2, new: n=3}}, {write: {path: b.txt, content: "4\n"}}, {write: {path: c.txt, content: "6\n"}}]
          - {say: Done., expect: {files: {a.txt: "n=3\n", b.txt: "4\n", c.txt: "6\n"}}}
          - &rolls-back {prompt: "${{ agent.rollback_command }}", until: rest, eventually: {files: {<<: *before, b.txt: {absent: true}}}}
      - name: patched
        hosts: [terminal]
        controls: false
        files: *before
        launch: {settings: {patch_tool: true}}
        steps:
          - {call: {read: a.txt}, capture: {header: '\[.*#\w+\]'}}
          - call: {tool: patch, args: {patch: "${{ got.header }}\nPUT 1.=1:\n+n=2"}}
          - {say: Done., expect: {files: {a.txt: "n=2\n"}}}
          - *rolls-back

  - id: sirbone.calls.job-status
    level: must
    text: >-
      `bash` with `background` returns at once, and the job runs on. `job_status` answers while jobs run, names each,
      and reads differently once one has exited.
    source: Sir Bone, Tools, Background jobs
    cases:
      - name: running-then-finished
        steps:
          - &starts
            call: {shell: {command: "${{ act }} live=job gate=job", background: true}}
            expect: {alive: job}
            capture: {first: "${{ agent.job_id }}"}
          - call: {shell: {command: "${{ act }} live=other hang", background: true}}
            expect: {alive: [job, other]}
            capture: {second: "${{ agent.job_id }}"}
          - settle: true
          - call: &status {tool: job_status}
            expect: {alive: [job, other], result: {contains: ["${{ got.first }}", "${{ got.second }}"]}}
            capture: {running: '(?s).*'}
          - &exits {open: job, expect: {dead: job}}
          - settle: true
          # The command takes any notice of the exit, which is no part of the status.
          - call: {shell: "true"}
          - {call: *status, expect: {alive: other, result: {differs_from: "${{ got.running }}"}}}

  - id: sirbone.calls.job-report
    level: should
    text: >-
      `job_status` shows a job's newest output, and says `running` or, after a failure, `exit CODE`.
      A job outlasts the call's `timeout_ms`.
    source: Sir Bone, source of the jobs
    cases:
      - name: running-then-finished
        steps:
          - <<: *starts
            call: {shell: {command: "${{ act }} say=one live=job sleep=${{ time_scale + 0.2 }} append=ledger gate=job say=two exit=0xad", background: true, timeout_s: 1}}
            eventually: {files: {ledger: "ran\n"}}
          - {call: *status, expect: {result: {contains: [running, "${{ mark.one }}"]}}}
          - *exits
          - settle: true
          - call: {shell: "true"}
          - {call: *status, expect: {result: {contains: [exit 173, "${{ mark.two }}"], lacks: running}}}

  - id: sirbone.calls.job-shown
    level: must
    text: With no key pressed, the terminal shows a gauge while a job runs, and a result when it exits, whether it succeeds or fails.
    source: Sir Bone, Tools, Background jobs
    cases:
      - name: ending
        each: {success: {status: 0}, failure: {status: 3}}
        hosts: [terminal]
        controls: false
        steps:
          - call: {shell: {command: "${{ act }} gate=job exit=${{ row.status }}", background: true}}
          - say: Started.
            eventually: {output: {matches: "${{ agent.job_gauge }}"}}
            expect: {output: {never_matches: "${{ agent.job_result }}"}}
          - {open: job, eventually: {output: {matches: "${{ agent.job_result }}"}}}

  - id: sirbone.calls.job-gauge
    level: should
    text: The gauge shows the last `[n/m]` or `[NN%]` that the job has printed, as it changes. The result has the exit code.
    source: Sir Bone, source of the jobs
    cases:
      - name: two-steps
        hosts: [terminal]
        steps:
          - call:
              shell: {command: "echo \"[$((11 * 1))/97]\"; ${{ act }} gate=a; echo \"[$((11 * 2))%]\"; ${{ act }} gate=b exit=0xad", background: true}
          - {say: Started., eventually: {output: {contains: 11/97}}}
          - {open: a, eventually: {output: {contains: 22%}}}
          - {open: b, eventually: {output: {matches: '\b173\b'}}}

  - id: sirbone.calls.skills
    level: must
    text: >-
      Every skill of every root can be used. `load_skill` returns its whole body, and `/NAME` in the terminal puts the same
      body into the conversation, by the next prompt at the latest.
    source: Sir Bone, Tools, Skills
    cases:
      - name: four-roots
        hosts: [terminal]
        steps:
          - say: Hello.
          - for: root
            in: &roots ${{ definitions.tables['skill-roots'].rows.values() | list }}
            do:
              - for: directory
                in:
                  - >-
                    ${{ '~/' ~ root.path if root.path and root.scope == 'home' else agent.home_skills if root.scope == 'home'
                    else '../' ~ (root.path or agent.project_skills) }}
                do:
                  - files:
                      ${{ directory }}/${{ root.name }}/SKILL.md: |
                        ---
                        name: ${{ root.name }}
                        description: A skill.
                        ---
                        ${{ mark[root.name] }}

                        ---
                        The end of ${{ mark[root.name] }}
          - restart: {settings: {enabled_skills: "${{ definitions.tables['skill-roots'].rows | list }}"}}
          - say: Hello.
          # It may start a turn of its own, or wait for the next prompt.
          - {for: root, in: *roots, do: [{prompt: "/${{ root.name }}", until: rest}]}
          - {prompt: Go on., until: request}
          - for: root
            in: *roots
            do:
              - expect:
                  any_of:
                    - request: {conversation: &body {contains: "${{ mark[root.name] }}\n\n---\nThe end of ${{ mark[root.name] }}"}}
                    - request: {system: *body}
              - {call: {tool: load_skill, args: {name: "${{ root.name }}"}}, expect: {result: *body}}

  - id: sirbone.calls.disable
    level: should
    text: >-
      The switch `tool:NAME` takes a tool away. `skill:NAME` takes a skill out of the system message, which lists the
      descriptions of the others. Blanks around an entry, and an unknown entry, are ignored.
    source: Sir Bone, source of the ablation switches
    cases:
      - name: a-tool-and-a-skill
        launch: {settings: {disable: ["tool:grep", " skill:s0", "no:such"], enabled_skills: [s0, s1]}}
        files:
          ~/.agents/skills/s0/SKILL.md: "---\nname: s0\ndescription: ${{ mark.off }}\n---\nText.\n"
          ~/.agents/skills/s1/SKILL.md: "---\nname: s1\ndescription: ${{ mark.on }}\n---\nText.\n"
        steps:
          - until: request
            expect: {request: {offers: undo, withholds: grep, system: {contains: "${{ mark.on }}", lacks: "${{ mark.off }}"}}}
