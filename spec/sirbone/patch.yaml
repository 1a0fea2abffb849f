format: 1
about: |
  With the patch flag (`SIRBONE_HASHLINE=1`), `read` heads a file with its path and its tag, and numbers the lines:

  ```
  [src/a.txt#4F2A]
    1| first line
    2| second line
  ```

  A patch is that header, and then operations that cite those numbers. `A.=B` is the lines A to B, and `>A` is the place
  after line A. A `PUT` that ends in `:` is followed by its new lines, each after a `+`. `@NAME` is a register, which holds
  the lines that a `CUT` of the same patch removes.

values:
  five_lines: "l1\nl2\nl3\nl4\nl5\n"

definitions:
  tools:
    patch:
      about: Changes one file by its line numbers.
      traits: {offered: with the patch flag}
      parameters:
        patch: {type: string, required: true, about: The header and the operations., level: should}
  tables:
    operations:
      about: The operations, each with what it makes of a file whose five lines are `l1` to `l5`.
      columns:
        patch: {type: string, about: What follows the header.}
        lines: {type: array, about: The file's lines afterwards.}
        promised: {type: boolean, about: The form is a `must`.}
      rows:
        replace-one: {patch: "PUT 2.=2:\n+a\n+b", lines: [l1, a, b, l3, l4, l5], promised: true}
        replace-several: {patch: "PUT 2.=4:\n+a", lines: [l1, a, l5], promised: true}
        first-and-last: {patch: "PUT 1.=1:\n+a\nPUT 5.=5:\n+b", lines: [a, l2, l3, l4, b], promised: true}
        text-stays-text: {patch: "PUT 2.=2:\n+  a\n+\n++b\n+CUT 1.=1", lines: [l1, "  a", "", +b, CUT 1.=1, l3, l4, l5], promised: true}
        move-down: {patch: "CUT 1.=2 @moved\nPUT >4 @moved", lines: [l3, l4, l1, l2, l5], promised: true}
        move-up: {patch: "CUT 4.=5 @moved\nPUT >1 @moved", lines: [l1, l4, l5, l2, l3], promised: true}
        two-registers: {patch: "CUT 1.=1 @one\nCUT 2.=2 @two\nPUT >3 @two\nPUT >5 @one", lines: [l3, l2, l4, l5, l1], promised: true}
        delete: {patch: "PUT 2.=2:", lines: [l1, l3, l4, l5], promised: false}
        cut-for-good: {patch: "CUT 2.=3", lines: [l1, l4, l5], promised: false}
        insert: {patch: "PUT <1:\n+a\nPUT >3:\n+b\nPUT >$:\n+c", lines: [a, l1, l2, l3, b, l4, l5, c], promised: false}
        paste-first: {patch: "PUT <1 @\n\nCUT 5.=5", lines: [l5, l1, l2, l3, l4], promised: false}
        bare-number: {patch: "4\n+a", lines: [l1, l2, l3, a, l5], promised: false}
    mistakes:
      about: Patches that are wrong for that file.
      columns:
        patch: {type: string, about: What follows the header., level: should}
      rows:
        no-operation: {patch: ""}
        past-the-end: {patch: "PUT 2.=6:\n+a"}
        line-zero: {patch: "PUT 0.=1:\n+a"}
        backwards: {patch: "PUT 3.=2:\n+a"}
        a-shared-line: {patch: "PUT 2.=3:\n+a\nCUT 3.=4"}
        an-insert-in-a-range: {patch: "PUT 2.=4:\n+a\nPUT >2:\n+b"}
        two-inserts-in-one-place: {patch: "PUT >2:\n+a\nPUT <3:\n+b"}
        an-empty-register: {patch: "PUT 1.=1:\n+a\nPUT >4 @nothing"}
        an-unknown-operation: {patch: "PUT 1.=1:\n+a\nSWAP 2"}
        a-removal-with-more: {patch: "PUT 1.=1:\n+a\nREM"}
        nothing-to-put: {patch: "PUT >2"}
        lines-with-no-put: {patch: +a}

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
    text: The flag swaps `edit` for `patch`, in every host. Without it, `read` shows no tag.
    source: Sir Bone, Tools, The patch tool
    cases:
      - name: default
        files: &five {a.txt: "${{ values.five_lines }}"}
        steps:
          - call: {read: a.txt}
            expect: {request: {offers: edit, withholds: patch}, result: {contains: l5, never_matches: '\[.*#\w+\]'}}
      - name: flag
        launch: &patching {settings: {patch_tool: true}}
        steps: &swapped [{until: request, expect: {request: {offers: patch, withholds: edit}}}]
      - name: with-a-user
        hosts: [json]
        launch: *patching
        steps: *swapped

  - id: sirbone.patch.tagged-read
    level: must
    text: >-
      Under the flag, `read` starts with the header, and gives each line its number in the file. A read of a range has the tag
      of the whole file, and so has a read that returns an outline. The same content has the same tag.
    source: Sir Bone, Tools, The patch tool
    cases:
      - name: slice
        launch: *patching
        files: *five
        steps:
          - &read {call: {read: a.txt}, capture: {header: '\A\[.*a\.\w+#\w+\]'}}
          - expect: {result: {matches: '\n *1\| l1\n *2\| l2\n(.*\n){2} *5\| l5'}}
          - files: *five
          - call: {read: {path: a.txt, first_line: 2, lines: 2}}
            expect: {result: {contains: "${{ got.header }}", matches: '\n *2\| l2\n *3\| l3', lacks: [l1, l4]}}
      - name: outlined
        launch: {settings: {patch_tool: true, read_outline: true}}
        files: {a.rs: "fn run7() {\n${{ '    x = 1;\n' * values.outline_lines }}}\n"}
        steps:
          - {<<: *read, call: {read: a.rs}}
          - call: {tool: patch, args: {patch: "${{ got.header }}\nPUT 1.=1:\n+fn run8() {"}}
            expect: {files: {a.rs: {has: {matches: '\Afn run8', count: {x = 1: "${{ values.outline_lines }}"}}}}}

  - id: sirbone.patch.operations
    level: must
    text: "`PUT` replaces a range, `CUT` takes one into a register, and `PUT` pastes a register, as the promised rows of the table show."
    source: Sir Bone, Tools, The patch tool
    cases:
      - name: each-form
        launch: *patching
        steps:
          - for: form
            in: ${{ definitions.tables.operations.rows.values() | selectattr('promised') }}
            do: &applies
              - files: *five
              - *read
              - call: {tool: patch, args: {patch: "${{ got.header }}\n${{ form.patch }}"}}
                expect: {files: {a.txt: "${{ form.lines | join('\n') }}\n"}}

  - id: sirbone.patch.further-forms
    level: should
    text: >-
      The other rows work too: `<A` is the place before a line and `>$` the end, a bare `@` is what an unnamed `CUT` removes,
      a paste may stand before its `CUT`, and a bare number replaces that line.
    source: Sir Bone, source of the patch tool
    cases:
      - name: each-form
        launch: *patching
        steps:
          - {for: form, in: "${{ definitions.tables.operations.rows.values() | rejectattr('promised') }}", do: *applies}

  - id: sirbone.patch.addresses
    level: must
    text: Every address means the file as it was read, in whatever order the operations stand, and however many digits it has.
    source: Sir Bone, Tools, The patch tool
    cases:
      - name: growing-and-shrinking
        launch: *patching
        files: *five
        steps:
          - *read
          - call: {tool: patch, args: {patch: "${{ got.header }}\nPUT 3.=4:\n+c\nPUT 1.=1:\n+a\n+b\nPUT 5.=5:\n+d"}}
            expect: {files: {a.txt: "a\nb\nl2\nc\nd\n"}}
      - name: a-move-after-a-change
        launch: *patching
        files: {a.txt: "${{ range(1, 43) | join('\n') }}\n"}
        steps:
          - *read
          - call: {tool: patch, args: {patch: "${{ got.header }}\nPUT 2.=2:\n+a\n+b\nCUT 10.=14 @moved\nPUT >40 @moved"}}
            expect:
              files:
                a.txt: "1\na\nb\n${{ range(3, 10) | join('\n') }}\n${{ range(15, 41) | join('\n') }}\n10\n11\n12\n13\n14\n41\n42\n"

  - id: sirbone.patch.stale-tag
    level: must
    text: >-
      A patch is refused unless its tag is that of the file as it is now, even after a newer read. Any change makes a tag stale:
      one of the same size, one far from the lines addressed, and an earlier patch.
    source: Sir Bone, Tools, The patch tool
    cases:
      - name: changed-since
        launch: *patching
        files: {a.txt: "${{ values.five_lines * 300 }}end1\n"}
        steps:
          - *read
          - files: {a.txt: "${{ values.five_lines * 300 }}end2\n"}
          - &stale
            call: &patch {tool: patch, args: {patch: "${{ got.header }}\nPUT 1.=1:\n+a\n+b"}}
            expect: &refused {other_files: unchanged, result: {error: true}}
          - call: {read: {path: a.txt, lines: 5}}
          - *stale
          - *read
          - {call: *patch, expect: {files: {a.txt: {has: {matches: '\Aa\nb\nl2\n', contains: end2}}}}}
          - *stale

  - id: sirbone.patch.one-file
    level: must
    text: A call has one file section. With two, of one file or of two, it is refused.
    source: Sir Bone, Tools, The patch tool
    cases:
      - name: two-sections
        launch: *patching
        files: {<<: *five, a.md: "1\n2\n"}
        steps:
          - {call: {read: a.md}, capture: {other: '\A\[.*#\w+\]'}}
          - *read
          - for: second
            in: ["${{ got.header }}", "${{ got.other }}"]
            do:
              - call: {tool: patch, args: {patch: "${{ got.header }}\nPUT 1.=1:\n+a\n${{ second }}\nPUT 2.=2:\n+b"}}
                expect: *refused

  - id: sirbone.patch.errors
    level: should
    text: Each mistake in the table gets the whole patch refused.
    source: Sir Bone, source of the patch tool
    cases:
      - name: each-mistake
        launch: *patching
        files: *five
        steps:
          - *read
          - for: mistake
            in: ${{ definitions.tables.mistakes.rows.values() | list }}
            do:
              - {call: {tool: patch, args: {patch: "${{ got.header }}\n${{ mistake.patch }}"}}, expect: *refused}

  - id: sirbone.patch.move-and-remove
    level: should
    text: "`MV PATH`, alone in a patch, renames the file, but never over another. `REM`, alone, deletes it."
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
