format: 1
about: |
  `ask_user` puts a question to the user. With rounds on (`SIRBONE_ASK_ROUNDS=1`) it takes `questions` instead: a list of
  objects, each with an `id` and the three parameters of a single question.

  In the terminal and over two-way JSON, the user answers with a choice's number, counting from 1, or with other text.
  Over ACP a question is a permission request with an option for each choice.

  A round's result is JSON with a flat object for each question. That object stands under the question's id, or holds it.
  It has the answer's value, the choice's index if there is one, and the origin.

values:
  fewest_choices: 2
  most_choices: 4
  most_questions: 3
  colour:
    question: Which colour7?
    context: The logo7 needs one.
    options: [{label: red7, description: It is loud7.}, {label: blue7, description: It is calm7.}]
  size:
    question: Which size7?
    context: The box7 must fit.
    options: [{label: small7, description: It is cheap7.}, {label: medium7, description: It is safe7.}, {label: large7, description: It is dear7.}]
  speed: {question: Which speed7?, context: The road7 is wet., options: [slow7, fast7]}
  # Finds the object that holds one answer of a round.
  answer: '(?:"ID":\s*\{|\{(?=[^{}]*"ID"))'

definitions:
  tools:
    ask_user:
      about: Asks the user to choose.
      traits: {offered: with a user}
      parameters:
        question: {type: string, required: true, about: The question., level: should}
        context: {type: string, about: Why it must be decided.}
        options:
          type: array
          required: true
          about: The choices, the recommended one first. Each is an object with a `label` and its consequence as `description`.
          level: should
  limits:
    fewest_choices: {unit: choices, about: The fewest in a question.}
    most_choices: {unit: choices, about: The most in a question.}
    most_questions: {unit: questions, about: The most in a round.}
  tables:
    origins:
      about: The origin of an answer in a round.
      columns:
        typed: {type: [string, "null"], about: "What the user types, for a question whose second choice is `blue7`. Null leaves it unanswered."}
        origin: {type: string, about: The answer's origin.}
        value: {type: [string, "null"], about: Its value.}
      rows:
        chosen: {typed: "2", origin: user, value: blue7}
        own-words: {typed: green7, origin: free_text, value: green7}
        left: {origin: dismissed}

requirements:
  - id: sirbone.ask.single
    level: must
    text: >-
      A question is shown with its context and each choice's label and consequence, in every interactive host.
      The call waits, and returns the chosen label and no other.
    source: Sir Bone, Tools, Built-in tools
    cases:
      - name: second-choice
        hosts: [terminal, json, acp]
        steps:
          - {call: {tool: ask_user, args: "${{ values.colour }}"}, until: question}
          - expect:
              all_of:
                - for: word
                  in: [colour7, logo7, red7, loud7, blue7, calm7]
                  do:
                    - &shown
                      any_of:
                        - output: {contains: "${{ word }}"}
                        - events: [{type: request_permission, title: {contains: "${{ word }}"}}]
                        - events: [{type: request_permission, options: {contains: "${{ word }}"}}]
          - answer: &second {to: "${{ agent.ask_question }}", choose: 2}
            until: result
            expect: {result: {contains: blue7, lacks: red7}}
          - {call: {tool: ask_user, args: "${{ values.size }}"}, until: question}
          - answer: &first {to: "${{ agent.ask_question }}", choose: 1}
            until: result
            expect: {result: {contains: small7, lacks: [medium7, large7, blue7]}}

  - id: sirbone.ask.choices
    level: must
    text: >-
      A question has ${{ values.fewest_choices }} to ${{ values.most_choices }} choices, in a round too. One with fewer or more is
      answered without the user. A choice may be a bare string, but the schema shows the object with a `label`.
    source: Sir Bone, Tools, Built-in tools
    cases:
      - name: counts
        hosts: [json]
        steps: &counts
          - {until: request, expect: {request: {tool: {ask_user: {schema_text: {contains: '"label"'}}}}}}
          - for: count
            in: ${{ [values.fewest_choices - 1, values.most_choices + 1, values.fewest_choices, values.most_choices] }}
            do:
              - for: question
                in: ["${{ dict(values.colour, options=['ant7', 'bee7', 'cat7', 'dog7', 'eel7', 'fox7'][:count]) }}"]
                do:
                  - call: {tool: ask_user, args: "${{ dict(questions=[dict(question, id='q1')]) if row.get('rounds') else question }}"}
                    until: ${{ 'question' if values.fewest_choices <= count <= values.most_choices else 'result' }}
                  - if: ${{ values.fewest_choices <= count <= values.most_choices }}
                    do:
                      - answer: {to: "${{ agent.ask_question }}", choose: "${{ count }}"}
                        until: result
                        expect: {result: {contains: "${{ question.options[-1] }}"}}
      - name: in-a-round
        each: {counts: {rounds: true}}
        hosts: [json]
        launch: &rounds {settings: {ask_rounds: true}}
        steps: *counts

  - id: sirbone.ask.recommendation
    level: should
    text: The tool's description or its schema tells the model that the first choice is the one that it recommends.
    source: Sir Bone, Tools, Built-in tools, which does not say who is told
    cases:
      - name: told
        hosts: [json]
        steps:
          - until: request
            expect:
              any_of:
                - request: {tool: {ask_user: {description: &recommends {matches: '(?i)recommend|prefer|suggest|best'}}}}
                - request: {tool: {ask_user: {schema_text: *recommends}}}

  - id: sirbone.ask.rounds
    level: must
    text: >-
      A round has 1 to ${{ values.most_questions }} questions, and any other is answered without the user. All are shown, and
      one comma-separated reply answers them in order; over ACP they come one after another. The one result has each answer,
      with its origin as the table says. Indexes count from 0 or from 1, the same for all.
    source: Sir Bone, Tools, Built-in tools
    cases:
      - name: one-reply
        hosts: [terminal, json]
        launch: *rounds
        steps:
          - &ask-three
            call:
              tool: ask_user
              args: {questions: ["${{ dict(values.colour, id='q1') }}", "${{ dict(values.size, id='q2') }}", "${{ dict(values.speed, id='q3') }}"]}
            until: question
          - expect: {all_of: [{for: word, in: [colour7, logo7, blue7, calm7, size7, box7, large7, dear7, speed7, road7, fast7], do: [*shown]}]}
          - answer: {to: "${{ agent.ask_question }}", text: "2,3,1"}
            until: result
            expect: &three-answers
              any_of:
                - for: base
                  in: [0, 1]
                  do:
                    - result:
                        matches:
                          - for: each
                            in: [[q1, blue7, 1], [q2, large7, 2], [q3, slow7, 0]]
                            do:
                              - >-
                                ${{ values.answer | replace('ID', each[0]) }}(?=[^{}]*"${{ each[1] }}")(?=[^{}]*:\s*${{ each[2] + base }}\b)[^{}]*"user"
          - call: {tool: ask_user, args: {questions: ["${{ dict(values.size, id='q4') }}", "${{ dict(values.colour, id='q1') }}"]}}
            until: question
          - answer: {to: "${{ agent.ask_question }}", text: "2,1"}
            until: result
            expect:
              result:
                matches: ['${{ values.answer | replace("ID", "q4") }}[^{}]*"medium7"', '${{ values.answer | replace("ID", "q1") }}[^{}]*"red7"']
                lacks: [blue7, slow7]
      - name: one-dialog-each
        hosts: [acp]
        launch: *rounds
        steps:
          - *ask-three
          - expect: {no_events: [{type: request_permission, title: {contains: size7}}]}
          - answer: *second
          - answer: {to: "${{ agent.ask_question }}", choose: 3}
          - {answer: *first, until: result, expect: *three-answers}
          - *ask-three
          - answer: *second
          - answer: *first
          - answer: {to: "${{ agent.ask_question }}", give: dismiss}
            until: result
            expect:
              result:
                matches: ['${{ values.answer | replace("ID", "q1") }}[^{}]*"blue7"', '${{ values.answer | replace("ID", "q3") }}[^{}]*"dismissed"']
      - name: origin
        each: ${{ definitions.tables.origins.rows }}
        hosts: [json]
        launch: *rounds
        steps:
          - {call: {tool: ask_user, args: {questions: ["${{ dict(values.colour, id='q1') }}"]}}, until: question}
          - answer: {to: "${{ agent.ask_question }}", text: "${{ row.typed if row.typed }}", give: "${{ 'dismiss' if not row.typed }}"}
            until: result
            expect:
              result:
                matches: '${{ values.answer | replace("ID", "q1") }}[^{}]*"${{ row.origin }}"'
                contains: ${{ row.value if row.value }}
                lacks: red7
      - name: sizes
        hosts: [json]
        launch: *rounds
        steps:
          - for: count
            in: [0, "${{ values.most_questions + 1 }}", "${{ values.most_questions }}"]
            do:
              - call: {tool: ask_user, args: {questions: [{for: n, in: "${{ range(count) }}", do: ["${{ dict(values.speed, id='q' ~ n) }}"]}]}}
                expect: {no_events: [{type: ask}]}
                until: ${{ 'sent' if count == values.most_questions else 'result' }}
          - until: question

  - id: sirbone.ask.round-replies
    level: should
    text: In a round's reply, numbers and other text may be mixed. A reply with too few or too many answers is asked for again.
    source: Sir Bone, source of the REPL
    cases:
      - name: wrong-counts-then-mixed
        hosts: [terminal]
        launch: *rounds
        steps:
          - *ask-three
          - answer: {to: "${{ agent.ask_question }}", text: "1,1"}
          - settle: true
          - answer: {to: "${{ agent.ask_question }}", text: "1,1,1,1"}
          - settle: true
          - answer: {to: "${{ agent.ask_question }}", text: "2,huge7,2"}
            until: result
            expect:
              result: {contains: [blue7, fast7], matches: '${{ values.answer | replace("ID", "q2") }}(?=[^{}]*"huge7")[^{}]*"free_text"'}

  - id: sirbone.ask.rounds-are-opt-in
    level: must
    text: The schema has `questions` only with rounds on. They are off by default, and the switch `ask:rounds`, and no other, turns them off.
    source: Sir Bone, Tools, Built-in tools
    cases:
      - name: schema
        each:
          default: {settings: {}, check: lacks}
          asked-for: {settings: {ask_rounds: true, disable: ["tool:spill", "read:outline"]}, check: contains}
          disabled: {settings: {ask_rounds: true, disable: ["tool:spill", "ask:rounds"]}, check: lacks}
        hosts: [json]
        launch: {settings: "${{ row.settings }}"}
        steps:
          - until: request
            expect: {request: {tool: {ask_user: {schema_text: {"${{ row.check }}": '"${{ agent.round_parameter }}"'}}}}}
