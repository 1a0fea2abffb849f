# Choices that riffer-rig's pages leave to an implementation, and that minirig makes otherwise.
# Each replaces texts throughout a file of minirig. One copy makes them all, and must pass every `must` of `rig`.
choices:
  a session id with no dash:
    runtime.py: {str(uuid.uuid4()): uuid.uuid4().hex}
  output keeps its final newline:
    bundled/bash.py: {text.rstrip(): text}
    shell/notices.py: {.strip() or: " or"}
  the note of a cut is within the cap:
    bundled/bash.py: {"self._kept[: self._limit]": "self._kept[: self._limit - 100 * cut]"}
  the default timeout is not advertised:
    bundled/bash.py: {"int, Field(gt=0": "int | None, Field(gt=0", "= Limits.default_timeout_ms": "= None", "=rig.all_settings.limits.default_timeout_ms": "=None", "timeout_ms / 1000": "(timeout_ms or 120_000) / 1000"}
  guidance in other words:
    bundled/read.py: {"Always read a file before editing it, and never guess": "Look, then change. Invent nothing"}
    bundled/bash.py: {"When a job is no longer needed, do not": "Tidy up, and never"}
  own names for parameters:
    bundled/bash.py: {job_id: handle}
    bundled/write.py: {"content:": "text:", content.encode: text.encode}
  own form of line numbers:
    bundled/read.py: {"{number:>6}\\t": "L{number:04}: "}
  calls run together:
    core/seams.py: {"for call in calls:": "await __import__('asyncio').gather(*map(run, calls))\n    for call in ():"}
  a call that never ran has a duration:
    core/dispatch.py: {duration=0.0: duration=0.001}
  own kinds of error:
    core/dispatch.py: {'"unknown_tool"': '"no_such_tool"', '"validation_error"': '"bad_json"'}
  a tool's exception is not quoted:
    core/dispatch.py: {"{type(error).__name__}: {error}": it failed}
  own names for --json events:
    hosts/headless.py: {"json.dumps(event.to_dict()": "json.dumps({'kind': type(event).__name__}"}
  a hook's exception is not quoted:
    core/hooks.py: {"hook failed: {described(error, hook)}": hook failed}
  later hooks see what was blocked:
    core/hooks.py:
      "return Block(str(": "for later in self._hooks[event.type][self._hooks[event.type].index(hook) + 1 :]:\n                    await self._call(event.type, later, event)\n                return Block(str("
  a blocked request is not explained:
    core/loop.py:
      "change(offered)\n        if isinstance(event, Block):": "change(offered)\n        if isinstance(event, Block):\n            return False"
  trust is stored by directory, and asked in other words:
    extending/trust.py: {str(path): "str(path.parents[1])", "Trust {path}?": "Run this project's code?"}
  job ids count from 1:
    shell/jobs.py: {"uuid.uuid4().hex[:8]": str(len(self._watchers) + 1)}
  a job that is gone is told from one that never was:
    shell/jobs.py: {"No background job {job_id}": "{'Finished' if job_id in [each.id for each in self.all] else 'Unknown'} job"}
  the output file has a heading:
    shell/joblog.py: {"self._read_to = 0": "self._read_to = path.write_text('# output\\n')"}
  own order and values of a notice's attributes:
    shell/notices.py:
      'id="{exit.job_id}" {ending} duration="{exit.duration:.1f}s"': 'duration="{exit.duration:.2f}s" {ending} id="{exit.job_id}"'
      'status="killed" signal="': 'status="stopped" killed-by="SIG'
      '"failed" if': '"completed" if'
  the client is shown a job's command alone:
    hosts/acp_session.py: {self._remark(str(exit)): self._remark(exit.command)}
  own words for a replacement and a failure:
    extending/installer.py:
      "Extension {rig.name} replaces {kind} {name} from {earlier}": "{name} is overridden"
      "failed to load: {described(error, blamed)}": was skipped
  fewer core settings keys:
    extending/installer.py: {name in CORE_KEYS: "name in ('extensions', 'tools')"}
  own separator and environment:
    core/system_message.py: {'"\n\n".join': '"\n\n---\n\n".join', "Current working directory: {session.workdir}": "Shell: bash"}
  skills are listed in the tool's description:
    bundled/skills.py:
      "if not listed or": "if True or"
      "later.tool(skill_activate": "skill_activate.__doc__ = str([each.description for each in listed.values()])\n            later.tool(skill_activate"

# What that copy's adapter must say.
adapter:
  verbs:
    write: {args: {content: null, text: "${{ content }}"}}
  facts:
    trust_question: Run this project's code\?( \[y/n\])?\Z
  settings:
    trusted_directory:
      files: {"${{ home }}/.minirig/trust.json": {"${{ value }}/.minirig/rig.py": null, "${{ value }}": true}}
    distrusted_directory:
      files: {"${{ home }}/.minirig/trust.json": {"${{ value }}/.minirig/rig.py": null, "${{ value }}": false}}
