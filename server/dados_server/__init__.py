"""What is true: the rules, the tables, the store and the SSH listener."""
