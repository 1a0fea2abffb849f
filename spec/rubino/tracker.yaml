format: 1
requirements:
  - id: rubino.tracker.read-first
    level: must
    text: "`edit` and `multi_edit` refuse a file that the model has not read in this session, and work once it has."
    source: Rubino, Tools::Base, read_tracker
    cases:
      - name: tool
        each:
          edit: {tool: edit, args: {old_string: n=1, new_string: n=2}}
          multi-edit: {tool: multi_edit, args: {edits: [{old_string: n=1, new_string: n=2}]}}
        files: {a.txt: "n=1\n", b.txt: "n=1\n"}
        steps:
          - call: {read: b.txt}
          - call: &change {tool: "${{ row.tool }}", args: "${{ dict(row.args, file_path=dir ~ '/a.txt') }}"}
            expect: {other_files: unchanged, result: {matches: '(?i)\bread\b'}}
          - call: {read: a.txt}
          - {call: *change, expect: {files: {a.txt: "n=2\n"}}}

  - id: rubino.tracker.successful-reads
    level: must
    text: Only a read that succeeded counts.
    source: Rubino, Tools::Base, read_tracker
    cases:
      - name: bad-offset
        files: {a.txt: "n=1\n"}
        steps:
          - call: {read: a.txt, override: {first_line: [1]}}
          - call: &blind-edit {edit: {path: a.txt, old: n=1, new: n=2}, blind: true}
            expect: &refused {other_files: unchanged, result: {error: true}}

  - id: rubino.tracker.per-session
    level: must
    text: A read counts in later turns of its session, and in no other session.
    source: Rubino, Tools::Base, read_tracker
    cases:
      - name: next-turn-then-next-session
        hosts: [embedded]
        files: {a.txt: "n=1\n", b.txt: "n=1\n"}
        steps:
          - call: [{read: a.txt}, {read: b.txt}]
          - say: Read.
          - prompt: Now edit.
          - call: {edit: {path: b.txt, old: n=1, new: n=2}, blind: true}
            expect: {files: {b.txt: "n=2\n"}}
          - say: Edited.
          - {user: new_session, until: rest}
          - prompt: Afresh.
          - {call: *blind-edit, expect: *refused}

  - id: rubino.tracker.stale
    level: should
    text: A file that has changed since it was read must be read again. A read through a link counts for its target.
    source: Rubino, source of the read tracker
    cases:
      - name: changed-outside
        files: {a.txt: "n=1\n", link.txt: {symlink: a.txt}}
        steps:
          - call: {read: a.txt}
          - files: {a.txt: "n=1\n2nd\n"}
          - {call: *blind-edit, expect: *refused}
          - call: {read: link.txt}
          - {call: *blind-edit, expect: {files: {a.txt: "n=2\n2nd\n"}}}

  - id: rubino.tracker.multi-edit
    level: should
    text: "`multi_edit` applies its edits in order, each to the result of the last. If one fails, the file is untouched."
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
