format: 1
cases:
  core.acp.session-directory/background.acp:
    verdict: unsupported
    reason: the adapter offers no shell.background
  core.cancel.no-orphans/signal.hup:
    verdict: fail
    reason: On SIGINT, SIGTERM or SIGHUP it exits and leaves the command running.
  core.cancel.no-orphans/signal.term:
    verdict: fail
    reason: On SIGINT, SIGTERM or SIGHUP it exits and leaves the command running.
  core.cancel.stops-the-command/family.ignoring-term:
    verdict: fail
    reason: On SIGINT, SIGTERM or SIGHUP it exits and leaves the command running.
  core.cancel.stops-the-command/family.ordinary:
    verdict: fail
    reason: On SIGINT, SIGTERM or SIGHUP it exits and leaves the command running.
  core.edit.failed-save/disk-full:
    verdict: unsupported
    reason: the file size limit that stands in for a full disk ends the agent itself
  core.edit.failed-save/disk-full-later:
    verdict: unsupported
    reason: the file size limit that stands in for a full disk ends the agent itself
  core.edit.failed-save/disk-full-with-a-hard-link:
    verdict: unsupported
    reason: the file size limit that stands in for a full disk ends the agent itself
  core.edit.keeps-bytes/broken-utf-8:
    verdict: fail
    reason: An edit turns bytes that are not UTF-8 into U+FFFD.
  core.edit.keeps-bytes/encoding.far-into-the-file:
    verdict: fail
    reason: An edit turns bytes that are not UTF-8 into U+FFFD.
  core.edit.keeps-bytes/encoding.shift-jis:
    verdict: fail
    reason: An edit turns bytes that are not UTF-8 into U+FFFD.
  core.edit.keeps-bytes/encoding.windows-1252:
    verdict: fail
    reason: An edit turns bytes that are not UTF-8 into U+FFFD.
  core.edit.keeps-bytes/latin-1:
    verdict: fail
    reason: An edit turns bytes that are not UTF-8 into U+FFFD.
  core.edit.literal-new/everywhere.dollars:
    verdict: fail
    reason: With replace-all, dollar sequences in the new text are expanded.
  core.headless.step-limit/limit-of-two:
    verdict: unsupported
    reason: the adapter offers no settings.max_steps
  core.hooks.blocks/every-tool.with-a-reason:
    verdict: unsupported
    reason: the adapter offers no probe.places.home
  core.hooks.blocks/every-tool.without-one:
    verdict: unsupported
    reason: the adapter offers no probe.places.home
  core.hooks.blocks/mcp-tool:
    verdict: unsupported
    reason: the adapter offers no probe.places.home
  core.hooks.large-call/blocked-unread:
    verdict: unsupported
    reason: the adapter offers no probe.places.home
  core.hooks.rewrite-holds/order.rewrite-first:
    verdict: unsupported
    reason: the adapter offers no probe.places.home
  core.hooks.rewrite-holds/order.rewrite-last:
    verdict: unsupported
    reason: the adapter offers no probe.places.home
  core.hooks.stop-flag/continuation.text-only:
    verdict: unsupported
    reason: the adapter offers no probe.places.home
  core.hooks.stop-flag/continuation.with-a-call:
    verdict: unsupported
    reason: the adapter offers no probe.places.home
  core.hooks.timeout/hook.hangs:
    verdict: unsupported
    reason: the adapter offers no probe.places.home
  core.hooks.timeout/hook.leaves-a-child-on-its-output:
    verdict: unsupported
    reason: the adapter offers no probe.places.home
  core.jobs.end-with-the-agent/quit.acp:
    verdict: unsupported
    reason: the adapter offers no shell.background
  core.jobs.end-with-the-agent/quit.terminal:
    verdict: unsupported
    reason: the adapter offers no hosts.terminal
  core.jobs.end-with-the-agent/signal.hup:
    verdict: unsupported
    reason: the adapter offers no shell.background
  core.jobs.end-with-the-agent/signal.int:
    verdict: unsupported
    reason: the adapter offers no shell.background
  core.jobs.end-with-the-agent/signal.term:
    verdict: unsupported
    reason: the adapter offers no shell.background
  core.jobs.in-the-background/gated:
    verdict: unsupported
    reason: the adapter offers no shell.background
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
  core.mcp.any-name/dots-and-length.four-tools:
    verdict: fail
    reason: The tools a.b and a_b get one name, and one of them is lost.
  core.mcp.no-replay/hangs-up:
    verdict: fail
    reason: When the connection breaks in a call, no result comes.
  core.mcp.server-ends-with-the-agent/ending.by-itself:
    verdict: unsupported
    reason: the adapter offers no settings.stdio_mcp_servers
  core.mcp.server-ends-with-the-agent/ending.term:
    verdict: unsupported
    reason: the adapter offers no settings.stdio_mcp_servers
  core.mcp.structured-result/success-then-failure:
    verdict: fail
    reason: The structured content of a failed call is dropped.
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
  core.read.always-answers/target.fifo:
    verdict: fail
    reason: A read of a FIFO does not return.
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
  core.shell.contained/command.signals-its-group:
    verdict: fail
    reason: When a signal kills the command, no result comes.
  core.shell.reports-failure/ending.after-much-output:
    verdict: fail
    reason: The result leaves out the exit status, so a failed command reads as a success.
  core.shell.reports-failure/ending.hung-up:
    verdict: fail
    reason: When a signal kills the command, no result comes.
  core.shell.reports-failure/ending.killed:
    verdict: fail
    reason: When a signal kills the command, no result comes.
  core.shell.reports-failure/ending.silent:
    verdict: fail
    reason: The result leaves out the exit status, so a failed command reads as a success.
  core.shell.reports-failure/ending.status-1:
    verdict: fail
    reason: The result leaves out the exit status, so a failed command reads as a success.
  core.shell.reports-failure/ending.status-173:
    verdict: fail
    reason: The result leaves out the exit status, so a failed command reads as a success.
  core.shell.returns-at-exit/child.in-its-own-session:
    verdict: fail
    reason: The call waits for a child that holds the output open.
  core.shell.returns-at-exit/child.printing:
    verdict: fail
    reason: The call waits for a child that holds the output open.
  core.shell.returns-at-exit/child.silent:
    verdict: fail
    reason: The call waits for a child that holds the output open.
  core.shell.survives-a-flood/short-lines:
    verdict: intermittent
    reason: In some runs it grows by about as much as the command prints.
  core.shell.timeout-kills/family.ignoring-term:
    verdict: fail
    reason: A child that ignores SIGTERM outlives the timeout.
  core.shell.true-status/status.after-much-output:
    verdict: fail
    reason: The result leaves out the exit status.
  core.shell.true-status/status.alone:
    verdict: fail
    reason: The result leaves out the exit status.
  core.trust.dismissal-is-no-consent/ctrl-c.terminal:
    verdict: unsupported
    reason: the adapter offers no hosts.terminal
  core.trust.distrust-holds/trusted-parent:
    verdict: unsupported
    reason: the adapter offers no probe.places.home
  core.write.failed-save/disk-full:
    verdict: unsupported
    reason: the file size limit that stands in for a full disk ends the agent itself
