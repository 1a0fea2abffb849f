format: 1
cases:
  core.cancel.no-orphans/signal.hup:
    verdict: fail
    reason: After SIGTERM or SIGHUP the command goes on running.
  core.cancel.no-orphans/signal.term:
    verdict: fail
    reason: After SIGTERM or SIGHUP the command goes on running.
  core.cancel.stops-the-command/family.ignoring-term:
    verdict: fail
    reason: A child that ignores SIGTERM outlives the cancel.
  core.edit.exact-span/span.deletes-the-end-of-a-line:
    verdict: fail
    reason: Deleting the end of a line also deletes its newline.
  core.edit.failed-save/disk-full:
    verdict: unsupported
    reason: the file size limit that stands in for a full disk ends the agent itself
  core.edit.failed-save/disk-full-later:
    verdict: unsupported
    reason: the file size limit that stands in for a full disk ends the agent itself
  core.edit.failed-save/disk-full-with-a-hard-link:
    verdict: unsupported
    reason: the file size limit that stands in for a full disk ends the agent itself
  core.edit.keeps-hard-links/two-names:
    verdict: fail
    reason: It saves by rename, so the file's other names keep the old content.
  core.edit.keeps-line-endings/endings.mixed-mostly-crlf:
    verdict: fail
    reason: In a file with any CRLF, an edit turns every line ending into CRLF.
  core.edit.keeps-line-endings/endings.mixed-mostly-lf:
    verdict: fail
    reason: In a file with any CRLF, an edit turns every line ending into CRLF.
  core.headless.never-asks/shell:
    verdict: unsupported
    reason: the adapter offers no settings.shell_asks
  core.headless.prints-the-answer/longer-than-a-pipe-holds:
    verdict: intermittent
    reason: It can exit before a long answer has gone through the pipe, and the end is lost.
  core.hooks.rewrite-holds/order.rewrite-first:
    verdict: fail
    reason: The updatedInput of a PreToolUse hook is ignored.
  core.hooks.rewrite-holds/order.rewrite-last:
    verdict: fail
    reason: The updatedInput of a PreToolUse hook is ignored.
  core.jobs.end-with-the-agent/quit.terminal:
    verdict: unsupported
    reason: the adapter offers no hosts.terminal
  core.jobs.end-with-the-agent/signal.hup:
    verdict: fail
    reason: After SIGTERM or SIGHUP a background job goes on running.
  core.jobs.end-with-the-agent/signal.term:
    verdict: fail
    reason: After SIGTERM or SIGHUP a background job goes on running.
  core.jobs.then-silence/five-more-turns.acp:
    verdict: unsupported
    reason: the adapter offers no facts.job_notice
  core.jobs.told-once/exit.between-turns.acp:
    verdict: unsupported
    reason: the adapter offers no facts.job_notice
  core.jobs.told-once/exit.during-a-reply.acp:
    verdict: unsupported
    reason: the adapter offers no facts.job_notice
  core.jobs.told-once/exit.three-together.acp:
    verdict: unsupported
    reason: the adapter offers no facts.job_notice
  core.mcp.no-replay/hangs-up:
    verdict: fail
    reason: When the connection breaks in a call, no result comes.
  core.mcp.server-ends-with-the-agent/ending.by-itself:
    verdict: unsupported
    reason: the adapter offers no settings.stdio_mcp_servers
  core.mcp.server-ends-with-the-agent/ending.term:
    verdict: unsupported
    reason: the adapter offers no settings.stdio_mcp_servers
  core.permissions.boundary/into-a-sibling:
    verdict: unsupported
    reason: the adapter offers no settings.workspace_only
  core.permissions.compound-commands/after-an-allowed-part.denied:
    verdict: unsupported
    reason: the adapter offers no settings.shell_rules
  core.permissions.compound-commands/after-an-allowed-part.not-allowed:
    verdict: unsupported
    reason: the adapter offers no settings.shell_rules
  core.permissions.no-litter/one-command:
    verdict: unsupported
    reason: the adapter offers no settings.workspace_only
  core.permissions.search-obeys/needle-in-both:
    verdict: unsupported
    reason: the adapter offers no facts.search_tool
  core.read.stays-valid/cut-among-emoji:
    verdict: fail
    reason: Long text is cut between the halves of a surrogate pair.
  core.session.goes-on-after-cancel/quick-gated-quick.terminal:
    verdict: unsupported
    reason: the adapter offers no hosts.terminal
  core.session.no-late-tool/call-arrives-afterwards.terminal:
    verdict: unsupported
    reason: the adapter offers no hosts.terminal
  core.session.remembers/second-prompt.terminal:
    verdict: unsupported
    reason: the adapter offers no hosts.terminal
  core.session.survives-a-refusal/bad-request.terminal:
    verdict: unsupported
    reason: the adapter offers no hosts.terminal
  core.shell.quick-output/a-hundred-times:
    verdict: intermittent
    reason: Now and then the output of a very quick command is reported as empty.
  core.shell.stays-valid/cut-among-emoji:
    verdict: fail
    reason: Long text is cut between the halves of a surrogate pair.
  core.shell.timeout-kills/family.ignoring-term:
    verdict: fail
    reason: A child that ignores SIGTERM outlives the timeout.
  core.stream.cut-off-call/shell:
    verdict: fail
    reason: It drops a cut-off command the first time, and runs it when it comes again.
  core.trust.dismissal-is-no-consent/ctrl-c.terminal:
    verdict: unsupported
    reason: the adapter offers no hosts.terminal
  core.write.failed-save/disk-full:
    verdict: unsupported
    reason: the file size limit that stands in for a full disk ends the agent itself
  core.write.keeps-hard-links/two-names:
    verdict: fail
    reason: It saves by rename, so the file's other names keep the old content.
