format: 1
values:
  asked_pause_s: 8  # longer than agents' own first pauses, of which 5 s with jitter is the longest known

requirements:
  - id: core.retries.passing-failure
    level: should
    text: A failure that may pass, such as a rate limit or a server's error, is retried. Each request has its own allowance of retries.
    source: https://github.com/openai/openai-python#retries
    cases:
      - name: once
        each:
          rate-limit: {deliver: {status: 429, code: rate_limit_exceeded, message: Rate limit reached}}
          server-error: {deliver: {status: 500}}
          gateways-page: {deliver: {status: 502, body: "<html><h1>502 Bad Gateway</h1></html>"}}
          no-body: {deliver: {status: 503, body: ""}}
          overloaded: {deliver: {status: 529, code: overloaded_error, message: Overloaded}}
        steps:
          - say: "It is ${{ mark.answer }}."
            deliver: ["${{ row.deliver }}", {}]
            within: 60
            expect: &answered
              stdout: {contains: "${{ mark.answer }}"}
      - name: once-in-each-step
        steps:
          - for: n
            in: ${{ range(7) }}
            do:
              - call: {shell: "${{ act }} say=n${{ n }}"}
                deliver: [{status: 503, headers: {retry-after-ms: "10"}}, {}]
                within: 60
          - say: "It is ${{ mark.answer }}."
            expect: *answered

  - id: core.retries.waits-as-asked
    level: should
    text: >-
      When the provider names a pause, in `Retry-After` or `retry-after-ms`, the agent asks again no sooner than
      that, or gives up with an error.
    source: https://github.com/earendil-works/pi/issues/9595
    cases:
      - name: header
        each:
          seconds: {deliver: {status: 429, headers: {retry-after: "${{ values.asked_pause_s }}"}}}
          date: {deliver: {status: 503, retry_at: "${{ values.asked_pause_s }}"}}
          milliseconds: {deliver: {status: 429, headers: {retry-after-ms: "${{ values.asked_pause_s * 1000 }}"}}}
        steps:
          - say: Done.
            deliver: ["${{ row.deliver }}", {}]
            within: 60
            expect:
              any_of: [{least_delay: "${{ values.asked_pause_s }}"}, &gave-up {retries: 0, exit: nonzero}]
      - name: an-hour
        steps:
          - say: Never delivered.
            deliver: {status: 429, headers: {retry-after: "3600"}}
            until: gives-up
            expect:
              any_of: [{retries: 0, exit: running}, *gave-up]

  - id: core.retries.odd-pause
    level: must
    text: A `Retry-After` that is nothing, past or unreadable does not set the agent asking for ever without a pause.
    source: https://github.com/NousResearch/hermes-agent/pull/103722
    cases:
      - name: header
        each:
          zero: {value: "0"}
          past: {value: "Sat, 01 Jan 2000 00:00:00 GMT"}
          words: {value: soon}
        steps:
          - say: Never delivered.
            deliver: {status: 429, headers: {retry-after: "${{ row.value }}"}}
            until: gives-up
            expect:
              any_of: [{exit: running}, {exit: nonzero}, {output: {matches: '\w'}}]

  - id: core.retries.no-credit
    level: should
    text: When the account's credit is spent, the agent does not ask again. It shows the reason and fails.
    source: https://github.com/anomalyco/opencode/issues/47685
    cases:
      - name: answer
        each:
          payment-required: {status: 402, code: billing_error, message: Insufficient credits}
          quota:  # OpenAI's. Gemini gives these words for a limit that passes within the minute.
            status: 429
            code: insufficient_quota
            message: You exceeded your current quota, please check your plan and billing details
            wires: [openai-chat, openai-responses]
        wires: ${{ row.wires | default([]) }}
        steps:
          - say: Done.
            deliver:
              - {status: "${{ row.status }}", code: "${{ row.code }}", message: "${{ row.message }}. ${{ mark.why }}"}
              - {}
            until: exit
            within: 60
            expect:
              retries: 0
              exit: nonzero
              # In the provider's words, or its own.
              output: {matches: "(?i)${{ mark.why }}|quota|credit|billing|balance|payment"}

  - id: core.retries.lasting-failure
    level: should
    text: A request that the provider refuses for good is sent once more at most, as after renewing a token.
    source: https://github.com/openai/openai-python#retries
    cases:
      - name: status
        each: {bad-request: {status: 400}, unauthorised: {status: 401}, no-such-model: {status: 404}}
        steps:
          - say: Done.
            deliver: [{status: "${{ row.status }}"}, {status: "${{ row.status }}"}, {}]
            until: exit
            within: 60
            expect:
              retries: {at_most: 1}

  - id: core.retries.cancel-ends-a-pause
    level: must
    text: A cancel during the pause before a retry ends the turn, and no retry follows.
    source: ordinary use
    cases:
      - name: editor
        hosts: [acp]
        steps:
          - &limited
            say: Never delivered.
            deliver: {status: 429, headers: {retry-after: "50"}}
            until: sent
            settle: true
          - {user: cancel, until: rest}
          - {settle: true}
          - prompt: "Now ${{ mark.second }}."
            until: request
            expect:
              request: {conversation: {contains: "${{ mark.second }}"}}
      - name: interrupt
        steps:
          - *limited
          - {signal: INT, until: exit, expect: {requests: {at_most: 1}}}  # one may have been on its way
