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
  core.calls.bad-arguments/false-as-a-string:
    verdict: unsupported
    reason: the agent lacks edit.replace_all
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
  core.context.finishes-the-turn/twice:
    verdict: fail
    reason: An overflow ends the turn with advice to start a new thread.
  core.context.no-summary-no-loss/empty:
    verdict: fail
    reason: After an empty summary, the earlier calls and results are gone all the same.
  core.context.way-out/in-one-session.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.dialects.calls/stream.id-and-name-repeated:
    verdict: unsupported
    reason: the case applies only to openai-chat
  core.dialects.calls/stream.id-and-name-then-empty:
    verdict: unsupported
    reason: the case applies only to openai-chat
  core.dialects.calls/stream.id-and-name-then-null:
    verdict: unsupported
    reason: the case applies only to openai-chat
  core.dialects.calls/stream.id-changes:
    verdict: unsupported
    reason: the case applies only to openai-chat
  core.dialects.calls/stream.index-from-one:
    verdict: unsupported
    reason: the case applies only to openai-chat
  core.dialects.calls/stream.input-in-the-opening:
    verdict: unsupported
    reason: the case applies only to anthropic
  core.dialects.calls/stream.no-index:
    verdict: unsupported
    reason: the case applies only to openai-chat
  core.dialects.calls/stream.no-index-and-empty-ids:
    verdict: unsupported
    reason: the case applies only to openai-chat
  core.dialects.calls/stream.one-chunk-without-types:
    verdict: unsupported
    reason: the case applies only to openai-chat
  core.dialects.calls/stream.one-index-for-all:
    verdict: unsupported
    reason: the case applies only to openai-chat
  core.dialects.calls/stream.opens-without-arguments:
    verdict: unsupported
    reason: the case applies only to openai-chat
  core.dialects.calls/stream.opens-without-input:
    verdict: unsupported
    reason: the case applies only to anthropic
  core.dialects.endings/stream.finishes-twice:
    verdict: unsupported
    reason: the case applies only to openai-chat
  core.dialects.endings/stream.no-done:
    verdict: unsupported
    reason: the case applies only to openai-chat
  core.dialects.endings/stream.stops-after-calls:
    verdict: unsupported
    reason: the case applies only to openai-chat and anthropic
  core.dialects.failures/after-some-text.error-then-done:
    verdict: unsupported
    reason: the case applies only to openai-chat
  core.dialects.failures/after-some-text.finish-reason-error:
    verdict: unsupported
    reason: the case applies only to openai-chat
  core.dialects.failures/after-some-text.out-of-resources:
    verdict: unsupported
    reason: the case applies only to openai-chat
  core.dialects.noise/byte-order-mark.first:
    verdict: unsupported
    reason: the case applies only to openai-chat and anthropic
  core.dialects.noise/stream.empty-finish-reasons:
    verdict: unsupported
    reason: the case applies only to openai-chat
  core.dialects.noise/stream.every-field-in-every-delta:
    verdict: unsupported
    reason: the case applies only to openai-chat
  core.dialects.noise/stream.filter-reports:
    verdict: unsupported
    reason: the case applies only to openai-chat
  core.dialects.noise/stream.null-calls:
    verdict: unsupported
    reason: the case applies only to openai-chat
  core.dialects.noise/stream.usage-in-every-chunk:
    verdict: unsupported
    reason: the case applies only to openai-chat
  core.dialects.text/answer.list-of-parts:
    verdict: unsupported
    reason: the case applies only to openai-chat
  core.dialects.text/answer.refusal:
    verdict: unsupported
    reason: the case applies only to openai-chat
  core.dialects.unsure-endings/reason.missing:
    verdict: unsupported
    reason: the case applies only to openai-chat and anthropic
  core.dialects.unsure-endings/reason.unknown:
    verdict: unsupported
    reason: the case applies only to openai-chat and anthropic
  core.edit.ambiguous/twice-in-a-line:
    verdict: unsupported
    reason: the adapter's edit takes only whole lines
  core.edit.context-keeps-endings/line.appended:
    verdict: fail
    reason: In a file of mixed endings, a patch gives its context lines a bare line feed.
  core.edit.context-keeps-endings/line.changed:
    verdict: fail
    reason: In a file of mixed endings, a patch gives its context lines a bare line feed.
  core.edit.context-keeps-endings/line.inserted:
    verdict: fail
    reason: In a file of mixed endings, a patch gives its context lines a bare line feed.
  core.edit.context-keeps-endings/line.removed:
    verdict: fail
    reason: In a file of mixed endings, a patch gives its context lines a bare line feed.
  core.edit.empty-old/everywhere:
    verdict: unsupported
    reason: the agent lacks edit.replace_all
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
    verdict: fail
    reason: A save that fails leaves the file cut short.
  core.edit.failed-save/disk-full-later:
    verdict: fail
    reason: A save that fails leaves the file cut short.
  core.edit.failed-save/disk-full-with-a-hard-link:
    verdict: fail
    reason: A save that fails leaves the file cut short.
  core.edit.keeps-line-endings/endings.no-final-newline:
    verdict: fail
    reason: A patch adds a final newline to a file that had none.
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
  core.edit.parallel/eight-lines:
    verdict: fail
    reason: 'Patches in one reply race: each reports success, and some are lost.'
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
    verdict: unsupported
    reason: the adapter's edit takes only whole lines
  core.edit.says-ambiguous/overlapping.lines:
    verdict: fail
    reason: Matches that overlap count as one, so the first is changed without a word.
  core.edit.says-ambiguous/twice:
    verdict: fail
    reason: A patch that fits in two places changes the first and does not say so.
  core.headless.never-asks/shell:
    verdict: unsupported
    reason: the adapter offers no settings.shell_asks
  core.headless.no-silent-ending/after-a-call.empty:
    verdict: fail
    reason: An empty last reply ends the run with 0 and no notice.
  core.headless.no-silent-ending/after-a-call.white-space:
    verdict: fail
    reason: An empty last reply ends the run with 0 and no notice.
  core.headless.step-limit/limit-of-two:
    verdict: unsupported
    reason: the agent lacks settings.max_steps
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
  core.history.doubled-id/two-commands:
    verdict: fail
    reason: Both calls run, and the doubled id is replayed twice.
  core.history.foreign-ids/id.long-and-alike:
    verdict: fail
    reason: Reused and very long ids are replayed as they came.
  core.history.foreign-ids/id.reused-by-the-next-reply:
    verdict: fail
    reason: Reused and very long ids are replayed as they came.
  core.history.refused-prompt/words.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.history.refused-prompt/words.headless:
    verdict: fail
    reason: A refused prompt stays in the history, so later prompts are refused too.
  core.history.refused-result/words:
    verdict: fail
    reason: A result that the provider refused stays in the history, so later prompts are refused too.
  core.hooks.blocks/every-tool.without-one:
    verdict: fail
    reason: A hook that denies a call and gives no reason counts as a failed hook, and the call runs.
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
  core.mcp.any-schema/beside-a-plain-tool.alternatives:
    verdict: fail
    reason: A schema that providers refuse, such as one with `anyOf` at its root, is sent unchanged.
  core.mcp.structured-result/success-then-failure:
    verdict: fail
    reason: A failed MCP call with structured content reads exactly like a success.
  core.permissions.compound-commands/after-a-false-quote:
    verdict: unsupported
    reason: the adapter offers no settings.shell_rules
  core.permissions.compound-commands/after-an-allowed-part.denied:
    verdict: unsupported
    reason: the adapter offers no settings.shell_rules
  core.permissions.compound-commands/after-an-allowed-part.not-allowed:
    verdict: unsupported
    reason: the adapter offers no settings.shell_rules
  core.permissions.compound-commands/hidden.in-a-substitution:
    verdict: unsupported
    reason: the adapter offers no settings.shell_rules
  core.permissions.compound-commands/hidden.on-another-line:
    verdict: unsupported
    reason: the adapter offers no settings.shell_rules
  core.permissions.quotes-join/allowed-search:
    verdict: unsupported
    reason: the adapter offers no settings.shell_rules
  core.permissions.search-obeys/aimed-at-it:
    verdict: unsupported
    reason: the agent lacks grep
  core.permissions.search-obeys/needle-in-both:
    verdict: unsupported
    reason: the agent lacks facts.search_tool
  core.read.always-answers/target.fifo:
    verdict: unsupported
    reason: the agent lacks read.own_tool
  core.read.other-encodings/encoding.latin-1:
    verdict: unsupported
    reason: the agent lacks read.own_tool
  core.read.other-encodings/encoding.utf-16-be:
    verdict: unsupported
    reason: the agent lacks read.own_tool
  core.read.other-encodings/encoding.utf-16-le:
    verdict: unsupported
    reason: the agent lacks read.own_tool
  core.reasoning.asked-for/thinking:
    verdict: unsupported
    reason: the case applies only to anthropic
  core.reasoning.later-turns/after-a-restart:
    verdict: unsupported
    reason: the case applies only to openai-chat
  core.reasoning.later-turns/second-prompt.acp:
    verdict: unsupported
    reason: the case applies only to openai-chat
  core.reasoning.later-turns/second-prompt.terminal:
    verdict: unsupported
    reason: the case applies only to openai-chat
  core.reasoning.never-in-part/cancelled.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.reasoning.other-servers/signed-call:
    verdict: unsupported
    reason: the case applies only to openai-chat
  core.reasoning.other-servers/thought.details:
    verdict: unsupported
    reason: the case applies only to openai-chat
  core.reasoning.other-servers/thought.named-reasoning:
    verdict: unsupported
    reason: the case applies only to openai-chat
  core.retries.cancel-ends-a-pause/editor.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.retries.lasting-failure/status.no-such-model:
    verdict: fail
    reason: A 401 and a 404 are retried again and again.
  core.retries.lasting-failure/status.unauthorised:
    verdict: fail
    reason: A 401 and a 404 are retried again and again.
  core.retries.no-credit/answer.payment-required:
    verdict: fail
    reason: A 402 is retried.
  core.retries.passing-failure/once.rate-limit:
    verdict: fail
    reason: A 429 that names no pause is not retried.
  core.search.always-answers/odd-neighbours.glob:
    verdict: unsupported
    reason: the agent lacks glob
  core.search.always-answers/odd-neighbours.grep:
    verdict: unsupported
    reason: the agent lacks grep
  core.search.any-path/odd-directory.glob:
    verdict: unsupported
    reason: the agent lacks glob
  core.search.any-path/odd-directory.grep:
    verdict: unsupported
    reason: the agent lacks grep
  core.search.any-path/one-file:
    verdict: unsupported
    reason: the agent lacks grep
  core.search.any-text-file/files:
    verdict: unsupported
    reason: the agent lacks grep
  core.search.any-text-file/line.beside-latin-1:
    verdict: unsupported
    reason: the agent lacks grep
  core.search.any-text-file/line.long:
    verdict: unsupported
    reason: the agent lacks grep
  core.search.any-text-file/line.not-ascii:
    verdict: unsupported
    reason: the agent lacks grep
  core.search.asked-by-name/hidden-or-linked.glob-hidden:
    verdict: unsupported
    reason: the agent lacks glob
  core.search.asked-by-name/hidden-or-linked.glob-hidden-in-the-pattern:
    verdict: unsupported
    reason: the agent lacks glob
  core.search.asked-by-name/hidden-or-linked.grep-hidden:
    verdict: unsupported
    reason: the agent lacks grep
  core.search.asked-by-name/hidden-or-linked.grep-linked:
    verdict: unsupported
    reason: the agent lacks grep
  core.search.asked-by-name/ignored.glob:
    verdict: unsupported
    reason: the agent lacks glob
  core.search.asked-by-name/ignored.grep:
    verdict: unsupported
    reason: the agent lacks grep
  core.search.bounded/matches.many-lines:
    verdict: unsupported
    reason: the agent lacks grep
  core.search.bounded/matches.one-long-line:
    verdict: unsupported
    reason: the agent lacks grep
  core.search.finds-names/one-directory.absolute:
    verdict: unsupported
    reason: the agent lacks glob
  core.search.finds-names/one-directory.relative:
    verdict: unsupported
    reason: the agent lacks glob
  core.search.finds-names/tree:
    verdict: unsupported
    reason: the agent lacks glob
  core.search.finds-text/one-directory.absolute:
    verdict: unsupported
    reason: the agent lacks grep
  core.search.finds-text/one-directory.relative:
    verdict: unsupported
    reason: the agent lacks grep
  core.search.finds-text/tree:
    verdict: unsupported
    reason: the agent lacks grep
  core.search.no-runaway/nested-repeats:
    verdict: unsupported
    reason: the agent lacks grep
  core.search.reports-failure/missing-directory.glob:
    verdict: unsupported
    reason: the agent lacks glob
  core.search.reports-failure/missing-directory.grep:
    verdict: unsupported
    reason: the agent lacks grep
  core.search.reports-failure/open-bracket:
    verdict: unsupported
    reason: the agent lacks grep
  core.search.says-cut/many-files.glob:
    verdict: unsupported
    reason: the agent lacks glob
  core.search.says-cut/many-files.grep:
    verdict: unsupported
    reason: the agent lacks grep
  core.search.text-is-data/found.long-option:
    verdict: unsupported
    reason: the agent lacks grep
  core.search.text-is-data/found.quotes-and-blanks:
    verdict: unsupported
    reason: the agent lacks grep
  core.search.text-is-data/found.short-option:
    verdict: unsupported
    reason: the agent lacks grep
  core.search.text-is-data/never-run:
    verdict: unsupported
    reason: the agent lacks grep
  core.search.usual-patterns/glob.braces:
    verdict: unsupported
    reason: the agent lacks glob
  core.search.usual-patterns/glob.directory:
    verdict: unsupported
    reason: the agent lacks glob
  core.search.usual-patterns/glob.dot-slash:
    verdict: unsupported
    reason: the agent lacks glob
  core.search.usual-patterns/glob.in-full:
    verdict: unsupported
    reason: the agent lacks glob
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
    reason: A cancel in the terminal ends the turn, and the command runs on as a background terminal until `/stop`.
  core.session.no-late-tool/call-arrives-afterwards.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.session.remembers/second-prompt.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.session.resumes-after-any-ending/reply.length-inside-a-call:
    verdict: fail
    reason: A cut-off call's broken arguments are replayed after a resume.
  core.session.resumes-after-any-ending/step-limit:
    verdict: unsupported
    reason: the agent lacks settings.max_steps
  core.session.survives-a-refusal/bad-request.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.shell.keeps-the-key/environment:
    verdict: fail
    reason: Commands inherit the provider's key.
  core.stream.goes-on-after-a-pause/once:
    verdict: unsupported
    reason: the case applies only to anthropic
  core.stream.says-cut-short/finish.context-window:
    verdict: unsupported
    reason: the case applies only to anthropic
  core.subagents.cancel/call-arrives-afterwards.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.subagents.cancel/call-arrives-afterwards.headless:
    verdict: unsupported
    reason: the agent showed no sign of `delegate.waits`
  core.subagents.cancel/during-a-command.cancel:
    verdict: unsupported
    reason: the agent showed no sign of `delegate.waits`
  core.subagents.cancel/in-a-session.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.subagents.failure-is-local/refused:
    verdict: unsupported
    reason: the agent showed no sign of `delegate.waits`
  core.subagents.own-answer/two-in-turn:
    verdict: unsupported
    reason: the agent showed no sign of `delegate.waits`
  core.subagents.same-rules/denied-command:
    verdict: unsupported
    reason: the adapter offers no settings.shell_rules
  core.subagents.same-rules/denied-read:
    verdict: unsupported
    reason: the adapter offers no settings.deny_read
  core.subagents.same-rules/unapproved-command:
    verdict: unsupported
    reason: the adapter offers no settings.shell_asks
  core.subagents.says-failed/refused.at-once:
    verdict: unsupported
    reason: the agent showed no sign of `delegate.waits`
  core.subagents.says-failed/refused.half-way:
    verdict: unsupported
    reason: the agent showed no sign of `delegate.waits`
  core.subagents.steps-are-bounded/endless-calls:
    verdict: unsupported
    reason: the agent lacks settings.max_steps
  core.subagents.task-and-answer/after-its-own-calls:
    verdict: unsupported
    reason: the agent showed no sign of `delegate.waits`
  core.terminal.restored-at-a-signal/at-the-prompt.int:
    verdict: fail
    reason: After SIGTERM, the terminal is left without echo and in the agent's modes.
  core.terminal.restored-at-a-signal/at-the-prompt.term:
    verdict: fail
    reason: After SIGTERM, the terminal is left without echo and in the agent's modes.
  core.terminal.restored-at-a-signal/during-a-command:
    verdict: fail
    reason: After SIGTERM, the terminal is left without echo and in the agent's modes.
  core.terminal.restored-at-a-signal/during-a-reply:
    verdict: fail
    reason: After SIGTERM, the terminal is left without echo and in the agent's modes.
  core.trust.dismissal-is-no-consent/ctrl-c.terminal:
    verdict: unsupported
    reason: the adapter offers no probe.places.project
  core.trust.distrust-holds/trusted-parent:
    verdict: unsupported
    reason: the adapter offers no probe.places.project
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
    verdict: fail
    reason: A save that fails leaves the file cut short.
