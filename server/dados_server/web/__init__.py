"""The browser's way in: a page, and one WebSocket that carries views and intents as JSON."""
