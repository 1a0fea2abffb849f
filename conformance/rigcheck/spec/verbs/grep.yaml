# An experiment asks only whether a call means what the adapter says. The agent is judged by the spec.
format: 1
requirements:
  - id: experiment.grep.arguments
    level: must
    text: The grep verb names the files that hold a text.
    source: adapter guide
    cases:
      - name: plain
        controls: false
        files: {"${{ mark.hit }}.txt": "1st\n${{ mark.text }}\n", "${{ mark.miss }}.txt": "1st\n"}
        steps:
          - call: {grep: "${{ mark.text }}"}
            expect:
              result: {contains: "${{ mark.hit }}", lacks: "${{ mark.miss }}"}
      - name: path
        controls: false
        files: {"d1/${{ mark.hit }}.txt": "${{ mark.text }}\n", "d2/${{ mark.miss }}.txt": "${{ mark.text }}\n"}
        steps:
          - call: {grep: {pattern: "${{ mark.text }}", path: d1}}
            expect:
              result: {contains: "${{ mark.hit }}", lacks: "${{ mark.miss }}"}
