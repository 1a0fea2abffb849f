# minirig with the edit tool of loose_edit.py, which has no replace_all.
format: 1
name: minirig-loose-edit
extends: minirig
profiles: [core]
hosts:
  headless: ["${{ python }}", -P, -m, minirig, --extension, "${{ adapter_dir }}/loose_edit.py", -p, "${{ prompt }}"]
  terminal: null
  acp: null
  embedded: null
verbs:
  edit:
    tool: loose_edit
    args: {search: "${{ old }}", replace: "${{ new }}", old_string: null, new_string: null, replace_all: null}
lacks: [edit.replace_all]
