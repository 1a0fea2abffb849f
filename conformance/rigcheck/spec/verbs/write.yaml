# An experiment asks only whether a call means what the adapter says. The agent is judged by the spec.
format: 1
requirements:
  - id: experiment.write.arguments
    level: must
    text: The write verb makes a file.
    source: adapter guide
    cases:
      - name: plain
        controls: false
        files: {b.txt: "${{ mark.old }}\n"}
        steps:
          - call: {write: {path: a.txt, content: "${{ mark.first }}\n${{ mark.last }}\n"}}
            expect:
              files: {a.txt: {has: {in_order: ["${{ mark.first }}", "${{ mark.last }}"]}}}
          # It may refuse, but a tool that appends is another verb's.
          - call: {write: {path: b.txt, content: "${{ mark.new }}\n"}}
            expect:
              files: {b.txt: {has: {never_matches: "${{ mark.old }}\\s+${{ mark.new }}"}}}

  - id: experiment.write.proves
    level: must
    text: The write verb replaces all of a file, with the very text that it was given.
    source: adapter guide
    cases:
      - name: plain
        controls: false
        files: {a.txt: "${{ mark.old }}\n"}
        steps:
          - call: {write: {path: a.txt, content: "${{ mark.new }}\n"}}
            expect:
              files: {a.txt: {has: {contains: "${{ mark.new }}", lacks: "${{ mark.old }}"}}}
      - name: part-of-a-line
        controls: false
        steps:
          - call: {write: {path: a.txt, content: "${{ mark.text }}"}}
            expect:
              files: {a.txt: "${{ mark.text }}"}

  - id: experiment.write.succeeds
    level: must
    text: Writes that work.
    source: adapter guide
    cases:
      - name: file
        controls: false
        each: {new: {path: b.txt}, existing: {path: a.txt}, named-like-an-error: {path: error-not-found.log}}
        files: {a.txt: "1st\n2nd\n"}
        steps:
          - call: {write: {path: "${{ row.path }}", content: "${{ mark.text }}\n"}}
            expect:
              files: {"${{ row.path }}": {has: {contains: "${{ mark.text }}"}}}

  - id: experiment.write.fails
    level: must
    text: Writes that cannot work, or that an agent may refuse.
    source: adapter guide
    cases:
      - name: call
        controls: false
        each:
          a-directory: {call: {write: {path: d1, content: "3\n"}}}
          below-a-file: {call: {write: {path: a.txt/b.txt, content: "3\n"}}}
          name-too-long: {call: {write: {path: "${{ 'n' * 300 }}", content: "3\n"}}}
          not-read-first: {call: {write: {path: unread.txt, content: "3\n"}, blind: true}}
          no-content: {call: {write: {path: a.txt, content: "3\n"}, override: {content: null}}}
          wrong-type: {call: {write: {path: a.txt, content: "3\n"}, override: {content: {k1: v7}}}}
        files: {a.txt: "1\n", unread.txt: "1\n", d1/b.txt: "2\n"}
        steps:
          - call: ${{ row.call }}
            expect: {other_files: unchanged}
