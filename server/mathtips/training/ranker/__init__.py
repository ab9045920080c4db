"""How the ranking model is made: its examples, the fitting, and its figures."""
