# Choices that each system's page leaves open: replacements in minirig's optional/, and what the adapter then says.
ra:
  files:
    systems/ra_files.py:
      '"{}: ".format': 'lambda _: ""'
      "source": origin
      "before + content.encode()": 'before + content.encode() + b"\n"'
      '"\n".join(sorted(names))': '", ".join(f"./{name}" for name in sorted(names, reverse=True))'
      "{'/' * entry.is_dir()}": ""
      "partial(shutil.copytree, symlinks=True)": shutil.copy
    systems/ra_shell.py: {"<{name}>\\n{text}\\n</{name}>": "{text}", "<exit_code>{ending.status}</exit_code>": "(status {ending.status})"}
    systems/ra_fetch.py: {"url: str": "address: str", "fetch(url,": "fetch(address,"}
    tools/subagents.py: {"for each in running]": "for each in reversed(running)]"}
    tools/custom_tools.py: {"ensure_ascii=False, separators=(\",\", \":\")": indent=2}
    guards/regex_rules.py: {"Permission denied: ": "Cannot do that: "}
    guards/tool_timeout.py: {"timed out after": took longer than}
    guards/middleware.py: {'"toolCall"': '"invocation"'}
    results/tool_log.py: {', "call_id": call.call_id': ""}
  adapter:
    parameters: {MoveFile: {source: origin}, CopyFile: {source: origin}, WebFetch: {url: address}}
    results: {success: {read: null}}
rubino:
  files:
    systems/rubino_tools.py: {file_path: target}
    guards/sandbox.py: {"refusing to access '{path}' — outside": "no changes beyond"}
    guards/read_tracker.py: {"must use the read tool on": "first look at"}
    shared/guards.py: {"Tool execution denied by user.": "Error: the answer was no.", "Tool execution blocked:": "Error:"}
    guards/gating.py: {'"enabled" if': '"on" if', 'else "disabled"': 'else "off"', "{name:<16}": "* {keys.get(name, name):<16}"}
  adapter:
    verbs:
      read: &target {args: {target: "${{ path }}", file_path: null}}
      write: *target
      edit: *target
    parameters: {read: &own {file_path: target}, write: *own, edit: *own, multi_edit: *own}
    facts: {tool_enabled: ' +on', tool_disabled: ' +off', delete_arguments: '{"target": "PATH"}'}
sirbone:
  files:
    tools/ask_user.py:
      '"index": index,': '"position": index + 1,'
      "The user chose: ": ""
    tools/verify.py: {"✗ tests failing\\n{output.text()}": Red, "✓ all tests pass": Green}
    tools/todo.py: {"{done}/{len(todos)} completed": Saved.}
    tools/job_status.py: {'state = "running"': 'state = "busy"', "for line in lines": "for line in ()", "{len(running)} running": "{len(running)} busy", ", *progress]": "]"}
    tools/patch_apply.py: {"[:4].upper()": "[:8]"}
    tools/web_search.py: {'"search", words, "-n", str(max_results), "--no-cache", "--json"]': '"search", "--json", "--no-cache", words]'}
    results/outline.py: {"suffix in _GRAMMARS": 'suffix == ".rs"', "[0-9A-F]{4}": '\w+'}
    results/truncate.py: {"48_000": "100_000", '"max_lines", 2000': '"max_lines", 500'}
    __init__.py: {'("rm", "rmdir", "dd", "shred", "git push")': "()"}
  adapter:
    facts: {job_gauge: '\d+ busy'}
