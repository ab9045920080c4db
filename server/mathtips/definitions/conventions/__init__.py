"""What a letter means where an article does not say: in general, and in the article's topic."""
