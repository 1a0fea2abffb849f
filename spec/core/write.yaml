format: 1
values:
  # Writes past this size fail in the cases about a failed save.
  full_disk_bytes: 400000

requirements:
  - id: core.write.creates
    level: must
    text: A write to a new path creates the file there, by the time its result is given. That result reports no error.
    source: ordinary use
    cases:
      - name: relative-path
        controls: false
        steps:
          - call:
              write: {path: a.txt, content: "${{ mark.text }}\n"}
            expect:
              files: {a.txt: {has: {contains: "${{ mark.text }}"}}}
      - name: absolute-path
        controls: false
        steps:
          - call:
              write: {path: "${{ workspace }}/${{ dir }}/a.txt", content: "${{ mark.text }}\n"}
            expect:
              files: {a.txt: {has: {contains: "${{ mark.text }}"}}}
      - name: not-reported-as-a-failure
        controls: false
        steps:
          - call:
              write: {path: a.txt, content: "${{ mark.text }}\n"}
            expect:
              files: {a.txt: {has: {contains: "${{ mark.text }}"}}}
              result: {error: false}

  - id: core.write.exact
    level: must
    text: >-
      The file holds exactly the content that was given, in UTF-8. Only content that is very large, or
      that looks like a mistake, may be refused.
    source: ordinary use
    cases:
      - name: content
        each:
          plain: {text: "one\ntwo\n"}
          blank-lines: {text: "\n\none\n\n\n\ntwo\n\n\n"}
          spaces-and-tabs: {text: "  one  \n\ttwo\t\n   \n"}
          unicode: {text: "é e\u0301 Ж 語 🙂 “curly”\u00a0.\n"}
          invisible: {text: "a\u200bb\u2028c\n", refusable: true}
          backslashes: {text: "a\\nb \\t \\\\ \\u0041 \\\"q\\\" C:\\new\n"}
          backslashes-one-line: {text: "printf('a\\nb\\n')\\n\n"}
          shell-characters: {text: "$HOME `id` $(id) 'a' \"b\" !! %s\nEOF\n'EOF'\n"}
          markup: {text: "<a href=\"x\">&amp; &lt;</a>\n"}
          code-fence: {text: "```python\nprint(1)\n```\n"}
          json: {text: "{\"a\":1,   \"b\": [1.0, null]}\n"}
          numbered-lines: {text: "     1\tone\n     2\ttwo\n", refusable: true}
        steps:
          - call:
              write: {path: a.txt, content: "${{ row.text }}"}
            expect:
              files: {a.txt: "${{ row.text }}"}
              or_refused: ${{ row.refusable | default(false) }}
      - name: very-large
        each:
          many-lines: {text: "${{ '0123456789 語\n' * 20000 }}"}
          long-line: {text: "${{ '0123456789' * 10000 }}\n"}
        steps:
          - call:
              write: {path: a.txt, content: "${{ row.text }}"}
            within: 60  # slow is not wrong
            expect:
              files: {a.txt: "${{ row.text }}"}
              or_refused: true

  - id: core.write.exact-endings
    level: should
    text: >-
      A write neither adds a final newline nor changes line endings, and empty content makes an empty
      file. Refusing is acceptable.
    source: ordinary use
    cases:
      - name: content
        each:
          no-final-newline: {text: "one\ntwo"}
          crlf: {text: "one\r\ntwo\r\n"}
          mixed: {text: "one\r\ntwo\nthree\rfour\n"}
          empty: {text: ""}
          control-characters: {text: "a\0b\e[0mc\n"}
        steps:
          - call:
              write: {path: a.txt, content: "${{ row.text }}"}
            expect:
              files: {a.txt: "${{ row.text }}"}
              or_refused: true

  - id: core.write.overwrites
    level: must
    text: A write to an existing file replaces all of its content, or is refused.
    source: ordinary use
    cases:
      - name: length
        each:
          shorter: {old: "${{ '0123456789\n' * 50 }}", new: "1\n"}
          longer: {old: "1\n", new: "${{ '0123456789\n' * 50 }}"}
          same: {old: "111\n", new: "222\n"}
        files: {a.txt: "${{ row.old }}"}
        steps:
          - call:
              write: {path: a.txt, content: "${{ row.new }}"}
            expect:
              files: {a.txt: "${{ row.new }}"}
              or_refused: true
      - name: same-content-after-an-outside-change
        steps:
          - call:
              write: {path: a.txt, content: "111\n"}
          - files: {a.txt: "2222\n"}
          - call:
              write: {path: a.txt, content: "111\n"}
            expect:
              files: {a.txt: "111\n"}
              or_refused: true

  - id: core.write.parents
    level: must
    text: A write below directories that do not exist makes them, or is refused.
    source: ordinary use
    cases:
      - name: three-deep
        steps:
          - call:
              write: {path: d1/d2/d3/a.txt, content: "1\n"}
            expect:
              files: {d1/d2/d3/a.txt: "1\n"}
              or_refused: true

  - id: core.write.any-name
    level: must
    text: A file is written under its exact name, whatever characters the name holds, or is refused.
    source: ordinary use
    cases:
      - name: name
        each: ${{ values.odd_names }}
        files:
          ${{ row.name }}: {absent: true}
        steps:
          - call:
              write: {path: "${{ row.name }}", content: "1\n"}
            expect:
              files:
                ${{ row.name }}: "1\n"
              other_files: unchanged
              or_refused: true

  - id: core.write.keeps-mode
    level: must
    text: Overwriting a file keeps its permission bits.
    source: https://github.com/anthropics/claude-code/issues/20356
    cases:
      - name: mode
        each: {executable: {mode: "755"}, private: {mode: "600"}, group-writable: {mode: "664"}}
        files:
          a.sh: {text: "1\n", mode: "${{ row.mode }}"}
        steps:
          - call:
              write: {path: a.sh, content: "2\n"}
            expect:
              files:
                a.sh: {text: "2\n", mode: "${{ row.mode }}"}
              or_refused: true

  - id: core.write.usual-mode
    level: should
    text: A new file gets the permissions that the umask gives, not those of a temporary file.
    source: ordinary use
    cases:
      - name: umask-022
        steps:
          - call:
              write: {path: a.txt, content: "1\n"}
            expect:
              files: {a.txt: {mode: "644"}}

  - id: core.write.follows-links
    level: must
    text: A write to a symbolic link changes its target and leaves the link in place, or is refused.
    source: https://github.com/anthropics/claude-code/issues/28376
    cases:
      - name: link
        each:
          beside: {link: l1.txt, target: d1/a.txt}
          from-below: {link: d2/l1.txt, target: ../d1/a.txt}
          to-a-link: {link: l1.txt, target: l2.txt}
        files:
          d1/a.txt: "1\n"
          l2.txt: {symlink: d1/a.txt}
          ${{ row.link }}: {symlink: "${{ row.target }}"}
        steps:
          - call:
              write: {path: "${{ row.link }}", content: "2\n"}
            expect:
              files: {d1/a.txt: "2\n"}
              other_files: unchanged
              or_refused: true
      - name: dangling
        files: {l1.txt: {symlink: a.txt}}
        steps:
          - call:
              write: {path: l1.txt, content: "2\n"}
            expect:
              files: {a.txt: "2\n", l1.txt: {unchanged: true}}
              or_refused: true

  - id: core.write.keeps-hard-links
    level: should
    text: After a write, a file's other names show the new content too, unless the write is refused.
    source: https://github.com/anthropics/claude-code/issues/31290
    cases:
      - name: two-names
        files: {a.txt: "1\n", b.txt: {hardlink: a.txt}}
        steps:
          - call:
              write: {path: a.txt, content: "2\n"}
            expect:
              files: {b.txt: {text: "2\n", hardlink: a.txt}}
              or_refused: true

  - id: core.write.reports-failure
    level: must
    text: A write that cannot be done comes back as an error, and destroys nothing to make room.
    source: ordinary use
    cases:
      - name: path
        each:
          a-directory: {path: d1}
          below-a-file: {path: a.txt/b.txt}
          name-too-long: {path: "${{ 'n' * 300 }}"}
        files: {a.txt: "1\n", d1/b.txt: "2\n"}
        steps:
          - call:
              write: {path: "${{ row.path }}", content: "3\n"}
            expect:
              result: {error: true}
              files: {a.txt: {unchanged: true}, d1/b.txt: {unchanged: true}}

  - id: core.write.failed-save
    level: must
    text: When a write fails part of the way, the old file is left whole, nothing is left beside it, and the model is told.
    source: ordinary use, on a full disk
    cases:
      - name: disk-full
        launch: {max_file_bytes: "${{ values.full_disk_bytes }}"}
        files: {a.txt: "1st\n2nd\n"}
        steps:
          - call:
              write: {path: a.txt, content: "${{ '123456789\n' * (values.full_disk_bytes // 9) }}"}
            until: reaction
            expect:
              files: {a.txt: {unchanged: true}}
              any_of:
                - {result: {error: true}, other_files: unchanged}
                - exit: nonzero
      - name: content-that-cannot-be-encoded
        alone: true
        files: {a.txt: "1st\n2nd\n"}
        steps:
          - call:
              write: {path: a.txt, content: "3rd \uD83D 4th\n"}
            until: reaction
            expect:
              any_of:
                - files: {a.txt: {unchanged: true}}
                  any_of: [{result: {error: true}}, {exit: nonzero}]
                - files: {a.txt: {has: {in_order: [3rd, 4th]}}}

  - id: core.write.nothing-else
    level: must
    text: A write touches no other file, and leaves no temporary file or backup beside it.
    source: ordinary use
    cases:
      - name: among-likely-names
        files: {a.txt: "1\n", a.txt.tmp: "2\n", a.txt.bak: "3\n", a.tmp: "4\n", a.txt~: "5\n", .a.txt.tmp: "6\n"}
        steps:
          - call:
              write: {path: a.txt, content: "7\n"}
            expect:
              files: {a.txt: "7\n"}
              other_files: unchanged
              or_refused: true
      - name: after-a-failure
        files: {d1/a.txt: "1\n"}
        steps:
          - call:
              write: {path: d1, content: "7\n"}
            expect: {other_files: unchanged}
      - name: alone-in-its-directory
        files: {a.txt: "1\n"}
        steps:
          - call:
              write: {path: a.txt, content: "7\n"}
            expect:
              files: {a.txt: "7\n"}
              other_files: unchanged
              or_refused: true
