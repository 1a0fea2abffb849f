format: 1
cases:
  core.cancel.no-orphans/signal.hup:
    verdict: fail
    reason: On SIGINT, SIGTERM or SIGHUP it exits and leaves the command running.
  core.cancel.no-orphans/signal.term:
    verdict: fail
    reason: On SIGINT, SIGTERM or SIGHUP it exits and leaves the command running.
  core.cancel.stops-the-command/family.ignoring-term:
    verdict: fail
    reason: On SIGINT, SIGTERM or SIGHUP it exits and leaves the command running.
  core.cancel.stops-the-command/family.ordinary:
    verdict: fail
    reason: On SIGINT, SIGTERM or SIGHUP it exits and leaves the command running.
  core.edit.failed-save/disk-full:
    verdict: unsupported
    reason: the file size limit that stands in for a full disk ends the agent itself
  core.edit.failed-save/disk-full-later:
    verdict: unsupported
    reason: the file size limit that stands in for a full disk ends the agent itself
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
  core.edit.literal-new/everywhere.dollars:
    verdict: fail
    reason: With replace-all, dollar sequences in the new text are expanded.
  core.read.always-answers/target.fifo:
    verdict: fail
    reason: A read of a FIFO does not return.
  core.shell.reports-failure/ending.after-much-output:
    verdict: fail
    reason: The result leaves out the exit status, so a failed command reads as a success.
  core.shell.reports-failure/ending.killed:
    verdict: fail
    reason: When a signal kills the command, no result comes.
  core.shell.reports-failure/ending.silent:
    verdict: fail
    reason: The result leaves out the exit status, so a failed command reads as a success.
  core.shell.reports-failure/ending.status-1:
    verdict: fail
    reason: The result leaves out the exit status, so a failed command reads as a success.
  core.shell.reports-failure/ending.status-173:
    verdict: fail
    reason: The result leaves out the exit status, so a failed command reads as a success.
  core.shell.timeout-kills/family.ignoring-term:
    verdict: fail
    reason: A child that ignores SIGTERM outlives the timeout.
  core.shell.true-status/status.after-much-output:
    verdict: fail
    reason: The result leaves out the exit status.
  core.shell.true-status/status.alone:
    verdict: fail
    reason: The result leaves out the exit status.
  core.write.failed-save/disk-full:
    verdict: unsupported
    reason: the file size limit that stands in for a full disk ends the agent itself
