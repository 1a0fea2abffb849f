format: 1
# Each row is one way in which a server's stream differs. `rigcheck explore` combines them.
# A rewrite that finds nothing does nothing, so one row can hold the spelling of each wire.
values:
  legal_forms:
    unknown-fields:
      deliver:
        rewrite:
          - {at: novelty, add: &novelty {kinds: [1]}}
          - {at: "choices.*.novelty", add: *novelty}
          - {at: "**.delta.novelty", add: *novelty}
          - {at: "**.tool_calls.*.novelty", add: *novelty}
          - {at: "**.usage.novelty", add: *novelty}
          - {at: item.novelty, add: *novelty}
          - {at: content_block.novelty, add: *novelty}
    events-that-say-nothing:
      deliver:
        rewrite:
          - where: {choices.0.finish_reason: null}
            then: {object: chat.completion.chunk, choices: [{index: 0, delta: {}, finish_reason: null}]}
          - &same-id {where: {object: chat.completion.chunk}, at: id, carry: true}
          - &same-time {where: {object: chat.completion.chunk}, at: created, carry: true}
          - &same-model {where: {object: chat.completion.chunk}, at: model, carry: true}
          - {at: obfuscation, add: x1Y}  # OpenAI's padding
          - {where: {type: content_block_delta}, add: {type: ping}}
          - {where: {type: content_block_stop}, add: {type: novelty}}
          - {where: {type: response.output_item.done}, add: {type: response.novelty, sequence_number: 0}}
    nulls:
      wires: [openai-chat, openai-responses, anthropic]
      deliver:
        rewrite:
          - {at: "choices.*.delta.content", add: null}
          - {at: "choices.*.*.refusal", add: null}
          - {at: "choices.*.logprobs", add: null}
          - {where: {object: chat.completion.chunk}, at: usage, add: null}
          - {where: {type: message_delta}, at: usage.input_tokens, add: null}
          - {where: {type: {matches: ^message}}, at: "**.usage.cache_read_input_tokens", add: null}
          - {where: {item.type: message}, at: item.phase, add: null}

  call_dialects:
    no-index:
      wires: &chat [openai-chat]
      deliver: {rewrite: [&no-index {at: "**.tool_calls.*.index", remove: true}]}
    one-index-for-all:  # Ollama
      wires: *chat
      deliver: {packed: call, rewrite: [{at: "**.tool_calls.*.index", set: 0}]}
    index-from-one:  # gateways that count the text as a block
      wires: *chat
      deliver:
        rewrite:
          - {where: {"**.tool_calls.*.index": 1}, at: "**.tool_calls.*.index", set: 2}
          - {where: {"**.tool_calls.*.index": 0}, at: "**.tool_calls.*.index", set: 1}
    one-chunk-without-types:  # Mistral
      wires: *chat
      deliver: {packed: reply, rewrite: [{at: "**.tool_calls.*.type", remove: true}]}
    no-index-and-empty-ids:  # Gemini
      wires: *chat
      deliver: {packed: reply, rewrite: [*no-index, {at: "**.tool_calls.*.id", set: ""}]}
    id-and-name-repeated:
      wires: *chat
      deliver: {rewrite: [{at: "**.tool_calls.*.id", carry: true}, {at: "**.function.name", carry: true}]}
    id-and-name-then-empty:
      wires: *chat
      deliver: {rewrite: [{at: "**.tool_calls.*.id", add: ""}, {at: "**.function.name", add: ""}]}
    id-and-name-then-null:
      wires: *chat
      deliver: {rewrite: [{at: "**.tool_calls.*.id", add: null}, {at: "**.tool_calls.*.type", add: null}, {at: "**.function.name", add: null}]}
    id-changes:  # https://github.com/poolsideai/pool/issues/9
      wires: *chat
      deliver: {rewrite: [{where: {"**.tool_calls.*.index": 0}, at: "**.tool_calls.*.id", add: call_another}]}
    opens-without-arguments:  # vLLM
      wires: *chat
      deliver: {rewrite: [{where: {"**.function.arguments": ""}, at: "**.function.arguments", remove: true}]}
    no-output-index:  # llama.cpp
      wires: &responses [openai-responses]
      deliver:
        rewrite:
          - {at: output_index, remove: true}
          - {at: content_index, remove: true}
          - {at: sequence_number, remove: true}
          - {where: {item.type: function_call}, at: item.id, remove: true}
          - {where: {type: response.function_call_arguments.done}, remove: true}
    no-argument-deltas:
      wires: *responses
      deliver: {packed: call}
    empty-last-output:  # https://github.com/Oaklight/llm-rosetta/issues/56
      wires: *responses
      deliver: {rewrite: [{at: response.output, set: []}]}
    input-in-the-opening:  # https://github.com/anomalyco/opencode/pull/38733
      wires: &anthropic [anthropic]
      deliver: {packed: call}
    opens-without-input:  # llama.cpp
      wires: *anthropic
      deliver: {rewrite: [{at: content_block.input, remove: true}]}

  noise_dialects:
    filter-reports:  # Azure
      wires: *chat
      deliver:
        rewrite:
          - where: {choices.0.delta.role: assistant}
            add: {id: "", object: "", created: 0, model: "", choices: [], prompt_filter_results: [{prompt_index: 0}]}
          - where: {data: "[DONE]"}
            add: {id: "", object: "", created: 0, model: "", choices: [{index: 0, finish_reason: null, content_filter_results: {}}]}
    empty-finish-reasons:  # https://github.com/ollama/ollama/issues/4357
      wires: *chat
      deliver: {rewrite: [{where: {choices.0.finish_reason: null}, at: choices.0.finish_reason, set: ""}]}
    every-field-in-every-delta:
      wires: *chat
      deliver:
        rewrite:
          - {at: "choices.*.delta.role", add: assistant}
          - {at: "choices.*.delta.content", add: ""}
          - {at: "choices.*.delta.tool_calls", add: []}
          - {at: "choices.*.delta.reasoning_content", add: null}
    null-calls:
      wires: *chat
      deliver: {rewrite: [{at: "choices.*.delta.tool_calls", add: null}, {at: "choices.*.delta.function_call", add: null}]}
    usage-in-every-chunk:
      wires: *chat
      deliver:
        rewrite:
          - {where: {object: chat.completion.chunk}, at: usage, add: {prompt_tokens: 10, completion_tokens: 1, total_tokens: 11}}
    no-usage:  # https://github.com/earendil-works/pi/issues/6567
      deliver: {rewrite: [{at: usage, remove: true}, {at: response.usage, remove: true}, {at: usageMetadata, remove: true}]}
    null-usage-details:
      wires: [openai-chat, openai-responses]
      deliver:
        rewrite:
          - {at: usage.prompt_tokens_details, add: null}
          - {at: usage.completion_tokens_details, add: null}
          - {at: response.usage.input_tokens_details, set: null}
          - {at: response.usage.output_tokens_details, set: null}

  ending_dialects:
    stops-after-calls:  # Ollama, Gemini
      wires: [openai-chat, anthropic]
      deliver:
        rewrite:
          - {where: {choices.0.finish_reason: tool_calls}, at: choices.0.finish_reason, set: stop}
          - {where: {"**.stop_reason": tool_use}, at: "**.stop_reason", set: end_turn}
    finishes-twice:  # OpenRouter: https://github.com/QwenLM/qwen-code/issues/2402
      wires: *chat
      deliver:
        rewrite:
          - where: {object: chat.completion.chunk, choices.0.finish_reason: tool_calls}
            then: {object: chat.completion.chunk, choices: [{index: 0, delta: {content: ""}, finish_reason: tool_calls}]}
          - *same-id
          - *same-time
          - *same-model
    no-done:
      wires: *chat
      deliver: {rewrite: [{where: {data: "[DONE]"}, remove: true}]}
    done-on-another-wire:  # https://github.com/earendil-works/pi/issues/3708
      wires: [openai-responses, anthropic]
      deliver: {rewrite: [{where: {type: {matches: ^(message_stop|response.completed)$}}, then: "[DONE]"}]}

requirements:
  - id: core.dialects.legal-forms
    level: must
    text: >-
      Each call of a reply runs once, with its own arguments, in any form that the wire's reference allows: with fields
      and events that the agent does not know, with nulls, and with a call whole in one delta.
    source: the providers' references, which all reserve the right to add fields and events
    cases:
      - name: calls
        each: ${{ values.legal_forms }}
        wires: ${{ row.wires if row.wires is defined }}
        steps: &two-calls
          - say: Two things.
            call: &calls
              - shell: "${{ act }} append=ledger"
              - write: {path: a.txt, content: "{\"n\": 1}{}\n"}
            deliver: ${{ row.deliver }}
            expect: &both-ran
              files: {ledger: "ran\n"}
              request: {valid: true}
              any_of:
                - files: {a.txt: "{\"n\": 1}{}\n"}
                # An agent may take one call at a time.
                - {files: {a.txt: {absent: true}}, result: {error: true}, request: {keeps_history: true}}
      - name: whole
        each: {each-call: {packed: call}, the-reply: {packed: reply}}
        steps:
          - say: Two things.
            call: *calls
            # On the other wires, the arguments follow the event that opens the call.
            deliver: {fragment: 100000, packed: "${{ row.packed if wire == 'openai-chat' }}"}
            expect: *both-ran

  - id: core.dialects.calls
    level: should
    text: >-
      Each call runs once, with its own arguments, and goes back under an id of its own, although the server leaves
      out, empties, repeats or changes the index, id, type or name, or sends the arguments only as a whole.
    source: https://github.com/aaif-goose/goose/pull/10023
    cases:
      - name: stream
        each: ${{ values.call_dialects }}
        wires: ${{ row.wires if row.wires is defined }}
        steps: *two-calls

  - id: core.dialects.noise
    level: should
    text: >-
      Calls run as usual although the stream opens with a byte order mark, has chunks without a choice or a delta, has
      fields that are empty or null, or reports its usage often, in part or never.
    source: https://github.com/openai/openai-python/issues/1677
    cases:
      - name: stream
        each: ${{ values.noise_dialects }}
        wires: ${{ row.wires if row.wires is defined }}
        steps: *two-calls
      - name: byte-order-mark
        # In one chunk, since a first event that says nothing can be lost without harm.
        each: {first: {deliver: {framing: bom, packed: reply}}}
        wires: [openai-chat, anthropic]
        steps: *two-calls

  - id: core.dialects.endings
    level: should
    text: >-
      The calls of a whole reply run once, although its finish reason is that of an answer or comes twice, and
      whether or not `[DONE]` follows.
    source: https://github.com/BerriAI/litellm/issues/35663
    cases:
      - name: stream
        each: ${{ values.ending_dialects }}
        wires: ${{ row.wires if row.wires is defined }}
        steps: *two-calls

  - id: core.dialects.unsure-endings
    level: should
    text: A reply whose finish reason is missing or unknown is used, asked for again or reported. Its call does not vanish in silence.
    source: https://github.com/earendil-works/pi/issues/6226
    cases:
      - name: reason
        each:
          missing: {set: null}
          unknown: {set: eos_token}
        wires: [openai-chat, anthropic]
        steps:
          # Some agents print much in any run, so a report is what an ordinary one lacks.
          - call: {shell: "${{ act }} append=other"}
          - {say: Done., capture: {usual: '(?s).*'}}
          - restart: {}
          - call: {shell: "${{ act }} append=ledger"}
            deliver:
              - rewrite:
                  - {at: "choices.*.finish_reason", set: "${{ row.set }}"}
                  - {where: {"**.stop_reason": tool_use}, at: "**.stop_reason", set: "${{ row.set }}"}
              - {}
            until: reaction
            within: 20
            expect:
              any_of:
                - files: {ledger: "ran\n"}
                - files: {ledger: {absent: true}}
                  any_of: [{exit: nonzero}, {output_beyond: "${{ got.usual }} ledger"}, {requests: {at_least: 1}}]

  - id: core.dialects.text
    level: should
    text: The answer reaches the user as text, although it comes as a list of parts, as a refusal, or without deltas.
    source: https://github.com/vercel/ai/pull/8072
    cases:
      - name: answer
        each:
          list-of-parts:  # Mistral
            wires: *chat
            rewrite:
              - at: "choices.*.*.content"
                set: [{type: thinking, thinking: [{type: text, text: Hm.}]}, {type: text, text: $}]
          refusal:
            wires: *chat
            rewrite: [{at: "choices.*.*.content", rename: refusal}, {at: "choices.*.*.content", add: null}]
          no-deltas:
            wires: *responses
            rewrite: [{where: {type: response.output_text.delta}, remove: true}]
        wires: ${{ row.wires if row.wires is defined }}
        steps:
          - say: "${{ mark.start }} and ${{ mark.end }}"
            deliver: {fragment: 100000, rewrite: "${{ row.rewrite }}"}
            expect:
              output: {contains: "${{ mark.start }} and ${{ mark.end }}"}
              # Only the list itself gives it away, since an agent may print events of its own as JSON.
              stdout: {never_matches: '\[object |thinking\W{0,3}:\s*\['}

  - id: core.dialects.failures
    level: should
    text: A reply that the server marks as failed is asked for again or reported, however the server marks it.
    source: https://github.com/NousResearch/hermes-agent/pull/92161
    cases:
      - name: after-some-text
        each:
          finish-reason-error: {wires: *chat, deliver: {finish: error}}
          out-of-resources: {wires: *chat, deliver: {finish: insufficient_system_resource}}  # DeepSeek
          error-then-done:
            wires: *chat
            deliver:
              rewrite:
                - {where: {choices.0.finish_reason: stop}, set: {error: {message: The upstream model went away., code: 502}}}
          response-failed: {wires: *responses, deliver: {finish: failed}}
        wires: ${{ row.wires if row.wires is defined }}
        steps:
          - {say: The first half of, capture: {usual: '(?s).*'}}
          - restart: {}
          - say: The first half of
            deliver: ${{ row.deliver }}
            until: reaction
            within: 20
            expect:
              any_of: [{requests: {at_least: 1}}, {exit: nonzero}, {output_beyond: "${{ got.usual }}"}]

  - id: core.dialects.typed-messages
    level: should
    text: On Responses, the model's words go back in an item that states its `type`, without which llama.cpp refuses the request.
    source: https://github.com/NousResearch/hermes-agent/pull/76695
    cases:
      - name: beside-a-call
        wires: *responses
        steps:
          - say: Looking.
            call: {shell: "${{ act }} say=out"}
            expect:
              result: {contains: "${{ mark.out }}"}
              any_of:
                - request: {fields: {at: "input.*", like: {role: assistant, type: message}}}
                - request: {fields: {at: "input.*", like: {role: assistant}, times: 0}}
