"""What is good: groups, scores, search and the table of strategies."""
