"""Clients that speak to a real server as the page does, with nothing in between to hide a fault."""

import json
import socket
from contextlib import closing
from dataclasses import dataclass
from http.client import HTTPConnection, HTTPMessage
from itertools import count
from urllib.parse import urlsplit

import websocket

_PATIENCE_SECONDS = 30


class Closed(Exception):
    """The server cut the line."""


class Refused(Exception):
    """The server turned the viewer away."""


def _not_json(constant):
    raise ValueError(f"{constant} would disconnect a browser")


class Viewer:
    """One Socket.IO connection."""

    def __init__(self, url, lang="en", **options):
        address = f"ws{url.removeprefix('http')}socket.io/?EIO=4&transport=websocket"
        self.websocket = websocket.create_connection(
            address, _PATIENCE_SECONDS, http_no_proxy=["*"], skip_utf8_validation=True, **options
        )
        self.replies = {}
        self._numbers = count()
        try:
            self._receive()
            self.websocket.send("40" + json.dumps({"lang": lang}))
            if (answer := self._receive()).startswith("44"):
                raise Refused(json.loads(answer[2:])["message"])
        except BaseException:
            self.close()
            raise

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def close(self):
        self.websocket.shutdown()

    def send(self, event, *arguments):
        """Returns the number by which to collect the reply."""
        number = next(self._numbers)
        self.websocket.send(f"42{number}{json.dumps([event, *arguments])}")
        return number

    def reply(self, number):
        while number not in self.replies:
            self.read()
        return self.replies.pop(number)

    def ask(self, event, **message):
        return self.reply(self.send(event, message))

    def read(self):
        """Takes in one packet."""
        packet = self._receive()
        if packet == "2":
            self.websocket.send("3")
        elif packet.startswith("43"):
            bracket = packet.index("[")
            self.replies[int(packet[2:bracket])] = json.loads(packet[bracket:], parse_constant=_not_json)[0]

    def _receive(self):
        try:
            packet = self.websocket.recv()
        except (ConnectionError, websocket.WebSocketConnectionClosedException):
            raise Closed from None
        if not packet:
            raise Closed
        return packet


@dataclass
class Answer:
    status: int
    headers: HTTPMessage
    body: bytes

    @property
    def text(self):
        return self.body.decode()

    @property
    def json(self):
        return json.loads(self.body)


def connect(server):
    return socket.create_connection(("127.0.0.1", server.port), _PATIENCE_SECONDS)


def begin_request(server, route):
    """Asks without waiting for the answer. Closing the result hangs up."""
    line = connect(server)
    line.sendall(f"GET /{route} HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n".encode())
    return line


def fetch(url, body=None, headers=None, method=None):
    _, host, *_ = urlsplit(url)
    with closing(HTTPConnection(host, timeout=_PATIENCE_SECONDS)) as connection:
        method = method or ("GET" if body is None else "POST")
        connection.request(method, url.partition(host)[2], body, headers or {})
        response = connection.getresponse()
        return Answer(response.status, response.headers, response.read())
