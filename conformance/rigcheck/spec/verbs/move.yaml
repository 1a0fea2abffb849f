# An experiment asks only whether a call means what the adapter says. The agent is judged by the spec.
format: 1
requirements:
  - id: experiment.move.arguments
    level: must
    text: The move verb gives a file another name.
    source: adapter guide
    cases:
      - name: plain
        controls: false
        files: {a.txt: "1\n"}
        steps:
          - call: {move: {path: a.txt, destination: b.txt}}
            expect:
              files: {a.txt: {absent: true}, b.txt: "1\n"}
