"""What a person sees: the app, the command line, reports and paper."""
