"""A request's way in: the web server, the edge, the handler and the middleware."""
