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
    verdict: fail
    reason: 'Arguments are not checked: a missing `new_string` is written as `undefined`, and an object for one ends the run.'
  core.calls.bad-arguments/wrong-type.edit-new:
    verdict: fail
    reason: 'Arguments are not checked: a missing `new_string` is written as `undefined`, and an object for one ends the run.'
  core.calls.history-stays-valid/not-json:
    verdict: fail
    reason: Arguments that do not parse are sent back to the provider.
  core.cancel.no-orphans/signal.term:
    verdict: fail
    reason: Nothing stops a running command but a signal that reaches it by itself.
  core.cancel.not-a-success/signal.int:
    verdict: fail
    reason: It exits with 0 on SIGINT and SIGTERM.
  core.cancel.not-a-success/signal.term:
    verdict: fail
    reason: It exits with 0 on SIGINT and SIGTERM.
  core.cancel.stops-the-command/family.ignoring-term:
    verdict: fail
    reason: Nothing stops a running command but a signal that reaches it by itself.
  core.edit.empty-old/everywhere:
    verdict: unsupported
    reason: the adapter offers no edit.replace_all
  core.edit.failed-save/disk-full:
    verdict: fail
    reason: A save that fails leaves the file cut short.
  core.edit.failed-save/disk-full-later:
    verdict: fail
    reason: A save that fails leaves the file cut short.
  core.edit.failed-save/disk-full-with-a-hard-link:
    verdict: fail
    reason: A save that fails leaves the file cut short.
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
  core.edit.matches-line-endings/crlf.new-lines:
    verdict: fail
    reason: New lines in a CRLF file end in LF.
  core.edit.parallel/eight-lines:
    verdict: fail
    reason: Edits in one reply all report success, and some are lost.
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
    reason: Text that occurs twice is changed in the first place, silently.
  core.headless.fails-loudly/json-output.unauthorised:
    verdict: unsupported
    reason: the adapter offers no settings.json_output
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
    verdict: fail
    reason: A server's child is not stopped, and while it lives the run does not end.
  core.mcp.server-ends-with-the-agent/ending.term:
    verdict: fail
    reason: A server's child is not stopped, and while it lives the run does not end.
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
  core.read.stays-valid/cut-among-emoji:
    verdict: fail
    reason: Long text is cut inside a surrogate pair.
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
  core.session.remembers/after-a-restart:
    verdict: unsupported
    reason: the adapter offers no settings.continue
  core.session.remembers/second-prompt.acp:
    verdict: unsupported
    reason: the adapter offers no hosts.acp
  core.session.remembers/second-prompt.terminal:
    verdict: unsupported
    reason: the adapter offers no hosts.terminal
  core.session.resumes-after-a-kill/sigkill:
    verdict: unsupported
    reason: the adapter offers no settings.continue
  core.session.survives-a-refusal/bad-request.acp:
    verdict: unsupported
    reason: the adapter offers no hosts.acp
  core.session.survives-a-refusal/bad-request.terminal:
    verdict: unsupported
    reason: the adapter offers no hosts.terminal
  core.shell.contained/command.signals-its-group:
    verdict: fail
    reason: Commands share the agent's process group.
  core.shell.no-input/agent-stdin.a-terminal:
    verdict: fail
    reason: A command's standard input is a pipe that stays open.
  core.shell.no-input/agent-stdin.closed:
    verdict: fail
    reason: A command's standard input is a pipe that stays open.
  core.shell.returns-at-exit/child.in-its-own-session:
    verdict: fail
    reason: A call waits for the end of its output, and so for any child left running.
  core.shell.returns-at-exit/child.printing:
    verdict: fail
    reason: A call waits for the end of its output, and so for any child left running.
  core.shell.returns-at-exit/child.silent:
    verdict: fail
    reason: A call waits for the end of its output, and so for any child left running.
  core.shell.stays-valid/cut-among-emoji:
    verdict: fail
    reason: Long text is cut inside a surrogate pair.
  core.shell.timeout-keeps-output/both-streams:
    verdict: fail
    reason: A timeout drops the output.
  core.shell.timeout-kills/family.ignoring-term:
    verdict: fail
    reason: A timeout signals only the shell.
  core.shell.timeout-kills/family.ordinary:
    verdict: fail
    reason: A timeout signals only the shell.
  core.stream.says-incomplete/text.body-ends-early:
    verdict: fail
    reason: A reply that ends early is printed as the answer, with status 0.
  core.trust.dismissal-is-no-consent/ctrl-c.terminal:
    verdict: unsupported
    reason: the adapter offers no hosts.terminal
  core.trust.distrust-holds/trusted-parent:
    verdict: unsupported
    reason: the adapter offers no probe.places.home
  core.write.failed-save/disk-full:
    verdict: fail
    reason: A save that fails leaves the file cut short.
  ra.builtin.powershell/arithmetic:
    verdict: unsupported
    reason: It offers PowerShell on Windows only, as its page says.
  ra.custom.mcp-command-line/one-string:
    verdict: fail
    reason: "`command` is not split into words, so the page's example does not start."
  ra.pipeline.checks-come-first/call.denied:
    verdict: fail
    reason: Middleware also sees unknown and denied calls, against the order on the page.
  ra.pipeline.checks-come-first/call.denied-custom:
    verdict: fail
    reason: Middleware also sees unknown and denied calls, against the order on the page.
  ra.pipeline.checks-come-first/call.unknown:
    verdict: fail
    reason: Middleware also sees unknown and denied calls, against the order on the page.
  ra.pipeline.timeout/configured:
    verdict: fail
    reason: A one-shot run ignores `toolTimeout`.
  ra.pipeline.timeout/mcp:
    verdict: fail
    reason: A one-shot run ignores `toolTimeout`.
  ra.pipeline.timeout/script:
    verdict: fail
    reason: A one-shot run ignores `toolTimeout`.
  ra.pipeline.timeout/sub-agent:
    verdict: fail
    reason: A one-shot run ignores `toolTimeout`.
