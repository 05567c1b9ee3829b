"""The pupil's web page: views as JSON, and the intents that a browser may call."""
