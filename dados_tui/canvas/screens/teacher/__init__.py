"""The teacher's screens: every table live, her lessons, her classes and their reports."""
