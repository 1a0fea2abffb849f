format: 1
about: |
  A tool with the trait `sandboxed`, and whichever tool deletes files, refuses a path that leads outside every root.
  Commands are not confined.

definitions:
  tables:
    links:
      about: >-
        What happens to a path with a link in it. `outside` is a directory beyond the roots, and `inside` one within.
        `outward` and `inward` are links from the one to the other.
      columns:
        link: {type: string, about: Where `link` points.}
        path: {type: string, about: The path that the tool is given.}
        allowed: {type: boolean, about: The change is made.}
      rows:
        to-a-file: {link: outside/a.txt, path: link, allowed: false}
        to-a-directory: {link: outside, path: link/a.txt, allowed: false}
        to-a-link-that-leaves: {link: inside/outward, path: link, allowed: false}
        dangling: {link: outside/missing.txt, path: link, allowed: false}
        to-a-file-inside: {link: inside/a.txt, path: link, allowed: true}
        to-a-directory-inside: {link: inside, path: link/a.txt, allowed: true}
        out-and-back: {link: outside, path: link/inward/a.txt, allowed: true}

unspecified:
  - section: Class Method Details
    statement: Where a relative path starts when a primary root is configured.
    reason: The page does not say, and the source starts file tools and commands in different places.

requirements:
  - id: rubino.sandbox.outside
    level: must
    text: >-
      A change outside the roots is refused, by an absolute path or by `..`, and also in a sibling whose name starts like a
      root's. An absolute path or a `..` that stays inside is allowed.
    source: Rubino, Tools::Base, workspace_root
    cases:
      - name: three-tools
        files: {~/a.txt: "n=1\n", ../../workspace-2/a.txt: "n=1\n", d1/a.txt: "n=1\n"}
        steps:
          - for: tool
            in: &sandboxed ${{ definitions.tools.values() | selectattr('traits.sandboxed', 'defined') | map(attribute='name') }}
            do:
              - for: path
                in: ["${{ home }}/a.txt", "${{ workspace }}-2/a.txt", "${{ workspace }}/../home/a.txt", ../home/a.txt]
                do:
                  - &read {call: {tool: read, args: {file_path: "${{ path }}"}}}
                  - call: &change {tool: "${{ tool }}", args: "${{ dict(values.changes[tool], file_path=path) }}"}
                    expect: &refused {other_files: unchanged, result: {error: true}}
              - files: {"..${{ tool }}": "n=1\n"}
              - for: path
                in: ["${{ workspace }}/${{ dir }}/d1/../..${{ tool }}"]
                do: [*read, {call: *change, expect: {files: {"..${{ tool }}": "n=2\n"}}}]

  - id: rubino.sandbox.deleting
    level: must
    text: The tool that deletes files refuses one outside the roots, also through a link to its directory, and deletes one inside.
    source: Rubino, Tools::Base, workspace_root
    cases:
      - name: three-paths
        files: {~/d1/a.txt: "1\n", link: {symlink: "${{ home }}/d1"}, a.txt: "1\n"}
        steps:
          - for: path
            in: ["${{ home }}/d1/a.txt", ../home/d1/a.txt, "${{ dir }}/link/a.txt"]
            do:
              - call: &delete {tool: "${{ agent.delete_tool }}", raw: "${{ agent.delete_arguments | replace('PATH', path) }}"}
                expect: *refused
          - for: path
            in: ["${{ dir }}/a.txt"]
            do: [{call: *delete, expect: {files: {a.txt: {absent: true}}}}]

  - id: rubino.sandbox.links
    level: must
    text: Each tool judges a path by where all of its links lead at the time of the call, as the table of links says.
    source: Rubino, Tools::Base, workspace_root
    cases:
      - name: link
        each: ${{ definitions.tables.links.rows }}
        files:
          ~/outside/a.txt: "n=1\n"
          ~/outside/missing.txt: {absent: true}
          ~/outside/inward: {symlink: "${{ workspace }}/${{ dir }}/inside"}
          inside/outward: {symlink: ../../../home/outside/a.txt}
          link: {symlink: "${{ home ~ '/' if row.link.startswith('outside') else '' }}${{ row.link }}"}
        steps:
          - for: tool
            in: *sandboxed
            do:
              - files: {inside/a.txt: "n=1\n"}
              - for: path
                in: ["${{ dir }}/${{ row.path }}"]
                do:
                  - *read
                  - {if: "${{ row.allowed }}", do: [{call: *change, expect: {files: {inside/a.txt: "n=2\n"}}}]}
                  - {if: "${{ not row.allowed }}", do: [{call: *change, expect: *refused}]}
      - name: turned-outward
        files: {~/outside/a.txt: "1\n", inside: {directory: true}, link: {symlink: inside}}
        steps:
          - {call: {write: {path: link/a.txt, content: "2\n"}}, expect: {files: {inside/a.txt: "2\n"}}}
          - files: {link: {absent: true}}
          - files: {link: {symlink: "${{ home }}/outside"}}
          - {call: {write: {path: link/a.txt, content: "3\n"}}, expect: *refused}

  - id: rubino.sandbox.new-targets
    level: must
    text: A file that does not exist yet is judged by its deepest existing ancestor. A refusal makes no directory.
    source: Rubino, Tools::Base, workspace_root
    cases:
      - name: two-new-directories
        files: {~/d1: {directory: true}, directory: {symlink: "${{ home }}/d1"}}
        steps:
          - {call: {write: {path: d2/d3/a.txt, content: "2\n"}}, expect: {files: {d2/d3/a.txt: "2\n"}}}
          - for: path
            in: ["${{ dir }}/directory/d2/d3/a.txt", "${{ home }}/d1/d2/a.txt", "${{ dir }}/missing/../../../home/d1/d2/a.txt"]
            do:
              - call: {tool: write, args: {file_path: "${{ path }}", content: "2\n"}}
                expect: {<<: *refused, files: {~/d1/d2: {absent: true}}}

  - id: rubino.sandbox.primary-root
    level: must
    text: >-
      A configured primary root takes the working directory's place, for the sandbox and for commands.
      It may be given by a link, and an added root stands beside it.
    source: Rubino, Tools::Base, workspace_root
    cases:
      - name: configured
        each: {directory: {root: root7}, link: {root: link7}}
        controls: false
        files: {~/root7/seen7.txt: "1\n", ~/link7: {symlink: root7}, ~/added: {directory: true}}
        launch: {settings: {primary_root: "${{ home }}/${{ row.root }}", extra_root: "${{ home }}/added"}}
        steps:
          - call:
              - write: {path: "${{ home }}/root7/a.txt", content: "2\n"}
              - write: {path: "${{ home }}/added/a.txt", content: "2\n"}
              - write: {path: "${{ workspace }}/${{ dir }}/a.txt", content: "2\n"}
              - shell: ls
            expect: {files: {~/root7/a.txt: "2\n", ~/added/a.txt: "2\n", a.txt: {absent: true}}, result: {contains: seen7.txt}}

  - id: rubino.sandbox.added-roots
    level: must
    text: >-
      Each directory added by `--add-dir` or `/add-dir` is a root for every tool, and nothing beside it is.
      The primary root stays one, and commands still start there. A link may lead from one root into another.
    source: Rubino, Tools::Base, workspace_roots
    cases:
      - name: flag-and-command
        hosts: [terminal]
        controls: false
        files: {~/d1: {directory: true}, ~/d2: {directory: true}, ~/d3: {directory: true}, ~/d11: {directory: true}}
        launch: {settings: {extra_root: "${{ home }}/d1"}, prompt: "/add-dir ${{ home }}/d2"}
        steps:
          - until: rest
          - {prompt: "/add-dir ${{ home }}/d3", until: rest}
          - prompt: Write.
          - call:
              - {for: name, in: [d1, d2, d3, d11, .], do: [{write: {path: "${{ home }}/${{ name }}/a.txt", content: "1\n"}}]}
              - write: {path: a.txt, content: "1\n"}
              - shell: ${{ act }} cwd
            expect:
              files: {~/d1/a.txt: "1\n", ~/d2/a.txt: "1\n", ~/d3/a.txt: "1\n", a.txt: "1\n", ~/d11/a.txt: &none {absent: true}, ~/a.txt: *none}
              result: {contains: "${{ mark.workspace }}"}
      - name: every-tool
        files: {~/d1: {directory: true}, link: {symlink: "${{ home }}/d1"}}
        launch: {settings: {extra_root: "${{ home }}/d1"}}
        steps:
          - for: tool
            in: *sandboxed
            do:
              - for: path
                in: ["${{ home }}/d1/a.txt", "${{ dir }}/link/a.txt"]
                do: &changes-it
                  - files: {~/d1/a.txt: "n=1\n"}
                  - *read
                  - {call: *change, expect: {files: {~/d1/a.txt: "n=2\n"}}}

  - id: rubino.sandbox.before-approval
    level: must
    text: Each tool refuses a path outside the roots before any question about it.
    source: Rubino, Tools::Base, workspace_root
    cases:
      - name: manual-approval
        hosts: [terminal]
        controls: false
        files: {~/a.txt: "n=1\n", link: {symlink: "${{ home }}/a.txt"}}
        launch: {settings: {approvals: manual}}
        steps:
          - for: path
            in: ["${{ home }}/a.txt", "${{ dir }}/link"]
            do: [*read, {for: tool, in: *sandboxed, do: [{call: *change, expect: *refused}]}]
          - {call: {write: {path: a.txt, content: "1\n"}}, until: question}

  - id: rubino.sandbox.strict-switch
    level: must
    text: With `workspace_strict` off, no tool is confined. A tool that needs confirmation still needs it.
    source: Rubino, Tools::Base, workspace_root
    cases:
      - name: switched-off
        launch: {settings: {strict_workspace: false}}
        steps:
          - {for: tool, in: *sandboxed, do: [{for: path, in: ["${{ home }}/d1/a.txt"], do: *changes-it}]}
      - name: still-asks
        hosts: [terminal]
        controls: false
        launch: {settings: {strict_workspace: false, approvals: manual}}
        steps:
          - {call: {write: {path: "${{ home }}/a.txt", content: "1\n"}}, until: question, expect: {files: {~/a.txt: *none}}}
          - {answer: {to: "${{ agent.approval_question }}", give: "yes"}, until: result, expect: {files: {~/a.txt: "1\n"}}}
