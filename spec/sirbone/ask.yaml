format: 1
values:
  question:
    question: Which colour7?
    context: The logo7 needs one.
    options: [{label: red7, description: It is loud7.}, {label: blue7, description: It is calm7.}]
  second: {id: q2, question: Which size7?, context: It must fit., options: [small7, medium7, large7]}

requirements:
  - id: sirbone.ask.single
    level: must
    text: A question is shown with its context and each choice's label and consequence. The call returns the chosen label.
    source: Sir Bone, Tools, Built-in tools
    cases:
      - name: second-choice
        hosts: [terminal, json, acp]
        steps:
          - &ask {call: {tool: ask_user, args: "${{ values.question }}"}, until: question}
          - expect:
              any_of:
                - output: {in_order: [logo7, red7, loud7, blue7, calm7]}
                - events: [{title: {contains: logo7}, options: {contains: calm7}}]
          - answer: &second {to: "${{ agent.ask_question }}", choose: 2}
            until: result
            expect: {result: {contains: blue7, lacks: red7}}

  - id: sirbone.ask.choices
    level: must
    text: A question needs two to four choices. Bare strings are accepted, but the schema shows the form with a description.
    source: Sir Bone, Tools, Built-in tools
    cases:
      - name: counts
        hosts: [json]
        steps:
          - for: options
            in: [[a], [a, b, c, d, e]]
            do:
              - call: {tool: ask_user, args: "${{ dict(values.question, options=options) }}"}
                expect: {result: {matches: '\w'}, no_events: [{type: ask}]}
          - {call: {tool: ask_user, args: "${{ dict(values.question, options=['a7', 'b7', 'c7', 'd7']) }}"}, until: question}
          - answer: {to: "${{ agent.ask_question }}", choose: 4}
            until: result
            expect:
              result: {contains: d7}
              request: {tool: {ask_user: {schema_text: {contains: ['"label"', '"description"']}}}}

  - id: sirbone.ask.rounds
    level: must
    text: >-
      With rounds on, one call holds up to three questions. They are answered with one comma-separated reply, or over ACP one
      after another. Each answer comes back under its id, with its value, index and origin.
    source: Sir Bone, Tools, Built-in tools
    cases:
      - name: one-reply
        hosts: [terminal, json]
        launch: &rounds {settings: {ask_rounds: true}}
        steps:
          - &ask-round
            call: {tool: ask_user, args: {questions: ["${{ dict(values.question, id='q1') }}", "${{ values.second }}"]}}
            until: question
          - answer: {to: "${{ agent.ask_question }}", text: "2,huge7"}
            until: result
            expect:
              result: {matches: ['"q1": ?\{(?=[^}]*"blue7")(?=[^}]*"index": ?1)[^}]*"user"', '"q2": ?\{(?=[^}]*"huge7")[^}]*"free_text"']}
          - call: {tool: ask_user, args: {questions: [{for: n, in: [1, 2, 3, 4], do: ["${{ dict(values.second, id='q' ~ n) }}"]}]}}
            expect: {result: {lacks: small7}}
      - name: one-dialog-each
        hosts: [acp]
        launch: *rounds
        steps:
          - *ask-round
          - answer: *second
          - answer: {to: "${{ agent.ask_question }}", give: dismiss}
            until: result
            expect: {result: {matches: ['"q1": ?\{[^}]*"blue7"', '"q2": ?\{[^}]*"dismissed"']}}

  - id: sirbone.ask.rounds-are-opt-in
    level: must
    text: Rounds are off by default, and `ask:rounds` switches them off even when they were asked for.
    source: Sir Bone, Tools, Built-in tools
    cases:
      - name: schema
        each:
          default: {settings: {}, check: lacks}
          asked-for: {settings: {ask_rounds: true}, check: contains}
          disabled: {settings: {ask_rounds: true, disable: ["ask:rounds"]}, check: lacks}
        hosts: [json]
        launch: {settings: "${{ row.settings }}"}
        steps:
          - until: request
            expect: {request: {tool: {ask_user: {schema_text: {"${{ row.check }}": '"questions"'}}}}}
