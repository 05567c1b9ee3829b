"""The projector in a browser. It shows what the teacher chooses, and no secret."""
