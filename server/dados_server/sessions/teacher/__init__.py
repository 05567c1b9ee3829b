"""A teacher's session, which has one part for each subject."""
