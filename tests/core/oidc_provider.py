"""A small OpenID Connect provider on loopback, which signs in whomever `claims` describes."""

import base64
import hashlib
import json
import secrets
import threading
import time
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlencode, urlsplit

import jwt
from allauth.socialaccount.providers import registry

from core.accounts.oidc.provider import Provider
from project.oidc import Oidc
from project.variables import Variables

CLIENT_ID, SECRET = "rolecall", "s" * 32


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        path, query = urlsplit(self.path)[2:4]
        if path == "/authorize":
            self.authorize(dict(parse_qsl(query)))
        elif path == "/userinfo":
            self.answer(self.server.claims)
        else:
            paths = {"authorization": "authorize", "token": "token", "userinfo": "userinfo"}
            url = self.server.url
            endpoints = {f"{name}_endpoint": f"{url}/{end}" for name, end in paths.items()}
            self.answer({"issuer": url, "jwks_uri": f"{url}/keys", **endpoints})

    def authorize(self, asked):
        self.server.challenges[code := secrets.token_hex()] = asked["code_challenge"]
        query = urlencode({"code": code, "state": asked["state"]})
        self.answer({}, 302, Location=f"{asked['redirect_uri']}?{query}")

    def do_POST(self):
        form = dict(parse_qsl(self.rfile.read(int(self.headers["Content-Length"])).decode()))
        proof = base64.urlsafe_b64encode(hashlib.sha256(form["code_verifier"].encode()).digest())
        expected = (self.server.challenges.pop(form["code"], None), SECRET)
        if (proof.decode().rstrip("="), form.get("client_secret")) != expected:
            return self.answer({"error": "invalid_grant"}, 400)
        claims = {"iss": self.server.url, "aud": CLIENT_ID, "exp": time.time() + 60}
        id_token = jwt.encode(claims | self.server.claims, SECRET)
        return self.answer({"access_token": "access", "id_token": id_token})

    def answer(self, data, status=200, **headers):
        self.send_response(status)
        for name, value in {"Content-Type": "application/json", **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(json.dumps(data).encode())

    def log_message(self, *arguments):
        pass


@contextmanager
def providing(settings, signup="closed"):
    """Also does to the running server what the variables do when one starts."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.url, server.challenges = f"http://127.0.0.1:{server.server_port}", {}
        server.claims = {"sub": secrets.token_hex(8)}
        given = {"ISSUER": server.url, "CLIENT_ID": CLIENT_ID, "CLIENT_SECRET": SECRET}
        given |= {"NAME": "Acme", "SIGNUP": signup}
        settings.OIDC = Oidc.read(Variables({f"ROLECALL_OIDC_{k}": v for k, v in given.items()}))
        settings.SOCIALACCOUNT_PROVIDERS = {"openid_connect": settings.OIDC.for_allauth()}
        registry.register(Provider)
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            yield server
        finally:
            server.shutdown()
