"""How the sentence reader is made: its examples, its network, and the fitting."""
