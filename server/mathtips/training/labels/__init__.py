"""The labels in server/labels, the pages that they speak of, and the rule by which an answer matches one."""
