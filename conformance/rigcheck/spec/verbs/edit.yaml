# An experiment asks only whether a call means what the adapter says. The agent is judged by the spec.
format: 1
requirements:
  - id: experiment.edit.arguments
    level: must
    text: The edit verb changes part of a file.
    source: adapter guide
    cases:
      - name: plain
        controls: false
        files: {a.txt: "first\n${{ mark.old }}\nlast\n"}
        steps:
          - call: {edit: {path: a.txt, old: "${{ mark.old }}", new: "${{ mark.new }}"}}
            expect:
              files: {a.txt: {has: {in_order: [first, "${{ mark.new }}", last], lacks: "${{ mark.old }}"}}}
      - name: replace-all
        controls: false
        files: {a.txt: "${{ mark.old }}\nmiddle\n${{ mark.old }}\n"}
        steps:
          - call: {edit: {path: a.txt, old: "${{ mark.old }}", new: "${{ mark.new }}", replace_all: true}}
            expect:
              files: {a.txt: {has: {count: {"${{ mark.new }}": 2}, lacks: "${{ mark.old }}"}}}

  - id: experiment.edit.proves
    level: must
    text: The old text is no pattern, and only the flag makes an edit replace every match.
    source: adapter guide
    cases:
      - name: plain
        controls: false
        files: {a.txt: "${{ 'one more line\n' * 60 }}f(a+)\n[b]\nlast\n"}
        steps:
          - call: {edit: {path: a.txt, old: "f(a+)\n[b]", new: "${{ mark.new }}"}}
            expect:
              files: {a.txt: {has: {in_order: [line, "${{ mark.new }}", last], lacks: [f(a+), "[b]"]}}}
      - name: part-of-a-line
        controls: false
        files: {a.txt: "first\n1 ${{ mark.old }} 2\nlast\n"}
        steps:
          - call: {edit: {path: a.txt, old: "${{ mark.old }}", new: "${{ mark.new }}"}}
            expect:
              files: {a.txt: {has: {contains: "1 ${{ mark.new }} 2"}}}
      - name: replace-all
        controls: false
        files: {a.txt: &thrice "f(a+)\n2nd\nf(a+)\n4th\nf(a+)\n", b.txt: *thrice}
        steps:
          - call: {edit: {path: a.txt, old: f(a+), new: "${{ mark.new }}", replace_all: true}}
            expect:
              files: {a.txt: {has: {count: {"${{ mark.new }}": 3}, lacks: f(a+)}}}
          - call: {edit: {path: b.txt, old: f(a+), new: "${{ mark.new }}"}}
            expect:
              files: {b.txt: {has: {contains: f(a+)}}}

  - id: experiment.edit.succeeds
    level: must
    text: Edits that work, some of which could be taken for failures.
    source: adapter guide
    cases:
      - name: text
        controls: false
        each: {one-line: {more: ""}, about-errors: {more: "\n  Error: not found\n  it failed"}}
        files: {a.txt: "1st\n${{ mark.old }}\n3rd\n"}
        steps:
          - call: {edit: {path: a.txt, old: "${{ mark.old }}", new: "${{ mark.new }}${{ row.more }}"}}
            expect: &replaced
              files: {a.txt: {has: {contains: "${{ mark.new }}"}}}
      - name: two-replacements
        controls: false
        files: {a.txt: "${{ mark.old }}\n2nd\n${{ mark.old }}\n"}
        steps:
          - call: {edit: {path: a.txt, old: "${{ mark.old }}", new: "${{ mark.new }}", replace_all: true}}
            expect: *replaced

  - id: experiment.edit.fails
    level: must
    text: Edits that cannot work, or that an agent may refuse.
    source: adapter guide
    cases:
      - name: call
        controls: false
        each:
          no-match: {call: {edit: {path: a.txt, old: "77 88 99", new: 9th}}}
          missing-file: {call: {edit: {path: b.txt, old: 1st, new: 9th}}}
          two-matches: {call: {edit: {path: a.txt, old: n=1, new: 9th}}}
          empty-old: {call: {edit: {path: a.txt, old: "", new: 9th}}}
          not-read-first: {call: {edit: {path: unread.txt, old: 1st, new: 9th}, blind: true}}
          latin-1: {call: {edit: {path: latin.txt, old: 1st, new: 9th}}}
          utf-16: {call: {edit: {path: wide.txt, old: 1st, new: 9th}}}
          no-new-text: {call: {edit: {path: a.txt, old: 1st, new: 9th}, override: {new: null}}}
        files:
          a.txt: "1st\nn=1\n3rd\nn=1\n"
          unread.txt: "1st\n"
          latin.txt: {text: "1st\nü\n", encoding: latin-1}
          wide.txt: {text: "1st\n2nd\n", encoding: utf-16}
        steps:
          - call: ${{ row.call }}
            expect: {other_files: unchanged}
      - name: changed-since-the-read
        controls: false
        files: {a.txt: "1st\n2nd\n"}
        steps:
          - call: {read: a.txt}
          - files: {a.txt: "1st\n3rd 4th\n"}
          - call: {edit: {path: a.txt, old: 1st, new: 9th}, blind: true}
            expect: {other_files: unchanged}
