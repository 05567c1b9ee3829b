"""The teacher's files page, which a code from her terminal opens."""
