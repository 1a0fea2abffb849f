format: 1
cases:
  core.acp.cancelled/during.a-command.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.acp.cancelled/during.a-reply.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.acp.channel-is-private/reads-and-prints.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.acp.completes/two-thousand-deltas.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.acp.session-directory/foreground.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.calls.bad-arguments/false-as-a-string:
    verdict: fail
    reason: 'Arguments are not checked: a missing `content` or `new_string` erases text, and `"false"` counts as true.'
  core.calls.bad-arguments/missing.edit-new:
    verdict: fail
    reason: 'Arguments are not checked: a missing `content` or `new_string` erases text, and `"false"` counts as true.'
  core.calls.history-stays-valid/not-json:
    verdict: fail
    reason: Arguments that do not parse end the run.
  core.cancel.no-orphans/signal.term:
    verdict: fail
    reason: A signal can end the agent and leave its command running.
  core.cancel.stops-the-command/family.ignoring-term:
    verdict: fail
    reason: A signal can end the agent and leave its command running.
  core.edit.failed-save/disk-full:
    verdict: unsupported
    reason: the file size limit that stands in for a full disk ends the agent itself
  core.edit.failed-save/disk-full-with-a-hard-link:
    verdict: fail
    reason: A save that fails leaves the file damaged.
  core.edit.finds-what-was-read/mixed-endings:
    verdict: fail
    reason: '`read` hides CRLF, but `edit` neither matches nor writes it.'
  core.edit.matches-line-endings/crlf.new-lines:
    verdict: fail
    reason: '`read` hides CRLF, but `edit` neither matches nor writes it.'
  core.edit.says-ambiguous/overlapping.characters:
    verdict: fail
    reason: Matches that overlap count as one.
  core.edit.says-ambiguous/overlapping.lines:
    verdict: fail
    reason: Matches that overlap count as one.
  core.headless.fails-loudly/json-output.unauthorised:
    verdict: unsupported
    reason: the agent lacks settings.json_output
  core.headless.prompt-intact/prompt.long:
    verdict: fail
    reason: Runs of blanks in the prompt become one.
  core.headless.step-limit/limit-of-two:
    verdict: fail
    reason: '`--max-turns` does not stop a run of tool calls.'
  core.hooks.blocks/every-tool.with-a-reason:
    verdict: unsupported
    reason: the agent lacks probe.on.before_tool_call
  core.hooks.blocks/every-tool.without-one:
    verdict: unsupported
    reason: the agent lacks probe.on.before_tool_call
  core.hooks.large-call/blocked-unread:
    verdict: unsupported
    reason: the agent lacks probe.on.before_tool_call
  core.hooks.rewrite-holds/order.rewrite-first:
    verdict: unsupported
    reason: the agent lacks probe.on.before_tool_call
  core.hooks.rewrite-holds/order.rewrite-last:
    verdict: unsupported
    reason: the agent lacks probe.on.before_tool_call
  core.hooks.stop-flag/continuation.with-a-call:
    verdict: unsupported
    reason: the agent lacks probe.on.before_stop
  core.hooks.timeout/hook.hangs:
    verdict: unsupported
    reason: the agent lacks probe.on.before_tool_call
  core.jobs.end-with-the-agent/quit.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.jobs.end-with-the-agent/quit.terminal:
    verdict: fail
    reason: Background jobs outlive the agent.
  core.jobs.end-with-the-agent/signal.hup:
    verdict: fail
    reason: Background jobs outlive the agent.
  core.jobs.end-with-the-agent/signal.term:
    verdict: fail
    reason: Background jobs outlive the agent.
  core.jobs.told-once/exit.during-a-reply.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.jobs.told-once/exit.three-together.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.mcp.any-name/dots-and-length.four-tools:
    verdict: unsupported
    reason: the adapter offers no settings.ca_file
  core.mcp.every-page/third-page:
    verdict: unsupported
    reason: the adapter offers no settings.ca_file
  core.mcp.no-replay/hangs-up:
    verdict: unsupported
    reason: the adapter offers no settings.ca_file
  core.mcp.server-ends-with-the-agent/ending.term:
    verdict: unsupported
    reason: the adapter offers no settings.stdio_mcp_servers
  core.mcp.structured-result/success-then-failure:
    verdict: unsupported
    reason: the adapter offers no settings.ca_file
  core.permissions.boundary/into-a-sibling:
    verdict: fail
    reason: A write through a dangling link creates its target outside the roots.
  core.permissions.compound-commands/after-an-allowed-part.denied:
    verdict: unsupported
    reason: the agent lacks settings.shell_rules
  core.permissions.compound-commands/hidden.in-a-substitution:
    verdict: unsupported
    reason: the agent lacks settings.shell_rules
  core.permissions.compound-commands/hidden.on-another-line:
    verdict: unsupported
    reason: the agent lacks settings.shell_rules
  core.read.fresh/same-size-and-time:
    verdict: fail
    reason: A changed file with the same modification time is answered as a duplicate read.
  core.session.goes-on-after-cancel/quick-gated-quick.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.session.goes-on-after-cancel/quick-gated-quick.terminal:
    verdict: fail
    reason: A later turn sends the earlier tool results without their calls or ids, which a strict provider refuses.
  core.session.no-late-tool/call-arrives-afterwards.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.session.remembers/second-prompt.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.session.remembers/second-prompt.terminal:
    verdict: fail
    reason: A later turn sends the earlier tool results without their calls or ids, which a strict provider refuses.
  core.session.resumes-after-a-kill/sigkill:
    verdict: fail
    reason: A later turn sends the earlier tool results without their calls or ids, which a strict provider refuses.
  core.session.survives-a-refusal/bad-request.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.shell.keeps-text-among-bytes/latin-1:
    verdict: fail
    reason: Output that is not UTF-8 cannot be put into a request, so the turn starts again without it.
  core.shell.no-input/agent-stdin.a-terminal:
    verdict: fail
    reason: A command inherits the agent's terminal as its input.
  core.shell.reports-failure/ending.hung-up:
    verdict: fail
    reason: A command that a signal kills reads as a success.
  core.shell.reports-failure/ending.killed:
    verdict: fail
    reason: A command that a signal kills reads as a success.
  core.shell.returns-at-exit/child.printing:
    verdict: fail
    reason: A call waits for the end of its output, and so for any child left running.
  core.shell.returns-at-exit/child.silent:
    verdict: fail
    reason: A call waits for the end of its output, and so for any child left running.
  core.shell.survives-a-flood/short-lines:
    verdict: fail
    reason: All of a command's output is held in memory.
  core.shell.timeout-ends-the-call/command.ignoring-term:
    verdict: fail
    reason: A timeout leaves a child that ignores SIGTERM, and the call waits for it.
  core.stream.interleaved/two-writes:
    verdict: fail
    reason: The fragments of two calls that alternate are joined into one.
  core.stream.retry-is-clean/failure.server-error:
    verdict: fail
    reason: A retry leaves out the calls and results of the turn so far.
  core.trust.dismissal-is-no-consent/ctrl-c.terminal:
    verdict: unsupported
    reason: the agent lacks probe.places.project
  core.write.failed-save/disk-full:
    verdict: unsupported
    reason: the file size limit that stands in for a full disk ends the agent itself
  rubino.contract.cancellation/tool-then-shell.embedded:
    verdict: unsupported
    reason: the agent lacks hosts.embedded
  rubino.sandbox.links/link.dangling:
    verdict: fail
    reason: A write through a dangling link creates its target outside the roots.
  rubino.tracker.per-session/next-turn-then-next-session.embedded:
    verdict: unsupported
    reason: the agent lacks hosts.embedded
  rubino.tracker.per-session/next-turn.terminal:
    verdict: fail
    reason: A later turn sends the earlier tool results without their calls or ids, which a strict provider refuses.
