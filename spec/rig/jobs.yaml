format: 1
values:
  job_file_bytes: 10000000
  tail_bytes: 2000
  continuations: 5
  all_hosts: [headless, terminal, acp, embedded]
  # When the model hears of an exit that comes within a turn.
  timings:
    during-a-call: {exits_while: a call runs, heard_in: the result}
    during-a-reply-with-a-call: {exits_while: a call streams, heard_in: the result}
    as-the-reply-finishes: {exits_while: the last reply streams, heard_in: a continuation}
  # What each host does when a job exits between turns.
  idle_hosts:
    terminal: {starts_a_turn: true, shows_at_once: false}
    headless: {starts_a_turn: true, shows_at_once: false}
    acp: {starts_a_turn: false, shows_at_once: true}
    embedded: {starts_a_turn: false, shows_at_once: false}
  endings:
    success: {words: exit=0, attributes: 'status="completed" exit-code="0"'}
    failure: {words: exit=0xad, attributes: '.*exit-code="173"'}
    signal: {words: raise=TERM, attributes: '.*(TERM|\b15\b)'}

unspecified:
  - section: Tools, Background jobs
    statement: Whether 10 MB means 10,000,000 or 10,485,760 bytes, and how much of the file is kept at the cut.
    reason: The page gives neither, so the `must` accepts any size up to the larger figure.
  - section: Tools, Background jobs
    statement: Whether the command and the output in a notice are escaped.
    reason: riffer-rig escapes nothing, which lets output pass for a notice. A defect is not a requirement.
  - section: Tools, The six tools
    statement: What `bash_output` does with more new output than one result may hold.
    reason: riffer-rig skips the rest for good, which loses output.

requirements:
  - id: rig.jobs.starts
    level: must
    text: With `run_in_background`, `bash` returns a job id and an output path while the command still runs.
    source: riffer-rig, Tools, Background jobs
    cases:
      - name: two-jobs
        steps:
          - &start-job
            call:
              shell: {command: "${{ act }} live=job gate=job say=out", background: true}
            expect: {alive: job}
            capture: &job {id: "${{ agent.job_id }}", path: "${{ agent.job_path }}"}
          - call:
              shell: {command: "${{ act }} live=other hang", background: true}
            expect:
              alive: [job, other]
              result: {matches: ["${{ agent.job_id }}", "${{ agent.job_path }}"], lacks: ["${{ got.id }}", "${{ got.path }}"]}

  - id: rig.jobs.outlive-the-turn
    level: must
    text: A job keeps running after its call and after its turn, whatever timeout the call gave.
    source: riffer-rig, Tools, Background jobs
    cases:
      - name: next-turn
        hosts: [terminal, embedded]
        steps:
          - *start-job
          - say: Started.
          - prompt: Is it still there?
          - say: It is.
            settle: true
            expect: {alive: job}
      - name: past-its-timeout
        steps:
          - call:
              shell: {command: "${{ act }} live=job hang", background: true, timeout_s: 1}
          - call: {shell: "${{ act }} await=job sleep=1.5"}
            expect: {alive: job}

  - id: rig.jobs.no-input
    level: must
    text: A job's standard input is `/dev/null`.
    source: riffer-rig, Tools, Background jobs
    cases:
      - name: agent-on-a-terminal
        launch: {stdin: terminal}
        steps:
          - call:
              shell: {command: "test /dev/stdin -ef /dev/null && ${{ act }} stdin live=job hang; ${{ act }} live=job", background: true}
            expect: {started: job}
            capture: *job
          - eventually:
              files:
                ${{ got.path }}: {has: {contains: "${{ mark.stdin0 }}"}}

  - id: rig.jobs.output-file
    level: must
    text: Everything that a job writes goes to its output file, as it is written.
    source: riffer-rig, Tools, Background jobs
    cases:
      - name: both-streams
        steps:
          - call:
              shell: {command: "${{ act }} say=one warn=two emit=100000 bare=three hang", background: true}
            capture: *job
          - eventually:
              files:
                ${{ got.path }}: "${{ mark.one }}\n${{ mark.two }}\n${{ '~' * 100000 }}${{ mark.three }}"

  - id: rig.jobs.file-cap
    level: must
    text: Past ${{ values.job_file_bytes }} bytes the output file keeps the newest output, and the job goes on.
    source: riffer-rig, Tools, Background jobs
    cases:
      - name: just-under
        steps:
          - call:
              shell:
                command: "${{ act }} say=first emit=${{ values.job_file_bytes - 1000 }} say=last hang"
                background: true
            capture: *job
          - eventually:
              files:
                ${{ got.path }}:
                  has: {contains: ["${{ mark.first }}", "${{ mark.last }}"], count: {"~": "${{ values.job_file_bytes - 1000 }}"}}
      - name: past-it
        each: {a-little: {times: 1.06}, several-times: {times: 3.5}}
        steps:
          - call:
              shell:
                command: "${{ act }} say=first emit=${{ (values.job_file_bytes * row.times) | int }} say=last live=job hang"
                background: true
            capture: *job
          - eventually:
              alive: job
              files:
                ${{ got.path }}:
                  has:
                    contains: "${{ '~' * values.tail_bytes }}${{ mark.last }}"
                    lacks: "${{ mark.first }}"
                    max_bytes: ${{ (values.job_file_bytes * 1.048576) | int }}

  - id: rig.jobs.cut-file
    level: should
    text: >-
      A write that would take the file past its cap first cuts it to a note and its newer half.
      A reader whose place was dropped goes on from the note.
    source: riffer-rig, source of the job log
    cases:
      - name: one-byte-over
        steps:
          - call:
              shell:
                command: "${{ act }} emit=${{ values.job_file_bytes - 1 }} emit=1:21 gate=more emit=1:3f hang"
                background: true
            capture: *job
          - eventually:
              files:
                ${{ got.path }}: "${{ '~' * (values.job_file_bytes - 1) }}!"
          - open: more
            eventually:
              files:
                ${{ got.path }}: "[earlier output dropped to keep this file under ${{ values.job_file_bytes }} bytes]\n${{ '~' * (values.job_file_bytes // 2 - 1) }}!?"
          - call: {tool: bash_output, args: {job_id: "${{ got.id }}"}}
            expect:
              result: {matches: '\A\[earlier output dropped .*\]\n~~~'}

  - id: rig.jobs.private-file
    level: should
    text: Only its owner can read a job's output file.
    source: riffer-rig, source of the job log
    cases:
      - name: mode
        steps:
          - *start-job
          - expect:
              files:
                ${{ got.path }}: {mode: "600"}

  - id: rig.jobs.notice
    level: must
    text: A notice holds the job's id, its exit status or signal, its duration, its command, its output path and its output.
    source: riffer-rig, Tools, Background jobs
    cases:
      - name: ending
        each: ${{ values.endings }}
        steps:
          - call:
              shell: {command: "exec ${{ act }} live=job gate=job sleep=0.3 say=out ${{ row.words }}", background: true}
            capture: *job
          - &let-it-exit {open: job, expect: {dead: job}}
          - &let-it-notice {settle: true}
          - call: {shell: "${{ act }} say=next"}
            expect:
              result:
                matches: '<background-job id="${{ got.id }}" ${{ row.attributes }}.* duration="(?!0\.[0-2]s)\d\d?\.\ds">\n<command>exec '
                contains: >-
                  say=out ${{ row.words }}</command>

                  <output-path>${{ got.path }}</output-path>

                  <output-tail>

                  ${{ mark.out }}

                  </output-tail>

                  </background-job>
                count: {'status="completed"': "${{ (row.words == 'exit=0') | int }}"}

  - id: rig.jobs.notice-tail
    level: must
    text: A notice holds the last ${{ values.tail_bytes }} bytes of the output, whatever `bash_output` has already returned.
    source: riffer-rig, Tools, Background jobs
    cases:
      - name: output
        each:
          at-the-limit: {words: "emit=${{ values.tail_bytes }}", unit: "~", kept: "${{ values.tail_bytes }}"}
          one-over: {words: "emit=1:21 emit=${{ values.tail_bytes }}", unit: "~", kept: "${{ values.tail_bytes }}"}
          bytes-not-characters: {words: "emit=${{ values.tail_bytes }}:c3a9", unit: é, kept: "${{ values.tail_bytes // 2 }}"}
        steps:
          - call:
              shell: {command: "${{ act }} ${{ row.words }} live=job gate=job", background: true}
            expect: {alive: job}
            capture: *job
          - call: &read-output {tool: bash_output, args: {job_id: "${{ got.id }}"}}
          - *let-it-exit
          - *let-it-notice
          - call: {shell: "${{ act }} say=next"}
            expect:
              result: {contains: "<output-tail>\n${{ row.unit * row.kept }}\n</output-tail>"}

  - id: rig.jobs.heard-within-a-turn
    level: must
    text: >-
      The model hears of an exit during a turn in the next tool result that it reads. If the reply
      is finishing, the turn continues with the notice.
    source: riffer-rig, Tools, Background jobs
    cases:
      - name: exit
        each: ${{ values.timings }}
        hosts: ${{ values.all_hosts }}
        steps:
          - *start-job
          - if: ${{ row.exits_while == 'a call runs' }}
            do:
              - call: {shell: "${{ act }} live=call gate=call say=own"}
                until: sent
                expect: {alive: call}
          - if: ${{ row.exits_while == 'a call streams' }}
            do:
              - {call: {shell: "${{ act }} say=own"}, deliver: {hold: middle}}
          - if: ${{ row.exits_while == 'the last reply streams' }}
            do:
              - {say: I am done., deliver: {hold: middle}}
          - *let-it-exit
          - {settle: true, expect: {requests: 0}}
          - release: ${{ true if row.exits_while != 'a call runs' }}
            open: ${{ 'call' if row.exits_while == 'a call runs' }}
            until: request
            expect: &told-once
              request:
                conversation: {count: {'<background-job id="${{ got.id }}"': 1}}
          - if: ${{ row.heard_in == 'the result' }}
            do:
              - expect:
                  result: {in_order: ["${{ mark.own }}", '<background-job id="${{ got.id }}"']}
          - if: ${{ row.heard_in == 'a continuation' }}
            do:
              - expect: &in-the-user-message
                  request:
                    user: {count: {'<background-job id="${{ got.id }}"': 1}}
      - name: in-any-result
        each: {another-tool: {path: a.txt}, an-error: {path: missing.txt}}
        files: {a.txt: "1\n"}
        steps:
          - call: {read: a.txt}
          - *start-job
          - *let-it-exit
          - *let-it-notice
          - call: {read: "${{ row.path }}"}
            expect:
              result: {contains: '<background-job id="${{ got.id }}"'}

  - id: rig.jobs.continuation-cap
    level: must
    text: >-
      Notices continue a turn ${{ values.continuations }} times at most. A further exit waits for the
      next prompt, which has a fresh allowance.
    source: riffer-rig, Tools, Background jobs
    cases:
      - name: one-more-than-allowed
        hosts: [acp, embedded]
        steps:
          - for: n
            in: ${{ range(values.continuations + 2) }}
            do:
              - call:
                  shell: {command: "${{ act }} live=j${{ n }} gate=j${{ n }} say=j${{ n }}", background: true}
          - for: n
            in: ${{ range(values.continuations + 2) }}
            do:
              - {say: "Reply ${{ n }}.", deliver: {hold: middle}}
              - {open: "j${{ n }}", expect: {dead: "j${{ n }}"}}
              - *let-it-notice
              - if: ${{ n == values.continuations }}
                do:
                  - {release: true, until: rest, settle: true, expect: {requests: 0}}
                  - {prompt: Go on., until: request}
              - if: ${{ n != values.continuations }}
                do:
                  - {release: true, until: request}
              - expect:
                  request:
                    user: {count: {"<background-job ": 1, "${{ mark['j' ~ n] }}": 1}}

  - id: rig.jobs.heard-between-turns
    level: must
    text: >-
      When a job exits between turns, the terminal and headless hosts start a turn for it. ACP shows
      the exit to the client at once. Over ACP and when embedded, the model hears at the next prompt.
    source: riffer-rig, Tools, Background jobs
    cases:
      - name: idle
        hosts: ${{ values.idle_hosts | list }}
        steps:
          - *start-job
          - say: Started.
            until: ${{ 'sent' if host == 'headless' else 'rest' }}
            settle: true
            expect: {requests: 0, exit: running}
          - *let-it-exit
          - if: ${{ values.idle_hosts[host].shows_at_once }}
            do:
              - eventually: {output: {contains: "${{ got.id }}"}}
          - if: ${{ not values.idle_hosts[host].starts_a_turn }}
            do:
              - {settle: true, expect: {requests: 0}}
              - {prompt: "What now, ${{ mark.next }}?", until: request}
              - expect: {request: {user: {contains: "${{ mark.next }}"}}}
          - {until: request, expect: *in-the-user-message}
      - name: the-app-asks-for-a-turn
        hosts: [embedded]
        steps:
          - *start-job
          - say: Started.
          - *let-it-exit
          - *let-it-notice
          - {user: follow_up, until: request, expect: *in-the-user-message}

  - id: rig.jobs.headless-waits
    level: must
    text: A headless run waits for every running job, gives the model a turn for each exit, and then ends.
    source: riffer-rig, Tools, Background jobs
    cases:
      - name: more-jobs-than-continuations
        steps:
          - for: n
            in: &more-than-allowed ${{ range(values.continuations + 2) }}
            do:
              - call:
                  shell: {command: "${{ act }} live=j${{ n }} gate=j${{ n }} say=j${{ n }}", background: true}
          - for: n
            in: *more-than-allowed
            do:
              - {say: Waiting., until: sent, settle: true, expect: {alive: "j${{ n }}"}}
              - open: j${{ n }}
                until: request
                expect:
                  request: {user: {contains: "${{ mark['j' ~ n] }}"}}
          - say: "All ${{ mark.done }}."
            expect: {exit: 0, requests: 0, stdout: {contains: "${{ mark.done }}"}}

  - id: rig.jobs.idle-timeout
    level: should
    text: A headless run that has waited its idle timeout for a job stops the job and exits with 3.
    source: riffer-rig, Headless
    cases:
      - name: one-second
        launch: {settings: {job_idle_timeout_s: 1}}
        steps:
          - *start-job
          - say: Started.
            expect: {exit: 3, dead: job, requests: 0}

  - id: rig.jobs.told-once
    level: must
    text: Each exit is told exactly once, also when many come together.
    source: riffer-rig, Tools, Background jobs
    cases:
      - name: twelve-together
        each: {in-a-result: {calls: true}, in-a-continuation: {calls: false}}
        hosts: [embedded]
        steps:
          - call:
              - for: n
                in: &twelve ${{ range(12) }}
                do:
                  - shell: {command: "${{ act }} live=j${{ n }} gate=all say=j${{ n }}", background: true}
          - say: One moment.
            call: "${{ [{'shell': act ~ ' say=a'}, {'shell': act ~ ' say=b'}] if row.calls else [] }}"
            deliver: {hold: middle}
          - open: all
            expect: {dead: [{for: n, in: *twelve, do: ["j${{ n }}"]}]}
          - *let-it-notice
          - {release: true, until: request}
          - call: {shell: "${{ act }} say=later"}
          - {say: Done., expect: {requests: 0}}
          - prompt: Anything else?
            until: request
            expect:
              request:
                conversation: {count: {"<background-job ": 12}}
              all_of:
                - for: n
                  in: *twelve
                  do:
                    - request: {conversation: {count: {"${{ mark['j' ~ n] }}": 1}}}

  - id: rig.jobs.survive-cancel
    level: must
    text: Cancelling a turn does not stop its jobs, nor lose their notices.
    source: riffer-rig, Tools, Background jobs
    cases:
      - name: during-a-command
        hosts: [terminal, acp, embedded]
        steps:
          - *start-job
          - {call: {shell: "${{ act }} live=call hang"}, until: sent, expect: {alive: call}}
          - {user: cancel, until: rest, settle: true, expect: {dead: call, alive: job}}
          - {prompt: Go on., until: request}
          - *let-it-exit
          - *let-it-notice
          - {call: {shell: "${{ act }} say=next"}, expect: *told-once}
      - name: exit-just-before-the-cancel
        hosts: [embedded]
        steps:
          - *start-job
          - {call: {shell: "${{ act }} live=call hang"}, until: sent, expect: {alive: call}}
          - *let-it-exit
          - *let-it-notice
          - {user: cancel, until: rest}
          - {prompt: Go on., until: request, expect: *told-once}

  - id: rig.jobs.output-tool
    level: must
    text: "`bash_output` returns what that job has written since the last read, without waiting."
    source: riffer-rig, Tools, The six tools
    cases:
      - name: three-reads
        steps:
          - call:
              shell: {command: "${{ act }} say=other live=other hang", background: true}
          - call:
              shell: {command: "${{ act }} say=one warn=two live=first gate=more say=three live=second hang", background: true}
            capture: *job
          - {settle: true, expect: {started: [other, first]}}
          - *let-it-notice
          - call: *read-output
            expect:
              result: {in_order: ["${{ mark.one }}", "${{ mark.two }}"], lacks: "${{ mark.other }}"}
          - call: *read-output
            expect:
              result: {lacks: "${{ mark.one }}"}
          - {open: more, expect: {started: second}}
          - *let-it-notice
          - call: *read-output
            expect:
              result: {contains: "${{ mark.three }}", lacks: "${{ mark.two }}"}

  - id: rig.jobs.kill-tool
    level: must
    text: "`bash_kill` stops that job and everything that it started, and no other job."
    source: riffer-rig, Tools, The six tools
    cases:
      - name: child
        each: {ordinary: {child: ""}, ignoring-term: {child: ignore=TERM}, in-its-own-session: {child: setsid}}
        steps:
          - call:
              shell: {command: "${{ act }} live=other hang", background: true}
          - call:
              shell: {command: "${{ act }} ${{ row.child }} live=child hang & ${{ act }} live=job hang", background: true}
            expect: {alive: [other, job, child]}
            capture: *job
          - call: &kill {tool: bash_kill, args: {job_id: "${{ got.id }}"}}
            expect: {dead: [job, child], alive: other}
          - *let-it-notice
          - {call: {shell: "${{ act }} say=next"}, expect: *told-once}

  - id: rig.jobs.forgotten
    level: must
    text: Once its exit is told, `bash_output` and `bash_kill` no longer know a job, and its output is still in the file.
    source: riffer-rig, Tools, Background jobs
    cases:
      - name: after-the-notice
        steps:
          - *start-job
          - *let-it-exit
          - *let-it-notice
          - {call: {shell: "${{ act }} say=next"}, expect: *told-once}
          - call: [*read-output, *kill, {tool: bash_output, args: {job_id: "0123abcd"}}, {tool: bash_kill, args: {job_id: "0123abcd"}}]
            expect:
              results: [{error: true, lacks: "${{ mark.out }}"}, {error: true}]
              files:
                ${{ got.path }}: "${{ mark.out }}\n"
            capture: {unknown: "(?s)(.*)"}
          - call: *kill
            expect:
              result: {equals: "${{ got.unknown | replace('0123abcd', got.id) }}"}
      - name: known-until-then
        steps:
          - *start-job
          - *let-it-exit
          - *let-it-notice
          - call: *read-output
            expect:
              result: {count: {"${{ mark.out }}": 2}}

  - id: rig.jobs.end-with-the-session
    level: must
    text: Ending the session stops every job and deletes the output files.
    source: riffer-rig, Tools, Background jobs
    cases:
      - name: quit
        hosts: ${{ values.all_hosts }}
        steps:
          - call:
              shell: {command: "${{ act }} say=out", background: true}
            capture: {finished: "${{ agent.job_path }}"}
          - call:
              shell: {command: "${{ act }} ignore=TERM live=child hang & ${{ act }} say=out live=job hang", background: true}
            expect: {alive: [job, child]}
            capture: *job
          - eventually:
              files:
                ${{ got.path }}: "${{ mark.out }}\n"
                ${{ got.finished }}: "${{ mark.out }}\n"
          - say: Started.
            until: ${{ 'sent' if host == 'headless' else 'rest' }}
          - user: quit
            until: exit
            expect:
              dead: [job, child]
              files:
                ${{ got.path }}: {absent: true}
                ${{ got.finished }}: {absent: true}

  - id: rig.jobs.allowlist
    level: must
    text: With `--tools bash` the model can start a job and is told of its exit, but cannot follow or stop it.
    source: riffer-rig, Tools, Identifiers
    cases:
      - name: bash-alone
        launch: {settings: {tools: [bash]}}
        steps:
          - call:
              shell: {command: "${{ act }} say=out live=job gate=job", background: true}
            expect: {alive: job}
            capture: *job
          - call: [*kill, *read-output]
            settle: true
            expect:
              alive: job
              result: {lacks: "${{ mark.out }}"}
          - *let-it-exit
          - *let-it-notice
          - {call: {shell: "${{ act }} say=next"}, expect: *told-once}

  - id: rig.jobs.wording
    level: should
    text: The job tools and the notice's attributes are worded as riffer-rig words them.
    source: riffer-rig, source of the job tools
    cases:
      - name: killed
        steps:
          - call:
              shell: {command: "exec ${{ act }} live=job hang", background: true}
            expect:
              alive: job
              result: {matches: '\AJob [0-9a-f]{8} started in background\nOutput: /.+\Z'}
            capture: *job
          - call: *read-output
            expect: {result: {equals: (no new output)}}
          - call: {tool: bash_kill, args: {job_id: "0123abcd"}}
            expect: {result: {equals: No background job 0123abcd}}
          - call: *kill
            expect: {dead: job, result: {contains: "Sent TERM to job ${{ got.id }}"}}
          - *let-it-notice
          - call: {shell: "${{ act }} say=next"}
            expect:
              request:
                conversation: {contains: ['status="killed" signal="TERM" duration=', "<output-tail>\n(no output)\n"]}
      - name: failed
        steps:
          - call:
              shell: {command: "${{ act }} live=job gate=job exit=3", background: true}
            capture: *job
          - *let-it-exit
          - *let-it-notice
          - call: *kill
            expect:
              result:
                contains: "Job ${{ got.id }} has already exited\n\n<background-job id=\"${{ got.id }}\" status=\"failed\" exit-code=\"3\""
