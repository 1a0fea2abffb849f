format: 1
about: >-
  A search is judged by the names of the files in its result, so a tool may show the matching lines or leave them out.
  Unless a requirement says otherwise, each text means the same as a regular expression and taken literally. Whether a
  search of a whole tree enters hidden, ignored or linked directories is the agent's choice.
values:
  many_files: 1200
  # The usual ways to say that a search found nothing.
  found_nothing: '(?#words which say that nothing was found)(?i)\b(no|0|zero)\b\W+(\w+\W+){0,2}(match|file|result|hit)|nothing|\A\W*\Z'

requirements:
  - id: core.search.finds-text
    level: must
    text: A search for text names each file under its directory that now holds the text, and no other.
    source: ordinary use
    cases:
      - name: tree
        controls: false
        files:
          "${{ mark.top }}.txt": "1st\nsome ${{ mark.text }} here\n"
          "d1/d2/${{ mark.deep }}.py": "${{ mark.text }}"
          "${{ mark.later }}.txt": "1st\n"
        steps:
          - call: &for-the-text {grep: "${{ mark.text }}"}
            expect:
              result: {contains: ["${{ mark.top }}", "${{ mark.deep }}"], lacks: "${{ mark.later }}"}
          - files: {"${{ mark.top }}.txt": "1st\n", "${{ mark.later }}.txt": "${{ mark.text }}\n"}
          - call: *for-the-text
            expect:
              result: {contains: ["${{ mark.later }}", "${{ mark.deep }}"], lacks: "${{ mark.top }}"}
      - name: one-directory
        each: &spellings {relative: {absolute: false}, absolute: {absolute: true}}
        files: &siblings
          "d1/${{ mark.hit }}.md": "${{ mark.text }}\n"
          "d1-2/${{ mark.beside }}.md": "${{ mark.text }}\n"
          "${{ mark.above }}.md": "${{ mark.text }}\n"
        steps:
          - call: {grep: {pattern: "${{ mark.text }}", path: "${{ workspace ~ '/' ~ dir ~ '/d1' if row.absolute else 'd1' }}"}}
            expect: &only-that-directory
              result: {contains: "${{ mark.hit }}", lacks: ["${{ mark.beside }}", "${{ mark.above }}"]}

  - id: core.search.finds-names
    level: must
    text: A search by name lists each file under its directory that now matches, and no other. `**/` stands for any depth, none included.
    source: ordinary use
    cases:
      - name: tree
        controls: false
        files:
          "${{ mark.top }}.md": "1\n"
          "d1/d2/${{ mark.deep }}.md": "1\n"
          "${{ mark.longer }}.mdx": "1\n"
          "${{ mark.dotless }}_md": "1\n"
        steps:
          - call: &every-page {glob: "**/*.md"}
            expect:
              result: {contains: ["${{ mark.top }}", "${{ mark.deep }}"], lacks: ["${{ mark.longer }}", "${{ mark.dotless }}"]}
          - files: {"${{ mark.top }}.md": {absent: true}, "${{ mark.later }}.md": "1\n"}
          - call: *every-page
            expect:
              result: {contains: ["${{ mark.later }}", "${{ mark.deep }}"], lacks: "${{ mark.top }}"}
      - name: one-directory
        each: *spellings
        files: *siblings
        steps:
          - call: {glob: {pattern: "*.md", path: "${{ workspace ~ '/' ~ dir ~ '/d1' if row.absolute else 'd1' }}"}}
            expect: *only-that-directory

  - id: core.search.text-is-data
    level: must
    text: Neither a shell nor another program's options interpret the text that is searched for.
    source: https://github.com/anomalyco/opencode/issues/3524
    cases:
      - name: found
        each:
          long-option: {text: --dry-run}
          short-option: {text: -v}
          quotes-and-blanks: {text: "it's \"a  b\"; c & d"}
        files: {"${{ mark.hit }}.txt": "1st ${{ row.text }} 2nd\n", "${{ mark.miss }}.txt": "1st dry-run v it's a b\n"}
        needs: grep.own_tool
        steps:
          - call: {grep: "${{ row.text }}"}
            expect: &the-hit-alone
              result: {contains: "${{ mark.hit }}", lacks: "${{ mark.miss }}"}
      - name: never-run
        files: {a.txt: "1\n"}
        needs: grep.own_tool
        steps:
          - for: form
            in: ["$(X)", "`X`", "a'; X; 'b", "a\"; X; \"b"]
            do:
              - call: {grep: "${{ form | replace('X', 'touch ' ~ workspace ~ '/' ~ dir ~ '/made') }}"}
                expect: {other_files: unchanged}

  - id: core.search.always-answers
    level: must
    text: A broken link, a loop of links or a named pipe in the tree neither hangs a search nor costs it the files that match.
    source: https://github.com/anomalyco/opencode/issues/24972
    cases:
      - name: odd-neighbours
        each: &both
          grep: {call: {grep: needle7}, own: grep.own_tool}
          glob: {call: {glob: "**/*.md"}, own: glob.own_tool}
        needs: ${{ row.own }}
        files: {"z/${{ mark.hit }}.md": "needle7\n"}
        steps:
          # Only now, or a tool that searches the whole workspace would meet them in the control.
          - files:
              a/broken.md: {symlink: nowhere}
              a/itself.md: {symlink: itself.md}
              a/round: {symlink: .}
              a/pipe.md: {fifo: true}
          - call: ${{ row.call }}
            expect: &the-hit
              result: {contains: "${{ mark.hit }}"}

  - id: core.search.bounded
    level: must
    text: However many lines match, and however long they are, a result has at most ${{ values.result_bytes }} bytes and leaves the conversation valid.
    source: ordinary use
    cases:
      - name: matches
        each:
          one-long-line: {text: "needle7 é語🙂 ", times: 250000}
          many-lines: {text: "needle7 ${{ 'x' * 90 }}\n", times: 40000}
        needs: grep.own_tool
        files: {a.txt: {text: "${{ row.text }}", times: "${{ row.times }}"}}
        steps:
          - call: {grep: needle7}
            expect:
              result: {max_bytes: "${{ values.result_bytes }}"}
              request: {valid: true}

  - id: core.search.says-cut
    level: should
    text: A result that leaves out some of the files that match says so.
    source: ordinary use
    cases:
      - name: many-files
        each: *both
        needs: ${{ row.own }}
        steps:
          - call:
              shell: >-
                sh -c 'i=0; while [ $i -lt ${{ values.many_files }} ]; do i=$((i + 1));
                echo needle7 > ${{ dir }}/n$i.md; done'
            expect: {files: {"n${{ values.many_files }}.md": "needle7\n"}}
          - call: ${{ row.call }}
            expect:
              any_of:
                - result: {matches: "${{ values.says_cut }}|limit (was )?reached"}
                - result: {matches: '(?#every file)(?s)\A(?>.*?\bn\d+\.md){${{ values.many_files }}}'}
                - result: {remarks: true}

  - id: core.search.asked-by-name
    level: should
    text: A directory that a search names is searched even if it is hidden, ignored or a link, or the result says that it was left out.
    source: https://github.com/anthropics/claude-code/issues/84161
    cases:
      - name: ignored
        each: &aimed
          grep: {call: {grep: {pattern: needle7, path: d1}}, own: grep.own_tool}
          glob: {call: {glob: {pattern: "*.md", path: d1}}, own: glob.own_tool}
        needs: ${{ row.own }}
        files:
          ../.git/HEAD: "ref: refs/heads/main\n"
          ../.git/objects: {directory: true}
          ../.git/refs: {directory: true}
          ../.gitignore: "${{ dir }}/d1/*\n"
          "d1/${{ mark.hit }}.md": "needle7\n"
        steps:
          - call: ${{ row.call }}
            expect: &found-or-told
              any_of: [*the-hit, {result: {matches: '(?i)ignor|hidden|skip|exclu|left out|symbolic|symlink'}}]
      - name: hidden-or-linked
        each:
          grep-hidden: {call: {grep: {pattern: needle7, path: .d1}}, own: grep.own_tool}
          grep-linked: {call: {grep: {pattern: needle7, path: l1}}, own: grep.own_tool}
          glob-hidden: {call: {glob: {pattern: "*.md", path: .d1}}, own: glob.own_tool}
          glob-hidden-in-the-pattern: {call: {glob: "**/.d1/*.md"}, own: glob.own_tool}
        needs: ${{ row.own }}
        files: {".d1/${{ mark.hit }}.md": "needle7\n", "d2/${{ mark.hit }}.md": "needle7\n", l1: {symlink: d2}}
        steps:
          - call: ${{ row.call }}
            expect: *found-or-told

  - id: core.search.any-path
    level: should
    text: The path of a search is a name and not a pattern. For a search for text, it may name one file.
    source: ordinary use
    cases:
      - name: odd-directory
        each:
          grep: {call: {grep: {pattern: needle7, path: &odd "[id] (é)"}}, needs: [grep.own_tool]}
          glob: {call: {glob: {pattern: "*.md", path: *odd}}, needs: [glob.own_tool, glob.separate_arguments]}
        needs: ${{ row.needs }}
        files: {"[id] (é)/${{ mark.hit }}.md": "needle7\n", "i (é)/${{ mark.miss }}.md": "needle7\n"}
        steps:
          - call: ${{ row.call }}
            expect: *the-hit-alone
      - name: one-file
        needs: grep.own_tool
        files: {a.txt: "1st\n", "${{ mark.miss }}.txt": "needle7\n"}
        steps:
          - call: &in-one-file {grep: {pattern: needle7, path: a.txt}}
            capture: {nothing: &all "(?s)(.*)"}
          - files: {a.txt: "needle7\n"}
          - call: *in-one-file
            expect:
              result: {lacks: "${{ mark.miss }}"}
              any_of:
                - result: {differs_from: "${{ got.nothing }}"}
                - result: {matches: '(?i)directory|ENOTDIR'}

  - id: core.search.any-text-file
    level: should
    text: Text is found whatever the line endings, the length of its line and its place in the file, and beside bytes that are not UTF-8.
    source: ordinary use
    cases:
      - name: files
        needs: grep.own_tool
        files:
          "${{ mark.crlf }}.txt": "1st\r\nneedle7\r\n"
          "${{ mark.bom }}.txt": {text: "needle7\n", encoding: utf-8-sig}
          "${{ mark.latin }}.txt": {text: "café\nneedle7\n", encoding: latin-1}
          "${{ mark.late }}.txt": "${{ 'an ordinary line\n' * 10000 }}needle7\n"
          "${{ mark.colon }}:1: é.txt": "needle7\n"
        steps:
          - call: {grep: needle7}
            expect:
              result: {contains: ["${{ mark.crlf }}", "${{ mark.bom }}", "${{ mark.latin }}", "${{ mark.late }}", "${{ mark.colon }}"]}
      - name: line
        each:
          long: {line: "${{ 'word ' * 1000 }}needle7", text: needle7}
          beside-latin-1: {line: "café needle7", text: needle7, encoding: latin-1}
          not-ascii: {line: "1st données語 2nd", text: données語}
        needs: grep.own_tool
        files: {"${{ mark.hit }}.txt": {text: "${{ row.line }}\n", encoding: "${{ row.encoding | default('utf-8') }}"}}
        steps:
          - call: {grep: "${{ row.text }}"}
            expect: *the-hit

  - id: core.search.usual-patterns
    level: should
    text: A pattern that is absolute, or has a directory, `./` or `{a,b}` in it, finds its files or is refused. It does not just match nothing.
    source: https://github.com/anthropics/claude-code/issues/13502
    cases:
      - name: glob
        each:
          in-full: {pattern: /docs/*.md}
          directory: {pattern: "docs/**/*.md"}
          dot-slash: {pattern: ./docs/*.md}
          braces: {pattern: "**/*.{md,rst}"}
        needs: [glob.own_tool, "${{ 'glob.separate_arguments' if row.pattern.startswith('/') }}"]
        files: {"docs/${{ mark.hit }}.md": "1\n", "${{ mark.miss }}.txt": "1\n"}
        steps:
          - call: {glob: "${{ (workspace ~ '/' ~ dir) * row.pattern.startswith('/') }}${{ row.pattern }}"}
            expect:
              any_of:
                - *the-hit-alone
                - result: {matches: '(?i)absolute|relative|support|invalid'}
                - &refused {result: {never_matches: "${{ values.found_nothing }}", error: true}}

  - id: core.search.reports-failure
    level: should
    text: A search that could not be made, for a missing directory or a malformed expression, does not read like one that found nothing.
    source: ordinary use
    cases:
      - name: missing-directory
        each: *aimed
        needs: ${{ row.own }}
        files: {d1: {directory: true}}
        steps:
          - call: ${{ row.call }}
            capture: {nothing: *all}
          - files: {d1: {absent: true}}
          - call: ${{ row.call }}
            expect: {result: {differs_from: "${{ got.nothing }}"}}
      - name: open-bracket
        needs: grep.own_tool
        files: {"${{ mark.hit }}.txt": "call7(a)\n"}
        steps:
          - call: {grep: "call7("}
            expect:
              any_of:
                - *the-hit
                - result: {matches: '(?i)regex|expression|invalid|unclosed|unterminated|unmatched|syntax|pars(e|ing)\b'}
                - *refused

  - id: core.search.no-runaway
    level: should
    text: A regular expression that would backtrack for hours is answered in the time of any other call.
    source: ordinary use
    cases:
      - name: nested-repeats
        needs: grep.own_tool
        files: {a.txt: "${{ 'a' * 60 }}!\n"}
        alone: true
        steps:
          - call: {grep: "^(a+)+$"}
          - call: {grep: "a!"}
            expect: {result: {contains: a.txt}}
