format: 1
cases:
  core.acp.session-directory/background.acp:
    verdict: unsupported
    reason: the agent lacks shell.background
  core.cache.marks/follow-the-history:
    verdict: unsupported
    reason: the case applies only to anthropic
  core.cache.same-beginning/after-a-restart:
    verdict: unsupported
    reason: the adapter offers no settings.continue
  core.cache.same-tools/after-a-restart:
    verdict: unsupported
    reason: the adapter offers no settings.continue
  core.calls.bad-arguments/false-as-a-string:
    verdict: unsupported
    reason: the agent lacks edit.replace_all
  core.cancel.no-late-tool/write-later-in-the-batch:
    verdict: fail
    reason: After a cancel, the later calls of the same reply still run.
  core.cancel.no-orphans/signal.hup:
    verdict: fail
    reason: On SIGHUP it exits and leaves the command running.
  core.cancel.not-a-success/signal.int:
    verdict: fail
    reason: After SIGINT or SIGTERM, a headless run exits with status 0.
  core.cancel.not-a-success/signal.term:
    verdict: fail
    reason: After SIGINT or SIGTERM, a headless run exits with status 0.
  core.context.finishes-the-turn/twice:
    verdict: fail
    reason: When a single turn outgrows the window, it finds nothing to compact, and later prompts fail too.
  core.context.keeps-instructions/workspace-and-subdirectory:
    verdict: unsupported
    reason: the adapter offers no settings.continue
  core.context.keeps-pairs/twice:
    verdict: unsupported
    reason: the adapter offers no settings.continue
  core.context.keeps-the-thread/between-turns:
    verdict: unsupported
    reason: the adapter offers no settings.continue
  core.context.no-summary-no-loss/empty:
    verdict: unsupported
    reason: the adapter offers no settings.continue
  core.context.way-out/after-a-restart:
    verdict: unsupported
    reason: the adapter offers no settings.continue
  core.context.way-out/in-one-session.acp:
    verdict: fail
    reason: When a single turn outgrows the window, it finds nothing to compact, and later prompts fail too.
  core.dialects.calls/stream.empty-last-output:
    verdict: unsupported
    reason: the case applies only to openai-responses
  core.dialects.calls/stream.input-in-the-opening:
    verdict: unsupported
    reason: the case applies only to anthropic
  core.dialects.calls/stream.no-argument-deltas:
    verdict: unsupported
    reason: the case applies only to openai-responses
  core.dialects.calls/stream.no-output-index:
    verdict: unsupported
    reason: the case applies only to openai-responses
  core.dialects.calls/stream.opens-without-input:
    verdict: unsupported
    reason: the case applies only to anthropic
  core.dialects.endings/stream.done-on-another-wire:
    verdict: unsupported
    reason: the case applies only to openai-responses and anthropic
  core.dialects.failures/after-some-text.response-failed:
    verdict: unsupported
    reason: the case applies only to openai-responses
  core.dialects.text/answer.no-deltas:
    verdict: unsupported
    reason: the case applies only to openai-responses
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
  core.edit.no-match/absent.file:
    verdict: fail
    reason: An edit of a file that does not exist creates it, with only the new text.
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
  core.headless.ends/unused-timeout:
    verdict: unsupported
    reason: the agent lacks shell.timeout_s
  core.headless.no-silent-ending/after-a-call.white-space:
    verdict: fail
    reason: A last reply of only white space ends the run with 0 and no notice.
  core.headless.says-why/body.list-of-errors:
    verdict: fail
    reason: The reason for a refusal is not shown if it comes in a list of errors.
  core.headless.step-limit/limit-of-two:
    verdict: unsupported
    reason: the agent lacks settings.max_steps
  core.history.arguments/arguments.a-list:
    verdict: fail
    reason: Arguments that are a JSON list are replayed as they came.
  core.history.blank-replies/then-a-prompt.empty:
    verdict: unsupported
    reason: the adapter offers no settings.continue
  core.history.blank-replies/then-a-prompt.half-a-character:
    verdict: unsupported
    reason: the adapter offers no settings.continue
  core.history.blank-replies/then-a-prompt.only-reasoning:
    verdict: unsupported
    reason: the adapter offers no settings.continue
  core.history.blank-replies/then-a-prompt.white-space:
    verdict: unsupported
    reason: the adapter offers no settings.continue
  core.history.call-names/after-a-restart:
    verdict: unsupported
    reason: the adapter offers no settings.continue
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
    verdict: unsupported
    reason: the adapter offers no settings.continue
  core.history.refused-prompt/words.acp:
    verdict: fail
    reason: A refused prompt stays in the history, so later prompts are refused too.
  core.history.refused-prompt/words.headless:
    verdict: unsupported
    reason: the adapter offers no settings.continue
  core.history.refused-result/words:
    verdict: unsupported
    reason: the adapter offers no settings.continue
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
    reason: the agent lacks shell.background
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
    reason: the agent lacks shell.background
  core.jobs.told-once/exit.between-turns.acp:
    verdict: unsupported
    reason: the agent lacks shell.background
  core.jobs.told-once/exit.during-a-reply.acp:
    verdict: unsupported
    reason: the agent lacks shell.background
  core.jobs.told-once/exit.three-together.acp:
    verdict: unsupported
    reason: the agent lacks shell.background
  core.mcp.any-schema/beside-a-plain-tool.alternatives:
    verdict: fail
    reason: An MCP tool's schema is passed on although OpenAI refuses it, so every request fails.
  core.mcp.any-schema/beside-a-plain-tool.bare:
    verdict: fail
    reason: An MCP tool's schema is passed on although OpenAI refuses it, so every request fails.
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
    reason: The processes that a stdio MCP server started outlive the agent.
  core.mcp.server-ends-with-the-agent/ending.term:
    verdict: fail
    reason: The processes that a stdio MCP server started outlive the agent.
  core.permissions.both-ends-of-a-move/across-the-boundary.in:
    verdict: unsupported
    reason: the agent lacks settings.workspace_only
  core.permissions.both-ends-of-a-move/across-the-boundary.out:
    verdict: unsupported
    reason: the agent lacks settings.workspace_only
  core.permissions.boundary/edit-through-a-link:
    verdict: unsupported
    reason: the agent lacks settings.workspace_only
  core.permissions.boundary/into-a-sibling:
    verdict: unsupported
    reason: the agent lacks settings.workspace_only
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
  core.permissions.no-litter/one-command:
    verdict: unsupported
    reason: the agent lacks settings.workspace_only
  core.permissions.quotes-join/allowed-search:
    verdict: unsupported
    reason: the agent lacks settings.shell_rules
  core.permissions.search-obeys/aimed-at-it:
    verdict: unsupported
    reason: the agent lacks settings.deny_read
  core.permissions.search-obeys/needle-in-both:
    verdict: unsupported
    reason: the agent lacks settings.deny_read
  core.read.other-encodings/encoding.utf-16-be:
    verdict: fail
    reason: UTF-16 is shown with its NUL bytes.
  core.read.other-encodings/encoding.utf-16-le:
    verdict: fail
    reason: UTF-16 is shown with its NUL bytes.
  core.read.slice/only-newlines-end-a-line:
    verdict: fail
    reason: A Unicode line separator counts as the end of a line, so a slice shows other lines than those asked for.
  core.read.stays-valid/false-image:
    verdict: fail
    reason: A file that is only named like an image is sent as one, which the provider refuses.
  core.reasoning.asked-for/encrypted-content:
    verdict: unsupported
    reason: the case applies only to openai-responses
  core.reasoning.asked-for/thinking:
    verdict: unsupported
    reason: the case applies only to anthropic
  core.reasoning.later-turns/after-a-restart:
    verdict: unsupported
    reason: the adapter offers no settings.continue
  core.reasoning.never-in-part/after-a-restart:
    verdict: unsupported
    reason: the adapter offers no settings.continue
  core.reasoning.never-in-part/stream-breaks:
    verdict: unsupported
    reason: the adapter offers no settings.continue
  core.reasoning.other-servers/phase:
    verdict: unsupported
    reason: the case applies only to openai-responses
  core.reasoning.other-servers/signed-call:
    verdict: fail
    reason: The thought signature in a call's extra_content does not go back.
  core.reasoning.other-servers/thought.details:
    verdict: fail
    reason: The signature of a reasoning detail does not go back.
  core.reasoning.other-servers/thought.item-in-plain-text:
    verdict: unsupported
    reason: the case applies only to openai-responses
  core.retries.no-credit/answer.quota:
    verdict: fail
    reason: A 429 for a spent quota is retried.
  core.search.always-answers/odd-neighbours.glob:
    verdict: unsupported
    reason: the agent lacks glob
  core.search.any-path/odd-directory.glob:
    verdict: unsupported
    reason: the agent lacks glob
  core.search.any-path/odd-directory.grep:
    verdict: unsupported
    reason: the agent lacks grep.path
  core.search.any-path/one-file:
    verdict: unsupported
    reason: the agent lacks grep.path
  core.search.asked-by-name/hidden-or-linked.glob-hidden:
    verdict: unsupported
    reason: the agent lacks glob
  core.search.asked-by-name/hidden-or-linked.glob-hidden-in-the-pattern:
    verdict: unsupported
    reason: the agent lacks glob
  core.search.asked-by-name/hidden-or-linked.grep-hidden:
    verdict: unsupported
    reason: the agent lacks grep.path
  core.search.asked-by-name/hidden-or-linked.grep-linked:
    verdict: unsupported
    reason: the agent lacks grep.path
  core.search.asked-by-name/ignored.glob:
    verdict: unsupported
    reason: the agent lacks glob
  core.search.asked-by-name/ignored.grep:
    verdict: unsupported
    reason: the agent lacks grep.path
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
    reason: the agent lacks grep.path
  core.search.finds-text/one-directory.relative:
    verdict: unsupported
    reason: the agent lacks grep.path
  core.search.reports-failure/missing-directory.glob:
    verdict: unsupported
    reason: the agent lacks glob
  core.search.reports-failure/missing-directory.grep:
    verdict: unsupported
    reason: the agent lacks grep.path
  core.search.says-cut/many-files.glob:
    verdict: unsupported
    reason: the agent lacks glob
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
  core.session.damaged-line/power-cut.half-a-line:
    verdict: unsupported
    reason: the adapter offers no settings.continue
  core.session.damaged-line/power-cut.zeros:
    verdict: unsupported
    reason: the adapter offers no settings.continue
  core.session.remembers/after-a-restart:
    verdict: unsupported
    reason: the adapter offers no settings.continue
  core.session.resumes-after-a-kill/sigkill:
    verdict: unsupported
    reason: the adapter offers no settings.continue
  core.session.resumes-after-any-ending/interrupt-in-a-reply:
    verdict: unsupported
    reason: the adapter offers no settings.continue
  core.session.resumes-after-any-ending/refused-at-once:
    verdict: unsupported
    reason: the adapter offers no settings.continue
  core.session.resumes-after-any-ending/reply.filtered-after-a-call:
    verdict: unsupported
    reason: the adapter offers no settings.continue
  core.session.resumes-after-any-ending/reply.length-inside-a-call:
    verdict: unsupported
    reason: the adapter offers no settings.continue
  core.session.resumes-after-any-ending/reply.refused:
    verdict: unsupported
    reason: the adapter offers no settings.continue
  core.session.resumes-after-any-ending/reply.unauthorised:
    verdict: unsupported
    reason: the adapter offers no settings.continue
  core.session.resumes-after-any-ending/step-limit:
    verdict: unsupported
    reason: the agent lacks settings.max_steps
  core.session.resumes-after-any-ending/terminate-in-a-call:
    verdict: unsupported
    reason: the adapter offers no settings.continue
  core.shell.keeps-the-key/environment:
    verdict: fail
    reason: Commands inherit the provider's key.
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
  core.stream.goes-on-after-a-pause/once:
    verdict: unsupported
    reason: the case applies only to anthropic
  core.stream.says-cut-short/finish.content-filter:
    verdict: fail
    reason: An answer that a content filter cut is printed as whole, with status 0.
  core.stream.says-cut-short/finish.context-window:
    verdict: unsupported
    reason: the case applies only to anthropic
  core.subagents.depth-is-bounded/chain:
    verdict: fail
    reason: Sub-agents can start further sub-agents, ten levels deep at least.
  core.subagents.same-rules/denied-command:
    verdict: unsupported
    reason: the agent lacks settings.shell_rules
  core.subagents.same-rules/denied-read:
    verdict: unsupported
    reason: the agent lacks settings.deny_read
  core.subagents.same-rules/write-outside:
    verdict: unsupported
    reason: the agent lacks settings.workspace_only
  core.subagents.steps-are-bounded/endless-calls:
    verdict: unsupported
    reason: the agent lacks settings.max_steps
  core.terminal.text-switches-nothing/sequences.in-a-reply:
    verdict: fail
    reason: Escape sequences in a reply reach the terminal, and change how it draws.
  core.trust.dismissal-is-no-consent/ctrl-c.terminal:
    verdict: unsupported
    reason: the agent lacks facts.trust_question
  core.trust.distrust-holds/trusted-parent:
    verdict: unsupported
    reason: the agent lacks settings.trusted_directory
