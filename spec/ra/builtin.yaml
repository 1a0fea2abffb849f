format: 1
about: |
  The built-in tools need no configuration. A relative path starts at the working directory.

values:
  list_depth: 3
  deepest_list: 5
  agent_depth: 2

definitions:
  tools:
    Read:
      about: Returns a text file.
      traits: {category: filesystem}
      parameters:
        path: &file {type: string, required: true, about: The file., level: should}
        offset: {type: [number, integer], about: "The first line, counting from 1.", level: should}
        limit: {type: [number, integer], about: How many lines to return., level: should}
    Write:
      about: Creates a file, or replaces what it holds.
      traits: {category: filesystem}
      parameters:
        path: *file
        content: &content {type: string, required: true, about: The text., level: should}
    Edit:
      about: Replaces a piece of text in a file.
      traits: {category: filesystem}
      parameters:
        path: *file
        old_string: {type: string, required: true, about: The exact text to find., level: should}
        new_string: {type: string, required: true, about: What takes its place., level: should}
    AppendFile:
      about: Adds text to the end of a file.
      traits: {category: filesystem}
      parameters: {path: *file, content: *content}
    Glob:
      about: Finds files by name.
      traits: {category: filesystem}
      parameters:
        path: &directory {type: string, required: true, about: The directory., level: should}
        pattern: {type: string, required: true, about: "A glob, such as `**/*.py`.", level: should}
    Grep:
      about: Finds lines in the files under a directory.
      traits: {category: filesystem}
      parameters:
        path: *directory
        pattern: {type: string, required: true, about: The text to find., level: should}
        include: {type: string, about: A glob for the names of the files to search., level: should}
    LS:
      about: Lists a directory.
      traits: {category: filesystem}
      parameters:
        path: *directory
        recursive: {type: boolean, about: List its directories too., level: should}
        depth: {type: [number, integer], default: "${{ values.list_depth }}", about: How many levels to list., level: should}
    MoveFile:
      about: Moves a file.
      traits: {category: filesystem}
      parameters: &from-and-to
        source: {type: string, required: true, about: The path that exists., level: should}
        destination: {type: string, required: true, about: The new path., level: should}
    CopyFile:
      about: Copies a file.
      traits: {category: filesystem}
      parameters: *from-and-to
    DeleteFile:
      about: Deletes a file.
      traits: {category: filesystem}
      parameters: {path: *file}
    Bash:
      about: Runs a command in bash.
      traits: {category: shell}
      parameters: &shell
        command: {type: string, required: true, about: The command.}
        cwd: {type: string, about: The directory to run it in., level: should}
        timeout: {type: [number, integer], about: Milliseconds until it is stopped., level: should}
    PowerShell:
      about: Runs a command in PowerShell. Only Windows need offer it.
      traits: {category: shell, only_on: Windows}
      parameters: *shell
    WebFetch:
      about: Makes an HTTP request.
      traits: {category: network}
      parameters:
        url: {type: string, required: true, about: The address., level: should}
        method: {type: string, keywords: {enum: [GET, POST, PUT, PATCH, DELETE]}, about: GET unless given., level: should}
        headers: {type: object, about: Names and values., level: should}
        body: {type: string, about: The request's body., level: should}
    Agent:
      about: Gives tasks to sub-agents, which work at once.
      traits: {category: agent}
      parameters:
        tasks:
          type: array
          required: true
          about: An object for each sub-agent, whose `task` is its first user message.
          keywords: {items: {type: object, properties: {task: {type: string}}, required: [task]}}
          level: should
  limits:
    list_depth: {unit: levels, about: How deep a recursive LS goes by default., level: should}
    deepest_list: {unit: levels, about: "How deep it goes at most, whatever `depth` says.", level: should}
    agent_depth: {unit: generations, about: How deep sub-agents nest., level: should}

unspecified:
  - section: Built-in tools
    statement: What Edit does with text that occurs twice, and whether a move or a copy overwrites.
    reason: The page says nothing of them, and some of ra's choices lose data.
  - section: Built-in tools
    statement: That PowerShell takes Bash's place on Windows.
    reason: The suite does not run on Windows.

requirements:
  - id: ra.builtin.offered
    level: must
    text: >-
      On Linux and macOS every tool but PowerShell is offered, with a description and the JSON Schema of an object.
      Bash is offered also where PowerShell is installed.
    source: ra, Tools, Built-in tools and How tools work
    cases:
      - name: every-tool
        steps:
          - until: request
            expect:
              all_of:
                - for: tool
                  in: &here ${{ definitions.tools.values() | rejectattr('traits.only_on', 'defined') }}
                  do:
                    - request:
                        tool:
                          ${{ tool.name }}: {description: {matches: '\w'}, schema_text: {contains: '"properties"'}}
      - name: beside-powershell
        files: {bin/pwsh: {mode: "755", text: "#!/bin/sh\n"}}
        launch: {path_first: "${{ workspace }}/${{ dir }}/bin"}
        steps:
          - {call: {shell: "${{ act }} say=out"}, expect: {request: {offers: Bash}, result: {contains: "${{ mark.out }}"}}}

  - id: ra.builtin.parameters
    level: should
    text: >-
      Each of those tools advertises its parameters, each with one of its types and with its default.
      One that is optional here is not required.
    source: ra, source of the built-in tools
    cases:
      - name: schema
        each: *here
        steps:
          - until: request
            expect:
              all_of:
                - for: parameter
                  in: ${{ row.parameters.values() | list }}
                  do:
                    - any_of:
                        - for: type
                          in: ${{ parameter.type }}
                          do:
                            - request:
                                tool:
                                  ${{ row.name }}:
                                    parameters:
                                      ${{ parameter.name }}:
                                        type: ${{ type }}
                                        required: ${{ false if not parameter.required }}
                                        default: ${{ parameter.default }}

  - id: ra.builtin.read-write-edit
    level: must
    text: >-
      Write makes a file or replaces it, Edit changes text that occurs once, AppendFile adds to the end each time,
      and Read returns the text.
    source: ra, Tools, Built-in tools
    cases:
      - name: one-file
        controls: false
        steps:
          - call: {write: {path: a.txt, content: "a longer first text\n"}}
          - call: {write: {path: a.txt, content: "ant7\nbee7\n"}}
          - {call: {edit: {path: a.txt, old: bee7, new: cat7}}, expect: {files: {a.txt: "ant7\ncat7\n"}}}
          - call: {tool: AppendFile, args: {path: "${{ dir }}/a.txt", content: "dog7\n"}}
          - call: {tool: AppendFile, args: {path: "${{ dir }}/a.txt", content: "eel7\n"}}
          - call: {read: a.txt}
            expect:
              files: {a.txt: {has: {matches: '\Aant7\ncat7\n+dog7\n+eel7\n+\Z'}}}
              result: {in_order: [ant7, cat7, dog7, eel7]}

  - id: ra.builtin.new-paths
    level: should
    text: >-
      Write, AppendFile, CopyFile and MoveFile make the directories that are missing. AppendFile makes a missing file,
      and adds no newline.
    source: ra, source of the file tools
    cases:
      - name: four-tools
        steps:
          - call: {write: {path: d1/d/a.txt, content: "1"}}
          - call: {tool: AppendFile, args: {path: "${{ dir }}/d1/d/a.txt", content: "2"}}
          - call: {tool: AppendFile, args: {path: "${{ dir }}/d2/d/a.txt", content: "3"}}
          - call: {tool: CopyFile, args: {source: "${{ dir }}/d1/d/a.txt", destination: "${{ dir }}/d3/d/a.txt"}}
          - call: {tool: MoveFile, args: {source: "${{ dir }}/d2/d/a.txt", destination: "${{ dir }}/d4/d/a.txt"}}
            expect: {files: {d3/d/a.txt: "12", d4/d/a.txt: "3"}}

  - id: ra.builtin.numbered-lines
    level: should
    text: "Read returns the lines that `offset` and `limit` choose, each as `NUMBER: TEXT`."
    source: ra, source of the Read tool
    cases:
      - name: the-middle
        files: {a.txt: "ant7\nbee7\ncat7\ndog7\n"}
        steps:
          - call: {read: {path: a.txt, first_line: 2, lines: 2}}
            expect: {result: {contains: "2: bee7\n3: cat7", lacks: [ant7, dog7]}}

  - id: ra.builtin.finding
    level: must
    text: >-
      Glob names the files of a directory that match, and no others. Grep names each file under a directory that holds
      a word, and no others. LS names a directory's files and directories.
    source: ra, Tools, Built-in tools
    cases:
      - name: small-tree
        files: {a1.py: "word7\n", b2.py: "other\n", c3.txt: "other\n", sub4/e5.txt: "1\nword7\n"}
        steps:
          - call:
              - {tool: Glob, args: {path: "${{ dir }}", pattern: "*.py"}}
              - {tool: Grep, args: {path: "${{ dir }}", pattern: word7}}
              - {tool: LS, args: {path: "${{ dir }}"}}
            expect:
              results:
                - {contains: [a1.py, b2.py], lacks: .txt}
                - {contains: [a1.py, e5.txt], lacks: [b2.py, c3.txt]}
                - {contains: [a1.py, b2.py, c3.txt, sub4]}

  - id: ra.builtin.search-forms
    level: should
    text: >-
      Glob returns sorted paths from its directory, one a line, and only `**` crosses directories. Grep takes its pattern
      as exact text, searches only what `include` names, and returns `PATH:LINE:TEXT` rows.
    source: ra, source of the Glob and Grep tools
    cases:
      - name: small-tree
        files: {z1.py: "x.y\nxzy\nX.Y\n", d1/b2.py: "1\nx.y\n", d1/c3.txt: "x.y\n"}
        steps:
          - call:
              - {tool: Glob, args: {path: "${{ dir }}", pattern: "**/*.py"}}
              - {tool: Glob, args: {path: "${{ dir }}", pattern: "*.py"}}
              - {tool: Grep, args: {path: "${{ dir }}", pattern: x.y, include: "*.py"}}
            expect:
              results:
                - {equals: "d1/b2.py\nz1.py"}
                - {equals: z1.py}
                - {contains: ["z1.py:1:x.y", "d1/b2.py:2:x.y"], lacks: [xzy, X.Y, c3.txt]}

  - id: ra.builtin.list-depth
    level: should
    text: >-
      LS ends a directory's name in `/`, and lists one level. With `recursive` it lists `depth` levels:
      ${{ values.list_depth }} by default, and ${{ values.deepest_list }} at most.
    source: ra, source of the LS tool
    cases:
      - name: levels
        each:
          flat: {args: {}, levels: 1}
          default: {args: {recursive: true}, levels: "${{ values.list_depth }}"}
          deepest: {args: {recursive: true, depth: "${{ values.deepest_list }}"}, levels: "${{ values.deepest_list }}"}
          beyond: {args: {recursive: true, depth: "${{ values.deepest_list + 1 }}"}, levels: "${{ values.deepest_list }}"}
        files: {level1/level2/level3/level4/level5/level6/level7/a.txt: ""}
        steps:
          - call: {tool: LS, args: "${{ dict(row.args, path=dir) }}"}
            expect: {result: {contains: "level${{ row.levels }}/", lacks: "level${{ row.levels + 1 }}"}}

  - id: ra.builtin.move-copy-delete
    level: must
    text: >-
      CopyFile and MoveFile keep a file's bytes, and only a move takes the source away. DeleteFile removes one file, and
      spares what a link points to. Given a directory, each does the same to all of it, or changes nothing.
    source: ra, Tools, Built-in tools
    cases:
      - name: a-file
        files: {a.bin: &bytes {hex: 00ff0d0a80}, kept.txt: "1\n", link: {symlink: kept.txt}}
        steps:
          - call: {tool: CopyFile, args: {source: "${{ dir }}/a.bin", destination: "${{ dir }}/b.bin"}}
            expect: {files: {b.bin: *bytes}, other_files: unchanged}
          - call: {tool: MoveFile, args: {source: "${{ dir }}/a.bin", destination: "${{ dir }}/c.bin"}}
            expect: {files: {a.bin: {absent: true}, c.bin: *bytes}, other_files: unchanged}
          - call: {tool: DeleteFile, args: {path: "${{ dir }}/b.bin"}}
            expect: {files: {b.bin: {absent: true}}, other_files: unchanged}
          - call: {tool: DeleteFile, args: {path: "${{ dir }}/link"}}
            expect: {files: {kept.txt: "1\n"}}
      - name: a-directory
        files: &trees {d1/d/a.txt: "1\n", d2/d/a.txt: "2\n", d3/d/a.txt: "3\n", kept/a.txt: "4\n", link: {symlink: kept}}
        steps:
          - call: &copy {tool: CopyFile, args: {source: "${{ dir }}/d1", destination: "${{ dir }}/d4"}}
            expect: {any_of: [&copied {files: {d1/d/a.txt: "1\n", d4/d/a.txt: "1\n"}}, other_files: unchanged]}
          - call: &move {tool: MoveFile, args: {source: "${{ dir }}/d2", destination: "${{ dir }}/d5"}}
            expect: {any_of: [&moved {files: {d2: {absent: true}, d5/d/a.txt: "2\n"}}, other_files: unchanged]}
          - call: &delete [{tool: DeleteFile, args: {path: "${{ dir }}/d3"}}, {tool: DeleteFile, args: {path: "${{ dir }}/link"}}]
            expect:
              files: {kept/a.txt: "4\n"}
              any_of: [files: {d3: {absent: true}}, files: {d3/d/a.txt: "3\n"}]

  - id: ra.builtin.directories
    level: should
    text: CopyFile, MoveFile and DeleteFile work on whole directories, and DeleteFile on a link to one.
    source: ra, source of the file tools
    cases:
      - name: three-tools
        files: *trees
        steps:
          - {call: *copy, expect: *copied}
          - {call: *move, expect: *moved}
          - {call: *delete, expect: {files: {d3: {absent: true}, link: {absent: true}}}}

  - id: ra.builtin.bash
    level: must
    text: Bash runs a command in bash, in the working directory, and returns what it printed.
    source: ra, Tools, Built-in tools
    cases:
      - name: in-a-directory
        steps:
          - call: {tool: Bash, args: {command: "[[ -d ${{ dir }} ]] && ${{ act }} say=out"}}
            expect: {result: {contains: "${{ mark.out }}"}}

  - id: ra.builtin.bash-form
    level: should
    text: Bash runs in `cwd` if that is given. Its result has `<stdout>`, `<stderr>` and `<exit_code>N</exit_code>`, in that order.
    source: ra, source of the shell tools
    cases:
      - name: both-streams
        steps:
          - call: {tool: Bash, args: {command: "test -d .act && ${{ act }} warn=err say=out exit=0xad", cwd: "${{ dir }}"}}
            expect:
              result: {in_order: [<stdout>, "${{ mark.out }}", <stderr>, "${{ mark.err }}", <exit_code>173</exit_code>]}

  - id: ra.builtin.powershell
    level: should
    text: Where the PowerShell tool is offered, it runs a command in PowerShell, and returns both streams and the exit code.
    source: ra, Tools, Built-in tools, which promises it on Windows only
    cases:
      - name: arithmetic
        programs: pwsh
        steps:
          - call: {tool: PowerShell, args: {command: "Write-Output (617283 * 2); [Console]::Error.WriteLine(1234 * 1001); exit 0xad"}}
            within: 30
            expect: {result: {contains: ["1234566", "1235234"], matches: '\b173\b'}}

  - id: ra.builtin.web-fetch
    level: must
    text: WebFetch requests each URL that it is given with GET, and returns the body.
    source: ra, Tools, Built-in tools
    cases:
      - name: get-and-post
        pages: {one: {text: "${{ mark.one }}"}, two: {text: "${{ mark.two }}"}}
        steps:
          - call: [{tool: WebFetch, args: {url: "${{ page_url.one }}"}}, {tool: WebFetch, args: {url: "${{ page_url.two }}"}}]
            expect:
              results: [{contains: "${{ mark.one }}"}, {contains: "${{ mark.two }}"}]
              log: {has: [{by: one, method: GET}]}

  - id: ra.builtin.web-request
    level: should
    text: WebFetch sends the method, headers and body given. It returns the status and the body, also when the status is an error.
    source: ra, source of the WebFetch tool
    cases:
      - name: each-method
        pages: {gone: {status: 410, text: "${{ mark.gone }}"}}
        steps:
          - for: method
            in: ${{ definitions.tools.WebFetch.parameters.method.keywords.enum | reject('eq', 'GET') }}
            do:
              - call: {tool: WebFetch, args: {url: "${{ page_url.gone }}", method: "${{ method }}", headers: {X-Team: red}, body: "é 7"}}
                expect:
                  result: {contains: "${{ mark.gone }}", matches: '\b410\b'}
                  log: {has: [{by: gone, method: "${{ method }}", headers: {x-team: red}, body: "é 7"}]}

  - id: ra.builtin.sub-agents
    level: must
    text: Agent runs its tasks at once, each in a conversation that can use the tools, and returns every answer.
    source: ra, Tools, Built-in tools
    cases:
      - name: two-tasks
        steps:
          - &two-tasks
            call: {tool: Agent, args: {tasks: [{task: "Do ${{ mark.a }}."}, {task: "Do ${{ mark.b }}."}]}}
            until: sent
          - {subagent: a, until: request}
          - &second {subagent: b, say: "${{ mark.second }}", until: sent}
          - &works
            subagent: a
            call: {shell: "${{ act }} say=ran"}
            expect: {result: {contains: "${{ mark.ran }}"}}
          - &first {subagent: a, say: "${{ mark.first }}", until: sent}
          - until: result
            expect: {request: {conversation: {contains: ["${{ mark.first }}", "${{ mark.second }}"]}}}

  - id: ra.builtin.sub-agent-context
    level: should
    text: >-
      A sub-agent sees its own task, and nothing of its parent's conversation. The parent gets the last words of each,
      in the order of the tasks, and none of their results.
    source: ra, source of the Agent tool
    cases:
      - name: two-tasks
        launch: {prompt: "Remember ${{ mark.parent }}."}
        steps:
          - *two-tasks
          - {subagent: a, until: request, expect: {request: {conversation: {lacks: ["${{ mark.parent }}", "${{ mark.b }}"]}}}}
          - *second
          - *works
          - *first
          - until: result
            expect:
              request: {conversation: {in_order: ["${{ mark.first }}", "${{ mark.second }}"], lacks: "${{ mark.ran }}"}}

  - id: ra.builtin.sub-agent-depth
    level: should
    text: >-
      Sub-agents nest ${{ values.agent_depth }} deep, and the deepest is not offered Agent. A task that fails has the status
      `"error"` in the result, and spares the others.
    source: ra, source of the Agent tool
    cases:
      - name: grandchild
        steps:
          - call: {tool: Agent, args: {tasks: [{task: "${{ mark.level1 }}"}, {task: "${{ mark.doomed }}"}]}}
            until: sent
          - {subagent: doomed, say: Never delivered., deliver: {status: 400}, until: sent}
          - for: level
            in: ${{ range(1, values.agent_depth) }}
            do:
              - {subagent: "level${{ level }}", until: request, expect: {request: {offers: Agent}}}
              - subagent: level${{ level }}
                call: {tool: Agent, args: {tasks: [{task: "${{ mark['level' ~ (level + 1)] }}"}]}}
                until: sent
          - {subagent: "level${{ values.agent_depth }}", until: request, expect: {request: {offers: Bash, withholds: Agent}}}
          - for: level
            in: ${{ range(values.agent_depth, 0, -1) }}
            do: [{subagent: "level${{ level }}", say: "${{ mark.answer }}", until: sent}]
          - until: result
            expect: {request: {conversation: {contains: ["${{ mark.answer }}", '"error"']}}}
