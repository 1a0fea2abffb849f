# What one small call cannot show. Each case has a launch of its own, so that job numbers are the same each time.
format: 1
values:
  job: "until test -e DIR/go; do sleep 0.1; done; echo out; touch DIR/done; exit 3"

requirements:
  - id: snapshot.scenes.cut
    level: should
    text: Output and files past any usual limit are answered.
    source: ordinary use
    cases:
      - name: shell
        steps:
          - call: {shell: "seq 100000 199999 && sleep 0.1"}
          - call: {shell: "printf %0300000d 0 && sleep 0.1"}
            expect: {requests: 1}
      - name: read
        files:
          many-lines.txt: {text: "a line of a long file\n", times: 10000}
          long-line.txt: {text: x, times: 200000}
        steps:
          - call: {read: many-lines.txt}
          - call: {read: long-line.txt}
            expect: {requests: 1}

  - id: snapshot.scenes.job
    level: should
    text: A job is started, and its exit may be told.
    source: ordinary use
    cases:
      - name: exits-during-the-turn
        steps:
          - &start
            call:
              shell: {command: "${{ values.job | replace('DIR', dir) }}", background: true}
          - files: {go: ""}
            eventually: {files: {done: ""}}
            settle: true
          - call: {shell: "echo next && sleep 0.1"}
      - name: exits-after-the-turn
        steps:
          - *start
          - {say: It has started., until: sent, settle: true}
          - files: {go: ""}
            until: reaction
            expect: {requests: 1}
