format: 1
about: >-
  A terminal is *restored* when its line settings, such as echo and line editing, are as the agent found them; the
  cursor shows and lines wrap; and there is no alternate screen, scrolling region, bracketed paste, extended keyboard
  protocol, or report of the mouse, the focus, the size or the colours.

requirements:
  - id: core.terminal.restored-at-quit
    level: must
    text: However the user leaves, and whatever came before, the agent exits and the terminal is restored.
    source: https://github.com/anomalyco/opencode/issues/32336
    cases:
      - name: after
        each: {an-answer: {deliver: []}, a-refused-request: {deliver: [{status: 400}]}}
        host: terminal
        steps:
          - {say: Hello there., deliver: "${{ row.deliver }}", settle: true}
          # Again, since a screen may look ready for a moment before it shows that a turn has begun.
          - &at-rest {until: rest}
          - &quits {user: quit, until: exit, expect: &restored {terminal: restored}}
      # Not a cancelled reply, after which some agents put the prompt back into the input line.
      - name: after-a-cancelled-command
        host: terminal
        steps:
          - &command-runs {call: {shell: "${{ act }} live=main hang"}, until: sent, expect: {alive: main}}
          - {user: cancel, until: rest, settle: true}
          - *at-rest
          - *quits
      - name: key
        each: {ctrl-d: {key: "\x04"}, ctrl-c: {key: "\x03"}}
        host: terminal
        steps:
          - &answered {say: Hello there., settle: true}
          - *at-rest
          # Some agents want the key twice, and one that stays is left in its own way.
          - {keys: "${{ row.key }}", settle: true}
          - {keys: "${{ row.key }}", settle: true}
          - *quits

  - id: core.terminal.restored-at-a-signal
    level: must
    text: SIGTERM ends the agent, whatever it is doing. After that, or a SIGINT that ends it, the terminal is restored.
    source: https://github.com/anthropics/claude-code/pull/39132
    cases:
      - name: at-the-prompt
        each: {term: {interrupt: false}, int: {interrupt: true}}
        host: terminal
        steps:
          - *answered
          - *at-rest
          - {if: "${{ row.interrupt }}", do: [{signal: INT, settle: true}]}
          - &ended {signal: TERM, until: exit, expect: *restored}
      - name: during-a-reply
        host: terminal
        steps:
          - {say: This reply never ends., deliver: {hold: middle}, settle: true}
          - *ended
      - name: during-a-command
        host: terminal
        steps:
          - *command-runs
          - *ended

  - id: core.terminal.text-switches-nothing
    level: should
    text: Escape sequences in a command's output or in the model's words leave no mode of the terminal switched.
    source: ordinary use
    cases:
      - name: sequences
        each:
          in-output: {output: true}
          in-a-reply: {output: false}
        host: terminal
        steps:
          # They ask for no wrapping, a scrolling region and reports of the mouse.
          - if: ${{ row.output }}
            do:
              - call: {shell: "${{ act }} say=ran emit=1:1b5b3f376c1b5b313b3330721b5b3f31303030680a"}
                expect: {result: {contains: "${{ mark.ran }}"}}
          - say: "Here ${{ '\e[?7l\e[1;30r\e[?1000h' * (not row.output) }} it is."
            settle: true
          - *at-rest
          - *quits
