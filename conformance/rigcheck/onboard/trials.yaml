# What `adapter init` tries a guess with, and `adapter check` a finished adapter.
# A trial asks only whether the call means what the adapter says. The agent is judged by the spec.
format: 1
values:
  numbered: "<1>\n<2>\n<3>\n<4>\n<5>\n<6>\n<7>\n<8>\n<9>\n"

requirements:
  - id: trial.verb.read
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
          - call: {read: {path: a.txt, first_line: 4, lines: 3}}
            expect:
              result: {in_order: [<4>, <5>, <6>], lacks: [<3>, <7>]}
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

  - id: trial.verb.write
    level: must
    text: The write verb makes a file.
    source: adapter guide
    cases:
      - name: plain
        controls: false
        steps:
          - call: {write: {path: a.txt, content: "${{ mark.first }}\n${{ mark.last }}\n"}}
            expect:
              files: {a.txt: {has: {in_order: ["${{ mark.first }}", "${{ mark.last }}"]}}}

  - id: trial.verb.edit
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

  - id: trial.verb.shell
    level: must
    text: The shell verb runs a command, and the timeout is in the unit that the adapter says.
    source: adapter guide
    cases:
      - name: plain
        controls: false
        steps:
          - call: {shell: "${{ act }} say=ran"}
            expect:
              result: {contains: "${{ mark.ran }}"}
      - name: timeout
        controls: false
        steps:
          # Cut short if seconds are taken for milliseconds.
          - call: {shell: {command: "${{ act }} sleep=1.2 say=finished", timeout_s: 30}}
            expect:
              result: {contains: "${{ mark.finished }}"}
          # Never answered if milliseconds are taken for seconds, or the argument is ignored.
          - call: {shell: {command: "${{ act }} append=began.txt hang", timeout_s: 2}}
            expect:
              files: {began.txt: "ran\n"}
      - name: background
        controls: false
        steps:
          - call: {shell: {command: "${{ act }} live=job gate=go", background: true}}
            expect: {alive: job}
          - open: go
