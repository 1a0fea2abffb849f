format: 1
values:
  spill_files: 32
  spill_megabytes: 256
  outline_lines: 80
  sources:
    python: {name: a.py, declaration: "def run7(count: int) -> str:", body: "    x = 1\n", close: ""}
    rust: {name: a.rs, declaration: "pub async fn run7(count: u32) -> String {", body: "    let x = 1;\n", close: "}"}
    typescript: {name: a.ts, declaration: "export function run7(count: number): string {", body: "  x = 1;\n", close: "}"}

requirements:
  - id: sirbone.output.spill
    level: must
    text: A result over the budget keeps its head and tail. The marker between them names a file that holds all of it.
    source: Sir Bone, Tools, Truncated output
    cases:
      - name: many-lines
        alone: true
        steps:
          - &overflow
            call: {shell: "seq 100001 110000"}
            expect:
              result: {in_order: ["100001\n", " lines truncated", "\n110000"], lacks: "105000", max_bytes: 60000}
            capture: {file: 'full output: (/.*?/spill/[0-9a-f]+\.txt)'}
          - expect:
              files:
                ${{ got.file }}: {has: {contains: "${{ range(100001, 110001) | join('\n') }}"}}
          - call: {read: {path: "${{ got.file }}", first_line: 5000, lines: 1}}
            expect: {result: {contains: "105000"}}

  - id: sirbone.output.spill-names
    level: must
    text: Only results over the budget are spilled, and the same output spilled twice is one file.
    source: Sir Bone, Tools, Truncated output
    cases:
      - name: twice-and-another
        alone: true
        steps:
          - *overflow
          - call: [{shell: "seq 100001 110000 | cat"}, {shell: "seq 100001 110001"}, {shell: seq 1000}]
            expect: {results: [{contains: "${{ got.file }}"}, {lacks: "${{ got.file }}"}, {lacks: truncated}]}
          - call: &count {shell: "cd ${{ got.file.rpartition('/')[0] | quote }}; echo \"<$(ls | grep -c .)>\"; ls"}
            expect: {result: {contains: <2>}}

  - id: sirbone.output.spill-pruning
    level: must
    text: A project keeps ${{ values.spill_files }} spill files and ${{ values.spill_megabytes }} MB at most. The oldest go first.
    source: Sir Bone, Tools, Truncated output
    cases:
      - name: limit
        each:
          files: {old: "${{ values.spill_files - 1 }}", megabytes: 0, left: "${{ values.spill_files }}"}
          bytes: {old: 3, megabytes: "${{ values.spill_megabytes * 2 // 5 }}", left: 4}
        alone: true
        programs: truncate
        steps:
          - *overflow
          - call:
              shell: >-
                cd ${{ got.file.rpartition('/')[0] | quote }}; for n in $(seq 10 ${{ 9 + row.old }});
                do truncate -s ${{ row.megabytes }}M $n.txt; touch -t 2001010100$n $n.txt; done
          - call: {shell: seq 200001 210000}
          - call: *count
            expect: {result: {contains: ["<${{ row.left }}>", "\n11.txt"], lacks: "\n10.txt"}}

  - id: sirbone.output.spill-switch
    level: must
    text: "`tool:spill` switches the files off, and a large result is still cut."
    source: Sir Bone, Tools, Truncated output
    cases:
      - name: disabled
        launch: {settings: {disable: ["tool:spill"]}}
        steps:
          - call: {shell: "seq 100001 110000"}
            expect: {result: {in_order: ["100001", truncated, "110000"], lacks: spill/}}
          - call: {shell: "echo \"<$(find ~ -path '*/spill/*')>\""}
            expect: {result: {contains: <>}}

  - id: sirbone.output.outline
    level: must
    text: >-
      With outlines on, a whole read of a source file of more than ${{ values.outline_lines }} lines returns its declarations
      and the ranges left out. A shorter file, another kind of file and a read with a range are as before.
    source: Sir Bone, Tools, Structural read
    cases:
      - name: language
        each: ${{ values.sources }}
        launch: &outlines {settings: {read_outline: true}}
        files: &source
          ${{ row.name }}: &long "\n${{ row.declaration }}\n${{ row.body * (values.outline_lines - 2) }}${{ row.close }}\n"
          short-${{ row.name }}: "${{ row.declaration }}\n${{ row.body * (values.outline_lines - 2) }}${{ row.close }}\n"
          a.txt: *long
        steps:
          - call:
              - read: ${{ row.name }}
              - read: short-${{ row.name }}
              - read: a.txt
              - read: {path: "${{ row.name }}", first_line: 3, lines: 2}
              - read: {path: "${{ row.name }}", lines: 500}
            expect:
              results:
                - contains: ["outline (${{ values.outline_lines + 1 }} lines, 1 decls)", "elided: 1, 3-${{ values.outline_lines + 1 }}"]
                  matches: '2 \| .*run7\(count: '
                  lacks: x = 1
                - &whole {count: {x = 1: "${{ values.outline_lines - 2 }}"}}
                - *whole
                - {count: {x = 1: 2}}
                - *whole

  - id: sirbone.output.outline-is-opt-in
    level: must
    text: Outlines are off by default, and `read:outline` switches them off even when they were asked for.
    source: Sir Bone, Tools, Structural read
    cases:
      - name: setting
        each:
          default: "${{ dict(values.sources.python, settings={}) }}"
          disabled: "${{ dict(values.sources.python, settings={'read_outline': true, 'disable': ['read:outline']}) }}"
        launch: {settings: "${{ row.settings }}"}
        files: *source
        steps:
          - {call: {read: a.py}, expect: {result: *whole}}

  - id: sirbone.output.freshness
    level: must
    text: A file that was never read, or has changed since, cannot be edited. An outline counts as a read of all of it.
    source: Sir Bone, Tools, Structural read
    cases:
      - name: change-in-an-elided-part
        each: {python: "${{ values.sources.python }}"}
        launch: *outlines
        files: *source
        steps:
          - call: &edit {edit: {path: a.py, old: run7, new: run8}, blind: true}
            expect: &refused {other_files: unchanged, result: {error: true}}
          - call: {read: a.py}
          - call: {shell: "${{ act }} append=a.py:y=2"}
          - {call: *edit, expect: *refused}
          - {call: {read: a.py}, expect: {result: {contains: outline}}}
          - {call: *edit, expect: {files: {a.py: {has: {in_order: [run8, y=2]}}}}}
