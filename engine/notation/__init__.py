"""Reading what players type: words, moves and options, in every language."""
