"""The application: its login, commands and emojis, and who has installed it."""

import base64

from tests.wire import payloads
from tests.wire.limits import Refused
from tests.wire.payloads import GUILD_INSTALL, PRIVATE_CHANNEL, USER_INSTALL

_APPLICATION = "/applications/{application_id}"


class Application:
    def __init__(self, gateway, clock):
        self._gateway, self._clock = gateway, clock
        self.commands, self.emojis = [], []
        self.logins = {}
        """What differs from a day with all its logins left."""
        self.install_types = {GUILD_INSTALL, USER_INSTALL}
        """Those that are switched on in the portal."""
        self.default_installs = {
            kind: {"scopes": ["applications.commands"], "permissions": "0"}
            for kind in self.install_types
        }
        """What Add App asks for. A new application's leaves the bot user out."""
        self.icon, self.description = None, ""
        self.installers = set()
        """The people who have added the app to their account."""

    def routes(self):
        """Method, route, rate-limit bucket, and a handler of (path's values, body, files)."""
        return [
            ("GET", "/users/@me", None, lambda *_: payloads.user(payloads.APPLICATION)),
            ("GET", "/oauth2/applications/@me", None, self._describe),
            ("PATCH", "/applications/@me", None, self._edit),
            ("GET", "/gateway/bot", None, self._shards),
            ("GET", f"{_APPLICATION}/commands", None, lambda *_: self.commands),
            ("PUT", f"{_APPLICATION}/commands", None, self._sync),
            ("GET", f"{_APPLICATION}/emojis", None, lambda *_: {"items": self.emojis}),
            ("POST", f"{_APPLICATION}/emojis", None, self._add_emoji),
        ]

    def installs_offering(self, name, context):
        """The install types through which a command can be used in this kind of place."""
        command = next((each for each in self.commands if each["name"] == name), None)
        if command is None:
            return {*self.install_types}  # as if an earlier run had registered it
        if context not in (command.get("contexts") or [context]):
            return set()
        return {*(command.get("integration_types") or [GUILD_INSTALL])} & self.install_types

    def _describe(self, *_):
        installs = {
            str(kind): {"oauth2_install_params": self.default_installs[kind]}
            for kind in self.install_types
        }
        return payloads.application(self.install_types) | {
            "icon": self.icon and "0" * 32,
            "description": self.description,
            "integration_types_config": installs,
        }

    def _edit(self, _, body, __):
        if installs := body.get("integration_types_config"):
            self.install_types = {*map(int, installs)}
            for kind, config in installs.items():
                asked = config["oauth2_install_params"]
                self.default_installs[int(kind)] = asked | {
                    "permissions": str(asked["permissions"])
                }
        if "icon" in body:
            self.icon = base64.b64decode(body["icon"].partition(";base64,")[2])
        self.description = body.get("description", self.description)
        return self._describe()

    def _shards(self, *_):
        starts = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        gateway, starts = self._gateway, starts | self.logins
        return {"url": gateway.url, "shards": gateway.shards, "session_start_limit": starts}

    def _sync(self, path, body, _):
        if any(c.get("type") == 4 for c in self.commands) > any(c.get("type") == 4 for c in body):
            raise Refused(400, 50240, "You cannot remove this app's Entry Point command")
        for command in body:
            needed = {*(command.get("integration_types") or ())}
            if PRIVATE_CHANNEL in (command.get("contexts") or ()):
                needed.add(USER_INSTALL)
            if not needed <= self.install_types:
                raise Refused(400, 50035, "Invalid Form Body")
        own = {"application_id": path["application_id"], "version": "1"}
        self.commands = [{**each, **own, "id": str(self._clock.new_id())} for each in body]
        return self.commands

    def _add_emoji(self, _, body, __):
        self.emojis.append({"id": str(self._clock.new_id()), "name": body["name"]})
        return self.emojis[-1]
