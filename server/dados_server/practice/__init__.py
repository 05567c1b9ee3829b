"""What practice asks: quick questions, and puzzles on the board. It has no clock and no disk."""
