"""The web server. It remembers nothing of a viewer between requests."""
