format: 1
about: |
  Each session keeps a record of the files that `read` has read. A tool with the trait `needs_read` consults it before it
  changes a file.

values:
  # For each tool that changes files, the arguments that make `n=1` into `n=2`.
  changes:
    write: {content: "n=2\n"}
    edit: {old_string: n=1, new_string: n=2}
    multi_edit: {edits: [{old_string: n=1, new_string: n=2}]}

requirements:
  - id: rubino.tracker.read-first
    level: must
    text: >-
      `edit` and `multi_edit` refuse a file that the model has not read in this session, however often they are asked, and
      work once it has. Reading another file of the same name does not count. Any spelling of the file's path does.
    source: Rubino, Tools::Base, read_tracker
    cases:
      - name: tool
        each: &guarded ${{ definitions.tools.values() | selectattr('traits.needs_read', 'defined') }}
        files: {a.txt: "n=1\n", d1/a.txt: "n=1\n"}
        steps:
          - call: {read: d1/a.txt}
          - call: &change {tool: "${{ row.name }}", args: "${{ dict(values.changes[row.name], file_path=dir ~ '/a.txt') }}"}
            expect: &refused {other_files: unchanged, result: {error: true}}
          - {call: *change, expect: *refused}
          - call: {read: "${{ workspace }}/${{ dir }}/a.txt"}
          - call: {read: d1/a.txt}
          - {call: *change, expect: {files: {a.txt: "n=2\n"}}}

  - id: rubino.tracker.successful-reads
    level: must
    text: Only a read that succeeded counts.
    source: Rubino, Tools::Base, read_tracker
    cases:
      - name: bad-offset
        files: {a.txt: "n=1\n${{ mark.text }}\n"}
        steps:
          # An agent may make sense of the offset, and then the read has succeeded.
          - {call: {read: a.txt, override: {first_line: [1]}}, capture: {shown: '${{ mark.text }}|\Z'}}
          - call: &blind-edit {edit: {path: a.txt, old: n=1, new: n=2}, blind: true}
            expect: {files: {a.txt: {has: {contains: "${{ 'n=2' if got.shown else 'n=1' }}"}}}}
      - name: missing-file
        steps:
          - call: {read: a.txt}
          - files: {a.txt: "n=1\n"}
          - {call: *blind-edit, expect: *refused}

  - id: rubino.tracker.per-session
    level: must
    text: A read counts in later turns of its session, and in no other session, whether of this process or a later one.
    source: Rubino, Tools::Base, read_tracker
    cases:
      - name: next-turn-then-next-session
        hosts: [embedded]
        files: &two {a.txt: "n=1\n", b.txt: "n=1\n"}
        steps:
          - &reads {call: [{read: a.txt}, {read: b.txt}]}
          - say: Read.
          - prompt: Now edit.
          - &edits {call: {edit: {path: b.txt, old: n=1, new: n=2}, blind: true}, expect: {files: {b.txt: "n=2\n"}}}
          - say: Edited.
          - {user: new_session, until: rest}
          - prompt: Afresh.
          - {call: *blind-edit, expect: *refused}
      - name: next-turn
        hosts: [terminal]
        files: *two
        steps: [*reads, say: Read., prompt: Now edit., *edits]
      - name: next-run
        files: *two
        steps: [*reads, *edits, say: Edited., restart: {}, {call: *blind-edit, expect: *refused}]

  - id: rubino.tracker.stale
    level: should
    text: A file that has changed since it was read must be read again. A read through a link counts for its target.
    source: Rubino, source of the read tracker
    cases:
      - name: changed-outside
        each: *guarded
        files: {a.txt: "n=1\n1st\n", link.txt: {symlink: a.txt}}
        steps:
          - {call: {read: a.txt}, settle: true}
          - files: {a.txt: "n=1\n2nd\n"}
          - {call: *change, expect: *refused}
          - call: {read: link.txt}
          - {call: *change, expect: {files: {a.txt: "n=2\n2nd\n"}}}

  - id: rubino.tracker.what-counts
    level: should
    text: A read of part of a file counts, and a command that prints it does not. `write` needs no read.
    source: Rubino, source of the read tracker
    cases:
      - name: three-ways
        files: {a.txt: "1st\nn=1\n", b.txt: "n=1\n"}
        steps:
          - call: {shell: "cat ${{ dir }}/a.txt"}
          - {call: *blind-edit, expect: *refused}
          - call: {read: {path: a.txt, lines: 1}}
          - {call: *blind-edit, expect: {files: {a.txt: "1st\nn=2\n"}}}
          - {call: {write: {path: b.txt, content: "n=2\n"}, blind: true}, expect: {files: {b.txt: "n=2\n"}}}

  - id: rubino.tracker.multi-edit
    level: should
    text: >-
      `multi_edit` applies its edits in order, each to the result of the last. If one fails, the file is untouched, and the
      result names it as `edit #N`, counting from 1.
    source: Rubino, source of multi_edit
    cases:
      - name: all-or-none
        files: {a.txt: "n=1\nn=1\n"}
        steps:
          - call: {read: a.txt}
          - call:
              tool: multi_edit
              args: {file_path: "${{ dir }}/a.txt", edits: [&all {old_string: n=1, new_string: n=2, replace_all: true}, {old_string: n=1, new_string: n=3}]}
            expect: {other_files: unchanged, result: {contains: "edit #2"}}
          - call:
              tool: multi_edit
              args: {file_path: "${{ dir }}/a.txt", edits: [*all, {old_string: "n=2\nn=2", new_string: n=3}]}
            expect: {files: {a.txt: "n=3\n"}}
