format: 1
name: mine
extends: minirig
profiles: [own]
version: null
settings:
  greeting: {env: {GREETING: "${{ value }}"}}
facts:
  greeting_form: hello \w+
