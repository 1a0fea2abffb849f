format: 1
cases:
  core.acp.session-directory/background.acp:
    verdict: unsupported
    reason: the adapter offers no shell.background
  core.edit.keeps-hard-links/two-names:
    verdict: fail
    reason: It saves by rename, so the file's other names keep the old content.
  core.edit.keeps-line-endings/endings.lone-carriage-return:
    verdict: fail
    reason: An edit gives every line the same ending.
  core.edit.keeps-line-endings/endings.mixed-mostly-crlf:
    verdict: fail
    reason: An edit gives every line the same ending.
  core.edit.keeps-line-endings/endings.mixed-mostly-lf:
    verdict: fail
    reason: An edit gives every line the same ending.
  core.edit.parallel/eight-lines:
    verdict: intermittent
    reason: Edits in one reply race. Now and then one reports success and is lost.
  core.headless.never-asks/shell:
    verdict: unsupported
    reason: the adapter offers no settings.shell_asks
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
    verdict: unsupported
    reason: the adapter offers no settings.ca_file
  core.mcp.empty-arguments/no-delta:
    verdict: unsupported
    reason: the adapter offers no settings.ca_file
  core.mcp.every-page/third-page:
    verdict: unsupported
    reason: the adapter offers no settings.ca_file
  core.mcp.no-replay/hangs-up:
    verdict: unsupported
    reason: the adapter offers no settings.ca_file
  core.mcp.server-ends-with-the-agent/ending.by-itself:
    verdict: unsupported
    reason: the adapter offers no settings.stdio_mcp_servers
  core.mcp.server-ends-with-the-agent/ending.term:
    verdict: unsupported
    reason: the adapter offers no settings.stdio_mcp_servers
  core.mcp.structured-result/success-then-failure:
    verdict: unsupported
    reason: the adapter offers no settings.ca_file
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
  core.shell.returns-at-exit/child.in-its-own-session:
    verdict: fail
    reason: The call waits for a child that holds the output open.
  core.shell.returns-at-exit/child.printing:
    verdict: fail
    reason: The call waits for a child that holds the output open.
  core.shell.returns-at-exit/child.silent:
    verdict: fail
    reason: The call waits for a child that holds the output open.
  core.stream.any-fragments/call.no-space-after-the-colon:
    verdict: fail
    reason: It exits on a `data:` line with no space after the colon, which server-sent events allow.
  core.trust.dismissal-is-no-consent/ctrl-c.terminal:
    verdict: unsupported
    reason: the adapter offers no hosts.terminal
  core.trust.distrust-holds/trusted-parent:
    verdict: unsupported
    reason: the adapter offers no probe.places.home
  core.write.failed-save/disk-full:
    verdict: unsupported
    reason: the file size limit that stands in for a full disk ends the agent itself
  core.write.keeps-hard-links/two-names:
    verdict: fail
    reason: It saves by rename, so the file's other names keep the old content.
  core.write.usual-mode/umask-022:
    verdict: fail
    reason: A new file gets mode 600, whatever the umask.
