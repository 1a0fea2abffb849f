# gptme in its default format, in which a call is a Markdown code block in every host.
format: 1
name: gptme-text
extends: gptme
env:
  GPTME_TOOL_FORMAT: markdown
text_calls:
  hosts: null
verbs:
  read:
    args: {start_line: null, end_line: null}
  write:
    whole_lines: true
  shell:
    args: {background: null}
