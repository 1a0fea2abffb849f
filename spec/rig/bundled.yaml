format: 1
values:
  search_providers: [anthropic, openai, azure_openai]

requirements:
  - id: rig.bundled.agents-md
    level: should
    text: The system message holds the home's AGENTS.md, then each one from the root down to the working directory.
    source: riffer-rig, Instructions
    cases:
      - name: three-files
        files:
          ${{ agent.home_instructions }}: ${{ mark.home }}
          ../../AGENTS.md: ${{ mark.parent }}
          ../AGENTS.md: ${{ mark.project }}
          AGENTS.md: ${{ mark.below }}
        steps:
          - until: request
            expect:
              request:
                system:
                  in_order:
                    - ${{ mark.home }}
                    - ${{ mark.parent }}
                    - <project_instructions path="${{ workspace }}/AGENTS.md">
                    - ${{ mark.project }}
                  lacks: ${{ mark.below }}

  - id: rig.bundled.skills
    level: should
    text: >-
      Skills in `.agents/skills` are listed for the model, the project's before the home's. `skill_activate`
      returns one, and `/skill:name` sends one as a prompt, even one that is hidden from the model.
    source: riffer-rig, Skills
    cases:
      - name: listed-and-opened
        hosts: [embedded]
        files:
          ../.agents/skills/deploy/SKILL.md: "---\nname: deploy\ndescription: ${{ mark.project }}\n---\n${{ mark.body }}\n"
          ~/.agents/skills/deploy/SKILL.md: "---\nname: deploy\ndescription: ${{ mark.shadowed }}\n---\nText.\n"
          ~/.agents/skills/lint/SKILL.md: "---\nname: lint\ndescription: ${{ mark.home }}\n---\nText.\n"
          ~/.agents/skills/wipe/SKILL.md: "---\nname: wipe\ndescription: ${{ mark.hidden }}\ndisable-model-invocation: true\n---\n${{ mark.wipe }}\n"
        steps:
          - call: {tool: skill_activate, args: {name: deploy}}
            expect:
              result: {in_order: ['<skill_content name="deploy">', "${{ mark.body }}"]}
              request:
                system:
                  contains: ["${{ mark.project }}", "${{ mark.home }}"]
                  lacks: ["${{ mark.shadowed }}", "${{ mark.hidden }}", "${{ mark.body }}"]
          - say: Done.
          - prompt: /skill:wipe ${{ mark.args }}
            until: request
            expect: {request: {user: {in_order: ["${{ mark.wipe }}", "</skill_content>\n\n${{ mark.args }}"]}}}

  - id: rig.bundled.web-search
    level: must
    text: "`tools.native` switches the provider's own web search on, and `/model` turns it on or off to match the provider."
    source: riffer-rig, Tools, Provider-native tools
    cases:
      - name: follows-the-model
        hosts: [embedded]
        launch: {settings: {web_search: true}}
        steps:
          - say: Hello.
          - for: provider
            in: ${{ values.search_providers }}
            do:
              - {prompt: "/model ${{ provider }}/with-${{ provider }}", until: rest}
              - prompt: Search.
              - say: Found.
                expect: {request: {model: {equals: "with-${{ provider }}"}, offers: web_search}}
              - {prompt: "/model ${{ agent.provider_without_search }}/without", until: rest}
              - prompt: Search.
              - say: I cannot.
                expect: {request: {model: {equals: without}, withholds: web_search}}
      - name: off-by-default
        launch: {settings: {model: anthropic/fake-model}}
        steps:
          - until: request
            expect: {request: {offers: read, withholds: web_search}}

  - id: rig.bundled.web-search-options
    level: should
    text: An object of options switches the web search on, as `true` does.
    source: riffer-rig, Configuration
    cases:
      - name: anthropic
        launch: {settings: {web_search: {max_uses: 3}, model: anthropic/fake-model}}
        steps:
          - until: request
            expect: {request: {offers: web_search}}

  - id: rig.bundled.mcp-tools
    level: must
    text: The tools of an HTTPS server that an extension declares are offered and run, whatever the allowlist says.
    source: riffer-rig, Extensions, The rig.mcp seam, and Tools, Identifiers
    cases:
      - name: outside-the-allowlist
        mcp: {s1: {tools: [&tool {name: t1, description: "${{ mark.tool }}", text: "${{ mark.out }}"}]}}
        launch:
          settings: {ca_file: "${{ ca_file }}", tools: [read]}
          probes:
            home: {extensions: [{name: a, mcp: [{name: tracker, url: "${{ mcp_url.s1 }}", headers: {X-Team: "${{ mark.team }}"}}]}]}
        steps:
          - call: {described: "${{ mark.tool }}", args: {text: "7"}}
            expect:
              result: {contains: "${{ mark.out }}"}
              request: {withholds: bash}
              log: {has: [{type: mcp_call, args: {text: "7"}, headers: {x-team: "${{ mark.team }}"}}]}

  - id: rig.bundled.mcp-auth
    level: must
    text: A `${field}` in a server's headers is filled from `auth`, in a declaration as in the settings.
    source: riffer-rig, Extensions, The rig.mcp seam
    cases:
      - name: both-ways
        mcp:
          s1: {tools: [*tool]}
          s2: {tools: [{name: t2, description: "${{ mark.other }}", text: done}]}
        launch:
          env: {TRACKER_TOKEN: "${{ mark.token }}"}
          settings:
            ca_file: ${{ ca_file }}
            mcp_servers:
              s2: {url: "${{ mcp_url.s2 }}", headers: &bearer {Authorization: "Bearer ${token}"}, auth: &auth {token: TRACKER_TOKEN}}
          probes:
            home: {extensions: [{name: a, mcp: [{name: s1, url: "${{ mcp_url.s1 }}", headers: *bearer, auth: *auth}]}]}
        steps:
          - call: [{described: "${{ mark.tool }}"}, {described: "${{ mark.other }}"}]
            expect:
              log: {only: [&authorised {type: mcp_call, headers: {authorization: "Bearer ${{ mark.token }}"}}, *authorised]}

  - id: rig.bundled.mcp-replacement
    level: must
    text: A later declaration of a server's name replaces the earlier one, and the user is told.
    source: riffer-rig, Extensions, The rig.mcp seam
    cases:
      - name: declared-twice
        mcp: {s1: {tools: [{name: t1}]}, s2: {tools: [{name: t2, description: "${{ mark.other }}", text: "${{ mark.out }}"}]}}
        launch:
          settings: {ca_file: "${{ ca_file }}"}
          probes:
            home:
              extensions:
                - {name: early7, mcp: [{name: tracker, url: "${{ mcp_url.s1 }}"}]}
                - {name: late7, mcp: [{name: tracker, url: "${{ mcp_url.s2 }}"}]}
        steps:
          - {call: {described: "${{ mark.other }}"}, expect: {result: {contains: "${{ mark.out }}"}}}
          - say: Done.
            expect:
              output: {matches: 'late7 .*tracker.* early7'}
              log: {lacks: [{type: mcp_request, by: s1}]}

  - id: rig.bundled.mcp-bad-server
    level: should
    text: >-
      Tools are named `server__tool`. A server that is not HTTPS, or whose headers use an undeclared
      field, is reported and left out, and the session goes on.
    source: riffer-rig, MCP
    cases:
      - name: beside-a-sound-one
        mcp: {s1: {tools: [{name: a.b}]}, s2: {tools: [{name: t2}]}}
        launch:
          settings:
            ca_file: ${{ ca_file }}
            mcp_servers:
              plain7: {url: "${{ mcp_url.s2 | replace('https:', 'http:') }}"}
              field7: {url: "${{ mcp_url.s2 }}", headers: {Authorization: "${token}"}}
              sound: {url: "${{ mcp_url.s1 }}"}
        steps:
          - say: Done.
            expect:
              request: {offers: sound__a_b, withholds: [plain7__t2, field7__t2]}
              output: {contains: [plain7, field7]}
              log: {lacks: [{type: mcp_request, by: s2}]}
      - name: unknown-authority
        mcp: {s1: {tools: [{name: t1}]}}
        launch: {settings: {mcp_servers: {unknown7: {url: "${{ mcp_url.s1 }}"}}}}
        steps:
          - say: Done.
            expect: {output: {contains: unknown7}, log: {lacks: [{type: mcp_request}]}}
