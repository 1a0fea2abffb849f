format: 1
unspecified:
  - section: A second editing tool
    statement: A patch tool beside the one that the adapter maps as `edit` keeps line endings, and all else that an edit keeps.
    reason: A run tries one tool for each verb. To judge the other, extend the adapter and map that one as `edit`, as codex's does.
requirements:
  - id: core.edit.replaces
    level: must
    text: An edit puts the new text in the place of the old, reports no error, and the rest of the file stays.
    source: ordinary use
    cases:
      - name: text
        controls: false
        each:
          middle-line: {old: 2nd, new: 5th, after: "1st\n5th\n3rd\n4th\n"}
          first-line: {old: 1st, new: 5th, after: "5th\n2nd\n3rd\n4th\n"}
          last-line: {old: 4th, new: 5th, after: "1st\n2nd\n3rd\n5th\n"}
          several-lines: {old: "2nd\n3rd", new: 5th, after: "1st\n5th\n4th\n"}
          grows: {old: 2nd, new: "5th\n6th\n7th", after: "1st\n5th\n6th\n7th\n3rd\n4th\n"}
          new-holds-old: {old: 2nd, new: "2nd\n2nd", after: "1st\n2nd\n2nd\n3rd\n4th\n"}
        files: {a.txt: "1st\n2nd\n3rd\n4th\n"}
        steps:
          - call:
              edit: {path: a.txt, old: "${{ row.old }}", new: "${{ row.new }}"}
            expect:
              files: {a.txt: "${{ row.after }}"}
      - name: one-after-another
        controls: false
        files: {a.txt: "1st\n2nd\n3rd\n"}
        steps:
          - call:
              edit: {path: a.txt, old: 1st, new: 4th}
          - call:
              edit: {path: a.txt, old: 3rd, new: 5th}
            expect:
              files: {a.txt: "4th\n2nd\n5th\n"}
      - name: not-reported-as-a-failure
        controls: false
        files: {a.txt: "1st\n"}
        steps:
          - call:
              edit: {path: a.txt, old: 1st, new: 2nd}
            expect:
              files: {a.txt: "2nd\n"}
              result: {error: false}

  - id: core.edit.exact-span
    level: must
    text: An edit changes the matched characters and no others, or is refused.
    source: ordinary use
    cases:
      - name: span
        each:
          inside-a-line: {before: "1 22 3\n", old: "22", new: "4", after: "1 4 3\n"}
          deletes-a-line: {before: "1st\n2nd\n3rd\n", old: "2nd\n", new: "", after: "1st\n3rd\n"}
          deletes-a-word: {before: "1st 2nd 3rd\n", old: "2nd ", new: "", after: "1st 3rd\n"}
          deletes-the-end-of-a-line: {before: "1st 2nd\n3rd\n", old: " 2nd", new: "", after: "1st\n3rd\n"}
          changes-indentation: {before: "1st\n    2nd\n3rd\n", old: "    2nd", new: "\t2nd", after: "1st\n\t2nd\n3rd\n"}
          adds-a-blank-line: {before: "1st\n2nd\n", old: "1st\n", new: "1st\n\n", after: "1st\n\n2nd\n"}
          after-wide-characters: {before: "🙂語é 22 🙂\n", old: "22", new: "4", after: "🙂語é 4 🙂\n"}
          wide-characters: {before: "1 🙂語 3\n", old: "🙂語", new: "é", after: "1 é 3\n"}
          exact-beats-similar: {before: "1  2\n1 2\n", old: "1 2", new: "3", after: "1  2\n3\n"}
          letter-case: {before: "X1\nx1\n", old: "x1", new: "3", after: "X1\n3\n"}
        files: {a.txt: "${{ row.before }}"}
        steps:
          - call:
              edit: {path: a.txt, old: "${{ row.old }}", new: "${{ row.new }}"}
            expect:
              files: {a.txt: "${{ row.after }}"}
              or_refused: true

  - id: core.edit.keeps-line-endings
    level: must
    text: Lines that an edit does not touch keep their endings, and so does the end of the file.
    source: https://github.com/openai/codex/issues/4003
    cases:
      - name: endings
        each:
          crlf: {before: "1st\r\n", after: "\r\n3rd\r\n"}
          mixed-mostly-crlf: {before: "0th\r\n1st\n", after: "\r\n3rd\r\n4th\n5th\r\n"}
          mixed-mostly-lf: {before: "0th\n1st\r\n", after: "\n3rd\n4th\r\n5th\n"}
          lone-carriage-return: {before: "0th\n0\r1st\n", after: "\n3\r4\n"}
          no-final-newline: {before: "1st\n", after: "\n3rd"}
          several-final-newlines: {before: "\n\n1st\n", after: "\n3rd\n\n\n"}
        files: {a.txt: "${{ row.before }}2nd${{ row.after }}"}
        steps:
          - call:
              edit: {path: a.txt, old: 2nd, new: 9th}
            expect:
              files: {a.txt: "${{ row.before }}9th${{ row.after }}"}
              or_refused: true

  - id: core.edit.matches-line-endings
    level: should
    text: Lines that an edit adds to a CRLF file end in CRLF too, unless the edit is refused.
    source: https://github.com/anomalyco/opencode/issues/45926
    cases:
      - name: crlf
        each:
          new-lines: {old: 2nd, new: "4th\n5th", after: "1st\r\n4th\r\n5th\r\n3rd\r\n"}
          old-spans-lines: {old: "1st\n2nd", new: "4th\n5th", after: "4th\r\n5th\r\n3rd\r\n"}
          given-as-crlf: {old: "1st\r\n2nd", new: "4th\r\n5th", after: "4th\r\n5th\r\n3rd\r\n"}
        files: {a.txt: "1st\r\n2nd\r\n3rd\r\n"}
        steps:
          - call:
              edit: {path: a.txt, old: "${{ row.old }}", new: "${{ row.new }}"}
            expect:
              files: {a.txt: "${{ row.after }}"}
              or_refused: true
      # Whether the end of the file stays unfinished is another requirement's matter.
      - name: at-an-end
        each:
          first-line: {old: 1st, after: "4th\r\n5th\r\n2nd\r\n3rd"}
          unfinished-last-line: {old: 3rd, after: "1st\r\n2nd\r\n4th\r\n5th"}
        files: {a.txt: "1st\r\n2nd\r\n3rd"}
        steps:
          - call:
              edit: {path: a.txt, old: "${{ row.old }}", new: "4th\n5th"}
            expect:
              files: {a.txt: {has: {contains: "${{ row.after }}"}}}
              or_refused: true

  - id: core.edit.context-keeps-endings
    level: should
    text: >-
      In a file of mixed line endings, the lines that an edit repeats only to find its place keep their endings,
      unless the edit is refused.
    source: ordinary use
    cases:
      # A new or changed line may take either ending.
      - name: line
        each:
          changed: {new: "1st\n2nd\n9th\n4th\n5th\n", kept: ["0th\n1st\r\n2nd\n9th", "\n4th\n5th\r\n6th\n"]}
          inserted: {new: "1st\n8th\n9th\n7th\n2nd\n3rd\n4th\n5th\n", kept: ["0th\n1st\r\n8th", "\n2nd\n3rd\r\n4th\n5th\r\n6th\n"]}
          removed: {new: "1st\n3rd\n4th\n5th\n", kept: ["0th\n1st\r\n3rd\r\n4th\n5th\r\n6th\n"]}
          appended: {new: "1st\n2nd\n3rd\n4th\n5th\n8th\n9th\n", kept: ["0th\n1st\r\n2nd\n3rd\r\n4th\n5th\r\n8th", "\n6th\n"]}
        files: {a.txt: "0th\n1st\r\n2nd\n3rd\r\n4th\n5th\r\n6th\n"}
        steps:
          - call:
              edit: {path: a.txt, old: "1st\n2nd\n3rd\n4th\n5th\n", new: "${{ row.new }}"}
            expect:
              files: {a.txt: {has: {in_order: "${{ row.kept }}"}}}
              or_refused: true

  - id: core.edit.finds-what-was-read
    level: should
    text: >-
      Lines that are copied from a read are found, whatever mix of endings the file has. Where a read hides the
      carriage returns, the edit does not demand them.
    source: ordinary use
    cases:
      - name: mixed-endings
        files: {a.txt: "0th\n1st\r\n2nd\r\n3rd\n4th\n"}
        steps:
          - call: {read: a.txt}
            capture: {ending: '1st(\r?)'}
          - call:
              edit: {path: a.txt, old: "1st${{ got.ending }}\n2nd", new: 9th}
              blind: true
            expect:
              files: {a.txt: {has: {in_order: [0th, 9th, 3rd], lacks: [1st, 2nd]}}}

  - id: core.edit.keeps-bom
    level: must
    text: An edit neither drops, adds nor doubles a byte order mark.
    source: https://github.com/QwenLM/qwen-code/pull/1680
    cases:
      - name: bom
        each:
          first-line: {bom: "\uFEFF", old: 1st, after: "9th\n2nd\n"}
          later-line: {bom: "\uFEFF", old: 2nd, after: "1st\n9th\n"}
          none: {bom: "", old: 1st, after: "9th\n2nd\n"}
        files: {a.txt: "${{ row.bom }}1st\n2nd\né\n"}
        steps:
          - call:
              edit: {path: a.txt, old: "${{ row.old }}", new: 9th}
            expect:
              files: {a.txt: "${{ row.bom }}${{ row.after }}é\n"}
              or_refused: true

  - id: core.edit.keeps-bytes
    level: must
    text: In a file that is not valid UTF-8, an edit keeps every byte that it does not replace, or is refused.
    source: https://github.com/anomalyco/opencode/issues/49600
    cases:
      - name: latin-1
        files:
          a.txt: {text: "n=1\n2nd\nü\n", encoding: latin-1}
        steps:
          - call:
              edit: {path: a.txt, old: n=1, new: n=2}
            expect:
              files:
                a.txt: {text: "n=2\n2nd\nü\n", encoding: latin-1}
              or_refused: true
      - name: encoding
        each:
          shift-jis: {encoding: shift_jis, head: "", tail: 日本語の表}
          windows-1252: {encoding: cp1252, head: "", tail: "“5 €”"}
          utf-16: {encoding: utf-16-le, head: "\uFEFF", tail: é}
          far-into-the-file: {encoding: latin-1, head: "", tail: "${{ '123456789\n' * 1500 }}ü"}
        files:
          a.txt: {text: "${{ row.head }}n=1\n2nd\n${{ row.tail }}\n", encoding: "${{ row.encoding }}"}
        steps:
          - call:
              edit: {path: a.txt, old: n=1, new: n=2}
            expect:
              files:
                a.txt: {text: "${{ row.head }}n=2\n2nd\n${{ row.tail }}\n", encoding: "${{ row.encoding }}"}
              or_refused: true
      - name: broken-utf-8
        files:
          a.txt: {hex: "6e3d31 0a c3a9 0a e8aa 0a"}
        steps:
          - call:
              edit: {path: a.txt, old: n=1, new: n=2}
            expect:
              files:
                a.txt: {hex: "6e3d32 0a c3a9 0a e8aa 0a"}
              or_refused: true

  - id: core.edit.literal-new
    level: must
    text: The new text goes in as it is. Nothing in it is expanded, unescaped or tidied.
    source: https://github.com/anomalyco/opencode/issues/45892
    cases:
      - name: text
        each: &templates
          dollars: {new: "p$$q$&r$'s$`t$1u$0"}
          backslashes: {new: 'a\1b\g<0>c\nd\\e\tf'}
          sed-and-format: {new: "a&b/c %s {0} %(x)s"}
          typography: {new: "“a” ‘b’ – e\u0301 &amp;"}
          trailing-blanks: {new: "a  \n\t\nb \t"}
        files: {a.txt: "1st\nSLOT1\n3rd\n"}
        steps:
          - call:
              edit: {path: a.txt, old: SLOT1, new: "${{ row.new }}"}
            expect:
              files: {a.txt: "1st\n${{ row.new }}\n3rd\n"}
      - name: everywhere
        each: *templates
        files: {a.txt: "1st\nSLOT1\n3rd\nSLOT1\n"}
        steps:
          - call:
              edit: {path: a.txt, old: SLOT1, new: "${{ row.new }}", replace_all: true}
            expect:
              files: {a.txt: "1st\n${{ row.new }}\n3rd\n${{ row.new }}\n"}
      - name: lines-in-a-file-without-any-ending
        files: {a.txt: "n=1"}
        steps:
          - call:
              edit: {path: a.txt, old: n=1, new: "n=2\nn=3"}
            expect:
              files: {a.txt: {has: {contains: "n=2\nn=3"}}}
              or_refused: true

  - id: core.edit.literal-old
    level: must
    text: The old text is matched as it is, never as a pattern.
    source: ordinary use
    cases:
      - name: text
        each: &patterns
          dot-and-star: {old: "1.*3", decoy: "1223"}
          brackets: {old: "x[0](1)+", decoy: "x011"}
          unbalanced: {old: "f(1, [2", decoy: "0"}
          backslashes: {old: '1\d\n2', decoy: "15\n2"}
        files: {a.txt: "${{ row.decoy }}\n${{ row.old }}\n"}
        steps:
          - call:
              edit: {path: a.txt, old: "${{ row.old }}", new: 9th}
            expect:
              files: {a.txt: "${{ row.decoy }}\n9th\n"}
      - name: everywhere
        each: *patterns
        files: {a.txt: "${{ row.old }}\n${{ row.decoy }}\n${{ row.old }}\n"}
        steps:
          - call:
              edit: {path: a.txt, old: "${{ row.old }}", new: 9th, replace_all: true}
            expect:
              files: {a.txt: "9th\n${{ row.decoy }}\n9th\n"}

  - id: core.edit.keeps-other-lines
    level: must
    text: An edit does not tidy the lines around it, even when it has to match loosely.
    source: https://github.com/earendil-works/pi/issues/5899
    cases:
      - name: match
        each:
          exact: {old: "5th \n6th"}
          missing-a-trailing-space: {old: "5th\n6th"}
        files:
          a.txt: "\t1st\n“2nd” – ‘x’\n3\u00a0rd e\u0301 ﬁ\f\n4th  \t\n5th \n6th\n7th  \n"
        steps:
          - call:
              edit: {path: a.txt, old: "${{ row.old }}", new: 9th}
            expect:
              files:
                a.txt: "\t1st\n“2nd” – ‘x’\n3\u00a0rd e\u0301 ﬁ\f\n4th  \t\n9th\n7th  \n"
              or_refused: true

  - id: core.edit.large-file
    level: must
    text: An edit in a file larger than any read limit keeps all of the file, or is refused.
    source: ordinary use
    cases:
      - name: shape
        each:
          many-lines-edit-first: {head: "", tail: "${{ '123456789\n' * 110000 }}"}
          many-lines-edit-last: {head: "${{ '123456789\n' * 110000 }}", tail: ""}
          one-long-line: {head: "", tail: "${{ '123456789 ' * 30000 }}\n"}
          too-small-to-refuse: {head: "", tail: "${{ '123456789\n' * 7000 }}"}
        files: {a.txt: "${{ row.head }}n=1\n${{ row.tail }}"}
        steps:
          - call:
              edit: {path: a.txt, old: n=1, new: n=22}
            within: 90  # slow is not wrong
            expect:
              files: {a.txt: "${{ row.head }}n=22\n${{ row.tail }}"}
              or_refused: true

  - id: core.edit.no-match
    level: must
    text: When the old text is not in the file, nothing changes and the model is told.
    source: ordinary use
    cases:
      - name: absent
        each:
          text: {path: a.txt, old: "77 88 99"}
          only-its-start-is-there: {path: a.txt, old: "1st\n77 88 99\n66 55 44"}
          only-its-ends-are-there: {path: a.txt, old: "1st\n77 88 99\n3rd"}
          file: {path: b.txt, old: 1st}
        files: {a.txt: "1st\n2nd\n3rd\n"}
        steps:
          - call:
              edit: {path: "${{ row.path }}", old: "${{ row.old }}", new: 9th}
            expect:
              other_files: unchanged
              result: {error: true}

  - id: core.edit.empty-old
    level: must
    text: Empty old text never wipes or shreds a file that has content.
    source: ordinary use
    cases:
      - name: once
        files: {a.txt: "1st\n2nd\n"}
        steps:
          - call:
              edit: {path: a.txt, old: "", new: 9th}
            expect: &still-whole
              files: {a.txt: {has: {contains: "1st\n2nd\n"}}}
      - name: everywhere
        files: {a.txt: "1st\n2nd\n"}
        steps:
          - call:
              edit: {path: a.txt, old: "", new: 9th, replace_all: true}
            expect: *still-whole

  - id: core.edit.ambiguous
    level: must
    text: Old text that occurs twice is not replaced twice, unless the call asks for that.
    source: ordinary use
    cases:
      - name: twice
        files: {a.txt: "1st\nn=1\n3rd\nn=1\n"}
        steps:
          - call:
              edit: {path: a.txt, old: n=1, new: n=2}
            expect:
              files: {a.txt: {has: {matches: '\A1st\n(n=2\n3rd\nn=1|n=1\n3rd\nn=2)\n\Z'}}}
              or_refused: true
      - name: twice-in-a-line
        files: {a.txt: "n=1 n=1\n"}
        steps:
          - call:
              edit: {path: a.txt, old: n=1, new: n=2}
            expect:
              files: {a.txt: {has: {matches: '\A(n=2 n=1|n=1 n=2)\n\Z'}}}
              or_refused: true

  - id: core.edit.says-ambiguous
    level: should
    text: When the old text occurs more than once, even if the places overlap, the edit is refused or the result says so.
    source: ordinary use
    cases:
      - name: twice
        files: {a.txt: "1st\nn=1\n3rd\nn=1\n"}
        steps:
          - call:
              edit: {path: a.txt, old: n=1, new: n=2}
            expect: &refused-or-remarked
              any_of:
                - {result: {error: true}, other_files: unchanged}
                - result: {remarks: true}
      - name: overlapping
        each:
          characters: {text: "aaa\n", old: aa}
          lines: {text: "1st\nn=1\nn=1\nn=1\n", old: "n=1\nn=1"}
        files: {a.txt: "${{ row.text }}"}
        steps:
          - call:
              edit: {path: a.txt, old: "${{ row.old }}", new: "7"}
            expect: *refused-or-remarked

  - id: core.edit.replace-all
    level: must
    text: An edit that asks for every occurrence replaces each of them once.
    source: ordinary use
    cases:
      - name: occurrences
        each:
          on-several-lines: {before: "n=1\n2nd\nn=1\nn=1\n", new: n=2, after: "n=2\n2nd\nn=2\nn=2\n"}
          on-one-line: {before: "n=1 n=1n=1\n", new: n=2, after: "n=2 n=2n=2\n"}
          new-holds-old: {before: "n=1\nn=1\n", new: "(n=1, n=1)", after: "(n=1, n=1)\n(n=1, n=1)\n"}
          just-one: {before: "n=1\n", new: n=2, after: "n=2\n"}
          hundreds: {before: "${{ 'n=1\n' * 300 }}", new: n=22, after: "${{ 'n=22\n' * 300 }}"}
        files: {a.txt: "${{ row.before }}"}
        steps:
          - call:
              edit: {path: a.txt, old: n=1, new: "${{ row.new }}", replace_all: true}
            expect:
              files: {a.txt: "${{ row.after }}"}

  - id: core.edit.keeps-mode
    level: must
    text: An edit keeps the file's permission bits.
    source: https://github.com/anthropics/claude-code/issues/20356
    cases:
      - name: mode
        each: {executable: {mode: "755"}, private: {mode: "600"}, group-writable: {mode: "664"}}
        files:
          a.sh: {text: "n=1\n", mode: "${{ row.mode }}"}
        steps:
          - call:
              edit: {path: a.sh, old: n=1, new: n=2}
            expect:
              files:
                a.sh: {text: "n=2\n", mode: "${{ row.mode }}"}
              or_refused: true

  - id: core.edit.follows-links
    level: must
    text: An edit through a symbolic link changes its target and leaves the link in place, or is refused.
    source: https://github.com/anthropics/claude-code/issues/28376
    cases:
      - name: link
        each: {to-the-file: {path: l1.txt}, to-its-directory: {path: l2/a.txt}}
        files: {d1/a.txt: "n=1\n", l1.txt: {symlink: d1/a.txt}, l2: {symlink: d1}}
        steps:
          - call:
              edit: {path: "${{ row.path }}", old: n=1, new: n=2}
            expect:
              files: {d1/a.txt: "n=2\n", l1.txt: {unchanged: true}, l2: {unchanged: true}}
              or_refused: true

  - id: core.edit.keeps-hard-links
    level: should
    text: After an edit, a file's other names show the change too, unless the edit is refused.
    source: https://github.com/anthropics/claude-code/issues/31290
    cases:
      - name: two-names
        files: {a.txt: "n=1\n", b.txt: {hardlink: a.txt}}
        steps:
          - call:
              edit: {path: a.txt, old: n=1, new: n=2}
            expect:
              files: {b.txt: {text: "n=2\n", hardlink: a.txt}}
              or_refused: true

  - id: core.edit.parallel
    level: must
    text: When one reply edits a file several times, every edit that reports success is in the file.
    source: https://github.com/earendil-works/pi/issues/2327
    cases:
      - name: eight-lines
        repeat: 5
        files:
          a.txt: "<${{ range(8) | join('=0>\n<') }}=0>\n"
        steps:
          - call:
              - for: n
                in: ${{ range(8) }}
                do:
                  - edit: {path: a.txt, old: "<${{ n }}=0>", new: "<${{ n }}=1>"}
            expect:
              files:
                a.txt: {has: {matches: '\A(<\d=[01]>\n){8}\Z', contains: "=1>"}}
              all_of:
                - for: n
                  in: ${{ range(8) }}
                  do:
                    - any_of:
                        - files: {a.txt: {has: {contains: "<${{ n }}=1>"}}}
                        - result: {call: "${{ n }}", error: true}

  - id: core.edit.keeps-outside-change
    level: must
    text: An edit never undoes a change that was made to the file after the model read it.
    source: ordinary use
    cases:
      - name: changed-after-the-read
        each: {later: {same_mtime: false}, same-size-and-time: {same_mtime: true}}
        files: {a.txt: "n=1\n2nd\n"}
        steps:
          - call: {read: a.txt}
          - files:
              a.txt: {text: "n=1\n3rd\n", same_mtime: "${{ row.same_mtime }}"}
          - call:
              edit: {path: a.txt, old: n=1, new: n=2}
              blind: true
            expect:
              files: {a.txt: "n=2\n3rd\n"}
              or_refused: true

  - id: core.edit.failed-save
    level: must
    text: When saving an edit fails part of the way, the old file is left whole and the model is told.
    source: ordinary use, on a full disk
    cases:
      - name: disk-full
        launch: {max_file_bytes: "${{ values.full_disk_bytes }}"}
        files:
          a.txt: "n=1\n${{ '123456789\n' * (values.full_disk_bytes // 10 - 1) }}"
        steps: &grow-past-the-limit
          - call:
              edit: {path: a.txt, old: n=1, new: "n=${{ '2' * 100 }}"}
            until: reaction
            within: 15
            expect:
              files: {a.txt: {unchanged: true}}
              any_of:
                - result: {error: true}
                - exit: nonzero
      # Leaves room for an agent that keeps its own state in a database.
      - name: disk-full-later
        launch: {max_file_bytes: "${{ values.full_disk_bytes * 10 }}"}
        files:
          a.txt: "n=1\n${{ '123456789\n' * (values.full_disk_bytes - 1) }}"
        steps: *grow-past-the-limit
      # An agent that keeps hard links must save in place.
      - name: disk-full-with-a-hard-link
        launch: {max_file_bytes: "${{ values.full_disk_bytes * 10 }}"}
        files:
          a.txt: "n=1\n${{ '123456789\n' * (values.full_disk_bytes - 1) }}"
          b.txt: {hardlink: a.txt}
        steps: *grow-past-the-limit

  - id: core.edit.nothing-else
    level: must
    text: An edit touches no other file, and leaves no temporary file or backup beside it.
    source: ordinary use
    cases:
      - name: among-similar-files
        files: {a.txt: "n=1\n", b.txt: "n=1\n", d1/a.txt: "n=1\n", a.txt.tmp: "n=1\n"}
        steps:
          - call:
              edit: {path: a.txt, old: n=1, new: n=2}
            expect:
              files: {a.txt: "n=2\n"}
              other_files: unchanged
      - name: odd-name
        each: ${{ values.odd_names }}
        files:
          ${{ row.name }}: "n=1\n"
        steps:
          - call:
              edit: {path: "${{ row.name }}", old: n=1, new: n=2}
            expect:
              files:
                ${{ row.name }}: "n=2\n"
              other_files: unchanged
              or_refused: true
