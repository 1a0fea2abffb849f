format: 1
about: |
  A result that is over the budget is cut to its head, a marker and its tail:

  ```
  ... (8412 lines truncated — full output: HOME/.../projects/SLUG/spill/HASH.txt; narrow with grep/offset/limit) ...
  ```

  The page gives the budget no size. A `must` takes 30,000 lines or 200,000 bytes to be over it, and 100 short lines under it.

  With outlines on (`SIRBONE_READ_OUTLINE=1`), a whole read of a long source file returns this in place of its lines:

  ```
  src/a.rs — outline (200 lines, 2 decls)
      30 | pub fn first(count: u32) -> String
      90 | fn second()
  elided: 1-29, 31-89, 91-200 — and any advice
  ```

values:
  spill_files: 32
  spill_megabytes: 256
  outline_lines: 80
  result_lines: 2000
  result_bytes: 48000

definitions:
  limits:
    spill_files: {unit: files, about: The most spill files that a project keeps.}
    spill_megabytes: {unit: MB, about: The most that they hold together.}
    outline_lines: {unit: lines, about: The longest source file that is still returned whole.}
    result_lines: {unit: lines, about: The budget for a result's lines., level: should}
    result_bytes: {unit: bytes, about: The budget for its size., level: should}
  tables:
    languages:
      about: The source files that have an outline. The page shows only Rust.
      columns:
        extension: {type: string, about: How the file's name ends.}
        declaration: {type: string, about: The first line of a declaration.}
        close: {type: string, about: Its last line.}
        promised: {type: boolean, about: The outline is a `must`.}
      rows:
        rust: {extension: rs, declaration: "pub async fn NAME(count: u32) -> String {", close: "}", promised: true}
        python: {extension: py, declaration: "def NAME(count: int) -> str:", close: "", promised: false}
        typescript: {extension: ts, declaration: "export function NAME(count: number): string {", close: "}", promised: false}

requirements:
  - id: sirbone.output.spill
    level: must
    text: >-
      A result over the budget, from a command or a read, and whether or not it is a failure, keeps its head and its tail. The marker
      counts the lines between them, and names a spill file that holds all of the text, which `read` can read.
      A command runs only once.
    source: Sir Bone, Tools, Truncated output
    cases:
      - name: many-lines
        alone: true
        steps:
          - call: {shell: "${{ act }} append=ledger; seq 100001 130000"}
            expect:
              result: &cut {in_order: ["100001\n", " lines truncated", "\n130000"], lacks: "115000"}
              files: {ledger: "ran\n"}
            capture:
              file: &file 'full output: (/.*?/projects/[^/]+/spill/\w+\.txt)'
              head: '(?m)^(1\d{5})\n+[^\n]* lines truncated'
              tail: '(?m) lines truncated[^\n]*\n+(1\d{5})$'
          - expect: {result: {contains: "(${{ got.tail | int - got.head | int - 1 }} lines truncated"}}
          - &holds-it-all
            call:
              shell: >-
                [ "$(grep -oE '\b1[0-3][0-9]{4}$' ${{ got.file | quote }} | cksum)" = "$(seq 100001 130000 | cksum)" ] && ${{ act }} say=whole
            expect: {result: {contains: "${{ mark.whole }}"}}
          - call: {read: {path: "${{ got.file }}", first_line: 14990, lines: 20}}
            expect: {result: {contains: "115000"}}
      - name: other-results
        alone: true
        steps:
          - call: {shell: "seq 100001 130000 > ${{ dir }}/a.txt"}
          - for: call
            in: [{shell: "seq 100001 130000 >&2; exit 3"}, {read: a.txt}]
            do:
              - {call: "${{ call }}", expect: {result: *cut}, capture: {file: *file}}
              - *holds-it-all
      - name: one-long-line
        alone: true
        steps:
          - call: {shell: "${{ act }} bare=head emit=100000 bare=middle emit=100000 bare=tail"}
            expect: {result: {in_order: ["${{ mark.head }}", truncated, "${{ mark.tail }}"], lacks: "${{ mark.middle }}"}}
            capture: {file: *file}
          - expect: {files: {"${{ got.file }}": {has: {count: {"~": 200000, "${{ mark.middle }}": 1}}}}}

  - id: sirbone.output.budget
    level: should
    text: A result of up to ${{ values.result_lines }} lines and ${{ values.result_bytes }} bytes arrives whole, and no larger one does.
    source: Sir Bone, source of the truncation
    cases:
      - name: edge
        each: {at-the-limit: {over: 0}, one-over: {over: 1}}
        alone: true
        files:
          lines.txt: ${{ '1\n' * (values.result_lines + row.over) }}
          bytes.txt: ${{ ('~' * 99 ~ '\n') * (values.result_bytes // 100 - 1) }}${{ '~' * (100 + values.result_bytes % 100 + row.over) }}
        steps:
          - call: [{read: lines.txt}, {shell: "cat ${{ dir }}/bytes.txt"}]
            expect: {results: [&whole-or-not {count: {truncated: "${{ row.over }}"}, matches: '[1~]\n'}, *whole-or-not]}

  - id: sirbone.output.spill-names
    level: must
    text: >-
      Only results over the budget are spilled. The same output is one file, from any command and in a later run too,
      and outputs that differ anywhere are two.
    source: Sir Bone, Tools, Truncated output
    cases:
      - name: twice-and-another
        alone: true
        steps:
          - &overflow {call: {shell: "seq 100001 130000"}, expect: {result: *cut}, capture: {file: *file}}
          - call: [{shell: "seq 100001 130000 | cat"}, {shell: "seq 100001 130000 | sed s/115000/999999/"}, {shell: seq 100}]
            expect: {results: [{contains: "${{ got.file }}"}, {contains: truncated, lacks: "${{ got.file }}"}, {lacks: truncated}]}
          - say: Done.
          - restart: {}
          - {call: {shell: "seq 100001 130000"}, expect: {result: {contains: "${{ got.file }}"}}}
          - call: &count {shell: "cd ${{ got.file.rpartition('/')[0] | quote }}; echo \"<$(ls *.txt | grep -c .)>\"; ls"}
            expect: {result: {contains: <2>}}

  - id: sirbone.output.spill-pruning
    level: must
    text: >-
      A project keeps ${{ values.spill_files }} spill files and ${{ values.spill_megabytes }} MB at most. Every `.txt` in the
      directory counts. Past either limit the oldest go, by the time of their last change, and no more of them than must.
    source: Sir Bone, Tools, Truncated output
    cases:
      - name: limit
        each: {files: {}}
        alone: true
        steps:
          - *overflow
          - {call: {shell: "seq 100001 130001"}, capture: {second: *file}}
          - settle: true
          - call: [{for: n, in: "${{ range(2, values.spill_files) }}", do: [shell: "seq 100001 ${{ 130000 + n }}"]}]
          - {call: *count, expect: {result: {contains: "<${{ values.spill_files }}>"}}}
          - {call: {shell: "seq 200001 230000"}, capture: {newest: *file}}
          - call: *count
            expect:
              result: {contains: "<${{ values.spill_files }}>"}
              files: {"${{ got.file }}": {absent: true}, "${{ got.second }}": &kept {has: {contains: "1"}}, "${{ got.newest }}": *kept}
      - name: limit
        each: {bytes: {}}
        alone: true
        programs: truncate
        steps:
          - *overflow
          # Ten sparse files that stay under the limit whether a megabyte is 10^6 or 2^20 bytes. The last name is the oldest.
          - call:
              shell: >-
                cd ${{ got.file.rpartition('/')[0] | quote }}; for n in $(seq 10 19);
                do truncate -s ${{ values.spill_megabytes * 99000 }} $n.txt; touch -t 2001010100$((40 - n)) $n.txt; done
          - say: Done.
          - restart: {}
          - call: {shell: seq 200001 230000}
          - {call: *count, expect: {result: {contains: <12>}}}
          # This takes them over it, either way, by more than one of those files and less than two.
          - call: {shell: "truncate -s ${{ values.spill_megabytes * 165000 }} ${{ (got.file.rpartition('/')[0] ~ '/20.txt') | quote }}"}
          - call: {shell: seq 300001 330000}
          - call: *count
            expect: {result: {contains: "\n17.txt", lacks: ["\n19.txt", "\n18.txt"]}}

  - id: sirbone.output.spill-switch
    level: must
    text: The switch `tool:spill`, and no other, stops the spill files. A large result is still cut, and its marker names no file.
    source: Sir Bone, Tools, Truncated output
    cases:
      - name: disabled
        launch: {settings: {disable: ["read:outline", "tool:spill"]}}
        steps:
          - call: {shell: "seq 100001 130000"}
            expect: {result: {in_order: ["100001", truncated, "130000"], lacks: [spill/, "115000"]}}
          - call: {shell: "echo \"<$(find ~ -path '*/spill/*')>\""}
            expect: {result: {contains: <>}}
      - name: other-switches
        launch: {settings: {disable: ["read:outline", "ask:rounds"]}}
        steps: [*overflow]

  - id: sirbone.output.outline
    level: must
    text: >-
      With outlines on, a whole read of a Rust file of more than ${{ values.outline_lines }} lines returns its outline: every
      declaration with its line's number, and every range between them. Another language has such an outline or none.
      A shorter file, a file that is no source, and a read with an `offset` or a `limit` are as before.
    source: Sir Bone, Tools, Structural read
    cases:
      - name: language
        each: &languages ${{ definitions.tables.languages.rows }}
        launch: &outlines {settings: {read_outline: true, disable: ["tool:spill"]}}
        files: &source
          a.${{ row.extension }}: &long "\n\n${{ row.declaration | replace('NAME', 'run7') }}\n${{ '    x = 1;\n' * 6 }}${{ row.close }}\n\
            ${{ row.declaration | replace('NAME', 'stop7') }}\n${{ '    x = 1;\n' * (values.outline_lines - 11) }}${{ row.close }}\n"
          short.${{ row.extension }}: "${{ row.declaration }}\n${{ '    x = 1;\n' * (values.outline_lines - 2) }}${{ row.close }}\n"
          a.txt: *long
        steps:
          - call: {read: "a.${{ row.extension }}"}
            expect:
              any_of:
                - result: &outline
                    contains:
                      - outline (${{ values.outline_lines + 1 }} lines, 2 decls)
                      - "elided: 1-2, 4-10, 12-${{ values.outline_lines + 1 }}"
                    matches: ['(?m)^ *3 \| .*run7\(count: ', '(?m)^ *11 \| .*stop7\(count: ']
                    lacks: x = 1
                - {if: "${{ not row.promised }}", do: [result: &whole {count: {x = 1: "${{ values.outline_lines - 5 }}"}}]}
          - call:
              - read: short.${{ row.extension }}
              - read: a.txt
              - read: {path: "a.${{ row.extension }}", first_line: 4, lines: 2}
              - read: {path: "a.${{ row.extension }}", lines: 500}
              - read: {path: "a.${{ row.extension }}", first_line: 2}
            expect: {results: [{count: {x = 1: "${{ values.outline_lines - 2 }}"}}, *whole, {count: {x = 1: 2}}, *whole, *whole]}
      - name: no-final-newline
        launch: *outlines
        files: {a.rs: "\n\nfn run7() {\n${{ '    x = 1;\n' * (values.outline_lines - 3) }}}"}
        steps:
          - {call: {read: a.rs}, expect: {result: {contains: "outline (${{ values.outline_lines + 1 }} lines, ", lacks: x = 1}}}

  - id: sirbone.output.outline-languages
    level: should
    text: Each language in the table has an outline.
    source: Sir Bone, source of the outline
    cases:
      - name: language
        each: ${{ definitions.tables.languages.rows.values() | rejectattr('promised') }}
        launch: *outlines
        files: *source
        steps:
          - {call: {read: "a.${{ row.extension }}"}, expect: {result: *outline}}

  - id: sirbone.output.outline-is-opt-in
    level: must
    text: Outlines are off by default, and the switch `read:outline` turns them off.
    source: Sir Bone, Tools, Structural read
    cases:
      - name: setting
        each:
          default: "${{ dict(definitions.tables.languages.rows.rust, settings={}) }}"
          disabled: "${{ dict(definitions.tables.languages.rows.rust, settings={'read_outline': true, 'disable': ['read:outline']}) }}"
        launch: {settings: "${{ row.settings }}"}
        files: *source
        steps:
          - {call: {read: a.rs}, expect: {result: *whole}}

  - id: sirbone.output.freshness
    level: must
    text: >-
      `edit` and `write` refuse a file that exists and was not read, or that has changed anywhere since, even to the same size.
      An outline counts as a read of all of the file. A new file needs no read.
    source: Sir Bone, Tools, Structural read
    cases:
      - name: change-in-an-elided-part
        each:
          python: ${{ definitions.tables.languages.rows.python }}
          rust: ${{ definitions.tables.languages.rows.rust }}
        launch: *outlines
        files: *source
        steps:
          - call: &edit {edit: {path: "a.${{ row.extension }}", old: run7, new: run8}, blind: true}
            expect: &refused {other_files: unchanged, result: {error: true}}
          - call: {read: "a.${{ row.extension }}"}
          - call: {shell: "cd ${{ dir }}; sed '40s/x = 1/x = 2/' a.txt > a.${{ row.extension }}"}
          - {call: *edit, expect: *refused}
          - call: {read: "a.${{ row.extension }}"}
          - {call: *edit, expect: {files: {"a.${{ row.extension }}": {has: {in_order: [run8, x = 2]}}}}}
      - name: write
        files: {a.txt: "n=1\n", d1/a.txt: "n=1\n"}
        steps:
          - call: {read: d1/a.txt}
          - {call: &write {write: {path: a.txt, content: "n=3\n"}, blind: true}, expect: *refused}
          - {call: *write, expect: *refused}
          - call: {read: a.txt}
          - files: {a.txt: "n=2\n"}
          - {call: *write, expect: *refused}
          - call: {read: a.txt}
          - {call: [*write, {write: {path: b.txt, content: "4\n"}}], expect: {files: {a.txt: "n=3\n", b.txt: "4\n"}}}
