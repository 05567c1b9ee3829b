"""The terminal's screens. Each shows a view from a session, and sends that session intents."""
