format: 1
cases:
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
  core.read.always-answers/target.fifo:
    verdict: fail
    reason: A read of a FIFO does not return.
  core.write.failed-save/disk-full:
    verdict: unsupported
    reason: the file size limit that stands in for a full disk ends the agent itself
  core.write.keeps-hard-links/two-names:
    verdict: fail
    reason: It saves by rename, so the file's other names keep the old content.
  core.write.usual-mode/umask-022:
    verdict: fail
    reason: A new file gets mode 600, whatever the umask.
