# The calls whose results a snapshot holds. Nothing is judged: `requests` only says that an answer came.
format: 1
values:
  files: {a.txt: "one\ntwo\nthree\ntwo\n", empty.txt: "", folder/b.txt: "b\n"}

requirements:
  - id: snapshot.tour.results
    level: should
    text: Each kind of call is answered.
    source: ordinary use
    cases:
      - name: call
        controls: false
        each:
          read: {call: {read: a.txt}}
          read-slice: {call: {read: {path: a.txt, first_line: 2, lines: 2}}}
          read-past-the-end: {call: {read: {path: a.txt, first_line: 99, lines: 2}}}
          read-empty: {call: {read: empty.txt}}
          read-missing: {call: {read: missing.txt}}
          read-directory: {call: {read: folder}}
          write-new: {call: {write: {path: new.txt, content: "new\n"}}}
          write-over: {call: {write: {path: a.txt, content: "new\n"}}}
          edit: {call: {edit: {path: a.txt, old: three, new: four}}}
          edit-all: {call: {edit: {path: a.txt, old: two, new: four, replace_all: true}}}
          edit-no-match: {call: {edit: {path: a.txt, old: seven, new: four}}}
          edit-ambiguous: {call: {edit: {path: a.txt, old: two, new: four}}}
          # The commands linger, since some agents now and then lose the output of a quick one.
          shell: {call: {shell: "echo out && sleep 0.1"}}
          shell-silent: {call: {shell: "true && sleep 0.1"}}
          shell-fails: {call: {shell: "echo err >&2 && sleep 0.1 && exit 3"}}
          shell-times-out: {call: {shell: {command: "true && sleep 600", timeout_s: 1}}}
          missing-argument: {call: {shell: "true", override: {command: null}}}
          unknown-tool: {call: {tool: no_such_tool, unknown: true}}
        files: ${{ values.files }}
        steps:
          - call: ${{ row.call }}
            until: reaction
            expect: {requests: 1}
