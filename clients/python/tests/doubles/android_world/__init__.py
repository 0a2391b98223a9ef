"""A test double of the few names of AndroidWorld that the wrapper imports. Not the real package."""
