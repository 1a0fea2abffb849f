format: 1
about: |
  The configuration lists custom tools by their paths, and MCP servers by name and command.

  A script is run in two ways. With the one argument `--describe`, it prints one JSON object: the tool's `name`, its
  `description`, and as `inputSchema` the JSON Schema of its arguments. With no argument, it reads a call's arguments from
  stdin as one JSON object, and what it prints is the result.

unspecified:
  - section: Custom tools
    statement: That a module is written in TypeScript.
    reason: The adapter writes the module in the implementation's own language.

requirements:
  - id: ra.custom.module
    level: must
    text: A module named in the configuration gives the model a tool, with its name, description and schema, beside the built-in ones.
    source: ra, Tools, Custom tools
    cases:
      - name: called
        launch: {settings: {module_tool: {name: deploy, description: "${{ mark.about }}", prefix: "${{ mark.out }}"}}}
        steps:
          - {until: request, expect: {request: {offers: [deploy, Read]}}}
          - call: {tool: deploy, args: {word: é7}}
            expect:
              result: {contains: "${{ mark.out }}é7"}
              request: {tool: {deploy: {description: {contains: "${{ mark.about }}"}, parameters: {word: {type: string}}}}}

  - id: ra.custom.script
    level: must
    text: >-
      Each script in the list is a tool, as it describes itself. For each call it gets the arguments as JSON on stdin,
      unchanged, and then the end of input. What it prints is in the result.
    source: ra, Tools, Custom tools
    cases:
      - name: called
        files:
          health.sh:
            mode: "755"
            text: |
              #!/bin/sh
              if [ "$1" = --describe ]; then
                echo '{"name": "health", "description": "${{ mark.about }}", "inputSchema": {"type": "object",
                       "properties": {"word": {"type": "string"}, "count": {"type": "integer"}}, "required": ["word"]}}'
                exit
              fi
              cat > ${{ workspace | quote }}/${{ dir }}/input.json
              ${{ act }} say=one say=two
          second.sh:
            mode: "755"
            text: |
              #!/bin/sh
              [ "$1" = --describe ] && echo '{"name": "second", "description": "More.", "inputSchema": {"type": "object"}}' && exit
              ${{ act }} say=second
        launch: {settings: {script_tools: ["${{ workspace }}/${{ dir }}/health.sh", "${{ workspace }}/${{ dir }}/second.sh"]}}
        steps:
          - {until: request, expect: {request: {offers: [health, second]}}}
          - call: {tool: health, args: {word: "$(id) 'é'", count: 7}}
            expect:
              result: {in_order: ["${{ mark.one }}", "${{ mark.two }}"]}
              files: {input.json: {has: {matches: ['"word":\s*"\$\(id\) ''(é|\\u00[eE]9)''"', '"count":\s*7\b']}}}
              request:
                tool:
                  health:
                    description: {contains: "${{ mark.about }}"}
                    parameters: {word: {type: string, required: true}, count: {type: integer, required: false}}
          - call: [{tool: health, args: {word: again7}}, {tool: second}]
            expect: {files: {input.json: {has: {contains: again7}}}, result: {contains: "${{ mark.second }}"}}

  - id: ra.custom.script-shorthand
    level: should
    text: >-
      In place of `inputSchema`, a script may print `parameters`: each name with its schema, and required unless that says
      `"optional": true`. A script that prints no description is left out, and the next still loads.
    source: ra, source of the script tool
    cases:
      - name: after-a-broken-script
        files: &scripts
          broken.sh: {mode: "755", text: "#!/bin/sh\necho no description\n"}
          short.sh:
            mode: "755"
            text: |
              #!/bin/sh
              if [ "$1" = --describe ]; then
                echo '{"name": "short", "description": "Fails.",
                       "parameters": {"word": {"type": "string"}, "more": {"type": "string", "optional": true}}}'
                exit
              fi
              ${{ act }} warn=why exit=0xad
        launch:
          settings: {script_tools: ["${{ workspace }}/${{ dir }}/broken.sh", "${{ workspace }}/${{ dir }}/short.sh"]}
        steps:
          - until: request
            expect: {request: {tool: {short: {parameters: {word: {required: true}, more: {required: false}}}}}}

  - id: ra.custom.script-failure
    level: should
    text: A script that fails gives the model its exit code and its standard error.
    source: ra, source of the script tool
    cases:
      - name: status-3
        files: *scripts
        launch: {settings: {script_tools: ["${{ workspace }}/${{ dir }}/short.sh"]}}
        steps:
          - call: {tool: short, args: {word: fail}}
            expect: {result: {matches: '\b173\b', contains: "${{ mark.why }}"}}

  - id: ra.custom.mcp
    level: must
    text: >-
      Each tool of each MCP server on stdio is offered as `SERVER__TOOL`, whether or not its own name is taken.
      A call goes to that server with its arguments, and the server's text is in the result.
    source: ra, Tools, MCP tools
    cases:
      - name: same-name-as-a-built-in
        launch: {settings: {stdio_mcp_servers: {github: {command: sh, args: [-c, "exec ${{ act }} mcp=Read"]}}}}
        steps:
          - {until: request, expect: {request: {offers: [Read, github__Read]}}}
          - call: {tool: github__Read, args: {title: seven7}}
            expect: {result: {contains: ["${{ mark.called }}", seven7]}}
      - name: two-servers
        launch:
          settings:
            stdio_mcp_servers:
              one: {command: sh, args: [-c, "tee ${{ workspace | quote }}/${{ dir }}/one.log | ${{ act }} mcp=find"]}
              two: {command: sh, args: [-c, "tee ${{ workspace | quote }}/${{ dir }}/two.log | ${{ act }} mcp=find"]}
        steps:
          - {until: request, expect: {request: {offers: [one__find, two__find], withholds: find}}}
          - call: [{tool: one__find, args: {title: first7}}, {tool: two__find, args: {title: second7}}]
            expect: {results: [{contains: first7}, {contains: second7}]}
            eventually:
              files: {one.log: {has: {contains: first7, lacks: second7}}, two.log: {has: {contains: second7, lacks: first7}}}

  - id: ra.custom.mcp-command-line
    level: must
    text: A server's `command` may hold its arguments, as `npx PACKAGE` does.
    source: ra, Tools, MCP tools
    cases:
      - name: one-string
        steps:
          - say: Hello.
          - restart: {settings: {stdio_mcp_servers: {github: {command: "${{ act }} mcp=create_issue"}}}}
            until: request
            within: 15
            expect: {request: {offers: github__create_issue}}
