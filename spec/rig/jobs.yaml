format: 1
about: |
  A *job* is a command that `bash` started with `run_in_background`. When it exits, the model is sent a *notice*.
  Its attributes may stand in any order, and white space around the tail does not matter. A notice travels in a
  tool result, or in a user message. A job's *ending* is `success` (the exit status 0), `failure` (any other) or
  `signal`, and some fields stand only in the notices of some endings.
  A *continuation* is a further request within the same turn, made to deliver
  notices after a reply that had no call. In the timing table, "a call streams" while the model is still sending a
  reply that has a call, and "the last reply streams" while it is sending one that has none.
values:
  job_file_bytes: 10000000
  tail_bytes: 2000
  continuations: 5
  all_hosts: [headless, terminal, acp, embedded]

definitions:
  limits:
    job_file_bytes: {unit: bytes, about: "The size past which a job's output file keeps only the newest output."}
    tail_bytes: {unit: bytes, about: How much of the end of the output a notice holds.}
    continuations: {unit: continuations, about: The most that one prompt gets.}
  notice:
    layout: |
      <background-job id="{id}" status="{status}" exit-code="{exit-code}" signal="{signal}" duration="{duration}">
      <command>{command}</command>
      <output-path>{output-path}</output-path>
      <output-tail>
      {output-tail}
      </output-tail>
      </background-job>
    fields:
      id: {pattern: '[^"\s]+', about: "The id that `bash` returned."}
      status:
        pattern: '[^"]+'
        about: "`completed` for a success. It should be `failed` for a failure, and `killed` for a signal."
      exit-code: {pattern: '\d+', endings: [success, failure], about: The exit status.}
      signal:
        pattern: '[A-Z]+'
        endings: [signal]
        level: should
        about: "The signal that killed it, as `TERM`. Some attribute must hold its name or its number."
      duration: {pattern: '\d+(\.\d+)?s', about: "Seconds from the job's start to its exit, as `12.3s`."}
      command: {pattern: '.+', about: The command line.}
      output-path: {pattern: '.+', about: "The path that `bash` returned."}
      output-tail: {pattern: '[\s\S]*', about: The end of the output.}
  timing:
    during-a-call: {exits_while: a call runs, heard_in: the result}
    during-a-reply-with-a-call: {exits_while: a call streams, heard_in: the result}
    as-the-reply-finishes: {exits_while: the last reply streams, heard_in: a continuation}
  hosts:
    terminal: {starts_a_turn: true, about: "It starts the turn if it is waiting for input."}
    headless: {starts_a_turn: true, about: It does not exit while a job runs.}
    acp: {shows_at_once: true, about: "It sends the client a message that holds the job's id or command, or a tool call's update."}
    embedded: {about: "The app may ask for a *follow-up*, which is a turn about the exits."}
  tables:
    job_texts:
      about: The words of the job tools' results, apart from a notice that follows. A name in braces stands for a value.
      columns:
        when: {type: string, about: The call and its outcome.}
        text: {type: string, level: should, about: The whole result.}
      rows:
        started: {when: "`bash` starts a job. The id has 8 hex digits in lower case, and the path is absolute.", text: "Job {id} started in background\nOutput: {path}"}
        nothing-new: {when: "`bash_output` finds nothing unread.", text: (no new output)}
        killed: {when: "`bash_kill` stops a job.", text: "Sent TERM to job {id}"}
        already-exited: {when: "`bash_kill` finds that it has exited, and the model has not been told.", text: "Job {id} has already exited"}
        unknown: {when: Either is given an id that it does not know., text: "No background job {id}"}

unspecified:
  - section: Tools, Background jobs
    statement: Whether 10 MB means 10,000,000 or 10,485,760 bytes, and how much of the file is kept at the cut.
    reason: The page gives neither, so the `must` accepts any size up to the larger figure.
  - section: Tools, Background jobs
    statement: Whether the command and the output in a notice are escaped.
    reason: riffer-rig escapes nothing, which lets output pass for a notice. A defect is not a requirement.
  - section: Tools, The six tools
    statement: What `bash_output` does with more new output than one result may hold, except that after a cut it goes on from the cut's line.
    reason: riffer-rig skips the rest for good, which loses output.

requirements:
  - id: rig.jobs.starts
    level: must
    text: >-
      With `run_in_background`, `bash` returns at once with a job id and the path of an output file, which are
      that job's alone. Several jobs can run together.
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
              result:
                matches: ["${{ agent.job_id }}", "${{ agent.job_path }}"]
                # An id as short as `1` may stand in the text by chance.
                lacks: ["${{ got.id if got.id | length > 5 }}", "${{ got.path }}"]

  - id: rig.jobs.outlive-the-turn
    level: must
    text: >-
      A job keeps running after its call and after its turn, whatever timeout the call gave. A reload does not
      stop it either: the tools still know it, and its exit is told.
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
          # A raw call, because `--time-scale` would stretch a verb's timeout past the sleep.
          - call:
              tool: bash
              args: {command: "${{ act }} live=job hang", run_in_background: true, timeout_ms: 500}
          - call: {shell: "${{ act }} await=job sleep=1.5"}
            expect: {alive: job}
      - name: across-a-reload
        host: embedded
        controls: false
        launch: {probes: {home: {extensions: [{name: a, tools: [{name: older}]}]}}}
        steps:
          - call:
              shell: {command: "${{ act }} say=out live=job gate=job", background: true}
            expect: {alive: job}
            capture: *job
          - say: Started.
          - probes: {home: {extensions: [{name: a, tools: [{name: newer}]}]}}
          - {prompt: Again., until: request, settle: true, expect: {alive: job}}
          - call: {tool: bash_output, only_argument: "${{ got.id }}"}
            expect: {result: {contains: "${{ mark.out }}"}}
          - {open: job, expect: {dead: job}}
          - settle: true
          - call: {shell: "${{ act }} say=next"}
            expect: {result: {matches: '<background-job '}}

  - id: rig.jobs.like-any-command
    level: must
    text: >-
      A job is run as `bash` runs any command: by the shell, in the session's working directory, with the user's
      environment. It has exited when the command has, whatever that left in the background. A job that ends at
      once gets its notice too, as does one whose program the shell cannot find.
    source: riffer-rig, Tools, The six tools, bash limits and Background jobs
    cases:
      - name: shell-and-directory
        host: acp
        controls: false
        launch: {outside_workspace: true, env: {RIGCHECK_COLOUR: red}}
        steps:
          - call:
              shell: {command: "true && ${{ act }} cwd env=RIGCHECK_COLOUR | cat; ${{ act }} hang", background: true}
            capture: *job
          - eventually:
              files:
                ${{ got.path }}: {has: {contains: ["${{ mark.workspace }}", "${{ mark.red }}"]}}
      - name: ends
        controls: false
        steps:
          - call:
              - shell: {command: "${{ act }} live=child hang & ${{ act }} await=child live=job say=out", background: true}
              - shell: {command: "true", background: true}
              - shell: {command: "true; no-such-program-7", background: true}
            expect: {dead: job}
          - call: {shell: "${{ act }} sleep=1"}
            expect:
              request: {conversation: {count: {"<background-job ": 3, 'exit-code="0"': 2, 'exit-code="127"': 1}}}

  - id: rig.jobs.no-input
    level: must
    text: A job's standard input is `/dev/null`, even if the agent's own is a terminal.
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
    text: >-
      Everything that a job writes, on either stream, goes to its output file in order and as it is written, an
      unfinished line too. The cap on the output of `bash` does not apply.
    source: riffer-rig, Tools, Background jobs
    cases:
      - name: both-streams
        steps:
          - call:
              shell: {command: "${{ act }} say=one warn=two emit=100000 bare=three hang", background: true}
            capture: *job
          - eventually:
              files:
                ${{ got.path }}:
                  has: {contains: "${{ mark.one }}\n${{ mark.two }}\n${{ '~' * 100000 }}${{ mark.three }}"}

  - id: rig.jobs.file-cap
    level: must
    text: >-
      Up to ${{ values.job_file_bytes }} bytes the output file keeps everything. Past that, or past
      ${{ (values.job_file_bytes * 1.048576) | int }} at the latest, it drops the oldest output and stays within
      that size. It keeps at least the newest ${{ values.tail_bytes }} bytes. The job goes on, `bash_output` still
      returns output that is unread, and the notice has the true end.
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
                command: >-
                  ${{ act }} say=first emit=${{ values.job_file_bytes - 1000 }} live=full gate=more
                  emit=${{ (values.job_file_bytes * (row.times - 1)) | int + 1000 }} say=last live=job gate=job say=end
                background: true
            expect: {started: full}
            capture: *job
          - call: {tool: bash_output, only_argument: "${{ got.id }}"}
          - open: more
            eventually:
              alive: job
              files:
                ${{ got.path }}:
                  has:
                    contains: "${{ '~' * values.tail_bytes }}${{ mark.last }}"
                    lacks: "${{ mark.first }}"
                    max_bytes: ${{ (values.job_file_bytes * 1.048576) | int }}
          - call: {tool: bash_output, only_argument: "${{ got.id }}"}
            expect: {result: {contains: "~~~"}}
          - {open: job, expect: {dead: job}}
          - settle: true
          - call: {shell: "${{ act }} say=next"}
            expect:
              result: {in_order: [<output-tail>, "~${{ mark.last }}", "${{ mark.end }}"]}

  - id: rig.jobs.cut-file
    level: should
    text: >-
      A write that would take the file past its cap first cuts it to the line `[earlier output dropped to keep
      this file under ${{ values.job_file_bytes }} bytes]` and its newest ${{ values.job_file_bytes // 2 }} bytes.
      A `bash_output` that had not yet read as far as the kept part goes on from that line.
    source: riffer-rig, source of the job log
    cases:
      - name: one-byte-over
        steps:
          - call:
              shell:
                command: >-
                  ${{ act }} emit=10 gate=fill emit=${{ values.job_file_bytes - 11 }} emit=1:21 gate=more emit=1:3f hang
                background: true
            capture: *job
          - eventually:
              files:
                ${{ got.path }}: "${{ '~' * 10 }}"
          # This read leaves a place in the file, which the cut must move.
          - call: {tool: bash_output, only_argument: "${{ got.id }}"}
          - open: fill
            eventually:
              files:
                ${{ got.path }}: "${{ '~' * (values.job_file_bytes - 1) }}!"
          - open: more
            eventually:
              files:
                ${{ got.path }}: "[earlier output dropped to keep this file under ${{ values.job_file_bytes }} bytes]\n${{ '~' * (values.job_file_bytes // 2 - 1) }}!?"
          - call: {tool: bash_output, only_argument: "${{ got.id }}"}
            expect:
              result: {matches: '\A\[earlier output dropped .*\]\n~~~'}
      - name: a-write-across-the-cap
        steps:
          - call:
              shell: {command: "${{ act }} emit=${{ values.job_file_bytes - 1 }} gate=more emit=2:3f hang", background: true}
            capture: *job
          - eventually:
              files:
                ${{ got.path }}: "${{ '~' * (values.job_file_bytes - 1) }}"
          - open: more
            eventually:
              files:
                ${{ got.path }}: "[earlier output dropped to keep this file under ${{ values.job_file_bytes }} bytes]\n${{ '~' * (values.job_file_bytes // 2) }}??"

  - id: rig.jobs.private-file
    level: should
    text: A job's output file has the mode 600.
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
    text: A notice has the layout and the fields of the table, with that job's own values.
    source: riffer-rig, Tools, Background jobs
    cases:
      - name: ending
        each:
          success: {name: success, words: exit=0, attributes: ['status="completed"', 'exit-code="0"']}
          failure: {name: failure, words: exit=0xad, attributes: ['exit-code="173"']}
          signal: {name: signal, words: raise=TERM, attributes: ['(?<!id)="[^"]*(TERM|\b15\b(?![.s]))']}
        steps:
          - call:
              shell: {command: "exec ${{ act }} live=job gate=job warn=err say=out ${{ row.words }}", background: true}
            capture: *job
          - &let-it-exit {open: job, expect: {dead: job}}
          - &let-it-notice {settle: true}
          - call: {shell: "${{ act }} say=next"}
            expect:
              result:
                matches:
                  - for: field
                    in: ${{ definitions.notice.fields.values() | selectattr('level', '==', 'must') }}
                    do:
                      - if: ${{ row.name in field.endings or not field.endings }}
                        do:
                          - if: ${{ '<' ~ field.name ~ '>' in definitions.notice.layout }}
                            do: ['<${{ field.name }}>(${{ field.pattern }})</${{ field.name }}>']
                          - if: ${{ '<' ~ field.name ~ '>' not in definitions.notice.layout }}
                            do: ['<background-job [^>]*\b${{ field.name }}="(${{ field.pattern }})"']
                  - for: attribute
                    in: ${{ row.attributes + ['id="' ~ got.id ~ '"'] }}
                    do: ['<background-job [^>]*${{ attribute }}']
                  - '<command>exec .* say=out ${{ row.words }}</command>'
                  - '<output-tail>\s*${{ mark.err }}\n${{ mark.out }}\s*</output-tail>'
                in_order: ["<background-job ", "<output-path>${{ got.path }}</output-path>", </background-job>]
      - name: duration
        # One job runs 3 s more than the other, and both are told together. A clock that starts with the session,
        # or stops only when the model is told, gives them the same duration in one of the rows.
        each: {started-earlier: {before: 3, after: 0}, ended-later: {before: 0, after: 3}}
        steps:
          - call:
              shell: {command: "${{ act }} live=long gate=long sleep=${{ row.after }}", background: true}
            capture: {long: "${{ agent.job_id }}"}
          - if: ${{ row.before > 0 }}
            do: [{call: {shell: "${{ act }} await=long sleep=${{ row.before }}"}}]
          - *start-job
          - {call: {shell: "${{ act }} live=call gate=call"}, until: sent, expect: {alive: [call, long]}}
          - *let-it-exit
          - {open: long, eventually: {dead: long}}
          - *let-it-notice
          - open: call
            until: request
            capture: {short: '<background-job(?=[^>]*\bid="${{ got.id }}")[^>]*\bduration="([\d.]+)s"'}
          - expect:
              result:
                matches: '<background-job(?=[^>]*\bid="${{ got.long }}")[^>]*\bduration="\d{1,3}[.s]'
                never_matches: >-
                  <background-job(?=[^>]*\bid="${{ got.long }}")[^>]*\bduration="(${{
                  range([(got.short | float + 2.5) | int, 1000] | min) | join("|") }})[.s]

  - id: rig.jobs.notice-tail
    level: must
    text: >-
      A notice holds the last ${{ values.tail_bytes }} bytes of the output and no more, whatever `bash_output` has
      already returned. A cut inside a character does no harm.
    source: riffer-rig, Tools, Background jobs
    cases:
      - name: output
        each:
          at-the-limit: {words: "emit=${{ values.tail_bytes }}", unit: "~", kept: "${{ values.tail_bytes }}"}
          one-over: {words: "emit=1:21 emit=${{ values.tail_bytes }}", unit: "~", kept: "${{ values.tail_bytes }}"}
          bytes-not-characters: {words: "emit=${{ values.tail_bytes }}:c3a9", unit: é, kept: "${{ values.tail_bytes // 2 }}"}
          inside-a-character: {words: "emit=${{ values.tail_bytes }}:c3a9 emit=1:2e", unit: é, kept: "${{ values.tail_bytes // 2 - 1 }}"}
        steps:
          - call:
              shell: {command: "${{ act }} ${{ row.words }} live=job gate=job", background: true}
            expect: {alive: job}
            capture: *job
          - call: &read-output {tool: bash_output, only_argument: "${{ got.id }}"}
          - *let-it-exit
          - *let-it-notice
          - call: {shell: "${{ act }} say=next"}
            expect:
              result: {matches: '<output-tail>[^!${{ row.unit }}]*${{ row.unit }}{${{ row.kept }}}[^${{ row.unit }}]*</output-tail>'}

  - id: rig.jobs.heard-within-a-turn
    level: must
    text: >-
      In every host, the model hears of an exit within a turn as the timing table says, and no request is made for
      it sooner. "The result" is the next one that the model reads, which keeps its own text. It may be any
      tool's, an extension's or an MCP server's too, and it may be an error, a blocked call's, or one that was cut
      at its limit.
    source: riffer-rig, Tools, Background jobs
    cases:
      - name: exit
        each: ${{ definitions.timing }}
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
                conversation: {match_count: {'<background-job [^>]*\bid="${{ got.id }}"': 1}}
          - if: ${{ row.heard_in == 'the result' }}
            do:
              - expect:
                  result: {contains: "${{ mark.own }}", matches: &notice '<background-job [^>]*\bid="${{ got.id }}"'}
          - if: ${{ row.heard_in == 'a continuation' }}
            do:
              - expect: &in-the-user-message
                  request:
                    user: {match_count: {'<background-job [^>]*\bid="${{ got.id }}"': 1}}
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
              result: {matches: *notice}
      - name: in-the-result-of-every-tool
        controls: false
        launch:
          probes:
            home:
              extensions:
                - name: a
                  tools: [{name: own_tool, returns: done}]
                  hooks: [{on: before_tool_call, when: forbidden, block: true}]
        files: {a.txt: "n=1\n"}
        steps:
          - call:
              shell: {command: "${{ act }} hang", background: true}
            expect: {request: {offers: own_tool}}
            capture: {other: "${{ agent.job_id }}"}
          - for: next
            in:
              - [write, {write: {path: b.txt, content: "1\n"}}]
              - [edit, {edit: {path: a.txt, old: n=1, new: n=2}, blind: true}]
              - [start, {shell: {command: "${{ act }} hang", background: true}}]
              - [output, {tool: bash_output, only_argument: "${{ got.other }}"}]
              - [extension, {tool: own_tool}]
              - [blocked, {shell: echo forbidden}]
              - [unknown, {tool: teleport, unknown: true}]
              - [cut, {shell: "${{ act }} emit=${{ values.output_bytes * 2 }}"}]
              - [kill, {tool: bash_kill, only_argument: "${{ got.other }}"}]
            do:
              - call:
                  shell: {command: "${{ act }} live=${{ next[0] }} gate=${{ next[0] }} say=${{ next[0] }}", background: true}
              - {open: "${{ next[0] }}", expect: {dead: "${{ next[0] }}"}}
              - *let-it-notice
              - call: ${{ next[1] }}
                expect:
                  result: {in_order: ["<background-job ", "${{ mark[next[0]] }}", </background-job>]}
      - name: in-an-mcp-result
        controls: false
        mcp: {s1: {tools: [{name: t1, description: "${{ mark.tool }}", text: "${{ mark.own }}"}]}}
        launch: {settings: {ca_file: "${{ ca_file }}", mcp_servers: {s1: {url: "${{ mcp_url.s1 }}"}}}}
        steps:
          - *start-job
          - *let-it-exit
          - *let-it-notice
          - call: {described: "${{ mark.tool }}"}
            expect: {result: {contains: "${{ mark.own }}", matches: *notice}}

  - id: rig.jobs.continuation-cap
    level: must
    text: >-
      Notices continue a turn ${{ values.continuations }} times at most for each prompt. Only continuations count,
      however many notices each holds, and a tool call between them does not reset the count. Results carry
      notices all the same. A further exit is then told as one between turns, and the next prompt has a fresh
      allowance.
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
      - name: with-calls-between
        host: embedded
        controls: false
        steps:
          - call:
              - for: n
                in: ${{ range(values.continuations + 1) }}
                do:
                  - for: name
                    in: ["${{ 'a' ~ n if n in (0, values.continuations) }}", "b${{ n }}", "c${{ n }}"]
                    do:
                      - shell: {command: "${{ act }} live=${{ name }} gate=${{ name }} say=${{ name }}", background: true}
          - for: n
            in: ${{ range(values.continuations + 1) }}
            do:
              - if: ${{ n in (0, values.continuations) }}
                do:
                  - {open: "a${{ n }}", expect: {dead: "a${{ n }}"}}
                  - *let-it-notice
                  - call: {shell: "true"}
                    expect: {result: {contains: "${{ mark['a' ~ n] }}"}}
              - {say: "Reply ${{ n }}.", deliver: {hold: middle}}
              - {open: ["b${{ n }}", "c${{ n }}"], expect: {dead: ["b${{ n }}", "c${{ n }}"]}}
              - *let-it-notice
              - if: ${{ n < values.continuations }}
                do:
                  - release: true
                    until: request
                    expect: {request: {user: {contains: ["${{ mark['b' ~ n] }}", "${{ mark['c' ~ n] }}"]}}}
          - {release: true, until: rest, settle: true, expect: {requests: 0}}
      - name: then-the-host-starts-a-turn
        hosts: ${{ definitions.hosts.values() | selectattr('starts_a_turn') | map(attribute='name') }}
        controls: false
        steps:
          - call:
              - for: n
                in: ${{ range(values.continuations + 1) }}
                do:
                  - shell: {command: "${{ act }} live=j${{ n }} gate=j${{ n }} say=j${{ n }}", background: true}
          - for: n
            in: ${{ range(values.continuations + 1) }}
            do:
              - {say: "Reply ${{ n }}.", deliver: {hold: middle}}
              - {open: "j${{ n }}", expect: {dead: "j${{ n }}"}}
              - *let-it-notice
              - release: true
                until: request
                expect: {request: {user: {contains: "${{ mark['j' ~ n] }}"}}}

  - id: rig.jobs.heard-between-turns
    level: must
    text: >-
      When a job exits between turns, each host does as its table says, for every exit, and after a cancelled turn
      too. A turn that the host starts, or a follow-up, has the notice as its user message. Where no turn starts,
      no request is made, and every waiting notice goes with the next prompt that reaches the model. A command, a
      blocked prompt or a hook that replaces the prompt does not lose them.
    source: riffer-rig, Tools, Background jobs
    cases:
      - name: idle
        hosts: ${{ definitions.hosts | list }}
        steps:
          - *start-job
          - say: Started.
            until: ${{ 'sent' if host == 'headless' else 'rest' }}
            settle: true
            expect: {requests: 0, exit: running}
          - *let-it-exit
          - if: ${{ definitions.hosts[host].shows_at_once }}
            do:
              - eventually:
                  any_of:
                    - output: {contains: "${{ got.id }}"}
                    - output: {contains: gate=job}
                    - events: [{type: prompt_result}, {type: {matches: ^tool_call}}]
          - if: ${{ not definitions.hosts[host].starts_a_turn }}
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
      - name: several-exits
        each: {then-a-prompt: {host: acp}, then-a-follow-up: {host: embedded}}
        hosts: ["${{ row.host }}"]
        controls: false
        steps:
          - for: name
            in: &two-jobs [one, two]
            do:
              - call:
                  shell: {command: "${{ act }} live=${{ name }} gate=${{ name }} say=${{ name }}", background: true}
                capture: {"${{ name }}": "${{ agent.job_id }}"}
          - say: Started.
          - for: name
            in: *two-jobs
            do:
              - {open: "${{ name }}", expect: {dead: "${{ name }}"}}
              - *let-it-notice
              - if: ${{ definitions.hosts[host].shows_at_once }}
                do:
                  - eventually:
                      any_of:
                        - output: {contains: "${{ got[name] }}"}
                        - output: {contains: "gate=${{ name }}"}
                        - events:
                            - type: prompt_result
                            - type: {matches: ^tool_call}
                            - {if: "${{ name == 'two' }}", do: [{type: {matches: ^tool_call}}]}
          - prompt: ${{ 'What now?' if host == 'acp' }}
            user: ${{ 'follow_up' if host == 'embedded' }}
            until: request
            expect:
              request: {user: {count: {"<background-job ": 2, "${{ mark.one }}": 1, "${{ mark.two }}": 1}}}
      - name: again-after-a-cancel
        host: terminal
        controls: false
        steps:
          - call:
              - shell: {command: "${{ act }} live=one gate=one say=one", background: true}
              - shell: {command: "${{ act }} live=two gate=two say=two", background: true}
          - {say: Never finished., deliver: {hold: middle}}
          - {user: cancel, until: rest}
          - for: name
            in: [one, two]
            do:
              - open: ${{ name }}
                until: request
                expect: {request: {user: {contains: "${{ mark[name] }}"}}}
              - say: Noted.
      - name: past-commands-and-hooks
        host: embedded
        controls: false
        launch:
          probes:
            home:
              extensions:
                - name: a
                  commands: [{name: log, say: Nothing.}]
                  hooks:
                    - {on: before_prompt, when: forbidden, block: true}
                    - {on: before_prompt, when: unclear, returns: "Be clear. ${{ nonce }}"}
        steps:
          - call:
              - shell: {command: "${{ act }} live=one gate=all say=one", background: true}
              - shell: {command: "${{ act }} live=two gate=all say=two", background: true}
          - say: Started.
          - {open: all, expect: {dead: [one, two]}}
          - *let-it-notice
          - {prompt: /log, until: rest}
          - {prompt: This is forbidden., until: rest}
          - prompt: This is unclear.
            until: request
            expect:
              request: {user: {count: {Be clear.: 1, "${{ mark.one }}": 1, "${{ mark.two }}": 1}}}

  - id: rig.jobs.headless-waits
    level: must
    text: >-
      A headless run waits for every running job, one that a later turn started too, and gives the model a turn
      for each exit, however many there are. Then it prints the last reply and exits with 0, even if a job failed.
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
      - name: started-in-a-later-turn
        controls: false
        steps:
          - *start-job
          - {say: Waiting., until: sent, settle: true}
          - {open: job, until: request}
          - call:
              shell: {command: "${{ act }} live=later gate=later say=later exit=3", background: true}
          - {say: Waiting., until: sent, settle: true, expect: {alive: later}}
          - {open: later, until: request, expect: {request: {user: {contains: "${{ mark.later }}"}}}}
          - say: It failed.
            expect: {requests: 0, exit: 0}

  - id: rig.jobs.idle-timeout
    level: should
    text: >-
      A headless run that has waited `--job-idle-timeout` seconds for an exit stops its jobs and exits with 3,
      without another request.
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
    text: >-
      Each exit is told exactly once, also when many come together or the reply has several calls. All that are
      waiting go at once, and a notice stays in the history.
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
    text: >-
      Cancelling a turn, during a command or a reply, does not stop its jobs. Nor does it lose the notice of an
      exit that came just before.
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
      - name: during-a-reply
        host: embedded
        controls: false
        steps:
          - call:
              shell: {command: "${{ act }} live=other hang", background: true}
          - *start-job
          - {say: Never finished., deliver: {hold: middle}}
          - *let-it-exit
          - *let-it-notice
          - {user: cancel, until: rest, settle: true, expect: {alive: other, requests: 0}}
          - {prompt: Go on., until: request, expect: *told-once}

  - id: rig.jobs.output-tool
    level: must
    text: >-
      `bash_output` returns what that job has written on either stream since the last read of it, an unfinished
      line too, without waiting. It takes nothing out of the output file.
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
      - name: each-job-has-its-own-place
        steps:
          - call:
              shell: {command: "${{ act }} say=other live=other hang", background: true}
            capture: {other: "${{ agent.job_id }}"}
          - call:
              shell: {command: "${{ act }} emit=100:c3a9 say=one live=first gate=more bare=two live=second hang", background: true}
            expect: {started: [other, first]}
            capture: *job
          - *let-it-notice
          - {call: *read-output, expect: {result: {count: {é: 100}}}}
          - call: {tool: bash_output, only_argument: "${{ got.other }}"}
            expect: {result: {contains: "${{ mark.other }}"}}
          - {open: more, expect: {started: second}}
          - *let-it-notice
          - call: *read-output
            expect:
              result: {contains: "${{ mark.two }}", lacks: [é, "${{ mark.one }}"]}
              files:
                ${{ got.path }}: {has: {in_order: ["${{ mark.one }}", "${{ mark.two }}"]}}

  - id: rig.jobs.output-tool-cap
    level: should
    text: >-
      `bash_output` returns at most ${{ values.output_bytes }} bytes of a job's output. If there was more, a note
      follows them. If there was not, there is no note.
    source: riffer-rig, source of the job tools
    cases:
      - name: bytes
        each:
          at-the-limit: {more: 0, note: '\s*\Z'}
          one-over: {more: 1, note: '\s*[^~\s]'}
        steps:
          - call:
              shell: {command: "${{ act }} emit=${{ values.output_bytes + row.more }} hang", background: true}
            capture: *job
          - eventually:
              files:
                ${{ got.path }}: "${{ '~' * (values.output_bytes + row.more) }}"
          - call: *read-output
            expect:
              result: {matches: '\A~{${{ values.output_bytes }}}${{ row.note }}'}

  - id: rig.jobs.kill-tool
    level: must
    text: >-
      `bash_kill` stops that job and everything that it started, even a child that ignores SIGTERM or has left the
      process group, and no other job. The exit gets its notice like any other, and the output file stays.
    source: riffer-rig, Tools, The six tools
    cases:
      - name: child
        each: {ordinary: {child: ""}, ignoring-term: {child: ignore=TERM}, in-its-own-session: {child: setsid}}
        steps:
          - call:
              shell: {command: "${{ act }} live=other hang", background: true}
          - call:
              shell: {command: "${{ act }} ${{ row.child }} live=child hang & ${{ act }} say=out live=job hang", background: true}
            expect: {alive: [other, job, child]}
            capture: *job
          - call: &kill {tool: bash_kill, only_argument: "${{ got.id }}"}
            expect: {dead: [job, child], alive: other}
          - *let-it-notice
          - {call: {shell: "${{ act }} say=next"}, expect: *told-once}
          - expect:
              files:
                ${{ got.path }}: {has: {contains: "${{ mark.out }}"}}
      - name: orphan-with-no-environment
        steps:
          - call:
              shell: {command: "(env -i ${{ act }} live=child hang &); ${{ act }} live=job hang", background: true}
            expect: {alive: [job, child]}
            capture: *job
          - {call: *kill, expect: {dead: [job, child]}}

  - id: rig.jobs.forgotten
    level: must
    text: >-
      Once its exit is told, in a result or in a user message, `bash_output` and `bash_kill` no longer know a job:
      each is a tool error. Its output is still in the file. Until then `bash_output` works, and its result
      carries the notice.
    source: riffer-rig, Tools, Background jobs
    cases:
      - name: after-the-notice
        steps:
          - *start-job
          - *let-it-exit
          - *let-it-notice
          - {call: {shell: "${{ act }} say=next"}, expect: *told-once}
          - call: [*read-output, *kill]
            expect:
              results: [{lacks: "${{ mark.out }}"}]
              files: &still-there
                ${{ got.path }}: {has: {contains: "${{ mark.out }}"}}
      - name: known-until-then
        steps:
          - *start-job
          - *let-it-exit
          - *let-it-notice
          - call: *read-output
            expect:
              result: {count: {"${{ mark.out }}": 2}}
      - name: however-it-was-told
        host: embedded
        controls: false
        launch: {probes: {home: {extensions: [{name: a, hooks: [{on: after_tool_call}]}]}}}
        steps:
          - for: way
            in: [[1, result], [2, continuation], [3, prompt]]
            do:
              - call:
                  shell: {command: "${{ act }} live=j${{ way[0] }} gate=j${{ way[0] }} say=out", background: true}
                capture: *job
              - if: ${{ way[1] != 'result' }}
                do: [{say: Started., deliver: "${{ {'hold': 'middle'} if way[1] == 'continuation' }}"}]
              - {open: "j${{ way[0] }}", expect: {dead: "j${{ way[0] }}"}}
              - *let-it-notice
              - call: "${{ {'shell': 'true'} if way[1] == 'result' }}"
                release: ${{ true if way[1] == 'continuation' }}
                prompt: ${{ 'Go on.' if way[1] == 'prompt' }}
                until: request
              - call: [*read-output, *kill]
                expect:
                  files: *still-there
                  log: {counts: [{like: {type: after_tool_call, result: {error: {of_type: string}}}, times: "${{ 2 * way[0] }}"}]}

  - id: rig.jobs.end-with-the-session
    level: must
    text: >-
      Ending the session, in any host, stops every job and its children, even one that ignores SIGTERM. It deletes
      the output files, those of finished jobs too.
    source: riffer-rig, Tools, Background jobs
    cases:
      - name: quit
        hosts: ${{ values.all_hosts }}
        steps:
          - call:
              shell: {command: "${{ act }} say=out live=finished", background: true}
            expect: {dead: finished}
            capture: {finished: "${{ agent.job_path }}"}
          - *let-it-notice
          - call:
              shell: {command: "${{ act }} ignore=TERM live=child hang & ${{ act }} say=out live=job hang", background: true}
            expect: {alive: [job, child]}
            capture: *job
          - eventually:
              files:
                ${{ got.path }}: {has: {contains: "${{ mark.out }}"}}
                ${{ got.finished }}: {has: {contains: "${{ mark.out }}"}}
          - say: Started.
            until: ${{ 'sent' if host == 'headless' else 'rest' }}
          - user: quit
            until: exit
            expect:
              dead: [job, child]
              files:
                ${{ got.path }}: {absent: true}
                ${{ got.finished }}: {absent: true}
      - name: a-headless-run-that-finishes
        controls: false
        steps:
          - *start-job
          - *let-it-exit
          - *let-it-notice
          - {call: {shell: "true"}, expect: {files: *still-there}}
          - say: Done.
            expect:
              files:
                ${{ got.path }}: {absent: true}

  - id: rig.jobs.belong-to-one-session
    level: must
    text: >-
      A job belongs to the session that started it. Another session in the same process cannot read it or stop it,
      and does not hear of its exit.
    source: riffer-rig, Tools, Background jobs and Replacing a tool
    cases:
      - name: second-session
        host: embedded
        controls: false
        steps:
          - call:
              shell: {command: "${{ act }} say=out live=job gate=job", background: true}
            expect: {alive: job}
            capture: *job
          - say: Started.
          - {user: new_session, until: rest}
          - prompt: Afresh.
          - {call: *read-output, expect: {result: {lacks: "${{ mark.out }}"}}}
          - {call: *kill, settle: true, expect: {alive: job}}
          - *let-it-exit
          - *let-it-notice
          - call: {shell: "${{ act }} say=next"}
            expect:
              result: {contains: "${{ mark.next }}"}
              request: {conversation: {lacks: "<background-job "}}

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
          - call:
              - {tool: bash_kill, unknown: true, args: {job_id: "${{ got.id }}"}}
              - {tool: bash_output, unknown: true, args: {job_id: "${{ got.id }}"}}
            settle: true
            expect:
              alive: job
              result: {lacks: "${{ mark.out }}"}
          - *let-it-exit
          - *let-it-notice
          - {call: {shell: "${{ act }} say=next"}, expect: *told-once}

  - id: rig.jobs.wording
    level: should
    text: >-
      The job tools' results have the words of the table of job texts. A notice follows its result after a blank
      line. Its attributes have the layout's order and the values of the table, with one decimal in the duration,
      and an empty tail is `(no output)`. `bash_kill` sends SIGTERM first, so the notice of a job that does not handle
      it has `status="killed"` and `signal="TERM"`.
    source: riffer-rig, source of the job tools
    cases:
      - name: killed
        steps:
          - call:
              shell: {command: "exec ${{ act }} live=job hang", background: true}
            expect:
              alive: job
              result:
                matches: \A${{ definitions.tables.job_texts.rows.started.text.format(id='[0-9a-f]{8}', path='/.+') }}\Z
            capture: *job
          - call: *read-output
            expect: {result: {equals: "${{ definitions.tables.job_texts.rows['nothing-new'].text }}"}}
          - call: {tool: bash_kill, only_argument: "0123abcd"}
            expect: {result: {equals: "${{ definitions.tables.job_texts.rows.unknown.text.format(id='0123abcd') }}"}}
          - call: *kill
            expect: {dead: job, result: {contains: "${{ definitions.tables.job_texts.rows.killed.text.format(id=got.id) }}"}}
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
                contains: "${{ definitions.tables.job_texts.rows['already-exited'].text.format(id=got.id) }}\n\n<background-job id=\"${{ got.id }}\" status=\"failed\" exit-code=\"3\""
                matches: ' duration="\d+\.\ds">\n<command>'
