# An experiment asks only whether a call means what the adapter says. The agent is judged by the spec.
format: 1
requirements:
  - id: experiment.delegate.arguments
    level: must
    text: The delegate verb starts a conversation that is given the task, and is answered.
    source: adapter guide
    cases:
      - name: plain
        controls: false
        steps:
          - {call: {delegate: "Report on ${{ mark.task }}."}, until: sent}
          - {subagent: task, say: It is done., until: sent}
          - {until: result, expect: {result: {matches: "."}}}
