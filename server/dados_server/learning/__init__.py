"""What a pupil's answers show about what they know. It is pure, like the rules."""
