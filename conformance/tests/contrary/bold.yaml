format: 1
name: contrary-bold
extends: adapter.yaml
wire: openai-chat
env:
  CONTRARY_STYLE: bold
settings:
  reasoning: null
results:
  error: '\A\{"carried_out": false'
