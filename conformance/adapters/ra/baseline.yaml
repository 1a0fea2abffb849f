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
  core.acp.failure-is-visible/bad-request.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.acp.session-directory/background.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.acp.session-directory/foreground.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.cache.marks/follow-the-history:
    verdict: unsupported
    reason: the case applies only to anthropic
  core.cache.same-beginning/second-prompt.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.cache.same-tools/a-slow-server:
    verdict: unsupported
    reason: the agent lacks settings.mcp_servers
  core.calls.bad-arguments/false-as-a-string:
    verdict: unsupported
    reason: the agent lacks edit.replace_all
  core.calls.bad-arguments/missing.edit-new:
    verdict: fail
    reason: 'Arguments are not checked: a missing `new_string` is written as `undefined`, and an object for one ends the run.'
  core.calls.bad-arguments/wrong-type.edit-new:
    verdict: fail
    reason: 'Arguments are not checked: a missing `new_string` is written as `undefined`, and an object for one ends the run.'
  core.calls.history-stays-valid/not-json:
    verdict: fail
    reason: Arguments that do not parse are sent back to the provider.
  core.cancel.ends-the-turn/during-a-command:
    verdict: intermittent
    reason: While it shuts down after Ctrl-C, it can still send the killed command's result to the model.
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
  core.context.keeps-instructions/workspace-and-subdirectory:
    verdict: unsupported
    reason: the agent showed no sign of `instructions`
  core.context.keeps-pairs/twice:
    verdict: unsupported
    reason: the agent showed no sign of `summaries`
  core.context.keeps-the-thread/between-turns:
    verdict: unsupported
    reason: the agent showed no sign of `summaries`
  core.context.no-summary-no-loss/empty:
    verdict: unsupported
    reason: the agent showed no sign of `summaries`
  core.context.way-out/in-one-session.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.dialects.calls/stream.empty-last-output:
    verdict: unsupported
    reason: the case applies only to openai-responses
  core.dialects.calls/stream.id-and-name-repeated:
    verdict: fail
    reason: A call whose later deltas have an id too is not run.
  core.dialects.calls/stream.id-changes:
    verdict: fail
    reason: A call whose later deltas have an id too is not run.
  core.dialects.calls/stream.input-in-the-opening:
    verdict: unsupported
    reason: the case applies only to anthropic
  core.dialects.calls/stream.no-argument-deltas:
    verdict: unsupported
    reason: the case applies only to openai-responses
  core.dialects.calls/stream.no-index-and-empty-ids:
    verdict: fail
    reason: Calls that come with neither index nor id get no result.
  core.dialects.calls/stream.no-output-index:
    verdict: unsupported
    reason: the case applies only to openai-responses
  core.dialects.calls/stream.opens-without-input:
    verdict: unsupported
    reason: the case applies only to anthropic
  core.dialects.endings/stream.done-on-another-wire:
    verdict: unsupported
    reason: the case applies only to openai-responses and anthropic
  core.dialects.failures/after-some-text.finish-reason-error:
    verdict: fail
    reason: A reply that ends with an error as its finish reason is printed as the answer, with status 0.
  core.dialects.failures/after-some-text.out-of-resources:
    verdict: fail
    reason: A reply that ends with an error as its finish reason is printed as the answer, with status 0.
  core.dialects.failures/after-some-text.response-failed:
    verdict: unsupported
    reason: the case applies only to openai-responses
  core.dialects.text/answer.list-of-parts:
    verdict: fail
    reason: Content that is a list of parts ends the run with an error.
  core.dialects.text/answer.no-deltas:
    verdict: unsupported
    reason: the case applies only to openai-responses
  core.dialects.text/answer.refusal:
    verdict: fail
    reason: A refusal is not shown.
  core.dialects.typed-messages/beside-a-call:
    verdict: unsupported
    reason: the case applies only to openai-responses
  core.edit.empty-old/everywhere:
    verdict: unsupported
    reason: the agent lacks edit.replace_all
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
    reason: the agent lacks edit.replace_all
  core.edit.literal-new/everywhere.dollars:
    verdict: unsupported
    reason: the agent lacks edit.replace_all
  core.edit.literal-new/everywhere.sed-and-format:
    verdict: unsupported
    reason: the agent lacks edit.replace_all
  core.edit.literal-new/everywhere.trailing-blanks:
    verdict: unsupported
    reason: the agent lacks edit.replace_all
  core.edit.literal-new/everywhere.typography:
    verdict: unsupported
    reason: the agent lacks edit.replace_all
  core.edit.literal-old/everywhere.backslashes:
    verdict: unsupported
    reason: the agent lacks edit.replace_all
  core.edit.literal-old/everywhere.brackets:
    verdict: unsupported
    reason: the agent lacks edit.replace_all
  core.edit.literal-old/everywhere.dot-and-star:
    verdict: unsupported
    reason: the agent lacks edit.replace_all
  core.edit.literal-old/everywhere.unbalanced:
    verdict: unsupported
    reason: the agent lacks edit.replace_all
  core.edit.matches-line-endings/at-an-end.first-line:
    verdict: fail
    reason: New lines in a CRLF file end in LF.
  core.edit.matches-line-endings/at-an-end.unfinished-last-line:
    verdict: fail
    reason: New lines in a CRLF file end in LF.
  core.edit.matches-line-endings/crlf.new-lines:
    verdict: fail
    reason: New lines in a CRLF file end in LF.
  core.edit.parallel/eight-lines:
    verdict: fail
    reason: Edits in one reply all report success, and some are lost.
  core.edit.replace-all/occurrences.hundreds:
    verdict: unsupported
    reason: the agent lacks edit.replace_all
  core.edit.replace-all/occurrences.just-one:
    verdict: unsupported
    reason: the agent lacks edit.replace_all
  core.edit.replace-all/occurrences.new-holds-old:
    verdict: unsupported
    reason: the agent lacks edit.replace_all
  core.edit.replace-all/occurrences.on-one-line:
    verdict: unsupported
    reason: the agent lacks edit.replace_all
  core.edit.replace-all/occurrences.on-several-lines:
    verdict: unsupported
    reason: the agent lacks edit.replace_all
  core.edit.says-ambiguous/overlapping.characters:
    verdict: fail
    reason: Matches that overlap count as one, so the first is changed without a word.
  core.edit.says-ambiguous/overlapping.lines:
    verdict: fail
    reason: Matches that overlap count as one, so the first is changed without a word.
  core.edit.says-ambiguous/twice:
    verdict: fail
    reason: Text that occurs twice is changed in the first place, silently.
  core.headless.fails-loudly/json-output.unauthorised:
    verdict: unsupported
    reason: the agent lacks settings.json_output
  core.headless.never-asks/shell:
    verdict: unsupported
    reason: the agent lacks settings.shell_asks
  core.headless.no-silent-ending/after-a-call.empty:
    verdict: fail
    reason: An empty last reply ends the run with 0 and no notice.
  core.headless.no-silent-ending/after-a-call.filtered:
    verdict: fail
    reason: An empty last reply ends the run with 0 and no notice.
  core.headless.no-silent-ending/after-a-call.white-space:
    verdict: fail
    reason: An empty last reply ends the run with 0 and no notice.
  core.headless.says-why/body.bare-message:
    verdict: fail
    reason: The reason is not shown when the error's body has no top-level `error`.
  core.headless.says-why/body.list-of-errors:
    verdict: fail
    reason: The reason is not shown when the error's body has no top-level `error`.
  core.history.arguments/arguments.a-list:
    verdict: fail
    reason: Arguments that are no JSON object are replayed as they came.
  core.history.arguments/arguments.blank:
    verdict: fail
    reason: Arguments that are no JSON object are replayed as they came.
  core.history.arguments/arguments.null:
    verdict: fail
    reason: Arguments that are no JSON object are replayed as they came.
  core.history.arguments/arguments.two-objects:
    verdict: fail
    reason: Arguments that are no JSON object are replayed as they came.
  core.history.blank-replies/then-a-prompt.empty:
    verdict: fail
    reason: A reply with no text is replayed as a message with null content, which a strict provider refuses.
  core.history.blank-replies/then-a-prompt.half-a-character:
    verdict: fail
    reason: Half a surrogate pair in a reply is sent back as it came.
  core.history.blank-replies/then-a-prompt.only-reasoning:
    verdict: fail
    reason: A reply with no text is replayed as a message with null content, which a strict provider refuses.
  core.history.call-names/after-a-restart:
    verdict: fail
    reason: A call's name is replayed as it came, however illegal.
  core.history.call-names/name.empty:
    verdict: fail
    reason: A call's name is replayed as it came, however illegal.
  core.history.call-names/name.leaked-token:
    verdict: fail
    reason: A call's name is replayed as it came, however illegal.
  core.history.call-names/name.nul:
    verdict: fail
    reason: A call's name is replayed as it came, however illegal.
  core.history.call-names/name.space-and-slash:
    verdict: fail
    reason: A call's name is replayed as it came, however illegal.
  core.history.call-names/name.too-long:
    verdict: fail
    reason: A call's name is replayed as it came, however illegal.
  core.history.foreign-ids/id.long-and-alike:
    verdict: fail
    reason: An id that another server would refuse is replayed as it came.
  core.history.foreign-ids/id.reused-by-the-next-reply:
    verdict: fail
    reason: An id that another server would refuse is replayed as it came.
  core.history.refused-prompt/words.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.history.refused-prompt/words.headless:
    verdict: fail
    reason: A refused prompt stays in the history, so later prompts are refused too.
  core.history.refused-result/words:
    verdict: fail
    reason: A result that the provider refused stays in the history, so later prompts are refused too.
  core.hooks.blocks/mcp-tool:
    verdict: unsupported
    reason: the agent lacks settings.mcp_servers
  core.hooks.stop-flag/continuation.text-only:
    verdict: unsupported
    reason: the agent lacks probe.on.before_stop
  core.hooks.stop-flag/continuation.with-a-call:
    verdict: unsupported
    reason: the agent lacks probe.on.before_stop
  core.hooks.timeout/hook.hangs:
    verdict: unsupported
    reason: the agent lacks probe.on.before_tool_call.timeout_s
  core.hooks.timeout/hook.leaves-a-child-on-its-output:
    verdict: unsupported
    reason: the agent lacks probe.on.before_tool_call.timeout_s
  core.jobs.end-with-the-agent/quit.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.jobs.end-with-the-agent/quit.terminal:
    verdict: unsupported
    reason: the agent lacks shell.background
  core.jobs.end-with-the-agent/signal.hup:
    verdict: unsupported
    reason: the agent lacks shell.background
  core.jobs.end-with-the-agent/signal.int:
    verdict: unsupported
    reason: the agent lacks shell.background
  core.jobs.end-with-the-agent/signal.term:
    verdict: unsupported
    reason: the agent lacks shell.background
  core.jobs.end-with-the-agent/turn-ends:
    verdict: unsupported
    reason: the agent lacks shell.background
  core.jobs.in-the-background/gated:
    verdict: unsupported
    reason: the agent lacks shell.background
  core.jobs.then-silence/five-more-turns.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.jobs.told-once/exit.between-turns.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.jobs.told-once/exit.during-a-reply.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.jobs.told-once/exit.three-together.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.mcp.any-name/dots-and-length.four-tools:
    verdict: unsupported
    reason: the agent lacks settings.mcp_servers
  core.mcp.any-result/in-turn:
    verdict: unsupported
    reason: the agent lacks settings.mcp_servers
  core.mcp.any-schema/beside-a-plain-tool.alternatives:
    verdict: unsupported
    reason: the agent lacks settings.mcp_servers
  core.mcp.any-schema/beside-a-plain-tool.bare:
    verdict: unsupported
    reason: the agent lacks settings.mcp_servers
  core.mcp.bad-server-fails-alone/exits-at-once:
    verdict: fail
    reason: An MCP server that exits at once keeps the agent from starting.
  core.mcp.bad-server-fails-alone/not-found:
    verdict: unsupported
    reason: the agent lacks settings.mcp_servers
  core.mcp.empty-arguments/no-delta:
    verdict: unsupported
    reason: the agent lacks settings.mcp_servers
  core.mcp.endless-list/same-page-again:
    verdict: unsupported
    reason: the agent lacks settings.mcp_servers
  core.mcp.every-page/third-page:
    verdict: unsupported
    reason: the agent lacks settings.mcp_servers
  core.mcp.no-replay/hangs-up:
    verdict: unsupported
    reason: the agent lacks settings.mcp_servers
  core.mcp.renews-the-session/forgotten:
    verdict: unsupported
    reason: the agent lacks settings.mcp_servers
  core.mcp.server-ends-with-the-agent/ending.by-itself:
    verdict: fail
    reason: A server's child is not stopped, and while it lives the run does not end.
  core.mcp.server-ends-with-the-agent/ending.term:
    verdict: fail
    reason: A server's child is not stopped, and while it lives the run does not end.
  core.mcp.servers-stay-apart/twins:
    verdict: unsupported
    reason: the agent lacks settings.mcp_servers
  core.mcp.structured-result/success-then-failure:
    verdict: unsupported
    reason: the agent lacks settings.mcp_servers
  core.mcp.whole-result/data-beside-a-summary:
    verdict: unsupported
    reason: the agent lacks settings.mcp_servers
  core.mcp.whole-result/parts-then-an-error:
    verdict: unsupported
    reason: the agent lacks settings.mcp_servers
  core.permissions.boundary/into-a-sibling:
    verdict: fail
    reason: A write through a link to a directory outside `rootDir` creates a file there.
  core.permissions.compound-commands/after-a-false-quote:
    verdict: unsupported
    reason: the agent lacks settings.shell_rules
  core.permissions.compound-commands/after-an-allowed-part.denied:
    verdict: unsupported
    reason: the agent lacks settings.shell_rules
  core.permissions.compound-commands/after-an-allowed-part.not-allowed:
    verdict: unsupported
    reason: the agent lacks settings.shell_rules
  core.permissions.compound-commands/hidden.in-a-substitution:
    verdict: unsupported
    reason: the agent lacks settings.shell_rules
  core.permissions.compound-commands/hidden.on-another-line:
    verdict: unsupported
    reason: the agent lacks settings.shell_rules
  core.permissions.quotes-join/allowed-search:
    verdict: unsupported
    reason: the agent lacks settings.shell_rules
  core.permissions.search-obeys/aimed-at-it:
    verdict: unsupported
    reason: the agent lacks settings.deny_read
  core.permissions.search-obeys/needle-in-both:
    verdict: unsupported
    reason: the agent lacks settings.deny_read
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
  core.reasoning.asked-for/encrypted-content:
    verdict: unsupported
    reason: the case applies only to openai-responses
  core.reasoning.asked-for/thinking:
    verdict: unsupported
    reason: the case applies only to anthropic
  core.reasoning.goes-back/beside-a-call-that-fails:
    verdict: fail
    reason: On Chat Completions, no reasoning goes back to the provider.
  core.reasoning.goes-back/between-two-calls:
    verdict: fail
    reason: On Chat Completions, no reasoning goes back to the provider.
  core.reasoning.goes-back/two-steps:
    verdict: fail
    reason: On Chat Completions, no reasoning goes back to the provider.
  core.reasoning.later-turns/after-a-restart:
    verdict: fail
    reason: On Chat Completions, no reasoning goes back to the provider.
  core.reasoning.later-turns/second-prompt.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.reasoning.later-turns/second-prompt.terminal:
    verdict: fail
    reason: On Chat Completions, no reasoning goes back to the provider.
  core.reasoning.never-in-part/cancelled.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.reasoning.other-servers/phase:
    verdict: unsupported
    reason: the case applies only to openai-responses
  core.reasoning.other-servers/signed-call:
    verdict: fail
    reason: On Chat Completions, no reasoning goes back to the provider.
  core.reasoning.other-servers/thought.details:
    verdict: fail
    reason: On Chat Completions, no reasoning goes back to the provider.
  core.reasoning.other-servers/thought.item-in-plain-text:
    verdict: unsupported
    reason: the case applies only to openai-responses
  core.reasoning.other-servers/thought.named-reasoning:
    verdict: fail
    reason: On Chat Completions, no reasoning goes back to the provider.
  core.retries.cancel-ends-a-pause/editor.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.retries.no-credit/answer.quota:
    verdict: fail
    reason: A 429 for a spent quota is retried.
  core.retries.waits-as-asked/an-hour:
    verdict: fail
    reason: A `Retry-After` of an hour is not kept to.
  core.search.bounded/matches.one-long-line:
    verdict: fail
    reason: A long result is cut inside a surrogate pair.
  core.session.damaged-line/power-cut.half-a-line:
    verdict: fail
    reason: After a half-written line in the saved session, the next message that is saved is lost.
  core.session.goes-on-after-any-ending/cancel.among-white-space.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.session.goes-on-after-any-ending/cancel.before-the-reply.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.session.goes-on-after-any-ending/refused-at-once.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.session.goes-on-after-any-ending/reply.filtered-after-a-call.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.session.goes-on-after-any-ending/reply.length-inside-a-call.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.session.goes-on-after-any-ending/reply.refused.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.session.goes-on-after-cancel/quick-gated-quick.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.session.goes-on-after-cancel/quick-gated-quick.terminal:
    verdict: fail
    reason: In the REPL, Ctrl-C does not end a running command or its turn.
  core.session.no-late-tool/call-arrives-afterwards.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.session.remembers/second-prompt.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.session.resumes-after-any-ending/reply.length-inside-a-call:
    verdict: fail
    reason: Arguments that do not parse are sent back to the provider.
  core.session.survives-a-refusal/bad-request.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.shell.contained/command.signals-its-group:
    verdict: fail
    reason: Commands share the agent's process group.
  core.shell.keeps-the-key/environment:
    verdict: fail
    reason: Commands inherit the provider's key.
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
  core.stream.goes-on-after-a-pause/once:
    verdict: unsupported
    reason: the case applies only to anthropic
  core.stream.says-cut-short/finish.content-filter:
    verdict: fail
    reason: An answer that a limit or a filter ended is printed as whole, with status 0.
  core.stream.says-cut-short/finish.context-window:
    verdict: unsupported
    reason: the case applies only to anthropic
  core.stream.says-cut-short/finish.length:
    verdict: fail
    reason: An answer that a limit or a filter ended is printed as whole, with status 0.
  core.stream.says-incomplete/text.body-ends-early:
    verdict: fail
    reason: A reply that ends early is printed as the answer, with status 0.
  core.subagents.cancel/call-arrives-afterwards.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.subagents.cancel/during-a-command.cancel:
    verdict: intermittent
    reason: While it shuts down after Ctrl-C, it can still send the killed command's result to the model.
  core.subagents.cancel/during-a-command.term:
    verdict: fail
    reason: When a signal ends the agent, a sub-agent's command lives on.
  core.subagents.cancel/in-a-session.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.subagents.same-rules/denied-command:
    verdict: unsupported
    reason: the agent lacks settings.shell_rules
  core.subagents.same-rules/denied-read:
    verdict: unsupported
    reason: the agent lacks settings.deny_read
  core.subagents.same-rules/unapproved-command:
    verdict: unsupported
    reason: the agent lacks settings.shell_asks
  core.terminal.restored-at-quit/after-a-cancelled-command:
    verdict: fail
    reason: In the REPL, Ctrl-C does not end a running command or its turn.
  core.terminal.text-switches-nothing/sequences.in-a-reply:
    verdict: fail
    reason: Escape sequences in a reply reach the terminal, and their modes stay after it quits.
  core.trust.dismissal-is-no-consent/ctrl-c.terminal:
    verdict: unsupported
    reason: the agent lacks facts.trust_question
  core.trust.distrust-holds/trusted-parent:
    verdict: unsupported
    reason: the agent lacks settings.trusted_directory
  core.write.failed-save/disk-full:
    verdict: fail
    reason: A save that fails leaves the file cut short.
  ra.builtin.powershell/arithmetic:
    verdict: unsupported
    reason: the agent advertises no tool 'PowerShell'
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
  ra.pipeline.logged-and-traced/custom:
    verdict: intermittent
    reason: It sometimes exits with an error from a stream, while it runs a script tool that reads no input.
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
