"""What an article says that its symbols are: the reader's spans and the rules', worded and indexed by place."""
