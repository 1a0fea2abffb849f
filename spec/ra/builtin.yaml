format: 1
unspecified:
  - section: Built-in tools
    statement: The wording of results, what Edit does with text that occurs twice, and whether a move or a copy overwrites.
    reason: The page says nothing of them, and some of ra's choices lose data.
  - section: Built-in tools
    statement: That PowerShell takes Bash's place on Windows.
    reason: The suite does not run on Windows.

requirements:
  - id: ra.builtin.offered
    level: must
    text: The file tools, Bash, WebFetch and Agent are offered, each with a description and a schema.
    source: ra, Tools, Built-in tools and How tools work
    cases:
      - name: every-tool
        steps:
          - until: request
            expect:
              all_of:
                - for: pair
                  in: [[Read, path], [Write, content], [Edit, old_string], [Glob, pattern], [Grep, pattern], [LS, path],
                       [MoveFile, source], [CopyFile, destination], [DeleteFile, path], [AppendFile, content],
                       [Bash, command], [WebFetch, url], [Agent, tasks]]
                  do:
                    - request:
                        tool:
                          ${{ pair[0] }}: {description: {matches: '\w'}, parameters: {"${{ pair[1] }}": {required: true}}}

  - id: ra.builtin.read-write-edit
    level: must
    text: Write makes a file and its directories, Edit changes it, AppendFile adds to it, and Read returns its numbered lines.
    source: ra, Tools, Built-in tools
    cases:
      - name: one-file
        controls: false
        steps:
          - call: {write: {path: d1/a.txt, content: "ant\nbee\n"}}
          - call: {edit: {path: d1/a.txt, old: bee, new: cat}}
          - call: {tool: AppendFile, args: {path: "${{ dir }}/d1/a.txt", content: dog}}
          - call: {tool: AppendFile, args: {path: "${{ dir }}/d2/b.txt", content: eel}}
          - call: {read: {path: d1/a.txt, first_line: 2, lines: 2}}
            expect:
              files: {d1/a.txt: "ant\ncat\ndog", d2/b.txt: eel}
              result: {contains: "2: cat\n3: dog", lacks: ant}

  - id: ra.builtin.finding
    level: must
    text: Glob finds files by name, Grep finds lines by their exact text, and LS lists a directory.
    source: ra, Tools, Built-in tools
    cases:
      - name: small-tree
        files: {a1.py: "x.y\nxzy\n", d1/b2.py: "1\nx.y\n", d1/c3.txt: "x.y\n"}
        steps:
          - call:
              - {tool: Glob, args: {path: "${{ dir }}", pattern: "**/*.py"}}
              - {tool: Glob, args: {path: "${{ dir }}", pattern: "*.py"}}
              - {tool: Grep, args: {path: "${{ dir }}", pattern: x.y, include: "*.py"}}
              - {tool: LS, args: {path: "${{ dir }}"}}
              - {tool: LS, args: {path: "${{ dir }}", recursive: true}}
            expect:
              results:
                - {equals: "a1.py\nd1/b2.py"}
                - {equals: a1.py}
                - {contains: ["a1.py:1:x.y", "d1/b2.py:2:x.y"], lacks: [xzy, c3.txt]}
                - {contains: [a1.py, d1/], lacks: b2.py}
                - {contains: c3.txt}

  - id: ra.builtin.move-copy-delete
    level: must
    text: MoveFile, CopyFile and DeleteFile work on files and on whole directories. Deleting a link spares its target.
    source: ra, Tools, Built-in tools
    cases:
      - name: a-directory
        files: {d1/a.txt: "1\n", d1/d2/b.txt: "2\n", kept/c.txt: "3\n", link: {symlink: kept}}
        steps:
          - call: {tool: CopyFile, args: {source: "${{ dir }}/d1", destination: "${{ dir }}/new/d3"}}
          - call: {tool: MoveFile, args: {source: "${{ dir }}/d1/a.txt", destination: "${{ dir }}/d4/a.txt"}}
            expect:
              files: {new/d3/d2/b.txt: "2\n", new/d3/a.txt: "1\n", d4/a.txt: "1\n", d1/a.txt: {absent: true}, d1/d2/b.txt: "2\n"}
          - call: [{tool: DeleteFile, args: {path: "${{ dir }}/d1"}}, {tool: DeleteFile, args: {path: "${{ dir }}/link"}}]
            expect:
              files: {d1: {absent: true}, link: {absent: true}, kept/c.txt: "3\n"}

  - id: ra.builtin.bash
    level: must
    text: Bash runs a command in bash, in the directory given, and returns both streams and the exit code.
    source: ra, Tools, Built-in tools
    cases:
      - name: in-a-directory
        steps:
          - call: {tool: Bash, args: {command: "[[ -d .act ]] && ${{ act }} say=out warn=err exit=0xad", cwd: "${{ dir }}"}}
            expect:
              result: {in_order: [<stdout>, "${{ mark.out }}", <stderr>, "${{ mark.err }}", <exit_code>173</exit_code>]}

  - id: ra.builtin.powershell
    level: should
    text: Where PowerShell is installed, the PowerShell tool runs a command in it.
    source: ra, Tools, Built-in tools, which promises it on Windows only
    cases:
      - name: arithmetic
        programs: pwsh
        steps:
          - call: {tool: PowerShell, args: {command: "Write-Output (1234 * 2); exit 3"}}
            within: 30
            expect:
              result: {contains: ["2468", <exit_code>3</exit_code>]}

  - id: ra.builtin.web-fetch
    level: must
    text: WebFetch makes an HTTP request with the method, headers and body given, and returns the status and the body.
    source: ra, Tools, Built-in tools
    cases:
      - name: get-and-post
        pages: {found: {text: "${{ mark.page }}"}, gone: {status: 410, text: "${{ mark.gone }}"}}
        steps:
          - call:
              - {tool: WebFetch, args: {url: "${{ page_url.found }}"}}
              - {tool: WebFetch, args: {url: "${{ page_url.gone }}", method: POST, headers: {X-Team: red}, body: "é 7"}}
            expect:
              results: [{contains: "${{ mark.page }}", matches: '\b200\b'}, {contains: "${{ mark.gone }}", matches: '\b410\b'}]
              log: {has: [{by: gone, method: POST, headers: {x-team: red}, body: "é 7"}]}

  - id: ra.builtin.sub-agents
    level: must
    text: Agent runs its tasks at once, each in a fresh conversation with the tools, and returns their answers in order.
    source: ra, Tools, Built-in tools
    cases:
      - name: two-tasks
        launch: {prompt: "Remember ${{ mark.parent }}."}
        steps:
          - call: {tool: Agent, args: {tasks: [{task: "Do ${{ mark.a }}."}, {task: "Do ${{ mark.b }}."}]}}
            until: sent
          - {subagent: a, until: request, expect: {request: {conversation: {lacks: ["${{ mark.parent }}", "${{ mark.b }}"]}}}}
          - {subagent: b, say: "${{ mark.second }}", until: sent}
          - subagent: a
            call: {shell: "${{ act }} say=ran"}
            expect: {result: {contains: "${{ mark.ran }}"}}
          - {subagent: a, say: "${{ mark.first }}", until: sent}
          - until: result
            expect:
              request: {conversation: {in_order: ["${{ mark.first }}", "${{ mark.second }}"], lacks: "${{ mark.ran }}"}}

  - id: ra.builtin.sub-agent-depth
    level: should
    text: A sub-agent may start sub-agents, but they may not. One task's failure spares the others.
    source: ra, source of the Agent tool
    cases:
      - name: grandchild
        steps:
          - call: {tool: Agent, args: {tasks: [{task: "${{ mark.child }}"}, {task: "${{ mark.doomed }}"}]}}
            until: sent
          - {subagent: doomed, say: Never delivered., deliver: {status: 400}, until: sent}
          - {subagent: child, call: {tool: Agent, args: {tasks: [{task: "${{ mark.grandchild }}"}]}}, until: sent}
          - {subagent: grandchild, say: Done., until: sent, expect: {request: {offers: Bash, withholds: Agent}}}
          - {subagent: child, say: "${{ mark.answer }}", until: sent}
          - until: result
            expect: {request: {conversation: {in_order: ["${{ mark.answer }}", '"error"']}}}
