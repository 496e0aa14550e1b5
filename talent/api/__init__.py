"""REST for pools, their candidates and their shortlists. Searching has its own."""
