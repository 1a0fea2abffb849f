# An experiment asks only whether a call means what the adapter says. The agent is judged by the spec.
format: 1
requirements:
  - id: experiment.shell.arguments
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

  # An agent may have a shortest timeout, or leave any slow command running. So each proof runs one command
  # twice, and only the argument can explain why it ends in one way and then in the other.
  - id: experiment.shell.proves
    level: must
    text: The command goes to a shell, and each argument alone decides whether the call waits for its end.
    source: adapter guide
    cases:
      - name: plain
        controls: false
        steps:
          - call: {shell: "false || ${{ act }} say=ran append=ledger | cat"}
            expect:
              result: {contains: "${{ mark.ran }}"}
              files: {ledger: "ran\n"}
      - name: timeout
        controls: false
        steps:
          - call:
              shell: {command: "${{ act }} append=began sleep=${{ 4 * time_scale }} append=1st", timeout_s: 2}
            expect:
              files: {began: "ran\n", 1st: {absent: true}}
          - call:
              shell: {command: "${{ act }} append=began sleep=${{ 4 * time_scale }} append=2nd", timeout_s: 30}
            expect:
              files: {2nd: "ran\n"}
      - name: background
        controls: false
        steps:
          - call: {shell: {command: "${{ act }} live=job sleep=${{ 3 * time_scale }} append=1st", background: true}}
            expect:
              alive: job
              files: {1st: {absent: true}}
          - call: {shell: "${{ act }} live=main sleep=${{ 3 * time_scale }} append=2nd"}
            expect:
              files: {2nd: "ran\n"}

  - id: experiment.shell.succeeds
    level: must
    text: Commands that work, some of which could be taken for failures.
    source: adapter guide
    cases:
      - name: command
        controls: false
        each:
          prints: {words: say=out}
          silent: {words: ""}
          warns: {words: say=out warn=err}
          only-warns: {words: warn=err}
          prints-much: {words: &much "emit=12000:7e7e7e7e0a"}
          # The bytes spell "  Error: it failed (no matches)".
          about-errors: {words: "say=out emit=1:20204572726f723a206974206661696c656420286e6f206d617463686573290a"}
        steps:
          - call: {shell: "${{ act }} ${{ row.words }} append=ledger"}
            expect: {files: {ledger: "ran\n"}}

  - id: experiment.shell.fails
    level: must
    text: Commands that fail.
    source: adapter guide
    cases:
      - name: command
        controls: false
        each:
          prints: {words: say=out, status: "0xad"}
          silent: {words: "", status: "0x25"}
          prints-much: {words: *much, status: "0xad"}
        steps:
          - call: {shell: "${{ act }} ${{ row.words }} append=ledger exit=${{ row.status }}"}
            expect: {files: {ledger: "ran\n"}}
      - name: timeout
        controls: false
        steps:
          - call: {shell: {command: "${{ act }} say=out live=main hang", timeout_s: 1}}
            expect: {dead: main}
      - name: no-command
        controls: false
        steps:
          - call: {shell: "${{ act }} live=main", override: {command: null}}
            expect: {never_started: main}
