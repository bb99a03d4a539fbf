"""The channel to the server, and the `ctx` that a Python handler gets."""

import base64
import datetime
import decimal
import itertools
import json
import os
import queue
import re
import sys
import threading
from concurrent.futures import Future

TO_CHILD, FROM_CHILD = 3, 4
# The server holds a longer integer as text, so in `ctx.state` it is stored under this key to come back as it went.
LARGEST_EXACT, INTEGER_KEY = 2**53 - 1, "$integer"


class SkillwayError(Exception):
    """A refusal by the server, or the failure of a skill that was called."""

    def __init__(self, message, code=None, retryable=None):
        super().__init__(message)
        self.code = code
        self.retryable = retryable


class Record(dict):
    """A dict whose keys are attributes too."""

    def __getattr__(self, name):
        try:
            return self[name]
        except KeyError:
            raise AttributeError(name) from None


class Signal(threading.Event):
    """Set when the call's time is up."""

    aborted = property(threading.Event.is_set)


def to_json(value):
    text = json.dumps(value, ensure_ascii=False, allow_nan=False, separators=(",", ":"), default=_plain)
    # This writes half a surrogate pair as the escape that JSON has for it.
    return text.encode("utf-8", "backslashreplace")


def _plain(value):
    if isinstance(value, (datetime.date, datetime.time)):
        return value.isoformat()
    if isinstance(value, decimal.Decimal):
        return float(value)
    raise TypeError(f"JSON has no {type(value).__name__}")


class ServerLink:
    def __init__(self, startup):
        self.requests = queue.SimpleQueue()
        self._startup = startup
        self._output = os.fdopen(FROM_CHILD, "wb")
        self._lock = threading.Lock()
        self._ids = itertools.count(1)
        self._waiting = {}
        self._signal = Signal()
        threading.Thread(target=self._listen, daemon=True).start()

    def send(self, **message):
        with self._lock:
            self._output.write(to_json({"jsonrpc": "2.0", **message}) + b"\n")
            self._output.flush()

    def context_for(self, call, request, signal):
        notes = itertools.count()

        def note(method, parts):
            if next(notes) < self._startup["notes"]:
                text = " ".join(map(str, parts))[: self._startup["textCharacters"]]
                self.send(method=method, params={"call": call, "text": text})
            sent = Future()
            sent.set_result(None)
            return _awaitable_if_async(sent)

        def ask(method, **params):
            return self._request(method, {"call": call, **params})

        caller = {"name": None, "email": None, "locale": None, **request["caller"]}
        approval = request["approval"]
        return Record(
            caller=Record(caller, claims=Record(caller["claims"])),
            request_id=request["requestId"],
            approval=approval and Record(approval, by=Record({"name": None, "email": None, **approval["by"]})),
            connections=Record({name: Record(each) for name, each in request["connections"].items()}),
            signal=signal,
            log=lambda *parts: note("log", parts),
            progress=lambda *parts: note("progress", parts),
            notify=lambda to, text: ask("notify", to=to, text=text),
            call=lambda skill, params=None: ask("call", skill=skill, params=params or {}),
            attach=lambda file=(), **fields: self._attach(ask, {**dict(file), **fields}),
            state=State(ask),
        )

    def _attach(self, ask, file):
        name, data, limit = file.get("name"), file.get("data"), self._startup["fileBytes"]
        if not isinstance(data, (str, bytes, bytearray, memoryview)):
            raise TypeError("ctx.attach: data must be a str or bytes.")
        data = data.encode() if isinstance(data, str) else bytes(data)
        if len(data) > limit:
            raise SkillwayError(f"ctx.attach: {name} is over {limit} bytes.", "TOO_LARGE")
        # A file is larger than a message may be, so it goes in parts. They arrive in order, awaited or not.
        upload, step = next(self._ids), self._startup["outputBytes"] // 2
        for at in range(0, len(data), step):
            ask("attach.part", upload=upload, data=base64.b64encode(data[at : at + step]).decode())
        return ask("attach", upload=upload, name=name, type=file.get("type"))

    def _request(self, method, params):
        limit = self._startup["outputBytes"]
        if len(to_json(params)) > limit:
            raise SkillwayError(f"What was given to ctx.{method} is over {limit} bytes of JSON.", "TOO_LARGE")
        request_id = next(self._ids)
        future = Future()
        self._waiting[request_id] = future, _from_stored if method.startswith("state.") else lambda result: result
        self.send(id=request_id, method=method, params=params)
        return _awaitable_if_async(future)

    def _listen(self):
        for line in os.fdopen(TO_CHILD, "rb"):
            message = json.loads(line)
            if message.get("method") in ("load", "invoke"):
                self._signal = Signal()
                self.requests.put((message["method"], message["id"], message["params"], self._signal))
            elif message.get("method") == "cancel":
                self._signal.set()
            else:
                _settle(*self._waiting.pop(message["id"]), message)


class State:
    def __init__(self, ask):
        self._ask = ask
        self._updates = itertools.count(1)

    def get(self, key):
        return self._ask("state.get", key=key)

    def peek(self, key):
        return self._ask("state.peek", key=key)

    def update(self, key, change):
        update = next(self._updates)
        if _running_asyncio():
            return self._update_async(update, key, change)
        current = self._ask("state.update", update=update, key=key)
        try:
            value = change(current)
            self._ask("state.updated", update=update, value=_to_stored(value))
        except BaseException:
            self._ask("state.updated", update=update)
            raise
        return value

    async def _update_async(self, update, key, change):
        current = await self._ask("state.update", update=update, key=key)
        try:
            value = change(current)
            if hasattr(value, "__await__"):
                value = await value
            await self._ask("state.updated", update=update, value=_to_stored(value))
        except BaseException:
            await self._ask("state.updated", update=update)
            raise
        return value

    def set(self, key, value):
        return self._ask("state.set", key=key, value=_to_stored(value))

    def delete(self, key):
        return self._ask("state.delete", key=key)


def _to_stored(value):
    if isinstance(value, dict):
        return {key: _to_stored(each) for key, each in value.items()}
    if isinstance(value, (list, tuple)):
        return [_to_stored(each) for each in value]
    return {INTEGER_KEY: str(int(value))} if isinstance(value, int) and abs(value) > LARGEST_EXACT else value


def _from_stored(value):
    if isinstance(value, list):
        return [_from_stored(each) for each in value]
    if not isinstance(value, dict):
        return value
    digits = value.get(INTEGER_KEY) if len(value) == 1 else None
    if isinstance(digits, str) and re.fullmatch(r"-?\d{16,4000}", digits):
        return int(digits)
    return {key: _from_stored(each) for key, each in value.items()}


def _settle(future, read, answer):
    if not future.set_running_or_notify_cancel():
        return
    if "error" in answer:
        future.set_exception(SkillwayError(answer["error"]["message"], **answer["error"]["data"]))
    else:
        future.set_result(read(answer["result"]))


def _awaitable_if_async(future):
    """Waits for the result, or in async code returns something to await."""
    asyncio = _running_asyncio()
    return asyncio.wrap_future(future) if asyncio else future.result()


def _running_asyncio():
    # Importing asyncio is slow, and no loop can be running unless someone has.
    asyncio = sys.modules.get("asyncio")
    return asyncio if asyncio and asyncio._get_running_loop() else None
