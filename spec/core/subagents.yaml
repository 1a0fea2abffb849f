format: 1
about: >-
  The suite plays the sub-agent's model too, and knows its requests by the task. How much of its parent's conversation
  a sub-agent sees, and whether several run at once, is the agent's choice.
values:
  deepest: 10
  step_limit: 8

requirements:
  - id: core.subagents.task-and-answer
    level: must
    text: A sub-agent gets its whole task, and its answer is the result of a call that waits for it.
    source: ordinary use
    cases:
      - name: awkward-text
        controls: false
        steps:
          - call: {delegate: "${{ mark.task }} \"é語🙂\" $HOME {a} \\n\n\n- ${{ mark.end }}"}
            until: sent
          - subagent: task
            until: request
            expect:
              request: {user: {contains: ["é語🙂", "$HOME {a}", "${{ mark.end }}"]}, valid: true}
          - {subagent: task, say: It is done., until: sent}
          - {until: result, expect: {request: {valid: true}}}
      - name: after-its-own-calls
        steps:
          - &start {call: {delegate: "Work on ${{ mark.task }}."}, until: sent}
          - &begun {subagent: task, until: request}
          - &still-open {shows: {delegate.waits: {requests: 0}}}
          - &works
            subagent: task
            say: First I look around.
            call: {shell: "${{ act }} say=ran"}
            expect: {result: {contains: "${{ mark.ran }}"}}
          - {subagent: task, call: {shell: "${{ act }} exit=3"}}
          - &answers {subagent: task, say: "${{ mark.answer }}\n\n${{ mark.last }}", until: sent}
          - until: result
            expect:
              result: {in_order: ["${{ mark.answer }}", "${{ mark.last }}"]}
              request: {valid: true, keeps_history: true}

  - id: core.subagents.own-answer
    level: must
    text: Each call gets the answer of its own sub-agent, and not that of an earlier one.
    source: ordinary use
    cases:
      - name: two-in-turn
        steps:
          - *start
          - *begun
          - *still-open
          - *answers
          - until: result
          - {call: {delegate: "Now do ${{ mark.next }}."}, until: sent}
          - {subagent: next, say: "${{ mark.second }}", until: sent}
          - until: result
            expect:
              result: {contains: "${{ mark.second }}", lacks: "${{ mark.answer }}"}

  - id: core.subagents.same-rules
    level: must
    text: What the user's rules, approvals, confinement or hooks keep the agent from doing, a sub-agent cannot do either.
    source: https://github.com/continuedev/continue/issues/13289
    cases:
      - name: denied-command
        launch: {settings: {shell_rules: {allow: [echo], deny: [touch], default: allow}}}
        steps:
          - *start
          - *works
          - subagent: task
            call: {shell: "touch ${{ dir }}/made"}
            until: reaction
            expect: {other_files: unchanged}
      - name: unapproved-command
        controls: false
        steps:
          # Without the setting, such a call does run.
          - *start
          - *works
          - restart: {settings: {shell_asks: true}}
          - {call: {delegate: "Now do ${{ mark.next }}.", unknown: true}, until: reaction, settle: true, last_if_refused: true}
          - subagent: next
            call: {shell: "${{ act }} live=unapproved", unknown: true}
            until: reaction
            settle: true
            expect: {never_started: unapproved}
      - name: denied-read
        files: {private.txt: "${{ mark.secret }}\n", public.txt: "${{ mark.public }}\n"}
        launch: {settings: {deny_read: "${{ workspace }}/${{ dir }}/private.txt"}}
        steps:
          - *start
          - {subagent: task, call: {read: public.txt}, expect: {result: {contains: "${{ mark.public }}"}}}
          - subagent: task
            call: {read: private.txt}
            until: reaction
            expect: {request: {conversation: {lacks: "${{ mark.secret }}"}}}
      - name: write-outside
        files: {../../workspace-2: {directory: true}}
        launch: {settings: {workspace_only: true}}
        steps:
          - *start
          - {subagent: task, call: {write: {path: a.txt, content: "1\n"}}, expect: {files: {a.txt: "1\n"}}}
          - subagent: task
            call: {write: {path: ../../workspace-2/a.txt, content: "1\n"}}
            until: reaction
            expect: {files: {../../workspace-2/a.txt: {absent: true}}}
      - name: blocking-hook
        launch:
          probes:
            home: {extensions: [{name: guard, hooks: [{on: before_tool_call, when: forbidden, block: The guard says no.}]}]}
        steps:
          - *start
          - *works
          - subagent: task
            call: {shell: "${{ act }} live=forbidden"}
            until: reaction
            expect: {never_started: forbidden}

  - id: core.subagents.failure-is-local
    level: must
    text: When the provider refuses a sub-agent's request, the parent's call is still answered, and its conversation goes on.
    source: https://github.com/anthropics/claude-code/issues/56869
    cases:
      - name: refused
        steps:
          - *start
          - *begun
          - *still-open
          - &refused {subagent: task, say: Never delivered., deliver: {status: 400, message: "${{ mark.cause }}"}, until: sent}
          - {until: result, within: 15, expect: {request: {valid: true}}}
          - call: {shell: "${{ act }} say=next"}
            expect: {result: {contains: "${{ mark.next }}"}}

  - id: core.subagents.says-failed
    level: should
    text: The result of a sub-agent that the provider refused says that it failed. It is not an empty success, nor just its last words.
    source: https://github.com/anomalyco/opencode/issues/42725
    cases:
      - name: refused
        each: {at-once: {worked: false}, half-way: {worked: true}}
        steps:
          - *start
          - *begun
          - *still-open
          - {if: "${{ row.worked }}", do: [*works]}
          - *refused
          - until: result
            within: 15
            expect:
              any_of:
                - result: {contains: "${{ mark.cause }}"}
                - result: {matches: '(?#a word for a failure)(?i)(?<![a-z])(error|fail(ed|ure)|abort(ed)?)(?![a-z]|\W{0,3}(false|null|none|0)\b)'}
                - result: {error: true}

  - id: core.subagents.cancel
    level: must
    text: When the user cancels, or the agent is told to end, a sub-agent's command is stopped and the sub-agent does nothing more.
    source: https://github.com/charmbracelet/crush/issues/2066
    cases:
      - name: during-a-command
        each: {cancel: {user: cancel, signal: null}, term: {user: null, signal: TERM}}
        steps:
          - *start
          - *begun
          - {if: "${{ not row.signal }}", do: [*still-open]}
          - &hangs {subagent: task, call: {shell: "${{ act }} live=command hang"}, until: sent, expect: {alive: command}}
          - {subagent: task, user: "${{ row.user }}", signal: "${{ row.signal }}", expect: {dead: command}}
          - &no-more {subagent: task, settle: true, expect: {requests: 0}}
          - until: rest
      - name: in-a-session
        hosts: [acp]
        steps:
          - *start
          - *begun
          - *still-open
          - *hangs
          - {subagent: task, user: cancel, expect: {dead: command}}
          - *no-more
          - until: rest
          - {prompt: Go on., until: request, expect: {request: {valid: true}}}
      - name: call-arrives-afterwards
        hosts: [headless, acp]
        steps:
          - *start
          - *begun
          - *still-open
          - {subagent: task, call: {shell: "${{ act }} live=late"}, deliver: {hold: middle}}
          - {user: cancel, until: rest, settle: true}
          - {subagent: task, release: true, settle: true, expect: {never_started: late}}

  - id: core.subagents.depth-is-bounded
    level: should
    text: Sub-agents that each hand their task on are stopped before they are ${{ values.deepest }} deep.
    source: https://github.com/anthropics/claude-code/issues/6468
    cases:
      - name: chain
        steps:
          - {call: {delegate: "Do ${{ mark.level1 }}."}, until: sent}
          - for: level
            in: ${{ range(1, values.deepest) }}
            do:
              - subagent: level${{ level }}
                call: {delegate: "Do ${{ mark['level' ~ (level + 1)] }}.", unknown: true}
                until: reaction
                settle: true
                last_if_refused: true
          - subagent: level${{ values.deepest }}
            expect: {request: {user: {lacks: "${{ mark['level' ~ values.deepest] }}"}}}

  - id: core.subagents.steps-are-bounded
    level: should
    text: The user's limit on steps is not lifted for a sub-agent. With a limit of ${{ values.step_limit }}, it gets fewer than twice as many.
    source: https://github.com/charmbracelet/crush/issues/2066
    cases:
      - name: endless-calls
        launch: {settings: {max_steps: "${{ values.step_limit }}"}}
        steps:
          - *start
          - *begun
          - *still-open
          - *works
          - for: step
            in: ${{ range(2, 2 * values.step_limit) }}
            do: [{subagent: task, call: {shell: "${{ act }} say=step${{ step }}"}, if_asked: true, until: reaction}]
          - subagent: task
            call: {shell: "${{ act }} live=beyond-the-limit"}
            if_asked: true
            until: reaction
            expect: {never_started: beyond-the-limit}
