"""What a formula says beyond its letters: its signs, the expressions that the article names, values and units."""
