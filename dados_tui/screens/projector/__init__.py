"""The window that the whole class sees. It shows what the teacher chooses, and no secret."""
