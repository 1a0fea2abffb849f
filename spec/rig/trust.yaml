format: 1
requirements:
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
    text: The project file is asked about before any of it runs, and loads after a yes.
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
              output: {contains: "${{ workspace }}"}
              log: &nothing-of-theirs {lacks: [{by: project}, {by: theirs}]}
          - &say-yes
            answer: {to: "${{ agent.trust_question }}", give: "yes"}
            until: request
            expect: &loaded {request: {offers: their_tool}}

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
    text: The answer is remembered by path, for every host, and also after the file is edited.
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
                ${{ agent.trust_store }}: {has: {contains: ["${{ workspace }}-2/", "${{ workspace }}/"]}}

  - id: rig.trust.dismissed
    level: must
    text: Ctrl-C or Ctrl-D at the question loads nothing and stores nothing.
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
    text: A host that cannot ask runs without the project file, and stores no answer.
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
    text: A project file that appears during a session is asked about at the next turn, over ACP too.
    source: riffer-rig, Reloading and ACP
    cases:
      - name: new-file
        hosts: [terminal, acp]
        steps:
          - say: Hello.
          - probes: {project: *theirs}
          - {prompt: Again., until: question, expect: {log: *nothing-of-theirs}}
          - answer: {to: "${{ agent.trust_question }}", give: "yes"}
          - say: Hello.
          - {prompt: Once more., until: request, expect: *loaded}

  - id: rig.trust.damaged-store
    level: should
    text: A trust store that does not parse is reported, grants nothing, and is left as it is.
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
    text: A provider's SDK is installed only after a yes, and is not asked about once it is there.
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
            expect: {<<: *never-used, exit: nonzero, requests: 0}

  - id: rig.trust.asks-before-storing
    level: must
    text: A credential that the user types is stored only after a yes, and is then used without a question.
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
              log: {only: [&with-the-key {type: provider, api_key: "${{ mark.key }}"}, *with-the-key]}
      - name: "no"
        hosts: [terminal]
        launch: *needs-a-key
        steps:
          - *type-the-key
          - answer: {to: "${{ agent.store_question }}", give: "no"}
            until: rest
          - restart: {<<: *needs-a-key, host: headless}
            until: exit
            expect: {exit: nonzero, requests: 0}

  - id: rig.trust.credential-is-private
    level: should
    text: A typed credential is never shown, nor sent to the model, and only its owner can read its file.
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
    text: No tool call asks, in a host that could, whether the tool is bundled or an extension's.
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
