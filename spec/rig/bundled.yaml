format: 1
definitions:
  tables:
    providers:
      about: >-
        The built-in providers that can search the web. There is also at least one that cannot, under any prefix.
        [Wires](../wires.md) describes the protocols.
      columns:
        protocol: {type: string, about: What it speaks.}
        search_tool: {type: object, about: "The entry among a request's `tools`. Its type may have another suffix."}
      rows:
        anthropic: {protocol: Anthropic Messages, search_tool: {type: web_search_20250305, name: web_search}}
        openai: {protocol: OpenAI Responses, search_tool: {type: web_search}}
        azure_openai: {protocol: OpenAI Responses, search_tool: {type: web_search}}

requirements:
  - id: rig.bundled.agents-md
    level: should
    text: >-
      The system message holds the AGENTS.md in the system's own directory in the home, then each one from the
      root down to the working directory, and none below. Each stands after `<project_instructions path="PATH">`.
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
      A skill is `.agents/skills/NAME/SKILL.md` in the project or the home, with `name` and `description` in its
      YAML front matter; the project's wins. The system message lists the descriptions, except where
      `disable-model-invocation` is true, and no bodies. The tool `skill_activate` takes a `name` and returns the
      body in `<skill_content name="NAME">`. `/skill:NAME TEXT` sends that element, a blank line and the text as a
      prompt, for a hidden skill too.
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
    text: >-
      The setting `tools.native.web_search` puts the provider's own search tool in each request, once, for each
      provider of the table. It is part of no extension. The built-in command `/model PROVIDER/NAME` switches the
      model for later turns, and turns the tool on or off to match. If the setting is unset or false, the tool is
      never there.
    source: riffer-rig, Tools, Provider-native tools
    cases:
      - name: follows-the-model
        hosts: [embedded]
        launch: {settings: {web_search: true}}
        steps:
          - say: Hello.
          - for: provider
            in: ${{ definitions.tables.providers.rows | list }}
            do:
              - {prompt: "/model ${{ provider }}/with-${{ provider }}", until: rest}
              - prompt: Search.
              - say: Found.
                expect: {request: {model: {equals: "with-${{ provider }}"}, body: &searching {match_count: {'"type": "web_search': 1}}}}
              - {prompt: "/model ${{ agent.provider_without_search }}/without", until: rest}
              - prompt: Search.
              - say: I cannot.
                expect: {request: {model: {equals: without}, body: &not-searching {lacks: web_search}}}
      - name: off-by-default
        launch: {settings: {model: anthropic/fake-model}}
        steps:
          - until: request
            expect: {request: {offers: read, body: *not-searching}}
      - name: from-the-start
        controls: false
        launch:
          settings:
            web_search: true
            model: anthropic/fake-model
            disabled_extensions: [write, edit, agents_md, skills, mcp]
        steps:
          - {until: request, expect: {request: {offers: read, body: *searching}}}
          - {call: {shell: "true"}, expect: {request: {body: *searching}}}
      - name: stays-off
        host: embedded
        launch: {settings: {web_search: false}}
        steps:
          - say: Hello.
          - for: provider
            in: ${{ definitions.tables.providers.rows | list }}
            do:
              - {prompt: "/model ${{ provider }}/with-${{ provider }}", until: rest}
              - prompt: Search.
              - say: I cannot.
                expect: {request: {model: {equals: "with-${{ provider }}"}, body: *not-searching}}

  - id: rig.bundled.web-search-options
    level: should
    text: An object of options switches the web search on, as `true` does.
    source: riffer-rig, Configuration
    cases:
      - name: anthropic
        launch: {settings: {web_search: {max_uses: 3}, model: anthropic/fake-model}}
        steps:
          - until: request
            expect: {request: {body: *searching}}

  - id: rig.bundled.mcp-tools
    level: must
    text: >-
      The tools of an MCP server that an extension declares, over streamable HTTPS, are offered with their
      descriptions under any names, whatever the allowlist says. A call goes to the server with the declared
      headers, and the model gets its text.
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
    text: >-
      `auth` maps a field to an environment variable, whose value fills each `${field}` in the server's headers.
      That holds in a declaration and under `mcp.servers` in the settings.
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
    text: >-
      A later declaration of a server's name replaces the earlier one, whose tools are not offered. That is
      announced to the user, with the name of the server or of the later extension.
    source: riffer-rig, Extensions, The rig.mcp seam
    cases:
      - name: declared-twice
        mcp: {s1: {tools: [*tool]}, s2: {tools: [{name: t2, description: "${{ mark.other }}", text: "${{ mark.out }}"}]}}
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
              output: {matches: late7|tracker}
              request: {body: {lacks: "${{ mark.tool }}"}}

  - id: rig.bundled.mcp-bad-server
    level: should
    text: >-
      Tools are named `SERVER__TOOL`, with `_` for a character that a tool's name cannot have. A server that is
      not HTTPS, has a certificate that is not trusted, or whose headers use an undeclared field, is reported by
      name and gets no request, and the session goes on.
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
