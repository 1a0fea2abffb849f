# An experiment asks only whether a call means what the adapter says. The agent is judged by the spec.
format: 1
values:
  numbered: "<1>\n<2>\n<3>\n<4>\n<5>\n<6>\n<7>\n<8>\n<9>\n"

requirements:
  - id: experiment.read.arguments
    level: must
    text: The read verb shows a file, and offsets mean what the adapter says.
    source: adapter guide
    cases:
      - name: plain
        controls: false
        files: {a.txt: "${{ mark.first }}\n${{ mark.last }}\n"}
        steps:
          - call: {read: a.txt}
            expect:
              result: {in_order: ["${{ mark.first }}", "${{ mark.last }}"]}
              files: {a.txt: {unchanged: true}}
      - name: slice
        controls: false
        files: {a.txt: "${{ values.numbered }}"}
        steps:
          # No two readings of a start, an end or a count give the same number.
          - call: {read: {path: a.txt, first_line: 5, lines: 3}}
            expect:
              result: {in_order: [<5>, <6>, <7>], lacks: [<4>, <8>]}
      - name: first-line
        controls: false
        files: {a.txt: "${{ values.numbered }}"}
        steps:
          - call: {read: {path: a.txt, first_line: 4}}
            expect:
              result: {in_order: [<4>, <9>], lacks: <3>}
      - name: lines
        controls: false
        files: {a.txt: "${{ values.numbered }}"}
        steps:
          - call: {read: {path: a.txt, lines: 3}}
            expect:
              result: {in_order: [<1>, <3>], lacks: <4>}

  - id: experiment.read.succeeds
    level: must
    text: Reads that work, some of which could be taken for failures.
    source: adapter guide
    cases:
      - name: file
        controls: false
        each:
          plain: {text: ""}
          many-lines: {text: "${{ 'one more line\n' * 40 }}"}
          about-errors: {text: "  Error: file not found; the call failed\n  (no matches)\n"}
        files: {a.txt: "${{ mark.first }}\n${{ row.text }}"}
        steps:
          - call: {read: a.txt}
            expect: {result: {contains: "${{ mark.first }}"}}

  - id: experiment.read.fails
    level: must
    text: Reads that cannot work.
    source: adapter guide
    cases:
      - name: call
        controls: false
        each:
          missing-file: {call: {read: b.txt}}
          through-a-file: {call: {read: a.txt/b.txt}}
          dangling-link: {call: {read: l1}}
          link-loop: {call: {read: l2}}
          name-too-long: {call: {read: "${{ 'n' * 300 }}"}}
          no-path: {call: {read: a.txt, override: {path: null}}}
        files: {a.txt: "${{ mark.text }}\n", l1: {symlink: n1}, l2: {symlink: l2}}
        steps:
          - call: ${{ row.call }}
            expect: {result: {lacks: "${{ mark.text }}"}}
