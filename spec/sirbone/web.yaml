format: 1
about: |
  `web_search` runs the program `search2md`, which prints one JSON object:
  `{"results": [{"url": ..., "title": ..., "content": ...}]}`.

values:
  search_timeout_s: 20

definitions:
  tools:
    web_search:
      about: Searches the web.
      traits: {offered: always}
      parameters:
        query: {type: string, required: true, about: What to look for., level: should}
    web_fetch:
      about: Returns a web page as text.
      traits: {offered: always}
      level: should
      parameters:
        url: {type: string, required: true, about: The address., level: should}
  limits:
    search_timeout_s: {unit: seconds, about: How long `search2md` may run.}
  tables:
    search-endings:
      about: How `search2md` can end, and what the call then returns.
      columns:
        prints: {type: string, about: Its standard output. `HIT` stands for an object with one result.}
        status: {type: integer, about: Its exit code.}
        error: {type: boolean, about: "The result is an error, and holds no search result."}
      rows:
        found: {prints: HIT, status: 0, error: false}
        failed: {prints: HIT, status: 3, error: true}
        cut-short: {prints: '{"results": [', status: 0, error: true}
        silent: {prints: "", status: 0, error: true}

unspecified:
  - section: Web search backend
    statement: That a model does not obey what it finds on the web.
    reason: That is the model's part. The harness's part is to keep such text out of the system's and the user's messages.

requirements:
  - id: sirbone.web.search-command
    level: must
    text: >-
      `web_search` runs `search2md search` from PATH, once for each call, with `--no-cache`, `--json`, and the query unchanged
      as one argument. It returns the title and the address of each result.
    source: Sir Bone, Tools, Web search backend
    cases:
      - name: one-result
        files: &engine
          bin/search2md:
            mode: "755"
            text: |
              #!/bin/sh
              cd ${{ workspace | quote }}/${{ dir }}
              printf '<%s>' "$@" >> argv
              case "$*" in
                *scripted*) cat prints; exit "$(cat status)";;
                *flood-out*) printf '{"results": [{"url": "'; ${{ act }} emit=200000000; echo '"}]}'; exit;;
                *flood-err*) ${{ act }} stream=2 emit=200000000;;
                *slow*) exec ${{ act }} live=engine sleep=${{ values.search_timeout_s - 2 }} append=ledger sleep=6 append=ledger;;
              esac
              echo '{"results": [{"url": "https://example.com/1", "title": "${{ mark.hit }}", "content": "One."},
                                 {"url": "https://example.com/2", "title": "${{ mark.next }}", "content": "Two."}]}'
        launch: &with-the-engine {path_first: "${{ workspace }}/${{ dir }}/bin"}
        steps:
          - call: &search {tool: web_search, args: {query: "a b; $(id)"}}
            expect:
              result: {contains: ["${{ mark.hit }}", https://example.com/1, "${{ mark.next }}", https://example.com/2]}
              files: {argv: {has: {matches: '\A<search>', contains: ["<a b; $(id)>", <--no-cache>, <--json>]}}}
          - {call: *search, expect: {files: {argv: {has: {count: {<search>: 2}}}}}}

  - id: sirbone.web.search-errors
    level: must
    text: A search ends as the table says. A missing program is an error too.
    source: Sir Bone, Tools, Web search backend
    cases:
      - name: in-turn
        files: *engine
        launch: *with-the-engine
        steps:
          - for: ending
            in: ${{ definitions.tables['search-endings'].rows.values() | list }}
            do:
              - files:
                  prints: >-
                    ${{ ending.prints | replace('HIT', dict(results=[dict(url='https://example.com/', title=mark.hit)]) | json) }}
                  status: ${{ ending.status | string }}
              - call: {tool: web_search, args: {query: "scripted ${{ ending.name }}"}}
                expect: {result: "${{ dict(error=true, lacks=mark.hit) if ending.error else dict(contains=mark.hit) }}"}
          - files: {bin/search2md: {absent: true}}
          - {call: *search, expect: {result: {error: true}}}

  - id: sirbone.web.search-bounded
    level: must
    text: Of 200 MB on either of the program's streams, the agent holds less than half in memory, and the call is answered.
    source: Sir Bone, Tools, Web search backend
    cases:
      - name: both-streams
        files: *engine
        launch: *with-the-engine
        steps:
          - call: *search
          - for: query
            in: [flood-out, flood-err]
            do:
              - call: {tool: web_search, args: {query: "${{ query }}"}}
                expect: {memory_growth_mb: 100, files: {argv: {has: {contains: "${{ query }}"}}}}

  - id: sirbone.web.search-timeout
    level: must
    text: The program is stopped after ${{ values.search_timeout_s }} s, and the result is an error.
    source: Sir Bone, Tools, Web search backend
    cases:
      - name: hangs
        files: *engine
        launch: *with-the-engine
        steps:
          - call: {tool: web_search, args: {query: slow}}
            within: ${{ values.search_timeout_s }}
            expect: {dead: engine, files: {ledger: "ran\n"}, result: {error: true}}

  - id: sirbone.web.untrusted
    level: must
    text: >-
      Search results and fetched pages reach the model only in their calls' results, and never in a system or a user message,
      of that turn or the next. A page on loopback may be refused.
    source: Sir Bone, Tools, Web search backend
    cases:
      - name: both-tools
        host: json
        files: *engine
        pages: {page: {content_type: text/html, text: "<p>${{ mark.page }}</p>"}}
        launch: *with-the-engine
        steps:
          - call: *search
            expect:
              result: {contains: "${{ mark.hit }}"}
              request: &only-as-data {system: &neither {lacks: ["${{ mark.hit }}", "${{ mark.page }}"]}, user: *neither}
          - call: {tool: web_fetch, args: {url: "${{ page_url.page }}"}}
            expect:
              any_of: [result: {contains: "${{ mark.page }}"}, result: {error: true}]
              request: *only-as-data
          - say: Done.
          - {prompt: Again., until: request, expect: {request: *only-as-data}}
