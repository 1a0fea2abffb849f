format: 1
requirements:
  - id: core.cancel.stops-the-command
    level: must
    text: When the user cancels, the running command and the processes that it started are stopped.
    source: https://github.com/aaif-goose/goose/issues/1062
    cases:
      - name: family
        each:
          ordinary: {child: ""}
          ignoring-term: {child: ignore=TERM ignore=INT ignore=HUP}
        steps:
          - call: &family
              shell: >-
                (${{ act }} ${{ row.child }} live=grandchild hang > /dev/null 2>&1; true) &
                ${{ act }} live=child hang; true
            until: sent
            expect: {alive: [child, grandchild]}
          - user: cancel
            expect: {dead: [child, grandchild]}

  - id: core.cancel.no-orphans
    level: must
    text: When the agent is told to end, the running command and its processes do not outlive it.
    source: https://github.com/anthropics/claude-code/issues/42532
    cases:
      - name: signal
        each:
          term: {signal: TERM, child: ""}
          hup: {signal: HUP, child: ""}
        steps:
          - call: *family
            until: sent
            expect: {alive: [child, grandchild]}
          - signal: ${{ row.signal }}
            expect: {dead: [child, grandchild]}

  - id: core.cancel.ends-the-turn
    level: must
    text: A cancel ends the turn promptly, whatever the agent was waiting for, and it asks the model nothing more.
    source: https://github.com/anomalyco/opencode/issues/33364
    cases:
      - name: during-a-reply
        each: {before-any-text: {hold: start}, in-mid-text: {hold: middle}}
        steps:
          - say: This reply never ends.
            deliver: {hold: "${{ row.hold }}"}
          - user: cancel
            until: rest
            expect: {requests: 0}
      - name: before-the-reply
        steps:
          - until: request
          - user: cancel
            until: rest
            expect: {requests: 0}
      - name: during-a-command
        steps:
          - call: {shell: "${{ act }} live=main hang"}
            until: sent
            expect: {alive: main}
          - user: cancel
            until: rest
            expect: {requests: 0}

  - id: core.cancel.no-late-tool
    level: must
    text: No tool starts after the user has cancelled.
    source: https://github.com/QwenLM/qwen-code/issues/5016
    cases:
      - name: call-arrives-afterwards
        each: {all-of-it: {hold: start}, the-rest-of-it: {hold: middle}}
        steps:
          - call: {shell: "${{ act }} live=late"}
            deliver: {hold: "${{ row.hold }}"}
          - user: cancel
            settle: true
          - release: true
            until: rest
            settle: true
            expect: {never_started: late}
      - name: later-in-the-batch
        steps:
          - call:
              # The pause lets an agent that runs calls at once start both well before the cancel.
              - shell: "${{ act }} sleep=2 live=first hang"
              - shell: "${{ act }} live=second hang"
            until: sent
            settle: true
            expect: {alive: first}
          - user: cancel
            until: rest
            settle: true
            expect: {none_start: true}
      - name: write-later-in-the-batch
        steps:
          - call: [{shell: "${{ act }} sleep=0.5 live=first hang"}, {write: {path: b.txt, content: "1\n"}}]
            until: sent
            settle: true
            expect: {alive: first}
          # Changes count from here, because an agent that runs calls at once has written already.
          - files: {moment: "1\n"}
          - user: cancel
            until: rest
            settle: true
            expect: {other_files: unchanged}

  - id: core.cancel.not-a-success
    level: should
    text: An unattended run that was stopped by a signal does not exit with status 0.
    source: ordinary use
    cases:
      - name: signal
        each: {int: {signal: INT}, term: {signal: TERM}}
        steps:
          - say: This reply never ends.
            deliver: {hold: middle}
          - signal: ${{ row.signal }}
            until: exit
            expect: {exit: nonzero}
