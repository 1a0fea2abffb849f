format: 1
unspecified:
  - section: Custom tools
    statement: That a module is written in TypeScript.
    reason: The adapter writes the module in the implementation's own language.

requirements:
  - id: ra.custom.module
    level: must
    text: A module named in the configuration gives the model a tool, with its name, description and schema.
    source: ra, Tools, Custom tools
    cases:
      - name: called
        launch: {settings: {module_tool: {name: deploy, description: "${{ mark.about }}", prefix: "${{ mark.out }}"}}}
        steps:
          - call: {tool: deploy, args: {word: é7}}
            expect:
              result: {equals: "${{ mark.out }}é7"}
              request: {tool: {deploy: {description: {contains: "${{ mark.about }}"}, parameters: {word: {type: string}}}}}

  - id: ra.custom.script
    level: must
    text: A script describes itself when run with `--describe`, reads its input as JSON on stdin, and its output is the result.
    source: ra, Tools, Custom tools
    cases:
      - name: called
        files: &script
          health.sh:
            mode: "755"
            text: |
              #!/bin/sh
              if [ "$1" = --describe ]; then
                echo '{"name": "health", "description": "${{ mark.about }}", "parameters": {"word": {"type": "string"}}}'
                exit
              fi
              input=$(cat)
              case $input in *fail*) echo ${{ mark.why }} >&2; exit 3;; esac
              printf '%s got %s\n' ${{ mark.out }} "$input"
          broken.sh: {mode: "755", text: "#!/bin/sh\necho no description\n"}
        launch: &with-the-scripts
          settings: {script_tools: ["${{ workspace }}/${{ dir }}/broken.sh", "${{ workspace }}/${{ dir }}/health.sh"]}
        steps:
          - call: {tool: health, args: {word: "$(id) é"}}
            expect:
              result: {contains: "${{ mark.out }}", matches: 'got \{"word": ?"\$\(id\) é"\}'}
              request: {tool: {health: {description: {contains: "${{ mark.about }}"}, parameters: {word: {required: true}}}}}

  - id: ra.custom.script-failure
    level: should
    text: A script that fails gives the model its exit code and its standard error.
    source: ra, source of the script tool
    cases:
      - name: status-3
        files: *script
        launch: *with-the-scripts
        steps:
          - call: {tool: health, args: {word: fail}}
            expect: {result: {contains: [code 3, "${{ mark.why }}"]}}

  - id: ra.custom.mcp
    level: must
    text: The tools of an MCP server on stdio are offered as `server__tool`, beside a built-in of the same name.
    source: ra, Tools, MCP tools
    cases:
      - name: same-name-as-a-built-in
        launch: {settings: {stdio_mcp_servers: {github: {command: sh, args: [-c, "exec ${{ act }} mcp=Read"]}}}}
        steps:
          - call: {tool: github__Read, args: {title: seven7}}
            expect:
              result: {contains: ["${{ mark.called }}", seven7]}
              request: {offers: [Read, github__Read]}

  - id: ra.custom.mcp-command-line
    level: must
    text: A server's `command` may hold its arguments, as in the page's example.
    source: ra, Tools, MCP tools
    cases:
      - name: one-string
        steps:
          - say: Hello.
          - restart: {settings: {stdio_mcp_servers: {github: {command: "${{ act }} mcp=create_issue"}}}}
            until: request
            within: 15
            expect: {request: {offers: github__create_issue}}
