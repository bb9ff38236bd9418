"""Settings for gunicorn behind nginx. docs/deploy.md explains them."""

wsgi_app = "webapp:create_app()"
bind = "127.0.0.1:8000"
workers = 2
worker_class = "gevent"
worker_connections = 3000  # above KNIGHTS_TOUR_MAX_VIEWERS, so that a full server can still say so
graceful_timeout = 2  # a websocket never finishes by itself, and its page reconnects
limit_request_line = 8190  # as long as nginx allows
raw_env = ["KNIGHTS_TOUR_PROXIES=1"]
loglevel = "warning"
