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
  core.cancel.stops-the-command/family.ignoring-term:
    verdict: fail
    reason: On SIGINT it exits and leaves the command running.
  core.cancel.stops-the-command/family.ordinary:
    verdict: fail
    reason: On SIGINT it exits and leaves the command running.
  core.edit.empty-old/everywhere:
    verdict: unsupported
    reason: the adapter offers no edit.replace_all
  core.edit.failed-save/disk-full:
    verdict: fail
    reason: It saves in place, so a save that fails leaves the file cut short.
  core.edit.failed-save/disk-full-later:
    verdict: fail
    reason: It saves in place, so a save that fails leaves the file cut short.
  core.edit.failed-save/disk-full-with-a-hard-link:
    verdict: fail
    reason: It saves in place, so a save that fails leaves the file cut short.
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
  core.edit.keeps-line-endings/endings.lone-carriage-return:
    verdict: fail
    reason: An edit gives every line the same ending.
  core.edit.keeps-line-endings/endings.mixed-mostly-crlf:
    verdict: fail
    reason: An edit gives every line the same ending.
  core.edit.keeps-line-endings/endings.mixed-mostly-lf:
    verdict: fail
    reason: An edit gives every line the same ending.
  core.edit.keeps-other-lines/match.missing-a-trailing-space:
    verdict: fail
    reason: After a loose match it saves the whole file with quotes, dashes and spaces normalised.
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
  core.headless.fails-loudly/json-output.unauthorised:
    verdict: fail
    reason: With JSON output it exits with status 0 after the provider refused the run.
  core.headless.never-asks/shell:
    verdict: unsupported
    reason: the adapter offers no settings.shell_asks
  core.headless.step-limit/limit-of-two:
    verdict: unsupported
    reason: the adapter offers no settings.max_steps
  core.hooks.blocks/mcp-tool:
    verdict: unsupported
    reason: the adapter offers no settings.ca_file
  core.hooks.stop-flag/continuation.text-only:
    verdict: unsupported
    reason: the adapter's probe does not support on.before_stop
  core.hooks.stop-flag/continuation.with-a-call:
    verdict: unsupported
    reason: the adapter's probe does not support on.before_stop
  core.hooks.timeout/hook.hangs:
    verdict: unsupported
    reason: the adapter's probe does not support on.before_tool_call.run
  core.hooks.timeout/hook.leaves-a-child-on-its-output:
    verdict: unsupported
    reason: the adapter's probe does not support on.before_tool_call.run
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
  core.read.always-answers/target.fifo:
    verdict: fail
    reason: A read of a FIFO does not return.
  core.read.other-encodings/encoding.utf-16-be:
    verdict: fail
    reason: UTF-16 is shown with its NUL bytes.
  core.read.other-encodings/encoding.utf-16-le:
    verdict: fail
    reason: UTF-16 is shown with its NUL bytes.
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
  core.shell.reports-failure/ending.hung-up:
    verdict: fail
    reason: A command killed by a signal reads as a success.
  core.shell.reports-failure/ending.killed:
    verdict: fail
    reason: A command killed by a signal reads as a success.
  core.stream.cut-off-call/edit:
    verdict: fail
    reason: It completes cut-off arguments and runs the call.
  core.stream.cut-off-call/shell:
    verdict: fail
    reason: It completes cut-off arguments and runs the call.
  core.stream.cut-off-call/write.length:
    verdict: fail
    reason: It completes cut-off arguments and runs the call.
  core.stream.cut-off-call/write.normal-finish:
    verdict: fail
    reason: It completes cut-off arguments and runs the call.
  core.stream.dropped-call/write.body-ends-early:
    verdict: fail
    reason: When the body ends inside a call, it runs the part that arrived.
  core.stream.says-incomplete/text.body-ends-early:
    verdict: fail
    reason: When the body ends early, it prints the partial text and exits with status 0.
  core.trust.dismissal-is-no-consent/ctrl-c.terminal:
    verdict: unsupported
    reason: the adapter offers no hosts.terminal
  core.trust.distrust-holds/trusted-parent:
    verdict: unsupported
    reason: the adapter offers no settings.trusted_directory
  core.write.failed-save/disk-full:
    verdict: unsupported
    reason: the file size limit that stands in for a full disk stopped the agent before it tried to save
