"""The meanings that a symbol could have at one place, from the article, the conventions and the namespaces."""
