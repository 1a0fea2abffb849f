format: 1
unspecified:
  - section: Built-in tools
    statement: The results of live trials of question rounds.
    reason: That is a report, and no behaviour.
  - section: Skills
    statement: Which root to prefer for personal skills.
    reason: That is advice to the user.

requirements:
  - id: sirbone.calls.validated
    level: must
    text: A tool's input is checked against its schema before it runs.
    source: Sir Bone, Tools
    cases:
      - name: wrong-type
        steps:
          - call: {shell: "${{ act }} live=main", override: {timeout_s: [1]}}
            expect: {never_started: main, result: {error: true}}
          - call: {shell: "${{ act }} live=main", override: {background: yes7}}
            expect: {never_started: main, result: {error: true}}

  - id: sirbone.calls.parallel
    level: must
    text: The calls of one reply run at once.
    source: Sir Bone, Tools
    cases:
      - name: each-waits-for-the-other
        steps:
          - call: [{shell: "${{ act }} live=a await=b say=one"}, {shell: "${{ act }} live=b await=a say=two"}]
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
    text: "`ask_user` and `todo` are offered only where a user is present. `undo` and `job_status` are offered headless too."
    source: Sir Bone, Tools, Built-in tools
    cases:
      - name: unattended
        steps:
          - until: request
            expect: {request: {offers: [undo, job_status], withholds: [ask_user, todo]}}
      - name: present
        hosts: [terminal, acp, json]
        steps:
          - call: {tool: todo, args: {todos: [{content: "${{ mark.task }}", status: completed}, {content: b, status: pending}]}}
            expect: {request: {offers: [ask_user, todo]}, result: {contains: ["${{ mark.task }}", 1/2]}}

  - id: sirbone.calls.verify
    level: must
    text: "`verify` is offered only where a test command is configured, and runs it."
    source: Sir Bone, Tools, Built-in tools
    cases:
      - name: not-configured
        steps:
          - {until: request, expect: {request: {offers: bash, withholds: verify}}}
      - name: configured
        launch: {settings: {test_command: "${{ act }} say=out && test -f ${{ dir }}/fixed"}}
        steps:
          - {call: {tool: verify}, expect: {result: {contains: [failing, "${{ mark.out }}"]}}}
          - files: {fixed: ""}
          - {call: {tool: verify}, expect: {result: {contains: pass, lacks: failing}}}

  - id: sirbone.calls.permissions
    level: must
    text: Every call passes the permission pipeline first. One that needs a question runs after a yes, and never unattended.
    source: Sir Bone, Tools, Skills
    cases:
      - name: destructive-command
        hosts: [json]
        files: {a.txt: "1\n"}
        steps:
          - {call: &remove {shell: "true && rm ${{ dir }}/a.txt"}, until: question}
          - {answer: {to: "${{ agent.approval_question }}", give: "no"}, until: result, expect: {other_files: unchanged}}
          - {call: *remove, until: question}
          - {answer: {to: "${{ agent.approval_question }}", give: "yes"}, until: result, expect: {files: {a.txt: {absent: true}}}}
          - files: {a.txt: "1\n"}
          - restart: {host: headless}
          - {call: *remove, expect: {other_files: unchanged, result: {error: true}}}

  - id: sirbone.calls.undo
    level: must
    text: "`undo` takes back a file's changes one at a time, and removes a file that a tool made."
    source: Sir Bone, Tools, Skills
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
    text: The user can roll the file tools' changes back.
    source: Sir Bone, Tools, Skills
    cases:
      - name: two-files
        hosts: [terminal]
        controls: false
        files: {a.txt: "n=1\n"}
        steps:
          - call: {edit: {path: a.txt, old: n=1, new: n=2}}
          - call: [{edit: {path: a.txt, old: n=2, new: n=3}}, {write: {path: b.txt, content: "4\n"}}]
          - {say: Done., expect: {files: {a.txt: "n=3\n", b.txt: "4\n"}}}
          - {prompt: "${{ agent.rollback_command }}", until: rest, expect: {files: {a.txt: "n=1\n", b.txt: {absent: true}}}}

  - id: sirbone.calls.job-status
    level: must
    text: "`bash` with `background` returns at once. `job_status` shows the job's state and newest output without waiting."
    source: Sir Bone, Tools, Background jobs
    cases:
      - name: running-then-finished
        steps:
          - call: {shell: {command: "${{ act }} say=one live=job gate=job say=two exit=0xad", background: true}}
            expect: {alive: job}
            capture: {id: "${{ agent.job_id }}"}
          - settle: true
          - call: &status {tool: job_status}
            expect: {result: {contains: ["${{ got.id }}", running, "${{ mark.one }}"]}}
          - {open: job, expect: {dead: job}}
          - settle: true
          - call: [{shell: "true"}, *status]
            expect: {result: {contains: [exit 173, "${{ mark.two }}"], lacks: running}}

  - id: sirbone.calls.job-gauge
    level: must
    text: The terminal shows a running job's progress as it changes, and shows its result when it exits.
    source: Sir Bone, Tools, Background jobs
    cases:
      - name: two-steps
        hosts: [terminal]
        steps:
          - call:
              shell: {command: "echo \"[$((11 * 1))/97]\"; ${{ act }} gate=a; echo \"[$((11 * 2))%]\"; ${{ act }} gate=b exit=0xad", background: true}
          - {say: Started., eventually: {output: {contains: 11/97}}}
          - {open: a, eventually: {output: {contains: 22%}}}
          - {open: b, eventually: {output: {matches: '(status|exit) 173'}}}

  - id: sirbone.calls.skills
    level: must
    text: Skills come from the native and the `.agents` roots, at home and in the project. `load_skill` and `/name` bring in the same body.
    source: Sir Bone, Tools, Skills
    cases:
      - name: four-roots
        hosts: [terminal]
        launch: {settings: {enabled_skills: [s0, s1, s2, s3]}}
        files:
          ${{ agent.home_skills }}/s0/SKILL.md: "---\nname: s0\ndescription: A skill.\n---\n${{ mark[0] }}\n"
          ../${{ agent.project_skills }}/s1/SKILL.md: "---\nname: s1\ndescription: A skill.\n---\n${{ mark[1] }}\n"
          ~/.agents/skills/s2/SKILL.md: "---\nname: s2\ndescription: A skill.\n---\n${{ mark[2] }}\n"
          ../.agents/skills/s3/SKILL.md: "---\nname: s3\ndescription: A skill.\n---\n${{ mark[3] }}\n"
        steps:
          - call: [{for: n, in: &four [0, 1, 2, 3], do: [{tool: load_skill, args: {name: "s${{ n }}"}}]}]
            expect: {results: [{for: n, in: *four, do: [{contains: "${{ mark[n] }}"}]}]}
          - say: Loaded.
          - {prompt: /s1, until: request, expect: {request: {user: {contains: "${{ mark[1] }}"}}}}

  - id: sirbone.calls.disable
    level: should
    text: The disable switch takes a tool or a skill away, and ignores an entry that it does not know.
    source: Sir Bone, source of the ablation switches
    cases:
      - name: a-tool-and-a-skill
        launch: {settings: {disable: ["tool:grep", " skill:s0", "no:such"], enabled_skills: [s0, s1]}}
        files:
          ~/.agents/skills/s0/SKILL.md: "---\nname: s0\ndescription: ${{ mark.off }}\n---\nText.\n"
          ~/.agents/skills/s1/SKILL.md: "---\nname: s1\ndescription: ${{ mark.on }}\n---\nText.\n"
        steps:
          - until: request
            expect: {request: {offers: glob, withholds: grep, system: {contains: "${{ mark.on }}", lacks: "${{ mark.off }}"}}}
