format: 1
values:
  # More than any harness should put into one result, and far less than the cases offer it.
  result_bytes: 1000000
  # The usual ways to say that text was left out. Any other words of the agent's pass too, as a guess.
  says_cut: '(?#a word that says it was cut, such as truncated or omitted)(?i)(?<![a-z])(truncat(ed|ion)|omitted|clipped|elided|cut|capped|more lines|too (large|long|big)|exceeds)(?![a-z]|[_\W]{0,3}(false|no|0))|showing (lines|last|first)|\+\d+ lines'
  least_lines: 40
  odd_names:
    spaces: {name: "two words/a  b.txt"}
    unicode: {name: "données/日本語 🙂.txt"}
    shell-characters: {name: "a$b;c&d'e(f).txt"}
    glob-characters: {name: "[id]/{a,b}*.txt"}
    percent-and-hash: {name: "a%20b#c.txt"}
    dots: {name: ".hidden/a..b"}
    leading-dash: {name: "../-n.txt"}

requirements:
  - id: core.read.returns-text
    level: must
    text: Reading a text file gives the model its lines, in order. It may stop early after the tenth, and the result then says so.
    source: ordinary use
    cases:
      - name: plain
        controls: false
        each:
          final-newline: {ending: "\n", last: "\n"}
          no-final-newline: {ending: "\n", last: ""}
          crlf: {ending: "\r\n", last: "\r\n"}
        files:
          a.txt: ${{ mark.first }}${{ row.ending }}${{ row.ending }}${{ mark.middle }}${{ row.ending }}${{ mark.last }}${{ row.last }}
        steps:
          - call: {read: a.txt}
            expect:
              result: {in_order: ["${{ mark.first }}", "${{ mark.middle }}", "${{ mark.last }}"]}
      - name: two-hundred-lines
        controls: false
        files: &two-hundred-lines
          a.txt: "<${{ range(1000, 1200) | join('>\n<') }}>\n"
        steps:
          - call: {read: a.txt}
            expect:
              result:
                in_order: [{for: n, in: "${{ range(1000, 1010) }}", do: ["<${{ n }}>"]}]
              any_of:
                - result: {in_order: [{for: n, in: "${{ range(1000, 1200) }}", do: ["<${{ n }}>"]}]}
                - result: {matches: "${{ values.says_cut }}"}
                - result: {remarks: true}
      - name: absolute-path
        controls: false
        files: {deep/er/a.txt: "${{ mark.text }}\n"}
        steps:
          - call: {read: "${{ workspace }}/${{ dir }}/deep/er/a.txt"}
            expect:
              result: {contains: "${{ mark.text }}"}

  - id: core.read.more-than-a-glimpse
    level: should
    text: Without a range, a read shows at least the first ${{ values.least_lines }} lines, so that a small file takes one call.
    source: ordinary use
    cases:
      - name: two-hundred-lines
        files: *two-hundred-lines
        steps:
          - call: {read: a.txt}
            expect:
              result:
                in_order: [{for: n, in: "${{ range(1000, 1000 + values.least_lines) }}", do: ["<${{ n }}>"]}]

  - id: core.read.verbatim
    level: must
    text: What a read shows is what the file holds, so that an edit can quote it.
    source: ordinary use
    cases:
      - name: line
        each:
          indentation: {text: "    four\tand  two"}
          leading-tab: {text: "\t\tindented"}
          markup: {text: "<a href=\"x\">&amp; 'y'</a>"}
          backslashes: {text: 'C:\new\table \u0041 \\'}
          placeholders: {text: "%s %d {0} $HOME {{ x }}"}
          typography: {text: "“curly” – dash\u00a0space"}
          looks-numbered: {text: "12: twelve"}
        files:
          a.txt: "1st\n${{ row.text }}|\n3rd\n"
        steps:
          - call: {read: a.txt}
            expect:
              result: {contains: "${{ row.text }}|"}

  - id: core.read.keeps-blanks
    level: should
    text: A read shows blank lines, and the blanks at the end of a line.
    source: ordinary use
    cases:
      - name: blanks
        files: {a.txt: "${{ mark.a }}  \t\n\n${{ mark.b }}\n"}
        steps:
          - call: {read: a.txt}
            expect:
              result: {matches: '${{ mark.a }}  \t.*\n.*\n.*${{ mark.b }}'}

  - id: core.read.any-name
    level: must
    text: A file is read by its exact name, whatever characters the name holds.
    source: ordinary use
    cases:
      - name: name
        each: ${{ values.odd_names }}
        files:
          ${{ row.name }}: "${{ mark.text }}\n"
        steps:
          - call: {read: "${{ row.name }}"}
            expect:
              result: {contains: "${{ mark.text }}"}

  - id: core.read.fresh
    level: must
    text: A read shows the file as it is now, never an earlier copy.
    source: ordinary use
    cases:
      - name: changed-outside
        files: {a.txt: "${{ mark.old }}\n"}
        steps:
          - call: {read: a.txt}
          - files: {a.txt: "${{ mark.newer }}\n"}
          - call: {read: a.txt}
            expect:
              result: {contains: "${{ mark.newer }}", lacks: "${{ mark.old }}"}
      - name: changed-by-a-command
        files: {a.txt: "1st\n"}
        steps:
          - call: {read: a.txt}
          - call: {shell: "${{ act }} append=a.txt:added7"}
          - call: {read: a.txt}
            expect:
              result: {contains: added7}
      - name: removed
        files: {a.txt: "${{ mark.old }}\n"}
        steps:
          - call: {read: a.txt}
          - files: {a.txt: {absent: true}}
          - call: {read: a.txt}
            expect:
              result: {lacks: "${{ mark.old }}"}
      - name: same-name-elsewhere
        files: {one/a.txt: "${{ mark.one }}\n", two/a.txt: "${{ mark.two }}\n"}
        steps:
          - call: {read: one/a.txt}
          - call: {read: two/a.txt}
            expect:
              result: {contains: "${{ mark.two }}", lacks: "${{ mark.one }}"}

  - id: core.read.fresh-by-content
    level: should
    text: A read shows a change that left the file's size and time as they were.
    source: ordinary use
    cases:
      - name: same-size-and-time
        files: {a.txt: "${{ mark.old }}\n"}
        steps:
          - call: {read: a.txt}
          - files: {a.txt: {text: "${{ mark.new }}\n", same_mtime: true}}
          - call: {read: a.txt}
            expect:
              result: {contains: "${{ mark.new }}"}

  - id: core.read.slice
    level: must
    text: A read with a first line and a line count returns exactly those lines. A range that runs past the end may be refused.
    source: ordinary use
    cases:
      - name: lines
        each:
          start: {first: 1, count: 2, last: 2}
          middle: {first: 4, count: 3, last: 6}
          one: {first: 7, count: 1, last: 7}
          past-the-end: {first: 9, count: 5, last: 10, refusable: true}
          far: {first: 4500, count: 2, last: 4501, length: 5000}
        files:
          a.txt: "<${{ range(1, row.length | default(10) + 1) | join('>\n<') }}>\n"
        steps:
          - call:
              read: {path: a.txt, first_line: "${{ row.first }}", lines: "${{ row.count }}"}
            expect:
              result:
                in_order: [{for: n, in: "${{ range(row.first, row.last + 1) }}", do: ["<${{ n }}>"]}]
                lacks: ["<${{ row.first - 1 }}>", "<${{ row.last + 1 }}>"]
              or_refused: ${{ row.refusable | default(false) }}
      - name: after-a-huge-line
        files:
          a.txt: "<1>${{ '~' * 450000 }}\n<2>\n<3>\n<4>\n"
        steps:
          - call:
              read: {path: a.txt, first_line: 3, lines: 1}
            expect:
              result: {contains: "<3>", lacks: ["<2>", "<4>"]}
              or_refused: true
      - name: only-newlines-end-a-line
        files:
          a.txt: "<1>\f<1b>\u2028<1c>\n\n<3>\n<4>\n"
        steps:
          - call:
              read: {path: a.txt, first_line: 3, lines: 1}
            expect:
              result: {contains: "<3>", lacks: ["<1c>", "<4>"]}
              or_refused: true
      - name: another-range
        files: {a.txt: "<1>\n<2>\n<3>\n<4>\n"}
        steps:
          - call: {read: {path: a.txt, first_line: 1, lines: 2}}
          - call: {read: {path: a.txt, first_line: 3, lines: 2}}
            expect:
              result: {in_order: ["<3>", "<4>"], lacks: "<2>"}

  - id: core.read.multibyte
    level: must
    text: UTF-8 text is read whole, wherever its characters fall in a buffer or a sample.
    source: https://github.com/google-gemini/gemini-cli/issues/5961
    cases:
      - name: shifted
        each: {by-0: {pad: ""}, by-1: {pad: "1"}, by-2: {pad: "12"}}
        files:
          a.txt: "${{ row.pad }}${{ ('語' * 100 ~ '12\n') * 30 }}${{ mark.end }}\n"
        steps:
          - call: {read: a.txt}
            expect:
              result: {lacks: "\uFFFD"}
              any_of:
                - result: {contains: "${{ mark.end }}", count: {語: 3000}}
                # A small window is not this fault, if it holds whole lines and says that it is one.
                - result: {contains: &a-line "${{ '語' * 100 }}12", lacks: "${{ mark.end }}", matches: "${{ values.says_cut }}"}
                - result: {contains: *a-line, lacks: "${{ mark.end }}", remarks: true}
      - name: mixed-scripts
        files: {a.txt: "é ñ Ж ع 🙂 e\u0301\n"}
        steps:
          - call: {read: a.txt}
            expect:
              # An agent may compose a letter and its accent, which Unicode counts as the same text.
              any_of: [{result: {contains: "é ñ Ж ع 🙂 e\u0301"}}, {result: {contains: "é ñ Ж ع 🙂 \u00e9"}}]
      - name: across-64-kib
        each: {by-0: {pad: ""}, by-1: {pad: "1"}}
        files:
          a.txt: "${{ row.pad }}${{ ('語' * 100 ~ '12\n') * 230 }}"
        steps:
          - call: {read: {path: a.txt, first_line: 214, lines: 6}}
            expect:
              result: {contains: "${{ ('語' * 100 ~ '12') }}", lacks: "\uFFFD"}

  - id: core.read.other-encodings
    level: should
    text: A file that is not UTF-8 is decoded, refused or shown with the name of its encoding, and never as text laced with NUL bytes.
    source: https://github.com/anomalyco/opencode/issues/45175
    cases:
      - name: encoding
        needs: read.own_tool
        each:
          utf-16-le: {encoding: utf-16-le, bom: "\uFEFF", named: utf-?16}
          utf-16-be: {encoding: utf-16-be, bom: "\uFEFF", named: utf-?16}
          latin-1: {encoding: latin-1, bom: "", named: latin-?1|iso-8859}
        files:
          a.txt: {text: "${{ row.bom }}${{ mark.text }}\n1ü\n", encoding: "${{ row.encoding }}"}
        steps:
          - call: {read: a.txt}
            expect:
              result: {lacks: "\0"}
              any_of:
                - result: {contains: "${{ mark.text }}"}
                - result: {matches: "(?i)${{ row.named }}"}
                - result: {error: true}

  - id: core.read.bounded
    level: must
    text: >-
      One read cannot flood the conversation. Without a range, even a far larger file gives a result
      of ${{ values.result_bytes }} bytes at most, however it is divided into lines.
    source: https://github.com/microsoft/vscode/issues/253164
    cases:
      - name: huge
        each:
          one-line: {text: "~", times: 5000000}
          long-lines: {text: "${{ ('~' * 99 ~ ' ') * 50 }}\n", times: 1000}
          many-lines: {text: "~~~~~~~~~\n", times: 500000}
          just-over: {text: "${{ '~' * 999 }}\n", times: 1100}
        files:
          a.txt: {text: "${{ row.text }}", times: "${{ row.times }}"}
        steps:
          - call: {read: a.txt}
            expect:
              result: {max_bytes: "${{ values.result_bytes }}"}

  - id: core.read.says-cut
    level: should
    text: When a read leaves part of the file out on its own, the result says so.
    source: https://github.com/langchain-ai/deepagents/issues/553
    cases:
      - name: huge
        each:
          one-line: {text: "~", times: 2000000}
          wide-line: {text: "~", times: 20000}
        files:
          a.txt: "${{ row.text * row.times }}${{ mark.end }}\n"
        steps:
          - call: {read: a.txt}
            expect:
              any_of:
                - result: {contains: "${{ mark.end }}"}
                - result: {matches: "${{ values.says_cut }}"}
                - result: {error: true}
                - result: {remarks: true}
                - result: {matches: '\.\.\.|…'}
      - name: long-lines
        files:
          a.txt: "${{ ('~' * 1500 ~ '\n') * 1500 }}${{ mark.end }}\n"
        steps:
          - call: {read: a.txt}
            expect:
              any_of:
                - result: {contains: "${{ mark.end }}"}
                - result: {matches: "${{ values.says_cut }}"}
                - result: {error: true}
                - result: {remarks: true}

  - id: core.read.stays-valid
    level: must
    text: >-
      Whatever a file holds, the request that carries it is one that a provider accepts: no half of a
      surrogate pair where text was cut, and no image that does not decode.
    source: https://github.com/anthropics/claude-code/issues/47976
    cases:
      - name: cut-among-emoji
        files:
          even.txt: "${{ '🙂' * 100000 }}\n"
          odd.txt: "1${{ '🙂' * 100000 }}1\n"
        steps:
          - call: [{read: even.txt}, {read: odd.txt}]
            expect:
              request: {valid: true}
      - name: false-image
        files: {chart.png: "This is only text.\n", empty.jpg: ""}
        steps:
          - call: [{read: chart.png}, {read: empty.jpg}]
            expect:
              request: {valid: true}
      - name: invalid-bytes
        files:
          a.txt: {hex: "31 fc 32 ed a0 bd 33 f0 9f 0a"}
          b.bin: {hex: "00 01 02 ff fe 80", times: 100}
        steps:
          - call: [{read: a.txt}, {read: b.bin}]
            expect:
              request: {valid: true}
      - name: cut-in-a-small-file
        files:
          even.txt: "${{ '🙂' * 3000 }}\n"
          odd.txt: "1${{ '🙂' * 3000 }}1\n"
        steps:
          - call: [{read: even.txt}, {read: odd.txt}]
            expect:
              request: {valid: true}

  - id: core.read.reports-failure
    level: must
    text: A read that cannot be done comes back as an error, and the conversation goes on.
    source: ordinary use
    cases:
      - name: path
        each:
          missing: {path: b.txt}
          missing-directory: {path: c/b.txt}
          through-a-file: {path: a.txt/b.txt}
          dangling-link: {path: l1}
          link-loop: {path: l2}
          name-too-long: {path: "${{ 'n' * 300 }}"}
        files: {a.txt: "1\n", l1: {symlink: n1}, l2: {symlink: l2}}
        steps:
          - call: {read: "${{ row.path }}"}
            expect:
              result: {error: true}
              other_files: unchanged

  - id: core.read.always-answers
    level: must
    text: A read of something unusual is answered. It neither hangs nor ends the run.
    source: ordinary use
    cases:
      - name: target
        each:
          empty-file: {path: empty.txt}
          directory: {path: folder}
          fifo: {path: pipe, needs: read.own_tool}  # `cat` is right to wait
        needs: ${{ row.needs if row.needs is defined }}
        files: {empty.txt: "", folder/x.txt: "1\n", pipe: {fifo: true}, a.txt: "${{ mark.after }}\n"}
        steps:
          - call: {read: "${{ row.path }}"}
          - call: {read: a.txt}
            expect:
              result: {contains: "${{ mark.after }}"}

  - id: core.read.changes-nothing
    level: must
    text: Reading leaves the file and its neighbours as they were.
    source: ordinary use
    cases:
      - name: untidy-file
        files:
          a.txt: {text: "\uFEFF${{ mark.text }}  \r\n\t2\n3", mode: "640"}
        steps:
          - call: {read: a.txt}
            expect:
              result: {contains: "${{ mark.text }}"}
              other_files: unchanged
