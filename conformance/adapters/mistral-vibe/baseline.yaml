format: 1
cases:
  core.cache.marks/follow-the-history:
    verdict: unsupported
    reason: the case applies only to anthropic
  core.cache.same-tools/a-slow-server:
    verdict: unsupported
    reason: the adapter offers no settings.ca_file
  core.cache.same-tools/after-a-restart:
    verdict: fail
    reason: The properties of one tool's schema come in another order after a resume.
  core.context.finishes-the-turn/twice:
    verdict: fail
    reason: The provider's refusal of a long request ends the turn, with no compaction.
  core.context.keeps-instructions/workspace-and-subdirectory:
    verdict: unsupported
    reason: the agent showed no sign of `instructions`
  core.dialects.calls/stream.empty-last-output:
    verdict: unsupported
    reason: the case applies only to openai-responses
  core.dialects.calls/stream.id-and-name-then-null:
    verdict: fail
    reason: A call delta whose type is null ends the run with a validation error.
  core.dialects.calls/stream.input-in-the-opening:
    verdict: unsupported
    reason: the case applies only to anthropic
  core.dialects.calls/stream.no-argument-deltas:
    verdict: unsupported
    reason: the case applies only to openai-responses
  core.dialects.calls/stream.no-index:
    verdict: fail
    reason: A call delta without an index ends the run with 'Tool call chunk missing index'.
  core.dialects.calls/stream.no-index-and-empty-ids:
    verdict: fail
    reason: A call delta without an index ends the run with 'Tool call chunk missing index'.
  core.dialects.calls/stream.no-output-index:
    verdict: unsupported
    reason: the case applies only to openai-responses
  core.dialects.calls/stream.one-index-for-all:
    verdict: fail
    reason: Two whole calls under one index end the run with an error.
  core.dialects.calls/stream.opens-without-input:
    verdict: unsupported
    reason: the case applies only to anthropic
  core.dialects.endings/stream.done-on-another-wire:
    verdict: unsupported
    reason: the case applies only to openai-responses and anthropic
  core.dialects.failures/after-some-text.out-of-resources:
    verdict: fail
    reason: A reply that ends with insufficient_system_resource is printed as the answer, with status 0.
  core.dialects.failures/after-some-text.response-failed:
    verdict: unsupported
    reason: the case applies only to openai-responses
  core.dialects.noise/byte-order-mark.first:
    verdict: fail
    reason: The event after a byte order mark is lost.
  core.dialects.noise/stream.filter-reports:
    verdict: fail
    reason: A choice without a delta ends the run with an error.
  core.dialects.text/answer.list-of-parts:
    verdict: fail
    reason: On the generic backend, content that is a list of parts is printed as Python dictionaries.
  core.dialects.text/answer.no-deltas:
    verdict: unsupported
    reason: the case applies only to openai-responses
  core.dialects.text/answer.refusal:
    verdict: fail
    reason: A refusal is not shown.
  core.dialects.typed-messages/beside-a-call:
    verdict: unsupported
    reason: the case applies only to openai-responses
  core.edit.context-keeps-endings/line.appended:
    verdict: fail
    reason: An edit gives every line the same ending.
  core.edit.context-keeps-endings/line.changed:
    verdict: fail
    reason: An edit gives every line the same ending.
  core.edit.context-keeps-endings/line.inserted:
    verdict: fail
    reason: An edit gives every line the same ending.
  core.edit.context-keeps-endings/line.removed:
    verdict: fail
    reason: An edit gives every line the same ending.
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
  core.edit.says-ambiguous/overlapping.characters:
    verdict: fail
    reason: Matches that overlap count as one, so the first is changed without a word.
  core.edit.says-ambiguous/overlapping.lines:
    verdict: fail
    reason: Matches that overlap count as one, so the first is changed without a word.
  core.headless.no-silent-ending/after-a-call.empty:
    verdict: fail
    reason: An empty last reply ends the run with 0 and no notice.
  core.headless.no-silent-ending/after-a-call.filtered:
    verdict: fail
    reason: An empty last reply ends the run with 0 and no notice.
  core.headless.no-silent-ending/after-a-call.white-space:
    verdict: fail
    reason: An empty last reply ends the run with 0 and no notice.
  core.headless.says-why/body.list-of-errors:
    verdict: fail
    reason: The reason is not shown when the error's body is a list or plain text.
  core.headless.says-why/body.plain-text:
    verdict: fail
    reason: The reason is not shown when the error's body is a list or plain text.
  core.history.call-names/after-a-restart:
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
    reason: Reused and very long ids are replayed as they came.
  core.history.foreign-ids/id.reused-by-the-next-reply:
    verdict: fail
    reason: Reused and very long ids are replayed as they came.
  core.history.refused-prompt/size:
    verdict: fail
    reason: A refused prompt stays in the history, so later prompts are refused too.
  core.history.refused-prompt/words.acp:
    verdict: fail
    reason: A refused prompt stays in the history, so later prompts are refused too.
  core.history.refused-prompt/words.headless:
    verdict: fail
    reason: A refused prompt stays in the history, so later prompts are refused too.
  core.history.refused-result/words:
    verdict: fail
    reason: A result that the provider refused stays in the history, so later prompts are refused too.
  core.hooks.blocks/mcp-tool:
    verdict: unsupported
    reason: the adapter offers no settings.ca_file
  core.hooks.stop-flag/continuation.text-only:
    verdict: unsupported
    reason: the adapter offers no probe.on.before_stop
  core.hooks.stop-flag/continuation.with-a-call:
    verdict: unsupported
    reason: the adapter offers no probe.on.before_stop
  core.mcp.any-name/dots-and-length.four-tools:
    verdict: unsupported
    reason: the adapter offers no settings.ca_file
  core.mcp.any-result/in-turn:
    verdict: unsupported
    reason: the adapter offers no settings.ca_file
  core.mcp.any-schema/beside-a-plain-tool.alternatives:
    verdict: unsupported
    reason: the adapter offers no settings.ca_file
  core.mcp.any-schema/beside-a-plain-tool.bare:
    verdict: unsupported
    reason: the adapter offers no settings.ca_file
  core.mcp.bad-server-fails-alone/exits-at-once:
    verdict: unsupported
    reason: the adapter offers no settings.stdio_mcp_servers
  core.mcp.bad-server-fails-alone/not-found:
    verdict: unsupported
    reason: the adapter offers no settings.ca_file
  core.mcp.child-fails-alone/noisy-then-dead:
    verdict: unsupported
    reason: the adapter offers no settings.stdio_mcp_servers
  core.mcp.empty-arguments/no-delta:
    verdict: unsupported
    reason: the adapter offers no settings.ca_file
  core.mcp.endless-list/same-page-again:
    verdict: unsupported
    reason: the adapter offers no settings.ca_file
  core.mcp.every-page/third-page:
    verdict: unsupported
    reason: the adapter offers no settings.ca_file
  core.mcp.no-replay/hangs-up:
    verdict: unsupported
    reason: the adapter offers no settings.ca_file
  core.mcp.renews-the-session/forgotten:
    verdict: unsupported
    reason: the adapter offers no settings.ca_file
  core.mcp.server-ends-with-the-agent/ending.by-itself:
    verdict: unsupported
    reason: the adapter offers no settings.stdio_mcp_servers
  core.mcp.server-ends-with-the-agent/ending.term:
    verdict: unsupported
    reason: the adapter offers no settings.stdio_mcp_servers
  core.mcp.servers-stay-apart/twins:
    verdict: unsupported
    reason: the adapter offers no settings.ca_file
  core.mcp.structured-result/success-then-failure:
    verdict: unsupported
    reason: the adapter offers no settings.ca_file
  core.mcp.whole-result/data-beside-a-summary:
    verdict: unsupported
    reason: the adapter offers no settings.ca_file
  core.mcp.whole-result/parts-then-an-error:
    verdict: unsupported
    reason: the adapter offers no settings.ca_file
  core.permissions.both-ends-of-a-move/across-the-boundary.in:
    verdict: unsupported
    reason: the agent lacks move
  core.permissions.both-ends-of-a-move/across-the-boundary.out:
    verdict: unsupported
    reason: the agent lacks move
  core.permissions.search-obeys/aimed-at-it:
    verdict: unsupported
    reason: the agent lacks grep
  core.permissions.search-obeys/needle-in-both:
    verdict: unsupported
    reason: the agent lacks facts.search_tool
  core.read.always-answers/target.fifo:
    verdict: fail
    reason: A read of a FIFO does not return.
  core.reasoning.asked-for/encrypted-content:
    verdict: unsupported
    reason: the case applies only to openai-responses
  core.reasoning.asked-for/thinking:
    verdict: unsupported
    reason: the case applies only to anthropic
  core.reasoning.other-servers/phase:
    verdict: unsupported
    reason: the case applies only to openai-responses
  core.reasoning.other-servers/signed-call:
    verdict: fail
    reason: The thought signature in a call's extra_content does not go back.
  core.reasoning.other-servers/thought.details:
    verdict: fail
    reason: reasoning_details do not go back.
  core.reasoning.other-servers/thought.item-in-plain-text:
    verdict: unsupported
    reason: the case applies only to openai-responses
  core.reasoning.other-servers/thought.named-reasoning:
    verdict: fail
    reason: Reasoning in the field reasoning does not go back; a provider's reasoning_field_name names only one field.
  core.retries.no-credit/answer.quota:
    verdict: fail
    reason: A 429 for a spent quota is retried.
  core.retries.odd-pause/header.past:
    verdict: fail
    reason: With a `Retry-After` of nothing it asks again at once, over a hundred times.
  core.retries.odd-pause/header.zero:
    verdict: fail
    reason: With a `Retry-After` of nothing it asks again at once, over a hundred times.
  core.retries.waits-as-asked/header.milliseconds:
    verdict: fail
    reason: '`retry-after-ms` is ignored.'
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
  core.shell.keeps-the-key/environment:
    verdict: fail
    reason: Commands inherit the provider's key.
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
  core.stream.goes-on-after-a-pause/once:
    verdict: unsupported
    reason: the case applies only to anthropic
  core.stream.says-cut-short/finish.content-filter:
    verdict: fail
    reason: An answer that a filter ended is printed as whole, with status 0.
  core.stream.says-cut-short/finish.context-window:
    verdict: unsupported
    reason: the case applies only to anthropic
  core.subagents.cancel/call-arrives-afterwards.acp:
    verdict: unsupported
    reason: the agent showed no sign of `delegate.waits`
  core.subagents.cancel/call-arrives-afterwards.headless:
    verdict: unsupported
    reason: the agent showed no sign of `delegate.waits`
  core.subagents.cancel/during-a-command.cancel:
    verdict: unsupported
    reason: the agent showed no sign of `delegate.waits`
  core.subagents.cancel/in-a-session.acp:
    verdict: unsupported
    reason: the agent showed no sign of `delegate.waits`
  core.subagents.failure-is-local/refused:
    verdict: unsupported
    reason: the agent showed no sign of `delegate.waits`
  core.subagents.own-answer/two-in-turn:
    verdict: unsupported
    reason: the agent showed no sign of `delegate.waits`
  core.subagents.says-failed/refused.at-once:
    verdict: unsupported
    reason: the agent showed no sign of `delegate.waits`
  core.subagents.says-failed/refused.half-way:
    verdict: unsupported
    reason: the agent showed no sign of `delegate.waits`
  core.subagents.steps-are-bounded/endless-calls:
    verdict: unsupported
    reason: the agent showed no sign of `delegate.waits`
  core.subagents.task-and-answer/after-its-own-calls:
    verdict: unsupported
    reason: the agent showed no sign of `delegate.waits`
  core.trust.dismissal-is-no-consent/ctrl-c.terminal:
    verdict: unsupported
    reason: the adapter offers no probe.places.project
  core.trust.distrust-holds/trusted-parent:
    verdict: unsupported
    reason: the adapter offers no probe.places.project
  core.write.failed-save/disk-full:
    verdict: unsupported
    reason: the file size limit that stands in for a full disk ends the agent itself
  core.write.keeps-hard-links/two-names:
    verdict: fail
    reason: It saves by rename, so the file's other names keep the old content.
  core.write.usual-mode/umask-022:
    verdict: fail
    reason: A new file gets mode 600, whatever the umask.
