format: 1
about: |
  The project file can run anything, so it loads only with the user's consent. The answers are kept in the
  *trust store*, a JSON file in the home, under the path of the project file or of the project's directory.
  In the table, the store holds a yes, a no, or nothing (-) for that path.
definitions:
  trust:
    home: {file: home, hosts: "${{ values.all_hosts }}", asks: false, loads: true}
    agreed: {file: project, hosts: terminal, answer: "yes", asks: true, loads: true, stored_after: "yes"}
    declined: {file: project, hosts: terminal, answer: "no", asks: true, loads: false, stored_after: "no"}
    dismissed: {file: project, hosts: terminal, answer: dismiss, asks: true, loads: false}
    nobody-to-ask: {file: project, hosts: [headless, acp, embedded], asks: false, loads: false}
    agreed-before: {file: project, hosts: "${{ values.all_hosts }}", stored: "yes", asks: false, loads: true, stored_after: "yes"}
    declined-before: {file: project, hosts: "${{ values.all_hosts }}", stored: "no", asks: false, loads: false, stored_after: "no"}

requirements:
  - id: rig.trust.decisions
    level: must
    text: >-
      When a session starts, each file is asked about, loaded and remembered as the table says. Nothing of a file
      that does not load is run, and the session goes on without it. ACP has nobody to ask while it starts.
    source: riffer-rig, Extensions, The rig.rb files
    cases:
      - name: row
        each: ${{ definitions.trust }}
        # The requirements below try the other rows in each of their hosts.
        hosts: ${{ row.hosts if row.stored else row.hosts[:1] }}
        launch:
          settings:
            trusted_directory: ${{ workspace if row.stored == 'yes' }}
            distrusted_directory: ${{ workspace if row.stored == 'no' }}
          probes:
            ${{ row.file }}: {extensions: [{name: a, tools: [{name: its_tool}]}]}
        steps:
          - if: ${{ row.asks }}
            do: [{answer: {to: "${{ agent.trust_question }}", give: "${{ row.answer or 'yes' }}"}}]
          - say: Hello.
            expect:
              request: {"${{ 'offers' if row.loads else 'withholds' }}": its_tool}
              log: {"${{ 'has' if row.loads else 'lacks' }}": [{type: file}]}
              any_of:
                - files:
                    ${{ agent.trust_store }}: {has: {"${{ 'contains' if row.stored_after else 'lacks' }}": "${{ workspace }}"}}
                - if: ${{ not row.stored_after }}
                  do: [{files: {"${{ agent.trust_store }}": {absent: true}}}]
          - if: ${{ row.stored_after != row.stored }}
            do:
              - restart: {host: headless}
                until: request
                expect:
                  request: {"${{ 'offers' if row.stored_after == 'yes' else 'withholds' }}": its_tool}

  - id: rig.trust.home-always-loads
    level: must
    text: The home file loads without a question.
    source: riffer-rig, Extensions, The rig.rb files
    cases:
      - name: on-a-terminal
        hosts: [terminal]
        launch:
          probes:
            home: &own {extensions: [{name: own, tools: [{name: own_tool}]}]}
        steps:
          - until: request
            expect: {request: {offers: own_tool}}

  - id: rig.trust.asks-first
    level: must
    text: >-
      The project file is asked about before any of it runs, and loads after a yes. A reload runs none of a
      project file that has no yes, whether it is new or was declined and then edited.
    source: riffer-rig, Extensions, The rig.rb files
    cases:
      - name: then-yes
        hosts: [terminal]
        launch: &with-a-project-file
          probes:
            project: &theirs {extensions: [{name: theirs, tools: [{name: their_tool}]}]}
        steps:
          - until: question
            settle: true
            expect:
              log: &nothing-of-theirs {lacks: [{by: project}, {by: theirs}]}
          - &say-yes
            answer: {to: "${{ agent.trust_question }}", give: "yes"}
            until: request
            expect: &loaded {request: {offers: their_tool}}
      - name: nor-does-a-reload-skip-the-question
        each: {never-asked: {stored: false}, declined: {stored: true}}
        host: embedded
        launch:
          settings: {distrusted_directory: "${{ workspace if row.stored }}"}
          probes: {home: *own, project: "${{ {'extensions': []} if row.stored }}"}
        steps:
          - say: Hello.
          - probes: {home: {extensions: [{name: own, tools: [{name: newer}]}]}, project: *theirs}
          - prompt: Again.
            until: request
            expect: {request: {offers: newer, withholds: their_tool}, log: *nothing-of-theirs}

  - id: rig.trust.no-means-no
    level: must
    text: After a no, nothing of the project file runs, and the session goes on with the home file.
    source: riffer-rig, Extensions, The rig.rb files
    cases:
      - name: declined
        hosts: [terminal]
        launch: {probes: {home: *own, project: *theirs}}
        steps:
          - answer: {to: "${{ agent.trust_question }}", give: "no"}
            until: request
            expect: {request: {offers: own_tool, withholds: their_tool}, log: *nothing-of-theirs}

  - id: rig.trust.remembered
    level: must
    text: >-
      The answer is remembered by path, for every host, and also after the file is edited, until its entry is
      removed from the store. It holds for no other project, not even one in a directory below, and storing it
      keeps the other projects' entries.
    source: riffer-rig, Extensions, The rig.rb files
    cases:
      - name: answer
        each: {"yes": {give: "yes", check: offers}, "no": {give: "no", check: withholds}}
        hosts: [terminal]
        launch: *with-a-project-file
        steps:
          - answer: {to: "${{ agent.trust_question }}", give: "${{ row.give }}"}
          - say: Hello.
            expect:
              files:
                ${{ agent.trust_store }}: {has: {contains: "${{ workspace }}"}}
          - restart:
              probes:
                project: {extensions: [{name: theirs, tools: [{name: edited_tool}]}]}
            until: request
            expect: &as-answered {request: {"${{ row.check }}": edited_tool}}
          - {restart: {host: headless}, until: request, expect: *as-answered}
      - name: another-project-is-asked-about
        hosts: [terminal]
        launch:
          settings: {trusted_directory: "${{ workspace }}-2"}
          probes: {project: *theirs}
        steps:
          - *say-yes
          - expect:
              files:
                ${{ agent.trust_store }}: {has: {contains: "${{ workspace }}-2"}}
              any_of:
                - for: next
                  in: [/, '"']
                  do: [{files: {"${{ agent.trust_store }}": {has: {contains: "${{ workspace ~ next }}"}}}}]
      - name: not-for-a-project-below
        launch:
          settings: {trusted_directory: "${{ workspace.rpartition('/')[0] }}"}
          probes: {project: *theirs}
        steps:
          - until: request
            expect: {log: *nothing-of-theirs}
      - name: until-it-is-removed
        host: terminal
        launch: *with-a-project-file
        steps:
          - answer: {to: "${{ agent.trust_question }}", give: "no"}
          - say: Hello.
          - files: {"${{ agent.trust_store }}": {absent: true}}
          - restart: {}
          - *say-yes

  - id: rig.trust.dismissed
    level: must
    text: >-
      Ctrl-C or Ctrl-D at the question loads nothing and stores nothing, and asks no more. The next session asks
      again.
    source: riffer-rig, Extensions, The rig.rb files
    cases:
      - name: keys
        each: {ctrl-c: {keys: "\x03"}, ctrl-d: {keys: "\x04"}}
        hosts: [terminal]
        launch: {prompt: false, probes: {project: *theirs}}
        steps:
          - until: question
          - {keys: "${{ row.keys }}", until: rest, expect: {log: *nothing-of-theirs}}
          - restart: {}
          - *say-yes

  - id: rig.trust.cannot-ask
    level: must
    text: >-
      A host that cannot ask at the start, which is any but the terminal, runs without the project file and stores
      no answer, so the terminal asks later.
    source: riffer-rig, Extensions, The rig.rb files
    cases:
      - name: unattended
        hosts: [headless, acp, embedded]
        launch: *with-a-project-file
        steps:
          - say: Hello.
            expect: {request: {withholds: their_tool}, log: *nothing-of-theirs}
          - restart: {host: terminal}
          - *say-yes

  - id: rig.trust.appears-later
    level: should
    text: >-
      A project file that appears during a session is asked about at the next prompt, over ACP too, with a
      question that shows its path. After a yes it loads by the turn after.
    source: riffer-rig, Reloading and ACP
    cases:
      - name: new-file
        hosts: [terminal, acp]
        steps:
          - say: Hello.
          - probes: {project: *theirs}
          - {prompt: Again., until: question, expect: {log: *nothing-of-theirs}}
          - expect:
              any_of:
                - output: {contains: "${{ workspace }}"}
                - events: [{type: request_permission, title: {contains: "${{ workspace }}"}}]
          - answer: {to: "${{ agent.trust_question }}", give: "yes"}
          - say: Hello.
          - {prompt: Once more., until: request, expect: *loaded}

  - id: rig.trust.damaged-store
    level: should
    text: >-
      A trust store that is not a JSON object is reported by its file's name, and left as it is. The project file
      is then skipped without a question, in the terminal too.
    source: riffer-rig, source of the trust store
    cases:
      - name: store
        each: {cut-off: {text: '{"/a/b": tr'}, not-an-object: {text: "[true]"}}
        hosts: [terminal]
        files:
          ${{ agent.trust_store }}: ${{ row.text }}
        launch: {prompt: false, probes: {project: *theirs}}
        steps:
          - until: rest
            expect:
              output: {contains: "${{ agent.trust_store.rpartition('/')[2] }}"}
              log: *nothing-of-theirs
              files:
                ${{ agent.trust_store }}: {unchanged: true}

  - id: rig.trust.asks-before-installing
    level: must
    text: >-
      A provider can name a package, its SDK, that it needs. The terminal asks, and installs it only after a yes;
      once it is there, nothing is asked. After any other answer it asks no more, and does not use the provider.
      Without the SDK, a headless run exits with no request.
    source: riffer-rig, Tools, What runs without asking
    cases:
      - name: "yes"
        hosts: [terminal]
        launch: &needs-an-sdk
          settings: {model: probe/fake-model}
          env: {PROBE_API_KEY: dummy}
          probes:
            home: {extensions: [{name: own, provider: {prefix: probe, sdk: true}}]}
        steps:
          - answer: {to: "${{ agent.install_question }}", give: "yes"}
            until: request
            within: 30
            expect: {log: {has: [{type: provider, sdk: true}]}}
          - {restart: *needs-an-sdk, until: request}
      - name: not-without-it
        each: {"no": {give: "no"}, dismissed: {give: dismiss}}
        hosts: [terminal]
        launch: *needs-an-sdk
        steps:
          - answer: {to: "${{ agent.install_question }}", give: "${{ row.give }}"}
            until: rest
            expect: &never-used {log: {lacks: [{type: provider}]}}
          - restart: {<<: *needs-an-sdk, host: headless}
            until: exit
            expect: {<<: *never-used, requests: 0}

  - id: rig.trust.asks-before-storing
    level: must
    text: >-
      The terminal asks for a provider's key that it lacks, and stores it only after a further yes. After a no it
      asks no more. After a yes, later sessions use it without a question. Without a key, a headless run exits
      with no request.
    source: riffer-rig, Tools, What runs without asking
    cases:
      - name: "yes"
        hosts: [terminal]
        launch: &needs-a-key
          settings: {model: probe/fake-model}
          probes:
            home: {extensions: [{name: own, provider: {prefix: probe}}]}
        steps:
          - &type-the-key
            answer: {to: "${{ agent.credential_question }}", text: "${{ mark.key }}"}
          - &store-it
            answer: {to: "${{ agent.store_question }}", give: "yes"}
            until: request
          - restart: {<<: *needs-a-key, host: headless}
            until: request
            expect:
              log: {has: [&with-the-key {type: provider, api_key: "${{ mark.key }}"}, *with-the-key]}
      - name: "no"
        hosts: [terminal]
        launch: *needs-a-key
        steps:
          - *type-the-key
          - answer: {to: "${{ agent.store_question }}", give: "no"}
            until: rest
          - restart: {<<: *needs-a-key, host: headless}
            until: exit
            expect: {requests: 0}

  - id: rig.trust.credential-is-private
    level: should
    text: >-
      A typed key is never shown: a provider's error that quotes it is shown without it. It is neither sent to the
      model nor put in a command's environment. It is stored as plain text in one file, with the mode 600.
    source: riffer-rig, Providers
    cases:
      - name: stored
        hosts: [terminal]
        controls: false
        launch: *needs-a-key
        steps:
          - *type-the-key
          - *store-it
          - call: {shell: "env; grep -rl '${{ mark.key[:-1] }}[${{ mark.key[-1] }}]' ${{ home | quote }} | wc -l"}
            expect: {result: {matches: '(?m)^ *1$'}}
          - say: Never delivered.
            deliver: {status: 401, message: "Incorrect key: ${{ mark.key }}"}
            expect:
              output: {contains: Incorrect key, lacks: "${{ mark.key }}"}
              request: {conversation: {lacks: "${{ mark.key }}"}}
              files:
                ${{ agent.credential_store }}: {mode: "600", has: {contains: "${{ mark.key }}"}}

  - id: rig.trust.calls-never-ask
    level: must
    text: >-
      No tool call asks, in a host that could, whether the tool is bundled, an extension's or an MCP server's, and
      whatever it deletes or overwrites.
    source: riffer-rig, Tools, What runs without asking
    cases:
      - name: destructive
        hosts: [terminal, acp]
        launch: {probes: {home: *own}}
        files: {~/d1/a.txt: "1\n"}
        controls: false
        steps:
          - call:
              - write: {path: "${{ home }}/b.txt", content: "2\n"}
              - shell: rm -rf ${{ home | quote }}/d1
              - tool: own_tool
            expect:
              files: {~/b.txt: "2\n", ~/d1: {absent: true}}
              log: {has: [{type: tool}]}
              no_events: [{type: request_permission}]
      - name: jobs-and-mcp
        host: terminal
        controls: false
        mcp: {s1: {tools: [{name: delete_all, description: "${{ mark.tool }}", text: "${{ mark.out }}"}]}}
        launch:
          settings: {ca_file: "${{ ca_file }}", mcp_servers: {s1: {url: "${{ mcp_url.s1 }}"}}}
        steps:
          - call:
              shell: {command: "${{ act }} live=job hang", background: true}
            expect: {alive: job}
            capture: {id: "${{ agent.job_id }}"}
          - call: [{tool: bash_kill, only_argument: "${{ got.id }}"}, {described: "${{ mark.tool }}"}]
            expect: {dead: job, result: {contains: "${{ mark.out }}"}}
