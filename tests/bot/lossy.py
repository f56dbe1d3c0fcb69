"""What Discord does and the simulator does not: nonces, their echo, and answers that get lost."""

from fnmatch import fnmatch
from typing import NamedTuple

from simcord.backend.errors import BackendError
from simcord.http import router

NONCE_LIFE = 180


class Loss(NamedTuple):
    method: str
    path: str
    echo: bool


class Lossy:
    def __init__(self, room, monkeypatch):
        self._env, self._backend = room.env, room.env.backend
        self.losses, self.lost = [], 0
        self.unheard = set()
        """The messages of which the bot has been told neither by an answer nor by the gateway."""
        self._first, self._nonce, self._echo = {}, None, True
        self._dispatch, self._emit = router.dispatch, self._backend.emit
        monkeypatch.setattr(router, "dispatch", self._request)
        monkeypatch.setattr(self._backend, "emit", self._event)

    def lose(self, method, path, *, echo=True, times=1):
        """The next such requests take effect, and the bot sees them fail."""
        self.losses += [Loss(method, path, echo)] * times

    def _request(self, backend, method, path, **details):
        loss = next((x for x in self.losses if x.method == method and fnmatch(path, x.path)), None)
        body = details.get("json") if isinstance(details.get("json"), dict) else {}
        self._nonce, self._echo = body.get("nonce"), not loss or loss.echo
        key, now = (path, self._nonce), self._env.now().timestamp()
        at, answer = self._first.get(key, (0, None))
        try:
            if body.get("enforce_nonce") and now - at < NONCE_LIFE:
                router._check_faults(backend, method, path)
            else:
                answer = self._dispatch(backend, method, path, **details)
                if self._nonce:
                    self._first[key] = now, answer
        finally:
            self._nonce, self._echo = None, True
        if loss:
            self.losses.remove(loss)
            self.lost += 1
            raise BackendError(504, 0, "The answer was lost")
        if body.get("nonce") or (path.endswith("/@original") and method == "GET"):
            self.unheard.discard(int(answer["id"]))
        return answer

    def _event(self, name, payload):
        if name != "MESSAGE_CREATE":
            self._emit(name, payload)
        elif self._echo:
            self._emit(name, {**payload, "nonce": self._nonce})
        else:
            self.unheard.add(int(payload["id"]))
