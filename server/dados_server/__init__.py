"""The school: its rules, tables, lessons, store, sessions and SSH listener."""
