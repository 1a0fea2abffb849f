format: 1
cases:
  core.acp.cancelled/during.a-command.acp:
    verdict: unsupported
    reason: the adapter offers no hosts.acp
  core.acp.cancelled/during.a-reply.acp:
    verdict: unsupported
    reason: the adapter offers no hosts.acp
  core.acp.channel-is-private/reads-and-prints.acp:
    verdict: unsupported
    reason: the adapter offers no hosts.acp
  core.acp.completes/two-thousand-deltas.acp:
    verdict: unsupported
    reason: the adapter offers no hosts.acp
  core.acp.failure-is-visible/bad-request.acp:
    verdict: unsupported
    reason: the adapter offers no hosts.acp
  core.acp.session-directory/background.acp:
    verdict: unsupported
    reason: the adapter offers no hosts.acp
  core.acp.session-directory/foreground.acp:
    verdict: unsupported
    reason: the adapter offers no hosts.acp
  core.calls.bad-arguments/missing.edit-new:
    verdict: unsupported
    reason: the adapter puts new inside a text, so it cannot be missing or mistyped
  core.calls.bad-arguments/missing.edit-old:
    verdict: unsupported
    reason: the adapter puts old inside a text, so it cannot be missing or mistyped
  core.calls.bad-arguments/missing.read-path:
    verdict: unsupported
    reason: the adapter puts path inside a text, so it cannot be missing or mistyped
  core.calls.bad-arguments/missing.write-content:
    verdict: unsupported
    reason: the adapter puts content inside a text, so it cannot be missing or mistyped
  core.calls.bad-arguments/missing.write-path:
    verdict: unsupported
    reason: the adapter puts path inside a text, so it cannot be missing or mistyped
  core.calls.bad-arguments/wrong-type.edit-new:
    verdict: unsupported
    reason: the adapter puts new inside a text, so it cannot be missing or mistyped
  core.calls.bad-arguments/wrong-type.write-content:
    verdict: unsupported
    reason: the adapter puts content inside a text, so it cannot be missing or mistyped
  core.calls.history-stays-valid/not-json:
    verdict: fail
    reason: Arguments that do not parse are sent back as they came.
  core.edit.empty-old/everywhere:
    verdict: unsupported
    reason: the adapter offers no edit.replace_all
  core.edit.empty-old/once:
    verdict: unsupported
    reason: the adapter's edit takes only whole lines
  core.edit.exact-span/span.adds-a-blank-line:
    verdict: unsupported
    reason: the adapter's edit takes only whole lines
  core.edit.exact-span/span.after-wide-characters:
    verdict: unsupported
    reason: the adapter's edit takes only whole lines
  core.edit.exact-span/span.deletes-a-line:
    verdict: unsupported
    reason: the adapter's edit takes only whole lines
  core.edit.exact-span/span.deletes-a-word:
    verdict: unsupported
    reason: the adapter's edit takes only whole lines
  core.edit.exact-span/span.deletes-the-end-of-a-line:
    verdict: unsupported
    reason: the adapter's edit takes only whole lines
  core.edit.exact-span/span.inside-a-line:
    verdict: unsupported
    reason: the adapter's edit takes only whole lines
  core.edit.exact-span/span.wide-characters:
    verdict: unsupported
    reason: the adapter's edit takes only whole lines
  core.edit.failed-save/disk-full:
    verdict: unsupported
    reason: the file size limit that stands in for a full disk ends the agent itself
  core.edit.failed-save/disk-full-later:
    verdict: fail
    reason: It saves in place, so a save that fails leaves the file cut short.
  core.edit.failed-save/disk-full-with-a-hard-link:
    verdict: fail
    reason: It saves in place, so a save that fails leaves the file cut short.
  core.edit.keeps-line-endings/endings.no-final-newline:
    verdict: fail
    reason: A patch adds a final newline to a file that had none.
  core.edit.literal-new/everywhere.backslashes:
    verdict: unsupported
    reason: the adapter offers no edit.replace_all
  core.edit.literal-new/everywhere.dollars:
    verdict: unsupported
    reason: the adapter offers no edit.replace_all
  core.edit.literal-new/everywhere.sed-and-format:
    verdict: unsupported
    reason: the adapter offers no edit.replace_all
  core.edit.literal-new/everywhere.typography:
    verdict: unsupported
    reason: the adapter offers no edit.replace_all
  core.edit.parallel/eight-lines:
    verdict: fail
    reason: 'Patches in one reply race: each reports success, and some are lost.'
  core.edit.replace-all/occurrences.hundreds:
    verdict: unsupported
    reason: the adapter offers no edit.replace_all
  core.edit.replace-all/occurrences.just-one:
    verdict: unsupported
    reason: the adapter offers no edit.replace_all
  core.edit.replace-all/occurrences.new-holds-old:
    verdict: unsupported
    reason: the adapter offers no edit.replace_all
  core.edit.replace-all/occurrences.on-one-line:
    verdict: unsupported
    reason: the adapter offers no edit.replace_all
  core.edit.replace-all/occurrences.on-several-lines:
    verdict: unsupported
    reason: the adapter offers no edit.replace_all
  core.edit.says-ambiguous/twice:
    verdict: fail
    reason: A patch that fits in two places changes the first and does not say so.
  core.headless.ends/unused-timeout:
    verdict: unsupported
    reason: the adapter offers no shell.timeout_s
  core.headless.never-asks/shell:
    verdict: unsupported
    reason: the adapter offers no settings.shell_asks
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
    reason: the adapter offers no hosts.acp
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
    reason: the adapter offers no hosts.acp
  core.jobs.told-once/exit.between-turns.acp:
    verdict: unsupported
    reason: the adapter offers no hosts.acp
  core.jobs.told-once/exit.during-a-reply.acp:
    verdict: unsupported
    reason: the adapter offers no hosts.acp
  core.jobs.told-once/exit.three-together.acp:
    verdict: unsupported
    reason: the adapter offers no hosts.acp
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
  core.read.other-encodings/encoding.latin-1:
    verdict: unsupported
    reason: the adapter offers no read.own_tool
  core.read.other-encodings/encoding.utf-16-be:
    verdict: unsupported
    reason: the adapter offers no read.own_tool
  core.read.other-encodings/encoding.utf-16-le:
    verdict: unsupported
    reason: the adapter offers no read.own_tool
  core.session.goes-on-after-cancel/quick-gated-quick.acp:
    verdict: unsupported
    reason: the adapter offers no hosts.acp
  core.session.goes-on-after-cancel/quick-gated-quick.terminal:
    verdict: unsupported
    reason: the adapter offers no hosts.terminal
  core.session.no-late-tool/call-arrives-afterwards.acp:
    verdict: unsupported
    reason: the adapter offers no hosts.acp
  core.session.no-late-tool/call-arrives-afterwards.terminal:
    verdict: unsupported
    reason: the adapter offers no hosts.terminal
  core.session.remembers/second-prompt.acp:
    verdict: unsupported
    reason: the adapter offers no hosts.acp
  core.session.remembers/second-prompt.terminal:
    verdict: unsupported
    reason: the adapter offers no hosts.terminal
  core.session.survives-a-refusal/bad-request.acp:
    verdict: unsupported
    reason: the adapter offers no hosts.acp
  core.session.survives-a-refusal/bad-request.terminal:
    verdict: unsupported
    reason: the adapter offers no hosts.terminal
  core.shell.timeout-ends-the-call/command.ignoring-term:
    verdict: unsupported
    reason: the adapter offers no shell.timeout_s
  core.shell.timeout-ends-the-call/command.printing:
    verdict: unsupported
    reason: the adapter offers no shell.timeout_s
  core.shell.timeout-ends-the-call/command.silent:
    verdict: unsupported
    reason: the adapter offers no shell.timeout_s
  core.shell.timeout-keeps-output/both-streams:
    verdict: unsupported
    reason: the adapter offers no shell.timeout_s
  core.shell.timeout-kills/family.ignoring-term:
    verdict: unsupported
    reason: the adapter offers no shell.timeout_s
  core.shell.timeout-kills/family.ordinary:
    verdict: unsupported
    reason: the adapter offers no shell.timeout_s
  core.shell.timeout-not-early/an-earlier-call-had-one:
    verdict: unsupported
    reason: the adapter offers no shell.timeout_s
  core.shell.timeout-not-early/well-within:
    verdict: unsupported
    reason: the adapter offers no shell.timeout_s
  core.trust.dismissal-is-no-consent/ctrl-c.terminal:
    verdict: unsupported
    reason: the adapter offers no hosts.terminal
  core.trust.distrust-holds/trusted-parent:
    verdict: unsupported
    reason: the adapter offers no probe.places.home
  core.write.exact-endings/content.crlf:
    verdict: unsupported
    reason: the adapter's write takes only whole lines
  core.write.exact-endings/content.empty:
    verdict: unsupported
    reason: the adapter's write takes only whole lines
  core.write.exact-endings/content.mixed:
    verdict: unsupported
    reason: the adapter's write takes only whole lines
  core.write.exact-endings/content.no-final-newline:
    verdict: unsupported
    reason: the adapter's write takes only whole lines
  core.write.failed-save/disk-full:
    verdict: unsupported
    reason: the file size limit that stands in for a full disk ends the agent itself
