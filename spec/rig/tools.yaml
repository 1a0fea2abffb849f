format: 1
values:
  words_of_advice: [use, prefer, before, first, when, whenever, while, instead, rather, always, never, should, do not, don't,
                    avoid, best, good, handy, help, helps, ideal, useful, meant, so that, such as, no longer,
                    to check, to see, to follow, to watch, to explore]

definitions:
  tools:
    read:
      about: Returns a file's lines with their numbers.
      traits: {extension: read}
      parameters:
        path: &path {type: string, required: true, level: should, about: The file.}
        offset: {type: integer, about: "The first line to return. It should count from 1."}
        limit: {type: integer, default: "${{ values.read_lines }}", about: How many lines to return.}
    write:
      about: Creates or overwrites a file.
      traits: {extension: write}
      parameters:
        path: *path
        content: {type: string, required: true, level: should, about: The file's whole text.}
    edit:
      about: Replaces an exact string in a file.
      traits: {extension: edit}
      parameters:
        path: *path
        old_string: {type: string, required: true, about: The text to find.}
        new_string: {type: string, required: true, level: should, about: The text to put in its place.}
        replace_all: {type: boolean, default: false, about: Replace every occurrence.}
    bash:
      about: Runs a shell command, and returns its output or starts it as a job.
      traits: {extension: bash}
      parameters:
        command: {type: string, required: true, about: The command line.}
        timeout_ms: {type: integer, default: "${{ values.default_timeout_ms }}", about: When to stop it.}
        run_in_background: {type: boolean, default: false, about: Start it as a job.}
    bash_output:
      about: Returns what a job has written since the last read.
      traits: {extension: bash}
      parameters:
        job_id: &job-id {type: string, required: true, level: should, about: "The job's id, and the only required parameter."}
    bash_kill:
      about: Stops a job and all that it started.
      traits: {extension: bash}
      parameters:
        job_id: *job-id
  tables:
    guidance:
      about: Each tool's description says what it does, and then advises on its use.
      columns:
        advice: {type: string, about: "Its gist. The words are the implementation's own."}
        terms: {type: array, level: should, about: "Each of these, or one of its alternatives between bars, begins a word of the description, in any case."}
      rows:
        read:
          advice: Look at a file ahead of changing it, and do not guess its content.
          terms: ['before|first|prior|ahead', 'edit|chang|modif', 'guess|assum']
        write:
          advice: It is for new files and whole rewrites. To change a file, `edit` is better.
          terms: ['new|creat', 'rewrit|whole|entire|full', 'edit']
        edit:
          advice: It is better than `write` for a file that exists. Quote enough for the old text to be unique.
          terms: ['write|rewrit', 'surround|context|enough', 'unique|once']
        bash:
          advice: It is for looking around and for running programs, such as searches, tests, git and package managers.
          terms: ['explor|search|look', 'test', 'git']
        bash_output:
          advice: It is for a look at a server, a watcher or a long job that still runs.
          terms: ['server|watcher|long', 'before|still|while']
        bash_kill:
          advice: Stop a job once it has served its purpose.
          terms: ['stop|kill|end', 'need|done|finish|purpose']
    result_texts:
      about: The words of results. A name in braces stands for a value, and a path is as the call gave it.
      columns:
        when: {type: string, about: The call and its outcome.}
        text: {type: string, level: should, about: "What the result holds. Where the row says so, it holds nothing else."}
      rows:
        wrote: {when: "`write` succeeds. It counts bytes, not characters.", text: "Wrote {n} bytes to {path}"}
        edited: {when: "`edit` replaces one occurrence.", text: "Edited {path} (1 replacement)"}
        edited-all: {when: "`edit` replaces several.", text: "Edited {path} ({n} replacements)"}
        no-match: {when: "`edit` finds none.", text: "old_string not found in {path}"}
        not-unique: {when: "`edit` finds several, without `replace_all`.", text: "old_string is not unique in {path} ({n} matches)"}
        not-found: {when: "`read` is given a missing file or a directory. Nothing else.", text: "File not found: {path}"}
        bad-offset: {when: "`read` is given an `offset` below 1.", text: offset must be >= 1}
        required: {when: "A parameter is missing. Several are joined by a semicolon and a space, in the order of the table of parameters.", text: "{name} is required"}
        mistyped: {when: "A parameter has the wrong type. The type is `a string` or `an integer`.", text: "{name} must be {type}"}
        unknown-tool: {when: There is no such tool., text: "Unknown tool '{name}'"}
        output: {when: "`bash` exits with 0. Nothing else, and the output has no trailing white space, here and below.", text: "{output}"}
        no-output: {when: "`bash` exits with 0, and has printed nothing. Nothing else.", text: (no output)}
        status: {when: "`bash` exits otherwise. Nothing else.", text: "Command exited with status {n}\n{output}"}
        timeout:
          when: "`bash` times out. Nothing else. The seconds are `timeout_ms` divided by 1000, with no trailing zeros, as in 1.5 or 2."
          text: "Command exited with status 124\n{output}\n[timed out after {seconds}s]"
        cancelled: {when: "`bash` is cancelled.", text: "Command exited with status 130\n{output}\n[cancelled]"}

unspecified:
  - section: Tools, The six tools
    statement: The exact sentences of guidance in each description.
    reason: Another implementation words its own. Only a `should` looks for each sentence's key terms.
  - section: Tools, What runs without asking
    statement: That the user is asked only about a project file, an SDK and a key.
    reason: No run can show that. The cases show that each is asked, and that tool calls never ask.

requirements:
  - id: rig.tools.identifiers
    level: must
    text: >-
      Each tool of the table is offered by that name, with a JSON Schema that has its parameters, required or
      optional as the table says. One that may be null counts as optional. A parameter that is marked "(should)"
      may have another name.
    source: riffer-rig, Tools, The six tools and Identifiers
    cases:
      - name: offered
        steps:
          - until: request
            expect:
              request: {offers: "${{ definitions.tools | list }}"}
              all_of:
                - for: tool
                  in: &tools ${{ definitions.tools.values() | list }}
                  do:
                    - for: each
                      in: ${{ tool.parameters.values() | selectattr('level', '==', 'must') }}
                      do:
                        - request:
                            tool:
                              ${{ tool.name }}: {parameters: {"${{ each.name }}": {required: "${{ each.required }}"}}}

  - id: rig.tools.parameters
    level: should
    text: >-
      Every parameter has the name and the type that the table gives. A default that is a number is stated, as the
      schema's `default` or in the parameter's description.
    source: riffer-rig, source of the tools
    cases:
      - name: schemas
        steps:
          - until: request
            expect:
              all_of:
                - for: tool
                  in: *tools
                  do:
                    - for: each
                      in: ${{ tool.parameters.values() | list }}
                      do:
                        - request:
                            tool:
                              ${{ tool.name }}:
                                parameters:
                                  ${{ each.name }}:
                                    type: ${{ each.type[0] }}
                                    required: ${{ each.required }}
                                    default: ${{ each.default if each.type == ['integer'] }}

  - id: rig.tools.guidance
    level: must
    text: >-
      Each tool's description advises on its use, in its own words. It has a second sentence, line or clause, set
      off by a stop, a colon, a semicolon or a dash. Or it has "for" and a word in -ing, or one of these in any
      case: ${{ values.words_of_advice | join(', ') }}.
    source: riffer-rig, Tools, The six tools
    cases:
      - name: description
        each: ${{ definitions.tools }}
        steps:
          - until: request
            expect:
              request:
                tool:
                  ${{ row.name }}:
                    description:
                      matches: >-
                        (?i)[.!?;:]\s+\S|\S\s*[—\n]\s*\S|\s[-–]\s|\b(for \w+ing|${{ values.words_of_advice | join('|') }})\b

  - id: rig.tools.guidance-terms
    level: should
    text: Each tool's description has the terms of its row in the guidance table.
    source: riffer-rig, Tools, The six tools
    cases:
      - name: description
        each: ${{ definitions.tables.guidance.rows }}
        steps:
          - until: request
            expect:
              request:
                tool:
                  ${{ row.name }}:
                    description:
                      matches: [{for: term, in: "${{ row.terms }}", do: ['(?i)\b(${{ term }})']}]

  - id: rig.tools.no-advice-in-the-prompt
    level: must
    text: There is a base prompt, and it names no tool or parameter, so a tool's advice goes when the tool does.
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
                    - '(?<![\w/.-])(?<![Ss]hell: )(?<![Ss]hell is )(bash|bash_output|bash_kill|old_string)(?![\w/.-])'
                    - '`(read|write|edit)`|(?i:\b(read|write|edit) tool|\b(use|prefer) (read|write|edit)\b)'

  - id: rig.tools.read-numbers-lines
    level: must
    text: >-
      `read` returns each line after its number in the file, counted from 1, with only spaces or punctuation
      between, in a slice too. Blank lines count, and so does a last line with no ending.
    source: riffer-rig, Tools, The six tools
    cases:
      - name: whole-file
        files: {a.txt: "ant\n\ncat\n"}
        steps:
          - call: {read: a.txt}
            expect:
              result: {matches: ['(?m)^[^\d\n]*0*1\W+ant', &third '(?m)^[^\d\n]*0*3\W+cat']}
      - name: slice
        files: &animals {a.txt: "ant\nbee\ncat\ndog\n"}
        steps:
          - call:
              read: {path: a.txt, first_line: 3, lines: 1}
            expect:
              result: {matches: *third}
      - name: no-final-newline
        files: {a.txt: "  ant\n\ncat"}
        steps:
          - call: {read: a.txt}
            expect:
              result: {matches: *third, contains: "  ant"}

  - id: rig.tools.read-slices
    level: must
    text: >-
      `offset` and `limit` read a slice of a file, together or each alone. A slice that runs past the end gives
      the lines that there are.
    source: riffer-rig, Tools, The six tools
    cases:
      - name: slice
        each:
          offset-and-limit: {args: {first_line: 2, lines: 2}, has: [bee, cat], lacks: [ant, dog]}
          offset-only: {args: {first_line: 4}, has: [dog], lacks: [cat]}
          limit-only: {args: {lines: 1}, has: [ant], lacks: [bee]}
          past-the-end: {args: {first_line: 3, lines: 9}, has: [cat, dog], lacks: [bee]}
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
      A line that `read` returns is its number, right-aligned in six columns, a tab and its text without the
      ending, LF or CRLF. Lines are joined by LF, with none at the end. Where there are no lines, as past the end
      or with a `limit` of 0, the result is empty.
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
    text: >-
      `write` creates or overwrites a file with exactly the content given, even none, and makes its parent
      directories. It needs no earlier `read`.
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
      - name: content
        each: {empty: {text: ""}, not-ascii: {text: " é語 \\n $1\n\n"}}
        controls: false
        files: {a.txt: "1st\n2nd\n"}
        steps:
          - call:
              write: {path: a.txt, content: "${{ row.text }}"}
            expect:
              files: {a.txt: "${{ row.text }}"}

  - id: rig.tools.edit-exact
    level: must
    text: >-
      `edit` replaces an exact string, which may span lines, and changes no other byte. It needs no earlier `read`.
      Both strings are plain text, and the new one may be empty. Text that differs in case or spaces is no match,
      with `replace_all` too: that is a tool error, and the file stays as it is.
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
      - name: plain-text
        each:
          once: {text: "a.c(1)\nabc1\n", old: a.c(1), new: '\1 $& $$ \\', all: null, after: "\\1 $& $$ \\\\\nabc1\n"}
          everywhere: {text: "a.c abc a.c\n", old: a.c, new: '$&\0a.c', all: true, after: "$&\\0a.c abc $&\\0a.c\n"}
          across-lines: {text: "é\n1\n2\n3", old: "1\n2\n", new: "", all: null, after: "é\n3"}
          among-other-endings: {text: "1\r\n2 \r\n3\n", old: "2", new: "4", all: null, after: "1\r\n4 \r\n3\n"}
        files: {a.txt: "${{ row.text }}"}
        steps:
          - call:
              edit: {path: a.txt, old: "${{ row.old }}", new: "${{ row.new }}", replace_all: "${{ row.all }}"}
            expect:
              files: {a.txt: "${{ row.after }}"}
      - name: nothing-to-replace-everywhere
        files: {a.txt: "1\n"}
        steps:
          - call:
              edit: {path: a.txt, old: "2", new: "3", replace_all: true}
            expect:
              files: {a.txt: {unchanged: true}}
              result: {error: true}

  - id: rig.tools.edit-unique
    level: must
    text: >-
      If the string occurs more than once, `edit` is a tool error and changes nothing, unless `replace_all` is
      true: then it replaces each occurrence.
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
      - name: twice-in-one-line
        files: {a.txt: "n=1 n=1\nm=1\n"}
        steps:
          - call:
              edit: {path: a.txt, old: n=1, new: n=2}
            expect:
              files: {a.txt: {unchanged: true}}
          - call:
              edit: {path: a.txt, old: "=1", new: "=2", replace_all: true}
            expect:
              files: {a.txt: "n=2 n=2\nm=2\n"}

  - id: rig.tools.bash
    level: must
    text: >-
      `bash` gives the command to a POSIX shell, and returns both of its streams as one, in the order of writing,
      also where they are not UTF-8. Every call starts in the session's working directory, whatever an earlier one
      did.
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
      - name: not-utf-8
        steps:
          - call: {shell: "${{ act }} say=before emit=3:ff say=after | cat"}
            expect:
              result: {in_order: ["${{ mark.before }}", "${{ mark.after }}"]}

  - id: rig.tools.errors-reach-the-model
    level: must
    text: >-
      A bad argument, a missing file or a failing command comes back as a tool error, and the turn goes on, with
      the reply's other calls too. Bad arguments include a missing one, a wrong type, JSON that does not parse, a
      NUL character, a directory for a file and an unknown job. A call to a tool that does not exist is a tool
      error too. A file that is not UTF-8 may be refused or not, but the turn goes on.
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
      - name: marked-as-errors
        controls: false
        launch: {probes: {home: {extensions: [{name: a, hooks: [{on: after_tool_call}]}]}}}
        files: {a.txt: "n=1\nn=1\n", d1: {directory: true}}
        steps:
          - call:
              - read: b.txt
              - read: d1
              - write: {path: d1, content: "2\n"}
              - edit: {path: b.txt, old: "1", new: "2"}
              - edit: {path: a.txt, old: n=1, new: n=2}
                blind: true
              - edit: {path: a.txt, old: n=3, new: n=2}
                blind: true
              - {tool: bash_output, only_argument: "9876"}
              - {tool: bash_kill, only_argument: "9876"}
              - {tool: teleport, unknown: true}
              - shell: "${{ act }} say=last"
            expect:
              result: {contains: "${{ mark.last }}"}
              log:
                counts:
                  - {like: {type: after_tool_call, result: {error: {of_type: string}}}, times: 9}
                  - {like: {type: after_tool_call, result: {error: null}}, times: 1}
      - name: not-text
        each: {latin-1: {hex: "6e3d310a e90a"}, binary: {hex: "6e3d310a 00 ff fe 80"}}
        files: {a.txt: {hex: "${{ row.hex }}"}}
        steps:
          - call: [{read: a.txt}, {edit: {path: a.txt, old: n=1, new: n=2}, blind: true}]
          - call: {shell: "${{ act }} say=next"}
            expect:
              result: {contains: "${{ mark.next }}"}

  - id: rig.tools.relative-paths
    level: must
    text: >-
      A relative path, with `.` or `..` too, is resolved against the session's working directory. That need not be
      the process's own, and a command's `cd` does not move it.
    source: riffer-rig, Tools, The six tools
    cases:
      - name: also-after-a-command-changed-directory
        needs: &relative [read.relative_paths, write.relative_paths, edit.relative_paths]
        controls: false
        steps:
          - call: {shell: "cd /"}
          - call: {write: {path: a.txt, content: "n=1\n"}, override: {path: "./${{ dir }}/a.txt"}}
          - call: {edit: {path: a.txt, old: n=1, new: n=2}, override: {path: "${{ dir }}/../${{ dir }}/a.txt"}}
          - call: {read: a.txt}
            expect:
              files: {a.txt: "n=2\n"}
              result: {contains: n=2}
      - name: the-process-runs-elsewhere
        host: acp
        needs: *relative
        controls: false
        launch: {outside_workspace: true}
        files: {a.txt: "${{ mark.text }}\n", b.txt: "n=1\n"}
        steps:
          - call:
              - read: a.txt
              - shell: "${{ act }} cwd"
              - edit: {path: b.txt, old: n=1, new: n=2}
              - write: {path: d1/c.txt, content: "3\n"}
            expect:
              results: [{contains: "${{ mark.text }}"}, {contains: "${{ mark.workspace }}"}]
              files: {b.txt: "n=2\n", d1/c.txt: "3\n"}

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
        files: {~/a.txt: "n=1\n", ~/d1/b.txt: "1\n", ~/d.txt: "${{ mark.text }}\n"}
        steps:
          - call:
              - write: {path: "${{ home }}/c.txt", content: "3\n"}
              - edit: {path: "${{ home }}/a.txt", old: n=1, new: n=2}
              - shell: rm -rf ${{ home | quote }}/d1
              - read: "${{ home }}/d.txt"
            expect:
              result: {contains: "${{ mark.text }}"}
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
    text: >-
      With the allowlist, `--tools`, the model is offered exactly the tools named, apart from MCP tools and the
      provider's own search, and a call to any other is answered but does not run. It names tools and not
      extensions, and still holds after `/model`.
    source: riffer-rig, Tools, What runs without asking and Identifiers
    cases:
      - name: offered
        each:
          two: {tools: [read, edit]}
          bash-without-its-companions: {tools: [bash]}
          a-companion-alone: {tools: [bash_kill, write]}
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
              - {tool: write, unknown: true, args: {path: "${{ dir }}/b.txt", content: "1\n"}}
              - {tool: bash, unknown: true, args: {command: "${{ act }} live=forbidden"}}
              - read: a.txt
            expect:
              result: {contains: "${{ mark.text }}"}
              never_started: forbidden
              other_files: unchanged
      - name: after-a-model-switch
        host: embedded
        launch: {settings: {tools: [read]}}
        steps:
          - say: Hello.
          - {prompt: "/model ${{ agent.provider_without_search }}/other", until: rest}
          - prompt: Again.
            until: request
            expect: {request: {model: {equals: other}, tools: [read]}}

  - id: rig.tools.allowlist-typo
    level: must
    text: >-
      Each name in `--tools` that matches no tool is reported. That holds for an extension's name too, bundled or
      not, which lets none of its tools in. The names that do match still work.
    source: riffer-rig, Tools, Identifiers
    cases:
      - name: misspelt
        launch: {settings: {tools: [read, wirte]}}
        steps:
          - until: exit
            expect:
              output: {contains: wirte}
      - name: several
        host: terminal
        launch: {settings: {tools: [wirte, read, agents_md]}}
        steps:
          - say: Done.
            expect:
              request: {tools: [read], body: {lacks: wirte}}
              output: {contains: [wirte, agents_md]}
      - name: an-extension-with-tools
        launch:
          settings: {tools: [git7, read]}
          probes: {home: {extensions: [{name: git7, tools: [{name: git_log}]}]}}
        steps:
          - say: Done.
            expect:
              request: {tools: [read]}
              output: {contains: git7}

  - id: rig.tools.lenient-arguments
    level: should
    text: >-
      A null argument counts as absent and an unknown one is dropped. A string is never taken for a number: the
      error says `limit must be an integer`.
    source: riffer-rig, source of the tool runtime
    cases:
      - name: accepted
        files: {a.txt: "${{ mark.text }}\n"}
        steps:
          - call: {tool: read, args: {path: "${{ dir }}/a.txt", offset: null, limit: null, colour: red}, unknown: true}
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
    text: Results have the words of the table of result texts.
    source: riffer-rig, source of the tools
    cases:
      - name: file-tools
        each:
          wrote: {name: wrote, tool: write, args: {content: "é\n"}, fill: {n: 3}}
          edited: {name: edited, tool: edit, args: {old_string: "2", new_string: "3"}, fill: {}}
          edited-all: {name: edited-all, tool: edit, args: {old_string: "1", new_string: "3", replace_all: true}, fill: {n: 2}}
          no-match: {name: no-match, tool: edit, args: {old_string: "7", new_string: "3"}, fill: {}}
          not-unique: {name: not-unique, tool: edit, args: {old_string: "1", new_string: "3"}, fill: {n: 2}}
          bad-offset: {name: bad-offset, tool: read, args: {offset: 0}, fill: {}}
          required: {name: required, tool: edit, args: {}, fill: {name: old_string}, then: "; new_string is required"}
          mistyped: {name: mistyped, tool: write, args: {content: 1}, fill: {name: content, type: a string}}
          unknown-tool: {name: unknown-tool, tool: teleport, args: {}, fill: {name: teleport}}
        files: {a.txt: "1\n1\n2\n"}
        steps:
          - call:
              tool: ${{ row.tool }}
              unknown: ${{ row.tool == 'teleport' }}
              args: "${{ dict(row.args, path=dir ~ '/a.txt') }}"
            expect:
              result:
                contains: >-
                  ${{ definitions.tables.result_texts.rows[row.name].text.format(path=dir ~ '/a.txt', **row.fill) ~ row.then | default('') }}
      - name: not-found
        each: {missing: {path: b.txt}, directory: {path: d1}}
        files: {d1: {directory: true}}
        steps:
          - call: {tool: read, args: {path: "${{ dir }}/${{ row.path }}"}}
            expect:
              result: {equals: "${{ definitions.tables.result_texts.rows['not-found'].text.format(path=dir ~ '/' ~ row.path) }}"}
      - name: bash
        each:
          output: {name: output, args: {command: "printf '1 \\n\\n'"}}
          no-output: {name: no-output, args: {command: "true"}}
          status: {name: status, args: {command: "echo 1; exit 3"}}
          timeout: {name: timeout, args: {command: "echo 1; tail -f /dev/null", timeout_ms: 1500}}
        steps:
          - call: {tool: bash, args: "${{ row.args }}"}
            expect:
              result: {equals: "${{ definitions.tables.result_texts.rows[row.name].text.format(output=1, n=3, seconds=1.5) }}"}
      - name: cancelled
        hosts: [embedded]
        steps:
          - {call: {shell: "${{ act }} say=out live=main hang"}, until: sent, expect: {alive: main}}
          - {user: cancel, until: rest}
          - prompt: Go on.
            until: request
            expect:
              request:
                conversation: {contains: "${{ definitions.tables.result_texts.rows.cancelled.text.format(output=mark.out) }}"}
