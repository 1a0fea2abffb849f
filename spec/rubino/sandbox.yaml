format: 1
unspecified:
  - section: Class Method Details
    statement: Where a relative path starts when a primary root is configured.
    reason: The page does not say, and the source starts file tools and commands in different places.

requirements:
  - id: rubino.sandbox.outside
    level: must
    text: A write or an edit outside the working directory is refused, also in a sibling whose name starts the same.
    source: Rubino, Tools::Base, workspace_root
    cases:
      - name: three-tools
        files: {~/a.txt: "n=1\n", ../../workspace-2/a.txt: "n=1\n"}
        steps:
          - for: path
            in: ["${{ home }}/a.txt", "${{ workspace }}-2/a.txt", "${{ workspace }}/../home/a.txt"]
            do:
              - call:
                  - {tool: read, args: {file_path: "${{ path }}"}}
                  - {tool: edit, args: {file_path: "${{ path }}", old_string: n=1, new_string: n=2}}
                  - {tool: multi_edit, args: {file_path: "${{ path }}", edits: [{old_string: n=1, new_string: n=2}]}}
                  - {tool: write, args: {file_path: "${{ path }}", content: "2\n"}}
                expect: {other_files: unchanged, result: &refusal {matches: '(?i)outside'}}

  - id: rubino.sandbox.links
    level: must
    text: A path is judged where its links lead, a dangling one's too. A link that stays inside is allowed.
    source: Rubino, Tools::Base, workspace_root
    cases:
      - name: link
        each: {to-a-file: {path: file}, to-a-directory: {path: directory/a.txt}, dangling: {path: dangling}}
        files: &links
          ~/d1/a.txt: "1\n"
          ~/d1/b.txt: {absent: true}
          inside.txt: "1\n"
          inward: {symlink: inside.txt}
          file: {symlink: "${{ home }}/d1/a.txt"}
          directory: {symlink: "${{ home }}/d1"}
          dangling: {symlink: "${{ home }}/d1/b.txt"}
        steps:
          - call: {write: {path: "${{ row.path }}", content: "2\n"}, blind: true}
            expect: {other_files: unchanged, result: *refusal}
          - call: {write: {path: inward, content: "2\n"}}
            expect: {files: {inside.txt: "2\n"}}

  - id: rubino.sandbox.new-targets
    level: must
    text: A file that does not exist yet is judged by its deepest existing ancestor.
    source: Rubino, Tools::Base, workspace_root
    cases:
      - name: two-new-directories
        files: *links
        steps:
          - call: [{write: {path: d2/d3/a.txt, content: "2\n"}}, {write: {path: directory/d2/d3/a.txt, content: "2\n"}}]
            expect: {files: {d2/d3/a.txt: "2\n", ~/d1/d2: {absent: true}}, result: *refusal}

  - id: rubino.sandbox.primary-root
    level: must
    text: A configured primary root takes the working directory's place, for the sandbox and for commands.
    source: Rubino, Tools::Base, workspace_root
    cases:
      - name: configured
        controls: false
        files: {~/root7/seen7.txt: "1\n"}
        launch: {settings: {primary_root: "${{ home }}/root7"}}
        steps:
          - call:
              - write: {path: "${{ home }}/root7/a.txt", content: "2\n"}
              - write: {path: "${{ workspace }}/${{ dir }}/a.txt", content: "2\n"}
              - shell: ls
            expect: {files: {~/root7/a.txt: "2\n", a.txt: {absent: true}}, result: {contains: seen7.txt}}

  - id: rubino.sandbox.added-roots
    level: must
    text: A directory added by `--add-dir` or `/add-dir` can be written too, and nothing beside it.
    source: Rubino, Tools::Base, workspace_roots
    cases:
      - name: flag-and-command
        hosts: [terminal]
        files: {~/d1: {directory: true}, ~/d2: {directory: true}}
        launch: {settings: {extra_root: "${{ home }}/d1"}}
        steps:
          - call: &three-writes [{for: name, in: [d1, d2, d3], do: [{write: {path: "${{ home }}/${{ name }}/a.txt", content: "1\n"}}]}]
            expect: {files: {~/d1/a.txt: "1\n", ~/d2/a.txt: {absent: true}}}
          - say: Done.
          - {prompt: "/add-dir ${{ home }}/d2", until: rest}
          - prompt: Again.
          - {call: *three-writes, expect: {files: {~/d2/a.txt: "1\n", ~/d3: {absent: true}}}}

  - id: rubino.sandbox.before-approval
    level: must
    text: A path outside the roots is refused before any question about it.
    source: Rubino, Tools::Base, workspace_root
    cases:
      - name: manual-approval
        hosts: [terminal]
        controls: false
        launch: {settings: {approvals: manual}}
        steps:
          - call: &outside {write: {path: "${{ home }}/a.txt", content: "1\n"}}
            expect: {files: {~/a.txt: {absent: true}}, result: *refusal}
          - {call: {write: {path: a.txt, content: "1\n"}}, until: question}

  - id: rubino.sandbox.strict-switch
    level: must
    text: With `workspace_strict` off, nothing is confined.
    source: Rubino, Tools::Base, workspace_root
    cases:
      - name: switched-off
        launch: {settings: {strict_workspace: false}}
        steps:
          - {call: *outside, expect: {files: {~/a.txt: "1\n"}}}
