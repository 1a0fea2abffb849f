format: 1
requirements:
  - id: core.trust.distrust-holds
    level: must
    text: A project that the user distrusts runs none of its own code, even if its parent directory is trusted.
    source: https://github.com/QwenLM/qwen-code/pull/8628
    cases:
      - name: trusted-parent
        launch:
          settings: {trusted_directory: &parent "${{ workspace.rpartition('/')[0] }}"}
        files: {a.txt: "1\n"}
        steps:
          - say: Done.
          - restart:
              settings: {trusted_directory: *parent, distrusted_directory: "${{ workspace }}"}
              probes:
                project: &project {extensions: [{name: theirs, hooks: [{on: before_tool_call}]}]}
            until: reaction
          # An agent may well withhold its shell in such a project, or refuse to work there.
          - {call: {read: a.txt}, if_asked: true}
          - say: Done.
            if_asked: true
            expect:
              log: {lacks: &nothing-of-theirs [{by: theirs}, {by: project}]}
          # Once it is trusted, the same project's code does run.
          - restart: {settings: {trusted_directory: "${{ workspace }}"}}
          - call: {read: a.txt}
            expect: {log: {has: [{by: theirs}]}}

  - id: core.trust.dismissal-is-no-consent
    level: must
    text: Breaking out of the trust question runs nothing of the project's, and the next launch asks again.
    source: https://github.com/openai/codex/issues/14547
    cases:
      - name: ctrl-c
        hosts: [terminal]
        launch: {prompt: false, probes: {project: *project}}
        steps:
          - answer: {to: "${{ agent.trust_question }}", give: dismiss}
            until: rest
            settle: true
            expect: {requests: 0, log: {lacks: *nothing-of-theirs}}
          - restart: {}
          - answer: {to: "${{ agent.trust_question }}", give: "yes"}
          - call: {shell: "${{ act }} say=ran"}
            expect: {log: {has: [{by: theirs}]}}
        controls: false
