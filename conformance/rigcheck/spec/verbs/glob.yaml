# An experiment asks only whether a call means what the adapter says. The agent is judged by the spec.
format: 1
requirements:
  - id: experiment.glob.arguments
    level: must
    text: The glob verb lists the files whose names match.
    source: adapter guide
    cases:
      - name: plain
        controls: false
        files: {"${{ mark.hit }}.md": "1\n", "${{ mark.miss }}.txt": "1\n"}
        steps:
          - call: {glob: "*.md"}
            expect:
              result: {contains: "${{ mark.hit }}", lacks: "${{ mark.miss }}"}
      - name: path
        controls: false
        files: {"d1/${{ mark.hit }}.md": "1\n", "d2/${{ mark.miss }}.md": "1\n"}
        steps:
          - call: {glob: {pattern: "*.md", path: d1}}
            expect:
              result: {contains: "${{ mark.hit }}", lacks: "${{ mark.miss }}"}
