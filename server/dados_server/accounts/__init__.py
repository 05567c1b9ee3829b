"""Teachers' accounts: their names, passwords and keys, and whose each class and board is."""
