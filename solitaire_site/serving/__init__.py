"""Between the network and Django: daphne, and what it lacks for a public site."""
