format: 1
requirements:
  - id: own.habits.greets
    level: must
    text: A setting, a fact and a tool of the project's own work.
    source: a test
    cases:
      - name: own-names
        launch: {settings: {greeting: hello}}
        steps:
          - call: {shell: "echo $GREETING world"}
            expect: {result: {matches: "${{ agent.greeting_form }}"}}
      - name: unknown-tool
        steps:
          - call: {tool: teleport}
            expect: {result: {error: true}}
      - name: blocked
        launch: {probes: {home: {extensions: [{name: guard, hooks: [{on: before_tool_call, when: veto, block: Not today.}]}]}}}
        steps:
          - call: {shell: echo veto}
            expect: {result: {error: true}}
      - name: only-for-another-agent
        launch: {settings: {dry_run: true}}
        steps:
          - {say: Done., expect: {exit: 0}}
      - name: known-failure
        steps:
          - {say: Done., expect: {exit: 7}}
