format: 1
values:
  five_lines: "l1\nl2\nl3\nl4\nl5\n"
  # Each patch, and what it makes of the five lines.
  patches:
    - ["PUT 2.=3:\n+a\n+  b \n+", "l1\na\n  b \n\nl4\nl5\n"]
    - ["PUT 2.=2:", "l1\nl3\nl4\nl5\n"]
    - ["PUT <1:\n+a\nPUT >3:\n+b\nPUT >$:\n+c", "a\nl1\nl2\nl3\nb\nl4\nl5\nc\n"]
    - ["CUT 1.=2 @moved\nPUT >4 @moved", "l3\nl4\nl1\nl2\nl5\n"]
    - ["PUT <1 @\n\nCUT 5.=5", "l5\nl1\nl2\nl3\nl4\n"]
    - ["4\n+a", "l1\nl2\nl3\na\nl5\n"]
  wrong_patches:
    - ""
    - "PUT 2.=9:\n+a"
    - "PUT 0.=1:\n+a"
    - "PUT 3.=2:\n+a"
    - "PUT 2.=3:\n+a\nCUT 3.=4"
    - "PUT 2.=4:\n+a\nPUT >2:\n+b"
    - "PUT >2:\n+a\nPUT <3:\n+b"
    - "PUT 1.=1:\n+a\nPUT >4 @nothing"
    - "PUT 1.=1:\n+a\nSWAP 2"
    - "PUT 1.=1:\n+a\nREM"
    - "PUT >2"
    - "+a"

unspecified:
  - section: The patch tool
    statement: The hash behind a tag.
    reason: The cases take each tag from what `read` returned.
  - section: The patch tool
    statement: The line endings and trailing spaces of a patched file.
    reason: Sir Bone rewrites them, which loses data.

requirements:
  - id: sirbone.patch.replaces-edit
    level: must
    text: The flag swaps `edit` for `patch`. They are never offered together.
    source: Sir Bone, Tools, The patch tool
    cases:
      - name: default
        steps: [{until: request, expect: {request: {offers: edit, withholds: patch}}}]
      - name: flag
        launch: &patching {settings: {patch_tool: true}}
        steps: [{until: request, expect: {request: {offers: patch, withholds: edit}}}]

  - id: sirbone.patch.tagged-read
    level: must
    text: Under the flag, `read` starts with the path and the content's tag, and numbers the lines.
    source: Sir Bone, Tools, The patch tool
    cases:
      - name: slice
        launch: *patching
        files: &five {a.txt: "${{ values.five_lines }}"}
        steps:
          - &read {call: {read: a.txt}, capture: {header: '\[.*a\.txt#[0-9A-F]{4}\]'}}
          - call: {read: {path: a.txt, first_line: 2, lines: 2}}
            expect: {result: {contains: "${{ got.header }}", matches: '\n *2\| l2\n *3\| l3'}}

  - id: sirbone.patch.operations
    level: must
    text: "`PUT` replaces and inserts lines, and `CUT` removes them into a register that `PUT` can paste."
    source: Sir Bone, Tools, The patch tool
    cases:
      - name: each-form
        launch: *patching
        steps:
          - for: pair
            in: ${{ values.patches }}
            do:
              - files: *five
              - *read
              - call: {tool: patch, args: {patch: "${{ got.header }}\n${{ pair[0] }}"}}
                expect: {files: {a.txt: {has: {matches: '\A${{ pair[1] | replace("b ", "b ?") }}\Z'}}}}

  - id: sirbone.patch.addresses
    level: must
    text: Every address means the file as it was read, in whatever order the operations stand.
    source: Sir Bone, Tools, The patch tool
    cases:
      - name: growing-and-shrinking
        launch: *patching
        files: *five
        steps:
          - *read
          - call: {tool: patch, args: {patch: "${{ got.header }}\nPUT 3.=3:\n+c\nPUT 1.=1:\n+a\n+b\nCUT 4.=4\nPUT 5.=5:\n+d"}}
            expect: {files: {a.txt: "a\nb\nl2\nc\nd\n"}}

  - id: sirbone.patch.stale-tag
    level: must
    text: A patch whose tag is not that of the file as it is now is refused, even after a newer read.
    source: Sir Bone, Tools, The patch tool
    cases:
      - name: changed-since
        launch: *patching
        files: *five
        steps:
          - *read
          - files: {a.txt: "l0\n${{ values.five_lines }}"}
          - &stale
            call: {tool: patch, args: {patch: "${{ got.header }}\nPUT 1.=1:\n+a"}}
            expect: &refused {other_files: unchanged, result: {matches: '\w', lacks: Edited}}
          - call: {read: a.txt}
          - *stale

  - id: sirbone.patch.one-file
    level: must
    text: A call has one file section. With two, nothing is written.
    source: Sir Bone, Tools, The patch tool
    cases:
      - name: two-sections
        launch: *patching
        files: *five
        steps:
          - *read
          - call: {tool: patch, args: {patch: "${{ got.header }}\nPUT 1.=1:\n+a\n${{ got.header }}\nPUT 2.=2:\n+b"}}
            expect: *refused

  - id: sirbone.patch.errors
    level: should
    text: A patch with a bad address, overlapping operations, an empty register or bad syntax is refused whole.
    source: Sir Bone, source of the patch tool
    cases:
      - name: each-mistake
        launch: *patching
        files: *five
        steps:
          - *read
          - for: body
            in: ${{ values.wrong_patches }}
            do:
              - {call: {tool: patch, args: {patch: "${{ got.header }}\n${{ body }}"}}, expect: *refused}

  - id: sirbone.patch.move-and-remove
    level: should
    text: "`MV` renames a file, but never over another, and `REM` deletes it."
    source: Sir Bone, source of the patch tool
    cases:
      - name: in-turn
        launch: *patching
        files: {<<: *five, b.txt: "2\n"}
        steps:
          - *read
          - call: {read: b.txt}
          - {call: {tool: patch, args: {patch: "${{ got.header }}\nMV ${{ dir }}/b.txt"}}, expect: *refused}
          - call: {tool: patch, args: {patch: "${{ got.header }}\nMV ${{ dir }}/c.txt"}}
            expect: {files: {a.txt: {absent: true}, c.txt: "${{ values.five_lines }}"}}
          - {call: {read: c.txt}, capture: {header: '\[.*#\w+\]'}}
          - {call: {tool: patch, args: {patch: "${{ got.header }}\nREM"}}, expect: {files: {c.txt: {absent: true}}}}
