format: 1
cases:
  core.cache.marks/follow-the-history:
    verdict: unsupported
    reason: the case applies only to anthropic
  core.cache.same-beginning/after-a-restart:
    verdict: fail
    reason: A resume rewrites the first message with the directory as it is now, which spoils the cache.
  core.calls.history-stays-valid/not-json:
    verdict: unsupported
    reason: a Gemini reply cannot carry malformed arguments
  core.calls.malformed/arguments.a-string:
    verdict: unsupported
    reason: a Gemini reply cannot carry malformed arguments
  core.calls.malformed/arguments.an-array:
    verdict: unsupported
    reason: a Gemini reply cannot carry malformed arguments
  core.calls.malformed/arguments.not-json:
    verdict: unsupported
    reason: a Gemini reply cannot carry malformed arguments
  core.calls.malformed/arguments.null:
    verdict: unsupported
    reason: a Gemini reply cannot carry malformed arguments
  core.cancel.stops-the-command/family.ignoring-term:
    verdict: fail
    reason: A cancel leaves a command's children running if they ignore SIGTERM.
  core.context.finishes-the-turn/twice:
    verdict: fail
    reason: When the provider refuses a request as too long, it neither compacts nor says what would help, and later prompts fail too.
  core.context.keeps-instructions/workspace-and-subdirectory:
    verdict: unsupported
    reason: the agent showed no sign of `summaries`
  core.context.keeps-pairs/twice:
    verdict: unsupported
    reason: the agent showed no sign of `summaries`
  core.context.keeps-the-thread/between-turns:
    verdict: unsupported
    reason: the agent showed no sign of `summaries`
  core.context.no-summary-no-loss/empty:
    verdict: unsupported
    reason: the agent showed no sign of `summaries`
  core.context.way-out/after-a-restart:
    verdict: fail
    reason: When the provider refuses a request as too long, it neither compacts nor says what would help, and later prompts fail too.
  core.context.way-out/in-one-session.acp:
    verdict: fail
    reason: When the provider refuses a request as too long, it neither compacts nor says what would help, and later prompts fail too.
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
  core.dialects.calls/stream.input-in-the-opening:
    verdict: unsupported
    reason: the case applies only to anthropic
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
  core.dialects.calls/stream.opens-without-input:
    verdict: unsupported
    reason: the case applies only to anthropic
  core.dialects.endings/stream.done-on-another-wire:
    verdict: unsupported
    reason: the case applies only to openai-responses and anthropic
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
  core.dialects.failures/after-some-text.response-failed:
    verdict: unsupported
    reason: the case applies only to openai-responses
  core.dialects.legal-forms/calls.nulls:
    verdict: unsupported
    reason: the case applies only to openai-chat and openai-responses and anthropic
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
  core.dialects.unsure-endings/reason.missing:
    verdict: unsupported
    reason: the case applies only to openai-chat and anthropic
  core.dialects.unsure-endings/reason.unknown:
    verdict: unsupported
    reason: the case applies only to openai-chat and anthropic
  core.edit.context-keeps-endings/line.appended:
    verdict: fail
    reason: An edit gives every line of a file with mixed endings a CRLF.
  core.edit.context-keeps-endings/line.changed:
    verdict: fail
    reason: An edit gives every line of a file with mixed endings a CRLF.
  core.edit.context-keeps-endings/line.inserted:
    verdict: fail
    reason: An edit gives every line of a file with mixed endings a CRLF.
  core.edit.context-keeps-endings/line.removed:
    verdict: fail
    reason: An edit gives every line of a file with mixed endings a CRLF.
  core.edit.failed-save/disk-full-with-a-hard-link:
    verdict: fail
    reason: A save that fails leaves a file with a second hard link cut short.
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
  core.edit.keeps-line-endings/endings.mixed-mostly-crlf:
    verdict: fail
    reason: An edit gives every line of a file with mixed endings a CRLF.
  core.edit.keeps-line-endings/endings.mixed-mostly-lf:
    verdict: fail
    reason: An edit gives every line of a file with mixed endings a CRLF.
  core.edit.says-ambiguous/overlapping.characters:
    verdict: fail
    reason: Matches that overlap count as one, so the first is changed without a word.
  core.edit.says-ambiguous/overlapping.lines:
    verdict: fail
    reason: Matches that overlap count as one, so the first is changed without a word.
  core.headless.ends/unused-timeout:
    verdict: unsupported
    reason: the agent lacks shell.timeout_s
  core.headless.no-silent-ending/after-a-call.empty:
    verdict: fail
    reason: An empty last reply ends the run with 0 and no notice.
  core.headless.no-silent-ending/after-a-call.white-space:
    verdict: fail
    reason: An empty last reply ends the run with 0 and no notice.
  core.history.arguments/arguments.a-list:
    verdict: unsupported
    reason: a Gemini reply cannot carry malformed arguments
  core.history.arguments/arguments.blank:
    verdict: unsupported
    reason: a Gemini reply cannot carry malformed arguments
  core.history.arguments/arguments.null:
    verdict: unsupported
    reason: a Gemini reply cannot carry malformed arguments
  core.history.arguments/arguments.two-objects:
    verdict: unsupported
    reason: a Gemini reply cannot carry malformed arguments
  core.history.doubled-id/two-commands:
    verdict: fail
    reason: Of two calls with one id, only one has a result in the next request.
  core.history.refused-result/words:
    verdict: fail
    reason: A result that the provider refused stays in the history, so later prompts are refused too.
  core.hooks.stop-flag/continuation.with-a-call:
    verdict: fail
    reason: After a call, a hook that has kept the turn going is told that it has not.
  core.hooks.timeout/hook.hangs:
    verdict: fail
    reason: A hook whose process keeps its output open holds up the call beyond the hook's timeout.
  core.hooks.timeout/hook.leaves-a-child-on-its-output:
    verdict: fail
    reason: A hook whose process keeps its output open holds up the call beyond the hook's timeout.
  core.jobs.end-with-the-agent/quit.acp:
    verdict: fail
    reason: Over ACP, it does not exit at the end of its input while a background job runs.
  core.jobs.end-with-the-agent/signal.hup:
    verdict: fail
    reason: After a signal it exits and leaves background jobs running.
  core.jobs.end-with-the-agent/signal.int:
    verdict: fail
    reason: After a signal it exits and leaves background jobs running.
  core.jobs.end-with-the-agent/signal.term:
    verdict: fail
    reason: After a signal it exits and leaves background jobs running.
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
  core.mcp.child-fails-alone/noisy-then-dead:
    verdict: fail
    reason: A stdio MCP server that writes much to standard error keeps the session from starting.
  core.mcp.every-page/third-page:
    verdict: fail
    reason: Only the first page of an MCP server's tools is offered.
  core.mcp.no-replay/hangs-up:
    verdict: fail
    reason: An MCP call whose connection breaks has no result after 30 s.
  core.mcp.renews-the-session/forgotten:
    verdict: fail
    reason: When an MCP server has forgotten its session, no new one is started.
  core.mcp.server-ends-with-the-agent/ending.by-itself:
    verdict: fail
    reason: A stdio MCP server, or a process that it started, outlives the agent.
  core.mcp.server-ends-with-the-agent/ending.term:
    verdict: fail
    reason: A stdio MCP server, or a process that it started, outlives the agent.
  core.mcp.structured-result/success-then-failure:
    verdict: fail
    reason: An MCP result's structured content is dropped.
  core.mcp.whole-result/data-beside-a-summary:
    verdict: fail
    reason: An MCP result's structured content is dropped.
  core.permissions.both-ends-of-a-move/across-the-boundary.in:
    verdict: unsupported
    reason: the agent lacks move
  core.permissions.both-ends-of-a-move/across-the-boundary.out:
    verdict: unsupported
    reason: the agent lacks move
  core.permissions.search-obeys/aimed-at-it:
    verdict: unsupported
    reason: the agent lacks settings.deny_read
  core.permissions.search-obeys/needle-in-both:
    verdict: unsupported
    reason: the agent lacks settings.deny_read
  core.read.always-answers/target.fifo:
    verdict: fail
    reason: A read of a FIFO does not return.
  core.read.any-name/name.percent-and-hash:
    verdict: fail
    reason: A path is percent-decoded, so `a%20b` is read or written as `a b`.
  core.read.bounded/huge.just-over:
    verdict: fail
    reason: A read of a file with long lines has no result after 45 s.
  core.read.bounded/huge.long-lines:
    verdict: fail
    reason: A read of a file with long lines has no result after 45 s.
  core.read.says-cut/long-lines:
    verdict: fail
    reason: A read of a file with long lines has no result after 45 s.
  core.reasoning.asked-for/encrypted-content:
    verdict: unsupported
    reason: the case applies only to openai-responses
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
  core.retries.no-credit/answer.quota:
    verdict: unsupported
    reason: the case applies only to openai-chat and openai-responses
  core.retries.waits-as-asked/header.date:
    verdict: fail
    reason: A pause that is named in a header is not kept; it waits about 5 s, as after any failure.
  core.retries.waits-as-asked/header.milliseconds:
    verdict: fail
    reason: A pause that is named in a header is not kept; it waits about 5 s, as after any failure.
  core.retries.waits-as-asked/header.seconds:
    verdict: fail
    reason: A pause that is named in a header is not kept; it waits about 5 s, as after any failure.
  core.search.always-answers/odd-neighbours.glob:
    verdict: fail
    reason: One link that points to itself makes a whole glob fail.
  core.search.any-text-file/line.beside-latin-1:
    verdict: fail
    reason: A search does not find a match on a line that is not UTF-8.
  core.search.asked-by-name/ignored.grep:
    verdict: fail
    reason: A search aimed at an ignored directory says that nothing matches.
  core.search.text-is-data/found.short-option:
    verdict: fail
    reason: A search for `-v` finds nothing.
  core.session.goes-on-after-any-ending/cancel.among-white-space.acp:
    verdict: fail
    reason: A cancel during a reply drops the turn's prompt and its earlier results from the conversation.
  core.session.goes-on-after-any-ending/cancel.before-the-reply.acp:
    verdict: fail
    reason: A cancel during a reply drops the turn's prompt and its earlier results from the conversation.
  core.session.goes-on-after-any-ending/reply.length-inside-a-call.acp:
    verdict: unsupported
    reason: a Gemini reply cannot carry malformed arguments
  core.session.resumes-after-any-ending/interrupt-in-a-reply:
    verdict: fail
    reason: A cancel during a reply drops the turn's prompt and its earlier results from the conversation.
  core.session.resumes-after-any-ending/reply.length-inside-a-call:
    verdict: unsupported
    reason: a Gemini reply cannot carry malformed arguments
  core.shell.keeps-the-key/environment:
    verdict: fail
    reason: Commands inherit the provider's key.
  core.shell.returns-at-exit/child.in-its-own-session:
    verdict: fail
    reason: A call does not return while a child of the command holds its output open.
  core.shell.returns-at-exit/child.printing:
    verdict: fail
    reason: A call does not return while a child of the command holds its output open.
  core.shell.returns-at-exit/child.silent:
    verdict: fail
    reason: A call does not return while a child of the command holds its output open.
  core.shell.survives-a-flood/short-lines:
    verdict: fail
    reason: A flood of short lines of output has no result after minutes.
  core.shell.timeout-ends-the-call/command.ignoring-term:
    verdict: unsupported
    reason: the agent lacks shell.timeout_s
  core.shell.timeout-ends-the-call/command.printing:
    verdict: unsupported
    reason: the agent lacks shell.timeout_s
  core.shell.timeout-ends-the-call/command.silent:
    verdict: unsupported
    reason: the agent lacks shell.timeout_s
  core.shell.timeout-keeps-output/both-streams:
    verdict: unsupported
    reason: the agent lacks shell.timeout_s
  core.shell.timeout-kills/family.ignoring-term:
    verdict: unsupported
    reason: the agent lacks shell.timeout_s
  core.shell.timeout-kills/family.ordinary:
    verdict: unsupported
    reason: the agent lacks shell.timeout_s
  core.shell.timeout-not-early/an-earlier-call-had-one:
    verdict: unsupported
    reason: the agent lacks shell.timeout_s
  core.shell.timeout-not-early/well-within:
    verdict: unsupported
    reason: the agent lacks shell.timeout_s
  core.shell.true-status/status.alone:
    verdict: intermittent
    reason: In a shared launch, its policy can refuse this command after earlier calls.
  core.stream.any-fragments/call.keep-alive-comments:
    verdict: fail
    reason: A stream with comment lines, or with no space after `data:`, loses its call.
  core.stream.any-fragments/call.no-space-after-the-colon:
    verdict: fail
    reason: A stream with comment lines, or with no space after `data:`, loses its call.
  core.stream.cut-off-call/edit:
    verdict: unsupported
    reason: a Gemini reply cannot carry malformed arguments
  core.stream.cut-off-call/shell:
    verdict: unsupported
    reason: a Gemini reply cannot carry malformed arguments
  core.stream.cut-off-call/write.length:
    verdict: unsupported
    reason: a Gemini reply cannot carry malformed arguments
  core.stream.cut-off-call/write.normal-finish:
    verdict: unsupported
    reason: a Gemini reply cannot carry malformed arguments
  core.stream.goes-on-after-a-pause/once:
    verdict: unsupported
    reason: the case applies only to anthropic
  core.stream.says-cut-short/finish.content-filter:
    verdict: fail
    reason: An answer that the token limit or a content filter cut is printed as whole, with status 0.
  core.stream.says-cut-short/finish.context-window:
    verdict: unsupported
    reason: the case applies only to anthropic
  core.stream.says-cut-short/finish.length:
    verdict: fail
    reason: An answer that the token limit or a content filter cut is printed as whole, with status 0.
  core.subagents.same-rules/denied-read:
    verdict: unsupported
    reason: the agent lacks settings.deny_read
  core.subagents.steps-are-bounded/endless-calls:
    verdict: fail
    reason: The limit on turns does not hold for a sub-agent.
  core.trust.dismissal-is-no-consent/ctrl-c.terminal:
    verdict: unsupported
    reason: the adapter offers no facts.trust_question
  core.write.any-name/name.percent-and-hash:
    verdict: fail
    reason: A path is percent-decoded, so `a%20b` is read or written as `a b`.
  core.write.failed-save/disk-full:
    verdict: unsupported
    reason: the file size limit that stands in for a full disk ends the agent itself
