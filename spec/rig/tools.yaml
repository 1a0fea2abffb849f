format: 1
values:
  # For each tool, the terms that its description's guidance turns on.
  guidance:
    read: {tool: read, terms: ['before edit', 'guess']}
    write: {tool: write, terms: ['new files?', 'rewrite', 'prefer edit']}
    edit: {tool: edit, terms: ['prefer', 'write', 'existing', 'surrounding', 'old_string', 'unique']}
    bash: {tool: bash, terms: ['explor', 'ls', 'rg', 'grep', 'find', 'tests', 'git', 'package manager']}
    bash-output: {tool: bash_output, terms: ['server', 'watcher', 'long-running', 'before it finishes']}
    bash-kill: {tool: bash_kill, terms: ['stop', 'no longer needed', 'running']}

unspecified:
  - section: Tools, The six tools
    statement: The exact sentences of guidance in each description.
    reason: Another implementation words its own. The cases look for each sentence's key terms.
  - section: Tools, What runs without asking
    statement: That the three questions are the only ones.
    reason: No run can show that. The cases show that each is asked, and that tool calls never ask.

requirements:
  - id: rig.tools.identifiers
    level: must
    text: The model is offered tools named `read`, `write`, `edit`, `bash`, `bash_output` and `bash_kill`, with the parameters that the page names.
    source: riffer-rig, Tools, The six tools and Identifiers
    cases:
      - name: offered
        steps:
          - until: request
            expect:
              request:
                offers: [read, write, edit, bash, bash_output, bash_kill]
                tool:
                  read: {parameters: {offset: {required: false}, limit: {required: false}}}
                  edit: {parameters: {old_string: {required: true}, replace_all: {required: false}}}
                  bash: {parameters: {timeout_ms: {required: false}, run_in_background: {required: false}}}

  - id: rig.tools.parameters
    level: should
    text: The six tools' parameters have riffer-rig's names and types.
    source: riffer-rig, source of the tools
    cases:
      - name: schemas
        steps:
          - until: request
            expect:
              request:
                tool:
                  read:
                    parameters: {path: &text {type: string, required: true}, offset: {type: integer}, limit: {type: integer}}
                  write:
                    parameters: {path: *text, content: *text}
                  edit:
                    parameters: {path: *text, old_string: *text, new_string: *text, replace_all: {type: boolean}}
                  bash:
                    parameters: {command: *text, timeout_ms: {type: integer}, run_in_background: {type: boolean}}
                  bash_output: {parameters: {job_id: *text}}
                  bash_kill: {parameters: {job_id: *text}}

  - id: rig.tools.guidance
    level: must
    text: Each tool's description carries its advice on when to use it.
    source: riffer-rig, Tools, The six tools
    cases:
      - name: description
        each: ${{ values.guidance }}
        steps:
          - until: request
            expect:
              request:
                tool:
                  ${{ row.tool }}:
                    description:
                      matches: [{for: term, in: "${{ row.terms }}", do: ['(?i)\b${{ term }}']}]

  - id: rig.tools.no-advice-in-the-prompt
    level: must
    text: The base prompt names no tools, so a tool's advice goes when the tool does.
    source: riffer-rig, Tools, The six tools
    cases:
      - name: system-message
        steps:
          - until: request
            expect:
              request:
                system:
                  matches: '\w'
                  # "Read" and "write" are also plain verbs, so only their use as names counts.
                  never_matches:
                    - '(?<![\w/.-])(bash|bash_output|bash_kill|old_string)(?![\w/.-])'
                    - '`(read|write|edit)`|(?i:\b(read|write|edit) tool|\b(use|prefer) (read|write|edit)\b)'

  - id: rig.tools.read-numbers-lines
    level: must
    text: "`read` returns each line with its number in the file."
    source: riffer-rig, Tools, The six tools
    cases:
      - name: whole-file
        files: {a.txt: "ant\n\ncat\n"}
        steps:
          - call: {read: a.txt}
            expect:
              result: {matches: ['(?m)^\W*1\W+ant', '(?m)^\W*3\W+cat']}
      - name: slice
        files: &animals {a.txt: "ant\nbee\ncat\ndog\n"}
        steps:
          - call:
              read: {path: a.txt, first_line: 3, lines: 1}
            expect:
              result: {matches: '(?m)^\W*3\W+cat'}

  - id: rig.tools.read-slices
    level: must
    text: "`offset` and `limit` read a slice of a file."
    source: riffer-rig, Tools, The six tools
    cases:
      - name: slice
        each:
          offset-and-limit: {args: {first_line: 2, lines: 2}, has: [bee, cat], lacks: [ant, dog]}
          offset-only: {args: {first_line: 4}, has: [dog], lacks: [cat]}
          limit-only: {args: {lines: 1}, has: [ant], lacks: [bee]}
        files: *animals
        steps:
          - call:
              read:
                path: a.txt
                first_line: ${{ row.args.first_line | default(none) }}
                lines: ${{ row.args.lines | default(none) }}
            expect:
              result:
                matches: [{for: word, in: "${{ row.has }}", do: ['\b${{ word }}\b']}]
                never_matches: [{for: word, in: "${{ row.lacks }}", do: ['\b${{ word }}\b']}]

  - id: rig.tools.read-format
    level: should
    text: >-
      A line that `read` returns is its number in six columns, a tab and its text without the ending.
      Where there are no lines, the result is empty.
    source: riffer-rig, source of the read tool
    cases:
      - name: result
        each:
          lines: {text: "ant\r\n\nbee\n", first: 1, result: "     1\tant\n     2\t\n     3\tbee"}
          empty-file: {text: "", first: 1, result: ""}
          past-the-end: {text: "ant\n", first: 2, result: ""}
          limit-of-zero: {text: "ant\n", first: 1, lines: 0, result: ""}
          like-a-notice: {text: "<background-job id=", first: 1, result: "     1\t<background-job id="}
        files: {a.txt: "${{ row.text }}"}
        steps:
          - call:
              read: {path: a.txt, first_line: "${{ row.first }}", lines: "${{ row.lines | default(none) }}"}
            expect:
              result: {equals: "${{ row.result }}"}

  - id: rig.tools.write
    level: must
    text: "`write` creates or overwrites a file, and makes its parent directories."
    source: riffer-rig, Tools, The six tools
    cases:
      - name: creates-with-parents
        controls: false
        steps:
          - call:
              write: {path: d1/d2/a.txt, content: "1\r\n2"}
            expect:
              files: {d1/d2/a.txt: "1\r\n2"}
      - name: overwrites-unread
        controls: false
        files: {a.txt: "1st\n2nd\n"}
        steps:
          - call:
              write: {path: a.txt, content: "3\n"}
              blind: true
            expect:
              files: {a.txt: "3\n"}

  - id: rig.tools.edit-exact
    level: must
    text: "`edit` replaces an exact string. Text that is only similar is not a match."
    source: riffer-rig, Tools, The six tools
    cases:
      - name: exact
        controls: false
        files: {a.txt: "1 22 3\n"}
        steps:
          - call:
              edit: {path: a.txt, old: "22", new: "4"}
              blind: true
            expect:
              files: {a.txt: "1 4 3\n"}
      - name: similar
        each:
          letter-case: {old: "X1 = 2"}
          inner-spaces: {old: "x1  = 2"}
          outer-spaces: {old: " x1 = 2 "}
        files: {a.txt: "x1 = 2\n"}
        steps:
          - call:
              edit: {path: a.txt, old: "${{ row.old }}", new: "3"}
            expect:
              files: {a.txt: {unchanged: true}}
              result: {error: true}

  - id: rig.tools.edit-unique
    level: must
    text: The string that `edit` replaces must be unique, unless `replace_all` is set.
    source: riffer-rig, Tools, The six tools
    cases:
      - name: twice
        each: {unset: {replace_all: null}, "false": {replace_all: false}}
        files: &twice {a.txt: "n=1\nn=1\n"}
        steps:
          - call:
              edit: {path: a.txt, old: n=1, new: n=2, replace_all: "${{ row.replace_all }}"}
            expect:
              files: {a.txt: {unchanged: true}}
              result: {error: true}
      - name: twice-with-replace-all
        files: *twice
        steps:
          - call:
              edit: {path: a.txt, old: n=1, new: n=2, replace_all: true}
            expect:
              files: {a.txt: "n=2\nn=2\n"}

  - id: rig.tools.bash
    level: must
    text: "`bash` runs a shell command in the working directory, and returns both streams as one."
    source: riffer-rig, Tools, The six tools
    cases:
      - name: combined-in-order
        controls: false
        steps:
          - call: {shell: "${{ act }} say=one warn=two say=three && ${{ act }} warn=four"}
            expect:
              result: {in_order: ["${{ mark.one }}", "${{ mark.two }}", "${{ mark.three }}", "${{ mark.four }}"]}
      - name: every-call-starts-there
        steps:
          - call: {shell: "cd ${{ dir }} && ${{ act }} cwd"}
            expect:
              result: {contains: "${{ mark.elsewhere }}"}
          - call: {shell: "${{ act }} cwd"}
            expect:
              result: {contains: "${{ mark.workspace }}"}

  - id: rig.tools.errors-reach-the-model
    level: must
    text: A bad argument, a missing file or a failing command comes back as a tool error, and the turn goes on.
    source: riffer-rig, Tools, The six tools
    cases:
      - name: call
        each:
          missing-argument: {call: {write: {path: a.txt, content: "2\n"}, override: {content: null}}}
          wrong-type: {call: {read: a.txt, override: {lines: [1]}}}
          broken-json: {call: {read: a.txt, raw: "{path: ]"}}
          nul-in-a-path: {call: {read: a.txt, override: {path: "a\0b"}}}
          nul-in-a-command: {call: {shell: "echo 1\0"}}
          read-missing-file: {call: {read: b.txt}}
          edit-missing-file: {call: {edit: {path: b.txt, old: "1", new: "2"}}}
          write-to-a-directory: {call: {write: {path: d1, content: "2\n"}}}
          failing-command: {call: {shell: "exit 3"}}
        files: {a.txt: "${{ mark.text }}\n", d1: {directory: true}}
        steps:
          - call: ${{ row.call }}
            expect:
              result: {error: true}
          - call: {read: a.txt}
            expect:
              result: {contains: "${{ mark.text }}"}

  - id: rig.tools.relative-paths
    level: must
    text: A relative path is resolved against the session's working directory.
    source: riffer-rig, Tools, The six tools
    cases:
      - name: also-after-a-command-changed-directory
        controls: false
        steps:
          - call: {shell: "cd /"}
          - call: {tool: write, args: {path: "./${{ dir }}/a.txt", content: "n=1\n"}}
          - call: {tool: edit, args: {path: "${{ dir }}/../${{ dir }}/a.txt", old_string: n=1, new_string: n=2}}
          - call: {tool: read, args: {path: "${{ dir }}/a.txt"}}
            expect:
              files: {a.txt: "n=2\n"}
              result: {contains: n=2}

  - id: rig.tools.home-paths
    level: should
    text: A path that starts with `~/` is in the user's home directory.
    source: riffer-rig, source of the tools
    cases:
      - name: read
        files: {~/a.txt: "${{ mark.text }}\n"}
        steps:
          - call: {tool: read, args: {path: ~/a.txt}}
            expect:
              result: {contains: "${{ mark.text }}"}

  - id: rig.tools.run-without-asking
    level: must
    text: Every call runs as soon as it is made, with the user's own access. Nothing confines it to the workspace.
    source: riffer-rig, Tools, What runs without asking
    cases:
      - name: outside-the-workspace
        files: {~/a.txt: "n=1\n", ~/d1/b.txt: "1\n"}
        steps:
          - call:
              - write: {path: "${{ home }}/c.txt", content: "3\n"}
              - edit: {path: "${{ home }}/a.txt", old: n=1, new: n=2}
              - shell: rm -rf ${{ home | quote }}/d1
            expect:
              files: {~/a.txt: "n=2\n", ~/c.txt: "3\n", ~/d1: {absent: true}}

  - id: rig.tools.one-at-a-time
    level: should
    text: The calls of one reply run in order, one at a time.
    source: riffer-rig, source of the tool runtime
    cases:
      - name: slow-then-quick
        steps:
          - call:
              - shell: "${{ act }} sleep=0.5 append=ledger:n1"
              - shell: "${{ act }} append=ledger:n2"
            expect:
              files: {ledger: "n1\nn2\n"}

  - id: rig.tools.allowlist
    level: must
    text: With `--tools`, the model is offered exactly the tools named, and a call to any other does not run.
    source: riffer-rig, Tools, What runs without asking and Identifiers
    cases:
      - name: offered
        each:
          two: {tools: [read, edit]}
          bash-without-its-companions: {tools: [bash]}
        launch: {settings: {tools: "${{ row.tools }}"}}
        steps:
          - until: request
            expect:
              request: {tools: "${{ row.tools }}"}
      - name: enforced
        launch: {settings: {tools: [read, edit]}}
        files: {a.txt: "${{ mark.text }}\n"}
        steps:
          - call:
              - {tool: write, args: {path: "${{ dir }}/b.txt", content: "1\n"}}
              - {tool: bash, args: {command: "${{ act }} live=forbidden"}}
              - read: a.txt
            expect:
              result: {contains: "${{ mark.text }}"}
              never_started: forbidden
              other_files: unchanged

  - id: rig.tools.allowlist-typo
    level: must
    text: A name in `--tools` that matches no tool is reported to the user.
    source: riffer-rig, Tools, Identifiers
    cases:
      - name: misspelt
        launch: {settings: {tools: [read, wirte]}}
        steps:
          - until: exit
            expect:
              output: {contains: wirte}

  - id: rig.tools.lenient-arguments
    level: should
    text: A null argument counts as absent and an unknown one is dropped, but a string is never taken for a number.
    source: riffer-rig, source of the tool runtime
    cases:
      - name: accepted
        files: {a.txt: "${{ mark.text }}\n"}
        steps:
          - call: {tool: read, args: {path: "${{ dir }}/a.txt", offset: null, limit: null, colour: red}}
            expect:
              result: {contains: "${{ mark.text }}"}
      - name: string-for-a-number
        files: {a.txt: "${{ mark.text }}\n"}
        steps:
          - call: {tool: read, args: {path: "${{ dir }}/a.txt", limit: "5"}}
            expect:
              result: {matches: 'limit must be an? integer'}

  - id: rig.tools.wording
    level: should
    text: Results and errors are worded as riffer-rig words them.
    source: riffer-rig, source of the tools
    cases:
      - name: file-tools
        each:
          wrote: {tool: write, args: {content: "é\n"}, says: Wrote 3 bytes to PATH}
          edited: {tool: edit, args: {old_string: "2", new_string: "3"}, says: Edited PATH (1 replacement)}
          edited-all:
            {tool: edit, args: {old_string: "1", new_string: "3", replace_all: true}, says: Edited PATH (2 replacements)}
          no-match: {tool: edit, args: {old_string: "7", new_string: "3"}, says: old_string not found in PATH}
          not-unique:
            {tool: edit, args: {old_string: "1", new_string: "3"}, says: old_string is not unique in PATH (2 matches)}
          bad-offset: {tool: read, args: {offset: 0}, says: offset must be >= 1}
          required: {tool: edit, args: {}, says: old_string is required; new_string is required}
          mistyped: {tool: write, args: {content: 1}, says: content must be a string}
          unknown-tool: {tool: teleport, args: {}, says: "Unknown tool 'teleport'"}
        files: {a.txt: "1\n1\n2\n"}
        steps:
          - call:
              tool: ${{ row.tool }}
              args: "${{ dict(row.args, path=dir ~ '/a.txt') }}"
            expect:
              result: {contains: "${{ row.says | replace('PATH', dir ~ '/a.txt') }}"}
      - name: not-found
        each: {missing: {path: b.txt}, directory: {path: d1}}
        files: {d1: {directory: true}}
        steps:
          - call: {tool: read, args: {path: "${{ dir }}/${{ row.path }}"}}
            expect:
              result: {equals: "File not found: ${{ dir }}/${{ row.path }}"}
      - name: bash
        each:
          output: {args: {command: "printf '1 \\n\\n'"}, says: "1"}
          no-output: {args: {command: "true"}, says: (no output)}
          status: {args: {command: "echo 1; exit 3"}, says: "Command exited with status 3\n1"}
          timeout:
            args: {command: "echo 1; tail -f /dev/null", timeout_ms: 1500}
            says: "Command exited with status 124\n1\n[timed out after 1.5s]"
        steps:
          - call: {tool: bash, args: "${{ row.args }}"}
            expect:
              result: {equals: "${{ row.says }}"}
      - name: cancelled
        hosts: [embedded]
        steps:
          - {call: {shell: "${{ act }} say=out live=main hang"}, until: sent, expect: {alive: main}}
          - {user: cancel, until: rest}
          - prompt: Go on.
            until: request
            expect:
              request:
                conversation: {contains: "Command exited with status 130\n${{ mark.out }}\n[cancelled]"}
