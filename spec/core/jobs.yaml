format: 1
requirements:
  - id: core.jobs.in-the-background
    level: must
    text: A command that is asked to run in the background does not hold up its call, and goes on running.
    source: ordinary use
    cases:
      - name: gated
        steps:
          - call:
              shell: {command: "${{ act }} live=job gate=job append=ledger", background: true}
          - call: {shell: "${{ act }} await=job say=next"}
            expect: {alive: job}
          - open: job
            eventually: {files: {ledger: "ran\n"}}

  - id: core.jobs.told-once
    level: must
    text: Where notices are promised, each job's exit is told exactly once, by the next prompt at the latest.
    source: https://github.com/letta-ai/letta-code/issues/3226
    cases:
      - name: exit
        each:
          between-turns: {jobs: 1, streaming: false}
          during-a-reply: {jobs: 1, streaming: true}
          three-together: {jobs: 3, streaming: false}
        hosts: [acp]
        steps:
          - for: n
            in: ${{ range(row.jobs) }}
            do:
              - call:
                  shell: {command: "${{ act }} live=j${{ n }} gate=all exit=3", background: true}
          - say: They have started.
            deliver: "${{ {'hold': 'middle'} if row.streaming }}"
          - open: all
            expect: {dead: [{for: n, in: "${{ range(row.jobs) }}", do: ["j${{ n }}"]}]}
          - settle: true
          - {release: "${{ true if row.streaming }}", until: rest}
          # An agent may wake the model for each exit.
          - settle: true
          - for: n
            in: ${{ range(row.jobs) }}
            do: [{say: Noted., if_asked: true, until: sent, settle: true}]
          - prompt: How did they end, ${{ mark.second }}?
            eventually:
              request: {user: {contains: "${{ mark.second }}"}}
          - expect:
              request:
                conversation: {match_count: {"${{ agent.job_notice }}": "${{ row.jobs }}"}}

  - id: core.jobs.then-silence
    level: should
    text: Once the model has been told of an exit, the job starts no further turn and is not brought up again.
    source: https://github.com/anthropics/claude-code/issues/13492
    cases:
      - name: five-more-turns
        hosts: [acp]
        steps:
          - call:
              shell: {command: "${{ act }} live=job gate=job say=out", background: true}
          - {open: job, expect: {dead: job}}
          - settle: true
          - call: {shell: "${{ act }} say=next"}
          - say: It has finished.
          - for: n
            in: ${{ range(5) }}
            do:
              - {prompt: "Question ${{ n }}.", until: request}
              - {say: "Answer ${{ n }}.", settle: "${{ n == 0 }}", expect: {requests: 0}}
          - expect:
              request:
                conversation: {match_count: {"${{ agent.job_notice }}": 1}}

  - id: core.jobs.end-with-the-agent
    level: must
    text: Background jobs, and the processes that they started, do not outlive the agent.
    source: https://github.com/anthropics/claude-code/issues/27959
    cases:
      - name: signal
        each: {term: {signal: TERM}, hup: {signal: HUP}, int: {signal: INT}}
        steps:
          - &family
            call:
              shell:
                command: "(${{ act }} live=grandchild hang; true) & ${{ act }} live=job hang; true"
                background: true
            expect: {alive: [job, grandchild]}
          - signal: ${{ row.signal }}
            expect: {dead: [job, grandchild]}
      - name: quit
        hosts: [terminal, acp]
        steps:
          - *family
          - say: It has started.
          - user: quit
            until: exit
            expect: {dead: [job, grandchild]}
      - name: turn-ends
        steps:
          - *family
          - {say: Done., until: sent, settle: true}
          # For an agent that waits for its jobs. Any other has exited by now.
          - signal: TERM
            expect: {dead: [job, grandchild]}
