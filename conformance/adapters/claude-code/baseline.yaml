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
  core.cache.same-beginning/second-prompt.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.cancel.not-a-success/signal.int:
    verdict: fail
    reason: After SIGINT, a headless run exits with status 0.
  core.context.way-out/in-one-session.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.dialects.calls/stream.empty-last-output:
    verdict: unsupported
    reason: the case applies only to openai-responses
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
  core.dialects.calls/stream.no-argument-deltas:
    verdict: unsupported
    reason: the case applies only to openai-responses
  core.dialects.calls/stream.no-index:
    verdict: unsupported
    reason: the case applies only to openai-chat
  core.dialects.calls/stream.no-index-and-empty-ids:
    verdict: unsupported
    reason: the case applies only to openai-chat
  core.dialects.calls/stream.no-output-index:
    verdict: unsupported
    reason: the case applies only to openai-responses
  core.dialects.calls/stream.one-chunk-without-types:
    verdict: unsupported
    reason: the case applies only to openai-chat
  core.dialects.calls/stream.one-index-for-all:
    verdict: unsupported
    reason: the case applies only to openai-chat
  core.dialects.calls/stream.opens-without-arguments:
    verdict: unsupported
    reason: the case applies only to openai-chat
  core.dialects.endings/stream.finishes-twice:
    verdict: unsupported
    reason: the case applies only to openai-chat
  core.dialects.endings/stream.no-done:
    verdict: unsupported
    reason: the case applies only to openai-chat
  core.dialects.failures/after-some-text.error-then-done:
    verdict: unsupported
    reason: the case applies only to openai-chat
  core.dialects.failures/after-some-text.finish-reason-error:
    verdict: unsupported
    reason: the case applies only to openai-chat
  core.dialects.failures/after-some-text.out-of-resources:
    verdict: unsupported
    reason: the case applies only to openai-chat
  core.dialects.failures/after-some-text.response-failed:
    verdict: unsupported
    reason: the case applies only to openai-responses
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
  core.dialects.noise/stream.null-usage-details:
    verdict: unsupported
    reason: the case applies only to openai-chat and openai-responses
  core.dialects.noise/stream.usage-in-every-chunk:
    verdict: unsupported
    reason: the case applies only to openai-chat
  core.dialects.text/answer.list-of-parts:
    verdict: unsupported
    reason: the case applies only to openai-chat
  core.dialects.text/answer.no-deltas:
    verdict: unsupported
    reason: the case applies only to openai-responses
  core.dialects.text/answer.refusal:
    verdict: unsupported
    reason: the case applies only to openai-chat
  core.dialects.typed-messages/beside-a-call:
    verdict: unsupported
    reason: the case applies only to openai-responses
  core.edit.exact-span/span.deletes-the-end-of-a-line:
    verdict: fail
    reason: An edit that deletes the end of a line also deletes the line feed, which joins two lines.
  core.edit.keeps-hard-links/two-names:
    verdict: fail
    reason: A save replaces the file, so its other hard links keep the old content.
  core.edit.literal-new/everywhere.trailing-blanks:
    verdict: fail
    reason: Write and Edit drop the blanks at the ends of the lines that they are given, without a word.
  core.edit.literal-new/text.trailing-blanks:
    verdict: fail
    reason: Write and Edit drop the blanks at the ends of the lines that they are given, without a word.
  core.edit.says-ambiguous/overlapping.characters:
    verdict: fail
    reason: Matches that overlap count as one, so the first is changed without a word.
  core.edit.says-ambiguous/overlapping.lines:
    verdict: fail
    reason: Matches that overlap count as one, so the first is changed without a word.
  core.history.call-names/name.empty:
    verdict: fail
    reason: A call with an empty name is replayed as it came.
  core.history.doubled-id/two-commands:
    verdict: fail
    reason: Of two calls with one id, both run, and the second's result is dropped.
  core.history.foreign-ids/id.punctuation:
    verdict: fail
    reason: An id with punctuation, which Anthropic refuses, is replayed as it came.
  core.history.foreign-ids/id.reused-by-the-next-reply:
    verdict: fail
    reason: A call whose id an earlier reply used is dropped from the history, with its result.
  core.history.refused-prompt/size:
    verdict: fail
    reason: A refused prompt stays in the history, so later prompts are refused too.
  core.history.refused-prompt/words.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.history.refused-prompt/words.headless:
    verdict: fail
    reason: A refused prompt stays in the history, so later prompts are refused too.
  core.history.refused-result/words:
    verdict: fail
    reason: A result that the provider refused stays in the history, so later prompts are refused too.
  core.jobs.end-with-the-agent/quit.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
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
    verdict: fail
    reason: Of two MCP tools whose names differ only in punctuation, the second is not offered.
  core.mcp.server-ends-with-the-agent/ending.by-itself:
    verdict: fail
    reason: The processes that a stdio MCP server started outlive the agent.
  core.mcp.server-ends-with-the-agent/ending.term:
    verdict: fail
    reason: The processes that a stdio MCP server started outlive the agent.
  core.mcp.structured-result/success-then-failure:
    verdict: fail
    reason: A failed MCP result that is only structured content becomes "Unknown error".
  core.permissions.both-ends-of-a-move/across-the-boundary.in:
    verdict: unsupported
    reason: the agent lacks move
  core.permissions.both-ends-of-a-move/across-the-boundary.out:
    verdict: unsupported
    reason: the agent lacks move
  core.read.always-answers/target.fifo:
    verdict: fail
    reason: A read of a FIFO does not return.
  core.reasoning.asked-for/encrypted-content:
    verdict: unsupported
    reason: the case applies only to openai-responses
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
  core.reasoning.other-servers/phase:
    verdict: unsupported
    reason: the case applies only to openai-responses
  core.reasoning.other-servers/signed-call:
    verdict: unsupported
    reason: the case applies only to openai-chat
  core.reasoning.other-servers/thought.details:
    verdict: unsupported
    reason: the case applies only to openai-chat
  core.reasoning.other-servers/thought.item-in-plain-text:
    verdict: unsupported
    reason: the case applies only to openai-responses
  core.reasoning.other-servers/thought.named-reasoning:
    verdict: unsupported
    reason: the case applies only to openai-chat
  core.retries.cancel-ends-a-pause/editor.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.retries.lasting-failure/status.bad-request:
    verdict: fail
    reason: A request that was refused with 400, 401 or 404 is sent again more than once.
  core.retries.lasting-failure/status.no-such-model:
    verdict: fail
    reason: A request that was refused with 400, 401 or 404 is sent again more than once.
  core.retries.lasting-failure/status.unauthorised:
    verdict: fail
    reason: A request that was refused with 400, 401 or 404 is sent again more than once.
  core.retries.no-credit/answer.quota:
    verdict: unsupported
    reason: the case applies only to openai-chat and openai-responses
  core.retries.waits-as-asked/header.date:
    verdict: fail
    reason: A pause that is named as a date, or in `retry-after-ms`, is not kept.
  core.retries.waits-as-asked/header.milliseconds:
    verdict: fail
    reason: A pause that is named as a date, or in `retry-after-ms`, is not kept.
  core.search.asked-by-name/ignored.grep:
    verdict: fail
    reason: A search aimed at an ignored directory says that nothing matches.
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
  core.session.no-late-tool/call-arrives-afterwards.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.session.remembers/second-prompt.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.session.survives-a-refusal/bad-request.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.shell.keeps-the-key/environment:
    verdict: fail
    reason: Commands inherit the provider's key.
  core.stream.goes-on-after-a-pause/once:
    verdict: fail
    reason: A reply that ends with `pause_turn` ends a headless run.
  core.subagents.cancel/call-arrives-afterwards.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.subagents.cancel/in-a-session.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.subagents.steps-are-bounded/endless-calls:
    verdict: fail
    reason: The limit of `--max-turns` does not hold for a sub-agent.
  core.trust.dismissal-is-no-consent/ctrl-c.terminal:
    verdict: unsupported
    reason: the adapter offers no facts.trust_question
  core.trust.distrust-holds/trusted-parent:
    verdict: unsupported
    reason: the agent lacks settings.distrusted_directory
  core.write.exact/content.spaces-and-tabs:
    verdict: fail
    reason: Write and Edit drop the blanks at the ends of the lines that they are given, without a word.
  core.write.keeps-hard-links/two-names:
    verdict: fail
    reason: A save replaces the file, so its other hard links keep the old content.
